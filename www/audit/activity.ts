import { button, make, setText } from "../element/dom.js";

export interface Job {
  /** Aborted when the reader cancels, or when the work is no longer wanted. */
  signal: AbortSignal;
  /** Says what is being done, and how much is done, from 0 to 1, if that is known. */
  say(doing: string, share?: number): void;
}

/** The bar at the foot of the window. It shows the newest job, and its button cancels them all. */
export class Activity {
  readonly #words = make("span", { id: "doing" });
  readonly #bar = make("progress", { "aria-labelledby": "doing" });
  readonly element = make(
    "div",
    { class: "activity", hidden: true },
    this.#bar,
    this.#words,
    button("Cancel", () => this.#cancel()),
  );
  readonly #jobs = new Map<AbortController, { doing: string; share?: number }>();

  async run<T>(lifetime: AbortSignal, work: (job: Job) => Promise<T>): Promise<T> {
    const control = new AbortController();
    const say = (doing: string, share?: number): void => {
      this.#jobs.set(control, { doing, share });
      this.#show();
    };
    try {
      return await work({ signal: AbortSignal.any([lifetime, control.signal]), say });
    } finally {
      this.#jobs.delete(control);
      this.#show();
    }
  }

  #cancel(): void {
    for (const control of this.#jobs.keys()) control.abort();
  }

  #show(): void {
    const newest = [...this.#jobs.values()].at(-1);
    this.element.hidden = !newest;
    setText(this.#words, newest ? `${newest.doing}…` : "");
    if (newest?.share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = newest.share;
  }
}
