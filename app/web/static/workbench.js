/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var xr,V,An,mc,st,En,Fn,Dn,po,yr,Zt,qn,yo,fo,ho,Mn,vr={},_r=[],pc=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
Tr=Array.isArray;function ze(e,t){for(var o in t)e[o]=t[o];return e}function wo(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function fc(e,t,o){var n,s,i,a={};for(i in t)i=="key"?n=t[i]:i=="ref"?s=
t[i]:a[i]=t[i];if(arguments.length>2&&(a.children=arguments.length>3?xr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(i in e.defaultProps)a[i]===void 0&&(a[i]=e.defaultProps[i]);return wr(
e,a,n,s,null)}function wr(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:s??++An,__i:-1,__u:0};return s==null&&V.vnode!=null&&V.vnode(i),i}function f(e){return e.children}function br(e,t){this.props=e,this.context=t}function ft(e,t){if(t==
null)return e.__?ft(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?ft(e):null}function hc(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],s=[],i=ze({},t);i.__v=t.__v+1,V.vnode&&V.vnode(i),bo(e.__P,i,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??ft(t),!!(32&t.__u),s),i.__v=t.__v,i.__.__k[i.__i]=i,Bn(n,i,s),t.__e=t.__=null,
i.__e!=o&&$n(i)}}function $n(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),$n(e)}function go(e){(!e.__d&&(e.
__d=!0)&&st.push(e)&&!Sr.__r++||En!=V.debounceRendering)&&((En=V.debounceRendering)||Fn)(Sr)}function Sr(){
try{for(var e,t=1;st.length;)st.length>t&&st.sort(Dn),e=st.shift(),t=st.length,hc(e)}finally{st.length=
Sr.__r=0}}function In(e,t,o,n,s,i,a,c,u,l,m){var h,d,g,_,b,k,M=n&&n.__k||_r,E=t.length;for(u=gc(o,t,
M,u,E),h=0;h<E;h++)(g=o.__k[h])!=null&&(d=g.__i!=-1&&M[g.__i]||vr,g.__i=h,k=bo(e,g,d,s,i,a,c,u,l,m),
_=g.__e,g.ref&&d.ref!=g.ref&&(d.ref&&vo(d.ref,null,g),m.push(g.ref,g.__c||_,g)),b==null&&_!=null&&(b=
_),4&g.__u?(u=Ln(g,u,e),d.__e&&(d.__e=null)):typeof g.type=="function"&&k!==void 0?u=k:_&&(u=_.nextSibling),
g.__u&=-7);return o.__e=b,u}function gc(e,t,o,n,s){var i,a,c,u,l,m=o.length,h=m,d=0;for(e.__k=new Array(
s),i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[i]=wr(null,a,null,null,null):Tr(a)?a=e.__k[i]=
wr(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[i]=wr(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[i]=a,u=i+d,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=yc(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(s>m?d--:s<m&&d++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?d--:l==u+1?d++:(l>u?d--:d++,a.__u|=4))):e.__k[i]=null;if(h)for(i=0;i<m;i++)(c=
o[i])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=ft(c)),Un(c,c));return n}function Ln(e,t,o){var n,s;if(typeof e.
type=="function"){for(n=e.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=e,t=Ln(n[s],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=ft(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function yc(e,t,o,n){var s,i,a,c=e.key,u=e.type,l=t[o],m=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
m&&c==l.key&&u==l.type)return o;if(n>(m?1:0)){for(s=o-1,i=o+1;s>=0||i<t.length;)if((l=t[a=s>=0?s--:i++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function Rn(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||pc.test(t)?o:o+"px"}function gr(e,t,o,n,s){var i,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||Rn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||Rn(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")i=t!=(t=t.replace(qn,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+i]=o,o?n?o[Zt]=n[Zt]:(o[Zt]=yo,e.addEventListener(t,i?ho:
fo,i)):e.removeEventListener(t,i?ho:fo,i);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function On(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[yr]==null)t[yr]=
yo++;else if(t[yr]<o[Zt])return;return o(V.event?V.event(t):t)}}}function bo(e,t,o,n,s,i,a,c,u,l){var m,
h,d,g,_,b,k,M,E,re,pe,Z,xe,Je,Ct,mo,We=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),i=[c=t.__e=o.__e]),(m=V.__b)&&m(t);e:if(typeof We=="function"){h=a.length;try{if(E=t.props,re=
We.prototype&&We.prototype.render,pe=(m=We.contextType)&&n[m.__c],Z=m?pe?pe.props.value:m.__:n,o.__c?
M=(d=t.__c=o.__c).__=d.__E:(re?t.__c=d=new We(E,Z):(t.__c=d=new br(E,Z),d.constructor=We,d.render=bc),
pe&&pe.sub(d),d.state||(d.state={}),d.__n=n,g=d.__d=!0,d.__h=[],d._sb=[]),re&&d.__s==null&&(d.__s=d.
state),re&&We.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=ze({},d.__s)),ze(d.__s,We.getDerivedStateFromProps(
E,d.__s))),_=d.props,b=d.state,d.__v=t,g)re&&We.getDerivedStateFromProps==null&&d.componentWillMount!=
null&&d.componentWillMount(),re&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(re&&
We.getDerivedStateFromProps==null&&E!==_&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(
E,Z),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(E,d.__s,Z)===!1){t.
__v!=o.__v&&(d.props=E,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Pt){Pt&&(Pt.
__=t)}),_r.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&a.push(d),c=ft(o);break e}d.componentWillUpdate!=
null&&d.componentWillUpdate(E,d.__s,Z),re&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(
_,b,k)})}if(d.context=Z,d.props=E,d.__P=e,d.__e=!1,xe=V.__r,Je=0,re)d.state=d.__s,d.__d=!1,xe&&xe(t),
m=d.render(d.props,d.state,d.context),_r.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,xe&&xe(t),
m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++Je<25);d.state=d.__s,d.getChildContext!=
null&&(n=ze(ze({},n),d.getChildContext())),re&&!g&&d.getSnapshotBeforeUpdate!=null&&(k=d.getSnapshotBeforeUpdate(
_,b)),Ct=m!=null&&m.type===f&&m.key==null?Wn(m.props.children):m,c=In(e,Tr(Ct)?Ct:[Ct],t,o,n,s,i,a,c,
u,l),d.base=t.__e,t.__u&=-161,d.__h.length&&a.push(d),M&&(d.__E=d.__=null)}catch(Pt){if(a.length=h,t.
__v=null,u||i!=null){if(Pt.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
i!=null&&(i[i.indexOf(c)]=null),t.__e=c}else if(i!=null)for(mo=i.length;mo--;)wo(i[mo])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Pt.then||Nn(t),V.__e(Pt,t,o)}}else i==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=wc(o.__e,t,o,n,s,i,a,u,l);return(m=V.diffed)&&m(t),128&t.__u?void 0:c}function Nn(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Nn))}function Bn(e,t,o){for(var n=0;n<o.length;n++)vo(o[n],
o[++n],o[++n]);V.__c&&V.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){
V.__e(i,s.__v)}})}function Wn(e){return typeof e!="object"||e==null||e.__b>0?e:Tr(e)?e.map(Wn):e.constructor!==
void 0?null:ze({},e)}function wc(e,t,o,n,s,i,a,c,u){var l,m,h,d,g,_,b,k=o.props||vr,M=t.props,E=t.type;
if(E=="svg"?s="http://www.w3.org/2000/svg":E=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="h\
ttp://www.w3.org/1999/xhtml"),i!=null){for(l=0;l<i.length;l++)if((g=i[l])&&"setAttribute"in g==!!E&&
(E?g.localName==E:g.nodeType==3)){e=g,i[l]=null;break}}if(e==null){if(E==null)return document.createTextNode(
M);e=document.createElementNS(s,E,M.is&&M),c&&(V.__m&&V.__m(t,i),c=!1),i=null}if(E==null)k===M||c&&e.
data==M||(e.data=M);else{if(i=E=="textarea"&&M.defaultValue!=null?null:i&&xr.call(e.childNodes),!c&&
i!=null)for(k={},l=0;l<e.attributes.length;l++)k[(g=e.attributes[l]).name]=g.value;for(l in k)g=k[l],
l=="dangerouslySetInnerHTML"?h=g:l=="children"||l in M||l=="value"&&"defaultValue"in M||l=="checked"&&
"defaultChecked"in M||gr(e,l,null,g,s);for(l in M)g=M[l],l=="children"?d=g:l=="dangerouslySetInnerHT\
ML"?m=g:l=="value"?_=g:l=="checked"?b=g:c&&typeof g!="function"||k[l]===g||gr(e,l,g,k[l],s);if(m)c||
h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(h&&(e.innerHTML=
""),In(t.type=="template"?e.content:e,Tr(d)?d:[d],t,o,n,E=="foreignObject"?"http://www.w3.org/1999/x\
html":s,i,a,i?i[0]:o.__k&&ft(o,0),c,u),i!=null)for(l=i.length;l--;)wo(i[l]);c&&E!="textarea"||(l="va\
lue",E=="progress"&&_==null?e.removeAttribute("value"):_!=null&&(_!==e[l]||E=="progress"&&!_||E=="op\
tion"&&_!=k[l])&&gr(e,l,_,k[l],s),l="checked",b!=null&&b!=e[l]&&gr(e,l,b,k[l],s))}return e}function vo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(s){V.__e(s,o)}}function Un(e,t,o){var n,s;if(V.unmount&&V.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||vo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){
V.__e(i,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(s=0;s<n.length;s++)n[s]&&Un(n[s],t,o||typeof e.type!=
"function");o||wo(e.__e),e.__c=e.__=e.__e=void 0}function bc(e,t,o){return this.constructor(e,o)}function jn(e,t,o){
var n,s,i,a;t==document&&(t=document.documentElement),V.__&&V.__(e,t),s=(n=typeof o=="function")?null:
o&&o.__k||t.__k,i=[],a=[],bo(t,e=(!n&&o||t).__k=fc(f,null,[e]),s||vr,vr,t.namespaceURI,!n&&o?[o]:s?null:
t.firstChild?xr.call(t.childNodes):null,i,!n&&o?o:s?s.__e:t.firstChild,n,a),Bn(i,e,a),e.props.children=
null}function Ue(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.
getChildContext=function(){return s},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(i){this.props.value!=i.value&&n.forEach(function(a){a.__e=!0,go(a)})},this.sub=function(i){
n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n&&n.delete(i),a&&a.call(i)}}),
o.children}return t.__c="__cC"+Mn++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}xr=_r.slice,V={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&!s.__)
try{if((i=s.constructor)&&i.getDerivedStateFromError!=null&&(s.setState(i.getDerivedStateFromError(e)),
a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,n||{}),a=s.__d),a)return s.__E=s}catch(c){
e=c}throw e}},An=0,mc=function(e){return e!=null&&e.constructor===void 0},br.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ze({},this.state),typeof e=="function"&&
(e=e(ze({},o),this.props)),e&&ze(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),go(this))},br.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),go(this))},br.prototype.render=f,
st=[],Fn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Dn=function(e,t){
return e.__v.__b-t.__v.__b},Sr.__r=0,po=Math.random().toString(8),yr="__d"+po,Zt="__a"+po,qn=/(PointerCapture)$|Capture$/i,
yo=0,fo=On(!1),ho=On(!0),Mn=0;var Xe,z,_o,Qn,er=0,Yn=[],ce=V,Vn=ce.__b,Hn=ce.__r,Gn=ce.diffed,Kn=ce.__c,Jn=ce.unmount,zn=ce.__;function ht(e,t){
ce.__h&&ce.__h(z,e,er||t),er=0;var o=z.__H||(z.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function G(e){return er=1,vc(ts,e)}function vc(e,t,o){var n=ht(Xe++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):ts(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=z,!z.__f)){var s=function(c,u,l){if(!n.__c.__H)return!0;var m=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(g){if(g.__N){m=!0;var _=g.__[0];g.__=g.__N,g.__N=void 0,_!==
g.__[0]&&(h=!0)}}),i){var d=i.call(this,c,u,l);return m?d||h:d}return!m||h};z.__f=!0;var i=z.shouldComponentUpdate,
a=z.componentWillUpdate;z.componentWillUpdate=function(c,u,l){if(this.__e){var m=i;i=void 0,s(c,u,l),
i=m}a&&a.call(this,c,u,l)},z.shouldComponentUpdate=s}return n.__N||n.__}function fe(e,t){var o=ht(Xe++,
3);!ce.__s&&xo(o.__H,t)&&(o.__=e,o.u=t,z.__H.__h.push(o))}function Et(e,t){var o=ht(Xe++,4);!ce.__s&&
xo(o.__H,t)&&(o.__=e,o.u=t,z.__h.push(o))}function Ce(e){return er=5,Cr(function(){return{current:e}},
[])}function Cr(e,t){var o=ht(Xe++,7);return xo(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Zn(e,t){
return er=8,Cr(function(){return e},t)}function je(e){var t=z.context[e.__c],o=ht(Xe++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(z)),t.props.value):e.__}function es(e){var t=ht(Xe++,10),o=G();return t.__=e,z.componentDidCatch||(z.componentDidCatch=function(n,s){
t.__&&t.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function gt(){var e=ht(Xe++,11);if(!e.__){
for(var t=z.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function _c(){for(var e;e=Yn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(kr),t.__h.
some(So),t.__h=[]}catch(o){t.__h=[],ce.__e(o,e.__v)}}}ce.__b=function(e){z=null,Vn&&Vn(e)},ce.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),zn&&zn(e,t)},ce.__r=function(e){Hn&&Hn(e),Xe=0;var t=(z=e.__c).
__H;t&&(_o===z?(t.__h=[],z.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(kr),t.__h.some(So),t.__h=[],Xe=0)),_o=z},ce.diffed=function(e){Gn&&Gn(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(Yn.push(t)!==1&&Qn===ce.requestAnimationFrame||((Qn=ce.requestAnimationFrame)||Sc)(
_c)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),_o=z=null},ce.__c=function(e,t){t.some(
function(o){try{o.__h.some(kr),o.__h=o.__h.filter(function(n){return!n.__||So(n)})}catch(n){t.some(function(s){
s.__h&&(s.__h=[])}),t=[],ce.__e(n,o.__v)}}),Kn&&Kn(e,t)},ce.unmount=function(e){Jn&&Jn(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{kr(n)}catch(s){t=s}}),o.__H=void 0,t&&ce.__e(t,o.__v))};
var Xn=typeof requestAnimationFrame=="function";function Sc(e){var t,o=function(){clearTimeout(n),Xn&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Xn&&(t=requestAnimationFrame(o))}function kr(e){
var t=z,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),z=t}function So(e){var t=z;e.__c=e.__(),z=t}
function xo(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function ts(e,t){
return typeof t=="function"?t(e):t}var xc=0;function r(e,t,o,n,s,i){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--xc,
__i:-1,__u:0,__source:s,__self:i};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return V.vnode&&V.vnode(l),l}var To=Ue(void 0),ko=e=>{let t=je(To);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},Co=({client:e,children:t})=>(fe(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(To.Provider,{value:e,children:t}));var Tc={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},kc=class{#e=Tc;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Qe=new kc;function rs(e){setTimeout(e,0)}var Eo=typeof window>"u"||"Deno"in globalThis;function ue(){}function ss(e,t){return typeof e=="func\
tion"?e(t):e}function Pr(e){return typeof e=="number"&&e>=0&&e!==1/0}function Er(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function X(e,t){return typeof e=="function"?e(t):e}function Rr(e,t){let{type:o="\
all",exact:n,fetchStatus:s,predicate:i,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==tr(a,t.options))
return!1}else if(!it(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||s&&s!==t.state.fetchStatus||i&&
!i(t))}function Or(e,t){let{exact:o,status:n,predicate:s,mutationKey:i}=e;if(i){if(!t.options.mutationKey)
return!1;if(o){if(yt(t.options.mutationKey)!==yt(i))return!1}else if(!it(t.options.mutationKey,i))return!1}
return!(n&&t.state.status!==n||s&&!s(t))}function tr(e,t){return(t?.queryKeyHashFn||yt)(e)}function yt(e){
return JSON.stringify(e,(t,o)=>Po(o)?Object.keys(o).sort().reduce((n,s)=>(n[s]=o[s],n),{}):o)}function it(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!it(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!it(e[n],t[n]))return!1;return!0}return!1}var is=Object.
prototype.hasOwnProperty;function Ro(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=os(e)&&os(t);
if(!n&&!(Po(e)&&Po(t)))return t;let s=(n?e:Object.keys(e)).length,i=n?t:Object.keys(t),a=i.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let m=n?l:i[l],h=e[m],d=t[m];if(h===d){c[m]=h,(n?l<s:is.call(
e,m))&&u++;continue}if(h===null||d===null||typeof h!="object"||typeof d!="object"){c[m]=d;continue}let g=Ro(
h,d,o+1);c[m]=g,g===h&&u++}return s===a&&u===s?e:c}function Ar(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!is.call(t,o)||e[o]!==t[o])return!1;return!0}
function os(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Po(e){if(!ns(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!ns(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function ns(e){
return Object.prototype.toString.call(e)==="[object Object]"}function as(e){return new Promise(t=>{Qe.
setTimeout(t,e)})}function rr(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?Ro(e,t):t}function Oo(e){return e}function cs(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function us(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Rt=Symbol();function Fr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Rt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function Dr(e,t){return typeof e=="function"?e(...t):!!e}var or=Symbol();function ls(e,t,o,n){let s=!1,
i;return Object.defineProperties(e,{[or]:{value:n},signal:{enumerable:!0,get:()=>(i??=t(),s||(s=!0,i.
aborted?o():i.addEventListener("abort",o,{once:!0})),i)}}),e}var Cc=()=>Eo,Ot=()=>Cc();var Ve=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var Pc=class extends Ve{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},At=new Pc;var ds=rs;function Ec(){let e=[],t=0,o=c=>{c()},n=c=>{c()},s=ds,i=c=>{t?e.push(c):s(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&s(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{i(()=>{c(...u)})},schedule:i,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{s=c}}}var ee=Ec();var Rc=class extends Ve{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Ft=new Rc;function Oc(e){return Math.min(1e3*2**e,3e4)}function Ao(e){return(e??"online")==="online"?Ft.isOnline():
!0}var qr=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Mr(e){let t=!1,o=0,n,s="pending",i,a,c=new Promise((E,re)=>{i=E,a=re});c.catch(ue);let u=()=>s!==
"pending",l=E=>{if(!u()){let re=new qr(E);b(re),e.onCancel?.(re)}},m=()=>{t=!0},h=()=>{t=!1},d=()=>At.
isFocused()&&(e.networkMode==="always"||Ft.isOnline())&&e.canRun(),g=()=>Ao(e.networkMode)&&e.canRun(),
_=E=>{u()||(n?.(),s="resolved",i(E))},b=E=>{u()||(n?.(),s="rejected",a(E))},k=E=>new Promise(re=>{n=
pe=>{(u()||E())&&re(pe)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),M=()=>{if(u())return;
let E,re=o===0?e.initialPromise:void 0;try{E=re??e.fn()}catch(pe){E=Promise.reject(pe)}Promise.resolve(
E).then(_).catch(pe=>{if(u())return;let Z=e.retry??(Ot()?0:3),xe=e.retryDelay??Oc,Je=typeof xe=="fun\
ction"?xe(o,pe):xe,Ct=Z===!0||typeof Z=="number"&&o<Z||typeof Z=="function"&&Z(o,pe);if(t||!Ct){b(pe);
return}o++,e.onFail?.(o,pe),as(Je).then(()=>u()||d()?void 0:k(d)).then(()=>{t?b(pe):M()})})};return{
promise:c,status:()=>s,cancel:l,continue:()=>(n?.(),c),cancelRetry:m,continueRetry:h,canStart:g,start:()=>(g()?
M():k(g).then(M),c)}}var $r=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Pr(this.gcTime)&&
(this.#e=Qe.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(Ot()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Qe.clearTimeout(this.#e),this.#e=
void 0)}};function ps(e){return{onFetch:(t,o)=>{let n=t.options,s=t.fetchOptions?.meta?.fetchMore?.direction,i=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let m=!1,
h=t,d=b=>{ls(b,()=>t.signal,()=>m=!0,h[or])},g=Fr(t.options,t.fetchOptions),_=async(b,k,M)=>{if(m)return Promise.
reject(t.signal.reason);if(k==null&&b.pages.length)return Promise.resolve(b);let re=(()=>{let Je={client:t.
client,queryKey:t.queryKey,pageParam:k,direction:M?"backward":"forward",meta:t.options.meta};return d(
Je),Je})(),pe=await g(re),{maxPages:Z}=t.options,xe=M?us:cs;return{pages:xe(b.pages,pe,Z),pageParams:xe(
b.pageParams,k,Z)}};if(s&&i.length){let b=s==="backward",k=b?Ac:ms,M={pages:i,pageParams:a};c=await _(
M,k(n,M),b)}else{let b=e??i.length;do{let k=u===0?a[0]===void 0?n.initialPageParam:a[0]:ms(n,c);if(u>
0&&k==null)break;c=await _(c,k),u++}while(u<b)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function ms(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function Ac(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var gs=class extends $r{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=hs(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=hs(this.options);t.data!==void 0&&(this.setState(fs(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=rr(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(ue).catch(ue):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>X(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Rt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>X(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Er(this.state.dataUpdatedAt,e)}onFocus(){this.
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
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[or]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},s=()=>{let l=Fr(this.options,t),h=(()=>{let d={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(d),d})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:s};return n(l),l})();(this.#e==="infi\
nite"?ps(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Mr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof qr&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,m)=>{this.#a({type:"fa\
iled",failureCount:l,error:m})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof qr){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...Fo(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...fs(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let s=e.error;return{...o,error:s,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:s,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),ee.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function Fo(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Ao(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function fs(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function hs(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var qo=class extends Ve{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),ys(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return Do(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return Do(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof X(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!Ar(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&ws(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||X(this.options.enabled,this.#t)!==X(t.enabled,this.#t)||X(this.
options.staleTime,this.#t)!==X(t.staleTime,this.#t))&&this.#g();let s=this.#y();n&&(this.#t!==o||X(this.
options.enabled,this.#t)!==X(t.enabled,this.#t)||s!==this.#l)&&this.#w(s)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return Ar(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},s,i=new Promise(a=>{s=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return s?.(
a),a}).finally(()=>{n()}),i])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(ue)),t}#h(e){return!Ot()&&X(this.options.enabled,this.#t)!==!1&&Pr(e)}#g(){this.#v();let e=X(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=Er(this.#o.dataUpdatedAt,
e)+1;this.#d=Qe.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#y(){return X(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Qe.
setInterval(()=>{(this.options.refetchIntervalInBackground||At.isFocused())&&this.#p()},this.#l))}#b(){
this.#g(),this.#w(this.#y())}#v(){this.#d!==void 0&&(Qe.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Qe.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,s=this.#o,
i=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},m=!1,h;if(t._optimisticResults){let Z=this.
hasListeners(),xe=!Z&&ys(e,t),Je=Z&&ws(e,o,t,n);(xe||Je)&&(l={...l,...Fo(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:d,errorUpdatedAt:g,status:_}=l;h=l.data;let b=!1;if(t.
placeholderData!==void 0&&h===void 0&&_==="pending"){let Z;s?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(Z=s.data,b=!0):Z=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,Z!==void 0&&(_="success",h=rr(s?.data,Z,t),m=!0)}if(t.select&&
h!==void 0&&!b)if(s&&h===i?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=rr(s?.data,h,t),this.#u=h,this.#i=null}catch(Z){this.#i=Z}else h===void 0&&(this.#i=null);this.#i&&
(d=this.#i,h=this.#u,g=s?.error===d?s.errorUpdatedAt:Date.now(),_="error",m=!1);let k=l.fetchStatus===
"fetching",M=_==="pending",E=_==="error",re=M&&k,pe=h!==void 0;return{status:_,fetchStatus:l.fetchStatus,
isPending:M,isSuccess:_==="success",isError:E,isInitialLoading:re,isLoading:re,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:d,errorUpdatedAt:g,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:k,isRefetching:k&&!M,isLoadingError:E&&
!pe,isPaused:l.fetchStatus==="paused",isPlaceholderData:m,isRefetchError:E&&pe,isStale:Mo(e,t),refetch:this.
refetch,isEnabled:X(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),Ar(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:s}=this.options,i=typeof s=="\
function"?s():s;if(i==="all"||!i&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of i??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();ee.batch(()=>{n&&this.listeners.
forEach(s=>{s(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function Fc(e,t){return X(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&X(t.retryOnMount,e)===!1)}function ys(e,t){return Fc(
e,t)||e.state.data!==void 0&&Do(e,t,t.refetchOnMount)}function Do(e,t,o){if(X(t.enabled,e)!==!1&&X(t.
staleTime,e)!=="static"){let n=X(o,e);return n==="always"||n!==!1&&Mo(e,t)}return!1}function ws(e,t,o,n){
return(e!==t||X(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&Mo(e,o)}function Mo(e,t){
return X(t.enabled,e)!==!1&&e.isStaleByTime(X(t.staleTime,e))}var bs=class extends $r{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Dc(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Mr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
function Dc(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var vs=class extends Ve{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new bs({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=Ir(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=Ir(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=Ir(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=Ir(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){ee.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Or(t,o))}findAll(e={}){
return this.getAll().filter(t=>Or(e,t))}notify(e){ee.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return ee.batch(()=>Promise.all(e.map(t=>t.continue().
catch(ue))))}};function Ir(e){return e.options.scope?.id}var _s=class extends Ve{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,s=t.queryHash??tr(n,t),i=this.get(s);return i||(i=new gs({client:e,queryKey:n,queryHash:s,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(i)),i}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
ee.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Rr(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>Rr(e,o)):t}notify(e){ee.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){ee.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
ee.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var $o=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new _s,this.#t=e.mutationCache||
new vs,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=At.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Ft.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(X(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),s=this.#e.get(n.queryHash)?.
state.data,i=ss(t,s);if(i!==void 0)return this.#e.build(this,n).setData(i,{...o,manual:!0})}setQueriesData(e,t,o){
return ee.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;ee.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return ee.batch(()=>{let n=o.findAll(e),s=new Set(n);return n.forEach(i=>{i.reset()}),this.refetchQueries(
{type:"active",predicate:i=>s.has(i)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=ee.batch(()=>this.#e.
findAll(e).map(s=>s.cancel(o)));return Promise.all(n).then(ue).catch(ue)}invalidateQueries(e,t={}){return ee.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=ee.batch(()=>this.#e.findAll(e).filter(s=>!s.isDisabled()&&
!s.isStatic()).map(s=>{let i=s.fetch(void 0,o),a=s.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(i=i.catch(ue)),a?Promise.resolve():i}));return Promise.all(n).then(ue)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
X(t.staleTime,o))?await o.fetch(t):o.state.data,s=t.select;return s?s(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
X(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).
then(ue).catch(ue)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e.
_type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(
ue).catch(ue)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Ft.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(yt(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{it(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(yt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{it(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=tr(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Rt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var Ss=Ue(!1),xs=()=>je(Ss),_p=Ss.Provider;function qc(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Mc=Ue(qc()),
Ts=()=>je(Mc);var ks=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?Dr(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},Cs=e=>{fe(()=>{
e.clearReset()},[e])},Ps=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:s})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(s&&e.data===void 0||Dr(o,[e.error,n]));var Es=e=>{if(e.suspense){let o=s=>s==="static"?s:Math.max(s??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...s)=>o(n(...s)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Rs=(e,t)=>e?.
suspense&&t.isPending,Os=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function As(e,t){let o=t(),[{_instance:n},s]=G({_instance:{_value:o,_getSnapshot:t}});return Et(()=>{
n._value=o,n._getSnapshot=t,Io(n)&&s({_instance:n})},[e,o,t]),fe(()=>(Io(n)&&s({_instance:n}),e(()=>{
Io(n)&&s({_instance:n})})),[e]),o}function Io(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function Fs(e,t,o){let n=xs(),s=Ts(),i=ko(o),a=i.defaultQueryOptions(e),c=i.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,Es(a),ks(a,s,c),Cs(s);
let[l]=G(()=>new t(i,a)),m=l.getOptimisticResult(a);fe(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if(As(
Zn(d=>{let g=h?l.subscribe(ee.batchCalls(d)):ue;return l.updateResult(),g},[l,h]),()=>l.getCurrentResult()),
Rs(a,m))throw Os(a,l,s);if(Ps({result:m,errorResetBoundary:s,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw m.error;return a.notifyOnChangeProps?m:l.trackResult(m)}function Dt(e,t){return Fs(e,qo,t)}var S=e=>e.toLocaleString("en"),w=(e,t)=>`${S(e)} ${t}${e===1?"":"s"}`,at=e=>e<0?`${-e} BC`:String(e),
Te=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"}),Ds=e=>e.reduce((t,o)=>t+
o,0),Lr=e=>e.map(t=>t.word).join(", "),H=(e=0)=>`${Math.round(100*e)}%`,Ye=e=>e.toLocaleString("en",
{maximumFractionDigits:e<10?1:0}),qt=e=>e<.001?"under 0.001":e.toFixed(3),$c="Jan Feb Mar Apr May Ju\
n Jul Aug Sep Oct Nov Dec".split(" ");function Ic(e){let[,t,o,n,s,i]=/^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.
exec(e)??[];if(!t)return e;let a=o?`week ${Number(o)} of`:n??$c[Number(s)-1];return[i&&Number(i),a,at(
Number(t))].filter(Boolean).join(" ")}var N=e=>[...new Set(String(e).split(".."))].map(Ic).join("\u2013"),
Oe=(e,t)=>N(`${String(e).split("..")[0]}..${String(t).split("..").at(-1)}`);function nr(e){return e>=
2?`${e.toFixed(e<10?1:0)} years`:e>=1/6?`${(12*e).toFixed(1)} months`:w(Math.round(365*e),"day")}var Lc={
y:"year",m:"month",w:"week",d:"day"},qs=e=>w(Number.parseInt(e,10),Lc[e.slice(-1)]??""),U=(...e)=>e.
filter(Boolean).join(" \xB7 ");function He(e=""){let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(
t.filter(Boolean))]}var te=e=>e?.trim()?Number(e):void 0;function Mt(e,t){return e.includes(t)?e.filter(
o=>o!==t):[...e,t]}function q(e,t){return t!==void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}var Ze=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
$t=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},It=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function ge(e,...t){return e instanceof Ze&&t.includes(e.status)}
var Ms={q:"The query",reference:"Earlier span",focus:"Later span",prior:"Known to lie in",interval:"\
Length of a period",context_pos:"Parts of speech nearby",min_uses:"Least uses on each side",skip_invalid:"\
Leave out rejected rows",text_column:"Text column",date_column:"Date column",id_column:"Id column",token_columns:"\
Columns of a vertical file",insist:"The year is no typo",accept_edition_date:"Accept the date of a d\
igital edition",where:"Subcorpus",hold:"Keep the same mix of",source:"Uses"},Nc=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
Bc=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;function ke(e){return(e.split(/(?<=\.) /).filter(o=>!Bc.test(
o)).join(" ")||e).replace("PUT the document to make a new revision","correct the document on its own\
 page").replace(Nc,(o,n)=>{let s=Ms[n??o];return s?`\u201C${s}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}
function Wc({rule:e,limit:t,message:o}){let n=S(t??0);return{missing:"must be filled in",string_too_short:"\
must be filled in",string_too_long:`may have at most ${n} characters`,string_pattern_mismatch:"has a\
 character that is not allowed there",too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,
greater_than:`must be over ${n}`,greater_than_equal:`must be at least ${n}`,less_than:`must be under\
 ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"must be a whole number",int_from_float:"m\
ust be a whole number",int_type:"must be a whole number"}[e]??`is not valid: ${o.replace("Value erro\
r, ","").replace(/\.$/,"")}`}function Uc({path:e}){let t=e.findLast(o=>/^[a-z_]+$/.test(o)&&!["str",
"int"].includes(o))??"body";return t==="body"?"The form":Ms[t]??t.charAt(0).toUpperCase()+t.slice(1).
replaceAll("_"," ")}function Nr(e){if(!(e instanceof Ze))return e instanceof Error?e.message:String(
e);if(e.status===401)return"That key is not accepted. It may be mistyped, or revoked.";let o=[...Map.
groupBy(e.problem.fields??[],Uc)].flatMap(([n,[s]])=>s?`${n} ${Wc(s)}.`:[]);return ke(o.join(" ")||e.
message)}var Br="sensescan-key",Wr="sensescan-reader",ct=()=>localStorage.getItem(Br),$s=()=>localStorage.getItem(
Wr)??"";function Is(){let e=$s(),t=(sessionStorage.getItem(Wr)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(Wr,e),t}function Lo(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function No(e){e?localStorage.setItem(Br,
e):localStorage.removeItem(Br),localStorage.setItem(Wr,String(Math.random()))}function Ls(e){let t=ct()?
"#/":location.hash||"#/";No(e),Lo(t)}function Ns(){No(null),Lo("#/")}function Bs(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(ct()&&ct()!==e&&No(e),localStorage.setItem(Br,e),history.replaceState(
null,"","#/"),!0):!1}function Ws(){let e=$s();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}Bs();Is();Ws();addEventListener("hashch\
ange",()=>Bs()?location.reload():Ws());for(let e of["storage","pageshow"])addEventListener(e,()=>Is()&&
Lo("#/"));var jc=6e4;function Us(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(i,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),s=new URLSearchParams;
for(let[i,a]of o)for(let c of[a].flat())c!=null&&c!==""&&s.append(i,c);return`.${n}?${s}`}async function Lt(e,t,o,n,s){
let i=Qs(ct()),a=n!==void 0&&!(n instanceof FormData);a&&i.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:i,signal:s,body:a?JSON.stringify(n):n};return Vs(Us(t,o),c)}async function js(e){
await Vs(Us("/v1/service",{}),{headers:Qs(e)})}function Qs(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function Vs(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new $t});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new Ze(o.status,await o.json().catch(()=>n))}async function he(e,t,o){
return(await Lt("get",e,t,void 0,o)).json()}async function le(e,t,o){return(await Lt("post",e,t,o)).
json()}async function sr(e,t,o){return(await Lt("put",e,t,o)).json()}async function ve(e,t){await Lt(
"delete",e,t)}async function _e(e,t){await Hs(await Lt("get",e,t))}async function ir(e,t,o){await Hs(
await Lt("post",e,t,o))}async function Hs(e){let t=document.createElement("a");t.download=decodeURIComponent(
e.headers.get("Content-Disposition")?.split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),
t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),jc)}async function ut(e,t={}){if(!e)throw new Error(
"Choose a file first.");try{await e.slice(0,1).arrayBuffer()}catch{throw new It(e.name)}let o=new FormData;
o.set("file",e);for(let[n,s]of Object.entries(t))s?.trim()&&o.set(n,s.trim());return o}var Qc=4,wt=new $o({defaultOptions:{queries:{retry:(e,t)=>e<Qc&&ar(t),retryDelay:e=>400*2**e,placeholderData:Oo,
refetchOnWindowFocus:!1,networkMode:"always"}}});function ar(e){return e instanceof $t||ge(e,429,502,
503,504)}function oe(){return wt.removeQueries({type:"inactive"}),wt.invalidateQueries()}function y(e,t,{
enabled:o,isKnown:n,again:s}={}){return Dt({queryKey:[e,t],queryFn:({signal:i})=>he(e,t,i),refetchInterval:i=>s?.(
i.state.data)??!1,refetchOnMount:!n,enabled:o})}function Bo(e,t,o){return Dt({queryKey:[e,t,o],queryFn:()=>le(
e,t,o)})}var qe=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function Ae(e){
let[,t]=G(e.value);return Et(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var Wo=new Map;
function Ge(e,t){let o=`sensescan ${e}`;if(!Wo.has(o)){let n=new qe(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),Wo.set(o,n)}return Wo.
get(o)}var Vc=6e3,cr=new qe(null);function Fe(e,t=!1){let o={text:e,failed:t};cr.set(o),t||setTimeout(()=>cr.
value===o&&cr.set(null),Vc)}function Gs(){let e=Ae(cr);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(x,{onPress:()=>cr.
set(null),children:"Dismiss"})]})})}function Ks(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function Uo(){let e=Ce(
!1),[t,o]=G(!1);async function n(s){if(!e.current){e.current=!0,o(!0);try{await s()}finally{e.current=
!1,o(!1)}}}return[t,n]}function x({onPress:e,off:t=!1,...o}){let[n,s]=Uo();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||s(e).catch(a=>Fe(Nr(a),!0)),...o})}var bt={csv:"CSV",xlsx:"\
Excel"};function Se({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(x,{onPress:()=>o(n),children:t[n]},n))]})}function Pe(e,t={}){let o=new URLSearchParams;for(let[n,s]of Object.entries(t))for(let i of[s].flat())
(i||i===0)&&o.append(n,String(i));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function Hc(e){try{return decodeURIComponent(e)}catch{return e}}var ur=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(Hc),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Pe(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Pe(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},lt=new qe(new ur(location.hash)),p=()=>Ae(lt);function j(e){location.
hash=e}var Gc=400,Kc=4e3,jo=3,Ke=Ge("jobs",[]),et=e=>e.status==="queued"||e.status==="running";function Jc(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(i,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function ie(e,t,o){let n=Jc(e,t,o),s=Ke.value.find(a=>a.request===n);if(s)return Fe(
"That is already under way."),s.id;let{id:i}=await le(e,t,o);return Ke.set([...Ke.value,{id:i,request:n}]),
i}function Js(e){let t=Ke.value.some(o=>o.id===e&&o.request);return t&&Ke.set(Ke.value.map(o=>o.id===
e?{id:e}:o)),t}function Ur(e){Ke.set(Ke.value.filter(t=>t.id!==e))}function Nt(e){return y("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||et(t))&&Gc})}function jr(e){let t={enabled:e!=="",again:()=>Kc},
o=y("/v1/jobs",{corpus:e,status:"running",limit:jo},t),n=y("/v1/jobs",{corpus:e,status:"queued",limit:jo},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(i=>i.corpus===e).slice(0,jo)}var zc=100,Qo=Ge("places",[]),Qr=0,Vo=!1,vt;function zs(){let e=vt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};Qo.set([...Qo.value.slice(-zc),[Qr,e]])}function Xs(){Qr=history.state?.
entry??Math.random(),history.replaceState({...history.state,entry:Qr},""),vt=Qo.value.findLast(([e])=>e===
Qr)?.[1],Vo=vt!==void 0}function Ys(){if(!vt)return;[...document.querySelectorAll("main a")].find(t=>t.
getAttribute("href")===vt?.link)?.focus({preventScroll:!0}),scrollTo(0,vt.top)}function Xc(){zs(),Xs();
let e=new ur(location.hash);!Vo&&e.path!==lt.value.path&&(scrollTo(0,0),document.querySelector("main")?.
focus({preventScroll:!0})),lt.set(e),requestAnimationFrame(Ys)}function Zs(){history.scrollRestoration=
"manual",Xs(),addEventListener("hashchange",Xc),addEventListener("pagehide",zs),new ResizeObserver(Ys).
observe(document.body);for(let e of["wheel","pointerdown","keydown"])addEventListener(e,()=>{vt=void 0})}
function Ho(e,t="start"){e?.focus({preventScroll:!0}),e?.scrollIntoView({block:t})}function Bt(e,{block:t,
onArrival:o=!0}={}){let n=Ce(null),s=Ce(o?"":e);return fe(()=>{let i=n.current?.contains(document.activeElement?.
closest("form")??null);e&&e!==s.current&&!Vo&&!i&&Ho(n.current,t),s.current=e},[e,t]),n}function D({title:e,aside:t,children:o}){return fe(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function C({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function Q({summary:e,
children:t}){let[o,n]=G(!1);return r("details",{onToggle:s=>n(s.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function O({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,s)=>r("th",{scope:"col",class:o(s),children:n.replace(/^#/,"")},s))})}),r("t\
body",{children:t.map((n,s)=>r("tr",{children:n.map((i,a)=>r("td",{class:o(a),children:i},a))},s))})]})})}
function Ee({label:e,options:t,chosen:o,href:n}){let s=Object.keys(t).filter(i=>t[i]);return r("nav",
{class:"tabs","aria-label":e,children:s.map(i=>r("a",{href:n(i),"aria-current":i===o,children:t[i]},
i))})}function I({page:e,size:t,option:o="cursor",label:n="Pages"}){let s=p(),i=s.query[o];if(!i&&!e.
next)return null;let a=Number(i??0),c=m=>s.with({cursor:s.query.cursor,[o]:m||null}),u=m=>Ho(m.currentTarget.
closest("section, main")),l=t&&e.items.length?`${S(a+1)}\u2013${S(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[i&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+S(e.total):`${S(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function Me({items:e}){return r(f,{children:e.
map((t,o)=>[o>0&&", ",t])})}var lr="Loading. The first look at a large corpus takes a little while\u2026",R=({children:e})=>r("p",
{class:"empty",children:e}),$=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),De=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[Nr(e)," ",t]});function B({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:ke(t)},t))})}function v({from:e,waiting:t="\
Loading\u2026",warnings:o,children:n}){let s=ar(e.error),i=e.error&&r(De,{error:e.error,children:s&&
r(x,{onPress:()=>e.refetch(),children:"Try again"})}),a=e.error&&!s?void 0:e.data;return r("div",{"a\
ria-busy":e.isPending||e.isPlaceholderData,children:[i,a!==void 0&&o&&r(B,{texts:o(a)}),a!==void 0?n(
a):!i&&t&&r("p",{class:"loading",children:t})]})}var Go={upload:"Upload",train:"Training",survey:"Survey",dater:"Training the dater",dates:"Dating a \
file",classifier:"Learning categories",fill:"Filling in categories",reindex:"Indexing again"},Yc=4,Zc=8;
function Vr({kind:e,subject:t}){let o=(t?.words??[]).slice(0,Yc),n=(t?.word_count??0)-o.length,s=t?.
file??o.join(", ")+(n>0?` and ${S(n)} more`:"");return(Go[e]??e)+(s&&`: ${s}`)}function ti({status:e,
kind:t,result:o}){let n=o??{},s=n.skipped?.length||n.rejected_count||n.warnings?.length;return e!=="\
succeeded"||t==="dates"||!!s}function Ko({report:e}){let t=e.rejected_count-e.rejected.length;return r(
"div",{class:"rejected",children:[r(O,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({
row:o,reason:n})=>[o,ke(n)])}),t>0&&r("p",{class:"quiet",children:["And ",S(t)," more. The file\u2019s pr\
eview has a download of them all."]})]})}function eu({job:e}){let t=e.result,o=e.status==="succeeded";
return r(f,{children:[o&&r("p",{children:["Added ",w(t.added,"document"),".",t.duplicates>0&&` Passe\
d over ${w(t.duplicates,"repeated document")}.`,t.rejected_count>0&&` Left out ${w(t.rejected_count,
"rejected row")}.`]}),r(B,{texts:t.warnings??[]}),t.rejected_count>0&&r(Q,{summary:"The rejected row\
s",children:r(Ko,{report:t})})]})}function ei({job:e}){let{models:t,replaced:o=[],skipped:n}=e.result,
s=t.map(({word:l})=>r("span",{children:[r("a",{href:Pe(["corpora",e.corpus,"words",l]),children:l}),
o.includes(l)&&" (replaced)"]},l)),i=e.subject?.word_count;if(e.kind==="survey"&&!t.length&&!n.length)
return null;let a=i&&i>t.length?`${t.length} of ${w(i,"word")}`:w(t.length,"word"),c=s.length<=Zc,u=n.
map(({word:l,reason:m})=>r("p",{children:`Skipped ${l}: ${ke(m)}`},l));return r(f,{children:[r("p",{
children:[e.status==="succeeded"?"Trained":"Stored"," ",a,c&&s.length>0&&[": ",r(Me,{items:s},"words")],
".",!c&&o.length>0&&` ${S(o.length)} of them replaced an earlier model.`]}),!c&&r(Q,{summary:"The wo\
rds",children:r(Me,{items:s})}),n.length>2?r(Q,{summary:`Skipped ${w(n.length,"word")}`,children:u}):
u]})}function tu({job:e}){let t=(...n)=>Pe(["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);switch(e.
kind){case"upload":return r(eu,{job:e});case"train":return r(ei,{job:e});case"survey":return r(f,{children:[
r("a",{href:t("surveys",e.id),children:"Open the survey"}),r(ei,{job:e})]});case"dater":return r("a",
{href:t("dating"),children:"The dater is ready."});case"dates":return r("p",{children:["Dated ",w(o(
"dated"),"snippet"),", and left ",S(o("abstained"))," without a date."," ",r(x,{onPress:()=>_e("/v1/\
jobs/{id}/file",{id:e.id}),children:"Download the dates"})]});case"classifier":{let{accuracy:n}=e.result.
chosen;return r("a",{href:t("categories"),children:["The classifier is right for ",H(n)," of held-ou\
t documents."]})}case"fill":return r("p",{children:["Guessed the category of ",w(o("filled"),"docume\
nt"),"."]});default:return r("p",{children:"Done."})}}function Hr({job:e}){let t=["upload","train","\
survey"].includes(e.kind);return r(f,{children:[e.status==="cancelled"&&r("p",{children:["Cancelled.",
e.kind==="upload"&&" Nothing was stored."]}),e.error&&r("p",{children:["Failed. ",ke(e.error)]}),e.result&&
(e.status==="succeeded"||t)&&r(tu,{job:e})]})}var ri=["read","edit","admin"],Jo=Ue(void 0),_t=()=>je(Jo);function $e(e){return ri.indexOf(_t().role)>=
ri.indexOf(e)}function L({to:e="edit",children:t}){return $e(e)?t:null}function ru({status:e,seconds_left:t}){return e==="queued"?"waiting for a worker":t===null||t<5?"":t<
90?`about ${5*Math.round(t/5)} seconds left`:`about ${Math.round(t/60)} minutes left`}function Gr({job:e,
isCutOff:t}){let o=()=>le("/v1/jobs/{id}/cancel",{id:e.id}).then(oe);return r("div",{class:"progress",
children:[r("progress",{max:1,value:e.progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?
"The service does not answer. Trying again\u2026":ru(e)}),r(L,{children:r(x,{onPress:o,children:"Can\
cel"})})]})}var ou=2e3;function nu({id:e,isOwn:t}){let{data:o,error:n,failureCount:s}=Nt(e),i=o!==void 0&&!et(o),
a=i&&!ti(o),c=ge(n,404);return fe(()=>{if(i&&Js(e)&&oe(),!i&&!t)return oe},[i,e,t]),fe(()=>{c&&Ur(e)},
[c,e]),fe(()=>{if(!a)return;let u=Date.now();return lt.subscribe(()=>Date.now()-u>ou&&Ur(e))},[a,e]),
!o||i&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:Vr(o)}),
i?r(f,{children:[r("div",{role:"status",children:r(Hr,{job:o})}),r(x,{onPress:()=>Ur(e),children:"Di\
smiss"})]}):r(Gr,{job:o,isCutOff:s>0||n!==null})]})}function oi(){let e=Ae(Ke).map(o=>o.id),t=jr(p().
corpus).map(o=>o.id);return r(f,{children:[...new Set([...e,...t])].map(o=>r(nu,{id:o,isOwn:e.includes(
o)},o))})}var ni=Ue({}),se=()=>je(ni);function ne({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:s,children:i}){
let a=Cr(()=>t?Ge(`draft ${t}`,{}):new qe({}),[t,o]),c={...e,...Ae(a)},u=_=>a.set({...a.value,..._}),
[l,m]=G(null),[h,d]=Uo();function g(_){_.preventDefault();let b=_.currentTarget.querySelector("input\
[type=file]"),k={file:b?.files?.[0],button:_.submitter?.value};d(async()=>{m(null);try{await s({...e,
...a.value},k),t&&a.set({})}catch(M){b&&M instanceof It&&(b.value=""),m(M)}})}return r("form",{onSubmit:g,
"aria-busy":h,children:[r(ni.Provider,{value:{values:c,set:u,busy:h,eager:n},children:i}),l!==null&&
r(De,{error:l})]})}function K({shown:e,also:t,children:o}){let n=p(),s=i=>j(n.with({...typeof t=="fu\
nction"?t(i):t,...i}));return r(ne,{initial:e,resetOn:JSON.stringify(e),onSubmit:s,eager:!0,children:o})}
function A({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":se().busy,children:e})}var Kr=new qe(null);lt.subscribe(()=>Kr.set(null));var ae=e=>Kr.set(e),si=()=>Ae(Kr);function Ie(e){
let t=Ce(null);Et(()=>t.current?.showModal(),[]);function o(){t.current?.close(),Kr.set(null)}async function n(s,i){
await e.onSubmit(s,i),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(ne,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(A,{children:e.action}),r(x,{onPress:o,children:"\
Cancel"})]})]})]})}function we({label:e,question:t,consequence:o,onConfirm:n}){let s=r(Ie,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(x,{onPress:()=>ae(s),children:[e,"\u2026"]})}function Jr({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function T({name:e,label:t,type:o="text",...n}){let{values:s,set:i}=se(),
a=gt();return r(Jr,{id:a,label:t,children:r("input",{id:a,type:o,value:s[e]??"",onInput:c=>i({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var de=e=>r(T,{type:"\
number",...e});function be({name:e="years",label:t="Dates",required:o}){return r(T,{name:e,label:t,required:o,
placeholder:"1900..1919",title:"Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..20\
21",size:16})}function ye({name:e,label:t,required:o,rows:n=3}){let{values:s,set:i}=se(),a=gt();return r(
Jr,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:s[e]??"",onInput:c=>i({
[e]:c.currentTarget.value})})})}function P({name:e,label:t,options:o,required:n}){let{values:s,set:i,
eager:a}=se(),c=gt(),u=Array.isArray(o)?o:Object.entries(o);function l(m){i({[e]:m.value}),a&&m.form?.
matches(":valid")&&m.form.requestSubmit()}return r(Jr,{id:c,label:t,children:r("select",{id:c,required:n,
value:s[e]??"",onChange:m=>l(m.currentTarget),children:u.map(([m,h])=>r("option",{value:m,children:h},
m))})})}function Y({name:e,label:t}){let{values:o,set:n,eager:s}=se();function i(a){n({[e]:a.checked?
"true":""}),s&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"check",children:[
r("input",{type:"checkbox",checked:!!o[e],onChange:a=>i(a.currentTarget)}),t]})}function St({label:e="\
File",onPick:t}){let{set:o}=se(),n=gt();function s(i){o({file:i&&`${i.name} ${i.lastModified}`}),i&&
t?.(i)}return r(Jr,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:i=>s(i.currentTarget.
files?.[0])})})}function Re({label:e="Options",children:t}){return r("details",{class:"wide",children:[
r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var ii=1e3;function zr(e){let t=new Map;for(let o of e){let[n="",...s]=o.split(":");t.set(n,[...t.get(
n)??[],s.join(":")])}return Object.fromEntries(t)}function Xr(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Wt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function Ut({name:e,label:t,none:o}){let n=y("~/fields",{corpus:p().corpus,limit:ii});
return r(v,{from:n,waiting:"",children:({items:s})=>{if(!s.length&&!o)return r(R,{children:"The docu\
ments have no author, genre or other field to go by."});let i=s.map(({field:a})=>[a,a]);return r(P,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...i]})}})}function Yr({name:e,label:t}){
let o=se().values.field??"",n={corpus:p().corpus,field:o,limit:ii},s=y("~/fields/{field}",n,{enabled:o!==
""}),a=(o&&!s.isPlaceholderData?s.data?.items??[]:[]).map(({value:c,documents:u})=>[c,`${c} (${w(u,"\
document")})`]);return r(P,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...a]})}function ai(){
let e=p(),o=r(Ie,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:s})=>j(e.
with({where:[...new Set([...e.where,`${n}:${s}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(Ut,{name:"field",
label:"Field"}),r(Yr,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Mt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(x,{onPress:()=>ae(o),children:"Subcorpus\u2026"})]})}var su=6,ci=864e5,iu=e=>`${String(Math.floor(e/12)).padStart(4,"0")}-${String(e%12+1).padStart(2,"0")}`,
ui={of:e=>Number.parseInt(e,10),text:String},au={of:e=>12*ui.of(e)+Number(e.slice(-5,-3))-1,text:iu},
cu={of:e=>Date.parse(e)/ci,text:e=>new Date(e*ci).toISOString().slice(0,10)};function uu({usual_years:e}){
if(!e)return{reference:"0",focus:"0"};let t=u=>u.of(e.to)-u.of(e.from)+1<su,o=u=>u.test(e.first_date)||
u.test(e.last_date),n=ui;t(n)&&o(/^\d{4}-/)&&(n=au),t(n)&&o(/^\d{4}-\d\d-/)&&(n=cu);let s=n.of(e.from),
i=n.of(e.to),a=Math.floor((i-s)/3),c=(u,l)=>`${n.text(u)}..${n.text(l)}`;return{reference:c(s,s+a),focus:c(
i-a,i)}}function tt(e){let{query:t}=p(),o=uu(e);return{reference:t.reference??o.reference,focus:t.focus??
o.focus}}function dt(){return r(f,{children:[r(be,{name:"reference",label:"Earlier span",required:!0}),
r(be,{name:"focus",label:"Later span",required:!0})]})}var li=50,di={appeared:"Those that appeared",vanished:"Those that vanished"};function mi({info:e}){let t=p(),
o=tt(e),n=t.query.only?q(di,t.query.only):void 0,s=y("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:li}),i=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:S(u)});return r(f,{children:[
r(D,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(K,{shown:{...o,only:n},children:[r(dt,{}),r(P,{name:"only",label:"Words",options:{
"":"Those typical of the later span",...di}}),r(A,{children:"Show"})]}),r(C,{children:r(v,{from:s,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),i(u.word,o.reference,u.reference_count),
i(u.word,o.focus,u.focus_count),`${Ye(u.reference_per_million)} \u2192 ${Ye(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(O,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(I,{page:a,size:li})]}):r(R,{children:"There is no such word."})}})})]})}function dr(e){return e.redated_to??(/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(e.date??"")?.[0]||String(
e.year))}function lu({use:e,children:t}){let o=p(),n=Object.fromEntries(Object.entries(e.meta??{}).map(
([a,c])=>[a.toLowerCase(),c])),s=String(n.url??n.sourceurl),i={start:e.start,end:e.end,match:e.match};
return r("p",{class:"source",children:[dr(e)!==String(e.year)&&r("span",{children:N(dr(e))}),e.author&&
r("span",{children:e.author}),r("a",{href:o.page(["documents",e.document],i),title:e.document,children:r(
"cite",{children:e.title||e.document})}),n.page!=null&&r("span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.
test(s)&&r("a",{href:s,rel:"noreferrer",target:"_blank",children:"Source \u2197"}),e.isolated&&r($,{
hint:"A long silence follows this early use. Check it.",children:"isolated"}),e.redated&&r($,{children:[
"redated from ",e.date]}),t]})}function me({use:e,text:t,children:o}){return r("div",{class:"quotati\
on",children:[r("b",{class:"year",children:at(e.year)}),r("div",{children:[r("blockquote",{dir:"auto",
children:t??r(f,{children:[e.left,r("mark",{children:e.match}),e.right]})}),r(lu,{use:e,children:o})]})]})}
function pi({uses:e}){return r("ol",{class:"uses",children:e.map((t,o)=>r("li",{children:r(me,{use:t})},
o))})}function jt(e,t,o=n=>r("mark",{children:n})){let n=Array.from(e),s=[],i=0;for(let a of t.toSorted(
(c,u)=>c.start-u.start))a.start<i||(s.push(n.slice(i,a.start).join(""),o(n.slice(a.start,a.end).join(
""),a)),i=a.end);return[...s,n.slice(i).join("")]}var fi=15,hi={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},du={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function mu({novelty:e,said:t,spans:o,
order:n}){let{reason:s,q_value:i,percentile:a}=e,c=p().word(e.word,{...o,sense:s.sense,years:s.sense&&
o.focus}),u=U(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,i!=null&&`false-discovery rate ${qt(i)}`,a!=null&&
`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(m=>m!==s.summary&&!t.includes(m));
return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("span",
{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word})," ",e.presence!=="present"&&
r($,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",{children:s.summary}),l.length>
0&&r("p",{class:"quiet",children:ke(l.join(" "))}),r("p",{class:"words",children:s.words.join(", ")}),
s.quotation&&r(me,{use:s.quotation})]})}function pu({words:e,...t}){let{context:o="",reader:n,warnings:s=[]}=e[0]??
{},i=s.filter(c=>e.every(u=>u.warnings.includes(c))),a=du[o]+(n?` (${n.split("@")[0]}).`:".");return r(
f,{children:[r("p",{class:"quiet",children:ke([a,...i].join(" "))}),r("ol",{class:"plain",children:e.
map(c=>r(mu,{novelty:c,said:i,...t},c.word))})]})}function gi({info:e}){let t=p(),o=tt(e),n=q(hi,t.query.
order),s=y("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:fi});return r(f,{children:[
r(D,{title:"Changing words",children:"The trained words, ranked by how unlike their uses are in two \
spans."}),r(K,{shown:{...o,order:n},children:[r(dt,{}),r(P,{name:"order",label:"Rank by",options:hi}),
r(A,{children:"Rank"})]}),r(v,{from:s,children:i=>r(f,{children:[i.total===0&&r(R,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(i.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(pu,{words:c,spans:o,
order:n},a)),r(I,{page:i,size:fi})]})})]})}var Qt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},wi={fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"\
Periods independent"},bi={auto:"Marked ones, if there are any",marked:"Marked ones",all:"All"},vi=["\
seed","window"],Yo={interval:"interval_years",start:"start_year",end:"end_year"},zo=Object.keys(Yo),
_i=["by_genre","anchors","inventory"],yi={context:"auto",engine:"fast",source:"auto",seed:0,anchors:!0,
inventory:!0};function Zo(e){return e==="large"?{context:"meanings",encoder:"large"}:{context:e,encoder:null}}
function Si(e){return{...Object.fromEntries(vi.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(zo.
map(t=>[t,String(e[t]??e[Yo[t]]??"")])),...Object.fromEntries(_i.map(t=>[t,e[t]?"true":""])),senses:typeof e.
senses=="number"?String(e.senses):"",context:e.encoder==="large"?"large":e.context,engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function Xo(e,t){let o=q({...Qt,substitutes:""},e.context);return{...t,...Object.fromEntries(
vi.map(n=>[n,te(e[n])])),...Object.fromEntries(zo.map(n=>[n,e[n]?.trim()||void 0])),...Object.fromEntries(
zo.map(n=>[Yo[n],void 0])),...Object.fromEntries(_i.map(n=>[n,!!e[n]])),...Zo(o),senses:te(e.senses)??
"auto",engine:q(wi,e.engine),source:q(bi,e.source),context_pos:He(e.context_pos),language_model:o===
"substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function fu(e,...t){let o=t.map(
s=>Xo(Si(s),{})),n=([s,i])=>o.some(a=>JSON.stringify(a[s])!==JSON.stringify(i));return Object.fromEntries(
Object.entries(Xo(e,{})).filter(n))}function mt({isForMany:e,earlier:t,action:o="Train",onTrain:n,children:s,
footer:i}){let a=p(),c=zr(a.where),u={...yi,where:c,...t},l=[{},u.where,c],m=new Map(l.map(_=>[JSON.
stringify(_),Wt(_)||"All"])),h=_t().substitutes||t?.context==="substitutes",d=h?{...Qt,substitutes:"\
Substitutes (slowest)"}:Qt;function g(_){return n(e?{...fu(_,yi,u),keep_settings:!!_.keep}:Xo(_,u),_)}
return r(ne,{initial:{...Si(u),keep:"true"},draft:`training ${a.path} ${a.where}`,onSubmit:g,children:[
s,r(de,{name:"senses",label:"Senses",placeholder:"auto",min:1}),r(P,{name:"context",label:"Context",
options:d}),r(T,{name:"start",label:"From date",placeholder:"first",title:"A year, month or day, suc\
h as 2020-03",size:10}),r(T,{name:"end",label:"To date",placeholder:"last",size:10}),r(T,{name:"inte\
rval",label:"Length of a period",placeholder:"auto, 10y, 3m, 1w",size:14}),m.size>1&&r(P,{name:"wher\
e",label:"Documents",options:[...m]}),r(A,{children:o}),e&&r("div",{class:"wide",children:r(Y,{name:"\
keep",label:"A trained word keeps its own settings, except for those that I change here"})}),r(Re,{children:[
r(de,{name:"seed",label:"Seed",min:0}),r(P,{name:"engine",label:"Engine",options:wi}),r(de,{name:"wi\
ndow",label:"Words on each side",placeholder:"5",min:1}),r(T,{name:"context_pos",label:"Parts of spe\
ech nearby",placeholder:"all",size:14}),r(P,{name:"source",label:"Uses",options:bi}),h&&r(T,{name:"l\
anguage_model",label:"Language model for substitutes",placeholder:"the usual"}),r(Y,{name:"by_genre",
label:"Shares for each genre"}),r(Y,{name:"anchors",label:"Learn from confirmed uses"}),r(Y,{name:"i\
nventory",label:"Follow the dictionary\u2019s senses"})]}),i]})}var xi=20;function en({reference:e,focus:t,settings:o}){let n=Wt(o.where??{});return`${t.label} agai\
nst ${e.label}${n&&`, in ${n}`}`}function hu(){return se().values.sides==="spans"?r(dt,{}):r(f,{children:[
r(Ut,{name:"field",label:"Field"}),r(Yr,{name:"focus_value",label:"Value in focus"}),r(Yr,{name:"ref\
erence_value",label:"Against"}),r(be,{})]})}function gu(e){let{field:t="",reference:o="",focus:n="",
reference_value:s="",focus_value:i=""}=e;return e.sides==="spans"?{reference:o,focus:n}:{reference:{
[t]:[s]},focus:{[t]:[i]},years:e.years||null}}function yu({info:e}){let t=p(),o={...tt(e),sides:"spa\
ns",context:"auto"};async function n(s){let i={...gu(s),...Zo(q(Qt,s.context)),where:zr(t.where),hold:s.
hold||null,train:te(s.train),min_uses:te(s.min_uses),seed:te(s.seed)};j(t.page(["surveys",await ie("\
~/surveys",{corpus:t.corpus},i)],{where:null}))}return r(ne,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,
children:[r(P,{name:"sides",label:"Compare",options:{spans:"Two spans of time",subcorpora:"Two group\
s of documents"}}),r(hu,{}),r(A,{children:"Start the survey"}),r(Re,{children:[r(Ut,{name:"hold",label:"\
Keep the same mix of",none:"Nothing"}),r(P,{name:"context",label:"Context",options:Qt}),r(de,{name:"\
train",label:"Best words to train",placeholder:"up to 20",min:0}),r(de,{name:"min_uses",label:"Least\
 uses on each side",placeholder:"auto",min:4}),r(de,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}
function Ti({info:e}){let t=p(),o=y("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:xi});return r(
f,{children:[r(D,{title:"Surveys",children:"Ask the corpus which of all its words changed, or differ\
 between two groups."}),r(L,{children:r(C,{title:"A new survey",children:r(yu,{info:e})})}),r(v,{from:o,
children:n=>{let s=n.items.map(i=>[r("a",{href:t.page(["surveys",i.id],{where:null}),children:en(i)},
"survey"),i.status+(i.out_of_date?", out of date":""),S(i.words),i.provisional?"\u2013":S(i.passing??
0),Te(i.created_at)]);return n.total?r(C,{title:"All surveys of this corpus",children:[r(O,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:s}),r(I,{page:n,size:xi})]}):r(R,{children:"\
No survey has been made yet."})}})]})}var ki=20,Ri=2e3,Ci={words:"Changed words",new:"New words",vanished:"Vanished words"},Oi={name:"most\
ly a name",phrase:"mostly in one phrase",one_source:"mostly from one source"};function wu({settings:e},t){
let o=Xr(e.where??{}),n=e[t];return typeof n=="string"?{where:o,years:n}:{where:[...o,...Xr(n)],years:e.
years}}function Pi({settings:{reference:e,focus:t,where:o}}){let n={where:Xr(o??{})};return typeof e==
"string"?{...n,reference:e,focus:String(t)}:{...n,view:"groups",by:Object.keys(e)[0]}}function Ei({survey:e,
item:t,side:o}){let n=t[o];return r("div",{children:[r("p",{class:"quiet",children:[r("b",{children:e[o].
label}),":"," ",r("a",{href:p().concordance(t.word,wu(e,o)),children:w(n.uses,"use")}),","," ",Ye(n.
per_million)," a million"]}),"words"in n&&r("p",{class:"words",children:n.words.join(", ")}),"defini\
tion"in n&&n.definition&&r("p",{class:"quiet",children:["WordNet suggests: ",n.definition]}),n.quotation&&
r(me,{use:n.quotation})]})}function bu({survey:e,item:t}){let o=p(),n="change"in t?t:void 0;return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("a",{href:o.word(
t.word,Pi(e)),children:t.word})," ",t.marks.map(s=>r($,{children:Oi[s]},s)),n&&!n.passes&&r($,{children:"\
may be chance"})]}),n&&r("p",{class:"quiet",children:U(`change ${n.change.toFixed(2)}`,n.model?"trai\
ned":"not trained")})]}),r("p",{children:[t.summary," ",n?.phrase&&r("a",{href:o.word(n.phrase,Pi(e)),
children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",{class:"columns",children:[r(Ei,{survey:e,item:t,
side:"reference"}),r(Ei,{survey:e,item:t,side:"focus"})]})]})}function vu({survey:e,list:t}){let{corpus:o,
query:n}=p(),s=Object.keys(Oi).filter(g=>n[`no_${g}`]),i={corpus:o,survey:e.id,without:s,...t==="wor\
ds"&&n.passes&&{passes:!0}},a=()=>e.status==="running"&&Ri,c=y(`~/surveys/{survey}/${t}`,{...i,cursor:n.
cursor,limit:ki},{again:a}),u=g=>_e("~/surveys/{survey}/export",{...i,table:t,format:g}),{passes:l,no_name:m,
no_phrase:h,no_one_source:d}=n;return r(f,{children:[r("div",{class:"heading",children:[r(K,{shown:{
passes:l,no_name:m,no_phrase:h,no_one_source:d},children:[t==="words"&&r(Y,{name:"passes",label:"Onl\
y beyond chance"}),r(Y,{name:"no_name",label:"No names"}),r(Y,{name:"no_phrase",label:"No fixed phra\
ses"}),r(Y,{name:"no_one_source",label:"None from one source"})]}),r(Se,{label:"Export",formats:bt,save:u})]}),
r(v,{from:c,children:g=>r(f,{children:[g.total===0&&r(R,{children:e.status==="running"?"No word is l\
isted yet.":"There is no such word."}),r("ol",{class:"plain",children:g.items.map(_=>r(bu,{survey:e,
item:_},_.word))}),r(I,{page:g,size:ki})]})})]})}function _u({provisional:e,screened:t=0,words:o,passing:n=0,
held:s}){if(e)return`${S(t)} of ${w(o,"word")} read so far. The order may still change.`;let i=s.length?
` Both sides have the same mix of ${s.join(" and ")}.`:"";return`${S(n)} of ${w(o,"word")} moved fur\
ther than all but 1 in 200 do by chance.${i}`}function Ai(){let e=p(),t={corpus:e.corpus,survey:e.name},
o=y("~/surveys/{survey}",t,{again:i=>i?.status==="running"&&Ri}),n=q(Ci,e.query.list),s=r(L,{children:r(
we,{label:"Delete",question:"Delete this survey?",consequence:"The words that it trained stay traine\
d.",onConfirm:()=>ve("~/surveys/{survey}",t).then(()=>j(e.page(["surveys"])))})});return r(v,{from:o,
children:i=>r(f,{children:[r(D,{title:en(i),aside:s,children:_u(i)}),r(B,{texts:[i.status==="stopped"&&
"This survey was stopped before its end.",i.out_of_date&&"The corpus has changed since this survey, \
so its counts may differ from today\u2019s.",...i.warnings]}),r(Ee,{label:"Lists",options:Ci,chosen:n,
href:a=>e.with({list:a})}),r(vu,{survey:i,list:n},n+i.status)]})})}var Fi=15;function Su(){let{corpus:e}=p(),[t,o]=G();async function n({encoding:s},{file:i}){o(void 0),
o(await le("~/inventories/files",{corpus:e},await ut(i,{encoding:s}))),await oe()}return r(C,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here, which each word\u2019s his\
tory keeps. A single word gets senses on its own page."}),r(ne,{onSubmit:n,children:[r(St,{label:"Di\
ctionary file"}),r(A,{children:"Upload"}),r(Re,{children:r(T,{name:"encoding",label:"Encoding",placeholder:"\
utf-8"})})]}),r("p",{role:"status",children:[t&&`Stored ${w(t.senses,"sense")} of ${w(t.words,"word")}\
.`,t&&t.replaced>0&&` ${w(t.replaced,"word")} had senses before.`]}),r(B,{texts:t?.skipped.map(({word:s,
reason:i})=>`Skipped ${s}: ${i}`)??[]})]})}function xu({coverage:e}){let t=p(),{word:o,evidence:n,unrecorded:s=[],
out_of_use:i=[],unattested:a=[]}=e,c=U(w(e.recorded_senses,"recorded sense"),s.length>0&&n!=null&&`a\
n unrecorded one in at least ${H(n)} of its documents`);return r("li",{class:"panel",children:[r("di\
v",{class:"heading",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&
r($,{children:"not trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),s.map(u=>r("di\
v",{children:[r("p",{children:[r($,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,
{sense:u.sense}),children:w(u.uses,"use")}),u.first_date!==null&&` since ${N(u.first_date)}`,u.suggestion&&
`. WordNet suggests: ${u.suggestion}`]}),r(me,{use:u.quotation})]},u.sense)),i.map(u=>r("p",{children:[
r($,{children:"out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),
children:w(u.uses,"use")}),u.last_date!==null&&`, with only strays after ${N(u.last_date)}`]},u.sense)),
a.map(u=>r("p",{children:[r($,{children:"unattested"})," ",u.label]},u.sense))]})}function Di(){let{
corpus:e,query:t}=p(),o=y("~/inventories",{corpus:e,limit:Fi,cursor:t.cursor});return r(f,{children:[
r(D,{title:"Dictionary",children:"Words with recorded senses, by the evidence for a sense that is no\
t recorded."}),r(v,{from:o,children:n=>r(f,{children:[n.total===0&&r(R,{children:"No word has record\
ed senses yet."}),r("ol",{class:"plain",children:n.items.map(s=>r(xu,{coverage:s},s.word))}),r(I,{page:n,
size:Fi}),n.total>0&&r(L,{children:r(C,{title:`Train on the recorded senses of ${w(n.total,"word")}`,
children:r(mt,{isForMany:!0,onTrain:s=>ie("~/inventories/models",{corpus:e},s)})})})]})}),r(L,{children:r(
Su,{})})]})}var Vt={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},Tu=12,ku=260,Cu=90,mr=e=>`var(--sense-${e%Tu})`,
tn;function Pu(){return tn??=new Promise((e,t)=>{function o(){tn=void 0,t(new Error("The chart libra\
ry did not load. Reload this page."))}document.head.append(Object.assign(document.createElement("scr\
ipt"),{src:"static/vega.js",onload:e,onerror:o}))}),tn}function Eu(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((s,i)=>Math.abs(s.x-n)-Math.abs(i.x-n))[0]?.
datum}async function Ru(e,t){await Pu();let o={...t.config.legend,columns:Math.max(1,Math.floor(e.clientWidth/
ku))},n={...t,title:void 0,width:"container",background:null,autosize:{type:"fit-x",contains:"paddin\
g"},config:{...t.config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"svg",ast:!0})).view}
function Ht({spec:e,onPick:t}){let o=e,n=Ce(null),s=Ce(t);s.current=t;let[i,a]=G(null);if(fe(()=>{let u=document.
createElement("div");n.current?.replaceChildren(u);let l=Ru(u,o).then(m=>(m.addEventListener("click",
(h,d)=>{let g=d&&Eu(h,d);g?.years&&s.current?.(g)}),m),a);return()=>l.then(m=>m?.finalize())},[o]),i)
return r(De,{error:i});let c={minHeight:o.height+Cu};return r("div",{ref:n,class:"chart",role:"img",
"aria-label":o.description,style:c})}var Ou=8;function xt({documents:e,tokens:t,first_date:o,last_date:n}){let s=o===null||n===null?"":`,\
 ${Oe(o,n)}`;return`${w(e,"document")}, ${w(t,"word")}${s}`}function Au({corpus:e,id:t}){let o=se().
values.word??"",n=y("~/words",{corpus:e,prefix:o,limit:Ou},{enabled:o!==""});return r("datalist",{id:t,
children:n.data?.items.map(({word:s,count:i,trained:a})=>r("option",{value:s,children:w(i,"use")+(a?
", trained":"")},s))})}function Zr({corpus:e}){let{where:t}=p(),o=gt();return r(ne,{onSubmit:({word:n=""})=>j(
Pe(["corpora",e,"words",n.trim()],{where:t})),children:[r(T,{name:"word",label:"Look up a word",type:"\
search",required:!0,list:o}),r(Au,{corpus:e,id:o}),r(A,{children:"Look up"})]})}function Fu({timeline:e}){
return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r("span",{children:t.
uses>0&&e.senses.map((n,s)=>r("i",{style:{flex:`${n.share[o]}`,background:mr(s)}},n.id))},t.label))})}
function Du({corpus:e,word:t,count:o}){let{where:n}=p(),s=y("~/words/{word}/timeline",{corpus:e,word:t,
where:n,words:1}),i=s.error?void 0:s.data;return r("a",{href:Pe(["corpora",e,"words",t],{where:n}),children:[
r("b",{children:t}),r("small",{children:w(o,"use")})," ",i?.uses_changed?r($,{hint:"The rules for wo\
rds now give it other uses than it was trained on.",children:"uses changed"}):i?.out_of_date&&r($,{hint:"\
The corpus has changed since it was trained.",children:"out of date"}),r(Fu,{timeline:i})]})}function eo({
corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("li",{children:r(
Du,{corpus:e,word:o,count:n})},o))})}var qi=10,qu=6;function Mu({info:e,rows:t}){let o=e.name,n=Pe(["corpora",o]),s={corpus:o,trained:!0,
limit:t*qu},i=y("~/words",s,{enabled:e.documents>0}).data;return r(C,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(Zr,{corpus:o}),children:[r("p",{class:"quiet",children:xt(e)}),i&&i.total>0&&
r(f,{children:[r(eo,{corpus:o,words:i.items}),r("a",{href:n,children:[w(i.total,"trained word")," \u2192"]})]})]})}
function Mi(){let e=y("/v1/corpora",{limit:qi,cursor:p().query.cursor});return r(f,{children:[r(D,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(L,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(v,{from:e,children:o=>r(f,{children:[o.total===0&&r(R,{children:"There is no corpus yet."}),o.items.
map(n=>r(Mu,{info:n,rows:o.total>1?1:3},n.name)),r(I,{page:o,size:qi})]})})]})}var $i=20,$u=1500,Ii={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function Iu({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[Vr(e)," ",r($,{children:e.
status})]}),r("p",{class:"quiet",children:U(t&&e.corpus,Te(e.created_at))})]}),et(e)?r(Gr,{job:e}):r(
Hr,{job:e}),n>1&&r(Q,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${S(n-o.length)} more`]})})]})}function rn(){let{corpus:e,query:t}=p(),o=t.status?q(
Ii,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:$i},s=y("/v1/jobs",n,{again:()=>$u}),
i=r(K,{shown:{kind:t.kind,status:o},children:[r(P,{name:"kind",label:"Kind",options:{"":"All",...Go}}),
r(P,{name:"status",label:"Status",options:{"":"All",...Ii}})]});return r(f,{children:[r(D,{title:"Jo\
bs",aside:i,children:"Everybody\u2019s long work, the newest first."}),r(v,{from:s,children:a=>r(f,{
children:[a.total===0&&r(R,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(Iu,{job:c,namesCorpus:!e},c.id))}),r(I,{page:a,size:$i})]})})]})}function Le({label:e,partial:t}){return r("span",{class:"period",children:[N(e),t&&r("small",{title:"\
The corpus covers only a part of this period.",children:" (in part)"})]})}var Li=24,Ni=40,Lu=8;function Nu({word:e}){let{values:t,set:o}=se(),n=He(t.words),s=()=>o({words:Mt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:s})}function Bi({hasTicks:e}){let t=p(),o=y("~/words",{...t.scope,limit:Ni,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(v,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:s,count:i,trained:a})=>r(
"li",{children:[e&&r(Nu,{word:s}),r("a",{href:t.word(s),children:s}),r("small",{children:S(i)}),a&&r(
$,{children:"trained"})]},s))}),r(I,{page:n,size:Ni,option:"counted",label:"Pages of words by count"})]})})]})}
function Bu(){let{corpus:e}=p();function t(o,n){let s=He(n.words),i=te(n.top);if(!!s.length==!!i)throw new Error(
"Give either some words, or a number of the commonest.");return ie("~/models",{corpus:e},{...o,...i?
{top:i}:{words:s}})}return r(mt,{isForMany:!0,onTrain:t,footer:r(Bi,{hasTicks:!0}),children:r("div",
{class:"fields wide",children:[r(T,{name:"words",label:"Words, with commas between",size:50,placeholder:"\
Type them, or tick them below"}),r(de,{name:"top",label:"Or the commonest",min:1})]})})}function Wu({
info:{first_year:e,last_year:t,usual_years:o}}){let n=p();if(!o||e===null||t===null)return null;let s=[
{name:`before ${at(o.start)}`,start:e,end:o.start-1},{name:`after ${at(o.end)}`,start:o.end+1,end:t}].
filter(({start:i,end:a})=>i<=a);return r(f,{children:s.map(i=>r("p",{class:"quiet",children:["Charts\
 and training leave out the few"," ",r("a",{href:n.page(["documents"],{years:`${i.start}..${i.end}`}),
children:["documents from ",i.name]}),", unless you give their years."]},i.name))})}function Uu({info:e}){
let t=p(),o=y("~/statistics",t.scope);return r(v,{from:o,children:({periods:n,gaps:s,genres:i,reprinted:a,
reprints:c,warnings:u})=>{let l=Math.max(1,...n.map(g=>g.tokens)),m=i.filter(({genre:g})=>g).slice(0,
Lu),h=n.map(g=>[r(Le,{...g},"years"),r("a",{href:t.page(["documents"],{years:g.label}),children:S(g.
documents)},"documents"),S(g.tokens)]),d=c.map(g=>[g.copies,Oe(g.first_date,g.last_date),r(Me,{items:g.
documents.map(_=>r("a",{href:t.page(["documents",_]),children:_},_))},"documents")]);return r(f,{children:[
r("div",{class:"bars",role:"img","aria-label":"Words in each period",children:n.map(g=>r("i",{style:{
height:`${100*g.tokens/l}%`},title:`${N(g.label)}: ${w(g.tokens,"word")}`},g.label))}),r("p",{class:"\
ends",children:[r("span",{children:N(e.usual_years?.first_date??"")}),r("span",{children:N(e.usual_years?.
last_date??"")})]}),r("p",{class:"quiet",children:[s.length?`No text in ${s.map(g=>N(g.label)).join(
", ")}.`:"No gaps."," ",w(a,"reprint"),"."," ",m.length>0&&`Genres: ${m.map(g=>`${g.genre} (${S(g.documents)}\
)`).join(", ")}.`]}),r(B,{texts:u}),r(Wu,{info:e}),r(Q,{summary:"As a table",children:r(O,{headings:[
"Period","#Documents","#Words"],rows:h})}),a>0&&r(Q,{summary:"The reprints",children:r(O,{headings:[
"#Copies","Dates","Documents"],rows:d})})]})}})}function Wi({info:e}){let t=p(),{corpus:o}=t,n=$e("e\
dit"),s=y("~/words",{...t.scope,trained:!0,limit:Li,cursor:t.query.cursor});return r(f,{children:[r(
D,{title:o,aside:r(Zr,{corpus:o}),children:[t.where.length>0&&"The whole corpus has ",xt(e)]}),r(v,{
from:s,children:i=>r(f,{children:[i.total?r(eo,{corpus:o,words:i.items}):r(R,{children:"No word is t\
rained yet."}),r(I,{page:i,size:Li,label:"Pages of trained words"})]})}),r(C,{title:n?"Train words":
"All words",children:n?r(Bu,{}):r(Bi,{hasTicks:!1})}),r(C,{title:"Text over time",children:r(Uu,{info:e})})]})}var Ui=({shift:e})=>`${e<0?"\u2212":"+"}${nr(Math.abs(e))}`;function ju({text:e,clues:t}){let o=p(),
n=a=>o.concordance(a.word,{where:null}),s=t.map(a=>[r("a",{href:n(a),children:a.word},"word"),Ui(a),
N(a.date),a.model&&r("a",{href:o.word(a.word,{where:null,model:a.model,sense:a.sense}),children:a.label})]);
return r(f,{children:[r("blockquote",{class:"evidence",children:jt(e,t,(a,c)=>r("mark",{class:c.shift<
0?"earlier":"later",title:Ui(c),children:a}))}),r("p",{class:"quiet",children:[r("mark",{class:"earl\
ier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls later"})," than the midd\
le of the corpus. Each word and sense below opens its quotations."]}),r(O,{headings:["Word","#Pulls \
by","#Favours","Its sense here"],rows:s})]})}function Qu({request:e,text:t,dated:o}){let{corpus:n}=p(),
s=Bo("~/dates/chart",{corpus:n},e),i=r("span",{class:"verdict",children:[N(o.date??"")," ",r("small",
{children:[o.calibrated?"80% interval":"rough interval"," ",Oe(o.lower_date??"",o.upper_date??"")]})]});
return r(C,{title:i,aside:r(Se,{label:"Chart",formats:Vt,save:c=>ir("~/dates/chart",{corpus:n,format:c},
e)}),children:[r(v,{from:s,children:c=>r(Ht,{spec:c})}),r(ju,{text:t,clues:o.evidence})]})}function ji({
text:e,method:t,prior:o}){let n={snippets:[{text:e}],method:t,prior:o},s=Bo("~/dates",{corpus:p().corpus},
n);return r(v,{from:s,children:({items:[i]})=>i&&!i.abstained?r(Qu,{request:n,text:e,dated:i}):r(R,{
children:["No date. ",ke(i?.reason??"")]})})}var Qi=1e4,to={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},Vi={auto:"\
Authors, if five are named",author:"Authors",document:"Documents"};function Hi({dater:e}){return r(f,
{children:[e&&r(P,{name:"method",label:"Method",options:{"":"The best",...to}}),r(be,{name:"prior",label:"\
Known to lie in"})]})}function Vu(){let{length:e}=Array.from(se().values.text??"");return e>Qi?r("p",
{class:"warning wide",role:"status",children:["This text has ",S(e)," characters. Only the first ",S(
Qi)," are read."]}):null}function Hu({dater:e}){let{corpus:t}=p();async function o({method:n,prior:s,
text_column:i,id_column:a,encoding:c},{file:u}){await ie("~/dates/files",{corpus:t},await ut(u,{method:n,
prior:s,text_column:i,id_column:a,encoding:c}))}return r(C,{title:"Date a file of snippets",children:[
r("p",{class:"quiet",children:"A table with a column of texts, or one snippet a line. The dates come\
 back as a CSV file."}),r(ne,{onSubmit:o,children:[r(St,{label:"File of snippets"}),r(A,{children:"D\
ate the file"}),r(Re,{children:[r(Hi,{dater:e}),r(T,{name:"text_column",label:"Text column"}),r(T,{name:"\
id_column",label:"Id column"}),r(T,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function Gu({dater:e}){let{corpus:t}=p(),o=jr(t).some(i=>i.kind==="dater");function n(i){let a={top:te(
i.top),seed:te(i.seed),holdout:q(Vi,i.holdout)};return ie("~/dater",{corpus:t},a)}let s=e?.methods.map(
i=>[to[i.method]??i.method.replaceAll("_"," "),nr(i.mean_error),H(i.coverage),nr(i.mean_width)]);return r(
C,{title:"The dater",children:[e&&s?r(f,{children:[r("p",{class:"quiet",children:["On ",w(e.passages,
"passage")," of ",e.holdout,"s that it had not seen. The best method is"," ",to[e.best].toLowerCase(),
"."]}),r(O,{headings:["Method","#Mean error","#80% interval holds","#Its width"],rows:s})]}):r("p",{
class:"quiet",children:"A dater learns from the whole corpus, and measures its own error."}),o&&r("p",
{children:"A dater is being trained now."}),!o&&r(L,{children:r(ne,{initial:{holdout:"auto"},onSubmit:n,
children:[r(A,{children:"Train the dater"}),e&&r(we,{label:"Delete the dater",question:"Delete the d\
ater?",consequence:"Dates will be rough until another is trained.",onConfirm:()=>ve("~/dater",{corpus:t}).
then(oe)}),r(Re,{children:[r(de,{name:"top",label:"Words",placeholder:"500",min:1}),r(P,{name:"holdo\
ut",label:"Held out",options:Vi}),r(de,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})})]})}
function Gi(){let e=p(),{text:t,method:o,prior:n}=e.query,s=y("~/daters",{corpus:e.corpus});return r(
f,{children:[r(D,{title:"Date a text",children:["When was it written, going by the language of ",e.corpus,
"?"]}),r(v,{from:s,children:({items:[i]})=>r(f,{children:[r(B,{texts:[!i&&"This corpus has no dater \
yet. Dates go by its trained words alone, and are rough.",i?.out_of_date&&"The corpus has changed si\
nce its dater was trained."]}),r(ne,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:a=>j(
e.with(a)),children:[r(ye,{name:"text",label:"Text",rows:4,required:!0}),r(Vu,{}),r(Hi,{dater:i}),r(
A,{children:"Date it"})]}),t&&r(ji,{text:t,method:i&&o?q(to,o):null,prior:n},t),r("div",{class:"colu\
mns",children:[r(Gu,{dater:i}),r(L,{children:r(Hu,{dater:i})})]})]})})]})}var Ki=5,on={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},nn={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Ku({id:e}){let{corpus:t}=p(),
[o,n]=G();async function s({text:i="",date:a=""}){n(void 0),n((await le("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:i,date:a}]})).items[0])}return r(ne,{onSubmit:s,children:[r(ye,
{name:"text",label:"Text",required:!0}),r(T,{name:"date",label:"Date",required:!0,size:10}),r(A,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function Ju({classifier:e,version:t}){let o=p(),{id:n,chosen:s,accuracy:i}=e,a={corpus:o.corpus,id:n},
c=[i.commonest_category,i.without_time,i.with_year,i.with_modification],u=e.modified_terms.map(m=>[r(
"a",{href:o.concordance(`${m.term}*`),children:m.term},"term"),m.category,N(m.date??m.year),m.ratio.
toFixed(1)]),l=r("div",{class:"actions",children:[r(x,{onPress:()=>ie("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(we,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>ve("~/classifiers/{id}",a).then(oe)})]});return r(
C,{title:`${on[s.algorithm]}: ${H(s.accuracy)} right`,aside:r(L,{children:l}),children:[r("p",{class:"\
quiet",children:U(`By cross-validation on ${w(e.documents,"document")}`,`time: ${nn[s.time].toLowerCase()}`,
Te(e.created_at))}),r(B,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(O,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(m=>H(m))]}),r(Q,{summary:"Stems tha\
t changed their category",children:r(O,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(Q,{summary:"Guess the category of a text",children:r(Ku,{id:n})})]})}function Ji({info:e}){
let{corpus:t,query:o}=p(),n=y("~/classifiers",{corpus:t,limit:Ki,cursor:o.cursor});function s(i){let a={
algorithm:q(on,i.algorithm),time:q(nn,i.time),folds:te(i.folds)};return ie("~/classifiers",{corpus:t},
a)}return r(f,{children:[r(D,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(L,{children:r(ne,{initial:{algorithm:"auto",time:"auto"},onSubmit:s,
children:[r(P,{name:"algorithm",label:"Method",options:on}),r(P,{name:"time",label:"Time",options:nn}),
r(de,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(A,{children:"Learn"})]})}),r(v,{from:n,children:i=>r(
f,{children:[i.total===0&&r(R,{children:"No classifier is trained yet."}),i.items.map(a=>r(Ju,{classifier:a,
version:e.version},a.id)),r(I,{page:i,size:Ki})]})})]})}var zu=["date","title","author","genre","category"];function sn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function zi(){return r(f,{children:[r(T,{name:"date",label:"Date",required:!0}),
r(T,{name:"title",label:"Title"}),r(T,{name:"author",label:"Author"}),r(T,{name:"genre",label:"Genre"}),
r(T,{name:"category",label:"Category"}),r(ye,{name:"text",label:"Text",rows:7,required:!0}),r(Y,{name:"\
insist",label:"The year is no typo"})]})}function Xi({corpus:e}){let t=({text:o="",date:n="",insist:s,
...i})=>ie("~/documents",{corpus:e},{documents:[{text:o,date:n,...i}],insist:!!s});return r(Ie,{title:"\
A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(zi,{})})}function Xu({corpus:e,
seen:t}){let o=i=>({...Object.fromEntries(zu.map(a=>[a,i[a]??""])),text:i.text}),n=o(t);async function s({
insist:i,...a}){let c=await he("~/documents/{id}",{corpus:e,id:t.id}),u=Object.entries(a).filter(([h,
d])=>d!==n[h]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let m={...{...o(c),...Object.fromEntries(u)},meta:c.
meta};await sr("~/documents/{id}",{corpus:e,id:t.id,insist:!!i},m),Fe("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),oe()}return r(Ie,{title:"Cor\
rect this document",action:"Save",initial:n,onSubmit:s,children:r(zi,{})})}function Yu({document:e}){
let t=p(),{corpus:o}=t;async function n(){await ve("~/documents/{id}",{corpus:o,id:e.id}),j(t.page([
"documents"])),Fe(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(x,{onPress:()=>ae(
r(Xu,{corpus:o,seen:e})),children:"Correct\u2026"}),r(we,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function Zu({document:e}){let{query:t}=p(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),s=Bt(t.end??"",{block:"center"}),i=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(f,{children:[r(D,{title:e.title||e.id,aside:r(L,{children:r(Yu,
{document:e})}),children:U(e.author,e.date,e.genre,sn(e),w(e.tokens,"word"))}),r(B,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(Q,{summary:"\
Its id and other fields",children:r(O,{headings:["Field","Value"],rows:[["id",e.id],...i]})}),r("div",
{class:"panel document",dir:"auto",children:jt(e.text,n?o:[],a=>r("mark",{ref:s,tabIndex:-1,children:a}))})]})}
function Yi(){let{corpus:e,name:t}=p(),o=y("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[
o.error&&r(D,{title:t}),r(v,{from:o,children:n=>r(Zu,{document:n})})]})}var el=50;function tl({info:e}){async function t(){await ve("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(oe),{once:!0}),j("#/"),Fe(`Deleted ${e.name}.`)}return r("div",
{class:"actions",children:[r(L,{children:r(x,{onPress:()=>ae(r(Xi,{corpus:e.name})),children:"Type a\
 document\u2026"})}),r(L,{to:"admin",children:r(we,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${xt(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function rl(){let e=p(),{years:t,cursor:o}=e.query,n=y("~/documents",{...e.
scope,years:t,cursor:o,limit:el});return r(C,{children:[r(K,{shown:{years:t},children:[r(be,{}),r(A,
{quiet:!0,children:"Show"})]}),r(v,{from:n,children:s=>{let i=s.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,sn(a),S(a.tokens)]);return s.total?
r(f,{children:[r(O,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:i}),r(I,{
page:s})]}):r(R,{children:"There is no such document."})}})]})}function Zi({info:e}){return r(f,{children:[
r(D,{title:"Documents",aside:r(tl,{info:e}),children:["The corpus has ",xt(e),"."]}),e.documents>0&&
r(rl,{})]})}var ol={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},ea={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},ta={insist:"The year is no typo",accept_edition_date:"A\
ccept the date of a digital edition"},nl=64<<20,sl=6,il=200;function ro(e){let t=["format",...Object.
keys(ea),...Object.keys(ta)];return Object.fromEntries(t.map(o=>[o,e[o]||void 0]))}function ra(){return r(
f,{children:[r(P,{name:"format",label:"Format",options:ol}),Object.entries(ea).map(([e,t])=>r(T,{name:e,
label:t},e))]})}function oa({reasons:e}){let{values:t}=se();return r(f,{children:Object.entries(ta).
filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(Y,{name:o,label:n},o))})}function na({
corpus:e,file:t,values:o},n={}){return ut(t,{...ro(o),...n,language:e?void 0:o.language})}async function an(e){
let{corpus:t,file:o}=e,n=await na(e,{whole:String(o!==void 0&&o.size<nl)}),s=await(t?le("~/files/pre\
view",{corpus:t},n):le("/v1/files/preview",{},n));return{...e,report:s}}async function al(e){let{corpus:t}=e,
o=await na(e);await(t?ir("~/files/rejections",{corpus:t},o):ir("/v1/files/rejections",{},o))}function sa({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,ro(c)]);if(t(se().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_date:n,last_date:s}=o,i=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,sl).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,il)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",w(o.added,"new document"),n!==null&&
s!==null&&`, ${Oe(n,s)}`,". ",S(o.duplicates)," repeated,"," ",S(o.rejected_count)," rejected."]}),r(
"p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].join(
", "),"."," ",i.length>0&&`Fields: ${i.join(", ")}.`]}),r(B,{texts:o.warnings}),r(O,{headings:["Date",
"Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",{children:"\
Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(Ko,{report:o})]}),
(o.rejected_count>0||!o.complete)&&r(x,{onPress:()=>al(e),children:"Download all rejected rows"})]})}var cl=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,aa={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},ul=1e3;function ca(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function ua(e){if(!cl.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${ca(e)}\u201D.`}
function ll(e=""){let t=He(e).map(n=>n.split("=").map(s=>s.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function dl({made:e}){let{values:t,set:o}=se(),n=t.name?.
trim()??"",s=y("/v1/corpora",{limit:ul}).data?.items??[],i=n!==e&&s.some(c=>c.name===n),a=n&&ua(n);return r(
f,{children:[r(St,{onPick:c=>n||o({name:ca(c.name.replace(/\..*/,""))})}),r(T,{name:"name",label:"Na\
me",required:!0}),r(T,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),i&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Pe(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function ia(e){try{await ve("~",{corpus:e,only_if_unused:!0})}catch(t){if(!ge(t,404)&&
!ge(t,409))throw t}}function ml(e){let t=e.name?.trim()??"",o=ua(t);if(o)throw new Error(o);let s={pipeline:q(
aa,e.pipeline),stop_words:He(e.stop_words),variants:ll(e.variants)};return le("/v1/corpora",{},{name:t,
language:e.language?.trim(),...s})}function pl(){return r("span",{role:"status",children:se().busy&&
"Sending and reading the file\u2026"})}function fl({corpus:e}){let t=_t().max_upload_mb,o=Ce(void 0),
[n,s]=G(),[i,a]=G(""),c=Nt(i).data,u=c?.status==="succeeded"&&c.corpus;fe(()=>{u&&j(Pe(["corpora",u]))},
[u]);let l=[...n?.report.rejected.map(({reason:d})=>d)??[],JSON.stringify(c?.error??"")];async function m(d,g){
if(i&&(c?.id!==i||et(c)))throw new Error("The upload is under way. Wait for it, or cancel it below.");
let _=await ut(g,{...ro(d),skip_invalid:d.skip_invalid});o.current&&await ia(o.current),o.current=e?
void 0:(await ml(d)).name;try{a(await ie("~/files",{corpus:o.current??e},_))}catch(b){throw o.current&&
b instanceof Ze&&await ia(o.current),b instanceof Ze&&b.problem.rejected&&s(await an({corpus:e,file:g,
values:d})),b}}async function h(d,{file:g,button:_}){if(g&&g.size>t*2**20)throw new Error(`The file \
is over ${S(t)} MB. Split or zip it.`);if(_==="upload")return m(d,g);s(void 0),s(await an({corpus:e,
file:g,values:d}))}return r(ne,{initial:{language:"en",pipeline:"lemmas"},onSubmit:h,children:[e?r(St,
{}):r(dl,{made:o.current}),r(Re,{children:[r(ra,{}),!e&&r(f,{children:[r(P,{name:"pipeline",label:"C\
ount",options:aa}),r(ye,{name:"stop_words",label:"Words to leave out of contexts, with commas betwee\
n",rows:1}),r(ye,{name:"variants",label:"Spellings, such as vpon=upon, with commas between",rows:1})]})]}),
n&&r(sa,{previewed:n}),r("div",{class:"actions wide",children:[r(A,{quiet:!0,children:"Preview"}),r(
A,{value:"upload",children:"Upload"}),r(Y,{name:"skip_invalid",label:"Leave out rejected rows"}),r(oa,
{reasons:l}),r(pl,{})]})]})}function cn(){let{corpus:e}=p(),t=$e(e?"edit":"admin");return r(f,{children:[
r(D,{title:e?`Add to ${e}`:"New corpus",children:"A table with a text and a date, JSON, TEI, CoNLL-U\
, a vertical file, a concordance, or a zip of texts with years in their names."}),t?r(C,{children:r(
fl,{corpus:e})}):r(R,{children:"Your key does not allow this."})]})}var la=8,hl=20,gl=/^["“”„](.+)["“”]$/,un={least_squares:"Least squares",robust:"Robust"},Gt=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function yl({query:e}){return He(e.terms).map(t=>{let o=gl.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function wl({spec:e}){let t=p(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],s=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:ma(
t,a),children:S(a.uses)})," ",r("small",{children:Ye(a.value??0)})]}),i=[...Map.groupBy(o,a=>a.years??
"")].map(([a,c])=>[r(Le,{label:a,partial:!!c[0]?.partial},"period"),...c.map(s)]);return r(O,{headings:[
"Period",...n.map(a=>`#${a}`)],rows:i})}function ma(e,{term:t="",exact:o,years:n}){return e.concordance(
t,{exact:o,years:n})}function bl({curves:e}){let t=p(),o=Bt(t.query.terms??"",{block:"nearest"}),n=u=>e.
filter(l=>l.exact===u).map(l=>l.term),s={...t.scope,term:n(!1),form:n(!0)},i=y("~/frequency/chart",s),
a=u=>_e("~/frequency/chart",{...s,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("\
div",{ref:o,tabIndex:-1,children:r(C,{title:"Uses per million words",aside:r(Se,{label:"Chart",formats:Vt,
save:a}),children:[r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[
r("b",{children:u.term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:Gt(
c(u)),exact:null}),children:u.exact?"count all":"count only this"}),")"]},Gt([u])))}),r(v,{from:i,children:u=>r(
f,{children:[r(Ht,{spec:u,onPick:l=>j(ma(t,l))}),r(Q,{summary:"As a table: uses, and uses per millio\
n",children:r(wl,{spec:u})})]})})]})})}function da({direction:e}){let t=p(),o={...t.scope,direction:e,
ngram:te(t.query.ngram),fit:q(un,t.query.fit)},n=y("~/trends",{...o,limit:hl});return r(v,{from:n,warnings:s=>s.
warnings,waiting:lr,children:({items:s})=>{let i=s.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[
r("a",{href:t.with({terms:Gt([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${Ye(u)} \u2192 ${Ye(
l)}`,r("a",{href:t.concordance(a,{exact:!0}),children:S(c)},"uses")]);return i.length?r(O,{headings:[
"Exact form","#Per million","#Uses"],rows:i}):r(R,{children:"None."})}})}function vl(){let e=p(),t=y(
"~/trends/periods",{...e.scope,ngram:te(e.query.ngram),terms:10,limit:1e3});return r(v,{from:t,warnings:o=>o.
warnings,waiting:lr,children:({items:o})=>{let n=o.map(s=>{let i=s.terms.map(({term:a})=>r("a",{href:e.
concordance(a,{exact:!0,years:s.label}),children:a},a));return[r(Le,{...s},"years"),r(Me,{items:i},"\
terms")]});return r(O,{headings:["Period","Terms"],rows:n})}})}function pa(){let e=p(),t=yl(e),o=new Error(
`A chart takes up to ${la} terms, and these are ${t.length}. Take some out.`);return r(f,{children:[
r(D,{title:"Trends",children:"A term is counted in all its forms. Put it in quotation marks to count\
 one form only."}),r(K,{shown:{terms:Gt(t),ngram:e.query.ngram,fit:q(un,e.query.fit)},also:{exact:null},
children:[r(T,{name:"terms",label:"Draw terms, with commas between",size:34,placeholder:'make, "made\
"'}),r(P,{name:"ngram",label:"List",options:[["","Words and pairs"],["1","Words"],["2","Pairs"]]}),r(
P,{name:"fit",label:"Line",options:un}),r(A,{children:"Show"})]}),t.length>la?r(De,{error:o}):t.length>
0&&r(bl,{curves:t}),r("div",{class:"columns",children:[r(C,{title:"Rising",children:r(da,{direction:"\
rising"})}),r(C,{title:"Falling",children:r(da,{direction:"falling"})})]}),r(Q,{summary:"The terms t\
hat are typical of each period",children:r(vl,{})})]})}var fa=12,ha={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},ln=({before:e,after:t})=>`${S(
e)} to ${S(t)}`;function _l(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:U(!e.sure&&"weak evidence",`about ${N(e.date)}`,`uses before and after: ${ln(e.
old_counts)}, and ${ln(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:"acronym"in e?{terms:[e.expansion,
e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:U(e.overtook_date===null?"did not over\
take":`overtook in ${N(e.overtook_date)}`,`${w(e.expansion_count,"long form")}, ${w(e.acronym_count,
"short form")}`)}:{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.term}, implied by ${e.implied_by.
slice(0,3).join(", ")}`,figures:U(`about ${N(e.date)}`,`uses before and after: ${ln(e.counts)}`,`sco\
re ${e.score.toFixed(2)}`)}}function Sl({finding:e}){let{terms:t,title:o,figures:n}=_l(e),s=p().page(
["trends"],{terms:Gt(t.map(i=>({term:i,exact:!0})))});return r("li",{class:"panel",children:[r("div",
{class:"heading",children:[r("h2",{children:r("a",{href:s,children:o})}),r("p",{class:"quiet",children:n})]}),
e.quotations.map((i,a)=>r(me,{use:i},a))]})}function xl({kind:e}){let t=p(),{term:o,cursor:n}=t.query,
s=y(`~/${e}`,{...t.scope,term:o,cursor:n,limit:fa});return r(v,{from:s,warnings:i=>i.warnings,waiting:lr,
children:i=>r(f,{children:[i.total===0&&r(R,{children:o?`Nothing was found for \u201C${o}\u201D.`:"N\
othing stands out from chance here."}),r("ol",{class:"plain",children:i.items.map((a,c)=>r(Sl,{finding:a},
c))}),r(I,{page:i,size:fa})]})})}function ga(){let e=p(),t=q(ha,e.query.kind);return r(f,{children:[
r(D,{title:"Terms that gave way",children:"Candidates for an editor to check: what came to be called\
 something else, was abbreviated, or went unsaid."}),r("div",{class:"heading",children:[r(Ee,{label:"\
Kind of change",options:ha,chosen:t,href:o=>e.with({kind:o})}),r(K,{shown:{term:e.query.term},children:[
r(T,{name:"term",label:"Term",type:"search",placeholder:"One term, or all"}),r(A,{children:"Find"})]})]}),
r(xl,{kind:t},t)]})}var oo=12;function Kt({counted:{forms:e,left_out:t},without:o=[],onChoose:n}){let s=(a,c,u)=>r(x,{onPress:()=>n?.(
Mt(o,a)),"aria-label":c,title:c,children:u}),i=({form:a,count:c})=>r("li",{children:[a," ",r("small",
{children:S(c)}),n&&e.length>1&&s(a,`Leave out ${a}`,"\xD7")]},a);return r(f,{children:[r("ul",{class:"\
forms","aria-label":"Written forms",children:[e.slice(0,oo).map(i),t.map(a=>r("li",{children:[r("s",
{children:a}),o.includes(a)&&s(a,`Count ${a} again`,"\u21A9")]},a))]}),e.length>oo&&r(Q,{summary:`${S(
e.length-oo)} rarer forms`,children:r("ul",{class:"forms",children:e.slice(oo).map(i)})})]})}function Jt({
counted:e}){let t=p(),o=e.suggestions.map(({word:n,count:s})=>r("span",{children:[r("a",{href:t.word(
n),children:n})," ",S(s)," (",r("a",{href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.
length?r("p",{class:"quiet",children:["Counted apart: ",r(Me,{items:o})]}):null}var ya=20,Tl=3,dn={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},kl={seminal:"likely semina\
l",review:"likely a late review"};function Cl({match:e}){let{start:t,text:o,highlights:n}=e.passage,
s=n.map(([a,c])=>({start:a,end:c})),i=s[0]??{start:0,end:0};return r("li",{children:r(me,{use:{...e,
start:t+i.start,end:t+i.end},text:["\u2026 ",jt(o,s)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r($,{children:kl[e.standing]})]})})}function wa({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(Cl,{match:t},t.document))})}function Pl({word:e}){let{corpus:t,
query:o}=p(),n=y("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
s=y("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!s)return null;let i=s.
senses.map((a,c)=>[a.id,`${c+1}. ${a.label}`]);return r(K,{shown:{sense:(o.word??e)===e?o.sense:""},
also:{word:e},children:r(P,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...i]})})}function El({
q:e}){let t=p(),{years:o,cursor:n,sense:s,word:i,group:a,weighting:c}=t.query,u={weighting:q(dn,c),group:!!a,
limit:ya},l=y("~/search",{...t.scope,q:e,years:o,cursor:n,sense:s,word:s&&i,...u});return r(f,{children:[
r(v,{from:l,children:m=>r(f,{children:[r(B,{texts:m.warnings}),m.terms.map(h=>r("div",{children:[r(Kt,
{counted:h}),r(Jt,{counted:h}),r(Pl,{word:h.term})]},h.term)),m.groups.map(h=>r(C,{title:`${h.heading.
replace("now","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${w(h.total,"docu\
ment")} since ${N(h.since_date)}`}),children:r(wa,{matches:h.items.slice(0,Tl)})},h.heading+h.terms)),
m.total===0&&r(R,{children:"No document matches."}),m.total>0&&r(C,{title:w(m.total,"document"),children:[
r(wa,{matches:m.items}),r(I,{page:m,size:ya})]})]})}),l.error&&s&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function ba(){let{q:e,years:t,group:o,weighting:n}=p().query,s=i=>i.
q===e?{}:{sense:null,word:null};return r(f,{children:[r(D,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(K,{shown:{q:e,years:t,group:o,weighting:q(
dn,n)},also:s,children:[r(T,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(be,{}),r(P,{name:"weighting",label:"Weighting",options:dn}),r(Y,{name:"group",label:"Als\
o what it is called now"}),r(A,{children:"Search"})]}),e&&r(El,{q:e})]})}var va=20,no={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},so={both:"Either",left:"Before it",right:"After it"};function pr(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function Tt({
query:e}){return{near:e.near,side:q(so,e.side),within:te(e.within)}}function Rl(){let e=p(),{years:t,
near:o,pos:n,exact:s}=e.query,a=[...[s&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(R,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(R,{children:["This word does not occur in ",e.corpus,"."]})}function Ol({counted:e,earlier:t}){
let o=p(),{corpus:n,word:s,pos:i}=pr(o);async function a(c,{all_forms:u}){let l=u?[]:e.left_out,m=!i&&
!e.left_out.length;await ie("~/models",{corpus:n},{...c,words:[m?s:{word:s,pos:i,without:l}]}),i||j(
o.word(s,{reference:o.query.reference,focus:o.query.focus}))}return r(C,{title:t?"Train it again on \
these forms":"Find its senses",children:r(mt,{earlier:t,onTrain:a,children:t&&e.left_out.length>0&&r(
Y,{name:"all_forms",label:"Take all its forms again"})})})}function _a({earlier:e}){let t=p(),{years:o,
near:n,within:s,pos:i,exact:a,cursor:c}=t.query,u=q(no,t.query.order),l=pr(t),m=y("~/words/{word}/co\
ncordance",{...l,...Tt(t),years:o,order:u,cursor:c,limit:va}),h=m.error?void 0:m.data;return r(f,{children:[
h&&r(f,{children:[r(B,{texts:h.warnings}),r(Kt,{counted:h,without:l.without,onChoose:d=>j(t.with({without:d}))}),
r(Jt,{counted:h}),r(L,{children:h.total>0&&!a&&r(Ol,{counted:h,earlier:e})})]}),r(C,{title:h?w(h.total,
"use")+(o?` in ${o}`:""):"Concordance",children:[r(K,{shown:{years:o,order:u,near:n,side:Tt(t).side,
within:s,pos:i,exact:a},also:{forms:!!e},children:[r(P,{name:"order",label:"Order",options:no}),r(be,
{}),r(T,{name:"near",label:"Near the word",size:10}),r(Y,{name:"exact",label:"This form only"}),r(A,
{quiet:!0,children:"Show"}),r(Re,{children:[r(P,{name:"side",label:"Side",options:so}),r(de,{name:"w\
ithin",label:"Within, in words",placeholder:"5",min:1}),r(T,{name:"pos",label:"Part of speech",placeholder:"\
NOUN",size:8})]})]}),r(v,{from:m,children:d=>r(f,{children:[d.total?r(pi,{uses:d.items}):r(Rl,{}),r(
I,{page:d,size:va})]})})]})]})}function F({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function io({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function J(e,t){let o=io(e,t);return o>=
0?`${o+1}. ${e.timeline.senses[o]?.label}`:zt(e.entry,t)?.label??"a former sense"}function zt(e,t){let{
parents:o,senses:n,absent:s,rejected_senses:i}=e;return[...o,...n,...s,...i].find(a=>a.id===t)}function Ne(e,{
parents:t=!1}={}){let{timeline:o}=e;return[...new Set([...o.senses,...t?o.parents:[]].map(s=>s.id))].
map(s=>[s,J(e,s)])}var Al={view:null,list:null,sense:null,years:null,before:null,near:null,like:null,
at:null};function W(e,t={}){return e.with({...Al,...t})}var Sa=25,Fl=15;function xa(){let e=p(),{sense:t,years:o,function_words:n}=e.query,{side:s,within:i}=Tt(
e);return{asked:{...t?{...e.scope,word:e.name,sense:t}:pr(e),years:o,side:s,within:i,function_words:!!n},
uses:(l,m={})=>e.with({view:null,list:null,before:null,like:null,forms:!t,near:l,...m})}}function Dl(){
let{asked:e,uses:t}=xa();return r(v,{from:y("~/words/{word}/collocates/periods",{...e,limit:1e3}),warnings:o=>o.
warnings,children:({items:o})=>{let n=o.map(s=>{let i=s.collocates.map(({word:a})=>r("a",{href:t(a,{
years:s.label}),children:a},a));return[r(Le,{...s},"years"),S(s.uses),r(Me,{items:i},"collocates")]});
return r(O,{headings:["Period","#Uses","The strongest"],rows:n})}})}function ql(){let{asked:e,uses:t}=xa(),
o=y("~/words/{word}/collocates",{...e,cursor:p().query.cursor,limit:Sa});return r(v,{from:o,children:n=>{
let s=n.items.map(i=>[i.word,r("a",{href:t(i.word),children:S(i.count)},"uses"),S(i.left),S(i.right),
i.log_dice.toFixed(1)]);return n.total?r(f,{children:[r("p",{class:"quiet",children:["In ",w(n.uses,
"use"),"."]}),r(O,{headings:["Word","#Uses","#Before","#After","#logDice"],rows:s}),r(I,{page:n,size:Sa})]}):
r(R,{children:"No word stands near it often enough."})}})}function Ml(){let e=p(),{years:t}=e.query;
return r(v,{from:y("~/words/{word}/phrases",{...pr(e),years:t,limit:Fl}),children:({items:o})=>{let n=o.
map(s=>[[r("a",{href:e.word(s.term),children:s.phrase},"phrase"),s.trained&&r($,{children:"trained"},
"trained")],r("a",{href:e.concordance(s.term,{years:t}),children:S(s.count)},"uses"),S(s.documents)]);
return n.length?r(O,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(R,{children:"None."})}})}function mn({
word:e}){let t=p(),{sense:o,years:n,within:s,function_words:i}=t.query;return r(f,{children:[r(K,{shown:{
sense:o,years:n,side:Tt(t).side,within:s,function_words:i},children:[e&&r(P,{name:"sense",label:"Sen\
se",options:[["","All uses in the text"],...Ne(e,{parents:!0})]}),r(be,{}),r(P,{name:"side",label:"S\
ide",options:so}),r(de,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(Y,{name:"fu\
nction_words",label:"Also function words"}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"colum\
ns",children:[r(C,{title:"Collocates",children:[r(ql,{}),r(Q,{summary:"Period by period",children:r(
Dl,{})})]}),r(C,{title:"Fixed phrases, in any sense",children:r(Ml,{})})]})]})}var $l=200,Il=3,Ll=400,rt=(e,t)=>e.document===t.document&&e.start===t.start,pn=e=>"uses"in e&&e.uses||
[];async function Xt({corpus:e,word:t},o){let n=new Map,s;do{let i=await he("~/words/{word}/edits",{
corpus:e,word:t,cursor:s,limit:$l}),a=i.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);s=a.length===i.items.length?i.next:null}while(s);return[...n.values()].reverse()}var fr=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},fn=({corpus:e,word:t})=>Ge(`unanswered ${JSON.stringify([e,t])}`,null);function Nl(e,t){
let o=fn(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
s={...t.details,sense:t.sense};return["sense","name","definition","edit"].every(i=>!n[i]||n[i]===s[i])&&
pn(o.change).every(i=>t.uses.some(a=>rt(i,a)))}async function Bl(e,{problem:t}){let o=await Xt(e,e.version),
n=o.map(i=>Nl(e,i)?`Your earlier save did arrive: ${i.summary}`:`${i.editor??"Somebody else"} has ju\
st edited this word: ${i.summary}`);t.model&&n.push("Somebody has just retrained this word."),fn(e).
set(null);let s=o.at(-1)?.version??e.version;return new fr(n,{...e,version:s,model:String(t.model??e.
model)})}async function Wl(e,t){let o=fn(e),s=JSON.stringify(o.value?.change)===JSON.stringify(t)&&o.
value?.seen||e,{corpus:i,word:a,model:c,version:u}=s;for(let l=1;;l++)try{let m=await le("~/words/{w\
ord}/edits",{corpus:i,word:a},{...t,model:c,version:u});return o.set(null),m}catch(m){if(ge(m,409)&&
!m.problem.uses)throw await Bl(s,m);if(!ar(m)||(o.set({seen:s,change:t}),l===Il))throw m;await new Promise(
h=>setTimeout(h,Ll*l))}}async function kt(e,...t){let o=[],{version:n}=e;try{for(let s=t.shift();s;s=
t.shift())try{let i=await Wl({...e,version:n},s);o.push(i.summary),n=i.version}catch(i){if(!ge(i,409)||
s.action!=="move")throw i;let a=i.problem.uses;o.push(`Left ${w(a.length,"use")} alone, whose sense \
has changed since you ticked.`);let c=s.uses.filter(u=>!a.some(l=>rt(u,l)));c.length&&t.unshift({...s,
uses:c})}}finally{await oe()}Fe(o.join(" "))}var Ta=e=>he("~/words/{word}/entry",{...e,quotations:0});function Ul(e,t,o){let[n,s]=[t,o].map(i=>zt(
i,e.sense));return["name","definition"].flatMap(i=>{let a=s?.[i];return e[i]!==void 0&&a&&a!==n?.[i]&&
a!==e[i]?`Yours would replace the ${i} that it has now: \u201C${a}\u201D`:[]})}function jl(e,t,o){return e.
flatMap(n=>{let[s,i]=[t,o].map(a=>zt(a,n));return!s||!i||s.uses===i.uses?[]:`\u201C${i.label}\u201D has ${w(
i.uses,"use")} now, and had ${S(s.uses)} when you began.`})}async function ka(e,t,o){if(e.action==="\
undo"){let s=await Xt(o,(e.edit??1)-1);return s.filter(a=>a.version>t.version&&s[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${a.summary}`)}let n=pn(e);if(n.length){let s=(await Xt(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),i=n.filter(a=>s.some(c=>rt(a,c))).length;return i?[`Thi\
s would overrule what has just been done to ${w(i,"use")}.`]:[]}try{let[s,i]=await Promise.all([Ta(t),
Ta(o)]);if(e.action==="name")return Ul({...e,version:o.version},s,i);let a="senses"in e?e.senses:"se\
nse"in e&&e.sense?[e.sense]:[];return jl(a,s,i)}catch(s){if(ge(s,404))return["The model that you wer\
e looking at has been deleted."];throw s}}var Ql=1e3,ao=e=>U(e.editor,Te(e.created_at));function Be({seen:e,change:t,onDone:o,children:n,...s}){
let[i,a]=G(e),[c,u]=G([]),l=d=>`overrule ${JSON.stringify(d)}`;async function m(d,g){let _=(await Promise.
all(d.map(b=>ka(b,e,g)))).flat();return u(_),_}async function h(d){let g=[t(d)].flat(),_=i===e?[]:await m(
g,i);if(_.length&&!d[l(_)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{g.length&&await kt(i,...g)}catch(b){throw b instanceof fr&&(await m(g,b.now),a(b.
now)),b}o?.()}return r(Ie,{...s,onSubmit:h,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(d=>r("p",{children:d},d)),r(Y,{name:l(c),label:"Do it all the same"})]})]})}function ot({label:e,
seen:t,changes:o,reach:n,question:s,onDone:i,...a}){async function c(){if(!n)return kt(t,...o).then(
i);let u=await n();ae(r(Be,{title:s,action:e,seen:t,change:()=>o,onDone:i,children:r("p",{children:u})}))}
return r(x,{onPress:c,...a,children:n?`${e}\u2026`:e})}var hn=e=>!e.undone&&e.action!=="undo";async function gn(e,t,o){
let n={...F(e),version:o},i=(t.dependents.length?await Xt(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));ae(r(Be,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:t.summary}),r("p",{class:"quiet",children:ao(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),i.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:i.map(a=>r("li",{children:[a.summary," ",
r("span",{class:"quiet",children:ao(a)})]},a.version))})]})]})}))}function Ca({word:e}){async function t(){
let{items:o}=await he("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:Ql}),n=o.find(
hn);n?await gn(e,n,o[0]?.version??0):Fe("There is no edit to undo.")}return r(x,{onPress:t,children:"\
Undo\u2026"})}function co({word:e,sense:t}){async function o(){let n=await he("~/words/{word}/entry",{...F(e),quotations:0}),
[s=0,i=0]=[n,e.entry].map(a=>zt(a,t.id)?.uses);return`This applies to the whole corpus, where it has\
 ${w(s,"use")}. The subcorpus that you see has ${S(i)} of them.`}return p().where.length>0&&o}function Vl(){
return p().where.length>0?r("p",{children:"This applies to the whole corpus, and not only to the sub\
corpus that you see."}):null}function yn({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??
""};function n(i){let a=Object.entries(i).filter(([c,u])=>c in o&&u!==o[c]);return a.length?[{action:"\
name",sense:t.id,...Object.fromEntries(a)}]:[]}let s=r(Be,{title:"Name and define this sense",action:"\
Save",seen:F(e),initial:o,change:n,children:[r(T,{name:"name",label:"Name",placeholder:t.label}),r(ye,
{name:"definition",label:"Definition"})]});return r(x,{onPress:()=>ae(s),children:"Rename\u2026"})}function Pa({
word:e,sense:t}){let o=Ne(e).filter(([a])=>a!==t.id),n=({into:a=""})=>({action:"merge",senses:[a,t.id]}),
s=co({word:e,sense:t}),i=a=>r(Be,{title:`Merge \u201C${J(e,t.id)}\u201D`,action:"Merge",seen:F(e),initial:{
into:o[0]?.[0]},change:n,children:[a&&r("p",{children:a}),r(P,{name:"into",label:"Into",options:o})]});
return o.length?r(x,{onPress:async()=>ae(i(s&&await s())),children:"Merge\u2026"}):null}function Ea({
word:e,sense:t}){let o=({parts:i})=>({action:"divide",sense:t.id,parts:te(i)}),n=co({word:e,sense:t}),
s=i=>r(Be,{title:`Divide \u201C${J(e,t.id)}\u201D`,action:"Divide",seen:F(e),initial:{parts:"2"},change:o,
children:[r("p",{class:"quiet",children:"Its uses are sorted into sub-senses, which you can then nam\
e."}),i&&r("p",{children:i}),r(de,{name:"parts",label:"Sub-senses",min:2,required:!0})]});return r(x,
{onPress:async()=>ae(s(n&&await n())),children:"Divide\u2026"})}function Ra({word:e,sense:t}){let o=co(
{word:e,sense:t}),n=e.entry.parents.find(i=>i.id===t.id),s=async()=>`Its sub-senses go with it. ${o?
await o():`Together they have ${w(n?.uses??0,"use")}.`}`;return r(ot,{label:"Reject",question:`Rejec\
t \u201C${t.label}\u201D?`,seen:F(e),changes:[{action:"reject",sense:t.id}],reach:n?s:o})}function Oa({
word:e,sense:t}){return r(ot,{label:"Restore",question:`Restore \u201C${t.label}\u201D?`,seen:F(e),changes:[
{action:"restore",sense:t.id}],reach:co({word:e,sense:t})})}function Aa({word:e,sense:t}){let o=Ne(e),
n=({from:i=""})=>({action:"merge",senses:[t.id,i]}),s=r(Be,{title:`Put back \u201C${t.label}\u201D`,
action:"Put back",seen:F(e),initial:{from:o[0]?.[0]},change:n,children:[r(Vl,{}),r(P,{name:"from",label:"\
It takes the uses of",options:o})]});return r(x,{onPress:()=>ae(s),children:"Put back\u2026"})}var wn={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
Hl=6;function bn({word:e,id:t}){let o=io(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:mr(
o)},title:J(e,t),children:o+1})}function Gl({cited:e}){let t=p(),{first_attestation:o,candidates:n}=e;
return r(f,{children:[o&&r(me,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"Earlier candidat\
es, which may have another sense:":"None of its uses is secure. These are the earliest:"}),n.map(s=>r(
me,{use:s},`${s.document} ${s.start}`)),o&&r("a",{href:W(t,{sense:e.id,before:dr(o)}),children:"Look\
 for earlier uses"})]})}function Kl({word:e,id:t}){let o=p(),n={...F(e),where:o.where,sense:t,words:Hl};
return r(v,{from:y("~/words/{word}/senses/{sense}/words",n),children:({periods:s})=>r("dl",{children:s.
filter(i=>i.uses).map(i=>[r("dt",{children:r("a",{href:W(o,{sense:t,years:i.label}),children:r(Le,{...i})})},
"years"),r("dd",{children:Lr(i.words)},"words")])})})}function Jl({word:e,sense:t}){let o=t.suggestion?.
definition;if(t.definition)return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});
if(!o)return null;let n=()=>kt(F(e),{action:"name",sense:t.id,definition:o});return r("p",{class:"de\
finition",children:[r("span",{class:"quiet",children:"WordNet suggests: "}),o," ",e.isEditable&&r(x,
{onPress:n,children:"Use this definition"})]})}function zl({word:e,sense:t,cited:o}){let n=p(),{timeline:s}=e,
i={word:e,sense:o},a=U(H(o.share),o.first_attestation?`first secure use: ${N(dr(o.first_attestation))}`:
"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses} confirmed`,`stability ${t.stability.toFixed(
2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===t.id?"card chosen":"card",style:{borderLeftColor:mr(
io(e,t.id))},"aria-label":J(e,t.id),children:[r("h3",{children:[r(bn,{word:e,id:t.id})," ",t.label]}),
t.parent&&r("p",{class:"quiet",children:["A sub-sense of \u201C",J(e,t.parent),"\u201D"]}),s.follows_inventory&&
r("p",{class:"quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r($,{children:"\
unrecorded"})}),r(Jl,{word:e,sense:t}),r("p",{class:"words",children:Lr(t.words)}),s.context==="subs\
titutes"&&r("p",{class:"quiet",children:["Near: ",Lr(t.context_words)]}),r("p",{class:"quiet",children:[
r("a",{href:W(n,{sense:t.id}),children:w(o.uses,"use")})," \xB7 ",a," ",t.first_is_isolated&&r($,{children:"\
first use is isolated"}),t.flags.map(c=>r($,{children:wn[c]},c))]}),r(Q,{summary:"Its first attestat\
ion",children:r(Gl,{cited:o})}),r(Q,{summary:"Its words, period by period",children:r(Kl,{word:e,id:t.
id})}),e.isEditable&&r("div",{class:"actions",children:[r(yn,{...i}),r(Pa,{...i}),r(Ea,{...i}),s.senses.
length>1&&r(Ra,{...i})]})]})}function Xl({word:e,parent:t}){let o=[...e.timeline.senses,...e.timeline.
parents].filter(n=>n.parent===t.id);return r("div",{class:"card other",children:[r("h3",{children:t.
label}),t.definition&&t.definition!==t.label&&r("p",{class:"definition",children:t.definition}),r("p",
{class:"quiet",children:[r("a",{href:W(p(),{sense:t.id}),children:w(t.uses,"use")}),", with those of\
 its sub-senses ",o.map(n=>`\u201C${J(e,n.id)}\u201D`).join(", ")]}),e.isEditable&&r("div",{class:"a\
ctions",children:r(yn,{word:e,sense:t})})]})}function Yl({word:e}){let t=p(),{rejected_senses:o,absent:n,
excluded_uses:s}=e.entry;return!o.length&&!n.length&&!s?null:r("section",{class:"card other","aria-l\
abel":"Left out",children:[r("h3",{children:"Left out"}),s>0&&r("p",{children:r("a",{href:W(t,{list:"\
excluded"}),children:w(s,"excluded use")})}),o.map(i=>r("p",{children:["Rejected: ",i.label," (",r("\
a",{href:W(t,{list:"excluded",sense:i.id}),children:w(i.uses,"use")}),")"," ",e.isEditable&&r(Oa,{word:e,
sense:i})]},i.id)),n.map(i=>r("p",{children:["Not in this model: ",U(i.label,i.definition)," ",e.isEditable&&
r(Aa,{word:e,sense:i})]},i.id))]})}function Fa({word:e}){let t=new Map(e.entry.senses.map(o=>[o.id,o]));
return r("section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"S\
enses"}),e.timeline.senses.map(o=>{let n=t.get(o.id);return n&&r(zl,{word:e,sense:o,cited:n},o.id)}),
e.entry.parents.map(o=>r(Xl,{word:e,parent:o},o.id)),r(Yl,{word:e})]})}function Zl({since_date:e,since_lower_date:t,since_upper_date:o}){return e===null?"":` since ${N(e)}${t===
null||o===null?"":` (90% interval ${Oe(t,o)})`}`}function ed(e){return U(e.status+Zl(e),e.outgrown&&
"only because other senses grew",...e.flags.map(t=>wn[t]))}function Da({word:e,spans:t}){let o=p(),n=y(
"~/words/{word}/novelty",{...F(e),...t,where:o.where}),s=(a,c)=>r(f,{children:[r("a",{href:W(o,{sense:a.
id,years:t[c]}),children:w(a[c].uses,"use")})," ",r("small",{children:H(a[c].share)})]}),i=r(K,{shown:t,
children:[r(dt,{}),r(A,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,focus:null}),
children:"Close"})]});return r(C,{title:`From ${N(t.reference)} to ${N(t.focus)}`,aside:i,children:r(
v,{from:n,children:({reason:a,change:c,p_value:u,senses:l,warnings:m,comparable:h})=>r(f,{children:[
r("p",{children:a.summary}),r("p",{class:"quiet",children:U(c!==null&&`change ${c.toFixed(2)}`,u!==null&&
`p-value ${qt(u)}`)}),r(B,{texts:m.filter(d=>d!==a.summary&&!e.timeline.warnings.includes(d))}),r(O,
{headings:["Sense",`#${N(t.reference)}`,`#${N(t.focus)}`,"What happened"],rows:l.map(d=>[J(e,d.id),s(
d,"reference"),s(d,"focus"),h?ed(d):"no verdict"])})]})})})}var td={tei:"TEI Lex-0",...bt,dwug:"DWUG"},qa=50;function rd({word:e,sense:t}){let o=t.first_attestation,
n=s=>s.document===o?.document&&s.start===o.start;return r("li",{children:[r("h3",{children:J(e,t.id)}),
t.definition?r("p",{class:"definition",children:t.definition}):r($,{children:"not defined yet"}),r("\
p",{class:"quiet",children:[r("a",{href:W(p(),{sense:t.id}),children:w(t.uses,"use")}),t.parent&&`, \
a sub-sense of \u201C${J(e,t.parent)}\u201D`]}),o&&r(me,{use:o,children:r($,{children:"first secure \
use"})}),t.quotations.filter(s=>!n(s)).map(s=>r(me,{use:s,children:s.confirmed&&r($,{children:"confi\
rmed"})},`${s.document} ${s.start}`))]})}function Ma({word:e}){let t={...F(e),where:p().where},o=y("\
~/words/{word}/entry",t),n=y("~/words/{word}/citation",F(e)).data;return r(C,{title:"The entry",aside:r(
"div",{class:"actions",children:[r(Se,{label:"Entry and uses",formats:td,save:c=>_e("~/words/{word}/\
export",{...t,format:c})}),r(Se,{label:"Timeline",formats:bt,save:c=>_e("~/words/{word}/export",{...t,
format:c,table:"timeline"})})]}),children:r(v,{from:o,children:({senses:c})=>r(f,{children:[r("ol",{
class:"plain entry",children:c.map(u=>r(rd,{word:e,sense:u},u.id))}),n&&r("p",{class:"quiet",children:[
"To cite it: ",n.text]})]})})})}function $a({word:e}){let t=p(),o={corpus:e.corpus,word:e.timeline.word,
cursor:t.query.cursor,limit:qa},n=s=>[r("a",{href:W(t,{version:s.version,edits:null}),title:"Show th\
e word as it was after this edit",children:s.version},"state"),s.undone?[r("s",{children:s.summary},
"summary")," (undone)"]:s.summary,ao(s),e.isEditable&&hn(s)&&r(x,{onPress:()=>gn(e,s,e.timeline.version),
children:"Undo\u2026"})];return r(C,{title:"History of edits",children:r(v,{from:y("~/words/{word}/e\
dits",o),children:s=>r(f,{children:[s.total?r(O,{headings:["#Version","Edit","By whom, and when","Ac\
tion"],rows:s.items.map(n)}):r(R,{children:"It has no edits."}),r(I,{page:s,size:qa})]})})})}function od({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${H(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${H(o??0)} (p-value ${qt(n)}).`}function nd({
word:e,by:t}){let o=p(),n=y("~/words/{word}/contrast",{...F(e),where:o.where,by:t});return r(v,{from:n,
children:s=>{let i=o.where.filter(c=>!c.startsWith(`${s.by}:`)),a=s.values.map(({value:c,uses:u,senses:l})=>{
let m=(d,g)=>r("a",{href:W(o,{sense:g,where:[...i,`${s.by}:${c}`]}),children:S(d)}),h=l.map(d=>[m(d.
uses,d.id),r("small",{children:` ${H(d.share)}${d.adjusted===null?"":` (${H(d.adjusted)})`}`},"share")]);
return[c,m(u),...h]});return r(f,{children:[r("p",{children:od(s)}),r(B,{texts:s.warnings}),r("p",{class:"\
quiet",children:"Uses and share; in brackets, the share if all groups had the same years."}),r(O,{headings:[
s.by,"#Uses",...s.senses.map(({id:c})=>`#${J(e,c)}`)],rows:a})]})}})}function Ia({word:e}){let{by:t}=p().
query;return r(C,{title:"Who uses which sense",children:[r(K,{shown:{by:t},children:r(Ut,{name:"by",
label:"Group the documents by"})}),t&&r(nd,{word:e,by:t})]})}var La=20;function Na({headword:e}){let t=p(),{cursor:o}=t.query,n=y("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:La}).data;if(!n?.total)return null;let s=i=>[r("a",{href:t.with({recorded:i.
version,cursor:o}),title:"Show the senses after this change",children:i.version},"state"),i.undone?[
r("s",{children:i.summary},"summary")," (undone)"]:i.summary,U(i.editor,Te(i.created_at)),!i.undone&&
r(L,{children:r(we,{label:"Undo",question:`Undo change ${i.version}?`,consequence:`${i.summary} Late\
r changes stay.`,onConfirm:()=>le("~/words/{word}/inventory/undo",e,{change:i.version}).then(oe)})})];
return r(C,{title:"History of the recorded senses",children:[r(O,{headings:["#Version","Change","By \
whom, and when","Action"],rows:n.items.map(s)}),r(I,{page:n,size:La})]})}var Yt="~/words/{word}/inventory";function vn(e){return ge(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var sd=e=>he(Yt,e).catch(t=>vn(t)??Promise.reject(t)),Ba=({id:e,name:t,definition:o,
parent:n,examples:s=[]})=>JSON.stringify([e,t??null,o??null,n??null,s.map(({text:i})=>i)]),uo=(e,t)=>e.
map(Ba).join()===t.map(Ba).join();async function id(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:s}=await he("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${s.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function hr(e,t,o){let n=t;return async function s(i){let a=await sd(
e),{version:c,senses:u}=a,l=i(u),m=Array.isArray(l)&&uo(l,u);if(!m&&!uo(n.senses.filter(o),u.filter(
o))){let h=await id(e,n,a);throw n=a,await oe(),new Error(`${h} Press the button again to make your \
change on top of that.`)}try{Array.isArray(l)?l.length?await sr(Yt,e,{senses:l,version:c}):m||await ve(
Yt,{...e,version:c}):await sr(Yt,e,{...l,version:c})}catch(h){if(ge(h,409))return s(i);throw h}await oe()}}var Wa={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},Sn="The history below can take thi\
s back.";function ad(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var ja=e=>e.
replace(/\s*\n\s*/g," ").trim(),_n=e=>e?.examples?.map(({text:t})=>ja(t))??[];function Ua(e,t,{name:o="",
definition:n="",examples:s=""}){let i=s.split(`
`).map(ja).filter(Boolean),a=_n(t),c=_n(e),u=i.filter(m=>c.includes(m)||!a.includes(m)),l=c.filter(m=>!a.
includes(m)&&!i.includes(m));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.definition??
"")&&{definition:n.trim()||null},examples:[...u,...l].map(m=>e.examples?.[c.indexOf(m)]??{text:m})}}
function Qa(e,t,o){let n=u=>u.id===o?.id,s=hr(e,t,n),i=u=>s(l=>{if(l.some(n))return l.map(h=>n(h)?Ua(
h,o,u):h);let m=Ua({id:ad(l)},void 0,u);return l.some(h=>uo([h],[{...m,id:h.id}]))?l:[...l,m]}),a={name:o?.
name??"",definition:o?.definition??"",examples:_n(o).join(`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";ae(r(Ie,{title:c,action:"Save",initial:a,onSubmit:i,
children:[r(T,{name:"name",label:"Name"}),r(ye,{name:"definition",label:"Definition"}),r(ye,{name:"e\
xamples",label:"Examples, one on each line"})]}))}function cd(e,t){let o=hr(e,t,()=>!0);ae(r(Ie,{title:"\
Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:s})=>o(()=>({source:"wordnet",pos:s?q(
Wa,s):null})),children:[r(B,{texts:[t.senses.length>0&&`They replace the senses that are recorded no\
w. ${Sn}`]}),r(P,{name:"pos",label:"Of",options:{"":"All parts of speech",...Wa}})]}))}function ud({
headword:e,seen:t,sense:o}){let n=hr(e,t,i=>i.id===o.id),s=i=>i.filter(a=>a.id!==o.id).map(a=>a.parent===
o.id?{...a,parent:o.parent}:a);return r("div",{class:"actions",children:[r(x,{onPress:()=>Qa(e,t,o),
children:"Change\u2026"}),r(we,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:Sn,
onConfirm:()=>n(s)})]})}function ld({headword:e,seen:t,isEnglish:o}){let n=hr(e,t,()=>!0);return r("\
div",{class:"actions",children:[r(x,{onPress:()=>Qa(e,t),children:"Record a sense\u2026"}),o&&r(x,{onPress:()=>cd(
e,t),children:"Take WordNet\u2019s\u2026"}),t.senses.length>0&&r(we,{label:"Remove all",question:"Re\
move all recorded senses?",consequence:`The word\u2019s models and edits stay. The next training finds se\
nses by itself. ${Sn}`,onConfirm:()=>n(()=>[])})]})}function dd({headword:e,inventory:t}){let o=p(),
n=!o.query.recorded,s=$e("edit")&&n,i=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),U(a.
name,a.definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),s&&r(ud,{headword:e,
seen:t,sense:a})]);return r(f,{children:[n?r(B,{texts:[!t.followed&&"No model follows these senses y\
et. Train the word for that."]}):r("p",{class:"warning",children:["This is version ",t.version,", of\
 ",Te(t.updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the present senses"})]}),
i.length?r(O,{headings:["Id","Sense","Examples","Actions"],rows:i}):r(R,{children:"It has no senses."})]})}
function md({word:e}){return r(C,{title:"The nearest senses in WordNet",children:r(v,{from:y("~/word\
s/{word}/wordnet",F(e)),children:({senses:t})=>r(O,{headings:["Sense","Synset","Its definition"],rows:t.
map(o=>[J(e,o.id),o.synset??"none fits",o.gloss])})})})}function xn({word:e,language:t}){let{corpus:o,
name:n,query:s}=p(),i={corpus:o,word:n},a=y(Yt,{...i,version:te(s.recorded)}),c=s.recorded?void 0:vn(
a.error),u=s.recorded?void 0:c??a.data,l=t==="en",m=_t().wordnet||e?.timeline.context==="meanings";return r(
f,{children:[r(C,{title:"Recorded senses",aside:r(L,{children:u&&r(ld,{headword:i,seen:u,isEnglish:l})}),
children:c?r(R,{children:"None are recorded. With them, training sorts the uses into a dictionary\u2019s \
senses, and shows what it lacks."}):r(v,{from:a,children:d=>r(dd,{headword:i,inventory:d})})}),r(Na,
{headword:i}),e&&l&&m&&r(md,{word:e})]})}var nt=20,lo=({document:e,start:t})=>({document:e,start:t}),Va=(e,t=!1)=>Ge(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function Ha(e,t){let o=Va(e);o.set(o.value.filter(n=>!t.some(s=>rt(
s,n))))}function pd({word:e,ticks:t,unseen:o,onDone:n}){let s=F(e),i=t.map(lo),a=w(i.length,"use"),c=Ne(
e),u=i.length===0,l={seen:s,onDone:n},m={...l,off:u,reach:o!==!1&&(()=>o)},h=o&&r("p",{children:o}),
d=[...Map.groupBy(t,k=>k.sense??"")].map(([k,M])=>({action:"move",sense:k,source:k,uses:M.map(lo)})),
g=r(Be,{...l,title:`Move ${a}`,action:"Move",change:({sense:k=""})=>({action:"move",uses:i,sense:k}),
children:[h,r(P,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),_=r(Be,
{...l,title:`Make a new sense of ${a}`,action:"Split off",change:({name:k,definition:M,parent:E})=>({
action:"split",uses:i,name:k,definition:M,parent:E||null}),children:[h,r(T,{name:"name",label:"Name"}),
r(ye,{name:"definition",label:"Definition"}),r(P,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Ne(e,{parents:!0})]})]}),b=r(Be,{...l,title:`Redate ${a}`,action:"Redate",change:k=>({action:"\
redate",uses:i,date:k.date?.trim(),insist:!!k.insist}),children:[h,r(T,{name:"date",label:"Date",placeholder:"\
1875 or 2020-03-16",required:!0}),r(Y,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[
r(ot,{...m,label:"Confirm",question:`Confirm ${a}?`,changes:d,title:"Say that each has the right sen\
se"}),r(x,{off:u,onPress:()=>ae(g),children:"Move\u2026"}),r(x,{off:u,onPress:()=>ae(_),children:"Sp\
lit off\u2026"}),r(x,{off:u,onPress:()=>ae(b),children:"Redate\u2026"}),r(ot,{...m,label:"Exclude",question:`\
Exclude ${a}?`,changes:[{action:"exclude",uses:i}]})]})}function fd({word:e,ticks:t,unseen:o,onDone:n}){
return r(ot,{label:"Restore",question:`Restore ${w(t.length,"use")}?`,seen:F(e),changes:[{action:"re\
store",uses:t.map(lo)}],reach:o!==!1&&(()=>o),off:t.length===0,onDone:n})}function pt({word:e,page:t,
areExcluded:o=!1,note:n}){let s=t.items,i=Va(e,o),a=b=>s.find(k=>rt(k,b)),c=Ae(i).map(b=>({...b,sense:a(
b)?.sense??b.sense})),u=c.filter(b=>!a(b)),l=u.length>0&&`This page does not show ${S(u.length)} of \
the ticked uses.`,m=b=>c.some(k=>rt(k,b)),h=b=>({...lo(b),sense:b.sense}),d=b=>i.set(m(b)?c.filter(k=>!rt(
k,b)):[...c,h(b)]),g=()=>i.set([]),_=o?fd:pd;return r(f,{children:[e.isEditable&&s.length+c.length>0&&
r("div",{class:"toolbar",children:[r(_,{word:e,ticks:c,unseen:l,onDone:g}),r("span",{class:"quiet",role:"\
status",children:[c.length," ticked",u.length>0&&`, ${u.length} not on this page`]}),r(x,{class:"lin\
k",onPress:()=>c.length?g():i.set(s.map(h)),children:c.length?"Untick all":"Tick these"})]}),r("ol",
{class:"uses",children:s.map(b=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-lab\
el":`Tick the use of ${at(b.year)} in ${b.title||b.document}`,checked:m(b),onChange:()=>d(b)}),r(me,
{use:b,children:n?.(b)})]},`${b.document} ${b.start}`))}),r(I,{page:t,size:nt})]})}var Ga={spread:"A good spread",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...no};function Tn({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r(bn,{word:e,id:t.sense})," ",t.confirmed?r($,{children:"confirmed"}):H(t.probabilities[t.sense])]}),
r("a",{href:W(p(),{like:t.document,at:t.start}),children:"Similar uses"})]})}function Ka({word:e}){let t=p(),
{sense:o,years:n,near:s,cursor:i}=t.query,a=q(Ga,t.query.order),c={...F(e),...Tt(t),where:t.where,sense:o,
years:n,order:a,sentences:!0},u=y("~/words/{word}/uses",{...c,cursor:i,limit:nt}),l=h=>_e("~/words/{\
word}/export",{...c,format:h}),m=[["","All senses"],...Ne(e,{parents:!0})];return r(f,{children:[r(K,
{shown:{sense:o,years:n,order:a,near:s},children:[r(P,{name:"sense",label:"Sense",options:m}),r(P,{name:"\
order",label:"Order",options:Ga}),r(be,{}),r(T,{name:"near",label:"Near the word",size:10}),r(A,{quiet:!0,
children:"Show"})]}),r(v,{from:u,children:h=>r(f,{children:[r("div",{class:"heading",children:[r("h3",
{children:w(h.total,"use")}),h.total>0&&r(Se,{label:"Export these",formats:bt,save:l})]}),r(pt,{word:e,
page:h,note:d=>r(Tn,{word:e,use:d})}),h.total===0&&r(R,{children:["There is no such use",n&&` in ${n}`,
"."]})]})}),(u.error||u.data?.total===0)&&r("a",{href:W(t),children:"Show all uses"})]})}function Ja({
word:e,sense:t}){let o=p(),{before:n,cursor:s}=o.query,i={...F(e),where:o.where,sense:t,before:n??"",
cursor:s,limit:nt},a=y("~/words/{word}/senses/{sense}/antedatings",i),c=[t,...e.timeline.senses.filter(
l=>l.parent===t).map(l=>l.id)],u=l=>c.includes(l.sense)?r(Tn,{word:e,use:l}):r("span",{children:["A \
candidate, now counted under \u201C",J(e,l.sense),"\u201D"]});return r(f,{children:[r(K,{shown:{sense:t,
before:n},children:[r(P,{name:"sense",label:"Sense",options:Ne(e,{parents:!0})}),r(T,{name:"before",
label:"Before the date",size:10,required:!0}),r(A,{quiet:!0,children:"Show"})]}),r(v,{from:a,children:l=>r(
f,{children:[r("h3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[w(l.total,"\
use"),", the oldest first. Each is judged without its date too."]}),r(pt,{word:e,page:l,note:u})]})})]})}
function za({word:e,document:t}){let o=p(),n={...F(e),where:o.where,document:t,start:Number(o.query.
at??0)},s=y("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:nt});return r(v,{from:s,children:i=>r(
f,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(pt,{word:e,page:i,note:a=>r(Tn,
{word:e,use:a})})]})})}function kn({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function hd({word:e}){
let t=y("~/words/{word}/diff",F(e)),o=y("~/words/{word}/moved",{...F(e),cursor:p().query.cursor,limit:nt});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(v,{from:t,
children:({moved_uses:n,added_uses:s,removed_uses:i,senses:a})=>r(f,{children:[r("p",{children:[w(n,
"use")," moved to another sense. New uses: ",S(s),". Uses that are gone:"," ",S(i),"."]}),r(Q,{summary:"\
Sense by sense",children:r(O,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.label,c.status,c.uses_before,c.uses_after,H(c.overlap)])})})]})}),r(v,{from:o,children:n=>r(
pt,{word:e,page:n,note:s=>r("b",{children:`From \u201C${s.former_label}\u201D to \u201C${J(e,s.sense)}\
\u201D`})})})]})}function gd({word:e}){let t=p(),o=y("~/words/{word}/resorting",{...F(e),cursor:t.query.
cursor,limit:nt}),n=i=>`\u201C${J(e,i)}\u201D`,s=t.where.length>0;return r(f,{children:[r("h3",{children:[
"Teach by example",s&&", in all documents"]}),r("p",{class:"quiet",children:["Move or split off abou\
t five uses that have the wrong sense, and confirm about five that have the right one. The others ca\
n then follow them."," ",r("a",{href:W(t,{order:"instructive"}),children:"The uses most worth confir\
ming"})]}),r(v,{from:o,children:i=>r(f,{children:[i.advice&&r(R,{children:i.advice}),i.flows.map(({source:a,
target:c,uses:u})=>r("p",{children:`${w(u,"use")} would move from ${n(a)} to ${n(c)}.`},a+c)),i.total>
0&&r("p",{children:[r(ot,{class:"primary",label:`Move all ${S(i.total)}`,question:`Move ${w(i.total,
"use")}?`,seen:{...F(e),model:i.model,version:i.version},changes:[{action:"resort"}],reach:s&&(()=>"\
They are from the whole corpus, and not only from this subcorpus."),onDone:()=>Ha(e,i.items)})," ",r(
"span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in the sense that \
it has now."})]}),r(pt,{word:e,page:i,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(a.target)},\
 ${H(a.target_probability)}`})})]})})]})}function yd({word:e}){let t=p(),{sense:o,cursor:n}=t.query,
s=y("~/words/{word}/excluded",{...F(e),where:t.where,sense:o,cursor:n,limit:nt}),i=o!==void 0;return r(
v,{from:s,children:a=>r(f,{children:[r("h3",{children:i?`The uses of the rejected sense \u201C${J(e,
o)}\u201D`:w(a.total,"excluded use")}),r(pt,{word:i?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function wd({word:e,list:t}){let{sense:o,before:n,like:s}=p().query,i=e.entry.rejected.includes(o??"");
return t==="moved"?r(hd,{word:e}):t==="teaching"?r(gd,{word:e}):i||t==="excluded"&&!o?r(yd,{word:e}):
s?r(za,{word:e,document:s}):o&&n?r(Ja,{word:e,sense:o}):r(Ka,{word:e})}function Xa({word:e}){let t=p(),
{list:o="uses",sense:n,years:s,before:i,like:a,at:c,near:u,reference:l}=t.query,m=[t.query.list,n,s,
i,a,c,u].filter(Boolean).join(),h=Bt(m,{onArrival:!l}),d={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:kn(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Ee,{label:"Lists of quotations",options:d,
chosen:o,href:_=>W(t,{list:_!=="uses"&&_})}),r(wd,{word:e,list:o})]})}function Ya(e="",t=""){return(Number.parseInt(e,10)-Number.parseInt(t,10)||+(e>t))>0}function bd({word:e,
info:t}){let o=p(),{corpus:n,timeline:s}=e,i=e.models[0]?.asked,a=t.usual_years,c=a&&((i.start??i.start_year)!=
null&&Ya(s.periods[0]?.from,a.from)||(i.end??i.end_year)!=null&&Ya(a.to,s.periods.at(-1)?.to));async function u(l){
await ie("~/models",{corpus:n},{...l,words:[s.word]}),j(W(o,{model:null,version:null,edits:null}))}return r(
C,{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edits are kept, and the sen\
ses keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(s.word),children:"\
choose its written forms"}),"."]}),r(B,{texts:[c&&"The corpus has text outside these dates. Empty bo\
th fields to train on all of it."]}),r(mt,{earlier:i,onTrain:u})]})}function vd(e,{sense:t,probabilities:o={},
none_of_these:n,reason:s}){return n?"It fits none of the recorded senses.":t?`${J(e,t)} (${H(o[t])})`:
`No sense. ${ke(s??"")}`}function _d({word:e}){let[t,o]=G();async function n({text:s="",date:i}){o(void 0);
let{items:a}=await le("~/words/{word}/disambiguations",F(e),{snippets:[{text:s,date:i||null}]});o(a[0])}
return r(C,{title:"Try it on a sentence",children:r(ne,{onSubmit:n,children:[r(ye,{name:"text",label:`\
A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(T,{name:"date",label:"Its dat\
e, if known",size:10}),r(A,{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&vd(e,
t)})]})})}function Sd({word:e}){let t=p(),{corpus:o,timeline:n,models:s}=e,i=s.map((u,l)=>{let m=u.settings,
h={corpus:o,id:u.id};async function d(){await ve("~/models/{id}",h),t.query.model===u.id&&j(t.with({
model:null})),oe()}return[[r("a",{href:W(t,{model:l>0&&u.id}),children:Te(u.created_at)},"model"),u.
id===n.model&&r($,{children:"shown"},"shown")],U(m.context,m.encoder&&`${m.encoder} encoder`,Oe(m.start??
m.start_year??"",m.end??m.end_year??""),Wt(m.where??{}),`seed ${m.seed}`),u.senses,S(u.uses),r("div",
{class:"actions",children:[r(Se,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:g=>_e(
"~/models/{id}/parameters",{...h,format:g})}),r(L,{children:r(we,{label:"Delete",question:"Delete th\
is model?",consequence:"The word\u2019s edits are kept for its other and later models.",onConfirm:d})})]},
"actions")]}),a=s.find(u=>u.id===n.model),c=Object.entries({...a?.settings,...a?.diagnostics}).map(([
u,l])=>[u,JSON.stringify(l)]);return r(C,{title:"Its models",children:[r(O,{headings:["Trained","Set\
tings","#Senses","#Uses","Actions"],rows:i}),a&&r(Q,{summary:"All settings and diagnostics of the mo\
del that is shown",children:r(O,{headings:["Name","Value"],rows:c})})]})}function Za({word:e,info:t}){
return r(f,{children:[r(L,{children:e.models.length>0&&r(bd,{word:e,info:t})}),r(_d,{word:e}),e.models.
length>0&&r(Sd,{word:e})]})}function xd({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(me,{use:t.quotation})]},o)),e.isEditable&&r(x,{onPress:()=>kt(F(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function Td({word:e,need:t}){let o=()=>ie("~/models",{corpus:e.corpus},t.request);
return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.detail}),
e.isEditable&&r(x,{class:"primary",onPress:o,children:"Train it again"})]})}function kd({word:e}){let t=p(),
o=y("~/words/{word}/moved",{...F(e),limit:1});return!o.isSuccess||o.isPlaceholderData?null:r("p",{class:"\
quiet",children:["The last retraining moved ",r("a",{href:W(t,{list:"moved"}),children:w(o.data.total,
"use")})," to another sense."]})}function Cd({models:e,timeline:t},o){return e.some(n=>n.id===t.model)?
t.model!==e[0]?.id?"This is an earlier model of the word.":o.edits==="false"?"This is the model with\
out its edits.":o.version&&`This is the word as it was after edit ${o.version}.`:"These are the date\
r\u2019s own senses of the word."}function ec({word:e}){let t=p(),{timeline:o,corpus:n}=e,{caveat:s,
warnings:i}=o,a=y("~/words/{word}/concordance",{corpus:n,word:o.word,limit:1}).data,c=Cd(e,t.query);
return r(f,{children:[c&&r("p",{class:"warning",children:[c," It cannot be edited."," ",r("a",{href:W(
t,{model:null,version:null,edits:null}),children:"Show the word as it is"})]}),o.needs_training&&r(Td,
{word:e,need:o.needs_training}),r(Kt,{counted:o}),a&&r(Jt,{counted:a}),r(B,{texts:[s&&!i.some(u=>u.includes(
s))&&s,...i,o.uses_changed?"The rules for words have changed since this model was trained, and give \
it other uses. Train it again.":o.out_of_date&&"The corpus has changed since this model was trained."]}),
e.entry.review.length>0&&r(xd,{word:e}),kn(e)&&r(kd,{word:e})]})}var tc={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function Pd({word:e}){let t=p(),
{periods:o,senses:n}=e.timeline,s=o.map((i,a)=>{let c=u=>r(f,{children:[r("a",{href:W(t,{sense:u.id,
years:i.label}),children:S(u.uses[a]??0)})," ",r("small",{children:`${u.estimated[a]?"estimated ":""}${H(
u.share[a])} (${H(u.lower[a])}\u2013${H(u.upper[a])})`})]});return[r(Le,{...i},"years"),...n.map(u=>i.
uses?c(u):"\u2013")]});return r(O,{headings:["Period",...n.map(i=>`#${J(e,i.id)}`)],rows:s})}function rc({
word:e}){let t=p(),o=q(tc,t.query.chart),n={...F(e),where:t.where,kind:o},s=y("~/words/{word}/chart",
n),{periods:i,senses:a}=e.timeline,c=a.some(({estimated:l})=>i.some((m,h)=>m.uses&&l[h]));return r("\
section",{class:"panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[
r(Ee,{label:"Kind of chart",options:tc,chosen:o,href:l=>t.with({chart:l,cursor:t.query.cursor})}),r(
Se,{label:"Chart",formats:Vt,save:l=>_e("~/words/{word}/chart",{...n,format:l})})]}),r(v,{from:s,children:l=>r(
Ht,{spec:l,onPick:({sense:m,years:h})=>j(W(t,{sense:m,years:h}))})}),c&&r("p",{class:"quiet",children:"\
A pale share is an estimate, from before the sense is attested."}),r(Q,{summary:"As a table: uses, s\
hare and 90% interval",children:r(Pd,{word:e})})]})}var oc={senses:"Senses",collocates:"Collocates",groups:"Groups",dictionary:"Dictionary",entry:"Entry\
 and export",history:"History",model:"Model"},nc={uses:"Concordance",collocates:"Collocates",dictionary:"\
Dictionary"},sc=100;function Ed({corpus:e,name:t,where:o,query:n}){let s={corpus:e,word:t,where:o,model:n.
model,version:te(n.version),edits:n.edits!=="false"};async function i(){let a=await he("~/words/{wor\
d}/timeline",s),[c,u]=await Promise.all([he("~/words/{word}/entry",{...F({corpus:e,timeline:a}),where:o,
quotations:0}),he("~/words/{word}/models",{corpus:e,word:t,limit:sc})]);return{corpus:e,timeline:a,entry:c,
models:Cn(u.items)}}return Dt({queryKey:["word",s],queryFn:i})}var Cn=e=>e.filter(t=>t.role==="word");
function Rd({word:e,info:t}){let{reference:o,focus:n}=p().query,s=tt(t);return r(f,{children:[o&&n&&
r(Da,{word:e,spans:s}),r(rc,{word:e}),r("div",{class:"beside",children:[r(Fa,{word:e}),r(Xa,{word:e})]})]})}
function Od({timeline:{senses:e,periods:t,interval:o}}){let n=Ds(t.map(s=>s.uses));return`${w(e.length,
"sense")} in ${w(n,"use")}, in periods of ${qs(o)}`}function Ad({word:e,info:t}){let o=p(),n=q(oc,o.
query.view),s=tt(t),i=e.timeline.version>0,a=r("div",{class:"actions",children:[!o.query.reference&&
r("a",{href:o.with({...s,view:null}),children:"Compare two spans"}),i&&r("a",{href:W(o,{edits:"false",
version:null}),children:"Show without edits"}),i&&e.isEditable&&r(Ca,{word:e})]});return r(f,{children:[
r(D,{title:e.timeline.word,aside:a,children:Od(e)}),r(ec,{word:e}),r(Ee,{label:"Views of the word",options:oc,
chosen:n,href:c=>W(o,{view:c!=="senses"&&c})}),n==="senses"&&r(Rd,{word:e,info:t}),n==="collocates"&&
r(mn,{word:e}),n==="groups"&&r(Ia,{word:e}),n==="dictionary"&&r(xn,{word:e,language:t.language}),n===
"entry"&&r(Ma,{word:e}),n==="history"&&r($a,{word:e}),n==="model"&&r(Za,{word:e,info:t})]})}function Fd({
info:e}){let t=p(),{model:o,version:n,edits:s}=t.query,i=Ed(t),a=$e("edit")&&!n&&s!=="false";return r(
f,{children:[i.error&&!i.data&&r(D,{title:t.name}),r(v,{from:i,children:c=>r(Ad,{word:{...c,isEditable:a&&
(!o||o===c.models[0]?.id)},info:e})}),i.error&&r("a",{href:t.concordance(t.name),children:"Show its \
concordance"})]})}function Dd({models:e,info:t}){let o=p(),n=q(nc,o.query.view);return r(f,{children:[
r(D,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),children:["As\
 it is counted in the text",o.query.exact&&", in this form only"]}),r(Ee,{label:"Views of the word",
options:nc,chosen:n,href:s=>o.with({view:s!=="uses"&&s,near:null})}),n==="uses"&&r(_a,{earlier:e[0]?.
asked}),n==="collocates"&&r(mn,{}),n==="dictionary"&&r(xn,{language:t.language})]})}function ic({info:e}){
let{corpus:t,name:o,query:n}=p(),s=y("~/words/{word}/models",{corpus:t,word:o,limit:sc});return r("d\
iv",{class:"word",children:r(v,{from:s,children:({items:i})=>(Cn(i).length>0||n.model)&&!n.forms&&!n.
exact?r(Fd,{info:e}):r(Dd,{models:Cn(i),info:e})})})}var Pn={words:{group:"Words",page:Wi,detail:ic,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:gi,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:Ti,detail:Ai,narrows:[
"page"]},keywords:{group:"Changes",tab:"Keywords",page:mi,narrows:["page"]},dictionary:{group:"Dicti\
onary",page:Di},dating:{group:"Dating",page:Gi},trends:{group:"Terms",tab:"Trends",page:pa,narrows:[
"page"]},replacements:{group:"Terms",tab:"Terms that gave way",page:ga,narrows:["page"]},search:{group:"\
Search",page:ba,narrows:["page"]},documents:{group:"Documents",tab:"All documents",page:Zi,detail:Yi,
narrows:["page"],worksEmpty:!0},upload:{group:"Documents",tab:"Upload",page:cn,worksEmpty:!0,needsNoIndex:!0,
editorsOnly:!0},categories:{group:"Documents",tab:"Categories",page:Ji},jobs:{group:"Jobs",page:rn,worksEmpty:!0,
needsNoIndex:!0}},qd=1e3,ac=Map.groupBy(Object.entries(Pn),([,e])=>e.group);function cc(e){return Object.
hasOwn(Pn,e||"words")?Pn[e||"words"]:void 0}function uc(){let e=p(),t=cc(e.section)?.group;return r(
"nav",{class:"sections","aria-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),
[...ac].map(([o,[[n=""]=[]]])=>r("a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},
o))]})}function lc({error:e}){return r(f,{children:[r(D,{title:"That did not work"}),r(De,{error:e}),
r("a",{href:"#/",children:"Back to the corpora"})]})}function Md(){let e=p();return r(f,{children:[r(
D,{title:e.corpus}),r(R,{children:["This corpus has no documents yet."," ",r(L,{children:r("a",{href:e.
page(["upload"]),children:"Upload a file"})})]})]})}function $d({id:e}){let t=Nt(e).data;return r(f,
{children:[r(D,{title:p().corpus}),r("p",{children:"This corpus is being indexed again for a new rel\
ease. Its documents, models and edits are kept."}),t?.error&&r("p",{class:"warning",children:[t.error,
" It will be tried again."]}),t&&et(t)&&r("progress",{max:1,value:t.progress,"aria-label":"Indexing"})]})}
function Id({section:e,narrows:t}){let o=p(),n=$e("edit"),s=(ac.get(e.group)??[]).filter(([,c])=>n||
!c.editorsOnly),i=Object.fromEntries(s.map(([c,u])=>[c,u.tab])),a={reference:o.query.reference,focus:o.
query.focus};return r("div",{class:"heading",children:[e.tab&&r(Ee,{label:e.group,options:i,chosen:o.
section,href:c=>o.page([c],a)}),t&&r(ai,{}),!t&&o.where.length>0&&r("div",{class:"subcorpus",children:[
"The chosen subcorpus does not apply to this page.",r(x,{onPress:()=>j(o.with({where:null})),children:"\
Drop it"})]})]})}function Ld({section:e}){let t=p(),o=y("~",{corpus:t.corpus},{again:i=>!!i?.indexing_job&&
qd}),n=t.name&&e.detail?"detail":"page",s=e[n]??e.page;return o.error&&!o.data?r(lc,{error:o.error}):
o.data?.indexing_job&&!e.needsNoIndex?r($d,{id:o.data.indexing_job}):r(v,{from:o,children:i=>r(f,{children:[
r(Id,{section:e,narrows:i.documents>0&&!!e.narrows?.includes(n)}),i.documents||e.worksEmpty?r(s,{info:i}):
r(Md,{})]})})}function dc(){let e=p(),t=cc(e.section);return e.parts.length===0?r(Mi,{}):e.path==="u\
pload"?r(cn,{}):e.path==="jobs"?r(rn,{}):!e.corpus||!t?r(lc,{error:new Error("There is no such page.")}):
r(Ld,{section:t})}function Nd({error:e}){async function t({key:o=""}){await js(o.trim()),Ls(o.trim())}return r(f,{children:[
r(D,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
ct()&&r(De,{error:e}),r(ne,{onSubmit:t,children:[r(T,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(A,{children:"Sign in"})]})]})}function Bd(){let[e]=es(console.error);return e?r(De,{error:new Error(
"This page could not be drawn. Reload it.")}):r(dc,{})}function Wd(){let e=p(),t=y("/v1/service",{}),
o=t.error?void 0:t.data;return r(Jo.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(x,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(uc,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),ct()&&
r(x,{onPress:Ns,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:ge(t.error,401)?r(Nd,{error:t.
error}):r(v,{from:t,children:()=>r(Bd,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r(oi,{}),r(Gs,{})]}),r(si,{})]})}wt.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};ge(t,401)&&wt.getQueryState(
o.queryKey)?.status==="success"&&wt.invalidateQueries(o,{cancelRefetch:!1})});Zs();Ks();jn(r(Co,{client:wt,
children:r(Wd,{})}),document.body);
