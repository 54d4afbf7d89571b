// Turns each WebAssembly build into one script module: .build/<name>/engine.js.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { WASM_TARGET } from "../setup.js";
import { output, root, run } from "../shell.js";

const folderOf = (name) => join(root, ".build", name);
const WASM_OPT = join(root, "node_modules", "binaryen", "bin", "wasm-opt");

/** Takes what Trunk has built out of its staging folder. */
export async function packCore(staging) {
  mkdirSync(folderOf("core"), { recursive: true });
  for (const file of ["homophily.js", "homophily.d.ts", "homophily_bg.wasm"]) {
    copyFileSync(join(staging, file), join(folderOf("core"), file));
    rmSync(join(staging, file));
  }
  // Every page carries this build, so it is worth the slower, tighter compression.
  await pack("core", (wasm) => gzipAsync(wasm, { numiterations: 3 }));
}

export async function buildFull() {
  run("cargo", ["build", "--locked", "--lib", "--profile", "full", "--target", WASM_TARGET]);
  const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const wasm = join(target_directory, WASM_TARGET, "full", "homophily.wasm");
  run("wasm-bindgen", ["--target", "web", "--out-dir", folderOf("full"), wasm]);
  await pack("full", (bytes) => gzipSync(bytes, { level: 9 }));
}

async function pack(name, compress) {
  const file = (fileName) => join(folderOf(name), fileName);
  const hash = createHash("sha256")
    .update(readFileSync(file("homophily_bg.wasm")))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${hash.digest("hex")}\n`;
  if (existsSync(file("engine.js")) && readFileSync(file("engine.js"), "utf8").startsWith(stamp)) return;

  run(process.execPath, [
    WASM_OPT,
    "-Os",
    "--strip-debug",
    "--strip-producers",
    file("homophily_bg.wasm"),
    "-o",
    file("optimised.wasm"),
  ]);
  const packed = Buffer.from(await compress(readFileSync(file("optimised.wasm")))).toString("base64");

  // As one self-contained function, the glue makes a new instance at each call, and its text can start a worker.
  const glue = readFileSync(file("homophily.js"), "utf8");
  const names = [...glue.matchAll(/^export (?:function|class) (\w+)/gm)].map((match) => match[1]).join(",");
  const contents = `import init,{${names}} from "./homophily.js";
    started = init({ module_or_path: compiled }).then(({ memory }) => ({ memory, ${names} }));`;
  const options = { bundle: true, write: false, format: "iife", define: { "import.meta.url": '""' } };
  const [{ text }] = buildSync({ stdin: { contents, resolveDir: folderOf(name) }, ...options }).outputFiles;
  const start = `export function start(compiled) { let started; ${text} return started; }`;
  writeFileSync(file("engine.tmp"), `${stamp}export const packed = "${packed}";\n${start}\n`);
  renameSync(file("engine.tmp"), file("engine.js"));
  writeFileSync(
    file("engine.d.ts"),
    `export type * from "./homophily.js";
export type Engine = Omit<typeof import("./homophily.js"), "default" | "initSync"> & { memory: WebAssembly.Memory };
export const packed: string;
export function start(compiled: WebAssembly.Module): Promise<Engine>;
`,
  );
}
