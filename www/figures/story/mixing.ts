import type { AgainstChance } from "#core";
import { defineFigure } from "../../element/figure.js";
import { choice, list } from "../../element/params.js";
import { type Cell, quantity } from "../../element/table.js";
import { decimal } from "../../words/numbers.js";
import { seedParam } from "../common-params.js";

const PEOPLE = 12;
const linkOf = (a: number, b: number): number => PEOPLE * Math.min(a, b) + Math.max(a, b);
/** The counts of Baesens' example: four in one group, with four links among them and two across. */
const OPENING_LINKS = [
  [0, 1],
  [1, 2],
  [2, 3],
  [0, 3],
  [3, 4],
  [0, 11],
  [4, 5],
  [4, 7],
  [5, 6],
  [6, 9],
  [7, 8],
  [8, 11],
  [9, 10],
] as const;

function toggled(values: readonly number[], value: number): number[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value].sort((a, b) => a - b);
}

function verdictOn(test: AgainstChance | null): string {
  if (!test) return "can’t be judged";
  if (test.verdict === "chance") return "could be chance";
  return `are ${test.observed > test.nullMean ? "more" : "fewer"} than chance would explain`;
}

export default defineFigure({
  name: "mixing",
  title: "Measure it yourself",
  about:
    "Twelve people to recolour and rewire. Dyadicity counts the links inside a group against what chance would give, and heterophilicity does the same for links between the groups.",
  height: [620, 520],
  params: {
    tool: choice("Tap or click people to", { recolour: "Recolour", rewire: "Link or unlink" }, "recolour"),
    orange: list({ label: "The orange people", initial: [0, 1, 2, 3], max: PEOPLE - 1, longest: PEOPLE }),
    links: list({
      label: `The links, each as ${PEOPLE} × one person + the other`,
      initial: OPENING_LINKS.map(([a, b]) => linkOf(a, b)),
      max: PEOPLE ** 2 - 1,
      longest: PEOPLE ** 2,
    }),
    seed: { ...seedParam(), label: "Shuffle anew" },
  },
  controls: ["tool"],

  mount(stage) {
    let pick = (_node: number): void => {};
    const picture = stage.picture({
      onPick: (node) => pick(node),
      pickHint: "recolours one, or picks one end of a link",
    });
    const measures = stage.numbers();

    return ({ tool, orange, links: given, seed }) => {
      const endsOf = (link: number): [number, number] => [Math.floor(link / PEOPLE), link % PEOPLE];
      const links = given.map((link) => linkOf(...endsOf(link)));
      const groups = Array.from({ length: PEOPLE }, (_, node) => Number(orange.includes(node)));
      const network = stage.keep(stage.engine.networkOf(groups, links.flatMap(endsOf)));
      picture.show(network);
      picture.ring();
      picture.look = {};
      let firstEnd: number | undefined;
      pick = (node) => {
        if (tool === "recolour") return stage.set({ orange: toggled(orange, node) });
        if (firstEnd !== undefined && firstEnd !== node)
          return stage.set({ links: toggled(links, linkOf(firstEnd, node)) });
        firstEnd = firstEnd === undefined ? node : undefined;
        picture.look = firstEnd === undefined ? {} : { marked: [node], labels: [[node, "to whom?"]] };
      };

      const [counts, mixing, test] = [network.counts(), network.mixing(), network.shuffleTest(seed)];
      const [orangePeople, bluePeople] = [counts.nodesA, counts.nodesB];
      const row = (name: string, count: number, pairs: number, ratio: number | null): Cell[] => [
        name,
        count,
        quantity(pairs * Number(mixing.connectance), (expected) => decimal(expected, 1)),
        quantity(ratio, (known) => `${decimal(known, 2)}×`),
      ];
      measures.show(
        ["Links", "Found", "By luck", "Ratio"],
        [
          row("Among orange", counts.linksAA, (orangePeople * (orangePeople - 1)) / 2, mixing.dyadicityA),
          row("Among blue", counts.linksBB, (bluePeople * (bluePeople - 1)) / 2, mixing.dyadicityB),
          row("Across", counts.linksAB, orangePeople * bluePeople, mixing.heterophilicity),
        ],
      );
      measures.credit = "The first two ratios are dyadicity, and the third is heterophilicity.";
      stage.say(
        test.heterophilicity
          ? `Against ${test.shuffles} shuffles of the colours, the links among orange people ${verdictOn(test.dyadicityA)}, and the links across ${verdictOn(test.heterophilicity)}.`
          : "There is nothing to compare: it takes two groups and at least one link.",
      );
    };
  },
});
