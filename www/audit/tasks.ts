import type { Audit, Choices, Dataset, Engine, NetworkFormat, Ranking, Selection } from "#full";
import { TENTH, TOPS } from "../figures/rank-chart.js";

export type Tasks = ReturnType<typeof tasksOn>;

/** What a worker can be asked. It holds one dataset, and the audit of one selection from it. */
export function tasksOn(engine: Engine) {
  const tops = Float64Array.from(TOPS);
  let dataset: Dataset;
  let audit: Audit | undefined;
  const selected = (): Audit => {
    if (!audit) throw new Error("No groups have been chosen.");
    return audit;
  };
  const contentsOf = async (file: File): Promise<{ name: string; bytes: ArrayBuffer }> => {
    engine.checkFileSize(file.name, file.size);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name}: it can’t be opened. It may be a folder, or have changed since it was added.`);
    });
    return { name: file.name, bytes };
  };

  return {
    sample: () => engine.sampleTables(),
    async read(files: File[], choices: Choices) {
      dataset = engine.readDataset(await Promise.all(files.map(contentsOf)), choices);
      return dataset.summary();
    },
    select(selection: Selection) {
      audit?.free();
      audit = undefined;
      audit = new engine.Audit(dataset, selection);
      return audit.overview();
    },
    mixing: () => selected().mixing(),
    standing: (ranking: Ranking) => selected().standing(ranking, TENTH, tops),
    picture: () => ({ groups: selected().groups(), links: selected().links(), namesAsJson: selected().namesAsJson() }),
    model: () => selected().model(tops) ?? null,
    spread: () => selected().spread(),
    prediction: () => ({ test: selected().prediction() ?? null, smallestGroup: engine.smallestGroupToPredict() }),
    // As blobs, which cross to the page without being copied.
    nodeTable: (rankings: Ranking[]) => new Blob([selected().nodeTable(rankings)], { type: "text/csv" }),
    write: (format: NetworkFormat) => new Blob([selected().write(format)], { type: "application/octet-stream" }),
  };
}
