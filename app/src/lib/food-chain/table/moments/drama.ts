import { roleOf, type GameEvent, type View } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import type { Cue } from '#lib/ui/cues.ts';
import { nicknameAt } from '../words/events.ts';
import { isReveal, victimOf } from '../words/fate.ts';
import { roleName } from '../words/roles.ts';

export interface Glimpse {
  readonly kind: 'kill' | 'peek';
  readonly title: string;
  readonly detail?: string;
  readonly icon?: string;
}

/** An event that is worth more than a line in the log. */
export type Drama =
  Glimpse | { readonly kind: 'death'; readonly event: GameEvent } | { readonly kind: 'reveal' };

/** The one thing to show of events that arrived together: the end, or else the player's own death, or the latest. */
export function dramaOf(view: View, events: readonly GameEvent[], discreet: boolean): Drama | null {
  if (view.results) return events.some(isReveal) ? { kind: 'reveal' } : null;
  const death = events.find((event) => victimOf(event) === view.me.seat);
  if (death) return { kind: 'death', event: death };

  const event = events.findLast(({ type }) => !discreet || type !== 'unmasked');
  if ((event?.type === 'peeked' || event?.type === 'unmasked') && !discreet) {
    const seen = event.type === 'peeked' ? event.seen : event.role;
    const mayBeFooled =
      event.type === 'peeked' && view.roles.some(({ id, disguises }) => disguises && id !== view.me.role);
    return {
      kind: 'peek',
      title: `${nicknameAt(view, event.target)}: ${roleName(view, seen)}`,
      icon: roleOf(view, seen).icon,
      detail: mayBeFooled ? m.table_moment_disguise() : undefined,
    };
  }
  const victim = event?.type === 'attack' ? victimOf(event) : null;
  if (event?.type !== 'attack' || victim === null) return null;
  const words = event.attacker === view.me.seat ? m.table_moment_your_kill : m.table_moment_killed;
  return { kind: 'kill', title: words({ name: nicknameAt(view, victim) }) };
}

export function cueOf({ me, results }: View, events: readonly GameEvent[]): Cue | null {
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  if (events.some(isReveal)) return results?.[me.seat - 1]?.won ? 'victory' : 'defeat';
  if (events.some((event) => victimOf(event) === me.seat)) return 'death';
  if (has('host')) return 'chime';
  if (has('phase')) return me.death ? null : 'phase';
  if (has('attack')) return 'strike';
  return has('died') ? 'toll' : null;
}
