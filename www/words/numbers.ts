/** What stands for a quantity that is undefined. */
export const NONE = "–";

type Maybe = number | null | undefined;

/** With at most `digits` decimals, and commas between thousands. Starting `Intl` would delay the first figure. */
export function decimal(value: Maybe, digits = 0): string {
  if (value == null) return NONE;
  const [whole = "", fraction = ""] = Math.abs(value).toFixed(digits).split(".");
  const text = `${whole.replace(/\B(?=(\d{3})+$)/g, ",")}.${fraction}`.replace(/(\.\d*?)0*$/, "$1").replace(/\.$/, "");
  return value < 0 && text !== "0" ? `−${text}` : text;
}

/** With about three significant digits. */
export function precise(value: Maybe): string {
  return decimal(value, value ? Math.max(0, Math.min(12, 2 - Math.floor(Math.log10(Math.abs(value))))) : 0);
}

export function percent(share: Maybe, digits?: number): string {
  if (share == null) return NONE;
  return `${digits === undefined ? decimal(100 * share, Math.abs(share) < 0.0095 ? 1 : 0) : decimal(100 * share, digits)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${decimal(count, 1)} ${count === 1 ? one : many}`;
}

/** Homophily as a newcomer would put it. */
export function taste(h: number): string {
  if (h === 0.5) return "No preference";
  const whom = h > 0.5 ? "my own group" : "the other group";
  const odds = Math.max(h, 1 - h) / Math.min(h, 1 - h);
  return odds === Infinity
    ? `Only ${whom}`
    : `${decimal(odds, odds < 1.2 ? 2 : odds < 10 ? 1 : 0)}× likelier to pick ${whom}`;
}
/** With exactly `digits` decimals, so that a column lines up. */
export function fixed(value: number | null, digits: number): string {
  return value === null ? NONE : (Number(value.toFixed(digits)) + 0).toFixed(digits).replace("-", "−");
}

export const twoPlaces = (value: number | null): string => fixed(value, 2);
