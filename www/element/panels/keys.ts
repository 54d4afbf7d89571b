const ARROWS: Record<string, readonly [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The direction of an arrow key, which then doesn't scroll the page. */
export function arrowOf(event: KeyboardEvent): readonly [right: number, down: number] | undefined {
  const arrow = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow;
}

export function isDismissal(event: KeyboardEvent): boolean {
  return event.key === "Escape";
}
