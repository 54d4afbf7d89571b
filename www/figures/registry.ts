import type { Figure } from "../element/figure.js";
import { LAB_FIGURES } from "./lab/index.js";
import { PAPER_FIGURES } from "./paper/index.js";
import { STORY_FIGURES } from "./story/index.js";

export const FIGURES: Figure[] = [...STORY_FIGURES, ...PAPER_FIGURES, ...LAB_FIGURES];
