import { fail, ok } from '../../core/index.ts';
import { refuseOther, type Applied, type Refusal } from '../model/command.ts';
import type { Signal } from '../model/signal.ts';
import {
  isAlive,
  livingIn,
  seatsWhere,
  type Game,
  type Moment,
  type Player,
  type Seat,
} from '../model/state.ts';
import { GRAVEYARD, type Chat, type Meaning, type Statement } from '../model/statement.ts';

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

export function say(game: Game, player: Player, channel: string, meaning: Meaning, at: Moment): Applied {
  const chat = chatOf(game, player);
  if (chat?.channel !== channel) return fail('wrong-channel');
  return state(game, player, chat, null, meaning, at);
}

export function refuseWhisper(game: Game, player: Player, target: Seat): Refusal | null {
  return game.phase.kind === 'meeting' ? refuseOther(game, player.seat, target) : 'wrong-phase';
}

export function whisper(game: Game, player: Player, target: Seat, meaning: Meaning, at: Moment): Applied {
  const refusal = refuseWhisper(game, player, target);
  if (refusal) return fail(refusal);
  return state(game, player, { channel: game.phase.kind, to: [player.seat, target] }, target, meaning, at);
}

function state(
  game: Game,
  { seat }: Player,
  { channel, to }: Chat,
  whisperedTo: Seat | null,
  { signals, cues }: Meaning,
  at: Moment,
): Applied {
  for (const signal of signals) {
    const refusal = refuseSignal(game, signal);
    if (refusal) return fail(refusal);
  }
  const statement = {
    channel,
    to,
    seat,
    at,
    round: game.phase.round,
    whisperedTo,
    signals,
    ...(cues && { cues }),
  };
  return ok({ ...game, statements: [...game.statements, statement] });
}

function refuseSignal(game: Game, signal: Signal): Refusal | null {
  const seat = 'seat' in signal ? signal.seat : undefined;
  if (seat !== undefined && game.players[seat - 1] === undefined) return 'no-such-player';
  if ('role' in signal && !game.ruleset.roles.some(({ id }) => id === signal.role)) return 'no-such-role';
  return null;
}
