import{Xt as e,Zt as t,cn as n,fn as r,mn as i,un as a}from"./Callout-nwxeC-j5.js";import{G as o}from"./index-DNvHYYCv.js";function s(e){return a(r(e))??{}}function c(e,t,n){let r=new Map(Object.entries(e[t]??{})),a=r.get(n),o=typeof a==`string`?{type:a}:a??{};return e[t]=i(r.set(n,o)),o}function l(e,t){return c(e,`shapes`,t)}function u(e,t,n){return c(l(e,t),`fields`,n)}function d(e,t){return c(e,`integrations`,t)}function f(e,t,n){return c(d(e,t),`shapes`,n)}function p(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function m(e,t){return e===t?void 0:e}var h=e(`
  mutation SaveDraft($document: JSON!, $revision: Int) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),g=e(`
  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {
    publishAhead(document: $document, draft: $draft, revision: $revision) {
      revision
    }
  }
`);function _(e,t){let n=s(e.document);return t(n),n}function v(){return t.query({...o,staleTime:0})}async function y(e,t){await n(h,{document:_(e,t),revision:e.revision})}async function b({document:e,draft:t,revision:r}){await n(g,{document:e,draft:t,revision:r})}async function x(e){let{config:t,draft:n}=await v(),r=n=>e(n,s(t.document));await b({revision:t.revision,document:_(t,r),draft:n?_(n,r):void 0})}export{s as a,f as c,p as d,y as i,l,b as n,u as o,x as r,d as s,v as t,m as u};