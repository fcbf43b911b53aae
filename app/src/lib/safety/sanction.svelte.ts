import { createSubscriber } from 'svelte/reactivity';
import { sanctionAt, type Sanction } from '@food-chain/rules-engine/lobby';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { m } from '#lib/paraglide/messages.js';
import { language } from '#lib/ui/language.svelte.ts';

const everySecond = createSubscriber((changed) => {
  const timer = setInterval(changed, 1000);
  return () => clearInterval(timer);
});

/** This player's ban or silence. It is reactive, also to its running out. */
export function ownSanction(): Sanction | null {
  const sanction = sanctionAt(lobby.player?.sanctions ?? [], lobby.now());
  if (sanction?.until) everySecond();
  return sanction;
}

export function describeSanction({ kind, reason, until }: Sanction): { title: string; text: string } {
  const time =
    until &&
    new Intl.DateTimeFormat(language.current, { dateStyle: 'medium', timeStyle: 'short' }).format(until);
  const words = {
    ban: {
      title: m.safety_banned(),
      term: time ? m.safety_banned_until({ time }) : m.safety_banned_for_good(),
    },
    silence: {
      title: m.safety_silenced(),
      term: time ? m.safety_silenced_until({ time }) : m.safety_silenced_for_good(),
    },
  }[kind];
  return { title: words.title, text: reason ? `${words.term} ${m.safety_reason({ reason })}` : words.term };
}
