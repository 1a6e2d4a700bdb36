import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{Hn as t,In as n,Ln as r,Rn as l,Vn as a,Wn as h,Zn as f,dr as c,i,mn as u,qn as d,s,sn as p,ur as m}from"./index--BPC8bYK.js";import{o}from"./Dialog-BfGt7fe4.js";var g=e(c(),1);function _(e){return h(d(e))??{}}function v(e,t){return(e.shapes??={})[t]??={}}function y(e,t,n){let r=v(e,t).fields??={},l=Object.hasOwn(r,n)?r[n]:void 0;return r[n]=typeof l==`string`?{type:l}:l??{}}function b(e,t){return(e.integrations??={})[t]??={}}function x(e,t,n){return(b(e,t).shapes??={})[n]??={}}function S(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function C(e,t){return e===t?void 0:e}var w=m(),T=n(`
  mutation SaveDraft($document: JSON!, $revision: Int!) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),E=n(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        summary
      }
    }
  }
`);function D({edit:e,onSaved:n,submitLabel:l=`Save to draft`,children:h,...f}){let[c]=g.useState(u().current),[i,d]=g.useState(c);return w.jsxs(o,{...f,submitLabel:l,onSubmit:async function(){let n=_(i.document);e(n);try{await t(T,{document:n,revision:i.revision})}catch(e){if(!a(e,`CONFLICT`))throw e;let{config:t,draft:n}=await r.fetchQuery({...p,staleTime:0});throw d(n??t),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:e})}},onDone:n,children:[h,i!==c&&w.jsx(O,{from:c,to:i})]})}function O({from:e,to:t}){let n=f(l(E,{from:e.document,to:t.document}));return w.jsx(s,{tone:`warn`,title:`${t.savedBy??`Somebody`} changed the configuration while you were editing`,children:w.jsx(i,{query:n,children:({configDiff:e})=>w.jsx(`ul`,{className:`list-disc pl-4`,children:e.changes.map(({summary:e},t)=>w.jsx(`li`,{children:e},t))})})})}export{x as a,S as c,b as i,_ as n,v as o,y as r,C as s,D as t};