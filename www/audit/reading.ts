import type { Choices, Summary } from "#full";
import { isAbort, type Refusal, Session } from "./session.js";

export interface Source {
  files: File[];
  choices: Choices;
  isSample?: boolean;
}

export interface Read extends Source {
  session: Session;
  summary: Summary;
}

export interface Refused extends Source {
  refusal: Refusal;
}

export type Reading = Read | Refused;

export const canFormGroups = (reading: Reading): boolean =>
  "summary" in reading && reading.summary.attributes.some(({ distinct }) => distinct > 1);

export async function read(compiled: WebAssembly.Module, signal: AbortSignal, source: Source): Promise<Reading> {
  const [session, { files, choices, isSample }] = [new Session(compiled), source];
  try {
    return { files, choices, isSample, session, summary: await session.call(signal, "read", files, choices) };
  } catch (error) {
    session.stop();
    if (isAbort(error)) throw error;
    return { files, choices, refusal: error as Refusal };
  }
}

/** `source` with only these files, and the choices that concern them. */
export function narrowed({ files, choices }: Source, keeps: (file: File) => boolean): Source {
  const kept = files.filter(keeps);
  return {
    files: kept,
    choices: { tables: choices.tables?.filter(({ file }) => kept.some(({ name }) => name === file)) },
  };
}

/** `source` with `added`, which replace any files of the same names. */
export function joined(source: Source, added: File[]): Source {
  const { files, choices } = narrowed(source, (file) => !added.some(({ name }) => name === file.name));
  return { files: [...files, ...added], choices };
}

/**
 * Reads newly added files. They stand alone if they can. If not, they may be the other half of the files that
 * were just refused, or of those in use, or a new version of one of them.
 */
export async function readAdded(
  readSource: (source: Source) => Promise<Reading>,
  added: File[],
  inUse: Read | undefined,
  refused: Refused | undefined,
): Promise<Reading> {
  let best = await readSource({ files: added, choices: {} });
  const isOpen = inUse && (!canFormGroups(inUse) || joined(inUse, added).files.length === inUse.files.length);
  for (const earlier of [refused, isOpen && inUse]) {
    const source = earlier && joined(earlier, added);
    if (canFormGroups(best) || !source || source.files.length === added.length) continue;
    // Only one worker holds data at a time. A stopped session reads its files again if it is wanted.
    if ("session" in best) best.session.stop();
    const together = await readSource(source);
    const asksOfBoth = earlier === inUse && "refusal" in best && "refusal" in together && together.refusal.needsChoice;
    if (canFormGroups(together) || asksOfBoth) best = together;
    else if ("session" in together) together.session.stop();
  }
  return best;
}
