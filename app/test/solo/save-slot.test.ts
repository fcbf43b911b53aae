import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { decodeSaveFile } from '../../src/lib/solo/save-file.ts';
import { SaveSlot } from '../../src/lib/solo/save-slot.ts';

const KEY = 'food-chain:solo:counting';

/** A run is a number, and ends at ten or below zero. */
const counting = (format = {}) => ({
  optionsSchema: z.null(),
  commandSchema: z.null(),
  score: (run) => ({ ending: run >= 10 ? 'won' : run < 0 ? 'lost' : null, summary: run }),
  save: {
    id: 'counting',
    version: 1,
    upgrades: {},
    runSchema: z.number(),
    summarySchema: z.number(),
    abandoned: 'abandoned',
    reach: (summary) => summary,
    ...format,
  },
});

let runsBegun = 0;

class Tab extends SaveSlot {
  get run() {
    return this.current?.run ?? null;
  }
  begin(content = null) {
    return this.commit({ runId: `${runsBegun++}`, seed: 'SEED', run: 0, content, log: null });
  }
  reach(run) {
    return this.commit({ ...this.current, run });
  }
}

function browser() {
  const items = new Map();
  const store = {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    writes: [],
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      store.writes.push(key);
      if (store.full === true || store.full === key) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
    tab: (format) => new Tab(counting(format), () => store),
    edit: (changes) => items.set(KEY, JSON.stringify({ ...JSON.parse(items.get(KEY)), ...changes })),
  };
  return store;
}

function play(slot, ...runs) {
  for (const run of runs) {
    slot.begin();
    slot.reach(run);
  }
  return slot;
}

test('a reload resumes from the last action', () => {
  const store = browser();
  play(store.tab(), 3);
  expect(store.tab().run).toBe(3);
});

describe('an ending', () => {
  test('is stored with the action that reached it, and counted once', () => {
    const store = browser();
    play(store.tab(), 10);
    const reloaded = store.tab();
    expect(reloaded.endings).toEqual({ won: 1 });
    reloaded.reach(12);
    reloaded.clear();
    expect(store.tab()).toMatchObject({ run: null, endings: { won: 1 }, history: [{ summary: 12 }] });
  });

  test('stays counted after its run has left the history', () => {
    const slot = play(browser().tab(), -1, ...Array(60).fill(10));
    expect(slot.history).toHaveLength(50);
    expect(slot.endings).toEqual({ lost: 1, won: 60 });
  });
});

test('a tab that is behind drops its action and catches up', () => {
  const store = browser();
  const first = play(store.tab(), 1);
  const second = store.tab();
  first.reach(2);
  expect(second.reach(7)).toBe(false);
  expect([second.run, store.tab().run]).toEqual([2, 2]);
  expect(second.reach(3)).toBe(true);
});

describe('with full storage', () => {
  test('play goes on, can be exported, and is saved once there is room', () => {
    const store = browser();
    const slot = play(store.tab(), 1);
    store.full = true;
    expect(slot.reach(2)).toBe(true);
    expect([slot.problem, slot.run, store.tab().run]).toEqual(['unsaved', 2, 1]);
    expect(JSON.parse(slot.export()).current.run).toBe(2);
    store.full = false;
    slot.reach(3);
    expect([slot.problem, store.tab().run]).toEqual([null, 3]);
  });

  test('the run is still there when the game is left and opened again in the same page', () => {
    const store = browser();
    const page = () => store;
    store.full = true;
    play(new Tab(counting(), page), 2);
    const reopened = new Tab(counting(), page);
    expect([reopened.problem, reopened.run]).toEqual(['unsaved', 2]);
    expect(new Tab(counting({ id: 'chess' }), page).run).toBeNull();
    store.full = false;
    reopened.reach(3);
    expect([reopened.problem, store.tab().run]).toEqual([null, 3]);
  });

  test('neither of two tabs loses its progress to the other', () => {
    const store = browser();
    const slot = play(store.tab(), 1);
    store.full = true;
    slot.reach(2);
    store.full = false;
    store.tab().reach(7);
    slot.reach(3);
    expect([slot.problem, slot.run, store.tab().run]).toEqual(['unsaved', 3, 7]);
  });
});

