import{fn as e,tn as t}from"./Callout-DZDcdzH3.js";var n=t(`
  mutation ReplayMessage($id: ID!) {
    replayMessage(id: $id) {
      status
    }
  }
`),r=t(`
  mutation DiscardMessage($id: ID!) {
    discardMessage(id: $id) {
      status
    }
  }
`),i=async t=>(await e(n,{id:t})).replayMessage,a=async t=>(await e(r,{id:t})).discardMessage;export{i as n,a as t};