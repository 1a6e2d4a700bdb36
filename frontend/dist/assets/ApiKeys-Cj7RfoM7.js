import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{h,o,t,v,y}from"./Badge-Ddhpr0Fx.js";import{rt as _}from"./icons-BjvJMV-i.js";import{$t as s,Nn as c,rn as l,tn as u,un as d}from"./Callout-ChFMgJ63.js";import{r}from"./choices-DCu941fa.js";import{i,o as m}from"./Dialog-BS4_bVUe.js";import{t as f}from"./links-TzJaRlz4.js";import{t as g}from"./SecretDialog-BfIlMwmt.js";import{n}from"./Table-CHdAu_rz.js";import{r as p}from"./TextField-D2ju19tU.js";import{t as a}from"./Time-CzzXOd4t.js";var b=e(_(),1),x=c(),S=u(`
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
`),C=u(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),w=u(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`),T=[{header:`Name`,cell:e=>x.jsx(D,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:h})=>h?x.jsx(f,{integrationKey:h}):o(e)},{header:`Token`,cell:({prefix:e})=>x.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>x.jsx(a,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>x.jsx(O,{apiKey:e})}];function E({integrationKey:e}){return x.jsx(h,{query:y(l(S,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?x.jsx(v,{children:`There are no keys yet.`}):x.jsx(n,{label:`API keys`,columns:T,rows:e,rowKey:e=>e.id})})}function D({apiKey:{id:e,name:h}}){let o=s()?.keyId===e;return x.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[h,` `,o&&x.jsx(t,{children:`You`})]})}function O({apiKey:{id:e,name:h}}){let o=x.jsx(m,{title:`Revoke ${h}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>d(w,{id:e})});return x.jsx(i,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${h}`,dialog:o,children:`Revoke`})}var k={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function A({integrationKey:e,usage:h}){let[o,t]=b.useState(``),[v,y]=b.useState(`ANALYST`),[_,s]=b.useState();return _?x.jsx(g,{what:`token`,text:_,description:`Skep keeps only a hash, so it cannot show it again.`,children:h?.(_)}):x.jsxs(m,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){s((await d(C,{role:e?`INTEGRATION`:v,integrationKey:e,name:o})).createApiKey.token)},staysOpen:!0,children:[x.jsx(p,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:o,onChange:t}),!e&&x.jsx(r,{label:`Role`,options:k,value:v,onChange:y})]})}export{A as n,E as t};