import { make } from "./dom.js";
import { INKS } from "./panels/panel.js";

/** Reads the design tokens for the canvases, and notices when they or the screen's pixel ratio change. */
export class Theme {
  /** One element in each ink, since only a used colour is resolved to numbers. */
  readonly element = make("div", { class: "inks", hidden: true }, ...INKS.map(() => make("i")));
  #inks: Uint32Array | undefined;

  constructor(onChange: () => void, signal: AbortSignal) {
    INKS.forEach((ink, place) => {
      (this.element.children[place] as HTMLElement).style.color = `var(--${ink})`;
    });
    const changed = (): void => {
      this.forget();
      onChange();
    };
    const watchPixelRatio = (): void => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      for (const listener of [changed, watchPixelRatio])
        ratio.addEventListener("change", listener, { signal, once: true });
    };
    watchPixelRatio();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  }

  inks = (): Uint32Array => {
    this.#inks ??= Uint32Array.from(this.element.children, (probe) => {
      const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
      return channels.slice(0, 3).reduce((colour, channel) => 256 * colour + Number(channel), 0);
    });
    return this.#inks;
  };

  forget(): void {
    this.#inks = undefined;
  }
}
