import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{b as l,g}from"./Badge-Dd3SqwGV.js";import{rt as r}from"./icons-BjvJMV-i.js";import{ln as d,rn as a,t,tn as s,zn as c}from"./Callout-BjCVX5pg.js";import{o}from"./Dialog-BPEBUY8c.js";import{t as u}from"./ChangeList-F2rE2f29.js";import{i,t as f}from"./saving-BsX73MIk.js";import{Q as p}from"./index-DcxF45fR.js";var m=n(r(),1),h=c(),e=s(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function _({edit:n,onSaved:l,submitLabel:g=`Save to draft`,children:r,...a}){let[t]=m.useState(p().current),[s,c]=m.useState(t);return h.jsxs(o,{...a,submitLabel:g,onSubmit:async function(){try{await i(s,n)}catch(n){if(!d(n,`CONFLICT`))throw n;let{config:l,draft:g}=await f();throw c(g??l),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:l,children:[r,s!==t&&h.jsx(y,{from:t,to:s})]})}function v(n){n?.scrollIntoView()}function y({from:n,to:r}){let d=l(a(e,{from:n.document,to:r.document}));return h.jsx(`div`,{ref:v,children:h.jsx(t,{tone:`warn`,title:`${r.savedBy??`Somebody`} changed the configuration while you were editing`,children:h.jsx(g,{query:d,children:({configDiff:n})=>h.jsx(`div`,{className:`card mt-2`,children:h.jsx(u,{changes:n.changes})})})})})}export{_ as t};