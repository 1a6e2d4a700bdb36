import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{Y as t,rt as n}from"./icons-BjvJMV-i.js";import{In as p,Xt as d,cn as a,i,un as s}from"./Callout-nwxeC-j5.js";import{J as c,Q as l,Y as u}from"./index-DNvHYYCv.js";import{o}from"./Dialog-BtYhmWl-.js";import{t as f}from"./JsonEditor-BdOpvB3p.js";import{r}from"./TextField-BX3W99vd.js";import{t as m}from"./useForm-RR82F-j3.js";import{t as h}from"./DraftDialog-CtywxZbV.js";import{t as g}from"./Badge-DlmqRhUB.js";import{t as _}from"./choices-BQ1Mcioe.js";import{r as v,t as y}from"./fields-CnWaEHwe.js";var b=e(n(),1),x=d(`
  query ProposeShapes($name: String!, $sample: JSON!) {
    proposeShapes(name: $name, sample: $sample) {
      shapes
      integrationShapes
    }
  }
`),S=d(`
  mutation AddProposedShapes(
    $name: String!
    $sample: JSON!
    $integrationKey: String!
    $leaveOut: [String!]
    $revision: Int
  ) {
    addProposedShapes(
      name: $name
      sample: $sample
      integrationKey: $integrationKey
      leaveOut: $leaveOut
      revision: $revision
    ) {
      revision
    }
  }
`),C=p();function w(e,t){let n=e?.fields.find(e=>e.name===t);return e&&n&&`exists: ${v(n)}${y(e,n)?`, in a key`:``}`}function T(e,t){return Object.entries(t.fields??{}).map(([t,n])=>({id:`${e}.${t}`,field:t,entry:n}))}function E({proposal:e,sender:n,onBack:p}){let[d]=b.useState(l().current),[s,u]=b.useState([]),{asked:o,shapes:f,integrationShapes:r}=e;function m(e,t){u([...s.filter(t=>!e.includes(t)),...t?[]:e])}let y=e=>Object.entries(f).some(([t,n])=>T(t,n).some(({id:n,entry:p})=>typeof p!=`string`&&p.ref===e&&(s.includes(n)||y(t))));return C.jsxs(h,{title:`Proposed shapes`,description:`What is ticked goes into the draft, where you can change any of it before you publish.`,isWide:!0,submitLabel:`Add to draft`,edit:{mutate:e=>a(S,{...o,integrationKey:n,leaveOut:s,revision:e})},children:[C.jsx(`div`,{className:`grid grid-cols-[repeat(auto-fit,minmax(20rem,1fr))] items-start gap-3`,children:Object.entries(f).filter(([e])=>!y(e)).map(([e,t])=>{let p=T(e,t),a=p.filter(({field:t})=>!w(c(d,e),t)).map(({id:e})=>e),l=a.some(e=>!s.includes(e));return C.jsxs(`section`,{"aria-label":e,className:`card divide-y wrap-anywhere *:px-3 *:py-2`,children:[C.jsxs(`div`,{className:`flex items-center gap-2`,children:[C.jsx(`h3`,{className:`flex-1 font-semibold`,children:e}),c(d,e)&&C.jsx(g,{tone:`warn`,children:`Gets the fields it lacks`}),a.length>1&&C.jsx(i,{isSmall:!0,variant:`quiet`,onPress:()=>m(a,!l),children:l?`Tick none`:`Tick all`})]}),C.jsx(`ul`,{className:`space-y-0.5 empty:hidden`,children:p.map(({id:t,field:n,entry:p})=>C.jsxs(`li`,{className:`flex items-center justify-between gap-3`,children:[C.jsx(_,{label:n,isDisabled:!a.includes(t),isSelected:!s.includes(t),onChange:e=>m([t],e)}),C.jsx(`span`,{className:`code shrink-0 text-muted`,children:w(c(d,e),n)??(typeof p==`string`?p:v({type:p.type??``,ref:p.ref??null,isList:p.list??!1}))})]},t))}),C.jsx(`ul`,{className:`text-xs text-muted empty:hidden`,children:Object.entries(r[e]?.names??{}).filter(([,t])=>!s.includes(`${e}.${t}`)).map(([e,t])=>C.jsxs(`li`,{children:[`“`,e,`” from `,n,` is its `,t]},e))})]},e)})}),s.length>0&&C.jsxs(`p`,{className:`text-muted`,children:[`Messages with what you leave out are rejected, unless `,n,` ignores unknown fields.`]}),C.jsx(i,{isSmall:!0,icon:t,onPress:p,children:`Back to the sample`})]})}function D(){let{current:e}=l(),{values:t,field:n}=m({name:``,sender:``,sample:``}),[p,d]=b.useState();return p?C.jsx(E,{proposal:p,sender:t.sender.trim(),onBack:()=>d(void 0)}):C.jsxs(o,{title:`Shapes from a sample`,description:`Paste an object, or a list of them, just as one of your systems sends it.`,isWide:!0,submitLabel:`Propose shapes`,onSubmit:async function(){let e={name:t.name.trim(),sample:s(t.sample)},n=await a(x,e);d({asked:e,...n.proposeShapes})},staysOpen:!0,children:[C.jsxs(`div`,{className:`grid grid-cols-2 gap-3`,children:[C.jsx(r,{label:`What it is`,placeholder:`SalesOrder`,autoFocus:!0,isRequired:!0,...n(`name`)}),C.jsx(r,{label:`Who sends it`,placeholder:`An integration, new or old`,suggestions:u(e),isRequired:!0,...n(`sender`)})]}),C.jsx(f,{label:`Sample`,placeholder:`{"id": 1001, "customer": {"email": "ada@example.com"}}`,...n(`sample`)})]})}export{D as default};