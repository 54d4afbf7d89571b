import type { Figure } from "../../element/figure.js";
import beta from "./beta.js";
import contours from "./contours.js";
import degreeShare from "./degree-share.js";
import degrees from "./degrees.js";
import differences from "./differences.js";
import equations from "./equations.js";
import estimates from "./estimates.js";
import exponents from "./exponents.js";
import growth from "./growth.js";
import networks from "./networks.js";
import spread from "./spread.js";
import tails from "./tails.js";
import thresholds from "./thresholds.js";
import top from "./top.js";

/** Legends and rows arrive with the first state, and would be seen to push the empty panels about. */
function hiddenUntilFilled(figure: Figure): Figure {
  return {
    ...figure,
    mount(stage) {
      const { style } = stage.element;
      const update = figure.mount(stage);
      style.visibility = "hidden";
      return (state, previous) => {
        style.visibility = "";
        update(state, previous);
      };
    },
  };
}

export const PAPER_FIGURES: Figure[] = [
  equations,
  networks,
  growth,
  degrees,
  exponents,
  degreeShare,
  top,
  spread,
  thresholds,
  estimates,
  tails,
  beta,
  contours,
  differences,
].map(hiddenUntilFilled);
