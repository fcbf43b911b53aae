import { untrack } from 'svelte';
import type { Source, Watched } from '#lib/firebase/connection.ts';
import type { LobbyLink } from '#lib/firebase/lobby.ts';
import { lobby } from './lobby.svelte.ts';

const UNHEARD = { current: undefined, problem: null };

/** Follows whatever `pick` chooses, for as long as the calling component lives. */
export function watched<Value>(
  pick: (link: LobbyLink) => Source<Value> | false | '' | null | undefined,
): Watched<Value> {
  let latest: Watched<Value> = $state.raw(UNHEARD);
  const source = $derived(lobby.link && pick(lobby.link));
  $effect(() => {
    latest = UNHEARD;
    if (source) return untrack(() => source((found) => (latest = found)));
  });
  return {
    get current() {
      return latest.current;
    },
    get problem() {
      return latest.problem;
    },
  };
}
