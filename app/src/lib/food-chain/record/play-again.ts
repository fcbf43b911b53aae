import type { Origin } from '@food-chain/rules-engine/documents';
import { act, joinQueue } from '#lib/food-chain/lobby/actions.ts';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { practiceDifficulty } from '#lib/food-chain/lobby/remembered.ts';

/** Waits until the seat is free, and asks for another game of the same kind. */
export async function playAgain(origin: Origin): Promise<void> {
  await lobby.until(() => lobby.player !== undefined && !lobby.player?.currentGame);
  if (origin.kind === 'queue') await joinQueue();
  if (origin.kind === 'practice')
    await act({ type: 'practice', role: null, difficulty: practiceDifficulty.current });
}
