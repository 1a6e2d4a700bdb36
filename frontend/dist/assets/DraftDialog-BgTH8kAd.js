import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{h,y}from"./Badge-Ddhpr0Fx.js";import{rt as d}from"./icons-BjvJMV-i.js";import{Nn as i,ln as a,rn as l,t,tn as p}from"./Callout-ChFMgJ63.js";import{o}from"./Dialog-BS4_bVUe.js";import{t as u}from"./ChangeList-ChixXZ1i.js";import{r,t as f}from"./saving-uHo9QIDx.js";import{c}from"./useConfig-BrNqplV7.js";var m=n(d(),1),s=i(),g=p(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function _({edit:n,onSaved:h,submitLabel:y=`Save to draft`,children:d,...i}){let[l]=m.useState(c().current),[t,p]=m.useState(l);return s.jsxs(o,{...i,submitLabel:y,onSubmit:async function(){try{await r(t,n)}catch(n){if(!a(n,`CONFLICT`))throw n;let{config:h,draft:y}=await f();throw p(y??h),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:h,children:[d,t!==l&&s.jsx(e,{from:l,to:t})]})}function v(n){n?.scrollIntoView()}function e({from:n,to:d}){let i=y(l(g,{from:n.document,to:d.document}));return s.jsx(`div`,{ref:v,children:s.jsx(t,{tone:`warn`,title:`${d.savedBy??`Somebody`} changed the configuration while you were editing`,children:s.jsx(h,{query:i,children:({configDiff:n})=>s.jsx(`div`,{className:`card mt-2`,children:s.jsx(u,{changes:n.changes})})})})})}export{_ as t};