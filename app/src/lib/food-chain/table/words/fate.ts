import type { GameEvent, Seat, View } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import { nicknameAt } from './events.ts';
import { roleName } from './roles.ts';

export function victimOf(event: GameEvent): Seat | null {
  if (event.type === 'died') return event.seat;
  if (event.type !== 'attack' || event.outcome === 'nothing') return null;
  return event.outcome === 'kill' ? event.target : event.attacker;
}

/** The player's own death, told to them. Only a predator starves, so that is a secret. */
export function tellDeath(view: View, death: GameEvent, discreet: boolean): string {
  if (death.type !== 'attack') return discreet ? m.table_moment_you_died() : m.table_moment_starved();
  return death.outcome === 'kill'
    ? m.table_moment_eaten({ name: nicknameAt(view, death.attacker) })
    : m.table_moment_backfired({ name: nicknameAt(view, death.target) });
}

export function tellVerdict(view: View): string {
  const words = view.results?.[view.me.seat - 1]?.won ? m.table_moment_won : m.table_moment_lost;
  return words({ role: roleName(view, view.me.role) });
}

export function isReveal(event: GameEvent): boolean {
  return event.type === 'phase' && event.kind === 'blame';
}

/** What an event means to the player, where that is more than the rulebook's line says. */
export function tellPlayer(view: View, event: GameEvent, discreet: boolean): string | undefined {
  if (victimOf(event) === view.me.seat) return tellDeath(view, event, discreet);
  return isReveal(event) && view.results ? tellVerdict(view) : undefined;
}
