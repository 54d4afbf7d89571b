// Turns each WebAssembly build into one script module: .build/<name>/engine.js.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { compress } from "lzma1";
import { WASM_TARGET } from "../setup.js";
import { output, root, run } from "../shell.js";

const folderOf = (name) => join(root, ".build", name);
/** The best matching with a dictionary that is quick to allocate. */
const LZMA_MODE = 5;
const WASM_OPT = join(root, "node_modules", "binaryen", "bin", "wasm-opt");

/** Takes what Trunk has built out of its staging folder. */
export function packCore(staging) {
  mkdirSync(folderOf("core"), { recursive: true });
  for (const ending of [".js", ".d.ts", "_bg.wasm"]) {
    copyFileSync(join(staging, `engine${ending}`), join(folderOf("core"), `homophily${ending}`));
    rmSync(join(staging, `engine${ending}`));
  }
  // Every page carries this build, and LZMA makes it a fifth smaller than gzip does.
  pack("core", "fromLzma", (path) => compress(readFileSync(optimised(path)), LZMA_MODE));
}

export function buildFull() {
  run("cargo", ["build", "--locked", "--bin", "engine", "--profile", "full", "--target", WASM_TARGET]);
  const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const wasm = join(target_directory, WASM_TARGET, "full", "engine.wasm");
  run("wasm-bindgen", [
    "--target",
    "web",
    "--remove-name-section",
    "--out-name",
    "homophily",
    "--out-dir",
    folderOf("full"),
    wasm,
  ]);
  pack("full", "fromGzip", (path) => gzipSync(readFileSync(path), { level: 9 }));
}

function optimised(path) {
  const smaller = path.replace(/\.wasm$/, ".small.wasm");
  // Like functions side by side pack better, and so do large ones that stay out of their one caller.
  const packable = ["--one-caller-inline-max-function-size=40", "--reorder-functions-by-name"];
  const stripped = ["--strip-debug", "--strip-producers"];
  run(process.execPath, [WASM_OPT, "-Os", "--converge", ...packable, ...stripped, path, "-o", smaller]);
  return smaller;
}

/** `unpacker` names the function of www/engine/unpack.ts that undoes `shrink`. */
function pack(name, unpacker, shrink) {
  const file = (fileName) => join(folderOf(name), fileName);
  const hash = createHash("sha256")
    .update(readFileSync(file("homophily_bg.wasm")))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${hash.digest("hex")}\n`;
  if (existsSync(file("engine.js")) && readFileSync(file("engine.js"), "utf8").startsWith(stamp)) return;

  const packed = Buffer.from(shrink(file("homophily_bg.wasm"))).toString("base64");

  // As one self-contained function, the glue makes a new instance at each call, and its text can start a worker.
  const glue = readFileSync(file("homophily.js"), "utf8");
  const names = [...glue.matchAll(/^export (?:function|class) (\w+)/gm)].map((match) => match[1]).join(",");
  const contents = `import init,{${names}} from "./homophily.js";
    started = init({ module_or_path: compiled }).then(({ memory }) => ({ memory, ${names} }));`;
  const options = { bundle: true, write: false, format: "iife", define: { "import.meta.url": '""' } };
  const [{ text }] = buildSync({ stdin: { contents, resolveDir: folderOf(name) }, ...options }).outputFiles;
  const start = `export function start(compiled) { let started; ${text} return started; }`;
  const unpack = `import { ${unpacker} } from "../../www/engine/unpack.js";
export const packed = () => ${unpacker}("${packed}");`;
  writeFileSync(file("engine.tmp"), `${stamp}${unpack}\n${start}\n`);
  renameSync(file("engine.tmp"), file("engine.js"));
  writeFileSync(
    file("engine.d.ts"),
    `export type * from "./homophily.js";
export type Engine = Omit<typeof import("./homophily.js"), "default" | "initSync"> & { memory: WebAssembly.Memory };
export function packed(): Promise<Uint8Array<ArrayBuffer>>;
export function start(compiled: WebAssembly.Module): Promise<Engine>;
`,
  );
}
