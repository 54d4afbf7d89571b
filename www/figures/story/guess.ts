import { defineFigure } from "../../element/figure.js";
import { choice, slider } from "../../element/params.js";
import { decimal, percent } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { growTown, orangeAtTop, PEOPLE, showLineUp, TOP_PLACES, TOWN_PARAMS, topInWords } from "./town.js";

const RUNS = 1000;

export default defineFigure({
  name: "guess",
  title: "Guess who is at the top",
  about: `A network of ${PEOPLE} people, one in five of them orange. Guess how many of the best-connected ${TOP_PLACES} are orange: it is usually fewer than their share.`,
  height: [620, 590],
  params: {
    guess: slider({
      label: `Your guess: orange people in the top ${TOP_PLACES}`,
      initial: 4,
      min: 0,
      max: TOP_PLACES,
      step: 1,
    }),
    answer: choice("The answer", { hidden: "Hidden", shown: "Shown" }, "hidden"),
    ...TOWN_PARAMS,
  },
  controls: ["guess", "seed"],
  unused: ({ answer }) => (answer === "hidden" ? ["seed"] : []),

  mount(stage) {
    const picture = stage.picture({ weight: 1.15 });
    const chart = stage.chart();
    let isShown = false;
    const reveal = stage.button("Show the answer", () => stage.set({ answer: isShown ? "hidden" : "shown" }), true);

    return (state, previous) => {
      isShown = state.answer === "shown";
      chart.isHidden = !isShown;
      reveal.textContent = isShown ? "Back to the network" : "Show the answer";
      reveal.classList.toggle("primary", !isShown);
      const town = growTown(stage, state);
      const isSameTown =
        previous?.seed === state.seed && previous.h === state.h && previous.minority === state.minority;
      if (!isSameTown || previous.answer !== state.answer) picture.show(town, previous?.seed !== state.seed);
      if (!isShown) {
        const { nodesA, nodesB } = town.counts();
        stage.say(
          `${nodesA} orange and ${nodesB} blue people, all following the same rule. Each line is a link between two of them. The more links, the larger the dot.`,
        );
        return;
      }

      const order = town.lineUp();
      const orange = orangeAtTop(town, order);
      showLineUp(picture, order);
      const fair = state.minority * TOP_PLACES;
      const settings = [{ model: modelOf(state, PEOPLE), tops: [TOP_PLACES / PEOPLE] }];
      stage.simulate({ settings, measures: ["topCount"], runs: RUNS, seed: state.seed }, ([result]) => {
        const shares = result?.topCount.mean.map(Number) ?? [];
        const last = Math.max(
          8,
          state.guess + 1,
          Math.ceil(fair) + 1,
          shares.findLastIndex((share) => share > 0.01),
        );
        const counts = [...shares.keys()].filter((count) => count <= last);
        const highest = Math.ceil(10 * Math.max(...shares) + 0.7) / 10;
        chart.title = `The same rule, run ${decimal(result?.runs)} times`;
        chart.show({
          x: {
            label: `Orange people in the top ${TOP_PLACES}`,
            min: -0.6,
            max: last + 0.6,
            ticks: counts.filter((count) => last < 13 || count % 2 === 0).map((count) => [count, String(count)]),
          },
          y: { label: "Share of networks", min: 0, max: highest, percent: true },
          layers: [
            { mark: "bars", ink: "minority", strength: 0.35, x: counts, y: shares, name: "Networks", isUnlisted: true },
            { mark: "bars", ink: "minority", x: [orange], y: [shares[orange] ?? 0], name: "This network" },
            { mark: "rule", ink: "muted", x: [fair], label: "proportional" },
            { mark: "dots", ink: "text", size: 4.5, x: [state.guess], y: [0], name: "Your guess" },
          ],
        });
        const fewer = shares.filter((_, count) => count < fair).reduce((sum, share) => sum + share, 0);
        stage.say(
          `You guessed ${state.guess}. Here ${topInWords(orange, state)}. ` +
            `In ${percent(fewer)} of ${decimal(result?.runs)} such networks they get fewer places than that.`,
        );
      });
    };
  },
});
