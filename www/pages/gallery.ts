// The gallery's list of figures. It is written into the page when the site is built, so the page needs no script of its own.
import type { Limit } from "#core";
import type { Figure } from "../element/figure.js";
import { allowedFor, attributeOf, format, type Param } from "../element/params.js";
import { loadCore } from "../engine/core.js";
import { FIGURES } from "../figures/registry.js";

type Row = [attribute: string, meaning: string, allowed: string, initial: string];

function meaningOf(param: Param): string {
  if (param.kind === "seed") return "The random draw. One seed always gives the same figure";
  const ends = param.kind === "slider" && param.ends?.map((end) => `“${end}”`).join(" to ");
  return ends ? `${param.label}, from ${ends}` : param.label;
}

function rowsOf({ params, controls, drawers = {} }: Figure, limits: Limit[]): Row[] {
  const entries = Object.entries(params);
  const names = (keys: readonly string[], separator: string): string => keys.map(attributeOf).join(separator);
  const controllable = entries.filter(([, { kind }]) => kind !== "list").map(([key]) => key);
  const usual = (names(controls, " ") || "none") + (Object.keys(drawers).length ? ", and more in drawers" : "");
  return [
    ...entries.map(
      ([key, param]): Row => [
        attributeOf(key),
        meaningOf(param),
        allowedFor(param, limits),
        format(param.initial) || "empty",
      ],
    ),
    ["controls", "The controls to show", `all, none, or some of ${names(controllable, ", ")}`, usual],
  ];
}

/** `asText` makes a string safe to put in markup. */
export async function galleryMarkup(asText: (text: string) => string): Promise<string> {
  const limits = (await loadCore()).engine.limits();
  const link = ({ name, title }: Figure): string =>
    `<li><a href="#${name}"><code>${name}</code> ${asText(title)}</a></li>`;
  const row = ([attribute, ...cells]: Row): string =>
    `<tr><th scope="row"><code>${attribute}</code></th>${cells.map((cell) => `<td>${asText(cell)}</td>`).join("")}</tr>`;
  const head = ["Attribute", "Meaning", "Allowed", "Default"]
    .map((column) => `<th scope="col">${column}</th>`)
    .join("");
  const section = (figure: Figure): string => `<section id="${figure.name}">
    <h2><code>${figure.name}</code></h2>
    <p>${asText(figure.about)}</p>
    <homophily-figure name="${figure.name}"></homophily-figure>
    <div class="wide"><table class="attributes" aria-label="Attributes of ${figure.name}">
      <thead><tr>${head}</tr></thead>
      <tbody>${rowsOf(figure, limits).map(row).join("")}</tbody>
    </table></div>
  </section>`;
  return `<nav aria-label="Figures"><ul class="contents">${FIGURES.map(link).join("")}</ul></nav>
    ${FIGURES.map(section).join("")}`;
}
