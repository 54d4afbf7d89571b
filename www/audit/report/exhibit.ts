import { Clock } from "../../element/clock.js";
import { make } from "../../element/dom.js";
import { Stage } from "../../element/stage.js";
import { Theme } from "../../element/theme.js";
import type { Core } from "../../engine/core.js";
import { fold, scrollingTable } from "../elements.js";

/** A stage for panels in the report. Unlike a figure's, it has no attributes and no link, so no data can leak there. */
export class Exhibit {
  readonly stage: Stage<never>;
  readonly element = make("div", { class: "exhibit wide" });
  readonly #failure = make("p", { class: "note", role: "alert" });
  readonly #numbers = make("div");
  readonly #fold = fold("The numbers", this.#numbers);
  /** Called when the stage's background work moves on. It runs only while there is one. */
  readonly #watchers = new Set<() => void>();
  #resume: (() => void) | undefined;

  constructor(core: Core, lifetime: AbortSignal) {
    const clock = new Clock(
      this.element,
      (seconds) => this.stage.frame(seconds),
      () => {},
    );
    const repaint = (): void => {
      for (const panel of this.stage.canvases()) panel.invalidate();
    };
    const theme = new Theme(repaint, lifetime);
    this.stage = new Stage<never>(core, {
      set() {},
      inks: theme.inks,
      requestFrame: () => {
        clock.requestFrame();
        for (const check of this.#watchers) check();
      },
      whenVisible: async () => {
        if (this.#watchers.size) return;
        await new Promise<void>((resume) => {
          this.#resume = resume;
        });
      },
      fail: (error) => this.#failure.replaceChildren((error as Error).message),
    });
    this.element.append(this.stage.element, this.#failure, this.#fold, theme.element);
    this.#fold.addEventListener("toggle", () => this.refreshNumbers());

    // Paper needs every panel, even those never scrolled to, and dark ink.
    const print = ({ type }: Event): void => {
      theme.element.style.colorScheme = type === "beforeprint" ? "light" : "";
      theme.forget();
      repaint();
      this.stage.frame(Infinity);
    };
    for (const moment of ["beforeprint", "afterprint"]) addEventListener(moment, print, { signal: lifetime });
    lifetime.addEventListener("abort", () => {
      clock.stop();
      this.stage.free();
    });
  }

  /** Brings the data tables up to date, if they are on show or `isNeeded`. */
  refreshNumbers(isNeeded = this.#fold.open): void {
    const tables = isNeeded ? this.stage.panels.flatMap((panel) => panel.table() ?? []) : [];
    this.#numbers.replaceChildren(
      ...tables.flatMap((table) => [make("p", { class: "panel-title" }, table.title), scrollingTable(table)]),
    );
  }

  /** Lets the stage's background work run, on screen or off, until it ends. It pauses if `signal` is aborted. */
  finish(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.stage.progress !== undefined && !signal.aborted) return;
        this.#watchers.delete(check);
        signal.removeEventListener("abort", check);
        resolve();
      };
      this.#watchers.add(check);
      signal.addEventListener("abort", check);
      this.#resume?.();
      check();
    });
  }
}
