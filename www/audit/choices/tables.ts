// The top of each table, with the controls that change how it is read.
import type { Choices, Role, Separator, TableChoice, TablePreview } from "#full";
import { make } from "../../element/dom.js";
import { dropDown, scrollingTable, tickBox } from "../elements.js";

const ROLES: [Role, string][] = [
  ["links", "Links"],
  ["nodes", "Members"],
  ["matrix", "A matrix"],
  ["neighbours", "Neighbours"],
  ["ignore", "Nothing of use"],
];
const SEPARATORS: [Separator, string][] = [
  ["comma", "Commas"],
  ["semicolon", "Semicolons"],
  ["tab", "Tabs"],
  ["bar", "Bars"],
  ["space", "Spaces"],
];
const COLUMN_LABELS = { source: "Source", target: "Target", id: "Names" };
const SHOWN_ROWS = 5;

type ColumnUse = keyof typeof COLUMN_LABELS;

const USES: Partial<Record<Role, ColumnUse[]>> = {
  links: ["source", "target"],
  neighbours: ["source", "target"],
  nodes: ["id"],
};

export function tableChoices(table: TablePreview, choices: Choices, onChange: (next: Choices) => void): HTMLElement {
  const { file, sheet, columns } = table;
  const title = sheet === null ? file : `${file}, sheet ${sheet}`;
  const own = choices.tables?.find((choice) => choice.file === file && choice.sheet === sheet);
  const change = (changes: TableChoice): void =>
    onChange({
      tables: [...(choices.tables ?? []).filter((other) => other !== own), { ...own, file, sheet, ...changes }],
    });
  const reshape = (changes: TableChoice): void => change({ source: null, target: null, id: null, ...changes });

  const role = own?.role ?? table.role;
  const uses = (role && USES[role]) ?? [];
  const placeOf = (use: ColumnUse): number | null => (own?.[use] as number | null | undefined) ?? table[use];
  const chooseColumn = (use: ColumnUse, place: number): void => {
    // The other end stays as it is shown, unless its column was taken: then the two swap.
    const places = uses.map((other) => [other, placeOf(other) === place ? placeOf(use) : placeOf(other)]);
    change({ role, ...Object.fromEntries(places), [use]: place });
  };
  const options = columns.map((name, place): [string, string] => [String(place), name]);
  const fields = make(
    "div",
    { class: "fields" },
    dropDown("Holds", `role ${title}`, ROLES, role, (role) => reshape({ role })),
    role !== "ignore" &&
      table.separator !== null &&
      dropDown("Split at", `separator ${title}`, SEPARATORS, table.separator, (separator) => reshape({ separator })),
    ...uses.map((use) =>
      dropDown(COLUMN_LABELS[use], `${use} ${title}`, options, placeOf(use)?.toString(), (place) =>
        chooseColumn(use, Number(place)),
      ),
    ),
  );
  const element = make("fieldset", { class: "preview" }, make("legend", {}, title), fields);
  if (role === "ignore" || !columns.length) return element;

  const rows = table.rows.slice(0, SHOWN_ROWS).map((row) => columns.map((_, place) => row[place] ?? ""));
  const preview = scrollingTable({ title: `The first rows of ${title}`, columns, rows });
  for (const row of preview.querySelectorAll("tr"))
    for (const use of uses) row.cells[placeOf(use) ?? -1]?.classList.add("chosen");
  element.append(
    tickBox("The first row names the columns", `header ${title}`, table.header, (header) => change({ header })),
    preview,
  );
  return element;
}
