import type { HomophilyEstimate } from "#core";
import { defineFigure } from "../../element/figure.js";
import { choice } from "../../element/params.js";
import { type Cell, quantity } from "../../element/table.js";
import { percent } from "../../words/numbers.js";
import { matchedModelOf, type RealNetwork } from "../real-networks.js";
import { hundredths, realTable } from "./real-table.js";

export default defineFigure({
  name: "paper-estimates",
  title: "Homophily in real networks",
  about: "Each group’s homophily, from its links.",
  height: [830, 600],
  params: { reading: choice("Assume", { equal: "Equal activity", shared: "One shared h" }, "equal") },
  controls: ["reading"],

  mount(stage) {
    const show = realTable(stage);
    const estimates = new Map<RealNetwork, HomophilyEstimate | undefined>();

    return ({ reading }) => {
      const isEqual = reading === "equal";
      const columns = isEqual ? ["Minority’s h", "Majority’s h"] : ["Shared h", "Activity ratio"];
      const unread: string[] = [];
      show(["Minority", ...columns], (network): Cell[] => {
        const { minorityFraction, hAA, hBB } = matchedModelOf(stage.engine, network);
        const size = quantity(minorityFraction, percent);
        const estimate = estimates.get(network) ?? (network.counts && stage.engine.estimateHomophily(network.counts));
        estimates.set(network, estimate);
        if (isEqual && estimate?.fits !== false) return [size, hundredths(hAA), hundredths(hBB)];
        if (estimate && (isEqual || !estimate.shared)) unread.push(network.name);
        return isEqual
          ? [size, "does not fit", "does not fit"]
          : [size, hundredths(estimate?.shared?.h), hundredths(estimate?.shared?.activityRatio)];
      });
      stage.say(`This reading gives no h for ${unread.join(" or ")}. PussOKram has only published values.`);
    };
  },
});
