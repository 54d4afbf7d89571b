import type { Choices, Engine, Selection } from "#full";
import type { Data, InputFile, NamedNetwork } from "./types.js";

export async function readFiles(engine: Engine, files: readonly InputFile[], choices?: Choices): Promise<Data> {
  const dataset = engine.readDataset(files, choices);
  let isFreed = false;
  const held = (): typeof dataset => {
    if (isFreed) throw new Error("this data has been freed: read the files again");
    return dataset;
  };
  return {
    ...dataset.summary(),
    names: () => JSON.parse(held().namesAsJson()),
    network(selection: Selection): NamedNetwork {
      const { network, namesAsJson, values, notes } = held().select(selection);
      return Object.assign(network, { values, notes, names: (): string[] => JSON.parse(namesAsJson) });
    },
    free(): void {
      if (!isFreed) dataset.free();
      isFreed = true;
    },
  };
}
