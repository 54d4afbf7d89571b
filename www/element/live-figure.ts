import type { Limit } from "#core";
import type { Core } from "../engine/core.js";
import { Clock } from "./clock.js";
import { ControlBoard, chosenControls } from "./control-board.js";
import { button, make, setHidden } from "./dom.js";
import { type Figure, heightStyle } from "./figure.js";
import { Menu } from "./menu.js";
import { attributeOf, choice, format, parse, type State } from "./params.js";
import { Stage } from "./stage.js";
import { Theme } from "./theme.js";

const THEME = choice("Theme", { auto: "The reader's own", light: "Light", dark: "Dark" }, "auto");

let limits: Limit[] | undefined;

/** One figure at work inside one element. The element's attributes are its only state. */
export class LiveFigure {
  readonly figure: Figure;
  readonly frame: HTMLElement;
  state: State = {};
  readonly #host: HTMLElement;
  readonly #core: Core;
  readonly #life = new AbortController();
  readonly #clock: Clock;
  readonly #theme: Theme;
  readonly #stage: Stage<State>;
  readonly #update: (state: State, previous?: State) => void;
  readonly #message = make("p", { role: "alert" });
  readonly #progress = make("div", { class: "progress", role: "progressbar", "aria-label": "Computing", hidden: true });
  readonly #menu: Menu;
  #board: ControlBoard | undefined;
  #controlKeys: readonly string[] | undefined;
  #shownState: State | undefined;
  #isStale = true;
  #hasFailed = false;

