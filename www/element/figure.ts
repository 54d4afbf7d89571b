import type { Params, StateOf } from "./params.js";
import type { Stage } from "./stage.js";

/** All that is particular to one figure. Controls, links, workers, data tables and export follow from it. */
export interface Figure<P extends Params = Params> {
  name: string;
  title: string;
  /** What the figure shows, for the gallery and for where it can't run. */
  about: string;
  /** The pixels that the whole figure takes on a phone and on a wide page, kept free before it loads. */
  height: readonly [narrow: number, wide: number];
  params: P;
  /** The params that have a control, unless the `controls` attribute says otherwise. */
  controls: readonly (keyof P & string)[];
  /** A choice whose control goes above the panels, as tabs. */
  tabs?: keyof P & string;
  /** Headings, each with more controls that show on request. */
  drawers?: Record<string, readonly (keyof P & string)[]>;
  /** The params that mean nothing in this state. Their controls are hidden. */
  unused?(state: StateOf<P>): readonly (keyof P & string)[];
  /** Makes the panels, and returns what brings them up to date with a state. */
  mount(stage: Stage<StateOf<P>>): (state: StateOf<P>, previous?: StateOf<P>) => void;
}

export function defineFigure<P extends Params>(figure: Figure<P>): Figure {
  return figure as unknown as Figure;
}

/** The style that keeps a figure's room free. */
export function heightStyle({ height: [narrow, wide] }: Figure): string {
  return `--narrow-height:${narrow}px;--wide-height:${wide}px`;
}
