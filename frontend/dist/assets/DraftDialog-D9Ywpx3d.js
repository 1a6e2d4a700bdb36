import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,l}from"./states-CrxkUMgk.js";import{I as r}from"./icons-pTD8nBcE.js";import{$t as i,Gt as f,Kt as p,Wt as s,Xt as m,Zt as n,bn as u,nn as d,t}from"./Callout-DIbpUPvl.js";import{o}from"./Dialog-CzrrSqUy.js";import{c,t as h}from"./useConfig-DmwpYQ4L.js";var g=e(r(),1);function _(e){return i(d(e))??{}}function v(e,a){return(e.shapes??={})[a]??={}}function y(e,a,l){let r=v(e,a).fields??={},i=Object.hasOwn(r,l)?r[l]:void 0;return r[l]=typeof i==`string`?{type:i}:i??{}}function b(e,a){return(e.integrations??={})[a]??={}}function x(e,a,l){return(b(e,a).shapes??={})[l]??={}}function S(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function C(e,a){return e===a?void 0:e}var w=u(),T=s(`
  mutation SaveDraft($document: JSON!, $revision: Int!) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),E=s(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        summary
      }
    }
  }
`);function D({edit:e,onSaved:a,submitLabel:l=`Save to draft`,children:r,...i}){let[p]=g.useState(c().current),[s,u]=g.useState(p);return w.jsxs(o,{...i,submitLabel:l,onSubmit:async function(){let a=_(s.document);e(a);try{await n(T,{document:a,revision:s.revision})}catch(e){if(!m(e,`CONFLICT`))throw e;let{config:a,draft:l}=await f.query({...h,staleTime:0});throw u(l??a),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:e})}},onDone:a,children:[r,s!==p&&w.jsx(O,{from:p,to:s})]})}function O({from:e,to:r}){let i=l(p(E,{from:e.document,to:r.document}));return w.jsx(t,{tone:`warn`,title:`${r.savedBy??`Somebody`} changed the configuration while you were editing`,children:w.jsx(a,{query:i,children:({configDiff:e})=>w.jsx(`ul`,{className:`list-disc pl-4`,children:e.changes.map(({summary:e},a)=>w.jsx(`li`,{children:e},a))})})})}export{x as a,S as c,b as i,_ as n,v as o,y as r,C as s,D as t};