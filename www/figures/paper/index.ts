import type { Figure } from "../../element/figure.js";

export const PAPER_FIGURES: Figure[] = [];
