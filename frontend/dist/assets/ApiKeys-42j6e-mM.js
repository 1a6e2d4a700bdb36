import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{b,g,o,t,y}from"./Badge-CWB4yNH4.js";import{rt as f}from"./icons-BjvJMV-i.js";import{$t as s,Bn as c,fn as l,rn as u,tn as d}from"./Callout-DZDcdzH3.js";import{r}from"./choices-CkuirZDu.js";import{i,o as m}from"./Dialog-C2k8Tzvm.js";import{t as h}from"./links-C_lsf-IY.js";import{t as _}from"./SecretDialog-DwsrL75l.js";import{n}from"./Table-_mBHlDeY.js";import{r as v}from"./TextField-JuJRwmCU.js";import{t as a}from"./Time-xgj5Z-2F.js";var p=e(f(),1),x=c(),S=d(`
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
`),C=d(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),w=d(`
  mutation RevokeApiKey($id: ID!) {
    revokeApiKey(id: $id) {
      id
    }
  }
`),T=[{header:`Name`,cell:e=>x.jsx(D,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:b})=>b?x.jsx(h,{integrationKey:b}):o(e)},{header:`Token`,cell:({prefix:e})=>x.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>x.jsx(a,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>x.jsx(O,{apiKey:e})}];function E({integrationKey:e}){return x.jsx(g,{query:b(u(S,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?x.jsx(y,{children:`There are no keys yet.`}):x.jsx(n,{label:`API keys`,columns:T,rows:e,rowKey:e=>e.id})})}function D({apiKey:{id:e,name:b}}){let g=s()?.keyId===e;return x.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[b,` `,g&&x.jsx(t,{children:`You`})]})}function O({apiKey:{id:e,name:b}}){let g=x.jsx(m,{title:`Revoke ${b}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>l(w,{id:e})});return x.jsx(i,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${b}`,dialog:g,children:`Revoke`})}var k={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function A({integrationKey:e,usage:b}){let[g,o]=p.useState(``),[t,y]=p.useState(`ANALYST`),[f,s]=p.useState();return f?x.jsx(_,{what:`token`,text:f,description:`Skep keeps only a hash, so it cannot show it again.`,children:b?.(f)}):x.jsxs(m,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){s((await l(C,{role:e?`INTEGRATION`:t,integrationKey:e,name:g})).createApiKey.token)},staysOpen:!0,children:[x.jsx(v,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:g,onChange:o}),!e&&x.jsx(r,{label:`Role`,options:k,value:t,onChange:y})]})}export{A as n,E as t};