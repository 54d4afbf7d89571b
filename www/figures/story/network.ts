import type { Network } from "#core";
import { defineFigure } from "../../element/figure.js";
import type { Cell } from "../../element/table.js";
import { counted, percent } from "../../words/numbers.js";
import { growTown, PEOPLE, playGrowth, TOWN_PARAMS } from "./town.js";

/** How many links each group's newcomers made to the other group. */
function linksAcross(network: Network): { fromOrange: number; fromBlue: number } {
  const [groups, ends] = [network.groups(), network.links()];
  const from = (group: number): number =>
    ends.filter((node, end) => end % 2 === 0 && groups[node] === group && groups[ends[end + 1] ?? 0] !== group).length;
  return { fromOrange: from(1), fromBlue: from(0) };
}

export default defineFigure({
  name: "network",
  title: "Who picks whom",
  about: `A network of ${PEOPLE} people that re-forms as everyone’s preference moves from the other group to their own, until it falls into two parts.`,
  height: [620, 640],
  params: TOWN_PARAMS,
  controls: ["h", "seed"],

  mount(stage) {
    const picture = stage.picture({ weight: 2.3 });
    const trade = stage.numbers();
    let town: Network | undefined;

    const describe = (network: Network): void => {
      const { fromOrange, fromBlue } = linksAcross(network);
      const { nodesA, nodesB, linksAA, linksAB, linksBB } = network.counts();
      const links = linksAA + linksAB + linksBB;
      const bar = (value: number, ink: string): Cell => ({
        value,
        text: String(value),
        bar: { length: value / Math.max(1, fromOrange, fromBlue), ink },
      });
      trade.show(
        ["Picks across the groups", "Who gains"],
        [
          ["Orange picked blue", bar(fromOrange, "majority")],
          ["Blue picked orange", bar(fromBlue, "minority")],
        ],
      );
      const [winner, margin] = [fromOrange > fromBlue ? "blue" : "orange", Math.abs(fromOrange - fromBlue)];
      const balance = margin
        ? `The ${winner} group comes out ${counted(margin, "pick")} ahead.`
        : linksAB
          ? "Neither group comes out ahead."
          : "No link crosses, so neither group loses any.";
      stage.say(
        `${balance} Orange people are ${percent(nodesA / (nodesA + nodesB))} of the network and have ${percent(links ? (2 * linksAA + linksAB) / (2 * links) : null)} of all connections.`,
      );
    };
    stage.button("Watch it grow", () => town && playGrowth(stage, picture, town, 3, describe));

    return (state, previous) => {
      town = growTown(stage, state);
      picture.show(town, state.seed !== previous?.seed);
      describe(town);
    };
  },
});
