import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { castsOf, type Ruleset } from '@food-chain/rules-engine/food-chain';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';

/** The rulesets of the live casts that have loaded so far: the rulebook's, and then the largest first. */
export function watchedCasts(): { readonly current: readonly Ruleset[] } {
  const status = watched((link) => link.rulesetStatus());
  const hashes = $derived.by(() => {
    const [rulebook, ...others] = status.current ? castsOf(status.current, { practice: false }) : [];
    return rulebook ? [rulebook, ...others.sort((a, b) => b.seats - a.seats)].map(({ hash }) => hash) : [];
  });
  const loaded = new SvelteMap<string, Ruleset>();
  $effect(() => {
    const stops = hashes.map((hash) =>
      untrack(() => lobby.link?.ruleset(hash)(({ current }) => current && loaded.set(hash, current))),
    );
    return () => {
      for (const stop of stops) stop?.();
    };
  });
  return {
    get current() {
      return hashes.flatMap((hash) => loaded.get(hash) ?? []);
    },
  };
}
