import phraseSheet from '../../../content/food-chain/phrases.js';
import { takeTurn } from '../../../src/food-chain/bots/bot.ts';
import { readPhraseSheet } from '../../../src/food-chain/bots/words/phrase-sheet.ts';
import { view } from '../../../src/food-chain/index.ts';
import { heardBy } from '../../../src/food-chain/rules/chat.ts';
import { openTable, Rehearsal } from '../../../src/food-chain/table/index.ts';
import { RULEBOOK } from '../kit.ts';

/** When round 1 of a rulebook game has just opened, in seconds. */
export const ROUND_1 = 70.2;

const PHRASES = [...readPhraseSheet(phraseSheet).value];

/** A practice game in which the person in seat 1 types. Times are in seconds. */
export class Practice extends Rehearsal {
  constructor(seed, role, options = {}) {
    super(openTable({ ruleset: RULEBOOK, seed, people: [{ seat: 1, role }], at: 0, ...options }));
  }

  at(seconds) {
    this.waitUntil(seconds * 1000);
    return this;
  }

  says(text) {
    const sent = this.type(1, text);
    if (!sent.ok) throw new Error(`"${text}" was refused: ${sent.error}`);
    return this;
  }

  does(command) {
    this.send(1, command);
    return this;
  }

  /** Types a line, and gives what bots say to the person in the next 7 s. */
  asks(text) {
    const from = this.says(text).table.game.statements.length;
    this.waitUntil(this.now + 7000);
    return this.table.game.statements.slice(from).filter(({ addressed }) => addressed?.includes(1));
  }

  /** What a bot that owes an answer would say now to the person's line with these cues. Nothing is sent. */
  remarkOn(seat, cuesAndListeners) {
    const { game, bots } = this.table;
    const { chat, phase } = this.view;
    const said = { seat: 1, at: this.now, round: phase.round, whisperedTo: null, signals: [] };
    const line = { ...chat, ...said, ...cuesAndListeners };
    const senses = { view: view(game, seat), heard: heardBy(game, seat) };
    return takeTurn(bots[seat - 1], senses, { kind: 'answer', line, isOwed: true }, 'normal').remark;
  }

  /** The rows of the phrase sheet that a bot's statements were worded from. A phrase can be in several. */
  rowsOf(statements) {
    const { botLines, game } = this.table;
    const phrases = botLines.flatMap((line) =>
      statements.includes(game.statements[line.statement]) ? line.phrases : [],
    );
    return PHRASES.flatMap(([name, row]) =>
      Object.values(row)
        .flat()
        .some((phrase) => phrases.includes(phrase))
        ? name
        : [],
    );
  }

  get view() {
    return view(this.table.game, 1);
  }

  /** The lines that the person could read. */
  get read() {
    return this.messages.filter(({ to, text }) => to.includes(1) && text);
  }

  seat = (role) => this.table.game.players.find((player) => player.role === role).seat;
  player = (seat) => this.table.game.players[seat - 1];
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
