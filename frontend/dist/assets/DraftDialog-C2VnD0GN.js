import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{b as s,g}from"./Badge-IAurFtyI.js";import{rt as d}from"./icons-BjvJMV-i.js";import{Rn as i,ln as a,rn as l,t,tn as c}from"./Callout-DxOJjKWf.js";import{o}from"./Dialog-DAglUvEP.js";import{t as u}from"./ChangeList-DUjMTGoS.js";import{r,t as f}from"./saving-C2VdUesE.js";import{Q as p}from"./index-DcvJl_iI.js";var m=n(d(),1),h=i(),e=c(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function _({edit:n,onSaved:s,submitLabel:g=`Save to draft`,children:d,...i}){let[l]=m.useState(p().current),[t,c]=m.useState(l);return h.jsxs(o,{...i,submitLabel:g,onSubmit:async function(){try{await r(t,n)}catch(n){if(!a(n,`CONFLICT`))throw n;let{config:s,draft:g}=await f();throw c(g??s),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:s,children:[d,t!==l&&h.jsx(y,{from:l,to:t})]})}function v(n){n?.scrollIntoView()}function y({from:n,to:d}){let i=s(l(e,{from:n.document,to:d.document}));return h.jsx(`div`,{ref:v,children:h.jsx(t,{tone:`warn`,title:`${d.savedBy??`Somebody`} changed the configuration while you were editing`,children:h.jsx(g,{query:i,children:({configDiff:n})=>h.jsx(`div`,{className:`card mt-2`,children:h.jsx(u,{changes:n.changes})})})})})}export{_ as t};