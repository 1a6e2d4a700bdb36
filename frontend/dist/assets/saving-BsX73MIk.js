import{_n as e,dn as t,hn as n,nn as r,pn as i,tn as a}from"./Callout-BjCVX5pg.js";import{G as o}from"./index-DcxF45fR.js";function s(e){return i(n(e))??{}}function c(t,n,r){let i=new Map(Object.entries(t[n]??{})),a=i.get(r),o=typeof a==`string`?{type:a}:a??{};return t[n]=e(i.set(r,o)),o}function l(e,t){return c(e,`shapes`,t)}function u(e,t,n){return c(l(e,t),`fields`,n)}function d(e,t){return c(e,`integrations`,t)}function f(e,t,n){return c(d(e,t),`shapes`,n)}function p(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function m(e,t){return e===t?void 0:e}var h=a(`
  mutation SaveDraft($document: JSON!, $revision: Int) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),g=a(`
  mutation ApplyConfig($document: JSON!) {
    applyConfig(document: $document) {
      isPublished
      config {
        revision
      }
    }
  }
`);function _(e,t){let n=s(e.document);return t(n),n}function v(){return r.query({...o,staleTime:0})}async function y(e,n){await t(h,{document:_(e,n),revision:e.revision})}async function b({document:e,draft:n}){let r=n&&(await t(h,{document:n.document,revision:n.revision})).saveDraft,{isPublished:i,config:a}=(await t(g,{document:e})).applyConfig;r&&!n.isOutdated&&i&&a.revision===r.revision+1&&await t(h,{document:n.document})}async function x(e){let{config:t,draft:n}=await v();await b({document:_(t,e),draft:n?{...n,document:_(n,e)}:void 0})}export{s as a,f as c,p as d,y as i,l,b as n,u as o,x as r,d as s,v as t,m as u};