import { defineFigure } from "../../element/figure.js";
import { percent, precise } from "../../words/numbers.js";
import { LINKS_EACH, modelOf } from "../common-params.js";
import { GROUPS, USUAL_H } from "./columns.js";
import { Family, HOMOPHILY, SHARES } from "./family.js";
import { linksParam, USUAL_SHARE } from "./params.js";

export default defineFigure({
  name: "paper-beta",
  title: "Growth exponents",
  about: "Each group’s growth exponent against homophily, for five sizes of minority.",
  height: [730, 520],
  params: { mMinority: linksParam(LINKS_EACH, `Links per orange newcomer (blue: ${LINKS_EACH})`) },
  controls: ["mMinority"],

  mount(stage) {
    const charts = GROUPS.map(() => stage.chart());

    return ({ mMinority: mA }) => {
      const family = new Family(stage.engine, SHARES, mA);
      for (const [side, { ink, name }] of GROUPS.entries()) {
        charts[side]?.show({
          x: HOMOPHILY,
          y: { label: `${name} β, by size of the minority`, min: 0, max: 1 },
          layers: family.lines(side ? "betaB" : "betaA", ink, 0),
        });
      }
      const { betaA, betaB } = stage.engine.theory({ ...modelOf({ h: USUAL_H, minority: USUAL_SHARE }), mA });
      stage.say(
        `At h = ${USUAL_H}, with ${percent(USUAL_SHARE)} of nodes orange, their β is ${precise(betaA)} and that of blue nodes is ${precise(betaB)}.`,
      );
    };
  },
});
