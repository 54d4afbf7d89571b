// A figure as a picture that stands alone: title, legends, panels, summary, parameters and credit.
import type { Ink } from "#core";
import { pageAddress } from "./addresses.js";
import { fill, make } from "./dom.js";
import type { Figure } from "./figure.js";
import type { State } from "./live-figure.js";
import { CanvasPanel, INKS, type LegendEntry, type Panel } from "./panels/panel.js";
import { inWords } from "./params.js";
import type { Stage } from "./stage.js";
import { textOf } from "./table.js";

const MARGIN = 24;
const FONT = "system-ui, sans-serif";
const PIXEL_RATIO = 2;
const SWATCHES = { line: "▬", dashed: "- -", dot: "●", diamond: "◆", band: "■" };

interface Words {
  text: string;
  x: number;
  y: number;
  size: number;
  colour: string;
  weight: number;
}

interface Poster {
  title: string;
  width: number;
  height: number;
  inks: Uint32Array;
  words: Words[];
  drawings: { panel: CanvasPanel; x: number; y: number }[];
}

function colourOf(inks: Uint32Array, ink: Ink, strength = 1): string {
  const channel = (of: Ink, shift: number): number => ((inks[INKS.indexOf(of)] ?? 0) >> shift) & 255;
  return `rgb(${[16, 8, 0].map((shift) => Math.round(strength * channel(ink, shift) + (1 - strength) * channel("paper", shift)))})`;
}

const fontOf = ({ weight, size }: Pick<Words, "weight" | "size">): string => `${weight} ${size}px ${FONT}`;

function settingsOf(figure: Figure, state: State): string {
  const unused = figure.unused?.(state) ?? [];
  const used = Object.entries(figure.params).filter(([key, { kind }]) => kind !== "list" && !unused.includes(key));
  const said = used.map(([key, param]) => {
    const symbol = param.kind === "slider" && param.symbol ? ` (${param.symbol} = ${state[key]})` : "";
    return `${param.kind === "seed" ? "Seed" : param.label}: ${inWords(param, state[key] ?? "")}${symbol}`;
  });
  return said.join(" · ");
}

