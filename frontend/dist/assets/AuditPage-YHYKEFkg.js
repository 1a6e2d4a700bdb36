import{h as e,p,s,t,u,y}from"./Badge-DlmqRhUB.js";import{$t as o,In as T,Qt as c,Xt as l,i,kt as d,nn as f}from"./Callout-nwxeC-j5.js";import{p as x,t as m}from"./icons-BjvJMV-i.js";import{A,B as g,L as _,R as v,U as a,at as b,r}from"./index-DNvHYYCv.js";import{r as S}from"./links-BMvWTdv3.js";import{t as C}from"./Pager-BlfQkgHd.js";import{t as w}from"./Select-gJy7AHfi.js";import{n}from"./Table-BZuW3_H_.js";import{t as E}from"./Time-BVgRRtVG.js";var D=T(),O=l(`
  query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {
    auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {
      totalCount
      pageInfo {
        hasNextPage
        endCursor
      }
      nodes {
        id
        at
        actor
        action
        summary
        hiveIds
        job {
          ...Job
        }
      }
    }
  }
`),k={MERGE:`accent`,SPLIT:`accent`,KEEP_APART:`accent`,PIN:`accent`,UNPIN:`accent`,UNDO:`warn`,ERASE:`bad`,PUBLISH:`neutral`,KEY:`neutral`,INTEGRATION:`neutral`},h=Object.keys(k).map(e=>({value:e,label:s(e)})),j=[{header:`When`,cell:({at:e})=>D.jsx(E,{at:e})},{header:`Who`,cell:({actor:e})=>D.jsx(`span`,{className:`font-medium`,children:e})},{header:`Action`,cell:({action:e})=>D.jsx(t,{tone:k[e],children:s(e)})},{header:`What`,cell:e=>D.jsx(P,{...e})}];function M(){return D.jsx(r,{title:`Audit log`,description:`Every repair, publication and change of a key, with who did it.`,children:D.jsx(b,{children:D.jsx(N,{})})})}function N(){let{action:s,record:t,page:u}=_.useSearch(),T=g(),l={action:v(k,s),hiveId:t,...A(u)},d=y({...c(O,l),...o,...f});return D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[D.jsx(w,{label:`Action`,options:h,value:s,onChange:e=>T({action:e})}),t&&D.jsxs(i,{icon:m,onPress:()=>T({record:void 0}),children:[`Only `,t]})]}),D.jsx(e,{query:d,children:({auditLog:e})=>e.totalCount===0?D.jsx(p,{icon:x,title:s??t?`No action fits`:`Nothing has been done here yet`}):D.jsxs(D.Fragment,{children:[D.jsx(n,{label:`Audit log`,columns:j,rows:e.nodes,rowKey:e=>e.id}),D.jsx(C,{noun:`action`,page:u,connection:e})]})})]})}function P({summary:e,hiveIds:p,job:s}){let t=u(e).split(/\b([0-9A-F]{12})\b/);return D.jsxs(`div`,{className:`space-y-1 wrap-anywhere`,children:[D.jsxs(`p`,{children:[t.map((e,s)=>p.includes(e)?D.jsx(S,{hiveId:e},s):e),` `,s?.integrationKey&&D.jsx(d,{to:`/integrations/$integrationKey/undo`,params:{integrationKey:s.integrationKey},search:{job:s.id},className:`link`,children:`See its effect`})]}),s&&!s.finishedAt&&D.jsx(a,{job:s})]})}export{M as default};