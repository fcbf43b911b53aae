import { fail, ok, required, type Result } from '../../core/index.ts';
import { takeTurn, type TakeTurn } from '../bots/bot.ts';
import type { Remark } from '../bots/speak/remark.ts';
import { voiceAt } from '../bots/words/voices.ts';
import { word } from '../bots/words/wording.ts';
import type { Refusal } from '../model/command.ts';
import { playerAt } from '../model/game.ts';
import { phaseId, type Moment, type Seat } from '../model/state.ts';
import type { Statement } from '../model/statement.ts';
import { chatOf } from '../rules/chat.ts';
import type { Command } from '../rules/commands.ts';
import { hear } from '../talk/hear.ts';
import { readTyped, type Mistake } from '../talk/typed-input.ts';
import { chanceAt, isReader } from './floor.ts';
import { messagesBetween, type Message } from './messages.ts';
import { playUntil, receive } from './play.ts';
import { nextDue, readyAt } from './schedule.ts';
import type { Table } from './table.ts';

/** A game on the engine's own clock, with no server: people's lines go in, and every room's messages come out. */
export class Rehearsal {
  table: Table;
  now: Moment;
  readonly messages: Message[] = [];
  readonly #lastRemarks = new Map<Seat, Remark>();
  readonly #unreadPhrases: string[] = [];

  constructor(table: Table) {
    this.table = table;
    this.now = table.setup.at;
  }

  /** Plays on to that moment, or to the end of the game. */
  waitUntil(moment: Moment): void {
    for (let due = nextDue(this.table); due && readyAt(due) <= moment; due = nextDue(this.table)) {
      this.now = Math.max(this.now, readyAt(due));
      this.#post(playUntil(this.table, this.now, this.now, this.#play), null);
    }
    if (Number.isFinite(moment)) this.now = Math.max(this.now, moment);
  }

  send(seat: Seat, command: Command, text: string | null = null): Result<null, Refusal> {
    const action = { seat, phase: phaseId(this.table.game.phase), at: this.now, command };
    const received = receive(this.table, action, text);
    if (!received.ok) return received;
    this.#post(received.value, text);
    return ok(null);
  }

  /** Does what the chat box would with a typed line. */
  type(seat: Seat, line: string): Result<null, Refusal | Mistake['kind']> {
    const { game } = this.table;
    const names = { roles: game.ruleset.roles, players: game.players };
    const typed = readTyped(line, names);
    if (!typed.ok) return fail(typed.error.kind);
    const { value } = typed;
    if (value.kind === 'blank') return ok(null);
    if (value.kind === 'attack') return this.send(seat, { type: 'attack', target: value.target });
    const signals = hear(value.text, names);
    const channel = chatOf(game, playerAt(game, seat))?.channel ?? '';
    const speech =
      value.kind === 'whisper'
        ? ({ type: 'whisper', target: value.target, signals } as const)
        : ({ type: 'say', channel, signals } as const);
    return this.send(seat, speech, value.text);
  }

  readonly #play: TakeTurn = (bot, senses, ...rest) => {
    const turn = takeTurn(bot, senses, ...rest);
    if (turn.remark) this.#lastRemarks.set(senses.view.me.seat, turn.remark);
    return turn;
  };

  #post(table: Table, typed: string | null): void {
    const { game } = table;
    const texts = new Map<Statement, string>();
    for (const statement of game.statements.slice(this.table.game.statements.length)) {
      if (typed !== null) texts.set(statement, typed);
      else if (!statement.to.some((seat) => isReader(game, seat)))
        texts.set(statement, this.#wordUnread(statement));
    }
    this.messages.push(...messagesBetween(this.table, table, texts));
    this.table = table;
  }

  /** A real game makes no words for a room without people. */
  #wordUnread({ seat, at }: Statement): string {
    const { setup, game, language, botLines } = this.table;
    const { text, phrases } = word(required(this.#lastRemarks.get(seat), 'remark').parts, {
      voice: voiceAt(setup.seed, seat),
      language,
      roles: game.ruleset.roles,
      players: game.players,
      used: [...botLines.flatMap((line) => line.phrases), ...this.#unreadPhrases],
      random: chanceAt(setup.seed, at, 'words', seat),
    });
    this.#unreadPhrases.push(...phrases);
    return text;
  }
}
