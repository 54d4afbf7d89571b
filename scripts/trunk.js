import { setUp } from "./setup.js";
import { run } from "./shell.js";

run("trunk", process.argv.slice(2), { env: setUp() });
