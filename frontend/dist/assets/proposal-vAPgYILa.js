import{gn as e,tn as t}from"./Callout-DxOJjKWf.js";import{c,i,s}from"./saving-CWbDAcmZ.js";var a=t(`
  query ProposeShapes($name: String!, $sample: JSON!) {
    proposeShapes(name: $name, sample: $sample) {
      shapes
      integrationShapes
    }
  }
`);function o({shapes:e,integrationShapes:t}){let c=i({shapes:e,integrations:{sender:{shapes:t}}}),s=c.integrations?.sender?.shapes??{};return{shapes:c.shapes??{},mappings:s}}function r(e,t,i){let{shapes:a,mappings:r}=o(t);for(let[t,i]of Object.entries(a)){let s=!Object.hasOwn(e.shapes??{},t),a=c(e,t);s?Object.assign(a,i):a.fields=n(a.fields,i?.fields)}for(let[t,c]of Object.entries(r)){let a=s(e,i,t);a.names=n(a.names,c?.names)}}function n(t={},c={}){let i=Object.entries(c).filter(([e])=>!Object.hasOwn(t,e));return e([...Object.entries(t),...i])}export{a as n,o as r,r as t};