import { openStream } from '../../src/core/index.ts';
import { createBot, takeTurn } from '../../src/food-chain/bots/bot.ts';
import { speechFor } from '../../src/food-chain/bots/speak/remark.ts';
import { checkDesign, DEFAULT_SETTINGS, RULEBOOK as DEFAULTS } from '../../src/food-chain/design/index.ts';
import { apply, phaseId, start, tick, view, withSettings } from '../../src/food-chain/index.ts';
import { standings } from '../../src/food-chain/rules/victory.ts';
import { heardBy } from '../../src/food-chain/rules/chat.ts';

export { default as ROLES_CSV } from '../../content/food-chain/roles.js';
export const { roles: ROLES, ruleset: RULEBOOK } = DEFAULTS;

/** Checks the default design with some fields changed. A new role starts as a copy of the template. */
export function edited({ settings = {}, ...edits }) {
  const roles = { ...ROLES };
  for (const [id, fields] of Object.entries(edits))
    roles[id] = { ...(ROLES[id] ?? ROLES.template), ...fields };
  return checkDesign({ roles, settings: { ...DEFAULT_SETTINGS, ...settings } });
}

/** The rulebook's thirteen, and these of the animals that ship disabled. */
export const joinedBy = (...animals) =>
  edited(Object.fromEntries(animals.map((id) => [id, { enabled: true }]))).value;

/** A game whose players are named by their animal. Every step returns a new one. */
export class Scene {
  game;
  seed;
  /** Why the last command was refused, if it was. */
  refusal;
  /** The bots that have taken a turn, by animal, and the commands of the latest turn. */
  bots;
  sent;

  constructor(game, { seed = 'kit', refusal = null, bots = {}, sent = [] } = {}) {
    Object.assign(this, { game, seed, refusal, bots, sent });
  }

  #next = (game, changes = {}) => new Scene(game, { seed: this.seed, bots: this.bots, ...changes });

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
    return applied.ok ? this.#next(applied.value) : this.#next(this.game, { refusal: applied.error });
  }

  peek = (animal, target) => this.send(animal, { type: 'peek', target: this.seat(target) });
  use = (animal, ability, choice) => this.send(animal, { type: 'use', ability, choice });
  predict = (animal, target) => this.use(animal, 'prediction', this.seat(target));
  disguise = (animal, role) => this.use(animal, 'disguise', role);
  say = (animal, ...signals) =>
    this.send(animal, { type: 'say', channel: this.view(animal).chat?.channel, signals });
  whisper = (animal, target, ...signals) =>
    this.send(animal, { type: 'whisper', target: this.seat(target), signals });
  move = (animal, area) => this.send(animal, { type: 'move', area });
  attack = (animal, target) => this.send(animal, { type: 'attack', target: this.seat(target) });
  wait = () => this.#next(tick(this.game, this.game.phase.peekOpensAt ?? this.game.phase.deadline));

  until(kind) {
    const next = this.wait();
    return next.game.phase.kind === kind ? next : next.until(kind);
  }

  toMove = () => (this.game.phase.kind === 'move' ? this : this.until('move'));

  /** The next round, with these animals in these areas and the rest at home. */
  nextRound(areas = {}) {
    const moves = Object.entries(areas).flatMap(([area, animals]) => animals.map((animal) => [animal, area]));
    return moves.reduce((scene, [animal, area]) => scene.move(animal, area), this.toMove()).wait();
  }

  /** A bot takes a turn in this animal's seat, with so many more looks to come in the phase. */
  play(animal, looksLeft, occasion = { kind: 'look' }) {
    if (this.refusal) throw new Error(`The scene's last command was refused: ${this.refusal}`);
    const known = this.bots[animal] ?? createBot(openStream(this.seed, animal));
    const senses = { view: this.view(animal), heard: heardBy(this.game, this.seat(animal)) };
    const looks = Array(looksLeft + Number(occasion.kind === 'look')).fill(0);
    const { bot, remark, ...turn } = takeTurn({ ...known, looks }, senses, occasion, 'normal');
    const commands = [...turn.commands, ...(remark ? [speechFor(remark, senses.view.chat.channel)] : [])];
    let scene = this.#next(this.game);
    for (const command of commands) {
      scene = scene.send(animal, command);
      if (scene.refusal) throw new Error(`The ${animal}'s ${command.type} was refused: ${scene.refusal}`);
    }
    return this.#next(scene.game, { bots: { ...this.bots, [animal]: bot }, sent: commands });
  }

  /** A bot in this animal's seat answers the last thing that it heard. */
  answer(animal, isOwed = true) {
    const line = heardBy(this.game, this.seat(animal)).findLast(({ seat }) => seat !== this.seat(animal));
    return this.play(animal, 1, { kind: 'answer', line, isOwed });
  }

  /** What a bot in this animal's seat would send now. */
  turn = (animal, looksLeft) => this.play(animal, looksLeft).sent;

  /** The animal that a bot would attack now. */
  targetOf(animal, looksLeft = 0) {
    const attack = this.turn(animal, looksLeft).find(({ type }) => type === 'attack');
    return attack ? this.animal(attack.target) : null;
  }
}

export function dealt(settings = {}, ruleset = RULEBOOK, seed = 'kit') {
  const people = ruleset.roles.map(() => ({}));
  return new Scene(start({ ruleset: withSettings(ruleset, settings), seed, people, at: 0 }), { seed });
}

/** The meeting, once peeking has opened. */
export const inMeeting = (settings) => dealt(settings).wait();

export const inRound = (areas, settings) => dealt(settings).nextRound(areas);

/** The rulebook, with some fields of some animals changed. */
export const withTraits = (changes) => ({
  ...RULEBOOK,
  roles: RULEBOOK.roles.map((role) => ({ ...role, ...changes[role.id] })),
});
