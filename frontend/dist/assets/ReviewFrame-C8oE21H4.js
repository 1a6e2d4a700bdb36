import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{B,I as p,J,Q,R,a,nt as s,r as c,rt as l}from"./index-D476HDZo.js";import{I,rt as t,tt as f}from"./icons-BjvJMV-i.js";import{Bn as n,Qt as m,an as h,fn as g,gn as _,hn as v,i,in as w,rn as x,tn as r}from"./Callout-DZDcdzH3.js";import{t as C}from"./useMutation-D5VdzO09.js";import{b,n as T,r as E,t as D}from"./Badge-CWB4yNH4.js";import{r as O}from"./links-C_lsf-IY.js";import{t as k}from"./Table-_mBHlDeY.js";import{t as A}from"./Value-BdFQphgY.js";import{t as j}from"./recordLabel-CycWA4_w.js";function M(e,t,n=[]){return(J(e,t)?.fields??[]).flatMap(t=>!t.isOwned||!t.ref||n.includes(t.ref)?[{path:t.name,field:t,valueIn:e=>v(e,t.name)}]:M(e,t.ref,[...n,t.ref]).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(v(n,t.name),e.valueIn)})))}var N=n(),ee=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),P=16;function F({bits:e}){if(e===0)return N.jsx(k,{});let t=Math.min(Math.abs(e),P);return N.jsxs(`span`,{className:`flex items-center gap-2`,children:[N.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[N.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),N.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),N.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:ee.format(e)})]})}var u=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function L({className:e=``,children:t}){return N.jsx(`th`,{scope:`col`,className:`${u} ${e} font-medium`,children:t})}function o({records:e,evidence:t,outcome:n}){let{published:r}=Q(),R=e.flatMap(e=>e.links),a=j(r,R),s=M(r,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function c(r,Q,R=!1){let a=t?.find(({field:e})=>e===r)?.weight;return N.jsxs(`tr`,{children:[N.jsxs(`th`,{scope:`row`,className:`${u} font-normal text-muted`,children:[r,` `,R&&N.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>N.jsx(`td`,{className:`${u} ${R?`bg-warn-soft/60`:``}`,children:Q(e)},e.hiveId)),t&&N.jsx(`td`,{className:u,children:a!==void 0&&N.jsx(F,{bits:a})}),n&&N.jsx(`td`,{className:`${u} border-l bg-sunken`,children:n.record&&Q(n.record)})]},r)}return N.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:N.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[N.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:N.jsxs(`tr`,{children:[N.jsx(L,{className:`w-44`,children:e[0]?.shape}),e.map(({hiveId:e})=>N.jsxs(L,{children:[N.jsx(O,{hiveId:e}),` `,e===n?.keep&&N.jsx(D,{children:`Kept`})]},e)),t&&N.jsx(L,{className:`w-40`,children:`Evidence, in bits`}),n&&N.jsx(L,{className:`border-l`,children:`After a merge`})]})}),N.jsxs(`tbody`,{className:`divide-y`,children:[c(`Known as`,({identities:e})=>N.jsx(T,{items:e.map(({integrationKey:e,externalId:t})=>`${e} ${t}`)})),s.map(t=>c(t.path,({data:e})=>N.jsx(A,{value:t.valueIn(e),field:t.field,labels:a}),z(t,e)))]})]})})}function z({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>_(e))).size>1}var d=e(t(),1);function V({repeat:e,ctrlKey:t,metaKey:n,altKey:r,target:Q}){return!(e||t||n||r||Q instanceof Element&&Q.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function H({shortcut:e,children:t,...n}){let r=d.useEffectEvent(t=>{t.key.toUpperCase()===e&&V(t)&&!n.isDisabled&&n.onPress()});return d.useLayoutEffect(()=>{let e=e=>r(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),N.jsxs(i,{...n,children:[t,N.jsx(`span`,{className:`sr-only`,children:`, key`}),N.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var U=x(r(`
    query Review {
      scoredShapes
      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {
        totalCount
      }
      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {
        totalCount
      }
    }
  `),{}),W=r(`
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
`);function G(e,t,n){return x(W,{shape:e,minProbability:t,...R(n)})}var K=r(`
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
`);function q(e,t){return x(K,{code:e,...R(t)})}var S=r(`
  query Dispute($first: ID!, $second: ID!) {
    first: record(hiveId: $first) {
      ...Compared
    }
    second: record(hiveId: $second) {
      ...Compared
    }
  }
`),Y=r(`
  mutation FindDuplicates($shape: String!) {
    findDuplicates(shape: $shape)
  }
`),X=r(`
  mutation DismissSuggestion($id: ID!) {
    dismissSuggestion(id: $id)
  }
`),Z=r(`
  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Compared
    }
  }
`),y=r(`
  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
    keepApart(messageId: $id, dryRun: $dryRun) {
      status
    }
  }
`);function te({search:e,connection:t,empty:n,children:r}){let{totalCount:Q,nodes:R,pageInfo:a}=t,c=B(),I=p(e.page),f=R.findIndex(({id:t})=>t===e.at),m=Math.max(f,0);function h(e,t){c({page:e.join(` `),at:t?.id},{replace:!0})}function g(){let e=R[m+1];e?h(I,e):h(a.hasNextPage?[...I,a.endCursor??``]:[])}let _=()=>m>0?h(I,R[m-1]):h(I.slice(0,-1)),{mutate:v,isPending:i}=C({mutationFn:e=>e(),onSuccess(e){s(e),g()},onError:l}),w=R[m];if(!w)return I.length===0?n:N.jsx(H,{shortcut:`B`,onPress:()=>h([]),children:`Back to the start`});let x=Math.min(I.length*50+m+1,Q),J=N.jsxs(N.Fragment,{children:[N.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[E(x),` of `,E(Q)]}),N.jsx(H,{shortcut:`B`,variant:`quiet`,isDisabled:i||x===1,onPress:_,children:`Back`}),N.jsx(H,{shortcut:`S`,isDisabled:i||Q===1,onPress:g,children:`Skip`})]});return N.jsx(d.Fragment,{children:r(w,{decide:v,isDeciding:i,steps:J})},w.id)}function ne({turn:e,children:t}){return N.jsxs(`div`,{className:`sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function re(e,t,n){let[r,Q]=d.useState(!1),R=e.map(e=>e.hiveId),[a=``,s=``]=r?R.reverse():R,c=m()&&e.length===2,l=b({...x(Z,{keep:a,absorb:s,dryRun:!0}),...h,enabled:c});async function B(){return await g(Z,{keep:a,absorb:s,dryRun:!1}),`Merged ${s} into ${a}. ${await n?.()??``}`}return{outcome:c?{keep:a,record:l.data?.mergeRecords}:void 0,error:l.error,mergeButton:c&&N.jsx(H,{shortcut:`M`,variant:`primary`,icon:I,isDisabled:t.isDeciding||!l.isSuccess,onPress:()=>t.decide(B),children:`Merge`}),swapButton:c&&N.jsx(H,{shortcut:`O`,variant:`quiet`,icon:f,onPress:()=>Q(!r),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&N.jsx(D,{tone:`warn`,children:E(e.totalCount)})}function ie({children:e}){let{data:t}=b({...U,...w});return N.jsx(c,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:N.jsxs(N.Fragment,{children:[N.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),N.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,N.jsx($,{of:t?.ambiguous})]}),N.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,N.jsx($,{of:t?.conflicts})]})]}),children:N.jsx(`div`,{className:`space-y-4`,children:e})})}export{X as a,Y as c,G as d,H as f,te as i,y as l,re as n,S as o,o as p,ne as r,q as s,ie as t,U as u};