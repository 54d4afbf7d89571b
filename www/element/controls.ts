import type { Engine, Limit } from "#core";
import { button, make, setProse, setText } from "./dom.js";
import { type ChoiceParam, inWords, type NumberParam, type Param, rangeOf, type Value } from "./params.js";

/** Beyond this many letters in all, a choice's options don't fit side by side on a phone. */
const MOST_LETTERS_IN_A_ROW = 42;

export interface Control {
  element: HTMLElement;
  show(value: Value): void;
}

type OnChange = (value: Value) => void;

/** The native, labelled control for a param, if it has one. */
export function controlFor(
  key: string,
  param: Param,
  engine: Engine,
  limits: Limit[],
  onChange: OnChange,
): Control | undefined {
  switch (param.kind) {
    case "slider":
      return sliderFor(key, param, limits, onChange);
    case "choice":
      return Object.values(param.options).join("").length > MOST_LETTERS_IN_A_ROW
        ? selectFor(key, param, onChange)
        : radiosFor(key, param, onChange);
    case "seed":
      return { element: button(param.label, () => onChange(engine.freshSeed()), { name: key }), show() {} };
    case "list":
      return undefined;
  }
}

function sliderFor(key: string, param: NumberParam, limits: Limit[], onChange: OnChange): Control {
  const { stops, ends, symbol } = param;
  const { min, max } = stops ? { min: 0, max: stops.length - 1 } : rangeOf(param, limits);
  const input = make("input", { type: "range", id: key, name: key, min, max, step: stops ? 1 : (param.step ?? 0.01) });
  input.addEventListener("input", () => onChange(stops?.[input.valueAsNumber] ?? input.valueAsNumber));
  const [words, formula] = [make("strong"), make("span", { class: "symbol" })];
  const label = make("label", { for: key });
  setProse(label, param.label);
  const element = make(
    "div",
    { class: symbol ? "control slider wordy" : "control slider" },
    make("div", { class: "heading" }, label, make("span", { class: "value", "aria-hidden": "true" }, words, formula)),
    input,
    ends && make("div", { class: "ends", "aria-hidden": "true" }, ...ends.map((end) => make("span", {}, end))),
  );
  return {
    element,
    show(value) {
      const nextStop = stops?.findIndex((stop) => stop >= Number(value));
      input.valueAsNumber = nextStop === -1 ? max : (nextStop ?? Number(value));
      setText(words, inWords(param, value));
      setText(formula, symbol ? `${symbol} = ${value}` : "");
      input.ariaValueText = [words.textContent, formula.textContent].filter(Boolean).join(", ");
    },
  };
}

function selectFor(key: string, param: ChoiceParam, onChange: OnChange): Control {
  const options = Object.entries(param.options).map(([value, words]) => make("option", { value }, words));
  const select = make("select", { id: key, name: key }, ...options);
  select.addEventListener("change", () => onChange(select.value));
  return {
    element: make("div", { class: "control" }, make("label", { for: key }, param.label), select),
    show(value) {
      select.value = String(value);
    },
  };
}

function radiosFor(key: string, param: ChoiceParam, onChange: OnChange): Control {
  const radios = Object.keys(param.options).map((value) => make("input", { type: "radio", name: key, value }));
  const row = make(
    "div",
    { class: "segments" },
    ...radios.map((radio) => make("label", {}, radio, param.options[radio.value])),
  );
  for (const radio of radios) radio.addEventListener("change", () => onChange(radio.value));
  return {
    element: make("fieldset", { class: "control" }, make("legend", {}, param.label), row),
    show(value) {
      for (const radio of radios) radio.checked = radio.value === value;
    },
  };
}
