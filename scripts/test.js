import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./browser.js";
import { trunk } from "./setup.js";
import { root, run } from "./shell.js";

trunk("build");
await ensureChromium();
run("cargo", ["test", "--locked"]);
// Listed here, since neither Node 20 nor Windows expands a pattern.
const files = readdirSync(join(root, "tests")).filter((name) => name.endsWith(".test.js"));
// Browser tests spend much of their time waiting for frames, so even two cores can take three files at once.
run(process.execPath, [
  "--test",
  "--test-concurrency=3",
  "--test-reporter=spec",
  ...files.map((name) => join("tests", name)),
]);
