import type { TablePanel } from "../../element/panels/table-panel.js";
import type { Stage } from "../../element/stage.js";
import { type Cell, quantity } from "../../element/table.js";
import { twoPlaces } from "../../words/numbers.js";
import { REAL_NETWORKS, type RealNetwork } from "../real-networks.js";

const NETWORKS = Object.values(REAL_NETWORKS);

export function hundredths(value: number | null | undefined): Cell {
  return quantity(value, twoPlaces);
}

export function creditedTable(stage: Stage<never>, credit: string): TablePanel {
  const table = stage.numbers();
  table.credit = credit;
  table.element.style.gap = "8px";
  return table;
}

/** Adds a table with a row for each real network and their credits, and returns what fills it. */
export function realTable(stage: Stage<never>): (columns: string[], cellsOf: (network: RealNetwork) => Cell[]) => void {
  const table = creditedTable(stage, `Data, row by row: ${NETWORKS.map(({ credit }) => credit).join(" · ")}.`);
  return (columns, cellsOf) =>
    table.show(
      ["Network", ...columns],
      NETWORKS.map((network) => [network.name, ...cellsOf(network)]),
    );
}
