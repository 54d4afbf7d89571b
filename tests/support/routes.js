// Every way to embed a figure, and one check of them that any browser can run.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { documented, scriptTag } from "./hosts.js";
import { dist } from "./server.js";

const ELEMENT = '<homophily-figure name="ranking" h="0.7" seed="1"></homophily-figure>';
const QUERY = "name=ranking&h=0.7&seed=1";

const underPolicy = ({ site, blog }, policy) =>
  blog.publish(scriptTag(site.url) + ELEMENT, { "content-security-policy": `default-src 'none'; ${policy}` });
const framed = ({ site, blog }, attributes) =>
  blog.publish(`<iframe src="${site.url}embed.html?${QUERY}" width="700" height="600" ${attributes}></iframe>`);

function onDisk() {
  const post = join(root, ".build", "post.html");
  writeFileSync(post, `<!doctype html>${scriptTag(`${pathToFileURL(dist)}/`)}${ELEMENT}`);
  return pathToFileURL(post).href;
}

export const ROUTES = [
  { name: "the site's own page", address: ({ site }) => `${site.url}embed.html?${QUERY}` },
  { name: "a script with no CORS headers", address: ({ site, blog }) => blog.publish(scriptTag(site.url) + ELEMENT) },
  { name: "the documented policy", address: (hosts) => underPolicy(hosts, documented("worker-src", hosts.site.url)) },
  {
    name: "a policy that forbids workers",
    address: (hosts) => underPolicy(hosts, `script-src ${hosts.site.url} 'wasm-unsafe-eval'; worker-src 'none'`),
    hasWorkers: false,
  },
  { name: "a plain iframe", address: (hosts) => framed(hosts, ""), isFramed: true },
  { name: "a sandboxed iframe", address: (hosts) => framed(hosts, 'sandbox="allow-scripts"'), isFramed: true },
  { name: "a script on file://", address: onDisk },
  { name: "the offline file", address: () => `${pathToFileURL(join(dist, "offline.html"))}?page=embed&${QUERY}` },
];

/** Runs in the page. Computes the figure for seed 7, and gives its unrounded numbers and whether workers made any. */
export async function readFigure() {
  const find = () => document.querySelector("homophily-figure");
  const untilAtRest = async () => {
    const deadline = performance.now() + 60_000;
    for (let quiet = 0; quiet < 3; quiet = find()?.matches("[data-state=ready]:not([data-busy])") ? quiet + 1 : 0) {
      if (performance.now() > deadline) throw new Error(`Never ready: ${find()?.shadowRoot?.textContent}`);
      await new Promise((resume) => setTimeout(resume, 30));
    }
  };
  await untilAtRest();
  let hasWorkers = false;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    hasWorkers ||= "task" in message;
    postMessage.call(this, message);
  };
  find().setAttribute("seed", "7");
  await untilAtRest();

  // Each browser saves files in its own way, so the CSV is caught on its way out.
  let file;
  URL.createObjectURL = (blob) => {
    file = blob;
  };
  HTMLAnchorElement.prototype.click = () => {};
  for (const label of ["Share", "CSV"])
    [...find().shadowRoot.querySelectorAll("button")].find(({ textContent }) => textContent === label).click();
  return { csv: await file.text(), hasWorkers };
}

export async function readInChromium(hosts, { address, isFramed }) {
  const page = await hosts.open(address(hosts));
  return page.frames()[isFramed ? 1 : 0].evaluate(readFigure);
}

let reference;

/** Checks a reading against Chromium's on the site's own page. */
export async function assertUsualNumbers(hosts, reading, { hasWorkers = true }) {
  reference ??= (await readInChromium(hosts, ROUTES[0])).csv;
  assert.match(reference, /"Usual range[^"]*",0\.\d+/);
  assert.deepEqual(reading, { csv: reference, hasWorkers });
}
