import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{b as l,g}from"./Badge-CWB4yNH4.js";import{rt as r}from"./icons-BjvJMV-i.js";import{Bn as d,rn as a,t,tn as s,un as c}from"./Callout-DZDcdzH3.js";import{o}from"./Dialog-C2k8Tzvm.js";import{t as u}from"./ChangeList-BaFUQC1G.js";import{i,t as f}from"./saving-DuIeTyrO.js";import{Q as p}from"./index-D476HDZo.js";var m=n(r(),1),h=d(),e=s(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function _({edit:n,onSaved:l,submitLabel:g=`Save to draft`,children:r,...d}){let[a]=m.useState(p().current),[t,s]=m.useState(a);return h.jsxs(o,{...d,submitLabel:g,onSubmit:async function(){try{await(`mutate`in n?n.mutate(t.revision):i(t,n))}catch(n){if(!c(n,`CONFLICT`))throw n;let{config:l,draft:g}=await f();throw s(g??l),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:l,children:[r,t!==a&&h.jsx(y,{from:a,to:t})]})}function v(n){n?.scrollIntoView()}function y({from:n,to:r}){let d=l(a(e,{from:n.document,to:r.document}));return h.jsx(`div`,{ref:v,children:h.jsx(t,{tone:`warn`,title:`${r.savedBy??`Somebody`} changed the configuration while you were editing`,children:h.jsx(g,{query:d,children:({configDiff:n})=>h.jsx(`div`,{className:`card mt-2`,children:h.jsx(u,{changes:n.changes})})})})})}export{_ as t};