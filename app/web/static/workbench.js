/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var Vr,z,ks,Du,yt,vs,Ts,xs,Io,Ir,fr,Ps,Uo,Lo,Bo,Cs,Wr={},Ur=[],Fu=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
Qr=Array.isArray;function st(e,t){for(var o in t)e[o]=t[o];return e}function jo(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function qu(e,t,o){var n,s,i,a={};for(i in t)i=="key"?n=t[i]:i=="ref"?s=
t[i]:a[i]=t[i];if(arguments.length>2&&(a.children=arguments.length>3?Vr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(i in e.defaultProps)a[i]===void 0&&(a[i]=e.defaultProps[i]);return Lr(
e,a,n,s,null)}function Lr(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:s??++ks,__i:-1,__u:0};return s==null&&z.vnode!=null&&z.vnode(i),i}function f(e){return e.children}function Br(e,t){this.props=e,this.context=t}function Rt(e,t){if(t==
null)return e.__?Rt(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?Rt(e):null}function $u(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],s=[],i=st({},t);i.__v=t.__v+1,z.vnode&&z.vnode(i),Vo(e.__P,i,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??Rt(t),!!(32&t.__u),s),i.__v=t.__v,i.__.__k[i.__i]=i,Ds(n,i,s),t.__e=t.__=null,
i.__e!=o&&Es(i)}}function Es(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Es(e)}function Wo(e){(!e.__d&&(e.
__d=!0)&&yt.push(e)&&!jr.__r++||vs!=z.debounceRendering)&&((vs=z.debounceRendering)||Ts)(jr)}function jr(){
try{for(var e,t=1;yt.length;)yt.length>t&&yt.sort(xs),e=yt.shift(),t=yt.length,$u(e)}finally{yt.length=
jr.__r=0}}function Os(e,t,o,n,s,i,a,c,u,l,d){var p,m,g,k,v,b,M=n&&n.__k||Ur,F=t.length;for(u=Nu(o,t,
M,u,F),p=0;p<F;p++)(g=o.__k[p])!=null&&(m=g.__i!=-1&&M[g.__i]||Wr,g.__i=p,b=Vo(e,g,m,s,i,a,c,u,l,d),
k=g.__e,g.ref&&m.ref!=g.ref&&(m.ref&&Qo(m.ref,null,g),d.push(g.ref,g.__c||k,g)),v==null&&k!=null&&(v=
k),4&g.__u?(u=As(g,u,e),m.__e&&(m.__e=null)):typeof g.type=="function"&&b!==void 0?u=b:k&&(u=k.nextSibling),
g.__u&=-7);return o.__e=v,u}function Nu(e,t,o,n,s){var i,a,c,u,l,d=o.length,p=d,m=0;for(e.__k=new Array(
s),i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[i]=Lr(null,a,null,null,null):Qr(a)?a=e.__k[i]=
Lr(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[i]=Lr(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[i]=a,u=i+m,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=Mu(a,o,u,p))!=-1&&(p--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(s>d?m--:s<d&&m++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?m--:l==u+1?m++:(l>u?m--:m++,a.__u|=4))):e.__k[i]=null;if(p)for(i=0;i<d;i++)(c=
o[i])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=Rt(c)),qs(c,c));return n}function As(e,t,o){var n,s;if(typeof e.
type=="function"){for(n=e.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=e,t=As(n[s],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=Rt(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function Mu(e,t,o,n){var s,i,a,c=e.key,u=e.type,l=t[o],d=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
d&&c==l.key&&u==l.type)return o;if(n>(d?1:0)){for(s=o-1,i=o+1;s>=0||i<t.length;)if((l=t[a=s>=0?s--:i++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function Ss(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||Fu.test(t)?o:o+"px"}function Mr(e,t,o,n,s){var i,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||Ss(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||Ss(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")i=t!=(t=t.replace(Ps,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+i]=o,o?n?o[fr]=n[fr]:(o[fr]=Uo,e.addEventListener(t,i?Bo:
Lo,i)):e.removeEventListener(t,i?Bo:Lo,i);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function _s(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Ir]==null)t[Ir]=
Uo++;else if(t[Ir]<o[fr])return;return o(z.event?z.event(t):t)}}}function Vo(e,t,o,n,s,i,a,c,u,l){var d,
p,m,g,k,v,b,M,F,Z,ge,oe,Ae,nt,Qt,Mo,ze=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),i=[c=t.__e=o.__e]),(d=z.__b)&&d(t);e:if(typeof ze=="function"){p=a.length;try{if(F=t.props,Z=
ze.prototype&&ze.prototype.render,ge=(d=ze.contextType)&&n[d.__c],oe=d?ge?ge.props.value:d.__:n,o.__c?
M=(m=t.__c=o.__c).__=m.__E:(Z?t.__c=m=new ze(F,oe):(t.__c=m=new Br(F,oe),m.constructor=ze,m.render=Lu),
ge&&ge.sub(m),m.state||(m.state={}),m.__n=n,g=m.__d=!0,m.__h=[],m._sb=[]),Z&&m.__s==null&&(m.__s=m.state),
Z&&ze.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=st({},m.__s)),st(m.__s,ze.getDerivedStateFromProps(
F,m.__s))),k=m.props,v=m.state,m.__v=t,g)Z&&ze.getDerivedStateFromProps==null&&m.componentWillMount!=
null&&m.componentWillMount(),Z&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(Z&&
ze.getDerivedStateFromProps==null&&F!==k&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(
F,oe),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(F,m.__s,oe)===!1){
t.__v!=o.__v&&(m.props=F,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Ht){Ht&&
(Ht.__=t)}),Ur.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&a.push(m),c=Rt(o);break e}m.componentWillUpdate!=
null&&m.componentWillUpdate(F,m.__s,oe),Z&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(
k,v,b)})}if(m.context=oe,m.props=F,m.__P=e,m.__e=!1,Ae=z.__r,nt=0,Z)m.state=m.__s,m.__d=!1,Ae&&Ae(t),
d=m.render(m.props,m.state,m.context),Ur.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,Ae&&Ae(t),
d=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++nt<25);m.state=m.__s,m.getChildContext!=
null&&(n=st(st({},n),m.getChildContext())),Z&&!g&&m.getSnapshotBeforeUpdate!=null&&(b=m.getSnapshotBeforeUpdate(
k,v)),Qt=d!=null&&d.type===f&&d.key==null?Fs(d.props.children):d,c=Os(e,Qr(Qt)?Qt:[Qt],t,o,n,s,i,a,c,
u,l),m.base=t.__e,t.__u&=-161,m.__h.length&&a.push(m),M&&(m.__E=m.__=null)}catch(Ht){if(a.length=p,t.
__v=null,u||i!=null){if(Ht.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
i!=null&&(i[i.indexOf(c)]=null),t.__e=c}else if(i!=null)for(Mo=i.length;Mo--;)jo(i[Mo])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Ht.then||Rs(t),z.__e(Ht,t,o)}}else i==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=Iu(o.__e,t,o,n,s,i,a,u,l);return(d=z.diffed)&&d(t),128&t.__u?void 0:c}function Rs(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Rs))}function Ds(e,t,o){for(var n=0;n<o.length;n++)Qo(o[n],
o[++n],o[++n]);z.__c&&z.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){
z.__e(i,s.__v)}})}function Fs(e){return typeof e!="object"||e==null||e.__b>0?e:Qr(e)?e.map(Fs):e.constructor!==
void 0?null:st({},e)}function Iu(e,t,o,n,s,i,a,c,u){var l,d,p,m,g,k,v,b=o.props||Wr,M=t.props,F=t.type;
if(F=="svg"?s="http://www.w3.org/2000/svg":F=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="h\
ttp://www.w3.org/1999/xhtml"),i!=null){for(l=0;l<i.length;l++)if((g=i[l])&&"setAttribute"in g==!!F&&
(F?g.localName==F:g.nodeType==3)){e=g,i[l]=null;break}}if(e==null){if(F==null)return document.createTextNode(
M);e=document.createElementNS(s,F,M.is&&M),c&&(z.__m&&z.__m(t,i),c=!1),i=null}if(F==null)b===M||c&&e.
data==M||(e.data=M);else{if(i=F=="textarea"&&M.defaultValue!=null?null:i&&Vr.call(e.childNodes),!c&&
i!=null)for(b={},l=0;l<e.attributes.length;l++)b[(g=e.attributes[l]).name]=g.value;for(l in b)g=b[l],
l=="dangerouslySetInnerHTML"?p=g:l=="children"||l in M||l=="value"&&"defaultValue"in M||l=="checked"&&
"defaultChecked"in M||Mr(e,l,null,g,s);for(l in M)g=M[l],l=="children"?m=g:l=="dangerouslySetInnerHT\
ML"?d=g:l=="value"?k=g:l=="checked"?v=g:c&&typeof g!="function"||b[l]===g||Mr(e,l,g,b[l],s);if(d)c||
p&&(d.__html==p.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[];else if(p&&(e.innerHTML=
""),Os(t.type=="template"?e.content:e,Qr(m)?m:[m],t,o,n,F=="foreignObject"?"http://www.w3.org/1999/x\
html":s,i,a,i?i[0]:o.__k&&Rt(o,0),c,u),i!=null)for(l=i.length;l--;)jo(i[l]);c&&F!="textarea"||(l="va\
lue",F=="progress"&&k==null?e.removeAttribute("value"):k!=null&&(k!==e[l]||F=="progress"&&!k||F=="op\
tion"&&k!=b[l])&&Mr(e,l,k,b[l],s),l="checked",v!=null&&v!=e[l]&&Mr(e,l,v,b[l],s))}return e}function Qo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(s){z.__e(s,o)}}function qs(e,t,o){var n,s;if(z.unmount&&z.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||Qo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){
z.__e(i,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(s=0;s<n.length;s++)n[s]&&qs(n[s],t,o||typeof e.type!=
"function");o||jo(e.__e),e.__c=e.__=e.__e=void 0}function Lu(e,t,o){return this.constructor(e,o)}function $s(e,t,o){
var n,s,i,a;t==document&&(t=document.documentElement),z.__&&z.__(e,t),s=(n=typeof o=="function")?null:
o&&o.__k||t.__k,i=[],a=[],Vo(t,e=(!n&&o||t).__k=qu(f,null,[e]),s||Wr,Wr,t.namespaceURI,!n&&o?[o]:s?null:
t.firstChild?Vr.call(t.childNodes):null,i,!n&&o?o:s?s.__e:t.firstChild,n,a),Ds(i,e,a),e.props.children=
null}function Xe(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.
getChildContext=function(){return s},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(i){this.props.value!=i.value&&n.forEach(function(a){a.__e=!0,Wo(a)})},this.sub=function(i){
n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n&&n.delete(i),a&&a.call(i)}}),
o.children}return t.__c="__cC"+Cs++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}Vr=Ur.slice,z={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&!s.__)
try{if((i=s.constructor)&&i.getDerivedStateFromError!=null&&(s.setState(i.getDerivedStateFromError(e)),
a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,n||{}),a=s.__d),a)return s.__E=s}catch(c){
e=c}throw e}},ks=0,Du=function(e){return e!=null&&e.constructor===void 0},Br.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=st({},this.state),typeof e=="function"&&
(e=e(st({},o),this.props)),e&&st(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Wo(this))},Br.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Wo(this))},Br.prototype.render=f,
yt=[],Ts=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,xs=function(e,t){
return e.__v.__b-t.__v.__b},jr.__r=0,Io=Math.random().toString(8),Ir="__d"+Io,fr="__a"+Io,Ps=/(PointerCapture)$|Capture$/i,
Uo=0,Lo=_s(!1),Bo=_s(!0),Cs=0;var it,ee,Ho,Ns,hr=0,Vs=[],fe=z,Ms=fe.__b,Is=fe.__r,Ls=fe.diffed,Bs=fe.__c,Ws=fe.unmount,Us=fe.__;function Dt(e,t){
fe.__h&&fe.__h(ee,e,hr||t),hr=0;var o=ee.__H||(ee.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function U(e){return hr=1,Bu(Gs,e)}function Bu(e,t,o){var n=Dt(it++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):Gs(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=ee,!ee.__f)){var s=function(c,u,l){if(!n.__c.__H)return!0;var d=!1,p=n.__c.
props!==c;if(n.__c.__H.__.some(function(g){if(g.__N){d=!0;var k=g.__[0];g.__=g.__N,g.__N=void 0,k!==
g.__[0]&&(p=!0)}}),i){var m=i.call(this,c,u,l);return d?m||p:m}return!d||p};ee.__f=!0;var i=ee.shouldComponentUpdate,
a=ee.componentWillUpdate;ee.componentWillUpdate=function(c,u,l){if(this.__e){var d=i;i=void 0,s(c,u,
l),i=d}a&&a.call(this,c,u,l)},ee.shouldComponentUpdate=s}return n.__N||n.__}function ne(e,t){var o=Dt(
it++,3);!fe.__s&&Jo(o.__H,t)&&(o.__=e,o.u=t,ee.__H.__h.push(o))}function Gt(e,t){var o=Dt(it++,4);!fe.
__s&&Jo(o.__H,t)&&(o.__=e,o.u=t,ee.__h.push(o))}function Te(e){return hr=5,Gr(function(){return{current:e}},
[])}function Gr(e,t){var o=Dt(it++,7);return Jo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Qs(e,t){
return hr=8,Gr(function(){return e},t)}function Ye(e){var t=ee.context[e.__c],o=Dt(it++,9);return o.
c=e,t?(o.__==null&&(o.__=!0,t.sub(ee)),t.props.value):e.__}function Hs(e){var t=Dt(it++,10),o=U();return t.__=e,ee.componentDidCatch||(ee.componentDidCatch=function(n,s){
t.__&&t.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function Ft(){var e=Dt(it++,11);if(!e.__){
for(var t=ee.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+
o[1]++}return e.__}function Wu(){for(var e;e=Vs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Hr),
t.__h.some(Go),t.__h=[]}catch(o){t.__h=[],fe.__e(o,e.__v)}}}fe.__b=function(e){ee=null,Ms&&Ms(e)},fe.
__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Us&&Us(e,t)},fe.__r=function(e){Is&&Is(e),it=
0;var t=(ee=e.__c).__H;t&&(Ho===ee?(t.__h=[],ee.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=
o.__N=void 0})):(t.__h.some(Hr),t.__h.some(Go),t.__h=[],it=0)),Ho=ee},fe.diffed=function(e){Ls&&Ls(e);
var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Vs.push(t)!==1&&Ns===fe.requestAnimationFrame||((Ns=fe.requestAnimationFrame)||
Uu)(Wu)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Ho=ee=null},fe.__c=function(e,t){t.
some(function(o){try{o.__h.some(Hr),o.__h=o.__h.filter(function(n){return!n.__||Go(n)})}catch(n){t.some(
function(s){s.__h&&(s.__h=[])}),t=[],fe.__e(n,o.__v)}}),Bs&&Bs(e,t)},fe.unmount=function(e){Ws&&Ws(e);
var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{Hr(n)}catch(s){t=s}}),o.__H=void 0,t&&fe.__e(
t,o.__v))};var js=typeof requestAnimationFrame=="function";function Uu(e){var t,o=function(){clearTimeout(
n),js&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);js&&(t=requestAnimationFrame(o))}function Hr(e){
var t=ee,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),ee=t}function Go(e){var t=ee;e.__c=e.__(),
ee=t}function Jo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Gs(e,t){
return typeof t=="function"?t(e):t}var ju=0;function r(e,t,o,n,s,i){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--ju,
__i:-1,__u:0,__source:s,__self:i};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return z.vnode&&z.vnode(l),l}var Ko=Xe(void 0),zo=e=>{let t=Ye(Ko);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},Xo=({client:e,children:t})=>(ne(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(Ko.Provider,{value:e,children:t}));var Vu={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},Qu=class{#e=Vu;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Ze=new Qu;function Js(e){setTimeout(e,0)}var Zo=typeof window>"u"||"Deno"in globalThis;function he(){}function Xs(e,t){return typeof e=="func\
tion"?e(t):e}function Jr(e){return typeof e=="number"&&e>=0&&e!==1/0}function Kr(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function te(e,t){return typeof e=="function"?e(t):e}function zr(e,t){let{type:o="\
all",exact:n,fetchStatus:s,predicate:i,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==gr(a,t.options))
return!1}else if(!wt(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||s&&s!==t.state.fetchStatus||i&&
!i(t))}function Xr(e,t){let{exact:o,status:n,predicate:s,mutationKey:i}=e;if(i){if(!t.options.mutationKey)
return!1;if(o){if(qt(t.options.mutationKey)!==qt(i))return!1}else if(!wt(t.options.mutationKey,i))return!1}
return!(n&&t.state.status!==n||s&&!s(t))}function gr(e,t){return(t?.queryKeyHashFn||qt)(e)}function qt(e){
return JSON.stringify(e,(t,o)=>Yo(o)?Object.keys(o).sort().reduce((n,s)=>(n[s]=o[s],n),{}):o)}function wt(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!wt(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!wt(e[n],t[n]))return!1;return!0}return!1}var Ys=Object.
prototype.hasOwnProperty;function en(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=Ks(e)&&Ks(t);
if(!n&&!(Yo(e)&&Yo(t)))return t;let s=(n?e:Object.keys(e)).length,i=n?t:Object.keys(t),a=i.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let d=n?l:i[l],p=e[d],m=t[d];if(p===m){c[d]=p,(n?l<s:Ys.call(
e,d))&&u++;continue}if(p===null||m===null||typeof p!="object"||typeof m!="object"){c[d]=m;continue}let g=en(
p,m,o+1);c[d]=g,g===p&&u++}return s===a&&u===s?e:c}function Yr(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!Ys.call(t,o)||e[o]!==t[o])return!1;return!0}
function Ks(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Yo(e){if(!zs(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!zs(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function zs(e){
return Object.prototype.toString.call(e)==="[object Object]"}function Zs(e){return new Promise(t=>{Ze.
setTimeout(t,e)})}function yr(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?en(e,t):t}function tn(e){return e}function ei(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function ti(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Jt=Symbol();function Zr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Jt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function eo(e,t){return typeof e=="function"?e(...t):!!e}var wr=Symbol();function ri(e,t,o,n){let s=!1,
i;return Object.defineProperties(e,{[wr]:{value:n},signal:{enumerable:!0,get:()=>(i??=t(),s||(s=!0,i.
aborted?o():i.addEventListener("abort",o,{once:!0})),i)}}),e}var Hu=()=>Zo,Kt=()=>Hu();var et=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Gu=class extends et{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},zt=new Gu;var oi=Js;function Ju(){let e=[],t=0,o=c=>{c()},n=c=>{c()},s=oi,i=c=>{t?e.push(c):s(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&s(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{i(()=>{c(...u)})},schedule:i,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{s=c}}}var ae=Ju();var Ku=class extends et{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Xt=new Ku;function zu(e){return Math.min(1e3*2**e,3e4)}function rn(e){return(e??"online")==="online"?Xt.isOnline():
!0}var to=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function ro(e){let t=!1,o=0,n,s="pending",i,a,c=new Promise((F,Z)=>{i=F,a=Z});c.catch(he);let u=()=>s!==
"pending",l=F=>{if(!u()){let Z=new to(F);v(Z),e.onCancel?.(Z)}},d=()=>{t=!0},p=()=>{t=!1},m=()=>zt.isFocused()&&
(e.networkMode==="always"||Xt.isOnline())&&e.canRun(),g=()=>rn(e.networkMode)&&e.canRun(),k=F=>{u()||
(n?.(),s="resolved",i(F))},v=F=>{u()||(n?.(),s="rejected",a(F))},b=F=>new Promise(Z=>{n=ge=>{(u()||F())&&
Z(ge)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),M=()=>{if(u())return;let F,Z=o===0?
e.initialPromise:void 0;try{F=Z??e.fn()}catch(ge){F=Promise.reject(ge)}Promise.resolve(F).then(k).catch(
ge=>{if(u())return;let oe=e.retry??(Kt()?0:3),Ae=e.retryDelay??zu,nt=typeof Ae=="function"?Ae(o,ge):
Ae,Qt=oe===!0||typeof oe=="number"&&o<oe||typeof oe=="function"&&oe(o,ge);if(t||!Qt){v(ge);return}o++,
e.onFail?.(o,ge),Zs(nt).then(()=>u()||m()?void 0:b(m)).then(()=>{t?v(ge):M()})})};return{promise:c,status:()=>s,
cancel:l,continue:()=>(n?.(),c),cancelRetry:d,continueRetry:p,canStart:g,start:()=>(g()?M():b(g).then(
M),c)}}var oo=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Jr(this.gcTime)&&
(this.#e=Ze.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(Kt()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Ze.clearTimeout(this.#e),this.#e=
void 0)}};function si(e){return{onFetch:(t,o)=>{let n=t.options,s=t.fetchOptions?.meta?.fetchMore?.direction,i=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let d=!1,
p=t,m=v=>{ri(v,()=>t.signal,()=>d=!0,p[wr])},g=Zr(t.options,t.fetchOptions),k=async(v,b,M)=>{if(d)return Promise.
reject(t.signal.reason);if(b==null&&v.pages.length)return Promise.resolve(v);let Z=(()=>{let nt={client:t.
client,queryKey:t.queryKey,pageParam:b,direction:M?"backward":"forward",meta:t.options.meta};return m(
nt),nt})(),ge=await g(Z),{maxPages:oe}=t.options,Ae=M?ti:ei;return{pages:Ae(v.pages,ge,oe),pageParams:Ae(
v.pageParams,b,oe)}};if(s&&i.length){let v=s==="backward",b=v?Xu:ni,M={pages:i,pageParams:a};c=await k(
M,b(n,M),v)}else{let v=e??i.length;do{let b=u===0?a[0]===void 0?n.initialPageParam:a[0]:ni(n,c);if(u>
0&&b==null)break;c=await k(c,b),u++}while(u<v)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function ni(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function Xu(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var ci=class extends oo{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=ai(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=ai(this.options);t.data!==void 0&&(this.setState(ii(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=yr(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(he).catch(he):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>te(e.options.
enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===
Jt||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>te(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Kr(this.state.dataUpdatedAt,e)}onFocus(){this.
observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#n?.continue()}onOnline(){
this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#n?.continue()}addObserver(e){
this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#o.notify({type:"obse\
rverAdded",query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.
observers.splice(t,1),this.observers.length||(this.#n&&(this.#u||this.state.fetchStatus==="paused"&&
this.state.status==="pending"?this.#n.cancel({revert:!0}):this.#n.cancelRetry()),this.scheduleGc()),
this.#o.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.
length}invalidate(){this.state.isInvalidated||this.#a({type:"invalidate"})}async fetch(e,t){if(this.
state.fetchStatus!=="idle"&&this.#n?.status()!=="rejected"){if(this.state.data!==void 0&&t?.cancelRefetch)
this.cancel({silent:!0});else if(this.#n&&this.#i)return this.#n.continueRetry(),this.#i}if(e&&this.
setOptions(e),!this.options.queryFn){let l=this.observers.find(d=>d.options.queryFn);l&&this.setOptions(
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[wr]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},s=()=>{let l=Zr(this.options,t),p=(()=>{let m={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(m),m})();return this.#u=!1,this.options.
persister?this.options.persister(l,p,this):l(p)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:s};return n(l),l})();(this.#e==="infi\
nite"?si(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=ro({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof to&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,d)=>{this.#a({type:"fa\
iled",failureCount:l,error:d})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof to){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...on(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...ii(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let s=e.error;return{...o,error:s,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:s,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),ae.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function on(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:rn(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function ii(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function ai(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var sn=class extends et{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),ui(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return nn(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return nn(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#S(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof te(this.options.enabled,this.#t)!="boolean")throw new Error("Exp\
ected enabled to be a boolean or a callback that returns a boolean");this.#_(),this.#t.setOptions(this.
options),t._defaulted&&!Yr(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&li(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||te(this.options.enabled,this.#t)!==te(t.enabled,this.#t)||te(this.
options.staleTime,this.#t)!==te(t.staleTime,this.#t))&&this.#g();let s=this.#y();n&&(this.#t!==o||te(
this.options.enabled,this.#t)!==te(t.enabled,this.#t)||s!==this.#l)&&this.#w(s)}getOptimisticResult(e){
let t=this.#e.getQueryCache().build(this.#e,e),o=this.createResult(t,e);return Yr(this.getCurrentResult(),
o)||(this.#o=o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){
return new Proxy(e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(
e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){
let t=this.#e.defaultQueryOptions(e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},s,i=new Promise(
a=>{s=a,n=this.#e.getQueryCache().subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&
o.state.data!==void 0&&(n(),a(this.createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{
let a=this.createResult(o,t);return s?.(a),a}).finally(()=>{n()}),i])}fetch(e){return this.#p({...e,
cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#o))}#p(e){this.#_();let t=this.#t.
fetch(this.options,e);return e?.throwOnError||(t=t.catch(he)),t}#h(e){return!Kt()&&te(this.options.enabled,
this.#t)!==!1&&Jr(e)}#g(){this.#v();let e=te(this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(
e))return;let t=Kr(this.#o.dataUpdatedAt,e)+1;this.#d=Ze.setTimeout(()=>{this.#o.isStale||this.updateResult()},
t)}#y(){return te(this.options.refetchInterval,this.#t)??!1}#w(e){this.#S(),this.#l=e,!(this.#l===0||
!this.#h(this.#l))&&(this.#m=Ze.setInterval(()=>{(this.options.refetchIntervalInBackground||zt.isFocused())&&
this.#p()},this.#l))}#b(){this.#g(),this.#w(this.#y())}#v(){this.#d!==void 0&&(Ze.clearTimeout(this.#d),
this.#d=void 0)}#S(){this.#m!==void 0&&(Ze.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){
let o=this.#t,n=this.options,s=this.#o,i=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},
d=!1,p;if(t._optimisticResults){let oe=this.hasListeners(),Ae=!oe&&ui(e,t),nt=oe&&li(e,o,t,n);(Ae||nt)&&
(l={...l,...on(u.data,e.options)}),t._optimisticResults==="isRestoring"&&(l.fetchStatus="idle")}let{
error:m,errorUpdatedAt:g,status:k}=l;p=l.data;let v=!1;if(t.placeholderData!==void 0&&p===void 0&&k===
"pending"){let oe;s?.isPlaceholderData&&t.placeholderData===a?.placeholderData?(oe=s.data,v=!0):oe=typeof t.
placeholderData=="function"?t.placeholderData(this.#a?.state.data,this.#a):t.placeholderData,oe!==void 0&&
(k="success",p=yr(s?.data,oe,t),d=!0)}if(t.select&&p!==void 0&&!v)if(s&&p===i?.data&&t.select===this.#c)
p=this.#u;else try{this.#c=t.select,p=t.select(p),p=yr(s?.data,p,t),this.#u=p,this.#i=null}catch(oe){
this.#i=oe}else p===void 0&&(this.#i=null);this.#i&&(m=this.#i,p=this.#u,g=s?.error===m?s.errorUpdatedAt:
Date.now(),k="error",d=!1);let b=l.fetchStatus==="fetching",M=k==="pending",F=k==="error",Z=M&&b,ge=p!==
void 0;return{status:k,fetchStatus:l.fetchStatus,isPending:M,isSuccess:k==="success",isError:F,isInitialLoading:Z,
isLoading:Z,data:p,dataUpdatedAt:l.dataUpdatedAt,error:m,errorUpdatedAt:g,failureCount:l.fetchFailureCount,
failureReason:l.fetchFailureReason,errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.
dataUpdateCount>c.dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:b,isRefetching:b&&
!M,isLoadingError:F&&!ge,isPaused:l.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:F&&ge,
isStale:an(e,t),refetch:this.refetch,isEnabled:te(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.
createResult(this.#t,this.options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&
(this.#a=this.#t),Yr(t,e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:s}=this.
options,i=typeof s=="function"?s():s;if(i==="all"||!i&&!this.#f.size||this.options.throwOnError&&this.#o.
error!==e.error)return!0;for(let a of i??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();ae.batch(
()=>{n&&this.listeners.forEach(s=>{s(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"\
observerResultsUpdated"})})}#_(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)
return;let t=this.#t;this.#t=e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(
this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#b()}};function Yu(e,t){return te(
t.enabled,e)!==!1&&e.state.data===void 0&&!(e.state.status==="error"&&te(t.retryOnMount,e)===!1)}function ui(e,t){
return Yu(e,t)||e.state.data!==void 0&&nn(e,t,t.refetchOnMount)}function nn(e,t,o){if(te(t.enabled,e)!==
!1&&te(t.staleTime,e)!=="static"){let n=te(o,e);return n==="always"||n!==!1&&an(e,t)}return!1}function li(e,t,o,n){
return(e!==t||te(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&an(e,o)}function an(e,t){
return te(t.enabled,e)!==!1&&e.isStaleByTime(te(t.staleTime,e))}var di=class extends oo{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Zu(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
ro({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
nFn found")),onFail:(a,c)=>{this.#s({type:"failed",failureCount:a,error:c})},onPause:()=>{this.#s({type:"\
pause"})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.
options.networkMode,canRun:()=>this.#r.canRun(this)}),s=this.state.status==="pending",i=!n.canStart();
try{if(s)t();else{this.#s({type:"pending",variables:e,isPaused:i}),this.#r.config.onMutate&&await this.#r.
config.onMutate(e,this,o);let c=await this.options.onMutate?.(e,o);c!==this.state.context&&this.#s({
type:"pending",context:c,variables:e,isPaused:i})}this.state.isPaused&&n.canStart()&&t();let a=await n.
start();return await this.#r.config.onSuccess?.(a,e,this.state.context,this,o),await this.options.onSuccess?.(
a,e,this.state.context,o),await this.#r.config.onSettled?.(a,null,this.state.variables,this.state.context,
this,o),await this.options.onSettled?.(a,null,e,this.state.context,o),this.#s({type:"success",data:a}),
a}catch(a){try{await this.#r.config.onError?.(a,e,this.state.context,this,o)}catch(c){Promise.reject(
c)}try{await this.options.onError?.(a,e,this.state.context,o)}catch(c){Promise.reject(c)}try{await this.#r.
config.onSettled?.(void 0,a,this.state.variables,this.state.context,this,o)}catch(c){Promise.reject(
c)}try{await this.options.onSettled?.(void 0,a,e,this.state.context,o)}catch(c){Promise.reject(c)}throw this.#s(
{type:"error",error:a}),a}finally{this.#o===n&&(this.#o=void 0),this.#r.runNext(this)}}#s(e){let t=o=>{
switch(e.type){case"failed":return{...o,failureCount:e.failureCount,failureReason:e.error};case"paus\
e":return{...o,isPaused:!0};case"continue":return{...o,isPaused:!1};case"pending":return{...o,context:e.
context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:"pending",
variables:e.variables,submittedAt:Date.now()};case"success":return{...o,data:e.data,failureCount:0,failureReason:null,
error:null,status:"success",isPaused:!1};case"error":return{...o,data:void 0,error:e.error,failureCount:o.
failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),ae.batch(
()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};
function Zu(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var mi=class extends et{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new di({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=no(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=no(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=no(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=no(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){ae.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Xr(t,o))}findAll(e={}){
return this.getAll().filter(t=>Xr(e,t))}notify(e){ae.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return ae.batch(()=>Promise.all(e.map(t=>t.continue().
catch(he))))}};function no(e){return e.options.scope?.id}var pi=class extends et{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,s=t.queryHash??gr(n,t),i=this.get(s);return i||(i=new ci({client:e,queryKey:n,queryHash:s,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(i)),i}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
ae.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>zr(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>zr(e,o)):t}notify(e){ae.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){ae.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
ae.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var cn=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new pi,this.#t=e.mutationCache||
new mi,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=zt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Xt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(te(t.staleTime,o))&&this.
prefetchQuery(t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[
t,o.data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),s=this.#e.get(n.queryHash)?.
state.data,i=Xs(t,s);if(i!==void 0)return this.#e.build(this,n).setData(i,{...o,manual:!0})}setQueriesData(e,t,o){
return ae.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;ae.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return ae.batch(()=>{let n=o.findAll(e),s=new Set(n);return n.forEach(i=>{i.reset()}),this.refetchQueries(
{type:"active",predicate:i=>s.has(i)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=ae.batch(()=>this.#e.
findAll(e).map(s=>s.cancel(o)));return Promise.all(n).then(he).catch(he)}invalidateQueries(e,t={}){return ae.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=ae.batch(()=>this.#e.findAll(e).filter(s=>!s.isDisabled()&&
!s.isStatic()).map(s=>{let i=s.fetch(void 0,o),a=s.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(i=i.catch(he)),a?Promise.resolve():i}));return Promise.all(n).then(he)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
te(t.staleTime,o))?await o.fetch(t):o.state.data,s=t.select;return s?s(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
te(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(
e).then(he).catch(he)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){
return e._type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(
e).then(he).catch(he)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Xt.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(qt(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{wt(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(qt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{wt(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=gr(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Jt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var fi=Xe(!1),hi=()=>Ye(fi),Th=fi.Provider;function el(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var tl=Xe(el()),
gi=()=>Ye(tl);var yi=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?eo(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},wi=e=>{ne(()=>{
e.clearReset()},[e])},bi=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:s})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(s&&e.data===void 0||eo(o,[e.error,n]));var vi=e=>{if(e.suspense){let o=s=>s==="static"?s:Math.max(s??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...s)=>o(n(...s)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Si=(e,t)=>e?.
suspense&&t.isPending,_i=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function ki(e,t){let o=t(),[{_instance:n},s]=U({_instance:{_value:o,_getSnapshot:t}});return Gt(()=>{
n._value=o,n._getSnapshot=t,un(n)&&s({_instance:n})},[e,o,t]),ne(()=>(un(n)&&s({_instance:n}),e(()=>{
un(n)&&s({_instance:n})})),[e]),o}function un(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function Ti(e,t,o){let n=hi(),s=gi(),i=zo(o),a=i.defaultQueryOptions(e),c=i.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,vi(a),yi(a,s,c),wi(s);
let[l]=U(()=>new t(i,a)),d=l.getOptimisticResult(a);ne(()=>{l.setOptions(a)},[a,l]);let p=!n&&u;if(ki(
Qs(m=>{let g=p?l.subscribe(ae.batchCalls(m)):he;return l.updateResult(),g},[l,p]),()=>l.getCurrentResult()),
Si(a,d))throw _i(a,l,s);if(bi({result:d,errorResetBoundary:s,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw d.error;return a.notifyOnChangeProps?d:l.trackResult(d)}function bt(e,t){return Ti(e,sn,t)}var S=e=>e.toLocaleString("en"),y=(e,t)=>`${S(e)} ${t}${e===1?"":"s"}`,vt=e=>e<0?`${-e} BC`:String(e),
Se=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"}),so=e=>e.reduce((t,o)=>t+
o,0),io=e=>e.map(t=>t.word).join(", "),Q=(e=0)=>`${Math.round(100*e)}%`,at=e=>e.toLocaleString("en",
{maximumFractionDigits:e<10?1:0}),Yt=e=>e<.001?"under 0.001":e.toFixed(3),rl="Jan Feb Mar Apr May Ju\
n Jul Aug Sep Oct Nov Dec".split(" ");function ol(e){let[,t,o,n,s,i]=/^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.
exec(e)??[];if(!t)return e;let a=o?`week ${Number(o)} of`:n??rl[Number(s)-1];return[i&&Number(i),a,vt(
Number(t))].filter(Boolean).join(" ")}var O=e=>[...new Set(String(e).split(".."))].map(ol).join("\u2013"),
nl=/“[^”]*”|(-?\d+(?:-[WQ]?\d+){0,2}\.\.-?\d+(?:-[WQ]?\d+){0,2}|\b\d{4}(?:-[WQ]?\d\d?){1,2}\b)/g,
xe=e=>e.replace(nl,(t,o)=>o?O(o):t),Fe=(e,t)=>O(`${String(e).split("..")[0]}..${String(t).split("..").
at(-1)}`);function br(e){return e>=2?`${e.toFixed(e<10?1:0)} years`:e>=1/6?`${(12*e).toFixed(1)} mon\
ths`:y(Math.round(365*e),"day")}var sl={y:"year",m:"month",w:"week",d:"day"},xi=e=>y(Number.parseInt(
e,10),sl[e.slice(-1)]??""),L=(...e)=>e.filter(Boolean).join(" \xB7 ");function tt(e=""){let t=e.split(
/[,;\n]/).map(o=>o.trim());return[...new Set(t.filter(Boolean))]}var ce=e=>e?.trim()?Number(e):void 0;
function Zt(e,t){return e.includes(t)?e.filter(o=>o!==t):[...e,t]}function R(e,t){return t!==void 0&&
Object.hasOwn(e,t)?t:Object.keys(e)[0]}function rt(e){return e.number?`${e.number}${e.parent?"":"."}\
 ${e.label}`:e.label}var vr={NOUN:"noun",VERB:"verb",ADJ:"adjective",ADV:"adverb",PROPN:"name"},ct={
...vr,ADP:"preposition",AUX:"auxiliary",CCONJ:"coordinating conjunction",SCONJ:"subordinating conjun\
ction",DET:"determiner",INTJ:"interjection",NUM:"numeral",PART:"particle",PRON:"pronoun"},Pe=e=>ct[e]??
"other";function ao({since_date:e,since_lower_date:t,since_upper_date:o}){return e===null?"":`since ${O(
e)}${t===null||o===null?"":` (90% interval ${Fe(t,o)})`}`}var ut=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
er=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},tr=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function re(e,...t){return e instanceof ut&&t.includes(e.status)}
var Pi={q:"The query",reference:"Earlier span",focus:"Later span",prior:"Known to lie in",interval:"\
Length of a period",context_pos:"Parts of speech nearby",min_uses:"Least uses on each side",skip_invalid:"\
Leave out rejected rows",text_column:"Text column",date_column:"Date column",id_column:"Id column",token_columns:"\
Columns of a vertical file",insist:"The year is no typo",accept_edition_date:"Accept the date of a d\
igital edition",changed_rows:"Changed rows",where:"Subcorpus",hold:"Keep the same mix of",source:"Us\
es",years:"Dates",within:"Within, in words"},il=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
al=/(?<=”|sense) \([se]\d+(?:\.\d+)?\)/g,cl=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/,ln=e=>e.replace(
al,"");function pe(e){let t=e.split(/(?<=\.) /).filter(o=>!cl.test(o));return ln(t.join(" ")||e).replace(
"PUT the document to make a new revision","correct the document on its own page").replaceAll('"windo\
w"',"\u201CNearby words\u201D").replaceAll('"meanings"',"\u201CMeanings\u201D").replace(il,(o,n)=>{let s=Pi[n??
o];return s?`\u201C${s}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}function ul({rule:e,limit:t,
message:o}){let n=S(t??0);return{missing:"must be filled in",string_too_short:"must be filled in",string_too_long:`\
may have at most ${n} characters`,string_pattern_mismatch:"has a character that is not allowed there",
too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,greater_than:`must be over ${n}`,greater_than_equal:`\
must be at least ${n}`,less_than:`must be under ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"\
must be a whole number",int_from_float:"must be a whole number",int_type:"must be a whole number"}[e]??
`is not valid: ${o.replace("Value error, ","").replace(/\.$/,"")}`}function ll({path:e}){let t=e.findLast(
o=>/^[a-z_]+$/.test(o)&&!["str","int"].includes(o))??"body";return t==="body"?"The form":Pi[t]??t.charAt(
0).toUpperCase()+t.slice(1).replaceAll("_"," ")}function rr(e){if(!(e instanceof ut))return e instanceof
Error?e.message:String(e);if(e.status===401)return"That key is not accepted. It may be mistyped, or \
revoked.";let o=[...Map.groupBy(e.problem.fields??[],ll)].flatMap(([n,[s]])=>s?`${n} ${ul(s)}.`:[]);
return pe(o.join(" ")||e.message)}var co="sensescan-key",uo="sensescan-reader",St=()=>localStorage.getItem(co),Ci=()=>localStorage.getItem(
uo)??"";function Ei(){let e=Ci(),t=(sessionStorage.getItem(uo)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(uo,e),t}function dn(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function mn(e){e?localStorage.setItem(co,
e):localStorage.removeItem(co),localStorage.setItem(uo,String(Math.random()))}function Oi(e){let t=St()?
"#/":location.hash||"#/";mn(e),dn(t)}function Ai(){mn(null),dn("#/")}function Ri(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(St()&&St()!==e&&mn(e),localStorage.setItem(co,e),history.replaceState(
null,"","#/"),!0):!1}function Di(){let e=Ci();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}Ri();Ei();Di();addEventListener("hashch\
ange",()=>Ri()?location.reload():Di());for(let e of["storage","pageshow"])addEventListener(e,()=>Ei()&&
dn("#/"));var dl=6e4;function lo(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(i,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),s=new URLSearchParams;
for(let[i,a]of o)for(let c of[a].flat())c!=null&&c!==""&&s.append(i,c);return`.${n}?${s}`}async function $t(e,t,o,n,s){
let i=qi(St()),a=n!==void 0&&!(n instanceof FormData);a&&i.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:i,signal:s,body:a?JSON.stringify(n):n};return $i(lo(t,o),c)}async function Fi(e){
await $i(lo("/v1/service",{}),{headers:qi(e)})}function qi(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function $i(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new er});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new ut(o.status,await o.json().catch(()=>n))}async function ue(e,t,o){
return(await $t("get",e,t,void 0,o)).json()}async function le(e,t,o){return(await $t("post",e,t,o)).
json()}async function Sr(e,t,o){return(await $t("put",e,t,o)).json()}async function _r(e,t,o){return(await $t(
"patch",e,t,o)).json()}async function be(e,t){await $t("delete",e,t)}async function Ce(e,t){await Ni(
await $t("get",e,t))}async function kr(e,t,o){await Ni(await $t("post",e,t,o))}async function Ni(e){
let t=document.createElement("a");t.download=decodeURIComponent(e.headers.get("Content-Disposition")?.
split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),t.click(),setTimeout(()=>URL.revokeObjectURL(
t.href),dl)}async function _t(e,t={}){if(!e)throw new Error("Choose a file first.");try{await e.slice(
0,1).arrayBuffer()}catch{throw new tr(e.name)}let o=new FormData;o.set("file",e);for(let[n,s]of Object.
entries(t))s?.trim()&&o.set(n,s.trim());return o}var ml=4,lt=new cn({defaultOptions:{queries:{retry:(e,t)=>e<ml&&Tr(t),retryDelay:e=>400*2**e,placeholderData:tn,
refetchOnWindowFocus:!1,networkMode:"always"}}});function Tr(e){return e instanceof er||re(e,429,502,
503,504)}function J(){return lt.removeQueries({type:"inactive"}),lt.invalidateQueries()}function w(e,t,{
enabled:o,isKnown:n,again:s}={}){return bt({queryKey:[e,t],queryFn:({signal:i})=>ue(e,t,i),refetchInterval:i=>s?.(
i.state.data)??!1,refetchOnMount:!n,enabled:o})}function xr(e,t,o){return bt({queryKey:[e,t,o],queryFn:()=>le(
e,t,o)})}var Me=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function Ie(e){
let[,t]=U(e.value);return Gt(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var pn=new Map;
function Le(e,t){let o=`sensescan ${e}`;if(!pn.has(o)){let n=new Me(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>{let s=JSON.stringify(n.value);s===JSON.stringify(t)?sessionStorage.
removeItem(o):sessionStorage.setItem(o,s)}),pn.set(o,n)}return pn.get(o)}var pl=6e3,Pr=new Me(null);function Re(e,t=!1){let o={text:e,failed:t};Pr.set(o),t||setTimeout(()=>Pr.
value===o&&Pr.set(null),pl)}function Mi(){let e=Ie(Pr);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(x,{onPress:()=>Pr.
set(null),children:"Dismiss"})]})})}function Ii(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function fn(){let e=Te(
!1),[t,o]=U(!1);async function n(s){if(!e.current){e.current=!0,o(!0);try{await s()}finally{e.current=
!1,o(!1)}}}return[t,n]}function x({onPress:e,off:t=!1,...o}){let[n,s]=fn();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||s(e).catch(a=>Re(rr(a),!0)),...o})}var kt={csv:"CSV",xlsx:"\
Excel"};function ke({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(x,{onPress:()=>o(n),children:t[n]},n))]})}function qe(e,t={}){let o=new URLSearchParams;for(let[n,s]of Object.entries(t))for(let i of[s].flat())
(i||i===0)&&o.append(n,String(i));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function fl(e){try{return decodeURIComponent(e)}catch{return e}}var Cr=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(fl),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return qe(this.parts,{...o,cursor:null,...t})}page(t,o={}){return qe(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},dt=new Me(new Cr(location.hash)),h=()=>Ie(dt);function K(e){location.
hash=e}var hl=400,gl=4e3,hn=3,Ue=Le("jobs",[]),je=e=>e.status==="queued"||e.status==="running";function yl(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(i,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function se(e,t,o){let n=yl(e,t,o),s=Ue.value.find(a=>a.request===n);if(s)return Re(
"That is already under way."),s.id;let{id:i}=await le(e,t,o);return Ue.set([...Ue.value,{id:i,request:n}]),
i}function Li(e,t){Ue.set(Ue.value.map(o=>o.id===e?{...o,...t}:o))}var Bi=e=>Li(e,{isFirstUpload:!0});
async function Er(e){try{await be("~",{corpus:e,only_if_unused:!0})}catch(t){if(!re(t,404,409))throw t}}
async function Wi(e){let t=Ue.value.find(({id:n})=>n===e.id);if(!t?.request)return!1;let o=t.isFirstUpload&&
e.status!=="succeeded";return Li(e.id,{request:void 0,last:o?e:void 0}),o&&await Er(e.corpus),!0}function mo(e){
Ue.set(Ue.value.filter(t=>t.id!==e))}function Tt(e){return bt({queryKey:["job",e],queryFn:({signal:t})=>Ue.
value.find(o=>o.id===e)?.last??ue("/v1/jobs/{id}",{id:e},t),refetchInterval:({state:{data:t}})=>(!t||
je(t))&&hl,enabled:e!==""})}function po(e){let t={enabled:e!=="",again:()=>gl},o=w("/v1/jobs",{corpus:e,
status:"running",limit:hn},t),n=w("/v1/jobs",{corpus:e,status:"queued",limit:hn},t);return[...o.data?.
items??[],...n.data?.items??[]].filter(i=>i.corpus===e).slice(0,hn)}var wl=100,gn=Le("places",[]),fo=0,wn=!1,Nt;function Ui(){return[...Map.groupBy(document.querySelectorAll(
"details"),t=>t.firstChild?.textContent)].flatMap(([t,o])=>o.map((n,s)=>[`${s} ${t}`,n]))}function ji(){
let e=Nt??{top:scrollY,link:document.activeElement?.getAttribute("href")??null,unfolded:Ui().flatMap(
([t,o])=>o.open?t:[])};gn.set([...gn.value.slice(-wl),[fo,e]])}function Vi(e){Nt=e,document.documentElement.
style.overflowAnchor=e?"none":""}function Qi(){fo=history.state?.entry??Math.random(),history.replaceState(
{...history.state,entry:fo},""),Vi(gn.value.findLast(([e])=>e===fo)?.[1]),wn=Nt!==void 0}function yn(){
if(!Nt)return;for(let[t,o]of Ui())o.open||=Nt.unfolded?.includes(t);[...document.querySelectorAll("m\
ain a")].find(t=>t.getAttribute("href")===Nt?.link)?.focus({preventScroll:!0}),scrollTo(0,Nt.top)}function bl(){
ji(),Qi();let e=new Cr(location.hash);!wn&&e.path!==dt.value.path&&(scrollTo(0,0),document.querySelector(
"main")?.focus({preventScroll:!0})),dt.set(e),requestAnimationFrame(yn)}function Hi(){history.scrollRestoration=
"manual",Qi(),addEventListener("hashchange",bl),addEventListener("pagehide",ji),new ResizeObserver(yn).
observe(document.body),new MutationObserver(yn).observe(document.body,{childList:!0,subtree:!0});for(let e of[
"wheel","pointerdown","keydown"])addEventListener(e,()=>Vi(void 0))}function bn(e,t="start"){e?.focus(
{preventScroll:!0}),e?.scrollIntoView({block:t})}function or(e,{block:t,onArrival:o=!0}={}){let n=Te(
null),s=Te(o?"":e);return ne(()=>{let i=n.current?.contains(document.activeElement?.closest("form")??
null);e&&e!==s.current&&!wn&&!i&&bn(n.current,t),s.current=e},[e,t]),n}function q({title:e,aside:t,children:o}){return ne(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function P({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function H({summary:e,
children:t}){let[o,n]=U(!1);return r("details",{onToggle:s=>n(s.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function A({headings:e,rows:t,caption:o,stacks:n}){let s=i=>e[i]?.startsWith(
"#")?"number":void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{class:n?"stacking":
void 0,children:[o&&r("caption",{children:o}),r("thead",{children:r("tr",{children:e.map((i,a)=>r("t\
h",{scope:"col",class:s(a),children:i.replace(/^#/,"")},a))})}),r("tbody",{children:t.map((i,a)=>r("\
tr",{children:i.map((c,u)=>r("td",{class:s(u),"data-heading":e[u]?.replace(/^#/,""),children:c},u))},
a))})]})})}function $e({label:e,options:t,chosen:o,href:n}){let s=Object.keys(t).filter(i=>t[i]);return r(
"nav",{class:"tabs","aria-label":e,children:s.map(i=>r("a",{href:n(i),"aria-current":i===o,children:t[i]},
i))})}function I({page:e,size:t,option:o="cursor",label:n="Pages"}){let s=h(),i=s.query[o];if(!i&&!e.
next)return null;let a=Number(i)||0,c=d=>s.with({cursor:s.query.cursor,[o]:d||null}),u=d=>bn(d.currentTarget.
closest("section, main")),l=e.items.length?`${S(a+1)}\u2013${S(a+e.items.length)} of `:"";return r("\
nav",{class:"pager","aria-label":n,children:[i&&r("a",{href:c(Math.max(a-t,0)),onClick:u,children:"\u2190\
 Previous"}),r("span",{children:l?l+S(e.total):`${S(e.total)} in all`}),e.next&&r("a",{href:c(a+t),onClick:u,
children:"Next \u2192"})]})}var nr=({count:e,href:t})=>e?r("a",{href:t,children:S(e)}):r(f,{children:"\
0"});function Ee({items:e}){return r(f,{children:e.map((t,o)=>[o>0&&", ",t])})}var Or="Loading. The first look at a large corpus takes a little while\u2026",C=({children:e})=>r("p",
{class:"empty",children:e}),$=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),Be=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[rr(e)," ",t]});function j({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:pe(t)},t))})}function _({from:e,waiting:t="\
Loading\u2026",warnings:o,children:n}){let s=Tr(e.error),i=e.error&&r(Be,{error:e.error,children:s&&
r(x,{onPress:()=>e.refetch(),children:"Try again"})}),a=e.error&&!s?void 0:e.data;return r("div",{"a\
ria-busy":e.isPending||e.isPlaceholderData,children:[i,a!==void 0&&o&&r(j,{texts:o(a)}),a!==void 0?n(
a):!i&&t&&r("p",{class:"loading",children:t})]})}var vn={upload:"Upload",train:"Training",refresh:"Refresh",survey:"Survey",dater:"Training the dater",
dates:"Dating a file",classifier:"Learning categories",fill:"Filling in categories",definitions:"Dra\
fting definitions",reindex:"Indexing again"},vl=4,Sl=8;function ho({kind:e,subject:t}){let o=(t?.words??
[]).slice(0,vl),n=(t?.word_count??0)-o.length,s=t?.file??o.join(", ")+(n>0?` and ${S(n)} more`:"");return(vn[e]??
e)+(s&&`: ${s}`)}function Gi({status:e,kind:t,result:o}){let n=o??{},s=n.skipped?.length||n.rejected_count||
n.warnings?.length;return e!=="succeeded"||t==="dates"||!!s}var Ji=({result:e})=>e?.models?.length??
0;function Sn({report:e}){let t=e.rejected_count-e.rejected.length;return r("div",{class:"rejected",
children:[r(A,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({row:o,reason:n})=>[o,pe(
n)])}),t>0&&r("p",{class:"quiet",children:["And ",S(t)," more. The file\u2019s preview has a download of \
them all."]})]})}function _l({job:e}){let t=e.result,o=e.status==="succeeded";return r(f,{children:[
o&&r("p",{children:["Added ",y(t.added,"document"),".",t.replaced>0&&` Replaced ${y(t.replaced,"docu\
ment")}.`,t.duplicates>0&&` Passed over ${y(t.duplicates,"repeated document")}.`,t.rejected_count>0&&
` Left out ${y(t.rejected_count,"rejected row")}.`]}),r(j,{texts:t.warnings??[]}),t.rejected_count>0&&
r(H,{summary:"The rejected rows",children:r(Sn,{report:t})})]})}function Ar({job:e}){let{models:t,replaced:o=[],
unchanged:n=[],skipped:s}=e.result,i=t.map(({word:d})=>r("span",{children:[r("a",{href:qe(["corpora",
e.corpus,"words",d]),children:d}),o.includes(d)&&" (replaced)",n.includes(d)&&" (unchanged)"]},d)),a=e.
subject?.word_count;if(e.kind==="survey"&&!t.length&&!s.length)return null;let c=a&&a>t.length?`${t.
length} of ${y(a,"word")}`:y(t.length,"word"),u=i.length<=Sl,l=s.map(({word:d,reason:p})=>r("p",{children:`\
Skipped ${d}: ${pe(p)}`},d));return r(f,{children:[r("p",{children:[e.status==="succeeded"?"Trained":
"Stored"," ",c,u&&i.length>0&&[": ",r(Ee,{items:i},"words")],".",!u&&o.length>0&&` ${S(o.length)} of\
 them replaced an earlier model.`,!u&&n.length>0&&` ${S(n.length)} came out as before.`]}),!u&&r(H,{
summary:"The words",children:r(Ee,{items:i})}),s.length>2?r(H,{summary:`Skipped ${y(s.length,"word")}`,
children:l}):l]})}function kl({job:e}){let t=(...n)=>qe(["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);
switch(e.kind){case"upload":return r(_l,{job:e});case"train":return r(Ar,{job:e});case"refresh":return r(
f,{children:[e.subject?.word_count?r(Ar,{job:e}):r("p",{children:"No word\u2019s uses had changed."}),
o("alerts")>0&&r("a",{href:t("alerts"),children:y(o("alerts"),"new alert")})]});case"survey":return r(
f,{children:[r("a",{href:t("surveys",e.id),children:"Open the survey"}),r(Ar,{job:e})]});case"dater":
return r("a",{href:t("dating"),children:"The dater is ready."});case"dates":return r("p",{children:[
"Dated ",y(o("dated"),"snippet"),", and left ",S(o("abstained"))," without a date."," ",r(x,{onPress:()=>Ce(
"/v1/jobs/{id}/file",{id:e.id}),children:"Download the dates"})]});case"classifier":{let{accuracy:n}=e.
result.chosen;return r("a",{href:t("categories"),children:["The classifier is right for ",Q(n)," of \
held-out documents."]})}case"definitions":{let{drafted:n,skipped:s}=e.result,i=s.map(({reason:a})=>`\
 Skipped a sense: ${pe(a)}`);return r("p",{children:`Drafted ${y(n.length,"definition")}.${i.join("")}`})}case"\
fill":return r("p",{children:["Guessed the category of ",y(o("filled"),"document"),"."]});default:return r(
"p",{children:"Done."})}}function go({job:e}){let t=["upload","train","refresh","survey"].includes(e.
kind);return r(f,{children:[e.status==="cancelled"&&r("p",{children:["Cancelled.",e.kind==="upload"&&
" Nothing was stored."]}),e.error&&r("p",{children:["Failed. ",pe(e.error)]}),e.result&&(e.status===
"succeeded"||t)&&r(kl,{job:e})]})}var Ki=["read","edit","admin"],_n=Xe(void 0),mt=()=>Ye(_n);function Ve(e){return Ki.indexOf(mt().role)>=
Ki.indexOf(e)}function B({to:e="edit",children:t}){return Ve(e)?t:null}var zi=3600;function Xi(e){return e<5?"a few seconds":e<90?`about ${5*Math.round(e/5)} seconds`:e<2*
zi?`about ${Math.round(e/60)} minutes`:`about ${S(Math.round(e/zi))} hours`}function kn({uses:e,uses_to_read:t}){
return y(e,"use")+(t>0?`, ${S(t)} to read`:"")}var Yi=e=>`Training ${y(e.words,"word")} will take ${Xi(
e.seconds)}, for up to ${kn(e)}.`;function Tl({status:e,downloading:t,estimate:o,seconds_left:n}){if(t)
return"downloading the sense encoder";let s=n!==null&&n>=5&&Xi(n);return e==="queued"?L("waiting for\
 a worker",o&&kn(o),s):L(o&&kn(o),s&&`${s} left`)}function yo({job:e,isCutOff:t}){let o=()=>le("/v1/\
jobs/{id}/cancel",{id:e.id}).then(J);return r("div",{class:"progress",children:[r("progress",{max:1,
value:e.progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?"The service does not \
answer. Trying again\u2026":Tl(e)}),r(B,{children:r(x,{onPress:o,children:"Cancel"})})]})}var xl=2e3;function Pl({id:e,isOwn:t}){let{data:o,error:n,failureCount:s}=Tt(e),i=o!==void 0&&!je(o),
a=i&&!Gi(o),c=re(n,404);return ne(()=>{if(i&&Wi(o).then(u=>u?J():void 0,J),!i&&!t)return J},[i,e,t]),
ne(()=>{c&&mo(e)},[c,e]),ne(()=>{if(!a)return;let u=Date.now();return dt.subscribe(()=>Date.now()-u>
xl&&mo(e))},[a,e]),!o||i&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r(
"b",{children:ho(o)}),i?r(f,{children:[r("div",{role:"status",children:r(go,{job:o})}),r(x,{onPress:()=>mo(
e),children:"Dismiss"})]}):r(f,{children:[r(yo,{job:o,isCutOff:s>0||n!==null}),Ji(o)>0&&r("div",{children:r(
Ar,{job:o})})]})]})}function Zi(){let e=Ie(Ue).map(o=>o.id),t=po(h().corpus).map(o=>o.id);return r(f,
{children:[...new Set([...e,...t])].map(o=>r(Pl,{id:o,isOwn:e.includes(o)},o))})}var ea=Xe({}),Y=()=>Ye(ea);function Cl({error:e}){let t=Te(null);return ne(()=>t.current?.scrollIntoView(
{block:"nearest"}),[]),r("div",{ref:t,class:"wide",children:r(Be,{error:e})})}function El({target:e}){
e.closest("details")?.setAttribute("open","")}function ie({initial:e,draft:t,typing:o,resetOn:n,eager:s=!1,
onSubmit:i,children:a,footer:c}){let u=Gr(()=>o??(t?Le(`draft ${t}`,{}):new Me({})),[t,o,n]),l={...e,
...Ie(u)},d=b=>u.set({...u.value,...b}),[p,m]=U(null),[g,k]=fn();function v(b){b.preventDefault();let M=b.
currentTarget.querySelector("input[type=file]"),F={file:M?.files?.[0],button:b.submitter?.value};k(async()=>{
m(null);try{await i({...e,...u.value},F),t&&u.set({})}catch(Z){M&&Z instanceof tr&&(M.value=""),m(Z)}})}
return r("form",{onSubmit:v,onInvalidCapture:El,"aria-busy":g,children:r(ea.Provider,{value:{values:l,
set:d,busy:g,eager:s},children:[a,p!==null&&r(Cl,{error:p}),c]})})}function xt({to:e,children:t}){let{
values:o}=Y(),n=e&&Object.keys({...e,...o}).every(s=>(o[s]??"")===(e[s]??""));return r("div",{class:"\
wide","aria-live":"polite",children:n&&t})}function V({shown:e,also:t,children:o}){let n=h(),s=i=>K(
n.with({...typeof t=="function"?t(i):t,...i}));return r(ie,{initial:e,resetOn:JSON.stringify(e),onSubmit:s,
eager:!0,children:o})}function D({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?
"":"primary",value:t,"aria-disabled":Y().busy,children:e})}var wo=new Me(null);dt.subscribe(()=>wo.set(null));var de=e=>wo.set(e),ra=()=>Ie(wo),ta=new Map;function Ol({
title:e,initial:t,draft:o}){if(o)return Le(`draft ${o}`,{});let n=JSON.stringify([dt.value.path,e,t]),
s=ta.get(n)??new Me({});return ta.set(n,s),s}function Qe(e){let t=Te(null),[o]=U(()=>Ol(e));Gt(()=>t.
current?.showModal(),[]);function n(){t.current?.close(),wo.set(null)}function s(){Object.values(o.value).
some(Boolean)&&Re("Nothing was saved. Open it again to go on where you were."),n()}function i(){o.set(
{}),n()}async function a(c,u){await e.onSubmit(c,u),i()}return r("dialog",{ref:t,"aria-labelledby":"\
dialog-title",onCancel:s,children:[r("h2",{id:"dialog-title",children:e.title}),r(ie,{initial:e.initial,
typing:o,onSubmit:a,children:[e.children,r("div",{class:"actions wide",children:[r(D,{children:e.action}),
r(x,{onPress:i,children:"Cancel"})]})]})]})}function _e({label:e,question:t,consequence:o,onConfirm:n}){
let s=r(Qe,{title:t,action:e,onSubmit:n,children:r("p",{children:o})});return r(x,{onPress:()=>de(s),
children:[e,"\u2026"]})}function bo({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function E({name:e,label:t,type:o="text",...n}){let{values:s,set:i}=Y(),
a=Ft();return r(bo,{id:a,label:t,children:r("input",{id:a,type:o,value:s[e]??"",onInput:c=>i({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var we=e=>r(E,{type:"\
number",...e});function me({name:e="years",label:t="Dates",required:o}){return r(E,{name:e,label:t,required:o,
placeholder:"1900..1919",title:"Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..20\
21",size:16})}function ye({name:e,label:t,required:o,rows:n=3}){let{values:s,set:i}=Y(),a=Ft();return r(
bo,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:s[e]??"",onInput:c=>i({
[e]:c.currentTarget.value})})})}function T({name:e,label:t,options:o,required:n}){let{values:s,set:i,
eager:a}=Y(),c=Ft(),u=Array.isArray(o)?o:Object.entries(o);function l(d){i({[e]:d.value}),a&&d.form?.
matches(":valid")&&d.form.requestSubmit()}return r(bo,{id:c,label:t,children:r("select",{id:c,required:n,
value:s[e]??"",onChange:d=>l(d.currentTarget),children:u.map(([d,p])=>r("option",{value:d,children:p},
d))})})}function G({name:e,label:t}){let{values:o,set:n,eager:s}=Y();function i(a){n({[e]:a.checked?
"true":""}),s&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"check",children:[
r("input",{type:"checkbox",checked:!!o[e],onChange:a=>i(a.currentTarget)}),t]})}function Mt({label:e="\
File",onPick:t}){let{set:o}=Y(),n=Ft();function s(i){o({file:i&&`${i.name} ${i.lastModified}`}),i&&t?.(
i)}return r(bo,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:i=>s(i.currentTarget.
files?.[0])})})}function He({children:e}){return r("details",{class:"wide",children:[r("summary",{children:"\
Options"}),r("div",{class:"fields",children:e})]})}var oa=1e3;function vo(e){let t=new Map;for(let o of e){let[n="",...s]=o.split(":");t.set(n,[...t.get(
n)??[],s.join(":")])}return Object.fromEntries(t)}function Rr(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function sr(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function Pt({name:e,label:t,none:o}){let n=w("~/fields",{corpus:h().corpus,limit:oa});
return r(_,{from:n,waiting:"",children:({items:s})=>{if(!s.length&&!o)return r(C,{children:"The docu\
ments have no author, genre or other field to go by."});let i=s.map(({field:a})=>[a,a]);return r(T,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...i]})}})}function It({name:e,label:t,of:o="\
field"}){let n=Y().values[o]??"",s={corpus:h().corpus,field:n,limit:oa},i=w("~/fields/{field}",s,{enabled:n!==
""}),c=(n&&!i.isPlaceholderData?i.data?.items??[]:[]).map(({value:u,documents:l})=>[u,`${u} (${y(l,"\
document")})`]);return r(T,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...c]})}function na(){
let e=h(),o=r(Qe,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:s})=>K(e.
with({where:[...new Set([...e.where,`${n}:${s}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(Pt,{name:"field",
label:"Field"}),r(It,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Zt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(x,{onPress:()=>de(o),children:"Subcorpus\u2026"})]})}var Al=/[0-9a-f]{12}/i;function pt({id:e,title:t,opening:o}){return t||!Al.test(e)&&e||o||"Untitled"}
function Tn({use:{document:e,title:t,start:o,end:n,match:s}}){return r("a",{href:h().page(["document\
s",e],{start:o,end:n,match:s}),title:e,children:r("cite",{children:pt({id:e,title:t})})})}function Lt(e){
return e.redated_to??(/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(e.date??"")?.[0]||String(e.year))}function xn({
date:e}){return e?r($,{hint:"The dater finds that this document\u2019s language disagrees with its date. \
Check the source.",children:["misdated? reads like ",O(e)]}):null}function Rl({use:e,children:t}){let o=Object.
fromEntries(Object.entries(e.meta??{}).map(([s,i])=>[s.toLowerCase(),i])),n=String(o.url??o.sourceurl);
return r("p",{class:"source",children:[Lt(e)!==String(e.year)&&r("span",{children:O(Lt(e))}),e.author&&
r("span",{children:e.author}),r(Tn,{use:e}),o.page!=null&&r("span",{children:["p. ",String(o.page)]}),
/^https?:\/\//i.test(n)&&r("a",{href:n,rel:"noreferrer",target:"_blank",children:"Source \u2197"}),e.
isolated&&r($,{hint:"A long silence follows this early use. Check it.",children:"isolated"}),r(xn,{date:e.
suspect_date}),e.read===!1&&r($,{hint:"The encoder read a sample of this word\u2019s uses. This one\u2019s sen\
se is inferred from its words.",children:"unread"}),e.redated&&r($,{children:["redated from ",e.date]}),
t]})}function ve({use:e,text:t,children:o}){return r("div",{class:"quotation",children:[r("b",{class:"\
year",children:vt(e.year)}),r("div",{children:[r("blockquote",{dir:"auto",children:t??r(f,{children:[
e.left,r("mark",{children:e.match}),e.right]})}),r(Rl,{use:e,children:o})]})]})}function ft({uses:e}){
return r("ol",{class:"uses",children:e.map((t,o)=>r("li",{children:r(ve,{use:t})},o))})}function Ct(e,t,o=n=>r(
"mark",{children:n})){let n=Array.from(e),s=[],i=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.
start<i||(s.push(n.slice(i,a.start).join(""),o(n.slice(a.start,a.end).join(""),a)),i=a.end);return[...s,
n.slice(i).join("")]}var So=20,Dl=3,Pn={born:"New sense",rose:"Rising sense",died:"Lost sense",unrecognised:"Unrecognised\
 uses",new_word:"New word"},sa={strongest:"Strongest first",newest:"Last raised first"};function Cn(){
let{corpus:e}=h();return r(B,{children:r(x,{onPress:()=>se("~/refresh",{corpus:e}),children:"Refresh\
 the words"})})}function Fl({info:e}){async function t(){await _r("~",{corpus:e.name},{auto_refresh:!e.
auto_refresh}),await J()}return r("div",{class:"actions",children:[r("span",{children:e.auto_refresh?
"Words are refreshed after each upload.":"Words are refreshed when you ask."}),r(Cn,{}),r(B,{children:r(
x,{onPress:t,children:e.auto_refresh?"Refresh only when asked":"Refresh after each upload"})})]})}function ia({
alert:e}){let{corpus:t}=h();async function o(){await _r("~/alerts/{id}",{corpus:t,id:e.id},{dismissed:!e.
dismissed}),await J()}return r(B,{children:r(x,{onPress:o,children:e.dismissed?"Bring back":"Dismiss\
 the alert"})})}function aa({alert:e}){let t=h();return r(f,{children:[r("a",{href:t.word(e.word,{sense:e.
sense,where:null}),children:e.word})," ",r($,{hint:`Raised ${Se(e.raised_at)}`,children:Pn[e.kind]})]})}
function ql({alert:e}){let t=h();return r(P,{title:r(aa,{alert:e}),aside:r(ia,{alert:e}),children:[r(
"p",{children:xe(e.summary)}),r(ft,{uses:e.quotations}),r("a",{href:t.page(["alerts",e.id]),children:[
e.kind==="died"?"Its last":"All"," ",y(e.uses,"use")]})]})}function ca({info:e}){let t=h(),{since:o="",
kind:n="",order:s="strongest",dismissed:i="",cursor:a}=t.query,u={...{since:o,kind:n?R(Pn,n):null,order:R(
sa,s)},dismissed:!!i,cursor:a,limit:So,quotations:Dl},l=w("~/alerts",{corpus:t.corpus,...u}),d=r("a",
{href:lo("~/alerts/feed",{corpus:t.corpus}),children:"Atom feed"});return r(f,{children:[r(q,{title:"\
Alerts",aside:d,children:"What is new in the text: in the senses of the trained words, and among all\
 words."}),r(P,{children:r(Fl,{info:e})}),r(P,{children:r(V,{shown:{since:o,kind:n,order:s,dismissed:i},
children:[r(E,{name:"since",label:"Begun since",placeholder:"2020-03",size:10}),r(T,{name:"kind",label:"\
Kind",options:{"":"All",...Pn}}),r(T,{name:"order",label:"Order",options:sa}),r(G,{name:"dismissed",
label:"Dismissed ones"}),r(D,{quiet:!0,children:"Show"})]})}),r(_,{from:l,children:p=>r(f,{children:[
p.total===0&&r(C,{children:"There is no such alert. Alerts are raised when words are refreshed."}),p.
items.map(m=>r(ql,{alert:m},m.id)),r(I,{page:p,size:So})]})})]})}function ua(){let{corpus:e,name:t,query:o}=h(),
n=w("~/alerts/{id}",{corpus:e,id:t}),s=w("~/alerts/{id}/uses",{corpus:e,id:t,cursor:o.cursor,limit:So});
return r(f,{children:[r(q,{title:"An alert",children:n.data&&xe(n.data.summary)}),r(_,{from:n,children:i=>r(
P,{title:r(aa,{alert:i}),aside:r(ia,{alert:i}),children:r(_,{from:s,children:a=>r(f,{children:[r("h3",
{children:y(a.total,"use")}),r(ft,{uses:a.items}),r(I,{page:a,size:So})]})})})})]})}var $l=6,la=864e5,Nl=e=>`${String(Math.floor(e/12)).padStart(4,"0")}-${String(e%12+1).padStart(2,"0")}`,
da={of:e=>Number.parseInt(e,10),text:String},Ml={of:e=>12*da.of(e)+Number(e.slice(-5,-3))-1,text:Nl},
Il={of:e=>Date.parse(e)/la,text:e=>new Date(e*la).toISOString().slice(0,10)};function Ll({usual_years:e}){
if(!e)return{reference:"0",focus:"0"};let t=u=>u.of(e.to)-u.of(e.from)+1<$l,o=u=>u.test(e.first_date)||
u.test(e.last_date),n=da;t(n)&&o(/^\d{4}-/)&&(n=Ml),t(n)&&o(/^\d{4}-\d\d-/)&&(n=Il);let s=n.of(e.from),
i=n.of(e.to),a=Math.floor((i-s)/3),c=(u,l)=>`${n.text(u)}..${n.text(l)}`;return{reference:c(s,s+a),focus:c(
i-a,i)}}function Ge(e){let{query:t}=h(),o=Ll(e);return{reference:t.reference??o.reference,focus:t.focus??
o.focus}}function Et(){return r(f,{children:[r(me,{name:"reference",label:"Earlier span",required:!0}),
r(me,{name:"focus",label:"Later span",required:!0})]})}var ma=50,pa={appeared:"Those that appeared",vanished:"Those that vanished"};function fa({info:e}){let t=h(),
o=Ge(e),n=t.query.only?R(pa,t.query.only):void 0,s=w("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:ma}),i=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:S(u)});return r(f,{children:[
r(q,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(V,{shown:{...o,only:n},children:[r(Et,{}),r(T,{name:"only",label:"Words",options:{
"":"Those typical of the later span",...pa}}),r(D,{children:"Show"})]}),r(P,{children:r(_,{from:s,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word,o),children:u.word},"word"),i(u.word,o.reference,u.reference_count),
i(u.word,o.focus,u.focus_count),`${at(u.reference_per_million)} \u2192 ${at(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(A,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(I,{page:a,size:ma})]}):r(C,{children:"There is no such word."})}})})]})}var ha=15,ga={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},Bl={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function Wl({novelty:e,said:t,spans:o,
order:n}){let{reason:s,q_value:i,percentile:a}=e,c=h().word(e.word,{...o,sense:s.sense,sub_senses:!!s.
sense,years:s.sense&&o.focus}),u=L(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,i!=null&&`false-discovery \
rate ${Yt(i)} for a move of over 5 points`,a!=null&&`percentile ${Math.round(a)} among its peers`),l=e.
warnings.filter(d=>d!==s.summary&&!t.includes(d));return r("li",{class:"panel",children:[r("div",{class:"\
heading",children:[r("h2",{children:[r("span",{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,
children:e.word})," ",e.presence!=="present"&&r($,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),
r("p",{children:xe(s.summary)}),l.length>0&&r("p",{class:"quiet",children:xe(pe(l.join(" ")))}),r("p",
{class:"words",children:s.words.join(", ")}),s.quotation&&r(ve,{use:s.quotation})]})}function Ul({words:e,
...t}){let{context:o="",reader:n,warnings:s=[]}=e[0]??{},i=s.filter(c=>e.every(u=>u.warnings.includes(
c))),a=Bl[o]+(n?`, as the model \u201C${n.split("@")[0]}\u201D reads them.`:".");return r(f,{children:[
r("p",{class:"quiet",children:xe(pe([a,...i].join(" ")))}),r("ol",{class:"plain",children:e.map(c=>r(
Wl,{novelty:c,said:i,...t},c.word))})]})}function ya({info:e}){let t=h(),o=Ge(e),n=R(ga,t.query.order),
s=w("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:ha});return r(f,{children:[r(q,
{title:"Changing words",children:"The trained words, ranked by how far their uses moved between two \
spans."}),r(V,{shown:{...o,order:n},children:[r(Et,{}),r(T,{name:"order",label:"Rank by",options:ga}),
r(D,{children:"Rank"})]}),r(_,{from:s,children:i=>r(f,{children:[i.total===0&&r(C,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(i.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(Ul,{words:c,spans:o,
order:n},a)),r(I,{page:i,size:ha})]})})]})}var ir={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},jl=500,wa=8,va={coarse:"Coarse",fine:"Fine, with sub\
-senses"},Sa={fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"Periods independent"},_a={auto:"\
Marked ones, if there are any",marked:"Marked ones",all:"All"},ka=["seed","window"],An={interval:"in\
terval_years",start:"start_year",end:"end_year"},En=Object.keys(An),Ta=["by_genre","anchors","invent\
ory","read_all"],ba={context:"auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function Rn(e){
return e==="large"?{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function xa(e){return{
...Object.fromEntries(ka.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(En.map(t=>[t,String(e[t]??
e[An[t]]??"")])),...Object.fromEntries(Ta.map(t=>[t,e[t]?"true":""])),senses:typeof e.senses=="numbe\
r"?String(e.senses):"",context:e.encoder==="large"?"large":e.context,grain:e.grain??"coarse",engine:e.
engine,source:e.source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.
stringify(e.where??{})}}function On(e,t){let o=R({...ir,substitutes:""},e.context);return{...t,...Object.
fromEntries(ka.map(n=>[n,ce(e[n])])),...Object.fromEntries(En.map(n=>[n,e[n]?.trim()||void 0])),...Object.
fromEntries(En.map(n=>[An[n],void 0])),...Object.fromEntries(Ta.map(n=>[n,!!e[n]])),...Rn(o),senses:ce(
e.senses)??"auto",grain:R(va,e.grain),engine:R(Sa,e.engine),source:R(_a,e.source),context_pos:tt(e.context_pos),
language_model:o==="substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function Vl(e,...t){
let o=t.map(s=>On(xa(s),{})),n=([s,i])=>o.some(a=>JSON.stringify(a[s])!==JSON.stringify(i));return Object.
fromEntries(Object.entries(On(e,{})).filter(n))}function Ql({request:e}){let{data:t,error:o,isPlaceholderData:n}=xr(
"~/models/estimate",{corpus:h().corpus},e);if(o)return rr(o);if(!t||n)return null;let s=Object.entries(
t.scarce??{}).map(([a,c])=>`${a} (${S(c)})`),i=s.slice(0,wa).join(", ")+(s.length>wa?" and others":"");
return`${Yi(t)}${i&&` Too few uses to trust their senses: ${i}.`}`}function Hl({request:e}){let t=JSON.
stringify(e(Y().values)),[o,n]=U(t);return ne(()=>{let s=setTimeout(()=>n(t),jl);return()=>clearTimeout(
s)},[t]),r("output",{class:"wide",children:t&&t===o&&r(Ql,{request:JSON.parse(t)})})}function Ot(e){
let{isForMany:t,earlier:o,action:n="Train",onTrain:s,request:i,children:a,footer:c}=e,u=h(),l=vo(u.where),
d={...ba,where:l,...o},p=[{},d.where,l],m=new Map(p.map(b=>[JSON.stringify(b),sr(b)||"All"])),g=mt().
substitutes||o?.context==="substitutes",k=g?{...ir,substitutes:"Substitutes (slowest)"}:ir;function v(b){
let M=b.fresh?{fresh:!0}:{};return t?{...Vl(b,ba,d),...M,keep_settings:!!b.keep}:{...On(b,d),...M}}return r(
ie,{initial:{...xa(d),keep:"true"},draft:`training ${u.path} ${u.where}`,onSubmit:b=>s(v(b),b),footer:c,
children:[a,r(we,{name:"senses",label:"Senses",placeholder:"auto",min:1}),r(T,{name:"grain",label:"G\
rain",options:va}),r(T,{name:"context",label:"Context",options:k}),r(E,{name:"start",label:"From dat\
e",placeholder:"first",title:"A year, month or day, such as 2020-03",size:10}),r(E,{name:"end",label:"\
To date",placeholder:"last",size:10}),r(E,{name:"interval",label:"Length of a period",placeholder:"a\
uto, 10y, 3m, 1w",size:14}),m.size>1&&r(T,{name:"where",label:"Documents",options:[...m]}),r(D,{children:n}),
i&&r(Hl,{request:b=>i(v(b),b)}),t&&r("div",{class:"wide",children:r(G,{name:"keep",label:"A trained \
word keeps its own settings, except for those that I change here"})}),r(He,{children:[(t||o)&&r(G,{name:"\
fresh",label:"Start afresh, and not from the last model\u2019s senses"}),r(we,{name:"seed",label:"Se\
ed",min:0}),r(T,{name:"engine",label:"Engine",options:Sa}),r(we,{name:"window",label:"Words on each \
side",placeholder:"5",min:1}),r(E,{name:"context_pos",label:"Parts of speech nearby",placeholder:"al\
l",size:14}),r(T,{name:"source",label:"Uses",options:_a}),g&&r(E,{name:"language_model",label:"Langu\
age model for substitutes",placeholder:"the usual"}),r(G,{name:"by_genre",label:"Shares for each gen\
re"}),r(G,{name:"anchors",label:"Learn from confirmed uses"}),r(G,{name:"inventory",label:"Follow th\
e dictionary\u2019s senses"}),r(G,{name:"read_all",label:"Read every use, not a sample (slow for a c\
ommon word)"})]})]})}var Pa=20;function ar(e,t){let o=e.settings[t];return!o||typeof o=="string"?O(e[t].label):Object.values(
o).map(n=>n.join(" or ")).join(", ")}function Dn(e){let{years:t,settings:o}=e,n=L(!t&&o.years&&O(o.years),
sr(o.where??{}));return`${t?`Turning points in ${O(t)}`:`${ar(e,"focus")} against ${ar(e,"reference")}`}${n&&
`, in ${n}`}`}function Gl(){let{sides:e}=Y().values;return e==="axis"?r(me,{}):e==="spans"?r(Et,{}):
r(f,{children:[r(Pt,{name:"field",label:"Field"}),r(It,{name:"focus_value",label:"Value in focus"}),
r(It,{name:"reference_value",label:"Against"}),r(me,{})]})}function Jl(e){let{field:t="",reference:o="",
focus:n="",reference_value:s="",focus_value:i=""}=e;return e.sides==="axis"?{years:e.years||null}:e.
sides==="spans"?{reference:o,focus:n}:{reference:{[t]:[s]},focus:{[t]:[i]},years:e.years||null}}function Kl({
info:e}){let t=h(),o={...Ge(e),sides:"axis",context:"auto"};async function n(s){let i={...Jl(s),...Rn(
R(ir,s.context)),where:vo(t.where),hold:s.hold||null,train:ce(s.train),min_uses:ce(s.min_uses),seed:ce(
s.seed)};K(t.page(["surveys",await se("~/surveys",{corpus:t.corpus},i)],{where:null}))}return r(ie,{
initial:o,draft:`survey ${t.corpus}`,onSubmit:n,children:[r(T,{name:"sides",label:"Compare",options:{
axis:"Before and after each change",spans:"Two spans of time",subcorpora:"Two groups of documents"}}),
r(Gl,{}),r(D,{children:"Start the survey"}),r(He,{children:[r(Pt,{name:"hold",label:"Keep the same m\
ix of",none:"Nothing"}),r(T,{name:"context",label:"Context",options:ir}),r(we,{name:"train",label:"B\
est words to train",placeholder:"up to 20",min:0}),r(we,{name:"min_uses",label:"Least uses on each s\
ide",placeholder:"auto",min:4}),r(we,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}function Ca({
info:e}){let t=h(),o=w("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:Pa});return r(f,{children:[
r(q,{title:"Surveys",children:"Ask the corpus which of all its words changed and when, or which diff\
er between two groups."}),r(B,{children:r(P,{title:"A new survey",children:r(Kl,{info:e})})}),r(_,{from:o,
children:n=>{let s=n.items.map(i=>[r("a",{href:t.page(["surveys",i.id],{where:null}),children:Dn(i)},
"survey"),i.status+(i.out_of_date?", out of date":""),S(i.words),i.provisional?"\u2013":S(i.passing??
0),Se(i.created_at)]);return n.total?r(P,{title:"All surveys of this corpus",children:[r(A,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:s,stacks:!0}),r(I,{page:n,size:Pa})]}):r(
C,{children:"No survey has been made yet."})}})]})}var Ea=20,Ra=2e3,Da={words:"Changed words",converted:"New parts of speech",new:"New words",vanished:"\
Vanished words"},zl={running:"No word is listed yet.",stopped:"It listed no such word before it was \
stopped.",complete:"There is no such word."},Fa={name:"mostly a name",phrase:"mostly in one phrase",
one_source:"mostly from one source"};function Xl(e){return typeof(e.settings.focus??"")=="string"?Da:
{words:"Words that differ",converted:"Other parts of speech",new:`Mostly in ${ar(e,"focus")}`,vanished:`\
Mostly in ${ar(e,"reference")}`}}function Fn({settings:e},t,o){return t[o].years??e[o]??{}}function Yl(e,t,o){
let{where:n,years:s}=e.settings,i=Rr(n??{}),a=Fn(e,t,o);return typeof a=="string"?{where:i,years:a}:
{where:[...i,...Rr(a)],years:s}}function Oa(e,t){let{where:o,years:n}=e.settings,s=Rr(o??{}),[i,a]=[
Fn(e,t,"reference"),Fn(e,t,"focus")];if(typeof i=="string")return{where:s,reference:i,focus:String(a)};
let[c,...u]=new Set([i,a].flatMap(Object.keys)),l=u.length?[]:[i,a].flatMap(d=>Rr(d));return{where:[
...s,...l],view:"groups",by:c,years:n}}function Aa({survey:e,item:t,side:o}){let n=t[o],s=h().concordance(
t.word,Yl(e,t,o)),i=y(n.uses,"use");return r("div",{children:[r("p",{class:"quiet",children:[r("b",{
children:n.years?O(n.years):ar(e,o)}),":"," ",e.out_of_date?r(f,{children:[i," then (",r("a",{href:s,
children:"those of today"}),")"]}):r("a",{href:s,children:i}),", ",at(n.per_million)," a million"]}),
"words"in n&&r("p",{class:"words",children:n.words.join(", ")}),"definition"in n&&n.definition&&r("p",
{class:"quiet",children:["WordNet suggests: ",n.definition]}),n.quotation&&r(ve,{use:n.quotation})]})}
function Zl({survey:e,item:t}){let o=h(),n="score"in t?t:void 0;return r("li",{class:"panel",children:[
r("div",{class:"heading",children:[r("h2",{children:[r("a",{href:o.word(t.word,Oa(e,t)),children:t.word}),
" ",t.marks.map(s=>r($,{children:Fa[s]},s)),n&&!n.passes&&r($,{children:"may be chance"})]}),r("p",{
class:"quiet",children:L(ao(t),n&&`score ${n.score.toFixed(2)}`,n&&(n.model?"trained":"not trained"))})]}),
r("p",{children:[xe(t.summary)," ",n?.phrase&&r("a",{href:o.word(n.phrase,Oa(e,t)),children:["Open \u201C",
n.phrase,"\u201D"]})]}),r("div",{class:"columns",children:[r(Aa,{survey:e,item:t,side:"reference"}),
r(Aa,{survey:e,item:t,side:"focus"})]})]})}function ed({survey:e,list:t}){let{corpus:o,query:n}=h(),
s=Object.keys(Fa).filter(g=>n[`no_${g}`]),i={corpus:o,survey:e.id,without:s,...t==="words"&&n.passes&&
{passes:!0}},a=()=>e.status==="running"&&Ra,c=w(`~/surveys/{survey}/${t}`,{...i,cursor:n.cursor,limit:Ea},
{again:a}),u=g=>Ce("~/surveys/{survey}/export",{...i,table:t,format:g}),{passes:l,no_name:d,no_phrase:p,
no_one_source:m}=n;return r(f,{children:[r("div",{class:"heading",children:[r(V,{shown:{passes:l,no_name:d,
no_phrase:p,no_one_source:m},children:[t==="words"&&r(G,{name:"passes",label:"Only beyond chance"}),
r(G,{name:"no_name",label:"No names"}),r(G,{name:"no_phrase",label:"No fixed phrases"}),r(G,{name:"n\
o_one_source",label:"None from one source"})]}),r(ke,{label:"Export",formats:kt,save:u})]}),r(_,{from:c,
children:g=>r(f,{children:[g.total===0&&r(C,{children:zl[e.status]}),r("ol",{class:"plain",children:g.
items.map(k=>r(Zl,{survey:e,item:k},k.word))}),r(I,{page:g,size:Ea})]})})]})}function td({status:e,provisional:t,
screened:o=0,words:n,passing:s=0,held:i}){let a=`${S(o)} of ${y(n,"word")}`;if(e==="stopped")return`${a}\
 were read.`;if(t)return`${a} read so far. The order may still change.`;let c=i.length?` Both sides \
have the same mix of ${i.join(" and ")}.`:"";return`${S(s)} of ${y(n,"word")} moved further than all\
 but 1 in 200 do by chance.${c}`}function qa(){let e=h(),t={corpus:e.corpus,survey:e.name},o=w("~/su\
rveys/{survey}",t,{again:i=>i?.status==="running"&&Ra}),n=R(Da,e.query.list),s=r(B,{children:r(_e,{label:"\
Delete",question:"Delete this survey?",consequence:"The words that it trained stay trained.",onConfirm:()=>be(
"~/surveys/{survey}",t).then(()=>K(e.page(["surveys"])))})});return r(_,{from:o,children:i=>r(f,{children:[
r(q,{title:Dn(i),aside:s,children:td(i)}),r(j,{texts:[i.status==="stopped"&&"This survey was stopped\
 before its end.",i.out_of_date&&"The corpus has changed since this survey, so its counts may differ\
 from today\u2019s.",...i.warnings.map(xe)]}),r($e,{label:"Lists",options:Xl(i),chosen:n,href:a=>e.with(
{list:a})}),r(ed,{survey:i,list:n},n+i.status)]})})}var qn=15;function rd(){let{corpus:e}=h(),[t,o]=U();async function n({encoding:s},{file:i}){o(void 0),
o(await le("~/inventories/files",{corpus:e},await _t(i,{encoding:s}))),await J()}return r(P,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI, LIFT, a table with the columns word,\
 definition and example, or Wiktionary\u2019s JSON Lines from kaikki.org, of which only the corpus\u2019s word\
s are kept. Its senses replace those that its words have here, which each word\u2019s history keeps. A si\
ngle word gets senses on its own page."}),r(ie,{onSubmit:n,children:[r(Mt,{label:"Dictionary file"}),
r(D,{children:"Upload"}),r(He,{children:r(E,{name:"encoding",label:"Encoding",placeholder:"Found by \
itself"})})]}),r("p",{role:"status",children:[t&&`Stored ${y(t.senses,"sense")} of ${y(t.words,"word")}\
.`,t&&t.replaced>0&&` ${y(t.replaced,"word")} had senses before.`]}),r(j,{texts:t?.warnings??[]}),t&&
t.skipped_count>0&&r("details",{open:t.skipped_count<=qn,children:[r("summary",{children:["Headwords\
 and senses left out: ",S(t.skipped_count)]}),r(j,{texts:t.skipped.map(({word:s,reason:i})=>`Skipped\
 ${s}: ${i}`)})]})]})}function od({coverage:e}){let t=h(),o=(l={})=>t.word(e.word,{...l,where:null}),
{word:n,evidence:s,unrecorded:i=[],out_of_use:a=[],unattested:c=[]}=e,u=L(y(e.recorded_senses,"recor\
ded sense"),i.length>0&&s!=null&&`an unrecorded one in at least ${Q(s)} of its documents`);return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("a",{href:o(),children:n}),
" ",!e.followed&&r($,{children:"not trained on these senses"})]}),r("p",{class:"quiet",children:u})]}),
i.map(l=>r("div",{children:[r("p",{children:[r($,{children:"unrecorded"})," ",l.label,":"," ",r("a",
{href:o({sense:l.sense}),children:y(l.uses,"use")}),l.first_date!==null&&` since ${O(l.first_date)}`,
l.suggestion&&`. WordNet suggests: ${l.suggestion}`]}),r(ve,{use:l.quotation})]},l.sense)),a.map(l=>r(
"p",{children:[r($,{children:"out of use"})," ",l.label,":"," ",r("a",{href:o({sense:l.sense,sub_senses:!0,
order:"latest"}),children:y(l.uses,"use")}),l.last_date!==null&&`, with only strays after ${O(l.last_date)}`]},
l.sense)),c.map(l=>r("p",{children:[r($,{children:"unattested"})," ",l.label]},l.sense))]})}function $a(){
let{corpus:e,query:t}=h(),o=w("~/inventories",{corpus:e,limit:qn,cursor:t.cursor});return r(f,{children:[
r(q,{title:"Dictionary",children:"Words with recorded senses, by the evidence for a sense that is no\
t recorded."}),r(_,{from:o,children:n=>r(f,{children:[n.total===0&&r(C,{children:"No word has record\
ed senses yet."}),r("ol",{class:"plain",children:n.items.map(s=>r(od,{coverage:s},s.word))}),r(I,{page:n,
size:qn}),n.total>0&&r(B,{children:r(P,{title:`Train on the recorded senses of ${y(n.total,"word")}`,
children:r(Ot,{isForMany:!0,onTrain:s=>se("~/inventories/models",{corpus:e},s)})})})]})}),r(B,{children:r(
rd,{})})]})}var cr={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},nd=20,sd=260,id=900,ad=90,Dr=e=>`var(--sense-${e%
nd})`,$n;function cd(){return $n??=new Promise((e,t)=>{function o(){$n=void 0,t(new Error("The chart\
 library did not load. Reload this page."))}document.head.append(Object.assign(document.createElement(
"script"),{src:"static/vega.js",onload:e,onerror:o}))}),$n}function ud(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((s,i)=>Math.abs(s.x-n)-Math.abs(i.x-n))[0]?.
datum}function ld({config:{legend:e}},t){return e.direction!=="vertical"?{...e,columns:Math.max(1,Math.
floor(t/sd))}:t<id?{...e,orient:"bottom",labelLimit:{expr:"width"}}:e}async function dd(e,t){await cd();
let o=ld(t,e.clientWidth),n={...t,title:void 0,width:"container",background:null,autosize:{type:"fit\
-x",contains:"padding"},config:{...t.config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"\
svg",ast:!0})).view}function ur({spec:e,onPick:t}){let o=e,n=Te(null),s=Te(t);s.current=t;let[i,a]=U(
null),[c,u]=U();if(ne(()=>{let p=document.createElement("div");n.current?.replaceChildren(p);let m=dd(
p,o).then(g=>(g.addEventListener("click",(k,v)=>{let b=v&&ud(k,v);b?.years&&s.current?.(b)}),p.isConnected&&
u(o),g),a);return()=>m.then(g=>g?.finalize())},[o]),i)return r(Be,{error:i});let l={minHeight:o.height+
ad},d=c!==o;return r("div",{ref:n,class:"chart",role:"img","aria-label":o.description,"aria-busy":d,
style:l})}var md=8;function Bt({documents:e,tokens:t,first_date:o,last_date:n}){let s=o===null||n===null?"":`,\
 ${Fe(o,n)}`;return`${y(e,"document")}, ${y(t,"word")}${s}`}function pd({corpus:e,id:t}){let o=Y().values.
word??"",n=w("~/words",{corpus:e,where:h().where,prefix:o,limit:md},{enabled:o!==""});return r("data\
list",{id:t,children:n.data?.items.map(({word:s,count:i,trained:a})=>r("option",{value:s,children:y(
i,"use")+(a?", trained":"")},s))})}function _o({corpus:e}){let{where:t}=h(),o=Ft();return r(ie,{onSubmit:({
word:n=""})=>K(qe(["corpora",e,"words",n.trim()],{where:t})),children:[r(E,{name:"word",label:"Look \
up a word",type:"search",required:!0,list:o}),r(pd,{corpus:e,id:o}),r(D,{children:"Look up"})]})}function fd({
timeline:e}){return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r(
"span",{children:t.uses>0&&e.senses.map((n,s)=>r("i",{style:{flex:`${n.share[o]}`,background:Dr(s)}},
n.id))},t.label))})}function hd({corpus:e,word:t}){let{where:o}=h(),n=w("~/words/{word}/timeline",{corpus:e,
word:t,where:o,words:1}),s=n.error?void 0:n.data;return r("a",{href:qe(["corpora",e,"words",t],{where:o}),
children:[r("b",{children:t}),r("small",{"aria-busy":n.isPending,children:s?y(so(s.periods.map(({uses:i})=>i)),
"use"):n.error&&(re(n.error,404)?"not trained on this text":"no count")})," ",s?.uses_changed?r($,{hint:"\
The rules for words now give it other uses than it was trained on.",children:"uses changed"}):s?.out_of_date&&
r($,{hint:"It has gained or lost uses since it was trained.",children:"out of date"}),r(fd,{timeline:s})]})}
function ko({corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o})=>r("li",{children:r(
hd,{corpus:e,word:o})},o))})}var Na=10,gd=6;function yd({info:e,rows:t}){let o=e.name,n=qe(["corpora",o]),s={corpus:o,trained:!0,
limit:t*gd},i=w("~/words",s,{enabled:e.documents>0});return r(P,{title:r("a",{href:n,children:o}),aside:e.
documents>0&&r(_o,{corpus:o}),children:[r("p",{class:"quiet",children:Bt(e)}),e.documents>0&&r(_,{from:i,
waiting:"",children:({items:a,total:c})=>c>0&&r(f,{children:[r(ko,{corpus:o,words:a}),r("a",{href:n,
children:[y(c,"trained word")," \u2192"]})]})})]})}function Ma(){let e=w("/v1/corpora",{limit:Na,cursor:h().
query.cursor});return r(f,{children:[r(q,{title:"How words changed their meanings",aside:r("div",{class:"\
actions",children:[r("a",{href:"#/jobs",children:"All jobs"}),r(B,{to:"admin",children:r("a",{class:"\
button",href:"#/upload",children:"New corpus"})})]}),children:"Follow a word\u2019s senses through a date\
d corpus. Every number opens onto its quotations."}),r(_,{from:e,children:o=>r(f,{children:[o.total===
0&&r(C,{children:"There is no corpus yet."}),o.items.map(n=>r(yd,{info:n,rows:o.total>1?1:3},n.name)),
r(I,{page:o,size:Na})]})})]})}var Ia=20,wd=1500,La={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function bd({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[ho(e)," ",r($,{children:e.
status})]}),r("p",{class:"quiet",children:L(t&&e.corpus,Se(e.created_at))})]}),je(e)?r(yo,{job:e}):r(
go,{job:e}),n>1&&r(H,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${S(n-o.length)} more`]})})]})}function Nn(){let{corpus:e,query:t}=h(),o=t.status?R(
La,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:Ia},s=w("/v1/jobs",n,{again:()=>wd}),
i=r(V,{shown:{kind:t.kind,status:o},children:[r(T,{name:"kind",label:"Kind",options:{"":"All",...vn}}),
r(T,{name:"status",label:"Status",options:{"":"All",...La}})]});return r(f,{children:[r(q,{title:"Jo\
bs",aside:i,children:"Everybody\u2019s long work, the newest first."}),r(_,{from:s,children:a=>r(f,{
children:[a.total===0&&r(C,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(bd,{job:c,namesCorpus:!e},c.id))}),r(I,{page:a,size:Ia})]})})]})}function Ba(e){return e.none_of_these?"none of its senses":e.label??pe(e.reason??"")}function vd({text:e,
uses:t,reason:o}){let n=h();if(t.length===0)return r(C,{children:o?pe(o):"This text holds no trained\
 word."});let s=t.map(i=>[i.match,r("a",{href:n.word(i.word,{sense:i.sense,where:null}),children:Ba(
i)},"sense"),i.probability==null?"":Q(i.probability)]);return r(P,{title:"Its senses",children:[r("b\
lockquote",{dir:"auto",children:Ct(e,t,(i,a)=>r("mark",{title:Ba(a),children:i}))}),r(A,{headings:["\
Use","Sense","#Probability"],rows:s})]})}function Wa(){let{corpus:e}=h(),[t,o]=U(),[n,s]=U();async function i({
text:a="",date:c=""}){o(void 0);let{items:u}=await le("~/tags",{corpus:e},{snippets:[{text:a,date:c||
null}]});s({text:a,date:c}),o(u[0]&&{...u[0],text:a})}return r(f,{children:[r(q,{title:"Tag a text",
children:"Which sense does each trained word have in it?"}),r(ie,{initial:n,draft:`tagging ${e}`,onSubmit:i,
children:[r(ye,{name:"text",label:"Text",rows:4,required:!0}),r(E,{name:"date",label:"Its date, if k\
nown",size:10}),r(D,{children:"Tag it"}),r(xt,{to:n,children:t&&r(vd,{...t})})]})]})}function Je({label:e,partial:t}){return r("span",{class:"period",children:[O(e),t&&r("small",{title:"\
The corpus covers only a part of this period.",children:" (in part)"})]})}var Ua=24,ja=40,Sd=8,_d=10;function kd({word:e}){let{values:t,set:o}=Y(),n=tt(t.words),s=()=>o({words:Zt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:s})}function Va({hasTicks:e}){let t=h(),o=w("~/words",{...t.scope,limit:ja,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(_,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:s,count:i,trained:a})=>r(
"li",{children:[e&&r(kd,{word:s}),r("a",{href:t.word(s),children:s}),r("small",{children:r("a",{href:t.
concordance(s),children:S(i)})}),a&&r($,{children:"trained"})]},s))}),r(I,{page:n,size:ja,option:"co\
unted",label:"Pages of words by count"})]})})]})}function Td(){let{corpus:e}=h();function t(n,s){let i=tt(
s.words),a=ce(s.top);if(!!i.length!=!!a)return{...n,...a?{top:a}:{words:i}}}async function o(n,s){let i=t(
n,s);if(!i)throw new Error("Give either some words, or a number of the commonest.");await se("~/mode\
ls",{corpus:e},i)}return r(Ot,{isForMany:!0,onTrain:o,request:t,footer:r(Va,{hasTicks:!0}),children:[
r("p",{class:"quiet wide",children:["A word needs about ",S(mt().enough_uses)," uses for senses that\
 can be trusted, and more if a sense is rare. As you choose words, the time that they will take appe\
ars under the button."]}),r("div",{class:"fields wide",children:[r(E,{name:"words",label:"Words, wit\
h commas between",size:50,placeholder:"Type them, or tick them below"}),r(we,{name:"top",label:"Or t\
he commonest",min:1})]})]})}function xd({info:{first_year:e,last_year:t,usual_years:o}}){let n=h();if(!o||
e===null||t===null)return null;let s=[{name:`before ${vt(o.start)}`,start:e,end:o.start-1},{name:`af\
ter ${vt(o.end)}`,start:o.end+1,end:t}].filter(({start:i,end:a})=>i<=a);return r(f,{children:s.map(i=>r(
"p",{class:"quiet",children:["Charts and training leave out the few"," ",r("a",{href:n.page(["docume\
nts"],{years:`${i.start}..${i.end}`}),children:["documents from ",i.name]}),", unless you give their\
 years."]},i.name))})}function Pd(e){if(!e.length)return"No gaps.";let t=({start:i,end:a,from:c,to:u})=>Date.
parse(u)-Date.parse(c)||a-i,o=e.toSorted((i,a)=>t(a)-t(i)).slice(0,_d),n=e.filter(i=>o.includes(i)).
map(i=>O(i.label)),s=e.length-n.length;return`No text in ${n.join(", ")}${s?`, and in ${y(s,"more ga\
p")}`:""}.`}function Cd({info:e}){let t=h(),o=w("~/statistics",t.scope);return r(_,{from:o,children:({
periods:n,gaps:s,genres:i,reprinted:a,reprints:c,warnings:u})=>{let l=Math.max(1,...n.map(g=>g.tokens)),
d=i.filter(({genre:g})=>g).slice(0,Sd),p=n.map(g=>[r(Je,{...g},"years"),r("a",{href:t.page(["documen\
ts"],{years:g.label}),children:S(g.documents)},"documents"),S(g.tokens)]),m=c.map(g=>[g.copies,Fe(g.
first_date,g.last_date),r(Ee,{items:g.documents.map((k,v)=>r("a",{href:t.page(["documents",k]),children:pt(
{id:k,opening:`copy ${v+1}`})},k))},"documents")]);return r(f,{children:[r("div",{class:"bars",role:"\
img","aria-label":"Words in each period",children:n.map(g=>r("i",{style:{height:`${100*g.tokens/l}%`},
title:`${O(g.label)}: ${y(g.tokens,"word")}`},g.label))}),r("p",{class:"ends",children:[r("span",{children:O(
e.usual_years?.first_date??"")}),r("span",{children:O(e.usual_years?.last_date??"")})]}),r("p",{class:"\
quiet",children:[Pd(s)," ",y(a,"reprint"),"."," ",d.length>0&&`Genres: ${d.map(g=>`${g.genre} (${S(g.
documents)})`).join(", ")}.`]}),r(j,{texts:[...e.warnings,...u]}),r(xd,{info:e}),r(H,{summary:"As a \
table",children:r(A,{headings:["Period","#Documents","#Words"],rows:p})}),a>0&&r(H,{summary:"The rep\
rints",children:r(A,{headings:["#Copies","Dates","Documents"],rows:m})})]})}})}function Qa({info:e}){
let t=h(),{corpus:o}=t,n=Ve("edit"),s=w("~/words",{...t.scope,trained:!0,limit:Ua,cursor:t.query.cursor});
return r(f,{children:[r(q,{title:o,aside:r(_o,{corpus:o}),children:[t.where.length>0&&"The whole cor\
pus has ",Bt(e)]}),r(_,{from:s,children:i=>r(f,{children:[i.total?r(ko,{corpus:o,words:i.items}):r(C,
{children:t.where.length?"No trained word occurs in this subcorpus.":"No word is trained yet."}),r(I,
{page:i,size:Ua,label:"Pages of trained words"})]})}),r(P,{title:n?"Train words":"All words",children:n?
r(Td,{}):r(Va,{hasTicks:!1})}),r(P,{title:"Text over time",children:r(Cd,{info:e})})]})}var Ed=60,To=e=>Fe(e.lower_date??"",e.upper_date??""),Ha=({shift:e})=>`${e<0?"\u2212":"+"}${br(Math.
abs(e))}`;function Od({text:e,clues:t}){let o=h(),n=u=>o.concordance(u.word,{where:null}),s=t.map(u=>[
r("a",{href:n(u),children:u.word},"word"),Ha(u),O(u.date),u.model&&r("a",{href:o.word(u.word,{where:null,
model:u.model,sense:u.sense}),children:u.label})]),a=["Word","#Pulls by","#Favours",...t.some(u=>u.model)?
["Its sense here"]:[]];return r(f,{children:[r("blockquote",{class:"evidence",tabIndex:0,dir:"auto",
children:Ct(e,t,(u,l)=>r("mark",{class:l.shift<0?"earlier":"later",title:Ha(l),children:u}))}),r("p",
{class:"quiet",children:[r("mark",{class:"earlier",children:"Pulls earlier"})," ",r("mark",{class:"l\
ater",children:"Pulls later"})," than the middle of the corpus. Each word below opens its quotations\
."]}),r(A,{headings:a,rows:s.map(u=>u.slice(0,a.length))})]})}function Ad({dated:{familiarity:e}}){return e===
null?null:r("p",{class:"quiet",children:[Q(e)," of the corpus\u2019s own passages are as unusual as this \
text, or more so."]})}function Rd({text:e,sections:t}){let o=Array.from(e),n=t.map(s=>[`${o.slice(s.
start,s.start+Ed).join("")}\u2026`,`${S(s.start+1)}\u2013${S(s.end)}`,s.date?O(s.date):r("span",{title:pe(
s.reason??""),children:"no date"}),s.date&&To(s)]);return r(P,{title:"Along the text",children:r(A,{
headings:["Section","#Characters","#Date","#80% interval"],rows:n})})}function Dd({id:e}){let{data:t}=Tt(
e),o=t?.status==="succeeded";return ne(()=>{o&&J()},[o]),t&&!o&&!je(t)?r(C,{children:["No date. ",pe(
t.error??"The dater\u2019s training was cancelled.")]}):r("p",{class:"loading",role:"status",children:"\
The dater is being trained. The date will appear here when that is done."})}function Fd({request:e,text:t,
dated:o}){let{corpus:n}=h(),s=xr("~/dates/chart",{corpus:n},e),i=r("span",{class:"verdict",children:[
O(o.date??"")," ",r("small",{children:["80% interval ",To(o)]})]});return r(P,{title:i,aside:r(ke,{label:"\
Chart",formats:cr,save:c=>kr("~/dates/chart",{corpus:n,format:c},e)}),children:[r(j,{texts:o.warnings}),
r(Ad,{dated:o}),r(_,{from:s,children:c=>r(ur,{spec:c})}),r(Od,{text:t,clues:o.evidence})]})}function Ga({
text:e,...t}){let o=h(),n={snippets:[{text:e}],...t},s=xr("~/dates",{corpus:o.corpus},n);return re(s.
error,409)&&s.error.problem.job?r(Dd,{id:String(s.error.problem.job)}):r(_,{from:s,children:({items:[
i]})=>i&&r(f,{children:[i.abstained?r(C,{children:["No date. ",pe(i.reason??"")," ",i.later!==null&&
r("a",{href:o.with({force:"true"}),children:"Guess anyway"})]}):r(Fd,{request:n,text:e,dated:i}),i.sections.
length>0&&r(Rd,{text:e,sections:i.sections})]})})}var qd=["date","title","author","genre","category"];function Mn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function xo({document:e}){let t=pt(e);return r(f,{children:[r("a",{href:h().page(
["documents",e.id]),dir:"auto",children:t}),t!==e.opening&&e.opening&&r("span",{class:"quiet",children:[
" ",e.opening]})]})}function Ja(){return r(f,{children:[r(E,{name:"date",label:"Date",required:!0}),
r(E,{name:"title",label:"Title"}),r(E,{name:"author",label:"Author"}),r(E,{name:"genre",label:"Genre"}),
r(E,{name:"category",label:"Category"}),r(ye,{name:"text",label:"Text",rows:7,required:!0}),r(G,{name:"\
insist",label:"The year is no typo"})]})}function Ka({corpus:e}){async function t({text:o="",date:n="",
insist:s,...i}){try{await se("~/documents",{corpus:e},{documents:[{text:o,date:n,...i}],insist:!!s})}catch(a){
let[c]=re(a,422)&&a.problem.rejected||[];throw c?new Error(pe(c.reason)):a}}return r(Qe,{title:"A ne\
w document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(Ja,{})})}function $d({corpus:e,
seen:t}){let o=i=>({...Object.fromEntries(qd.map(a=>[a,i[a]??""])),text:i.text}),n=o(t);async function s({
insist:i,...a}){let c=await ue("~/documents/{id}",{corpus:e,id:t.id}),u=Object.entries(a).filter(([p,
m])=>m!==n[p]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let d={...{...o(c),...Object.fromEntries(u)},meta:c.
meta};await Sr("~/documents/{id}",{corpus:e,id:t.id,insist:!!i},d),Re("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),J()}return r(Qe,{title:"Corr\
ect this document",action:"Save",initial:n,onSubmit:s,children:r(Ja,{})})}function Nd({document:e}){
let t=h(),{corpus:o}=t;async function n(){await be("~/documents/{id}",{corpus:o,id:e.id}),K(t.page([
"documents"])),Re(`Removed \u201C${pt(e)}\u201D.`)}return r("div",{class:"actions",children:[r(x,{onPress:()=>de(
r($d,{corpus:o,seen:e})),children:"Correct\u2026"}),r(_e,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function Md({document:e}){let{query:t}=h(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>Array.from(e.text).slice(a,c).join("")===t.match),
s=or(t.end??"",{block:"center"}),i=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="string"?c:JSON.
stringify(c)]);return r(f,{children:[r(q,{title:pt(e),aside:r(B,{children:r(Nd,{document:e})}),children:L(
e.author,e.date,e.genre,Mn(e),y(e.tokens,"word"))}),r(j,{texts:[!n&&"This document was corrected aft\
er the quotation was taken, so its place is not marked."]}),r(H,{summary:"Its id and other fields",children:r(
A,{headings:["Field","Value"],rows:[["id",e.id],...i]})}),r("div",{class:"panel document",dir:"auto",
children:Ct(e.text,n?o:[],a=>r("mark",{ref:s,tabIndex:-1,children:a}))})]})}function za(){let{corpus:e,
name:t}=h(),o=w("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[o.error&&r(q,{title:t}),r(
_,{from:o,children:n=>r(Md,{document:n})})]})}var Xa=15;function Ya({checked:e}){let t=h(),o=w("~/dater/misdated",{corpus:t.corpus,limit:Xa,cursor:t.
query.cursor});return r(P,{title:"Documents that may be misdated",children:r(_,{from:o,children:n=>r(
f,{children:[r("p",{class:"quiet",children:["The dater compared ",y(e,"document")," with their dates\
."," ",n.total?"These disagree most. An entry flags its quotations from a suspect one.":"None disagr\
ees."]}),n.total>0&&r(A,{headings:["Document","#Stated date","#Reads like","#80% interval"],rows:n.items.
map(({document:s,by_text:i,suspect:a})=>[r(f,{children:[r(xo,{document:s})," ",a&&r($,{children:"sus\
pect"})]}),s.date,O(i.date??""),To(i)])}),r(I,{page:n,size:Xa})]})})})}var In={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},Id={...In,constant:"\
The same guess for every text",svm_senses:"Support vector machine, on senses alone",ensemble_without_senses:"\
Ensemble, without senses"},Za={auto:"Authors, if five are named",author:"Authors",document:"Document\
s"};function ec(){return r(f,{children:[r(T,{name:"method",label:"Method",options:{"":"The best",...In}}),
r(me,{name:"prior",label:"Known to lie in"})]})}function Ld(){let{corpus:e}=h();async function t({method:o,
prior:n,force:s,text_column:i,id_column:a,encoding:c},{file:u}){await se("~/dates/files",{corpus:e},
await _t(u,{method:o,prior:n,force:s,text_column:i,id_column:a,encoding:c}))}return r(P,{title:"Date\
 a file of snippets",children:[r("p",{class:"quiet",children:"A table with a column of texts, or one\
 snippet a line. The dates come back as a CSV file."}),r(ie,{onSubmit:t,children:[r(Mt,{label:"File \
of snippets"}),r(D,{children:"Date the file"}),r(He,{children:[r(ec,{}),r(G,{name:"force",label:"Gue\
ss for texts that are unlike the corpus"}),r(E,{name:"text_column",label:"Text column"}),r(E,{name:"\
id_column",label:"Id column"}),r(E,{name:"encoding",label:"Encoding",placeholder:"Found by itself"})]})]})]})}
function Bd({dater:e}){let{corpus:t}=h(),o=po(t).some(i=>i.kind==="dater");function n(i){let a=i.paper?
!0:void 0,c=R(Za,i.holdout);return se("~/dater",{corpus:t},{paper:a,top:ce(i.top),seed:ce(i.seed),holdout:c})}
let s=e?.methods.map(i=>[Id[i.method],br(i.mean_error),Q(i.coverage),br(i.mean_width)]);return r(P,{
title:"The dater",children:[e&&s?r(f,{children:[r("p",{class:"quiet",children:["On ",y(e.passages,"p\
assage")," of ",e.holdout,"s that it had not seen."]}),r(A,{headings:["Method","#Mean error","#80% i\
nterval holds","#Its width"],rows:s})]}):r("p",{class:"quiet",children:"A dater learns from the whol\
e corpus, and measures its own error."}),o&&r("p",{children:"A dater is being trained now."}),!o&&r(
B,{children:r(ie,{initial:{holdout:"auto"},onSubmit:n,children:[r(D,{children:"Train the dater"}),e&&
r(_e,{label:"Delete the dater",question:"Delete the dater?",consequence:"The next request for a date\
 will wait for another to be trained.",onConfirm:()=>be("~/dater",{corpus:t}).then(J)}),r(He,{children:[
r(G,{name:"paper",label:"Also SCAN and the support vector machine"}),r(we,{name:"top",label:"Words f\
or those",placeholder:"500",min:1}),r(T,{name:"holdout",label:"Held out",options:Za}),r(we,{name:"se\
ed",label:"Seed",placeholder:"0",min:0})]})]})})]})}function tc(){let e=h(),{text:t,method:o,prior:n,
force:s}=e.query,i=w("~/daters",{corpus:e.corpus});return r(f,{children:[r(q,{title:"Date a text",children:[
"When was it written, going by the language of ",e.corpus,"?"]}),r(_,{from:i,children:({items:[a]})=>r(
f,{children:[r(j,{texts:[!a&&"This corpus has no dater yet. The first text that you date will train \
one.",...a?.warnings??[],a?.out_of_date&&"The corpus has changed since its dater was trained."]}),r(
ie,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus} ${t??""}`,onSubmit:c=>K(e.with({...c,
force:null})),children:[r(ye,{name:"text",label:"Text",rows:4,required:!0}),r(ec,{}),r(D,{children:"\
Date it"}),r(xt,{to:{text:t,method:o,prior:n},children:t&&r(Ga,{text:t,method:o?R(In,o):null,prior:n,
force:!!s},t)})]}),r("div",{class:"columns",children:[r(Bd,{dater:a}),r(B,{children:r(Ld,{})})]}),a?.
checked?r(Ya,{checked:a.checked}):null]})})]})}var rc=5,Ln={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},Bn={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Wd({id:e}){let{corpus:t}=h(),
[o,n]=U();async function s({text:i="",date:a=""}){let[c]=(await le("~/classifiers/{id}/predictions",
{corpus:t,id:e},{documents:[{text:i,date:a}]})).items;n(c&&{...c,asked:{text:i,date:a}})}return r(ie,
{onSubmit:s,children:[r(ye,{name:"text",label:"Text",required:!0}),r(E,{name:"date",label:"Date",required:!0,
size:10}),r(D,{children:"Guess"}),r(xt,{to:o?.asked,children:o?.category?`Category: ${o.category}`:`\
No category. ${o?.reason}`})]})}function Ud({classifier:e,version:t}){let o=h(),{id:n,chosen:s,accuracy:i}=e,
a={corpus:o.corpus,id:n},c=[i.commonest_category,i.without_time,i.with_year,i.with_modification],u=e.
modified_terms.map(d=>[r("a",{href:o.concordance(`${d.term}*`),children:d.term},"term"),d.category,O(
d.date??d.year),d.ratio.toFixed(1)]),l=r("div",{class:"actions",children:[r(x,{onPress:()=>se("~/cla\
ssifiers/{id}/fill",a),children:"Guess the missing categories"}),r(_e,{label:"Delete",question:"Dele\
te this classifier?",consequence:"The documents keep their categories.",onConfirm:()=>be("~/classifi\
ers/{id}",a).then(J)})]});return r(P,{title:`${Ln[s.algorithm]}: ${Q(s.accuracy)} right`,aside:r(B,{
children:l}),children:[r("p",{class:"quiet",children:L(`By cross-validation on ${y(e.documents,"docu\
ment")}`,`time: ${Bn[s.time].toLowerCase()}`,Se(e.created_at))}),r(j,{texts:[e.corpus_version<t&&"Th\
e corpus has changed since it was trained."]}),r("p",{children:["Categories: ",e.categories.join(", ")]}),
r(A,{headings:["#Always the commonest","#Without time","#With the year","#With marked terms"],rows:[
c.map(d=>Q(d))]}),r(H,{summary:"Stems that changed their category",children:r(A,{headings:["Stem","C\
ategory","#From","#Odds, against all years"],rows:u})}),r(H,{summary:"Guess the category of a text",
children:r(Wd,{id:n})})]})}function oc({info:e}){let{corpus:t,query:o}=h(),n=w("~/classifiers",{corpus:t,
limit:rc,cursor:o.cursor});function s(i){let a={algorithm:R(Ln,i.algorithm),time:R(Bn,i.time),folds:ce(
i.folds)};return se("~/classifiers",{corpus:t},a)}return r(f,{children:[r(q,{title:"Categories",children:"\
Learn from the documents that have a category, and guess it for others."}),r(B,{children:r(ie,{initial:{
algorithm:"auto",time:"auto"},onSubmit:s,children:[r(T,{name:"algorithm",label:"Method",options:Ln}),
r(T,{name:"time",label:"Time",options:Bn}),r(we,{name:"folds",label:"Folds",placeholder:"5",min:2}),
r(D,{children:"Learn"})]})}),r(_,{from:n,children:i=>r(f,{children:[i.total===0&&r(C,{children:"No c\
lassifier is trained yet."}),i.items.map(a=>r(Ud,{classifier:a,version:e.version},a.id)),r(I,{page:i,
size:rc})]})})]})}var nc=50;function jd({info:e}){async function t(){await be("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(J),{once:!0}),K("#/"),Re(`Deleted ${e.name}.`)}return r("div",{
class:"actions",children:[r(B,{children:r(x,{onPress:()=>de(r(Ka,{corpus:e.name})),children:"Type a \
document\u2026"})}),r(B,{to:"admin",children:r(_e,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${Bt(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function Vd(){let e=h(),{years:t,cursor:o}=e.query,n=w("~/documents",{...e.
scope,years:t,cursor:o,limit:nc});return r(P,{children:[r(V,{shown:{years:t},children:[r(me,{}),r(D,
{quiet:!0,children:"Show"})]}),r(_,{from:n,children:s=>{let i=s.items.map(a=>[a.date,r(xo,{document:a},
"title"),a.author,a.genre,Mn(a),S(a.tokens)]);return s.total?r(f,{children:[r("h2",{children:y(s.total,
"document")}),r(A,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:i,stacks:!0}),
r(I,{page:s,size:nc})]}):r(C,{children:"There is no such document."})}})]})}function sc({info:e}){return r(
f,{children:[r(q,{title:"Documents",aside:r(jd,{info:e}),children:["The corpus has ",Bt(e),"."]}),e.
documents>0&&r(Vd,{})]})}var Qd={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",arrow:"Arrow or Feat\
her",stata:"Stata",json:"JSON",jsonl:"JSON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"\
AntConc concordance",scan:"SCAN snippets",text:"Plain text"},ic={text_column:"Text column",date_column:"\
Date column",id_column:"Id column",title_column:"Title column",author_column:"Author column",genre_column:"\
Genre column",category_column:"Category column",date:"One date for the whole file",encoding:"Encodin\
g",token_columns:"Columns of a vertical file",word:"Word of a concordance"},ac={insist:"The year is \
no typo",accept_edition_date:"Accept the date of a digital edition"},Hd={"":"Choose\u2026",replace:"\
Replace the stored documents",add:"Add them as well"},Gd=64<<20,Jd=6,Kd=200;function Po(e){let t=["f\
ormat","changed_rows",...Object.keys(ic),...Object.keys(ac)];return Object.fromEntries(t.map(o=>[o,e[o]||
void 0]))}function cc(){return r(f,{children:[r(T,{name:"format",label:"Format",options:Qd}),Object.
entries(ic).map(([e,t])=>r(E,{name:e,label:t},e))]})}function uc({reasons:e}){let{values:t}=Y();return r(
f,{children:[Object.entries(ac).filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(G,{name:o,
label:n},o)),("changed_rows"in t||e.some(o=>o.includes("changed_rows")))&&r(T,{name:"changed_rows",label:"\
Changed rows",options:Hd})]})}function lc({corpus:e,file:t,values:o},n={}){return _t(t,{...Po(o),...n,
language:e?void 0:o.language})}async function Wn(e){let{corpus:t,file:o}=e,n=await lc(e,{whole:String(
o!==void 0&&o.size<Gd)}),s=await(t?le("~/files/preview",{corpus:t},n):le("/v1/files/preview",{},n));
return{...e,report:s}}async function zd(e){let{corpus:t}=e,o=await lc(e);await(t?kr("~/files/rejecti\
ons",{corpus:t},o):kr("/v1/files/rejections",{},o))}function dc({previewed:e}){let t=c=>JSON.stringify(
[c.file,c.language,Po(c)]);if(t(Y().values)!==t(e.values))return r("p",{class:"quiet wide",children:"\
The file or its options have changed since the preview. Upload goes by the new ones."});let{report:o}=e,
{first_date:n,last_date:s}=o,i=Object.entries(o.columns).map(([c,u])=>`${c} from \u201C${u}\u201D`),
a=o.documents.slice(0,Jd).map(c=>[c.date,c.author,c.genre,c.text.slice(0,Kd)]);return r("section",{class:"\
wide",children:[r("h2",{children:"How the file is read"}),r("p",{role:"status",children:[!o.complete&&
"In its first part: ",y(o.added,"new document"),n!==null&&s!==null&&`, ${Fe(n,s)}`,". ",S(o.duplicates),
" repeated,"," ",o.replaced>0&&`${S(o.replaced)} replaced, `,S(o.rejected_count)," rejected."]}),r("\
p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].join(
", "),"."," ",i.length>0&&`Fields: ${i.join(", ")}.`]}),r(j,{texts:o.warnings}),r(A,{headings:["Date",
"Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",{children:"\
Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(Sn,{report:o})]}),
(o.rejected_count>0||!o.complete)&&r(x,{onPress:()=>zd(e),children:"Download all rejected rows"})]})}var Xd=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,mc={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},Yd=1e3;function pc(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function fc(e){if(!Xd.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${pc(e)}\u201D.`}
function Zd(e=""){let t=tt(e).map(n=>n.split("=").map(s=>s.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function hc({items:e}){return e.length>0&&e.every(({kind:t,
status:o})=>t==="upload"&&["failed","cancelled"].includes(o))}function em({made:e}){let{values:t,set:o}=Y(),
n=t.name?.trim()??"",i=(w("/v1/corpora",{limit:Yd}).data?.items??[]).find(l=>l.name===n&&n!==e),a=w(
"/v1/jobs",{corpus:n},{enabled:i?.documents===0}).data,c=i&&(i.documents>0||a&&!hc(a)),u=n&&fc(n);return r(
f,{children:[r(Mt,{onPick:l=>n||o({name:pc(l.name.replace(/\..*/,""))})}),r(E,{name:"name",label:"Na\
me",required:!0}),r(E,{name:"language",label:"Language",size:10,required:!0}),u&&r("p",{class:"warni\
ng wide",children:u}),c&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:qe(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function tm(e){let t=e.name?.trim()??"",o=fc(t);if(o)throw new Error(o);let s={pipeline:R(
mc,e.pipeline),stop_words:tt(e.stop_words),variants:Zd(e.variants)},i=()=>le("/v1/corpora",{},{name:t,
language:e.language?.trim(),...s});try{return await i()}catch(a){if(!re(a,409)||!hc(await ue("/v1/jo\
bs",{corpus:t})))throw a;return await Er(t),i()}}function rm(){return r("span",{role:"status",children:Y().
busy&&"Sending and reading the file\u2026"})}function om({corpus:e}){let t=mt().max_upload_mb,o=Te(void 0),
[n,s]=U(),[i,a]=U(""),c=Tt(i).data,u=c?.status==="succeeded"&&c.corpus;ne(()=>{u&&K(qe(["corpora",u]))},
[u]);let l=[...n?.report.rejected.map(({reason:m})=>m)??[],...n?.report.warnings??[],JSON.stringify(
c?.error??"")];async function d(m,g){if(i&&(c?.id!==i||je(c)))throw new Error("The upload is under w\
ay. Wait for it, or cancel it below.");let k=await _t(g,{...Po(m),skip_invalid:m.skip_invalid});o.current&&
await Er(o.current),o.current=e?void 0:(await tm(m)).name;try{let v=await se("~/files",{corpus:o.current??
e},k);o.current&&Bi(v),a(v)}catch(v){throw o.current&&v instanceof ut&&await Er(o.current),v instanceof
ut&&v.problem.rejected&&s(await Wn({corpus:e,file:g,values:m})),v}}async function p(m,{file:g,button:k}){
if(g&&g.size>t*2**20)throw new Error(`The file is over ${S(t)} MB. Split or zip it.`);if(k==="upload")
return d(m,g);s(void 0),s(await Wn({corpus:e,file:g,values:m}))}return r(ie,{initial:{language:"en",
pipeline:"lemmas"},onSubmit:p,children:[e?r(Mt,{}):r(em,{made:o.current}),r(He,{children:[r(cc,{}),!e&&
r(f,{children:[r(T,{name:"pipeline",label:"Count",options:mc}),r(ye,{name:"stop_words",label:"Words \
to leave out of contexts, with commas between",rows:1}),r(ye,{name:"variants",label:"Spellings, such\
 as vpon=upon, with commas between",rows:1})]})]}),n&&r(dc,{previewed:n}),r("div",{class:"actions wi\
de",children:[r(D,{quiet:!0,children:"Preview"}),r(D,{value:"upload",children:"Upload"}),r(G,{name:"\
skip_invalid",label:"Leave out rejected rows"}),r(uc,{reasons:l}),r(rm,{})]})]})}function Un(){let{corpus:e}=h(),
t=Ve(e?"edit":"admin");return r(f,{children:[r(q,{title:e?`Add to ${e}`:"New corpus",children:"A tab\
le with a text and a date, JSON, TEI, CoNLL-U, a vertical file, a concordance, or a zip of texts wit\
h years in their names."}),t?r(P,{children:r(om,{corpus:e})}):r(C,{children:"Your key does not allow\
 this."})]})}var Co=12,Fr=6;function gc({word:e,form:t}){let o=h();return e===t.toLowerCase()?"a word of its own":
r("a",{href:o.word(e),children:e})}function nm({forms:e}){let t=e.map(({form:o,count:n,reason:s,word:i,
pos:a},c)=>r("span",{children:[o," ",S(n)," (",s==="part of a word"&&"part of ",i?r(gc,{word:i,form:o}):
a?Pe(a):s,")"]},c));return t.length?r(f,{children:[r("p",{class:"quiet",children:["Set aside by thei\
r sentences: ",r(Ee,{items:t.slice(0,Fr)})]}),t.length>Fr&&r(H,{summary:`${S(t.length-Fr)} more that\
 were set aside`,children:r(Ee,{items:t.slice(Fr)})})]}):null}function sm({forms:e}){let t=e.slice(0,
Fr).map(({form:o,count:n,words:s,counted:i},a)=>r("span",{children:[o," ",S(n)," (",i?"counted here,\
 but may be":"counted as"," ",r(Ee,{items:s.map(c=>r(gc,{word:c,form:o},c))}),")"]},a));return t.length?
r("p",{class:"quiet",children:["Shared with other words, until the sense encoder reads them: ",r(Ee,
{items:t})]}):null}function lr({counted:e,without:t=[],onChoose:o}){let{forms:n,left_out:s,set_aside:i,
shared:a=[]}=e,c=(l,d,p)=>r(x,{onPress:()=>o?.(Zt(t,l)),"aria-label":d,title:d,children:p}),u=({form:l,
count:d})=>r("li",{children:[l," ",r("small",{children:S(d)}),o&&n.length>1&&c(l,`Leave out ${l}`,"\xD7")]},
l);return r(f,{children:[r("ul",{class:"forms","aria-label":"Written forms",children:[n.slice(0,Co).
map(u),s.map(l=>r("li",{children:[r("s",{children:l}),t.includes(l)&&c(l,`Count ${l} again`,"\u21A9")]},
l))]}),n.length>Co&&r(H,{summary:`${S(n.length-Co)} rarer forms`,children:r("ul",{class:"forms",children:n.
slice(Co).map(u)})}),r(nm,{forms:i}),r(sm,{forms:a})]})}function dr({counted:e}){let t=h(),o=e.suggestions.
map(({word:n,count:s})=>r("span",{children:[r("a",{href:t.word(n),children:n})," ",S(s)," (",r("a",{
href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.length?r("p",{class:"quiet",children:[
"Counted apart: ",r(Ee,{items:o})]}):null}function N({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
var yc=({models:e,timeline:t})=>e.some(o=>o.id===t.model);function Wt({timeline:e},t){return e.senses.
findIndex(o=>o.id===t)}function X(e,t){let o=Oe(e.entry,t);return o?rt(o):"a former sense"}function qr(e,t,o){
return!!t&&(t===o||qr(e,Oe(e.entry,t)?.parent,o))}function Oe(e,t){let{parents:o,senses:n,absent:s,rejected_senses:i}=e;
return[...o,...n,...s,...i].find(a=>a.id===t)}function Ne(e,{parents:t=!1}={}){return e.timeline.sections.
flatMap(n=>n.senses).filter(n=>t||Wt(e,n)>=0).map(n=>[n,X(e,n)])}var im={view:null,list:null,sense:null,
years:null,before:null,sub_senses:null,near:null,side:null,within:null,pos:null,like:null,at:null,edit:null};
function W(e,t={}){return e.with({...im,...t})}var wc=20,Eo={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},bc={both:"Either",left:"Before it",right:"After it"},At={"":"All its forms",true:"\
This form and its plural",written:"This form only"};function jt(e){let t=R(At,e.query.exact),o=t==="\
written"?`"${e.name}"`:e.name;return{...e.scope,word:o,exact:t==="true",pos:e.query.pos,without:e.all(
"without")}}function Oo(e,t){let{sense:o}=e.query;return t&&o?{...N(t),where:e.where,sense:o}:jt(e)}
function jn(e){let{exact:t,pos:o}=e.query,n=e.all("without");return[t&&`in ${At[R(At,t)].toLowerCase()}`,
o&&`as ${ct[o.toUpperCase()]??o}`,n.length>0&&`without ${n.join(", ")}`].filter(s=>!!s)}function Vn(){
return r(f,{children:[r(T,{name:"side",label:"Side",options:bc}),r(we,{name:"within",label:"Within, \
in words",placeholder:"5",min:1})]})}function Qn(){return r(f,{children:[r(E,{name:"near",label:"Nea\
r the word",size:10}),Y().values.near&&r(Vn,{})]})}function Ut({query:e}){return{near:e.near,side:R(
bc,e.side),within:ce(e.within)}}function am(){let e=h(),{years:t,near:o}=e.query,s=[...[...jn(e),t&&
`in ${O(t)}`,o&&`near \u201C${o}\u201D`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return s.
length?r(C,{children:["It has no uses ",s.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),
children:"Show all its uses"})]}):r(C,{children:["This word does not occur in ",e.corpus,"."]})}function cm({
counted:e,earlier:t}){let o=h(),{corpus:n,word:s,pos:i}=jt(o);function a(u,{all_forms:l,only_pos:d}){
let p=i||d||void 0,m=p?s:e.term,g=l?[]:e.left_out;return{...u,words:[!p&&!e.left_out.length?m:{word:m,
pos:p,without:g}]}}async function c(u,l){await se("~/models",{corpus:n},a(u,l));let{reference:d,focus:p,
view:m,by:g,years:k}=o.query;!i&&!l.only_pos&&K(o.word(e.term,{reference:d,focus:p,...g&&{view:m,by:g,
years:k}}))}return r(P,{title:t?"Train it again on these forms":"Find its senses",children:r(Ot,{earlier:t,
onTrain:c,request:a,children:[!i&&r(T,{name:"only_pos",label:"Only as",options:{"":"Any part of spee\
ch",...vr}}),t&&e.left_out.length>0&&r(G,{name:"all_forms",label:"Take all its forms again"})]})})}function vc({
earlier:e}){let t=h(),{years:o,near:n,within:s,pos:i,exact:a,cursor:c}=t.query,u=R(Eo,t.query.order),
l=jt(t),d=w("~/words/{word}/concordance",{...l,...Ut(t),years:o,order:u,cursor:c,limit:wc}),p=d.error?
void 0:d.data;return r(f,{children:[p&&r(f,{children:[r(j,{texts:p.warnings}),r(lr,{counted:a==="wri\
tten"?{...p,left_out:l.without}:p,without:l.without,onChoose:m=>K(t.with({without:m}))}),r(dr,{counted:p}),
r(B,{children:p.total>0&&!a&&r(cm,{counted:p,earlier:e})})]}),r(P,{title:p?y(p.total,"use")+(o?` in ${O(
o)}`:""):"Concordance",children:[r(V,{shown:{years:o,order:u,near:n,side:Ut(t).side,within:s,pos:i,exact:a},
also:{forms:!!e},children:[r(T,{name:"order",label:"Order",options:Eo}),r(me,{}),r(Qn,{}),r(T,{name:"\
exact",label:"Forms",options:At}),r(T,{name:"pos",label:"Part of speech",options:{"":"Any",...ct}}),
r(D,{quiet:!0,children:"Show"})]}),r(_,{from:d,children:m=>r(f,{children:[m.total?r(ft,{uses:m.items}):
r(am,{}),r(I,{page:m,size:wc})]})})]})]})}var Sc=8,um=20,lm=/^["“”„](.+)["“”]$/,Hn={least_squares:"Least squares",robust:"Robust"};function kc(e,t){
let o=lm.exec(e)?.[1];return{term:o??e,exact:o?"written":t?"true":""}}function Ao(e,t,o,n){let{term:s,
exact:i}=kc(t,o);return e.concordance(s,{exact:i,years:n})}function dm({spec:e}){let t=h(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],s=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:Tc(
t,a),children:S(a.uses)})," ",r("small",{children:at(a.value??0)})]}),i=[...Map.groupBy(o,a=>a.years??
"")].map(([a,c])=>[r(Je,{label:a,partial:!!c[0]?.partial},"period"),...c.map(s)]);return r(A,{headings:[
"Period",...n.map(a=>`#${a}`)],rows:i})}var Tc=(e,{term:t="",exact:o,years:n})=>Ao(e,t,o,n);function mm({
terms:e}){let t=h(),o=or(t.query.terms??"",{block:"nearest"}),n={...t.scope,term:e,exact:!!t.query.exact},
s=w("~/frequency/chart",n),i=c=>Ce("~/frequency/chart",{...n,format:c});function a(c){let{term:u,exact:l}=kc(
c,n.exact),d=e.map(p=>p!==c?p:c===u?`"${u}"`:u);return r("li",{children:[r("b",{children:u}),": ",At[l].
toLowerCase()," (",r("a",{href:t.with({terms:d.join(", ")}),children:c===u?"count only this":"count \
others too"}),")"]},c)}return r("div",{ref:o,tabIndex:-1,children:r(P,{title:"Uses per million words",
aside:r(ke,{label:"Chart",formats:cr,save:i}),children:[r("ul",{class:"forms","aria-label":"What is \
counted",children:e.map(a)}),r(_,{from:s,children:c=>r(f,{children:[r(ur,{spec:c,onPick:u=>K(Tc(t,u))}),
r(H,{summary:"As a table: uses, and uses per million",children:r(dm,{spec:c})})]})})]})})}function _c({
direction:e}){let t=h(),o={...t.scope,direction:e,ngram:ce(t.query.ngram),fit:R(Hn,t.query.fit)},n=w(
"~/trends",{...o,limit:um});return r(_,{from:n,warnings:s=>s.warnings,waiting:Or,children:({items:s})=>{
let i=s.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[r("a",{href:t.with({terms:a,
exact:!0}),children:a},"curve"),`${at(u)} \u2192 ${at(l)}`,r("a",{href:t.concordance(a,{exact:!0}),children:S(
c)},"uses")]);return i.length?r(A,{headings:["Form, with its plural","#Per million","#Uses"],rows:i}):
r(C,{children:"None."})}})}function pm(){let e=h(),t=w("~/trends/periods",{...e.scope,ngram:ce(e.query.
ngram),terms:10,limit:1e3});return r(_,{from:t,warnings:o=>o.warnings,waiting:Or,children:({items:o})=>{
let n=o.map(s=>{let i=s.terms.map(({term:a})=>r("a",{href:e.concordance(a,{exact:!0,years:s.label}),
children:a},a));return[r(Je,{...s},"years"),r(Ee,{items:i},"terms")]});return r(A,{headings:["Period",
"Terms"],rows:n})}})}function xc(){let e=h(),t=tt(e.query.terms),o=new Error(`A chart takes up to ${Sc}\
 terms, and these are ${t.length}. Take some out.`);return r(f,{children:[r(q,{title:"Trends",children:"\
A term is counted in all its forms. Put it in quotation marks to count one form only."}),r(V,{shown:{
terms:t.join(", "),exact:e.query.exact,ngram:e.query.ngram,fit:R(Hn,e.query.fit)},children:[r(E,{name:"\
terms",label:"Draw terms, with commas between",size:34,placeholder:'make, "made"'}),r(T,{name:"exact",
label:"Count",options:{"":At[""],true:At.true}}),r(T,{name:"ngram",label:"List",options:[["","Words \
and pairs"],["1","Words"],["2","Pairs"]]}),r(T,{name:"fit",label:"Line",options:Hn}),r(D,{children:"\
Show"})]}),t.length>Sc?r(Be,{error:o}):t.length>0&&r(mm,{terms:t}),r("div",{class:"columns",children:[
r(P,{title:"Rising",children:r(_c,{direction:"rising"})}),r(P,{title:"Falling",children:r(_c,{direction:"\
falling"})})]}),r(H,{summary:"The terms that are typical of each period",children:r(pm,{})})]})}var Pc=12,Cc={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},Gn=({before:e,after:t})=>`${S(
e)} to ${S(t)}`;function fm(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:L(!e.sure&&"weak evidence",e.synonymy>0&&"synonyms in WordNet",`about ${O(e.date)}`,
`uses before and after: ${Gn(e.old_counts)}, and ${Gn(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:
"acronym"in e?{terms:[e.expansion,e.acronym_term],title:`${e.expansion} \u2192 ${e.acronym}`,figures:e.
overtook_date===null?"did not overtake":`overtook in ${O(e.overtook_date)}`}:{terms:[e.term,...e.implied_by.
slice(0,1)],title:`${e.term}, implied by ${e.implied_by.slice(0,3).join(", ")}`,figures:L(`about ${O(
e.date)}`,`uses before and after: ${Gn(e.counts)}`,`score ${e.score.toFixed(2)}`)}}function hm({finding:e}){
let{terms:t,title:o,figures:n}=fm(e),s=h(),i=s.page(["trends"],{terms:t.join(", "),exact:!0});return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:r("a",{href:i,children:o})}),
r("p",{class:"quiet",children:[n,"acronym"in e&&r(f,{children:[" \xB7 ",r("a",{href:Ao(s,e.expansion,
!0),children:y(e.expansion_count,"long form")}),","," ",r("a",{href:Ao(s,e.acronym_term),children:y(
e.acronym_count,"short form")})]})]})]}),e.quotations.map((a,c)=>r(ve,{use:a},c))]})}function gm({kind:e}){
let t=h(),{term:o,cursor:n}=t.query,s=w(`~/${e}`,{...t.scope,term:o,cursor:n,limit:Pc});return r(_,{
from:s,warnings:i=>i.warnings,waiting:Or,children:i=>r(f,{children:[i.total===0&&r(C,{children:o?`No\
thing was found for \u201C${o}\u201D.`:"Nothing stands out from chance here."}),r("ol",{class:"plain",
children:i.items.map((a,c)=>r(hm,{finding:a},c))}),r(I,{page:i,size:Pc})]})})}function Ec(){let e=h(),
t=R(Cc,e.query.kind);return r(f,{children:[r(q,{title:"Terms that gave way",children:"Candidates for\
 an editor to check: what came to be called something else, was abbreviated, or went unsaid."}),r("d\
iv",{class:"heading",children:[r($e,{label:"Kind of change",options:Cc,chosen:t,href:o=>e.with({kind:o})}),
r(V,{shown:{term:e.query.term},children:[r(E,{name:"term",label:"Term",type:"search",placeholder:"On\
e term, or all"}),r(D,{children:"Find"})]})]}),r(gm,{kind:t},t)]})}var Oc=20,ym=3,Jn={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},wm={seminal:"likely semina\
l",review:"likely a late review"};function bm({match:e}){let{start:t,text:o,highlights:n}=e.passage,
s=n.map(([c,u])=>({start:c,end:u})),i=s[0]??{start:0,end:0},a=Array.from(o).slice(i.start,i.end).join(
"");return r("li",{children:r(ve,{use:{...e,start:t+i.start,end:t+i.end,match:a},text:["\u2026 ",Ct(
o,s)," \u2026"],children:[r("span",{children:["score ",e.score.toFixed(1)]}),e.standing&&r($,{children:wm[e.
standing]})]})})}function Ac({matches:e}){return r("ol",{class:"uses",children:e.map(t=>r(bm,{match:t},
t.document))})}function vm({word:e}){let{corpus:t,query:o}=h(),n=w("~/words/{word}/timeline",{corpus:t,
word:e,words:1}).data;if(!n)return null;let s=new Map([...n.parents,...n.senses].map(a=>[a.id,rt(a)])),
i=n.sections.flatMap(a=>a.senses.map(c=>[c,s.get(c)??""]));return r(V,{shown:{sense:(o.word??e)===e?
o.sense:""},also:{word:e},children:r(T,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...i]})})}
function Sm({q:e}){let t=h(),{years:o,cursor:n,sense:s,word:i,group:a,weighting:c}=t.query,u={weighting:R(
Jn,c),group:!!a,limit:Oc},l=w("~/search",{...t.scope,q:e,years:o,cursor:n,sense:s,word:s&&i,...u});return r(
f,{children:[r(_,{from:l,children:d=>r(f,{children:[r(j,{texts:d.warnings}),d.terms.map(p=>r("div",{
children:[r(lr,{counted:p}),r(dr,{counted:p})]},p.term)),d.trained_words.map(p=>r(vm,{word:p},p)),d.
groups.map(p=>r(P,{title:`${p.heading.replace("now","Now")}: ${p.terms.join(", ")}`,aside:r("p",{class:"\
quiet",children:`${y(p.total,"document")} since ${O(p.since_date)}`}),children:r(Ac,{matches:p.items.
slice(0,ym)})},p.heading+p.terms)),d.total===0&&r(C,{children:"No document matches."}),d.total>0&&r(
P,{title:y(d.total,"document"),children:[r(Ac,{matches:d.items}),r(I,{page:d,size:Oc})]})]})}),l.error&&
s&&r("a",{href:t.with({sense:null,word:null}),children:"Search in any sense"})]})}function Rc(){let{
q:e,years:t,group:o,weighting:n}=h().query,s=i=>i.q===e?{}:{sense:null,word:null};return r(f,{children:[
r(q,{title:"Search",children:"Time-aware weighting lifts the documents that used a term when few oth\
ers did."}),r(V,{shown:{q:e,years:t,group:o,weighting:R(Jn,n)},also:s,children:[r(E,{name:"q",label:"\
Words, or a \u201Cphrase\u201D",type:"search",required:!0,size:34}),r(me,{}),r(T,{name:"weighting",label:"\
Weighting",options:Jn}),r(G,{name:"group",label:"Also what it is called now"}),r(D,{children:"Search"})]}),
e&&r(Sm,{q:e})]})}var Ro=25,_m=15,Kn={difference:"The most different",strength:"The strongest"};function zn(e){let t=h(),
{sense:o,years:n,function_words:s}=t.query,{side:i,within:a}=Ut(t);return{asked:{...Oo(t,e),years:n,
side:i,within:a,function_words:!!s},uses:(d,p={})=>W(t,{sense:o,years:n,side:i,within:a,pos:t.query.
pos,forms:!o,near:d,...p})}}function km({word:e}){let{asked:t,uses:o}=zn(e);return r(_,{from:w("~/wo\
rds/{word}/collocates/periods",{...t,limit:1e3}),warnings:n=>n.warnings,children:({items:n})=>{let s=n.
map(i=>{let a=i.collocates.map(({word:u})=>r("a",{href:o(u,{years:i.label}),children:u},u)),c=r(nr,{
count:i.uses,href:o(null,{years:i.label})},"uses");return[r(Je,{...i},"years"),c,r(Ee,{items:a},"col\
locates")]});return r(A,{headings:["Period","#Uses","The strongest"],rows:s})}})}function Tm({word:e}){
let{asked:t,uses:o}=zn(e),n=w("~/words/{word}/collocates",{...t,cursor:h().query.cursor,limit:Ro});return r(
_,{from:n,children:s=>{let i=s.items.map(a=>[a.word,r(nr,{count:a.count,href:o(a.word)},"uses"),r(nr,
{count:a.left,href:o(a.word,{side:"left"})},"left"),r(nr,{count:a.right,href:o(a.word,{side:"right"})},
"right"),a.log_dice.toFixed(1)]);return s.total?r(f,{children:[r("p",{class:"quiet",children:["In ",
y(s.uses,"use"),"."]}),r(A,{headings:["Word","#Uses","#Before","#After","#logDice"],rows:i}),r(I,{page:s,
size:Ro})]}):r(C,{children:"No word stands near it often enough."})}})}function xm({word:e,by:t,first:o,
second:n}){let{asked:s,uses:i}=zn(e),{ranking:a,compared:c}=h().query,u={by:t,first:o,second:n,order:R(
Kn,a),cursor:c,limit:Ro};return r(_,{from:w("~/words/{word}/collocates/groups",{...s,...u}),children:l=>{
if(!l.total)return r(C,{children:"No word stands near it often enough in either group."});let d=(g,{
count:k,log_dice:v},{where:b})=>[r(nr,{count:k,href:i(g,{where:b})},"uses"),v?.toFixed(1)],p=l.items.
map(g=>[g.word,...d(g.word,g.first,l.first),...d(g.word,g.second,l.second),Math.abs(g.keyness)>=.05&&
`${(g.keyness>0?l.first:l.second).value} (${Math.abs(g.keyness).toFixed(1)})`]),m=[l.first,l.second].
flatMap(({value:g})=>[`#Uses in ${g}`,"#logDice"]);return r(f,{children:[r("p",{class:"quiet",children:[
"Of ",y(l.first.uses,"use")," in ",l.first.value,", and ",S(l.second.uses)," in"," ",l.second.value,
". Choose dates in which both have text."]}),r(A,{headings:["Word",...m,"More usual in (G\xB2)"],rows:p}),
r(I,{page:l,size:Ro,option:"compared",label:"Pages of the comparison"})]})}})}function Pm({word:e}){
let{by:t,first:o,second:n,ranking:s}=h().query;return r(P,{title:"Two groups side by side",children:[
r(V,{shown:{by:t},also:{first:null,second:null,compared:null},children:r(Pt,{name:"by",label:"Group \
the documents by"})}),t&&r(V,{shown:{by:t,first:o,second:n,ranking:R(Kn,s)},also:{compared:null},children:[
r(It,{name:"first",label:"One group",of:"by"}),r(It,{name:"second",label:"The other",of:"by"}),r(T,{
name:"ranking",label:"Listed first",options:Kn})]}),t&&o&&n&&r(xm,{word:e,by:t,first:o,second:n})]})}
function Cm(){let e=h(),{years:t}=e.query;return r(_,{from:w("~/words/{word}/phrases",{...jt(e),years:t,
limit:_m}),children:({items:o})=>{let n=o.map(s=>[[r("a",{href:e.word(s.term),children:s.phrase},"ph\
rase"),s.trained&&r($,{children:"trained"},"trained")],r("a",{href:e.concordance(s.term,{years:t}),children:S(
s.count)},"uses"),S(s.documents)]);return n.length?r(A,{headings:["Phrase","#Uses","#Documents"],rows:n}):
r(C,{children:"None."})}})}function Xn({word:e}){let t=h(),{sense:o,years:n,within:s,function_words:i}=t.
query;return r(f,{children:[r(V,{shown:{sense:o,years:n,side:Ut(t).side,within:s,function_words:i},also:{
compared:null},children:[e&&r(T,{name:"sense",label:"Sense",options:[["","All uses in the text"],...Ne(
e,{parents:!0})]}),r(me,{}),r(Vn,{}),r(G,{name:"function_words",label:"Also function words"}),r(D,{quiet:!0,
children:"Show"})]}),r("div",{class:"columns",children:[r(P,{title:"Collocates",children:[r(Tm,{word:e}),
r(H,{summary:"Period by period",children:r(km,{word:e})})]}),r(P,{title:"Fixed phrases, in any sense",
children:r(Cm,{})})]}),r(Pm,{word:e})]})}var Em=/“[^”]*”|\b([se]\d+(?:\.\d+)?)\b/g;function De({summary:e}){let[[,t]=[]]=lt.getQueriesData(
{queryKey:["word"],type:"active"});function o(n){let s=t&&Oe(t.entry,n)?.number;return s?`sense ${s}`:
"a former sense"}return ln(e).replace("into the sub-senses","into").replace(Em,(n,s)=>s?o(s):n)}var Om=200,Am=3,Rm=400,Ke=(e,t)=>e.document===t.document&&e.start===t.start,Yn=e=>"uses"in e&&e.uses||
[];async function mr({corpus:e,word:t},o){let n=new Map,s;do{let i=await ue("~/words/{word}/edits",{
corpus:e,word:t,cursor:s,limit:Om}),a=i.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);s=a.length===i.items.length?i.next:null}while(s);return[...n.values()].reverse()}var $r=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},Zn=({corpus:e,word:t})=>Le(`unanswered ${JSON.stringify([e,t])}`,null);function Dm(e,t){
let o=Zn(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
s={...t.details,sense:t.sense};return["sense","name","definition","edit"].every(i=>!n[i]||n[i]===s[i])&&
Yn(o.change).every(i=>t.uses.some(a=>Ke(i,a)))}async function Fm(e,{problem:t}){let o=await mr(e,e.version),
n=o.map(i=>Dm(e,i)?`Your earlier save did arrive: ${De(i)}`:`${i.editor??"Somebody else"} has just e\
dited this word: ${De(i)}`);t.model&&n.push("Somebody has just retrained this word."),Zn(e).set(null);
let s=o.at(-1)?.version??e.version;return new $r(n,{...e,version:s,model:String(t.model??e.model)})}
async function qm(e,t){let o=Zn(e),s=JSON.stringify(o.value?.change)===JSON.stringify(t)&&o.value?.seen||
e,{corpus:i,word:a,model:c,version:u}=s;for(let l=1;;l++)try{let d=await le("~/words/{word}/edits",{
corpus:i,word:a},{...t,model:c,version:u});return o.set(null),d}catch(d){if(re(d,409)&&!d.problem.uses)
throw await Fm(s,d);if(!Tr(d)||(o.set({seen:s,change:t}),l===Am))throw d;await new Promise(p=>setTimeout(
p,Rm*l))}}async function Vt(e,...t){let o=[],{version:n}=e;try{for(let s=t.shift();s;s=t.shift())try{
let i=await qm({...e,version:n},s);o.push(i),n=i.version}catch(i){if(!re(i,409)||s.action!=="move")throw i;
let a=i.problem.uses;o.push({summary:`Left ${y(a.length,"use")} alone, whose sense has changed since\
 you ticked.`});let c=s.uses.filter(u=>!a.some(l=>Ke(u,l)));c.length&&t.unshift({...s,uses:c})}}finally{
await J()}Re(o.map(De).join(" "))}var Dc="~/words/{word}/definitions",Fc=({corpus:e,timeline:t})=>({corpus:e,word:t.word}),es=e=>!!e&&
!e.synset,ts=e=>es(e)?e.source:"WordNet";function qc({word:e,sense:t}){let{suggestion:o}=t;if(t.definition)
return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});if(!o)return null;
let n=()=>Vt(N(e),{action:"name",sense:t.id,definition:o.definition}),s=()=>be(Dc,{...Fc(e),sense:t.
id}).then(J);return r("p",{class:"definition",children:[r("span",{class:"quiet",children:[ts(o)," su\
ggests: "]}),o.definition," ",e.isEditable&&r(x,{onPress:n,children:"Use this definition"})," ",e.isEditable&&
es(o)&&r(x,{onPress:s,children:"Discard"})]})}function Do({word:e}){let{drafting_model:t,senses:o}=e.
entry,n=o.some(s=>s.uses&&!s.definition&&!es(s.suggestion));return!t||!e.isEditable||!n?null:r(x,{onPress:()=>se(
Dc,Fc(e),{}),title:`Some quotations are sent to ${t}.`,children:"Draft definitions"})}var $m={name:"name",definition:"definition",pos:"part of speech",usage_label:"usage label"},$c=e=>ue(
"~/words/{word}/entry",{...e,quotations:0});function Nm(e,t,o){let[n,s]=[t,o].map(i=>Oe(i,e.sense));
return["name","definition","pos","usage_label"].flatMap(i=>{let a=s?.[i];return e[i]!==void 0&&a&&a!==
n?.[i]&&a!==e[i]?`Yours would replace the ${$m[i]} that it has now: \u201C${a}\u201D`:[]})}function Mm(e,t,o){
let[n,s]=[t,o].map(a=>Oe(a,e));return n&&s&&(n.parent!==s.parent||n.kind!==s.kind)?[`Yours would rep\
lace the place that it has now: \u201C${rt(s)}\u201D, a ${s.kind}.`]:[]}function Im(e,t,o){return e.
flatMap(n=>{let[s,i]=[t,o].map(a=>Oe(a,n));return!s||!i||s.uses===i.uses?[]:`\u201C${i.label}\u201D has ${y(
i.uses,"use")} now, and had ${S(s.uses)} when you began.`})}async function Nc(e,t,o){if(e.action==="\
undo"){let s=await mr(o,(e.edit??1)-1);return s.filter(a=>a.version>t.version&&s[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${De(a)}`)}let n=Yn(e);if(n.length){let s=(await mr(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),i=n.filter(a=>s.some(c=>Ke(a,c))).length;return i?[`Thi\
s would overrule what has just been done to ${y(i,"use")}.`]:[]}try{let[s,i]=await Promise.all([$c(t),
$c(o)]);if(e.action==="name")return Nm({...e,version:o.version},s,i);if(e.action==="place")return Mm(
e.sense,s,i);let a="senses"in e?e.senses:"sense"in e&&e.sense?[e.sense]:[];return Im(a,s,i)}catch(s){
if(re(s,404))return["The model that you were looking at has been deleted."];throw s}}var Lm=1e3,Fo=e=>L(e.editor,Se(e.created_at));function We({seen:e,change:t,onDone:o,children:n,...s}){
let[i,a]=U(e),[c,u]=U([]),l=m=>`overrule ${JSON.stringify(m)}`;async function d(m,g){let k=(await Promise.
all(m.map(v=>Nc(v,e,g)))).flat();return u(k),k}async function p(m){let g=[t(m)].flat(),k=i===e?[]:await d(
g,i);if(k.length&&!m[l(k)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{g.length&&await Vt(i,...g)}catch(v){throw v instanceof $r&&(await d(g,v.now),a(v.
now)),v}o?.()}return r(Qe,{...s,onSubmit:p,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(m=>r("p",{children:m},m)),r(G,{name:l(c),label:"Do it all the same"})]})]})}function ht({label:e,
seen:t,changes:o,reach:n,question:s,onDone:i,...a}){async function c(){if(!n)return Vt(t,...o).then(
i);let u=await n();de(r(We,{title:s,action:e,seen:t,change:()=>o,onDone:i,children:r("p",{children:u})}))}
return r(x,{onPress:c,...a,children:n?`${e}\u2026`:e})}var rs=e=>!e.undone&&e.action!=="undo";async function os(e,t,o){
let n={...N(e),version:o},i=(t.dependents.length?await mr(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));de(r(We,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:De(t)}),r("p",{class:"quiet",children:Fo(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),i.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:i.map(a=>r("li",{children:[De(a)," ",r("\
span",{class:"quiet",children:Fo(a)})]},a.version))})]})]})}))}function Mc({word:e}){async function t(){
let{items:o}=await ue("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:Lm}),n=o.find(
rs);n?await os(e,n,o[0]?.version??0):Re("There is no edit to undo.")}return r(x,{onPress:t,children:"\
Undo\u2026"})}var Lc=e=>ue("~/words/{word}/entry",{...N(e),quotations:0});function qo({word:e,sense:t}){async function o(){
let n=await Lc(e),[s=0,i=0]=[n,e.entry].map(a=>Oe(a,t.id)?.uses);return`This applies to the whole co\
rpus, where it has ${y(s,"use")}. The subcorpus that you see has ${S(i)} of them.`}return h().where.
length>0&&o}function Bm(){return h().where.length>0?r("p",{children:"This applies to the whole corpu\
s, and not only to the subcorpus that you see."}):null}function ns({word:e,sense:t}){let o={name:t.name??
"",definition:t.definition??"",pos:t.pos??"",usage_label:t.usage_label??""};function n(i){let a=Object.
entries(i).filter(([c,u])=>c in o&&u!==o[c]);return a.length?[{action:"name",sense:t.id,...Object.fromEntries(
a)}]:[]}let s=r(We,{title:`Name and define \u201C${X(e,t.id)}\u201D`,action:"Save",seen:N(e),initial:o,
change:n,children:[r(E,{name:"name",label:"Name",placeholder:t.label}),r(ye,{name:"definition",label:"\
Definition"}),r(T,{name:"pos",label:"Part of speech",options:{"":"That of its uses",...ct}}),r(E,{name:"\
usage_label",label:"Usage label",placeholder:"such as dated, informal or Medicine"})]});return r(x,{
onPress:()=>de(s),children:"Rename\u2026"})}var Ic={meaning:"A meaning",usage:"A usage within a mean\
ing",phrase:"A phrase",name:"A name"},ss=({word:e,sense:t})=>Ne(e,{parents:!0}).filter(([o])=>!qr(e,
o,t.id));function is({word:e,sense:t}){function o({parent:s="",kind:i}){let a=i===t.kind?{}:{kind:R(
Ic,i)};return s===(t.parent??"")&&!a.kind?[]:[{action:"place",sense:t.id,parent:s||null,...a}]}let n=r(
We,{title:`Place \u201C${X(e,t.id)}\u201D`,action:"Place",seen:N(e),initial:{parent:t.parent??"",kind:t.
kind},change:o,children:[r("p",{class:"quiet",children:"It keeps its uses and its sub-senses. A usag\
e that is put at the top becomes a meaning."}),r(T,{name:"parent",label:"Under",options:[["","Nothin\
g: at the top"],...ss({word:e,sense:t})]}),r(T,{name:"kind",label:"As",options:Ic})]});return r(x,{onPress:()=>de(
n),children:"Place\u2026"})}function Bc(e){return e.toSorted((t,o)=>+!t.inventory_id-+!o.inventory_id||
o.uses-t.uses)}function Wm({pairWith:e}){let t=Bc(e(Y().values.into)),o=t.map((n,s)=>[s?"other":"",`${rt(
n)} (${L(y(n.uses,"use"),!n.name&&"not named yet")})`]);return t.some(({name:n,definition:s})=>n||s)?
r(T,{name:"wording",label:"The merged sense has the name and definition of",options:o}):null}function as({
word:e,sense:t}){let o=ss({word:e,sense:t}),n=qo({word:e,sense:t});async function s(){let i=n?await Lc(
e):e.entry,a=(u="")=>[u,t.id].flatMap(l=>Oe(i,l)??[]);function c({into:u="",wording:l}){let d=a(u),p=Bc(
d)[l?1:0],m=["name","definition"].filter(g=>p?.[g]!==(d.map(k=>k[g]).find(Boolean)??null)).map(g=>[g,
p?.[g]??""]);return{action:"merge",senses:[u,t.id],...Object.fromEntries(m)}}de(r(We,{title:`Merge \u201C${X(
e,t.id)}\u201D`,action:"Merge",seen:N(e),initial:{into:o[0]?.[0]},change:c,children:[n&&r("p",{children:await n()}),
r(T,{name:"into",label:"Into",options:o}),r(Wm,{pairWith:a})]}))}return o.length?r(x,{onPress:s,children:"\
Merge\u2026"}):null}function Wc({word:e,sense:t}){let o=({parts:i})=>({action:"divide",sense:t.id,parts:ce(
i)}),n=qo({word:e,sense:t}),s=i=>r(We,{title:`Divide \u201C${X(e,t.id)}\u201D`,action:"Divide",seen:N(
e),initial:{parts:"2"},change:o,children:[r("p",{class:"quiet",children:"Its uses are sorted into su\
b-senses, which you can then name."}),i&&r("p",{children:i}),r(we,{name:"parts",label:"Sub-senses",min:2,
required:!0})]});return r(x,{onPress:async()=>de(s(n&&await n())),children:"Divide\u2026"})}function cs({
word:e,sense:t}){let o=qo({word:e,sense:t}),n=e.entry.parents.find(i=>i.id===t.id),s=async()=>`Its s\
ub-senses go with it. ${o?await o():`Together they have ${y(n?.uses??0,"use")}.`}`;return ss({word:e,
sense:t}).length?r(ht,{label:"Reject",question:`Reject \u201C${t.label}\u201D?`,seen:N(e),changes:[{
action:"reject",sense:t.id}],reach:n?s:o}):null}function Uc({word:e,sense:t}){return r(ht,{label:"Re\
store",question:`Restore \u201C${t.label}\u201D?`,seen:N(e),changes:[{action:"restore",sense:t.id}],
reach:qo({word:e,sense:t})})}function jc({word:e,sense:t}){let o=Ne(e),n=({from:i=""})=>({action:"me\
rge",senses:[t.id,i]}),s=r(We,{title:`Put back \u201C${t.label}\u201D`,action:"Put back",seen:N(e),initial:{
from:o[0]?.[0]},change:n,children:[r(Bm,{}),r(T,{name:"from",label:"It takes the uses of",options:o})]});
return r(x,{onPress:()=>de(s),children:"Put back\u2026"})}var us={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
Um=6;function ls({word:e,id:t}){let o=Wt(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:Dr(
o)},title:X(e,t),children:e.timeline.senses[o]?.number})}function jm({cited:e}){let t=h(),{first_attestation:o,
candidates:n}=e;return r(f,{children:[o&&r(ve,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"\
Earlier candidates, which may have another sense:":"None of its uses is secure. These are the earlie\
st:"}),n.map(s=>r(ve,{use:s},`${s.document} ${s.start}`)),o&&r("a",{href:W(t,{sense:e.id,before:Lt(o)}),
children:"Look for earlier uses"})]})}function Vm({word:e,id:t}){let o=h(),n={...N(e),where:o.where,
sense:t,words:Um};return r(_,{from:w("~/words/{word}/senses/{sense}/words",n),children:({periods:s})=>r(
"dl",{children:s.filter(i=>i.uses).map(i=>[r("dt",{children:r("a",{href:W(o,{sense:t,years:i.label}),
children:r(Je,{...i})})},"years"),r("dd",{children:io(i.words)},"words")])})})}function Vc({sense:e}){
return r(f,{children:[e.kind!=="meaning"&&r($,{children:e.kind}),e.usage_label&&r($,{children:e.usage_label})]})}
var Qc=e=>({marginLeft:16*((e.number??"").split(".").length-1)});function Qm({word:e,sense:t,cited:o}){
let n=h(),{timeline:s}=e,i={word:e,sense:o},a=e.entry.parents.find(u=>u.id===t.id),c=L(t.pos&&!t.label.
startsWith(`${Pe(t.pos)}: `)&&Pe(t.pos),o.first_attestation?`first secure use: ${O(Lt(o.first_attestation))}`:
"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses} confirmed`,`stability ${t.stability.toFixed(
2)}`);return r("article",{class:n.query.sense===t.id?"card chosen":"card",style:{borderLeftColor:Dr(
Wt(e,t.id)),...Qc(o)},"aria-label":X(e,t.id),children:[r("h3",{title:`Exports call it ${t.id}.`,children:[
r(ls,{word:e,id:t.id})," ",t.label," ",r(Vc,{sense:o})]}),t.parent&&r("p",{class:"quiet",children:["\
A sub-sense of \u201C",X(e,t.parent),"\u201D"]}),s.follows_inventory&&r("p",{class:"quiet",children:t.
inventory_id?`Sense ${t.inventory_id} of the dictionary`:r($,{children:"unrecorded"})}),r(qc,{word:e,
sense:t}),t.synonyms.length>0&&r("p",{class:"quiet",children:["Synonyms: ",t.synonyms.join(", ")]}),
r("p",{class:"words",children:io(t.words)}),s.context==="substitutes"&&r("p",{class:"quiet",children:[
"Near: ",io(t.context_words)]}),r("p",{class:"quiet",children:[r("a",{href:W(n,{sense:t.id}),children:y(
o.uses,"use")})," \xB7 ",Q(o.share)," \xB7"," ",a&&r(f,{children:[r("a",{href:W(n,{sense:t.id,sub_senses:!0}),
children:[S(a.uses)," with its sub-senses"]})," ","\xB7"," "]}),c," ",t.first_is_isolated&&r($,{children:"\
first use is isolated"}),t.flags.map(u=>r($,{children:us[u]},u))]}),r(H,{summary:"Its first attestat\
ion",children:r(jm,{cited:o})}),r(H,{summary:"Its words, period by period",children:r(Vm,{word:e,id:t.
id})}),e.isEditable&&r("div",{class:"actions",children:[r(ns,{...i}),r(as,{...i}),r(Wc,{...i}),r(is,
{...i}),r(cs,{...i})]})]})}function Hm({word:e,parent:t}){let o={word:e,sense:t};return r("div",{class:"\
card other",style:Qc(t),children:[r("h3",{children:[X(e,t.id)," ",r(Vc,{sense:t})]}),t.definition&&t.
definition!==t.label&&r("p",{class:"definition",children:t.definition}),r("p",{class:"quiet",children:[
r("a",{href:W(h(),{sense:t.id}),children:y(t.uses,"use")}),", with those of its sub-senses"]}),e.isEditable&&
r("div",{class:"actions",children:[r(ns,{...o}),r(as,{...o}),r(is,{...o}),r(cs,{...o})]})]})}function Gm({
word:e}){let t=h(),{rejected_senses:o,absent:n,excluded_uses:s}=e.entry;return!o.length&&!n.length&&
!s?null:r("section",{class:"card other","aria-label":"Left out",children:[r("h3",{children:"Left out"}),
s>0&&r("p",{children:r("a",{href:W(t,{list:"excluded"}),children:y(s,"excluded use")})}),o.map(i=>r(
"p",{children:["Rejected: ",i.label," (",r("a",{href:W(t,{list:"excluded",sense:i.id}),children:y(i.
uses,"use")}),")"," ",e.isEditable&&r(Uc,{word:e,sense:i})]},i.id)),n.map(i=>r("p",{children:["Not i\
n this model: ",L(i.label,i.definition)," ",e.isEditable&&r(jc,{word:e,sense:i})]},i.id))]})}function Jm({
word:e,id:t}){let o=e.timeline.senses[Wt(e,t)],n=e.entry.senses.find(i=>i.id===t);if(o&&n)return r(Qm,
{word:e,sense:o,cited:n});let s=Oe(e.entry,t);return s?r(Hm,{word:e,parent:s}):null}function Hc({word:e}){
let{sections:t}=e.timeline;return r("section",{class:"cards","aria-label":"Senses",children:[r("h2",
{class:"unseen",children:"Senses"}),r(Do,{word:e}),t.map(({pos:o,senses:n})=>[t.length>1&&r("p",{class:"\
part-of-speech",children:Pe(o??"")},o),...n.map(s=>r(Jm,{word:e,id:s},s))]),r(Gm,{word:e})]})}function Km(e){return L(`${e.status} ${ao(e)}`.trim(),e.outgrown&&"only because other senses grew",...e.
flags.map(t=>us[t]))}function Jc({spans:e,children:t}){let o=r(V,{shown:e,children:[r(Et,{}),r(D,{quiet:!0,
children:"Compare"}),r("a",{href:h().with({reference:null,focus:null}),children:"Close"})]});return r(
P,{title:`From ${O(e.reference)} to ${O(e.focus)}`,aside:o,children:t})}function Gc({years:e}){let t=h();
return r(_,{from:w("~/words/{word}/concordance",{...jt(t),years:e,limit:1}),children:({total:o})=>r(
"p",{children:[O(e),": ",r("a",{href:t.with({view:null,near:null,years:e}),children:y(o,"use")})]})})}
function Kc({spans:e}){return r(Jc,{spans:e,children:[r(Gc,{years:e.reference}),r(Gc,{years:e.focus})]})}
function zc({word:e,spans:t}){let o=h(),n=w("~/words/{word}/novelty",{...N(e),...t,where:o.where}),s=({
id:a})=>e.timeline.parents.some(c=>c.id===a);function i(a,c){let{uses:u,share:l,total_uses:d,total_share:p}=a[c],
m=g=>W(o,{sense:a.id,sub_senses:g,years:t[c]});return r(f,{children:[r("a",{href:m(!1),children:y(u,
"use")})," ",r("small",{children:Q(l)}),s(a)&&r("p",{class:"quiet",children:[r("a",{href:m(!0),children:[
S(d)," with sub-senses"]})," ",r("small",{children:Q(p)})]})]})}return r(Jc,{spans:t,children:r(_,{from:n,
children:({reason:a,change:c,p_value:u,senses:l,warnings:d,comparable:p})=>r(f,{children:[r("p",{children:xe(
a.summary)}),r("p",{class:"quiet",children:L(c!==null&&`change ${c.toFixed(2)}`,u!==null&&`p-value ${Yt(
u)} for a move of over 5 points in a sense\u2019s share`)}),r(j,{texts:d.filter(m=>m!==a.summary&&!e.
timeline.warnings.includes(m)).map(xe)}),r(A,{headings:["Sense",`#${O(t.reference)}`,`#${O(t.focus)}`,
"What happened"],stacks:!0,rows:l.map(m=>[X(e,m.id),i(m,"reference"),i(m,"focus"),p?L(Km(m),s(m)&&"w\
ith its sub-senses"):"no verdict"])})]})})})}var zm={tei:"TEI Lex-0",...kt,dwug:"DWUG"},Xc={0:"Only the first",3:"Three more",5:"Five more",10:"T\
en more"};function Xm({use:e,isFirst:t}){return r("li",{children:[r("b",{children:O(Lt(e))})," ",e.author&&
r("span",{class:"author",children:[e.author," "]}),r(Tn,{use:e})," ",r("q",{dir:"auto",children:[e.left.
trimStart(),r("mark",{children:e.match}),e.right.trimEnd()]})," ",t&&r($,{children:"first secure use"}),
e.confirmed&&r($,{children:"confirmed"}),e.isolated&&r($,{children:"isolated"}),r(xn,{date:e.suspect_date}),
!e.read&&r($,{children:"unread"})]})}function Ym({sense:{first_attestation:e,quotations:t}}){let o=i=>!!e&&
Ke(i,e),n=t.filter(i=>!o(i)&&(i.confirmed||i.document!==e?.document)),s=e?[e,...n]:n;return r("ul",{
class:"plain cited",children:s.map(i=>r(Xm,{use:i,isFirst:o(i)},`${i.document} ${i.start}`))})}function Yc({
entry:e,ids:t,above:o}){let n=h(),s=t.flatMap(a=>Oe(e,a)??[]).filter(({parent:a})=>a===(o.id??null));
function i(a){let c=e.senses.find(({id:g})=>g===a.id),u=![Pe(o.pos??""),"meaning"].includes(a.kind)&&
a.kind,l=a.pos&&a.pos!==o.pos&&Pe(a.pos),d=[...new Set([l,u,a.usage_label])].filter(Boolean).join(",\
 "),p=y(c?.uses??a.uses,"use"),m=c&&c.uses<a.uses?`, and ${S(a.uses-c.uses)} in its sub-senses`:"";return r(
"li",{children:[r("b",{class:"sense-number",children:a.number}),r("div",{children:[r("div",{class:"s\
ense-head",children:[r("h3",{children:Zm(a)})," ",d&&r("i",{children:[d," "]}),r(ep,{sense:a,suggestion:c?.
suggestion})," ",r("small",{children:[a.uses?r("a",{href:W(n,{sense:a.id}),children:p}):"no use foun\
d",m]})]}),c&&r(Ym,{sense:c}),r(Yc,{entry:e,ids:t,above:{id:a.id,pos:a.pos??o.pos}})]})]},a.id)}return s.
length?r("ol",{class:"plain",children:s.map(i)}):null}function Zm({label:e,name:t,pos:o}){let n=`${Pe(
o??"")}: `;return!t&&e.startsWith(n)?e.slice(n.length):e}function ep({sense:e,suggestion:t}){return e.
definition?e.definition===e.label?null:r("span",{children:e.definition}):t?r("span",{children:[t.definition,
" ",r("small",{children:["[suggested by ",ts(t),"]"]})]}):r($,{children:"not defined yet"})}function Zc({
word:e}){let t=h(),o={...N(e),where:t.where},n=R(Xc,t.query.quotations??"3"),s=w("~/words/{word}/ent\
ry",{...o,quotations:Number(n)}),i=w("~/words/{word}/citation",o).data,a=u=>Ce("~/words/{word}/expor\
t",{...o,format:u}),c=u=>l=>Ce("~/words/{word}/export",{...o,format:l,table:u});return r("section",{
class:"panel","aria-label":"The entry",children:[r("div",{class:"actions unprinted",children:[r(ke,{
label:"Entry and uses",formats:zm,save:a}),r(ke,{label:"Senses",formats:kt,save:c("senses")}),r(ke,{
label:"Timeline",formats:kt,save:c("timeline")})]}),r("div",{class:"actions unprinted setting",children:[
r(V,{shown:{quotations:n},children:r(T,{name:"quotations",label:"Quotations",options:Xc})}),r(Do,{word:e}),
r(x,{onPress:()=>print(),children:"Print\u2026"})]}),r(_,{from:s,children:u=>r("div",{class:"entry",
children:[r("h2",{dir:"auto",children:u.word}),i?.subcorpus&&r("p",{class:"quiet",children:i.subcorpus}),
u.sections.map(({pos:l,senses:d})=>r("div",{children:[(l||u.sections.length>1)&&r("p",{class:"part-o\
f-speech",children:Pe(l??"")}),r(Yc,{entry:u,ids:d,above:{pos:l}})]},l)),i&&r("p",{class:"quiet",children:[
"To cite it: ",i.text]})]})})]})}function tp({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${Q(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${Q(o??0)} (p-value ${Yt(n)}).`}function rp({
word:e,answer:t,usesOf:o}){let n=t.senses.flatMap(({id:s,summary:i},a)=>{let c=t.values.flatMap(({value:u,
senses:l})=>{let d=l[a]?.onset;return d?{value:u,...d}:[]}).toSorted((u,l)=>u.year-l.year||u.date.localeCompare(
l.date));return c.length?r("section",{children:[r("h4",{children:X(e,s)}),r("p",{children:xe(i)}),c.
map(({value:u,date:l,lower:d,upper:p,documents:m,quotations:g})=>r(H,{summary:`${u}: ${O(l)} (90% in\
terval ${Fe(d,p)})`,children:[r(ft,{uses:g}),r("p",{class:"quiet",children:["The first of ",y(m,"doc\
ument"),"."," ",r("a",{href:o(u,s,!0),children:["All its uses in ",u]})]})]},u))]},s):[]});return r(
f,{children:[r("h3",{children:"Who began it"}),n.length?n:r(C,{children:"No group is seen to take up\
 a sense that it did not have before."})]})}function op({word:e,by:t}){let o=h(),{years:n}=o.query,s=w(
"~/words/{word}/contrast",{...N(e),where:o.where,by:t,years:n});return r(_,{from:s,children:i=>{let a=o.
where.filter(p=>!p.startsWith(`${i.by}:`)),c=(p,m,g)=>W(o,{sense:m,sub_senses:g,years:n,where:[...a,
`${i.by}:${p}`]}),u=i.values.map(({value:p,uses:m,senses:g})=>{let k=(b,M)=>r("a",{href:c(p,M),children:S(
b)}),v=g.map(b=>[k(b.uses,b.id),r("small",{children:[" ",Q(b.share)]},"share")]);return[p,k(m),...v]}),
l=i.values.filter(({compared_uses:p})=>p).map(({value:p,senses:m})=>[p,...m.map(g=>Q(g.adjusted??0))]),
d=i.senses.map(({id:p})=>`#${X(e,p)}`);return r(f,{children:[r("p",{children:tp(i)}),r(j,{texts:i.warnings}),
r(A,{caption:"Uses, and their part of the group\u2019s",headings:[i.by,"#Uses",...d],rows:u}),i.comparable&&
r(A,{caption:"The shares if all groups had the same dates",headings:[i.by,...d],rows:l}),r(rp,{word:e,
answer:i,usesOf:c})]})}})}function eu({word:e}){let{by:t,years:o}=h().query;return r(P,{title:"Who u\
ses which sense",children:[r(V,{shown:{by:t,years:o},children:[r(Pt,{name:"by",label:"Group the docu\
ments by"}),r(me,{}),r(D,{quiet:!0,children:"Show"})]}),t&&r(op,{word:e,by:t})]})}var tu=50;function ru({word:e}){let t=h(),o={corpus:e.corpus,word:e.timeline.word,cursor:t.query.cursor,
limit:tu};function n(s){let i=e.models.find(({id:u})=>u===s.model)?.id,a=W(t,{model:i,version:s.version,
edits:null}),c=W(t,{edit:s.version,model:null,version:null,edits:null,where:null});return[r("a",{href:a,
title:"Show the word as it was after this edit",children:["Edit ",s.version]},"state"),r(f,{children:[
s.undone?[r("s",{children:De(s)},"summary")," (undone)"]:De(s)," ",s.has_uses&&r("a",{href:c,children:"\
Its uses"})]}),Fo(s),e.isEditable&&rs(s)&&r(x,{onPress:()=>os(e,s,e.timeline.version),children:"Undo\
\u2026"})]}return r(P,{title:"History of edits",children:r(_,{from:w("~/words/{word}/edits",o),children:s=>r(
f,{children:[s.total?r(A,{headings:["State","Edit","By whom, and when","Action"],rows:s.items.map(n),
stacks:!0}):r(C,{children:"It has no edits."}),r(I,{page:s,size:tu})]})})})}var ou=20;function nu({headword:e}){let t=h(),{cursor:o}=t.query,n=w("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:ou}).data;if(!n?.total)return null;let s=i=>[r("a",{href:t.with({recorded:i.
version,cursor:o}),title:"Show the senses after this change",children:["Version ",i.version]},"state"),
i.undone?[r("s",{children:i.summary},"summary")," (undone)"]:i.summary,L(i.editor,Se(i.created_at)),
!i.undone&&r(B,{children:r(_e,{label:"Undo",question:`Undo change ${i.version}?`,consequence:`${i.summary}\
 Later changes stay.`,onConfirm:()=>le("~/words/{word}/inventory/undo",e,{change:i.version}).then(J)})})];
return r(P,{title:"History of the recorded senses",children:[r(A,{headings:["State","Change","By who\
m, and when","Action"],rows:n.items.map(s),stacks:!0}),r(I,{page:n,size:ou})]})}var pr="~/words/{word}/inventory";function ds(e){return re(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var np=e=>ue(pr,e).catch(t=>ds(t)??Promise.reject(t)),su=({id:e,name:t,pos:o,definition:n,
parent:s,examples:i=[]})=>JSON.stringify([e,t??null,o??null,n??null,s??null,i.map(({text:a})=>a)]),$o=(e,t)=>e.
map(su).join()===t.map(su).join();async function sp(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:s}=await ue("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${s.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function Nr(e,t,o){let n=t;return async function s(i){let a=await np(
e),{version:c,senses:u}=a,l=i(u),d=Array.isArray(l)&&$o(l,u);if(!d&&!$o(n.senses.filter(o),u.filter(
o))){let p=await sp(e,n,a);throw n=a,await J(),new Error(`${p} Press the button again to make your c\
hange on top of that.`)}try{Array.isArray(l)?l.length?await Sr(pr,e,{senses:l,version:c}):d||await be(
pr,{...e,version:c}):await Sr(pr,e,{...l,version:c})}catch(p){if(re(p,409))return s(i);throw p}await J()}}var iu={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},ps="The history below can take thi\
s back.";function ip(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var cu=e=>e.
replace(/\s*\n\s*/g," ").trim(),ms=e=>e?.examples?.map(({text:t})=>cu(t))??[];function au(e,t,{name:o="",
pos:n="",definition:s="",examples:i=""}){let a=i.split(`
`).map(cu).filter(Boolean),c=ms(t),u=ms(e),l=a.filter(p=>u.includes(p)||!c.includes(p)),d=u.filter(p=>!c.
includes(p)&&!a.includes(p));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.pos??"")&&{
pos:n||null},...s!==(t?.definition??"")&&{definition:s.trim()||null},examples:[...l,...d].map(p=>e.examples?.[u.
indexOf(p)]??{text:p})}}function uu(e,t,o){let n=u=>u.id===o?.id,s=Nr(e,t,n),i=u=>s(l=>{if(l.some(n))
return l.map(p=>n(p)?au(p,o,u):p);let d=au({id:ip(l)},void 0,u);return l.some(p=>$o([p],[{...d,id:p.
id}]))?l:[...l,d]}),a={name:o?.name??"",pos:o?.pos??"",definition:o?.definition??"",examples:ms(o).join(
`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";de(r(Qe,{title:c,action:"Save",initial:a,onSubmit:i,
children:[r(E,{name:"name",label:"Name"}),r(T,{name:"pos",label:"Part of speech",options:{"":"That o\
f its uses",...ct}}),r(ye,{name:"definition",label:"Definition"}),r(ye,{name:"examples",label:"Examp\
les, one on each line"})]}))}function ap(e,t){let o=Nr(e,t,()=>!0);de(r(Qe,{title:"Take WordNet\u2019s se\
nses",action:"Take them",onSubmit:({pos:s})=>o(()=>({source:"wordnet",pos:s?R(iu,s):null})),children:[
r(j,{texts:[t.senses.length>0&&`They replace the senses that are recorded now. ${ps}`]}),r(T,{name:"\
pos",label:"Of",options:{"":"All parts of speech",...iu}})]}))}function cp({headword:e,seen:t,sense:o}){
let n=Nr(e,t,i=>i.id===o.id),s=i=>i.filter(a=>a.id!==o.id).map(a=>a.parent===o.id?{...a,parent:o.parent}:
a);return r("div",{class:"actions",children:[r(x,{onPress:()=>uu(e,t,o),children:"Change\u2026"}),r(
_e,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:ps,onConfirm:()=>n(s)})]})}
function up({headword:e,seen:t,isEnglish:o}){let n=Nr(e,t,()=>!0);return r("div",{class:"actions",children:[
r(x,{onPress:()=>uu(e,t),children:"Record a sense\u2026"}),o&&r(x,{onPress:()=>ap(e,t),children:"Tak\
e WordNet\u2019s\u2026"}),t.senses.length>0&&r(_e,{label:"Remove all",question:"Remove all recorded \
senses?",consequence:`The word\u2019s models and edits stay. The next training finds senses by itself. ${ps}`,
onConfirm:()=>n(()=>[])})]})}function lp({headword:e,inventory:t}){let o=h(),n=!o.query.recorded,s=Ve(
"edit")&&n,i=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),L(a.pos&&ct[a.pos],a.name,a.
definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),s&&r(cp,{headword:e,seen:t,
sense:a})]);return r(f,{children:[n?r(j,{texts:[!t.followed&&"The word\u2019s uses are not sorted by thes\
e senses as they stand. Train it for that."]}):r("p",{class:"warning",children:["This is version ",t.
version,", of ",Se(t.updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the pres\
ent senses"})]}),i.length?r(A,{headings:["Id","Sense","Examples","Actions"],rows:i,stacks:!0}):r(C,{
children:"It has no senses."})]})}function dp({word:e}){return r(P,{title:"The nearest senses in Wor\
dNet",children:r(_,{from:w("~/words/{word}/wordnet",N(e)),children:({senses:t})=>r(A,{headings:["Sen\
se","Synset","Its definition"],rows:t.map(o=>[X(e,o.id),o.synset??"none fits",o.gloss])})})})}function fs({
word:e,language:t}){let{corpus:o,name:n,query:s}=h(),i={corpus:o,word:n},a=w(pr,{...i,version:ce(s.recorded)}),
c=s.recorded?void 0:ds(a.error),u=s.recorded?void 0:c??a.data,l=t==="en",d=mt().wordnet||e?.timeline.
context==="meanings";return r(f,{children:[r(P,{title:"Recorded senses",aside:r(B,{children:u&&r(up,
{headword:i,seen:u,isEnglish:l})}),children:c?r(C,{children:"None are recorded. With them, training \
sorts the uses into a dictionary\u2019s senses, and shows what it lacks."}):r(_,{from:a,children:m=>r(
lp,{headword:i,inventory:m})})}),r(nu,{headword:i}),e&&l&&d&&r(dp,{word:e})]})}var ot=20,No=({document:e,start:t})=>({document:e,start:t}),lu=(e,t=!1)=>Le(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function du(e,t){let o=lu(e);o.set(o.value.filter(n=>!t.some(s=>Ke(
s,n))))}function mp({word:e,ticks:t,unseen:o,onDone:n}){let s=N(e),i=t.map(No),a=y(i.length,"use"),c=Ne(
e),u=i.length===0,l={seen:s,onDone:n},d={...l,off:u,reach:o!==!1&&(()=>o)},p=o&&r("p",{children:o}),
m=[...Map.groupBy(t,b=>b.sense??"")].map(([b,M])=>({action:"move",sense:b,source:b,uses:M.map(No)})),
g=r(We,{...l,title:`Move ${a}`,action:"Move",change:({sense:b=""})=>({action:"move",uses:i,sense:b}),
children:[p,r(T,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),k=r(We,
{...l,title:`Make a new sense of ${a}`,action:"Split off",change:({name:b,definition:M,parent:F})=>({
action:"split",uses:i,name:b,definition:M,parent:F||null}),children:[p,r(E,{name:"name",label:"Name"}),
r(ye,{name:"definition",label:"Definition"}),r(T,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Ne(e,{parents:!0})]})]}),v=r(We,{...l,title:`Redate ${a}`,action:"Redate",change:b=>({action:"\
redate",uses:i,date:b.date?.trim(),insist:!!b.insist}),children:[p,r(E,{name:"date",label:"Date",placeholder:"\
1875 or 2020-03-16",required:!0}),r(G,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[
r(ht,{...d,label:"Confirm",question:`Confirm ${a}?`,changes:m,title:"Say that each has the right sen\
se"}),r(x,{off:u,onPress:()=>de(g),children:"Move\u2026"}),r(x,{off:u,onPress:()=>de(k),children:"Sp\
lit off\u2026"}),r(x,{off:u,onPress:()=>de(v),children:"Redate\u2026"}),r(ht,{...d,label:"Exclude",question:`\
Exclude ${a}?`,changes:[{action:"exclude",uses:i}]})]})}function pp({word:e,ticks:t,unseen:o,onDone:n}){
return r(ht,{label:"Restore",question:`Restore ${y(t.length,"use")}?`,seen:N(e),changes:[{action:"re\
store",uses:t.map(No)}],reach:o!==!1&&(()=>o),off:t.length===0,onDone:n})}function gt({word:e,page:t,
areExcluded:o=!1,note:n}){let s=t.items,i=lu(e,o),a=v=>s.find(b=>Ke(b,v)),c=Ie(i).map(v=>({...v,sense:a(
v)?.sense??v.sense})),u=c.filter(v=>!a(v)),l=u.length>0&&`This page does not show ${S(u.length)} of \
the ticked uses.`,d=v=>c.some(b=>Ke(b,v)),p=v=>({...No(v),sense:v.sense}),m=v=>i.set(d(v)?c.filter(b=>!Ke(
b,v)):[...c,p(v)]),g=()=>i.set([]),k=o?pp:mp;return r(f,{children:[e.isEditable&&s.length+c.length>0&&
r("div",{class:"toolbar",children:[r(k,{word:e,ticks:c,unseen:l,onDone:g}),r("span",{class:"quiet",role:"\
status",children:[c.length," ticked",u.length>0&&`, ${u.length} not on this page`]}),r(x,{class:"lin\
k",onPress:()=>c.length?g():i.set(s.map(p)),children:c.length?"Untick all":"Tick these"})]}),r("ol",
{class:"uses",children:s.map(v=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-lab\
el":`Tick the use of ${vt(v.year)} in ${pt({...v,id:v.document})}`,checked:d(v),onChange:()=>m(v)}),
r(ve,{use:v,children:n?.(v)})]},`${v.document} ${v.start}`))}),r(I,{page:t,size:ot})]})}var mu={spread:"Best to quote",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...Eo};function hs({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r(ls,{word:e,id:t.sense})," ",t.confirmed?r($,{children:"confirmed"}):Q(t.probabilities[t.sense])]}),
t.pos&&r("span",{children:Pe(t.pos)}),r("a",{href:W(h(),{like:t.document,at:t.start}),children:"Simi\
lar uses"})]})}function pu({word:e}){let t=h(),{sense:o,sub_senses:n,years:s,near:i,within:a,pos:c,cursor:u}=t.
query,l=R(mu,t.query.order),d={sense:o,sub_senses:!!n,years:s,pos:c,...Ut(t)},p={...N(e),...d,where:t.
where,order:l,sentences:!0},m=Wt(e,o??"")>=0&&e.timeline.parents.some(({id:b})=>b===o),g=w("~/words/\
{word}/uses",{...p,cursor:u,limit:ot}),k=b=>Ce("~/words/{word}/export",{...p,format:b}),v=[["","All \
senses"],...Ne(e,{parents:!0})];return r(f,{children:[r(V,{shown:{sense:o,sub_senses:n,years:s,order:l,
near:i,side:d.side,within:a,pos:c},children:[r(T,{name:"sense",label:"Sense",options:v}),m&&r(G,{name:"\
sub_senses",label:"With its sub-senses"}),e.timeline.senses.some(b=>b.pos)&&r(T,{name:"pos",label:"P\
art of speech",options:{"":"Any",...vr}}),r(T,{name:"order",label:"Order",options:mu}),r(me,{}),r(Qn,
{}),r(D,{quiet:!0,children:"Show"})]}),r(_,{from:g,children:b=>r(f,{children:[r("div",{class:"headin\
g",children:[r("h3",{children:y(b.total,"use")}),b.total>0&&r(ke,{label:"Export these",formats:kt,save:k})]}),
r(gt,{word:e,page:b,note:M=>r(hs,{word:e,use:M})}),b.total===0&&r(C,{children:["There is no such use",
s&&` in ${O(s)}`,"."]})]})}),(g.error||g.data?.total===0)&&r("a",{href:W(t),children:"Show all uses"})]})}
function fu({word:e,sense:t}){let o=h(),{before:n,cursor:s}=o.query,i={...N(e),where:o.where,sense:t,
before:n??"",cursor:s,limit:ot},a=w("~/words/{word}/senses/{sense}/antedatings",i),c=u=>qr(e,u.sense,
t)?r(hs,{word:e,use:u}):r("span",{children:["A candidate, now counted under \u201C",X(e,u.sense),"\u201D"]});
return r(f,{children:[r(V,{shown:{sense:t,before:n},children:[r(T,{name:"sense",label:"Sense",options:Ne(
e,{parents:!0})}),r(E,{name:"before",label:"Before the date",size:10,required:!0}),r(D,{quiet:!0,children:"\
Show"})]}),r(_,{from:a,children:u=>r(f,{children:[r("h3",{children:["Likely uses before ",O(n??"")]}),
r("p",{class:"quiet",children:[y(u.total,"use"),", the oldest first. Each is judged without its date\
 too."]}),r(gt,{word:e,page:u,note:c})]})})]})}function hu({word:e,document:t}){let o=h(),n={...N(e),
where:o.where,document:t,start:Number(o.query.at??0)},s=w("~/words/{word}/similar",{...n,cursor:o.query.
cursor,limit:ot});return r(_,{from:s,children:i=>r(f,{children:[r("h3",{children:"The uses most like\
 the one that you chose"}),r(gt,{word:e,page:i,note:a=>r(hs,{word:e,use:a})})]})})}function gs({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function fp({word:e}){
let t=w("~/words/{word}/diff",N(e)),o=w("~/words/{word}/moved",{...N(e),cursor:h().query.cursor,limit:ot});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(_,{from:t,
children:({moved_uses:n,added_uses:s,removed_uses:i,senses:a})=>r(f,{children:[r("p",{children:[y(n,
"use")," moved to another sense. New uses: ",S(s),". Uses that are gone:"," ",S(i),"."]}),r(H,{summary:"\
Sense by sense",children:r(A,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.status==="gone"?c.label:rt(c),c.status,c.uses_before,c.uses_after,Q(c.overlap)])})})]})}),
r(_,{from:o,children:n=>r(gt,{word:e,page:n,note:s=>r("b",{children:[`From \u201C${s.former_label}\u201D \
to \u201C${s.given_label}\u201D`,s.sense!==s.given_sense&&`, and now in \u201C${X(e,s.sense)}\u201D`]})})})]})}
function hp({word:e}){let t=h(),o=w("~/words/{word}/resorting",{...N(e),cursor:t.query.cursor,limit:ot}),
n=i=>`\u201C${X(e,i)}\u201D`,s=t.where.length>0;return r(f,{children:[r("h3",{children:["Teach by ex\
ample",s&&", in all documents"]}),r("p",{class:"quiet",children:["Move or split off about five uses \
that have the wrong sense, and confirm about five that have the right one. The others can then follo\
w them."," ",r("a",{href:W(t,{order:"instructive"}),children:"The uses most worth confirming"})]}),r(
_,{from:o,children:i=>r(f,{children:[i.advice&&r(C,{children:i.advice}),i.flows.map(({source:a,target:c,
uses:u})=>r("p",{children:`${y(u,"use")} would move from ${n(a)} to ${n(c)}.`},a+c)),i.total>0&&r("p",
{children:[r(ht,{class:"primary",label:`Move all ${S(i.total)}`,question:`Move ${y(i.total,"use")}?`,
seen:{...N(e),model:i.model,version:i.version},changes:[{action:"resort"}],reach:s&&(()=>"They are f\
rom the whole corpus, and not only from this subcorpus."),onDone:()=>du(e,i.items)})," ",r("span",{class:"\
quiet",children:"The most doubtful come first. Confirm keeps a use in the sense that it has now."})]}),
r(gt,{word:e,page:i,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(a.target)}, ${Q(a.target_probability)}`})})]})})]})}
function gp({word:e}){let t=h(),{sense:o,cursor:n}=t.query,s=w("~/words/{word}/excluded",{...N(e),where:t.
where,sense:o,cursor:n,limit:ot}),i=o!==void 0;return r(_,{from:s,children:a=>r(f,{children:[r("h3",
{children:i?`${y(a.total,"use")} of the rejected sense \u201C${X(e,o)}\u201D`:y(a.total,"excluded us\
e")}),r(gt,{word:i?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}function yp({word:e,edit:t}){
let o={...N(e),edit:t,cursor:h().query.cursor,limit:ot};return r(_,{from:w("~/words/{word}/edited",o),
children:n=>r(f,{children:[r("h3",{children:[y(n.total,"use")," of edit ",t]}),r(gt,{word:{...e,isEditable:e.
isEditable&&n.items.every(({sense:s})=>s)},page:n,note:({sense:s})=>r("b",{children:s?`Now in \u201C${X(
e,s)}\u201D`:"Now left out"})})]})})}function wp({word:e,list:t}){let{sense:o,before:n,like:s,edit:i}=h().
query,a=e.entry.rejected.includes(o??"");return i?r(yp,{word:e,edit:Number(i)}):t==="moved"?r(fp,{word:e}):
t==="teaching"?r(hp,{word:e}):a||t==="excluded"&&!o?r(gp,{word:e}):s?r(hu,{word:e,document:s}):o&&n?
r(fu,{word:e,sense:o}):r(pu,{word:e})}function gu({word:e}){let t=h(),{list:o="uses",sense:n,years:s,
before:i,like:a,at:c,near:u,edit:l,reference:d}=t.query,p=[t.query.list,n,s,i,a,c,u,l].filter(Boolean).
join(),m=or(p,{onArrival:!d}),g={uses:"Quotations",teaching:e.isEditable&&"Teach by example",moved:gs(
e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="excluded")&&"Left out"};return r("\
section",{ref:m,class:"panel concordance",tabIndex:-1,"aria-label":"Quotations",children:[r("h2",{class:"\
unseen",children:"Quotations"}),r($e,{label:"Lists of quotations",options:g,chosen:o,href:v=>W(t,{list:v!==
"uses"&&v})}),r(wp,{word:e,list:o})]})}function yu(e="",t=""){return(Number.parseInt(e,10)-Number.parseInt(t,10)||+(e>t))>0}function bp({word:e,
info:t}){let o=h(),{corpus:n,timeline:s}=e,i=e.models[0]?.asked,a=t.usual_years,c=a&&((i.start??i.start_year)!=
null&&yu(s.periods[0]?.from,a.from)||(i.end??i.end_year)!=null&&yu(a.to,s.periods.at(-1)?.to)),u=d=>({
...d,words:[s.word]});async function l(d){await se("~/models",{corpus:n},u(d)),K(W(o,{model:null,version:null,
edits:null}))}return r(P,{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edit\
s are kept, and the senses keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(
s.word),children:"choose its written forms"}),"."]}),r(j,{texts:[c&&"The corpus has text outside the\
se dates. Empty both fields to train on all of it."]}),r(Ot,{earlier:i,onTrain:l,request:u})]})}function vp(e,{
sense:t,pos:o,probabilities:n={},none_of_these:s,reason:i}){return s?"It fits none of these senses.":
t?L(`${X(e,t)} (${Q(n[t])})`,o&&Pe(o)):`No sense. ${pe(i??"")}`}function Sp({word:e}){let[t,o]=U();async function n({
text:i="",date:a}){let{items:c}=await le("~/words/{word}/disambiguations",N(e),{snippets:[{text:i,date:a||
null}]});o({asked:{text:i,date:a},model:e.timeline.model,verdict:c[0]})}let s=t?.model===e.timeline.
model&&t.verdict;return r(P,{title:"Try it on a sentence",children:r(ie,{onSubmit:n,children:[r(ye,{
name:"text",label:`A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(E,{name:"d\
ate",label:"Its date, if known",size:10}),r(D,{quiet:!0,children:"Which sense?"}),r(xt,{to:t?.asked,
children:s&&vp(e,s)})]})})}function _p({word:e}){let t=h(),{corpus:o,timeline:n,models:s}=e,i=s.map(
(u,l)=>{let d=u.settings,p={corpus:o,id:u.id},m=Number(u.diagnostics.uses_read??u.uses),g=s.find(({id:b})=>b===
u.started_from);async function k(){await be("~/models/{id}",p),t.query.model===u.id&&K(t.with({model:null})),
J()}async function v(){await _r("~/models/{id}",p,{pinned:!u.pinned}),await J()}return[[r("a",{href:W(
t,{model:l>0&&u.id,version:null,edits:null}),children:Se(u.created_at)},"model"),u.id===n.model&&r($,
{children:"shown"},"shown"),u.pinned&&r($,{hint:"It was cited, exported or pinned, so no refresh rem\
oves it.",children:"pinned"},"pinned"),u.routine&&!u.pinned&&r($,{hint:"A refresh made it. Later one\
s remove it, unless it is pinned or edited.",children:"routine"},"routine")],L(d.context,d.encoder&&
`${d.encoder} encoder`,Fe(d.start??d.start_year??"",d.end??d.end_year??""),sr(d.where??{}),`seed ${d.
seed}`,u.started_from&&`started from ${g?`that of ${Se(g.created_at)}`:"an earlier one"}`),u.senses,
L(S(u.uses),m<u.uses&&`${S(m)} read`),r("div",{class:"actions",children:[r(ke,{label:"\u03C6 and \u03C8",
formats:{npz:"NumPy",json:"JSON"},save:b=>Ce("~/models/{id}/parameters",{...p,format:b})}),r(B,{children:[
r(x,{onPress:v,children:u.pinned?"Unpin":"Pin"}),r(_e,{label:"Delete",question:"Delete this model?",
consequence:"The word\u2019s edits are kept for its other and later models.",onConfirm:k})]})]},"act\
ions")]}),a=s.find(u=>u.id===n.model),c=Object.entries({...a?.settings,...a?.diagnostics}).map(([u,l])=>[
u,JSON.stringify(l)]);return r(P,{title:"Its models",children:[r(A,{headings:["Trained","Settings","\
#Senses","#Uses","Actions"],rows:i,stacks:!0}),a&&r(H,{summary:"All settings and diagnostics of the \
model that is shown",children:r(A,{headings:["Name","Value"],rows:c})})]})}function wu({word:e,info:t}){
return r(f,{children:[r(B,{children:e.models.length>0&&r(bp,{word:e,info:t})}),r(Sp,{word:e}),e.models.
length>0&&r(_p,{word:e})]})}var kp=12;function bu({word:e,years:t}){let o=Oo(h(),e);return r(P,{title:O(t),children:r(_,{from:w(
"~/words/{word}/neighbours",{...o,years:t,limit:kp}),waiting:"Reading\u2026",children:({items:n,uses:s,
sampled:i})=>s?r(f,{children:[r("p",{class:"quiet",children:["From ",i<s&&`${S(i)} of `,y(s,"use"),"\
. A word that is the best in all of them scores 1."]}),n.map(({word:a,score:c,quotations:u})=>r(H,{summary:`${a}\
 (${c.toFixed(2)})`,children:r(ft,{uses:u})},a))]}):r(C,{children:"It has no use in these dates."})})})}
function ys({word:e,info:t}){let{sense:o}=h().query,{reference:n,focus:s}=Ge(t);return r(f,{children:[
r(V,{shown:{sense:o,reference:n,focus:s},children:[e&&r(T,{name:"sense",label:"Sense",options:[["","\
All uses in the text"],...Ne(e)]}),r(me,{name:"reference",label:"Then",required:!0}),r(me,{name:"foc\
us",label:"Now",required:!0}),r(D,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[
r(bu,{word:e,years:n}),r(bu,{word:e,years:s})]})]})}function Tp({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:De({summary:t.detail})}),
t.quotation&&r(ve,{use:t.quotation})]},o)),e.isEditable&&r(x,{onPress:()=>Vt(N(e),{action:"review"}),
children:"Mark as reviewed"})]})}function xp({word:e,need:t}){let o=()=>se("~/models",{corpus:e.corpus},
t.request);return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.
detail}),e.isEditable&&r(x,{class:"primary",onPress:o,children:"Train it again"})]})}function Pp({word:e}){
let t=h(),o=w("~/words/{word}/moved",{...N(e),limit:1});return o.isError?null:o.isPending||o.isPlaceholderData?
r("div",{"aria-busy":"true"}):r("p",{class:"quiet unprinted",children:["The last retraining moved ",
r("a",{href:W(t,{list:"moved"}),children:y(o.data.total,"use")})," to another sense."]})}function Cp(e,t){
let{models:o,timeline:n}=e,s=o.findIndex(({id:u})=>u===n.model),[i,a]=[o[s],o[s-1]];return i?t.edits===
"false"?`This is ${a?"an earlier":"the"} model without its edits.`:t.version?i.edit_version<=n.version&&
n.version<=(a?.edit_version??1/0)?`This is the word as it was after edit ${n.version}.`:`This has th\
e edits up to ${n.version}, but not the model of that time. The word never looked like this.`:a&&"Th\
is is an earlier model of the word, with all the edits made until now.":"These are the dater\u2019s own s\
enses of the word."}function Ep({word:e}){let t=w("~/words/{word}/inventory",{corpus:e.corpus,word:e.
timeline.word}),o=t.data?.followed===!1||re(t.error,404);return r("div",{class:"unprinted","aria-bus\
y":t.isPending,children:r(j,{texts:[o&&"The recorded senses have changed since the uses were sorted \
by them. Train the word again."]})})}function vu({word:e}){let t=h(),{timeline:o,corpus:n}=e,{caveat:s,
warnings:i}=o,a=w("~/words/{word}/concordance",{corpus:n,where:t.where,word:o.word,limit:1}),c=e.entry.
excluded_uses>0||e.entry.rejected_senses.some(({uses:l})=>l),u=Cp(e,t.query);return r(f,{children:[u&&
r("p",{class:"warning",children:[u," It cannot be edited."," ",r("a",{href:W(t,{model:null,version:null,
edits:null}),children:"Show the word as it is"})]}),o.needs_training&&r(xp,{word:e,need:o.needs_training}),
r("div",{class:"unprinted","aria-busy":a.isPending||a.isPlaceholderData,children:[r(lr,{counted:o}),
c&&r("p",{class:"quiet",children:"The counts of these forms take in the uses that edits have left ou\
t."}),a.data&&r(dr,{counted:a.data})]}),r(j,{texts:[s&&!i.some(l=>l.includes(s))&&s,...i,o.uses_changed&&
"The rules for words have changed since this model was trained, and give it other uses. Train it aga\
in."]}),o.out_of_date&&!o.uses_changed&&r("p",{class:"warning",children:["The word has gained or los\
t uses since this model was trained. ",!u&&r(Cn,{})]}),o.follows_inventory&&!u&&r(Ep,{word:e}),e.entry.
review.length>0&&r(Tp,{word:e}),gs(e)&&r(Pp,{word:e})]})}var Su={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function Op({word:e}){let t=h(),
{periods:o,senses:n}=e.timeline,s=["Period",...n.map(u=>`#${X(e,u.id)}`)],i=u=>o.map((l,d)=>[r(Je,{...l},
"years"),...n.map(p=>l.uses?u(p,d,l):"\u2013")]),a=i(({id:u,uses:l},d,p)=>r(f,{children:[r("a",{href:W(
t,{sense:u,years:p.label}),children:S(l[d]??0)})," ",r("small",{children:Q((l[d]??0)/p.uses)})]})),c=i(
({share:u,lower:l,upper:d,estimated:p},m)=>r(f,{children:[Q(u[m])," ",r("small",{children:`(${Q(l[m])}\
\u2013${Q(d[m])}${p[m]?", from no use":""})`})]}));return r(f,{children:[r(A,{caption:"Uses, and the\
ir part of the period\u2019s",headings:s,rows:a}),r(A,{caption:"The chart\u2019s shares, which are smooth\
ed over time, with 90% intervals",headings:s,rows:c})]})}function _u({word:e}){let t=h(),o=R(Su,t.query.
chart),n={...N(e),where:t.where,kind:o},s=w("~/words/{word}/chart",n),{periods:i,senses:a}=e.timeline,
c=a.some(({estimated:l})=>i.some((d,p)=>d.uses&&l[p]));return r("section",{class:"panel timeline","a\
ria-label":"Timeline",children:[r("div",{class:"heading",children:[r($e,{label:"Kind of chart",options:Su,
chosen:o,href:l=>t.with({chart:l,cursor:t.query.cursor})}),r(ke,{label:"Chart",formats:cr,save:l=>Ce(
"~/words/{word}/chart",{...n,format:l})})]}),r(_,{from:s,children:l=>r(ur,{spec:l,onPick:({sense:d,years:p})=>K(
W(t,{sense:d,years:p}))})}),c&&r("p",{class:"quiet",children:"A pale share is an estimate, from befo\
re the sense is attested."}),r(H,{summary:"As a table",children:r(Op,{word:e})})]})}var ku={senses:"Senses",collocates:"Collocates",neighbours:"Neighbours",groups:"Groups",dictionary:"\
Dictionary",entry:"Entry and export",history:"History",model:"Model"},Tu={uses:"Concordance",collocates:"\
Collocates",neighbours:"Neighbours",dictionary:"Dictionary"},xu=100;function Ap({corpus:e,name:t,where:o,
query:n}){let s={corpus:e,word:t,where:o,model:n.model,version:ce(n.version),edits:n.edits!=="false"};
async function i(){let a=await ue("~/words/{word}/timeline",s),[c,u]=await Promise.all([ue("~/words/\
{word}/entry",{...N({corpus:e,timeline:a}),where:o,quotations:0}),ue("~/words/{word}/models",{corpus:e,
word:t,limit:xu})]);return{corpus:e,timeline:a,entry:c,models:ws(u.items)}}return bt({queryKey:["wor\
d",s],queryFn:i})}var ws=e=>e.filter(t=>t.role==="word");function Rp({word:e,info:t}){let{reference:o,
focus:n}=h().query,s=Ge(t);return r(f,{children:[o&&n&&r(zc,{word:e,spans:s}),r(_u,{word:e}),r("div",
{class:"beside",children:[r(Hc,{word:e}),r(gu,{word:e})]})]})}function Dp({timeline:{senses:e,parents:t,
periods:o,interval:n}}){let s=so(o.map(d=>d.uses)),i=t.filter(d=>!e.some(({id:p})=>p===d.id)),a=[...e,
...i].map(({kind:d,parent:p})=>d==="meaning"&&p?"sub-sense":d),c=a.every(d=>d==="meaning"),u=["meani\
ng","sub-sense","usage","phrase","name"].flatMap(d=>{let p=a.filter(m=>m===d).length;return p?y(p,c?
"sense":d):[]});return`${new Intl.ListFormat("en-GB").format(u)} in ${y(s,"use")}, in periods of ${xi(
n)}`}function Fp({word:e,info:t}){let o=h(),n=R(ku,o.query.view),s=Ge(t),i=e.timeline.version>0,a=r(
"div",{class:"actions",children:[!o.query.reference&&r("a",{href:o.with({...s,view:null}),children:"\
Compare two spans"}),i&&r("a",{href:W(o,{edits:"false",version:null}),children:"Show without edits"}),
i&&e.isEditable&&r(Mc,{word:e})]});return r(f,{children:[r(q,{title:e.timeline.word,aside:a,children:Dp(
e)}),r(vu,{word:e}),r($e,{label:"Views of the word",options:{...ku,...!yc(e)&&{dictionary:!1,history:!1,
model:!1}},chosen:n,href:c=>W(o,{view:c!=="senses"&&c})}),n==="senses"&&r(Rp,{word:e,info:t}),n==="c\
ollocates"&&r(Xn,{word:e}),n==="neighbours"&&r(ys,{word:e,info:t}),n==="groups"&&r(eu,{word:e}),n===
"dictionary"&&r(fs,{word:e,language:t.language}),n==="entry"&&r(Zc,{word:e}),n==="history"&&r(ru,{word:e}),
n==="model"&&r(wu,{word:e,info:t})]})}function qp({info:e}){let t=h(),{model:o,version:n,edits:s}=t.
query,i=Ap(t),a=Ve("edit")&&!n&&s!=="false";return r(f,{children:[i.error&&!i.data&&r(q,{title:t.name}),
r(_,{from:i,children:c=>r(Fp,{word:{...c,isEditable:a&&(!o||o===c.models[0]?.id)},info:e})}),i.error&&
r("a",{href:t.concordance(t.name),children:"Show its concordance"})]})}function $p({models:e,info:t}){
let o=h(),n=R(Tu,o.query.view),{reference:s,focus:i}=o.query;return r(f,{children:[r(q,{title:o.name,
aside:e.length>0&&r("a",{href:o.word(o.name,{reference:s,focus:i}),children:"Its senses"}),children:[
"As it is counted in the text",...jn(o)].join(", ")}),r($e,{label:"Views of the word",options:Tu,chosen:n,
href:a=>o.with({view:a!=="uses"&&a,near:null})}),n==="uses"&&s&&i&&r(Kc,{spans:{reference:s,focus:i}}),
n==="uses"&&r(vc,{earlier:e[0]?.asked}),n==="collocates"&&r(Xn,{}),n==="neighbours"&&r(ys,{info:t}),
n==="dictionary"&&r(fs,{language:t.language})]})}function Pu({info:e}){let{corpus:t,name:o,query:n}=h(),
s=w("~/words/{word}/models",{corpus:t,word:o,limit:xu});return r("div",{class:"word",children:r(_,{from:s,
children:({items:i})=>(ws(i).length>0||n.model)&&!n.forms&&!n.exact?r(qp,{info:e}):r($p,{models:ws(i),
info:e})})})}var bs={words:{group:"Words",page:Qa,detail:Pu,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:ya,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:Ca,detail:qa,narrows:[
"page"]},alerts:{group:"Changes",tab:"Alerts",page:ca,detail:ua},keywords:{group:"Changes",tab:"Keyw\
ords",page:fa,narrows:["page"]},dictionary:{group:"Dictionary",page:$a},tagging:{group:"Tagging",page:Wa},
dating:{group:"Dating",page:tc},trends:{group:"Terms",tab:"Trends",page:xc,narrows:["page"]},replacements:{
group:"Terms",tab:"Terms that gave way",page:Ec,narrows:["page"]},search:{group:"Search",page:Rc,narrows:[
"page"]},documents:{group:"Documents",tab:"All documents",page:sc,detail:za,narrows:["page"],worksEmpty:!0},
upload:{group:"Documents",tab:"Upload",page:Un,worksEmpty:!0,needsNoIndex:!0,editorsOnly:!0},categories:{
group:"Documents",tab:"Categories",page:oc},jobs:{group:"Jobs",page:Nn,worksEmpty:!0,needsNoIndex:!0}},
Np=1e3,Cu=Map.groupBy(Object.entries(bs),([,e])=>e.group);function Eu(e){return Object.hasOwn(bs,e||
"words")?bs[e||"words"]:void 0}function Ou(){let e=h(),t=Eu(e.section)?.group;return r("nav",{class:"\
sections","aria-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),[...Cu].map(([
o,[[n=""]=[]]])=>r("a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}
function Au({error:e}){return r(f,{children:[r(q,{title:"That did not work"}),r(Be,{error:e}),r("a",
{href:"#/",children:"Back to the corpora"})]})}function Mp(){let e=h();return r(f,{children:[r(q,{title:e.
corpus}),r(C,{children:["This corpus has no documents yet."," ",r(B,{children:r("a",{href:e.page(["u\
pload"]),children:"Upload a file"})})]})]})}function Ip({id:e}){let t=Tt(e).data;return r(f,{children:[
r(q,{title:h().corpus}),r("p",{children:"This corpus is being indexed again for a new release. Its d\
ocuments, models and edits are kept."}),t?.error&&r("p",{class:"warning",children:[t.error," It will\
 be tried again."]}),t&&je(t)&&r("progress",{max:1,value:t.progress,"aria-label":"Indexing"})]})}function Lp({
section:e,narrows:t}){let o=h(),n=Ve("edit"),s=(Cu.get(e.group)??[]).filter(([,c])=>n||!c.editorsOnly),
i=Object.fromEntries(s.map(([c,u])=>[c,u.tab])),a={reference:o.query.reference,focus:o.query.focus};
return r("div",{class:"heading",children:[e.tab&&r($e,{label:e.group,options:i,chosen:o.section,href:c=>o.
page([c],a)}),t&&r(na,{}),!t&&o.where.length>0&&r("div",{class:"subcorpus",children:["The chosen sub\
corpus does not apply to this page.",r(x,{onPress:()=>K(o.with({where:null})),children:"Drop it"})]})]})}
function Bp({section:e}){let t=h(),o=w("~",{corpus:t.corpus},{again:i=>!!i?.indexing_job&&Np}),n=t.name&&
e.detail?"detail":"page",s=e[n]??e.page;return o.error&&!o.data?r(Au,{error:o.error}):o.data?.indexing_job&&
!e.needsNoIndex?r(Ip,{id:o.data.indexing_job}):r(_,{from:o,children:i=>r(f,{children:[r(Lp,{section:e,
narrows:i.documents>0&&!!e.narrows?.includes(n)}),i.documents||e.worksEmpty?r(s,{info:i}):r(Mp,{})]})})}
function Ru(){let e=h(),t=Eu(e.section);return e.parts.length===0?r(Ma,{}):e.path==="upload"?r(Un,{}):
e.path==="jobs"?r(Nn,{}):!e.corpus||!t?r(Au,{error:new Error("There is no such page.")}):r(Bp,{section:t})}function Wp({error:e}){async function t({key:o=""}){await Fi(o.trim()),Oi(o.trim())}return r(f,{children:[
r(q,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
St()&&r(Be,{error:e}),r(ie,{onSubmit:t,children:[r(E,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(D,{children:"Sign in"})]})]})}function Up(){let[e]=Hs(console.error);return e?r(Be,{error:new Error(
"This page could not be drawn. Reload it.")}):r(Ru,{})}function jp(){let e=h(),t=w("/v1/service",{}),
o=t.error?void 0:t.data;return r(_n.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(x,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(Ou,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),St()&&
r(x,{onPress:Ai,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:re(t.error,401)?r(Wp,{error:t.
error}):r(_,{from:t,children:()=>r(Up,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r(Zi,{}),r(Mi,{})]}),r(ra,{})]})}lt.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};re(t,401)&&lt.getQueryState(
o.queryKey)?.status==="success"&&lt.invalidateQueries(o,{cancelRefetch:!1})});Hi();Ii();$s(r(Xo,{client:lt,
children:r(jp,{})}),document.body);
