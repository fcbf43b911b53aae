import { careerIn } from '@food-chain/rules-engine/documents';
import type { Career } from '@food-chain/rules-engine/food-chain/record';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';

/** This player's career. While the server has none that opens, it is added up here from their games. */
export function watchedCareer(): { readonly current: Career | undefined } {
  const stored = watched((link) => link.career());
  const played = $derived(
    Object.values(lobby.player?.record ?? {}).reduce((sum, { games }) => sum + games, 0),
  );
  const games = watched(
    (link) => stored.current === null && lobby.player !== undefined && link.history(Math.max(played, 1)),
  );
  // The last one stays on screen while a merge has it worked out again.
  let current: Career | undefined = $state.raw();
  $effect(() => {
    if (stored.current) current = stored.current;
    else if (games.current) current = careerIn(games.current);
  });
  return {
    get current() {
      return current;
    },
  };
}
