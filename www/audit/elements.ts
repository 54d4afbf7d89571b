// Small pieces of the audit's page. Text from files only ever becomes a text node.
import { type Child, make, setText } from "../element/dom.js";
import { type Table, tableElement } from "../element/table.js";

export const byId = <E extends HTMLElement>(id: string): E => document.getElementById(id) as E;

/** A group's name in its colour, after its shape. */
export function groupTag(isMinority: boolean, words: string = isMinority ? "minority" : "majority"): HTMLElement {
  return make("b", { class: isMinority ? "orange" : "blue" }, words);
}

/** Our own sentences, with the first mention of each group marked. */
export function marked(text: string): Child[] {
  const parts = text.split(/\b(minority(?:’s)?|majority(?:’s)?)\b/);
  const isFirst = (part: string, place: number): boolean =>
    parts.findIndex((other, at) => at % 2 && other[1] === part[1]) === place;
  return parts.map((part, place) => (isFirst(part, place) ? groupTag(part.startsWith("minority"), part) : part));
}

export const paragraph = (text: string): HTMLElement => make("p", {}, ...marked(text));

export const note = (text: string): HTMLElement => make("p", { class: "note" }, text);

export const list = (items: string[]): HTMLElement => make("ul", {}, ...items.map((item) => make("li", {}, item)));

export function fold(summary: string, ...contents: Child[]): HTMLDetailsElement {
  return make("details", { class: "fold" }, make("summary", {}, summary), ...contents);
}

export function scrollingTable(table: Table): HTMLElement {
  // Someone's "blue" team may well be the minority, so no word from a file takes a group's colour.
  const element = tableElement(table, setText);
  return make("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": table.title }, element);
}

export function dropDown<V extends string>(
  label: string,
  name: string,
  options: [value: V, words: string][],
  chosen: V | null | undefined,
  onChange: (value: V) => void,
): HTMLElement {
  const select = make(
    "select",
    { name },
    chosen == null && make("option", { selected: true, disabled: true }, "Choose…"),
    ...options.map(([value, words]) => make("option", { value, selected: value === chosen }, words)),
  );
  select.addEventListener("change", () => onChange(select.value as V));
  return make("label", { class: "field" }, make("span", {}, label), select);
}

export function tickBox(label: string, name: string, checked: boolean, onChange: (is: boolean) => void): HTMLElement {
  const input = make("input", { type: "checkbox", name, checked });
  input.addEventListener("change", () => onChange(input.checked));
  return make("label", { class: "tick" }, input, label);
}

/** Replaces a container's contents, and keeps the focus and the scrolling where they were. */
export function refill(container: HTMLElement, ...children: Child[]): void {
  const name = container.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  const scrolled = container.querySelector(".values")?.scrollTop ?? 0;
  container.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
  container.querySelector(".values")?.scrollTo(0, scrolled);
  const same = name && `[name="${CSS.escape(name)}"]:is(:checked, :not([type=radio]))`;
  if (same) container.querySelector<HTMLElement>(same)?.focus({ preventScroll: true });
}
