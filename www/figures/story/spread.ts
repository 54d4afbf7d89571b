import type { Network } from "#core";
import { defineFigure } from "../../element/figure.js";
import { slider } from "../../element/params.js";
import { counted, decimal, percent } from "../../words/numbers.js";
import { homophilyParam, modelOf } from "../common-params.js";
import { pathRows } from "../paths.js";
import { growTown, PEOPLE, TOWN_PARAMS } from "./town.js";

const LARGE = 2000;
const STEPS_A_SECOND = 2.2;

export default defineFigure({
  name: "spread",
  title: "Start a rumour",
  about:
    "A rumour travelling through the network from a person of your choice. With the groups fully apart it never reaches the other one; with a few links between them it arrives, but later.",
  height: [740, 640],
  params: {
    ...TOWN_PARAMS,
    h: homophilyParam(1),
    // The paper's 0.2 reaches about 3% of people, which leaves nothing to watch.
    probability: slider({ label: "Chance of passing it on", field: "probability", initial: 0.7, words: percent }),
    starter: slider({
      label: "Who starts it",
      initial: 20,
      min: 0,
      max: PEOPLE - 1,
      step: 1,
      words: (node) => `Person ${node + 1}`,
    }),
  },
  controls: ["h"],

  mount(stage) {
    let town: Network | undefined;
    let source = 0;
    let play = (_from: number): void => {};
    const start = (node: number): void => (node === source ? play(0) : stage.set({ starter: node }));
    const picture = stage.picture({ weight: 1.9, onPick: start, pickHint: "starts the rumour there" });
    const paths = stage.numbers();
    for (const [group, label] of ["Start in blue", "Start in orange"].entries()) {
      stage.button(label, () => {
        const members = [...(town?.groups().entries() ?? [])].flatMap(([node, own]) => (own === group ? node : []));
        start(members.find((node) => node > source) ?? members[0] ?? source);
      });
    }

    return (state, previous) => {
      const { probability, seed } = state;
      [town, source] = [growTown(stage, state), state.starter];
      const isSameTown = previous?.seed === seed && previous.h === state.h && previous.minority === state.minority;
      if (!isSameTown) picture.show(town, seed !== previous?.seed);
      const [groups, { nodesA, nodesB }] = [town.groups(), town.counts()];
      const hearings = picture.traceNews(source, probability, seed);
      const lastStep = hearings.at(-1)?.step ?? 0;
      play = (from) =>
        stage.animate((seconds) => {
          const clock = Math.min(lastStep, from + seconds * STEPS_A_SECOND);
          const heard = [source, ...hearings.flatMap(({ node, step }) => (step <= clock ? node : []))];
          const orange = heard.filter((node) => groups[node]).length;
          picture.look = { news: [source, clock] };
          stage.say(
            `It began with the ringed ${groups[source] ? "orange" : "blue"} person. So far ${heard.length - orange} of ${nodesB} blue people and ` +
              `${orange} of ${nodesA} orange people have heard, in ${counted(Math.floor(clock), "step")}. Faded people have not.`,
          );
          return clock < lastStep;
        });
      // While a slider moves, only the outcome can be followed.
      play(previous && !isSameTown ? lastStep : 0);

      const settings = [{ model: modelOf(state, LARGE), probability, spreads: 8 }];
      stage.simulate({ settings, measures: ["reach", "time"], runs: 250, seed }, ([many]) => {
        paths.show([`Averages, with ${decimal(LARGE)} people`, "Hear it", "Steps"], pathRows(many));
      });
    };
  },
});
