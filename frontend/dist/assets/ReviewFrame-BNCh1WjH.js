import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{F,L,a,r as f,z}from"./index-C-vyJTxr.js";import{I,rt as t,tt as T}from"./icons-BjvJMV-i.js";import{Nn as n,Qt as u,an as d,i,in as p,mn as m,pn as h,rn as g,tn as r,un as v}from"./Callout-ChFMgJ63.js";import{t as ee}from"./useMutation-B7Zk6sSz.js";import{n as S,r as b,t as x,y}from"./Badge-Ddhpr0Fx.js";import{n as C,r as w}from"./toast-BnKmGtNR.js";import{c,i as E}from"./useConfig-BrNqplV7.js";import{r as D}from"./links-TzJaRlz4.js";import{t as O}from"./Table-CHdAu_rz.js";import{n as k,t as A}from"./Value-EuBZmtni.js";function j(e,t,n=[]){return(E(e,t)?.fields??[]).flatMap(t=>!t.isOwned||!t.ref||n.includes(t.ref)?[{path:t.name,field:t,valueIn:e=>h(e,t.name)}]:j(e,t.ref,[...n,t.ref]).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(h(n,t.name),e.valueIn)})))}var M=n(),N=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),P=16;function s({bits:e}){if(e===0)return M.jsx(O,{});let t=Math.min(Math.abs(e),P);return M.jsxs(`span`,{className:`flex items-center gap-2`,children:[M.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[M.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),M.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),M.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:N.format(e)})]})}var o=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function l({className:e=``,children:t}){return M.jsx(`th`,{scope:`col`,className:`${o} ${e} font-medium`,children:t})}function R({records:e,evidence:t,outcome:n}){let{published:r}=c(),f=e.flatMap(e=>e.links),z=k(r,f),I=j(r,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function F(r,f,z=!1){let I=t?.find(({field:e})=>e===r)?.weight;return M.jsxs(`tr`,{children:[M.jsxs(`th`,{scope:`row`,className:`${o} font-normal text-muted`,children:[r,` `,z&&M.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>M.jsx(`td`,{className:`${o} ${z?`bg-warn-soft/60`:``}`,children:f(e)},e.hiveId)),t&&M.jsx(`td`,{className:o,children:I!==void 0&&M.jsx(s,{bits:I})}),n&&M.jsx(`td`,{className:`${o} border-l bg-sunken`,children:n.record&&f(n.record)})]},r)}return M.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:M.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[M.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:M.jsxs(`tr`,{children:[M.jsx(l,{className:`w-44`,children:e[0]?.shape}),e.map(({hiveId:e})=>M.jsxs(l,{children:[M.jsx(D,{hiveId:e}),` `,e===n?.keep&&M.jsx(x,{children:`Kept`})]},e)),t&&M.jsx(l,{className:`w-40`,children:`Evidence, in bits`}),n&&M.jsx(l,{className:`border-l`,children:`After a merge`})]})}),M.jsxs(`tbody`,{className:`divide-y`,children:[F(`Known as`,({identities:e})=>M.jsx(S,{items:e.map(({integrationKey:e,externalId:t})=>`${e} ${t}`)})),I.map(t=>F(t.path,({data:e})=>M.jsx(A,{value:t.valueIn(e),field:t.field,labels:z}),_(t,e)))]})]})})}function _({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>m(e))).size>1}var B=e(t(),1);function V({repeat:e,ctrlKey:t,metaKey:n,altKey:r,target:f}){return!(e||t||n||r||f instanceof Element&&f.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function H({shortcut:e,children:t,...n}){let r=B.useEffectEvent(t=>{t.key.toUpperCase()===e&&V(t)&&!n.isDisabled&&n.onPress()});return B.useLayoutEffect(()=>{let e=e=>r(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),M.jsxs(i,{...n,children:[t,M.jsx(`span`,{className:`sr-only`,children:`, key`}),M.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var U=g(r(`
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
`);function G(e,t,n){return g(W,{shape:e,minProbability:t,...L(n)})}var K=r(`
  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {
    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {
      totalCount
      nodes {
        id
        integrationKey
        receivedAt
        problems {
          code
          path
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
`);function q(e,t){return g(K,{code:e,...L(t)})}var J=r(`
  query Dispute($id: ID!, $first: ID!, $second: ID!) {
    message(id: $id) {
      payload
    }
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
`),Q=r(`
  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
    keepApart(messageId: $id, dryRun: $dryRun) {
      status
    }
  }
`);function te({search:e,connection:t,empty:n,children:r}){let{totalCount:f,nodes:I,pageInfo:T}=t,L=z(),u=F(e.page),d=I.findIndex(({id:t})=>t===e.at),i=Math.max(d,0);function p(e,t){L({page:e.join(` `),at:t?.id},{replace:!0})}function m(){let e=I[i+1];e?p(u,e):p(T.hasNextPage?[...u,T.endCursor??``]:[])}let h=()=>i>0?p(u,I[i-1]):p(u.slice(0,-1)),{mutate:g,isPending:a}=ee({mutationFn:e=>e(),onSuccess(e){C(e),m()},onError:w}),v=I[i];if(!v)return u.length===0?n:M.jsx(H,{shortcut:`B`,onPress:()=>p([]),children:`Back to the start`});let S=Math.min(u.length*50+i+1,f),x=M.jsxs(M.Fragment,{children:[M.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[b(S),` of `,b(f)]}),M.jsx(H,{shortcut:`B`,variant:`quiet`,isDisabled:a||S===1,onPress:h,children:`Back`}),M.jsx(H,{shortcut:`S`,isDisabled:a||f===1,onPress:m,children:`Skip`})]});return M.jsx(B.Fragment,{children:r(v,{decide:g,isDeciding:a,steps:x})},v.id)}function ne({turn:e,children:t}){return M.jsxs(`div`,{className:`sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function re(e,t,n){let[r,f]=B.useState(!1),z=e.map(e=>e.hiveId),[F=``,L=``]=r?z.reverse():z,i=u()&&e.length===2,p=y({...g(Z,{keep:F,absorb:L,dryRun:!0}),...d,enabled:i});async function m(){return await v(Z,{keep:F,absorb:L,dryRun:!1}),`Merged ${L} into ${F}. ${await n?.()??``}`}return{outcome:i?{keep:F,record:p.data?.mergeRecords}:void 0,error:p.error,mergeButton:i&&M.jsx(H,{shortcut:`M`,variant:`primary`,icon:I,isDisabled:t.isDeciding||!p.isSuccess,onPress:()=>t.decide(m),children:`Merge`}),swapButton:i&&M.jsx(H,{shortcut:`O`,variant:`quiet`,icon:T,onPress:()=>f(!r),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&M.jsx(x,{tone:`warn`,children:b(e.totalCount)})}function ie({children:e}){let{data:t}=y({...U,...p});return M.jsx(f,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:M.jsxs(M.Fragment,{children:[M.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),M.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,M.jsx($,{of:t?.ambiguous})]}),M.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,M.jsx($,{of:t?.conflicts})]})]}),children:M.jsx(`div`,{className:`space-y-4`,children:e})})}export{X as a,Y as c,G as d,H as f,te as i,Q as l,re as n,J as o,R as p,ne as r,q as s,ie as t,U as u};