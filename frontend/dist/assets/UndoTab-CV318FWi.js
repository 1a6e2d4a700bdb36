import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{_,a,f,h,r,s,u,y}from"./Badge-Ddhpr0Fx.js";import{r as l,rt as v}from"./icons-BjvJMV-i.js";import{Nn as d,an as T,i,rn as m,tn as p,un as g}from"./Callout-ChFMgJ63.js";import{i as c,o}from"./Dialog-BS4_bVUe.js";import{t}from"./Form-DXra4UdP.js";import{i as b}from"./route-BtU0LKqE.js";import{t as x}from"./MomentField-Bx1jBJaZ.js";import{i as S,j,z}from"./index-C-vyJTxr.js";import{n}from"./useIntegration-N5Y-Ma1J.js";import{t as E}from"./RecordTable--rUCGJOk.js";import{t as D}from"./useFirst-C8k7nysU.js";var O=e(v(),1),k=d(),A={recordsChanged:`Records changed`,recordsDeleted:`Of those, deleted`,recordsRestored:`Of those, brought back`,identitiesWithdrawn:`IDs withdrawn`,messagesDiscarded:`Waiting messages discarded`};function C({effect:e}){let{shown:_,showAll:a}=D(20,e.review,`record`);return k.jsxs(`div`,{className:`space-y-6`,children:[k.jsx(`dl`,{className:`grid grid-cols-[repeat(auto-fit,minmax(10rem,1fr))] gap-3`,children:Object.entries(A).map(([_,a])=>k.jsxs(`div`,{className:`card px-4 py-3`,children:[k.jsx(`dt`,{className:`text-xs text-muted`,children:a}),k.jsx(`dd`,{className:`text-xl font-semibold tabular-nums`,children:r(e[_])})]},_))}),e.reviewCount>0&&k.jsxs(S,{title:`${s(e.reviewCount,`record`)} to review`,description:`Other systems joined these through a key value that the undo withdraws. Split those that are two things.`,children:[k.jsx(E,{label:`Records to review`,records:_}),a]})]})}p(`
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
`);var M=p(`
  mutation TryUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
      ...Effect
    }
  }
`),N=p(`
  mutation StartUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since) {
      jobId
    }
  }
`),P=p(`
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
`);function F(){let{since:e,job:_}=j.useSearch();return k.jsxs(u,{children:[k.jsx(S,{title:`Take back what it said`,description:`Its claims return to what they were. Its deletions, merges and new IDs are withdrawn, and records that only those messages made are deleted. What other systems said stays. Stop the faulty connector first.`,children:k.jsx(L,{since:e})}),e&&k.jsx(R,{since:e}),_&&k.jsx(w,{id:_})]})}var I=36e5;function L({since:e}){let _=z(),[a,f]=O.useState(()=>new Date(Date.parse(e??``)||Math.floor(Date.now()/1e3)*1e3-I).toISOString());return k.jsxs(t,{className:`flex flex-wrap items-end gap-2`,onSubmit:()=>_({since:a,job:void 0}),children:[k.jsx(x,{label:`Received since`,isRequired:!0,initial:a,onChange:f}),k.jsx(i,{type:`submit`,children:`Show the effect`})]})}function R({since:e}){let _=z(),h={integrationKey:n().key,since:e},r=y({...m(M,h),...T}),u=r.data&&k.jsx(o,{title:`Undo ${h.integrationKey}'s messages?`,description:`${s(r.data.undo.recordsChanged,`record`)} will change, and subscribers will be told. To get the values back, ${h.integrationKey} must send them again.`,submitLabel:`Undo`,isDangerous:!0,onSubmit:async function(){let{undo:e}=await g(N,h);_({since:void 0,job:e.jobId??void 0})}});return k.jsx(S,{title:`What would happen`,description:`Everything since ${a(e)}. Nothing has changed yet.`,actions:u&&k.jsx(c,{variant:`danger`,icon:l,dialog:u,children:`Undo`}),children:k.jsx(f,{query:r,children:({undo:e})=>k.jsx(C,{effect:e})})})}function w({id:e}){let f=y({...m(P,{id:e}),refetchInterval:({state:e})=>!e.data?.job?.finishedAt&&1e3});return k.jsx(h,{query:f,children:({job:e})=>e?.since?k.jsxs(S,{title:`What the undo did`,description:`Everything from ${a(e.since)} to ${a(e.startedAt)}, undone by ${e.actor}.`,children:[k.jsx(b,{job:e}),k.jsx(C,{effect:e.effect})]}):k.jsx(_,{what:`undo`})})}export{F as default};