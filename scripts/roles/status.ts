import { isDeepStrictEqual } from 'node:util';
import {
  describeUnopened,
  openRuleset,
  RULESET_STATUS_PATH,
  rulesetPath,
  type RulesetStatusDoc,
  type Stamp,
} from '@food-chain/rules-engine/documents';
import { RULEBOOK_CAST } from '@food-chain/rules-engine/food-chain';
import { describeProblem, reviewDesign } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import pRetry from 'p-retry';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';
import { formatTable } from '../terminal/table.ts';
import { readStatus, snapshotDesign } from './stored.ts';

const POLL_MS = 100;
const REPAIR = 'The functions repair this within a minute, if they are running.';

const CAST_REPAIR = 'The functions repair this when a game asks for it, at the next edit, or within an hour.';

class NotChecked extends UserError {}

/** The status once it takes an edit into account. Rejects if the functions stay silent. */
export function statusAfter(db: Firestore, editedAt: Stamp, patienceMs: number): Promise<RulesetStatusDoc> {
  return pRetry(
    async () => {
      const status = await readStatus(db);
      if (status.ok && status.value.checkedAt.toMillis() >= editedAt.toMillis()) return status.value;
      throw new NotChecked('No function has checked the change yet. Are they deployed?');
    },
    {
      retries: Infinity,
      factor: 1,
      minTimeout: POLL_MS,
      maxRetryTime: patienceMs,
      shouldRetry: ({ error }) => error instanceof NotChecked,
    },
  );
}

/** Describes the status, once the documents bear it out. If they do not, that is a `UserError`. */
export async function verifyStatus(db: Firestore): Promise<string> {
  const design = await snapshotDesign(db);
  const opened = await readStatus(db);
  if (!opened.ok) {
    const { kind } = opened.error;
    if (kind === 'missing' && !design.seeded) return 'Nothing has been published yet.';
    const advice =
      kind === 'newer' ? 'Deploy that release, or delete the document to have it rebuilt.' : REPAIR;
    throw new UserError(`${describeUnopened(RULESET_STATUS_PATH, opened.error)}. ${advice}`);
  }

  const status = opened.value;
  const paths = [status, ...status.casts]
    .flatMap(({ live, draft }) => [live, draft])
    .filter((hash) => hash !== null)
    .map(rulesetPath);
  const rulesets = (await db.getAll(...paths.map((path) => db.doc(path)))).map((stored) => {
    const ruleset = openRuleset(stored);
    if (ruleset.ok) return ruleset.value;
    const isRulebooks = [status.live, status.draft].includes(stored.id);
    throw new UserError(
      `A ruleset in use, ${describeUnopened(stored.ref.path, ruleset.error)}. ${isRulebooks ? REPAIR : CAST_REPAIR}`,
    );
  });

  const due = reviewDesign(design, { status, publications: [], rulesets }).status;
  if (isDeepStrictEqual({ ...status, ...due }, status))
    return [describeStatus(status), ...describeCasts(status)].join('\n\n');
  throw new UserError(
    `${describeStatus(status)}\nThis does not match the roles, settings and casts as they stand. Unless they were edited a moment ago, the functions are not running or are of another release.`,
  );
}

export function describeStatus(status: RulesetStatusDoc): string {
  const { live, seats, draft, hold, paused, casts } = status;
  const problems = [status, ...casts].flatMap((cast) => cast.problems);
  const stuck = casts.filter((cast) => cast.problems.length > 0).map(({ id }) => id);
  return [
    `Live: ${live}, for ${seats} players.`,
    hold && `On hold: edits are not published.${draft ? ` Practice plays the draft ${draft}.` : ''}`,
    paused && 'Paused: no new games start.',
    status.problems.length > 0 && 'The latest edits are not in use:',
    status.problems.length === 0 &&
      stuck.length > 0 &&
      `The latest edits are not in use in ${stuck.join(', ')}:`,
    ...problems.map((problem) => `  ${inUsersLanguage(describeProblem(problem))}`),
    ...[{ ...status, id: RULEBOOK_CAST }, ...casts].flatMap(({ id, warnings }) =>
      warnings.map((warning) => `Warning, ${id}: ${inUsersLanguage(warning)}`),
    ),
  ]
    .filter(Boolean)
    .join('\n');
}

function describeCasts({ casts }: RulesetStatusDoc): string[] {
  const rows = casts.map(({ id, seats, live, draft }) => [id, String(seats), live ?? 'none', draft ?? '']);
  const header = ['cast', 'seats', 'live', casts.some(({ draft }) => draft) ? 'draft' : ''];
  return rows.length > 0 ? [formatTable(header, rows)] : [];
}
