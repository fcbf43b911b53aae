import { describe, expect, test } from 'vitest';
import { decodeSaveFile } from '../../src/lib/solo/save-file.ts';
import { SaveSlot } from '../../src/lib/solo/save-slot.ts';

const KEY = 'food-chain:solo:counting';
const number = {
  safeParse: (data) => (typeof data === 'number' ? { success: true, data } : { success: false }),
};

/** A run is a number, and ends at ten or below zero. */
const counting = {
  id: 'counting',
  version: 1,
  run: number,
  summary: number,
  conclude: (run) => (run >= 10 || run < 0 ? { ending: run < 0 ? 'lost' : 'won', summary: run } : null),
  outlasts: (summary, other) => summary > other,
};

function browser() {
  const items = new Map();
  const store = {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (store.full) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
    tab: (game = counting) => new SaveSlot(game, () => store),
    edit: (changes) => items.set(KEY, JSON.stringify({ ...JSON.parse(items.get(KEY)), ...changes })),
  };
  return store;
}

function play(slot, ...runs) {
  for (const run of runs) {
    slot.begin('SEED', 0);
    slot.commit(run);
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
    reloaded.commit(12);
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
  first.commit(2);
  expect(second.commit(7)).toBe(false);
  expect([second.run, store.tab().run]).toEqual([2, 2]);
  expect(second.commit(3)).toBe(true);
});

describe('with full storage', () => {
  test('play goes on, can be exported, and is saved once there is room', () => {
    const store = browser();
    const slot = play(store.tab(), 1);
    store.full = true;
    expect(slot.commit(2)).toBe(true);
    expect([slot.problem, slot.run, store.tab().run]).toEqual(['unsaved', 2, 1]);
    expect(JSON.parse(slot.export()).current.run).toBe(2);
    store.full = false;
    slot.commit(3);
    expect([slot.problem, store.tab().run]).toEqual([null, 3]);
  });

  test('the run is still there when the game is left and opened again in the same page', () => {
    const store = browser();
    const page = () => store;
    store.full = true;
    play(new SaveSlot(counting, page), 2);
    const reopened = new SaveSlot(counting, page);
    expect([reopened.problem, reopened.run]).toEqual(['unsaved', 2]);
    expect(new SaveSlot({ ...counting, id: 'chess' }, page).run).toBeNull();
    store.full = false;
    reopened.commit(3);
    expect([reopened.problem, store.tab().run]).toEqual([null, 3]);
  });

  test('neither of two tabs loses its progress to the other', () => {
    const store = browser();
    const slot = play(store.tab(), 1);
    store.full = true;
    slot.commit(2);
    store.full = false;
    store.tab().commit(7);
    slot.commit(3);
    expect([slot.problem, slot.run, store.tab().run]).toEqual(['unsaved', 3, 7]);
  });
});

test('a game can be played where storage is blocked', () => {
  const slot = new SaveSlot(counting, () => {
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
    expect([slot.problem, slot.begin('SEED', 0), slot.export()]).toEqual([problem, false, text]);

    store.full = true;
    expect(slot.setAside()).toBe(false);
    store.full = false;
    expect([slot.setAside(), slot.begin('SEED', 0)]).toEqual([true, true]);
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

test('an older save is upgraded one version at a time', () => {
  const store = browser();
  play(store.tab(), 1);
  const change = (how) => (save) => ({ ...save, current: { ...save.current, run: how(save.current.run) } });
  const upgrades = { 1: change((run) => run + 1), 2: change((run) => run * 3) };
  expect(store.tab({ ...counting, version: 3, upgrades }).run).toBe(6);
});

describe('importing a file', () => {
  test('takes its run and merges its endings, however often it is done', () => {
    const file = play(browser().tab(), 10, -1, 4).export();
    const slot = play(browser().tab(), 10, 2);
    slot.import(file);
    slot.import(file);
    expect([slot.run, slot.history.length, slot.endings]).toEqual([4, 3, { won: 2, lost: 1 }]);
  });

  test('does not count an ending again when its run is replayed', () => {
    const slot = play(browser().tab(), 9);
    const file = slot.export();
    slot.commit(10);
    slot.import(file);
    slot.commit(10);
    expect(slot.endings).toEqual({ won: 1 });
  });

  test('never rewinds the record of a run that has since gone further', () => {
    const slot = play(browser().tab(), 10);
    const file = slot.export();
    slot.commit(15);
    slot.import(file);
    slot.commit(11);
    expect(slot).toMatchObject({ run: 11, history: [{ summary: 15 }], endings: { won: 1 } });
    slot.commit(16);
    expect(slot.history).toMatchObject([{ summary: 16 }]);
  });

  test('keeps the further record of a run, though the other was made later', () => {
    const slot = play(browser().tab(), 10);
    const file = JSON.parse(slot.export());
    slot.commit(15);
    file.history[0].endedAt += 60_000;
    slot.import(JSON.stringify({ ...file, current: null }));
    slot.import(JSON.stringify(file));
    expect(slot.history).toMatchObject([{ summary: 15 }]);
  });

  test.each([
    ['damaged', 'not a save'],
    [
      'newer',
      browser()
        .tab({ ...counting, version: 2 })
        .export(),
    ],
    [
      'other-game',
      browser()
        .tab({ ...counting, id: 'chess' })
        .export(),
    ],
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
