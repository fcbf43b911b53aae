import { required } from '../../core/index.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import { roleAt, type Game } from '../model/game.ts';
import type { RoleId, WinKind } from '../model/ruleset.ts';
import { isAlive, type Death, type Seat } from '../model/state.ts';
import type { Ending, Finisher, Judgement, WinReason, WinRule } from '../model/win-rule.ts';
import { memoriesShownTo } from './memories.ts';

/** All that the end reveals about a seat. */
export interface Standing {
  readonly seat: Seat;
  readonly role: RoleId;
  readonly won: boolean;
  /** Missing only from a view that was stored as version 1. */
  readonly reason?: WinReason;
  readonly death: Death | null;
  readonly abilities: Memories;
  readonly bot: boolean;
  /** Whether they left before the results. */
  readonly left: boolean;
}

const survives: WinRule<'survives'> = {
  kind: 'survives',
  koreanName: '생존',
  argument: 'none',
  judge: ({ me }) => ({ won: me.alive, reason: { kind: 'fate', seat: me.seat } }),
};

const roleDead: WinRule<'role-dead'> = {
  kind: 'role-dead',
  koreanName: '역할 사망',
  argument: 'role',
  judge(ending, { role }) {
    const { alive, seat } = finisherOf(ending, role);
    return { won: !alive, reason: { kind: 'fate', seat } };
  },
};

const roleWins: WinRule<'role-wins'> = {
  kind: 'role-wins',
  koreanName: '역할 승리',
  argument: 'role',
  judge: (ending, { role }) => ending.winsWith(finisherOf(ending, role).seat),
};

const deaths: WinRule<'deaths'> = {
  kind: 'deaths',
  koreanName: '사망자 수',
  argument: 'count',
  judge({ finishers }, needed) {
    const count = finishers.filter(({ alive }) => !alive).length;
    return { won: count >= needed.count, reason: { kind: 'deaths', count } };
  },
};

/** The win conditions that any role may have, and then those that come with an ability. */
export const WIN_RULES: readonly WinRule[] = [
  survives,
  roleDead,
  roleWins,
  deaths,
  ...ABILITIES.flatMap(({ win }) => win ?? []),
];

export function winRuleOf(kind: WinKind): WinRule {
  return required(
    WIN_RULES.find((rule) => rule.kind === kind),
    'win condition',
  );
}

export function standings(game: Game): Required<Standing>[] {
  const finishers = game.players.map((player) => ({
    seat: player.seat,
    role: roleAt(game, player),
    alive: isAlive(player),
    abilities: player.abilities,
  }));
  return game.players.map((player) => ({
    seat: player.seat,
    role: player.role,
    ...judgeSeat(finishers, player.seat),
    death: player.death,
    abilities: memoriesShownTo('results', player.abilities),
    bot: player.person === null,
    left: player.leftEarly,
  }));
}

/**
 * `waiting` are the seats whose wins hang on this one. Wins that only depend on each other, as when two crows
 * name one another, are no wins.
 */
export function judgeSeat(
  finishers: readonly Finisher[],
  seat: Seat,
  waiting: readonly Seat[] = [],
): Judgement {
  const me = required(finishers[seat - 1], 'finisher');
  const winsWith = (other: Seat): Judgement => ({
    won: !waiting.includes(other) && judgeSeat(finishers, other, [...waiting, seat]).won,
    reason: { kind: 'result', seat: other },
  });
  return winRuleOf(me.role.win.kind).judge({ me, finishers, winsWith }, me.role.win);
}

function finisherOf({ finishers }: Ending, id: RoleId): Finisher {
  return required(
    finishers.find(({ role }) => role.id === id),
    'player of a role',
  );
}
