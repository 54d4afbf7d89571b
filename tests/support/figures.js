/** Scrolls a figure into view, and waits until it has finished computing and moving. */
export async function settled(figure) {
  await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await figure.evaluate(async (element) => {
    const deadline = performance.now() + 60_000;
    const isAtRest = () => element.matches("[data-state=error], [data-state=ready]:not([data-busy], [data-moving])");
    // Several frames running, since a resize or a new state takes a frame to be noticed.
    for (let quiet = 0; quiet < 3; quiet = isAtRest() ? quiet + 1 : 0) {
      if (performance.now() > deadline) throw new Error(`Never came to rest: ${element.cloneNode().outerHTML}`);
      await new Promise(requestAnimationFrame);
    }
  });
  return figure;
}

export const figureNamed = (page, name) => settled(page.locator(`homophily-figure[name=${name}]`).first());

export async function summaryOf(figure) {
  return (await settled(figure)).locator(".summary").textContent();
}

export async function settleAll(page) {
  for (const figure of await page.locator("homophily-figure").all()) await settled(figure);
}
