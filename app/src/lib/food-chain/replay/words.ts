import { required } from '@food-chain/rules-engine/core';
import {
  roleOf,
  type AttackReason,
  type Replay,
  type Role,
  type Seat,
} from '@food-chain/rules-engine/food-chain';
import { wordsOf } from '#lib/food-chain/abilities.ts';
import { describeFate } from '#lib/food-chain/table/words/events.ts';
import { roleName } from '#lib/food-chain/table/words/roles.ts';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';
import type { Beat } from './steps.ts';

export type Player = Replay['players'][number];

export function playerAt({ players }: Replay, seat: Seat): Player {
  return required(players[seat - 1], 'player');
}

export function roleAt(replay: Replay, seat: Seat): Role {
  return roleOf(replay, playerAt(replay, seat).role);
}

/** The nickname with the animal. */
export function unmask(replay: Replay, seat: Seat): string {
  const { nickname, role } = playerAt(replay, seat);
  return m.learn_replay_player({ name: localized(nickname), role: roleName(replay, role) });
}

export function describeChapter({ rounds }: Replay, chapter: number): string {
  if (chapter === 0) return m.table_phase_meeting();
  return chapter > rounds.length ? m.table_results() : m.table_phase_round({ round: chapter });
}

/** What happened in a round, and the reason that was hidden from those who saw it. */
export function describeBeat(replay: Replay, beat: Beat): { what: string; why?: string } {
  if (beat.kind === 'hunger') {
    return {
      what: beat.starved.map((seat) => m.learn_replay_starved({ name: unmask(replay, seat) })).join(' '),
    };
  }
  if (beat.kind !== 'attack') return { what: m.learn_replay_arrival() };

  const { attacker, target, outcome, reason } = beat.attack;
  const what = { kill: m.table_event_kill, backfire: m.table_event_backfire, nothing: m.table_event_nothing };
  return {
    what: what[outcome]({ attacker: unmask(replay, attacker), target: unmask(replay, target) }),
    why: describeReason(reason),
  };
}

function describeReason(reason: AttackReason): string | undefined {
  switch (reason) {
    case 'stronger':
      return m.learn_reason_stronger();
    case 'weaker':
      return m.learn_reason_weaker();
    case 'equal':
      return m.learn_reason_equal();
    default:
      return wordsOf(reason).defence?.reason();
  }
}

export function describeEnd(replay: Replay, player: Player): string {
  const { death } = player;
  if (!death || death.by === null) return describeFate(player);
  const words = death.cause === 'eaten' ? m.learn_end_eaten : m.learn_end_backfired;
  return words({ round: death.round, name: unmask(replay, death.by) });
}

/** The fact that met, or failed, a player's goal. */
export function describeVerdict(replay: Replay, player: Player): string {
  const { reason } = player;
  if (reason.kind === 'deaths') return m.learn_why_deaths({ count: reason.count });
  if (reason.kind === 'fates') return reason.seats.map((seat) => describeOutcome(replay, seat)).join(', ');
  if (reason.seat === player.seat) return describeEnd(replay, player);
  if (reason.kind === 'fate') return describeOutcome(replay, reason.seat);
  const words = playerAt(replay, reason.seat).won ? m.learn_why_won : m.learn_why_lost;
  return words({ name: unmask(replay, reason.seat) });
}

function describeOutcome(replay: Replay, seat: Seat): string {
  const { death } = playerAt(replay, seat);
  const name = unmask(replay, seat);
  return death ? m.learn_why_died({ name, round: death.round }) : m.learn_why_lived({ name });
}
