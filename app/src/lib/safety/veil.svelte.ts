import type { Bilingual } from '@food-chain/rules-engine/core';
import type * as Moderation from '@food-chain/rules-engine/moderation';
import { m } from '#lib/paraglide/messages.js';
import { Stored } from '#lib/ui/stored.svelte.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';

export const veilSwitch = new Stored('veil', 'on', ['on', 'off']);

/** The names that players need. A game's view is one. */
export interface Cast {
  readonly roles: readonly { readonly name: Bilingual }[];
  readonly players: readonly { readonly nickname: Bilingual }[];
}

/** Null if the word lists could not be fetched. A browser may remember that failure until the page is reloaded. */
let lists: typeof Moderation | null | undefined = $state.raw();
let loading: Promise<unknown> | undefined;
let latest: { names: string; check: Moderation.AbuseCheck } | undefined;

export function loadVeil(): void {
  loading ??= import('@food-chain/rules-engine/moderation').then(
    (loaded) => (lists = loaded),
    () => {
      lists = null;
      if (veilSwitch.current === 'on') toast(m.safety_veil_failed(), 'problem');
    },
  );
}

/**
 * How to show another player's line. It is reactive. A line is `unread` until the word lists have loaded, and
 * `unchecked` if they could not be.
 */
export function veilOf(text: string, { roles, players }: Cast): 'none' | 'unread' | 'unchecked' | 'veiled' {
  if (veilSwitch.current === 'off') return 'none';
  loadVeil();
  if (!lists) return lists === null ? 'unchecked' : 'unread';
  const nicknames = players.map(({ nickname }) => nickname);
  const names = [...roles.map(({ name }) => name), ...nicknames].map(({ ko, en }) => ko + en).join();
  if (latest?.names !== names)
    latest = { names, check: remembering(lists.abuseCheck({ roles, settings: { nicknames } })) };
  return latest.check(text) ? 'veiled' : 'none';
}

/** Every change of a view asks again about each line of the log. */
function remembering(check: Moderation.AbuseCheck): Moderation.AbuseCheck {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing depends on what has been checked so far.
  const checked = new Map<string, boolean>();
  return (text) => {
    const isAbusive = checked.get(text) ?? check(text);
    checked.set(text, isAbusive);
    return isAbusive;
  };
}
