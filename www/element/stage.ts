import type { Engine, Measure, Network, Setting } from "#core";
import type { Core } from "../engine/core.js";
import type { Plan, Result } from "../engine/plan.js";
import { Simulation } from "../engine/simulation.js";
import { button, make, setProse } from "./dom.js";
import { HEAD_START_WORK, type JobOwner, Jobs } from "./jobs.js";
import { type ChartOptions, ChartPanel } from "./panels/chart-panel.js";
import { CanvasPanel, type Panel, type PanelOptions } from "./panels/panel.js";
import { type PictureHost, type PictureOptions, PicturePanel } from "./panels/picture-panel.js";
import { TablePanel } from "./panels/table-panel.js";

/** What a stage needs of the element around it. */
export interface StageOwner<State> extends JobOwner {
  set(changes: Partial<State>): void;
  /** Brings the figure up to date again, with the same state. */
  restart?(): void;
  inks(): Uint32Array;
}

/** All that a figure can do: add panels and buttons, speak, simulate and animate. */
export class Stage<State> {
  readonly engine: Engine;
  readonly panels: Panel[] = [];
  readonly element = make("div", { class: "panels" });
  readonly buttons = make("div", { class: "buttons" });
  readonly summary = make("p", { class: "summary", role: "status" });
  /** False while the state is still as a link or a host page gave it. */
  hasReaderActed = false;
  readonly #core: Core;
  readonly #owner: StageOwner<State>;
  readonly #host: PictureHost;
  readonly #jobs: Jobs;
  #animation: ((seconds: number) => boolean) | undefined;

  constructor(core: Core, owner: StageOwner<State>) {
    this.engine = core.engine;
    this.#core = core;
    this.#owner = owner;
    this.#jobs = new Jobs(owner);
    this.#host = { ...core, inks: owner.inks, requestFrame: owner.requestFrame, track: this.#jobs.track };
  }

  /** Aborted when the state changes or the figure is removed. */
  get signal(): AbortSignal {
    return this.#jobs.signal;
  }

  /** From 0 to 1 while work is under way. */
  get progress(): number | undefined {
    return this.#jobs.progress;
  }

  get isAnimating(): boolean {
    return this.#animation !== undefined;
  }

  /** Changes the state, as a control would. */
  set(changes: Partial<State>): void {
    this.#owner.set(changes);
  }

  restart(): void {
    this.hasReaderActed = true;
    this.#owner.restart?.();
  }

  chart(options: ChartOptions = {}): ChartPanel {
    return this.add(new ChartPanel(this.#host, options));
  }

  picture(options: PictureOptions = {}): PicturePanel {
    return this.add(new PicturePanel(this.#host, options));
  }

  numbers(options: PanelOptions = {}): TablePanel {
    return this.add(new TablePanel(options));
  }

  add<P extends Panel>(panel: P): P {
    this.panels.push(panel);
    this.element.append(panel.element);
    return panel;
  }

  /** Puts the panels in a grid, in place of one row on a wide page and one column on a phone. */
  arrangeInColumns(narrow: number, wide: number): void {
    this.element.classList.add("grid");
    this.element.style.cssText = `--narrow:${narrow};--wide:${wide}`;
  }

  button(label: string, onClick: () => void, isPrimary = false): HTMLButtonElement {
    return this.buttons.appendChild(button(label, onClick, { class: isPrimary && "primary" }));
  }

  /** A list of actions that opens like a choice. */
  menu(label: string, actions: string[], onPick: (action: string) => void): void {
    const options = [label, ...actions].map((words, place) => make("option", { hidden: !place }, words));
    const select = this.buttons.appendChild(make("select", { "aria-label": label }, ...options));
    select.addEventListener("change", () => onPick(select.value));
    // Arrow keys pick as they go, so the list keeps its place until it is left.
    select.addEventListener("blur", () => Object.assign(select, { selectedIndex: 0 }));
  }

  /** Sets the sentence that sums up the figure. */
  say(sentence: string): void {
    setProse(this.summary, sentence);
  }

  /** Frees a network when the state next changes. */
  keep<T extends { free(): void }>(resource: T): T {
    this.signal.addEventListener("abort", () => resource.free());
    return resource;
  }

  /** Calls `show` at once, perhaps with no runs yet, and again as runs arrive, until the state changes. */
  simulate<M extends Measure>(plan: Plan<M>, show: (results: Result<M>[]) => void): void {
    const simulation = this.keep(new Simulation(this.#core, plan));
    this.#jobs.simulate(simulation, () => show(simulation.results()));
  }

  /** Grows one network, on a worker unless it is small, and lends it to `show`. */
  grow(setting: Setting, seed: number, show: (network: Network) => void): void {
    const { engine, signal } = this;
    if (Number(engine.workOf([setting], [])) < HEAD_START_WORK) {
      show(this.keep(engine.growSetting(setting, seed)));
      return;
    }
    this.#jobs.track(async (_, whenWanted) => {
      await whenWanted();
      const { value } = await this.#core.pool.call("growArrays", [setting, seed], { signal });
      const nodes = (setting.model ?? setting.followers)?.nodes;
      show(this.keep(engine.networkOf(value.subarray(0, nodes), value.subarray(nodes), !setting.model)));
    }, signal);
  }

  /**
   * Calls `step` with the seconds since the start, each frame until it returns false or the state changes.
   * For a reader who wants no motion, it is called once, with Infinity.
   */
  animate(step: (seconds: number) => boolean): void {
    let elapsed = 0;
    this.#animation = (seconds) => {
      elapsed += seconds;
      return step(elapsed);
    };
    this.#owner.requestFrame();
  }

  /** Stops all work for the last state. */
  reset(): void {
    this.#jobs.reset();
    this.#animation = undefined;
  }

  /** Brings the panels up to date. Returns whether another frame is needed. */
  frame(seconds: number): boolean {
    this.#jobs.deliverIfDue();
    const animation = this.#animation;
    if (animation && !animation(seconds) && animation === this.#animation) this.#animation = undefined;
    const moving = this.canvases().filter((panel) => panel.frame(seconds));
    return this.isAnimating || moving.length > 0;
  }

  canvases(): CanvasPanel[] {
    return this.panels.filter((panel) => panel instanceof CanvasPanel);
  }

  free(): void {
    this.reset();
    for (const panel of this.panels) panel.free();
  }
}
