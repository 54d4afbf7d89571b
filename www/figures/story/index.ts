import fix from "./fix.js";
import guess from "./guess.js";
import map from "./map.js";
import mixing from "./mixing.js";
import network from "./network.js";
import newcomer from "./newcomer.js";
import ranking from "./ranking.js";
import real from "./real.js";
import spread from "./spread.js";

export const STORY_FIGURES = [guess, newcomer, network, ranking, map, spread, real, fix, mixing];
