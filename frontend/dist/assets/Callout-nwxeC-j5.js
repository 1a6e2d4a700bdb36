import{n as e,t}from"./rolldown-runtime-Dl_DZoUm.js";import{G as n,K as r,N as i,i as a,rt as o}from"./icons-BjvJMV-i.js";var s=e(o(),1),c=s.createContext(!1),l=()=>s.useContext(c);c.Provider;var u=t((e=>{var t=Symbol.for(`react.transitional.element`);function n(e,n,r){var i=null;if(r!==void 0&&(i=``+r),n.key!==void 0&&(i=``+n.key),`key`in n)for(var a in r={},n)a!==`key`&&(r[a]=n[a]);else r=n;return n=r.ref,{$$typeof:t,type:e,key:i,ref:n===void 0?null:n,props:r}}e.Fragment=Symbol.for(`react.fragment`),e.jsx=n,e.jsxs=n})),d=t(((e,t)=>{t.exports=u()})),f=d(),p=s.createContext(void 0),m=e=>{let t=s.useContext(p);if(e)return e;if(!t)throw Error(`No QueryClient set, use QueryClientProvider to set one`);return t},h=({client:e,children:t})=>(s.useEffect(()=>(e.mount(),()=>{e.unmount()}),[e]),f.jsx(p.Provider,{value:e,children:t})),g=s.createContext(function(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}()),_=()=>s.useContext(g),v=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}},y=new class extends v{#e;#t;#n;constructor(){super(),this.#n=e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e();return window.addEventListener(`visibilitychange`,t,!1),()=>{window.removeEventListener(`visibilitychange`,t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#n)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#n=e,this.#t?.(),this.#t=e(e=>{typeof e==`boolean`?this.setFocused(e):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e==`boolean`?this.#e:globalThis.document?.visibilityState!==`hidden`}},b={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},x=new class{#e=b;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},S=typeof window>`u`||`Deno`in globalThis;function C(){}function w(e){return typeof e==`number`&&e>=0&&e!==1/0}function T(e,t){return Math.max(e+(t||0)-Date.now(),0)}function E(e,t){return typeof e==`function`?e(t):e}function D(e,t){let{type:n=`all`,exact:r,fetchStatus:i,predicate:a,queryKey:o,stale:s}=e;if(o){if(r){if(t.queryHash!==ee(o,t.options))return!1}else if(!A(t.queryKey,o))return!1}if(n!==`all`){let e=t.isActive();if(n===`active`&&!e||n===`inactive`&&e)return!1}return!(typeof s==`boolean`&&t.isStale()!==s||i&&i!==t.state.fetchStatus||a&&!a(t))}function O(e,t){let{exact:n,status:r,predicate:i,mutationKey:a}=e;if(a){if(!t.options.mutationKey)return!1;if(n){if(k(t.options.mutationKey)!==k(a))return!1}else if(!A(t.options.mutationKey,a))return!1}return!(r&&t.state.status!==r||i&&!i(t))}function ee(e,t){return(t?.queryKeyHashFn||k)(e)}function k(e){return JSON.stringify(e,(e,t)=>re(t)?Object.keys(t).sort().reduce((e,n)=>(e[n]=t[n],e),{}):t)}function A(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e==`object`&&typeof t==`object`){if(Array.isArray(e)!==Array.isArray(t))return!1;if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!A(e[n],t[n]))return!1;return!0}let n=Object.keys(t);for(let r of n)if(!A(e[r],t[r]))return!1;return!0}return!1}var j=Object.prototype.hasOwnProperty;function te(e,t,n=0){if(e===t)return e;if(n>500)return t;let r=M(e)&&M(t);if(!r&&!(re(e)&&re(t)))return t;let i=(r?e:Object.keys(e)).length,a=r?t:Object.keys(t),o=a.length,s=r?Array(o):{},c=0;for(let l=0;l<o;l++){let o=r?l:a[l],u=e[o],d=t[o];if(u===d){s[o]=u,(r?l<i:j.call(e,o))&&c++;continue}if(u===null||d===null||typeof u!=`object`||typeof d!=`object`){s[o]=d;continue}let f=te(u,d,n+1);s[o]=f,f===u&&c++}return i===o&&c===i?e:s}function ne(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let n of Object.keys(e))if(!j.call(t,n)||e[n]!==t[n])return!1;return!0}function M(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function re(e){if(!ie(e))return!1;let t=Object.getPrototypeOf(e),n=t?.constructor;if(n===void 0)return!0;if(typeof n!=`function`)return!1;let r=n.prototype;return!(!ie(r)||!r.hasOwnProperty(`isPrototypeOf`)||t!==Object.prototype)}function ie(e){return Object.prototype.toString.call(e)===`[object Object]`}function ae(e,t,n){return typeof n.structuralSharing==`function`?n.structuralSharing(e,t):n.structuralSharing===!1?t:te(e,t)}function oe(e){return e}function se(e,t,n,r){let i=r?[t,...e]:[...e,t];return n&&i.length>n?r?i.slice(0,n):i.slice(-n):i}var ce=Symbol();function le(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===ce?()=>Promise.reject(Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function ue(e,t){return typeof e==`function`?e(...t):!!e}var de=Symbol(),fe=()=>S;function pe(e,{pages:t,pageParams:n}){let r=t.length-1;return t.length>0?e.getNextPageParam(t[r],t,n[r],n):void 0}function me(e,{pages:t,pageParams:n}){return t.length>0?e.getPreviousPageParam?.(t[0],t,n[0],n):void 0}function he(e,t){return t?pe(e,t)!=null:!1}function ge(e,t){return!t||!e.getPreviousPageParam?!1:me(e,t)!=null}var _e=function(e){setTimeout(e,0)},N=function(){let e=[],t=0,n=e=>{e()},r=e=>{e()},i=_e,a=r=>{t?e.push(r):i(()=>{n(r)})},o=()=>{let t=e;e=[],t.length&&i(()=>{r(()=>{t.forEach(e=>{n(e)})})})};return{batch:e=>{let n;t++;try{n=e()}finally{--t||o()}return n},batchCalls:e=>(...t)=>{a(()=>{e(...t)})},schedule:a,setNotifyFunction:e=>{n=e},setBatchNotifyFunction:e=>{r=e},setScheduler:e=>{i=e}}}();function et(e,t){let n=!1,r=!0,i=N.batchCalls(()=>{n=!1,r&&t()}),a=e(()=>{n||(n=!0,i())});return()=>{r=!1,a()}}var tt=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),w(this.gcTime)&&(this.#e=x.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(fe()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(x.clearTimeout(this.#e),this.#e=void 0)}},nt=new class extends v{#e=!0;#t;#n;constructor(){super(),this.#n=e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e(!0),n=()=>e(!1);return window.addEventListener(`online`,t,!1),window.addEventListener(`offline`,n,!1),()=>{window.removeEventListener(`online`,t),window.removeEventListener(`offline`,n)}}}}onSubscribe(){this.#t||this.setEventListener(this.#n)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#n=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}};function rt(e){return Math.min(1e3*2**e,3e4)}function it(e){return(e??`online`)!==`online`||nt.isOnline()}var at=class extends Error{constructor(e){super(`CancelledError`),this.revert=e?.revert,this.silent=e?.silent}};function ot(e){let t=!1,n=0,r,i=`pending`,a,o,s=new Promise((e,t)=>{a=e,o=t});s.catch(C);let c=()=>i!==`pending`,l=t=>{if(!c()){let n=new at(t);h(n),e.onCancel?.(n)}},u=()=>{t=!0},d=()=>{t=!1},f=()=>y.isFocused()&&(e.networkMode===`always`||nt.isOnline())&&e.canRun(),p=()=>it(e.networkMode)&&e.canRun(),m=e=>{c()||(r?.(),i=`resolved`,a(e))},h=e=>{c()||(r?.(),i=`rejected`,o(e))},g=t=>new Promise(n=>{r=e=>{(c()||t())&&n(e)},e.onPause?.()}).then(()=>{r=void 0,c()||e.onContinue?.()}),_=()=>{if(c())return;let r,i=n===0?e.initialPromise:void 0;try{r=i??e.fn()}catch(e){r=Promise.reject(e)}Promise.resolve(r).then(m).catch(r=>{if(c())return;let i=e.retry??(fe()?0:3),a=e.retryDelay??rt,o=typeof a==`function`?a(n,r):a,s=i===!0||typeof i==`number`&&n<i||typeof i==`function`&&i(n,r);t||!s?h(r):(n++,e.onFail?.(n,r),function(e){return new Promise(t=>{x.setTimeout(t,e)})}(o).then(()=>c()||f()?void 0:g(f)).then(()=>{t?h(r):_()}))})};return{promise:s,status:()=>i,cancel:l,continue:()=>(r?.(),s),cancelRetry:u,continueRetry:d,canStart:p,start:()=>(p()?_():g(p).then(_),s)}}var st=class extends tt{#e;#t;#n;#r;#i;#a;#o;#s;#c;constructor(e){super(),this.#c=!1,this.#s=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#i=e.client,this.#r=this.#i.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#t=ut(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#e}get promise(){return this.#a?.promise}setOptions(e){if(this.options={...this.#s,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let e=ut(this.options);e.data!==void 0&&(this.setState(lt(e.data,e.dataUpdatedAt)),this.#t=e)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus===`idle`&&this.#r.remove(this)}setData(e,t){let n=ae(this.state.data,e,this.options);return this.#u({data:n,type:`success`,dataUpdatedAt:t?.updatedAt,manual:t?.manual}),n}setState(e){this.#u({type:`setState`,state:e})}cancel(e){let t=this.#a?.promise;return this.#a?.cancel(e),t?t.then(C).catch(C):Promise.resolve()}destroy(){this.cancel({silent:!0}),super.destroy()}get resetState(){return this.#t}reset(){this.cancel({silent:!0}),this.setState(this.resetState)}isActive(){return this.observers.some(e=>E(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===ce||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data!==void 0&&this.getObserversCount()>0&&this.observers.some(e=>E(e.options.staleTime,this)===`static`)}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e===`static`?!1:this.state.isInvalidated?!0:!T(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#a?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#a?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:`observerAdded`,query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(this.#a&&(this.#c||this.state.fetchStatus===`paused`&&this.state.status===`pending`?this.#a.cancel({revert:!0}):this.#a.cancelRetry()),this.#l()),this.#r.notify({type:`observerRemoved`,query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#u({type:`invalidate`})}async fetch(e,t){if(this.state.fetchStatus!==`idle`&&this.#a?.status()!==`rejected`){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(this.#a&&this.#o)return this.#a.continueRetry(),this.#o}if(e&&this.setOptions(e),!this.options.queryFn){let e=this.observers.find(e=>e.options.queryFn);e&&this.setOptions(e.options)}let n=new AbortController,r=e=>{Object.defineProperties(e,{[de]:{value:n.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#c=!0,n.signal)}})},i=()=>{let e=le(this.options,t),n=(()=>{let e={client:this.#i,queryKey:this.queryKey,meta:this.meta};return r(e),e})();return this.#c=!1,this.options.persister?this.options.persister(e,n,this):e(n)},a=(()=>{let e={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:this.#i,state:this.state,fetchFn:i};return r(e),e})();(this.#e===`infinite`?function(e){return{onFetch:(t,n)=>{let r=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,a=t.state.data?.pages||[],o=t.state.data?.pageParams||[],s={pages:[],pageParams:[]},c=0,l=async()=>{let n=!1,l=t,u=e=>{(function(e,t,n,r){let i=!1,a;return Object.defineProperties(e,{[de]:{value:r},signal:{enumerable:!0,get:()=>(a??=t(),i||(i=!0,a.aborted?n():a.addEventListener(`abort`,n,{once:!0})),a)}}),e})(e,()=>t.signal,()=>n=!0,l[de])},d=le(t.options,t.fetchOptions),f=async(e,r,i)=>{if(n)return Promise.reject(t.signal.reason);if(r==null&&e.pages.length)return Promise.resolve(e);let a=(()=>{let e={client:t.client,queryKey:t.queryKey,pageParam:r,direction:i?`backward`:`forward`,meta:t.options.meta};return u(e),e})(),o=await d(a),{maxPages:s}=t.options;return{pages:se(e.pages,o,s,i),pageParams:se(e.pageParams,r,s,i)}};if(i&&a.length){let e=i===`backward`,t=e?me:pe,n={pages:a,pageParams:o};s=await f(n,t(r,n),e)}else{let t=e??a.length;do{let e=c===0?o[0]===void 0?r.initialPageParam:o[0]:pe(r,s);if(c>0&&e==null)break;s=await f(s,e),c++}while(c<t)}return s};t.fetchFn=t.options.persister?()=>t.options.persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},n):l}}}(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#n=this.state,(this.state.fetchStatus===`idle`||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#u({type:`fetch`,meta:a.fetchOptions?.meta}),this.fetchSnapshot={};let o=this.#a=ot({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:e=>{e instanceof at&&e.revert&&this.setState({...this.#n,fetchStatus:`idle`}),n.abort()},onFail:(e,t)=>{this.#u({type:`failed`,failureCount:e,error:t})},onPause:()=>{this.#u({type:`pause`})},onContinue:()=>{this.#u({type:`continue`})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,canRun:()=>!0}),s=(async()=>{try{let e=await o.promise;if(e===void 0)throw Error(`${this.queryHash} data is undefined`);return this.setData(e),this.#r.config.onSuccess?.(e,this),this.#r.config.onSettled?.(e,this.state.error,this),e}catch(e){if(e instanceof at){if(e.silent){if(this.#a!==o&&this.#o)return this.#o;throw e}if(e.revert){if(this.state.data===void 0)throw e;return this.state.data}}throw this.#u({type:`error`,error:e}),this.#r.config.onError?.(e,this),this.#r.config.onSettled?.(this.state.data,e,this),e}finally{this.#a===o&&(this.#a=void 0,this.#o=void 0,this.fetchSnapshot=void 0),this.#l()}})();return this.#o=s,o.start(),s}#l(){this.#r.get(this.queryHash)===this&&this.scheduleGc()}#u(e){let t=t=>{switch(e.type){case`failed`:return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case`pause`:return{...t,fetchStatus:`paused`};case`continue`:return{...t,fetchStatus:`fetching`};case`fetch`:return{...t,...ct(t.data,this.options),fetchMeta:e.meta??null};case`success`:{let n={...t,...lt(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:`idle`,fetchFailureCount:0,fetchFailureReason:null}};return this.#n=e.manual?n:void 0,!e.manual&&this.fetchSnapshot&&(this.fetchSnapshot.state=n),n}case`error`:{let n=e.error;return{...t,error:n,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:n,fetchStatus:`idle`,status:`error`,isInvalidated:!0}}case`invalidate`:return{...t,isInvalidated:!0};case`setState`:return{...t,...e.state}}};this.state=t(this.state),N.batch(()=>{this.observers.slice().forEach(e=>{e.onQueryUpdate()}),this.#r.notify({query:this,type:`updated`,action:e})})}};function ct(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:it(t.networkMode)?`fetching`:`paused`,...e===void 0&&{error:null,status:`pending`}}}function lt(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:`success`}}function ut(e){let t=typeof e.initialData==`function`?e.initialData():e.initialData,n=t!==void 0,r=n?typeof e.initialDataUpdatedAt==`function`?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:n?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:n?`success`:`pending`,fetchStatus:`idle`}}var dt=class extends v{#e;#t=void 0;#n=void 0;#r=void 0;#i;#a;#o;#s;#c;#l;#u;#d;#f;#p=new Set;constructor(e,t){super(),this.options=t,this.#e=e,this.#a=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),ft(this.#t,this.options)?this.#m():this.updateResult(),this.#y())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return pt(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return pt(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#b(),this.#x(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,n=this.#t;if(this.options=this.#e.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!=`boolean`&&typeof this.options.enabled!=`function`&&typeof E(this.options.enabled,this.#t)!=`boolean`)throw Error(`Expected enabled to be a boolean or a callback that returns a boolean`);this.#S(),this.#t.setOptions(this.options),t._defaulted&&!ne(this.options,t)&&this.#e.getQueryCache().notify({type:`observerOptionsUpdated`,query:this.#t,observer:this});let r=this.hasListeners();r&&mt(this.#t,n,this.options,t)&&this.#m(),this.updateResult(),r&&(this.#t!==n||E(this.options.enabled,this.#t)!==E(t.enabled,this.#t)||E(this.options.staleTime,this.#t)!==E(t.staleTime,this.#t))&&this.#g();let i=this.#_();r&&(this.#t!==n||E(this.options.enabled,this.#t)!==E(t.enabled,this.#t)||i!==this.#f)&&this.#v(i)}getOptimisticResult(e){let t=this.#e.getQueryCache().build(this.#e,e),n=this.createResult(t,e);return ne(this.getCurrentResult(),n)||(this.#r=n,this.#i=e),n}getCurrentResult(){return this.#r}trackResult(e,t){return new Proxy(e,{get:(e,n)=>(this.trackProp(n),t?.(n),Reflect.get(e,n))})}trackProp(e){this.#p.add(e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(e),n=this.#e.getQueryCache().build(this.#e,t),r=()=>{},i,a=new Promise(e=>{i=e,r=this.#e.getQueryCache().subscribe(i=>{i.type===`updated`&&i.query.queryHash===n.queryHash&&n.state.data!==void 0&&(r(),e(this.createResult(n,t)))})});return Promise.race([n.fetch(t).then(()=>{let e=this.createResult(n,t);return i?.(e),e}).finally(()=>{r()}),a])}fetch(e){return this.#m({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#m(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||(t=t.catch(C)),t}#h(e){return!fe()&&E(this.options.enabled,this.#t)!==!1&&w(e)}#g(){this.#b();let e=E(this.options.staleTime,this.#t);if(this.#r.isStale||!this.#h(e))return;let t=T(this.#r.dataUpdatedAt,e)+1;this.#u=x.setTimeout(()=>{this.#r.isStale||this.updateResult()},t)}#_(){return E(this.options.refetchInterval,this.#t)??!1}#v(e){this.#x(),this.#f=e,this.#f!==0&&this.#h(this.#f)&&(this.#d=x.setInterval(()=>{(this.options.refetchIntervalInBackground||y.isFocused())&&this.#m()},this.#f))}#y(){this.#g(),this.#v(this.#_())}#b(){this.#u!==void 0&&(x.clearTimeout(this.#u),this.#u=void 0)}#x(){this.#d!==void 0&&(x.clearInterval(this.#d),this.#d=void 0)}createResult(e,t){let n=this.#t,r=this.options,i=this.#r,a=this.#i,o=e===n?this.#n:e.state,{state:s}=e,c={...s},l=!1,u;if(t._optimisticResults){let i=this.hasListeners(),a=!i&&ft(e,t),o=i&&mt(e,n,t,r);(a||o)&&(c={...c,...ct(s.data,e.options)}),t._optimisticResults===`isRestoring`&&(c.fetchStatus=`idle`)}let{error:d,errorUpdatedAt:f,status:p}=c;u=c.data;let m=!1;if(t.placeholderData!==void 0&&u===void 0&&p===`pending`){let e,n=i?.isPlaceholderData&&t.placeholderData===a?.placeholderData;n?(e=i.data,m=!0):e=typeof t.placeholderData==`function`?t.placeholderData(this.#l?.state.data,this.#l):t.placeholderData,(n||e!==void 0)&&(p=`success`,u=ae(t.select&&!m?this.#s:i?.data,e,t),l=!0)}if(t.select&&u!==void 0&&!m){if(u===this.#s&&t.select===this.#o)u=this.#c;else try{this.#o=t.select,this.#s=u,u=t.select(u),u=ae(i?.data,u,t),this.#c=u,this.#a=null}catch(e){this.#a=e}}else t.select&&u!==void 0||(this.#s=void 0,this.#a=null);this.#a&&(d=this.#a,u=this.#c,f=i?.error===d?i.errorUpdatedAt:Date.now(),p=`error`,l=!1);let h=c.fetchStatus===`fetching`,g=p===`pending`,_=p===`error`,v=g&&h,y=u!==void 0;return{status:p,fetchStatus:c.fetchStatus,isPending:g,isSuccess:p===`success`,isError:_,isInitialLoading:v,isLoading:v,data:u,dataUpdatedAt:c.dataUpdatedAt,error:d,errorUpdatedAt:f,failureCount:c.fetchFailureCount,failureReason:c.fetchFailureReason,errorUpdateCount:c.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:c.dataUpdateCount>o.dataUpdateCount||c.errorUpdateCount>o.errorUpdateCount,isFetching:h,isRefetching:h&&!g,isLoadingError:_&&!y,isPaused:c.fetchStatus===`paused`,isPlaceholderData:l,isRefetchError:_&&y,isStale:ht(e,t),refetch:this.refetch,isEnabled:E(t.enabled,e)!==!1}}updateResult(){let e=this.#r,t=this.createResult(this.#t,this.options);if(this.#i=this.options,this.#t.state.data!==void 0&&(this.#l=this.#t),ne(t,e))return;this.#r=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:t}=this.options,n=typeof t==`function`?t():t;if(n===`all`||!n&&!this.#p.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let t of n??this.#p)if(this.#r[t]!==e[t])return!0;return!1})();N.batch(()=>{n&&this.listeners.forEach(e=>{e(this.#r)}),this.#e.getQueryCache().notify({query:this.#t,type:`observerResultsUpdated`})})}#S(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=e,this.#n=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#y()}};function ft(e,t){return E(t.enabled,e)!==!1&&e.state.data===void 0&&(e.state.status!==`error`||E(t.retryOnMount,e)!==!1)||e.state.data!==void 0&&pt(e,t,t.refetchOnMount)}function pt(e,t,n){if(E(t.enabled,e)!==!1&&E(t.staleTime,e)!==`static`){let r=E(n,e);return r===`always`||r!==!1&&ht(e,t)}return!1}function mt(e,t,n,r){return(e!==t||E(r.enabled,e)===!1)&&(!n.suspense||e.state.status!==`error`)&&ht(e,n)}function ht(e,t){return E(t.enabled,e)!==!1&&e.isStaleByTime(E(t.staleTime,e))}var gt=class extends tt{#e;#t;#n;#r;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,this.#n=e.mutationCache,this.#t=[],this.state=e.state||_t(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#n.notify({type:`observerAdded`,mutation:this,observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.#n.has(this)&&this.scheduleGc(),this.#n.notify({type:`observerRemoved`,mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status===`pending`?this.scheduleGc():this.#n.remove(this))}continue(){return this.#r?.continue()??(this.state.status===`pending`?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#i({type:`continue`})},n={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=ot({fn:()=>this.options.mutationFn?this.options.mutationFn(e,n):Promise.reject(Error(`No mutationFn found`)),onFail:(e,t)=>{this.#i({type:`failed`,failureCount:e,error:t})},onPause:()=>{this.#i({type:`pause`})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#n.canRun(this)}),i=this.state.status===`pending`,a=!r.canStart();try{if(i)t();else{this.#i({type:`pending`,variables:e,isPaused:a}),this.#n.config.onMutate&&await this.#n.config.onMutate(e,this,n);let t=await this.options.onMutate?.(e,n);t!==this.state.context&&this.#i({type:`pending`,context:t,variables:e,isPaused:a})}this.state.isPaused&&r.canStart()&&t();let o=await r.start();return await this.#n.config.onSuccess?.(o,e,this.state.context,this,n),await this.options.onSuccess?.(o,e,this.state.context,n),await this.#n.config.onSettled?.(o,null,this.state.variables,this.state.context,this,n),await this.options.onSettled?.(o,null,e,this.state.context,n),this.#i({type:`success`,data:o}),o}catch(t){try{await this.#n.config.onError?.(t,e,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onError?.(t,e,this.state.context,n)}catch(e){Promise.reject(e)}try{await this.#n.config.onSettled?.(void 0,t,this.state.variables,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onSettled?.(void 0,t,e,this.state.context,n)}catch(e){Promise.reject(e)}throw this.#i({type:`error`,error:t}),t}finally{this.#r===r&&(this.#r=void 0),this.#n.runNext(this)}}#i(e){let t=t=>{switch(e.type){case`failed`:return{...t,failureCount:e.failureCount,failureReason:e.error};case`pause`:return{...t,isPaused:!0};case`continue`:return{...t,isPaused:!1};case`pending`:return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:`pending`,variables:e.variables,submittedAt:Date.now()};case`success`:return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:`success`,isPaused:!1};case`error`:return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:`error`}}};this.state=t(this.state),N.batch(()=>{this.#t.forEach(t=>{t.onMutationUpdate(e)}),this.#n.notify({mutation:this,type:`updated`,action:e})})}};function _t(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:`idle`,variables:void 0,submittedAt:0}}var en=class extends v{#e;#t;#n;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,this.#n=0}build(e,t,n){let r=new gt({client:e,mutationCache:this,mutationId:++this.#n,options:e.defaultMutationOptions(t),state:n});return this.add(r),r}add(e){this.#e.add(e);let t=tn(e);if(typeof t==`string`){let n=this.#t.get(t);n?n.push(e):this.#t.set(t,[e])}this.notify({type:`added`,mutation:e})}remove(e){if(this.#e.delete(e)){e.destroy();let t=tn(e);if(typeof t==`string`){let n=this.#t.get(t);if(n){if(n.length>1){let t=n.indexOf(e);t!==-1&&n.splice(t,1)}else n[0]===e&&this.#t.delete(t)}}}this.notify({type:`removed`,mutation:e})}has(e){return this.#e.has(e)}canRun(e){let t=tn(e);if(typeof t==`string`){let n=this.#t.get(t)?.find(e=>e.state.status===`pending`);return!n||n===e}return!0}runNext(e){let t=tn(e);return typeof t==`string`?(this.#t.get(t)?.find(t=>t!==e&&t.state.isPaused))?.continue()??Promise.resolve():Promise.resolve()}clear(){N.batch(()=>{let e=this.getAll();this.#e.clear(),this.#t.clear(),e.forEach(e=>e.destroy()),e.forEach(e=>{this.notify({type:`removed`,mutation:e})})})}getAll(){return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(e=>O(t,e))}findAll(e={}){return this.getAll().filter(t=>O(e,t))}notify(e){N.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(e=>e.state.isPaused);return N.batch(()=>Promise.all(e.map(e=>e.continue().catch(C))))}};function tn(e){return e.options.scope?.id}var nn=class extends v{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,n){let r=t.queryKey,i=t.queryHash??ee(r,t),a=this.get(i);return a||(a=new st({client:e,queryKey:r,queryHash:i,options:e.defaultQueryOptions(t),state:n,defaultOptions:e.getQueryDefaults(r)}),this.add(a)),a}add(e){this.#e.has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:`added`,query:e}))}remove(e){this.#e.get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:`removed`,query:e}))}clear(){N.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(e=>D(t,e))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(t=>D(e,t)):t}notify(e){N.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){N.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){N.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}},rn=class{#e;#t;#n;#r;#i;#a;#o;#s;constructor(e={}){this.#e=e.queryCache||new nn,this.#t=e.mutationCache||new en,this.#n=e.defaultOptions||{},this.#r=new Map,this.#i=new Map,this.#a=0}mount(){this.#a++,this.#a===1&&(this.#o=y.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#s=nt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#a--,this.#a===0&&(this.#o?.(),this.#o=void 0,this.#s?.(),this.#s=void 0)}isFetching(e){return this.#e.findAll({...e,fetchStatus:`fetching`}).length}isMutating(e){return this.#t.findAll({...e,status:`pending`}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),n=this.#e.build(this,t),r=n.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&n.isStaleByTime(E(t.staleTime,n))&&this.prefetchQuery(t),Promise.resolve(r))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:e,state:t})=>[e,t.data])}setQueryData(e,t,n){let r=this.defaultQueryOptions({queryKey:e}),i=function(e,t){return typeof e==`function`?e(t):e}(t,this.#e.get(r.queryHash)?.state.data);if(i!==void 0)return this.#e.build(this,r).setData(i,{...n,manual:!0})}setQueriesData(e,t,n){return N.batch(()=>this.#e.findAll(e).map(({queryKey:e})=>[e,this.setQueryData(e,t,n)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){let t=this.#e;N.batch(()=>{t.findAll(e).forEach(e=>{t.remove(e)})})}resetQueries(e,t){let n=this.#e;return N.batch(()=>{let r=n.findAll(e),i=new Set(r);return r.forEach(e=>{e.reset()}),this.refetchQueries({type:`active`,predicate:e=>i.has(e)},t)})}cancelQueries(e,t={}){let n={revert:!0,...t},r=N.batch(()=>this.#e.findAll(e).map(e=>e.cancel(n)));return Promise.all(r).then(C).catch(C)}invalidateQueries(e,t={}){return N.batch(()=>(this.#e.findAll(e).forEach(e=>{e.invalidate()}),e?.refetchType===`none`?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??`active`},t)))}refetchQueries(e,t={}){let n={...t,cancelRefetch:t.cancelRefetch??!0},r=N.batch(()=>this.#e.findAll(e).filter(e=>!e.isDisabled()&&!e.isStatic()).map(e=>{let t=e.fetch(void 0,n),r=e.state.fetchStatus===`paused`;return(!n.throwOnError||r)&&(t=t.catch(C)),r?Promise.resolve():t}));return Promise.all(r).then(C)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=this.#e.build(this,t),r=n.isStaleByTime(E(t.staleTime,n))?await n.fetch(t):n.state.data,i=t.select;return i?i(r):r}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=this.#e.build(this,t);return n.isStaleByTime(E(t.staleTime,n))?n.fetch(t):Promise.resolve(n.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(C).catch(C)}infiniteQuery(e){return e._type=`infinite`,this.query(e)}fetchInfiniteQuery(e){return e._type=`infinite`,this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(C).catch(C)}ensureInfiniteQueryData(e){return e._type=`infinite`,this.ensureQueryData(e)}resumePausedMutations(){return nt.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){return this.#t}getDefaultOptions(){return this.#n}setDefaultOptions(e){this.#n=e}setQueryDefaults(e,t){this.#r.set(k(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#r.values()],n={};return t.forEach(t=>{A(e,t.queryKey)&&Object.assign(n,t.defaultOptions)}),n}setMutationDefaults(e,t){this.#i.set(k(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#i.values()],n={};return t.forEach(t=>{A(e,t.mutationKey)&&Object.assign(n,t.defaultOptions)}),n}defaultQueryOptions(e){if(e._defaulted)return e;let t={...this.#n.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||=ee(t.queryKey,t),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!==`always`),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode=`offlineFirst`),t.queryFn===ce&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...this.#n.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#e.clear(),this.#t.clear()}},an=(e,t,n)=>{let r=n?.state.status===`error`&&typeof e.throwOnError==`function`?ue(e.throwOnError,[n.state.error,n]):e.throwOnError;(e.suspense||r)&&(t.isReset()||(e.retryOnMount=!1))},on=e=>{s.useEffect(()=>{e.clearReset()},[e])},sn=({result:e,errorResetBoundary:t,throwOnError:n,query:r,suspense:i})=>e.isError&&!t.isReset()&&!e.isFetching&&r&&(i&&e.data===void 0||ue(n,[e.error,r])),cn=(e,t)=>t.state.data===void 0,ln=e=>{if(e.suspense){let t=e=>e===`static`?e:Math.max(e??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==`function`?(...e)=>t(n(...e)):t(n),typeof e.gcTime==`number`&&(e.gcTime=Math.max(e.gcTime,1e3))}},un=(e,t)=>e?.suspense&&t.isPending,dn=(e,t,n)=>t.fetchOptimistic(e).catch(()=>{n.clearReset()});function fn(e,t,n){let r=l(),i=_(),a=m(n),o=a.defaultQueryOptions(e),c=a.getQueryCache().get(o.queryHash),u=e.subscribed!==!1;o._optimisticResults=r?`isRestoring`:u?`optimistic`:void 0,ln(o),an(o,i,c),on(i);let[d]=s.useState(()=>new t(a,o)),f=d.getOptimisticResult(o);s.useEffect(()=>{d.setOptions(o)},[o,d]);let p=!r&&u;if(s.useSyncExternalStore(s.useCallback(e=>{let t=p?d.subscribe(N.batchCalls(e)):C;return d.updateResult(),t},[d,p]),()=>d.getCurrentResult(),()=>d.getCurrentResult()),un(o,f))throw dn(o,d,i);if(sn({result:f,errorResetBoundary:i,throwOnError:o.throwOnError,query:c??a.getQueryCache().get(o.queryHash),suspense:o.suspense}))throw f.error;return o.notifyOnChangeProps?f:d.trackResult(f)}function pn(e,t){return fn({...e,enabled:!0,suspense:!0,throwOnError:cn,placeholderData:void 0},dt,t)}function mn(e){return e}var hn=t((e=>{var t=o();function n(e){var t=`https://react.dev/errors/`+e;if(1<arguments.length){t+=`?args[]=`+encodeURIComponent(arguments[1]);for(var n=2;n<arguments.length;n++)t+=`&args[]=`+encodeURIComponent(arguments[n])}return`Minified React error #`+e+`; visit `+t+` for the full message or use the non-minified dev environment for full errors and additional helpful warnings.`}function r(){}var i={d:{f:r,r:function(){throw Error(n(522))},D:r,C:r,L:r,m:r,X:r,S:r,M:r},p:0,findDOMNode:null},a=Symbol.for(`react.portal`),s=Symbol.for(`react.recoverable`),c=Symbol.for(`react.optimistic_key`),l=t.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;function u(e,t){if(e===`font`)return``;if(typeof t==`string`)return t===`use-credentials`?t:``}e.__DOM_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE=i,e.browser=function(e){return{$$typeof:s,_reason:e}},e.createPortal=function(e,t){var r=2<arguments.length&&arguments[2]!==void 0?arguments[2]:null;if(!t||t.nodeType!==1&&t.nodeType!==9&&t.nodeType!==11)throw Error(n(299));return function(e,t,n){var r=3<arguments.length&&arguments[3]!==void 0?arguments[3]:null;return{$$typeof:a,key:r==null?null:r===c?c:``+r,children:e,containerInfo:t,implementation:n}}(e,t,null,r)},e.flushSync=function(e){var t=l.T,n=i.p;try{if(l.T=null,i.p=2,e)return e()}finally{l.T=t,i.p=n,i.d.f()}},e.preconnect=function(e,t){typeof e==`string`&&(t?(t=t.crossOrigin,t=typeof t==`string`?t===`use-credentials`?t:``:void 0):t=null,i.d.C(e,t))},e.prefetchDNS=function(e){typeof e==`string`&&i.d.D(e)},e.preinit=function(e,t){if(typeof e==`string`&&t&&typeof t.as==`string`){var n=t.as,r=u(n,t.crossOrigin),a=typeof t.integrity==`string`?t.integrity:void 0,o=typeof t.fetchPriority==`string`?t.fetchPriority:void 0;n===`style`?i.d.S(e,typeof t.precedence==`string`?t.precedence:void 0,{crossOrigin:r,integrity:a,fetchPriority:o}):n===`script`&&i.d.X(e,{crossOrigin:r,integrity:a,fetchPriority:o,nonce:typeof t.nonce==`string`?t.nonce:void 0})}},e.preinitModule=function(e,t){if(typeof e==`string`){if(typeof t==`object`&&t){if(t.as==null||t.as===`script`){var n=u(t.as,t.crossOrigin);i.d.M(e,{crossOrigin:n,integrity:typeof t.integrity==`string`?t.integrity:void 0,nonce:typeof t.nonce==`string`?t.nonce:void 0,fetchPriority:typeof t.fetchPriority==`string`?t.fetchPriority:void 0})}}else t??i.d.M(e)}},e.preload=function(e,t){if(typeof e==`string`&&typeof t==`object`&&t&&typeof t.as==`string`){var n=t.as,r=u(n,t.crossOrigin);i.d.L(e,n,{crossOrigin:r,integrity:typeof t.integrity==`string`?t.integrity:void 0,nonce:typeof t.nonce==`string`?t.nonce:void 0,type:typeof t.type==`string`?t.type:void 0,fetchPriority:typeof t.fetchPriority==`string`?t.fetchPriority:void 0,referrerPolicy:typeof t.referrerPolicy==`string`?t.referrerPolicy:void 0,imageSrcSet:typeof t.imageSrcSet==`string`?t.imageSrcSet:void 0,imageSizes:typeof t.imageSizes==`string`?t.imageSizes:void 0,media:typeof t.media==`string`?t.media:void 0})}},e.preloadModule=function(e,t){if(typeof e==`string`){if(t){var n=u(t.as,t.crossOrigin);i.d.m(e,{as:typeof t.as==`string`&&t.as!==`script`?t.as:void 0,crossOrigin:n,integrity:typeof t.integrity==`string`?t.integrity:void 0,nonce:typeof t.nonce==`string`?t.nonce:void 0,fetchPriority:typeof t.fetchPriority==`string`?t.fetchPriority:void 0})}else i.d.m(e)}},e.requestFormReset=function(e){i.d.r(e)},e.unstable_batchedUpdates=function(e,t){return e(t)},e.useFormState=function(e,t,n){return l.H.useFormState(e,t,n)},e.useFormStatus=function(){return l.H.useHostTransitionStatus()},e.version=`19.3.1`})),gn=t(((e,t)=>{function n(){if(typeof __REACT_DEVTOOLS_GLOBAL_HOOK__<`u`&&typeof __REACT_DEVTOOLS_GLOBAL_HOOK__.checkDCE==`function`)try{__REACT_DEVTOOLS_GLOBAL_HOOK__.checkDCE(n)}catch(e){console.error(e)}}n(),t.exports=hn()}));function _n(e){return er.test(e)}var er=/^-?[0-9]+$/;function tr(e){return nr.test(e)}var nr=/^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;function rr(e,t){if(_n(e))return Number.isSafeInteger(Number.parseInt(e,10));let n=Number.parseFloat(e);if(Number.isInteger(n)&&!Number.isSafeInteger(n))return!1;let r=String(n);if(e===r)return!0;let i=ar(e),a=ar(r);return!!(i===a||t?.approx===!0&&a.length>=14&&i.startsWith(a.substring(0,14)))}var ir=function(e){return e.underflow=`underflow`,e.overflow=`overflow`,e.truncate_integer=`truncate_integer`,e.truncate_float=`truncate_float`,e}({});function ar(e){let{start:t,end:n}=function(e){let t=0;for(e[0]===`-`&&t++;e[t]===`0`||e[t]===`.`;)t++;let n=e.lastIndexOf(`e`);for(n===-1&&(n=e.lastIndexOf(`E`)),n===-1&&(n=e.length);(e[n-1]===`0`||e[n-1]===`.`)&&n>t;)n--;return{start:t,end:n}}(e),r=e.substring(t,n),i=r.indexOf(`.`);return i===-1?r:r.substring(0,i)+r.substring(i+1)}var or=Symbol.for(`lossless-json.LosslessNumber`),sr=class{value;isLosslessNumber=!0;get[or](){return!0}constructor(e){if(!tr(e))throw Error(`Invalid number (value: "${e}")`);this.value=e}valueOf(){let e=function(e){if(rr(e,{approx:!1}))return;if(_n(e))return ir.truncate_integer;let t=Number.parseFloat(e);return Number.isFinite(t)?t===0?ir.underflow:ir.truncate_float:ir.overflow}(this.value);if(e===void 0||e===ir.truncate_float)return Number.parseFloat(this.value);if(_n(this.value))return BigInt(this.value);throw Error(`Cannot safely convert to number: the value '${this.value}' would ${e} and become ${Number.parseFloat(this.value)}`)}toString(){return this.value}},cr=10;function lr(e,t=!1){let n=e.length,r=0,i=``,a=0,o=16,s=0,c=0,l=0,u=0,d=0;function f(t,n){let i=0,a=0;for(;i<t||!n;){let t=e.charCodeAt(r);if(t>=48&&t<=57)a=a*16+t-48;else if(t>=65&&t<=70)a=a*16+t-65+10;else if(t>=97&&t<=102)a=a*16+t-97+10;else break;r++,i++}return i<t&&(a=-1),a}function p(){let t=r;if(e.charCodeAt(r)===48)r++;else for(r++;r<e.length&&fr(e.charCodeAt(r));)r++;if(r<e.length&&e.charCodeAt(r)===46){if(++r<e.length&&fr(e.charCodeAt(r)))for(r++;r<e.length&&fr(e.charCodeAt(r));)r++;else return d=3,e.substring(t,r)}let n=r;if(r<e.length&&(e.charCodeAt(r)===69||e.charCodeAt(r)===101)){if((++r<e.length&&e.charCodeAt(r)===43||e.charCodeAt(r)===45)&&r++,r<e.length&&fr(e.charCodeAt(r))){for(r++;r<e.length&&fr(e.charCodeAt(r));)r++;n=r}else d=3}return e.substring(t,n)}function m(){let t=``,i=r;for(;;){if(r>=n){t+=e.substring(i,r),d=2;break}let a=e.charCodeAt(r);if(a===34){t+=e.substring(i,r),r++;break}if(a===92){if(t+=e.substring(i,r),++r>=n){d=2;break}switch(e.charCodeAt(r++)){case 34:t+=`"`;break;case 92:t+=`\\`;break;case 47:t+=`/`;break;case 98:t+=`\b`;break;case 102:t+=`\f`;break;case 110:t+=`
`;break;case 114:t+=`\r`;break;case 116:t+=`	`;break;case 117:let e=f(4,!0);e>=0?t+=String.fromCharCode(e):d=4;break;default:d=5}i=r}else{if(a>=0&&a<=31){if(dr(a)){t+=e.substring(i,r),d=2;break}d=6}r++}}return t}function h(){if(i=``,d=0,a=r,c=s,u=l,r>=n)return a=n,o=17;let t=e.charCodeAt(r);if(ur(t)){do r++,i+=String.fromCharCode(t),t=e.charCodeAt(r);while(ur(t));return o=15}if(dr(t))return r++,i+=String.fromCharCode(t),t===13&&e.charCodeAt(r)===10&&(r++,i+=`
`),s++,l=r,o=14;switch(t){case 123:return r++,o=1;case 125:return r++,o=2;case 91:return r++,o=3;case 93:return r++,o=4;case 58:return r++,o=6;case 44:return r++,o=5;case 34:return r++,i=m(),o=10;case 47:let c=r-1;if(e.charCodeAt(r+1)===47){for(r+=2;r<n&&!dr(e.charCodeAt(r));)r++;return i=e.substring(c,r),o=12}if(e.charCodeAt(r+1)===42){r+=2;let t=n-1,a=!1;for(;r<t;){let t=e.charCodeAt(r);if(t===42&&e.charCodeAt(r+1)===47){r+=2,a=!0;break}r++,dr(t)&&(t===13&&e.charCodeAt(r)===10&&r++,s++,l=r)}return a||(r++,d=1),i=e.substring(c,r),o=13}return i+=String.fromCharCode(t),r++,o=16;case 45:if(i+=String.fromCharCode(t),++r===n||!fr(e.charCodeAt(r)))return o=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return i+=p(),o=11;default:for(;r<n&&g(t);)r++,t=e.charCodeAt(r);if(a!==r){switch(i=e.substring(a,r)){case`true`:return o=8;case`false`:return o=9;case`null`:return o=7}return o=16}return i+=String.fromCharCode(t),r++,o=16}}function g(e){if(ur(e)||dr(e))return!1;switch(e){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}return{setPosition:function(e){r=e,i=``,a=0,o=16,d=0},getPosition:()=>r,scan:t?function(){let e;do e=h();while(e>=12&&e<=15);return e}:h,getToken:()=>o,getTokenValue:()=>i,getTokenOffset:()=>a,getTokenLength:()=>r-a,getTokenStartLine:()=>c,getTokenStartCharacter:()=>a-u,getTokenError:()=>d}}function ur(e){return e===32||e===9}function dr(e){return e===10||e===13}function fr(e){return e>=48&&e<=57}var pr;{let e=pr||={};e[e.lineFeed=10]=`lineFeed`,e[e.carriageReturn=13]=`carriageReturn`,e[e.space=32]=`space`,e[e._0=48]=`_0`,e[e._1=49]=`_1`,e[e._2=50]=`_2`,e[e._3=51]=`_3`,e[e._4=52]=`_4`,e[e._5=53]=`_5`,e[e._6=54]=`_6`,e[e._7=55]=`_7`,e[e._8=56]=`_8`,e[e._9=57]=`_9`,e[e.a=97]=`a`,e[e.b=98]=`b`,e[e.c=99]=`c`,e[e.d=100]=`d`,e[e.e=101]=`e`,e[e.f=102]=`f`,e[e.g=103]=`g`,e[e.h=104]=`h`,e[e.i=105]=`i`,e[e.j=106]=`j`,e[e.k=107]=`k`,e[e.l=108]=`l`,e[e.m=109]=`m`,e[e.n=110]=`n`,e[e.o=111]=`o`,e[e.p=112]=`p`,e[e.q=113]=`q`,e[e.r=114]=`r`,e[e.s=115]=`s`,e[e.t=116]=`t`,e[e.u=117]=`u`,e[e.v=118]=`v`,e[e.w=119]=`w`,e[e.x=120]=`x`,e[e.y=121]=`y`,e[e.z=122]=`z`,e[e.A=65]=`A`,e[e.B=66]=`B`,e[e.C=67]=`C`,e[e.D=68]=`D`,e[e.E=69]=`E`,e[e.F=70]=`F`,e[e.G=71]=`G`,e[e.H=72]=`H`,e[e.I=73]=`I`,e[e.J=74]=`J`,e[e.K=75]=`K`,e[e.L=76]=`L`,e[e.M=77]=`M`,e[e.N=78]=`N`,e[e.O=79]=`O`,e[e.P=80]=`P`,e[e.Q=81]=`Q`,e[e.R=82]=`R`,e[e.S=83]=`S`,e[e.T=84]=`T`,e[e.U=85]=`U`,e[e.V=86]=`V`,e[e.W=87]=`W`,e[e.X=88]=`X`,e[e.Y=89]=`Y`,e[e.Z=90]=`Z`,e[e.asterisk=42]=`asterisk`,e[e.backslash=92]=`backslash`,e[e.closeBrace=125]=`closeBrace`,e[e.closeBracket=93]=`closeBracket`,e[e.colon=58]=`colon`,e[e.comma=44]=`comma`,e[e.dot=46]=`dot`,e[e.doubleQuote=34]=`doubleQuote`,e[e.minus=45]=`minus`,e[e.openBrace=123]=`openBrace`,e[e.openBracket=91]=`openBracket`,e[e.plus=43]=`plus`,e[e.slash=47]=`slash`,e[e.formFeed=12]=`formFeed`,e[e.tab=9]=`tab`}Array(20).fill(0).map((e,t)=>` `.repeat(t)),Array(200).fill(0).map((e,t)=>`
`+` `.repeat(t)),Array(200).fill(0).map((e,t)=>`\r`+` `.repeat(t)),Array(200).fill(0).map((e,t)=>`\r
`+` `.repeat(t)),Array(200).fill(0).map((e,t)=>`
`+`	`.repeat(t)),Array(200).fill(0).map((e,t)=>`\r`+`	`.repeat(t)),Array(200).fill(0).map((e,t)=>`\r
`+`	`.repeat(t));var mr;{let e=mr||={};e.DEFAULT={allowTrailingComma:!1}}function hr(e,t,n=mr.DEFAULT){let r=lr(e,!1),i=[],a=0;function o(e){return e?t=>a===0&&e(t,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}function s(e){return e?t=>a===0&&e(t,r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>i.slice()):()=>!0}function c(e){return e?()=>{a>0?a++:e(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter(),()=>i.slice())===!1&&(a=1)}:()=>!0}function l(e){return e?()=>{a>0&&a--,a===0&&e(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter())}:()=>!0}let u=c(t.onObjectBegin),d=s(t.onObjectProperty),f=l(t.onObjectEnd),p=c(t.onArrayBegin),m=l(t.onArrayEnd),h=s(t.onLiteralValue),g=o(t.onSeparator),_=function(e){return e?()=>a===0&&e(r.getTokenOffset(),r.getTokenLength(),r.getTokenStartLine(),r.getTokenStartCharacter()):()=>!0}(t.onComment),v=o(t.onError),y=n&&n.disallowComments,b=n&&n.allowTrailingComma;function x(){for(;;){let e=r.scan();switch(r.getTokenError()){case 4:S(14);break;case 5:S(15);break;case 3:S(13);break;case 1:y||S(11);break;case 2:S(12);break;case 6:S(16)}switch(e){case 12:case 13:y?S(10):_();break;case 16:S(1);break;case 15:case 14:break;default:return e}}}function S(e,t=[],n=[]){if(v(e),t.length+n.length>0){let e=r.getToken();for(;e!==17;){if(t.indexOf(e)!==-1){x();break}if(n.indexOf(e)!==-1)break;e=x()}}}function C(e){let t=r.getTokenValue();return e?h(t):(d(t),i.push(t)),x(),!0}function w(){switch(r.getToken()){case 11:let e=r.getTokenValue(),t=Number(e);isNaN(t)&&(S(2),t=0),h(t);break;case 7:h(null);break;case 8:h(!0);break;case 9:h(!1);break;default:return!1}return x(),!0}function T(){return r.getToken()===10?(C(!1),r.getToken()===6?(g(`:`),x(),O()||S(4,[],[2,5])):S(5,[],[2,5]),i.pop(),!0):(S(3,[],[2,5]),!1)}function E(){u(),x();let e=!1;for(;r.getToken()!==2&&r.getToken()!==17;){if(r.getToken()===5){if(e||S(4,[],[]),g(`,`),x(),r.getToken()===2&&b)break}else e&&S(6,[],[]);T()||S(4,[],[2,5]),e=!0}return f(),r.getToken()===2?x():S(7,[2],[]),!0}function D(){p(),x();let e=!0,t=!1;for(;r.getToken()!==4&&r.getToken()!==17;){if(r.getToken()===5){if(t||S(4,[],[]),g(`,`),x(),r.getToken()===4&&b)break}else t&&S(6,[],[]);e?(i.push(0),e=!1):i[i.length-1]++,O()||S(4,[],[4,5]),t=!0}return m(),e||i.pop(),r.getToken()===4?x():S(8,[4],[]),!0}function O(){switch(r.getToken()){case 3:return D();case 1:return E();case 10:return C(!0);default:return w()}}return x(),r.getToken()===17?n.allowEmptyContent?!0:(S(4,[],[]),!1):O()?(r.getToken()!==17&&S(9,[],[]),!0):(S(4,[],[]),!1)}var gr;{let e=gr||={};e[e.None=0]=`None`,e[e.UnexpectedEndOfComment=1]=`UnexpectedEndOfComment`,e[e.UnexpectedEndOfString=2]=`UnexpectedEndOfString`,e[e.UnexpectedEndOfNumber=3]=`UnexpectedEndOfNumber`,e[e.InvalidUnicode=4]=`InvalidUnicode`,e[e.InvalidEscapeCharacter=5]=`InvalidEscapeCharacter`,e[e.InvalidCharacter=6]=`InvalidCharacter`}var _r;{let e=_r||={};e[e.OpenBraceToken=1]=`OpenBraceToken`,e[e.CloseBraceToken=2]=`CloseBraceToken`,e[e.OpenBracketToken=3]=`OpenBracketToken`,e[e.CloseBracketToken=4]=`CloseBracketToken`,e[e.CommaToken=5]=`CommaToken`,e[e.ColonToken=6]=`ColonToken`,e[e.NullKeyword=7]=`NullKeyword`,e[e.TrueKeyword=8]=`TrueKeyword`,e[e.FalseKeyword=9]=`FalseKeyword`,e[e.StringLiteral=10]=`StringLiteral`,e[e.NumericLiteral=11]=`NumericLiteral`,e[e.LineCommentTrivia=12]=`LineCommentTrivia`,e[e.BlockCommentTrivia=13]=`BlockCommentTrivia`,e[e.LineBreakTrivia=14]=`LineBreakTrivia`,e[e.Trivia=15]=`Trivia`,e[e.Unknown=16]=`Unknown`,e[e.EOF=17]=`EOF`}var ei=function(e,t=[],n=mr.DEFAULT){let r={type:`array`,offset:-1,length:-1,children:[],parent:void 0};function i(e){r.type===`property`&&(r.length=e-r.offset,r=r.parent)}function a(e){return r.children.push(e),e}hr(e,{onObjectBegin:e=>{r=a({type:`object`,offset:e,length:-1,parent:r,children:[]})},onObjectProperty:(e,t,n)=>{r=a({type:`property`,offset:t,length:-1,parent:r,children:[]}),r.children.push({type:`string`,value:e,offset:t,length:n,parent:r})},onObjectEnd:(e,t)=>{i(e+t),r.length=e+t-r.offset,r=r.parent,i(e+t)},onArrayBegin:(e,t)=>{r=a({type:`array`,offset:e,length:-1,parent:r,children:[]})},onArrayEnd:(e,t)=>{r.length=e+t-r.offset,r=r.parent,i(e+t)},onLiteralValue:(e,t,n)=>{a({type:function(e){switch(typeof e){case`boolean`:return`boolean`;case`number`:return`number`;case`string`:return`string`;case`object`:return e?Array.isArray(e)?`array`:`object`:`null`;default:return`null`}}(e),offset:t,length:n,parent:r,value:e}),i(t+n)},onSeparator:(e,t,n)=>{r.type===`property`&&(e===`:`?r.colonOffset=t:e===`,`&&i(t))},onError:(e,n,r)=>{t.push({error:e,offset:n,length:r})}},n);let o=r.children[0];return o&&delete o.parent,o},ti;{let e=ti||={};e[e.InvalidSymbol=1]=`InvalidSymbol`,e[e.InvalidNumberFormat=2]=`InvalidNumberFormat`,e[e.PropertyNameExpected=3]=`PropertyNameExpected`,e[e.ValueExpected=4]=`ValueExpected`,e[e.ColonExpected=5]=`ColonExpected`,e[e.CommaExpected=6]=`CommaExpected`,e[e.CloseBraceExpected=7]=`CloseBraceExpected`,e[e.CloseBracketExpected=8]=`CloseBracketExpected`,e[e.EndOfFileExpected=9]=`EndOfFileExpected`,e[e.InvalidCommentToken=10]=`InvalidCommentToken`,e[e.UnexpectedEndOfComment=11]=`UnexpectedEndOfComment`,e[e.UnexpectedEndOfString=12]=`UnexpectedEndOfString`,e[e.UnexpectedEndOfNumber=13]=`UnexpectedEndOfNumber`,e[e.InvalidUnicode=14]=`InvalidUnicode`,e[e.InvalidEscapeCharacter=15]=`InvalidEscapeCharacter`,e[e.InvalidCharacter=16]=`InvalidCharacter`}function ni(e){let t=new Map(e),n=Object.fromEntries(t),r=[...t.keys()];return Object.keys(n).every((e,t)=>e===r[t])?n:new Proxy(n,{ownKeys:()=>[...new Set([...r,...Object.keys(n)])]})}function ri(e,t,n){function r(t,n){let r=e.slice(0,n).split(`
`),i=(r.at(-1)?.length??0)+1;throw SyntaxError(`This is not valid JSON: ${t} at line ${r.length}, column ${i}.`)}function i({children:e=[]}){let t=new Map;for(let{offset:n,children:[i,o]=[]}of e){let e=i?.value;t.has(e)&&r(`"${e}" is given again`,n),t.set(e,a(o))}return t}function a(n){switch(n?.type){case`object`:return ni(i(n));case`array`:return n.children?.map(a);case`number`:return t(e.slice(n.offset,n.offset+n.length));default:return n?.value}}let o=[],s=ei(e,o,n),[c]=o;return c&&r(function(e){switch(e){case 1:return`InvalidSymbol`;case 2:return`InvalidNumberFormat`;case 3:return`PropertyNameExpected`;case 4:return`ValueExpected`;case 5:return`ColonExpected`;case 6:return`CommaExpected`;case 7:return`CloseBraceExpected`;case 8:return`CloseBracketExpected`;case 9:return`EndOfFileExpected`;case 10:return`InvalidCommentToken`;case 11:return`UnexpectedEndOfComment`;case 12:return`UnexpectedEndOfString`;case 13:return`UnexpectedEndOfNumber`;case 14:return`InvalidUnicode`;case 15:return`InvalidEscapeCharacter`;case 16:return`InvalidCharacter`}return`<unknown ParseErrorCode>`}(c.error).replaceAll(/\B[A-Z]/g,` $&`).toLowerCase(),c.offset),a(s)}function ii(e){return String(Number(e))===e?Number(e):new sr(e)}var ai=/^-?\d(\.\d*[1-9])?e[-+]\d\d$/;function oi(e){return ri(e,ii,{disallowComments:!0})}function si(e,t){return function(e,t,n,r){let i=function(e){if(typeof e==`number`){let t=Math.min(Math.trunc(e),cr);return t>=1?` `.repeat(t):void 0}if(typeof e==`string`&&e!==``)return e.slice(0,cr)}(n);return a(e,``);function a(e,n){if(Array.isArray(r)){let t=r.find(t=>t.test(e));if(t){let n=t.stringify(e);if(typeof n!=`string`||!tr(n))throw Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${n})`);return n}}if(typeof e==`boolean`||typeof e==`number`||typeof e==`string`||e===null||e instanceof Date||e instanceof Boolean||e instanceof Number||e instanceof String)return JSON.stringify(e);if(typeof e==`object`&&e&&e[or]===!0||typeof e==`bigint`)return e.toString();if(Array.isArray(e))return function(e,t){if(e.length===0)return`[]`;let n=i?t+i:void 0,r=i?`[
`:`[`;for(let t=0;t<e.length;t++){let o=e[t];if(i&&(r+=n),o!==void 0&&typeof o!=`function`){let e=a(o,n);r+=e===void 0?`null`:e}else r+=`null`;t<e.length-1&&(r+=i?`,
`:`,`)}return r+=i?`
${t}]`:`]`}(e,n);if(e&&typeof e==`object`)return function(e,n){if(typeof e.toJSON==`function`)return a(e.toJSON(),n);let r=Array.isArray(t)?[...new Set(t.map(String))]:Object.keys(e);if(r.length===0)return`{}`;let s=i?n+i:void 0,c=!0,l=i?`{
`:`{`;for(let t of r){let n=e[t];if(o(t,n)){let e=a(n,s);if(e===void 0)continue;c?c=!1:l+=i?`,
`:`,`;let r=JSON.stringify(t);l+=i?`${s+r}: `:`${r}:`,l+=e}}return l+=i?`
${n}}`:`}`}(e,n)}function o(e,t){return t!==void 0&&typeof t!=`function`&&typeof t!=`symbol`}}(e,null,t)??`null`}function ci(e){return typeof e==`object`&&!!e&&!Array.isArray(e)&&!(typeof e==`number`||e instanceof sr)}function li(e,t){return ci(e)&&Object.hasOwn(e,t)?e[t]:void 0}function ui(e){return typeof e==`string`?e:si(e)}var di=class extends Error{code;mistakes;causes;constructor(e,t,n=[],r=[]){super(e),this.code=t,this.mistakes=n,this.causes=r}};function fi(e,t){return e instanceof di&&e.code===t}function pi({errors:e}){let t=e?.[0];return t&&new di(t.message,t.extensions?.code,t.extensions?.mistakes,t.extensions?.causes)}async function mi(e,t){let n=await fetch(e,t).catch(e=>{throw Error(`The hub cannot be reached. Check that it is running.`,{cause:e})});if(n.ok)return n;throw n.status===401?new di(`The sign-in had ended, so nothing was done.`,`SIGNED_OUT`):(n.headers.get(`Content-Type`)?.includes(`json`)?pi(oi(await n.text())):void 0)??Error(`The hub answered with status ${n.status}.`)}function hi(e,t,n){return mi(e,{method:`POST`,headers:{"Content-Type":`application/json`},body:si(t),signal:n})}async function gi(e,t,n){let r=function(e){return ri(e,e=>ai.test(e)&&rr(e)?Number(e):ii(e),{disallowComments:!0})}(await(await hi(`/graphql`,{query:e.toString(),variables:t},n)).text()),i=pi(r);if(i)throw i;return r.data}var _i=[`viewer`];function ea(e){fi(e,`SIGNED_OUT`)&&ta.invalidateQueries({queryKey:_i},{cancelRefetch:!1})}var ta=new rn({queryCache:new nn({onError:ea}),mutationCache:new en({onError:ea,onSettled:()=>ta.invalidateQueries()}),defaultOptions:{queries:{retry:!1,staleTime:2e3,networkMode:`always`,structuralSharing:function(e,t){return e!==void 0&&si(e)===si(t)?e:t}},mutations:{networkMode:`always`}}});function na(e,t){return mn({queryKey:[e.toString(),si(t)],queryFn:({signal:n})=>gi(e,t,n)})}function ra(e){return ta.query(e).then(C,C)}var ia={refetchInterval:2e3},aa={placeholderData:oe},oa={staleTime:`static`,gcTime:0,refetchInterval:({state:e})=>{var t;return(t=e.error)!==null&&(!(t instanceof di)||fi(t,`SIGNED_OUT`))&&3e3}},P=class extends String{__apiType;value;__meta__;constructor(e,t){super(e),this.value=e,this.__meta__=t}toString(){return this.value}};new P(`
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}
    `,{fragmentName:`Change`}),new P(`
    fragment Config on Config {
  version
  revision
  isOutdated
  savedAt
  savedBy
  document
  shapes {
    name
    isPart
    deletedBy
    keys {
      fields
      ignoreCase
      ignore
    }
    fields {
      name
      type
      ref
      isList
      isOwned
      isWhole
      dropsTime
      isIndexed
      canBeKey
      authority {
        strategy
        source
        rejectEmptyValues
        rejectEmptyStrings
      }
    }
  }
  integrations {
    key
    timeZone
    nulls
    ignoreIds
    merges
    sends
    ignoresUnknownFields
    webhook
    echoWindow
    retry {
      limit
      first
      longest
    }
    shapes {
      shape
      subscribe
      where
      sees
      seesAll
      writes
      names {
        theirs
        ours
      }
      values {
        field
        theirs
        ours
      }
    }
  }
}
    `,{fragmentName:`Config`}),new P(`
    fragment PreviewedFate on Message {
  status
  problems {
    message
  }
  objects {
    path
    outcome
    fields {
      field
      verdict
    }
  }
}
    `,{fragmentName:`PreviewedFate`}),new P(`
    fragment RecordRow on Record {
  hiveId
  shape
  isDeleted
  isPlaceholder
  data
  view(integrationKey: $viewer) @include(if: $hasViewer)
  identities {
    integrationKey
    externalId
    isDeleted
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}
    `,{fragmentName:`RecordRow`}),new P(`
    fragment RuleNode on RuleNode {
  path
  name
  shape
  rule
  isDefault
  isChanged
  isList
  isOwned
  isRecursive
  hasChildren
  waitingCount
  failedCount
}
    `,{fragmentName:`RuleNode`});var sa=new P(`
    fragment Effect on Effect {
  recordsChanged
  recordsDeleted
  recordsRestored
  identitiesWithdrawn
  messagesDiscarded
  toDelete {
    hiveId
    shape
    isDeleted
    data
  }
  reviewCount
  review(first: 1000) {
    hiveId
    shape
    isDeleted
    data
  }
}
    `,{fragmentName:`Effect`});new P(`
    fragment Fate on Message {
  id
  status
  integrationKey
  isDuplicate
  hiveId
  objects {
    path
    shape
    hiveId
    outcome
    fields {
      field
      verdict
    }
  }
  problems {
    code
    path
    message
    identifiers
    candidates
  }
}
    `,{fragmentName:`Fate`});var ca=new P(`
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}
    `,{fragmentName:`Outcome`}),la=new P(`
    fragment Parting on SplitPreview {
  isReturn
  referrersMoved
  from {
    ...Outcome
  }
  to {
    ...Outcome
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`,{fragmentName:`Parting`});new P(`
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}
    `,{fragmentName:`Compared`});var ua=new P(`
    fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}
    `,{fragmentName:`Job`}),da={"\n  mutation ReplayMessage($id: ID!) {\n    replayMessage(id: $id) {\n      status\n    }\n  }\n":new P(`
    mutation ReplayMessage($id: ID!) {
  replayMessage(id: $id) {
    status
  }
}
    `),"\n  mutation DiscardMessage($id: ID!) {\n    discardMessage(id: $id) {\n      status\n    }\n  }\n":new P(`
    mutation DiscardMessage($id: ID!) {
  discardMessage(id: $id) {
    status
  }
}
    `),"\n  query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {\n    overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {\n      hasMessages\n      traffic {\n        at\n        counts {\n          accepted\n          waiting\n          rejected\n          failed\n          discarded\n        }\n      }\n      integrations {\n        integrationKey\n        health\n        lastMessageAt\n        waiting\n        rejected\n        failed\n        recent {\n          accepted\n        }\n      }\n      attention {\n        kind\n        summary\n        integrationKey\n      }\n    }\n  }\n":new P(`
    query Overview($steps: Int!, $stepSeconds: Int!, $fit: Boolean!) {
  overview(steps: $steps, stepSeconds: $stepSeconds, fit: $fit) {
    hasMessages
    traffic {
      at
      counts {
        accepted
        waiting
        rejected
        failed
        discarded
      }
    }
    integrations {
      integrationKey
      health
      lastMessageAt
      waiting
      rejected
      failed
      recent {
        accepted
      }
    }
    attention {
      kind
      summary
      integrationKey
    }
  }
}
    `),"\n  query Viewer {\n    viewer {\n      role\n      name\n      keyId\n      hubVersion\n    }\n  }\n":new P(`
    query Viewer {
  viewer {
    role
    name
    keyId
    hubVersion
  }
}
    `),"\n  query ChangesBetween($from: JSON!, $to: JSON!) {\n    configDiff(from: { document: $from }, to: { document: $to }) {\n      changes {\n        ...Change\n      }\n    }\n  }\n":new P(`
    query ChangesBetween($from: JSON!, $to: JSON!) {
  configDiff(from: {document: $from}, to: {document: $to}) {
    changes {
      ...Change
    }
  }
}
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}`),"\n  mutation SaveDraft($document: JSON!, $revision: Int) {\n    saveDraft(document: $document, revision: $revision) {\n      revision\n    }\n  }\n":new P(`
    mutation SaveDraft($document: JSON!, $revision: Int) {
  saveDraft(document: $document, revision: $revision) {
    revision
  }
}
    `),"\n  mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {\n    publishAhead(document: $document, draft: $draft, revision: $revision) {\n      revision\n    }\n  }\n":new P(`
    mutation PublishAhead($document: JSON!, $draft: JSON, $revision: Int!) {
  publishAhead(document: $document, draft: $draft, revision: $revision) {
    revision
  }
}
    `),"\n    query Configuration {\n      config {\n        ...Config\n      }\n      draft {\n        ...Config\n      }\n      configDiff {\n        changes {\n          ...Change\n        }\n      }\n    }\n\n    fragment Change on ConfigChange {\n      kind\n      path\n      before\n      after\n    }\n\n    fragment Config on Config {\n      version\n      revision\n      isOutdated\n      savedAt\n      savedBy\n      document\n      shapes {\n        name\n        isPart\n        deletedBy\n        keys {\n          fields\n          ignoreCase\n          ignore\n        }\n        fields {\n          name\n          type\n          ref\n          isList\n          isOwned\n          isWhole\n          dropsTime\n          isIndexed\n          canBeKey\n          authority {\n            strategy\n            source\n            rejectEmptyValues\n            rejectEmptyStrings\n          }\n        }\n      }\n      integrations {\n        key\n        timeZone\n        nulls\n        ignoreIds\n        merges\n        sends\n        ignoresUnknownFields\n        webhook\n        echoWindow\n        retry {\n          limit\n          first\n          longest\n        }\n        shapes {\n          shape\n          subscribe\n          where\n          sees\n          seesAll\n          writes\n          names {\n            theirs\n            ours\n          }\n          values {\n            field\n            theirs\n            ours\n          }\n        }\n      }\n    }\n  ":new P(`
    query Configuration {
  config {
    ...Config
  }
  draft {
    ...Config
  }
  configDiff {
    changes {
      ...Change
    }
  }
}
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}
fragment Config on Config {
  version
  revision
  isOutdated
  savedAt
  savedBy
  document
  shapes {
    name
    isPart
    deletedBy
    keys {
      fields
      ignoreCase
      ignore
    }
    fields {
      name
      type
      ref
      isList
      isOwned
      isWhole
      dropsTime
      isIndexed
      canBeKey
      authority {
        strategy
        source
        rejectEmptyValues
        rejectEmptyStrings
      }
    }
  }
  integrations {
    key
    timeZone
    nulls
    ignoreIds
    merges
    sends
    ignoresUnknownFields
    webhook
    echoWindow
    retry {
      limit
      first
      longest
    }
    shapes {
      shape
      subscribe
      where
      sees
      seesAll
      writes
      names {
        theirs
        ours
      }
      values {
        field
        theirs
        ours
      }
    }
  }
}`),"\n  query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {\n    auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {\n      totalCount\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n      nodes {\n        id\n        at\n        actor\n        action\n        summary\n        hiveIds\n        job {\n          ...Job\n        }\n      }\n    }\n  }\n":new P(`
    query AuditLog($action: AuditAction, $hiveId: ID, $first: Int!, $after: String) {
  auditLog(action: $action, hiveId: $hiveId, first: $first, after: $after) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      id
      at
      actor
      action
      summary
      hiveIds
      job {
        ...Job
      }
    }
  }
}
    fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}`),"\n  query Diff($from: ConfigChoice!, $to: ConfigChoice!) {\n    configDiff(from: $from, to: $to) {\n      before\n      after\n      changes {\n        ...Change\n      }\n    }\n  }\n":new P(`
    query Diff($from: ConfigChoice!, $to: ConfigChoice!) {
  configDiff(from: $from, to: $to) {
    before
    after
    changes {
      ...Change
    }
  }
}
    fragment Change on ConfigChange {
  kind
  path
  before
  after
}`),"\n  query Preview {\n    previewDraft {\n      refusal\n      needsAllowDrop\n      messagesTried\n      messages {\n        message {\n          id\n          integrationKey\n          shape\n        }\n        published {\n          ...PreviewedFate\n        }\n        draft {\n          ...PreviewedFate\n        }\n      }\n      valueCount\n      values {\n        hiveId\n        shape\n        field\n        before\n        after\n        sourceBefore\n        sourceAfter\n      }\n    }\n  }\n\n  fragment PreviewedFate on Message {\n    status\n    problems {\n      message\n    }\n    objects {\n      path\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n  }\n":new P(`
    query Preview {
  previewDraft {
    refusal
    needsAllowDrop
    messagesTried
    messages {
      message {
        id
        integrationKey
        shape
      }
      published {
        ...PreviewedFate
      }
      draft {
        ...PreviewedFate
      }
    }
    valueCount
    values {
      hiveId
      shape
      field
      before
      after
      sourceBefore
      sourceAfter
    }
  }
}
    fragment PreviewedFate on Message {
  status
  problems {
    message
  }
  objects {
    path
    outcome
    fields {
      field
      verdict
    }
  }
}`),"\n    query Versions {\n      configVersions(first: 1000) {\n        version\n        savedAt\n        savedBy\n      }\n    }\n  ":new P(`
    query Versions {
  configVersions(first: 1000) {
    version
    savedAt
    savedBy
  }
}
    `),"\n  mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {\n    publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {\n      version\n    }\n  }\n":new P(`
    mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {
  publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {
    version
  }
}
    `),"\n  mutation DiscardDraft($revision: Int!) {\n    discardDraft(revision: $revision) {\n      version\n    }\n  }\n":new P(`
    mutation DiscardDraft($revision: Int!) {
  discardDraft(revision: $revision) {
    version
  }
}
    `),"\n  mutation RestoreVersion($version: Int!, $revision: Int!) {\n    restoreVersion(version: $version, revision: $revision) {\n      version\n    }\n  }\n":new P(`
    mutation RestoreVersion($version: Int!, $revision: Int!) {
  restoreVersion(version: $version, revision: $revision) {
    version
  }
}
    `),"\n  query Records(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $orderBy: [Order!]\n    $integrationKey: String\n    $includeDeleted: Boolean\n    $first: Int!\n    $after: String\n    $viewer: String!\n    $hasViewer: Boolean!\n    $asOf: Time!\n    $isPast: Boolean!\n  ) {\n    records(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      orderBy: $orderBy\n      integrationKey: $integrationKey\n      includeDeleted: $includeDeleted\n      first: $first\n      after: $after\n    ) {\n      totalCount\n      nodes {\n        ...RecordRow\n        asOf(time: $asOf) @include(if: $isPast) {\n          ...RecordRow\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment RecordRow on Record {\n    hiveId\n    shape\n    isDeleted\n    isPlaceholder\n    data\n    view(integrationKey: $viewer) @include(if: $hasViewer)\n    identities {\n      integrationKey\n      externalId\n      isDeleted\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n":new P(`
    query Records($shape: String!, $where: JSON, $timeZone: String, $search: String, $orderBy: [Order!], $integrationKey: String, $includeDeleted: Boolean, $first: Int!, $after: String, $viewer: String!, $hasViewer: Boolean!, $asOf: Time!, $isPast: Boolean!) {
  records(
    shape: $shape
    where: $where
    timeZone: $timeZone
    search: $search
    orderBy: $orderBy
    integrationKey: $integrationKey
    includeDeleted: $includeDeleted
    first: $first
    after: $after
  ) {
    totalCount
    nodes {
      ...RecordRow
      asOf(time: $asOf) @include(if: $isPast) {
        ...RecordRow
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment RecordRow on Record {
  hiveId
  shape
  isDeleted
  isPlaceholder
  data
  view(integrationKey: $viewer) @include(if: $hasViewer)
  identities {
    integrationKey
    externalId
    isDeleted
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`),"\n  query Groups(\n    $shape: String!\n    $where: JSON\n    $timeZone: String\n    $search: String\n    $integrationKey: String\n    $groupBy: [String!]\n    $sum: [String!]\n    $average: [String!]\n    $minimum: [String!]\n    $maximum: [String!]\n  ) {\n    aggregate(\n      shape: $shape\n      where: $where\n      timeZone: $timeZone\n      search: $search\n      integrationKey: $integrationKey\n      groupBy: $groupBy\n      sum: $sum\n      average: $average\n      minimum: $minimum\n      maximum: $maximum\n    ) {\n      group\n      count\n      sum\n      average\n      minimum\n      maximum\n    }\n  }\n":new P(`
    query Groups($shape: String!, $where: JSON, $timeZone: String, $search: String, $integrationKey: String, $groupBy: [String!], $sum: [String!], $average: [String!], $minimum: [String!], $maximum: [String!]) {
  aggregate(
    shape: $shape
    where: $where
    timeZone: $timeZone
    search: $search
    integrationKey: $integrationKey
    groupBy: $groupBy
    sum: $sum
    average: $average
    minimum: $minimum
    maximum: $maximum
  ) {
    group
    count
    sum
    average
    minimum
    maximum
  }
}
    `),"\n  query Csv($header: [String!]!, $rows: [[JSON]!]!) {\n    csv(header: $header, rows: $rows)\n  }\n":new P(`
    query Csv($header: [String!]!, $rows: [[JSON]!]!) {
  csv(header: $header, rows: $rows)
}
    `),"\n  query DeliveryStatus($integrationKey: String!) {\n    deliveryStatus(integrationKey: $integrationKey) {\n      areMessagesPaused\n      areDeliveriesPaused\n      isCatchingUp\n      secretRotatedAt\n      counts {\n        state\n        count\n      }\n    }\n  }\n":new P(`
    query DeliveryStatus($integrationKey: String!) {
  deliveryStatus(integrationKey: $integrationKey) {
    areMessagesPaused
    areDeliveriesPaused
    isCatchingUp
    secretRotatedAt
    counts {
      state
      count
    }
  }
}
    `),"\n  query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {\n    feeds(integrationKey: $integrationKey, state: $state, first: $first, after: $after) {\n      nodes {\n        id\n        shape\n        hiveId\n        messageId\n        state\n        action\n        at\n        waitsFor\n        withheldBy\n        attempts\n        failures {\n          at\n          reason\n        }\n        delivery {\n          id\n          payload\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n":new P(`
    query Feeds($integrationKey: String!, $state: FeedState, $first: Int, $after: String) {
  feeds(
    integrationKey: $integrationKey
    state: $state
    first: $first
    after: $after
  ) {
    nodes {
      id
      shape
      hiveId
      messageId
      state
      action
      at
      waitsFor
      withheldBy
      attempts
      failures {
        at
        reason
      }
      delivery {
        id
        payload
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"\n  mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n":new P(`
    mutation RetryDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
  retryDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
}
    `),"\n  mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {\n    releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)\n  }\n":new P(`
    mutation ReleaseDeliveries($integrationKey: String!, $ids: [ID!], $state: FeedState) {
  releaseDeliveries(integrationKey: $integrationKey, ids: $ids, state: $state)
}
    `),"\n  mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {\n    pauseIntegration(integrationKey: $integrationKey, messages: $messages, deliveries: $deliveries) {\n      areMessagesPaused\n    }\n  }\n":new P(`
    mutation PauseIntegration($integrationKey: String!, $messages: Boolean, $deliveries: Boolean) {
  pauseIntegration(
    integrationKey: $integrationKey
    messages: $messages
    deliveries: $deliveries
  ) {
    areMessagesPaused
  }
}
    `),"\n  mutation RotateWebhookSecret($integrationKey: String!) {\n    rotateWebhookSecret(integrationKey: $integrationKey)\n  }\n":new P(`
    mutation RotateWebhookSecret($integrationKey: String!) {
  rotateWebhookSecret(integrationKey: $integrationKey)
}
    `),"\n  mutation TestWebhook($integrationKey: String!) {\n    testWebhook(integrationKey: $integrationKey) {\n      status\n      failure\n    }\n  }\n":new P(`
    mutation TestWebhook($integrationKey: String!) {
  testWebhook(integrationKey: $integrationKey) {
    status
    failure
  }
}
    `),"\n  query ShapeTree($integrationKey: String!, $under: String) {\n    shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {\n      ...RuleNode\n      children {\n        ...RuleNode\n        children {\n          ...RuleNode\n        }\n      }\n    }\n  }\n\n  fragment RuleNode on RuleNode {\n    path\n    name\n    shape\n    rule\n    isDefault\n    isChanged\n    isList\n    isOwned\n    isRecursive\n    hasChildren\n    waitingCount\n    failedCount\n  }\n":new P(`
    query ShapeTree($integrationKey: String!, $under: String) {
  shapeTree(integrationKey: $integrationKey, under: $under, draft: true) {
    ...RuleNode
    children {
      ...RuleNode
      children {
        ...RuleNode
      }
    }
  }
}
    fragment RuleNode on RuleNode {
  path
  name
  shape
  rule
  isDefault
  isChanged
  isList
  isOwned
  isRecursive
  hasChildren
  waitingCount
  failedCount
}`),"\n  mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {\n    setRule(integrationKey: $integrationKey, path: $path, rule: $rule, revision: $revision) {\n      revision\n    }\n  }\n":new P(`
    mutation SetRule($integrationKey: String!, $path: String!, $rule: Rule!, $revision: Int!) {
  setRule(
    integrationKey: $integrationKey
    path: $path
    rule: $rule
    revision: $revision
  ) {
    revision
  }
}
    `),"\n  fragment Effect on Effect {\n    recordsChanged\n    recordsDeleted\n    recordsRestored\n    identitiesWithdrawn\n    messagesDiscarded\n    toDelete {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n    reviewCount\n    review(first: 1000) {\n      hiveId\n      shape\n      isDeleted\n      data\n    }\n  }\n":sa,"\n  mutation TryUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since, dryRun: true) {\n      ...Effect\n    }\n  }\n":new P(`
    mutation TryUndo($integrationKey: String!, $since: Time!) {
  undo(integrationKey: $integrationKey, since: $since, dryRun: true) {
    ...Effect
  }
}
    fragment Effect on Effect {
  recordsChanged
  recordsDeleted
  recordsRestored
  identitiesWithdrawn
  messagesDiscarded
  toDelete {
    hiveId
    shape
    isDeleted
    data
  }
  reviewCount
  review(first: 1000) {
    hiveId
    shape
    isDeleted
    data
  }
}`),"\n  mutation StartUndo($integrationKey: String!, $since: Time!) {\n    undo(integrationKey: $integrationKey, since: $since) {\n      jobId\n    }\n  }\n":new P(`
    mutation StartUndo($integrationKey: String!, $since: Time!) {
  undo(integrationKey: $integrationKey, since: $since) {
    jobId
  }
}
    `),"\n  query UndoJob($id: ID!) {\n    job(id: $id) {\n      ...Job\n      actor\n      since\n      startedAt\n      effect {\n        ...Effect\n      }\n    }\n  }\n":new P(`
    query UndoJob($id: ID!) {
  job(id: $id) {
    ...Job
    actor
    since
    startedAt
    effect {
      ...Effect
    }
  }
}
    fragment Effect on Effect {
  recordsChanged
  recordsDeleted
  recordsRestored
  identitiesWithdrawn
  messagesDiscarded
  toDelete {
    hiveId
    shape
    isDeleted
    data
  }
  reviewCount
  review(first: 1000) {
    hiveId
    shape
    isDeleted
    data
  }
}
fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}`),"\n  query Messages($filter: MessageFilter!, $first: Int!, $after: String) {\n    messages(filter: $filter, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        status\n        integrationKey\n        shape\n        hiveId\n        receivedAt\n        problems {\n          message\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n":new P(`
    query Messages($filter: MessageFilter!, $first: Int!, $after: String) {
  messages(filter: $filter, first: $first, after: $after) {
    totalCount
    nodes {
      id
      status
      integrationKey
      shape
      hiveId
      receivedAt
      problems {
        message
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"\n  query MessageCount($filter: MessageFilter!) {\n    messages(filter: $filter, first: 1) {\n      totalCount\n    }\n  }\n":new P(`
    query MessageCount($filter: MessageFilter!) {
  messages(filter: $filter, first: 1) {
    totalCount
  }
}
    `),"\n  query Message($id: ID!) {\n    message(id: $id) {\n      ...Fate\n      shape\n      messageId\n      payload\n      retries\n      receivedAt\n      nextRetryAt\n    }\n  }\n\n  fragment Fate on Message {\n    id\n    status\n    integrationKey\n    isDuplicate\n    hiveId\n    objects {\n      path\n      shape\n      hiveId\n      outcome\n      fields {\n        field\n        verdict\n      }\n    }\n    problems {\n      code\n      path\n      message\n      identifiers\n      candidates\n    }\n  }\n":new P(`
    query Message($id: ID!) {
  message(id: $id) {
    ...Fate
    shape
    messageId
    payload
    retries
    receivedAt
    nextRetryAt
  }
}
    fragment Fate on Message {
  id
  status
  integrationKey
  isDuplicate
  hiveId
  objects {
    path
    shape
    hiveId
    outcome
    fields {
      field
      verdict
    }
  }
  problems {
    code
    path
    message
    identifiers
    candidates
  }
}`),"\n  query WaitingGroups($integrationKey: String, $first: Int!) {\n    waitingGroups(integrationKey: $integrationKey, first: $first) {\n      id\n      integrationKey\n      shape\n      identifier\n      count\n      oldestAt\n    }\n  }\n":new P(`
    query WaitingGroups($integrationKey: String, $first: Int!) {
  waitingGroups(integrationKey: $integrationKey, first: $first) {
    id
    integrationKey
    shape
    identifier
    count
    oldestAt
  }
}
    `),"\n  mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {\n    ingest(meta: $meta, data: $data, dryRun: $dryRun) {\n      ...Fate\n    }\n  }\n":new P(`
    mutation Ingest($meta: Meta!, $data: JSON!, $dryRun: Boolean!) {
  ingest(meta: $meta, data: $data, dryRun: $dryRun) {
    ...Fate
  }
}
    fragment Fate on Message {
  id
  status
  integrationKey
  isDuplicate
  hiveId
  objects {
    path
    shape
    hiveId
    outcome
    fields {
      field
      verdict
    }
  }
  problems {
    code
    path
    message
    identifiers
    candidates
  }
}`),"\n  mutation ReplayMessages($filter: MessageFilter!) {\n    replayMessages(filter: $filter) {\n      total\n      counts {\n        accepted\n      }\n    }\n  }\n":new P(`
    mutation ReplayMessages($filter: MessageFilter!) {
  replayMessages(filter: $filter) {
    total
    counts {
      accepted
    }
  }
}
    `),"\n  mutation DiscardMessages($filter: MessageFilter!) {\n    discardMessages(filter: $filter) {\n      total\n    }\n  }\n":new P(`
    mutation DiscardMessages($filter: MessageFilter!) {
  discardMessages(filter: $filter) {
    total
  }
}
    `),"\n  query ErasePreview($hiveId: ID!) {\n    erasePreview(hiveId: $hiveId) {\n      messageCount\n      referrerCount\n      referrers {\n        hiveId\n        shape\n        isDeleted\n        data\n      }\n    }\n  }\n":new P(`
    query ErasePreview($hiveId: ID!) {
  erasePreview(hiveId: $hiveId) {
    messageCount
    referrerCount
    referrers {
      hiveId
      shape
      isDeleted
      data
    }
  }
}
    `),"\n  mutation EraseRecord($hiveId: ID!) {\n    eraseRecord(hiveId: $hiveId)\n  }\n":new P(`
    mutation EraseRecord($hiveId: ID!) {
  eraseRecord(hiveId: $hiveId)
}
    `),"\n  mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Outcome\n    }\n  }\n":new P(`
    mutation MergeInto($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
  mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
    ...Outcome
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`),"\n  query RecordToAbsorb($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      ...Outcome\n    }\n  }\n":new P(`
    query RecordToAbsorb($hiveId: ID!) {
  record(hiveId: $hiveId) {
    ...Outcome
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`),"\n  query Candidates($shape: String!, $search: String!, $first: Int!) {\n    records(shape: $shape, search: $search, includeDeleted: true, first: $first) {\n      nodes {\n        ...Outcome\n        isDeleted\n      }\n      pageInfo {\n        hasNextPage\n      }\n    }\n  }\n":new P(`
    query Candidates($shape: String!, $search: String!, $first: Int!) {
  records(shape: $shape, search: $search, includeDeleted: true, first: $first) {
    nodes {
      ...Outcome
      isDeleted
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}`),"\n  fragment Outcome on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n  }\n":ca,"\n  fragment Parting on SplitPreview {\n    isReturn\n    referrersMoved\n    from {\n      ...Outcome\n    }\n    to {\n      ...Outcome\n    }\n  }\n":la,"\n  mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {\n    pinValue(hiveId: $hiveId, field: $field, value: $value) {\n      version\n    }\n  }\n":new P(`
    mutation PinValue($hiveId: ID!, $field: String!, $value: JSON) {
  pinValue(hiveId: $hiveId, field: $field, value: $value) {
    version
  }
}
    `),"\n  mutation UnpinValue($hiveId: ID!, $field: String!) {\n    unpinValue(hiveId: $hiveId, field: $field) {\n      version\n    }\n  }\n":new P(`
    mutation UnpinValue($hiveId: ID!, $field: String!) {
  unpinValue(hiveId: $hiveId, field: $field) {
    version
  }
}
    `),"\n  query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitPreview(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      ...Parting\n    }\n  }\n":new P(`
    query SplitPreview($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
  splitPreview(
    hiveId: $hiveId
    integrationKey: $integrationKey
    externalId: $externalId
  ) {
    ...Parting
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}
fragment Parting on SplitPreview {
  isReturn
  referrersMoved
  from {
    ...Outcome
  }
  to {
    ...Outcome
  }
}`),"\n  mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {\n    splitRecord(hiveId: $hiveId, integrationKey: $integrationKey, externalId: $externalId) {\n      hiveId\n    }\n  }\n":new P(`
    mutation SplitRecord($hiveId: ID!, $integrationKey: String!, $externalId: String!) {
  splitRecord(
    hiveId: $hiveId
    integrationKey: $integrationKey
    externalId: $externalId
  ) {
    hiveId
  }
}
    `),"\n  query RecordFeeds($hiveId: ID!) {\n    recordFeeds(hiveId: $hiveId) {\n      integrationKey\n      state\n      version\n    }\n  }\n":new P(`
    query RecordFeeds($hiveId: ID!) {
  recordFeeds(hiveId: $hiveId) {
    integrationKey
    state
    version
  }
}
    `),"\n  query UnmergePreview($hiveId: ID!) {\n    unmergePreview(hiveId: $hiveId) {\n      ...Parting\n    }\n  }\n":new P(`
    query UnmergePreview($hiveId: ID!) {
  unmergePreview(hiveId: $hiveId) {
    ...Parting
  }
}
    fragment Outcome on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
}
fragment Parting on SplitPreview {
  isReturn
  referrersMoved
  from {
    ...Outcome
  }
  to {
    ...Outcome
  }
}`),"\n  mutation UnmergeRecord($hiveId: ID!) {\n    unmergeRecord(hiveId: $hiveId) {\n      hiveId\n    }\n  }\n":new P(`
    mutation UnmergeRecord($hiveId: ID!) {
  unmergeRecord(hiveId: $hiveId) {
    hiveId
  }
}
    `),"\n  query Record($hiveId: ID!) {\n    record(hiveId: $hiveId) {\n      hiveId\n      shape\n      version\n      isDeleted\n      isErased\n      isPlaceholder\n      data\n      owner {\n        hiveId\n        shape\n      }\n      identities {\n        integrationKey\n        externalId\n        isDeleted\n      }\n      views {\n        integrationKey\n        view\n      }\n      links {\n        field\n        isOwned\n        records {\n          hiveId\n          shape\n          isDeleted\n          data\n          links {\n            records {\n              hiveId\n              shape\n              data\n            }\n          }\n        }\n      }\n      lineage {\n        field\n        value\n        source\n        pinnedBy\n        messageId\n        updatedAt\n        strategy\n        claims {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n        otherCopies {\n          integrationKey\n          externalIds\n          value\n          updatedAt\n          messageId\n          verdict\n          reason\n        }\n      }\n    }\n  }\n":new P(`
    query Record($hiveId: ID!) {
  record(hiveId: $hiveId) {
    hiveId
    shape
    version
    isDeleted
    isErased
    isPlaceholder
    data
    owner {
      hiveId
      shape
    }
    identities {
      integrationKey
      externalId
      isDeleted
    }
    views {
      integrationKey
      view
    }
    links {
      field
      isOwned
      records {
        hiveId
        shape
        isDeleted
        data
        links {
          records {
            hiveId
            shape
            data
          }
        }
      }
    }
    lineage {
      field
      value
      source
      pinnedBy
      messageId
      updatedAt
      strategy
      claims {
        integrationKey
        externalIds
        value
        updatedAt
        messageId
        verdict
        reason
      }
      otherCopies {
        integrationKey
        externalIds
        value
        updatedAt
        messageId
        verdict
        reason
      }
    }
  }
}
    `),"\n  query Merges($hiveId: ID!) {\n    merges(hiveId: $hiveId) {\n      hiveId\n      into\n      at\n      actor\n      source\n      messageId\n      data\n      identities {\n        integrationKey\n        externalId\n      }\n    }\n  }\n":new P(`
    query Merges($hiveId: ID!) {
  merges(hiveId: $hiveId) {
    hiveId
    into
    at
    actor
    source
    messageId
    data
    identities {
      integrationKey
      externalId
    }
  }
}
    `),"\n  query History($hiveId: ID!, $first: Int!, $before: Int) {\n    record(hiveId: $hiveId) {\n      history(first: $first, before: $before) {\n        version\n        at\n        cause\n        actor\n        source\n        messageId\n        changes {\n          field\n          before\n          after\n        }\n      }\n    }\n  }\n":new P(`
    query History($hiveId: ID!, $first: Int!, $before: Int) {
  record(hiveId: $hiveId) {
    history(first: $first, before: $before) {
      version
      at
      cause
      actor
      source
      messageId
      changes {
        field
        before
        after
      }
    }
  }
}
    `),"\n    query Review {\n      scoredShapes\n      ambiguous: messages(filter: { status: REJECTED, problemCode: AMBIGUOUS_MATCH }, first: 0) {\n        totalCount\n      }\n      conflicts: messages(filter: { status: REJECTED, problemCode: IDENTITY_CONFLICT }, first: 0) {\n        totalCount\n      }\n    }\n  ":new P(`
    query Review {
  scoredShapes
  ambiguous: messages(
    filter: {status: REJECTED, problemCode: AMBIGUOUS_MATCH}
    first: 0
  ) {
    totalCount
  }
  conflicts: messages(
    filter: {status: REJECTED, problemCode: IDENTITY_CONFLICT}
    first: 0
  ) {
    totalCount
  }
}
    `),"\n  query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {\n    suggestions(shape: $shape, minProbability: $minProbability, first: $first, after: $after) {\n      isScoring\n      scoredAt\n      totalCount\n      nodes {\n        id\n        probability\n        evidence {\n          field\n          weight\n        }\n        records {\n          ...Compared\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n\n  fragment Compared on Record {\n    hiveId\n    shape\n    data\n    identities {\n      integrationKey\n      externalId\n    }\n    links {\n      records {\n        hiveId\n        shape\n        data\n      }\n    }\n  }\n":new P(`
    query Suggestions($shape: String!, $minProbability: Float!, $first: Int!, $after: String) {
  suggestions(
    shape: $shape
    minProbability: $minProbability
    first: $first
    after: $after
  ) {
    isScoring
    scoredAt
    totalCount
    nodes {
      id
      probability
      evidence {
        field
        weight
      }
      records {
        ...Compared
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`),"\n  query Disputes($code: ProblemCode!, $first: Int!, $after: String) {\n    messages(filter: { status: REJECTED, problemCode: $code }, first: $first, after: $after) {\n      totalCount\n      nodes {\n        id\n        integrationKey\n        shape\n        receivedAt\n        problems {\n          code\n          message\n          candidates\n        }\n      }\n      pageInfo {\n        hasNextPage\n        endCursor\n      }\n    }\n  }\n":new P(`
    query Disputes($code: ProblemCode!, $first: Int!, $after: String) {
  messages(
    filter: {status: REJECTED, problemCode: $code}
    first: $first
    after: $after
  ) {
    totalCount
    nodes {
      id
      integrationKey
      shape
      receivedAt
      problems {
        code
        message
        candidates
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `),"\n  query Dispute($first: ID!, $second: ID!) {\n    first: record(hiveId: $first) {\n      ...Compared\n    }\n    second: record(hiveId: $second) {\n      ...Compared\n    }\n  }\n":new P(`
    query Dispute($first: ID!, $second: ID!) {
  first: record(hiveId: $first) {
    ...Compared
  }
  second: record(hiveId: $second) {
    ...Compared
  }
}
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`),"\n  mutation FindDuplicates($shape: String!) {\n    findDuplicates(shape: $shape)\n  }\n":new P(`
    mutation FindDuplicates($shape: String!) {
  findDuplicates(shape: $shape)
}
    `),"\n  mutation DismissSuggestion($id: ID!) {\n    dismissSuggestion(id: $id)\n  }\n":new P(`
    mutation DismissSuggestion($id: ID!) {
  dismissSuggestion(id: $id)
}
    `),"\n  mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {\n    mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {\n      ...Compared\n    }\n  }\n":new P(`
    mutation MergePair($keep: ID!, $absorb: ID!, $dryRun: Boolean!) {
  mergeRecords(keep: $keep, absorb: $absorb, dryRun: $dryRun) {
    ...Compared
  }
}
    fragment Compared on Record {
  hiveId
  shape
  data
  identities {
    integrationKey
    externalId
  }
  links {
    records {
      hiveId
      shape
      data
    }
  }
}`),"\n  mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {\n    keepApart(messageId: $id, dryRun: $dryRun) {\n      status\n    }\n  }\n":new P(`
    mutation KeepDisputeApart($id: ID!, $dryRun: Boolean!) {
  keepApart(messageId: $id, dryRun: $dryRun) {
    status
  }
}
    `),"\n  query DisputedPayload($id: ID!) {\n    message(id: $id) {\n      payload\n    }\n  }\n":new P(`
    query DisputedPayload($id: ID!) {
  message(id: $id) {
    payload
  }
}
    `),"\n  mutation TryDisputed($meta: Meta!, $data: JSON!) {\n    ingest(meta: $meta, data: $data, dryRun: true) {\n      problems {\n        code\n        message\n        candidates\n      }\n    }\n  }\n":new P(`
    mutation TryDisputed($meta: Meta!, $data: JSON!) {
  ingest(meta: $meta, data: $data, dryRun: true) {
    problems {
      code
      message
      candidates
    }
  }
}
    `),"\n    query RecordCounts {\n      config {\n        shapes {\n          name\n          recordCount\n        }\n      }\n    }\n  ":new P(`
    query RecordCounts {
  config {
    shapes {
      name
      recordCount
    }
  }
}
    `),"\n  query ProposeShapes($name: String!, $sample: JSON!) {\n    proposeShapes(name: $name, sample: $sample) {\n      shapes\n      integrationShapes\n    }\n  }\n":new P(`
    query ProposeShapes($name: String!, $sample: JSON!) {
  proposeShapes(name: $name, sample: $sample) {
    shapes
    integrationShapes
  }
}
    `),"\n  mutation AddProposedShapes(\n    $name: String!\n    $sample: JSON!\n    $integrationKey: String!\n    $leaveOut: [String!]\n    $revision: Int\n  ) {\n    addProposedShapes(\n      name: $name\n      sample: $sample\n      integrationKey: $integrationKey\n      leaveOut: $leaveOut\n      revision: $revision\n    ) {\n      revision\n    }\n  }\n":new P(`
    mutation AddProposedShapes($name: String!, $sample: JSON!, $integrationKey: String!, $leaveOut: [String!], $revision: Int) {
  addProposedShapes(
    name: $name
    sample: $sample
    integrationKey: $integrationKey
    leaveOut: $leaveOut
    revision: $revision
  ) {
    revision
  }
}
    `),"\n    query Revision {\n      config {\n        revision\n      }\n    }\n  ":new P(`
    query Revision {
  config {
    revision
  }
}
    `),"\n    query RunningJobs {\n      jobs(isRunning: true) {\n        ...Job\n      }\n    }\n  ":new P(`
    query RunningJobs {
  jobs(isRunning: true) {
    ...Job
  }
}
    fragment Job on Job {
  id
  kind
  integrationKey
  finishedAt
  progress
}`),"\n  query ApiKeys($integrationKey: String) {\n    apiKeys(integrationKey: $integrationKey) {\n      id\n      name\n      role\n      integrationKey\n      prefix\n      createdAt\n    }\n  }\n":new P(`
    query ApiKeys($integrationKey: String) {
  apiKeys(integrationKey: $integrationKey) {
    id
    name
    role
    integrationKey
    prefix
    createdAt
  }
}
    `),"\n  mutation RevokeApiKey($id: ID!) {\n    revokeApiKey(id: $id) {\n      id\n    }\n  }\n":new P(`
    mutation RevokeApiKey($id: ID!) {
  revokeApiKey(id: $id) {
    id
  }
}
    `),"\n  mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {\n    createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {\n      token\n    }\n  }\n":new P(`
    mutation CreateApiKey($role: Role!, $integrationKey: String, $name: String!) {
  createApiKey(role: $role, integrationKey: $integrationKey, name: $name) {
    token
  }
}
    `),"\n  fragment Job on Job {\n    id\n    kind\n    integrationKey\n    finishedAt\n    progress\n  }\n":ua};function fa(e){return da[e]??{}}function F(e){return e[e.length-1]}function pa(e,t){return typeof e==`function`?e(t):e}var ma=Object.prototype.hasOwnProperty;function ha(e){for(let t in e)if(ma.call(e,t))return!0;return!1}var ga=()=>Object.create(null),_a=(e,t)=>eo(e,t,!0);function eo(e,t,n,r=0){if(e===t)return e;if(r++>500)return t;let i=Array.isArray(e)&&Array.isArray(t);if(!i&&!(to(e)&&to(t)))return t;let a=Object.keys(e),o=a.length,s=Object.keys(t),c=s.length;if(i?o!==e.length||c!==t.length||o&&F(a)!==`${o-1}`||c&&F(s)!==`${c-1}`:o!==Object.getOwnPropertyNames(e).length||c!==Object.getOwnPropertyNames(t).length||Object.getOwnPropertySymbols(t).length)return t;let l=0,u,d,f;if(i){for(;l<c&&(f=l,d=e[f],u=t[f],(u=d===u?d:typeof d==`object`?eo(d,u,n,r):u)===d);l++);if(l===c&&o===c)return e}else{let i=o===c,p=!0;for(;l<c;l++){f=s[l],d=e[f];let o=t[f];u=d===o?d:typeof d==`object`?eo(d,o,n,r):o,i&&=u===d&&(a[l]===f||ma.call(e,f)),p&&=Object.is(u,o),a[l]=u}if(i)return Object.getOwnPropertySymbols(e).length?t:e;if(p)return t}let p=i?s.fill(0):n?ga():{};for(let o=0;o<c;o++)f=i?o:s[o],i?(d=e[f],o>l&&(u=t[f],u=d===u?d:typeof d==`object`?eo(d,u,n,r):u),p[f]=o<l?d:u):p[f]=a[o];return p}function to(e){return!e||typeof e!=`object`?!1:(Object.getPrototypeOf(e)?.constructor??Object)===Object}function I(e,t,n,r){if(e===t)return!0;if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return!1;for(let i=0,a=e.length;i<a;i++){let a=e[i],o=t[i];if(a!==o&&!I(a,o,n,r))return!1}return!0}if(to(e)&&to(t)){if(n){for(let i in t)if((r||t[i]!==void 0)&&!I(e[i],t[i],n,r))return!1;return!0}let i=0;if(r)i=Object.keys(e).length;else for(let t in e)e[t]!==void 0&&i++;for(let a in t)if((r||t[a]!==void 0)&&(i--===0||!I(e[a],t[a],n,r)))return!1;return i===0}return!1}function no(e){return typeof e?.message==`string`?e.message.startsWith(`Failed to fetch dynamically imported module`)||e.message.startsWith(`error loading dynamically imported module`)||e.message.startsWith(`Importing a module script failed`):!1}var ro=/[\x00-\x1f\x7f"<>`{}]/g;function io(e){let t;try{t=decodeURI(e)}catch{t=e.replaceAll(/%[0-9A-F]{2}/gi,e=>{try{return decodeURI(e)}catch{return e}})}return t.replace(ro,e=>`%`+e.charCodeAt(0).toString(16).toUpperCase().padStart(2,`0`))}var ao=[`http:`,`https:`,`mailto:`,`tel:`];function oo(e){if(e[0]!==`/`&&e.includes(`:`))return/^[\x00-\x20]*([a-z][a-z\d+.\t\n\r-]*:)/i.exec(e)?.[1]?.replace(/[\t\n\r]/g,``).toLowerCase()}var so=/^[\x00-\x20]*[\\/][\t\n\r]*[\\/]/;function co(e,t){if(!e)return!1;if(so.test(e))return!0;let n=oo(e);return n?!t.has(n):!1}function lo(e){if(!e)return e;let t=e;if(/[%\\\x00-\x1f\x7f]/.test(e)){let n=/%25|%5C/gi,r=0,i;for(t=``;(i=n.exec(e))!==null;)t+=io(e.slice(r,i.index))+i[0],r=n.lastIndex;t+=io(r?e.slice(r):e)}return t}function uo(){throw Error(`Invariant failed`)}function fo(e){return e.replace(/\/{2,}/g,`/`)}function po(e){return e===`/`?e:e.replace(/^\/+/,``)}function L(e){let t=e.length;return t>1&&e[t-1]===`/`?e.replace(/\/+$/,``):e}function mo(e){return L(po(e))}function ho(e,t){return e?.endsWith(`/`)&&e!==`/`&&e!==`${t}/`?e.slice(0,-1):e}function go(e,t,n=`never`,r){if(t.includes(`//`)&&(t=fo(t)),t.startsWith(`/`))return t.length===1||n===`preserve`?t:n===`always`?t.endsWith(`/`)?t:`${t}/`:t.endsWith(`/`)?t.slice(0,-1):t;let i=t===`.`,a,o;if(r){a=i?e:e+`\0`+t;let n=r.get(a);if(n)return n}if(i)o=e.split(`/`);else{for(e.includes(`//`)&&(e=fo(e)),o=e.split(`/`);o.length>1&&F(o)===``;)o.pop();let n=t.split(`/`);for(let e=0,t=n.length;e<t;e++){let r=n[e];r===``?e?e===t-1&&o.push(r):o=[r]:r===`..`?o.length>1?o.pop():o=[``]:r===`.`||o.push(r)}}o.length>1&&(F(o)===``?n===`never`&&o.pop():n===`always`&&o.push(``));let s=o.join(`/`),c=(i?fo(s):s)||`/`;return a&&r&&r.set(a,c),c}function _o(e){return e==null||e===``}function es(e,t,n){if(typeof t!=`string`)return``+(t??void 0);let r=e===`_splat`;if(r&&(!t||/^[a-zA-Z0-9\-._~!/]*$/.test(t)))return t;let i=encodeURIComponent(t);return r&&(i=i.replaceAll(`%2F`,`/`)),n?n(i):i}function ts(e,t,n,r,i){let a=e.endsWith(`/`)?`/`:``,o=``;for(let e of t){if(typeof e==`string`){o+=e;continue}let[t,s,c,l]=e,u=t===2,d=u&&l!==void 0?l+a:l,f=n[s];if(t!==3||f!=null){if(i&&(i[s]=f,u&&(i[`*`]=f)),u&&_o(f)){if(c===`/`&&!d)continue;f=``}o+=c+es(s,f,r)+(d||``)}}return o+a||`/`}function ns(e){let t=new Map,n,r;return{get(e){let n=t.get(e);if(n)return n.visited=!0,n.value},set(i,a){let o=t.get(i);if(o){o.value=a;return}if(t.size>=e){let e=n?.next().value;for(;!e||e.visited;)e?e.visited=!1:n=t.values(),e=n.next().value;e===r&&(n=void 0),t.delete(e.key)}let s={key:i,value:a,visited:!1};r=s,t.set(i,s)},clear(){t.clear(),n=void 0,r=void 0}}}var R=4,rs=5;function is(e,t,n){let r=e.slice(t,n);if(r.charCodeAt(0)===36)return r.length===1?[2,`_splat`,``,void 0]:[1,r.slice(1),``,``];let i=r.indexOf(`{`);if(i>=0){let a=r.indexOf(`}`,i),o=r.charCodeAt(i+1)===45,s=i+(o?3:2);if(a>=0&&r.charCodeAt(s-1)===36&&(!o||s<a)){let c=r.slice(s,a);return[o?3:c?1:2,c||`_splat`,r.slice(0,i),e.slice(t+a+1,c?n:e.length)]}}return r}function as(e,t,n,r,i,a){let o=n,s=t.fullPath??t.from,c=t.options,l=s.length,u=s.endsWith(`/`)?l-1:l,d=c?.caseSensitive??e,f=c?.params?.parse??c?.parseParams,p,m=a?n-1:0;if(!r||s.includes(`$`)){p=a?.slice()??[];let e=F(p);e&&typeof e!=`string`&&e[0]===2&&(p[p.length-1]=[e[0],e[1],e[2],e[3]===void 0?void 0:e[3]+s.substring(n-(s[n-2]===`/`?2:1),u)],m=l)}for(;o<l;){let e=o,t=s.indexOf(`/`,e),n=t===-1?l:t,a=is(s,e,n),c;if(o=n+1,typeof a==`string`){if(!r)continue;let e=a,t;d?t=r.static??=new Map:(e=a.toLowerCase(),t=r.staticInsensitive??=new Map);let n=t.get(e);if(n)c=n;else{let n=ss(r);c=n,t.set(e,n)}}else{let t=a[0],h=a[2],g=a[3]??``;if(t===2&&(n=l,o=n+1),p&&m<n&&(m<e-1&&p.push(s.slice(m,e-1)),a[2]=`/`+h,t===2&&a[3]!==void 0&&u<l&&(a[3]=g.slice(0,-1)),p.push(a),m=n),!r)continue;let _=d&&!!(h||g);d||(h=h.toLowerCase(),g=g.toLowerCase());let v=t===1?r.dynamic??=[]:t===3?r.optional??=[]:r.wildcard??=[],y=t!==2&&!f&&v.find(e=>!e.parse&&e.caseSensitive===_&&e.prefix===h&&e.suffix===g);if(y)c=y;else{let e=ss(r,t,_,h,g);c=e,v.push(e),v.length===2&&i?.push(v)}}r=c}p&&m<u&&p.push(s.slice(m,u));let h=p?.slice();if(!r)return h;if(f&&t.children&&!t.isRoot&&t.id&&t.id.charCodeAt(t.id.lastIndexOf(`/`)+1)===95){let e=ss(r,rs);(r.pathless??=[]).push(e),r=e}let g=(t.path||!t.children)&&!t.isRoot;if(g&&u<l){let e=ss(r,R);r.index=e,r=e}return r.parse=f??null,r.priority=c?.params?.priority??0,r.route||(r.data=h,g&&(r.route=t)),[r,o,h]}function os(e,t){if(e.parse&&!t.parse)return-1;if(!e.parse&&t.parse)return 1;if(e.parse&&t.parse&&(e.priority||t.priority))return t.priority-e.priority;if(e.prefix&&t.prefix&&e.prefix!==t.prefix){if(e.prefix.startsWith(t.prefix))return-1;if(t.prefix.startsWith(e.prefix))return 1}if(e.suffix&&t.suffix&&e.suffix!==t.suffix){if(e.suffix.endsWith(t.suffix))return-1;if(t.suffix.endsWith(e.suffix))return 1}return e.prefix&&!t.prefix?-1:!e.prefix&&t.prefix?1:e.suffix&&!t.suffix?-1:!e.suffix&&t.suffix?1:e.caseSensitive&&!t.caseSensitive?-1:!e.caseSensitive&&t.caseSensitive?1:0}function ss(e,t=0,n,r,i){return{kind:t,depth:e?e.depth+1:0,pathless:null,index:null,static:null,staticInsensitive:null,dynamic:null,optional:null,wildcard:null,route:null,data:void 0,parent:e,parse:null,priority:0,caseSensitive:n,prefix:r,suffix:i}}function cs(e,t,n=!1){let r=n?e:`nofuzz\0${e}`,i=t.matchCache.get(r),a;if(i!==void 0)return i;e||=`/`;try{a=us(e,t.segmentTree,n)}catch(e){if(e instanceof URIError)a=null;else throw e}return a&&(a.branch=fs(a.route)),t.matchCache.set(r,a),a}function ls(e,t=!1){let n=ss(),r=[],i={},a={},o=0;function s(e,n,c,l){if(e.init(o),e.id in i&&uo(),i[e.id]=e,o!==0&&e.path){let t=L(e.fullPath);(!a[t]||e.fullPath.endsWith(`/`))&&(a[t]=e)}o++;let[u,d,f]=as(t,e,n,c,r,l);if(e._interpolation=f,e.children)for(let t of e.children)s(t,d,u,f)}s(e,1,n);for(let e of r)e.sort(os);return{processedTree:{segmentTree:n,singleCache:ns(1e3),matchCache:ns(1e3),flatCache:null,masksTree:null},routesById:i,routesByPath:a}}function us(e,t,n=!1){let r=e.split(`/`),i=function(e,t,n,r){if(e===`/`&&n.index)return{node:n.index,skipped:0};let i=!F(t),a=i&&e!==`/`,o=t.length-+!!i,s=[{node:n,index:1,skipped:0,statics:0,dynamics:0,optionals:0}],c=null,l=null;for(;s.length;){let n=s.pop(),{node:i,index:u,skipped:d,statics:f,dynamics:p,optionals:m}=n,{extract:h,rawParams:g}=n;if(i.kind===2&&i.route&&!gs(l,n))continue;if(i.parse){if(!hs(e,t,n))continue;g=n.rawParams,h=n.extract}r&&i.route&&i.kind!==R&&gs(c,n)&&(c=n);let _=u===o;if(_&&(i.route&&(!a||i.kind===R||i.kind===2)&&gs(l,n)&&(l=n),!i.optional&&!i.wildcard&&!i.index&&!i.pathless))continue;let v=_?void 0:t[u],y;if(_&&i.index){let n={node:i.index,index:u,skipped:d,statics:f,dynamics:p,optionals:m,extract:h,rawParams:g},r=!0;if(i.index.parse&&(hs(e,t,n)||(r=!1)),r){if(!p&&!m&&!d&&ms(f,o))return n;gs(l,n)&&(l=n)}}if(i.wildcard)for(let e=i.wildcard.length-1;e>=0;e--){let n=i.wildcard[e],{prefix:r,suffix:a}=n;if(!r||!_&&(n.caseSensitive?v:y??=v.toLowerCase()).startsWith(r)){if(a){if(_)continue;let e=t.slice(u).join(`/`),i=e.slice(-a.length);if((n.caseSensitive?i:i.toLowerCase())!==a||e.length-a.length<r.length)continue}s.push({node:n,index:o,skipped:d,statics:f,dynamics:p,optionals:m,extract:h,rawParams:g})}}if(i.optional){let e=d|1<<i.depth+1;for(let t=i.optional.length-1;t>=0;t--){let n=i.optional[t];s.push({node:n,index:u,skipped:e,statics:f,dynamics:p,optionals:m,extract:h,rawParams:g})}if(!_)for(let e=i.optional.length-1;e>=0;e--){let t=i.optional[e],{prefix:n,suffix:r}=t;if(n||r){let e=t.caseSensitive?v:y??=v.toLowerCase();if(n&&!e.startsWith(n)||r&&e.indexOf(r,e.length-r.length)<n.length)continue}s.push({node:t,index:u+1,skipped:d,statics:f,dynamics:p,optionals:m+ps(o,u),extract:h,rawParams:g})}}if(!_&&i.dynamic&&v)for(let e=i.dynamic.length-1;e>=0;e--){let t=i.dynamic[e],{prefix:n,suffix:r}=t;if(n||r){let e=t.caseSensitive?v:y??=v.toLowerCase();if(n&&!e.startsWith(n)||r&&e.indexOf(r,e.length-r.length)<n.length)continue}s.push({node:t,index:u+1,skipped:d,statics:f,dynamics:p+ps(o,u),optionals:m,extract:h,rawParams:g})}if(!_&&i.staticInsensitive){let e=i.staticInsensitive.get(y??=v.toLowerCase());e&&s.push({node:e,index:u+1,skipped:d,statics:f+ps(o,u),dynamics:p,optionals:m,extract:h,rawParams:g})}if(!_&&i.static){let e=i.static.get(v);e&&s.push({node:e,index:u+1,skipped:d,statics:f+ps(o,u),dynamics:p,optionals:m,extract:h,rawParams:g})}if(i.pathless)for(let e=i.pathless.length-1;e>=0;e--){let t=i.pathless[e];s.push({node:t,index:u,skipped:d,statics:f,dynamics:p,optionals:m,extract:h,rawParams:g})}}if(l)return l;if(r&&c){let n=c.index;for(let e=0;e<c.index;e++)n+=t[e].length;let r=n===e.length?`/`:e.slice(n);return c.rawParams??=Object.create(null),c.rawParams[`**`]=decodeURIComponent(r),c}return null}(e,r,t,n);if(!i)return null;let[a]=ds(e,r,i);return{route:i.node.route,rawParams:a}}function ds(e,t,n){let r=function(e){let t=Array(e.depth+1);do t[e.depth]=e,e=e.parent;while(e);return t}(n.node),i=n.node.data&&function(e){let t=e.names;if(t)return t;let n=[];for(let t of e)typeof t!=`string`&&n.push(t[1]);return e.names=n}(n.node.data),a=Object.create(null),o=n.extract?.part??0,s=n.extract?.node??0,c=n.extract?.path??0,l=n.extract?.param??0;for(;s<r.length;o++,s++,c++){let u=r[s];if(u.kind===R)break;if(u.kind===rs){o--,c--;continue}let d=t[o],f=c;if(d&&(c+=d.length),u.kind===1||u.kind===3){let e=i[l++];if(u.kind===3&&n.skipped&1<<s){o--,c=f-1;continue}let t=u.suffix||u.prefix?d.substring(u.prefix.length,d.length-u.suffix.length):d;(t||u.kind===1)&&(a[e]=decodeURIComponent(t))}else if(u.kind===2){let t=e.substring(f+u.prefix.length,e.length-u.suffix.length),n=decodeURIComponent(t);a[`*`]=n,a._splat=n;break}}return n.rawParams&&Object.assign(a,n.rawParams),[a,{part:o,node:s,path:c,param:l}]}function fs(e){let t=[e];for(;e.parentRoute;)e=e.parentRoute,t.push(e);return t.reverse(),t}function ps(e,t){return 2**(e-t-1)}function ms(e,t){return e===2**(t-1)-1}function hs(e,t,n){let r,i;try{[r,i]=ds(e,t,n)}catch{return null}if(n.rawParams=r,n.extract=i,!n.node.parse)return!0;try{if(n.node.parse(r)===!1)return null}catch{}return!0}function gs(e,t){return!e||t.statics>e.statics||t.statics===e.statics&&(t.dynamics>e.dynamics||t.dynamics===e.dynamics&&(t.optionals>e.optionals||t.optionals===e.optionals&&((t.node.kind===R)>(e.node.kind===R)||t.node.kind===R==(e.node.kind===R)&&t.node.depth>e.node.depth)))}function _s(e){return e?.isNotFound===!0}var ec=`tsr-scroll-restoration-v1_3`,tc=function(){try{return sessionStorage}catch{}}(),nc=function(){try{return JSON.parse(tc?.getItem(`tsr-scroll-restoration-v1_3`)||`{}`)}catch{return{}}}(),rc=`data-scroll-restoration-id`,ic=e=>e.state.__TSR_key||e.href;function ac(e){let t=e.getAttribute(rc);if(t)return`[${rc}="${t}"]`;let n=``,r=e,i;for(;i=r.parentNode;){let e=1,t=r;for(;t=t.previousElementSibling;)e++;let a=`${r.localName}:nth-child(${e})`;n=n?`${a} > ${n}`:a,r=i}return n}var oc=!1,sc=`window`;function cc(e){try{return typeof e==`function`?e():document.querySelector(e)}catch{}}function lc(e){let t=new Set;for(let n of e){if(n===sc)continue;let e=cc(n);e&&t.add(e)}return t}function uc(e,t=String){let n;for(let r in e){let i=e[r];i!==void 0&&(n||=new URLSearchParams).set(r,t(i))}return n?n.toString():``}function dc(e){return e?e===`false`?!1:e===`true`?!0:e*0==0&&+e+``===e?+e:e:``}var fc=/^(?:\s|["[{\d-]|fa|nu|tr)/,pc=function(e){let t=e===JSON.parse;return n=>{n[0]===`?`&&(n=n.slice(1));let r=function(e){let t=new URLSearchParams(e),n=Object.create(null);for(let[e,r]of t.entries()){let t=n[e];t==null?n[e]=dc(r):Array.isArray(t)?t.push(dc(r)):n[e]=[t,dc(r)]}return n}(n);for(let n in r){let i=r[n];if(typeof i==`string`){if(t&&!fc.test(i))continue;try{r[n]=e(i)}catch{}}}return r}}(JSON.parse),mc=function(e,t){let n=t===JSON.parse;function r(r){if(r&&typeof r==`object`)try{return e(r)}catch{}else if(t&&typeof r==`string`){if(n&&!fc.test(r))return r;try{return t(r),e(r)}catch{}}return r}return e=>{let t=uc(e,r);return t?`?${t}`:``}}(JSON.stringify,JSON.parse),hc=`__root__`;function gc(e){e.statusCode=e.statusCode||e.code||307;let t=new Headers(e.headers);e.href&&t.get(`Location`)===null&&t.set(`Location`,e.href);let n=new Response(null,{status:e.statusCode,headers:t});if(n.options=e,e.throw)throw n;return n}function _c(e){return e instanceof Response&&!!e.options}function el(e,t){return e.options[t]?.preload?.()}function tl(e,t,n){let r=()=>t===!1?void 0:t?el(e,t):function(e,t){let n=el(e,`component`),r=el(e,`pendingComponent`);return t&&(r?r=r.then(t):t()),n&&r?Promise.all([n,r]).then(()=>{}):n??r}(e,n),i=e._lazy;if(i)return i===!0?r():i.then(r);if(!e.lazyFn)return r();let a=e.lazyFn().then(t=>{{let{id:n,...r}=t.options;Object.assign(e.options,r),e._lazy=!0}},t=>{throw e._lazy=void 0,t});return e._lazy=a,a.then(r)}function nl(e){let t=e.findIndex(e=>e.status!==`success`||e._notFound)+1;return t&&t<e.length?e.slice(0,t):e}var z=0,B=1,rl=2,V=3,il=[4];function al(e){return typeof e[0]==`number`}function ol(e,t){return t.aborted?Promise.race([Promise.reject(t),e]):new Promise((n,r)=>{let i=()=>r(t);t.addEventListener(`abort`,i,{once:!0}),Promise.resolve(e).then(n,r).then(()=>t.removeEventListener(`abort`,i))})}function sl(e,t){return e.routesById[t.routeId]}function cl(e,t,n){return _c(e)?[V,e]:_s(e)?(e.routeId||=n,[rl,e]):t?(typeof e?.then==`function`&&(e=Error(`A Promise was thrown`,{cause:e})),[B,e]):[z,e]}function ll(e,t){let n=cl(t,!0,e.id);if(n[0]!==B)return n;try{e.options.onError?.(n[1])}catch(t){n=cl(t,!0,e.id)}return n}function ul(e,t,n,r,i){return i[0].signal.aborted?il:au(e,t,n,ll(n,r),i)}async function dl(e,t,n,r,i,a){let[o,s]=t,c=n[0].signal,l=!!n[3];for(let i=n[6]??0;i<r;i++){let r=s[i],u=sl(e,r);r.abortController=n[0];let d=s[i-1]?.context??e.options.context??{},f={params:r.params,location:o,navigate:t=>e.navigate({...t,_fromLocation:o}),buildLocation:e.buildLocation,cause:l?`preload`:r.cause,abortController:n[0],preload:l,matches:s,routeId:u.id};try{let e=r._ctx||=u.options.context?u.options.context({...f,deps:r.loaderDeps,context:d})||{}:void 0;r.context={...d,...e}}catch(a){return H(e,r),[i,ul(e,t,u,a,n)]}if(c.aborted)return[i,il];let p=r.paramsError??r.searchError;if(p!==void 0)return H(e,r),[i,ul(e,t,u,p,n)];let m=u.options.beforeLoad;if(!m)continue;let h=r.status;i>=a&&(r.status=`pending`,n[7]?.());try{ml(e,r,`beforeLoad`,n[0]);let a=m({...f,search:r.search,context:r.context,...e.options.additionalContext}),o=await(typeof a?.then==`function`?ol(a,c):a);if(c.aborted)return[i,il];let s=au(e,t,u,cl(o,!1,u.id),n);if(s[0]!==z)return H(e,r),[i,s];r.context={...r.context,...o}}catch(a){return H(e,r),[i,ul(e,t,u,a,n)]}finally{r.status=h,ml(e,r,!1,n[0])}}i()}function fl(e,t,n){if(!(!n||--n[2])){if(e._flights?.get(t.id)===n){let n=e._tx;if(n&&!n[0].signal.aborted&&!n[3].includes(t)&&n[3].some(e=>e.id===t.id)&&n[3].some(e=>e.isFetching===`beforeLoad`))return;e._flights.delete(t.id)}return n[1]}}function H(e,t){let n=t._flight;t._flight=void 0,fl(e,t,n)?.abort()}function U(e,t,n,r){let i=[];for(let a of t)if(!n?.includes(a)){let t=a._flight;if(a._flight=void 0,r&&t?.[2]===1&&e._flights?.get(a.id)===t&&n?.some(e=>e.id===a.id))t[2]=0;else{let n=fl(e,a,t);n&&i.push(n)}}for(let e of i)e.abort()}function pl(e){for(let t of e){let e=t._flight;e&&e[2]++}}function ml(e,t,n,r){if(t.isFetching=n,r&&e._tx?.[0]!==r)return;let i=e.stores.byRoute.get(t.routeId),a=i?.get();a?.id===t.id&&i.set({...a,isFetching:n})}function hl(e,t,n,r,i,a,o){let s=t[0];return{params:n.params,location:s,navigate:t=>e.navigate({...t,_fromLocation:s}),cause:o?`preload`:n.cause,abortController:i,preload:o,deps:n.loaderDeps,parentMatchPromise:a,context:n.context,route:r,...e.options.additionalContext}}async function gl(e,t,n,r,i,a,o){let s=o[0],c=s.signal;if(c.aborted)return il;if(!i)return[z,void 0];let l=n._flight;ml(e,n,`loader`,s);try{if(!l){let s=new AbortController;l=[Promise.resolve().then(()=>i(hl(e,t,n,r,s,a,!!o[3]))).then(e=>cl(e,!1,r.id),e=>cl(e,!0,r.id)).then(t=>(t[0]!==z&&e._flights?.get(n.id)===l&&(e._flights.delete(n.id),l[2]||s.abort()),t[0]===B&&l[2]?ll(r,t[1]):t)),s,1],(e._flights??=new Map).set(n.id,l)}return n._flight=l,n.abortController=l[1],au(e,t,r,await ol(l[0],c),o)}catch(t){if(t!==c||!c.aborted)throw t;return H(e,n),il}finally{ml(e,n,!1,s)}}function _l(e,t,n){t[0]!==V&&(e.status=`success`,e.error=void 0,t[0]===z?(e.loaderData=t[1],e.invalid=!1,e.updatedAt=Date.now(),e.preload=n):e.invalid=!0)}function eu(e,t){return t[0]===B||t[0]===rl?{...e,status:t[0]===B?`error`:`notFound`,error:t[1],_flight:void 0}:e}function tu(e,t,n,r,i,a,o){let s=t[1][n],c=sl(e,s),l=!!a[3],u=e._cache.get(s.id),d,f=!1,p;try{if(s.status===`success`&&(typeof(d=c.options.shouldReload)==`function`&&(d=d(hl(e,t,s,c,a[0],i,l))),a[0].signal.aborted&&(p=il)),!p){if(s.status!==`success`)f=!0;else{let t=l||s.preload?c.options.preloadStaleTime??e.options.defaultPreloadStaleTime??3e4:c.options.staleTime??e.options.defaultStaleTime??0;f=!!(s.invalid||d||d===void 0&&Date.now()-s.updatedAt>=t&&(a[5]||s.cause===`enter`||a[2].some(e=>e.routeId===s.routeId&&e.id!==s.id)))}}}catch(n){s.invalid=!0,H(e,s),p=ul(e,t,c,n,a)}let m=c.options.loader,h=typeof m==`function`,g=h?m:m?.handler,_=!l||c.options.preload!==!1,v=_&&m?e._flights?.get(s.id):void 0;v===s._flight||p?v=void 0:v&&!f&&!l&&d===void 0?f=!0:f||(v=void 0);let y=!(!m||!f||s.status!==`success`||l||a[4]||((h?void 0:m.staleReloadMode)??e.options.defaultStaleReloadMode)===`blocking`),b=f&&_,x=b&&!y&&(s.status!==`success`||!!m),S=n>=o?a[7]:void 0,C=c.lazyFn&&c._lazy!==!0?S:void 0;if(b&&!m&&(s.invalid=!1,s.updatedAt=Date.now()),v&&v[2]++,x){let t=s._flight;s._flight=v,fl(e,s,t)?.abort(),n>=o&&(s.status=`pending`),S?.()}b||(s.isFetching=!1);let w=!p&&x?gl(e,t,s,c,g,i,a).then(t=>(_l(s,t,l),t[0]===z&&(m&&!a[0].signal.aborted&&function(e,t,n){let r=e._cache.get(t.id);if(r!==n||e._committed.some(e=>e.id===t.id&&e._flight===t._flight))return;let i={...t,_notFound:void 0,context:{}};i._flight&&i._flight[2]++,e._cache.set(t.id,i),r&&H(e,r)}(e,s,u),n>=o&&(s.status=`pending`)),t)):Promise.resolve(p??[z,s.loaderData]),T=(async()=>{try{let e=tl(c,void 0,C);e&&await ol(e,a[0].signal)}catch(r){if(!t[1].some((e,t)=>t<=n&&(e.status===`error`||e.status===`notFound`||e._notFound)))return[n,ul(e,t,c,r,a)]}let r=await w;x&&r[0]===z&&s.status===`pending`&&!a[0].signal.aborted&&(s.status=`success`,S?.())})();if(r.push([n,w,T]),!y)return w.then(e=>eu(s,e));let E={...s,status:`pending`,preload:!1,_flight:v};s.invalid=!1,s.isFetching=`loader`;let D=gl(e,t,E,c,g,i,a).then(e=>(s.isFetching=!1,_l(E,e,!1),e));return(t[2]??=[]).push([n,D,T,E]),D.then(e=>eu(E,e))}async function nu(e,t,n,r,i=0){let a=n?.[1][1],o=a?.routeId?t.findIndex(e=>e.routeId===a.routeId):n?.[0]??t.length-1;o<0&&(o=0);for(let n=o;n>=0;n--){let i=sl(e,t[n]);try{let e=tl(i,!1);e&&await ol(e,r)}catch(e){if(e===r&&r.aborted)throw e}if(i.options.notFoundComponent)return n}return a?.routeId?o:i}function ru(e,t){t[2]&&=(U(e,t[2].map(e=>e[3])),void 0)}async function iu(e,t,n,r){let i;try{await Promise.all(e.map(e=>e[1].then(async t=>{let a=e[0];if(!(r&&a>=await r)){if(t[0]>=V)throw[a,t];!i&&t[0]!==z&&(i=[a,t],await Promise.all((n??[]).map(e=>{if(!(e[0]<=a))return e[1].then(t=>{if(t[0]===V)throw[e[0],t]})})))}})))}catch(e){return e}return t??i}function au(e,t,n,r,i,a){for(;r[0]===V;){let o=r[1],s=o.options;try{if((s.href||o.headers.has(`Location`))&&(e.resolveRedirect(o),s.reloadDocument)||(s.reloadDocument?i[3]:i[1]>=20))return r;let n=e.buildLocation({...s,_fromLocation:t[0],_includeValidateSearch:!0}),a=n.maskedLocation??n;if(a.external){let t=o.clone();return t.options={...s},t.headers.set(`Location`,a.publicHref),e.resolveRedirect(t),i[3]?[V,t]:[V,t,a]}return[V,o,n]}catch(e){r=a?[B,e]:ll(n,e),a=!0}}return r}async function ou(e,t,n,r,i,a){let o=t[1],s=await i,c=!1,l=o.findIndex(e=>e._notFound),u=t=>t[1][0]===rl?nu(e,o,t,r.signal):t[0],d=l<0?o.length:l;if((s?.[1][0]??0)>=V)d=0;else if(s){d=s[2]??=await u(s);for(let e of n){if(e[0]>=d)break;let t=await e[1];if(t[0]!==z&&t[0]<V&&!(`loaderData`in o[e[0]])){s=[e[0],t],d=s[2]=await u(s);break}}}for(let e of n){if(e[0]>=d)break;let t=await e[2];if(t){s=t;break}}if((s?.[1][0]??0)>=V){let n=s[1];if(n[0]!==V||n[1].options.reloadDocument||n[2])return ru(e,t),n;c=!0,s=[0,[B,Error(`Too many redirects`)]]}let f=s?s[2]??await u(s):l;if(f>=0){let i=s?.[1],l=i?.[0],u=o[f],d=i?.[1],p=()=>{i&&(u._notFound=void 0,l===B?u.status=`error`:(d.routeId=u.routeId,u.routeId===e.routeTree.id?(u.status=`success`,u._notFound=!0):u.status=`notFound`),u.error=d,u.isFetching=!1)};p(),i||a?.();let m=sl(e,u);try{await ol(i?Promise.resolve().then(()=>tl(m,l===B?`errorComponent`:`notFoundComponent`)):Promise.all([tl(m),tl(m,`notFoundComponent`)]),r.signal)}catch(n){if(n===r.signal&&r.signal.aborted)return ru(e,t),il}i?c&&(r.abort(),await Promise.all([...n.map(e=>e[1]),...n.map(e=>e[2]),...(t[2]??[]).map(e=>e[1])]),ru(e,t),U(e,o),p()):u.status=`success`}return t}async function su(e,t,n,r=0,i=t[1].length){let a=t[1];for(let t=r;t<i;t++){let r=a[t],i=sl(e,r).options;if(i.head||i.scripts)try{let t={ssr:e.options.ssr,matches:a,match:r,params:r.params,loaderData:r.loaderData},[o,s]=await ol(Promise.all([i.head?.(t),i.scripts?.(t)]),n);r.meta=o?.meta,r.links=o?.links,r.headScripts=o?.scripts,r.styles=o?.styles,r.scripts=s}catch(e){if(e===n&&n.aborted)break;console.error(e)}if(r.status!==`success`||r._notFound)break}return t}async function cu(e,t,n,r){let i=[t,n],a=r[0].signal,o;try{let t=e.stores.matches.get(),s=n.findIndex(e=>e._notFound);if(e.options.notFoundMode!==`root`&&s>=0){let t=await nu(e,n,void 0,a,s);n[s]._notFound=void 0,n[t]._notFound=!0,s=t}let c=s<0?n.length:s+1,l=0;for(;l<c&&l!==s;){let e=n[l],i=r[2][l],a=t[l];if(i?.id!==e.id||i.status!==`success`||e.preload||a?.id!==e.id||a.status!==`success`||(l++,i._notFound||a._notFound))break}let u=[],d=r[6]??0,f=d?Promise.resolve(n[d-1]):void 0,p=()=>{for(let t=d;t<c&&!a.aborted;t++)f=tu(e,i,t,u,f,r,l)},m=await dl(e,i,r,c,p,l);if(m){if(r[4]=!0,c=m[0],m[1][0]===rl){let t=await nu(e,n,m,a);m[2]=t,c=Math.min(c,t+1)}else m[1][0]>=V&&(c=0);p()}if(!a.aborted&&!r[3]){let t=[];for(let[n,r]of e._flights??[])r[2]||(e._flights.delete(n),t.push(r[1]));for(let e of t)e.abort()}let h=ou(e,i,u,r[0],iu(u,m,i[2]),r[7]);i[2]?.length&&(i[3]=iu(i[2],void 0,void 0,h.then(e=>al(e)?0:nl(n).length,()=>0))),o=await h}catch(t){if(ru(e,i),t===a&&a.aborted)return il;throw t}return al(o)?o:su(e,o,a,r[6]===n.length?r[6]:0)}function lu(e,t){if(e._tx!==t)return;let n=t[3],r=e.stores.matches.get(),i=e._pending;for(let a=0;a<n.length;a++){let o=n[a],s=o.status===`success`&&!o._notFound,c=r[a]?.id===o.id&&r[a]?.status===`pending`;if(s&&!c)continue;let l=sl(e,o),u=s||o.invalid?0:l.options.pendingMs??e.options.defaultPendingMs,d=l.options.pendingComponent??e.options.defaultPendingComponent;if(!d||typeof u!=`number`||u===1/0){i&&(i[0]=t,i[2]=0,i[4]=!0);return}let f=l.options.pendingMinMs??e.options.defaultPendingMinMs??0,p=!1;if(i?.[1]===o.id?(p=i[0]!==t,i[0]=t):(clearTimeout(i?.[3]),e._pending=i=void 0),i||(e._pending=i=[t,o.id,c?Date.now()+f:t[4]+u,void 0,c||void 0,d]),i[4]&&!p&&i[5]===d)return;if(i[5]=d,!i[4]){clearTimeout(i[3]);let n=i[2]-Date.now();if(n>0){i[3]=setTimeout(()=>lu(e,t),n);return}i[2]=0}let m=n.map(e=>({...e,_flight:void 0}));m[a].status=`pending`;let h=i[4]=e.startTransition(()=>e.stores.setMatches(m),m).then(t=>(t&&e._pending===i&&i[4]===h&&!i[2]&&(i[2]=Date.now()+f),t));return}}function uu(e,t){let n=e._pending;e._tx!==t&&e._tx?.[3].some(e=>e.id===n?.[1])||(clearTimeout(n?.[3]),e._pending=void 0)}async function du(e,t){let n=e._pending;if(!n)return;clearTimeout(n[3]);let r=n[2]-Date.now();if(!n[4]||r<=0||!nl(t[3]).some(e=>e.id===n[1]))return;let i;try{await ol(new Promise(e=>{i=setTimeout(e,r)}),t[0].signal)}catch{}clearTimeout(i)}function fu(e,t){e._committed=t,e.stores.setMatches(t)}async function pu(e,t){let n=e._tx;for(;n&&n!==t;)t=n,await n[5],n=e._tx}function mu(e,t,n){let r=n[1].options,i=n[2];if(!i)return e.navigate({...r,replace:!0,ignoreBlocker:!0});if(r.reloadDocument)return e.navigate({href:(i.maskedLocation??i).publicHref,reloadDocument:!0,replace:!0,ignoreBlocker:!0});i._redirects=t[1]+1,e._pendingLocation=i;let a=e.commitLocation({...i,viewTransition:r.viewTransition,replace:!0,resetScroll:r.resetScroll,hashScrollIntoView:r.hashScrollIntoView,ignoreBlocker:!0});return queueMicrotask(()=>{e._pendingLocation===i&&(e._pendingLocation=void 0)}),a}async function hu(e,t,n,r,i){let a=n.map(e=>({...e}));pl(a);for(let t of r)H(e,a[t[0]]),a[t[0]]=t[3];let o=[t[2],a],s;try{s=await ou(e,o,r,t[0],i)}catch(t){throw U(e,a),t}if(al(s))U(e,a),s[0]===V&&e._tx===t&&e._committed===n&&await mu(e,t,s);else if(await su(e,s,t[0].signal),e._tx!==t||e._committed!==n)U(e,a);else{for(let t of a){let n=e._cache.get(t.id);n?._flight&&n._flight===t._flight&&(e._cache.delete(t.id),H(e,n))}fu(e,a),U(e,n,a)}}async function gu(e,t,n,r,i,a){let o=await cu(e,t[2],t[3],[t[0],t[1],e._committed,void 0,i,n,a,r]);if(al(o)){let n=o[0]===V&&e._tx===t;if((!n||o[1].options.reloadDocument)&&uu(e,t),U(e,t[3]),t[3]=[],!n)return;if(e._tx!==t){uu(e,t);return}await mu(e,t,o);return}let s=o[1];if(e._tx===t&&await du(e,t),e._tx!==t){uu(e,t),U(e,s),ru(e,o);return}let c=t[2],l=gd(c,e.stores.resolvedLocation.get()),u=o[2];await e.startViewTransition(async()=>{if(e._tx===t&&await du(e,t),e._tx!==t){uu(e,t),U(e,s),ru(e,o);return}let n=await e.startTransition(()=>{uu(e,t),function(e,t,n,r){let i=e._committed,a=e._lifecycleEnd,o=e._cache;for(let e of n)e.preload=!1,r&&(e._assetEnd=void 0);let s=nl(n).length,c=new Map;{let t=Date.now(),r=new Set;for(let e=0;e<n.length;e++){let t=n[e];(e<s||t.status===`success`)&&r.add(t.id)}for(let n of[...i,...o.values()]){if(n.status!==`success`||r.has(n.id))continue;let i=sl(e,n);!i.options.loader||t-n.updatedAt>=(n.preload?i.options.preloadGcTime??e.options.defaultPreloadGcTime??3e5:i.options.gcTime??e.options.defaultGcTime??3e5)||c.set(n.id,o.get(n.id)===n?n:{...n,_flight:void 0,isFetching:!1,context:{}})}}t[3]=[],e._cache=c;let l=e._lifecycleEnd=n.findIndex(e=>e.status===`error`||e.status===`notFound`||e._notFound)+1;fu(e,n),U(e,[...o.values(),...i].filter(e=>e._flight&&c.get(e.id)!==e),n),function(e,t,n,r,i,a){r&&(t=t.slice(0,r)),i&&(n=n.slice(0,i));for(let r of t){if(a&&e._tx!==a)return;n.some(e=>e.routeId===r.routeId)||e.routesById[r.routeId].options.onLeave?.(r)}for(let r of n){if(a&&e._tx!==a)return;e.routesById[r.routeId].options[t.some(e=>e.routeId===r.routeId)?`onStay`:`onEnter`]?.(r)}}(e,i,n,a,l,t)}(e,t,s,a),e._tx===t&&(e.emit({type:`onLoad`,...l}),e._tx===t&&e.emit({type:`onBeforeRouteMount`,...l}))},s);e._tx===t?(u?.length&&hu(e,t,s,u,o[3]).catch(console.error),e.batch(()=>{e.stores.resolvedLocation.set(c),e.stores.status.set(`idle`),e._tx===t&&e.emit({type:`onResolved`,...l}),n&&e._tx===t&&e.emit({type:`onRendered`,...l})}),e._tx===t&&(e._commitPromise?.resolve(),e._commitPromise=void 0)):ru(e,o)})}async function _u(e,t){let n=e._tx,r=e.stores.resolvedLocation.get(),i=r??e.stores.location.get(),a=e.latestLocation,o=e._pendingLocation,s=o?.href===a.href?o._redirects??0:0,c=e._handoff,l=c?.[0](),u=new AbortController,d=e._preflight;if(e._preflight=u,l||c?.[1](),d?.abort(),!u.signal.aborted){let t=gd(a,r);e.emit({type:`onBeforeNavigate`,...t}),u.signal.aborted||e.emit({type:`onBeforeLoad`,...t})}if(u.signal.aborted){await pu(e,n);return}let f=i.href===a.href,p=u,m=e.matchRoutes(a,{_controller:u});pl(m);let h=l?c[1](m):void 0;if(h?p=l:l?.abort(),u.signal.aborted){U(e,m),await pu(e,n);return}e._preflight=void 0;let g,_=()=>gu(e,y,f,()=>lu(e,y),t?.sync,h),v=t?.sync?new Promise(e=>g=e):Promise.resolve().then(_),y=[p,s,a,m,Date.now(),v.then(()=>pu(e,y))];if(e._tx=y,n){for(let t of e.stores.matches.get()){if(e._tx!==y)break;t.isFetching&&ml(e,t,!1)}n[0].abort(),U(e,n[3],y[3],!0)}e._tx===y?(e.batch(()=>{e.stores.status.set(`pending`),e.stores.location.set(a)}),(h||!e._committed.length&&m[0]?.status!==`success`&&!m.some(e=>e._notFound))&&lu(e,y),g?.(_()),await y[5]):(U(e,y[3]),y[3]=[],g?.(),await pu(e,y))}async function ed(e,t){let n=e.buildLocation(t);for(let t=0;;t++){let r=e._committed,i=new AbortController,a,o,s;try{try{a=e.matchRoutes(n,{_controller:i}),pl(a),o=(e._preloads??=new Map).set(i,a),s=await cu(e,n,a,[i,t,r,!0])}finally{o&&(o=o.delete(i),U(e,a)),i.abort()}if(!al(s))return s[1];if(!o||s.length<3)return;n=s[2]}catch(e){_s(e)||console.error(e);return}}}function td(e,t){let n=e?.input?.({url:t});if(n){if(typeof n==`string`)return new URL(n);if(n instanceof URL)return n}return t}function nd(e,t){let n=e?.output?.({url:t});if(n){if(typeof n==`string`)return new URL(n);if(n instanceof URL)return n}return t}function rd(e){let t=e;return{get(){return t},set(e){t=pa(e,t)}}}function id(e){return{get(){return e()}}}var W=`__TSR_index`,ad=`popstate`,od=`beforeunload`,sd=/^[\x00-\x20]*(?:[\\/][\t\n\r]*){2,}/;function cd(e){let t=sd.exec(e);return t?`/`+e.slice(t[0].length):e}function ld(e){return/[\x00-\x1f\x7f]/.test(e)&&(e=e.replace(/[\x00-\x1f\x7f]/g,e=>`	
\r`.includes(e)?``:encodeURIComponent(e))),cd(e)}function ud(e,t){let n=fd();return{...t,key:n,__TSR_key:n,[W]:e}}function dd(e,t){let n=ld(e),r=n.indexOf(`#`),i=n.indexOf(`?`);if(!t){let e=fd();t={[W]:0,key:e,__TSR_key:e}}return{href:n,pathname:n.slice(0,r>-1?i>-1?Math.min(r,i):r:i>-1?i:n.length),hash:r>-1?n.slice(r):``,search:i>-1?n.slice(i,r===-1?void 0:r):``,state:t}}function fd(){return(Math.random()+1).toString(36).slice(7)}function pd(e,t){return e.protocol!==`http:`&&e.protocol!==`https:`||e.origin!==t||!!e.username||!!e.password}function md(e){return e.pathname+e.search+e.hash}function hd(e){return e.options.loader||e.options.beforeLoad||e.lazyFn||e.options.component?.preload||e.options.pendingComponent?.preload}function gd(e,t){return{fromLocation:t,toLocation:e,pathChanged:t?.pathname!==e.pathname,hrefChanged:t?.href!==e.href,hashChanged:t?.hash!==e.hash}}function _d({key:e,__TSR_key:t,__TSR_index:n,__hashScrollIntoViewOptions:r,...i}){return i}var ef=class{constructor(e,t){this.tempLocationKey=`${Math.round(Math.random()*1e7)}`,this._scroll={n:!0},this.subscribers=new Set,this._cache=new Map,this._committed=[],this.startTransition=async e=>(e(),!1),this.update=e=>{let t=this.options;this.options={...t,...e},this.isServer=this.options.isServer??!1,this.staticLocations=new WeakMap,this.protocolAllowlist=new Set(this.options.protocolAllowlist),(!this.history||this.options.history&&this.options.history!==this.history)&&(this.history=this.options.history?this.options.history:function(e){let t=typeof document<`u`?window:void 0,n=t.history.pushState,r=t.history.replaceState,i=[],a=()=>i,o=e=>i=e,s=e=>ld(e),c=(()=>dd(`${t.location.pathname}${t.location.search}${t.location.hash}`,t.history.state));if(!t.history.state?.__TSR_key&&!t.history.state?.key){let e=fd();t.history.replaceState({[W]:0,key:e,__TSR_key:e},``)}let l=c(),u,d=!1,f=!1,p=!1,m=!1,h=()=>l,g,_=()=>{g&&(S._ignoreSubscribers=!0,(g[2]?t.history.pushState:t.history.replaceState)(g[1],``,g[0]),S._ignoreSubscribers=!1,g=void 0,u=void 0)},v=(e,t,n)=>{let r=!!g;r||(u=l),l=dd(t,n),g=[l.href,n,g?.[2]||e],r||queueMicrotask(()=>_())},y=e=>{l=c(),S.notify({type:e})},b=async()=>{if(m=!1,f){f=!1;return}let e=c(),n=e.state[W]-l.state[W],r=n===1,i=n===-1,o=!r&&!i||d;d=!1;let s=o?`GO`:i?`BACK`:`FORWARD`,u=o?{type:`GO`,index:n}:{type:i?`BACK`:`FORWARD`};if(p)p=!1;else{let r=a();if(typeof document<`u`&&r.length){for(let i of r)if(await i.blockerFn({currentLocation:l,nextLocation:e,action:s})){f=!0,t.history.go(-n),S.notify(u);return}}}l=c(),S.notify(u)},x=e=>{if(m){m=!1;return}let t=!1,n=a();if(typeof document<`u`&&n.length)for(let e of n){let n=e.enableBeforeUnload??!0;if(n===!0||typeof n==`function`&&n()===!0){t=!0;break}}if(t)return e.preventDefault(),e.returnValue=``},S=function(e){let t=e.getLocation(),n=new Set,r=r=>{t=e.getLocation(),n.forEach(e=>e({location:t,action:r}))},i=n=>{e.notifyOnIndexChange??!0?r(n):t=e.getLocation()},a=async n=>{let r=n.navigateOpts?.ignoreBlocker?void 0:e.getBlockers?.();if(typeof document<`u`&&r?.length&&(n.type===`PUSH`||n.type===`REPLACE`))for(let i of r){let r=dd(n.path,n.state);if(await i.blockerFn({currentLocation:t,nextLocation:r,action:n.type})){e.onBlocked?.();return}}n.task()};return{get location(){return t},get length(){return e.getLength()},subscribers:n,subscribe:e=>(n.add(e),()=>{n.delete(e)}),push:(n,i,o)=>{i=ud(t.state[W]+1,i),a({task:()=>{e.pushState(n,i),r({type:`PUSH`})},navigateOpts:o,type:`PUSH`,path:n,state:i})},replace:(n,i,o)=>{i=ud(t.state[W],i),a({task:()=>{e.replaceState(n,i),r({type:`REPLACE`})},navigateOpts:o,type:`REPLACE`,path:n,state:i})},go:(t,n)=>{a({task:()=>{e.go(t,n?.ignoreBlocker??!1),i({type:`GO`,index:t})},navigateOpts:n,type:`GO`})},back:t=>{a({task:()=>{e.back(t?.ignoreBlocker??!1),i({type:`BACK`})},navigateOpts:t,type:`BACK`})},forward:t=>{a({task:()=>{e.forward(t?.ignoreBlocker??!1),i({type:`FORWARD`})},navigateOpts:t,type:`FORWARD`})},canGoBack:()=>t.state[W]!==0,createHref:t=>e.createHref(t),block:t=>{if(!e.setBlockers)return()=>{};let n=e.getBlockers?.()??[];return e.setBlockers([...n,t]),()=>{let n=e.getBlockers?.()??[];e.setBlockers?.(n.filter(e=>e!==t))}},flush:()=>e.flush?.(),destroy:()=>e.destroy?.(),notify:r,_getBlockers:()=>e.getBlockers?.()??[]}}({getLocation:h,getLength:()=>t.history.length,pushState:(e,t)=>v(!0,e,t),replaceState:(e,t)=>v(!1,e,t),back:e=>(e&&(p=!0,m=!0),t.history.back()),forward:e=>{e&&(p=!0,m=!0),t.history.forward()},go:(e,n)=>{d=!0,n&&(p=!0,m=!0),t.history.go(e)},createHref:s,flush:_,destroy:()=>{t.history.pushState=n,t.history.replaceState=r,t.removeEventListener(od,x,{capture:!0}),t.removeEventListener(ad,b)},onBlocked:()=>{u&&l!==u&&(l=u)},getBlockers:a,setBlockers:o,notifyOnIndexChange:!1});return S._ignoreNextBeforeUnload=e=>{m=!1;try{e=new URL(e,t.document.baseURI).href,m=/^https?:/.test(e)&&(!e.includes(`#`)||e.split(`#`)[0]!==t.location.href.split(`#`)[0])}catch{}},t.addEventListener(od,x,{capture:!0}),t.addEventListener(ad,b),t.history.pushState=function(...e){let r=n.apply(t.history,e);return S._ignoreSubscribers||y(`PUSH`),r},t.history.replaceState=function(...e){let n=r.apply(t.history,e);return S._ignoreSubscribers||y(`REPLACE`),n},S}()),this.origin=this.options.origin,this.origin||=window?.origin&&window.origin!==`null`?window.origin:`http://localhost`;let n=this.options.basepath??`/`,r=this.options.rewrite,i=this.basepath!==n||t?.rewrite!==r||t?.caseSensitive!==this.options.caseSensitive;if(i&&(this.basepath=n,this.rewrite=n!==`/`&&mo(n)?function(e,t,n){let r=mo(e),i=`/${r}`,a=t?i:i.toLowerCase(),o=`${a}/`,s={input:({url:e})=>{let n=t?e.pathname:e.pathname.toLowerCase();return n===a?e.pathname=`/`:n.startsWith(o)&&(e.pathname=e.pathname.slice(i.length)),e},output:({url:e})=>(e.pathname=fo(`/${r}${e.pathname}`),e)};return n?{input:({url:e})=>td(n,s.input({url:e})),output:({url:e})=>s.output({url:nd(n,e)})}:s}(n,this.options.caseSensitive,r):r),this.history&&this.updateLatestLocation(),this.options.routeTree!==this.routeTree){this.routeTree=this.options.routeTree;let e;e=this.buildRouteTree(),this.setRoutes(e)}if(this.stores)i&&this.stores.location.set(this.latestLocation);else if(this.latestLocation){let e=this.getStoreConfig(this);this.batch=e.batch,this.stores=function(e,t){let{createMutableStore:n,createReadonlyStore:r,batch:i}=t,a=new Map,o=n(`idle`),s=n(e),c=n(void 0),l=n([]),u=r(()=>l.get().map(e=>a.get(e).get()));function d(e){let t=a.get(e);return t||(t=n(void 0),a.set(e,t)),t}return{status:o,location:s,resolvedLocation:c,ids:l,matches:u,byRoute:a,__store:r(()=>({status:o.get(),isLoading:o.get()===`pending`,matches:u.get(),location:s.get(),resolvedLocation:c.get()})),getMatchStore:d,setMatches:function(e){let t=l.get(),n=e.map(e=>e.routeId);i(()=>{(function(e,t){if(e===t)return!0;if(e.length!==t.length)return!1;for(let n=0;n<e.length;n++)if(e[n]!==t[n])return!1;return!0})(t,n)||l.set(n);for(let e of t)n.includes(e)||a.get(e).set(()=>void 0);for(let t of e){let e=d(t.routeId);e.get()!==t&&e.set(t)}})}}}(this.latestLocation,e),function(e,t){let n=e.options.scrollRestoration,r=e._scroll;n&&(r.e=!0);let i=e.options.getScrollRestorationKey||ic,a=new Set,o=e=>{let t=nc[e]||={};for(let e of a)e===document?t[sc]={scrollX,scrollY}:e.isConnected&&(t[ac(e)]={scrollX:e.scrollLeft,scrollY:e.scrollTop})};n&&!r.s&&(r.s=!0,oc=!1,history.scrollRestoration=`manual`,document.addEventListener(`scroll`,e=>{oc||a.add(e.target)},!0),e.subscribe(`onBeforeLoad`,e=>{e.fromLocation&&o(i(e.fromLocation)),a.clear()}),addEventListener(`pagehide`,()=>{history.scrollRestoration=`auto`,o(i(e.stores.resolvedLocation.get()??e.stores.location.get()));try{tc?.setItem(ec,JSON.stringify(nc))}catch{}}),addEventListener(`pageshow`,e=>{e.persisted&&(history.scrollRestoration=`manual`)})),r.r||(r.r=!0,e.subscribe(`onRendered`,t=>{let n=e.options.scrollRestorationBehavior,o=e.options.scrollToTopSelectors,s=r.n,c=r.h,l;if(a.clear(),r.n=!0,r.h=!1,typeof e.options.scrollRestoration==`function`&&!e.options.scrollRestoration({location:e.latestLocation}))return;let u=i(t.toLocation),d=t.fromLocation&&i(t.fromLocation);if(r.e&&d&&d!==u){let e=nc[d];if(e){let t=nc[u];for(let n in e){if(n===sc){if(s)continue}else{let e=cc(n);if(!e||s&&o&&(l??=lc(o)).has(e))continue}t||=nc[u]={},t[n]??=e[n]}}}oc=!0;try{let e=t.toLocation.hash,i=t.toLocation.state.__hashScrollIntoViewOptions??!0,a=!1;if(s){!e&&o&&(l??=lc(o));let t=e&&i&&c,s=r.e?nc[u]:void 0;if(s)for(let e in s){let{scrollX:r,scrollY:i}=s[e];if(e===sc){if(t)continue;scrollTo({top:i,left:r,behavior:n}),a=!0}else{let t=cc(e);t&&(t.scrollLeft=r,t.scrollTop=i,l?.delete(t))}}if(!e){let e={top:0,left:0,behavior:n};if(a||scrollTo(e),l)for(let t of l)t.scrollTo(e)}}!a&&e&&i&&document.getElementById(e)?.scrollIntoView(i)}finally{oc=!1}}))}(this)}},this.updateLatestLocation=()=>{this.latestLocation=this.parseLocation(this.history.location,this.latestLocation)},this.buildRouteTree=()=>{let e=ls(this.routeTree,this.options.caseSensitive);return this.options.routeMasks&&function(e,t){let n=ss(),r=[];function i(e,t,n,a){let[o,s,c]=as(!1,e,t,n,r,a);if(e.children)for(let t of e.children)i(t,s,o,c)}for(let t of e)i(t,1,n);for(let e of r)e.sort(os);t.masksTree=n,t.flatCache=ns(1e3)}(this.options.routeMasks,e.processedTree),{...e,resolvePathCache:ns(1e3)}},this.subscribe=(e,t)=>{let n={eventType:e,fn:t};return this.subscribers.add(n),()=>{this.subscribers.delete(n)}},this.emit=e=>{for(let t of this.subscribers)if(t.eventType===e.type)try{t.fn(e)}catch(e){console.error(e)}},this.parseLocation=(e,t)=>{let n=({pathname:e,search:n,hash:r,href:i},a)=>{if(!this.rewrite&&!/[ \x00-\x1f\x7f\u0080-\uffff]/.test(e)){let i=this.options.parseSearch(n),o=this.options.stringifySearch(i);return{href:e+o+r,publicHref:e+o+r,pathname:lo(e),external:!1,searchStr:o,search:_a(t?.search,i),hash:lo(r.slice(1)),state:eo(t?.state,a)}}let o=td(this.rewrite,new URL(i,this.origin)),s=this.options.parseSearch(o.search),c=this.options.stringifySearch(s);return o.search=c,{href:o.href.replace(o.origin,``),publicHref:i,pathname:lo(cd(o.pathname)),external:!!this.rewrite&&pd(o,this.origin),searchStr:c,search:_a(t?.search,s),hash:lo(o.hash.slice(1)),state:eo(t?.state,a)}},r=n(e,e.state),{__tempLocation:i,__tempKey:a}=r.state;if(i&&(!a||a===this.tempLocationKey)){let e=n(i,{...i.state,__tempLocation:void 0,key:r.state.key,__TSR_key:r.state.__TSR_key});return e.maskedLocation=r,e}return r},this.matchRoutes=(e,t,n)=>typeof e==`string`?this.matchRoutesInternal({pathname:e,search:t},n):this.matchRoutesInternal(e,t),this.getMatchedRoutes=e=>{let t=Object.create(null),n=cs(L(e),this.processedTree,!0);return n&&Object.assign(t,n.rawParams),[n?.branch||[this.routesById.__root__],t,n?.route]},this.buildLocation=e=>{{let t=this.staticLocations.get(e);if(t)return t}let t=!1,n=(n={})=>{if(n.href){let e=dd(n.href,{});n={...n,to:td(this.rewrite,new URL(e.pathname,this.origin)).pathname,search:this.options.parseSearch(e.search),hash:e.hash.slice(1)}}let r=e._fromLocation||this._pendingLocation||this.latestLocation,i,a=()=>(t=!0,r),o=()=>i??=this.matchRoutesLightweight(a()),s=n.to?`${n.to}`:`.`,c=go(s[0]===`/`?``:n.unsafeRelative===`path`?a().pathname:n.from??o()[1],s,this.options.trailingSlash,this.resolvePathCache),l=this.routesByPath[L(c)],u=c.includes(`$`),d;if(l)d=l._branch??=fs(l);else if(u)d=[];else{let[e,t,n]=this.getMatchedRoutes(c);d=e,this.options.notFoundRoute&&(!n||n.path!==`/`&&t[`**`])&&(d=[...d,this.options.notFoundRoute])}let f=u?l?._interpolation??as(!1,{fullPath:c},0):void 0,p;for(let e of d){let t=e.options.params?.stringify??e.options.stringifyParams;if(t){let e=o()[3];if(p??=of(n.params,e),!ha(p))break;p===e&&(p=Object.assign(ga(),p));try{Object.assign(p,t(p))}catch{}}}p??=of(n.params,function(e,t){return typeof e==`function`?!0:!t||e===!1||e===null?!1:e===void 0||e===!0||t.some(t=>typeof t!=`string`&&!ma.call(e,t[1]))}(n.params,f)?o()[3]:sf);let m=e.leaveParams?c:cd(lo(f?ts(c,f,p,this.pathParamsDecoder):c)),h=function(e,t){let n=[];for(let r=0;r<e.length;r++){let i=e[r].options;`search`in i?i.search?.middlewares&&n.push(...i.search.middlewares):(i.preSearchFilters||i.postSearchFilters)&&n.push(({search:e,next:t})=>{let n=t(i.preSearchFilters?i.preSearchFilters.reduce((e,t)=>t(e),e):e);return i.postSearchFilters?i.postSearchFilters.reduce((e,t)=>t(e),n):n});let a=i.validateSearch;t&&a&&n.push(({search:e,next:t,meta:n})=>{let r=t(e);try{let e=af(a,r);if(n&&e)for(let t in e)t in r||(n.defaulted||=new Map).set(t,e[t]);return{...r,...e}}catch{}return r})}return n}(d,e._includeValidateSearch),g=()=>{let t=o()[2];if(e._includeValidateSearch&&this.options.search?.strict){let e={};d.forEach(n=>{if(n.options.validateSearch)try{Object.assign(e,af(n.options.validateSearch,{...e,...t}))}catch{}}),t=e}return t},_=h.length?function(e,t,n){let r=(t,i,a)=>{if(t>=e.length){if(!n.search)return{};if(n.search===!0)return i;let e=pa(n.search,i);return a&&(a.explicit=e),e}return e[t]({search:i,next:(e,n)=>{if(n){let n=a||{};return{search:r(t+1,e,n),meta:n}}return r(t+1,e,a)},meta:a})};return r(0,t)}(h,g(),n):n.search===!0?g():typeof n.search==`function`?n.search(g()):n.search||sf,v=this.options.stringifySearch(_),y=n.hash===!0?a().hash:typeof n.hash==`function`?n.hash(a().hash):n.hash||void 0,b=y?`#${y}`:``,x=n.state?n.state===!0?a().state:typeof n.state==`function`?n.state(a().state):n.state:sf,S=`${m}${v}${b}`,C,w,T=!1;if(this.rewrite){let e=new URL(S,this.origin),t=e.origin,n=nd(this.rewrite,e);C=md(e),pd(n,t)?(w=n.href,T=!0):w=cd(md(n))}else w=C=/[\s\u0080-\uFFFF]/.test(S)?S.replace(/\s|[^\u0000-\u007F]/gu,encodeURIComponent):S;return{publicHref:w,href:C,pathname:m,search:_,searchStr:v,state:x,hash:y??``,external:T,unmaskOnReload:n.unmaskOnReload}},r=n(e);if(e.mask)r.maskedLocation=n({from:e.from,...e.mask});else if(this.options.routeMasks){let t=function(e,t){e||=`/`;let n=t.flatCache.get(e);if(n!==void 0)return n;let r=us(e,t.masksTree);return t.flatCache.set(e,r),r}(r.pathname,this.processedTree);if(t){let i=Object.assign(ga(),t.rawParams),{from:a,params:o,...s}=t.route,c=of(o,i);r.maskedLocation=n({from:e.from,...s,params:c})}}return!t&&e._fromLocation&&this.staticLocations.set(e,r),r},this.commitLocation=async({viewTransition:e,ignoreBlocker:t,...n})=>{let r=n.maskedLocation??n;if(r.external)return tf(this,r.publicHref,{replace:n.replace,ignoreBlocker:t});let i,a=L(this.latestLocation.href)===L(n.href)&&I(_d(n.state),_d(this.latestLocation.state)),o=this._commitPromise,s,c=new Promise(e=>{s=e});if(c.resolve=()=>{s(),o?.resolve()},this._commitPromise=c,a)this.load();else{let{maskedLocation:r,hashScrollIntoView:a,...o}=n;r&&(o={...r,state:{...r.state,__tempKey:void 0,__tempLocation:{...o,search:o.searchStr,state:{...o.state,__tempKey:void 0,__tempLocation:void 0,__TSR_key:void 0,key:void 0}}}},o.unmaskOnReload??this.options.unmaskOnReload??!1)&&(o.state.__tempKey=this.tempLocationKey),o.state={...o.state,__hashScrollIntoViewOptions:a??this.options.defaultHashScrollIntoView??!0},this.shouldViewTransition=e,i=n.replace?`REPLACE`:`PUSH`,this.history[i===`REPLACE`?`replace`:`push`](o.publicHref,o.state,{ignoreBlocker:t}),this.history.subscribers.size||this.load({action:{type:i}})}return this._scroll.n=n.resetScroll??!0,this._commitPromise},this.buildAndCommitLocation=({replace:e,resetScroll:t,hashScrollIntoView:n,viewTransition:r,ignoreBlocker:i,...a}={})=>{let o=this.buildLocation({...a,_includeValidateSearch:!0});this._pendingLocation=o;let s=this.commitLocation({...o,viewTransition:r,replace:e,resetScroll:t,hashScrollIntoView:n,ignoreBlocker:i});return queueMicrotask(()=>{this._pendingLocation===o&&(this._pendingLocation=void 0)}),s},this.navigate=async({to:e,reloadDocument:t,href:n,publicHref:r,...i})=>{let a=n?oo(n):void 0;if(a||t){if(e!==void 0||!n){let t=this.buildLocation({to:e,...i}),a=t.maskedLocation??t;n??=a.publicHref,r??=a.publicHref}let t=!a&&r?r:n;return tf(this,t,i)}return this.buildAndCommitLocation({...i,href:n,to:e,_isNavigate:!0})},this.load=async e=>{this.updateLatestLocation(),e?.action&&(this._scroll.h=e.action.type===`PUSH`||e.action.type===`REPLACE`),await _u(this,e)},this.startViewTransition=e=>{let t=this.shouldViewTransition??this.options.defaultViewTransition;if(this.shouldViewTransition=void 0,t&&typeof document.startViewTransition==`function`){let n;if(typeof t==`object`&&window.CSS?.supports?.(`selector(:active-view-transition-type(a))`)){let r=this.latestLocation,i=this.stores.resolvedLocation.get(),a=typeof t.types==`function`?t.types(gd(r,i)):t.types;if(a===!1)return e();n={update:e,types:a}}else n=e;return document.startViewTransition(n).updateCallbackDone}return e()},this.invalidate=e=>{let t=this._committed,n=e?.filter,r=this._preloads,i=new Set,a=e=>{(!n||n(e))&&i.add(e.id)};t.forEach(a),this._cache.forEach(a),r?.forEach(e=>e.forEach(a)),this._tx?.[3].forEach(a);let o=[];for(let[e,t]of r??[])t.some(e=>i.has(e.id))&&(r.delete(e),o.push(e));let s=t=>{if(i.has(t.id)){let n=this.routesById[t.routeId],r={...t,invalid:!0,...(e?.forcePending||t.status===`error`||t.status===`notFound`)&&hd(n)?{status:`pending`,error:void 0}:void 0};return t._flight=void 0,r}return t};this._committed=t.map(s);for(let[t,n]of this._cache)i.has(t)&&(n.invalid=!0,e?.forcePending&&(n.status=`pending`));for(let e of i){let t=this._flights?.get(e);this._flights?.delete(e),t&&!t[2]&&o.push(t[1])}for(let e of o)e.abort();return this.shouldViewTransition=!1,this.load({sync:e?.sync})},this.resolveRedirect=e=>{let t=e.options,n=e.headers.get(`Location`)||t.href,r;if(!n){let e=this.buildLocation(t);n=(e.maskedLocation??e).publicHref||`/`}if(so.test(n)||(r=oo(n))&&!this.protocolAllowlist.has(r))throw Error(`Redirect blocked: unsafe protocol`);if(r===`http:`||r===`https:`){let e=new URL(n);e.pathname.startsWith(`//`)?n=e.href:pd(e,this.origin)||(n=md(e),r=void 0)}return r&&(t.reloadDocument=!0),t.href=n,e.headers.set(`Location`,n),e},this.clearCache=e=>{let t=this._cache,n=this._preloads,r=e?.filter,i=[],a=[];for(let[e,n]of t)(!r||r(n))&&(a.push(e),i.push(n));let o=[];for(let[e,t]of n??[])(!r||t.some(r))&&(o.push(e),i.push(...t));for(let e of a)t.delete(e);for(let e of o)n.delete(e);for(let e of i){let t=e._flight;e._flight=void 0,t&&!--t[2]&&(this._flights?.get(e.id)===t&&this._flights.delete(e.id),o.push(t[1]))}for(let e of o)e.abort()},this.loadRouteChunk=tl,this.preloadRoute=e=>ed(this,e),this.matchRoute=(e,t)=>{let n={...e,to:e.to?go(e.from||``,e.to,this.options.trailingSlash,this.resolvePathCache):void 0,params:e.params||{},leaveParams:!0},r=this.buildLocation(n),i=this.stores.status.get()===`pending`;if(t?.pending&&!i)return!1;let a=t?.pending??!i?this.latestLocation:this.stores.resolvedLocation.get()||this.stores.location.get(),o=function(e,t,n,r,i){e||=`/`,r||=`/`;let a=t?`case\0${e}`:e,o=i.singleCache.get(a);return o||(o=ss(),as(t,{from:e},1,o),i.singleCache.set(a,o)),us(r,o,n)}(r.pathname,t?.caseSensitive??!1,t?.fuzzy??!1,a.pathname,this.processedTree);return!o||e.params&&!I(o.rawParams,e.params,!0)?!1:t?.includeSearch??!0?I(a.search,r.search,!0)?o.rawParams:!1:o.rawParams},this.getStoreConfig=t,e.pathParamsAllowedCharacters?.length&&(this.pathParamsDecoder=function(e){let t=new Map(e.map(e=>[encodeURIComponent(e),e])),n=new RegExp([...t.keys()].join(`|`).replace(/[.*()]/g,`\\$&`),`g`);return e=>e.replace(n,e=>t.get(e)??e)}(e.pathParamsAllowedCharacters)),this.update({defaultPreloadDelay:50,defaultPendingMs:1e3,defaultPendingMinMs:500,context:void 0,...e,caseSensitive:e.caseSensitive??!1,notFoundMode:e.notFoundMode??`fuzzy`,stringifySearch:e.stringifySearch??mc,parseSearch:e.parseSearch??pc,protocolAllowlist:e.protocolAllowlist??ao}),self.__TSR_ROUTER__=this}isShell(){return!!this.options.isShell}get state(){return this.stores.__store.get()}setRoutes(e){Object.assign(this,e),this.lightweightCache=new WeakMap,this.staticLocations=new WeakMap;let t=this.options.notFoundRoute;t&&(t.init(99999999999),this.routesById[t.id]!==t&&(t._interpolation=as(!1,t,0)),this.routesById[t.id]=t)}matchRoutesInternal(e,t){let[n,r,i]=this.getMatchedRoutes(e.pathname),a=n,o=!1;(i?i.path!==`/`&&r[`**`]:L(e.pathname))&&(this.options.notFoundRoute?a=[...a,this.options.notFoundRoute]:o=!0);let s=o?function(e,t){if(e!==`root`){let e;for(let n=t.length-1;n>=0;n--){let r=t[n];if(r.options.notFoundComponent)return r.id;e||=r.children&&r.id}if(e)return e}return hc}(this.options.notFoundMode,a):void 0,c=Array(a.length),l=this._committed,u=(e,t)=>{let n=l[t];return n?.routeId===e.id?n:e===this.options.notFoundRoute?l.find(t=>t.routeId===e.id):void 0},d;for(let n=0;n<a.length;n++){let i=a[n],o=c[n-1],l,f,p;{let n=o?.search??e.search,r=o?._strictSearch??void 0;try{let e=af(i.options.validateSearch,{...n})??void 0;l={...n,...e},f={...r,...e}}catch(e){let r=e;if(e instanceof nf||(r=new nf(e.message,{cause:e})),t?.throwOnError)throw r;l=n,f={},p=r}}let m=``,h=``;try{m=i.options.loaderDeps?.({search:l})??``,h=m&&JSON.stringify(m)||``}catch(e){if(t?.throwOnError)throw e;p??=e}let g=ga(),_=i._interpolation?ts(i.fullPath,i._interpolation,r,this.pathParamsDecoder,g):i.fullPath,v=i.id+_+h,y=u(i,n),b=this._cache.get(v)??(y?.id===v?y:void 0),x;if(d=b?._strictParams??Object.assign(g,d),!b)try{cf(i,d)}catch(e){if(x=_s(e)||_c(e)?e:new rf(e.message,{cause:e}),t?.throwOnError)throw x}let S=y?`stay`:`enter`,C;if(b)C={...b,cause:S,search:_a(y?y.search:b.search,l),_strictSearch:f,searchError:p};else{let e=hd(i)?`pending`:`success`;C={id:v,ssr:i.options.ssr,index:n,routeId:i.id,params:y?.params??d,_strictParams:d,pathname:_,updatedAt:Date.now(),search:y?_a(y.search,l):l,_strictSearch:f,searchError:p,status:e,isFetching:!1,error:void 0,paramsError:x,context:{},abortController:t?._controller??new AbortController,cause:S,loaderDeps:y?eo(y.loaderDeps,m):m,invalid:!1,preload:!1,staticData:i.options.staticData||{},fullPath:i.fullPath}}let w=s===i.id;C._notFound&&!w&&(C.error=void 0),C._notFound=w,c[n]=C}for(let e=0;e<c.length;e++){let n=c[e];n.params=n.cause===`stay`?_a(n.params,d):d,t?._controller&&(n.context={})}return c}matchRoutesLightweight(e){let t=F(this.stores.ids.get()),n=t?this.stores.byRoute.get(t).get():void 0,r=n?.id,i=this.lightweightCache.get(e);if(i&&i[0]===r)return i[1];let[a,o]=this.getMatchedRoutes(e.pathname),s=F(a),c={...e.search};for(let e of a)try{Object.assign(c,af(e.options.validateSearch,c))}catch{}let l=n&&n.routeId===s.id&&n.pathname===e.pathname,u;if(l)u=n.params;else{let e=o;for(let t of a)try{cf(t,e)}catch{}u=e}let d=[a,s.fullPath,c,u];return this.lightweightCache.set(e,[r,d]),d}};async function tf(e,t,{replace:n,ignoreBlocker:r}){if(!co(t,e.protocolAllowlist)){if(!r){let t=e.history._getBlockers();for(let r of t)if(r?.blockerFn&&await r.blockerFn({currentLocation:e.history.location,nextLocation:e.history.location,action:n?`REPLACE`:`PUSH`}))return}e.history._ignoreNextBeforeUnload?.(t),n?window.location.replace(t):window.location.href=t}}var nf=class extends Error{},rf=class extends Error{};function af(e,t){if(e==null)return{};if(`~standard`in e){let n=e[`~standard`].validate(t);if(n instanceof Promise)throw new nf(`Async validation not supported`);if(n.issues)throw new nf(JSON.stringify(n.issues,void 0,2),{cause:n});return n.value}return`parse`in e?e.parse(t):typeof e==`function`?e(t):{}}function of(e,t){if(e===void 0||e===!0)return t;let n=Object.create(null);return e===!1||e===null?n:typeof e==`function`?(Object.assign(n,t),Object.assign(n,e(n))):Object.assign(n,t,e)}var sf=Object.freeze({});function cf(e,t){let n=e.options.params?.parse??e.options.parseParams;n&&Object.assign(t,n(t))}var lf=`Error preloading route! ☝️`,uf=s.createContext(void 0),df=s.createContext(void 0),ff=s.createContext(null);function pf(e){return s.useContext(ff)}function mf(...e){let t=s.useRef(e),n=t.current;return e.forEach((e,t)=>{I(n[t],e,!1,!0)||(n[t]=e)}),t.current}function hf(e,t){e.preloadRoute(t).catch(e=>{console.warn(e),console.warn(lf)})}var gf={},_f={className:`active`},ep=new Set([`to`,`params`,`search`,`hash`,`state`,`mask`,`from`,`unsafeRelative`,`reloadDocument`,`preload`,`preloadDelay`,`hashScrollIntoView`,`replace`,`startTransition`,`resetScroll`,`viewTransition`,`ignoreBlocker`,`activeProps`,`inactiveProps`,`activeOptions`,`_asChild`]),tp=e=>{clearTimeout(e.t),e.t=void 0},np=(e,t)=>e?n=>n.defaultPrevented||(e(n),n.defaultPrevented||t(n)):t;function rp(e){return s.forwardRef(function(t,n){return f.jsx(ip,{...t,_asChild:e,ref:n})})}var ip=s.memo(s.forwardRef((e,t)=>{let n=e._asChild||`a`,r=function(e,t,n){let r=pf(),i=s.useRef(null),a=s.useCallback(e=>{if(i.current=e,typeof t==`function`)return t(e);t&&(t.current=e)},[t]),{activeOptions:o,to:c,preload:l,preloadDelay:u,disabled:d,target:f,onClick:p,onBlur:m,onFocus:h,onMouseEnter:g,onMouseLeave:_,onTouchStart:v}=e,[y,b,x]=mf(e.search,e.params,o),S=s.useContext(uf),C=(r.stores._linkScopes??={})[S]??=function(e,t){let n=e.stores.location,r=new Set,i,a,o=n=>{(function(e,t,n){let r=e._tx;return t&&r?.[2]===n&&!r[3].some(e=>e.routeId===t)})(e,t,n)||(i=n,r.forEach(e=>e()))};return[()=>i??n.get(),e=>(r.size||(i=n.get(),a=n.subscribe(o).unsubscribe),r.add(e),()=>{r.delete(e),r.size||(a(),i=void 0)})]}(r,S),[w,T,E]=s.useMemo(()=>{let t=function(e,t){let n=typeof e==`string`&&oo(e);if(n)return t.has(n)?e:null}(c,r.protocolAllowlist);if(t!==void 0){let n=[t??void 0];return[e,()=>n]}let n={...e},i,a,o,s=()=>{let e=C[0]();if(e!==i){n._fromLocation=e;let t=r.buildLocation(n),o=function(e,t,n){if(n)return;let r=e.maskedLocation??e,i=r.external?r.publicHref:t.history.createHref(r.publicHref)||`/`;if(!r.external&&i===r.publicHref||!co(i,t.protocolAllowlist))return i}(t,r,d),s=d||o&&!oo(o)?function(e,t,n,r){let i=ho(e.pathname,r),a=ho(t.pathname,r);return(n?.exact?i!==a:!i.startsWith(a)||i.length!==a.length&&i[a.length]!==`/`)||(n?.includeSearch??!0)&&!I(e.search,t.search,!n?.exact,n?.explicitUndefined)?!1:!n?.includeHash||e.hash===t.hash}(e,t,x,r.basepath):void 0;a&&a[0]===o&&a[1]===s||(a=[o,s]),i=e}return a};return[n,s,x?.includeHash&&(()=>{let e=s();return e[1]?o??=[e[0],!1]:e})]},[r,C,e.from,e.hash,e.href,c,y,b,e.state,e.mask,e.unsafeRelative,x,d]),[D,O]=s.useSyncExternalStore(C[1],T,E||T),ee=O===void 0&&D,k=d||D===void 0,A=s.useRef(!1),j=e.reloadDocument||ee||k?!1:l??r.options.defaultPreload,te=u??r.options.defaultPreloadDelay??0,ne=s.useCallback(e=>{let t=e?.isIntersecting;t??j===`intent`?te?i.t??=setTimeout(()=>{i.t=void 0,hf(r,w)},te):hf(r,w):t===!1&&tp(i)},[r,w,i,j,te]);s.useEffect(()=>{if(!j)return;j===`render`&&!A.current&&(A.current=!0,hf(r,w));let e=!0,t;return j===`viewport`&&i.current&&typeof IntersectionObserver==`function`&&(t=new IntersectionObserver(t=>{e&&ne(t.pop())},{rootMargin:`100px`})).observe(i.current),()=>{e=!1,t?.disconnect(),tp(i)}},[r,w,j,ne,i]);let M=function(e,t){let n={};for(let r in e)ep.has(r)||r===`type`&&t!==void 0||r===`disabled`&&t===`a`||(n[r]=e[r]);return n}(e,n);if(M.ref=t?a:i,ee)return M.href=ee,M;let re=t=>{let n=f??t.currentTarget.getAttribute(`target`);k||t.metaKey||t.altKey||t.ctrlKey||t.shiftKey||t.defaultPrevented||n&&n!==`_self`||t.button!==0||(t.preventDefault(),tp(i),r.navigate({...e,_fromLocation:w._fromLocation}))},ie=()=>{j===`intent`&&hf(r,w)},ae=()=>{j===`intent`&&tp(i)};return M.onClick=np(p,re),M.onBlur=np(m,ae),M.onFocus=np(h,ne),M.onMouseEnter=np(g,ne),M.onMouseLeave=np(_,ae),M.onTouchStart=np(v,ie),function(e,t,n,r,i,a){let{activeProps:o,inactiveProps:s,className:c,style:l,target:u}=t,d=pa(n?o:s,{})??(n?_f:gf);Object.assign(e,d),e.href=r,a!==`a`&&(e.disabled=i),e.target=u;let f=d.style;(l||f)&&(e.style=l&&f?{...l,...f}:l||f);let p=d.className;return(c||p)&&(e.className=c?p?`${c} ${p}`:c:p),i&&(e.role=`link`,e[`aria-disabled`]=!0),n&&(e[`data-status`]=`active`,e[`aria-current`]=`page`),e}(M,e,O,D,k,n)}(e,t,n),i=typeof e.children==`function`?e.children({isActive:r[`data-status`]===`active`}):e.children;return s.createElement(n,r,i)}),function(e,t){let n=0;for(let r in t)if(n++,e[r]!==t[r]&&(!ep.has(r)||!I(e[r],t[r],!1,!0)))return!1;for(let t in e)n--;return n===0}),ap=e=>e;function op(...e){return(...t)=>{for(let n of e)typeof n==`function`&&n(...t)}}var G=typeof document<`u`?s.useLayoutEffect:()=>{},sp={prefix:String(Math.round(Math.random()*1e10)),current:0},cp=s.createContext(sp),lp=s.createContext(!1);typeof window<`u`&&window.document&&window.document.createElement;var up=new WeakMap;function dp(e=!1){let t=s.useContext(cp),n=s.useRef(null);if(n.current===null&&!e){let e=s.default.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentOwner?.current;if(e){let n=up.get(e);n==null?up.set(e,{id:t.current,state:e.memoizedState}):e.memoizedState!==n.state&&(t.current=n.id,up.delete(e))}n.current=++t.current}return n.current}var fp=typeof s.useId==`function`?function(e){let t=s.useId(),[n]=s.useState(gp()),r=n?`react-aria`:`react-aria${sp.prefix}`;return e||`${r}-${t}`}:function(e){let t=s.useContext(cp),n=dp(!!e),r=`react-aria${t.prefix}`;return e||`${r}-${n}`};function pp(){return!1}function mp(){return!0}function hp(e){return()=>{}}function gp(){return typeof s.useSyncExternalStore==`function`?s.useSyncExternalStore(hp,pp,mp):s.useContext(lp)}var _p=!!(typeof window<`u`&&window.document&&window.document.createElement),em=new Map,tm;typeof FinalizationRegistry<`u`&&(tm=new FinalizationRegistry(e=>{em.delete(e)}));var nm=new WeakMap;function rm(e){let[t,n]=s.useState(e),r=s.useRef(null),i=fp(t),a=s.useRef(null),o=nm.get(a);if(tm&&o!==i&&(o!=null&&tm.unregister(a),tm.register(a,i,a),nm.set(a,i)),_p){let e=em.get(i);e&&!e.includes(r)?e.push(r):em.set(i,[r])}return G(()=>{let e=i;return()=>{tm&&(tm.unregister(a),nm.delete(a)),em.delete(e)}},[i]),s.useEffect(()=>{let e=r.current;return e&&n(e),()=>{e&&(r.current=null)}}),i}function im(e,t){if(e===t)return e;let n=em.get(e);if(n)return n.forEach(e=>e.current=t),t;let r=em.get(t);return r?(r.forEach(t=>t.current=e),e):t}function am(e=[]){let t=rm(),[n,r]=function(e){let[t,n]=s.useState(e),r=s.useRef(t),i=s.useRef(null),a=s.useRef(()=>{if(!i.current)return;let e=i.current.next();e.done?i.current=null:r.current===e.value?a.current():n(e.value)});return G(()=>{r.current=t,i.current&&a.current()}),[t,s.useCallback(e=>{i.current=e(r.current),a.current()},[a])]}(t),i=s.useCallback(()=>{r(function*(){yield t,yield document.getElementById(t)?t:void 0})},[t,r]);return G(i,[t,i,...e]),n}function om(...e){return e.length===1&&e[0]?e[0]:t=>{let n=!1,r=e.map(e=>{let r=sm(e,t);return n||=typeof r==`function`,r});if(n)return()=>{r.forEach((t,n)=>{typeof t==`function`?t():sm(e[n],null)})}}}function sm(e,t){if(typeof e==`function`)return e(t);e!=null&&(e.current=t)}function cm(e){var t,n,r=``;if(typeof e==`string`||typeof e==`number`)r+=e;else if(typeof e==`object`){if(Array.isArray(e)){var i=e.length;for(t=0;t<i;t++)e[t]&&(n=cm(e[t]))&&(r&&(r+=` `),r+=n)}else for(n in e)e[n]&&(r&&(r+=` `),r+=n)}return r}function lm(){for(var e,t,n=0,r=``,i=arguments.length;n<i;n++)(e=arguments[n])&&(t=cm(e))&&(r&&(r+=` `),r+=t);return r}function K(...e){let t={...e[0]};for(let n=1;n<e.length;n++){let r=e[n];for(let e in r){let n=t[e],i=r[e];typeof n==`function`&&typeof i==`function`&&e[0]===`o`&&e[1]===`n`&&e.charCodeAt(2)>=65&&e.charCodeAt(2)<=90?t[e]=op(n,i):(e===`className`||e===`UNSAFE_className`)&&typeof n==`string`&&typeof i==`string`?t[e]=lm(n,i):e===`id`&&n&&i?t.id=im(n,i):e===`ref`&&n&&i?t.ref=om(n,i):t[e]=i===void 0?n:i}}return t}function um(e){let t=s.useRef(null),n=s.useRef(void 0),r=s.useCallback(t=>{if(typeof e==`function`){let n=e,r=n(t);return()=>{typeof r==`function`?r():n(null)}}if(e)return e.current=t,()=>{e.current=null}},[e]);return s.useMemo(()=>({get current(){return t.current},set current(e){t.current=e,n.current&&=(n.current(),void 0),e!=null&&(n.current=r(e))}}),[r])}gn();var dm=Symbol(`default`);function fm({values:e,children:t}){for(let[n,r]of e)t=s.createElement(n.Provider,{value:r},t);return t}function pm(e){let{className:t,style:n,children:r,defaultClassName:i,defaultChildren:a,defaultStyle:o,values:c,render:l}=e;return s.useMemo(()=>{let e,s,u;return e=typeof t==`function`?t({...c,defaultClassName:i}):t,s=typeof n==`function`?n({...c,defaultStyle:o||{}}):n,u=typeof r==`function`?r({...c,defaultChildren:a}):r??a,{className:e??i,style:s||o?{...o,...s}:void 0,children:u??a,"data-rac":``,render:l?e=>l(e,c):void 0}},[t,n,r,i,a,o,c,l])}function mm(e,t){let n=s.useContext(e);if(t===null)return null;if(n&&typeof n==`object`&&`slots`in n&&n.slots){let e=t||dm;if(!n.slots[e]){let e=new Intl.ListFormat().format(Object.keys(n.slots).map(e=>`"${e}"`)),r=t?`Invalid slot "${t}".`:`A slot prop is required.`;throw Error(`${r} Valid slot names are ${e}.`)}return n.slots[e]}return n}function hm(e,t,n){let{ref:r,...i}=mm(n,e.slot)||{},a=um(s.useMemo(()=>om(t,r),[t,r])),o=K(i,e);return`style`in i&&i.style&&`style`in e&&e.style&&(o.style=typeof i.style==`function`||typeof e.style==`function`?t=>{let n=typeof i.style==`function`?i.style(t):i.style,r={...t.defaultStyle,...n},a=typeof e.style==`function`?e.style({...t,defaultStyle:r}):e.style;return{...r,...a}}:{...i.style,...e.style}),[o,a]}function gm(e=!0){let[t,n]=s.useState(e),r=s.useRef(!1),i=s.useCallback(e=>{r.current=!0,n(!!e)},[]);return G(()=>{r.current||n(!1)},[]),[i,t]}function _m(e){let t=/^(data-.*)$/,n={};for(let r in e)t.test(r)||(n[r]=e[r]);return n}function eh(e,t,n){let{render:r,...i}=t,a=s.useRef(null),o=s.useMemo(()=>om(n,a),[n,a]);G(()=>{},[e,r]);let c={...i,ref:o};return r?r(c,void 0):s.createElement(e,c)}var th={},nh=new Proxy({},{get(e,t){if(typeof t!=`string`)return;let n=th[t];return n||(n=s.forwardRef(eh.bind(null,t)),th[t]=n),n}});function rh(e){return typeof e==`object`&&!!e&&`nodeType`in e&&typeof e.nodeType==`number`}function ih(e){return rh(e)&&e.nodeType===11&&`host`in e}function ah(e){return rh(e)&&e.nodeType===1}var q=e=>typeof e==`object`&&e&&`window`in e&&e.window===e?e.document:rh(e)&&e.nodeType===9?e:e?.ownerDocument??(typeof document<`u`?document:void 0),J=e=>q(e)?.defaultView??(typeof window<`u`?window:void 0);function oh(e,t,n,r){if(n==null||e==null)return()=>{};let i=Array.isArray(e)?e:[e];for(let e of i)e.addEventListener(t,n,r);return()=>{for(let e of i)e.removeEventListener(t,n,r)}}function sh(e,t,n,r){if(e==null)return()=>{};let i=[],a=Array.isArray(e)?e:[e];for(let e of a){let a=e.style.getPropertyValue(t),o=e.style.getPropertyPriority(t);e.style.setProperty(t,n,r),i.unshift(()=>{a?e.style.setProperty(t,a,o):e.style.removeProperty(t)})}return()=>{for(let e of i)e()}}var ch=!1;function lh(){return ch}function uh(e){let t=e;return lh()?t?t=typeof t.assignedElements!=`function`&&t.assignedSlot?.parentNode?t.assignedSlot.parentNode:ih(t)?t.host:t.parentNode:null:t?.parentNode??null}function Y(e,t){if(!lh())return t&&e?e.contains(t):!1;if(!e||!t)return!1;let n=t;for(;n!=null;){if(n===e)return!0;n=typeof n.assignedElements!=`function`&&n.assignedSlot?.parentNode?n.assignedSlot.parentNode:ih(n)?n.host:n.parentNode}return!1}function dh(e){let t=uh(e);for(;t!=null&&!ah(t);)t=uh(t);return t}var X=(e=document)=>{if(!lh())return e.activeElement;let t=e.activeElement;for(;t&&`shadowRoot`in t&&t.shadowRoot?.activeElement;)t=t.shadowRoot.activeElement;return t};function Z(e){if(lh()&&e.target instanceof Element&&e.target.shadowRoot){if(`composedPath`in e)return e.composedPath()[0]??null;if(`composedPath`in e.nativeEvent)return e.nativeEvent.composedPath()[0]??null}return e.target}function fh(e,t){if(t===null)return[];t??=J(e);let n=[t];if(!lh()||!e||e===t)return n;let r=`getRootNode`in t?t.getRootNode():null,i=e.getRootNode()??null;for(;ih(i)&&i!==r;)n.push(i),i=i.host.getRootNode();return n}function ph(e){if(!e)return!1;let t=e.getRootNode(),n=J(e);if(!(t instanceof n.Document||t instanceof n.ShadowRoot))return!1;let r=t.activeElement;return r!=null&&e.contains(r)}function mh(e){e.focus({preventScroll:!0})}var hh=typeof Element<`u`&&`checkVisibility`in Element.prototype;function gh(e,t){if(hh)return e.checkVisibility({visibilityProperty:!0})&&!e.closest(`[data-react-aria-prevent-focus]`);let n=dh(e);return e.nodeName!==`#comment`&&function(e){let t=J(e);if(!(e instanceof t.HTMLElement)&&!(e instanceof t.SVGElement))return!1;let{display:n,visibility:r}=e.style,i=n!==`none`&&r!==`hidden`&&r!==`collapse`;if(i){let{getComputedStyle:t}=J(e),{display:n,visibility:r}=t(e);i=n!==`none`&&r!==`hidden`&&r!==`collapse`}return i}(e)&&!e.hasAttribute(`hidden`)&&!e.hasAttribute(`data-react-aria-prevent-focus`)&&(e.nodeName===`DETAILS`&&t&&t.nodeName!==`SUMMARY`?e.hasAttribute(`open`):!0)&&(!n||gh(n,e))}var _h=[`input:not([disabled]):not([type=hidden])`,`select:not([disabled])`,`textarea:not([disabled])`,`button:not([disabled])`,`a[href]`,`area[href]`,`summary`,`iframe`,`object`,`embed`,`audio[controls]`,`video[controls]`,`[contenteditable]:not([contenteditable^="false"])`,`permission`],eg=_h.join(`:not([hidden]),`)+`,[tabindex]:not([disabled]):not([hidden])`;_h.push(`[tabindex]:not([tabindex="-1"]):not([disabled])`);var tg=_h.join(`:not([hidden]):not([tabindex="-1"]),`);function ng(e,t){return e.matches(eg)&&!ig(e)&&(t?.skipVisibilityCheck||gh(e))}function rg(e){return e.matches(tg)&&gh(e)&&!ig(e)}function ig(e){let t=e;for(;t!=null;){if(t instanceof J(t).HTMLElement&&t.inert)return!0;t=dh(t)}return!1}function ag(e){let t=e;return t.nativeEvent=e,t.isDefaultPrevented=()=>t.defaultPrevented,t.isPropagationStopped=()=>t.cancelBubble,t.persist=()=>{},t}function og(e,t){Object.defineProperty(e,"target",{value:t}),Object.defineProperty(e,"currentTarget",{value:t})}function sg(e){let t=s.useRef({isFocused:!1,observer:null});return G(()=>{let e=t.current;return()=>{e.observer&&=(e.observer.disconnect(),null)}},[]),s.useCallback(n=>{let r=Z(n);if(r instanceof HTMLButtonElement||r instanceof HTMLInputElement||r instanceof HTMLTextAreaElement||r instanceof HTMLSelectElement){t.current.isFocused=!0;let n=r;n.addEventListener(`focusout`,r=>{if(t.current.isFocused=!1,n.disabled){let t=ag(r);e?.(t)}t.current.observer&&(t.current.observer.disconnect(),t.current.observer=null)},{once:!0}),t.current.observer=new MutationObserver(()=>{if(t.current.isFocused&&n.disabled){t.current.observer?.disconnect();let e=n===X()?null:X();n.dispatchEvent(new FocusEvent(`blur`,{relatedTarget:e})),n.dispatchEvent(new FocusEvent(`focusout`,{bubbles:!0,relatedTarget:e}))}}),t.current.observer.observe(n,{attributes:!0,attributeFilter:[`disabled`]})}},[e])}var cg=!1;function lg(e){if(typeof window>`u`||window.navigator==null)return!1;let t=window.navigator.userAgentData?.brands;return Array.isArray(t)&&t.some(t=>e.test(t.brand))||e.test(window.navigator.userAgent)}function ug(e){return typeof window<`u`&&window.navigator!=null&&e.test(window.navigator.userAgentData?.platform||window.navigator.platform)}function dg(e){let t=null;return()=>t??=e()}var fg=dg(function(){return ug(/^Mac/i)}),pg=dg(function(){return ug(/^iPhone/i)}),mg=dg(function(){return ug(/^iPad/i)||fg()&&navigator.maxTouchPoints>1}),hg=dg(function(){return pg()||mg()}),gg=dg(function(){return fg()||hg()}),_g=dg(function(){return lg(/AppleWebKit/i)&&(hg()||!e_())}),e_=dg(function(){return lg(/Chrome|CriOS|CrMo/i)}),t_=dg(function(){return lg(/Android/i)});function n_(e){return e.pointerType===``&&e.isTrusted?!0:t_()&&e.pointerType?e.type===`click`&&e.buttons===1:e.detail===0&&!e.pointerType}var r_=s.createContext({isNative:!0,open:function(e,t){(function(e,t){if(e instanceof HTMLAnchorElement)t(e);else if(e.hasAttribute(`data-href`)){let n=document.createElement(`a`);n.href=e.getAttribute(`data-href`),e.hasAttribute(`data-target`)&&(n.target=e.getAttribute(`data-target`)),e.hasAttribute(`data-rel`)&&(n.rel=e.getAttribute(`data-rel`)),e.hasAttribute(`data-download`)&&(n.download=e.getAttribute(`data-download`)),e.hasAttribute(`data-ping`)&&(n.ping=e.getAttribute(`data-ping`)),e.hasAttribute(`data-referrer-policy`)&&(n.referrerPolicy=e.getAttribute(`data-referrer-policy`)),e.appendChild(n),t(n),e.removeChild(n)}})(e,e=>Q(e,t))},useHref:e=>e});function i_(){return s.useContext(r_)}function Q(e,t,n=!0){let{metaKey:r,ctrlKey:i,altKey:a,shiftKey:o}=t,s=_g()&&fg()&&!mg()?new KeyboardEvent(`keydown`,{keyIdentifier:`Enter`,metaKey:r,ctrlKey:i,altKey:a,shiftKey:o}):new MouseEvent(`click`,{metaKey:r,ctrlKey:i,altKey:a,shiftKey:o,detail:1,bubbles:!0,cancelable:!0});Q.isOpening=n,mh(e),e.dispatchEvent(s),Q.isOpening=!1}Q.isOpening=!1;function a_(e){let t=i_().useHref(e?.href??``),n={};if(e)for(let r of[`href`,`target`,`rel`,`download`,`ping`,`referrerPolicy`])r in e&&e[r]!==void 0&&(n[r]=r===`href`?t:e[r]);return n}function o_(e,t,n,r){!t.isNative&&e.currentTarget instanceof HTMLAnchorElement&&e.currentTarget.href&&!e.isDefaultPrevented()&&function(e,t){let n=e.getAttribute(`target`);return(!n||n===`_self`)&&e.origin===location.origin&&!e.hasAttribute(`download`)&&!t.metaKey&&!t.ctrlKey&&!t.altKey&&!t.shiftKey}(e.currentTarget,e)&&n&&(e.preventDefault(),t.open(e.currentTarget,e,n,r))}var $=null,s_=`keyboard`,c_=new Set,l_=new Map,u_=!1,d_=!1,f_={Tab:!0,Escape:!0};function p_(e,t){for(let n of c_)n(e,t)}function m_(e){u_=!0,!Q.isOpening&&!(e.metaKey||!fg()&&e.altKey||e.ctrlKey||e.key===`Control`||e.key===`Shift`||e.key===`Meta`)&&(s_=$=`keyboard`,p_(`keyboard`,e))}function h_(e){$=`pointer`,s_=`pointerType`in e?e.pointerType:`mouse`,(e.type===`mousedown`||e.type===`pointerdown`)&&(u_=!0,p_(`pointer`,e))}function g_(e){!Q.isOpening&&n_(e)&&(u_=!0,s_=$=`virtual`)}function __(e){if(cg)return;let t=Z(e),n=J(t),r=q(t);t===n?d_=!0:t!==r&&e.isTrusted&&(!u_&&!d_&&(s_=$=`virtual`,p_(`virtual`,e)),d_=u_=!1)}function e1(){cg||(u_=!1,d_=!0)}function t1(e){let t=X(q(Z(e)));queueMicrotask(()=>{X(q(Z(e)))!==t&&o1(`keyboard`)})}function n1(e){if(typeof window>`u`||typeof document>`u`)return;let t=J(e),n=q(e);if(l_.get(t))return;let r=t.HTMLElement.prototype.focus;Reflect.defineProperty(t.HTMLElement.prototype,"focus",{configurable:!0,writable:!0,value:function(){u_=!0,r.apply(this,arguments)}}),n.addEventListener(`keydown`,m_,!0),n.addEventListener(`keyup`,m_,!0),n.addEventListener(`click`,g_,!0),n.addEventListener(`invalid`,t1,!0),t.addEventListener(`focus`,__,!0),t.addEventListener(`blur`,e1,!1),typeof PointerEvent<`u`&&(n.addEventListener(`pointerdown`,h_,!0),n.addEventListener(`pointermove`,h_,!0),n.addEventListener(`pointerup`,h_,!0)),t.addEventListener(`beforeunload`,()=>{r1(e)},{once:!0}),l_.set(t,{focus:r})}var r1=(e,t)=>{let n=J(e),r=q(e);t&&r.removeEventListener(`DOMContentLoaded`,t),l_.has(n)&&(Reflect.defineProperty(n.HTMLElement.prototype,"focus",{configurable:!0,writable:!0,value:l_.get(n).focus}),r.removeEventListener(`keydown`,m_,!0),r.removeEventListener(`keyup`,m_,!0),r.removeEventListener(`click`,g_,!0),r.removeEventListener(`invalid`,t1,!0),n.removeEventListener(`focus`,__,!0),n.removeEventListener(`blur`,e1,!1),typeof PointerEvent<`u`&&(r.removeEventListener(`pointerdown`,h_,!0),r.removeEventListener(`pointermove`,h_,!0),r.removeEventListener(`pointerup`,h_,!0)),l_.delete(n))};typeof document<`u`&&function(e){let t=q(e),n;return t.readyState===`loading`?(n=()=>{n1(e)},t.addEventListener(`DOMContentLoaded`,n)):n1(e),()=>r1(e,n)}();function i1(){return $!==`pointer`}function a1(){return $}function o1(e){$=e,s_=e===`pointer`?`mouse`:e,p_(e,null)}function s1(){return s_}function c1(){n1();let[e,t]=s.useState($);return s.useEffect(()=>{let e=()=>{t($)};return c_.add(e),()=>{c_.delete(e)}},[]),gp()?null:e}var l1=new Set([`checkbox`,`radio`,`range`,`color`,`file`,`image`,`button`,`submit`,`reset`]);function u1(e,t){let n=J(t),r=q(t);if(r==null||n==null)return;let i,a=`meta[name="${CSS.escape(e)}"], meta[property="${CSS.escape(e)}"]`,o=r.querySelector(a);return o&&o instanceof n.HTMLMetaElement&&(e===`csp-nonce`&&o.nonce&&(i??=o.nonce||void 0),o.content&&(i??=o.content||void 0)),e===`csp-nonce`&&(i??=n.__webpack_nonce__||globalThis.__webpack_nonce__||void 0),i}var d1=s.useInsertionEffect??G;function f1(e){let t=s.useRef(null);return d1(()=>{t.current=e},[e]),s.useCallback((...e)=>(0,t.current)?.(...e),[])}function p1(e,t){let{id:n,"aria-label":r,"aria-labelledby":i}=e;return n=rm(n),i&&r?i=[...new Set([n,...i.trim().split(/\s+/)])].join(` `):i&&=i.trim().split(/\s+/).join(` `),!r&&!i&&t&&(r=t),{id:n,"aria-label":r,"aria-labelledby":i}}var m1=new Set([`Arab`,`Syrc`,`Samr`,`Mand`,`Thaa`,`Mend`,`Nkoo`,`Adlm`,`Rohg`,`Hebr`]),h1=new Set([`ae`,`ar`,`arc`,`bcc`,`bqi`,`ckb`,`dv`,`fa`,`glk`,`he`,`ku`,`mzn`,`nqo`,`pnb`,`ps`,`sd`,`ug`,`ur`,`yi`]),g1=Symbol.for(`react-aria.i18n.locale`);function _1(){let e=typeof window<`u`&&window[g1]||typeof navigator<`u`&&(navigator.language||navigator.userLanguage)||`en-US`;try{Intl.DateTimeFormat.supportedLocalesOf([e])}catch{e=`en-US`}return{locale:e,direction:function(e){if(Intl.Locale){let t=new Intl.Locale(e).maximize(),n=typeof t.getTextInfo==`function`?t.getTextInfo():t.textInfo;if(n)return n.direction===`rtl`;if(t.script)return m1.has(t.script)}let t=e.split(`-`)[0];return h1.has(t)}(e)?`rtl`:`ltr`}}var e0=_1(),t0=new Set;function n0(){e0=_1();for(let e of t0)e(e0)}var r0=s.createContext(null);function i0(){let e=function(){let e=gp(),[t,n]=s.useState(e0);return s.useEffect(()=>(t0.size===0&&window.addEventListener(`languagechange`,n0),t0.add(n),()=>{t0.delete(n),t0.size===0&&window.removeEventListener(`languagechange`,n0)}),[]),e?{locale:typeof window<`u`&&window[g1]||`en-US`,direction:`ltr`}:t}();return s.useContext(r0)||e}var a0=new Map,o0=new Set;function s0(e){return`propertyName`in e}function c0(e){let t=Z(e);if(!s0(e)||!t)return;let n=a0.get(t);n||(n=new Set,a0.set(t,n),t.addEventListener(`transitioncancel`,l0)),n.add(e.propertyName)}function l0(e){let t=Z(e);if(!s0(e)||!t)return;let n=a0.get(t);if(n&&(n.delete(e.propertyName),n.size===0&&(t.removeEventListener(`transitioncancel`,l0),a0.delete(t)),a0.size===0))for(let e of o0)e(!0),o0.delete(e)}function u0(){oh(document,`transitionrun`,c0),oh(document,`transitionend`,l0)}typeof document<`u`&&(document.readyState===`loading`?oh(document,`DOMContentLoaded`,u0):u0());function d0(e){let t=window.requestAnimationFrame(()=>{if(function(){for(let[e]of a0)`isConnected`in e&&!e.isConnected&&a0.delete(e)}(),a0.size===0)return e(!1);o0.add(e)});return()=>{window.cancelAnimationFrame(t),o0.delete(e)}}function f0(e){if(!e.isConnected)return;let t=q(e);if(a1()===`virtual`){let n=X(t);d0(()=>{let r=X(t);(r===n||r===t.body)&&e.isConnected&&mh(e)})}else mh(e)}function p0(e){let{isDisabled:t,onFocus:n,onBlur:r,onFocusChange:i}=e,a=s.useCallback(e=>{if(Z(e)===e.currentTarget)return r&&r(e),i&&i(!1),!0},[r,i]),o=sg(a),c=s.useCallback(e=>{let t=Z(e),r=q(t),a=r?X(r):X();t===e.currentTarget&&t===a&&(n&&n(e),i&&i(!0),o(e))},[i,n,o]);return{focusProps:{onFocus:!t&&(n||i||r)?c:void 0,onBlur:!t&&(r||i)?a:void 0}}}function m0(e){if(e)return t=>{let n=!0;e({...t,preventDefault(){t.preventDefault()},isDefaultPrevented(){return t.isDefaultPrevented()},stopPropagation(){n=!0},continuePropagation(){n=!1,typeof t.continuePropagation==`function`&&t.continuePropagation()},isPropagationStopped(){return n}}),n&&!(typeof t.isPropagationStopped==`function`&&t.isPropagationStopped())&&t.stopPropagation()}}var h0=new Set([`shift`,`alt`,`control`,`meta`,`mod`]),g0=[`Alt`,`Control`,`Meta`,`Shift`];function _0(e){return g0.filter(t=>e.has(t))}function ev(e){let t=e.split(`+`).reduce((e,t)=>{let n=t.toLowerCase();return h0.has(n)?n===`shift`?e.shift=!0:n===`alt`?e.alt=!0:n===`control`?e.ctrl=!0:n===`meta`?e.meta=!0:n===`mod`&&(e.mod=!0):e.key=t,e},{shift:!1,alt:!1,ctrl:!1,meta:!1,mod:!1,key:``});if(t.key===``)throw Error(`Invalid keyboard shortcut: "${e}". Must include exactly one non-modifier key (e.g. "a", "Enter", "ArrowDown"). Combine any of Shift, Alt, Ctrl, Meta, and Mod.`);return t}function tv(e){return e.toLowerCase()}var nv={space:` `,esc:`escape`,del:`delete`,ins:`insert`,left:`arrowleft`,right:`arrowright`,up:`arrowup`,down:`arrowdown`,pageup:`pageup`,pagedown:`pagedown`};function rv(e){var t;let n=_0((t=new Set,e.alt&&t.add(`Alt`),e.shift&&t.add(`Shift`),e.ctrl&&t.add(`Control`),e.meta&&t.add(`Meta`),e.mod&&t.add(fg()?`Meta`:`Control`),t)),r=function(e){let t=tv(e);return nv[t]??t}(e.key);return n.length>0?`${n.join(`+`)}+${r}`:r}function iv(e){let{shortcuts:t,allowRepeats:n=!1,allowComposing:r=!1}=e,i,a;if(t){let o=function(e){let t=new Map;for(let[n,r]of Object.entries(e)){let e=ev(n);t.set(rv(e),r)}return e=>{let n=function(e){var t;let n=_0((t=new Set,e.altKey&&t.add(`Alt`),e.ctrlKey&&t.add(`Control`),e.metaKey&&t.add(`Meta`),e.shiftKey&&t.add(`Shift`),t)),r=tv(e.key);return(n.length>0?`${n.join(`+`)}+`:``)+r}(e),r=t.get(n),i=r?.(e);i===void 0&&r!==void 0?i={shouldContinuePropagation:!1,shouldPreventDefault:!0}:typeof i==`boolean`&&(i={shouldContinuePropagation:!i,shouldPreventDefault:i}),i?.shouldPreventDefault&&e.preventDefault(),(!r||i?.shouldContinuePropagation)&&e.continuePropagation()}}(t),s=m0(e=>{Y(e.currentTarget,Z(e))?e.nativeEvent?.repeat&&!n||e.nativeEvent?.isComposing&&!r?e.continuePropagation():o(e):e.continuePropagation()}),c=m0(e=>{Y(e.currentTarget,Z(e))&&(e.nativeEvent?.repeat&&!n||e.nativeEvent?.isComposing),e.continuePropagation()});i=e.onKeyDown?op(e.onKeyDown,s):s,a=e.onKeyUp?op(e.onKeyUp,c):c}else i=m0(e.onKeyDown),a=m0(e.onKeyUp);return{keyboardProps:e.isDisabled?{}:{onKeyDown:i,onKeyUp:a}}}function av(e,t){G(()=>{if(e&&e.ref&&t)return e.ref.current=t.current,()=>{e.ref&&(e.ref.current=null)}})}var ov=s.createContext(null);function sv(e,t){let{focusProps:n}=p0(e),{keyboardProps:r}=iv(e),i=K(n,r),a=function(e){let t=s.useContext(ov)||{};av(t,e);let{ref:n,...r}=t;return r}(t),o=e.isDisabled?{}:a,c=s.useRef(e.autoFocus);s.useEffect(()=>{c.current&&t.current&&f0(t.current),c.current=!1},[t]);let l=e.excludeFromTabOrder?-1:0;return e.isDisabled&&(l=void 0),{focusableProps:K({...i,tabIndex:l},o)}}typeof HTMLTemplateElement<`u`&&(Object.defineProperty(HTMLTemplateElement.prototype,"firstChild",{configurable:!0,enumerable:!0,get:function(){return this.content.firstChild}}),Object.defineProperty(HTMLTemplateElement.prototype,"appendChild",{configurable:!0,enumerable:!0,value:function(e){return this.content.appendChild(e)}}),Object.defineProperty(HTMLTemplateElement.prototype,"removeChild",{configurable:!0,enumerable:!0,value:function(e){return this.content.removeChild(e)}}),Object.defineProperty(HTMLTemplateElement.prototype,"insertBefore",{configurable:!0,enumerable:!0,value:function(e,t){return this.content.insertBefore(e,t)}}));var cv=s.createContext(!1);function lv(e){if(s.useContext(cv))return s.createElement(s.Fragment,null,e.children);let t=s.createElement(cv.Provider,{value:!0},e.children);return s.createElement(`template`,null,t)}function uv(e){let t=(t,n)=>s.useContext(cv)?null:e(t,n);return t.displayName=e.displayName||e.name,s.forwardRef(t)}function dv(){return s.useContext(cv)}var fv=new Set([`id`]),pv=new Set([`aria-label`,`aria-labelledby`,`aria-describedby`,`aria-details`]),mv=new Set([`href`,`hrefLang`,`target`,`rel`,`download`,`ping`,`referrerPolicy`]),hv=new Set([`dir`,`lang`,`hidden`,`inert`,`translate`,`suppressHydrationWarning`]),gv=new Set(`onClick.onAuxClick.onContextMenu.onDoubleClick.onMouseDown.onMouseEnter.onMouseLeave.onMouseMove.onMouseOut.onMouseOver.onMouseUp.onTouchCancel.onTouchEnd.onTouchMove.onTouchStart.onPointerDown.onPointerMove.onPointerUp.onPointerCancel.onPointerEnter.onPointerLeave.onPointerOver.onPointerOut.onGotPointerCapture.onLostPointerCapture.onScroll.onWheel.onAnimationStart.onAnimationEnd.onAnimationIteration.onTransitionCancel.onTransitionEnd.onTransitionRun.onTransitionStart`.split(`.`)),_v=/^(data-.*)$/;function ey(e,t={}){let{labelable:n,isLink:r,global:i,events:a=i,propNames:o}=t,s={};for(let t in e)Object.prototype.hasOwnProperty.call(e,t)&&(fv.has(t)||n&&pv.has(t)||r&&mv.has(t)||i&&hv.has(t)||a&&(gv.has(t)||t.endsWith(`Capture`)&&gv.has(t.slice(0,-7)))||o?.has(t)||_v.test(t))&&(s[t]=e[t]);return s}var ty=`default`,ny=``,ry=new WeakMap;function iy(e){if(hg()&&_g()){if(ty!==`disabled`)return;ty=`restoring`,setTimeout(()=>{d0(()=>{if(ty===`restoring`){let t=q(e);t.documentElement.style.webkitUserSelect===`none`&&(t.documentElement.style.webkitUserSelect=ny||``),ny=``,ty=`default`}})},300)}else if((e instanceof HTMLElement||e instanceof SVGElement)&&e&&ry.has(e)){let t=ry.get(e),n=`userSelect`in e.style?`userSelect`:`webkitUserSelect`;e.style[n]===`none`&&(e.style[n]=t),e.getAttribute(`style`)===``&&e.removeAttribute(`style`),ry.delete(e)}}var ay=new WeakMap;function oy(e){let t=q(e),n=ay.get(t);return(n??=u1(`csp-nonce`,t))!==void 0&&ay.set(t,n),n}var sy=s.createContext({register:()=>{}});sy.displayName=`PressResponderContext`;function cy(){let e=s.useRef(new Map),t=s.useCallback((t,n,r,i)=>{let a=i?.once?(...t)=>{e.current.delete(r),r(...t)}:r;e.current.set(r,{type:n,eventTarget:t,fn:a,options:i}),t.addEventListener(n,a,i)},[]),n=s.useCallback((t,n,r,i)=>{let a=e.current.get(r)?.fn||r;t.removeEventListener(n,a,i),e.current.delete(r)},[]),r=s.useCallback(()=>{e.current.forEach((e,t)=>{n(e.eventTarget,e.type,t,e.options)})},[n]);return s.useEffect(()=>r,[r]),{addGlobalListener:t,removeGlobalListener:n,removeAllGlobalListeners:r}}var ly=class{#e;constructor(e,t,n,r){this.#e=!0;let i=(r?.target??n.currentTarget)?.getBoundingClientRect(),a,o=0,s,c=null;n.clientX!=null&&n.clientY!=null&&(s=n.clientX,c=n.clientY),i&&(s!=null&&c!=null?(a=s-i.left,o=c-i.top):(a=i.width/2,o=i.height/2)),this.type=e,this.pointerType=t,this.target=n.currentTarget,this.shiftKey=n.shiftKey,this.metaKey=n.metaKey,this.ctrlKey=n.ctrlKey,this.altKey=n.altKey,this.x=a,this.y=o,this.key=n.key}continuePropagation(){this.#e=!1}get shouldStopPropagation(){return this.#e}},uy=Symbol(`linkClicked`),dy=`react-aria-pressable-style`,fy=`data-react-aria-pressable`;function py(e){let{onPress:t,onPressChange:n,onPressStart:r,onPressEnd:i,onPressUp:a,onClick:o,isDisabled:c,isPressed:l,preventFocusOnPress:u,shouldCancelOnPointerExit:d,allowTextSelectionOnPress:f,ref:p,...m}=function(e){let t=s.useContext(sy);if(t){let{register:n,ref:r,...i}=t;e=K(i,e),n()}return av(t,e.ref),e}(e),[h,g]=s.useState(!1),_=s.useRef({isPressed:!1,ignoreEmulatedMouseEvents:!1,didFirePressStart:!1,isTriggeringEvent:!1,activePointerId:null,target:null,isOverTarget:!1,pointerType:null,disposables:[],defaultKeyboardClickEvent:null}),{addGlobalListener:v,removeAllGlobalListeners:y}=cy(),b=s.useCallback((e,t)=>{let i=_.current;if(c||i.didFirePressStart)return!1;let a=!0;if(i.isTriggeringEvent=!0,r){let n=new ly(`pressstart`,t,e);r(n),a=n.shouldStopPropagation}return n&&n(!0),i.isTriggeringEvent=!1,i.didFirePressStart=!0,g(!0),a},[c,r,n]),x=s.useCallback((e,r,a=!0)=>{let o=_.current;if(!o.didFirePressStart)return!1;o.didFirePressStart=!1,o.isTriggeringEvent=!0;let s=!0;if(i){let t=new ly(`pressend`,r,e);i(t),s=t.shouldStopPropagation}if(n&&n(!1),g(!1),t&&a&&!c){let n=new ly(`press`,r,e);t(n),s&&=n.shouldStopPropagation}return o.isTriggeringEvent=!1,s},[c,i,n,t]),S=f1(x),C=f1(s.useCallback((e,t)=>{let n=_.current;if(c)return!1;if(a){n.isTriggeringEvent=!0;let r=new ly(`pressup`,t,e);return a(r),n.isTriggeringEvent=!1,r.shouldStopPropagation}return!0},[c,a])),w=s.useCallback(e=>{let t=_.current;if(t.isPressed&&t.target){t.didFirePressStart&&t.pointerType!=null&&x(gy(t.target,e),t.pointerType,!1),t.isPressed=!1,t.isOverTarget=!1,t.activePointerId=null,t.pointerType=null,y(),f||iy(t.target);for(let e of t.disposables)e();t.disposables=[]}},[f,y,x]),T=f1(w);s.useEffect(()=>{c&&_.current.isPressed&&T({currentTarget:_.current.target,shiftKey:!1,ctrlKey:!1,metaKey:!1,altKey:!1})},[c]);let E=s.useCallback(e=>{d&&w(e)},[d,w]),D=s.useCallback(e=>{c||o?.(e)},[c,o]),O=s.useCallback((e,t)=>{if(!c&&o){let n=new MouseEvent(`click`,e);og(n,t),o(ag(n))}},[c,o]),ee=s.useMemo(()=>{let e=_.current,t={onKeyDown(t){if(hy(t.nativeEvent,t.currentTarget)&&Y(t.currentTarget,Z(t))){e.defaultKeyboardClickEvent=t.key===`Enter`?t.nativeEvent:null,_y(Z(t),t)&&t.preventDefault();let r=!0;!e.isPressed&&!t.repeat&&(e.target=t.currentTarget,e.isPressed=!0,e.pointerType=`keyboard`,r=b(t,`keyboard`));let i=t.currentTarget;v(q(t.currentTarget),`keyup`,op(t=>{hy(t,i)&&!t.repeat&&Y(i,Z(t))&&e.target&&C(gy(e.target,t),`keyboard`)},n),!0),r&&t.stopPropagation(),t.metaKey&&fg()&&e.metaKeyEvents?.set(t.key,t.nativeEvent)}else t.key===`Meta`&&(e.metaKeyEvents=new Map)},onClick(t){if((!t||Y(t.currentTarget,Z(t)))&&t&&t.button===0&&!e.isTriggeringEvent&&!Q.isOpening){let n=!0;c&&t.preventDefault();let r=t.nativeEvent.isTrusted&&e.defaultKeyboardClickEvent?.defaultPrevented===!1;if(!e.ignoreEmulatedMouseEvents&&!r&&!e.isPressed&&(e.pointerType===`virtual`||n_(t.nativeEvent))){let e=b(t,`virtual`),r=C(t,`virtual`),i=S(t,`virtual`);D(t),n=e&&r&&i}else if(e.isPressed&&e.pointerType!==`keyboard`){let r=e.pointerType||t.nativeEvent.pointerType||`virtual`,i=C(gy(t.currentTarget,t),r),a=S(gy(t.currentTarget,t),r,!0);n=i&&a,e.isOverTarget=!1,D(t),T(t)}e.ignoreEmulatedMouseEvents=!1,e.defaultKeyboardClickEvent=null,n&&t.stopPropagation()}}},n=t=>{if(e.isPressed&&e.target&&hy(t,e.target)){_y(Z(t),t)&&t.preventDefault();let n=Z(t),r=Y(e.target,n);e.defaultKeyboardClickEvent=t.key!==`Enter`&&r?t:null,S(gy(e.target,t),`keyboard`,r),r&&O(t,e.target),y(),t.key!==`Enter`&&my(e.target)&&Y(e.target,n)&&!t[uy]&&(t[uy]=!0,Q(e.target,t,!1)),e.isPressed=!1,e.metaKeyEvents?.delete(t.key)}else if(t.key===`Meta`&&e.metaKeyEvents?.size){let t=e.metaKeyEvents;e.metaKeyEvents=void 0;for(let n of t.values())e.target?.dispatchEvent(new KeyboardEvent(`keyup`,n))}};if(typeof PointerEvent<`u`){t.onPointerDown=t=>{var i;if(t.button!==0||!Y(t.currentTarget,Z(t)))return;if(i=t.nativeEvent,!t_()&&i.width===0&&i.height===0||t_()&&i.width===1&&i.height===1&&i.pressure===0&&i.detail===0&&i.pointerType===`mouse`){e.pointerType=`virtual`;return}e.pointerType=t.pointerType;let a=!0;if(!e.isPressed){e.isPressed=!0,e.isOverTarget=!0,e.activePointerId=t.pointerId,e.target=t.currentTarget,f||function(e){if(hg()&&_g()){if(ty==="default"){let t=q(e);ny=t.documentElement.style.webkitUserSelect,t.documentElement.style.webkitUserSelect=`none`}ty=`disabled`}else if(e instanceof HTMLElement||e instanceof SVGElement){let t=`userSelect`in e.style?`userSelect`:`webkitUserSelect`;ry.set(e,e.style[t]),e.style[t]=`none`}}(e.target),a=b(t,e.pointerType);let i=Z(t);`releasePointerCapture`in i&&(`hasPointerCapture`in i?i.hasPointerCapture(t.pointerId)&&i.releasePointerCapture(t.pointerId):i.releasePointerCapture(t.pointerId)),v(q(t.currentTarget),`pointerup`,n,!1),v(q(t.currentTarget),`pointercancel`,r,!1)}a&&t.stopPropagation()},t.onMouseDown=t=>{if(Y(t.currentTarget,Z(t))&&t.button===0){if(u){let n=function(e){for(;e&&!ng(e,{skipVisibilityCheck:!0});)e=dh(e);let t=X(J(e).document);if(!t||t===e)return;let n=e?.getRootNode(),r=n!=null&&ih(n)?n:J(e),i=t=>t===e||rh(t)&&Y(e,t),a=e=>e===t||t!=null&&rh(e)&&Y(t,e);cg=!0;let o=!1,s=e=>{(a(Z(e))||o)&&e.stopImmediatePropagation()},c=n=>{(a(Z(n))||o)&&(n.stopImmediatePropagation(),!e&&!o&&(o=!0,mh(t),d()))},l=e=>{(i(Z(e))||o)&&e.stopImmediatePropagation()},u=e=>{(i(Z(e))||o)&&(e.stopImmediatePropagation(),o||(o=!0,mh(t),d()))};r.addEventListener(`blur`,s,!0),r.addEventListener(`focusout`,c,!0),r.addEventListener(`focusin`,u,!0),r.addEventListener(`focus`,l,!0);let d=()=>{cancelAnimationFrame(f),r.removeEventListener(`blur`,s,!0),r.removeEventListener(`focusout`,c,!0),r.removeEventListener(`focusin`,u,!0),r.removeEventListener(`focus`,l,!0),o=cg=!1},f=requestAnimationFrame(d);return d}(t.target);n&&e.disposables.push(n)}t.stopPropagation()}},t.onPointerUp=t=>{Y(t.currentTarget,Z(t))&&e.pointerType!==`virtual`&&t.button===0&&!e.isPressed&&C(t,e.pointerType||t.pointerType)},t.onPointerEnter=t=>{t.pointerId===e.activePointerId&&e.target&&!e.isOverTarget&&e.pointerType!=null&&(e.isOverTarget=!0,b(gy(e.target,t),e.pointerType))},t.onPointerLeave=t=>{t.pointerId===e.activePointerId&&e.target&&e.isOverTarget&&e.pointerType!=null&&(e.isOverTarget=!1,S(gy(e.target,t),e.pointerType,!1),E(t))};let n=t=>{if(t.pointerId===e.activePointerId&&e.isPressed&&t.button===0&&e.target){if(Y(e.target,Z(t))&&e.pointerType!=null){let n=!1,r=setTimeout(()=>{e.isPressed&&e.target instanceof HTMLElement&&(n?T(t):(mh(e.target),e.target.click()))},80);v(t.currentTarget,`click`,()=>n=!0,!0),e.disposables.push(()=>clearTimeout(r))}else T(t);e.isOverTarget=!1}},r=e=>{T(e)};t.onDragStart=e=>{Y(e.currentTarget,Z(e))&&T(e)}}return t},[v,c,u,y,f,E,b,D,O]);return s.useEffect(()=>{if(!p)return;let e=q(p.current);if(!e||!e.head||e.getElementById(dy))return;let t=e.createElement(`style`);t.id=dy;let n=oy(e);n&&(t.nonce=n),t.textContent=`
@layer {
  [${fy}] {
    touch-action: pan-x pan-y pinch-zoom;
  }
}
    `.trim(),e.head.prepend(t)},[p]),s.useEffect(()=>{let e=_.current;return()=>{f||iy(e.target??void 0);for(let t of e.disposables)t();e.disposables=[]}},[f]),{isPressed:l||h,pressProps:K(m,ee,{[fy]:!0})}}function my(e){return e.tagName===`A`&&e.hasAttribute(`href`)}function hy(e,t){let{key:n,code:r}=e,i=t.getAttribute(`role`);return(n===`Enter`||n===` `||n===`Spacebar`||r===`Space`)&&!(t instanceof J(t).HTMLInputElement&&!t2(t,n)||t instanceof J(t).HTMLTextAreaElement||t.isContentEditable)&&!((i===`link`||!i&&my(t))&&n!==`Enter`)}function gy(e,t){let n=t.clientX,r=t.clientY;return{currentTarget:e,shiftKey:t.shiftKey,ctrlKey:t.ctrlKey,metaKey:t.metaKey,altKey:t.altKey,clientX:n,clientY:r,key:t.key}}function _y(e,t){let{key:n}=t;return fg()&&n===`Enter`&&t.ctrlKey?!1:e instanceof HTMLInputElement?n===`Enter`&&(e.type===`checkbox`||e.type===`radio`)?!1:!t2(e,n):e instanceof HTMLInputElement?!1:e instanceof HTMLButtonElement?e.type!==`submit`&&e.type!==`reset`:!my(e)}var e2=new Set([`checkbox`,`radio`,`range`,`color`,`file`,`image`,`button`,`submit`,`reset`]);function t2(e,t){return e.type===`checkbox`||e.type===`radio`?t===` `:e2.has(e.type)}function n2(e){let{isDisabled:t,onBlurWithin:n,onFocusWithin:r,onFocusWithinChange:i}=e,a=s.useRef({isFocusWithin:!1}),{addGlobalListener:o,removeAllGlobalListeners:c}=cy(),l=s.useCallback(e=>{Y(e.currentTarget,Z(e))&&a.current.isFocusWithin&&!Y(e.currentTarget,e.relatedTarget)&&(a.current.isFocusWithin=!1,c(),n&&n(e),i&&i(!1))},[n,i,a,c]),u=sg(l),d=s.useCallback(e=>{if(!Y(e.currentTarget,Z(e)))return;let t=Z(e),n=q(t),s=X(n);if(!a.current.isFocusWithin&&s===t){r&&r(e),i&&i(!0),a.current.isFocusWithin=!0,u(e);let t=e.currentTarget;o(n,`focus`,e=>{let r=Z(e);if(a.current.isFocusWithin&&!Y(t,r)){let e=new n.defaultView.FocusEvent(`blur`,{relatedTarget:r});og(e,t);let i=ag(e);l(i)}},{capture:!0})}},[r,i,u,o,l]);return t?{focusWithinProps:{onFocus:void 0,onBlur:void 0}}:{focusWithinProps:{onFocus:d,onBlur:l}}}function r2(e={}){let{autoFocus:t=!1,isTextInput:n,within:r}=e,i=s.useRef({isFocused:!1,isFocusVisible:t||i1()}),[a,o]=s.useState(!1),[c,l]=s.useState(()=>i.current.isFocused&&i.current.isFocusVisible),u=s.useCallback(()=>l(i.current.isFocused&&i.current.isFocusVisible),[]),d=s.useCallback(e=>{i.current.isFocused=e,i.current.isFocusVisible=i1(),o(e),u()},[u]);(function(e,t,n){n1(),s.useEffect(()=>{if(n?.enabled===!1)return;let t=(t,r)=>{(function(e,t,n){let r=n?Z(n):void 0,i=q(r),a=J(r),o=a===void 0?HTMLInputElement:a.HTMLInputElement,s=a===void 0?HTMLTextAreaElement:a.HTMLTextAreaElement,c=a===void 0?HTMLElement:a.HTMLElement,l=a===void 0?KeyboardEvent:a.KeyboardEvent,u=X(i);return!((e=e||u instanceof o&&!l1.has(u.type)||u instanceof s||u instanceof c&&u.isContentEditable)&&t===`keyboard`&&n instanceof l&&!f_[n.key])})(!!n?.isTextInput,t,r)&&e(i1())};return c_.add(t),()=>{c_.delete(t)}},t)})(e=>{i.current.isFocusVisible=e,u()},[n,a],{enabled:a,isTextInput:n});let{focusProps:f}=p0({isDisabled:r,onFocusChange:d}),{focusWithinProps:p}=n2({isDisabled:!r,onFocusWithinChange:d});return{isFocused:a,isFocusVisible:c,focusProps:r?p:f}}var i2=!1,a2=null,o2=0;function s2(e){e.pointerType===`touch`&&(i2=!0,a2!=null&&clearTimeout(a2),a2=setTimeout(()=>{i2=!1,a2=null},500))}function c2(){let e=q(null);if(e!==void 0)return o2===0&&typeof PointerEvent<`u`&&e.addEventListener(`pointerup`,s2),o2++,()=>{--o2>0||typeof PointerEvent<`u`&&e.removeEventListener(`pointerup`,s2)}}function l2(e){let{onHoverStart:t,onHoverChange:n,onHoverEnd:r,isDisabled:i}=e,[a,o]=s.useState(!1),c=s.useRef({isHovered:!1,ignoreEmulatedMouseEvents:!1,pointerType:``,target:null}).current;s.useEffect(c2,[]);let{addGlobalListener:l,removeAllGlobalListeners:u}=cy(),{hoverProps:d,triggerHoverEnd:f}=s.useMemo(()=>{let e=(e,r)=>{if(i||r===`touch`||c.isHovered||!Y(e.currentTarget,Z(e)))return;c.pointerType=r,c.isHovered=!0;let s=e.currentTarget;c.target=s,l(q(Z(e)),`pointerover`,e=>{c.isHovered&&c.target&&!Y(c.target,Z(e))&&a(e,e.pointerType)},{capture:!0}),t&&t({type:`hoverstart`,target:s,pointerType:r}),n&&n(!0),o(!0)},a=(e,t)=>{let i=c.target;t!==`touch`&&c.isHovered&&i&&(c.pointerType=``,c.target=null,c.isHovered=!1,u(),r&&r({type:`hoverend`,target:i,pointerType:t}),n&&n(!1),o(!1))},s={};return typeof PointerEvent<`u`&&(s.onPointerEnter=t=>{i2&&t.pointerType===`mouse`||e(t,t.pointerType)},s.onPointerLeave=e=>{!i&&Y(e.currentTarget,Z(e))&&a(e,e.pointerType)}),{hoverProps:s,triggerHoverEnd:a}},[t,n,r,i,c,l,u]);return s.useEffect(()=>{i&&f({currentTarget:c.target},c.pointerType)},[i]),{hoverProps:d,isHovered:a}}var u2=s.createContext({}),d2=uv(function(e,t){[e,t]=hm(e,t,u2);let{elementType:n=`label`,...r}=e,i=nh[n];return s.createElement(i,{className:`react-aria-Label`,...r,ref:t})});function f2(e){let{id:t,label:n,"aria-labelledby":r,"aria-label":i,labelElementType:a=`label`}=e;t=rm(t);let o=rm(),s={};n&&(r=r?`${o} ${r}`:o,s={id:o,htmlFor:a===`label`?t:void 0});let c=p1({id:t,"aria-label":i,"aria-labelledby":r});return{labelProps:s,fieldProps:c}}var p2=new Map,m2=class{constructor(e,t={}){this.numberFormatter=h2(e,t)}format(e){return this.numberFormatter.format(e)}formatToParts(e){return this.numberFormatter.formatToParts(e)}formatRange(e,t){if(typeof this.numberFormatter.formatRange==`function`)return this.numberFormatter.formatRange(e,t);if(t<e)throw RangeError(`End date must be >= start date`);return`${this.format(e)} – ${this.format(t)}`}formatRangeToParts(e,t){if(typeof this.numberFormatter.formatRangeToParts==`function`)return this.numberFormatter.formatRangeToParts(e,t);if(t<e)throw RangeError(`End date must be >= start date`);let n=this.numberFormatter.formatToParts(e),r=this.numberFormatter.formatToParts(t);return[...n.map(e=>({...e,source:`startRange`})),{type:`literal`,value:` – `,source:`shared`},...r.map(e=>({...e,source:`endRange`}))]}resolvedOptions(){return this.numberFormatter.resolvedOptions()}};function h2(e,t={}){let{numberingSystem:n}=t;n&&e.includes(`-nu-`)&&(e.includes(`-u-`)||(e+=`-u-`),e+=`-nu-${n}`);let r=e+(t?Object.entries(t).sort((e,t)=>e[0]<t[0]?-1:1).join():``);if(p2.has(r))return p2.get(r);let i=new Intl.NumberFormat(e,t);return p2.set(r,i),i}function g2(e={}){let{locale:t}=i0();return s.useMemo(()=>new m2(t,e),[t,e])}function _2(e,t=-1/0,n=1/0){return Math.min(Math.max(e,t),n)}var e4=s.createContext(null),t4=s.forwardRef(function(e,t){[e,t]=hm(e,t,e4);let{value:n=0,minValue:r=0,maxValue:i=100,isIndeterminate:a=!1}=e;n=_2(n,r,i);let[o,c]=gm(!e[`aria-label`]&&!e[`aria-labelledby`]),{progressBarProps:l,labelProps:u}=function(e){let{value:t=0,minValue:n=0,maxValue:r=100,valueLabel:i,isIndeterminate:a,formatOptions:o={style:`percent`}}=e,s=ey(e,{labelable:!0}),{labelProps:c,fieldProps:l}=f2({...e,labelElementType:`span`});t=_2(t,n,r);let u=r-n,d=u===0?0:(t-n)/u,f=g2(o);if(!a&&!i){let e=o.style===`percent`?d:t;i=f.format(e)}return{progressBarProps:K(s,{...l,"aria-valuenow":a?void 0:t,"aria-valuemin":n,"aria-valuemax":r,"aria-valuetext":a?void 0:i,role:`progressbar`}),labelProps:c}}({...e,label:c}),d=i-r,f;a||(f=d===0?0:(n-r)/d*100);let p=pm({...e,defaultClassName:`react-aria-ProgressBar`,values:{percentage:f,valueText:l[`aria-valuetext`],isIndeterminate:a}}),m=ey(e,{global:!0});return s.createElement(nh.div,{...K(m,p,l),ref:t,slot:e.slot||void 0},s.createElement(u2.Provider,{value:{...u,ref:o,elementType:`span`}},p.children))}),n4=7e3,r4=null;function i4(e,t=`assertive`,n=n4){r4?r4.announce(e,t,n):(r4=new a4,(typeof IS_REACT_ACT_ENVIRONMENT==`boolean`?IS_REACT_ACT_ENVIRONMENT:typeof jest<`u`)?r4.announce(e,t,n):setTimeout(()=>{r4?.isAttached()&&r4?.announce(e,t,n)},100))}var a4=class{constructor(){this.node=null,this.assertiveLog=null,this.politeLog=null,typeof document<`u`&&(this.node=document.createElement(`div`),this.node.dataset.liveAnnouncer=`true`,Object.assign(this.node.style,{border:0,clip:`rect(0 0 0 0)`,clipPath:`inset(50%)`,height:`1px`,margin:`-1px`,overflow:`hidden`,padding:0,position:`absolute`,width:`1px`,whiteSpace:`nowrap`}),this.assertiveLog=this.createLog(`assertive`),this.node.appendChild(this.assertiveLog),this.politeLog=this.createLog(`polite`),this.node.appendChild(this.politeLog),document.body.prepend(this.node))}isAttached(){return this.node?.isConnected}createLog(e){let t=document.createElement(`div`);return t.setAttribute(`role`,`log`),t.setAttribute(`aria-live`,e),t.setAttribute(`aria-relevant`,`additions`),t}destroy(){this.node&&=(document.body.removeChild(this.node),null)}announce(e,t=`assertive`,n=n4){if(!this.node)return;let r=document.createElement(`div`);typeof e==`object`?(r.setAttribute(`role`,`img`),r.setAttribute(`aria-labelledby`,e[`aria-labelledby`])):r.textContent=e,t===`assertive`?this.assertiveLog?.appendChild(r):this.politeLog?.appendChild(r),e!==``&&setTimeout(()=>{r.remove()},n)}clear(e){this.node&&((!e||e===`assertive`)&&this.assertiveLog&&this.assertiveLog.replaceChildren(),(!e||e===`polite`)&&this.politeLog&&this.politeLog.replaceChildren())}};function o4(e,t){let{elementType:n=`button`,isDisabled:r,onPress:i,onPressStart:a,onPressEnd:o,onPressUp:s,onPressChange:c,preventFocusOnPress:l,allowFocusWhenDisabled:u,onClick:d,href:f,target:p,rel:m,type:h=`button`}=e,g;g=n===`button`?{type:h,disabled:r,form:e.form,formAction:e.formAction,formEncType:e.formEncType,formMethod:e.formMethod,formNoValidate:e.formNoValidate,formTarget:e.formTarget,name:e.name,value:e.value}:{role:`button`,href:n===`a`&&!r?f:void 0,target:n===`a`?p:void 0,type:n===`input`?h:void 0,disabled:n===`input`?r:void 0,"aria-disabled":!r||n===`input`?void 0:r,rel:n===`a`?m:void 0};let{pressProps:_,isPressed:v}=py({onPressStart:a,onPressEnd:o,onPressChange:c,onPress:i,onPressUp:s,onClick:d,isDisabled:r,preventFocusOnPress:l,ref:t}),{focusableProps:y}=sv(e,t);u&&(y.tabIndex=r?-1:y.tabIndex);let b=K(y,_,ey(e,{labelable:!0}));return{isPressed:v,buttonProps:K(g,b,{"aria-haspopup":e[`aria-haspopup`],"aria-expanded":e[`aria-expanded`],"aria-controls":e[`aria-controls`],"aria-pressed":e[`aria-pressed`],"aria-current":e[`aria-current`],"aria-disabled":e[`aria-disabled`]})}}var s4=s.createContext({}),c4=uv(function(e,t){[e,t]=hm(e,t,s4);let n=e,{isPending:r}=n,{buttonProps:i,isPressed:a}=o4(e,t);i=function(e,t){if(t){for(let t in e)t.startsWith(`on`)&&!l4.test(t)&&(e[t]=void 0);e.href=void 0,e.target=void 0}return e}(i,r);let{focusProps:o,isFocused:c,isFocusVisible:l}=r2(e),{hoverProps:u,isHovered:d}=l2({...e,isDisabled:e.isDisabled||r}),f={isHovered:d,isPressed:(n.isPressed||a)&&!r,isFocused:c,isFocusVisible:l,isDisabled:e.isDisabled||!1,isPending:r??!1},p=pm({...e,values:f,defaultClassName:`react-aria-Button`}),m=rm(i.id),h=rm(),g=i[`aria-labelledby`];r&&(g?g=`${g} ${h}`:i[`aria-label`]&&(g=`${m} ${h}`));let _=s.useRef(r);s.useEffect(()=>{let e={"aria-labelledby":g||m};(!_.current&&c&&r||_.current&&c&&!r)&&i4(e,`assertive`),_.current=r},[r,c,g,m]);let v=ey(e,{global:!0});return delete v.onClick,s.createElement(nh.button,{...K(v,n.nativeDragProps,p,i,o,u),type:i.type===`submit`&&r?`button`:i.type,id:m,ref:t,"aria-labelledby":g,slot:e.slot||void 0,"aria-disabled":r?`true`:i[`aria-disabled`],"data-disabled":e.isDisabled||void 0,"data-pressed":f.isPressed||void 0,"data-hovered":d||void 0,"data-focused":c||void 0,"data-pending":r||void 0,"data-focus-visible":l||void 0},s.createElement(e4.Provider,{value:{id:h}},p.children))}),l4=/Focus|Blur|Hover|Pointer(Enter|Leave|Over|Out)|Mouse(Enter|Leave|Over|Out)/,u4={primary:`bg-ink text-surface shadow-control hover:bg-ink/85`,secondary:`border border-line-strong bg-surface shadow-control hover:bg-hover`,quiet:`text-muted hover:bg-hover hover:text-ink`,danger:`bg-bad text-surface shadow-control hover:bg-bad/90`};function d4({variant:e=`secondary`,isSmall:t,children:n}){return`inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap disabled:cursor-default disabled:opacity-45 aria-disabled:cursor-progress aria-disabled:opacity-70 ${t?`h-7 min-w-7 text-xs *:[svg]:size-3.5`:`h-8 min-w-8`} ${n?t?`px-2`:`px-3`:``} ${u4[e]}`}function f4({variant:e,icon:t,isSmall:n,isPending:r,children:i,...a}){let o=r&&{"aria-disabled":!0,onPress:void 0};return f.jsxs(c4,{...a,...o,className:d4({variant:e,isSmall:n,children:i}),children:[t&&f.jsx(t,{}),i]})}function p4({variant:e,icon:t,isSmall:n,children:r,...i}){return f.jsxs(`a`,{...i,className:d4({variant:e,isSmall:n,children:r}),children:[t&&f.jsx(t,{}),r]})}var m4=rp(p4),h4={neutral:`bg-hover text-muted`,accent:`bg-accent-soft text-accent`,good:`bg-good-soft text-good`,warn:`bg-warn-soft text-warn`,bad:`bg-bad-soft text-bad`},g4={neutral:i,accent:i,good:r,warn:a,bad:n};function _4({tone:e,title:t,children:n}){let r=g4[e];return f.jsxs(`div`,{role:e===`bad`?`alert`:void 0,className:`flex gap-2.5 rounded-lg px-3 py-2.5 ${h4[e]}`,children:[f.jsx(r,{className:`mt-0.5`}),f.jsxs(`div`,{className:`min-w-0 flex-1 space-y-1 wrap-anywhere`,children:[t&&f.jsx(`p`,{className:`font-medium`,children:t}),n&&f.jsx(`div`,{className:`text-ink`,children:n})]})]})}function e3({error:e}){if(!e)return null;let t=e instanceof di?e.mistakes:[];return t.length===0?f.jsx(_4,{tone:`bad`,children:e.message}):f.jsx(_4,{tone:`bad`,children:f.jsx(`ul`,{className:`space-y-2`,children:t.map(({path:e,message:t},n)=>f.jsxs(`li`,{children:[t,f.jsx(`span`,{className:`code block text-muted`,children:e})]},n))})})}export{rg as $,ia as $t,p0 as A,te as An,rp as At,i1 as B,gc as Bt,uv as C,N as Cn,om as Ct,ov as D,k as Dn,G as Dt,sv as E,ge as En,gp as Et,u1 as F,m as Fn,uf as Ft,e_ as G,L as Gt,a_ as H,_s as Ht,a1 as I,d as In,ef as It,fg as J,no as Jt,_g as K,uo as Kt,o1 as L,gd as Lt,i0 as M,ue as Mn,pf as Mt,p1 as N,v as Nn,ff as Nt,av as O,oe as On,op as Ot,f1 as P,h as Pn,df as Pt,ng as Q,na as Qt,s1 as R,rd as Rt,ey as S,dt as Sn,K as St,dv as T,he as Tn,rm as Tt,Q as U,fo as Ut,o_ as V,hc as Vt,i_ as W,po as Wt,gg as X,fa as Xt,t_ as Y,eo as Yt,hg as Z,ta as Zt,n2 as _,gn as _n,dm as _t,p4 as a,mi as an,fh as at,sy as b,fn as bn,mm as bt,c4 as c,gi as cn,sh as ct,_2 as d,li as dn,oh as dt,oa as en,mh as et,f2 as f,si as fn,ih as ft,r2 as g,tr as gn,gm as gt,l2 as h,sr as hn,pm as ht,f4 as i,di as in,X as it,f0 as j,ne as jn,ap as jt,iv as k,C as kn,ip as kt,o4 as l,ci as ln,q as lt,d2 as m,ni as mn,hm as mt,e3 as n,aa as nn,Y as nt,m4 as o,fi as on,Z as ot,u2 as p,ui as pn,fm as pt,mg as q,ha as qt,h4 as r,_i as rn,ph as rt,s4 as s,hi as sn,lh as st,_4 as t,ra as tn,dh as tt,t4 as u,oi as un,J as ut,py as v,mn as vn,nh as vt,lv as w,et as wn,am as wt,oy as x,_t as xn,um as xt,cy as y,pn as yn,_m as yt,c1 as z,id as zt};