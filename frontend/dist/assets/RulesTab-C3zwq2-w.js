import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{h,p,r,t,y}from"./Badge-DlmqRhUB.js";import{J as a,X as s,_,l,rt as u}from"./icons-BjvJMV-i.js";import{t as d}from"./labels-D4I5mck-.js";import{In as f,Qt as C,Xt as m,Zt as c,cn as g,i,kt as v,o}from"./Callout-nwxeC-j5.js";import{G as b,i as x,rt as S}from"./index-DNvHYYCv.js";import{n}from"./useIntegration-BIhXtRZP.js";import{t as w}from"./useMutation-BblebxZv.js";import{r as T}from"./session-BsJaDzN3.js";import{i as E}from"./choices-BQ1Mcioe.js";var D=m(`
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
`);function O(e,h){return{...C(D,{integrationKey:e,under:h}),refetchInterval:5e3}}var k=m(`
  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {
      revision
    }
  }
`),A=e(u(),1),j=f();function M({node:{path:e,rule:h}}){let{key:p}=n(),r=w({scope:{id:`rules`},async mutationFn(h){let{config:r}=await c.query({...b,staleTime:`static`});await g(k,{integrationKey:p,path:e,rule:h,revision:r.revision})},onError:S});return T()?j.jsx(E,{label:`Rule for ${e}`,options:d,value:r.isPending?r.variables:h,onChange:r.mutate}):j.jsx(`span`,{className:`w-12 font-medium`,children:d[h].label})}function N({roots:e}){return j.jsx(`ul`,{className:`card divide-y`,children:e.map(e=>j.jsx(`li`,{className:`py-1.5 pr-4 pl-2`,children:j.jsx(P,{node:e})},e.path))})}function P({node:e}){let[h,p]=A.useState(e.children!==void 0),{sends:r}=n(),y=e.path===e.name;return j.jsxs(j.Fragment,{children:[j.jsxs(`div`,{className:`flex min-h-9 items-center gap-2`,children:[e.hasChildren?j.jsx(i,{variant:`quiet`,isSmall:!0,icon:h?s:a,"aria-label":`Places under ${e.path}`,"aria-expanded":h,onPress:()=>p(!h)}):j.jsx(`span`,{className:`m-[0.6875rem] size-1.5 shrink-0 rounded-full bg-line-strong`}),j.jsxs(`div`,{className:`-ml-1 flex min-w-0 flex-1 flex-wrap items-center gap-x-2`,children:[j.jsx(`span`,{className:y?`font-semibold`:`font-medium`,children:e.name}),!y&&j.jsx(`span`,{className:`text-muted`,children:e.isList?`list of ${e.shape}`:e.shape}),e.isOwned&&j.jsx(t,{children:`Part`}),y&&!r.includes(e.shape)&&j.jsx(t,{children:`Not among the shapes it may send`}),e.isRecursive&&j.jsx(`span`,{title:`Deeper objects follow the rules under the earlier ${e.shape}.`,className:`flex`,children:j.jsxs(t,{children:[j.jsx(_,{}),` Repeats from `,e.shape]})}),j.jsx(L,{node:e})]}),e.isChanged&&j.jsx(t,{tone:`accent`,children:`Changed in draft`}),e.isDefault&&!e.isChanged&&j.jsx(`span`,{className:`text-xs text-muted`,children:`Default`}),j.jsx(M,{node:e})]}),h&&e.hasChildren&&(e.children?j.jsx(F,{nodes:e.children}):j.jsx(I,{path:e.path}))]})}function F({nodes:e}){return j.jsx(`ul`,{className:`ml-3.5`,children:e.map(e=>j.jsx(`li`,{className:`relative pl-3.5 after:absolute after:inset-y-0 after:left-0 after:border-l after:border-line-strong last:after:hidden before:absolute before:top-0 before:left-0 before:h-4.5 before:w-4 before:rounded-bl-md before:border-b before:border-l before:border-line-strong`,children:j.jsx(P,{node:e})},e.path))})}function I({path:e}){let p=y(O(n().key,e));return j.jsx(h,{query:p,children:({shapeTree:e})=>j.jsx(F,{nodes:e})})}function L({node:{path:e,waitingCount:h,failedCount:p}}){let y={integration:n().key,node:e};return j.jsxs(j.Fragment,{children:[h>0&&j.jsx(v,{to:`/messages`,search:{...y,status:`WAITING`},className:`flex rounded-md`,children:j.jsxs(t,{tone:`warn`,children:[r(h),` waiting`]})}),p>0&&j.jsx(v,{to:`/messages`,search:y,className:`flex rounded-md`,children:j.jsxs(t,{tone:`bad`,children:[r(p),` failed`]})})]})}function R(){let{key:e}=n(),r=y(O(e));return j.jsxs(x,{title:`When an object matches no record`,description:`Each place in a message has a rule of its own. The places below it do not inherit it.`,children:[j.jsx(`dl`,{className:`grid gap-x-6 gap-y-2 py-1 md:grid-cols-3`,children:Object.values(d).map(({label:e,description:h})=>j.jsxs(`div`,{className:`border-l-2 pl-3`,children:[j.jsx(`dt`,{className:`font-medium`,children:e}),j.jsx(`dd`,{className:`text-xs text-muted`,children:h})]},e))}),j.jsx(h,{query:r,children:({shapeTree:e})=>e.length===0?j.jsx(p,{icon:l,title:`No shapes yet`,action:j.jsx(o,{to:`/shapes`,children:`Go to shapes`}),children:`The tree of rules grows from the shapes and their references.`}):j.jsx(N,{roots:e})})]})}export{R as default};