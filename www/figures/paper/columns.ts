// The layout of Figure 1: a panel for each of its five homophilies, and a table in the sixth place.
import type { PanelOptions } from "../../element/panels/panel.js";
import type { TablePanel } from "../../element/panels/table-panel.js";
import type { Stage } from "../../element/stage.js";

export const HOMOPHILIES = [0, 0.2, 0.5, 0.8, 1];
/** The homophily that sentences speak of. */
export const USUAL_H = 0.8;
/** The start of such a sentence, with spaces that don't break. */
export const AT_H = `At h\u00a0=\u00a0${USUAL_H}`;
export const AT_USUAL_H = HOMOPHILIES.indexOf(USUAL_H);

export function panelPerHomophily<P>(
  stage: Stage<never>,
  add: (options: PanelOptions) => P,
  title: string,
): [panels: P[], table: TablePanel] {
  stage.arrangeInColumns(2, 3);
  stage.element.classList.add("multiples");
  return [HOMOPHILIES.map((h) => add({ title: `h = ${h}` })), stage.numbers({ title })];
}
