/* eslint-disable svelte/prefer-svelte-reactivity -- Its maps are arguments, not state. */
import { hear, phaseId, view } from '@food-chain/rules-engine/food-chain';
import {
  playUntil,
  hearLine,
  messagesBetween,
  receive,
  setAway,
  takeOrder,
} from '@food-chain/rules-engine/food-chain/table';

/**
 * The game screen's link to a table in memory, which the test plays for the server and the other players. Players
 * are named by their animals, and the clock moves only when the test says so.
 */
export class MemoryLink {
  names = $state.raw(null);
  health = $state('live');
  /** The commands that the screen has sent. */
  commands = [];
  #table = $state.raw();
  #posted = $state.raw([]);
  #clock = 0;

  constructor(table, animal) {
    this.#table = table;
    this.animal = animal;
    this.view = $derived(view(this.#table.game, this.seat(animal)));
    this.messages = $derived(this.readBy(animal));
  }

  now = () => this.#clock;
  seat = (animal) => this.#table.game.players.find(({ role }) => role === animal).seat;
  nickname = (animal, language = 'en') => this.#table.game.players[this.seat(animal) - 1].nickname[language];
  readBy = (animal) => this.#posted.filter(({ to }) => to.includes(this.seat(animal)));

  async send(command, text) {
    this.commands.push(command);
    return this.#receive(this.animal, command, text);
  }

  async chat(channel, text, signals) {
    if (channel !== this.view.chat?.channel) return 'wrong-channel';
    this.say(this.animal, text, signals);
    return null;
  }

  say(animal, text, signals = hear(text, this.view)) {
    const seat = this.seat(animal);
    const line = { ...view(this.#table.game, seat).chat, seat, at: ++this.#clock, text, signals };
    this.#post([{ kind: 'chat', ...line }]);
    this.#table = hearLine(this.#table, line);
  }

  whisper(animal, reader, text, signals = hear(text, this.view)) {
    this.act(animal, { type: 'whisper', target: this.seat(reader), signals }, text);
  }

  act(animal, command, text) {
    const refusal = this.#receive(animal, command, text);
    if (refusal) throw new Error(`The ${animal}'s ${command.type} was refused: ${refusal}`);
  }

  /** The server has found the player's page silent, or has heard it again. */
  setAway(away) {
    this.#become(setAway(this.#table, { seat: this.view.me.seat, away, at: this.#clock }));
  }

  order(order) {
    this.#become(takeOrder(this.#table, { order, at: this.#clock }));
    this.wait(0);
  }

  wait(seconds) {
    this.#clock += seconds * 1000;
    this.#become(playUntil(this.#table, this.#clock, this.#clock));
  }

  /** Takes a phase's id, such as `move1`, `round2` or `blame`. */
  skipTo(id) {
    while (phaseId(this.#table.game.phase) !== id) {
      if (this.#table.game.phase.kind === 'over') throw new Error(`The game ended before ${id}`);
      this.wait(Math.ceil((this.#table.game.phase.deadline - this.#clock) / 1000) + 1);
    }
  }

  #receive(animal, command, text = null) {
    const action = {
      seat: this.seat(animal),
      phase: phaseId(this.#table.game.phase),
      at: ++this.#clock,
      command,
    };
    const received = receive(this.#table, action, text);
    if (!received.ok) return received.error;
    const said = received.value.game.statements.slice(this.#table.game.statements.length);
    this.#become(received.value, new Map(said.map((statement) => [statement, text])));
    return null;
  }

  #become(table, typed = new Map()) {
    this.#post(messagesBetween(this.#table, table, typed));
    this.#table = table;
  }

  #post(messages) {
    const blank = { target: null, text: '', signals: [], delivery: 'sent' };
    const first = this.#posted.length;
    this.#posted = [
      ...this.#posted,
      ...messages.map((message, n) => ({ ...blank, id: `${first + n}`, ...message })),
    ];
  }
}
