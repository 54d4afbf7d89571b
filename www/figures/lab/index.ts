import lab from "./lab.js";

export const LAB_FIGURES = [lab];
