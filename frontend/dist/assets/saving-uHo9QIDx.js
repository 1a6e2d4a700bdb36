import{fn as e,gn as o,mn as n,nn as r,tn as i,un as a}from"./Callout-ChFMgJ63.js";import{t}from"./useConfig-BrNqplV7.js";function s(o){return e(n(o))??{}}function c(e,n,r){let i=new Map(Object.entries(e[n]??{})),a=i.get(r),t=typeof a==`string`?{type:a}:a??{};return e[n]=o(i.set(r,t)),t}function l(e,o){return c(e,`shapes`,o)}function u(e,o,n){return c(l(e,o),`fields`,n)}function d(e,o){return c(e,`integrations`,o)}function f(e,o,n){return c(d(e,o),`shapes`,n)}function p(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function m(e,o){return e===o?void 0:e}var h=i(`
  mutation SaveDraft($document: JSON!, $revision: Int!) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),g=i(`
  mutation ApplyConfig($document: JSON!) {
    applyConfig(document: $document) {
      isPublished
    }
  }
`);function _(e,o){let n=s(e.document);return o(n),n}function v(){return r.query({...t,staleTime:0})}async function y(e,o){await a(h,{document:_(e,o),revision:e.revision})}async function b(e){let{config:o,draft:n}=await v();n&&await y(n,e),await a(g,{document:_(o,e)})}export{u as a,l as c,s as i,m as l,b as n,d as o,y as r,f as s,v as t,p as u};