import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,b,d,g,p,s,v}from"./Badge-CWB4yNH4.js";import{r,rt as l}from"./icons-BjvJMV-i.js";import{Bn as u,an as c,fn as f,i,rn as m,tn as h}from"./Callout-DZDcdzH3.js";import{i as _,o}from"./Dialog-C2k8Tzvm.js";import{t}from"./Form-Qf83zOE1.js";import{B as y,M,U as x,i as S}from"./index-D476HDZo.js";import{t as C}from"./MomentField-Cm02RaKN.js";import{n}from"./useIntegration-BmFdsOQE.js";import{t as T}from"./Figures-DaxJGGmC.js";import{t as E}from"./RecordTable-BRsUf79d.js";import{t as D}from"./useFirst-YEWrrSSc.js";var O=e(l(),1),k=u();function A({effect:e}){return k.jsxs(`div`,{className:`space-y-6`,children:[k.jsx(T,{counts:{"Records changed":e.recordsChanged,"Of those, deleted":e.recordsDeleted,"Of those, brought back":e.recordsRestored,"IDs withdrawn":e.identitiesWithdrawn,"Waiting messages discarded":e.messagesDiscarded}}),e.toDelete.length>0&&k.jsx(S,{title:e.toDelete.length<e.recordsDeleted?`The first ${s(e.toDelete.length,`record`)} to be deleted`:`${s(e.recordsDeleted,`record`)} to be deleted`,description:`Only those messages made them. Subscribers that hold them are sent a DELETE.`,children:k.jsx(j,{label:`Records to be deleted`,records:e.toDelete})}),e.reviewCount>0&&k.jsx(S,{title:`${s(e.reviewCount,`record`)} to review`,description:`Other systems joined these through a key value that the undo withdraws. Split those that are two things.`,children:k.jsx(j,{label:`Records to review`,records:e.review})})]})}function j({label:e,records:a}){let{shown:b,showAll:d}=D(20,a,`record`);return k.jsxs(k.Fragment,{children:[k.jsx(E,{label:e,records:b}),d]})}h(`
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
`);var w=h(`
  mutation TryUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
      ...Effect
    }
  }
`),N=h(`
  mutation StartUndo($integrationKey: String!, $since: Time!) {
    undo(integrationKey: $integrationKey, since: $since) {
      jobId
    }
  }
`),P=h(`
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
`);function F(){let{since:e,job:a}=M.useSearch();return k.jsxs(d,{children:[k.jsx(L,{since:e},e),a&&k.jsx(z,{id:a})]})}var I=36e5;function L({since:e}){let a=y(),[b]=O.useState(()=>new Date(Date.parse(e??``)||Math.floor(Date.now()/1e3)*1e3-I).toISOString()),[d,g]=O.useState(b);return k.jsxs(k.Fragment,{children:[k.jsx(S,{title:`Take back what it said`,description:`Its claims return to what they were. Its deletions, merges and new IDs are withdrawn, and records that only those messages made are deleted, also in this system if it subscribes to them. What other systems said stays. Stop the faulty connector first.`,children:k.jsxs(t,{className:`flex flex-wrap items-end gap-2`,onSubmit:()=>a({since:d,job:void 0}),children:[k.jsx(C,{label:`Received since`,isRequired:!0,initial:b,onChange:g}),k.jsx(i,{type:`submit`,children:`Show the effect`})]})}),e&&d===b&&k.jsx(R,{since:e})]})}function R({since:e}){let d=y(),g={integrationKey:n().key,since:e},v=b({...m(w,g),...c}),l=v.data&&k.jsx(o,{title:`Undo ${g.integrationKey}'s messages since ${a(e)}?`,description:`${s(v.data.undo.recordsChanged,`record`)} will change, and subscribers will be told. To get the values back, ${g.integrationKey} must send them again.`,submitLabel:`Undo`,isDangerous:!0,onSubmit:async function(){let{undo:e}=await f(N,g);d({since:void 0,job:e.jobId??void 0})}});return k.jsx(S,{title:`What would happen`,description:`Everything since ${a(e)}. Nothing has changed yet.`,actions:l&&k.jsx(_,{variant:`danger`,icon:r,dialog:l,children:`Undo`}),children:k.jsx(p,{query:v,children:({undo:e})=>k.jsx(A,{effect:e})})})}function z({id:e}){let d=b({...m(P,{id:e}),refetchInterval:({state:e})=>!e.data?.job?.finishedAt&&1e3});return k.jsx(g,{query:d,children:({job:e})=>e?.since?k.jsxs(S,{title:`What the undo did`,description:`Everything from ${a(e.since)} to ${a(e.startedAt)}, undone by ${e.actor}.`,children:[k.jsx(x,{job:e}),k.jsx(A,{effect:e.effect})]}):k.jsx(v,{what:`undo`})})}export{F as default};