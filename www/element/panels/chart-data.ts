import type { Axis, Chart, Layer } from "#core";
import { precise } from "../../words/numbers.js";
import { type Cell, quantity, type Table } from "../table.js";
import type { LegendEntry } from "./panel.js";

export interface Curve extends Layer {
  /** Puts the curve in the read-out and the data table, and in the legend unless it has a `label`. */
  name?: string;
  /** Keeps a named curve out of the legend. */
  isUnlisted?: boolean;
}

export interface ChartData extends Chart {
  layers: Curve[];
  /** Entries after those of the curves. */
  legend?: LegendEntry[];
  /** What a field's values are, and how to say one. */
  fieldWords?: { name: string; of(value: number): string };
}

export function wordsOn(axis: Axis, value: number | null | undefined): string {
  return axis.percent ? `${precise(value == null ? value : 100 * value)}${value == null ? "" : "%"}` : precise(value);
}

/** From 0 at the axis's start to 1 at its end. */
export function shareOn({ min, max, log }: Axis, value: number): number {
  return log ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
}

export function legendOf({ layers, legend = [] }: ChartData): LegendEntry[] {
  const listed = layers.filter(({ name, label, isUnlisted }) => name && !label && !isUnlisted);
  const entries = listed.map(({ mark, ink, strength = 1, name = "" }): LegendEntry => {
    const dot = ink === "minority" ? "diamond" : "dot";
    const shape = ({ line: "line", dashed: "dashed", rule: "dashed", dots: dot, bars: "band", band: "band" } as const)[
      mark
    ];
    return { shape, ink, strength: mark === "band" ? 0.25 * strength : strength, words: name };
  });
  return [...entries, ...legend];
}

/** Every x at which a named curve has a value, rising. */
export function placesOf({ layers, x }: ChartData): number[] {
  const places = new Set(layers.flatMap((layer) => (layer.name && layer.mark !== "rule" ? layer.x : [])));
  return [...places].filter((place) => place >= x.min && place <= x.max).sort((a, b) => a - b);
}

/** The exact values at one x, a line for each curve. */
export function readOut({ layers, x, y }: ChartData, place: number): string[] {
  const lines = layers.flatMap(({ name, x: places, y: values, low, high }) => {
    const index = places.indexOf(place);
    const value = values?.[index] != null && wordsOn(y, values[index]);
    const band = low?.[index] != null && `${wordsOn(y, low[index])} to ${wordsOn(y, high?.[index])}`;
    return name && (value || band) ? `${name}: ${value && band ? `${value} (${band})` : value || band}` : [];
  });
  return [`${x.label}: ${wordsOn(x, place)}`, ...lines];
}

/** The place on an axis of one of a field's `count` rows or columns. */
export function gridPlace({ min, max }: Axis, index: number, count: number): number {
  return Number((min + ((max - min) * index) / (count - 1)).toPrecision(12));
}

export function tableOf(chart: ChartData, panelTitle: string): Table {
  const { x, y, field, fieldWords } = chart;
  const cell = (axis: Axis, value: number | null | undefined): Cell => quantity(value, (known) => wordsOn(axis, known));
  if (field) {
    const count = field.values.length / field.columns;
    const row = (index: number): Cell[] => field.values.filter((_, place) => place % field.columns === index);
    const heading = (index: number): string => `${y.label}: ${wordsOn(y, gridPlace(y, index, count))}`;
    return {
      title: [panelTitle, fieldWords?.name].filter(Boolean).join(": "),
      columns: [x.label, ...Array.from({ length: count }, (_, index) => heading(index))],
      rows: Array.from({ length: field.columns }, (_, index) => [
        cell(x, gridPlace(x, index, field.columns)),
        ...row(index),
      ]),
    };
  }
  const columns = chart.layers.flatMap(({ name, x: places, y: values, low, high }) => {
    const parts = [
      ["", values],
      [", low", low],
      [", high", high],
    ] as const;
    return parts.flatMap(([suffix, part]) => (name && part?.length ? { name: name + suffix, places, part } : []));
  });
  return {
    title: [panelTitle, y.label].filter(Boolean).join(": "),
    columns: [x.label, ...columns.map(({ name }) => name)],
    rows: placesOf(chart).map((place) => [
      cell(x, place),
      ...columns.map(({ places, part }) => cell(y, part[places.indexOf(place)])),
    ]),
  };
}
