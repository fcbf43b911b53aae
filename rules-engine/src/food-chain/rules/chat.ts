import { fail, ok } from '../../core/index.ts';
import { refuseOther, type Applied, type Refusal } from '../model/command.ts';
import type { Area, RoleId } from '../model/ruleset.ts';
import {
  isAlive,
  livingIn,
  seatsWhere,
  type Game,
  type Moment,
  type Player,
  type Seat,
} from '../model/state.ts';

/** A one-tap statement that every reader, and every bot, understands. It may be a lie. */
export type Signal =
  | { readonly kind: 'i-am'; readonly role: RoleId }
  | { readonly kind: 'they-are'; readonly seat: Seat; readonly role: RoleId }
  | { readonly kind: 'meet'; readonly area: Area }
  | { readonly kind: 'spare-me' };

/** The room that a player speaks in, and who reads it. */
export interface Chat {
  /** `meeting`, `round2_forest`, `graveyard` or `blame`. */
  readonly channel: string;
  readonly to: readonly Seat[];
}

/** A signal or a whisper. Only the seats in `to` hear it. */
export interface Statement extends Chat {
  readonly seat: Seat;
  readonly at: Moment;
  readonly round: number;
  readonly whisperedTo: Seat | null;
  readonly signal: Signal | null;
}

export const GRAVEYARD = 'graveyard';

export function chatOf(game: Game, player: Player): Chat | null {
  const { kind, round } = game.phase;
  if (kind === 'meeting' || kind === 'blame') return { channel: kind, to: seatsWhere(game, () => true) };
  if (kind === 'over') return null;
  if (!isAlive(player)) return { channel: GRAVEYARD, to: seatsWhere(game, (other) => !isAlive(other)) };
  return kind === 'round'
    ? { channel: `round${round}_${player.area}`, to: livingIn(game, player.area) }
    : null;
}

export function heardBy(game: Game, seat: Seat): Statement[] {
  return game.statements.filter((statement) => statement.to.includes(seat));
}

export function say(game: Game, player: Player, channel: string, signal: Signal, at: Moment): Applied {
  const chat = chatOf(game, player);
  if (chat?.channel !== channel) return fail('wrong-channel');
  return state(game, { ...chat, seat: player.seat, at, round: game.phase.round, whisperedTo: null, signal });
}

export function refuseWhisper(game: Game, player: Player, target: Seat): Refusal | null {
  return game.phase.kind === 'meeting' ? refuseOther(game, player.seat, target) : 'wrong-phase';
}

export function whisper(
  game: Game,
  player: Player,
  target: Seat,
  signal: Signal | null,
  at: Moment,
): Applied {
  const refusal = refuseWhisper(game, player, target);
  if (refusal) return fail(refusal);
  const { seat } = player;
  const { kind: channel, round } = game.phase;
  return state(game, { channel, to: [seat, target], seat, at, round, whisperedTo: target, signal });
}

function state(game: Game, statement: Statement): Applied {
  const refusal = statement.signal && refuseSignal(game, statement.signal);
  return refusal ? fail(refusal) : ok({ ...game, statements: [...game.statements, statement] });
}

function refuseSignal(game: Game, signal: Signal): Refusal | null {
  if ('seat' in signal && game.players[signal.seat - 1] === undefined) return 'no-such-player';
  if ('role' in signal && !game.ruleset.roles.some(({ id }) => id === signal.role)) return 'no-such-role';
  return null;
}
