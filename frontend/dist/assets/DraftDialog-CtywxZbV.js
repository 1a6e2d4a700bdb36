import{n}from"./rolldown-runtime-Dl_DZoUm.js";import{h,y}from"./Badge-DlmqRhUB.js";import{rt as r}from"./icons-BjvJMV-i.js";import{In as d,Qt as a,Xt as l,on as s,t}from"./Callout-nwxeC-j5.js";import{o}from"./Dialog-BtYhmWl-.js";import{t as u}from"./ChangeList-BcvLY5Ya.js";import{i,t as f}from"./saving-BZbp33cd.js";import{Q as p}from"./index-DNvHYYCv.js";var m=n(r(),1),c=d(),g=l(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);function _({edit:n,onSaved:h,submitLabel:y=`Save to draft`,children:r,...d}){let[a]=m.useState(p().current),[l,t]=m.useState(a);return c.jsxs(o,{...d,submitLabel:y,onSubmit:async function(){try{await(`mutate`in n?n.mutate(l.revision):i(l,n))}catch(n){if(!s(n,`CONFLICT`))throw n;let{config:h,draft:y}=await f();throw t(y??h),Error(`Nothing was saved. Save again to put your change on top of theirs.`,{cause:n})}},onDone:h,children:[r,l!==a&&c.jsx(e,{from:a,to:l})]})}function v(n){n?.scrollIntoView()}function e({from:n,to:r}){let d=y(a(g,{from:n.document,to:r.document}));return c.jsx(`div`,{ref:v,children:c.jsx(t,{tone:`warn`,title:`${r.savedBy??`Somebody`} changed the configuration while you were editing`,children:c.jsx(h,{query:d,children:({configDiff:n})=>c.jsx(`div`,{className:`card mt-2`,children:c.jsx(u,{changes:n.changes})})})})})}export{_ as t};