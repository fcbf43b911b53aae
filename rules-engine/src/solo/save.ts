import * as z from 'zod/mini';
import { fail, ok, type Result } from '../core/index.ts';
import { countedEndings, EMPTY_SAVE, type RunRecord, type Save } from './history.ts';
import type { SoloRuleset, SoloTypes } from './ruleset.ts';
import type { RunLog, SavedRun } from './saved-run.ts';

const FORMAT = 'food-chain-solo-save';

/** The game writes 50. Each one is checked, so a file with very many would hang the page. */
const MAX_RECORDS = 1000;

export type SaveFault = 'damaged' | 'newer' | 'other-game' | 'too-large';

/** A fault comes with whatever could still be read, so that a damaged run does not cost the history. */
export type OpenedSave<T extends SoloTypes> = Result<
  Save<T>,
  { readonly fault: SaveFault; readonly salvaged: Save<T> }
>;

const headerSchema = z.looseObject({ format: z.literal(FORMAT), game: z.string(), version: z.int() });
const endingsSchema = z.record(z.string(), z.int().check(z.positive()));

/** A save as it is stored or exported, before it is turned into JSON. */
export function saveDocument<T extends SoloTypes>(
  { save: format }: SoloRuleset<T>,
  save: Save<T>,
  savedAt: number,
): Save<T> & { format: string; game: string; version: number; savedAt: number } {
  return { format: FORMAT, game: format.id, version: format.version, savedAt, ...save };
}

export function readSave<T extends SoloTypes>(ruleset: SoloRuleset<T>, text: string): OpenedSave<T> {
  try {
    const upgraded = upgrade(ruleset, JSON.parse(text.trim()));
    return upgraded.ok
      ? readParts(ruleset, upgraded.value)
      : fail({ fault: upgraded.error, salvaged: EMPTY_SAVE });
  } catch {
    return fail({ fault: 'damaged', salvaged: EMPTY_SAVE });
  }
}

function upgrade<T extends SoloTypes>(
  { save: format }: SoloRuleset<T>,
  document: unknown,
): Result<Record<string, unknown>, SaveFault> {
  const stored = headerSchema.parse(document);
  if (stored.game !== format.id) return fail('other-game');
  if (stored.version > format.version) return fail('newer');
  if (Array.isArray(stored.history) && stored.history.length > MAX_RECORDS) return fail('too-large');
  let save: object = stored;
  for (let version = stored.version; version < format.version; version++) {
    const toNext = format.upgrades[version];
    if (!toNext) return fail('damaged');
    save = toNext(save);
  }
  return ok({ ...save });
}

function readParts<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  stored: Record<string, unknown>,
): OpenedSave<T> {
  const schemas = schemasOf(ruleset);
  const current = stored.current === null ? null : readPart(schemas.current, stored.current);
  const counts = readPart(endingsSchema, stored.endings);
  const entries: unknown[] = Array.isArray(stored.history) ? stored.history : [undefined];
  const history = entries.flatMap((entry) => readPart(schemas.record, entry) ?? []);
  const save = { current: current ?? null, history, endings: countedEndings(history, counts ?? {}) };
  const whole = current !== undefined && counts !== undefined && history.length === entries.length;
  return whole ? ok(save) : fail({ fault: 'damaged', salvaged: save });
}

/** `validate` stops at the first mistake. Listing them all could fill the memory, since a file can hold millions. */
function readPart<Value>(schema: z.core.$ZodType<Value>, data: unknown): Value | undefined {
  return z.validate(schema, data) ? z.parse(schema, data) : undefined;
}

function schemasOf<T extends SoloTypes>({
  optionsSchema,
  commandSchema,
  save: { runSchema, summarySchema, keptContent },
}: SoloRuleset<T>): { current: z.core.$ZodType<SavedRun<T>>; record: z.core.$ZodType<RunRecord<T>> } {
  const log: z.core.$ZodType<RunLog<T> | null> = z._default(
    z.nullable(
      z.object({ contentHash: z.string(), options: optionsSchema, commands: z.array(commandSchema) }),
    ),
    null,
  );
  const named = { runId: z.string(), seed: z.string(), log };
  const current = z
    .object({ ...named, run: runSchema, content: keptContent?.schema ?? z._default(z.null(), null) })
    .check(z.refine(({ content, run }) => !keptContent || (!!content && keptContent.canPlay(content, run))));
  const endedAt = z.number().check(z.gte(0), z.lte(8.64e15));
  return { current, record: z.object({ ...named, endedAt, ending: z.string(), summary: summarySchema }) };
}
