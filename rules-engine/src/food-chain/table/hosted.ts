import type { Game } from '../model/game.ts';
import type { Moment } from '../model/state.ts';
import { obeyHost, type Ordered } from '../rules/host-orders.ts';
import { tick } from '../rules/phases.ts';
import { paceTalk } from './pace-talk.ts';
import type { Input, Table } from './table.ts';

/** Carries out a host's order. Call `playUntil` to its moment first. Gives the same table if this changes nothing. */
export function takeOrder(table: Table, ordered: Ordered): Table {
  const game = obeyHost(table.game, ordered);
  return game === table.game ? table : withClock(table, ordered, game, ordered.at);
}

export function endPause(table: Table, at: Moment): Table {
  return withClock(table, { tick: at }, tick(table.game, at), at);
}

/** The bots' looks move with the deadline, so a pause gives them no turn and costs them none. */
function withClock(table: Table, input: Input, game: Game, now: Moment): Table {
  const delay = game.phase.deadline - table.game.phase.deadline;
  const bots = table.bots.map((bot) => bot && { ...bot, looks: bot.looks.map((at) => at + delay) });
  const floor = paceTalk(table.floor, { before: table.game, game, seed: table.setup.seed, now, depth: 0 });
  return { ...table, game, bots, floor, inputs: [...table.inputs, input] };
}
