// For a page whose one figure keeps its state in the address. It asks nothing of the figure but its attributes.

/** Safari refuses more than a hundred changes of address in ten seconds. */
const SETTLE_MILLISECONDS = 200;

/** Sets the figure's attributes from the query string, ignoring unknown keys, and keeps the address up to date. */
export async function keepStateInLink(figure: HTMLElement): Promise<void> {
  const { observedAttributes } = (await customElements.whenDefined(figure.localName)) as unknown as {
    observedAttributes: string[];
  };
  for (const [key, value] of new URLSearchParams(location.search)) {
    // Some editors leave the "amp;" of an escaped "&" in a pasted address.
    const name = key.toLowerCase().replace(/^(amp;)+/, "");
    // Neither the page's own choice of figure, nor a key that a tracker has added again, is overruled.
    if (observedAttributes.includes(name) && !figure.hasAttribute(name)) figure.setAttribute(name, value);
  }
  let timer: number | undefined;
  figure.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const page = new URLSearchParams(location.search).get("page");
      const { attributeList = [] } = figure as { attributeList?: [string, string][] };
      const query = new URLSearchParams([...(page ? [["page", page]] : []), ...attributeList]);
      history.replaceState(null, "", `?${query}${location.hash}`);
    }, SETTLE_MILLISECONDS);
  });
}
