import type { Network } from "#core";
import { defineFigure } from "../../element/figure.js";
import { choice, list } from "../../element/params.js";
import { counted, percent } from "../../words/numbers.js";
import { homophilyParam, LINKS_EACH, minorityParam, modelOf, seedParam } from "../common-params.js";
import { playGrowth } from "./town.js";

/** The people who are there when the reader arrives. */
const FIRST = 8;
const MOST_TURNS = 5;
const EVERYONE = 120;
/** The reader arrives orange, and the two leaders go on to gain about what they do in the median run. */
const TYPICAL_SEED = 42;

export default defineFigure({
  name: "newcomer",
  title: "You are the newcomer",
  about:
    "A handful of people, each with their chance of being picked by a newcomer. As more arrive, those who began with the most links tend to gain the most.",
  height: [540, 560],
  params: {
    picks: list({
      label: "The people picked so far",
      initial: [],
      max: FIRST + MOST_TURNS,
      longest: MOST_TURNS * LINKS_EACH,
    }),
    rest: choice("The other newcomers", { waiting: "Waiting", arrived: "Arrived" }, "waiting"),
    // With no refusals, each newcomer makes all its links, so the picks say whose turn it is.
    h: { ...homophilyParam(), min: 0.01, max: 0.99 },
    minority: minorityParam(),
    seed: seedParam(TYPICAL_SEED),
  },
  controls: [],

  mount(stage) {
    let picks: readonly number[] = [];
    let odds: Float64Array = new Float64Array();
    const pick = (node: number): void => {
      if (!odds[node]) return;
      const isLast = picks.length + 1 === MOST_TURNS * LINKS_EACH;
      stage.set({ picks: [...picks, node], rest: isLast ? "arrived" : "waiting" });
    };
    const picture = stage.picture({ onPick: pick, pickHint: "links you to one" });
    let hasArrived = false;
    const run = stage.button(
      "Let the rule run",
      () => stage.set(hasArrived ? { picks: [], rest: "waiting" } : { rest: "arrived" }),
      true,
    );

    const takeTurn = (everyone: Network, h: number): void => {
      const [you, made] = [FIRST + Math.floor(picks.length / LINKS_EACH), picks.length % LINKS_EACH];
      const soFar = stage.keep(stage.engine.firstArrivals(everyone, you + 1, made));
      odds = stage.engine.oddsOfNextPick(soFar, h);
      picture.show(soFar);
      const labels = [...odds].flatMap((chance, node): [number, string][] => (chance ? [[node, percent(chance)]] : []));
      picture.look = { marked: [you], labels: [[you, "You"], ...labels] };
      const colour = soFar.groups()[you] ? "orange" : "blue";
      const opening = made
        ? "One more link to make."
        : `${picks.length ? "Now you are the next newcomer, and" : "You are"} ${colour}. Pick two people to link to.`;
      stage.say(
        `${opening} The numbers are the chances that the rule gives each person: higher with more links, and ${h < 0.5 ? "lower" : h > 0.5 ? "higher" : "no different"} for ${colour} people like you.`,
      );
    };

    const letOthersArrive = (everyone: Network, isReplay: boolean): void => {
      odds = new Float64Array();
      const before = stage.keep(stage.engine.firstArrivals(everyone, FIRST));
      const [order, degreesBefore] = [[...before.lineUp()], before.scores()];
      const [leaders, trailers] = [order.slice(0, 2), order.slice(-2)];
      playGrowth(
        stage,
        picture,
        everyone,
        isReplay ? FIRST + 1 + Math.floor(picks.length / LINKS_EACH) : EVERYONE,
        (soFar) => {
          const degrees = soFar.scores();
          const gain = (node: number): number => (degrees[node] ?? 0) - (degreesBefore[node] ?? 0);
          const gains = (nodes: number[]): number => nodes.reduce((sum, node) => sum + gain(node), 0);
          const followed = [...leaders, ...trailers];
          picture.look = {
            marked: followed,
            labels: [
              [FIRST, "You"],
              ...followed.map((node): [number, string] => [node, `${degreesBefore[node]} → ${degrees[node]} links`]),
            ],
          };
          stage.say(
            `${degrees.length} people now. Of the four ringed, two led when you arrived, and have gained ${counted(gains(leaders), "link")} in all. The other two had the fewest, and have gained ${gains(trailers)}.`,
          );
        },
      );
    };

    return (state, previous) => {
      picks = state.picks;
      hasArrived = state.rest === "arrived";
      run.textContent = hasArrived ? "Start again" : "Let the rule run";
      run.classList.toggle("primary", !hasArrived);
      const everyone = stage.keep(
        stage.engine.growSteadily(modelOf(state, EVERYONE), state.seed, FIRST, Uint32Array.from(picks)),
      );
      if (hasArrived) letOthersArrive(everyone, previous?.rest === "waiting");
      else takeTurn(everyone, state.h);
    };
  },
});
