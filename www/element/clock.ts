/** A slow frame must not make dots leap. */
const LONGEST_STEP_SECONDS = 0.05;

/** The last frame in which some figure was drawn for the first time. Taking turns keeps every frame short. */
let lastDebut = 0;

/** Gives a figure its frames, and none while it is off screen. */
export class Clock {
  isVisible: boolean | undefined;
  readonly #observer: IntersectionObserver;
  readonly #onFrame: (seconds: number) => boolean;
  readonly #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #onVisible: (() => void)[] = [];
  #request = 0;
  #lastFrame = 0;
  #hasDrawn = false;

  /** `onFrame` gets the seconds since the last frame, or Infinity for no motion, and says whether it wants another. */
  constructor(element: Element, onFrame: (seconds: number) => boolean, onHidden: () => void) {
    this.#onFrame = onFrame;
    this.#observer = new IntersectionObserver((entries) => {
      this.isVisible = entries.at(-1)?.isIntersecting;
      if (!this.isVisible) return onHidden();
      for (const resume of this.#onVisible.splice(0)) resume();
      this.requestFrame();
    });
    this.#observer.observe(element);
  }

  requestFrame = (): void => {
    if (this.isVisible) this.#request ||= requestAnimationFrame((now) => this.#tick(now));
  };

  whenVisible = (): Promise<void> =>
    new Promise((resume) => (this.isVisible ? resume() : this.#onVisible.push(resume)));

  stop(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#request);
    this.isVisible = false;
    this.#onVisible = [];
  }

  #tick(now: number): void {
    let wantsMore = true;
    if (this.#hasDrawn || lastDebut !== now) {
      if (!this.#hasDrawn) lastDebut = now;
      this.#hasDrawn = true;
      const seconds = this.#lastFrame ? Math.min((now - this.#lastFrame) / 1000, LONGEST_STEP_SECONDS) : 1 / 60;
      wantsMore = this.#onFrame(this.#stillness.matches ? Infinity : seconds);
    }
    // Cleared only now: what the frame itself asked for, it has already drawn.
    this.#request = 0;
    this.#lastFrame = wantsMore ? now : 0;
    if (wantsMore) this.requestFrame();
  }
}
