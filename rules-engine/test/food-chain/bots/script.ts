import { openStream, required } from '../../../src/core/index.ts';
import { createBot, takeTurn, type Bot } from '../../../src/food-chain/bots/bot.ts';
import {
  apply,
  phaseId,
  start,
  tick,
  view,
  type Area,
  type Command,
  type Game,
  type Ruleset,
  type Signal,
} from '../../../src/food-chain/index.ts';
import { heardBy } from '../../../src/food-chain/rules/chat.ts';
import { rulebook } from './rulesets.ts';

/** A game played by hand, with the players named by their animals. */
export class Script {
  game: Game;
  readonly #seed: string;
  readonly #bots = new Map<string, Bot>();

  constructor(seed = 'script', ruleset: Ruleset = rulebook) {
    this.#seed = seed;
    this.game = tick(start({ ruleset, seed, people: [], at: 0 }), 0);
  }

  seat(role: string) {
    return required(
      this.game.players.find((player) => player.role === role),
      role,
    ).seat;
  }

  view(role: string) {
    return view(this.game, this.seat(role));
  }

  send(role: string, command: Command) {
    const applied = apply(this.game, {
      seat: this.seat(role),
      phase: phaseId(this.game.phase),
      at: 0,
      command,
    });
    if (!applied.ok) throw new Error(`The ${role} was refused: ${applied.error}`);
    this.game = applied.value;
    return this;
  }

  peek(role: string, target: string) {
    return this.send(role, { type: 'peek', target: this.seat(target) });
  }

  attack(role: string, target: string) {
    return this.send(role, { type: 'attack', target: this.seat(target) });
  }

  say(role: string, signal: Signal) {
    return this.send(role, { type: 'say', channel: this.view(role).chat?.channel ?? '', signals: [signal] });
  }

  whisper(role: string, target: string, signal: Signal | null) {
    return this.send(role, { type: 'whisper', target: this.seat(target), signals: signal ? [signal] : [] });
  }

  /** What a bot in this animal's seat does now, with so many more looks to come in the phase. */
  turn(role: string, looksLeft: number) {
    const known = this.#bots.get(role) ?? createBot(openStream(this.#seed, role));
    const looks = Array.from({ length: looksLeft + 1 }, () => 0);
    const { bot, commands } = takeTurn(
      { ...known, looks },
      { view: this.view(role), heard: heardBy(this.game, this.seat(role)) },
    );
    this.#bots.set(role, bot);
    return commands;
  }

  /** Takes a bot's turn, and sends its commands. */
  play(role: string, looksLeft: number) {
    const commands = this.turn(role, looksLeft);
    for (const command of commands) this.send(role, command);
    return commands;
  }

  /** The animal that a bot would attack now. */
  targetOf(role: string, looksLeft = 0) {
    const attack = this.turn(role, looksLeft).find((command) => command.type === 'attack');
    return attack ? this.game.players[attack.target - 1]?.role : null;
  }

  /** Ends the meeting or the round. */
  toMove() {
    if (this.game.phase.kind !== 'move') this.game = tick(this.game, 0);
    return this;
  }

  /** Opens the next round, with everyone else at home. */
  round(moves: Record<string, Area> = {}) {
    this.toMove();
    for (const [role, area] of Object.entries(moves)) this.send(role, { type: 'move', area });
    this.game = tick(this.game, 0);
    return this;
  }
}
