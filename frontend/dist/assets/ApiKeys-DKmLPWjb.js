import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{Fn as f,Hn as _,In as p,Rn as c,Y as h,Zn as l,dr as s,i,o,q as u,ur as d}from"./index--BPC8bYK.js";import{t}from"./Badge-CaZVw54v.js";import{r}from"./choices-2ZmkAv2J.js";import{t as m}from"./Copy-C3k803-C.js";import{a,i as g,n,o as v,r as y}from"./Dialog-BfGt7fe4.js";import{t as b}from"./links-BjCzEgP6.js";import{n as x}from"./Table-Cc5jPSu3.js";import{r as S}from"./TextField-DAVeBBep.js";import{t as C}from"./Time-99v-8kpQ.js";var w=e(s(),1),T=d(),E=p(`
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
`),D=p(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),O=p(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`),k=[{header:`Name`,cell:e=>T.jsx(j,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:f})=>f?T.jsx(b,{integrationKey:f}):u(e)},{header:`Token`,cell:({prefix:e})=>T.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>T.jsx(C,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>T.jsx(M,{apiKey:e})}];function A({integrationKey:e}){return T.jsx(i,{query:l(c(E,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?T.jsx(o,{children:`There are no keys yet.`}):T.jsx(x,{label:`API keys`,columns:k,rows:e,rowKey:e=>e.id})})}function j({apiKey:{id:e,name:_}}){let p=f()?.keyId===e;return T.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[_,` `,p&&T.jsx(t,{children:`You`})]})}function M({apiKey:{id:e,name:f}}){let p=T.jsx(v,{title:`Revoke ${f}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>_(O,{id:e})});return T.jsx(g,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${f}`,dialog:p,children:`Revoke`})}var N={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function P({integrationKey:e,usage:f}){let[p,c]=w.useState(``),[l,s]=w.useState(`ANALYST`),[i,o]=w.useState();return i?T.jsxs(n,{title:`Copy the token now`,description:`Skep keeps only a hash, so it cannot show it again.`,isWide:!0,children:[T.jsxs(y,{children:[T.jsx(m,{text:i,what:`token`}),f?.(i)]}),T.jsx(a,{children:T.jsx(h,{slot:`close`,variant:`primary`,children:`Done`})})]}):T.jsxs(v,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){o((await _(D,{role:e?`INTEGRATION`:l,integrationKey:e,name:p})).createApiKey.token)},staysOpen:!0,children:[T.jsx(S,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:p,onChange:c}),!e&&T.jsx(r,{label:`Role`,options:N,value:l,onChange:s})]})}export{P as n,A as t};