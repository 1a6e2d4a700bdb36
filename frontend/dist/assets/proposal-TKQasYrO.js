import{gn as e,tn as t}from"./Callout-DxOJjKWf.js";import{c,i,s}from"./saving-C2VdUesE.js";var a=[`externalId`,`hiveId`,`updatedAt`,`isDeleted`];function o(t,c,i,o,r){let n=Object.entries(t.integrations?.[c]?.shapes?.[i]?.names??{}),l=[...a,...Object.keys(t.shapes?.[i]?.fields??{})];return!l.includes(r)||l.includes(o)||n.some(([e,t])=>e===o||t===r)?!1:(s(t,c,i).names=e([...n,[o,r]]),!0)}var r=t(`
  query ProposeShapes($name: String!, $sample: JSON!) {
    proposeShapes(name: $name, sample: $sample) {
      shapes
      integrationShapes
    }
  }
`);function n({shapes:e,integrationShapes:t}){let c=i({shapes:e,integrations:{sender:{shapes:t}}}),s=c.integrations?.sender?.shapes??{};return{shapes:c.shapes??{},mappings:s}}function l(e,t,i){let{shapes:s,mappings:a}=n(t);for(let[t,i]of Object.entries(s)){let s=!Object.hasOwn(e.shapes??{},t),a=c(e,t);s?Object.assign(a,i):a.fields=u(a.fields,i?.fields)}for(let[t,c]of Object.entries(a))for(let[s,a]of Object.entries(c?.names??{}))o(e,i,t,s,a)}function u(t={},c={}){let i=Object.entries(c).filter(([e])=>!Object.hasOwn(t,e));return e([...Object.entries(t),...i])}export{o as i,r as n,n as r,l as t};