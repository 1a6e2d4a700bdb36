import{b as e,d,g,l,m,o,t}from"./Badge-CWB4yNH4.js";import{Bn as s,i,in as x,kt as u,rn as a,sn as f,tn as c}from"./Callout-DZDcdzH3.js";import{p,t as h}from"./icons-BjvJMV-i.js";import{B as T,F as _,L as v,R as y,U as b,r}from"./index-D476HDZo.js";import{r as S}from"./links-C_lsf-IY.js";import{t as C}from"./Pager-BOgoFGUq.js";import{t as w}from"./Select-DL0AoTR-.js";import{n}from"./Table-_mBHlDeY.js";import{t as E}from"./Time-xgj5Z-2F.js";var D=s(),O=c(`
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
`),k={MERGE:`accent`,SPLIT:`accent`,KEEP_APART:`accent`,PIN:`accent`,UNPIN:`accent`,UNDO:`warn`,ERASE:`bad`,PUBLISH:`neutral`,KEY:`neutral`,INTEGRATION:`neutral`},A=Object.keys(k).map(e=>({value:e,label:o(e)})),j=[{header:`When`,cell:({at:e})=>D.jsx(E,{at:e})},{header:`Who`,cell:({actor:e})=>D.jsx(`span`,{className:`font-medium`,children:e})},{header:`Action`,cell:({action:e})=>D.jsx(t,{tone:k[e],children:o(e)})},{header:`What`,cell:e=>D.jsx(P,{...e})}];function M(){return D.jsx(r,{title:`Audit log`,description:`Every repair, publication and change of a key, with who did it.`,children:D.jsx(d,{children:D.jsx(N,{})})})}function N(){let{action:d,record:l,page:o}=_.useSearch(),t=T(),s={action:v(k,d),hiveId:l,...y(o)},u=e({...a(O,s),...x,...f});return D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[D.jsx(w,{label:`Action`,options:A,value:d,onChange:e=>t({action:e})}),l&&D.jsxs(i,{icon:h,onPress:()=>t({record:void 0}),children:[`Only `,l]})]}),D.jsx(g,{query:u,children:({auditLog:e})=>e.totalCount===0?D.jsx(m,{icon:p,title:d??l?`No action fits`:`Nothing has been done here yet`}):D.jsxs(D.Fragment,{children:[D.jsx(n,{label:`Audit log`,columns:j,rows:e.nodes,rowKey:e=>e.id}),D.jsx(C,{noun:`action`,page:o,connection:e})]})})]})}function P({summary:e,hiveIds:d,job:g}){let m=l(e).split(/\b([0-9A-F]{12})\b/);return D.jsxs(`div`,{className:`space-y-1 wrap-anywhere`,children:[D.jsxs(`p`,{children:[m.map((e,g)=>d.includes(e)?D.jsx(S,{hiveId:e},g):e),` `,g?.integrationKey&&D.jsx(u,{to:`/integrations/$integrationKey/undo`,params:{integrationKey:g.integrationKey},search:{job:g.id},className:`link`,children:`See its effect`})]}),g&&!g.finishedAt&&D.jsx(b,{job:g})]})}export{M as default};