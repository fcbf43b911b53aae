import { required, type Bilingual } from '../../core/index.ts';
import type { AttackReason, Outcome } from '../model/events.ts';
import { playerAt, type Game } from '../model/game.ts';
import type { Area, Role } from '../model/ruleset.ts';
import type { Peek, Seat } from '../model/state.ts';
import { remarksOf, type OpenLine, type Remark } from './remarks.ts';
import { standings, type Standing } from './victory.ts';
import { tableRules, type TableRules } from './view.ts';

export const REPLAY_VERSION = 2;

export interface ReplayAttack {
  readonly attacker: Seat;
  readonly target: Seat;
  readonly outcome: Outcome;
  readonly reason: AttackReason;
}

export interface ReplayRound {
  /** Those alive as the round opened. */
  readonly areas: Readonly<Record<Area, readonly Seat[]>>;
  readonly attacks: readonly ReplayAttack[];
  readonly starved: readonly Seat[];
}

/** What happened, rather than what was sent, so that it stays true when the engine changes. No typed text. */
export interface Replay {
  readonly version: typeof REPLAY_VERSION;
  readonly roles: readonly Role[];
  readonly rules: TableRules;
  readonly players: readonly (Required<Standing> & { readonly nickname: Bilingual })[];
  readonly peeks: readonly (Peek & { readonly seat: Seat })[];
  readonly rounds: readonly ReplayRound[];
  /** In the order said. Null in a replay from before talk was kept. */
  readonly talk: readonly Remark[] | null;
}

export function replayOf(game: Game, unheard: readonly OpenLine[] = []): Replay {
  return {
    version: REPLAY_VERSION,
    roles: game.ruleset.roles,
    rules: tableRules(game),
    players: standings(game).map((standing) => ({
      ...standing,
      nickname: playerAt(game, standing.seat).nickname,
    })),
    peeks: game.log.flatMap(({ event }) =>
      event.type === 'peeked'
        ? {
            seat: event.seat,
            target: event.target,
            seen: event.seen,
            ...(event.round > 0 && { round: event.round }),
          }
        : [],
    ),
    rounds: Array.from({ length: game.phase.round }, (_, index) => replayRound(game, index + 1)),
    talk: remarksOf(game, unheard),
  };
}

function replayRound(game: Game, round: number): ReplayRound {
  const areas: Record<Area, readonly Seat[]> = { river: [], sky: [], field: [], forest: [] };
  const attacks: ReplayAttack[] = [];
  const starved: Seat[] = [];
  for (const { event, reason } of game.log.filter((entry) => entry.event.round === round)) {
    if (event.type === 'arrived') areas[event.area] = event.company;
    if (event.type === 'died' && event.afterRound) starved.push(event.seat);
    if (event.type === 'attack') {
      const { attacker, target, outcome } = event;
      attacks.push({ attacker, target, outcome, reason: required(reason, 'reason for an attack') });
    }
  }
  return { areas, attacks, starved };
}
