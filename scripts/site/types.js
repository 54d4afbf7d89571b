import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNodeTool } from "../shell.js";

/** Writes homophily.d.ts from www/api/types.ts, beside the types that the crate generates. */
export function writeTypes(folder) {
  const out = join(root, ".build", "types");
  const options = [
    "--declaration",
    "--emitDeclarationOnly",
    "--noEmit",
    "false",
    "--noCheck",
    "--rootDir",
    "www",
    "--outDir",
    out,
  ];
  runNodeTool("typescript/bin/tsc", options);
  const declared = (file) =>
    readFileSync(join(out, file), "utf8").replaceAll(/"#(core|full)"/g, '"./homophily-crate.js"');
  const api = declared("api/types.d.ts").replace("../engine/plan.js", "./homophily-plan.js");
  writeFileSync(join(folder, "homophily-plan.d.ts"), declared("engine/plan.d.ts"));
  writeFileSync(join(folder, "homophily.d.ts"), `${api}export declare function load(): Promise<Homophily>;\n`);
  // Without the raw module's own exports, whose types would need the DOM's.
  const [crate] = readFileSync(join(root, ".build", "full", "homophily.d.ts"), "utf8").split("export type InitInput");
  const disposable = '/// <reference lib="esnext.disposable" />\n';
  writeFileSync(join(folder, "homophily-crate.d.ts"), disposable + crate.replaceAll("HTMLCanvasElement", "object"));
  // Node takes a .js file for a module only where the nearest package says so.
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
}
