import type { Limit } from "#core";
import { attributeOf, parse, refusal } from "../../element/params.js";
import { LAB_PARAMS, type LabKey, type LabState, MODEL_PARAMS, unusedIn } from "./params.js";

const KEYS = Object.keys(MODEL_PARAMS) as LabKey[];

/** The model of `state` as the value of the `pinned` attribute. */
export function pin(state: LabState): string {
  const unused = unusedIn({ ...state, view: "network" });
  return KEYS.flatMap((key) => (unused.includes(key) ? [] : `${attributeOf(key)}:${state[key]}`)).join(",");
}

/** `state` with the pinned model in place of its own, to be measured in the same way. */
export function pinnedIn(state: LabState, limits: Limit[]): LabState[] {
  const entries = state.pinned
    .split(",")
    .filter(Boolean)
    .map((pair) => {
      const [name = "", value = ""] = pair.split(":");
      const key = KEYS.find((known) => attributeOf(known) === name);
      if (!key) throw refusal("Each name in pinned", name, `one of ${KEYS.map(attributeOf).join(", ")}`);
      return [key, parse(`The pinned ${name}`, LAB_PARAMS[key], value, limits)];
    });
  return entries.length ? [{ ...state, ...Object.fromEntries(entries) }] : [];
}
