import { readFileSync } from "node:fs";

export const pinned = JSON.parse(readFileSync(new URL("../reference/pinned.json", import.meta.url)));

/** FNV-1a over whole numbers. It also runs in pages, and the crate's tests have its twin. */
export function fingerprint(numbers) {
  return numbers.reduce((hash, number) => Math.imul(hash ^ number, 16777619) >>> 0, 2166136261);
}

/** The people of a figure's picture, with their groups and links, from its CSV. */
export function peopleIn(csv) {
  const people = [...String(csv).matchAll(/"Person (\d+)",".*?",(?:"(Orange|Blue)"|(\d+))/g)];
  return fingerprint(
    people.flatMap(([, person, group, links]) => [Number(person), group ? group.length : Number(links)]),
  );
}
