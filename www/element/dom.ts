export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function fill<E extends Element>(element: E, attributes: Attributes, ...children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

/** Builds an element. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, ...children);
}

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Like `replaceChildren`, but where only the words differ, only they change: new nodes cost a restyling. */
export function setChildren(parent: Element, children: Node[]): void {
  const isAlike = (child: Node, old: Node | undefined): boolean =>
    child instanceof Text ? old instanceof Text : child.cloneNode().isEqualNode(old?.cloneNode() ?? null);
  const olds = [...parent.childNodes];
  if (olds.length !== children.length || !children.every((child, place) => isAlike(child, olds[place]))) {
    parent.replaceChildren(...children);
    return;
  }
  for (const [place, child] of children.entries()) {
    const old = olds[place];
    if (old instanceof Element) setChildren(old, [...child.childNodes]);
    else if (old && old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  }
}

/** Leaves unchanged text alone, so that it causes no layout and a screen reader doesn't repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) setChildren(element, text ? [new Text(text)] : []);
}

/** Like `setText`, with the words "orange" and "blue" in their group's colour and after its shape. */
export function setProse(element: Element, text: string): void {
  if (element.textContent === text) return;
  const nodeOf = (part: string, place: number): Node =>
    place % 2 ? make("b", { class: part.toLowerCase() }, part) : new Text(part);
  setChildren(element, text ? text.split(/\b(orange|blue)\b/i).map(nodeOf) : []);
}

/** Setting `hidden` to what it already is would still restyle the element. */
export function setHidden(element: Element, isHidden: boolean): void {
  element.toggleAttribute("hidden", isHidden);
}

/** Saves a file through the browser's downloads. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
