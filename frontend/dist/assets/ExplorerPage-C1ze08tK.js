import{Bn as e,Cn as t,H as n,Hn as S,In as y,J as h,Jn as o,Kn as s,R as c,U,Un as u,X as d,Xn as _,Zn as p,_n as b,a,dn as g,f,fn as v,i,m,mn as x,r,t as C,un as w,ur as T,vn as E}from"./index--BPC8bYK.js";import{t as D}from"./choices-2ZmkAv2J.js";import{n as O,t as k}from"./Pager-Cu08cxzJ.js";import{t as A}from"./Select-d-0pr4YB.js";import{n as j,t as M}from"./Table-Cc5jPSu3.js";import{n as N,t as P}from"./Badge-CaZVw54v.js";import{r as F}from"./links-BjCzEgP6.js";import{n as I,t as L}from"./Value-A8pbknyP.js";var R=T();function z({search:e}){let{published:t}=x(),n=U();return R.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[R.jsx(O,{label:`Find by hiveId or external ID`,value:e.find,onChange:e=>n({find:e},{replace:!0})}),R.jsx(A,{label:`Integration`,options:g(t),value:e.integration,onChange:e=>n({integration:e})}),R.jsx(D,{label:`Include deleted`,className:`ml-2`,isSelected:!!e.deleted,onChange:e=>n({deleted:e?`yes`:void 0})})]})}function B({children:e}){return R.jsx(`div`,{className:`inline-block max-w-64 truncate align-middle`,children:e})}var V={header:`hiveId`,cell:({hiveId:e,isDeleted:t,isPlaceholder:n})=>R.jsxs(`span`,{className:`flex items-center gap-2`,children:[R.jsx(F,{hiveId:e}),t&&R.jsx(P,{tone:`bad`,children:`Deleted`}),n&&R.jsx(P,{children:`Placeholder`})]})};function H({value:e}){if(Array.isArray(e)&&e.length===0)return R.jsx(M,{});if(Array.isArray(e)&&s(e[0],`hiveId`))return h(e.length,`record`);let t=s(e,`hiveId`);if(typeof t!=`string`)return R.jsx(L,{value:e});let n=s(e,`externalId`);return R.jsx(F,{hiveId:t,children:Array.isArray(n)&&n.length>0?n.map(o).join(`, `):void 0})}var l=y(`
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
`),W=y(`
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
`);function G({shape:t,search:y}){let{published:o}=x(),c=p({...function(e,t,y){let{integration:h,deleted:o,page:s}=t,c=t.find?.trim(),U={shape:e,viewer:h??``,hasViewer:!!h};async function u(){let e={integrationKey:h,includeDeleted:!!o};return(await S(l,{...U,...e,...n(s)})).records}async function d(t){let n=(await Promise.all((h?[h]:y).map(e=>S(W,{...U,id:t,hiveId:t,holder:e})))).flatMap(e=>[e.record??[],e.recordByExternalId??[]]).flat(),o=[...new Map(n.map(e=>[e.hiveId,e])).values()].filter(t=>t.shape===e);return{nodes:o,totalCount:o.length,pageInfo:{hasNextPage:!1,endCursor:null}}}return _({queryKey:[`records`,e,t],queryFn:()=>c?d(c):u()})}(t.name,y,g(o)),...e});return R.jsx(i,{query:c,children:e=>e.totalCount===0?R.jsx(K,{shape:t.name,search:y}):R.jsxs(R.Fragment,{children:[R.jsx(j,{label:`${t.name} records`,rows:e.nodes,rowKey:e=>e.hiveId,columns:e.nodes[0]?.view?function(e){let t=e=>s(e.view,`data`),n=new Set(e.map(t).flatMap(e=>u(e)?Object.keys(e):[]));return n.delete(`hiveId`),[V,...[...n].map(e=>({header:e,cell:n=>R.jsx(B,{children:R.jsx(H,{value:s(t(n),e)})})}))]}(e.nodes):function(e,t){let n=({identities:e})=>[...new Set(e.filter(({isDeleted:e})=>!e).map(({integrationKey:e})=>e))];return[V,...t.fields.map(t=>function(e,t){return{header:t.name,isRightAligned:!t.isList&&[`integer`,`decimal`].includes(t.type),cell(n){let S=s(n.data,t.name);return t.isOwned&&Array.isArray(S)?R.jsx(B,{children:h(S.length,`part`)}):R.jsx(B,{children:R.jsx(L,{value:S,field:t,labels:t.ref?I(e,n.links):void 0})})}}}(e,t)),{header:`Known to`,cell:e=>R.jsx(`div`,{className:`w-max`,children:R.jsx(N,{items:n(e),empty:`–`})})}]}(o,t),hasRowAction:!0}),R.jsx(k,{noun:`record`,page:y.page,connection:e})]})})}function K({shape:e,search:{find:n,integration:S}}){if(n??S)return R.jsxs(r,{icon:E,title:`No record fits`,children:[n?`No ${e} has the ID “${n}”`:`There is no ${e}`,S&&` in ${S}`,`.`]});let y=R.jsx(C,{children:R.jsx(d,{to:`/messages/new`,search:{shape:e},children:`Compose a message`})});return R.jsx(r,{icon:t,title:`No ${e} records yet`,action:y,children:`A record appears as soon as an integration sends one.`})}function q(){let{published:e}=x(),t=c.useSearch(),n=v(e),S=w(e,c.useParams().shape??n[0]);if(n.length===0)return R.jsx(f,{title:`Explorer`,children:R.jsx(r,{icon:b,title:`No shape is published yet`,action:R.jsx(d,{to:`/shapes`,children:`Go to shapes`}),children:`Records appear here once a shape is published and a message has come.`})});let y=n.map(e=>R.jsx(m,{to:`/explorer/{-$shape}`,params:{shape:e},search:{integration:t.integration},"aria-current":e===S?.name?`page`:void 0,children:e},e));return R.jsx(f,{title:`Explorer`,tabs:y,children:S?R.jsxs(`div`,{className:`space-y-3`,children:[R.jsx(z,{search:t}),R.jsx(G,{shape:S,search:t})]},S.name):R.jsx(a,{what:`shape`})})}export{q as default};