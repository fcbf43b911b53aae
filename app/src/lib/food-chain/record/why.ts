import { required, type Bilingual } from '@food-chain/rules-engine/core';
import { roleOf, type Role, type Seat, type Standing } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';

/** A player's view, or a replay. */
interface Names {
  readonly roles: readonly Role[];
  readonly players: readonly { readonly nickname: Bilingual }[];
}

/** Why the player in `seat` won or lost, as one sentence to them. Empty for a view from the first release. */
export function describeWhy(table: Names, results: readonly Standing[], seat: Seat): string {
  const standingAt = (other: Seat): Standing => required(results[other - 1], 'standing');
  const nameAt = (other: Seat): string =>
    m.learn_replay_player({
      name: localized(required(table.players[other - 1], 'player').nickname),
      role: localized(roleOf(table, standingAt(other).role).name),
    });
  const { reason, won, role, death } = standingAt(seat);
  const { win } = roleOf(table, role);
  if (!reason) return '';

  switch (reason.kind) {
    case 'result':
      return (won ? m.record_why_patron_won : m.record_why_patron_lost)({ name: nameAt(reason.seat) });
    case 'deaths': {
      const words = won ? m.record_why_enough_deaths : m.record_why_few_deaths;
      return words({ count: reason.count, needed: win.kind === 'deaths' ? win.count : 0 });
    }
    case 'fates': {
      const [one, other] = [
        nameAt(required(reason.seats[0], 'seat')),
        nameAt(required(reason.seats[1], 'seat')),
      ];
      const [isFirstDead] = reason.seats.map((named) => standingAt(named).death !== null);
      if (won)
        return m.record_why_wager_one(
          isFirstDead ? { dead: one, alive: other } : { dead: other, alive: one },
        );
      return (isFirstDead ? m.record_why_wager_both : m.record_why_wager_neither)({ one, other });
    }
    case 'fate': {
      if (win.kind === 'survives') return describeOwnFate(death, nameAt);
      const name = nameAt(reason.seat);
      const round = standingAt(reason.seat).death?.round;
      return round ? m.record_why_target_died({ name, round }) : m.record_why_target_lived({ name });
    }
  }
}

function describeOwnFate(death: Standing['death'], nameAt: (seat: Seat) => string): string {
  if (!death) return m.record_why_survived();
  const { round, by, cause } = death;
  if (by === null) return m.record_why_starved({ round });
  return (cause === 'eaten' ? m.record_why_eaten : m.record_why_backfired)({ round, name: nameAt(by) });
}
