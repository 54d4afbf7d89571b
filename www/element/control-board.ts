import type { Engine, Limit } from "#core";
import { type Control, controlFor } from "./controls.js";
import { make, setHidden } from "./dom.js";
import type { Figure } from "./figure.js";
import { attributeOf, refusal, type State, type Value } from "./params.js";

/** The keys of the params that the `controls` attribute asks for. */
export function chosenControls(figure: Figure, attribute: string | null): readonly string[] {
  if (attribute === null) return figure.controls;
  const keys = Object.keys(figure.params).filter((key) => figure.params[key]?.kind !== "list");
  const names = attribute
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((name) => name && name !== "none");
  if (names.includes("all")) return keys;
  return names.map((name) => {
    const key = keys.find((key) => attributeOf(key) === name);
    if (!key) throw refusal("controls", name, `all, none, or some of ${keys.map(attributeOf).join(", ")}`);
    return key;
  });
}

/** A figure's controls: sliders and choices, buttons, and drawers with more. */
export class ControlBoard {
  readonly element = make("div", { class: "controls" });
  readonly tabs = make("div", { class: "tabs" });
  readonly buttons: HTMLElement[] = [];
  readonly drawers: HTMLElement[] = [];
  readonly #figure: Figure;
  readonly #controls = new Map<string, Control>();
  #shown: State = {};
  /** The reader may have left this control at a value that the state did not take. */
  #touched: string | undefined;

  constructor(
    figure: Figure,
    keys: readonly string[],
    engine: Engine,
    limits: Limit[],
    onChange: (key: string, value: Value) => void,
  ) {
    this.#figure = figure;
    const build = (key: string): HTMLElement[] => {
      const param = figure.params[key];
      const control =
        param &&
        controlFor(attributeOf(key), param, engine, limits, (value) => {
          this.#touched = key;
          onChange(key, value);
        });
      if (control) this.#controls.set(key, control);
      return control ? [control.element] : [];
    };
    for (const key of new Set(keys)) {
      if (figure.params[key]?.kind === "seed") this.buttons.push(...build(key));
      else (key === figure.tabs ? this.tabs : this.element).append(...build(key));
    }
    for (const [heading, more] of Object.entries((keys === figure.controls && figure.drawers) || {})) {
      const controls = make("div", { class: "controls" }, ...more.flatMap(build));
      this.drawers.push(make("details", { class: "drawer" }, make("summary", {}, heading), controls));
    }
  }

  show(state: State): void {
    const unused = this.#figure.unused?.(state) ?? [];
    for (const [key, control] of this.#controls) {
      setHidden(control.element, unused.includes(key));
      if (state[key] !== this.#shown[key] || key === this.#touched) control.show(state[key] ?? "");
    }
    this.#shown = state;
  }
}
