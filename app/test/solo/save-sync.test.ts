import { randomBytes } from 'node:crypto';
import { DIRECTORATE } from '@food-chain/rules-engine/project-ss';
import { advanceSavedRun, play, startSavedRun } from '@food-chain/rules-engine/solo';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { CONTENT } from '../../../rules-engine/test/project-ss/sheets.ts';
import { memoryAccount } from '../../../rules-engine/test/solo/memory-account.ts';
import { SaveSync } from '../../src/lib/solo/account/save-sync.ts';
import { SaveSlot } from '../../src/lib/solo/save-slot.ts';

/** A run is a word, which each command lengthens. It ends with a full stop. */
const SPELLING = {
  name: 'colosseum',
  optionsSchema: z.null(),
  commandSchema: z.string(),
  start: () => ({ ok: true, value: '' }),
  apply: (_, run, letter) => ({ ok: true, value: { run: run + letter, beats: [] } }),
  score: (run) => ({ ending: run.endsWith('.') ? 'done' : null, summary: run }),
  isOver: (run) => run.endsWith('.'),
  save: {
    id: 'spelling',
    version: 1,
    upgrades: {},
    runSchema: z.string(),
    summarySchema: z.string(),
    abandoned: 'left',
  },
};
const NO_CONTENT = {};

let runsBegun = 0;
beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

function device(account, ruleset = SPELLING, items = new Map()) {
  const store = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  const slot = new SaveSlot(ruleset, () => store);
  const self = {
    slot,
    items,
    account,
    line: 'open',
    meanwhile: () => undefined,
    mayReplace: true,
    begin(content = NO_CONTENT, options = null) {
      vi.advanceTimersByTime(1);
      slot.commit(startSavedRun(ruleset, content, { runId: `R${runsBegun++}`, seed: 'S', options }).value);
      return self;
    },
    play(commands) {
      vi.advanceTimersByTime(1);
      for (const command of commands) {
        const { current } = slot;
        slot.commit(advanceSavedRun(ruleset, current.content ?? NO_CONTENT, current, command).value.saved);
      }
      return self;
    },
    finish(count) {
      for (let run = 0; run < count; run++) self.begin().play('.');
      return self;
    },
    sync: () => self.syncing.sync(),
    reloaded: () => device(self.account, ruleset, items),
    get run() {
      return slot.current?.run ?? null;
    },
    get past() {
      return slot.history.map(({ summary }) => summary).sort();
    },
    get rivals() {
      return self.syncing.rivals.map(({ saved }) => saved.run);
    },
  };
  const call = async (...request) => {
    if (self.line === 'cut') return { ok: false, error: 'offline' };
    const answer = await self.account.call(...request);
    self.meanwhile();
    return self.line === 'lossy' ? { ok: false, error: 'unanswered' } : answer;
  };
  self.syncing = new SaveSync(ruleset, slot, {
    call,
    account: () => 'uid',
    mayReplaceRun: () => self.mayReplace,
  });
  return self;
}

async function inTurn(...devices) {
  for (const each of devices) expect(await each.sync()).toBeNull();
}

/** Two devices that both have the run "ab". */
async function sharing() {
  const account = memoryAccount();
  const [phone, laptop] = [device(account).begin().play('ab'), device(account)];
  await inTurn(phone, laptop);
  return [phone, laptop];
}

