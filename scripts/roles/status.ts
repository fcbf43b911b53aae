import { setTimeout as sleep } from 'node:timers/promises';
import type { RulesetStatusDoc, Stamp } from '@food-chain/rules-engine/documents';
import { describeProblem } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import { readStatus } from '../../functions/src/rulesets/design-documents.ts';
import { inUsersLanguage } from '../terminal/language.ts';

const POLL_MS = 100;

/** The status once it takes an edit into account, or nothing if the functions stay silent. */
export async function statusAfter(
  db: Firestore,
  editedAt: Stamp,
  patienceMs: number,
): Promise<RulesetStatusDoc | undefined> {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(POLL_MS)) {
    const status = await readStatus(db);
    if (status && status.checkedAt.toMillis() >= editedAt.toMillis()) return status;
  }
  return undefined;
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
