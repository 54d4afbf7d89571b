import type { Passage } from "#full";
import type { Cell } from "../../element/table.js";
import { decimal, fixed, percent } from "../../words/numbers.js";
import { note, paragraph, scrollingTable } from "../elements.js";
import { awaiting, type Section, type SectionContext } from "../report/section.js";

const HEADING = "How far news travels";

export function spreadSection({ findings }: SectionContext): Section {
  return awaiting(
    HEADING,
    () => findings.spread,
    ({ probability, runs, minorityRuns, paths }) => {
      const furthest = Math.max(...Object.values<Passage>({ ...paths }).map(({ reach }) => reach ?? 0)) || 1;
      const row = (from: string, to: string, { reach, time }: Passage): Cell[] => [
        `${from} to ${to}`,
        { value: reach, text: percent(reach), bar: { length: (reach ?? 0) / furthest, ink: to } },
        fixed(time, 1),
      ];
      const rows = [
        row("Minority", "minority", paths.aa),
        row("Majority", "minority", paths.ba),
        row("Minority", "majority", paths.ab),
        row("Majority", "majority", paths.bb),
      ];
      return [
        HEADING,
        paragraph(
          `We gave a piece of news to one member at random. Everyone who heard it had one try at telling each contact, with a ${percent(probability)} chance of success. Here is how much of each group it reached, by where it began.`,
        ),
        scrollingTable({
          title: "The spread of news",
          columns: ["From and to", "Share who hear", "Steps taken"],
          rows,
        }),
        note(`Averages of ${decimal(runs)} runs, of which ${decimal(minorityRuns)} began in the minority.`),
      ];
    },
  );
}
