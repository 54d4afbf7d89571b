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

const canFormGroups = (reading: Reading): boolean =>
  "summary" in reading && reading.summary.attributes.some(({ distinct }) => distinct > 1);

/** A graph file's own attributes may be mere labels and shapes, with its groups in another file. */
const isWhole = (reading: Reading): boolean =>
  "summary" in reading &&
  canFormGroups(reading) &&
  (reading.summary.tables.length > 0 || reading.summary.suggestedAttribute !== null);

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

/** Whether files read together say more than `apart`, even if that is only why they don't fit each other. */
function belongTogether(together: Reading, apart: Reading): boolean {
  const attributesOf = (reading: Reading): number => ("summary" in reading ? reading.summary.attributes.length : 0);
  if ("summary" in together || attributesOf(apart)) return attributesOf(together) > attributesOf(apart);
  const isBroken = "refusal" in apart && !apart.refusal.needsChoice;
  return !isBroken && Boolean(together.refusal.tables?.some(({ role }) => role === "nodes"));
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
  const isNewVersion = inUse && joined(inUse, added).files.length === inUse.files.length;
  const isOpen = inUse && (isNewVersion || !canFormGroups(inUse) || (!isWhole(inUse) && "refusal" in best));
  const waiting = refused && narrowed(refused, (file) => !inUse?.files.includes(file));
  // Files that didn't fit those in use have had their turn: these are more likely to be their replacement.
  const didNotFit = waiting?.files.length !== refused?.files.length;
  for (const earlier of didNotFit ? [isOpen && inUse, waiting] : [waiting, isOpen && inUse]) {
    const source = earlier && joined(earlier, added);
    if (isWhole(best) || !source || source.files.length === added.length) continue;
    if (earlier === inUse && canFormGroups(best)) continue;
    // Only one worker holds data at a time. A stopped session reads its files again if it is wanted.
    if ("session" in best) best.session.stop();
    const together = await readSource(source);
    if (belongTogether(together, best)) best = together;
    else if ("session" in together) together.session.stop();
  }
  return best;
}
