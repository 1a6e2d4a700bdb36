import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{A,B as ee,J,Q,a,k,nt as s,r as c,rt as l}from"./index-DNvHYYCv.js";import{I,rt as t,tt as f}from"./icons-BjvJMV-i.js";import{$t as p,In as n,Qt as m,Xt as r,cn as g,dn as _,en as v,fn as E,i}from"./Callout-nwxeC-j5.js";import{t as x}from"./useMutation-BblebxZv.js";import{n as S,o,r as w,t as T,y}from"./Badge-DlmqRhUB.js";import{r as D}from"./session-BsJaDzN3.js";import{r as O}from"./links-BMvWTdv3.js";import{t as C}from"./Table-BZuW3_H_.js";import{t as d}from"./Value-IEmDdtQb.js";import{t as j}from"./recordLabel-DYWXXs9W.js";function M(e,t,n=[]){return(J(e,t)?.fields??[]).flatMap(t=>!t.isOwned||!t.ref||n.includes(t.ref)?[{path:t.name,field:t,valueIn:e=>_(e,t.name)}]:M(e,t.ref,[...n,t.ref]).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(_(n,t.name),e.valueIn)})))}var N=n(),P=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),F=16;function u({bits:e}){if(e===0)return N.jsx(C,{});let t=Math.min(Math.abs(e),F);return N.jsxs(`span`,{className:`flex items-center gap-2`,children:[N.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[N.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),N.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),N.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:P.format(e)})]})}var L=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function R({className:e=``,children:t}){return N.jsx(`th`,{scope:`col`,className:`${L} ${e} font-medium`,children:t})}function z({records:e,evidence:t,outcome:n}){let{published:r}=Q(),a=e.flatMap(e=>e.links),k=j(r,a),s=M(r,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function c(r,Q,a=!1){let k=t?.find(({field:e})=>e===r)?.weight;return N.jsxs(`tr`,{children:[N.jsxs(`th`,{scope:`row`,className:`${L} font-normal text-muted`,children:[r,` `,a&&N.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>N.jsx(`td`,{className:`${L} ${a?`bg-warn-soft/60`:``}`,children:Q(e)},e.hiveId)),t&&N.jsx(`td`,{className:L,children:k!==void 0&&N.jsx(u,{bits:k})}),n&&N.jsx(`td`,{className:`${L} border-l bg-sunken`,children:n.record&&Q(n.record)})]},r)}return N.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:N.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[N.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:N.jsxs(`tr`,{children:[N.jsx(R,{className:`w-44`,children:e[0]?.shape}),e.map(({hiveId:e})=>N.jsxs(R,{children:[N.jsx(O,{hiveId:e}),` `,e===n?.keep&&N.jsx(T,{children:`Kept`})]},e)),t&&N.jsx(R,{className:`w-40`,children:`Evidence, in bits`}),n&&N.jsx(R,{className:`border-l`,children:`After a merge`})]})}),N.jsxs(`tbody`,{className:`divide-y`,children:[c(`Known as`,({identities:e})=>N.jsx(S,{items:e.map(o)})),s.map(t=>c(t.path,({data:e})=>N.jsx(d,{value:t.valueIn(e),field:t.field,labels:k}),B(t,e)))]})]})})}function B({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>E(e))).size>1}var V=e(t(),1);function H({repeat:e,ctrlKey:t,metaKey:n,altKey:r,target:Q}){return!(e||t||n||r||Q instanceof Element&&Q.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function U({shortcut:e,children:t,...n}){let r=V.useEffectEvent(t=>{t.key.toUpperCase()===e&&H(t)&&!n.isDisabled&&n.onPress()});return V.useLayoutEffect(()=>{let e=e=>r(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),N.jsxs(i,{...n,children:[t,N.jsx(`span`,{className:`sr-only`,children:`, key`}),N.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var W=m(r(`
    query Review {
      scoredShapes
      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {
        totalCount
      }
      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {
        totalCount
      }
    }
  `),{}),G=r(`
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
`);function K(e,t,n){return m(G,{shape:e,minProbability:t,...A(n)})}var q=r(`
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
`);function h(e,t){return m(q,{code:e,...A(t)})}var Y=r(`
  query Dispute($first: ID!, $second: ID!) {
    first: record(hiveId: $first) {
      ...Compared
    }
    second: record(hiveId: $second) {
      ...Compared
    }
  }
`),X=r(`
  mutation FindDuplicates($shape: String!) {
    findDuplicates(shape: $shape)
  }
`),Z=r(`
  mutation DismissSuggestion($id: ID!) {
    dismissSuggestion(id: $id)
  }
`),b=r(`
  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Compared
    }
  }
`),te=r(`
  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
    keepApart(messageId: $id, dryRun: $dryRun) {
      status
    }
  }
`);function ne({search:e,connection:t,empty:n,children:r}){let{totalCount:Q,nodes:a,pageInfo:c}=t,I=ee(),A=k(e.page),f=a.findIndex(({id:t})=>t===e.at),p=Math.max(f,0);function m(e,t){I({page:e.join(` `),at:t?.id},{replace:!0})}function J(){let e=a[p+1];e?m(A,e):m(c.hasNextPage?[...A,c.endCursor??``]:[])}let g=()=>p>0?m(A,a[p-1]):m(A.slice(0,-1)),{mutate:_,isPending:v}=x({mutationFn:e=>e(),onSuccess(e){s(e),J()},onError:l}),E=a[p];if(!E)return A.length===0?n:N.jsx(U,{shortcut:`B`,onPress:()=>m([]),children:`Back to the start`});let i=Math.min(A.length*50+p+1,Q),S=N.jsxs(N.Fragment,{children:[N.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[w(i),` of `,w(Q)]}),N.jsx(U,{shortcut:`B`,variant:`quiet`,isDisabled:v||i===1,onPress:g,children:`Back`}),N.jsx(U,{shortcut:`S`,isDisabled:v||Q===1,onPress:J,children:`Skip`})]});return N.jsx(V.Fragment,{children:r(E,{decide:_,isDeciding:v,steps:S})},E.id)}function re({turn:e,children:t}){return N.jsxs(`div`,{className:`sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function ie(e,t,n){let[r,Q]=V.useState(!1),a=e.map(e=>e.hiveId),[k=``,s=``]=r?a.reverse():a,c=D()&&e.length===2,l=y({...m(b,{keep:k,absorb:s,dryRun:!0}),...v,enabled:c});async function A(){return await g(b,{keep:k,absorb:s,dryRun:!1}),`Merged ${s} into ${k}. ${await n?.()??``}`}return{outcome:c?{keep:k,record:l.data?.mergeRecords}:void 0,error:l.error,mergeButton:c&&N.jsx(U,{shortcut:`M`,variant:`primary`,icon:I,isDisabled:t.isDeciding||!l.isSuccess,onPress:()=>t.decide(A),children:`Merge`}),swapButton:c&&N.jsx(U,{shortcut:`O`,variant:`quiet`,icon:f,onPress:()=>Q(!r),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&N.jsx(T,{tone:`warn`,children:w(e.totalCount)})}function ae({children:e}){let{data:t}=y({...W,...p});return N.jsx(c,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:N.jsxs(N.Fragment,{children:[N.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),N.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,N.jsx($,{of:t?.ambiguous})]}),N.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,N.jsx($,{of:t?.conflicts})]})]}),children:N.jsx(`div`,{className:`space-y-4`,children:e})})}export{Z as a,X as c,K as d,U as f,ne as i,te as l,ie as n,Y as o,z as p,re as r,h as s,ae as t,W as u};