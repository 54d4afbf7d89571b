// npm's hook for making the package, by `npm pack` or by an install from a git URL.
import { realpathSync } from "node:fs";
import { trunk } from "./setup.js";
import { root } from "./shell.js";

// npm also calls it after installing this folder's own dependencies, when nobody has asked for a build.
const { npm_command, npm_config_local_prefix = root } = process.env;
const isForThisFolder = realpathSync(npm_config_local_prefix) === realpathSync(root);
if (!isForThisFolder || ["pack", "publish"].includes(npm_command)) trunk("build");
