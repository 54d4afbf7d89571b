// Installs whatever the build lacks. It needs nothing but Node, and writes only to node_modules and .tools,
// apart from the WebAssembly target that rustup keeps.
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, condaFolder, fail, output, root, run, toolsFolder } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const TRUNK_VERSION = "0.21.14";
const CONDA_RUST_VERSION = "1.96.0";

function installNodePackages() {
  const installed = statSync(join(root, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  // An install from a git URL has put the packages there, and is waiting for this script.
  const isUnderWay = process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules", "esbuild"));
  if (isUnderWay || installed?.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  console.log("Set-up: installing Node packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

function installWasmTarget() {
  if (!output("cargo", ["--version"])) fail("Rust is missing. Install it from https://rustup.rs and try again.");
  const hasTarget = () => existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
  if (hasTarget()) return;
  console.log("Set-up: adding Rust's WebAssembly target");
  if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasTarget()) return;

  console.log("Set-up: rustup could not give the target, so taking Rust and Trunk from conda-forge");
  const packages = [
    `rust=${CONDA_RUST_VERSION}`,
    `rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`,
    `trunk=${TRUNK_VERSION}`,
  ];
  const create = ["create", "--yes", "--quiet", "--prefix", condaFolder, "--override-channels", "-c", "conda-forge"];
  if (!["micromamba", "mamba", "conda"].some((conda) => attempt(conda, [...create, ...packages])) || !hasTarget()) {
    fail(`Rust's ${WASM_TARGET} target is missing. Add it with rustup, or install micromamba, and try again.`);
  }
}

function installCargoTool(command, crate, version, isSuitable) {
  if (isSuitable(output(command, ["--version"]) ?? "")) return;
  console.log(`Set-up: compiling ${command} ${version}, which takes a few minutes once`);
  // Unoptimised tools compile in a third of the time, and are fast enough.
  const options = ["--locked", "--debug", "--force", "--no-default-features", "--root", toolsFolder, "--bin", command];
  run("cargo", ["install", ...options, `${crate}@${version}`], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false" },
  });
}

export function setUp() {
  installNodePackages();
  installWasmTarget();
  const [, bindgenVersion] = readFileSync(join(root, "crate", "Cargo.toml"), "utf8").match(/wasm-bindgen = "=(.+)"/);
  installCargoTool("wasm-bindgen", "wasm-bindgen-cli", bindgenVersion, (found) => found.endsWith(bindgenVersion));
  installCargoTool("trunk", "trunk", TRUNK_VERSION, (found) => found.startsWith("trunk 0.21."));

  // The builder's folders would otherwise end up in the module's panic messages.
  const remaps = [`${homedir()}=~`, `${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`];
  const flags = ["-Ctarget-feature=+simd128", ...remaps.map((remap) => `--remap-path-prefix=${remap}`)];
  return {
    ...process.env,
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
    TRUNK_OFFLINE: "true",
    TRUNK_SKIP_VERSION_CHECK: "true",
  };
}
