/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var Fr,z,is,nu,ct,os,as,cs,Po,Cr,sr,us,Ro,Co,Eo,ls,Rr={},Ar=[],su=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
qr=Array.isArray;function tt(e,t){for(var o in t)e[o]=t[o];return e}function Ao(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function iu(e,t,o){var n,i,s,a={};for(s in t)s=="key"?n=t[s]:s=="ref"?i=
t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?Fr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return Er(
e,a,n,i,null)}function Er(e,t,o,n,i){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:i??++is,__i:-1,__u:0};return i==null&&z.vnode!=null&&z.vnode(s),s}function f(e){return e.children}function Or(e,t){this.props=e,this.context=t}function St(e,t){if(t==
null)return e.__?St(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?St(e):null}function au(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],i=[],s=tt({},t);s.__v=t.__v+1,z.vnode&&z.vnode(s),Do(e.__P,s,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??St(t),!!(32&t.__u),i),s.__v=t.__v,s.__.__k[s.__i]=s,hs(n,s,i),t.__e=t.__=null,
s.__e!=o&&ds(s)}}function ds(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ds(e)}function Oo(e){(!e.__d&&(e.
__d=!0)&&ct.push(e)&&!Dr.__r++||os!=z.debounceRendering)&&((os=z.debounceRendering)||as)(Dr)}function Dr(){
try{for(var e,t=1;ct.length;)ct.length>t&&ct.sort(cs),e=ct.shift(),t=ct.length,au(e)}finally{ct.length=
Dr.__r=0}}function ms(e,t,o,n,i,s,a,c,u,l,d){var h,m,g,S,_,x,N=n&&n.__k||Ar,D=t.length;for(u=cu(o,t,
N,u,D),h=0;h<D;h++)(g=o.__k[h])!=null&&(m=g.__i!=-1&&N[g.__i]||Rr,g.__i=h,x=Do(e,g,m,i,s,a,c,u,l,d),
S=g.__e,g.ref&&m.ref!=g.ref&&(m.ref&&Fo(m.ref,null,g),d.push(g.ref,g.__c||S,g)),_==null&&S!=null&&(_=
S),4&g.__u?(u=ps(g,u,e),m.__e&&(m.__e=null)):typeof g.type=="function"&&x!==void 0?u=x:S&&(u=S.nextSibling),
g.__u&=-7);return o.__e=_,u}function cu(e,t,o,n,i){var s,a,c,u,l,d=o.length,h=d,m=0;for(e.__k=new Array(
i),s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=Er(null,a,null,null,null):qr(a)?a=e.__k[s]=
Er(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=Er(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[s]=a,u=s+m,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=uu(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(i>d?m--:i<d&&m++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?m--:l==u+1?m++:(l>u?m--:m++,a.__u|=4))):e.__k[s]=null;if(h)for(s=0;s<d;s++)(c=
o[s])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=St(c)),ys(c,c));return n}function ps(e,t,o){var n,i;if(typeof e.
type=="function"){for(n=e.__k,i=0;n&&i<n.length;i++)n[i]&&(n[i].__=e,t=ps(n[i],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=St(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function uu(e,t,o,n){var i,s,a,c=e.key,u=e.type,l=t[o],d=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
d&&c==l.key&&u==l.type)return o;if(n>(d?1:0)){for(i=o-1,s=o+1;i>=0||s<t.length;)if((l=t[a=i>=0?i--:s++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function ns(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||su.test(t)?o:o+"px"}function Pr(e,t,o,n,i){var s,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||ns(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||ns(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")s=t!=(t=t.replace(us,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[sr]=n[sr]:(o[sr]=Ro,e.addEventListener(t,s?Eo:
Co,s)):e.removeEventListener(t,s?Eo:Co,s);else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function ss(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Cr]==null)t[Cr]=
Ro++;else if(t[Cr]<o[sr])return;return o(z.event?z.event(t):t)}}}function Do(e,t,o,n,i,s,a,c,u,l){var d,
h,m,g,S,_,x,N,D,ie,fe,ee,Ce,et,Nt,To,He=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),s=[c=t.__e=o.__e]),(d=z.__b)&&d(t);e:if(typeof He=="function"){h=a.length;try{if(D=t.props,ie=
He.prototype&&He.prototype.render,fe=(d=He.contextType)&&n[d.__c],ee=d?fe?fe.props.value:d.__:n,o.__c?
N=(m=t.__c=o.__c).__=m.__E:(ie?t.__c=m=new He(D,ee):(t.__c=m=new Or(D,ee),m.constructor=He,m.render=
du),fe&&fe.sub(m),m.state||(m.state={}),m.__n=n,g=m.__d=!0,m.__h=[],m._sb=[]),ie&&m.__s==null&&(m.__s=
m.state),ie&&He.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=tt({},m.__s)),tt(m.__s,He.getDerivedStateFromProps(
D,m.__s))),S=m.props,_=m.state,m.__v=t,g)ie&&He.getDerivedStateFromProps==null&&m.componentWillMount!=
null&&m.componentWillMount(),ie&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(ie&&
He.getDerivedStateFromProps==null&&D!==S&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(
D,ee),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(D,m.__s,ee)===!1){
t.__v!=o.__v&&(m.props=D,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Mt){Mt&&
(Mt.__=t)}),Ar.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&a.push(m),c=St(o);break e}m.componentWillUpdate!=
null&&m.componentWillUpdate(D,m.__s,ee),ie&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(
S,_,x)})}if(m.context=ee,m.props=D,m.__P=e,m.__e=!1,Ce=z.__r,et=0,ie)m.state=m.__s,m.__d=!1,Ce&&Ce(t),
d=m.render(m.props,m.state,m.context),Ar.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,Ce&&Ce(t),
d=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++et<25);m.state=m.__s,m.getChildContext!=
null&&(n=tt(tt({},n),m.getChildContext())),ie&&!g&&m.getSnapshotBeforeUpdate!=null&&(x=m.getSnapshotBeforeUpdate(
S,_)),Nt=d!=null&&d.type===f&&d.key==null?gs(d.props.children):d,c=ms(e,qr(Nt)?Nt:[Nt],t,o,n,i,s,a,c,
u,l),m.base=t.__e,t.__u&=-161,m.__h.length&&a.push(m),N&&(m.__E=m.__=null)}catch(Mt){if(a.length=h,t.
__v=null,u||s!=null){if(Mt.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(To=s.length;To--;)Ao(s[To])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Mt.then||fs(t),z.__e(Mt,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=lu(o.__e,t,o,n,i,s,a,u,l);return(d=z.diffed)&&d(t),128&t.__u?void 0:c}function fs(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(fs))}function hs(e,t,o){for(var n=0;n<o.length;n++)Fo(o[n],
o[++n],o[++n]);z.__c&&z.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){
z.__e(s,i.__v)}})}function gs(e){return typeof e!="object"||e==null||e.__b>0?e:qr(e)?e.map(gs):e.constructor!==
void 0?null:tt({},e)}function lu(e,t,o,n,i,s,a,c,u){var l,d,h,m,g,S,_,x=o.props||Rr,N=t.props,D=t.type;
if(D=="svg"?i="http://www.w3.org/2000/svg":D=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="h\
ttp://www.w3.org/1999/xhtml"),s!=null){for(l=0;l<s.length;l++)if((g=s[l])&&"setAttribute"in g==!!D&&
(D?g.localName==D:g.nodeType==3)){e=g,s[l]=null;break}}if(e==null){if(D==null)return document.createTextNode(
N);e=document.createElementNS(i,D,N.is&&N),c&&(z.__m&&z.__m(t,s),c=!1),s=null}if(D==null)x===N||c&&e.
data==N||(e.data=N);else{if(s=D=="textarea"&&N.defaultValue!=null?null:s&&Fr.call(e.childNodes),!c&&
s!=null)for(x={},l=0;l<e.attributes.length;l++)x[(g=e.attributes[l]).name]=g.value;for(l in x)g=x[l],
l=="dangerouslySetInnerHTML"?h=g:l=="children"||l in N||l=="value"&&"defaultValue"in N||l=="checked"&&
"defaultChecked"in N||Pr(e,l,null,g,i);for(l in N)g=N[l],l=="children"?m=g:l=="dangerouslySetInnerHT\
ML"?d=g:l=="value"?S=g:l=="checked"?_=g:c&&typeof g!="function"||x[l]===g||Pr(e,l,g,x[l],i);if(d)c||
h&&(d.__html==h.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[];else if(h&&(e.innerHTML=
""),ms(t.type=="template"?e.content:e,qr(m)?m:[m],t,o,n,D=="foreignObject"?"http://www.w3.org/1999/x\
html":i,s,a,s?s[0]:o.__k&&St(o,0),c,u),s!=null)for(l=s.length;l--;)Ao(s[l]);c&&D!="textarea"||(l="va\
lue",D=="progress"&&S==null?e.removeAttribute("value"):S!=null&&(S!==e[l]||D=="progress"&&!S||D=="op\
tion"&&S!=x[l])&&Pr(e,l,S,x[l],i),l="checked",_!=null&&_!=e[l]&&Pr(e,l,_,x[l],i))}return e}function Fo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(i){z.__e(i,o)}}function ys(e,t,o){var n,i;if(z.unmount&&z.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||Fo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){
z.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(i=0;i<n.length;i++)n[i]&&ys(n[i],t,o||typeof e.type!=
"function");o||Ao(e.__e),e.__c=e.__=e.__e=void 0}function du(e,t,o){return this.constructor(e,o)}function ws(e,t,o){
var n,i,s,a;t==document&&(t=document.documentElement),z.__&&z.__(e,t),i=(n=typeof o=="function")?null:
o&&o.__k||t.__k,s=[],a=[],Do(t,e=(!n&&o||t).__k=iu(f,null,[e]),i||Rr,Rr,t.namespaceURI,!n&&o?[o]:i?null:
t.firstChild?Fr.call(t.childNodes):null,s,!n&&o?o:i?i.__e:t.firstChild,n,a),hs(s,e,a),e.props.children=
null}function Ge(e){function t(o){var n,i;return this.getChildContext||(n=new Set,(i={})[t.__c]=this,this.
getChildContext=function(){return i},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(s){this.props.value!=s.value&&n.forEach(function(a){a.__e=!0,Oo(a)})},this.sub=function(s){
n.add(s);var a=s.componentWillUnmount;s.componentWillUnmount=function(){n&&n.delete(s),a&&a.call(s)}}),
o.children}return t.__c="__cC"+ls++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}Fr=Ar.slice,z={__e:function(e,t,o,n){for(var i,s,a;t=t.__;)if((i=t.__c)&&!i.__)
try{if((s=i.constructor)&&s.getDerivedStateFromError!=null&&(i.setState(s.getDerivedStateFromError(e)),
a=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,n||{}),a=i.__d),a)return i.__E=i}catch(c){
e=c}throw e}},is=0,nu=function(e){return e!=null&&e.constructor===void 0},Or.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=tt({},this.state),typeof e=="function"&&
(e=e(tt({},o),this.props)),e&&tt(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Oo(this))},Or.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Oo(this))},Or.prototype.render=f,
ct=[],as=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,cs=function(e,t){
return e.__v.__b-t.__v.__b},Dr.__r=0,Po=Math.random().toString(8),Cr="__d"+Po,sr="__a"+Po,us=/(PointerCapture)$|Capture$/i,
Ro=0,Co=ss(!1),Eo=ss(!0),ls=0;var rt,X,qo,bs,ir=0,Cs=[],le=z,vs=le.__b,_s=le.__r,Ss=le.diffed,xs=le.__c,ks=le.unmount,Ts=le.__;function xt(e,t){
le.__h&&le.__h(X,e,ir||t),ir=0;var o=X.__H||(X.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function H(e){return ir=1,mu(Rs,e)}function mu(e,t,o){var n=xt(rt++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):Rs(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=X,!X.__f)){var i=function(c,u,l){if(!n.__c.__H)return!0;var d=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(g){if(g.__N){d=!0;var S=g.__[0];g.__=g.__N,g.__N=void 0,S!==
g.__[0]&&(h=!0)}}),s){var m=s.call(this,c,u,l);return d?m||h:m}return!d||h};X.__f=!0;var s=X.shouldComponentUpdate,
a=X.componentWillUpdate;X.componentWillUpdate=function(c,u,l){if(this.__e){var d=s;s=void 0,i(c,u,l),
s=d}a&&a.call(this,c,u,l)},X.shouldComponentUpdate=i}return n.__N||n.__}function ue(e,t){var o=xt(rt++,
3);!le.__s&&No(o.__H,t)&&(o.__=e,o.u=t,X.__H.__h.push(o))}function It(e,t){var o=xt(rt++,4);!le.__s&&
No(o.__H,t)&&(o.__=e,o.u=t,X.__h.push(o))}function Ee(e){return ir=5,Nr(function(){return{current:e}},
[])}function Nr(e,t){var o=xt(rt++,7);return No(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Es(e,t){
return ir=8,Nr(function(){return e},t)}function Ke(e){var t=X.context[e.__c],o=xt(rt++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(X)),t.props.value):e.__}function Os(e){var t=xt(rt++,10),o=H();return t.__=e,X.componentDidCatch||(X.componentDidCatch=function(n,i){
t.__&&t.__(n,i),o[1](n)}),[o[0],function(){o[1](void 0)}]}function kt(){var e=xt(rt++,11);if(!e.__){
for(var t=X.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function pu(){for(var e;e=Cs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some($r),t.__h.
some($o),t.__h=[]}catch(o){t.__h=[],le.__e(o,e.__v)}}}le.__b=function(e){X=null,vs&&vs(e)},le.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Ts&&Ts(e,t)},le.__r=function(e){_s&&_s(e),rt=0;var t=(X=e.__c).
__H;t&&(qo===X?(t.__h=[],X.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some($r),t.__h.some($o),t.__h=[],rt=0)),qo=X},le.diffed=function(e){Ss&&Ss(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(Cs.push(t)!==1&&bs===le.requestAnimationFrame||((bs=le.requestAnimationFrame)||fu)(
pu)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),qo=X=null},le.__c=function(e,t){t.some(
function(o){try{o.__h.some($r),o.__h=o.__h.filter(function(n){return!n.__||$o(n)})}catch(n){t.some(function(i){
i.__h&&(i.__h=[])}),t=[],le.__e(n,o.__v)}}),xs&&xs(e,t)},le.unmount=function(e){ks&&ks(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{$r(n)}catch(i){t=i}}),o.__H=void 0,t&&le.__e(t,o.__v))};
var Ps=typeof requestAnimationFrame=="function";function fu(e){var t,o=function(){clearTimeout(n),Ps&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Ps&&(t=requestAnimationFrame(o))}function $r(e){
var t=X,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),X=t}function $o(e){var t=X;e.__c=e.__(),X=t}
function No(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Rs(e,t){
return typeof t=="function"?t(e):t}var hu=0;function r(e,t,o,n,i,s){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--hu,
__i:-1,__u:0,__source:i,__self:s};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return z.vnode&&z.vnode(l),l}var Mo=Ge(void 0),Io=e=>{let t=Ke(Mo);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},Lo=({client:e,children:t})=>(ue(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(Mo.Provider,{value:e,children:t}));var gu={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},yu=class{#e=gu;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Je=new yu;function As(e){setTimeout(e,0)}var Wo=typeof window>"u"||"Deno"in globalThis;function de(){}function qs(e,t){return typeof e=="func\
tion"?e(t):e}function Mr(e){return typeof e=="number"&&e>=0&&e!==1/0}function Ir(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function Y(e,t){return typeof e=="function"?e(t):e}function Lr(e,t){let{type:o="\
all",exact:n,fetchStatus:i,predicate:s,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==ar(a,t.options))
return!1}else if(!ut(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||i&&i!==t.state.fetchStatus||s&&
!s(t))}function Br(e,t){let{exact:o,status:n,predicate:i,mutationKey:s}=e;if(s){if(!t.options.mutationKey)
return!1;if(o){if(Tt(t.options.mutationKey)!==Tt(s))return!1}else if(!ut(t.options.mutationKey,s))return!1}
return!(n&&t.state.status!==n||i&&!i(t))}function ar(e,t){return(t?.queryKeyHashFn||Tt)(e)}function Tt(e){
return JSON.stringify(e,(t,o)=>Bo(o)?Object.keys(o).sort().reduce((n,i)=>(n[i]=o[i],n),{}):o)}function ut(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!ut(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!ut(e[n],t[n]))return!1;return!0}return!1}var $s=Object.
prototype.hasOwnProperty;function Uo(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=Ds(e)&&Ds(t);
if(!n&&!(Bo(e)&&Bo(t)))return t;let i=(n?e:Object.keys(e)).length,s=n?t:Object.keys(t),a=s.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let d=n?l:s[l],h=e[d],m=t[d];if(h===m){c[d]=h,(n?l<i:$s.call(
e,d))&&u++;continue}if(h===null||m===null||typeof h!="object"||typeof m!="object"){c[d]=m;continue}let g=Uo(
h,m,o+1);c[d]=g,g===h&&u++}return i===a&&u===i?e:c}function Wr(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!$s.call(t,o)||e[o]!==t[o])return!1;return!0}
function Ds(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Bo(e){if(!Fs(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!Fs(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function Fs(e){
return Object.prototype.toString.call(e)==="[object Object]"}function Ns(e){return new Promise(t=>{Je.
setTimeout(t,e)})}function cr(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?Uo(e,t):t}function jo(e){return e}function Ms(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function Is(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Lt=Symbol();function Ur(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Lt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function jr(e,t){return typeof e=="function"?e(...t):!!e}var ur=Symbol();function Ls(e,t,o,n){let i=!1,
s;return Object.defineProperties(e,{[ur]:{value:n},signal:{enumerable:!0,get:()=>(s??=t(),i||(i=!0,s.
aborted?o():s.addEventListener("abort",o,{once:!0})),s)}}),e}var wu=()=>Wo,Bt=()=>wu();var ze=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var bu=class extends ze{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},Wt=new bu;var Bs=As;function vu(){let e=[],t=0,o=c=>{c()},n=c=>{c()},i=Bs,s=c=>{t?e.push(c):i(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&i(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{s(()=>{c(...u)})},schedule:s,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{i=c}}}var oe=vu();var _u=class extends ze{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Ut=new _u;function Su(e){return Math.min(1e3*2**e,3e4)}function Vo(e){return(e??"online")==="online"?Ut.isOnline():
!0}var Vr=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Qr(e){let t=!1,o=0,n,i="pending",s,a,c=new Promise((D,ie)=>{s=D,a=ie});c.catch(de);let u=()=>i!==
"pending",l=D=>{if(!u()){let ie=new Vr(D);_(ie),e.onCancel?.(ie)}},d=()=>{t=!0},h=()=>{t=!1},m=()=>Wt.
isFocused()&&(e.networkMode==="always"||Ut.isOnline())&&e.canRun(),g=()=>Vo(e.networkMode)&&e.canRun(),
S=D=>{u()||(n?.(),i="resolved",s(D))},_=D=>{u()||(n?.(),i="rejected",a(D))},x=D=>new Promise(ie=>{n=
fe=>{(u()||D())&&ie(fe)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),N=()=>{if(u())return;
let D,ie=o===0?e.initialPromise:void 0;try{D=ie??e.fn()}catch(fe){D=Promise.reject(fe)}Promise.resolve(
D).then(S).catch(fe=>{if(u())return;let ee=e.retry??(Bt()?0:3),Ce=e.retryDelay??Su,et=typeof Ce=="fu\
nction"?Ce(o,fe):Ce,Nt=ee===!0||typeof ee=="number"&&o<ee||typeof ee=="function"&&ee(o,fe);if(t||!Nt){
_(fe);return}o++,e.onFail?.(o,fe),Ns(et).then(()=>u()||m()?void 0:x(m)).then(()=>{t?_(fe):N()})})};return{
promise:c,status:()=>i,cancel:l,continue:()=>(n?.(),c),cancelRetry:d,continueRetry:h,canStart:g,start:()=>(g()?
N():x(g).then(N),c)}}var Hr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Mr(this.gcTime)&&
(this.#e=Je.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(Bt()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Je.clearTimeout(this.#e),this.#e=
void 0)}};function Us(e){return{onFetch:(t,o)=>{let n=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,s=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let d=!1,
h=t,m=_=>{Ls(_,()=>t.signal,()=>d=!0,h[ur])},g=Ur(t.options,t.fetchOptions),S=async(_,x,N)=>{if(d)return Promise.
reject(t.signal.reason);if(x==null&&_.pages.length)return Promise.resolve(_);let ie=(()=>{let et={client:t.
client,queryKey:t.queryKey,pageParam:x,direction:N?"backward":"forward",meta:t.options.meta};return m(
et),et})(),fe=await g(ie),{maxPages:ee}=t.options,Ce=N?Is:Ms;return{pages:Ce(_.pages,fe,ee),pageParams:Ce(
_.pageParams,x,ee)}};if(i&&s.length){let _=i==="backward",x=_?xu:Ws,N={pages:s,pageParams:a};c=await S(
N,x(n,N),_)}else{let _=e??s.length;do{let x=u===0?a[0]===void 0?n.initialPageParam:a[0]:Ws(n,c);if(u>
0&&x==null)break;c=await S(c,x),u++}while(u<_)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function Ws(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function xu(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var Qs=class extends Hr{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=Vs(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=Vs(this.options);t.data!==void 0&&(this.setState(js(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=cr(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(de).catch(de):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>Y(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Lt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>Y(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Ir(this.state.dataUpdatedAt,e)}onFocus(){this.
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
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[ur]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},i=()=>{let l=Ur(this.options,t),h=(()=>{let m={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(m),m})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:i};return n(l),l})();(this.#e==="infi\
nite"?Us(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Qr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof Vr&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,d)=>{this.#a({type:"fa\
iled",failureCount:l,error:d})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof Vr){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...Qo(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...js(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let i=e.error;return{...o,error:i,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:i,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),oe.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function Qo(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Vo(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function js(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Vs(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var Go=class extends ze{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Hs(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return Ho(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return Ho(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof Y(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!Wr(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&Gs(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||Y(this.options.enabled,this.#t)!==Y(t.enabled,this.#t)||Y(this.
options.staleTime,this.#t)!==Y(t.staleTime,this.#t))&&this.#g();let i=this.#y();n&&(this.#t!==o||Y(this.
options.enabled,this.#t)!==Y(t.enabled,this.#t)||i!==this.#l)&&this.#w(i)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return Wr(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},i,s=new Promise(a=>{i=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return i?.(
a),a}).finally(()=>{n()}),s])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(de)),t}#h(e){return!Bt()&&Y(this.options.enabled,this.#t)!==!1&&Mr(e)}#g(){this.#v();let e=Y(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=Ir(this.#o.dataUpdatedAt,
e)+1;this.#d=Je.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#y(){return Y(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Je.
setInterval(()=>{(this.options.refetchIntervalInBackground||Wt.isFocused())&&this.#p()},this.#l))}#b(){
this.#g(),this.#w(this.#y())}#v(){this.#d!==void 0&&(Je.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Je.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,i=this.#o,
s=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},d=!1,h;if(t._optimisticResults){let ee=this.
hasListeners(),Ce=!ee&&Hs(e,t),et=ee&&Gs(e,o,t,n);(Ce||et)&&(l={...l,...Qo(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:m,errorUpdatedAt:g,status:S}=l;h=l.data;let _=!1;if(t.
placeholderData!==void 0&&h===void 0&&S==="pending"){let ee;i?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(ee=i.data,_=!0):ee=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,ee!==void 0&&(S="success",h=cr(i?.data,ee,t),d=!0)}if(t.select&&
h!==void 0&&!_)if(i&&h===s?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=cr(i?.data,h,t),this.#u=h,this.#i=null}catch(ee){this.#i=ee}else h===void 0&&(this.#i=null);this.#i&&
(m=this.#i,h=this.#u,g=i?.error===m?i.errorUpdatedAt:Date.now(),S="error",d=!1);let x=l.fetchStatus===
"fetching",N=S==="pending",D=S==="error",ie=N&&x,fe=h!==void 0;return{status:S,fetchStatus:l.fetchStatus,
isPending:N,isSuccess:S==="success",isError:D,isInitialLoading:ie,isLoading:ie,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:m,errorUpdatedAt:g,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:x,isRefetching:x&&!N,isLoadingError:D&&
!fe,isPaused:l.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:D&&fe,isStale:Ko(e,t),refetch:this.
refetch,isEnabled:Y(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),Wr(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:i}=this.options,s=typeof i=="\
function"?i():i;if(s==="all"||!s&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of s??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();oe.batch(()=>{n&&this.listeners.
forEach(i=>{i(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function ku(e,t){return Y(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&Y(t.retryOnMount,e)===!1)}function Hs(e,t){return ku(
e,t)||e.state.data!==void 0&&Ho(e,t,t.refetchOnMount)}function Ho(e,t,o){if(Y(t.enabled,e)!==!1&&Y(t.
staleTime,e)!=="static"){let n=Y(o,e);return n==="always"||n!==!1&&Ko(e,t)}return!1}function Gs(e,t,o,n){
return(e!==t||Y(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&Ko(e,o)}function Ko(e,t){
return Y(t.enabled,e)!==!1&&e.isStaleByTime(Y(t.staleTime,e))}var Ks=class extends Hr{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Tu(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Qr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
nFn found")),onFail:(a,c)=>{this.#s({type:"failed",failureCount:a,error:c})},onPause:()=>{this.#s({type:"\
pause"})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.
options.networkMode,canRun:()=>this.#r.canRun(this)}),i=this.state.status==="pending",s=!n.canStart();
try{if(i)t();else{this.#s({type:"pending",variables:e,isPaused:s}),this.#r.config.onMutate&&await this.#r.
config.onMutate(e,this,o);let c=await this.options.onMutate?.(e,o);c!==this.state.context&&this.#s({
type:"pending",context:c,variables:e,isPaused:s})}this.state.isPaused&&n.canStart()&&t();let a=await n.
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
failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),oe.batch(
()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};
function Tu(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var Js=class extends ze{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new Ks({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=Gr(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=Gr(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=Gr(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=Gr(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){oe.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Br(t,o))}findAll(e={}){
return this.getAll().filter(t=>Br(e,t))}notify(e){oe.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return oe.batch(()=>Promise.all(e.map(t=>t.continue().
catch(de))))}};function Gr(e){return e.options.scope?.id}var zs=class extends ze{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,i=t.queryHash??ar(n,t),s=this.get(i);return s||(s=new Qs({client:e,queryKey:n,queryHash:i,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(s)),s}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
oe.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Lr(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>Lr(e,o)):t}notify(e){oe.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){oe.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
oe.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var Jo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new zs,this.#t=e.mutationCache||
new Js,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=Wt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Ut.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(Y(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),i=this.#e.get(n.queryHash)?.
state.data,s=qs(t,i);if(s!==void 0)return this.#e.build(this,n).setData(s,{...o,manual:!0})}setQueriesData(e,t,o){
return oe.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;oe.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return oe.batch(()=>{let n=o.findAll(e),i=new Set(n);return n.forEach(s=>{s.reset()}),this.refetchQueries(
{type:"active",predicate:s=>i.has(s)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=oe.batch(()=>this.#e.
findAll(e).map(i=>i.cancel(o)));return Promise.all(n).then(de).catch(de)}invalidateQueries(e,t={}){return oe.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=oe.batch(()=>this.#e.findAll(e).filter(i=>!i.isDisabled()&&
!i.isStatic()).map(i=>{let s=i.fetch(void 0,o),a=i.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(s=s.catch(de)),a?Promise.resolve():s}));return Promise.all(n).then(de)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
Y(t.staleTime,o))?await o.fetch(t):o.state.data,i=t.select;return i?i(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
Y(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).
then(de).catch(de)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e.
_type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(
de).catch(de)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Ut.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(Tt(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{ut(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(Tt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{ut(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=ar(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Lt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var Xs=Ge(!1),Ys=()=>Ke(Xs),$f=Xs.Provider;function Pu(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Cu=Ge(Pu()),
Zs=()=>Ke(Cu);var ei=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?jr(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},ti=e=>{ue(()=>{
e.clearReset()},[e])},ri=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:i})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(i&&e.data===void 0||jr(o,[e.error,n]));var oi=e=>{if(e.suspense){let o=i=>i==="static"?i:Math.max(i??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...i)=>o(n(...i)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},ni=(e,t)=>e?.
suspense&&t.isPending,si=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function ii(e,t){let o=t(),[{_instance:n},i]=H({_instance:{_value:o,_getSnapshot:t}});return It(()=>{
n._value=o,n._getSnapshot=t,zo(n)&&i({_instance:n})},[e,o,t]),ue(()=>(zo(n)&&i({_instance:n}),e(()=>{
zo(n)&&i({_instance:n})})),[e]),o}function zo(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function ai(e,t,o){let n=Ys(),i=Zs(),s=Io(o),a=s.defaultQueryOptions(e),c=s.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,oi(a),ei(a,i,c),ti(i);
let[l]=H(()=>new t(s,a)),d=l.getOptimisticResult(a);ue(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if(ii(
Es(m=>{let g=h?l.subscribe(oe.batchCalls(m)):de;return l.updateResult(),g},[l,h]),()=>l.getCurrentResult()),
ni(a,d))throw si(a,l,i);if(ri({result:d,errorResetBoundary:i,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw d.error;return a.notifyOnChangeProps?d:l.trackResult(d)}function jt(e,t){return ai(e,Go,t)}var b=e=>e.toLocaleString("en"),y=(e,t)=>`${b(e)} ${t}${e===1?"":"s"}`,lt=e=>e<0?`${-e} BC`:String(e),
_e=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"}),ci=e=>e.reduce((t,o)=>t+
o,0),Kr=e=>e.map(t=>t.word).join(", "),j=(e=0)=>`${Math.round(100*e)}%`,ot=e=>e.toLocaleString("en",
{maximumFractionDigits:e<10?1:0}),Vt=e=>e<.001?"under 0.001":e.toFixed(3),Eu="Jan Feb Mar Apr May Ju\
n Jul Aug Sep Oct Nov Dec".split(" ");function Ou(e){let[,t,o,n,i,s]=/^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.
exec(e)??[];if(!t)return e;let a=o?`week ${Number(o)} of`:n??Eu[Number(i)-1];return[s&&Number(s),a,lt(
Number(t))].filter(Boolean).join(" ")}var I=e=>[...new Set(String(e).split(".."))].map(Ou).join("\u2013"),
Oe=(e,t)=>I(`${String(e).split("..")[0]}..${String(t).split("..").at(-1)}`);function lr(e){return e>=
2?`${e.toFixed(e<10?1:0)} years`:e>=1/6?`${(12*e).toFixed(1)} months`:y(Math.round(365*e),"day")}var Ru={
y:"year",m:"month",w:"week",d:"day"},ui=e=>y(Number.parseInt(e,10),Ru[e.slice(-1)]??""),L=(...e)=>e.
filter(Boolean).join(" \xB7 ");function Xe(e=""){let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(
t.filter(Boolean))]}var ne=e=>e?.trim()?Number(e):void 0;function Qt(e,t){return e.includes(t)?e.filter(
o=>o!==t):[...e,t]}function R(e,t){return t!==void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}function dt(e){
return e.number?`${e.number}${e.parent?"":"."} ${e.label}`:e.label}var dr={NOUN:"noun",VERB:"verb",ADJ:"\
adjective",ADV:"adverb",PROPN:"name"},Xo={...dr,ADP:"preposition",AUX:"auxiliary",CCONJ:"coordinatin\
g conjunction",SCONJ:"subordinating conjunction",DET:"determiner",INTJ:"interjection",NUM:"numeral",
PART:"particle",PRON:"pronoun"},ke=e=>Xo[e]??"other";function Jr({since_date:e,since_lower_date:t,since_upper_date:o}){
return e===null?"":`since ${I(e)}${t===null||o===null?"":` (90% interval ${Oe(t,o)})`}`}var nt=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
Ht=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},Gt=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function he(e,...t){return e instanceof nt&&t.includes(e.status)}
var li={q:"The query",reference:"Earlier span",focus:"Later span",prior:"Known to lie in",interval:"\
Length of a period",context_pos:"Parts of speech nearby",min_uses:"Least uses on each side",skip_invalid:"\
Leave out rejected rows",text_column:"Text column",date_column:"Date column",id_column:"Id column",token_columns:"\
Columns of a vertical file",insist:"The year is no typo",accept_edition_date:"Accept the date of a d\
igital edition",where:"Subcorpus",hold:"Keep the same mix of",source:"Uses"},Au=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
Du=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;function ye(e){return(e.split(/(?<=\.) /).filter(o=>!Du.test(
o)).join(" ")||e).replace("PUT the document to make a new revision","correct the document on its own\
 page").replace(Au,(o,n)=>{let i=li[n??o];return i?`\u201C${i}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}
function Fu({rule:e,limit:t,message:o}){let n=b(t??0);return{missing:"must be filled in",string_too_short:"\
must be filled in",string_too_long:`may have at most ${n} characters`,string_pattern_mismatch:"has a\
 character that is not allowed there",too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,
greater_than:`must be over ${n}`,greater_than_equal:`must be at least ${n}`,less_than:`must be under\
 ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"must be a whole number",int_from_float:"m\
ust be a whole number",int_type:"must be a whole number"}[e]??`is not valid: ${o.replace("Value erro\
r, ","").replace(/\.$/,"")}`}function qu({path:e}){let t=e.findLast(o=>/^[a-z_]+$/.test(o)&&!["str",
"int"].includes(o))??"body";return t==="body"?"The form":li[t]??t.charAt(0).toUpperCase()+t.slice(1).
replaceAll("_"," ")}function zr(e){if(!(e instanceof nt))return e instanceof Error?e.message:String(
e);if(e.status===401)return"That key is not accepted. It may be mistyped, or revoked.";let o=[...Map.
groupBy(e.problem.fields??[],qu)].flatMap(([n,[i]])=>i?`${n} ${Fu(i)}.`:[]);return ye(o.join(" ")||e.
message)}var Xr="sensescan-key",Yr="sensescan-reader",mt=()=>localStorage.getItem(Xr),di=()=>localStorage.getItem(
Yr)??"";function mi(){let e=di(),t=(sessionStorage.getItem(Yr)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(Yr,e),t}function Yo(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function Zo(e){e?localStorage.setItem(Xr,
e):localStorage.removeItem(Xr),localStorage.setItem(Yr,String(Math.random()))}function pi(e){let t=mt()?
"#/":location.hash||"#/";Zo(e),Yo(t)}function fi(){Zo(null),Yo("#/")}function hi(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(mt()&&mt()!==e&&Zo(e),localStorage.setItem(Xr,e),history.replaceState(
null,"","#/"),!0):!1}function gi(){let e=di();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}hi();mi();gi();addEventListener("hashch\
ange",()=>hi()?location.reload():gi());for(let e of["storage","pageshow"])addEventListener(e,()=>mi()&&
Yo("#/"));var $u=6e4;function Zr(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(s,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),i=new URLSearchParams;
for(let[s,a]of o)for(let c of[a].flat())c!=null&&c!==""&&i.append(s,c);return`.${n}?${i}`}async function Pt(e,t,o,n,i){
let s=wi(mt()),a=n!==void 0&&!(n instanceof FormData);a&&s.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:s,signal:i,body:a?JSON.stringify(n):n};return bi(Zr(t,o),c)}async function yi(e){
await bi(Zr("/v1/service",{}),{headers:wi(e)})}function wi(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function bi(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new Ht});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new nt(o.status,await o.json().catch(()=>n))}async function we(e,t,o){
return(await Pt("get",e,t,void 0,o)).json()}async function se(e,t,o){return(await Pt("post",e,t,o)).
json()}async function mr(e,t,o){return(await Pt("put",e,t,o)).json()}async function pr(e,t,o){return(await Pt(
"patch",e,t,o)).json()}async function be(e,t){await Pt("delete",e,t)}async function Te(e,t){await vi(
await Pt("get",e,t))}async function fr(e,t,o){await vi(await Pt("post",e,t,o))}async function vi(e){
let t=document.createElement("a");t.download=decodeURIComponent(e.headers.get("Content-Disposition")?.
split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),t.click(),setTimeout(()=>URL.revokeObjectURL(
t.href),$u)}async function pt(e,t={}){if(!e)throw new Error("Choose a file first.");try{await e.slice(
0,1).arrayBuffer()}catch{throw new Gt(e.name)}let o=new FormData;o.set("file",e);for(let[n,i]of Object.
entries(t))i?.trim()&&o.set(n,i.trim());return o}var Nu=4,Ct=new Jo({defaultOptions:{queries:{retry:(e,t)=>e<Nu&&hr(t),retryDelay:e=>400*2**e,placeholderData:jo,
refetchOnWindowFocus:!1,networkMode:"always"}}});function hr(e){return e instanceof Ht||he(e,429,502,
503,504)}function G(){return Ct.removeQueries({type:"inactive"}),Ct.invalidateQueries()}function w(e,t,{
enabled:o,isKnown:n,again:i}={}){return jt({queryKey:[e,t],queryFn:({signal:s})=>we(e,t,s),refetchInterval:s=>i?.(
s.state.data)??!1,refetchOnMount:!n,enabled:o})}function en(e,t,o){return jt({queryKey:[e,t,o],queryFn:()=>se(
e,t,o)})}var Le=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function qe(e){
let[,t]=H(e.value);return It(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var tn=new Map;
function Ye(e,t){let o=`sensescan ${e}`;if(!tn.has(o)){let n=new Le(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),tn.set(o,n)}return tn.
get(o)}var Mu=6e3,gr=new Le(null);function $e(e,t=!1){let o={text:e,failed:t};gr.set(o),t||setTimeout(()=>gr.
value===o&&gr.set(null),Mu)}function _i(){let e=qe(gr);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(k,{onPress:()=>gr.
set(null),children:"Dismiss"})]})})}function Si(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function rn(){let e=Ee(
!1),[t,o]=H(!1);async function n(i){if(!e.current){e.current=!0,o(!0);try{await i()}finally{e.current=
!1,o(!1)}}}return[t,n]}function k({onPress:e,off:t=!1,...o}){let[n,i]=rn();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||i(e).catch(a=>$e(zr(a),!0)),...o})}var ft={csv:"CSV",xlsx:"\
Excel"};function xe({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(k,{onPress:()=>o(n),children:t[n]},n))]})}function Re(e,t={}){let o=new URLSearchParams;for(let[n,i]of Object.entries(t))for(let s of[i].flat())
(s||s===0)&&o.append(n,String(s));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function Iu(e){try{return decodeURIComponent(e)}catch{return e}}var yr=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(Iu),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Re(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Re(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},ht=new Le(new yr(location.hash)),p=()=>qe(ht);function J(e){location.
hash=e}var Lu=400,Bu=4e3,on=3,Ze=Ye("jobs",[]),Be=e=>e.status==="queued"||e.status==="running";function Wu(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(s,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function te(e,t,o){let n=Wu(e,t,o),i=Ze.value.find(a=>a.request===n);if(i)return $e(
"That is already under way."),i.id;let{id:s}=await se(e,t,o);return Ze.set([...Ze.value,{id:s,request:n}]),
s}function xi(e){let t=Ze.value.some(o=>o.id===e&&o.request);return t&&Ze.set(Ze.value.map(o=>o.id===
e?{id:e}:o)),t}function eo(e){Ze.set(Ze.value.filter(t=>t.id!==e))}function gt(e){return w("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||Be(t))&&Lu})}function to(e){let t={enabled:e!=="",again:()=>Bu},
o=w("/v1/jobs",{corpus:e,status:"running",limit:on},t),n=w("/v1/jobs",{corpus:e,status:"queued",limit:on},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(s=>s.corpus===e).slice(0,on)}var Uu=100,nn=Ye("places",[]),ro=0,sn=!1,Kt;function ki(){let e=Kt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};nn.set([...nn.value.slice(-Uu),[ro,e]])}function Ti(e){Kt=e,document.documentElement.
style.overflowAnchor=e?"none":""}function Pi(){ro=history.state?.entry??Math.random(),history.replaceState(
{...history.state,entry:ro},""),Ti(nn.value.findLast(([e])=>e===ro)?.[1]),sn=Kt!==void 0}function Ci(){
if(!Kt)return;[...document.querySelectorAll("main a")].find(t=>t.getAttribute("href")===Kt?.link)?.focus(
{preventScroll:!0}),scrollTo(0,Kt.top)}function ju(){ki(),Pi();let e=new yr(location.hash);!sn&&e.path!==
ht.value.path&&(scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})),ht.set(e),requestAnimationFrame(
Ci)}function Ei(){history.scrollRestoration="manual",Pi(),addEventListener("hashchange",ju),addEventListener(
"pagehide",ki),new ResizeObserver(Ci).observe(document.body);for(let e of["wheel","pointerdown","key\
down"])addEventListener(e,()=>Ti(void 0))}function an(e,t="start"){e?.focus({preventScroll:!0}),e?.scrollIntoView(
{block:t})}function Jt(e,{block:t,onArrival:o=!0}={}){let n=Ee(null),i=Ee(o?"":e);return ue(()=>{let s=n.
current?.contains(document.activeElement?.closest("form")??null);e&&e!==i.current&&!sn&&!s&&an(n.current,
t),i.current=e},[e,t]),n}function F({title:e,aside:t,children:o}){return ue(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function P({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function U({summary:e,
children:t}){let[o,n]=H(!1);return r("details",{onToggle:i=>n(i.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function O({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,i)=>r("th",{scope:"col",class:o(i),children:n.replace(/^#/,"")},i))})}),r("t\
body",{children:t.map((n,i)=>r("tr",{children:n.map((s,a)=>r("td",{class:o(a),children:s},a))},i))})]})})}
function Ae({label:e,options:t,chosen:o,href:n}){let i=Object.keys(t).filter(s=>t[s]);return r("nav",
{class:"tabs","aria-label":e,children:i.map(s=>r("a",{href:n(s),"aria-current":s===o,children:t[s]},
s))})}function M({page:e,size:t,option:o="cursor",label:n="Pages"}){let i=p(),s=i.query[o];if(!s&&!e.
next)return null;let a=Number(s??0),c=d=>i.with({cursor:i.query.cursor,[o]:d||null}),u=d=>an(d.currentTarget.
closest("section, main")),l=t&&e.items.length?`${b(a+1)}\u2013${b(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[s&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+b(e.total):`${b(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function Pe({items:e}){return r(f,{children:e.
map((t,o)=>[o>0&&", ",t])})}var wr="Loading. The first look at a large corpus takes a little while\u2026",C=({children:e})=>r("p",
{class:"empty",children:e}),q=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),Ne=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[zr(e)," ",t]});function V({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:ye(t)},t))})}function v({from:e,waiting:t="\
Loading\u2026",warnings:o,children:n}){let i=hr(e.error),s=e.error&&r(Ne,{error:e.error,children:i&&
r(k,{onPress:()=>e.refetch(),children:"Try again"})}),a=e.error&&!i?void 0:e.data;return r("div",{"a\
ria-busy":e.isPending||e.isPlaceholderData,children:[s,a!==void 0&&o&&r(V,{texts:o(a)}),a!==void 0?n(
a):!s&&t&&r("p",{class:"loading",children:t})]})}var cn={upload:"Upload",train:"Training",refresh:"Refresh",survey:"Survey",dater:"Training the dater",
dates:"Dating a file",classifier:"Learning categories",fill:"Filling in categories",definitions:"Dra\
fting definitions",reindex:"Indexing again"},Vu=4,Qu=8;function oo({kind:e,subject:t}){let o=(t?.words??
[]).slice(0,Vu),n=(t?.word_count??0)-o.length,i=t?.file??o.join(", ")+(n>0?` and ${b(n)} more`:"");return(cn[e]??
e)+(i&&`: ${i}`)}function Oi({status:e,kind:t,result:o}){let n=o??{},i=n.skipped?.length||n.rejected_count||
n.warnings?.length;return e!=="succeeded"||t==="dates"||!!i}var Ri=({result:e})=>e?.models?.length??
0;function un({report:e}){let t=e.rejected_count-e.rejected.length;return r("div",{class:"rejected",
children:[r(O,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({row:o,reason:n})=>[o,ye(
n)])}),t>0&&r("p",{class:"quiet",children:["And ",b(t)," more. The file\u2019s preview has a download of \
them all."]})]})}function Hu({job:e}){let t=e.result,o=e.status==="succeeded";return r(f,{children:[
o&&r("p",{children:["Added ",y(t.added,"document"),".",t.duplicates>0&&` Passed over ${y(t.duplicates,
"repeated document")}.`,t.rejected_count>0&&` Left out ${y(t.rejected_count,"rejected row")}.`]}),r(
V,{texts:t.warnings??[]}),t.rejected_count>0&&r(U,{summary:"The rejected rows",children:r(un,{report:t})})]})}
function br({job:e}){let{models:t,replaced:o=[],unchanged:n=[],skipped:i}=e.result,s=t.map(({word:d})=>r(
"span",{children:[r("a",{href:Re(["corpora",e.corpus,"words",d]),children:d}),o.includes(d)&&" (repl\
aced)",n.includes(d)&&" (unchanged)"]},d)),a=e.subject?.word_count;if(e.kind==="survey"&&!t.length&&
!i.length)return null;let c=a&&a>t.length?`${t.length} of ${y(a,"word")}`:y(t.length,"word"),u=s.length<=
Qu,l=i.map(({word:d,reason:h})=>r("p",{children:`Skipped ${d}: ${ye(h)}`},d));return r(f,{children:[
r("p",{children:[e.status==="succeeded"?"Trained":"Stored"," ",c,u&&s.length>0&&[": ",r(Pe,{items:s},
"words")],".",!u&&o.length>0&&` ${b(o.length)} of them replaced an earlier model.`,!u&&n.length>0&&`\
 ${b(n.length)} came out as before.`]}),!u&&r(U,{summary:"The words",children:r(Pe,{items:s})}),i.length>
2?r(U,{summary:`Skipped ${y(i.length,"word")}`,children:l}):l]})}function Gu({job:e}){let t=(...n)=>Re(
["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);switch(e.kind){case"upload":return r(Hu,{job:e});case"\
train":return r(br,{job:e});case"refresh":return r(f,{children:[e.subject?.word_count?r(br,{job:e}):
r("p",{children:"No word\u2019s uses had changed."}),o("alerts")>0&&r("a",{href:t("alerts"),children:y(
o("alerts"),"new alert")})]});case"survey":return r(f,{children:[r("a",{href:t("surveys",e.id),children:"\
Open the survey"}),r(br,{job:e})]});case"dater":return r("a",{href:t("dating"),children:"The dater i\
s ready."});case"dates":return r("p",{children:["Dated ",y(o("dated"),"snippet"),", and left ",b(o("\
abstained"))," without a date."," ",r(k,{onPress:()=>Te("/v1/jobs/{id}/file",{id:e.id}),children:"Do\
wnload the dates"})]});case"classifier":{let{accuracy:n}=e.result.chosen;return r("a",{href:t("categ\
ories"),children:["The classifier is right for ",j(n)," of held-out documents."]})}case"definitions":{
let{drafted:n,skipped:i}=e.result,s=i.map(({sense:a,reason:c})=>` Skipped ${a}: ${c}`);return r("p",
{children:`Drafted ${y(n.length,"definition")}.${s.join("")}`})}case"fill":return r("p",{children:["\
Guessed the category of ",y(o("filled"),"document"),"."]});default:return r("p",{children:"Done."})}}
function no({job:e}){let t=["upload","train","refresh","survey"].includes(e.kind);return r(f,{children:[
e.status==="cancelled"&&r("p",{children:["Cancelled.",e.kind==="upload"&&" Nothing was stored."]}),e.
error&&r("p",{children:["Failed. ",ye(e.error)]}),e.result&&(e.status==="succeeded"||t)&&r(Gu,{job:e})]})}var Ai=["read","edit","admin"],ln=Ge(void 0),Et=()=>Ke(ln);function We(e){return Ai.indexOf(Et().role)>=
Ai.indexOf(e)}function B({to:e="edit",children:t}){return We(e)?t:null}var Di=3600;function Fi(e){return e<5?"a few seconds":e<90?`about ${5*Math.round(e/5)} seconds`:e<2*
Di?`about ${Math.round(e/60)} minutes`:`about ${b(Math.round(e/Di))} hours`}function dn({uses:e,uses_to_read:t}){
return y(e,"use")+(t>0?`, ${b(t)} to read`:"")}var qi=e=>L(y(e.words,"word"),dn(e),Fi(e.seconds));function Ku({
status:e,estimate:t,seconds_left:o}){let n=o!==null&&o>=5&&Fi(o);return e==="queued"?L("waiting for \
a worker",t&&dn(t),n):L(t&&dn(t),n&&`${n} left`)}function so({job:e,isCutOff:t}){let o=()=>se("/v1/j\
obs/{id}/cancel",{id:e.id}).then(G);return r("div",{class:"progress",children:[r("progress",{max:1,value:e.
progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?"The service does not answer. \
Trying again\u2026":Ku(e)}),r(B,{children:r(k,{onPress:o,children:"Cancel"})})]})}var Ju=2e3;function zu({id:e,isOwn:t}){let{data:o,error:n,failureCount:i}=gt(e),s=o!==void 0&&!Be(o),
a=s&&!Oi(o),c=he(n,404);return ue(()=>{if(s&&xi(e)&&G(),!s&&!t)return G},[s,e,t]),ue(()=>{c&&eo(e)},
[c,e]),ue(()=>{if(!a)return;let u=Date.now();return ht.subscribe(()=>Date.now()-u>Ju&&eo(e))},[a,e]),
!o||s&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:oo(o)}),
s?r(f,{children:[r("div",{role:"status",children:r(no,{job:o})}),r(k,{onPress:()=>eo(e),children:"Di\
smiss"})]}):r(f,{children:[r(so,{job:o,isCutOff:i>0||n!==null}),Ri(o)>0&&r("div",{children:r(br,{job:o})})]})]})}
function $i(){let e=qe(Ze).map(o=>o.id),t=to(p().corpus).map(o=>o.id);return r(f,{children:[...new Set(
[...e,...t])].map(o=>r(zu,{id:o,isOwn:e.includes(o)},o))})}var Ni=Ge({}),ae=()=>Ke(Ni);function re({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:i,children:s}){
let a=Nr(()=>t?Ye(`draft ${t}`,{}):new Le({}),[t,o]),c={...e,...qe(a)},u=S=>a.set({...a.value,...S}),
[l,d]=H(null),[h,m]=rn();function g(S){S.preventDefault();let _=S.currentTarget.querySelector("input\
[type=file]"),x={file:_?.files?.[0],button:S.submitter?.value};m(async()=>{d(null);try{await i({...e,
...a.value},x),t&&a.set({})}catch(N){_&&N instanceof Gt&&(_.value=""),d(N)}})}return r("form",{onSubmit:g,
"aria-busy":h,children:[r(Ni.Provider,{value:{values:c,set:u,busy:h,eager:n},children:s}),l!==null&&
r(Ne,{error:l})]})}function W({shown:e,also:t,children:o}){let n=p(),i=s=>J(n.with({...typeof t=="fu\
nction"?t(s):t,...s}));return r(re,{initial:e,resetOn:JSON.stringify(e),onSubmit:i,eager:!0,children:o})}
function A({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":ae().busy,children:e})}var io=new Le(null);ht.subscribe(()=>io.set(null));var ce=e=>io.set(e),Mi=()=>qe(io);function Ue(e){
let t=Ee(null);It(()=>t.current?.showModal(),[]);function o(){t.current?.close(),io.set(null)}async function n(i,s){
await e.onSubmit(i,s),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(re,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(A,{children:e.action}),r(k,{onPress:o,children:"\
Cancel"})]})]})]})}function Se({label:e,question:t,consequence:o,onConfirm:n}){let i=r(Ue,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(k,{onPress:()=>ce(i),children:[e,"\u2026"]})}function ao({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function E({name:e,label:t,type:o="text",...n}){let{values:i,set:s}=ae(),
a=kt();return r(ao,{id:a,label:t,children:r("input",{id:a,type:o,value:i[e]??"",onInput:c=>s({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var me=e=>r(E,{type:"\
number",...e});function pe({name:e="years",label:t="Dates",required:o}){return r(E,{name:e,label:t,required:o,
placeholder:"1900..1919",title:"Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..20\
21",size:16})}function ge({name:e,label:t,required:o,rows:n=3}){let{values:i,set:s}=ae(),a=kt();return r(
ao,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:i[e]??"",onInput:c=>s({
[e]:c.currentTarget.value})})})}function T({name:e,label:t,options:o,required:n}){let{values:i,set:s,
eager:a}=ae(),c=kt(),u=Array.isArray(o)?o:Object.entries(o);function l(d){s({[e]:d.value}),a&&d.form?.
matches(":valid")&&d.form.requestSubmit()}return r(ao,{id:c,label:t,children:r("select",{id:c,required:n,
value:i[e]??"",onChange:d=>l(d.currentTarget),children:u.map(([d,h])=>r("option",{value:d,children:h},
d))})})}function Q({name:e,label:t}){let{values:o,set:n,eager:i}=ae();function s(a){n({[e]:a.checked?
"true":""}),i&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"check",children:[
r("input",{type:"checkbox",checked:!!o[e],onChange:a=>s(a.currentTarget)}),t]})}function Ot({label:e="\
File",onPick:t}){let{set:o}=ae(),n=kt();function i(s){o({file:s&&`${s.name} ${s.lastModified}`}),s&&
t?.(s)}return r(ao,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:s=>i(s.currentTarget.
files?.[0])})})}function De({label:e="Options",children:t}){return r("details",{class:"wide",children:[
r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var Ii=1e3;function co(e){let t=new Map;for(let o of e){let[n="",...i]=o.split(":");t.set(n,[...t.get(
n)??[],i.join(":")])}return Object.fromEntries(t)}function uo(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function zt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function yt({name:e,label:t,none:o}){let n=w("~/fields",{corpus:p().corpus,limit:Ii});
return r(v,{from:n,waiting:"",children:({items:i})=>{if(!i.length&&!o)return r(C,{children:"The docu\
ments have no author, genre or other field to go by."});let s=i.map(({field:a})=>[a,a]);return r(T,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...s]})}})}function Rt({name:e,label:t,of:o="\
field"}){let n=ae().values[o]??"",i={corpus:p().corpus,field:n,limit:Ii},s=w("~/fields/{field}",i,{enabled:n!==
""}),c=(n&&!s.isPlaceholderData?s.data?.items??[]:[]).map(({value:u,documents:l})=>[u,`${u} (${y(l,"\
document")})`]);return r(T,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...c]})}function Li(){
let e=p(),o=r(Ue,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:i})=>J(e.
with({where:[...new Set([...e.where,`${n}:${i}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(yt,{name:"field",
label:"Field"}),r(Rt,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Qt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(k,{onPress:()=>ce(o),children:"Subcorpus\u2026"})]})}function At(e){return e.redated_to??(/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(e.date??"")?.[0]||String(
e.year))}function mn({date:e}){return e?r(q,{hint:"The dater finds that this document\u2019s language dis\
agrees with its date. Check the source.",children:["misdated? reads like ",I(e)]}):null}function Xu({
use:e,children:t}){let o=p(),n=Object.fromEntries(Object.entries(e.meta??{}).map(([a,c])=>[a.toLowerCase(),
c])),i=String(n.url??n.sourceurl),s={start:e.start,end:e.end,match:e.match};return r("p",{class:"sou\
rce",children:[At(e)!==String(e.year)&&r("span",{children:I(At(e))}),e.author&&r("span",{children:e.
author}),r("a",{href:o.page(["documents",e.document],s),title:e.document,children:r("cite",{children:e.
title||e.document})}),n.page!=null&&r("span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.test(
i)&&r("a",{href:i,rel:"noreferrer",target:"_blank",children:"Source \u2197"}),e.isolated&&r(q,{hint:"\
A long silence follows this early use. Check it.",children:"isolated"}),r(mn,{date:e.suspect_date}),
e.read===!1&&r(q,{hint:"The encoder read a sample of this word\u2019s uses. This one\u2019s sense is inferred \
from its words.",children:"unread"}),e.redated&&r(q,{children:["redated from ",e.date]}),t]})}function ve({
use:e,text:t,children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:lt(
e.year)}),r("div",{children:[r("blockquote",{dir:"auto",children:t??r(f,{children:[e.left,r("mark",{
children:e.match}),e.right]})}),r(Xu,{use:e,children:o})]})]})}function st({uses:e}){return r("ol",{
class:"uses",children:e.map((t,o)=>r("li",{children:r(ve,{use:t})},o))})}function wt(e,t,o=n=>r("mar\
k",{children:n})){let n=Array.from(e),i=[],s=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.start<
s||(i.push(n.slice(s,a.start).join(""),o(n.slice(a.start,a.end).join(""),a)),s=a.end);return[...i,n.
slice(s).join("")]}var lo=20,Yu=3,pn={born:"New sense",rose:"Rising sense",died:"Lost sense",unrecognised:"Unrecognised\
 uses",new_word:"New word"},Bi={strongest:"Strongest first",newest:"Last raised first"};function fn(){
let{corpus:e}=p();return r(B,{children:r(k,{onPress:()=>te("~/refresh",{corpus:e}),children:"Refresh\
 the words"})})}function Zu({info:e}){async function t(){await pr("~",{corpus:e.name},{auto_refresh:!e.
auto_refresh}),await G()}return r("div",{class:"actions",children:[r("span",{children:e.auto_refresh?
"Words are refreshed after each upload.":"Words are refreshed when you ask."}),r(fn,{}),r(B,{children:r(
k,{onPress:t,children:e.auto_refresh?"Refresh only when asked":"Refresh after each upload"})})]})}function Wi({
alert:e}){let{corpus:t}=p();async function o(){await pr("~/alerts/{id}",{corpus:t,id:e.id},{dismissed:!e.
dismissed}),await G()}return r(B,{children:r(k,{onPress:o,children:e.dismissed?"Bring back":"Dismiss\
 the alert"})})}function Ui({alert:e}){let t=p();return r(f,{children:[r("a",{href:t.word(e.word,{sense:e.
sense,where:null}),children:e.word})," ",r(q,{hint:`Raised ${_e(e.raised_at)}`,children:pn[e.kind]})]})}
function el({alert:e}){let t=p();return r(P,{title:r(Ui,{alert:e}),aside:r(Wi,{alert:e}),children:[r(
"p",{children:e.summary}),r(st,{uses:e.quotations}),r("a",{href:t.page(["alerts",e.id]),children:[e.
kind==="died"?"Its last":"All"," ",y(e.uses,"use")]})]})}function ji({info:e}){let t=p(),{since:o="",
kind:n="",order:i="strongest",dismissed:s="",cursor:a}=t.query,u={...{since:o,kind:n?R(pn,n):null,order:R(
Bi,i)},dismissed:!!s,cursor:a,limit:lo,quotations:Yu},l=w("~/alerts",{corpus:t.corpus,...u}),d=r("a",
{href:Zr("~/alerts/feed",{corpus:t.corpus}),children:"Atom feed"});return r(f,{children:[r(F,{title:"\
Alerts",aside:d,children:"What is new in the text: in the senses of the trained words, and among all\
 words."}),r(P,{children:r(Zu,{info:e})}),r(P,{children:r(W,{shown:{since:o,kind:n,order:i,dismissed:s},
children:[r(E,{name:"since",label:"Begun since",placeholder:"2020-03",size:10}),r(T,{name:"kind",label:"\
Kind",options:{"":"All",...pn}}),r(T,{name:"order",label:"Order",options:Bi}),r(Q,{name:"dismissed",
label:"Dismissed ones"}),r(A,{quiet:!0,children:"Show"})]})}),r(v,{from:l,children:h=>r(f,{children:[
h.total===0&&r(C,{children:"There is no such alert. Alerts are raised when words are refreshed."}),h.
items.map(m=>r(el,{alert:m},m.id)),r(M,{page:h,size:lo})]})})]})}function Vi(){let{corpus:e,name:t,query:o}=p(),
n=w("~/alerts/{id}",{corpus:e,id:t}),i=w("~/alerts/{id}/uses",{corpus:e,id:t,cursor:o.cursor,limit:lo});
return r(f,{children:[r(F,{title:"An alert",children:n.data?.summary}),r(v,{from:n,children:s=>r(P,{
title:r(Ui,{alert:s}),aside:r(Wi,{alert:s}),children:r(v,{from:i,children:a=>r(f,{children:[r(st,{uses:a.
items}),r(M,{page:a,size:lo})]})})})})]})}var tl=6,Qi=864e5,rl=e=>`${String(Math.floor(e/12)).padStart(4,"0")}-${String(e%12+1).padStart(2,"0")}`,
Hi={of:e=>Number.parseInt(e,10),text:String},ol={of:e=>12*Hi.of(e)+Number(e.slice(-5,-3))-1,text:rl},
nl={of:e=>Date.parse(e)/Qi,text:e=>new Date(e*Qi).toISOString().slice(0,10)};function sl({usual_years:e}){
if(!e)return{reference:"0",focus:"0"};let t=u=>u.of(e.to)-u.of(e.from)+1<tl,o=u=>u.test(e.first_date)||
u.test(e.last_date),n=Hi;t(n)&&o(/^\d{4}-/)&&(n=ol),t(n)&&o(/^\d{4}-\d\d-/)&&(n=nl);let i=n.of(e.from),
s=n.of(e.to),a=Math.floor((s-i)/3),c=(u,l)=>`${n.text(u)}..${n.text(l)}`;return{reference:c(i,i+a),focus:c(
s-a,s)}}function je(e){let{query:t}=p(),o=sl(e);return{reference:t.reference??o.reference,focus:t.focus??
o.focus}}function bt(){return r(f,{children:[r(pe,{name:"reference",label:"Earlier span",required:!0}),
r(pe,{name:"focus",label:"Later span",required:!0})]})}var Gi=50,Ki={appeared:"Those that appeared",vanished:"Those that vanished"};function Ji({info:e}){let t=p(),
o=je(e),n=t.query.only?R(Ki,t.query.only):void 0,i=w("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:Gi}),s=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:b(u)});return r(f,{children:[
r(F,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(W,{shown:{...o,only:n},children:[r(bt,{}),r(T,{name:"only",label:"Words",options:{
"":"Those typical of the later span",...Ki}}),r(A,{children:"Show"})]}),r(P,{children:r(v,{from:i,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),s(u.word,o.reference,u.reference_count),
s(u.word,o.focus,u.focus_count),`${ot(u.reference_per_million)} \u2192 ${ot(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(O,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(M,{page:a,size:Gi})]}):r(C,{children:"There is no such word."})}})})]})}var zi=15,Xi={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},il={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function al({novelty:e,said:t,spans:o,
order:n}){let{reason:i,q_value:s,percentile:a}=e,c=p().word(e.word,{...o,sense:i.sense,years:i.sense&&
o.focus}),u=L(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,s!=null&&`false-discovery rate ${Vt(s)} for a m\
ove of over 5 points`,a!=null&&`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(d=>d!==
i.summary&&!t.includes(d));return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:[r("span",{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word}),"\
 ",e.presence!=="present"&&r(q,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",
{children:i.summary}),l.length>0&&r("p",{class:"quiet",children:ye(l.join(" "))}),r("p",{class:"word\
s",children:i.words.join(", ")}),i.quotation&&r(ve,{use:i.quotation})]})}function cl({words:e,...t}){
let{context:o="",reader:n,warnings:i=[]}=e[0]??{},s=i.filter(c=>e.every(u=>u.warnings.includes(c))),
a=il[o]+(n?` (${n.split("@")[0]}).`:".");return r(f,{children:[r("p",{class:"quiet",children:ye([a,...s].
join(" "))}),r("ol",{class:"plain",children:e.map(c=>r(al,{novelty:c,said:s,...t},c.word))})]})}function Yi({
info:e}){let t=p(),o=je(e),n=R(Xi,t.query.order),i=w("~/novelty",{...t.scope,...o,order:n,cursor:t.query.
cursor,limit:zi});return r(f,{children:[r(F,{title:"Changing words",children:"The trained words, ran\
ked by how far their uses moved between two spans."}),r(W,{shown:{...o,order:n},children:[r(bt,{}),r(
T,{name:"order",label:"Rank by",options:Xi}),r(A,{children:"Rank"})]}),r(v,{from:i,children:s=>r(f,{
children:[s.total===0&&r(C,{children:["No word is trained yet. A ",r("a",{href:t.page(["surveys"],o),
children:"survey"})," finds those that changed."]}),[...Map.groupBy(s.items,({context:a,reader:c})=>`${a}\
 ${c}`)].map(([a,c])=>r(cl,{words:c,spans:o,order:n},a)),r(M,{page:s,size:zi})]})})]})}var Xt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},ea={coarse:"Coarse",fine:"Fine, with sub-senses"},ta={
fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"Periods independent"},ra={auto:"Marked ones, i\
f there are any",marked:"Marked ones",all:"All"},oa=["seed","window"],yn={interval:"interval_years",
start:"start_year",end:"end_year"},hn=Object.keys(yn),na=["by_genre","anchors","inventory","read_all"],
Zi={context:"auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function wn(e){return e===
"large"?{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function sa(e){return{...Object.
fromEntries(oa.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(hn.map(t=>[t,String(e[t]??e[yn[t]]??
"")])),...Object.fromEntries(na.map(t=>[t,e[t]?"true":""])),senses:typeof e.senses=="number"?String(
e.senses):"",context:e.encoder==="large"?"large":e.context,grain:e.grain??"coarse",engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function gn(e,t){let o=R({...Xt,substitutes:""},e.context);return{...t,...Object.fromEntries(
oa.map(n=>[n,ne(e[n])])),...Object.fromEntries(hn.map(n=>[n,e[n]?.trim()||void 0])),...Object.fromEntries(
hn.map(n=>[yn[n],void 0])),...Object.fromEntries(na.map(n=>[n,!!e[n]])),...wn(o),senses:ne(e.senses)??
"auto",grain:R(ea,e.grain),engine:R(ta,e.engine),source:R(ra,e.source),context_pos:Xe(e.context_pos),
language_model:o==="substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function ul(e,...t){
let o=t.map(i=>gn(sa(i),{})),n=([i,s])=>o.some(a=>JSON.stringify(a[i])!==JSON.stringify(s));return Object.
fromEntries(Object.entries(gn(e,{})).filter(n))}function ll({ask:e}){let{values:t}=ae(),o=JSON.stringify(
t),[n,i]=H({asked:"",text:""});return r(f,{children:[r(k,{onPress:async()=>i({asked:o,text:qi(await e(
t))}),children:"How long?"}),n.asked===o&&r("output",{class:"wide",children:n.text})]})}function vt(e){
let{isForMany:t,earlier:o,action:n="Train",onTrain:i,onEstimate:s,children:a,footer:c}=e,u=p(),l=co(
u.where),d={...Zi,where:l,...o},h=[{},d.where,l],m=new Map(h.map(x=>[JSON.stringify(x),zt(x)||"All"])),
g=Et().substitutes||o?.context==="substitutes",S=g?{...Xt,substitutes:"Substitutes (slowest)"}:Xt;function _(x){
let N=x.fresh?{fresh:!0}:{};return t?{...ul(x,Zi,d),...N,keep_settings:!!x.keep}:{...gn(x,d),...N}}return r(
re,{initial:{...sa(d),keep:"true"},draft:`training ${u.path} ${u.where}`,onSubmit:x=>i(_(x),x),children:[
a,r(me,{name:"senses",label:"Senses",placeholder:"auto",min:1}),r(T,{name:"grain",label:"Grain",options:ea}),
r(T,{name:"context",label:"Context",options:S}),r(E,{name:"start",label:"From date",placeholder:"fir\
st",title:"A year, month or day, such as 2020-03",size:10}),r(E,{name:"end",label:"To date",placeholder:"\
last",size:10}),r(E,{name:"interval",label:"Length of a period",placeholder:"auto, 10y, 3m, 1w",size:14}),
m.size>1&&r(T,{name:"where",label:"Documents",options:[...m]}),r(A,{children:n}),s&&r(ll,{ask:x=>s(_(
x),x)}),t&&r("div",{class:"wide",children:r(Q,{name:"keep",label:"A trained word keeps its own setti\
ngs, except for those that I change here"})}),r(De,{children:[(t||o)&&r(Q,{name:"fresh",label:"Start\
 afresh, and not from the last model\u2019s senses"}),r(me,{name:"seed",label:"Seed",min:0}),r(T,{name:"\
engine",label:"Engine",options:ta}),r(me,{name:"window",label:"Words on each side",placeholder:"5",min:1}),
r(E,{name:"context_pos",label:"Parts of speech nearby",placeholder:"all",size:14}),r(T,{name:"source",
label:"Uses",options:ra}),g&&r(E,{name:"language_model",label:"Language model for substitutes",placeholder:"\
the usual"}),r(Q,{name:"by_genre",label:"Shares for each genre"}),r(Q,{name:"anchors",label:"Learn f\
rom confirmed uses"}),r(Q,{name:"inventory",label:"Follow the dictionary\u2019s senses"}),r(Q,{name:"\
read_all",label:"Read every use, not a sample (slow for a common word)"})]}),c]})}var ia=20;function bn({reference:e,focus:t,years:o,settings:n}){let i=zt(n.where??{});return`${o?`Tu\
rning points in ${o}`:`${t.label} against ${e.label}`}${i&&`, in ${i}`}`}function dl(){let{sides:e}=ae().
values;return e==="axis"?r(pe,{}):e==="spans"?r(bt,{}):r(f,{children:[r(yt,{name:"field",label:"Fiel\
d"}),r(Rt,{name:"focus_value",label:"Value in focus"}),r(Rt,{name:"reference_value",label:"Against"}),
r(pe,{})]})}function ml(e){let{field:t="",reference:o="",focus:n="",reference_value:i="",focus_value:s=""}=e;
return e.sides==="axis"?{years:e.years||null}:e.sides==="spans"?{reference:o,focus:n}:{reference:{[t]:[
i]},focus:{[t]:[s]},years:e.years||null}}function pl({info:e}){let t=p(),o={...je(e),sides:"axis",context:"\
auto"};async function n(i){let s={...ml(i),...wn(R(Xt,i.context)),where:co(t.where),hold:i.hold||null,
train:ne(i.train),min_uses:ne(i.min_uses),seed:ne(i.seed)};J(t.page(["surveys",await te("~/surveys",
{corpus:t.corpus},s)],{where:null}))}return r(re,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,children:[
r(T,{name:"sides",label:"Compare",options:{axis:"Each word before and after it changed",spans:"Two s\
pans of time",subcorpora:"Two groups of documents"}}),r(dl,{}),r(A,{children:"Start the survey"}),r(
De,{children:[r(yt,{name:"hold",label:"Keep the same mix of",none:"Nothing"}),r(T,{name:"context",label:"\
Context",options:Xt}),r(me,{name:"train",label:"Best words to train",placeholder:"up to 20",min:0}),
r(me,{name:"min_uses",label:"Least uses on each side",placeholder:"auto",min:4}),r(me,{name:"seed",label:"\
Seed",placeholder:"0",min:0})]})]})}function aa({info:e}){let t=p(),o=w("~/surveys",{corpus:t.corpus,
cursor:t.query.cursor,limit:ia});return r(f,{children:[r(F,{title:"Surveys",children:"Ask the corpus\
 which of all its words changed and when, or which differ between two groups."}),r(B,{children:r(P,{
title:"A new survey",children:r(pl,{info:e})})}),r(v,{from:o,children:n=>{let i=n.items.map(s=>[r("a",
{href:t.page(["surveys",s.id],{where:null}),children:bn(s)},"survey"),s.status+(s.out_of_date?", out\
 of date":""),b(s.words),s.provisional?"\u2013":b(s.passing??0),_e(s.created_at)]);return n.total?r(
P,{title:"All surveys of this corpus",children:[r(O,{headings:["Survey","Status","#Words","#Beyond c\
hance","Started"],rows:i}),r(M,{page:n,size:ia})]}):r(C,{children:"No survey has been made yet."})}})]})}var ca=20,ma=2e3,ua={words:"Changed words",converted:"New parts of speech",new:"New words",vanished:"\
Vanished words"},pa={name:"mostly a name",phrase:"mostly in one phrase",one_source:"mostly from one \
source"};function vn({settings:e},t,o){return t[o].years??e[o]??{}}function fl(e,t,o){let{where:n,years:i}=e.
settings,s=uo(n??{}),a=vn(e,t,o);return typeof a=="string"?{where:s,years:a}:{where:[...s,...uo(a)],
years:i}}function la(e,t){let o={where:uo(e.settings.where??{})},n=vn(e,t,"reference");return typeof n==
"string"?{...o,reference:n,focus:String(vn(e,t,"focus"))}:{...o,view:"groups",by:Object.keys(n)[0]}}
function da({survey:e,item:t,side:o}){let n=t[o];return r("div",{children:[r("p",{class:"quiet",children:[
r("b",{children:n.years??e[o].label}),":"," ",r("a",{href:p().concordance(t.word,fl(e,t,o)),children:y(
n.uses,"use")}),","," ",ot(n.per_million)," a million"]}),"words"in n&&r("p",{class:"words",children:n.
words.join(", ")}),"definition"in n&&n.definition&&r("p",{class:"quiet",children:["WordNet suggests:\
 ",n.definition]}),n.quotation&&r(ve,{use:n.quotation})]})}function hl({survey:e,item:t}){let o=p(),
n="score"in t?t:void 0;return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("\
h2",{children:[r("a",{href:o.word(t.word,la(e,t)),children:t.word})," ",t.marks.map(i=>r(q,{children:pa[i]},
i)),n&&!n.passes&&r(q,{children:"may be chance"})]}),r("p",{class:"quiet",children:L(Jr(t),n&&`score\
 ${n.score.toFixed(2)}`,n&&(n.model?"trained":"not trained"))})]}),r("p",{children:[t.summary," ",n?.
phrase&&r("a",{href:o.word(n.phrase,la(e,t)),children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",
{class:"columns",children:[r(da,{survey:e,item:t,side:"reference"}),r(da,{survey:e,item:t,side:"focu\
s"})]})]})}function gl({survey:e,list:t}){let{corpus:o,query:n}=p(),i=Object.keys(pa).filter(g=>n[`n\
o_${g}`]),s={corpus:o,survey:e.id,without:i,...t==="words"&&n.passes&&{passes:!0}},a=()=>e.status===
"running"&&ma,c=w(`~/surveys/{survey}/${t}`,{...s,cursor:n.cursor,limit:ca},{again:a}),u=g=>Te("~/su\
rveys/{survey}/export",{...s,table:t,format:g}),{passes:l,no_name:d,no_phrase:h,no_one_source:m}=n;return r(
f,{children:[r("div",{class:"heading",children:[r(W,{shown:{passes:l,no_name:d,no_phrase:h,no_one_source:m},
children:[t==="words"&&r(Q,{name:"passes",label:"Only beyond chance"}),r(Q,{name:"no_name",label:"No\
 names"}),r(Q,{name:"no_phrase",label:"No fixed phrases"}),r(Q,{name:"no_one_source",label:"None fro\
m one source"})]}),r(xe,{label:"Export",formats:ft,save:u})]}),r(v,{from:c,children:g=>r(f,{children:[
g.total===0&&r(C,{children:e.status==="running"?"No word is listed yet.":"There is no such word."}),
r("ol",{class:"plain",children:g.items.map(S=>r(hl,{survey:e,item:S},S.word))}),r(M,{page:g,size:ca})]})})]})}
function yl({provisional:e,screened:t=0,words:o,passing:n=0,held:i}){if(e)return`${b(t)} of ${y(o,"w\
ord")} read so far. The order may still change.`;let s=i.length?` Both sides have the same mix of ${i.
join(" and ")}.`:"";return`${b(n)} of ${y(o,"word")} moved further than all but 1 in 200 do by chanc\
e.${s}`}function fa(){let e=p(),t={corpus:e.corpus,survey:e.name},o=w("~/surveys/{survey}",t,{again:s=>s?.
status==="running"&&ma}),n=R(ua,e.query.list),i=r(B,{children:r(Se,{label:"Delete",question:"Delete \
this survey?",consequence:"The words that it trained stay trained.",onConfirm:()=>be("~/surveys/{sur\
vey}",t).then(()=>J(e.page(["surveys"])))})});return r(v,{from:o,children:s=>r(f,{children:[r(F,{title:bn(
s),aside:i,children:yl(s)}),r(V,{texts:[s.status==="stopped"&&"This survey was stopped before its en\
d.",s.out_of_date&&"The corpus has changed since this survey, so its counts may differ from today\u2019s.",
...s.warnings]}),r(Ae,{label:"Lists",options:ua,chosen:n,href:a=>e.with({list:a})}),r(gl,{survey:s,list:n},
n+s.status)]})})}var ha=15;function wl(){let{corpus:e}=p(),[t,o]=H();async function n({encoding:i},{file:s}){o(void 0),
o(await se("~/inventories/files",{corpus:e},await pt(s,{encoding:i}))),await G()}return r(P,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here, which each word\u2019s his\
tory keeps. A single word gets senses on its own page."}),r(re,{onSubmit:n,children:[r(Ot,{label:"Di\
ctionary file"}),r(A,{children:"Upload"}),r(De,{children:r(E,{name:"encoding",label:"Encoding",placeholder:"\
utf-8"})})]}),r("p",{role:"status",children:[t&&`Stored ${y(t.senses,"sense")} of ${y(t.words,"word")}\
.`,t&&t.replaced>0&&` ${y(t.replaced,"word")} had senses before.`]}),r(V,{texts:t?.skipped.map(({word:i,
reason:s})=>`Skipped ${i}: ${s}`)??[]})]})}function bl({coverage:e}){let t=p(),{word:o,evidence:n,unrecorded:i=[],
out_of_use:s=[],unattested:a=[]}=e,c=L(y(e.recorded_senses,"recorded sense"),i.length>0&&n!=null&&`a\
n unrecorded one in at least ${j(n)} of its documents`);return r("li",{class:"panel",children:[r("di\
v",{class:"heading",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&
r(q,{children:"not trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),i.map(u=>r("di\
v",{children:[r("p",{children:[r(q,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,
{sense:u.sense}),children:y(u.uses,"use")}),u.first_date!==null&&` since ${I(u.first_date)}`,u.suggestion&&
`. WordNet suggests: ${u.suggestion}`]}),r(ve,{use:u.quotation})]},u.sense)),s.map(u=>r("p",{children:[
r(q,{children:"out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),
children:y(u.uses,"use")}),u.last_date!==null&&`, with only strays after ${I(u.last_date)}`]},u.sense)),
a.map(u=>r("p",{children:[r(q,{children:"unattested"})," ",u.label]},u.sense))]})}function ga(){let{
corpus:e,query:t}=p(),o=w("~/inventories",{corpus:e,limit:ha,cursor:t.cursor});return r(f,{children:[
r(F,{title:"Dictionary",children:"Words with recorded senses, by the evidence for a sense that is no\
t recorded."}),r(v,{from:o,children:n=>r(f,{children:[n.total===0&&r(C,{children:"No word has record\
ed senses yet."}),r("ol",{class:"plain",children:n.items.map(i=>r(bl,{coverage:i},i.word))}),r(M,{page:n,
size:ha}),n.total>0&&r(B,{children:r(P,{title:`Train on the recorded senses of ${y(n.total,"word")}`,
children:r(vt,{isForMany:!0,onTrain:i=>te("~/inventories/models",{corpus:e},i)})})})]})}),r(B,{children:r(
wl,{})})]})}var Yt={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},vl=20,_l=260,Sl=900,xl=90,vr=e=>`var(--sense-${e%
vl})`,_n;function kl(){return _n??=new Promise((e,t)=>{function o(){_n=void 0,t(new Error("The chart\
 library did not load. Reload this page."))}document.head.append(Object.assign(document.createElement(
"script"),{src:"static/vega.js",onload:e,onerror:o}))}),_n}function Tl(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((i,s)=>Math.abs(i.x-n)-Math.abs(s.x-n))[0]?.
datum}function Pl({config:{legend:e}},t){return e.direction!=="vertical"?{...e,columns:Math.max(1,Math.
floor(t/_l))}:t<Sl?{...e,orient:"bottom",labelLimit:{expr:"width"}}:e}async function Cl(e,t){await kl();
let o=Pl(t,e.clientWidth),n={...t,title:void 0,width:"container",background:null,autosize:{type:"fit\
-x",contains:"padding"},config:{...t.config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"\
svg",ast:!0})).view}function Zt({spec:e,onPick:t}){let o=e,n=Ee(null),i=Ee(t);i.current=t;let[s,a]=H(
null);if(ue(()=>{let u=document.createElement("div");n.current?.replaceChildren(u);let l=Cl(u,o).then(
d=>(d.addEventListener("click",(h,m)=>{let g=m&&Tl(h,m);g?.years&&i.current?.(g)}),d),a);return()=>l.
then(d=>d?.finalize())},[o]),s)return r(Ne,{error:s});let c={minHeight:o.height+xl};return r("div",{
ref:n,class:"chart",role:"img","aria-label":o.description,style:c})}var El=8;function Dt({documents:e,tokens:t,first_date:o,last_date:n}){let i=o===null||n===null?"":`,\
 ${Oe(o,n)}`;return`${y(e,"document")}, ${y(t,"word")}${i}`}function Ol({corpus:e,id:t}){let o=ae().
values.word??"",n=w("~/words",{corpus:e,prefix:o,limit:El},{enabled:o!==""});return r("datalist",{id:t,
children:n.data?.items.map(({word:i,count:s,trained:a})=>r("option",{value:i,children:y(s,"use")+(a?
", trained":"")},i))})}function mo({corpus:e}){let{where:t}=p(),o=kt();return r(re,{onSubmit:({word:n=""})=>J(
Re(["corpora",e,"words",n.trim()],{where:t})),children:[r(E,{name:"word",label:"Look up a word",type:"\
search",required:!0,list:o}),r(Ol,{corpus:e,id:o}),r(A,{children:"Look up"})]})}function Rl({timeline:e}){
return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r("span",{children:t.
uses>0&&e.senses.map((n,i)=>r("i",{style:{flex:`${n.share[o]}`,background:vr(i)}},n.id))},t.label))})}
function Al({corpus:e,word:t,count:o}){let{where:n}=p(),i=w("~/words/{word}/timeline",{corpus:e,word:t,
where:n,words:1}),s=i.error?void 0:i.data;return r("a",{href:Re(["corpora",e,"words",t],{where:n}),children:[
r("b",{children:t}),r("small",{children:y(o,"use")})," ",s?.uses_changed?r(q,{hint:"The rules for wo\
rds now give it other uses than it was trained on.",children:"uses changed"}):s?.out_of_date&&r(q,{hint:"\
It has gained or lost uses since it was trained.",children:"out of date"}),r(Rl,{timeline:s})]})}function po({
corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("li",{children:r(
Al,{corpus:e,word:o,count:n})},o))})}var ya=10,Dl=6;function Fl({info:e,rows:t}){let o=e.name,n=Re(["corpora",o]),i={corpus:o,trained:!0,
limit:t*Dl},s=w("~/words",i,{enabled:e.documents>0}).data;return r(P,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(mo,{corpus:o}),children:[r("p",{class:"quiet",children:Dt(e)}),s&&s.total>0&&
r(f,{children:[r(po,{corpus:o,words:s.items}),r("a",{href:n,children:[y(s.total,"trained word")," \u2192"]})]})]})}
function wa(){let e=w("/v1/corpora",{limit:ya,cursor:p().query.cursor});return r(f,{children:[r(F,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(B,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(v,{from:e,children:o=>r(f,{children:[o.total===0&&r(C,{children:"There is no corpus yet."}),o.items.
map(n=>r(Fl,{info:n,rows:o.total>1?1:3},n.name)),r(M,{page:o,size:ya})]})})]})}var ba=20,ql=1500,va={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function $l({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[oo(e)," ",r(q,{children:e.
status})]}),r("p",{class:"quiet",children:L(t&&e.corpus,_e(e.created_at))})]}),Be(e)?r(so,{job:e}):r(
no,{job:e}),n>1&&r(U,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${b(n-o.length)} more`]})})]})}function Sn(){let{corpus:e,query:t}=p(),o=t.status?R(
va,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:ba},i=w("/v1/jobs",n,{again:()=>ql}),
s=r(W,{shown:{kind:t.kind,status:o},children:[r(T,{name:"kind",label:"Kind",options:{"":"All",...cn}}),
r(T,{name:"status",label:"Status",options:{"":"All",...va}})]});return r(f,{children:[r(F,{title:"Jo\
bs",aside:s,children:"Everybody\u2019s long work, the newest first."}),r(v,{from:i,children:a=>r(f,{
children:[a.total===0&&r(C,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r($l,{job:c,namesCorpus:!e},c.id))}),r(M,{page:a,size:ba})]})})]})}function _a(e){return e.none_of_these?"none of its senses":e.label??ye(e.reason??"")}function Nl({text:e,
uses:t,reason:o}){let n=p();if(t.length===0)return r(C,{children:o?ye(o):"This text holds no trained\
 word."});let i=t.map(s=>[s.match,r("a",{href:n.word(s.word,{sense:s.sense}),children:_a(s)},"sense"),
s.probability==null?"":j(s.probability)]);return r(P,{title:"Its senses",children:[r("blockquote",{dir:"\
auto",children:wt(e,t,(s,a)=>r("mark",{title:_a(a),children:s}))}),r(O,{headings:["Use","Sense","#Pr\
obability"],rows:i})]})}function Sa(){let{corpus:e}=p(),[t,o]=H(),[n,i]=H();async function s({text:a="",
date:c=""}){o(void 0);let{items:u}=await se("~/tags",{corpus:e},{snippets:[{text:a,date:c||null}]});
i({text:a,date:c}),o(u[0]&&{...u[0],text:a})}return r(f,{children:[r(F,{title:"Tag a text",children:"\
Which sense does each trained word have in it?"}),r(re,{initial:n,draft:`tagging ${e}`,onSubmit:s,children:[
r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(E,{name:"date",label:"Its date, if known",size:10}),
r(A,{children:"Tag it"})]}),r("div",{"aria-live":"polite",children:t&&r(Nl,{...t})})]})}function Ve({label:e,partial:t}){return r("span",{class:"period",children:[I(e),t&&r("small",{title:"\
The corpus covers only a part of this period.",children:" (in part)"})]})}var xa=24,ka=40,Ml=8;function Il({word:e}){let{values:t,set:o}=ae(),n=Xe(t.words),i=()=>o({words:Qt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:i})}function Ta({hasTicks:e}){let t=p(),o=w("~/words",{...t.scope,limit:ka,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(v,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:i,count:s,trained:a})=>r(
"li",{children:[e&&r(Il,{word:i}),r("a",{href:t.word(i),children:i}),r("small",{children:b(s)}),a&&r(
q,{children:"trained"})]},i))}),r(M,{page:n,size:ka,option:"counted",label:"Pages of words by count"})]})})]})}
function Ll(){let{corpus:e}=p();function t(o,n){let i=Xe(n.words),s=ne(n.top);if(!!i.length==!!s)throw new Error(
"Give either some words, or a number of the commonest.");return{...o,...s?{top:s}:{words:i}}}return r(
vt,{isForMany:!0,onTrain:(o,n)=>te("~/models",{corpus:e},t(o,n)),onEstimate:(o,n)=>se("~/models/esti\
mate",{corpus:e},t(o,n)),footer:r(Ta,{hasTicks:!0}),children:r("div",{class:"fields wide",children:[
r(E,{name:"words",label:"Words, with commas between",size:50,placeholder:"Type them, or tick them be\
low"}),r(me,{name:"top",label:"Or the commonest",min:1})]})})}function Bl({info:{first_year:e,last_year:t,
usual_years:o}}){let n=p();if(!o||e===null||t===null)return null;let i=[{name:`before ${lt(o.start)}`,
start:e,end:o.start-1},{name:`after ${lt(o.end)}`,start:o.end+1,end:t}].filter(({start:s,end:a})=>s<=
a);return r(f,{children:i.map(s=>r("p",{class:"quiet",children:["Charts and training leave out the f\
ew"," ",r("a",{href:n.page(["documents"],{years:`${s.start}..${s.end}`}),children:["documents from ",
s.name]}),", unless you give their years."]},s.name))})}function Wl({info:e}){let t=p(),o=w("~/stati\
stics",t.scope);return r(v,{from:o,children:({periods:n,gaps:i,genres:s,reprinted:a,reprints:c,warnings:u})=>{
let l=Math.max(1,...n.map(g=>g.tokens)),d=s.filter(({genre:g})=>g).slice(0,Ml),h=n.map(g=>[r(Ve,{...g},
"years"),r("a",{href:t.page(["documents"],{years:g.label}),children:b(g.documents)},"documents"),b(g.
tokens)]),m=c.map(g=>[g.copies,Oe(g.first_date,g.last_date),r(Pe,{items:g.documents.map(S=>r("a",{href:t.
page(["documents",S]),children:S},S))},"documents")]);return r(f,{children:[r("div",{class:"bars",role:"\
img","aria-label":"Words in each period",children:n.map(g=>r("i",{style:{height:`${100*g.tokens/l}%`},
title:`${I(g.label)}: ${y(g.tokens,"word")}`},g.label))}),r("p",{class:"ends",children:[r("span",{children:I(
e.usual_years?.first_date??"")}),r("span",{children:I(e.usual_years?.last_date??"")})]}),r("p",{class:"\
quiet",children:[i.length?`No text in ${i.map(g=>I(g.label)).join(", ")}.`:"No gaps."," ",y(a,"repri\
nt"),"."," ",d.length>0&&`Genres: ${d.map(g=>`${g.genre} (${b(g.documents)})`).join(", ")}.`]}),r(V,
{texts:u}),r(Bl,{info:e}),r(U,{summary:"As a table",children:r(O,{headings:["Period","#Documents","#\
Words"],rows:h})}),a>0&&r(U,{summary:"The reprints",children:r(O,{headings:["#Copies","Dates","Docum\
ents"],rows:m})})]})}})}function Pa({info:e}){let t=p(),{corpus:o}=t,n=We("edit"),i=w("~/words",{...t.
scope,trained:!0,limit:xa,cursor:t.query.cursor});return r(f,{children:[r(F,{title:o,aside:r(mo,{corpus:o}),
children:[t.where.length>0&&"The whole corpus has ",Dt(e)]}),r(v,{from:i,children:s=>r(f,{children:[
s.total?r(po,{corpus:o,words:s.items}):r(C,{children:"No word is trained yet."}),r(M,{page:s,size:xa,
label:"Pages of trained words"})]})}),r(P,{title:n?"Train words":"All words",children:n?r(Ll,{}):r(Ta,
{hasTicks:!1})}),r(P,{title:"Text over time",children:r(Wl,{info:e})})]})}var Ul=60,fo=e=>Oe(e.lower_date??"",e.upper_date??""),Ca=({shift:e})=>`${e<0?"\u2212":"+"}${lr(Math.
abs(e))}`;function jl({text:e,clues:t}){let o=p(),n=u=>o.concordance(u.word,{where:null}),i=t.map(u=>[
r("a",{href:n(u),children:u.word},"word"),Ca(u),I(u.date),u.model&&r("a",{href:o.word(u.word,{where:null,
model:u.model,sense:u.sense}),children:u.label})]),a=["Word","#Pulls by","#Favours",...t.some(u=>u.model)?
["Its sense here"]:[]];return r(f,{children:[r("blockquote",{class:"evidence",children:wt(e,t,(u,l)=>r(
"mark",{class:l.shift<0?"earlier":"later",title:Ca(l),children:u}))}),r("p",{class:"quiet",children:[
r("mark",{class:"earlier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls lat\
er"})," than the middle of the corpus. Each word below opens its quotations."]}),r(O,{headings:a,rows:i.
map(u=>u.slice(0,a.length))})]})}function Vl({dated:{familiarity:e}}){return e===null?null:r("p",{class:"\
quiet",children:["It is at least as like the corpus as ",j(e)," of the corpus\u2019s own passages are."]})}
function Ql({text:e,sections:t}){let o=Array.from(e),n=t.map(i=>[`${o.slice(i.start,i.start+Ul).join(
"")}\u2026`,`${b(i.start+1)}\u2013${b(i.end)}`,i.date?I(i.date):r("span",{title:ye(i.reason??""),children:"\
no date"}),i.date&&fo(i)]);return r(P,{title:"Along the text",children:r(O,{headings:["Section","#Ch\
aracters","#Date","#80% interval"],rows:n})})}function Hl({id:e}){let{data:t}=gt(e),o=t?.status==="s\
ucceeded";return ue(()=>{o&&G()},[o]),t&&!o&&!Be(t)?r(C,{children:["No date. ",ye(t.error??"The date\
r\u2019s training was cancelled.")]}):r("p",{class:"loading",role:"status",children:"The dater is be\
ing trained. The date will appear here when that is done."})}function Gl({request:e,text:t,dated:o}){
let{corpus:n}=p(),i=en("~/dates/chart",{corpus:n},e),s=r("span",{class:"verdict",children:[I(o.date??
"")," ",r("small",{children:["80% interval ",fo(o)]})]});return r(P,{title:s,aside:r(xe,{label:"Char\
t",formats:Yt,save:c=>fr("~/dates/chart",{corpus:n,format:c},e)}),children:[r(V,{texts:o.warnings}),
r(Vl,{dated:o}),r(v,{from:i,children:c=>r(Zt,{spec:c})}),r(jl,{text:t,clues:o.evidence})]})}function Ea({
text:e,...t}){let o=p(),n={snippets:[{text:e}],...t},i=en("~/dates",{corpus:o.corpus},n);return he(i.
error,409)&&i.error.problem.job?r(Hl,{id:String(i.error.problem.job)}):r(v,{from:i,children:({items:[
s]})=>s&&r(f,{children:[s.abstained?r(C,{children:["No date. ",ye(s.reason??"")," ",s.later!==null&&
r("a",{href:o.with({force:"true"}),children:"Guess anyway"})]}):r(Gl,{request:n,text:e,dated:s}),s.sections.
length>0&&r(Ql,{text:e,sections:s.sections})]})})}var Oa=15;function Ra({checked:e}){let t=p(),o=w("~/dater/misdated",{corpus:t.corpus,limit:Oa,cursor:t.
query.cursor});return r(P,{title:"Documents that may be misdated",children:r(v,{from:o,children:n=>r(
f,{children:[r("p",{class:"quiet",children:["The dater compared ",y(e,"document")," with their dates\
."," ",n.total?"These disagree most. An entry flags its quotations from a suspect one.":"None disagr\
ees."]}),n.total>0&&r(O,{headings:["Document","#Stated date","#Reads like","#80% interval"],rows:n.items.
map(({document:i,by_text:s,suspect:a})=>[r(f,{children:[r("a",{href:t.page(["documents",i.id]),children:i.
title||i.id})," ",a&&r(q,{children:"suspect"})]}),i.date,I(s.date??""),fo(s)])}),r(M,{page:n,size:Oa})]})})})}var xn={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},Kl={...xn,constant:"\
The same guess for every text",svm_senses:"Support vector machine, on senses alone",ensemble_without_senses:"\
Ensemble, without senses"},Aa={auto:"Authors, if five are named",author:"Authors",document:"Document\
s"};function Da(){return r(f,{children:[r(T,{name:"method",label:"Method",options:{"":"The best",...xn}}),
r(pe,{name:"prior",label:"Known to lie in"})]})}function Jl(){let{corpus:e}=p();async function t({method:o,
prior:n,force:i,text_column:s,id_column:a,encoding:c},{file:u}){await te("~/dates/files",{corpus:e},
await pt(u,{method:o,prior:n,force:i,text_column:s,id_column:a,encoding:c}))}return r(P,{title:"Date\
 a file of snippets",children:[r("p",{class:"quiet",children:"A table with a column of texts, or one\
 snippet a line. The dates come back as a CSV file."}),r(re,{onSubmit:t,children:[r(Ot,{label:"File \
of snippets"}),r(A,{children:"Date the file"}),r(De,{children:[r(Da,{}),r(Q,{name:"force",label:"Gue\
ss for texts that are unlike the corpus"}),r(E,{name:"text_column",label:"Text column"}),r(E,{name:"\
id_column",label:"Id column"}),r(E,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function zl({dater:e}){let{corpus:t}=p(),o=to(t).some(s=>s.kind==="dater");function n(s){let a=s.paper?
!0:void 0,c=R(Aa,s.holdout);return te("~/dater",{corpus:t},{paper:a,top:ne(s.top),seed:ne(s.seed),holdout:c})}
let i=e?.methods.map(s=>[Kl[s.method],lr(s.mean_error),j(s.coverage),lr(s.mean_width)]);return r(P,{
title:"The dater",children:[e&&i?r(f,{children:[r("p",{class:"quiet",children:["On ",y(e.passages,"p\
assage")," of ",e.holdout,"s that it had not seen."]}),r(O,{headings:["Method","#Mean error","#80% i\
nterval holds","#Its width"],rows:i})]}):r("p",{class:"quiet",children:"A dater learns from the whol\
e corpus, and measures its own error."}),o&&r("p",{children:"A dater is being trained now."}),!o&&r(
B,{children:r(re,{initial:{holdout:"auto"},onSubmit:n,children:[r(A,{children:"Train the dater"}),e&&
r(Se,{label:"Delete the dater",question:"Delete the dater?",consequence:"The next request for a date\
 will wait for another to be trained.",onConfirm:()=>be("~/dater",{corpus:t}).then(G)}),r(De,{children:[
r(Q,{name:"paper",label:"Also SCAN and the support vector machine"}),r(me,{name:"top",label:"Words f\
or those",placeholder:"500",min:1}),r(T,{name:"holdout",label:"Held out",options:Aa}),r(me,{name:"se\
ed",label:"Seed",placeholder:"0",min:0})]})]})})]})}function Fa(){let e=p(),{text:t,method:o,prior:n,
force:i}=e.query,s=w("~/daters",{corpus:e.corpus});return r(f,{children:[r(F,{title:"Date a text",children:[
"When was it written, going by the language of ",e.corpus,"?"]}),r(v,{from:s,children:({items:[a]})=>r(
f,{children:[r(V,{texts:[!a&&"This corpus has no dater yet. The first text that you date will train \
one.",...a?.warnings??[],a?.out_of_date&&"The corpus has changed since its dater was trained."]}),r(
re,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:c=>J(e.with({...c,force:null})),
children:[r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(Da,{}),r(A,{children:"Date it"})]}),
t&&r(Ea,{text:t,method:o?R(xn,o):null,prior:n,force:!!i},t),r("div",{class:"columns",children:[r(zl,
{dater:a}),r(B,{children:r(Jl,{})})]}),a?.checked?r(Ra,{checked:a.checked}):null]})})]})}var qa=5,kn={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},Tn={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Xl({id:e}){let{corpus:t}=p(),
[o,n]=H();async function i({text:s="",date:a=""}){n(void 0),n((await se("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:s,date:a}]})).items[0])}return r(re,{onSubmit:i,children:[r(ge,
{name:"text",label:"Text",required:!0}),r(E,{name:"date",label:"Date",required:!0,size:10}),r(A,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function Yl({classifier:e,version:t}){let o=p(),{id:n,chosen:i,accuracy:s}=e,a={corpus:o.corpus,id:n},
c=[s.commonest_category,s.without_time,s.with_year,s.with_modification],u=e.modified_terms.map(d=>[r(
"a",{href:o.concordance(`${d.term}*`),children:d.term},"term"),d.category,I(d.date??d.year),d.ratio.
toFixed(1)]),l=r("div",{class:"actions",children:[r(k,{onPress:()=>te("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(Se,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>be("~/classifiers/{id}",a).then(G)})]});return r(
P,{title:`${kn[i.algorithm]}: ${j(i.accuracy)} right`,aside:r(B,{children:l}),children:[r("p",{class:"\
quiet",children:L(`By cross-validation on ${y(e.documents,"document")}`,`time: ${Tn[i.time].toLowerCase()}`,
_e(e.created_at))}),r(V,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(O,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(d=>j(d))]}),r(U,{summary:"Stems tha\
t changed their category",children:r(O,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(U,{summary:"Guess the category of a text",children:r(Xl,{id:n})})]})}function $a({info:e}){
let{corpus:t,query:o}=p(),n=w("~/classifiers",{corpus:t,limit:qa,cursor:o.cursor});function i(s){let a={
algorithm:R(kn,s.algorithm),time:R(Tn,s.time),folds:ne(s.folds)};return te("~/classifiers",{corpus:t},
a)}return r(f,{children:[r(F,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(B,{children:r(re,{initial:{algorithm:"auto",time:"auto"},onSubmit:i,
children:[r(T,{name:"algorithm",label:"Method",options:kn}),r(T,{name:"time",label:"Time",options:Tn}),
r(me,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(A,{children:"Learn"})]})}),r(v,{from:n,children:s=>r(
f,{children:[s.total===0&&r(C,{children:"No classifier is trained yet."}),s.items.map(a=>r(Yl,{classifier:a,
version:e.version},a.id)),r(M,{page:s,size:qa})]})})]})}var Zl=["date","title","author","genre","category"];function Pn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function Na(){return r(f,{children:[r(E,{name:"date",label:"Date",required:!0}),
r(E,{name:"title",label:"Title"}),r(E,{name:"author",label:"Author"}),r(E,{name:"genre",label:"Genre"}),
r(E,{name:"category",label:"Category"}),r(ge,{name:"text",label:"Text",rows:7,required:!0}),r(Q,{name:"\
insist",label:"The year is no typo"})]})}function Ma({corpus:e}){let t=({text:o="",date:n="",insist:i,
...s})=>te("~/documents",{corpus:e},{documents:[{text:o,date:n,...s}],insist:!!i});return r(Ue,{title:"\
A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(Na,{})})}function ed({corpus:e,
seen:t}){let o=s=>({...Object.fromEntries(Zl.map(a=>[a,s[a]??""])),text:s.text}),n=o(t);async function i({
insist:s,...a}){let c=await we("~/documents/{id}",{corpus:e,id:t.id}),u=Object.entries(a).filter(([h,
m])=>m!==n[h]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let d={...{...o(c),...Object.fromEntries(u)},meta:c.
meta};await mr("~/documents/{id}",{corpus:e,id:t.id,insist:!!s},d),$e("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),G()}return r(Ue,{title:"Corr\
ect this document",action:"Save",initial:n,onSubmit:i,children:r(Na,{})})}function td({document:e}){
let t=p(),{corpus:o}=t;async function n(){await be("~/documents/{id}",{corpus:o,id:e.id}),J(t.page([
"documents"])),$e(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(k,{onPress:()=>ce(
r(ed,{corpus:o,seen:e})),children:"Correct\u2026"}),r(Se,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function rd({document:e}){let{query:t}=p(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),i=Jt(t.end??"",{block:"center"}),s=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(f,{children:[r(F,{title:e.title||e.id,aside:r(B,{children:r(td,
{document:e})}),children:L(e.author,e.date,e.genre,Pn(e),y(e.tokens,"word"))}),r(V,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(U,{summary:"\
Its id and other fields",children:r(O,{headings:["Field","Value"],rows:[["id",e.id],...s]})}),r("div",
{class:"panel document",dir:"auto",children:wt(e.text,n?o:[],a=>r("mark",{ref:i,tabIndex:-1,children:a}))})]})}
function Ia(){let{corpus:e,name:t}=p(),o=w("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[
o.error&&r(F,{title:t}),r(v,{from:o,children:n=>r(rd,{document:n})})]})}var od=50;function nd({info:e}){async function t(){await be("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(G),{once:!0}),J("#/"),$e(`Deleted ${e.name}.`)}return r("div",{
class:"actions",children:[r(B,{children:r(k,{onPress:()=>ce(r(Ma,{corpus:e.name})),children:"Type a \
document\u2026"})}),r(B,{to:"admin",children:r(Se,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${Dt(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function sd(){let e=p(),{years:t,cursor:o}=e.query,n=w("~/documents",{...e.
scope,years:t,cursor:o,limit:od});return r(P,{children:[r(W,{shown:{years:t},children:[r(pe,{}),r(A,
{quiet:!0,children:"Show"})]}),r(v,{from:n,children:i=>{let s=i.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,Pn(a),b(a.tokens)]);return i.total?
r(f,{children:[r(O,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:s}),r(M,{
page:i})]}):r(C,{children:"There is no such document."})}})]})}function La({info:e}){return r(f,{children:[
r(F,{title:"Documents",aside:r(nd,{info:e}),children:["The corpus has ",Dt(e),"."]}),e.documents>0&&
r(sd,{})]})}var id={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},Ba={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},Wa={insist:"The year is no typo",accept_edition_date:"A\
ccept the date of a digital edition"},ad=64<<20,cd=6,ud=200;function ho(e){let t=["format",...Object.
keys(Ba),...Object.keys(Wa)];return Object.fromEntries(t.map(o=>[o,e[o]||void 0]))}function Ua(){return r(
f,{children:[r(T,{name:"format",label:"Format",options:id}),Object.entries(Ba).map(([e,t])=>r(E,{name:e,
label:t},e))]})}function ja({reasons:e}){let{values:t}=ae();return r(f,{children:Object.entries(Wa).
filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(Q,{name:o,label:n},o))})}function Va({
corpus:e,file:t,values:o},n={}){return pt(t,{...ho(o),...n,language:e?void 0:o.language})}async function Cn(e){
let{corpus:t,file:o}=e,n=await Va(e,{whole:String(o!==void 0&&o.size<ad)}),i=await(t?se("~/files/pre\
view",{corpus:t},n):se("/v1/files/preview",{},n));return{...e,report:i}}async function ld(e){let{corpus:t}=e,
o=await Va(e);await(t?fr("~/files/rejections",{corpus:t},o):fr("/v1/files/rejections",{},o))}function Qa({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,ho(c)]);if(t(ae().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_date:n,last_date:i}=o,s=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,cd).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,ud)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",y(o.added,"new document"),n!==null&&
i!==null&&`, ${Oe(n,i)}`,". ",b(o.duplicates)," repeated,"," ",b(o.rejected_count)," rejected."]}),r(
"p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].join(
", "),"."," ",s.length>0&&`Fields: ${s.join(", ")}.`]}),r(V,{texts:o.warnings}),r(O,{headings:["Date",
"Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",{children:"\
Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(un,{report:o})]}),
(o.rejected_count>0||!o.complete)&&r(k,{onPress:()=>ld(e),children:"Download all rejected rows"})]})}var dd=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,Ga={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},md=1e3;function Ka(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function Ja(e){if(!dd.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${Ka(e)}\u201D.`}
function pd(e=""){let t=Xe(e).map(n=>n.split("=").map(i=>i.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function fd({made:e}){let{values:t,set:o}=ae(),n=t.name?.
trim()??"",i=w("/v1/corpora",{limit:md}).data?.items??[],s=n!==e&&i.some(c=>c.name===n),a=n&&Ja(n);return r(
f,{children:[r(Ot,{onPick:c=>n||o({name:Ka(c.name.replace(/\..*/,""))})}),r(E,{name:"name",label:"Na\
me",required:!0}),r(E,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),s&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Re(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function Ha(e){try{await be("~",{corpus:e,only_if_unused:!0})}catch(t){if(!he(t,404)&&
!he(t,409))throw t}}function hd(e){let t=e.name?.trim()??"",o=Ja(t);if(o)throw new Error(o);let i={pipeline:R(
Ga,e.pipeline),stop_words:Xe(e.stop_words),variants:pd(e.variants)};return se("/v1/corpora",{},{name:t,
language:e.language?.trim(),...i})}function gd(){return r("span",{role:"status",children:ae().busy&&
"Sending and reading the file\u2026"})}function yd({corpus:e}){let t=Et().max_upload_mb,o=Ee(void 0),
[n,i]=H(),[s,a]=H(""),c=gt(s).data,u=c?.status==="succeeded"&&c.corpus;ue(()=>{u&&J(Re(["corpora",u]))},
[u]);let l=[...n?.report.rejected.map(({reason:m})=>m)??[],JSON.stringify(c?.error??"")];async function d(m,g){
if(s&&(c?.id!==s||Be(c)))throw new Error("The upload is under way. Wait for it, or cancel it below.");
let S=await pt(g,{...ho(m),skip_invalid:m.skip_invalid});o.current&&await Ha(o.current),o.current=e?
void 0:(await hd(m)).name;try{a(await te("~/files",{corpus:o.current??e},S))}catch(_){throw o.current&&
_ instanceof nt&&await Ha(o.current),_ instanceof nt&&_.problem.rejected&&i(await Cn({corpus:e,file:g,
values:m})),_}}async function h(m,{file:g,button:S}){if(g&&g.size>t*2**20)throw new Error(`The file \
is over ${b(t)} MB. Split or zip it.`);if(S==="upload")return d(m,g);i(void 0),i(await Cn({corpus:e,
file:g,values:m}))}return r(re,{initial:{language:"en",pipeline:"lemmas"},onSubmit:h,children:[e?r(Ot,
{}):r(fd,{made:o.current}),r(De,{children:[r(Ua,{}),!e&&r(f,{children:[r(T,{name:"pipeline",label:"C\
ount",options:Ga}),r(ge,{name:"stop_words",label:"Words to leave out of contexts, with commas betwee\
n",rows:1}),r(ge,{name:"variants",label:"Spellings, such as vpon=upon, with commas between",rows:1})]})]}),
n&&r(Qa,{previewed:n}),r("div",{class:"actions wide",children:[r(A,{quiet:!0,children:"Preview"}),r(
A,{value:"upload",children:"Upload"}),r(Q,{name:"skip_invalid",label:"Leave out rejected rows"}),r(ja,
{reasons:l}),r(gd,{})]})]})}function En(){let{corpus:e}=p(),t=We(e?"edit":"admin");return r(f,{children:[
r(F,{title:e?`Add to ${e}`:"New corpus",children:"A table with a text and a date, JSON, TEI, CoNLL-U\
, a vertical file, a concordance, or a zip of texts with years in their names."}),t?r(P,{children:r(
yd,{corpus:e})}):r(C,{children:"Your key does not allow this."})]})}var za=8,wd=20,bd=/^["“”„](.+)["“”]$/,On={least_squares:"Least squares",robust:"Robust"},er=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function vd({query:e}){return Xe(e.terms).map(t=>{let o=bd.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function _d({spec:e}){let t=p(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],i=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:Ya(
t,a),children:b(a.uses)})," ",r("small",{children:ot(a.value??0)})]}),s=[...Map.groupBy(o,a=>a.years??
"")].map(([a,c])=>[r(Ve,{label:a,partial:!!c[0]?.partial},"period"),...c.map(i)]);return r(O,{headings:[
"Period",...n.map(a=>`#${a}`)],rows:s})}function Ya(e,{term:t="",exact:o,years:n}){return e.concordance(
t,{exact:o,years:n})}function Sd({curves:e}){let t=p(),o=Jt(t.query.terms??"",{block:"nearest"}),n=u=>e.
filter(l=>l.exact===u).map(l=>l.term),i={...t.scope,term:n(!1),form:n(!0)},s=w("~/frequency/chart",i),
a=u=>Te("~/frequency/chart",{...i,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("\
div",{ref:o,tabIndex:-1,children:r(P,{title:"Uses per million words",aside:r(xe,{label:"Chart",formats:Yt,
save:a}),children:[r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[
r("b",{children:u.term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:er(
c(u)),exact:null}),children:u.exact?"count all":"count only this"}),")"]},er([u])))}),r(v,{from:s,children:u=>r(
f,{children:[r(Zt,{spec:u,onPick:l=>J(Ya(t,l))}),r(U,{summary:"As a table: uses, and uses per millio\
n",children:r(_d,{spec:u})})]})})]})})}function Xa({direction:e}){let t=p(),o={...t.scope,direction:e,
ngram:ne(t.query.ngram),fit:R(On,t.query.fit)},n=w("~/trends",{...o,limit:wd});return r(v,{from:n,warnings:i=>i.
warnings,waiting:wr,children:({items:i})=>{let s=i.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[
r("a",{href:t.with({terms:er([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${ot(u)} \u2192 ${ot(
l)}`,r("a",{href:t.concordance(a,{exact:!0}),children:b(c)},"uses")]);return s.length?r(O,{headings:[
"Exact form","#Per million","#Uses"],rows:s}):r(C,{children:"None."})}})}function xd(){let e=p(),t=w(
"~/trends/periods",{...e.scope,ngram:ne(e.query.ngram),terms:10,limit:1e3});return r(v,{from:t,warnings:o=>o.
warnings,waiting:wr,children:({items:o})=>{let n=o.map(i=>{let s=i.terms.map(({term:a})=>r("a",{href:e.
concordance(a,{exact:!0,years:i.label}),children:a},a));return[r(Ve,{...i},"years"),r(Pe,{items:s},"\
terms")]});return r(O,{headings:["Period","Terms"],rows:n})}})}function Za(){let e=p(),t=vd(e),o=new Error(
`A chart takes up to ${za} terms, and these are ${t.length}. Take some out.`);return r(f,{children:[
r(F,{title:"Trends",children:"A term is counted in all its forms. Put it in quotation marks to count\
 one form only."}),r(W,{shown:{terms:er(t),ngram:e.query.ngram,fit:R(On,e.query.fit)},also:{exact:null},
children:[r(E,{name:"terms",label:"Draw terms, with commas between",size:34,placeholder:'make, "made\
"'}),r(T,{name:"ngram",label:"List",options:[["","Words and pairs"],["1","Words"],["2","Pairs"]]}),r(
T,{name:"fit",label:"Line",options:On}),r(A,{children:"Show"})]}),t.length>za?r(Ne,{error:o}):t.length>
0&&r(Sd,{curves:t}),r("div",{class:"columns",children:[r(P,{title:"Rising",children:r(Xa,{direction:"\
rising"})}),r(P,{title:"Falling",children:r(Xa,{direction:"falling"})})]}),r(U,{summary:"The terms t\
hat are typical of each period",children:r(xd,{})})]})}var ec=12,tc={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},Rn=({before:e,after:t})=>`${b(
e)} to ${b(t)}`;function kd(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:L(!e.sure&&"weak evidence",e.synonymy>0&&"synonyms in WordNet",`about ${I(e.date)}`,
`uses before and after: ${Rn(e.old_counts)}, and ${Rn(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:
"acronym"in e?{terms:[e.expansion,e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:L(e.
overtook_date===null?"did not overtake":`overtook in ${I(e.overtook_date)}`,`${y(e.expansion_count,"\
long form")}, ${y(e.acronym_count,"short form")}`)}:{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.
term}, implied by ${e.implied_by.slice(0,3).join(", ")}`,figures:L(`about ${I(e.date)}`,`uses before\
 and after: ${Rn(e.counts)}`,`score ${e.score.toFixed(2)}`)}}function Td({finding:e}){let{terms:t,title:o,
figures:n}=kd(e),i=p().page(["trends"],{terms:er(t.map(s=>({term:s,exact:!0})))});return r("li",{class:"\
panel",children:[r("div",{class:"heading",children:[r("h2",{children:r("a",{href:i,children:o})}),r(
"p",{class:"quiet",children:n})]}),e.quotations.map((s,a)=>r(ve,{use:s},a))]})}function Pd({kind:e}){
let t=p(),{term:o,cursor:n}=t.query,i=w(`~/${e}`,{...t.scope,term:o,cursor:n,limit:ec});return r(v,{
from:i,warnings:s=>s.warnings,waiting:wr,children:s=>r(f,{children:[s.total===0&&r(C,{children:o?`No\
thing was found for \u201C${o}\u201D.`:"Nothing stands out from chance here."}),r("ol",{class:"plain",
children:s.items.map((a,c)=>r(Td,{finding:a},c))}),r(M,{page:s,size:ec})]})})}function rc(){let e=p(),
t=R(tc,e.query.kind);return r(f,{children:[r(F,{title:"Terms that gave way",children:"Candidates for\
 an editor to check: what came to be called something else, was abbreviated, or went unsaid."}),r("d\
iv",{class:"heading",children:[r(Ae,{label:"Kind of change",options:tc,chosen:t,href:o=>e.with({kind:o})}),
r(W,{shown:{term:e.query.term},children:[r(E,{name:"term",label:"Term",type:"search",placeholder:"On\
e term, or all"}),r(A,{children:"Find"})]})]}),r(Pd,{kind:t},t)]})}var go=12,_r=6;function oc({word:e,form:t}){let o=p();return e===t.toLowerCase()?"a word of its own":
r("a",{href:o.word(e),children:e})}function Cd({forms:e}){let t=e.map(({form:o,count:n,reason:i,word:s,
pos:a},c)=>r("span",{children:[o," ",b(n)," (",i==="part of a word"&&"part of ",s?r(oc,{word:s,form:o}):
a?ke(a):i,")"]},c));return t.length?r(f,{children:[r("p",{class:"quiet",children:["Set aside by thei\
r sentences: ",r(Pe,{items:t.slice(0,_r)})]}),t.length>_r&&r(U,{summary:`${b(t.length-_r)} more that\
 were set aside`,children:r(Pe,{items:t.slice(_r)})})]}):null}function Ed({forms:e}){let t=e.slice(0,
_r).map(({form:o,count:n,words:i,counted:s},a)=>r("span",{children:[o," ",b(n)," (",s?"counted here,\
 but may be":"counted as"," ",r(Pe,{items:i.map(c=>r(oc,{word:c,form:o},c))}),")"]},a));return t.length?
r("p",{class:"quiet",children:["Shared with other words, until the sense encoder reads them: ",r(Pe,
{items:t})]}):null}function tr({counted:e,without:t=[],onChoose:o}){let{forms:n,left_out:i,set_aside:s,
shared:a=[]}=e,c=(l,d,h)=>r(k,{onPress:()=>o?.(Qt(t,l)),"aria-label":d,title:d,children:h}),u=({form:l,
count:d})=>r("li",{children:[l," ",r("small",{children:b(d)}),o&&n.length>1&&c(l,`Leave out ${l}`,"\xD7")]},
l);return r(f,{children:[r("ul",{class:"forms","aria-label":"Written forms",children:[n.slice(0,go).
map(u),i.map(l=>r("li",{children:[r("s",{children:l}),t.includes(l)&&c(l,`Count ${l} again`,"\u21A9")]},
l))]}),n.length>go&&r(U,{summary:`${b(n.length-go)} rarer forms`,children:r("ul",{class:"forms",children:n.
slice(go).map(u)})}),r(Cd,{forms:s}),r(Ed,{forms:a})]})}function rr({counted:e}){let t=p(),o=e.suggestions.
map(({word:n,count:i})=>r("span",{children:[r("a",{href:t.word(n),children:n})," ",b(i)," (",r("a",{
href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.length?r("p",{class:"quiet",children:[
"Counted apart: ",r(Pe,{items:o})]}):null}var nc=20,Od=3,An={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},Rd={seminal:"likely semina\
l",review:"likely a late review"};function Ad({match:e}){let{start:t,text:o,highlights:n}=e.passage,
i=n.map(([a,c])=>({start:a,end:c})),s=i[0]??{start:0,end:0};return r("li",{children:r(ve,{use:{...e,
start:t+s.start,end:t+s.end},text:["\u2026 ",wt(o,i)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r(q,{children:Rd[e.standing]})]})})}function sc({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(Ad,{match:t},t.document))})}function Dd({word:e}){let{corpus:t,
query:o}=p(),n=w("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
i=w("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!i)return null;let s=i.
senses.map(a=>[a.id,dt(a)]);return r(W,{shown:{sense:(o.word??e)===e?o.sense:""},also:{word:e},children:r(
T,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...s]})})}function Fd({q:e}){let t=p(),{years:o,
cursor:n,sense:i,word:s,group:a,weighting:c}=t.query,u={weighting:R(An,c),group:!!a,limit:nc},l=w("~\
/search",{...t.scope,q:e,years:o,cursor:n,sense:i,word:i&&s,...u});return r(f,{children:[r(v,{from:l,
children:d=>r(f,{children:[r(V,{texts:d.warnings}),d.terms.map(h=>r("div",{children:[r(tr,{counted:h}),
r(rr,{counted:h}),r(Dd,{word:h.term})]},h.term)),d.groups.map(h=>r(P,{title:`${h.heading.replace("no\
w","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${y(h.total,"document")} sin\
ce ${I(h.since_date)}`}),children:r(sc,{matches:h.items.slice(0,Od)})},h.heading+h.terms)),d.total===
0&&r(C,{children:"No document matches."}),d.total>0&&r(P,{title:y(d.total,"document"),children:[r(sc,
{matches:d.items}),r(M,{page:d,size:nc})]})]})}),l.error&&i&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function ic(){let{q:e,years:t,group:o,weighting:n}=p().query,i=s=>s.
q===e?{}:{sense:null,word:null};return r(f,{children:[r(F,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(W,{shown:{q:e,years:t,group:o,weighting:R(
An,n)},also:i,children:[r(E,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(pe,{}),r(T,{name:"weighting",label:"Weighting",options:An}),r(Q,{name:"group",label:"Als\
o what it is called now"}),r(A,{children:"Search"})]}),e&&r(Fd,{q:e})]})}var ac=20,yo={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},wo={both:"Either",left:"Before it",right:"After it"};function qt(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function Ft({
query:e}){return{near:e.near,side:R(wo,e.side),within:ne(e.within)}}function qd(){let e=p(),{years:t,
near:o,pos:n,exact:i}=e.query,a=[...[i&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(C,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(C,{children:["This word does not occur in ",e.corpus,"."]})}function $d({counted:e,earlier:t}){
let o=p(),{corpus:n,word:i,pos:s}=qt(o);async function a(c,{all_forms:u,only_pos:l}){let d=s||l||void 0,
h=d?i:e.term,m=u?[]:e.left_out,g=!d&&!e.left_out.length;await te("~/models",{corpus:n},{...c,words:[
g?h:{word:h,pos:d,without:m}]}),d||J(o.word(h,{reference:o.query.reference,focus:o.query.focus}))}return r(
P,{title:t?"Train it again on these forms":"Find its senses",children:r(vt,{earlier:t,onTrain:a,children:[
!s&&r(T,{name:"only_pos",label:"Only as",options:{"":"Any part of speech",...dr}}),t&&e.left_out.length>
0&&r(Q,{name:"all_forms",label:"Take all its forms again"})]})})}function cc({earlier:e}){let t=p(),
{years:o,near:n,within:i,pos:s,exact:a,cursor:c}=t.query,u=R(yo,t.query.order),l=qt(t),d=w("~/words/\
{word}/concordance",{...l,...Ft(t),years:o,order:u,cursor:c,limit:ac}),h=d.error?void 0:d.data;return r(
f,{children:[h&&r(f,{children:[r(V,{texts:h.warnings}),r(tr,{counted:h,without:l.without,onChoose:m=>J(
t.with({without:m}))}),r(rr,{counted:h}),r(B,{children:h.total>0&&!a&&r($d,{counted:h,earlier:e})})]}),
r(P,{title:h?y(h.total,"use")+(o?` in ${o}`:""):"Concordance",children:[r(W,{shown:{years:o,order:u,
near:n,side:Ft(t).side,within:i,pos:s,exact:a},also:{forms:!!e},children:[r(T,{name:"order",label:"O\
rder",options:yo}),r(pe,{}),r(E,{name:"near",label:"Near the word",size:10}),r(Q,{name:"exact",label:"\
This form only"}),r(A,{quiet:!0,children:"Show"}),r(De,{children:[r(T,{name:"side",label:"Side",options:wo}),
r(me,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(E,{name:"pos",label:"Part of \
speech",placeholder:"NOUN",size:8})]})]}),r(v,{from:d,children:m=>r(f,{children:[m.total?r(st,{uses:m.
items}):r(qd,{}),r(M,{page:m,size:ac})]})})]})]})}function $({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function Sr({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function Z(e,t){let o=Me(e.entry,
t);return o?dt(o):"a former sense"}function xr(e,t,o){return!!t&&(t===o||xr(e,Me(e.entry,t)?.parent,
o))}function Me(e,t){let{parents:o,senses:n,absent:i,rejected_senses:s}=e;return[...o,...n,...i,...s].
find(a=>a.id===t)}function Fe(e,{parents:t=!1}={}){return e.timeline.sections.flatMap(n=>n.senses).filter(
n=>t||Sr(e,n)>=0).map(n=>[n,Z(e,n)])}var Nd={view:null,list:null,sense:null,years:null,before:null,near:null,
pos:null,like:null,at:null};function K(e,t={}){return e.with({...Nd,...t})}var bo=25,Md=15,Dn={difference:"The most different",strength:"The strongest"};function Fn(){let e=p(),
{sense:t,years:o,function_words:n}=e.query,{side:i,within:s}=Ft(e);return{asked:{...t?{...e.scope,word:e.
name,sense:t}:qt(e),years:o,side:i,within:s,function_words:!!n},uses:(l,d={})=>e.with({view:null,list:null,
before:null,like:null,forms:!t,near:l,...d})}}function Id(){let{asked:e,uses:t}=Fn();return r(v,{from:w(
"~/words/{word}/collocates/periods",{...e,limit:1e3}),warnings:o=>o.warnings,children:({items:o})=>{
let n=o.map(i=>{let s=i.collocates.map(({word:a})=>r("a",{href:t(a,{years:i.label}),children:a},a));
return[r(Ve,{...i},"years"),b(i.uses),r(Pe,{items:s},"collocates")]});return r(O,{headings:["Period",
"#Uses","The strongest"],rows:n})}})}function Ld(){let{asked:e,uses:t}=Fn(),o=w("~/words/{word}/coll\
ocates",{...e,cursor:p().query.cursor,limit:bo});return r(v,{from:o,children:n=>{let i=n.items.map(s=>[
s.word,r("a",{href:t(s.word),children:b(s.count)},"uses"),b(s.left),b(s.right),s.log_dice.toFixed(1)]);
return n.total?r(f,{children:[r("p",{class:"quiet",children:["In ",y(n.uses,"use"),"."]}),r(O,{headings:[
"Word","#Uses","#Before","#After","#logDice"],rows:i}),r(M,{page:n,size:bo})]}):r(C,{children:"No wo\
rd stands near it often enough."})}})}function Bd({by:e,first:t,second:o}){let{asked:n,uses:i}=Fn(),
{ranking:s,compared:a}=p().query,c={by:e,first:t,second:o,order:R(Dn,s),cursor:a,limit:bo};return r(
v,{from:w("~/words/{word}/collocates/groups",{...n,...c}),children:u=>{if(!u.total)return r(C,{children:"\
No word stands near it often enough in either group."});let l=(m,{count:g,log_dice:S},{where:_})=>[g?
r("a",{href:i(m,{where:_}),children:b(g)},"uses"):"0",S?.toFixed(1)],d=u.items.map(m=>[m.word,...l(m.
word,m.first,u.first),...l(m.word,m.second,u.second),Math.abs(m.keyness)>=.05&&`${(m.keyness>0?u.first:
u.second).value} (${Math.abs(m.keyness).toFixed(1)})`]),h=[u.first,u.second].flatMap(({value:m})=>[`\
#Uses in ${m}`,"#logDice"]);return r(f,{children:[r("p",{class:"quiet",children:["Of ",y(u.first.uses,
"use")," in ",u.first.value,", and ",b(u.second.uses)," in"," ",u.second.value,". Choose dates in wh\
ich both have text."]}),r(O,{headings:["Word",...h,"More usual in (G\xB2)"],rows:d}),r(M,{page:u,size:bo,
option:"compared",label:"Pages of the comparison"})]})}})}function Wd(){let{by:e,first:t,second:o,ranking:n}=p().
query;return r(P,{title:"Two groups side by side",children:[r(W,{shown:{by:e},also:{first:null,second:null,
compared:null},children:r(yt,{name:"by",label:"Group the documents by"})}),e&&r(W,{shown:{by:e,first:t,
second:o,ranking:R(Dn,n)},also:{compared:null},children:[r(Rt,{name:"first",label:"One group",of:"by"}),
r(Rt,{name:"second",label:"The other",of:"by"}),r(T,{name:"ranking",label:"Listed first",options:Dn})]}),
e&&t&&o&&r(Bd,{by:e,first:t,second:o})]})}function Ud(){let e=p(),{years:t}=e.query;return r(v,{from:w(
"~/words/{word}/phrases",{...qt(e),years:t,limit:Md}),children:({items:o})=>{let n=o.map(i=>[[r("a",
{href:e.word(i.term),children:i.phrase},"phrase"),i.trained&&r(q,{children:"trained"},"trained")],r(
"a",{href:e.concordance(i.term,{years:t}),children:b(i.count)},"uses"),b(i.documents)]);return n.length?
r(O,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(C,{children:"None."})}})}function qn({word:e}){
let t=p(),{sense:o,years:n,within:i,function_words:s}=t.query;return r(f,{children:[r(W,{shown:{sense:o,
years:n,side:Ft(t).side,within:i,function_words:s},also:{compared:null},children:[e&&r(T,{name:"sens\
e",label:"Sense",options:[["","All uses in the text"],...Fe(e,{parents:!0})]}),r(pe,{}),r(T,{name:"s\
ide",label:"Side",options:wo}),r(me,{name:"within",label:"Within, in words",placeholder:"5",min:1}),
r(Q,{name:"function_words",label:"Also function words"}),r(A,{quiet:!0,children:"Show"})]}),r("div",
{class:"columns",children:[r(P,{title:"Collocates",children:[r(Ld,{}),r(U,{summary:"Period by period",
children:r(Id,{})})]}),r(P,{title:"Fixed phrases, in any sense",children:r(Ud,{})})]}),r(Wd,{})]})}var jd=200,Vd=3,Qd=400,Qe=(e,t)=>e.document===t.document&&e.start===t.start,$n=e=>"uses"in e&&e.uses||
[];async function or({corpus:e,word:t},o){let n=new Map,i;do{let s=await we("~/words/{word}/edits",{
corpus:e,word:t,cursor:i,limit:jd}),a=s.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);i=a.length===s.items.length?s.next:null}while(i);return[...n.values()].reverse()}var kr=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},Nn=({corpus:e,word:t})=>Ye(`unanswered ${JSON.stringify([e,t])}`,null);function Hd(e,t){
let o=Nn(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
i={...t.details,sense:t.sense};return["sense","name","definition","edit"].every(s=>!n[s]||n[s]===i[s])&&
$n(o.change).every(s=>t.uses.some(a=>Qe(s,a)))}async function Gd(e,{problem:t}){let o=await or(e,e.version),
n=o.map(s=>Hd(e,s)?`Your earlier save did arrive: ${s.summary}`:`${s.editor??"Somebody else"} has ju\
st edited this word: ${s.summary}`);t.model&&n.push("Somebody has just retrained this word."),Nn(e).
set(null);let i=o.at(-1)?.version??e.version;return new kr(n,{...e,version:i,model:String(t.model??e.
model)})}async function Kd(e,t){let o=Nn(e),i=JSON.stringify(o.value?.change)===JSON.stringify(t)&&o.
value?.seen||e,{corpus:s,word:a,model:c,version:u}=i;for(let l=1;;l++)try{let d=await se("~/words/{w\
ord}/edits",{corpus:s,word:a},{...t,model:c,version:u});return o.set(null),d}catch(d){if(he(d,409)&&
!d.problem.uses)throw await Gd(i,d);if(!hr(d)||(o.set({seen:i,change:t}),l===Vd))throw d;await new Promise(
h=>setTimeout(h,Qd*l))}}async function $t(e,...t){let o=[],{version:n}=e;try{for(let i=t.shift();i;i=
t.shift())try{let s=await Kd({...e,version:n},i);o.push(s.summary),n=s.version}catch(s){if(!he(s,409)||
i.action!=="move")throw s;let a=s.problem.uses;o.push(`Left ${y(a.length,"use")} alone, whose sense \
has changed since you ticked.`);let c=i.uses.filter(u=>!a.some(l=>Qe(u,l)));c.length&&t.unshift({...i,
uses:c})}}finally{await G()}$e(o.join(" "))}var uc="~/words/{word}/definitions",lc=({corpus:e,timeline:t})=>({corpus:e,word:t.word}),Mn=e=>!!e&&
!e.synset,In=e=>Mn(e)?e.source:"WordNet";function dc({word:e,sense:t}){let{suggestion:o}=t;if(t.definition)
return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});if(!o)return null;
let n=()=>$t($(e),{action:"name",sense:t.id,definition:o.definition}),i=()=>be(uc,{...lc(e),sense:t.
id}).then(G);return r("p",{class:"definition",children:[r("span",{class:"quiet",children:[In(o)," su\
ggests: "]}),o.definition," ",e.isEditable&&r(k,{onPress:n,children:"Use this definition"})," ",e.isEditable&&
Mn(o)&&r(k,{onPress:i,children:"Discard"})]})}function vo({word:e}){let{drafting_model:t,senses:o}=e.
entry,n=o.some(i=>i.uses&&!i.definition&&!Mn(i.suggestion));return!t||!e.isEditable||!n?null:r(k,{onPress:()=>te(
uc,lc(e),{}),title:`Some quotations are sent to ${t}.`,children:"Draft definitions"})}var Jd={name:"name",definition:"definition",pos:"part of speech",usage_label:"usage label"},mc=e=>we(
"~/words/{word}/entry",{...e,quotations:0});function zd(e,t,o){let[n,i]=[t,o].map(s=>Me(s,e.sense));
return["name","definition","pos","usage_label"].flatMap(s=>{let a=i?.[s];return e[s]!==void 0&&a&&a!==
n?.[s]&&a!==e[s]?`Yours would replace the ${Jd[s]} that it has now: \u201C${a}\u201D`:[]})}function Xd(e,t,o){
let[n,i]=[t,o].map(a=>Me(a,e));return n&&i&&(n.parent!==i.parent||n.kind!==i.kind)?[`Yours would rep\
lace the place that it has now: \u201C${dt(i)}\u201D, a ${i.kind}.`]:[]}function Yd(e,t,o){return e.
flatMap(n=>{let[i,s]=[t,o].map(a=>Me(a,n));return!i||!s||i.uses===s.uses?[]:`\u201C${s.label}\u201D has ${y(
s.uses,"use")} now, and had ${b(i.uses)} when you began.`})}async function pc(e,t,o){if(e.action==="\
undo"){let i=await or(o,(e.edit??1)-1);return i.filter(a=>a.version>t.version&&i[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${a.summary}`)}let n=$n(e);if(n.length){let i=(await or(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),s=n.filter(a=>i.some(c=>Qe(a,c))).length;return s?[`Thi\
s would overrule what has just been done to ${y(s,"use")}.`]:[]}try{let[i,s]=await Promise.all([mc(t),
mc(o)]);if(e.action==="name")return zd({...e,version:o.version},i,s);if(e.action==="place")return Xd(
e.sense,i,s);let a="senses"in e?e.senses:"sense"in e&&e.sense?[e.sense]:[];return Yd(a,i,s)}catch(i){
if(he(i,404))return["The model that you were looking at has been deleted."];throw i}}var Zd=1e3,_o=e=>L(e.editor,_e(e.created_at));function Ie({seen:e,change:t,onDone:o,children:n,...i}){
let[s,a]=H(e),[c,u]=H([]),l=m=>`overrule ${JSON.stringify(m)}`;async function d(m,g){let S=(await Promise.
all(m.map(_=>pc(_,e,g)))).flat();return u(S),S}async function h(m){let g=[t(m)].flat(),S=s===e?[]:await d(
g,s);if(S.length&&!m[l(S)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{g.length&&await $t(s,...g)}catch(_){throw _ instanceof kr&&(await d(g,_.now),a(_.
now)),_}o?.()}return r(Ue,{...i,onSubmit:h,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(m=>r("p",{children:m},m)),r(Q,{name:l(c),label:"Do it all the same"})]})]})}function it({label:e,
seen:t,changes:o,reach:n,question:i,onDone:s,...a}){async function c(){if(!n)return $t(t,...o).then(
s);let u=await n();ce(r(Ie,{title:i,action:e,seen:t,change:()=>o,onDone:s,children:r("p",{children:u})}))}
return r(k,{onPress:c,...a,children:n?`${e}\u2026`:e})}var Ln=e=>!e.undone&&e.action!=="undo";async function Bn(e,t,o){
let n={...$(e),version:o},s=(t.dependents.length?await or(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));ce(r(Ie,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:t.summary}),r("p",{class:"quiet",children:_o(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),s.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:s.map(a=>r("li",{children:[a.summary," ",
r("span",{class:"quiet",children:_o(a)})]},a.version))})]})]})}))}function fc({word:e}){async function t(){
let{items:o}=await we("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:Zd}),n=o.find(
Ln);n?await Bn(e,n,o[0]?.version??0):$e("There is no edit to undo.")}return r(k,{onPress:t,children:"\
Undo\u2026"})}function So({word:e,sense:t}){async function o(){let n=await we("~/words/{word}/entry",{...$(e),quotations:0}),
[i=0,s=0]=[n,e.entry].map(a=>Me(a,t.id)?.uses);return`This applies to the whole corpus, where it has\
 ${y(i,"use")}. The subcorpus that you see has ${b(s)} of them.`}return p().where.length>0&&o}function em(){
return p().where.length>0?r("p",{children:"This applies to the whole corpus, and not only to the sub\
corpus that you see."}):null}function Wn({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??
"",pos:t.pos??"",usage_label:t.usage_label??""};function n(s){let a=Object.entries(s).filter(([c,u])=>c in
o&&u!==o[c]);return a.length?[{action:"name",sense:t.id,...Object.fromEntries(a)}]:[]}let i=r(Ie,{title:"\
Name and define this sense",action:"Save",seen:$(e),initial:o,change:n,children:[r(E,{name:"name",label:"\
Name",placeholder:t.label}),r(ge,{name:"definition",label:"Definition"}),r(T,{name:"pos",label:"Part\
 of speech",options:{"":"That of its uses",...Xo}}),r(E,{name:"usage_label",label:"Usage label",placeholder:"\
such as dated, informal or Medicine"})]});return r(k,{onPress:()=>ce(i),children:"Rename\u2026"})}var hc={
meaning:"A meaning",usage:"A usage within a meaning",phrase:"A phrase",name:"A name"},Un=({word:e,sense:t})=>Fe(
e,{parents:!0}).filter(([o])=>!xr(e,o,t.id));function jn({word:e,sense:t}){function o({parent:i="",kind:s}){
let a=s===t.kind?{}:{kind:R(hc,s)};return i===(t.parent??"")&&!a.kind?[]:[{action:"place",sense:t.id,
parent:i||null,...a}]}let n=r(Ie,{title:`Place \u201C${Z(e,t.id)}\u201D`,action:"Place",seen:$(e),initial:{
parent:t.parent??"",kind:t.kind},change:o,children:[r("p",{class:"quiet",children:"It keeps its uses\
 and its sub-senses. A usage that is put at the top becomes a meaning."}),r(T,{name:"parent",label:"\
Under",options:[["","Nothing: at the top"],...Un({word:e,sense:t})]}),r(T,{name:"kind",label:"As",options:hc})]});
return r(k,{onPress:()=>ce(n),children:"Place\u2026"})}function Vn({word:e,sense:t}){let o=Un({word:e,
sense:t}),n=({into:a=""})=>({action:"merge",senses:[a,t.id]}),i=So({word:e,sense:t}),s=a=>r(Ie,{title:`\
Merge \u201C${Z(e,t.id)}\u201D`,action:"Merge",seen:$(e),initial:{into:o[0]?.[0]},change:n,children:[
a&&r("p",{children:a}),r(T,{name:"into",label:"Into",options:o})]});return o.length?r(k,{onPress:async()=>ce(
s(i&&await i())),children:"Merge\u2026"}):null}function gc({word:e,sense:t}){let o=({parts:s})=>({action:"\
divide",sense:t.id,parts:ne(s)}),n=So({word:e,sense:t}),i=s=>r(Ie,{title:`Divide \u201C${Z(e,t.id)}\u201D`,
action:"Divide",seen:$(e),initial:{parts:"2"},change:o,children:[r("p",{class:"quiet",children:"Its \
uses are sorted into sub-senses, which you can then name."}),s&&r("p",{children:s}),r(me,{name:"part\
s",label:"Sub-senses",min:2,required:!0})]});return r(k,{onPress:async()=>ce(i(n&&await n())),children:"\
Divide\u2026"})}function Qn({word:e,sense:t}){let o=So({word:e,sense:t}),n=e.entry.parents.find(s=>s.
id===t.id),i=async()=>`Its sub-senses go with it. ${o?await o():`Together they have ${y(n?.uses??0,"\
use")}.`}`;return Un({word:e,sense:t}).length?r(it,{label:"Reject",question:`Reject \u201C${t.label}\
\u201D?`,seen:$(e),changes:[{action:"reject",sense:t.id}],reach:n?i:o}):null}function yc({word:e,sense:t}){
return r(it,{label:"Restore",question:`Restore \u201C${t.label}\u201D?`,seen:$(e),changes:[{action:"\
restore",sense:t.id}],reach:So({word:e,sense:t})})}function wc({word:e,sense:t}){let o=Fe(e),n=({from:s=""})=>({
action:"merge",senses:[t.id,s]}),i=r(Ie,{title:`Put back \u201C${t.label}\u201D`,action:"Put back",seen:$(
e),initial:{from:o[0]?.[0]},change:n,children:[r(em,{}),r(T,{name:"from",label:"It takes the uses of",
options:o})]});return r(k,{onPress:()=>ce(i),children:"Put back\u2026"})}var Hn={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
tm=6;function Gn({word:e,id:t}){let o=Sr(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:vr(
o)},title:Z(e,t),children:e.timeline.senses[o]?.number})}function rm({cited:e}){let t=p(),{first_attestation:o,
candidates:n}=e;return r(f,{children:[o&&r(ve,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"\
Earlier candidates, which may have another sense:":"None of its uses is secure. These are the earlie\
st:"}),n.map(i=>r(ve,{use:i},`${i.document} ${i.start}`)),o&&r("a",{href:K(t,{sense:e.id,before:At(o)}),
children:"Look for earlier uses"})]})}function om({word:e,id:t}){let o=p(),n={...$(e),where:o.where,
sense:t,words:tm};return r(v,{from:w("~/words/{word}/senses/{sense}/words",n),children:({periods:i})=>r(
"dl",{children:i.filter(s=>s.uses).map(s=>[r("dt",{children:r("a",{href:K(o,{sense:t,years:s.label}),
children:r(Ve,{...s})})},"years"),r("dd",{children:Kr(s.words)},"words")])})})}function bc({sense:e}){
return r(f,{children:[e.kind!=="meaning"&&r(q,{children:e.kind}),e.usage_label&&r(q,{children:e.usage_label})]})}
var vc=e=>({marginLeft:16*((e.number??"").split(".").length-1)});function nm({word:e,sense:t,cited:o}){
let n=p(),{timeline:i}=e,s={word:e,sense:o},a=e.entry.parents.find(u=>u.id===t.id),c=L(a&&`${b(a.uses)}\
 with its sub-senses`,t.pos&&!t.label.startsWith(`${ke(t.pos)}: `)&&ke(t.pos),j(o.share),o.first_attestation?
`first secure use: ${I(At(o.first_attestation))}`:"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses}\
 confirmed`,`stability ${t.stability.toFixed(2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===
t.id?"card chosen":"card",style:{borderLeftColor:vr(Sr(e,t.id)),...vc(o)},"aria-label":Z(e,t.id),children:[
r("h3",{children:[r(Gn,{word:e,id:t.id})," ",t.label," ",r(bc,{sense:o})]}),t.parent&&r("p",{class:"\
quiet",children:["A sub-sense of \u201C",Z(e,t.parent),"\u201D"]}),i.follows_inventory&&r("p",{class:"\
quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r(q,{children:"unrecorded"})}),
r(dc,{word:e,sense:t}),t.synonyms.length>0&&r("p",{class:"quiet",children:["Synonyms: ",t.synonyms.join(
", ")]}),r("p",{class:"words",children:Kr(t.words)}),i.context==="substitutes"&&r("p",{class:"quiet",
children:["Near: ",Kr(t.context_words)]}),r("p",{class:"quiet",children:[r("a",{href:K(n,{sense:t.id}),
children:y(o.uses,"use")})," \xB7 ",c," ",t.first_is_isolated&&r(q,{children:"first use is isolated"}),
t.flags.map(u=>r(q,{children:Hn[u]},u))]}),r(U,{summary:"Its first attestation",children:r(rm,{cited:o})}),
r(U,{summary:"Its words, period by period",children:r(om,{word:e,id:t.id})}),e.isEditable&&r("div",{
class:"actions",children:[r(Wn,{...s}),r(Vn,{...s}),r(gc,{...s}),r(jn,{...s}),r(Qn,{...s})]})]})}function sm({
word:e,parent:t}){let o={word:e,sense:t};return r("div",{class:"card other",style:vc(t),children:[r(
"h3",{children:[Z(e,t.id)," ",r(bc,{sense:t})]}),t.definition&&t.definition!==t.label&&r("p",{class:"\
definition",children:t.definition}),r("p",{class:"quiet",children:[r("a",{href:K(p(),{sense:t.id}),children:y(
t.uses,"use")}),", with those of its sub-senses"]}),e.isEditable&&r("div",{class:"actions",children:[
r(Wn,{...o}),r(Vn,{...o}),r(jn,{...o}),r(Qn,{...o})]})]})}function im({word:e}){let t=p(),{rejected_senses:o,
absent:n,excluded_uses:i}=e.entry;return!o.length&&!n.length&&!i?null:r("section",{class:"card other",
"aria-label":"Left out",children:[r("h3",{children:"Left out"}),i>0&&r("p",{children:r("a",{href:K(t,
{list:"excluded"}),children:y(i,"excluded use")})}),o.map(s=>r("p",{children:["Rejected: ",s.label,"\
 (",r("a",{href:K(t,{list:"excluded",sense:s.id}),children:y(s.uses,"use")}),")"," ",e.isEditable&&r(
yc,{word:e,sense:s})]},s.id)),n.map(s=>r("p",{children:["Not in this model: ",L(s.label,s.definition),
" ",e.isEditable&&r(wc,{word:e,sense:s})]},s.id))]})}function am({word:e,id:t}){let o=e.timeline.senses[Sr(
e,t)],n=e.entry.senses.find(s=>s.id===t);if(o&&n)return r(nm,{word:e,sense:o,cited:n});let i=Me(e.entry,
t);return i?r(sm,{word:e,parent:i}):null}function _c({word:e}){let{sections:t}=e.timeline;return r("\
section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"Senses"}),r(
vo,{word:e}),t.map(({pos:o,senses:n})=>[t.length>1&&r("p",{class:"part-of-speech",children:ke(o??"")},
o),...n.map(i=>r(am,{word:e,id:i},i))]),r(im,{word:e})]})}function cm(e){return L(`${e.status} ${Jr(e)}`.trim(),e.outgrown&&"only because other senses grew",...e.
flags.map(t=>Hn[t]))}function Sc({word:e,spans:t}){let o=p(),n=w("~/words/{word}/novelty",{...$(e),...t,
where:o.where}),i=({id:c})=>e.timeline.parents.some(u=>u.id===c),s=(c,u)=>r(f,{children:[r("a",{href:K(
o,{sense:c.id,years:t[u]}),children:y(c[u].uses,"use")})," ",r("small",{children:j(c[u].share)}),i(c)&&
r("p",{class:"quiet",children:`${b(c[u].total_uses)} with sub-senses, ${j(c[u].total_share)}`})]}),a=r(
W,{shown:t,children:[r(bt,{}),r(A,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,
focus:null}),children:"Close"})]});return r(P,{title:`From ${I(t.reference)} to ${I(t.focus)}`,aside:a,
children:r(v,{from:n,children:({reason:c,change:u,p_value:l,senses:d,warnings:h,comparable:m})=>r(f,
{children:[r("p",{children:c.summary}),r("p",{class:"quiet",children:L(u!==null&&`change ${u.toFixed(
2)}`,l!==null&&`p-value ${Vt(l)} for a move of over 5 points in a sense\u2019s share`)}),r(V,{texts:h.
filter(g=>g!==c.summary&&!e.timeline.warnings.includes(g))}),r(O,{headings:["Sense",`#${I(t.reference)}`,
`#${I(t.focus)}`,"What happened"],rows:d.map(g=>[Z(e,g.id),s(g,"reference"),s(g,"focus"),m?L(cm(g),i(
g)&&"with its sub-senses"):"no verdict"])})]})})})}var um={tei:"TEI Lex-0",...ft,dwug:"DWUG"},xc={0:"Only the first",3:"Three more",5:"Five more",10:"T\
en more"},kc=50;function lm({use:e,isFirst:t}){let o={start:e.start,end:e.end,match:e.match};return r(
"li",{children:[r("b",{children:I(At(e))})," ",e.author&&r("span",{class:"author",children:[e.author,
" "]}),r("a",{href:p().page(["documents",e.document],o),children:r("cite",{children:e.title||e.document})}),
" ",r("q",{dir:"auto",children:[e.left.trimStart(),r("mark",{children:e.match}),e.right.trimEnd()]}),
" ",t&&r(q,{children:"first secure use"}),e.confirmed&&r(q,{children:"confirmed"}),e.isolated&&r(q,{
children:"isolated"}),r(mn,{date:e.suspect_date}),!e.read&&r(q,{children:"unread"})]})}function dm({
sense:{first_attestation:e,quotations:t}}){let o=s=>!!e&&Qe(s,e),n=t.filter(s=>!o(s)&&(s.confirmed||
s.document!==e?.document)),i=e?[e,...n]:n;return r("ul",{class:"plain cited",children:i.map(s=>r(lm,
{use:s,isFirst:o(s)},`${s.document} ${s.start}`))})}function Tc({entry:e,ids:t,above:o}){let n=p(),i=t.
flatMap(a=>Me(e,a)??[]).filter(({parent:a})=>a===(o.id??null));function s(a){let c=e.senses.find(({id:g})=>g===
a.id),u=![ke(o.pos??""),"meaning"].includes(a.kind)&&a.kind,l=a.pos&&a.pos!==o.pos&&ke(a.pos),d=[...new Set(
[l,u,a.usage_label])].filter(Boolean).join(", "),h=y(c?.uses??a.uses,"use"),m=c&&c.uses<a.uses?`, an\
d ${b(a.uses-c.uses)} in its sub-senses`:"";return r("li",{children:[r("b",{class:"sense-number",children:a.
number}),r("div",{children:[r("div",{class:"sense-head",children:[r("h3",{children:mm(a)})," ",d&&r(
"i",{children:[d," "]}),r(pm,{sense:a,suggestion:c?.suggestion})," ",r("small",{children:[a.uses?r("\
a",{href:K(n,{sense:a.id}),children:h}):"no use found",m]})]}),c&&r(dm,{sense:c}),r(Tc,{entry:e,ids:t,
above:{id:a.id,pos:a.pos??o.pos}})]})]},a.id)}return i.length?r("ol",{class:"plain",children:i.map(s)}):
null}function mm({label:e,name:t,pos:o}){let n=`${ke(o??"")}: `;return!t&&e.startsWith(n)?e.slice(n.
length):e}function pm({sense:e,suggestion:t}){return e.definition?e.definition===e.label?null:r("spa\
n",{children:e.definition}):t?r("span",{children:[t.definition," ",r("small",{children:["[suggested \
by ",In(t),"]"]})]}):r(q,{children:"not defined yet"})}function Pc({word:e}){let t=p(),o={...$(e),where:t.
where},n=R(xc,t.query.quotations??"3"),i=w("~/words/{word}/entry",{...o,quotations:Number(n)}),s=w("\
~/words/{word}/citation",o).data,a=u=>Te("~/words/{word}/export",{...o,format:u}),c=u=>l=>Te("~/word\
s/{word}/export",{...o,format:l,table:u});return r("section",{class:"panel","aria-label":"The entry",
children:[r("div",{class:"actions unprinted",children:[r(xe,{label:"Entry and uses",formats:um,save:a}),
r(xe,{label:"Senses",formats:ft,save:c("senses")}),r(xe,{label:"Timeline",formats:ft,save:c("timelin\
e")})]}),r("div",{class:"actions unprinted setting",children:[r(W,{shown:{quotations:n},children:r(T,
{name:"quotations",label:"Quotations",options:xc})}),r(vo,{word:e}),r(k,{onPress:()=>print(),children:"\
Print\u2026"})]}),r(v,{from:i,children:u=>r("div",{class:"entry",children:[r("h2",{dir:"auto",children:u.
word}),s?.subcorpus&&r("p",{class:"quiet",children:s.subcorpus}),u.sections.map(({pos:l,senses:d})=>r(
"div",{children:[(l||u.sections.length>1)&&r("p",{class:"part-of-speech",children:ke(l??"")}),r(Tc,{
entry:u,ids:d,above:{pos:l}})]},l)),s&&r("p",{class:"quiet",children:["To cite it: ",s.text]})]})})]})}
function Cc({word:e}){let t=p(),o={corpus:e.corpus,word:e.timeline.word,cursor:t.query.cursor,limit:kc},
n=i=>[r("a",{href:K(t,{version:i.version,edits:null}),title:"Show the word as it was after this edit",
children:i.version},"state"),i.undone?[r("s",{children:i.summary},"summary")," (undone)"]:i.summary,
_o(i),e.isEditable&&Ln(i)&&r(k,{onPress:()=>Bn(e,i,e.timeline.version),children:"Undo\u2026"})];return r(
P,{title:"History of edits",children:r(v,{from:w("~/words/{word}/edits",o),children:i=>r(f,{children:[
i.total?r(O,{headings:["#Version","Edit","By whom, and when","Action"],rows:i.items.map(n)}):r(C,{children:"\
It has no edits."}),r(M,{page:i,size:kc})]})})})}function fm({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${j(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${j(o??0)} (p-value ${Vt(n)}).`}function hm({
word:e,answer:t,usesOf:o}){let n=t.senses.flatMap(({id:i,summary:s},a)=>{let c=t.values.flatMap(({value:u,
senses:l})=>{let d=l[a]?.onset;return d?{value:u,...d}:[]}).toSorted((u,l)=>u.year-l.year||u.date.localeCompare(
l.date));return c.length?r("section",{children:[r("h4",{children:Z(e,i)}),r("p",{children:s}),c.map(
({value:u,date:l,lower:d,upper:h,documents:m,quotations:g})=>r(U,{summary:`${u}: ${I(l)} (90% interv\
al ${Oe(d,h)})`,children:[r(st,{uses:g}),r("p",{class:"quiet",children:["The first of ",y(m,"documen\
t"),". ",r("a",{href:o(u,i),children:["All its uses in ",u]})]})]},u))]},i):[]});return r(f,{children:[
r("h3",{children:"Who began it"}),n.length?n:r(C,{children:"No group is seen to take up a sense that\
 it did not have before."})]})}function gm({word:e,by:t}){let o=p(),n=w("~/words/{word}/contrast",{...$(
e),where:o.where,by:t});return r(v,{from:n,children:i=>{let s=o.where.filter(u=>!u.startsWith(`${i.by}\
:`)),a=(u,l)=>K(o,{sense:l,where:[...s,`${i.by}:${u}`]}),c=i.values.map(({value:u,uses:l,senses:d})=>{
let h=(g,S)=>r("a",{href:a(u,S),children:b(g)}),m=d.map(g=>[h(g.uses,g.id),r("small",{children:` ${j(
g.share)}${g.adjusted===null?"":` (${j(g.adjusted)})`}`},"share")]);return[u,h(l),...m]});return r(f,
{children:[r("p",{children:fm(i)}),r(V,{texts:i.warnings}),r("p",{class:"quiet",children:"Uses and s\
hare; in brackets, the share if all groups had the same years."}),r(O,{headings:[i.by,"#Uses",...i.senses.
map(({id:u})=>`#${Z(e,u)}`)],rows:c}),r(hm,{word:e,answer:i,usesOf:a})]})}})}function Ec({word:e}){let{
by:t}=p().query;return r(P,{title:"Who uses which sense",children:[r(W,{shown:{by:t},children:r(yt,{
name:"by",label:"Group the documents by"})}),t&&r(gm,{word:e,by:t})]})}var Oc=20;function Rc({headword:e}){let t=p(),{cursor:o}=t.query,n=w("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:Oc}).data;if(!n?.total)return null;let i=s=>[r("a",{href:t.with({recorded:s.
version,cursor:o}),title:"Show the senses after this change",children:s.version},"state"),s.undone?[
r("s",{children:s.summary},"summary")," (undone)"]:s.summary,L(s.editor,_e(s.created_at)),!s.undone&&
r(B,{children:r(Se,{label:"Undo",question:`Undo change ${s.version}?`,consequence:`${s.summary} Late\
r changes stay.`,onConfirm:()=>se("~/words/{word}/inventory/undo",e,{change:s.version}).then(G)})})];
return r(P,{title:"History of the recorded senses",children:[r(O,{headings:["#Version","Change","By \
whom, and when","Action"],rows:n.items.map(i)}),r(M,{page:n,size:Oc})]})}var nr="~/words/{word}/inventory";function Kn(e){return he(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var ym=e=>we(nr,e).catch(t=>Kn(t)??Promise.reject(t)),Ac=({id:e,name:t,definition:o,
parent:n,examples:i=[]})=>JSON.stringify([e,t??null,o??null,n??null,i.map(({text:s})=>s)]),xo=(e,t)=>e.
map(Ac).join()===t.map(Ac).join();async function wm(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:i}=await we("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${i.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function Tr(e,t,o){let n=t;return async function i(s){let a=await ym(
e),{version:c,senses:u}=a,l=s(u),d=Array.isArray(l)&&xo(l,u);if(!d&&!xo(n.senses.filter(o),u.filter(
o))){let h=await wm(e,n,a);throw n=a,await G(),new Error(`${h} Press the button again to make your c\
hange on top of that.`)}try{Array.isArray(l)?l.length?await mr(nr,e,{senses:l,version:c}):d||await be(
nr,{...e,version:c}):await mr(nr,e,{...l,version:c})}catch(h){if(he(h,409))return i(s);throw h}await G()}}var Dc={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},zn="The history below can take thi\
s back.";function bm(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var qc=e=>e.
replace(/\s*\n\s*/g," ").trim(),Jn=e=>e?.examples?.map(({text:t})=>qc(t))??[];function Fc(e,t,{name:o="",
definition:n="",examples:i=""}){let s=i.split(`
`).map(qc).filter(Boolean),a=Jn(t),c=Jn(e),u=s.filter(d=>c.includes(d)||!a.includes(d)),l=c.filter(d=>!a.
includes(d)&&!s.includes(d));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.definition??
"")&&{definition:n.trim()||null},examples:[...u,...l].map(d=>e.examples?.[c.indexOf(d)]??{text:d})}}
function $c(e,t,o){let n=u=>u.id===o?.id,i=Tr(e,t,n),s=u=>i(l=>{if(l.some(n))return l.map(h=>n(h)?Fc(
h,o,u):h);let d=Fc({id:bm(l)},void 0,u);return l.some(h=>xo([h],[{...d,id:h.id}]))?l:[...l,d]}),a={name:o?.
name??"",definition:o?.definition??"",examples:Jn(o).join(`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";ce(r(Ue,{title:c,action:"Save",initial:a,onSubmit:s,
children:[r(E,{name:"name",label:"Name"}),r(ge,{name:"definition",label:"Definition"}),r(ge,{name:"e\
xamples",label:"Examples, one on each line"})]}))}function vm(e,t){let o=Tr(e,t,()=>!0);ce(r(Ue,{title:"\
Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:i})=>o(()=>({source:"wordnet",pos:i?R(
Dc,i):null})),children:[r(V,{texts:[t.senses.length>0&&`They replace the senses that are recorded no\
w. ${zn}`]}),r(T,{name:"pos",label:"Of",options:{"":"All parts of speech",...Dc}})]}))}function _m({
headword:e,seen:t,sense:o}){let n=Tr(e,t,s=>s.id===o.id),i=s=>s.filter(a=>a.id!==o.id).map(a=>a.parent===
o.id?{...a,parent:o.parent}:a);return r("div",{class:"actions",children:[r(k,{onPress:()=>$c(e,t,o),
children:"Change\u2026"}),r(Se,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:zn,
onConfirm:()=>n(i)})]})}function Sm({headword:e,seen:t,isEnglish:o}){let n=Tr(e,t,()=>!0);return r("\
div",{class:"actions",children:[r(k,{onPress:()=>$c(e,t),children:"Record a sense\u2026"}),o&&r(k,{onPress:()=>vm(
e,t),children:"Take WordNet\u2019s\u2026"}),t.senses.length>0&&r(Se,{label:"Remove all",question:"Re\
move all recorded senses?",consequence:`The word\u2019s models and edits stay. The next training finds se\
nses by itself. ${zn}`,onConfirm:()=>n(()=>[])})]})}function xm({headword:e,inventory:t}){let o=p(),
n=!o.query.recorded,i=We("edit")&&n,s=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),L(a.
name,a.definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),i&&r(_m,{headword:e,
seen:t,sense:a})]);return r(f,{children:[n?r(V,{texts:[!t.followed&&"No model follows these senses y\
et. Train the word for that."]}):r("p",{class:"warning",children:["This is version ",t.version,", of\
 ",_e(t.updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the present senses"})]}),
s.length?r(O,{headings:["Id","Sense","Examples","Actions"],rows:s}):r(C,{children:"It has no senses."})]})}
function km({word:e}){return r(P,{title:"The nearest senses in WordNet",children:r(v,{from:w("~/word\
s/{word}/wordnet",$(e)),children:({senses:t})=>r(O,{headings:["Sense","Synset","Its definition"],rows:t.
map(o=>[Z(e,o.id),o.synset??"none fits",o.gloss])})})})}function Xn({word:e,language:t}){let{corpus:o,
name:n,query:i}=p(),s={corpus:o,word:n},a=w(nr,{...s,version:ne(i.recorded)}),c=i.recorded?void 0:Kn(
a.error),u=i.recorded?void 0:c??a.data,l=t==="en",d=Et().wordnet||e?.timeline.context==="meanings";return r(
f,{children:[r(P,{title:"Recorded senses",aside:r(B,{children:u&&r(Sm,{headword:s,seen:u,isEnglish:l})}),
children:c?r(C,{children:"None are recorded. With them, training sorts the uses into a dictionary\u2019s \
senses, and shows what it lacks."}):r(v,{from:a,children:m=>r(xm,{headword:s,inventory:m})})}),r(Rc,
{headword:s}),e&&l&&d&&r(km,{word:e})]})}var at=20,ko=({document:e,start:t})=>({document:e,start:t}),Nc=(e,t=!1)=>Ye(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function Mc(e,t){let o=Nc(e);o.set(o.value.filter(n=>!t.some(i=>Qe(
i,n))))}function Tm({word:e,ticks:t,unseen:o,onDone:n}){let i=$(e),s=t.map(ko),a=y(s.length,"use"),c=Fe(
e),u=s.length===0,l={seen:i,onDone:n},d={...l,off:u,reach:o!==!1&&(()=>o)},h=o&&r("p",{children:o}),
m=[...Map.groupBy(t,x=>x.sense??"")].map(([x,N])=>({action:"move",sense:x,source:x,uses:N.map(ko)})),
g=r(Ie,{...l,title:`Move ${a}`,action:"Move",change:({sense:x=""})=>({action:"move",uses:s,sense:x}),
children:[h,r(T,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),S=r(Ie,
{...l,title:`Make a new sense of ${a}`,action:"Split off",change:({name:x,definition:N,parent:D})=>({
action:"split",uses:s,name:x,definition:N,parent:D||null}),children:[h,r(E,{name:"name",label:"Name"}),
r(ge,{name:"definition",label:"Definition"}),r(T,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Fe(e,{parents:!0})]})]}),_=r(Ie,{...l,title:`Redate ${a}`,action:"Redate",change:x=>({action:"\
redate",uses:s,date:x.date?.trim(),insist:!!x.insist}),children:[h,r(E,{name:"date",label:"Date",placeholder:"\
1875 or 2020-03-16",required:!0}),r(Q,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[
r(it,{...d,label:"Confirm",question:`Confirm ${a}?`,changes:m,title:"Say that each has the right sen\
se"}),r(k,{off:u,onPress:()=>ce(g),children:"Move\u2026"}),r(k,{off:u,onPress:()=>ce(S),children:"Sp\
lit off\u2026"}),r(k,{off:u,onPress:()=>ce(_),children:"Redate\u2026"}),r(it,{...d,label:"Exclude",question:`\
Exclude ${a}?`,changes:[{action:"exclude",uses:s}]})]})}function Pm({word:e,ticks:t,unseen:o,onDone:n}){
return r(it,{label:"Restore",question:`Restore ${y(t.length,"use")}?`,seen:$(e),changes:[{action:"re\
store",uses:t.map(ko)}],reach:o!==!1&&(()=>o),off:t.length===0,onDone:n})}function _t({word:e,page:t,
areExcluded:o=!1,note:n}){let i=t.items,s=Nc(e,o),a=_=>i.find(x=>Qe(x,_)),c=qe(s).map(_=>({..._,sense:a(
_)?.sense??_.sense})),u=c.filter(_=>!a(_)),l=u.length>0&&`This page does not show ${b(u.length)} of \
the ticked uses.`,d=_=>c.some(x=>Qe(x,_)),h=_=>({...ko(_),sense:_.sense}),m=_=>s.set(d(_)?c.filter(x=>!Qe(
x,_)):[...c,h(_)]),g=()=>s.set([]),S=o?Pm:Tm;return r(f,{children:[e.isEditable&&i.length+c.length>0&&
r("div",{class:"toolbar",children:[r(S,{word:e,ticks:c,unseen:l,onDone:g}),r("span",{class:"quiet",role:"\
status",children:[c.length," ticked",u.length>0&&`, ${u.length} not on this page`]}),r(k,{class:"lin\
k",onPress:()=>c.length?g():s.set(i.map(h)),children:c.length?"Untick all":"Tick these"})]}),r("ol",
{class:"uses",children:i.map(_=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-lab\
el":`Tick the use of ${lt(_.year)} in ${_.title||_.document}`,checked:d(_),onChange:()=>m(_)}),r(ve,
{use:_,children:n?.(_)})]},`${_.document} ${_.start}`))}),r(M,{page:t,size:at})]})}var Ic={spread:"Best to quote",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...yo};function Yn({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r(Gn,{word:e,id:t.sense})," ",t.confirmed?r(q,{children:"confirmed"}):j(t.probabilities[t.sense])]}),
t.pos&&r("span",{children:ke(t.pos)}),r("a",{href:K(p(),{like:t.document,at:t.start}),children:"Simi\
lar uses"})]})}function Lc({word:e}){let t=p(),{sense:o,years:n,near:i,pos:s,cursor:a}=t.query,c=R(Ic,
t.query.order),u={...$(e),...Ft(t),where:t.where,sense:o,years:n,pos:s,order:c,sentences:!0},l=w("~/\
words/{word}/uses",{...u,cursor:a,limit:at}),d=m=>Te("~/words/{word}/export",{...u,format:m}),h=[["",
"All senses"],...Fe(e,{parents:!0})];return r(f,{children:[r(W,{shown:{sense:o,years:n,order:c,near:i,
pos:s},children:[r(T,{name:"sense",label:"Sense",options:h}),e.timeline.senses.some(m=>m.pos)&&r(T,{
name:"pos",label:"Part of speech",options:{"":"Any",...dr}}),r(T,{name:"order",label:"Order",options:Ic}),
r(pe,{}),r(E,{name:"near",label:"Near the word",size:10}),r(A,{quiet:!0,children:"Show"})]}),r(v,{from:l,
children:m=>r(f,{children:[r("div",{class:"heading",children:[r("h3",{children:y(m.total,"use")}),m.
total>0&&r(xe,{label:"Export these",formats:ft,save:d})]}),r(_t,{word:e,page:m,note:g=>r(Yn,{word:e,
use:g})}),m.total===0&&r(C,{children:["There is no such use",n&&` in ${n}`,"."]})]})}),(l.error||l.data?.
total===0)&&r("a",{href:K(t),children:"Show all uses"})]})}function Bc({word:e,sense:t}){let o=p(),{
before:n,cursor:i}=o.query,s={...$(e),where:o.where,sense:t,before:n??"",cursor:i,limit:at},a=w("~/w\
ords/{word}/senses/{sense}/antedatings",s),c=u=>xr(e,u.sense,t)?r(Yn,{word:e,use:u}):r("span",{children:[
"A candidate, now counted under \u201C",Z(e,u.sense),"\u201D"]});return r(f,{children:[r(W,{shown:{sense:t,
before:n},children:[r(T,{name:"sense",label:"Sense",options:Fe(e,{parents:!0})}),r(E,{name:"before",
label:"Before the date",size:10,required:!0}),r(A,{quiet:!0,children:"Show"})]}),r(v,{from:a,children:u=>r(
f,{children:[r("h3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[y(u.total,"\
use"),", the oldest first. Each is judged without its date too."]}),r(_t,{word:e,page:u,note:c})]})})]})}
function Wc({word:e,document:t}){let o=p(),n={...$(e),where:o.where,document:t,start:Number(o.query.
at??0)},i=w("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:at});return r(v,{from:i,children:s=>r(
f,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(_t,{word:e,page:s,note:a=>r(Yn,
{word:e,use:a})})]})})}function Zn({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function Cm({word:e}){
let t=w("~/words/{word}/diff",$(e)),o=w("~/words/{word}/moved",{...$(e),cursor:p().query.cursor,limit:at});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(v,{from:t,
children:({moved_uses:n,added_uses:i,removed_uses:s,senses:a})=>r(f,{children:[r("p",{children:[y(n,
"use")," moved to another sense. New uses: ",b(i),". Uses that are gone:"," ",b(s),"."]}),r(U,{summary:"\
Sense by sense",children:r(O,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.status==="gone"?c.label:dt(c),c.status,c.uses_before,c.uses_after,j(c.overlap)])})})]})}),
r(v,{from:o,children:n=>r(_t,{word:e,page:n,note:i=>r("b",{children:`From \u201C${i.former_label}\u201D t\
o \u201C${Z(e,i.sense)}\u201D`})})})]})}function Em({word:e}){let t=p(),o=w("~/words/{word}/resortin\
g",{...$(e),cursor:t.query.cursor,limit:at}),n=s=>`\u201C${Z(e,s)}\u201D`,i=t.where.length>0;return r(
f,{children:[r("h3",{children:["Teach by example",i&&", in all documents"]}),r("p",{class:"quiet",children:[
"Move or split off about five uses that have the wrong sense, and confirm about five that have the r\
ight one. The others can then follow them."," ",r("a",{href:K(t,{order:"instructive"}),children:"The\
 uses most worth confirming"})]}),r(v,{from:o,children:s=>r(f,{children:[s.advice&&r(C,{children:s.advice}),
s.flows.map(({source:a,target:c,uses:u})=>r("p",{children:`${y(u,"use")} would move from ${n(a)} to ${n(
c)}.`},a+c)),s.total>0&&r("p",{children:[r(it,{class:"primary",label:`Move all ${b(s.total)}`,question:`\
Move ${y(s.total,"use")}?`,seen:{...$(e),model:s.model,version:s.version},changes:[{action:"resort"}],
reach:i&&(()=>"They are from the whole corpus, and not only from this subcorpus."),onDone:()=>Mc(e,s.
items)})," ",r("span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in \
the sense that it has now."})]}),r(_t,{word:e,page:s,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(
a.target)}, ${j(a.target_probability)}`})})]})})]})}function Om({word:e}){let t=p(),{sense:o,cursor:n}=t.
query,i=w("~/words/{word}/excluded",{...$(e),where:t.where,sense:o,cursor:n,limit:at}),s=o!==void 0;
return r(v,{from:i,children:a=>r(f,{children:[r("h3",{children:s?`The uses of the rejected sense \u201C${Z(
e,o)}\u201D`:y(a.total,"excluded use")}),r(_t,{word:s?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function Rm({word:e,list:t}){let{sense:o,before:n,like:i}=p().query,s=e.entry.rejected.includes(o??"");
return t==="moved"?r(Cm,{word:e}):t==="teaching"?r(Em,{word:e}):s||t==="excluded"&&!o?r(Om,{word:e}):
i?r(Wc,{word:e,document:i}):o&&n?r(Bc,{word:e,sense:o}):r(Lc,{word:e})}function Uc({word:e}){let t=p(),
{list:o="uses",sense:n,years:i,before:s,like:a,at:c,near:u,reference:l}=t.query,d=[t.query.list,n,i,
s,a,c,u].filter(Boolean).join(),h=Jt(d,{onArrival:!l}),m={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:Zn(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Ae,{label:"Lists of quotations",options:m,
chosen:o,href:S=>K(t,{list:S!=="uses"&&S})}),r(Rm,{word:e,list:o})]})}function jc(e="",t=""){return(Number.parseInt(e,10)-Number.parseInt(t,10)||+(e>t))>0}function Am({word:e,
info:t}){let o=p(),{corpus:n,timeline:i}=e,s=e.models[0]?.asked,a=t.usual_years,c=a&&((s.start??s.start_year)!=
null&&jc(i.periods[0]?.from,a.from)||(s.end??s.end_year)!=null&&jc(a.to,i.periods.at(-1)?.to));async function u(l){
await te("~/models",{corpus:n},{...l,words:[i.word]}),J(K(o,{model:null,version:null,edits:null}))}return r(
P,{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edits are kept, and the sen\
ses keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(i.word),children:"\
choose its written forms"}),"."]}),r(V,{texts:[c&&"The corpus has text outside these dates. Empty bo\
th fields to train on all of it."]}),r(vt,{earlier:s,onTrain:u})]})}function Dm(e,{sense:t,pos:o,probabilities:n={},
none_of_these:i,reason:s}){return i?"It fits none of these senses.":t?L(`${Z(e,t)} (${j(n[t])})`,o&&
ke(o)):`No sense. ${ye(s??"")}`}function Fm({word:e}){let[t,o]=H();async function n({text:i="",date:s}){
o(void 0);let{items:a}=await se("~/words/{word}/disambiguations",$(e),{snippets:[{text:i,date:s||null}]});
o(a[0])}return r(P,{title:"Try it on a sentence",children:r(re,{onSubmit:n,children:[r(ge,{name:"tex\
t",label:`A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(E,{name:"date",label:"\
Its date, if known",size:10}),r(A,{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&
Dm(e,t)})]})})}function qm({word:e}){let t=p(),{corpus:o,timeline:n,models:i}=e,s=i.map((u,l)=>{let d=u.
settings,h={corpus:o,id:u.id},m=Number(u.diagnostics.uses_read??u.uses),g=i.find(({id:x})=>x===u.started_from);
async function S(){await be("~/models/{id}",h),t.query.model===u.id&&J(t.with({model:null})),G()}async function _(){
await pr("~/models/{id}",h,{pinned:!u.pinned}),await G()}return[[r("a",{href:K(t,{model:l>0&&u.id}),
children:_e(u.created_at)},"model"),u.id===n.model&&r(q,{children:"shown"},"shown"),u.pinned&&r(q,{hint:"\
It was cited, exported or pinned, so no refresh removes it.",children:"pinned"},"pinned"),u.routine&&
!u.pinned&&r(q,{hint:"A refresh made it. Later ones remove it, unless it is pinned or edited.",children:"\
routine"},"routine")],L(d.context,d.encoder&&`${d.encoder} encoder`,Oe(d.start??d.start_year??"",d.end??
d.end_year??""),zt(d.where??{}),`seed ${d.seed}`,u.started_from&&`started from ${g?`that of ${_e(g.created_at)}`:
"an earlier one"}`),u.senses,L(b(u.uses),m<u.uses&&`${b(m)} read`),r("div",{class:"actions",children:[
r(xe,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:x=>Te("~/models/{id}/paramete\
rs",{...h,format:x})}),r(B,{children:[r(k,{onPress:_,children:u.pinned?"Unpin":"Pin"}),r(Se,{label:"\
Delete",question:"Delete this model?",consequence:"The word\u2019s edits are kept for its other and later\
 models.",onConfirm:S})]})]},"actions")]}),a=i.find(u=>u.id===n.model),c=Object.entries({...a?.settings,
...a?.diagnostics}).map(([u,l])=>[u,JSON.stringify(l)]);return r(P,{title:"Its models",children:[r(O,
{headings:["Trained","Settings","#Senses","#Uses","Actions"],rows:s}),a&&r(U,{summary:"All settings \
and diagnostics of the model that is shown",children:r(O,{headings:["Name","Value"],rows:c})})]})}function Vc({
word:e,info:t}){return r(f,{children:[r(B,{children:e.models.length>0&&r(Am,{word:e,info:t})}),r(Fm,
{word:e}),e.models.length>0&&r(qm,{word:e})]})}var $m=12;function Qc({years:e}){let t=p(),{sense:o,model:n}=t.query,i=o?{...t.scope,word:t.name,sense:o,
model:n}:qt(t);return r(P,{title:e.replace(".."," to "),children:r(v,{from:w("~/words/{word}/neighbo\
urs",{...i,years:e,limit:$m}),waiting:"Reading\u2026",children:({items:s,uses:a,sampled:c})=>a?r(f,{
children:[r("p",{class:"quiet",children:["From ",c<a&&`${b(c)} of `,y(a,"use"),". A word that is the\
 best in all of them scores 1."]}),s.map(({word:u,score:l,quotations:d})=>r(U,{summary:`${u} (${l.toFixed(
2)})`,children:r(st,{uses:d})},u))]}):r(C,{children:"It has no use in these dates."})})})}function es({
word:e,info:t}){let{sense:o}=p().query,{reference:n,focus:i}=je(t);return r(f,{children:[r(W,{shown:{
sense:o,reference:n,focus:i},children:[e&&r(T,{name:"sense",label:"Sense",options:[["","All uses in \
the text"],...Fe(e)]}),r(pe,{name:"reference",label:"Then",required:!0}),r(pe,{name:"focus",label:"N\
ow",required:!0}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[r(Qc,{years:n}),
r(Qc,{years:i})]})]})}function Nm({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(ve,{use:t.quotation})]},o)),e.isEditable&&r(k,{onPress:()=>$t($(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function Mm({word:e,need:t}){let o=()=>te("~/models",{corpus:e.corpus},t.request);
return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.detail}),
e.isEditable&&r(k,{class:"primary",onPress:o,children:"Train it again"})]})}function Im({word:e}){let t=p(),
o=w("~/words/{word}/moved",{...$(e),limit:1});return!o.isSuccess||o.isPlaceholderData?null:r("p",{class:"\
quiet unprinted",children:["The last retraining moved ",r("a",{href:K(t,{list:"moved"}),children:y(o.
data.total,"use")})," to another sense."]})}function Lm({models:e,timeline:t},o){return e.some(n=>n.
id===t.model)?t.model!==e[0]?.id?"This is an earlier model of the word.":o.edits==="false"?"This is \
the model without its edits.":o.version&&`This is the word as it was after edit ${o.version}.`:"Thes\
e are the dater\u2019s own senses of the word."}function Hc({word:e}){let t=p(),{timeline:o,corpus:n}=e,
{caveat:i,warnings:s}=o,a=w("~/words/{word}/concordance",{corpus:n,word:o.word,limit:1}).data,c=Lm(e,
t.query);return r(f,{children:[c&&r("p",{class:"warning",children:[c," It cannot be edited."," ",r("\
a",{href:K(t,{model:null,version:null,edits:null}),children:"Show the word as it is"})]}),o.needs_training&&
r(Mm,{word:e,need:o.needs_training}),r("div",{class:"unprinted",children:[r(tr,{counted:o}),a&&r(rr,
{counted:a})]}),r(V,{texts:[i&&!s.some(u=>u.includes(i))&&i,...s,o.uses_changed&&"The rules for word\
s have changed since this model was trained, and give it other uses. Train it again."]}),o.out_of_date&&
!o.uses_changed&&r("p",{class:"warning",children:["The word has gained or lost uses since this model\
 was trained. ",!c&&r(fn,{})]}),e.entry.review.length>0&&r(Nm,{word:e}),Zn(e)&&r(Im,{word:e})]})}var Gc={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function Bm({word:e}){let t=p(),
{periods:o,senses:n}=e.timeline,i=o.map((s,a)=>{let c=u=>r(f,{children:[r("a",{href:K(t,{sense:u.id,
years:s.label}),children:b(u.uses[a]??0)})," ",r("small",{children:`${u.estimated[a]?"estimated ":""}${j(
u.share[a])} (${j(u.lower[a])}\u2013${j(u.upper[a])})`})]});return[r(Ve,{...s},"years"),...n.map(u=>s.
uses?c(u):"\u2013")]});return r(O,{headings:["Period",...n.map(s=>`#${Z(e,s.id)}`)],rows:i})}function Kc({
word:e}){let t=p(),o=R(Gc,t.query.chart),n={...$(e),where:t.where,kind:o},i=w("~/words/{word}/chart",
n),{periods:s,senses:a}=e.timeline,c=a.some(({estimated:l})=>s.some((d,h)=>d.uses&&l[h]));return r("\
section",{class:"panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[
r(Ae,{label:"Kind of chart",options:Gc,chosen:o,href:l=>t.with({chart:l,cursor:t.query.cursor})}),r(
xe,{label:"Chart",formats:Yt,save:l=>Te("~/words/{word}/chart",{...n,format:l})})]}),r(v,{from:i,children:l=>r(
Zt,{spec:l,onPick:({sense:d,years:h})=>J(K(t,{sense:d,years:h}))})}),c&&r("p",{class:"quiet",children:"\
A pale share is an estimate, from before the sense is attested."}),r(U,{summary:"As a table: uses, s\
hare and 90% interval",children:r(Bm,{word:e})})]})}var Jc={senses:"Senses",collocates:"Collocates",neighbours:"Neighbours",groups:"Groups",dictionary:"\
Dictionary",entry:"Entry and export",history:"History",model:"Model"},zc={uses:"Concordance",collocates:"\
Collocates",neighbours:"Neighbours",dictionary:"Dictionary"},Xc=100;function Wm({corpus:e,name:t,where:o,
query:n}){let i={corpus:e,word:t,where:o,model:n.model,version:ne(n.version),edits:n.edits!=="false"};
async function s(){let a=await we("~/words/{word}/timeline",i),[c,u]=await Promise.all([we("~/words/\
{word}/entry",{...$({corpus:e,timeline:a}),where:o,quotations:0}),we("~/words/{word}/models",{corpus:e,
word:t,limit:Xc})]);return{corpus:e,timeline:a,entry:c,models:ts(u.items)}}return jt({queryKey:["wor\
d",i],queryFn:s})}var ts=e=>e.filter(t=>t.role==="word");function Um({word:e,info:t}){let{reference:o,
focus:n}=p().query,i=je(t);return r(f,{children:[o&&n&&r(Sc,{word:e,spans:i}),r(Kc,{word:e}),r("div",
{class:"beside",children:[r(_c,{word:e}),r(Uc,{word:e})]})]})}function jm({timeline:{senses:e,parents:t,
periods:o,interval:n}}){let i=ci(o.map(d=>d.uses)),s=t.filter(d=>!e.some(({id:h})=>h===d.id)),a=[...e,
...s].map(({kind:d,parent:h})=>d==="meaning"&&h?"sub-sense":d),c=a.every(d=>d==="meaning"),u=["meani\
ng","sub-sense","usage","phrase","name"].flatMap(d=>{let h=a.filter(m=>m===d).length;return h?y(h,c?
"sense":d):[]});return`${new Intl.ListFormat("en-GB").format(u)} in ${y(i,"use")}, in periods of ${ui(
n)}`}function Vm({word:e,info:t}){let o=p(),n=R(Jc,o.query.view),i=je(t),s=e.timeline.version>0,a=r(
"div",{class:"actions",children:[!o.query.reference&&r("a",{href:o.with({...i,view:null}),children:"\
Compare two spans"}),s&&r("a",{href:K(o,{edits:"false",version:null}),children:"Show without edits"}),
s&&e.isEditable&&r(fc,{word:e})]});return r(f,{children:[r(F,{title:e.timeline.word,aside:a,children:jm(
e)}),r(Hc,{word:e}),r(Ae,{label:"Views of the word",options:Jc,chosen:n,href:c=>K(o,{view:c!=="sense\
s"&&c})}),n==="senses"&&r(Um,{word:e,info:t}),n==="collocates"&&r(qn,{word:e}),n==="neighbours"&&r(es,
{word:e,info:t}),n==="groups"&&r(Ec,{word:e}),n==="dictionary"&&r(Xn,{word:e,language:t.language}),n===
"entry"&&r(Pc,{word:e}),n==="history"&&r(Cc,{word:e}),n==="model"&&r(Vc,{word:e,info:t})]})}function Qm({
info:e}){let t=p(),{model:o,version:n,edits:i}=t.query,s=Wm(t),a=We("edit")&&!n&&i!=="false";return r(
f,{children:[s.error&&!s.data&&r(F,{title:t.name}),r(v,{from:s,children:c=>r(Vm,{word:{...c,isEditable:a&&
(!o||o===c.models[0]?.id)},info:e})}),s.error&&r("a",{href:t.concordance(t.name),children:"Show its \
concordance"})]})}function Hm({models:e,info:t}){let o=p(),n=R(zc,o.query.view);return r(f,{children:[
r(F,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),children:["As\
 it is counted in the text",o.query.exact&&", in this form only"]}),r(Ae,{label:"Views of the word",
options:zc,chosen:n,href:i=>o.with({view:i!=="uses"&&i,near:null})}),n==="uses"&&r(cc,{earlier:e[0]?.
asked}),n==="collocates"&&r(qn,{}),n==="neighbours"&&r(es,{info:t}),n==="dictionary"&&r(Xn,{language:t.
language})]})}function Yc({info:e}){let{corpus:t,name:o,query:n}=p(),i=w("~/words/{word}/models",{corpus:t,
word:o,limit:Xc});return r("div",{class:"word",children:r(v,{from:i,children:({items:s})=>(ts(s).length>
0||n.model)&&!n.forms&&!n.exact?r(Qm,{info:e}):r(Hm,{models:ts(s),info:e})})})}var rs={words:{group:"Words",page:Pa,detail:Yc,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:Yi,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:aa,detail:fa,narrows:[
"page"]},alerts:{group:"Changes",tab:"Alerts",page:ji,detail:Vi},keywords:{group:"Changes",tab:"Keyw\
ords",page:Ji,narrows:["page"]},dictionary:{group:"Dictionary",page:ga},tagging:{group:"Tagging",page:Sa},
dating:{group:"Dating",page:Fa},trends:{group:"Terms",tab:"Trends",page:Za,narrows:["page"]},replacements:{
group:"Terms",tab:"Terms that gave way",page:rc,narrows:["page"]},search:{group:"Search",page:ic,narrows:[
"page"]},documents:{group:"Documents",tab:"All documents",page:La,detail:Ia,narrows:["page"],worksEmpty:!0},
upload:{group:"Documents",tab:"Upload",page:En,worksEmpty:!0,needsNoIndex:!0,editorsOnly:!0},categories:{
group:"Documents",tab:"Categories",page:$a},jobs:{group:"Jobs",page:Sn,worksEmpty:!0,needsNoIndex:!0}},
Gm=1e3,Zc=Map.groupBy(Object.entries(rs),([,e])=>e.group);function eu(e){return Object.hasOwn(rs,e||
"words")?rs[e||"words"]:void 0}function tu(){let e=p(),t=eu(e.section)?.group;return r("nav",{class:"\
sections","aria-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),[...Zc].map(([
o,[[n=""]=[]]])=>r("a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}
function ru({error:e}){return r(f,{children:[r(F,{title:"That did not work"}),r(Ne,{error:e}),r("a",
{href:"#/",children:"Back to the corpora"})]})}function Km(){let e=p();return r(f,{children:[r(F,{title:e.
corpus}),r(C,{children:["This corpus has no documents yet."," ",r(B,{children:r("a",{href:e.page(["u\
pload"]),children:"Upload a file"})})]})]})}function Jm({id:e}){let t=gt(e).data;return r(f,{children:[
r(F,{title:p().corpus}),r("p",{children:"This corpus is being indexed again for a new release. Its d\
ocuments, models and edits are kept."}),t?.error&&r("p",{class:"warning",children:[t.error," It will\
 be tried again."]}),t&&Be(t)&&r("progress",{max:1,value:t.progress,"aria-label":"Indexing"})]})}function zm({
section:e,narrows:t}){let o=p(),n=We("edit"),i=(Zc.get(e.group)??[]).filter(([,c])=>n||!c.editorsOnly),
s=Object.fromEntries(i.map(([c,u])=>[c,u.tab])),a={reference:o.query.reference,focus:o.query.focus};
return r("div",{class:"heading",children:[e.tab&&r(Ae,{label:e.group,options:s,chosen:o.section,href:c=>o.
page([c],a)}),t&&r(Li,{}),!t&&o.where.length>0&&r("div",{class:"subcorpus",children:["The chosen sub\
corpus does not apply to this page.",r(k,{onPress:()=>J(o.with({where:null})),children:"Drop it"})]})]})}
function Xm({section:e}){let t=p(),o=w("~",{corpus:t.corpus},{again:s=>!!s?.indexing_job&&Gm}),n=t.name&&
e.detail?"detail":"page",i=e[n]??e.page;return o.error&&!o.data?r(ru,{error:o.error}):o.data?.indexing_job&&
!e.needsNoIndex?r(Jm,{id:o.data.indexing_job}):r(v,{from:o,children:s=>r(f,{children:[r(zm,{section:e,
narrows:s.documents>0&&!!e.narrows?.includes(n)}),s.documents||e.worksEmpty?r(i,{info:s}):r(Km,{})]})})}
function ou(){let e=p(),t=eu(e.section);return e.parts.length===0?r(wa,{}):e.path==="upload"?r(En,{}):
e.path==="jobs"?r(Sn,{}):!e.corpus||!t?r(ru,{error:new Error("There is no such page.")}):r(Xm,{section:t})}function Ym({error:e}){async function t({key:o=""}){await yi(o.trim()),pi(o.trim())}return r(f,{children:[
r(F,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
mt()&&r(Ne,{error:e}),r(re,{onSubmit:t,children:[r(E,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(A,{children:"Sign in"})]})]})}function Zm(){let[e]=Os(console.error);return e?r(Ne,{error:new Error(
"This page could not be drawn. Reload it.")}):r(ou,{})}function ep(){let e=p(),t=w("/v1/service",{}),
o=t.error?void 0:t.data;return r(ln.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(k,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(tu,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),mt()&&
r(k,{onPress:fi,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:he(t.error,401)?r(Ym,{error:t.
error}):r(v,{from:t,children:()=>r(Zm,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r($i,{}),r(_i,{})]}),r(Mi,{})]})}Ct.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};he(t,401)&&Ct.getQueryState(
o.queryKey)?.status==="success"&&Ct.invalidateQueries(o,{cancelRefetch:!1})});Ei();Si();ws(r(Lo,{client:Ct,
children:r(ep,{})}),document.body);
