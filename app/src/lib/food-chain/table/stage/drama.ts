import { roleOf, type GameEvent, type View } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import type { Cue } from '#lib/ui/cues.ts';
import { nicknameAt } from '../words/events.ts';
import { roleName } from '../words/roles.ts';

/** An event that is worth more than a line in the log. */
export interface Drama {
  readonly kind: 'kill' | 'death' | 'peek';
  readonly title: string;
  readonly detail?: string;
  readonly icon?: string;
}

function victimOf(event: GameEvent): number | null {
  if (event.type === 'died') return event.seat;
  if (event.type !== 'attack' || event.outcome === 'nothing') return null;
  return event.outcome === 'kill' ? event.target : event.attacker;
}

/** The one thing to show of events that arrived together. The player's own death comes before all else. */
export function dramaOf(view: View, events: readonly GameEvent[], discreet: boolean): Drama | null {
  if (view.results) return null;
  const { seat } = view.me;
  const death = events.find((event) => victimOf(event) === seat);
  if (death)
    return {
      kind: 'death',
      title: m.table_moment_you_died(),
      detail: discreet ? undefined : causeOf(view, death),
    };

  const event = events.at(-1);
  if (event?.type === 'peeked' && !discreet) {
    const mayBeFooled = view.roles.some(({ id, disguises }) => disguises && id !== view.me.role);
    const title = `${nicknameAt(view, event.target)}: ${roleName(view, event.seen)}`;
    return {
      kind: 'peek',
      title,
      icon: roleOf(view, event.seen).icon,
      detail: mayBeFooled ? m.table_moment_disguise() : undefined,
    };
  }
  const victim = event?.type === 'attack' ? victimOf(event) : null;
  if (event?.type !== 'attack' || victim === null) return null;
  const words = event.attacker === seat ? m.table_moment_your_kill : m.table_moment_killed;
  return { kind: 'kill', title: words({ name: nicknameAt(view, victim) }) };
}

function causeOf(view: View, death: GameEvent): string {
  if (death.type !== 'attack') return m.table_moment_starved();
  return death.outcome === 'kill'
    ? m.table_moment_eaten({ name: nicknameAt(view, death.attacker) })
    : m.table_moment_backfired({ name: nicknameAt(view, death.target) });
}

export function cueOf({ me, results }: View, events: readonly GameEvent[]): Cue | null {
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  if (events.some((event) => event.type === 'phase' && event.kind === 'blame'))
    return results?.[me.seat - 1]?.won ? 'victory' : 'defeat';
  if (events.some((event) => victimOf(event) === me.seat)) return 'death';
  if (has('phase')) return me.death ? null : 'phase';
  if (has('attack')) return 'strike';
  return has('died') ? 'toll' : null;
}
