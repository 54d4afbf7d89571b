import type { Limit } from "#core";

/** One part of a figure's state. It is an attribute of the element, and a key in a link. */
export type Param = NumberParam | ChoiceParam | ListParam | PairsParam;

export interface NumberParam {
  kind: "slider" | "seed";
  label: string;
  initial: number;
  /** The crate's option whose range this has. `min` and `max` narrow it. */
  field?: string;
  min?: number;
  max?: number;
  /** Without a `field`, a step of 1 allows whole numbers only. */
  step?: number;
  /** The only values that the slider stops at; a link may give others in range. */
  stops?: readonly number[];
  /** The value in words. */
  words?(value: number): string;
  /** Shown after the words, as in "h = 0.8". */
  symbol?: string;
  /** What the two ends of the slider mean. */
  ends?: readonly [string, string];
}

export interface ChoiceParam<Value extends string = string> {
  kind: "choice";
  label: string;
  initial: Value;
  /** Each value with its words. A few short ones show side by side, and more as a list to open. */
  options: Record<Value, string>;
}

/** Whole numbers from 0 to `max`, written with dots between them. The reader sets them in the figure itself. */
export interface ListParam {
  kind: "list";
  label: string;
  initial: readonly number[];
  max: number;
  longest: number;
}

/** Pairs such as `h:0.8,nodes:500`, which the figure itself writes and reads. */
export interface PairsParam {
  kind: "list";
  label: string;
  initial: string;
}

export type Params = Record<string, Param>;
export type Value = Param["initial"];
export type StateOf<P extends Params> = {
  readonly [Key in keyof P]: P[Key] extends ChoiceParam<infer Choice>
    ? Choice
    : P[Key] extends ListParam
      ? readonly number[]
      : P[Key] extends NumberParam
        ? number
        : P[Key] extends PairsParam
          ? string
          : Value;
};
export type State = StateOf<Params>;

export function slider(param: Omit<NumberParam, "kind">): NumberParam {
  return { kind: "slider", ...param };
}

export function choice<Choice extends string>(
  label: string,
  options: Record<Choice, string>,
  initial: NoInfer<Choice>,
): ChoiceParam<Choice> {
  return { kind: "choice", label, options, initial };
}

export function list(param: Omit<ListParam, "kind">): ListParam {
  return { kind: "list", ...param };
}

export function pairs(label: string): PairsParam {
  return { kind: "list", label, initial: "" };
}

/** `laterH` is the attribute `later-h`. */
export function attributeOf(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function rangeOf(param: NumberParam, limits: Limit[]): Pick<Limit, "min" | "max" | "whole"> {
  const limit = limits.find(({ field }) => field === param.field);
  return {
    min: param.min ?? limit?.min ?? 0,
    max: param.max ?? limit?.max ?? 1,
    whole: limit?.whole ?? param.step === 1,
  };
}

/** What a param may be, in words. */
export function allowedFor(param: Param, limits: Limit[]): string {
  if (param.kind === "choice") return `one of ${Object.keys(param.options).join(", ")}`;
  if (param.kind === "list") {
    if (!("longest" in param)) return "name:value pairs, with commas between them";
    return `up to ${param.longest} whole numbers from 0 to ${param.max}, with dots between them`;
  }
  const { min, max, whole } = rangeOf(param, limits);
  return `a ${whole ? "whole " : ""}number from ${min} to ${max}`;
}

export function format(value: Value): string {
  return typeof value === "object" ? value.join(".") : String(value);
}

export function refusal(name: string, text: string, allowed: string): Error {
  return new Error(`${name} must be ${allowed}, but is “${text.length > 80 ? `${text.slice(0, 80)}…` : text}”.`);
}

/** Throws an error that names the attribute, its value and what is allowed. */
export function parse(name: string, param: Param, given: string | null, limits: Limit[]): Value {
  if (given === null) return param.initial;
  const text = given.trim().toLowerCase();
  if (param.kind === "choice") {
    const chosen = Object.keys(param.options).find((option) => option.toLowerCase() === text);
    if (chosen !== undefined) return chosen;
  } else if (param.kind === "list" && !("longest" in param)) {
    if (/^([a-z-]+:[\w.+-]+(,|$))*$/.test(text)) return text;
  } else if (param.kind === "list") {
    const values = text ? text.split(".").map(Number) : [];
    if (/^(\d+(\.\d+)*)?$/.test(text) && values.length <= param.longest && values.every((value) => value <= param.max))
      return values;
  } else {
    const { min, max, whole } = rangeOf(param, limits);
    const value = Number(text);
    if (text && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  }
  throw refusal(name, given, allowedFor(param, limits));
}

/** The value as a reader would say it. */
export function inWords(param: Param, value: Value): string {
  if (param.kind === "choice") return param.options[String(value)] ?? "";
  return param.kind === "slider" && param.words ? param.words(Number(value)) : format(value);
}
