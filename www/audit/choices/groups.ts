// Which attribute forms the groups, and which of its values go where.
import type { AttributeSummary, Selection, Summary } from "#full";
import { make } from "../../element/dom.js";
import { counted, decimal } from "../../words/numbers.js";
import { dropDown, note, tickBox } from "../elements.js";

const PLACES = { minority: "Minority", majority: "Majority", out: "Leave out" };

/** Up to this many, an attribute's values are named beside it: a column may have no header. */
const NAMED_VALUES = 4;

type Place = keyof typeof PLACES;

const usable = ({ attributes }: Summary): AttributeSummary[] => attributes.filter(({ distinct }) => distinct > 1);

/** What must be answered before there can be a report. Empty if nothing. */
export function questionAbout(summary: Summary, selection: Selection | undefined): string {
  if (summary.attributes.length && !usable(summary).length)
    return "No column tells the members apart, and the audit needs two groups. Add a table that gives them.";
  if (!usable(summary).length)
    return "These are the links. Now add a table that gives each member’s group: one column of names, and one of groups.";
  const attribute = usable(summary).find(({ name }) => name === selection?.attribute);
  if (!attribute) return "Which column says who is in which group? Choose it above.";
  const left = attribute.distinct - (selection?.exclude?.length ?? 0);
  return left > 2 && !selection?.minority?.length
    ? `The audit compares two groups, and this column has ${decimal(left)} values. Mark one or more as the minority.`
    : "";
}

function moved(attribute: AttributeSummary, selection: Selection, value: string, place: Place): Selection {
  const placed = (values: string[] | null | undefined, here: Place): string[] => [
    ...(values ?? []).filter((other) => other !== value),
    ...(place === here ? [value] : []),
  ];
  const exclude = placed(selection.exclude, "out");
  const others = attribute.values.map((one) => one.value).filter((one) => one !== value && !exclude.includes(one));
  // Of two values, one is always the minority: moving either swaps them.
  const isPair = attribute.distinct - exclude.length === 2 && place !== "out";
  const minority = isPair ? (place === "minority" ? [value] : others) : placed(selection.minority, "minority");
  return { ...selection, minority, exclude };
}

function valueRows(
  attribute: AttributeSummary,
  selection: Selection,
  onChange: (next: Selection) => void,
): HTMLElement {
  const rows = attribute.values.map(({ value, count }, row) => {
    const now = selection.exclude?.includes(value)
      ? "out"
      : selection.minority?.includes(value)
        ? "minority"
        : "majority";
    const segments = (Object.keys(PLACES) as Place[]).map((place) => {
      const input = make("input", { type: "radio", name: `value-${row}`, checked: place === now });
      input.addEventListener("change", () => onChange(moved(attribute, selection, value, place)));
      return make("label", {}, input, PLACES[place]);
    });
    return make(
      "div",
      { class: "value", role: "radiogroup", "aria-label": value, "data-place": now },
      make("p", {}, make("strong", {}, value), make("span", {}, counted(count, "member"))),
      make("div", { class: "segments" }, ...segments),
    );
  });
  return make("div", { class: "values" }, ...rows);
}

export function groupChoices(
  summary: Summary,
  selection: Selection | undefined,
  onChange: (next: Selection) => void,
): HTMLElement | undefined {
  // Columns with few values are the likely ones.
  const attributes = usable(summary).sort((one, other) => one.distinct - other.distinct);
  if (!attributes.length) return undefined;
  const chosen = attributes.find(({ name }) => name === selection?.attribute);
  const options = attributes.map(({ name, values, distinct }): [string, string] => [
    name,
    `${name} (${distinct > NAMED_VALUES ? counted(distinct, "value") : values.map(({ value }) => value).join(", ")})`,
  ]);
  const choices = make(
    "div",
    { class: "choices" },
    dropDown("Form the groups by", "attribute", options, chosen?.name, (attribute) =>
      onChange({ attribute, directed: selection?.directed }),
    ),
  );
  if (!chosen || !selection) return choices;
  choices.append(valueRows(chosen, selection, onChange));
  const unlisted = chosen.distinct - chosen.values.length;
  if (unlisted) choices.append(note(`The majority also takes the ${counted(unlisted, "rarer value")} not listed.`));
  if (chosen.missing) choices.append(note(`Left out for having no value: ${counted(chosen.missing, "member")}.`));
  if (summary.directed)
    choices.append(
      tickBox("Keep the links’ direction when ranking", "directed", selection.directed === true, (directed) =>
        onChange({ ...selection, directed }),
      ),
    );
  return choices;
}
