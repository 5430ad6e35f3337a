/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var vr,V,Pn,nc,st,Tn,En,Rn,lo,fr,Xt,On,ho,mo,po,An,gr={},wr=[],sc=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
_r=Array.isArray;function Ye(e,t){for(var o in t)e[o]=t[o];return e}function yo(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function ic(e,t,o){var n,s,i,a={};for(i in t)i=="key"?n=t[i]:i=="ref"?s=
t[i]:a[i]=t[i];if(arguments.length>2&&(a.children=arguments.length>3?vr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(i in e.defaultProps)a[i]===void 0&&(a[i]=e.defaultProps[i]);return hr(
e,a,n,s,null)}function hr(e,t,o,n,s){var i={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:s??++Pn,__i:-1,__u:0};return s==null&&V.vnode!=null&&V.vnode(i),i}function f(e){return e.children}function yr(e,t){this.props=e,this.context=t}function ft(e,t){if(t==
null)return e.__?ft(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?ft(e):null}function ac(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],s=[],i=Ye({},t);i.__v=t.__v+1,V.vnode&&V.vnode(i),go(e.__P,i,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??ft(t),!!(32&t.__u),s),i.__v=t.__v,i.__.__k[i.__i]=i,$n(n,i,s),t.__e=t.__=null,
i.__e!=o&&Fn(i)}}function Fn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Fn(e)}function fo(e){(!e.__d&&(e.
__d=!0)&&st.push(e)&&!br.__r++||Tn!=V.debounceRendering)&&((Tn=V.debounceRendering)||En)(br)}function br(){
try{for(var e,t=1;st.length;)st.length>t&&st.sort(Rn),e=st.shift(),t=st.length,ac(e)}finally{st.length=
br.__r=0}}function Dn(e,t,o,n,s,i,a,c,u,l,m){var h,d,y,S,b,T,M=n&&n.__k||wr,P=t.length;for(u=cc(o,t,
M,u,P),h=0;h<P;h++)(y=o.__k[h])!=null&&(d=y.__i!=-1&&M[y.__i]||gr,y.__i=h,T=go(e,y,d,s,i,a,c,u,l,m),
S=y.__e,y.ref&&d.ref!=y.ref&&(d.ref&&wo(d.ref,null,y),m.push(y.ref,y.__c||S,y)),b==null&&S!=null&&(b=
S),4&y.__u?(u=qn(y,u,e),d.__e&&(d.__e=null)):typeof y.type=="function"&&T!==void 0?u=T:S&&(u=S.nextSibling),
y.__u&=-7);return o.__e=b,u}function cc(e,t,o,n,s){var i,a,c,u,l,m=o.length,h=m,d=0;for(e.__k=new Array(
s),i=0;i<s;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[i]=hr(null,a,null,null,null):_r(a)?a=e.__k[i]=
hr(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[i]=hr(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[i]=a,u=i+d,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=uc(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(s>m?d--:s<m&&d++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?d--:l==u+1?d++:(l>u?d--:d++,a.__u|=4))):e.__k[i]=null;if(h)for(i=0;i<m;i++)(c=
o[i])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=ft(c)),In(c,c));return n}function qn(e,t,o){var n,s;if(typeof e.
type=="function"){for(n=e.__k,s=0;n&&s<n.length;s++)n[s]&&(n[s].__=e,t=qn(n[s],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=ft(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function uc(e,t,o,n){var s,i,a,c=e.key,u=e.type,l=t[o],m=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
m&&c==l.key&&u==l.type)return o;if(n>(m?1:0)){for(s=o-1,i=o+1;s>=0||i<t.length;)if((l=t[a=s>=0?s--:i++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function kn(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||sc.test(t)?o:o+"px"}function pr(e,t,o,n,s){var i,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||kn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||kn(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")i=t!=(t=t.replace(On,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+i]=o,o?n?o[Xt]=n[Xt]:(o[Xt]=ho,e.addEventListener(t,i?po:
mo,i)):e.removeEventListener(t,i?po:mo,i);else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function Cn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[fr]==null)t[fr]=
ho++;else if(t[fr]<o[Xt])return;return o(V.event?V.event(t):t)}}}function go(e,t,o,n,s,i,a,c,u,l){var m,
h,d,y,S,b,T,M,P,oe,fe,ee,ke,ze,Ct,uo,We=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),i=[c=t.__e=o.__e]),(m=V.__b)&&m(t);e:if(typeof We=="function"){h=a.length;try{if(P=t.props,oe=
We.prototype&&We.prototype.render,fe=(m=We.contextType)&&n[m.__c],ee=m?fe?fe.props.value:m.__:n,o.__c?
M=(d=t.__c=o.__c).__=d.__E:(oe?t.__c=d=new We(P,ee):(t.__c=d=new yr(P,ee),d.constructor=We,d.render=
dc),fe&&fe.sub(d),d.state||(d.state={}),d.__n=n,y=d.__d=!0,d.__h=[],d._sb=[]),oe&&d.__s==null&&(d.__s=
d.state),oe&&We.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=Ye({},d.__s)),Ye(d.__s,We.getDerivedStateFromProps(
P,d.__s))),S=d.props,b=d.state,d.__v=t,y)oe&&We.getDerivedStateFromProps==null&&d.componentWillMount!=
null&&d.componentWillMount(),oe&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(oe&&
We.getDerivedStateFromProps==null&&P!==S&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(
P,ee),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(P,d.__s,ee)===!1){
t.__v!=o.__v&&(d.props=P,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Pt){Pt&&
(Pt.__=t)}),wr.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&a.push(d),c=ft(o);break e}d.componentWillUpdate!=
null&&d.componentWillUpdate(P,d.__s,ee),oe&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(
S,b,T)})}if(d.context=ee,d.props=P,d.__P=e,d.__e=!1,ke=V.__r,ze=0,oe)d.state=d.__s,d.__d=!1,ke&&ke(t),
m=d.render(d.props,d.state,d.context),wr.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,ke&&ke(t),
m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++ze<25);d.state=d.__s,d.getChildContext!=
null&&(n=Ye(Ye({},n),d.getChildContext())),oe&&!y&&d.getSnapshotBeforeUpdate!=null&&(T=d.getSnapshotBeforeUpdate(
S,b)),Ct=m!=null&&m.type===f&&m.key==null?Ln(m.props.children):m,c=Dn(e,_r(Ct)?Ct:[Ct],t,o,n,s,i,a,c,
u,l),d.base=t.__e,t.__u&=-161,d.__h.length&&a.push(d),M&&(d.__E=d.__=null)}catch(Pt){if(a.length=h,t.
__v=null,u||i!=null){if(Pt.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
i!=null&&(i[i.indexOf(c)]=null),t.__e=c}else if(i!=null)for(uo=i.length;uo--;)yo(i[uo])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Pt.then||Mn(t),V.__e(Pt,t,o)}}else i==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=lc(o.__e,t,o,n,s,i,a,u,l);return(m=V.diffed)&&m(t),128&t.__u?void 0:c}function Mn(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Mn))}function $n(e,t,o){for(var n=0;n<o.length;n++)wo(o[n],
o[++n],o[++n]);V.__c&&V.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){
V.__e(i,s.__v)}})}function Ln(e){return typeof e!="object"||e==null||e.__b>0?e:_r(e)?e.map(Ln):e.constructor!==
void 0?null:Ye({},e)}function lc(e,t,o,n,s,i,a,c,u){var l,m,h,d,y,S,b,T=o.props||gr,M=t.props,P=t.type;
if(P=="svg"?s="http://www.w3.org/2000/svg":P=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="h\
ttp://www.w3.org/1999/xhtml"),i!=null){for(l=0;l<i.length;l++)if((y=i[l])&&"setAttribute"in y==!!P&&
(P?y.localName==P:y.nodeType==3)){e=y,i[l]=null;break}}if(e==null){if(P==null)return document.createTextNode(
M);e=document.createElementNS(s,P,M.is&&M),c&&(V.__m&&V.__m(t,i),c=!1),i=null}if(P==null)T===M||c&&e.
data==M||(e.data=M);else{if(i=P=="textarea"&&M.defaultValue!=null?null:i&&vr.call(e.childNodes),!c&&
i!=null)for(T={},l=0;l<e.attributes.length;l++)T[(y=e.attributes[l]).name]=y.value;for(l in T)y=T[l],
l=="dangerouslySetInnerHTML"?h=y:l=="children"||l in M||l=="value"&&"defaultValue"in M||l=="checked"&&
"defaultChecked"in M||pr(e,l,null,y,s);for(l in M)y=M[l],l=="children"?d=y:l=="dangerouslySetInnerHT\
ML"?m=y:l=="value"?S=y:l=="checked"?b=y:c&&typeof y!="function"||T[l]===y||pr(e,l,y,T[l],s);if(m)c||
h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(h&&(e.innerHTML=
""),Dn(t.type=="template"?e.content:e,_r(d)?d:[d],t,o,n,P=="foreignObject"?"http://www.w3.org/1999/x\
html":s,i,a,i?i[0]:o.__k&&ft(o,0),c,u),i!=null)for(l=i.length;l--;)yo(i[l]);c&&P!="textarea"||(l="va\
lue",P=="progress"&&S==null?e.removeAttribute("value"):S!=null&&(S!==e[l]||P=="progress"&&!S||P=="op\
tion"&&S!=T[l])&&pr(e,l,S,T[l],s),l="checked",b!=null&&b!=e[l]&&pr(e,l,b,T[l],s))}return e}function wo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(s){V.__e(s,o)}}function In(e,t,o){var n,s;if(V.unmount&&V.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||wo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(i){
V.__e(i,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(s=0;s<n.length;s++)n[s]&&In(n[s],t,o||typeof e.type!=
"function");o||yo(e.__e),e.__c=e.__=e.__e=void 0}function dc(e,t,o){return this.constructor(e,o)}function Nn(e,t,o){
var n,s,i,a;t==document&&(t=document.documentElement),V.__&&V.__(e,t),s=(n=typeof o=="function")?null:
o&&o.__k||t.__k,i=[],a=[],go(t,e=(!n&&o||t).__k=ic(f,null,[e]),s||gr,gr,t.namespaceURI,!n&&o?[o]:s?null:
t.firstChild?vr.call(t.childNodes):null,i,!n&&o?o:s?s.__e:t.firstChild,n,a),$n(i,e,a),e.props.children=
null}function Ue(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.
getChildContext=function(){return s},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(i){this.props.value!=i.value&&n.forEach(function(a){a.__e=!0,fo(a)})},this.sub=function(i){
n.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=function(){n&&n.delete(i),a&&a.call(i)}}),
o.children}return t.__c="__cC"+An++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}vr=wr.slice,V={__e:function(e,t,o,n){for(var s,i,a;t=t.__;)if((s=t.__c)&&!s.__)
try{if((i=s.constructor)&&i.getDerivedStateFromError!=null&&(s.setState(i.getDerivedStateFromError(e)),
a=s.__d),s.componentDidCatch!=null&&(s.componentDidCatch(e,n||{}),a=s.__d),a)return s.__E=s}catch(c){
e=c}throw e}},Pn=0,nc=function(e){return e!=null&&e.constructor===void 0},yr.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=Ye({},this.state),typeof e=="function"&&
(e=e(Ye({},o),this.props)),e&&Ye(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),fo(this))},yr.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),fo(this))},yr.prototype.render=f,
st=[],En=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,Rn=function(e,t){
return e.__v.__b-t.__v.__b},br.__r=0,lo=Math.random().toString(8),fr="__d"+lo,Xt="__a"+lo,On=/(PointerCapture)$|Capture$/i,
ho=0,mo=Cn(!1),po=Cn(!0),An=0;var Xe,Y,bo,Bn,Zt=0,Kn=[],le=V,Wn=le.__b,Un=le.__r,Qn=le.diffed,Vn=le.__c,jn=le.unmount,Hn=le.__;function ht(e,t){
le.__h&&le.__h(Y,e,Zt||t),Zt=0;var o=Y.__H||(Y.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function G(e){return Zt=1,mc(Yn,e)}function mc(e,t,o){var n=ht(Xe++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):Yn(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=Y,!Y.__f)){var s=function(c,u,l){if(!n.__c.__H)return!0;var m=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(y){if(y.__N){m=!0;var S=y.__[0];y.__=y.__N,y.__N=void 0,S!==
y.__[0]&&(h=!0)}}),i){var d=i.call(this,c,u,l);return m?d||h:d}return!m||h};Y.__f=!0;var i=Y.shouldComponentUpdate,
a=Y.componentWillUpdate;Y.componentWillUpdate=function(c,u,l){if(this.__e){var m=i;i=void 0,s(c,u,l),
i=m}a&&a.call(this,c,u,l)},Y.shouldComponentUpdate=s}return n.__N||n.__}function he(e,t){var o=ht(Xe++,
3);!le.__s&&_o(o.__H,t)&&(o.__=e,o.u=t,Y.__H.__h.push(o))}function Et(e,t){var o=ht(Xe++,4);!le.__s&&
_o(o.__H,t)&&(o.__=e,o.u=t,Y.__h.push(o))}function Ee(e){return Zt=5,xr(function(){return{current:e}},
[])}function xr(e,t){var o=ht(Xe++,7);return _o(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function Jn(e,t){
return Zt=8,xr(function(){return e},t)}function Qe(e){var t=Y.context[e.__c],o=ht(Xe++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(Y)),t.props.value):e.__}function zn(e){var t=ht(Xe++,10),o=G();return t.__=e,Y.componentDidCatch||(Y.componentDidCatch=function(n,s){
t.__&&t.__(n,s),o[1](n)}),[o[0],function(){o[1](void 0)}]}function yt(){var e=ht(Xe++,11);if(!e.__){
for(var t=Y.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function pc(){for(var e;e=Kn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Sr),t.__h.
some(vo),t.__h=[]}catch(o){t.__h=[],le.__e(o,e.__v)}}}le.__b=function(e){Y=null,Wn&&Wn(e)},le.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Hn&&Hn(e,t)},le.__r=function(e){Un&&Un(e),Xe=0;var t=(Y=e.__c).
__H;t&&(bo===Y?(t.__h=[],Y.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(Sr),t.__h.some(vo),t.__h=[],Xe=0)),bo=Y},le.diffed=function(e){Qn&&Qn(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(Kn.push(t)!==1&&Bn===le.requestAnimationFrame||((Bn=le.requestAnimationFrame)||fc)(
pc)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),bo=Y=null},le.__c=function(e,t){t.some(
function(o){try{o.__h.some(Sr),o.__h=o.__h.filter(function(n){return!n.__||vo(n)})}catch(n){t.some(function(s){
s.__h&&(s.__h=[])}),t=[],le.__e(n,o.__v)}}),Vn&&Vn(e,t)},le.unmount=function(e){jn&&jn(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{Sr(n)}catch(s){t=s}}),o.__H=void 0,t&&le.__e(t,o.__v))};
var Gn=typeof requestAnimationFrame=="function";function fc(e){var t,o=function(){clearTimeout(n),Gn&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);Gn&&(t=requestAnimationFrame(o))}function Sr(e){
var t=Y,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),Y=t}function vo(e){var t=Y;e.__c=e.__(),Y=t}
function _o(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function Yn(e,t){
return typeof t=="function"?t(e):t}var hc=0;function r(e,t,o,n,s,i){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--hc,
__i:-1,__u:0,__source:s,__self:i};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return V.vnode&&V.vnode(l),l}var So=Ue(void 0),xo=e=>{let t=Qe(So);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},To=({client:e,children:t})=>(he(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(So.Provider,{value:e,children:t}));var yc={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},gc=class{#e=yc;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Ve=new gc;function Xn(e){setTimeout(e,0)}var Co=typeof window>"u"||"Deno"in globalThis;function de(){}function ts(e,t){return typeof e=="func\
tion"?e(t):e}function Tr(e){return typeof e=="number"&&e>=0&&e!==1/0}function kr(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function X(e,t){return typeof e=="function"?e(t):e}function Cr(e,t){let{type:o="\
all",exact:n,fetchStatus:s,predicate:i,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==er(a,t.options))
return!1}else if(!it(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||s&&s!==t.state.fetchStatus||i&&
!i(t))}function Pr(e,t){let{exact:o,status:n,predicate:s,mutationKey:i}=e;if(i){if(!t.options.mutationKey)
return!1;if(o){if(gt(t.options.mutationKey)!==gt(i))return!1}else if(!it(t.options.mutationKey,i))return!1}
return!(n&&t.state.status!==n||s&&!s(t))}function er(e,t){return(t?.queryKeyHashFn||gt)(e)}function gt(e){
return JSON.stringify(e,(t,o)=>ko(o)?Object.keys(o).sort().reduce((n,s)=>(n[s]=o[s],n),{}):o)}function it(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!it(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!it(e[n],t[n]))return!1;return!0}return!1}var rs=Object.
prototype.hasOwnProperty;function Po(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=Zn(e)&&Zn(t);
if(!n&&!(ko(e)&&ko(t)))return t;let s=(n?e:Object.keys(e)).length,i=n?t:Object.keys(t),a=i.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let m=n?l:i[l],h=e[m],d=t[m];if(h===d){c[m]=h,(n?l<s:rs.call(
e,m))&&u++;continue}if(h===null||d===null||typeof h!="object"||typeof d!="object"){c[m]=d;continue}let y=Po(
h,d,o+1);c[m]=y,y===h&&u++}return s===a&&u===s?e:c}function Er(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!rs.call(t,o)||e[o]!==t[o])return!1;return!0}
function Zn(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function ko(e){if(!es(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!es(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function es(e){
return Object.prototype.toString.call(e)==="[object Object]"}function os(e){return new Promise(t=>{Ve.
setTimeout(t,e)})}function tr(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?Po(e,t):t}function Eo(e){return e}function ns(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function ss(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Rt=Symbol();function Rr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Rt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function Or(e,t){return typeof e=="function"?e(...t):!!e}var rr=Symbol();function is(e,t,o,n){let s=!1,
i;return Object.defineProperties(e,{[rr]:{value:n},signal:{enumerable:!0,get:()=>(i??=t(),s||(s=!0,i.
aborted?o():i.addEventListener("abort",o,{once:!0})),i)}}),e}var wc=()=>Co,Ot=()=>wc();var je=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var bc=class extends je{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},At=new bc;var as=Xn;function vc(){let e=[],t=0,o=c=>{c()},n=c=>{c()},s=as,i=c=>{t?e.push(c):s(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&s(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{i(()=>{c(...u)})},schedule:i,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{s=c}}}var te=vc();var _c=class extends je{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Ft=new _c;function Sc(e){return Math.min(1e3*2**e,3e4)}function Ro(e){return(e??"online")==="online"?Ft.isOnline():
!0}var Ar=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Fr(e){let t=!1,o=0,n,s="pending",i,a,c=new Promise((P,oe)=>{i=P,a=oe});c.catch(de);let u=()=>s!==
"pending",l=P=>{if(!u()){let oe=new Ar(P);b(oe),e.onCancel?.(oe)}},m=()=>{t=!0},h=()=>{t=!1},d=()=>At.
isFocused()&&(e.networkMode==="always"||Ft.isOnline())&&e.canRun(),y=()=>Ro(e.networkMode)&&e.canRun(),
S=P=>{u()||(n?.(),s="resolved",i(P))},b=P=>{u()||(n?.(),s="rejected",a(P))},T=P=>new Promise(oe=>{n=
fe=>{(u()||P())&&oe(fe)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),M=()=>{if(u())return;
let P,oe=o===0?e.initialPromise:void 0;try{P=oe??e.fn()}catch(fe){P=Promise.reject(fe)}Promise.resolve(
P).then(S).catch(fe=>{if(u())return;let ee=e.retry??(Ot()?0:3),ke=e.retryDelay??Sc,ze=typeof ke=="fu\
nction"?ke(o,fe):ke,Ct=ee===!0||typeof ee=="number"&&o<ee||typeof ee=="function"&&ee(o,fe);if(t||!Ct){
b(fe);return}o++,e.onFail?.(o,fe),os(ze).then(()=>u()||d()?void 0:T(d)).then(()=>{t?b(fe):M()})})};return{
promise:c,status:()=>s,cancel:l,continue:()=>(n?.(),c),cancelRetry:m,continueRetry:h,canStart:y,start:()=>(y()?
M():T(y).then(M),c)}}var Dr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Tr(this.gcTime)&&
(this.#e=Ve.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(Ot()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Ve.clearTimeout(this.#e),this.#e=
void 0)}};function us(e){return{onFetch:(t,o)=>{let n=t.options,s=t.fetchOptions?.meta?.fetchMore?.direction,i=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let m=!1,
h=t,d=b=>{is(b,()=>t.signal,()=>m=!0,h[rr])},y=Rr(t.options,t.fetchOptions),S=async(b,T,M)=>{if(m)return Promise.
reject(t.signal.reason);if(T==null&&b.pages.length)return Promise.resolve(b);let oe=(()=>{let ze={client:t.
client,queryKey:t.queryKey,pageParam:T,direction:M?"backward":"forward",meta:t.options.meta};return d(
ze),ze})(),fe=await y(oe),{maxPages:ee}=t.options,ke=M?ss:ns;return{pages:ke(b.pages,fe,ee),pageParams:ke(
b.pageParams,T,ee)}};if(s&&i.length){let b=s==="backward",T=b?xc:cs,M={pages:i,pageParams:a};c=await S(
M,T(n,M),b)}else{let b=e??i.length;do{let T=u===0?a[0]===void 0?n.initialPageParam:a[0]:cs(n,c);if(u>
0&&T==null)break;c=await S(c,T),u++}while(u<b)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function cs(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function xc(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var ms=class extends Dr{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=ds(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=ds(this.options);t.data!==void 0&&(this.setState(ls(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=tr(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(de).catch(de):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>X(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Rt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>X(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!kr(this.state.dataUpdatedAt,e)}onFocus(){this.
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
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[rr]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},s=()=>{let l=Rr(this.options,t),h=(()=>{let d={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(d),d})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:s};return n(l),l})();(this.#e==="infi\
nite"?us(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Fr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof Ar&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,m)=>{this.#a({type:"fa\
iled",failureCount:l,error:m})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof Ar){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...Oo(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...ls(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let s=e.error;return{...o,error:s,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:s,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),te.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function Oo(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Ro(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function ls(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function ds(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var Fo=class extends je{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),ps(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return Ao(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return Ao(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof X(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!Er(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&fs(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||X(this.options.enabled,this.#t)!==X(t.enabled,this.#t)||X(this.
options.staleTime,this.#t)!==X(t.staleTime,this.#t))&&this.#y();let s=this.#g();n&&(this.#t!==o||X(this.
options.enabled,this.#t)!==X(t.enabled,this.#t)||s!==this.#l)&&this.#w(s)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return Er(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},s,i=new Promise(a=>{s=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return s?.(
a),a}).finally(()=>{n()}),i])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(de)),t}#h(e){return!Ot()&&X(this.options.enabled,this.#t)!==!1&&Tr(e)}#y(){this.#v();let e=X(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=kr(this.#o.dataUpdatedAt,
e)+1;this.#d=Ve.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#g(){return X(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Ve.
setInterval(()=>{(this.options.refetchIntervalInBackground||At.isFocused())&&this.#p()},this.#l))}#b(){
this.#y(),this.#w(this.#g())}#v(){this.#d!==void 0&&(Ve.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Ve.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,s=this.#o,
i=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},m=!1,h;if(t._optimisticResults){let ee=this.
hasListeners(),ke=!ee&&ps(e,t),ze=ee&&fs(e,o,t,n);(ke||ze)&&(l={...l,...Oo(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:d,errorUpdatedAt:y,status:S}=l;h=l.data;let b=!1;if(t.
placeholderData!==void 0&&h===void 0&&S==="pending"){let ee;s?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(ee=s.data,b=!0):ee=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,ee!==void 0&&(S="success",h=tr(s?.data,ee,t),m=!0)}if(t.select&&
h!==void 0&&!b)if(s&&h===i?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=tr(s?.data,h,t),this.#u=h,this.#i=null}catch(ee){this.#i=ee}else h===void 0&&(this.#i=null);this.#i&&
(d=this.#i,h=this.#u,y=s?.error===d?s.errorUpdatedAt:Date.now(),S="error",m=!1);let T=l.fetchStatus===
"fetching",M=S==="pending",P=S==="error",oe=M&&T,fe=h!==void 0;return{status:S,fetchStatus:l.fetchStatus,
isPending:M,isSuccess:S==="success",isError:P,isInitialLoading:oe,isLoading:oe,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:d,errorUpdatedAt:y,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:T,isRefetching:T&&!M,isLoadingError:P&&
!fe,isPaused:l.fetchStatus==="paused",isPlaceholderData:m,isRefetchError:P&&fe,isStale:Do(e,t),refetch:this.
refetch,isEnabled:X(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),Er(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:s}=this.options,i=typeof s=="\
function"?s():s;if(i==="all"||!i&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of i??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();te.batch(()=>{n&&this.listeners.
forEach(s=>{s(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function Tc(e,t){return X(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&X(t.retryOnMount,e)===!1)}function ps(e,t){return Tc(
e,t)||e.state.data!==void 0&&Ao(e,t,t.refetchOnMount)}function Ao(e,t,o){if(X(t.enabled,e)!==!1&&X(t.
staleTime,e)!=="static"){let n=X(o,e);return n==="always"||n!==!1&&Do(e,t)}return!1}function fs(e,t,o,n){
return(e!==t||X(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&Do(e,o)}function Do(e,t){
return X(t.enabled,e)!==!1&&e.isStaleByTime(X(t.staleTime,e))}var hs=class extends Dr{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||kc(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Fr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),te.batch(
()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};
function kc(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var ys=class extends je{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new hs({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=qr(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=qr(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=qr(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=qr(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){te.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Pr(t,o))}findAll(e={}){
return this.getAll().filter(t=>Pr(e,t))}notify(e){te.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return te.batch(()=>Promise.all(e.map(t=>t.continue().
catch(de))))}};function qr(e){return e.options.scope?.id}var gs=class extends je{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,s=t.queryHash??er(n,t),i=this.get(s);return i||(i=new ms({client:e,queryKey:n,queryHash:s,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(i)),i}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
te.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Cr(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>Cr(e,o)):t}notify(e){te.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){te.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
te.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var qo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new gs,this.#t=e.mutationCache||
new ys,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=At.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Ft.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(X(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),s=this.#e.get(n.queryHash)?.
state.data,i=ts(t,s);if(i!==void 0)return this.#e.build(this,n).setData(i,{...o,manual:!0})}setQueriesData(e,t,o){
return te.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;te.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return te.batch(()=>{let n=o.findAll(e),s=new Set(n);return n.forEach(i=>{i.reset()}),this.refetchQueries(
{type:"active",predicate:i=>s.has(i)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=te.batch(()=>this.#e.
findAll(e).map(s=>s.cancel(o)));return Promise.all(n).then(de).catch(de)}invalidateQueries(e,t={}){return te.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=te.batch(()=>this.#e.findAll(e).filter(s=>!s.isDisabled()&&
!s.isStatic()).map(s=>{let i=s.fetch(void 0,o),a=s.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(i=i.catch(de)),a?Promise.resolve():i}));return Promise.all(n).then(de)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
X(t.staleTime,o))?await o.fetch(t):o.state.data,s=t.select;return s?s(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
X(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).
then(de).catch(de)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e.
_type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(
de).catch(de)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Ft.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(gt(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{it(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(gt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{it(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=er(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Rt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var ws=Ue(!1),bs=()=>Qe(ws),op=ws.Provider;function Cc(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Pc=Ue(Cc()),
vs=()=>Qe(Pc);var _s=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?Or(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},Ss=e=>{he(()=>{
e.clearReset()},[e])},xs=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:s})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(s&&e.data===void 0||Or(o,[e.error,n]));var Ts=e=>{if(e.suspense){let o=s=>s==="static"?s:Math.max(s??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...s)=>o(n(...s)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},ks=(e,t)=>e?.
suspense&&t.isPending,Cs=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function Ps(e,t){let o=t(),[{_instance:n},s]=G({_instance:{_value:o,_getSnapshot:t}});return Et(()=>{
n._value=o,n._getSnapshot=t,Mo(n)&&s({_instance:n})},[e,o,t]),he(()=>(Mo(n)&&s({_instance:n}),e(()=>{
Mo(n)&&s({_instance:n})})),[e]),o}function Mo(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function Es(e,t,o){let n=bs(),s=vs(),i=xo(o),a=i.defaultQueryOptions(e),c=i.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,Ts(a),_s(a,s,c),Ss(s);
let[l]=G(()=>new t(i,a)),m=l.getOptimisticResult(a);he(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if(Ps(
Jn(d=>{let y=h?l.subscribe(te.batchCalls(d)):de;return l.updateResult(),y},[l,h]),()=>l.getCurrentResult()),
ks(a,m))throw Cs(a,l,s);if(xs({result:m,errorResetBoundary:s,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw m.error;return a.notifyOnChangeProps?m:l.trackResult(m)}function Dt(e,t){return Es(e,Fo,t)}var _=e=>e.toLocaleString("en"),w=(e,t)=>`${_(e)} ${t}${e===1?"":"s"}`,B=e=>e<0?`${-e} BC`:String(e),
ye=({start:e,end:t})=>e===t?B(e):`${B(e)}\u2013${B(t)}`,Ce=e=>new Date(e).toLocaleString([],{dateStyle:"\
medium",timeStyle:"short"}),Rs=e=>e.reduce((t,o)=>t+o,0),Mr=e=>e.map(t=>t.word).join(", "),j=(e=0)=>`${Math.
round(100*e)}%`,Ze=e=>e.toLocaleString("en",{maximumFractionDigits:e<10?1:0}),qt=e=>e<.001?"under 0.\
001":e.toFixed(3),Pe=({start:e,end:t})=>`${e}..${t}`,W=(...e)=>e.filter(Boolean).join(" \xB7 ");function He(e=""){
let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(t.filter(Boolean))]}var re=e=>e?.trim()?Number(
e):void 0;function Mt(e,t){return e.includes(t)?e.filter(o=>o!==t):[...e,t]}function D(e,t){return t!==
void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}var et=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
$t=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},Lt=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function we(e,...t){return e instanceof et&&t.includes(e.status)}
var Os={q:"The query",reference:"Earlier years",focus:"Later years",prior:"Known to lie in",interval_years:"\
Years in a period",start_year:"From year",end_year:"To year",context_pos:"Parts of speech nearby",min_uses:"\
Least uses on each side",skip_invalid:"Leave out rejected rows",text_column:"Text column",date_column:"\
Date column",id_column:"Id column",token_columns:"Columns of a vertical file",insist:"The year is no\
 typo",accept_edition_date:"Accept the date of a digital edition",where:"Subcorpus",hold:"Keep the s\
ame mix of",source:"Uses"},Ec=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
Rc=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;function _e(e){return(e.split(/(?<=\.) /).filter(o=>!Rc.test(
o)).join(" ")||e).replace("PUT the document to make a new revision","correct the document on its own\
 page").replace(Ec,(o,n)=>{let s=Os[n??o];return s?`\u201C${s}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}
function Oc({rule:e,limit:t,message:o}){let n=_(t??0);return{missing:"must be filled in",string_too_short:"\
must be filled in",string_too_long:`may have at most ${n} characters`,string_pattern_mismatch:"has a\
 character that is not allowed there",too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,
greater_than:`must be over ${n}`,greater_than_equal:`must be at least ${n}`,less_than:`must be under\
 ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"must be a whole number",int_from_float:"m\
ust be a whole number",int_type:"must be a whole number"}[e]??`is not valid: ${o.replace("Value erro\
r, ","").replace(/\.$/,"")}`}function Ac({path:e}){let t=e.findLast(o=>/^[a-z_]+$/.test(o)&&!["str",
"int"].includes(o))??"body";return t==="body"?"The form":Os[t]??t.charAt(0).toUpperCase()+t.slice(1).
replaceAll("_"," ")}function $r(e){if(!(e instanceof et))return e instanceof Error?e.message:String(
e);if(e.status===401)return"That key is not accepted. It may be mistyped, or revoked.";let o=[...Map.
groupBy(e.problem.fields??[],Ac)].flatMap(([n,[s]])=>s?`${n} ${Oc(s)}.`:[]);return _e(o.join(" ")||e.
message)}var Lr="sensescan-key",Ir="sensescan-reader",at=()=>localStorage.getItem(Lr),As=()=>localStorage.getItem(
Ir)??"";function Fs(){let e=As(),t=(sessionStorage.getItem(Ir)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(Ir,e),t}function $o(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function Lo(e){e?localStorage.setItem(Lr,
e):localStorage.removeItem(Lr),localStorage.setItem(Ir,String(Math.random()))}function Ds(e){let t=at()?
"#/":location.hash||"#/";Lo(e),$o(t)}function qs(){Lo(null),$o("#/")}function Ms(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(at()&&at()!==e&&Lo(e),localStorage.setItem(Lr,e),history.replaceState(
null,"","#/"),!0):!1}function $s(){let e=As();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}Ms();Fs();$s();addEventListener("hashch\
ange",()=>Ms()?location.reload():$s());for(let e of["storage","pageshow"])addEventListener(e,()=>Fs()&&
$o("#/"));var Fc=6e4;function Ls(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(i,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),s=new URLSearchParams;
for(let[i,a]of o)for(let c of[a].flat())c!=null&&c!==""&&s.append(i,c);return`.${n}?${s}`}async function It(e,t,o,n,s){
let i=Ns(at()),a=n!==void 0&&!(n instanceof FormData);a&&i.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:i,signal:s,body:a?JSON.stringify(n):n};return Bs(Ls(t,o),c)}async function Is(e){
await Bs(Ls("/v1/service",{}),{headers:Ns(e)})}function Ns(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function Bs(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new $t});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new et(o.status,await o.json().catch(()=>n))}async function ce(e,t,o){
return(await It("get",e,t,void 0,o)).json()}async function me(e,t,o){return(await It("post",e,t,o)).
json()}async function or(e,t,o){return(await It("put",e,t,o)).json()}async function Se(e,t){await It(
"delete",e,t)}async function xe(e,t){await Ws(await It("get",e,t))}async function nr(e,t,o){await Ws(
await It("post",e,t,o))}async function Ws(e){let t=document.createElement("a");t.download=decodeURIComponent(
e.headers.get("Content-Disposition")?.split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),
t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),Fc)}async function ct(e,t={}){if(!e)throw new Error(
"Choose a file first.");try{await e.slice(0,1).arrayBuffer()}catch{throw new Lt(e.name)}let o=new FormData;
o.set("file",e);for(let[n,s]of Object.entries(t))s?.trim()&&o.set(n,s.trim());return o}var Dc=4,wt=new qo({defaultOptions:{queries:{retry:(e,t)=>e<Dc&&sr(t),retryDelay:e=>400*2**e,placeholderData:Eo,
refetchOnWindowFocus:!1,networkMode:"always"}}});function sr(e){return e instanceof $t||we(e,429,502,
503,504)}function ne(){return wt.removeQueries({type:"inactive"}),wt.invalidateQueries()}function g(e,t,{
enabled:o,isKnown:n,again:s}={}){return Dt({queryKey:[e,t],queryFn:({signal:i})=>ce(e,t,i),refetchInterval:i=>s?.(
i.state.data)??!1,refetchOnMount:!n,enabled:o})}function Io(e,t,o){return Dt({queryKey:[e,t,o],queryFn:()=>me(
e,t,o)})}var Me=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function Fe(e){
let[,t]=G(e.value);return Et(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var No=new Map;
function Ge(e,t){let o=`sensescan ${e}`;if(!No.has(o)){let n=new Me(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),No.set(o,n)}return No.
get(o)}var qc=6e3,ir=new Me(null);function De(e,t=!1){let o={text:e,failed:t};ir.set(o),t||setTimeout(()=>ir.
value===o&&ir.set(null),qc)}function Us(){let e=Fe(ir);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(x,{onPress:()=>ir.
set(null),children:"Dismiss"})]})})}function Qs(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function Bo(){let e=Ee(
!1),[t,o]=G(!1);async function n(s){if(!e.current){e.current=!0,o(!0);try{await s()}finally{e.current=
!1,o(!1)}}}return[t,n]}function x({onPress:e,off:t=!1,...o}){let[n,s]=Bo();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||s(e).catch(a=>De($r(a),!0)),...o})}var bt={csv:"CSV",xlsx:"\
Excel"};function Te({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(x,{onPress:()=>o(n),children:t[n]},n))]})}function Re(e,t={}){let o=new URLSearchParams;for(let[n,s]of Object.entries(t))for(let i of[s].flat())
(i||i===0)&&o.append(n,String(i));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function Mc(e){try{return decodeURIComponent(e)}catch{return e}}var ar=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(Mc),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Re(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Re(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},ut=new Me(new ar(location.hash)),p=()=>Fe(ut);function U(e){location.
hash=e}var $c=400,Lc=4e3,Wo=3,Ke=Ge("jobs",[]),lt=e=>e.status==="queued"||e.status==="running";function Ic(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(i,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function ie(e,t,o){let n=Ic(e,t,o),s=Ke.value.find(a=>a.request===n);if(s)return De(
"That is already under way."),s.id;let{id:i}=await me(e,t,o);return Ke.set([...Ke.value,{id:i,request:n}]),
i}function Vs(e){let t=Ke.value.some(o=>o.id===e&&o.request);return t&&Ke.set(Ke.value.map(o=>o.id===
e?{id:e}:o)),t}function Nr(e){Ke.set(Ke.value.filter(t=>t.id!==e))}function Br(e){return g("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||lt(t))&&$c})}function Wr(e){let t={enabled:e!=="",again:()=>Lc},
o=g("/v1/jobs",{corpus:e,status:"running",limit:Wo},t),n=g("/v1/jobs",{corpus:e,status:"queued",limit:Wo},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(i=>i.corpus===e).slice(0,Wo)}var Nc=100,Uo=Ge("places",[]),Ur=0,Qo=!1,vt;function js(){let e=vt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};Uo.set([...Uo.value.slice(-Nc),[Ur,e]])}function Hs(){Ur=history.state?.
entry??Math.random(),history.replaceState({...history.state,entry:Ur},""),vt=Uo.value.findLast(([e])=>e===
Ur)?.[1],Qo=vt!==void 0}function Gs(){if(!vt)return;[...document.querySelectorAll("main a")].find(t=>t.
getAttribute("href")===vt?.link)?.focus({preventScroll:!0}),scrollTo(0,vt.top)}function Bc(){js(),Hs();
let e=new ar(location.hash);!Qo&&e.path!==ut.value.path&&(scrollTo(0,0),document.querySelector("main")?.
focus({preventScroll:!0})),ut.set(e),requestAnimationFrame(Gs)}function Ks(){history.scrollRestoration=
"manual",Hs(),addEventListener("hashchange",Bc),addEventListener("pagehide",js),new ResizeObserver(Gs).
observe(document.body);for(let e of["wheel","pointerdown","keydown"])addEventListener(e,()=>{vt=void 0})}
function Vo(e,t="start"){e?.focus({preventScroll:!0}),e?.scrollIntoView({block:t})}function Nt(e,{block:t,
onArrival:o=!0}={}){let n=Ee(null),s=Ee(o?"":e);return he(()=>{let i=n.current?.contains(document.activeElement?.
closest("form")??null);e&&e!==s.current&&!Qo&&!i&&Vo(n.current,t),s.current=e},[e,t]),n}function q({title:e,aside:t,children:o}){return he(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function k({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function Q({summary:e,
children:t}){let[o,n]=G(!1);return r("details",{onToggle:s=>n(s.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function O({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,s)=>r("th",{scope:"col",class:o(s),children:n.replace(/^#/,"")},s))})}),r("t\
body",{children:t.map((n,s)=>r("tr",{children:n.map((i,a)=>r("td",{class:o(a),children:i},a))},s))})]})})}
function Oe({label:e,options:t,chosen:o,href:n}){let s=Object.keys(t).filter(i=>t[i]);return r("nav",
{class:"tabs","aria-label":e,children:s.map(i=>r("a",{href:n(i),"aria-current":i===o,children:t[i]},
i))})}function $({page:e,size:t,option:o="cursor",label:n="Pages"}){let s=p(),i=s.query[o];if(!i&&!e.
next)return null;let a=Number(i??0),c=m=>s.with({cursor:s.query.cursor,[o]:m||null}),u=m=>Vo(m.currentTarget.
closest("section, main")),l=t&&e.items.length?`${_(a+1)}\u2013${_(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[i&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+_(e.total):`${_(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function $e({items:e}){return r(f,{children:e.
map((t,o)=>[o>0&&", ",t])})}var cr="Loading. The first look at a large corpus takes a little while\u2026",E=({children:e})=>r("p",
{class:"empty",children:e}),L=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),qe=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[$r(e)," ",t]});function H({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:_e(t)},t))})}function v({from:e,waiting:t="\
Loading\u2026",children:o}){let n=sr(e.error),s=e.error&&r(qe,{error:e.error,children:n&&r(x,{onPress:()=>e.
refetch(),children:"Try again"})}),i=e.error&&!n?void 0:e.data;return r("div",{"aria-busy":e.isPending||
e.isPlaceholderData,children:[s,i!==void 0?o(i):!s&&t&&r("p",{class:"loading",children:t})]})}var jo={upload:"Upload",train:"Training",survey:"Survey",dater:"Training the dater",dates:"Dating a \
file",classifier:"Learning categories",fill:"Filling in categories",reindex:"Indexing again"},Wc=4,Uc=8;
function Qr({kind:e,subject:t}){let o=(t?.words??[]).slice(0,Wc),n=(t?.word_count??0)-o.length,s=t?.
file??o.join(", ")+(n>0?` and ${_(n)} more`:"");return(jo[e]??e)+(s&&`: ${s}`)}function zs({status:e,
kind:t,result:o}){let n=o??{},s=n.skipped?.length||n.rejected_count||n.warnings?.length;return e!=="\
succeeded"||t==="dates"||!!s}function Ho({report:e}){let t=e.rejected_count-e.rejected.length;return r(
"div",{class:"rejected",children:[r(O,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({
row:o,reason:n})=>[o,_e(n)])}),t>0&&r("p",{class:"quiet",children:["And ",_(t)," more. The file\u2019s pr\
eview has a download of them all."]})]})}function Qc({job:e}){let t=e.result,o=e.status==="succeeded";
return r(f,{children:[o&&r("p",{children:["Added ",w(t.added,"document"),".",t.duplicates>0&&` Passe\
d over ${w(t.duplicates,"repeated document")}.`,t.rejected_count>0&&` Left out ${w(t.rejected_count,
"rejected row")}.`]}),r(H,{texts:t.warnings??[]}),t.rejected_count>0&&r(Q,{summary:"The rejected row\
s",children:r(Ho,{report:t})})]})}function Js({job:e}){let{models:t,replaced:o=[],skipped:n}=e.result,
s=t.map(({word:l})=>r("span",{children:[r("a",{href:Re(["corpora",e.corpus,"words",l]),children:l}),
o.includes(l)&&" (replaced)"]},l)),i=e.subject?.word_count;if(e.kind==="survey"&&!t.length&&!n.length)
return null;let a=i&&i>t.length?`${t.length} of ${w(i,"word")}`:w(t.length,"word"),c=s.length<=Uc,u=n.
map(({word:l,reason:m})=>r("p",{children:`Skipped ${l}: ${_e(m)}`},l));return r(f,{children:[r("p",{
children:[e.status==="succeeded"?"Trained":"Stored"," ",a,c&&s.length>0&&[": ",r($e,{items:s},"words")],
".",!c&&o.length>0&&` ${_(o.length)} of them replaced an earlier model.`]}),!c&&r(Q,{summary:"The wo\
rds",children:r($e,{items:s})}),n.length>2?r(Q,{summary:`Skipped ${w(n.length,"word")}`,children:u}):
u]})}function Vc({job:e}){let t=(...n)=>Re(["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);switch(e.
kind){case"upload":return r(Qc,{job:e});case"train":return r(Js,{job:e});case"survey":return r(f,{children:[
r("a",{href:t("surveys",e.id),children:"Open the survey"}),r(Js,{job:e})]});case"dater":return r("a",
{href:t("dating"),children:"The dater is ready."});case"dates":return r("p",{children:["Dated ",w(o(
"dated"),"snippet"),", and left ",_(o("abstained"))," without a date."," ",r(x,{onPress:()=>xe("/v1/\
jobs/{id}/file",{id:e.id}),children:"Download the dates"})]});case"classifier":{let{accuracy:n}=e.result.
chosen;return r("a",{href:t("categories"),children:["The classifier is right for ",j(n)," of held-ou\
t documents."]})}case"fill":return r("p",{children:["Guessed the category of ",w(o("filled"),"docume\
nt"),"."]});default:return r("p",{children:"Done."})}}function Vr({job:e}){let t=["upload","train","\
survey"].includes(e.kind);return r(f,{children:[e.status==="cancelled"&&r("p",{children:["Cancelled.",
e.kind==="upload"&&" Nothing was stored."]}),e.error&&r("p",{children:["Failed. ",_e(e.error)]}),e.result&&
(e.status==="succeeded"||t)&&r(Vc,{job:e})]})}var Ys=["read","edit","admin"],Go=Ue(void 0),_t=()=>Qe(Go);function Le(e){return Ys.indexOf(_t().role)>=
Ys.indexOf(e)}function I({to:e="edit",children:t}){return Le(e)?t:null}function jc({status:e,seconds_left:t}){return e==="queued"?"waiting for a worker":t===null||t<5?"":t<
90?`about ${5*Math.round(t/5)} seconds left`:`about ${Math.round(t/60)} minutes left`}function jr({job:e,
isCutOff:t}){let o=()=>me("/v1/jobs/{id}/cancel",{id:e.id}).then(ne);return r("div",{class:"progress",
children:[r("progress",{max:1,value:e.progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?
"The service does not answer. Trying again\u2026":jc(e)}),r(I,{children:r(x,{onPress:o,children:"Can\
cel"})})]})}var Hc=2e3;function Gc({id:e,isOwn:t}){let{data:o,error:n,failureCount:s}=Br(e),i=o!==void 0&&!lt(o),
a=i&&!zs(o),c=we(n,404);return he(()=>{if(i&&Vs(e)&&ne(),!i&&!t)return ne},[i,e,t]),he(()=>{c&&Nr(e)},
[c,e]),he(()=>{if(!a)return;let u=Date.now();return ut.subscribe(()=>Date.now()-u>Hc&&Nr(e))},[a,e]),
!o||i&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:Qr(o)}),
i?r(f,{children:[r("div",{role:"status",children:r(Vr,{job:o})}),r(x,{onPress:()=>Nr(e),children:"Di\
smiss"})]}):r(jr,{job:o,isCutOff:s>0||n!==null})]})}function Xs(){let e=Fe(Ke).map(o=>o.id),t=Wr(p().
corpus).map(o=>o.id);return r(f,{children:[...new Set([...e,...t])].map(o=>r(Gc,{id:o,isOwn:e.includes(
o)},o))})}var Zs=Ue({}),ae=()=>Qe(Zs);function se({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:s,children:i}){
let a=xr(()=>t?Ge(`draft ${t}`,{}):new Me({}),[t,o]),c={...e,...Fe(a)},u=S=>a.set({...a.value,...S}),
[l,m]=G(null),[h,d]=Bo();function y(S){S.preventDefault();let b=S.currentTarget.querySelector("input\
[type=file]"),T={file:b?.files?.[0],button:S.submitter?.value};d(async()=>{m(null);try{await s({...e,
...a.value},T),t&&a.set({})}catch(M){b&&M instanceof Lt&&(b.value=""),m(M)}})}return r("form",{onSubmit:y,
"aria-busy":h,children:[r(Zs.Provider,{value:{values:c,set:u,busy:h,eager:n},children:i}),l!==null&&
r(qe,{error:l})]})}function K({shown:e,also:t,children:o}){let n=p(),s=i=>U(n.with({...typeof t=="fu\
nction"?t(i):t,...i}));return r(se,{initial:e,resetOn:JSON.stringify(e),onSubmit:s,eager:!0,children:o})}
function A({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":ae().busy,children:e})}var Hr=new Me(null);ut.subscribe(()=>Hr.set(null));var ue=e=>Hr.set(e),ei=()=>Fe(Hr);function Ie(e){
let t=Ee(null);Et(()=>t.current?.showModal(),[]);function o(){t.current?.close(),Hr.set(null)}async function n(s,i){
await e.onSubmit(s,i),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(se,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(A,{children:e.action}),r(x,{onPress:o,children:"\
Cancel"})]})]})]})}function be({label:e,question:t,consequence:o,onConfirm:n}){let s=r(Ie,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(x,{onPress:()=>ue(s),children:[e,"\u2026"]})}function Gr({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function R({name:e,label:t,type:o="text",...n}){let{values:s,set:i}=ae(),
a=yt();return r(Gr,{id:a,label:t,children:r("input",{id:a,type:o,value:s[e]??"",onInput:c=>i({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var J=e=>r(R,{type:"\
number",...e});function ve({name:e="years",label:t="Years",required:o}){return r(R,{name:e,label:t,required:o,
placeholder:"1900..1919",size:11})}function ge({name:e,label:t,required:o,rows:n=3}){let{values:s,set:i}=ae(),
a=yt();return r(Gr,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:s[e]??"",
onInput:c=>i({[e]:c.currentTarget.value})})})}function C({name:e,label:t,options:o,required:n}){let{
values:s,set:i,eager:a}=ae(),c=yt(),u=Array.isArray(o)?o:Object.entries(o);function l(m){i({[e]:m.value}),
a&&m.form?.matches(":valid")&&m.form.requestSubmit()}return r(Gr,{id:c,label:t,children:r("select",{
id:c,required:n,value:s[e]??"",onChange:m=>l(m.currentTarget),children:u.map(([m,h])=>r("option",{value:m,
children:h},m))})})}function Z({name:e,label:t}){let{values:o,set:n,eager:s}=ae();function i(a){n({[e]:a.
checked?"true":""}),s&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"ch\
eck",children:[r("input",{type:"checkbox",checked:!!o[e],onChange:a=>i(a.currentTarget)}),t]})}function St({
label:e="File",onPick:t}){let{set:o}=ae(),n=yt();function s(i){o({file:i&&`${i.name} ${i.lastModified}`}),
i&&t?.(i)}return r(Gr,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:i=>s(i.
currentTarget.files?.[0])})})}function Ae({label:e="Options",children:t}){return r("details",{class:"\
wide",children:[r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var ti=1e3;function Kr(e){let t=new Map;for(let o of e){let[n="",...s]=o.split(":");t.set(n,[...t.get(
n)??[],s.join(":")])}return Object.fromEntries(t)}function Jr(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Bt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function Wt({name:e,label:t,none:o}){let n=g("~/fields",{corpus:p().corpus,limit:ti});
return r(v,{from:n,waiting:"",children:({items:s})=>{if(!s.length&&!o)return r(E,{children:"The docu\
ments have no author, genre or other field to go by."});let i=s.map(({field:a})=>[a,a]);return r(C,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...i]})}})}function zr({name:e,label:t}){
let o=ae().values.field??"",n={corpus:p().corpus,field:o,limit:ti},s=g("~/fields/{field}",n,{enabled:o!==
""}),a=(o&&!s.isPlaceholderData?s.data?.items??[]:[]).map(({value:c,documents:u})=>[c,`${c} (${w(u,"\
document")})`]);return r(C,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...a]})}function ri(){
let e=p(),o=r(Ie,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:s})=>U(e.
with({where:[...new Set([...e.where,`${n}:${s}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(Wt,{name:"field",
label:"Field"}),r(zr,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Mt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(x,{onPress:()=>ue(o),children:"Subcorpus\u2026"})]})}function tt(e){let{query:t}=p(),o=e.usual_years?.start??0,n=e.usual_years?.end??0,s=Math.floor((n-o)/
3);return{reference:t.reference??Pe({start:o,end:o+s}),focus:t.focus??Pe({start:n-s,end:n})}}function dt(){
return r(f,{children:[r(ve,{name:"reference",label:"Earlier years",required:!0}),r(ve,{name:"focus",
label:"Later years",required:!0})]})}var oi=50,ni={appeared:"Those that appeared",vanished:"Those that vanished"};function si({info:e}){let t=p(),
o=tt(e),n=t.query.only?D(ni,t.query.only):void 0,s=g("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:oi}),i=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:_(u)});return r(f,{children:[
r(q,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(K,{shown:{...o,only:n},children:[r(dt,{}),r(C,{name:"only",label:"Words",options:{
"":"Those typical of the later years",...ni}}),r(A,{children:"Show"})]}),r(k,{children:r(v,{from:s,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),i(u.word,o.reference,u.reference_count),
i(u.word,o.focus,u.focus_count),`${Ze(u.reference_per_million)} \u2192 ${Ze(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(O,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r($,{page:a,size:oi})]}):r(E,{children:"There is no such word."})}})})]})}function Kc({use:e,children:t}){let o=p(),n=Object.fromEntries(Object.entries(e.meta??{}).map(([a,c])=>[
a.toLowerCase(),c])),s=String(n.url??n.sourceurl),i={start:e.start,end:e.end,match:e.match};return r(
"p",{class:"source",children:[e.author&&r("span",{children:e.author}),r("a",{href:o.page(["documents",
e.document],i),title:e.document,children:r("cite",{children:e.title||e.document})}),n.page!=null&&r(
"span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.test(s)&&r("a",{href:s,rel:"noreferrer",target:"\
_blank",children:"Source \u2197"}),e.isolated&&r(L,{hint:"A long silence follows this early use. Che\
ck it.",children:"isolated"}),e.redated&&r(L,{children:["redated from ",e.date]}),t]})}function pe({
use:e,text:t,children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:B(
e.year)}),r("div",{children:[r("blockquote",{dir:"auto",children:t??r(f,{children:[e.left,r("mark",{
children:e.match}),e.right]})}),r(Kc,{use:e,children:o})]})]})}function ii({uses:e}){return r("ol",{
class:"uses",children:e.map((t,o)=>r("li",{children:r(pe,{use:t})},o))})}function Ut(e,t,o=n=>r("mar\
k",{children:n})){let n=Array.from(e),s=[],i=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.start<
i||(s.push(n.slice(i,a.start).join(""),o(n.slice(a.start,a.end).join(""),a)),i=a.end);return[...s,n.
slice(i).join("")]}var ai=15,ci={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},Jc={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function zc({novelty:e,said:t,spans:o,
order:n}){let{reason:s,q_value:i,percentile:a}=e,c=p().word(e.word,{...o,sense:s.sense,years:s.sense&&
o.focus}),u=W(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,i!=null&&`false-discovery rate ${qt(i)}`,a!=null&&
`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(m=>m!==s.summary&&!t.includes(m));
return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("span",
{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word})," ",e.presence!=="present"&&
r(L,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",{children:s.summary}),l.length>
0&&r("p",{class:"quiet",children:_e(l.join(" "))}),r("p",{class:"words",children:s.words.join(", ")}),
s.quotation&&r(pe,{use:s.quotation})]})}function Yc({words:e,...t}){let{context:o="",reader:n,warnings:s=[]}=e[0]??
{},i=s.filter(c=>e.every(u=>u.warnings.includes(c))),a=Jc[o]+(n?` (${n.split("@")[0]}).`:".");return r(
f,{children:[r("p",{class:"quiet",children:_e([a,...i].join(" "))}),r("ol",{class:"plain",children:e.
map(c=>r(zc,{novelty:c,said:i,...t},c.word))})]})}function ui({info:e}){let t=p(),o=tt(e),n=D(ci,t.query.
order),s=g("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:ai});return r(f,{children:[
r(q,{title:"Changing words",children:"The trained words, ranked by how unlike their uses are in two \
spans."}),r(K,{shown:{...o,order:n},children:[r(dt,{}),r(C,{name:"order",label:"Rank by",options:ci}),
r(A,{children:"Rank"})]}),r(v,{from:s,children:i=>r(f,{children:[i.total===0&&r(E,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(i.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(Yc,{words:c,spans:o,
order:n},a)),r($,{page:i,size:ai})]})})]})}var Qt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},di={fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"\
Periods independent"},mi={auto:"Marked ones, if there are any",marked:"Marked ones",all:"All"},pi=["\
interval_years","start_year","end_year","seed","window"],fi=["by_genre","anchors","inventory"],li={context:"\
auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function Jo(e){return e==="large"?
{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function hi(e){return{...Object.fromEntries(
pi.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(fi.map(t=>[t,e[t]?"true":""])),senses:typeof e.
senses=="number"?String(e.senses):"",context:e.encoder==="large"?"large":e.context,engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function Ko(e,t){let o=D({...Qt,substitutes:""},e.context);return{...t,...Object.fromEntries(
pi.map(n=>[n,re(e[n])])),...Object.fromEntries(fi.map(n=>[n,!!e[n]])),...Jo(o),senses:re(e.senses)??
"auto",engine:D(di,e.engine),source:D(mi,e.source),context_pos:He(e.context_pos),language_model:o===
"substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function Xc(e,...t){let o=t.map(
s=>Ko(hi(s),{})),n=([s,i])=>o.some(a=>JSON.stringify(a[s])!==JSON.stringify(i));return Object.fromEntries(
Object.entries(Ko(e,{})).filter(n))}function mt({isForMany:e,earlier:t,action:o="Train",onTrain:n,children:s,
footer:i}){let a=p(),c=Kr(a.where),u={...li,where:c,...t},l=[{},u.where,c],m=new Map(l.map(S=>[JSON.
stringify(S),Bt(S)||"All"])),h=_t().substitutes||t?.context==="substitutes",d=h?{...Qt,substitutes:"\
Substitutes (slowest)"}:Qt;function y(S){return n(e?{...Xc(S,li,u),keep_settings:!!S.keep}:Ko(S,u),S)}
return r(se,{initial:{...hi(u),keep:"true"},draft:`training ${a.path} ${a.where}`,onSubmit:y,children:[
s,r(J,{name:"senses",label:"Senses",placeholder:"auto",min:1}),r(C,{name:"context",label:"Context",options:d}),
r(J,{name:"start_year",label:"From year",placeholder:"first"}),r(J,{name:"end_year",label:"To year",
placeholder:"last"}),r(J,{name:"interval_years",label:"Years in a period",placeholder:"auto",min:1}),
m.size>1&&r(C,{name:"where",label:"Documents",options:[...m]}),r(A,{children:o}),e&&r("div",{class:"\
wide",children:r(Z,{name:"keep",label:"A trained word keeps its own settings, except for those that \
I change here"})}),r(Ae,{children:[r(J,{name:"seed",label:"Seed",min:0}),r(C,{name:"engine",label:"E\
ngine",options:di}),r(J,{name:"window",label:"Words on each side",placeholder:"5",min:1}),r(R,{name:"\
context_pos",label:"Parts of speech nearby",placeholder:"all",size:14}),r(C,{name:"source",label:"Us\
es",options:mi}),h&&r(R,{name:"language_model",label:"Language model for substitutes",placeholder:"t\
he usual"}),r(Z,{name:"by_genre",label:"Shares for each genre"}),r(Z,{name:"anchors",label:"Learn fr\
om confirmed uses"}),r(Z,{name:"inventory",label:"Follow the dictionary\u2019s senses"})]}),i]})}var yi=20;function zo({reference:e,focus:t,settings:o}){let n=Bt(o.where??{});return`${t.label} agai\
nst ${e.label}${n&&`, in ${n}`}`}function Zc(){return ae().values.sides==="spans"?r(dt,{}):r(f,{children:[
r(Wt,{name:"field",label:"Field"}),r(zr,{name:"focus_value",label:"Value in focus"}),r(zr,{name:"ref\
erence_value",label:"Against"}),r(ve,{})]})}function eu(e){let{field:t="",reference:o="",focus:n="",
reference_value:s="",focus_value:i=""}=e;return e.sides==="spans"?{reference:o,focus:n}:{reference:{
[t]:[s]},focus:{[t]:[i]},years:e.years||null}}function tu({info:e}){let t=p(),o={...tt(e),sides:"spa\
ns",context:"auto"};async function n(s){let i={...eu(s),...Jo(D(Qt,s.context)),where:Kr(t.where),hold:s.
hold||null,train:re(s.train),min_uses:re(s.min_uses),seed:re(s.seed)};U(t.page(["surveys",await ie("\
~/surveys",{corpus:t.corpus},i)],{where:null}))}return r(se,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,
children:[r(C,{name:"sides",label:"Compare",options:{spans:"Two spans of years",subcorpora:"Two grou\
ps of documents"}}),r(Zc,{}),r(A,{children:"Start the survey"}),r(Ae,{children:[r(Wt,{name:"hold",label:"\
Keep the same mix of",none:"Nothing"}),r(C,{name:"context",label:"Context",options:Qt}),r(J,{name:"t\
rain",label:"Best words to train",placeholder:"up to 20",min:0}),r(J,{name:"min_uses",label:"Least u\
ses on each side",placeholder:"auto",min:4}),r(J,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}
function gi({info:e}){let t=p(),o=g("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:yi});return r(
f,{children:[r(q,{title:"Surveys",children:"Ask the corpus which of all its words changed, or differ\
 between two groups."}),r(I,{children:r(k,{title:"A new survey",children:r(tu,{info:e})})}),r(v,{from:o,
children:n=>{let s=n.items.map(i=>[r("a",{href:t.page(["surveys",i.id],{where:null}),children:zo(i)},
"survey"),i.status+(i.out_of_date?", out of date":""),_(i.words),i.provisional?"\u2013":_(i.passing??
0),Ce(i.created_at)]);return n.total?r(k,{title:"All surveys of this corpus",children:[r(O,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:s}),r($,{page:n,size:yi})]}):r(E,{children:"\
No survey has been made yet."})}})]})}var wi=20,Si=2e3,bi={words:"Changed words",new:"New words",vanished:"Vanished words"},xi={name:"most\
ly a name",phrase:"mostly in one phrase",one_source:"mostly from one source"};function ru({settings:e},t){
let o=Jr(e.where??{}),n=e[t];return typeof n=="string"?{where:o,years:n}:{where:[...o,...Jr(n)],years:e.
years}}function vi({settings:{reference:e,focus:t,where:o}}){let n={where:Jr(o??{})};return typeof e==
"string"?{...n,reference:e,focus:String(t)}:{...n,view:"groups",by:Object.keys(e)[0]}}function _i({survey:e,
item:t,side:o}){let n=t[o];return r("div",{children:[r("p",{class:"quiet",children:[r("b",{children:e[o].
label}),":"," ",r("a",{href:p().concordance(t.word,ru(e,o)),children:w(n.uses,"use")}),","," ",Ze(n.
per_million)," a million"]}),"words"in n&&r("p",{class:"words",children:n.words.join(", ")}),"defini\
tion"in n&&n.definition&&r("p",{class:"quiet",children:["WordNet suggests: ",n.definition]}),n.quotation&&
r(pe,{use:n.quotation})]})}function ou({survey:e,item:t}){let o=p(),n="change"in t?t:void 0;return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("a",{href:o.word(
t.word,vi(e)),children:t.word})," ",t.marks.map(s=>r(L,{children:xi[s]},s)),n&&!n.passes&&r(L,{children:"\
may be chance"})]}),n&&r("p",{class:"quiet",children:W(`change ${n.change.toFixed(2)}`,n.model?"trai\
ned":"not trained")})]}),r("p",{children:[t.summary," ",n?.phrase&&r("a",{href:o.word(n.phrase,vi(e)),
children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",{class:"columns",children:[r(_i,{survey:e,item:t,
side:"reference"}),r(_i,{survey:e,item:t,side:"focus"})]})]})}function nu({survey:e,list:t}){let{corpus:o,
query:n}=p(),s=Object.keys(xi).filter(y=>n[`no_${y}`]),i={corpus:o,survey:e.id,without:s,...t==="wor\
ds"&&n.passes&&{passes:!0}},a=()=>e.status==="running"&&Si,c=g(`~/surveys/{survey}/${t}`,{...i,cursor:n.
cursor,limit:wi},{again:a}),u=y=>xe("~/surveys/{survey}/export",{...i,table:t,format:y}),{passes:l,no_name:m,
no_phrase:h,no_one_source:d}=n;return r(f,{children:[r("div",{class:"heading",children:[r(K,{shown:{
passes:l,no_name:m,no_phrase:h,no_one_source:d},children:[t==="words"&&r(Z,{name:"passes",label:"Onl\
y beyond chance"}),r(Z,{name:"no_name",label:"No names"}),r(Z,{name:"no_phrase",label:"No fixed phra\
ses"}),r(Z,{name:"no_one_source",label:"None from one source"})]}),r(Te,{label:"Export",formats:bt,save:u})]}),
r(v,{from:c,children:y=>r(f,{children:[y.total===0&&r(E,{children:e.status==="running"?"No word is l\
isted yet.":"There is no such word."}),r("ol",{class:"plain",children:y.items.map(S=>r(ou,{survey:e,
item:S},S.word))}),r($,{page:y,size:wi})]})})]})}function su({provisional:e,screened:t=0,words:o,passing:n=0,
held:s}){if(e)return`${_(t)} of ${w(o,"word")} read so far. The order may still change.`;let i=s.length?
` Both sides have the same mix of ${s.join(" and ")}.`:"";return`${_(n)} of ${w(o,"word")} moved fur\
ther than all but 1 in 200 do by chance.${i}`}function Ti(){let e=p(),t={corpus:e.corpus,survey:e.name},
o=g("~/surveys/{survey}",t,{again:i=>i?.status==="running"&&Si}),n=D(bi,e.query.list),s=r(I,{children:r(
be,{label:"Delete",question:"Delete this survey?",consequence:"The words that it trained stay traine\
d.",onConfirm:()=>Se("~/surveys/{survey}",t).then(()=>U(e.page(["surveys"])))})});return r(v,{from:o,
children:i=>r(f,{children:[r(q,{title:zo(i),aside:s,children:su(i)}),r(H,{texts:[i.status==="stopped"&&
"This survey was stopped before its end.",i.out_of_date&&"The corpus has changed since this survey, \
so its counts may differ from today\u2019s.",...i.warnings]}),r(Oe,{label:"Lists",options:bi,chosen:n,
href:a=>e.with({list:a})}),r(nu,{survey:i,list:n},n+i.status)]})})}var ki=15;function iu(){let{corpus:e}=p(),[t,o]=G();async function n({encoding:s},{file:i}){o(void 0),
o(await me("~/inventories/files",{corpus:e},await ct(i,{encoding:s}))),await ne()}return r(k,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here, which each word\u2019s his\
tory keeps. A single word gets senses on its own page."}),r(se,{onSubmit:n,children:[r(St,{label:"Di\
ctionary file"}),r(A,{children:"Upload"}),r(Ae,{children:r(R,{name:"encoding",label:"Encoding",placeholder:"\
utf-8"})})]}),r("p",{role:"status",children:[t&&`Stored ${w(t.senses,"sense")} of ${w(t.words,"word")}\
.`,t&&t.replaced>0&&` ${w(t.replaced,"word")} had senses before.`]}),r(H,{texts:t?.skipped.map(({word:s,
reason:i})=>`Skipped ${s}: ${i}`)??[]})]})}function au({coverage:e}){let t=p(),{word:o,evidence:n,unrecorded:s=[],
out_of_use:i=[],unattested:a=[]}=e,c=W(w(e.recorded_senses,"recorded sense"),s.length>0&&n!=null&&`a\
n unrecorded one in at least ${j(n)} of its documents`);return r("li",{class:"panel",children:[r("di\
v",{class:"heading",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&
r(L,{children:"not trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),s.map(u=>r("di\
v",{children:[r("p",{children:[r(L,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,
{sense:u.sense}),children:w(u.uses,"use")}),u.first_year!==null&&` since ${B(u.first_year)}`,u.suggestion&&
`. WordNet suggests: ${u.suggestion}`]}),r(pe,{use:u.quotation})]},u.sense)),i.map(u=>r("p",{children:[
r(L,{children:"out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),
children:w(u.uses,"use")}),u.last_year!==null&&`, with only strays after ${B(u.last_year)}`]},u.sense)),
a.map(u=>r("p",{children:[r(L,{children:"unattested"})," ",u.label]},u.sense))]})}function Ci(){let{
corpus:e,query:t}=p(),o=g("~/inventories",{corpus:e,limit:ki,cursor:t.cursor});return r(f,{children:[
r(q,{title:"Dictionary",children:"Words with recorded senses, by the evidence for a sense that is no\
t recorded."}),r(v,{from:o,children:n=>r(f,{children:[n.total===0&&r(E,{children:"No word has record\
ed senses yet."}),r("ol",{class:"plain",children:n.items.map(s=>r(au,{coverage:s},s.word))}),r($,{page:n,
size:ki}),n.total>0&&r(I,{children:r(k,{title:`Train on the recorded senses of ${w(n.total,"word")}`,
children:r(mt,{isForMany:!0,onTrain:s=>ie("~/inventories/models",{corpus:e},s)})})})]})}),r(I,{children:r(
iu,{})})]})}var Vt={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},cu=12,uu=260,lu=90,ur=e=>`var(--sense-${e%cu})`,
Yo;function du(){return Yo??=new Promise((e,t)=>{function o(){Yo=void 0,t(new Error("The chart libra\
ry did not load. Reload this page."))}document.head.append(Object.assign(document.createElement("scr\
ipt"),{src:"static/vega.js",onload:e,onerror:o}))}),Yo}function mu(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((s,i)=>Math.abs(s.x-n)-Math.abs(i.x-n))[0]?.
datum}async function pu(e,t){await du();let o={...t.config.legend,columns:Math.max(1,Math.floor(e.clientWidth/
uu))},n={...t,width:"container",background:null,autosize:{type:"fit-x",contains:"padding"},config:{...t.
config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"svg",ast:!0})).view}function jt({
spec:e,onPick:t}){let o=e,n=Ee(null),s=Ee(t);s.current=t;let[i,a]=G(null);if(he(()=>{let u=document.
createElement("div");n.current?.replaceChildren(u);let l=pu(u,o).then(m=>(m.addEventListener("click",
(h,d)=>{let y=d&&mu(h,d);y?.years&&s.current?.(y)}),m),a);return()=>l.then(m=>m?.finalize())},[o]),i)
return r(qe,{error:i});let c={minHeight:o.height+lu};return r("div",{ref:n,class:"chart",role:"img",
"aria-label":o.description,style:c})}var fu=8;function xt({documents:e,tokens:t,first_year:o,last_year:n}){let s=o===null||n===null?"":`,\
 ${ye({start:o,end:n})}`;return`${w(e,"document")}, ${w(t,"word")}${s}`}function hu({corpus:e,id:t}){
let o=ae().values.word??"",n=g("~/words",{corpus:e,prefix:o,limit:fu},{enabled:o!==""});return r("da\
talist",{id:t,children:n.data?.items.map(({word:s,count:i,trained:a})=>r("option",{value:s,children:w(
i,"use")+(a?", trained":"")},s))})}function Yr({corpus:e}){let{where:t}=p(),o=yt();return r(se,{onSubmit:({
word:n=""})=>U(Re(["corpora",e,"words",n.trim()],{where:t})),children:[r(R,{name:"word",label:"Look \
up a word",type:"search",required:!0,list:o}),r(hu,{corpus:e,id:o}),r(A,{children:"Look up"})]})}function yu({
timeline:e}){return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r(
"span",{children:t.uses>0&&e.senses.map((n,s)=>r("i",{style:{flex:`${n.share[o]}`,background:ur(s)}},
n.id))},t.start))})}function gu({corpus:e,word:t,count:o}){let{where:n}=p(),s=g("~/words/{word}/time\
line",{corpus:e,word:t,where:n,words:1}),i=s.error?void 0:s.data;return r("a",{href:Re(["corpora",e,
"words",t],{where:n}),children:[r("b",{children:t}),r("small",{children:w(o,"use")})," ",i?.out_of_date&&
r(L,{hint:"The corpus has changed since it was trained.",children:"out of date"}),r(yu,{timeline:i})]})}
function Xr({corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("l\
i",{children:r(gu,{corpus:e,word:o,count:n})},o))})}var Pi=10,wu=6;function bu({info:e,rows:t}){let o=e.name,n=Re(["corpora",o]),s={corpus:o,trained:!0,
limit:t*wu},i=g("~/words",s,{enabled:e.documents>0}).data;return r(k,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(Yr,{corpus:o}),children:[r("p",{class:"quiet",children:xt(e)}),i&&i.total>0&&
r(f,{children:[r(Xr,{corpus:o,words:i.items}),r("a",{href:n,children:[w(i.total,"trained word")," \u2192"]})]})]})}
function Ei(){let e=g("/v1/corpora",{limit:Pi,cursor:p().query.cursor});return r(f,{children:[r(q,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(I,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(v,{from:e,children:o=>r(f,{children:[o.total===0&&r(E,{children:"There is no corpus yet."}),o.items.
map(n=>r(bu,{info:n,rows:o.total>1?1:3},n.name)),r($,{page:o,size:Pi})]})})]})}var Ri=20,vu=1500,Oi={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function _u({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[Qr(e)," ",r(L,{children:e.
status})]}),r("p",{class:"quiet",children:W(t&&e.corpus,Ce(e.created_at))})]}),lt(e)?r(jr,{job:e}):r(
Vr,{job:e}),n>1&&r(Q,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${_(n-o.length)} more`]})})]})}function Xo(){let{corpus:e,query:t}=p(),o=t.status?D(
Oi,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:Ri},s=g("/v1/jobs",n,{again:()=>vu}),
i=r(K,{shown:{kind:t.kind,status:o},children:[r(C,{name:"kind",label:"Kind",options:{"":"All",...jo}}),
r(C,{name:"status",label:"Status",options:{"":"All",...Oi}})]});return r(f,{children:[r(q,{title:"Jo\
bs",aside:i,children:"Everybody\u2019s long work, the newest first."}),r(v,{from:s,children:a=>r(f,{
children:[a.total===0&&r(E,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(_u,{job:c,namesCorpus:!e},c.id))}),r($,{page:a,size:Ri})]})})]})}function Je({start:e,end:t}){let o=g("~",{corpus:p().corpus},{isKnown:!0}).data?.last_year??t;return r(
"span",{class:"period",children:ye({start:e,end:e<=o?Math.min(t,o):t})})}var Ai=24,Fi=40,Su=8;function xu({word:e}){let{values:t,set:o}=ae(),n=He(t.words),s=()=>o({words:Mt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:s})}function Di({hasTicks:e}){let t=p(),o=g("~/words",{...t.scope,limit:Fi,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(v,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:s,count:i,trained:a})=>r(
"li",{children:[e&&r(xu,{word:s}),r("a",{href:t.word(s),children:s}),r("small",{children:_(i)}),a&&r(
L,{children:"trained"})]},s))}),r($,{page:n,size:Fi,option:"counted",label:"Pages of words by count"})]})})]})}
function Tu(){let{corpus:e}=p();function t(o,n){let s=He(n.words),i=re(n.top);if(!!s.length==!!i)throw new Error(
"Give either some words, or a number of the commonest.");return ie("~/models",{corpus:e},{...o,...i?
{top:i}:{words:s}})}return r(mt,{isForMany:!0,onTrain:t,footer:r(Di,{hasTicks:!0}),children:r("div",
{class:"fields wide",children:[r(R,{name:"words",label:"Words, with commas between",size:50,placeholder:"\
Type them, or tick them below"}),r(J,{name:"top",label:"Or the commonest",min:1})]})})}function ku({
info:{first_year:e,last_year:t,usual_years:o}}){let n=p();if(!o||e===null||t===null)return null;let s=[
{name:`before ${B(o.start)}`,start:e,end:o.start-1},{name:`after ${B(o.end)}`,start:o.end+1,end:t}].
filter(({start:i,end:a})=>i<=a);return r(f,{children:s.map(i=>r("p",{class:"quiet",children:["Charts\
 and training leave out the few"," ",r("a",{href:n.page(["documents"],{years:Pe(i)}),children:["docu\
ments from ",i.name]}),", unless you give their years."]},i.name))})}function Cu({info:e}){let t=p(),
o=g("~/statistics",t.scope);return r(v,{from:o,children:({periods:n,gaps:s,genres:i,reprinted:a,reprints:c})=>{
let u=Math.max(1,...n.map(d=>d.tokens)),l=i.filter(({genre:d})=>d).slice(0,Su),m=n.map(d=>[r(Je,{...d},
"years"),r("a",{href:t.page(["documents"],{years:Pe(d)}),children:_(d.documents)},"documents"),_(d.tokens)]),
h=c.map(d=>[d.copies,ye({start:d.first_year,end:d.last_year}),r($e,{items:d.documents.map(y=>r("a",{
href:t.page(["documents",y]),children:y},y))},"documents")]);return r(f,{children:[r("div",{class:"b\
ars",role:"img","aria-label":"Words in each period",children:n.map(d=>r("i",{style:{height:`${100*d.
tokens/u}%`},title:`${ye(d)}: ${w(d.tokens,"word")}`},d.start))}),r("p",{class:"ends",children:[r("s\
pan",{children:B(e.usual_years?.start??0)}),r("span",{children:B(e.usual_years?.end??0)})]}),r("p",{
class:"quiet",children:[s.length?`No text in ${s.map(ye).join(", ")}.`:"No gaps."," ",w(a,"reprint"),
"."," ",l.length>0&&`Genres: ${l.map(d=>`${d.genre} (${_(d.documents)})`).join(", ")}.`]}),r(ku,{info:e}),
r(Q,{summary:"As a table",children:r(O,{headings:["Years","#Documents","#Words"],rows:m})}),a>0&&r(Q,
{summary:"The reprints",children:r(O,{headings:["#Copies","Years","Documents"],rows:h})})]})}})}function qi({
info:e}){let t=p(),{corpus:o}=t,n=Le("edit"),s=g("~/words",{...t.scope,trained:!0,limit:Ai,cursor:t.
query.cursor});return r(f,{children:[r(q,{title:o,aside:r(Yr,{corpus:o}),children:[t.where.length>0&&
"The whole corpus has ",xt(e)]}),e.newer_rules&&r("p",{class:"warning",children:[_e(e.newer_rules),"\
 Indexing it again keeps its models and edits."," ",r(I,{children:r(x,{onPress:()=>ie("~/reindex",{corpus:o}),
children:"Index it again"})})]}),r(v,{from:s,children:i=>r(f,{children:[i.total?r(Xr,{corpus:o,words:i.
items}):r(E,{children:"No word is trained yet."}),r($,{page:i,size:Ai,label:"Pages of trained words"})]})}),
r(k,{title:n?"Train words":"All words",children:n?r(Tu,{}):r(Di,{hasTicks:!1})}),r(k,{title:"Text ov\
er time",children:r(Cu,{info:e})})]})}var Mi=({shift:e})=>`${e<0?"\u2212":"+"}${Math.abs(e).toFixed(0)} years`;function Pu({text:e,clues:t}){
let o=p(),n=a=>o.concordance(a.word,{where:null}),s=t.map(a=>[r("a",{href:n(a),children:a.word},"wor\
d"),Mi(a),B(a.year),a.model&&r("a",{href:o.word(a.word,{where:null,model:a.model,sense:a.sense}),children:a.
label})]);return r(f,{children:[r("blockquote",{class:"evidence",children:Ut(e,t,(a,c)=>r("mark",{class:c.
shift<0?"earlier":"later",title:Mi(c),children:a}))}),r("p",{class:"quiet",children:[r("mark",{class:"\
earlier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls later"})," than the \
middle of the corpus. Each word and sense below opens its quotations."]}),r(O,{headings:["Word","#Pu\
lls by","#Favours","Its sense here"],rows:s})]})}function Eu({request:e,text:t,dated:o}){let{corpus:n}=p(),
s=Io("~/dates/chart",{corpus:n},e),i=r("span",{class:"verdict",children:[B(o.year??0)," ",r("small",
{children:[o.calibrated?"80% interval":"rough interval"," ",ye({start:o.lower??0,end:o.upper??0})]})]});
return r(k,{title:i,aside:r(Te,{label:"Chart",formats:Vt,save:c=>nr("~/dates/chart",{corpus:n,format:c},
e)}),children:[r(v,{from:s,children:c=>r(jt,{spec:c})}),r(Pu,{text:t,clues:o.evidence})]})}function $i({
text:e,method:t,prior:o}){let n={snippets:[{text:e}],method:t,prior:o},s=Io("~/dates",{corpus:p().corpus},
n);return r(v,{from:s,children:({items:[i]})=>i&&!i.abstained?r(Eu,{request:n,text:e,dated:i}):r(E,{
children:["No date. ",_e(i?.reason??"")]})})}var Li=1e4,Zr={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},Ii={auto:"\
Authors, if five are named",author:"Authors",document:"Documents"};function Ni({dater:e}){return r(f,
{children:[e&&r(C,{name:"method",label:"Method",options:{"":"The best",...Zr}}),r(ve,{name:"prior",label:"\
Known to lie in"})]})}function Ru(){let{length:e}=Array.from(ae().values.text??"");return e>Li?r("p",
{class:"warning wide",role:"status",children:["This text has ",_(e)," characters. Only the first ",_(
Li)," are read."]}):null}function Ou({dater:e}){let{corpus:t}=p();async function o({method:n,prior:s,
text_column:i,id_column:a,encoding:c},{file:u}){await ie("~/dates/files",{corpus:t},await ct(u,{method:n,
prior:s,text_column:i,id_column:a,encoding:c}))}return r(k,{title:"Date a file of snippets",children:[
r("p",{class:"quiet",children:"A table with a column of texts, or one snippet a line. The dates come\
 back as a CSV file."}),r(se,{onSubmit:o,children:[r(St,{label:"File of snippets"}),r(A,{children:"D\
ate the file"}),r(Ae,{children:[r(Ni,{dater:e}),r(R,{name:"text_column",label:"Text column"}),r(R,{name:"\
id_column",label:"Id column"}),r(R,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function Au({dater:e}){let{corpus:t}=p(),o=Wr(t).some(i=>i.kind==="dater");function n(i){let a={top:re(
i.top),seed:re(i.seed),holdout:D(Ii,i.holdout)};return ie("~/dater",{corpus:t},a)}let s=e?.methods.map(
i=>[Zr[i.method]??i.method.replaceAll("_"," "),i.mean_error.toFixed(1),j(i.coverage),i.mean_width.toFixed(
0)]);return r(k,{title:"The dater",children:[e&&s?r(f,{children:[r("p",{class:"quiet",children:["On ",
w(e.passages,"passage")," of ",e.holdout,"s that it had not seen. The best method is"," ",Zr[e.best].
toLowerCase(),"."]}),r(O,{headings:["Method","#Mean error, years","#80% interval holds","#Its width,\
 years"],rows:s})]}):r("p",{class:"quiet",children:"A dater learns from the whole corpus, and measur\
es its own error."}),o&&r("p",{children:"A dater is being trained now."}),!o&&r(I,{children:r(se,{initial:{
holdout:"auto"},onSubmit:n,children:[r(A,{children:"Train the dater"}),e&&r(be,{label:"Delete the da\
ter",question:"Delete the dater?",consequence:"Dates will be rough until another is trained.",onConfirm:()=>Se(
"~/dater",{corpus:t}).then(ne)}),r(Ae,{children:[r(J,{name:"top",label:"Words",placeholder:"500",min:1}),
r(C,{name:"holdout",label:"Held out",options:Ii}),r(J,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})})]})}
function Bi(){let e=p(),{text:t,method:o,prior:n}=e.query,s=g("~/daters",{corpus:e.corpus});return r(
f,{children:[r(q,{title:"Date a text",children:["When was it written, going by the language of ",e.corpus,
"?"]}),r(v,{from:s,children:({items:[i]})=>r(f,{children:[r(H,{texts:[!i&&"This corpus has no dater \
yet. Dates go by its trained words alone, and are rough.",i?.out_of_date&&"The corpus has changed si\
nce its dater was trained."]}),r(se,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:a=>U(
e.with(a)),children:[r(ge,{name:"text",label:"Text",rows:4,required:!0}),r(Ru,{}),r(Ni,{dater:i}),r(
A,{children:"Date it"})]}),t&&r($i,{text:t,method:i&&o?D(Zr,o):null,prior:n},t),r("div",{class:"colu\
mns",children:[r(Au,{dater:i}),r(I,{children:r(Ou,{dater:i})})]})]})})]})}var Wi=5,Zo={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},en={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Fu({id:e}){let{corpus:t}=p(),
[o,n]=G();async function s({text:i="",date:a=""}){n(void 0),n((await me("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:i,date:a}]})).items[0])}return r(se,{onSubmit:s,children:[r(ge,
{name:"text",label:"Text",required:!0}),r(R,{name:"date",label:"Date",required:!0,size:10}),r(A,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function Du({classifier:e,version:t}){let o=p(),{id:n,chosen:s,accuracy:i}=e,a={corpus:o.corpus,id:n},
c=[i.commonest_category,i.without_time,i.with_year,i.with_modification],u=e.modified_terms.map(m=>[r(
"a",{href:o.concordance(`${m.term}*`),children:m.term},"term"),m.category,B(m.year),m.ratio.toFixed(
1)]),l=r("div",{class:"actions",children:[r(x,{onPress:()=>ie("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(be,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>Se("~/classifiers/{id}",a).then(ne)})]});return r(
k,{title:`${Zo[s.algorithm]}: ${j(s.accuracy)} right`,aside:r(I,{children:l}),children:[r("p",{class:"\
quiet",children:W(`By cross-validation on ${w(e.documents,"document")}`,`time: ${en[s.time].toLowerCase()}`,
Ce(e.created_at))}),r(H,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(O,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(m=>j(m))]}),r(Q,{summary:"Stems tha\
t changed their category",children:r(O,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(Q,{summary:"Guess the category of a text",children:r(Fu,{id:n})})]})}function Ui({info:e}){
let{corpus:t,query:o}=p(),n=g("~/classifiers",{corpus:t,limit:Wi,cursor:o.cursor});function s(i){let a={
algorithm:D(Zo,i.algorithm),time:D(en,i.time),folds:re(i.folds)};return ie("~/classifiers",{corpus:t},
a)}return r(f,{children:[r(q,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(I,{children:r(se,{initial:{algorithm:"auto",time:"auto"},onSubmit:s,
children:[r(C,{name:"algorithm",label:"Method",options:Zo}),r(C,{name:"time",label:"Time",options:en}),
r(J,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(A,{children:"Learn"})]})}),r(v,{from:n,children:i=>r(
f,{children:[i.total===0&&r(E,{children:"No classifier is trained yet."}),i.items.map(a=>r(Du,{classifier:a,
version:e.version},a.id)),r($,{page:i,size:Wi})]})})]})}var qu=["date","title","author","genre","category"];function tn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function Qi(){return r(f,{children:[r(R,{name:"date",label:"Date",required:!0}),
r(R,{name:"title",label:"Title"}),r(R,{name:"author",label:"Author"}),r(R,{name:"genre",label:"Genre"}),
r(R,{name:"category",label:"Category"}),r(ge,{name:"text",label:"Text",rows:7,required:!0}),r(Z,{name:"\
insist",label:"The year is no typo"})]})}function Vi({corpus:e}){let t=({text:o="",date:n="",insist:s,
...i})=>ie("~/documents",{corpus:e},{documents:[{text:o,date:n,...i}],insist:!!s});return r(Ie,{title:"\
A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(Qi,{})})}function Mu({corpus:e,
seen:t}){let o=i=>({...Object.fromEntries(qu.map(a=>[a,i[a]??""])),text:i.text}),n=o(t);async function s({
insist:i,...a}){let c=await ce("~/documents/{id}",{corpus:e,id:t.id}),u=Object.entries(a).filter(([h,
d])=>d!==n[h]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let m={...{...o(c),...Object.fromEntries(u)},meta:c.
meta};await or("~/documents/{id}",{corpus:e,id:t.id,insist:!!i},m),De("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),ne()}return r(Ie,{title:"Cor\
rect this document",action:"Save",initial:n,onSubmit:s,children:r(Qi,{})})}function $u({document:e}){
let t=p(),{corpus:o}=t;async function n(){await Se("~/documents/{id}",{corpus:o,id:e.id}),U(t.page([
"documents"])),De(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(x,{onPress:()=>ue(
r(Mu,{corpus:o,seen:e})),children:"Correct\u2026"}),r(be,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function Lu({document:e}){let{query:t}=p(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),s=Nt(t.end??"",{block:"center"}),i=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(f,{children:[r(q,{title:e.title||e.id,aside:r(I,{children:r($u,
{document:e})}),children:W(e.author,e.date,e.genre,tn(e),w(e.tokens,"word"))}),r(H,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(Q,{summary:"\
Its id and other fields",children:r(O,{headings:["Field","Value"],rows:[["id",e.id],...i]})}),r("div",
{class:"panel document",dir:"auto",children:Ut(e.text,n?o:[],a=>r("mark",{ref:s,tabIndex:-1,children:a}))})]})}
function ji(){let{corpus:e,name:t}=p(),o=g("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[
o.error&&r(q,{title:t}),r(v,{from:o,children:n=>r(Lu,{document:n})})]})}var Iu=50;function Nu({info:e}){async function t(){await Se("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(ne),{once:!0}),U("#/"),De(`Deleted ${e.name}.`)}return r("div",
{class:"actions",children:[r(I,{children:r(x,{onPress:()=>ue(r(Vi,{corpus:e.name})),children:"Type a\
 document\u2026"})}),r(I,{to:"admin",children:r(be,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${xt(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function Bu(){let e=p(),{years:t,cursor:o}=e.query,n=g("~/documents",{...e.
scope,years:t,cursor:o,limit:Iu});return r(k,{children:[r(K,{shown:{years:t},children:[r(ve,{}),r(A,
{quiet:!0,children:"Show"})]}),r(v,{from:n,children:s=>{let i=s.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,tn(a),_(a.tokens)]);return s.total?
r(f,{children:[r(O,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:i}),r($,{
page:s})]}):r(E,{children:"There is no such document."})}})]})}function Hi({info:e}){return r(f,{children:[
r(q,{title:"Documents",aside:r(Nu,{info:e}),children:["The corpus has ",xt(e),"."]}),e.documents>0&&
r(Bu,{})]})}var Wu={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},Gi={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},Ki={insist:"The year is no typo",accept_edition_date:"A\
ccept the date of a digital edition"},Uu=64<<20,Qu=6,Vu=200;function eo(e){let t=["format",...Object.
keys(Gi),...Object.keys(Ki)];return Object.fromEntries(t.map(o=>[o,e[o]||void 0]))}function Ji(){return r(
f,{children:[r(C,{name:"format",label:"Format",options:Wu}),Object.entries(Gi).map(([e,t])=>r(R,{name:e,
label:t},e))]})}function zi({reasons:e}){let{values:t}=ae();return r(f,{children:Object.entries(Ki).
filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(Z,{name:o,label:n},o))})}function Yi({
corpus:e,file:t,values:o},n={}){return ct(t,{...eo(o),...n,language:e?void 0:o.language})}async function rn(e){
let{corpus:t,file:o}=e,n=await Yi(e,{whole:String(o!==void 0&&o.size<Uu)}),s=await(t?me("~/files/pre\
view",{corpus:t},n):me("/v1/files/preview",{},n));return{...e,report:s}}async function ju(e){let{corpus:t}=e,
o=await Yi(e);await(t?nr("~/files/rejections",{corpus:t},o):nr("/v1/files/rejections",{},o))}function Xi({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,eo(c)]);if(t(ae().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_year:n,last_year:s}=o,i=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,Qu).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,Vu)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",w(o.added,"new document"),n!==null&&
s!==null&&`, ${ye({start:n,end:s})}`,". ",_(o.duplicates)," repeated,"," ",_(o.rejected_count)," rej\
ected."]}),r("p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].
join(", "),"."," ",i.length>0&&`Fields: ${i.join(", ")}.`]}),r(H,{texts:o.warnings}),r(O,{headings:[
"Date","Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",
{children:"Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(Ho,
{report:o})]}),(o.rejected_count>0||!o.complete)&&r(x,{onPress:()=>ju(e),children:"Download all reje\
cted rows"})]})}var Hu=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,ea={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},Gu=1e3;function ta(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function ra(e){if(!Hu.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${ta(e)}\u201D.`}
function Ku(e=""){let t=He(e).map(n=>n.split("=").map(s=>s.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function Ju({made:e}){let{values:t,set:o}=ae(),n=t.name?.
trim()??"",s=g("/v1/corpora",{limit:Gu}).data?.items??[],i=n!==e&&s.some(c=>c.name===n),a=n&&ra(n);return r(
f,{children:[r(St,{onPick:c=>n||o({name:ta(c.name.replace(/\..*/,""))})}),r(R,{name:"name",label:"Na\
me",required:!0}),r(R,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),i&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Re(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function Zi(e){try{let t=await ce("/v1/jobs",{corpus:e});(await ce("~",{corpus:e})).
version===0&&!t.items.some(lt)&&await Se("~",{corpus:e})}catch(t){if(!we(t,404))throw t}}function zu(e){
let t=e.name?.trim()??"",o=ra(t);if(o)throw new Error(o);let s={pipeline:D(ea,e.pipeline),stop_words:He(
e.stop_words),variants:Ku(e.variants)};return me("/v1/corpora",{},{name:t,language:e.language?.trim(),
...s})}function Yu(){return r("span",{role:"status",children:ae().busy&&"Sending and reading the fil\
e\u2026"})}function Xu({corpus:e}){let t=_t().max_upload_mb,o=Ee(void 0),[n,s]=G(),[i,a]=G(""),c=Br(
i).data,u=c?.status==="succeeded"&&c.corpus;he(()=>{u&&U(Re(["corpora",u]))},[u]);let l=[...n?.report.
rejected.map(({reason:d})=>d)??[],JSON.stringify(c?.error??"")];async function m(d,y){if(i&&(c?.id!==
i||lt(c)))throw new Error("The upload is under way. Wait for it, or cancel it below.");let S=await ct(
y,{...eo(d),skip_invalid:d.skip_invalid});o.current&&await Zi(o.current),o.current=e?void 0:(await zu(
d)).name;try{a(await ie("~/files",{corpus:o.current??e},S))}catch(b){throw o.current&&b instanceof et&&
await Zi(o.current),b instanceof et&&b.problem.rejected&&s(await rn({corpus:e,file:y,values:d})),b}}
async function h(d,{file:y,button:S}){if(y&&y.size>t*2**20)throw new Error(`The file is over ${_(t)}\
 MB. Split or zip it.`);if(S==="upload")return m(d,y);s(void 0),s(await rn({corpus:e,file:y,values:d}))}
return r(se,{initial:{language:"en",pipeline:"lemmas"},onSubmit:h,children:[e?r(St,{}):r(Ju,{made:o.
current}),r(Ae,{children:[r(Ji,{}),!e&&r(f,{children:[r(C,{name:"pipeline",label:"Count",options:ea}),
r(ge,{name:"stop_words",label:"Words to leave out of contexts, with commas between",rows:1}),r(ge,{name:"\
variants",label:"Spellings, such as vpon=upon, with commas between",rows:1})]})]}),n&&r(Xi,{previewed:n}),
r("div",{class:"actions wide",children:[r(A,{quiet:!0,children:"Preview"}),r(A,{value:"upload",children:"\
Upload"}),r(Z,{name:"skip_invalid",label:"Leave out rejected rows"}),r(zi,{reasons:l}),r(Yu,{})]})]})}
function on(){let{corpus:e}=p(),t=Le(e?"edit":"admin");return r(f,{children:[r(q,{title:e?`Add to ${e}`:
"New corpus",children:"A table with a text and a date, JSON, TEI, CoNLL-U, a vertical file, a concor\
dance, or a zip of texts with years in their names."}),t?r(k,{children:r(Xu,{corpus:e})}):r(E,{children:"\
Your key does not allow this."})]})}var oa=8,Zu=20,el=/^["“”„](.+)["“”]$/,nn={least_squares:"Least squares",robust:"Robust"},Ht=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function tl({query:e}){return He(e.terms).map(t=>{let o=el.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function rl({spec:e}){let t=p(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],s=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:sa(
t,a),children:_(a.uses)})," ",r("small",{children:Ze(a.value??0)})]}),i=[...Map.groupBy(o,a=>a.start)].
map(([a,c])=>[ye({start:a,end:(c[0]?.stop??0)-1}),...c.map(s)]);return r(O,{headings:["Years",...n.map(
a=>`#${a}`)],rows:i})}function sa(e,{term:t="",exact:o,years:n}){return e.concordance(t,{exact:o,years:n})}
function ol({curves:e}){let t=p(),o=Nt(t.query.terms??"",{block:"nearest"}),n=u=>e.filter(l=>l.exact===
u).map(l=>l.term),s={...t.scope,term:n(!1),form:n(!0)},i=g("~/frequency/chart",s),a=u=>xe("~/frequen\
cy/chart",{...s,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("div",{ref:o,tabIndex:-1,
children:r(k,{title:"Uses per million words",aside:r(Te,{label:"Chart",formats:Vt,save:a}),children:[
r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[r("b",{children:u.
term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:Ht(c(u)),exact:null}),
children:u.exact?"count all":"count only this"}),")"]},Ht([u])))}),r(v,{from:i,children:u=>r(f,{children:[
r(jt,{spec:u,onPick:l=>U(sa(t,l))}),r(Q,{summary:"As a table: uses, and uses per million",children:r(
rl,{spec:u})})]})})]})})}function na({direction:e}){let t=p(),o={...t.scope,direction:e,ngram:re(t.query.
ngram),fit:D(nn,t.query.fit)},n=g("~/trends",{...o,limit:Zu});return r(v,{from:n,waiting:cr,children:({
items:s})=>{let i=s.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[r("a",{href:t.with(
{terms:Ht([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${Ze(u)} \u2192 ${Ze(l)}`,r("a",{href:t.
concordance(a,{exact:!0}),children:_(c)},"uses")]);return i.length?r(O,{headings:["Exact form","#Per\
 million","#Uses"],rows:i}):r(E,{children:"None."})}})}function nl(){let e=p(),t=g("~/trends/periods",
{...e.scope,ngram:re(e.query.ngram),terms:10,limit:1e3});return r(v,{from:t,waiting:cr,children:({items:o})=>{
let n=o.map(s=>{let i=s.terms.map(({term:a})=>r("a",{href:e.concordance(a,{exact:!0,years:Pe(s)}),children:a},
a));return[r(Je,{...s},"years"),r($e,{items:i},"terms")]});return r(O,{headings:["Years","Terms"],rows:n})}})}
function ia(){let e=p(),t=tl(e),o=new Error(`A chart takes up to ${oa} terms, and these are ${t.length}\
. Take some out.`);return r(f,{children:[r(q,{title:"Trends",children:"A term is counted in all its \
forms. Put it in quotation marks to count one form only."}),r(K,{shown:{terms:Ht(t),ngram:e.query.ngram,
fit:D(nn,e.query.fit)},also:{exact:null},children:[r(R,{name:"terms",label:"Draw terms, with commas \
between",size:34,placeholder:'make, "made"'}),r(C,{name:"ngram",label:"List",options:[["","Words and\
 pairs"],["1","Words"],["2","Pairs"]]}),r(C,{name:"fit",label:"Line",options:nn}),r(A,{children:"Sho\
w"})]}),t.length>oa?r(qe,{error:o}):t.length>0&&r(ol,{curves:t}),r("div",{class:"columns",children:[
r(k,{title:"Rising",children:r(na,{direction:"rising"})}),r(k,{title:"Falling",children:r(na,{direction:"\
falling"})})]}),r(Q,{summary:"The terms that are typical of each period",children:r(nl,{})})]})}var aa=12,ca={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},sn=({before:e,after:t})=>`${_(
e)} to ${_(t)}`;function sl(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:W(!e.sure&&"weak evidence",`about ${B(e.year)}`,`uses before and after: ${sn(e.
old_counts)}, and ${sn(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:"acronym"in e?{terms:[e.expansion,
e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:W(e.overtook===null?"did not overtake":
`overtook in ${B(e.overtook)}`,`${w(e.expansion_count,"long form")}, ${w(e.acronym_count,"short form")}`)}:
{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.term}, implied by ${e.implied_by.slice(0,3).join(
", ")}`,figures:W(`about ${B(e.year)}`,`uses before and after: ${sn(e.counts)}`,`score ${e.score.toFixed(
2)}`)}}function il({finding:e}){let{terms:t,title:o,figures:n}=sl(e),s=p().page(["trends"],{terms:Ht(
t.map(i=>({term:i,exact:!0})))});return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:r("a",{href:s,children:o})}),r("p",{class:"quiet",children:n})]}),e.quotations.map(
(i,a)=>r(pe,{use:i},a))]})}function al({kind:e}){let t=p(),{term:o,cursor:n}=t.query,s=g(`~/${e}`,{...t.
scope,term:o,cursor:n,limit:aa});return r(v,{from:s,waiting:cr,children:i=>r(f,{children:[i.total===
0&&r(E,{children:o?`Nothing was found for \u201C${o}\u201D.`:"Nothing stands out from chance here."}),
r("ol",{class:"plain",children:i.items.map((a,c)=>r(il,{finding:a},c))}),r($,{page:i,size:aa})]})})}
function ua(){let e=p(),t=D(ca,e.query.kind);return r(f,{children:[r(q,{title:"Terms that gave way",
children:"Candidates for an editor to check: what came to be called something else, was abbreviated,\
 or went unsaid."}),r("div",{class:"heading",children:[r(Oe,{label:"Kind of change",options:ca,chosen:t,
href:o=>e.with({kind:o})}),r(K,{shown:{term:e.query.term},children:[r(R,{name:"term",label:"Term",type:"\
search",placeholder:"One term, or all"}),r(A,{children:"Find"})]})]}),r(al,{kind:t},t)]})}var to=12;function Gt({counted:{forms:e,left_out:t},without:o=[],onChoose:n}){let s=(a,c,u)=>r(x,{onPress:()=>n?.(
Mt(o,a)),"aria-label":c,title:c,children:u}),i=({form:a,count:c})=>r("li",{children:[a," ",r("small",
{children:_(c)}),n&&e.length>1&&s(a,`Leave out ${a}`,"\xD7")]},a);return r(f,{children:[r("ul",{class:"\
forms","aria-label":"Written forms",children:[e.slice(0,to).map(i),t.map(a=>r("li",{children:[r("s",
{children:a}),o.includes(a)&&s(a,`Count ${a} again`,"\u21A9")]},a))]}),e.length>to&&r(Q,{summary:`${_(
e.length-to)} rarer forms`,children:r("ul",{class:"forms",children:e.slice(to).map(i)})})]})}function Kt({
counted:e}){let t=p(),o=e.suggestions.map(({word:n,count:s})=>r("span",{children:[r("a",{href:t.word(
n),children:n})," ",_(s)," (",r("a",{href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.
length?r("p",{class:"quiet",children:["Counted apart: ",r($e,{items:o})]}):null}var la=20,cl=3,an={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},ul={seminal:"likely semina\
l",review:"likely a late review"};function ll({match:e}){let{start:t,text:o,highlights:n}=e.passage,
s=n.map(([a,c])=>({start:a,end:c})),i=s[0]??{start:0,end:0};return r("li",{children:r(pe,{use:{...e,
start:t+i.start,end:t+i.end},text:["\u2026 ",Ut(o,s)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r(L,{children:ul[e.standing]})]})})}function da({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(ll,{match:t},t.document))})}function dl({word:e}){let{corpus:t,
query:o}=p(),n=g("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
s=g("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!s)return null;let i=s.
senses.map((a,c)=>[a.id,`${c+1}. ${a.label}`]);return r(K,{shown:{sense:(o.word??e)===e?o.sense:""},
also:{word:e},children:r(C,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...i]})})}function ml({
q:e}){let t=p(),{years:o,cursor:n,sense:s,word:i,group:a,weighting:c}=t.query,u={weighting:D(an,c),group:!!a,
limit:la},l=g("~/search",{...t.scope,q:e,years:o,cursor:n,sense:s,word:s&&i,...u});return r(f,{children:[
r(v,{from:l,children:m=>r(f,{children:[r(H,{texts:m.warnings}),m.terms.map(h=>r("div",{children:[r(Gt,
{counted:h}),r(Kt,{counted:h}),r(dl,{word:h.term})]},h.term)),m.groups.map(h=>r(k,{title:`${h.heading.
replace("now","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${w(h.total,"docu\
ment")} since ${B(h.since)}`}),children:r(da,{matches:h.items.slice(0,cl)})},h.heading+h.terms)),m.total===
0&&r(E,{children:"No document matches."}),m.total>0&&r(k,{title:w(m.total,"document"),children:[r(da,
{matches:m.items}),r($,{page:m,size:la})]})]})}),l.error&&s&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function ma(){let{q:e,years:t,group:o,weighting:n}=p().query,s=i=>i.
q===e?{}:{sense:null,word:null};return r(f,{children:[r(q,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(K,{shown:{q:e,years:t,group:o,weighting:D(
an,n)},also:s,children:[r(R,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(ve,{}),r(C,{name:"weighting",label:"Weighting",options:an}),r(Z,{name:"group",label:"Als\
o what it is called now"}),r(A,{children:"Search"})]}),e&&r(ml,{q:e})]})}var pa=20,ro={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},oo={both:"Either",left:"Before it",right:"After it"};function lr(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function Tt({
query:e}){return{near:e.near,side:D(oo,e.side),within:re(e.within)}}function pl(){let e=p(),{years:t,
near:o,pos:n,exact:s}=e.query,a=[...[s&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(E,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(E,{children:["This word does not occur in ",e.corpus,"."]})}function fl({counted:e,earlier:t}){
let o=p(),{corpus:n,word:s,pos:i}=lr(o);async function a(c,{all_forms:u}){let l=u?[]:e.left_out,m=!i&&
!e.left_out.length;await ie("~/models",{corpus:n},{...c,words:[m?s:{word:s,pos:i,without:l}]}),i||U(
o.word(s,{reference:o.query.reference,focus:o.query.focus}))}return r(k,{title:t?"Train it again on \
these forms":"Find its senses",children:r(mt,{earlier:t,onTrain:a,children:t&&e.left_out.length>0&&r(
Z,{name:"all_forms",label:"Take all its forms again"})})})}function fa({earlier:e}){let t=p(),{years:o,
near:n,within:s,pos:i,exact:a,cursor:c}=t.query,u=D(ro,t.query.order),l=lr(t),m=g("~/words/{word}/co\
ncordance",{...l,...Tt(t),years:o,order:u,cursor:c,limit:pa}),h=m.error?void 0:m.data;return r(f,{children:[
h&&r(f,{children:[r(H,{texts:h.warnings}),r(Gt,{counted:h,without:l.without,onChoose:d=>U(t.with({without:d}))}),
r(Kt,{counted:h}),r(I,{children:h.total>0&&!a&&r(fl,{counted:h,earlier:e})})]}),r(k,{title:h?w(h.total,
"use")+(o?` in ${o}`:""):"Concordance",children:[r(K,{shown:{years:o,order:u,near:n,side:Tt(t).side,
within:s,pos:i,exact:a},also:{forms:!!e},children:[r(C,{name:"order",label:"Order",options:ro}),r(ve,
{}),r(R,{name:"near",label:"Near the word",size:10}),r(Z,{name:"exact",label:"This form only"}),r(A,
{quiet:!0,children:"Show"}),r(Ae,{children:[r(C,{name:"side",label:"Side",options:oo}),r(J,{name:"wi\
thin",label:"Within, in words",placeholder:"5",min:1}),r(R,{name:"pos",label:"Part of speech",placeholder:"\
NOUN",size:8})]})]}),r(v,{from:m,children:d=>r(f,{children:[d.total?r(ii,{uses:d.items}):r(pl,{}),r(
$,{page:d,size:pa})]})})]})]})}function F({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function no({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function z(e,t){let o=no(e,t);return o>=
0?`${o+1}. ${e.timeline.senses[o]?.label}`:Jt(e.entry,t)?.label??"a former sense"}function Jt(e,t){let{
parents:o,senses:n,absent:s,rejected_senses:i}=e;return[...o,...n,...s,...i].find(a=>a.id===t)}function Ne(e,{
parents:t=!1}={}){let{timeline:o}=e;return[...new Set([...o.senses,...t?o.parents:[]].map(s=>s.id))].
map(s=>[s,z(e,s)])}var hl={view:null,list:null,sense:null,years:null,before:null,near:null,like:null,
at:null};function N(e,t={}){return e.with({...hl,...t})}var ha=25,yl=15;function ya(){let e=p(),{sense:t,years:o,function_words:n}=e.query,{side:s,within:i}=Tt(
e);return{asked:{...t?{...e.scope,word:e.name,sense:t}:lr(e),years:o,side:s,within:i,function_words:!!n},
uses:(l,m={})=>e.with({view:null,list:null,before:null,like:null,forms:!t,near:l,...m})}}function gl(){
let{asked:e,uses:t}=ya();return r(v,{from:g("~/words/{word}/collocates/periods",{...e,limit:1e3}),children:({
items:o})=>{let n=o.map(s=>{let i=s.collocates.map(({word:a})=>r("a",{href:t(a,{years:Pe(s)}),children:a},
a));return[r(Je,{...s},"years"),_(s.uses),r($e,{items:i},"collocates")]});return r(O,{headings:["Yea\
rs","#Uses","The strongest"],rows:n})}})}function wl(){let{asked:e,uses:t}=ya(),o=g("~/words/{word}/\
collocates",{...e,cursor:p().query.cursor,limit:ha});return r(v,{from:o,children:n=>{let s=n.items.map(
i=>[i.word,r("a",{href:t(i.word),children:_(i.count)},"uses"),_(i.left),_(i.right),i.log_dice.toFixed(
1)]);return n.total?r(f,{children:[r("p",{class:"quiet",children:["In ",w(n.uses,"use"),"."]}),r(O,{
headings:["Word","#Uses","#Before","#After","#logDice"],rows:s}),r($,{page:n,size:ha})]}):r(E,{children:"\
No word stands near it often enough."})}})}function bl(){let e=p(),{years:t}=e.query;return r(v,{from:g(
"~/words/{word}/phrases",{...lr(e),years:t,limit:yl}),children:({items:o})=>{let n=o.map(s=>[[r("a",
{href:e.word(s.term),children:s.phrase},"phrase"),s.trained&&r(L,{children:"trained"},"trained")],r(
"a",{href:e.concordance(s.term,{years:t}),children:_(s.count)},"uses"),_(s.documents)]);return n.length?
r(O,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(E,{children:"None."})}})}function cn({word:e}){
let t=p(),{sense:o,years:n,within:s,function_words:i}=t.query;return r(f,{children:[r(K,{shown:{sense:o,
years:n,side:Tt(t).side,within:s,function_words:i},children:[e&&r(C,{name:"sense",label:"Sense",options:[
["","All uses in the text"],...Ne(e,{parents:!0})]}),r(ve,{}),r(C,{name:"side",label:"Side",options:oo}),
r(J,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(Z,{name:"function_words",label:"\
Also function words"}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[r(k,{title:"\
Collocates",children:[r(wl,{}),r(Q,{summary:"Period by period",children:r(gl,{})})]}),r(k,{title:"Fi\
xed phrases, in any sense",children:r(bl,{})})]})]})}var vl=200,_l=3,Sl=400,rt=(e,t)=>e.document===t.document&&e.start===t.start,un=e=>"uses"in e&&e.uses||
[];async function zt({corpus:e,word:t},o){let n=new Map,s;do{let i=await ce("~/words/{word}/edits",{
corpus:e,word:t,cursor:s,limit:vl}),a=i.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);s=a.length===i.items.length?i.next:null}while(s);return[...n.values()].reverse()}var dr=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},ln=({corpus:e,word:t})=>Ge(`unanswered ${JSON.stringify([e,t])}`,null);function xl(e,t){
let o=ln(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
s={...t.details,sense:t.sense};return["sense","name","definition","year","edit"].every(i=>!n[i]||n[i]===
s[i])&&un(o.change).every(i=>t.uses.some(a=>rt(i,a)))}async function Tl(e,{problem:t}){let o=await zt(
e,e.version),n=o.map(i=>xl(e,i)?`Your earlier save did arrive: ${i.summary}`:`${i.editor??"Somebody \
else"} has just edited this word: ${i.summary}`);t.model&&n.push("Somebody has just retrained this w\
ord."),ln(e).set(null);let s=o.at(-1)?.version??e.version;return new dr(n,{...e,version:s,model:String(
t.model??e.model)})}async function kl(e,t){let o=ln(e),s=JSON.stringify(o.value?.change)===JSON.stringify(
t)&&o.value?.seen||e,{corpus:i,word:a,model:c,version:u}=s;for(let l=1;;l++)try{let m=await me("~/wo\
rds/{word}/edits",{corpus:i,word:a},{...t,model:c,version:u});return o.set(null),m}catch(m){if(we(m,
409)&&!m.problem.uses)throw await Tl(s,m);if(!sr(m)||(o.set({seen:s,change:t}),l===_l))throw m;await new Promise(
h=>setTimeout(h,Sl*l))}}async function kt(e,...t){let o=[],{version:n}=e;try{for(let s=t.shift();s;s=
t.shift())try{let i=await kl({...e,version:n},s);o.push(i.summary),n=i.version}catch(i){if(!we(i,409)||
s.action!=="move")throw i;let a=i.problem.uses;o.push(`Left ${w(a.length,"use")} alone, whose sense \
has changed since you ticked.`);let c=s.uses.filter(u=>!a.some(l=>rt(u,l)));c.length&&t.unshift({...s,
uses:c})}}finally{await ne()}De(o.join(" "))}var ga=e=>ce("~/words/{word}/entry",{...e,quotations:0});function Cl(e,t,o){let[n,s]=[t,o].map(i=>Jt(
i,e.sense));return["name","definition"].flatMap(i=>{let a=s?.[i];return e[i]!==void 0&&a&&a!==n?.[i]&&
a!==e[i]?`Yours would replace the ${i} that it has now: \u201C${a}\u201D`:[]})}function Pl(e,t,o){return e.
flatMap(n=>{let[s,i]=[t,o].map(a=>Jt(a,n));return!s||!i||s.uses===i.uses?[]:`\u201C${i.label}\u201D has ${w(
i.uses,"use")} now, and had ${_(s.uses)} when you began.`})}async function wa(e,t,o){if(e.action==="\
undo"){let s=await zt(o,(e.edit??1)-1);return s.filter(a=>a.version>t.version&&s[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${a.summary}`)}let n=un(e);if(n.length){let s=(await zt(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),i=n.filter(a=>s.some(c=>rt(a,c))).length;return i?[`Thi\
s would overrule what has just been done to ${w(i,"use")}.`]:[]}try{let[s,i]=await Promise.all([ga(t),
ga(o)]);if(e.action==="name")return Cl({...e,version:o.version},s,i);let a="senses"in e?e.senses:"se\
nse"in e&&e.sense?[e.sense]:[];return Pl(a,s,i)}catch(s){if(we(s,404))return["The model that you wer\
e looking at has been deleted."];throw s}}var El=1e3,so=e=>W(e.editor,Ce(e.created_at));function Be({seen:e,change:t,onDone:o,children:n,...s}){
let[i,a]=G(e),[c,u]=G([]),l=d=>`overrule ${JSON.stringify(d)}`;async function m(d,y){let S=(await Promise.
all(d.map(b=>wa(b,e,y)))).flat();return u(S),S}async function h(d){let y=[t(d)].flat(),S=i===e?[]:await m(
y,i);if(S.length&&!d[l(S)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{y.length&&await kt(i,...y)}catch(b){throw b instanceof dr&&(await m(y,b.now),a(b.
now)),b}o?.()}return r(Ie,{...s,onSubmit:h,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(d=>r("p",{children:d},d)),r(Z,{name:l(c),label:"Do it all the same"})]})]})}function ot({label:e,
seen:t,changes:o,reach:n,question:s,onDone:i,...a}){async function c(){if(!n)return kt(t,...o).then(
i);let u=await n();ue(r(Be,{title:s,action:e,seen:t,change:()=>o,onDone:i,children:r("p",{children:u})}))}
return r(x,{onPress:c,...a,children:n?`${e}\u2026`:e})}var dn=e=>!e.undone&&e.action!=="undo";async function mn(e,t,o){
let n={...F(e),version:o},i=(t.dependents.length?await zt(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));ue(r(Be,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:t.summary}),r("p",{class:"quiet",children:so(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),i.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:i.map(a=>r("li",{children:[a.summary," ",
r("span",{class:"quiet",children:so(a)})]},a.version))})]})]})}))}function ba({word:e}){async function t(){
let{items:o}=await ce("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:El}),n=o.find(
dn);n?await mn(e,n,o[0]?.version??0):De("There is no edit to undo.")}return r(x,{onPress:t,children:"\
Undo\u2026"})}function io({word:e,sense:t}){async function o(){let n=await ce("~/words/{word}/entry",{...F(e),quotations:0}),
[s=0,i=0]=[n,e.entry].map(a=>Jt(a,t.id)?.uses);return`This applies to the whole corpus, where it has\
 ${w(s,"use")}. The subcorpus that you see has ${_(i)} of them.`}return p().where.length>0&&o}function Rl(){
return p().where.length>0?r("p",{children:"This applies to the whole corpus, and not only to the sub\
corpus that you see."}):null}function pn({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??
""};function n(i){let a=Object.entries(i).filter(([c,u])=>c in o&&u!==o[c]);return a.length?[{action:"\
name",sense:t.id,...Object.fromEntries(a)}]:[]}let s=r(Be,{title:"Name and define this sense",action:"\
Save",seen:F(e),initial:o,change:n,children:[r(R,{name:"name",label:"Name",placeholder:t.label}),r(ge,
{name:"definition",label:"Definition"})]});return r(x,{onPress:()=>ue(s),children:"Rename\u2026"})}function va({
word:e,sense:t}){let o=Ne(e).filter(([a])=>a!==t.id),n=({into:a=""})=>({action:"merge",senses:[a,t.id]}),
s=io({word:e,sense:t}),i=a=>r(Be,{title:`Merge \u201C${z(e,t.id)}\u201D`,action:"Merge",seen:F(e),initial:{
into:o[0]?.[0]},change:n,children:[a&&r("p",{children:a}),r(C,{name:"into",label:"Into",options:o})]});
return o.length?r(x,{onPress:async()=>ue(i(s&&await s())),children:"Merge\u2026"}):null}function _a({
word:e,sense:t}){let o=({parts:i})=>({action:"divide",sense:t.id,parts:re(i)}),n=io({word:e,sense:t}),
s=i=>r(Be,{title:`Divide \u201C${z(e,t.id)}\u201D`,action:"Divide",seen:F(e),initial:{parts:"2"},change:o,
children:[r("p",{class:"quiet",children:"Its uses are sorted into sub-senses, which you can then nam\
e."}),i&&r("p",{children:i}),r(J,{name:"parts",label:"Sub-senses",min:2,required:!0})]});return r(x,
{onPress:async()=>ue(s(n&&await n())),children:"Divide\u2026"})}function Sa({word:e,sense:t}){let o=io(
{word:e,sense:t}),n=e.entry.parents.find(i=>i.id===t.id),s=async()=>`Its sub-senses go with it. ${o?
await o():`Together they have ${w(n?.uses??0,"use")}.`}`;return r(ot,{label:"Reject",question:`Rejec\
t \u201C${t.label}\u201D?`,seen:F(e),changes:[{action:"reject",sense:t.id}],reach:n?s:o})}function xa({
word:e,sense:t}){return r(ot,{label:"Restore",question:`Restore \u201C${t.label}\u201D?`,seen:F(e),changes:[
{action:"restore",sense:t.id}],reach:io({word:e,sense:t})})}function Ta({word:e,sense:t}){let o=Ne(e),
n=({from:i=""})=>({action:"merge",senses:[t.id,i]}),s=r(Be,{title:`Put back \u201C${t.label}\u201D`,
action:"Put back",seen:F(e),initial:{from:o[0]?.[0]},change:n,children:[r(Rl,{}),r(C,{name:"from",label:"\
It takes the uses of",options:o})]});return r(x,{onPress:()=>ue(s),children:"Put back\u2026"})}var fn={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
Ol=6;function hn({word:e,id:t}){let o=no(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:ur(
o)},title:z(e,t),children:o+1})}function Al({cited:e}){let t=p(),{first_attestation:o,candidates:n}=e;
return r(f,{children:[o&&r(pe,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"Earlier candidat\
es, which may have another sense:":"None of its uses is secure. These are the earliest:"}),n.map(s=>r(
pe,{use:s},`${s.document} ${s.start}`)),o&&r("a",{href:N(t,{sense:e.id,before:o.year}),children:"Loo\
k for earlier uses"})]})}function Fl({word:e,id:t}){let o=p(),n={...F(e),where:o.where,sense:t,words:Ol};
return r(v,{from:g("~/words/{word}/senses/{sense}/words",n),children:({periods:s})=>r("dl",{children:s.
filter(i=>i.uses).map(i=>[r("dt",{children:r("a",{href:N(o,{sense:t,years:Pe(i)}),children:r(Je,{...i})})},
"years"),r("dd",{children:Mr(i.words)},"words")])})})}function Dl({word:e,sense:t}){let o=t.suggestion?.
definition;if(t.definition)return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});
if(!o)return null;let n=()=>kt(F(e),{action:"name",sense:t.id,definition:o});return r("p",{class:"de\
finition",children:[r("span",{class:"quiet",children:"WordNet suggests: "}),o," ",e.isEditable&&r(x,
{onPress:n,children:"Use this definition"})]})}function ql({word:e,sense:t,cited:o}){let n=p(),{timeline:s}=e,
i={word:e,sense:o},a=W(j(o.share),o.first_attestation?`first secure use in ${B(o.first_attestation.year)}`:
"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses} confirmed`,`stability ${t.stability.toFixed(
2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===t.id?"card chosen":"card",style:{borderLeftColor:ur(
no(e,t.id))},"aria-label":z(e,t.id),children:[r("h3",{children:[r(hn,{word:e,id:t.id})," ",t.label]}),
t.parent&&r("p",{class:"quiet",children:["A sub-sense of \u201C",z(e,t.parent),"\u201D"]}),s.follows_inventory&&
r("p",{class:"quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r(L,{children:"\
unrecorded"})}),r(Dl,{word:e,sense:t}),r("p",{class:"words",children:Mr(t.words)}),s.context==="subs\
titutes"&&r("p",{class:"quiet",children:["Near: ",Mr(t.context_words)]}),r("p",{class:"quiet",children:[
r("a",{href:N(n,{sense:t.id}),children:w(o.uses,"use")})," \xB7 ",a," ",t.first_is_isolated&&r(L,{children:"\
first use is isolated"}),t.flags.map(c=>r(L,{children:fn[c]},c))]}),r(Q,{summary:"Its first attestat\
ion",children:r(Al,{cited:o})}),r(Q,{summary:"Its words, period by period",children:r(Fl,{word:e,id:t.
id})}),e.isEditable&&r("div",{class:"actions",children:[r(pn,{...i}),r(va,{...i}),r(_a,{...i}),s.senses.
length>1&&r(Sa,{...i})]})]})}function Ml({word:e,parent:t}){let o=[...e.timeline.senses,...e.timeline.
parents].filter(n=>n.parent===t.id);return r("div",{class:"card other",children:[r("h3",{children:t.
label}),t.definition&&t.definition!==t.label&&r("p",{class:"definition",children:t.definition}),r("p",
{class:"quiet",children:[r("a",{href:N(p(),{sense:t.id}),children:w(t.uses,"use")}),", with those of\
 its sub-senses ",o.map(n=>`\u201C${z(e,n.id)}\u201D`).join(", ")]}),e.isEditable&&r("div",{class:"a\
ctions",children:r(pn,{word:e,sense:t})})]})}function $l({word:e}){let t=p(),{rejected_senses:o,absent:n,
excluded_uses:s}=e.entry;return!o.length&&!n.length&&!s?null:r("section",{class:"card other","aria-l\
abel":"Left out",children:[r("h3",{children:"Left out"}),s>0&&r("p",{children:r("a",{href:N(t,{list:"\
excluded"}),children:w(s,"excluded use")})}),o.map(i=>r("p",{children:["Rejected: ",i.label," (",r("\
a",{href:N(t,{list:"excluded",sense:i.id}),children:w(i.uses,"use")}),")"," ",e.isEditable&&r(xa,{word:e,
sense:i})]},i.id)),n.map(i=>r("p",{children:["Not in this model: ",W(i.label,i.definition)," ",e.isEditable&&
r(Ta,{word:e,sense:i})]},i.id))]})}function ka({word:e}){let t=new Map(e.entry.senses.map(o=>[o.id,o]));
return r("section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"S\
enses"}),e.timeline.senses.map(o=>{let n=t.get(o.id);return n&&r(ql,{word:e,sense:o,cited:n},o.id)}),
e.entry.parents.map(o=>r(Ml,{word:e,parent:o},o.id)),r($l,{word:e})]})}function Ll({since:e,since_lower:t,since_upper:o}){return e===null?"":` since ${B(e)}${t===null||o===
null?"":` (90% interval ${ye({start:t,end:o})})`}`}function Il(e){return W(e.status+Ll(e),e.outgrown&&
"only because other senses grew",...e.flags.map(t=>fn[t]))}function Ca({word:e,spans:t}){let o=p(),n=g(
"~/words/{word}/novelty",{...F(e),...t,where:o.where}),s=(a,c)=>r(f,{children:[r("a",{href:N(o,{sense:a.
id,years:t[c]}),children:w(a[c].uses,"use")})," ",r("small",{children:j(a[c].share)})]}),i=r(K,{shown:t,
children:[r(dt,{}),r(A,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,focus:null}),
children:"Close"})]});return r(k,{title:`From ${t.reference} to ${t.focus}`,aside:i,children:r(v,{from:n,
children:({reason:a,change:c,p_value:u,senses:l,warnings:m,comparable:h})=>r(f,{children:[r("p",{children:a.
summary}),r("p",{class:"quiet",children:W(c!==null&&`change ${c.toFixed(2)}`,u!==null&&`p-value ${qt(
u)}`)}),r(H,{texts:m.filter(d=>d!==a.summary&&!e.timeline.warnings.includes(d))}),r(O,{headings:["Se\
nse",`#${t.reference}`,`#${t.focus}`,"What happened"],rows:l.map(d=>[z(e,d.id),s(d,"reference"),s(d,
"focus"),h?Il(d):"no verdict"])})]})})})}var Nl={tei:"TEI Lex-0",...bt,dwug:"DWUG"},Pa=50;function Bl({word:e,sense:t}){let o=t.first_attestation,
n=s=>s.document===o?.document&&s.start===o.start;return r("li",{children:[r("h3",{children:z(e,t.id)}),
t.definition?r("p",{class:"definition",children:t.definition}):r(L,{children:"not defined yet"}),r("\
p",{class:"quiet",children:[r("a",{href:N(p(),{sense:t.id}),children:w(t.uses,"use")}),t.parent&&`, \
a sub-sense of \u201C${z(e,t.parent)}\u201D`]}),o&&r(pe,{use:o,children:r(L,{children:"first secure \
use"})}),t.quotations.filter(s=>!n(s)).map(s=>r(pe,{use:s,children:s.confirmed&&r(L,{children:"confi\
rmed"})},`${s.document} ${s.start}`))]})}function Ea({word:e}){let t={...F(e),where:p().where},o=g("\
~/words/{word}/entry",t),n=g("~/words/{word}/citation",F(e)).data;return r(k,{title:"The entry",aside:r(
"div",{class:"actions",children:[r(Te,{label:"Entry and uses",formats:Nl,save:c=>xe("~/words/{word}/\
export",{...t,format:c})}),r(Te,{label:"Timeline",formats:bt,save:c=>xe("~/words/{word}/export",{...t,
format:c,table:"timeline"})})]}),children:r(v,{from:o,children:({senses:c})=>r(f,{children:[r("ol",{
class:"plain entry",children:c.map(u=>r(Bl,{word:e,sense:u},u.id))}),n&&r("p",{class:"quiet",children:[
"To cite it: ",n.text]})]})})})}function Ra({word:e}){let t=p(),o={corpus:e.corpus,word:e.timeline.word,
cursor:t.query.cursor,limit:Pa},n=s=>[r("a",{href:N(t,{version:s.version,edits:null}),title:"Show th\
e word as it was after this edit",children:s.version},"state"),s.undone?[r("s",{children:s.summary},
"summary")," (undone)"]:s.summary,so(s),e.isEditable&&dn(s)&&r(x,{onPress:()=>mn(e,s,e.timeline.version),
children:"Undo\u2026"})];return r(k,{title:"History of edits",children:r(v,{from:g("~/words/{word}/e\
dits",o),children:s=>r(f,{children:[s.total?r(O,{headings:["#Version","Edit","By whom, and when","Ac\
tion"],rows:s.items.map(n)}):r(E,{children:"It has no edits."}),r($,{page:s,size:Pa})]})})})}function Wl({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${j(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${j(o??0)} (p-value ${qt(n)}).`}function Ul({
word:e,by:t}){let o=p(),n=g("~/words/{word}/contrast",{...F(e),where:o.where,by:t});return r(v,{from:n,
children:s=>{let i=o.where.filter(c=>!c.startsWith(`${s.by}:`)),a=s.values.map(({value:c,uses:u,senses:l})=>{
let m=(d,y)=>r("a",{href:N(o,{sense:y,where:[...i,`${s.by}:${c}`]}),children:_(d)}),h=l.map(d=>[m(d.
uses,d.id),r("small",{children:` ${j(d.share)}${d.adjusted===null?"":` (${j(d.adjusted)})`}`},"share")]);
return[c,m(u),...h]});return r(f,{children:[r("p",{children:Wl(s)}),r(H,{texts:s.warnings}),r("p",{class:"\
quiet",children:"Uses and share; in brackets, the share if all groups had the same years."}),r(O,{headings:[
s.by,"#Uses",...s.senses.map(({id:c})=>`#${z(e,c)}`)],rows:a})]})}})}function Oa({word:e}){let{by:t}=p().
query;return r(k,{title:"Who uses which sense",children:[r(K,{shown:{by:t},children:r(Wt,{name:"by",
label:"Group the documents by"})}),t&&r(Ul,{word:e,by:t})]})}var Aa=20;function Fa({headword:e}){let t=p(),{cursor:o}=t.query,n=g("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:Aa}).data;if(!n?.total)return null;let s=i=>[r("a",{href:t.with({recorded:i.
version,cursor:o}),title:"Show the senses after this change",children:i.version},"state"),i.undone?[
r("s",{children:i.summary},"summary")," (undone)"]:i.summary,W(i.editor,Ce(i.created_at)),!i.undone&&
r(I,{children:r(be,{label:"Undo",question:`Undo change ${i.version}?`,consequence:`${i.summary} Late\
r changes stay.`,onConfirm:()=>me("~/words/{word}/inventory/undo",e,{change:i.version}).then(ne)})})];
return r(k,{title:"History of the recorded senses",children:[r(O,{headings:["#Version","Change","By \
whom, and when","Action"],rows:n.items.map(s)}),r($,{page:n,size:Aa})]})}var Yt="~/words/{word}/inventory";function yn(e){return we(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var Ql=e=>ce(Yt,e).catch(t=>yn(t)??Promise.reject(t)),Da=({id:e,name:t,definition:o,
parent:n,examples:s=[]})=>JSON.stringify([e,t??null,o??null,n??null,s.map(({text:i})=>i)]),ao=(e,t)=>e.
map(Da).join()===t.map(Da).join();async function Vl(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:s}=await ce("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${s.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function mr(e,t,o){let n=t;return async function s(i){let a=await Ql(
e),{version:c,senses:u}=a,l=i(u),m=Array.isArray(l)&&ao(l,u);if(!m&&!ao(n.senses.filter(o),u.filter(
o))){let h=await Vl(e,n,a);throw n=a,await ne(),new Error(`${h} Press the button again to make your \
change on top of that.`)}try{Array.isArray(l)?l.length?await or(Yt,e,{senses:l,version:c}):m||await Se(
Yt,{...e,version:c}):await or(Yt,e,{...l,version:c})}catch(h){if(we(h,409))return s(i);throw h}await ne()}}var qa={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},wn="The history below can take thi\
s back.";function jl(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var $a=e=>e.
replace(/\s*\n\s*/g," ").trim(),gn=e=>e?.examples?.map(({text:t})=>$a(t))??[];function Ma(e,t,{name:o="",
definition:n="",examples:s=""}){let i=s.split(`
`).map($a).filter(Boolean),a=gn(t),c=gn(e),u=i.filter(m=>c.includes(m)||!a.includes(m)),l=c.filter(m=>!a.
includes(m)&&!i.includes(m));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.definition??
"")&&{definition:n.trim()||null},examples:[...u,...l].map(m=>e.examples?.[c.indexOf(m)]??{text:m})}}
function La(e,t,o){let n=u=>u.id===o?.id,s=mr(e,t,n),i=u=>s(l=>{if(l.some(n))return l.map(h=>n(h)?Ma(
h,o,u):h);let m=Ma({id:jl(l)},void 0,u);return l.some(h=>ao([h],[{...m,id:h.id}]))?l:[...l,m]}),a={name:o?.
name??"",definition:o?.definition??"",examples:gn(o).join(`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";ue(r(Ie,{title:c,action:"Save",initial:a,onSubmit:i,
children:[r(R,{name:"name",label:"Name"}),r(ge,{name:"definition",label:"Definition"}),r(ge,{name:"e\
xamples",label:"Examples, one on each line"})]}))}function Hl(e,t){let o=mr(e,t,()=>!0);ue(r(Ie,{title:"\
Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:s})=>o(()=>({source:"wordnet",pos:s?D(
qa,s):null})),children:[r(H,{texts:[t.senses.length>0&&`They replace the senses that are recorded no\
w. ${wn}`]}),r(C,{name:"pos",label:"Of",options:{"":"All parts of speech",...qa}})]}))}function Gl({
headword:e,seen:t,sense:o}){let n=mr(e,t,i=>i.id===o.id),s=i=>i.filter(a=>a.id!==o.id).map(a=>a.parent===
o.id?{...a,parent:o.parent}:a);return r("div",{class:"actions",children:[r(x,{onPress:()=>La(e,t,o),
children:"Change\u2026"}),r(be,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:wn,
onConfirm:()=>n(s)})]})}function Kl({headword:e,seen:t,isEnglish:o}){let n=mr(e,t,()=>!0);return r("\
div",{class:"actions",children:[r(x,{onPress:()=>La(e,t),children:"Record a sense\u2026"}),o&&r(x,{onPress:()=>Hl(
e,t),children:"Take WordNet\u2019s\u2026"}),t.senses.length>0&&r(be,{label:"Remove all",question:"Re\
move all recorded senses?",consequence:`The word\u2019s models and edits stay. The next training finds se\
nses by itself. ${wn}`,onConfirm:()=>n(()=>[])})]})}function Jl({headword:e,inventory:t}){let o=p(),
n=!o.query.recorded,s=Le("edit")&&n,i=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),W(a.
name,a.definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),s&&r(Gl,{headword:e,
seen:t,sense:a})]);return r(f,{children:[n?r(H,{texts:[!t.followed&&"No model follows these senses y\
et. Train the word for that."]}):r("p",{class:"warning",children:["This is version ",t.version,", of\
 ",Ce(t.updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the present senses"})]}),
i.length?r(O,{headings:["Id","Sense","Examples","Actions"],rows:i}):r(E,{children:"It has no senses."})]})}
function zl({word:e}){return r(k,{title:"The nearest senses in WordNet",children:r(v,{from:g("~/word\
s/{word}/wordnet",F(e)),children:({senses:t})=>r(O,{headings:["Sense","Synset","Its definition"],rows:t.
map(o=>[z(e,o.id),o.synset??"none fits",o.gloss])})})})}function bn({word:e,language:t}){let{corpus:o,
name:n,query:s}=p(),i={corpus:o,word:n},a=g(Yt,{...i,version:re(s.recorded)}),c=s.recorded?void 0:yn(
a.error),u=s.recorded?void 0:c??a.data,l=t==="en",m=_t().wordnet||e?.timeline.context==="meanings";return r(
f,{children:[r(k,{title:"Recorded senses",aside:r(I,{children:u&&r(Kl,{headword:i,seen:u,isEnglish:l})}),
children:c?r(E,{children:"None are recorded. With them, training sorts the uses into a dictionary\u2019s \
senses, and shows what it lacks."}):r(v,{from:a,children:d=>r(Jl,{headword:i,inventory:d})})}),r(Fa,
{headword:i}),e&&l&&m&&r(zl,{word:e})]})}var nt=20,co=({document:e,start:t})=>({document:e,start:t}),Ia=(e,t=!1)=>Ge(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function Na(e,t){let o=Ia(e);o.set(o.value.filter(n=>!t.some(s=>rt(
s,n))))}function Yl({word:e,ticks:t,unseen:o,onDone:n}){let s=F(e),i=t.map(co),a=w(i.length,"use"),c=Ne(
e),u=i.length===0,l={seen:s,onDone:n},m={...l,off:u,reach:o!==!1&&(()=>o)},h=o&&r("p",{children:o}),
d=[...Map.groupBy(t,T=>T.sense??"")].map(([T,M])=>({action:"move",sense:T,source:T,uses:M.map(co)})),
y=r(Be,{...l,title:`Move ${a}`,action:"Move",change:({sense:T=""})=>({action:"move",uses:i,sense:T}),
children:[h,r(C,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),S=r(Be,
{...l,title:`Make a new sense of ${a}`,action:"Split off",change:({name:T,definition:M,parent:P})=>({
action:"split",uses:i,name:T,definition:M,parent:P||null}),children:[h,r(R,{name:"name",label:"Name"}),
r(ge,{name:"definition",label:"Definition"}),r(C,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Ne(e,{parents:!0})]})]}),b=r(Be,{...l,title:`Redate ${a}`,action:"Redate",change:T=>({action:"\
redate",uses:i,year:Number(T.year),insist:!!T.insist}),children:[h,r(J,{name:"year",label:"Year",required:!0}),
r(Z,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[r(ot,{...m,label:"Confirm",
question:`Confirm ${a}?`,changes:d,title:"Say that each has the right sense"}),r(x,{off:u,onPress:()=>ue(
y),children:"Move\u2026"}),r(x,{off:u,onPress:()=>ue(S),children:"Split off\u2026"}),r(x,{off:u,onPress:()=>ue(
b),children:"Redate\u2026"}),r(ot,{...m,label:"Exclude",question:`Exclude ${a}?`,changes:[{action:"e\
xclude",uses:i}]})]})}function Xl({word:e,ticks:t,unseen:o,onDone:n}){return r(ot,{label:"Restore",question:`\
Restore ${w(t.length,"use")}?`,seen:F(e),changes:[{action:"restore",uses:t.map(co)}],reach:o!==!1&&(()=>o),
off:t.length===0,onDone:n})}function pt({word:e,page:t,areExcluded:o=!1,note:n}){let s=t.items,i=Ia(
e,o),a=b=>s.find(T=>rt(T,b)),c=Fe(i).map(b=>({...b,sense:a(b)?.sense??b.sense})),u=c.filter(b=>!a(b)),
l=u.length>0&&`This page does not show ${_(u.length)} of the ticked uses.`,m=b=>c.some(T=>rt(T,b)),h=b=>({
...co(b),sense:b.sense}),d=b=>i.set(m(b)?c.filter(T=>!rt(T,b)):[...c,h(b)]),y=()=>i.set([]),S=o?Xl:Yl;
return r(f,{children:[e.isEditable&&s.length+c.length>0&&r("div",{class:"toolbar",children:[r(S,{word:e,
ticks:c,unseen:l,onDone:y}),r("span",{class:"quiet",role:"status",children:[c.length," ticked",u.length>
0&&`, ${u.length} not on this page`]}),r(x,{class:"link",onPress:()=>c.length?y():i.set(s.map(h)),children:c.
length?"Untick all":"Tick these"})]}),r("ol",{class:"uses",children:s.map(b=>r("li",{children:[e.isEditable&&
r("input",{type:"checkbox","aria-label":`Tick the use of ${B(b.year)} in ${b.title||b.document}`,checked:m(
b),onChange:()=>d(b)}),r(pe,{use:b,children:n?.(b)})]},`${b.document} ${b.start}`))}),r($,{page:t,size:nt})]})}var Ba={spread:"A good spread",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...ro};function vn({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r(hn,{word:e,id:t.sense})," ",t.confirmed?r(L,{children:"confirmed"}):j(t.probabilities[t.sense])]}),
r("a",{href:N(p(),{like:t.document,at:t.start}),children:"Similar uses"})]})}function Wa({word:e}){let t=p(),
{sense:o,years:n,near:s,cursor:i}=t.query,a=D(Ba,t.query.order),c={...F(e),...Tt(t),where:t.where,sense:o,
years:n,order:a,sentences:!0},u=g("~/words/{word}/uses",{...c,cursor:i,limit:nt}),l=h=>xe("~/words/{\
word}/export",{...c,format:h}),m=[["","All senses"],...Ne(e,{parents:!0})];return r(f,{children:[r(K,
{shown:{sense:o,years:n,order:a,near:s},children:[r(C,{name:"sense",label:"Sense",options:m}),r(C,{name:"\
order",label:"Order",options:Ba}),r(ve,{}),r(R,{name:"near",label:"Near the word",size:10}),r(A,{quiet:!0,
children:"Show"})]}),r(v,{from:u,children:h=>r(f,{children:[r("div",{class:"heading",children:[r("h3",
{children:w(h.total,"use")}),h.total>0&&r(Te,{label:"Export these",formats:bt,save:l})]}),r(pt,{word:e,
page:h,note:d=>r(vn,{word:e,use:d})}),h.total===0&&r(E,{children:["There is no such use",n&&` in ${n}`,
"."]})]})}),(u.error||u.data?.total===0)&&r("a",{href:N(t),children:"Show all uses"})]})}function Ua({
word:e,sense:t}){let o=p(),{before:n,cursor:s}=o.query,i={...F(e),where:o.where,sense:t,before:Number(
n),cursor:s,limit:nt},a=g("~/words/{word}/senses/{sense}/antedatings",i),c=[t,...e.timeline.senses.filter(
l=>l.parent===t).map(l=>l.id)],u=l=>c.includes(l.sense)?r(vn,{word:e,use:l}):r("span",{children:["A \
candidate, now counted under \u201C",z(e,l.sense),"\u201D"]});return r(f,{children:[r(K,{shown:{sense:t,
before:n},children:[r(C,{name:"sense",label:"Sense",options:Ne(e,{parents:!0})}),r(J,{name:"before",
label:"Before the year",required:!0}),r(A,{quiet:!0,children:"Show"})]}),r(v,{from:a,children:l=>r(f,
{children:[r("h3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[w(l.total,"us\
e"),", the oldest first. Each is judged without its date too."]}),r(pt,{word:e,page:l,note:u})]})})]})}
function Qa({word:e,document:t}){let o=p(),n={...F(e),where:o.where,document:t,start:Number(o.query.
at??0)},s=g("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:nt});return r(v,{from:s,children:i=>r(
f,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(pt,{word:e,page:i,note:a=>r(vn,
{word:e,use:a})})]})})}function _n({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function Zl({word:e}){
let t=g("~/words/{word}/diff",F(e)),o=g("~/words/{word}/moved",{...F(e),cursor:p().query.cursor,limit:nt});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(v,{from:t,
children:({moved_uses:n,added_uses:s,removed_uses:i,senses:a})=>r(f,{children:[r("p",{children:[w(n,
"use")," moved to another sense. New uses: ",_(s),". Uses that are gone:"," ",_(i),"."]}),r(Q,{summary:"\
Sense by sense",children:r(O,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.label,c.status,c.uses_before,c.uses_after,j(c.overlap)])})})]})}),r(v,{from:o,children:n=>r(
pt,{word:e,page:n,note:s=>r("b",{children:`From \u201C${s.former_label}\u201D to \u201C${z(e,s.sense)}\
\u201D`})})})]})}function ed({word:e}){let t=p(),o=g("~/words/{word}/resorting",{...F(e),cursor:t.query.
cursor,limit:nt}),n=i=>`\u201C${z(e,i)}\u201D`,s=t.where.length>0;return r(f,{children:[r("h3",{children:[
"Teach by example",s&&", in all documents"]}),r("p",{class:"quiet",children:["Move or split off abou\
t five uses that have the wrong sense, and confirm about five that have the right one. The others ca\
n then follow them."," ",r("a",{href:N(t,{order:"instructive"}),children:"The uses most worth confir\
ming"})]}),r(v,{from:o,children:i=>r(f,{children:[i.advice&&r(E,{children:i.advice}),i.flows.map(({source:a,
target:c,uses:u})=>r("p",{children:`${w(u,"use")} would move from ${n(a)} to ${n(c)}.`},a+c)),i.total>
0&&r("p",{children:[r(ot,{class:"primary",label:`Move all ${_(i.total)}`,question:`Move ${w(i.total,
"use")}?`,seen:{...F(e),model:i.model,version:i.version},changes:[{action:"resort"}],reach:s&&(()=>"\
They are from the whole corpus, and not only from this subcorpus."),onDone:()=>Na(e,i.items)})," ",r(
"span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in the sense that \
it has now."})]}),r(pt,{word:e,page:i,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(a.target)},\
 ${j(a.target_probability)}`})})]})})]})}function td({word:e}){let t=p(),{sense:o,cursor:n}=t.query,
s=g("~/words/{word}/excluded",{...F(e),where:t.where,sense:o,cursor:n,limit:nt}),i=o!==void 0;return r(
v,{from:s,children:a=>r(f,{children:[r("h3",{children:i?`The uses of the rejected sense \u201C${z(e,
o)}\u201D`:w(a.total,"excluded use")}),r(pt,{word:i?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function rd({word:e,list:t}){let{sense:o,before:n,like:s}=p().query,i=e.entry.rejected.includes(o??"");
return t==="moved"?r(Zl,{word:e}):t==="teaching"?r(ed,{word:e}):i||t==="excluded"&&!o?r(td,{word:e}):
s?r(Qa,{word:e,document:s}):o&&n?r(Ua,{word:e,sense:o}):r(Wa,{word:e})}function Va({word:e}){let t=p(),
{list:o="uses",sense:n,years:s,before:i,like:a,at:c,near:u,reference:l}=t.query,m=[t.query.list,n,s,
i,a,c,u].filter(Boolean).join(),h=Nt(m,{onArrival:!l}),d={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:_n(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Oe,{label:"Lists of quotations",options:d,
chosen:o,href:S=>N(t,{list:S!=="uses"&&S})}),r(rd,{word:e,list:o})]})}function od({word:e,info:t}){let o=p(),{corpus:n,timeline:s}=e,i=e.models[0]?.asked,a=(i.start_year??
-1/0)>(t.usual_years?.start??0)||(i.end_year??1/0)<(t.usual_years?.end??0);async function c(u){await ie(
"~/models",{corpus:n},{...u,words:[s.word]}),U(N(o,{model:null,version:null,edits:null}))}return r(k,
{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edits are kept, and the sense\
s keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(s.word),children:"ch\
oose its written forms"}),"."]}),r(H,{texts:[a&&"The corpus has text outside these years. Empty both\
 fields to train on all of it."]}),r(mt,{earlier:i,onTrain:c})]})}function nd(e,{sense:t,probabilities:o={},
none_of_these:n,reason:s}){return n?"It fits none of the recorded senses.":t?`${z(e,t)} (${j(o[t])})`:
`No sense. ${_e(s??"")}`}function sd({word:e}){let[t,o]=G();async function n({text:s="",date:i}){o(void 0);
let{items:a}=await me("~/words/{word}/disambiguations",F(e),{snippets:[{text:s,date:i||null}]});o(a[0])}
return r(k,{title:"Try it on a sentence",children:r(se,{onSubmit:n,children:[r(ge,{name:"text",label:`\
A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(R,{name:"date",label:"Its dat\
e, if known",size:10}),r(A,{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&nd(e,
t)})]})})}function id({word:e}){let t=p(),{corpus:o,timeline:n,models:s}=e,i=s.map((u,l)=>{let m=u.settings,
h={corpus:o,id:u.id};async function d(){await Se("~/models/{id}",h),t.query.model===u.id&&U(t.with({
model:null})),ne()}return[[r("a",{href:N(t,{model:l>0&&u.id}),children:Ce(u.created_at)},"model"),u.
id===n.model&&r(L,{children:"shown"},"shown")],W(m.context,m.encoder&&`${m.encoder} encoder`,ye({start:m.
start_year??0,end:m.end_year??0}),Bt(m.where??{}),`seed ${m.seed}`),u.senses,_(u.uses),r("div",{class:"\
actions",children:[r(Te,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:y=>xe("~/m\
odels/{id}/parameters",{...h,format:y})}),r(I,{children:r(be,{label:"Delete",question:"Delete this m\
odel?",consequence:"The word\u2019s edits are kept for its other and later models.",onConfirm:d})})]},
"actions")]}),a=s.find(u=>u.id===n.model),c=Object.entries({...a?.settings,...a?.diagnostics}).map(([
u,l])=>[u,JSON.stringify(l)]);return r(k,{title:"Its models",children:[r(O,{headings:["Trained","Set\
tings","#Senses","#Uses","Actions"],rows:i}),a&&r(Q,{summary:"All settings and diagnostics of the mo\
del that is shown",children:r(O,{headings:["Name","Value"],rows:c})})]})}function ja({word:e,info:t}){
return r(f,{children:[r(I,{children:e.models.length>0&&r(od,{word:e,info:t})}),r(sd,{word:e}),e.models.
length>0&&r(id,{word:e})]})}function ad({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(pe,{use:t.quotation})]},o)),e.isEditable&&r(x,{onPress:()=>kt(F(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function cd({word:e,need:t}){let o=()=>ie("~/models",{corpus:e.corpus},t.request);
return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.detail}),
e.isEditable&&r(x,{class:"primary",onPress:o,children:"Train it again"})]})}function ud({word:e}){let t=p(),
o=g("~/words/{word}/moved",{...F(e),limit:1});return!o.isSuccess||o.isPlaceholderData?null:r("p",{class:"\
quiet",children:["The last retraining moved ",r("a",{href:N(t,{list:"moved"}),children:w(o.data.total,
"use")})," to another sense."]})}function ld({models:e,timeline:t},o){return e.some(n=>n.id===t.model)?
t.model!==e[0]?.id?"This is an earlier model of the word.":o.edits==="false"?"This is the model with\
out its edits.":o.version&&`This is the word as it was after edit ${o.version}.`:"These are the date\
r\u2019s own senses of the word."}function Ha({word:e}){let t=p(),{timeline:o,corpus:n}=e,{caveat:s,
warnings:i}=o,a=g("~/words/{word}/concordance",{corpus:n,word:o.word,limit:1}).data,c=ld(e,t.query);
return r(f,{children:[c&&r("p",{class:"warning",children:[c," It cannot be edited."," ",r("a",{href:N(
t,{model:null,version:null,edits:null}),children:"Show the word as it is"})]}),o.needs_training&&r(cd,
{word:e,need:o.needs_training}),r(Gt,{counted:o}),a&&r(Kt,{counted:a}),r(H,{texts:[s&&!i.some(u=>u.includes(
s))&&s,...i,o.out_of_date&&"The corpus has changed since this model was trained."]}),e.entry.review.
length>0&&r(ad,{word:e}),_n(e)&&r(ud,{word:e})]})}var Ga={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function dd({word:e}){let t=p(),
{periods:o,senses:n}=e.timeline,s=o.map((i,a)=>{let c=u=>r(f,{children:[r("a",{href:N(t,{sense:u.id,
years:Pe(i)}),children:_(u.uses[a]??0)})," ",r("small",{children:`${j(u.share[a])} (${j(u.lower[a])}\
\u2013${j(u.upper[a])})`})]});return[r(Je,{...i},"years"),...n.map(u=>i.uses?c(u):"\u2013")]});return r(
O,{headings:["Years",...n.map(i=>`#${z(e,i.id)}`)],rows:s})}function Ka({word:e}){let t=p(),o=D(Ga,t.
query.chart),n={...F(e),where:t.where,kind:o},s=g("~/words/{word}/chart",n);return r("section",{class:"\
panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[r(Oe,{label:"Ki\
nd of chart",options:Ga,chosen:o,href:a=>t.with({chart:a,cursor:t.query.cursor})}),r(Te,{label:"Char\
t",formats:Vt,save:a=>xe("~/words/{word}/chart",{...n,format:a})})]}),r(v,{from:s,children:a=>r(jt,{
spec:a,onPick:({sense:c,years:u})=>U(N(t,{sense:c,years:u}))})}),r(Q,{summary:"As a table: uses, sha\
re and 90% interval",children:r(dd,{word:e})})]})}var Ja={senses:"Senses",collocates:"Collocates",groups:"Groups",dictionary:"Dictionary",entry:"Entry\
 and export",history:"History",model:"Model"},za={uses:"Concordance",collocates:"Collocates",dictionary:"\
Dictionary"},Ya=100;function md({corpus:e,name:t,where:o,query:n}){let s={corpus:e,word:t,where:o,model:n.
model,version:re(n.version),edits:n.edits!=="false"};async function i(){let a=await ce("~/words/{wor\
d}/timeline",s),[c,u]=await Promise.all([ce("~/words/{word}/entry",{...F({corpus:e,timeline:a}),where:o,
quotations:0}),ce("~/words/{word}/models",{corpus:e,word:t,limit:Ya})]);return{corpus:e,timeline:a,entry:c,
models:Sn(u.items)}}return Dt({queryKey:["word",s],queryFn:i})}var Sn=e=>e.filter(t=>t.role==="word");
function pd({word:e,info:t}){let{reference:o,focus:n}=p().query,s=tt(t);return r(f,{children:[o&&n&&
r(Ca,{word:e,spans:s}),r(Ka,{word:e}),r("div",{class:"beside",children:[r(ka,{word:e}),r(Va,{word:e})]})]})}
function fd({timeline:{senses:e,periods:t}}){let o=Rs(t.map(s=>s.uses)),n=t[0]?t[0].end-t[0].start+1:
0;return`${w(e.length,"sense")} in ${w(o,"use")}, in periods of ${w(n,"year")}`}function hd({word:e,
info:t}){let o=p(),n=D(Ja,o.query.view),s=tt(t),i=e.timeline.version>0,a=r("div",{class:"actions",children:[
!o.query.reference&&r("a",{href:o.with({...s,view:null}),children:"Compare two spans"}),i&&r("a",{href:N(
o,{edits:"false",version:null}),children:"Show without edits"}),i&&e.isEditable&&r(ba,{word:e})]});return r(
f,{children:[r(q,{title:e.timeline.word,aside:a,children:fd(e)}),r(Ha,{word:e}),r(Oe,{label:"Views o\
f the word",options:Ja,chosen:n,href:c=>N(o,{view:c!=="senses"&&c})}),n==="senses"&&r(pd,{word:e,info:t}),
n==="collocates"&&r(cn,{word:e}),n==="groups"&&r(Oa,{word:e}),n==="dictionary"&&r(bn,{word:e,language:t.
language}),n==="entry"&&r(Ea,{word:e}),n==="history"&&r(Ra,{word:e}),n==="model"&&r(ja,{word:e,info:t})]})}
function yd({info:e}){let t=p(),{model:o,version:n,edits:s}=t.query,i=md(t),a=Le("edit")&&!n&&s!=="f\
alse";return r(f,{children:[i.error&&!i.data&&r(q,{title:t.name}),r(v,{from:i,children:c=>r(hd,{word:{
...c,isEditable:a&&(!o||o===c.models[0]?.id)},info:e})}),i.error&&r("a",{href:t.concordance(t.name),
children:"Show its concordance"})]})}function gd({models:e,info:t}){let o=p(),n=D(za,o.query.view);return r(
f,{children:[r(q,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),
children:["As it is counted in the text",o.query.exact&&", in this form only"]}),r(Oe,{label:"Views \
of the word",options:za,chosen:n,href:s=>o.with({view:s!=="uses"&&s,near:null})}),n==="uses"&&r(fa,{
earlier:e[0]?.asked}),n==="collocates"&&r(cn,{}),n==="dictionary"&&r(bn,{language:t.language})]})}function Xa({
info:e}){let{corpus:t,name:o,query:n}=p(),s=g("~/words/{word}/models",{corpus:t,word:o,limit:Ya});return r(
"div",{class:"word",children:r(v,{from:s,children:({items:i})=>(Sn(i).length>0||n.model)&&!n.forms&&
!n.exact?r(yd,{info:e}):r(gd,{models:Sn(i),info:e})})})}var xn={words:{group:"Words",page:qi,detail:Xa,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:ui,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:gi,detail:Ti,narrows:[
"page"]},keywords:{group:"Changes",tab:"Keywords",page:si,narrows:["page"]},dictionary:{group:"Dicti\
onary",page:Ci},dating:{group:"Dating",page:Bi},trends:{group:"Terms",tab:"Trends",page:ia,narrows:[
"page"]},replacements:{group:"Terms",tab:"Terms that gave way",page:ua,narrows:["page"]},search:{group:"\
Search",page:ma,narrows:["page"]},documents:{group:"Documents",tab:"All documents",page:Hi,detail:ji,
narrows:["page"],worksEmpty:!0},upload:{group:"Documents",tab:"Upload",page:on,worksEmpty:!0,editorsOnly:!0},
categories:{group:"Documents",tab:"Categories",page:Ui},jobs:{group:"Jobs",page:Xo,worksEmpty:!0}},Za=Map.
groupBy(Object.entries(xn),([,e])=>e.group);function ec(e){return Object.hasOwn(xn,e||"words")?xn[e||
"words"]:void 0}function tc(){let e=p(),t=ec(e.section)?.group;return r("nav",{class:"sections","ari\
a-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),[...Za].map(([o,[[n=""]=[]]])=>r(
"a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}function rc({error:e}){
return r(f,{children:[r(q,{title:"That did not work"}),r(qe,{error:e}),r("a",{href:"#/",children:"Ba\
ck to the corpora"})]})}function wd(){let e=p();return r(f,{children:[r(q,{title:e.corpus}),r(E,{children:[
"This corpus has no documents yet."," ",r(I,{children:r("a",{href:e.page(["upload"]),children:"Uploa\
d a file"})})]})]})}function bd({section:e,narrows:t}){let o=p(),n=Le("edit"),s=(Za.get(e.group)??[]).
filter(([,c])=>n||!c.editorsOnly),i=Object.fromEntries(s.map(([c,u])=>[c,u.tab])),a={reference:o.query.
reference,focus:o.query.focus};return r("div",{class:"heading",children:[e.tab&&r(Oe,{label:e.group,
options:i,chosen:o.section,href:c=>o.page([c],a)}),t&&r(ri,{}),!t&&o.where.length>0&&r("div",{class:"\
subcorpus",children:["The chosen subcorpus does not apply to this page.",r(x,{onPress:()=>U(o.with({
where:null})),children:"Drop it"})]})]})}function vd({section:e}){let t=p(),o=g("~",{corpus:t.corpus}),
n=t.name&&e.detail?"detail":"page",s=e[n]??e.page;return o.error&&!o.data?r(rc,{error:o.error}):r(v,
{from:o,children:i=>r(f,{children:[r(bd,{section:e,narrows:i.documents>0&&!!e.narrows?.includes(n)}),
i.documents||e.worksEmpty?r(s,{info:i}):r(wd,{})]})})}function oc(){let e=p(),t=ec(e.section);return e.
parts.length===0?r(Ei,{}):e.path==="upload"?r(on,{}):e.path==="jobs"?r(Xo,{}):!e.corpus||!t?r(rc,{error:new Error(
"There is no such page.")}):r(vd,{section:t})}function _d({error:e}){async function t({key:o=""}){await Is(o.trim()),Ds(o.trim())}return r(f,{children:[
r(q,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
at()&&r(qe,{error:e}),r(se,{onSubmit:t,children:[r(R,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(A,{children:"Sign in"})]})]})}function Sd(){let[e]=zn(console.error);return e?r(qe,{error:new Error(
"This page could not be drawn. Reload it.")}):r(oc,{})}function xd(){let e=p(),t=g("/v1/service",{}),
o=t.error?void 0:t.data;return r(Go.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(x,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(tc,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),at()&&
r(x,{onPress:qs,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:we(t.error,401)?r(_d,{error:t.
error}):r(v,{from:t,children:()=>r(Sd,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r(Xs,{}),r(Us,{})]}),r(ei,{})]})}wt.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};we(t,401)&&wt.getQueryState(
o.queryKey)?.status==="success"&&wt.invalidateQueries(o,{cancelRefetch:!1})});Ks();Qs();Nn(r(To,{client:wt,
children:r(xd,{})}),document.body);
