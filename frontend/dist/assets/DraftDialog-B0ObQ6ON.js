import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{a,h}from"./states--XNSBc0e.js";import{Y as r}from"./icons-BnzeThuF.js";import{Mn as i,cn as l,ln as d,nn as s,rn as m,t,tn as u}from"./Callout-w54NZXyP.js";import{o}from"./Dialog-gnPJSy0x.js";import{t as f}from"./ChangeList-C9n51TeY.js";import{t as p}from"./document-BjlR6XOA.js";import{c,t as e}from"./useConfig-BFF5N1Px.js";var g=n(r(),1),_=i(),v=u(`
  mutation SaveDraft($document: JSON!, $revision: Int!) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),y=u(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function b({edit:n,onSaved:a,submitLabel:h=`Save to draft`,children:r,...i}){let[m]=g.useState(c().current),[t,u]=g.useState(m);return _.jsxs(o,{...i,submitLabel:h,onSubmit:async function(){let a=p(t.document);n(a);try{await d(v,{document:a,revision:t.revision})}catch(n){if(!l(n,`CONFLICT`))throw n;let{config:a,draft:h}=await s.query({...e,staleTime:0});throw u(h??a),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:a,children:[r,t!==m&&_.jsx(x,{from:m,to:t})]})}function x({from:n,to:r}){let i=h(m(y,{from:n.document,to:r.document}));return _.jsx(t,{tone:`warn`,title:`${r.savedBy??`Somebody`} changed the configuration while you were editing`,children:_.jsx(a,{query:i,children:({configDiff:n})=>_.jsx(`div`,{className:`card mt-2`,children:_.jsx(f,{changes:n.changes})})})})}export{b as t};