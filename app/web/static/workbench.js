/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var dr,Q,ln,ba,rt,an,dn,mn,zr,sr,jt,pn,eo,Yr,Xr,fn,cr={},ur=[],va=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
mr=Array.isArray;function Ye(e,t){for(var o in t)e[o]=t[o];return e}function to(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function _a(e,t,o){var n,s,i,a={};for(i in t)i=="key"?n=t[i]:i=="ref"?s=
t[i]:a[i]=t[i];if(arguments.length>2&&(a.children=arguments.length>3?dr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(i in e.defaultProps)a[i]===void 0&&(a[i]=e.defaultProps[i]);return ir(
e,a,n,s,null)}function ir(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:s??++ln,__i:-1,__u:0};return s==null&&Q.vnode!=null&&Q.vnode(i),i}function p(e){return e.children}function ar(e,t){this.props=e,this.context=t}function dt(e,t){if(t==
null)return e.__?dt(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?dt(e):null}function Sa(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],s=[],i=Ye({},t);i.__v=t.__v+1,Q.vnode&&Q.vnode(i),ro(e.__P,i,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??dt(t),!!(32&t.__u),s),i.__v=t.__v,i.__.__k[i.__i]=i,bn(n,i,s),t.__e=t.__=null,
i.__e!=o&&hn(i)}}function hn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),hn(e)}function Zr(e){(!e.__d&&(e.
__d=!0)&&rt.push(e)&&!lr.__r++||an!=Q.debounceRendering)&&((an=Q.debounceRendering)||dn)(lr)}function lr(){
try{for(var e,t=1;rt.length;)rt.length>t&&rt.sort(mn),e=rt.shift(),t=rt.length,Sa(e)}finally{rt.length=
lr.__r=0}}function yn(e,t,o,n,s,i,a,c,u,l,m){var h,d,y,_,q,M,L=n&&n.__k||ur,P=t.length;for(u=xa(o,t,
L,u,P),h=0;h<P;h++)(y=o.__k[h])!=null&&(d=y.__i!=-1&&L[y.__i]||cr,y.__i=h,M=ro(e,y,d,s,i,a,c,u,l,m),
_=y.__e,y.ref&&d.ref!=y.ref&&(d.ref&&oo(d.ref,null,y),m.push(y.ref,y.__c||_,y)),q==null&&_!=null&&(q=
_),4&y.__u?(u=gn(y,u,e),d.__e&&(d.__e=null)):typeof y.type=="function"&&M!==void 0?u=M:_&&(u=_.nextSibling),
y.__u&=-7);return o.__e=q,u}function xa(e,t,o,n,s){var i,a,c,u,l,m=o.length,h=m,d=0;for(e.__k=new Array(
s),i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[i]=ir(null,a,null,null,null):mr(a)?a=e.__k[i]=
ir(p,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[i]=ir(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[i]=a,u=i+d,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=Ta(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(s>m?d--:s<m&&d++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?d--:l==u+1?d++:(l>u?d--:d++,a.__u|=4))):e.__k[i]=null;if(h)for(i=0;i<m;i++)(c=
o[i])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=dt(c)),_n(c,c));return n}function gn(e,t,o){var n,s;if(typeof e.
type=="function"){for(n=e.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=e,t=gn(n[s],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=dt(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function Ta(e,t,o,n){var s,i,a,c=e.key,u=e.type,l=t[o],m=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
m&&c==l.key&&u==l.type)return o;if(n>(m?1:0)){for(s=o-1,i=o+1;s>=0||i<t.length;)if((l=t[a=s>=0?s--:i++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function cn(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||va.test(t)?o:o+"px"}function nr(e,t,o,n,s){var i,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||cn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||cn(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")i=t!=(t=t.replace(pn,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+i]=o,o?n?o[jt]=n[jt]:(o[jt]=eo,e.addEventListener(t,i?Xr:
Yr,i)):e.removeEventListener(t,i?Xr:Yr,i);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function un(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[sr]==null)t[sr]=
eo++;else if(t[sr]<o[jt])return;return o(Q.event?Q.event(t):t)}}}function ro(e,t,o,n,s,i,a,c,u,l){var m,
h,d,y,_,q,M,L,P,te,me,X,Ce,ze,St,Jr,We=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),i=[c=t.__e=o.__e]),(m=Q.__b)&&m(t);e:if(typeof We=="function"){h=a.length;try{if(P=t.props,te=
We.prototype&&We.prototype.render,me=(m=We.contextType)&&n[m.__c],X=m?me?me.props.value:m.__:n,o.__c?
L=(d=t.__c=o.__c).__=d.__E:(te?t.__c=d=new We(P,X):(t.__c=d=new ar(P,X),d.constructor=We,d.render=ka),
me&&me.sub(d),d.state||(d.state={}),d.__n=n,y=d.__d=!0,d.__h=[],d._sb=[]),te&&d.__s==null&&(d.__s=d.
state),te&&We.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=Ye({},d.__s)),Ye(d.__s,We.getDerivedStateFromProps(
P,d.__s))),_=d.props,q=d.state,d.__v=t,y)te&&We.getDerivedStateFromProps==null&&d.componentWillMount!=
null&&d.componentWillMount(),te&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(te&&
We.getDerivedStateFromProps==null&&P!==_&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(
P,X),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(P,d.__s,X)===!1){t.
__v!=o.__v&&(d.props=P,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(xt){xt&&(xt.
__=t)}),ur.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&a.push(d),c=dt(o);break e}d.componentWillUpdate!=
null&&d.componentWillUpdate(P,d.__s,X),te&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(
_,q,M)})}if(d.context=X,d.props=P,d.__P=e,d.__e=!1,Ce=Q.__r,ze=0,te)d.state=d.__s,d.__d=!1,Ce&&Ce(t),
m=d.render(d.props,d.state,d.context),ur.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,Ce&&Ce(t),
m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++ze<25);d.state=d.__s,d.getChildContext!=
null&&(n=Ye(Ye({},n),d.getChildContext())),te&&!y&&d.getSnapshotBeforeUpdate!=null&&(M=d.getSnapshotBeforeUpdate(
_,q)),St=m!=null&&m.type===p&&m.key==null?vn(m.props.children):m,c=yn(e,mr(St)?St:[St],t,o,n,s,i,a,c,
u,l),d.base=t.__e,t.__u&=-161,d.__h.length&&a.push(d),L&&(d.__E=d.__=null)}catch(xt){if(a.length=h,t.
__v=null,u||i!=null){if(xt.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
i!=null&&(i[i.indexOf(c)]=null),t.__e=c}else if(i!=null)for(Jr=i.length;Jr--;)to(i[Jr])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),xt.then||wn(t),Q.__e(xt,t,o)}}else i==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=Ca(o.__e,t,o,n,s,i,a,u,l);return(m=Q.diffed)&&m(t),128&t.__u?void 0:c}function wn(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(wn))}function bn(e,t,o){for(var n=0;n<o.length;n++)oo(o[n],
o[++n],o[++n]);Q.__c&&Q.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){
Q.__e(i,s.__v)}})}function vn(e){return typeof e!="object"||e==null||e.__b>0?e:mr(e)?e.map(vn):e.constructor!==
void 0?null:Ye({},e)}function Ca(e,t,o,n,s,i,a,c,u){var l,m,h,d,y,_,q,M=o.props||cr,L=t.props,P=t.type;
if(P=="svg"?s="http://www.w3.org/2000/svg":P=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="h\
ttp://www.w3.org/1999/xhtml"),i!=null){for(l=0;l<i.length;l++)if((y=i[l])&&"setAttribute"in y==!!P&&
(P?y.localName==P:y.nodeType==3)){e=y,i[l]=null;break}}if(e==null){if(P==null)return document.createTextNode(
L);e=document.createElementNS(s,P,L.is&&L),c&&(Q.__m&&Q.__m(t,i),c=!1),i=null}if(P==null)M===L||c&&e.
data==L||(e.data=L);else{if(i=P=="textarea"&&L.defaultValue!=null?null:i&&dr.call(e.childNodes),!c&&
i!=null)for(M={},l=0;l<e.attributes.length;l++)M[(y=e.attributes[l]).name]=y.value;for(l in M)y=M[l],
l=="dangerouslySetInnerHTML"?h=y:l=="children"||l in L||l=="value"&&"defaultValue"in L||l=="checked"&&
"defaultChecked"in L||nr(e,l,null,y,s);for(l in L)y=L[l],l=="children"?d=y:l=="dangerouslySetInnerHT\
ML"?m=y:l=="value"?_=y:l=="checked"?q=y:c&&typeof y!="function"||M[l]===y||nr(e,l,y,M[l],s);if(m)c||
h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(h&&(e.innerHTML=
""),yn(t.type=="template"?e.content:e,mr(d)?d:[d],t,o,n,P=="foreignObject"?"http://www.w3.org/1999/x\
html":s,i,a,i?i[0]:o.__k&&dt(o,0),c,u),i!=null)for(l=i.length;l--;)to(i[l]);c&&P!="textarea"||(l="va\
lue",P=="progress"&&_==null?e.removeAttribute("value"):_!=null&&(_!==e[l]||P=="progress"&&!_||P=="op\
tion"&&_!=M[l])&&nr(e,l,_,M[l],s),l="checked",q!=null&&q!=e[l]&&nr(e,l,q,M[l],s))}return e}function oo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(s){Q.__e(s,o)}}function _n(e,t,o){var n,s;if(Q.unmount&&Q.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||oo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){
Q.__e(i,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(s=0;s<n.length;s++)n[s]&&_n(n[s],t,o||typeof e.type!=
"function");o||to(e.__e),e.__c=e.__=e.__e=void 0}function ka(e,t,o){return this.constructor(e,o)}function Sn(e,t,o){
var n,s,i,a;t==document&&(t=document.documentElement),Q.__&&Q.__(e,t),s=(n=typeof o=="function")?null:
o&&o.__k||t.__k,i=[],a=[],ro(t,e=(!n&&o||t).__k=_a(p,null,[e]),s||cr,cr,t.namespaceURI,!n&&o?[o]:s?null:
t.firstChild?dr.call(t.childNodes):null,i,!n&&o?o:s?s.__e:t.firstChild,n,a),bn(i,e,a),e.props.children=
null}function Ue(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.
getChildContext=function(){return s},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(i){this.props.value!=i.value&&n.forEach(function(a){a.__e=!0,Zr(a)})},this.sub=function(i){
n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n&&n.delete(i),a&&a.call(i)}}),
o.children}return t.__c="__cC"+fn++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}dr=ur.slice,Q={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&!s.__)
try{if((i=s.constructor)&&i.getDerivedStateFromError!=null&&(s.setState(i.getDerivedStateFromError(e)),
a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,n||{}),a=s.__d),a)return s.__E=s}catch(c){
e=c}throw e}},ln=0,ba=function(e){return e!=null&&e.constructor===void 0},ar.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=Ye({},this.state),typeof e=="function"&&
(e=e(Ye({},o),this.props)),e&&Ye(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Zr(this))},ar.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Zr(this))},ar.prototype.render=p,
rt=[],dn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,mn=function(e,t){
return e.__v.__b-t.__v.__b},lr.__r=0,zr=Math.random().toString(8),sr="__d"+zr,jt="__a"+zr,pn=/(PointerCapture)$|Capture$/i,
eo=0,Yr=un(!1),Xr=un(!0),fn=0;var Xe,z,no,xn,Ht=0,An=[],ae=Q,Tn=ae.__b,Cn=ae.__r,kn=ae.diffed,Pn=ae.__c,En=ae.unmount,Rn=ae.__;function mt(e,t){
ae.__h&&ae.__h(z,e,Ht||t),Ht=0;var o=z.__H||(z.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function Z(e){return Ht=1,Pa(qn,e)}function Pa(e,t,o){var n=mt(Xe++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):qn(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=z,!z.__f)){var s=function(c,u,l){if(!n.__c.__H)return!0;var m=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(y){if(y.__N){m=!0;var _=y.__[0];y.__=y.__N,y.__N=void 0,_!==
y.__[0]&&(h=!0)}}),i){var d=i.call(this,c,u,l);return m?d||h:d}return!m||h};z.__f=!0;var i=z.shouldComponentUpdate,
a=z.componentWillUpdate;z.componentWillUpdate=function(c,u,l){if(this.__e){var m=i;i=void 0,s(c,u,l),
i=m}a&&a.call(this,c,u,l)},z.shouldComponentUpdate=s}return n.__N||n.__}function pe(e,t){var o=mt(Xe++,
3);!ae.__s&&io(o.__H,t)&&(o.__=e,o.u=t,z.__H.__h.push(o))}function Tt(e,t){var o=mt(Xe++,4);!ae.__s&&
io(o.__H,t)&&(o.__=e,o.u=t,z.__h.push(o))}function _e(e){return Ht=5,fr(function(){return{current:e}},
[])}function fr(e,t){var o=mt(Xe++,7);return io(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Fn(e,t){
return Ht=8,fr(function(){return e},t)}function Qe(e){var t=z.context[e.__c],o=mt(Xe++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(z)),t.props.value):e.__}function Dn(e){var t=mt(Xe++,10),o=Z();return t.__=e,z.componentDidCatch||(z.componentDidCatch=function(n,s){
t.__&&t.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function pt(){var e=mt(Xe++,11);if(!e.__){
for(var t=z.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function Ea(){for(var e;e=An.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(pr),t.__h.
some(so),t.__h=[]}catch(o){t.__h=[],ae.__e(o,e.__v)}}}ae.__b=function(e){z=null,Tn&&Tn(e)},ae.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Rn&&Rn(e,t)},ae.__r=function(e){Cn&&Cn(e),Xe=0;var t=(z=e.__c).
__H;t&&(no===z?(t.__h=[],z.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(pr),t.__h.some(so),t.__h=[],Xe=0)),no=z},ae.diffed=function(e){kn&&kn(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(An.push(t)!==1&&xn===ae.requestAnimationFrame||((xn=ae.requestAnimationFrame)||Ra)(
Ea)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),no=z=null},ae.__c=function(e,t){t.some(
function(o){try{o.__h.some(pr),o.__h=o.__h.filter(function(n){return!n.__||so(n)})}catch(n){t.some(function(s){
s.__h&&(s.__h=[])}),t=[],ae.__e(n,o.__v)}}),Pn&&Pn(e,t)},ae.unmount=function(e){En&&En(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{pr(n)}catch(s){t=s}}),o.__H=void 0,t&&ae.__e(t,o.__v))};
var On=typeof requestAnimationFrame=="function";function Ra(e){var t,o=function(){clearTimeout(n),On&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);On&&(t=requestAnimationFrame(o))}function pr(e){
var t=z,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),z=t}function so(e){var t=z;e.__c=e.__(),z=t}
function io(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function qn(e,t){
return typeof t=="function"?t(e):t}var Oa=0;function r(e,t,o,n,s,i){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Oa,
__i:-1,__u:0,__source:s,__self:i};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return Q.vnode&&Q.vnode(l),l}var ao=Ue(void 0),co=e=>{let t=Qe(ao);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},uo=({client:e,children:t})=>(pe(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(ao.Provider,{value:e,children:t}));var Aa={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},Fa=class{#e=Aa;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Ve=new Fa;function Mn(e){setTimeout(e,0)}var mo=typeof window>"u"||"Deno"in globalThis;function ce(){}function Nn(e,t){return typeof e=="func\
tion"?e(t):e}function hr(e){return typeof e=="number"&&e>=0&&e!==1/0}function yr(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function Y(e,t){return typeof e=="function"?e(t):e}function gr(e,t){let{type:o="\
all",exact:n,fetchStatus:s,predicate:i,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==Gt(a,t.options))
return!1}else if(!ot(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||s&&s!==t.state.fetchStatus||i&&
!i(t))}function wr(e,t){let{exact:o,status:n,predicate:s,mutationKey:i}=e;if(i){if(!t.options.mutationKey)
return!1;if(o){if(ft(t.options.mutationKey)!==ft(i))return!1}else if(!ot(t.options.mutationKey,i))return!1}
return!(n&&t.state.status!==n||s&&!s(t))}function Gt(e,t){return(t?.queryKeyHashFn||ft)(e)}function ft(e){
return JSON.stringify(e,(t,o)=>lo(o)?Object.keys(o).sort().reduce((n,s)=>(n[s]=o[s],n),{}):o)}function ot(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!ot(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!ot(e[n],t[n]))return!1;return!0}return!1}var In=Object.
prototype.hasOwnProperty;function po(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=Ln(e)&&Ln(t);
if(!n&&!(lo(e)&&lo(t)))return t;let s=(n?e:Object.keys(e)).length,i=n?t:Object.keys(t),a=i.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let m=n?l:i[l],h=e[m],d=t[m];if(h===d){c[m]=h,(n?l<s:In.call(
e,m))&&u++;continue}if(h===null||d===null||typeof h!="object"||typeof d!="object"){c[m]=d;continue}let y=po(
h,d,o+1);c[m]=y,y===h&&u++}return s===a&&u===s?e:c}function br(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!In.call(t,o)||e[o]!==t[o])return!1;return!0}
function Ln(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function lo(e){if(!$n(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!$n(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function $n(e){
return Object.prototype.toString.call(e)==="[object Object]"}function Bn(e){return new Promise(t=>{Ve.
setTimeout(t,e)})}function Kt(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?po(e,t):t}function fo(e){return e}function Wn(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function Un(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Ct=Symbol();function vr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Ct?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function _r(e,t){return typeof e=="function"?e(...t):!!e}var Jt=Symbol();function Qn(e,t,o,n){let s=!1,
i;return Object.defineProperties(e,{[Jt]:{value:n},signal:{enumerable:!0,get:()=>(i??=t(),s||(s=!0,i.
aborted?o():i.addEventListener("abort",o,{once:!0})),i)}}),e}var Da=()=>mo,kt=()=>Da();var je=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var qa=class extends je{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},Pt=new qa;var Vn=Mn;function Ma(){let e=[],t=0,o=c=>{c()},n=c=>{c()},s=Vn,i=c=>{t?e.push(c):s(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&s(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{i(()=>{c(...u)})},schedule:i,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{s=c}}}var ee=Ma();var La=class extends je{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Et=new La;function $a(e){return Math.min(1e3*2**e,3e4)}function ho(e){return(e??"online")==="online"?Et.isOnline():
!0}var Sr=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function xr(e){let t=!1,o=0,n,s="pending",i,a,c=new Promise((P,te)=>{i=P,a=te});c.catch(ce);let u=()=>s!==
"pending",l=P=>{if(!u()){let te=new Sr(P);q(te),e.onCancel?.(te)}},m=()=>{t=!0},h=()=>{t=!1},d=()=>Pt.
isFocused()&&(e.networkMode==="always"||Et.isOnline())&&e.canRun(),y=()=>ho(e.networkMode)&&e.canRun(),
_=P=>{u()||(n?.(),s="resolved",i(P))},q=P=>{u()||(n?.(),s="rejected",a(P))},M=P=>new Promise(te=>{n=
me=>{(u()||P())&&te(me)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),L=()=>{if(u())return;
let P,te=o===0?e.initialPromise:void 0;try{P=te??e.fn()}catch(me){P=Promise.reject(me)}Promise.resolve(
P).then(_).catch(me=>{if(u())return;let X=e.retry??(kt()?0:3),Ce=e.retryDelay??$a,ze=typeof Ce=="fun\
ction"?Ce(o,me):Ce,St=X===!0||typeof X=="number"&&o<X||typeof X=="function"&&X(o,me);if(t||!St){q(me);
return}o++,e.onFail?.(o,me),Bn(ze).then(()=>u()||d()?void 0:M(d)).then(()=>{t?q(me):L()})})};return{
promise:c,status:()=>s,cancel:l,continue:()=>(n?.(),c),cancelRetry:m,continueRetry:h,canStart:y,start:()=>(y()?
L():M(y).then(L),c)}}var Tr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),hr(this.gcTime)&&
(this.#e=Ve.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(kt()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Ve.clearTimeout(this.#e),this.#e=
void 0)}};function Hn(e){return{onFetch:(t,o)=>{let n=t.options,s=t.fetchOptions?.meta?.fetchMore?.direction,i=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let m=!1,
h=t,d=q=>{Qn(q,()=>t.signal,()=>m=!0,h[Jt])},y=vr(t.options,t.fetchOptions),_=async(q,M,L)=>{if(m)return Promise.
reject(t.signal.reason);if(M==null&&q.pages.length)return Promise.resolve(q);let te=(()=>{let ze={client:t.
client,queryKey:t.queryKey,pageParam:M,direction:L?"backward":"forward",meta:t.options.meta};return d(
ze),ze})(),me=await y(te),{maxPages:X}=t.options,Ce=L?Un:Wn;return{pages:Ce(q.pages,me,X),pageParams:Ce(
q.pageParams,M,X)}};if(s&&i.length){let q=s==="backward",M=q?Na:jn,L={pages:i,pageParams:a};c=await _(
L,M(n,L),q)}else{let q=e??i.length;do{let M=u===0?a[0]===void 0?n.initialPageParam:a[0]:jn(n,c);if(u>
0&&M==null)break;c=await _(c,M),u++}while(u<q)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function jn(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function Na(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var Jn=class extends Tr{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=Kn(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=Kn(this.options);t.data!==void 0&&(this.setState(Gn(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=Kt(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(ce).catch(ce):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>Y(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Ct||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>Y(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!yr(this.state.dataUpdatedAt,e)}onFocus(){this.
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
setOptions(e),!this.options.queryFn){let l=this.observers.find(m=>m.options.queryFn);l&&this.setOptions(
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[Jt]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},s=()=>{let l=vr(this.options,t),h=(()=>{let d={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(d),d})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:s};return n(l),l})();(this.#e==="infi\
nite"?Hn(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=xr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof Sr&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,m)=>{this.#a({type:"fa\
iled",failureCount:l,error:m})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof Sr){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...yo(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...Gn(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let s=e.error;return{...o,error:s,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:s,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),ee.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function yo(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:ho(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function Gn(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Kn(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var wo=class extends je{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),zn(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return go(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return go(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof Y(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!br(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&Yn(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||Y(this.options.enabled,this.#t)!==Y(t.enabled,this.#t)||Y(this.
options.staleTime,this.#t)!==Y(t.staleTime,this.#t))&&this.#y();let s=this.#g();n&&(this.#t!==o||Y(this.
options.enabled,this.#t)!==Y(t.enabled,this.#t)||s!==this.#l)&&this.#w(s)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return br(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},s,i=new Promise(a=>{s=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return s?.(
a),a}).finally(()=>{n()}),i])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(ce)),t}#h(e){return!kt()&&Y(this.options.enabled,this.#t)!==!1&&hr(e)}#y(){this.#v();let e=Y(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=yr(this.#o.dataUpdatedAt,
e)+1;this.#d=Ve.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#g(){return Y(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Ve.
setInterval(()=>{(this.options.refetchIntervalInBackground||Pt.isFocused())&&this.#p()},this.#l))}#b(){
this.#y(),this.#w(this.#g())}#v(){this.#d!==void 0&&(Ve.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Ve.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,s=this.#o,
i=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},m=!1,h;if(t._optimisticResults){let X=this.
hasListeners(),Ce=!X&&zn(e,t),ze=X&&Yn(e,o,t,n);(Ce||ze)&&(l={...l,...yo(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:d,errorUpdatedAt:y,status:_}=l;h=l.data;let q=!1;if(t.
placeholderData!==void 0&&h===void 0&&_==="pending"){let X;s?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(X=s.data,q=!0):X=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,X!==void 0&&(_="success",h=Kt(s?.data,X,t),m=!0)}if(t.select&&
h!==void 0&&!q)if(s&&h===i?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=Kt(s?.data,h,t),this.#u=h,this.#i=null}catch(X){this.#i=X}else h===void 0&&(this.#i=null);this.#i&&
(d=this.#i,h=this.#u,y=s?.error===d?s.errorUpdatedAt:Date.now(),_="error",m=!1);let M=l.fetchStatus===
"fetching",L=_==="pending",P=_==="error",te=L&&M,me=h!==void 0;return{status:_,fetchStatus:l.fetchStatus,
isPending:L,isSuccess:_==="success",isError:P,isInitialLoading:te,isLoading:te,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:d,errorUpdatedAt:y,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:M,isRefetching:M&&!L,isLoadingError:P&&
!me,isPaused:l.fetchStatus==="paused",isPlaceholderData:m,isRefetchError:P&&me,isStale:bo(e,t),refetch:this.
refetch,isEnabled:Y(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),br(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:s}=this.options,i=typeof s=="\
function"?s():s;if(i==="all"||!i&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of i??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();ee.batch(()=>{n&&this.listeners.
forEach(s=>{s(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function Ia(e,t){return Y(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&Y(t.retryOnMount,e)===!1)}function zn(e,t){return Ia(
e,t)||e.state.data!==void 0&&go(e,t,t.refetchOnMount)}function go(e,t,o){if(Y(t.enabled,e)!==!1&&Y(t.
staleTime,e)!=="static"){let n=Y(o,e);return n==="always"||n!==!1&&bo(e,t)}return!1}function Yn(e,t,o,n){
return(e!==t||Y(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&bo(e,o)}function bo(e,t){
return Y(t.enabled,e)!==!1&&e.isStaleByTime(Y(t.staleTime,e))}var Xn=class extends Tr{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Ba(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
xr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),ee.batch(
()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};
function Ba(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var Zn=class extends je{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new Xn({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=Cr(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=Cr(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=Cr(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=Cr(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){ee.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>wr(t,o))}findAll(e={}){
return this.getAll().filter(t=>wr(e,t))}notify(e){ee.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return ee.batch(()=>Promise.all(e.map(t=>t.continue().
catch(ce))))}};function Cr(e){return e.options.scope?.id}var es=class extends je{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,s=t.queryHash??Gt(n,t),i=this.get(s);return i||(i=new Jn({client:e,queryKey:n,queryHash:s,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(i)),i}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
ee.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>gr(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>gr(e,o)):t}notify(e){ee.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){ee.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
ee.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var vo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new es,this.#t=e.mutationCache||
new Zn,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=Pt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Et.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(Y(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),s=this.#e.get(n.queryHash)?.
state.data,i=Nn(t,s);if(i!==void 0)return this.#e.build(this,n).setData(i,{...o,manual:!0})}setQueriesData(e,t,o){
return ee.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;ee.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return ee.batch(()=>{let n=o.findAll(e),s=new Set(n);return n.forEach(i=>{i.reset()}),this.refetchQueries(
{type:"active",predicate:i=>s.has(i)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=ee.batch(()=>this.#e.
findAll(e).map(s=>s.cancel(o)));return Promise.all(n).then(ce).catch(ce)}invalidateQueries(e,t={}){return ee.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=ee.batch(()=>this.#e.findAll(e).filter(s=>!s.isDisabled()&&
!s.isStatic()).map(s=>{let i=s.fetch(void 0,o),a=s.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(i=i.catch(ce)),a?Promise.resolve():i}));return Promise.all(n).then(ce)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
Y(t.staleTime,o))?await o.fetch(t):o.state.data,s=t.select;return s?s(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
Y(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).
then(ce).catch(ce)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e.
_type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(
ce).catch(ce)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Et.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(ft(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{ot(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(ft(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{ot(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=Gt(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Ct&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var ts=Ue(!1),rs=()=>Qe(ts),dm=ts.Provider;function Wa(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Ua=Ue(Wa()),
os=()=>Qe(Ua);var ns=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?_r(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},ss=e=>{pe(()=>{
e.clearReset()},[e])},is=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:s})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(s&&e.data===void 0||_r(o,[e.error,n]));var as=e=>{if(e.suspense){let o=s=>s==="static"?s:Math.max(s??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...s)=>o(n(...s)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},cs=(e,t)=>e?.
suspense&&t.isPending,us=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function ls(e,t){let o=t(),[{_instance:n},s]=Z({_instance:{_value:o,_getSnapshot:t}});return Tt(()=>{
n._value=o,n._getSnapshot=t,_o(n)&&s({_instance:n})},[e,o,t]),pe(()=>(_o(n)&&s({_instance:n}),e(()=>{
_o(n)&&s({_instance:n})})),[e]),o}function _o(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function ds(e,t,o){let n=rs(),s=os(),i=co(o),a=i.defaultQueryOptions(e),c=i.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,as(a),ns(a,s,c),ss(s);
let[l]=Z(()=>new t(i,a)),m=l.getOptimisticResult(a);pe(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if(ls(
Fn(d=>{let y=h?l.subscribe(ee.batchCalls(d)):ce;return l.updateResult(),y},[l,h]),()=>l.getCurrentResult()),
cs(a,m))throw us(a,l,s);if(is({result:m,errorResetBoundary:s,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw m.error;return a.notifyOnChangeProps?m:l.trackResult(m)}function Rt(e,t){return ds(e,wo,t)}var v=e=>e.toLocaleString("en"),b=(e,t)=>`${v(e)} ${t}${e===1?"":"s"}`,H=e=>e<0?`${-e} BC`:String(e),
re=({start:e,end:t})=>e===t?H(e):`${H(e)}\u2013${H(t)}`,He=e=>new Date(e).toLocaleString([],{dateStyle:"\
medium",timeStyle:"short"}),ms=e=>e.reduce((t,o)=>t+o,0),kr=e=>e.map(t=>t.word).join(", "),V=(e=0)=>`${Math.
round(100*e)}%`,Ze=e=>e.toLocaleString("en",{maximumFractionDigits:e<10?1:0}),Ot=e=>e<.001?"under 0.\
001":e.toFixed(3),Ee=({start:e,end:t})=>`${e}..${t}`,B=(...e)=>e.filter(Boolean).join(" \xB7 ");function Ge(e=""){
let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(t.filter(Boolean))]}var ne=e=>e?.trim()?Number(
e):void 0;function At(e,t){return e.includes(t)?e.filter(o=>o!==t):[...e,t]}function O(e,t){return t!==
void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}var et=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
Ft=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},Dt=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function ke(e,...t){return e instanceof et&&t.includes(e.status)}
var ps={q:"The query",reference:"Earlier years",focus:"Later years",prior:"Known to lie in",interval_years:"\
Years in a period",start_year:"From year",end_year:"To year",context_pos:"Parts of speech nearby",min_uses:"\
Least uses on each side",skip_invalid:"Leave out rejected rows",text_column:"Text column",date_column:"\
Date column",id_column:"Id column",token_columns:"Columns of a vertical file",insist:"The year is no\
 typo",where:"Subcorpus"},Qa=/`(where|insist)`|\b[a-z]+_[a-z]+\b/g,Va=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;
function be(e){return(e.split(/(?<=\.) /).filter(o=>!Va.test(o)).join(" ")||e).replace("PUT the docu\
ment to make a new revision","correct the document on its own page").replace(Qa,(o,n)=>{let s=ps[n??
o];return s?`\u201C${s}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}function ja({rule:e,limit:t,
message:o}){let n=v(t??0);return{missing:"must be filled in",string_too_short:"must be filled in",string_too_long:`\
may have at most ${n} characters`,string_pattern_mismatch:"has a character that is not allowed there",
too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,greater_than:`must be over ${n}`,greater_than_equal:`\
must be at least ${n}`,less_than:`must be under ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"\
must be a whole number",int_from_float:"must be a whole number",int_type:"must be a whole number"}[e]??
`is not valid: ${o.replace("Value error, ","").replace(/\.$/,"")}`}function Ha({path:e}){let t=e.findLast(
o=>/^[a-z_]+$/.test(o)&&!["str","int"].includes(o))??"body";return t==="body"?"The form":ps[t]??t.charAt(
0).toUpperCase()+t.slice(1).replaceAll("_"," ")}function Pr(e){if(!(e instanceof et))return e instanceof
Error?e.message:String(e);if(e.status===401)return"That key is not accepted. It may be mistyped, or \
revoked.";let o=[...Map.groupBy(e.problem.fields??[],Ha)].flatMap(([n,[s]])=>s?`${n} ${ja(s)}.`:[]);
return be(o.join(" ")||e.message)}var So="sensescan-key",Ga=6e4,ht={get:()=>localStorage.getItem(So),set:e=>localStorage.setItem(So,e),
forget:()=>localStorage.removeItem(So)};function Ka(e,t){let o=new Map(Object.entries(t)),n=e.replace(
"~","/v1/corpora/{corpus}").replace(/{(\w+)}/g,(i,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(
c)}),s=new URLSearchParams;for(let[i,a]of o)for(let c of[a].flat())c!=null&&c!==""&&s.append(i,c);return`\
.${n}?${s}`}async function qt(e,t,o,n,s){let i=new Headers,a=ht.get();a&&i.set("Authorization",`Bear\
er ${encodeURIComponent(a)}`);let c=n!==void 0&&!(n instanceof FormData);c&&i.set("Content-Type","ap\
plication/json");let u={method:e.toUpperCase(),headers:i,signal:s,body:c?JSON.stringify(n):n},l=await fetch(
Ka(t,o),u).catch(()=>{throw new Ft});if(l.ok)return l;let m={detail:`The service answered with the s\
tatus ${l.status}. Try again in a moment.`};throw new et(l.status,await l.json().catch(()=>m))}async function ye(e,t,o){
return(await qt("get",e,t,void 0,o)).json()}async function fe(e,t,o){return(await qt("post",e,t,o)).
json()}async function zt(e,t,o){return(await qt("put",e,t,o)).json()}async function ve(e,t){await qt(
"delete",e,t)}async function Se(e,t){await fs(await qt("get",e,t))}async function Yt(e,t,o){await fs(
await qt("post",e,t,o))}async function fs(e){let t=document.createElement("a");t.download=decodeURIComponent(
e.headers.get("Content-Disposition")?.split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),
t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),Ga)}async function nt(e,t={}){if(!e)throw new Error(
"Choose a file first.");try{await e.slice(0,1).arrayBuffer()}catch{throw new Dt(e.name)}let o=new FormData;
o.set("file",e);for(let[n,s]of Object.entries(t))s?.trim()&&o.set(n,s.trim());return o}var Ja=4,st=new vo({defaultOptions:{queries:{retry:(e,t)=>e<Ja&&xo(t),retryDelay:e=>400*2**e,placeholderData:fo,
refetchOnWindowFocus:!1,networkMode:"always"}}});function xo(e){return e instanceof Ft||ke(e,429,502,
503,504)}function ue(){return st.removeQueries({type:"inactive"}),st.invalidateQueries()}function g(e,t,{
enabled:o,again:n}={}){return Rt({queryKey:[e,t],queryFn:({signal:s})=>ye(e,t,s),refetchInterval:s=>n?.(
s.state.data)??!1,enabled:o})}function To(e,t,o){return Rt({queryKey:[e,t,o],queryFn:()=>fe(e,t,o)})}var Me=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function De(e){
let[,t]=Z(e.value);return Tt(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var Co=new Map;
function it(e,t){let o=`sensescan ${e}`;if(!Co.has(o)){let n=new Me(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),Co.set(o,n)}return Co.
get(o)}var za=6e3,Xt=new Me(null);function Le(e,t=!1){let o={text:e,failed:t};Xt.set(o),t||setTimeout(()=>Xt.
value===o&&Xt.set(null),za)}function hs(){let e=De(Xt);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(S,{onPress:()=>Xt.
set(null),children:"Dismiss"})]})})}function ys(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function ko(){let e=_e(
!1),[t,o]=Z(!1);async function n(s){if(!e.current){e.current=!0,o(!0);try{await s()}finally{e.current=
!1,o(!1)}}}return[t,n]}function S({onPress:e,off:t=!1,...o}){let[n,s]=ko();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||s(e).catch(a=>Le(Pr(a),!0)),...o})}function xe({label:e,
formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.keys(t).map(n=>r(S,{onPress:()=>o(
n),children:t[n]},n))]})}function Re(e,t={}){let o=new URLSearchParams;for(let[n,s]of Object.entries(t))for(let i of[s].flat())
(i||i===0)&&o.append(n,String(i));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function Ya(e){try{return decodeURIComponent(e)}catch{return e}}var Zt=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(Ya),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Re(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Re(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},at=new Me(new Zt(location.hash)),f=()=>De(at);function W(e){location.
hash=e}var Xa=400,Za=4e3,Po=3,Ke=it("jobs",[]),yt=e=>e.status==="queued"||e.status==="running";function ec(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(i,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function le(e,t,o){let n=ec(e,t,o),s=Ke.value.find(a=>a.request===n);if(s)return Le(
"That is already under way."),s.id;let{id:i}=await fe(e,t,o);return Ke.set([...Ke.value,{id:i,request:n}]),
i}function gs(e){let t=Ke.value.some(o=>o.id===e&&o.request);return t&&Ke.set(Ke.value.map(o=>o.id===
e?{id:e}:o)),t}function Er(e){Ke.set(Ke.value.filter(t=>t.id!==e))}function Rr(e){return g("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||yt(t))&&Xa})}function Or(e){let t={enabled:e!=="",again:()=>Za},
o=g("/v1/jobs",{corpus:e,status:"running",limit:Po},t),n=g("/v1/jobs",{corpus:e,status:"queued",limit:Po},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(i=>i.corpus===e).slice(0,Po)}var tc=100,Eo=it("places",[]),Ar=0,Ro=!1,gt;function ws(){let e=gt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};Eo.set([...Eo.value.slice(-tc),[Ar,e]])}function bs(){Ar=history.state?.
entry??Math.random(),history.replaceState({entry:Ar},""),gt=Eo.value.findLast(([e])=>e===Ar)?.[1],Ro=
gt!==void 0}function vs(){if(!gt)return;[...document.querySelectorAll("main a")].find(t=>t.getAttribute(
"href")===gt?.link)?.focus({preventScroll:!0}),scrollTo(0,gt.top)}function rc(){ws(),bs();let e=new Zt(
location.hash);!Ro&&e.path!==at.value.path&&(scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})),
at.set(e),requestAnimationFrame(vs)}function _s(){history.scrollRestoration="manual",bs(),addEventListener(
"hashchange",rc),addEventListener("pagehide",ws),new ResizeObserver(vs).observe(document.body);for(let e of[
"wheel","pointerdown","keydown"])addEventListener(e,()=>{gt=void 0})}function Oo(e,t="start"){e?.focus(
{preventScroll:!0}),e?.scrollIntoView({block:t})}function Mt(e,{block:t,onArrival:o=!0}={}){let n=_e(
null),s=_e(o?"":e);return pe(()=>{let i=n.current?.contains(document.activeElement?.closest("form")??
null);e&&e!==s.current&&!Ro&&!i&&Oo(n.current,t),s.current=e},[e,t]),n}function A({title:e,aside:t,children:o}){return pe(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function T({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function U({summary:e,
children:t}){let[o,n]=Z(!1);return r("details",{onToggle:s=>n(s.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function E({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,s)=>r("th",{scope:"col",class:o(s),children:n.replace(/^#/,"")},s))})}),r("t\
body",{children:t.map((n,s)=>r("tr",{children:n.map((i,a)=>r("td",{class:o(a),children:i},a))},s))})]})})}
function Oe({label:e,options:t,chosen:o,href:n}){let s=Object.keys(t).filter(i=>t[i]);return r("nav",
{class:"tabs","aria-label":e,children:s.map(i=>r("a",{href:n(i),"aria-current":i===o,children:t[i]},
i))})}function D({page:e,size:t,option:o="cursor",label:n="Pages"}){let s=f(),i=s.query[o];if(!i&&!e.
next)return null;let a=Number(i??0),c=m=>s.with({cursor:s.query.cursor,[o]:m||null}),u=m=>Oo(m.currentTarget.
closest("section, main")),l=t&&e.items.length?`${v(a+1)}\u2013${v(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[i&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+v(e.total):`${v(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function $e({items:e}){return r(p,{children:e.
map((t,o)=>[o>0&&", ",t])})}var er="Loading. The first look at a large corpus takes a little while\u2026",k=({children:e})=>r("p",
{class:"empty",children:e}),$=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),qe=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[Pr(e)," ",t]});function j({texts:e}){
return r(p,{children:e.map(t=>t&&r("p",{class:"warning",children:be(t)},t))})}function w({from:e,waiting:t="\
Loading\u2026",children:o}){let n=xo(e.error),s=e.error&&r(qe,{error:e.error,children:n&&r(S,{onPress:()=>e.
refetch(),children:"Try again"})}),i=e.error&&!n?void 0:e.data;return r("div",{"aria-busy":e.isPending||
e.isPlaceholderData,children:[s,i!==void 0?o(i):!s&&t&&r("p",{class:"loading",children:t})]})}var Ao={upload:"Upload",train:"Training",survey:"Survey",dater:"Training the dater",dates:"Dating a \
file",classifier:"Learning categories",fill:"Filling in categories",reindex:"Indexing again"},oc=4,nc=8;
function Fr({kind:e,subject:t}){let o=(t?.words??[]).slice(0,oc),n=(t?.word_count??0)-o.length,s=t?.
file??o.join(", ")+(n>0?` and ${v(n)} more`:"");return(Ao[e]??e)+(s&&`: ${s}`)}function xs({status:e,
kind:t,result:o}){let n=o??{},s=n.skipped?.length||n.rejected_count||n.warnings?.length;return e!=="\
succeeded"||t==="dates"||!!s}function Fo({report:e}){let t=e.rejected_count-e.rejected.length;return r(
"div",{class:"rejected",children:[r(E,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({
row:o,reason:n})=>[o,be(n)])}),t>0&&r("p",{class:"quiet",children:["And ",v(t)," more. The file\u2019s pr\
eview has a download of them all."]})]})}function sc({job:e}){let t=e.result,o=e.status==="succeeded";
return r(p,{children:[o&&r("p",{children:["Added ",b(t.added,"document"),".",t.duplicates>0&&` Passe\
d over ${b(t.duplicates,"repeated document")}.`,t.rejected_count>0&&` Left out ${b(t.rejected_count,
"rejected row")}.`]}),r(j,{texts:t.warnings??[]}),t.rejected_count>0&&r(U,{summary:"The rejected row\
s",children:r(Fo,{report:t})})]})}function Ss({job:e}){let{models:t,replaced:o=[],skipped:n}=e.result,
s=t.map(({word:l})=>r("span",{children:[r("a",{href:Re(["corpora",e.corpus,"words",l]),children:l}),
o.includes(l)&&" (replaced)"]},l)),i=e.subject?.word_count,a=i&&i>t.length?`${t.length} of ${b(i,"wo\
rd")}`:b(t.length,"word"),c=s.length<=nc,u=n.map(({word:l,reason:m})=>r("p",{children:`Skipped ${l}:\
 ${be(m)}`},l));return r(p,{children:[r("p",{children:[e.status==="succeeded"?"Trained":"Stored"," ",
a,c&&s.length>0&&[": ",r($e,{items:s},"words")],".",!c&&o.length>0&&` ${v(o.length)} of them replace\
d an earlier model.`]}),!c&&r(U,{summary:"The words",children:r($e,{items:s})}),n.length>2?r(U,{summary:`\
Skipped ${b(n.length,"word")}`,children:u}):u]})}function ic({job:e}){let t=(...n)=>Re(["corpora",e.
corpus,...n]),o=n=>Number(e.result?.[n]);switch(e.kind){case"upload":return r(sc,{job:e});case"train":
return r(Ss,{job:e});case"survey":return r(p,{children:[r("a",{href:t("surveys",e.id),children:"Open\
 the survey"}),r(Ss,{job:e})]});case"dater":return r("a",{href:t("dating"),children:"The dater is re\
ady."});case"dates":return r("p",{children:["Dated ",b(o("dated"),"snippet"),", and left ",v(o("abst\
ained"))," without a date."," ",r(S,{onPress:()=>Se("/v1/jobs/{id}/file",{id:e.id}),children:"Downlo\
ad the dates"})]});case"classifier":{let{accuracy:n}=e.result.chosen;return r("a",{href:t("categorie\
s"),children:["The classifier is right for ",V(n)," of held-out documents."]})}case"fill":return r("\
p",{children:["Guessed the category of ",b(o("filled"),"document"),"."]});default:return r("p",{children:"\
Done."})}}function Dr({job:e}){let t=["upload","train","survey"].includes(e.kind);return r(p,{children:[
e.status==="cancelled"&&r("p",{children:["Cancelled.",e.kind==="upload"&&" Nothing was stored."]}),e.
error&&r("p",{children:["Failed. ",be(e.error)]}),e.result&&(e.status==="succeeded"||t)&&r(ic,{job:e})]})}var Ts=["read","edit","admin"],Do=Ue(void 0),wt=()=>Qe(Do);function Ne(e){return Ts.indexOf(wt().role)>=
Ts.indexOf(e)}function N({to:e="edit",children:t}){return Ne(e)?t:null}function ac({status:e,seconds_left:t}){return e==="queued"?"waiting for a worker":t===null||t<5?"":t<
90?`about ${5*Math.round(t/5)} seconds left`:`about ${Math.round(t/60)} minutes left`}function qr({job:e,
isCutOff:t}){let o=()=>fe("/v1/jobs/{id}/cancel",{id:e.id}).then(ue);return r("div",{class:"progress",
children:[r("progress",{max:1,value:e.progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?
"The service does not answer. Trying again\u2026":ac(e)}),r(N,{children:r(S,{onPress:o,children:"Can\
cel"})})]})}var cc=2e3;function uc({id:e,isOwn:t}){let{data:o,error:n,failureCount:s}=Rr(e),i=o!==void 0&&!yt(o),
a=i&&!xs(o),c=ke(n,404);return pe(()=>{i&&(gs(e)||!t)&&ue()},[i,e,t]),pe(()=>{c&&Er(e)},[c,e]),pe(()=>{
if(!a)return;let u=Date.now();return at.subscribe(()=>Date.now()-u>cc&&Er(e))},[a,e]),!o||i&&!t?null:
r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:Fr(o)}),i?r(p,{children:[
r("div",{role:"status",children:r(Dr,{job:o})}),r(S,{onPress:()=>Er(e),children:"Dismiss"})]}):r(qr,
{job:o,isCutOff:s>0||n!==null})]})}function Cs(){let e=De(Ke).map(o=>o.id),t=Or(f().corpus).map(o=>o.
id);return r(p,{children:[...new Set([...e,...t])].map(o=>r(uc,{id:o,isOwn:e.includes(o)},o))})}var ks=Ue({}),se=()=>Qe(ks);function oe({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:s,children:i}){
let a=fr(()=>t?it(`draft ${t}`,{}):new Me({}),[t,o]),c={...e,...De(a)},u=_=>a.set({...a.value,..._}),
[l,m]=Z(null),[h,d]=ko();function y(_){_.preventDefault();let q=_.currentTarget.querySelector("input\
[type=file]"),M={file:q?.files?.[0],button:_.submitter?.value};d(async()=>{m(null);try{await s({...e,
...a.value},M),t&&a.set({})}catch(L){q&&L instanceof Dt&&(q.value=""),m(L)}})}return r("form",{onSubmit:y,
"aria-busy":h,children:[r(ks.Provider,{value:{values:c,set:u,busy:h,eager:n},children:i}),l!==null&&
r(qe,{error:l})]})}function G({shown:e,also:t,children:o}){let n=f(),s=i=>W(n.with({...typeof t=="fu\
nction"?t(i):t,...i}));return r(oe,{initial:e,resetOn:JSON.stringify(e),onSubmit:s,eager:!0,children:o})}
function R({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":se().busy,children:e})}var Mr=new Me(null);at.subscribe(()=>Mr.set(null));var ie=e=>Mr.set(e),Ps=()=>De(Mr);function Ie(e){
let t=_e(null);Tt(()=>t.current?.showModal(),[]);function o(){t.current?.close(),Mr.set(null)}async function n(s,i){
await e.onSubmit(s,i),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(oe,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(R,{children:e.action}),r(S,{onPress:o,children:"\
Cancel"})]})]})]})}function Te({label:e,question:t,consequence:o,onConfirm:n}){let s=r(Ie,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(S,{onPress:()=>ie(s),children:[e,"\u2026"]})}function Lr({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function C({name:e,label:t,type:o="text",...n}){let{values:s,set:i}=se(),
a=pt();return r(Lr,{id:a,label:t,children:r("input",{id:a,type:o,value:s[e]??"",onInput:c=>i({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var K=e=>r(C,{type:"\
number",...e});function we({name:e="years",label:t="Years",required:o}){return r(C,{name:e,label:t,required:o,
placeholder:"1900..1919",size:11})}function ge({name:e,label:t,required:o,rows:n=3}){let{values:s,set:i}=se(),
a=pt();return r(Lr,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:s[e]??"",
onInput:c=>i({[e]:c.currentTarget.value})})})}function x({name:e,label:t,options:o,required:n}){let{
values:s,set:i,eager:a}=se(),c=pt(),u=Array.isArray(o)?o:Object.entries(o);function l(m){i({[e]:m.value}),
a&&m.form?.matches(":valid")&&m.form.requestSubmit()}return r(Lr,{id:c,label:t,children:r("select",{
id:c,required:n,value:s[e]??"",onChange:m=>l(m.currentTarget),children:u.map(([m,h])=>r("option",{value:m,
children:h},m))})})}function he({name:e,label:t}){let{values:o,set:n,eager:s}=se();function i(a){n({
[e]:a.checked?"true":""}),s&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"\
check",children:[r("input",{type:"checkbox",checked:!!o[e],onChange:a=>i(a.currentTarget)}),t]})}function bt({
label:e="File",onPick:t}){let{set:o}=se(),n=pt();function s(i){o({file:i&&`${i.name} ${i.lastModified}`}),
i&&t?.(i)}return r(Lr,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:i=>s(i.
currentTarget.files?.[0])})})}function Ae({label:e="Options",children:t}){return r("details",{class:"\
wide",children:[r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var Es=1e3;function $r(e){let t=new Map;for(let o of e){let[n="",...s]=o.split(":");t.set(n,[...t.get(
n)??[],s.join(":")])}return Object.fromEntries(t)}function Nr(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Lt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function $t({name:e,label:t,none:o}){let n=g("~/fields",{corpus:f().corpus,limit:Es});
return r(w,{from:n,waiting:"",children:({items:s})=>{if(!s.length&&!o)return r(k,{children:"The docu\
ments have no author, genre or other field to go by."});let i=s.map(({field:a})=>[a,a]);return r(x,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...i]})}})}function Ir({name:e,label:t}){
let o=se().values.field??"",n={corpus:f().corpus,field:o,limit:Es},s=g("~/fields/{field}",n,{enabled:o!==
""}),a=(o&&!s.isPlaceholderData?s.data?.items??[]:[]).map(({value:c,documents:u})=>[c,`${c} (${b(u,"\
document")})`]);return r(x,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...a]})}function Rs(){
let e=f(),o=r(Ie,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:s})=>W(e.
with({where:[...new Set([...e.where,`${n}:${s}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r($t,{name:"field",
label:"Field"}),r(Ir,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:At(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(S,{onPress:()=>ie(o),children:"Subcorpus\u2026"})]})}function tt(e){let{query:t}=f(),o=e.first_year??0,n=e.last_year??0,s=Math.floor((n-o)/3);return{reference:t.
reference??Ee({start:o,end:o+s}),focus:t.focus??Ee({start:n-s,end:n})}}function ct(){return r(p,{children:[
r(we,{name:"reference",label:"Earlier years",required:!0}),r(we,{name:"focus",label:"Later years",required:!0})]})}var Os=50,As={appeared:"Those that appeared",vanished:"Those that vanished"};function Fs({info:e}){let t=f(),
o=tt(e),n=t.query.only?O(As,t.query.only):void 0,s=g("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:Os}),i=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:v(u)});return r(p,{children:[
r(A,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(G,{shown:{...o,only:n},children:[r(ct,{}),r(x,{name:"only",label:"Words",options:{
"":"Those typical of the later years",...As}}),r(R,{children:"Show"})]}),r(T,{children:r(w,{from:s,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),i(u.word,o.reference,u.reference_count),
i(u.word,o.focus,u.focus_count),`${Ze(u.reference_per_million)} \u2192 ${Ze(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(p,{children:[r(E,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(D,{page:a,size:Os})]}):r(k,{children:"There is no such word."})}})})]})}function lc({use:e,children:t}){let o=f(),n=Object.fromEntries(Object.entries(e.meta??{}).map(([a,c])=>[
a.toLowerCase(),c])),s=String(n.url??n.sourceurl),i={start:e.start,end:e.end,match:e.match};return r(
"p",{class:"source",children:[e.author&&r("span",{children:e.author}),r("a",{href:o.page(["documents",
e.document],i),title:e.document,children:r("cite",{children:e.title||e.document})}),n.page!=null&&r(
"span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.test(s)&&r("a",{href:s,rel:"noreferrer",target:"\
_blank",children:"Source \u2197"}),e.isolated&&r($,{hint:"A long silence follows this early use. Che\
ck it.",children:"isolated"}),e.redated&&r($,{children:["redated from ",e.date]}),t]})}function de({
use:e,text:t,children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:H(
e.year)}),r("div",{children:[r("blockquote",{dir:"auto",children:t??r(p,{children:[e.left,r("mark",{
children:e.match}),e.right]})}),r(lc,{use:e,children:o})]})]})}function Ds({uses:e}){return r("ol",{
class:"uses",children:e.map((t,o)=>r("li",{children:r(de,{use:t})},o))})}function Nt(e,t,o=n=>r("mar\
k",{children:n})){let n=Array.from(e),s=[],i=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.start<
i||(s.push(n.slice(i,a.start).join(""),o(n.slice(a.start,a.end).join(""),a)),i=a.end);return[...s,n.
slice(i).join("")]}var qs=15,Ms={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},dc={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function mc({novelty:e,said:t,spans:o,
order:n}){let{reason:s,q_value:i,percentile:a}=e,c=f().word(e.word,{...o,sense:s.sense,years:s.sense&&
o.focus}),u=B(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,i!=null&&`false-discovery rate ${Ot(i)}`,a!=null&&
`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(m=>m!==s.summary&&!t.includes(m));
return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("span",
{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word})," ",e.presence!=="present"&&
r($,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",{children:s.summary}),l.length>
0&&r("p",{class:"quiet",children:be(l.join(" "))}),r("p",{class:"words",children:s.words.join(", ")}),
s.quotation&&r(de,{use:s.quotation})]})}function pc({words:e,...t}){let{context:o="",reader:n,warnings:s=[]}=e[0]??
{},i=s.filter(c=>e.every(u=>u.warnings.includes(c))),a=dc[o]+(n?` (${n.split("@")[0]}).`:".");return r(
p,{children:[r("p",{class:"quiet",children:be([a,...i].join(" "))}),r("ol",{class:"plain",children:e.
map(c=>r(mc,{novelty:c,said:i,...t},c.word))})]})}function Ls({info:e}){let t=f(),o=tt(e),n=O(Ms,t.query.
order),s=g("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:qs});return r(p,{children:[
r(A,{title:"Changing words",children:"The trained words, ranked by how unlike their uses are in two \
spans."}),r(G,{shown:{...o,order:n},children:[r(ct,{}),r(x,{name:"order",label:"Rank by",options:Ms}),
r(R,{children:"Rank"})]}),r(w,{from:s,children:i=>r(p,{children:[i.total===0&&r(k,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(i.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(pc,{words:c,spans:o,
order:n},a)),r(D,{page:i,size:qs})]})})]})}var It={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},$s={fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"\
Periods independent"},Ns={auto:"Marked ones, if there are any",marked:"Marked ones",all:"All"},Is=["\
interval_years","start_year","end_year","seed","window"],Bs=["by_genre","anchors","inventory"],fc={context:"\
auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function qo(e){return e==="large"?
{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function hc(e){return{...Object.fromEntries(
Is.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(Bs.map(t=>[t,e[t]?"true":""])),senses:typeof e.
senses=="number"?String(e.senses):"",context:e.encoder==="large"?"large":e.context,engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function yc(e,t){let o=O({...It,substitutes:""},e.context);return{...t,...Object.fromEntries(
Is.map(n=>[n,ne(e[n])])),...Object.fromEntries(Bs.map(n=>[n,!!e[n]])),...qo(o),senses:ne(e.senses)??
"auto",engine:O($s,e.engine),source:O(Ns,e.source),context_pos:Ge(e.context_pos),language_model:o===
"substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function ut({earlier:e,action:t="\
Train",onTrain:o,children:n,footer:s}){let i=f(),a=$r(i.where),c={...fc,where:a,...e},u=[{},c.where,
a],l=new Map(u.map(d=>[JSON.stringify(d),Lt(d)||"All"])),m=wt().substitutes||e?.context==="substitut\
es",h=m?{...It,substitutes:"Substitutes (slowest)"}:It;return r(oe,{initial:hc(c),draft:`training ${i.
path} ${i.where}`,onSubmit:d=>o(yc(d,c),d),children:[n,r(K,{name:"senses",label:"Senses",placeholder:"\
auto",min:1}),r(x,{name:"context",label:"Context",options:h}),r(K,{name:"start_year",label:"From yea\
r",placeholder:"first"}),r(K,{name:"end_year",label:"To year",placeholder:"last"}),r(K,{name:"interv\
al_years",label:"Years in a period",placeholder:"auto",min:1}),l.size>1&&r(x,{name:"where",label:"Do\
cuments",options:[...l]}),r(R,{children:t}),r(Ae,{children:[r(K,{name:"seed",label:"Seed",min:0}),r(
x,{name:"engine",label:"Engine",options:$s}),r(K,{name:"window",label:"Words on each side",placeholder:"\
5",min:1}),r(C,{name:"context_pos",label:"Parts of speech nearby",placeholder:"all",size:14}),r(x,{name:"\
source",label:"Uses",options:Ns}),m&&r(C,{name:"language_model",label:"Language model for substitute\
s",placeholder:"the usual"}),r(he,{name:"by_genre",label:"Shares for each genre"}),r(he,{name:"ancho\
rs",label:"Learn from confirmed uses"}),r(he,{name:"inventory",label:"Follow the dictionary\u2019s senses"})]}),
s]})}var Ws=20;function Mo({reference:e,focus:t,settings:o}){let n=Lt(o.where??{});return`${t.label} agai\
nst ${e.label}${n&&`, in ${n}`}`}function gc(){return se().values.sides==="spans"?r(ct,{}):r(p,{children:[
r($t,{name:"field",label:"Field"}),r(Ir,{name:"focus_value",label:"Value in focus"}),r(Ir,{name:"ref\
erence_value",label:"Against"}),r(we,{})]})}function wc(e){let{field:t="",reference:o="",focus:n="",
reference_value:s="",focus_value:i=""}=e;return e.sides==="spans"?{reference:o,focus:n}:{reference:{
[t]:[s]},focus:{[t]:[i]},years:e.years||null}}function bc({info:e}){let t=f(),o={...tt(e),sides:"spa\
ns",context:"auto"};async function n(s){let i={...wc(s),...qo(O(It,s.context)),where:$r(t.where),hold:s.
hold||null,train:ne(s.train),min_uses:ne(s.min_uses),seed:ne(s.seed)};W(t.page(["surveys",await le("\
~/surveys",{corpus:t.corpus},i)],{where:null}))}return r(oe,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,
children:[r(x,{name:"sides",label:"Compare",options:{spans:"Two spans of years",subcorpora:"Two grou\
ps of documents"}}),r(gc,{}),r(R,{children:"Start the survey"}),r(Ae,{children:[r($t,{name:"hold",label:"\
Keep the same mix of",none:"Nothing"}),r(x,{name:"context",label:"Context",options:It}),r(K,{name:"t\
rain",label:"Best words to train",placeholder:"up to 20",min:0}),r(K,{name:"min_uses",label:"Least u\
ses on each side",placeholder:"auto",min:4}),r(K,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}
function Us({info:e}){let t=f(),o=g("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:Ws});return r(
p,{children:[r(A,{title:"Surveys",children:"Ask the corpus which of all its words changed, or differ\
 between two groups."}),r(N,{children:r(T,{title:"A new survey",children:r(bc,{info:e})})}),r(w,{from:o,
children:n=>{let s=n.items.map(i=>[r("a",{href:t.page(["surveys",i.id],{where:null}),children:Mo(i)},
"survey"),i.status+(i.out_of_date?", out of date":""),v(i.words),i.provisional?"\u2013":v(i.passing??
0),He(i.created_at)]);return n.total?r(T,{title:"All surveys of this corpus",children:[r(E,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:s}),r(D,{page:n,size:Ws})]}):r(k,{children:"\
No survey has been made yet."})}})]})}var Qs=20,Gs=2e3,Vs={words:"Changed words",new:"New words",vanished:"Vanished words"},Ks={name:"most\
ly a name",phrase:"mostly in one phrase",one_source:"mostly from one source"};function vc({settings:e},t){
let o=Nr(e.where??{}),n=e[t];return typeof n=="string"?{where:o,years:n}:{where:[...o,...Nr(n)],years:e.
years}}function js({settings:{reference:e,focus:t,where:o}}){let n={where:Nr(o??{})};return typeof e==
"string"?{...n,reference:e,focus:String(t)}:{...n,view:"groups",by:Object.keys(e)[0]}}function Hs({survey:e,
item:t,side:o}){let n=t[o];return r("div",{children:[r("p",{class:"quiet",children:[r("b",{children:e[o].
label}),":"," ",r("a",{href:f().concordance(t.word,vc(e,o)),children:b(n.uses,"use")}),","," ",Ze(n.
per_million)," a million"]}),"words"in n&&r("p",{class:"words",children:n.words.join(", ")}),"defini\
tion"in n&&n.definition&&r("p",{class:"quiet",children:["WordNet suggests: ",n.definition]}),n.quotation&&
r(de,{use:n.quotation})]})}function _c({survey:e,item:t}){let o=f(),n="change"in t?t:void 0;return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("a",{href:o.word(
t.word,js(e)),children:t.word})," ",t.marks.map(s=>r($,{children:Ks[s]},s)),n&&!n.passes&&r($,{children:"\
may be chance"})]}),n&&r("p",{class:"quiet",children:B(`change ${n.change.toFixed(2)}`,n.model?"trai\
ned":"not trained")})]}),r("p",{children:[t.summary," ",n?.phrase&&r("a",{href:o.word(n.phrase,js(e)),
children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",{class:"columns",children:[r(Hs,{survey:e,item:t,
side:"reference"}),r(Hs,{survey:e,item:t,side:"focus"})]})]})}function Sc({survey:e,list:t}){let{corpus:o,
query:n}=f(),s=Object.keys(Ks).filter(y=>n[`no_${y}`]),i={corpus:o,survey:e.id,without:s,...t==="wor\
ds"&&n.passes&&{passes:!0}},a=()=>e.status==="running"&&Gs,c=g(`~/surveys/{survey}/${t}`,{...i,cursor:n.
cursor,limit:Qs},{again:a}),u=y=>Se("~/surveys/{survey}/export",{...i,table:t,format:y}),{passes:l,no_name:m,
no_phrase:h,no_one_source:d}=n;return r(p,{children:[r("div",{class:"heading",children:[r(G,{shown:{
passes:l,no_name:m,no_phrase:h,no_one_source:d},children:[t==="words"&&r(he,{name:"passes",label:"On\
ly beyond chance"}),r(he,{name:"no_name",label:"No names"}),r(he,{name:"no_phrase",label:"No fixed p\
hrases"}),r(he,{name:"no_one_source",label:"None from one source"})]}),r(xe,{label:"Export",formats:{
csv:"CSV",xlsx:"Excel"},save:u})]}),r(w,{from:c,children:y=>r(p,{children:[y.total===0&&r(k,{children:e.
status==="running"?"No word is listed yet.":"There is no such word."}),r("ol",{class:"plain",children:y.
items.map(_=>r(_c,{survey:e,item:_},_.word))}),r(D,{page:y,size:Qs})]})})]})}function xc({provisional:e,
screened:t=0,words:o,passing:n=0,held:s}){if(e)return`${v(t)} of ${b(o,"word")} read so far. The ord\
er may still change.`;let i=s.length?` Both sides have the same mix of ${s.join(" and ")}.`:"";return`${v(
n)} of ${b(o,"word")} moved further than all but 1 in 200 do by chance.${i}`}function Js(){let e=f(),
t={corpus:e.corpus,survey:e.name},o=g("~/surveys/{survey}",t,{again:i=>i?.status==="running"&&Gs}),n=O(
Vs,e.query.list),s=r(N,{children:r(Te,{label:"Delete",question:"Delete this survey?",consequence:"Th\
e words that it trained stay trained.",onConfirm:()=>ve("~/surveys/{survey}",t).then(()=>W(e.page(["\
surveys"])))})});return r(w,{from:o,children:i=>r(p,{children:[r(A,{title:Mo(i),aside:s,children:xc(
i)}),r(j,{texts:[i.status==="stopped"&&"This survey was stopped before its end.",i.out_of_date&&"The\
 corpus has changed since this survey, so its counts may differ from today\u2019s.",...i.warnings]}),
r(Oe,{label:"Lists",options:Vs,chosen:n,href:a=>e.with({list:a})}),r(Sc,{survey:i,list:n},n+i.status)]})})}var zs=15;function Tc(){let{corpus:e}=f(),[t,o]=Z();async function n({encoding:s},{file:i}){o(void 0),
o(await fe("~/inventories/files",{corpus:e},await nt(i,{encoding:s}))),await ue()}return r(T,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here. A single word gets se\
nses on its own page."}),r(oe,{onSubmit:n,children:[r(bt,{label:"Dictionary file"}),r(R,{children:"U\
pload"}),r(Ae,{children:r(C,{name:"encoding",label:"Encoding",placeholder:"utf-8"})})]}),r("p",{role:"\
status",children:[t&&`Stored ${b(t.senses,"sense")} of ${b(t.words,"word")}.`,t&&t.replaced>0&&` ${b(
t.replaced,"word")} had senses before.`]}),r(j,{texts:t?.skipped.map(({word:s,reason:i})=>`Skipped ${s}\
: ${i}`)??[]})]})}function Cc({coverage:e}){let t=f(),{word:o,evidence:n,unrecorded:s=[],out_of_use:i=[],
unattested:a=[]}=e,c=B(b(e.recorded_senses,"recorded sense"),s.length>0&&n!=null&&`an unrecorded one\
 in at least ${V(n)} of its documents`);return r("li",{class:"panel",children:[r("div",{class:"headi\
ng",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&r($,{children:"n\
ot trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),s.map(u=>r("div",{children:[r(
"p",{children:[r($,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense}),
children:b(u.uses,"use")}),u.first_year!==null&&` since ${H(u.first_year)}`,u.suggestion&&`. WordNet\
 suggests: ${u.suggestion}`]}),r(de,{use:u.quotation})]},u.sense)),i.map(u=>r("p",{children:[r($,{children:"\
out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),children:b(u.
uses,"use")}),u.last_year!==null&&`, with only strays after ${H(u.last_year)}`]},u.sense)),a.map(u=>r(
"p",{children:[r($,{children:"unattested"})," ",u.label]},u.sense))]})}function Ys(){let{corpus:e,query:t}=f(),
o=g("~/inventories",{corpus:e,limit:zs,cursor:t.cursor});return r(p,{children:[r(A,{title:"Dictionar\
y",children:"Words with recorded senses, by the evidence for a sense that is not recorded."}),r(w,{from:o,
children:n=>r(p,{children:[n.total===0&&r(k,{children:"No word has recorded senses yet."}),r("ol",{class:"\
plain",children:n.items.map(s=>r(Cc,{coverage:s},s.word))}),r(D,{page:n,size:zs}),n.total>0&&r(N,{children:r(
T,{title:`Train on the recorded senses of ${b(n.total,"word")}`,children:r(ut,{onTrain:s=>le("~/inve\
ntories/models",{corpus:e},s)})})})]})}),r(N,{children:r(Tc,{})})]})}var Bt={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},kc=12,Pc=260,Ec=90,tr=e=>`var(--sense-${e%kc})`,
Lo;function Rc(){return Lo??=new Promise((e,t)=>{function o(){Lo=void 0,t(new Error("The chart libra\
ry did not load. Reload this page."))}document.head.append(Object.assign(document.createElement("scr\
ipt"),{src:"static/vega.js",onload:e,onerror:o}))}),Lo}function Oc(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((s,i)=>Math.abs(s.x-n)-Math.abs(i.x-n))[0]?.
datum}async function Ac(e,t){await Rc();let o={...t.config.legend,columns:Math.max(1,Math.floor(e.clientWidth/
Pc))},n={...t,width:"container",background:null,autosize:{type:"fit-x",contains:"padding"},config:{...t.
config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"svg",ast:!0})).view}function Wt({
spec:e,onPick:t}){let o=e,n=_e(null),s=_e(t);s.current=t;let[i,a]=Z(null);if(pe(()=>{let u=document.
createElement("div");n.current?.replaceChildren(u);let l=Ac(u,o).then(m=>(m.addEventListener("click",
(h,d)=>{let y=d&&Oc(h,d);y?.years&&s.current?.(y)}),m),a);return()=>l.then(m=>m?.finalize())},[o]),i)
return r(qe,{error:i});let c={minHeight:o.height+Ec};return r("div",{ref:n,class:"chart",role:"img",
"aria-label":o.description,style:c})}var Fc=8;function vt({documents:e,tokens:t,first_year:o,last_year:n}){let s=o===null||n===null?"":`,\
 ${re({start:o,end:n})}`;return`${b(e,"document")}, ${b(t,"word")}${s}`}function Dc({corpus:e,id:t}){
let o=se().values.word??"",n=g("~/words",{corpus:e,prefix:o,limit:Fc},{enabled:o!==""});return r("da\
talist",{id:t,children:n.data?.items.map(({word:s,count:i,trained:a})=>r("option",{value:s,children:b(
i,"use")+(a?", trained":"")},s))})}function Br({corpus:e}){let{where:t}=f(),o=pt();return r(oe,{onSubmit:({
word:n=""})=>W(Re(["corpora",e,"words",n.trim()],{where:t})),children:[r(C,{name:"word",label:"Look \
up a word",type:"search",required:!0,list:o}),r(Dc,{corpus:e,id:o}),r(R,{children:"Look up"})]})}function qc({
timeline:e}){return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r(
"span",{children:t.uses>0&&e.senses.map((n,s)=>r("i",{style:{flex:`${n.share[o]}`,background:tr(s)}},
n.id))},t.start))})}function Mc({corpus:e,word:t,count:o}){let{where:n}=f(),s=g("~/words/{word}/time\
line",{corpus:e,word:t,where:n,words:1}),i=s.error?void 0:s.data;return r("a",{href:Re(["corpora",e,
"words",t],{where:n}),children:[r("b",{children:t}),r("small",{children:b(o,"use")})," ",i?.out_of_date&&
r($,{hint:"The corpus has changed since it was trained.",children:"out of date"}),r(qc,{timeline:i})]})}
function Wr({corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("l\
i",{children:r(Mc,{corpus:e,word:o,count:n})},o))})}var Xs=10,Lc=6;function $c({info:e,rows:t}){let o=e.name,n=Re(["corpora",o]),s={corpus:o,trained:!0,
limit:t*Lc},i=g("~/words",s,{enabled:e.documents>0}).data;return r(T,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(Br,{corpus:o}),children:[r("p",{class:"quiet",children:vt(e)}),i&&i.total>0&&
r(p,{children:[r(Wr,{corpus:o,words:i.items}),r("a",{href:n,children:[b(i.total,"trained word")," \u2192"]})]})]})}
function Zs(){let e=g("/v1/corpora",{limit:Xs,cursor:f().query.cursor});return r(p,{children:[r(A,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(N,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(w,{from:e,children:o=>r(p,{children:[o.total===0&&r(k,{children:"There is no corpus yet."}),o.items.
map(n=>r($c,{info:n,rows:o.total>1?1:3},n.name)),r(D,{page:o,size:Xs})]})})]})}var ei=20,Nc=1500,ti={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function Ic({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[Fr(e)," ",r($,{children:e.
status})]}),r("p",{class:"quiet",children:B(t&&e.corpus,He(e.created_at))})]}),yt(e)?r(qr,{job:e}):r(
Dr,{job:e}),n>1&&r(U,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${v(n-o.length)} more`]})})]})}function $o(){let{corpus:e,query:t}=f(),o=t.status?O(
ti,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:ei},s=g("/v1/jobs",n,{again:()=>Nc}),
i=r(G,{shown:{kind:t.kind,status:o},children:[r(x,{name:"kind",label:"Kind",options:{"":"All",...Ao}}),
r(x,{name:"status",label:"Status",options:{"":"All",...ti}})]});return r(p,{children:[r(A,{title:"Jo\
bs",aside:i,children:"Everybody\u2019s long work, the newest first."}),r(w,{from:s,children:a=>r(p,{
children:[a.total===0&&r(k,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(Ic,{job:c,namesCorpus:!e},c.id))}),r(D,{page:a,size:ei})]})})]})}var ri=24,oi=40,Bc=8;function Wc({word:e}){let{values:t,set:o}=se(),n=Ge(t.words),s=()=>o({words:At(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:s})}function ni({hasTicks:e}){let t=f(),o=g("~/words",{...t.scope,limit:oi,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(w,{from:o,
children:n=>r(p,{children:[r("ol",{class:"counted",children:n.items.map(({word:s,count:i,trained:a})=>r(
"li",{children:[e&&r(Wc,{word:s}),r("a",{href:t.word(s),children:s}),r("small",{children:v(i)}),a&&r(
$,{children:"trained"})]},s))}),r(D,{page:n,size:oi,option:"counted",label:"Pages of words by count"})]})})]})}
function Uc(){let{corpus:e}=f();function t(o,n){let s=Ge(n.words),i=ne(n.top);if(!!s.length==!!i)throw new Error(
"Give either some words, or a number of the commonest.");return le("~/models",{corpus:e},{...o,...i?
{top:i}:{words:s}})}return r(ut,{onTrain:t,footer:r(ni,{hasTicks:!0}),children:r("div",{class:"field\
s wide",children:[r(C,{name:"words",label:"Words, with commas between",size:50,placeholder:"Type the\
m, or tick them below"}),r(K,{name:"top",label:"Or the commonest",min:1})]})})}function Qc({info:e}){
let t=f(),o=g("~/statistics",t.scope);return r(w,{from:o,children:({periods:n,gaps:s,genres:i,reprinted:a,
reprints:c})=>{let u=Math.max(1,...n.map(d=>d.tokens)),l=i.filter(({genre:d})=>d).slice(0,Bc),m=n.map(
d=>[re(d),r("a",{href:t.page(["documents"],{years:Ee(d)}),children:v(d.documents)},"documents"),v(d.
tokens)]),h=c.map(d=>[d.copies,re({start:d.first_year,end:d.last_year}),r($e,{items:d.documents.map(
y=>r("a",{href:t.page(["documents",y]),children:y},y))},"documents")]);return r(p,{children:[r("div",
{class:"bars",role:"img","aria-label":"Words in each period",children:n.map(d=>r("i",{style:{height:`${100*
d.tokens/u}%`},title:`${re(d)}: ${b(d.tokens,"word")}`},d.start))}),r("p",{class:"ends",children:[r(
"span",{children:H(e.first_year??0)}),r("span",{children:H(e.last_year??0)})]}),r("p",{class:"quiet",
children:[s.length?`No text in ${s.map(re).join(", ")}.`:"No gaps."," ",b(a,"reprint"),"."," ",l.length>
0&&`Genres: ${l.map(d=>`${d.genre} (${v(d.documents)})`).join(", ")}.`]}),r(U,{summary:"As a table",
children:r(E,{headings:["Years","#Documents","#Words"],rows:m})}),a>0&&r(U,{summary:"The reprints",children:r(
E,{headings:["#Copies","Years","Documents"],rows:h})})]})}})}function si({info:e}){let t=f(),{corpus:o}=t,
n=Ne("edit"),s=g("~/words",{...t.scope,trained:!0,limit:ri,cursor:t.query.cursor});return r(p,{children:[
r(A,{title:o,aside:r(Br,{corpus:o}),children:[t.where.length>0&&"The whole corpus has ",vt(e)]}),e.newer_rules&&
r("p",{class:"warning",children:[be(e.newer_rules)," Indexing it again keeps its models and edits.",
" ",r(N,{children:r(S,{onPress:()=>le("~/reindex",{corpus:o}),children:"Index it again"})})]}),r(w,{
from:s,children:i=>r(p,{children:[i.total?r(Wr,{corpus:o,words:i.items}):r(k,{children:"No word is t\
rained yet."}),r(D,{page:i,size:ri,label:"Pages of trained words"})]})}),r(T,{title:n?"Train words":
"All words",children:n?r(Uc,{}):r(ni,{hasTicks:!1})}),r(T,{title:"Text over time",children:r(Qc,{info:e})})]})}var ii=({shift:e})=>`${e<0?"\u2212":"+"}${Math.abs(e).toFixed(0)} years`;function Vc({text:e,clues:t}){
let o=f(),n=a=>o.concordance(a.word,{where:null}),s=t.map(a=>[r("a",{href:n(a),children:a.word},"wor\
d"),ii(a),H(a.year),a.model&&r("a",{href:o.word(a.word,{where:null,model:a.model,sense:a.sense}),children:a.
label})]);return r(p,{children:[r("blockquote",{class:"evidence",children:Nt(e,t,(a,c)=>r("mark",{class:c.
shift<0?"earlier":"later",title:ii(c),children:a}))}),r("p",{class:"quiet",children:[r("mark",{class:"\
earlier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls later"})," than the \
middle of the corpus. Each word and sense below opens its quotations."]}),r(E,{headings:["Word","#Pu\
lls by","#Favours","Its sense here"],rows:s})]})}function jc({request:e,text:t,dated:o}){let{corpus:n}=f(),
s=To("~/dates/chart",{corpus:n},e),i=r("span",{class:"verdict",children:[H(o.year??0)," ",r("small",
{children:[o.calibrated?"80% interval":"rough interval"," ",re({start:o.lower??0,end:o.upper??0})]})]});
return r(T,{title:i,aside:r(xe,{label:"Chart",formats:Bt,save:c=>Yt("~/dates/chart",{corpus:n,format:c},
e)}),children:[r(w,{from:s,children:c=>r(Wt,{spec:c})}),r(Vc,{text:t,clues:o.evidence})]})}function ai({
text:e,method:t,prior:o}){let n={snippets:[{text:e}],method:t,prior:o},s=To("~/dates",{corpus:f().corpus},
n);return r(w,{from:s,children:({items:[i]})=>i&&!i.abstained?r(jc,{request:n,text:e,dated:i}):r(k,{
children:["No date. ",be(i?.reason??"")]})})}var ci=1e4,Ur={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},ui={auto:"\
Authors, if five are named",author:"Authors",document:"Documents"};function li({dater:e}){return r(p,
{children:[e&&r(x,{name:"method",label:"Method",options:{"":"The best",...Ur}}),r(we,{name:"prior",label:"\
Known to lie in"})]})}function Hc(){let{length:e}=Array.from(se().values.text??"");return e>ci?r("p",
{class:"warning wide",role:"status",children:["This text has ",v(e)," characters. Only the first ",v(
ci)," are read."]}):null}function Gc({dater:e}){let{corpus:t}=f();async function o({method:n,prior:s,
text_column:i,id_column:a,encoding:c},{file:u}){await le("~/dates/files",{corpus:t},await nt(u,{method:n,
prior:s,text_column:i,id_column:a,encoding:c}))}return r(T,{title:"Date a file of snippets",children:[
r("p",{class:"quiet",children:"A table with a column of texts, or one snippet a line. The dates come\
 back as a CSV file."}),r(oe,{onSubmit:o,children:[r(bt,{label:"File of snippets"}),r(R,{children:"D\
ate the file"}),r(Ae,{children:[r(li,{dater:e}),r(C,{name:"text_column",label:"Text column"}),r(C,{name:"\
id_column",label:"Id column"}),r(C,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function Kc({dater:e}){let{corpus:t}=f(),o=Or(t).some(i=>i.kind==="dater");function n(i){let a={top:ne(
i.top),seed:ne(i.seed),holdout:O(ui,i.holdout)};return le("~/dater",{corpus:t},a)}let s=e?.methods.map(
i=>[Ur[i.method]??i.method.replaceAll("_"," "),i.mean_error.toFixed(1),V(i.coverage),i.mean_width.toFixed(
0)]);return r(T,{title:"The dater",children:[e&&s?r(p,{children:[r("p",{class:"quiet",children:["On ",
b(e.passages,"passage")," of ",e.holdout,"s that it had not seen. The best method is"," ",Ur[e.best].
toLowerCase(),"."]}),r(E,{headings:["Method","#Mean error, years","#80% interval holds","#Its width,\
 years"],rows:s})]}):r("p",{class:"quiet",children:"A dater learns from the whole corpus, and measur\
es its own error."}),o&&r("p",{children:"A dater is being trained now."}),!o&&r(N,{children:r(oe,{initial:{
holdout:"auto"},onSubmit:n,children:[r(R,{children:"Train the dater"}),e&&r(Te,{label:"Delete the da\
ter",question:"Delete the dater?",consequence:"Dates will be rough until another is trained.",onConfirm:()=>ve(
"~/dater",{corpus:t}).then(ue)}),r(Ae,{children:[r(K,{name:"top",label:"Words",placeholder:"500",min:1}),
r(x,{name:"holdout",label:"Held out",options:ui}),r(K,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})})]})}
function di(){let e=f(),{text:t,method:o,prior:n}=e.query,s=g("~/daters",{corpus:e.corpus});return r(
p,{children:[r(A,{title:"Date a text",children:["When was it written, going by the language of ",e.corpus,
"?"]}),r(w,{from:s,children:({items:[i]})=>r(p,{children:[r(j,{texts:[!i&&"This corpus has no dater \
yet. Dates go by its trained words alone, and are rough.",i?.out_of_date&&"The corpus has changed si\
nce its dater was trained."]}),r(oe,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:a=>W(
e.with(a)),children:[r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(Hc,{}),r(li,{dater:i}),r(
R,{children:"Date it"})]}),t&&r(ai,{text:t,method:i&&o?O(Ur,o):null,prior:n},t),r("div",{class:"colu\
mns",children:[r(Kc,{dater:i}),r(N,{children:r(Gc,{dater:i})})]})]})})]})}var mi=5,No={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},Io={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Jc({id:e}){let{corpus:t}=f(),
[o,n]=Z();async function s({text:i="",date:a=""}){n(void 0),n((await fe("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:i,date:a}]})).items[0])}return r(oe,{onSubmit:s,children:[r(ge,
{name:"text",label:"Text",required:!0}),r(C,{name:"date",label:"Date",required:!0,size:10}),r(R,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function zc({classifier:e,version:t}){let o=f(),{id:n,chosen:s,accuracy:i}=e,a={corpus:o.corpus,id:n},
c=[i.commonest_category,i.without_time,i.with_year,i.with_modification],u=e.modified_terms.map(m=>[r(
"a",{href:o.concordance(`${m.term}*`),children:m.term},"term"),m.category,H(m.year),m.ratio.toFixed(
1)]),l=r("div",{class:"actions",children:[r(S,{onPress:()=>le("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(Te,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>ve("~/classifiers/{id}",a).then(ue)})]});return r(
T,{title:`${No[s.algorithm]}: ${V(s.accuracy)} right`,aside:r(N,{children:l}),children:[r("p",{class:"\
quiet",children:B(`By cross-validation on ${b(e.documents,"document")}`,`time: ${Io[s.time].toLowerCase()}`,
He(e.created_at))}),r(j,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(E,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(m=>V(m))]}),r(U,{summary:"Stems tha\
t changed their category",children:r(E,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(U,{summary:"Guess the category of a text",children:r(Jc,{id:n})})]})}function pi({info:e}){
let{corpus:t,query:o}=f(),n=g("~/classifiers",{corpus:t,limit:mi,cursor:o.cursor});function s(i){let a={
algorithm:O(No,i.algorithm),time:O(Io,i.time),folds:ne(i.folds)};return le("~/classifiers",{corpus:t},
a)}return r(p,{children:[r(A,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(N,{children:r(oe,{initial:{algorithm:"auto",time:"auto"},onSubmit:s,
children:[r(x,{name:"algorithm",label:"Method",options:No}),r(x,{name:"time",label:"Time",options:Io}),
r(K,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(R,{children:"Learn"})]})}),r(w,{from:n,children:i=>r(
p,{children:[i.total===0&&r(k,{children:"No classifier is trained yet."}),i.items.map(a=>r(zc,{classifier:a,
version:e.version},a.id)),r(D,{page:i,size:mi})]})})]})}var Yc=["date","title","author","genre","category"];function Bo({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function fi(){return r(p,{children:[r(C,{name:"date",label:"Date",required:!0}),
r(C,{name:"title",label:"Title"}),r(C,{name:"author",label:"Author"}),r(C,{name:"genre",label:"Genre"}),
r(C,{name:"category",label:"Category"}),r(ge,{name:"text",label:"Text",rows:10,required:!0})]})}function hi({
corpus:e}){let t=({text:o="",date:n="",...s})=>le("~/documents",{corpus:e},{documents:[{text:o,date:n,
...s}]});return r(Ie,{title:"A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(
fi,{})})}function Xc(e,{target:t,text:o}){if(!t)return null;let n=Array.from(o),s=Array.from(e),i=n.
slice(t.start,t.end).join("");for(let a of[0,s.length-n.length]){let c={...t,start:t.start+a,end:t.end+
a};if(s.slice(c.start,c.end).join("")===i)return c}throw new Error(`\u201C${i}\u201D is this document\u2019s m\
arked word. Keep it, and correct one side of it at a time.`)}function Zc({corpus:e,seen:t}){let o=i=>({
...Object.fromEntries(Yc.map(a=>[a,i[a]??""])),text:i.text}),n=o(t);async function s(i){let a=await ye(
"~/documents/{id}",{corpus:e,id:t.id}),c=Object.entries(i).filter(([m,h])=>h!==n[m]);if(i.text!==t.text&&
a.text!==t.text)throw new Error("Somebody else has just corrected this text. Copy your changes, and \
reload the page.");let u={...o(a),...Object.fromEntries(c)},l={...u,meta:a.meta,target:Xc(u.text??"",
a)};await zt("~/documents/{id}",{corpus:e,id:t.id},l),Le("Corrected. Words that were trained before \
go on quoting the old text until they are trained again."),ue()}return r(Ie,{title:"Correct this doc\
ument",action:"Save",initial:n,onSubmit:s,children:[r(fi,{}),r("p",{class:"quiet",children:"It is in\
dexed afresh from this text, without any lemmas or tags that its file gave it."})]})}function eu({document:e}){
let t=f(),{corpus:o}=t;async function n(){await ve("~/documents/{id}",{corpus:o,id:e.id}),W(t.page([
"documents"])),Le(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(S,{onPress:()=>ie(
r(Zc,{corpus:o,seen:e})),children:"Correct\u2026"}),r(Te,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts for good. Trained words go on quoting it until they are trai\
ned again.",onConfirm:n})]})}function tu({document:e}){let{query:t}=f(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),s=Mt(t.end??"",{block:"center"}),i=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(p,{children:[r(A,{title:e.title||e.id,aside:r(N,{children:r(eu,
{document:e})}),children:B(e.author,e.date,e.genre,Bo(e),b(e.tokens,"word"))}),r(j,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(U,{summary:"\
Its id and other fields",children:r(E,{headings:["Field","Value"],rows:[["id",e.id],...i]})}),r("div",
{class:"panel document",dir:"auto",children:Nt(e.text,n?o:[],a=>r("mark",{ref:s,tabIndex:-1,children:a}))})]})}
function yi(){let{corpus:e,name:t}=f(),o=g("~/documents/{id}",{corpus:e,id:t});return r(p,{children:[
o.error&&r(A,{title:t}),r(w,{from:o,children:n=>r(tu,{document:n})})]})}var ru=50;function ou({info:e}){async function t(){await ve("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(ue),{once:!0}),W("#/"),Le(`Deleted ${e.name}.`)}return r("div",
{class:"actions",children:[r(N,{children:r(S,{onPress:()=>ie(r(hi,{corpus:e.name})),children:"Type a\
 document\u2026"})}),r(N,{to:"admin",children:r(Te,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${vt(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function nu(){let e=f(),{years:t,cursor:o}=e.query,n=g("~/documents",{...e.
scope,years:t,cursor:o,limit:ru});return r(T,{children:[r(G,{shown:{years:t},children:[r(we,{}),r(R,
{quiet:!0,children:"Show"})]}),r(w,{from:n,children:s=>{let i=s.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,Bo(a),v(a.tokens)]);return s.total?
r(p,{children:[r(E,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:i}),r(D,{
page:s})]}):r(k,{children:"There is no such document."})}})]})}function gi({info:e}){return r(p,{children:[
r(A,{title:"Documents",aside:r(ou,{info:e}),children:["The corpus has ",vt(e),"."]}),e.documents>0&&
r(nu,{})]})}var su={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},wi={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},iu=64<<20,au=6,cu=200;function Qr(e){return Object.fromEntries(
["format",...Object.keys(wi)].map(t=>[t,e[t]||void 0]))}function bi(){return r(p,{children:[r(x,{name:"\
format",label:"Format",options:su}),Object.entries(wi).map(([e,t])=>r(C,{name:e,label:t},e))]})}function vi({
corpus:e,file:t,values:o},n={}){return nt(t,{...Qr(o),...n,language:e?void 0:o.language})}async function Wo(e){
let{corpus:t,file:o}=e,n=await vi(e,{whole:String(o!==void 0&&o.size<iu)}),s=await(t?fe("~/files/pre\
view",{corpus:t},n):fe("/v1/files/preview",{},n));return{...e,report:s}}async function uu(e){let{corpus:t}=e,
o=await vi(e);await(t?Yt("~/files/rejections",{corpus:t},o):Yt("/v1/files/rejections",{},o))}function _i({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,Qr(c)]);if(t(se().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_year:n,last_year:s}=o,i=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,au).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,cu)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",b(o.added,"new document"),n!==null&&
s!==null&&`, ${re({start:n,end:s})}`,". ",v(o.duplicates)," repeated,"," ",v(o.rejected_count)," rej\
ected."]}),r("p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].
join(", "),"."," ",i.length>0&&`Fields: ${i.join(", ")}.`]}),r(j,{texts:o.warnings}),r(E,{headings:[
"Date","Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",
{children:"Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(Fo,
{report:o})]}),(o.rejected_count>0||!o.complete)&&r(S,{onPress:()=>uu(e),children:"Download all reje\
cted rows"})]})}var lu=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,xi={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},du=1e3;function Ti(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function Ci(e){if(!lu.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${Ti(e)}\u201D.`}
function mu(e=""){let t=Ge(e).map(n=>n.split("=").map(s=>s.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function pu({made:e}){let{values:t,set:o}=se(),n=t.name?.
trim()??"",s=g("/v1/corpora",{limit:du}).data?.items??[],i=n!==e&&s.some(c=>c.name===n),a=n&&Ci(n);return r(
p,{children:[r(bt,{onPick:c=>n||o({name:Ti(c.name.replace(/\..*/,""))})}),r(C,{name:"name",label:"Na\
me",required:!0}),r(C,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),i&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Re(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function Si(e){try{let t=await ye("/v1/jobs",{corpus:e});(await ye("~",{corpus:e})).
version===0&&!t.items.some(yt)&&await ve("~",{corpus:e})}catch(t){if(!ke(t,404))throw t}}function fu(e){
let t=e.name?.trim()??"",o=Ci(t);if(o)throw new Error(o);let s={pipeline:O(xi,e.pipeline),stop_words:Ge(
e.stop_words),variants:mu(e.variants)};return fe("/v1/corpora",{},{name:t,language:e.language?.trim(),
...s})}function hu(){return r("span",{role:"status",children:se().busy&&"Sending and reading the fil\
e\u2026"})}function yu({corpus:e}){let t=wt().max_upload_mb,o=_e(void 0),[n,s]=Z(),[i,a]=Z(""),c=Rr(
i).data,u=c?.status==="succeeded"&&c.corpus;pe(()=>{u&&W(Re(["corpora",u]))},[u]);async function l(h,d){
if(i&&(c?.id!==i||c.status!=="failed")&&c?.status!=="cancelled")throw new Error("The upload is under\
 way. Wait for it, or cancel it below.");let y=await nt(d,{...Qr(h),skip_invalid:h.skip_invalid});o.
current&&await Si(o.current),o.current=e?void 0:(await fu(h)).name;try{a(await le("~/files",{corpus:o.
current??e},y))}catch(_){throw o.current&&_ instanceof et&&await Si(o.current),_ instanceof et&&_.problem.
rejected&&s(await Wo({corpus:e,file:d,values:h})),_}}async function m(h,{file:d,button:y}){if(d&&d.size>
t*2**20)throw new Error(`The file is over ${v(t)} MB. Split or zip it.`);if(y==="upload")return l(h,
d);s(void 0),s(await Wo({corpus:e,file:d,values:h}))}return r(oe,{initial:{language:"en",pipeline:"l\
emmas"},onSubmit:m,children:[e?r(bt,{}):r(pu,{made:o.current}),r(Ae,{children:[r(bi,{}),!e&&r(p,{children:[
r(x,{name:"pipeline",label:"Count",options:xi}),r(ge,{name:"stop_words",label:"Words to leave out of\
 contexts, with commas between",rows:1}),r(ge,{name:"variants",label:"Spellings, such as vpon=upon, \
with commas between",rows:1})]})]}),n&&r(_i,{previewed:n}),r("div",{class:"actions wide",children:[r(
R,{quiet:!0,children:"Preview"}),r(R,{value:"upload",children:"Upload"}),r(he,{name:"skip_invalid",label:"\
Leave out rejected rows"}),r(hu,{})]})]})}function Uo(){let{corpus:e}=f(),t=Ne(e?"edit":"admin");return r(
p,{children:[r(A,{title:e?`Add to ${e}`:"New corpus",children:"A table with a text and a date, JSON,\
 TEI, CoNLL-U, a vertical file, a concordance, or a zip of texts with years in their names."}),t?r(T,
{children:r(yu,{corpus:e})}):r(k,{children:"Your key does not allow this."})]})}var ki=8,gu=20,wu=/^["“”„](.+)["“”]$/,Qo={least_squares:"Least squares",robust:"Robust"},Ut=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function bu({query:e}){return Ge(e.terms).map(t=>{let o=wu.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function vu({spec:e}){let t=f(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],s=a=>a.uses==null?"no text":r(p,{children:[r("a",{href:Ei(
t,a),children:v(a.uses)})," ",r("small",{children:Ze(a.value??0)})]}),i=[...Map.groupBy(o,a=>a.start)].
map(([a,c])=>[re({start:a,end:(c[0]?.stop??0)-1}),...c.map(s)]);return r(E,{headings:["Years",...n.map(
a=>`#${a}`)],rows:i})}function Ei(e,{term:t="",exact:o,years:n}){return e.concordance(t,{exact:o,years:n})}
function _u({curves:e}){let t=f(),o=Mt(t.query.terms??"",{block:"nearest"}),n=u=>e.filter(l=>l.exact===
u).map(l=>l.term),s={...t.scope,term:n(!1),form:n(!0)},i=g("~/frequency/chart",s),a=u=>Se("~/frequen\
cy/chart",{...s,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("div",{ref:o,tabIndex:-1,
children:r(T,{title:"Uses per million words",aside:r(xe,{label:"Chart",formats:Bt,save:a}),children:[
r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[r("b",{children:u.
term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:Ut(c(u)),exact:null}),
children:u.exact?"count all":"count only this"}),")"]},Ut([u])))}),r(w,{from:i,children:u=>r(p,{children:[
r(Wt,{spec:u,onPick:l=>W(Ei(t,l))}),r(U,{summary:"As a table: uses, and uses per million",children:r(
vu,{spec:u})})]})})]})})}function Pi({direction:e}){let t=f(),o={...t.scope,direction:e,ngram:ne(t.query.
ngram),fit:O(Qo,t.query.fit)},n=g("~/trends",{...o,limit:gu});return r(w,{from:n,waiting:er,children:({
items:s})=>{let i=s.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[r("a",{href:t.with(
{terms:Ut([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${Ze(u)} \u2192 ${Ze(l)}`,r("a",{href:t.
concordance(a,{exact:!0}),children:v(c)},"uses")]);return i.length?r(E,{headings:["Exact form","#Per\
 million","#Uses"],rows:i}):r(k,{children:"None."})}})}function Su(){let e=f(),t=g("~/trends/periods",
{...e.scope,ngram:ne(e.query.ngram),terms:10,limit:1e3});return r(w,{from:t,waiting:er,children:({items:o})=>{
let n=o.map(s=>{let i=s.terms.map(({term:a})=>r("a",{href:e.concordance(a,{exact:!0,years:Ee(s)}),children:a},
a));return[re(s),r($e,{items:i},"terms")]});return r(E,{headings:["Years","Terms"],rows:n})}})}function Ri(){
let e=f(),t=bu(e),o=new Error(`A chart takes up to ${ki} terms, and these are ${t.length}. Take some\
 out.`);return r(p,{children:[r(A,{title:"Trends",children:"A term is counted in all its forms. Put \
it in quotation marks to count one form only."}),r(G,{shown:{terms:Ut(t),ngram:e.query.ngram,fit:O(Qo,
e.query.fit)},also:{exact:null},children:[r(C,{name:"terms",label:"Draw terms, with commas between",
size:34,placeholder:'make, "made"'}),r(x,{name:"ngram",label:"List",options:[["","Words and pairs"],
["1","Words"],["2","Pairs"]]}),r(x,{name:"fit",label:"Line",options:Qo}),r(R,{children:"Show"})]}),t.
length>ki?r(qe,{error:o}):t.length>0&&r(_u,{curves:t}),r("div",{class:"columns",children:[r(T,{title:"\
Rising",children:r(Pi,{direction:"rising"})}),r(T,{title:"Falling",children:r(Pi,{direction:"falling"})})]}),
r(U,{summary:"The terms that are typical of each period",children:r(Su,{})})]})}var Oi=12,Ai={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},Vo=({before:e,after:t})=>`${v(
e)} to ${v(t)}`;function xu(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:B(!e.sure&&"weak evidence",`about ${H(e.year)}`,`uses before and after: ${Vo(e.
old_counts)}, and ${Vo(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:"acronym"in e?{terms:[e.expansion,
e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:B(e.overtook===null?"did not overtake":
`overtook in ${H(e.overtook)}`,`${b(e.expansion_count,"long form")}, ${b(e.acronym_count,"short form")}`)}:
{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.term}, implied by ${e.implied_by.slice(0,3).join(
", ")}`,figures:B(`about ${H(e.year)}`,`uses before and after: ${Vo(e.counts)}`,`score ${e.score.toFixed(
2)}`)}}function Tu({finding:e}){let{terms:t,title:o,figures:n}=xu(e),s=f().page(["trends"],{terms:Ut(
t.map(i=>({term:i,exact:!0})))});return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:r("a",{href:s,children:o})}),r("p",{class:"quiet",children:n})]}),e.quotations.map(
(i,a)=>r(de,{use:i},a))]})}function Cu({kind:e}){let t=f(),{term:o,cursor:n}=t.query,s=g(`~/${e}`,{...t.
scope,term:o,cursor:n,limit:Oi});return r(w,{from:s,waiting:er,children:i=>r(p,{children:[i.total===
0&&r(k,{children:o?`Nothing was found for \u201C${o}\u201D.`:"Nothing stands out from chance here."}),
r("ol",{class:"plain",children:i.items.map((a,c)=>r(Tu,{finding:a},c))}),r(D,{page:i,size:Oi})]})})}
function Fi(){let e=f(),t=O(Ai,e.query.kind);return r(p,{children:[r(A,{title:"Terms that gave way",
children:"Candidates for an editor to check: what came to be called something else, was abbreviated,\
 or went unsaid."}),r("div",{class:"heading",children:[r(Oe,{label:"Kind of change",options:Ai,chosen:t,
href:o=>e.with({kind:o})}),r(G,{shown:{term:e.query.term},children:[r(C,{name:"term",label:"Term",type:"\
search",placeholder:"One term, or all"}),r(R,{children:"Find"})]})]}),r(Cu,{kind:t},t)]})}var Vr=12;function Qt({counted:{forms:e,left_out:t},without:o=[],onChoose:n}){let s=(a,c,u)=>r(S,{onPress:()=>n?.(
At(o,a)),"aria-label":c,title:c,children:u}),i=({form:a,count:c})=>r("li",{children:[a," ",r("small",
{children:v(c)}),n&&e.length>1&&s(a,`Leave out ${a}`,"\xD7")]},a);return r(p,{children:[r("ul",{class:"\
forms","aria-label":"Written forms",children:[e.slice(0,Vr).map(i),t.map(a=>r("li",{children:[r("s",
{children:a}),o.includes(a)&&s(a,`Count ${a} again`,"\u21A9")]},a))]}),e.length>Vr&&r(U,{summary:`${v(
e.length-Vr)} rarer forms`,children:r("ul",{class:"forms",children:e.slice(Vr).map(i)})})]})}function Vt({
counted:e}){let t=f(),o=e.suggestions.map(({word:n,count:s})=>r("span",{children:[r("a",{href:t.word(
n),children:n})," ",v(s)," (",r("a",{href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.
length?r("p",{class:"quiet",children:["Counted apart: ",r($e,{items:o})]}):null}var Di=20,ku=3,jo={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},Pu={seminal:"likely semina\
l",review:"likely a late review"};function Eu({match:e}){let{start:t,text:o,highlights:n}=e.passage,
s=n.map(([a,c])=>({start:a,end:c})),i=s[0]??{start:0,end:0};return r("li",{children:r(de,{use:{...e,
start:t+i.start,end:t+i.end},text:["\u2026 ",Nt(o,s)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r($,{children:Pu[e.standing]})]})})}function qi({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(Eu,{match:t},t.document))})}function Ru({word:e}){let{corpus:t,
query:o}=f(),n=g("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
s=g("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!s)return null;let i=s.
senses.map((a,c)=>[a.id,`${c+1}. ${a.label}`]);return r(G,{shown:{sense:(o.word??e)===e?o.sense:""},
also:{word:e},children:r(x,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...i]})})}function Ou({
q:e}){let t=f(),{years:o,cursor:n,sense:s,word:i,group:a,weighting:c}=t.query,u={weighting:O(jo,c),group:!!a,
limit:Di},l=g("~/search",{...t.scope,q:e,years:o,cursor:n,sense:s,word:s&&i,...u});return r(p,{children:[
r(w,{from:l,children:m=>r(p,{children:[r(j,{texts:m.warnings}),m.terms.map(h=>r("div",{children:[r(Qt,
{counted:h}),r(Vt,{counted:h}),r(Ru,{word:h.term})]},h.term)),m.groups.map(h=>r(T,{title:`${h.heading.
replace("now","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${b(h.total,"docu\
ment")} since ${H(h.since)}`}),children:r(qi,{matches:h.items.slice(0,ku)})},h.heading+h.terms)),m.total===
0&&r(k,{children:"No document matches."}),m.total>0&&r(T,{title:b(m.total,"document"),children:[r(qi,
{matches:m.items}),r(D,{page:m,size:Di})]})]})}),l.error&&s&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function Mi(){let{q:e,years:t,group:o,weighting:n}=f().query,s=i=>i.
q===e?{}:{sense:null,word:null};return r(p,{children:[r(A,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(G,{shown:{q:e,years:t,group:o,weighting:O(
jo,n)},also:s,children:[r(C,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(we,{}),r(x,{name:"weighting",label:"Weighting",options:jo}),r(he,{name:"group",label:"Al\
so what it is called now"}),r(R,{children:"Search"})]}),e&&r(Ou,{q:e})]})}var Li=20,$i={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},jr={both:"Either",left:"Before it",right:"After it"};function rr(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function _t({
query:e}){return{near:e.near,side:O(jr,e.side),within:ne(e.within)}}function Au(){let e=f(),{years:t,
near:o,pos:n,exact:s}=e.query,a=[...[s&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(k,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(k,{children:["This word does not occur in ",e.corpus,"."]})}function Fu({counted:e,earlier:t}){
let o=f(),{corpus:n,word:s,pos:i}=rr(o);async function a(c){let u=!i&&!e.left_out.length,l=await le(
"~/models",{corpus:n},{...c,words:[u?s:{word:s,pos:i,without:e.left_out}]});return i||W(o.word(s,{reference:o.
query.reference,focus:o.query.focus})),l}return r(T,{title:t?"Train it again on these forms":"Find i\
ts senses",children:r(ut,{earlier:t,onTrain:a})})}function Ni({earlier:e}){let t=f(),{years:o,near:n,
within:s,pos:i,exact:a,cursor:c}=t.query,u=O($i,t.query.order),l=rr(t),m=g("~/words/{word}/concordan\
ce",{...l,..._t(t),years:o,order:u,cursor:c,limit:Li}),h=m.error?void 0:m.data;return r(p,{children:[
h&&r(p,{children:[r(j,{texts:h.warnings}),r(Qt,{counted:h,without:l.without,onChoose:d=>W(t.with({without:d}))}),
r(Vt,{counted:h}),r(N,{children:h.total>0&&!a&&r(Fu,{counted:h,earlier:e})})]}),r(T,{title:h?b(h.total,
"use")+(o?` in ${o}`:""):"Concordance",children:[r(G,{shown:{years:o,order:u,near:n,side:_t(t).side,
within:s,pos:i,exact:a},also:{forms:!!e},children:[r(x,{name:"order",label:"Order",options:$i}),r(we,
{}),r(C,{name:"near",label:"Near the word",size:10}),r(he,{name:"exact",label:"This form only"}),r(R,
{quiet:!0,children:"Show"}),r(Ae,{children:[r(x,{name:"side",label:"Side",options:jr}),r(K,{name:"wi\
thin",label:"Within, in words",placeholder:"5",min:1}),r(C,{name:"pos",label:"Part of speech",placeholder:"\
NOUN",size:8})]})]}),r(w,{from:m,children:d=>r(p,{children:[d.total?r(Ds,{uses:d.items}):r(Au,{}),r(
D,{page:d,size:Li})]})})]})]})}function F({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function Hr({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function J(e,t){let o=Hr(e,t);if(o>=
0)return`${o+1}. ${e.timeline.senses[o]?.label}`;let{parents:n,absent:s,rejected_senses:i}=e.entry;return[
...n,...s,...i].find(a=>a.id===t)?.label??"a former sense"}function Be(e,{parents:t=!1}={}){let{timeline:o}=e;
return[...new Set([...o.senses,...t?o.parents:[]].map(s=>s.id))].map(s=>[s,J(e,s)])}var Du={view:null,
list:null,sense:null,years:null,before:null,near:null,like:null,at:null};function I(e,t={}){return e.
with({...Du,...t})}var Ii=25,qu=15;function Bi(){let e=f(),{sense:t,years:o,function_words:n}=e.query,{side:s,within:i}=_t(
e);return{asked:{...t?{...e.scope,word:e.name,sense:t}:rr(e),years:o,side:s,within:i,function_words:!!n},
uses:(l,m={})=>e.with({view:null,list:null,before:null,like:null,forms:!t,near:l,...m})}}function Mu(){
let{asked:e,uses:t}=Bi();return r(w,{from:g("~/words/{word}/collocates/periods",{...e,limit:1e3}),children:({
items:o})=>{let n=o.map(s=>{let i=s.collocates.map(({word:a})=>r("a",{href:t(a,{years:Ee(s)}),children:a},
a));return[re(s),v(s.uses),r($e,{items:i},"collocates")]});return r(E,{headings:["Years","#Uses","Th\
e strongest"],rows:n})}})}function Lu(){let{asked:e,uses:t}=Bi(),o=g("~/words/{word}/collocates",{...e,
cursor:f().query.cursor,limit:Ii});return r(w,{from:o,children:n=>{let s=n.items.map(i=>[i.word,r("a",
{href:t(i.word),children:v(i.count)},"uses"),v(i.left),v(i.right),i.log_dice.toFixed(1)]);return n.total?
r(p,{children:[r("p",{class:"quiet",children:["In ",b(n.uses,"use"),"."]}),r(E,{headings:["Word","#U\
ses","#Before","#After","#logDice"],rows:s}),r(D,{page:n,size:Ii})]}):r(k,{children:"No word stands \
near it often enough."})}})}function $u(){let e=f(),{years:t}=e.query;return r(w,{from:g("~/words/{w\
ord}/phrases",{...rr(e),years:t,limit:qu}),children:({items:o})=>{let n=o.map(s=>[[r("a",{href:e.word(
s.term),children:s.phrase},"phrase"),s.trained&&r($,{children:"trained"},"trained")],r("a",{href:e.concordance(
s.term,{years:t}),children:v(s.count)},"uses"),v(s.documents)]);return n.length?r(E,{headings:["Phra\
se","#Uses","#Documents"],rows:n}):r(k,{children:"None."})}})}function Ho({word:e}){let t=f(),{sense:o,
years:n,within:s,function_words:i}=t.query;return r(p,{children:[r(G,{shown:{sense:o,years:n,side:_t(
t).side,within:s,function_words:i},children:[e&&r(x,{name:"sense",label:"Sense",options:[["","All us\
es in the text"],...Be(e,{parents:!0})]}),r(we,{}),r(x,{name:"side",label:"Side",options:jr}),r(K,{name:"\
within",label:"Within, in words",placeholder:"5",min:1}),r(he,{name:"function_words",label:"Also fun\
ction words"}),r(R,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[r(T,{title:"Col\
locates",children:[r(Lu,{}),r(U,{summary:"Period by period",children:r(Mu,{})})]}),r(T,{title:"Fixed\
 phrases, in any sense",children:r($u,{})})]})]})}var Nu=1e3,Iu=3,Go=e=>B(e.editor,He(e.created_at)),Gr=class extends Error{constructor(o,n){super(`${o}\
 Your edit was not made, and your input is kept. Check it, and press again if it still holds.`);this.
now=n}now};async function Bu(e,{problem:t}){let{corpus:o,word:n}=e,{items:s}=await ye("~/words/{word\
}/edits",{corpus:o,word:n,limit:Iu}),a=s.filter(u=>u.version>e.version).toReversed().map(u=>`${u.editor??
"Somebody else"} has just edited this word: ${u.summary}`);t.model&&a.push("Somebody has just retrai\
ned this word.");let c={...e,version:s[0]?.version??0,model:String(t.model??e.model)};return new Gr(
a.join(" "),c)}async function Pe(e,...t){let{corpus:o,word:n,model:s}=e,i=[],{version:a}=e;try{for(let c of t){
let u=await fe("~/words/{word}/edits",{corpus:o,word:n},{...c,model:s,version:a});i.push(u.summary),
a=u.version}Le(i.join(" "))}catch(c){throw ke(c,409)?await Bu({...e,version:a},c):c}finally{await ue()}}
function Je({seen:e,change:t,onDone:o,...n}){let s=_e(e);async function i(a){let c=t(a);try{c&&await Pe(
s.current,c)}catch(u){throw u instanceof Gr&&(s.current=u.now),u}o?.()}return r(Ie,{...n,onSubmit:i})}
var Ko=e=>!e.undone&&e.action!=="undo";function Jo(e,t,o){ie(r(Je,{title:"Undo this edit?",action:"U\
ndo",seen:{...F(e),version:o},change:()=>({action:"undo",edit:t.version}),children:r("div",{children:[
r("p",{children:t.summary}),r("p",{class:"quiet",children:Go(t)}),t.version>e.timeline.version&&r("p",
{class:"warning",children:"Somebody else made it after this page was loaded."})]})}))}function Wi({word:e}){
async function t(){let{items:o}=await ye("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,
limit:Nu}),n=o.find(Ko);n?Jo(e,n,o[0]?.version??0):Le("There is no edit to undo.")}return r(S,{onPress:t,
children:"Undo\u2026"})}function zo({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??""};function n(i){let a=Object.
entries(i).filter(([c,u])=>u!==o[c]);return a.length?{action:"name",sense:t.id,...Object.fromEntries(
a)}:void 0}let s=r(Je,{title:"Name and define this sense",action:"Save",seen:F(e),initial:o,change:n,
children:[r(C,{name:"name",label:"Name",placeholder:t.label}),r(ge,{name:"definition",label:"Definit\
ion"})]});return r(S,{onPress:()=>ie(s),children:"Rename\u2026"})}function Ui({word:e,sense:t}){let o=Be(
e).filter(([i])=>i!==t.id),n=({into:i=""})=>({action:"merge",senses:[i,t.id]}),s=r(Je,{title:`Merge \
\u201C${J(e,t.id)}\u201D`,action:"Merge",seen:F(e),initial:{into:o[0]?.[0]},change:n,children:r(x,{name:"\
into",label:"Into",options:o})});return o.length?r(S,{onPress:()=>ie(s),children:"Merge\u2026"}):null}
function Qi({word:e,sense:t}){let o=({parts:s})=>({action:"divide",sense:t.id,parts:ne(s)}),n=r(Je,{
title:`Divide \u201C${J(e,t.id)}\u201D`,action:"Divide",seen:F(e),initial:{parts:"2"},change:o,children:[
r("p",{class:"quiet",children:"Its uses are sorted into sub-senses, which you can then name."}),r(K,
{name:"parts",label:"Sub-senses",min:2,required:!0})]});return r(S,{onPress:()=>ie(n),children:"Divi\
de\u2026"})}function Vi({word:e,sense:t}){return r(S,{onPress:()=>Pe(F(e),{action:"reject",sense:t.id}),
children:"Reject"})}function ji({word:e,sense:t}){return r(S,{onPress:()=>Pe(F(e),{action:"restore",
sense:t.id}),children:"Restore"})}function Hi({word:e,sense:t}){let o=Be(e),n=({from:i=""})=>({action:"\
merge",senses:[t.id,i]}),s=r(Je,{title:`Put back \u201C${t.label}\u201D`,action:"Put back",seen:F(e),
initial:{from:o[0]?.[0]},change:n,children:r(x,{name:"from",label:"It takes the uses of",options:o})});
return r(S,{onPress:()=>ie(s),children:"Put back\u2026"})}var Yo={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
Wu=6;function Xo({word:e,id:t}){let o=Hr(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:tr(
o)},title:J(e,t),children:o+1})}function Uu({cited:e}){let t=f(),{first_attestation:o,candidates:n}=e;
return r(p,{children:[o&&r(de,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"Earlier candidat\
es, which may have another sense:":"None of its uses is secure. These are the earliest:"}),n.map(s=>r(
de,{use:s},`${s.document} ${s.start}`)),o&&r("a",{href:I(t,{sense:e.id,before:o.year}),children:"Loo\
k for earlier uses"})]})}function Qu({word:e,id:t}){let o=f(),n={...F(e),where:o.where,sense:t,words:Wu};
return r(w,{from:g("~/words/{word}/senses/{sense}/words",n),children:({periods:s})=>r("dl",{children:s.
filter(i=>i.uses).map(i=>[r("dt",{children:r("a",{href:I(o,{sense:t,years:Ee(i)}),children:re(i)})},
"years"),r("dd",{children:kr(i.words)},"words")])})})}function Vu({word:e,sense:t}){let o=t.suggestion?.
definition;if(t.definition)return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});
if(!o)return null;let n=()=>Pe(F(e),{action:"name",sense:t.id,definition:o});return r("p",{class:"de\
finition",children:[r("span",{class:"quiet",children:"WordNet suggests: "}),o," ",e.isEditable&&r(S,
{onPress:n,children:"Use this definition"})]})}function ju({word:e,sense:t,cited:o}){let n=f(),{timeline:s}=e,
i={word:e,sense:o},a=B(V(o.share),o.first_attestation?`first secure use in ${H(o.first_attestation.year)}`:
"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses} confirmed`,`stability ${t.stability.toFixed(
2)}`);return r("article",{class:n.query.sense===t.id?"card chosen":"card",style:{borderLeftColor:tr(
Hr(e,t.id))},"aria-label":J(e,t.id),children:[r("h3",{children:[r(Xo,{word:e,id:t.id})," ",t.label]}),
t.parent&&r("p",{class:"quiet",children:["A sub-sense of \u201C",J(e,t.parent),"\u201D"]}),s.follows_inventory&&
r("p",{class:"quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r($,{children:"\
unrecorded"})}),r(Vu,{word:e,sense:t}),r("p",{class:"words",children:kr(t.words)}),s.context==="subs\
titutes"&&r("p",{class:"quiet",children:["Near: ",kr(t.context_words)]}),r("p",{class:"quiet",children:[
r("a",{href:I(n,{sense:t.id}),children:b(o.uses,"use")})," \xB7 ",a," ",t.first_is_isolated&&r($,{children:"\
first use is isolated"}),t.flags.map(c=>r($,{children:Yo[c]},c))]}),r(U,{summary:"Its first attestat\
ion",children:r(Uu,{cited:o})}),r(U,{summary:"Its words, period by period",children:r(Qu,{word:e,id:t.
id})}),e.isEditable&&r("div",{class:"actions",children:[r(zo,{...i}),r(Ui,{...i}),r(Qi,{...i}),s.senses.
length>1&&r(Vi,{...i})]})]})}function Hu({word:e,parent:t}){let o=[...e.timeline.senses,...e.timeline.
parents].filter(n=>n.parent===t.id);return r("div",{class:"card other",children:[r("h3",{children:t.
label}),t.definition&&t.definition!==t.label&&r("p",{class:"definition",children:t.definition}),r("p",
{class:"quiet",children:[r("a",{href:I(f(),{sense:t.id}),children:b(t.uses,"use")}),", with those of\
 its sub-senses ",o.map(n=>`\u201C${J(e,n.id)}\u201D`).join(", ")]}),e.isEditable&&r("div",{class:"a\
ctions",children:r(zo,{word:e,sense:t})})]})}function Gu({word:e}){let t=f(),{rejected_senses:o,absent:n,
excluded_uses:s}=e.entry;return!o.length&&!n.length&&!s?null:r("section",{class:"card other","aria-l\
abel":"Left out",children:[r("h3",{children:"Left out"}),s>0&&r("p",{children:r("a",{href:I(t,{list:"\
excluded"}),children:b(s,"excluded use")})}),o.map(i=>r("p",{children:["Rejected: ",i.label," (",r("\
a",{href:I(t,{list:"excluded",sense:i.id}),children:b(i.uses,"use")}),")"," ",e.isEditable&&r(ji,{word:e,
sense:i})]},i.id)),n.map(i=>r("p",{children:["Not in this model: ",B(i.label,i.definition)," ",e.isEditable&&
r(Hi,{word:e,sense:i})]},i.id))]})}function Gi({word:e}){let t=new Map(e.entry.senses.map(o=>[o.id,o]));
return r("section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"S\
enses"}),e.timeline.senses.map(o=>{let n=t.get(o.id);return n&&r(ju,{word:e,sense:o,cited:n},o.id)}),
e.entry.parents.map(o=>r(Hu,{word:e,parent:o},o.id)),r(Gu,{word:e})]})}function Ku({since:e,since_lower:t,since_upper:o}){return e===null?"":` since ${H(e)}${t===null||o===
null?"":` (90% interval ${re({start:t,end:o})})`}`}function Ju(e){return B(e.status+Ku(e),e.outgrown&&
"only because other senses grew",...e.flags.map(t=>Yo[t]))}function Ki({word:e,spans:t}){let o=f(),n=g(
"~/words/{word}/novelty",{...F(e),...t,where:o.where}),s=(a,c)=>r(p,{children:[r("a",{href:I(o,{sense:a.
id,years:t[c]}),children:b(a[c].uses,"use")})," ",r("small",{children:V(a[c].share)})]}),i=r(G,{shown:t,
children:[r(ct,{}),r(R,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,focus:null}),
children:"Close"})]});return r(T,{title:`From ${t.reference} to ${t.focus}`,aside:i,children:r(w,{from:n,
children:({reason:a,change:c,p_value:u,senses:l,warnings:m,comparable:h})=>r(p,{children:[r("p",{children:a.
summary}),r("p",{class:"quiet",children:B(c!==null&&`change ${c.toFixed(2)}`,u!==null&&`p-value ${Ot(
u)}`)}),r(j,{texts:m.filter(d=>d!==a.summary&&!e.timeline.warnings.includes(d))}),r(E,{headings:["Se\
nse",`#${t.reference}`,`#${t.focus}`,"What happened"],rows:l.map(d=>[J(e,d.id),s(d,"reference"),s(d,
"focus"),h?Ju(d):"no verdict"])})]})})})}var zu={tei:"TEI Lex-0",csv:"CSV",xlsx:"Excel",dwug:"DWUG"},Ji=50;function Yu({word:e,sense:t}){let o=t.
first_attestation,n=s=>s.document===o?.document&&s.start===o.start;return r("li",{children:[r("h3",{
children:J(e,t.id)}),t.definition?r("p",{class:"definition",children:t.definition}):r($,{children:"n\
ot defined yet"}),r("p",{class:"quiet",children:[r("a",{href:I(f(),{sense:t.id}),children:b(t.uses,"\
use")}),t.parent&&`, a sub-sense of \u201C${J(e,t.parent)}\u201D`]}),o&&r(de,{use:o,children:r($,{children:"\
first secure use"})}),t.quotations.filter(s=>!n(s)).map(s=>r(de,{use:s,children:s.confirmed&&r($,{children:"\
confirmed"})},`${s.document} ${s.start}`))]})}function zi({word:e}){let t={...F(e),where:f().where},
o=g("~/words/{word}/entry",t);return r(T,{title:"The entry",aside:r("div",{class:"actions",children:[
r(xe,{label:"Entry and uses",formats:zu,save:a=>Se("~/words/{word}/export",{...t,format:a})}),r(xe,{
label:"Timeline",formats:{csv:"CSV",xlsx:"Excel"},save:a=>Se("~/words/{word}/export",{...t,format:a,
table:"timeline"})})]}),children:r(w,{from:o,children:({senses:a,model:c,version:u})=>r(p,{children:[
r("ol",{class:"plain entry",children:a.map(l=>r(Yu,{word:e,sense:l},l.id))}),r("p",{class:"quiet",children:B(
`Model ${c}`,`edit version ${u}`)})]})})})}function Yi({word:e}){let t=f(),o={corpus:e.corpus,word:e.
timeline.word,cursor:t.query.cursor,limit:Ji},n=s=>[r("a",{href:I(t,{version:s.version,edits:null}),
title:"Show the word as it was after this edit",children:s.version},"state"),s.undone?[r("s",{children:s.
summary},"summary")," (undone)"]:s.summary,Go(s),e.isEditable&&Ko(s)&&r(S,{onPress:()=>Jo(e,s,e.timeline.
version),children:"Undo\u2026"})];return r(T,{title:"History of edits",children:r(w,{from:g("~/words\
/{word}/edits",o),children:s=>r(p,{children:[s.total?r(E,{headings:["#Version","Edit","By whom, and \
when","Action"],rows:s.items.map(n)}):r(k,{children:"It has no edits."}),r(D,{page:s,size:Ji})]})})})}function Xu({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${V(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${V(o??0)} (p-value ${Ot(n)}).`}function Zu({
word:e,by:t}){let o=f(),n=g("~/words/{word}/contrast",{...F(e),where:o.where,by:t});return r(w,{from:n,
children:s=>{let i=o.where.filter(c=>!c.startsWith(`${s.by}:`)),a=s.values.map(({value:c,uses:u,senses:l})=>{
let m=(d,y)=>r("a",{href:I(o,{sense:y,where:[...i,`${s.by}:${c}`]}),children:v(d)}),h=l.map(d=>[m(d.
uses,d.id),r("small",{children:` ${V(d.share)}${d.adjusted===null?"":` (${V(d.adjusted)})`}`},"share")]);
return[c,m(u),...h]});return r(p,{children:[r("p",{children:Xu(s)}),r(j,{texts:s.warnings}),r("p",{class:"\
quiet",children:"Uses and share; in brackets, the share if all groups had the same years."}),r(E,{headings:[
s.by,"#Uses",...s.senses.map(({id:c})=>`#${J(e,c)}`)],rows:a})]})}})}function Xi({word:e}){let{by:t}=f().
query;return r(T,{title:"Who uses which sense",children:[r(G,{shown:{by:t},children:r($t,{name:"by",
label:"Group the documents by"})}),t&&r(Zu,{word:e,by:t})]})}var or="~/words/{word}/inventory",Zi={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"};async function Zo(e,t){
let o=await ye(or,e).catch(s=>{if(!ke(s,404))throw s}),n=t(o?.senses??[]);await(n.length?zt(or,e,{senses:n}):
ve(or,e)),await ue()}function el(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(
t)}function ea({headword:e,sense:t}){let o=t?.examples??[],n=a=>a.replace(/\s*\n\s*/g," ").trim(),s={
name:t?.name??"",definition:t?.definition??"",examples:o.map(({text:a})=>n(a)).join(`
`)};function i({name:a,definition:c,examples:u=""}){let l=u.split(`
`).map(n).filter(Boolean),m={name:a||null,definition:c||null,examples:l.map(h=>o.find(({text:d})=>n(
d)===h)??{text:h})};return Zo(e,h=>h.some(d=>d.id===t?.id)?h.map(d=>d.id===t?.id?{...d,...m}:d):[...h,
{id:el(h),...m}])}return r(Ie,{title:t?`Recorded sense ${t.id}`:"Record a sense",action:"Save",initial:s,
onSubmit:i,children:[r(C,{name:"name",label:"Name"}),r(ge,{name:"definition",label:"Definition"}),r(
ge,{name:"examples",label:"Examples, one on each line"})]})}function tl({headword:e,replaces:t}){return r(
Ie,{title:"Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:n})=>zt(or,e,{source:"wordn\
et",pos:n?O(Zi,n):null}).then(ue),children:[r(j,{texts:[t&&"They replace the senses that are recorde\
d now."]}),r(x,{name:"pos",label:"Of",options:{"":"All parts of speech",...Zi}})]})}function rl({headword:e,
inventory:t}){let o=Ne("edit"),n=t.senses.map(s=>[s.id+(s.parent?` (under ${s.parent})`:""),B(s.name,
s.definition),s.examples?.map(({text:i})=>r("p",{class:"words",children:i},i)),o&&r("div",{class:"ac\
tions",children:[r(S,{onPress:()=>ie(r(ea,{headword:e,sense:s})),children:"Change\u2026"}),r(Te,{label:"\
Remove",question:`Remove the recorded sense ${s.id}?`,consequence:"Its definition and examples go fo\
r good.",onConfirm:()=>Zo(e,i=>i.filter(a=>a.id!==s.id))})]})]);return r(p,{children:[r(j,{texts:[!t.
followed&&"No model follows these senses yet. Train the word for that."]}),r(E,{headings:["Id","Sens\
e","Examples","Actions"],rows:n})]})}function ol({word:e}){return r(T,{title:"The nearest senses in \
WordNet",children:r(w,{from:g("~/words/{word}/wordnet",F(e)),children:({senses:t})=>r(E,{headings:["\
Sense","Synset","Its definition"],rows:t.map(o=>[J(e,o.id),o.synset??"none fits",o.gloss])})})})}function en({
word:e,language:t}){let{corpus:o,name:n}=f(),s={corpus:o,word:n},i=g(or,s),a=ke(i.error,404),c=t==="\
en",u=wt().wordnet||e?.timeline.context==="meanings",l=r("div",{class:"actions",children:[r(S,{onPress:()=>ie(
r(ea,{headword:s})),children:"Record a sense\u2026"}),c&&r(S,{onPress:()=>ie(r(tl,{headword:s,replaces:!a})),
children:"Take WordNet\u2019s\u2026"}),i.isSuccess&&r(Te,{label:"Remove all",question:"Remove all re\
corded senses?",consequence:"The word\u2019s models and edits stay. The next training finds senses by its\
elf.",onConfirm:()=>Zo(s,()=>[])})]});return r(p,{children:[r(T,{title:"Recorded senses",aside:r(N,{
children:l}),children:a?r(k,{children:"None are recorded. With them, training sorts the uses into a \
dictionary\u2019s senses, and shows what it lacks."}):r(w,{from:i,children:m=>r(rl,{headword:s,inventory:m})})}),
e&&c&&u&&r(ol,{word:e})]})}var tn=(e,t)=>e.document===t.document&&e.start===t.start,Kr=({document:e,start:t})=>({document:e,start:t});
function nl({word:e,ticks:t,onDone:o}){let n=F(e),s=t.map(Kr),i=b(s.length,"use"),a=Be(e),c=s.length===
0,u={seen:n,onDone:o},l=[...Map.groupBy(t,y=>y.sense??"")].map(([y,_])=>({action:"move",sense:y,uses:_.
map(Kr)})),m=r(Je,{...u,title:`Move ${i}`,action:"Move",change:({sense:y=""})=>({action:"move",uses:s,
sense:y}),children:r(x,{name:"sense",label:"To",options:[["","Choose\u2026"],...a],required:!0})}),h=r(
Je,{...u,title:`Make a new sense of ${i}`,action:"Split off",change:({name:y,definition:_,parent:q})=>({
action:"split",uses:s,name:y,definition:_,parent:q||null}),children:[r(C,{name:"name",label:"Name"}),
r(ge,{name:"definition",label:"Definition"}),r(x,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Be(e,{parents:!0})]})]}),d=r(Je,{...u,title:`Redate ${i}`,action:"Redate",change:y=>({action:"\
redate",uses:s,year:Number(y.year),insist:!!y.insist}),children:[r(K,{name:"year",label:"Year",required:!0}),
r(he,{name:"insist",label:"The year is no typo"})]});return r(p,{children:[r(S,{off:c,onPress:()=>Pe(
n,...l).then(o),title:"Say that each has the right sense",children:"Confirm"}),r(S,{off:c,onPress:()=>ie(
m),children:"Move\u2026"}),r(S,{off:c,onPress:()=>ie(h),children:"Split off\u2026"}),r(S,{off:c,onPress:()=>ie(
d),children:"Redate\u2026"}),r(S,{off:c,onPress:()=>Pe(n,{action:"exclude",uses:s}).then(o),children:"\
Exclude"})]})}function sl({word:e,ticks:t,onDone:o}){let n=()=>Pe(F(e),{action:"restore",uses:t.map(
Kr)}).then(o);return r(S,{off:t.length===0,onPress:n,children:"Restore"})}function lt({word:e,uses:t,
areExcluded:o=!1,note:n}){let s=it(`ticks ${JSON.stringify([e.corpus,e.timeline.word,o])}`,[]),i=y=>t.
find(_=>tn(_,y)),a=De(s).map(y=>({...y,sense:i(y)?.sense??y.sense})),c=a.filter(y=>!i(y)),u=y=>a.some(
_=>tn(_,y)),l=y=>({...Kr(y),sense:y.sense}),m=y=>s.set(u(y)?a.filter(_=>!tn(_,y)):[...a,l(y)]),h=()=>s.
set([]),d=o?sl:nl;return r(p,{children:[e.isEditable&&t.length+a.length>0&&r("div",{class:"toolbar",
children:[r(d,{word:e,ticks:a,onDone:h}),r("span",{class:"quiet",role:"status",children:[a.length," \
ticked",c.length>0&&`, ${c.length} not on this page`]}),r(S,{class:"link",onPress:()=>a.length?h():s.
set(t.map(l)),children:a.length?"Untick all":"Tick these"})]}),r("ol",{class:"uses",children:t.map(y=>r(
"li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-label":`Tick the use of ${H(y.year)} \
in ${y.title||y.document}`,checked:u(y),onChange:()=>m(y)}),r(de,{use:y,children:n?.(y)})]},`${y.document}\
 ${y.start}`))})]})}var Fe=20,ta={spread:"A good spread",typical:"Most typical",doubtful:"Most doubtful",instructive:"Mo\
st worth confirming",earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",
right:"By the words after"},il={csv:"CSV",xlsx:"Excel"};function rn({word:e,use:t}){return r(p,{children:[
r("span",{class:"assigned",children:[r(Xo,{word:e,id:t.sense})," ",t.confirmed?r($,{children:"confir\
med"}):V(t.probabilities[t.sense])]}),r("a",{href:I(f(),{like:t.document,at:t.start}),children:"Simi\
lar uses"})]})}function ra({word:e}){let t=f(),{sense:o,years:n,near:s,cursor:i}=t.query,a=O(ta,t.query.
order),c={...F(e),..._t(t),where:t.where,sense:o,years:n,order:a,sentences:!0},u=g("~/words/{word}/u\
ses",{...c,cursor:i,limit:Fe}),l=h=>Se("~/words/{word}/export",{...c,format:h}),m=[["","All senses"],
...Be(e,{parents:!0})];return r(p,{children:[r(G,{shown:{sense:o,years:n,order:a,near:s},children:[r(
x,{name:"sense",label:"Sense",options:m}),r(x,{name:"order",label:"Order",options:ta}),r(we,{}),r(C,
{name:"near",label:"Near the word",size:10}),r(R,{quiet:!0,children:"Show"})]}),r(w,{from:u,children:h=>r(
p,{children:[r("div",{class:"heading",children:[r("h3",{children:b(h.total,"use")}),h.total>0&&r(xe,
{label:"Export these",formats:il,save:l})]}),r(lt,{word:e,uses:h.items,note:d=>r(rn,{word:e,use:d})}),
h.total===0&&r(k,{children:["There is no such use",n&&` in ${n}`,"."]}),r(D,{page:h,size:Fe})]})}),(u.
error||u.data?.total===0)&&r("a",{href:I(t),children:"Show all uses"})]})}function oa({word:e,sense:t}){
let o=f(),{before:n,cursor:s}=o.query,i={...F(e),where:o.where,sense:t,before:Number(n),cursor:s,limit:Fe},
a=g("~/words/{word}/senses/{sense}/antedatings",i),c=[t,...e.timeline.senses.filter(l=>l.parent===t).
map(l=>l.id)],u=l=>c.includes(l.sense)?r(rn,{word:e,use:l}):r("span",{children:["A candidate, now co\
unted under \u201C",J(e,l.sense),"\u201D"]});return r(p,{children:[r(G,{shown:{sense:t,before:n},children:[
r(x,{name:"sense",label:"Sense",options:Be(e,{parents:!0})}),r(K,{name:"before",label:"Before the ye\
ar",required:!0}),r(R,{quiet:!0,children:"Show"})]}),r(w,{from:a,children:l=>r(p,{children:[r("h3",{
children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[b(l.total,"use"),", the oldest f\
irst. Each is judged without its date too."]}),r(lt,{word:e,uses:l.items,note:u}),r(D,{page:l,size:Fe})]})})]})}
function na({word:e,document:t}){let o=f(),n={...F(e),where:o.where,document:t,start:Number(o.query.
at??0)},s=g("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:Fe});return r(w,{from:s,children:i=>r(
p,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(lt,{word:e,uses:i.items,note:a=>r(
rn,{word:e,use:a})}),r(D,{page:i,size:Fe})]})})}function on({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function al({word:e}){
let t=g("~/words/{word}/diff",F(e)),o=g("~/words/{word}/moved",{...F(e),cursor:f().query.cursor,limit:Fe});
return r(p,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(w,{from:t,
children:({moved_uses:n,added_uses:s,removed_uses:i,senses:a})=>r(p,{children:[r("p",{children:[b(n,
"use")," moved to another sense. New uses: ",v(s),". Uses that are gone:"," ",v(i),"."]}),r(U,{summary:"\
Sense by sense",children:r(E,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.label,c.status,c.uses_before,c.uses_after,V(c.overlap)])})})]})}),r(w,{from:o,children:n=>r(
p,{children:[r(lt,{word:e,uses:n.items,note:s=>r("b",{children:`From \u201C${s.former_label}\u201D to \u201C${J(
e,s.sense)}\u201D`})}),r(D,{page:n,size:Fe})]})})]})}function cl({word:e}){let t=f(),o=g("~/words/{w\
ord}/resorting",{...F(e),cursor:t.query.cursor,limit:Fe}),n=s=>`\u201C${J(e,s)}\u201D`;return r(p,{children:[
r("h3",{children:"Teach by example"}),r("p",{class:"quiet",children:["Move or split off about five u\
ses that have the wrong sense, and confirm about five that have the right one. The others can then f\
ollow them."," ",r("a",{href:I(t,{order:"instructive"}),children:"The uses most worth confirming"})]}),
r(w,{from:o,children:s=>r(p,{children:[s.advice&&r(k,{children:s.advice}),s.flows.map(({source:i,target:a,
uses:c})=>r("p",{children:`${b(c,"use")} would move from ${n(i)} to ${n(a)}.`},i+a)),s.total>0&&r("p",
{children:[r(S,{class:"primary",onPress:()=>Pe({...F(e),version:s.version},{action:"resort"}),children:`\
Move all ${v(s.total)}`})," ",r("span",{class:"quiet",children:"The most doubtful come first. Confir\
m keeps a use in the sense that it has now."})]}),r(lt,{word:e,uses:s.items,note:i=>r("b",{children:`\
From ${n(i.sense)} to ${n(i.target)}, ${V(i.target_probability)}`})}),r(D,{page:s,size:Fe})]})})]})}
function ul({word:e}){let t=f(),{sense:o,cursor:n}=t.query,s=g("~/words/{word}/excluded",{...F(e),where:t.
where,sense:o,cursor:n,limit:Fe}),i=o!==void 0;return r(w,{from:s,children:a=>r(p,{children:[r("h3",
{children:i?`The uses of the rejected sense \u201C${J(e,o)}\u201D`:b(a.total,"excluded use")}),r(lt,
{word:i?{...e,isEditable:!1}:e,uses:a.items,areExcluded:!0}),r(D,{page:a,size:Fe})]})})}function ll({
word:e,list:t}){let{sense:o,before:n,like:s}=f().query,i=e.entry.rejected.includes(o??"");return t===
"moved"?r(al,{word:e}):t==="teaching"?r(cl,{word:e}):i||t==="excluded"&&!o?r(ul,{word:e}):s?r(na,{word:e,
document:s}):o&&n?r(oa,{word:e,sense:o}):r(ra,{word:e})}function sa({word:e}){let t=f(),{list:o="use\
s",sense:n,years:s,before:i,like:a,at:c,near:u,reference:l}=t.query,m=[t.query.list,n,s,i,a,c,u].filter(
Boolean).join(),h=Mt(m,{onArrival:!l}),d={uses:"Quotations",teaching:e.isEditable&&"Teach by example",
moved:on(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="excluded")&&"Left out"};return r(
"section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quotations",children:[r("h2",{class:"\
unseen",children:"Quotations"}),r(Oe,{label:"Lists of quotations",options:d,chosen:o,href:_=>I(t,{list:_!==
"uses"&&_})}),r(ll,{word:e,list:o})]})}function dl({word:e,info:t}){let o=f(),{corpus:n,timeline:s}=e,i=e.models[0]?.settings,a=(i.start_year??
0)>(t.first_year??0)||(i.end_year??0)<(t.last_year??0);async function c(u){await le("~/models",{corpus:n},
{...u,words:[s.word]}),W(I(o,{model:null,version:null,edits:null}))}return r(T,{title:"Train it agai\
n",children:[r("p",{class:"quiet",children:["Your edits are kept, and the senses keep their names. T\
o leave out some spellings,"," ",r("a",{href:o.concordance(s.word,{without:s.left_out}),children:"ch\
oose its written forms"}),"."]}),r(j,{texts:[a&&"The corpus has text outside these years. Empty both\
 fields to train on all of it."]}),r(ut,{earlier:i,onTrain:c})]})}function ml(e,{sense:t,probabilities:o={},
none_of_these:n,reason:s}){return n?"It fits none of the recorded senses.":t?`${J(e,t)} (${V(o[t])})`:
`No sense. ${be(s??"")}`}function pl({word:e}){let[t,o]=Z();async function n({text:s="",date:i}){o(void 0);
let{items:a}=await fe("~/words/{word}/disambiguations",F(e),{snippets:[{text:s,date:i||null}]});o(a[0])}
return r(T,{title:"Try it on a sentence",children:r(oe,{onSubmit:n,children:[r(ge,{name:"text",label:`\
A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(C,{name:"date",label:"Its dat\
e, if known",size:10}),r(R,{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&ml(e,
t)})]})})}function fl({word:e}){let t=f(),{corpus:o,timeline:n,models:s}=e,i=s.map((u,l)=>{let m=u.settings,
h={corpus:o,id:u.id};async function d(){await ve("~/models/{id}",h),t.query.model===u.id&&W(t.with({
model:null})),ue()}return[[r("a",{href:I(t,{model:l>0&&u.id}),children:He(u.created_at)},"model"),u.
id===n.model&&r($,{children:"shown"},"shown")],B(m.context,m.encoder&&`${m.encoder} encoder`,re({start:m.
start_year??0,end:m.end_year??0}),Lt(m.where??{}),`seed ${m.seed}`),u.senses,v(u.uses),r("div",{class:"\
actions",children:[r(xe,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:y=>Se("~/m\
odels/{id}/parameters",{...h,format:y})}),r(N,{children:r(Te,{label:"Delete",question:"Delete this m\
odel?",consequence:"The word\u2019s edits are kept for its other and later models.",onConfirm:d})})]},
"actions")]}),a=s.find(u=>u.id===n.model),c=Object.entries({...a?.settings,...a?.diagnostics}).map(([
u,l])=>[u,JSON.stringify(l)]);return r(T,{title:"Its models",children:[r(E,{headings:["Trained","Set\
tings","#Senses","#Uses","Actions"],rows:i}),a&&r(U,{summary:"All settings and diagnostics of the mo\
del that is shown",children:r(E,{headings:["Name","Value"],rows:c})})]})}function ia({word:e,info:t}){
return r(p,{children:[r(N,{children:e.models.length>0&&r(dl,{word:e,info:t})}),r(pl,{word:e}),e.models.
length>0&&r(fl,{word:e})]})}function hl({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(de,{use:t.quotation})]},o)),e.isEditable&&r(S,{onPress:()=>Pe(F(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function yl({word:e}){let t=f(),o=g("~/words/{word}/moved",{...F(e),limit:1});return!o.
isSuccess||o.isPlaceholderData?null:r("p",{class:"quiet",children:["The last retraining moved ",r("a",
{href:I(t,{list:"moved"}),children:b(o.data.total,"use")})," to another sense."]})}function gl({models:e,
timeline:t},o){return e.some(n=>n.id===t.model)?t.model!==e[0]?.id?"This is an earlier model of the \
word.":o.edits==="false"?"This is the model without its edits.":o.version&&`This is the word as it w\
as after edit ${o.version}.`:"These are the dater\u2019s own senses of the word."}function aa({word:e}){
let t=f(),{timeline:o,corpus:n}=e,{caveat:s,warnings:i}=o,a=g("~/words/{word}/concordance",{corpus:n,
word:o.word,limit:1}).data,c=gl(e,t.query);return r(p,{children:[c&&r("p",{class:"warning",children:[
c," It cannot be edited."," ",r("a",{href:I(t,{model:null,version:null,edits:null}),children:"Show t\
he word as it is"})]}),r(Qt,{counted:o}),a&&r(Vt,{counted:a}),r(j,{texts:[s&&!i.some(u=>u.includes(s))&&
s,...i,o.out_of_date&&"The corpus has changed since this model was trained."]}),e.entry.review.length>
0&&r(hl,{word:e}),on(e)&&r(yl,{word:e})]})}var ca={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function wl({word:e}){let t=f(),
{periods:o,senses:n}=e.timeline,s=o.map((i,a)=>{let c=u=>r(p,{children:[r("a",{href:I(t,{sense:u.id,
years:Ee(i)}),children:v(u.uses[a]??0)})," ",r("small",{children:`${V(u.share[a])} (${V(u.lower[a])}\
\u2013${V(u.upper[a])})`})]});return[re(i),...n.map(u=>i.uses?c(u):"\u2013")]});return r(E,{headings:[
"Years",...n.map(i=>`#${J(e,i.id)}`)],rows:s})}function ua({word:e}){let t=f(),o=O(ca,t.query.chart),
n={...F(e),where:t.where,kind:o},s=g("~/words/{word}/chart",n);return r("section",{class:"panel time\
line","aria-label":"Timeline",children:[r("div",{class:"heading",children:[r(Oe,{label:"Kind of char\
t",options:ca,chosen:o,href:a=>t.with({chart:a,cursor:t.query.cursor})}),r(xe,{label:"Chart",formats:Bt,
save:a=>Se("~/words/{word}/chart",{...n,format:a})})]}),r(w,{from:s,children:a=>r(Wt,{spec:a,onPick:({
sense:c,years:u})=>W(I(t,{sense:c,years:u}))})}),r(U,{summary:"As a table: uses, share and 90% inter\
val",children:r(wl,{word:e})})]})}var la={senses:"Senses",collocates:"Collocates",groups:"Groups",dictionary:"Dictionary",entry:"Entry\
 and export",history:"History",model:"Model"},da={uses:"Concordance",collocates:"Collocates",dictionary:"\
Dictionary"},ma=100;function bl({corpus:e,name:t,where:o,query:n}){let s={corpus:e,word:t,where:o,model:n.
model,version:ne(n.version),edits:n.edits!=="false"};async function i(){let a=await ye("~/words/{wor\
d}/timeline",s),[c,u]=await Promise.all([ye("~/words/{word}/entry",{...F({corpus:e,timeline:a}),where:o,
quotations:0}),ye("~/words/{word}/models",{corpus:e,word:t,limit:ma})]);return{corpus:e,timeline:a,entry:c,
models:nn(u.items)}}return Rt({queryKey:["word",s],queryFn:i})}var nn=e=>e.filter(t=>t.role==="word");
function vl({word:e,info:t}){let{reference:o,focus:n}=f().query,s=tt(t);return r(p,{children:[o&&n&&
r(Ki,{word:e,spans:s}),r(ua,{word:e}),r("div",{class:"beside",children:[r(Gi,{word:e}),r(sa,{word:e})]})]})}
function _l({timeline:{senses:e,periods:t}}){let o=ms(t.map(s=>s.uses)),n=t[0]?t[0].end-t[0].start+1:
0;return`${b(e.length,"sense")} in ${b(o,"use")}, in periods of ${b(n,"year")}`}function Sl({word:e,
info:t}){let o=f(),n=O(la,o.query.view),s=tt(t),i=e.timeline.version>0,a=r("div",{class:"actions",children:[
!o.query.reference&&r("a",{href:o.with({...s,view:null}),children:"Compare two spans"}),i&&r("a",{href:I(
o,{edits:"false",version:null}),children:"Show without edits"}),i&&e.isEditable&&r(Wi,{word:e})]});return r(
p,{children:[r(A,{title:e.timeline.word,aside:a,children:_l(e)}),r(aa,{word:e}),r(Oe,{label:"Views o\
f the word",options:la,chosen:n,href:c=>I(o,{view:c!=="senses"&&c})}),n==="senses"&&r(vl,{word:e,info:t}),
n==="collocates"&&r(Ho,{word:e}),n==="groups"&&r(Xi,{word:e}),n==="dictionary"&&r(en,{word:e,language:t.
language}),n==="entry"&&r(zi,{word:e}),n==="history"&&r(Yi,{word:e}),n==="model"&&r(ia,{word:e,info:t})]})}
function xl({info:e}){let t=f(),{model:o,version:n,edits:s}=t.query,i=bl(t),a=Ne("edit")&&!n&&s!=="f\
alse";return r(p,{children:[i.error&&!i.data&&r(A,{title:t.name}),r(w,{from:i,children:c=>r(Sl,{word:{
...c,isEditable:a&&(!o||o===c.models[0]?.id)},info:e})}),i.error&&r("a",{href:t.concordance(t.name),
children:"Show its concordance"})]})}function Tl({models:e,info:t}){let o=f(),n=O(da,o.query.view);return r(
p,{children:[r(A,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),
children:["As it is counted in the text",o.query.exact&&", in this form only"]}),r(Oe,{label:"Views \
of the word",options:da,chosen:n,href:s=>o.with({view:s!=="uses"&&s,near:null})}),n==="uses"&&r(Ni,{
earlier:e[0]?.settings}),n==="collocates"&&r(Ho,{}),n==="dictionary"&&r(en,{language:t.language})]})}
function pa({info:e}){let{corpus:t,name:o,query:n}=f(),s=g("~/words/{word}/models",{corpus:t,word:o,
limit:ma});return r("div",{class:"word",children:r(w,{from:s,children:({items:i})=>(nn(i).length>0||
n.model)&&!n.forms&&!n.exact?r(xl,{info:e}):r(Tl,{models:nn(i),info:e})})})}var sn={words:{group:"Words",page:si,detail:pa,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:Ls,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:Us,detail:Js,narrows:[
"page"]},keywords:{group:"Changes",tab:"Keywords",page:Fs,narrows:["page"]},dictionary:{group:"Dicti\
onary",page:Ys},dating:{group:"Dating",page:di},trends:{group:"Terms",tab:"Trends",page:Ri,narrows:[
"page"]},replacements:{group:"Terms",tab:"Terms that gave way",page:Fi,narrows:["page"]},search:{group:"\
Search",page:Mi,narrows:["page"]},documents:{group:"Documents",tab:"All documents",page:gi,detail:yi,
narrows:["page"],worksEmpty:!0},upload:{group:"Documents",tab:"Upload",page:Uo,worksEmpty:!0,editorsOnly:!0},
categories:{group:"Documents",tab:"Categories",page:pi},jobs:{group:"Jobs",page:$o,worksEmpty:!0}},fa=Map.
groupBy(Object.entries(sn),([,e])=>e.group);function ha(e){return Object.hasOwn(sn,e||"words")?sn[e||
"words"]:void 0}function ya(){let e=f(),t=ha(e.section)?.group;return r("nav",{class:"sections","ari\
a-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),[...fa].map(([o,[[n=""]=[]]])=>r(
"a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}function ga({error:e}){
return r(p,{children:[r(A,{title:"That did not work"}),r(qe,{error:e}),r("a",{href:"#/",children:"Ba\
ck to the corpora"})]})}function Cl(){let e=f();return r(p,{children:[r(A,{title:e.corpus}),r(k,{children:[
"This corpus has no documents yet."," ",r(N,{children:r("a",{href:e.page(["upload"]),children:"Uploa\
d a file"})})]})]})}function kl({section:e,narrows:t}){let o=f(),n=Ne("edit"),s=(fa.get(e.group)??[]).
filter(([,c])=>n||!c.editorsOnly),i=Object.fromEntries(s.map(([c,u])=>[c,u.tab])),a={reference:o.query.
reference,focus:o.query.focus};return r("div",{class:"heading",children:[e.tab&&r(Oe,{label:e.group,
options:i,chosen:o.section,href:c=>o.page([c],a)}),t&&r(Rs,{}),!t&&o.where.length>0&&r("div",{class:"\
subcorpus",children:["The chosen subcorpus does not apply to this page.",r(S,{onPress:()=>W(o.with({
where:null})),children:"Drop it"})]})]})}function Pl({section:e}){let t=f(),o=g("~",{corpus:t.corpus}),
n=t.name&&e.detail?"detail":"page",s=e[n]??e.page;return o.error&&!o.data?r(ga,{error:o.error}):r(w,
{from:o,children:i=>r(p,{children:[r(kl,{section:e,narrows:i.documents>0&&!!e.narrows?.includes(n)}),
i.documents||e.worksEmpty?r(s,{info:i}):r(Cl,{})]})})}function wa(){let e=f(),t=ha(e.section);return e.
parts.length===0?r(Zs,{}):e.path==="upload"?r(Uo,{}):e.path==="jobs"?r($o,{}):!e.corpus||!t?r(ga,{error:new Error(
"There is no such page.")}):r(Pl,{section:t})}function El({error:e}){async function t({key:o=""}){ht.set(o.trim()),await ye("/v1/service",{}).catch(
n=>{throw ht.forget(),n}),await st.resetQueries()}return r(p,{children:[r(A,{title:"Sign in",children:"\
This service needs an API key. Its operator can make one for you."}),ht.get()&&r(qe,{error:e}),r(oe,
{onSubmit:t,children:[r(C,{name:"key",label:"API key",type:"password",required:!0,size:40}),r(R,{children:"\
Sign in"})]})]})}function Rl(){ht.forget(),location.reload()}function Ol(){let[e]=Dn(console.error);
return e?r(qe,{error:new Error("This page could not be drawn. Reload it.")}):r(wa,{})}function Al(){
let e=f(),t=g("/v1/service",{}),o=t.error?void 0:t.data;return r(Do.Provider,{value:t.data,children:[
r("header",{class:"masthead",children:[r("a",{class:"brand",href:"#/",children:[r("img",{src:"static\
/icon.svg",alt:"",width:"24",height:"24"}),"sensescan"]}),r(S,{class:"skip",onPress:()=>document.querySelector(
"main")?.focus(),children:"Skip to the page"}),o&&e.corpus&&r(ya,{}),r("nav",{class:"account","aria-\
label":"Service",children:[o?.key&&r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{
href:"docs",children:"API"}),ht.get()&&r(S,{onPress:Rl,children:"Sign out"})]})]}),r("main",{tabIndex:-1,
children:ke(t.error,401)?r(El,{error:t.error}):r(w,{from:t,children:()=>r(Ol,{},e.path)})}),r("aside",
{class:"tray","aria-label":"Jobs and notices",children:[o&&r(Cs,{}),r(hs,{})]}),r(Ps,{})]})}st.getQueryCache().
subscribe(e=>{let t=e.type==="updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/se\
rvice",{}]};ke(t,401)&&st.getQueryState(o.queryKey)?.status==="success"&&st.invalidateQueries(o,{cancelRefetch:!1})});
_s();ys();Sn(r(uo,{client:st,children:r(Al,{})}),document.body);
