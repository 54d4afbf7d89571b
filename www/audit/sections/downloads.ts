import { download, make } from "../../element/dom.js";
import { TOPS } from "../../figures/rank-chart.js";
import type { Job } from "../activity.js";
import { type Section, type SectionContext, section } from "../report/section.js";
import { verdictOf } from "../report/verdict.js";
import { isAbort, type Session } from "../session.js";
import { RANKINGS, sentence } from "../words.js";

export interface Downloading {
  session: Session;
  run(work: (job: Job) => Promise<void>): Promise<void>;
  asHtml(): Blob;
}

export function downloadsSection({ findings }: SectionContext, { session, run, asHtml }: Downloading): Section {
  const status = make("p", { class: "note", role: "status" });
  const offer = (
    title: string,
    about: string,
    name: string,
    produce: (signal: AbortSignal) => Promise<Blob> | Blob,
  ) => {
    const save = async ({ signal, say }: Job): Promise<void> => {
      say(`Writing ${name}`);
      download(name, await produce(signal));
      status.textContent = `Saved as ${name}.`;
    };
    const element = make("button", { type: "button" }, make("strong", {}, title), " ", about);
    element.addEventListener("click", () =>
      run(save).catch((error: Error) => {
        status.textContent = isAbort(error) ? `${name} was not saved.` : sentence(error.message);
      }),
    );
    return element;
  };
  const asJson = (): Blob => {
    const numbers = { verdict: verdictOf(findings), tops: TOPS, ...findings };
    return new Blob([JSON.stringify(numbers, null, 2)], { type: "application/json" });
  };
  const known = () => RANKINGS.filter((ranking) => findings.standings[ranking]);
  const element = section(
    "Take it with you",
    make(
      "div",
      { class: "downloads" },
      offer("The report", "This page as one HTML file", "audit-report.html", asHtml),
      offer("The numbers", "All of them, unrounded, as JSON", "audit-numbers.json", asJson),
      offer("The members", "Ranks and features, as CSV", "audit-members.csv", (signal) =>
        session.call(signal, "nodeTable", known()),
      ),
      offer("The links", "Those that were counted, as CSV", "audit-links.csv", (signal) =>
        session.call(signal, "write", "edges"),
      ),
      offer("The network", "For other programs, as GraphML", "audit-network.graphml", (signal) =>
        session.call(signal, "write", "graphml"),
      ),
    ),
    make("p", { class: "note" }, "These name members, so share them as carefully as the data itself."),
    status,
  );
  element.classList.add("unsaved");
  return { element };
}
