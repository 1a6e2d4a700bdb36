import{fn as e,gn as t,mn as n,nn as r,tn as i,un as a}from"./Callout-DxOJjKWf.js";import{G as o}from"./index-DcvJl_iI.js";function s(t){return e(n(t))??{}}function c(e,n,r){let i=new Map(Object.entries(e[n]??{})),a=i.get(r),o=typeof a==`string`?{type:a}:a??{};return e[n]=t(i.set(r,o)),o}function l(e,t){return c(e,`shapes`,t)}function u(e,t,n){return c(l(e,t),`fields`,n)}function d(e,t){return c(e,`integrations`,t)}function f(e,t,n){return c(d(e,t),`shapes`,n)}function p(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function m(e,t){return e===t?void 0:e}var h=i(`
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
`);function _(e,t){let n=s(e.document);return t(n),n}function v(){return r.query({...o,staleTime:0})}async function y(e,t){await a(h,{document:_(e,t),revision:e.revision})}async function b(e){let{config:t,draft:n}=await v();n&&await y(n,e),await a(g,{document:_(t,e)})}export{u as a,l as c,s as i,m as l,b as n,d as o,y as r,f as s,v as t,p as u};