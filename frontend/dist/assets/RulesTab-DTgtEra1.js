import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{b,g,m,r,t}from"./Badge-CWB4yNH4.js";import{J as c,X as s,_,l,rt as u}from"./icons-BjvJMV-i.js";import{Bn as d,Qt as f,fn as p,i,kt as h,nn as w,o,rn as v,tn as y}from"./Callout-DZDcdzH3.js";import{G as a,i as x,rt as S}from"./index-D476HDZo.js";import{o as C}from"./statuses-kbup2lX-.js";import{n}from"./useIntegration-BmFdsOQE.js";import{t as T}from"./useMutation-D5VdzO09.js";import{i as E}from"./choices-CkuirZDu.js";var D=y(`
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
`);function O(e,b){return{...v(D,{integrationKey:e,under:b}),refetchInterval:5e3}}var k=y(`
  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {
      revision
    }
  }
`),A=e(u(),1),j=d();function M({node:{path:e,rule:b}}){let{key:g}=n(),m=T({scope:{id:`rules`},async mutationFn(b){let{config:m,draft:r}=await w.query({...a,staleTime:`static`});await p(k,{integrationKey:g,path:e,rule:b,revision:(r??m).revision})},onError:S});return f()?j.jsx(E,{label:`Rule for ${e}`,options:C,value:m.isPending?m.variables:b,onChange:m.mutate}):j.jsx(`span`,{className:`w-12 font-medium`,children:C[b].label})}function N({roots:e}){return j.jsx(`ul`,{className:`card divide-y`,children:e.map(e=>j.jsx(`li`,{className:`py-1.5 pr-4 pl-2`,children:j.jsx(P,{node:e})},e.path))})}function P({node:e}){let[b,g]=A.useState(e.children!==void 0),{sends:m}=n(),r=e.path===e.name;return j.jsxs(j.Fragment,{children:[j.jsxs(`div`,{className:`flex min-h-9 items-center gap-2`,children:[e.hasChildren?j.jsx(i,{variant:`quiet`,isSmall:!0,icon:b?s:c,"aria-label":`Places under ${e.path}`,"aria-expanded":b,onPress:()=>g(!b)}):j.jsx(`span`,{className:`m-[0.6875rem] size-1.5 shrink-0 rounded-full bg-line-strong`}),j.jsxs(`div`,{className:`-ml-1 flex min-w-0 flex-1 flex-wrap items-center gap-x-2`,children:[j.jsx(`span`,{className:r?`font-semibold`:`font-medium`,children:e.name}),!r&&j.jsx(`span`,{className:`text-muted`,children:e.isList?`list of ${e.shape}`:e.shape}),e.isOwned&&j.jsx(t,{children:`Part`}),r&&!m.includes(e.shape)&&j.jsx(t,{children:`Not among the shapes it may send`}),e.isRecursive&&j.jsx(`span`,{title:`Deeper objects follow the rules under the earlier ${e.shape}.`,className:`flex`,children:j.jsxs(t,{children:[j.jsx(_,{}),` Repeats from `,e.shape]})}),j.jsx(L,{node:e})]}),e.isChanged&&j.jsx(t,{tone:`accent`,children:`Changed in draft`}),e.isDefault&&!e.isChanged&&j.jsx(`span`,{className:`text-xs text-muted`,children:`Default`}),j.jsx(M,{node:e})]}),b&&e.hasChildren&&(e.children?j.jsx(F,{nodes:e.children}):j.jsx(I,{path:e.path}))]})}function F({nodes:e}){return j.jsx(`ul`,{className:`ml-3.5`,children:e.map(e=>j.jsx(`li`,{className:`relative pl-3.5 after:absolute after:inset-y-0 after:left-0 after:border-l after:border-line-strong last:after:hidden before:absolute before:top-0 before:left-0 before:h-4.5 before:w-4 before:rounded-bl-md before:border-b before:border-l before:border-line-strong`,children:j.jsx(P,{node:e})},e.path))})}function I({path:e}){let m=b(O(n().key,e));return j.jsx(g,{query:m,children:({shapeTree:e})=>j.jsx(F,{nodes:e})})}function L({node:{path:e,waitingCount:b,failedCount:g}}){let m={integration:n().key,node:e};return j.jsxs(j.Fragment,{children:[b>0&&j.jsx(h,{to:`/messages`,search:{...m,status:`WAITING`},className:`flex rounded-md`,children:j.jsxs(t,{tone:`warn`,children:[r(b),` waiting`]})}),g>0&&j.jsx(h,{to:`/messages`,search:m,className:`flex rounded-md`,children:j.jsxs(t,{tone:`bad`,children:[r(g),` failed`]})})]})}function R(){let{key:e}=n(),r=b(O(e));return j.jsxs(x,{title:`When an object matches no record`,description:`Each place in a message has a rule of its own. The places below it do not inherit it.`,children:[j.jsx(`dl`,{className:`grid gap-x-6 gap-y-2 py-1 md:grid-cols-3`,children:Object.values(C).map(({label:e,description:b})=>j.jsxs(`div`,{className:`border-l-2 pl-3`,children:[j.jsx(`dt`,{className:`font-medium`,children:e}),j.jsx(`dd`,{className:`text-xs text-muted`,children:b})]},e))}),j.jsx(g,{query:r,children:({shapeTree:e})=>e.length===0?j.jsx(m,{icon:l,title:`No shapes yet`,action:j.jsx(o,{to:`/shapes`,children:`Go to shapes`}),children:`The tree of rules grows from the shapes and their references.`}):j.jsx(N,{roots:e})})]})}export{R as default};