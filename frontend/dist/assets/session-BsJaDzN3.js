import{Xt as e,Zt as t,an as n,cn as r,dn as i,on as a,rn as o,sn as s,un as c,vn as l,yn as u}from"./Callout-nwxeC-j5.js";var d=e(`
  query Viewer {
    viewer {
      role
      name
      keyId
      hubVersion
    }
  }
`),f=l({queryKey:o,queryFn:async function(){let e=c(await(await n(`/session`)).text());if(i(e,`role`))return{...(await r(d,{})).viewer,isSignedIn:!0};let a=t.getQueryData(o);return a?{...a,isSignedIn:!1}:null},staleTime:1/0,refetchOnWindowFocus:`always`});async function p(e){await s(`/session`,{token:e.trim()}).catch(e=>{throw a(e,`SIGNED_OUT`)?Error(`The hub does not know this token.`):e}),t.removeQueries({type:`inactive`})}async function m(){await n(`/session`,{method:`DELETE`}),sessionStorage.clear(),location.assign(`/`)}function h(){return u(f).data}function g(){return h()?.role===`ADMIN`}export{f as a,h as i,m as n,g as r,p as t};