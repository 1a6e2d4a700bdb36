import{fn as e,gn as t,mn as n,nn as r,tn as i,vn as a}from"./Callout-BQ_7XPbl.js";import{G as o}from"./index-DEWwdlbo.js";function s(e){return n(t(e))??{}}function c(e,t,n){let r=new Map(Object.entries(e[t]??{})),i=r.get(n),o=typeof i==`string`?{type:i}:i??{};return e[t]=a(r.set(n,o)),o}function l(e,t){return c(e,`shapes`,t)}function u(e,t,n){return c(l(e,t),`fields`,n)}function d(e,t){return c(e,`integrations`,t)}function f(e,t,n){return c(d(e,t),`shapes`,n)}function p(e){return Object.values(e).some(e=>e!==void 0)?e:void 0}function m(e,t){return e===t?void 0:e}var h=i(`
  mutation SaveDraft($document: JSON!, $revision: Int) {
    saveDraft(document: $document, revision: $revision) {
      revision
    }
  }
`),g=i(`
  mutation ApplyConfig($document: JSON!) {
    applyConfig(document: $document) {
      isPublished
      config {
        revision
      }
    }
  }
`);function _(e,t){let n=s(e.document);return t(n),n}function v(){return r.query({...o,staleTime:0})}async function y(t,n){await e(h,{document:_(t,n),revision:t.revision})}async function b({document:t,draft:n}){let r=n&&(await e(h,{document:n.document,revision:n.revision})).saveDraft,{isPublished:i,config:a}=(await e(g,{document:t})).applyConfig;r&&!n.isOutdated&&i&&a.revision===r.revision+1&&await e(h,{document:n.document})}async function x(e){let{config:t,draft:n}=await v();await b({document:_(t,e),draft:n?{...n,document:_(n,e)}:void 0})}export{s as a,f as c,p as d,y as i,l,b as n,u as o,x as r,d as s,v as t,m as u};