describe('a run in progress', () => {
  test('follows the player from device to device, and ends on both', async () => {
    const [phone, laptop] = await sharing();
    await inTurn(laptop.play('c'), phone);
    expect([phone.run, phone.rivals]).toEqual(['abc', []]);
    await inTurn(phone.play('.'), laptop);
    expect([laptop.run, laptop.past, laptop.slot.endings]).toEqual([null, ['abc.'], { done: 1 }]);
  });

  test('that both devices played the same way needs no question', async () => {
    const [phone, laptop] = await sharing();
    await inTurn(phone.play('cd'), laptop.play('c'), phone);
    expect([phone.run, laptop.run, phone.rivals, laptop.rivals]).toEqual(['abcd', 'abcd', [], []]);
  });

  test.each([
    ['played another way', (laptop) => laptop.play('y'), 'aby'],
    ['given up for a new one', (laptop) => laptop.begin().play('y'), 'y'],
  ])('that the other device has %s is kept until the player chooses', async (_, playOffline, theirs) => {
    const [phone, laptop] = await sharing();
    await inTurn(phone.play('x'), playOffline(laptop), phone);
    expect([phone.run, phone.rivals, laptop.run, laptop.rivals]).toEqual(['abx', [theirs], theirs, ['abx']]);
    phone.syncing.choose(phone.syncing.rivals[0]);
    await inTurn(phone, laptop);
    expect([phone.run, laptop.run, laptop.rivals]).toEqual([theirs, theirs, []]);
    expect(laptop.past).toContain('abx');
  });

  test('that both devices played to the same ending, each its own way, is in the history twice', async () => {
    const [phone, laptop] = await sharing();
    await inTurn(phone.play('x.'), laptop.play('y.'), phone, laptop);
    for (const { past, slot } of [phone, laptop])
      expect([past, slot.endings]).toEqual([['abx.', 'aby.'], { done: 2 }]);
  });

  test('survives two opposite choices made at once', async () => {
    const [phone, laptop] = await sharing();
    await inTurn(phone.play('x'), laptop.play('y'), phone);
    phone.syncing.choose(null);
    laptop.syncing.choose(null);
    await inTurn(phone, laptop, phone);
    expect([phone.run, laptop.run]).toEqual(['aby', 'aby']);
  });

  test('is not replaced under a move made during the call, or while the screen forbids it', async () => {
    const [phone, laptop] = await sharing();
    await inTurn(laptop.play('y'));
    phone.mayReplace = false;
    await inTurn(phone);
    expect(phone.run).toBe('ab');
    phone.mayReplace = true;
    phone.meanwhile = () => phone.run === 'ab' && phone.play('x');
    await inTurn(phone, phone);
    expect([phone.run, phone.rivals]).toEqual(['abx', ['aby']]);
  });

  test('does not come back once it has ended, though an answer was lost and the page reloaded', async () => {
    const [phone] = await sharing();
    phone.line = 'lossy';
    expect(await phone.play('c').sync()).toBe('unanswered');
    const again = phone.reloaded().play('.');
    await inTurn(again);
    expect([again.run, again.account.copy.runs]).toEqual(['abc.', []]);
  });

  test('stays when the server has lost its copy, and comes back when the browser has', async () => {
    const [phone] = await sharing();
    phone.account = memoryAccount();
    await inTurn(phone);
    phone.items.clear();
    await inTurn(phone);
    expect(phone.run).toBe('ab');
  });

  test('stays when the one that took its place is of a newer release', async () => {
    const [phone] = await sharing();
    const newer = device(phone.account, {
      ...SPELLING,
      save: { ...SPELLING.save, version: 2, upgrades: { 1: (save) => save } },
    });
    await inTurn(newer);
    await inTurn(newer.play('c'));
    expect([await phone.sync(), phone.run]).toEqual(['newer', 'ab']);
  });

  test('stays on a fifth device, which is told, until the player has chosen', async () => {
    const account = memoryAccount();
    const devices = [...'abcde'].map((letter) => device(account).begin().play(letter));
    const last = devices.pop();
    await inTurn(...devices);
    expect([await last.sync(), last.run, last.rivals.length]).toEqual(['unsent', 'e', 4]);
    last.syncing.choose(null);
    await inTurn(last, devices[0]);
    expect([devices[0].run, devices[0].past]).toEqual(['e', [...'abcd']]);
  });
});

