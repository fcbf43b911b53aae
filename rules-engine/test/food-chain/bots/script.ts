import { required } from '../../../src/core/index.ts';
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
} from '../../../src/food-chain/index.ts';
import { rulebook } from './rulesets.ts';

/** A game played by hand, with the players named by their animals. */
export class Script {
  game: Game;

  constructor(seed = 'script', ruleset: Ruleset = rulebook) {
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
