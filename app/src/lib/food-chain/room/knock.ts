import type { Problem } from '#lib/firebase/requests.ts';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';

/** Has the server look at a room afresh. Resolves to what, if anything, keeps this player out of it. */
export function knock(code: string): Promise<Problem | null> {
  return lobby.ask({ type: 'enter-room', code, name: null });
}
