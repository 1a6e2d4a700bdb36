import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{C,F as ae,G as et,J as i,M as a,P,W,Y as t,c,d,m,t as ee,z as te}from"./icons-BnzeThuF.js";import{a as ne,c as f,i as S,n as re,o as ie}from"./useConfig-BFF5N1Px.js";import{Mn as n,a as oe,c as se,dn,hn as le,i as u,mn as b,o as ue,on,pn as g,rn as _,tn as r,un}from"./Callout-w54NZXyP.js";import{F as nt,I as rt,L as it,M,R,a as at,r as ot}from"./index-C3mezKuU.js";import{a as st,c as ct,d as lt,h,l,p,r as x,s as ut,t as dt}from"./states--XNSBc0e.js";import{t as en}from"./BarChart-CphQOsDO.js";import{n as tn,t as nn}from"./Table-sS_IrUB9.js";import{n as rn,t as w}from"./Value-DtMw6tuc.js";import{u as an}from"./TextField-O5lahHcx.js";import{n as T,t as de}from"./Select-D3LdFbVn.js";import{r as E}from"./TextField-CtHeXOdo.js";import{i as sn,n as cn,t as ln}from"./choices-Dbl6HfKK.js";import{a as tt,i as D,n as O,r as k,s as ce}from"./Dialog-gnPJSy0x.js";import{n as er,t as tr}from"./Pager-uGzIpg72.js";import{t as A}from"./Copy-C6AVzM84.js";import{n as nr,t as j}from"./Badge-t2tC_Fx7.js";import{r as v}from"./links-CVjHnpTj.js";import{t as rr}from"./RowsEditor-CTQjDvyg.js";var N=e(t(),1),ir=3;function o(e,t){let n=(e,t)=>(e?.fields??[]).map(e=>({name:t?`${t.name}.${e.name}`:e.name,field:e,lists:[...t?.lists??[],...e.isList?[e]:[]]})),r=n(t),i=[...r];for(let t=2;t<=ir;t++)r=r.flatMap(t=>n(S(e,t.field.ref),t)),i.push(...r);return i}var F=({type:e})=>e===`integer`||e===`decimal`,I=({type:e})=>e===`date`||e===`timestamp`,L=({type:e,ref:t})=>!t&&e!==`json`,ar=e=>L(e)&&!e.isList;function y(e){try{let t=dn(e??`[]`);return Array.isArray(t)?t:[]}catch{return[]}}function z(e){return e.length>0?b(e):void 0}var B={eq:`is`,neq:`is not`,contains:`contains`,gt:`>`,gte:`≥`,lt:`<`,lte:`≤`,in:`is one of`,empty:`is empty`,set:`has a value`};function V(e){let t=Object.keys(B);return!e||[`text`,`email`,`phone`].includes(e.type)?t:L(e)?e.type===`boolean`?[`eq`,`neq`,`empty`,`set`]:t.filter(e=>e!==`contains`):[`empty`,`set`]}var H=e=>e!==`empty`&&e!==`set`;function U(e){return y(e).flatMap(e=>{let[t,n,r]=[`path`,`operator`,`value`].map(t=>g(e,t));return typeof n==`string`&&Object.hasOwn(B,n)&&typeof t==`string`&&typeof r==`string`?[{path:t,operator:n,value:r}]:[]})}function or({path:e,operator:t,value:n}){let r=t=>({[e]:t});switch(t){case`set`:return r({isNull:!1});case`empty`:return{not:r({isNull:!1})};case`neq`:return{not:r({eq:n})};case`in`:return r({in:n.split(`,`).flatMap(e=>e.trim()||[])});default:return r({[t]:n})}}function sr({path:e,operator:t,value:n}){return`${e} ${B[t]} ${H(t)?n:``}`.trim()}function s(e,{filter:t,match:n,find:r,integration:i}){return{shape:e,where:function(e,t){let n=e.map(or);return n.length>1?{[t?`or`:`and`]:n}:n[0]}(U(t),n===`any`),search:r,integrationKey:i}}function cr(e,t){let{sort:n,descending:r,deleted:i}=t;return{...s(e,t),orderBy:n?[{field:n,descending:!!r}]:void 0,includeDeleted:i?!0:void 0}}function G({asOf:e}){return e&&!Number.isNaN(Date.parse(e))?e:void 0}var K={sum:`Sum`,average:`Average`,minimum:`Minimum`,maximum:`Maximum`};function q({measure:e,of:t}){let n=nt(K,e);return n&&t?{name:n,formula:t}:void 0}function J(e,t){let n=q(t);return{...s(e,t),groupBy:[t.group,t.then].filter(e=>e!==void 0),...n&&{[n.name]:[n.formula]}}}var Y=n(),lr=[`day`,`month`,`year`],X=`\0`;function ur({shape:e,search:t}){let n=o(f().published,e),r=R(),i=n.filter(({field:e,lists:t})=>F(e)&&t.length<=1&&t.every(e=>e.isOwned)).map(({name:e})=>e),a=(e,i)=>Y.jsx(T,{label:i,options:[{value:X,label:`Nothing`},...n.filter(({field:e,lists:t})=>t.length===0&&e.type!==`json`&&!e.isOwned).flatMap(({name:e,field:t})=>I(t)?lr.map(t=>`${e}.${t}`):[e])],value:t[e]??X,onChange:t=>r({[e]:t===X?void 0:t})}),P=nt(K,t.measure);return Y.jsxs(`div`,{className:`card grid items-start gap-3 bg-sunken p-3 sm:grid-cols-[1fr_1fr_9rem_2fr]`,children:[a(`group`,`Group by`),a(`then`,`Then by`),Y.jsx(T,{label:`Measure`,options:Object.entries({count:`Count`,...K}).map(([e,t])=>({value:e,label:t})),value:P??`count`,onChange:e=>r(e===`count`?{measure:void 0}:{measure:e,of:t.of??i[0]})}),P&&Y.jsx(dr,{formula:t.of??``,suggestions:i},t.of)]})}function dr({formula:e,suggestions:t}){let n=R(),[r,i]=N.useState(e),a=()=>r!==e&&n({of:r});return Y.jsx(an,{onSubmit:e=>{e.preventDefault(),a()},children:Y.jsx(E,{label:`Of`,description:`A field, or arithmetic with + - * and brackets. Press Enter to apply.`,suggestions:t,value:r,onChange:i,onBlur:a})})}var ei=r(`
  query Records(
    $shape: String!
    $where: JSON
    $search: String
    $orderBy: [Order!]
    $integrationKey: String
    $includeDeleted: Boolean
    $first: Int!
    $after: String
    $viewer: String!
    $hasViewer: Boolean!
    $asOf: Time!
    $isPast: Boolean!
  ) {
    records(
      shape: $shape
      where: $where
      search: $search
      orderBy: $orderBy
      integrationKey: $integrationKey
      includeDeleted: $includeDeleted
      first: $first
      after: $after
    ) {
      totalCount
      nodes {
        ...RecordRow
        asOf(time: $asOf) @include(if: $isPast) {
          ...RecordRow
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }

  fragment RecordRow on Record {
    hiveId
    shape
    isDeleted
    isPlaceholder
    data
    view(integrationKey: $viewer) @include(if: $hasViewer)
    identities {
      integrationKey
      externalId
      isDeleted
    }
    links {
      records {
        hiveId
        shape
        data
      }
    }
  }
`),ti=r(`
  query Groups(
    $shape: String!
    $where: JSON
    $search: String
    $integrationKey: String
    $groupBy: [String!]
    $sum: [String!]
    $average: [String!]
    $minimum: [String!]
    $maximum: [String!]
  ) {
    aggregate(
      shape: $shape
      where: $where
      search: $search
      integrationKey: $integrationKey
      groupBy: $groupBy
      sum: $sum
      average: $average
      minimum: $minimum
      maximum: $maximum
    ) {
      group
      count
      sum
      average
      minimum
      maximum
    }
  }
`),ni=500;function ri({shape:e,search:t}){let n=h(function(e,t){return _(ti,J(e,t))}(e.name,t));return Y.jsxs(Y.Fragment,{children:[Y.jsx(ur,{shape:e,search:t}),Y.jsx(st,{query:n,children:({aggregate:n})=>n.length===0?Y.jsx(ct,{children:`No record fits.`}):Y.jsx(ii,{shape:e,search:t,groups:n})})]})}function ii({shape:e,search:t,groups:n}){let{groupBy:r}=J(e.name,t),i=q(t),a=i?`${K[i.name]} of ${i.formula}`:`Records`,P=e=>i?g(e[i.name],i.formula):e.count,W=e=>Number(P(e))||0,C=r.some(e=>lr.some(t=>e.endsWith(`.${t}`))),c=(C?n:n.toSorted((e,t)=>W(t)-W(e))).slice(0,ni),d=c.map(W),m={low:Math.min(0,...d),high:Math.max(0,...d)},ee=[...r.map(e=>({header:e,cell:({group:t})=>Y.jsx(ai,{value:g(t,e)})})),{header:`Records`,isRightAligned:!0,cell:({count:e})=>l(e)},...i?[{header:a,isRightAligned:!0,cell:e=>Y.jsx(w,{value:P(e)})}]:[],{header:`Chart`,heading:null,cell:e=>Y.jsx(oi,{size:W(e),...m})}],te=c.map(e=>({label:le(g(e.group,r[0]??``)??`None`),values:[W(e)]}));return Y.jsxs(Y.Fragment,{children:[C&&r.length===1&&m.low===0&&Y.jsx(`div`,{className:`card p-4`,children:Y.jsx(en,{label:a,series:[{label:a,fill:`bg-accent`}],bars:te})}),Y.jsx(tn,{label:`${e.name} groups`,rows:c,rowKey:(e,t)=>t,columns:ee}),Y.jsxs(`p`,{className:`text-xs text-muted`,children:[c.length<n.length&&`The first ${l(c.length)} of `,p(n.length,`group`)]})]})}function ai({value:e}){return Y.jsx(w,{value:e,field:un(e)?{ref:`any`}:void 0})}function oi({size:e,low:t,high:n}){let r=e=>`${e/(n-t||1)*100}%`;return Y.jsx(`div`,{"aria-hidden":!0,className:`w-[min(24rem,30vw)]`,children:Y.jsx(`div`,{className:`h-3 rounded-xs ${e<0?`bg-bad-fill`:`bg-accent`}`,style:{marginLeft:r(Math.min(e,0)-t),width:r(Math.abs(e))}})})}function Z({changes:e,children:t,...n}){let r=R(),i=ce();return Y.jsx(O,{...n,children:Y.jsxs(an,{className:`flex min-h-0 flex-col`,onSubmit:t=>{t.preventDefault(),r(e),i()},children:[Y.jsx(k,{children:t}),Y.jsxs(tt,{children:[Y.jsx(u,{slot:`close`,children:`Cancel`}),Y.jsx(u,{type:`submit`,variant:`primary`,children:`Apply`})]})]})})}function si({field:e,search:t}){let n=R(),r={none:{Icon:te,label:`Sort by ${e}`,next:{sort:e,descending:void 0}},up:{Icon:et,label:`${e}, ascending`,next:{descending:`yes`}},down:{Icon:i,label:`${e}, descending`,next:{sort:void 0,descending:void 0}}},a=t.sort===e,{Icon:P,label:W,next:C}=r[a?t.descending?`down`:`up`:`none`];return Y.jsxs(se,{"aria-label":W,onPress:()=>n(C),className:`inline-flex cursor-pointer items-center gap-1 rounded hover:text-ink ${a?`text-ink`:``}`,children:[e,Y.jsx(P,{className:a?`size-3`:`size-3 opacity-50`})]})}function ci({asOf:e,...t}){if(e!==null)return e??t;let n={isDeleted:!1,isPlaceholder:!1,data:{},view:{},identities:[],links:[]};return{...t,...n,isLater:!0}}function li(e,{hidden:t}){return e.fields.filter(e=>!y(t).includes(e.name))}function Q({children:e}){return Y.jsx(`div`,{className:`inline-block max-w-64 truncate align-middle`,children:e})}var ui={header:`hiveId`,cell:({hiveId:e,isDeleted:t,isPlaceholder:n,isLater:r})=>Y.jsxs(`span`,{className:`flex items-center gap-2`,children:[Y.jsx(v,{hiveId:e}),t&&Y.jsx(j,{tone:`bad`,children:`Deleted`}),n&&Y.jsx(j,{children:`Placeholder`}),r&&Y.jsx(j,{children:`Created later`})]})};function di({value:e}){if(Array.isArray(e)&&e.length===0)return Y.jsx(nn,{});if(Array.isArray(e)&&g(e[0],`hiveId`))return p(e.length,`record`);let t=g(e,`hiveId`);if(typeof t!=`string`)return Y.jsx(w,{value:e});let n=g(e,`externalId`);return Y.jsx(v,{hiveId:t,children:Array.isArray(n)&&n.length>0?n.map(le).join(`, `):void 0})}var ea=/^[_A-Za-z]\w*$/;function $(e){if(typeof e!=`object`||!e)return b(e);let t=Array.isArray(e),n=Object.entries(e).map(([e,n])=>{let r=$(n);return r===void 0||t?r:ea.test(e)?`${e}: ${r}`:void 0});if(!n.includes(void 0))return t?`[${n.join(`, `)}]`:`{${n.join(`, `)}}`}function ta(e,t,n){let r=t.where!==void 0&&$(t.where)===void 0,i=Object.entries(t).filter(([,e])=>e!==void 0).map(([e,t])=>`    ${e}: ${$(t)??`$where`}`),a=[`  ${e}(`,...i,`  ) {`,...n.map(e=>`    ${e}`),`  }`];return{query:[r?`query ($where: JSON) {`:`{`,...a,`}`].join(`
`),variables:r?b({where:t.where},2):void 0}}function na({shape:e,search:t}){let[n,r]=N.useState(()=>li(e,t).map(e=>e.name)),i=re(e).filter(e=>!n.includes(e));return Y.jsx(Z,{title:`Columns`,changes:{hidden:z(i),page:t.page},children:Y.jsx(cn,{label:`Fields to show`,hidesLabel:!0,options:re(e),value:n,onChange:r})})}function ra({search:e}){let[t,n]=N.useState(()=>{var t=new Date(G(e)??Date.now());return new Date(t.getTime()-t.getTimezoneOffset()*6e4).toISOString().slice(0,19)});return Y.jsx(Z,{title:`As of`,description:`Shows each listed record as it stood then. The search, the filter and the order still go by today’s values.`,changes:{asOf:t?new Date(t).toISOString():void 0,page:e.page},children:Y.jsx(E,{label:`Moment`,description:`In your own time zone.`,type:`datetime-local`,value:t,onChange:n})})}var ia={csv:`CSV`,ndjson:`NDJSON`};function aa({shape:e,search:t}){let{where:n}=s(e.name,t);return Y.jsx(O,{title:`Download ${e.name} records`,description:`All live records that fit the search and the filter, with every field as it is today.`,children:Y.jsx(tt,{children:Object.entries(ia).map(([r,i])=>Y.jsx(oe,{icon:a,href:(r=>`/export/${encodeURIComponent(e.name)}`+it({format:r,where:n&&b(n),search:t.find,integration:t.integration}))(r),download:!0,children:i},r))})})}function oa({shape:e,search:t}){let{query:n,variables:r}=function(e,t){if(t.view===`groups`)return ta(`aggregate`,J(e,t),[`group`,`count`,q(t)?.name??[]].flat());let n=t.integration?`view(integrationKey: ${b(t.integration)})`:`data`,r=G(t),i=r?`asOf(time: ${b(r)}) { ${n} }`:n;return ta(`records`,{...cr(e,t),...rt(t.page)},[`totalCount`,`nodes { hiveId ${i} }`,`pageInfo { hasNextPage endCursor }`])}(e.name,t);return Y.jsx(O,{title:`GraphQL`,description:`This request to /graphql gives what is on the screen.`,isWide:!0,children:Y.jsxs(k,{children:[Y.jsx(A,{text:n,what:`query`}),r&&Y.jsx(A,{text:r,what:`variables`})]})})}var sa={path:``,operator:`eq`,value:``},ca={all:{label:`All must hold`},any:{label:`Any may hold`}};function la({shape:e,search:t}){let n=o(f().published,e),[r,i]=N.useState(()=>t.filter?U(t.filter):[sa]),[a,P]=N.useState(t.match===`any`?`any`:`all`),W=z(r.filter(e=>e.path));return Y.jsxs(Z,{title:`Filter`,description:`Through a list, such as an order’s lines, a condition holds if any item fits.`,isWide:!0,changes:{filter:W,match:W&&a===`any`?a:void 0},children:[Y.jsx(rr,{headers:[`Field`,`Comparison`,`Value`],rows:r,onChange:i,blank:sa,addLabel:`Add a condition`,children:(e,t)=>Y.jsx(ua,{paths:n,row:e,change:t})}),r.length>1&&Y.jsx(sn,{label:`Which conditions must hold`,options:ca,value:a,onChange:P})]})}function ua({paths:e,row:t,change:n}){let r=t=>e.find(({name:e})=>e===t)?.field,i=r(t.path),a=i&&I(i)?`2025-01-31`:void 0;return Y.jsxs(Y.Fragment,{children:[Y.jsx(T,{label:`Field`,hidesLabel:!0,options:e.map(({name:e})=>e),value:t.path||void 0,onChange:function(e){let i=V(r(e));n({path:e,operator:i.includes(t.operator)?t.operator:i[0]})}}),Y.jsx(T,{label:`Comparison`,hidesLabel:!0,options:V(i).map(e=>({value:e,label:B[e]})),value:t.operator,onChange:e=>n({operator:e})}),H(t.operator)?Y.jsx(E,{label:`Value`,hidesLabel:!0,isRequired:!!t.path,placeholder:t.operator===`in`?`Separated by commas`:a,suggestions:i?.type===`boolean`?[`true`,`false`]:void 0,value:t.value,onChange:e=>n({value:e})}):Y.jsx(`span`,{})]})}var da={records:{label:`Records`},groups:{label:`Groups`}};function eo({shape:e,search:t}){let{published:n}=f(),r=R(),i=t.view===`groups`?`groups`:`records`;return Y.jsxs(Y.Fragment,{children:[Y.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[Y.jsx(er,{label:`Search values and IDs`,value:t.find,onChange:e=>r({find:e},{replace:!0})}),Y.jsx(D,{icon:C,dialog:Y.jsx(la,{shape:e,search:t}),children:`Filter`}),Y.jsx(de,{label:`Integration`,options:ne(n),value:t.integration,onChange:e=>r({integration:e})}),i===`records`&&Y.jsx(ln,{label:`Include deleted`,className:`ml-2`,isSelected:!!t.deleted,onChange:e=>r({deleted:e?`yes`:void 0})}),Y.jsxs(`div`,{className:`ml-auto flex items-center gap-2`,children:[i===`records`&&!t.integration&&Y.jsx(D,{variant:`quiet`,isSmall:!0,icon:ae,dialog:Y.jsx(na,{shape:e,search:t}),children:`Columns`}),i===`records`&&Y.jsx(D,{variant:`quiet`,isSmall:!0,icon:m,dialog:Y.jsx(ra,{search:t}),children:`As of`}),Y.jsx(sn,{label:`View`,options:da,value:i,onChange:e=>r({view:e===`groups`?e:void 0})})]})]}),Y.jsx(no,{search:t})]})}function to({shape:e,search:t}){return Y.jsxs(Y.Fragment,{children:[Y.jsx(D,{icon:W,dialog:Y.jsx(oa,{shape:e,search:t}),children:`GraphQL`}),Y.jsx(D,{icon:a,dialog:Y.jsx(aa,{shape:e,search:t}),children:`Download`})]})}function no({search:e}){let t=U(e.filter),n=G(e);return Y.jsxs(`div`,{role:`group`,"aria-label":`Active conditions`,className:`flex flex-wrap items-center gap-1.5 text-xs empty:hidden`,children:[t.map((n,r)=>Y.jsx(ro,{before:r>0&&e.match===`any`?`or`:void 0,text:sr(n),without:{filter:z(t.toSpliced(r,1))}},r)),n&&e.view!==`groups`&&Y.jsx(ro,{text:`as of ${lt(n)}`,without:{asOf:void 0}})]})}function ro({before:e,text:t,without:n}){let r=R();return Y.jsxs(Y.Fragment,{children:[e&&Y.jsx(`span`,{className:`text-muted`,children:e}),Y.jsxs(`span`,{className:`flex max-w-full items-center rounded-md bg-accent-soft pl-2`,children:[Y.jsx(`span`,{className:`truncate`,children:t}),Y.jsx(u,{variant:`quiet`,isSmall:!0,icon:ee,"aria-label":`Clear: ${t}`,onPress:()=>r(n)})]})]})}function io({shape:e,search:t}){let{published:n}=f(),r=h({...function(e,t){let{integration:n,page:r}=t,i=G(t);return _(ei,{...cr(e,t),...rt(r),viewer:n??``,hasViewer:!!n,asOf:i??new Date(0).toISOString(),isPast:!!i})}(e.name,t),...on});return Y.jsx(st,{query:r,children:({records:r})=>{if(r.totalCount===0)return Y.jsx(ao,{shape:e.name,search:t});let i=r.nodes.map(ci),a=!!r.nodes[0]?.view;return Y.jsxs(Y.Fragment,{children:[Y.jsx(tn,{label:`${e.name} records`,rows:i,rowKey:e=>e.hiveId,columns:a?function(e){let t=e=>g(e.view,`data`),n=new Set(e.map(t).flatMap(e=>un(e)?Object.keys(e):[]));return n.delete(`hiveId`),[ui,...[...n].map(e=>({header:e,cell:n=>Y.jsx(Q,{children:Y.jsx(di,{value:g(t(n),e)})})}))]}(i):function(e,t,n){let r=({identities:e})=>[...new Set(e.filter(({isDeleted:e})=>!e).map(({integrationKey:e})=>e))];return[ui,...li(t,n).map(t=>function(e,t,n){return{header:t.name,heading:ar(t)?Y.jsx(si,{field:t.name,search:n}):void 0,isRightAligned:!t.isList&&F(t),cell(n){let r=g(n.data,t.name);return t.isOwned&&Array.isArray(r)?Y.jsx(Q,{children:p(r.length,`part`)}):Y.jsx(Q,{children:Y.jsx(w,{value:r,field:t,labels:t.ref?rn(e,n.links):void 0})})}}}(e,t,n)),{header:`Known to`,cell:e=>Y.jsx(`div`,{className:`w-max`,children:Y.jsx(nr,{items:r(e),empty:`–`})})}]}(n,e,t),hasRowAction:!0}),Y.jsx(tr,{noun:`record`,page:t.page,connection:r})]})}})}function ao({shape:e,search:{find:t,filter:n,integration:r}}){if(t??n??r)return Y.jsx(x,{icon:d,title:`No record fits`,children:t?`A search finds whole words and their beginnings, in values and IDs.`:`No ${e} meets these conditions.`});let i=Y.jsx(dt,{children:Y.jsx(ue,{to:`/messages/new`,search:{shape:e},children:`Compose a message`})});return Y.jsx(x,{icon:P,title:`No ${e} records yet`,action:i,children:`A record appears as soon as an integration sends one.`})}function oo(){let{published:e}=f(),t=M.useSearch(),n=ie(e),r=S(e,M.useParams().shape??n[0]);if(n.length===0)return Y.jsx(ot,{title:`Explorer`,children:Y.jsx(x,{icon:c,title:`No shape is published yet`,action:Y.jsx(ue,{to:`/shapes`,children:`Go to shapes`}),children:`Records appear here once a shape is published and a message has come.`})});let i=n.map(e=>Y.jsx(at,{to:`/explorer/{-$shape}`,params:{shape:e},search:{integration:t.integration},"aria-current":e===r?.name?`page`:void 0,children:e},e));return Y.jsx(ot,{title:`Explorer`,tabs:i,actions:r&&Y.jsx(to,{shape:r,search:t}),children:r?Y.jsxs(`div`,{className:`space-y-3`,children:[Y.jsx(eo,{shape:r,search:t}),t.view===`groups`?Y.jsx(ri,{shape:r,search:t}):Y.jsx(io,{shape:r,search:t})]},r.name):Y.jsx(ut,{what:`shape`})})}export{oo as default};