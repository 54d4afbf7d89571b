// Figures 2, 3A and 6 draw a quantity against homophily, with a curve for each size of minority.
import type { Axis, Engine, Ink, Setting, Theory } from "#core";
import type { Curve } from "../../element/panels/chart-data.js";
import { percent } from "../../words/numbers.js";
import { LINKS_EACH, modelOf } from "../common-params.js";
import { evenly } from "../evenly.js";
import { USUAL_H } from "./columns.js";
import { type Sizes, USUAL_SHARE } from "./params.js";

export const SHARES = [0.1, 0.2, 0.3, 0.4, 0.5];
export const HOMOPHILY: Axis = { label: "Homophily h", min: 0, max: 1 };
/** With a margin for the labels of curves that fan out at h = 0. */
export const WIDENED: Axis = { ...HOMOPHILY, min: -0.12 };
const SIMULATED_H = evenly(0, 1, 11);
const THEORY_H = evenly(0, 1, 51);

/** The first of a family is in full ink and the last is the palest. */
export function strengthOf(place: number, count: number): number {
  return 1 - (0.5 * place) / (count - 1);
}

export class Family {
  readonly #shares: number[];
  readonly #theories: Theory[][];

  constructor(engine: Engine, shares: number[], mA = LINKS_EACH) {
    this.#shares = shares;
    const hs = Float64Array.from(THEORY_H);
    this.#theories = shares.map((minority) => engine.theoryAlong({ ...modelOf({ h: 0, minority }), mA }, hs, hs));
  }

  /** Each label goes at its entry of `labelPlaces`, or else at the left end. */
  lines(quantity: keyof Theory, ink: Ink, labelPlaces: readonly number[] = []): Curve[] {
    return this.#theories.map((theories, place) => ({
      ...this.#look(place, ink, "theory"),
      mark: "line",
      x: THEORY_H,
      y: theories.map((theory) => theory[quantity]),
      label: percent(this.#shares[place]),
      labelAt: labelPlaces[place] ?? 0,
    }));
  }

  settings({ nodes, m }: Sizes): Setting[] {
    return this.#shares.flatMap((minority) => SIMULATED_H.map((h) => ({ model: modelOf({ h, minority }, nodes, m) })));
  }

  /** `values` has an entry for each of the settings. */
  dots(values: (number | null)[], ink: Ink): Curve[] {
    return this.#shares.map((_, place) => ({
      ...this.#look(place, ink, "simulated"),
      mark: "dots",
      x: SIMULATED_H,
      y: values.slice(place * SIMULATED_H.length, (place + 1) * SIMULATED_H.length),
    }));
  }

  /** The simulated and the theoretical value at the setting that sentences speak of. */
  atUsual(values: (number | null)[], quantity: keyof Theory): (number | null | undefined)[] {
    const place = this.#shares.indexOf(USUAL_SHARE);
    return [
      values[place * SIMULATED_H.length + SIMULATED_H.indexOf(USUAL_H)],
      this.#theories[place]?.[THEORY_H.indexOf(USUAL_H)]?.[quantity],
    ];
  }

  #look(place: number, ink: Ink, source: string): Pick<Curve, "ink" | "strength" | "name" | "isUnlisted"> {
    const name = `${percent(this.#shares[place])}, ${source}`;
    return { ink, strength: strengthOf(place, this.#shares.length), name, isUnlisted: true };
  }
}
