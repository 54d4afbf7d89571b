import { defineFigure } from "../../element/figure.js";
import { modelOf, seedParam } from "../common-params.js";
import { AT_H, AT_USUAL_H, HOMOPHILIES, panelPerHomophily } from "./columns.js";
import { countParam, linksParam, MINORITY } from "./params.js";

export default defineFigure({
  name: "paper-networks",
  title: "Five small networks",
  about: "One network for each of five values of homophily.",
  height: [970, 700],
  params: { minority: MINORITY, nodes: countParam("Nodes", 100, [50, 100, 200]), m: linksParam(), seed: seedParam() },
  controls: ["minority", "nodes", "seed"],

  mount(stage) {
    const [pictures, table] = panelPerHomophily(stage, (options) => stage.picture(options), "Links");

    return ({ minority, nodes, m, seed }, previous) => {
      const rows = HOMOPHILIES.map((h, place) => {
        const network = stage.keep(stage.engine.growSteadily(modelOf({ h, minority }, nodes, m), seed));
        pictures[place]?.show(network, seed !== previous?.seed);
        const { linksAA, linksAB, linksBB } = network.counts();
        return [h, linksAA + linksBB, linksAB];
      });
      table.show(["h", "Inside", "Across"], rows);
      const [, inside, across] = rows[AT_USUAL_H] ?? [];
      stage.say(`${AT_H}, ${inside} links are within the groups and ${across} between them.`);
    };
  },
});
