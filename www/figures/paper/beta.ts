import { defineFigure } from "../../element/figure.js";
import { percent, precise } from "../../words/numbers.js";
import { LINKS_EACH } from "../common-params.js";
import { AT_H } from "./columns.js";
import { Family, SHARES, WIDENED } from "./family.js";
import { GROUP, linksParam, USUAL_SHARE } from "./params.js";

export default defineFigure({
  name: "paper-beta",
  title: "Growth exponents",
  about: "Each group’s growth exponent against homophily.",
  height: [660, 570],
  params: { group: GROUP, mMinority: linksParam(LINKS_EACH, `Links per orange newcomer (blue: ${LINKS_EACH})`) },
  controls: ["group", "mMinority"],

  mount(stage) {
    const chart = stage.chart();

    return ({ group, mMinority }) => {
      const family = new Family(stage.engine, SHARES, mMinority);
      const quantity = group === "minority" ? "betaA" : "betaB";
      chart.show({
        x: WIDENED,
        y: { label: "Exponent β, by size of the minority", min: 0, max: 1 },
        layers: family.lines(quantity, group),
      });
      const [, beta] = family.atUsual([], quantity);
      stage.say(`${AT_H}, with ${percent(USUAL_SHARE)} of nodes orange, the ${group}’s β is ${precise(beta)}.`);
    };
  },
});
