import { QUEUE_STATUS_PATH, type QueueStatusDoc } from '@food-chain/rules-engine/documents';
import type { LiveRuleset } from '#lib/firebase/rulesets.ts';
import { lobby } from './lobby.svelte.ts';

/** Undefined while loading, and null for a document that does not exist. */
export interface Watched<Doc> {
  readonly current: Doc | null | undefined;
}

/** Follows a document for as long as the calling component lives and `pathOf` names one. */
export function watched<Doc>(pathOf: () => string | null | undefined): Watched<Doc> {
  const path = $derived(pathOf());
  let current: Doc | null | undefined = $state.raw();
  $effect(() => {
    current = undefined;
    if (path) return lobby.link?.watch<Doc>(path, (found) => (current = found));
  });
  return {
    get current() {
      return current;
    },
  };
}

export function watchedQueue(isWanted: () => boolean = () => true): Watched<QueueStatusDoc> {
  return watched(() => (isWanted() ? QUEUE_STATUS_PATH : null));
}

export function watchedRules(): Watched<LiveRuleset> {
  let current: LiveRuleset | undefined = $state.raw();
  $effect(() => {
    if (!lobby.link) return;
    const watching = import('#lib/firebase/rulesets.ts').then(({ watchLiveRuleset }) =>
      watchLiveRuleset((live) => (current = live), console.warn),
    );
    watching.catch(console.warn);
    return () => void watching.then((stop) => stop(), console.warn);
  });
  return {
    get current() {
      return current;
    },
  };
}
