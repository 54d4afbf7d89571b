import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run, toolsFolder } from "../scripts/shell.js";

/** netin needs an older NumPy than the others, so it gets an environment of its own. */
const ENVIRONMENTS = { peers: ["networkit==11.3", "igraph==1.0.0", "numpy"], netin: ["netin==2.0.0a2"] };

function pythonWith(name) {
  const folder = join(toolsFolder, name);
  const python = join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
  if (!existsSync(join(folder, "complete"))) {
    console.error(`Set-up: installing ${ENVIRONMENTS[name].join(", ")}`);
    run(output("python3", ["--version"]) ? "python3" : "python", ["-m", "venv", folder]);
    run(python, ["-m", "pip", "install", "--quiet", ...ENVIRONMENTS[name]]);
    writeFileSync(join(folder, "complete"), "");
  }
  return python;
}

/** Runs a job of peers.py. */
export function peer(job, args) {
  Object.assign(process.env, { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" });
  const printed = output(pythonWith(job === "netin" ? "netin" : "peers"), [
    join(root, "bench", "peers.py"),
    job,
    JSON.stringify(args),
  ]);
  return JSON.parse(printed ?? fail(`The peer failed at: ${job}`));
}
