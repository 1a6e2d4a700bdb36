import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{rt as c}from"./icons-BjvJMV-i.js";import{In as l,Qt as f,Xt as d,cn as a}from"./Callout-gehIrELr.js";import{h,s,t,v,y}from"./Badge-4dcrv-Tn.js";import{i}from"./session-K2w30z6q.js";import{r}from"./choices-DJZB7UAQ.js";import{t as p}from"./links-C_YWjiAm.js";import{r as m}from"./TextField-BgP0kHdC.js";import{n}from"./Table-jzrrT0Km.js";import{t as g}from"./Time-C-YHXCA3.js";import{i as _,o}from"./Dialog-DgObInKr.js";import{t as u}from"./SecretDialog-Cy1KEfVR.js";var b=l(),x=d(`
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
`),S=d(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`),C=[{header:`Name`,cell:e=>b.jsx(T,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:c})=>c?b.jsx(p,{integrationKey:c}):s(e)},{header:`Token`,cell:({prefix:e})=>b.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>b.jsx(g,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>b.jsx(E,{apiKey:e})}];function w({integrationKey:e}){return b.jsx(h,{query:y(f(x,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?b.jsx(v,{children:`There are no keys yet.`}):b.jsx(n,{label:`API keys`,columns:C,rows:e,rowKey:e=>e.id})})}function T({apiKey:{id:e,name:c}}){let l=i()?.keyId===e;return b.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[c,` `,l&&b.jsx(t,{children:`You`})]})}function E({apiKey:{id:e,name:c}}){let l=b.jsx(o,{title:`Revoke ${c}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>a(S,{id:e})});return b.jsx(_,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${c}`,dialog:l,children:`Revoke`})}var D=e(c(),1),O=d(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),k={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function A({integrationKey:e,usage:c}){let[l,f]=D.useState(``),[d,h]=D.useState(`ANALYST`),[s,t]=D.useState();return s?b.jsx(u,{what:`token`,text:s,description:`Skep keeps only a hash, so it cannot show it again.`,children:c?.(s)}):b.jsxs(o,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){t((await a(O,{role:e?`INTEGRATION`:d,integrationKey:e,name:l})).createApiKey.token)},staysOpen:!0,children:[b.jsx(m,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:l,onChange:f}),!e&&b.jsx(r,{label:`Role`,options:k,value:d,onChange:h})]})}export{w as n,A as t};