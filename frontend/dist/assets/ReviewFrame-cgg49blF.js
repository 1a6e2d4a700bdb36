import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{L,V,a,r as p,z}from"./index-B1Jw6dEA.js";import{I,rt as t,tt as T}from"./icons-BjvJMV-i.js";import{Nn as n,Qt as u,an as d,hn as f,i,in as m,mn as h,rn as g,tn as r,un as S}from"./Callout-F-kZhI9e.js";import{t as ee}from"./useMutation-DD6Lc21J.js";import{n as y,r as b,t as x,v}from"./Badge-CRglGi9Y.js";import{n as C,r as w}from"./toast-B3LslIvA.js";import{c,i as E}from"./useConfig-BWjsqn-_.js";import{r as D}from"./links-cQl15Kln.js";import{t as O}from"./Table-C_91iq2y.js";import{n as k,t as A}from"./Value-bUgv-AUe.js";function j(e,t,n=[]){return(E(e,t)?.fields??[]).flatMap(t=>!t.isOwned||!t.ref||n.includes(t.ref)?[{path:t.name,field:t,valueIn:e=>h(e,t.name)}]:j(e,t.ref,[...n,t.ref]).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(h(n,t.name),e.valueIn)})))}var M=n(),N=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),P=16;function F({bits:e}){if(e===0)return M.jsx(O,{});let t=Math.min(Math.abs(e),P);return M.jsxs(`span`,{className:`flex items-center gap-2`,children:[M.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[M.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),M.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),M.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:N.format(e)})]})}var o=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function s({className:e=``,children:t}){return M.jsx(`th`,{scope:`col`,className:`${o} ${e} font-medium`,children:t})}function R({records:e,evidence:t,outcome:n}){let{published:r}=c(),p=e.flatMap(e=>e.links),z=k(r,p),I=j(r,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function L(r,p,z=!1){let I=t?.find(({field:e})=>e===r)?.weight;return M.jsxs(`tr`,{children:[M.jsxs(`th`,{scope:`row`,className:`${o} font-normal text-muted`,children:[r,` `,z&&M.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>M.jsx(`td`,{className:`${o} ${z?`bg-warn-soft/60`:``}`,children:p(e)},e.hiveId)),t&&M.jsx(`td`,{className:o,children:I!==void 0&&M.jsx(F,{bits:I})}),n&&M.jsx(`td`,{className:`${o} border-l bg-sunken`,children:n.record&&p(n.record)})]},r)}return M.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:M.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[M.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:M.jsxs(`tr`,{children:[M.jsx(s,{className:`w-44`,children:e[0]?.shape}),e.map(({hiveId:e})=>M.jsxs(s,{children:[M.jsx(D,{hiveId:e}),` `,e===n?.keep&&M.jsx(x,{children:`Kept`})]},e)),t&&M.jsx(s,{className:`w-40`,children:`Evidence, in bits`}),n&&M.jsx(s,{className:`border-l`,children:`After a merge`})]})}),M.jsxs(`tbody`,{className:`divide-y`,children:[L(`Known as`,({identities:e})=>M.jsx(y,{items:e.map(({integrationKey:e,externalId:t})=>`${e} ${t}`)})),I.map(t=>L(t.path,({data:e})=>M.jsx(A,{value:t.valueIn(e),field:t.field,labels:z}),_(t,e)))]})]})})}function _({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>f(e))).size>1}var B=e(t(),1);function l({repeat:e,ctrlKey:t,metaKey:n,altKey:r,target:p}){return!(e||t||n||r||p instanceof Element&&p.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function H({shortcut:e,children:t,...n}){let r=B.useEffectEvent(t=>{t.key.toUpperCase()===e&&l(t)&&!n.isDisabled&&n.onPress()});return B.useEffect(()=>{let e=e=>r(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),M.jsxs(i,{...n,children:[t,M.jsx(`span`,{className:`sr-only`,children:`, key`}),M.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var U=g(r(`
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
`);function G(e,t,n){return g(W,{shape:e,minProbability:t,...z(n)})}var K=r(`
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
`);function q(e,t){return g(K,{code:e,...z(t)})}var J=r(`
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
`),te=r(`
  mutation ReplayDispute($id: ID!) {
    replayMessage(id: $id) {
      status
    }
  }
`),ne=r(`
  mutation DiscardDispute($id: ID!) {
    discardMessage(id: $id) {
      status
    }
  }
`);function re({search:e,connection:t,empty:n,children:r}){let{totalCount:p,nodes:z,pageInfo:I}=t,T=V(),u=L(e.page),d=z.findIndex(({id:t})=>t===e.at),f=Math.max(d,0);function i(e,t){T({page:e.join(` `),at:t?.id},{replace:!0})}function m(){let e=z[f+1];e?i(u,e):i(I.hasNextPage?[...u,I.endCursor??``]:[])}let h=()=>f>0?i(u,z[f-1]):i(u.slice(0,-1)),{mutate:g,isPending:a}=ee({mutationFn:e=>e(),onSuccess(e){C(e),m()},onError:w}),S=z[f];if(!S)return u.length===0?n:M.jsx(H,{shortcut:`B`,onPress:()=>i([]),children:`Back to the start`});let y=Math.min(u.length*50+f+1,p),x=M.jsxs(M.Fragment,{children:[M.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[b(y),` of `,b(p)]}),M.jsx(H,{shortcut:`B`,variant:`quiet`,isDisabled:a||y===1,onPress:h,children:`Back`}),M.jsx(H,{shortcut:`S`,isDisabled:a||p===1,onPress:m,children:`Skip`})]});return M.jsx(B.Fragment,{children:r(S,{decide:g,isDeciding:a,steps:x})},S.id)}function ie({turn:e,children:t}){return M.jsxs(`div`,{className:`sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function ae(e,t,n){let[r,p]=B.useState(!1),z=e.map(e=>e.hiveId),[L=``,V=``]=r?z.reverse():z,f=u()&&e.length===2,i=v({...g(Z,{keep:L,absorb:V,dryRun:!0}),...d,enabled:f});async function m(){return await S(Z,{keep:L,absorb:V,dryRun:!1}),`Merged ${V} into ${L}. ${await n?.()??``}`}return{outcome:f?{keep:L,record:i.data?.mergeRecords}:void 0,error:i.error,mergeButton:f&&M.jsx(H,{shortcut:`M`,variant:`primary`,icon:I,isDisabled:t.isDeciding||!i.isSuccess,onPress:()=>t.decide(m),children:`Merge`}),swapButton:f&&M.jsx(H,{shortcut:`O`,variant:`quiet`,icon:T,onPress:()=>p(!r),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&M.jsx(x,{tone:`warn`,children:b(e.totalCount)})}function oe({children:e}){let{data:t}=v({...U,...m});return M.jsx(p,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:M.jsxs(M.Fragment,{children:[M.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),M.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,M.jsx($,{of:t?.ambiguous})]}),M.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,M.jsx($,{of:t?.conflicts})]})]}),children:M.jsx(`div`,{className:`space-y-4`,children:e})})}export{ne as a,q as c,te as d,U as f,R as h,re as i,Y as l,H as m,ae as n,X as o,G as p,ie as r,J as s,oe as t,Q as u};