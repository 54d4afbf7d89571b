import { defineFigure } from "../../element/figure.js";
import { modelOf, seedParam } from "../common-params.js";
import { AT_H, AT_USUAL_H, HOMOPHILIES, panelPerHomophily } from "./columns.js";
import { countParam, linksParam, MINORITY } from "./params.js";

export default defineFigure({
  name: "paper-networks",
  title: "Five small networks",
  about: "One network for each of five values of homophily.",
  height: [800, 700],
  params: { minority: MINORITY, nodes: countParam("Nodes", 100, [50, 100, 200]), m: linksParam(), seed: seedParam() },
  controls: ["minority", "nodes", "seed"],

  mount(stage) {
    const [pictures, table] = panelPerHomophily(stage, (options) => stage.picture(options), "Links");

    return ({ minority, nodes, m, seed }, previous) => {
      const networks = HOMOPHILIES.map((h) =>
        stage.keep(stage.engine.growSteadily(modelOf({ h, minority }, nodes, m), seed)),
      );
      const afresh = seed !== previous?.seed;
      let shown = 0;
      // Five fresh layouts would make one long frame, so they take turns.
      stage.animate((seconds) => {
        for (const network of networks.slice(shown, afresh && seconds < Infinity ? shown + 1 : undefined))
          pictures[shown++]?.show(network, afresh);
        return shown < networks.length;
      });
      const rows = networks.map((network, place) => {
        const { linksAA, linksAB, linksBB } = network.counts();
        return [HOMOPHILIES[place] ?? null, linksAA + linksBB, linksAB];
      });
      table.show(["h", "Inside", "Across"], rows);
      const [, inside, across] = rows[AT_USUAL_H] ?? [];
      stage.say(`${AT_H}, ${inside} links are inside the groups and ${across} across.`);
    };
  },
});
