import type { Engine, Network, NetworkFormat } from "#full";
import type { NamedNetwork } from "./types.js";

/** A network from files keeps its nodes' names, and a group of one value is named by that value. */
export function writeNetwork(engine: Engine, network: Network | NamedNetwork, format: NetworkFormat): string {
  if (!(network instanceof engine.Network)) throw new Error("network must be one that grow or data.network made");
  if (!("names" in network)) return engine.writeNetwork(network, format);
  const { minority, majority } = network.values;
  const labels = minority.length === 1 && majority.length === 1 ? { minority: minority[0], majority: majority[0] } : {};
  return engine.writeNetwork(network, format, { names: network.names(), ...labels });
}
