import { isDeepStrictEqual } from 'node:util';
import {
  describeUnopened,
  openRuleset,
  RULESET_STATUS_PATH,
  rulesetPath,
  type RulesetStatusDoc,
  type Stamp,
} from '@food-chain/rules-engine/documents';
import { describeProblem, reviewDesign } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import pRetry from 'p-retry';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';
import { readStatus, snapshotDesign } from './stored.ts';

const POLL_MS = 100;
const REPAIR = 'The functions repair this within a minute, if they are running.';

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
    throw new UserError(`A ruleset in use, ${describeUnopened(stored.ref.path, ruleset.error)}. ${REPAIR}`);
  });

  const due = reviewDesign(design, { status, publications: [], rulesets }).status;
  if (isDeepStrictEqual({ ...status, ...due }, status)) return describeStatus(status);
  throw new UserError(
    `${describeStatus(status)}\nThis does not match the roles and settings as they stand. Unless they were edited a moment ago, the functions are not running or are of another release.`,
  );
}

export function describeStatus({ live, seats, draft, hold, paused, problems }: RulesetStatusDoc): string {
  return [
    `Live: ${live}, for ${seats} players.`,
    hold && `On hold: edits are not published.${draft ? ` Practice plays the draft ${draft}.` : ''}`,
    paused && 'Paused: no new games start.',
    problems.length > 0 && 'The latest edits are not in use:',
    ...problems.map((problem) => `  ${inUsersLanguage(describeProblem(problem))}`),
  ]
    .filter(Boolean)
    .join('\n');
}
