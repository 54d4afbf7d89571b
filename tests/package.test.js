// The package and the crate, used from outside the checkout in each way that people get them.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "../dist/homophily.js";
import { root, spawn } from "../scripts/shell.js";
import { documented, onlyWithAll } from "./support/hosts.js";
import { dist } from "./support/server.js";

const outside = mkdtempSync(join(tmpdir(), "homophily-"));
after(() => rmSync(outside, { recursive: true }));

// A user's shell has none of the settings that `npm test` passes down. Sharing compiled dependencies saves minutes.
const env = {
  CARGO_TARGET_DIR: join(root, "target"),
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|command|config_local)/.test(name)),
  ),
};

function runIn(cwd, command, ...args) {
  const { status, stdout, stderr } = spawn(command, args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

function folderWith(name, files) {
  const folder = join(outside, name);
  mkdirSync(folder);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

/** The URL of a repository with the source as it is now, committed or not. */
function repository() {
  const folder = join(outside, "repository");
  if (!existsSync(folder)) {
    const files = runIn(root, "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
    for (const file of files.filter((name) => existsSync(join(root, name))))
      cpSync(join(root, file), join(folder, file));
    runIn(folder, "git", "init");
    runIn(folder, "git", "add", ".");
    runIn(
      folder,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "--no-gpg-sign",
      "-m",
      "Copy",
    );
  }
  return pathToFileURL(folder).href;
}

async function topShare(nodes, h) {
  return (await load()).grow({ nodes, minorityFraction: 0.2, hAA: h, hBB: h, mA: 2, mB: 2 }, 7).topShare(0.1);
}

async function assertInstallsAndRanks(name, source) {
  const example = documented('from "homophily"');
  const misuse =
    '// @ts-expect-error\ngrow({ nodes: "many" }, 7);\n// @ts-expect-error\nnetwork.topShare(0.1, "fame");';
  // All that the types may take from their surroundings. With the DOM's, a stray `Node` would go unnoticed.
  const globals = "declare global { interface AbortSignal {} var console: { log(share: number | null): void } }";
  const project = folderWith(name, {
    "package.json": '{ "type": "module" }',
    "example.js": example,
    "typed.ts": `${globals}\n${example}\n${misuse}`,
  });
  runIn(project, "npm", "install", "--no-audit", "--no-fund", source);
  assert.equal(Number(runIn(project, process.execPath, "example.js")), await topShare(5000, 0.8));
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  runIn(project, process.execPath, tsc, "--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "typed.ts");
  const modulesIn = (folder) => readdirSync(folder).filter((file) => file.startsWith("homophily"));
  assert.deepEqual(modulesIn(join(project, "node_modules", "homophily", "dist")), modulesIn(dist));
}

test("the packed tarball grows and ranks a network, with types", async () => {
  // Building again would empty dist/ under the other tests, and npm 10 runs `prepare` even when told not to.
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const built = folderWith("built", { "package.json": JSON.stringify(manifest) });
  cpSync(dist, join(built, "dist"), { recursive: true });
  await assertInstallsAndRanks("from-tarball", `../built/${runIn(built, "npm", "pack", "--silent")}`);
});

test("an install from a git URL builds itself, and does the same", onlyWithAll, async () => {
  await assertInstallsAndRanks("from-git", `git+${repository()}`);
});

test("a Rust program that depends on the crate by git URL gets the same ranking", onlyWithAll, async () => {
  const project = folderWith("rust", {
    "Cargo.toml": `[package]\nname = "ranker"\nedition = "2024"\n[[bin]]\nname = "ranker"\npath = "main.rs"
      [dependencies]\nhomophily = { git = "${repository()}", default-features = false }`,
  });
  cpSync(join(root, "crate", "examples", "rank.rs"), join(project, "main.rs"));
  const rows = runIn(project, "cargo", "run", "--quiet").split("\n").slice(1);
  assert.equal(rows.length, 3);
  for (const [h, grown] of rows.map((row) => row.split(/ +/)))
    assert.equal(grown, (await topShare(100_000, Number(h))).toFixed(4));
});