test('a game can be played where storage is blocked', () => {
  const slot = new Tab(counting(), () => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  expect(play(slot, 4)).toMatchObject({ run: 4, problem: 'unsaved' });
});

describe('stored data that cannot be opened', () => {
  test.each([
    ['damaged', (store) => store.items.set(KEY, '{"format":')],
    ['damaged', (store) => store.edit({ history: 'none' })],
    ['damaged', (store) => store.edit({ version: 0 })],
    ['newer', (store) => store.edit({ version: 2 })],
  ])('is reported as %s and never destroyed', (problem, spoil) => {
    const store = browser();
    play(store.tab(), 3);
    spoil(store);
    const text = store.getItem(KEY);
    const slot = store.tab();
    expect([slot.problem, slot.begin(), slot.export()]).toEqual([problem, false, text]);

    store.full = true;
    expect(slot.setAside()).toBe(false);
    store.full = false;
    expect([slot.setAside(), slot.begin()]).toEqual([true, true]);
    expect([...store.items.values()]).toContain(text);
  });

  test('keeps its history and endings when only the run is damaged', () => {
    const store = browser();
    play(store.tab(), 10, 3);
    store.edit({ current: { runId: 'A', seed: 'B', run: 'three' } });
    store.tab().setAside();
    expect(store.tab()).toMatchObject({ problem: null, run: null, endings: { won: 1 } });
  });
});

describe('the content of a run and the records of the history', () => {
  const keptContent = { schema: z.object({ cards: z.string() }), canPlay: () => true };
  const withCards = (store, cards = '카드 {"part":"0123456789abcdef"}') => {
    const slot = play(store.tab({ keptContent }), 10);
    slot.begin({ cards });
    return slot;
  };

  test('are not written again by an action, in this tab or after a reload', () => {
    const store = browser();
    const slot = withCards(store);
    store.writes = [];
    slot.reach(1);
    store.tab({ keptContent }).reach(2);
    expect(store.writes).toEqual([KEY, KEY]);
    expect(store.getItem(KEY)).not.toMatch(/카드|summary/);
    expect(store.tab({ keptContent })).toMatchObject({
      current: { content: slot.current.content },
      history: [{ summary: 10 }],
    });
  });

  test('leave storage when nothing needs them', () => {
    const store = browser();
    play(store.tab(), ...Array(60).fill(10));
    expect(store.items.size).toBe(1 + 50);
  });

  test('are as they were after a write that fails halfway', () => {
    const store = browser();
    const slot = withCards(store);
    const before = new Map(store.items);
    store.full = KEY;
    slot.begin({ cards: 'new' });
    expect([slot.problem, store.items]).toEqual(['unsaved', before]);
  });

  test.each([
    ['missing', (store, key) => store.items.delete(key)],
    ['torn', (store, key) => store.items.set(key, store.getItem(key).slice(0, 8))],
  ])('make the save damaged when %s, and come back from a file', (_, spoil) => {
    const store = browser();
    const file = withCards(store).export();
    for (const key of [...store.items.keys()].filter((other) => other !== KEY)) spoil(store, key);
    const slot = store.tab({ keptContent });
    expect([slot.problem, slot.import(file).ok]).toEqual(['damaged', true]);
    expect(store.tab({ keptContent })).toMatchObject({ problem: null, run: 0, history: [{ summary: 10 }] });
  });
});

test('an older save is upgraded one version at a time', () => {
  const store = browser();
  play(store.tab(), 1);
  const change = (how) => (save) => ({ ...save, current: { ...save.current, run: how(save.current.run) } });
  const upgrades = { 1: change((run) => run + 1), 2: change((run) => run * 3) };
  expect(store.tab({ version: 3, upgrades }).run).toBe(6);
});

describe('importing a file', () => {
  test('takes its run and merges its endings, however often it is done', () => {
    const file = play(browser().tab(), 10, -1, 4).export();
    const slot = play(browser().tab(), 10, 2);
    slot.import(file);
    slot.import(file);
    expect([slot.run, slot.history.length, slot.endings]).toEqual([4, 4, { won: 2, lost: 1, abandoned: 1 }]);
  });

  test('does not count an ending again when its run is replayed', () => {
    const slot = play(browser().tab(), 9);
    const file = slot.export();
    slot.reach(10);
    slot.import(file);
    slot.reach(10);
    expect(slot.endings).toEqual({ won: 1 });
  });

  test('never rewinds the record of a run that has since gone further', () => {
    const slot = play(browser().tab(), 10);
    const file = slot.export();
    slot.reach(15);
    slot.import(file);
    slot.reach(11);
    expect(slot).toMatchObject({ run: 11, history: [{ summary: 15 }], endings: { won: 1 } });
    slot.reach(16);
    expect(slot.history).toMatchObject([{ summary: 16 }]);
  });

  test('keeps the further record of a run, though the other was made later', () => {
    const slot = play(browser().tab(), 10);
    const file = JSON.parse(slot.export());
    slot.reach(15);
    file.history[0].endedAt += 60_000;
    slot.import(JSON.stringify({ ...file, current: null }));
    slot.import(JSON.stringify(file));
    expect(slot.history).toMatchObject([{ summary: 15 }]);
  });

  test.each([
    ['damaged', 'not a save'],
    ['newer', browser().tab({ version: 2 }).export()],
    ['other-game', browser().tab({ id: 'chess' }).export()],
  ])('changes nothing when it is refused as %s', (error, file) => {
    const slot = play(browser().tab(), 2);
    expect([slot.import(file), slot.run]).toEqual([{ ok: false, error }, 2]);
  });

  test.each(['utf8', 'utf16le'])('reads %s with a byte order mark', (encoding) => {
    const slot = browser().tab();
    slot.import(decodeSaveFile(Buffer.from(`\ufeff${play(browser().tab(), 4).export()}\r\n`, encoding)));
    expect(slot.run).toBe(4);
  });
});
