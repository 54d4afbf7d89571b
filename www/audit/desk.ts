import type { Selection } from "#full";
import { button, type Child, download, make } from "../element/dom.js";
import type { Core } from "../engine/core.js";
import type { Activity, Job } from "./activity.js";
import { groupChoices, questionAbout } from "./choices/groups.js";
import { ReadingView } from "./choices/reading-view.js";
import { byId, refill } from "./elements.js";
import { joined, type Read, type Reading, type Refused, read, readAdded, type Source } from "./reading.js";
import { firstFindings } from "./report/findings.js";
import { Report } from "./report/report.js";
import { verdictOf } from "./report/verdict.js";
import { isAbort, Session } from "./session.js";
import { sentence } from "./words.js";

const SAMPLE_NAMES = ["sample-links.csv", "sample-groups.csv"] as const;

/** The page's state: the files in use, their groups, their report, and any newer files that were refused. */
export class Desk {
  readonly #engines: Promise<[full: WebAssembly.Module, core: Core]>;
  readonly #activity: Activity;
  readonly #view = new ReadingView(byId("reading"), (source) => this.#reread(source));
  #inUse: Read | undefined;
  #refused: Refused | undefined;
  #selection: Selection | undefined;
  #report: Report | undefined;
  /** Files that were added and are still being read. */
  #arriving: Promise<unknown> = Promise.resolve();
  #opening = new AbortController();
  #grouping = new AbortController();

  constructor(engines: Promise<[full: WebAssembly.Module, core: Core]>, activity: Activity) {
    this.#engines = engines;
    this.#activity = activity;
  }

