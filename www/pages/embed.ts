import { naturalHeight } from "../element/addresses.js";
import framedStyles from "../styles/framed.css";
import { keepStateInLink } from "./linked-state.js";

const figure = document.createElement("homophily-figure");
const isFramed = parent !== window;
document.documentElement.classList.toggle("framed", isFramed);

/** A host that listens can give the frame the height that the figure would take if it had the choice. */
function reportHeight(): void {
  const height = naturalHeight(figure);
  if (height) parent.postMessage({ type: "homophily:height", height }, "*");
}

void keepStateInLink(figure).then(() => {
  document.documentElement.dataset.theme = figure.getAttribute("theme") ?? "auto";
  document.querySelector("main")?.append(figure);
  if (!isFramed) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(framedStyles);
  figure.shadowRoot?.adoptedStyleSheets.push(sheet);
  figure.toggleAttribute("data-fill", true);
  new ResizeObserver(reportHeight).observe(figure);
  new MutationObserver(reportHeight).observe(figure, { attributeFilter: ["data-state", "data-busy"] });
  // Closing a drawer of controls frees room without changing the size of a figure that fills its frame.
  figure.shadowRoot?.addEventListener("toggle", reportHeight, { capture: true });
});
