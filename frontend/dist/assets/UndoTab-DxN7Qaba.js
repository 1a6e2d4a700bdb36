import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,d,g,m,r,s,u,v}from"./Badge-CRglGi9Y.js";import{r as l,rt as y}from"./icons-BjvJMV-i.js";import{u as T}from"./TextField-DE7zDyOQ.js";import{Nn as f,an as p,i,rn as h,tn as E,un as _}from"./Callout-F-kZhI9e.js";import{i as c,o}from"./Dialog-OiZe2G9Y.js";import{i as b}from"./route-BDHdZa33.js";import{N,V as S,i as C}from"./index-B1Jw6dEA.js";import{r as w}from"./TextField-Dk3pEVDR.js";import{n}from"./useIntegration-N5Y-Ma1J.js";import{t}from"./RecordTable-XzGVIxAH.js";import{t as D}from"./useFirst-BVx9hK0l.js";var O=e(y(),1),k=f(),A={recordsChanged:`Records changed`,recordsDeleted:`Of those, deleted`,recordsRestored:`Of those, brought back`,identitiesWithdrawn:`IDs withdrawn`,messagesDiscarded:`Waiting messages discarded`};function j({effect:e}){let{shown:a,showAll:d}=D(20,e.review,`record`);return k.jsxs(`div`,{className:`space-y-6`,children:[k.jsx(`dl`,{className:`grid grid-cols-[repeat(auto-fit,minmax(10rem,1fr))] gap-3`,children:Object.entries(A).map(([a,d])=>k.jsxs(`div`,{className:`card px-4 py-3`,children:[k.jsx(`dt`,{className:`text-xs text-muted`,children:d}),k.jsx(`dd`,{className:`text-xl font-semibold tabular-nums`,children:r(e[a])})]},a))}),e.reviewCount>0&&k.jsxs(C,{title:`${s(e.reviewCount,`record`)} to review`,description:`Other systems joined these through a key value that the undo withdraws. Split those that are two things.`,children:[k.jsx(t,{label:`Records to review`,records:a}),d]})]})}E(`
  fragment Effect on Effect {
    recordsChanged
    recordsDeleted
    recordsRestored
    identitiesWithdrawn
    messagesDiscarded
    reviewCount
    review(first: 1000) {
      hiveId
      shape
      isDeleted
      data
    }
  }
`);var M=E(`
  mutation TryUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
      ...Effect
    }
  }
`),x=E(`
  mutation StartUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since) {
      jobId
    }
  }
`),P=E(`
  query UndoJob($id: ID!) {
    job(id: $id) {
      ...Job
      actor
      since
      startedAt
      effect {
        ...Effect
      }
    }
  }
`);function F(){let{since:e,job:a}=N.useSearch();return k.jsxs(u,{children:[k.jsx(C,{title:`Take back what it said`,description:`Its claims return to what they were. Its deletions, merges and new IDs are withdrawn, and records that only those messages made are deleted. What other systems said stays. Stop the faulty connector first.`,children:k.jsx(L,{since:e})}),e&&k.jsx(R,{since:e}),a&&k.jsx(z,{id:a})]})}var I=36e5;function L({since:e}){let a=S(),[d,g]=O.useState(()=>function(e){let a=e-new Date(e).getTimezoneOffset()*6e4;return new Date(a).toISOString().slice(0,19)}(Date.parse(e??``)||Date.now()-I));return k.jsxs(T,{className:`flex flex-wrap items-end gap-2`,onSubmit:e=>{e.preventDefault(),a({since:new Date(d).toISOString(),job:void 0})},children:[k.jsx(w,{label:`Received since`,type:`datetime-local`,step:1,isRequired:!0,value:d,onChange:g}),k.jsx(i,{type:`submit`,children:`Show the effect`})]})}function R({since:e}){let g=S(),m={integrationKey:n().key,since:e},r=v({...h(M,m),...p}),u=r.data&&k.jsx(o,{title:`Undo ${m.integrationKey}'s messages?`,description:`${s(r.data.undo.recordsChanged,`record`)} will change, and subscribers will be told. To get the values back, ${m.integrationKey} must send them again.`,submitLabel:`Undo`,isDangerous:!0,onSubmit:async function(){let{undo:e}=await _(x,m);g({since:void 0,job:e.jobId??void 0})}});return k.jsx(C,{title:`What would happen`,description:`Everything since ${a(e)}. Nothing has changed yet.`,actions:u&&k.jsx(c,{variant:`danger`,icon:l,dialog:u,children:`Undo`}),children:k.jsx(d,{query:r,children:({undo:e})=>k.jsx(j,{effect:e})})})}function z({id:e}){let d=v({...h(P,{id:e}),refetchInterval:({state:e})=>!e.data?.job?.finishedAt&&1e3});return k.jsx(m,{query:d,children:({job:e})=>e?.since?k.jsxs(C,{title:`What the undo did`,description:`Everything from ${a(e.since)} to ${a(e.startedAt)}, undone by ${e.actor}.`,children:[k.jsx(b,{job:e}),k.jsx(j,{effect:e.effect})]}):k.jsx(g,{what:`undo`})})}export{F as default};