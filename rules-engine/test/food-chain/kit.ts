import { readFileSync } from 'node:fs';
import { defaultRuleset } from '../../src/food-chain/design/index.ts';
import { apply, phaseId, standings, start, tick, view, withSettings } from '../../src/food-chain/index.ts';

export const RULEBOOK = defaultRuleset(
  readFileSync(new URL('../../content/food-chain/roles.csv', import.meta.url), 'utf8'),
);

/** A game whose players are named by their animal. Every step returns a new one. */
export class Cast {
  game;
  /** Why the last command was refused, if it was. */
  refusal;

  constructor(game, refusal = null) {
    this.game = game;
    this.refusal = refusal;
  }

  seat = (animal) => this.game.players.find(({ role }) => role === animal).seat;
  animal = (seat) => this.game.players[seat - 1].role;
  animals = (seats) => seats.map(this.animal).sort();
  view = (animal) => view(this.game, this.seat(animal));
  events = (animal, type) => this.view(animal).events.filter((event) => event.type === type);
  dead = () => this.animals(this.game.players.filter(({ death }) => death).map(({ seat }) => seat));
  winners = () => this.animals(standings(this.game).flatMap(({ seat, won }) => (won ? seat : [])));

  send(animal, command, timing = {}) {
    const { phase } = this.game;
    const action = { seat: this.seat(animal), phase: phaseId(phase), at: phase.openedAt, command, ...timing };
    const applied = apply(this.game, action);
    return applied.ok ? new Cast(applied.value) : new Cast(this.game, applied.error);
  }

  peek = (animal, target) => this.send(animal, { type: 'peek', target: this.seat(target) });
  predict = (animal, target) => this.send(animal, { type: 'predict', target: this.seat(target) });
  disguise = (animal, role) => this.send(animal, { type: 'disguise', role });
  move = (animal, area) => this.send(animal, { type: 'move', area });
  attack = (animal, target) => this.send(animal, { type: 'attack', target: this.seat(target) });
  wait = () => new Cast(tick(this.game, this.game.phase.peekOpensAt ?? this.game.phase.deadline));

  until(kind) {
    const next = this.wait();
    return next.game.phase.kind === kind ? next : next.until(kind);
  }

  /** The next round, with these animals in these areas and the rest at home. */
  nextRound(areas = {}) {
    const moves = Object.entries(areas).flatMap(([area, animals]) => animals.map((animal) => [animal, area]));
    return moves.reduce((cast, [animal, area]) => cast.move(animal, area), this.until('move')).wait();
  }
}

export function dealt(settings = {}, ruleset = RULEBOOK, seed = 'kit') {
  const people = ruleset.roles.map(() => ({}));
  return new Cast(start({ ruleset: withSettings(ruleset, settings), seed, people, at: 0 }));
}

/** The meeting, once peeking has opened. */
export const inMeeting = (settings) => dealt(settings).wait();

export const inRound = (areas, settings) => dealt(settings).nextRound(areas);
