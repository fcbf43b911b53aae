import { expect } from 'vitest';
import { sitting } from '../../src/project-ss/directorate/council.ts';
import { startDirectorate } from '../../src/project-ss/directorate/rules.ts';
import { DIRECTORATE, MYSTERIES } from '../../src/project-ss/index.ts';
import { openCouncil } from '../../src/project-ss/mysteries/council.ts';
import { startMysteries } from '../../src/project-ss/mysteries/rules.ts';
import { CONTENT } from './sheets.ts';

const TEXT = { ko: '글', en: 'text' };
const named = (id) => ({ ko: id, en: id });

/** A run that a test plays in the game's words. It holds its content, which a test may swap. Each move gives a new one. */
class Game {
  constructor(ruleset, run) {
    this.ruleset = ruleset;
    this.run = run;
  }
  get view() {
    return this.ruleset.view(this.run.content, this.run);
  }
  get stats() {
    return this.run.stats;
  }
  get ending() {
    return this.run.outcome?.ending.id ?? null;
  }
  /** The kinds of note in the latest chronicle entry. */
  get notes() {
    return this.run.chronicle.at(-1).notes.map(({ kind }) => kind);
  }
  get deck() {
    return [this.run.desk ?? [], this.run.drawPile, this.run.discardPile].flat();
  }
  get pollution() {
    return this.deck.filter(({ poison }) => poison).map(({ poison }) => `${poison.family} ${poison.grade}`);
  }
  with({ stats, ...changes }) {
    return new Game(this.ruleset, { ...this.run, ...changes, stats: { ...this.run.stats, ...stats } });
  }
  do(command) {
    const result = this.ruleset.apply(this.run.content, this.run, command);
    expect(result.error).toBeUndefined();
    return new Game(this.ruleset, { ...result.value.run, content: this.run.content });
  }
  refusal(command) {
    return this.ruleset.apply(this.run.content, this.run, command).error;
  }
  swipe(side) {
    return this.do({ type: 'swipe', side });
  }
  preview(side) {
    return this.view.file.swipes.find(({ command }) => command.side === side);
  }
  vote() {
    return this.do({ type: 'vote' });
  }
}

// Directorate. Rules are tested on cards made here, so that retuning the sheets breaks none of these tests.

const choice = (parts) => ({ label: TEXT, effects: {}, pollutes: null, gives: [], keyword: null, ...parts });

export function card(type, left = {}, right = {}, more = {}) {
  const printed = { id: type, sender: 'secretary', title: named(type), text: TEXT, needs: [] };
  return {
    ...printed,
    type,
    phases: [1, 2, 3],
    poison: null,
    left: choice(left),
    right: choice(right),
    ...more,
  };
}

export const blank = () => card('daily');

export function poison(family = 'myth', grade = 'B', hit = { entropy: 12 }) {
  const more = { id: `${family}-${grade}`, poison: { family, grade } };
  return card('pollution', { effects: { intel: -3 } }, { effects: hit }, more);
}

export function holding(kind, action, { line = null, effects = {}, families = [] } = {}) {
  const asset = {
    id: action,
    kind,
    action,
    families,
    effects,
    starting: false,
    name: named(action),
    text: TEXT,
  };
  return { asset, uses: 0, line };
}

export function office(changes = {}, seed = 'test', options = {}) {
  const run = startDirectorate(CONTENT.directorate, seed, options);
  const clean = { drawPile: run.drawPile.filter(({ poison }) => !poison), desk: blank(), inventory: [] };
  const stats = { entropy: 20, panic: 20, resistance: 20, risk: 20, budget: 4, personnel: 4, intel: 4 };
  return new Game(DIRECTORATE, { ...run, ...clean }).with({ stats }).with(changes);
}

export const freshDirectorate = (seed, options) =>
  new Game(DIRECTORATE, startDirectorate(CONTENT.directorate, seed, options));

/** A council of thirteen members `m0` to `m12` with these favours; the rest are neutral. */
export function council(favours, changes = {}) {
  const chiefs = Array.from({ length: 13 }, (_, at) => {
    return {
      id: `m${at}`,
      name: named(`m${at}`),
      creed: TEXT,
      base: favours[at] ?? 0,
      fact: 'risk',
      weight: 0,
    };
  });
  const bill = (kind, budget) => ({ id: kind, kind, effects: { budget }, name: named(kind), text: TEXT });
  const game = office({
    content: { ...CONTENT.directorate, factions: [] },
    chiefs,
    docket: [bill('benefit', 3), bill('targeting', -3)],
    desk: null,
    turn: 7,
    ...changes,
  });
  return game.with({ council: sitting(game.run) });
}

export const times = (count, value) => Array.from({ length: count }, () => value);

// Mysteries

export function incident(left = {}, right = {}, type = 'event') {
  const side = (department, parts) => ({
    label: TEXT,
    department,
    disposition: 'chaos',
    effects: {},
    keyword: null,
    ...parts,
  });
  const printed = { id: type, sender: 'captain', title: named(type), text: TEXT, needs: [] };
  return { ...printed, type, left: side('military', left), right: side('science', right) };
}

export function mystery(id, { asset, ...parts } = {}) {
  return {
    ...{ id, terminal: false, title: named(id), text: TEXT, answer: TEXT, latestTurn: null, neglect: {} },
    ...{ unlock: [{ fact: 'solved', test: '>=', value: 99 }], tags: ['military'], tagCost: 2, dataCost: 30 },
    asset: { name: named(id), tag: 'military', when: 'dispatch', effects: {}, ...asset },
    ...parts,
  };
}

export function bureau(
  { mysteries = [mystery('last', { terminal: true })], ...changes } = {},
  seed = 'test',
) {
  const run = startMysteries({ ...CONTENT.mysteries, mysteries }, seed);
  const stats = { trust: 80, entropy: 10, data: 20, clout: 30 };
  return new Game(MYSTERIES, run).with({ desk: incident(), stats }).with(changes);
}

export function assembly(changes = {}) {
  const game = bureau({ desk: null, turn: 7, ...changes });
  openCouncil(game.run);
  return game;
}
