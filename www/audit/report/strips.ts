import { make } from "../../element/dom.js";

export interface Strip {
  label: string;
  /** The value and its verdict, in words. They say all that the drawing does. */
  words: string;
  ink: "minority" | "majority" | "across" | "text";
  value?: number | null;
  low?: number;
  high?: number;
}

export interface Scale {
  max: number;
  /** Where the dashed line stands, and what it means. */
  reference: [at: number, words: string];
  /** What the grey bands mean. */
  band?: string;
}

/** Values on one scale from 0, each a mark against a grey band. */
export function strips(title: string, { max, reference, band }: Scale, rows: Strip[]): HTMLElement {
  const placed = (kind: string, from: number, to = from): HTMLElement => {
    const mark = make("i", { class: kind });
    mark.style.cssText = `left:${(100 * from) / max}%;--width:${(100 * (to - from)) / max}%`;
    return mark;
  };
  const strip = ({ label, words, ink, value, low, high }: Strip): HTMLElement =>
    make(
      "li",
      {},
      make("p", {}, make("strong", {}, label), " ", make("span", {}, words)),
      make(
        "div",
        { class: "track" },
        low !== undefined && placed("range", low, high),
        placed("reference", reference[0]),
        value != null && placed(`mark ${ink}`, value),
      ),
    );
  const named = make("p", { class: "scale" }, make("span", {}, reference[1]));
  named.style.setProperty("--at", `${(100 * reference[0]) / max}%`);
  return make(
    "div",
    { class: "strips" },
    make("p", { class: "panel-title" }, title),
    band && make("div", { class: "legend" }, make("span", {}, make("i", { class: "band" }), band)),
    make("ul", {}, ...rows.map(strip)),
    named,
  );
}
