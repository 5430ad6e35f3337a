/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var Cr,H,$n,_c,st,Dn,Nn,In,yo,vr,er,Ln,_o,wo,bo,Bn,xr={},Tr=[],Sc=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
Pr=Array.isArray;function ze(e,t){for(var o in t)e[o]=t[o];return e}function So(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function xc(e,t,o){var n,i,s,a={};for(s in t)s=="key"?n=t[s]:s=="ref"?i=
t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?Cr.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return _r(
e,a,n,i,null)}function _r(e,t,o,n,i){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:i??++$n,__i:-1,__u:0};return i==null&&H.vnode!=null&&H.vnode(s),s}function f(e){return e.children}function Sr(e,t){this.props=e,this.context=t}function ht(e,t){if(t==
null)return e.__?ht(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?ht(e):null}function Tc(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],i=[],s=ze({},t);s.__v=t.__v+1,H.vnode&&H.vnode(s),xo(e.__P,s,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??ht(t),!!(32&t.__u),i),s.__v=t.__v,s.__.__k[s.__i]=s,Vn(n,s,i),t.__e=t.__=null,
s.__e!=o&&Wn(s)}}function Wn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Wn(e)}function vo(e){(!e.__d&&(e.
__d=!0)&&st.push(e)&&!kr.__r++||Dn!=H.debounceRendering)&&((Dn=H.debounceRendering)||Nn)(kr)}function kr(){
try{for(var e,t=1;st.length;)st.length>t&&st.sort(In),e=st.shift(),t=st.length,Tc(e)}finally{st.length=
kr.__r=0}}function Un(e,t,o,n,i,s,a,c,u,l,m){var h,d,g,S,b,x,M=n&&n.__k||Tr,E=t.length;for(u=kc(o,t,
M,u,E),h=0;h<E;h++)(g=o.__k[h])!=null&&(d=g.__i!=-1&&M[g.__i]||xr,g.__i=h,x=xo(e,g,d,i,s,a,c,u,l,m),
S=g.__e,g.ref&&d.ref!=g.ref&&(d.ref&&To(d.ref,null,g),m.push(g.ref,g.__c||S,g)),b==null&&S!=null&&(b=
S),4&g.__u?(u=jn(g,u,e),d.__e&&(d.__e=null)):typeof g.type=="function"&&x!==void 0?u=x:S&&(u=S.nextSibling),
g.__u&=-7);return o.__e=b,u}function kc(e,t,o,n,i){var s,a,c,u,l,m=o.length,h=m,d=0;for(e.__k=new Array(
i),s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=_r(null,a,null,null,null):Pr(a)?a=e.__k[s]=
_r(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=_r(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[s]=a,u=s+d,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=Cc(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(i>m?d--:i<m&&d++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?d--:l==u+1?d++:(l>u?d--:d++,a.__u|=4))):e.__k[s]=null;if(h)for(s=0;s<m;s++)(c=
o[s])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=ht(c)),Gn(c,c));return n}function jn(e,t,o){var n,i;if(typeof e.
type=="function"){for(n=e.__k,i=0;n&&i<n.length;i++)n[i]&&(n[i].__=e,t=jn(n[i],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=ht(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function Cc(e,t,o,n){var i,s,a,c=e.key,u=e.type,l=t[o],m=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
m&&c==l.key&&u==l.type)return o;if(n>(m?1:0)){for(i=o-1,s=o+1;i>=0||s<t.length;)if((l=t[a=i>=0?i--:s++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function qn(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||Sc.test(t)?o:o+"px"}function br(e,t,o,n,i){var s,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||qn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||qn(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")s=t!=(t=t.replace(Ln,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[er]=n[er]:(o[er]=_o,e.addEventListener(t,s?bo:
wo,s)):e.removeEventListener(t,s?bo:wo,s);else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function Mn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[vr]==null)t[vr]=
_o++;else if(t[vr]<o[er])return;return o(H.event?H.event(t):t)}}}function xo(e,t,o,n,i,s,a,c,u,l){var m,
h,d,g,S,b,x,M,E,oe,pe,Z,Te,Ke,Pt,go,We=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),s=[c=t.__e=o.__e]),(m=H.__b)&&m(t);e:if(typeof We=="function"){h=a.length;try{if(E=t.props,oe=
We.prototype&&We.prototype.render,pe=(m=We.contextType)&&n[m.__c],Z=m?pe?pe.props.value:m.__:n,o.__c?
M=(d=t.__c=o.__c).__=d.__E:(oe?t.__c=d=new We(E,Z):(t.__c=d=new Sr(E,Z),d.constructor=We,d.render=Ec),
pe&&pe.sub(d),d.state||(d.state={}),d.__n=n,g=d.__d=!0,d.__h=[],d._sb=[]),oe&&d.__s==null&&(d.__s=d.
state),oe&&We.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=ze({},d.__s)),ze(d.__s,We.getDerivedStateFromProps(
E,d.__s))),S=d.props,b=d.state,d.__v=t,g)oe&&We.getDerivedStateFromProps==null&&d.componentWillMount!=
null&&d.componentWillMount(),oe&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(oe&&
We.getDerivedStateFromProps==null&&E!==S&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(
E,Z),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(E,d.__s,Z)===!1){t.
__v!=o.__v&&(d.props=E,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Et){Et&&(Et.
__=t)}),Tr.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&a.push(d),c=ht(o);break e}d.componentWillUpdate!=
null&&d.componentWillUpdate(E,d.__s,Z),oe&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(
S,b,x)})}if(d.context=Z,d.props=E,d.__P=e,d.__e=!1,Te=H.__r,Ke=0,oe)d.state=d.__s,d.__d=!1,Te&&Te(t),
m=d.render(d.props,d.state,d.context),Tr.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,Te&&Te(t),
m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++Ke<25);d.state=d.__s,d.getChildContext!=
null&&(n=ze(ze({},n),d.getChildContext())),oe&&!g&&d.getSnapshotBeforeUpdate!=null&&(x=d.getSnapshotBeforeUpdate(
S,b)),Pt=m!=null&&m.type===f&&m.key==null?Hn(m.props.children):m,c=Un(e,Pr(Pt)?Pt:[Pt],t,o,n,i,s,a,c,
u,l),d.base=t.__e,t.__u&=-161,d.__h.length&&a.push(d),M&&(d.__E=d.__=null)}catch(Et){if(a.length=h,t.
__v=null,u||s!=null){if(Et.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(go=s.length;go--;)So(s[go])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Et.then||Qn(t),H.__e(Et,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=Pc(o.__e,t,o,n,i,s,a,u,l);return(m=H.diffed)&&m(t),128&t.__u?void 0:c}function Qn(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(Qn))}function Vn(e,t,o){for(var n=0;n<o.length;n++)To(o[n],
o[++n],o[++n]);H.__c&&H.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){
H.__e(s,i.__v)}})}function Hn(e){return typeof e!="object"||e==null||e.__b>0?e:Pr(e)?e.map(Hn):e.constructor!==
void 0?null:ze({},e)}function Pc(e,t,o,n,i,s,a,c,u){var l,m,h,d,g,S,b,x=o.props||xr,M=t.props,E=t.type;
if(E=="svg"?i="http://www.w3.org/2000/svg":E=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="h\
ttp://www.w3.org/1999/xhtml"),s!=null){for(l=0;l<s.length;l++)if((g=s[l])&&"setAttribute"in g==!!E&&
(E?g.localName==E:g.nodeType==3)){e=g,s[l]=null;break}}if(e==null){if(E==null)return document.createTextNode(
M);e=document.createElementNS(i,E,M.is&&M),c&&(H.__m&&H.__m(t,s),c=!1),s=null}if(E==null)x===M||c&&e.
data==M||(e.data=M);else{if(s=E=="textarea"&&M.defaultValue!=null?null:s&&Cr.call(e.childNodes),!c&&
s!=null)for(x={},l=0;l<e.attributes.length;l++)x[(g=e.attributes[l]).name]=g.value;for(l in x)g=x[l],
l=="dangerouslySetInnerHTML"?h=g:l=="children"||l in M||l=="value"&&"defaultValue"in M||l=="checked"&&
"defaultChecked"in M||br(e,l,null,g,i);for(l in M)g=M[l],l=="children"?d=g:l=="dangerouslySetInnerHT\
ML"?m=g:l=="value"?S=g:l=="checked"?b=g:c&&typeof g!="function"||x[l]===g||br(e,l,g,x[l],i);if(m)c||
h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(h&&(e.innerHTML=
""),Un(t.type=="template"?e.content:e,Pr(d)?d:[d],t,o,n,E=="foreignObject"?"http://www.w3.org/1999/x\
html":i,s,a,s?s[0]:o.__k&&ht(o,0),c,u),s!=null)for(l=s.length;l--;)So(s[l]);c&&E!="textarea"||(l="va\
lue",E=="progress"&&S==null?e.removeAttribute("value"):S!=null&&(S!==e[l]||E=="progress"&&!S||E=="op\
tion"&&S!=x[l])&&br(e,l,S,x[l],i),l="checked",b!=null&&b!=e[l]&&br(e,l,b,x[l],i))}return e}function To(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(i){H.__e(i,o)}}function Gn(e,t,o){var n,i;if(H.unmount&&H.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||To(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){
H.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(i=0;i<n.length;i++)n[i]&&Gn(n[i],t,o||typeof e.type!=
"function");o||So(e.__e),e.__c=e.__=e.__e=void 0}function Ec(e,t,o){return this.constructor(e,o)}function Jn(e,t,o){
var n,i,s,a;t==document&&(t=document.documentElement),H.__&&H.__(e,t),i=(n=typeof o=="function")?null:
o&&o.__k||t.__k,s=[],a=[],xo(t,e=(!n&&o||t).__k=xc(f,null,[e]),i||xr,xr,t.namespaceURI,!n&&o?[o]:i?null:
t.firstChild?Cr.call(t.childNodes):null,s,!n&&o?o:i?i.__e:t.firstChild,n,a),Vn(s,e,a),e.props.children=
null}function Ue(e){function t(o){var n,i;return this.getChildContext||(n=new Set,(i={})[t.__c]=this,this.
getChildContext=function(){return i},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(s){this.props.value!=s.value&&n.forEach(function(a){a.__e=!0,vo(a)})},this.sub=function(s){
n.add(s);var a=s.componentWillUnmount;s.componentWillUnmount=function(){n&&n.delete(s),a&&a.call(s)}}),
o.children}return t.__c="__cC"+Bn++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}Cr=Tr.slice,H={__e:function(e,t,o,n){for(var i,s,a;t=t.__;)if((i=t.__c)&&!i.__)
try{if((s=i.constructor)&&s.getDerivedStateFromError!=null&&(i.setState(s.getDerivedStateFromError(e)),
a=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,n||{}),a=i.__d),a)return i.__E=i}catch(c){
e=c}throw e}},$n=0,_c=function(e){return e!=null&&e.constructor===void 0},Sr.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=ze({},this.state),typeof e=="function"&&
(e=e(ze({},o),this.props)),e&&ze(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),vo(this))},Sr.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),vo(this))},Sr.prototype.render=f,
st=[],Nn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,In=function(e,t){
return e.__v.__b-t.__v.__b},kr.__r=0,yo=Math.random().toString(8),vr="__d"+yo,er="__a"+yo,Ln=/(PointerCapture)$|Capture$/i,
_o=0,wo=Mn(!1),bo=Mn(!0),Bn=0;var Xe,X,ko,Kn,tr=0,os=[],ue=H,zn=ue.__b,Xn=ue.__r,Yn=ue.diffed,Zn=ue.__c,es=ue.unmount,ts=ue.__;function gt(e,t){
ue.__h&&ue.__h(X,e,tr||t),tr=0;var o=X.__H||(X.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function Q(e){return tr=1,Oc(is,e)}function Oc(e,t,o){var n=gt(Xe++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):is(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=X,!X.__f)){var i=function(c,u,l){if(!n.__c.__H)return!0;var m=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(g){if(g.__N){m=!0;var S=g.__[0];g.__=g.__N,g.__N=void 0,S!==
g.__[0]&&(h=!0)}}),s){var d=s.call(this,c,u,l);return m?d||h:d}return!m||h};X.__f=!0;var s=X.shouldComponentUpdate,
a=X.componentWillUpdate;X.componentWillUpdate=function(c,u,l){if(this.__e){var m=s;s=void 0,i(c,u,l),
s=m}a&&a.call(this,c,u,l)},X.shouldComponentUpdate=i}return n.__N||n.__}function fe(e,t){var o=gt(Xe++,
3);!ue.__s&&Po(o.__H,t)&&(o.__=e,o.u=t,X.__H.__h.push(o))}function Ot(e,t){var o=gt(Xe++,4);!ue.__s&&
Po(o.__H,t)&&(o.__=e,o.u=t,X.__h.push(o))}function Pe(e){return tr=5,Or(function(){return{current:e}},
[])}function Or(e,t){var o=gt(Xe++,7);return Po(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function ns(e,t){
return tr=8,Or(function(){return e},t)}function je(e){var t=X.context[e.__c],o=gt(Xe++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(X)),t.props.value):e.__}function ss(e){var t=gt(Xe++,10),o=Q();return t.__=e,X.componentDidCatch||(X.componentDidCatch=function(n,i){
t.__&&t.__(n,i),o[1](n)}),[o[0],function(){o[1](void 0)}]}function yt(){var e=gt(Xe++,11);if(!e.__){
for(var t=X.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function Rc(){for(var e;e=os.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Er),t.__h.
some(Co),t.__h=[]}catch(o){t.__h=[],ue.__e(o,e.__v)}}}ue.__b=function(e){X=null,zn&&zn(e)},ue.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),ts&&ts(e,t)},ue.__r=function(e){Xn&&Xn(e),Xe=0;var t=(X=e.__c).
__H;t&&(ko===X?(t.__h=[],X.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(Er),t.__h.some(Co),t.__h=[],Xe=0)),ko=X},ue.diffed=function(e){Yn&&Yn(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(os.push(t)!==1&&Kn===ue.requestAnimationFrame||((Kn=ue.requestAnimationFrame)||Ac)(
Rc)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),ko=X=null},ue.__c=function(e,t){t.some(
function(o){try{o.__h.some(Er),o.__h=o.__h.filter(function(n){return!n.__||Co(n)})}catch(n){t.some(function(i){
i.__h&&(i.__h=[])}),t=[],ue.__e(n,o.__v)}}),Zn&&Zn(e,t)},ue.unmount=function(e){es&&es(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{Er(n)}catch(i){t=i}}),o.__H=void 0,t&&ue.__e(t,o.__v))};
var rs=typeof requestAnimationFrame=="function";function Ac(e){var t,o=function(){clearTimeout(n),rs&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);rs&&(t=requestAnimationFrame(o))}function Er(e){
var t=X,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),X=t}function Co(e){var t=X;e.__c=e.__(),X=t}
function Po(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function is(e,t){
return typeof t=="function"?t(e):t}var Fc=0;function r(e,t,o,n,i,s){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Fc,
__i:-1,__u:0,__source:i,__self:s};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return H.vnode&&H.vnode(l),l}var Eo=Ue(void 0),Oo=e=>{let t=je(Eo);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},Ro=({client:e,children:t})=>(fe(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(Eo.Provider,{value:e,children:t}));var Dc={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},qc=class{#e=Dc;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Qe=new qc;function as(e){setTimeout(e,0)}var Fo=typeof window>"u"||"Deno"in globalThis;function le(){}function ls(e,t){return typeof e=="func\
tion"?e(t):e}function Rr(e){return typeof e=="number"&&e>=0&&e!==1/0}function Ar(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function Y(e,t){return typeof e=="function"?e(t):e}function Fr(e,t){let{type:o="\
all",exact:n,fetchStatus:i,predicate:s,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==rr(a,t.options))
return!1}else if(!it(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||i&&i!==t.state.fetchStatus||s&&
!s(t))}function Dr(e,t){let{exact:o,status:n,predicate:i,mutationKey:s}=e;if(s){if(!t.options.mutationKey)
return!1;if(o){if(wt(t.options.mutationKey)!==wt(s))return!1}else if(!it(t.options.mutationKey,s))return!1}
return!(n&&t.state.status!==n||i&&!i(t))}function rr(e,t){return(t?.queryKeyHashFn||wt)(e)}function wt(e){
return JSON.stringify(e,(t,o)=>Ao(o)?Object.keys(o).sort().reduce((n,i)=>(n[i]=o[i],n),{}):o)}function it(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!it(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!it(e[n],t[n]))return!1;return!0}return!1}var ds=Object.
prototype.hasOwnProperty;function Do(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=cs(e)&&cs(t);
if(!n&&!(Ao(e)&&Ao(t)))return t;let i=(n?e:Object.keys(e)).length,s=n?t:Object.keys(t),a=s.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let m=n?l:s[l],h=e[m],d=t[m];if(h===d){c[m]=h,(n?l<i:ds.call(
e,m))&&u++;continue}if(h===null||d===null||typeof h!="object"||typeof d!="object"){c[m]=d;continue}let g=Do(
h,d,o+1);c[m]=g,g===h&&u++}return i===a&&u===i?e:c}function qr(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!ds.call(t,o)||e[o]!==t[o])return!1;return!0}
function cs(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function Ao(e){if(!us(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!us(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function us(e){
return Object.prototype.toString.call(e)==="[object Object]"}function ms(e){return new Promise(t=>{Qe.
setTimeout(t,e)})}function or(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?Do(e,t):t}function qo(e){return e}function ps(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function fs(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var Rt=Symbol();function Mr(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===Rt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function $r(e,t){return typeof e=="function"?e(...t):!!e}var nr=Symbol();function hs(e,t,o,n){let i=!1,
s;return Object.defineProperties(e,{[nr]:{value:n},signal:{enumerable:!0,get:()=>(s??=t(),i||(i=!0,s.
aborted?o():s.addEventListener("abort",o,{once:!0})),s)}}),e}var Mc=()=>Fo,At=()=>Mc();var Ve=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var $c=class extends Ve{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},Ft=new $c;var gs=as;function Nc(){let e=[],t=0,o=c=>{c()},n=c=>{c()},i=gs,s=c=>{t?e.push(c):i(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&i(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{s(()=>{c(...u)})},schedule:s,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{i=c}}}var ee=Nc();var Ic=class extends Ve{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Dt=new Ic;function Lc(e){return Math.min(1e3*2**e,3e4)}function Mo(e){return(e??"online")==="online"?Dt.isOnline():
!0}var Nr=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Ir(e){let t=!1,o=0,n,i="pending",s,a,c=new Promise((E,oe)=>{s=E,a=oe});c.catch(le);let u=()=>i!==
"pending",l=E=>{if(!u()){let oe=new Nr(E);b(oe),e.onCancel?.(oe)}},m=()=>{t=!0},h=()=>{t=!1},d=()=>Ft.
isFocused()&&(e.networkMode==="always"||Dt.isOnline())&&e.canRun(),g=()=>Mo(e.networkMode)&&e.canRun(),
S=E=>{u()||(n?.(),i="resolved",s(E))},b=E=>{u()||(n?.(),i="rejected",a(E))},x=E=>new Promise(oe=>{n=
pe=>{(u()||E())&&oe(pe)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),M=()=>{if(u())return;
let E,oe=o===0?e.initialPromise:void 0;try{E=oe??e.fn()}catch(pe){E=Promise.reject(pe)}Promise.resolve(
E).then(S).catch(pe=>{if(u())return;let Z=e.retry??(At()?0:3),Te=e.retryDelay??Lc,Ke=typeof Te=="fun\
ction"?Te(o,pe):Te,Pt=Z===!0||typeof Z=="number"&&o<Z||typeof Z=="function"&&Z(o,pe);if(t||!Pt){b(pe);
return}o++,e.onFail?.(o,pe),ms(Ke).then(()=>u()||d()?void 0:x(d)).then(()=>{t?b(pe):M()})})};return{
promise:c,status:()=>i,cancel:l,continue:()=>(n?.(),c),cancelRetry:m,continueRetry:h,canStart:g,start:()=>(g()?
M():x(g).then(M),c)}}var Lr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Rr(this.gcTime)&&
(this.#e=Qe.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??(At()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Qe.clearTimeout(this.#e),this.#e=
void 0)}};function ws(e){return{onFetch:(t,o)=>{let n=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,s=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let m=!1,
h=t,d=b=>{hs(b,()=>t.signal,()=>m=!0,h[nr])},g=Mr(t.options,t.fetchOptions),S=async(b,x,M)=>{if(m)return Promise.
reject(t.signal.reason);if(x==null&&b.pages.length)return Promise.resolve(b);let oe=(()=>{let Ke={client:t.
client,queryKey:t.queryKey,pageParam:x,direction:M?"backward":"forward",meta:t.options.meta};return d(
Ke),Ke})(),pe=await g(oe),{maxPages:Z}=t.options,Te=M?fs:ps;return{pages:Te(b.pages,pe,Z),pageParams:Te(
b.pageParams,x,Z)}};if(i&&s.length){let b=i==="backward",x=b?Bc:ys,M={pages:s,pageParams:a};c=await S(
M,x(n,M),b)}else{let b=e??s.length;do{let x=u===0?a[0]===void 0?n.initialPageParam:a[0]:ys(n,c);if(u>
0&&x==null)break;c=await S(c,x),u++}while(u<b)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function ys(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function Bc(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var _s=class extends Lr{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=vs(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=vs(this.options);t.data!==void 0&&(this.setState(bs(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=or(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(le).catch(le):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>Y(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===Rt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>Y(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!Ar(this.state.dataUpdatedAt,e)}onFocus(){this.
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
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[nr]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},i=()=>{let l=Mr(this.options,t),h=(()=>{let d={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(d),d})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:i};return n(l),l})();(this.#e==="infi\
nite"?ws(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Ir({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof Nr&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,m)=>{this.#a({type:"fa\
iled",failureCount:l,error:m})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof Nr){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...$o(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...bs(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let i=e.error;return{...o,error:i,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:i,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),ee.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function $o(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Mo(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function bs(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function vs(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var Io=class extends Ve{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),Ss(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return No(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return No(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof Y(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!qr(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&xs(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||Y(this.options.enabled,this.#t)!==Y(t.enabled,this.#t)||Y(this.
options.staleTime,this.#t)!==Y(t.staleTime,this.#t))&&this.#g();let i=this.#y();n&&(this.#t!==o||Y(this.
options.enabled,this.#t)!==Y(t.enabled,this.#t)||i!==this.#l)&&this.#w(i)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return qr(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},i,s=new Promise(a=>{i=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return i?.(
a),a}).finally(()=>{n()}),s])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(le)),t}#h(e){return!At()&&Y(this.options.enabled,this.#t)!==!1&&Rr(e)}#g(){this.#v();let e=Y(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=Ar(this.#o.dataUpdatedAt,
e)+1;this.#d=Qe.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#y(){return Y(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Qe.
setInterval(()=>{(this.options.refetchIntervalInBackground||Ft.isFocused())&&this.#p()},this.#l))}#b(){
this.#g(),this.#w(this.#y())}#v(){this.#d!==void 0&&(Qe.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Qe.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,i=this.#o,
s=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},m=!1,h;if(t._optimisticResults){let Z=this.
hasListeners(),Te=!Z&&Ss(e,t),Ke=Z&&xs(e,o,t,n);(Te||Ke)&&(l={...l,...$o(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:d,errorUpdatedAt:g,status:S}=l;h=l.data;let b=!1;if(t.
placeholderData!==void 0&&h===void 0&&S==="pending"){let Z;i?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(Z=i.data,b=!0):Z=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,Z!==void 0&&(S="success",h=or(i?.data,Z,t),m=!0)}if(t.select&&
h!==void 0&&!b)if(i&&h===s?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=or(i?.data,h,t),this.#u=h,this.#i=null}catch(Z){this.#i=Z}else h===void 0&&(this.#i=null);this.#i&&
(d=this.#i,h=this.#u,g=i?.error===d?i.errorUpdatedAt:Date.now(),S="error",m=!1);let x=l.fetchStatus===
"fetching",M=S==="pending",E=S==="error",oe=M&&x,pe=h!==void 0;return{status:S,fetchStatus:l.fetchStatus,
isPending:M,isSuccess:S==="success",isError:E,isInitialLoading:oe,isLoading:oe,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:d,errorUpdatedAt:g,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:x,isRefetching:x&&!M,isLoadingError:E&&
!pe,isPaused:l.fetchStatus==="paused",isPlaceholderData:m,isRefetchError:E&&pe,isStale:Lo(e,t),refetch:this.
refetch,isEnabled:Y(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),qr(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:i}=this.options,s=typeof i=="\
function"?i():i;if(s==="all"||!s&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of s??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();ee.batch(()=>{n&&this.listeners.
forEach(i=>{i(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function Wc(e,t){return Y(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&Y(t.retryOnMount,e)===!1)}function Ss(e,t){return Wc(
e,t)||e.state.data!==void 0&&No(e,t,t.refetchOnMount)}function No(e,t,o){if(Y(t.enabled,e)!==!1&&Y(t.
staleTime,e)!=="static"){let n=Y(o,e);return n==="always"||n!==!1&&Lo(e,t)}return!1}function xs(e,t,o,n){
return(e!==t||Y(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&Lo(e,o)}function Lo(e,t){
return Y(t.enabled,e)!==!1&&e.isStaleByTime(Y(t.staleTime,e))}var Ts=class extends Lr{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||Uc(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Ir({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),ee.batch(
()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};
function Uc(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var ks=class extends Ve{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new Ts({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=Br(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=Br(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=Br(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=Br(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){ee.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Dr(t,o))}findAll(e={}){
return this.getAll().filter(t=>Dr(e,t))}notify(e){ee.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return ee.batch(()=>Promise.all(e.map(t=>t.continue().
catch(le))))}};function Br(e){return e.options.scope?.id}var Cs=class extends Ve{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,i=t.queryHash??rr(n,t),s=this.get(i);return s||(s=new _s({client:e,queryKey:n,queryHash:i,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(s)),s}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
ee.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Fr(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>Fr(e,o)):t}notify(e){ee.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){ee.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
ee.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var Bo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new Cs,this.#t=e.mutationCache||
new ks,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=Ft.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Dt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(Y(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),i=this.#e.get(n.queryHash)?.
state.data,s=ls(t,i);if(s!==void 0)return this.#e.build(this,n).setData(s,{...o,manual:!0})}setQueriesData(e,t,o){
return ee.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;ee.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return ee.batch(()=>{let n=o.findAll(e),i=new Set(n);return n.forEach(s=>{s.reset()}),this.refetchQueries(
{type:"active",predicate:s=>i.has(s)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=ee.batch(()=>this.#e.
findAll(e).map(i=>i.cancel(o)));return Promise.all(n).then(le).catch(le)}invalidateQueries(e,t={}){return ee.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=ee.batch(()=>this.#e.findAll(e).filter(i=>!i.isDisabled()&&
!i.isStatic()).map(i=>{let s=i.fetch(void 0,o),a=i.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(s=s.catch(le)),a?Promise.resolve():s}));return Promise.all(n).then(le)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
Y(t.staleTime,o))?await o.fetch(t):o.state.data,i=t.select;return i?i(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
Y(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).
then(le).catch(le)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e.
_type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(
le).catch(le)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Dt.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(wt(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{it(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(wt(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{it(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=rr(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===Rt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var Ps=Ue(!1),Es=()=>je(Ps),qp=Ps.Provider;function jc(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var Qc=Ue(jc()),
Os=()=>je(Qc);var Rs=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?$r(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},As=e=>{fe(()=>{
e.clearReset()},[e])},Fs=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:i})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(i&&e.data===void 0||$r(o,[e.error,n]));var Ds=e=>{if(e.suspense){let o=i=>i==="static"?i:Math.max(i??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...i)=>o(n(...i)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},qs=(e,t)=>e?.
suspense&&t.isPending,Ms=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function $s(e,t){let o=t(),[{_instance:n},i]=Q({_instance:{_value:o,_getSnapshot:t}});return Ot(()=>{
n._value=o,n._getSnapshot=t,Wo(n)&&i({_instance:n})},[e,o,t]),fe(()=>(Wo(n)&&i({_instance:n}),e(()=>{
Wo(n)&&i({_instance:n})})),[e]),o}function Wo(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function Ns(e,t,o){let n=Es(),i=Os(),s=Oo(o),a=s.defaultQueryOptions(e),c=s.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,Ds(a),Rs(a,i,c),As(i);
let[l]=Q(()=>new t(s,a)),m=l.getOptimisticResult(a);fe(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if($s(
ns(d=>{let g=h?l.subscribe(ee.batchCalls(d)):le;return l.updateResult(),g},[l,h]),()=>l.getCurrentResult()),
qs(a,m))throw Ms(a,l,i);if(Fs({result:m,errorResetBoundary:i,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw m.error;return a.notifyOnChangeProps?m:l.trackResult(m)}function qt(e,t){return Ns(e,Io,t)}var v=e=>e.toLocaleString("en"),w=(e,t)=>`${v(e)} ${t}${e===1?"":"s"}`,at=e=>e<0?`${-e} BC`:String(e),
ke=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"}),Is=e=>e.reduce((t,o)=>t+
o,0),Wr=e=>e.map(t=>t.word).join(", "),G=(e=0)=>`${Math.round(100*e)}%`,Ye=e=>e.toLocaleString("en",
{maximumFractionDigits:e<10?1:0}),Mt=e=>e<.001?"under 0.001":e.toFixed(3),Vc="Jan Feb Mar Apr May Ju\
n Jul Aug Sep Oct Nov Dec".split(" ");function Hc(e){let[,t,o,n,i,s]=/^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.
exec(e)??[];if(!t)return e;let a=o?`week ${Number(o)} of`:n??Vc[Number(i)-1];return[s&&Number(s),a,at(
Number(t))].filter(Boolean).join(" ")}var B=e=>[...new Set(String(e).split(".."))].map(Hc).join("\u2013"),
Ae=(e,t)=>B(`${String(e).split("..")[0]}..${String(t).split("..").at(-1)}`);function sr(e){return e>=
2?`${e.toFixed(e<10?1:0)} years`:e>=1/6?`${(12*e).toFixed(1)} months`:w(Math.round(365*e),"day")}var Gc={
y:"year",m:"month",w:"week",d:"day"},Ls=e=>w(Number.parseInt(e,10),Gc[e.slice(-1)]??""),N=(...e)=>e.
filter(Boolean).join(" \xB7 ");function He(e=""){let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(
t.filter(Boolean))]}var te=e=>e?.trim()?Number(e):void 0;function $t(e,t){return e.includes(t)?e.filter(
o=>o!==t):[...e,t]}function q(e,t){return t!==void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}var ir={
NOUN:"noun",VERB:"verb",ADJ:"adjective",ADV:"adverb",PROPN:"name"},Jc={...ir,ADP:"preposition",AUX:"\
auxiliary",CCONJ:"conjunction",SCONJ:"conjunction",DET:"determiner",INTJ:"interjection",NUM:"numeral",
PART:"particle",PRON:"pronoun"},ct=e=>Jc[e]??"other";var Ze=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
Nt=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},It=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function ge(e,...t){return e instanceof Ze&&t.includes(e.status)}
var Bs={q:"The query",reference:"Earlier span",focus:"Later span",prior:"Known to lie in",interval:"\
Length of a period",context_pos:"Parts of speech nearby",min_uses:"Least uses on each side",skip_invalid:"\
Leave out rejected rows",text_column:"Text column",date_column:"Date column",id_column:"Id column",token_columns:"\
Columns of a vertical file",insist:"The year is no typo",accept_edition_date:"Accept the date of a d\
igital edition",where:"Subcorpus",hold:"Keep the same mix of",source:"Uses"},Kc=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
zc=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;function Ce(e){return(e.split(/(?<=\.) /).filter(o=>!zc.test(
o)).join(" ")||e).replace("PUT the document to make a new revision","correct the document on its own\
 page").replace(Kc,(o,n)=>{let i=Bs[n??o];return i?`\u201C${i}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}
function Xc({rule:e,limit:t,message:o}){let n=v(t??0);return{missing:"must be filled in",string_too_short:"\
must be filled in",string_too_long:`may have at most ${n} characters`,string_pattern_mismatch:"has a\
 character that is not allowed there",too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,
greater_than:`must be over ${n}`,greater_than_equal:`must be at least ${n}`,less_than:`must be under\
 ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"must be a whole number",int_from_float:"m\
ust be a whole number",int_type:"must be a whole number"}[e]??`is not valid: ${o.replace("Value erro\
r, ","").replace(/\.$/,"")}`}function Yc({path:e}){let t=e.findLast(o=>/^[a-z_]+$/.test(o)&&!["str",
"int"].includes(o))??"body";return t==="body"?"The form":Bs[t]??t.charAt(0).toUpperCase()+t.slice(1).
replaceAll("_"," ")}function Ur(e){if(!(e instanceof Ze))return e instanceof Error?e.message:String(
e);if(e.status===401)return"That key is not accepted. It may be mistyped, or revoked.";let o=[...Map.
groupBy(e.problem.fields??[],Yc)].flatMap(([n,[i]])=>i?`${n} ${Xc(i)}.`:[]);return Ce(o.join(" ")||e.
message)}var jr="sensescan-key",Qr="sensescan-reader",ut=()=>localStorage.getItem(jr),Ws=()=>localStorage.getItem(
Qr)??"";function Us(){let e=Ws(),t=(sessionStorage.getItem(Qr)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(Qr,e),t}function Uo(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function jo(e){e?localStorage.setItem(jr,
e):localStorage.removeItem(jr),localStorage.setItem(Qr,String(Math.random()))}function js(e){let t=ut()?
"#/":location.hash||"#/";jo(e),Uo(t)}function Qs(){jo(null),Uo("#/")}function Vs(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(ut()&&ut()!==e&&jo(e),localStorage.setItem(jr,e),history.replaceState(
null,"","#/"),!0):!1}function Hs(){let e=Ws();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}Vs();Us();Hs();addEventListener("hashch\
ange",()=>Vs()?location.reload():Hs());for(let e of["storage","pageshow"])addEventListener(e,()=>Us()&&
Uo("#/"));var Zc=6e4;function Gs(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(s,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),i=new URLSearchParams;
for(let[s,a]of o)for(let c of[a].flat())c!=null&&c!==""&&i.append(s,c);return`.${n}?${i}`}async function Lt(e,t,o,n,i){
let s=Ks(ut()),a=n!==void 0&&!(n instanceof FormData);a&&s.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:s,signal:i,body:a?JSON.stringify(n):n};return zs(Gs(t,o),c)}async function Js(e){
await zs(Gs("/v1/service",{}),{headers:Ks(e)})}function Ks(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function zs(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new Nt});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new Ze(o.status,await o.json().catch(()=>n))}async function he(e,t,o){
return(await Lt("get",e,t,void 0,o)).json()}async function ie(e,t,o){return(await Lt("post",e,t,o)).
json()}async function ar(e,t,o){return(await Lt("put",e,t,o)).json()}async function ve(e,t){await Lt(
"delete",e,t)}async function _e(e,t){await Xs(await Lt("get",e,t))}async function cr(e,t,o){await Xs(
await Lt("post",e,t,o))}async function Xs(e){let t=document.createElement("a");t.download=decodeURIComponent(
e.headers.get("Content-Disposition")?.split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),
t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),Zc)}async function lt(e,t={}){if(!e)throw new Error(
"Choose a file first.");try{await e.slice(0,1).arrayBuffer()}catch{throw new It(e.name)}let o=new FormData;
o.set("file",e);for(let[n,i]of Object.entries(t))i?.trim()&&o.set(n,i.trim());return o}var eu=4,bt=new Bo({defaultOptions:{queries:{retry:(e,t)=>e<eu&&ur(t),retryDelay:e=>400*2**e,placeholderData:qo,
refetchOnWindowFocus:!1,networkMode:"always"}}});function ur(e){return e instanceof Nt||ge(e,429,502,
503,504)}function ne(){return bt.removeQueries({type:"inactive"}),bt.invalidateQueries()}function y(e,t,{
enabled:o,isKnown:n,again:i}={}){return qt({queryKey:[e,t],queryFn:({signal:s})=>he(e,t,s),refetchInterval:s=>i?.(
s.state.data)??!1,refetchOnMount:!n,enabled:o})}function Qo(e,t,o){return qt({queryKey:[e,t,o],queryFn:()=>ie(
e,t,o)})}var Me=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function Fe(e){
let[,t]=Q(e.value);return Ot(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var Vo=new Map;
function Ge(e,t){let o=`sensescan ${e}`;if(!Vo.has(o)){let n=new Me(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),Vo.set(o,n)}return Vo.
get(o)}var tu=6e3,lr=new Me(null);function De(e,t=!1){let o={text:e,failed:t};lr.set(o),t||setTimeout(()=>lr.
value===o&&lr.set(null),tu)}function Ys(){let e=Fe(lr);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(T,{onPress:()=>lr.
set(null),children:"Dismiss"})]})})}function Zs(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function Ho(){let e=Pe(
!1),[t,o]=Q(!1);async function n(i){if(!e.current){e.current=!0,o(!0);try{await i()}finally{e.current=
!1,o(!1)}}}return[t,n]}function T({onPress:e,off:t=!1,...o}){let[n,i]=Ho();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||i(e).catch(a=>De(Ur(a),!0)),...o})}var vt={csv:"CSV",xlsx:"\
Excel"};function Se({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(T,{onPress:()=>o(n),children:t[n]},n))]})}function Ee(e,t={}){let o=new URLSearchParams;for(let[n,i]of Object.entries(t))for(let s of[i].flat())
(s||s===0)&&o.append(n,String(s));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function ru(e){try{return decodeURIComponent(e)}catch{return e}}var dr=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(ru),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Ee(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Ee(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},dt=new Me(new dr(location.hash)),p=()=>Fe(dt);function V(e){location.
hash=e}var ou=400,nu=4e3,Go=3,Je=Ge("jobs",[]),et=e=>e.status==="queued"||e.status==="running";function su(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(s,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function ae(e,t,o){let n=su(e,t,o),i=Je.value.find(a=>a.request===n);if(i)return De(
"That is already under way."),i.id;let{id:s}=await ie(e,t,o);return Je.set([...Je.value,{id:s,request:n}]),
s}function ei(e){let t=Je.value.some(o=>o.id===e&&o.request);return t&&Je.set(Je.value.map(o=>o.id===
e?{id:e}:o)),t}function Vr(e){Je.set(Je.value.filter(t=>t.id!==e))}function Bt(e){return y("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||et(t))&&ou})}function Hr(e){let t={enabled:e!=="",again:()=>nu},
o=y("/v1/jobs",{corpus:e,status:"running",limit:Go},t),n=y("/v1/jobs",{corpus:e,status:"queued",limit:Go},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(s=>s.corpus===e).slice(0,Go)}var iu=100,Jo=Ge("places",[]),Gr=0,Ko=!1,_t;function ti(){let e=_t??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};Jo.set([...Jo.value.slice(-iu),[Gr,e]])}function ri(){Gr=history.state?.
entry??Math.random(),history.replaceState({...history.state,entry:Gr},""),_t=Jo.value.findLast(([e])=>e===
Gr)?.[1],Ko=_t!==void 0}function oi(){if(!_t)return;[...document.querySelectorAll("main a")].find(t=>t.
getAttribute("href")===_t?.link)?.focus({preventScroll:!0}),scrollTo(0,_t.top)}function au(){ti(),ri();
let e=new dr(location.hash);!Ko&&e.path!==dt.value.path&&(scrollTo(0,0),document.querySelector("main")?.
focus({preventScroll:!0})),dt.set(e),requestAnimationFrame(oi)}function ni(){history.scrollRestoration=
"manual",ri(),addEventListener("hashchange",au),addEventListener("pagehide",ti),new ResizeObserver(oi).
observe(document.body);for(let e of["wheel","pointerdown","keydown"])addEventListener(e,()=>{_t=void 0})}
function zo(e,t="start"){e?.focus({preventScroll:!0}),e?.scrollIntoView({block:t})}function Wt(e,{block:t,
onArrival:o=!0}={}){let n=Pe(null),i=Pe(o?"":e);return fe(()=>{let s=n.current?.contains(document.activeElement?.
closest("form")??null);e&&e!==i.current&&!Ko&&!s&&zo(n.current,t),i.current=e},[e,t]),n}function D({title:e,aside:t,children:o}){return fe(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function P({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function j({summary:e,
children:t}){let[o,n]=Q(!1);return r("details",{onToggle:i=>n(i.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function R({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,i)=>r("th",{scope:"col",class:o(i),children:n.replace(/^#/,"")},i))})}),r("t\
body",{children:t.map((n,i)=>r("tr",{children:n.map((s,a)=>r("td",{class:o(a),children:s},a))},i))})]})})}
function Oe({label:e,options:t,chosen:o,href:n}){let i=Object.keys(t).filter(s=>t[s]);return r("nav",
{class:"tabs","aria-label":e,children:i.map(s=>r("a",{href:n(s),"aria-current":s===o,children:t[s]},
s))})}function I({page:e,size:t,option:o="cursor",label:n="Pages"}){let i=p(),s=i.query[o];if(!s&&!e.
next)return null;let a=Number(s??0),c=m=>i.with({cursor:i.query.cursor,[o]:m||null}),u=m=>zo(m.currentTarget.
closest("section, main")),l=t&&e.items.length?`${v(a+1)}\u2013${v(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[s&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+v(e.total):`${v(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function xe({items:e}){return r(f,{children:e.
map((t,o)=>[o>0&&", ",t])})}var mr="Loading. The first look at a large corpus takes a little while\u2026",O=({children:e})=>r("p",
{class:"empty",children:e}),$=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),qe=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[Ur(e)," ",t]});function W({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:Ce(t)},t))})}function _({from:e,waiting:t="\
Loading\u2026",warnings:o,children:n}){let i=ur(e.error),s=e.error&&r(qe,{error:e.error,children:i&&
r(T,{onPress:()=>e.refetch(),children:"Try again"})}),a=e.error&&!i?void 0:e.data;return r("div",{"a\
ria-busy":e.isPending||e.isPlaceholderData,children:[s,a!==void 0&&o&&r(W,{texts:o(a)}),a!==void 0?n(
a):!s&&t&&r("p",{class:"loading",children:t})]})}var Xo={upload:"Upload",train:"Training",survey:"Survey",dater:"Training the dater",dates:"Dating a \
file",classifier:"Learning categories",fill:"Filling in categories",reindex:"Indexing again"},cu=4,uu=8;
function Kr({kind:e,subject:t}){let o=(t?.words??[]).slice(0,cu),n=(t?.word_count??0)-o.length,i=t?.
file??o.join(", ")+(n>0?` and ${v(n)} more`:"");return(Xo[e]??e)+(i&&`: ${i}`)}function si({status:e,
kind:t,result:o}){let n=o??{},i=n.skipped?.length||n.rejected_count||n.warnings?.length;return e!=="\
succeeded"||t==="dates"||!!i}var ii=({result:e})=>e?.models?.length??0;function Yo({report:e}){let t=e.
rejected_count-e.rejected.length;return r("div",{class:"rejected",children:[r(R,{headings:["#Row","W\
hy it is rejected"],rows:e.rejected.map(({row:o,reason:n})=>[o,Ce(n)])}),t>0&&r("p",{class:"quiet",children:[
"And ",v(t)," more. The file\u2019s preview has a download of them all."]})]})}function lu({job:e}){
let t=e.result,o=e.status==="succeeded";return r(f,{children:[o&&r("p",{children:["Added ",w(t.added,
"document"),".",t.duplicates>0&&` Passed over ${w(t.duplicates,"repeated document")}.`,t.rejected_count>
0&&` Left out ${w(t.rejected_count,"rejected row")}.`]}),r(W,{texts:t.warnings??[]}),t.rejected_count>
0&&r(j,{summary:"The rejected rows",children:r(Yo,{report:t})})]})}function Jr({job:e}){let{models:t,
replaced:o=[],unchanged:n=[],skipped:i}=e.result,s=t.map(({word:m})=>r("span",{children:[r("a",{href:Ee(
["corpora",e.corpus,"words",m]),children:m}),o.includes(m)&&" (replaced)",n.includes(m)&&" (unchange\
d)"]},m)),a=e.subject?.word_count;if(e.kind==="survey"&&!t.length&&!i.length)return null;let c=a&&a>
t.length?`${t.length} of ${w(a,"word")}`:w(t.length,"word"),u=s.length<=uu,l=i.map(({word:m,reason:h})=>r(
"p",{children:`Skipped ${m}: ${Ce(h)}`},m));return r(f,{children:[r("p",{children:[e.status==="succe\
eded"?"Trained":"Stored"," ",c,u&&s.length>0&&[": ",r(xe,{items:s},"words")],".",!u&&o.length>0&&` ${v(
o.length)} of them replaced an earlier model.`,!u&&n.length>0&&` ${v(n.length)} came out as before.`]}),
!u&&r(j,{summary:"The words",children:r(xe,{items:s})}),i.length>2?r(j,{summary:`Skipped ${w(i.length,
"word")}`,children:l}):l]})}function du({job:e}){let t=(...n)=>Ee(["corpora",e.corpus,...n]),o=n=>Number(
e.result?.[n]);switch(e.kind){case"upload":return r(lu,{job:e});case"train":return r(Jr,{job:e});case"\
survey":return r(f,{children:[r("a",{href:t("surveys",e.id),children:"Open the survey"}),r(Jr,{job:e})]});case"\
dater":return r("a",{href:t("dating"),children:"The dater is ready."});case"dates":return r("p",{children:[
"Dated ",w(o("dated"),"snippet"),", and left ",v(o("abstained"))," without a date."," ",r(T,{onPress:()=>_e(
"/v1/jobs/{id}/file",{id:e.id}),children:"Download the dates"})]});case"classifier":{let{accuracy:n}=e.
result.chosen;return r("a",{href:t("categories"),children:["The classifier is right for ",G(n)," of \
held-out documents."]})}case"fill":return r("p",{children:["Guessed the category of ",w(o("filled"),
"document"),"."]});default:return r("p",{children:"Done."})}}function zr({job:e}){let t=["upload","t\
rain","survey"].includes(e.kind);return r(f,{children:[e.status==="cancelled"&&r("p",{children:["Can\
celled.",e.kind==="upload"&&" Nothing was stored."]}),e.error&&r("p",{children:["Failed. ",Ce(e.error)]}),
e.result&&(e.status==="succeeded"||t)&&r(du,{job:e})]})}var ai=["read","edit","admin"],Zo=Ue(void 0),St=()=>je(Zo);function $e(e){return ai.indexOf(St().role)>=
ai.indexOf(e)}function L({to:e="edit",children:t}){return $e(e)?t:null}var ci=3600;function ui(e){return e<5?"a few seconds":e<90?`about ${5*Math.round(e/5)} seconds`:e<2*
ci?`about ${Math.round(e/60)} minutes`:`about ${v(Math.round(e/ci))} hours`}function en({uses:e,uses_to_read:t}){
return w(e,"use")+(t>0?`, ${v(t)} to read`:"")}var li=e=>N(w(e.words,"word"),en(e),ui(e.seconds));function mu({
status:e,estimate:t,seconds_left:o}){let n=o!==null&&o>=5&&ui(o);return e==="queued"?N("waiting for \
a worker",t&&en(t),n):N(t&&en(t),n&&`${n} left`)}function Xr({job:e,isCutOff:t}){let o=()=>ie("/v1/j\
obs/{id}/cancel",{id:e.id}).then(ne);return r("div",{class:"progress",children:[r("progress",{max:1,
value:e.progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?"The service does not \
answer. Trying again\u2026":mu(e)}),r(L,{children:r(T,{onPress:o,children:"Cancel"})})]})}var pu=2e3;function fu({id:e,isOwn:t}){let{data:o,error:n,failureCount:i}=Bt(e),s=o!==void 0&&!et(o),
a=s&&!si(o),c=ge(n,404);return fe(()=>{if(s&&ei(e)&&ne(),!s&&!t)return ne},[s,e,t]),fe(()=>{c&&Vr(e)},
[c,e]),fe(()=>{if(!a)return;let u=Date.now();return dt.subscribe(()=>Date.now()-u>pu&&Vr(e))},[a,e]),
!o||s&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:Kr(o)}),
s?r(f,{children:[r("div",{role:"status",children:r(zr,{job:o})}),r(T,{onPress:()=>Vr(e),children:"Di\
smiss"})]}):r(f,{children:[r(Xr,{job:o,isCutOff:i>0||n!==null}),ii(o)>0&&r("div",{children:r(Jr,{job:o})})]})]})}
function di(){let e=Fe(Je).map(o=>o.id),t=Hr(p().corpus).map(o=>o.id);return r(f,{children:[...new Set(
[...e,...t])].map(o=>r(fu,{id:o,isOwn:e.includes(o)},o))})}var mi=Ue({}),re=()=>je(mi);function se({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:i,children:s}){
let a=Or(()=>t?Ge(`draft ${t}`,{}):new Me({}),[t,o]),c={...e,...Fe(a)},u=S=>a.set({...a.value,...S}),
[l,m]=Q(null),[h,d]=Ho();function g(S){S.preventDefault();let b=S.currentTarget.querySelector("input\
[type=file]"),x={file:b?.files?.[0],button:S.submitter?.value};d(async()=>{m(null);try{await i({...e,
...a.value},x),t&&a.set({})}catch(M){b&&M instanceof It&&(b.value=""),m(M)}})}return r("form",{onSubmit:g,
"aria-busy":h,children:[r(mi.Provider,{value:{values:c,set:u,busy:h,eager:n},children:s}),l!==null&&
r(qe,{error:l})]})}function J({shown:e,also:t,children:o}){let n=p(),i=s=>V(n.with({...typeof t=="fu\
nction"?t(s):t,...s}));return r(se,{initial:e,resetOn:JSON.stringify(e),onSubmit:i,eager:!0,children:o})}
function A({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":re().busy,children:e})}var Yr=new Me(null);dt.subscribe(()=>Yr.set(null));var ce=e=>Yr.set(e),pi=()=>Fe(Yr);function Ne(e){
let t=Pe(null);Ot(()=>t.current?.showModal(),[]);function o(){t.current?.close(),Yr.set(null)}async function n(i,s){
await e.onSubmit(i,s),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(se,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(A,{children:e.action}),r(T,{onPress:o,children:"\
Cancel"})]})]})]})}function we({label:e,question:t,consequence:o,onConfirm:n}){let i=r(Ne,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(T,{onPress:()=>ce(i),children:[e,"\u2026"]})}function Zr({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function k({name:e,label:t,type:o="text",...n}){let{values:i,set:s}=re(),
a=yt();return r(Zr,{id:a,label:t,children:r("input",{id:a,type:o,value:i[e]??"",onInput:c=>s({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var de=e=>r(k,{type:"\
number",...e});function be({name:e="years",label:t="Dates",required:o}){return r(k,{name:e,label:t,required:o,
placeholder:"1900..1919",title:"Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..20\
21",size:16})}function ye({name:e,label:t,required:o,rows:n=3}){let{values:i,set:s}=re(),a=yt();return r(
Zr,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:i[e]??"",onInput:c=>s({
[e]:c.currentTarget.value})})})}function C({name:e,label:t,options:o,required:n}){let{values:i,set:s,
eager:a}=re(),c=yt(),u=Array.isArray(o)?o:Object.entries(o);function l(m){s({[e]:m.value}),a&&m.form?.
matches(":valid")&&m.form.requestSubmit()}return r(Zr,{id:c,label:t,children:r("select",{id:c,required:n,
value:i[e]??"",onChange:m=>l(m.currentTarget),children:u.map(([m,h])=>r("option",{value:m,children:h},
m))})})}function K({name:e,label:t}){let{values:o,set:n,eager:i}=re();function s(a){n({[e]:a.checked?
"true":""}),i&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"check",children:[
r("input",{type:"checkbox",checked:!!o[e],onChange:a=>s(a.currentTarget)}),t]})}function xt({label:e="\
File",onPick:t}){let{set:o}=re(),n=yt();function i(s){o({file:s&&`${s.name} ${s.lastModified}`}),s&&
t?.(s)}return r(Zr,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:s=>i(s.currentTarget.
files?.[0])})})}function Re({label:e="Options",children:t}){return r("details",{class:"wide",children:[
r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var fi=1e3;function eo(e){let t=new Map;for(let o of e){let[n="",...i]=o.split(":");t.set(n,[...t.get(
n)??[],i.join(":")])}return Object.fromEntries(t)}function to(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Ut(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function jt({name:e,label:t,none:o}){let n=y("~/fields",{corpus:p().corpus,limit:fi});
return r(_,{from:n,waiting:"",children:({items:i})=>{if(!i.length&&!o)return r(O,{children:"The docu\
ments have no author, genre or other field to go by."});let s=i.map(({field:a})=>[a,a]);return r(C,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...s]})}})}function ro({name:e,label:t}){
let o=re().values.field??"",n={corpus:p().corpus,field:o,limit:fi},i=y("~/fields/{field}",n,{enabled:o!==
""}),a=(o&&!i.isPlaceholderData?i.data?.items??[]:[]).map(({value:c,documents:u})=>[c,`${c} (${w(u,"\
document")})`]);return r(C,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...a]})}function hi(){
let e=p(),o=r(Ne,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:i})=>V(e.
with({where:[...new Set([...e.where,`${n}:${i}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(jt,{name:"field",
label:"Field"}),r(ro,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:$t(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(T,{onPress:()=>ce(o),children:"Subcorpus\u2026"})]})}var hu=6,gi=864e5,gu=e=>`${String(Math.floor(e/12)).padStart(4,"0")}-${String(e%12+1).padStart(2,"0")}`,
yi={of:e=>Number.parseInt(e,10),text:String},yu={of:e=>12*yi.of(e)+Number(e.slice(-5,-3))-1,text:gu},
wu={of:e=>Date.parse(e)/gi,text:e=>new Date(e*gi).toISOString().slice(0,10)};function bu({usual_years:e}){
if(!e)return{reference:"0",focus:"0"};let t=u=>u.of(e.to)-u.of(e.from)+1<hu,o=u=>u.test(e.first_date)||
u.test(e.last_date),n=yi;t(n)&&o(/^\d{4}-/)&&(n=yu),t(n)&&o(/^\d{4}-\d\d-/)&&(n=wu);let i=n.of(e.from),
s=n.of(e.to),a=Math.floor((s-i)/3),c=(u,l)=>`${n.text(u)}..${n.text(l)}`;return{reference:c(i,i+a),focus:c(
s-a,s)}}function tt(e){let{query:t}=p(),o=bu(e);return{reference:t.reference??o.reference,focus:t.focus??
o.focus}}function mt(){return r(f,{children:[r(be,{name:"reference",label:"Earlier span",required:!0}),
r(be,{name:"focus",label:"Later span",required:!0})]})}var wi=50,bi={appeared:"Those that appeared",vanished:"Those that vanished"};function vi({info:e}){let t=p(),
o=tt(e),n=t.query.only?q(bi,t.query.only):void 0,i=y("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:wi}),s=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:v(u)});return r(f,{children:[
r(D,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(J,{shown:{...o,only:n},children:[r(mt,{}),r(C,{name:"only",label:"Words",options:{
"":"Those typical of the later span",...bi}}),r(A,{children:"Show"})]}),r(P,{children:r(_,{from:i,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),s(u.word,o.reference,u.reference_count),
s(u.word,o.focus,u.focus_count),`${Ye(u.reference_per_million)} \u2192 ${Ye(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(R,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(I,{page:a,size:wi})]}):r(O,{children:"There is no such word."})}})})]})}function pr(e){return e.redated_to??(/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(e.date??"")?.[0]||String(
e.year))}function vu({use:e,children:t}){let o=p(),n=Object.fromEntries(Object.entries(e.meta??{}).map(
([a,c])=>[a.toLowerCase(),c])),i=String(n.url??n.sourceurl),s={start:e.start,end:e.end,match:e.match};
return r("p",{class:"source",children:[pr(e)!==String(e.year)&&r("span",{children:B(pr(e))}),e.author&&
r("span",{children:e.author}),r("a",{href:o.page(["documents",e.document],s),title:e.document,children:r(
"cite",{children:e.title||e.document})}),n.page!=null&&r("span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.
test(i)&&r("a",{href:i,rel:"noreferrer",target:"_blank",children:"Source \u2197"}),e.isolated&&r($,{
hint:"A long silence follows this early use. Check it.",children:"isolated"}),e.read===!1&&r($,{hint:"\
The encoder read a sample of this word\u2019s uses. This one\u2019s sense is inferred from its words.",
children:"unread"}),e.redated&&r($,{children:["redated from ",e.date]}),t]})}function me({use:e,text:t,
children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:at(e.year)}),r(
"div",{children:[r("blockquote",{dir:"auto",children:t??r(f,{children:[e.left,r("mark",{children:e.match}),
e.right]})}),r(vu,{use:e,children:o})]})]})}function _i({uses:e}){return r("ol",{class:"uses",children:e.
map((t,o)=>r("li",{children:r(me,{use:t})},o))})}function Qt(e,t,o=n=>r("mark",{children:n})){let n=Array.
from(e),i=[],s=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.start<s||(i.push(n.slice(s,a.start).
join(""),o(n.slice(a.start,a.end).join(""),a)),s=a.end);return[...i,n.slice(s).join("")]}var Si=15,xi={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},_u={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function Su({novelty:e,said:t,spans:o,
order:n}){let{reason:i,q_value:s,percentile:a}=e,c=p().word(e.word,{...o,sense:i.sense,years:i.sense&&
o.focus}),u=N(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,s!=null&&`false-discovery rate ${Mt(s)}`,a!=null&&
`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(m=>m!==i.summary&&!t.includes(m));
return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("span",
{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word})," ",e.presence!=="present"&&
r($,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",{children:i.summary}),l.length>
0&&r("p",{class:"quiet",children:Ce(l.join(" "))}),r("p",{class:"words",children:i.words.join(", ")}),
i.quotation&&r(me,{use:i.quotation})]})}function xu({words:e,...t}){let{context:o="",reader:n,warnings:i=[]}=e[0]??
{},s=i.filter(c=>e.every(u=>u.warnings.includes(c))),a=_u[o]+(n?` (${n.split("@")[0]}).`:".");return r(
f,{children:[r("p",{class:"quiet",children:Ce([a,...s].join(" "))}),r("ol",{class:"plain",children:e.
map(c=>r(Su,{novelty:c,said:s,...t},c.word))})]})}function Ti({info:e}){let t=p(),o=tt(e),n=q(xi,t.query.
order),i=y("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:Si});return r(f,{children:[
r(D,{title:"Changing words",children:"The trained words, ranked by how unlike their uses are in two \
spans."}),r(J,{shown:{...o,order:n},children:[r(mt,{}),r(C,{name:"order",label:"Rank by",options:xi}),
r(A,{children:"Rank"})]}),r(_,{from:i,children:s=>r(f,{children:[s.total===0&&r(O,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(s.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(xu,{words:c,spans:o,
order:n},a)),r(I,{page:s,size:Si})]})})]})}var Vt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},Ci={fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"\
Periods independent"},Pi={auto:"Marked ones, if there are any",marked:"Marked ones",all:"All"},Ei=["\
seed","window"],on={interval:"interval_years",start:"start_year",end:"end_year"},tn=Object.keys(on),
Oi=["by_genre","anchors","inventory","read_all"],ki={context:"auto",engine:"fast",source:"auto",seed:0,
anchors:!0,inventory:!0};function nn(e){return e==="large"?{context:"meanings",encoder:"large"}:{context:e,
encoder:null}}function Ri(e){return{...Object.fromEntries(Ei.map(t=>[t,String(e[t]??"")])),...Object.
fromEntries(tn.map(t=>[t,String(e[t]??e[on[t]]??"")])),...Object.fromEntries(Oi.map(t=>[t,e[t]?"true":
""])),senses:typeof e.senses=="number"?String(e.senses):"",context:e.encoder==="large"?"large":e.context,
engine:e.engine,source:e.source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??
"",where:JSON.stringify(e.where??{})}}function rn(e,t){let o=q({...Vt,substitutes:""},e.context);return{
...t,...Object.fromEntries(Ei.map(n=>[n,te(e[n])])),...Object.fromEntries(tn.map(n=>[n,e[n]?.trim()||
void 0])),...Object.fromEntries(tn.map(n=>[on[n],void 0])),...Object.fromEntries(Oi.map(n=>[n,!!e[n]])),
...nn(o),senses:te(e.senses)??"auto",engine:q(Ci,e.engine),source:q(Pi,e.source),context_pos:He(e.context_pos),
language_model:o==="substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function Tu(e,...t){
let o=t.map(i=>rn(Ri(i),{})),n=([i,s])=>o.some(a=>JSON.stringify(a[i])!==JSON.stringify(s));return Object.
fromEntries(Object.entries(rn(e,{})).filter(n))}function ku({ask:e}){let{values:t}=re(),o=JSON.stringify(
t),[n,i]=Q({asked:"",text:""});return r(f,{children:[r(T,{onPress:async()=>i({asked:o,text:li(await e(
t))}),children:"How long?"}),n.asked===o&&r("output",{class:"wide",children:n.text})]})}function pt(e){
let{isForMany:t,earlier:o,action:n="Train",onTrain:i,onEstimate:s,children:a,footer:c}=e,u=p(),l=eo(
u.where),m={...ki,where:l,...o},h=[{},m.where,l],d=new Map(h.map(x=>[JSON.stringify(x),Ut(x)||"All"])),
g=St().substitutes||o?.context==="substitutes",S=g?{...Vt,substitutes:"Substitutes (slowest)"}:Vt;function b(x){
return t?{...Tu(x,ki,m),keep_settings:!!x.keep}:rn(x,m)}return r(se,{initial:{...Ri(m),keep:"true"},
draft:`training ${u.path} ${u.where}`,onSubmit:x=>i(b(x),x),children:[a,r(de,{name:"senses",label:"S\
enses",placeholder:"auto",min:1}),r(C,{name:"context",label:"Context",options:S}),r(k,{name:"start",
label:"From date",placeholder:"first",title:"A year, month or day, such as 2020-03",size:10}),r(k,{name:"\
end",label:"To date",placeholder:"last",size:10}),r(k,{name:"interval",label:"Length of a period",placeholder:"\
auto, 10y, 3m, 1w",size:14}),d.size>1&&r(C,{name:"where",label:"Documents",options:[...d]}),r(A,{children:n}),
s&&r(ku,{ask:x=>s(b(x),x)}),t&&r("div",{class:"wide",children:r(K,{name:"keep",label:"A trained word\
 keeps its own settings, except for those that I change here"})}),r(Re,{children:[r(de,{name:"seed",
label:"Seed",min:0}),r(C,{name:"engine",label:"Engine",options:Ci}),r(de,{name:"window",label:"Words\
 on each side",placeholder:"5",min:1}),r(k,{name:"context_pos",label:"Parts of speech nearby",placeholder:"\
all",size:14}),r(C,{name:"source",label:"Uses",options:Pi}),g&&r(k,{name:"language_model",label:"Lan\
guage model for substitutes",placeholder:"the usual"}),r(K,{name:"by_genre",label:"Shares for each g\
enre"}),r(K,{name:"anchors",label:"Learn from confirmed uses"}),r(K,{name:"inventory",label:"Follow \
the dictionary\u2019s senses"}),r(K,{name:"read_all",label:"Read every use, not a sample (slow for a\
 common word)"})]}),c]})}var Ai=20;function sn({reference:e,focus:t,settings:o}){let n=Ut(o.where??{});return`${t.label} agai\
nst ${e.label}${n&&`, in ${n}`}`}function Cu(){return re().values.sides==="spans"?r(mt,{}):r(f,{children:[
r(jt,{name:"field",label:"Field"}),r(ro,{name:"focus_value",label:"Value in focus"}),r(ro,{name:"ref\
erence_value",label:"Against"}),r(be,{})]})}function Pu(e){let{field:t="",reference:o="",focus:n="",
reference_value:i="",focus_value:s=""}=e;return e.sides==="spans"?{reference:o,focus:n}:{reference:{
[t]:[i]},focus:{[t]:[s]},years:e.years||null}}function Eu({info:e}){let t=p(),o={...tt(e),sides:"spa\
ns",context:"auto"};async function n(i){let s={...Pu(i),...nn(q(Vt,i.context)),where:eo(t.where),hold:i.
hold||null,train:te(i.train),min_uses:te(i.min_uses),seed:te(i.seed)};V(t.page(["surveys",await ae("\
~/surveys",{corpus:t.corpus},s)],{where:null}))}return r(se,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,
children:[r(C,{name:"sides",label:"Compare",options:{spans:"Two spans of time",subcorpora:"Two group\
s of documents"}}),r(Cu,{}),r(A,{children:"Start the survey"}),r(Re,{children:[r(jt,{name:"hold",label:"\
Keep the same mix of",none:"Nothing"}),r(C,{name:"context",label:"Context",options:Vt}),r(de,{name:"\
train",label:"Best words to train",placeholder:"up to 20",min:0}),r(de,{name:"min_uses",label:"Least\
 uses on each side",placeholder:"auto",min:4}),r(de,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}
function Fi({info:e}){let t=p(),o=y("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:Ai});return r(
f,{children:[r(D,{title:"Surveys",children:"Ask the corpus which of all its words changed, or differ\
 between two groups."}),r(L,{children:r(P,{title:"A new survey",children:r(Eu,{info:e})})}),r(_,{from:o,
children:n=>{let i=n.items.map(s=>[r("a",{href:t.page(["surveys",s.id],{where:null}),children:sn(s)},
"survey"),s.status+(s.out_of_date?", out of date":""),v(s.words),s.provisional?"\u2013":v(s.passing??
0),ke(s.created_at)]);return n.total?r(P,{title:"All surveys of this corpus",children:[r(R,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:i}),r(I,{page:n,size:Ai})]}):r(O,{children:"\
No survey has been made yet."})}})]})}var Di=20,Ni=2e3,qi={words:"Changed words",converted:"New parts of speech",new:"New words",vanished:"\
Vanished words"},Ii={name:"mostly a name",phrase:"mostly in one phrase",one_source:"mostly from one \
source"};function Ou({settings:e},t){let o=to(e.where??{}),n=e[t];return typeof n=="string"?{where:o,
years:n}:{where:[...o,...to(n)],years:e.years}}function Mi({settings:{reference:e,focus:t,where:o}}){
let n={where:to(o??{})};return typeof e=="string"?{...n,reference:e,focus:String(t)}:{...n,view:"gro\
ups",by:Object.keys(e)[0]}}function $i({survey:e,item:t,side:o}){let n=t[o];return r("div",{children:[
r("p",{class:"quiet",children:[r("b",{children:e[o].label}),":"," ",r("a",{href:p().concordance(t.word,
Ou(e,o)),children:w(n.uses,"use")}),","," ",Ye(n.per_million)," a million"]}),"words"in n&&r("p",{class:"\
words",children:n.words.join(", ")}),"definition"in n&&n.definition&&r("p",{class:"quiet",children:[
"WordNet suggests: ",n.definition]}),n.quotation&&r(me,{use:n.quotation})]})}function Ru({survey:e,item:t}){
let o=p(),n="change"in t?t:void 0;return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:[r("a",{href:o.word(t.word,Mi(e)),children:t.word})," ",t.marks.map(i=>r($,{children:Ii[i]},
i)),n&&!n.passes&&r($,{children:"may be chance"})]}),n&&r("p",{class:"quiet",children:N(`change ${n.
change.toFixed(2)}`,n.model?"trained":"not trained")})]}),r("p",{children:[t.summary," ",n?.phrase&&
r("a",{href:o.word(n.phrase,Mi(e)),children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",{class:"c\
olumns",children:[r($i,{survey:e,item:t,side:"reference"}),r($i,{survey:e,item:t,side:"focus"})]})]})}
function Au({survey:e,list:t}){let{corpus:o,query:n}=p(),i=Object.keys(Ii).filter(g=>n[`no_${g}`]),s={
corpus:o,survey:e.id,without:i,...t==="words"&&n.passes&&{passes:!0}},a=()=>e.status==="running"&&Ni,
c=y(`~/surveys/{survey}/${t}`,{...s,cursor:n.cursor,limit:Di},{again:a}),u=g=>_e("~/surveys/{survey}\
/export",{...s,table:t,format:g}),{passes:l,no_name:m,no_phrase:h,no_one_source:d}=n;return r(f,{children:[
r("div",{class:"heading",children:[r(J,{shown:{passes:l,no_name:m,no_phrase:h,no_one_source:d},children:[
t==="words"&&r(K,{name:"passes",label:"Only beyond chance"}),r(K,{name:"no_name",label:"No names"}),
r(K,{name:"no_phrase",label:"No fixed phrases"}),r(K,{name:"no_one_source",label:"None from one sour\
ce"})]}),r(Se,{label:"Export",formats:vt,save:u})]}),r(_,{from:c,children:g=>r(f,{children:[g.total===
0&&r(O,{children:e.status==="running"?"No word is listed yet.":"There is no such word."}),r("ol",{class:"\
plain",children:g.items.map(S=>r(Ru,{survey:e,item:S},S.word))}),r(I,{page:g,size:Di})]})})]})}function Fu({
provisional:e,screened:t=0,words:o,passing:n=0,held:i}){if(e)return`${v(t)} of ${w(o,"word")} read s\
o far. The order may still change.`;let s=i.length?` Both sides have the same mix of ${i.join(" and ")}\
.`:"";return`${v(n)} of ${w(o,"word")} moved further than all but 1 in 200 do by chance.${s}`}function Li(){
let e=p(),t={corpus:e.corpus,survey:e.name},o=y("~/surveys/{survey}",t,{again:s=>s?.status==="runnin\
g"&&Ni}),n=q(qi,e.query.list),i=r(L,{children:r(we,{label:"Delete",question:"Delete this survey?",consequence:"\
The words that it trained stay trained.",onConfirm:()=>ve("~/surveys/{survey}",t).then(()=>V(e.page(
["surveys"])))})});return r(_,{from:o,children:s=>r(f,{children:[r(D,{title:sn(s),aside:i,children:Fu(
s)}),r(W,{texts:[s.status==="stopped"&&"This survey was stopped before its end.",s.out_of_date&&"The\
 corpus has changed since this survey, so its counts may differ from today\u2019s.",...s.warnings]}),
r(Oe,{label:"Lists",options:qi,chosen:n,href:a=>e.with({list:a})}),r(Au,{survey:s,list:n},n+s.status)]})})}var Bi=15;function Du(){let{corpus:e}=p(),[t,o]=Q();async function n({encoding:i},{file:s}){o(void 0),
o(await ie("~/inventories/files",{corpus:e},await lt(s,{encoding:i}))),await ne()}return r(P,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here, which each word\u2019s his\
tory keeps. A single word gets senses on its own page."}),r(se,{onSubmit:n,children:[r(xt,{label:"Di\
ctionary file"}),r(A,{children:"Upload"}),r(Re,{children:r(k,{name:"encoding",label:"Encoding",placeholder:"\
utf-8"})})]}),r("p",{role:"status",children:[t&&`Stored ${w(t.senses,"sense")} of ${w(t.words,"word")}\
.`,t&&t.replaced>0&&` ${w(t.replaced,"word")} had senses before.`]}),r(W,{texts:t?.skipped.map(({word:i,
reason:s})=>`Skipped ${i}: ${s}`)??[]})]})}function qu({coverage:e}){let t=p(),{word:o,evidence:n,unrecorded:i=[],
out_of_use:s=[],unattested:a=[]}=e,c=N(w(e.recorded_senses,"recorded sense"),i.length>0&&n!=null&&`a\
n unrecorded one in at least ${G(n)} of its documents`);return r("li",{class:"panel",children:[r("di\
v",{class:"heading",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&
r($,{children:"not trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),i.map(u=>r("di\
v",{children:[r("p",{children:[r($,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,
{sense:u.sense}),children:w(u.uses,"use")}),u.first_date!==null&&` since ${B(u.first_date)}`,u.suggestion&&
`. WordNet suggests: ${u.suggestion}`]}),r(me,{use:u.quotation})]},u.sense)),s.map(u=>r("p",{children:[
r($,{children:"out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),
children:w(u.uses,"use")}),u.last_date!==null&&`, with only strays after ${B(u.last_date)}`]},u.sense)),
a.map(u=>r("p",{children:[r($,{children:"unattested"})," ",u.label]},u.sense))]})}function Wi(){let{
corpus:e,query:t}=p(),o=y("~/inventories",{corpus:e,limit:Bi,cursor:t.cursor});return r(f,{children:[
r(D,{title:"Dictionary",children:"Words with recorded senses, by the evidence for a sense that is no\
t recorded."}),r(_,{from:o,children:n=>r(f,{children:[n.total===0&&r(O,{children:"No word has record\
ed senses yet."}),r("ol",{class:"plain",children:n.items.map(i=>r(qu,{coverage:i},i.word))}),r(I,{page:n,
size:Bi}),n.total>0&&r(L,{children:r(P,{title:`Train on the recorded senses of ${w(n.total,"word")}`,
children:r(pt,{isForMany:!0,onTrain:i=>ae("~/inventories/models",{corpus:e},i)})})})]})}),r(L,{children:r(
Du,{})})]})}var Ht={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},Mu=12,$u=260,Nu=90,fr=e=>`var(--sense-${e%Mu})`,
an;function Iu(){return an??=new Promise((e,t)=>{function o(){an=void 0,t(new Error("The chart libra\
ry did not load. Reload this page."))}document.head.append(Object.assign(document.createElement("scr\
ipt"),{src:"static/vega.js",onload:e,onerror:o}))}),an}function Lu(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((i,s)=>Math.abs(i.x-n)-Math.abs(s.x-n))[0]?.
datum}async function Bu(e,t){await Iu();let o={...t.config.legend,columns:Math.max(1,Math.floor(e.clientWidth/
$u))},n={...t,title:void 0,width:"container",background:null,autosize:{type:"fit-x",contains:"paddin\
g"},config:{...t.config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"svg",ast:!0})).view}
function Gt({spec:e,onPick:t}){let o=e,n=Pe(null),i=Pe(t);i.current=t;let[s,a]=Q(null);if(fe(()=>{let u=document.
createElement("div");n.current?.replaceChildren(u);let l=Bu(u,o).then(m=>(m.addEventListener("click",
(h,d)=>{let g=d&&Lu(h,d);g?.years&&i.current?.(g)}),m),a);return()=>l.then(m=>m?.finalize())},[o]),s)
return r(qe,{error:s});let c={minHeight:o.height+Nu};return r("div",{ref:n,class:"chart",role:"img",
"aria-label":o.description,style:c})}var Wu=8;function Tt({documents:e,tokens:t,first_date:o,last_date:n}){let i=o===null||n===null?"":`,\
 ${Ae(o,n)}`;return`${w(e,"document")}, ${w(t,"word")}${i}`}function Uu({corpus:e,id:t}){let o=re().
values.word??"",n=y("~/words",{corpus:e,prefix:o,limit:Wu},{enabled:o!==""});return r("datalist",{id:t,
children:n.data?.items.map(({word:i,count:s,trained:a})=>r("option",{value:i,children:w(s,"use")+(a?
", trained":"")},i))})}function oo({corpus:e}){let{where:t}=p(),o=yt();return r(se,{onSubmit:({word:n=""})=>V(
Ee(["corpora",e,"words",n.trim()],{where:t})),children:[r(k,{name:"word",label:"Look up a word",type:"\
search",required:!0,list:o}),r(Uu,{corpus:e,id:o}),r(A,{children:"Look up"})]})}function ju({timeline:e}){
return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r("span",{children:t.
uses>0&&e.senses.map((n,i)=>r("i",{style:{flex:`${n.share[o]}`,background:fr(i)}},n.id))},t.label))})}
function Qu({corpus:e,word:t,count:o}){let{where:n}=p(),i=y("~/words/{word}/timeline",{corpus:e,word:t,
where:n,words:1}),s=i.error?void 0:i.data;return r("a",{href:Ee(["corpora",e,"words",t],{where:n}),children:[
r("b",{children:t}),r("small",{children:w(o,"use")})," ",s?.uses_changed?r($,{hint:"The rules for wo\
rds now give it other uses than it was trained on.",children:"uses changed"}):s?.out_of_date&&r($,{hint:"\
The corpus has changed since it was trained.",children:"out of date"}),r(ju,{timeline:s})]})}function no({
corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("li",{children:r(
Qu,{corpus:e,word:o,count:n})},o))})}var Ui=10,Vu=6;function Hu({info:e,rows:t}){let o=e.name,n=Ee(["corpora",o]),i={corpus:o,trained:!0,
limit:t*Vu},s=y("~/words",i,{enabled:e.documents>0}).data;return r(P,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(oo,{corpus:o}),children:[r("p",{class:"quiet",children:Tt(e)}),s&&s.total>0&&
r(f,{children:[r(no,{corpus:o,words:s.items}),r("a",{href:n,children:[w(s.total,"trained word")," \u2192"]})]})]})}
function ji(){let e=y("/v1/corpora",{limit:Ui,cursor:p().query.cursor});return r(f,{children:[r(D,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(L,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(_,{from:e,children:o=>r(f,{children:[o.total===0&&r(O,{children:"There is no corpus yet."}),o.items.
map(n=>r(Hu,{info:n,rows:o.total>1?1:3},n.name)),r(I,{page:o,size:Ui})]})})]})}var Qi=20,Gu=1500,Vi={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function Ju({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[Kr(e)," ",r($,{children:e.
status})]}),r("p",{class:"quiet",children:N(t&&e.corpus,ke(e.created_at))})]}),et(e)?r(Xr,{job:e}):r(
zr,{job:e}),n>1&&r(j,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${v(n-o.length)} more`]})})]})}function cn(){let{corpus:e,query:t}=p(),o=t.status?q(
Vi,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:Qi},i=y("/v1/jobs",n,{again:()=>Gu}),
s=r(J,{shown:{kind:t.kind,status:o},children:[r(C,{name:"kind",label:"Kind",options:{"":"All",...Xo}}),
r(C,{name:"status",label:"Status",options:{"":"All",...Vi}})]});return r(f,{children:[r(D,{title:"Jo\
bs",aside:s,children:"Everybody\u2019s long work, the newest first."}),r(_,{from:i,children:a=>r(f,{
children:[a.total===0&&r(O,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(Ju,{job:c,namesCorpus:!e},c.id))}),r(I,{page:a,size:Qi})]})})]})}function Ie({label:e,partial:t}){return r("span",{class:"period",children:[B(e),t&&r("small",{title:"\
The corpus covers only a part of this period.",children:" (in part)"})]})}var Hi=24,Gi=40,Ku=8;function zu({word:e}){let{values:t,set:o}=re(),n=He(t.words),i=()=>o({words:$t(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:i})}function Ji({hasTicks:e}){let t=p(),o=y("~/words",{...t.scope,limit:Gi,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(_,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:i,count:s,trained:a})=>r(
"li",{children:[e&&r(zu,{word:i}),r("a",{href:t.word(i),children:i}),r("small",{children:v(s)}),a&&r(
$,{children:"trained"})]},i))}),r(I,{page:n,size:Gi,option:"counted",label:"Pages of words by count"})]})})]})}
function Xu(){let{corpus:e}=p();function t(o,n){let i=He(n.words),s=te(n.top);if(!!i.length==!!s)throw new Error(
"Give either some words, or a number of the commonest.");return{...o,...s?{top:s}:{words:i}}}return r(
pt,{isForMany:!0,onTrain:(o,n)=>ae("~/models",{corpus:e},t(o,n)),onEstimate:(o,n)=>ie("~/models/esti\
mate",{corpus:e},t(o,n)),footer:r(Ji,{hasTicks:!0}),children:r("div",{class:"fields wide",children:[
r(k,{name:"words",label:"Words, with commas between",size:50,placeholder:"Type them, or tick them be\
low"}),r(de,{name:"top",label:"Or the commonest",min:1})]})})}function Yu({info:{first_year:e,last_year:t,
usual_years:o}}){let n=p();if(!o||e===null||t===null)return null;let i=[{name:`before ${at(o.start)}`,
start:e,end:o.start-1},{name:`after ${at(o.end)}`,start:o.end+1,end:t}].filter(({start:s,end:a})=>s<=
a);return r(f,{children:i.map(s=>r("p",{class:"quiet",children:["Charts and training leave out the f\
ew"," ",r("a",{href:n.page(["documents"],{years:`${s.start}..${s.end}`}),children:["documents from ",
s.name]}),", unless you give their years."]},s.name))})}function Zu({info:e}){let t=p(),o=y("~/stati\
stics",t.scope);return r(_,{from:o,children:({periods:n,gaps:i,genres:s,reprinted:a,reprints:c,warnings:u})=>{
let l=Math.max(1,...n.map(g=>g.tokens)),m=s.filter(({genre:g})=>g).slice(0,Ku),h=n.map(g=>[r(Ie,{...g},
"years"),r("a",{href:t.page(["documents"],{years:g.label}),children:v(g.documents)},"documents"),v(g.
tokens)]),d=c.map(g=>[g.copies,Ae(g.first_date,g.last_date),r(xe,{items:g.documents.map(S=>r("a",{href:t.
page(["documents",S]),children:S},S))},"documents")]);return r(f,{children:[r("div",{class:"bars",role:"\
img","aria-label":"Words in each period",children:n.map(g=>r("i",{style:{height:`${100*g.tokens/l}%`},
title:`${B(g.label)}: ${w(g.tokens,"word")}`},g.label))}),r("p",{class:"ends",children:[r("span",{children:B(
e.usual_years?.first_date??"")}),r("span",{children:B(e.usual_years?.last_date??"")})]}),r("p",{class:"\
quiet",children:[i.length?`No text in ${i.map(g=>B(g.label)).join(", ")}.`:"No gaps."," ",w(a,"repri\
nt"),"."," ",m.length>0&&`Genres: ${m.map(g=>`${g.genre} (${v(g.documents)})`).join(", ")}.`]}),r(W,
{texts:u}),r(Yu,{info:e}),r(j,{summary:"As a table",children:r(R,{headings:["Period","#Documents","#\
Words"],rows:h})}),a>0&&r(j,{summary:"The reprints",children:r(R,{headings:["#Copies","Dates","Docum\
ents"],rows:d})})]})}})}function Ki({info:e}){let t=p(),{corpus:o}=t,n=$e("edit"),i=y("~/words",{...t.
scope,trained:!0,limit:Hi,cursor:t.query.cursor});return r(f,{children:[r(D,{title:o,aside:r(oo,{corpus:o}),
children:[t.where.length>0&&"The whole corpus has ",Tt(e)]}),r(_,{from:i,children:s=>r(f,{children:[
s.total?r(no,{corpus:o,words:s.items}):r(O,{children:"No word is trained yet."}),r(I,{page:s,size:Hi,
label:"Pages of trained words"})]})}),r(P,{title:n?"Train words":"All words",children:n?r(Xu,{}):r(Ji,
{hasTicks:!1})}),r(P,{title:"Text over time",children:r(Zu,{info:e})})]})}var zi=({shift:e})=>`${e<0?"\u2212":"+"}${sr(Math.abs(e))}`;function el({text:e,clues:t}){let o=p(),
n=a=>o.concordance(a.word,{where:null}),i=t.map(a=>[r("a",{href:n(a),children:a.word},"word"),zi(a),
B(a.date),a.model&&r("a",{href:o.word(a.word,{where:null,model:a.model,sense:a.sense}),children:a.label})]);
return r(f,{children:[r("blockquote",{class:"evidence",children:Qt(e,t,(a,c)=>r("mark",{class:c.shift<
0?"earlier":"later",title:zi(c),children:a}))}),r("p",{class:"quiet",children:[r("mark",{class:"earl\
ier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls later"})," than the midd\
le of the corpus. Each word and sense below opens its quotations."]}),r(R,{headings:["Word","#Pulls \
by","#Favours","Its sense here"],rows:i})]})}function tl({request:e,text:t,dated:o}){let{corpus:n}=p(),
i=Qo("~/dates/chart",{corpus:n},e),s=r("span",{class:"verdict",children:[B(o.date??"")," ",r("small",
{children:[o.calibrated?"80% interval":"rough interval"," ",Ae(o.lower_date??"",o.upper_date??"")]})]});
return r(P,{title:s,aside:r(Se,{label:"Chart",formats:Ht,save:c=>cr("~/dates/chart",{corpus:n,format:c},
e)}),children:[r(_,{from:i,children:c=>r(Gt,{spec:c})}),r(el,{text:t,clues:o.evidence})]})}function Xi({
text:e,method:t,prior:o}){let n={snippets:[{text:e}],method:t,prior:o},i=Qo("~/dates",{corpus:p().corpus},
n);return r(_,{from:i,children:({items:[s]})=>s&&!s.abstained?r(tl,{request:n,text:e,dated:s}):r(O,{
children:["No date. ",Ce(s?.reason??"")]})})}var Yi=1e4,so={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},Zi={auto:"\
Authors, if five are named",author:"Authors",document:"Documents"};function ea({dater:e}){return r(f,
{children:[e&&r(C,{name:"method",label:"Method",options:{"":"The best",...so}}),r(be,{name:"prior",label:"\
Known to lie in"})]})}function rl(){let{length:e}=Array.from(re().values.text??"");return e>Yi?r("p",
{class:"warning wide",role:"status",children:["This text has ",v(e)," characters. Only the first ",v(
Yi)," are read."]}):null}function ol({dater:e}){let{corpus:t}=p();async function o({method:n,prior:i,
text_column:s,id_column:a,encoding:c},{file:u}){await ae("~/dates/files",{corpus:t},await lt(u,{method:n,
prior:i,text_column:s,id_column:a,encoding:c}))}return r(P,{title:"Date a file of snippets",children:[
r("p",{class:"quiet",children:"A table with a column of texts, or one snippet a line. The dates come\
 back as a CSV file."}),r(se,{onSubmit:o,children:[r(xt,{label:"File of snippets"}),r(A,{children:"D\
ate the file"}),r(Re,{children:[r(ea,{dater:e}),r(k,{name:"text_column",label:"Text column"}),r(k,{name:"\
id_column",label:"Id column"}),r(k,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function nl({dater:e}){let{corpus:t}=p(),o=Hr(t).some(s=>s.kind==="dater");function n(s){let a={top:te(
s.top),seed:te(s.seed),holdout:q(Zi,s.holdout)};return ae("~/dater",{corpus:t},a)}let i=e?.methods.map(
s=>[so[s.method]??s.method.replaceAll("_"," "),sr(s.mean_error),G(s.coverage),sr(s.mean_width)]);return r(
P,{title:"The dater",children:[e&&i?r(f,{children:[r("p",{class:"quiet",children:["On ",w(e.passages,
"passage")," of ",e.holdout,"s that it had not seen. The best method is"," ",so[e.best].toLowerCase(),
"."]}),r(R,{headings:["Method","#Mean error","#80% interval holds","#Its width"],rows:i})]}):r("p",{
class:"quiet",children:"A dater learns from the whole corpus, and measures its own error."}),o&&r("p",
{children:"A dater is being trained now."}),!o&&r(L,{children:r(se,{initial:{holdout:"auto"},onSubmit:n,
children:[r(A,{children:"Train the dater"}),e&&r(we,{label:"Delete the dater",question:"Delete the d\
ater?",consequence:"Dates will be rough until another is trained.",onConfirm:()=>ve("~/dater",{corpus:t}).
then(ne)}),r(Re,{children:[r(de,{name:"top",label:"Words",placeholder:"500",min:1}),r(C,{name:"holdo\
ut",label:"Held out",options:Zi}),r(de,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})})]})}
function ta(){let e=p(),{text:t,method:o,prior:n}=e.query,i=y("~/daters",{corpus:e.corpus});return r(
f,{children:[r(D,{title:"Date a text",children:["When was it written, going by the language of ",e.corpus,
"?"]}),r(_,{from:i,children:({items:[s]})=>r(f,{children:[r(W,{texts:[!s&&"This corpus has no dater \
yet. Dates go by its trained words alone, and are rough.",s?.out_of_date&&"The corpus has changed si\
nce its dater was trained."]}),r(se,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:a=>V(
e.with(a)),children:[r(ye,{name:"text",label:"Text",rows:4,required:!0}),r(rl,{}),r(ea,{dater:s}),r(
A,{children:"Date it"})]}),t&&r(Xi,{text:t,method:s&&o?q(so,o):null,prior:n},t),r("div",{class:"colu\
mns",children:[r(nl,{dater:s}),r(L,{children:r(ol,{dater:s})})]})]})})]})}var ra=5,un={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},ln={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function sl({id:e}){let{corpus:t}=p(),
[o,n]=Q();async function i({text:s="",date:a=""}){n(void 0),n((await ie("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:s,date:a}]})).items[0])}return r(se,{onSubmit:i,children:[r(ye,
{name:"text",label:"Text",required:!0}),r(k,{name:"date",label:"Date",required:!0,size:10}),r(A,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function il({classifier:e,version:t}){let o=p(),{id:n,chosen:i,accuracy:s}=e,a={corpus:o.corpus,id:n},
c=[s.commonest_category,s.without_time,s.with_year,s.with_modification],u=e.modified_terms.map(m=>[r(
"a",{href:o.concordance(`${m.term}*`),children:m.term},"term"),m.category,B(m.date??m.year),m.ratio.
toFixed(1)]),l=r("div",{class:"actions",children:[r(T,{onPress:()=>ae("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(we,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>ve("~/classifiers/{id}",a).then(ne)})]});return r(
P,{title:`${un[i.algorithm]}: ${G(i.accuracy)} right`,aside:r(L,{children:l}),children:[r("p",{class:"\
quiet",children:N(`By cross-validation on ${w(e.documents,"document")}`,`time: ${ln[i.time].toLowerCase()}`,
ke(e.created_at))}),r(W,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(R,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(m=>G(m))]}),r(j,{summary:"Stems tha\
t changed their category",children:r(R,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(j,{summary:"Guess the category of a text",children:r(sl,{id:n})})]})}function oa({info:e}){
let{corpus:t,query:o}=p(),n=y("~/classifiers",{corpus:t,limit:ra,cursor:o.cursor});function i(s){let a={
algorithm:q(un,s.algorithm),time:q(ln,s.time),folds:te(s.folds)};return ae("~/classifiers",{corpus:t},
a)}return r(f,{children:[r(D,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(L,{children:r(se,{initial:{algorithm:"auto",time:"auto"},onSubmit:i,
children:[r(C,{name:"algorithm",label:"Method",options:un}),r(C,{name:"time",label:"Time",options:ln}),
r(de,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(A,{children:"Learn"})]})}),r(_,{from:n,children:s=>r(
f,{children:[s.total===0&&r(O,{children:"No classifier is trained yet."}),s.items.map(a=>r(il,{classifier:a,
version:e.version},a.id)),r(I,{page:s,size:ra})]})})]})}var al=["date","title","author","genre","category"];function dn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function na(){return r(f,{children:[r(k,{name:"date",label:"Date",required:!0}),
r(k,{name:"title",label:"Title"}),r(k,{name:"author",label:"Author"}),r(k,{name:"genre",label:"Genre"}),
r(k,{name:"category",label:"Category"}),r(ye,{name:"text",label:"Text",rows:7,required:!0}),r(K,{name:"\
insist",label:"The year is no typo"})]})}function sa({corpus:e}){let t=({text:o="",date:n="",insist:i,
...s})=>ae("~/documents",{corpus:e},{documents:[{text:o,date:n,...s}],insist:!!i});return r(Ne,{title:"\
A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(na,{})})}function cl({corpus:e,
seen:t}){let o=s=>({...Object.fromEntries(al.map(a=>[a,s[a]??""])),text:s.text}),n=o(t);async function i({
insist:s,...a}){let c=await he("~/documents/{id}",{corpus:e,id:t.id}),u=Object.entries(a).filter(([h,
d])=>d!==n[h]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let m={...{...o(c),...Object.fromEntries(u)},meta:c.
meta};await ar("~/documents/{id}",{corpus:e,id:t.id,insist:!!s},m),De("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),ne()}return r(Ne,{title:"Cor\
rect this document",action:"Save",initial:n,onSubmit:i,children:r(na,{})})}function ul({document:e}){
let t=p(),{corpus:o}=t;async function n(){await ve("~/documents/{id}",{corpus:o,id:e.id}),V(t.page([
"documents"])),De(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(T,{onPress:()=>ce(
r(cl,{corpus:o,seen:e})),children:"Correct\u2026"}),r(we,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function ll({document:e}){let{query:t}=p(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),i=Wt(t.end??"",{block:"center"}),s=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(f,{children:[r(D,{title:e.title||e.id,aside:r(L,{children:r(ul,
{document:e})}),children:N(e.author,e.date,e.genre,dn(e),w(e.tokens,"word"))}),r(W,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(j,{summary:"\
Its id and other fields",children:r(R,{headings:["Field","Value"],rows:[["id",e.id],...s]})}),r("div",
{class:"panel document",dir:"auto",children:Qt(e.text,n?o:[],a=>r("mark",{ref:i,tabIndex:-1,children:a}))})]})}
function ia(){let{corpus:e,name:t}=p(),o=y("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[
o.error&&r(D,{title:t}),r(_,{from:o,children:n=>r(ll,{document:n})})]})}var dl=50;function ml({info:e}){async function t(){await ve("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(ne),{once:!0}),V("#/"),De(`Deleted ${e.name}.`)}return r("div",
{class:"actions",children:[r(L,{children:r(T,{onPress:()=>ce(r(sa,{corpus:e.name})),children:"Type a\
 document\u2026"})}),r(L,{to:"admin",children:r(we,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${Tt(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function pl(){let e=p(),{years:t,cursor:o}=e.query,n=y("~/documents",{...e.
scope,years:t,cursor:o,limit:dl});return r(P,{children:[r(J,{shown:{years:t},children:[r(be,{}),r(A,
{quiet:!0,children:"Show"})]}),r(_,{from:n,children:i=>{let s=i.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,dn(a),v(a.tokens)]);return i.total?
r(f,{children:[r(R,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:s}),r(I,{
page:i})]}):r(O,{children:"There is no such document."})}})]})}function aa({info:e}){return r(f,{children:[
r(D,{title:"Documents",aside:r(ml,{info:e}),children:["The corpus has ",Tt(e),"."]}),e.documents>0&&
r(pl,{})]})}var fl={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},ca={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},ua={insist:"The year is no typo",accept_edition_date:"A\
ccept the date of a digital edition"},hl=64<<20,gl=6,yl=200;function io(e){let t=["format",...Object.
keys(ca),...Object.keys(ua)];return Object.fromEntries(t.map(o=>[o,e[o]||void 0]))}function la(){return r(
f,{children:[r(C,{name:"format",label:"Format",options:fl}),Object.entries(ca).map(([e,t])=>r(k,{name:e,
label:t},e))]})}function da({reasons:e}){let{values:t}=re();return r(f,{children:Object.entries(ua).
filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(K,{name:o,label:n},o))})}function ma({
corpus:e,file:t,values:o},n={}){return lt(t,{...io(o),...n,language:e?void 0:o.language})}async function mn(e){
let{corpus:t,file:o}=e,n=await ma(e,{whole:String(o!==void 0&&o.size<hl)}),i=await(t?ie("~/files/pre\
view",{corpus:t},n):ie("/v1/files/preview",{},n));return{...e,report:i}}async function wl(e){let{corpus:t}=e,
o=await ma(e);await(t?cr("~/files/rejections",{corpus:t},o):cr("/v1/files/rejections",{},o))}function pa({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,io(c)]);if(t(re().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_date:n,last_date:i}=o,s=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,gl).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,yl)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",w(o.added,"new document"),n!==null&&
i!==null&&`, ${Ae(n,i)}`,". ",v(o.duplicates)," repeated,"," ",v(o.rejected_count)," rejected."]}),r(
"p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].join(
", "),"."," ",s.length>0&&`Fields: ${s.join(", ")}.`]}),r(W,{texts:o.warnings}),r(R,{headings:["Date",
"Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",{children:"\
Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(Yo,{report:o})]}),
(o.rejected_count>0||!o.complete)&&r(T,{onPress:()=>wl(e),children:"Download all rejected rows"})]})}var bl=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,ha={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},vl=1e3;function ga(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function ya(e){if(!bl.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${ga(e)}\u201D.`}
function _l(e=""){let t=He(e).map(n=>n.split("=").map(i=>i.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function Sl({made:e}){let{values:t,set:o}=re(),n=t.name?.
trim()??"",i=y("/v1/corpora",{limit:vl}).data?.items??[],s=n!==e&&i.some(c=>c.name===n),a=n&&ya(n);return r(
f,{children:[r(xt,{onPick:c=>n||o({name:ga(c.name.replace(/\..*/,""))})}),r(k,{name:"name",label:"Na\
me",required:!0}),r(k,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),s&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Ee(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function fa(e){try{await ve("~",{corpus:e,only_if_unused:!0})}catch(t){if(!ge(t,404)&&
!ge(t,409))throw t}}function xl(e){let t=e.name?.trim()??"",o=ya(t);if(o)throw new Error(o);let i={pipeline:q(
ha,e.pipeline),stop_words:He(e.stop_words),variants:_l(e.variants)};return ie("/v1/corpora",{},{name:t,
language:e.language?.trim(),...i})}function Tl(){return r("span",{role:"status",children:re().busy&&
"Sending and reading the file\u2026"})}function kl({corpus:e}){let t=St().max_upload_mb,o=Pe(void 0),
[n,i]=Q(),[s,a]=Q(""),c=Bt(s).data,u=c?.status==="succeeded"&&c.corpus;fe(()=>{u&&V(Ee(["corpora",u]))},
[u]);let l=[...n?.report.rejected.map(({reason:d})=>d)??[],JSON.stringify(c?.error??"")];async function m(d,g){
if(s&&(c?.id!==s||et(c)))throw new Error("The upload is under way. Wait for it, or cancel it below.");
let S=await lt(g,{...io(d),skip_invalid:d.skip_invalid});o.current&&await fa(o.current),o.current=e?
void 0:(await xl(d)).name;try{a(await ae("~/files",{corpus:o.current??e},S))}catch(b){throw o.current&&
b instanceof Ze&&await fa(o.current),b instanceof Ze&&b.problem.rejected&&i(await mn({corpus:e,file:g,
values:d})),b}}async function h(d,{file:g,button:S}){if(g&&g.size>t*2**20)throw new Error(`The file \
is over ${v(t)} MB. Split or zip it.`);if(S==="upload")return m(d,g);i(void 0),i(await mn({corpus:e,
file:g,values:d}))}return r(se,{initial:{language:"en",pipeline:"lemmas"},onSubmit:h,children:[e?r(xt,
{}):r(Sl,{made:o.current}),r(Re,{children:[r(la,{}),!e&&r(f,{children:[r(C,{name:"pipeline",label:"C\
ount",options:ha}),r(ye,{name:"stop_words",label:"Words to leave out of contexts, with commas betwee\
n",rows:1}),r(ye,{name:"variants",label:"Spellings, such as vpon=upon, with commas between",rows:1})]})]}),
n&&r(pa,{previewed:n}),r("div",{class:"actions wide",children:[r(A,{quiet:!0,children:"Preview"}),r(
A,{value:"upload",children:"Upload"}),r(K,{name:"skip_invalid",label:"Leave out rejected rows"}),r(da,
{reasons:l}),r(Tl,{})]})]})}function pn(){let{corpus:e}=p(),t=$e(e?"edit":"admin");return r(f,{children:[
r(D,{title:e?`Add to ${e}`:"New corpus",children:"A table with a text and a date, JSON, TEI, CoNLL-U\
, a vertical file, a concordance, or a zip of texts with years in their names."}),t?r(P,{children:r(
kl,{corpus:e})}):r(O,{children:"Your key does not allow this."})]})}var wa=8,Cl=20,Pl=/^["“”„](.+)["“”]$/,fn={least_squares:"Least squares",robust:"Robust"},Jt=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function El({query:e}){return He(e.terms).map(t=>{let o=Pl.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function Ol({spec:e}){let t=p(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],i=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:va(
t,a),children:v(a.uses)})," ",r("small",{children:Ye(a.value??0)})]}),s=[...Map.groupBy(o,a=>a.years??
"")].map(([a,c])=>[r(Ie,{label:a,partial:!!c[0]?.partial},"period"),...c.map(i)]);return r(R,{headings:[
"Period",...n.map(a=>`#${a}`)],rows:s})}function va(e,{term:t="",exact:o,years:n}){return e.concordance(
t,{exact:o,years:n})}function Rl({curves:e}){let t=p(),o=Wt(t.query.terms??"",{block:"nearest"}),n=u=>e.
filter(l=>l.exact===u).map(l=>l.term),i={...t.scope,term:n(!1),form:n(!0)},s=y("~/frequency/chart",i),
a=u=>_e("~/frequency/chart",{...i,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("\
div",{ref:o,tabIndex:-1,children:r(P,{title:"Uses per million words",aside:r(Se,{label:"Chart",formats:Ht,
save:a}),children:[r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[
r("b",{children:u.term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:Jt(
c(u)),exact:null}),children:u.exact?"count all":"count only this"}),")"]},Jt([u])))}),r(_,{from:s,children:u=>r(
f,{children:[r(Gt,{spec:u,onPick:l=>V(va(t,l))}),r(j,{summary:"As a table: uses, and uses per millio\
n",children:r(Ol,{spec:u})})]})})]})})}function ba({direction:e}){let t=p(),o={...t.scope,direction:e,
ngram:te(t.query.ngram),fit:q(fn,t.query.fit)},n=y("~/trends",{...o,limit:Cl});return r(_,{from:n,warnings:i=>i.
warnings,waiting:mr,children:({items:i})=>{let s=i.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[
r("a",{href:t.with({terms:Jt([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${Ye(u)} \u2192 ${Ye(
l)}`,r("a",{href:t.concordance(a,{exact:!0}),children:v(c)},"uses")]);return s.length?r(R,{headings:[
"Exact form","#Per million","#Uses"],rows:s}):r(O,{children:"None."})}})}function Al(){let e=p(),t=y(
"~/trends/periods",{...e.scope,ngram:te(e.query.ngram),terms:10,limit:1e3});return r(_,{from:t,warnings:o=>o.
warnings,waiting:mr,children:({items:o})=>{let n=o.map(i=>{let s=i.terms.map(({term:a})=>r("a",{href:e.
concordance(a,{exact:!0,years:i.label}),children:a},a));return[r(Ie,{...i},"years"),r(xe,{items:s},"\
terms")]});return r(R,{headings:["Period","Terms"],rows:n})}})}function _a(){let e=p(),t=El(e),o=new Error(
`A chart takes up to ${wa} terms, and these are ${t.length}. Take some out.`);return r(f,{children:[
r(D,{title:"Trends",children:"A term is counted in all its forms. Put it in quotation marks to count\
 one form only."}),r(J,{shown:{terms:Jt(t),ngram:e.query.ngram,fit:q(fn,e.query.fit)},also:{exact:null},
children:[r(k,{name:"terms",label:"Draw terms, with commas between",size:34,placeholder:'make, "made\
"'}),r(C,{name:"ngram",label:"List",options:[["","Words and pairs"],["1","Words"],["2","Pairs"]]}),r(
C,{name:"fit",label:"Line",options:fn}),r(A,{children:"Show"})]}),t.length>wa?r(qe,{error:o}):t.length>
0&&r(Rl,{curves:t}),r("div",{class:"columns",children:[r(P,{title:"Rising",children:r(ba,{direction:"\
rising"})}),r(P,{title:"Falling",children:r(ba,{direction:"falling"})})]}),r(j,{summary:"The terms t\
hat are typical of each period",children:r(Al,{})})]})}var Sa=12,xa={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},hn=({before:e,after:t})=>`${v(
e)} to ${v(t)}`;function Fl(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:N(!e.sure&&"weak evidence",`about ${B(e.date)}`,`uses before and after: ${hn(e.
old_counts)}, and ${hn(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:"acronym"in e?{terms:[e.expansion,
e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:N(e.overtook_date===null?"did not over\
take":`overtook in ${B(e.overtook_date)}`,`${w(e.expansion_count,"long form")}, ${w(e.acronym_count,
"short form")}`)}:{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.term}, implied by ${e.implied_by.
slice(0,3).join(", ")}`,figures:N(`about ${B(e.date)}`,`uses before and after: ${hn(e.counts)}`,`sco\
re ${e.score.toFixed(2)}`)}}function Dl({finding:e}){let{terms:t,title:o,figures:n}=Fl(e),i=p().page(
["trends"],{terms:Jt(t.map(s=>({term:s,exact:!0})))});return r("li",{class:"panel",children:[r("div",
{class:"heading",children:[r("h2",{children:r("a",{href:i,children:o})}),r("p",{class:"quiet",children:n})]}),
e.quotations.map((s,a)=>r(me,{use:s},a))]})}function ql({kind:e}){let t=p(),{term:o,cursor:n}=t.query,
i=y(`~/${e}`,{...t.scope,term:o,cursor:n,limit:Sa});return r(_,{from:i,warnings:s=>s.warnings,waiting:mr,
children:s=>r(f,{children:[s.total===0&&r(O,{children:o?`Nothing was found for \u201C${o}\u201D.`:"N\
othing stands out from chance here."}),r("ol",{class:"plain",children:s.items.map((a,c)=>r(Dl,{finding:a},
c))}),r(I,{page:s,size:Sa})]})})}function Ta(){let e=p(),t=q(xa,e.query.kind);return r(f,{children:[
r(D,{title:"Terms that gave way",children:"Candidates for an editor to check: what came to be called\
 something else, was abbreviated, or went unsaid."}),r("div",{class:"heading",children:[r(Oe,{label:"\
Kind of change",options:xa,chosen:t,href:o=>e.with({kind:o})}),r(J,{shown:{term:e.query.term},children:[
r(k,{name:"term",label:"Term",type:"search",placeholder:"One term, or all"}),r(A,{children:"Find"})]})]}),
r(ql,{kind:t},t)]})}var ao=12,hr=6;function ka({word:e,form:t}){let o=p();return e===t.toLowerCase()?"a word of its own":
r("a",{href:o.word(e),children:e})}function Ml({forms:e}){let t=e.map(({form:o,count:n,reason:i,word:s,
pos:a},c)=>r("span",{children:[o," ",v(n)," (",i==="part of a word"&&"part of ",s?r(ka,{word:s,form:o}):
a?ct(a):i,")"]},c));return t.length?r(f,{children:[r("p",{class:"quiet",children:["Set aside by thei\
r sentences: ",r(xe,{items:t.slice(0,hr)})]}),t.length>hr&&r(j,{summary:`${v(t.length-hr)} more that\
 were set aside`,children:r(xe,{items:t.slice(hr)})})]}):null}function $l({forms:e}){let t=e.slice(0,
hr).map(({form:o,count:n,words:i,counted:s},a)=>r("span",{children:[o," ",v(n)," (",s?"counted here,\
 but may be":"counted as"," ",r(xe,{items:i.map(c=>r(ka,{word:c,form:o},c))}),")"]},a));return t.length?
r("p",{class:"quiet",children:["Shared with other words, until the sense encoder reads them: ",r(xe,
{items:t})]}):null}function Kt({counted:e,without:t=[],onChoose:o}){let{forms:n,left_out:i,set_aside:s,
shared:a=[]}=e,c=(l,m,h)=>r(T,{onPress:()=>o?.($t(t,l)),"aria-label":m,title:m,children:h}),u=({form:l,
count:m})=>r("li",{children:[l," ",r("small",{children:v(m)}),o&&n.length>1&&c(l,`Leave out ${l}`,"\xD7")]},
l);return r(f,{children:[r("ul",{class:"forms","aria-label":"Written forms",children:[n.slice(0,ao).
map(u),i.map(l=>r("li",{children:[r("s",{children:l}),t.includes(l)&&c(l,`Count ${l} again`,"\u21A9")]},
l))]}),n.length>ao&&r(j,{summary:`${v(n.length-ao)} rarer forms`,children:r("ul",{class:"forms",children:n.
slice(ao).map(u)})}),r(Ml,{forms:s}),r($l,{forms:a})]})}function zt({counted:e}){let t=p(),o=e.suggestions.
map(({word:n,count:i})=>r("span",{children:[r("a",{href:t.word(n),children:n})," ",v(i)," (",r("a",{
href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.length?r("p",{class:"quiet",children:[
"Counted apart: ",r(xe,{items:o})]}):null}var Ca=20,Nl=3,gn={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},Il={seminal:"likely semina\
l",review:"likely a late review"};function Ll({match:e}){let{start:t,text:o,highlights:n}=e.passage,
i=n.map(([a,c])=>({start:a,end:c})),s=i[0]??{start:0,end:0};return r("li",{children:r(me,{use:{...e,
start:t+s.start,end:t+s.end},text:["\u2026 ",Qt(o,i)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r($,{children:Il[e.standing]})]})})}function Pa({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(Ll,{match:t},t.document))})}function Bl({word:e}){let{corpus:t,
query:o}=p(),n=y("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
i=y("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!i)return null;let s=i.
senses.map((a,c)=>[a.id,`${c+1}. ${a.label}`]);return r(J,{shown:{sense:(o.word??e)===e?o.sense:""},
also:{word:e},children:r(C,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...s]})})}function Wl({
q:e}){let t=p(),{years:o,cursor:n,sense:i,word:s,group:a,weighting:c}=t.query,u={weighting:q(gn,c),group:!!a,
limit:Ca},l=y("~/search",{...t.scope,q:e,years:o,cursor:n,sense:i,word:i&&s,...u});return r(f,{children:[
r(_,{from:l,children:m=>r(f,{children:[r(W,{texts:m.warnings}),m.terms.map(h=>r("div",{children:[r(Kt,
{counted:h}),r(zt,{counted:h}),r(Bl,{word:h.term})]},h.term)),m.groups.map(h=>r(P,{title:`${h.heading.
replace("now","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${w(h.total,"docu\
ment")} since ${B(h.since_date)}`}),children:r(Pa,{matches:h.items.slice(0,Nl)})},h.heading+h.terms)),
m.total===0&&r(O,{children:"No document matches."}),m.total>0&&r(P,{title:w(m.total,"document"),children:[
r(Pa,{matches:m.items}),r(I,{page:m,size:Ca})]})]})}),l.error&&i&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function Ea(){let{q:e,years:t,group:o,weighting:n}=p().query,i=s=>s.
q===e?{}:{sense:null,word:null};return r(f,{children:[r(D,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(J,{shown:{q:e,years:t,group:o,weighting:q(
gn,n)},also:i,children:[r(k,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(be,{}),r(C,{name:"weighting",label:"Weighting",options:gn}),r(K,{name:"group",label:"Als\
o what it is called now"}),r(A,{children:"Search"})]}),e&&r(Wl,{q:e})]})}var Oa=20,co={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},uo={both:"Either",left:"Before it",right:"After it"};function gr(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function kt({
query:e}){return{near:e.near,side:q(uo,e.side),within:te(e.within)}}function Ul(){let e=p(),{years:t,
near:o,pos:n,exact:i}=e.query,a=[...[i&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(O,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(O,{children:["This word does not occur in ",e.corpus,"."]})}function jl({counted:e,earlier:t}){
let o=p(),{corpus:n,word:i,pos:s}=gr(o);async function a(c,{all_forms:u,only_pos:l}){let m=s||l||void 0,
h=m?i:e.term,d=u?[]:e.left_out,g=!m&&!e.left_out.length;await ae("~/models",{corpus:n},{...c,words:[
g?h:{word:h,pos:m,without:d}]}),m||V(o.word(h,{reference:o.query.reference,focus:o.query.focus}))}return r(
P,{title:t?"Train it again on these forms":"Find its senses",children:r(pt,{earlier:t,onTrain:a,children:[
!s&&r(C,{name:"only_pos",label:"Only as",options:{"":"Any part of speech",...ir}}),t&&e.left_out.length>
0&&r(K,{name:"all_forms",label:"Take all its forms again"})]})})}function Ra({earlier:e}){let t=p(),
{years:o,near:n,within:i,pos:s,exact:a,cursor:c}=t.query,u=q(co,t.query.order),l=gr(t),m=y("~/words/\
{word}/concordance",{...l,...kt(t),years:o,order:u,cursor:c,limit:Oa}),h=m.error?void 0:m.data;return r(
f,{children:[h&&r(f,{children:[r(W,{texts:h.warnings}),r(Kt,{counted:h,without:l.without,onChoose:d=>V(
t.with({without:d}))}),r(zt,{counted:h}),r(L,{children:h.total>0&&!a&&r(jl,{counted:h,earlier:e})})]}),
r(P,{title:h?w(h.total,"use")+(o?` in ${o}`:""):"Concordance",children:[r(J,{shown:{years:o,order:u,
near:n,side:kt(t).side,within:i,pos:s,exact:a},also:{forms:!!e},children:[r(C,{name:"order",label:"O\
rder",options:co}),r(be,{}),r(k,{name:"near",label:"Near the word",size:10}),r(K,{name:"exact",label:"\
This form only"}),r(A,{quiet:!0,children:"Show"}),r(Re,{children:[r(C,{name:"side",label:"Side",options:uo}),
r(de,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(k,{name:"pos",label:"Part of \
speech",placeholder:"NOUN",size:8})]})]}),r(_,{from:m,children:d=>r(f,{children:[d.total?r(_i,{uses:d.
items}):r(Ul,{}),r(I,{page:d,size:Oa})]})})]})]})}function F({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function lo({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function z(e,t){let o=lo(e,t);return o>=
0?`${o+1}. ${e.timeline.senses[o]?.label}`:Xt(e.entry,t)?.label??"a former sense"}function Xt(e,t){let{
parents:o,senses:n,absent:i,rejected_senses:s}=e;return[...o,...n,...i,...s].find(a=>a.id===t)}function Le(e,{
parents:t=!1}={}){let{timeline:o}=e;return[...new Set([...o.senses,...t?o.parents:[]].map(i=>i.id))].
map(i=>[i,z(e,i)])}var Ql={view:null,list:null,sense:null,years:null,before:null,near:null,pos:null,
like:null,at:null};function U(e,t={}){return e.with({...Ql,...t})}var Aa=25,Vl=15;function Fa(){let e=p(),{sense:t,years:o,function_words:n}=e.query,{side:i,within:s}=kt(
e);return{asked:{...t?{...e.scope,word:e.name,sense:t}:gr(e),years:o,side:i,within:s,function_words:!!n},
uses:(l,m={})=>e.with({view:null,list:null,before:null,like:null,forms:!t,near:l,...m})}}function Hl(){
let{asked:e,uses:t}=Fa();return r(_,{from:y("~/words/{word}/collocates/periods",{...e,limit:1e3}),warnings:o=>o.
warnings,children:({items:o})=>{let n=o.map(i=>{let s=i.collocates.map(({word:a})=>r("a",{href:t(a,{
years:i.label}),children:a},a));return[r(Ie,{...i},"years"),v(i.uses),r(xe,{items:s},"collocates")]});
return r(R,{headings:["Period","#Uses","The strongest"],rows:n})}})}function Gl(){let{asked:e,uses:t}=Fa(),
o=y("~/words/{word}/collocates",{...e,cursor:p().query.cursor,limit:Aa});return r(_,{from:o,children:n=>{
let i=n.items.map(s=>[s.word,r("a",{href:t(s.word),children:v(s.count)},"uses"),v(s.left),v(s.right),
s.log_dice.toFixed(1)]);return n.total?r(f,{children:[r("p",{class:"quiet",children:["In ",w(n.uses,
"use"),"."]}),r(R,{headings:["Word","#Uses","#Before","#After","#logDice"],rows:i}),r(I,{page:n,size:Aa})]}):
r(O,{children:"No word stands near it often enough."})}})}function Jl(){let e=p(),{years:t}=e.query;
return r(_,{from:y("~/words/{word}/phrases",{...gr(e),years:t,limit:Vl}),children:({items:o})=>{let n=o.
map(i=>[[r("a",{href:e.word(i.term),children:i.phrase},"phrase"),i.trained&&r($,{children:"trained"},
"trained")],r("a",{href:e.concordance(i.term,{years:t}),children:v(i.count)},"uses"),v(i.documents)]);
return n.length?r(R,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(O,{children:"None."})}})}function yn({
word:e}){let t=p(),{sense:o,years:n,within:i,function_words:s}=t.query;return r(f,{children:[r(J,{shown:{
sense:o,years:n,side:kt(t).side,within:i,function_words:s},children:[e&&r(C,{name:"sense",label:"Sen\
se",options:[["","All uses in the text"],...Le(e,{parents:!0})]}),r(be,{}),r(C,{name:"side",label:"S\
ide",options:uo}),r(de,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(K,{name:"fu\
nction_words",label:"Also function words"}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"colum\
ns",children:[r(P,{title:"Collocates",children:[r(Gl,{}),r(j,{summary:"Period by period",children:r(
Hl,{})})]}),r(P,{title:"Fixed phrases, in any sense",children:r(Jl,{})})]})]})}var Kl=200,zl=3,Xl=400,rt=(e,t)=>e.document===t.document&&e.start===t.start,wn=e=>"uses"in e&&e.uses||
[];async function Yt({corpus:e,word:t},o){let n=new Map,i;do{let s=await he("~/words/{word}/edits",{
corpus:e,word:t,cursor:i,limit:Kl}),a=s.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);i=a.length===s.items.length?s.next:null}while(i);return[...n.values()].reverse()}var yr=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},bn=({corpus:e,word:t})=>Ge(`unanswered ${JSON.stringify([e,t])}`,null);function Yl(e,t){
let o=bn(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
i={...t.details,sense:t.sense};return["sense","name","definition","edit"].every(s=>!n[s]||n[s]===i[s])&&
wn(o.change).every(s=>t.uses.some(a=>rt(s,a)))}async function Zl(e,{problem:t}){let o=await Yt(e,e.version),
n=o.map(s=>Yl(e,s)?`Your earlier save did arrive: ${s.summary}`:`${s.editor??"Somebody else"} has ju\
st edited this word: ${s.summary}`);t.model&&n.push("Somebody has just retrained this word."),bn(e).
set(null);let i=o.at(-1)?.version??e.version;return new yr(n,{...e,version:i,model:String(t.model??e.
model)})}async function ed(e,t){let o=bn(e),i=JSON.stringify(o.value?.change)===JSON.stringify(t)&&o.
value?.seen||e,{corpus:s,word:a,model:c,version:u}=i;for(let l=1;;l++)try{let m=await ie("~/words/{w\
ord}/edits",{corpus:s,word:a},{...t,model:c,version:u});return o.set(null),m}catch(m){if(ge(m,409)&&
!m.problem.uses)throw await Zl(i,m);if(!ur(m)||(o.set({seen:i,change:t}),l===zl))throw m;await new Promise(
h=>setTimeout(h,Xl*l))}}async function Ct(e,...t){let o=[],{version:n}=e;try{for(let i=t.shift();i;i=
t.shift())try{let s=await ed({...e,version:n},i);o.push(s.summary),n=s.version}catch(s){if(!ge(s,409)||
i.action!=="move")throw s;let a=s.problem.uses;o.push(`Left ${w(a.length,"use")} alone, whose sense \
has changed since you ticked.`);let c=i.uses.filter(u=>!a.some(l=>rt(u,l)));c.length&&t.unshift({...i,
uses:c})}}finally{await ne()}De(o.join(" "))}var Da=e=>he("~/words/{word}/entry",{...e,quotations:0});function td(e,t,o){let[n,i]=[t,o].map(s=>Xt(
s,e.sense));return["name","definition"].flatMap(s=>{let a=i?.[s];return e[s]!==void 0&&a&&a!==n?.[s]&&
a!==e[s]?`Yours would replace the ${s} that it has now: \u201C${a}\u201D`:[]})}function rd(e,t,o){return e.
flatMap(n=>{let[i,s]=[t,o].map(a=>Xt(a,n));return!i||!s||i.uses===s.uses?[]:`\u201C${s.label}\u201D has ${w(
s.uses,"use")} now, and had ${v(i.uses)} when you began.`})}async function qa(e,t,o){if(e.action==="\
undo"){let i=await Yt(o,(e.edit??1)-1);return i.filter(a=>a.version>t.version&&i[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${a.summary}`)}let n=wn(e);if(n.length){let i=(await Yt(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),s=n.filter(a=>i.some(c=>rt(a,c))).length;return s?[`Thi\
s would overrule what has just been done to ${w(s,"use")}.`]:[]}try{let[i,s]=await Promise.all([Da(t),
Da(o)]);if(e.action==="name")return td({...e,version:o.version},i,s);let a="senses"in e?e.senses:"se\
nse"in e&&e.sense?[e.sense]:[];return rd(a,i,s)}catch(i){if(ge(i,404))return["The model that you wer\
e looking at has been deleted."];throw i}}var od=1e3,mo=e=>N(e.editor,ke(e.created_at));function Be({seen:e,change:t,onDone:o,children:n,...i}){
let[s,a]=Q(e),[c,u]=Q([]),l=d=>`overrule ${JSON.stringify(d)}`;async function m(d,g){let S=(await Promise.
all(d.map(b=>qa(b,e,g)))).flat();return u(S),S}async function h(d){let g=[t(d)].flat(),S=s===e?[]:await m(
g,s);if(S.length&&!d[l(S)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{g.length&&await Ct(s,...g)}catch(b){throw b instanceof yr&&(await m(g,b.now),a(b.
now)),b}o?.()}return r(Ne,{...i,onSubmit:h,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(d=>r("p",{children:d},d)),r(K,{name:l(c),label:"Do it all the same"})]})]})}function ot({label:e,
seen:t,changes:o,reach:n,question:i,onDone:s,...a}){async function c(){if(!n)return Ct(t,...o).then(
s);let u=await n();ce(r(Be,{title:i,action:e,seen:t,change:()=>o,onDone:s,children:r("p",{children:u})}))}
return r(T,{onPress:c,...a,children:n?`${e}\u2026`:e})}var vn=e=>!e.undone&&e.action!=="undo";async function _n(e,t,o){
let n={...F(e),version:o},s=(t.dependents.length?await Yt(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));ce(r(Be,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:t.summary}),r("p",{class:"quiet",children:mo(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),s.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:s.map(a=>r("li",{children:[a.summary," ",
r("span",{class:"quiet",children:mo(a)})]},a.version))})]})]})}))}function Ma({word:e}){async function t(){
let{items:o}=await he("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:od}),n=o.find(
vn);n?await _n(e,n,o[0]?.version??0):De("There is no edit to undo.")}return r(T,{onPress:t,children:"\
Undo\u2026"})}function po({word:e,sense:t}){async function o(){let n=await he("~/words/{word}/entry",{...F(e),quotations:0}),
[i=0,s=0]=[n,e.entry].map(a=>Xt(a,t.id)?.uses);return`This applies to the whole corpus, where it has\
 ${w(i,"use")}. The subcorpus that you see has ${v(s)} of them.`}return p().where.length>0&&o}function nd(){
return p().where.length>0?r("p",{children:"This applies to the whole corpus, and not only to the sub\
corpus that you see."}):null}function Sn({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??
""};function n(s){let a=Object.entries(s).filter(([c,u])=>c in o&&u!==o[c]);return a.length?[{action:"\
name",sense:t.id,...Object.fromEntries(a)}]:[]}let i=r(Be,{title:"Name and define this sense",action:"\
Save",seen:F(e),initial:o,change:n,children:[r(k,{name:"name",label:"Name",placeholder:t.label}),r(ye,
{name:"definition",label:"Definition"})]});return r(T,{onPress:()=>ce(i),children:"Rename\u2026"})}function $a({
word:e,sense:t}){let o=Le(e).filter(([a])=>a!==t.id),n=({into:a=""})=>({action:"merge",senses:[a,t.id]}),
i=po({word:e,sense:t}),s=a=>r(Be,{title:`Merge \u201C${z(e,t.id)}\u201D`,action:"Merge",seen:F(e),initial:{
into:o[0]?.[0]},change:n,children:[a&&r("p",{children:a}),r(C,{name:"into",label:"Into",options:o})]});
return o.length?r(T,{onPress:async()=>ce(s(i&&await i())),children:"Merge\u2026"}):null}function Na({
word:e,sense:t}){let o=({parts:s})=>({action:"divide",sense:t.id,parts:te(s)}),n=po({word:e,sense:t}),
i=s=>r(Be,{title:`Divide \u201C${z(e,t.id)}\u201D`,action:"Divide",seen:F(e),initial:{parts:"2"},change:o,
children:[r("p",{class:"quiet",children:"Its uses are sorted into sub-senses, which you can then nam\
e."}),s&&r("p",{children:s}),r(de,{name:"parts",label:"Sub-senses",min:2,required:!0})]});return r(T,
{onPress:async()=>ce(i(n&&await n())),children:"Divide\u2026"})}function Ia({word:e,sense:t}){let o=po(
{word:e,sense:t}),n=e.entry.parents.find(s=>s.id===t.id),i=async()=>`Its sub-senses go with it. ${o?
await o():`Together they have ${w(n?.uses??0,"use")}.`}`;return r(ot,{label:"Reject",question:`Rejec\
t \u201C${t.label}\u201D?`,seen:F(e),changes:[{action:"reject",sense:t.id}],reach:n?i:o})}function La({
word:e,sense:t}){return r(ot,{label:"Restore",question:`Restore \u201C${t.label}\u201D?`,seen:F(e),changes:[
{action:"restore",sense:t.id}],reach:po({word:e,sense:t})})}function Ba({word:e,sense:t}){let o=Le(e),
n=({from:s=""})=>({action:"merge",senses:[t.id,s]}),i=r(Be,{title:`Put back \u201C${t.label}\u201D`,
action:"Put back",seen:F(e),initial:{from:o[0]?.[0]},change:n,children:[r(nd,{}),r(C,{name:"from",label:"\
It takes the uses of",options:o})]});return r(T,{onPress:()=>ce(i),children:"Put back\u2026"})}var xn={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
sd=6;function Tn({word:e,id:t}){let o=lo(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:fr(
o)},title:z(e,t),children:o+1})}function id({cited:e}){let t=p(),{first_attestation:o,candidates:n}=e;
return r(f,{children:[o&&r(me,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"Earlier candidat\
es, which may have another sense:":"None of its uses is secure. These are the earliest:"}),n.map(i=>r(
me,{use:i},`${i.document} ${i.start}`)),o&&r("a",{href:U(t,{sense:e.id,before:pr(o)}),children:"Look\
 for earlier uses"})]})}function ad({word:e,id:t}){let o=p(),n={...F(e),where:o.where,sense:t,words:sd};
return r(_,{from:y("~/words/{word}/senses/{sense}/words",n),children:({periods:i})=>r("dl",{children:i.
filter(s=>s.uses).map(s=>[r("dt",{children:r("a",{href:U(o,{sense:t,years:s.label}),children:r(Ie,{...s})})},
"years"),r("dd",{children:Wr(s.words)},"words")])})})}function cd({word:e,sense:t}){let o=t.suggestion?.
definition;if(t.definition)return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});
if(!o)return null;let n=()=>Ct(F(e),{action:"name",sense:t.id,definition:o});return r("p",{class:"de\
finition",children:[r("span",{class:"quiet",children:"WordNet suggests: "}),o," ",e.isEditable&&r(T,
{onPress:n,children:"Use this definition"})]})}function ud({word:e,sense:t,cited:o}){let n=p(),{timeline:i}=e,
s={word:e,sense:o},a=N(t.pos&&ct(t.pos),G(o.share),o.first_attestation?`first secure use: ${B(pr(o.first_attestation))}`:
"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses} confirmed`,`stability ${t.stability.toFixed(
2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===t.id?"card chosen":"card",style:{borderLeftColor:fr(
lo(e,t.id))},"aria-label":z(e,t.id),children:[r("h3",{children:[r(Tn,{word:e,id:t.id})," ",t.label]}),
t.parent&&r("p",{class:"quiet",children:["A sub-sense of \u201C",z(e,t.parent),"\u201D"]}),i.follows_inventory&&
r("p",{class:"quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r($,{children:"\
unrecorded"})}),r(cd,{word:e,sense:t}),r("p",{class:"words",children:Wr(t.words)}),i.context==="subs\
titutes"&&r("p",{class:"quiet",children:["Near: ",Wr(t.context_words)]}),r("p",{class:"quiet",children:[
r("a",{href:U(n,{sense:t.id}),children:w(o.uses,"use")})," \xB7 ",a," ",t.first_is_isolated&&r($,{children:"\
first use is isolated"}),t.flags.map(c=>r($,{children:xn[c]},c))]}),r(j,{summary:"Its first attestat\
ion",children:r(id,{cited:o})}),r(j,{summary:"Its words, period by period",children:r(ad,{word:e,id:t.
id})}),e.isEditable&&r("div",{class:"actions",children:[r(Sn,{...s}),r($a,{...s}),r(Na,{...s}),i.senses.
length>1&&r(Ia,{...s})]})]})}function ld({word:e,parent:t}){let o=[...e.timeline.senses,...e.timeline.
parents].filter(n=>n.parent===t.id);return r("div",{class:"card other",children:[r("h3",{children:t.
label}),t.definition&&t.definition!==t.label&&r("p",{class:"definition",children:t.definition}),r("p",
{class:"quiet",children:[r("a",{href:U(p(),{sense:t.id}),children:w(t.uses,"use")}),", with those of\
 its sub-senses ",o.map(n=>`\u201C${z(e,n.id)}\u201D`).join(", ")]}),e.isEditable&&r("div",{class:"a\
ctions",children:r(Sn,{word:e,sense:t})})]})}function dd({word:e}){let t=p(),{rejected_senses:o,absent:n,
excluded_uses:i}=e.entry;return!o.length&&!n.length&&!i?null:r("section",{class:"card other","aria-l\
abel":"Left out",children:[r("h3",{children:"Left out"}),i>0&&r("p",{children:r("a",{href:U(t,{list:"\
excluded"}),children:w(i,"excluded use")})}),o.map(s=>r("p",{children:["Rejected: ",s.label," (",r("\
a",{href:U(t,{list:"excluded",sense:s.id}),children:w(s.uses,"use")}),")"," ",e.isEditable&&r(La,{word:e,
sense:s})]},s.id)),n.map(s=>r("p",{children:["Not in this model: ",N(s.label,s.definition)," ",e.isEditable&&
r(Ba,{word:e,sense:s})]},s.id))]})}function Wa({word:e}){let t=new Map(e.entry.senses.map(o=>[o.id,o]));
return r("section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"S\
enses"}),e.timeline.senses.map(o=>{let n=t.get(o.id);return n&&r(ud,{word:e,sense:o,cited:n},o.id)}),
e.entry.parents.map(o=>r(ld,{word:e,parent:o},o.id)),r(dd,{word:e})]})}function md({since_date:e,since_lower_date:t,since_upper_date:o}){return e===null?"":` since ${B(e)}${t===
null||o===null?"":` (90% interval ${Ae(t,o)})`}`}function pd(e){return N(e.status+md(e),e.outgrown&&
"only because other senses grew",...e.flags.map(t=>xn[t]))}function Ua({word:e,spans:t}){let o=p(),n=y(
"~/words/{word}/novelty",{...F(e),...t,where:o.where}),i=(a,c)=>r(f,{children:[r("a",{href:U(o,{sense:a.
id,years:t[c]}),children:w(a[c].uses,"use")})," ",r("small",{children:G(a[c].share)})]}),s=r(J,{shown:t,
children:[r(mt,{}),r(A,{quiet:!0,children:"Compare"}),r("a",{href:o.with({reference:null,focus:null}),
children:"Close"})]});return r(P,{title:`From ${B(t.reference)} to ${B(t.focus)}`,aside:s,children:r(
_,{from:n,children:({reason:a,change:c,p_value:u,senses:l,warnings:m,comparable:h})=>r(f,{children:[
r("p",{children:a.summary}),r("p",{class:"quiet",children:N(c!==null&&`change ${c.toFixed(2)}`,u!==null&&
`p-value ${Mt(u)}`)}),r(W,{texts:m.filter(d=>d!==a.summary&&!e.timeline.warnings.includes(d))}),r(R,
{headings:["Sense",`#${B(t.reference)}`,`#${B(t.focus)}`,"What happened"],rows:l.map(d=>[z(e,d.id),i(
d,"reference"),i(d,"focus"),h?pd(d):"no verdict"])})]})})})}var fd={tei:"TEI Lex-0",...vt,dwug:"DWUG"},ja=50;function hd({word:e,sense:t}){let o=t.first_attestation,
n=i=>i.document===o?.document&&i.start===o.start;return r("li",{children:[r("h3",{children:z(e,t.id)}),
t.definition?r("p",{class:"definition",children:t.definition}):r($,{children:"not defined yet"}),r("\
p",{class:"quiet",children:[r("a",{href:U(p(),{sense:t.id}),children:w(t.uses,"use")}),t.parent&&`, \
a sub-sense of \u201C${z(e,t.parent)}\u201D`]}),o&&r(me,{use:o,children:r($,{children:"first secure \
use"})}),t.quotations.filter(i=>!n(i)).map(i=>r(me,{use:i,children:i.confirmed&&r($,{children:"confi\
rmed"})},`${i.document} ${i.start}`))]})}function Qa({word:e}){let t={...F(e),where:p().where},o=y("\
~/words/{word}/entry",t),n=y("~/words/{word}/citation",F(e)).data;return r(P,{title:"The entry",aside:r(
"div",{class:"actions",children:[r(Se,{label:"Entry and uses",formats:fd,save:c=>_e("~/words/{word}/\
export",{...t,format:c})}),r(Se,{label:"Timeline",formats:vt,save:c=>_e("~/words/{word}/export",{...t,
format:c,table:"timeline"})})]}),children:r(_,{from:o,children:({senses:c})=>r(f,{children:[r("ol",{
class:"plain entry",children:c.map(u=>r(hd,{word:e,sense:u},u.id))}),n&&r("p",{class:"quiet",children:[
"To cite it: ",n.text]})]})})})}function Va({word:e}){let t=p(),o={corpus:e.corpus,word:e.timeline.word,
cursor:t.query.cursor,limit:ja},n=i=>[r("a",{href:U(t,{version:i.version,edits:null}),title:"Show th\
e word as it was after this edit",children:i.version},"state"),i.undone?[r("s",{children:i.summary},
"summary")," (undone)"]:i.summary,mo(i),e.isEditable&&vn(i)&&r(T,{onPress:()=>_n(e,i,e.timeline.version),
children:"Undo\u2026"})];return r(P,{title:"History of edits",children:r(_,{from:y("~/words/{word}/e\
dits",o),children:i=>r(f,{children:[i.total?r(R,{headings:["#Version","Edit","By whom, and when","Ac\
tion"],rows:i.items.map(n)}):r(O,{children:"It has no edits."}),r(I,{page:i,size:ja})]})})})}function gd({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${G(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${G(o??0)} (p-value ${Mt(n)}).`}function yd({
word:e,by:t}){let o=p(),n=y("~/words/{word}/contrast",{...F(e),where:o.where,by:t});return r(_,{from:n,
children:i=>{let s=o.where.filter(c=>!c.startsWith(`${i.by}:`)),a=i.values.map(({value:c,uses:u,senses:l})=>{
let m=(d,g)=>r("a",{href:U(o,{sense:g,where:[...s,`${i.by}:${c}`]}),children:v(d)}),h=l.map(d=>[m(d.
uses,d.id),r("small",{children:` ${G(d.share)}${d.adjusted===null?"":` (${G(d.adjusted)})`}`},"share")]);
return[c,m(u),...h]});return r(f,{children:[r("p",{children:gd(i)}),r(W,{texts:i.warnings}),r("p",{class:"\
quiet",children:"Uses and share; in brackets, the share if all groups had the same years."}),r(R,{headings:[
i.by,"#Uses",...i.senses.map(({id:c})=>`#${z(e,c)}`)],rows:a})]})}})}function Ha({word:e}){let{by:t}=p().
query;return r(P,{title:"Who uses which sense",children:[r(J,{shown:{by:t},children:r(jt,{name:"by",
label:"Group the documents by"})}),t&&r(yd,{word:e,by:t})]})}var Ga=20;function Ja({headword:e}){let t=p(),{cursor:o}=t.query,n=y("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:Ga}).data;if(!n?.total)return null;let i=s=>[r("a",{href:t.with({recorded:s.
version,cursor:o}),title:"Show the senses after this change",children:s.version},"state"),s.undone?[
r("s",{children:s.summary},"summary")," (undone)"]:s.summary,N(s.editor,ke(s.created_at)),!s.undone&&
r(L,{children:r(we,{label:"Undo",question:`Undo change ${s.version}?`,consequence:`${s.summary} Late\
r changes stay.`,onConfirm:()=>ie("~/words/{word}/inventory/undo",e,{change:s.version}).then(ne)})})];
return r(P,{title:"History of the recorded senses",children:[r(R,{headings:["#Version","Change","By \
whom, and when","Action"],rows:n.items.map(i)}),r(I,{page:n,size:Ga})]})}var Zt="~/words/{word}/inventory";function kn(e){return ge(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var wd=e=>he(Zt,e).catch(t=>kn(t)??Promise.reject(t)),Ka=({id:e,name:t,definition:o,
parent:n,examples:i=[]})=>JSON.stringify([e,t??null,o??null,n??null,i.map(({text:s})=>s)]),fo=(e,t)=>e.
map(Ka).join()===t.map(Ka).join();async function bd(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:i}=await he("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${i.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function wr(e,t,o){let n=t;return async function i(s){let a=await wd(
e),{version:c,senses:u}=a,l=s(u),m=Array.isArray(l)&&fo(l,u);if(!m&&!fo(n.senses.filter(o),u.filter(
o))){let h=await bd(e,n,a);throw n=a,await ne(),new Error(`${h} Press the button again to make your \
change on top of that.`)}try{Array.isArray(l)?l.length?await ar(Zt,e,{senses:l,version:c}):m||await ve(
Zt,{...e,version:c}):await ar(Zt,e,{...l,version:c})}catch(h){if(ge(h,409))return i(s);throw h}await ne()}}var za={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},Pn="The history below can take thi\
s back.";function vd(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var Ya=e=>e.
replace(/\s*\n\s*/g," ").trim(),Cn=e=>e?.examples?.map(({text:t})=>Ya(t))??[];function Xa(e,t,{name:o="",
definition:n="",examples:i=""}){let s=i.split(`
`).map(Ya).filter(Boolean),a=Cn(t),c=Cn(e),u=s.filter(m=>c.includes(m)||!a.includes(m)),l=c.filter(m=>!a.
includes(m)&&!s.includes(m));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.definition??
"")&&{definition:n.trim()||null},examples:[...u,...l].map(m=>e.examples?.[c.indexOf(m)]??{text:m})}}
function Za(e,t,o){let n=u=>u.id===o?.id,i=wr(e,t,n),s=u=>i(l=>{if(l.some(n))return l.map(h=>n(h)?Xa(
h,o,u):h);let m=Xa({id:vd(l)},void 0,u);return l.some(h=>fo([h],[{...m,id:h.id}]))?l:[...l,m]}),a={name:o?.
name??"",definition:o?.definition??"",examples:Cn(o).join(`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";ce(r(Ne,{title:c,action:"Save",initial:a,onSubmit:s,
children:[r(k,{name:"name",label:"Name"}),r(ye,{name:"definition",label:"Definition"}),r(ye,{name:"e\
xamples",label:"Examples, one on each line"})]}))}function _d(e,t){let o=wr(e,t,()=>!0);ce(r(Ne,{title:"\
Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:i})=>o(()=>({source:"wordnet",pos:i?q(
za,i):null})),children:[r(W,{texts:[t.senses.length>0&&`They replace the senses that are recorded no\
w. ${Pn}`]}),r(C,{name:"pos",label:"Of",options:{"":"All parts of speech",...za}})]}))}function Sd({
headword:e,seen:t,sense:o}){let n=wr(e,t,s=>s.id===o.id),i=s=>s.filter(a=>a.id!==o.id).map(a=>a.parent===
o.id?{...a,parent:o.parent}:a);return r("div",{class:"actions",children:[r(T,{onPress:()=>Za(e,t,o),
children:"Change\u2026"}),r(we,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:Pn,
onConfirm:()=>n(i)})]})}function xd({headword:e,seen:t,isEnglish:o}){let n=wr(e,t,()=>!0);return r("\
div",{class:"actions",children:[r(T,{onPress:()=>Za(e,t),children:"Record a sense\u2026"}),o&&r(T,{onPress:()=>_d(
e,t),children:"Take WordNet\u2019s\u2026"}),t.senses.length>0&&r(we,{label:"Remove all",question:"Re\
move all recorded senses?",consequence:`The word\u2019s models and edits stay. The next training finds se\
nses by itself. ${Pn}`,onConfirm:()=>n(()=>[])})]})}function Td({headword:e,inventory:t}){let o=p(),
n=!o.query.recorded,i=$e("edit")&&n,s=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),N(a.
name,a.definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),i&&r(Sd,{headword:e,
seen:t,sense:a})]);return r(f,{children:[n?r(W,{texts:[!t.followed&&"No model follows these senses y\
et. Train the word for that."]}):r("p",{class:"warning",children:["This is version ",t.version,", of\
 ",ke(t.updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the present senses"})]}),
s.length?r(R,{headings:["Id","Sense","Examples","Actions"],rows:s}):r(O,{children:"It has no senses."})]})}
function kd({word:e}){return r(P,{title:"The nearest senses in WordNet",children:r(_,{from:y("~/word\
s/{word}/wordnet",F(e)),children:({senses:t})=>r(R,{headings:["Sense","Synset","Its definition"],rows:t.
map(o=>[z(e,o.id),o.synset??"none fits",o.gloss])})})})}function En({word:e,language:t}){let{corpus:o,
name:n,query:i}=p(),s={corpus:o,word:n},a=y(Zt,{...s,version:te(i.recorded)}),c=i.recorded?void 0:kn(
a.error),u=i.recorded?void 0:c??a.data,l=t==="en",m=St().wordnet||e?.timeline.context==="meanings";return r(
f,{children:[r(P,{title:"Recorded senses",aside:r(L,{children:u&&r(xd,{headword:s,seen:u,isEnglish:l})}),
children:c?r(O,{children:"None are recorded. With them, training sorts the uses into a dictionary\u2019s \
senses, and shows what it lacks."}):r(_,{from:a,children:d=>r(Td,{headword:s,inventory:d})})}),r(Ja,
{headword:s}),e&&l&&m&&r(kd,{word:e})]})}var nt=20,ho=({document:e,start:t})=>({document:e,start:t}),ec=(e,t=!1)=>Ge(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function tc(e,t){let o=ec(e);o.set(o.value.filter(n=>!t.some(i=>rt(
i,n))))}function Cd({word:e,ticks:t,unseen:o,onDone:n}){let i=F(e),s=t.map(ho),a=w(s.length,"use"),c=Le(
e),u=s.length===0,l={seen:i,onDone:n},m={...l,off:u,reach:o!==!1&&(()=>o)},h=o&&r("p",{children:o}),
d=[...Map.groupBy(t,x=>x.sense??"")].map(([x,M])=>({action:"move",sense:x,source:x,uses:M.map(ho)})),
g=r(Be,{...l,title:`Move ${a}`,action:"Move",change:({sense:x=""})=>({action:"move",uses:s,sense:x}),
children:[h,r(C,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),S=r(Be,
{...l,title:`Make a new sense of ${a}`,action:"Split off",change:({name:x,definition:M,parent:E})=>({
action:"split",uses:s,name:x,definition:M,parent:E||null}),children:[h,r(k,{name:"name",label:"Name"}),
r(ye,{name:"definition",label:"Definition"}),r(C,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Le(e,{parents:!0})]})]}),b=r(Be,{...l,title:`Redate ${a}`,action:"Redate",change:x=>({action:"\
redate",uses:s,date:x.date?.trim(),insist:!!x.insist}),children:[h,r(k,{name:"date",label:"Date",placeholder:"\
1875 or 2020-03-16",required:!0}),r(K,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[
r(ot,{...m,label:"Confirm",question:`Confirm ${a}?`,changes:d,title:"Say that each has the right sen\
se"}),r(T,{off:u,onPress:()=>ce(g),children:"Move\u2026"}),r(T,{off:u,onPress:()=>ce(S),children:"Sp\
lit off\u2026"}),r(T,{off:u,onPress:()=>ce(b),children:"Redate\u2026"}),r(ot,{...m,label:"Exclude",question:`\
Exclude ${a}?`,changes:[{action:"exclude",uses:s}]})]})}function Pd({word:e,ticks:t,unseen:o,onDone:n}){
return r(ot,{label:"Restore",question:`Restore ${w(t.length,"use")}?`,seen:F(e),changes:[{action:"re\
store",uses:t.map(ho)}],reach:o!==!1&&(()=>o),off:t.length===0,onDone:n})}function ft({word:e,page:t,
areExcluded:o=!1,note:n}){let i=t.items,s=ec(e,o),a=b=>i.find(x=>rt(x,b)),c=Fe(s).map(b=>({...b,sense:a(
b)?.sense??b.sense})),u=c.filter(b=>!a(b)),l=u.length>0&&`This page does not show ${v(u.length)} of \
the ticked uses.`,m=b=>c.some(x=>rt(x,b)),h=b=>({...ho(b),sense:b.sense}),d=b=>s.set(m(b)?c.filter(x=>!rt(
x,b)):[...c,h(b)]),g=()=>s.set([]),S=o?Pd:Cd;return r(f,{children:[e.isEditable&&i.length+c.length>0&&
r("div",{class:"toolbar",children:[r(S,{word:e,ticks:c,unseen:l,onDone:g}),r("span",{class:"quiet",role:"\
status",children:[c.length," ticked",u.length>0&&`, ${u.length} not on this page`]}),r(T,{class:"lin\
k",onPress:()=>c.length?g():s.set(i.map(h)),children:c.length?"Untick all":"Tick these"})]}),r("ol",
{class:"uses",children:i.map(b=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-lab\
el":`Tick the use of ${at(b.year)} in ${b.title||b.document}`,checked:m(b),onChange:()=>d(b)}),r(me,
{use:b,children:n?.(b)})]},`${b.document} ${b.start}`))}),r(I,{page:t,size:nt})]})}var rc={spread:"A good spread",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...co};function On({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r(Tn,{word:e,id:t.sense})," ",t.confirmed?r($,{children:"confirmed"}):G(t.probabilities[t.sense])]}),
t.pos&&r("span",{children:ct(t.pos)}),r("a",{href:U(p(),{like:t.document,at:t.start}),children:"Simi\
lar uses"})]})}function oc({word:e}){let t=p(),{sense:o,years:n,near:i,pos:s,cursor:a}=t.query,c=q(rc,
t.query.order),u={...F(e),...kt(t),where:t.where,sense:o,years:n,pos:s,order:c,sentences:!0},l=y("~/\
words/{word}/uses",{...u,cursor:a,limit:nt}),m=d=>_e("~/words/{word}/export",{...u,format:d}),h=[["",
"All senses"],...Le(e,{parents:!0})];return r(f,{children:[r(J,{shown:{sense:o,years:n,order:c,near:i,
pos:s},children:[r(C,{name:"sense",label:"Sense",options:h}),e.timeline.senses.some(d=>d.pos)&&r(C,{
name:"pos",label:"Part of speech",options:{"":"Any",...ir}}),r(C,{name:"order",label:"Order",options:rc}),
r(be,{}),r(k,{name:"near",label:"Near the word",size:10}),r(A,{quiet:!0,children:"Show"})]}),r(_,{from:l,
children:d=>r(f,{children:[r("div",{class:"heading",children:[r("h3",{children:w(d.total,"use")}),d.
total>0&&r(Se,{label:"Export these",formats:vt,save:m})]}),r(ft,{word:e,page:d,note:g=>r(On,{word:e,
use:g})}),d.total===0&&r(O,{children:["There is no such use",n&&` in ${n}`,"."]})]})}),(l.error||l.data?.
total===0)&&r("a",{href:U(t),children:"Show all uses"})]})}function nc({word:e,sense:t}){let o=p(),{
before:n,cursor:i}=o.query,s={...F(e),where:o.where,sense:t,before:n??"",cursor:i,limit:nt},a=y("~/w\
ords/{word}/senses/{sense}/antedatings",s),c=[t,...e.timeline.senses.filter(l=>l.parent===t).map(l=>l.
id)],u=l=>c.includes(l.sense)?r(On,{word:e,use:l}):r("span",{children:["A candidate, now counted und\
er \u201C",z(e,l.sense),"\u201D"]});return r(f,{children:[r(J,{shown:{sense:t,before:n},children:[r(
C,{name:"sense",label:"Sense",options:Le(e,{parents:!0})}),r(k,{name:"before",label:"Before the date",
size:10,required:!0}),r(A,{quiet:!0,children:"Show"})]}),r(_,{from:a,children:l=>r(f,{children:[r("h\
3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[w(l.total,"use"),", the olde\
st first. Each is judged without its date too."]}),r(ft,{word:e,page:l,note:u})]})})]})}function sc({
word:e,document:t}){let o=p(),n={...F(e),where:o.where,document:t,start:Number(o.query.at??0)},i=y("\
~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:nt});return r(_,{from:i,children:s=>r(f,{children:[
r("h3",{children:["The uses most like the one in ",t]}),r(ft,{word:e,page:s,note:a=>r(On,{word:e,use:a})})]})})}function Rn({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function Ed({word:e}){
let t=y("~/words/{word}/diff",F(e)),o=y("~/words/{word}/moved",{...F(e),cursor:p().query.cursor,limit:nt});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(_,{from:t,
children:({moved_uses:n,added_uses:i,removed_uses:s,senses:a})=>r(f,{children:[r("p",{children:[w(n,
"use")," moved to another sense. New uses: ",v(i),". Uses that are gone:"," ",v(s),"."]}),r(j,{summary:"\
Sense by sense",children:r(R,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.label,c.status,c.uses_before,c.uses_after,G(c.overlap)])})})]})}),r(_,{from:o,children:n=>r(
ft,{word:e,page:n,note:i=>r("b",{children:`From \u201C${i.former_label}\u201D to \u201C${z(e,i.sense)}\
\u201D`})})})]})}function Od({word:e}){let t=p(),o=y("~/words/{word}/resorting",{...F(e),cursor:t.query.
cursor,limit:nt}),n=s=>`\u201C${z(e,s)}\u201D`,i=t.where.length>0;return r(f,{children:[r("h3",{children:[
"Teach by example",i&&", in all documents"]}),r("p",{class:"quiet",children:["Move or split off abou\
t five uses that have the wrong sense, and confirm about five that have the right one. The others ca\
n then follow them."," ",r("a",{href:U(t,{order:"instructive"}),children:"The uses most worth confir\
ming"})]}),r(_,{from:o,children:s=>r(f,{children:[s.advice&&r(O,{children:s.advice}),s.flows.map(({source:a,
target:c,uses:u})=>r("p",{children:`${w(u,"use")} would move from ${n(a)} to ${n(c)}.`},a+c)),s.total>
0&&r("p",{children:[r(ot,{class:"primary",label:`Move all ${v(s.total)}`,question:`Move ${w(s.total,
"use")}?`,seen:{...F(e),model:s.model,version:s.version},changes:[{action:"resort"}],reach:i&&(()=>"\
They are from the whole corpus, and not only from this subcorpus."),onDone:()=>tc(e,s.items)})," ",r(
"span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in the sense that \
it has now."})]}),r(ft,{word:e,page:s,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(a.target)},\
 ${G(a.target_probability)}`})})]})})]})}function Rd({word:e}){let t=p(),{sense:o,cursor:n}=t.query,
i=y("~/words/{word}/excluded",{...F(e),where:t.where,sense:o,cursor:n,limit:nt}),s=o!==void 0;return r(
_,{from:i,children:a=>r(f,{children:[r("h3",{children:s?`The uses of the rejected sense \u201C${z(e,
o)}\u201D`:w(a.total,"excluded use")}),r(ft,{word:s?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function Ad({word:e,list:t}){let{sense:o,before:n,like:i}=p().query,s=e.entry.rejected.includes(o??"");
return t==="moved"?r(Ed,{word:e}):t==="teaching"?r(Od,{word:e}):s||t==="excluded"&&!o?r(Rd,{word:e}):
i?r(sc,{word:e,document:i}):o&&n?r(nc,{word:e,sense:o}):r(oc,{word:e})}function ic({word:e}){let t=p(),
{list:o="uses",sense:n,years:i,before:s,like:a,at:c,near:u,reference:l}=t.query,m=[t.query.list,n,i,
s,a,c,u].filter(Boolean).join(),h=Wt(m,{onArrival:!l}),d={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:Rn(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Oe,{label:"Lists of quotations",options:d,
chosen:o,href:S=>U(t,{list:S!=="uses"&&S})}),r(Ad,{word:e,list:o})]})}function ac(e="",t=""){return(Number.parseInt(e,10)-Number.parseInt(t,10)||+(e>t))>0}function Fd({word:e,
info:t}){let o=p(),{corpus:n,timeline:i}=e,s=e.models[0]?.asked,a=t.usual_years,c=a&&((s.start??s.start_year)!=
null&&ac(i.periods[0]?.from,a.from)||(s.end??s.end_year)!=null&&ac(a.to,i.periods.at(-1)?.to));async function u(l){
await ae("~/models",{corpus:n},{...l,words:[i.word]}),V(U(o,{model:null,version:null,edits:null}))}return r(
P,{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edits are kept, and the sen\
ses keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(i.word),children:"\
choose its written forms"}),"."]}),r(W,{texts:[c&&"The corpus has text outside these dates. Empty bo\
th fields to train on all of it."]}),r(pt,{earlier:s,onTrain:u})]})}function Dd(e,{sense:t,pos:o,probabilities:n={},
none_of_these:i,reason:s}){return i?"It fits none of the recorded senses.":t?N(`${z(e,t)} (${G(n[t])}\
)`,o&&ct(o)):`No sense. ${Ce(s??"")}`}function qd({word:e}){let[t,o]=Q();async function n({text:i="",
date:s}){o(void 0);let{items:a}=await ie("~/words/{word}/disambiguations",F(e),{snippets:[{text:i,date:s||
null}]});o(a[0])}return r(P,{title:"Try it on a sentence",children:r(se,{onSubmit:n,children:[r(ye,{
name:"text",label:`A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(k,{name:"d\
ate",label:"Its date, if known",size:10}),r(A,{quiet:!0,children:"Which sense?"}),r("p",{role:"statu\
s",children:t&&Dd(e,t)})]})})}function Md({word:e}){let t=p(),{corpus:o,timeline:n,models:i}=e,s=i.map(
(u,l)=>{let m=u.settings,h={corpus:o,id:u.id},d=Number(u.diagnostics.uses_read??u.uses);async function g(){
await ve("~/models/{id}",h),t.query.model===u.id&&V(t.with({model:null})),ne()}return[[r("a",{href:U(
t,{model:l>0&&u.id}),children:ke(u.created_at)},"model"),u.id===n.model&&r($,{children:"shown"},"sho\
wn")],N(m.context,m.encoder&&`${m.encoder} encoder`,Ae(m.start??m.start_year??"",m.end??m.end_year??
""),Ut(m.where??{}),`seed ${m.seed}`),u.senses,N(v(u.uses),d<u.uses&&`${v(d)} read`),r("div",{class:"\
actions",children:[r(Se,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:S=>_e("~/m\
odels/{id}/parameters",{...h,format:S})}),r(L,{children:r(we,{label:"Delete",question:"Delete this m\
odel?",consequence:"The word\u2019s edits are kept for its other and later models.",onConfirm:g})})]},
"actions")]}),a=i.find(u=>u.id===n.model),c=Object.entries({...a?.settings,...a?.diagnostics}).map(([
u,l])=>[u,JSON.stringify(l)]);return r(P,{title:"Its models",children:[r(R,{headings:["Trained","Set\
tings","#Senses","#Uses","Actions"],rows:s}),a&&r(j,{summary:"All settings and diagnostics of the mo\
del that is shown",children:r(R,{headings:["Name","Value"],rows:c})})]})}function cc({word:e,info:t}){
return r(f,{children:[r(L,{children:e.models.length>0&&r(Fd,{word:e,info:t})}),r(qd,{word:e}),e.models.
length>0&&r(Md,{word:e})]})}function $d({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(me,{use:t.quotation})]},o)),e.isEditable&&r(T,{onPress:()=>Ct(F(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function Nd({word:e,need:t}){let o=()=>ae("~/models",{corpus:e.corpus},t.request);
return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.detail}),
e.isEditable&&r(T,{class:"primary",onPress:o,children:"Train it again"})]})}function Id({word:e}){let t=p(),
o=y("~/words/{word}/moved",{...F(e),limit:1});return!o.isSuccess||o.isPlaceholderData?null:r("p",{class:"\
quiet",children:["The last retraining moved ",r("a",{href:U(t,{list:"moved"}),children:w(o.data.total,
"use")})," to another sense."]})}function Ld({models:e,timeline:t},o){return e.some(n=>n.id===t.model)?
t.model!==e[0]?.id?"This is an earlier model of the word.":o.edits==="false"?"This is the model with\
out its edits.":o.version&&`This is the word as it was after edit ${o.version}.`:"These are the date\
r\u2019s own senses of the word."}function uc({word:e}){let t=p(),{timeline:o,corpus:n}=e,{caveat:i,
warnings:s}=o,a=y("~/words/{word}/concordance",{corpus:n,word:o.word,limit:1}).data,c=Ld(e,t.query);
return r(f,{children:[c&&r("p",{class:"warning",children:[c," It cannot be edited."," ",r("a",{href:U(
t,{model:null,version:null,edits:null}),children:"Show the word as it is"})]}),o.needs_training&&r(Nd,
{word:e,need:o.needs_training}),r(Kt,{counted:o}),a&&r(zt,{counted:a}),r(W,{texts:[i&&!s.some(u=>u.includes(
i))&&i,...s,o.uses_changed?"The rules for words have changed since this model was trained, and give \
it other uses. Train it again.":o.out_of_date&&"The corpus has changed since this model was trained."]}),
e.entry.review.length>0&&r($d,{word:e}),Rn(e)&&r(Id,{word:e})]})}var lc={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function Bd({word:e}){let t=p(),
{periods:o,senses:n}=e.timeline,i=o.map((s,a)=>{let c=u=>r(f,{children:[r("a",{href:U(t,{sense:u.id,
years:s.label}),children:v(u.uses[a]??0)})," ",r("small",{children:`${u.estimated[a]?"estimated ":""}${G(
u.share[a])} (${G(u.lower[a])}\u2013${G(u.upper[a])})`})]});return[r(Ie,{...s},"years"),...n.map(u=>s.
uses?c(u):"\u2013")]});return r(R,{headings:["Period",...n.map(s=>`#${z(e,s.id)}`)],rows:i})}function dc({
word:e}){let t=p(),o=q(lc,t.query.chart),n={...F(e),where:t.where,kind:o},i=y("~/words/{word}/chart",
n),{periods:s,senses:a}=e.timeline,c=a.some(({estimated:l})=>s.some((m,h)=>m.uses&&l[h]));return r("\
section",{class:"panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[
r(Oe,{label:"Kind of chart",options:lc,chosen:o,href:l=>t.with({chart:l,cursor:t.query.cursor})}),r(
Se,{label:"Chart",formats:Ht,save:l=>_e("~/words/{word}/chart",{...n,format:l})})]}),r(_,{from:i,children:l=>r(
Gt,{spec:l,onPick:({sense:m,years:h})=>V(U(t,{sense:m,years:h}))})}),c&&r("p",{class:"quiet",children:"\
A pale share is an estimate, from before the sense is attested."}),r(j,{summary:"As a table: uses, s\
hare and 90% interval",children:r(Bd,{word:e})})]})}var mc={senses:"Senses",collocates:"Collocates",groups:"Groups",dictionary:"Dictionary",entry:"Entry\
 and export",history:"History",model:"Model"},pc={uses:"Concordance",collocates:"Collocates",dictionary:"\
Dictionary"},fc=100;function Wd({corpus:e,name:t,where:o,query:n}){let i={corpus:e,word:t,where:o,model:n.
model,version:te(n.version),edits:n.edits!=="false"};async function s(){let a=await he("~/words/{wor\
d}/timeline",i),[c,u]=await Promise.all([he("~/words/{word}/entry",{...F({corpus:e,timeline:a}),where:o,
quotations:0}),he("~/words/{word}/models",{corpus:e,word:t,limit:fc})]);return{corpus:e,timeline:a,entry:c,
models:An(u.items)}}return qt({queryKey:["word",i],queryFn:s})}var An=e=>e.filter(t=>t.role==="word");
function Ud({word:e,info:t}){let{reference:o,focus:n}=p().query,i=tt(t);return r(f,{children:[o&&n&&
r(Ua,{word:e,spans:i}),r(dc,{word:e}),r("div",{class:"beside",children:[r(Wa,{word:e}),r(ic,{word:e})]})]})}
function jd({timeline:{senses:e,periods:t,interval:o}}){let n=Is(t.map(i=>i.uses));return`${w(e.length,
"sense")} in ${w(n,"use")}, in periods of ${Ls(o)}`}function Qd({word:e,info:t}){let o=p(),n=q(mc,o.
query.view),i=tt(t),s=e.timeline.version>0,a=r("div",{class:"actions",children:[!o.query.reference&&
r("a",{href:o.with({...i,view:null}),children:"Compare two spans"}),s&&r("a",{href:U(o,{edits:"false",
version:null}),children:"Show without edits"}),s&&e.isEditable&&r(Ma,{word:e})]});return r(f,{children:[
r(D,{title:e.timeline.word,aside:a,children:jd(e)}),r(uc,{word:e}),r(Oe,{label:"Views of the word",options:mc,
chosen:n,href:c=>U(o,{view:c!=="senses"&&c})}),n==="senses"&&r(Ud,{word:e,info:t}),n==="collocates"&&
r(yn,{word:e}),n==="groups"&&r(Ha,{word:e}),n==="dictionary"&&r(En,{word:e,language:t.language}),n===
"entry"&&r(Qa,{word:e}),n==="history"&&r(Va,{word:e}),n==="model"&&r(cc,{word:e,info:t})]})}function Vd({
info:e}){let t=p(),{model:o,version:n,edits:i}=t.query,s=Wd(t),a=$e("edit")&&!n&&i!=="false";return r(
f,{children:[s.error&&!s.data&&r(D,{title:t.name}),r(_,{from:s,children:c=>r(Qd,{word:{...c,isEditable:a&&
(!o||o===c.models[0]?.id)},info:e})}),s.error&&r("a",{href:t.concordance(t.name),children:"Show its \
concordance"})]})}function Hd({models:e,info:t}){let o=p(),n=q(pc,o.query.view);return r(f,{children:[
r(D,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),children:["As\
 it is counted in the text",o.query.exact&&", in this form only"]}),r(Oe,{label:"Views of the word",
options:pc,chosen:n,href:i=>o.with({view:i!=="uses"&&i,near:null})}),n==="uses"&&r(Ra,{earlier:e[0]?.
asked}),n==="collocates"&&r(yn,{}),n==="dictionary"&&r(En,{language:t.language})]})}function hc({info:e}){
let{corpus:t,name:o,query:n}=p(),i=y("~/words/{word}/models",{corpus:t,word:o,limit:fc});return r("d\
iv",{class:"word",children:r(_,{from:i,children:({items:s})=>(An(s).length>0||n.model)&&!n.forms&&!n.
exact?r(Vd,{info:e}):r(Hd,{models:An(s),info:e})})})}var Fn={words:{group:"Words",page:Ki,detail:hc,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:Ti,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:Fi,detail:Li,narrows:[
"page"]},keywords:{group:"Changes",tab:"Keywords",page:vi,narrows:["page"]},dictionary:{group:"Dicti\
onary",page:Wi},dating:{group:"Dating",page:ta},trends:{group:"Terms",tab:"Trends",page:_a,narrows:[
"page"]},replacements:{group:"Terms",tab:"Terms that gave way",page:Ta,narrows:["page"]},search:{group:"\
Search",page:Ea,narrows:["page"]},documents:{group:"Documents",tab:"All documents",page:aa,detail:ia,
narrows:["page"],worksEmpty:!0},upload:{group:"Documents",tab:"Upload",page:pn,worksEmpty:!0,needsNoIndex:!0,
editorsOnly:!0},categories:{group:"Documents",tab:"Categories",page:oa},jobs:{group:"Jobs",page:cn,worksEmpty:!0,
needsNoIndex:!0}},Gd=1e3,gc=Map.groupBy(Object.entries(Fn),([,e])=>e.group);function yc(e){return Object.
hasOwn(Fn,e||"words")?Fn[e||"words"]:void 0}function wc(){let e=p(),t=yc(e.section)?.group;return r(
"nav",{class:"sections","aria-label":"Sections",children:[r("b",{title:e.corpus,children:e.corpus}),
[...gc].map(([o,[[n=""]=[]]])=>r("a",{href:e.page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},
o))]})}function bc({error:e}){return r(f,{children:[r(D,{title:"That did not work"}),r(qe,{error:e}),
r("a",{href:"#/",children:"Back to the corpora"})]})}function Jd(){let e=p();return r(f,{children:[r(
D,{title:e.corpus}),r(O,{children:["This corpus has no documents yet."," ",r(L,{children:r("a",{href:e.
page(["upload"]),children:"Upload a file"})})]})]})}function Kd({id:e}){let t=Bt(e).data;return r(f,
{children:[r(D,{title:p().corpus}),r("p",{children:"This corpus is being indexed again for a new rel\
ease. Its documents, models and edits are kept."}),t?.error&&r("p",{class:"warning",children:[t.error,
" It will be tried again."]}),t&&et(t)&&r("progress",{max:1,value:t.progress,"aria-label":"Indexing"})]})}
function zd({section:e,narrows:t}){let o=p(),n=$e("edit"),i=(gc.get(e.group)??[]).filter(([,c])=>n||
!c.editorsOnly),s=Object.fromEntries(i.map(([c,u])=>[c,u.tab])),a={reference:o.query.reference,focus:o.
query.focus};return r("div",{class:"heading",children:[e.tab&&r(Oe,{label:e.group,options:s,chosen:o.
section,href:c=>o.page([c],a)}),t&&r(hi,{}),!t&&o.where.length>0&&r("div",{class:"subcorpus",children:[
"The chosen subcorpus does not apply to this page.",r(T,{onPress:()=>V(o.with({where:null})),children:"\
Drop it"})]})]})}function Xd({section:e}){let t=p(),o=y("~",{corpus:t.corpus},{again:s=>!!s?.indexing_job&&
Gd}),n=t.name&&e.detail?"detail":"page",i=e[n]??e.page;return o.error&&!o.data?r(bc,{error:o.error}):
o.data?.indexing_job&&!e.needsNoIndex?r(Kd,{id:o.data.indexing_job}):r(_,{from:o,children:s=>r(f,{children:[
r(zd,{section:e,narrows:s.documents>0&&!!e.narrows?.includes(n)}),s.documents||e.worksEmpty?r(i,{info:s}):
r(Jd,{})]})})}function vc(){let e=p(),t=yc(e.section);return e.parts.length===0?r(ji,{}):e.path==="u\
pload"?r(pn,{}):e.path==="jobs"?r(cn,{}):!e.corpus||!t?r(bc,{error:new Error("There is no such page.")}):
r(Xd,{section:t})}function Yd({error:e}){async function t({key:o=""}){await Js(o.trim()),js(o.trim())}return r(f,{children:[
r(D,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
ut()&&r(qe,{error:e}),r(se,{onSubmit:t,children:[r(k,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(A,{children:"Sign in"})]})]})}function Zd(){let[e]=ss(console.error);return e?r(qe,{error:new Error(
"This page could not be drawn. Reload it.")}):r(vc,{})}function em(){let e=p(),t=y("/v1/service",{}),
o=t.error?void 0:t.data;return r(Zo.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(T,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(wc,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),ut()&&
r(T,{onPress:Qs,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:ge(t.error,401)?r(Yd,{error:t.
error}):r(_,{from:t,children:()=>r(Zd,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r(di,{}),r(Ys,{})]}),r(pi,{})]})}bt.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};ge(t,401)&&bt.getQueryState(
o.queryKey)?.status==="success"&&bt.invalidateQueries(o,{cancelRefetch:!1})});ni();Zs();Jn(r(Ro,{client:bt,
children:r(em,{})}),document.body);
