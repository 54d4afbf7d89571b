import type { Stage } from "../../element/stage.js";
import { type Cell, quantity } from "../../element/table.js";
import { REAL_NETWORKS, type RealNetwork } from "../real-networks.js";

const NETWORKS = Object.values(REAL_NETWORKS);

/** With its trailing zeros, so that a column lines up. */
export function hundredths(value: number | null | undefined): Cell {
  return quantity(value, (known) => known.toFixed(2));
}

/** Adds a table with a row for each real network and their credits, and returns what fills it. */
export function realTable(stage: Stage<never>): (columns: string[], cellsOf: (network: RealNetwork) => Cell[]) => void {
  const table = stage.numbers();
  table.credit = `Data, row by row: ${NETWORKS.map(({ credit }) => credit).join(" · ")}.`;
  return (columns, cellsOf) =>
    table.show(
      ["Network", ...columns],
      NETWORKS.map((network) => [network.name, ...cellsOf(network)]),
    );
}
