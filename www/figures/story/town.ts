// The small network that the story follows: the same people in every figure.
import type { ModelOptions, Network } from "#core";
import type { PicturePanel } from "../../element/panels/picture-panel.js";
import type { Stage } from "../../element/stage.js";
import { decimal } from "../../words/numbers.js";
import { homophilyParam, minorityParam, modelOf, seedParam } from "../common-params.js";

export const PEOPLE = 200;
export const TOP_PLACES = 20;

export const TOWN_PARAMS = { h: homophilyParam(), minority: minorityParam(), seed: seedParam() };

export interface TownState {
  h: number;
  minority: number;
  seed: number;
}

export function growTown(stage: Stage<never>, state: TownState, changes?: Partial<ModelOptions>): Network {
  return stage.keep(stage.engine.growSteadily({ ...modelOf(state, PEOPLE), ...changes }, state.seed));
}

export function showLineUp(picture: PicturePanel, order: Uint32Array): void {
  picture.lineUp(order, TOP_PLACES);
  picture.look = {
    captions: [`The top ${TOP_PLACES}, each with their number of links`, `The other ${PEOPLE - TOP_PLACES}, in order`],
  };
}

export function orangeAtTop(town: Network, order: Uint32Array): number {
  const groups = town.groups();
  return order.subarray(0, TOP_PLACES).filter((node) => groups[node]).length;
}

/** As in "2 of the top 20 are orange; 4 would be proportional". */
export function topInWords(orange: number, { minority }: TownState): string {
  return `${orange} of the top ${TOP_PLACES} ${orange === 1 ? "is" : "are"} orange; ${decimal(minority * TOP_PLACES, 1)} would be proportional`;
}

/** Shows `network` growing from `first` people to all of them, slowly at the start. */
export function playGrowth(
  stage: Stage<never>,
  picture: PicturePanel,
  network: Network,
  first: number,
  onStep: (soFar: Network) => void,
): void {
  const [everyone, duration] = [network.groups().length, 6];
  let shown = 0;
  stage.animate((seconds) => {
    const people = Math.round(first + (everyone - first) * Math.min(1, seconds / duration) ** 2);
    if (people !== shown) {
      const soFar = stage.engine.firstArrivals(network, people);
      picture.show(soFar);
      onStep(soFar);
      soFar.free();
    }
    shown = people;
    return people < everyone;
  });
}
