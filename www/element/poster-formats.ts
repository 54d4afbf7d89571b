import { fill, make } from "./dom.js";
import type { CanvasPanel } from "./panels/panel.js";
import { colourOf, FONT, fontOf, type Poster } from "./poster.js";

const PIXEL_RATIO = 2;

function bitmapOf(panel: CanvasPanel, inks: Uint32Array): HTMLCanvasElement {
  const canvas = make("canvas");
  panel.paintOn(canvas, PIXEL_RATIO, inks);
  return canvas;
}

export function posterAsPng({ width, height, inks, words, boxes, drawings }: Poster): HTMLCanvasElement {
  const canvas = make("canvas", { width: PIXEL_RATIO * width, height: PIXEL_RATIO * height });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  context.fillStyle = colourOf(inks, "paper");
  context.fillRect(0, 0, width, height);
  for (const { panel, x, y } of drawings) {
    context.drawImage(bitmapOf(panel, inks), x, y, ...panel.size);
  }
  for (const box of boxes) {
    context.fillStyle = box.fill;
    context.fillRect(box.x, box.y, box.width, box.height);
  }
  for (const line of words) {
    Object.assign(context, { font: fontOf(line), fillStyle: line.colour });
    context.fillText(line.text, line.x, line.y);
  }
  return canvas;
}

export function posterAsSvg({ title, width, height, inks, words, boxes, drawings }: Poster): string {
  const part = (tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
  const drawn = drawings.map(({ panel, x, y }) => {
    const place = { x, y, width: panel.size[0], height: panel.size[1] };
    if (panel.isTooDenseForVectors) return part("image", { ...place, href: bitmapOf(panel, inks).toDataURL() });
    const { documentElement } = new DOMParser().parseFromString(panel.svg(inks), "image/svg+xml");
    return fill(documentElement, { ...place, "stroke-linejoin": "round" });
  });
  const svg = part(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    part("title", {}, title),
    part("rect", { width, height, fill: colourOf(inks, "paper") }),
    ...drawn,
    ...boxes.map((box) => part("rect", box)),
    ...words.map(({ text, x, y, size, colour, weight }) =>
      part("text", { x, y, fill: colour, "font-size": size, "font-weight": weight }, text),
    ),
  );
  return new XMLSerializer().serializeToString(svg);
}
