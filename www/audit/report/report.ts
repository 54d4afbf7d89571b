import { button, make } from "../../element/dom.js";
import type { Core } from "../../engine/core.js";
import type { Activity, Job } from "../activity.js";
import { byId, refill } from "../elements.js";
import { accountSection } from "../sections/account.js";
import { degreesSection } from "../sections/degrees.js";
import { downloadsSection } from "../sections/downloads.js";
import { fairSection } from "../sections/fair.js";
import { mixingSection, preferenceSection } from "../sections/mixing.js";
import { openingSection } from "../sections/opening.js";
import { perceptionSection } from "../sections/perception.js";
import { pictureSection } from "../sections/picture.js";
import { predictionSection } from "../sections/prediction.js";
import { rankCurvesSection } from "../sections/rank-curves.js";
import { rankingsSection } from "../sections/rankings.js";
import { spreadSection } from "../sections/spread.js";
import { isAbort, type Session } from "../session.js";
import { Exhibit } from "./exhibit.js";
import { type Findings, laterSteps, type Step } from "./findings.js";
import { savedReport } from "./saved.js";
import type { Section, SectionContext } from "./section.js";

/** One report, which shows its verdict at once and fills in the rest. `data-state` says how far it has got. */
export class Report {
  readonly #element = make("article", { "aria-labelledby": "verdict" });
  readonly #notice = make("div", { class: "trouble unsaved", hidden: true });
  readonly #activity: Activity;
  readonly #work = new AbortController();
  readonly #life = new AbortController();
  readonly #sections: Section[];
  readonly #steps: Step[];
  #stepsTaken = 0;

  constructor(core: Core, session: Session, activity: Activity, findings: Findings) {
    this.#activity = activity;
    const exhibits: Exhibit[] = [];
    const exhibit = (): Exhibit => {
      const added = new Exhibit(core, this.#life.signal);
      exhibits.push(added);
      return added;
    };
    const context: SectionContext = { findings, exhibit };
    const picture = pictureSection(context, session);
    const run = (work: (job: Job) => Promise<void>): Promise<void> => activity.run(this.#work.signal, work);
    const opening = openingSection(context);
    this.#sections = [
      opening,
      picture,
      ...[rankCurvesSection, rankingsSection, fairSection, mixingSection, preferenceSection].map((of) => of(context)),
      ...[degreesSection, perceptionSection, spreadSection, predictionSection, accountSection].map((of) => of(context)),
      downloadsSection(context, { session, run, asHtml: () => savedReport(this.#element, exhibits) }),
    ];
    this.#steps = [...picture.firstSteps, ...laterSteps(session, findings), ...picture.lastSteps];
    opening.element.append(this.#notice);
    this.#element.append(...this.#sections.map(({ element }) => element));
    byId("report").append(this.#element);
    this.#update();
    void this.#complete();
  }

  focus(): void {
    this.#element.querySelector("h2")?.focus({ preventScroll: true });
    this.#element.scrollIntoView();
  }

  /** Stops its work and takes it out of use. */
  retire(): void {
    this.#work.abort();
    this.#element.inert = true;
    this.#element.dataset.state = "stale";
  }

  free(): void {
    this.retire();
    this.#life.abort();
    this.#element.remove();
  }

  #update(): void {
    for (const section of this.#sections) section.update?.();
  }

  async #complete(): Promise<void> {
    this.#notice.hidden = true;
    this.#element.dataset.state = "working";
    try {
      await this.#activity.run(this.#work.signal, async ({ signal, say }) => {
        for (const step of this.#steps.slice(this.#stepsTaken)) {
          say(step.doing, this.#stepsTaken / this.#steps.length);
          await step.take(signal);
          signal.throwIfAborted();
          this.#stepsTaken++;
          this.#update();
        }
      });
      this.#element.dataset.state = "finished";
    } catch (error) {
      if (!this.#work.signal.aborted) this.#offerToCarryOn(error as Error);
    }
  }

  #offerToCarryOn(error: Error): void {
    const why = isAbort(error) ? "You cancelled the slower parts." : error.message;
    const carryOn = button("Carry on", () => {
      this.#element.querySelector("h2")?.focus({ preventScroll: true });
      void this.#complete();
    });
    refill(this.#notice, make("p", { role: "alert" }, `${why} What is shown stands, but some is missing.`), carryOn);
    this.#notice.hidden = false;
    this.#element.dataset.state = "stopped";
    if (isAbort(error)) carryOn.focus({ preventScroll: true });
  }
}
