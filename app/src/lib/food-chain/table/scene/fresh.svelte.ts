import { untrack } from 'svelte';
import type { Moment } from '@food-chain/rules-engine/food-chain';

/** What has just been added to a list, for as long as it is acted out. Make one while a component starts. */
export class Fresh<Item extends { readonly id: string; readonly at: Moment }> {
  #ids: readonly string[] = $state.raw([]);
  readonly current: readonly Item[];

  constructor(items: () => readonly Item[], now: () => Moment, lifeMs: number) {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing is drawn from it.
    const seen = new Set(untrack(items).map(({ id }) => id));
    this.current = $derived(items().filter(({ id }) => this.#ids.includes(id)));

    $effect(() => {
      const added = items().filter(({ id }) => !seen.has(id));
      untrack(() => {
        for (const { id, at } of added) {
          seen.add(id);
          // What a reload or a reconnection brings is not news.
          if (now() - at > lifeMs) continue;
          this.#ids = [...this.#ids, id];
          setTimeout(() => (this.#ids = this.#ids.filter((other) => other !== id)), lifeMs);
        }
      });
    });
  }
}
