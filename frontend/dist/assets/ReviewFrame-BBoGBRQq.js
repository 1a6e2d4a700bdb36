import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{B,I as x,J,Q,R,a,nt as s,r,rt as l}from"./index-DcxF45fR.js";import{I,rt as t,tt as f}from"./icons-BjvJMV-i.js";import{Qt as p,an as m,dn as h,hn as g,i,in as v,mn as y,rn as w,tn as n,zn as c}from"./Callout-BjCVX5pg.js";import{t as C}from"./useMutation-4TSob3--.js";import{b,n as T,r as E,t as D}from"./Badge-Dd3SqwGV.js";import{r as O}from"./links-CFtcCsmw.js";import{t as k}from"./Table-D6HMH5ox.js";import{t as A}from"./Value-FWg-aC0Z.js";import{t as j}from"./recordLabel-Bdvn-5a2.js";function M(e,t,n=[]){return(J(e,t)?.fields??[]).flatMap(t=>!t.isOwned||!t.ref||n.includes(t.ref)?[{path:t.name,field:t,valueIn:e=>y(e,t.name)}]:M(e,t.ref,[...n,t.ref]).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(y(n,t.name),e.valueIn)})))}var N=c(),ee=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),P=16;function F({bits:e}){if(e===0)return N.jsx(k,{});let t=Math.min(Math.abs(e),P);return N.jsxs(`span`,{className:`flex items-center gap-2`,children:[N.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[N.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),N.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),N.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:ee.format(e)})]})}var u=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function L({className:e=``,children:t}){return N.jsx(`th`,{scope:`col`,className:`${u} ${e} font-medium`,children:t})}function o({records:e,evidence:t,outcome:n}){let{published:c}=Q(),R=e.flatMap(e=>e.links),a=j(c,R),s=M(c,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function r(c,Q,R=!1){let a=t?.find(({field:e})=>e===c)?.weight;return N.jsxs(`tr`,{children:[N.jsxs(`th`,{scope:`row`,className:`${u} font-normal text-muted`,children:[c,` `,R&&N.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>N.jsx(`td`,{className:`${u} ${R?`bg-warn-soft/60`:``}`,children:Q(e)},e.hiveId)),t&&N.jsx(`td`,{className:u,children:a!==void 0&&N.jsx(F,{bits:a})}),n&&N.jsx(`td`,{className:`${u} border-l bg-sunken`,children:n.record&&Q(n.record)})]},c)}return N.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:N.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[N.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:N.jsxs(`tr`,{children:[N.jsx(L,{className:`w-44`,children:e[0]?.shape}),e.map(({hiveId:e})=>N.jsxs(L,{children:[N.jsx(O,{hiveId:e}),` `,e===n?.keep&&N.jsx(D,{children:`Kept`})]},e)),t&&N.jsx(L,{className:`w-40`,children:`Evidence, in bits`}),n&&N.jsx(L,{className:`border-l`,children:`After a merge`})]})}),N.jsxs(`tbody`,{className:`divide-y`,children:[r(`Known as`,({identities:e})=>N.jsx(T,{items:e.map(({integrationKey:e,externalId:t})=>`${e} ${t}`)})),s.map(t=>r(t.path,({data:e})=>N.jsx(A,{value:t.valueIn(e),field:t.field,labels:a}),z(t,e)))]})]})})}function z({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>g(e))).size>1}var d=e(t(),1);function V({repeat:e,ctrlKey:t,metaKey:n,altKey:c,target:Q}){return!(e||t||n||c||Q instanceof Element&&Q.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function H({shortcut:e,children:t,...n}){let c=d.useEffectEvent(t=>{t.key.toUpperCase()===e&&V(t)&&!n.isDisabled&&n.onPress()});return d.useLayoutEffect(()=>{let e=e=>c(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),N.jsxs(i,{...n,children:[t,N.jsx(`span`,{className:`sr-only`,children:`, key`}),N.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var U=w(n(`
    query Review {
      scoredShapes
      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {
        totalCount
      }
      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {
        totalCount
      }
    }
  `),{}),W=n(`
  query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {
    suggestions(shape: $shape, minProbability: $minProbability, first: $first, after: $after) {
      isScoring
      scoredAt
      totalCount
      nodes {
        id
        probability
        evidence {
          field
          weight
        }
        records {
          ...Compared
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }

  fragment Compared on Record {
    hiveId
    shape
    data
    identities {
      integrationKey
      externalId
    }
    links {
      records {
        hiveId
        shape
        data
      }
    }
  }
`);function G(e,t,n){return w(W,{shape:e,minProbability:t,...R(n)})}var K=n(`
  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {
    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {
      totalCount
      nodes {
        id
        integrationKey
        shape
        receivedAt
        problems {
          code
          message
          candidates
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function q(e,t){return w(K,{code:e,...R(t)})}var S=n(`
  query Dispute($first: ID!, $second: ID!) {
    first: record(hiveId: $first) {
      ...Compared
    }
    second: record(hiveId: $second) {
      ...Compared
    }
  }
`),Y=n(`
  mutation FindDuplicates($shape: String!) {
    findDuplicates(shape: $shape)
  }
`),X=n(`
  mutation DismissSuggestion($id: ID!) {
    dismissSuggestion(id: $id)
  }
`),Z=n(`
  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Compared
    }
  }
`),_=n(`
  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
    keepApart(messageId: $id, dryRun: $dryRun) {
      status
    }
  }
`);function te({search:e,connection:t,empty:n,children:c}){let{totalCount:Q,nodes:R,pageInfo:a}=t,r=B(),I=x(e.page),f=R.findIndex(({id:t})=>t===e.at),p=Math.max(f,0);function m(e,t){r({page:e.join(` `),at:t?.id},{replace:!0})}function h(){let e=R[p+1];e?m(I,e):m(a.hasNextPage?[...I,a.endCursor??``]:[])}let g=()=>p>0?m(I,R[p-1]):m(I.slice(0,-1)),{mutate:i,isPending:v}=C({mutationFn:e=>e(),onSuccess(e){s(e),h()},onError:l}),y=R[p];if(!y)return I.length===0?n:N.jsx(H,{shortcut:`B`,onPress:()=>m([]),children:`Back to the start`});let w=Math.min(I.length*50+p+1,Q),J=N.jsxs(N.Fragment,{children:[N.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[E(w),` of `,E(Q)]}),N.jsx(H,{shortcut:`B`,variant:`quiet`,isDisabled:v||w===1,onPress:g,children:`Back`}),N.jsx(H,{shortcut:`S`,isDisabled:v||Q===1,onPress:h,children:`Skip`})]});return N.jsx(d.Fragment,{children:c(y,{decide:i,isDeciding:v,steps:J})},y.id)}function ne({turn:e,children:t}){return N.jsxs(`div`,{className:`sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function re(e,t,n){let[c,Q]=d.useState(!1),R=e.map(e=>e.hiveId),[a=``,s=``]=c?R.reverse():R,r=p()&&e.length===2,l=b({...w(Z,{keep:a,absorb:s,dryRun:!0}),...m,enabled:r});async function B(){return await h(Z,{keep:a,absorb:s,dryRun:!1}),`Merged ${s} into ${a}. ${await n?.()??``}`}return{outcome:r?{keep:a,record:l.data?.mergeRecords}:void 0,error:l.error,mergeButton:r&&N.jsx(H,{shortcut:`M`,variant:`primary`,icon:I,isDisabled:t.isDeciding||!l.isSuccess,onPress:()=>t.decide(B),children:`Merge`}),swapButton:r&&N.jsx(H,{shortcut:`O`,variant:`quiet`,icon:f,onPress:()=>Q(!c),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&N.jsx(D,{tone:`warn`,children:E(e.totalCount)})}function ie({children:e}){let{data:t}=b({...U,...v});return N.jsx(r,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:N.jsxs(N.Fragment,{children:[N.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),N.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,N.jsx($,{of:t?.ambiguous})]}),N.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,N.jsx($,{of:t?.conflicts})]})]}),children:N.jsx(`div`,{className:`space-y-4`,children:e})})}export{X as a,Y as c,G as d,H as f,te as i,_ as l,re as n,S as o,o as p,ne as r,q as s,ie as t,U as u};