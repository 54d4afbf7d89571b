import { readFile } from "node:fs/promises";

export async function press(figure, label) {
  const menu = figure.getByRole("dialog");
  if (!(await menu.isVisible())) await figure.getByRole("button", { name: "Share, save" }).click();
  await menu.getByRole("button", { name: label, exact: true }).click();
}

/** The link or code that the menu gives. */
export async function copied(figure, label) {
  await press(figure, label);
  return figure.getByRole("textbox").inputValue();
}

/** The bytes of the file that the menu saves. */
export async function saved(figure, kind) {
  const [download] = await Promise.all([figure.page().waitForEvent("download"), press(figure, kind)]);
  return readFile(await download.path());
}
