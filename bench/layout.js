import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { bundleScript } from "../scripts/site/bundle.js";
import { freshSeed, modelOf } from "./draws.js";
import { atMost, faster } from "./report.js";

export async function* layout({ browser }) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundleScript(join(root, "bench", "layout-page.js")) });
  for (const nodes of [10_000, 50_000]) {
    // With no homophily our layout has no use for the groups, which the peer can't see.
    const args = { model: modelOf(nodes, 2, 0.2, 0.5), seed: freshSeed() };
    const { ours, theirs } = await page.evaluate((inputs) => globalThis.compareLayouts(inputs), args);
    yield faster(`A layout step, ${nodes.toLocaleString("en")} nodes`, ours.step, "ngraph", theirs.step, 3);
    for (const [fault, what] of [
      ["linkLength", "Its mean link, as a share of the mean distance"],
      ["hidden", "Its share of nodes that lie on another"],
    ]) {
      const [our, their] = [ours, theirs].map((side) => `${(100 * side[fault]).toFixed(1)}%`);
      yield atMost(what, ours[fault] / theirs[fault], "×", 1, { ours: our, theirs: `ngraph ${their}` });
    }
  }
  await page.close();
}
