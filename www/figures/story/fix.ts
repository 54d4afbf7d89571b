import type { Engine, ModelOptions } from "#core";
import { defineFigure } from "../../element/figure.js";
import { choice } from "../../element/params.js";
import { decimal, percent } from "../../words/numbers.js";
import { LINKS_EACH, modelOf } from "../common-params.js";
import { calloutsOn, rankChart, TENTH, TOPS, theoryCurve } from "../rank-chart.js";
import { growTown, orangeAtTop, PEOPLE, showLineUp, TOP_PLACES, TOWN_PARAMS } from "./town.js";

const REMEDIES = { none: "Nothing", mix: "Mix more", link: "Link more", rank: "Rank apart" };

/** What a remedy changes in the model, and what that costs. */
function remedyFor(
  remedy: keyof typeof REMEDIES,
  engine: Engine,
  model: ModelOptions,
): { changes?: Partial<ModelOptions>; cost: string } {
  const crossing = (options: ModelOptions): string => {
    const { linkShareAA, linkShareBB } = engine.theory(options);
    return percent(1 - Number(linkShareAA) - Number(linkShareBB));
  };
  switch (remedy) {
    case "none":
      return {
        cost: `In a large network they hold ${percent(engine.theoryTopShare(model, TENTH))} of the top tenth. Choose a remedy to see what it does.`,
      };
    case "mix": {
      const changes = { hAA: 0.5, hBB: 0.5 };
      return {
        changes,
        cost: `The cost: everyone gives up their preference, and links across the groups go from ${crossing(model)} to ${crossing({ ...model, ...changes })} of all.`,
      };
    }
    case "link": {
      const mA = engine.activityForParity(model, TENTH);
      if (mA === null || mA <= LINKS_EACH)
        return { cost: "At this setting they hold their share already, so more links are no remedy." };
      return {
        changes: { mA },
        cost: `The cost falls on them alone: each makes ${decimal(mA, 1)} links on average where blue people make ${LINKS_EACH}, and the very top still leans blue.`,
      };
    }
    case "rank":
      return { cost: "The cost: two standards, and nobody gains a link." };
  }
}

export default defineFigure({
  name: "fix",
  title: "Try a remedy",
  about:
    "The ranking under three remedies: everyone mixing more, orange people making more links, or each group being ranked apart. Each can restore their share of the top tenth, at a different cost.",
  height: [690, 580],
  params: { remedy: choice("What changes", REMEDIES, "none"), ...TOWN_PARAMS },
  controls: ["remedy", "seed"],

  mount(stage) {
    const picture = stage.picture({ title: `One network of ${PEOPLE} people` });
    const chart = stage.chart({ title: "Large networks, in theory" });

    return (state, previous) => {
      const model = modelOf(state);
      const { changes, cost } = remedyFor(state.remedy, stage.engine, model);
      const town = growTown(stage, state, changes);
      const order = state.remedy === "rank" ? town.fairRanking() : town.lineUp();
      picture.show(town, state.seed !== previous?.seed);
      showLineUp(picture, order);

      const before = theoryCurve(stage.engine, model);
      // Taking the same share of each group is proportional by definition.
      const after =
        state.remedy === "rank" ? TOPS.map(() => state.minority) : theoryCurve(stage.engine, { ...model, ...changes });
      const remedied = state.remedy !== "none";
      chart.show(
        rankChart(state.minority, Math.max(...before), [
          {
            mark: "line",
            ink: "minority",
            strength: remedied ? 0.4 : 1,
            size: 2.5,
            x: TOPS,
            y: before,
            name: "No remedy",
            label: "no remedy",
            labelAt: 0.3,
          },
          ...(remedied
            ? [
                {
                  mark: "line" as const,
                  ink: "minority" as const,
                  size: 2.5,
                  x: TOPS,
                  y: after,
                  name: "With the remedy",
                  label: REMEDIES[state.remedy].toLowerCase(),
                  labelAt: 0.65,
                },
              ]
            : []),
          ...calloutsOn(after),
        ]),
      );
      const [groups, degrees, top] = [town.groups(), town.scores(), order.subarray(0, TOP_PLACES)];
      const [blueCut, orangeCut] = [0, 1].map((group) => degrees[top.findLast((node) => groups[node] === group) ?? -1]);
      const cuts =
        state.remedy === "rank" && orangeCut
          ? `, getting in with ${orangeCut} links where blue people need ${blueCut}`
          : "";
      stage.say(`Here orange people hold ${orangeAtTop(town, order)} of the top ${TOP_PLACES} places${cuts}. ${cost}`);
    };
  },
});
