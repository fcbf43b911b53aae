import { setTimeout as sleep } from 'node:timers/promises';
import type { DocumentSnapshot } from 'firebase-admin/firestore';
import type { AdvanceGame } from './advance.ts';

/** How long the phase's timer has a command to itself. Two passes at once would only make one of them start again. */
const TIMER_HEAD_START_MS = 250;

/** The safety net behind the timer: advances the game if a command is still unanswered. */
export async function answerIfPending(
  advanceGame: AdvanceGame,
  gameId: string,
  { ref, createTime }: Pick<DocumentSnapshot, 'ref' | 'createTime'>,
): Promise<void> {
  const ageMs = Math.max(0, Date.now() - (createTime?.toMillis() ?? 0));
  if (ageMs < TIMER_HEAD_START_MS) await sleep(TIMER_HEAD_START_MS - ageMs);
  if ((await ref.get()).get('pending') === true) await advanceGame(gameId);
}
