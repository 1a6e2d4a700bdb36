import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{rt as c}from"./icons-BjvJMV-i.js";import{In as _,Qt as m,Xt as d,cn as a}from"./Callout-nwxeC-j5.js";import{h,s,t,v,y}from"./Badge-DlmqRhUB.js";import{i}from"./session-BsJaDzN3.js";import{i as f,o}from"./Dialog-BtYhmWl-.js";import{r}from"./choices-BQ1Mcioe.js";import{t as p}from"./links-BMvWTdv3.js";import{r as g}from"./TextField-BX3W99vd.js";import{n}from"./Table-BZuW3_H_.js";import{t as l}from"./Time-BVgRRtVG.js";import{t as u}from"./SecretDialog-DRQEBB-1.js";var b=_(),x=d(`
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
`),C=[{header:`Name`,cell:e=>b.jsx(T,{apiKey:e})},{header:`Acts as`,cell:({role:e,integrationKey:c})=>c?b.jsx(p,{integrationKey:c}):s(e)},{header:`Token`,cell:({prefix:e})=>b.jsxs(`span`,{className:`code text-muted`,children:[e,`…`]})},{header:`Issued`,cell:({createdAt:e})=>b.jsx(l,{at:e})},{header:`Actions`,heading:null,isRightAligned:!0,cell:e=>b.jsx(E,{apiKey:e})}];function w({integrationKey:e}){return b.jsx(h,{query:y(m(x,{integrationKey:e})),children:({apiKeys:e})=>e.length===0?b.jsx(v,{children:`There are no keys yet.`}):b.jsx(n,{label:`API keys`,columns:C,rows:e,rowKey:e=>e.id})})}function T({apiKey:{id:e,name:c}}){let _=i()?.keyId===e;return b.jsxs(`span`,{className:`flex items-center gap-2 font-medium wrap-anywhere`,children:[c,` `,_&&b.jsx(t,{children:`You`})]})}function E({apiKey:{id:e,name:c}}){let _=b.jsx(o,{title:`Revoke ${c}?`,description:`Its token stops working at once, and whoever signed in with it is signed out. This cannot be undone.`,submitLabel:`Revoke`,isDangerous:!0,onSubmit:()=>a(S,{id:e})});return b.jsx(f,{variant:`quiet`,isSmall:!0,"aria-label":`Revoke ${c}`,dialog:_,children:`Revoke`})}var D=e(c(),1),O=d(`
  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
      token
    }
  }
`),k={ANALYST:{label:`Analyst`,description:`Reads records, the configuration and the log without payloads.`},ADMIN:{label:`Admin`,description:`May do anything, and send as any integration.`}};function A({integrationKey:e,usage:c}){let[_,m]=D.useState(``),[d,h]=D.useState(`ANALYST`),[s,t]=D.useState();return s?b.jsx(u,{what:`token`,text:s,description:`Skep keeps only a hash, so it cannot show it again.`,children:c?.(s)}):b.jsxs(o,{title:`Issue a key`,submitLabel:`Issue`,onSubmit:async function(){t((await a(O,{role:e?`INTEGRATION`:d,integrationKey:e,name:_})).createApiKey.token)},staysOpen:!0,children:[b.jsx(g,{label:`Name`,description:`Who or what will hold it.`,autoFocus:!0,isRequired:!0,value:_,onChange:m}),!e&&b.jsx(r,{label:`Role`,options:k,value:d,onChange:h})]})}export{w as n,A as t};