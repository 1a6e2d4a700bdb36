import{c as e,h,o,p,t,u,y}from"./Badge-Ddhpr0Fx.js";import{Nn as s,i,in as l,kt as a,rn as d,sn as f,tn as _}from"./Callout-ChFMgJ63.js";import{p as m,t as c}from"./icons-BjvJMV-i.js";import{i as g}from"./route-BtU0LKqE.js";import{r}from"./links-TzJaRlz4.js";import{I as v,L as T,P,r as x,z as S}from"./index-C-vyJTxr.js";import{t as C}from"./Pager-Blwd-7Nx.js";import{t as w}from"./Select-DbSSnCVN.js";import{n}from"./Table-CHdAu_rz.js";import{t as E}from"./Time-CzzXOd4t.js";var D=s(),O=_(`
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
`),k={MERGE:`accent`,SPLIT:`accent`,KEEP_APART:`accent`,PIN:`accent`,UNPIN:`accent`,UNDO:`warn`,ERASE:`bad`,PUBLISH:`neutral`,KEY:`neutral`,INTEGRATION:`neutral`},A=Object.keys(k).map(e=>({value:e,label:o(e)})),j=[{header:`When`,cell:({at:e})=>D.jsx(E,{at:e})},{header:`Who`,cell:({actor:e})=>D.jsx(`span`,{className:`font-medium`,children:e})},{header:`Action`,cell:({action:e})=>D.jsx(t,{tone:k[e],children:o(e)})},{header:`What`,cell:e=>D.jsx(b,{...e})}];function M(){return D.jsx(x,{title:`Audit log`,description:`Every repair, publication and change of a key, with who did it.`,children:D.jsx(u,{children:D.jsx(N,{})})})}function N(){let{action:e,record:o,page:t}=P.useSearch(),u=S(),s={action:v(k,e),hiveId:o,...T(t)},a=y({...d(O,s),...l,...f});return D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[D.jsx(w,{label:`Action`,options:A,value:e,onChange:e=>u({action:e})}),o&&D.jsxs(i,{icon:c,onPress:()=>u({record:void 0}),children:[`Only `,o]})]}),D.jsx(h,{query:a,children:({auditLog:e})=>e.totalCount===0?D.jsx(p,{icon:m,title:`Nothing has been done here yet`}):D.jsxs(D.Fragment,{children:[D.jsx(n,{label:`Audit log`,columns:j,rows:e.nodes,rowKey:e=>e.id}),D.jsx(C,{noun:`action`,page:t,connection:e})]})})]})}function b({summary:h,hiveIds:o,job:p}){let t=e(h).split(/\b([0-9A-F]{12})\b/);return D.jsxs(`div`,{className:`space-y-1 wrap-anywhere`,children:[D.jsxs(`p`,{children:[t.map((e,h)=>o.includes(e)?D.jsx(r,{hiveId:e},h):e),` `,p?.integrationKey&&D.jsx(a,{to:`/integrations/$integrationKey/undo`,params:{integrationKey:p.integrationKey},search:{job:p.id},className:`link`,children:`See its effect`})]}),p&&!p.finishedAt&&D.jsx(g,{job:p})]})}export{M as default};