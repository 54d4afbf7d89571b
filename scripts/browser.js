import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, root } from "./shell.js";

/** The full path of the first of these programs that is on the PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

async function findChromium() {
  const { chromium } = await import("playwright-core");
  const windowsFolders = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].filter(
    Boolean,
  );
  const usualPlaces = [
    process.env.CHROMIUM,
    onPath("chromium", "google-chrome", "google-chrome-stable", "chromium-browser"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
    ...windowsFolders.map((folder) => join(folder, "Microsoft/Edge/Application/msedge.exe")),
    chromium.executablePath(),
  ];
  return usualPlaces.find((path) => path && existsSync(path));
}

/** Installs Debian packages, where that needs no password. */
function installWithApt(...packages) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  const mayInstall = process.getuid?.() === 0 && onPath("apt-get");
  return (
    mayInstall &&
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages], options)
  );
}

/** The path of a Chromium or Chrome, which is installed first if there is none. */
export async function ensureChromium() {
  if (!(await findChromium())) {
    console.log("Set-up: installing Chromium");
    const playwright = join(root, "node_modules", "playwright-core", "cli.js");
    if (!installWithApt("chromium")) attempt(process.execPath, [playwright, "install", "--no-shell", "chromium"]);
  }
  const advice = "Install Chrome from https://www.google.com/chrome, or set CHROMIUM to the path of a Chromium.";
  return (await findChromium()) ?? fail(`The tests need Chromium, and it could not be installed. ${advice}`);
}

export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: await ensureChromium(),
    args: ["--disable-quic", "--disable-gpu", ...args],
  });
}
