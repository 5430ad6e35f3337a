/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var qr,z,as,nl,ct,ns,cs,ls,Co,Er,ir,us,Ao,Eo,Oo,ds,Ar={},Fr=[],sl=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
$r=Array.isArray;function tt(e,t){for(var o in t)e[o]=t[o];return e}function Fo(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function il(e,t,o){var n,i,s,a={};for(s in t)s=="key"?n=t[s]:s=="ref"?i=
t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?qr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return Or(
e,a,n,i,null)}function Or(e,t,o,n,i){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:i??++as,__i:-1,__u:0};return i==null&&z.vnode!=null&&z.vnode(s),s}function h(e){return e.children}function Rr(e,t){this.props=e,this.context=t}function St(e,t){if(t==
null)return e.__?St(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?St(e):null}function al(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],i=[],s=tt({},t);s.__v=t.__v+1,z.vnode&&z.vnode(s),Do(e.__P,s,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??St(t),!!(32&t.__u),i),s.__v=t.__v,s.__.__k[s.__i]=s,gs(n,s,i),t.__e=t.__=null,
s.__e!=o&&ms(s)}}function ms(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),ms(e)}function Ro(e){(!e.__d&&(e.
__d=!0)&&ct.push(e)&&!Dr.__r++||ns!=z.debounceRendering)&&((ns=z.debounceRendering)||cs)(Dr)}function Dr(){
try{for(var e,t=1;ct.length;)ct.length>t&&ct.sort(ls),e=ct.shift(),t=ct.length,al(e)}finally{ct.length=
Dr.__r=0}}function ps(e,t,o,n,i,s,a,c,l,u,d){var p,m,g,S,_,k,N=n&&n.__k||Fr,F=t.length;for(l=cl(o,t,
N,l,F),p=0;p<F;p++)(g=o.__k[p])!=null&&(m=g.__i!=-1&&N[g.__i]||Ar,g.__i=p,k=Do(e,g,m,i,s,a,c,l,u,d),
S=g.__e,g.ref&&m.ref!=g.ref&&(m.ref&&qo(m.ref,null,g),d.push(g.ref,g.__c||S,g)),_==null&&S!=null&&(_=
S),4&g.__u?(l=fs(g,l,e),m.__e&&(m.__e=null)):typeof g.type=="function"&&k!==void 0?l=k:S&&(l=S.nextSibling),
g.__u&=-7);return o.__e=_,l}function cl(e,t,o,n,i){var s,a,c,l,u,d=o.length,p=d,m=0;for(e.__k=new Array(
i),s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=Or(null,a,null,null,null):$r(a)?a=e.__k[s]=
Or(h,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=Or(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[s]=a,l=s+m,a.__=e,a.__b=e.__b+1,c=null,(u=a.__i=ll(a,o,l,p))!=-1&&(p--,
(c=o[u])&&(c.__u|=2)),c==null||c.__v==null?(u==-1&&(i>d?m--:i<d&&m++),typeof a.type!="function"&&(a.
__u|=4)):u!=l&&(u==l-1?m--:u==l+1?m++:(u>l?m--:m++,a.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<d;s++)(c=
o[s])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=St(c)),ws(c,c));return n}function fs(e,t,o){var n,i;if(typeof e.
type=="function"){for(n=e.__k,i=0;n&&i<n.length;i++)n[i]&&(n[i].__=e,t=fs(n[i],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=St(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function ll(e,t,o,n){var i,s,a,c=e.key,l=e.type,u=t[o],d=u!=null&&(2&u.__u)==0;if(u===null&&c==null||
d&&c==u.key&&l==u.type)return o;if(n>(d?1:0)){for(i=o-1,s=o+1;i>=0||s<t.length;)if((u=t[a=i>=0?i--:s++])!=
null&&(2&u.__u)==0&&c==u.key&&l==u.type)return a}return-1}function ss(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||sl.test(t)?o:o+"px"}function Cr(e,t,o,n,i){var s,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||ss(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||ss(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")s=t!=(t=t.replace(us,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[ir]=n[ir]:(o[ir]=Ao,e.addEventListener(t,s?Oo:
Eo,s)):e.removeEventListener(t,s?Oo:Eo,s);else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function is(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[Er]==null)t[Er]=
Ao++;else if(t[Er]<o[ir])return;return o(z.event?z.event(t):t)}}}function Do(e,t,o,n,i,s,a,c,l,u){var d,
p,m,g,S,_,k,N,F,ie,fe,ee,Ce,et,Nt,Po,He=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(l=!!(32&
o.__u),s=[c=t.__e=o.__e]),(d=z.__b)&&d(t);e:if(typeof He=="function"){p=a.length;try{if(F=t.props,ie=
He.prototype&&He.prototype.render,fe=(d=He.contextType)&&n[d.__c],ee=d?fe?fe.props.value:d.__:n,o.__c?
N=(m=t.__c=o.__c).__=m.__E:(ie?t.__c=m=new He(F,ee):(t.__c=m=new Rr(F,ee),m.constructor=He,m.render=
dl),fe&&fe.sub(m),m.state||(m.state={}),m.__n=n,g=m.__d=!0,m.__h=[],m._sb=[]),ie&&m.__s==null&&(m.__s=
m.state),ie&&He.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=tt({},m.__s)),tt(m.__s,He.getDerivedStateFromProps(
F,m.__s))),S=m.props,_=m.state,m.__v=t,g)ie&&He.getDerivedStateFromProps==null&&m.componentWillMount!=
null&&m.componentWillMount(),ie&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(ie&&
He.getDerivedStateFromProps==null&&F!==S&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(
F,ee),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(F,m.__s,ee)===!1){
t.__v!=o.__v&&(m.props=F,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Mt){Mt&&
(Mt.__=t)}),Fr.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&a.push(m),c=St(o);break e}m.componentWillUpdate!=
null&&m.componentWillUpdate(F,m.__s,ee),ie&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(
S,_,k)})}if(m.context=ee,m.props=F,m.__P=e,m.__e=!1,Ce=z.__r,et=0,ie)m.state=m.__s,m.__d=!1,Ce&&Ce(t),
d=m.render(m.props,m.state,m.context),Fr.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,Ce&&Ce(t),
d=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++et<25);m.state=m.__s,m.getChildContext!=
null&&(n=tt(tt({},n),m.getChildContext())),ie&&!g&&m.getSnapshotBeforeUpdate!=null&&(k=m.getSnapshotBeforeUpdate(
S,_)),Nt=d!=null&&d.type===h&&d.key==null?ys(d.props.children):d,c=ps(e,$r(Nt)?Nt:[Nt],t,o,n,i,s,a,c,
l,u),m.base=t.__e,t.__u&=-161,m.__h.length&&a.push(m),N&&(m.__E=m.__=null)}catch(Mt){if(a.length=p,t.
__v=null,l||s!=null){if(Mt.then){for(t.__u|=l?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(Po=s.length;Po--;)Fo(s[Po])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Mt.then||hs(t),z.__e(Mt,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=ul(o.__e,t,o,n,i,s,a,l,u);return(d=z.diffed)&&d(t),128&t.__u?void 0:c}function hs(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(hs))}function gs(e,t,o){for(var n=0;n<o.length;n++)qo(o[n],
o[++n],o[++n]);z.__c&&z.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){
z.__e(s,i.__v)}})}function ys(e){return typeof e!="object"||e==null||e.__b>0?e:$r(e)?e.map(ys):e.constructor!==
void 0?null:tt({},e)}function ul(e,t,o,n,i,s,a,c,l){var u,d,p,m,g,S,_,k=o.props||Ar,N=t.props,F=t.type;
if(F=="svg"?i="http://www.w3.org/2000/svg":F=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="h\
ttp://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if((g=s[u])&&"setAttribute"in g==!!F&&
(F?g.localName==F:g.nodeType==3)){e=g,s[u]=null;break}}if(e==null){if(F==null)return document.createTextNode(
N);e=document.createElementNS(i,F,N.is&&N),c&&(z.__m&&z.__m(t,s),c=!1),s=null}if(F==null)k===N||c&&e.
data==N||(e.data=N);else{if(s=F=="textarea"&&N.defaultValue!=null?null:s&&qr.call(e.childNodes),!c&&
s!=null)for(k={},u=0;u<e.attributes.length;u++)k[(g=e.attributes[u]).name]=g.value;for(u in k)g=k[u],
u=="dangerouslySetInnerHTML"?p=g:u=="children"||u in N||u=="value"&&"defaultValue"in N||u=="checked"&&
"defaultChecked"in N||Cr(e,u,null,g,i);for(u in N)g=N[u],u=="children"?m=g:u=="dangerouslySetInnerHT\
ML"?d=g:u=="value"?S=g:u=="checked"?_=g:c&&typeof g!="function"||k[u]===g||Cr(e,u,g,k[u],i);if(d)c||
p&&(d.__html==p.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[];else if(p&&(e.innerHTML=
""),ps(t.type=="template"?e.content:e,$r(m)?m:[m],t,o,n,F=="foreignObject"?"http://www.w3.org/1999/x\
html":i,s,a,s?s[0]:o.__k&&St(o,0),c,l),s!=null)for(u=s.length;u--;)Fo(s[u]);c&&F!="textarea"||(u="va\
lue",F=="progress"&&S==null?e.removeAttribute("value"):S!=null&&(S!==e[u]||F=="progress"&&!S||F=="op\
tion"&&S!=k[u])&&Cr(e,u,S,k[u],i),u="checked",_!=null&&_!=e[u]&&Cr(e,u,_,k[u],i))}return e}function qo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(i){z.__e(i,o)}}function ws(e,t,o){var n,i;if(z.unmount&&z.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||qo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){
z.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(i=0;i<n.length;i++)n[i]&&ws(n[i],t,o||typeof e.type!=
"function");o||Fo(e.__e),e.__c=e.__=e.__e=void 0}function dl(e,t,o){return this.constructor(e,o)}function bs(e,t,o){
var n,i,s,a;t==document&&(t=document.documentElement),z.__&&z.__(e,t),i=(n=typeof o=="function")?null:
o&&o.__k||t.__k,s=[],a=[],Do(t,e=(!n&&o||t).__k=il(h,null,[e]),i||Ar,Ar,t.namespaceURI,!n&&o?[o]:i?null:
t.firstChild?qr.call(t.childNodes):null,s,!n&&o?o:i?i.__e:t.firstChild,n,a),gs(s,e,a),e.props.children=
null}function Ge(e){function t(o){var n,i;return this.getChildContext||(n=new Set,(i={})[t.__c]=this,this.
getChildContext=function(){return i},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(s){this.props.value!=s.value&&n.forEach(function(a){a.__e=!0,Ro(a)})},this.sub=function(s){
n.add(s);var a=s.componentWillUnmount;s.componentWillUnmount=function(){n&&n.delete(s),a&&a.call(s)}}),
o.children}return t.__c="__cC"+ds++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}qr=Fr.slice,z={__e:function(e,t,o,n){for(var i,s,a;t=t.__;)if((i=t.__c)&&!i.__)
try{if((s=i.constructor)&&s.getDerivedStateFromError!=null&&(i.setState(s.getDerivedStateFromError(e)),
a=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,n||{}),a=i.__d),a)return i.__E=i}catch(c){
e=c}throw e}},as=0,nl=function(e){return e!=null&&e.constructor===void 0},Rr.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=tt({},this.state),typeof e=="function"&&
(e=e(tt({},o),this.props)),e&&tt(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Ro(this))},Rr.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Ro(this))},Rr.prototype.render=h,
ct=[],cs=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ls=function(e,t){
return e.__v.__b-t.__v.__b},Dr.__r=0,Co=Math.random().toString(8),Er="__d"+Co,ir="__a"+Co,us=/(PointerCapture)$|Capture$/i,
Ao=0,Eo=is(!1),Oo=is(!0),ds=0;var rt,X,$o,vs,ar=0,Es=[],ue=z,_s=ue.__b,Ss=ue.__r,ks=ue.diffed,xs=ue.__c,Ts=ue.unmount,Ps=ue.__;function kt(e,t){
ue.__h&&ue.__h(X,e,ar||t),ar=0;var o=X.__H||(X.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function H(e){return ar=1,ml(As,e)}function ml(e,t,o){var n=kt(rt++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):As(void 0,t),function(c){var l=n.__N?n.__N[0]:n.__[0],u=n.t(l,c);l!==u&&(n.__N=[u,n.__[1]],
n.__c.setState({}))}],n.__c=X,!X.__f)){var i=function(c,l,u){if(!n.__c.__H)return!0;var d=!1,p=n.__c.
props!==c;if(n.__c.__H.__.some(function(g){if(g.__N){d=!0;var S=g.__[0];g.__=g.__N,g.__N=void 0,S!==
g.__[0]&&(p=!0)}}),s){var m=s.call(this,c,l,u);return d?m||p:m}return!d||p};X.__f=!0;var s=X.shouldComponentUpdate,
a=X.componentWillUpdate;X.componentWillUpdate=function(c,l,u){if(this.__e){var d=s;s=void 0,i(c,l,u),
s=d}a&&a.call(this,c,l,u)},X.shouldComponentUpdate=i}return n.__N||n.__}function le(e,t){var o=kt(rt++,
3);!ue.__s&&Mo(o.__H,t)&&(o.__=e,o.u=t,X.__H.__h.push(o))}function It(e,t){var o=kt(rt++,4);!ue.__s&&
Mo(o.__H,t)&&(o.__=e,o.u=t,X.__h.push(o))}function Ee(e){return ar=5,Mr(function(){return{current:e}},
[])}function Mr(e,t){var o=kt(rt++,7);return Mo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Os(e,t){
return ar=8,Mr(function(){return e},t)}function Je(e){var t=X.context[e.__c],o=kt(rt++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(X)),t.props.value):e.__}function Rs(e){var t=kt(rt++,10),o=H();return t.__=e,X.componentDidCatch||(X.componentDidCatch=function(n,i){
t.__&&t.__(n,i),o[1](n)}),[o[0],function(){o[1](void 0)}]}function xt(){var e=kt(rt++,11);if(!e.__){
for(var t=X.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function pl(){for(var e;e=Es.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Nr),t.__h.
some(No),t.__h=[]}catch(o){t.__h=[],ue.__e(o,e.__v)}}}ue.__b=function(e){X=null,_s&&_s(e)},ue.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Ps&&Ps(e,t)},ue.__r=function(e){Ss&&Ss(e),rt=0;var t=(X=e.__c).
__H;t&&($o===X?(t.__h=[],X.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(Nr),t.__h.some(No),t.__h=[],rt=0)),$o=X},ue.diffed=function(e){ks&&ks(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(Es.push(t)!==1&&vs===ue.requestAnimationFrame||((vs=ue.requestAnimationFrame)||fl)(
pl)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),$o=X=null},ue.__c=function(e,t){t.some(
function(o){try{o.__h.some(Nr),o.__h=o.__h.filter(function(n){return!n.__||No(n)})}catch(n){t.some(function(i){
i.__h&&(i.__h=[])}),t=[],ue.__e(n,o.__v)}}),xs&&xs(e,t)},ue.unmount=function(e){Ts&&Ts(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{Nr(n)}catch(i){t=i}}),o.__H=void 0,t&&ue.__e(t,o.__v))};
var Cs=typeof requestAnimationFrame=="function";function fl(e){var t,o=function(){clearTimeout(n),Cs&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Cs&&(t=requestAnimationFrame(o))}function Nr(e){
var t=X,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),X=t}function No(e){var t=X;e.__c=e.__(),X=t}
function Mo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function As(e,t){
return typeof t=="function"?t(e):t}var hl=0;function r(e,t,o,n,i,s){t||(t={});var a,c,l=t;if("ref"in l)for(c in l={},t)c=="ref"?a=t[c]:l[c]=t[c];
var u={type:e,props:l,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--hl,
__i:-1,__u:0,__source:i,__self:s};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)l[c]===void 0&&
(l[c]=a[c]);return z.vnode&&z.vnode(u),u}var Io=Ge(void 0),Lo=e=>{let t=Je(Io);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},Bo=({client:e,children:t})=>(le(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(Io.Provider,{value:e,children:t}));var gl={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},yl=class{#e=gl;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Ke=new yl;function Fs(e){setTimeout(e,0)}var Uo=typeof window>"u"||"Deno"in globalThis;function de(){}function $s(e,t){return typeof e=="func\
tion"?e(t):e}function Ir(e){return typeof e=="number"&&e>=0&&e!==1/0}function Lr(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function Y(e,t){return typeof e=="function"?e(t):e}function Br(e,t){let{type:o="\
all",exact:n,fetchStatus:i,predicate:s,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==cr(a,t.options))
return!1}else if(!lt(t.queryKey,a))return!1}if(o!=="all"){let l=t.isActive();if(o==="active"&&!l||o===
"inactive"&&l)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||i&&i!==t.state.fetchStatus||s&&
!s(t))}function Wr(e,t){let{exact:o,status:n,predicate:i,mutationKey:s}=e;if(s){if(!t.options.mutationKey)
return!1;if(o){if(Tt(t.options.mutationKey)!==Tt(s))return!1}else if(!lt(t.options.mutationKey,s))return!1}
return!(n&&t.state.status!==n||i&&!i(t))}function cr(e,t){return(t?.queryKeyHashFn||Tt)(e)}function Tt(e){
return JSON.stringify(e,(t,o)=>Wo(o)?Object.keys(o).sort().reduce((n,i)=>(n[i]=o[i],n),{}):o)}function lt(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!lt(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!lt(e[n],t[n]))return!1;return!0}return!1}var Ns=Object.
prototype.hasOwnProperty;function jo(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=Ds(e)&&Ds(t);
if(!n&&!(Wo(e)&&Wo(t)))return t;let i=(n?e:Object.keys(e)).length,s=n?t:Object.keys(t),a=s.length,c=n?
new Array(a):{},l=0;for(let u=0;u<a;u++){let d=n?u:s[u],p=e[d],m=t[d];if(p===m){c[d]=p,(n?u<i:Ns.call(
e,d))&&l++;continue}if(p===null||m===null||typeof p!="object"||typeof m!="object"){c[d]=m;continue}let g=jo(
p,m,o+1);c[d]=g,g===p&&l++}return i===a&&l===i?e:c}function Ur(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!Ns.call(t,o)||e[o]!==t[o])return!1;return!0}
function Ds(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Wo(e){if(!qs(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!qs(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function qs(e){
return Object.prototype.toString.call(e)==="[object Object]"}function Ms(e){return new Promise(t=>{Ke.
setTimeout(t,e)})}function lr(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?jo(e,t):t}function Vo(e){return e}function Is(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function Ls(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Lt=Symbol();function jr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Lt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function Vr(e,t){return typeof e=="function"?e(...t):!!e}var ur=Symbol();function Bs(e,t,o,n){let i=!1,
s;return Object.defineProperties(e,{[ur]:{value:n},signal:{enumerable:!0,get:()=>(s??=t(),i||(i=!0,s.
aborted?o():s.addEventListener("abort",o,{once:!0})),s)}}),e}var wl=()=>Uo,Bt=()=>wl();var ze=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var bl=class extends ze{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},Wt=new bl;var Ws=Fs;function vl(){let e=[],t=0,o=c=>{c()},n=c=>{c()},i=Ws,s=c=>{t?e.push(c):i(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&i(()=>{n(()=>{c.forEach(l=>{o(l)})})})};return{batch:c=>{let l;t++;try{l=c()}finally{
t--,t||a()}return l},batchCalls:c=>(...l)=>{s(()=>{c(...l)})},schedule:s,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{i=c}}}var oe=vl();var _l=class extends ze{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Ut=new _l;function Sl(e){return Math.min(1e3*2**e,3e4)}function Qo(e){return(e??"online")==="online"?Ut.isOnline():
!0}var Qr=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Hr(e){let t=!1,o=0,n,i="pending",s,a,c=new Promise((F,ie)=>{s=F,a=ie});c.catch(de);let l=()=>i!==
"pending",u=F=>{if(!l()){let ie=new Qr(F);_(ie),e.onCancel?.(ie)}},d=()=>{t=!0},p=()=>{t=!1},m=()=>Wt.
isFocused()&&(e.networkMode==="always"||Ut.isOnline())&&e.canRun(),g=()=>Qo(e.networkMode)&&e.canRun(),
S=F=>{l()||(n?.(),i="resolved",s(F))},_=F=>{l()||(n?.(),i="rejected",a(F))},k=F=>new Promise(ie=>{n=
fe=>{(l()||F())&&ie(fe)},e.onPause?.()}).then(()=>{n=void 0,l()||e.onContinue?.()}),N=()=>{if(l())return;
let F,ie=o===0?e.initialPromise:void 0;try{F=ie??e.fn()}catch(fe){F=Promise.reject(fe)}Promise.resolve(
F).then(S).catch(fe=>{if(l())return;let ee=e.retry??(Bt()?0:3),Ce=e.retryDelay??Sl,et=typeof Ce=="fu\
nction"?Ce(o,fe):Ce,Nt=ee===!0||typeof ee=="number"&&o<ee||typeof ee=="function"&&ee(o,fe);if(t||!Nt){
_(fe);return}o++,e.onFail?.(o,fe),Ms(et).then(()=>l()||m()?void 0:k(m)).then(()=>{t?_(fe):N()})})};return{
promise:c,status:()=>i,cancel:u,continue:()=>(n?.(),c),cancelRetry:d,continueRetry:p,canStart:g,start:()=>(g()?
N():k(g).then(N),c)}}var Gr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Ir(this.gcTime)&&
(this.#e=Ke.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(Bt()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Ke.clearTimeout(this.#e),this.#e=
void 0)}};function js(e){return{onFetch:(t,o)=>{let n=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,s=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},l=0,u=async()=>{let d=!1,
p=t,m=_=>{Bs(_,()=>t.signal,()=>d=!0,p[ur])},g=jr(t.options,t.fetchOptions),S=async(_,k,N)=>{if(d)return Promise.
reject(t.signal.reason);if(k==null&&_.pages.length)return Promise.resolve(_);let ie=(()=>{let et={client:t.
client,queryKey:t.queryKey,pageParam:k,direction:N?"backward":"forward",meta:t.options.meta};return m(
et),et})(),fe=await g(ie),{maxPages:ee}=t.options,Ce=N?Ls:Is;return{pages:Ce(_.pages,fe,ee),pageParams:Ce(
_.pageParams,k,ee)}};if(i&&s.length){let _=i==="backward",k=_?kl:Us,N={pages:s,pageParams:a};c=await S(
N,k(n,N),_)}else{let _=e??s.length;do{let k=l===0?a[0]===void 0?n.initialPageParam:a[0]:Us(n,c);if(l>
0&&k==null)break;c=await S(c,k),l++}while(l<_)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(u,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
u}}}function Us(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function kl(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var Hs=class extends Gr{#e;#t;#r;#o;#s;#n;#i;#c;#l;constructor(e){super(),this.#l=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=Qs(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=Qs(this.options);t.data!==void 0&&(this.setState(Vs(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=lr(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(de).catch(de):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>Y(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Lt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>Y(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Lr(this.state.dataUpdatedAt,e)}onFocus(){this.
observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#n?.continue()}onOnline(){
this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#n?.continue()}addObserver(e){
this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#o.notify({type:"obse\
rverAdded",query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.
observers.splice(t,1),this.observers.length||(this.#n&&(this.#l||this.state.fetchStatus==="paused"&&
this.state.status==="pending"?this.#n.cancel({revert:!0}):this.#n.cancelRetry()),this.scheduleGc()),
this.#o.notify({type:"observerRemoved",query:this,observer:e}))}getObserversCount(){return this.observers.
length}invalidate(){this.state.isInvalidated||this.#a({type:"invalidate"})}async fetch(e,t){if(this.
state.fetchStatus!=="idle"&&this.#n?.status()!=="rejected"){if(this.state.data!==void 0&&t?.cancelRefetch)
this.cancel({silent:!0});else if(this.#n&&this.#i)return this.#n.continueRetry(),this.#i}if(e&&this.
setOptions(e),!this.options.queryFn){let u=this.observers.find(d=>d.options.queryFn);u&&this.setOptions(
u.options)}let o=new AbortController,n=u=>{Object.defineProperties(u,{[ur]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#l=!0,o.signal)}})},i=()=>{let u=jr(this.options,t),p=(()=>{let m={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(m),m})();return this.#l=!1,this.options.
persister?this.options.persister(u,p,this):u(p)},a=(()=>{let u={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:i};return n(u),u})();(this.#e==="infi\
nite"?js(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Hr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:u=>{u instanceof Qr&&
u.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(u,d)=>{this.#a({type:"fa\
iled",failureCount:u,error:d})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),l=(async()=>{try{let u=await c.promise;if(u===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(u),this.#o.config.onSuccess?.(u,this),this.#o.config.onSettled?.(
u,this.state.error,this),u}catch(u){if(u instanceof Qr){if(u.silent){if(this.#n!==c&&this.#i)return this.#i;
throw u}else if(u.revert){if(this.state.data===void 0)throw u;return this.state.data}}throw this.#a(
{type:"error",error:u}),this.#o.config.onError?.(u,this),this.#o.config.onSettled?.(this.state.data,
u,this),u}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
l,c.start(),l}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...Ho(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...Vs(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let i=e.error;return{...o,error:i,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:i,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),oe.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function Ho(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Qo(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function Vs(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Qs(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var Jo=class extends ze{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#l;#a;#d;#m;#u;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Gs(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return Go(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return Go(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof Y(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!Ur(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&Js(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||Y(this.options.enabled,this.#t)!==Y(t.enabled,this.#t)||Y(this.
options.staleTime,this.#t)!==Y(t.staleTime,this.#t))&&this.#g();let i=this.#y();n&&(this.#t!==o||Y(this.
options.enabled,this.#t)!==Y(t.enabled,this.#t)||i!==this.#u)&&this.#w(i)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return Ur(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},i,s=new Promise(a=>{i=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return i?.(
a),a}).finally(()=>{n()}),s])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(de)),t}#h(e){return!Bt()&&Y(this.options.enabled,this.#t)!==!1&&Ir(e)}#g(){this.#v();let e=Y(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=Lr(this.#o.dataUpdatedAt,
e)+1;this.#d=Ke.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#y(){return Y(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#u=e,!(this.#u===0||!this.#h(this.#u))&&(this.#m=Ke.
setInterval(()=>{(this.options.refetchIntervalInBackground||Wt.isFocused())&&this.#p()},this.#u))}#b(){
this.#g(),this.#w(this.#y())}#v(){this.#d!==void 0&&(Ke.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Ke.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,i=this.#o,
s=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:l}=e,u={...l},d=!1,p;if(t._optimisticResults){let ee=this.
hasListeners(),Ce=!ee&&Gs(e,t),et=ee&&Js(e,o,t,n);(Ce||et)&&(u={...u,...Ho(l.data,e.options)}),t._optimisticResults===
"isRestoring"&&(u.fetchStatus="idle")}let{error:m,errorUpdatedAt:g,status:S}=u;p=u.data;let _=!1;if(t.
placeholderData!==void 0&&p===void 0&&S==="pending"){let ee;i?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(ee=i.data,_=!0):ee=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,ee!==void 0&&(S="success",p=lr(i?.data,ee,t),d=!0)}if(t.select&&
p!==void 0&&!_)if(i&&p===s?.data&&t.select===this.#c)p=this.#l;else try{this.#c=t.select,p=t.select(
p),p=lr(i?.data,p,t),this.#l=p,this.#i=null}catch(ee){this.#i=ee}else p===void 0&&(this.#i=null);this.#i&&
(m=this.#i,p=this.#l,g=i?.error===m?i.errorUpdatedAt:Date.now(),S="error",d=!1);let k=u.fetchStatus===
"fetching",N=S==="pending",F=S==="error",ie=N&&k,fe=p!==void 0;return{status:S,fetchStatus:u.fetchStatus,
isPending:N,isSuccess:S==="success",isError:F,isInitialLoading:ie,isLoading:ie,data:p,dataUpdatedAt:u.
dataUpdatedAt,error:m,errorUpdatedAt:g,failureCount:u.fetchFailureCount,failureReason:u.fetchFailureReason,
errorUpdateCount:u.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:u.dataUpdateCount>c.
dataUpdateCount||u.errorUpdateCount>c.errorUpdateCount,isFetching:k,isRefetching:k&&!N,isLoadingError:F&&
!fe,isPaused:u.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:F&&fe,isStale:Ko(e,t),refetch:this.
refetch,isEnabled:Y(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),Ur(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:i}=this.options,s=typeof i=="\
function"?i():i;if(s==="all"||!s&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of s??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();oe.batch(()=>{n&&this.listeners.
forEach(i=>{i(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function xl(e,t){return Y(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&Y(t.retryOnMount,e)===!1)}function Gs(e,t){return xl(
e,t)||e.state.data!==void 0&&Go(e,t,t.refetchOnMount)}function Go(e,t,o){if(Y(t.enabled,e)!==!1&&Y(t.
staleTime,e)!=="static"){let n=Y(o,e);return n==="always"||n!==!1&&Ko(e,t)}return!1}function Js(e,t,o,n){
return(e!==t||Y(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&Ko(e,o)}function Ko(e,t){
return Y(t.enabled,e)!==!1&&e.isStaleByTime(Y(t.staleTime,e))}var Ks=class extends Gr{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Tl(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Hr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
function Tl(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var zs=class extends ze{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new Ks({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=Jr(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=Jr(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=Jr(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=Jr(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){oe.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Wr(t,o))}findAll(e={}){
return this.getAll().filter(t=>Wr(e,t))}notify(e){oe.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return oe.batch(()=>Promise.all(e.map(t=>t.continue().
catch(de))))}};function Jr(e){return e.options.scope?.id}var Xs=class extends ze{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,i=t.queryHash??cr(n,t),s=this.get(i);return s||(s=new Hs({client:e,queryKey:n,queryHash:i,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(s)),s}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
oe.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Br(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>Br(e,o)):t}notify(e){oe.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){oe.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
oe.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var zo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new Xs,this.#t=e.mutationCache||
new zs,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=Wt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Ut.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(Y(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),i=this.#e.get(n.queryHash)?.
state.data,s=$s(t,i);if(s!==void 0)return this.#e.build(this,n).setData(s,{...o,manual:!0})}setQueriesData(e,t,o){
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
return t.forEach(n=>{lt(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(Tt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{lt(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=cr(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Lt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var Ys=Ge(!1),Zs=()=>Je(Ys),Nf=Ys.Provider;function Pl(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Cl=Ge(Pl()),
ei=()=>Je(Cl);var ti=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?Vr(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},ri=e=>{le(()=>{
e.clearReset()},[e])},oi=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:i})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(i&&e.data===void 0||Vr(o,[e.error,n]));var ni=e=>{if(e.suspense){let o=i=>i==="static"?i:Math.max(i??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...i)=>o(n(...i)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},si=(e,t)=>e?.
suspense&&t.isPending,ii=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function ai(e,t){let o=t(),[{_instance:n},i]=H({_instance:{_value:o,_getSnapshot:t}});return It(()=>{
n._value=o,n._getSnapshot=t,Xo(n)&&i({_instance:n})},[e,o,t]),le(()=>(Xo(n)&&i({_instance:n}),e(()=>{
Xo(n)&&i({_instance:n})})),[e]),o}function Xo(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function ci(e,t,o){let n=Zs(),i=ei(),s=Lo(o),a=s.defaultQueryOptions(e),c=s.getQueryCache().get(a.queryHash),
l=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":l?"optimistic":void 0,ni(a),ti(a,i,c),ri(i);
let[u]=H(()=>new t(s,a)),d=u.getOptimisticResult(a);le(()=>{u.setOptions(a)},[a,u]);let p=!n&&l;if(ai(
Os(m=>{let g=p?u.subscribe(oe.batchCalls(m)):de;return u.updateResult(),g},[u,p]),()=>u.getCurrentResult()),
si(a,d))throw ii(a,u,i);if(oi({result:d,errorResetBoundary:i,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw d.error;return a.notifyOnChangeProps?d:u.trackResult(d)}function jt(e,t){return ci(e,Jo,t)}var b=e=>e.toLocaleString("en"),y=(e,t)=>`${b(e)} ${t}${e===1?"":"s"}`,ut=e=>e<0?`${-e} BC`:String(e),
_e=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"}),li=e=>e.reduce((t,o)=>t+
o,0),Kr=e=>e.map(t=>t.word).join(", "),V=(e=0)=>`${Math.round(100*e)}%`,ot=e=>e.toLocaleString("en",
{maximumFractionDigits:e<10?1:0}),Vt=e=>e<.001?"under 0.001":e.toFixed(3),El="Jan Feb Mar Apr May Ju\
n Jul Aug Sep Oct Nov Dec".split(" ");function Ol(e){let[,t,o,n,i,s]=/^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.
exec(e)??[];if(!t)return e;let a=o?`week ${Number(o)} of`:n??El[Number(i)-1];return[s&&Number(s),a,ut(
Number(t))].filter(Boolean).join(" ")}var I=e=>[...new Set(String(e).split(".."))].map(Ol).join("\u2013"),
Oe=(e,t)=>I(`${String(e).split("..")[0]}..${String(t).split("..").at(-1)}`);function dr(e){return e>=
2?`${e.toFixed(e<10?1:0)} years`:e>=1/6?`${(12*e).toFixed(1)} months`:y(Math.round(365*e),"day")}var Rl={
y:"year",m:"month",w:"week",d:"day"},ui=e=>y(Number.parseInt(e,10),Rl[e.slice(-1)]??""),L=(...e)=>e.
filter(Boolean).join(" \xB7 ");function Xe(e=""){let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(
t.filter(Boolean))]}var ne=e=>e?.trim()?Number(e):void 0;function Qt(e,t){return e.includes(t)?e.filter(
o=>o!==t):[...e,t]}function R(e,t){return t!==void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}function dt(e){
return e.number?`${e.number}${e.parent?"":"."} ${e.label}`:e.label}var mr={NOUN:"noun",VERB:"verb",ADJ:"\
adjective",ADV:"adverb",PROPN:"name"},Ht={...mr,ADP:"preposition",AUX:"auxiliary",CCONJ:"coordinatin\
g conjunction",SCONJ:"subordinating conjunction",DET:"determiner",INTJ:"interjection",NUM:"numeral",
PART:"particle",PRON:"pronoun"},xe=e=>Ht[e]??"other";function zr({since_date:e,since_lower_date:t,since_upper_date:o}){
return e===null?"":`since ${I(e)}${t===null||o===null?"":` (90% interval ${Oe(t,o)})`}`}var nt=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
Gt=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},Jt=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function he(e,...t){return e instanceof nt&&t.includes(e.status)}
var di={q:"The query",reference:"Earlier span",focus:"Later span",prior:"Known to lie in",interval:"\
Length of a period",context_pos:"Parts of speech nearby",min_uses:"Least uses on each side",skip_invalid:"\
Leave out rejected rows",text_column:"Text column",date_column:"Date column",id_column:"Id column",token_columns:"\
Columns of a vertical file",insist:"The year is no typo",accept_edition_date:"Accept the date of a d\
igital edition",changed_rows:"Changed rows",where:"Subcorpus",hold:"Keep the same mix of",source:"Us\
es"},Al=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,Fl=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;
function ye(e){return(e.split(/(?<=\.) /).filter(o=>!Fl.test(o)).join(" ")||e).replace("PUT the docu\
ment to make a new revision","correct the document on its own page").replace(Al,(o,n)=>{let i=di[n??
o];return i?`\u201C${i}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}function Dl({rule:e,limit:t,
message:o}){let n=b(t??0);return{missing:"must be filled in",string_too_short:"must be filled in",string_too_long:`\
may have at most ${n} characters`,string_pattern_mismatch:"has a character that is not allowed there",
too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,greater_than:`must be over ${n}`,greater_than_equal:`\
must be at least ${n}`,less_than:`must be under ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"\
must be a whole number",int_from_float:"must be a whole number",int_type:"must be a whole number"}[e]??
`is not valid: ${o.replace("Value error, ","").replace(/\.$/,"")}`}function ql({path:e}){let t=e.findLast(
o=>/^[a-z_]+$/.test(o)&&!["str","int"].includes(o))??"body";return t==="body"?"The form":di[t]??t.charAt(
0).toUpperCase()+t.slice(1).replaceAll("_"," ")}function Xr(e){if(!(e instanceof nt))return e instanceof
Error?e.message:String(e);if(e.status===401)return"That key is not accepted. It may be mistyped, or \
revoked.";let o=[...Map.groupBy(e.problem.fields??[],ql)].flatMap(([n,[i]])=>i?`${n} ${Dl(i)}.`:[]);
return ye(o.join(" ")||e.message)}var Yr="sensescan-key",Zr="sensescan-reader",mt=()=>localStorage.getItem(Yr),mi=()=>localStorage.getItem(
Zr)??"";function pi(){let e=mi(),t=(sessionStorage.getItem(Zr)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(Zr,e),t}function Yo(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function Zo(e){e?localStorage.setItem(Yr,
e):localStorage.removeItem(Yr),localStorage.setItem(Zr,String(Math.random()))}function fi(e){let t=mt()?
"#/":location.hash||"#/";Zo(e),Yo(t)}function hi(){Zo(null),Yo("#/")}function gi(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(mt()&&mt()!==e&&Zo(e),localStorage.setItem(Yr,e),history.replaceState(
null,"","#/"),!0):!1}function yi(){let e=mi();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}gi();pi();yi();addEventListener("hashch\
ange",()=>gi()?location.reload():yi());for(let e of["storage","pageshow"])addEventListener(e,()=>pi()&&
Yo("#/"));var $l=6e4;function eo(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(s,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),i=new URLSearchParams;
for(let[s,a]of o)for(let c of[a].flat())c!=null&&c!==""&&i.append(s,c);return`.${n}?${i}`}async function Pt(e,t,o,n,i){
let s=bi(mt()),a=n!==void 0&&!(n instanceof FormData);a&&s.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:s,signal:i,body:a?JSON.stringify(n):n};return vi(eo(t,o),c)}async function wi(e){
await vi(eo("/v1/service",{}),{headers:bi(e)})}function bi(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function vi(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new Gt});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new nt(o.status,await o.json().catch(()=>n))}async function we(e,t,o){
return(await Pt("get",e,t,void 0,o)).json()}async function se(e,t,o){return(await Pt("post",e,t,o)).
json()}async function pr(e,t,o){return(await Pt("put",e,t,o)).json()}async function fr(e,t,o){return(await Pt(
"patch",e,t,o)).json()}async function be(e,t){await Pt("delete",e,t)}async function Te(e,t){await _i(
await Pt("get",e,t))}async function hr(e,t,o){await _i(await Pt("post",e,t,o))}async function _i(e){
let t=document.createElement("a");t.download=decodeURIComponent(e.headers.get("Content-Disposition")?.
split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),t.click(),setTimeout(()=>URL.revokeObjectURL(
t.href),$l)}async function pt(e,t={}){if(!e)throw new Error("Choose a file first.");try{await e.slice(
0,1).arrayBuffer()}catch{throw new Jt(e.name)}let o=new FormData;o.set("file",e);for(let[n,i]of Object.
entries(t))i?.trim()&&o.set(n,i.trim());return o}var Nl=4,Ct=new zo({defaultOptions:{queries:{retry:(e,t)=>e<Nl&&gr(t),retryDelay:e=>400*2**e,placeholderData:Vo,
refetchOnWindowFocus:!1,networkMode:"always"}}});function gr(e){return e instanceof Gt||he(e,429,502,
503,504)}function G(){return Ct.removeQueries({type:"inactive"}),Ct.invalidateQueries()}function w(e,t,{
enabled:o,isKnown:n,again:i}={}){return jt({queryKey:[e,t],queryFn:({signal:s})=>we(e,t,s),refetchInterval:s=>i?.(
s.state.data)??!1,refetchOnMount:!n,enabled:o})}function en(e,t,o){return jt({queryKey:[e,t,o],queryFn:()=>se(
e,t,o)})}var Le=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function qe(e){
let[,t]=H(e.value);return It(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var tn=new Map;
function Ye(e,t){let o=`sensescan ${e}`;if(!tn.has(o)){let n=new Le(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),tn.set(o,n)}return tn.
get(o)}var Ml=6e3,yr=new Le(null);function $e(e,t=!1){let o={text:e,failed:t};yr.set(o),t||setTimeout(()=>yr.
value===o&&yr.set(null),Ml)}function Si(){let e=qe(yr);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(T,{onPress:()=>yr.
set(null),children:"Dismiss"})]})})}function ki(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function rn(){let e=Ee(
!1),[t,o]=H(!1);async function n(i){if(!e.current){e.current=!0,o(!0);try{await i()}finally{e.current=
!1,o(!1)}}}return[t,n]}function T({onPress:e,off:t=!1,...o}){let[n,i]=rn();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||i(e).catch(a=>$e(Xr(a),!0)),...o})}var ft={csv:"CSV",xlsx:"\
Excel"};function ke({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(T,{onPress:()=>o(n),children:t[n]},n))]})}function Re(e,t={}){let o=new URLSearchParams;for(let[n,i]of Object.entries(t))for(let s of[i].flat())
(s||s===0)&&o.append(n,String(s));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function Il(e){try{return decodeURIComponent(e)}catch{return e}}var wr=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(Il),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Re(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Re(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},ht=new Le(new wr(location.hash)),f=()=>qe(ht);function K(e){location.
hash=e}var Ll=400,Bl=4e3,on=3,Ze=Ye("jobs",[]),Be=e=>e.status==="queued"||e.status==="running";function Wl(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(s,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function te(e,t,o){let n=Wl(e,t,o),i=Ze.value.find(a=>a.request===n);if(i)return $e(
"That is already under way."),i.id;let{id:s}=await se(e,t,o);return Ze.set([...Ze.value,{id:s,request:n}]),
s}function xi(e){let t=Ze.value.some(o=>o.id===e&&o.request);return t&&Ze.set(Ze.value.map(o=>o.id===
e?{id:e}:o)),t}function to(e){Ze.set(Ze.value.filter(t=>t.id!==e))}function gt(e){return w("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||Be(t))&&Ll})}function ro(e){let t={enabled:e!=="",again:()=>Bl},
o=w("/v1/jobs",{corpus:e,status:"running",limit:on},t),n=w("/v1/jobs",{corpus:e,status:"queued",limit:on},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(s=>s.corpus===e).slice(0,on)}var Ul=100,nn=Ye("places",[]),oo=0,sn=!1,Kt;function Ti(){let e=Kt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};nn.set([...nn.value.slice(-Ul),[oo,e]])}function Pi(e){Kt=e,document.documentElement.
style.overflowAnchor=e?"none":""}function Ci(){oo=history.state?.entry??Math.random(),history.replaceState(
{...history.state,entry:oo},""),Pi(nn.value.findLast(([e])=>e===oo)?.[1]),sn=Kt!==void 0}function Ei(){
if(!Kt)return;[...document.querySelectorAll("main a")].find(t=>t.getAttribute("href")===Kt?.link)?.focus(
{preventScroll:!0}),scrollTo(0,Kt.top)}function jl(){Ti(),Ci();let e=new wr(location.hash);!sn&&e.path!==
ht.value.path&&(scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})),ht.set(e),requestAnimationFrame(
Ei)}function Oi(){history.scrollRestoration="manual",Ci(),addEventListener("hashchange",jl),addEventListener(
"pagehide",Ti),new ResizeObserver(Ei).observe(document.body);for(let e of["wheel","pointerdown","key\
down"])addEventListener(e,()=>Pi(void 0))}function an(e,t="start"){e?.focus({preventScroll:!0}),e?.scrollIntoView(
{block:t})}function zt(e,{block:t,onArrival:o=!0}={}){let n=Ee(null),i=Ee(o?"":e);return le(()=>{let s=n.
current?.contains(document.activeElement?.closest("form")??null);e&&e!==i.current&&!sn&&!s&&an(n.current,
t),i.current=e},[e,t]),n}function D({title:e,aside:t,children:o}){return le(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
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
s))})}function M({page:e,size:t,option:o="cursor",label:n="Pages"}){let i=f(),s=i.query[o];if(!s&&!e.
next)return null;let a=Number(s??0),c=d=>i.with({cursor:i.query.cursor,[o]:d||null}),l=d=>an(d.currentTarget.
closest("section, main")),u=t&&e.items.length?`${b(a+1)}\u2013${b(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[s&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:l,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:u?u+b(e.total):`${b(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:l,children:"Next \u2192"})]})}function Pe({items:e}){return r(h,{children:e.
map((t,o)=>[o>0&&", ",t])})}var br="Loading. The first look at a large corpus takes a little while\u2026",C=({children:e})=>r("p",
{class:"empty",children:e}),q=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),Ne=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[Xr(e)," ",t]});function j({texts:e}){
return r(h,{children:e.map(t=>t&&r("p",{class:"warning",children:ye(t)},t))})}function v({from:e,waiting:t="\
Loading\u2026",warnings:o,children:n}){let i=gr(e.error),s=e.error&&r(Ne,{error:e.error,children:i&&
r(T,{onPress:()=>e.refetch(),children:"Try again"})}),a=e.error&&!i?void 0:e.data;return r("div",{"a\
ria-busy":e.isPending||e.isPlaceholderData,children:[s,a!==void 0&&o&&r(j,{texts:o(a)}),a!==void 0?n(
a):!s&&t&&r("p",{class:"loading",children:t})]})}var cn={upload:"Upload",train:"Training",refresh:"Refresh",survey:"Survey",dater:"Training the dater",
dates:"Dating a file",classifier:"Learning categories",fill:"Filling in categories",definitions:"Dra\
fting definitions",reindex:"Indexing again"},Vl=4,Ql=8;function no({kind:e,subject:t}){let o=(t?.words??
[]).slice(0,Vl),n=(t?.word_count??0)-o.length,i=t?.file??o.join(", ")+(n>0?` and ${b(n)} more`:"");return(cn[e]??
e)+(i&&`: ${i}`)}function Ri({status:e,kind:t,result:o}){let n=o??{},i=n.skipped?.length||n.rejected_count||
n.warnings?.length;return e!=="succeeded"||t==="dates"||!!i}var Ai=({result:e})=>e?.models?.length??
0;function ln({report:e}){let t=e.rejected_count-e.rejected.length;return r("div",{class:"rejected",
children:[r(O,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({row:o,reason:n})=>[o,ye(
n)])}),t>0&&r("p",{class:"quiet",children:["And ",b(t)," more. The file\u2019s preview has a download of \
them all."]})]})}function Hl({job:e}){let t=e.result,o=e.status==="succeeded";return r(h,{children:[
o&&r("p",{children:["Added ",y(t.added,"document"),".",t.replaced>0&&` Replaced ${y(t.replaced,"docu\
ment")}.`,t.duplicates>0&&` Passed over ${y(t.duplicates,"repeated document")}.`,t.rejected_count>0&&
` Left out ${y(t.rejected_count,"rejected row")}.`]}),r(j,{texts:t.warnings??[]}),t.rejected_count>0&&
r(U,{summary:"The rejected rows",children:r(ln,{report:t})})]})}function vr({job:e}){let{models:t,replaced:o=[],
unchanged:n=[],skipped:i}=e.result,s=t.map(({word:d})=>r("span",{children:[r("a",{href:Re(["corpora",
e.corpus,"words",d]),children:d}),o.includes(d)&&" (replaced)",n.includes(d)&&" (unchanged)"]},d)),a=e.
subject?.word_count;if(e.kind==="survey"&&!t.length&&!i.length)return null;let c=a&&a>t.length?`${t.
length} of ${y(a,"word")}`:y(t.length,"word"),l=s.length<=Ql,u=i.map(({word:d,reason:p})=>r("p",{children:`\
Skipped ${d}: ${ye(p)}`},d));return r(h,{children:[r("p",{children:[e.status==="succeeded"?"Trained":
"Stored"," ",c,l&&s.length>0&&[": ",r(Pe,{items:s},"words")],".",!l&&o.length>0&&` ${b(o.length)} of\
 them replaced an earlier model.`,!l&&n.length>0&&` ${b(n.length)} came out as before.`]}),!l&&r(U,{
summary:"The words",children:r(Pe,{items:s})}),i.length>2?r(U,{summary:`Skipped ${y(i.length,"word")}`,
children:u}):u]})}function Gl({job:e}){let t=(...n)=>Re(["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);
switch(e.kind){case"upload":return r(Hl,{job:e});case"train":return r(vr,{job:e});case"refresh":return r(
h,{children:[e.subject?.word_count?r(vr,{job:e}):r("p",{children:"No word\u2019s uses had changed."}),
o("alerts")>0&&r("a",{href:t("alerts"),children:y(o("alerts"),"new alert")})]});case"survey":return r(
h,{children:[r("a",{href:t("surveys",e.id),children:"Open the survey"}),r(vr,{job:e})]});case"dater":
return r("a",{href:t("dating"),children:"The dater is ready."});case"dates":return r("p",{children:[
"Dated ",y(o("dated"),"snippet"),", and left ",b(o("abstained"))," without a date."," ",r(T,{onPress:()=>Te(
"/v1/jobs/{id}/file",{id:e.id}),children:"Download the dates"})]});case"classifier":{let{accuracy:n}=e.
result.chosen;return r("a",{href:t("categories"),children:["The classifier is right for ",V(n)," of \
held-out documents."]})}case"definitions":{let{drafted:n,skipped:i}=e.result,s=i.map(({sense:a,reason:c})=>`\
 Skipped ${a}: ${c}`);return r("p",{children:`Drafted ${y(n.length,"definition")}.${s.join("")}`})}case"\
fill":return r("p",{children:["Guessed the category of ",y(o("filled"),"document"),"."]});default:return r(
"p",{children:"Done."})}}function so({job:e}){let t=["upload","train","refresh","survey"].includes(e.
kind);return r(h,{children:[e.status==="cancelled"&&r("p",{children:["Cancelled.",e.kind==="upload"&&
" Nothing was stored."]}),e.error&&r("p",{children:["Failed. ",ye(e.error)]}),e.result&&(e.status===
"succeeded"||t)&&r(Gl,{job:e})]})}var Fi=["read","edit","admin"],un=Ge(void 0),Et=()=>Je(un);function We(e){return Fi.indexOf(Et().role)>=
Fi.indexOf(e)}function B({to:e="edit",children:t}){return We(e)?t:null}var Di=3600;function qi(e){return e<5?"a few seconds":e<90?`about ${5*Math.round(e/5)} seconds`:e<2*
Di?`about ${Math.round(e/60)} minutes`:`about ${b(Math.round(e/Di))} hours`}function dn({uses:e,uses_to_read:t}){
return y(e,"use")+(t>0?`, ${b(t)} to read`:"")}var $i=e=>L(y(e.words,"word"),dn(e),qi(e.seconds));function Jl({
status:e,estimate:t,seconds_left:o}){let n=o!==null&&o>=5&&qi(o);return e==="queued"?L("waiting for \
a worker",t&&dn(t),n):L(t&&dn(t),n&&`${n} left`)}function io({job:e,isCutOff:t}){let o=()=>se("/v1/j\
obs/{id}/cancel",{id:e.id}).then(G);return r("div",{class:"progress",children:[r("progress",{max:1,value:e.
progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?"The service does not answer. \
Trying again\u2026":Jl(e)}),r(B,{children:r(T,{onPress:o,children:"Cancel"})})]})}var Kl=2e3;function zl({id:e,isOwn:t}){let{data:o,error:n,failureCount:i}=gt(e),s=o!==void 0&&!Be(o),
a=s&&!Ri(o),c=he(n,404);return le(()=>{if(s&&xi(e)&&G(),!s&&!t)return G},[s,e,t]),le(()=>{c&&to(e)},
[c,e]),le(()=>{if(!a)return;let l=Date.now();return ht.subscribe(()=>Date.now()-l>Kl&&to(e))},[a,e]),
!o||s&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:no(o)}),
s?r(h,{children:[r("div",{role:"status",children:r(so,{job:o})}),r(T,{onPress:()=>to(e),children:"Di\
smiss"})]}):r(h,{children:[r(io,{job:o,isCutOff:i>0||n!==null}),Ai(o)>0&&r("div",{children:r(vr,{job:o})})]})]})}
function Ni(){let e=qe(Ze).map(o=>o.id),t=ro(f().corpus).map(o=>o.id);return r(h,{children:[...new Set(
[...e,...t])].map(o=>r(zl,{id:o,isOwn:e.includes(o)},o))})}var Mi=Ge({}),ae=()=>Je(Mi);function re({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:i,children:s}){
let a=Mr(()=>t?Ye(`draft ${t}`,{}):new Le({}),[t,o]),c={...e,...qe(a)},l=S=>a.set({...a.value,...S}),
[u,d]=H(null),[p,m]=rn();function g(S){S.preventDefault();let _=S.currentTarget.querySelector("input\
[type=file]"),k={file:_?.files?.[0],button:S.submitter?.value};m(async()=>{d(null);try{await i({...e,
...a.value},k),t&&a.set({})}catch(N){_&&N instanceof Jt&&(_.value=""),d(N)}})}return r("form",{onSubmit:g,
"aria-busy":p,children:[r(Mi.Provider,{value:{values:c,set:l,busy:p,eager:n},children:s}),u!==null&&
r(Ne,{error:u})]})}function W({shown:e,also:t,children:o}){let n=f(),i=s=>K(n.with({...typeof t=="fu\
nction"?t(s):t,...s}));return r(re,{initial:e,resetOn:JSON.stringify(e),onSubmit:i,eager:!0,children:o})}
function A({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":ae().busy,children:e})}var ao=new Le(null);ht.subscribe(()=>ao.set(null));var ce=e=>ao.set(e),Ii=()=>qe(ao);function Ue(e){
let t=Ee(null);It(()=>t.current?.showModal(),[]);function o(){t.current?.close(),ao.set(null)}async function n(i,s){
await e.onSubmit(i,s),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(re,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(A,{children:e.action}),r(T,{onPress:o,children:"\
Cancel"})]})]})]})}function Se({label:e,question:t,consequence:o,onConfirm:n}){let i=r(Ue,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(T,{onPress:()=>ce(i),children:[e,"\u2026"]})}function co({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function E({name:e,label:t,type:o="text",...n}){let{values:i,set:s}=ae(),
a=xt();return r(co,{id:a,label:t,children:r("input",{id:a,type:o,value:i[e]??"",onInput:c=>s({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var me=e=>r(E,{type:"\
number",...e});function pe({name:e="years",label:t="Dates",required:o}){return r(E,{name:e,label:t,required:o,
placeholder:"1900..1919",title:"Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..20\
21",size:16})}function ge({name:e,label:t,required:o,rows:n=3}){let{values:i,set:s}=ae(),a=xt();return r(
co,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:i[e]??"",onInput:c=>s({
[e]:c.currentTarget.value})})})}function x({name:e,label:t,options:o,required:n}){let{values:i,set:s,
eager:a}=ae(),c=xt(),l=Array.isArray(o)?o:Object.entries(o);function u(d){s({[e]:d.value}),a&&d.form?.
matches(":valid")&&d.form.requestSubmit()}return r(co,{id:c,label:t,children:r("select",{id:c,required:n,
value:i[e]??"",onChange:d=>u(d.currentTarget),children:l.map(([d,p])=>r("option",{value:d,children:p},
d))})})}function Q({name:e,label:t}){let{values:o,set:n,eager:i}=ae();function s(a){n({[e]:a.checked?
"true":""}),i&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"check",children:[
r("input",{type:"checkbox",checked:!!o[e],onChange:a=>s(a.currentTarget)}),t]})}function Ot({label:e="\
File",onPick:t}){let{set:o}=ae(),n=xt();function i(s){o({file:s&&`${s.name} ${s.lastModified}`}),s&&
t?.(s)}return r(co,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:s=>i(s.currentTarget.
files?.[0])})})}function Fe({label:e="Options",children:t}){return r("details",{class:"wide",children:[
r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var Li=1e3;function lo(e){let t=new Map;for(let o of e){let[n="",...i]=o.split(":");t.set(n,[...t.get(
n)??[],i.join(":")])}return Object.fromEntries(t)}function uo(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Xt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function yt({name:e,label:t,none:o}){let n=w("~/fields",{corpus:f().corpus,limit:Li});
return r(v,{from:n,waiting:"",children:({items:i})=>{if(!i.length&&!o)return r(C,{children:"The docu\
ments have no author, genre or other field to go by."});let s=i.map(({field:a})=>[a,a]);return r(x,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...s]})}})}function Rt({name:e,label:t,of:o="\
field"}){let n=ae().values[o]??"",i={corpus:f().corpus,field:n,limit:Li},s=w("~/fields/{field}",i,{enabled:n!==
""}),c=(n&&!s.isPlaceholderData?s.data?.items??[]:[]).map(({value:l,documents:u})=>[l,`${l} (${y(u,"\
document")})`]);return r(x,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...c]})}function Bi(){
let e=f(),o=r(Ue,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:i})=>K(e.
with({where:[...new Set([...e.where,`${n}:${i}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(yt,{name:"field",
label:"Field"}),r(Rt,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Qt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(T,{onPress:()=>ce(o),children:"Subcorpus\u2026"})]})}function At(e){return e.redated_to??(/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(e.date??"")?.[0]||String(
e.year))}function mn({date:e}){return e?r(q,{hint:"The dater finds that this document\u2019s language dis\
agrees with its date. Check the source.",children:["misdated? reads like ",I(e)]}):null}function Xl({
use:e,children:t}){let o=f(),n=Object.fromEntries(Object.entries(e.meta??{}).map(([a,c])=>[a.toLowerCase(),
c])),i=String(n.url??n.sourceurl),s={start:e.start,end:e.end,match:e.match};return r("p",{class:"sou\
rce",children:[At(e)!==String(e.year)&&r("span",{children:I(At(e))}),e.author&&r("span",{children:e.
author}),r("a",{href:o.page(["documents",e.document],s),title:e.document,children:r("cite",{children:e.
title||e.document})}),n.page!=null&&r("span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.test(
i)&&r("a",{href:i,rel:"noreferrer",target:"_blank",children:"Source \u2197"}),e.isolated&&r(q,{hint:"\
A long silence follows this early use. Check it.",children:"isolated"}),r(mn,{date:e.suspect_date}),
e.read===!1&&r(q,{hint:"The encoder read a sample of this word\u2019s uses. This one\u2019s sense is inferred \
from its words.",children:"unread"}),e.redated&&r(q,{children:["redated from ",e.date]}),t]})}function ve({
use:e,text:t,children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:ut(
e.year)}),r("div",{children:[r("blockquote",{dir:"auto",children:t??r(h,{children:[e.left,r("mark",{
children:e.match}),e.right]})}),r(Xl,{use:e,children:o})]})]})}function st({uses:e}){return r("ol",{
class:"uses",children:e.map((t,o)=>r("li",{children:r(ve,{use:t})},o))})}function wt(e,t,o=n=>r("mar\
k",{children:n})){let n=Array.from(e),i=[],s=0;for(let a of t.toSorted((c,l)=>c.start-l.start))a.start<
s||(i.push(n.slice(s,a.start).join(""),o(n.slice(a.start,a.end).join(""),a)),s=a.end);return[...i,n.
slice(s).join("")]}var mo=20,Yl=3,pn={born:"New sense",rose:"Rising sense",died:"Lost sense",unrecognised:"Unrecognised\
 uses",new_word:"New word"},Wi={strongest:"Strongest first",newest:"Last raised first"};function fn(){
let{corpus:e}=f();return r(B,{children:r(T,{onPress:()=>te("~/refresh",{corpus:e}),children:"Refresh\
 the words"})})}function Zl({info:e}){async function t(){await fr("~",{corpus:e.name},{auto_refresh:!e.
auto_refresh}),await G()}return r("div",{class:"actions",children:[r("span",{children:e.auto_refresh?
"Words are refreshed after each upload.":"Words are refreshed when you ask."}),r(fn,{}),r(B,{children:r(
T,{onPress:t,children:e.auto_refresh?"Refresh only when asked":"Refresh after each upload"})})]})}function Ui({
alert:e}){let{corpus:t}=f();async function o(){await fr("~/alerts/{id}",{corpus:t,id:e.id},{dismissed:!e.
dismissed}),await G()}return r(B,{children:r(T,{onPress:o,children:e.dismissed?"Bring back":"Dismiss\
 the alert"})})}function ji({alert:e}){let t=f();return r(h,{children:[r("a",{href:t.word(e.word,{sense:e.
sense,where:null}),children:e.word})," ",r(q,{hint:`Raised ${_e(e.raised_at)}`,children:pn[e.kind]})]})}
function eu({alert:e}){let t=f();return r(P,{title:r(ji,{alert:e}),aside:r(Ui,{alert:e}),children:[r(
"p",{children:e.summary}),r(st,{uses:e.quotations}),r("a",{href:t.page(["alerts",e.id]),children:[e.
kind==="died"?"Its last":"All"," ",y(e.uses,"use")]})]})}function Vi({info:e}){let t=f(),{since:o="",
kind:n="",order:i="strongest",dismissed:s="",cursor:a}=t.query,l={...{since:o,kind:n?R(pn,n):null,order:R(
Wi,i)},dismissed:!!s,cursor:a,limit:mo,quotations:Yl},u=w("~/alerts",{corpus:t.corpus,...l}),d=r("a",
{href:eo("~/alerts/feed",{corpus:t.corpus}),children:"Atom feed"});return r(h,{children:[r(D,{title:"\
Alerts",aside:d,children:"What is new in the text: in the senses of the trained words, and among all\
 words."}),r(P,{children:r(Zl,{info:e})}),r(P,{children:r(W,{shown:{since:o,kind:n,order:i,dismissed:s},
children:[r(E,{name:"since",label:"Begun since",placeholder:"2020-03",size:10}),r(x,{name:"kind",label:"\
Kind",options:{"":"All",...pn}}),r(x,{name:"order",label:"Order",options:Wi}),r(Q,{name:"dismissed",
label:"Dismissed ones"}),r(A,{quiet:!0,children:"Show"})]})}),r(v,{from:u,children:p=>r(h,{children:[
p.total===0&&r(C,{children:"There is no such alert. Alerts are raised when words are refreshed."}),p.
items.map(m=>r(eu,{alert:m},m.id)),r(M,{page:p,size:mo})]})})]})}function Qi(){let{corpus:e,name:t,query:o}=f(),
n=w("~/alerts/{id}",{corpus:e,id:t}),i=w("~/alerts/{id}/uses",{corpus:e,id:t,cursor:o.cursor,limit:mo});
return r(h,{children:[r(D,{title:"An alert",children:n.data?.summary}),r(v,{from:n,children:s=>r(P,{
title:r(ji,{alert:s}),aside:r(Ui,{alert:s}),children:r(v,{from:i,children:a=>r(h,{children:[r(st,{uses:a.
items}),r(M,{page:a,size:mo})]})})})})]})}var tu=6,Hi=864e5,ru=e=>`${String(Math.floor(e/12)).padStart(4,"0")}-${String(e%12+1).padStart(2,"0")}`,
Gi={of:e=>Number.parseInt(e,10),text:String},ou={of:e=>12*Gi.of(e)+Number(e.slice(-5,-3))-1,text:ru},
nu={of:e=>Date.parse(e)/Hi,text:e=>new Date(e*Hi).toISOString().slice(0,10)};function su({usual_years:e}){
if(!e)return{reference:"0",focus:"0"};let t=l=>l.of(e.to)-l.of(e.from)+1<tu,o=l=>l.test(e.first_date)||
l.test(e.last_date),n=Gi;t(n)&&o(/^\d{4}-/)&&(n=ou),t(n)&&o(/^\d{4}-\d\d-/)&&(n=nu);let i=n.of(e.from),
s=n.of(e.to),a=Math.floor((s-i)/3),c=(l,u)=>`${n.text(l)}..${n.text(u)}`;return{reference:c(i,i+a),focus:c(
s-a,s)}}function je(e){let{query:t}=f(),o=su(e);return{reference:t.reference??o.reference,focus:t.focus??
o.focus}}function bt(){return r(h,{children:[r(pe,{name:"reference",label:"Earlier span",required:!0}),
r(pe,{name:"focus",label:"Later span",required:!0})]})}var Ji=50,Ki={appeared:"Those that appeared",vanished:"Those that vanished"};function zi({info:e}){let t=f(),
o=je(e),n=t.query.only?R(Ki,t.query.only):void 0,i=w("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:Ji}),s=(a,c,l)=>r("a",{href:t.concordance(a,{years:c}),children:b(l)});return r(h,{children:[
r(D,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(W,{shown:{...o,only:n},children:[r(bt,{}),r(x,{name:"only",label:"Words",options:{
"":"Those typical of the later span",...Ki}}),r(A,{children:"Show"})]}),r(P,{children:r(v,{from:i,children:a=>{
let c=a.items.map(l=>[r("a",{href:t.word(l.word),children:l.word},"word"),s(l.word,o.reference,l.reference_count),
s(l.word,o.focus,l.focus_count),`${ot(l.reference_per_million)} \u2192 ${ot(l.focus_per_million)}`,l.
score.toFixed(1)]);return a.total?r(h,{children:[r(O,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(M,{page:a,size:Ji})]}):r(C,{children:"There is no such word."})}})})]})}var Xi=15,Yi={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},iu={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function au({novelty:e,said:t,spans:o,
order:n}){let{reason:i,q_value:s,percentile:a}=e,c=f().word(e.word,{...o,sense:i.sense,years:i.sense&&
o.focus}),l=L(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,s!=null&&`false-discovery rate ${Vt(s)} for a m\
ove of over 5 points`,a!=null&&`percentile ${Math.round(a)} among its peers`),u=e.warnings.filter(d=>d!==
i.summary&&!t.includes(d));return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:[r("span",{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word}),"\
 ",e.presence!=="present"&&r(q,{children:e.presence})]}),r("p",{class:"quiet",children:l})]}),r("p",
{children:i.summary}),u.length>0&&r("p",{class:"quiet",children:ye(u.join(" "))}),r("p",{class:"word\
s",children:i.words.join(", ")}),i.quotation&&r(ve,{use:i.quotation})]})}function cu({words:e,...t}){
let{context:o="",reader:n,warnings:i=[]}=e[0]??{},s=i.filter(c=>e.every(l=>l.warnings.includes(c))),
a=iu[o]+(n?` (${n.split("@")[0]}).`:".");return r(h,{children:[r("p",{class:"quiet",children:ye([a,...s].
join(" "))}),r("ol",{class:"plain",children:e.map(c=>r(au,{novelty:c,said:s,...t},c.word))})]})}function Zi({
info:e}){let t=f(),o=je(e),n=R(Yi,t.query.order),i=w("~/novelty",{...t.scope,...o,order:n,cursor:t.query.
cursor,limit:Xi});return r(h,{children:[r(D,{title:"Changing words",children:"The trained words, ran\
ked by how far their uses moved between two spans."}),r(W,{shown:{...o,order:n},children:[r(bt,{}),r(
x,{name:"order",label:"Rank by",options:Yi}),r(A,{children:"Rank"})]}),r(v,{from:i,children:s=>r(h,{
children:[s.total===0&&r(C,{children:["No word is trained yet. A ",r("a",{href:t.page(["surveys"],o),
children:"survey"})," finds those that changed."]}),[...Map.groupBy(s.items,({context:a,reader:c})=>`${a}\
 ${c}`)].map(([a,c])=>r(cu,{words:c,spans:o,order:n},a)),r(M,{page:s,size:Xi})]})})]})}var Yt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},ta={coarse:"Coarse",fine:"Fine, with sub-senses"},ra={
fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"Periods independent"},oa={auto:"Marked ones, i\
f there are any",marked:"Marked ones",all:"All"},na=["seed","window"],yn={interval:"interval_years",
start:"start_year",end:"end_year"},hn=Object.keys(yn),sa=["by_genre","anchors","inventory","read_all"],
ea={context:"auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function wn(e){return e===
"large"?{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function ia(e){return{...Object.
fromEntries(na.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(hn.map(t=>[t,String(e[t]??e[yn[t]]??
"")])),...Object.fromEntries(sa.map(t=>[t,e[t]?"true":""])),senses:typeof e.senses=="number"?String(
e.senses):"",context:e.encoder==="large"?"large":e.context,grain:e.grain??"coarse",engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function gn(e,t){let o=R({...Yt,substitutes:""},e.context);return{...t,...Object.fromEntries(
na.map(n=>[n,ne(e[n])])),...Object.fromEntries(hn.map(n=>[n,e[n]?.trim()||void 0])),...Object.fromEntries(
hn.map(n=>[yn[n],void 0])),...Object.fromEntries(sa.map(n=>[n,!!e[n]])),...wn(o),senses:ne(e.senses)??
"auto",grain:R(ta,e.grain),engine:R(ra,e.engine),source:R(oa,e.source),context_pos:Xe(e.context_pos),
language_model:o==="substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function lu(e,...t){
let o=t.map(i=>gn(ia(i),{})),n=([i,s])=>o.some(a=>JSON.stringify(a[i])!==JSON.stringify(s));return Object.
fromEntries(Object.entries(gn(e,{})).filter(n))}function uu({ask:e}){let{values:t}=ae(),o=JSON.stringify(
t),[n,i]=H({asked:"",text:""});return r(h,{children:[r(T,{onPress:async()=>i({asked:o,text:$i(await e(
t))}),children:"How long?"}),n.asked===o&&r("output",{class:"wide",children:n.text})]})}function vt(e){
let{isForMany:t,earlier:o,action:n="Train",onTrain:i,onEstimate:s,children:a,footer:c}=e,l=f(),u=lo(
l.where),d={...ea,where:u,...o},p=[{},d.where,u],m=new Map(p.map(k=>[JSON.stringify(k),Xt(k)||"All"])),
g=Et().substitutes||o?.context==="substitutes",S=g?{...Yt,substitutes:"Substitutes (slowest)"}:Yt;function _(k){
let N=k.fresh?{fresh:!0}:{};return t?{...lu(k,ea,d),...N,keep_settings:!!k.keep}:{...gn(k,d),...N}}return r(
re,{initial:{...ia(d),keep:"true"},draft:`training ${l.path} ${l.where}`,onSubmit:k=>i(_(k),k),children:[
a,r(me,{name:"senses",label:"Senses",placeholder:"auto",min:1}),r(x,{name:"grain",label:"Grain",options:ta}),
r(x,{name:"context",label:"Context",options:S}),r(E,{name:"start",label:"From date",placeholder:"fir\
st",title:"A year, month or day, such as 2020-03",size:10}),r(E,{name:"end",label:"To date",placeholder:"\
last",size:10}),r(E,{name:"interval",label:"Length of a period",placeholder:"auto, 10y, 3m, 1w",size:14}),
m.size>1&&r(x,{name:"where",label:"Documents",options:[...m]}),r(A,{children:n}),s&&r(uu,{ask:k=>s(_(
k),k)}),t&&r("div",{class:"wide",children:r(Q,{name:"keep",label:"A trained word keeps its own setti\
ngs, except for those that I change here"})}),r(Fe,{children:[(t||o)&&r(Q,{name:"fresh",label:"Start\
 afresh, and not from the last model\u2019s senses"}),r(me,{name:"seed",label:"Seed",min:0}),r(x,{name:"\
engine",label:"Engine",options:ra}),r(me,{name:"window",label:"Words on each side",placeholder:"5",min:1}),
r(E,{name:"context_pos",label:"Parts of speech nearby",placeholder:"all",size:14}),r(x,{name:"source",
label:"Uses",options:oa}),g&&r(E,{name:"language_model",label:"Language model for substitutes",placeholder:"\
the usual"}),r(Q,{name:"by_genre",label:"Shares for each genre"}),r(Q,{name:"anchors",label:"Learn f\
rom confirmed uses"}),r(Q,{name:"inventory",label:"Follow the dictionary\u2019s senses"}),r(Q,{name:"\
read_all",label:"Read every use, not a sample (slow for a common word)"})]}),c]})}var aa=20;function bn({reference:e,focus:t,years:o,settings:n}){let i=Xt(n.where??{});return`${o?`Tu\
rning points in ${o}`:`${t.label} against ${e.label}`}${i&&`, in ${i}`}`}function du(){let{sides:e}=ae().
values;return e==="axis"?r(pe,{}):e==="spans"?r(bt,{}):r(h,{children:[r(yt,{name:"field",label:"Fiel\
d"}),r(Rt,{name:"focus_value",label:"Value in focus"}),r(Rt,{name:"reference_value",label:"Against"}),
r(pe,{})]})}function mu(e){let{field:t="",reference:o="",focus:n="",reference_value:i="",focus_value:s=""}=e;
return e.sides==="axis"?{years:e.years||null}:e.sides==="spans"?{reference:o,focus:n}:{reference:{[t]:[
i]},focus:{[t]:[s]},years:e.years||null}}function pu({info:e}){let t=f(),o={...je(e),sides:"axis",context:"\
auto"};async function n(i){let s={...mu(i),...wn(R(Yt,i.context)),where:lo(t.where),hold:i.hold||null,
train:ne(i.train),min_uses:ne(i.min_uses),seed:ne(i.seed)};K(t.page(["surveys",await te("~/surveys",
{corpus:t.corpus},s)],{where:null}))}return r(re,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,children:[
r(x,{name:"sides",label:"Compare",options:{axis:"Each word before and after it changed",spans:"Two s\
pans of time",subcorpora:"Two groups of documents"}}),r(du,{}),r(A,{children:"Start the survey"}),r(
Fe,{children:[r(yt,{name:"hold",label:"Keep the same mix of",none:"Nothing"}),r(x,{name:"context",label:"\
Context",options:Yt}),r(me,{name:"train",label:"Best words to train",placeholder:"up to 20",min:0}),
r(me,{name:"min_uses",label:"Least uses on each side",placeholder:"auto",min:4}),r(me,{name:"seed",label:"\
Seed",placeholder:"0",min:0})]})]})}function ca({info:e}){let t=f(),o=w("~/surveys",{corpus:t.corpus,
cursor:t.query.cursor,limit:aa});return r(h,{children:[r(D,{title:"Surveys",children:"Ask the corpus\
 which of all its words changed and when, or which differ between two groups."}),r(B,{children:r(P,{
title:"A new survey",children:r(pu,{info:e})})}),r(v,{from:o,children:n=>{let i=n.items.map(s=>[r("a",
{href:t.page(["surveys",s.id],{where:null}),children:bn(s)},"survey"),s.status+(s.out_of_date?", out\
 of date":""),b(s.words),s.provisional?"\u2013":b(s.passing??0),_e(s.created_at)]);return n.total?r(
P,{title:"All surveys of this corpus",children:[r(O,{headings:["Survey","Status","#Words","#Beyond c\
hance","Started"],rows:i}),r(M,{page:n,size:aa})]}):r(C,{children:"No survey has been made yet."})}})]})}var la=20,pa=2e3,ua={words:"Changed words",converted:"New parts of speech",new:"New words",vanished:"\
Vanished words"},fa={name:"mostly a name",phrase:"mostly in one phrase",one_source:"mostly from one \
source"};function vn({settings:e},t,o){return t[o].years??e[o]??{}}function fu(e,t,o){let{where:n,years:i}=e.
settings,s=uo(n??{}),a=vn(e,t,o);return typeof a=="string"?{where:s,years:a}:{where:[...s,...uo(a)],
years:i}}function da(e,t){let o={where:uo(e.settings.where??{})},n=vn(e,t,"reference");return typeof n==
"string"?{...o,reference:n,focus:String(vn(e,t,"focus"))}:{...o,view:"groups",by:Object.keys(n)[0]}}
function ma({survey:e,item:t,side:o}){let n=t[o];return r("div",{children:[r("p",{class:"quiet",children:[
r("b",{children:n.years??e[o].label}),":"," ",r("a",{href:f().concordance(t.word,fu(e,t,o)),children:y(
n.uses,"use")}),","," ",ot(n.per_million)," a million"]}),"words"in n&&r("p",{class:"words",children:n.
words.join(", ")}),"definition"in n&&n.definition&&r("p",{class:"quiet",children:["WordNet suggests:\
 ",n.definition]}),n.quotation&&r(ve,{use:n.quotation})]})}function hu({survey:e,item:t}){let o=f(),
n="score"in t?t:void 0;return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("\
h2",{children:[r("a",{href:o.word(t.word,da(e,t)),children:t.word})," ",t.marks.map(i=>r(q,{children:fa[i]},
i)),n&&!n.passes&&r(q,{children:"may be chance"})]}),r("p",{class:"quiet",children:L(zr(t),n&&`score\
 ${n.score.toFixed(2)}`,n&&(n.model?"trained":"not trained"))})]}),r("p",{children:[t.summary," ",n?.
phrase&&r("a",{href:o.word(n.phrase,da(e,t)),children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",
{class:"columns",children:[r(ma,{survey:e,item:t,side:"reference"}),r(ma,{survey:e,item:t,side:"focu\
s"})]})]})}function gu({survey:e,list:t}){let{corpus:o,query:n}=f(),i=Object.keys(fa).filter(g=>n[`n\
o_${g}`]),s={corpus:o,survey:e.id,without:i,...t==="words"&&n.passes&&{passes:!0}},a=()=>e.status===
"running"&&pa,c=w(`~/surveys/{survey}/${t}`,{...s,cursor:n.cursor,limit:la},{again:a}),l=g=>Te("~/su\
rveys/{survey}/export",{...s,table:t,format:g}),{passes:u,no_name:d,no_phrase:p,no_one_source:m}=n;return r(
h,{children:[r("div",{class:"heading",children:[r(W,{shown:{passes:u,no_name:d,no_phrase:p,no_one_source:m},
children:[t==="words"&&r(Q,{name:"passes",label:"Only beyond chance"}),r(Q,{name:"no_name",label:"No\
 names"}),r(Q,{name:"no_phrase",label:"No fixed phrases"}),r(Q,{name:"no_one_source",label:"None fro\
m one source"})]}),r(ke,{label:"Export",formats:ft,save:l})]}),r(v,{from:c,children:g=>r(h,{children:[
g.total===0&&r(C,{children:e.status==="running"?"No word is listed yet.":"There is no such word."}),
r("ol",{class:"plain",children:g.items.map(S=>r(hu,{survey:e,item:S},S.word))}),r(M,{page:g,size:la})]})})]})}
function yu({provisional:e,screened:t=0,words:o,passing:n=0,held:i}){if(e)return`${b(t)} of ${y(o,"w\
ord")} read so far. The order may still change.`;let s=i.length?` Both sides have the same mix of ${i.
join(" and ")}.`:"";return`${b(n)} of ${y(o,"word")} moved further than all but 1 in 200 do by chanc\
e.${s}`}function ha(){let e=f(),t={corpus:e.corpus,survey:e.name},o=w("~/surveys/{survey}",t,{again:s=>s?.
status==="running"&&pa}),n=R(ua,e.query.list),i=r(B,{children:r(Se,{label:"Delete",question:"Delete \
this survey?",consequence:"The words that it trained stay trained.",onConfirm:()=>be("~/surveys/{sur\
vey}",t).then(()=>K(e.page(["surveys"])))})});return r(v,{from:o,children:s=>r(h,{children:[r(D,{title:bn(
s),aside:i,children:yu(s)}),r(j,{texts:[s.status==="stopped"&&"This survey was stopped before its en\
d.",s.out_of_date&&"The corpus has changed since this survey, so its counts may differ from today\u2019s.",
...s.warnings]}),r(Ae,{label:"Lists",options:ua,chosen:n,href:a=>e.with({list:a})}),r(gu,{survey:s,list:n},
n+s.status)]})})}var _n=15;function wu(){let{corpus:e}=f(),[t,o]=H();async function n({encoding:i},{file:s}){o(void 0),
o(await se("~/inventories/files",{corpus:e},await pt(s,{encoding:i}))),await G()}return r(P,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI, LIFT, a table with the columns word,\
 definition and example, or Wiktionary\u2019s JSON Lines from kaikki.org, of which only the corpus\u2019s word\
s are kept. Its senses replace those that its words have here, which each word\u2019s history keeps. A si\
ngle word gets senses on its own page."}),r(re,{onSubmit:n,children:[r(Ot,{label:"Dictionary file"}),
r(A,{children:"Upload"}),r(Fe,{children:r(E,{name:"encoding",label:"Encoding",placeholder:"Found by \
itself"})})]}),r("p",{role:"status",children:[t&&`Stored ${y(t.senses,"sense")} of ${y(t.words,"word")}\
.`,t&&t.replaced>0&&` ${y(t.replaced,"word")} had senses before.`]}),r(j,{texts:t?.warnings??[]}),t&&
t.skipped_count>0&&r("details",{open:t.skipped_count<=_n,children:[r("summary",{children:["Headwords\
 and senses left out: ",b(t.skipped_count)]}),r(j,{texts:t.skipped.map(({word:i,reason:s})=>`Skipped\
 ${i}: ${s}`)})]})]})}function bu({coverage:e}){let t=f(),{word:o,evidence:n,unrecorded:i=[],out_of_use:s=[],
unattested:a=[]}=e,c=L(y(e.recorded_senses,"recorded sense"),i.length>0&&n!=null&&`an unrecorded one\
 in at least ${V(n)} of its documents`);return r("li",{class:"panel",children:[r("div",{class:"headi\
ng",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&r(q,{children:"n\
ot trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),i.map(l=>r("div",{children:[r(
"p",{children:[r(q,{children:"unrecorded"})," ",l.label,":"," ",r("a",{href:t.word(o,{sense:l.sense}),
children:y(l.uses,"use")}),l.first_date!==null&&` since ${I(l.first_date)}`,l.suggestion&&`. WordNet\
 suggests: ${l.suggestion}`]}),r(ve,{use:l.quotation})]},l.sense)),s.map(l=>r("p",{children:[r(q,{children:"\
out of use"})," ",l.label,":"," ",r("a",{href:t.word(o,{sense:l.sense,order:"latest"}),children:y(l.
uses,"use")}),l.last_date!==null&&`, with only strays after ${I(l.last_date)}`]},l.sense)),a.map(l=>r(
"p",{children:[r(q,{children:"unattested"})," ",l.label]},l.sense))]})}function ga(){let{corpus:e,query:t}=f(),
o=w("~/inventories",{corpus:e,limit:_n,cursor:t.cursor});return r(h,{children:[r(D,{title:"Dictionar\
y",children:"Words with recorded senses, by the evidence for a sense that is not recorded."}),r(v,{from:o,
children:n=>r(h,{children:[n.total===0&&r(C,{children:"No word has recorded senses yet."}),r("ol",{class:"\
plain",children:n.items.map(i=>r(bu,{coverage:i},i.word))}),r(M,{page:n,size:_n}),n.total>0&&r(B,{children:r(
P,{title:`Train on the recorded senses of ${y(n.total,"word")}`,children:r(vt,{isForMany:!0,onTrain:i=>te(
"~/inventories/models",{corpus:e},i)})})})]})}),r(B,{children:r(wu,{})})]})}var Zt={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},vu=20,_u=260,Su=900,ku=90,_r=e=>`var(--sense-${e%
vu})`,Sn;function xu(){return Sn??=new Promise((e,t)=>{function o(){Sn=void 0,t(new Error("The chart\
 library did not load. Reload this page."))}document.head.append(Object.assign(document.createElement(
"script"),{src:"static/vega.js",onload:e,onerror:o}))}),Sn}function Tu(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((i,s)=>Math.abs(i.x-n)-Math.abs(s.x-n))[0]?.
datum}function Pu({config:{legend:e}},t){return e.direction!=="vertical"?{...e,columns:Math.max(1,Math.
floor(t/_u))}:t<Su?{...e,orient:"bottom",labelLimit:{expr:"width"}}:e}async function Cu(e,t){await xu();
let o=Pu(t,e.clientWidth),n={...t,title:void 0,width:"container",background:null,autosize:{type:"fit\
-x",contains:"padding"},config:{...t.config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"\
svg",ast:!0})).view}function er({spec:e,onPick:t}){let o=e,n=Ee(null),i=Ee(t);i.current=t;let[s,a]=H(
null);if(le(()=>{let l=document.createElement("div");n.current?.replaceChildren(l);let u=Cu(l,o).then(
d=>(d.addEventListener("click",(p,m)=>{let g=m&&Tu(p,m);g?.years&&i.current?.(g)}),d),a);return()=>u.
then(d=>d?.finalize())},[o]),s)return r(Ne,{error:s});let c={minHeight:o.height+ku};return r("div",{
ref:n,class:"chart",role:"img","aria-label":o.description,style:c})}var Eu=8;function Ft({documents:e,tokens:t,first_date:o,last_date:n}){let i=o===null||n===null?"":`,\
 ${Oe(o,n)}`;return`${y(e,"document")}, ${y(t,"word")}${i}`}function Ou({corpus:e,id:t}){let o=ae().
values.word??"",n=w("~/words",{corpus:e,prefix:o,limit:Eu},{enabled:o!==""});return r("datalist",{id:t,
children:n.data?.items.map(({word:i,count:s,trained:a})=>r("option",{value:i,children:y(s,"use")+(a?
", trained":"")},i))})}function po({corpus:e}){let{where:t}=f(),o=xt();return r(re,{onSubmit:({word:n=""})=>K(
Re(["corpora",e,"words",n.trim()],{where:t})),children:[r(E,{name:"word",label:"Look up a word",type:"\
search",required:!0,list:o}),r(Ou,{corpus:e,id:o}),r(A,{children:"Look up"})]})}function Ru({timeline:e}){
return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r("span",{children:t.
uses>0&&e.senses.map((n,i)=>r("i",{style:{flex:`${n.share[o]}`,background:_r(i)}},n.id))},t.label))})}
function Au({corpus:e,word:t,count:o}){let{where:n}=f(),i=w("~/words/{word}/timeline",{corpus:e,word:t,
where:n,words:1}),s=i.error?void 0:i.data;return r("a",{href:Re(["corpora",e,"words",t],{where:n}),children:[
r("b",{children:t}),r("small",{children:y(o,"use")})," ",s?.uses_changed?r(q,{hint:"The rules for wo\
rds now give it other uses than it was trained on.",children:"uses changed"}):s?.out_of_date&&r(q,{hint:"\
It has gained or lost uses since it was trained.",children:"out of date"}),r(Ru,{timeline:s})]})}function fo({
corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("li",{children:r(
Au,{corpus:e,word:o,count:n})},o))})}var ya=10,Fu=6;function Du({info:e,rows:t}){let o=e.name,n=Re(["corpora",o]),i={corpus:o,trained:!0,
limit:t*Fu},s=w("~/words",i,{enabled:e.documents>0}).data;return r(P,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(po,{corpus:o}),children:[r("p",{class:"quiet",children:Ft(e)}),s&&s.total>0&&
r(h,{children:[r(fo,{corpus:o,words:s.items}),r("a",{href:n,children:[y(s.total,"trained word")," \u2192"]})]})]})}
function wa(){let e=w("/v1/corpora",{limit:ya,cursor:f().query.cursor});return r(h,{children:[r(D,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(B,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(v,{from:e,children:o=>r(h,{children:[o.total===0&&r(C,{children:"There is no corpus yet."}),o.items.
map(n=>r(Du,{info:n,rows:o.total>1?1:3},n.name)),r(M,{page:o,size:ya})]})})]})}var ba=20,qu=1500,va={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function $u({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[no(e)," ",r(q,{children:e.
status})]}),r("p",{class:"quiet",children:L(t&&e.corpus,_e(e.created_at))})]}),Be(e)?r(io,{job:e}):r(
so,{job:e}),n>1&&r(U,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${b(n-o.length)} more`]})})]})}function kn(){let{corpus:e,query:t}=f(),o=t.status?R(
va,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:ba},i=w("/v1/jobs",n,{again:()=>qu}),
s=r(W,{shown:{kind:t.kind,status:o},children:[r(x,{name:"kind",label:"Kind",options:{"":"All",...cn}}),
r(x,{name:"status",label:"Status",options:{"":"All",...va}})]});return r(h,{children:[r(D,{title:"Jo\
bs",aside:s,children:"Everybody\u2019s long work, the newest first."}),r(v,{from:i,children:a=>r(h,{
children:[a.total===0&&r(C,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r($u,{job:c,namesCorpus:!e},c.id))}),r(M,{page:a,size:ba})]})})]})}function _a(e){return e.none_of_these?"none of its senses":e.label??ye(e.reason??"")}function Nu({text:e,
uses:t,reason:o}){let n=f();if(t.length===0)return r(C,{children:o?ye(o):"This text holds no trained\
 word."});let i=t.map(s=>[s.match,r("a",{href:n.word(s.word,{sense:s.sense}),children:_a(s)},"sense"),
s.probability==null?"":V(s.probability)]);return r(P,{title:"Its senses",children:[r("blockquote",{dir:"\
auto",children:wt(e,t,(s,a)=>r("mark",{title:_a(a),children:s}))}),r(O,{headings:["Use","Sense","#Pr\
obability"],rows:i})]})}function Sa(){let{corpus:e}=f(),[t,o]=H(),[n,i]=H();async function s({text:a="",
date:c=""}){o(void 0);let{items:l}=await se("~/tags",{corpus:e},{snippets:[{text:a,date:c||null}]});
i({text:a,date:c}),o(l[0]&&{...l[0],text:a})}return r(h,{children:[r(D,{title:"Tag a text",children:"\
Which sense does each trained word have in it?"}),r(re,{initial:n,draft:`tagging ${e}`,onSubmit:s,children:[
r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(E,{name:"date",label:"Its date, if known",size:10}),
r(A,{children:"Tag it"})]}),r("div",{"aria-live":"polite",children:t&&r(Nu,{...t})})]})}function Ve({label:e,partial:t}){return r("span",{class:"period",children:[I(e),t&&r("small",{title:"\
The corpus covers only a part of this period.",children:" (in part)"})]})}var ka=24,xa=40,Mu=8;function Iu({word:e}){let{values:t,set:o}=ae(),n=Xe(t.words),i=()=>o({words:Qt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:i})}function Ta({hasTicks:e}){let t=f(),o=w("~/words",{...t.scope,limit:xa,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(v,{from:o,
children:n=>r(h,{children:[r("ol",{class:"counted",children:n.items.map(({word:i,count:s,trained:a})=>r(
"li",{children:[e&&r(Iu,{word:i}),r("a",{href:t.word(i),children:i}),r("small",{children:b(s)}),a&&r(
q,{children:"trained"})]},i))}),r(M,{page:n,size:xa,option:"counted",label:"Pages of words by count"})]})})]})}
function Lu(){let{corpus:e}=f();function t(o,n){let i=Xe(n.words),s=ne(n.top);if(!!i.length==!!s)throw new Error(
"Give either some words, or a number of the commonest.");return{...o,...s?{top:s}:{words:i}}}return r(
vt,{isForMany:!0,onTrain:(o,n)=>te("~/models",{corpus:e},t(o,n)),onEstimate:(o,n)=>se("~/models/esti\
mate",{corpus:e},t(o,n)),footer:r(Ta,{hasTicks:!0}),children:r("div",{class:"fields wide",children:[
r(E,{name:"words",label:"Words, with commas between",size:50,placeholder:"Type them, or tick them be\
low"}),r(me,{name:"top",label:"Or the commonest",min:1})]})})}function Bu({info:{first_year:e,last_year:t,
usual_years:o}}){let n=f();if(!o||e===null||t===null)return null;let i=[{name:`before ${ut(o.start)}`,
start:e,end:o.start-1},{name:`after ${ut(o.end)}`,start:o.end+1,end:t}].filter(({start:s,end:a})=>s<=
a);return r(h,{children:i.map(s=>r("p",{class:"quiet",children:["Charts and training leave out the f\
ew"," ",r("a",{href:n.page(["documents"],{years:`${s.start}..${s.end}`}),children:["documents from ",
s.name]}),", unless you give their years."]},s.name))})}function Wu({info:e}){let t=f(),o=w("~/stati\
stics",t.scope);return r(v,{from:o,children:({periods:n,gaps:i,genres:s,reprinted:a,reprints:c,warnings:l})=>{
let u=Math.max(1,...n.map(g=>g.tokens)),d=s.filter(({genre:g})=>g).slice(0,Mu),p=n.map(g=>[r(Ve,{...g},
"years"),r("a",{href:t.page(["documents"],{years:g.label}),children:b(g.documents)},"documents"),b(g.
tokens)]),m=c.map(g=>[g.copies,Oe(g.first_date,g.last_date),r(Pe,{items:g.documents.map(S=>r("a",{href:t.
page(["documents",S]),children:S},S))},"documents")]);return r(h,{children:[r("div",{class:"bars",role:"\
img","aria-label":"Words in each period",children:n.map(g=>r("i",{style:{height:`${100*g.tokens/u}%`},
title:`${I(g.label)}: ${y(g.tokens,"word")}`},g.label))}),r("p",{class:"ends",children:[r("span",{children:I(
e.usual_years?.first_date??"")}),r("span",{children:I(e.usual_years?.last_date??"")})]}),r("p",{class:"\
quiet",children:[i.length?`No text in ${i.map(g=>I(g.label)).join(", ")}.`:"No gaps."," ",y(a,"repri\
nt"),"."," ",d.length>0&&`Genres: ${d.map(g=>`${g.genre} (${b(g.documents)})`).join(", ")}.`]}),r(j,
{texts:[...e.warnings,...l]}),r(Bu,{info:e}),r(U,{summary:"As a table",children:r(O,{headings:["Peri\
od","#Documents","#Words"],rows:p})}),a>0&&r(U,{summary:"The reprints",children:r(O,{headings:["#Cop\
ies","Dates","Documents"],rows:m})})]})}})}function Pa({info:e}){let t=f(),{corpus:o}=t,n=We("edit"),
i=w("~/words",{...t.scope,trained:!0,limit:ka,cursor:t.query.cursor});return r(h,{children:[r(D,{title:o,
aside:r(po,{corpus:o}),children:[t.where.length>0&&"The whole corpus has ",Ft(e)]}),r(v,{from:i,children:s=>r(
h,{children:[s.total?r(fo,{corpus:o,words:s.items}):r(C,{children:"No word is trained yet."}),r(M,{page:s,
size:ka,label:"Pages of trained words"})]})}),r(P,{title:n?"Train words":"All words",children:n?r(Lu,
{}):r(Ta,{hasTicks:!1})}),r(P,{title:"Text over time",children:r(Wu,{info:e})})]})}var Uu=60,ho=e=>Oe(e.lower_date??"",e.upper_date??""),Ca=({shift:e})=>`${e<0?"\u2212":"+"}${dr(Math.
abs(e))}`;function ju({text:e,clues:t}){let o=f(),n=l=>o.concordance(l.word,{where:null}),i=t.map(l=>[
r("a",{href:n(l),children:l.word},"word"),Ca(l),I(l.date),l.model&&r("a",{href:o.word(l.word,{where:null,
model:l.model,sense:l.sense}),children:l.label})]),a=["Word","#Pulls by","#Favours",...t.some(l=>l.model)?
["Its sense here"]:[]];return r(h,{children:[r("blockquote",{class:"evidence",children:wt(e,t,(l,u)=>r(
"mark",{class:u.shift<0?"earlier":"later",title:Ca(u),children:l}))}),r("p",{class:"quiet",children:[
r("mark",{class:"earlier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls lat\
er"})," than the middle of the corpus. Each word below opens its quotations."]}),r(O,{headings:a,rows:i.
map(l=>l.slice(0,a.length))})]})}function Vu({dated:{familiarity:e}}){return e===null?null:r("p",{class:"\
quiet",children:["It is at least as like the corpus as ",V(e)," of the corpus\u2019s own passages are."]})}
function Qu({text:e,sections:t}){let o=Array.from(e),n=t.map(i=>[`${o.slice(i.start,i.start+Uu).join(
"")}\u2026`,`${b(i.start+1)}\u2013${b(i.end)}`,i.date?I(i.date):r("span",{title:ye(i.reason??""),children:"\
no date"}),i.date&&ho(i)]);return r(P,{title:"Along the text",children:r(O,{headings:["Section","#Ch\
aracters","#Date","#80% interval"],rows:n})})}function Hu({id:e}){let{data:t}=gt(e),o=t?.status==="s\
ucceeded";return le(()=>{o&&G()},[o]),t&&!o&&!Be(t)?r(C,{children:["No date. ",ye(t.error??"The date\
r\u2019s training was cancelled.")]}):r("p",{class:"loading",role:"status",children:"The dater is be\
ing trained. The date will appear here when that is done."})}function Gu({request:e,text:t,dated:o}){
let{corpus:n}=f(),i=en("~/dates/chart",{corpus:n},e),s=r("span",{class:"verdict",children:[I(o.date??
"")," ",r("small",{children:["80% interval ",ho(o)]})]});return r(P,{title:s,aside:r(ke,{label:"Char\
t",formats:Zt,save:c=>hr("~/dates/chart",{corpus:n,format:c},e)}),children:[r(j,{texts:o.warnings}),
r(Vu,{dated:o}),r(v,{from:i,children:c=>r(er,{spec:c})}),r(ju,{text:t,clues:o.evidence})]})}function Ea({
text:e,...t}){let o=f(),n={snippets:[{text:e}],...t},i=en("~/dates",{corpus:o.corpus},n);return he(i.
error,409)&&i.error.problem.job?r(Hu,{id:String(i.error.problem.job)}):r(v,{from:i,children:({items:[
s]})=>s&&r(h,{children:[s.abstained?r(C,{children:["No date. ",ye(s.reason??"")," ",s.later!==null&&
r("a",{href:o.with({force:"true"}),children:"Guess anyway"})]}):r(Gu,{request:n,text:e,dated:s}),s.sections.
length>0&&r(Qu,{text:e,sections:s.sections})]})})}var Oa=15;function Ra({checked:e}){let t=f(),o=w("~/dater/misdated",{corpus:t.corpus,limit:Oa,cursor:t.
query.cursor});return r(P,{title:"Documents that may be misdated",children:r(v,{from:o,children:n=>r(
h,{children:[r("p",{class:"quiet",children:["The dater compared ",y(e,"document")," with their dates\
."," ",n.total?"These disagree most. An entry flags its quotations from a suspect one.":"None disagr\
ees."]}),n.total>0&&r(O,{headings:["Document","#Stated date","#Reads like","#80% interval"],rows:n.items.
map(({document:i,by_text:s,suspect:a})=>[r(h,{children:[r("a",{href:t.page(["documents",i.id]),children:i.
title||i.id})," ",a&&r(q,{children:"suspect"})]}),i.date,I(s.date??""),ho(s)])}),r(M,{page:n,size:Oa})]})})})}var xn={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},Ju={...xn,constant:"\
The same guess for every text",svm_senses:"Support vector machine, on senses alone",ensemble_without_senses:"\
Ensemble, without senses"},Aa={auto:"Authors, if five are named",author:"Authors",document:"Document\
s"};function Fa(){return r(h,{children:[r(x,{name:"method",label:"Method",options:{"":"The best",...xn}}),
r(pe,{name:"prior",label:"Known to lie in"})]})}function Ku(){let{corpus:e}=f();async function t({method:o,
prior:n,force:i,text_column:s,id_column:a,encoding:c},{file:l}){await te("~/dates/files",{corpus:e},
await pt(l,{method:o,prior:n,force:i,text_column:s,id_column:a,encoding:c}))}return r(P,{title:"Date\
 a file of snippets",children:[r("p",{class:"quiet",children:"A table with a column of texts, or one\
 snippet a line. The dates come back as a CSV file."}),r(re,{onSubmit:t,children:[r(Ot,{label:"File \
of snippets"}),r(A,{children:"Date the file"}),r(Fe,{children:[r(Fa,{}),r(Q,{name:"force",label:"Gue\
ss for texts that are unlike the corpus"}),r(E,{name:"text_column",label:"Text column"}),r(E,{name:"\
id_column",label:"Id column"}),r(E,{name:"encoding",label:"Encoding",placeholder:"Found by itself"})]})]})]})}
function zu({dater:e}){let{corpus:t}=f(),o=ro(t).some(s=>s.kind==="dater");function n(s){let a=s.paper?
!0:void 0,c=R(Aa,s.holdout);return te("~/dater",{corpus:t},{paper:a,top:ne(s.top),seed:ne(s.seed),holdout:c})}
let i=e?.methods.map(s=>[Ju[s.method],dr(s.mean_error),V(s.coverage),dr(s.mean_width)]);return r(P,{
title:"The dater",children:[e&&i?r(h,{children:[r("p",{class:"quiet",children:["On ",y(e.passages,"p\
assage")," of ",e.holdout,"s that it had not seen."]}),r(O,{headings:["Method","#Mean error","#80% i\
nterval holds","#Its width"],rows:i})]}):r("p",{class:"quiet",children:"A dater learns from the whol\
e corpus, and measures its own error."}),o&&r("p",{children:"A dater is being trained now."}),!o&&r(
B,{children:r(re,{initial:{holdout:"auto"},onSubmit:n,children:[r(A,{children:"Train the dater"}),e&&
r(Se,{label:"Delete the dater",question:"Delete the dater?",consequence:"The next request for a date\
 will wait for another to be trained.",onConfirm:()=>be("~/dater",{corpus:t}).then(G)}),r(Fe,{children:[
r(Q,{name:"paper",label:"Also SCAN and the support vector machine"}),r(me,{name:"top",label:"Words f\
or those",placeholder:"500",min:1}),r(x,{name:"holdout",label:"Held out",options:Aa}),r(me,{name:"se\
ed",label:"Seed",placeholder:"0",min:0})]})]})})]})}function Da(){let e=f(),{text:t,method:o,prior:n,
force:i}=e.query,s=w("~/daters",{corpus:e.corpus});return r(h,{children:[r(D,{title:"Date a text",children:[
"When was it written, going by the language of ",e.corpus,"?"]}),r(v,{from:s,children:({items:[a]})=>r(
h,{children:[r(j,{texts:[!a&&"This corpus has no dater yet. The first text that you date will train \
one.",...a?.warnings??[],a?.out_of_date&&"The corpus has changed since its dater was trained."]}),r(
re,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:c=>K(e.with({...c,force:null})),
children:[r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(Fa,{}),r(A,{children:"Date it"})]}),
t&&r(Ea,{text:t,method:o?R(xn,o):null,prior:n,force:!!i},t),r("div",{class:"columns",children:[r(zu,
{dater:a}),r(B,{children:r(Ku,{})})]}),a?.checked?r(Ra,{checked:a.checked}):null]})})]})}var qa=5,Tn={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},Pn={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Xu({id:e}){let{corpus:t}=f(),
[o,n]=H();async function i({text:s="",date:a=""}){n(void 0),n((await se("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:s,date:a}]})).items[0])}return r(re,{onSubmit:i,children:[r(ge,
{name:"text",label:"Text",required:!0}),r(E,{name:"date",label:"Date",required:!0,size:10}),r(A,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function Yu({classifier:e,version:t}){let o=f(),{id:n,chosen:i,accuracy:s}=e,a={corpus:o.corpus,id:n},
c=[s.commonest_category,s.without_time,s.with_year,s.with_modification],l=e.modified_terms.map(d=>[r(
"a",{href:o.concordance(`${d.term}*`),children:d.term},"term"),d.category,I(d.date??d.year),d.ratio.
toFixed(1)]),u=r("div",{class:"actions",children:[r(T,{onPress:()=>te("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(Se,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>be("~/classifiers/{id}",a).then(G)})]});return r(
P,{title:`${Tn[i.algorithm]}: ${V(i.accuracy)} right`,aside:r(B,{children:u}),children:[r("p",{class:"\
quiet",children:L(`By cross-validation on ${y(e.documents,"document")}`,`time: ${Pn[i.time].toLowerCase()}`,
_e(e.created_at))}),r(j,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(O,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(d=>V(d))]}),r(U,{summary:"Stems tha\
t changed their category",children:r(O,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:l})}),r(U,{summary:"Guess the category of a text",children:r(Xu,{id:n})})]})}function $a({info:e}){
let{corpus:t,query:o}=f(),n=w("~/classifiers",{corpus:t,limit:qa,cursor:o.cursor});function i(s){let a={
algorithm:R(Tn,s.algorithm),time:R(Pn,s.time),folds:ne(s.folds)};return te("~/classifiers",{corpus:t},
a)}return r(h,{children:[r(D,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(B,{children:r(re,{initial:{algorithm:"auto",time:"auto"},onSubmit:i,
children:[r(x,{name:"algorithm",label:"Method",options:Tn}),r(x,{name:"time",label:"Time",options:Pn}),
r(me,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(A,{children:"Learn"})]})}),r(v,{from:n,children:s=>r(
h,{children:[s.total===0&&r(C,{children:"No classifier is trained yet."}),s.items.map(a=>r(Yu,{classifier:a,
version:e.version},a.id)),r(M,{page:s,size:qa})]})})]})}var Zu=["date","title","author","genre","category"];function Cn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function Na(){return r(h,{children:[r(E,{name:"date",label:"Date",required:!0}),
r(E,{name:"title",label:"Title"}),r(E,{name:"author",label:"Author"}),r(E,{name:"genre",label:"Genre"}),
r(E,{name:"category",label:"Category"}),r(ge,{name:"text",label:"Text",rows:7,required:!0}),r(Q,{name:"\
insist",label:"The year is no typo"})]})}function Ma({corpus:e}){let t=({text:o="",date:n="",insist:i,
...s})=>te("~/documents",{corpus:e},{documents:[{text:o,date:n,...s}],insist:!!i});return r(Ue,{title:"\
A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(Na,{})})}function ed({corpus:e,
seen:t}){let o=s=>({...Object.fromEntries(Zu.map(a=>[a,s[a]??""])),text:s.text}),n=o(t);async function i({
insist:s,...a}){let c=await we("~/documents/{id}",{corpus:e,id:t.id}),l=Object.entries(a).filter(([p,
m])=>m!==n[p]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let d={...{...o(c),...Object.fromEntries(l)},meta:c.
meta};await pr("~/documents/{id}",{corpus:e,id:t.id,insist:!!s},d),$e("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),G()}return r(Ue,{title:"Corr\
ect this document",action:"Save",initial:n,onSubmit:i,children:r(Na,{})})}function td({document:e}){
let t=f(),{corpus:o}=t;async function n(){await be("~/documents/{id}",{corpus:o,id:e.id}),K(t.page([
"documents"])),$e(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(T,{onPress:()=>ce(
r(ed,{corpus:o,seen:e})),children:"Correct\u2026"}),r(Se,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function rd({document:e}){let{query:t}=f(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),i=zt(t.end??"",{block:"center"}),s=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(h,{children:[r(D,{title:e.title||e.id,aside:r(B,{children:r(td,
{document:e})}),children:L(e.author,e.date,e.genre,Cn(e),y(e.tokens,"word"))}),r(j,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(U,{summary:"\
Its id and other fields",children:r(O,{headings:["Field","Value"],rows:[["id",e.id],...s]})}),r("div",
{class:"panel document",dir:"auto",children:wt(e.text,n?o:[],a=>r("mark",{ref:i,tabIndex:-1,children:a}))})]})}
function Ia(){let{corpus:e,name:t}=f(),o=w("~/documents/{id}",{corpus:e,id:t});return r(h,{children:[
o.error&&r(D,{title:t}),r(v,{from:o,children:n=>r(rd,{document:n})})]})}var od=50;function nd({info:e}){async function t(){await be("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(G),{once:!0}),K("#/"),$e(`Deleted ${e.name}.`)}return r("div",{
class:"actions",children:[r(B,{children:r(T,{onPress:()=>ce(r(Ma,{corpus:e.name})),children:"Type a \
document\u2026"})}),r(B,{to:"admin",children:r(Se,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${Ft(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function sd(){let e=f(),{years:t,cursor:o}=e.query,n=w("~/documents",{...e.
scope,years:t,cursor:o,limit:od});return r(P,{children:[r(W,{shown:{years:t},children:[r(pe,{}),r(A,
{quiet:!0,children:"Show"})]}),r(v,{from:n,children:i=>{let s=i.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,Cn(a),b(a.tokens)]);return i.total?
r(h,{children:[r(O,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:s}),r(M,{
page:i})]}):r(C,{children:"There is no such document."})}})]})}function La({info:e}){return r(h,{children:[
r(D,{title:"Documents",aside:r(nd,{info:e}),children:["The corpus has ",Ft(e),"."]}),e.documents>0&&
r(sd,{})]})}var id={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",arrow:"Arrow or Feat\
her",stata:"Stata",json:"JSON",jsonl:"JSON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"\
AntConc concordance",scan:"SCAN snippets",text:"Plain text"},Ba={text_column:"Text column",date_column:"\
Date column",id_column:"Id column",title_column:"Title column",author_column:"Author column",genre_column:"\
Genre column",category_column:"Category column",date:"One date for the whole file",encoding:"Encodin\
g",token_columns:"Columns of a vertical file",word:"Word of a concordance"},Wa={insist:"The year is \
no typo",accept_edition_date:"Accept the date of a digital edition"},ad={"":"Choose\u2026",replace:"\
Replace the stored documents",add:"Add them as well"},cd=64<<20,ld=6,ud=200;function go(e){let t=["f\
ormat","changed_rows",...Object.keys(Ba),...Object.keys(Wa)];return Object.fromEntries(t.map(o=>[o,e[o]||
void 0]))}function Ua(){return r(h,{children:[r(x,{name:"format",label:"Format",options:id}),Object.
entries(Ba).map(([e,t])=>r(E,{name:e,label:t},e))]})}function ja({reasons:e}){let{values:t}=ae();return r(
h,{children:[Object.entries(Wa).filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(Q,{name:o,
label:n},o)),("changed_rows"in t||e.some(o=>o.includes("changed_rows")))&&r(x,{name:"changed_rows",label:"\
Changed rows",options:ad})]})}function Va({corpus:e,file:t,values:o},n={}){return pt(t,{...go(o),...n,
language:e?void 0:o.language})}async function En(e){let{corpus:t,file:o}=e,n=await Va(e,{whole:String(
o!==void 0&&o.size<cd)}),i=await(t?se("~/files/preview",{corpus:t},n):se("/v1/files/preview",{},n));
return{...e,report:i}}async function dd(e){let{corpus:t}=e,o=await Va(e);await(t?hr("~/files/rejecti\
ons",{corpus:t},o):hr("/v1/files/rejections",{},o))}function Qa({previewed:e}){let t=c=>JSON.stringify(
[c.file,c.language,go(c)]);if(t(ae().values)!==t(e.values))return r("p",{class:"quiet wide",children:"\
The file or its options have changed since the preview. Upload goes by the new ones."});let{report:o}=e,
{first_date:n,last_date:i}=o,s=Object.entries(o.columns).map(([c,l])=>`${c} from \u201C${l}\u201D`),
a=o.documents.slice(0,ld).map(c=>[c.date,c.author,c.genre,c.text.slice(0,ud)]);return r("section",{class:"\
wide",children:[r("h2",{children:"How the file is read"}),r("p",{role:"status",children:[!o.complete&&
"In its first part: ",y(o.added,"new document"),n!==null&&i!==null&&`, ${Oe(n,i)}`,". ",b(o.duplicates),
" repeated,"," ",o.replaced>0&&`${b(o.replaced)} replaced, `,b(o.rejected_count)," rejected."]}),r("\
p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].join(
", "),"."," ",s.length>0&&`Fields: ${s.join(", ")}.`]}),r(j,{texts:o.warnings}),r(O,{headings:["Date",
"Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",{children:"\
Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(ln,{report:o})]}),
(o.rejected_count>0||!o.complete)&&r(T,{onPress:()=>dd(e),children:"Download all rejected rows"})]})}var md=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,Ga={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},pd=1e3;function Ja(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function Ka(e){if(!md.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${Ja(e)}\u201D.`}
function fd(e=""){let t=Xe(e).map(n=>n.split("=").map(i=>i.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function hd({made:e}){let{values:t,set:o}=ae(),n=t.name?.
trim()??"",i=w("/v1/corpora",{limit:pd}).data?.items??[],s=n!==e&&i.some(c=>c.name===n),a=n&&Ka(n);return r(
h,{children:[r(Ot,{onPick:c=>n||o({name:Ja(c.name.replace(/\..*/,""))})}),r(E,{name:"name",label:"Na\
me",required:!0}),r(E,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),s&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Re(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function Ha(e){try{await be("~",{corpus:e,only_if_unused:!0})}catch(t){if(!he(t,404)&&
!he(t,409))throw t}}function gd(e){let t=e.name?.trim()??"",o=Ka(t);if(o)throw new Error(o);let i={pipeline:R(
Ga,e.pipeline),stop_words:Xe(e.stop_words),variants:fd(e.variants)};return se("/v1/corpora",{},{name:t,
language:e.language?.trim(),...i})}function yd(){return r("span",{role:"status",children:ae().busy&&
"Sending and reading the file\u2026"})}function wd({corpus:e}){let t=Et().max_upload_mb,o=Ee(void 0),
[n,i]=H(),[s,a]=H(""),c=gt(s).data,l=c?.status==="succeeded"&&c.corpus;le(()=>{l&&K(Re(["corpora",l]))},
[l]);let u=[...n?.report.rejected.map(({reason:m})=>m)??[],...n?.report.warnings??[],JSON.stringify(
c?.error??"")];async function d(m,g){if(s&&(c?.id!==s||Be(c)))throw new Error("The upload is under w\
ay. Wait for it, or cancel it below.");let S=await pt(g,{...go(m),skip_invalid:m.skip_invalid});o.current&&
await Ha(o.current),o.current=e?void 0:(await gd(m)).name;try{a(await te("~/files",{corpus:o.current??
e},S))}catch(_){throw o.current&&_ instanceof nt&&await Ha(o.current),_ instanceof nt&&_.problem.rejected&&
i(await En({corpus:e,file:g,values:m})),_}}async function p(m,{file:g,button:S}){if(g&&g.size>t*2**20)
throw new Error(`The file is over ${b(t)} MB. Split or zip it.`);if(S==="upload")return d(m,g);i(void 0),
i(await En({corpus:e,file:g,values:m}))}return r(re,{initial:{language:"en",pipeline:"lemmas"},onSubmit:p,
children:[e?r(Ot,{}):r(hd,{made:o.current}),r(Fe,{children:[r(Ua,{}),!e&&r(h,{children:[r(x,{name:"p\
ipeline",label:"Count",options:Ga}),r(ge,{name:"stop_words",label:"Words to leave out of contexts, w\
ith commas between",rows:1}),r(ge,{name:"variants",label:"Spellings, such as vpon=upon, with commas \
between",rows:1})]})]}),n&&r(Qa,{previewed:n}),r("div",{class:"actions wide",children:[r(A,{quiet:!0,
children:"Preview"}),r(A,{value:"upload",children:"Upload"}),r(Q,{name:"skip_invalid",label:"Leave o\
ut rejected rows"}),r(ja,{reasons:u}),r(yd,{})]})]})}function On(){let{corpus:e}=f(),t=We(e?"edit":"\
admin");return r(h,{children:[r(D,{title:e?`Add to ${e}`:"New corpus",children:"A table with a text \
and a date, JSON, TEI, CoNLL-U, a vertical file, a concordance, or a zip of texts with years in thei\
r names."}),t?r(P,{children:r(wd,{corpus:e})}):r(C,{children:"Your key does not allow this."})]})}var za=8,bd=20,vd=/^["“”„](.+)["“”]$/,Rn={least_squares:"Least squares",robust:"Robust"},tr=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function _d({query:e}){return Xe(e.terms).map(t=>{let o=vd.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function Sd({spec:e}){let t=f(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],i=a=>a.uses==null?"no text":r(h,{children:[r("a",{href:Ya(
t,a),children:b(a.uses)})," ",r("small",{children:ot(a.value??0)})]}),s=[...Map.groupBy(o,a=>a.years??
"")].map(([a,c])=>[r(Ve,{label:a,partial:!!c[0]?.partial},"period"),...c.map(i)]);return r(O,{headings:[
"Period",...n.map(a=>`#${a}`)],rows:s})}function Ya(e,{term:t="",exact:o,years:n}){return e.concordance(
t,{exact:o,years:n})}function kd({curves:e}){let t=f(),o=zt(t.query.terms??"",{block:"nearest"}),n=l=>e.
filter(u=>u.exact===l).map(u=>u.term),i={...t.scope,term:n(!1),form:n(!0)},s=w("~/frequency/chart",i),
a=l=>Te("~/frequency/chart",{...i,format:l}),c=l=>e.map(u=>u===l?{...l,exact:!l.exact}:u);return r("\
div",{ref:o,tabIndex:-1,children:r(P,{title:"Uses per million words",aside:r(ke,{label:"Chart",formats:Zt,
save:a}),children:[r("ul",{class:"forms","aria-label":"What is counted",children:e.map(l=>r("li",{children:[
r("b",{children:l.term}),": ",l.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:tr(
c(l)),exact:null}),children:l.exact?"count all":"count only this"}),")"]},tr([l])))}),r(v,{from:s,children:l=>r(
h,{children:[r(er,{spec:l,onPick:u=>K(Ya(t,u))}),r(U,{summary:"As a table: uses, and uses per millio\
n",children:r(Sd,{spec:l})})]})})]})})}function Xa({direction:e}){let t=f(),o={...t.scope,direction:e,
ngram:ne(t.query.ngram),fit:R(Rn,t.query.fit)},n=w("~/trends",{...o,limit:bd});return r(v,{from:n,warnings:i=>i.
warnings,waiting:br,children:({items:i})=>{let s=i.map(({term:a,count:c,first_per_million:l,last_per_million:u})=>[
r("a",{href:t.with({terms:tr([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${ot(l)} \u2192 ${ot(
u)}`,r("a",{href:t.concordance(a,{exact:!0}),children:b(c)},"uses")]);return s.length?r(O,{headings:[
"Exact form","#Per million","#Uses"],rows:s}):r(C,{children:"None."})}})}function xd(){let e=f(),t=w(
"~/trends/periods",{...e.scope,ngram:ne(e.query.ngram),terms:10,limit:1e3});return r(v,{from:t,warnings:o=>o.
warnings,waiting:br,children:({items:o})=>{let n=o.map(i=>{let s=i.terms.map(({term:a})=>r("a",{href:e.
concordance(a,{exact:!0,years:i.label}),children:a},a));return[r(Ve,{...i},"years"),r(Pe,{items:s},"\
terms")]});return r(O,{headings:["Period","Terms"],rows:n})}})}function Za(){let e=f(),t=_d(e),o=new Error(
`A chart takes up to ${za} terms, and these are ${t.length}. Take some out.`);return r(h,{children:[
r(D,{title:"Trends",children:"A term is counted in all its forms. Put it in quotation marks to count\
 one form only."}),r(W,{shown:{terms:tr(t),ngram:e.query.ngram,fit:R(Rn,e.query.fit)},also:{exact:null},
children:[r(E,{name:"terms",label:"Draw terms, with commas between",size:34,placeholder:'make, "made\
"'}),r(x,{name:"ngram",label:"List",options:[["","Words and pairs"],["1","Words"],["2","Pairs"]]}),r(
x,{name:"fit",label:"Line",options:Rn}),r(A,{children:"Show"})]}),t.length>za?r(Ne,{error:o}):t.length>
0&&r(kd,{curves:t}),r("div",{class:"columns",children:[r(P,{title:"Rising",children:r(Xa,{direction:"\
rising"})}),r(P,{title:"Falling",children:r(Xa,{direction:"falling"})})]}),r(U,{summary:"The terms t\
hat are typical of each period",children:r(xd,{})})]})}var ec=12,tc={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},An=({before:e,after:t})=>`${b(
e)} to ${b(t)}`;function Td(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:L(!e.sure&&"weak evidence",e.synonymy>0&&"synonyms in WordNet",`about ${I(e.date)}`,
`uses before and after: ${An(e.old_counts)}, and ${An(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:
"acronym"in e?{terms:[e.expansion,e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:L(e.
overtook_date===null?"did not overtake":`overtook in ${I(e.overtook_date)}`,`${y(e.expansion_count,"\
long form")}, ${y(e.acronym_count,"short form")}`)}:{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.
term}, implied by ${e.implied_by.slice(0,3).join(", ")}`,figures:L(`about ${I(e.date)}`,`uses before\
 and after: ${An(e.counts)}`,`score ${e.score.toFixed(2)}`)}}function Pd({finding:e}){let{terms:t,title:o,
figures:n}=Td(e),i=f().page(["trends"],{terms:tr(t.map(s=>({term:s,exact:!0})))});return r("li",{class:"\
panel",children:[r("div",{class:"heading",children:[r("h2",{children:r("a",{href:i,children:o})}),r(
"p",{class:"quiet",children:n})]}),e.quotations.map((s,a)=>r(ve,{use:s},a))]})}function Cd({kind:e}){
let t=f(),{term:o,cursor:n}=t.query,i=w(`~/${e}`,{...t.scope,term:o,cursor:n,limit:ec});return r(v,{
from:i,warnings:s=>s.warnings,waiting:br,children:s=>r(h,{children:[s.total===0&&r(C,{children:o?`No\
thing was found for \u201C${o}\u201D.`:"Nothing stands out from chance here."}),r("ol",{class:"plain",
children:s.items.map((a,c)=>r(Pd,{finding:a},c))}),r(M,{page:s,size:ec})]})})}function rc(){let e=f(),
t=R(tc,e.query.kind);return r(h,{children:[r(D,{title:"Terms that gave way",children:"Candidates for\
 an editor to check: what came to be called something else, was abbreviated, or went unsaid."}),r("d\
iv",{class:"heading",children:[r(Ae,{label:"Kind of change",options:tc,chosen:t,href:o=>e.with({kind:o})}),
r(W,{shown:{term:e.query.term},children:[r(E,{name:"term",label:"Term",type:"search",placeholder:"On\
e term, or all"}),r(A,{children:"Find"})]})]}),r(Cd,{kind:t},t)]})}var yo=12,Sr=6;function oc({word:e,form:t}){let o=f();return e===t.toLowerCase()?"a word of its own":
r("a",{href:o.word(e),children:e})}function Ed({forms:e}){let t=e.map(({form:o,count:n,reason:i,word:s,
pos:a},c)=>r("span",{children:[o," ",b(n)," (",i==="part of a word"&&"part of ",s?r(oc,{word:s,form:o}):
a?xe(a):i,")"]},c));return t.length?r(h,{children:[r("p",{class:"quiet",children:["Set aside by thei\
r sentences: ",r(Pe,{items:t.slice(0,Sr)})]}),t.length>Sr&&r(U,{summary:`${b(t.length-Sr)} more that\
 were set aside`,children:r(Pe,{items:t.slice(Sr)})})]}):null}function Od({forms:e}){let t=e.slice(0,
Sr).map(({form:o,count:n,words:i,counted:s},a)=>r("span",{children:[o," ",b(n)," (",s?"counted here,\
 but may be":"counted as"," ",r(Pe,{items:i.map(c=>r(oc,{word:c,form:o},c))}),")"]},a));return t.length?
r("p",{class:"quiet",children:["Shared with other words, until the sense encoder reads them: ",r(Pe,
{items:t})]}):null}function rr({counted:e,without:t=[],onChoose:o}){let{forms:n,left_out:i,set_aside:s,
shared:a=[]}=e,c=(u,d,p)=>r(T,{onPress:()=>o?.(Qt(t,u)),"aria-label":d,title:d,children:p}),l=({form:u,
count:d})=>r("li",{children:[u," ",r("small",{children:b(d)}),o&&n.length>1&&c(u,`Leave out ${u}`,"\xD7")]},
u);return r(h,{children:[r("ul",{class:"forms","aria-label":"Written forms",children:[n.slice(0,yo).
map(l),i.map(u=>r("li",{children:[r("s",{children:u}),t.includes(u)&&c(u,`Count ${u} again`,"\u21A9")]},
u))]}),n.length>yo&&r(U,{summary:`${b(n.length-yo)} rarer forms`,children:r("ul",{class:"forms",children:n.
slice(yo).map(l)})}),r(Ed,{forms:s}),r(Od,{forms:a})]})}function or({counted:e}){let t=f(),o=e.suggestions.
map(({word:n,count:i})=>r("span",{children:[r("a",{href:t.word(n),children:n})," ",b(i)," (",r("a",{
href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.length?r("p",{class:"quiet",children:[
"Counted apart: ",r(Pe,{items:o})]}):null}var nc=20,Rd=3,Fn={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},Ad={seminal:"likely semina\
l",review:"likely a late review"};function Fd({match:e}){let{start:t,text:o,highlights:n}=e.passage,
i=n.map(([a,c])=>({start:a,end:c})),s=i[0]??{start:0,end:0};return r("li",{children:r(ve,{use:{...e,
start:t+s.start,end:t+s.end},text:["\u2026 ",wt(o,i)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r(q,{children:Ad[e.standing]})]})})}function sc({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(Fd,{match:t},t.document))})}function Dd({word:e}){let{corpus:t,
query:o}=f(),n=w("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
i=w("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!i)return null;let s=i.
senses.map(a=>[a.id,dt(a)]);return r(W,{shown:{sense:(o.word??e)===e?o.sense:""},also:{word:e},children:r(
x,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...s]})})}function qd({q:e}){let t=f(),{years:o,
cursor:n,sense:i,word:s,group:a,weighting:c}=t.query,l={weighting:R(Fn,c),group:!!a,limit:nc},u=w("~\
/search",{...t.scope,q:e,years:o,cursor:n,sense:i,word:i&&s,...l});return r(h,{children:[r(v,{from:u,
children:d=>r(h,{children:[r(j,{texts:d.warnings}),d.terms.map(p=>r("div",{children:[r(rr,{counted:p}),
r(or,{counted:p}),r(Dd,{word:p.term})]},p.term)),d.groups.map(p=>r(P,{title:`${p.heading.replace("no\
w","Now")}: ${p.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${y(p.total,"document")} sin\
ce ${I(p.since_date)}`}),children:r(sc,{matches:p.items.slice(0,Rd)})},p.heading+p.terms)),d.total===
0&&r(C,{children:"No document matches."}),d.total>0&&r(P,{title:y(d.total,"document"),children:[r(sc,
{matches:d.items}),r(M,{page:d,size:nc})]})]})}),u.error&&i&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function ic(){let{q:e,years:t,group:o,weighting:n}=f().query,i=s=>s.
q===e?{}:{sense:null,word:null};return r(h,{children:[r(D,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(W,{shown:{q:e,years:t,group:o,weighting:R(
Fn,n)},also:i,children:[r(E,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(pe,{}),r(x,{name:"weighting",label:"Weighting",options:Fn}),r(Q,{name:"group",label:"Als\
o what it is called now"}),r(A,{children:"Search"})]}),e&&r(qd,{q:e})]})}var ac=20,wo={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},bo={both:"Either",left:"Before it",right:"After it"};function qt(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function Dt({
query:e}){return{near:e.near,side:R(bo,e.side),within:ne(e.within)}}function $d(){let e=f(),{years:t,
near:o,pos:n,exact:i}=e.query,a=[...[i&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(C,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(C,{children:["This word does not occur in ",e.corpus,"."]})}function Nd({counted:e,earlier:t}){
let o=f(),{corpus:n,word:i,pos:s}=qt(o);async function a(c,{all_forms:l,only_pos:u}){let d=s||u||void 0,
p=d?i:e.term,m=l?[]:e.left_out,g=!d&&!e.left_out.length;await te("~/models",{corpus:n},{...c,words:[
g?p:{word:p,pos:d,without:m}]}),d||K(o.word(p,{reference:o.query.reference,focus:o.query.focus}))}return r(
P,{title:t?"Train it again on these forms":"Find its senses",children:r(vt,{earlier:t,onTrain:a,children:[
!s&&r(x,{name:"only_pos",label:"Only as",options:{"":"Any part of speech",...mr}}),t&&e.left_out.length>
0&&r(Q,{name:"all_forms",label:"Take all its forms again"})]})})}function cc({earlier:e}){let t=f(),
{years:o,near:n,within:i,pos:s,exact:a,cursor:c}=t.query,l=R(wo,t.query.order),u=qt(t),d=w("~/words/\
{word}/concordance",{...u,...Dt(t),years:o,order:l,cursor:c,limit:ac}),p=d.error?void 0:d.data;return r(
h,{children:[p&&r(h,{children:[r(j,{texts:p.warnings}),r(rr,{counted:p,without:u.without,onChoose:m=>K(
t.with({without:m}))}),r(or,{counted:p}),r(B,{children:p.total>0&&!a&&r(Nd,{counted:p,earlier:e})})]}),
r(P,{title:p?y(p.total,"use")+(o?` in ${o}`:""):"Concordance",children:[r(W,{shown:{years:o,order:l,
near:n,side:Dt(t).side,within:i,pos:s,exact:a},also:{forms:!!e},children:[r(x,{name:"order",label:"O\
rder",options:wo}),r(pe,{}),r(E,{name:"near",label:"Near the word",size:10}),r(Q,{name:"exact",label:"\
This form only"}),r(A,{quiet:!0,children:"Show"}),r(Fe,{children:[r(x,{name:"side",label:"Side",options:bo}),
r(me,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(E,{name:"pos",label:"Part of \
speech",placeholder:"NOUN",size:8})]})]}),r(v,{from:d,children:m=>r(h,{children:[m.total?r(st,{uses:m.
items}):r($d,{}),r(M,{page:m,size:ac})]})})]})]})}function $({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function kr({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function Z(e,t){let o=Me(e.entry,
t);return o?dt(o):"a former sense"}function xr(e,t,o){return!!t&&(t===o||xr(e,Me(e.entry,t)?.parent,
o))}function Me(e,t){let{parents:o,senses:n,absent:i,rejected_senses:s}=e;return[...o,...n,...i,...s].
find(a=>a.id===t)}function De(e,{parents:t=!1}={}){return e.timeline.sections.flatMap(n=>n.senses).filter(
n=>t||kr(e,n)>=0).map(n=>[n,Z(e,n)])}var Md={view:null,list:null,sense:null,years:null,before:null,near:null,
pos:null,like:null,at:null};function J(e,t={}){return e.with({...Md,...t})}var vo=25,Id=15,Dn={difference:"The most different",strength:"The strongest"};function qn(){let e=f(),
{sense:t,years:o,function_words:n}=e.query,{side:i,within:s}=Dt(e);return{asked:{...t?{...e.scope,word:e.
name,sense:t}:qt(e),years:o,side:i,within:s,function_words:!!n},uses:(u,d={})=>e.with({view:null,list:null,
before:null,like:null,forms:!t,near:u,...d})}}function Ld(){let{asked:e,uses:t}=qn();return r(v,{from:w(
"~/words/{word}/collocates/periods",{...e,limit:1e3}),warnings:o=>o.warnings,children:({items:o})=>{
let n=o.map(i=>{let s=i.collocates.map(({word:a})=>r("a",{href:t(a,{years:i.label}),children:a},a));
return[r(Ve,{...i},"years"),b(i.uses),r(Pe,{items:s},"collocates")]});return r(O,{headings:["Period",
"#Uses","The strongest"],rows:n})}})}function Bd(){let{asked:e,uses:t}=qn(),o=w("~/words/{word}/coll\
ocates",{...e,cursor:f().query.cursor,limit:vo});return r(v,{from:o,children:n=>{let i=n.items.map(s=>[
s.word,r("a",{href:t(s.word),children:b(s.count)},"uses"),b(s.left),b(s.right),s.log_dice.toFixed(1)]);
return n.total?r(h,{children:[r("p",{class:"quiet",children:["In ",y(n.uses,"use"),"."]}),r(O,{headings:[
"Word","#Uses","#Before","#After","#logDice"],rows:i}),r(M,{page:n,size:vo})]}):r(C,{children:"No wo\
rd stands near it often enough."})}})}function Wd({by:e,first:t,second:o}){let{asked:n,uses:i}=qn(),
{ranking:s,compared:a}=f().query,c={by:e,first:t,second:o,order:R(Dn,s),cursor:a,limit:vo};return r(
v,{from:w("~/words/{word}/collocates/groups",{...n,...c}),children:l=>{if(!l.total)return r(C,{children:"\
No word stands near it often enough in either group."});let u=(m,{count:g,log_dice:S},{where:_})=>[g?
r("a",{href:i(m,{where:_}),children:b(g)},"uses"):"0",S?.toFixed(1)],d=l.items.map(m=>[m.word,...u(m.
word,m.first,l.first),...u(m.word,m.second,l.second),Math.abs(m.keyness)>=.05&&`${(m.keyness>0?l.first:
l.second).value} (${Math.abs(m.keyness).toFixed(1)})`]),p=[l.first,l.second].flatMap(({value:m})=>[`\
#Uses in ${m}`,"#logDice"]);return r(h,{children:[r("p",{class:"quiet",children:["Of ",y(l.first.uses,
"use")," in ",l.first.value,", and ",b(l.second.uses)," in"," ",l.second.value,". Choose dates in wh\
ich both have text."]}),r(O,{headings:["Word",...p,"More usual in (G\xB2)"],rows:d}),r(M,{page:l,size:vo,
option:"compared",label:"Pages of the comparison"})]})}})}function Ud(){let{by:e,first:t,second:o,ranking:n}=f().
query;return r(P,{title:"Two groups side by side",children:[r(W,{shown:{by:e},also:{first:null,second:null,
compared:null},children:r(yt,{name:"by",label:"Group the documents by"})}),e&&r(W,{shown:{by:e,first:t,
second:o,ranking:R(Dn,n)},also:{compared:null},children:[r(Rt,{name:"first",label:"One group",of:"by"}),
r(Rt,{name:"second",label:"The other",of:"by"}),r(x,{name:"ranking",label:"Listed first",options:Dn})]}),
e&&t&&o&&r(Wd,{by:e,first:t,second:o})]})}function jd(){let e=f(),{years:t}=e.query;return r(v,{from:w(
"~/words/{word}/phrases",{...qt(e),years:t,limit:Id}),children:({items:o})=>{let n=o.map(i=>[[r("a",
{href:e.word(i.term),children:i.phrase},"phrase"),i.trained&&r(q,{children:"trained"},"trained")],r(
"a",{href:e.concordance(i.term,{years:t}),children:b(i.count)},"uses"),b(i.documents)]);return n.length?
r(O,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(C,{children:"None."})}})}function $n({word:e}){
let t=f(),{sense:o,years:n,within:i,function_words:s}=t.query;return r(h,{children:[r(W,{shown:{sense:o,
years:n,side:Dt(t).side,within:i,function_words:s},also:{compared:null},children:[e&&r(x,{name:"sens\
e",label:"Sense",options:[["","All uses in the text"],...De(e,{parents:!0})]}),r(pe,{}),r(x,{name:"s\
ide",label:"Side",options:bo}),r(me,{name:"within",label:"Within, in words",placeholder:"5",min:1}),
r(Q,{name:"function_words",label:"Also function words"}),r(A,{quiet:!0,children:"Show"})]}),r("div",
{class:"columns",children:[r(P,{title:"Collocates",children:[r(Bd,{}),r(U,{summary:"Period by period",
children:r(Ld,{})})]}),r(P,{title:"Fixed phrases, in any sense",children:r(jd,{})})]}),r(Ud,{})]})}var Vd=200,Qd=3,Hd=400,Qe=(e,t)=>e.document===t.document&&e.start===t.start,Nn=e=>"uses"in e&&e.uses||
[];async function nr({corpus:e,word:t},o){let n=new Map,i;do{let s=await we("~/words/{word}/edits",{
corpus:e,word:t,cursor:i,limit:Vd}),a=s.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);i=a.length===s.items.length?s.next:null}while(i);return[...n.values()].reverse()}var Tr=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},Mn=({corpus:e,word:t})=>Ye(`unanswered ${JSON.stringify([e,t])}`,null);function Gd(e,t){
let o=Mn(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
i={...t.details,sense:t.sense};return["sense","name","definition","edit"].every(s=>!n[s]||n[s]===i[s])&&
Nn(o.change).every(s=>t.uses.some(a=>Qe(s,a)))}async function Jd(e,{problem:t}){let o=await nr(e,e.version),
n=o.map(s=>Gd(e,s)?`Your earlier save did arrive: ${s.summary}`:`${s.editor??"Somebody else"} has ju\
st edited this word: ${s.summary}`);t.model&&n.push("Somebody has just retrained this word."),Mn(e).
set(null);let i=o.at(-1)?.version??e.version;return new Tr(n,{...e,version:i,model:String(t.model??e.
model)})}async function Kd(e,t){let o=Mn(e),i=JSON.stringify(o.value?.change)===JSON.stringify(t)&&o.
value?.seen||e,{corpus:s,word:a,model:c,version:l}=i;for(let u=1;;u++)try{let d=await se("~/words/{w\
ord}/edits",{corpus:s,word:a},{...t,model:c,version:l});return o.set(null),d}catch(d){if(he(d,409)&&
!d.problem.uses)throw await Jd(i,d);if(!gr(d)||(o.set({seen:i,change:t}),u===Qd))throw d;await new Promise(
p=>setTimeout(p,Hd*u))}}async function $t(e,...t){let o=[],{version:n}=e;try{for(let i=t.shift();i;i=
t.shift())try{let s=await Kd({...e,version:n},i);o.push(s.summary),n=s.version}catch(s){if(!he(s,409)||
i.action!=="move")throw s;let a=s.problem.uses;o.push(`Left ${y(a.length,"use")} alone, whose sense \
has changed since you ticked.`);let c=i.uses.filter(l=>!a.some(u=>Qe(l,u)));c.length&&t.unshift({...i,
uses:c})}}finally{await G()}$e(o.join(" "))}var lc="~/words/{word}/definitions",uc=({corpus:e,timeline:t})=>({corpus:e,word:t.word}),In=e=>!!e&&
!e.synset,Ln=e=>In(e)?e.source:"WordNet";function dc({word:e,sense:t}){let{suggestion:o}=t;if(t.definition)
return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});if(!o)return null;
let n=()=>$t($(e),{action:"name",sense:t.id,definition:o.definition}),i=()=>be(lc,{...uc(e),sense:t.
id}).then(G);return r("p",{class:"definition",children:[r("span",{class:"quiet",children:[Ln(o)," su\
ggests: "]}),o.definition," ",e.isEditable&&r(T,{onPress:n,children:"Use this definition"})," ",e.isEditable&&
In(o)&&r(T,{onPress:i,children:"Discard"})]})}function _o({word:e}){let{drafting_model:t,senses:o}=e.
entry,n=o.some(i=>i.uses&&!i.definition&&!In(i.suggestion));return!t||!e.isEditable||!n?null:r(T,{onPress:()=>te(
lc,uc(e),{}),title:`Some quotations are sent to ${t}.`,children:"Draft definitions"})}var zd={name:"name",definition:"definition",pos:"part of speech",usage_label:"usage label"},mc=e=>we(
"~/words/{word}/entry",{...e,quotations:0});function Xd(e,t,o){let[n,i]=[t,o].map(s=>Me(s,e.sense));
return["name","definition","pos","usage_label"].flatMap(s=>{let a=i?.[s];return e[s]!==void 0&&a&&a!==
n?.[s]&&a!==e[s]?`Yours would replace the ${zd[s]} that it has now: \u201C${a}\u201D`:[]})}function Yd(e,t,o){
let[n,i]=[t,o].map(a=>Me(a,e));return n&&i&&(n.parent!==i.parent||n.kind!==i.kind)?[`Yours would rep\
lace the place that it has now: \u201C${dt(i)}\u201D, a ${i.kind}.`]:[]}function Zd(e,t,o){return e.
flatMap(n=>{let[i,s]=[t,o].map(a=>Me(a,n));return!i||!s||i.uses===s.uses?[]:`\u201C${s.label}\u201D has ${y(
s.uses,"use")} now, and had ${b(i.uses)} when you began.`})}async function pc(e,t,o){if(e.action==="\
undo"){let i=await nr(o,(e.edit??1)-1);return i.filter(a=>a.version>t.version&&i[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${a.summary}`)}let n=Nn(e);if(n.length){let i=(await nr(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),s=n.filter(a=>i.some(c=>Qe(a,c))).length;return s?[`Thi\
s would overrule what has just been done to ${y(s,"use")}.`]:[]}try{let[i,s]=await Promise.all([mc(t),
mc(o)]);if(e.action==="name")return Xd({...e,version:o.version},i,s);if(e.action==="place")return Yd(
e.sense,i,s);let a="senses"in e?e.senses:"sense"in e&&e.sense?[e.sense]:[];return Zd(a,i,s)}catch(i){
if(he(i,404))return["The model that you were looking at has been deleted."];throw i}}var em=1e3,So=e=>L(e.editor,_e(e.created_at));function Ie({seen:e,change:t,onDone:o,children:n,...i}){
let[s,a]=H(e),[c,l]=H([]),u=m=>`overrule ${JSON.stringify(m)}`;async function d(m,g){let S=(await Promise.
all(m.map(_=>pc(_,e,g)))).flat();return l(S),S}async function p(m){let g=[t(m)].flat(),S=s===e?[]:await d(
g,s);if(S.length&&!m[u(S)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{g.length&&await $t(s,...g)}catch(_){throw _ instanceof Tr&&(await d(g,_.now),a(_.
now)),_}o?.()}return r(Ue,{...i,onSubmit:p,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(m=>r("p",{children:m},m)),r(Q,{name:u(c),label:"Do it all the same"})]})]})}function it({label:e,
seen:t,changes:o,reach:n,question:i,onDone:s,...a}){async function c(){if(!n)return $t(t,...o).then(
s);let l=await n();ce(r(Ie,{title:i,action:e,seen:t,change:()=>o,onDone:s,children:r("p",{children:l})}))}
return r(T,{onPress:c,...a,children:n?`${e}\u2026`:e})}var Bn=e=>!e.undone&&e.action!=="undo";async function Wn(e,t,o){
let n={...$(e),version:o},s=(t.dependents.length?await nr(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));ce(r(Ie,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:t.summary}),r("p",{class:"quiet",children:So(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),s.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:s.map(a=>r("li",{children:[a.summary," ",
r("span",{class:"quiet",children:So(a)})]},a.version))})]})]})}))}function fc({word:e}){async function t(){
let{items:o}=await we("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:em}),n=o.find(
Bn);n?await Wn(e,n,o[0]?.version??0):$e("There is no edit to undo.")}return r(T,{onPress:t,children:"\
Undo\u2026"})}function ko({word:e,sense:t}){async function o(){let n=await we("~/words/{word}/entry",{...$(e),quotations:0}),
[i=0,s=0]=[n,e.entry].map(a=>Me(a,t.id)?.uses);return`This applies to the whole corpus, where it has\
 ${y(i,"use")}. The subcorpus that you see has ${b(s)} of them.`}return f().where.length>0&&o}function tm(){
return f().where.length>0?r("p",{children:"This applies to the whole corpus, and not only to the sub\
corpus that you see."}):null}function Un({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??
"",pos:t.pos??"",usage_label:t.usage_label??""};function n(s){let a=Object.entries(s).filter(([c,l])=>c in
o&&l!==o[c]);return a.length?[{action:"name",sense:t.id,...Object.fromEntries(a)}]:[]}let i=r(Ie,{title:"\
Name and define this sense",action:"Save",seen:$(e),initial:o,change:n,children:[r(E,{name:"name",label:"\
Name",placeholder:t.label}),r(ge,{name:"definition",label:"Definition"}),r(x,{name:"pos",label:"Part\
 of speech",options:{"":"That of its uses",...Ht}}),r(E,{name:"usage_label",label:"Usage label",placeholder:"\
such as dated, informal or Medicine"})]});return r(T,{onPress:()=>ce(i),children:"Rename\u2026"})}var hc={
meaning:"A meaning",usage:"A usage within a meaning",phrase:"A phrase",name:"A name"},jn=({word:e,sense:t})=>De(
e,{parents:!0}).filter(([o])=>!xr(e,o,t.id));function Vn({word:e,sense:t}){function o({parent:i="",kind:s}){
let a=s===t.kind?{}:{kind:R(hc,s)};return i===(t.parent??"")&&!a.kind?[]:[{action:"place",sense:t.id,
parent:i||null,...a}]}let n=r(Ie,{title:`Place \u201C${Z(e,t.id)}\u201D`,action:"Place",seen:$(e),initial:{
parent:t.parent??"",kind:t.kind},change:o,children:[r("p",{class:"quiet",children:"It keeps its uses\
 and its sub-senses. A usage that is put at the top becomes a meaning."}),r(x,{name:"parent",label:"\
Under",options:[["","Nothing: at the top"],...jn({word:e,sense:t})]}),r(x,{name:"kind",label:"As",options:hc})]});
return r(T,{onPress:()=>ce(n),children:"Place\u2026"})}function Qn({word:e,sense:t}){let o=jn({word:e,
sense:t}),n=({into:a=""})=>({action:"merge",senses:[a,t.id]}),i=ko({word:e,sense:t}),s=a=>r(Ie,{title:`\
Merge \u201C${Z(e,t.id)}\u201D`,action:"Merge",seen:$(e),initial:{into:o[0]?.[0]},change:n,children:[
a&&r("p",{children:a}),r(x,{name:"into",label:"Into",options:o})]});return o.length?r(T,{onPress:async()=>ce(
s(i&&await i())),children:"Merge\u2026"}):null}function gc({word:e,sense:t}){let o=({parts:s})=>({action:"\
divide",sense:t.id,parts:ne(s)}),n=ko({word:e,sense:t}),i=s=>r(Ie,{title:`Divide \u201C${Z(e,t.id)}\u201D`,
action:"Divide",seen:$(e),initial:{parts:"2"},change:o,children:[r("p",{class:"quiet",children:"Its \
uses are sorted into sub-senses, which you can then name."}),s&&r("p",{children:s}),r(me,{name:"part\
s",label:"Sub-senses",min:2,required:!0})]});return r(T,{onPress:async()=>ce(i(n&&await n())),children:"\
Divide\u2026"})}function Hn({word:e,sense:t}){let o=ko({word:e,sense:t}),n=e.entry.parents.find(s=>s.
id===t.id),i=async()=>`Its sub-senses go with it. ${o?await o():`Together they have ${y(n?.uses??0,"\
use")}.`}`;return jn({word:e,sense:t}).length?r(it,{label:"Reject",question:`Reject \u201C${t.label}\
\u201D?`,seen:$(e),changes:[{action:"reject",sense:t.id}],reach:n?i:o}):null}function yc({word:e,sense:t}){
return r(it,{label:"Restore",question:`Restore \u201C${t.label}\u201D?`,seen:$(e),changes:[{action:"\
restore",sense:t.id}],reach:ko({word:e,sense:t})})}function wc({word:e,sense:t}){let o=De(e),n=({from:s=""})=>({
action:"merge",senses:[t.id,s]}),i=r(Ie,{title:`Put back \u201C${t.label}\u201D`,action:"Put back",seen:$(
e),initial:{from:o[0]?.[0]},change:n,children:[r(tm,{}),r(x,{name:"from",label:"It takes the uses of",
options:o})]});return r(T,{onPress:()=>ce(i),children:"Put back\u2026"})}var Gn={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
rm=6;function Jn({word:e,id:t}){let o=kr(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:_r(
o)},title:Z(e,t),children:e.timeline.senses[o]?.number})}function om({cited:e}){let t=f(),{first_attestation:o,
candidates:n}=e;return r(h,{children:[o&&r(ve,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"\
Earlier candidates, which may have another sense:":"None of its uses is secure. These are the earlie\
st:"}),n.map(i=>r(ve,{use:i},`${i.document} ${i.start}`)),o&&r("a",{href:J(t,{sense:e.id,before:At(o)}),
children:"Look for earlier uses"})]})}function nm({word:e,id:t}){let o=f(),n={...$(e),where:o.where,
sense:t,words:rm};return r(v,{from:w("~/words/{word}/senses/{sense}/words",n),children:({periods:i})=>r(
"dl",{children:i.filter(s=>s.uses).map(s=>[r("dt",{children:r("a",{href:J(o,{sense:t,years:s.label}),
children:r(Ve,{...s})})},"years"),r("dd",{children:Kr(s.words)},"words")])})})}function bc({sense:e}){
return r(h,{children:[e.kind!=="meaning"&&r(q,{children:e.kind}),e.usage_label&&r(q,{children:e.usage_label})]})}
var vc=e=>({marginLeft:16*((e.number??"").split(".").length-1)});function sm({word:e,sense:t,cited:o}){
let n=f(),{timeline:i}=e,s={word:e,sense:o},a=e.entry.parents.find(l=>l.id===t.id),c=L(a&&`${b(a.uses)}\
 with its sub-senses`,t.pos&&!t.label.startsWith(`${xe(t.pos)}: `)&&xe(t.pos),V(o.share),o.first_attestation?
`first secure use: ${I(At(o.first_attestation))}`:"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses}\
 confirmed`,`stability ${t.stability.toFixed(2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===
t.id?"card chosen":"card",style:{borderLeftColor:_r(kr(e,t.id)),...vc(o)},"aria-label":Z(e,t.id),children:[
r("h3",{children:[r(Jn,{word:e,id:t.id})," ",t.label," ",r(bc,{sense:o})]}),t.parent&&r("p",{class:"\
quiet",children:["A sub-sense of \u201C",Z(e,t.parent),"\u201D"]}),i.follows_inventory&&r("p",{class:"\
quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r(q,{children:"unrecorded"})}),
r(dc,{word:e,sense:t}),t.synonyms.length>0&&r("p",{class:"quiet",children:["Synonyms: ",t.synonyms.join(
", ")]}),r("p",{class:"words",children:Kr(t.words)}),i.context==="substitutes"&&r("p",{class:"quiet",
children:["Near: ",Kr(t.context_words)]}),r("p",{class:"quiet",children:[r("a",{href:J(n,{sense:t.id}),
children:y(o.uses,"use")})," \xB7 ",c," ",t.first_is_isolated&&r(q,{children:"first use is isolated"}),
t.flags.map(l=>r(q,{children:Gn[l]},l))]}),r(U,{summary:"Its first attestation",children:r(om,{cited:o})}),
r(U,{summary:"Its words, period by period",children:r(nm,{word:e,id:t.id})}),e.isEditable&&r("div",{
class:"actions",children:[r(Un,{...s}),r(Qn,{...s}),r(gc,{...s}),r(Vn,{...s}),r(Hn,{...s})]})]})}function im({
word:e,parent:t}){let o={word:e,sense:t};return r("div",{class:"card other",style:vc(t),children:[r(
"h3",{children:[Z(e,t.id)," ",r(bc,{sense:t})]}),t.definition&&t.definition!==t.label&&r("p",{class:"\
definition",children:t.definition}),r("p",{class:"quiet",children:[r("a",{href:J(f(),{sense:t.id}),children:y(
t.uses,"use")}),", with those of its sub-senses"]}),e.isEditable&&r("div",{class:"actions",children:[
r(Un,{...o}),r(Qn,{...o}),r(Vn,{...o}),r(Hn,{...o})]})]})}function am({word:e}){let t=f(),{rejected_senses:o,
absent:n,excluded_uses:i}=e.entry;return!o.length&&!n.length&&!i?null:r("section",{class:"card other",
"aria-label":"Left out",children:[r("h3",{children:"Left out"}),i>0&&r("p",{children:r("a",{href:J(t,
{list:"excluded"}),children:y(i,"excluded use")})}),o.map(s=>r("p",{children:["Rejected: ",s.label,"\
 (",r("a",{href:J(t,{list:"excluded",sense:s.id}),children:y(s.uses,"use")}),")"," ",e.isEditable&&r(
yc,{word:e,sense:s})]},s.id)),n.map(s=>r("p",{children:["Not in this model: ",L(s.label,s.definition),
" ",e.isEditable&&r(wc,{word:e,sense:s})]},s.id))]})}function cm({word:e,id:t}){let o=e.timeline.senses[kr(
e,t)],n=e.entry.senses.find(s=>s.id===t);if(o&&n)return r(sm,{word:e,sense:o,cited:n});let i=Me(e.entry,
t);return i?r(im,{word:e,parent:i}):null}function _c({word:e}){let{sections:t}=e.timeline;return r("\
section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"Senses"}),r(
_o,{word:e}),t.map(({pos:o,senses:n})=>[t.length>1&&r("p",{class:"part-of-speech",children:xe(o??"")},
o),...n.map(i=>r(cm,{word:e,id:i},i))]),r(am,{word:e})]})}function lm(e){return L(`${e.status} ${zr(e)}`.trim(),e.outgrown&&"only because other senses grew",...e.
flags.map(t=>Gn[t]))}function Sc({word:e,spans:t}){let o=f(),n=w("~/words/{word}/novelty",{...$(e),...t,
where:o.where}),i=({id:c})=>e.timeline.parents.some(l=>l.id===c),s=(c,l)=>r(h,{children:[r("a",{href:J(
o,{sense:c.id,years:t[l]}),children:y(c[l].uses,"use")})," ",r("small",{children:V(c[l].share)}),i(c)&&
r("p",{class:"quiet",children:`${b(c[l].total_uses)} with sub-senses, ${V(c[l].total_share)}`})]}),a=r(
W,{shown:t,children:[r(bt,{}),r(A,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,
focus:null}),children:"Close"})]});return r(P,{title:`From ${I(t.reference)} to ${I(t.focus)}`,aside:a,
children:r(v,{from:n,children:({reason:c,change:l,p_value:u,senses:d,warnings:p,comparable:m})=>r(h,
{children:[r("p",{children:c.summary}),r("p",{class:"quiet",children:L(l!==null&&`change ${l.toFixed(
2)}`,u!==null&&`p-value ${Vt(u)} for a move of over 5 points in a sense\u2019s share`)}),r(j,{texts:p.
filter(g=>g!==c.summary&&!e.timeline.warnings.includes(g))}),r(O,{headings:["Sense",`#${I(t.reference)}`,
`#${I(t.focus)}`,"What happened"],rows:d.map(g=>[Z(e,g.id),s(g,"reference"),s(g,"focus"),m?L(lm(g),i(
g)&&"with its sub-senses"):"no verdict"])})]})})})}var um={tei:"TEI Lex-0",...ft,dwug:"DWUG"},kc={0:"Only the first",3:"Three more",5:"Five more",10:"T\
en more"},xc=50;function dm({use:e,isFirst:t}){let o={start:e.start,end:e.end,match:e.match};return r(
"li",{children:[r("b",{children:I(At(e))})," ",e.author&&r("span",{class:"author",children:[e.author,
" "]}),r("a",{href:f().page(["documents",e.document],o),children:r("cite",{children:e.title||e.document})}),
" ",r("q",{dir:"auto",children:[e.left.trimStart(),r("mark",{children:e.match}),e.right.trimEnd()]}),
" ",t&&r(q,{children:"first secure use"}),e.confirmed&&r(q,{children:"confirmed"}),e.isolated&&r(q,{
children:"isolated"}),r(mn,{date:e.suspect_date}),!e.read&&r(q,{children:"unread"})]})}function mm({
sense:{first_attestation:e,quotations:t}}){let o=s=>!!e&&Qe(s,e),n=t.filter(s=>!o(s)&&(s.confirmed||
s.document!==e?.document)),i=e?[e,...n]:n;return r("ul",{class:"plain cited",children:i.map(s=>r(dm,
{use:s,isFirst:o(s)},`${s.document} ${s.start}`))})}function Tc({entry:e,ids:t,above:o}){let n=f(),i=t.
flatMap(a=>Me(e,a)??[]).filter(({parent:a})=>a===(o.id??null));function s(a){let c=e.senses.find(({id:g})=>g===
a.id),l=![xe(o.pos??""),"meaning"].includes(a.kind)&&a.kind,u=a.pos&&a.pos!==o.pos&&xe(a.pos),d=[...new Set(
[u,l,a.usage_label])].filter(Boolean).join(", "),p=y(c?.uses??a.uses,"use"),m=c&&c.uses<a.uses?`, an\
d ${b(a.uses-c.uses)} in its sub-senses`:"";return r("li",{children:[r("b",{class:"sense-number",children:a.
number}),r("div",{children:[r("div",{class:"sense-head",children:[r("h3",{children:pm(a)})," ",d&&r(
"i",{children:[d," "]}),r(fm,{sense:a,suggestion:c?.suggestion})," ",r("small",{children:[a.uses?r("\
a",{href:J(n,{sense:a.id}),children:p}):"no use found",m]})]}),c&&r(mm,{sense:c}),r(Tc,{entry:e,ids:t,
above:{id:a.id,pos:a.pos??o.pos}})]})]},a.id)}return i.length?r("ol",{class:"plain",children:i.map(s)}):
null}function pm({label:e,name:t,pos:o}){let n=`${xe(o??"")}: `;return!t&&e.startsWith(n)?e.slice(n.
length):e}function fm({sense:e,suggestion:t}){return e.definition?e.definition===e.label?null:r("spa\
n",{children:e.definition}):t?r("span",{children:[t.definition," ",r("small",{children:["[suggested \
by ",Ln(t),"]"]})]}):r(q,{children:"not defined yet"})}function Pc({word:e}){let t=f(),o={...$(e),where:t.
where},n=R(kc,t.query.quotations??"3"),i=w("~/words/{word}/entry",{...o,quotations:Number(n)}),s=w("\
~/words/{word}/citation",o).data,a=l=>Te("~/words/{word}/export",{...o,format:l}),c=l=>u=>Te("~/word\
s/{word}/export",{...o,format:u,table:l});return r("section",{class:"panel","aria-label":"The entry",
children:[r("div",{class:"actions unprinted",children:[r(ke,{label:"Entry and uses",formats:um,save:a}),
r(ke,{label:"Senses",formats:ft,save:c("senses")}),r(ke,{label:"Timeline",formats:ft,save:c("timelin\
e")})]}),r("div",{class:"actions unprinted setting",children:[r(W,{shown:{quotations:n},children:r(x,
{name:"quotations",label:"Quotations",options:kc})}),r(_o,{word:e}),r(T,{onPress:()=>print(),children:"\
Print\u2026"})]}),r(v,{from:i,children:l=>r("div",{class:"entry",children:[r("h2",{dir:"auto",children:l.
word}),s?.subcorpus&&r("p",{class:"quiet",children:s.subcorpus}),l.sections.map(({pos:u,senses:d})=>r(
"div",{children:[(u||l.sections.length>1)&&r("p",{class:"part-of-speech",children:xe(u??"")}),r(Tc,{
entry:l,ids:d,above:{pos:u}})]},u)),s&&r("p",{class:"quiet",children:["To cite it: ",s.text]})]})})]})}
function Cc({word:e}){let t=f(),o={corpus:e.corpus,word:e.timeline.word,cursor:t.query.cursor,limit:xc},
n=i=>[r("a",{href:J(t,{version:i.version,edits:null}),title:"Show the word as it was after this edit",
children:i.version},"state"),i.undone?[r("s",{children:i.summary},"summary")," (undone)"]:i.summary,
So(i),e.isEditable&&Bn(i)&&r(T,{onPress:()=>Wn(e,i,e.timeline.version),children:"Undo\u2026"})];return r(
P,{title:"History of edits",children:r(v,{from:w("~/words/{word}/edits",o),children:i=>r(h,{children:[
i.total?r(O,{headings:["#Version","Edit","By whom, and when","Action"],rows:i.items.map(n)}):r(C,{children:"\
It has no edits."}),r(M,{page:i,size:xc})]})})})}function hm({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${V(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${V(o??0)} (p-value ${Vt(n)}).`}function gm({
word:e,answer:t,usesOf:o}){let n=t.senses.flatMap(({id:i,summary:s},a)=>{let c=t.values.flatMap(({value:l,
senses:u})=>{let d=u[a]?.onset;return d?{value:l,...d}:[]}).toSorted((l,u)=>l.year-u.year||l.date.localeCompare(
u.date));return c.length?r("section",{children:[r("h4",{children:Z(e,i)}),r("p",{children:s}),c.map(
({value:l,date:u,lower:d,upper:p,documents:m,quotations:g})=>r(U,{summary:`${l}: ${I(u)} (90% interv\
al ${Oe(d,p)})`,children:[r(st,{uses:g}),r("p",{class:"quiet",children:["The first of ",y(m,"documen\
t"),". ",r("a",{href:o(l,i),children:["All its uses in ",l]})]})]},l))]},i):[]});return r(h,{children:[
r("h3",{children:"Who began it"}),n.length?n:r(C,{children:"No group is seen to take up a sense that\
 it did not have before."})]})}function ym({word:e,by:t}){let o=f(),n=w("~/words/{word}/contrast",{...$(
e),where:o.where,by:t});return r(v,{from:n,children:i=>{let s=o.where.filter(l=>!l.startsWith(`${i.by}\
:`)),a=(l,u)=>J(o,{sense:u,where:[...s,`${i.by}:${l}`]}),c=i.values.map(({value:l,uses:u,senses:d})=>{
let p=(g,S)=>r("a",{href:a(l,S),children:b(g)}),m=d.map(g=>[p(g.uses,g.id),r("small",{children:` ${V(
g.share)}${g.adjusted===null?"":` (${V(g.adjusted)})`}`},"share")]);return[l,p(u),...m]});return r(h,
{children:[r("p",{children:hm(i)}),r(j,{texts:i.warnings}),r("p",{class:"quiet",children:"Uses and s\
hare; in brackets, the share if all groups had the same years."}),r(O,{headings:[i.by,"#Uses",...i.senses.
map(({id:l})=>`#${Z(e,l)}`)],rows:c}),r(gm,{word:e,answer:i,usesOf:a})]})}})}function Ec({word:e}){let{
by:t}=f().query;return r(P,{title:"Who uses which sense",children:[r(W,{shown:{by:t},children:r(yt,{
name:"by",label:"Group the documents by"})}),t&&r(ym,{word:e,by:t})]})}var Oc=20;function Rc({headword:e}){let t=f(),{cursor:o}=t.query,n=w("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:Oc}).data;if(!n?.total)return null;let i=s=>[r("a",{href:t.with({recorded:s.
version,cursor:o}),title:"Show the senses after this change",children:s.version},"state"),s.undone?[
r("s",{children:s.summary},"summary")," (undone)"]:s.summary,L(s.editor,_e(s.created_at)),!s.undone&&
r(B,{children:r(Se,{label:"Undo",question:`Undo change ${s.version}?`,consequence:`${s.summary} Late\
r changes stay.`,onConfirm:()=>se("~/words/{word}/inventory/undo",e,{change:s.version}).then(G)})})];
return r(P,{title:"History of the recorded senses",children:[r(O,{headings:["#Version","Change","By \
whom, and when","Action"],rows:n.items.map(i)}),r(M,{page:n,size:Oc})]})}var sr="~/words/{word}/inventory";function Kn(e){return he(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var wm=e=>we(sr,e).catch(t=>Kn(t)??Promise.reject(t)),Ac=({id:e,name:t,pos:o,definition:n,
parent:i,examples:s=[]})=>JSON.stringify([e,t??null,o??null,n??null,i??null,s.map(({text:a})=>a)]),xo=(e,t)=>e.
map(Ac).join()===t.map(Ac).join();async function bm(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:i}=await we("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${i.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function Pr(e,t,o){let n=t;return async function i(s){let a=await wm(
e),{version:c,senses:l}=a,u=s(l),d=Array.isArray(u)&&xo(u,l);if(!d&&!xo(n.senses.filter(o),l.filter(
o))){let p=await bm(e,n,a);throw n=a,await G(),new Error(`${p} Press the button again to make your c\
hange on top of that.`)}try{Array.isArray(u)?u.length?await pr(sr,e,{senses:u,version:c}):d||await be(
sr,{...e,version:c}):await pr(sr,e,{...u,version:c})}catch(p){if(he(p,409))return i(s);throw p}await G()}}var Fc={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},Xn="The history below can take thi\
s back.";function vm(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var qc=e=>e.
replace(/\s*\n\s*/g," ").trim(),zn=e=>e?.examples?.map(({text:t})=>qc(t))??[];function Dc(e,t,{name:o="",
pos:n="",definition:i="",examples:s=""}){let a=s.split(`
`).map(qc).filter(Boolean),c=zn(t),l=zn(e),u=a.filter(p=>l.includes(p)||!c.includes(p)),d=l.filter(p=>!c.
includes(p)&&!a.includes(p));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.pos??"")&&{
pos:n||null},...i!==(t?.definition??"")&&{definition:i.trim()||null},examples:[...u,...d].map(p=>e.examples?.[l.
indexOf(p)]??{text:p})}}function $c(e,t,o){let n=l=>l.id===o?.id,i=Pr(e,t,n),s=l=>i(u=>{if(u.some(n))
return u.map(p=>n(p)?Dc(p,o,l):p);let d=Dc({id:vm(u)},void 0,l);return u.some(p=>xo([p],[{...d,id:p.
id}]))?u:[...u,d]}),a={name:o?.name??"",pos:o?.pos??"",definition:o?.definition??"",examples:zn(o).join(
`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";ce(r(Ue,{title:c,action:"Save",initial:a,onSubmit:s,
children:[r(E,{name:"name",label:"Name"}),r(x,{name:"pos",label:"Part of speech",options:{"":"That o\
f its uses",...Ht}}),r(ge,{name:"definition",label:"Definition"}),r(ge,{name:"examples",label:"Examp\
les, one on each line"})]}))}function _m(e,t){let o=Pr(e,t,()=>!0);ce(r(Ue,{title:"Take WordNet\u2019s se\
nses",action:"Take them",onSubmit:({pos:i})=>o(()=>({source:"wordnet",pos:i?R(Fc,i):null})),children:[
r(j,{texts:[t.senses.length>0&&`They replace the senses that are recorded now. ${Xn}`]}),r(x,{name:"\
pos",label:"Of",options:{"":"All parts of speech",...Fc}})]}))}function Sm({headword:e,seen:t,sense:o}){
let n=Pr(e,t,s=>s.id===o.id),i=s=>s.filter(a=>a.id!==o.id).map(a=>a.parent===o.id?{...a,parent:o.parent}:
a);return r("div",{class:"actions",children:[r(T,{onPress:()=>$c(e,t,o),children:"Change\u2026"}),r(
Se,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:Xn,onConfirm:()=>n(i)})]})}
function km({headword:e,seen:t,isEnglish:o}){let n=Pr(e,t,()=>!0);return r("div",{class:"actions",children:[
r(T,{onPress:()=>$c(e,t),children:"Record a sense\u2026"}),o&&r(T,{onPress:()=>_m(e,t),children:"Tak\
e WordNet\u2019s\u2026"}),t.senses.length>0&&r(Se,{label:"Remove all",question:"Remove all recorded \
senses?",consequence:`The word\u2019s models and edits stay. The next training finds senses by itself. ${Xn}`,
onConfirm:()=>n(()=>[])})]})}function xm({headword:e,inventory:t}){let o=f(),n=!o.query.recorded,i=We(
"edit")&&n,s=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),L(a.pos&&Ht[a.pos],a.name,a.
definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),i&&r(Sm,{headword:e,seen:t,
sense:a})]);return r(h,{children:[n?r(j,{texts:[!t.followed&&"No model follows these senses yet. Tra\
in the word for that."]}):r("p",{class:"warning",children:["This is version ",t.version,", of ",_e(t.
updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the present senses"})]}),s.length?
r(O,{headings:["Id","Sense","Examples","Actions"],rows:s}):r(C,{children:"It has no senses."})]})}function Tm({
word:e}){return r(P,{title:"The nearest senses in WordNet",children:r(v,{from:w("~/words/{word}/word\
net",$(e)),children:({senses:t})=>r(O,{headings:["Sense","Synset","Its definition"],rows:t.map(o=>[Z(
e,o.id),o.synset??"none fits",o.gloss])})})})}function Yn({word:e,language:t}){let{corpus:o,name:n,query:i}=f(),
s={corpus:o,word:n},a=w(sr,{...s,version:ne(i.recorded)}),c=i.recorded?void 0:Kn(a.error),l=i.recorded?
void 0:c??a.data,u=t==="en",d=Et().wordnet||e?.timeline.context==="meanings";return r(h,{children:[r(
P,{title:"Recorded senses",aside:r(B,{children:l&&r(km,{headword:s,seen:l,isEnglish:u})}),children:c?
r(C,{children:"None are recorded. With them, training sorts the uses into a dictionary\u2019s senses, and\
 shows what it lacks."}):r(v,{from:a,children:m=>r(xm,{headword:s,inventory:m})})}),r(Rc,{headword:s}),
e&&u&&d&&r(Tm,{word:e})]})}var at=20,To=({document:e,start:t})=>({document:e,start:t}),Nc=(e,t=!1)=>Ye(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function Mc(e,t){let o=Nc(e);o.set(o.value.filter(n=>!t.some(i=>Qe(
i,n))))}function Pm({word:e,ticks:t,unseen:o,onDone:n}){let i=$(e),s=t.map(To),a=y(s.length,"use"),c=De(
e),l=s.length===0,u={seen:i,onDone:n},d={...u,off:l,reach:o!==!1&&(()=>o)},p=o&&r("p",{children:o}),
m=[...Map.groupBy(t,k=>k.sense??"")].map(([k,N])=>({action:"move",sense:k,source:k,uses:N.map(To)})),
g=r(Ie,{...u,title:`Move ${a}`,action:"Move",change:({sense:k=""})=>({action:"move",uses:s,sense:k}),
children:[p,r(x,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),S=r(Ie,
{...u,title:`Make a new sense of ${a}`,action:"Split off",change:({name:k,definition:N,parent:F})=>({
action:"split",uses:s,name:k,definition:N,parent:F||null}),children:[p,r(E,{name:"name",label:"Name"}),
r(ge,{name:"definition",label:"Definition"}),r(x,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...De(e,{parents:!0})]})]}),_=r(Ie,{...u,title:`Redate ${a}`,action:"Redate",change:k=>({action:"\
redate",uses:s,date:k.date?.trim(),insist:!!k.insist}),children:[p,r(E,{name:"date",label:"Date",placeholder:"\
1875 or 2020-03-16",required:!0}),r(Q,{name:"insist",label:"The year is no typo"})]});return r(h,{children:[
r(it,{...d,label:"Confirm",question:`Confirm ${a}?`,changes:m,title:"Say that each has the right sen\
se"}),r(T,{off:l,onPress:()=>ce(g),children:"Move\u2026"}),r(T,{off:l,onPress:()=>ce(S),children:"Sp\
lit off\u2026"}),r(T,{off:l,onPress:()=>ce(_),children:"Redate\u2026"}),r(it,{...d,label:"Exclude",question:`\
Exclude ${a}?`,changes:[{action:"exclude",uses:s}]})]})}function Cm({word:e,ticks:t,unseen:o,onDone:n}){
return r(it,{label:"Restore",question:`Restore ${y(t.length,"use")}?`,seen:$(e),changes:[{action:"re\
store",uses:t.map(To)}],reach:o!==!1&&(()=>o),off:t.length===0,onDone:n})}function _t({word:e,page:t,
areExcluded:o=!1,note:n}){let i=t.items,s=Nc(e,o),a=_=>i.find(k=>Qe(k,_)),c=qe(s).map(_=>({..._,sense:a(
_)?.sense??_.sense})),l=c.filter(_=>!a(_)),u=l.length>0&&`This page does not show ${b(l.length)} of \
the ticked uses.`,d=_=>c.some(k=>Qe(k,_)),p=_=>({...To(_),sense:_.sense}),m=_=>s.set(d(_)?c.filter(k=>!Qe(
k,_)):[...c,p(_)]),g=()=>s.set([]),S=o?Cm:Pm;return r(h,{children:[e.isEditable&&i.length+c.length>0&&
r("div",{class:"toolbar",children:[r(S,{word:e,ticks:c,unseen:u,onDone:g}),r("span",{class:"quiet",role:"\
status",children:[c.length," ticked",l.length>0&&`, ${l.length} not on this page`]}),r(T,{class:"lin\
k",onPress:()=>c.length?g():s.set(i.map(p)),children:c.length?"Untick all":"Tick these"})]}),r("ol",
{class:"uses",children:i.map(_=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-lab\
el":`Tick the use of ${ut(_.year)} in ${_.title||_.document}`,checked:d(_),onChange:()=>m(_)}),r(ve,
{use:_,children:n?.(_)})]},`${_.document} ${_.start}`))}),r(M,{page:t,size:at})]})}var Ic={spread:"Best to quote",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...wo};function Zn({word:e,use:t}){return r(h,{children:[r("span",{class:"assigned",children:[
r(Jn,{word:e,id:t.sense})," ",t.confirmed?r(q,{children:"confirmed"}):V(t.probabilities[t.sense])]}),
t.pos&&r("span",{children:xe(t.pos)}),r("a",{href:J(f(),{like:t.document,at:t.start}),children:"Simi\
lar uses"})]})}function Lc({word:e}){let t=f(),{sense:o,years:n,near:i,pos:s,cursor:a}=t.query,c=R(Ic,
t.query.order),l={...$(e),...Dt(t),where:t.where,sense:o,years:n,pos:s,order:c,sentences:!0},u=w("~/\
words/{word}/uses",{...l,cursor:a,limit:at}),d=m=>Te("~/words/{word}/export",{...l,format:m}),p=[["",
"All senses"],...De(e,{parents:!0})];return r(h,{children:[r(W,{shown:{sense:o,years:n,order:c,near:i,
pos:s},children:[r(x,{name:"sense",label:"Sense",options:p}),e.timeline.senses.some(m=>m.pos)&&r(x,{
name:"pos",label:"Part of speech",options:{"":"Any",...mr}}),r(x,{name:"order",label:"Order",options:Ic}),
r(pe,{}),r(E,{name:"near",label:"Near the word",size:10}),r(A,{quiet:!0,children:"Show"})]}),r(v,{from:u,
children:m=>r(h,{children:[r("div",{class:"heading",children:[r("h3",{children:y(m.total,"use")}),m.
total>0&&r(ke,{label:"Export these",formats:ft,save:d})]}),r(_t,{word:e,page:m,note:g=>r(Zn,{word:e,
use:g})}),m.total===0&&r(C,{children:["There is no such use",n&&` in ${n}`,"."]})]})}),(u.error||u.data?.
total===0)&&r("a",{href:J(t),children:"Show all uses"})]})}function Bc({word:e,sense:t}){let o=f(),{
before:n,cursor:i}=o.query,s={...$(e),where:o.where,sense:t,before:n??"",cursor:i,limit:at},a=w("~/w\
ords/{word}/senses/{sense}/antedatings",s),c=l=>xr(e,l.sense,t)?r(Zn,{word:e,use:l}):r("span",{children:[
"A candidate, now counted under \u201C",Z(e,l.sense),"\u201D"]});return r(h,{children:[r(W,{shown:{sense:t,
before:n},children:[r(x,{name:"sense",label:"Sense",options:De(e,{parents:!0})}),r(E,{name:"before",
label:"Before the date",size:10,required:!0}),r(A,{quiet:!0,children:"Show"})]}),r(v,{from:a,children:l=>r(
h,{children:[r("h3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[y(l.total,"\
use"),", the oldest first. Each is judged without its date too."]}),r(_t,{word:e,page:l,note:c})]})})]})}
function Wc({word:e,document:t}){let o=f(),n={...$(e),where:o.where,document:t,start:Number(o.query.
at??0)},i=w("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:at});return r(v,{from:i,children:s=>r(
h,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(_t,{word:e,page:s,note:a=>r(Zn,
{word:e,use:a})})]})})}function es({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function Em({word:e}){
let t=w("~/words/{word}/diff",$(e)),o=w("~/words/{word}/moved",{...$(e),cursor:f().query.cursor,limit:at});
return r(h,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(v,{from:t,
children:({moved_uses:n,added_uses:i,removed_uses:s,senses:a})=>r(h,{children:[r("p",{children:[y(n,
"use")," moved to another sense. New uses: ",b(i),". Uses that are gone:"," ",b(s),"."]}),r(U,{summary:"\
Sense by sense",children:r(O,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.status==="gone"?c.label:dt(c),c.status,c.uses_before,c.uses_after,V(c.overlap)])})})]})}),
r(v,{from:o,children:n=>r(_t,{word:e,page:n,note:i=>r("b",{children:`From \u201C${i.former_label}\u201D t\
o \u201C${Z(e,i.sense)}\u201D`})})})]})}function Om({word:e}){let t=f(),o=w("~/words/{word}/resortin\
g",{...$(e),cursor:t.query.cursor,limit:at}),n=s=>`\u201C${Z(e,s)}\u201D`,i=t.where.length>0;return r(
h,{children:[r("h3",{children:["Teach by example",i&&", in all documents"]}),r("p",{class:"quiet",children:[
"Move or split off about five uses that have the wrong sense, and confirm about five that have the r\
ight one. The others can then follow them."," ",r("a",{href:J(t,{order:"instructive"}),children:"The\
 uses most worth confirming"})]}),r(v,{from:o,children:s=>r(h,{children:[s.advice&&r(C,{children:s.advice}),
s.flows.map(({source:a,target:c,uses:l})=>r("p",{children:`${y(l,"use")} would move from ${n(a)} to ${n(
c)}.`},a+c)),s.total>0&&r("p",{children:[r(it,{class:"primary",label:`Move all ${b(s.total)}`,question:`\
Move ${y(s.total,"use")}?`,seen:{...$(e),model:s.model,version:s.version},changes:[{action:"resort"}],
reach:i&&(()=>"They are from the whole corpus, and not only from this subcorpus."),onDone:()=>Mc(e,s.
items)})," ",r("span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in \
the sense that it has now."})]}),r(_t,{word:e,page:s,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(
a.target)}, ${V(a.target_probability)}`})})]})})]})}function Rm({word:e}){let t=f(),{sense:o,cursor:n}=t.
query,i=w("~/words/{word}/excluded",{...$(e),where:t.where,sense:o,cursor:n,limit:at}),s=o!==void 0;
return r(v,{from:i,children:a=>r(h,{children:[r("h3",{children:s?`The uses of the rejected sense \u201C${Z(
e,o)}\u201D`:y(a.total,"excluded use")}),r(_t,{word:s?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function Am({word:e,list:t}){let{sense:o,before:n,like:i}=f().query,s=e.entry.rejected.includes(o??"");
return t==="moved"?r(Em,{word:e}):t==="teaching"?r(Om,{word:e}):s||t==="excluded"&&!o?r(Rm,{word:e}):
i?r(Wc,{word:e,document:i}):o&&n?r(Bc,{word:e,sense:o}):r(Lc,{word:e})}function Uc({word:e}){let t=f(),
{list:o="uses",sense:n,years:i,before:s,like:a,at:c,near:l,reference:u}=t.query,d=[t.query.list,n,i,
s,a,c,l].filter(Boolean).join(),p=zt(d,{onArrival:!u}),m={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:es(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:p,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Ae,{label:"Lists of quotations",options:m,
chosen:o,href:S=>J(t,{list:S!=="uses"&&S})}),r(Am,{word:e,list:o})]})}function jc(e="",t=""){return(Number.parseInt(e,10)-Number.parseInt(t,10)||+(e>t))>0}function Fm({word:e,
info:t}){let o=f(),{corpus:n,timeline:i}=e,s=e.models[0]?.asked,a=t.usual_years,c=a&&((s.start??s.start_year)!=
null&&jc(i.periods[0]?.from,a.from)||(s.end??s.end_year)!=null&&jc(a.to,i.periods.at(-1)?.to));async function l(u){
await te("~/models",{corpus:n},{...u,words:[i.word]}),K(J(o,{model:null,version:null,edits:null}))}return r(
P,{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edits are kept, and the sen\
ses keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(i.word),children:"\
choose its written forms"}),"."]}),r(j,{texts:[c&&"The corpus has text outside these dates. Empty bo\
th fields to train on all of it."]}),r(vt,{earlier:s,onTrain:l})]})}function Dm(e,{sense:t,pos:o,probabilities:n={},
none_of_these:i,reason:s}){return i?"It fits none of these senses.":t?L(`${Z(e,t)} (${V(n[t])})`,o&&
xe(o)):`No sense. ${ye(s??"")}`}function qm({word:e}){let[t,o]=H();async function n({text:i="",date:s}){
o(void 0);let{items:a}=await se("~/words/{word}/disambiguations",$(e),{snippets:[{text:i,date:s||null}]});
o(a[0])}return r(P,{title:"Try it on a sentence",children:r(re,{onSubmit:n,children:[r(ge,{name:"tex\
t",label:`A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(E,{name:"date",label:"\
Its date, if known",size:10}),r(A,{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&
Dm(e,t)})]})})}function $m({word:e}){let t=f(),{corpus:o,timeline:n,models:i}=e,s=i.map((l,u)=>{let d=l.
settings,p={corpus:o,id:l.id},m=Number(l.diagnostics.uses_read??l.uses),g=i.find(({id:k})=>k===l.started_from);
async function S(){await be("~/models/{id}",p),t.query.model===l.id&&K(t.with({model:null})),G()}async function _(){
await fr("~/models/{id}",p,{pinned:!l.pinned}),await G()}return[[r("a",{href:J(t,{model:u>0&&l.id}),
children:_e(l.created_at)},"model"),l.id===n.model&&r(q,{children:"shown"},"shown"),l.pinned&&r(q,{hint:"\
It was cited, exported or pinned, so no refresh removes it.",children:"pinned"},"pinned"),l.routine&&
!l.pinned&&r(q,{hint:"A refresh made it. Later ones remove it, unless it is pinned or edited.",children:"\
routine"},"routine")],L(d.context,d.encoder&&`${d.encoder} encoder`,Oe(d.start??d.start_year??"",d.end??
d.end_year??""),Xt(d.where??{}),`seed ${d.seed}`,l.started_from&&`started from ${g?`that of ${_e(g.created_at)}`:
"an earlier one"}`),l.senses,L(b(l.uses),m<l.uses&&`${b(m)} read`),r("div",{class:"actions",children:[
r(ke,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:k=>Te("~/models/{id}/paramete\
rs",{...p,format:k})}),r(B,{children:[r(T,{onPress:_,children:l.pinned?"Unpin":"Pin"}),r(Se,{label:"\
Delete",question:"Delete this model?",consequence:"The word\u2019s edits are kept for its other and later\
 models.",onConfirm:S})]})]},"actions")]}),a=i.find(l=>l.id===n.model),c=Object.entries({...a?.settings,
...a?.diagnostics}).map(([l,u])=>[l,JSON.stringify(u)]);return r(P,{title:"Its models",children:[r(O,
{headings:["Trained","Settings","#Senses","#Uses","Actions"],rows:s}),a&&r(U,{summary:"All settings \
and diagnostics of the model that is shown",children:r(O,{headings:["Name","Value"],rows:c})})]})}function Vc({
word:e,info:t}){return r(h,{children:[r(B,{children:e.models.length>0&&r(Fm,{word:e,info:t})}),r(qm,
{word:e}),e.models.length>0&&r($m,{word:e})]})}var Nm=12;function Qc({years:e}){let t=f(),{sense:o,model:n}=t.query,i=o?{...t.scope,word:t.name,sense:o,
model:n}:qt(t);return r(P,{title:e.replace(".."," to "),children:r(v,{from:w("~/words/{word}/neighbo\
urs",{...i,years:e,limit:Nm}),waiting:"Reading\u2026",children:({items:s,uses:a,sampled:c})=>a?r(h,{
children:[r("p",{class:"quiet",children:["From ",c<a&&`${b(c)} of `,y(a,"use"),". A word that is the\
 best in all of them scores 1."]}),s.map(({word:l,score:u,quotations:d})=>r(U,{summary:`${l} (${u.toFixed(
2)})`,children:r(st,{uses:d})},l))]}):r(C,{children:"It has no use in these dates."})})})}function ts({
word:e,info:t}){let{sense:o}=f().query,{reference:n,focus:i}=je(t);return r(h,{children:[r(W,{shown:{
sense:o,reference:n,focus:i},children:[e&&r(x,{name:"sense",label:"Sense",options:[["","All uses in \
the text"],...De(e)]}),r(pe,{name:"reference",label:"Then",required:!0}),r(pe,{name:"focus",label:"N\
ow",required:!0}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[r(Qc,{years:n}),
r(Qc,{years:i})]})]})}function Mm({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(ve,{use:t.quotation})]},o)),e.isEditable&&r(T,{onPress:()=>$t($(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function Im({word:e,need:t}){let o=()=>te("~/models",{corpus:e.corpus},t.request);
return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.detail}),
e.isEditable&&r(T,{class:"primary",onPress:o,children:"Train it again"})]})}function Lm({word:e}){let t=f(),
o=w("~/words/{word}/moved",{...$(e),limit:1});return!o.isSuccess||o.isPlaceholderData?null:r("p",{class:"\
quiet unprinted",children:["The last retraining moved ",r("a",{href:J(t,{list:"moved"}),children:y(o.
data.total,"use")})," to another sense."]})}function Bm({models:e,timeline:t},o){return e.some(n=>n.
id===t.model)?t.model!==e[0]?.id?"This is an earlier model of the word.":o.edits==="false"?"This is \
the model without its edits.":o.version&&`This is the word as it was after edit ${o.version}.`:"Thes\
e are the dater\u2019s own senses of the word."}function Hc({word:e}){let t=f(),{timeline:o,corpus:n}=e,
{caveat:i,warnings:s}=o,a=w("~/words/{word}/concordance",{corpus:n,word:o.word,limit:1}).data,c=Bm(e,
t.query);return r(h,{children:[c&&r("p",{class:"warning",children:[c," It cannot be edited."," ",r("\
a",{href:J(t,{model:null,version:null,edits:null}),children:"Show the word as it is"})]}),o.needs_training&&
r(Im,{word:e,need:o.needs_training}),r("div",{class:"unprinted",children:[r(rr,{counted:o}),a&&r(or,
{counted:a})]}),r(j,{texts:[i&&!s.some(l=>l.includes(i))&&i,...s,o.uses_changed&&"The rules for word\
s have changed since this model was trained, and give it other uses. Train it again."]}),o.out_of_date&&
!o.uses_changed&&r("p",{class:"warning",children:["The word has gained or lost uses since this model\
 was trained. ",!c&&r(fn,{})]}),e.entry.review.length>0&&r(Mm,{word:e}),es(e)&&r(Lm,{word:e})]})}var Gc={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function Wm({word:e}){let t=f(),
{periods:o,senses:n}=e.timeline,i=o.map((s,a)=>{let c=l=>r(h,{children:[r("a",{href:J(t,{sense:l.id,
years:s.label}),children:b(l.uses[a]??0)})," ",r("small",{children:`${l.estimated[a]?"estimated ":""}${V(
l.share[a])} (${V(l.lower[a])}\u2013${V(l.upper[a])})`})]});return[r(Ve,{...s},"years"),...n.map(l=>s.
uses?c(l):"\u2013")]});return r(O,{headings:["Period",...n.map(s=>`#${Z(e,s.id)}`)],rows:i})}function Jc({
word:e}){let t=f(),o=R(Gc,t.query.chart),n={...$(e),where:t.where,kind:o},i=w("~/words/{word}/chart",
n),{periods:s,senses:a}=e.timeline,c=a.some(({estimated:u})=>s.some((d,p)=>d.uses&&u[p]));return r("\
section",{class:"panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[
r(Ae,{label:"Kind of chart",options:Gc,chosen:o,href:u=>t.with({chart:u,cursor:t.query.cursor})}),r(
ke,{label:"Chart",formats:Zt,save:u=>Te("~/words/{word}/chart",{...n,format:u})})]}),r(v,{from:i,children:u=>r(
er,{spec:u,onPick:({sense:d,years:p})=>K(J(t,{sense:d,years:p}))})}),c&&r("p",{class:"quiet",children:"\
A pale share is an estimate, from before the sense is attested."}),r(U,{summary:"As a table: uses, s\
hare and 90% interval",children:r(Wm,{word:e})})]})}var Kc={senses:"Senses",collocates:"Collocates",neighbours:"Neighbours",groups:"Groups",dictionary:"\
Dictionary",entry:"Entry and export",history:"History",model:"Model"},zc={uses:"Concordance",collocates:"\
Collocates",neighbours:"Neighbours",dictionary:"Dictionary"},Xc=100;function Um({corpus:e,name:t,where:o,
query:n}){let i={corpus:e,word:t,where:o,model:n.model,version:ne(n.version),edits:n.edits!=="false"};
async function s(){let a=await we("~/words/{word}/timeline",i),[c,l]=await Promise.all([we("~/words/\
{word}/entry",{...$({corpus:e,timeline:a}),where:o,quotations:0}),we("~/words/{word}/models",{corpus:e,
word:t,limit:Xc})]);return{corpus:e,timeline:a,entry:c,models:rs(l.items)}}return jt({queryKey:["wor\
d",i],queryFn:s})}var rs=e=>e.filter(t=>t.role==="word");function jm({word:e,info:t}){let{reference:o,
focus:n}=f().query,i=je(t);return r(h,{children:[o&&n&&r(Sc,{word:e,spans:i}),r(Jc,{word:e}),r("div",
{class:"beside",children:[r(_c,{word:e}),r(Uc,{word:e})]})]})}function Vm({timeline:{senses:e,parents:t,
periods:o,interval:n}}){let i=li(o.map(d=>d.uses)),s=t.filter(d=>!e.some(({id:p})=>p===d.id)),a=[...e,
...s].map(({kind:d,parent:p})=>d==="meaning"&&p?"sub-sense":d),c=a.every(d=>d==="meaning"),l=["meani\
ng","sub-sense","usage","phrase","name"].flatMap(d=>{let p=a.filter(m=>m===d).length;return p?y(p,c?
"sense":d):[]});return`${new Intl.ListFormat("en-GB").format(l)} in ${y(i,"use")}, in periods of ${ui(
n)}`}function Qm({word:e,info:t}){let o=f(),n=R(Kc,o.query.view),i=je(t),s=e.timeline.version>0,a=r(
"div",{class:"actions",children:[!o.query.reference&&r("a",{href:o.with({...i,view:null}),children:"\
Compare two spans"}),s&&r("a",{href:J(o,{edits:"false",version:null}),children:"Show without edits"}),
s&&e.isEditable&&r(fc,{word:e})]});return r(h,{children:[r(D,{title:e.timeline.word,aside:a,children:Vm(
e)}),r(Hc,{word:e}),r(Ae,{label:"Views of the word",options:Kc,chosen:n,href:c=>J(o,{view:c!=="sense\
s"&&c})}),n==="senses"&&r(jm,{word:e,info:t}),n==="collocates"&&r($n,{word:e}),n==="neighbours"&&r(ts,
{word:e,info:t}),n==="groups"&&r(Ec,{word:e}),n==="dictionary"&&r(Yn,{word:e,language:t.language}),n===
"entry"&&r(Pc,{word:e}),n==="history"&&r(Cc,{word:e}),n==="model"&&r(Vc,{word:e,info:t})]})}function Hm({
info:e}){let t=f(),{model:o,version:n,edits:i}=t.query,s=Um(t),a=We("edit")&&!n&&i!=="false";return r(
h,{children:[s.error&&!s.data&&r(D,{title:t.name}),r(v,{from:s,children:c=>r(Qm,{word:{...c,isEditable:a&&
(!o||o===c.models[0]?.id)},info:e})}),s.error&&r("a",{href:t.concordance(t.name),children:"Show its \
concordance"})]})}function Gm({models:e,info:t}){let o=f(),n=R(zc,o.query.view);return r(h,{children:[
r(D,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),children:["As\
 it is counted in the text",o.query.exact&&", in this form only"]}),r(Ae,{label:"Views of the word",
options:zc,chosen:n,href:i=>o.with({view:i!=="uses"&&i,near:null})}),n==="uses"&&r(cc,{earlier:e[0]?.
asked}),n==="collocates"&&r($n,{}),n==="neighbours"&&r(ts,{info:t}),n==="dictionary"&&r(Yn,{language:t.
language})]})}function Yc({info:e}){let{corpus:t,name:o,query:n}=f(),i=w("~/words/{word}/models",{corpus:t,
word:o,limit:Xc});return r("div",{class:"word",children:r(v,{from:i,children:({items:s})=>(rs(s).length>
0||n.model)&&!n.forms&&!n.exact?r(Hm,{info:e}):r(Gm,{models:rs(s),info:e})})})}var os={words:{group:"Words",page:Pa,detail:Yc,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:Zi,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:ca,detail:ha,narrows:[
"page"]},alerts:{group:"Changes",tab:"Alerts",page:Vi,detail:Qi},keywords:{group:"Changes",tab:"Keyw\
ords",page:zi,narrows:["page"]},dictionary:{group:"Dictionary",page:ga},tagging:{group:"Tagging",page:Sa},
dating:{group:"Dating",page:Da},trends:{group:"Terms",tab:"Trends",page:Za,narrows:["page"]},replacements:{
group:"Terms",tab:"Terms that gave way",page:rc,narrows:["page"]},search:{group:"Search",page:ic,narrows:[
"page"]},documents:{group:"Documents",tab:"All documents",page:La,detail:Ia,narrows:["page"],worksEmpty:!0},
upload:{group:"Documents",tab:"Upload",page:On,worksEmpty:!0,needsNoIndex:!0,editorsOnly:!0},categories:{
group:"Documents",tab:"Categories",page:$a},jobs:{group:"Jobs",page:kn,worksEmpty:!0,needsNoIndex:!0}},
Jm=1e3,Zc=Map.groupBy(Object.entries(os),([,e])=>e.group);function el(e){return Object.hasOwn(os,e||
"words")?os[e||"words"]:void 0}function tl(){let e=f(),t=el(e.section)?.group;return r("nav",{class:"\
sections","aria-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),[...Zc].map(([
o,[[n=""]=[]]])=>r("a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}
function rl({error:e}){return r(h,{children:[r(D,{title:"That did not work"}),r(Ne,{error:e}),r("a",
{href:"#/",children:"Back to the corpora"})]})}function Km(){let e=f();return r(h,{children:[r(D,{title:e.
corpus}),r(C,{children:["This corpus has no documents yet."," ",r(B,{children:r("a",{href:e.page(["u\
pload"]),children:"Upload a file"})})]})]})}function zm({id:e}){let t=gt(e).data;return r(h,{children:[
r(D,{title:f().corpus}),r("p",{children:"This corpus is being indexed again for a new release. Its d\
ocuments, models and edits are kept."}),t?.error&&r("p",{class:"warning",children:[t.error," It will\
 be tried again."]}),t&&Be(t)&&r("progress",{max:1,value:t.progress,"aria-label":"Indexing"})]})}function Xm({
section:e,narrows:t}){let o=f(),n=We("edit"),i=(Zc.get(e.group)??[]).filter(([,c])=>n||!c.editorsOnly),
s=Object.fromEntries(i.map(([c,l])=>[c,l.tab])),a={reference:o.query.reference,focus:o.query.focus};
return r("div",{class:"heading",children:[e.tab&&r(Ae,{label:e.group,options:s,chosen:o.section,href:c=>o.
page([c],a)}),t&&r(Bi,{}),!t&&o.where.length>0&&r("div",{class:"subcorpus",children:["The chosen sub\
corpus does not apply to this page.",r(T,{onPress:()=>K(o.with({where:null})),children:"Drop it"})]})]})}
function Ym({section:e}){let t=f(),o=w("~",{corpus:t.corpus},{again:s=>!!s?.indexing_job&&Jm}),n=t.name&&
e.detail?"detail":"page",i=e[n]??e.page;return o.error&&!o.data?r(rl,{error:o.error}):o.data?.indexing_job&&
!e.needsNoIndex?r(zm,{id:o.data.indexing_job}):r(v,{from:o,children:s=>r(h,{children:[r(Xm,{section:e,
narrows:s.documents>0&&!!e.narrows?.includes(n)}),s.documents||e.worksEmpty?r(i,{info:s}):r(Km,{})]})})}
function ol(){let e=f(),t=el(e.section);return e.parts.length===0?r(wa,{}):e.path==="upload"?r(On,{}):
e.path==="jobs"?r(kn,{}):!e.corpus||!t?r(rl,{error:new Error("There is no such page.")}):r(Ym,{section:t})}function Zm({error:e}){async function t({key:o=""}){await wi(o.trim()),fi(o.trim())}return r(h,{children:[
r(D,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
mt()&&r(Ne,{error:e}),r(re,{onSubmit:t,children:[r(E,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(A,{children:"Sign in"})]})]})}function ep(){let[e]=Rs(console.error);return e?r(Ne,{error:new Error(
"This page could not be drawn. Reload it.")}):r(ol,{})}function tp(){let e=f(),t=w("/v1/service",{}),
o=t.error?void 0:t.data;return r(un.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(T,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(tl,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),mt()&&
r(T,{onPress:hi,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:he(t.error,401)?r(Zm,{error:t.
error}):r(v,{from:t,children:()=>r(ep,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r(Ni,{}),r(Si,{})]}),r(Ii,{})]})}Ct.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};he(t,401)&&Ct.getQueryState(
o.queryKey)?.status==="success"&&Ct.invalidateQueries(o,{cancelRefetch:!1})});Oi();ki();bs(r(Bo,{client:Ct,
children:r(tp,{})}),document.body);
