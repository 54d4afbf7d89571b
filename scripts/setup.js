// Installs whatever the build lacks. It needs nothing but Node, and writes only to node_modules and .tools,
// apart from the WebAssembly target that rustup keeps.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, cargoHome, condaFolder, fail, output, root, run, toolsFolder } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const TRUNK_VERSION = "0.21.14";
const CONDA_RUST_VERSION = "1.96.0";

function manifestIn(...folder) {
  const path = join(root, ...folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

function installNodePackages() {
  const wanted = Object.entries(manifestIn().devDependencies);
  if (wanted.every(([name, version]) => manifestIn("node_modules", name).version === version)) return;
  console.log("Set-up: installing Node packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

/** False where there is no conda of any kind, or it lacks the packages. */
function installWithConda(...packages) {
  const conda = ["micromamba", "mamba", "conda"].find((command) => output(command, ["--version"]));
  if (!conda) return false;
  console.log(`Set-up: taking ${packages.join(", ")} from conda-forge`);
  const verb = existsSync(join(condaFolder, "conda-meta")) ? "install" : "create";
  const options = ["--yes", "--quiet", "--prefix", condaFolder, "--override-channels", "-c", "conda-forge"];
  return attempt(conda, [verb, ...options, ...packages]);
}

function installWasmTarget() {
  if (!output("cargo", ["--version"])) fail("Rust is missing. Install it from https://rustup.rs and try again.");
  const hasTarget = () => existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
  if (hasTarget()) return;
  console.log("Set-up: adding Rust's WebAssembly target");
  if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasTarget()) return;
  if (installWithConda(`rust=${CONDA_RUST_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`) && hasTarget())
    return;
  fail(`Rust's ${WASM_TARGET} target is missing. Add it with rustup, or install micromamba, and try again.`);
}

function compileTool(command, crate, version) {
  console.log(`Set-up: compiling ${command} ${version}, which takes a few minutes once`);
  // Unoptimised tools compile in a third of the time, and are fast enough. Neither needs TLS here.
  const options = ["--locked", "--debug", "--force", "--no-default-features", "--root", toolsFolder, "--bin", command];
  run("cargo", ["install", ...options, `${crate}@${version}`], {
    env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false" },
  });
}

function installTools() {
  const [, bindgenVersion] = readFileSync(join(root, "crate", "Cargo.toml"), "utf8").match(/wasm-bindgen = "=(.+)"/);
  if (output("wasm-bindgen", ["--version"])?.split(" ")[1] !== bindgenVersion)
    compileTool("wasm-bindgen", "wasm-bindgen-cli", bindgenVersion);

  const hasTrunk = () => output("trunk", ["--version"])?.startsWith("trunk 0.21.");
  if (!hasTrunk()) installWithConda(`trunk=${TRUNK_VERSION}`);
  if (!hasTrunk()) compileTool("trunk", "trunk", TRUNK_VERSION);
}

export function wasmEnvironment() {
  // The builder's folders would otherwise end up in the module's panic messages.
  const remaps = [`${homedir()}=~`, `${cargoHome}=cargo`];
  const flags = ["-Ctarget-feature=+simd128", ...remaps.map((remap) => `--remap-path-prefix=${remap}`)];
  return { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** Installs what is missing, then runs Trunk. */
export function trunk(...args) {
  installNodePackages();
  installWasmTarget();
  installTools();
  run("trunk", args, { env: { ...wasmEnvironment(), TRUNK_OFFLINE: "true", TRUNK_SKIP_VERSION_CHECK: "true" } });
}
