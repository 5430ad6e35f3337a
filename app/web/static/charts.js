// Charts are the API's own Vega-Lite specifications, so the page and the exports agree.

import { save } from "./api.js";
import { button, failure, fill, h, sum } from "./dom.js";

export const colour = (at) => `var(--sense-${at % 12})`;
let library;

export function chart(spec, onPick) {
  const place = h(".chart", { style: `min-height: ${spec.height + 90}px` });
  library ??= new Promise((onload, reject) => {
    const onerror = () => reject(new Error("The chart library did not load. Reload this page."));
    document.head.append(h("script", { src: "static/vega.js", onload, onerror }));
  });
  const legend = { ...spec.config.legend, columns: innerWidth < 760 ? 1 : innerWidth < 1050 ? 3 : 4 };
  const fitted = { ...spec, width: "container", background: null, autosize: { type: "fit-x", contains: "padding" }, config: { ...spec.config, legend } };
  const watcher = new ResizeObserver(async () => {
    if (!place.clientWidth) return;
    watcher.disconnect();
    try {
      await library;
      const { view } = await vegaEmbed(place.appendChild(h("div")), fitted, { actions: false, renderer: "svg", ast: true });
      view.addEventListener("click", (_, item) => item?.datum?.years && onPick?.(item.datum));
      addEventListener("hashchange", () => view.finalize(), { once: true });
    } catch (error) {
      fill(place, failure(error));
    }
  });
  watcher.observe(place);
  return place;
}

export function chartDownloads(path, query, body) {
  const formats = { svg: "SVG", png: "PNG", "vega-lite": "Vega-Lite" };
  return h(".downloads", "Chart:", Object.entries(formats).map(([format, text]) => button(text, () => save(path, { ...query, format }, body))));
}

// A small stacked timeline. A period without uses stays empty.
export function miniature({ periods, senses }) {
  const column = (period, at) =>
    h("span", period.uses > 0 && senses.map((sense, own) => h("i", { style: `flex: ${sense.share[at]}; background: ${colour(own)}` })));
  return h(".miniature", { role: "img", "aria-label": `${senses.length} senses in ${sum(periods.map((own) => own.uses))} uses` }, periods.map(column));
}