  constructor(host: HTMLElement, figure: Figure, core: Core) {
    [this.#host, this.figure, this.#core] = [host, figure, core];
    this.#clock = new Clock(
      host,
      (seconds) => this.#draw(seconds),
      () => this.#report(),
    );
    this.#theme = new Theme(() => this.#repaint(), this.#life.signal);
    const { requestFrame, whenVisible } = this.#clock;
    const { inks } = this.#theme;
    const stage = new Stage<State>(core, {
      requestFrame,
      whenVisible,
      inks,
      set: (changes) => this.set(changes),
      restart: () => {
        this.#shownState = undefined;
        this.readAttributes();
      },
      fail: (error) => this.#fail(error),
    });
    this.#stage = stage;
    this.#update = figure.mount(stage);
    const main = make("div", { class: "main" });
    this.#menu = new Menu({
      figure,
      host,
      stage,
      inks,
      covers: main,
      state: () => this.state,
      settle: () => this.#draw(Infinity),
    });
    const failure = make(
      "div",
      { class: "failure" },
      this.#message,
      button("Start afresh", () => this.#forgetAttributes()),
    );
    const actions = make("div", { class: "actions" }, stage.buttons, make("div", { class: "buttons seeds" }));
    // In place of `:has()`, which would restyle the whole figure at every change inside it.
    main.addEventListener("toggle", () => this.#noteDrawers(), { capture: true });
    main.append(
      make("div", { class: "head" }, make("p", { class: "title", id: "title" }, figure.title), this.#menu.button),
      make("div", { class: "tabs" }),
      this.#progress,
      failure,
      stage.element,
      make("div", { class: "foot" }, make("div", { class: "controls" }), stage.summary, actions),
    );
    this.frame = make(
      "div",
      { class: "frame", role: "figure", "aria-labelledby": "title" },
      main,
      this.#menu.element,
      this.#theme.element,
    );
    this.frame.style.cssText = heightStyle(figure);
    for (const moment of ["beforeprint", "afterprint"])
      addEventListener(moment, () => this.#print(moment === "beforeprint"), this.#life);
    this.readAttributes();
  }

  /** A change by the reader: it goes into the attributes, and the host page hears of it. */
  set(changes: Partial<State>): void {
    const differing = Object.entries(changes).filter(
      ([key, value]) => format(value ?? "") !== format(this.state[key] ?? ""),
    );
    for (const [key, value] of differing) this.#host.setAttribute(attributeOf(key), format(value ?? ""));
    if (differing.length) this.#announce();
  }

  readAttributes(): void {
    limits ??= this.#core.engine.limits();
    const [known, given] = [limits, (name: string): string | null => this.#host.getAttribute(name)];
    try {
      const entries = Object.entries(this.figure.params);
      this.state = Object.fromEntries(
        entries.map(([key, param]) => [key, parse(attributeOf(key), param, given(attributeOf(key)), known)]),
      );
      this.#setTheme(String(parse("theme", THEME, given("theme"), known)));
      this.#setControls(chosenControls(this.figure, given("controls")), known);
      this.#board?.show(this.state);
      this.#isStale = this.#hasFailed || JSON.stringify(this.state) !== JSON.stringify(this.#shownState);
      this.#hasFailed = false;
      this.#report();
      this.#clock.requestFrame();
    } catch (error) {
      this.#fail(error);
    }
  }

  free(): void {
    this.#life.abort();
    this.#clock.stop();
    this.#stage.free();
  }

  #announce(): void {
    this.#stage.hasReaderActed = true;
    this.readAttributes();
    this.#host.dispatchEvent(
      new CustomEvent("change", { bubbles: true, detail: { name: this.figure.name, ...this.state } }),
    );
  }

  #forgetAttributes(): void {
    for (const key of ["theme", "controls", ...Object.keys(this.figure.params)])
      this.#host.removeAttribute(attributeOf(key));
    this.#announce();
  }

  #setTheme(theme: string): void {
    if (this.frame.dataset.theme === theme) return;
    this.frame.dataset.theme = theme;
    this.#theme.forget();
    this.#repaint();
  }

  #setControls(keys: readonly string[], known: Limit[]): void {
    if (String(keys) === String(this.#controlKeys)) return;
    for (const drawer of this.#board?.drawers ?? []) drawer.remove();
    const board = new ControlBoard(this.figure, keys, this.#core.engine, known, (key, value) =>
      this.set({ [key]: value }),
    );
    this.frame.querySelector(".foot > .controls")?.replaceWith(board.element);
    this.frame.querySelector(".seeds")?.replaceChildren(...board.buttons);
    this.frame.querySelector(".tabs")?.replaceWith(board.tabs);
    this.frame.querySelector(".main")?.append(...board.drawers);
    [this.#board, this.#controlKeys] = [board, keys];
    this.#noteDrawers();
  }

  #noteDrawers(): void {
    const isOpen = this.#board?.drawers.some((drawer) => drawer.hasAttribute("open")) === true;
    this.frame.querySelector(".main")?.classList.toggle("has-open-drawer", isOpen);
  }

  #repaint(): void {
    for (const panel of this.#stage.canvases()) panel.invalidate();
  }

  /** Paper needs every figure, even those never scrolled to, and dark ink. */
  #print(isPrinting: boolean): void {
    this.frame.classList.toggle("printing", isPrinting);
    this.#theme.forget();
    this.#repaint();
    if (isPrinting) this.#draw(Infinity);
  }

  #draw(seconds: number): boolean {
    if (this.#hasFailed) return false;
    try {
      if (this.#isStale) {
        this.#stage.reset();
        this.#update(this.state, this.#shownState);
        // The first computing and the first drawing are both slow. A reader who is scrolling gets a frame for each.
        const waitsAFrame = !this.#shownState && this.#host.dataset.state === "ready" && seconds < Infinity;
        [this.#shownState, this.#isStale] = [this.state, false];
        if (waitsAFrame) return true;
      }
      const wantsMore = this.#stage.frame(seconds);
      this.#report(wantsMore);
      return wantsMore || this.#isStale;
    } catch (error) {
      this.#fail(error);
      return false;
    }
  }

  #fail(error: unknown): void {
    this.#stage.reset();
    [this.#hasFailed, this.#shownState] = [true, undefined];
    this.#message.textContent = (error as Error).message;
    this.#report();
  }

  #report(isMoving = false): void {
    const { progress, summary } = this.#stage;
    const isReady = this.#shownState || this.#clock.isVisible === false;
    const status = this.#hasFailed ? "error" : isReady ? "ready" : "loading";
    if (this.#host.dataset.state !== status) this.#host.dataset.state = status;
    this.frame.classList.toggle("failed", this.#hasFailed);
    if (this.#shownState || this.#hasFailed) this.frame.classList.add("drawn");
    const isComputing = !this.#hasFailed && (this.#isStale || progress !== undefined);
    this.#host.toggleAttribute("data-busy", isComputing);
    this.#host.toggleAttribute("data-moving", isMoving);
    // A screen reader should hear the sentence once, when its numbers are final.
    summary.ariaBusy = String(isComputing || this.#stage.isAnimating);
    setHidden(this.#progress, !isComputing || progress === undefined);
    this.#progress.ariaValueNow = String(Math.round(100 * (progress ?? 0)));
    this.#progress.style.scale = `${progress ?? 0} 1`;
  }
}
