import * as z from 'zod/mini';
import { required } from '../../core/index.ts';
import { seatPairs, type SeatPair } from '../model/events.ts';
import { yesOrNoField, type Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly wagers?: boolean;
  }
  interface MemoryOf {
    /** The lower seat first. */
    wager: SeatPair;
  }
  interface WinArguments {
    wager: unknown;
  }
}

/** Its owner names two other players, and bets that exactly one of them will be dead at the end. */
export const wager: Ability<SeatPair, 'two-other-players'> = {
  id: 'wager',
  field: { name: 'wagers', reader: yesOrNoField },
  memory: {
    schema: z.tuple([z.int(), z.int()]),
    starts: ({ seat, roles }) => seatPairs(roles.length).filter((pair) => !pair.includes(seat)),
    shownTo: ['owner', 'results'],
  },
  action: {
    phase: 'meeting',
    openUntilRound: 2,
    openToDead: true,
    picks: 'two-other-players',
    scenarioKey: 'wager',
    use: (_, [one, other]) => (one < other ? [one, other] : [other, one]),
  },
  win: {
    kind: 'wager',
    koreanName: '내기 적중',
    argument: 'none',
    judge({ me, finishers }) {
      const seats = required(me.abilities.wager, 'wager');
      const dead = finishers.filter(({ seat, alive }) => !alive && seats.includes(seat));
      return { won: dead.length === 1, reason: { kind: 'fates', seats } };
    },
  },
};
