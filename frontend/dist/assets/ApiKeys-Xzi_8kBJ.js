import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,c,f,h}from"./states--XNSBc0e.js";import{Y as p}from"./icons-BnzeThuF.js";import{$t as v,Mn as s,i,ln as l,rn as u,tn as d}from"./Callout-w54NZXyP.js";import{t}from"./Badge-t2tC_Fx7.js";import{r}from"./choices-Dbl6HfKK.js";import{t as m}from"./Copy-C6AVzM84.js";import{a as _,i as g,n,o,r as y}from"./Dialog-gnPJSy0x.js";import{t as b}from"./links-CVjHnpTj.js";import{n as x}from"./Table-sS_IrUB9.js";import{r as S}from"./TextField-CtHeXOdo.js";import{t as C}from"./Time-C1iws_jz.js";var w=e(p(),1),T=s(),E=d(`
  query ApiKeys($integrationKey: String) {
    apiKeys(integrationKey: $integrationKey) {
      id
      name
      role
      integrationKey
      prefix
      createdAt
    }
  }
`),D=d(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),O=d(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`),k=[{header:`Name`,cell:e=>T.jsx(j,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:a})=>a?T.jsx(b,{integrationKey:a}):f(e)},{header:`Token`,cell:({prefix:e})=>T.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>T.jsx(C,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>T.jsx(M,{apiKey:e})}];function A({integrationKey:e}){return T.jsx(a,{query:h(u(E,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?T.jsx(c,{children:`There are no keys yet.`}):T.jsx(x,{label:`API keys`,columns:k,rows:e,rowKey:e=>e.id})})}function j({apiKey:{id:e,name:a}}){let c=v()?.keyId===e;return T.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[a,` `,c&&T.jsx(t,{children:`You`})]})}function M({apiKey:{id:e,name:a}}){let c=T.jsx(o,{title:`Revoke ${a}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>l(O,{id:e})});return T.jsx(g,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${a}`,dialog:c,children:`Revoke`})}var N={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function P({integrationKey:e,usage:a}){let[c,f]=w.useState(``),[h,p]=w.useState(`ANALYST`),[v,s]=w.useState();return v?T.jsxs(n,{title:`Copy the token now`,description:`Skep keeps only a hash, so it cannot show it again.`,isWide:!0,children:[T.jsxs(y,{children:[T.jsx(m,{text:v,what:`token`}),a?.(v)]}),T.jsx(_,{children:T.jsx(i,{slot:`close`,variant:`primary`,children:`Done`})})]}):T.jsxs(o,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){s((await l(D,{role:e?`INTEGRATION`:h,integrationKey:e,name:c})).createApiKey.token)},staysOpen:!0,children:[T.jsx(S,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:c,onChange:f}),!e&&T.jsx(r,{label:`Role`,options:N,value:h,onChange:p})]})}export{P as n,A as t};