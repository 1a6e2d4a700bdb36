import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,c,l}from"./states-CrxkUMgk.js";import{I as u}from"./icons-pTD8nBcE.js";import{Ht as d,Kt as _,Wt as s,Zt as g,bn as f,i}from"./Callout-DIbpUPvl.js";import{t}from"./Badge-CM0BiMF3.js";import{r}from"./choices-DzLWIN6m.js";import{t as p}from"./Copy-CMLRgkFR.js";import{a as m,i as h,n,o,r as v}from"./Dialog-CzrrSqUy.js";import{i as y}from"./format-CHkpxD6t.js";import{t as b}from"./links-o3huX50f.js";import{n as x}from"./Table-C-0yH3k6.js";import{r as S}from"./TextField-CO0eyVzq.js";import{t as C}from"./Time-BBTaBvtj.js";var w=e(u(),1),T=f(),E=s(`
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
`),D=s(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),O=s(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`),k=[{header:`Name`,cell:e=>T.jsx(j,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:a})=>a?T.jsx(b,{integrationKey:a}):y(e)},{header:`Token`,cell:({prefix:e})=>T.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>T.jsx(C,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>T.jsx(M,{apiKey:e})}];function A({integrationKey:e}){return T.jsx(a,{query:l(_(E,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?T.jsx(c,{children:`There are no keys yet.`}):T.jsx(x,{label:`API keys`,columns:k,rows:e,rowKey:e=>e.id})})}function j({apiKey:{id:e,name:a}}){let c=d()?.keyId===e;return T.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[a,` `,c&&T.jsx(t,{children:`You`})]})}function M({apiKey:{id:e,name:a}}){let c=T.jsx(o,{title:`Revoke ${a}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>g(O,{id:e})});return T.jsx(h,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${a}`,dialog:c,children:`Revoke`})}var N={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function P({integrationKey:e,usage:a}){let[c,l]=w.useState(``),[u,d]=w.useState(`ANALYST`),[_,s]=w.useState();return _?T.jsxs(n,{title:`Copy the token now`,description:`Skep keeps only a hash, so it cannot show it again.`,isWide:!0,children:[T.jsxs(v,{children:[T.jsx(p,{text:_,what:`token`}),a?.(_)]}),T.jsx(m,{children:T.jsx(i,{slot:`close`,variant:`primary`,children:`Done`})})]}):T.jsxs(o,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){s((await g(D,{role:e?`INTEGRATION`:u,integrationKey:e,name:c})).createApiKey.token)},staysOpen:!0,children:[T.jsx(S,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:c,onChange:l}),!e&&T.jsx(r,{label:`Role`,options:N,value:u,onChange:d})]})}export{P as n,A as t};