import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("..", import.meta.url);
const textOf = (path) => readFileSync(new URL(path, root), "utf8");

test("the API's examples run, and give what their comments say, to the digits shown", async () => {
  const code = [...textOf("docs/api.md").matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, block]) => block).join("");
  const program = code
    .replace("./dist/homophily.js", new URL("dist/homophily.js", root))
    .replace(/^(.*); \/\/ → ([\d.]+)\r?$/gm, 'said.push([($1), "$2"]);');
  const { said } = await import(`data:text/javascript,${encodeURIComponent(`export const said = [];${program}`)}`);
  assert.ok(said.length > 10);
  assert.deepEqual(
    said.map(([value, shown]) => value.toFixed(shown.split(".")[1]?.length ?? 0)),
    said.map(([, shown]) => shown),
  );
});

test("every link in the manual leads to a file and a heading that exist", () => {
  for (const page of ["README.md", ...readdirSync(new URL("docs", root)).map((name) => `docs/${name}`)]) {
    for (const [, path, heading] of textOf(page).matchAll(/\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)/g)) {
      const target = new URL(path, new URL(page, root));
      assert.ok(existsSync(target), `${page} links to ${path}`);
      if (heading) assert.match(textOf(target), new RegExp(`^#+ ${heading.replaceAll("-", "[- ]")}\\r?$`, "im"));
    }
  }
});
