import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,l,r}from"./states-CrxkUMgk.js";import{A,I,M,f,o}from"./icons-pTD8nBcE.js";import{Gt as y,Kt as u,Vt as d,Wt as s,Zt as p,a as m,bn as h,i,vt as _}from"./Callout-DIbpUPvl.js";import{i as v}from"./index-BBVqDxJs.js";import{n}from"./useIntegration-oc-ypa8l.js";import{t}from"./useMutation-BI40qnmK.js";import{t as x}from"./useConfig-DmwpYQ4L.js";import{i as S}from"./choices-DzLWIN6m.js";import{r as C}from"./toast-DzH_vVmo.js";import{t as w}from"./Badge-CM0BiMF3.js";import{t as T}from"./format-CHkpxD6t.js";var E=s(`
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
`);function D(e,a){return{...u(E,{integrationKey:e,under:a}),refetchInterval:5e3}}var O=s(`
  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {
      revision
    }
  }
`),k=h(),g={CREATE_IF_NOT_FOUND:{label:`Create`,description:`A new record is made. This is the default.`},FAIL_IF_NOT_FOUND:{label:`Fail`,description:`The whole message is rejected at once.`},RETRY_IF_NOT_FOUND:{label:`Retry`,description:`The message waits, and goes in when the record arrives.`}};function j({node:{path:e,rule:a}}){let{key:l}=n(),r=t({scope:{id:`rules`},async mutationFn(a){let{config:r,draft:A}=await y.query({...x,staleTime:`static`});await p(O,{integrationKey:l,path:e,rule:a,revision:(A??r).revision})},onError:C});return d()?k.jsx(S,{label:`Rule for ${e}`,options:g,value:r.isPending?r.variables:a,onChange:r.mutate}):k.jsx(`span`,{className:`w-12 font-medium`,children:g[a].label})}var c=e(I(),1);function N({roots:e}){return k.jsx(`ul`,{className:`card divide-y`,children:e.map(e=>k.jsx(`li`,{className:`py-1.5 pr-4 pl-2`,children:k.jsx(P,{node:e})},e.path))})}function P({node:e}){let[a,l]=c.useState(e.children!==void 0),r=e.path===e.name;return k.jsxs(k.Fragment,{children:[k.jsxs(`div`,{className:`flex min-h-9 items-center gap-2`,children:[e.hasChildren?k.jsx(i,{variant:`quiet`,isSmall:!0,icon:a?M:A,"aria-label":`Places under ${e.path}`,"aria-expanded":a,onPress:()=>l(!a)}):k.jsx(`span`,{className:`m-[0.6875rem] size-1.5 shrink-0 rounded-full bg-line-strong`}),k.jsxs(`div`,{className:`-ml-1 flex min-w-0 flex-1 flex-wrap items-center gap-x-2`,children:[k.jsx(`span`,{className:r?`font-semibold`:`font-medium`,children:e.name}),!r&&k.jsx(`span`,{className:`text-muted`,children:e.isList?`list of ${e.shape}`:e.shape}),e.isOwned&&k.jsx(w,{children:`Part`}),e.isRecursive&&k.jsx(`span`,{title:`Deeper objects follow the rules under the earlier ${e.shape}.`,className:`flex`,children:k.jsxs(w,{children:[k.jsx(f,{}),` Repeats from `,e.shape]})}),k.jsx(L,{node:e})]}),e.isChanged&&k.jsx(w,{tone:`accent`,children:`Changed in draft`}),e.isDefault&&!e.isChanged&&k.jsx(`span`,{className:`text-xs text-muted`,children:`Default`}),k.jsx(j,{node:e})]}),a&&e.hasChildren&&(e.children?k.jsx(F,{nodes:e.children}):k.jsx(b,{path:e.path}))]})}function F({nodes:e}){return k.jsx(`ul`,{className:`ml-3.5`,children:e.map(e=>k.jsx(`li`,{className:`relative pl-3.5 not-last:after:absolute not-last:after:inset-y-0 after:left-0 after:border-l after:border-line-strong before:absolute before:top-0 before:left-0 before:h-4.5 before:w-4 before:rounded-bl-md before:border-b before:border-l before:border-line-strong`,children:k.jsx(P,{node:e})},e.path))})}function b({path:e}){let r=l(D(n().key,e));return k.jsx(a,{query:r,children:({shapeTree:e})=>k.jsx(F,{nodes:e})})}function L({node:{path:e,waitingCount:a,failedCount:l}}){let r={integration:n().key,node:e};return k.jsxs(k.Fragment,{children:[a>0&&k.jsx(_,{to:`/messages`,search:{...r,status:`WAITING`},className:`flex rounded-md`,children:k.jsxs(w,{tone:`warn`,children:[T(a),` waiting`]})}),l>0&&k.jsx(_,{to:`/messages`,search:r,className:`flex rounded-md`,children:k.jsxs(w,{tone:`bad`,children:[T(l),` failed`]})})]})}function R(){let{key:e}=n(),A=l(D(e));return k.jsxs(v,{title:`When an object matches no record`,description:`Each place in a message has a rule of its own. The places below it do not inherit it.`,children:[k.jsx(`dl`,{className:`grid gap-x-6 gap-y-2 py-1 md:grid-cols-3`,children:Object.values(g).map(({label:e,description:a})=>k.jsxs(`div`,{className:`border-l-2 pl-3`,children:[k.jsx(`dt`,{className:`font-medium`,children:e}),k.jsx(`dd`,{className:`text-xs text-muted`,children:a})]},e))}),k.jsx(a,{query:A,children:({shapeTree:e})=>e.length===0?k.jsx(r,{icon:o,title:`No shapes yet`,action:k.jsx(m,{to:`/shapes`,children:`Go to shapes`}),children:`The tree of rules grows from the shapes and their references.`}):k.jsx(N,{roots:e})})]})}export{R as default};