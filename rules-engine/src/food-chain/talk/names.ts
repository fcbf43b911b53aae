import { looseKey } from '../../core/index.ts';
import type { Role } from '../model/ruleset.ts';
import type { Player, Seat } from '../model/state.ts';

/** The names that typed words can refer to. */
export interface Cast {
  readonly roles: readonly Role[];
  readonly players: readonly Pick<Player, 'seat' | 'nickname'>[];
}

/**
 * The player meant by a whole nickname, in either language, or by a seat number. The start of a nickname means
 * nobody: a guess could send a secret to the wrong player.
 */
export function seatNamed(typed: string, players: Cast['players']): Seat | null {
  // A loose key drops separators, which would turn "-1" into seat 1 and "1-2" into seat 12.
  if (/^[\p{N}_\p{Pd}]+$/u.test(typed) && /\P{N}/u.test(typed)) return null;
  const key = looseKey(typed);
  const bare = key.replace(/^[@#]|[,:.!]+$/g, '').replace(/(에게|한테|께)$/, '');
  for (const name of [key, bare, bare.replace(/[님씨]$/, '')]) {
    const number = Number(/^(\d+)번?$/.exec(name)?.[1]);
    const named = players.find(
      ({ seat, nickname }) => seat === number || Object.values(nickname).map(looseKey).includes(name),
    );
    if (named) return named.seat;
  }
  return null;
}
