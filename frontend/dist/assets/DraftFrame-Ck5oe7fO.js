import{n as e}from"./rolldown-runtime-Dl_DZoUm.js";import{Q as t,a as n,nt as r,r as i}from"./index-DNvHYYCv.js";import{J as a,rt as o}from"./icons-BjvJMV-i.js";import{In as s,Qt as c,Xt as l,cn as u,nn as d,r as f,t as p,vn as m}from"./Callout-nwxeC-j5.js";import{c as g,h,v,y}from"./Badge-DlmqRhUB.js";import{n as _}from"./useNavigate-BO20yFGI.js";import{o as b}from"./Dialog-BtYhmWl-.js";import{t as x}from"./choices-BQ1Mcioe.js";import{t as S}from"./ChangeList-BcvLY5Ya.js";import{n as C}from"./Copy-CF3vW8wF.js";import{t as w}from"./useForm-RR82F-j3.js";var T=0,E=0;function D(e){if(++T%10==0&&Date.now()-E>=50){E=Date.now(),setTimeout(e,0);return}let{port1:t,port2:n}=new MessageChannel;t.onmessage=()=>{t.close(),e()},n.postMessage(void 0)}var O=class e{diff(e,t,n={}){let r;typeof n==`function`?(r=n,n={}):`callback`in n&&(r=n.callback);let i=this.castInput(e,n),a=this.castInput(t,n),o=this.removeEmpty(this.tokenize(i,n)),s=this.removeEmpty(this.tokenize(a,n));return this.diffWithOptionsObj(o,s,n,r)}diffWithOptionsObj(e,t,n,r){let i=i=>{let a=[];for(let e=i;e;){let t=e.previousComponent;delete e.previousComponent,a.push(e),e=t}a.reverse(),d&&(a=this.expandDiscarded(a,d,n));let o=this.buildValues(a,t,e);if(o=this.postProcess(o,n),r)D(function(){r(o)});else return o},a=1,o=e.length+t.length;n.maxEditLength!=null&&(o=Math.min(o,n.maxEditLength));let s=n.timeout??1/0,c=Date.now()+s,l=e.map(e=>this.normalizeToken(e,n)),u=t.map(e=>this.normalizeToken(e,n)),d=this.buildDiscardPlan(e,t,l,u,n),f=d?d.discard.oldSkNorm:l,p=d?d.discard.newSkNorm:u,m=p.length,g=f.length;if(d&&(o-=d.discard.discardedOld+d.discard.discardedNew),o<0){r&&D(function(){r(void 0)});return}let h={oldPos:-1,lastComponent:void 0},v=this.extractCommon(h,p,f,0,n);if(h.oldPos+1>=g&&v+1>=m)return i(h.lastComponent);let y=m+1,_=Array(g+m+3);_[y]=h;let b=-1/0,x=1/0;h.oldPos+1>=g&&(x=-1),v+1>=m&&(b=1);let S=()=>{for(let e=Math.max(b,-a);e<=Math.min(x,a);e+=2){let t,r=_[y+e-1],a=_[y+e+1];r&&(_[y+e-1]=void 0);let o=a&&a.oldPos-e<m,s=r&&r.oldPos+1<g;if(!o&&!s)_[y+e]=void 0;else{if(t=!s||o&&r.oldPos<a.oldPos?this.addToPath(a,!0,!1,0,n):this.addToPath(r,!1,!0,1,n),v=this.extractCommon(t,p,f,e,n),t.oldPos+1>=g&&v+1>=m)return i(t.lastComponent)||!0;_[y+e]=t,t.oldPos+1>=g&&(x=Math.min(x,e-1)),v+1>=m&&(b=Math.max(b,e+1))}}a++};if(r)(function e(){D(function(){if(a>o||Date.now()>c)return r(void 0);S()||e()})})();else for(;a<=o&&Date.now()<=c;){let e=S();if(e)return e}}addToPath(e,t,n,r,i){let a=e.lastComponent;return a&&!i.oneChangePerToken&&a.added===t&&a.removed===n?{oldPos:e.oldPos+r,lastComponent:{count:a.count+1,added:t,removed:n,previousComponent:a.previousComponent}}:{oldPos:e.oldPos+r,lastComponent:{count:1,added:t,removed:n,previousComponent:a}}}extractCommon(e,t,n,r,i){let a=t.length,o=n.length,s=e.oldPos,c=s-r,l=0;for(;c+1<a&&s+1<o&&this.equals(n[s+1],t[c+1],i);)c++,s++,l++,i.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return l&&!i.oneChangePerToken&&(e.lastComponent={count:l,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=s,c}equals(e,t,n){return n.comparator?n.comparator(e,t):e===t}normalizeToken(e,t){return t.ignoreCase&&typeof e==`string`?e.toLowerCase():e}buildDiscardPlan(t,n,r,i,a){if(a.comparator||this.equals!==e.prototype.equals)return;let o=Math.min(r.length,i.length),s=0;for(;s<o&&r[s]===i[s];)s++;let c=new Set;for(let e=s;e<r.length;e++)c.add(r[e]);let l=new Set;for(let e=s;e<i.length;e++)l.add(i[e]);function u(e,t){let n=[],r=[];for(let i=s;i<e.length;i++)!Number.isNaN(e[i])&&t.has(e[i])&&(n.push(e[i]),r.push(i));return{skNorm:n,skToOrig:r}}let d=u(r,l),f=u(i,c);return{prefixLen:s,discard:{oldSkNorm:d.skNorm,newSkNorm:f.skNorm,oldSkToOrig:d.skToOrig,newSkToOrig:f.skToOrig,discardedOld:r.length-s-d.skNorm.length,discardedNew:i.length-s-f.skNorm.length}}}expandDiscarded(e,t,n){let{prefixLen:r,discard:i}=t,a=r+i.discardedOld+i.oldSkNorm.length,o=r+i.discardedNew+i.newSkNorm.length,s=[];function c(e,t,r){if(n.oneChangePerToken)for(let n=0;n<e;n++)s.push({added:t,removed:r,count:1});else e&&s.push({added:t,removed:r,count:e})}c(r,!1,!1);let l=0,u=0,d=r,f=r;for(let t of e)if(t.added)u+=t.count;else if(t.removed)l+=t.count;else{let e=0;for(let n=0;n<t.count;n++){let t=i.oldSkToOrig[l++],n=i.newSkToOrig[u++];(t!==d||n!==f)&&(c(e,!1,!1),e=0,c(t-d,!1,!0),c(n-f,!0,!1)),e++,d=t+1,f=n+1}c(e,!1,!1)}return c(a-d,!1,!0),c(o-f,!0,!1),s}removeEmpty(e){let t=[];for(let n=0;n<e.length;n++)e[n]&&t.push(e[n]);return t}castInput(e,t){return e}tokenize(e,t){return Array.from(e)}join(e){return e.join(``)}postProcess(e,t){return e}get useLongestToken(){return!1}buildValues(e,t,n){let r=e.length,i=0,a=0,o=0;for(;i<r;i++){let r=e[i];if(r.removed)r.value=this.join(n.slice(o,o+r.count)),o+=r.count;else{if(!r.added&&this.useLongestToken){let e=t.slice(a,a+r.count);e=e.map(function(e,t){let r=n[o+t];return r.length>e.length?r:e}),r.value=this.join(e)}else r.value=this.join(t.slice(a,a+r.count));a+=r.count,r.added||(o+=r.count)}}return e}},k=`a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}`;RegExp(`[${k}]+|\\s+|[^${k}]`,`ug`);var A=new class extends O{constructor(){super(...arguments),this.tokenize=M}normalizeToken(e,t){return e=super.normalizeToken(e,t),t.ignoreWhitespace?t.newlineIsToken&&e.includes(`
`)||(e=e.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&e.endsWith(`
`)&&(e=e.slice(0,-1)),e}};function j(e,t,n){return A.diff(e,t,n)}function M(e,t){if(t.stripTrailingCr&&(e=e.replace(/\r\n/g,`
`)),t.newlineIsToken){let t=e.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return e.match(/.*?\n|.+$/gs)||[]}new class extends O{constructor(){super(...arguments),this.tokenize=M}get useLongestToken(){return!0}castInput(e,t){let{undefinedReplacement:n,stringifyReplacer:r=(e,t)=>t===void 0?n:t}=t;return typeof e==`string`?e:JSON.stringify(N(e,null,null,r),null,`  `)}normalizeToken(e,t){return super.normalizeToken(e,t).replace(/,([\r\n])/g,`$1`)}};function N(e,t,n,r,i,a={"":e}){if(t||=[],n||=[],typeof e==`object`&&e||typeof e==`function`||typeof e==`bigint`){let t=e.toJSON;typeof t==`function`&&(e=Reflect.apply(t,e,[i===void 0?``:i]))}if(r&&(e=Reflect.apply(r,a,[i===void 0?``:i,e])),`isRawJSON`in JSON&&(0,JSON.isRawJSON)(e))return e;if(typeof(e=function(e){if(typeof e!=`object`||!e)return e;let t=Object.prototype.toString.call(e);try{switch(t){case`[object String]`:return String.prototype.valueOf.call(e);case`[object Number]`:return Number.prototype.valueOf.call(e);case`[object Boolean]`:return Boolean.prototype.valueOf.call(e);case`[object BigInt]`:return BigInt.prototype.valueOf.call(e);default:return e}}catch{return e}}(e))==`bigint`)throw TypeError(`Do not know how to serialize a BigInt`);if(i===void 0&&P(e))return;let o=0,s;for(;o<t.length;o+=1)if(t[o]===e)return n[o];if(Object.prototype.toString.call(e)===`[object Array]`){t.push(e);let i=e.length;for(s=Array(i),n.push(s),o=0;o<i;o+=1){let i=N(e[o],t,n,r,String(o),e);s[o]=P(i)?null:i}return t.pop(),n.pop(),s}if(typeof e==`object`&&e){t.push(e),s=Object.create(null),n.push(s);let i=[],a;for(a in e)Object.prototype.hasOwnProperty.call(e,a)&&i.push(a);for(i.sort(),o=0;o<i.length;o+=1){a=i[o];let c=N(e[a],t,n,r,a,e);P(c)||(s[a]=c)}t.pop(),n.pop()}else s=e;return s}function P(e){return e===void 0||typeof e==`function`||typeof e==`symbol`}function F(e){let t=e.endsWith(`
`),n=e.split(`
`).map(e=>e+`
`);return t?n.pop():n.push(n.pop().slice(0,-1)),n}var I=e(o(),1),L=l(`
  query Diff($from: ConfigChoice!, $to: ConfigChoice!) {
    configDiff(from: $from, to: $to) {
      before
      after
      changes {
        ...Change
      }
    }
  }
`),R=l(`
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
  }
`);function z(e){return m({queryKey:[`preview`,e],queryFn:({signal:e})=>u(R,{},e),refetchOnWindowFocus:!1})}function B(e){return!(!e?.refusal||e.needsAllowDrop)}var V=c(l(`
    query Versions {
      configVersions(first: 1000) {
        version
        savedAt
        savedBy
      }
    }
  `),{}),H=l(`
  mutation PublishDraft($revision: Int!, $redecide: Boolean!, $allowDrop: Boolean!) {
    publishDraft(revision: $revision, redecide: $redecide, allowDrop: $allowDrop) {
      version
    }
  }
`),U=l(`
  mutation DiscardDraft($revision: Int!) {
    discardDraft(revision: $revision) {
      version
    }
  }
`),W=l(`
  mutation RestoreVersion($version: Int!, $revision: Int!) {
    restoreVersion(version: $version, revision: $revision) {
      version
    }
  }
`),G=s();function K({from:e,to:t}){return G.jsx(h,{query:y({...c(L,{from:e,to:t}),...d}),children:({configDiff:{changes:e,before:t,after:n}})=>e.length===0?G.jsx(v,{children:`There is no difference.`}):G.jsxs(`div`,{className:`card overflow-hidden`,children:[G.jsx(S,{changes:e}),G.jsxs(`details`,{className:`group border-t bg-sunken`,children:[G.jsxs(`summary`,{className:`flex cursor-pointer items-center gap-1.5 px-4 py-2 text-xs font-medium text-muted -outline-offset-2 hover:text-ink`,children:[G.jsx(a,{className:`size-3.5 group-open:rotate-90`}),` As YAML`]}),G.jsx(J,{before:t,after:n})]})]})})}var q={"+":f.good,"-":f.bad};function J({before:e,after:t}){let{hunks:n}=I.useMemo(()=>function(e,t,n,r,i,a,o){let s={},{context:c=4}=s;if(s.newlineIsToken)throw Error(`newlineIsToken may not be used with patch-generation functions, only with diffing functions`);if(s.callback){let{callback:e}=s;j(n,r,{...s,callback:t=>{let n=l(t);e(n)}})}else return l(j(n,r,s));function l(n){if(!n)return;n.push({value:``,lines:[]});function r(e){return e.map(function(e){return` `+e})}let o=[],s=0,l=0,u=[],d=1,f=1;for(let e=0;e<n.length;e++){let t=n[e],i=t.lines||F(t.value);if(t.lines=i,t.added||t.removed){if(!s){let t=n[e-1];s=d,l=f,t&&(u=c>0?r(t.lines.slice(-c)):[],s-=u.length,l-=u.length)}for(let e of i)u.push((t.added?`+`:`-`)+e);t.added?f+=i.length:d+=i.length}else{if(s){if(i.length<=c*2&&e<n.length-2)for(let e of r(i))u.push(e);else{let e=Math.min(i.length,c);for(let t of r(i.slice(0,e)))u.push(t);let t={oldStart:s,oldLines:d-s+e,newStart:l,newLines:f-l+e,lines:u};o.push(t),l=s=0,u=[]}}d+=i.length,f+=i.length}}for(let e of o)for(let t=0;t<e.lines.length;t++)e.lines[t].endsWith(`
`)?e.lines[t]=e.lines[t].slice(0,-1):(e.lines.splice(t+1,0,`\\ No newline at end of file`),t++);return{oldFileName:e,newFileName:t,oldHeader:i,newHeader:a,hunks:o}}}(``,``,e,t),[e,t]);return G.jsxs(`div`,{className:`code relative leading-5`,children:[G.jsx(`div`,{className:`absolute top-1.5 right-1.5`,children:G.jsx(C,{text:t,what:`new side's YAML`})}),n.map(e=>G.jsx(`div`,{className:`border-t py-2`,children:e.lines.map((e,t)=>G.jsxs(`div`,{className:`px-4 wrap-anywhere whitespace-pre-wrap ${q[e.charAt(0)]??`text-muted`}`,children:[e.charAt(0),` `,e.slice(1)]},t))},e.newStart))]})}function Y(){let{current:e,draft:n}=I.useState(t())[0];return{...e,hasDraft:n!==null}}function X(){let{version:e,revision:t}=Y(),n=y({...z(t),refetchOnMount:!1}).data?.previewDraft,{values:i,flag:a}=w({redecide:!1,allowDrop:!1});return G.jsxs(b,{title:`Publish version ${e}?`,description:`The draft takes effect at once, and waiting messages are tried again.`,submitLabel:`Publish`,isDisabled:B(n),onSubmit:async function(){let e=(await u(H,{revision:t,...i})).publishDraft;r(`Version ${e.version} is published.`)},children:[B(n)&&G.jsx(p,{tone:`bad`,title:`This draft cannot be published`,children:n?.refusal}),n&&n.messages.length>0&&G.jsxs(p,{tone:`warn`,children:[`In the preview, `,g(n.messages.length,`recent message`),` would fare differently.`]}),n?.valueCount!==0&&G.jsx(x,{label:`Judge stored values again`,description:`Applies a changed authority or type to what is stored, not only to new messages. ${n?`This changes ${g(n.valueCount,`value`)}.`:``}`,...a(`redecide`)}),n?.needsAllowDrop&&G.jsx(x,{label:`Drop that data`,description:n.refusal,...a(`allowDrop`)})]})}function Z(){let{revision:e}=Y();return G.jsx(b,{title:`Discard the draft?`,description:`Its changes will be lost, whoever made them. What is published stays as it is.`,submitLabel:`Discard`,isDangerous:!0,onSubmit:()=>u(U,{revision:e})})}function Q({version:e}){let{revision:t,hasDraft:n}=Y(),r=_();return G.jsx(b,{title:`Restore version ${e}?`,description:`It becomes the draft, for you to review and publish. ${n?`The present draft is lost.`:``}`,submitLabel:`Restore`,isDangerous:n,onSubmit:()=>u(W,{version:e,revision:t}),onDone:()=>r({to:`/draft`})})}function $({actions:e,children:r}){let{version:a}=t().published;return G.jsx(i,{title:`Draft and versions`,description:a===0?`Nothing is published yet.`:`Version ${a} is in effect.`,actions:e,tabs:G.jsxs(G.Fragment,{children:[G.jsx(n,{to:`/draft`,children:`Draft`}),G.jsx(n,{to:`/versions`,children:`Versions`})]}),children:r})}export{K as a,V as c,Q as i,Z as n,B as o,X as r,z as s,$ as t};