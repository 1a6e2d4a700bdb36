import{fn as e,gn as t,mn as n,nn as r,tn as i,vn as a}from"./Callout-DZDcdzH3.js";import{G as o}from"./index-D476HDZo.js";function s(e){return n(t(e))??{}}function c(e,t,n){let r=new Map(Object.entries(e[t]??{})),i=r.get(n),o=typeof i==`string`?{type:i}:i??{};return e[t]=a(r.set(n,o)),o}function l(e,t){return c(e,`shapes`,t)}function u(e,t,n){return c(l(e,t),`fields`,n)}function d(e,t){return c(e,`integrations`,t)}function f(e,t,n){return c(d(e,t),`shapes`,n)}function p(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function m(e,t){return e===t?void 0:e}var h=i(`
  mutation SaveDraft($document: JSON!, $revision: Int) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),g=i(`
  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {
    publishAhead(document: $document, draft: $draft, revision: $revision) {
      revision
    }
  }
`);function _(e,t){let n=s(e.document);return t(n),n}function v(){return r.query({...o,staleTime:0})}async function y(t,n){await e(h,{document:_(t,n),revision:t.revision})}async function b(t,{document:n,draft:r}){await e(g,{document:n,draft:r?.document,revision:t.revision})}async function x(e){let{config:t,draft:n}=await v();await b(t,{document:_(t,e),draft:n?{document:_(n,e)}:void 0})}export{s as a,f as c,p as d,y as i,l,b as n,u as o,x as r,d as s,v as t,m as u};