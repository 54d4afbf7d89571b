import { counted } from "../../words/numbers.js";
import { list, paragraph } from "../elements.js";
import { type Section, type SectionContext, section } from "../report/section.js";

/** Everything that was merged, dropped or left out on the way from the files to the numbers. */
export function accountSection({ findings: { overview, notes } }: SectionContext): Section {
  const all = [...notes, ...overview.notes];
  const direction = overview.directed
    ? "Direction is kept for the rankings and for counting each member’s links, and ignored elsewhere."
    : "A link counts once, whatever its direction or weight.";
  const covered = `This report covers ${counted(overview.nodes, "member")} and ${counted(overview.links, "link")}. ${direction} Members who tie for the last places of a top share them, which is why places come in fractions.`;
  const account = all.length ? list(all) : paragraph("Nothing in the files was merged or dropped.");
  account.classList.add("note");
  return { element: section("What was counted", paragraph(covered), account) };
}
