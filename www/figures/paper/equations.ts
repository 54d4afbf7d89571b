import { defineFigure } from "../../element/figure.js";
import { slider } from "../../element/params.js";
import { percent } from "../../words/numbers.js";
import { modelOf } from "../common-params.js";
import { USUAL_H } from "./columns.js";
import { type Equation, MathPanel } from "./math-panel.js";
import { MINORITY } from "./params.js";

export default defineFigure({
  name: "paper-equations",
  title: "The equations, with numbers",
  about: "The equations, for any size of minority and homophily.",
  height: [640, 430],
  params: {
    minority: MINORITY,
    hMinority: slider({ label: "Minority’s homophily", initial: USUAL_H }),
    hMajority: slider({ label: "Majority’s homophily", initial: USUAL_H }),
  },
  controls: ["minority", "hMinority", "hMajority"],

  mount(stage) {
    const panel = stage.add(new MathPanel());

    return ({ minority, hMinority, hMajority }) => {
      const theory = stage.engine.theory({ ...modelOf({ h: hMinority, minority }), hBB: hMajority });
      const { degreeShare, linkShareAA, linkShareBB } = theory;
      // These only lay the working out: every result is the engine's.
      const working = (group: "A" | "B", size: number, h: number, x: number): [Equation, Equation, Equation] => {
        const [name, beta] = [group.toLowerCase(), theory[`beta${group}`]];
        const inside = group === "A" ? linkShareAA : linkShareBB;
        return [
          [
            "m",
            name + name,
            [
              [
                [size, "·", h, "·", x],
                [h, "·", x, "+", 1 - h, "·", 1 - x],
              ],
            ],
            inside,
          ],
          ["β", name, [1, "−", [[size], [2, "·", x]]], beta],
          ["γ", name, [1, "+", [[1], [beta]]], theory[`gamma${group}`]],
        ];
      };
      const a = working("A", minority, hMinority, Number(degreeShare));
      const b = working("B", 1 - minority, hMajority, 1 - Number(degreeShare));
      const share: Equation = ["x", "a", [[[1, "+", linkShareAA, "−", linkShareBB], [2]]], degreeShare];
      panel.show([a[0], b[0], a[1], b[1], a[2], b[2], share]);
      stage.say(`Orange nodes hold ${percent(degreeShare, 1)} of all degree.`);
    };
  },
});
