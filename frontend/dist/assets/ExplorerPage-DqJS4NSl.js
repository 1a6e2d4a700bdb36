import{E as e,l as t,o as n}from"./icons-pTD8nBcE.js";import{a as r,c,i,o}from"./useConfig-DmwpYQ4L.js";import{Qt as w,Wt as d,Yt as S,Zt as u,a,an as f,bn as p,rn as m,tn as h}from"./Callout-DIbpUPvl.js";import{M,N,a as v,k,r as b}from"./index-BBVqDxJs.js";import{a as x,l,r as C,s,t as T}from"./states-CrxkUMgk.js";import{t as E}from"./choices-DzLWIN6m.js";import{n as D,t as O}from"./Pager-BO7i6wzj.js";import{t as y}from"./Select-Dor55b56.js";import{n as A,t as j}from"./Table-C-0yH3k6.js";import{n as g,t as _}from"./Badge-CM0BiMF3.js";import{a as P}from"./format-CHkpxD6t.js";import{r as F}from"./links-o3huX50f.js";import{n as I,t as L}from"./Value-OVu51IR7.js";var R=p();function z({search:e}){let{published:t}=c(),n=N();return R.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[R.jsx(D,{label:`Find by hiveId or external ID`,value:e.find,onChange:e=>n({find:e},{replace:!0})}),R.jsx(y,{label:`Integration`,options:r(t),value:e.integration,onChange:e=>n({integration:e})}),R.jsx(E,{label:`Include deleted`,className:`ml-2`,isSelected:!!e.deleted,onChange:e=>n({deleted:e?`yes`:void 0})})]})}function B({children:e}){return R.jsx(`div`,{className:`inline-block max-w-64 truncate align-middle`,children:e})}var V={header:`hiveId`,cell:({hiveId:e,isDeleted:t,isPlaceholder:n})=>R.jsxs(`span`,{className:`flex items-center gap-2`,children:[R.jsx(F,{hiveId:e}),t&&R.jsx(_,{tone:`bad`,children:`Deleted`}),n&&R.jsx(_,{children:`Placeholder`})]})};function H({value:e}){if(Array.isArray(e)&&e.length===0)return R.jsx(j,{});if(Array.isArray(e)&&h(e[0],`hiveId`))return P(e.length,`record`);let t=h(e,`hiveId`);if(typeof t!=`string`)return R.jsx(L,{value:e});let n=h(e,`externalId`);return R.jsx(F,{hiveId:t,children:Array.isArray(n)&&n.length>0?n.map(m).join(`, `):void 0})}var U=d(`
  query Records(
    $shape: String!
    $integrationKey: String
    $includeDeleted: Boolean!
    $first: Int!
    $after: String
    $viewer: String!
    $hasViewer: Boolean!
  ) {
    records(
      shape: $shape
      integrationKey: $integrationKey
      includeDeleted: $includeDeleted
      first: $first
      after: $after
    ) {
      totalCount
      nodes {
        ...RecordRow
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
`),W=d(`
  query FindRecord(
    $shape: String!
    $id: String!
    $hiveId: ID!
    $holder: String!
    $viewer: String!
    $hasViewer: Boolean!
  ) {
    record(hiveId: $hiveId) {
      ...RecordRow
    }
    recordByExternalId(integrationKey: $holder, shape: $shape, externalId: $id) {
      ...RecordRow
    }
  }
`);function G({shape:e,search:t}){let{published:n}=c(),i=l({...function(e,t,n){let{integration:r,deleted:c,page:i}=t,o=t.find?.trim(),w={shape:e,viewer:r??``,hasViewer:!!r};async function d(){let e={integrationKey:r,includeDeleted:!!c};return(await u(U,{...w,...e,...M(i)})).records}async function S(t){let c=(await Promise.all((r?[r]:n).map(e=>u(W,{...w,id:t,hiveId:t,holder:e})))).flatMap(e=>[e.record??[],e.recordByExternalId??[]]).flat(),i=[...new Map(c.map(e=>[e.hiveId,e])).values()].filter(t=>t.shape===e);return{nodes:i,totalCount:i.length,pageInfo:{hasNextPage:!1,endCursor:null}}}return f({queryKey:[`records`,e,t],queryFn:()=>o?S(o):d()})}(e.name,t,r(n)),...S});return R.jsx(x,{query:i,children:r=>r.totalCount===0?R.jsx(K,{shape:e.name,search:t}):R.jsxs(R.Fragment,{children:[R.jsx(A,{label:`${e.name} records`,rows:r.nodes,rowKey:e=>e.hiveId,columns:r.nodes[0]?.view?function(e){let t=e=>h(e.view,`data`),n=new Set(e.map(t).flatMap(e=>w(e)?Object.keys(e):[]));return n.delete(`hiveId`),[V,...[...n].map(e=>({header:e,cell:n=>R.jsx(B,{children:R.jsx(H,{value:h(t(n),e)})})}))]}(r.nodes):function(e,t){let n=({identities:e})=>[...new Set(e.filter(({isDeleted:e})=>!e).map(({integrationKey:e})=>e))];return[V,...t.fields.map(t=>function(e,t){return{header:t.name,isRightAligned:!t.isList&&[`integer`,`decimal`].includes(t.type),cell(n){let r=h(n.data,t.name);return t.isOwned&&Array.isArray(r)?R.jsx(B,{children:P(r.length,`part`)}):R.jsx(B,{children:R.jsx(L,{value:r,field:t,labels:t.ref?I(e,n.links):void 0})})}}}(e,t)),{header:`Known to`,cell:e=>R.jsx(`div`,{className:`w-max`,children:R.jsx(g,{items:n(e),empty:`–`})})}]}(n,e),hasRowAction:!0}),R.jsx(O,{noun:`record`,page:t.page,connection:r})]})})}function K({shape:n,search:{find:r,integration:c}}){if(r??c)return R.jsxs(C,{icon:t,title:`No record fits`,children:[r?`No ${n} has the ID “${r}”`:`There is no ${n}`,c&&` in ${c}`,`.`]});let i=R.jsx(T,{children:R.jsx(a,{to:`/messages/new`,search:{shape:n},children:`Compose a message`})});return R.jsx(C,{icon:e,title:`No ${n} records yet`,action:i,children:`A record appears as soon as an integration sends one.`})}function q(){let{published:e}=c(),t=k.useSearch(),r=o(e),w=i(e,k.useParams().shape??r[0]);if(r.length===0)return R.jsx(b,{title:`Explorer`,children:R.jsx(C,{icon:n,title:`No shape is published yet`,action:R.jsx(a,{to:`/shapes`,children:`Go to shapes`}),children:`Records appear here once a shape is published and a message has come.`})});let d=r.map(e=>R.jsx(v,{to:`/explorer/{-$shape}`,params:{shape:e},search:{integration:t.integration},"aria-current":e===w?.name?`page`:void 0,children:e},e));return R.jsx(b,{title:`Explorer`,tabs:d,children:w?R.jsxs(`div`,{className:`space-y-3`,children:[R.jsx(z,{search:t}),R.jsx(G,{shape:w,search:t})]},w.name):R.jsx(s,{what:`shape`})})}export{q as default};