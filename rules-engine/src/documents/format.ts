import * as z from 'zod/mini';
import { fail, ok, type Result } from '../core/result.ts';

type Fields = Readonly<Record<string, unknown>>;

/**
 * The one definition of a stored document. A new field is optional with a default, and raises no version.
 * Definitions bring zod with them, so code that the site's first paint loads imports only their types.
 */
export interface Format<Doc, Ids extends readonly unknown[] = never> {
  readonly path: (...ids: Ids) => string;
  /** What this release writes. A document with no `version` field is read as version 1. */
  readonly version: number;
  /** Of the current version. */
  readonly schema: z.core.$ZodType<Doc>;
  /** `upgrades[n]` turns the fields of version n into those of n + 1. No other code knows an old shape. */
  readonly upgrades?: Readonly<Record<number, (old: Fields) => Fields>>;
}

/** Why a document gave no value. One that is `newer` belongs to a later release, and must never be rewritten. */
export type Unopened =
  | { readonly kind: 'missing' }
  | { readonly kind: 'damaged'; readonly problem: string }
  | { readonly kind: 'newer'; readonly version: number };

export type Opened<Doc> = Result<Doc, Unopened>;

/** Only infers the types of a definition. */
export function defineFormat<Doc, Ids extends readonly unknown[]>(
  format: Format<Doc, Ids>,
): Format<Doc, Ids> {
  return format;
}

const versioned = z.looseObject({ version: z._default(z.int().check(z.positive()), 1) });

/** Opens what `snapshot.data()` gave, with either SDK. It never throws. */
export function openDocument<Doc>(format: Format<Doc>, data: unknown): Opened<Doc> {
  if (data === undefined) return fail({ kind: 'missing' });
  try {
    const { version } = z.parse(versioned, data);
    if (version > format.version) return fail({ kind: 'newer', version });
    return ok(z.parse(format.schema, upgrade(format, data as Fields, version)));
  } catch (error) {
    // An upgrade, or a schema that unpacks JSON, may throw anything at a damaged document.
    return fail({ kind: 'damaged', problem: describeDamage(error) });
  }
}

/** For a caller that treats a missing, a damaged and a newer document alike, and writes nothing over it. */
export function openOrNull<Doc>(format: Format<Doc>, data: unknown): Doc | null {
  const opened = openDocument(format, data);
  return opened.ok ? opened.value : null;
}

/** A line for a log or a terminal, such as `players/abc is damaged (currentGame: …)`. */
export function describeUnopened(path: string, why: Unopened): string {
  if (why.kind === 'missing') return `${path} is missing`;
  if (why.kind === 'damaged') return `${path} is damaged (${why.problem})`;
  return `${path} has format ${why.version}, which only a newer release can read`;
}

function upgrade(format: Format<unknown>, fields: Fields, from: number): Fields {
  if (from === format.version) return fields;
  const step = format.upgrades?.[from];
  if (!step) throw new Error(`no upgrade from format ${from}`);
  return upgrade(format, { ...step(fields), version: from + 1 }, from + 1);
}

function describeDamage(error: unknown): string {
  const [issue] = error instanceof z.core.$ZodError ? error.issues : [];
  if (issue) return `${issue.path.join('.') || 'the document'}: ${issue.message}`;
  return error instanceof Error ? error.message : String(error);
}
