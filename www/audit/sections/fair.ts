import type { Mover, Ranking, Standing } from "#full";
import { type Child, make } from "../../element/dom.js";
import { counted, decimal, precise } from "../../words/numbers.js";
import { dropDown, marked, note, paragraph, refill, scrollingTable } from "../elements.js";
import { pending, type Section, type SectionContext, section } from "../report/section.js";
import { capitalised, RANKINGS, rankingName } from "../words.js";

function movers(direction: string, listed: Mover[]): HTMLElement {
  const title = `${direction}, from the ${listed[0]?.isMinority ? "minority" : "majority"}`;
  const rows = listed.map(({ name, score, rank, fairRank }) => [
    name,
    precise(score),
    decimal(rank),
    decimal(fairRank),
  ]);
  const table = scrollingTable({ title, columns: ["Name", "Score", "Rank", "Fair rank"], rows });
  return make("div", {}, make("p", { class: "panel-title" }, ...marked(title)), table);
}

function contents(name: string, { fair, top }: Standing): Child[] {
  const { overall, minority, majority } = fair.thresholds;
  const bars = `Ranked by ${name}, it now takes a score of ${precise(overall)} to reach the top tenth. With each group ranked apart, it would take ${precise(minority)} in the minority and ${precise(majority)} in the majority.`;
  if (!fair.moves) return [paragraph(`${bars} No place would change hands, except between equals.`)];
  const caution = top.share.side === "within" ? ", though the gap that this closes is within chance" : "";
  return [
    paragraph(`${bars} In a fair ranking ${counted(fair.moves, "place")} would change hands${caution}.`),
    make("div", { class: "pair" }, movers("In", fair.movedIn), movers("Out", fair.movedOut)),
    fair.moves > fair.movedIn.length &&
      note(
        `These are the first ${fair.movedIn.length} each way. The table of members, saved below, gives everyone’s fair rank.`,
      ),
  ];
}

export function fairSection({ findings: { overview, standings } }: SectionContext): Section {
  const body = make("div");
  let ranking: Ranking = "degree";
  let written: Standing | undefined;
  const update = (): void => {
    const standing = standings[ranking];
    if (standing && standing === written) return;
    written = standing;
    refill(body, ...(standing ? contents(rankingName(ranking, overview), standing) : [pending()]));
  };
  const options = RANKINGS.map((one): [Ranking, string] => [one, capitalised(rankingName(one, overview))]);
  const choice = dropDown("The ranking to make fair", "fair", options, ranking, (chosen) => {
    ranking = chosen;
    update();
  });
  choice.classList.add("unsaved");
  const guide =
    "A fair ranking keeps each group’s own order, and interleaves the two so that every stretch from the top holds each group’s share, to within one member.";
  return { element: section("Who would move in a fair ranking", paragraph(guide), choice, body), update };
}
