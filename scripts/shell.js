import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const toolsFolder = join(root, ".tools");
export const condaFolder = join(toolsFolder, "conda");
export const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");

const condaPaths = [join(condaFolder, "bin"), join(condaFolder, "Library", "bin")];
process.env.PATH = [
  join(toolsFolder, "bin"),
  ...condaPaths,
  join(root, "node_modules", ".bin"),
  process.env.PATH,
  join(cargoHome, "bin"),
].join(delimiter);

// On Windows npm is a batch file, which only a shell can start.
export const spawn = (command, args, options) =>
  spawnSync(command, args, { cwd: root, shell: command === "npm" && process.platform === "win32", ...options });

/** Runs a command in view, and says whether it worked. */
export const attempt = (command, args, options) => spawn(command, args, { stdio: "inherit", ...options }).status === 0;

export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** By its path in node_modules, since on Windows its name is a batch file too. */
export const runNodeTool = (path, args) => run(process.execPath, [join(root, "node_modules", path), ...args]);

/** What a command prints, or undefined if it is missing or fails. */
export function output(command, args) {
  const result = spawn(command, args, { encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
