/* Built from workbench/src by `make workbench`. It includes Preact and TanStack Query: see licences.txt. */
var Or,J,Jn,jc,at,Qn,Kn,zn,_o,xr,or,Xn,ko,So,xo,Yn,Pr={},Cr=[],Vc=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,
Rr=Array.isArray;function et(e,t){for(var o in t)e[o]=t[o];return e}function Po(e){e&&e.parentNode&&
e.parentNode.removeChild(e)}function Qc(e,t,o){var n,i,s,a={};for(s in t)s=="key"?n=t[s]:s=="ref"?i=
t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?Or.call(arguments,2):o),typeof e==
"function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return Tr(
e,a,n,i,null)}function Tr(e,t,o,n,i){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,
__c:null,constructor:void 0,__v:i??++Jn,__i:-1,__u:0};return i==null&&J.vnode!=null&&J.vnode(s),s}function f(e){return e.children}function kr(e,t){this.props=e,this.context=t}function bt(e,t){if(t==
null)return e.__?bt(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)
return o.__e;return typeof e.type=="function"?bt(e):null}function Hc(e){if(e.__P&&e.__d){var t=e.__v,
o=t.__e,n=[],i=[],s=et({},t);s.__v=t.__v+1,J.vnode&&J.vnode(s),Co(e.__P,s,t,e.__n,e.__P.namespaceURI,
32&t.__u?[o]:null,n,o??bt(t),!!(32&t.__u),i),s.__v=t.__v,s.__.__k[s.__i]=s,os(n,s,i),t.__e=t.__=null,
s.__e!=o&&Zn(s)}}function Zn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(
function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Zn(e)}function To(e){(!e.__d&&(e.
__d=!0)&&at.push(e)&&!Er.__r++||Qn!=J.debounceRendering)&&((Qn=J.debounceRendering)||Kn)(Er)}function Er(){
try{for(var e,t=1;at.length;)at.length>t&&at.sort(zn),e=at.shift(),t=at.length,Hc(e)}finally{at.length=
Er.__r=0}}function es(e,t,o,n,i,s,a,c,u,l,d){var h,m,g,S,v,x,$=n&&n.__k||Cr,R=t.length;for(u=Gc(o,t,
$,u,R),h=0;h<R;h++)(g=o.__k[h])!=null&&(m=g.__i!=-1&&$[g.__i]||Pr,g.__i=h,x=Co(e,g,m,i,s,a,c,u,l,d),
S=g.__e,g.ref&&m.ref!=g.ref&&(m.ref&&Eo(m.ref,null,g),d.push(g.ref,g.__c||S,g)),v==null&&S!=null&&(v=
S),4&g.__u?(u=ts(g,u,e),m.__e&&(m.__e=null)):typeof g.type=="function"&&x!==void 0?u=x:S&&(u=S.nextSibling),
g.__u&=-7);return o.__e=v,u}function Gc(e,t,o,n,i){var s,a,c,u,l,d=o.length,h=d,m=0;for(e.__k=new Array(
i),s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a==
"number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=Tr(null,a,null,null,null):Rr(a)?a=e.__k[s]=
Tr(f,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=Tr(a.type,a.props,a.key,
a.ref?a.ref:null,a.__v):e.__k[s]=a,u=s+m,a.__=e,a.__b=e.__b+1,c=null,(l=a.__i=Jc(a,o,u,h))!=-1&&(h--,
(c=o[l])&&(c.__u|=2)),c==null||c.__v==null?(l==-1&&(i>d?m--:i<d&&m++),typeof a.type!="function"&&(a.
__u|=4)):l!=u&&(l==u-1?m--:l==u+1?m++:(l>u?m--:m++,a.__u|=4))):e.__k[s]=null;if(h)for(s=0;s<d;s++)(c=
o[s])!=null&&(2&c.__u)==0&&(c.__e==n&&(n=bt(c)),ss(c,c));return n}function ts(e,t,o){var n,i;if(typeof e.
type=="function"){for(n=e.__k,i=0;n&&i<n.length;i++)n[i]&&(n[i].__=e,t=ts(n[i],t,o));return t}e.__e!=
t&&(t&&e.type&&!t.parentNode&&(t=bt(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=
null&&t.nodeType==8);return t}function Jc(e,t,o,n){var i,s,a,c=e.key,u=e.type,l=t[o],d=l!=null&&(2&l.__u)==0;if(l===null&&c==null||
d&&c==l.key&&u==l.type)return o;if(n>(d?1:0)){for(i=o-1,s=o+1;i>=0||s<t.length;)if((l=t[a=i>=0?i--:s++])!=
null&&(2&l.__u)==0&&c==l.key&&u==l.type)return a}return-1}function Hn(e,t,o){t[0]=="-"?e.setProperty(
t,o??""):e[t]=o==null?"":typeof o!="number"||Vc.test(t)?o:o+"px"}function Sr(e,t,o,n,i){var s,a;e:if(t==
"style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)
for(t in n)o&&t in o||Hn(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||Hn(e.style,t,o[t])}else if(t[0]==
"o"&&t[1]=="n")s=t!=(t=t.replace(Xn,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusI\
n"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[or]=n[or]:(o[or]=ko,e.addEventListener(t,s?xo:
So,s)):e.removeEventListener(t,s?xo:So,s);else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,
"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tab\
Index"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}
typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&
o==1?"":o))}}function Gn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[xr]==null)t[xr]=
ko++;else if(t[xr]<o[or])return;return o(J.event?J.event(t):t)}}}function Co(e,t,o,n,i,s,a,c,u,l){var d,
h,m,g,S,v,x,$,R,ie,me,Y,Ce,Ze,At,vo,Qe=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(u=!!(32&
o.__u),s=[c=t.__e=o.__e]),(d=J.__b)&&d(t);e:if(typeof Qe=="function"){h=a.length;try{if(R=t.props,ie=
Qe.prototype&&Qe.prototype.render,me=(d=Qe.contextType)&&n[d.__c],Y=d?me?me.props.value:d.__:n,o.__c?
$=(m=t.__c=o.__c).__=m.__E:(ie?t.__c=m=new Qe(R,Y):(t.__c=m=new kr(R,Y),m.constructor=Qe,m.render=zc),
me&&me.sub(m),m.state||(m.state={}),m.__n=n,g=m.__d=!0,m.__h=[],m._sb=[]),ie&&m.__s==null&&(m.__s=m.
state),ie&&Qe.getDerivedStateFromProps!=null&&(m.__s==m.state&&(m.__s=et({},m.__s)),et(m.__s,Qe.getDerivedStateFromProps(
R,m.__s))),S=m.props,v=m.state,m.__v=t,g)ie&&Qe.getDerivedStateFromProps==null&&m.componentWillMount!=
null&&m.componentWillMount(),ie&&m.componentDidMount!=null&&m.__h.push(m.componentDidMount);else{if(ie&&
Qe.getDerivedStateFromProps==null&&R!==S&&m.componentWillReceiveProps!=null&&m.componentWillReceiveProps(
R,Y),t.__v==o.__v||!m.__e&&m.shouldComponentUpdate!=null&&m.shouldComponentUpdate(R,m.__s,Y)===!1){t.
__v!=o.__v&&(m.props=R,m.state=m.__s,m.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Ft){Ft&&(Ft.
__=t)}),Cr.push.apply(m.__h,m._sb),m._sb=[],m.__h.length&&a.push(m),c=bt(o);break e}m.componentWillUpdate!=
null&&m.componentWillUpdate(R,m.__s,Y),ie&&m.componentDidUpdate!=null&&m.__h.push(function(){m.componentDidUpdate(
S,v,x)})}if(m.context=Y,m.props=R,m.__P=e,m.__e=!1,Ce=J.__r,Ze=0,ie)m.state=m.__s,m.__d=!1,Ce&&Ce(t),
d=m.render(m.props,m.state,m.context),Cr.push.apply(m.__h,m._sb),m._sb=[];else do m.__d=!1,Ce&&Ce(t),
d=m.render(m.props,m.state,m.context),m.state=m.__s;while(m.__d&&++Ze<25);m.state=m.__s,m.getChildContext!=
null&&(n=et(et({},n),m.getChildContext())),ie&&!g&&m.getSnapshotBeforeUpdate!=null&&(x=m.getSnapshotBeforeUpdate(
S,v)),At=d!=null&&d.type===f&&d.key==null?ns(d.props.children):d,c=es(e,Rr(At)?At:[At],t,o,n,i,s,a,c,
u,l),m.base=t.__e,t.__u&=-161,m.__h.length&&a.push(m),$&&(m.__E=m.__=null)}catch(Ft){if(a.length=h,t.
__v=null,u||s!=null){if(Ft.then){for(t.__u|=u?160:128;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;
s!=null&&(s[s.indexOf(c)]=null),t.__e=c}else if(s!=null)for(vo=s.length;vo--;)Po(s[vo])}else t.__e=o.
__e;t.__k==null&&(t.__k=o.__k||[]),Ft.then||rs(t),J.__e(Ft,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.
__k,t.__e=o.__e):c=t.__e=Kc(o.__e,t,o,n,i,s,a,u,l);return(d=J.diffed)&&d(t),128&t.__u?void 0:c}function rs(e){
e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(rs))}function os(e,t,o){for(var n=0;n<o.length;n++)Eo(o[n],
o[++n],o[++n]);J.__c&&J.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){
J.__e(s,i.__v)}})}function ns(e){return typeof e!="object"||e==null||e.__b>0?e:Rr(e)?e.map(ns):e.constructor!==
void 0?null:et({},e)}function Kc(e,t,o,n,i,s,a,c,u){var l,d,h,m,g,S,v,x=o.props||Pr,$=t.props,R=t.type;
if(R=="svg"?i="http://www.w3.org/2000/svg":R=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="h\
ttp://www.w3.org/1999/xhtml"),s!=null){for(l=0;l<s.length;l++)if((g=s[l])&&"setAttribute"in g==!!R&&
(R?g.localName==R:g.nodeType==3)){e=g,s[l]=null;break}}if(e==null){if(R==null)return document.createTextNode(
$);e=document.createElementNS(i,R,$.is&&$),c&&(J.__m&&J.__m(t,s),c=!1),s=null}if(R==null)x===$||c&&e.
data==$||(e.data=$);else{if(s=R=="textarea"&&$.defaultValue!=null?null:s&&Or.call(e.childNodes),!c&&
s!=null)for(x={},l=0;l<e.attributes.length;l++)x[(g=e.attributes[l]).name]=g.value;for(l in x)g=x[l],
l=="dangerouslySetInnerHTML"?h=g:l=="children"||l in $||l=="value"&&"defaultValue"in $||l=="checked"&&
"defaultChecked"in $||Sr(e,l,null,g,i);for(l in $)g=$[l],l=="children"?m=g:l=="dangerouslySetInnerHT\
ML"?d=g:l=="value"?S=g:l=="checked"?v=g:c&&typeof g!="function"||x[l]===g||Sr(e,l,g,x[l],i);if(d)c||
h&&(d.__html==h.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[];else if(h&&(e.innerHTML=
""),es(t.type=="template"?e.content:e,Rr(m)?m:[m],t,o,n,R=="foreignObject"?"http://www.w3.org/1999/x\
html":i,s,a,s?s[0]:o.__k&&bt(o,0),c,u),s!=null)for(l=s.length;l--;)Po(s[l]);c&&R!="textarea"||(l="va\
lue",R=="progress"&&S==null?e.removeAttribute("value"):S!=null&&(S!==e[l]||R=="progress"&&!S||R=="op\
tion"&&S!=x[l])&&Sr(e,l,S,x[l],i),l="checked",v!=null&&v!=e[l]&&Sr(e,l,v,x[l],i))}return e}function Eo(e,t,o){
try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else
e.current=t}catch(i){J.__e(i,o)}}function ss(e,t,o){var n,i;if(J.unmount&&J.unmount(e),(n=e.ref)&&(n.
current&&n.current!=e.__e||Eo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){
J.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(i=0;i<n.length;i++)n[i]&&ss(n[i],t,o||typeof e.type!=
"function");o||Po(e.__e),e.__c=e.__=e.__e=void 0}function zc(e,t,o){return this.constructor(e,o)}function is(e,t,o){
var n,i,s,a;t==document&&(t=document.documentElement),J.__&&J.__(e,t),i=(n=typeof o=="function")?null:
o&&o.__k||t.__k,s=[],a=[],Co(t,e=(!n&&o||t).__k=Qc(f,null,[e]),i||Pr,Pr,t.namespaceURI,!n&&o?[o]:i?null:
t.firstChild?Or.call(t.childNodes):null,s,!n&&o?o:i?i.__e:t.firstChild,n,a),os(s,e,a),e.props.children=
null}function He(e){function t(o){var n,i;return this.getChildContext||(n=new Set,(i={})[t.__c]=this,this.
getChildContext=function(){return i},this.componentWillUnmount=function(){n=null},this.shouldComponentUpdate=
function(s){this.props.value!=s.value&&n.forEach(function(a){a.__e=!0,To(a)})},this.sub=function(s){
n.add(s);var a=s.componentWillUnmount;s.componentWillUnmount=function(){n&&n.delete(s),a&&a.call(s)}}),
o.children}return t.__c="__cC"+Yn++,t.__=e,t.Provider=t.__l=(t.Consumer=function(o,n){return o.children(
n)}).contextType=t,t}Or=Cr.slice,J={__e:function(e,t,o,n){for(var i,s,a;t=t.__;)if((i=t.__c)&&!i.__)
try{if((s=i.constructor)&&s.getDerivedStateFromError!=null&&(i.setState(s.getDerivedStateFromError(e)),
a=i.__d),i.componentDidCatch!=null&&(i.componentDidCatch(e,n||{}),a=i.__d),a)return i.__E=i}catch(c){
e=c}throw e}},Jn=0,jc=function(e){return e!=null&&e.constructor===void 0},kr.prototype.setState=function(e,t){
var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=et({},this.state),typeof e=="function"&&
(e=e(et({},o),this.props)),e&&et(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),To(this))},kr.prototype.
forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),To(this))},kr.prototype.render=f,
at=[],Kn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,zn=function(e,t){
return e.__v.__b-t.__v.__b},Er.__r=0,_o=Math.random().toString(8),xr="__d"+_o,or="__a"+_o,Xn=/(PointerCapture)$|Capture$/i,
ko=0,So=Gn(!1),xo=Gn(!0),Yn=0;var tt,z,Oo,as,nr=0,hs=[],ue=J,cs=ue.__b,us=ue.__r,ls=ue.diffed,ds=ue.__c,ms=ue.unmount,ps=ue.__;function vt(e,t){
ue.__h&&ue.__h(z,e,nr||t),nr=0;var o=z.__H||(z.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push(
{}),o.__[e]}function B(e){return nr=1,Xc(ws,e)}function Xc(e,t,o){var n=vt(tt++,2);if(n.t=e,!n.__c&&
(n.__=[o?o(t):ws(void 0,t),function(c){var u=n.__N?n.__N[0]:n.__[0],l=n.t(u,c);u!==l&&(n.__N=[l,n.__[1]],
n.__c.setState({}))}],n.__c=z,!z.__f)){var i=function(c,u,l){if(!n.__c.__H)return!0;var d=!1,h=n.__c.
props!==c;if(n.__c.__H.__.some(function(g){if(g.__N){d=!0;var S=g.__[0];g.__=g.__N,g.__N=void 0,S!==
g.__[0]&&(h=!0)}}),s){var m=s.call(this,c,u,l);return d?m||h:m}return!d||h};z.__f=!0;var s=z.shouldComponentUpdate,
a=z.componentWillUpdate;z.componentWillUpdate=function(c,u,l){if(this.__e){var d=s;s=void 0,i(c,u,l),
s=d}a&&a.call(this,c,u,l)},z.shouldComponentUpdate=i}return n.__N||n.__}function pe(e,t){var o=vt(tt++,
3);!ue.__s&&Ao(o.__H,t)&&(o.__=e,o.u=t,z.__H.__h.push(o))}function Dt(e,t){var o=vt(tt++,4);!ue.__s&&
Ao(o.__H,t)&&(o.__=e,o.u=t,z.__h.push(o))}function Ee(e){return nr=5,Fr(function(){return{current:e}},
[])}function Fr(e,t){var o=vt(tt++,7);return Ao(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function gs(e,t){
return nr=8,Fr(function(){return e},t)}function Ge(e){var t=z.context[e.__c],o=vt(tt++,9);return o.c=
e,t?(o.__==null&&(o.__=!0,t.sub(z)),t.props.value):e.__}function ys(e){var t=vt(tt++,10),o=B();return t.__=e,z.componentDidCatch||(z.componentDidCatch=function(n,i){
t.__&&t.__(n,i),o[1](n)}),[o[0],function(){o[1](void 0)}]}function _t(){var e=vt(tt++,11);if(!e.__){
for(var t=z.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}
return e.__}function Yc(){for(var e;e=hs.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ar),t.__h.
some(Ro),t.__h=[]}catch(o){t.__h=[],ue.__e(o,e.__v)}}}ue.__b=function(e){z=null,cs&&cs(e)},ue.__=function(e,t){
e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),ps&&ps(e,t)},ue.__r=function(e){us&&us(e),tt=0;var t=(z=e.__c).
__H;t&&(Oo===z?(t.__h=[],z.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.
some(Ar),t.__h.some(Ro),t.__h=[],tt=0)),Oo=z},ue.diffed=function(e){ls&&ls(e);var t=e.__c;t&&t.__H&&
(t.__H.__h.length&&(hs.push(t)!==1&&as===ue.requestAnimationFrame||((as=ue.requestAnimationFrame)||Zc)(
Yc)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),Oo=z=null},ue.__c=function(e,t){t.some(
function(o){try{o.__h.some(Ar),o.__h=o.__h.filter(function(n){return!n.__||Ro(n)})}catch(n){t.some(function(i){
i.__h&&(i.__h=[])}),t=[],ue.__e(n,o.__v)}}),ds&&ds(e,t)},ue.unmount=function(e){ms&&ms(e);var t,o=e.
__c;o&&o.__H&&(o.__H.__.some(function(n){try{Ar(n)}catch(i){t=i}}),o.__H=void 0,t&&ue.__e(t,o.__v))};
var fs=typeof requestAnimationFrame=="function";function Zc(e){var t,o=function(){clearTimeout(n),fs&&
cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);fs&&(t=requestAnimationFrame(o))}function Ar(e){
var t=z,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),z=t}function Ro(e){var t=z;e.__c=e.__(),z=t}
function Ao(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function ws(e,t){
return typeof t=="function"?t(e):t}var eu=0;function r(e,t,o,n,i,s){t||(t={});var a,c,u=t;if("ref"in u)for(c in u={},t)c=="ref"?a=t[c]:u[c]=t[c];
var l={type:e,props:u,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--eu,
__i:-1,__u:0,__source:i,__self:s};if(typeof e=="function"&&(a=e.defaultProps))for(c in a)u[c]===void 0&&
(u[c]=a[c]);return J.vnode&&J.vnode(l),l}var Fo=He(void 0),Do=e=>{let t=Ge(Fo);if(e)return e;if(!t)throw new Error("No QueryClient set, use Q\
ueryClientProvider to set one");return t},qo=({client:e,children:t})=>(pe(()=>(e.mount(),()=>{e.unmount()}),
[e]),r(Fo.Provider,{value:e,children:t}));var tu={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(
e,t),clearInterval:e=>clearInterval(e)},ru=class{#e=tu;#t=!1;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){
return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.
setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},Je=new ru;function bs(e){setTimeout(e,0)}var Mo=typeof window>"u"||"Deno"in globalThis;function le(){}function Ss(e,t){return typeof e=="func\
tion"?e(t):e}function Dr(e){return typeof e=="number"&&e>=0&&e!==1/0}function qr(e,t){return Math.max(
e+(t||0)-Date.now(),0)}function X(e,t){return typeof e=="function"?e(t):e}function $r(e,t){let{type:o="\
all",exact:n,fetchStatus:i,predicate:s,queryKey:a,stale:c}=e;if(a){if(n){if(t.queryHash!==sr(a,t.options))
return!1}else if(!ct(t.queryKey,a))return!1}if(o!=="all"){let u=t.isActive();if(o==="active"&&!u||o===
"inactive"&&u)return!1}return!(typeof c=="boolean"&&t.isStale()!==c||i&&i!==t.state.fetchStatus||s&&
!s(t))}function Mr(e,t){let{exact:o,status:n,predicate:i,mutationKey:s}=e;if(s){if(!t.options.mutationKey)
return!1;if(o){if(St(t.options.mutationKey)!==St(s))return!1}else if(!ct(t.options.mutationKey,s))return!1}
return!(n&&t.state.status!==n||i&&!i(t))}function sr(e,t){return(t?.queryKeyHashFn||St)(e)}function St(e){
return JSON.stringify(e,(t,o)=>$o(o)?Object.keys(o).sort().reduce((n,i)=>(n[i]=o[i],n),{}):o)}function ct(e,t){
if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e=="object"&&typeof t=="object"){if(Array.
isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!ct(e[n],t[n]))
return!1;return!0}let o=Object.keys(t);for(let n of o)if(!ct(e[n],t[n]))return!1;return!0}return!1}var xs=Object.
prototype.hasOwnProperty;function No(e,t,o=0){if(e===t)return e;if(o>500)return t;let n=vs(e)&&vs(t);
if(!n&&!($o(e)&&$o(t)))return t;let i=(n?e:Object.keys(e)).length,s=n?t:Object.keys(t),a=s.length,c=n?
new Array(a):{},u=0;for(let l=0;l<a;l++){let d=n?l:s[l],h=e[d],m=t[d];if(h===m){c[d]=h,(n?l<i:xs.call(
e,d))&&u++;continue}if(h===null||m===null||typeof h!="object"||typeof m!="object"){c[d]=m;continue}let g=No(
h,m,o+1);c[d]=g,g===h&&u++}return i===a&&u===i?e:c}function Nr(e,t){if(!t||Object.keys(e).length!==Object.
keys(t).length)return!1;for(let o of Object.keys(e))if(!xs.call(t,o)||e[o]!==t[o])return!1;return!0}
function vs(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function $o(e){if(!_s(e))return!1;
let t=Object.getPrototypeOf(e),o=t?.constructor;if(o===void 0)return!0;if(typeof o!="function")return!1;
let n=o.prototype;return!(!_s(n)||!n.hasOwnProperty("isPrototypeOf")||t!==Object.prototype)}function _s(e){
return Object.prototype.toString.call(e)==="[object Object]"}function Ts(e){return new Promise(t=>{Je.
setTimeout(t,e)})}function ir(e,t,o){return typeof o.structuralSharing=="function"?o.structuralSharing(
e,t):o.structuralSharing!==!1?No(e,t):t}function Io(e){return e}function ks(e,t,o=0){let n=[...e,t];
return o&&n.length>o?n.slice(-o):n}function Ps(e,t,o=0){let n=[t,...e];return o&&n.length>o?n.slice(
0,o):n}var qt=Symbol();function Ir(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.
queryFn||e.queryFn===qt?()=>Promise.reject(new Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}
function Lr(e,t){return typeof e=="function"?e(...t):!!e}var ar=Symbol();function Cs(e,t,o,n){let i=!1,
s;return Object.defineProperties(e,{[ar]:{value:n},signal:{enumerable:!0,get:()=>(s??=t(),i||(i=!0,s.
aborted?o():s.addEventListener("abort",o,{once:!0})),s)}}),e}var ou=()=>Mo,$t=()=>ou();var Ke=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){
return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){
return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}};var nu=class extends Ke{#e;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e();return window.addEventListener("visibilitychange",t,!1),()=>{window.removeEventListener(
"visibilitychange",t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.
hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#r=e,this.#t?.(),this.#t=e(t=>{
typeof t=="boolean"?this.setFocused(t):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){
let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e=="boolean"?
this.#e:globalThis.document?.visibilityState!=="hidden"}},Mt=new nu;var Es=bs;function su(){let e=[],t=0,o=c=>{c()},n=c=>{c()},i=Es,s=c=>{t?e.push(c):i(()=>{o(c)})},a=()=>{
let c=e;e=[],c.length&&i(()=>{n(()=>{c.forEach(u=>{o(u)})})})};return{batch:c=>{let u;t++;try{u=c()}finally{
t--,t||a()}return u},batchCalls:c=>(...u)=>{s(()=>{c(...u)})},schedule:s,setNotifyFunction:c=>{o=c},
setBatchNotifyFunction:c=>{n=c},setScheduler:c=>{i=c}}}var re=su();var iu=class extends Ke{#e=!0;#t;#r;constructor(){super(),this.#r=e=>{if(typeof window<"u"&&window.addEventListener){
let t=()=>e(!0),o=()=>e(!1);return window.addEventListener("online",t,!1),window.addEventListener("o\
ffline",o,!1),()=>{window.removeEventListener("online",t),window.removeEventListener("offline",o)}}}}onSubscribe(){
this.#t||this.setEventListener(this.#r)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){
this.#r=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.
listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}},Nt=new iu;function au(e){return Math.min(1e3*2**e,3e4)}function Lo(e){return(e??"online")==="online"?Nt.isOnline():
!0}var Br=class extends Error{constructor(e){super("CancelledError"),this.revert=e?.revert,this.silent=
e?.silent}};function Wr(e){let t=!1,o=0,n,i="pending",s,a,c=new Promise((R,ie)=>{s=R,a=ie});c.catch(le);let u=()=>i!==
"pending",l=R=>{if(!u()){let ie=new Br(R);v(ie),e.onCancel?.(ie)}},d=()=>{t=!0},h=()=>{t=!1},m=()=>Mt.
isFocused()&&(e.networkMode==="always"||Nt.isOnline())&&e.canRun(),g=()=>Lo(e.networkMode)&&e.canRun(),
S=R=>{u()||(n?.(),i="resolved",s(R))},v=R=>{u()||(n?.(),i="rejected",a(R))},x=R=>new Promise(ie=>{n=
me=>{(u()||R())&&ie(me)},e.onPause?.()}).then(()=>{n=void 0,u()||e.onContinue?.()}),$=()=>{if(u())return;
let R,ie=o===0?e.initialPromise:void 0;try{R=ie??e.fn()}catch(me){R=Promise.reject(me)}Promise.resolve(
R).then(S).catch(me=>{if(u())return;let Y=e.retry??($t()?0:3),Ce=e.retryDelay??au,Ze=typeof Ce=="fun\
ction"?Ce(o,me):Ce,At=Y===!0||typeof Y=="number"&&o<Y||typeof Y=="function"&&Y(o,me);if(t||!At){v(me);
return}o++,e.onFail?.(o,me),Ts(Ze).then(()=>u()||m()?void 0:x(m)).then(()=>{t?v(me):$()})})};return{
promise:c,status:()=>i,cancel:l,continue:()=>(n?.(),c),cancelRetry:d,continueRetry:h,canStart:g,start:()=>(g()?
$():x(g).then($),c)}}var Ur=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),Dr(this.gcTime)&&
(this.#e=Je.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(
this.gcTime||0,e??($t()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(Je.clearTimeout(this.#e),this.#e=
void 0)}};function Rs(e){return{onFetch:(t,o)=>{let n=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,s=t.
state.data?.pages||[],a=t.state.data?.pageParams||[],c={pages:[],pageParams:[]},u=0,l=async()=>{let d=!1,
h=t,m=v=>{Cs(v,()=>t.signal,()=>d=!0,h[ar])},g=Ir(t.options,t.fetchOptions),S=async(v,x,$)=>{if(d)return Promise.
reject(t.signal.reason);if(x==null&&v.pages.length)return Promise.resolve(v);let ie=(()=>{let Ze={client:t.
client,queryKey:t.queryKey,pageParam:x,direction:$?"backward":"forward",meta:t.options.meta};return m(
Ze),Ze})(),me=await g(ie),{maxPages:Y}=t.options,Ce=$?Ps:ks;return{pages:Ce(v.pages,me,Y),pageParams:Ce(
v.pageParams,x,Y)}};if(i&&s.length){let v=i==="backward",x=v?cu:Os,$={pages:s,pageParams:a};c=await S(
$,x(n,$),v)}else{let v=e??s.length;do{let x=u===0?a[0]===void 0?n.initialPageParam:a[0]:Os(n,c);if(u>
0&&x==null)break;c=await S(c,x),u++}while(u<v)}return c};t.options.persister?t.fetchFn=()=>t.options.
persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},o):t.fetchFn=
l}}}function Os(e,{pages:t,pageParams:o}){let n=t.length-1;return t.length>0?e.getNextPageParam(t[n],
t,o[n],o):void 0}function cu(e,{pages:t,pageParams:o}){return t.length>0?e.getPreviousPageParam?.(t[0],
t,o[0],o):void 0}var Ds=class extends Ur{#e;#t;#r;#o;#s;#n;#i;#c;#u;constructor(e){super(),this.#u=!1,this.#c=e.defaultOptions,
this.setOptions(e.options),this.observers=[],this.#s=e.client,this.#o=this.#s.getQueryCache(),this.queryKey=
e.queryKey,this.queryHash=e.queryHash,this.#t=Fs(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){
return this.options.meta}get queryType(){return this.#e}get promise(){return this.#n?.promise}setOptions(e){
if(this.options={...this.#c,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),
this.state&&this.state.data===void 0){let t=Fs(this.options);t.data!==void 0&&(this.setState(As(t.data,
t.dataUpdatedAt)),this.#t=t)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus==="idl\
e"&&this.#o.remove(this)}setData(e,t){let o=ir(this.state.data,e,this.options);return this.#a({data:o,
type:"success",dataUpdatedAt:t?.updatedAt,manual:t?.manual}),o}setState(e){this.#a({type:"setState",
state:e})}cancel(e){let t=this.#n?.promise;return this.#n?.cancel(e),t?t.then(le).catch(le):Promise.
resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){
this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>X(e.options.enabled,
this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===qt||
!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){
return this.state.data===void 0?!1:this.getObserversCount()>0?this.observers.some(e=>X(e.options.staleTime,
this)==="static"):!1}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().
isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===
void 0?!0:e==="static"?!1:this.state.isInvalidated?!0:!qr(this.state.dataUpdatedAt,e)}onFocus(){this.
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
l.options)}let o=new AbortController,n=l=>{Object.defineProperties(l,{[ar]:{value:o.signal,enumerable:!0},
signal:{enumerable:!0,get:()=>(this.#u=!0,o.signal)}})},i=()=>{let l=Ir(this.options,t),h=(()=>{let m={
client:this.#s,queryKey:this.queryKey,meta:this.meta};return n(m),m})();return this.#u=!1,this.options.
persister?this.options.persister(l,h,this):l(h)},a=(()=>{let l={fetchOptions:t,options:this.options,
queryKey:this.queryKey,client:this.#s,state:this.state,fetchFn:i};return n(l),l})();(this.#e==="infi\
nite"?Rs(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#r=this.state,(this.state.
fetchStatus==="idle"||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#a({type:"fetch",meta:a.fetchOptions?.
meta});let c=this.#n=Wr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:l=>{l instanceof Br&&
l.revert&&this.setState({...this.#r,fetchStatus:"idle"}),o.abort()},onFail:(l,d)=>{this.#a({type:"fa\
iled",failureCount:l,error:d})},onPause:()=>{this.#a({type:"pause"})},onContinue:()=>{this.#a({type:"\
continue"})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,
canRun:()=>!0}),u=(async()=>{try{let l=await c.promise;if(l===void 0)throw new Error(`${this.queryHash}\
 data is undefined`);return this.setData(l),this.#o.config.onSuccess?.(l,this),this.#o.config.onSettled?.(
l,this.state.error,this),l}catch(l){if(l instanceof Br){if(l.silent){if(this.#n!==c&&this.#i)return this.#i;
throw l}else if(l.revert){if(this.state.data===void 0)throw l;return this.state.data}}throw this.#a(
{type:"error",error:l}),this.#o.config.onError?.(l,this),this.#o.config.onSettled?.(this.state.data,
l,this),l}finally{this.#n===c&&(this.#n=void 0,this.#i=void 0),this.scheduleGc()}})();return this.#i=
u,c.start(),u}#a(e){let t=o=>{switch(e.type){case"failed":return{...o,fetchFailureCount:e.failureCount,
fetchFailureReason:e.error};case"pause":return{...o,fetchStatus:"paused"};case"continue":return{...o,
fetchStatus:"fetching"};case"fetch":return{...o,...Bo(o.data,this.options),fetchMeta:e.meta??null};case"\
success":let n={...o,...As(e.data,e.dataUpdatedAt),dataUpdateCount:o.dataUpdateCount+1,...!e.manual&&
{fetchStatus:"idle",fetchFailureCount:0,fetchFailureReason:null}};return this.#r=e.manual?n:void 0,n;case"\
error":let i=e.error;return{...o,error:i,errorUpdateCount:o.errorUpdateCount+1,errorUpdatedAt:Date.now(),
fetchFailureCount:o.fetchFailureCount+1,fetchFailureReason:i,fetchStatus:"idle",status:"error",isInvalidated:!0};case"\
invalidate":return{...o,isInvalidated:!0};case"setState":return{...o,...e.state}}};this.state=t(this.
state),re.batch(()=>{this.observers.slice().forEach(o=>{o.onQueryUpdate()}),this.#o.notify({query:this,
type:"updated",action:e})})}};function Bo(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:Lo(
t.networkMode)?"fetching":"paused",...e===void 0&&{error:null,status:"pending"}}}function As(e,t){return{
data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:"success"}}function Fs(e){let t=typeof e.
initialData=="function"?e.initialData():e.initialData,o=t!==void 0,n=o?typeof e.initialDataUpdatedAt==
"function"?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:o?
n??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,
fetchMeta:null,isInvalidated:!1,status:o?"success":"pending",fetchStatus:"idle"}}var Uo=class extends Ke{#e;#t=void 0;#r=void 0;#o=void 0;#s;#n;#i;#c;#u;#a;#d;#m;#l;#f=new Set;constructor(e,t){
super(),this.options=t,this.#e=e,this.#i=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.
refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),qs(
this.#t,this.options)?this.#p():this.updateResult(),this.#b())}onUnsubscribe(){this.hasListeners()||
this.destroy()}shouldFetchOnReconnect(){return Wo(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){
return Wo(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#v(),
this.#_(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,o=this.#t;if(this.options=this.#e.
defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!="boolean"&&typeof this.
options.enabled!="function"&&typeof X(this.options.enabled,this.#t)!="boolean")throw new Error("Expe\
cted enabled to be a boolean or a callback that returns a boolean");this.#S(),this.#t.setOptions(this.
options),t._defaulted&&!Nr(this.options,t)&&this.#e.getQueryCache().notify({type:"observerOptionsUpd\
ated",query:this.#t,observer:this});let n=this.hasListeners();n&&$s(this.#t,o,this.options,t)&&this.#p(),
this.updateResult(),n&&(this.#t!==o||X(this.options.enabled,this.#t)!==X(t.enabled,this.#t)||X(this.
options.staleTime,this.#t)!==X(t.staleTime,this.#t))&&this.#g();let i=this.#y();n&&(this.#t!==o||X(this.
options.enabled,this.#t)!==X(t.enabled,this.#t)||i!==this.#l)&&this.#w(i)}getOptimisticResult(e){let t=this.#e.
getQueryCache().build(this.#e,e),o=this.createResult(t,e);return Nr(this.getCurrentResult(),o)||(this.#o=
o,this.#n=this.options,this.#s=this.#t.state),o}getCurrentResult(){return this.#o}trackResult(e,t){return new Proxy(
e,{get:(o,n)=>(this.trackProp(n),t?.(n),Reflect.get(o,n))})}trackProp(e){this.#f.add(e)}getCurrentQuery(){
return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(
e),o=this.#e.getQueryCache().build(this.#e,t),n=()=>{},i,s=new Promise(a=>{i=a,n=this.#e.getQueryCache().
subscribe(c=>{c.type==="updated"&&c.query.queryHash===o.queryHash&&o.state.data!==void 0&&(n(),a(this.
createResult(o,t)))})});return Promise.race([o.fetch(t).then(()=>{let a=this.createResult(o,t);return i?.(
a),a}).finally(()=>{n()}),s])}fetch(e){return this.#p({...e,cancelRefetch:e.cancelRefetch??!0}).then(
()=>(this.updateResult(),this.#o))}#p(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||
(t=t.catch(le)),t}#h(e){return!$t()&&X(this.options.enabled,this.#t)!==!1&&Dr(e)}#g(){this.#v();let e=X(
this.options.staleTime,this.#t);if(this.#o.isStale||!this.#h(e))return;let t=qr(this.#o.dataUpdatedAt,
e)+1;this.#d=Je.setTimeout(()=>{this.#o.isStale||this.updateResult()},t)}#y(){return X(this.options.
refetchInterval,this.#t)??!1}#w(e){this.#_(),this.#l=e,!(this.#l===0||!this.#h(this.#l))&&(this.#m=Je.
setInterval(()=>{(this.options.refetchIntervalInBackground||Mt.isFocused())&&this.#p()},this.#l))}#b(){
this.#g(),this.#w(this.#y())}#v(){this.#d!==void 0&&(Je.clearTimeout(this.#d),this.#d=void 0)}#_(){this.#m!==
void 0&&(Je.clearInterval(this.#m),this.#m=void 0)}createResult(e,t){let o=this.#t,n=this.options,i=this.#o,
s=this.#s,a=this.#n,c=e!==o?e.state:this.#r,{state:u}=e,l={...u},d=!1,h;if(t._optimisticResults){let Y=this.
hasListeners(),Ce=!Y&&qs(e,t),Ze=Y&&$s(e,o,t,n);(Ce||Ze)&&(l={...l,...Bo(u.data,e.options)}),t._optimisticResults===
"isRestoring"&&(l.fetchStatus="idle")}let{error:m,errorUpdatedAt:g,status:S}=l;h=l.data;let v=!1;if(t.
placeholderData!==void 0&&h===void 0&&S==="pending"){let Y;i?.isPlaceholderData&&t.placeholderData===
a?.placeholderData?(Y=i.data,v=!0):Y=typeof t.placeholderData=="function"?t.placeholderData(this.#a?.
state.data,this.#a):t.placeholderData,Y!==void 0&&(S="success",h=ir(i?.data,Y,t),d=!0)}if(t.select&&
h!==void 0&&!v)if(i&&h===s?.data&&t.select===this.#c)h=this.#u;else try{this.#c=t.select,h=t.select(
h),h=ir(i?.data,h,t),this.#u=h,this.#i=null}catch(Y){this.#i=Y}else h===void 0&&(this.#i=null);this.#i&&
(m=this.#i,h=this.#u,g=i?.error===m?i.errorUpdatedAt:Date.now(),S="error",d=!1);let x=l.fetchStatus===
"fetching",$=S==="pending",R=S==="error",ie=$&&x,me=h!==void 0;return{status:S,fetchStatus:l.fetchStatus,
isPending:$,isSuccess:S==="success",isError:R,isInitialLoading:ie,isLoading:ie,data:h,dataUpdatedAt:l.
dataUpdatedAt,error:m,errorUpdatedAt:g,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,
errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>c.
dataUpdateCount||l.errorUpdateCount>c.errorUpdateCount,isFetching:x,isRefetching:x&&!$,isLoadingError:R&&
!me,isPaused:l.fetchStatus==="paused",isPlaceholderData:d,isRefetchError:R&&me,isStale:jo(e,t),refetch:this.
refetch,isEnabled:X(t.enabled,e)!==!1}}updateResult(){let e=this.#o,t=this.createResult(this.#t,this.
options);if(this.#s=this.#t.state,this.#n=this.options,this.#s.data!==void 0&&(this.#a=this.#t),Nr(t,
e))return;this.#o=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:i}=this.options,s=typeof i=="\
function"?i():i;if(s==="all"||!s&&!this.#f.size||this.options.throwOnError&&this.#o.error!==e.error)
return!0;for(let a of s??this.#f)if(this.#o[a]!==e[a])return!0;return!1})();re.batch(()=>{n&&this.listeners.
forEach(i=>{i(this.#o)}),this.#e.getQueryCache().notify({query:this.#t,type:"observerResultsUpdated"})})}#S(){
let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=
e,this.#r=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){
this.updateResult(),this.hasListeners()&&this.#b()}};function uu(e,t){return X(t.enabled,e)!==!1&&e.
state.data===void 0&&!(e.state.status==="error"&&X(t.retryOnMount,e)===!1)}function qs(e,t){return uu(
e,t)||e.state.data!==void 0&&Wo(e,t,t.refetchOnMount)}function Wo(e,t,o){if(X(t.enabled,e)!==!1&&X(t.
staleTime,e)!=="static"){let n=X(o,e);return n==="always"||n!==!1&&jo(e,t)}return!1}function $s(e,t,o,n){
return(e!==t||X(n.enabled,e)===!1)&&(!o.suspense||e.state.status!=="error")&&jo(e,o)}function jo(e,t){
return X(t.enabled,e)!==!1&&e.isStaleByTime(X(t.staleTime,e))}var Ms=class extends Ur{#e;#t;#r;#o;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,
this.#r=e.mutationCache,this.#t=[],this.state=e.state||lu(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){
this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){
this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#r.notify({type:"observerAdded",mutation:this,
observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#r.notify({type:"\
observerRemoved",mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status==="p\
ending"?this.scheduleGc():this.#r.remove(this))}continue(){return this.#o?.continue()??(this.state.status===
"pending"?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#s(
{type:"continue"})},o={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},n=this.#o=
Wr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,o):Promise.reject(new Error("No mutatio\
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
failureCount+1,failureReason:e.error,isPaused:!1,status:"error"}}};this.state=t(this.state),re.batch(
()=>{this.#t.forEach(o=>{o.onMutationUpdate(e)}),this.#r.notify({mutation:this,type:"updated",action:e})})}};
function lu(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,
status:"idle",variables:void 0,submittedAt:0}}var Ns=class extends Ke{#e;#t;#r;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,
this.#r=0}build(e,t,o){let n=new Ms({client:e,mutationCache:this,mutationId:++this.#r,options:e.defaultMutationOptions(
t),state:o});return this.add(n),n}add(e){this.#e.add(e);let t=jr(e);if(typeof t=="string"){let o=this.#t.
get(t);o?o.push(e):this.#t.set(t,[e])}this.notify({type:"added",mutation:e})}remove(e){if(this.#e.delete(
e)){let t=jr(e);if(typeof t=="string"){let o=this.#t.get(t);if(o)if(o.length>1){let n=o.indexOf(e);n!==
-1&&o.splice(n,1)}else o[0]===e&&this.#t.delete(t)}}this.notify({type:"removed",mutation:e})}canRun(e){
let t=jr(e);if(typeof t=="string"){let o=this.#t.get(t)?.find(n=>n.state.status==="pending");return!o||
o===e}else return!0}runNext(e){let t=jr(e);return typeof t=="string"?this.#t.get(t)?.find(o=>o!==e&&
o.state.isPaused)?.continue()??Promise.resolve():Promise.resolve()}clear(){re.batch(()=>{let e=this.
getAll();this.#e.clear(),this.#t.clear(),e.forEach(t=>{this.notify({type:"removed",mutation:t})})})}getAll(){
return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(o=>Mr(t,o))}findAll(e={}){
return this.getAll().filter(t=>Mr(e,t))}notify(e){re.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){
let e=this.getAll().filter(t=>t.state.isPaused);return re.batch(()=>Promise.all(e.map(t=>t.continue().
catch(le))))}};function jr(e){return e.options.scope?.id}var Is=class extends Ke{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,o){let n=t.
queryKey,i=t.queryHash??sr(n,t),s=this.get(i);return s||(s=new Ds({client:e,queryKey:n,queryHash:i,options:e.
defaultQueryOptions(t),state:o,defaultOptions:e.getQueryDefaults(n)}),this.add(s)),s}add(e){this.#e.
has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:"added",query:e}))}remove(e){this.#e.
get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:"removed",query:e}))}clear(){
re.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[
...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(o=>$r(t,o))}findAll(e={}){
let t=this.getAll();return Object.keys(e).length>0?t.filter(o=>$r(e,o)):t}notify(e){re.batch(()=>{this.
listeners.forEach(t=>{t(e)})})}onFocus(){re.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){
re.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}};var Vo=class{#e;#t;#r;#o;#s;#n;#i;#c;constructor(e={}){this.#e=e.queryCache||new Is,this.#t=e.mutationCache||
new Ns,this.#r=e.defaultOptions||{},this.#o=new Map,this.#s=new Map,this.#n=0}mount(){this.#n++,this.#n===
1&&(this.#i=Mt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#c=
Nt.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#n--,
this.#n===0&&(this.#i?.(),this.#i=void 0,this.#c?.(),this.#c=void 0)}isFetching(e){return this.#e.findAll(
{...e,fetchStatus:"fetching"}).length}isMutating(e){return this.#t.findAll({...e,status:"pending"}).
length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.
state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),o=this.#e.build(this,t),n=o.state.data;
return n===void 0?this.fetchQuery(e):(e.revalidateIfStale&&o.isStaleByTime(X(t.staleTime,o))&&this.prefetchQuery(
t),Promise.resolve(n))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:t,state:o})=>[t,o.
data])}setQueryData(e,t,o){let n=this.defaultQueryOptions({queryKey:e}),i=this.#e.get(n.queryHash)?.
state.data,s=Ss(t,i);if(s!==void 0)return this.#e.build(this,n).setData(s,{...o,manual:!0})}setQueriesData(e,t,o){
return re.batch(()=>this.#e.findAll(e).map(({queryKey:n})=>[n,this.setQueryData(n,t,o)]))}getQueryState(e){
let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){
let t=this.#e;re.batch(()=>{t.findAll(e).forEach(o=>{t.remove(o)})})}resetQueries(e,t){let o=this.#e;
return re.batch(()=>{let n=o.findAll(e),i=new Set(n);return n.forEach(s=>{s.reset()}),this.refetchQueries(
{type:"active",predicate:s=>i.has(s)},t)})}cancelQueries(e,t={}){let o={revert:!0,...t},n=re.batch(()=>this.#e.
findAll(e).map(i=>i.cancel(o)));return Promise.all(n).then(le).catch(le)}invalidateQueries(e,t={}){return re.
batch(()=>(this.#e.findAll(e).forEach(o=>{o.invalidate()}),e?.refetchType==="none"?Promise.resolve():
this.refetchQueries({...e,type:e?.refetchType??e?.type??"active"},t)))}refetchQueries(e,t={}){let o={
...t,cancelRefetch:t.cancelRefetch??!0},n=re.batch(()=>this.#e.findAll(e).filter(i=>!i.isDisabled()&&
!i.isStatic()).map(i=>{let s=i.fetch(void 0,o),a=i.state.fetchStatus==="paused";return(!o.throwOnError||
a)&&(s=s.catch(le)),a?Promise.resolve():s}));return Promise.all(n).then(le)}async query(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t),n=o.isStaleByTime(
X(t.staleTime,o))?await o.fetch(t):o.state.data,i=t.select;return i?i(n):n}fetchQuery(e){let t=this.
defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let o=this.#e.build(this,t);return o.isStaleByTime(
X(t.staleTime,o))?o.fetch(t):Promise.resolve(o.state.data)}prefetchQuery(e){return this.fetchQuery(e).
then(le).catch(le)}infiniteQuery(e){return e._type="infinite",this.query(e)}fetchInfiniteQuery(e){return e.
_type="infinite",this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(
le).catch(le)}ensureInfiniteQueryData(e){return e._type="infinite",this.ensureQueryData(e)}resumePausedMutations(){
return Nt.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){
return this.#t}getDefaultOptions(){return this.#r}setDefaultOptions(e){this.#r=e}setQueryDefaults(e,t){
this.#o.set(St(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#o.values()],o={};
return t.forEach(n=>{ct(e,n.queryKey)&&Object.assign(o,n.defaultOptions)}),o}setMutationDefaults(e,t){
this.#s.set(St(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#s.values()],
o={};return t.forEach(n=>{ct(e,n.mutationKey)&&Object.assign(o,n.defaultOptions)}),o}defaultQueryOptions(e){
if(e._defaulted)return e;let t={...this.#r.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};
return t.queryHash||(t.queryHash=sr(t.queryKey,t)),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=
t.networkMode!=="always"),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&
(t.networkMode="offlineFirst"),t.queryFn===qt&&(t.enabled=!1),t}defaultMutationOptions(e){return e?.
_defaulted?e:{...this.#r.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){
this.#e.clear(),this.#t.clear()}};var Ls=He(!1),Bs=()=>Ge(Ls),df=Ls.Provider;function du(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}var mu=He(du()),
Ws=()=>Ge(mu);var Us=(e,t,o)=>{let n=o?.state.status==="error"&&typeof e.throwOnError=="function"?Lr(e.throwOnError,
[o.state.error,o]):e.throwOnError;(e.suspense||n)&&(t.isReset()||(e.retryOnMount=!1))},js=e=>{pe(()=>{
e.clearReset()},[e])},Vs=({result:e,errorResetBoundary:t,throwOnError:o,query:n,suspense:i})=>e.isError&&
!t.isReset()&&!e.isFetching&&n&&(i&&e.data===void 0||Lr(o,[e.error,n]));var Qs=e=>{if(e.suspense){let o=i=>i==="static"?i:Math.max(i??1e3,1e3),n=e.staleTime;e.staleTime=typeof n==
"function"?(...i)=>o(n(...i)):o(n),typeof e.gcTime=="number"&&(e.gcTime=Math.max(e.gcTime,1e3))}},Hs=(e,t)=>e?.
suspense&&t.isPending,Gs=(e,t,o)=>t.fetchOptimistic(e).catch(()=>{o.clearReset()});function Js(e,t){let o=t(),[{_instance:n},i]=B({_instance:{_value:o,_getSnapshot:t}});return Dt(()=>{
n._value=o,n._getSnapshot=t,Qo(n)&&i({_instance:n})},[e,o,t]),pe(()=>(Qo(n)&&i({_instance:n}),e(()=>{
Qo(n)&&i({_instance:n})})),[e]),o}function Qo(e){let t=e._getSnapshot,o=e._value;try{let n=t();return!Object.
is(o,n)}catch{return!0}}function Ks(e,t,o){let n=Bs(),i=Ws(),s=Do(o),a=s.defaultQueryOptions(e),c=s.getQueryCache().get(a.queryHash),
u=e.subscribed!==!1;a._optimisticResults=n?"isRestoring":u?"optimistic":void 0,Qs(a),Us(a,i,c),js(i);
let[l]=B(()=>new t(s,a)),d=l.getOptimisticResult(a);pe(()=>{l.setOptions(a)},[a,l]);let h=!n&&u;if(Js(
gs(m=>{let g=h?l.subscribe(re.batchCalls(m)):le;return l.updateResult(),g},[l,h]),()=>l.getCurrentResult()),
Hs(a,d))throw Gs(a,l,i);if(Vs({result:d,errorResetBoundary:i,throwOnError:a.throwOnError,query:c,suspense:a.
suspense}))throw d.error;return a.notifyOnChangeProps?d:l.trackResult(d)}function It(e,t){return Ks(e,Uo,t)}var b=e=>e.toLocaleString("en"),w=(e,t)=>`${b(e)} ${t}${e===1?"":"s"}`,ut=e=>e<0?`${-e} BC`:String(e),
xe=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"}),zs=e=>e.reduce((t,o)=>t+
o,0),Vr=e=>e.map(t=>t.word).join(", "),j=(e=0)=>`${Math.round(100*e)}%`,rt=e=>e.toLocaleString("en",
{maximumFractionDigits:e<10?1:0}),Lt=e=>e<.001?"under 0.001":e.toFixed(3),pu="Jan Feb Mar Apr May Ju\
n Jul Aug Sep Oct Nov Dec".split(" ");function fu(e){let[,t,o,n,i,s]=/^(-?\d+)(?:-W(\d+)|-(Q\d)|-(\d\d)(?:-(\d\d))?)?$/.
exec(e)??[];if(!t)return e;let a=o?`week ${Number(o)} of`:n??pu[Number(i)-1];return[s&&Number(s),a,ut(
Number(t))].filter(Boolean).join(" ")}var L=e=>[...new Set(String(e).split(".."))].map(fu).join("\u2013"),
De=(e,t)=>L(`${String(e).split("..")[0]}..${String(t).split("..").at(-1)}`);function cr(e){return e>=
2?`${e.toFixed(e<10?1:0)} years`:e>=1/6?`${(12*e).toFixed(1)} months`:w(Math.round(365*e),"day")}var hu={
y:"year",m:"month",w:"week",d:"day"},Xs=e=>w(Number.parseInt(e,10),hu[e.slice(-1)]??""),N=(...e)=>e.
filter(Boolean).join(" \xB7 ");function ze(e=""){let t=e.split(/[,;\n]/).map(o=>o.trim());return[...new Set(
t.filter(Boolean))]}var oe=e=>e?.trim()?Number(e):void 0;function Bt(e,t){return e.includes(t)?e.filter(
o=>o!==t):[...e,t]}function F(e,t){return t!==void 0&&Object.hasOwn(e,t)?t:Object.keys(e)[0]}function lt(e){
return e.number?`${e.number}${e.parent?"":"."} ${e.label}`:e.label}var ur={NOUN:"noun",VERB:"verb",ADJ:"\
adjective",ADV:"adverb",PROPN:"name"},Ho={...ur,ADP:"preposition",AUX:"auxiliary",CCONJ:"coordinatin\
g conjunction",SCONJ:"subordinating conjunction",DET:"determiner",INTJ:"interjection",NUM:"numeral",
PART:"particle",PRON:"pronoun"},Te=e=>Ho[e]??"other";var ot=class extends Error{constructor(o,n){super(n.detail);this.status=o;this.problem=n}status;problem},
Wt=class extends Error{constructor(){super("The service does not answer. Check the connection, and t\
ry again.")}},Ut=class extends Error{constructor(t){super(`\u201C${t}\u201D has changed or moved since yo\
u chose it. Choose the file again.`)}};function ye(e,...t){return e instanceof ot&&t.includes(e.status)}
var Ys={q:"The query",reference:"Earlier span",focus:"Later span",prior:"Known to lie in",interval:"\
Length of a period",context_pos:"Parts of speech nearby",min_uses:"Least uses on each side",skip_invalid:"\
Leave out rejected rows",text_column:"Text column",date_column:"Date column",id_column:"Id column",token_columns:"\
Columns of a vertical file",insist:"The year is no typo",accept_edition_date:"Accept the date of a d\
igital edition",where:"Subcorpus",hold:"Keep the same mix of",source:"Uses"},gu=/`(where|insist)`|\b[a-z]+(?:_[a-z]+)+\b|(?<=[Ss]et )[a-z]+(?= to )/g,
yu=/\b(GET|POST|PUT|DELETE) [/~]|\/docs\b/;function ve(e){return(e.split(/(?<=\.) /).filter(o=>!yu.test(
o)).join(" ")||e).replace("PUT the document to make a new revision","correct the document on its own\
 page").replace(gu,(o,n)=>{let i=Ys[n??o];return i?`\u201C${i}\u201D`:o}).replace(/`([^`]+)`/g,"\u201C$1\u201D")}
function wu({rule:e,limit:t,message:o}){let n=b(t??0);return{missing:"must be filled in",string_too_short:"\
must be filled in",string_too_long:`may have at most ${n} characters`,string_pattern_mismatch:"has a\
 character that is not allowed there",too_short:`needs at least ${n}`,too_long:`may hold at most ${n}`,
greater_than:`must be over ${n}`,greater_than_equal:`must be at least ${n}`,less_than:`must be under\
 ${n}`,less_than_equal:`must be at most ${n}`,int_parsing:"must be a whole number",int_from_float:"m\
ust be a whole number",int_type:"must be a whole number"}[e]??`is not valid: ${o.replace("Value erro\
r, ","").replace(/\.$/,"")}`}function bu({path:e}){let t=e.findLast(o=>/^[a-z_]+$/.test(o)&&!["str",
"int"].includes(o))??"body";return t==="body"?"The form":Ys[t]??t.charAt(0).toUpperCase()+t.slice(1).
replaceAll("_"," ")}function Qr(e){if(!(e instanceof ot))return e instanceof Error?e.message:String(
e);if(e.status===401)return"That key is not accepted. It may be mistyped, or revoked.";let o=[...Map.
groupBy(e.problem.fields??[],bu)].flatMap(([n,[i]])=>i?`${n} ${wu(i)}.`:[]);return ve(o.join(" ")||e.
message)}var Hr="sensescan-key",Gr="sensescan-reader",dt=()=>localStorage.getItem(Hr),Zs=()=>localStorage.getItem(
Gr)??"";function ei(){let e=Zs(),t=(sessionStorage.getItem(Gr)??e)!==e;return t&&sessionStorage.clear(),
sessionStorage.setItem(Gr,e),t}function Go(e){document.body.hidden=!0,addEventListener("pagehide",()=>sessionStorage.
clear()),history.replaceState(null,"",e),location.reload()}function Jo(e){e?localStorage.setItem(Hr,
e):localStorage.removeItem(Hr),localStorage.setItem(Gr,String(Math.random()))}function ti(e){let t=dt()?
"#/":location.hash||"#/";Jo(e),Go(t)}function ri(){Jo(null),Go("#/")}function oi(){let e=/^#key=(.+)/.
exec(location.hash)?.[1];return e?(dt()&&dt()!==e&&Jo(e),localStorage.setItem(Hr,e),history.replaceState(
null,"","#/"),!0):!1}function ni(){let e=Zs();(history.state?.reader??e)===e?history.replaceState({...history.
state,reader:e},""):history.replaceState({reader:e},"","#/")}oi();ei();ni();addEventListener("hashch\
ange",()=>oi()?location.reload():ni());for(let e of["storage","pageshow"])addEventListener(e,()=>ei()&&
Go("#/"));var vu=6e4;function si(e,t){let o=new Map(Object.entries(t)),n=e.replace("~","/v1/corpora/{corpus}").
replace(/{(\w+)}/g,(s,a)=>{let c=o.get(a);return o.delete(a),encodeURIComponent(c)}),i=new URLSearchParams;
for(let[s,a]of o)for(let c of[a].flat())c!=null&&c!==""&&i.append(s,c);return`.${n}?${i}`}async function jt(e,t,o,n,i){
let s=ai(dt()),a=n!==void 0&&!(n instanceof FormData);a&&s.set("Content-Type","application/json");let c={
method:e.toUpperCase(),headers:s,signal:i,body:a?JSON.stringify(n):n};return ci(si(t,o),c)}async function ii(e){
await ci(si("/v1/service",{}),{headers:ai(e)})}function ai(e){return new Headers(e?{Authorization:`B\
earer ${encodeURIComponent(e)}`}:{})}async function ci(e,t){let o=await fetch(e,{...t,cache:"no-stor\
e"}).catch(()=>{throw new Wt});if(o.ok)return o;let n={detail:`The service answered with the status ${o.
status}. Try again in a moment.`};throw new ot(o.status,await o.json().catch(()=>n))}async function ge(e,t,o){
return(await jt("get",e,t,void 0,o)).json()}async function ne(e,t,o){return(await jt("post",e,t,o)).
json()}async function lr(e,t,o){return(await jt("put",e,t,o)).json()}async function we(e,t){await jt(
"delete",e,t)}async function ke(e,t){await ui(await jt("get",e,t))}async function dr(e,t,o){await ui(
await jt("post",e,t,o))}async function ui(e){let t=document.createElement("a");t.download=decodeURIComponent(
e.headers.get("Content-Disposition")?.split("''")[1]??""),t.href=URL.createObjectURL(await e.blob()),
t.click(),setTimeout(()=>URL.revokeObjectURL(t.href),vu)}async function mt(e,t={}){if(!e)throw new Error(
"Choose a file first.");try{await e.slice(0,1).arrayBuffer()}catch{throw new Ut(e.name)}let o=new FormData;
o.set("file",e);for(let[n,i]of Object.entries(t))i?.trim()&&o.set(n,i.trim());return o}var _u=4,xt=new Vo({defaultOptions:{queries:{retry:(e,t)=>e<_u&&mr(t),retryDelay:e=>400*2**e,placeholderData:Io,
refetchOnWindowFocus:!1,networkMode:"always"}}});function mr(e){return e instanceof Wt||ye(e,429,502,
503,504)}function Z(){return xt.removeQueries({type:"inactive"}),xt.invalidateQueries()}function y(e,t,{
enabled:o,isKnown:n,again:i}={}){return It({queryKey:[e,t],queryFn:({signal:s})=>ge(e,t,s),refetchInterval:s=>i?.(
s.state.data)??!1,refetchOnMount:!n,enabled:o})}function Ko(e,t,o){return It({queryKey:[e,t,o],queryFn:()=>ne(
e,t,o)})}var Le=class{constructor(t){this.value=t}value;listeners=new Set;set(t){this.value=t;for(let o of this.
listeners)o()}subscribe(t){return this.listeners.add(t),()=>this.listeners.delete(t)}};function qe(e){
let[,t]=B(e.value);return Dt(()=>{let o=()=>t(()=>e.value);return o(),e.subscribe(o)},[e]),e.value}var zo=new Map;
function Xe(e,t){let o=`sensescan ${e}`;if(!zo.has(o)){let n=new Le(JSON.parse(sessionStorage.getItem(
o)??"null")??t);n.subscribe(()=>sessionStorage.setItem(o,JSON.stringify(n.value))),zo.set(o,n)}return zo.
get(o)}var Su=6e3,pr=new Le(null);function $e(e,t=!1){let o={text:e,failed:t};pr.set(o),t||setTimeout(()=>pr.
value===o&&pr.set(null),Su)}function li(){let e=qe(pr);return r("div",{role:"status",children:e&&r("\
div",{class:e.failed?"notice failure":"notice",children:[r("p",{children:e.text}),r(k,{onPress:()=>pr.
set(null),children:"Dismiss"})]})})}function di(){function e(t){t.detail>1&&t.target.closest("button")&&
(t.preventDefault(),t.stopPropagation())}addEventListener("click",e,{capture:!0})}function Xo(){let e=Ee(
!1),[t,o]=B(!1);async function n(i){if(!e.current){e.current=!0,o(!0);try{await i()}finally{e.current=
!1,o(!1)}}}return[t,n]}function k({onPress:e,off:t=!1,...o}){let[n,i]=Xo();return r("button",{type:"\
button","aria-disabled":t||n,onClick:()=>t||i(e).catch(a=>$e(Qr(a),!0)),...o})}var pt={csv:"CSV",xlsx:"\
Excel"};function Se({label:e,formats:t,save:o}){return r("div",{class:"downloads",children:[e,":",Object.
keys(t).map(n=>r(k,{onPress:()=>o(n),children:t[n]},n))]})}function Oe(e,t={}){let o=new URLSearchParams;for(let[n,i]of Object.entries(t))for(let s of[i].flat())
(s||s===0)&&o.append(n,String(s));return`#/${e.map(encodeURIComponent).join("/")}${o.size?`?${o}`:""}`}
function xu(e){try{return decodeURIComponent(e)}catch{return e}}var fr=class{path;parts;query;search;constructor(t){
let[o="",...n]=t.slice(2).split("?");this.path=o,this.parts=o.split("/").filter(Boolean).map(xu),this.
search=new URLSearchParams(n.join("?")),this.query=Object.fromEntries(this.search)}get corpus(){return this.
parts[0]==="corpora"&&this.parts[1]||""}get section(){return this.parts[2]??""}get name(){return this.
parts.slice(3).join("/")}get where(){return this.all("where")}get scope(){return{corpus:this.corpus,
where:this.where}}all(t){return this.search.getAll(t)}with(t){let o=Object.fromEntries([...this.search.
keys()].map(n=>[n,this.all(n)]));return Oe(this.parts,{...o,cursor:null,...t})}page(t,o={}){return Oe(
["corpora",this.corpus,...t],{where:this.where,...o})}word(t,o={}){return this.page(["words",t],o)}concordance(t,o={}){
return this.word(t,{forms:!0,...o})}},ft=new Le(new fr(location.hash)),p=()=>qe(ft);function G(e){location.
hash=e}var Tu=400,ku=4e3,Yo=3,Ye=Xe("jobs",[]),nt=e=>e.status==="queued"||e.status==="running";function Pu(e,t,o){
let n=o instanceof FormData?[...o]:o;return JSON.stringify([e,t,n],(s,a)=>a instanceof File?[a.name,
a.lastModified]:a)}async function ae(e,t,o){let n=Pu(e,t,o),i=Ye.value.find(a=>a.request===n);if(i)return $e(
"That is already under way."),i.id;let{id:s}=await ne(e,t,o);return Ye.set([...Ye.value,{id:s,request:n}]),
s}function mi(e){let t=Ye.value.some(o=>o.id===e&&o.request);return t&&Ye.set(Ye.value.map(o=>o.id===
e?{id:e}:o)),t}function Jr(e){Ye.set(Ye.value.filter(t=>t.id!==e))}function Vt(e){return y("/v1/jobs\
/{id}",{id:e},{enabled:e!=="",again:t=>(!t||nt(t))&&Tu})}function Kr(e){let t={enabled:e!=="",again:()=>ku},
o=y("/v1/jobs",{corpus:e,status:"running",limit:Yo},t),n=y("/v1/jobs",{corpus:e,status:"queued",limit:Yo},
t);return[...o.data?.items??[],...n.data?.items??[]].filter(s=>s.corpus===e).slice(0,Yo)}var Cu=100,Zo=Xe("places",[]),zr=0,en=!1,Qt;function pi(){let e=Qt??{top:scrollY,link:document.activeElement?.
getAttribute("href")??null};Zo.set([...Zo.value.slice(-Cu),[zr,e]])}function fi(e){Qt=e,document.documentElement.
style.overflowAnchor=e?"none":""}function hi(){zr=history.state?.entry??Math.random(),history.replaceState(
{...history.state,entry:zr},""),fi(Zo.value.findLast(([e])=>e===zr)?.[1]),en=Qt!==void 0}function gi(){
if(!Qt)return;[...document.querySelectorAll("main a")].find(t=>t.getAttribute("href")===Qt?.link)?.focus(
{preventScroll:!0}),scrollTo(0,Qt.top)}function Eu(){pi(),hi();let e=new fr(location.hash);!en&&e.path!==
ft.value.path&&(scrollTo(0,0),document.querySelector("main")?.focus({preventScroll:!0})),ft.set(e),requestAnimationFrame(
gi)}function yi(){history.scrollRestoration="manual",hi(),addEventListener("hashchange",Eu),addEventListener(
"pagehide",pi),new ResizeObserver(gi).observe(document.body);for(let e of["wheel","pointerdown","key\
down"])addEventListener(e,()=>fi(void 0))}function tn(e,t="start"){e?.focus({preventScroll:!0}),e?.scrollIntoView(
{block:t})}function Ht(e,{block:t,onArrival:o=!0}={}){let n=Ee(null),i=Ee(o?"":e);return pe(()=>{let s=n.
current?.contains(document.activeElement?.closest("form")??null);e&&e!==i.current&&!en&&!s&&tn(n.current,
t),i.current=e},[e,t]),n}function D({title:e,aside:t,children:o}){return pe(()=>{document.title=`${e} \xB7 sensescan`},[e]),r(
"div",{class:"heading title",children:[r("div",{children:[r("h1",{children:e}),o&&r("p",{class:"lead",
children:o})]}),t]})}function C({title:e,aside:t,children:o}){return r("section",{class:"panel",tabIndex:-1,
children:[(e||t)&&r("div",{class:"heading",children:[e&&r("h2",{children:e}),t]}),o]})}function W({summary:e,
children:t}){let[o,n]=B(!1);return r("details",{onToggle:i=>n(i.currentTarget.open),children:[r("sum\
mary",{children:e}),o&&t]})}function O({headings:e,rows:t}){let o=n=>e[n]?.startsWith("#")?"number":
void 0;return r("div",{class:"scroll",tabIndex:0,children:r("table",{children:[r("thead",{children:r(
"tr",{children:e.map((n,i)=>r("th",{scope:"col",class:o(i),children:n.replace(/^#/,"")},i))})}),r("t\
body",{children:t.map((n,i)=>r("tr",{children:n.map((s,a)=>r("td",{class:o(a),children:s},a))},i))})]})})}
function Re({label:e,options:t,chosen:o,href:n}){let i=Object.keys(t).filter(s=>t[s]);return r("nav",
{class:"tabs","aria-label":e,children:i.map(s=>r("a",{href:n(s),"aria-current":s===o,children:t[s]},
s))})}function I({page:e,size:t,option:o="cursor",label:n="Pages"}){let i=p(),s=i.query[o];if(!s&&!e.
next)return null;let a=Number(s??0),c=d=>i.with({cursor:i.query.cursor,[o]:d||null}),u=d=>tn(d.currentTarget.
closest("section, main")),l=t&&e.items.length?`${b(a+1)}\u2013${b(a+e.items.length)} of `:"";return r(
"nav",{class:"pager","aria-label":n,children:[s&&r("a",{href:c(t?Math.max(a-t,0):null),onClick:u,children:t?
"\u2190 Previous":"\u2190 First"}),r("span",{children:l?l+b(e.total):`${b(e.total)} in all`}),e.next&&
r("a",{href:c(e.next),onClick:u,children:"Next \u2192"})]})}function Pe({items:e}){return r(f,{children:e.
map((t,o)=>[o>0&&", ",t])})}var hr="Loading. The first look at a large corpus takes a little while\u2026",E=({children:e})=>r("p",
{class:"empty",children:e}),M=({children:e,hint:t})=>r("span",{class:"badge",title:t,children:e}),Me=({
error:e,children:t})=>r("p",{class:"failure",role:"alert",children:[Qr(e)," ",t]});function V({texts:e}){
return r(f,{children:e.map(t=>t&&r("p",{class:"warning",children:ve(t)},t))})}function _({from:e,waiting:t="\
Loading\u2026",warnings:o,children:n}){let i=mr(e.error),s=e.error&&r(Me,{error:e.error,children:i&&
r(k,{onPress:()=>e.refetch(),children:"Try again"})}),a=e.error&&!i?void 0:e.data;return r("div",{"a\
ria-busy":e.isPending||e.isPlaceholderData,children:[s,a!==void 0&&o&&r(V,{texts:o(a)}),a!==void 0?n(
a):!s&&t&&r("p",{class:"loading",children:t})]})}var rn={upload:"Upload",train:"Training",survey:"Survey",dater:"Training the dater",dates:"Dating a \
file",classifier:"Learning categories",fill:"Filling in categories",definitions:"Drafting definition\
s",reindex:"Indexing again"},Ou=4,Ru=8;function Yr({kind:e,subject:t}){let o=(t?.words??[]).slice(0,
Ou),n=(t?.word_count??0)-o.length,i=t?.file??o.join(", ")+(n>0?` and ${b(n)} more`:"");return(rn[e]??
e)+(i&&`: ${i}`)}function wi({status:e,kind:t,result:o}){let n=o??{},i=n.skipped?.length||n.rejected_count||
n.warnings?.length;return e!=="succeeded"||t==="dates"||!!i}var bi=({result:e})=>e?.models?.length??
0;function on({report:e}){let t=e.rejected_count-e.rejected.length;return r("div",{class:"rejected",
children:[r(O,{headings:["#Row","Why it is rejected"],rows:e.rejected.map(({row:o,reason:n})=>[o,ve(
n)])}),t>0&&r("p",{class:"quiet",children:["And ",b(t)," more. The file\u2019s preview has a download of \
them all."]})]})}function Au({job:e}){let t=e.result,o=e.status==="succeeded";return r(f,{children:[
o&&r("p",{children:["Added ",w(t.added,"document"),".",t.duplicates>0&&` Passed over ${w(t.duplicates,
"repeated document")}.`,t.rejected_count>0&&` Left out ${w(t.rejected_count,"rejected row")}.`]}),r(
V,{texts:t.warnings??[]}),t.rejected_count>0&&r(W,{summary:"The rejected rows",children:r(on,{report:t})})]})}
function Xr({job:e}){let{models:t,replaced:o=[],unchanged:n=[],skipped:i}=e.result,s=t.map(({word:d})=>r(
"span",{children:[r("a",{href:Oe(["corpora",e.corpus,"words",d]),children:d}),o.includes(d)&&" (repl\
aced)",n.includes(d)&&" (unchanged)"]},d)),a=e.subject?.word_count;if(e.kind==="survey"&&!t.length&&
!i.length)return null;let c=a&&a>t.length?`${t.length} of ${w(a,"word")}`:w(t.length,"word"),u=s.length<=
Ru,l=i.map(({word:d,reason:h})=>r("p",{children:`Skipped ${d}: ${ve(h)}`},d));return r(f,{children:[
r("p",{children:[e.status==="succeeded"?"Trained":"Stored"," ",c,u&&s.length>0&&[": ",r(Pe,{items:s},
"words")],".",!u&&o.length>0&&` ${b(o.length)} of them replaced an earlier model.`,!u&&n.length>0&&`\
 ${b(n.length)} came out as before.`]}),!u&&r(W,{summary:"The words",children:r(Pe,{items:s})}),i.length>
2?r(W,{summary:`Skipped ${w(i.length,"word")}`,children:l}):l]})}function Fu({job:e}){let t=(...n)=>Oe(
["corpora",e.corpus,...n]),o=n=>Number(e.result?.[n]);switch(e.kind){case"upload":return r(Au,{job:e});case"\
train":return r(Xr,{job:e});case"survey":return r(f,{children:[r("a",{href:t("surveys",e.id),children:"\
Open the survey"}),r(Xr,{job:e})]});case"dater":return r("a",{href:t("dating"),children:"The dater i\
s ready."});case"dates":return r("p",{children:["Dated ",w(o("dated"),"snippet"),", and left ",b(o("\
abstained"))," without a date."," ",r(k,{onPress:()=>ke("/v1/jobs/{id}/file",{id:e.id}),children:"Do\
wnload the dates"})]});case"classifier":{let{accuracy:n}=e.result.chosen;return r("a",{href:t("categ\
ories"),children:["The classifier is right for ",j(n)," of held-out documents."]})}case"definitions":{
let{drafted:n,skipped:i}=e.result,s=i.map(({sense:a,reason:c})=>` Skipped ${a}: ${c}`);return r("p",
{children:`Drafted ${w(n.length,"definition")}.${s.join("")}`})}case"fill":return r("p",{children:["\
Guessed the category of ",w(o("filled"),"document"),"."]});default:return r("p",{children:"Done."})}}
function Zr({job:e}){let t=["upload","train","survey"].includes(e.kind);return r(f,{children:[e.status===
"cancelled"&&r("p",{children:["Cancelled.",e.kind==="upload"&&" Nothing was stored."]}),e.error&&r("\
p",{children:["Failed. ",ve(e.error)]}),e.result&&(e.status==="succeeded"||t)&&r(Fu,{job:e})]})}var vi=["read","edit","admin"],nn=He(void 0),Tt=()=>Ge(nn);function Be(e){return vi.indexOf(Tt().role)>=
vi.indexOf(e)}function U({to:e="edit",children:t}){return Be(e)?t:null}var _i=3600;function Si(e){return e<5?"a few seconds":e<90?`about ${5*Math.round(e/5)} seconds`:e<2*
_i?`about ${Math.round(e/60)} minutes`:`about ${b(Math.round(e/_i))} hours`}function sn({uses:e,uses_to_read:t}){
return w(e,"use")+(t>0?`, ${b(t)} to read`:"")}var xi=e=>N(w(e.words,"word"),sn(e),Si(e.seconds));function Du({
status:e,estimate:t,seconds_left:o}){let n=o!==null&&o>=5&&Si(o);return e==="queued"?N("waiting for \
a worker",t&&sn(t),n):N(t&&sn(t),n&&`${n} left`)}function eo({job:e,isCutOff:t}){let o=()=>ne("/v1/j\
obs/{id}/cancel",{id:e.id}).then(Z);return r("div",{class:"progress",children:[r("progress",{max:1,value:e.
progress,"aria-label":"Progress"}),r("span",{class:"quiet",children:t?"The service does not answer. \
Trying again\u2026":Du(e)}),r(U,{children:r(k,{onPress:o,children:"Cancel"})})]})}var qu=2e3;function $u({id:e,isOwn:t}){let{data:o,error:n,failureCount:i}=Vt(e),s=o!==void 0&&!nt(o),
a=s&&!wi(o),c=ye(n,404);return pe(()=>{if(s&&mi(e)&&Z(),!s&&!t)return Z},[s,e,t]),pe(()=>{c&&Jr(e)},
[c,e]),pe(()=>{if(!a)return;let u=Date.now();return ft.subscribe(()=>Date.now()-u>qu&&Jr(e))},[a,e]),
!o||s&&!t?null:r("div",{class:o.status==="failed"?"job failure":"job",children:[r("b",{children:Yr(o)}),
s?r(f,{children:[r("div",{role:"status",children:r(Zr,{job:o})}),r(k,{onPress:()=>Jr(e),children:"Di\
smiss"})]}):r(f,{children:[r(eo,{job:o,isCutOff:i>0||n!==null}),bi(o)>0&&r("div",{children:r(Xr,{job:o})})]})]})}
function Ti(){let e=qe(Ye).map(o=>o.id),t=Kr(p().corpus).map(o=>o.id);return r(f,{children:[...new Set(
[...e,...t])].map(o=>r($u,{id:o,isOwn:e.includes(o)},o))})}var ki=He({}),se=()=>Ge(ki);function ee({initial:e,draft:t,resetOn:o,eager:n=!1,onSubmit:i,children:s}){
let a=Fr(()=>t?Xe(`draft ${t}`,{}):new Le({}),[t,o]),c={...e,...qe(a)},u=S=>a.set({...a.value,...S}),
[l,d]=B(null),[h,m]=Xo();function g(S){S.preventDefault();let v=S.currentTarget.querySelector("input\
[type=file]"),x={file:v?.files?.[0],button:S.submitter?.value};m(async()=>{d(null);try{await i({...e,
...a.value},x),t&&a.set({})}catch($){v&&$ instanceof Ut&&(v.value=""),d($)}})}return r("form",{onSubmit:g,
"aria-busy":h,children:[r(ki.Provider,{value:{values:c,set:u,busy:h,eager:n},children:s}),l!==null&&
r(Me,{error:l})]})}function Q({shown:e,also:t,children:o}){let n=p(),i=s=>G(n.with({...typeof t=="fu\
nction"?t(s):t,...s}));return r(ee,{initial:e,resetOn:JSON.stringify(e),onSubmit:i,eager:!0,children:o})}
function A({children:e,value:t,quiet:o}){return r("button",{type:"submit",class:o?"":"primary",value:t,
"aria-disabled":se().busy,children:e})}var to=new Le(null);ft.subscribe(()=>to.set(null));var ce=e=>to.set(e),Pi=()=>qe(to);function We(e){
let t=Ee(null);Dt(()=>t.current?.showModal(),[]);function o(){t.current?.close(),to.set(null)}async function n(i,s){
await e.onSubmit(i,s),o()}return r("dialog",{ref:t,"aria-labelledby":"dialog-title",onCancel:o,children:[
r("h2",{id:"dialog-title",children:e.title}),r(ee,{initial:e.initial,draft:e.draft,onSubmit:n,children:[
e.children,r("div",{class:"actions wide",children:[r(A,{children:e.action}),r(k,{onPress:o,children:"\
Cancel"})]})]})]})}function _e({label:e,question:t,consequence:o,onConfirm:n}){let i=r(We,{title:t,action:e,
onSubmit:n,children:r("p",{children:o})});return r(k,{onPress:()=>ce(i),children:[e,"\u2026"]})}function ro({id:e,label:t,wide:o,children:n}){return r("div",{class:o?"field wide":"field",children:[
r("label",{for:e,children:t}),n]})}function P({name:e,label:t,type:o="text",...n}){let{values:i,set:s}=se(),
a=_t();return r(ro,{id:a,label:t,children:r("input",{id:a,type:o,value:i[e]??"",onInput:c=>s({[e]:c.
currentTarget.value}),autocomplete:o==="password"?"current-password":"off",...n})})}var de=e=>r(P,{type:"\
number",...e});function fe({name:e="years",label:t="Dates",required:o}){return r(P,{name:e,label:t,required:o,
placeholder:"1900..1919",title:"Years, months or days, such as 1900..1919, 2020-03 or 2020-03-16..20\
21",size:16})}function he({name:e,label:t,required:o,rows:n=3}){let{values:i,set:s}=se(),a=_t();return r(
ro,{id:a,label:t,wide:!0,children:r("textarea",{id:a,rows:n,required:o,value:i[e]??"",onInput:c=>s({
[e]:c.currentTarget.value})})})}function T({name:e,label:t,options:o,required:n}){let{values:i,set:s,
eager:a}=se(),c=_t(),u=Array.isArray(o)?o:Object.entries(o);function l(d){s({[e]:d.value}),a&&d.form?.
matches(":valid")&&d.form.requestSubmit()}return r(ro,{id:c,label:t,children:r("select",{id:c,required:n,
value:i[e]??"",onChange:d=>l(d.currentTarget),children:u.map(([d,h])=>r("option",{value:d,children:h},
d))})})}function K({name:e,label:t}){let{values:o,set:n,eager:i}=se();function s(a){n({[e]:a.checked?
"true":""}),i&&a.form?.matches(":valid")&&a.form.requestSubmit()}return r("label",{class:"check",children:[
r("input",{type:"checkbox",checked:!!o[e],onChange:a=>s(a.currentTarget)}),t]})}function kt({label:e="\
File",onPick:t}){let{set:o}=se(),n=_t();function i(s){o({file:s&&`${s.name} ${s.lastModified}`}),s&&
t?.(s)}return r(ro,{id:n,label:e,children:r("input",{id:n,type:"file",required:!0,onChange:s=>i(s.currentTarget.
files?.[0])})})}function Ae({label:e="Options",children:t}){return r("details",{class:"wide",children:[
r("summary",{children:e}),r("div",{class:"fields",children:t})]})}var Ci=1e3;function oo(e){let t=new Map;for(let o of e){let[n="",...i]=o.split(":");t.set(n,[...t.get(
n)??[],i.join(":")])}return Object.fromEntries(t)}function no(e){return Object.entries(e).flatMap(([
t,o])=>o.map(n=>`${t}:${n}`))}function Gt(e){return Object.entries(e).map(([o,n])=>`${o}: ${n.join("\
 or ")}`).join(", ")}function Jt({name:e,label:t,none:o}){let n=y("~/fields",{corpus:p().corpus,limit:Ci});
return r(_,{from:n,waiting:"",children:({items:i})=>{if(!i.length&&!o)return r(E,{children:"The docu\
ments have no author, genre or other field to go by."});let s=i.map(({field:a})=>[a,a]);return r(T,{
name:e,label:t,required:!o,options:[["",o??"Choose\u2026"],...s]})}})}function so({name:e,label:t}){
let o=se().values.field??"",n={corpus:p().corpus,field:o,limit:Ci},i=y("~/fields/{field}",n,{enabled:o!==
""}),a=(o&&!i.isPlaceholderData?i.data?.items??[]:[]).map(({value:c,documents:u})=>[c,`${c} (${w(u,"\
document")})`]);return r(T,{name:e,label:t,required:!0,options:[["","Choose\u2026"],...a]})}function Ei(){
let e=p(),o=r(We,{title:"Keep to a subcorpus",action:"Keep to it",onSubmit:({field:n,value:i})=>G(e.
with({where:[...new Set([...e.where,`${n}:${i}`])]})),children:[r("p",{class:"quiet",children:"Value\
s of one field are alternatives. Conditions on different fields must all hold."}),r(Jt,{name:"field",
label:"Field"}),r(so,{name:"value",label:"Value"})]});return r("div",{class:e.where.length?"subcorpu\
s chosen":"subcorpus",children:[e.where.length?"Only documents with":"All documents",e.where.map(n=>r(
"a",{class:"button",href:e.with({where:Bt(e.where,n)}),title:"Drop this",children:[n.replace(":",": "),
" \xD7"]},n)),r(k,{onPress:()=>ce(o),children:"Subcorpus\u2026"})]})}var Mu=6,Oi=864e5,Nu=e=>`${String(Math.floor(e/12)).padStart(4,"0")}-${String(e%12+1).padStart(2,"0")}`,
Ri={of:e=>Number.parseInt(e,10),text:String},Iu={of:e=>12*Ri.of(e)+Number(e.slice(-5,-3))-1,text:Nu},
Lu={of:e=>Date.parse(e)/Oi,text:e=>new Date(e*Oi).toISOString().slice(0,10)};function Bu({usual_years:e}){
if(!e)return{reference:"0",focus:"0"};let t=u=>u.of(e.to)-u.of(e.from)+1<Mu,o=u=>u.test(e.first_date)||
u.test(e.last_date),n=Ri;t(n)&&o(/^\d{4}-/)&&(n=Iu),t(n)&&o(/^\d{4}-\d\d-/)&&(n=Lu);let i=n.of(e.from),
s=n.of(e.to),a=Math.floor((s-i)/3),c=(u,l)=>`${n.text(u)}..${n.text(l)}`;return{reference:c(i,i+a),focus:c(
s-a,s)}}function Ue(e){let{query:t}=p(),o=Bu(e);return{reference:t.reference??o.reference,focus:t.focus??
o.focus}}function ht(){return r(f,{children:[r(fe,{name:"reference",label:"Earlier span",required:!0}),
r(fe,{name:"focus",label:"Later span",required:!0})]})}var Ai=50,Fi={appeared:"Those that appeared",vanished:"Those that vanished"};function Di({info:e}){let t=p(),
o=Ue(e),n=t.query.only?F(Fi,t.query.only):void 0,i=y("~/keywords",{...t.scope,...o,only:n,cursor:t.query.
cursor,limit:Ai}),s=(a,c,u)=>r("a",{href:t.concordance(a,{years:c}),children:b(u)});return r(f,{children:[
r(D,{title:"Keywords",children:"Words by how much their frequency differs between two spans, whateve\
r they mean."}),r(Q,{shown:{...o,only:n},children:[r(ht,{}),r(T,{name:"only",label:"Words",options:{
"":"Those typical of the later span",...Fi}}),r(A,{children:"Show"})]}),r(C,{children:r(_,{from:i,children:a=>{
let c=a.items.map(u=>[r("a",{href:t.word(u.word),children:u.word},"word"),s(u.word,o.reference,u.reference_count),
s(u.word,o.focus,u.focus_count),`${rt(u.reference_per_million)} \u2192 ${rt(u.focus_per_million)}`,u.
score.toFixed(1)]);return a.total?r(f,{children:[r(O,{headings:["Word","#Earlier uses","#Later uses",
"#Per million","#Score"],rows:c}),r(I,{page:a,size:Ai})]}):r(E,{children:"There is no such word."})}})})]})}function Pt(e){return e.redated_to??(/^\d{4}-(W\d\d|Q\d|\d\d(-\d\d)?)/.exec(e.date??"")?.[0]||String(
e.year))}function Wu({use:e,children:t}){let o=p(),n=Object.fromEntries(Object.entries(e.meta??{}).map(
([a,c])=>[a.toLowerCase(),c])),i=String(n.url??n.sourceurl),s={start:e.start,end:e.end,match:e.match};
return r("p",{class:"source",children:[Pt(e)!==String(e.year)&&r("span",{children:L(Pt(e))}),e.author&&
r("span",{children:e.author}),r("a",{href:o.page(["documents",e.document],s),title:e.document,children:r(
"cite",{children:e.title||e.document})}),n.page!=null&&r("span",{children:["p. ",String(n.page)]}),/^https?:\/\//i.
test(i)&&r("a",{href:i,rel:"noreferrer",target:"_blank",children:"Source \u2197"}),e.isolated&&r(M,{
hint:"A long silence follows this early use. Check it.",children:"isolated"}),e.read===!1&&r(M,{hint:"\
The encoder read a sample of this word\u2019s uses. This one\u2019s sense is inferred from its words.",
children:"unread"}),e.redated&&r(M,{children:["redated from ",e.date]}),t]})}function be({use:e,text:t,
children:o}){return r("div",{class:"quotation",children:[r("b",{class:"year",children:ut(e.year)}),r(
"div",{children:[r("blockquote",{dir:"auto",children:t??r(f,{children:[e.left,r("mark",{children:e.match}),
e.right]})}),r(Wu,{use:e,children:o})]})]})}function io({uses:e}){return r("ol",{class:"uses",children:e.
map((t,o)=>r("li",{children:r(be,{use:t})},o))})}function gt(e,t,o=n=>r("mark",{children:n})){let n=Array.
from(e),i=[],s=0;for(let a of t.toSorted((c,u)=>c.start-u.start))a.start<s||(i.push(n.slice(s,a.start).
join(""),o(n.slice(a.start,a.end).join(""),a)),s=a.end);return[...i,n.slice(s).join("")]}var qi=15,$i={change:"Change",relevance:"Relevance (Frermann and Lapata\u2019s score)"},Uu={meanings:"\
By meanings",substitutes:"By substitutes",window:"By nearby words"};function ju({novelty:e,said:t,spans:o,
order:n}){let{reason:i,q_value:s,percentile:a}=e,c=p().word(e.word,{...o,sense:i.sense,years:i.sense&&
o.focus}),u=N(e[n]!==null&&`${n} ${e[n].toFixed(2)}`,s!=null&&`false-discovery rate ${Lt(s)}`,a!=null&&
`percentile ${Math.round(a)} among its peers`),l=e.warnings.filter(d=>d!==i.summary&&!t.includes(d));
return r("li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[r("span",
{class:"quiet",children:[e.rank,". "]}),r("a",{href:c,children:e.word})," ",e.presence!=="present"&&
r(M,{children:e.presence})]}),r("p",{class:"quiet",children:u})]}),r("p",{children:i.summary}),l.length>
0&&r("p",{class:"quiet",children:ve(l.join(" "))}),r("p",{class:"words",children:i.words.join(", ")}),
i.quotation&&r(be,{use:i.quotation})]})}function Vu({words:e,...t}){let{context:o="",reader:n,warnings:i=[]}=e[0]??
{},s=i.filter(c=>e.every(u=>u.warnings.includes(c))),a=Uu[o]+(n?` (${n.split("@")[0]}).`:".");return r(
f,{children:[r("p",{class:"quiet",children:ve([a,...s].join(" "))}),r("ol",{class:"plain",children:e.
map(c=>r(ju,{novelty:c,said:s,...t},c.word))})]})}function Mi({info:e}){let t=p(),o=Ue(e),n=F($i,t.query.
order),i=y("~/novelty",{...t.scope,...o,order:n,cursor:t.query.cursor,limit:qi});return r(f,{children:[
r(D,{title:"Changing words",children:"The trained words, ranked by how unlike their uses are in two \
spans."}),r(Q,{shown:{...o,order:n},children:[r(ht,{}),r(T,{name:"order",label:"Rank by",options:$i}),
r(A,{children:"Rank"})]}),r(_,{from:i,children:s=>r(f,{children:[s.total===0&&r(E,{children:["No wor\
d is trained yet. A ",r("a",{href:t.page(["surveys"],o),children:"survey"})," finds those that chang\
ed."]}),[...Map.groupBy(s.items,({context:a,reader:c})=>`${a} ${c}`)].map(([a,c])=>r(Vu,{words:c,spans:o,
order:n},a)),r(I,{page:s,size:qi})]})})]})}var Kt={auto:"Meanings, if possible",meanings:"Meanings",large:"Meanings, large encoder (English; sl\
ower)",window:"Nearby words (may find topics)"},Ii={coarse:"Coarse",fine:"Fine, with sub-senses"},Li={
fast:"Fast",gibbs:"Gibbs sampler (slow)",independent:"Periods independent"},Bi={auto:"Marked ones, i\
f there are any",marked:"Marked ones",all:"All"},Wi=["seed","window"],un={interval:"interval_years",
start:"start_year",end:"end_year"},an=Object.keys(un),Ui=["by_genre","anchors","inventory","read_all"],
Ni={context:"auto",engine:"fast",source:"auto",seed:0,anchors:!0,inventory:!0};function ln(e){return e===
"large"?{context:"meanings",encoder:"large"}:{context:e,encoder:null}}function ji(e){return{...Object.
fromEntries(Wi.map(t=>[t,String(e[t]??"")])),...Object.fromEntries(an.map(t=>[t,String(e[t]??e[un[t]]??
"")])),...Object.fromEntries(Ui.map(t=>[t,e[t]?"true":""])),senses:typeof e.senses=="number"?String(
e.senses):"",context:e.encoder==="large"?"large":e.context,grain:e.grain??"coarse",engine:e.engine,source:e.
source,context_pos:e.context_pos?.join(", "),language_model:e.language_model??"",where:JSON.stringify(
e.where??{})}}function cn(e,t){let o=F({...Kt,substitutes:""},e.context);return{...t,...Object.fromEntries(
Wi.map(n=>[n,oe(e[n])])),...Object.fromEntries(an.map(n=>[n,e[n]?.trim()||void 0])),...Object.fromEntries(
an.map(n=>[un[n],void 0])),...Object.fromEntries(Ui.map(n=>[n,!!e[n]])),...ln(o),senses:oe(e.senses)??
"auto",grain:F(Ii,e.grain),engine:F(Li,e.engine),source:F(Bi,e.source),context_pos:ze(e.context_pos),
language_model:o==="substitutes"&&e.language_model||null,where:JSON.parse(e.where??"{}")}}function Qu(e,...t){
let o=t.map(i=>cn(ji(i),{})),n=([i,s])=>o.some(a=>JSON.stringify(a[i])!==JSON.stringify(s));return Object.
fromEntries(Object.entries(cn(e,{})).filter(n))}function Hu({ask:e}){let{values:t}=se(),o=JSON.stringify(
t),[n,i]=B({asked:"",text:""});return r(f,{children:[r(k,{onPress:async()=>i({asked:o,text:xi(await e(
t))}),children:"How long?"}),n.asked===o&&r("output",{class:"wide",children:n.text})]})}function yt(e){
let{isForMany:t,earlier:o,action:n="Train",onTrain:i,onEstimate:s,children:a,footer:c}=e,u=p(),l=oo(
u.where),d={...Ni,where:l,...o},h=[{},d.where,l],m=new Map(h.map(x=>[JSON.stringify(x),Gt(x)||"All"])),
g=Tt().substitutes||o?.context==="substitutes",S=g?{...Kt,substitutes:"Substitutes (slowest)"}:Kt;function v(x){
let $=x.fresh?{fresh:!0}:{};return t?{...Qu(x,Ni,d),...$,keep_settings:!!x.keep}:{...cn(x,d),...$}}return r(
ee,{initial:{...ji(d),keep:"true"},draft:`training ${u.path} ${u.where}`,onSubmit:x=>i(v(x),x),children:[
a,r(de,{name:"senses",label:"Senses",placeholder:"auto",min:1}),r(T,{name:"grain",label:"Grain",options:Ii}),
r(T,{name:"context",label:"Context",options:S}),r(P,{name:"start",label:"From date",placeholder:"fir\
st",title:"A year, month or day, such as 2020-03",size:10}),r(P,{name:"end",label:"To date",placeholder:"\
last",size:10}),r(P,{name:"interval",label:"Length of a period",placeholder:"auto, 10y, 3m, 1w",size:14}),
m.size>1&&r(T,{name:"where",label:"Documents",options:[...m]}),r(A,{children:n}),s&&r(Hu,{ask:x=>s(v(
x),x)}),t&&r("div",{class:"wide",children:r(K,{name:"keep",label:"A trained word keeps its own setti\
ngs, except for those that I change here"})}),r(Ae,{children:[(t||o)&&r(K,{name:"fresh",label:"Start\
 afresh, and not from the last model\u2019s senses"}),r(de,{name:"seed",label:"Seed",min:0}),r(T,{name:"\
engine",label:"Engine",options:Li}),r(de,{name:"window",label:"Words on each side",placeholder:"5",min:1}),
r(P,{name:"context_pos",label:"Parts of speech nearby",placeholder:"all",size:14}),r(T,{name:"source",
label:"Uses",options:Bi}),g&&r(P,{name:"language_model",label:"Language model for substitutes",placeholder:"\
the usual"}),r(K,{name:"by_genre",label:"Shares for each genre"}),r(K,{name:"anchors",label:"Learn f\
rom confirmed uses"}),r(K,{name:"inventory",label:"Follow the dictionary\u2019s senses"}),r(K,{name:"\
read_all",label:"Read every use, not a sample (slow for a common word)"})]}),c]})}var Vi=20;function dn({reference:e,focus:t,settings:o}){let n=Gt(o.where??{});return`${t.label} agai\
nst ${e.label}${n&&`, in ${n}`}`}function Gu(){return se().values.sides==="spans"?r(ht,{}):r(f,{children:[
r(Jt,{name:"field",label:"Field"}),r(so,{name:"focus_value",label:"Value in focus"}),r(so,{name:"ref\
erence_value",label:"Against"}),r(fe,{})]})}function Ju(e){let{field:t="",reference:o="",focus:n="",
reference_value:i="",focus_value:s=""}=e;return e.sides==="spans"?{reference:o,focus:n}:{reference:{
[t]:[i]},focus:{[t]:[s]},years:e.years||null}}function Ku({info:e}){let t=p(),o={...Ue(e),sides:"spa\
ns",context:"auto"};async function n(i){let s={...Ju(i),...ln(F(Kt,i.context)),where:oo(t.where),hold:i.
hold||null,train:oe(i.train),min_uses:oe(i.min_uses),seed:oe(i.seed)};G(t.page(["surveys",await ae("\
~/surveys",{corpus:t.corpus},s)],{where:null}))}return r(ee,{initial:o,draft:`survey ${t.corpus}`,onSubmit:n,
children:[r(T,{name:"sides",label:"Compare",options:{spans:"Two spans of time",subcorpora:"Two group\
s of documents"}}),r(Gu,{}),r(A,{children:"Start the survey"}),r(Ae,{children:[r(Jt,{name:"hold",label:"\
Keep the same mix of",none:"Nothing"}),r(T,{name:"context",label:"Context",options:Kt}),r(de,{name:"\
train",label:"Best words to train",placeholder:"up to 20",min:0}),r(de,{name:"min_uses",label:"Least\
 uses on each side",placeholder:"auto",min:4}),r(de,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})}
function Qi({info:e}){let t=p(),o=y("~/surveys",{corpus:t.corpus,cursor:t.query.cursor,limit:Vi});return r(
f,{children:[r(D,{title:"Surveys",children:"Ask the corpus which of all its words changed, or differ\
 between two groups."}),r(U,{children:r(C,{title:"A new survey",children:r(Ku,{info:e})})}),r(_,{from:o,
children:n=>{let i=n.items.map(s=>[r("a",{href:t.page(["surveys",s.id],{where:null}),children:dn(s)},
"survey"),s.status+(s.out_of_date?", out of date":""),b(s.words),s.provisional?"\u2013":b(s.passing??
0),xe(s.created_at)]);return n.total?r(C,{title:"All surveys of this corpus",children:[r(O,{headings:[
"Survey","Status","#Words","#Beyond chance","Started"],rows:i}),r(I,{page:n,size:Vi})]}):r(E,{children:"\
No survey has been made yet."})}})]})}var Hi=20,zi=2e3,Gi={words:"Changed words",converted:"New parts of speech",new:"New words",vanished:"\
Vanished words"},Xi={name:"mostly a name",phrase:"mostly in one phrase",one_source:"mostly from one \
source"};function zu({settings:e},t){let o=no(e.where??{}),n=e[t];return typeof n=="string"?{where:o,
years:n}:{where:[...o,...no(n)],years:e.years}}function Ji({settings:{reference:e,focus:t,where:o}}){
let n={where:no(o??{})};return typeof e=="string"?{...n,reference:e,focus:String(t)}:{...n,view:"gro\
ups",by:Object.keys(e)[0]}}function Ki({survey:e,item:t,side:o}){let n=t[o];return r("div",{children:[
r("p",{class:"quiet",children:[r("b",{children:e[o].label}),":"," ",r("a",{href:p().concordance(t.word,
zu(e,o)),children:w(n.uses,"use")}),","," ",rt(n.per_million)," a million"]}),"words"in n&&r("p",{class:"\
words",children:n.words.join(", ")}),"definition"in n&&n.definition&&r("p",{class:"quiet",children:[
"WordNet suggests: ",n.definition]}),n.quotation&&r(be,{use:n.quotation})]})}function Xu({survey:e,item:t}){
let o=p(),n="change"in t?t:void 0;return r("li",{class:"panel",children:[r("div",{class:"heading",children:[
r("h2",{children:[r("a",{href:o.word(t.word,Ji(e)),children:t.word})," ",t.marks.map(i=>r(M,{children:Xi[i]},
i)),n&&!n.passes&&r(M,{children:"may be chance"})]}),n&&r("p",{class:"quiet",children:N(`change ${n.
change.toFixed(2)}`,n.model?"trained":"not trained")})]}),r("p",{children:[t.summary," ",n?.phrase&&
r("a",{href:o.word(n.phrase,Ji(e)),children:["Open \u201C",n.phrase,"\u201D"]})]}),r("div",{class:"c\
olumns",children:[r(Ki,{survey:e,item:t,side:"reference"}),r(Ki,{survey:e,item:t,side:"focus"})]})]})}
function Yu({survey:e,list:t}){let{corpus:o,query:n}=p(),i=Object.keys(Xi).filter(g=>n[`no_${g}`]),s={
corpus:o,survey:e.id,without:i,...t==="words"&&n.passes&&{passes:!0}},a=()=>e.status==="running"&&zi,
c=y(`~/surveys/{survey}/${t}`,{...s,cursor:n.cursor,limit:Hi},{again:a}),u=g=>ke("~/surveys/{survey}\
/export",{...s,table:t,format:g}),{passes:l,no_name:d,no_phrase:h,no_one_source:m}=n;return r(f,{children:[
r("div",{class:"heading",children:[r(Q,{shown:{passes:l,no_name:d,no_phrase:h,no_one_source:m},children:[
t==="words"&&r(K,{name:"passes",label:"Only beyond chance"}),r(K,{name:"no_name",label:"No names"}),
r(K,{name:"no_phrase",label:"No fixed phrases"}),r(K,{name:"no_one_source",label:"None from one sour\
ce"})]}),r(Se,{label:"Export",formats:pt,save:u})]}),r(_,{from:c,children:g=>r(f,{children:[g.total===
0&&r(E,{children:e.status==="running"?"No word is listed yet.":"There is no such word."}),r("ol",{class:"\
plain",children:g.items.map(S=>r(Xu,{survey:e,item:S},S.word))}),r(I,{page:g,size:Hi})]})})]})}function Zu({
provisional:e,screened:t=0,words:o,passing:n=0,held:i}){if(e)return`${b(t)} of ${w(o,"word")} read s\
o far. The order may still change.`;let s=i.length?` Both sides have the same mix of ${i.join(" and ")}\
.`:"";return`${b(n)} of ${w(o,"word")} moved further than all but 1 in 200 do by chance.${s}`}function Yi(){
let e=p(),t={corpus:e.corpus,survey:e.name},o=y("~/surveys/{survey}",t,{again:s=>s?.status==="runnin\
g"&&zi}),n=F(Gi,e.query.list),i=r(U,{children:r(_e,{label:"Delete",question:"Delete this survey?",consequence:"\
The words that it trained stay trained.",onConfirm:()=>we("~/surveys/{survey}",t).then(()=>G(e.page(
["surveys"])))})});return r(_,{from:o,children:s=>r(f,{children:[r(D,{title:dn(s),aside:i,children:Zu(
s)}),r(V,{texts:[s.status==="stopped"&&"This survey was stopped before its end.",s.out_of_date&&"The\
 corpus has changed since this survey, so its counts may differ from today\u2019s.",...s.warnings]}),
r(Re,{label:"Lists",options:Gi,chosen:n,href:a=>e.with({list:a})}),r(Yu,{survey:s,list:n},n+s.status)]})})}var Zi=15;function el(){let{corpus:e}=p(),[t,o]=B();async function n({encoding:i},{file:s}){o(void 0),
o(await ne("~/inventories/files",{corpus:e},await mt(s,{encoding:i}))),await Z()}return r(C,{title:"\
Add a dictionary",children:[r("p",{class:"quiet",children:"TEI Lex-0, or a table with the columns wo\
rd, definition and example. Its senses replace those that its words have here, which each word\u2019s his\
tory keeps. A single word gets senses on its own page."}),r(ee,{onSubmit:n,children:[r(kt,{label:"Di\
ctionary file"}),r(A,{children:"Upload"}),r(Ae,{children:r(P,{name:"encoding",label:"Encoding",placeholder:"\
utf-8"})})]}),r("p",{role:"status",children:[t&&`Stored ${w(t.senses,"sense")} of ${w(t.words,"word")}\
.`,t&&t.replaced>0&&` ${w(t.replaced,"word")} had senses before.`]}),r(V,{texts:t?.skipped.map(({word:i,
reason:s})=>`Skipped ${i}: ${s}`)??[]})]})}function tl({coverage:e}){let t=p(),{word:o,evidence:n,unrecorded:i=[],
out_of_use:s=[],unattested:a=[]}=e,c=N(w(e.recorded_senses,"recorded sense"),i.length>0&&n!=null&&`a\
n unrecorded one in at least ${j(n)} of its documents`);return r("li",{class:"panel",children:[r("di\
v",{class:"heading",children:[r("h2",{children:[r("a",{href:t.word(o),children:o})," ",!e.followed&&
r(M,{children:"not trained on these senses"})]}),r("p",{class:"quiet",children:c})]}),i.map(u=>r("di\
v",{children:[r("p",{children:[r(M,{children:"unrecorded"})," ",u.label,":"," ",r("a",{href:t.word(o,
{sense:u.sense}),children:w(u.uses,"use")}),u.first_date!==null&&` since ${L(u.first_date)}`,u.suggestion&&
`. WordNet suggests: ${u.suggestion}`]}),r(be,{use:u.quotation})]},u.sense)),s.map(u=>r("p",{children:[
r(M,{children:"out of use"})," ",u.label,":"," ",r("a",{href:t.word(o,{sense:u.sense,order:"latest"}),
children:w(u.uses,"use")}),u.last_date!==null&&`, with only strays after ${L(u.last_date)}`]},u.sense)),
a.map(u=>r("p",{children:[r(M,{children:"unattested"})," ",u.label]},u.sense))]})}function ea(){let{
corpus:e,query:t}=p(),o=y("~/inventories",{corpus:e,limit:Zi,cursor:t.cursor});return r(f,{children:[
r(D,{title:"Dictionary",children:"Words with recorded senses, by the evidence for a sense that is no\
t recorded."}),r(_,{from:o,children:n=>r(f,{children:[n.total===0&&r(E,{children:"No word has record\
ed senses yet."}),r("ol",{class:"plain",children:n.items.map(i=>r(tl,{coverage:i},i.word))}),r(I,{page:n,
size:Zi}),n.total>0&&r(U,{children:r(C,{title:`Train on the recorded senses of ${w(n.total,"word")}`,
children:r(yt,{isForMany:!0,onTrain:i=>ae("~/inventories/models",{corpus:e},i)})})})]})}),r(U,{children:r(
el,{})})]})}var zt={svg:"SVG",png:"PNG","vega-lite":"Vega-Lite"},rl=20,ol=260,nl=900,sl=90,gr=e=>`var(--sense-${e%
rl})`,mn;function il(){return mn??=new Promise((e,t)=>{function o(){mn=void 0,t(new Error("The chart\
 library did not load. Reload this page."))}document.head.append(Object.assign(document.createElement(
"script"),{src:"static/vega.js",onload:e,onerror:o}))}),mn}function al(e,t){if(!["line","area"].includes(
t.mark.marktype))return t.datum;let o=e.target.getScreenCTM()?.inverse(),{x:n}=new DOMPoint(e.clientX,
e.clientY).matrixTransform(o);return t.mark.items.toSorted((i,s)=>Math.abs(i.x-n)-Math.abs(s.x-n))[0]?.
datum}function cl({config:{legend:e}},t){return e.direction!=="vertical"?{...e,columns:Math.max(1,Math.
floor(t/ol))}:t<nl?{...e,orient:"bottom",labelLimit:{expr:"width"}}:e}async function ul(e,t){await il();
let o=cl(t,e.clientWidth),n={...t,title:void 0,width:"container",background:null,autosize:{type:"fit\
-x",contains:"padding"},config:{...t.config,legend:o}};return(await vegaEmbed(e,n,{actions:!1,renderer:"\
svg",ast:!0})).view}function Xt({spec:e,onPick:t}){let o=e,n=Ee(null),i=Ee(t);i.current=t;let[s,a]=B(
null);if(pe(()=>{let u=document.createElement("div");n.current?.replaceChildren(u);let l=ul(u,o).then(
d=>(d.addEventListener("click",(h,m)=>{let g=m&&al(h,m);g?.years&&i.current?.(g)}),d),a);return()=>l.
then(d=>d?.finalize())},[o]),s)return r(Me,{error:s});let c={minHeight:o.height+sl};return r("div",{
ref:n,class:"chart",role:"img","aria-label":o.description,style:c})}var ll=8;function Ct({documents:e,tokens:t,first_date:o,last_date:n}){let i=o===null||n===null?"":`,\
 ${De(o,n)}`;return`${w(e,"document")}, ${w(t,"word")}${i}`}function dl({corpus:e,id:t}){let o=se().
values.word??"",n=y("~/words",{corpus:e,prefix:o,limit:ll},{enabled:o!==""});return r("datalist",{id:t,
children:n.data?.items.map(({word:i,count:s,trained:a})=>r("option",{value:i,children:w(s,"use")+(a?
", trained":"")},i))})}function ao({corpus:e}){let{where:t}=p(),o=_t();return r(ee,{onSubmit:({word:n=""})=>G(
Oe(["corpora",e,"words",n.trim()],{where:t})),children:[r(P,{name:"word",label:"Look up a word",type:"\
search",required:!0,list:o}),r(dl,{corpus:e,id:o}),r(A,{children:"Look up"})]})}function ml({timeline:e}){
return r("div",{class:"miniature","aria-hidden":"true",children:e?.periods.map((t,o)=>r("span",{children:t.
uses>0&&e.senses.map((n,i)=>r("i",{style:{flex:`${n.share[o]}`,background:gr(i)}},n.id))},t.label))})}
function pl({corpus:e,word:t,count:o}){let{where:n}=p(),i=y("~/words/{word}/timeline",{corpus:e,word:t,
where:n,words:1}),s=i.error?void 0:i.data;return r("a",{href:Oe(["corpora",e,"words",t],{where:n}),children:[
r("b",{children:t}),r("small",{children:w(o,"use")})," ",s?.uses_changed?r(M,{hint:"The rules for wo\
rds now give it other uses than it was trained on.",children:"uses changed"}):s?.out_of_date&&r(M,{hint:"\
The corpus has changed since it was trained.",children:"out of date"}),r(ml,{timeline:s})]})}function co({
corpus:e,words:t}){return r("ul",{class:"tiles",children:t.map(({word:o,count:n})=>r("li",{children:r(
pl,{corpus:e,word:o,count:n})},o))})}var ta=10,fl=6;function hl({info:e,rows:t}){let o=e.name,n=Oe(["corpora",o]),i={corpus:o,trained:!0,
limit:t*fl},s=y("~/words",i,{enabled:e.documents>0}).data;return r(C,{title:r("a",{href:n,children:o}),
aside:e.documents>0&&r(ao,{corpus:o}),children:[r("p",{class:"quiet",children:Ct(e)}),s&&s.total>0&&
r(f,{children:[r(co,{corpus:o,words:s.items}),r("a",{href:n,children:[w(s.total,"trained word")," \u2192"]})]})]})}
function ra(){let e=y("/v1/corpora",{limit:ta,cursor:p().query.cursor});return r(f,{children:[r(D,{title:"\
How words changed their meanings",aside:r("div",{class:"actions",children:[r("a",{href:"#/jobs",children:"\
All jobs"}),r(U,{to:"admin",children:r("a",{class:"button",href:"#/upload",children:"New corpus"})})]}),
children:"Follow a word\u2019s senses through a dated corpus. Every number opens onto its quotations."}),
r(_,{from:e,children:o=>r(f,{children:[o.total===0&&r(E,{children:"There is no corpus yet."}),o.items.
map(n=>r(hl,{info:n,rows:o.total>1?1:3},n.name)),r(I,{page:o,size:ta})]})})]})}var oa=20,gl=1500,na={queued:"Queued",running:"Running",succeeded:"Succeeded",failed:"Failed",cancelled:"\
Cancelled"};function yl({job:e,namesCorpus:t}){let{words:o=[],word_count:n=0}=e.subject??{};return r(
"li",{class:"panel",children:[r("div",{class:"heading",children:[r("h2",{children:[Yr(e)," ",r(M,{children:e.
status})]}),r("p",{class:"quiet",children:N(t&&e.corpus,xe(e.created_at))})]}),nt(e)?r(eo,{job:e}):r(
Zr,{job:e}),n>1&&r(W,{summary:"The words that it was given",children:r("p",{children:[o.join(", "),n>
o.length&&` and ${b(n-o.length)} more`]})})]})}function pn(){let{corpus:e,query:t}=p(),o=t.status?F(
na,t.status):void 0,n={corpus:e,status:o,kind:t.kind,cursor:t.cursor,limit:oa},i=y("/v1/jobs",n,{again:()=>gl}),
s=r(Q,{shown:{kind:t.kind,status:o},children:[r(T,{name:"kind",label:"Kind",options:{"":"All",...rn}}),
r(T,{name:"status",label:"Status",options:{"":"All",...na}})]});return r(f,{children:[r(D,{title:"Jo\
bs",aside:s,children:"Everybody\u2019s long work, the newest first."}),r(_,{from:i,children:a=>r(f,{
children:[a.total===0&&r(E,{children:"There is no such job."}),r("ol",{class:"plain",children:a.items.
map(c=>r(yl,{job:c,namesCorpus:!e},c.id))}),r(I,{page:a,size:oa})]})})]})}function sa(e){return e.none_of_these?"none of its senses":e.label??ve(e.reason??"")}function wl({text:e,
uses:t,reason:o}){let n=p();if(t.length===0)return r(E,{children:o?ve(o):"This text holds no trained\
 word."});let i=t.map(s=>[s.match,r("a",{href:n.word(s.word,{sense:s.sense}),children:sa(s)},"sense"),
s.probability==null?"":j(s.probability)]);return r(C,{title:"Its senses",children:[r("blockquote",{dir:"\
auto",children:gt(e,t,(s,a)=>r("mark",{title:sa(a),children:s}))}),r(O,{headings:["Use","Sense","#Pr\
obability"],rows:i})]})}function ia(){let{corpus:e}=p(),[t,o]=B(),[n,i]=B();async function s({text:a="",
date:c=""}){o(void 0);let{items:u}=await ne("~/tags",{corpus:e},{snippets:[{text:a,date:c||null}]});
i({text:a,date:c}),o(u[0]&&{...u[0],text:a})}return r(f,{children:[r(D,{title:"Tag a text",children:"\
Which sense does each trained word have in it?"}),r(ee,{initial:n,draft:`tagging ${e}`,onSubmit:s,children:[
r(he,{name:"text",label:"Text",rows:4,required:!0}),r(P,{name:"date",label:"Its date, if known",size:10}),
r(A,{children:"Tag it"})]}),r("div",{"aria-live":"polite",children:t&&r(wl,{...t})})]})}function je({label:e,partial:t}){return r("span",{class:"period",children:[L(e),t&&r("small",{title:"\
The corpus covers only a part of this period.",children:" (in part)"})]})}var aa=24,ca=40,bl=8;function vl({word:e}){let{values:t,set:o}=se(),n=ze(t.words),i=()=>o({words:Bt(
n,e).join(", ")});return r("input",{type:"checkbox","aria-label":`Train ${e}`,checked:n.includes(e),
onChange:i})}function ua({hasTicks:e}){let t=p(),o=y("~/words",{...t.scope,limit:ca,cursor:t.query.counted});
return r("section",{class:"wide",tabIndex:-1,children:[r("h3",{children:"Words by count"}),r(_,{from:o,
children:n=>r(f,{children:[r("ol",{class:"counted",children:n.items.map(({word:i,count:s,trained:a})=>r(
"li",{children:[e&&r(vl,{word:i}),r("a",{href:t.word(i),children:i}),r("small",{children:b(s)}),a&&r(
M,{children:"trained"})]},i))}),r(I,{page:n,size:ca,option:"counted",label:"Pages of words by count"})]})})]})}
function _l(){let{corpus:e}=p();function t(o,n){let i=ze(n.words),s=oe(n.top);if(!!i.length==!!s)throw new Error(
"Give either some words, or a number of the commonest.");return{...o,...s?{top:s}:{words:i}}}return r(
yt,{isForMany:!0,onTrain:(o,n)=>ae("~/models",{corpus:e},t(o,n)),onEstimate:(o,n)=>ne("~/models/esti\
mate",{corpus:e},t(o,n)),footer:r(ua,{hasTicks:!0}),children:r("div",{class:"fields wide",children:[
r(P,{name:"words",label:"Words, with commas between",size:50,placeholder:"Type them, or tick them be\
low"}),r(de,{name:"top",label:"Or the commonest",min:1})]})})}function Sl({info:{first_year:e,last_year:t,
usual_years:o}}){let n=p();if(!o||e===null||t===null)return null;let i=[{name:`before ${ut(o.start)}`,
start:e,end:o.start-1},{name:`after ${ut(o.end)}`,start:o.end+1,end:t}].filter(({start:s,end:a})=>s<=
a);return r(f,{children:i.map(s=>r("p",{class:"quiet",children:["Charts and training leave out the f\
ew"," ",r("a",{href:n.page(["documents"],{years:`${s.start}..${s.end}`}),children:["documents from ",
s.name]}),", unless you give their years."]},s.name))})}function xl({info:e}){let t=p(),o=y("~/stati\
stics",t.scope);return r(_,{from:o,children:({periods:n,gaps:i,genres:s,reprinted:a,reprints:c,warnings:u})=>{
let l=Math.max(1,...n.map(g=>g.tokens)),d=s.filter(({genre:g})=>g).slice(0,bl),h=n.map(g=>[r(je,{...g},
"years"),r("a",{href:t.page(["documents"],{years:g.label}),children:b(g.documents)},"documents"),b(g.
tokens)]),m=c.map(g=>[g.copies,De(g.first_date,g.last_date),r(Pe,{items:g.documents.map(S=>r("a",{href:t.
page(["documents",S]),children:S},S))},"documents")]);return r(f,{children:[r("div",{class:"bars",role:"\
img","aria-label":"Words in each period",children:n.map(g=>r("i",{style:{height:`${100*g.tokens/l}%`},
title:`${L(g.label)}: ${w(g.tokens,"word")}`},g.label))}),r("p",{class:"ends",children:[r("span",{children:L(
e.usual_years?.first_date??"")}),r("span",{children:L(e.usual_years?.last_date??"")})]}),r("p",{class:"\
quiet",children:[i.length?`No text in ${i.map(g=>L(g.label)).join(", ")}.`:"No gaps."," ",w(a,"repri\
nt"),"."," ",d.length>0&&`Genres: ${d.map(g=>`${g.genre} (${b(g.documents)})`).join(", ")}.`]}),r(V,
{texts:u}),r(Sl,{info:e}),r(W,{summary:"As a table",children:r(O,{headings:["Period","#Documents","#\
Words"],rows:h})}),a>0&&r(W,{summary:"The reprints",children:r(O,{headings:["#Copies","Dates","Docum\
ents"],rows:m})})]})}})}function la({info:e}){let t=p(),{corpus:o}=t,n=Be("edit"),i=y("~/words",{...t.
scope,trained:!0,limit:aa,cursor:t.query.cursor});return r(f,{children:[r(D,{title:o,aside:r(ao,{corpus:o}),
children:[t.where.length>0&&"The whole corpus has ",Ct(e)]}),r(_,{from:i,children:s=>r(f,{children:[
s.total?r(co,{corpus:o,words:s.items}):r(E,{children:"No word is trained yet."}),r(I,{page:s,size:aa,
label:"Pages of trained words"})]})}),r(C,{title:n?"Train words":"All words",children:n?r(_l,{}):r(ua,
{hasTicks:!1})}),r(C,{title:"Text over time",children:r(xl,{info:e})})]})}var da=({shift:e})=>`${e<0?"\u2212":"+"}${cr(Math.abs(e))}`;function Tl({text:e,clues:t}){let o=p(),
n=a=>o.concordance(a.word,{where:null}),i=t.map(a=>[r("a",{href:n(a),children:a.word},"word"),da(a),
L(a.date),a.model&&r("a",{href:o.word(a.word,{where:null,model:a.model,sense:a.sense}),children:a.label})]);
return r(f,{children:[r("blockquote",{class:"evidence",children:gt(e,t,(a,c)=>r("mark",{class:c.shift<
0?"earlier":"later",title:da(c),children:a}))}),r("p",{class:"quiet",children:[r("mark",{class:"earl\
ier",children:"Pulls earlier"})," ",r("mark",{class:"later",children:"Pulls later"})," than the midd\
le of the corpus. Each word and sense below opens its quotations."]}),r(O,{headings:["Word","#Pulls \
by","#Favours","Its sense here"],rows:i})]})}function kl({request:e,text:t,dated:o}){let{corpus:n}=p(),
i=Ko("~/dates/chart",{corpus:n},e),s=r("span",{class:"verdict",children:[L(o.date??"")," ",r("small",
{children:[o.calibrated?"80% interval":"rough interval"," ",De(o.lower_date??"",o.upper_date??"")]})]});
return r(C,{title:s,aside:r(Se,{label:"Chart",formats:zt,save:c=>dr("~/dates/chart",{corpus:n,format:c},
e)}),children:[r(_,{from:i,children:c=>r(Xt,{spec:c})}),r(Tl,{text:t,clues:o.evidence})]})}function ma({
text:e,method:t,prior:o}){let n={snippets:[{text:e}],method:t,prior:o},i=Ko("~/dates",{corpus:p().corpus},
n);return r(_,{from:i,children:({items:[s]})=>s&&!s.abstained?r(kl,{request:n,text:e,dated:s}):r(E,{
children:["No date. ",ve(s?.reason??"")]})})}var pa=1e4,uo={ensemble:"Ensemble",scan:"Senses alone (SCAN)",svm:"Support vector machine"},fa={auto:"\
Authors, if five are named",author:"Authors",document:"Documents"};function ha({dater:e}){return r(f,
{children:[e&&r(T,{name:"method",label:"Method",options:{"":"The best",...uo}}),r(fe,{name:"prior",label:"\
Known to lie in"})]})}function Pl(){let{length:e}=Array.from(se().values.text??"");return e>pa?r("p",
{class:"warning wide",role:"status",children:["This text has ",b(e)," characters. Only the first ",b(
pa)," are read."]}):null}function Cl({dater:e}){let{corpus:t}=p();async function o({method:n,prior:i,
text_column:s,id_column:a,encoding:c},{file:u}){await ae("~/dates/files",{corpus:t},await mt(u,{method:n,
prior:i,text_column:s,id_column:a,encoding:c}))}return r(C,{title:"Date a file of snippets",children:[
r("p",{class:"quiet",children:"A table with a column of texts, or one snippet a line. The dates come\
 back as a CSV file."}),r(ee,{onSubmit:o,children:[r(kt,{label:"File of snippets"}),r(A,{children:"D\
ate the file"}),r(Ae,{children:[r(ha,{dater:e}),r(P,{name:"text_column",label:"Text column"}),r(P,{name:"\
id_column",label:"Id column"}),r(P,{name:"encoding",label:"Encoding",placeholder:"utf-8"})]})]})]})}
function El({dater:e}){let{corpus:t}=p(),o=Kr(t).some(s=>s.kind==="dater");function n(s){let a={top:oe(
s.top),seed:oe(s.seed),holdout:F(fa,s.holdout)};return ae("~/dater",{corpus:t},a)}let i=e?.methods.map(
s=>[uo[s.method]??s.method.replaceAll("_"," "),cr(s.mean_error),j(s.coverage),cr(s.mean_width)]);return r(
C,{title:"The dater",children:[e&&i?r(f,{children:[r("p",{class:"quiet",children:["On ",w(e.passages,
"passage")," of ",e.holdout,"s that it had not seen. The best method is"," ",uo[e.best].toLowerCase(),
"."]}),r(O,{headings:["Method","#Mean error","#80% interval holds","#Its width"],rows:i})]}):r("p",{
class:"quiet",children:"A dater learns from the whole corpus, and measures its own error."}),o&&r("p",
{children:"A dater is being trained now."}),!o&&r(U,{children:r(ee,{initial:{holdout:"auto"},onSubmit:n,
children:[r(A,{children:"Train the dater"}),e&&r(_e,{label:"Delete the dater",question:"Delete the d\
ater?",consequence:"Dates will be rough until another is trained.",onConfirm:()=>we("~/dater",{corpus:t}).
then(Z)}),r(Ae,{children:[r(de,{name:"top",label:"Words",placeholder:"500",min:1}),r(T,{name:"holdou\
t",label:"Held out",options:fa}),r(de,{name:"seed",label:"Seed",placeholder:"0",min:0})]})]})})]})}function ga(){
let e=p(),{text:t,method:o,prior:n}=e.query,i=y("~/daters",{corpus:e.corpus});return r(f,{children:[
r(D,{title:"Date a text",children:["When was it written, going by the language of ",e.corpus,"?"]}),
r(_,{from:i,children:({items:[s]})=>r(f,{children:[r(V,{texts:[!s&&"This corpus has no dater yet. Da\
tes go by its trained words alone, and are rough.",s?.out_of_date&&"The corpus has changed since its\
 dater was trained."]}),r(ee,{initial:{text:t,method:o,prior:n},draft:`dating ${e.corpus}`,onSubmit:a=>G(
e.with(a)),children:[r(he,{name:"text",label:"Text",rows:4,required:!0}),r(Pl,{}),r(ha,{dater:s}),r(
A,{children:"Date it"})]}),t&&r(ma,{text:t,method:s&&o?F(uo,o):null,prior:n},t),r("div",{class:"colu\
mns",children:[r(El,{dater:s}),r(U,{children:r(Cl,{dater:s})})]})]})})]})}var ya=5,fn={auto:"The best",naive_bayes:"Naive Bayes",knn:"Nearest neighbours",centroid:"Centroids",
prtfidf:"Probabilistic TF-IDF",svm:"Support vector machine"},hn={auto:"The best",none:"Not used",year:"\
The year",modification:"Terms marked by their time",both:"Both"};function Ol({id:e}){let{corpus:t}=p(),
[o,n]=B();async function i({text:s="",date:a=""}){n(void 0),n((await ne("~/classifiers/{id}/predicti\
ons",{corpus:t,id:e},{documents:[{text:s,date:a}]})).items[0])}return r(ee,{onSubmit:i,children:[r(he,
{name:"text",label:"Text",required:!0}),r(P,{name:"date",label:"Date",required:!0,size:10}),r(A,{children:"\
Guess"}),r("p",{role:"status",children:o&&(o.category?`Category: ${o.category}`:`No category. ${o.reason}`)})]})}
function Rl({classifier:e,version:t}){let o=p(),{id:n,chosen:i,accuracy:s}=e,a={corpus:o.corpus,id:n},
c=[s.commonest_category,s.without_time,s.with_year,s.with_modification],u=e.modified_terms.map(d=>[r(
"a",{href:o.concordance(`${d.term}*`),children:d.term},"term"),d.category,L(d.date??d.year),d.ratio.
toFixed(1)]),l=r("div",{class:"actions",children:[r(k,{onPress:()=>ae("~/classifiers/{id}/fill",a),children:"\
Guess the missing categories"}),r(_e,{label:"Delete",question:"Delete this classifier?",consequence:"\
The documents keep their categories.",onConfirm:()=>we("~/classifiers/{id}",a).then(Z)})]});return r(
C,{title:`${fn[i.algorithm]}: ${j(i.accuracy)} right`,aside:r(U,{children:l}),children:[r("p",{class:"\
quiet",children:N(`By cross-validation on ${w(e.documents,"document")}`,`time: ${hn[i.time].toLowerCase()}`,
xe(e.created_at))}),r(V,{texts:[e.corpus_version<t&&"The corpus has changed since it was trained."]}),
r("p",{children:["Categories: ",e.categories.join(", ")]}),r(O,{headings:["#Always the commonest","#\
Without time","#With the year","#With marked terms"],rows:[c.map(d=>j(d))]}),r(W,{summary:"Stems tha\
t changed their category",children:r(O,{headings:["Stem","Category","#From","#Odds, against all year\
s"],rows:u})}),r(W,{summary:"Guess the category of a text",children:r(Ol,{id:n})})]})}function wa({info:e}){
let{corpus:t,query:o}=p(),n=y("~/classifiers",{corpus:t,limit:ya,cursor:o.cursor});function i(s){let a={
algorithm:F(fn,s.algorithm),time:F(hn,s.time),folds:oe(s.folds)};return ae("~/classifiers",{corpus:t},
a)}return r(f,{children:[r(D,{title:"Categories",children:"Learn from the documents that have a cate\
gory, and guess it for others."}),r(U,{children:r(ee,{initial:{algorithm:"auto",time:"auto"},onSubmit:i,
children:[r(T,{name:"algorithm",label:"Method",options:fn}),r(T,{name:"time",label:"Time",options:hn}),
r(de,{name:"folds",label:"Folds",placeholder:"5",min:2}),r(A,{children:"Learn"})]})}),r(_,{from:n,children:s=>r(
f,{children:[s.total===0&&r(E,{children:"No classifier is trained yet."}),s.items.map(a=>r(Rl,{classifier:a,
version:e.version},a.id)),r(I,{page:s,size:ya})]})})]})}var Al=["date","title","author","genre","category"];function gn({category:e,predicted_category:t}){return e??
(t&&`${t} (guessed)`)}function ba(){return r(f,{children:[r(P,{name:"date",label:"Date",required:!0}),
r(P,{name:"title",label:"Title"}),r(P,{name:"author",label:"Author"}),r(P,{name:"genre",label:"Genre"}),
r(P,{name:"category",label:"Category"}),r(he,{name:"text",label:"Text",rows:7,required:!0}),r(K,{name:"\
insist",label:"The year is no typo"})]})}function va({corpus:e}){let t=({text:o="",date:n="",insist:i,
...s})=>ae("~/documents",{corpus:e},{documents:[{text:o,date:n,...s}],insist:!!i});return r(We,{title:"\
A new document",action:"Add",draft:`document ${e}`,onSubmit:t,children:r(ba,{})})}function Fl({corpus:e,
seen:t}){let o=s=>({...Object.fromEntries(Al.map(a=>[a,s[a]??""])),text:s.text}),n=o(t);async function i({
insist:s,...a}){let c=await ge("~/documents/{id}",{corpus:e,id:t.id}),u=Object.entries(a).filter(([h,
m])=>m!==n[h]);if(a.text!==t.text&&c.text!==t.text)throw new Error("Somebody else has just corrected\
 this text. Copy your changes, and reload the page.");let d={...{...o(c),...Object.fromEntries(u)},meta:c.
meta};await lr("~/documents/{id}",{corpus:e,id:t.id,insist:!!s},d),$e("Corrected. Words that were tr\
ained before go on quoting the old text until they are trained again."),Z()}return r(We,{title:"Corr\
ect this document",action:"Save",initial:n,onSubmit:i,children:r(ba,{})})}function Dl({document:e}){
let t=p(),{corpus:o}=t;async function n(){await we("~/documents/{id}",{corpus:o,id:e.id}),G(t.page([
"documents"])),$e(`Removed ${e.title||e.id}.`)}return r("div",{class:"actions",children:[r(k,{onPress:()=>ce(
r(Fl,{corpus:o,seen:e})),children:"Correct\u2026"}),r(_e,{label:"Remove",question:"Remove this docum\
ent?",consequence:"It leaves all counts and all trained words for good, with what editors did to its\
 uses.",onConfirm:n})]})}function ql({document:e}){let{query:t}=p(),o=t.end?[{start:Number(t.start??
0),end:Number(t.end)}]:[],n=o.every(({start:a,end:c})=>!t.match||Array.from(e.text).slice(a,c).join(
"")===t.match),i=Ht(t.end??"",{block:"center"}),s=Object.entries(e.meta).map(([a,c])=>[a,typeof c=="\
string"?c:JSON.stringify(c)]);return r(f,{children:[r(D,{title:e.title||e.id,aside:r(U,{children:r(Dl,
{document:e})}),children:N(e.author,e.date,e.genre,gn(e),w(e.tokens,"word"))}),r(V,{texts:[!n&&"This\
 document was corrected after the quotation was taken, so its place is not marked."]}),r(W,{summary:"\
Its id and other fields",children:r(O,{headings:["Field","Value"],rows:[["id",e.id],...s]})}),r("div",
{class:"panel document",dir:"auto",children:gt(e.text,n?o:[],a=>r("mark",{ref:i,tabIndex:-1,children:a}))})]})}
function _a(){let{corpus:e,name:t}=p(),o=y("~/documents/{id}",{corpus:e,id:t});return r(f,{children:[
o.error&&r(D,{title:t}),r(_,{from:o,children:n=>r(ql,{document:n})})]})}var $l=50;function Ml({info:e}){async function t(){await we("~",{corpus:e.name}),addEventListener("h\
ashchange",()=>requestAnimationFrame(Z),{once:!0}),G("#/"),$e(`Deleted ${e.name}.`)}return r("div",{
class:"actions",children:[r(U,{children:r(k,{onPress:()=>ce(r(va,{corpus:e.name})),children:"Type a \
document\u2026"})}),r(U,{to:"admin",children:r(_e,{label:"Delete the corpus",question:`Delete ${e.name}\
?`,consequence:`It has ${Ct(e)}. They go for good, with all its models, edits, surveys and recorded \
senses.`,onConfirm:t})})]})}function Nl(){let e=p(),{years:t,cursor:o}=e.query,n=y("~/documents",{...e.
scope,years:t,cursor:o,limit:$l});return r(C,{children:[r(Q,{shown:{years:t},children:[r(fe,{}),r(A,
{quiet:!0,children:"Show"})]}),r(_,{from:n,children:i=>{let s=i.items.map(a=>[a.date,r("a",{href:e.page(
["documents",a.id]),children:a.title||a.id},"title"),a.author,a.genre,gn(a),b(a.tokens)]);return i.total?
r(f,{children:[r(O,{headings:["Date","Document","Author","Genre","Category","#Words"],rows:s}),r(I,{
page:i})]}):r(E,{children:"There is no such document."})}})]})}function Sa({info:e}){return r(f,{children:[
r(D,{title:"Documents",aside:r(Ml,{info:e}),children:["The corpus has ",Ct(e),"."]}),e.documents>0&&
r(Nl,{})]})}var Il={"":"Found by itself",csv:"CSV",tsv:"TSV",xlsx:"Excel",parquet:"Parquet",json:"JSON",jsonl:"J\
SON lines",tei:"TEI",conllu:"CoNLL-U",vertical:"Vertical",antconc:"AntConc concordance",scan:"SCAN s\
nippets",text:"Plain text"},xa={text_column:"Text column",date_column:"Date column",id_column:"Id co\
lumn",title_column:"Title column",author_column:"Author column",genre_column:"Genre column",category_column:"\
Category column",date:"One date for the whole file",encoding:"Encoding",token_columns:"Columns of a \
vertical file",word:"Word of a concordance"},Ta={insist:"The year is no typo",accept_edition_date:"A\
ccept the date of a digital edition"},Ll=64<<20,Bl=6,Wl=200;function lo(e){let t=["format",...Object.
keys(xa),...Object.keys(Ta)];return Object.fromEntries(t.map(o=>[o,e[o]||void 0]))}function ka(){return r(
f,{children:[r(T,{name:"format",label:"Format",options:Il}),Object.entries(xa).map(([e,t])=>r(P,{name:e,
label:t},e))]})}function Pa({reasons:e}){let{values:t}=se();return r(f,{children:Object.entries(Ta).
filter(([o])=>o in t||e.some(n=>n.includes(o))).map(([o,n])=>r(K,{name:o,label:n},o))})}function Ca({
corpus:e,file:t,values:o},n={}){return mt(t,{...lo(o),...n,language:e?void 0:o.language})}async function yn(e){
let{corpus:t,file:o}=e,n=await Ca(e,{whole:String(o!==void 0&&o.size<Ll)}),i=await(t?ne("~/files/pre\
view",{corpus:t},n):ne("/v1/files/preview",{},n));return{...e,report:i}}async function Ul(e){let{corpus:t}=e,
o=await Ca(e);await(t?dr("~/files/rejections",{corpus:t},o):dr("/v1/files/rejections",{},o))}function Ea({
previewed:e}){let t=c=>JSON.stringify([c.file,c.language,lo(c)]);if(t(se().values)!==t(e.values))return r(
"p",{class:"quiet wide",children:"The file or its options have changed since the preview. Upload goe\
s by the new ones."});let{report:o}=e,{first_date:n,last_date:i}=o,s=Object.entries(o.columns).map(([
c,u])=>`${c} from \u201C${u}\u201D`),a=o.documents.slice(0,Bl).map(c=>[c.date,c.author,c.genre,c.text.
slice(0,Wl)]);return r("section",{class:"wide",children:[r("h2",{children:"How the file is read"}),r(
"p",{role:"status",children:[!o.complete&&"In its first part: ",w(o.added,"new document"),n!==null&&
i!==null&&`, ${De(n,i)}`,". ",b(o.duplicates)," repeated,"," ",b(o.rejected_count)," rejected."]}),r(
"p",{class:"quiet",children:["Format: ",[...Object.keys(o.formats),...Object.keys(o.encodings)].join(
", "),"."," ",s.length>0&&`Fields: ${s.join(", ")}.`]}),r(V,{texts:o.warnings}),r(O,{headings:["Date",
"Author","Genre","Text"],rows:a}),o.rejected_count>0&&r("div",{class:"warning",children:[r("p",{children:"\
Mend these rows, or tick \u201CLeave out rejected rows\u201D to upload the others."}),r(on,{report:o})]}),
(o.rejected_count>0||!o.complete)&&r(k,{onPress:()=>Ul(e),children:"Download all rejected rows"})]})}var jl=/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,99}$/u,Ra={lemmas:"Lemmas",verbatim:"Words as written",spacy:"\
Lemmas and parts of speech (needs spaCy)"},Vl=1e3;function Aa(e){return e.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,100)||"corpus"}function Fa(e){if(!jl.test(e))return`A name h\
as up to 100 letters, digits, dots, hyphens or underscores, and no spaces. Try \u201C${Aa(e)}\u201D.`}
function Ql(e=""){let t=ze(e).map(n=>n.split("=").map(i=>i.trim())),o=t.find(n=>n.length!==2||n.includes(
""));if(o)throw new Error(`Write \u201C${o.join("=")}\u201D as a spelling, an equals sign and the standar\
d spelling.`);return Object.fromEntries(t)}function Hl({made:e}){let{values:t,set:o}=se(),n=t.name?.
trim()??"",i=y("/v1/corpora",{limit:Vl}).data?.items??[],s=n!==e&&i.some(c=>c.name===n),a=n&&Fa(n);return r(
f,{children:[r(kt,{onPick:c=>n||o({name:Aa(c.name.replace(/\..*/,""))})}),r(P,{name:"name",label:"Na\
me",required:!0}),r(P,{name:"language",label:"Language",size:10,required:!0}),a&&r("p",{class:"warni\
ng wide",children:a}),s&&r("p",{class:"warning wide",children:["There is already a corpus called ",n,
". Choose another name, or"," ",r("a",{href:Oe(["corpora",n,"upload"]),children:"add to that one"}),
"."]})]})}async function Oa(e){try{await we("~",{corpus:e,only_if_unused:!0})}catch(t){if(!ye(t,404)&&
!ye(t,409))throw t}}function Gl(e){let t=e.name?.trim()??"",o=Fa(t);if(o)throw new Error(o);let i={pipeline:F(
Ra,e.pipeline),stop_words:ze(e.stop_words),variants:Ql(e.variants)};return ne("/v1/corpora",{},{name:t,
language:e.language?.trim(),...i})}function Jl(){return r("span",{role:"status",children:se().busy&&
"Sending and reading the file\u2026"})}function Kl({corpus:e}){let t=Tt().max_upload_mb,o=Ee(void 0),
[n,i]=B(),[s,a]=B(""),c=Vt(s).data,u=c?.status==="succeeded"&&c.corpus;pe(()=>{u&&G(Oe(["corpora",u]))},
[u]);let l=[...n?.report.rejected.map(({reason:m})=>m)??[],JSON.stringify(c?.error??"")];async function d(m,g){
if(s&&(c?.id!==s||nt(c)))throw new Error("The upload is under way. Wait for it, or cancel it below.");
let S=await mt(g,{...lo(m),skip_invalid:m.skip_invalid});o.current&&await Oa(o.current),o.current=e?
void 0:(await Gl(m)).name;try{a(await ae("~/files",{corpus:o.current??e},S))}catch(v){throw o.current&&
v instanceof ot&&await Oa(o.current),v instanceof ot&&v.problem.rejected&&i(await yn({corpus:e,file:g,
values:m})),v}}async function h(m,{file:g,button:S}){if(g&&g.size>t*2**20)throw new Error(`The file \
is over ${b(t)} MB. Split or zip it.`);if(S==="upload")return d(m,g);i(void 0),i(await yn({corpus:e,
file:g,values:m}))}return r(ee,{initial:{language:"en",pipeline:"lemmas"},onSubmit:h,children:[e?r(kt,
{}):r(Hl,{made:o.current}),r(Ae,{children:[r(ka,{}),!e&&r(f,{children:[r(T,{name:"pipeline",label:"C\
ount",options:Ra}),r(he,{name:"stop_words",label:"Words to leave out of contexts, with commas betwee\
n",rows:1}),r(he,{name:"variants",label:"Spellings, such as vpon=upon, with commas between",rows:1})]})]}),
n&&r(Ea,{previewed:n}),r("div",{class:"actions wide",children:[r(A,{quiet:!0,children:"Preview"}),r(
A,{value:"upload",children:"Upload"}),r(K,{name:"skip_invalid",label:"Leave out rejected rows"}),r(Pa,
{reasons:l}),r(Jl,{})]})]})}function wn(){let{corpus:e}=p(),t=Be(e?"edit":"admin");return r(f,{children:[
r(D,{title:e?`Add to ${e}`:"New corpus",children:"A table with a text and a date, JSON, TEI, CoNLL-U\
, a vertical file, a concordance, or a zip of texts with years in their names."}),t?r(C,{children:r(
Kl,{corpus:e})}):r(E,{children:"Your key does not allow this."})]})}var Da=8,zl=20,Xl=/^["“”„](.+)["“”]$/,bn={least_squares:"Least squares",robust:"Robust"},Yt=e=>e.
map(({term:t,exact:o})=>o?`"${t}"`:t).join(", ");function Yl({query:e}){return ze(e.terms).map(t=>{let o=Xl.
exec(t)?.[1];return{term:o??t,exact:o!==void 0||!!e.exact}})}function Zl({spec:e}){let t=p(),o=e.layer[0]?.
data.values??[],n=[...new Set(o.map(a=>a.name))],i=a=>a.uses==null?"no text":r(f,{children:[r("a",{href:$a(
t,a),children:b(a.uses)})," ",r("small",{children:rt(a.value??0)})]}),s=[...Map.groupBy(o,a=>a.years??
"")].map(([a,c])=>[r(je,{label:a,partial:!!c[0]?.partial},"period"),...c.map(i)]);return r(O,{headings:[
"Period",...n.map(a=>`#${a}`)],rows:s})}function $a(e,{term:t="",exact:o,years:n}){return e.concordance(
t,{exact:o,years:n})}function ed({curves:e}){let t=p(),o=Ht(t.query.terms??"",{block:"nearest"}),n=u=>e.
filter(l=>l.exact===u).map(l=>l.term),i={...t.scope,term:n(!1),form:n(!0)},s=y("~/frequency/chart",i),
a=u=>ke("~/frequency/chart",{...i,format:u}),c=u=>e.map(l=>l===u?{...u,exact:!u.exact}:l);return r("\
div",{ref:o,tabIndex:-1,children:r(C,{title:"Uses per million words",aside:r(Se,{label:"Chart",formats:zt,
save:a}),children:[r("ul",{class:"forms","aria-label":"What is counted",children:e.map(u=>r("li",{children:[
r("b",{children:u.term}),": ",u.exact?"this form only":"all its forms"," (",r("a",{href:t.with({terms:Yt(
c(u)),exact:null}),children:u.exact?"count all":"count only this"}),")"]},Yt([u])))}),r(_,{from:s,children:u=>r(
f,{children:[r(Xt,{spec:u,onPick:l=>G($a(t,l))}),r(W,{summary:"As a table: uses, and uses per millio\
n",children:r(Zl,{spec:u})})]})})]})})}function qa({direction:e}){let t=p(),o={...t.scope,direction:e,
ngram:oe(t.query.ngram),fit:F(bn,t.query.fit)},n=y("~/trends",{...o,limit:zl});return r(_,{from:n,warnings:i=>i.
warnings,waiting:hr,children:({items:i})=>{let s=i.map(({term:a,count:c,first_per_million:u,last_per_million:l})=>[
r("a",{href:t.with({terms:Yt([{term:a,exact:!0}]),exact:null}),children:a},"curve"),`${rt(u)} \u2192 ${rt(
l)}`,r("a",{href:t.concordance(a,{exact:!0}),children:b(c)},"uses")]);return s.length?r(O,{headings:[
"Exact form","#Per million","#Uses"],rows:s}):r(E,{children:"None."})}})}function td(){let e=p(),t=y(
"~/trends/periods",{...e.scope,ngram:oe(e.query.ngram),terms:10,limit:1e3});return r(_,{from:t,warnings:o=>o.
warnings,waiting:hr,children:({items:o})=>{let n=o.map(i=>{let s=i.terms.map(({term:a})=>r("a",{href:e.
concordance(a,{exact:!0,years:i.label}),children:a},a));return[r(je,{...i},"years"),r(Pe,{items:s},"\
terms")]});return r(O,{headings:["Period","Terms"],rows:n})}})}function Ma(){let e=p(),t=Yl(e),o=new Error(
`A chart takes up to ${Da} terms, and these are ${t.length}. Take some out.`);return r(f,{children:[
r(D,{title:"Trends",children:"A term is counted in all its forms. Put it in quotation marks to count\
 one form only."}),r(Q,{shown:{terms:Yt(t),ngram:e.query.ngram,fit:F(bn,e.query.fit)},also:{exact:null},
children:[r(P,{name:"terms",label:"Draw terms, with commas between",size:34,placeholder:'make, "made\
"'}),r(T,{name:"ngram",label:"List",options:[["","Words and pairs"],["1","Words"],["2","Pairs"]]}),r(
T,{name:"fit",label:"Line",options:bn}),r(A,{children:"Show"})]}),t.length>Da?r(Me,{error:o}):t.length>
0&&r(ed,{curves:t}),r("div",{class:"columns",children:[r(C,{title:"Rising",children:r(qa,{direction:"\
rising"})}),r(C,{title:"Falling",children:r(qa,{direction:"falling"})})]}),r(W,{summary:"The terms t\
hat are typical of each period",children:r(td,{})})]})}var Na=12,Ia={replacements:"Replacements",acronyms:"Acronyms",tacit:"Tacit terms"},vn=({before:e,after:t})=>`${b(
e)} to ${b(t)}`;function rd(e){return"old"in e?{terms:[e.old,e.new],title:`${e.old} \u2192 ${e.new}${e.
sure?"":"?"}`,figures:N(!e.sure&&"weak evidence",`about ${L(e.date)}`,`uses before and after: ${vn(e.
old_counts)}, and ${vn(e.new_counts)}`,`score ${e.score.toFixed(2)}`)}:"acronym"in e?{terms:[e.expansion,
e.acronym],title:`${e.expansion} \u2192 ${e.acronym}`,figures:N(e.overtook_date===null?"did not over\
take":`overtook in ${L(e.overtook_date)}`,`${w(e.expansion_count,"long form")}, ${w(e.acronym_count,
"short form")}`)}:{terms:[e.term,...e.implied_by.slice(0,1)],title:`${e.term}, implied by ${e.implied_by.
slice(0,3).join(", ")}`,figures:N(`about ${L(e.date)}`,`uses before and after: ${vn(e.counts)}`,`sco\
re ${e.score.toFixed(2)}`)}}function od({finding:e}){let{terms:t,title:o,figures:n}=rd(e),i=p().page(
["trends"],{terms:Yt(t.map(s=>({term:s,exact:!0})))});return r("li",{class:"panel",children:[r("div",
{class:"heading",children:[r("h2",{children:r("a",{href:i,children:o})}),r("p",{class:"quiet",children:n})]}),
e.quotations.map((s,a)=>r(be,{use:s},a))]})}function nd({kind:e}){let t=p(),{term:o,cursor:n}=t.query,
i=y(`~/${e}`,{...t.scope,term:o,cursor:n,limit:Na});return r(_,{from:i,warnings:s=>s.warnings,waiting:hr,
children:s=>r(f,{children:[s.total===0&&r(E,{children:o?`Nothing was found for \u201C${o}\u201D.`:"N\
othing stands out from chance here."}),r("ol",{class:"plain",children:s.items.map((a,c)=>r(od,{finding:a},
c))}),r(I,{page:s,size:Na})]})})}function La(){let e=p(),t=F(Ia,e.query.kind);return r(f,{children:[
r(D,{title:"Terms that gave way",children:"Candidates for an editor to check: what came to be called\
 something else, was abbreviated, or went unsaid."}),r("div",{class:"heading",children:[r(Re,{label:"\
Kind of change",options:Ia,chosen:t,href:o=>e.with({kind:o})}),r(Q,{shown:{term:e.query.term},children:[
r(P,{name:"term",label:"Term",type:"search",placeholder:"One term, or all"}),r(A,{children:"Find"})]})]}),
r(nd,{kind:t},t)]})}var mo=12,yr=6;function Ba({word:e,form:t}){let o=p();return e===t.toLowerCase()?"a word of its own":
r("a",{href:o.word(e),children:e})}function sd({forms:e}){let t=e.map(({form:o,count:n,reason:i,word:s,
pos:a},c)=>r("span",{children:[o," ",b(n)," (",i==="part of a word"&&"part of ",s?r(Ba,{word:s,form:o}):
a?Te(a):i,")"]},c));return t.length?r(f,{children:[r("p",{class:"quiet",children:["Set aside by thei\
r sentences: ",r(Pe,{items:t.slice(0,yr)})]}),t.length>yr&&r(W,{summary:`${b(t.length-yr)} more that\
 were set aside`,children:r(Pe,{items:t.slice(yr)})})]}):null}function id({forms:e}){let t=e.slice(0,
yr).map(({form:o,count:n,words:i,counted:s},a)=>r("span",{children:[o," ",b(n)," (",s?"counted here,\
 but may be":"counted as"," ",r(Pe,{items:i.map(c=>r(Ba,{word:c,form:o},c))}),")"]},a));return t.length?
r("p",{class:"quiet",children:["Shared with other words, until the sense encoder reads them: ",r(Pe,
{items:t})]}):null}function Zt({counted:e,without:t=[],onChoose:o}){let{forms:n,left_out:i,set_aside:s,
shared:a=[]}=e,c=(l,d,h)=>r(k,{onPress:()=>o?.(Bt(t,l)),"aria-label":d,title:d,children:h}),u=({form:l,
count:d})=>r("li",{children:[l," ",r("small",{children:b(d)}),o&&n.length>1&&c(l,`Leave out ${l}`,"\xD7")]},
l);return r(f,{children:[r("ul",{class:"forms","aria-label":"Written forms",children:[n.slice(0,mo).
map(u),i.map(l=>r("li",{children:[r("s",{children:l}),t.includes(l)&&c(l,`Count ${l} again`,"\u21A9")]},
l))]}),n.length>mo&&r(W,{summary:`${b(n.length-mo)} rarer forms`,children:r("ul",{class:"forms",children:n.
slice(mo).map(u)})}),r(sd,{forms:s}),r(id,{forms:a})]})}function er({counted:e}){let t=p(),o=e.suggestions.
map(({word:n,count:i})=>r("span",{children:[r("a",{href:t.word(n),children:n})," ",b(i)," (",r("a",{
href:t.word(`${e.term}|${n}`),children:"join"}),")"]},n));return o.length?r("p",{class:"quiet",children:[
"Counted apart: ",r(Pe,{items:o})]}):null}var Wa=20,ad=3,_n={ttw:"Rare in its own time",tfidf:"TF-IDF",bm25:"BM25"},cd={seminal:"likely semina\
l",review:"likely a late review"};function ud({match:e}){let{start:t,text:o,highlights:n}=e.passage,
i=n.map(([a,c])=>({start:a,end:c})),s=i[0]??{start:0,end:0};return r("li",{children:r(be,{use:{...e,
start:t+s.start,end:t+s.end},text:["\u2026 ",gt(o,i)," \u2026"],children:[r("span",{children:["score\
 ",e.score.toFixed(1)]}),e.standing&&r(M,{children:cd[e.standing]})]})})}function Ua({matches:e}){return r(
"ol",{class:"uses",children:e.map(t=>r(ud,{match:t},t.document))})}function ld({word:e}){let{corpus:t,
query:o}=p(),n=y("~/words/{word}/models",{corpus:t,word:e}).data?.items.some(({role:a})=>a==="word"),
i=y("~/words/{word}/timeline",{corpus:t,word:e,words:1},{enabled:n===!0}).data;if(!i)return null;let s=i.
senses.map(a=>[a.id,lt(a)]);return r(Q,{shown:{sense:(o.word??e)===e?o.sense:""},also:{word:e},children:r(
T,{name:"sense",label:`Sense of ${e}`,options:[["","Any"],...s]})})}function dd({q:e}){let t=p(),{years:o,
cursor:n,sense:i,word:s,group:a,weighting:c}=t.query,u={weighting:F(_n,c),group:!!a,limit:Wa},l=y("~\
/search",{...t.scope,q:e,years:o,cursor:n,sense:i,word:i&&s,...u});return r(f,{children:[r(_,{from:l,
children:d=>r(f,{children:[r(V,{texts:d.warnings}),d.terms.map(h=>r("div",{children:[r(Zt,{counted:h}),
r(er,{counted:h}),r(ld,{word:h.term})]},h.term)),d.groups.map(h=>r(C,{title:`${h.heading.replace("no\
w","Now")}: ${h.terms.join(", ")}`,aside:r("p",{class:"quiet",children:`${w(h.total,"document")} sin\
ce ${L(h.since_date)}`}),children:r(Ua,{matches:h.items.slice(0,ad)})},h.heading+h.terms)),d.total===
0&&r(E,{children:"No document matches."}),d.total>0&&r(C,{title:w(d.total,"document"),children:[r(Ua,
{matches:d.items}),r(I,{page:d,size:Wa})]})]})}),l.error&&i&&r("a",{href:t.with({sense:null,word:null}),
children:"Search in any sense"})]})}function ja(){let{q:e,years:t,group:o,weighting:n}=p().query,i=s=>s.
q===e?{}:{sense:null,word:null};return r(f,{children:[r(D,{title:"Search",children:"Time-aware weigh\
ting lifts the documents that used a term when few others did."}),r(Q,{shown:{q:e,years:t,group:o,weighting:F(
_n,n)},also:i,children:[r(P,{name:"q",label:"Words, or a \u201Cphrase\u201D",type:"search",required:!0,
size:34}),r(fe,{}),r(T,{name:"weighting",label:"Weighting",options:_n}),r(K,{name:"group",label:"Als\
o what it is called now"}),r(A,{children:"Search"})]}),e&&r(dd,{q:e})]})}var Va=20,po={earliest:"Earliest",latest:"Latest",random:"Random",left:"By the words before",right:"\
By the words after"},fo={both:"Either",left:"Before it",right:"After it"};function Ot(e){let{exact:t,
pos:o}=e.query;return{...e.scope,word:e.name,exact:!!t,pos:o,without:e.all("without")}}function Et({
query:e}){return{near:e.near,side:F(fo,e.side),within:oe(e.within)}}function md(){let e=p(),{years:t,
near:o,pos:n,exact:i}=e.query,a=[...[i&&"in this form",t&&`in ${t}`,o&&`near \u201C${o}\u201D`,n&&`a\
s ${n}`],e.where.length>0&&"in this subcorpus"].filter(Boolean);return a.length?r(E,{children:["It h\
as no uses ",a.join(", "),". ",r("a",{href:e.concordance(e.name,{where:null}),children:"Show all its\
 uses"})]}):r(E,{children:["This word does not occur in ",e.corpus,"."]})}function pd({counted:e,earlier:t}){
let o=p(),{corpus:n,word:i,pos:s}=Ot(o);async function a(c,{all_forms:u,only_pos:l}){let d=s||l||void 0,
h=d?i:e.term,m=u?[]:e.left_out,g=!d&&!e.left_out.length;await ae("~/models",{corpus:n},{...c,words:[
g?h:{word:h,pos:d,without:m}]}),d||G(o.word(h,{reference:o.query.reference,focus:o.query.focus}))}return r(
C,{title:t?"Train it again on these forms":"Find its senses",children:r(yt,{earlier:t,onTrain:a,children:[
!s&&r(T,{name:"only_pos",label:"Only as",options:{"":"Any part of speech",...ur}}),t&&e.left_out.length>
0&&r(K,{name:"all_forms",label:"Take all its forms again"})]})})}function Qa({earlier:e}){let t=p(),
{years:o,near:n,within:i,pos:s,exact:a,cursor:c}=t.query,u=F(po,t.query.order),l=Ot(t),d=y("~/words/\
{word}/concordance",{...l,...Et(t),years:o,order:u,cursor:c,limit:Va}),h=d.error?void 0:d.data;return r(
f,{children:[h&&r(f,{children:[r(V,{texts:h.warnings}),r(Zt,{counted:h,without:l.without,onChoose:m=>G(
t.with({without:m}))}),r(er,{counted:h}),r(U,{children:h.total>0&&!a&&r(pd,{counted:h,earlier:e})})]}),
r(C,{title:h?w(h.total,"use")+(o?` in ${o}`:""):"Concordance",children:[r(Q,{shown:{years:o,order:u,
near:n,side:Et(t).side,within:i,pos:s,exact:a},also:{forms:!!e},children:[r(T,{name:"order",label:"O\
rder",options:po}),r(fe,{}),r(P,{name:"near",label:"Near the word",size:10}),r(K,{name:"exact",label:"\
This form only"}),r(A,{quiet:!0,children:"Show"}),r(Ae,{children:[r(T,{name:"side",label:"Side",options:fo}),
r(de,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(P,{name:"pos",label:"Part of \
speech",placeholder:"NOUN",size:8})]})]}),r(_,{from:d,children:m=>r(f,{children:[m.total?r(io,{uses:m.
items}):r(md,{}),r(I,{page:m,size:Va})]})})]})]})}function q({corpus:e,timeline:{word:t,model:o,version:n}}){return{corpus:e,word:t,model:o,version:n}}
function wr({timeline:e},t){return e.senses.findIndex(o=>o.id===t)}function te(e,t){let o=Ne(e.entry,
t);return o?lt(o):"a former sense"}function br(e,t,o){return!!t&&(t===o||br(e,Ne(e.entry,t)?.parent,
o))}function Ne(e,t){let{parents:o,senses:n,absent:i,rejected_senses:s}=e;return[...o,...n,...i,...s].
find(a=>a.id===t)}function Fe(e,{parents:t=!1}={}){return e.timeline.sections.flatMap(n=>n.senses).filter(
n=>t||wr(e,n)>=0).map(n=>[n,te(e,n)])}var fd={view:null,list:null,sense:null,years:null,before:null,
near:null,pos:null,like:null,at:null};function H(e,t={}){return e.with({...fd,...t})}var Ha=25,hd=15;function Ga(){let e=p(),{sense:t,years:o,function_words:n}=e.query,{side:i,within:s}=Et(
e);return{asked:{...t?{...e.scope,word:e.name,sense:t}:Ot(e),years:o,side:i,within:s,function_words:!!n},
uses:(l,d={})=>e.with({view:null,list:null,before:null,like:null,forms:!t,near:l,...d})}}function gd(){
let{asked:e,uses:t}=Ga();return r(_,{from:y("~/words/{word}/collocates/periods",{...e,limit:1e3}),warnings:o=>o.
warnings,children:({items:o})=>{let n=o.map(i=>{let s=i.collocates.map(({word:a})=>r("a",{href:t(a,{
years:i.label}),children:a},a));return[r(je,{...i},"years"),b(i.uses),r(Pe,{items:s},"collocates")]});
return r(O,{headings:["Period","#Uses","The strongest"],rows:n})}})}function yd(){let{asked:e,uses:t}=Ga(),
o=y("~/words/{word}/collocates",{...e,cursor:p().query.cursor,limit:Ha});return r(_,{from:o,children:n=>{
let i=n.items.map(s=>[s.word,r("a",{href:t(s.word),children:b(s.count)},"uses"),b(s.left),b(s.right),
s.log_dice.toFixed(1)]);return n.total?r(f,{children:[r("p",{class:"quiet",children:["In ",w(n.uses,
"use"),"."]}),r(O,{headings:["Word","#Uses","#Before","#After","#logDice"],rows:i}),r(I,{page:n,size:Ha})]}):
r(E,{children:"No word stands near it often enough."})}})}function wd(){let e=p(),{years:t}=e.query;
return r(_,{from:y("~/words/{word}/phrases",{...Ot(e),years:t,limit:hd}),children:({items:o})=>{let n=o.
map(i=>[[r("a",{href:e.word(i.term),children:i.phrase},"phrase"),i.trained&&r(M,{children:"trained"},
"trained")],r("a",{href:e.concordance(i.term,{years:t}),children:b(i.count)},"uses"),b(i.documents)]);
return n.length?r(O,{headings:["Phrase","#Uses","#Documents"],rows:n}):r(E,{children:"None."})}})}function Sn({
word:e}){let t=p(),{sense:o,years:n,within:i,function_words:s}=t.query;return r(f,{children:[r(Q,{shown:{
sense:o,years:n,side:Et(t).side,within:i,function_words:s},children:[e&&r(T,{name:"sense",label:"Sen\
se",options:[["","All uses in the text"],...Fe(e,{parents:!0})]}),r(fe,{}),r(T,{name:"side",label:"S\
ide",options:fo}),r(de,{name:"within",label:"Within, in words",placeholder:"5",min:1}),r(K,{name:"fu\
nction_words",label:"Also function words"}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"colum\
ns",children:[r(C,{title:"Collocates",children:[r(yd,{}),r(W,{summary:"Period by period",children:r(
gd,{})})]}),r(C,{title:"Fixed phrases, in any sense",children:r(wd,{})})]})]})}var bd=200,vd=3,_d=400,Ve=(e,t)=>e.document===t.document&&e.start===t.start,xn=e=>"uses"in e&&e.uses||
[];async function tr({corpus:e,word:t},o){let n=new Map,i;do{let s=await ge("~/words/{word}/edits",{
corpus:e,word:t,cursor:i,limit:bd}),a=s.items.filter(c=>c.version>o);for(let c of a)n.set(c.version,
c);i=a.length===s.items.length?s.next:null}while(i);return[...n.values()].reverse()}var vr=class extends Error{constructor(o,n){
super([...o,"This edit was not made, and your input is kept. Check it, and press again if it still h\
olds."].join(`
`));this.now=n}now},Tn=({corpus:e,word:t})=>Xe(`unanswered ${JSON.stringify([e,t])}`,null);function Sd(e,t){
let o=Tn(e).value;if(!o||t.version!==o.seen.version+1||t.action!==o.change.action)return!1;let n=o.change,
i={...t.details,sense:t.sense};return["sense","name","definition","edit"].every(s=>!n[s]||n[s]===i[s])&&
xn(o.change).every(s=>t.uses.some(a=>Ve(s,a)))}async function xd(e,{problem:t}){let o=await tr(e,e.version),
n=o.map(s=>Sd(e,s)?`Your earlier save did arrive: ${s.summary}`:`${s.editor??"Somebody else"} has ju\
st edited this word: ${s.summary}`);t.model&&n.push("Somebody has just retrained this word."),Tn(e).
set(null);let i=o.at(-1)?.version??e.version;return new vr(n,{...e,version:i,model:String(t.model??e.
model)})}async function Td(e,t){let o=Tn(e),i=JSON.stringify(o.value?.change)===JSON.stringify(t)&&o.
value?.seen||e,{corpus:s,word:a,model:c,version:u}=i;for(let l=1;;l++)try{let d=await ne("~/words/{w\
ord}/edits",{corpus:s,word:a},{...t,model:c,version:u});return o.set(null),d}catch(d){if(ye(d,409)&&
!d.problem.uses)throw await xd(i,d);if(!mr(d)||(o.set({seen:i,change:t}),l===vd))throw d;await new Promise(
h=>setTimeout(h,_d*l))}}async function Rt(e,...t){let o=[],{version:n}=e;try{for(let i=t.shift();i;i=
t.shift())try{let s=await Td({...e,version:n},i);o.push(s.summary),n=s.version}catch(s){if(!ye(s,409)||
i.action!=="move")throw s;let a=s.problem.uses;o.push(`Left ${w(a.length,"use")} alone, whose sense \
has changed since you ticked.`);let c=i.uses.filter(u=>!a.some(l=>Ve(u,l)));c.length&&t.unshift({...i,
uses:c})}}finally{await Z()}$e(o.join(" "))}var Ja="~/words/{word}/definitions",Ka=({corpus:e,timeline:t})=>({corpus:e,word:t.word}),kn=e=>!!e&&
!e.synset,Pn=e=>kn(e)?e.source:"WordNet";function za({word:e,sense:t}){let{suggestion:o}=t;if(t.definition)
return t.definition===t.label?null:r("p",{class:"definition",children:t.definition});if(!o)return null;
let n=()=>Rt(q(e),{action:"name",sense:t.id,definition:o.definition}),i=()=>we(Ja,{...Ka(e),sense:t.
id}).then(Z);return r("p",{class:"definition",children:[r("span",{class:"quiet",children:[Pn(o)," su\
ggests: "]}),o.definition," ",e.isEditable&&r(k,{onPress:n,children:"Use this definition"})," ",e.isEditable&&
kn(o)&&r(k,{onPress:i,children:"Discard"})]})}function ho({word:e}){let{drafting_model:t,senses:o}=e.
entry,n=o.some(i=>i.uses&&!i.definition&&!kn(i.suggestion));return!t||!e.isEditable||!n?null:r(k,{onPress:()=>ae(
Ja,Ka(e),{}),title:`Some quotations are sent to ${t}.`,children:"Draft definitions"})}var kd={name:"name",definition:"definition",pos:"part of speech",usage_label:"usage label"},Xa=e=>ge(
"~/words/{word}/entry",{...e,quotations:0});function Pd(e,t,o){let[n,i]=[t,o].map(s=>Ne(s,e.sense));
return["name","definition","pos","usage_label"].flatMap(s=>{let a=i?.[s];return e[s]!==void 0&&a&&a!==
n?.[s]&&a!==e[s]?`Yours would replace the ${kd[s]} that it has now: \u201C${a}\u201D`:[]})}function Cd(e,t,o){
let[n,i]=[t,o].map(a=>Ne(a,e));return n&&i&&(n.parent!==i.parent||n.kind!==i.kind)?[`Yours would rep\
lace the place that it has now: \u201C${lt(i)}\u201D, a ${i.kind}.`]:[]}function Ed(e,t,o){return e.
flatMap(n=>{let[i,s]=[t,o].map(a=>Ne(a,n));return!i||!s||i.uses===s.uses?[]:`\u201C${s.label}\u201D has ${w(
s.uses,"use")} now, and had ${b(i.uses)} when you began.`})}async function Ya(e,t,o){if(e.action==="\
undo"){let i=await tr(o,(e.edit??1)-1);return i.filter(a=>a.version>t.version&&i[0]?.dependents.includes(
a.version)).map(a=>`This would be taken back too: ${a.summary}`)}let n=xn(e);if(n.length){let i=(await tr(
o,t.version)).flatMap(a=>a.undone?[]:a.uses),s=n.filter(a=>i.some(c=>Ve(a,c))).length;return s?[`Thi\
s would overrule what has just been done to ${w(s,"use")}.`]:[]}try{let[i,s]=await Promise.all([Xa(t),
Xa(o)]);if(e.action==="name")return Pd({...e,version:o.version},i,s);if(e.action==="place")return Cd(
e.sense,i,s);let a="senses"in e?e.senses:"sense"in e&&e.sense?[e.sense]:[];return Ed(a,i,s)}catch(i){
if(ye(i,404))return["The model that you were looking at has been deleted."];throw i}}var Od=1e3,go=e=>N(e.editor,xe(e.created_at));function Ie({seen:e,change:t,onDone:o,children:n,...i}){
let[s,a]=B(e),[c,u]=B([]),l=m=>`overrule ${JSON.stringify(m)}`;async function d(m,g){let S=(await Promise.
all(m.map(v=>Ya(v,e,g)))).flat();return u(S),S}async function h(m){let g=[t(m)].flat(),S=s===e?[]:await d(
g,s);if(S.length&&!m[l(S)])throw new Error("This edit was not made. Change it, or tick \u201CDo it all th\
e same\u201D.");try{g.length&&await Rt(s,...g)}catch(v){throw v instanceof vr&&(await d(g,v.now),a(v.
now)),v}o?.()}return r(We,{...i,onSubmit:h,children:[n,c.length>0&&r("div",{class:"warning",children:[
c.map(m=>r("p",{children:m},m)),r(K,{name:l(c),label:"Do it all the same"})]})]})}function st({label:e,
seen:t,changes:o,reach:n,question:i,onDone:s,...a}){async function c(){if(!n)return Rt(t,...o).then(
s);let u=await n();ce(r(Ie,{title:i,action:e,seen:t,change:()=>o,onDone:s,children:r("p",{children:u})}))}
return r(k,{onPress:c,...a,children:n?`${e}\u2026`:e})}var Cn=e=>!e.undone&&e.action!=="undo";async function En(e,t,o){
let n={...q(e),version:o},s=(t.dependents.length?await tr(n,t.version):[]).filter(a=>t.dependents.includes(
a.version));ce(r(Ie,{title:"Undo this edit?",action:"Undo",seen:n,change:()=>({action:"undo",edit:t.
version}),children:r("div",{children:[r("p",{children:t.summary}),r("p",{class:"quiet",children:go(t)}),
t.version>e.timeline.version&&r("p",{class:"warning",children:"Somebody else made it after this page\
 was loaded."}),s.length>0&&r("div",{class:"warning",children:["These later edits are about a sense \
that it made, and are taken back with it:",r("ul",{children:s.map(a=>r("li",{children:[a.summary," ",
r("span",{class:"quiet",children:go(a)})]},a.version))})]})]})}))}function Za({word:e}){async function t(){
let{items:o}=await ge("~/words/{word}/edits",{corpus:e.corpus,word:e.timeline.word,limit:Od}),n=o.find(
Cn);n?await En(e,n,o[0]?.version??0):$e("There is no edit to undo.")}return r(k,{onPress:t,children:"\
Undo\u2026"})}function yo({word:e,sense:t}){async function o(){let n=await ge("~/words/{word}/entry",{...q(e),quotations:0}),
[i=0,s=0]=[n,e.entry].map(a=>Ne(a,t.id)?.uses);return`This applies to the whole corpus, where it has\
 ${w(i,"use")}. The subcorpus that you see has ${b(s)} of them.`}return p().where.length>0&&o}function Rd(){
return p().where.length>0?r("p",{children:"This applies to the whole corpus, and not only to the sub\
corpus that you see."}):null}function On({word:e,sense:t}){let o={name:t.name??"",definition:t.definition??
"",pos:t.pos??"",usage_label:t.usage_label??""};function n(s){let a=Object.entries(s).filter(([c,u])=>c in
o&&u!==o[c]);return a.length?[{action:"name",sense:t.id,...Object.fromEntries(a)}]:[]}let i=r(Ie,{title:"\
Name and define this sense",action:"Save",seen:q(e),initial:o,change:n,children:[r(P,{name:"name",label:"\
Name",placeholder:t.label}),r(he,{name:"definition",label:"Definition"}),r(T,{name:"pos",label:"Part\
 of speech",options:{"":"That of its uses",...Ho}}),r(P,{name:"usage_label",label:"Usage label",placeholder:"\
such as dated, informal or Medicine"})]});return r(k,{onPress:()=>ce(i),children:"Rename\u2026"})}var ec={
meaning:"A meaning",usage:"A usage within a meaning",phrase:"A phrase",name:"A name"},Rn=({word:e,sense:t})=>Fe(
e,{parents:!0}).filter(([o])=>!br(e,o,t.id));function An({word:e,sense:t}){function o({parent:i="",kind:s}){
let a=s===t.kind?{}:{kind:F(ec,s)};return i===(t.parent??"")&&!a.kind?[]:[{action:"place",sense:t.id,
parent:i||null,...a}]}let n=r(Ie,{title:`Place \u201C${te(e,t.id)}\u201D`,action:"Place",seen:q(e),initial:{
parent:t.parent??"",kind:t.kind},change:o,children:[r("p",{class:"quiet",children:"It keeps its uses\
 and its sub-senses. A usage that is put at the top becomes a meaning."}),r(T,{name:"parent",label:"\
Under",options:[["","Nothing: at the top"],...Rn({word:e,sense:t})]}),r(T,{name:"kind",label:"As",options:ec})]});
return r(k,{onPress:()=>ce(n),children:"Place\u2026"})}function Fn({word:e,sense:t}){let o=Rn({word:e,
sense:t}),n=({into:a=""})=>({action:"merge",senses:[a,t.id]}),i=yo({word:e,sense:t}),s=a=>r(Ie,{title:`\
Merge \u201C${te(e,t.id)}\u201D`,action:"Merge",seen:q(e),initial:{into:o[0]?.[0]},change:n,children:[
a&&r("p",{children:a}),r(T,{name:"into",label:"Into",options:o})]});return o.length?r(k,{onPress:async()=>ce(
s(i&&await i())),children:"Merge\u2026"}):null}function tc({word:e,sense:t}){let o=({parts:s})=>({action:"\
divide",sense:t.id,parts:oe(s)}),n=yo({word:e,sense:t}),i=s=>r(Ie,{title:`Divide \u201C${te(e,t.id)}\
\u201D`,action:"Divide",seen:q(e),initial:{parts:"2"},change:o,children:[r("p",{class:"quiet",children:"\
Its uses are sorted into sub-senses, which you can then name."}),s&&r("p",{children:s}),r(de,{name:"\
parts",label:"Sub-senses",min:2,required:!0})]});return r(k,{onPress:async()=>ce(i(n&&await n())),children:"\
Divide\u2026"})}function Dn({word:e,sense:t}){let o=yo({word:e,sense:t}),n=e.entry.parents.find(s=>s.
id===t.id),i=async()=>`Its sub-senses go with it. ${o?await o():`Together they have ${w(n?.uses??0,"\
use")}.`}`;return Rn({word:e,sense:t}).length?r(st,{label:"Reject",question:`Reject \u201C${t.label}\
\u201D?`,seen:q(e),changes:[{action:"reject",sense:t.id}],reach:n?i:o}):null}function rc({word:e,sense:t}){
return r(st,{label:"Restore",question:`Restore \u201C${t.label}\u201D?`,seen:q(e),changes:[{action:"\
restore",sense:t.id}],reach:yo({word:e,sense:t})})}function oc({word:e,sense:t}){let o=Fe(e),n=({from:s=""})=>({
action:"merge",senses:[t.id,s]}),i=r(Ie,{title:`Put back \u201C${t.label}\u201D`,action:"Put back",seen:q(
e),initial:{from:o[0]?.[0]},change:n,children:[r(Rd,{}),r(T,{name:"from",label:"It takes the uses of",
options:o})]});return r(k,{onPress:()=>ce(i),children:"Put back\u2026"})}var qn={one_source:"rests on one source",one_genre:"rests on one genre",reprints:"rests on reprints"},
Ad=6;function $n({word:e,id:t}){let o=wr(e,t);return o<0?null:r("i",{class:"swatch",style:{borderColor:gr(
o)},title:te(e,t),children:e.timeline.senses[o]?.number})}function Fd({cited:e}){let t=p(),{first_attestation:o,
candidates:n}=e;return r(f,{children:[o&&r(be,{use:o}),n.length>0&&r("p",{class:"quiet",children:o?"\
Earlier candidates, which may have another sense:":"None of its uses is secure. These are the earlie\
st:"}),n.map(i=>r(be,{use:i},`${i.document} ${i.start}`)),o&&r("a",{href:H(t,{sense:e.id,before:Pt(o)}),
children:"Look for earlier uses"})]})}function Dd({word:e,id:t}){let o=p(),n={...q(e),where:o.where,
sense:t,words:Ad};return r(_,{from:y("~/words/{word}/senses/{sense}/words",n),children:({periods:i})=>r(
"dl",{children:i.filter(s=>s.uses).map(s=>[r("dt",{children:r("a",{href:H(o,{sense:t,years:s.label}),
children:r(je,{...s})})},"years"),r("dd",{children:Vr(s.words)},"words")])})})}function nc({sense:e}){
return r(f,{children:[e.kind!=="meaning"&&r(M,{children:e.kind}),e.usage_label&&r(M,{children:e.usage_label})]})}
var sc=e=>({marginLeft:16*((e.number??"").split(".").length-1)});function qd({word:e,sense:t,cited:o}){
let n=p(),{timeline:i}=e,s={word:e,sense:o},a=e.entry.parents.find(u=>u.id===t.id),c=N(a&&`${b(a.uses)}\
 with its sub-senses`,t.pos&&!t.label.startsWith(`${Te(t.pos)}: `)&&Te(t.pos),j(o.share),o.first_attestation?
`first secure use: ${L(Pt(o.first_attestation))}`:"no secure use",o.confirmed_uses>0&&`${o.confirmed_uses}\
 confirmed`,`stability ${t.stability.toFixed(2)}`,`id ${t.id}`);return r("article",{class:n.query.sense===
t.id?"card chosen":"card",style:{borderLeftColor:gr(wr(e,t.id)),...sc(o)},"aria-label":te(e,t.id),children:[
r("h3",{children:[r($n,{word:e,id:t.id})," ",t.label," ",r(nc,{sense:o})]}),t.parent&&r("p",{class:"\
quiet",children:["A sub-sense of \u201C",te(e,t.parent),"\u201D"]}),i.follows_inventory&&r("p",{class:"\
quiet",children:t.inventory_id?`Sense ${t.inventory_id} of the dictionary`:r(M,{children:"unrecorded"})}),
r(za,{word:e,sense:t}),t.synonyms.length>0&&r("p",{class:"quiet",children:["Synonyms: ",t.synonyms.join(
", ")]}),r("p",{class:"words",children:Vr(t.words)}),i.context==="substitutes"&&r("p",{class:"quiet",
children:["Near: ",Vr(t.context_words)]}),r("p",{class:"quiet",children:[r("a",{href:H(n,{sense:t.id}),
children:w(o.uses,"use")})," \xB7 ",c," ",t.first_is_isolated&&r(M,{children:"first use is isolated"}),
t.flags.map(u=>r(M,{children:qn[u]},u))]}),r(W,{summary:"Its first attestation",children:r(Fd,{cited:o})}),
r(W,{summary:"Its words, period by period",children:r(Dd,{word:e,id:t.id})}),e.isEditable&&r("div",{
class:"actions",children:[r(On,{...s}),r(Fn,{...s}),r(tc,{...s}),r(An,{...s}),r(Dn,{...s})]})]})}function $d({
word:e,parent:t}){let o={word:e,sense:t};return r("div",{class:"card other",style:sc(t),children:[r(
"h3",{children:[te(e,t.id)," ",r(nc,{sense:t})]}),t.definition&&t.definition!==t.label&&r("p",{class:"\
definition",children:t.definition}),r("p",{class:"quiet",children:[r("a",{href:H(p(),{sense:t.id}),children:w(
t.uses,"use")}),", with those of its sub-senses"]}),e.isEditable&&r("div",{class:"actions",children:[
r(On,{...o}),r(Fn,{...o}),r(An,{...o}),r(Dn,{...o})]})]})}function Md({word:e}){let t=p(),{rejected_senses:o,
absent:n,excluded_uses:i}=e.entry;return!o.length&&!n.length&&!i?null:r("section",{class:"card other",
"aria-label":"Left out",children:[r("h3",{children:"Left out"}),i>0&&r("p",{children:r("a",{href:H(t,
{list:"excluded"}),children:w(i,"excluded use")})}),o.map(s=>r("p",{children:["Rejected: ",s.label,"\
 (",r("a",{href:H(t,{list:"excluded",sense:s.id}),children:w(s.uses,"use")}),")"," ",e.isEditable&&r(
rc,{word:e,sense:s})]},s.id)),n.map(s=>r("p",{children:["Not in this model: ",N(s.label,s.definition),
" ",e.isEditable&&r(oc,{word:e,sense:s})]},s.id))]})}function Nd({word:e,id:t}){let o=e.timeline.senses[wr(
e,t)],n=e.entry.senses.find(s=>s.id===t);if(o&&n)return r(qd,{word:e,sense:o,cited:n});let i=Ne(e.entry,
t);return i?r($d,{word:e,parent:i}):null}function ic({word:e}){let{sections:t}=e.timeline;return r("\
section",{class:"cards","aria-label":"Senses",children:[r("h2",{class:"unseen",children:"Senses"}),r(
ho,{word:e}),t.map(({pos:o,senses:n})=>[t.length>1&&r("p",{class:"part-of-speech",children:Te(o??"")},
o),...n.map(i=>r(Nd,{word:e,id:i},i))]),r(Md,{word:e})]})}function Id({since_date:e,since_lower_date:t,since_upper_date:o}){return e===null?"":` since ${L(e)}${t===
null||o===null?"":` (90% interval ${De(t,o)})`}`}function Ld(e){return N(e.status+Id(e),e.outgrown&&
"only because other senses grew",...e.flags.map(t=>qn[t]))}function ac({word:e,spans:t}){let o=p(),n=y(
"~/words/{word}/novelty",{...q(e),...t,where:o.where}),i=({id:c})=>e.timeline.parents.some(u=>u.id===
c),s=(c,u)=>r(f,{children:[r("a",{href:H(o,{sense:c.id,years:t[u]}),children:w(c[u].uses,"use")})," ",
r("small",{children:j(c[u].share)}),i(c)&&r("p",{class:"quiet",children:`${b(c[u].total_uses)} with \
sub-senses, ${j(c[u].total_share)}`})]}),a=r(Q,{shown:t,children:[r(ht,{}),r(A,{quiet:!0,children:"C\
ompare"}),r("a",{href:o.with({reference:null,focus:null}),children:"Close"})]});return r(C,{title:`F\
rom ${L(t.reference)} to ${L(t.focus)}`,aside:a,children:r(_,{from:n,children:({reason:c,change:u,p_value:l,
senses:d,warnings:h,comparable:m})=>r(f,{children:[r("p",{children:c.summary}),r("p",{class:"quiet",
children:N(u!==null&&`change ${u.toFixed(2)}`,l!==null&&`p-value ${Lt(l)}`)}),r(V,{texts:h.filter(g=>g!==
c.summary&&!e.timeline.warnings.includes(g))}),r(O,{headings:["Sense",`#${L(t.reference)}`,`#${L(t.focus)}`,
"What happened"],rows:d.map(g=>[te(e,g.id),s(g,"reference"),s(g,"focus"),m?N(Ld(g),i(g)&&"with its s\
ub-senses"):"no verdict"])})]})})})}var Bd={tei:"TEI Lex-0",...pt,dwug:"DWUG"},cc={0:"Only the first",3:"Three more",5:"Five more",10:"T\
en more"},uc=50;function Wd({use:e,isFirst:t}){let o={start:e.start,end:e.end,match:e.match};return r(
"li",{children:[r("b",{children:L(Pt(e))})," ",e.author&&r("span",{class:"author",children:[e.author,
" "]}),r("a",{href:p().page(["documents",e.document],o),children:r("cite",{children:e.title||e.document})}),
" ",r("q",{dir:"auto",children:[e.left.trimStart(),r("mark",{children:e.match}),e.right.trimEnd()]}),
" ",t&&r(M,{children:"first secure use"}),e.confirmed&&r(M,{children:"confirmed"}),e.isolated&&r(M,{
children:"isolated"}),!e.read&&r(M,{children:"unread"})]})}function Ud({sense:{first_attestation:e,quotations:t}}){
let o=s=>!!e&&Ve(s,e),n=t.filter(s=>!o(s)&&(s.confirmed||s.document!==e?.document)),i=e?[e,...n]:n;return r(
"ul",{class:"plain cited",children:i.map(s=>r(Wd,{use:s,isFirst:o(s)},`${s.document} ${s.start}`))})}
function lc({entry:e,ids:t,above:o}){let n=p(),i=t.flatMap(a=>Ne(e,a)??[]).filter(({parent:a})=>a===
(o.id??null));function s(a){let c=e.senses.find(({id:g})=>g===a.id),u=![Te(o.pos??""),"meaning"].includes(
a.kind)&&a.kind,l=a.pos&&a.pos!==o.pos&&Te(a.pos),d=[...new Set([l,u,a.usage_label])].filter(Boolean).
join(", "),h=w(c?.uses??a.uses,"use"),m=c&&c.uses<a.uses?`, and ${b(a.uses-c.uses)} in its sub-sense\
s`:"";return r("li",{children:[r("b",{class:"sense-number",children:a.number}),r("div",{children:[r(
"div",{class:"sense-head",children:[r("h3",{children:jd(a)})," ",d&&r("i",{children:[d," "]}),r(Vd,{
sense:a,suggestion:c?.suggestion})," ",r("small",{children:[a.uses?r("a",{href:H(n,{sense:a.id}),children:h}):
"no use found",m]})]}),c&&r(Ud,{sense:c}),r(lc,{entry:e,ids:t,above:{id:a.id,pos:a.pos??o.pos}})]})]},
a.id)}return i.length?r("ol",{class:"plain",children:i.map(s)}):null}function jd({label:e,name:t,pos:o}){
let n=`${Te(o??"")}: `;return!t&&e.startsWith(n)?e.slice(n.length):e}function Vd({sense:e,suggestion:t}){
return e.definition?e.definition===e.label?null:r("span",{children:e.definition}):t?r("span",{children:[
t.definition," ",r("small",{children:["[suggested by ",Pn(t),"]"]})]}):r(M,{children:"not defined ye\
t"})}function dc({word:e}){let t=p(),o={...q(e),where:t.where},n=F(cc,t.query.quotations??"3"),i=y("\
~/words/{word}/entry",{...o,quotations:Number(n)}),s=y("~/words/{word}/citation",o).data,a=u=>ke("~/\
words/{word}/export",{...o,format:u}),c=u=>l=>ke("~/words/{word}/export",{...o,format:l,table:u});return r(
"section",{class:"panel","aria-label":"The entry",children:[r("div",{class:"actions unprinted",children:[
r(Se,{label:"Entry and uses",formats:Bd,save:a}),r(Se,{label:"Senses",formats:pt,save:c("senses")}),
r(Se,{label:"Timeline",formats:pt,save:c("timeline")})]}),r("div",{class:"actions unprinted setting",
children:[r(Q,{shown:{quotations:n},children:r(T,{name:"quotations",label:"Quotations",options:cc})}),
r(ho,{word:e}),r(k,{onPress:()=>print(),children:"Print\u2026"})]}),r(_,{from:i,children:u=>r("div",
{class:"entry",children:[r("h2",{dir:"auto",children:u.word}),s?.subcorpus&&r("p",{class:"quiet",children:s.
subcorpus}),u.sections.map(({pos:l,senses:d})=>r("div",{children:[(l||u.sections.length>1)&&r("p",{class:"\
part-of-speech",children:Te(l??"")}),r(lc,{entry:u,ids:d,above:{pos:l}})]},l)),s&&r("p",{class:"quie\
t",children:["To cite it: ",s.text]})]})})]})}function mc({word:e}){let t=p(),o={corpus:e.corpus,word:e.
timeline.word,cursor:t.query.cursor,limit:uc},n=i=>[r("a",{href:H(t,{version:i.version,edits:null}),
title:"Show the word as it was after this edit",children:i.version},"state"),i.undone?[r("s",{children:i.
summary},"summary")," (undone)"]:i.summary,go(i),e.isEditable&&Cn(i)&&r(k,{onPress:()=>En(e,i,e.timeline.
version),children:"Undo\u2026"})];return r(C,{title:"History of edits",children:r(_,{from:y("~/words\
/{word}/edits",o),children:i=>r(f,{children:[i.total?r(O,{headings:["#Version","Edit","By whom, and \
when","Action"],rows:i.items.map(n)}):r(E,{children:"It has no edits."}),r(I,{page:i,size:uc})]})})})}function Qd({comparable:e,difference:t,by_chance:o,p_value:n}){return!e||t===null||n===null?"These g\
roups cannot be tested against each other.":`Among contemporaries, ${j(t)} of the uses would have to\
 change sense for two groups to agree. Chance alone gives ${j(o??0)} (p-value ${Lt(n)}).`}function Hd({
word:e,by:t}){let o=p(),n=y("~/words/{word}/contrast",{...q(e),where:o.where,by:t});return r(_,{from:n,
children:i=>{let s=o.where.filter(c=>!c.startsWith(`${i.by}:`)),a=i.values.map(({value:c,uses:u,senses:l})=>{
let d=(m,g)=>r("a",{href:H(o,{sense:g,where:[...s,`${i.by}:${c}`]}),children:b(m)}),h=l.map(m=>[d(m.
uses,m.id),r("small",{children:` ${j(m.share)}${m.adjusted===null?"":` (${j(m.adjusted)})`}`},"share")]);
return[c,d(u),...h]});return r(f,{children:[r("p",{children:Qd(i)}),r(V,{texts:i.warnings}),r("p",{class:"\
quiet",children:"Uses and share; in brackets, the share if all groups had the same years."}),r(O,{headings:[
i.by,"#Uses",...i.senses.map(({id:c})=>`#${te(e,c)}`)],rows:a})]})}})}function pc({word:e}){let{by:t}=p().
query;return r(C,{title:"Who uses which sense",children:[r(Q,{shown:{by:t},children:r(Jt,{name:"by",
label:"Group the documents by"})}),t&&r(Hd,{word:e,by:t})]})}var fc=20;function hc({headword:e}){let t=p(),{cursor:o}=t.query,n=y("~/words/{word}/inventory/histo\
ry",{...e,cursor:o,limit:fc}).data;if(!n?.total)return null;let i=s=>[r("a",{href:t.with({recorded:s.
version,cursor:o}),title:"Show the senses after this change",children:s.version},"state"),s.undone?[
r("s",{children:s.summary},"summary")," (undone)"]:s.summary,N(s.editor,xe(s.created_at)),!s.undone&&
r(U,{children:r(_e,{label:"Undo",question:`Undo change ${s.version}?`,consequence:`${s.summary} Late\
r changes stay.`,onConfirm:()=>ne("~/words/{word}/inventory/undo",e,{change:s.version}).then(Z)})})];
return r(C,{title:"History of the recorded senses",children:[r(O,{headings:["#Version","Change","By \
whom, and when","Action"],rows:n.items.map(i)}),r(I,{page:n,size:fc})]})}var rr="~/words/{word}/inventory";function Mn(e){return ye(e,404)?{version:Number(e.problem.version??
0),senses:[]}:void 0}var Gd=e=>ge(rr,e).catch(t=>Mn(t)??Promise.reject(t)),gc=({id:e,name:t,definition:o,
parent:n,examples:i=[]})=>JSON.stringify([e,t??null,o??null,n??null,i.map(({text:s})=>s)]),wo=(e,t)=>e.
map(gc).join()===t.map(gc).join();async function Jd(e,t,o){let n=Math.min(Math.max(o.version-t.version,
1),1e3),{items:i}=await ge("~/words/{word}/inventory/history",{...e,limit:n});return`Nothing was sav\
ed, because the recorded senses have just been changed. ${i.toReversed().map(a=>`${a.editor??"Somebo\
dy else"}: ${a.summary}`).join(" ")}`}function _r(e,t,o){let n=t;return async function i(s){let a=await Gd(
e),{version:c,senses:u}=a,l=s(u),d=Array.isArray(l)&&wo(l,u);if(!d&&!wo(n.senses.filter(o),u.filter(
o))){let h=await Jd(e,n,a);throw n=a,await Z(),new Error(`${h} Press the button again to make your c\
hange on top of that.`)}try{Array.isArray(l)?l.length?await lr(rr,e,{senses:l,version:c}):d||await we(
rr,{...e,version:c}):await lr(rr,e,{...l,version:c})}catch(h){if(ye(h,409))return i(s);throw h}await Z()}}var yc={NOUN:"Nouns",VERB:"Verbs",ADJ:"Adjectives",ADV:"Adverbs"},In="The history below can take thi\
s back.";function Kd(e){let t=e.length+1;for(;e.some(o=>o.id===String(t));)t+=1;return String(t)}var bc=e=>e.
replace(/\s*\n\s*/g," ").trim(),Nn=e=>e?.examples?.map(({text:t})=>bc(t))??[];function wc(e,t,{name:o="",
definition:n="",examples:i=""}){let s=i.split(`
`).map(bc).filter(Boolean),a=Nn(t),c=Nn(e),u=s.filter(d=>c.includes(d)||!a.includes(d)),l=c.filter(d=>!a.
includes(d)&&!s.includes(d));return{...e,...o!==(t?.name??"")&&{name:o||null},...n!==(t?.definition??
"")&&{definition:n.trim()||null},examples:[...u,...l].map(d=>e.examples?.[c.indexOf(d)]??{text:d})}}
function vc(e,t,o){let n=u=>u.id===o?.id,i=_r(e,t,n),s=u=>i(l=>{if(l.some(n))return l.map(h=>n(h)?wc(
h,o,u):h);let d=wc({id:Kd(l)},void 0,u);return l.some(h=>wo([h],[{...d,id:h.id}]))?l:[...l,d]}),a={name:o?.
name??"",definition:o?.definition??"",examples:Nn(o).join(`
`)},c=o?`Recorded sense ${o.id}`:"Record a sense";ce(r(We,{title:c,action:"Save",initial:a,onSubmit:s,
children:[r(P,{name:"name",label:"Name"}),r(he,{name:"definition",label:"Definition"}),r(he,{name:"e\
xamples",label:"Examples, one on each line"})]}))}function zd(e,t){let o=_r(e,t,()=>!0);ce(r(We,{title:"\
Take WordNet\u2019s senses",action:"Take them",onSubmit:({pos:i})=>o(()=>({source:"wordnet",pos:i?F(
yc,i):null})),children:[r(V,{texts:[t.senses.length>0&&`They replace the senses that are recorded no\
w. ${In}`]}),r(T,{name:"pos",label:"Of",options:{"":"All parts of speech",...yc}})]}))}function Xd({
headword:e,seen:t,sense:o}){let n=_r(e,t,s=>s.id===o.id),i=s=>s.filter(a=>a.id!==o.id).map(a=>a.parent===
o.id?{...a,parent:o.parent}:a);return r("div",{class:"actions",children:[r(k,{onPress:()=>vc(e,t,o),
children:"Change\u2026"}),r(_e,{label:"Remove",question:`Remove the recorded sense ${o.id}?`,consequence:In,
onConfirm:()=>n(i)})]})}function Yd({headword:e,seen:t,isEnglish:o}){let n=_r(e,t,()=>!0);return r("\
div",{class:"actions",children:[r(k,{onPress:()=>vc(e,t),children:"Record a sense\u2026"}),o&&r(k,{onPress:()=>zd(
e,t),children:"Take WordNet\u2019s\u2026"}),t.senses.length>0&&r(_e,{label:"Remove all",question:"Re\
move all recorded senses?",consequence:`The word\u2019s models and edits stay. The next training finds se\
nses by itself. ${In}`,onConfirm:()=>n(()=>[])})]})}function Zd({headword:e,inventory:t}){let o=p(),
n=!o.query.recorded,i=Be("edit")&&n,s=t.senses.map(a=>[a.id+(a.parent?` (under ${a.parent})`:""),N(a.
name,a.definition),a.examples?.map(({text:c})=>r("p",{class:"words",children:c},c)),i&&r(Xd,{headword:e,
seen:t,sense:a})]);return r(f,{children:[n?r(V,{texts:[!t.followed&&"No model follows these senses y\
et. Train the word for that."]}):r("p",{class:"warning",children:["This is version ",t.version,", of\
 ",xe(t.updated_at),"."," ",r("a",{href:o.with({recorded:null}),children:"Show the present senses"})]}),
s.length?r(O,{headings:["Id","Sense","Examples","Actions"],rows:s}):r(E,{children:"It has no senses."})]})}
function em({word:e}){return r(C,{title:"The nearest senses in WordNet",children:r(_,{from:y("~/word\
s/{word}/wordnet",q(e)),children:({senses:t})=>r(O,{headings:["Sense","Synset","Its definition"],rows:t.
map(o=>[te(e,o.id),o.synset??"none fits",o.gloss])})})})}function Ln({word:e,language:t}){let{corpus:o,
name:n,query:i}=p(),s={corpus:o,word:n},a=y(rr,{...s,version:oe(i.recorded)}),c=i.recorded?void 0:Mn(
a.error),u=i.recorded?void 0:c??a.data,l=t==="en",d=Tt().wordnet||e?.timeline.context==="meanings";return r(
f,{children:[r(C,{title:"Recorded senses",aside:r(U,{children:u&&r(Yd,{headword:s,seen:u,isEnglish:l})}),
children:c?r(E,{children:"None are recorded. With them, training sorts the uses into a dictionary\u2019s \
senses, and shows what it lacks."}):r(_,{from:a,children:m=>r(Zd,{headword:s,inventory:m})})}),r(hc,
{headword:s}),e&&l&&d&&r(em,{word:e})]})}var it=20,bo=({document:e,start:t})=>({document:e,start:t}),_c=(e,t=!1)=>Xe(`ticks ${JSON.stringify(
[e.corpus,e.timeline.word,t])}`,[]);function Sc(e,t){let o=_c(e);o.set(o.value.filter(n=>!t.some(i=>Ve(
i,n))))}function tm({word:e,ticks:t,unseen:o,onDone:n}){let i=q(e),s=t.map(bo),a=w(s.length,"use"),c=Fe(
e),u=s.length===0,l={seen:i,onDone:n},d={...l,off:u,reach:o!==!1&&(()=>o)},h=o&&r("p",{children:o}),
m=[...Map.groupBy(t,x=>x.sense??"")].map(([x,$])=>({action:"move",sense:x,source:x,uses:$.map(bo)})),
g=r(Ie,{...l,title:`Move ${a}`,action:"Move",change:({sense:x=""})=>({action:"move",uses:s,sense:x}),
children:[h,r(T,{name:"sense",label:"To",options:[["","Choose\u2026"],...c],required:!0})]}),S=r(Ie,
{...l,title:`Make a new sense of ${a}`,action:"Split off",change:({name:x,definition:$,parent:R})=>({
action:"split",uses:s,name:x,definition:$,parent:R||null}),children:[h,r(P,{name:"name",label:"Name"}),
r(he,{name:"definition",label:"Definition"}),r(T,{name:"parent",label:"A sub-sense of",options:[["",
"None"],...Fe(e,{parents:!0})]})]}),v=r(Ie,{...l,title:`Redate ${a}`,action:"Redate",change:x=>({action:"\
redate",uses:s,date:x.date?.trim(),insist:!!x.insist}),children:[h,r(P,{name:"date",label:"Date",placeholder:"\
1875 or 2020-03-16",required:!0}),r(K,{name:"insist",label:"The year is no typo"})]});return r(f,{children:[
r(st,{...d,label:"Confirm",question:`Confirm ${a}?`,changes:m,title:"Say that each has the right sen\
se"}),r(k,{off:u,onPress:()=>ce(g),children:"Move\u2026"}),r(k,{off:u,onPress:()=>ce(S),children:"Sp\
lit off\u2026"}),r(k,{off:u,onPress:()=>ce(v),children:"Redate\u2026"}),r(st,{...d,label:"Exclude",question:`\
Exclude ${a}?`,changes:[{action:"exclude",uses:s}]})]})}function rm({word:e,ticks:t,unseen:o,onDone:n}){
return r(st,{label:"Restore",question:`Restore ${w(t.length,"use")}?`,seen:q(e),changes:[{action:"re\
store",uses:t.map(bo)}],reach:o!==!1&&(()=>o),off:t.length===0,onDone:n})}function wt({word:e,page:t,
areExcluded:o=!1,note:n}){let i=t.items,s=_c(e,o),a=v=>i.find(x=>Ve(x,v)),c=qe(s).map(v=>({...v,sense:a(
v)?.sense??v.sense})),u=c.filter(v=>!a(v)),l=u.length>0&&`This page does not show ${b(u.length)} of \
the ticked uses.`,d=v=>c.some(x=>Ve(x,v)),h=v=>({...bo(v),sense:v.sense}),m=v=>s.set(d(v)?c.filter(x=>!Ve(
x,v)):[...c,h(v)]),g=()=>s.set([]),S=o?rm:tm;return r(f,{children:[e.isEditable&&i.length+c.length>0&&
r("div",{class:"toolbar",children:[r(S,{word:e,ticks:c,unseen:l,onDone:g}),r("span",{class:"quiet",role:"\
status",children:[c.length," ticked",u.length>0&&`, ${u.length} not on this page`]}),r(k,{class:"lin\
k",onPress:()=>c.length?g():s.set(i.map(h)),children:c.length?"Untick all":"Tick these"})]}),r("ol",
{class:"uses",children:i.map(v=>r("li",{children:[e.isEditable&&r("input",{type:"checkbox","aria-lab\
el":`Tick the use of ${ut(v.year)} in ${v.title||v.document}`,checked:d(v),onChange:()=>m(v)}),r(be,
{use:v,children:n?.(v)})]},`${v.document} ${v.start}`))}),r(I,{page:t,size:it})]})}var xc={spread:"Best to quote",typical:"Most typical",doubtful:"Most doubtful",instructive:"Most wor\
th confirming",...po};function Bn({word:e,use:t}){return r(f,{children:[r("span",{class:"assigned",children:[
r($n,{word:e,id:t.sense})," ",t.confirmed?r(M,{children:"confirmed"}):j(t.probabilities[t.sense])]}),
t.pos&&r("span",{children:Te(t.pos)}),r("a",{href:H(p(),{like:t.document,at:t.start}),children:"Simi\
lar uses"})]})}function Tc({word:e}){let t=p(),{sense:o,years:n,near:i,pos:s,cursor:a}=t.query,c=F(xc,
t.query.order),u={...q(e),...Et(t),where:t.where,sense:o,years:n,pos:s,order:c,sentences:!0},l=y("~/\
words/{word}/uses",{...u,cursor:a,limit:it}),d=m=>ke("~/words/{word}/export",{...u,format:m}),h=[["",
"All senses"],...Fe(e,{parents:!0})];return r(f,{children:[r(Q,{shown:{sense:o,years:n,order:c,near:i,
pos:s},children:[r(T,{name:"sense",label:"Sense",options:h}),e.timeline.senses.some(m=>m.pos)&&r(T,{
name:"pos",label:"Part of speech",options:{"":"Any",...ur}}),r(T,{name:"order",label:"Order",options:xc}),
r(fe,{}),r(P,{name:"near",label:"Near the word",size:10}),r(A,{quiet:!0,children:"Show"})]}),r(_,{from:l,
children:m=>r(f,{children:[r("div",{class:"heading",children:[r("h3",{children:w(m.total,"use")}),m.
total>0&&r(Se,{label:"Export these",formats:pt,save:d})]}),r(wt,{word:e,page:m,note:g=>r(Bn,{word:e,
use:g})}),m.total===0&&r(E,{children:["There is no such use",n&&` in ${n}`,"."]})]})}),(l.error||l.data?.
total===0)&&r("a",{href:H(t),children:"Show all uses"})]})}function kc({word:e,sense:t}){let o=p(),{
before:n,cursor:i}=o.query,s={...q(e),where:o.where,sense:t,before:n??"",cursor:i,limit:it},a=y("~/w\
ords/{word}/senses/{sense}/antedatings",s),c=u=>br(e,u.sense,t)?r(Bn,{word:e,use:u}):r("span",{children:[
"A candidate, now counted under \u201C",te(e,u.sense),"\u201D"]});return r(f,{children:[r(Q,{shown:{
sense:t,before:n},children:[r(T,{name:"sense",label:"Sense",options:Fe(e,{parents:!0})}),r(P,{name:"\
before",label:"Before the date",size:10,required:!0}),r(A,{quiet:!0,children:"Show"})]}),r(_,{from:a,
children:u=>r(f,{children:[r("h3",{children:["Likely uses before ",n]}),r("p",{class:"quiet",children:[
w(u.total,"use"),", the oldest first. Each is judged without its date too."]}),r(wt,{word:e,page:u,note:c})]})})]})}
function Pc({word:e,document:t}){let o=p(),n={...q(e),where:o.where,document:t,start:Number(o.query.
at??0)},i=y("~/words/{word}/similar",{...n,cursor:o.query.cursor,limit:it});return r(_,{from:i,children:s=>r(
f,{children:[r("h3",{children:["The uses most like the one in ",t]}),r(wt,{word:e,page:s,note:a=>r(Bn,
{word:e,use:a})})]})})}function Wn({models:e,timeline:t}){return e.slice(0,-1).some(o=>o.id===t.model)}function om({word:e}){
let t=y("~/words/{word}/diff",q(e)),o=y("~/words/{word}/moved",{...q(e),cursor:p().query.cursor,limit:it});
return r(f,{children:[r("h3",{children:"What the last retraining changed, in all documents"}),r(_,{from:t,
children:({moved_uses:n,added_uses:i,removed_uses:s,senses:a})=>r(f,{children:[r("p",{children:[w(n,
"use")," moved to another sense. New uses: ",b(i),". Uses that are gone:"," ",b(s),"."]}),r(W,{summary:"\
Sense by sense",children:r(O,{headings:["Sense","Status","#Uses before","#Uses now","#In common"],rows:a.
map(c=>[c.status==="gone"?c.label:lt(c),c.status,c.uses_before,c.uses_after,j(c.overlap)])})})]})}),
r(_,{from:o,children:n=>r(wt,{word:e,page:n,note:i=>r("b",{children:`From \u201C${i.former_label}\u201D t\
o \u201C${te(e,i.sense)}\u201D`})})})]})}function nm({word:e}){let t=p(),o=y("~/words/{word}/resorti\
ng",{...q(e),cursor:t.query.cursor,limit:it}),n=s=>`\u201C${te(e,s)}\u201D`,i=t.where.length>0;return r(
f,{children:[r("h3",{children:["Teach by example",i&&", in all documents"]}),r("p",{class:"quiet",children:[
"Move or split off about five uses that have the wrong sense, and confirm about five that have the r\
ight one. The others can then follow them."," ",r("a",{href:H(t,{order:"instructive"}),children:"The\
 uses most worth confirming"})]}),r(_,{from:o,children:s=>r(f,{children:[s.advice&&r(E,{children:s.advice}),
s.flows.map(({source:a,target:c,uses:u})=>r("p",{children:`${w(u,"use")} would move from ${n(a)} to ${n(
c)}.`},a+c)),s.total>0&&r("p",{children:[r(st,{class:"primary",label:`Move all ${b(s.total)}`,question:`\
Move ${w(s.total,"use")}?`,seen:{...q(e),model:s.model,version:s.version},changes:[{action:"resort"}],
reach:i&&(()=>"They are from the whole corpus, and not only from this subcorpus."),onDone:()=>Sc(e,s.
items)})," ",r("span",{class:"quiet",children:"The most doubtful come first. Confirm keeps a use in \
the sense that it has now."})]}),r(wt,{word:e,page:s,note:a=>r("b",{children:`From ${n(a.sense)} to ${n(
a.target)}, ${j(a.target_probability)}`})})]})})]})}function sm({word:e}){let t=p(),{sense:o,cursor:n}=t.
query,i=y("~/words/{word}/excluded",{...q(e),where:t.where,sense:o,cursor:n,limit:it}),s=o!==void 0;
return r(_,{from:i,children:a=>r(f,{children:[r("h3",{children:s?`The uses of the rejected sense \u201C${te(
e,o)}\u201D`:w(a.total,"excluded use")}),r(wt,{word:s?{...e,isEditable:!1}:e,page:a,areExcluded:!0})]})})}
function im({word:e,list:t}){let{sense:o,before:n,like:i}=p().query,s=e.entry.rejected.includes(o??"");
return t==="moved"?r(om,{word:e}):t==="teaching"?r(nm,{word:e}):s||t==="excluded"&&!o?r(sm,{word:e}):
i?r(Pc,{word:e,document:i}):o&&n?r(kc,{word:e,sense:o}):r(Tc,{word:e})}function Cc({word:e}){let t=p(),
{list:o="uses",sense:n,years:i,before:s,like:a,at:c,near:u,reference:l}=t.query,d=[t.query.list,n,i,
s,a,c,u].filter(Boolean).join(),h=Ht(d,{onArrival:!l}),m={uses:"Quotations",teaching:e.isEditable&&"\
Teach by example",moved:Wn(e)&&"Moved by retraining",excluded:(e.entry.excluded_uses>0||o==="exclude\
d")&&"Left out"};return r("section",{ref:h,class:"panel concordance",tabIndex:-1,"aria-label":"Quota\
tions",children:[r("h2",{class:"unseen",children:"Quotations"}),r(Re,{label:"Lists of quotations",options:m,
chosen:o,href:S=>H(t,{list:S!=="uses"&&S})}),r(im,{word:e,list:o})]})}function Ec(e="",t=""){return(Number.parseInt(e,10)-Number.parseInt(t,10)||+(e>t))>0}function am({word:e,
info:t}){let o=p(),{corpus:n,timeline:i}=e,s=e.models[0]?.asked,a=t.usual_years,c=a&&((s.start??s.start_year)!=
null&&Ec(i.periods[0]?.from,a.from)||(s.end??s.end_year)!=null&&Ec(a.to,i.periods.at(-1)?.to));async function u(l){
await ae("~/models",{corpus:n},{...l,words:[i.word]}),G(H(o,{model:null,version:null,edits:null}))}return r(
C,{title:"Train it again",children:[r("p",{class:"quiet",children:["Your edits are kept, and the sen\
ses keep their names. To leave out some spellings,"," ",r("a",{href:o.concordance(i.word),children:"\
choose its written forms"}),"."]}),r(V,{texts:[c&&"The corpus has text outside these dates. Empty bo\
th fields to train on all of it."]}),r(yt,{earlier:s,onTrain:u})]})}function cm(e,{sense:t,pos:o,probabilities:n={},
none_of_these:i,reason:s}){return i?"It fits none of these senses.":t?N(`${te(e,t)} (${j(n[t])})`,o&&
Te(o)):`No sense. ${ve(s??"")}`}function um({word:e}){let[t,o]=B();async function n({text:i="",date:s}){
o(void 0);let{items:a}=await ne("~/words/{word}/disambiguations",q(e),{snippets:[{text:i,date:s||null}]});
o(a[0])}return r(C,{title:"Try it on a sentence",children:r(ee,{onSubmit:n,children:[r(he,{name:"tex\
t",label:`A sentence with \u201C${e.timeline.word}\u201D`,rows:2,required:!0}),r(P,{name:"date",label:"\
Its date, if known",size:10}),r(A,{quiet:!0,children:"Which sense?"}),r("p",{role:"status",children:t&&
cm(e,t)})]})})}function lm({word:e}){let t=p(),{corpus:o,timeline:n,models:i}=e,s=i.map((u,l)=>{let d=u.
settings,h={corpus:o,id:u.id},m=Number(u.diagnostics.uses_read??u.uses),g=i.find(({id:v})=>v===u.started_from);
async function S(){await we("~/models/{id}",h),t.query.model===u.id&&G(t.with({model:null})),Z()}return[
[r("a",{href:H(t,{model:l>0&&u.id}),children:xe(u.created_at)},"model"),u.id===n.model&&r(M,{children:"\
shown"},"shown")],N(d.context,d.encoder&&`${d.encoder} encoder`,De(d.start??d.start_year??"",d.end??
d.end_year??""),Gt(d.where??{}),`seed ${d.seed}`,u.started_from&&`started from ${g?`that of ${xe(g.created_at)}`:
"an earlier one"}`),u.senses,N(b(u.uses),m<u.uses&&`${b(m)} read`),r("div",{class:"actions",children:[
r(Se,{label:"\u03C6 and \u03C8",formats:{npz:"NumPy",json:"JSON"},save:v=>ke("~/models/{id}/paramete\
rs",{...h,format:v})}),r(U,{children:r(_e,{label:"Delete",question:"Delete this model?",consequence:"\
The word\u2019s edits are kept for its other and later models.",onConfirm:S})})]},"actions")]}),a=i.
find(u=>u.id===n.model),c=Object.entries({...a?.settings,...a?.diagnostics}).map(([u,l])=>[u,JSON.stringify(
l)]);return r(C,{title:"Its models",children:[r(O,{headings:["Trained","Settings","#Senses","#Uses",
"Actions"],rows:s}),a&&r(W,{summary:"All settings and diagnostics of the model that is shown",children:r(
O,{headings:["Name","Value"],rows:c})})]})}function Oc({word:e,info:t}){return r(f,{children:[r(U,{children:e.
models.length>0&&r(am,{word:e,info:t})}),r(um,{word:e}),e.models.length>0&&r(lm,{word:e})]})}var dm=12;function Rc({years:e}){let t=p(),{sense:o,model:n}=t.query,i=o?{...t.scope,word:t.name,sense:o,
model:n}:Ot(t);return r(C,{title:e.replace(".."," to "),children:r(_,{from:y("~/words/{word}/neighbo\
urs",{...i,years:e,limit:dm}),waiting:"Reading\u2026",children:({items:s,uses:a,sampled:c})=>a?r(f,{
children:[r("p",{class:"quiet",children:["From ",c<a&&`${b(c)} of `,w(a,"use"),". A word that is the\
 best in all of them scores 1."]}),s.map(({word:u,score:l,quotations:d})=>r(W,{summary:`${u} (${l.toFixed(
2)})`,children:r(io,{uses:d})},u))]}):r(E,{children:"It has no use in these dates."})})})}function Un({
word:e,info:t}){let{sense:o}=p().query,{reference:n,focus:i}=Ue(t);return r(f,{children:[r(Q,{shown:{
sense:o,reference:n,focus:i},children:[e&&r(T,{name:"sense",label:"Sense",options:[["","All uses in \
the text"],...Fe(e)]}),r(fe,{name:"reference",label:"Then",required:!0}),r(fe,{name:"focus",label:"N\
ow",required:!0}),r(A,{quiet:!0,children:"Show"})]}),r("div",{class:"columns",children:[r(Rc,{years:n}),
r(Rc,{years:i})]})]})}function mm({word:e}){return r("section",{class:"warning",children:[r("h2",{children:"Retraining lef\
t edits to review"}),e.entry.review.map((t,o)=>r("div",{children:[r("p",{children:t.detail}),t.quotation&&
r(be,{use:t.quotation})]},o)),e.isEditable&&r(k,{onPress:()=>Rt(q(e),{action:"review"}),children:"Ma\
rk as reviewed"})]})}function pm({word:e,need:t}){let o=()=>ae("~/models",{corpus:e.corpus},t.request);
return r("section",{class:"warning","aria-label":"It needs training",children:[r("p",{children:t.detail}),
e.isEditable&&r(k,{class:"primary",onPress:o,children:"Train it again"})]})}function fm({word:e}){let t=p(),
o=y("~/words/{word}/moved",{...q(e),limit:1});return!o.isSuccess||o.isPlaceholderData?null:r("p",{class:"\
quiet unprinted",children:["The last retraining moved ",r("a",{href:H(t,{list:"moved"}),children:w(o.
data.total,"use")})," to another sense."]})}function hm({models:e,timeline:t},o){return e.some(n=>n.
id===t.model)?t.model!==e[0]?.id?"This is an earlier model of the word.":o.edits==="false"?"This is \
the model without its edits.":o.version&&`This is the word as it was after edit ${o.version}.`:"Thes\
e are the dater\u2019s own senses of the word."}function Ac({word:e}){let t=p(),{timeline:o,corpus:n}=e,
{caveat:i,warnings:s}=o,a=y("~/words/{word}/concordance",{corpus:n,word:o.word,limit:1}).data,c=hm(e,
t.query);return r(f,{children:[c&&r("p",{class:"warning",children:[c," It cannot be edited."," ",r("\
a",{href:H(t,{model:null,version:null,edits:null}),children:"Show the word as it is"})]}),o.needs_training&&
r(pm,{word:e,need:o.needs_training}),r("div",{class:"unprinted",children:[r(Zt,{counted:o}),a&&r(er,
{counted:a})]}),r(V,{texts:[i&&!s.some(u=>u.includes(i))&&i,...s,o.uses_changed?"The rules for words\
 have changed since this model was trained, and give it other uses. Train it again.":o.out_of_date&&
"The corpus has changed since this model was trained."]}),e.entry.review.length>0&&r(mm,{word:e}),Wn(
e)&&r(fm,{word:e})]})}var Fc={stacked:"Shares",lines:"With intervals",per_million:"Per million"};function gm({word:e}){let t=p(),
{periods:o,senses:n}=e.timeline,i=o.map((s,a)=>{let c=u=>r(f,{children:[r("a",{href:H(t,{sense:u.id,
years:s.label}),children:b(u.uses[a]??0)})," ",r("small",{children:`${u.estimated[a]?"estimated ":""}${j(
u.share[a])} (${j(u.lower[a])}\u2013${j(u.upper[a])})`})]});return[r(je,{...s},"years"),...n.map(u=>s.
uses?c(u):"\u2013")]});return r(O,{headings:["Period",...n.map(s=>`#${te(e,s.id)}`)],rows:i})}function Dc({
word:e}){let t=p(),o=F(Fc,t.query.chart),n={...q(e),where:t.where,kind:o},i=y("~/words/{word}/chart",
n),{periods:s,senses:a}=e.timeline,c=a.some(({estimated:l})=>s.some((d,h)=>d.uses&&l[h]));return r("\
section",{class:"panel timeline","aria-label":"Timeline",children:[r("div",{class:"heading",children:[
r(Re,{label:"Kind of chart",options:Fc,chosen:o,href:l=>t.with({chart:l,cursor:t.query.cursor})}),r(
Se,{label:"Chart",formats:zt,save:l=>ke("~/words/{word}/chart",{...n,format:l})})]}),r(_,{from:i,children:l=>r(
Xt,{spec:l,onPick:({sense:d,years:h})=>G(H(t,{sense:d,years:h}))})}),c&&r("p",{class:"quiet",children:"\
A pale share is an estimate, from before the sense is attested."}),r(W,{summary:"As a table: uses, s\
hare and 90% interval",children:r(gm,{word:e})})]})}var qc={senses:"Senses",collocates:"Collocates",neighbours:"Neighbours",groups:"Groups",dictionary:"\
Dictionary",entry:"Entry and export",history:"History",model:"Model"},$c={uses:"Concordance",collocates:"\
Collocates",neighbours:"Neighbours",dictionary:"Dictionary"},Mc=100;function ym({corpus:e,name:t,where:o,
query:n}){let i={corpus:e,word:t,where:o,model:n.model,version:oe(n.version),edits:n.edits!=="false"};
async function s(){let a=await ge("~/words/{word}/timeline",i),[c,u]=await Promise.all([ge("~/words/\
{word}/entry",{...q({corpus:e,timeline:a}),where:o,quotations:0}),ge("~/words/{word}/models",{corpus:e,
word:t,limit:Mc})]);return{corpus:e,timeline:a,entry:c,models:jn(u.items)}}return It({queryKey:["wor\
d",i],queryFn:s})}var jn=e=>e.filter(t=>t.role==="word");function wm({word:e,info:t}){let{reference:o,
focus:n}=p().query,i=Ue(t);return r(f,{children:[o&&n&&r(ac,{word:e,spans:i}),r(Dc,{word:e}),r("div",
{class:"beside",children:[r(ic,{word:e}),r(Cc,{word:e})]})]})}function bm({timeline:{senses:e,parents:t,
periods:o,interval:n}}){let i=zs(o.map(d=>d.uses)),s=t.filter(d=>!e.some(({id:h})=>h===d.id)),a=[...e,
...s].map(({kind:d,parent:h})=>d==="meaning"&&h?"sub-sense":d),c=a.every(d=>d==="meaning"),u=["meani\
ng","sub-sense","usage","phrase","name"].flatMap(d=>{let h=a.filter(m=>m===d).length;return h?w(h,c?
"sense":d):[]});return`${new Intl.ListFormat("en-GB").format(u)} in ${w(i,"use")}, in periods of ${Xs(
n)}`}function vm({word:e,info:t}){let o=p(),n=F(qc,o.query.view),i=Ue(t),s=e.timeline.version>0,a=r(
"div",{class:"actions",children:[!o.query.reference&&r("a",{href:o.with({...i,view:null}),children:"\
Compare two spans"}),s&&r("a",{href:H(o,{edits:"false",version:null}),children:"Show without edits"}),
s&&e.isEditable&&r(Za,{word:e})]});return r(f,{children:[r(D,{title:e.timeline.word,aside:a,children:bm(
e)}),r(Ac,{word:e}),r(Re,{label:"Views of the word",options:qc,chosen:n,href:c=>H(o,{view:c!=="sense\
s"&&c})}),n==="senses"&&r(wm,{word:e,info:t}),n==="collocates"&&r(Sn,{word:e}),n==="neighbours"&&r(Un,
{word:e,info:t}),n==="groups"&&r(pc,{word:e}),n==="dictionary"&&r(Ln,{word:e,language:t.language}),n===
"entry"&&r(dc,{word:e}),n==="history"&&r(mc,{word:e}),n==="model"&&r(Oc,{word:e,info:t})]})}function _m({
info:e}){let t=p(),{model:o,version:n,edits:i}=t.query,s=ym(t),a=Be("edit")&&!n&&i!=="false";return r(
f,{children:[s.error&&!s.data&&r(D,{title:t.name}),r(_,{from:s,children:c=>r(vm,{word:{...c,isEditable:a&&
(!o||o===c.models[0]?.id)},info:e})}),s.error&&r("a",{href:t.concordance(t.name),children:"Show its \
concordance"})]})}function Sm({models:e,info:t}){let o=p(),n=F($c,o.query.view);return r(f,{children:[
r(D,{title:o.name,aside:e.length>0&&r("a",{href:o.word(o.name),children:"Its senses"}),children:["As\
 it is counted in the text",o.query.exact&&", in this form only"]}),r(Re,{label:"Views of the word",
options:$c,chosen:n,href:i=>o.with({view:i!=="uses"&&i,near:null})}),n==="uses"&&r(Qa,{earlier:e[0]?.
asked}),n==="collocates"&&r(Sn,{}),n==="neighbours"&&r(Un,{info:t}),n==="dictionary"&&r(Ln,{language:t.
language})]})}function Nc({info:e}){let{corpus:t,name:o,query:n}=p(),i=y("~/words/{word}/models",{corpus:t,
word:o,limit:Mc});return r("div",{class:"word",children:r(_,{from:i,children:({items:s})=>(jn(s).length>
0||n.model)&&!n.forms&&!n.exact?r(_m,{info:e}):r(Sm,{models:jn(s),info:e})})})}var Vn={words:{group:"Words",page:la,detail:Nc,narrows:["page","detail"]},changes:{group:"Changes",tab:"\
Trained words",page:Mi,narrows:["page"]},surveys:{group:"Changes",tab:"Surveys",page:Qi,detail:Yi,narrows:[
"page"]},keywords:{group:"Changes",tab:"Keywords",page:Di,narrows:["page"]},dictionary:{group:"Dicti\
onary",page:ea},tagging:{group:"Tagging",page:ia},dating:{group:"Dating",page:ga},trends:{group:"Ter\
ms",tab:"Trends",page:Ma,narrows:["page"]},replacements:{group:"Terms",tab:"Terms that gave way",page:La,
narrows:["page"]},search:{group:"Search",page:ja,narrows:["page"]},documents:{group:"Documents",tab:"\
All documents",page:Sa,detail:_a,narrows:["page"],worksEmpty:!0},upload:{group:"Documents",tab:"Uplo\
ad",page:wn,worksEmpty:!0,needsNoIndex:!0,editorsOnly:!0},categories:{group:"Documents",tab:"Categor\
ies",page:wa},jobs:{group:"Jobs",page:pn,worksEmpty:!0,needsNoIndex:!0}},xm=1e3,Ic=Map.groupBy(Object.
entries(Vn),([,e])=>e.group);function Lc(e){return Object.hasOwn(Vn,e||"words")?Vn[e||"words"]:void 0}
function Bc(){let e=p(),t=Lc(e.section)?.group;return r("nav",{class:"sections","aria-label":"Sectio\
ns",children:[r("b",{title:e.corpus,children:e.corpus}),[...Ic].map(([o,[[n=""]=[]]])=>r("a",{href:e.
page(n==="words"?[]:[n]),"aria-current":o===t&&"page",children:o},o))]})}function Wc({error:e}){return r(
f,{children:[r(D,{title:"That did not work"}),r(Me,{error:e}),r("a",{href:"#/",children:"Back to the\
 corpora"})]})}function Tm(){let e=p();return r(f,{children:[r(D,{title:e.corpus}),r(E,{children:["T\
his corpus has no documents yet."," ",r(U,{children:r("a",{href:e.page(["upload"]),children:"Upload \
a file"})})]})]})}function km({id:e}){let t=Vt(e).data;return r(f,{children:[r(D,{title:p().corpus}),
r("p",{children:"This corpus is being indexed again for a new release. Its documents, models and edi\
ts are kept."}),t?.error&&r("p",{class:"warning",children:[t.error," It will be tried again."]}),t&&
nt(t)&&r("progress",{max:1,value:t.progress,"aria-label":"Indexing"})]})}function Pm({section:e,narrows:t}){
let o=p(),n=Be("edit"),i=(Ic.get(e.group)??[]).filter(([,c])=>n||!c.editorsOnly),s=Object.fromEntries(
i.map(([c,u])=>[c,u.tab])),a={reference:o.query.reference,focus:o.query.focus};return r("div",{class:"\
heading",children:[e.tab&&r(Re,{label:e.group,options:s,chosen:o.section,href:c=>o.page([c],a)}),t&&
r(Ei,{}),!t&&o.where.length>0&&r("div",{class:"subcorpus",children:["The chosen subcorpus does not a\
pply to this page.",r(k,{onPress:()=>G(o.with({where:null})),children:"Drop it"})]})]})}function Cm({
section:e}){let t=p(),o=y("~",{corpus:t.corpus},{again:s=>!!s?.indexing_job&&xm}),n=t.name&&e.detail?
"detail":"page",i=e[n]??e.page;return o.error&&!o.data?r(Wc,{error:o.error}):o.data?.indexing_job&&!e.
needsNoIndex?r(km,{id:o.data.indexing_job}):r(_,{from:o,children:s=>r(f,{children:[r(Pm,{section:e,narrows:s.
documents>0&&!!e.narrows?.includes(n)}),s.documents||e.worksEmpty?r(i,{info:s}):r(Tm,{})]})})}function Uc(){
let e=p(),t=Lc(e.section);return e.parts.length===0?r(ra,{}):e.path==="upload"?r(wn,{}):e.path==="jo\
bs"?r(pn,{}):!e.corpus||!t?r(Wc,{error:new Error("There is no such page.")}):r(Cm,{section:t})}function Em({error:e}){async function t({key:o=""}){await ii(o.trim()),ti(o.trim())}return r(f,{children:[
r(D,{title:"Sign in",children:["This service needs an API key. Its operator can make one for you. If\
 you run it yourself, open the link that"," ",r("code",{children:"sensescan keys link"})," prints."]}),
dt()&&r(Me,{error:e}),r(ee,{onSubmit:t,children:[r(P,{name:"key",label:"API key",type:"password",required:!0,
size:40}),r(A,{children:"Sign in"})]})]})}function Om(){let[e]=ys(console.error);return e?r(Me,{error:new Error(
"This page could not be drawn. Reload it.")}):r(Uc,{})}function Rm(){let e=p(),t=y("/v1/service",{}),
o=t.error?void 0:t.data;return r(nn.Provider,{value:t.data,children:[r("header",{class:"masthead",children:[
r("a",{class:"brand",href:"#/",children:[r("img",{src:"static/icon.svg",alt:"",width:"24",height:"24"}),
"sensescan"]}),r(k,{class:"skip",onPress:()=>document.querySelector("main")?.focus(),children:"Skip \
to the page"}),o&&e.corpus&&r(Bc,{}),r("nav",{class:"account","aria-label":"Service",children:[o?.key&&
r("span",{class:"quiet",children:`${o.key} (${o.role})`}),r("a",{href:"docs",children:"API"}),dt()&&
r(k,{onPress:ri,children:"Sign out"})]})]}),r("main",{tabIndex:-1,children:ye(t.error,401)?r(Em,{error:t.
error}):r(_,{from:t,children:()=>r(Om,{},e.path)})}),r("aside",{class:"tray","aria-label":"Jobs and \
notices",children:[o&&r(Ti,{}),r(li,{})]}),r(Pi,{})]})}xt.getQueryCache().subscribe(e=>{let t=e.type===
"updated"&&e.action.type==="error"&&e.action.error,o={queryKey:["/v1/service",{}]};ye(t,401)&&xt.getQueryState(
o.queryKey)?.status==="success"&&xt.invalidateQueries(o,{cancelRefetch:!1})});yi();di();is(r(qo,{client:xt,
children:r(Rm,{})}),document.body);
