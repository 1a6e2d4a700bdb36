import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{L,V,a,r as f,z}from"./index-rVDo8A79.js";import{I,rt as t,tt as w}from"./icons-BjvJMV-i.js";import{Nn as n,Qt as u,hn as d,i,in as p,mn as m,rn as h,tn as r,un as _}from"./Callout-bLv6rIPJ.js";import{t as ee}from"./useMutation-DITjk-Sm.js";import{n as x,r as y,t as b,v}from"./Badge-ha_CPwxR.js";import{n as S,r as C}from"./toast-BZtU7g1-.js";import{c,i as T}from"./useConfig-QXTT6OoB.js";import{r as E}from"./links-Cd3hEvpI.js";import{t as D}from"./Table-CsNa5jTE.js";import{n as O,t as k}from"./Value-Cvsp1q0H.js";function A(e,t){return(T(e,t)?.fields??[]).flatMap(t=>t.isOwned?A(e,t.ref??void 0).map(e=>({path:`${t.name}.${e.path}`,field:e.field,valueIn:n=>function(e,t){if(!Array.isArray(e))return t(e??null);let n=e.map(e=>t(e)??null);return n.some(e=>e!==null)?n:void 0}(m(n,t.name),e.valueIn)})):[{path:t.name,field:t,valueIn:e=>m(e,t.name)}])}var j=n(),M=new Intl.NumberFormat(`en`,{signDisplay:`exceptZero`,minimumFractionDigits:1,maximumFractionDigits:1}),N=16;function P({bits:e}){if(e===0)return j.jsx(D,{});let t=Math.min(Math.abs(e),N);return j.jsxs(`span`,{className:`flex items-center gap-2`,children:[j.jsxs(`svg`,{"aria-hidden":!0,viewBox:`-16 0 32 4`,className:`h-2.5 w-20 shrink-0`,children:[j.jsx(`rect`,{x:-16,width:32,height:4,rx:1,className:`fill-hover`}),j.jsx(`rect`,{x:e>0?0:-t,width:t,height:4,className:e>0?`fill-good-fill`:`fill-bad-fill`})]}),j.jsx(`span`,{className:`w-11 text-right tabular-nums ${e>0?`text-good`:`text-bad`}`,children:M.format(e)})]})}var F=`px-3 py-2.5 text-left align-top first:pl-4 last:pr-4`;function o({className:e=``,children:t}){return j.jsx(`th`,{scope:`col`,className:`${F} ${e} font-medium`,children:t})}function s({records:e,evidence:t,outcome:n}){let{published:r}=c(),f=e.flatMap(e=>e.links),z=O(r,f),I=A(r,e[0]?.shape).filter(({valueIn:t})=>e.some(({data:e})=>t(e)!==void 0));function L(r,f,z=!1){let I=t?.find(({field:e})=>e===r)?.weight;return j.jsxs(`tr`,{children:[j.jsxs(`th`,{scope:`row`,className:`${F} font-normal text-muted`,children:[r,` `,z&&j.jsx(`span`,{className:`sr-only`,children:`(differs)`})]}),e.map(e=>j.jsx(`td`,{className:`${F} ${z?`bg-warn-soft/60`:``}`,children:f(e)},e.hiveId)),t&&j.jsx(`td`,{className:F,children:I!==void 0&&j.jsx(P,{bits:I})}),n&&j.jsx(`td`,{className:`${F} border-l bg-sunken`,children:n.record&&f(n.record)})]},r)}return j.jsx(`div`,{role:`group`,"aria-label":`Comparison`,tabIndex:0,className:`card overflow-x-auto`,children:j.jsxs(`table`,{"aria-label":`Comparison`,className:`w-full table-fixed wrap-anywhere ${n?`min-w-3xl`:``}`,children:[j.jsx(`thead`,{className:`border-b bg-sunken text-xs text-muted`,children:j.jsxs(`tr`,{children:[j.jsx(o,{className:`w-44`,children:e[0]?.shape}),e.map(({hiveId:e})=>j.jsxs(o,{children:[j.jsx(E,{hiveId:e}),` `,e===n?.keep&&j.jsx(b,{children:`Kept`})]},e)),t&&j.jsx(o,{className:`w-40`,children:`Evidence, in bits`}),n&&j.jsx(o,{className:`border-l`,children:`After a merge`})]})}),j.jsxs(`tbody`,{className:`divide-y`,children:[L(`Known as`,({identities:e})=>j.jsx(x,{items:e.map(({integrationKey:e,externalId:t})=>`${e} ${t}`)})),I.map(t=>L(t.path,({data:e})=>j.jsx(k,{value:t.valueIn(e),field:t.field,labels:z}),R(t,e)))]})]})})}function R({valueIn:e},t){let n=t.map(({data:t})=>e(t)??null).filter(e=>e!==null);return new Set(n.map(e=>d(e))).size>1}var g=e(t(),1);function B({repeat:e,ctrlKey:t,metaKey:n,altKey:r,target:f}){return!(e||t||n||r||f instanceof Element&&f.closest(`input, textarea, [role=dialog], [role=listbox], [aria-haspopup]`))}function l({shortcut:e,children:t,...n}){let r=g.useEffectEvent(t=>{t.key.toUpperCase()===e&&B(t)&&!n.isDisabled&&n.onPress()});return g.useEffect(()=>{let e=e=>r(e);return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[]),j.jsxs(i,{...n,children:[t,j.jsx(`span`,{className:`sr-only`,children:`, key`}),j.jsx(`kbd`,{className:`ml-0.5 min-w-4.5 rounded border border-current/30 font-sans text-xs`,children:e})]})}var H=h(r(`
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
`);function W(e,t,n){return h(U,{shape:e,minProbability:t,...z(n)})}var G=r(`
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
`);function K(e,t){return h(G,{code:e,...z(t)})}var q=r(`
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
`);function ne({search:e,connection:t,empty:n,children:r}){let{totalCount:f,nodes:z,pageInfo:I}=t,w=V(),u=L(e.page),d=z.findIndex(({id:t})=>t===e.at),i=Math.max(d,0);function p(e,t){w({page:e.join(` `),at:t?.id},{replace:!0})}function m(){let e=z[i+1];e?p(u,e):p(I.hasNextPage?[...u,I.endCursor??``]:[])}let h=()=>i>0?p(u,z[i-1]):p(u.slice(0,-1)),{mutate:a,isPending:_}=ee({mutationFn:e=>e(),onSuccess(e){S(e),m()},onError:C}),x=z[i];if(!x)return u.length===0?n:j.jsx(l,{shortcut:`B`,onPress:()=>p([]),children:`Back to the start`});let b=Math.min(u.length*50+i+1,f),v=j.jsxs(j.Fragment,{children:[j.jsxs(`span`,{role:`status`,className:`ml-auto px-1 text-muted tabular-nums`,children:[y(b),` of `,y(f)]}),j.jsx(l,{shortcut:`B`,variant:`quiet`,isDisabled:_||b===1,onPress:h,children:`Back`}),j.jsx(l,{shortcut:`S`,isDisabled:_||f===1,onPress:m,children:`Skip`})]});return j.jsx(g.Fragment,{children:r(x,{decide:a,isDeciding:_,steps:v})},x.id)}function re({turn:e,children:t}){return j.jsxs(`div`,{className:`sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2`,children:[t,e.steps]})}function ie(e,t,n){let[r,f]=g.useState(!1),z=e.map(e=>e.hiveId),[L=``,V=``]=r?z.reverse():z,d=u()&&e.length===2,i=v({...h(X,{keep:L,absorb:V,dryRun:!0}),enabled:d});async function p(){return await _(X,{keep:L,absorb:V,dryRun:!1}),`Merged ${V} into ${L}. ${await n?.()??``}`}return{outcome:d?{keep:L,record:i.data?.mergeRecords}:void 0,error:i.error,mergeButton:d&&j.jsx(l,{shortcut:`M`,variant:`primary`,icon:I,isDisabled:t.isDeciding||!i.isSuccess,onPress:()=>t.decide(p),children:`Merge`}),swapButton:d&&j.jsx(l,{shortcut:`O`,variant:`quiet`,icon:w,onPress:()=>f(!r),children:`Keep the other hiveId`})}}function $({of:e}){return e!==void 0&&e.totalCount>0&&j.jsx(b,{tone:`warn`,children:y(e.totalCount)})}function ae({children:e}){let{data:t}=v({...H,...p});return j.jsx(f,{title:`Review`,description:`Records that may be one thing. None of them is merged until an admin says so.`,tabs:j.jsxs(j.Fragment,{children:[j.jsx(a,{to:`/review`,activeOptions:{exact:!0,includeSearch:!1},children:`Suggestions`}),j.jsxs(a,{to:`/review/$kind`,params:{kind:`ambiguous`},children:[`Ambiguous matches `,j.jsx($,{of:t?.ambiguous})]}),j.jsxs(a,{to:`/review/$kind`,params:{kind:`conflicts`},children:[`Identity conflicts `,j.jsx($,{of:t?.conflicts})]})]}),children:j.jsx(`div`,{className:`space-y-4`,children:e})})}export{te as a,K as c,Q as d,H as f,s as h,ne as i,J as l,l as m,ie as n,Y as o,W as p,re as r,q as s,ae as t,Z as u};