import{tn as e}from"./Callout-F-kZhI9e.js";import{a,i,t}from"./document-PzoNcuwN.js";var n=e(`
  query ProposeShapes($name: String!, $sample: JSON!) {
    proposeShapes(name: $name, sample: $sample) {
      shapes
      integrationShapes
    }
  }
`);function r({shapes:e,integrationShapes:a}){let i=t({shapes:e,integrations:{sender:{shapes:a}}}),n=i.integrations?.sender?.shapes??{};return{shapes:i.shapes??{},mappings:n}}function o(e,t,n){let{shapes:o,mappings:c}=r(t);for(let[i,t]of Object.entries(o)){let n=!Object.hasOwn(e.shapes??{},i),r=a(e,i);n?Object.assign(r,t):r.fields=s(r.fields,t?.fields)}for(let[a,t]of Object.entries(c)){let r=i(e,n,a);r.names=s(r.names,t?.names)}}function s(e={},a={}){return{...e,...a,...e}}export{n,r,o as t};