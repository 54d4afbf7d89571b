import type { Ranking, Series, Standing } from "#full";
import { make } from "../../element/dom.js";
import type { Curve } from "../../element/panels/chart-data.js";
import { AT_TENTH, rankChart, TOPS } from "../../figures/rank-chart.js";
import { decimal, percent } from "../../words/numbers.js";
import { dropDown, marked, paragraph, refill } from "../elements.js";
import type { Findings } from "../report/findings.js";
import { type Section, type SectionContext, section } from "../report/section.js";
import { capitalised, RANKINGS, range, rankingName } from "../words.js";

function curvesOf(standing: Standing | undefined, model: Series | undefined): Curve[] {
  if (!standing) return [];
  const along = (part: "observed" | "low" | "high"): number[] => standing.curve.map((point) => point[part]);
  const matched: Curve[] = model
    ? [{ mark: "line", ink: "text", size: 1.25, x: TOPS, y: model.mean, name: "Matched model" }]
    : [];
  return [
    { mark: "band", ink: "muted", x: TOPS, low: along("low"), high: along("high"), name: "Chance" },
    ...matched,
    { mark: "line", ink: "minority", size: 3, x: TOPS, y: along("observed"), name: "This network" },
  ];
}

function modelWords({ model, overview, standings }: Findings): string {
  if (model === undefined) return "";
  if (overview.directed) return "Our model’s links have no direction, so it is not compared with these rankings.";
  if (!model) return "No setting of our model gives this network’s counts of links, so there is none to compare.";
  const { observed, side } = standings.degree.top.share;
  const [mean = 0, low = 0, high = 0] = (["mean", "low", "high"] as const).map(
    (part) => model.degree[part][AT_TENTH] ?? 0,
  );
  const { options, densityFactor } = model.matched;
  const outcome =
    observed < low || observed > high
      ? `That misses the real ${percent(observed)}, so something that the model lacks is at work here.`
      : `That takes in the real ${percent(observed)}${side === "within" ? "" : ": the rule would be enough, which doesn’t show that it is the cause"}.`;
  const density =
    Math.abs(densityFactor - 1) > 0.01
      ? ` It needs ${decimal(densityFactor, 1)} times the links per member to run.`
      : "";
  return `The matched model grows networks of ${decimal(options.nodes)} by popularity and preference alone, with these groups’ shares and mixing.${density} It gives the minority ${percent(mean)} of the best-connected tenth (${range(low, high)} in nine runs out of ten). ${outcome}`;
}

/** The minority's share of ever larger tops, by links and by a second ranking of the reader's choice. */
export function rankCurvesSection({ findings, exhibit }: SectionContext): Section {
  const { overview, standings } = findings;
  const shown = exhibit();
  const panels = [shown.stage.chart(), shown.stage.chart()];
  const comparison = make("p");
  let second: Ranking = "pagerank";

  const update = (): void => {
    const rankings: Ranking[] = ["degree", second];
    const modelFor = (by: Ranking) => (by === "degree" || by === "pagerank" ? findings.model?.[by] : undefined);
    const curves = rankings.map((ranking) => curvesOf(standings[ranking], modelFor(ranking)));
    const highest = Math.max(
      ...curves
        .flat()
        .flatMap(({ y, high }) => y ?? high?.slice(AT_TENTH / 2) ?? [])
        .map(Number),
    );
    for (const [place, panel] of panels.entries()) {
      const ranking = rankings[place] ?? "degree";
      const chart = rankChart(overview.minorityShare, highest, curves[place] ?? [], "Share in the minority");
      panel.title = `Ranked by ${rankingName(ranking, overview)}${standings[ranking] ? "" : ": not worked out yet"}`;
      panel.show({ ...chart, x: { ...chart.x, label: "Among the highest-ranked" } });
    }
    shown.refreshNumbers();
    if (comparison.textContent !== modelWords(findings)) refill(comparison, ...marked(modelWords(findings)));
  };
  const options = RANKINGS.slice(1).map((one): [Ranking, string] => [one, capitalised(rankingName(one, overview))]);
  const choice = dropDown("Rank the second chart by", "second", options, second, (ranking) => {
    second = ranking;
    update();
  });
  choice.classList.add("unsaved");
  shown.stage.element.after(choice);
  const guide =
    "Each curve starts with the very top and widens to take in everyone. The minority holds its share where the curve meets the dashed line. The grey band is chance: if the groups had nothing to do with rank, the curve would lie inside it 19 times in 20 at any one point.";
  return { element: section("From the very top to everyone", paragraph(guide), shown.element, comparison), update };
}
