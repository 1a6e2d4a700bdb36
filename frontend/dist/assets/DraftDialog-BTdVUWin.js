import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{m,v}from"./Badge-CRglGi9Y.js";import{rt as r}from"./icons-BjvJMV-i.js";import{Nn as i,ln as a,nn as d,rn as s,t,tn as l,un as u}from"./Callout-F-kZhI9e.js";import{o}from"./Dialog-OiZe2G9Y.js";import{t as f}from"./ChangeList-CUQwGyky.js";import{t as p}from"./document-PzoNcuwN.js";import{c,t as h}from"./useConfig-BWjsqn-_.js";var g=n(r(),1),_=i(),e=l(`
  mutation SaveDraft($document: JSON!, $revision: Int!) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),y=l(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function b({edit:n,onSaved:m,submitLabel:v=`Save to draft`,children:r,...i}){let[s]=g.useState(c().current),[t,l]=g.useState(s);return _.jsxs(o,{...i,submitLabel:v,onSubmit:async function(){let m=p(t.document);n(m);try{await u(e,{document:m,revision:t.revision})}catch(n){if(!a(n,`CONFLICT`))throw n;let{config:m,draft:v}=await d.query({...h,staleTime:0});throw l(v??m),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:m,children:[r,t!==s&&_.jsx(S,{from:s,to:t})]})}function x(n){n?.scrollIntoView()}function S({from:n,to:r}){let i=v(s(y,{from:n.document,to:r.document}));return _.jsx(`div`,{ref:x,children:_.jsx(t,{tone:`warn`,title:`${r.savedBy??`Somebody`} changed the configuration while you were editing`,children:_.jsx(m,{query:i,children:({configDiff:n})=>_.jsx(`div`,{className:`card mt-2`,children:_.jsx(f,{changes:n.changes})})})})})}export{b as t};