  /** Files wait their turn, since they may be the other half of those before them. */
  add(files: File[]): void {
    if (!files.length) return;
    this.#arriving = this.#arriving.then(() =>
      this.#open(true, (readSource) => readAdded(readSource, files, this.#inUse, this.#refused)),
    );
  }

  trySample(): void {
    void this.#open(true, async (readSource, job) =>
      readSource({ files: await this.#sampleFiles(job), choices: {}, isSample: true }),
    );
  }

  saveSample(table: 0 | 1): void {
    void this.#attempt(new AbortController().signal, async (job) => {
      download(SAMPLE_NAMES[table], (await this.#sampleFiles(job))[table]);
    });
  }

  async #sampleFiles({ signal, say }: Job): Promise<[File, File]> {
    say("Growing the sample");
    const session = new Session((await this.#engines)[0]);
    const [links, nodes] = await session.call(signal, "sample").finally(() => session.stop());
    return [new File([links], SAMPLE_NAMES[0]), new File([nodes], SAMPLE_NAMES[1])];
  }

  #reread(source: Source): void {
    if (source.files.length) void this.#open(false, (readSource) => readSource(source));
    else if (this.#refused) this.#discardRefused();
    else this.#use(undefined, false);
  }

  #open(isNew: boolean, find: (readSource: (source: Source) => Promise<Reading>, job: Job) => Promise<Reading>) {
    this.#opening.abort();
    this.#opening = new AbortController();
    return this.#attempt(this.#opening.signal, async (job) => {
      job.say("Reading the files");
      const [compiled] = await this.#engines;
      const reading = await find((source) => read(compiled, job.signal, source), job);
      if ("summary" in reading) this.#use(reading, isNew);
      else this.#refuse(reading, isNew);
    });
  }

  async #attempt(lifetime: AbortSignal, work: (job: Job) => Promise<void>): Promise<void> {
    try {
      await this.#activity.run(lifetime, work);
    } catch (error) {
      if (!isAbort(error)) this.#warn((error as Error).message);
      // A cancelled change must not stay on show in the controls.
      else if (!lifetime.aborted) this.#view.show(this.#refused ?? this.#inUse);
    }
  }

  #warn(message: string, ...more: Child[]): void {
    refill(byId("trouble"), make("div", { class: "trouble" }, make("p", { role: "alert" }, message), ...more));
  }

  #refuse(refused: Refused, isNew: boolean): void {
    const inUse = this.#inUse;
    this.#refused = refused;
    const together = inUse && joined(inUse, refused.files);
    const hasNewFile = refused.files.some((file) => !inUse?.files.includes(file));
    const canJoin = hasNewFile && refused.refusal.needsChoice && together?.files.length !== refused.files.length;
    const isLoneTable = refused.refusal.needsChoice && refused.refusal.tables?.length === 1;
    this.#warn(
      refused.refusal.message,
      isLoneTable && make("p", {}, "If it lists the groups, add the links next and the two will pair up."),
      this.#report && make("p", { class: "note" }, "The report below is still that of the earlier files."),
      together &&
        make(
          "div",
          { class: "buttons" },
          button("Back to the earlier files", () => this.#discardRefused()),
          canJoin && button("Add to the earlier files", () => this.#reread(together)),
        ),
    );
    this.#view.show(refused);
    if (isNew) byId("trouble").scrollIntoView({ block: "nearest" });
  }

  #discardRefused(): void {
    this.#refused = undefined;
    refill(byId("trouble"));
    this.#view.show(this.#inUse);
    if (document.activeElement === document.body) byId("choose").focus({ preventScroll: true });
  }

  #use(reading: Read | undefined, isNew: boolean): void {
    this.#inUse?.session.stop();
    this.#inUse = reading;
    this.#discardRefused();
    const { attributes = [], suggestedAttribute: attribute } = reading?.summary ?? {};
    const stillApplies = !isNew && attributes.some(({ name }) => name === this.#selection?.attribute);
    this.#group(stillApplies ? this.#selection : attribute ? { attribute } : undefined, isNew);
  }

  /** Audits the files in use with these groups, or asks for what is missing. */
  #group(selection: Selection | undefined, isNew = false): void {
    this.#grouping.abort();
    this.#grouping = new AbortController();
    this.#selection = selection;
    const reading = this.#inUse;
    const question = reading && questionAbout(reading.summary, selection);
    if (reading && selection && !question) void this.#audit(reading, selection, isNew);
    else this.#ask(question, isNew);
  }

  async #audit(reading: Read, selection: Selection, isNew: boolean): Promise<void> {
    const { signal } = this.#grouping;
    // The old report stays in view, out of use, so that the page doesn't jump while the new one is made.
    this.#report?.retire();
    this.#showGroups(selection);
    try {
      const [, core] = await this.#engines;
      const findings = await this.#activity.run(signal, (job) => firstFindings(reading, selection, job));
      this.#showGroups({
        ...selection,
        minority: selection.minority?.length ? selection.minority : findings.overview.groups.minority,
      });
      this.#replaceReport(new Report(core, reading.session, this.#activity, findings));
      if (isNew) this.#report?.focus();
      else byId("announcement").textContent = verdictOf(findings).headline;
    } catch (error) {
      const message = isAbort(error) ? "The audit was cancelled." : sentence((error as Error).message);
      const mayPass = isAbort(error) || "hasCrashed" in (error as Error);
      if (!signal.aborted)
        this.#ask(message, isNew, mayPass && button("Try again", () => this.#group(selection, true)));
    }
  }

  #ask(question: string | undefined, isNew: boolean, answer?: Child): void {
    this.#replaceReport(undefined);
    this.#showGroups(this.#selection, question && make("p", { class: "try", role: "alert" }, question), answer);
    if (isNew) byId("grouping").scrollIntoView({ block: "nearest" });
  }

  #showGroups(selection: Selection | undefined, ...below: Child[]): void {
    const choices = this.#inUse && groupChoices(this.#inUse.summary, selection, (next) => this.#group(next));
    refill(byId("grouping"), choices, ...below);
  }

  #replaceReport(report: Report | undefined): void {
    this.#report?.free();
    this.#report = report;
  }
}
