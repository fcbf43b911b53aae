import { openStream } from '../../src/core/index.ts';
import { apply, COLOSSEUM, standardContent, start, view } from '../../src/colosseum/index.ts';
import { makeConsumable, plainGear } from '../../src/colosseum/items.ts';
import { enterStage } from '../../src/colosseum/stages.ts';
import { play as playRuleset } from '../../src/solo/index.ts';
import { STATS } from '../../src/colosseum/vocabulary.ts';

export const content = standardContent();
export const { tuning } = content;

export const POLICIES = COLOSSEUM.policies;
export const play = (run, policy) => playRuleset(COLOSSEUM, content, run, policy);

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
export const shareOf = (all, counts) => all.filter(counts).length / all.length;

export function item(id, uid = id) {
  const gear = content.gear.find((template) => template.id === id);
  const consumable = content.consumables.find((template) => template.id === id);
  return gear ? plainGear(tuning, gear, uid) : makeConsumable(consumable, uid);
}

export const fullBag = () =>
  Array.from({ length: tuning.bagSize }, (_, index) => item('sica', `spare ${index}`));

/** A run under test. `send` throws on a refusal, and `refusal` names one. */
export class Game {
  events = [];

  constructor(run) {
    this.run = run;
  }

  get view() {
    return view(content, this.run);
  }

  get scene() {
    return this.view.scene;
  }

  get hero() {
    return this.view.hero;
  }

  get battle() {
    return this.scene.battle;
  }

  send(type, details = {}) {
    const outcome = apply(content, this.run, { type, ...details });
    if (!outcome.ok) throw new Error(`${type} was refused: ${outcome.error}`);
    const next = new Game(outcome.value.run);
    next.events = outcome.value.beats.map(({ event }) => event);
    return next;
  }

  refusal(type, details = {}) {
    return apply(content, this.run, { type, ...details }).error;
  }

  /** Plays a bet with the rolls of the given seed. */
  roll(move, seed) {
    const { scene } = this.run;
    const battle = { ...scene.battle, rolls: openStream(seed, 'test') };
    return new Game({ ...this.run, scene: { ...scene, battle } }).send('bet', readMove(move));
  }

  /** Plays a bet with the first rolls that give the wanted course: by default, no failure and no dodge. */
  bet(move, wanted = (game) => !game.saw({ won: false }) && !game.saw({ type: 'dodge' })) {
    for (const seed of seeds(500)) {
      const game = this.roll(move, seed);
      if (wanted(game)) return game;
    }
    throw new Error(`No rolls give the wanted course for ${move}`);
  }

  sample(move) {
    return seeds(1500).map((seed) => this.roll(move, seed));
  }

  button(move) {
    const { action, risk } = readMove(move);
    return this.battle.bets.find((bet) => bet.action === action && bet.risk === risk);
  }

  saw(pattern) {
    return this.events.find((event) => Object.entries(pattern).every(([key, value]) => event[key] === value));
  }
}

function readMove(written) {
  const [action, risk, status] = written.split(' ');
  return { action, risk, ...(status && { status }) };
}

export function atStage(stage, hero = {}, seed = 'test') {
  const run = start(content, seed, 'warrior').value;
  return new Game(enterStage(content, { ...run, stage, hero: { ...run.hero, ...hero } }));
}

function fighter({ hp = 1000, armor = 0, statuses = {}, onHit = [], ...stats }) {
  const zero = Object.fromEntries(STATS.map((stat) => [stat, 0]));
  const all = { ...zero, hp: 1000, atk: 20, def: 10, ...stats };
  return { stats: all, hp, armor, statuses, onHit, immunities: {}, misses: 0 };
}

/** Two fighters with 1000 HP, 20 attack and 10 defence, unless told otherwise. */
export function duel({
  player = {},
  enemy = {},
  habit = ['attack safe'],
  wounded,
  stage = 1,
  bag = [],
  seed,
  ...rest
} = {}) {
  const steps = (written) => written?.map((move) => [readMove(move)]);
  const health = { hp: player.hp ?? 1000, of: 1000 };
  const { run } = atStage(stage, { base: { hp: 1000 }, equipment: {}, health, bag }, seed);
  const opened = run.scene.battle;
  const battle = {
    ...opened,
    foe: { ...opened.foe, habit: steps(habit), woundedHabit: steps(wounded) },
    player: fighter(player),
    enemy: fighter(enemy),
    intent: readMove(habit[0]),
    ...rest,
  };
  return new Game({ ...run, scene: { ...run.scene, battle } });
}

export function afterWinning({ player, ...options } = {}) {
  return duel({ player: { hp: 100, ...player }, enemy: { hp: 1 }, ...options }).bet('attack safe');
}
