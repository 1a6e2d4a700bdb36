import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{I,P,R,a,r as d}from"./index-C3mezKuU.js";import{Y as t,k,q}from"./icons-BnzeThuF.js";import{Mn as n,Qt as u,i,in as f,ln as p,mn as m,pn as y,rn as g,tn as r}from"./Callout-w54NZXyP.js";import{t as v}from"./useMutation-BqxODjkJ.js";import{h,l}from"./states--XNSBc0e.js";import{n as x,r as ee}from"./toast-CEErNQIv.js";import{c,i as C}from"./useConfig-BFF5N1Px.js";import{n as w,t as T}from"./Badge-t2tC_Fx7.js";import{r as E}from"./links-CVjHnpTj.js";import{t as D}from"./Table-sS_IrUB9.js";import{n as O,t as s}from"./Value-DtMw6tuc.js";function A(e,t){return(C(e,t)?.fields??[]).flatMap(t=>t.isOwned?A(e,t.ref??void 0).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(y(n,t.name),e.valueIn)})):[{path:t.name,field:t,valueIn:e=>y(e,t.name)}])}var j=n(),M=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),N=16;function b({bits:e}){if(e===0)return j.jsx(D,{});let t=Math.min(Math.abs(e),N);return j.jsxs(`span`,{className:`flex items-center gap-2`,children:[j.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[j.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),j.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),j.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:M.format(e)})]})}var F=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function o({className:e=``,children:t}){return j.jsx(`th`,{scope:`col`,className:`${F} ${e} font-medium`,children:t})}function L({records:e,evidence:t,outcome:n}){let{published:r}=c(),a=e.flatMap(e=>e.links),d=O(r,a),I=A(r,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function k(r,a,d=!1){let I=t?.find(({field:e})=>e===r)?.weight;return j.jsxs(`tr`,{children:[j.jsxs(`th`,{scope:`row`,className:`${F} font-normal text-muted`,children:[r,` `,d&&j.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>j.jsx(`td`,{className:`${F} ${d?`bg-warn-soft/60`:``}`,children:a(e)},e.hiveId)),t&&j.jsx(`td`,{className:F,children:I!==void 0&&j.jsx(b,{bits:I})}),n&&j.jsx(`td`,{className:`${F} border-l bg-sunken`,children:n.record&&a(n.record)})]},r)}return j.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:j.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[j.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:j.jsxs(`tr`,{children:[j.jsx(o,{className:`w-36`,children:e[0]?.shape}),e.map(({hiveId:e})=>j.jsxs(o,{children:[j.jsx(E,{hiveId:e}),` `,e===n?.keep&&j.jsx(T,{children:`Kept`})]},e)),t&&j.jsx(o,{className:`w-40`,children:`Evidence, in bits`}),n&&j.jsx(o,{className:`border-l`,children:`After a merge`})]})}),j.jsxs(`tbody`,{className:`divide-y`,children:[k(`Known as`,({identities:e})=>j.jsx(w,{items:e.map(({integrationKey:e,externalId:t})=>`${e} ${t}`)})),I.map(t=>k(t.path,({data:e})=>j.jsx(s,{value:t.valueIn(e),field:t.field,labels:d}),_(t,e)))]})]})})}function _({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>m(e))).size>1}var z=e(t(),1);function B({repeat:e,ctrlKey:t,metaKey:n,altKey:r,target:a}){return!(e||t||n||r||a instanceof Element&&a.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function V({shortcut:e,children:t,...n}){let r=z.useEffectEvent(t=>{t.key.toUpperCase()===e&&B(t)&&!n.isDisabled&&n.onPress()});return z.useEffect(()=>{let e=e=>r(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),j.jsxs(i,{...n,children:[t,j.jsx(`span`,{className:`sr-only`,children:`, key`}),j.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var H=g(r(`
    query Review {
      scoredShapes
      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {
        totalCount
      }
      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {
        totalCount
      }
    }
  `),{}),U=r(`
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
`);function W(e,t,n){return g(U,{shape:e,minProbability:t,...I(n)})}var G=r(`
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
`);function K(e,t){return g(G,{code:e,...I(t)})}var S=r(`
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
`),J=r(`
  mutation FindDuplicates($shape: String!) {
    findDuplicates(shape: $shape)
  }
`),Y=r(`
  mutation DismissSuggestion($id: ID!) {
    dismissSuggestion(id: $id)
  }
`),X=r(`
  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
      ...Compared
    }
  }
`),Z=r(`
  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
    keepApart(messageId: $id, dryRun: $dryRun) {
      status
    }
  }
`),Q=r(`
  mutation ReplayDispute($id: ID!) {
    replayMessage(id: $id) {
      status
    }
  }
`),te=r(`
  mutation DiscardDispute($id: ID!) {
    discardMessage(id: $id) {
      status
    }
  }
`);function ne({search:e,connection:t,empty:n,children:r}){let{totalCount:a,nodes:d,pageInfo:I}=t,k=R(),q=P(e.page),u=d.findIndex(({id:t})=>t===e.at),i=Math.max(u,0);function f(e,t){k({page:e.join(` `),at:t?.id},{replace:!0})}function p(){let e=d[i+1];e?f(q,e):f(I.hasNextPage?[...q,I.endCursor??``]:[])}let m=()=>i>0?f(q,d[i-1]):f(q.slice(0,-1)),{mutate:y,isPending:g}=v({mutationFn:e=>e(),onSuccess(e){x(e),p()},onError:ee}),h=d[i];if(!h)return q.length===0?n:j.jsx(V,{shortcut:`B`,onPress:()=>f([]),children:`Back to the start`});let c=Math.min(q.length*50+i+1,a),C=j.jsxs(j.Fragment,{children:[j.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[l(c),` of `,l(a)]}),j.jsx(V,{shortcut:`B`,variant:`quiet`,isDisabled:g||c===1,onPress:m,children:`Back`}),j.jsx(V,{shortcut:`S`,isDisabled:g||a===1,onPress:p,children:`Skip`})]});return j.jsx(z.Fragment,{children:r(h,{decide:y,isDeciding:g,steps:C})},h.id)}function re({turn:e,children:t}){return j.jsxs(`div`,{className:`sticky top-0 z-10 -my-2 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function ie(e,t,n){let[r,a]=z.useState(!1),d=e.map(e=>e.hiveId),[I=``,P=``]=r?d.reverse():d,i=u()&&e.length===2,f=h({...g(X,{keep:I,absorb:P,dryRun:!0}),enabled:i});async function m(){return await p(X,{keep:I,absorb:P,dryRun:!1}),`Merged ${P} into ${I}. ${await n?.()??``}`}return{outcome:i?{keep:I,record:f.data?.mergeRecords}:void 0,error:f.error,mergeButton:i&&j.jsx(V,{shortcut:`M`,variant:`primary`,icon:k,isDisabled:t.isDeciding||!f.isSuccess,onPress:()=>t.decide(m),children:`Merge`}),swapButton:i&&j.jsx(V,{shortcut:`O`,variant:`quiet`,icon:q,onPress:()=>a(!r),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&j.jsx(T,{tone:`warn`,children:l(e.totalCount)})}function ae({children:e}){let{data:t}=h({...H,...f});return j.jsx(d,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:j.jsxs(j.Fragment,{children:[j.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),j.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,j.jsx($,{of:t?.ambiguous})]}),j.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,j.jsx($,{of:t?.conflicts})]})]}),children:j.jsx(`div`,{className:`space-y-4`,children:e})})}export{te as a,K as c,Q as d,H as f,L as h,ne as i,J as l,V as m,ie as n,Y as o,W as p,re as r,S as s,ae as t,Z as u};