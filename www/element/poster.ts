// A figure as a picture that stands alone: title, legends, panels, summary, parameters and credit.
import type { Ink } from "#core";
import { pageAddress } from "./addresses.js";
import { make } from "./dom.js";
import type { Figure } from "./figure.js";
import { CanvasPanel, INKS, type LegendEntry, type Panel } from "./panels/panel.js";
import { PicturePanel } from "./panels/picture-panel.js";
import { inWords, type State } from "./params.js";
import type { Stage } from "./stage.js";

export const SITE_TITLE = "Who makes it to the top?";

const MARGIN = 24;
export const FONT = "system-ui, sans-serif";
const SWATCHES = { line: "▬", dashed: "- -", dot: "●", diamond: "◆", band: "■" };
/** On the page the text says who is who. A picture on its own must say so itself. */
const GROUPS: LegendEntry[] = [
  { shape: "diamond", ink: "minority", words: "Minority" },
  { shape: "dot", ink: "majority", words: "Majority" },
];

interface Words {
  text: string;
  x: number;
  y: number;
  size: number;
  colour: string;
  weight: number;
}

export interface Poster {
  title: string;
  width: number;
  height: number;
  inks: Uint32Array;
  words: Words[];
  /** The rules and bars of tables. */
  boxes: { x: number; y: number; width: number; height: number; fill: string }[];
  drawings: { panel: CanvasPanel; x: number; y: number }[];
}

export function colourOf(inks: Uint32Array, ink: Ink, strength = 1): string {
  const channel = (of: Ink, shift: number): number => ((inks[INKS.indexOf(of)] ?? 0) >> shift) & 255;
  return `rgb(${[16, 8, 0].map((shift) => Math.round(strength * channel(ink, shift) + (1 - strength) * channel("paper", shift)))})`;
}

export const fontOf = ({ weight, size }: Pick<Words, "weight" | "size">): string => `${weight} ${size}px ${FONT}`;

function settingsOf(figure: Figure, state: State): string {
  const unused = figure.unused?.(state) ?? [];
  // The seed counts even where its button is hidden.
  const used = Object.entries(figure.params).filter(
    ([key, { kind }]) => kind === "seed" || (kind !== "list" && !unused.includes(key)),
  );
  const said = used.map(([key, param]) => {
    const symbol = param.kind === "slider" && param.symbol ? ` (${param.symbol}\u00a0=\u00a0${state[key]})` : "";
    return `${param.kind === "seed" ? "Seed" : param.label}: ${inWords(param, state[key] ?? "")}${symbol}`;
  });
  return said.join("\u00a0· ");
}

/** Keeps the panels' arrangement on screen, row by row, and sets the words afresh. */
export function composePoster(figure: Figure, state: State, stage: Stage<State>, inks: Uint32Array): Poster {
  const panels = stage.panels.filter(({ isHidden }) => !isHidden);
  const hasDrawings = panels.some((panel) => panel instanceof CanvasPanel);
  const ruler = make("canvas").getContext("2d");
  const widthOf = (text: string): number => ruler?.measureText(text).width ?? 0;
  const { left: origin, width: stageWidth } = stage.element.getBoundingClientRect();
  // A table that scrolls on a phone is set in full.
  const width = Math.max(stageWidth, ...[...stage.element.querySelectorAll("table")].map((table) => table.offsetWidth));
  const poster: Poster = {
    title: figure.title,
    width: Math.ceil(width) + 2 * MARGIN,
    height: 0,
    inks,
    words: [],
    boxes: [],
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
  /** Copies the columns of a table on screen, whose left edge is to be at `left`. */
  const setTable = (table: HTMLTableElement, left: number, top: number): number => {
    const addBox = (x: number, y: number, width: number, height: number, ink: Ink): number =>
      poster.boxes.push({ x, y, width, height, fill: colourOf(inks, ink) });
    for (const cell of table.querySelectorAll<HTMLTableCellElement>("th, td")) {
      const [x, y, room] = [left + cell.offsetLeft, top + cell.offsetTop, cell.offsetWidth];
      const [ink, size] = cell.scope === "col" ? (["muted", 12] as const) : (["text", 14] as const);
      const first = poster.words.length;
      const padding = Number.parseFloat(getComputedStyle(cell).paddingTop);
      paragraph(cell.textContent ?? "", ink, x, y + padding, room - (cell.cellIndex && 10), size);
      if (cell.cellIndex) for (const line of poster.words.slice(first)) line.x += room - widthOf(line.text);
      addBox(x, y + cell.offsetHeight - 1, room, 1, "grid");
      const [length, barInk] = ["--length", "--ink"].map((name) => cell.style.getPropertyValue(name));
      if (length) addBox(x + 12, y + 10, (room - 52) * Number(length), 10, barInk?.match(/--(\w+)/)?.[1] as Ink);
    }
    return top + table.offsetHeight;
  };
  const setPanel = (panel: Panel, rowTop: number): number => {
    const box = panel.element.getBoundingClientRect();
    const x = Math.round(MARGIN + box.left - origin);
    // A table is centred beside a drawing, as on screen.
    const top = rowTop + (hasDrawings ? (panel.element.firstElementChild as HTMLElement).offsetTop : 0);
    let y = Math.round(legend(panel.legend, x, paragraph(panel.title, "text", x, top, box.width, 13, 600), box.width));
    if (panel instanceof CanvasPanel) {
      poster.drawings.push({ panel, x, y });
      y += panel.size[1];
    }
    for (const table of panel.element.querySelectorAll("table")) y = setTable(table, x, y) + 6;
    for (const line of panel.lines()) y = paragraph(line, "text", x, y + 4, box.width, 15);
    return paragraph(panel.credit, "muted", x, y, box.width, 12);
  };

  let bottom = paragraph(figure.title, "text", MARGIN, MARGIN - 4, width, 18, 700);
  const needsKey =
    panels.some((panel) => panel instanceof PicturePanel) || panels.every(({ legend }) => !legend.length);
  if (hasDrawings && needsKey) bottom = legend(GROUPS, MARGIN, bottom, width);
  let [rowOnScreen, rowTop] = [-1, 0];
  for (const panel of panels) {
    if (panel.element.offsetTop !== rowOnScreen) [rowOnScreen, rowTop] = [panel.element.offsetTop, bottom + 10];
    bottom = Math.max(bottom, setPanel(panel, rowTop));
  }
  bottom = paragraph(stage.summary.textContent ?? "", "text", MARGIN, bottom + 12, width, 15);
  bottom = paragraph(settingsOf(figure, state), "muted", MARGIN, bottom + 8, width, 12);
  const site = pageAddress("index").match(/^https?:\/\/(.*\/)/)?.[1] ?? "";
  bottom = paragraph("Model: Karimi et al. 2018, Scientific Reports 8:11077", "muted", MARGIN, bottom + 4, width, 12);
  poster.height =
    Math.ceil(paragraph(`From “${SITE_TITLE}” ${site}`, "muted", MARGIN, bottom - 2, width, 12)) + MARGIN - 6;
  return poster;
}
