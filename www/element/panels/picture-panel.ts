import type { Look, Network, Picture, Sheet } from "#core";
import type { Pool } from "../../engine/pool.js";
import { counted, decimal } from "../../words/numbers.js";
import { button, make } from "../dom.js";
import type { Work } from "../jobs.js";
import type { Table } from "../table.js";
import { CanvasPanel, type PanelHost, type PanelOptions } from "./panel.js";
import { followInput } from "./picture-input.js";

/** Nodes times steps in one call of the layout: short enough to end before a cancelled worker is stopped. */
const LAYOUT_CHUNK = 200_000;
/** More dots and links than this would make an SVG too heavy to write or to open. */
const MOST_VECTOR_SHAPES = 30_000;
const MOST_TABLE_ROWS = 1000;

/** Beyond this a picture is a blur, and its layout takes too long. */
export const MOST_PICTURED_NODES = 100_000;

export interface PictureOptions extends PanelOptions {
  /** What a tap, or Enter, on a person does. `pickHint` says it, as in "starts the news there". */
  onPick?(node: number): void;
  pickHint?: string;
  /** The lines shown beside a person, in place of their group and links. */
  describe?(node: number): string[];
  canZoom?: boolean;
}

export interface PictureHost extends PanelHost {
  pool: Pool;
  track(work: Work, signal: AbortSignal): void;
}

/** The network picture. People can be pointed at, dragged and picked, by pointer or by keys. */
export class PicturePanel extends CanvasPanel {
  readonly #host: PictureHost;
  readonly #options: PictureOptions;
  #picture: Picture | undefined;
  #groups: Uint8Array = new Uint8Array();
  #degrees: Float64Array = new Float64Array();
  #byDegree: number[] | undefined;
  #linkWord = "link";
  #look: Look = {};
  #focus: number | undefined;
  #canDrag = true;
  #zoom = 1;
  #isLayingOut = false;
  /** Aborted when another network is shown. */
  #showing = new AbortController();

  constructor(host: PictureHost, options: PictureOptions) {
    const hints = ["Network picture. Arrow keys go from person to person", "with Shift they move one"];
    if (options.pickHint) hints.push(`Enter ${options.pickHint}`);
    if (options.canZoom) hints.push("plus and minus zoom; Control and arrows pan");
    super(host, options, "picture", `${hints.join("; ")}.`);
    this.#host = host;
    this.#options = options;
    followInput(this.box, {
      focus: () => this.#focus,
      isZoomed: () => this.#zoom > 1,
      order: () => this.#order(),
      pointOf: (event) => this.pointOf(event),
      nodeAt: (x, y, reach) => this.#picture?.nodeAt(x, y, reach),
      placeOf: (node) => this.#picture?.dot(node) ?? [],
      setFocus: (node) => this.#setFocus(node),
      hold: (node, x, y) => this.#hold(node, x, y),
      release: () => this.#release(),
      pick: options.onPick,
      moveView: options.canZoom ? (...move) => this.#moveView(...move) : undefined,
    });
    if (options.canZoom) this.#offerZoom();
  }