/** Keeps the panels' arrangement on screen, row by row, and sets the words afresh. */
export function composePoster(figure: Figure, state: State, stage: Stage<State>, inks: Uint32Array): Poster {
  const ruler = make("canvas").getContext("2d");
  const { left: origin, width } = stage.element.getBoundingClientRect();
  const poster: Poster = {
    title: figure.title,
    width: Math.ceil(width) + 2 * MARGIN,
    height: 0,
    inks,
    words: [],
    drawings: [],
  };

  /** Sets pieces of text one after another, wrapping between them. Returns the y below them. */
  const flow = (
    pieces: [text: string, colour: string, joins?: number][],
    left: number,
    top: number,
    room: number,
    size: number,
    weight = 400,
  ): number => {
    let [x, y] = [left, top + size];
    if (ruler) ruler.font = fontOf({ size, weight });
    const widthOf = (text: string): number => ruler?.measureText(text).width ?? 0;
    for (const [place, [text, colour, joins]] of pieces.entries()) {
      const needs = widthOf(text + (joins ? pieces[place + 1]?.[0] : ""));
      if (x > left && x + needs > left + room) [x, y] = [left, y + 1.4 * size];
      const last = poster.words.at(-1);
      if (x > left && last?.colour === colour) last.text += ` ${text}`;
      else poster.words.push({ text, x, y, size, colour, weight });
      x += widthOf(`${text} `);
    }
    return pieces.length ? y + 0.6 * size : top;
  };
  const paragraph = (
    text: string,
    ink: Ink,
    ...place: [left: number, top: number, room: number, size: number, weight?: number]
  ): number =>
    flow(
      text.split(" ").flatMap((word) => (word ? [[word, colourOf(inks, ink)]] : [])),
      ...place,
    );
  const legend = (entries: readonly LegendEntry[], left: number, top: number, room: number): number => {
    const pieces = entries.flatMap(({ shape, ink, strength, words }): [string, string, number?][] => [
      [SWATCHES[shape], colourOf(inks, ink, strength), 1],
      [`${words}\u2003`, colourOf(inks, "muted")],
    ]);
    return flow(pieces, left, top, room, 12);
  };
  const setPanel = (panel: Panel, top: number): number => {
    const box = panel.element.getBoundingClientRect();
    const x = Math.round(MARGIN + box.left - origin);
    let y = Math.round(legend(panel.legend, x, paragraph(panel.title, "text", x, top, box.width, 13, 600), box.width));
    if (panel instanceof CanvasPanel) {
      poster.drawings.push({ panel, x, y });
      return paragraph(panel.credit, "muted", x, y + panel.size[1], box.width, 12);
    }
    const { columns = [], rows = [] } = panel.table() ?? {};
    const column = box.width / (columns.length + 0.6);
    for (const [row, cells] of [columns, ...rows].entries()) {
      const set = (text: string, place: number): number =>
        paragraph(
          text,
          row ? "text" : "muted",
          x + (place && (place + 0.6) * column),
          y + 4,
          (place ? 1 : 1.6) * column - 8,
          13,
        );
      y = Math.max(y, ...cells.map(textOf).map(set));
    }
    return y;
  };

  let bottom = paragraph(figure.title, "text", MARGIN, MARGIN - 4, width, 18, 700);
  let [rowOnScreen, rowTop] = [-1, 0];
  for (const panel of stage.panels.filter(({ isHidden }) => !isHidden)) {
    if (panel.element.offsetTop !== rowOnScreen) [rowOnScreen, rowTop] = [panel.element.offsetTop, bottom + 10];
    bottom = Math.max(bottom, setPanel(panel, rowTop));
  }
  bottom = paragraph(stage.summary.textContent ?? "", "text", MARGIN, bottom + 12, width, 15);
  bottom = paragraph(settingsOf(figure, state), "muted", MARGIN, bottom + 8, width, 12);
  const site = pageAddress("index").match(/^https?:\/\/(.*\/)/)?.[1] ?? "";
  const credit = `Model: Karimi et al. 2018, Scientific Reports 8:11077. Figure: homophily ${site}`;
  poster.height = Math.ceil(paragraph(credit, "muted", MARGIN, bottom, width, 12)) + MARGIN - 6;
  return poster;
}

export function posterAsPng({ width, height, inks, words, drawings }: Poster): HTMLCanvasElement {
  const canvas = make("canvas", { width: PIXEL_RATIO * width, height: PIXEL_RATIO * height });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  context.fillStyle = colourOf(inks, "paper");
  context.fillRect(0, 0, width, height);
  for (const { panel, x, y } of drawings) {
    const drawing = make("canvas");
    panel.paintOn(drawing, PIXEL_RATIO, inks);
    context.drawImage(drawing, x, y, ...panel.size);
  }
  for (const line of words) {
    Object.assign(context, { font: fontOf(line), fillStyle: line.colour });
    context.fillText(line.text, line.x, line.y);
  }
  return canvas;
}

export function posterAsSvg({ title, width, height, inks, words, drawings }: Poster): string {
  const part = (tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
  const drawn = drawings.map(({ panel, x, y }) => {
    const { documentElement } = new DOMParser().parseFromString(panel.svg(inks), "image/svg+xml");
    return fill(documentElement, { x, y, width: panel.size[0], height: panel.size[1], "stroke-linejoin": "round" });
  });
  const svg = part(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    part("title", {}, title),
    part("rect", { width, height, fill: colourOf(inks, "paper") }),
    ...drawn,
    ...words.map(({ text, x, y, size, colour, weight }) =>
      part("text", { x, y, fill: colour, "font-size": size, "font-weight": weight }, text),
    ),
  );
  return new XMLSerializer().serializeToString(svg);
}
