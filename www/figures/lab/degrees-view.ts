import { decimal } from "../../words/numbers.js";
import { evenly } from "../evenly.js";
import { GROUPS } from "../groups.js";
import { tailOf } from "../tail.js";
import { type Bench, curveOf, extentOf, measure, SIMULATED, theoryLine, theoryModelOf } from "./bench.js";
import { settingOf } from "./setting.js";

const DEGREES = [...new Set(evenly(0, 7, 43).map((power) => Math.round(10 ** power)))];

export function showDegrees(bench: Bench): void {
  const { stage, chart, state, states } = bench;
  const model = theoryModelOf(bench, state);
  const laws = model ? DEGREES.map((degree) => stage.engine.theoryTail(model, degree)) : [];
  measure(bench, states.map(settingOf), ["degrees", "gamma"], (results) => {
    const tails = results.flatMap(({ degrees }, place) =>
      [degrees.degreesA, degrees.degreesB].map((histogram, side) =>
        curveOf(DEGREES, { mean: tailOf(histogram, DEGREES), low: [], high: [] }, place > 0, {
          ...(GROUPS[side] ?? SIMULATED),
          mark: place ? "line" : "dots",
        }),
      ),
    );
    const theories = model
      ? GROUPS.map(({ name }, side) =>
          theoryLine(
            DEGREES,
            laws.map((pair) => pair[side] ?? null),
            side > 0,
            side ? `Theory, ${name}` : "Theory",
          ),
        )
      : [];
    const highest = Math.max(10, ...DEGREES.filter((_, place) => tails.some(({ y }) => y?.[place])));
    chart.show({
      x: { label: state.variant === "followers" ? "Followers" : "Links", min: 1, max: 1.3 * highest, log: true },
      y: {
        label: "Share of the group with that many or more",
        min: 0.7 * extentOf(tails, 0.01)[0],
        max: 1,
        log: true,
        percent: true,
      },
      layers: [...theories, ...tails],
    });
    const [orange, blue] = results[0]?.gamma.mean ?? [];
    return `The tail falls off with exponent ${decimal(orange, 2)} for orange people and ${decimal(blue, 2)} for blue. The lower it is, the larger the group’s stars.`;
  });
}
