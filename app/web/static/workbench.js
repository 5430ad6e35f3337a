/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var pr,U,pn,_a,ot,ln,fn,hn,Zr,ar,Gt,yn,oo,eo,to,gn,lr={},dr=[],Sa=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
fr=Array.isArray;function Ye(e,t){for(var o in t)e[o]=t[o];return e}function no(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function xa(e,t,o){var n,s,i,a={};for(i in t)i=="key"?n=t[i]:i=="ref"?s=
t[i]:a[i]=t[i];if(arguments.length>2&&(a.children=arguments.length>3?pr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(i in e.defaultProps)a[i]===void 0&&(a[i]=e.defaultProps[i]);return cr(
e,a,n,s,null)}function cr(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:s??++pn,__i:-1,__u:0};return s==null&&U.vnode!=null&&U.vnode(i),i}function f(e){return e.children}function ur(e,t){this.props=e,this.context=t}function pt(e,t){if(t==
null)return e.__?pt(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?pt(e):null}function Ta(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],s=[],i=Ye({},t);i.__v=t.__v+1,U.vnode&&U.vnode(i),so(e.__P,i,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??pt(t),!!(32&t.__u),s),i.__v=t.__v,i.__.__k[i.__i]=i,Sn(n,i,s),t.__e=t.__=null,
i.__e!=o&&wn(i)}}function wn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),wn(e)}function ro(e){(!e.__d&&(e.
__d=!0)&&ot.push(e)&&!mr.__r++||ln!=U.debounceRendering)&&((ln=U.debounceRendering)||fn)(mr)}function mr(){
try{for(var e,t=1;ot.length;)ot.length>t&&ot.sort(hn),e=ot.shift(),t=ot.length,Ta(e)}finally{ot.length=
mr.__r=0}}function bn(e,t,o,n,s,i,a,c,u,l,m){var h,d,y,w,O,q,M=n&&n.__k||dr,P=t.length;for(u=Ca(o,t,
M,u,P),h=0;h<P;h++)(y=o.__k[h])!=null&&(d=y.__i!=-1&&M[y.__i]||lr,y.__i=h,q=so(e,y,d,s,i,a,c,u,l,m),
w=y.__e,y.ref&&d.ref!=y.ref&&(d.ref&&io(d.ref,null,y),m.push(y.ref,y.__c||w,y)),O==null&&w!=null&&(O=
w),4&y.__u?(u=vn(y,u,e),d.__e&&(d.__e=null)):typeof y.type=="function"&&q!==void 0?u=q:w&&(u=w.nextSibling),
y.__u&=-7);return o.__e=O,u}function Ca(e,t,o,n,s){var i,a,c,u,l,m=o.length,h=m,d=0;for(e.__k=new Array(
s),i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[i]=cr(null,a,null,null,null):fr(a)?a=e.__k[i]=
cr(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[i]=cr(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[i]=a,u=i+d,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=ka(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(s>m?d--:s<m&&d++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?d--:l==u+1?d++:(l>u?d--:d++,a.__u|=4))):e.__k[i]=null;if(h)for(i=0;i<m;i++)(c=
o[i])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=pt(c)),Tn(c,c));return n}function vn(e,t,o){var n,s;if(typeof e.
type=="function"){for(n=e.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=e,t=vn(n[s],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=pt(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function ka(e,t,o,n){var s,i,a,c=e.key,u=e.type,l=t[o],m=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
m&&c==l.key&&u==l.type)return o;if(n>(m?1:0)){for(s=o-1,i=o+1;s>=0||i<t.length;)if((l=t[a=s>=0?s--:i++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function dn(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||Sa.test(t)?o:o+"px"}function ir(e,t,o,n,s){var i,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||dn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||dn(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")i=t!=(t=t.replace(yn,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+i]=o,o?n?o[Gt]=n[Gt]:(o[Gt]=oo,e.addEventListener(t,i?to:
eo,i)):e.removeEventListener(t,i?to:eo,i);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function mn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[ar]==null)t[ar]=
oo++;else if(t[ar]<o[Gt])return;return o(U.event?U.event(t):t)}}}function so(e,t,o,n,s,i,a,c,u,l){var m,
h,d,y,w,O,q,M,P,te,de,X,Ce,ze,Tt,Xr,Be=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),i=[c=t.__e=o.__e]),(m=U.__b)&&m(t);e:if(typeof Be=="function"){h=a.length;try{if(P=t.props,te=
Be.prototype&&Be.prototype.render,de=(m=Be.contextType)&&n[m.__c],X=m?de?de.props.value:m.__:n,o.__c?
M=(d=t.__c=o.__c).__=d.__E:(te?t.__c=d=new Be(P,X):(t.__c=d=new ur(P,X),d.constructor=Be,d.render=Ea),
de&&de.sub(d),d.state||(d.state={}),d.__n=n,y=d.__d=!0,d.__h=[],d._sb=[]),te&&d.__s==null&&(d.__s=d.
state),te&&Be.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=Ye({},d.__s)),Ye(d.__s,Be.getDerivedStateFromProps(
P,d.__s))),w=d.props,O=d.state,d.__v=t,y)te&&Be.getDerivedStateFromProps==null&&d.componentWillMount!=
null&&d.componentWillMount(),te&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(te&&
Be.getDerivedStateFromProps==null&&P!==w&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(
P,X),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(P,d.__s,X)===!1){t.
__v!=o.__v&&(d.props=P,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Ct){Ct&&(Ct.
__=t)}),dr.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&a.push(d),c=pt(o);break e}d.componentWillUpdate!=
null&&d.componentWillUpdate(P,d.__s,X),te&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(
w,O,q)})}if(d.context=X,d.props=P,d.__P=e,d.__e=!1,Ce=U.__r,ze=0,te)d.state=d.__s,d.__d=!1,Ce&&Ce(t),
m=d.render(d.props,d.state,d.context),dr.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,Ce&&Ce(t),
m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++ze<25);d.state=d.__s,d.getChildContext!=
null&&(n=Ye(Ye({},n),d.getChildContext())),te&&!y&&d.getSnapshotBeforeUpdate!=null&&(q=d.getSnapshotBeforeUpdate(
w,O)),Tt=m!=null&&m.type===f&&m.key==null?xn(m.props.children):m,c=bn(e,fr(Tt)?Tt:[Tt],t,o,n,s,i,a,c,
u,l),d.base=t.__e,t.__u&=-161,d.__h.length&&a.push(d),M&&(d.__E=d.__=null)}catch(Ct){if(a.length=h,t.
__v=null,u||i!=null){if(Ct.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
i!=null&&(i[i.indexOf(c)]=null),t.__e=c}else if(i!=null)for(Xr=i.length;Xr--;)no(i[Xr])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Ct.then||_n(t),U.__e(Ct,t,o)}}else i==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=Pa(o.__e,t,o,n,s,i,a,u,l);return(m=U.diffed)&&m(t),128&t.__u?void 0:c}function _n(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(_n))}function Sn(e,t,o){for(var n=0;n<o.length;n++)io(o[n],
o[++n],o[++n]);U.__c&&U.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){
U.__e(i,s.__v)}})}function xn(e){return typeof e!="object"||e==null||e.__b>0?e:fr(e)?e.map(xn):e.constructor!==
void 0?null:Ye({},e)}function Pa(e,t,o,n,s,i,a,c,u){var l,m,h,d,y,w,O,q=o.props||lr,M=t.props,P=t.type;
if(P=="svg"?s="http://www.w3.org/2000/svg":P=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="h\
ttp://www.w3.org/1999/xhtml"),i!=null){for(l=0;l<i.length;l++)if((y=i[l])&&"setAttribute"in y==!!P&&
(P?y.localName==P:y.nodeType==3)){e=y,i[l]=null;break}}if(e==null){if(P==null)return document.createTextNode(
M);e=document.createElementNS(s,P,M.is&&M),c&&(U.__m&&U.__m(t,i),c=!1),i=null}if(P==null)q===M||c&&e.
data==M||(e.data=M);else{if(i=P=="textarea"&&M.defaultValue!=null?null:i&&pr.call(e.childNodes),!c&&
i!=null)for(q={},l=0;l<e.attributes.length;l++)q[(y=e.attributes[l]).name]=y.value;for(l in q)y=q[l],
l=="dangerouslySetInnerHTML"?h=y:l=="children"||l in M||l=="value"&&"defaultValue"in M||l=="checked"&&
"defaultChecked"in M||ir(e,l,null,y,s);for(l in M)y=M[l],l=="children"?d=y:l=="dangerouslySetInnerHT\
ML"?m=y:l=="value"?w=y:l=="checked"?O=y:c&&typeof y!="function"||q[l]===y||ir(e,l,y,q[l],s);if(m)c||
h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(h&&(e.innerHTML=
""),bn(t.type=="template"?e.content:e,fr(d)?d:[d],t,o,n,P=="foreignObject"?"http://www.w3.org/1999/x\
html":s,i,a,i?i[0]:o.__k&&pt(o,0),c,u),i!=null)for(l=i.length;l--;)no(i[l]);c&&P!="textarea"||(l="va\
lue",P=="progress"&&w==null?e.removeAttribute("value"):w!=null&&(w!==e[l]||P=="progress"&&!w||P=="op\
tion"&&w!=q[l])&&ir(e,l,w,q[l],s),l="checked",O!=null&&O!=e[l]&&ir(e,l,O,q[l],s))}return e}function io(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(s){U.__e(s,o)}}function Tn(e,t,o){var n,s;if(U.unmount&&U.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||io(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){
U.__e(i,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(s=0;s<n.length;s++)n[s]&&Tn(n[s],t,o||typeof e.type!=
"function");o||no(e.__e),e.__c=e.__=e.__e=void 0}function Ea(e,t,o){return this.constructor(e,o)}function Cn(e,t,o){
var n,s,i,a;t==document&&(t=document.documentElement),U.__&&U.__(e,t),s=(n=typeof o=="function")?null:
o&&o.__k||t.__k,i=[],a=[],so(t,e=(!n&&o||t).__k=xa(f,null,[e]),s||lr,lr,t.namespaceURI,!n&&o?[o]:s?null:
t.firstChild?pr.call(t.childNodes):null,i,!n&&o?o:s?s.__e:t.firstChild,n,a),Sn(i,e,a),e.props.children=
null}function We(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.
getChildContext=function(){return s},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(i){this.props.value!=i.value&&n.forEach(function(a){a.__e=!0,ro(a)})},this.sub=function(i){
n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n&&n.delete(i),a&&a.call(i)}}),
o.children}return t.__c="__cC"+gn++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}pr=dr.slice,U={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&!s.__)
try{if((i=s.constructor)&&i.getDerivedStateFromError!=null&&(s.setState(i.getDerivedStateFromError(e)),
a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,n||{}),a=s.__d),a)return s.__E=s}catch(c){
e=c}throw e}},pn=0,_a=function(e){return e!=null&&e.constructor===void 0},ur.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=Ye({},this.state),typeof e=="function"&&
(e=e(Ye({},o),this.props)),e&&Ye(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),ro(this))},ur.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ro(this))},ur.prototype.render=f,
ot=[],fn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,hn=function(e,t){
return e.__v.__b-t.__v.__b},mr.__r=0,Zr=Math.random().toString(8),ar="__d"+Zr,Gt="__a"+Zr,yn=/(PointerCapture)$|Capture$/i,
oo=0,eo=mn(!1),to=mn(!0),gn=0;var Xe,z,ao,kn,Kt=0,qn=[],ae=U,Pn=ae.__b,En=ae.__r,Rn=ae.diffed,On=ae.__c,An=ae.unmount,Fn=ae.__;function ft(e,t){
ae.__h&&ae.__h(z,e,Kt||t),Kt=0;var o=z.__H||(z.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function Z(e){return Kt=1,Ra($n,e)}function Ra(e,t,o){var n=ft(Xe++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):$n(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=z,!z.__f)){var s=function(c,u,l){if(!n.__c.__H)return!0;var m=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(y){if(y.__N){m=!0;var w=y.__[0];y.__=y.__N,y.__N=void 0,w!==
y.__[0]&&(h=!0)}}),i){var d=i.call(this,c,u,l);return m?d||h:d}return!m||h};z.__f=!0;var i=z.shouldComponentUpdate,
a=z.componentWillUpdate;z.componentWillUpdate=function(c,u,l){if(this.__e){var m=i;i=void 0,s(c,u,l),
i=m}a&&a.call(this,c,u,l)},z.shouldComponentUpdate=s}return n.__N||n.__}function me(e,t){var o=ft(Xe++,
3);!ae.__s&&uo(o.__H,t)&&(o.__=e,o.u=t,z.__H.__h.push(o))}function kt(e,t){var o=ft(Xe++,4);!ae.__s&&
uo(o.__H,t)&&(o.__=e,o.u=t,z.__h.push(o))}function _e(e){return Kt=5,yr(function(){return{current:e}},
[])}function yr(e,t){var o=ft(Xe++,7);return uo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Mn(e,t){
return Kt=8,yr(function(){return e},t)}function Ue(e){var t=z.context[e.__c],o=ft(Xe++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(z)),t.props.value):e.__}function Ln(e){var t=ft(Xe++,10),o=Z();return t.__=e,z.componentDidCatch||(z.componentDidCatch=function(n,s){
t.__&&t.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function ht(){var e=ft(Xe++,11);if(!e.__){
for(var t=z.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function Oa(){for(var e;e=qn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(hr),t.__h.
some(co),t.__h=[]}catch(o){t.__h=[],ae.__e(o,e.__v)}}}ae.__b=function(e){z=null,Pn&&Pn(e)},ae.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Fn&&Fn(e,t)},ae.__r=function(e){En&&En(e),Xe=0;var t=(z=e.__c).
__H;t&&(ao===z?(t.__h=[],z.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(hr),t.__h.some(co),t.__h=[],Xe=0)),ao=z},ae.diffed=function(e){Rn&&Rn(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(qn.push(t)!==1&&kn===ae.requestAnimationFrame||((kn=ae.requestAnimationFrame)||Aa)(
Oa)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),ao=z=null},ae.__c=function(e,t){t.some(
function(o){try{o.__h.some(hr),o.__h=o.__h.filter(function(n){return!n.__||co(n)})}catch(n){t.some(function(s){
s.__h&&(s.__h=[])}),t=[],ae.__e(n,o.__v)}}),On&&On(e,t)},ae.unmount=function(e){An&&An(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{hr(n)}catch(s){t=s}}),o.__H=void 0,t&&ae.__e(t,o.__v))};
var Dn=typeof requestAnimationFrame=="function";function Aa(e){var t,o=function(){clearTimeout(n),Dn&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Dn&&(t=requestAnimationFrame(o))}function hr(e){
var t=z,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),z=t}function co(e){var t=z;e.__c=e.__(),z=t}
function uo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function $n(e,t){
return typeof t=="function"?t(e):t}var Fa=0;function r(e,t,o,n,s,i){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Fa,
__i:-1,__u:0,__source:s,__self:i};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return U.vnode&&U.vnode(l),l}var lo=We(void 0),mo=e=>{let t=Ue(lo);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},po=({client:e,children:t})=>(me(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(lo.Provider,{value:e,children:t}));var Da={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},qa=class{#e=Da;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Qe=new qa;function Nn(e){setTimeout(e,0)}var ho=typeof window>"u"||"Deno"in globalThis;function ce(){}function Wn(e,t){return typeof e=="func\
tion"?e(t):e}function gr(e){return typeof e=="number"&&e>=0&&e!==1/0}function wr(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function Y(e,t){return typeof e=="function"?e(t):e}function br(e,t){let{type:o="\
all",exact:n,fetchStatus:s,predicate:i,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==Jt(a,t.options))
return!1}else if(!nt(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||s&&s!==t.state.fetchStatus||i&&
!i(t))}function vr(e,t){let{exact:o,status:n,predicate:s,mutationKey:i}=e;if(i){if(!t.options.mutationKey)
return!1;if(o){if(yt(t.options.mutationKey)!==yt(i))return!1}else if(!nt(t.options.mutationKey,i))return!1}
return!(n&&t.state.status!==n||s&&!s(t))}function Jt(e,t){return(t?.queryKeyHashFn||yt)(e)}function yt(e){
return JSON.stringify(e,(t,o)=>fo(o)?Object.keys(o).sort().reduce((n,s)=>(n[s]=o[s],n),{}):o)}function nt(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!nt(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!nt(e[n],t[n]))return!1;return!0}return!1}var Un=Object.
prototype.hasOwnProperty;function yo(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=In(e)&&In(t);
if(!n&&!(fo(e)&&fo(t)))return t;let s=(n?e:Object.keys(e)).length,i=n?t:Object.keys(t),a=i.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let m=n?l:i[l],h=e[m],d=t[m];if(h===d){c[m]=h,(n?l<s:Un.call(
e,m))&&u++;continue}if(h===null||d===null||typeof h!="object"||typeof d!="object"){c[m]=d;continue}let y=yo(
h,d,o+1);c[m]=y,y===h&&u++}return s===a&&u===s?e:c}function _r(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!Un.call(t,o)||e[o]!==t[o])return!1;return!0}
function In(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function fo(e){if(!Bn(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!Bn(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function Bn(e){
return Object.prototype.toString.call(e)==="[object Object]"}function Qn(e){return new Promise(t=>{Qe.
setTimeout(t,e)})}function zt(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?yo(e,t):t}function go(e){return e}function Vn(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function jn(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Pt=Symbol();function Sr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Pt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function xr(e,t){return typeof e=="function"?e(...t):!!e}var Yt=Symbol();function Hn(e,t,o,n){let s=!1,
i;return Object.defineProperties(e,{[Yt]:{value:n},signal:{enumerable:!0,get:()=>(i??=t(),s||(s=!0,i.
aborted?o():i.addEventListener("abort",o,{once:!0})),i)}}),e}var Ma=()=>ho,Et=()=>Ma();var Ve=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var La=class extends Ve{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},Rt=new La;var Gn=Nn;function $a(){let e=[],t=0,o=c=>{c()},n=c=>{c()},s=Gn,i=c=>{t?e.push(c):s(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&s(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{i(()=>{c(...u)})},schedule:i,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{s=c}}}var ee=$a();var Na=class extends Ve{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Ot=new Na;function Ia(e){return Math.min(1e3*2**e,3e4)}function wo(e){return(e??"online")==="online"?Ot.isOnline():
!0}var Tr=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Cr(e){let t=!1,o=0,n,s="pending",i,a,c=new Promise((P,te)=>{i=P,a=te});c.catch(ce);let u=()=>s!==
"pending",l=P=>{if(!u()){let te=new Tr(P);O(te),e.onCancel?.(te)}},m=()=>{t=!0},h=()=>{t=!1},d=()=>Rt.
isFocused()&&(e.networkMode==="always"||Ot.isOnline())&&e.canRun(),y=()=>wo(e.networkMode)&&e.canRun(),
w=P=>{u()||(n?.(),s="resolved",i(P))},O=P=>{u()||(n?.(),s="rejected",a(P))},q=P=>new Promise(te=>{n=
de=>{(u()||P())&&te(de)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),M=()=>{if(u())return;
let P,te=o===0?e.initialPromise:void 0;try{P=te??e.fn()}catch(de){P=Promise.reject(de)}Promise.resolve(
P).then(w).catch(de=>{if(u())return;let X=e.retry??(Et()?0:3),Ce=e.retryDelay??Ia,ze=typeof Ce=="fun\
ction"?Ce(o,de):Ce,Tt=X===!0||typeof X=="number"&&o<X||typeof X=="function"&&X(o,de);if(t||!Tt){O(de);
return}o++,e.onFail?.(o,de),Qn(ze).then(()=>u()||d()?void 0:q(d)).then(()=>{t?O(de):M()})})};return{
promise:c,status:()=>s,cancel:l,continue:()=>(n?.(),c),cancelRetry:m,continueRetry:h,canStart:y,start:()=>(y()?
M():q(y).then(M),c)}}var kr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),gr(this.gcTime)&&
(this.#e=Qe.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(Et()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Qe.clearTimeout(this.#e),this.#e=
void 0)}};function Jn(e){return{onFetch:(t,o)=>{let n=t.options,s=t.fetchOptions?.meta?.fetchMore?.direction,i=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let m=!1,
h=t,d=O=>{Hn(O,()=>t.signal,()=>m=!0,h[Yt])},y=Sr(t.options,t.fetchOptions),w=async(O,q,M)=>{if(m)return Promise.
reject(t.signal.reason);if(q==null&&O.pages.length)return Promise.resolve(O);let te=(()=>{let ze={client:t.
client,queryKey:t.queryKey,pageParam:q,direction:M?"backward":"forward",meta:t.options.meta};return d(
ze),ze})(),de=await y(te),{maxPages:X}=t.options,Ce=M?jn:Vn;return{pages:Ce(O.pages,de,X),pageParams:Ce(
O.pageParams,q,X)}};if(s&&i.length){let O=s==="backward",q=O?Ba:Kn,M={pages:i,pageParams:a};c=await w(
M,q(n,M),O)}else{let O=e??i.length;do{let q=u===0?a[0]===void 0?n.initialPageParam:a[0]:Kn(n,c);if(u>
0&&q==null)break;c=await w(c,q),u++}while(u<O)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function Kn(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function Ba(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var Xn=class extends kr{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=Yn(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=Yn(this.options);t.data!==void 0&&(this.setState(zn(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=zt(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(ce).catch(ce):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>Y(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Pt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>Y(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!wr(this.state.dataUpdatedAt,e)}onFocus(){this.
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
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[Yt]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},s=()=>{let l=Sr(this.options,t),h=(()=>{let d={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(d),d})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:s};return n(l),l})();(this.#e==="infi\
nite"?Jn(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Cr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof Tr&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,m)=>{this.#a({type:"fa\
iled",failureCount:l,error:m})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof Tr){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...bo(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...zn(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let s=e.error;return{...o,error:s,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:s,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),ee.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function bo(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:wo(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function zn(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Yn(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var _o=class extends Ve{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Zn(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return vo(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return vo(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof Y(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!_r(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&es(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||Y(this.options.enabled,this.#t)!==Y(t.enabled,this.#t)||Y(this.
options.staleTime,this.#t)!==Y(t.staleTime,this.#t))&&this.#y();let s=this.#g();n&&(this.#t!==o||Y(this.
options.enabled,this.#t)!==Y(t.enabled,this.#t)||s!==this.#l)&&this.#w(s)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return _r(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},s,i=new Promise(a=>{s=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return s?.(
a),a}).finally(()=>{n()}),i])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(ce)),t}#h(e){return!Et()&&Y(this.options.enabled,this.#t)!==!1&&gr(e)}#y(){this.#v();let e=Y(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=wr(this.#o.dataUpdatedAt,
e)+1;this.#d=Qe.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#g(){return Y(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Qe.
setInterval(()=>{(this.options.refetchIntervalInBackground||Rt.isFocused())&&this.#p()},this.#l))}#b(){
this.#y(),this.#w(this.#g())}#v(){this.#d!==void 0&&(Qe.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Qe.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,s=this.#o,
i=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},m=!1,h;if(t._optimisticResults){let X=this.
hasListeners(),Ce=!X&&Zn(e,t),ze=X&&es(e,o,t,n);(Ce||ze)&&(l={...l,...bo(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:d,errorUpdatedAt:y,status:w}=l;h=l.data;let O=!1;if(t.
placeholderData!==void 0&&h===void 0&&w==="pending"){let X;s?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(X=s.data,O=!0):X=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,X!==void 0&&(w="success",h=zt(s?.data,X,t),m=!0)}if(t.select&&
h!==void 0&&!O)if(s&&h===i?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=zt(s?.data,h,t),this.#u=h,this.#i=null}catch(X){this.#i=X}else h===void 0&&(this.#i=null);this.#i&&
(d=this.#i,h=this.#u,y=s?.error===d?s.errorUpdatedAt:Date.now(),w="error",m=!1);let q=l.fetchStatus===
"fetching",M=w==="pending",P=w==="error",te=M&&q,de=h!==void 0;return{status:w,fetchStatus:l.fetchStatus,
isPending:M,isSuccess:w==="success",isError:P,isInitialLoading:te,isLoading:te,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:d,errorUpdatedAt:y,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:q,isRefetching:q&&!M,isLoadingError:P&&
!de,isPaused:l.fetchStatus==="paused",isPlaceholderData:m,isRefetchError:P&&de,isStale:So(e,t),refetch:this.
refetch,isEnabled:Y(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),_r(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:s}=this.options,i=typeof s=="\
function"?s():s;if(i==="all"||!i&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of i??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();ee.batch(()=>{n&&this.listeners.
forEach(s=>{s(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function Wa(e,t){return Y(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&Y(t.retryOnMount,e)===!1)}function Zn(e,t){return Wa(
e,t)||e.state.data!==void 0&&vo(e,t,t.refetchOnMount)}function vo(e,t,o){if(Y(t.enabled,e)!==!1&&Y(t.
staleTime,e)!=="static"){let n=Y(o,e);return n==="always"||n!==!1&&So(e,t)}return!1}function es(e,t,o,n){
return(e!==t||Y(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&So(e,o)}function So(e,t){
return Y(t.enabled,e)!==!1&&e.isStaleByTime(Y(t.staleTime,e))}var ts=class extends kr{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Ua(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Cr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
function Ua(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var rs=class extends Ve{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new ts({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=Pr(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=Pr(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=Pr(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=Pr(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){ee.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>vr(t,o))}findAll(e={}){
return this.getAll().filter(t=>vr(e,t))}notify(e){ee.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return ee.batch(()=>Promise.all(e.map(t=>t.continue().
catch(ce))))}};function Pr(e){return e.options.scope?.id}var os=class extends Ve{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,s=t.queryHash??Jt(n,t),i=this.get(s);return i||(i=new Xn({client:e,queryKey:n,queryHash:s,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(i)),i}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
ee.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>br(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>br(e,o)):t}notify(e){ee.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){ee.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
ee.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var xo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new os,this.#t=e.mutationCache||
new rs,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=Rt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Ot.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(Y(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),s=this.#e.get(n.queryHash)?.
state.data,i=Wn(t,s);if(i!==void 0)return this.#e.build(this,n).setData(i,{...o,manual:!0})}setQueriesData(e,t,o){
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
return Ot.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(yt(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{nt(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(yt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{nt(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=Jt(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Pt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var ns=We(!1),ss=()=>Ue(ns),mm=ns.Provider;function Qa(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Va=We(Qa()),
is=()=>Ue(Va);var as=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?xr(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},cs=e=>{me(()=>{
e.clearReset()},[e])},us=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:s})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(s&&e.data===void 0||xr(o,[e.error,n]));var ls=e=>{if(e.suspense){let o=s=>s==="static"?s:Math.max(s??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...s)=>o(n(...s)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},ds=(e,t)=>e?.
suspense&&t.isPending,ms=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function ps(e,t){let o=t(),[{_instance:n},s]=Z({_instance:{_value:o,_getSnapshot:t}});return kt(()=>{
n._value=o,n._getSnapshot=t,To(n)&&s({_instance:n})},[e,o,t]),me(()=>(To(n)&&s({_instance:n}),e(()=>{
To(n)&&s({_instance:n})})),[e]),o}function To(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function fs(e,t,o){let n=ss(),s=is(),i=mo(o),a=i.defaultQueryOptions(e),c=i.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,ls(a),as(a,s,c),cs(s);
let[l]=Z(()=>new t(i,a)),m=l.getOptimisticResult(a);me(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if(ps(
Mn(d=>{let y=h?l.subscribe(ee.batchCalls(d)):ce;return l.updateResult(),y},[l,h]),()=>l.getCurrentResult()),
ds(a,m))throw ms(a,l,s);if(us({result:m,errorResetBoundary:s,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw m.error;return a.notifyOnChangeProps?m:l.trackResult(m)}function At(e,t){return fs(e,_o,t)}var _=e=>e.toLocaleString("en"),v=(e,t)=>`${_(e)} ${t}${e===1?"":"s"}`,j=e=>e<0?`${-e} BC`:String(e),
he=({start:e,end:t})=>e===t?j(e):`${j(e)}\u2013${j(t)}`,je=e=>new Date(e).toLocaleString([],{dateStyle:"\
medium",timeStyle:"short"}),hs=e=>e.reduce((t,o)=>t+o,0),Er=e=>e.map(t=>t.word).join(", "),Q=(e=0)=>`${Math.
round(100*e)}%`,Ze=e=>e.toLocaleString("en",{maximumFractionDigits:e<10?1:0}),Ft=e=>e<.001?"under 0.\
001":e.toFixed(3),Ee=({start:e,end:t})=>`${e}..${t}`,H=(...e)=>e.filter(Boolean).join(" \xB7 ");function He(e=""){
let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(t.filter(Boolean))]}var oe=e=>e?.trim()?Number(
e):void 0;function Dt(e,t){return e.includes(t)?e.filter(o=>o!==t):[...e,t]}function F(e,t){return t!==
void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}var et=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
qt=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},Mt=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function ke(e,...t){return e instanceof et&&t.includes(e.status)}
var ys={q:"The query",reference:"Earlier years",focus:"Later years",prior:"Known to lie in",interval_years:"\
Years in a period",start_year:"From year",end_year:"To year",context_pos:"Parts of speech nearby",min_uses:"\
Least uses on each side",skip_invalid:"Leave out rejected rows",text_column:"Text column",date_column:"\
Date column",id_column:"Id column",token_columns:"Columns of a vertical file",insist:"The year is no\
 typo",where:"Subcorpus",hold:"Keep the same mix of",source:"Uses"},ja=/`(where|insist)`|\b[a-z]+_[a-z]+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
Ha=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;function be(e){return(e.split(/(?<=\.) /).filter(o=>!Ha.test(
o)).join(" ")||e).replace("PUT the document to make a new revision","correct the document on its own\
 page").replace(ja,(o,n)=>{let s=ys[n??o];return s?`\u201C${s}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}
function Ga({rule:e,limit:t,message:o}){let n=_(t??0);return{missing:"must be filled in",string_too_short:"\
must be filled in",string_too_long:`may have at most ${n} characters`,string_pattern_mismatch:"has a\
 character that is not allowed there",too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,
greater_than:`must be over ${n}`,greater_than_equal:`must be at least ${n}`,less_than:`must be under\
 ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"must be a whole number",int_from_float:"m\
ust be a whole number",int_type:"must be a whole number"}[e]??`is not valid: ${o.replace("Value erro\
r, ","").replace(/\.$/,"")}`}function Ka({path:e}){let t=e.findLast(o=>/^[a-z_]+$/.test(o)&&!["str",
"int"].includes(o))??"body";return t==="body"?"The form":ys[t]??t.charAt(0).toUpperCase()+t.slice(1).
replaceAll("_"," ")}function Rr(e){if(!(e instanceof et))return e instanceof Error?e.message:String(
e);if(e.status===401)return"That key is not accepted. It may be mistyped, or revoked.";let o=[...Map.
groupBy(e.problem.fields??[],Ka)].flatMap(([n,[s]])=>s?`${n} ${Ga(s)}.`:[]);return be(o.join(" ")||e.
message)}var Co="sensescan-key",Ja=6e4,gt={get:()=>localStorage.getItem(Co),set:e=>localStorage.setItem(Co,e),
forget:()=>localStorage.removeItem(Co)};function za(e,t){let o=new Map(Object.entries(t)),n=e.replace(
"~","/v1/corpora/{corpus}").replace(/{(\w+)}/g,(i,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(
c)}),s=new URLSearchParams;for(let[i,a]of o)for(let c of[a].flat())c!=null&&c!==""&&s.append(i,c);return`\
.${n}?${s}`}async function Lt(e,t,o,n,s){let i=new Headers,a=gt.get();a&&i.set("Authorization",`Bear\
er ${encodeURIComponent(a)}`);let c=n!==void 0&&!(n instanceof FormData);c&&i.set("Content-Type","ap\
plication/json");let u={method:e.toUpperCase(),headers:i,signal:s,body:c?JSON.stringify(n):n},l=await fetch(
za(t,o),u).catch(()=>{throw new qt});if(l.ok)return l;let m={detail:`The service answered with the s\
tatus ${l.status}. Try again in a moment.`};throw new et(l.status,await l.json().catch(()=>m))}async function ye(e,t,o){
return(await Lt("get",e,t,void 0,o)).json()}async function fe(e,t,o){return(await Lt("post",e,t,o)).
json()}async function Xt(e,t,o){return(await Lt("put",e,t,o)).json()}async function ve(e,t){await Lt(
"delete",e,t)}async function Se(e,t){await gs(await Lt("get",e,t))}async function Zt(e,t,o){await gs(
await Lt("post",e,t,o))}async function gs(e){let t=document.createElement("a");t.download=decodeURIComponent(
e.headers.get("Content-Disposition")?.split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),
t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),Ja)}async function st(e,t={}){if(!e)throw new Error(
"Choose a file first.");try{await e.slice(0,1).arrayBuffer()}catch{throw new Mt(e.name)}let o=new FormData;
o.set("file",e);for(let[n,s]of Object.entries(t))s?.trim()&&o.set(n,s.trim());return o}var Ya=4,it=new xo({defaultOptions:{queries:{retry:(e,t)=>e<Ya&&ko(t),retryDelay:e=>400*2**e,placeholderData:go,
refetchOnWindowFocus:!1,networkMode:"always"}}});function ko(e){return e instanceof qt||ke(e,429,502,
503,504)}function ne(){return it.removeQueries({type:"inactive"}),it.invalidateQueries()}function g(e,t,{
enabled:o,isKnown:n,again:s}={}){return At({queryKey:[e,t],queryFn:({signal:i})=>ye(e,t,i),refetchInterval:i=>s?.(
i.state.data)??!1,refetchOnMount:!n,enabled:o})}function Po(e,t,o){return At({queryKey:[e,t,o],queryFn:()=>fe(
e,t,o)})}var qe=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function Fe(e){
let[,t]=Z(e.value);return kt(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var Eo=new Map;
function at(e,t){let o=`sensescan ${e}`;if(!Eo.has(o)){let n=new qe(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),Eo.set(o,n)}return Eo.
get(o)}var Xa=6e3,er=new qe(null);function Me(e,t=!1){let o={text:e,failed:t};er.set(o),t||setTimeout(()=>er.
value===o&&er.set(null),Xa)}function ws(){let e=Fe(er);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(S,{onPress:()=>er.
set(null),children:"Dismiss"})]})})}function bs(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function Ro(){let e=_e(
!1),[t,o]=Z(!1);async function n(s){if(!e.current){e.current=!0,o(!0);try{await s()}finally{e.current=
!1,o(!1)}}}return[t,n]}function S({onPress:e,off:t=!1,...o}){let[n,s]=Ro();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||s(e).catch(a=>Me(Rr(a),!0)),...o})}var wt={csv:"CSV",xlsx:"\
Excel"};function xe({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(S,{onPress:()=>o(n),children:t[n]},n))]})}function Re(e,t={}){let o=new URLSearchParams;for(let[n,s]of Object.entries(t))for(let i of[s].flat())
(i||i===0)&&o.append(n,String(i));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function Za(e){try{return decodeURIComponent(e)}catch{return e}}var tr=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(Za),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Re(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Re(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},ct=new qe(new tr(location.hash)),p=()=>Fe(ct);function B(e){location.
hash=e}var ec=400,tc=4e3,Oo=3,Ge=at("jobs",[]),ut=e=>e.status==="queued"||e.status==="running";function rc(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(i,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function ue(e,t,o){let n=rc(e,t,o),s=Ge.value.find(a=>a.request===n);if(s)return Me(
"That is already under way."),s.id;let{id:i}=await fe(e,t,o);return Ge.set([...Ge.value,{id:i,request:n}]),
i}function vs(e){let t=Ge.value.some(o=>o.id===e&&o.request);return t&&Ge.set(Ge.value.map(o=>o.id===
e?{id:e}:o)),t}function Or(e){Ge.set(Ge.value.filter(t=>t.id!==e))}function Ar(e){return g("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||ut(t))&&ec})}function Fr(e){let t={enabled:e!=="",again:()=>tc},
o=g("/v1/jobs",{corpus:e,status:"running",limit:Oo},t),n=g("/v1/jobs",{corpus:e,status:"queued",limit:Oo},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(i=>i.corpus===e).slice(0,Oo)}var oc=100,Ao=at("places",[]),Dr=0,Fo=!1,bt;function _s(){let e=bt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};Ao.set([...Ao.value.slice(-oc),[Dr,e]])}function Ss(){Dr=history.state?.
entry??Math.random(),history.replaceState({entry:Dr},""),bt=Ao.value.findLast(([e])=>e===Dr)?.[1],Fo=
bt!==void 0}function xs(){if(!bt)return;[...document.querySelectorAll("main a")].find(t=>t.getAttribute(
"href")===bt?.link)?.focus({preventScroll:!0}),scrollTo(0,bt.top)}function nc(){_s(),Ss();let e=new tr(
location.hash);!Fo&&e.path!==ct.value.path&&(scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})),
ct.set(e),requestAnimationFrame(xs)}function Ts(){history.scrollRestoration="manual",Ss(),addEventListener(
"hashchange",nc),addEventListener("pagehide",_s),new ResizeObserver(xs).observe(document.body);for(let e of[
"wheel","pointerdown","keydown"])addEventListener(e,()=>{bt=void 0})}function Do(e,t="start"){e?.focus(
{preventScroll:!0}),e?.scrollIntoView({block:t})}function $t(e,{block:t,onArrival:o=!0}={}){let n=_e(
null),s=_e(o?"":e);return me(()=>{let i=n.current?.contains(document.activeElement?.closest("form")??
null);e&&e!==s.current&&!Fo&&!i&&Do(n.current,t),s.current=e},[e,t]),n}function D({title:e,aside:t,children:o}){return me(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function T({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function W({summary:e,
children:t}){let[o,n]=Z(!1);return r("details",{onToggle:s=>n(s.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function E({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,s)=>r("th",{scope:"col",class:o(s),children:n.replace(/^#/,"")},s))})}),r("t\
body",{children:t.map((n,s)=>r("tr",{children:n.map((i,a)=>r("td",{class:o(a),children:i},a))},s))})]})})}
function Oe({label:e,options:t,chosen:o,href:n}){let s=Object.keys(t).filter(i=>t[i]);return r("nav",
{class:"tabs","aria-label":e,children:s.map(i=>r("a",{href:n(i),"aria-current":i===o,children:t[i]},
i))})}function $({page:e,size:t,option:o="cursor",label:n="Pages"}){let s=p(),i=s.query[o];if(!i&&!e.
next)return null;let a=Number(i??0),c=m=>s.with({cursor:s.query.cursor,[o]:m||null}),u=m=>Do(m.currentTarget.
closest("section, main")),l=t&&e.items.length?`${_(a+1)}\u2013${_(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[i&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+_(e.total):`${_(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function Le({items:e}){return r(f,{children:e.
map((t,o)=>[o>0&&", ",t])})}var rr="Loading. The first look at a large corpus takes a little while\u2026",k=({children:e})=>r("p",
{class:"empty",children:e}),L=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),De=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[Rr(e)," ",t]});function V({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:be(t)},t))})}function b({from:e,waiting:t="\
Loading\u2026",children:o}){let n=ko(e.error),s=e.error&&r(De,{error:e.error,children:n&&r(S,{onPress:()=>e.
refetch(),children:"Try again"})}),i=e.error&&!n?void 0:e.data;return r("div",{"aria-busy":e.isPending||
e.isPlaceholderData,children:[s,i!==void 0?o(i):!s&&t&&r("p",{class:"loading",children:t})]})}var qo={upload:"Upload",train:"Training",survey:"Survey",dater:"Training the dater",dates:"Dating a \
file",classifier:"Learning categories",fill:"Filling in categories",reindex:"Indexing again"},sc=4,ic=8;
function qr({kind:e,subject:t}){let o=(t?.words??[]).slice(0,sc),n=(t?.word_count??0)-o.length,s=t?.
file??o.join(", ")+(n>0?` and ${_(n)} more`:"");return(qo[e]??e)+(s&&`: ${s}`)}function ks({status:e,
kind:t,result:o}){let n=o??{},s=n.skipped?.length||n.rejected_count||n.warnings?.length;return e!=="\
succeeded"||t==="dates"||!!s}function Mo({report:e}){let t=e.rejected_count-e.rejected.length;return r(
"div",{class:"rejected",children:[r(E,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({
row:o,reason:n})=>[o,be(n)])}),t>0&&r("p",{class:"quiet",children:["And ",_(t)," more. The file\u2019s pr\
eview has a download of them all."]})]})}function ac({job:e}){let t=e.result,o=e.status==="succeeded";
return r(f,{children:[o&&r("p",{children:["Added ",v(t.added,"document"),".",t.duplicates>0&&` Passe\
d over ${v(t.duplicates,"repeated document")}.`,t.rejected_count>0&&` Left out ${v(t.rejected_count,
"rejected row")}.`]}),r(V,{texts:t.warnings??[]}),t.rejected_count>0&&r(W,{summary:"The rejected row\
s",children:r(Mo,{report:t})})]})}function Cs({job:e}){let{models:t,replaced:o=[],skipped:n}=e.result,
s=t.map(({word:l})=>r("span",{children:[r("a",{href:Re(["corpora",e.corpus,"words",l]),children:l}),
o.includes(l)&&" (replaced)"]},l)),i=e.subject?.word_count;if(e.kind==="survey"&&!t.length&&!n.length)
return null;let a=i&&i>t.length?`${t.length} of ${v(i,"word")}`:v(t.length,"word"),c=s.length<=ic,u=n.
map(({word:l,reason:m})=>r("p",{children:`Skipped ${l}: ${be(m)}`},l));return r(f,{children:[r("p",{
children:[e.status==="succeeded"?"Trained":"Stored"," ",a,c&&s.length>0&&[": ",r(Le,{items:s},"words")],
".",!c&&o.length>0&&` ${_(o.length)} of them replaced an earlier model.`]}),!c&&r(W,{summary:"The wo\
rds",children:r(Le,{items:s})}),n.length>2?r(W,{summary:`Skipped ${v(n.length,"word")}`,children:u}):
u]})}function cc({job:e}){let t=(...n)=>Re(["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);switch(e.
kind){case"upload":return r(ac,{job:e});case"train":return r(Cs,{job:e});case"survey":return r(f,{children:[
r("a",{href:t("surveys",e.id),children:"Open the survey"}),r(Cs,{job:e})]});case"dater":return r("a",
{href:t("dating"),children:"The dater is ready."});case"dates":return r("p",{children:["Dated ",v(o(
"dated"),"snippet"),", and left ",_(o("abstained"))," without a date."," ",r(S,{onPress:()=>Se("/v1/\
jobs/{id}/file",{id:e.id}),children:"Download the dates"})]});case"classifier":{let{accuracy:n}=e.result.
chosen;return r("a",{href:t("categories"),children:["The classifier is right for ",Q(n)," of held-ou\
t documents."]})}case"fill":return r("p",{children:["Guessed the category of ",v(o("filled"),"docume\
nt"),"."]});default:return r("p",{children:"Done."})}}function Mr({job:e}){let t=["upload","train","\
survey"].includes(e.kind);return r(f,{children:[e.status==="cancelled"&&r("p",{children:["Cancelled.",
e.kind==="upload"&&" Nothing was stored."]}),e.error&&r("p",{children:["Failed. ",be(e.error)]}),e.result&&
(e.status==="succeeded"||t)&&r(cc,{job:e})]})}var Ps=["read","edit","admin"],Lo=We(void 0),vt=()=>Ue(Lo);function $e(e){return Ps.indexOf(vt().role)>=
Ps.indexOf(e)}function N({to:e="edit",children:t}){return $e(e)?t:null}function uc({status:e,seconds_left:t}){return e==="queued"?"waiting for a worker":t===null||t<5?"":t<
90?`about ${5*Math.round(t/5)} seconds left`:`about ${Math.round(t/60)} minutes left`}function Lr({job:e,
isCutOff:t}){let o=()=>fe("/v1/jobs/{id}/cancel",{id:e.id}).then(ne);return r("div",{class:"progress",
children:[r("progress",{max:1,value:e.progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?
"The service does not answer. Trying again\u2026":uc(e)}),r(N,{children:r(S,{onPress:o,children:"Can\
cel"})})]})}var lc=2e3;function dc({id:e,isOwn:t}){let{data:o,error:n,failureCount:s}=Ar(e),i=o!==void 0&&!ut(o),
a=i&&!ks(o),c=ke(n,404);return me(()=>{if(i&&vs(e)&&ne(),!i&&!t)return ne},[i,e,t]),me(()=>{c&&Or(e)},
[c,e]),me(()=>{if(!a)return;let u=Date.now();return ct.subscribe(()=>Date.now()-u>lc&&Or(e))},[a,e]),
!o||i&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:qr(o)}),
i?r(f,{children:[r("div",{role:"status",children:r(Mr,{job:o})}),r(S,{onPress:()=>Or(e),children:"Di\
smiss"})]}):r(Lr,{job:o,isCutOff:s>0||n!==null})]})}function Es(){let e=Fe(Ge).map(o=>o.id),t=Fr(p().
corpus).map(o=>o.id);return r(f,{children:[...new Set([...e,...t])].map(o=>r(dc,{id:o,isOwn:e.includes(
o)},o))})}var Rs=We({}),se=()=>Ue(Rs);function re({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:s,children:i}){
let a=yr(()=>t?at(`draft ${t}`,{}):new qe({}),[t,o]),c={...e,...Fe(a)},u=w=>a.set({...a.value,...w}),
[l,m]=Z(null),[h,d]=Ro();function y(w){w.preventDefault();let O=w.currentTarget.querySelector("input\
[type=file]"),q={file:O?.files?.[0],button:w.submitter?.value};d(async()=>{m(null);try{await s({...e,
...a.value},q),t&&a.set({})}catch(M){O&&M instanceof Mt&&(O.value=""),m(M)}})}return r("form",{onSubmit:y,
"aria-busy":h,children:[r(Rs.Provider,{value:{values:c,set:u,busy:h,eager:n},children:i}),l!==null&&
r(De,{error:l})]})}function G({shown:e,also:t,children:o}){let n=p(),s=i=>B(n.with({...typeof t=="fu\
nction"?t(i):t,...i}));return r(re,{initial:e,resetOn:JSON.stringify(e),onSubmit:s,eager:!0,children:o})}
function R({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":se().busy,children:e})}var $r=new qe(null);ct.subscribe(()=>$r.set(null));var ie=e=>$r.set(e),Os=()=>Fe($r);function Ne(e){
let t=_e(null);kt(()=>t.current?.showModal(),[]);function o(){t.current?.close(),$r.set(null)}async function n(s,i){
await e.onSubmit(s,i),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(re,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(R,{children:e.action}),r(S,{onPress:o,children:"\
Cancel"})]})]})]})}function Te({label:e,question:t,consequence:o,onConfirm:n}){let s=r(Ne,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(S,{onPress:()=>ie(s),children:[e,"\u2026"]})}function Nr({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function C({name:e,label:t,type:o="text",...n}){let{values:s,set:i}=se(),
a=ht();return r(Nr,{id:a,label:t,children:r("input",{id:a,type:o,value:s[e]??"",onInput:c=>i({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var K=e=>r(C,{type:"\
number",...e});function we({name:e="years",label:t="Years",required:o}){return r(C,{name:e,label:t,required:o,
placeholder:"1900..1919",size:11})}function ge({name:e,label:t,required:o,rows:n=3}){let{values:s,set:i}=se(),
a=ht();return r(Nr,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:s[e]??"",
onInput:c=>i({[e]:c.currentTarget.value})})})}function x({name:e,label:t,options:o,required:n}){let{
values:s,set:i,eager:a}=se(),c=ht(),u=Array.isArray(o)?o:Object.entries(o);function l(m){i({[e]:m.value}),
a&&m.form?.matches(":valid")&&m.form.requestSubmit()}return r(Nr,{id:c,label:t,children:r("select",{
id:c,required:n,value:s[e]??"",onChange:m=>l(m.currentTarget),children:u.map(([m,h])=>r("option",{value:m,
children:h},m))})})}function pe({name:e,label:t}){let{values:o,set:n,eager:s}=se();function i(a){n({
[e]:a.checked?"true":""}),s&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"\
check",children:[r("input",{type:"checkbox",checked:!!o[e],onChange:a=>i(a.currentTarget)}),t]})}function _t({
label:e="File",onPick:t}){let{set:o}=se(),n=ht();function s(i){o({file:i&&`${i.name} ${i.lastModified}`}),
i&&t?.(i)}return r(Nr,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:i=>s(i.
currentTarget.files?.[0])})})}function Ae({label:e="Options",children:t}){return r("details",{class:"\
wide",children:[r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var As=1e3;function Ir(e){let t=new Map;for(let o of e){let[n="",...s]=o.split(":");t.set(n,[...t.get(
n)??[],s.join(":")])}return Object.fromEntries(t)}function Br(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Nt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function It({name:e,label:t,none:o}){let n=g("~/fields",{corpus:p().corpus,limit:As});
return r(b,{from:n,waiting:"",children:({items:s})=>{if(!s.length&&!o)return r(k,{children:"The docu\
ments have no author, genre or other field to go by."});let i=s.map(({field:a})=>[a,a]);return r(x,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...i]})}})}function Wr({name:e,label:t}){
let o=se().values.field??"",n={corpus:p().corpus,field:o,limit:As},s=g("~/fields/{field}",n,{enabled:o!==
""}),a=(o&&!s.isPlaceholderData?s.data?.items??[]:[]).map(({value:c,documents:u})=>[c,`${c} (${v(u,"\
document")})`]);return r(x,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...a]})}function Fs(){
let e=p(),o=r(Ne,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:s})=>B(e.
with({where:[...new Set([...e.where,`${n}:${s}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(It,{name:"field",
label:"Field"}),r(Wr,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Dt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(S,{onPress:()=>ie(o),children:"Subcorpus\u2026"})]})}function tt(e){let{query:t}=p(),o=e.first_year??0,n=e.last_year??0,s=Math.floor((n-o)/3);return{reference:t.
reference??Ee({start:o,end:o+s}),focus:t.focus??Ee({start:n-s,end:n})}}function lt(){return r(f,{children:[
r(we,{name:"reference",label:"Earlier years",required:!0}),r(we,{name:"focus",label:"Later years",required:!0})]})}var Ds=50,qs={appeared:"Those that appeared",vanished:"Those that vanished"};function Ms({info:e}){let t=p(),
o=tt(e),n=t.query.only?F(qs,t.query.only):void 0,s=g("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:Ds}),i=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:_(u)});return r(f,{children:[
r(D,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(G,{shown:{...o,only:n},children:[r(lt,{}),r(x,{name:"only",label:"Words",options:{
"":"Those typical of the later years",...qs}}),r(R,{children:"Show"})]}),r(T,{children:r(b,{from:s,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),i(u.word,o.reference,u.reference_count),
i(u.word,o.focus,u.focus_count),`${Ze(u.reference_per_million)} \u2192 ${Ze(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(E,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r($,{page:a,size:Ds})]}):r(k,{children:"There is no such word."})}})})]})}function mc({use:e,children:t}){let o=p(),n=Object.fromEntries(Object.entries(e.meta??{}).map(([a,c])=>[
a.toLowerCase(),c])),s=String(n.url??n.sourceurl),i={start:e.start,end:e.end,match:e.match};return r(
"p",{class:"source",children:[e.author&&r("span",{children:e.author}),r("a",{href:o.page(["documents",
e.document],i),title:e.document,children:r("cite",{children:e.title||e.document})}),n.page!=null&&r(
"span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.test(s)&&r("a",{href:s,rel:"noreferrer",target:"\
_blank",children:"Source \u2197"}),e.isolated&&r(L,{hint:"A long silence follows this early use. Che\
ck it.",children:"isolated"}),e.redated&&r(L,{children:["redated from ",e.date]}),t]})}function le({
use:e,text:t,children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:j(
e.year)}),r("div",{children:[r("blockquote",{dir:"auto",children:t??r(f,{children:[e.left,r("mark",{
children:e.match}),e.right]})}),r(mc,{use:e,children:o})]})]})}function Ls({uses:e}){return r("ol",{
class:"uses",children:e.map((t,o)=>r("li",{children:r(le,{use:t})},o))})}function Bt(e,t,o=n=>r("mar\
k",{children:n})){let n=Array.from(e),s=[],i=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.start<
i||(s.push(n.slice(i,a.start).join(""),o(n.slice(a.start,a.end).join(""),a)),i=a.end);return[...s,n.
slice(i).join("")]}var $s=15,Ns={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},pc={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function fc({novelty:e,said:t,spans:o,
order:n}){let{reason:s,q_value:i,percentile:a}=e,c=p().word(e.word,{...o,sense:s.sense,years:s.sense&&
o.focus}),u=H(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,i!=null&&`false-discovery rate ${Ft(i)}`,a!=null&&
`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(m=>m!==s.summary&&!t.includes(m));
return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("span",
{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word})," ",e.presence!=="present"&&
r(L,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",{children:s.summary}),l.length>
0&&r("p",{class:"quiet",children:be(l.join(" "))}),r("p",{class:"words",children:s.words.join(", ")}),
s.quotation&&r(le,{use:s.quotation})]})}function hc({words:e,...t}){let{context:o="",reader:n,warnings:s=[]}=e[0]??
{},i=s.filter(c=>e.every(u=>u.warnings.includes(c))),a=pc[o]+(n?` (${n.split("@")[0]}).`:".");return r(
f,{children:[r("p",{class:"quiet",children:be([a,...i].join(" "))}),r("ol",{class:"plain",children:e.
map(c=>r(fc,{novelty:c,said:i,...t},c.word))})]})}function Is({info:e}){let t=p(),o=tt(e),n=F(Ns,t.query.
order),s=g("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:$s});return r(f,{children:[
r(D,{title:"Changing words",children:"The trained words, ranked by how unlike their uses are in two \
spans."}),r(G,{shown:{...o,order:n},children:[r(lt,{}),r(x,{name:"order",label:"Rank by",options:Ns}),
r(R,{children:"Rank"})]}),r(b,{from:s,children:i=>r(f,{children:[i.total===0&&r(k,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(i.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(hc,{words:c,spans:o,
order:n},a)),r($,{page:i,size:$s})]})})]})}var Wt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},Bs={fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"\
Periods independent"},Ws={auto:"Marked ones, if there are any",marked:"Marked ones",all:"All"},Us=["\
interval_years","start_year","end_year","seed","window"],Qs=["by_genre","anchors","inventory"],yc={context:"\
auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function $o(e){return e==="large"?
{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function gc(e){return{...Object.fromEntries(
Us.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(Qs.map(t=>[t,e[t]?"true":""])),senses:typeof e.
senses=="number"?String(e.senses):"",context:e.encoder==="large"?"large":e.context,engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function wc(e,t){let o=F({...Wt,substitutes:""},e.context);return{...t,...Object.fromEntries(
Us.map(n=>[n,oe(e[n])])),...Object.fromEntries(Qs.map(n=>[n,!!e[n]])),...$o(o),senses:oe(e.senses)??
"auto",engine:F(Bs,e.engine),source:F(Ws,e.source),context_pos:He(e.context_pos),language_model:o===
"substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function dt({earlier:e,action:t="\
Train",onTrain:o,children:n,footer:s}){let i=p(),a=Ir(i.where),c={...yc,where:a,...e},u=[{},c.where,
a],l=new Map(u.map(d=>[JSON.stringify(d),Nt(d)||"All"])),m=vt().substitutes||e?.context==="substitut\
es",h=m?{...Wt,substitutes:"Substitutes (slowest)"}:Wt;return r(re,{initial:gc(c),draft:`training ${i.
path} ${i.where}`,onSubmit:d=>o(wc(d,c),d),children:[n,r(K,{name:"senses",label:"Senses",placeholder:"\
auto",min:1}),r(x,{name:"context",label:"Context",options:h}),r(K,{name:"start_year",label:"From yea\
r",placeholder:"first"}),r(K,{name:"end_year",label:"To year",placeholder:"last"}),r(K,{name:"interv\
al_years",label:"Years in a period",placeholder:"auto",min:1}),l.size>1&&r(x,{name:"where",label:"Do\
cuments",options:[...l]}),r(R,{children:t}),r(Ae,{children:[r(K,{name:"seed",label:"Seed",min:0}),r(
x,{name:"engine",label:"Engine",options:Bs}),r(K,{name:"window",label:"Words on each side",placeholder:"\
5",min:1}),r(C,{name:"context_pos",label:"Parts of speech nearby",placeholder:"all",size:14}),r(x,{name:"\
source",label:"Uses",options:Ws}),m&&r(C,{name:"language_model",label:"Language model for substitute\
s",placeholder:"the usual"}),r(pe,{name:"by_genre",label:"Shares for each genre"}),r(pe,{name:"ancho\
rs",label:"Learn from confirmed uses"}),r(pe,{name:"inventory",label:"Follow the dictionary\u2019s senses"})]}),
s]})}var Vs=20;function No({reference:e,focus:t,settings:o}){let n=Nt(o.where??{});return`${t.label} agai\
nst ${e.label}${n&&`, in ${n}`}`}function bc(){return se().values.sides==="spans"?r(lt,{}):r(f,{children:[
r(It,{name:"field",label:"Field"}),r(Wr,{name:"focus_value",label:"Value in focus"}),r(Wr,{name:"ref\
erence_value",label:"Against"}),r(we,{})]})}function vc(e){let{field:t="",reference:o="",focus:n="",
reference_value:s="",focus_value:i=""}=e;return e.sides==="spans"?{reference:o,focus:n}:{reference:{
[t]:[s]},focus:{[t]:[i]},years:e.years||null}}function _c({info:e}){let t=p(),o={...tt(e),sides:"spa\
ns",context:"auto"};async function n(s){let i={...vc(s),...$o(F(Wt,s.context)),where:Ir(t.where),hold:s.
hold||null,train:oe(s.train),min_uses:oe(s.min_uses),seed:oe(s.seed)};B(t.page(["surveys",await ue("\
~/surveys",{corpus:t.corpus},i)],{where:null}))}return r(re,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,
children:[r(x,{name:"sides",label:"Compare",options:{spans:"Two spans of years",subcorpora:"Two grou\
ps of documents"}}),r(bc,{}),r(R,{children:"Start the survey"}),r(Ae,{children:[r(It,{name:"hold",label:"\
Keep the same mix of",none:"Nothing"}),r(x,{name:"context",label:"Context",options:Wt}),r(K,{name:"t\
rain",label:"Best words to train",placeholder:"up to 20",min:0}),r(K,{name:"min_uses",label:"Least u\
ses on each side",placeholder:"auto",min:4}),r(K,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}
function js({info:e}){let t=p(),o=g("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:Vs});return r(
f,{children:[r(D,{title:"Surveys",children:"Ask the corpus which of all its words changed, or differ\
 between two groups."}),r(N,{children:r(T,{title:"A new survey",children:r(_c,{info:e})})}),r(b,{from:o,
children:n=>{let s=n.items.map(i=>[r("a",{href:t.page(["surveys",i.id],{where:null}),children:No(i)},
"survey"),i.status+(i.out_of_date?", out of date":""),_(i.words),i.provisional?"\u2013":_(i.passing??
0),je(i.created_at)]);return n.total?r(T,{title:"All surveys of this corpus",children:[r(E,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:s}),r($,{page:n,size:Vs})]}):r(k,{children:"\
No survey has been made yet."})}})]})}var Hs=20,zs=2e3,Gs={words:"Changed words",new:"New words",vanished:"Vanished words"},Ys={name:"most\
ly a name",phrase:"mostly in one phrase",one_source:"mostly from one source"};function Sc({settings:e},t){
let o=Br(e.where??{}),n=e[t];return typeof n=="string"?{where:o,years:n}:{where:[...o,...Br(n)],years:e.
years}}function Ks({settings:{reference:e,focus:t,where:o}}){let n={where:Br(o??{})};return typeof e==
"string"?{...n,reference:e,focus:String(t)}:{...n,view:"groups",by:Object.keys(e)[0]}}function Js({survey:e,
item:t,side:o}){let n=t[o];return r("div",{children:[r("p",{class:"quiet",children:[r("b",{children:e[o].
label}),":"," ",r("a",{href:p().concordance(t.word,Sc(e,o)),children:v(n.uses,"use")}),","," ",Ze(n.
per_million)," a million"]}),"words"in n&&r("p",{class:"words",children:n.words.join(", ")}),"defini\
tion"in n&&n.definition&&r("p",{class:"quiet",children:["WordNet suggests: ",n.definition]}),n.quotation&&
r(le,{use:n.quotation})]})}function xc({survey:e,item:t}){let o=p(),n="change"in t?t:void 0;return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("a",{href:o.word(
t.word,Ks(e)),children:t.word})," ",t.marks.map(s=>r(L,{children:Ys[s]},s)),n&&!n.passes&&r(L,{children:"\
may be chance"})]}),n&&r("p",{class:"quiet",children:H(`change ${n.change.toFixed(2)}`,n.model?"trai\
ned":"not trained")})]}),r("p",{children:[t.summary," ",n?.phrase&&r("a",{href:o.word(n.phrase,Ks(e)),
children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",{class:"columns",children:[r(Js,{survey:e,item:t,
side:"reference"}),r(Js,{survey:e,item:t,side:"focus"})]})]})}function Tc({survey:e,list:t}){let{corpus:o,
query:n}=p(),s=Object.keys(Ys).filter(y=>n[`no_${y}`]),i={corpus:o,survey:e.id,without:s,...t==="wor\
ds"&&n.passes&&{passes:!0}},a=()=>e.status==="running"&&zs,c=g(`~/surveys/{survey}/${t}`,{...i,cursor:n.
cursor,limit:Hs},{again:a}),u=y=>Se("~/surveys/{survey}/export",{...i,table:t,format:y}),{passes:l,no_name:m,
no_phrase:h,no_one_source:d}=n;return r(f,{children:[r("div",{class:"heading",children:[r(G,{shown:{
passes:l,no_name:m,no_phrase:h,no_one_source:d},children:[t==="words"&&r(pe,{name:"passes",label:"On\
ly beyond chance"}),r(pe,{name:"no_name",label:"No names"}),r(pe,{name:"no_phrase",label:"No fixed p\
hrases"}),r(pe,{name:"no_one_source",label:"None from one source"})]}),r(xe,{label:"Export",formats:wt,
save:u})]}),r(b,{from:c,children:y=>r(f,{children:[y.total===0&&r(k,{children:e.status==="running"?"\
No word is listed yet.":"There is no such word."}),r("ol",{class:"plain",children:y.items.map(w=>r(xc,
{survey:e,item:w},w.word))}),r($,{page:y,size:Hs})]})})]})}function Cc({provisional:e,screened:t=0,words:o,
passing:n=0,held:s}){if(e)return`${_(t)} of ${v(o,"word")} read so far. The order may still change.`;
let i=s.length?` Both sides have the same mix of ${s.join(" and ")}.`:"";return`${_(n)} of ${v(o,"wo\
rd")} moved further than all but 1 in 200 do by chance.${i}`}function Xs(){let e=p(),t={corpus:e.corpus,
survey:e.name},o=g("~/surveys/{survey}",t,{again:i=>i?.status==="running"&&zs}),n=F(Gs,e.query.list),
s=r(N,{children:r(Te,{label:"Delete",question:"Delete this survey?",consequence:"The words that it t\
rained stay trained.",onConfirm:()=>ve("~/surveys/{survey}",t).then(()=>B(e.page(["surveys"])))})});
return r(b,{from:o,children:i=>r(f,{children:[r(D,{title:No(i),aside:s,children:Cc(i)}),r(V,{texts:[
i.status==="stopped"&&"This survey was stopped before its end.",i.out_of_date&&"The corpus has chang\
ed since this survey, so its counts may differ from today\u2019s.",...i.warnings]}),r(Oe,{label:"Lis\
ts",options:Gs,chosen:n,href:a=>e.with({list:a})}),r(Tc,{survey:i,list:n},n+i.status)]})})}var Zs=15;function kc(){let{corpus:e}=p(),[t,o]=Z();async function n({encoding:s},{file:i}){o(void 0),
o(await fe("~/inventories/files",{corpus:e},await st(i,{encoding:s}))),await ne()}return r(T,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here. A single word gets se\
nses on its own page."}),r(re,{onSubmit:n,children:[r(_t,{label:"Dictionary file"}),r(R,{children:"U\
pload"}),r(Ae,{children:r(C,{name:"encoding",label:"Encoding",placeholder:"utf-8"})})]}),r("p",{role:"\
status",children:[t&&`Stored ${v(t.senses,"sense")} of ${v(t.words,"word")}.`,t&&t.replaced>0&&` ${v(
t.replaced,"word")} had senses before.`]}),r(V,{texts:t?.skipped.map(({word:s,reason:i})=>`Skipped ${s}\
: ${i}`)??[]})]})}function Pc({coverage:e}){let t=p(),{word:o,evidence:n,unrecorded:s=[],out_of_use:i=[],
unattested:a=[]}=e,c=H(v(e.recorded_senses,"recorded sense"),s.length>0&&n!=null&&`an unrecorded one\
 in at least ${Q(n)} of its documents`);return r("li",{class:"panel",children:[r("div",{class:"headi\
ng",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&r(L,{children:"n\
ot trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),s.map(u=>r("div",{children:[r(
"p",{children:[r(L,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense}),
children:v(u.uses,"use")}),u.first_year!==null&&` since ${j(u.first_year)}`,u.suggestion&&`. WordNet\
 suggests: ${u.suggestion}`]}),r(le,{use:u.quotation})]},u.sense)),i.map(u=>r("p",{children:[r(L,{children:"\
out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),children:v(u.
uses,"use")}),u.last_year!==null&&`, with only strays after ${j(u.last_year)}`]},u.sense)),a.map(u=>r(
"p",{children:[r(L,{children:"unattested"})," ",u.label]},u.sense))]})}function ei(){let{corpus:e,query:t}=p(),
o=g("~/inventories",{corpus:e,limit:Zs,cursor:t.cursor});return r(f,{children:[r(D,{title:"Dictionar\
y",children:"Words with recorded senses, by the evidence for a sense that is not recorded."}),r(b,{from:o,
children:n=>r(f,{children:[n.total===0&&r(k,{children:"No word has recorded senses yet."}),r("ol",{class:"\
plain",children:n.items.map(s=>r(Pc,{coverage:s},s.word))}),r($,{page:n,size:Zs}),n.total>0&&r(N,{children:r(
T,{title:`Train on the recorded senses of ${v(n.total,"word")}`,children:r(dt,{onTrain:s=>ue("~/inve\
ntories/models",{corpus:e},s)})})})]})}),r(N,{children:r(kc,{})})]})}var Ut={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},Ec=12,Rc=260,Oc=90,or=e=>`var(--sense-${e%Ec})`,
Io;function Ac(){return Io??=new Promise((e,t)=>{function o(){Io=void 0,t(new Error("The chart libra\
ry did not load. Reload this page."))}document.head.append(Object.assign(document.createElement("scr\
ipt"),{src:"static/vega.js",onload:e,onerror:o}))}),Io}function Fc(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((s,i)=>Math.abs(s.x-n)-Math.abs(i.x-n))[0]?.
datum}async function Dc(e,t){await Ac();let o={...t.config.legend,columns:Math.max(1,Math.floor(e.clientWidth/
Rc))},n={...t,width:"container",background:null,autosize:{type:"fit-x",contains:"padding"},config:{...t.
config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"svg",ast:!0})).view}function Qt({
spec:e,onPick:t}){let o=e,n=_e(null),s=_e(t);s.current=t;let[i,a]=Z(null);if(me(()=>{let u=document.
createElement("div");n.current?.replaceChildren(u);let l=Dc(u,o).then(m=>(m.addEventListener("click",
(h,d)=>{let y=d&&Fc(h,d);y?.years&&s.current?.(y)}),m),a);return()=>l.then(m=>m?.finalize())},[o]),i)
return r(De,{error:i});let c={minHeight:o.height+Oc};return r("div",{ref:n,class:"chart",role:"img",
"aria-label":o.description,style:c})}var qc=8;function St({documents:e,tokens:t,first_year:o,last_year:n}){let s=o===null||n===null?"":`,\
 ${he({start:o,end:n})}`;return`${v(e,"document")}, ${v(t,"word")}${s}`}function Mc({corpus:e,id:t}){
let o=se().values.word??"",n=g("~/words",{corpus:e,prefix:o,limit:qc},{enabled:o!==""});return r("da\
talist",{id:t,children:n.data?.items.map(({word:s,count:i,trained:a})=>r("option",{value:s,children:v(
i,"use")+(a?", trained":"")},s))})}function Ur({corpus:e}){let{where:t}=p(),o=ht();return r(re,{onSubmit:({
word:n=""})=>B(Re(["corpora",e,"words",n.trim()],{where:t})),children:[r(C,{name:"word",label:"Look \
up a word",type:"search",required:!0,list:o}),r(Mc,{corpus:e,id:o}),r(R,{children:"Look up"})]})}function Lc({
timeline:e}){return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r(
"span",{children:t.uses>0&&e.senses.map((n,s)=>r("i",{style:{flex:`${n.share[o]}`,background:or(s)}},
n.id))},t.start))})}function $c({corpus:e,word:t,count:o}){let{where:n}=p(),s=g("~/words/{word}/time\
line",{corpus:e,word:t,where:n,words:1}),i=s.error?void 0:s.data;return r("a",{href:Re(["corpora",e,
"words",t],{where:n}),children:[r("b",{children:t}),r("small",{children:v(o,"use")})," ",i?.out_of_date&&
r(L,{hint:"The corpus has changed since it was trained.",children:"out of date"}),r(Lc,{timeline:i})]})}
function Qr({corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("l\
i",{children:r($c,{corpus:e,word:o,count:n})},o))})}var ti=10,Nc=6;function Ic({info:e,rows:t}){let o=e.name,n=Re(["corpora",o]),s={corpus:o,trained:!0,
limit:t*Nc},i=g("~/words",s,{enabled:e.documents>0}).data;return r(T,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(Ur,{corpus:o}),children:[r("p",{class:"quiet",children:St(e)}),i&&i.total>0&&
r(f,{children:[r(Qr,{corpus:o,words:i.items}),r("a",{href:n,children:[v(i.total,"trained word")," \u2192"]})]})]})}
function ri(){let e=g("/v1/corpora",{limit:ti,cursor:p().query.cursor});return r(f,{children:[r(D,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(N,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(b,{from:e,children:o=>r(f,{children:[o.total===0&&r(k,{children:"There is no corpus yet."}),o.items.
map(n=>r(Ic,{info:n,rows:o.total>1?1:3},n.name)),r($,{page:o,size:ti})]})})]})}var oi=20,Bc=1500,ni={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function Wc({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[qr(e)," ",r(L,{children:e.
status})]}),r("p",{class:"quiet",children:H(t&&e.corpus,je(e.created_at))})]}),ut(e)?r(Lr,{job:e}):r(
Mr,{job:e}),n>1&&r(W,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${_(n-o.length)} more`]})})]})}function Bo(){let{corpus:e,query:t}=p(),o=t.status?F(
ni,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:oi},s=g("/v1/jobs",n,{again:()=>Bc}),
i=r(G,{shown:{kind:t.kind,status:o},children:[r(x,{name:"kind",label:"Kind",options:{"":"All",...qo}}),
r(x,{name:"status",label:"Status",options:{"":"All",...ni}})]});return r(f,{children:[r(D,{title:"Jo\
bs",aside:i,children:"Everybody\u2019s long work, the newest first."}),r(b,{from:s,children:a=>r(f,{
children:[a.total===0&&r(k,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(Wc,{job:c,namesCorpus:!e},c.id))}),r($,{page:a,size:oi})]})})]})}function Ke({start:e,end:t}){let o=g("~",{corpus:p().corpus},{isKnown:!0}).data?.last_year??t;return r(
"span",{class:"period",children:he({start:e,end:e<=o?Math.min(t,o):t})})}var si=24,ii=40,Uc=8;function Qc({word:e}){let{values:t,set:o}=se(),n=He(t.words),s=()=>o({words:Dt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:s})}function ai({hasTicks:e}){let t=p(),o=g("~/words",{...t.scope,limit:ii,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(b,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:s,count:i,trained:a})=>r(
"li",{children:[e&&r(Qc,{word:s}),r("a",{href:t.word(s),children:s}),r("small",{children:_(i)}),a&&r(
L,{children:"trained"})]},s))}),r($,{page:n,size:ii,option:"counted",label:"Pages of words by count"})]})})]})}
function Vc(){let{corpus:e}=p();function t(o,n){let s=He(n.words),i=oe(n.top);if(!!s.length==!!i)throw new Error(
"Give either some words, or a number of the commonest.");return ue("~/models",{corpus:e},{...o,...i?
{top:i}:{words:s}})}return r(dt,{onTrain:t,footer:r(ai,{hasTicks:!0}),children:r("div",{class:"field\
s wide",children:[r(C,{name:"words",label:"Words, with commas between",size:50,placeholder:"Type the\
m, or tick them below"}),r(K,{name:"top",label:"Or the commonest",min:1})]})})}function jc({info:e}){
let t=p(),o=g("~/statistics",t.scope);return r(b,{from:o,children:({periods:n,gaps:s,genres:i,reprinted:a,
reprints:c})=>{let u=Math.max(1,...n.map(d=>d.tokens)),l=i.filter(({genre:d})=>d).slice(0,Uc),m=n.map(
d=>[r(Ke,{...d},"years"),r("a",{href:t.page(["documents"],{years:Ee(d)}),children:_(d.documents)},"d\
ocuments"),_(d.tokens)]),h=c.map(d=>[d.copies,he({start:d.first_year,end:d.last_year}),r(Le,{items:d.
documents.map(y=>r("a",{href:t.page(["documents",y]),children:y},y))},"documents")]);return r(f,{children:[
r("div",{class:"bars",role:"img","aria-label":"Words in each period",children:n.map(d=>r("i",{style:{
height:`${100*d.tokens/u}%`},title:`${he(d)}: ${v(d.tokens,"word")}`},d.start))}),r("p",{class:"ends",
children:[r("span",{children:j(e.first_year??0)}),r("span",{children:j(e.last_year??0)})]}),r("p",{class:"\
quiet",children:[s.length?`No text in ${s.map(he).join(", ")}.`:"No gaps."," ",v(a,"reprint"),"."," ",
l.length>0&&`Genres: ${l.map(d=>`${d.genre} (${_(d.documents)})`).join(", ")}.`]}),r(W,{summary:"As \
a table",children:r(E,{headings:["Years","#Documents","#Words"],rows:m})}),a>0&&r(W,{summary:"The re\
prints",children:r(E,{headings:["#Copies","Years","Documents"],rows:h})})]})}})}function ci({info:e}){
let t=p(),{corpus:o}=t,n=$e("edit"),s=g("~/words",{...t.scope,trained:!0,limit:si,cursor:t.query.cursor});
return r(f,{children:[r(D,{title:o,aside:r(Ur,{corpus:o}),children:[t.where.length>0&&"The whole cor\
pus has ",St(e)]}),e.newer_rules&&r("p",{class:"warning",children:[be(e.newer_rules)," Indexing it a\
gain keeps its models and edits."," ",r(N,{children:r(S,{onPress:()=>ue("~/reindex",{corpus:o}),children:"\
Index it again"})})]}),r(b,{from:s,children:i=>r(f,{children:[i.total?r(Qr,{corpus:o,words:i.items}):
r(k,{children:"No word is trained yet."}),r($,{page:i,size:si,label:"Pages of trained words"})]})}),
r(T,{title:n?"Train words":"All words",children:n?r(Vc,{}):r(ai,{hasTicks:!1})}),r(T,{title:"Text ov\
er time",children:r(jc,{info:e})})]})}var ui=({shift:e})=>`${e<0?"\u2212":"+"}${Math.abs(e).toFixed(0)} years`;function Hc({text:e,clues:t}){
let o=p(),n=a=>o.concordance(a.word,{where:null}),s=t.map(a=>[r("a",{href:n(a),children:a.word},"wor\
d"),ui(a),j(a.year),a.model&&r("a",{href:o.word(a.word,{where:null,model:a.model,sense:a.sense}),children:a.
label})]);return r(f,{children:[r("blockquote",{class:"evidence",children:Bt(e,t,(a,c)=>r("mark",{class:c.
shift<0?"earlier":"later",title:ui(c),children:a}))}),r("p",{class:"quiet",children:[r("mark",{class:"\
earlier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls later"})," than the \
middle of the corpus. Each word and sense below opens its quotations."]}),r(E,{headings:["Word","#Pu\
lls by","#Favours","Its sense here"],rows:s})]})}function Gc({request:e,text:t,dated:o}){let{corpus:n}=p(),
s=Po("~/dates/chart",{corpus:n},e),i=r("span",{class:"verdict",children:[j(o.year??0)," ",r("small",
{children:[o.calibrated?"80% interval":"rough interval"," ",he({start:o.lower??0,end:o.upper??0})]})]});
return r(T,{title:i,aside:r(xe,{label:"Chart",formats:Ut,save:c=>Zt("~/dates/chart",{corpus:n,format:c},
e)}),children:[r(b,{from:s,children:c=>r(Qt,{spec:c})}),r(Hc,{text:t,clues:o.evidence})]})}function li({
text:e,method:t,prior:o}){let n={snippets:[{text:e}],method:t,prior:o},s=Po("~/dates",{corpus:p().corpus},
n);return r(b,{from:s,children:({items:[i]})=>i&&!i.abstained?r(Gc,{request:n,text:e,dated:i}):r(k,{
children:["No date. ",be(i?.reason??"")]})})}var di=1e4,Vr={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},mi={auto:"\
Authors, if five are named",author:"Authors",document:"Documents"};function pi({dater:e}){return r(f,
{children:[e&&r(x,{name:"method",label:"Method",options:{"":"The best",...Vr}}),r(we,{name:"prior",label:"\
Known to lie in"})]})}function Kc(){let{length:e}=Array.from(se().values.text??"");return e>di?r("p",
{class:"warning wide",role:"status",children:["This text has ",_(e)," characters. Only the first ",_(
di)," are read."]}):null}function Jc({dater:e}){let{corpus:t}=p();async function o({method:n,prior:s,
text_column:i,id_column:a,encoding:c},{file:u}){await ue("~/dates/files",{corpus:t},await st(u,{method:n,
prior:s,text_column:i,id_column:a,encoding:c}))}return r(T,{title:"Date a file of snippets",children:[
r("p",{class:"quiet",children:"A table with a column of texts, or one snippet a line. The dates come\
 back as a CSV file."}),r(re,{onSubmit:o,children:[r(_t,{label:"File of snippets"}),r(R,{children:"D\
ate the file"}),r(Ae,{children:[r(pi,{dater:e}),r(C,{name:"text_column",label:"Text column"}),r(C,{name:"\
id_column",label:"Id column"}),r(C,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function zc({dater:e}){let{corpus:t}=p(),o=Fr(t).some(i=>i.kind==="dater");function n(i){let a={top:oe(
i.top),seed:oe(i.seed),holdout:F(mi,i.holdout)};return ue("~/dater",{corpus:t},a)}let s=e?.methods.map(
i=>[Vr[i.method]??i.method.replaceAll("_"," "),i.mean_error.toFixed(1),Q(i.coverage),i.mean_width.toFixed(
0)]);return r(T,{title:"The dater",children:[e&&s?r(f,{children:[r("p",{class:"quiet",children:["On ",
v(e.passages,"passage")," of ",e.holdout,"s that it had not seen. The best method is"," ",Vr[e.best].
toLowerCase(),"."]}),r(E,{headings:["Method","#Mean error, years","#80% interval holds","#Its width,\
 years"],rows:s})]}):r("p",{class:"quiet",children:"A dater learns from the whole corpus, and measur\
es its own error."}),o&&r("p",{children:"A dater is being trained now."}),!o&&r(N,{children:r(re,{initial:{
holdout:"auto"},onSubmit:n,children:[r(R,{children:"Train the dater"}),e&&r(Te,{label:"Delete the da\
ter",question:"Delete the dater?",consequence:"Dates will be rough until another is trained.",onConfirm:()=>ve(
"~/dater",{corpus:t}).then(ne)}),r(Ae,{children:[r(K,{name:"top",label:"Words",placeholder:"500",min:1}),
r(x,{name:"holdout",label:"Held out",options:mi}),r(K,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})})]})}
function fi(){let e=p(),{text:t,method:o,prior:n}=e.query,s=g("~/daters",{corpus:e.corpus});return r(
f,{children:[r(D,{title:"Date a text",children:["When was it written, going by the language of ",e.corpus,
"?"]}),r(b,{from:s,children:({items:[i]})=>r(f,{children:[r(V,{texts:[!i&&"This corpus has no dater \
yet. Dates go by its trained words alone, and are rough.",i?.out_of_date&&"The corpus has changed si\
nce its dater was trained."]}),r(re,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:a=>B(
e.with(a)),children:[r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(Kc,{}),r(pi,{dater:i}),r(
R,{children:"Date it"})]}),t&&r(li,{text:t,method:i&&o?F(Vr,o):null,prior:n},t),r("div",{class:"colu\
mns",children:[r(zc,{dater:i}),r(N,{children:r(Jc,{dater:i})})]})]})})]})}var hi=5,Wo={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},Uo={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Yc({id:e}){let{corpus:t}=p(),
[o,n]=Z();async function s({text:i="",date:a=""}){n(void 0),n((await fe("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:i,date:a}]})).items[0])}return r(re,{onSubmit:s,children:[r(ge,
{name:"text",label:"Text",required:!0}),r(C,{name:"date",label:"Date",required:!0,size:10}),r(R,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function Xc({classifier:e,version:t}){let o=p(),{id:n,chosen:s,accuracy:i}=e,a={corpus:o.corpus,id:n},
c=[i.commonest_category,i.without_time,i.with_year,i.with_modification],u=e.modified_terms.map(m=>[r(
"a",{href:o.concordance(`${m.term}*`),children:m.term},"term"),m.category,j(m.year),m.ratio.toFixed(
1)]),l=r("div",{class:"actions",children:[r(S,{onPress:()=>ue("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(Te,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>ve("~/classifiers/{id}",a).then(ne)})]});return r(
T,{title:`${Wo[s.algorithm]}: ${Q(s.accuracy)} right`,aside:r(N,{children:l}),children:[r("p",{class:"\
quiet",children:H(`By cross-validation on ${v(e.documents,"document")}`,`time: ${Uo[s.time].toLowerCase()}`,
je(e.created_at))}),r(V,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(E,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(m=>Q(m))]}),r(W,{summary:"Stems tha\
t changed their category",children:r(E,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(W,{summary:"Guess the category of a text",children:r(Yc,{id:n})})]})}function yi({info:e}){
let{corpus:t,query:o}=p(),n=g("~/classifiers",{corpus:t,limit:hi,cursor:o.cursor});function s(i){let a={
algorithm:F(Wo,i.algorithm),time:F(Uo,i.time),folds:oe(i.folds)};return ue("~/classifiers",{corpus:t},
a)}return r(f,{children:[r(D,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(N,{children:r(re,{initial:{algorithm:"auto",time:"auto"},onSubmit:s,
children:[r(x,{name:"algorithm",label:"Method",options:Wo}),r(x,{name:"time",label:"Time",options:Uo}),
r(K,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(R,{children:"Learn"})]})}),r(b,{from:n,children:i=>r(
f,{children:[i.total===0&&r(k,{children:"No classifier is trained yet."}),i.items.map(a=>r(Xc,{classifier:a,
version:e.version},a.id)),r($,{page:i,size:hi})]})})]})}var Zc=["date","title","author","genre","category"];function Qo({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function gi(){return r(f,{children:[r(C,{name:"date",label:"Date",required:!0}),
r(C,{name:"title",label:"Title"}),r(C,{name:"author",label:"Author"}),r(C,{name:"genre",label:"Genre"}),
r(C,{name:"category",label:"Category"}),r(ge,{name:"text",label:"Text",rows:10,required:!0})]})}function wi({
corpus:e}){let t=({text:o="",date:n="",...s})=>ue("~/documents",{corpus:e},{documents:[{text:o,date:n,
...s}]});return r(Ne,{title:"A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(
gi,{})})}function eu(e,{target:t,text:o}){if(!t)return null;let n=Array.from(o),s=Array.from(e),i=n.
slice(t.start,t.end).join("");for(let a of[0,s.length-n.length]){let c={...t,start:t.start+a,end:t.end+
a};if(s.slice(c.start,c.end).join("")===i)return c}throw new Error(`\u201C${i}\u201D is this document\u2019s m\
arked word. Keep it, and correct one side of it at a time.`)}function tu({corpus:e,seen:t}){let o=i=>({
...Object.fromEntries(Zc.map(a=>[a,i[a]??""])),text:i.text}),n=o(t);async function s(i){let a=await ye(
"~/documents/{id}",{corpus:e,id:t.id}),c=Object.entries(i).filter(([m,h])=>h!==n[m]);if(i.text!==t.text&&
a.text!==t.text)throw new Error("Somebody else has just corrected this text. Copy your changes, and \
reload the page.");let u={...o(a),...Object.fromEntries(c)},l={...u,meta:a.meta,target:eu(u.text??"",
a)};await Xt("~/documents/{id}",{corpus:e,id:t.id},l),Me("Corrected. Words that were trained before \
go on quoting the old text until they are trained again."),ne()}return r(Ne,{title:"Correct this doc\
ument",action:"Save",initial:n,onSubmit:s,children:[r(gi,{}),r("p",{class:"quiet",children:"It is in\
dexed afresh from this text, without any lemmas or tags that its file gave it."})]})}function ru({document:e}){
let t=p(),{corpus:o}=t;async function n(){await ve("~/documents/{id}",{corpus:o,id:e.id}),B(t.page([
"documents"])),Me(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(S,{onPress:()=>ie(
r(tu,{corpus:o,seen:e})),children:"Correct\u2026"}),r(Te,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts for good. Trained words go on quoting it until they are trai\
ned again.",onConfirm:n})]})}function ou({document:e}){let{query:t}=p(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),s=$t(t.end??"",{block:"center"}),i=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(f,{children:[r(D,{title:e.title||e.id,aside:r(N,{children:r(ru,
{document:e})}),children:H(e.author,e.date,e.genre,Qo(e),v(e.tokens,"word"))}),r(V,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(W,{summary:"\
Its id and other fields",children:r(E,{headings:["Field","Value"],rows:[["id",e.id],...i]})}),r("div",
{class:"panel document",dir:"auto",children:Bt(e.text,n?o:[],a=>r("mark",{ref:s,tabIndex:-1,children:a}))})]})}
function bi(){let{corpus:e,name:t}=p(),o=g("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[
o.error&&r(D,{title:t}),r(b,{from:o,children:n=>r(ou,{document:n})})]})}var nu=50;function su({info:e}){async function t(){await ve("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(ne),{once:!0}),B("#/"),Me(`Deleted ${e.name}.`)}return r("div",
{class:"actions",children:[r(N,{children:r(S,{onPress:()=>ie(r(wi,{corpus:e.name})),children:"Type a\
 document\u2026"})}),r(N,{to:"admin",children:r(Te,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${St(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function iu(){let e=p(),{years:t,cursor:o}=e.query,n=g("~/documents",{...e.
scope,years:t,cursor:o,limit:nu});return r(T,{children:[r(G,{shown:{years:t},children:[r(we,{}),r(R,
{quiet:!0,children:"Show"})]}),r(b,{from:n,children:s=>{let i=s.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,Qo(a),_(a.tokens)]);return s.total?
r(f,{children:[r(E,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:i}),r($,{
page:s})]}):r(k,{children:"There is no such document."})}})]})}function vi({info:e}){return r(f,{children:[
r(D,{title:"Documents",aside:r(su,{info:e}),children:["The corpus has ",St(e),"."]}),e.documents>0&&
r(iu,{})]})}var au={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},_i={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},cu=64<<20,uu=6,lu=200;function jr(e){return Object.fromEntries(
["format",...Object.keys(_i)].map(t=>[t,e[t]||void 0]))}function Si(){return r(f,{children:[r(x,{name:"\
format",label:"Format",options:au}),Object.entries(_i).map(([e,t])=>r(C,{name:e,label:t},e))]})}function xi({
corpus:e,file:t,values:o},n={}){return st(t,{...jr(o),...n,language:e?void 0:o.language})}async function Vo(e){
let{corpus:t,file:o}=e,n=await xi(e,{whole:String(o!==void 0&&o.size<cu)}),s=await(t?fe("~/files/pre\
view",{corpus:t},n):fe("/v1/files/preview",{},n));return{...e,report:s}}async function du(e){let{corpus:t}=e,
o=await xi(e);await(t?Zt("~/files/rejections",{corpus:t},o):Zt("/v1/files/rejections",{},o))}function Ti({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,jr(c)]);if(t(se().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_year:n,last_year:s}=o,i=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,uu).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,lu)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",v(o.added,"new document"),n!==null&&
s!==null&&`, ${he({start:n,end:s})}`,". ",_(o.duplicates)," repeated,"," ",_(o.rejected_count)," rej\
ected."]}),r("p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].
join(", "),"."," ",i.length>0&&`Fields: ${i.join(", ")}.`]}),r(V,{texts:o.warnings}),r(E,{headings:[
"Date","Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",
{children:"Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(Mo,
{report:o})]}),(o.rejected_count>0||!o.complete)&&r(S,{onPress:()=>du(e),children:"Download all reje\
cted rows"})]})}var mu=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,ki={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},pu=1e3;function Pi(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function Ei(e){if(!mu.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${Pi(e)}\u201D.`}
function fu(e=""){let t=He(e).map(n=>n.split("=").map(s=>s.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function hu({made:e}){let{values:t,set:o}=se(),n=t.name?.
trim()??"",s=g("/v1/corpora",{limit:pu}).data?.items??[],i=n!==e&&s.some(c=>c.name===n),a=n&&Ei(n);return r(
f,{children:[r(_t,{onPick:c=>n||o({name:Pi(c.name.replace(/\..*/,""))})}),r(C,{name:"name",label:"Na\
me",required:!0}),r(C,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),i&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Re(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function Ci(e){try{let t=await ye("/v1/jobs",{corpus:e});(await ye("~",{corpus:e})).
version===0&&!t.items.some(ut)&&await ve("~",{corpus:e})}catch(t){if(!ke(t,404))throw t}}function yu(e){
let t=e.name?.trim()??"",o=Ei(t);if(o)throw new Error(o);let s={pipeline:F(ki,e.pipeline),stop_words:He(
e.stop_words),variants:fu(e.variants)};return fe("/v1/corpora",{},{name:t,language:e.language?.trim(),
...s})}function gu(){return r("span",{role:"status",children:se().busy&&"Sending and reading the fil\
e\u2026"})}function wu({corpus:e}){let t=vt().max_upload_mb,o=_e(void 0),[n,s]=Z(),[i,a]=Z(""),c=Ar(
i).data,u=c?.status==="succeeded"&&c.corpus;me(()=>{u&&B(Re(["corpora",u]))},[u]);async function l(h,d){
if(i&&(c?.id!==i||ut(c)))throw new Error("The upload is under way. Wait for it, or cancel it below.");
let y=await st(d,{...jr(h),skip_invalid:h.skip_invalid});o.current&&await Ci(o.current),o.current=e?
void 0:(await yu(h)).name;try{a(await ue("~/files",{corpus:o.current??e},y))}catch(w){throw o.current&&
w instanceof et&&await Ci(o.current),w instanceof et&&w.problem.rejected&&s(await Vo({corpus:e,file:d,
values:h})),w}}async function m(h,{file:d,button:y}){if(d&&d.size>t*2**20)throw new Error(`The file \
is over ${_(t)} MB. Split or zip it.`);if(y==="upload")return l(h,d);s(void 0),s(await Vo({corpus:e,
file:d,values:h}))}return r(re,{initial:{language:"en",pipeline:"lemmas"},onSubmit:m,children:[e?r(_t,
{}):r(hu,{made:o.current}),r(Ae,{children:[r(Si,{}),!e&&r(f,{children:[r(x,{name:"pipeline",label:"C\
ount",options:ki}),r(ge,{name:"stop_words",label:"Words to leave out of contexts, with commas betwee\
n",rows:1}),r(ge,{name:"variants",label:"Spellings, such as vpon=upon, with commas between",rows:1})]})]}),
n&&r(Ti,{previewed:n}),r("div",{class:"actions wide",children:[r(R,{quiet:!0,children:"Preview"}),r(
R,{value:"upload",children:"Upload"}),r(pe,{name:"skip_invalid",label:"Leave out rejected rows"}),r(
gu,{})]})]})}function jo(){let{corpus:e}=p(),t=$e(e?"edit":"admin");return r(f,{children:[r(D,{title:e?
`Add to ${e}`:"New corpus",children:"A table with a text and a date, JSON, TEI, CoNLL-U, a vertical \
file, a concordance, or a zip of texts with years in their names."}),t?r(T,{children:r(wu,{corpus:e})}):
r(k,{children:"Your key does not allow this."})]})}var Ri=8,bu=20,vu=/^["“”„](.+)["“”]$/,Ho={least_squares:"Least squares",robust:"Robust"},Vt=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function _u({query:e}){return He(e.terms).map(t=>{let o=vu.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function Su({spec:e}){let t=p(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],s=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:Ai(
t,a),children:_(a.uses)})," ",r("small",{children:Ze(a.value??0)})]}),i=[...Map.groupBy(o,a=>a.start)].
map(([a,c])=>[he({start:a,end:(c[0]?.stop??0)-1}),...c.map(s)]);return r(E,{headings:["Years",...n.map(
a=>`#${a}`)],rows:i})}function Ai(e,{term:t="",exact:o,years:n}){return e.concordance(t,{exact:o,years:n})}
function xu({curves:e}){let t=p(),o=$t(t.query.terms??"",{block:"nearest"}),n=u=>e.filter(l=>l.exact===
u).map(l=>l.term),s={...t.scope,term:n(!1),form:n(!0)},i=g("~/frequency/chart",s),a=u=>Se("~/frequen\
cy/chart",{...s,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("div",{ref:o,tabIndex:-1,
children:r(T,{title:"Uses per million words",aside:r(xe,{label:"Chart",formats:Ut,save:a}),children:[
r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[r("b",{children:u.
term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:Vt(c(u)),exact:null}),
children:u.exact?"count all":"count only this"}),")"]},Vt([u])))}),r(b,{from:i,children:u=>r(f,{children:[
r(Qt,{spec:u,onPick:l=>B(Ai(t,l))}),r(W,{summary:"As a table: uses, and uses per million",children:r(
Su,{spec:u})})]})})]})})}function Oi({direction:e}){let t=p(),o={...t.scope,direction:e,ngram:oe(t.query.
ngram),fit:F(Ho,t.query.fit)},n=g("~/trends",{...o,limit:bu});return r(b,{from:n,waiting:rr,children:({
items:s})=>{let i=s.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[r("a",{href:t.with(
{terms:Vt([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${Ze(u)} \u2192 ${Ze(l)}`,r("a",{href:t.
concordance(a,{exact:!0}),children:_(c)},"uses")]);return i.length?r(E,{headings:["Exact form","#Per\
 million","#Uses"],rows:i}):r(k,{children:"None."})}})}function Tu(){let e=p(),t=g("~/trends/periods",
{...e.scope,ngram:oe(e.query.ngram),terms:10,limit:1e3});return r(b,{from:t,waiting:rr,children:({items:o})=>{
let n=o.map(s=>{let i=s.terms.map(({term:a})=>r("a",{href:e.concordance(a,{exact:!0,years:Ee(s)}),children:a},
a));return[r(Ke,{...s},"years"),r(Le,{items:i},"terms")]});return r(E,{headings:["Years","Terms"],rows:n})}})}
function Fi(){let e=p(),t=_u(e),o=new Error(`A chart takes up to ${Ri} terms, and these are ${t.length}\
. Take some out.`);return r(f,{children:[r(D,{title:"Trends",children:"A term is counted in all its \
forms. Put it in quotation marks to count one form only."}),r(G,{shown:{terms:Vt(t),ngram:e.query.ngram,
fit:F(Ho,e.query.fit)},also:{exact:null},children:[r(C,{name:"terms",label:"Draw terms, with commas \
between",size:34,placeholder:'make, "made"'}),r(x,{name:"ngram",label:"List",options:[["","Words and\
 pairs"],["1","Words"],["2","Pairs"]]}),r(x,{name:"fit",label:"Line",options:Ho}),r(R,{children:"Sho\
w"})]}),t.length>Ri?r(De,{error:o}):t.length>0&&r(xu,{curves:t}),r("div",{class:"columns",children:[
r(T,{title:"Rising",children:r(Oi,{direction:"rising"})}),r(T,{title:"Falling",children:r(Oi,{direction:"\
falling"})})]}),r(W,{summary:"The terms that are typical of each period",children:r(Tu,{})})]})}var Di=12,qi={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},Go=({before:e,after:t})=>`${_(
e)} to ${_(t)}`;function Cu(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:H(!e.sure&&"weak evidence",`about ${j(e.year)}`,`uses before and after: ${Go(e.
old_counts)}, and ${Go(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:"acronym"in e?{terms:[e.expansion,
e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:H(e.overtook===null?"did not overtake":
`overtook in ${j(e.overtook)}`,`${v(e.expansion_count,"long form")}, ${v(e.acronym_count,"short form")}`)}:
{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.term}, implied by ${e.implied_by.slice(0,3).join(
", ")}`,figures:H(`about ${j(e.year)}`,`uses before and after: ${Go(e.counts)}`,`score ${e.score.toFixed(
2)}`)}}function ku({finding:e}){let{terms:t,title:o,figures:n}=Cu(e),s=p().page(["trends"],{terms:Vt(
t.map(i=>({term:i,exact:!0})))});return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:r("a",{href:s,children:o})}),r("p",{class:"quiet",children:n})]}),e.quotations.map(
(i,a)=>r(le,{use:i},a))]})}function Pu({kind:e}){let t=p(),{term:o,cursor:n}=t.query,s=g(`~/${e}`,{...t.
scope,term:o,cursor:n,limit:Di});return r(b,{from:s,waiting:rr,children:i=>r(f,{children:[i.total===
0&&r(k,{children:o?`Nothing was found for \u201C${o}\u201D.`:"Nothing stands out from chance here."}),
r("ol",{class:"plain",children:i.items.map((a,c)=>r(ku,{finding:a},c))}),r($,{page:i,size:Di})]})})}
function Mi(){let e=p(),t=F(qi,e.query.kind);return r(f,{children:[r(D,{title:"Terms that gave way",
children:"Candidates for an editor to check: what came to be called something else, was abbreviated,\
 or went unsaid."}),r("div",{class:"heading",children:[r(Oe,{label:"Kind of change",options:qi,chosen:t,
href:o=>e.with({kind:o})}),r(G,{shown:{term:e.query.term},children:[r(C,{name:"term",label:"Term",type:"\
search",placeholder:"One term, or all"}),r(R,{children:"Find"})]})]}),r(Pu,{kind:t},t)]})}var Hr=12;function jt({counted:{forms:e,left_out:t},without:o=[],onChoose:n}){let s=(a,c,u)=>r(S,{onPress:()=>n?.(
Dt(o,a)),"aria-label":c,title:c,children:u}),i=({form:a,count:c})=>r("li",{children:[a," ",r("small",
{children:_(c)}),n&&e.length>1&&s(a,`Leave out ${a}`,"\xD7")]},a);return r(f,{children:[r("ul",{class:"\
forms","aria-label":"Written forms",children:[e.slice(0,Hr).map(i),t.map(a=>r("li",{children:[r("s",
{children:a}),o.includes(a)&&s(a,`Count ${a} again`,"\u21A9")]},a))]}),e.length>Hr&&r(W,{summary:`${_(
e.length-Hr)} rarer forms`,children:r("ul",{class:"forms",children:e.slice(Hr).map(i)})})]})}function Ht({
counted:e}){let t=p(),o=e.suggestions.map(({word:n,count:s})=>r("span",{children:[r("a",{href:t.word(
n),children:n})," ",_(s)," (",r("a",{href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.
length?r("p",{class:"quiet",children:["Counted apart: ",r(Le,{items:o})]}):null}var Li=20,Eu=3,Ko={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},Ru={seminal:"likely semina\
l",review:"likely a late review"};function Ou({match:e}){let{start:t,text:o,highlights:n}=e.passage,
s=n.map(([a,c])=>({start:a,end:c})),i=s[0]??{start:0,end:0};return r("li",{children:r(le,{use:{...e,
start:t+i.start,end:t+i.end},text:["\u2026 ",Bt(o,s)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r(L,{children:Ru[e.standing]})]})})}function $i({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(Ou,{match:t},t.document))})}function Au({word:e}){let{corpus:t,
query:o}=p(),n=g("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
s=g("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!s)return null;let i=s.
senses.map((a,c)=>[a.id,`${c+1}. ${a.label}`]);return r(G,{shown:{sense:(o.word??e)===e?o.sense:""},
also:{word:e},children:r(x,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...i]})})}function Fu({
q:e}){let t=p(),{years:o,cursor:n,sense:s,word:i,group:a,weighting:c}=t.query,u={weighting:F(Ko,c),group:!!a,
limit:Li},l=g("~/search",{...t.scope,q:e,years:o,cursor:n,sense:s,word:s&&i,...u});return r(f,{children:[
r(b,{from:l,children:m=>r(f,{children:[r(V,{texts:m.warnings}),m.terms.map(h=>r("div",{children:[r(jt,
{counted:h}),r(Ht,{counted:h}),r(Au,{word:h.term})]},h.term)),m.groups.map(h=>r(T,{title:`${h.heading.
replace("now","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${v(h.total,"docu\
ment")} since ${j(h.since)}`}),children:r($i,{matches:h.items.slice(0,Eu)})},h.heading+h.terms)),m.total===
0&&r(k,{children:"No document matches."}),m.total>0&&r(T,{title:v(m.total,"document"),children:[r($i,
{matches:m.items}),r($,{page:m,size:Li})]})]})}),l.error&&s&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function Ni(){let{q:e,years:t,group:o,weighting:n}=p().query,s=i=>i.
q===e?{}:{sense:null,word:null};return r(f,{children:[r(D,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(G,{shown:{q:e,years:t,group:o,weighting:F(
Ko,n)},also:s,children:[r(C,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(we,{}),r(x,{name:"weighting",label:"Weighting",options:Ko}),r(pe,{name:"group",label:"Al\
so what it is called now"}),r(R,{children:"Search"})]}),e&&r(Fu,{q:e})]})}var Ii=20,Gr={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},Kr={both:"Either",left:"Before it",right:"After it"};function nr(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function xt({
query:e}){return{near:e.near,side:F(Kr,e.side),within:oe(e.within)}}function Du(){let e=p(),{years:t,
near:o,pos:n,exact:s}=e.query,a=[...[s&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(k,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(k,{children:["This word does not occur in ",e.corpus,"."]})}function qu({counted:e,earlier:t}){
let o=p(),{corpus:n,word:s,pos:i}=nr(o);async function a(c,{all_forms:u}){let l=u?[]:e.left_out,m=!i&&
!e.left_out.length;await ue("~/models",{corpus:n},{...c,words:[m?s:{word:s,pos:i,without:l}]}),i||B(
o.word(s,{reference:o.query.reference,focus:o.query.focus}))}return r(T,{title:t?"Train it again on \
these forms":"Find its senses",children:r(dt,{earlier:t,onTrain:a,children:t&&e.left_out.length>0&&r(
pe,{name:"all_forms",label:"Take all its forms again"})})})}function Bi({earlier:e}){let t=p(),{years:o,
near:n,within:s,pos:i,exact:a,cursor:c}=t.query,u=F(Gr,t.query.order),l=nr(t),m=g("~/words/{word}/co\
ncordance",{...l,...xt(t),years:o,order:u,cursor:c,limit:Ii}),h=m.error?void 0:m.data;return r(f,{children:[
h&&r(f,{children:[r(V,{texts:h.warnings}),r(jt,{counted:h,without:l.without,onChoose:d=>B(t.with({without:d}))}),
r(Ht,{counted:h}),r(N,{children:h.total>0&&!a&&r(qu,{counted:h,earlier:e})})]}),r(T,{title:h?v(h.total,
"use")+(o?` in ${o}`:""):"Concordance",children:[r(G,{shown:{years:o,order:u,near:n,side:xt(t).side,
within:s,pos:i,exact:a},also:{forms:!!e},children:[r(x,{name:"order",label:"Order",options:Gr}),r(we,
{}),r(C,{name:"near",label:"Near the word",size:10}),r(pe,{name:"exact",label:"This form only"}),r(R,
{quiet:!0,children:"Show"}),r(Ae,{children:[r(x,{name:"side",label:"Side",options:Kr}),r(K,{name:"wi\
thin",label:"Within, in words",placeholder:"5",min:1}),r(C,{name:"pos",label:"Part of speech",placeholder:"\
NOUN",size:8})]})]}),r(b,{from:m,children:d=>r(f,{children:[d.total?r(Ls,{uses:d.items}):r(Du,{}),r(
$,{page:d,size:Ii})]})})]})]})}function A({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function Jr({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function J(e,t){let o=Jr(e,t);if(o>=
0)return`${o+1}. ${e.timeline.senses[o]?.label}`;let{parents:n,absent:s,rejected_senses:i}=e.entry;return[
...n,...s,...i].find(a=>a.id===t)?.label??"a former sense"}function Ie(e,{parents:t=!1}={}){let{timeline:o}=e;
return[...new Set([...o.senses,...t?o.parents:[]].map(s=>s.id))].map(s=>[s,J(e,s)])}var Mu={view:null,
list:null,sense:null,years:null,before:null,near:null,like:null,at:null};function I(e,t={}){return e.
with({...Mu,...t})}var Wi=25,Lu=15;function Ui(){let e=p(),{sense:t,years:o,function_words:n}=e.query,{side:s,within:i}=xt(
e);return{asked:{...t?{...e.scope,word:e.name,sense:t}:nr(e),years:o,side:s,within:i,function_words:!!n},
uses:(l,m={})=>e.with({view:null,list:null,before:null,like:null,forms:!t,near:l,...m})}}function $u(){
let{asked:e,uses:t}=Ui();return r(b,{from:g("~/words/{word}/collocates/periods",{...e,limit:1e3}),children:({
items:o})=>{let n=o.map(s=>{let i=s.collocates.map(({word:a})=>r("a",{href:t(a,{years:Ee(s)}),children:a},
a));return[r(Ke,{...s},"years"),_(s.uses),r(Le,{items:i},"collocates")]});return r(E,{headings:["Yea\
rs","#Uses","The strongest"],rows:n})}})}function Nu(){let{asked:e,uses:t}=Ui(),o=g("~/words/{word}/\
collocates",{...e,cursor:p().query.cursor,limit:Wi});return r(b,{from:o,children:n=>{let s=n.items.map(
i=>[i.word,r("a",{href:t(i.word),children:_(i.count)},"uses"),_(i.left),_(i.right),i.log_dice.toFixed(
1)]);return n.total?r(f,{children:[r("p",{class:"quiet",children:["In ",v(n.uses,"use"),"."]}),r(E,{
headings:["Word","#Uses","#Before","#After","#logDice"],rows:s}),r($,{page:n,size:Wi})]}):r(k,{children:"\
No word stands near it often enough."})}})}function Iu(){let e=p(),{years:t}=e.query;return r(b,{from:g(
"~/words/{word}/phrases",{...nr(e),years:t,limit:Lu}),children:({items:o})=>{let n=o.map(s=>[[r("a",
{href:e.word(s.term),children:s.phrase},"phrase"),s.trained&&r(L,{children:"trained"},"trained")],r(
"a",{href:e.concordance(s.term,{years:t}),children:_(s.count)},"uses"),_(s.documents)]);return n.length?
r(E,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(k,{children:"None."})}})}function Jo({word:e}){
let t=p(),{sense:o,years:n,within:s,function_words:i}=t.query;return r(f,{children:[r(G,{shown:{sense:o,
years:n,side:xt(t).side,within:s,function_words:i},children:[e&&r(x,{name:"sense",label:"Sense",options:[
["","All uses in the text"],...Ie(e,{parents:!0})]}),r(we,{}),r(x,{name:"side",label:"Side",options:Kr}),
r(K,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(pe,{name:"function_words",label:"\
Also function words"}),r(R,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[r(T,{title:"\
Collocates",children:[r(Nu,{}),r(W,{summary:"Period by period",children:r($u,{})})]}),r(T,{title:"Fi\
xed phrases, in any sense",children:r(Iu,{})})]})]})}var Bu=1e3,Wu=3,zo=e=>H(e.editor,je(e.created_at)),zr=class extends Error{constructor(o,n){super(`${o}\
 Your edit was not made, and your input is kept. Check it, and press again if it still holds.`);this.
now=n}now};async function Uu(e,{problem:t}){let{corpus:o,word:n}=e,{items:s}=await ye("~/words/{word\
}/edits",{corpus:o,word:n,limit:Wu}),a=s.filter(u=>u.version>e.version).toReversed().map(u=>`${u.editor??
"Somebody else"} has just edited this word: ${u.summary}`);t.model&&a.push("Somebody has just retrai\
ned this word.");let c={...e,version:s[0]?.version??0,model:String(t.model??e.model)};return new zr(
a.join(" "),c)}async function Pe(e,...t){let{corpus:o,word:n,model:s}=e,i=[],{version:a}=e;try{for(let c of t){
let u=await fe("~/words/{word}/edits",{corpus:o,word:n},{...c,model:s,version:a});i.push(u.summary),
a=u.version}}catch(c){throw ke(c,409)?await Uu({...e,version:a},c):c}finally{await ne()}Me(i.join(" "))}
function Je({seen:e,change:t,onDone:o,...n}){let s=_e(e);async function i(a){let c=t(a);try{c&&await Pe(
s.current,c)}catch(u){throw u instanceof zr&&(s.current=u.now),u}o?.()}return r(Ne,{...n,onSubmit:i})}
var Yo=e=>!e.undone&&e.action!=="undo";function Xo(e,t,o){ie(r(Je,{title:"Undo this edit?",action:"U\
ndo",seen:{...A(e),version:o},change:()=>({action:"undo",edit:t.version}),children:r("div",{children:[
r("p",{children:t.summary}),r("p",{class:"quiet",children:zo(t)}),t.version>e.timeline.version&&r("p",
{class:"warning",children:"Somebody else made it after this page was loaded."})]})}))}function Qi({word:e}){
async function t(){let{items:o}=await ye("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,
limit:Bu}),n=o.find(Yo);n?Xo(e,n,o[0]?.version??0):Me("There is no edit to undo.")}return r(S,{onPress:t,
children:"Undo\u2026"})}function Zo({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??""};function n(i){let a=Object.
entries(i).filter(([c,u])=>u!==o[c]);return a.length?{action:"name",sense:t.id,...Object.fromEntries(
a)}:void 0}let s=r(Je,{title:"Name and define this sense",action:"Save",seen:A(e),initial:o,change:n,
children:[r(C,{name:"name",label:"Name",placeholder:t.label}),r(ge,{name:"definition",label:"Definit\
ion"})]});return r(S,{onPress:()=>ie(s),children:"Rename\u2026"})}function Vi({word:e,sense:t}){let o=Ie(
e).filter(([i])=>i!==t.id),n=({into:i=""})=>({action:"merge",senses:[i,t.id]}),s=r(Je,{title:`Merge \
\u201C${J(e,t.id)}\u201D`,action:"Merge",seen:A(e),initial:{into:o[0]?.[0]},change:n,children:r(x,{name:"\
into",label:"Into",options:o})});return o.length?r(S,{onPress:()=>ie(s),children:"Merge\u2026"}):null}
function ji({word:e,sense:t}){let o=({parts:s})=>({action:"divide",sense:t.id,parts:oe(s)}),n=r(Je,{
title:`Divide \u201C${J(e,t.id)}\u201D`,action:"Divide",seen:A(e),initial:{parts:"2"},change:o,children:[
r("p",{class:"quiet",children:"Its uses are sorted into sub-senses, which you can then name."}),r(K,
{name:"parts",label:"Sub-senses",min:2,required:!0})]});return r(S,{onPress:()=>ie(n),children:"Divi\
de\u2026"})}function Hi({word:e,sense:t}){return r(S,{onPress:()=>Pe(A(e),{action:"reject",sense:t.id}),
children:"Reject"})}function Gi({word:e,sense:t}){return r(S,{onPress:()=>Pe(A(e),{action:"restore",
sense:t.id}),children:"Restore"})}function Ki({word:e,sense:t}){let o=Ie(e),n=({from:i=""})=>({action:"\
merge",senses:[t.id,i]}),s=r(Je,{title:`Put back \u201C${t.label}\u201D`,action:"Put back",seen:A(e),
initial:{from:o[0]?.[0]},change:n,children:r(x,{name:"from",label:"It takes the uses of",options:o})});
return r(S,{onPress:()=>ie(s),children:"Put back\u2026"})}var en={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
Qu=6;function tn({word:e,id:t}){let o=Jr(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:or(
o)},title:J(e,t),children:o+1})}function Vu({cited:e}){let t=p(),{first_attestation:o,candidates:n}=e;
return r(f,{children:[o&&r(le,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"Earlier candidat\
es, which may have another sense:":"None of its uses is secure. These are the earliest:"}),n.map(s=>r(
le,{use:s},`${s.document} ${s.start}`)),o&&r("a",{href:I(t,{sense:e.id,before:o.year}),children:"Loo\
k for earlier uses"})]})}function ju({word:e,id:t}){let o=p(),n={...A(e),where:o.where,sense:t,words:Qu};
return r(b,{from:g("~/words/{word}/senses/{sense}/words",n),children:({periods:s})=>r("dl",{children:s.
filter(i=>i.uses).map(i=>[r("dt",{children:r("a",{href:I(o,{sense:t,years:Ee(i)}),children:r(Ke,{...i})})},
"years"),r("dd",{children:Er(i.words)},"words")])})})}function Hu({word:e,sense:t}){let o=t.suggestion?.
definition;if(t.definition)return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});
if(!o)return null;let n=()=>Pe(A(e),{action:"name",sense:t.id,definition:o});return r("p",{class:"de\
finition",children:[r("span",{class:"quiet",children:"WordNet suggests: "}),o," ",e.isEditable&&r(S,
{onPress:n,children:"Use this definition"})]})}function Gu({word:e,sense:t,cited:o}){let n=p(),{timeline:s}=e,
i={word:e,sense:o},a=H(Q(o.share),o.first_attestation?`first secure use in ${j(o.first_attestation.year)}`:
"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses} confirmed`,`stability ${t.stability.toFixed(
2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===t.id?"card chosen":"card",style:{borderLeftColor:or(
Jr(e,t.id))},"aria-label":J(e,t.id),children:[r("h3",{children:[r(tn,{word:e,id:t.id})," ",t.label]}),
t.parent&&r("p",{class:"quiet",children:["A sub-sense of \u201C",J(e,t.parent),"\u201D"]}),s.follows_inventory&&
r("p",{class:"quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r(L,{children:"\
unrecorded"})}),r(Hu,{word:e,sense:t}),r("p",{class:"words",children:Er(t.words)}),s.context==="subs\
titutes"&&r("p",{class:"quiet",children:["Near: ",Er(t.context_words)]}),r("p",{class:"quiet",children:[
r("a",{href:I(n,{sense:t.id}),children:v(o.uses,"use")})," \xB7 ",a," ",t.first_is_isolated&&r(L,{children:"\
first use is isolated"}),t.flags.map(c=>r(L,{children:en[c]},c))]}),r(W,{summary:"Its first attestat\
ion",children:r(Vu,{cited:o})}),r(W,{summary:"Its words, period by period",children:r(ju,{word:e,id:t.
id})}),e.isEditable&&r("div",{class:"actions",children:[r(Zo,{...i}),r(Vi,{...i}),r(ji,{...i}),s.senses.
length>1&&r(Hi,{...i})]})]})}function Ku({word:e,parent:t}){let o=[...e.timeline.senses,...e.timeline.
parents].filter(n=>n.parent===t.id);return r("div",{class:"card other",children:[r("h3",{children:t.
label}),t.definition&&t.definition!==t.label&&r("p",{class:"definition",children:t.definition}),r("p",
{class:"quiet",children:[r("a",{href:I(p(),{sense:t.id}),children:v(t.uses,"use")}),", with those of\
 its sub-senses ",o.map(n=>`\u201C${J(e,n.id)}\u201D`).join(", ")]}),e.isEditable&&r("div",{class:"a\
ctions",children:r(Zo,{word:e,sense:t})})]})}function Ju({word:e}){let t=p(),{rejected_senses:o,absent:n,
excluded_uses:s}=e.entry;return!o.length&&!n.length&&!s?null:r("section",{class:"card other","aria-l\
abel":"Left out",children:[r("h3",{children:"Left out"}),s>0&&r("p",{children:r("a",{href:I(t,{list:"\
excluded"}),children:v(s,"excluded use")})}),o.map(i=>r("p",{children:["Rejected: ",i.label," (",r("\
a",{href:I(t,{list:"excluded",sense:i.id}),children:v(i.uses,"use")}),")"," ",e.isEditable&&r(Gi,{word:e,
sense:i})]},i.id)),n.map(i=>r("p",{children:["Not in this model: ",H(i.label,i.definition)," ",e.isEditable&&
r(Ki,{word:e,sense:i})]},i.id))]})}function Ji({word:e}){let t=new Map(e.entry.senses.map(o=>[o.id,o]));
return r("section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"S\
enses"}),e.timeline.senses.map(o=>{let n=t.get(o.id);return n&&r(Gu,{word:e,sense:o,cited:n},o.id)}),
e.entry.parents.map(o=>r(Ku,{word:e,parent:o},o.id)),r(Ju,{word:e})]})}function zu({since:e,since_lower:t,since_upper:o}){return e===null?"":` since ${j(e)}${t===null||o===
null?"":` (90% interval ${he({start:t,end:o})})`}`}function Yu(e){return H(e.status+zu(e),e.outgrown&&
"only because other senses grew",...e.flags.map(t=>en[t]))}function zi({word:e,spans:t}){let o=p(),n=g(
"~/words/{word}/novelty",{...A(e),...t,where:o.where}),s=(a,c)=>r(f,{children:[r("a",{href:I(o,{sense:a.
id,years:t[c]}),children:v(a[c].uses,"use")})," ",r("small",{children:Q(a[c].share)})]}),i=r(G,{shown:t,
children:[r(lt,{}),r(R,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,focus:null}),
children:"Close"})]});return r(T,{title:`From ${t.reference} to ${t.focus}`,aside:i,children:r(b,{from:n,
children:({reason:a,change:c,p_value:u,senses:l,warnings:m,comparable:h})=>r(f,{children:[r("p",{children:a.
summary}),r("p",{class:"quiet",children:H(c!==null&&`change ${c.toFixed(2)}`,u!==null&&`p-value ${Ft(
u)}`)}),r(V,{texts:m.filter(d=>d!==a.summary&&!e.timeline.warnings.includes(d))}),r(E,{headings:["Se\
nse",`#${t.reference}`,`#${t.focus}`,"What happened"],rows:l.map(d=>[J(e,d.id),s(d,"reference"),s(d,
"focus"),h?Yu(d):"no verdict"])})]})})})}var Xu={tei:"TEI Lex-0",...wt,dwug:"DWUG"},Yi=50;function Zu({word:e,sense:t}){let o=t.first_attestation,
n=s=>s.document===o?.document&&s.start===o.start;return r("li",{children:[r("h3",{children:J(e,t.id)}),
t.definition?r("p",{class:"definition",children:t.definition}):r(L,{children:"not defined yet"}),r("\
p",{class:"quiet",children:[r("a",{href:I(p(),{sense:t.id}),children:v(t.uses,"use")}),t.parent&&`, \
a sub-sense of \u201C${J(e,t.parent)}\u201D`]}),o&&r(le,{use:o,children:r(L,{children:"first secure \
use"})}),t.quotations.filter(s=>!n(s)).map(s=>r(le,{use:s,children:s.confirmed&&r(L,{children:"confi\
rmed"})},`${s.document} ${s.start}`))]})}function Xi({word:e}){let t={...A(e),where:p().where},o=g("\
~/words/{word}/entry",t),n=g("~/words/{word}/citation",A(e)).data;return r(T,{title:"The entry",aside:r(
"div",{class:"actions",children:[r(xe,{label:"Entry and uses",formats:Xu,save:c=>Se("~/words/{word}/\
export",{...t,format:c})}),r(xe,{label:"Timeline",formats:wt,save:c=>Se("~/words/{word}/export",{...t,
format:c,table:"timeline"})})]}),children:r(b,{from:o,children:({senses:c})=>r(f,{children:[r("ol",{
class:"plain entry",children:c.map(u=>r(Zu,{word:e,sense:u},u.id))}),n&&r("p",{class:"quiet",children:[
"To cite it: ",n.text]})]})})})}function Zi({word:e}){let t=p(),o={corpus:e.corpus,word:e.timeline.word,
cursor:t.query.cursor,limit:Yi},n=s=>[r("a",{href:I(t,{version:s.version,edits:null}),title:"Show th\
e word as it was after this edit",children:s.version},"state"),s.undone?[r("s",{children:s.summary},
"summary")," (undone)"]:s.summary,zo(s),e.isEditable&&Yo(s)&&r(S,{onPress:()=>Xo(e,s,e.timeline.version),
children:"Undo\u2026"})];return r(T,{title:"History of edits",children:r(b,{from:g("~/words/{word}/e\
dits",o),children:s=>r(f,{children:[s.total?r(E,{headings:["#Version","Edit","By whom, and when","Ac\
tion"],rows:s.items.map(n)}):r(k,{children:"It has no edits."}),r($,{page:s,size:Yi})]})})})}function el({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${Q(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${Q(o??0)} (p-value ${Ft(n)}).`}function tl({
word:e,by:t}){let o=p(),n=g("~/words/{word}/contrast",{...A(e),where:o.where,by:t});return r(b,{from:n,
children:s=>{let i=o.where.filter(c=>!c.startsWith(`${s.by}:`)),a=s.values.map(({value:c,uses:u,senses:l})=>{
let m=(d,y)=>r("a",{href:I(o,{sense:y,where:[...i,`${s.by}:${c}`]}),children:_(d)}),h=l.map(d=>[m(d.
uses,d.id),r("small",{children:` ${Q(d.share)}${d.adjusted===null?"":` (${Q(d.adjusted)})`}`},"share")]);
return[c,m(u),...h]});return r(f,{children:[r("p",{children:el(s)}),r(V,{texts:s.warnings}),r("p",{class:"\
quiet",children:"Uses and share; in brackets, the share if all groups had the same years."}),r(E,{headings:[
s.by,"#Uses",...s.senses.map(({id:c})=>`#${J(e,c)}`)],rows:a})]})}})}function ea({word:e}){let{by:t}=p().
query;return r(T,{title:"Who uses which sense",children:[r(G,{shown:{by:t},children:r(It,{name:"by",
label:"Group the documents by"})}),t&&r(tl,{word:e,by:t})]})}var sr="~/words/{word}/inventory",ta={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"};async function rn(e,t){
let o=await ye(sr,e).catch(s=>{if(!ke(s,404))throw s}),n=t(o?.senses??[]);await(n.length?Xt(sr,e,{senses:n}):
ve(sr,e)),await ne()}function rl(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(
t)}function ra({headword:e,sense:t}){let o=t?.examples??[],n=a=>a.replace(/\s*\n\s*/g," ").trim(),s={
name:t?.name??"",definition:t?.definition??"",examples:o.map(({text:a})=>n(a)).join(`
`)};function i({name:a,definition:c,examples:u=""}){let l=u.split(`
`).map(n).filter(Boolean),m={name:a||null,definition:c||null,examples:l.map(h=>o.find(({text:d})=>n(
d)===h)??{text:h})};return rn(e,h=>h.some(d=>d.id===t?.id)?h.map(d=>d.id===t?.id?{...d,...m}:d):[...h,
{id:rl(h),...m}])}return r(Ne,{title:t?`Recorded sense ${t.id}`:"Record a sense",action:"Save",initial:s,
onSubmit:i,children:[r(C,{name:"name",label:"Name"}),r(ge,{name:"definition",label:"Definition"}),r(
ge,{name:"examples",label:"Examples, one on each line"})]})}function ol({headword:e,replaces:t}){return r(
Ne,{title:"Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:n})=>Xt(sr,e,{source:"wordn\
et",pos:n?F(ta,n):null}).then(ne),children:[r(V,{texts:[t&&"They replace the senses that are recorde\
d now."]}),r(x,{name:"pos",label:"Of",options:{"":"All parts of speech",...ta}})]})}function nl({headword:e,
inventory:t}){let o=$e("edit"),n=t.senses.map(s=>[s.id+(s.parent?` (under ${s.parent})`:""),H(s.name,
s.definition),s.examples?.map(({text:i})=>r("p",{class:"words",children:i},i)),o&&r("div",{class:"ac\
tions",children:[r(S,{onPress:()=>ie(r(ra,{headword:e,sense:s})),children:"Change\u2026"}),r(Te,{label:"\
Remove",question:`Remove the recorded sense ${s.id}?`,consequence:"Its definition and examples go fo\
r good.",onConfirm:()=>rn(e,i=>i.filter(a=>a.id!==s.id))})]})]);return r(f,{children:[r(V,{texts:[!t.
followed&&"No model follows these senses yet. Train the word for that."]}),r(E,{headings:["Id","Sens\
e","Examples","Actions"],rows:n})]})}function sl({word:e}){return r(T,{title:"The nearest senses in \
WordNet",children:r(b,{from:g("~/words/{word}/wordnet",A(e)),children:({senses:t})=>r(E,{headings:["\
Sense","Synset","Its definition"],rows:t.map(o=>[J(e,o.id),o.synset??"none fits",o.gloss])})})})}function on({
word:e,language:t}){let{corpus:o,name:n}=p(),s={corpus:o,word:n},i=g(sr,s),a=ke(i.error,404),c=t==="\
en",u=vt().wordnet||e?.timeline.context==="meanings",l=r("div",{class:"actions",children:[r(S,{onPress:()=>ie(
r(ra,{headword:s})),children:"Record a sense\u2026"}),c&&r(S,{onPress:()=>ie(r(ol,{headword:s,replaces:!a})),
children:"Take WordNet\u2019s\u2026"}),i.isSuccess&&r(Te,{label:"Remove all",question:"Remove all re\
corded senses?",consequence:"The word\u2019s models and edits stay. The next training finds senses by its\
elf.",onConfirm:()=>rn(s,()=>[])})]});return r(f,{children:[r(T,{title:"Recorded senses",aside:r(N,{
children:l}),children:a?r(k,{children:"None are recorded. With them, training sorts the uses into a \
dictionary\u2019s senses, and shows what it lacks."}):r(b,{from:i,children:m=>r(nl,{headword:s,inventory:m})})}),
e&&c&&u&&r(sl,{word:e})]})}var rt=20,nn=(e,t)=>e.document===t.document&&e.start===t.start,Yr=({document:e,start:t})=>({document:e,
start:t});function il({word:e,ticks:t,onDone:o}){let n=A(e),s=t.map(Yr),i=v(s.length,"use"),a=Ie(e),
c=s.length===0,u={seen:n,onDone:o},l=[...Map.groupBy(t,y=>y.sense??"")].map(([y,w])=>({action:"move",
sense:y,uses:w.map(Yr)})),m=r(Je,{...u,title:`Move ${i}`,action:"Move",change:({sense:y=""})=>({action:"\
move",uses:s,sense:y}),children:r(x,{name:"sense",label:"To",options:[["","Choose\u2026"],...a],required:!0})}),
h=r(Je,{...u,title:`Make a new sense of ${i}`,action:"Split off",change:({name:y,definition:w,parent:O})=>({
action:"split",uses:s,name:y,definition:w,parent:O||null}),children:[r(C,{name:"name",label:"Name"}),
r(ge,{name:"definition",label:"Definition"}),r(x,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Ie(e,{parents:!0})]})]}),d=r(Je,{...u,title:`Redate ${i}`,action:"Redate",change:y=>({action:"\
redate",uses:s,year:Number(y.year),insist:!!y.insist}),children:[r(K,{name:"year",label:"Year",required:!0}),
r(pe,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[r(S,{off:c,onPress:()=>Pe(
n,...l).then(o),title:"Say that each has the right sense",children:"Confirm"}),r(S,{off:c,onPress:()=>ie(
m),children:"Move\u2026"}),r(S,{off:c,onPress:()=>ie(h),children:"Split off\u2026"}),r(S,{off:c,onPress:()=>ie(
d),children:"Redate\u2026"}),r(S,{off:c,onPress:()=>Pe(n,{action:"exclude",uses:s}).then(o),children:"\
Exclude"})]})}function al({word:e,ticks:t,onDone:o}){let n=()=>Pe(A(e),{action:"restore",uses:t.map(
Yr)}).then(o);return r(S,{off:t.length===0,onPress:n,children:"Restore"})}function mt({word:e,page:t,
areExcluded:o=!1,note:n}){let s=t.items,i=at(`ticks ${JSON.stringify([e.corpus,e.timeline.word,o])}`,
[]),a=w=>s.find(O=>nn(O,w)),c=Fe(i).map(w=>({...w,sense:a(w)?.sense??w.sense})),u=c.filter(w=>!a(w)),
l=w=>c.some(O=>nn(O,w)),m=w=>({...Yr(w),sense:w.sense}),h=w=>i.set(l(w)?c.filter(O=>!nn(O,w)):[...c,
m(w)]),d=()=>i.set([]),y=o?al:il;return r(f,{children:[e.isEditable&&s.length+c.length>0&&r("div",{class:"\
toolbar",children:[r(y,{word:e,ticks:c,onDone:d}),r("span",{class:"quiet",role:"status",children:[c.
length," ticked",u.length>0&&`, ${u.length} not on this page`]}),r(S,{class:"link",onPress:()=>c.length?
d():i.set(s.map(m)),children:c.length?"Untick all":"Tick these"})]}),r("ol",{class:"uses",children:s.
map(w=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-label":`Tick the use of ${j(
w.year)} in ${w.title||w.document}`,checked:l(w),onChange:()=>h(w)}),r(le,{use:w,children:n?.(w)})]},
`${w.document} ${w.start}`))}),r($,{page:t,size:rt})]})}var oa={spread:"A good spread",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...Gr};function sn({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r(tn,{word:e,id:t.sense})," ",t.confirmed?r(L,{children:"confirmed"}):Q(t.probabilities[t.sense])]}),
r("a",{href:I(p(),{like:t.document,at:t.start}),children:"Similar uses"})]})}function na({word:e}){let t=p(),
{sense:o,years:n,near:s,cursor:i}=t.query,a=F(oa,t.query.order),c={...A(e),...xt(t),where:t.where,sense:o,
years:n,order:a,sentences:!0},u=g("~/words/{word}/uses",{...c,cursor:i,limit:rt}),l=h=>Se("~/words/{\
word}/export",{...c,format:h}),m=[["","All senses"],...Ie(e,{parents:!0})];return r(f,{children:[r(G,
{shown:{sense:o,years:n,order:a,near:s},children:[r(x,{name:"sense",label:"Sense",options:m}),r(x,{name:"\
order",label:"Order",options:oa}),r(we,{}),r(C,{name:"near",label:"Near the word",size:10}),r(R,{quiet:!0,
children:"Show"})]}),r(b,{from:u,children:h=>r(f,{children:[r("div",{class:"heading",children:[r("h3",
{children:v(h.total,"use")}),h.total>0&&r(xe,{label:"Export these",formats:wt,save:l})]}),r(mt,{word:e,
page:h,note:d=>r(sn,{word:e,use:d})}),h.total===0&&r(k,{children:["There is no such use",n&&` in ${n}`,
"."]})]})}),(u.error||u.data?.total===0)&&r("a",{href:I(t),children:"Show all uses"})]})}function sa({
word:e,sense:t}){let o=p(),{before:n,cursor:s}=o.query,i={...A(e),where:o.where,sense:t,before:Number(
n),cursor:s,limit:rt},a=g("~/words/{word}/senses/{sense}/antedatings",i),c=[t,...e.timeline.senses.filter(
l=>l.parent===t).map(l=>l.id)],u=l=>c.includes(l.sense)?r(sn,{word:e,use:l}):r("span",{children:["A \
candidate, now counted under \u201C",J(e,l.sense),"\u201D"]});return r(f,{children:[r(G,{shown:{sense:t,
before:n},children:[r(x,{name:"sense",label:"Sense",options:Ie(e,{parents:!0})}),r(K,{name:"before",
label:"Before the year",required:!0}),r(R,{quiet:!0,children:"Show"})]}),r(b,{from:a,children:l=>r(f,
{children:[r("h3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[v(l.total,"us\
e"),", the oldest first. Each is judged without its date too."]}),r(mt,{word:e,page:l,note:u})]})})]})}
function ia({word:e,document:t}){let o=p(),n={...A(e),where:o.where,document:t,start:Number(o.query.
at??0)},s=g("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:rt});return r(b,{from:s,children:i=>r(
f,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(mt,{word:e,page:i,note:a=>r(sn,
{word:e,use:a})})]})})}function an({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function cl({word:e}){
let t=g("~/words/{word}/diff",A(e)),o=g("~/words/{word}/moved",{...A(e),cursor:p().query.cursor,limit:rt});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(b,{from:t,
children:({moved_uses:n,added_uses:s,removed_uses:i,senses:a})=>r(f,{children:[r("p",{children:[v(n,
"use")," moved to another sense. New uses: ",_(s),". Uses that are gone:"," ",_(i),"."]}),r(W,{summary:"\
Sense by sense",children:r(E,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.label,c.status,c.uses_before,c.uses_after,Q(c.overlap)])})})]})}),r(b,{from:o,children:n=>r(
mt,{word:e,page:n,note:s=>r("b",{children:`From \u201C${s.former_label}\u201D to \u201C${J(e,s.sense)}\
\u201D`})})})]})}function ul({word:e}){let t=p(),o=g("~/words/{word}/resorting",{...A(e),cursor:t.query.
cursor,limit:rt}),n=s=>`\u201C${J(e,s)}\u201D`;return r(f,{children:[r("h3",{children:"Teach by exam\
ple"}),r("p",{class:"quiet",children:["Move or split off about five uses that have the wrong sense, \
and confirm about five that have the right one. The others can then follow them."," ",r("a",{href:I(
t,{order:"instructive"}),children:"The uses most worth confirming"})]}),r(b,{from:o,children:s=>r(f,
{children:[s.advice&&r(k,{children:s.advice}),s.flows.map(({source:i,target:a,uses:c})=>r("p",{children:`${v(
c,"use")} would move from ${n(i)} to ${n(a)}.`},i+a)),s.total>0&&r("p",{children:[r(S,{class:"primar\
y",onPress:()=>Pe({...A(e),version:s.version},{action:"resort"}),children:`Move all ${_(s.total)}`}),
" ",r("span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in the sense\
 that it has now."})]}),r(mt,{word:e,page:s,note:i=>r("b",{children:`From ${n(i.sense)} to ${n(i.target)}\
, ${Q(i.target_probability)}`})})]})})]})}function ll({word:e}){let t=p(),{sense:o,cursor:n}=t.query,
s=g("~/words/{word}/excluded",{...A(e),where:t.where,sense:o,cursor:n,limit:rt}),i=o!==void 0;return r(
b,{from:s,children:a=>r(f,{children:[r("h3",{children:i?`The uses of the rejected sense \u201C${J(e,
o)}\u201D`:v(a.total,"excluded use")}),r(mt,{word:i?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function dl({word:e,list:t}){let{sense:o,before:n,like:s}=p().query,i=e.entry.rejected.includes(o??"");
return t==="moved"?r(cl,{word:e}):t==="teaching"?r(ul,{word:e}):i||t==="excluded"&&!o?r(ll,{word:e}):
s?r(ia,{word:e,document:s}):o&&n?r(sa,{word:e,sense:o}):r(na,{word:e})}function aa({word:e}){let t=p(),
{list:o="uses",sense:n,years:s,before:i,like:a,at:c,near:u,reference:l}=t.query,m=[t.query.list,n,s,
i,a,c,u].filter(Boolean).join(),h=$t(m,{onArrival:!l}),d={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:an(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Oe,{label:"Lists of quotations",options:d,
chosen:o,href:w=>I(t,{list:w!=="uses"&&w})}),r(dl,{word:e,list:o})]})}function ml({word:e,info:t}){let o=p(),{corpus:n,timeline:s}=e,i=e.models[0]?.settings,a=(i.start_year??
0)>(t.first_year??0)||(i.end_year??0)<(t.last_year??0);async function c(u){await ue("~/models",{corpus:n},
{...u,words:[s.word]}),B(I(o,{model:null,version:null,edits:null}))}return r(T,{title:"Train it agai\
n",children:[r("p",{class:"quiet",children:["Your edits are kept, and the senses keep their names. T\
o leave out some spellings,"," ",r("a",{href:o.concordance(s.word),children:"choose its written form\
s"}),"."]}),r(V,{texts:[a&&"The corpus has text outside these years. Empty both fields to train on a\
ll of it."]}),r(dt,{earlier:i,onTrain:c})]})}function pl(e,{sense:t,probabilities:o={},none_of_these:n,
reason:s}){return n?"It fits none of the recorded senses.":t?`${J(e,t)} (${Q(o[t])})`:`No sense. ${be(
s??"")}`}function fl({word:e}){let[t,o]=Z();async function n({text:s="",date:i}){o(void 0);let{items:a}=await fe(
"~/words/{word}/disambiguations",A(e),{snippets:[{text:s,date:i||null}]});o(a[0])}return r(T,{title:"\
Try it on a sentence",children:r(re,{onSubmit:n,children:[r(ge,{name:"text",label:`A sentence with \u201C${e.
timeline.word}\u201D`,rows:2,required:!0}),r(C,{name:"date",label:"Its date, if known",size:10}),r(R,
{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&pl(e,t)})]})})}function hl({word:e}){
let t=p(),{corpus:o,timeline:n,models:s}=e,i=s.map((u,l)=>{let m=u.settings,h={corpus:o,id:u.id};async function d(){
await ve("~/models/{id}",h),t.query.model===u.id&&B(t.with({model:null})),ne()}return[[r("a",{href:I(
t,{model:l>0&&u.id}),children:je(u.created_at)},"model"),u.id===n.model&&r(L,{children:"shown"},"sho\
wn")],H(m.context,m.encoder&&`${m.encoder} encoder`,he({start:m.start_year??0,end:m.end_year??0}),Nt(
m.where??{}),`seed ${m.seed}`),u.senses,_(u.uses),r("div",{class:"actions",children:[r(xe,{label:"\u03C6 \
and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:y=>Se("~/models/{id}/parameters",{...h,format:y})}),
r(N,{children:r(Te,{label:"Delete",question:"Delete this model?",consequence:"The word\u2019s edits are k\
ept for its other and later models.",onConfirm:d})})]},"actions")]}),a=s.find(u=>u.id===n.model),c=Object.
entries({...a?.settings,...a?.diagnostics}).map(([u,l])=>[u,JSON.stringify(l)]);return r(T,{title:"I\
ts models",children:[r(E,{headings:["Trained","Settings","#Senses","#Uses","Actions"],rows:i}),a&&r(
W,{summary:"All settings and diagnostics of the model that is shown",children:r(E,{headings:["Name",
"Value"],rows:c})})]})}function ca({word:e,info:t}){return r(f,{children:[r(N,{children:e.models.length>
0&&r(ml,{word:e,info:t})}),r(fl,{word:e}),e.models.length>0&&r(hl,{word:e})]})}function yl({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(le,{use:t.quotation})]},o)),e.isEditable&&r(S,{onPress:()=>Pe(A(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function gl({word:e}){let t=p(),o=g("~/words/{word}/moved",{...A(e),limit:1});return!o.
isSuccess||o.isPlaceholderData?null:r("p",{class:"quiet",children:["The last retraining moved ",r("a",
{href:I(t,{list:"moved"}),children:v(o.data.total,"use")})," to another sense."]})}function wl({models:e,
timeline:t},o){return e.some(n=>n.id===t.model)?t.model!==e[0]?.id?"This is an earlier model of the \
word.":o.edits==="false"?"This is the model without its edits.":o.version&&`This is the word as it w\
as after edit ${o.version}.`:"These are the dater\u2019s own senses of the word."}function ua({word:e}){
let t=p(),{timeline:o,corpus:n}=e,{caveat:s,warnings:i}=o,a=g("~/words/{word}/concordance",{corpus:n,
word:o.word,limit:1}).data,c=wl(e,t.query);return r(f,{children:[c&&r("p",{class:"warning",children:[
c," It cannot be edited."," ",r("a",{href:I(t,{model:null,version:null,edits:null}),children:"Show t\
he word as it is"})]}),r(jt,{counted:o}),a&&r(Ht,{counted:a}),r(V,{texts:[s&&!i.some(u=>u.includes(s))&&
s,...i,o.out_of_date&&"The corpus has changed since this model was trained."]}),e.entry.review.length>
0&&r(yl,{word:e}),an(e)&&r(gl,{word:e})]})}var la={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function bl({word:e}){let t=p(),
{periods:o,senses:n}=e.timeline,s=o.map((i,a)=>{let c=u=>r(f,{children:[r("a",{href:I(t,{sense:u.id,
years:Ee(i)}),children:_(u.uses[a]??0)})," ",r("small",{children:`${Q(u.share[a])} (${Q(u.lower[a])}\
\u2013${Q(u.upper[a])})`})]});return[r(Ke,{...i},"years"),...n.map(u=>i.uses?c(u):"\u2013")]});return r(
E,{headings:["Years",...n.map(i=>`#${J(e,i.id)}`)],rows:s})}function da({word:e}){let t=p(),o=F(la,t.
query.chart),n={...A(e),where:t.where,kind:o},s=g("~/words/{word}/chart",n);return r("section",{class:"\
panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[r(Oe,{label:"Ki\
nd of chart",options:la,chosen:o,href:a=>t.with({chart:a,cursor:t.query.cursor})}),r(xe,{label:"Char\
t",formats:Ut,save:a=>Se("~/words/{word}/chart",{...n,format:a})})]}),r(b,{from:s,children:a=>r(Qt,{
spec:a,onPick:({sense:c,years:u})=>B(I(t,{sense:c,years:u}))})}),r(W,{summary:"As a table: uses, sha\
re and 90% interval",children:r(bl,{word:e})})]})}var ma={senses:"Senses",collocates:"Collocates",groups:"Groups",dictionary:"Dictionary",entry:"Entry\
 and export",history:"History",model:"Model"},pa={uses:"Concordance",collocates:"Collocates",dictionary:"\
Dictionary"},fa=100;function vl({corpus:e,name:t,where:o,query:n}){let s={corpus:e,word:t,where:o,model:n.
model,version:oe(n.version),edits:n.edits!=="false"};async function i(){let a=await ye("~/words/{wor\
d}/timeline",s),[c,u]=await Promise.all([ye("~/words/{word}/entry",{...A({corpus:e,timeline:a}),where:o,
quotations:0}),ye("~/words/{word}/models",{corpus:e,word:t,limit:fa})]);return{corpus:e,timeline:a,entry:c,
models:cn(u.items)}}return At({queryKey:["word",s],queryFn:i})}var cn=e=>e.filter(t=>t.role==="word");
function _l({word:e,info:t}){let{reference:o,focus:n}=p().query,s=tt(t);return r(f,{children:[o&&n&&
r(zi,{word:e,spans:s}),r(da,{word:e}),r("div",{class:"beside",children:[r(Ji,{word:e}),r(aa,{word:e})]})]})}
function Sl({timeline:{senses:e,periods:t}}){let o=hs(t.map(s=>s.uses)),n=t[0]?t[0].end-t[0].start+1:
0;return`${v(e.length,"sense")} in ${v(o,"use")}, in periods of ${v(n,"year")}`}function xl({word:e,
info:t}){let o=p(),n=F(ma,o.query.view),s=tt(t),i=e.timeline.version>0,a=r("div",{class:"actions",children:[
!o.query.reference&&r("a",{href:o.with({...s,view:null}),children:"Compare two spans"}),i&&r("a",{href:I(
o,{edits:"false",version:null}),children:"Show without edits"}),i&&e.isEditable&&r(Qi,{word:e})]});return r(
f,{children:[r(D,{title:e.timeline.word,aside:a,children:Sl(e)}),r(ua,{word:e}),r(Oe,{label:"Views o\
f the word",options:ma,chosen:n,href:c=>I(o,{view:c!=="senses"&&c})}),n==="senses"&&r(_l,{word:e,info:t}),
n==="collocates"&&r(Jo,{word:e}),n==="groups"&&r(ea,{word:e}),n==="dictionary"&&r(on,{word:e,language:t.
language}),n==="entry"&&r(Xi,{word:e}),n==="history"&&r(Zi,{word:e}),n==="model"&&r(ca,{word:e,info:t})]})}
function Tl({info:e}){let t=p(),{model:o,version:n,edits:s}=t.query,i=vl(t),a=$e("edit")&&!n&&s!=="f\
alse";return r(f,{children:[i.error&&!i.data&&r(D,{title:t.name}),r(b,{from:i,children:c=>r(xl,{word:{
...c,isEditable:a&&(!o||o===c.models[0]?.id)},info:e})}),i.error&&r("a",{href:t.concordance(t.name),
children:"Show its concordance"})]})}function Cl({models:e,info:t}){let o=p(),n=F(pa,o.query.view);return r(
f,{children:[r(D,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),
children:["As it is counted in the text",o.query.exact&&", in this form only"]}),r(Oe,{label:"Views \
of the word",options:pa,chosen:n,href:s=>o.with({view:s!=="uses"&&s,near:null})}),n==="uses"&&r(Bi,{
earlier:e[0]?.settings}),n==="collocates"&&r(Jo,{}),n==="dictionary"&&r(on,{language:t.language})]})}
function ha({info:e}){let{corpus:t,name:o,query:n}=p(),s=g("~/words/{word}/models",{corpus:t,word:o,
limit:fa});return r("div",{class:"word",children:r(b,{from:s,children:({items:i})=>(cn(i).length>0||
n.model)&&!n.forms&&!n.exact?r(Tl,{info:e}):r(Cl,{models:cn(i),info:e})})})}var un={words:{group:"Words",page:ci,detail:ha,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:Is,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:js,detail:Xs,narrows:[
"page"]},keywords:{group:"Changes",tab:"Keywords",page:Ms,narrows:["page"]},dictionary:{group:"Dicti\
onary",page:ei},dating:{group:"Dating",page:fi},trends:{group:"Terms",tab:"Trends",page:Fi,narrows:[
"page"]},replacements:{group:"Terms",tab:"Terms that gave way",page:Mi,narrows:["page"]},search:{group:"\
Search",page:Ni,narrows:["page"]},documents:{group:"Documents",tab:"All documents",page:vi,detail:bi,
narrows:["page"],worksEmpty:!0},upload:{group:"Documents",tab:"Upload",page:jo,worksEmpty:!0,editorsOnly:!0},
categories:{group:"Documents",tab:"Categories",page:yi},jobs:{group:"Jobs",page:Bo,worksEmpty:!0}},ya=Map.
groupBy(Object.entries(un),([,e])=>e.group);function ga(e){return Object.hasOwn(un,e||"words")?un[e||
"words"]:void 0}function wa(){let e=p(),t=ga(e.section)?.group;return r("nav",{class:"sections","ari\
a-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),[...ya].map(([o,[[n=""]=[]]])=>r(
"a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}function ba({error:e}){
return r(f,{children:[r(D,{title:"That did not work"}),r(De,{error:e}),r("a",{href:"#/",children:"Ba\
ck to the corpora"})]})}function kl(){let e=p();return r(f,{children:[r(D,{title:e.corpus}),r(k,{children:[
"This corpus has no documents yet."," ",r(N,{children:r("a",{href:e.page(["upload"]),children:"Uploa\
d a file"})})]})]})}function Pl({section:e,narrows:t}){let o=p(),n=$e("edit"),s=(ya.get(e.group)??[]).
filter(([,c])=>n||!c.editorsOnly),i=Object.fromEntries(s.map(([c,u])=>[c,u.tab])),a={reference:o.query.
reference,focus:o.query.focus};return r("div",{class:"heading",children:[e.tab&&r(Oe,{label:e.group,
options:i,chosen:o.section,href:c=>o.page([c],a)}),t&&r(Fs,{}),!t&&o.where.length>0&&r("div",{class:"\
subcorpus",children:["The chosen subcorpus does not apply to this page.",r(S,{onPress:()=>B(o.with({
where:null})),children:"Drop it"})]})]})}function El({section:e}){let t=p(),o=g("~",{corpus:t.corpus}),
n=t.name&&e.detail?"detail":"page",s=e[n]??e.page;return o.error&&!o.data?r(ba,{error:o.error}):r(b,
{from:o,children:i=>r(f,{children:[r(Pl,{section:e,narrows:i.documents>0&&!!e.narrows?.includes(n)}),
i.documents||e.worksEmpty?r(s,{info:i}):r(kl,{})]})})}function va(){let e=p(),t=ga(e.section);return e.
parts.length===0?r(ri,{}):e.path==="upload"?r(jo,{}):e.path==="jobs"?r(Bo,{}):!e.corpus||!t?r(ba,{error:new Error(
"There is no such page.")}):r(El,{section:t})}function Rl({error:e}){async function t({key:o=""}){gt.set(o.trim()),await ye("/v1/service",{}).catch(
n=>{throw gt.forget(),n}),await it.resetQueries()}return r(f,{children:[r(D,{title:"Sign in",children:"\
This service needs an API key. Its operator can make one for you."}),gt.get()&&r(De,{error:e}),r(re,
{onSubmit:t,children:[r(C,{name:"key",label:"API key",type:"password",required:!0,size:40}),r(R,{children:"\
Sign in"})]})]})}function Ol(){gt.forget(),location.reload()}function Al(){let[e]=Ln(console.error);
return e?r(De,{error:new Error("This page could not be drawn. Reload it.")}):r(va,{})}function Fl(){
let e=p(),t=g("/v1/service",{}),o=t.error?void 0:t.data;return r(Lo.Provider,{value:t.data,children:[
r("header",{class:"masthead",children:[r("a",{class:"brand",href:"#/",children:[r("img",{src:"static\
/icon.svg",alt:"",width:"24",height:"24"}),"sensescan"]}),r(S,{class:"skip",onPress:()=>document.querySelector(
"main")?.focus(),children:"Skip to the page"}),o&&e.corpus&&r(wa,{}),r("nav",{class:"account","aria-\
label":"Service",children:[o?.key&&r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{
href:"docs",children:"API"}),gt.get()&&r(S,{onPress:Ol,children:"Sign out"})]})]}),r("main",{tabIndex:-1,
children:ke(t.error,401)?r(Rl,{error:t.error}):r(b,{from:t,children:()=>r(Al,{},e.path)})}),r("aside",
{class:"tray","aria-label":"Jobs and notices",children:[o&&r(Es,{}),r(ws,{})]}),r(Os,{})]})}it.getQueryCache().
subscribe(e=>{let t=e.type==="updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/se\
rvice",{}]};ke(t,401)&&it.getQueryState(o.queryKey)?.status==="success"&&it.invalidateQueries(o,{cancelRefetch:!1})});
Ts();bs();Cn(r(po,{client:it,children:r(Fl,{})}),document.body);
