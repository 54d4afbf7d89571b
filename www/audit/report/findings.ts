import type { MixingReport, ModelComparison, Overview, Ranking, Selection, SpreadReport, Standing } from "#full";
import type { Job } from "../activity.js";
import type { Read } from "../reading.js";
import type { Answer, Session } from "../session.js";
import { rankingName } from "../words.js";

/** All the numbers of a report. The optional ones arrive after the verdict. */
export interface Findings {
  files: string[];
  isSample: boolean;
  /** What was merged or dropped in reading. */
  notes: string[];
  overview: Overview;
  mixing: MixingReport;
  standings: { degree: Standing } & Partial<Record<Ranking, Standing>>;
  model?: ModelComparison | null;
  spread?: SpreadReport;
  prediction?: Answer<"prediction">;
}

export interface Step {
  doing: string;
  take(signal: AbortSignal): Promise<void>;
}

/** What the verdict needs, and no more. */
export async function firstFindings(reading: Read, selection: Selection, { signal, say }: Job): Promise<Findings> {
  say("Comparing the groups");
  const { files, isSample = false, session, summary } = reading;
  const overview = await session.call(signal, "select", selection);
  const mixing = await session.call(signal, "mixing");
  const standings = { degree: await session.call(signal, "standing", "degree") };
  return { files: files.map(({ name }) => name), isSample, notes: summary.notes, overview, mixing, standings };
}

/** The steps that fill in the rest of `findings`, the quickest first. */
export function laterSteps(session: Session, findings: Findings): Step[] {
  const rank = (ranking: Ranking): Step => ({
    doing: `Ranking by ${rankingName(ranking, findings.overview)}`,
    async take(signal) {
      findings.standings[ranking] = await session.call(signal, "standing", ranking);
    },
  });
  const find = (task: "model" | "spread" | "prediction", doing: string): Step => ({
    doing,
    async take(signal) {
      Object.assign(findings, { [task]: await session.call(signal, task) });
    },
  });
  return [
    rank("pagerank"),
    find("model", "Growing the matched model"),
    find("spread", "Spreading news"),
    find("prediction", "Predicting the groups"),
    rank("eigenvector"),
    rank("closeness"),
    rank("betweenness"),
  ];
}
