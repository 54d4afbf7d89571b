import { download } from "../element/dom.js";
import type { LabState } from "../figures/lab/params.js";
import { linksIn, settingOf } from "../figures/lab/setting.js";
import { decimal } from "../words/numbers.js";
import type { WriterRequest } from "./lab-writer.js";
import { keepStateInLink } from "./linked-state.js";

/** About 150 MB of XML, well inside the longest text that a browser can hold. */
const MOST_LINKS = 2_000_000;
const FILE_NAMES = { edges: "links.csv", nodes: "people.csv", graphml: "network.graphml", gexf: "network.gexf" };

const figure = document.querySelector<HTMLElement & { state?: LabState }>("homophily-figure");
const status = document.querySelector("#export-status");

let writer: Promise<void> | undefined;

/** The file writers are several times the weight of the lab, so their script waits in a template until needed. */
function loadWriter(): Promise<void> {
  writer ??= new Promise((resolve, reject) => {
    const script = document.importNode((document.querySelector("#writer") as HTMLTemplateElement).content, true);
    script.firstElementChild?.addEventListener("error", () => {
      writer = undefined;
      reject(new Error("The file writers could not be loaded. Check the connection and try again."));
    });
    addEventListener("homophily:writer-ready", () => resolve(), { once: true });
    document.body.append(script);
  });
  return writer;
}

async function save(format: WriterRequest["format"]): Promise<string> {
  const state = figure?.state;
  if (!state || figure.dataset.state !== "ready") return "The figure has no network to save yet.";
  if (linksIn(state) > MOST_LINKS)
    return `A file can hold up to ${decimal(MOST_LINKS)} links. Choose a smaller network.`;
  await loadWriter();
  const text = await new Promise<string>((resolve, reject) => {
    const detail: WriterRequest = { setting: settingOf(state), seed: state.seed, format, resolve, reject };
    dispatchEvent(new CustomEvent("homophily:write", { detail }));
  });
  const name = `homophily-${FILE_NAMES[format]}`;
  download(name, new Blob([text]));
  return `Saved as ${name}.`;
}

if (figure && status) {
  void keepStateInLink(figure);
  for (const button of document.querySelectorAll<HTMLButtonElement>(".downloads button")) {
    button.addEventListener("click", async () => {
      status.textContent = "Writing the file…";
      status.textContent = await save(button.value as WriterRequest["format"]).catch((error: Error) => error.message);
    });
  }
}
