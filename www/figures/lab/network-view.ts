import { MOST_PICTURED_NODES } from "../../element/panels/picture-panel.js";
import { type Cell, quantity } from "../../element/table.js";
import { decimal, percent } from "../../words/numbers.js";
import { type Bench, measure, theoryModelOf } from "./bench.js";
import { type LabState, RESULTS } from "./params.js";
import { RESULT_KINDS } from "./results.js";
import { linksIn, settingOf } from "./setting.js";

const MOST_LINKS = 1_000_000;
const LISTED = ["topShare", "meanGap", "degreeShare", "gini", "assortativity", "perceivedShare", "gamma"] as const;

/** What each picture shows, so that a change in the measuring alone leaves it as it is. */
const lastDrawn = new WeakMap<object, string>();

export function hasPicture(state: LabState): boolean {
  return state.nodes <= MOST_PICTURED_NODES && linksIn(state) <= MOST_LINKS;
}

export function showNetwork(bench: Bench): void {
  const { stage, picture, numbers, state, states } = bench;
  const isDrawn = hasPicture(state);
  const { model, followers } = settingOf(state);
  const wanted = JSON.stringify([model, followers, state.seed]);
  if (isDrawn && !(picture.isCurrent && lastDrawn.get(picture) === wanted)) {
    picture.clear();
    stage.grow({ model, followers }, state.seed, (network) => {
      picture.show(network, picture.nodeCount !== state.nodes);
      lastDrawn.set(picture, wanted);
    });
  }

  const theoryModel = theoryModelOf(bench, state);
  measure(bench, states.map(settingOf), [...LISTED], (results) => {
    const rows = LISTED.flatMap((name) => {
      const { parts, isShare, theory } = RESULT_KINDS[name];
      const theories = theoryModel ? [theory?.(stage.engine, theoryModel, state) ?? []] : [];
      const words = (value: number): string => (isShare ? percent(value, 1) : decimal(value, 2));
      const [now = [], ...pinned] = results.map((result) => result[name].mean);
      return parts.map((part, place): Cell[] => [
        parts.length > 1
          ? `${RESULTS[name].replace(" a group", "")} ${name === "gamma" ? "of " : ""}${part.name.toLowerCase()}`
          : RESULTS[name],
        ...[now, ...theories, ...pinned].map((values) => quantity(values[place], words)),
      ]);
    });
    numbers.show(["Measure", "Now", ...(theoryModel ? ["Theory"] : []), ...states.slice(1).map(() => "Pinned")], rows);
    const shown = isDrawn
      ? ""
      : ` There is no picture above ${decimal(MOST_PICTURED_NODES)} people or ${decimal(MOST_LINKS)} links.`;
    return `Orange people hold ${percent(results[0]?.topShare.mean[0])} of the top ${percent(state.top)}.${shown}`;
  });
}
