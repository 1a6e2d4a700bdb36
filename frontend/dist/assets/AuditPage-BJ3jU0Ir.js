import{c as e,f,m,o,t,u,v}from"./Badge-CRglGi9Y.js";import{Nn as s,i,in as l,kt as a,rn as d,sn as c,tn as T}from"./Callout-F-kZhI9e.js";import{p,t as h}from"./icons-BjvJMV-i.js";import{i as g}from"./route-BDHdZa33.js";import{r}from"./links-cQl15Kln.js";import{I as _,R as y,V as b,r as x,z as S}from"./index-B1Jw6dEA.js";import{t as C}from"./Pager-wxgoqpgL.js";import{t as w}from"./Select-DLEI3Cis.js";import{n}from"./Table-C_91iq2y.js";import{t as E}from"./Time-CN4XZ3af.js";var D=s(),O=T(`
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
`),k={MERGE:`accent`,SPLIT:`accent`,KEEP_APART:`accent`,PIN:`accent`,UNPIN:`accent`,UNDO:`warn`,ERASE:`bad`,PUBLISH:`neutral`,KEY:`neutral`,INTEGRATION:`neutral`},A=Object.keys(k).map(e=>({value:e,label:o(e)})),j=[{header:`When`,cell:({at:e})=>D.jsx(E,{at:e})},{header:`Who`,cell:({actor:e})=>D.jsx(`span`,{className:`font-medium`,children:e})},{header:`Action`,cell:({action:e})=>D.jsx(t,{tone:k[e],children:o(e)})},{header:`What`,cell:e=>D.jsx(P,{...e})}];function M(){return D.jsx(x,{title:`Audit log`,description:`Every repair, publication and change of a key, with who did it.`,children:D.jsx(u,{children:D.jsx(N,{})})})}function N(){let{action:e,record:o,page:t}=_.useSearch(),u=b(),s={action:y(k,e),hiveId:o,...S(t)},a=v({...d(O,s),...l,...c});return D.jsxs(D.Fragment,{children:[D.jsxs(`div`,{className:`flex flex-wrap items-center gap-2`,children:[D.jsx(w,{label:`Action`,options:A,value:e,onChange:e=>u({action:e})}),o&&D.jsxs(i,{icon:h,onPress:()=>u({record:void 0}),children:[`Only `,o]})]}),D.jsx(m,{query:a,children:({auditLog:e})=>e.totalCount===0?D.jsx(f,{icon:p,title:`Nothing has been done here yet`}):D.jsxs(D.Fragment,{children:[D.jsx(n,{label:`Audit log`,columns:j,rows:e.nodes,rowKey:e=>e.id}),D.jsx(C,{noun:`action`,page:t,connection:e})]})})]})}function P({summary:f,hiveIds:m,job:o}){let t=e(f).split(/\b([0-9A-F]{12})\b/);return D.jsxs(`div`,{className:`space-y-1 wrap-anywhere`,children:[D.jsxs(`p`,{children:[t.map((e,f)=>m.includes(e)?D.jsx(r,{hiveId:e},f):e),` `,o?.integrationKey&&D.jsx(a,{to:`/integrations/$integrationKey/undo`,params:{integrationKey:o.integrationKey},search:{job:o.id},className:`link`,children:`See its effect`})]}),o&&!o.finishedAt&&D.jsx(g,{job:o})]})}export{M as default};