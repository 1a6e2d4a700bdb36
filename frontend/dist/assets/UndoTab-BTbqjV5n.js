import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{_,a,c,f,h,y}from"./Badge-DlmqRhUB.js";import{r,rt as s}from"./icons-BjvJMV-i.js";import{In as l,Qt as u,Xt as d,cn as m,en as p,i}from"./Callout-nwxeC-j5.js";import{B as w,P,U as S,at as v,i as x}from"./index-DNvHYYCv.js";import{i as b,o}from"./Dialog-BtYhmWl-.js";import{t}from"./Form-B2YLDIsJ.js";import{t as C}from"./MomentField-C6W-15Tt.js";import{n}from"./useIntegration-BIhXtRZP.js";import{t as T}from"./Figures-Nx7kems1.js";import{t as E}from"./RecordTable-BJ9IUGmt.js";import{t as D}from"./useFirst-DHoX8rX7.js";var O=e(s(),1),k=l();function A({effect:e}){return k.jsxs(`div`,{className:`space-y-6`,children:[k.jsx(T,{counts:{"Records changed":e.recordsChanged,"Of those, deleted":e.recordsDeleted,"Of those, brought back":e.recordsRestored,"IDs withdrawn":e.identitiesWithdrawn,"Waiting messages discarded":e.messagesDiscarded}}),e.toDelete.length>0&&k.jsx(x,{title:e.toDelete.length<e.recordsDeleted?`The first ${c(e.toDelete.length,`record`)} to be deleted`:`${c(e.recordsDeleted,`record`)} to be deleted`,description:`Only those messages made them. Subscribers that hold them are sent a DELETE.`,children:k.jsx(j,{label:`Records to be deleted`,records:e.toDelete})}),e.reviewCount>0&&k.jsx(x,{title:`${c(e.reviewCount,`record`)} to review`,description:`Other systems joined these through a key value that the undo withdraws. Split those that are two things.`,children:k.jsx(j,{label:`Records to review`,records:e.review})})]})}function j({label:e,records:_}){let{shown:a,showAll:c}=D(20,_,`record`);return k.jsxs(k.Fragment,{children:[k.jsx(E,{label:e,records:a}),c]})}d(`
  fragment Effect on Effect {
    recordsChanged
    recordsDeleted
    recordsRestored
    identitiesWithdrawn
    messagesDiscarded
    toDelete {
      hiveId
      shape
      isDeleted
      data
    }
    reviewCount
    review(first: 1000) {
      hiveId
      shape
      isDeleted
      data
    }
  }
`);var M=d(`
  mutation TryUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
      ...Effect
    }
  }
`),N=d(`
  mutation StartUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since) {
      jobId
    }
  }
`),g=d(`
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
`);function F(){let{since:e,job:_}=P.useSearch();return k.jsxs(v,{children:[k.jsx(L,{since:e},e),_&&k.jsx(z,{id:_})]})}var I=36e5;function L({since:e}){let _=w(),[a]=O.useState(()=>new Date(Date.parse(e??``)||Math.floor(Date.now()/1e3)*1e3-I).toISOString()),[c,f]=O.useState(a);return k.jsxs(k.Fragment,{children:[k.jsx(x,{title:`Take back what it said`,description:`Its claims return to what they were. Its deletions, merges and new IDs are withdrawn, and records that only those messages made are deleted, also in this system if it subscribes to them. What other systems said stays. Stop the faulty connector first.`,children:k.jsxs(t,{className:`flex flex-wrap items-end gap-2`,onSubmit:()=>_({since:c,job:void 0}),children:[k.jsx(C,{label:`Received since`,isRequired:!0,initial:a,onChange:f}),k.jsx(i,{type:`submit`,children:`Show the effect`})]})}),e&&c===a&&k.jsx(R,{since:e})]})}function R({since:e}){let _=w(),h={integrationKey:n().key,since:e},s=y({...u(M,h),...p}),l=s.data&&k.jsx(o,{title:`Undo ${h.integrationKey}'s messages since ${a(e)}?`,description:`${c(s.data.undo.recordsChanged,`record`)} will change, and subscribers will be told. To get the values back, ${h.integrationKey} must send them again.`,submitLabel:`Undo`,isDangerous:!0,onSubmit:async function(){let{undo:e}=await m(N,h);_({since:void 0,job:e.jobId??void 0})}});return k.jsx(x,{title:`What would happen`,description:`Everything since ${a(e)}. Nothing has changed yet.`,actions:l&&k.jsx(b,{variant:`danger`,icon:r,dialog:l,children:`Undo`}),children:k.jsx(f,{query:s,children:({undo:e})=>k.jsx(A,{effect:e})})})}function z({id:e}){let c=y({...u(g,{id:e}),refetchInterval:({state:e})=>!e.data?.job?.finishedAt&&1e3});return k.jsx(h,{query:c,children:({job:e})=>e?.since?k.jsxs(x,{title:`What the undo did`,description:`Everything from ${a(e.since)} to ${a(e.startedAt)}, undone by ${e.actor}.`,children:[k.jsx(S,{job:e}),k.jsx(A,{effect:e.effect})]}):k.jsx(_,{what:`undo`})})}export{F as default};