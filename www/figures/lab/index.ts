import type { Figure } from "../../element/figure.js";

export const LAB_FIGURES: Figure[] = [];
