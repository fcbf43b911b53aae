import { openStream, Random } from '../../core/index.ts';
import type { Speech } from '../bots/speak/remark.ts';
import type { Game } from '../model/game.ts';
import { isHeldByPerson, type Moment, type Seat } from '../model/state.ts';
import type { Chat } from '../model/statement.ts';
import { chatOf } from '../rules/chat.ts';
import { isHurried } from '../rules/fast-forward.ts';

/** A bot's chance to answer a statement, or to react to an event. */
export interface Opening {
  readonly kind: 'answer' | 'react';
  /** Its place in the game's statements, or in its log. */
  readonly cause: number;
  /** How many answers lie between its cause and a line that nobody prompted. */
  readonly depth: number;
  /** The bot must speak if fewer than this many others do so first. */
  readonly owed: number;
  /** The bot keeps quiet once this many others have spoken. */
  readonly most: number;
}

/** A line that a bot is typing. */
export interface Draft {
  readonly kind: 'send';
  readonly speech: Speech;
  readonly text: string;
  readonly phrases: readonly string[];
  /** The situation of its first thought. */
  readonly gist: string;
  /** What it answers, if anything. */
  readonly opening: Opening | null;
}

export type TalkTurn = { readonly seat: Seat; readonly at: Moment; readonly channel: string } & (
  Opening | Draft | { readonly kind: 'silence' }
);

/**
 * Who may speak next and when, the soonest first. The floor only paces the talk: it never looks at a role, and what
 * is said is each bot's own choice.
 */
export type Floor = readonly TalkTurn[];

export function inOrder(turns: Floor): Floor {
  return turns.toSorted((a, b) => a.at - b.at);
}

/** Chance in one room at one moment. It owes nothing to other rooms, so it can give nothing of them away. */
export function chanceAt(seed: string, ...keys: readonly (string | number)[]): Random {
  return new Random(openStream(seed, `floor:${keys.join(':')}`));
}

/** The rooms in which a person is reading along. Only there do bots chat beyond what their game needs. */
export function livelyRooms(game: Game): Chat[] {
  const readers = game.players.filter((player) => isHeldByPerson(player) && !player.away);
  if (readers.length === 0 || isHurried(game)) return [];
  const chats = readers.flatMap((player) => chatOf(game, player) ?? []);
  return [...new Map(chats.map((chat) => [chat.channel, chat])).values()];
}

/** The seats that bots speak for. A bot that only minds a seat says nothing. */
export function talkersAmong(game: Game, seats: readonly Seat[]): Seat[] {
  return seats.filter((seat) => !isReader(game, seat));
}

/** Whether a person reads what is said to this seat, now or when they are back. */
export function isReader({ players }: Game, seat: Seat): boolean {
  const player = players[seat - 1];
  return player !== undefined && isHeldByPerson(player);
}
