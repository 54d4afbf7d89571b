import type { Ranking, Standing } from "#full";
import { make } from "../../element/dom.js";
import { decimal, fixed, percent, twoPlaces } from "../../words/numbers.js";
import { note, paragraph, refill, scrollingTable } from "../elements.js";
import { type Section, type SectionContext, section } from "../report/section.js";
import { type Strip, strips } from "../report/strips.js";
import { AGAINST_CHANCE, capitalised, pValue, RANKINGS, range, rankingName } from "../words.js";

function caveatOf(name: string, { sampled, converged }: Standing): string {
  if (!converged) return `${name} had not quite settled when its time ran out, so take it as approximate.`;
  return sampled
    ? `${name} is estimated from the paths of ${decimal(sampled.sources)} members, with a sampling error of about ${percent(sampled.relativeError)} in the scores.`
    : "";
}

/** All five rankings side by side. */
export function rankingsSection({ findings: { overview, standings } }: SectionContext): Section {
  const nameOf = (ranking: Ranking): string => capitalised(rankingName(ranking, overview));
  const [drawing, table, caveats] = [make("div"), make("div"), make("div")];
  const stripOf = (ranking: Ranking): Strip => {
    const share = standings[ranking]?.top.share;
    const words = share ? `${percent(share.observed)}, ${AGAINST_CHANCE[share.side]}` : "not worked out yet";
    return {
      label: nameOf(ranking),
      words,
      ink: "minority",
      value: share?.observed,
      low: share?.low,
      high: share?.high,
    };
  };
  let written = 0;
  const update = (): void => {
    const known = RANKINGS.flatMap((ranking) => standings[ranking] ?? []);
    if (known.length === written) return;
    written = known.length;
    const max = Math.min(1, 1.25 * Math.max(...known.flatMap(({ top: { share } }) => [share.observed, share.high])));
    const reference: [number, string] = [overview.minorityShare, `Proportional, ${percent(overview.minorityShare)}`];
    refill(
      drawing,
      strips("The minority’s share of the top tenth", { max, reference, band: "Chance" }, RANKINGS.map(stripOf)),
    );
    const rows = known.map(({ ranking, top: { share }, gini, meanGap }) => [
      nameOf(ranking),
      `${range(share.low, share.high)} (${pValue(share.pValue).replaceAll(" ", "\u00a0")})`,
      twoPlaces(gini),
      fixed(meanGap && 100 * meanGap, 1),
    ]);
    const columns = ["Ranking", "Share by chance", "Gini", "Mean gap, points"];
    refill(table, scrollingTable({ title: "The five rankings", columns, rows }));
    const said = known.map((standing) => caveatOf(nameOf(standing.ranking), standing)).filter(Boolean);
    refill(caveats, ...said.map(note));
  };
  const element = section(
    "Five ways to rank",
    paragraph(
      "Counting links is one way to find the top. PageRank and the eigenvector favour links from the well-linked. Closeness favours those a few steps from everyone, and betweenness those who join others up.",
    ),
    drawing,
    table,
    note(
      "The Gini coefficient runs from 0, where everyone scores the same, to 1, where one member has it all. The mean gap is the minority’s share of the top less its share of everyone, averaged over every size of top.",
    ),
    caveats,
  );
  return { element, update };
}
