import type { Desk } from "./desk.js";
import { byId } from "./elements.js";

/** Wires up every way of giving the page a network: dropping, choosing, pasting and the sample. */
export function listenForFiles(desk: Desk): void {
  const picker = byId<HTMLInputElement>("picker");
  const onClick = (id: string, act: (button: HTMLElement) => unknown): void => {
    const button = byId<HTMLButtonElement>(id);
    button.addEventListener("click", () => act(button));
    button.disabled = false;
  };
  onClick("choose", () => picker.click());
  picker.addEventListener("change", () => {
    desk.add([...(picker.files ?? [])]);
    // Otherwise a file that has been mended couldn't be chosen again.
    picker.value = "";
  });
  onClick("sample", () => desk.trySample());
  onClick("save-links", () => desk.saveSample(0));
  onClick("save-nodes", () => desk.saveSample(1));

  onClick("paste", (button) => {
    const pasting = byId("pasting");
    pasting.hidden = !pasting.hidden;
    button.ariaExpanded = String(!pasting.hidden);
    byId("pasted-links").focus();
  });
  onClick("read-pasted", () => {
    const files = ["links", "nodes"].flatMap((kind) => {
      const { value } = byId<HTMLTextAreaElement>(`pasted-${kind}`);
      return value.trim() ? new File([value], `pasted ${kind}`) : [];
    });
    if (files.length) desk.add(files);
    else byId("pasted-links").focus();
  });
  let pastes = 0;
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof HTMLTextAreaElement || !clipboardData) return;
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes before files.
    const text = clipboardData.getData("text/plain").trimEnd();
    desk.add(/[\r\n{<]/.test(text) ? [new File([text], `pasted text ${++pastes}`)] : [...clipboardData.files]);
  });

  const followDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // A file dropped anywhere is taken: the browser would leave the page to open it.
    event.preventDefault();
    byId("drop").classList.toggle("wanted", event.type === "dragover");
    if (event.type === "drop") desk.add([...event.dataTransfer.files]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, followDrag);
}
