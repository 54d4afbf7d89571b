import { settled } from "./figures.js";

/** The figure's visible table, as rows of text. */
export async function rowsOf(figure) {
  await settled(figure);
  return figure
    .locator(".numbers tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** The numbers in a text, in order. */
export const numbersIn = (text) =>
  [...text.matchAll(/[−-]?\d[\d,]*(?:\.\d+)?/g)].map(([number]) =>
    Number(number.replace("−", "-").replaceAll(",", "")),
  );

export const stateOf = (figure) => figure.evaluate(({ state }) => state);

export const pixelsOf = async (figure) =>
  (await settled(figure))
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

/** Clicks a slider's track at a share of its length. */
export async function clickAlong(slider, share) {
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: 13 + share * (width - 26), y: height / 2 } });
}

export async function pressKeys(target, ...keys) {
  await target.focus();
  for (const key of keys) await target.page().keyboard.press(key);
}

/** The page position of the middle of the largest patch of one group's colour in a figure's picture. */
export async function largestDot(figure, group) {
  await settled(figure);
  return figure
    .locator("canvas")
    .first()
    .evaluate((canvas, isOrange) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const isInk = (x, y) =>
        data[4 * (y * width + x) + 3] === 255 &&
        (isOrange ? 1 : -1) * (data[4 * (y * width + x)] - data[4 * (y * width + x) + 2]) > 120;
      let best = { reach: 0 };
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          let reach = 0;
          while (
            [
              [1, 0],
              [-1, 0],
              [0, 1],
              [0, -1],
              [0.7, 0.7],
              [-0.7, -0.7],
              [0.7, -0.7],
              [-0.7, 0.7],
            ].every(([dx, dy]) => isInk(Math.round(x + dx * reach), Math.round(y + dy * reach)))
          )
            reach++;
          if (reach > best.reach) best = { x, y, reach };
        }
      }
      const box = canvas.getBoundingClientRect();
      return { x: box.x + (best.x * box.width) / width, y: box.y + (best.y * box.height) / height };
    }, group === "orange");
}
