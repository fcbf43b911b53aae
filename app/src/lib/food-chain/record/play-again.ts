import type { Origin } from '@food-chain/rules-engine/documents';
import { act, joinQueue } from '#lib/food-chain/lobby/actions.ts';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { practiceRequest } from '#lib/food-chain/lobby/practice-options.ts';

/** Waits until the seat is free, and asks for another game of the same kind. */
export async function playAgain(origin: Origin): Promise<void> {
  await lobby.until(() => lobby.player !== undefined && !lobby.player?.currentGame);
  if (origin.kind === 'queue') await joinQueue();
  if (origin.kind === 'practice') await act(practiceRequest(null));
}
