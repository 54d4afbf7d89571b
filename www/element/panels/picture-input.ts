import { arrowOf, isDismissal } from "./keys.js";

/** A finger is blunter than a mouse: this much around the smallest dot makes a 44-pixel target. */
const TOUCH_REACH = 20;
const MOUSE_REACH = 8;
const KEY_STEP = 16;
/** A press that moves less than this is a tap. */
const DRAG_START = 6;

type Point = [x: number, y: number];

/** What pointers and keys can do to a picture. */
export interface Handle {
  focus(): number | undefined;
  isZoomed(): boolean;
  /** The order in which the arrow keys visit people. */
  order(): number[];
  pointOf(event: MouseEvent): Point;
  nodeAt(x: number, y: number, reach: number): number | undefined;
  placeOf(node: number): Iterable<number>;
  setFocus(node?: number): void;
  hold(node: number, x: number, y: number): void;
  release(): void;
  pick?(node: number): void;
  moveView?(factor: number, right?: number, down?: number, centre?: Point): void;
}

export function followInput(box: HTMLElement, picture: Handle): void {
  followPointer(box, picture);
  box.addEventListener("keydown", (event) => onKey(event, picture));
  box.addEventListener("keyup", picture.release);
  box.addEventListener("blur", () => picture.setFocus());
  if (!picture.moveView) return;
  // A plain wheel scrolls the page. A pinch on a trackpad arrives as a wheel with Control.
  box.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    picture.moveView?.(Math.exp(-Math.max(-50, Math.min(50, event.deltaY)) / 100), 0, 0, picture.pointOf(event));
  });
}

function followPointer(box: HTMLElement, picture: Handle): void {
  let press: { at: Point; hasMoved: boolean } | undefined;
  const focusUnder = (event: PointerEvent): void =>
    picture.setFocus(
      picture.nodeAt(...picture.pointOf(event), event.pointerType === "touch" ? TOUCH_REACH : MOUSE_REACH),
    );
  const end = (): void => {
    press = undefined;
    picture.release();
  };
  box.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    press = { at: picture.pointOf(event), hasMoved: false };
    box.setPointerCapture(event.pointerId);
    focusUnder(event);
  });
  box.addEventListener("pointermove", (event) => {
    if (!press) return focusUnder(event);
    const [[x, y], focus] = [picture.pointOf(event), picture.focus()];
    const [right, down] = [x - press.at[0], y - press.at[1]];
    if (!press.hasMoved && Math.hypot(right, down) < DRAG_START) return;
    press = { at: [x, y], hasMoved: true };
    if (picture.isZoomed()) picture.moveView?.(1, right, down);
    else if (focus !== undefined) picture.hold(focus, x, y);
  });
  box.addEventListener("pointerup", ({ pointerType }) => {
    const picked = press?.hasMoved === false ? picture.focus() : undefined;
    end();
    if (picked === undefined || !picture.pick) return;
    if (pointerType === "touch") picture.setFocus();
    picture.pick(picked);
  });
  box.addEventListener("pointercancel", () => {
    end();
    picture.setFocus();
  });
  box.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || picture.setFocus());
}

function onKey(event: KeyboardEvent, picture: Handle): void {
  const [arrow, focus] = [arrowOf(event), picture.focus()];
  if (arrow && event.ctrlKey) {
    picture.moveView?.(1, -3 * KEY_STEP * arrow[0], -3 * KEY_STEP * arrow[1]);
  } else if (arrow && event.shiftKey && focus !== undefined) {
    const [x = 0, y = 0] = picture.placeOf(focus);
    picture.hold(focus, x + KEY_STEP * arrow[0], y + KEY_STEP * arrow[1]);
  } else if (arrow) {
    const order = picture.order();
    picture.setFocus(order.at(focus === undefined ? 0 : (order.indexOf(focus) + arrow[0] + arrow[1]) % order.length));
  } else if ((event.key === "Enter" || event.key === " ") && focus !== undefined) {
    event.preventDefault();
    picture.pick?.(focus);
  } else if (!event.ctrlKey && !event.metaKey && "+=-".includes(event.key)) {
    picture.moveView?.(event.key === "-" ? 1 / 1.5 : 1.5);
  } else if (isDismissal(event)) {
    picture.setFocus();
  }
}
