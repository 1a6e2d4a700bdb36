import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{a,h,l,r}from"./states--XNSBc0e.js";import{B as S,H as g,Y as s,c,h as f}from"./icons-BnzeThuF.js";import{Mn as u,Qt as d,i,kt as p,ln as m,nn as x,o,rn as _,tn as v}from"./Callout-w54NZXyP.js";import{i as y}from"./index-C3mezKuU.js";import{i as b}from"./statuses-H9kL4u_G.js";import{n}from"./useIntegration-B9ucfRO3.js";import{t}from"./Badge-t2tC_Fx7.js";import{t as C}from"./useMutation-BqxODjkJ.js";import{t as w}from"./useConfig-BFF5N1Px.js";import{i as T}from"./choices-Dbl6HfKK.js";import{r as E}from"./toast-CEErNQIv.js";var D=v(`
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
`);function O(e,a){return{..._(D,{integrationKey:e,under:a}),refetchInterval:5e3}}var k=v(`
  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {
      revision
    }
  }
`),A=e(s(),1),j=u();function M({node:{path:e,rule:a}}){let{key:h}=n(),l=C({scope:{id:`rules`},async mutationFn(a){let{config:l,draft:r}=await x.query({...w,staleTime:`static`});await m(k,{integrationKey:h,path:e,rule:a,revision:(r??l).revision})},onError:E});return d()?j.jsx(T,{label:`Rule for ${e}`,options:b,value:l.isPending?l.variables:a,onChange:l.mutate}):j.jsx(`span`,{className:`w-12 font-medium`,children:b[a].label})}function N({roots:e}){return j.jsx(`ul`,{className:`card divide-y`,children:e.map(e=>j.jsx(`li`,{className:`py-1.5 pr-4 pl-2`,children:j.jsx(P,{node:e})},e.path))})}function P({node:e}){let[a,h]=A.useState(e.children!==void 0),{sends:l}=n(),r=e.path===e.name;return j.jsxs(j.Fragment,{children:[j.jsxs(`div`,{className:`flex min-h-9 items-center gap-2`,children:[e.hasChildren?j.jsx(i,{variant:`quiet`,isSmall:!0,icon:a?g:S,"aria-label":`Places under ${e.path}`,"aria-expanded":a,onPress:()=>h(!a)}):j.jsx(`span`,{className:`m-[0.6875rem] size-1.5 shrink-0 rounded-full bg-line-strong`}),j.jsxs(`div`,{className:`-ml-1 flex min-w-0 flex-1 flex-wrap items-center gap-x-2`,children:[j.jsx(`span`,{className:r?`font-semibold`:`font-medium`,children:e.name}),!r&&j.jsx(`span`,{className:`text-muted`,children:e.isList?`list of ${e.shape}`:e.shape}),e.isOwned&&j.jsx(t,{children:`Part`}),r&&!l.includes(e.shape)&&j.jsx(t,{children:`Not among the shapes it may send`}),e.isRecursive&&j.jsx(`span`,{title:`Deeper objects follow the rules under the earlier ${e.shape}.`,className:`flex`,children:j.jsxs(t,{children:[j.jsx(f,{}),` Repeats from `,e.shape]})}),j.jsx(L,{node:e})]}),e.isChanged&&j.jsx(t,{tone:`accent`,children:`Changed in draft`}),e.isDefault&&!e.isChanged&&j.jsx(`span`,{className:`text-xs text-muted`,children:`Default`}),j.jsx(M,{node:e})]}),a&&e.hasChildren&&(e.children?j.jsx(F,{nodes:e.children}):j.jsx(I,{path:e.path}))]})}function F({nodes:e}){return j.jsx(`ul`,{className:`ml-3.5`,children:e.map(e=>j.jsx(`li`,{className:`relative pl-3.5 after:absolute after:inset-y-0 after:left-0 after:border-l after:border-line-strong last:after:hidden before:absolute before:top-0 before:left-0 before:h-4.5 before:w-4 before:rounded-bl-md before:border-b before:border-l before:border-line-strong`,children:j.jsx(P,{node:e})},e.path))})}function I({path:e}){let l=h(O(n().key,e));return j.jsx(a,{query:l,children:({shapeTree:e})=>j.jsx(F,{nodes:e})})}function L({node:{path:e,waitingCount:a,failedCount:h}}){let r={integration:n().key,node:e};return j.jsxs(j.Fragment,{children:[a>0&&j.jsx(p,{to:`/messages`,search:{...r,status:`WAITING`},className:`flex rounded-md`,children:j.jsxs(t,{tone:`warn`,children:[l(a),` waiting`]})}),h>0&&j.jsx(p,{to:`/messages`,search:r,className:`flex rounded-md`,children:j.jsxs(t,{tone:`bad`,children:[l(h),` failed`]})})]})}function R(){let{key:e}=n(),l=h(O(e));return j.jsxs(y,{title:`When an object matches no record`,description:`Each place in a message has a rule of its own. The places below it do not inherit it.`,children:[j.jsx(`dl`,{className:`grid gap-x-6 gap-y-2 py-1 md:grid-cols-3`,children:Object.values(b).map(({label:e,description:a})=>j.jsxs(`div`,{className:`border-l-2 pl-3`,children:[j.jsx(`dt`,{className:`font-medium`,children:e}),j.jsx(`dd`,{className:`text-xs text-muted`,children:a})]},e))}),j.jsx(a,{query:l,children:({shapeTree:e})=>e.length===0?j.jsx(r,{icon:c,title:`No shapes yet`,action:j.jsx(o,{to:`/shapes`,children:`Go to shapes`}),children:`The tree of rules grows from the shapes and their references.`}):j.jsx(N,{roots:e})})]})}export{R as default};