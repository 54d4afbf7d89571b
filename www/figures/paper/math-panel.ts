import { fill, make, setChildren } from "../../element/dom.js";
import { Panel } from "../../element/panels/panel.js";
import type { Table } from "../../element/table.js";
import { decimal } from "../../words/numbers.js";

/** A number, an operator, or the top and bottom of a fraction. */
type Term = number | null | string | [Term[], Term[]];

/** A symbol with its subscript, the terms that make it, and its value. */
export type Equation = [symbol: string, subscript: string, terms: Term[], value: number | null];

function math(tag: string, ...children: (Element | string)[]): Element {
  return fill(document.createElementNS("http://www.w3.org/1998/Math/MathML", tag), {}, ...children);
}

const valueIn = (term: number | null): string => (term === null ? "undefined" : decimal(term, 3));

function markUp(term: Term): Element {
  if (typeof term === "string") return fill(math("mo", term), { stretchy: "false" });
  if (Array.isArray(term)) return math("mfrac", ...term.map((part) => math("mrow", ...part.map(markUp))));
  return math(term === null ? "mtext" : "mn", valueIn(term));
}

function inline(term: Term): string {
  if (Array.isArray(term))
    return term.map((part) => (part.length > 1 ? `(${inlineAll(part)})` : inlineAll(part))).join(" / ");
  return typeof term === "string" ? term : valueIn(term);
}

const inlineAll = (terms: Term[]): string => terms.map(inline).join(" ");

/** Equations in MathML, with numbers in place of their symbols. */
export class MathPanel extends Panel {
  readonly #lines = make("div");
  #equations: Equation[] = [];

  constructor() {
    super({}, "numbers");
    this.#lines.style.cssText =
      "display:grid;grid-template-columns:repeat(auto-fit,minmax(290px,1fr));gap:16px;justify-items:start;font-size:16px";
    this.element.append(this.#lines);
  }

  show(equations: Equation[]): void {
    this.#equations = equations;
    const line = ([symbol, subscript, terms, value]: Equation): Element => {
      const name = math("msub", math("mi", symbol), math("mi", subscript));
      return fill(math("math", name, ...["=", ...terms, "=", value].map(markUp)), { display: "block" });
    };
    setChildren(this.#lines, equations.map(line));
  }

  override lines(): string[] {
    return this.#equations.map(([symbol, subscript, terms, value]) =>
      inlineAll([`${symbol}(${subscript})`, "=", ...terms, "=", value]),
    );
  }

  table(): Table {
    const rows = this.#equations.map(([symbol, subscript, , value]) => [`${symbol} ${subscript}`, value]);
    return { title: "", columns: ["Symbol", "Value"], rows };
  }
}
