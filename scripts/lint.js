import { trunk, WASM_TARGET, wasmEnvironment } from "./setup.js";
import { run, runNodeTool } from "./shell.js";

const clippy = (args, options) => run("cargo", ["clippy", "--locked", ...args, "--", "-D", "warnings"], options);

// The TypeScript is checked against types that the build generates from the crate.
trunk("build");
run("cargo", ["fmt", "--check"]);
clippy(["--all-targets"]);
clippy(["--target", WASM_TARGET], { env: wasmEnvironment() });
clippy(["--target", WASM_TARGET, "--no-default-features"], { env: wasmEnvironment() });
runNodeTool("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]);
runNodeTool("typescript/bin/tsc", []);