describe('endings', () => {
  test('add up across devices, past the length of the history', async () => {
    const account = memoryAccount();
    const [phone, laptop] = [device(account).finish(60), device(account).finish(55)];
    await inTurn(phone, laptop, phone);
    expect([phone.slot.endings, laptop.slot.endings]).toEqual([{ done: 115 }, { done: 115 }]);
    await inTurn(phone.finish(2), laptop.finish(53), phone);
    expect([phone.slot.endings, phone.slot.history]).toEqual([{ done: 170 }, laptop.slot.history]);
  });

  test('that two devices share through a file count once', async () => {
    const account = memoryAccount();
    const [phone, laptop] = [device(account).finish(3), device(account)];
    laptop.slot.import(phone.slot.export());
    await inTurn(phone.finish(1), laptop.finish(1), phone);
    expect(phone.slot.endings).toEqual({ done: 5 });
  });

  test('of an edited file that the server would refuse stay on their device, and hold up nothing', async () => {
    const account = memoryAccount();
    const [phone, laptop] = [device(account).finish(1), device(account)];
    const file = JSON.parse(phone.slot.export());
    const history = [{ ...file.history[0], runId: 'x'.repeat(500), ending: 'y'.repeat(500) }];
    phone.slot.import(JSON.stringify({ ...file, history, endings: { huge: 2e9 } }));
    expect([await phone.sync(), await laptop.sync()]).toEqual(['unsent', null]);
    expect([phone.slot.history.length, laptop.slot.endings]).toEqual([2, { done: 1 }]);
  });

  test.each([
    [60_000, null, 2],
    [200_000, 'unsent', 1],
  ])(
    'with a run of %i random bytes all arrive, or their device says that they did not',
    async (bytes, problem, arrived) => {
      const account = memoryAccount();
      const [phone, laptop] = [device(account).finish(1), device(account)];
      phone.begin().play([randomBytes(bytes).toString('base64'), '.']);
      expect([await phone.sync(), await phone.sync(), await laptop.sync()]).toEqual([problem, problem, null]);
      expect([phone.past.length, laptop.past.length]).toEqual([2, arrived]);
    },
  );

  test('of two accounts add up once when they merge, however often', async () => {
    const [phone, laptop] = [device(memoryAccount()).finish(52), device(memoryAccount()).finish(2)];
    await inTurn(phone.begin().play('x'), laptop.begin().play('y'));
    laptop.account.takeIn(phone.account);
    laptop.account.takeIn(phone.account);
    phone.account = laptop.account;
    await inTurn(phone, laptop);
    expect([phone.slot.endings, laptop.slot.endings]).toEqual([{ done: 54 }, { done: 54 }]);
    expect([phone.rivals, laptop.rivals]).toEqual([['y'], ['x']]);
  });
});

test('whatever three devices play, and whichever calls are lost, no move is lost and no ending counts twice', async () => {
  const step = fc.record({
    who: fc.nat(2),
    deed: fc.constantFrom(
      'begin',
      'move',
      'move',
      'move',
      'end',
      'open',
      'open',
      'open',
      'lossy',
      'cut',
      'reload',
    ),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 40 }), async (steps) => {
    const account = memoryAccount();
    const devices = [0, 1, 2].map(() => device(account));
    const [moves, ended] = [[], new Set()];
    for (const [index, { who, deed }] of steps.entries()) {
      const here = devices[who];
      const isPlaying = here.run !== null && !here.run.endsWith('.');
      if (deed === 'reload') devices[who] = here.reloaded();
      else if (['open', 'lossy', 'cut'].includes(deed)) await Object.assign(here, { line: deed }).sync();
      else if (deed === 'begin' || !isPlaying) here.begin();
      else {
        here.play([`<${index}>`, ...(deed === 'end' ? '.' : '')]);
        moves.push(`<${index}>`);
        if (deed === 'end') ended.add(index);
      }
    }
    for (const here of devices) here.line = 'open';
    await inTurn(...devices, ...devices, ...devices);

    for (const here of devices) {
      const kept = [here.run, ...here.rivals, ...here.past].join();
      for (const move of moves) expect(kept).toContain(move);
      expect(here.slot.endings.done ?? 0).toBe(ended.size);
      expect(here.past).toEqual(devices[0].past);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a Directorate run arrives whole, and its cards and past runs travel once', async () => {
  const content = CONTENT.directorate;
  const account = memoryAccount();
  const [phone, laptop] = [device(account, DIRECTORATE), device(account, DIRECTORATE)];
  const commands = [
    ...play(DIRECTORATE, content, phone.begin(content, {}).run, DIRECTORATE.policies.skilled),
  ].map(({ command }) => command);
  await inTurn(phone.play(commands).begin(content, {}).play(commands.slice(0, 20)), laptop);
  expect(laptop.slot.latest().save).toEqual(phone.slot.latest().save);

  const again = laptop.reloaded();
  expect(again.syncing.hasNews).toBe(false);
  account.partsSent = [];
  await inTurn(again.play([commands[20]]), phone);
  expect(account.partsSent).toEqual([1, 1]);
  expect(phone.run).toEqual(again.run);
});
