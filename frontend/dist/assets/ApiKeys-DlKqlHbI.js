import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{_,m,o,t,v}from"./Badge-CRglGi9Y.js";import{rt as f}from"./icons-BjvJMV-i.js";import{$t as s,Nn as c,rn as l,tn as u,un as d}from"./Callout-F-kZhI9e.js";import{r}from"./choices-CP2qSU-8.js";import{i,o as p}from"./Dialog-OiZe2G9Y.js";import{t as h}from"./links-cQl15Kln.js";import{t as g}from"./SecretDialog-BCDoAcrU.js";import{n}from"./Table-C_91iq2y.js";import{r as a}from"./TextField-Dk3pEVDR.js";import{t as y}from"./Time-CN4XZ3af.js";var b=e(f(),1),x=c(),S=u(`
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
`),T=[{header:`Name`,cell:e=>x.jsx(D,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:_})=>_?x.jsx(h,{integrationKey:_}):o(e)},{header:`Token`,cell:({prefix:e})=>x.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>x.jsx(y,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>x.jsx(O,{apiKey:e})}];function E({integrationKey:e}){return x.jsx(m,{query:v(l(S,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?x.jsx(_,{children:`There are no keys yet.`}):x.jsx(n,{label:`API keys`,columns:T,rows:e,rowKey:e=>e.id})})}function D({apiKey:{id:e,name:_}}){let m=s()?.keyId===e;return x.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[_,` `,m&&x.jsx(t,{children:`You`})]})}function O({apiKey:{id:e,name:_}}){let m=x.jsx(p,{title:`Revoke ${_}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>d(w,{id:e})});return x.jsx(i,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${_}`,dialog:m,children:`Revoke`})}var k={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function A({integrationKey:e,usage:_}){let[m,o]=b.useState(``),[t,v]=b.useState(`ANALYST`),[f,s]=b.useState();return f?x.jsx(g,{what:`token`,text:f,description:`Skep keeps only a hash, so it cannot show it again.`,children:_?.(f)}):x.jsxs(p,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){s((await d(C,{role:e?`INTEGRATION`:t,integrationKey:e,name:m})).createApiKey.token)},staysOpen:!0,children:[x.jsx(a,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:m,onChange:o}),!e&&x.jsx(r,{label:`Role`,options:k,value:t,onChange:v})]})}export{A as n,E as t};