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

export const PAPER_FIGURES = [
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
];
