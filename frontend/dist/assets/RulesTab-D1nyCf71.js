import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{Dn as S,En as x,Hn as v,In as h,Ln as a,Pn as o,Rn as s,W as c,X as l,Y as u,Zn as d,_n as f,dr as _,gn as m,i,kn as g,p,r,sn as y,ur as b}from"./index--BPC8bYK.js";import{n}from"./useIntegration-Cds-XzhI.js";import{t}from"./useMutation-BxmHiRdp.js";import{i as C}from"./choices-2ZmkAv2J.js";import{t as w}from"./chevron-down-DeWWGMla.js";import{t as T}from"./Badge-CaZVw54v.js";var E={name:`repeat`,size:24,node:[[`path`,{d:`m17 2 4 4-4 4`,key:`nntrym`}],[`path`,{d:`M3 11v-1a4 4 0 0 1 4-4h14`,key:`84bu3i`}],[`path`,{d:`m7 22-4-4 4-4`,key:`1wqhfi`}],[`path`,{d:`M21 13v1a4 4 0 0 1-4 4H3`,key:`1rx37r`}]]};E.node;var D=S(E),O=h(`
  query ShapeTree($integrationKey: String!, $under: String) {
    shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {
      ...RuleNode
      children {
        ...RuleNode
        children {
          ...RuleNode
        }
      }
    }
  }

  fragment RuleNode on RuleNode {
    path
    name
    shape
    rule
    isDefault
    isChanged
    isList
    isOwned
    isRecursive
    hasChildren
    waitingCount
    failedCount
  }
`);function k(e,S){return{...s(O,{integrationKey:e,under:S}),refetchInterval:5e3}}var A=h(`
  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {
      revision
    }
  }
`),j=b(),M={CREATE_IF_NOT_FOUND:{label:`Create`,description:`A new record is made. This is the default.`},FAIL_IF_NOT_FOUND:{label:`Fail`,description:`The whole message is rejected at once.`},RETRY_IF_NOT_FOUND:{label:`Retry`,description:`The message waits, and goes in when the record arrives.`}};function N({node:{path:e,rule:S}}){let{key:x}=n(),h=t({scope:{id:`rules`},async mutationFn(S){let{config:h,draft:o}=await a.ensureQueryData(y);await v(A,{integrationKey:x,path:e,rule:S,revision:(o??h).revision})},onError:m});return o()?j.jsx(C,{label:`Rule for ${e}`,options:M,value:h.isPending?h.variables:S,onChange:h.mutate}):j.jsx(`span`,{className:`w-12 font-medium`,children:M[S].label})}var P=e(_(),1);function F({roots:e}){return j.jsx(`ul`,{className:`card divide-y`,children:e.map(e=>j.jsx(`li`,{className:`py-1.5 pr-4 pl-2`,children:j.jsx(I,{node:e})},e.path))})}function I({node:e}){let[S,v]=P.useState(e.children!==void 0),h=e.path===e.name;return j.jsxs(j.Fragment,{children:[j.jsxs(`div`,{className:`flex min-h-9 items-center gap-2`,children:[e.hasChildren?j.jsx(u,{variant:`quiet`,isSmall:!0,icon:S?w:x,"aria-label":`Places under ${e.path}`,"aria-expanded":S,onPress:()=>v(!S)}):j.jsx(`span`,{className:`m-[0.6875rem] size-1.5 shrink-0 rounded-full bg-line-strong`}),j.jsxs(`div`,{className:`-ml-1 flex min-w-0 flex-1 flex-wrap items-center gap-x-2`,children:[j.jsx(`span`,{className:h?`font-semibold`:`font-medium`,children:e.name}),!h&&j.jsx(`span`,{className:`text-muted`,children:e.isList?`list of ${e.shape}`:e.shape}),e.isOwned&&j.jsx(T,{children:`Part`}),e.isRecursive&&j.jsx(`span`,{title:`Deeper objects follow the rules under the earlier ${e.shape}.`,className:`flex`,children:j.jsxs(T,{children:[j.jsx(D,{}),` Repeats from `,e.shape]})}),j.jsx(z,{node:e})]}),e.isChanged&&j.jsx(T,{tone:`accent`,children:`Changed in draft`}),e.isDefault&&!e.isChanged&&j.jsx(`span`,{className:`text-xs text-muted`,children:`Default`}),j.jsx(N,{node:e})]}),S&&e.hasChildren&&(e.children?j.jsx(L,{nodes:e.children}):j.jsx(R,{path:e.path}))]})}function L({nodes:e}){return j.jsx(`ul`,{className:`ml-3.5`,children:e.map(e=>j.jsx(`li`,{className:`relative pl-3.5 not-last:after:absolute not-last:after:inset-y-0 after:left-0 after:border-l after:border-line-strong before:absolute before:top-0 before:left-0 before:h-4.5 before:w-4 before:rounded-bl-md before:border-b before:border-l before:border-line-strong`,children:j.jsx(I,{node:e})},e.path))})}function R({path:e}){let S=d(k(n().key,e));return j.jsx(i,{query:S,children:({shapeTree:e})=>j.jsx(L,{nodes:e})})}function z({node:{path:e,waitingCount:S,failedCount:x}}){let v={integration:n().key,node:e};return j.jsxs(j.Fragment,{children:[S>0&&j.jsx(g,{to:`/messages`,search:{...v,status:`WAITING`},className:`flex rounded-md`,children:j.jsxs(T,{tone:`warn`,children:[c(S),` waiting`]})}),x>0&&j.jsx(g,{to:`/messages`,search:v,className:`flex rounded-md`,children:j.jsxs(T,{tone:`bad`,children:[c(x),` failed`]})})]})}function B(){let{key:e}=n(),S=d(k(e));return j.jsxs(p,{title:`When an object matches no record`,description:`Each place in a message has a rule of its own. The places below it do not inherit it.`,children:[j.jsx(`dl`,{className:`grid gap-x-6 gap-y-2 py-1 md:grid-cols-3`,children:Object.values(M).map(({label:e,description:S})=>j.jsxs(`div`,{className:`border-l-2 pl-3`,children:[j.jsx(`dt`,{className:`font-medium`,children:e}),j.jsx(`dd`,{className:`text-xs text-muted`,children:S})]},e))}),j.jsx(i,{query:S,children:({shapeTree:e})=>e.length===0?j.jsx(r,{icon:f,title:`No shapes yet`,action:j.jsx(l,{to:`/shapes`,children:`Go to shapes`}),children:`The tree of rules grows from the shapes and their references.`}):j.jsx(F,{roots:e})})]})}export{B as default};