import type { Engine } from "#core";
import { matchedModelOf, REAL_NETWORKS } from "../real-networks.js";
import type { LabState } from "./params.js";

type Preset = (engine: Engine) => Partial<LabState>;

const PAPER = { variant: "plain", tastes: "same", minority: 0.2, mOrange: 2, mBlue: 2, nodes: 5000 } as const;
const REGIMES = {
  "Only the other group": 0,
  Heterophily: 0.2,
  "No preference": 0.5,
  Homophily: 0.8,
  "Full separation": 1,
};

export const PRESETS: Record<string, Preset> = Object.fromEntries([
  ...Object.entries(REGIMES).map(([name, h]): [string, Preset] => [name, () => ({ ...PAPER, h })]),
  ...Object.values(REAL_NETWORKS).map((network): [string, Preset] => [
    `Like: ${network.name}`,
    (engine) => {
      const { nodes, minorityFraction, hAA, hBB, mA, mB } = matchedModelOf(engine, network);
      const [minority, h, hBlue, mOrange, mBlue] = [minorityFraction, hAA, hBB, mA, mB].map((value) =>
        Number(value.toFixed(3)),
      );
      return { variant: "plain", tastes: "own", nodes, minority, h, hBlue, mOrange, mBlue };
    },
  ]),
]);