  /** Shows a network as a web; the caller may free it. Unless `afresh`, its nodes are the same people as before. */
  show(network: Network, afresh = false): void {
    this.#picture?.show(network, afresh);
    this.#picture ??= new this.host.engine.Picture(network);
    this.box.classList.remove("waiting");
    this.#groups = network.groups();
    this.#degrees = network.scores();
    this.#linkWord = network.isDirected() ? "follower" : "link";
    this.#byDegree = undefined;
    this.#canDrag = true;
    if ((this.#focus ?? 0) >= this.#groups.length) this.#focus = undefined;
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#isLayingOut = this.#picture.stepsNeeded() > 0;
    if (this.#isLayingOut) this.#layOutElsewhere(this.#picture, network.links());
    this.invalidate();
  }

  /** Veils the picture until the next `show`: it is about to be out of date. */
  clear(): void {
    this.#showing.abort();
    this.box.classList.add("waiting");
  }

  /** Gives up a layout that is under way elsewhere. A finished one is kept. */
  stopLayout(): void {
    if (this.#isLayingOut) this.clear();
  }

  /** False from `clear` until the next `show`. */
  get isCurrent(): boolean {
    return !this.#showing.signal.aborted;
  }

  /** Sends the people to their places in `order`, with the first `top` set apart. */
  lineUp(order: Uint32Array, top: number): void {
    this.#picture?.lineUp(order, top);
    this.#byDegree = [...order];
    this.#canDrag = false;
    this.invalidate();
  }

  ring(): void {
    this.#picture?.ring();
    this.#byDegree = [...this.#groups.keys()];
    this.#canDrag = false;
  }

  /** Spreads news once, for `look.news` to show. Returns who heard it and at which step, in order. */
  traceNews(source: number, probability: number, seed: number): { node: number; step: number }[] {
    const pairs = this.#picture?.traceNews(source, probability, seed) ?? [];
    return Array.from({ length: pairs.length / 2 }, (_, place) => ({
      node: pairs[2 * place] ?? 0,
      step: pairs[2 * place + 1] ?? 0,
    }));
  }

  get nodeCount(): number {
    return this.#groups.length;
  }

  /** Whether most of the picture is on screen. */
  get isInFullView(): boolean {
    const { top, height } = this.box.getBoundingClientRect();
    return top + 0.7 * height < innerHeight;
  }

  set look(look: Look) {
    this.#look = look;
    this.invalidate();
  }

  table(): Table {
    const order = this.#order();
    const rows = order
      .slice(0, MOST_TABLE_ROWS)
      .map((node) => [`Person ${decimal(node + 1)}`, this.#groupName(node), this.#degrees[node] ?? 0]);
    const title =
      order.length > rows.length
        ? `The ${decimal(rows.length)} best-connected people in the picture`
        : "The people in the picture";
    return { title, columns: ["Person", "Group", `Number of ${this.#linkWord}s`], rows };
  }

  override get isTooDenseForVectors(): boolean {
    return (this.#picture?.shapeCount() ?? 0) > MOST_VECTOR_SHAPES;
  }

  override free(): void {
    super.free();
    this.#showing.abort();
    this.#picture?.free();
    this.#picture = undefined;
  }

  protected override advance(seconds: number): boolean {
    return this.#picture?.advance(...this.size, seconds) ?? false;
  }

  protected paint(sheet: Sheet): void {
    if (!this.#picture) return;
    const focus = this.#focus;
    sheet.drawPicture(this.#picture, { ...this.#look, focus });
    if (focus === undefined) {
      this.showTip([]);
      return;
    }
    const usual = `${this.#groupName(focus)}, ${counted(this.#degrees[focus] ?? 0, this.#linkWord)}`;
    const [x, y] = this.#picture.dot(focus);
    this.showTip(this.#options.describe?.(focus) ?? [usual], x, y);
  }

  #groupName(node: number): string {
    return this.#groups[node] ? "Orange" : "Blue";
  }

  #order(): number[] {
    const degrees = this.#degrees;
    this.#byDegree ??= [...degrees.keys()].sort((a, b) => (degrees[b] ?? 0) - (degrees[a] ?? 0));
    return this.#byDegree;
  }

  #layOutElsewhere(picture: Picture, links: Uint32Array): void {
    const [groups, steps, { signal }] = [this.#groups, picture.stepsNeeded(), this.#showing];
    this.#host.track(async (report, whenWanted) => {
      let positions: Float32Array = new Float32Array();
      // Even chunks, whatever the machine's speed, so that one network always gets one layout.
      const size = Math.max(4, Math.ceil(LAYOUT_CHUNK / (groups.length + links.length / 8)));
      for (let step = 0; step < steps; ) {
        await whenWanted();
        const aspect = this.size[0] / this.size[1] || 1;
        const end = Math.min(steps, step + size);
        const done = await this.#host.pool.call("layOut", [groups, links, positions, aspect, step, end], { signal });
        [positions, step] = [done.value, end];
        picture.place(positions);
        this.invalidate();
        report(step / steps);
      }
      this.#isLayingOut = false;
    }, signal);
  }

  #setFocus(node?: number): void {
    if (node === this.#focus) return;
    this.#focus = node;
    this.box.classList.toggle("on-person", node !== undefined);
    this.invalidate();
  }

  #hold(node: number, x: number, y: number): void {
    if (this.#canDrag) this.#picture?.hold(node, x, y);
    this.invalidate();
  }

  #release(): void {
    this.#picture?.release();
    this.invalidate();
  }

  #moveView(factor: number, right = 0, down = 0, [x, y] = [this.size[0] / 2, this.size[1] / 2]): void {
    this.#zoom = this.#picture?.moveView(factor, x, y, right, down) ?? 1;
    this.box.classList.toggle("zoomed", this.#zoom > 1);
    this.invalidate();
  }

  #offerZoom(): void {
    const zoomButton = (sign: string, label: string, factor: number): HTMLElement =>
      button(sign, () => this.#moveView(factor), { "aria-label": label });
    this.element.append(
      make("div", { class: "zoom" }, zoomButton("+", "Zoom in", 2), zoomButton("−", "Zoom out", 0.5)),
    );
  }
}
