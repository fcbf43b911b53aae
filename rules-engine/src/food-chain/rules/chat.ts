import { required } from '../../core/index.ts';
import { refuseOther, type Refusal } from '../model/command.ts';
import { livingIn, seatsWhere, type Game } from '../model/game.ts';
import type { Signal } from '../model/signal.ts';
import { isAlive, type Moment, type Player, type Seat } from '../model/state.ts';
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

export function refuseSay(game: Game, player: Player, channel: string, meaning: Meaning): Refusal | null {
  return chatOf(game, player)?.channel === channel ? refuseMeaning(game, meaning) : 'wrong-channel';
}

export function say(game: Game, player: Player, meaning: Meaning, at: Moment): Game {
  return state(game, player, required(chatOf(game, player), 'chat'), null, meaning, at);
}

export function refuseAnyWhisper(game: Game): Refusal | null {
  return game.phase.kind === 'meeting' ? null : 'wrong-phase';
}

export function refuseWhisper(game: Game, player: Player, target: Seat, meaning: Meaning): Refusal | null {
  return refuseOther(game, player.seat, target) ?? refuseMeaning(game, meaning);
}

export function whisper(game: Game, player: Player, target: Seat, meaning: Meaning, at: Moment): Game {
  return state(game, player, { channel: game.phase.kind, to: [player.seat, target] }, target, meaning, at);
}

function state(
  game: Game,
  { seat }: Player,
  { channel, to }: Chat,
  whisperedTo: Seat | null,
  { signals, cues, addressed, implied }: Meaning,
  at: Moment,
): Game {
  const statement = {
    channel,
    to,
    seat,
    at,
    round: game.phase.round,
    whisperedTo,
    signals,
    ...(cues && { cues }),
    ...(addressed && { addressed }),
    ...(implied && { implied }),
  };
  return { ...game, statements: [...game.statements, statement] };
}

function refuseMeaning(game: Game, { signals }: Meaning): Refusal | null {
  for (const signal of signals) {
    const refusal = refuseSignal(game, signal);
    if (refusal) return refusal;
  }
  return null;
}

function refuseSignal(game: Game, signal: Signal): Refusal | null {
  const seat = 'seat' in signal ? signal.seat : undefined;
  if (seat !== undefined && game.players[seat - 1] === undefined) return 'no-such-player';
  if ('role' in signal && !game.ruleset.roles.some(({ id }) => id === signal.role)) return 'no-such-role';
  return null;
}
