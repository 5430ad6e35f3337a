// Building the page. Text is only ever set as text, so nothing from a corpus can become markup.

export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, parts);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const number = (value) => value.toLocaleString("en");
export const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (value) => `${Math.round(100 * value)}%`;
export const year = (value) => (value < 0 ? `${-value} BC` : String(value));
export const span = ({ start, end }) => (start === end ? year(start) : `${year(start)}–${year(end)}`);
export const sum = (values) => values.reduce((total, value) => total + value, 0);

// A view's address: its path, and those of its options that are set.
export function link(parts, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value || value === 0));
  return `#/${parts.map(encodeURIComponent).join("/")}${search.size ? `?${search}` : ""}`;
}

export function go(address) {
  if (address && address !== location.hash) location.hash = address;
  else dispatchEvent(new HashChangeEvent("hashchange"));
}

export function notify(text, failed = false) {
  const notice = h(failed ? "p.failure" : "p", text);
  fill(document.getElementById("notices"), notice);
  setTimeout(() => notice.remove(), failed ? 12000 : 4000);
}

export const failure = (error) => h("p.failure", { role: "alert" }, error.message);
export const empty = (...text) => h("p.empty", text);
export const badge = (text, title) => h("span.badge", { title }, text);

// An element that says "Loading" until its content, or the reason why there is none, arrives.
export function later(load, waiting = "Loading…") {
  const place = h("div", { "aria-busy": "true" }, h("p.loading", waiting));
  load()
    .then((content) => fill(place, content), (error) => fill(place, failure(error)))
    .finally(() => place.removeAttribute("aria-busy"));
  return place;
}

export function button(label, action, attributes = {}) {
  const onclick = () => Promise.resolve().then(action).catch((error) => notify(error.message, true));
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export const field = (label, control) => h("label.field", h("span", label), control);
export const input = (name, value, attributes = {}) => h("input", { name, value, ...attributes });
export const submit = (label) => h("button.primary", label);

export function select(name, options, chosen, attributes = {}) {
  const pairs = Array.isArray(options) ? options : Object.entries(options);
  return h("select", { name, ...attributes }, pairs.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
}

export function form(action, ...children) {
  const problem = h("div.problem");
  async function onsubmit(event) {
    event.preventDefault();
    fill(problem);
    if (event.submitter) event.submitter.disabled = true;
    try {
      await action(Object.fromEntries(new FormData(event.target)));
    } catch (error) {
      fill(problem, failure(error));
    }
    if (event.submitter) event.submitter.disabled = false;
  }
  return h("form", { onsubmit }, children, problem);
}

export function ask(title, label, action, ...fields) {
  const buttons = h(".actions", submit(label), button("Cancel", () => dialog.close()));
  const body = form(async (values) => { await action(values); dialog.close(); }, fields, buttons);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() }, h("h2", title), body);
  document.body.append(dialog);
  dialog.showModal();
}

// A column whose heading begins with # holds numbers.
export function table(headings, rows) {
  const cell = (tag, content, at) => h(headings[at].startsWith("#") ? `${tag}.number` : tag, content);
  const head = h("tr", headings.map((text, at) => cell("th", text.replace(/^#/, ""), at)));
  const body = rows.map((row) => h("tr", row.map((content, at) => cell("td", content, at))));
  return h(".scroll", { tabindex: 0 }, h("table", h("thead", head), h("tbody", body)));
}

export function tabs(label, options, chosen, address) {
  const tab = ([value, text]) => h("a", { href: address(value), id: `tab-${value}`, "aria-current": value === chosen && "true" }, text);
  return h("nav.tabs", { "aria-label": label }, Object.entries(options).map(tab));
}

export function pager(page, cursor, size, address) {
  const first = Number(cursor || 0);
  return page.total > size && h(
    "nav.pager",
    { "aria-label": "Pages" },
    first > 0 && h("a", { href: address(Math.max(first - size, 0) || null), id: "previous" }, "← Previous"),
    h("span", `${number(first + 1)}–${number(first + page.items.length)} of ${number(page.total)}`),
    page.next && h("a", { href: address(page.next), id: "next" }, "Next →"),
  );
}

// The service counts offsets in code points, and JavaScript in UTF-16 units.
export function marked(text, spans, mark = (part) => h("mark", part)) {
  const points = Array.from(text), parts = [];
  let at = 0;
  for (const [start, end, item] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (start < at) continue;
    parts.push(points.slice(at, start).join(""), mark(points.slice(start, end).join(""), item));
    at = end;
  }
  return [...parts, points.slice(at).join("")];
}
