// Charts are the API's own Vega-Lite specifications, so the page and the exports agree.

import { useEffect, useRef, useState } from "preact/hooks";
import { Failure } from "./messages";

export const CHART_FORMATS = { svg: "SVG", png: "PNG", "vega-lite": "Vega-Lite" };
const COLOURS = 20;
const LEGEND_COLUMN_PIXELS = 260;
const LEGEND_BESIDE_PIXELS = 900;
const AXIS_AND_LEGEND_PIXELS = 90;

export const colour = (place: number) => `var(--sense-${place % COLOURS})`;

/** A row of a chart's data. */
export interface Point {
  years?: string;
  name: string;
  partial?: boolean;
  sense?: string;
  term?: string;
  exact?: boolean;
  uses?: number | null;
  value?: number | null;
}

export interface Spec {
  description: string;
  height: number;
  layer: { data: { values: Point[] } }[];
  config: { legend: { direction?: string } };
}

interface Item {
  x: number;
  datum?: Point;
  mark: { marktype: string; items: Item[] };
}

interface View {
  addEventListener(type: "click", listener: (event: MouseEvent, item?: Item) => void): void;
  finalize(): void;
}

declare function vegaEmbed(place: HTMLElement, spec: object, options: object): Promise<{ view: View }>;

let library: Promise<unknown> | undefined;

function loadLibrary(): Promise<unknown> {
  library ??= new Promise((onload, reject) => {
    function onerror() {
      library = undefined;
      reject(new Error("The chart library did not load. Reload this page."));
    }
    document.head.append(Object.assign(document.createElement("script"), { src: "static/vega.js", onload, onerror }));
  });
  return library;
}

/** The row under a click. A line or a band is one item for all its periods, so there it is the nearest. */
function pointAt(event: MouseEvent, item: Item): Point | undefined {
  if (!["line", "area"].includes(item.mark.marktype)) return item.datum;
  const toChart = (event.target as SVGGraphicsElement).getScreenCTM()?.inverse();
  const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toChart);
  return item.mark.items.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0]?.datum;
}

/** A plain legend takes as many columns as fit. A tree has one, which goes under a narrow chart. */
function fittedLegend({ config: { legend } }: Spec, width: number): object {
  if (legend.direction !== "vertical")
    return { ...legend, columns: Math.max(1, Math.floor(width / LEGEND_COLUMN_PIXELS)) };
  return width < LEGEND_BESIDE_PIXELS ? { ...legend, orient: "bottom", labelLimit: { expr: "width" } } : legend;
}

async function draw(place: HTMLElement, spec: Spec): Promise<View> {
  await loadLibrary();
  const legend = fittedLegend(spec, place.clientWidth);
  const fitted = {
    ...spec,
    title: undefined, // the page has its own, and the warnings
    width: "container",
    background: null,
    autosize: { type: "fit-x", contains: "padding" },
    config: { ...spec.config, legend },
  };
  return (await vegaEmbed(place, fitted, { actions: false, renderer: "svg", ast: true })).view;
}

export function Chart({ spec: answer, onPick }: { spec: unknown; onPick?: (point: Point) => void }) {
  const spec = answer as Spec;
  const frame = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  const [error, setError] = useState<unknown>(null);
  const [drawn, setDrawn] = useState<Spec>();
  useEffect(() => {
    const place = document.createElement("div");
    frame.current?.replaceChildren(place);
    const drawing = draw(place, spec).then((view) => {
      view.addEventListener("click", (event, item) => {
        const point = item && pointAt(event, item);
        if (point?.years) pick.current?.(point);
      });
      if (place.isConnected) setDrawn(spec); // or else a later chart has taken its place
      return view;
    }, setError);
    return () => drawing.then((view) => view?.finalize());
  }, [spec]);
  if (error) return <Failure error={error} />;
  const style = { minHeight: spec.height + AXIS_AND_LEGEND_PIXELS };
  const isBusy = drawn !== spec;
  return <div ref={frame} class="chart" role="img" aria-label={spec.description} aria-busy={isBusy} style={style} />;
}
