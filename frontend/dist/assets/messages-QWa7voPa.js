import{Xt as e,cn as t}from"./Callout-nwxeC-j5.js";var n=e(`
  mutation ReplayMessage($id: ID!) {
    replayMessage(id: $id) {
      status
    }
  }
`),r=e(`
  mutation DiscardMessage($id: ID!) {
    discardMessage(id: $id) {
      status
    }
  }
`),i=async e=>(await t(n,{id:e})).replayMessage,a=async e=>(await t(r,{id:e})).discardMessage;export{i as n,a as t};