import { COLOSSEUM } from '@food-chain/rules-engine/colosseum';
import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import { advanceSavedRun, judgeLog, startSavedRun } from '@food-chain/rules-engine/solo';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { keptAccount } from '#lib/account/remembered.ts';
import { animation } from '#lib/colosseum/options.ts';
import { soloSaves } from '#lib/solo/account/device-saves.ts';
import { SaveSync } from '#lib/solo/account/save-sync.ts';
import { SaveSlot } from '#lib/solo/save-slot.ts';
import { dailySeed } from '#lib/solo/seeds.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { playedLog } from '../../../rules-engine/test/solo/kit.ts';
import { memoryAccount } from '../../../rules-engine/test/solo/memory-account.ts';
import { doubleTap, expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, contentOf, dialog, press, stored, visit } from './kit.ts';

/** On this day's seed the skilled warrior becomes champion. */
const NOW = Date.parse('2026-12-30T03:00Z');
const SEED = `${dailySeed(NOW)}-0123456789AB`;
const BEST = [
  { rank: 1, points: 5390, won: true, name: '숲속의 아주 긴 이름을 가진 수달', isMine: false },
  { rank: 2, points: 2300, won: false, name: null, isMine: false },
  { rank: 2, points: 2300, won: false, name: '<b>Lion</b>', isMine: false },
];
const inFolder = (folder, name) =>
  page.getByRole('region', { name: folder }).getByRole('button', { name, exact: false });
const text = (words) => page.getByText(words, { exact: false });

/** A server with one day's board, which judges a log as the real one does. */
function server(ruleset) {
  const fake = { asked: [], problem: null, mine: null, saves: {} };
  const answers = {
    'start-daily'({ runId, contentHash }) {
      fake.mine ??= { runId, contentHash, placing: null };
      return fake.mine.runId === runId
        ? { ok: true, value: { seed: SEED } }
        : { ok: false, error: 'already-started' };
    },
    'submit-daily'(log) {
      const verdict = judgeLog(ruleset, contentOf(ruleset), SEED, log);
      if (!verdict.ok) return verdict;
      fake.mine = {
        ...fake.mine,
        placing: { rank: 31, points: verdict.value.points, won: verdict.value.won },
      };
      return { ok: true, value: fake.mine.placing };
    },
    'get-daily-board': () => ({ ok: true, value: { finishers: 40, best: BEST, mine: fake.mine } }),
    'sync-save': (news, call) => (fake.saves[news.ruleset] ??= memoryAccount()).call(call, news),
  };
  fake.call = async (call, input) => {
    fake.asked.push(call.name);
    if (fake.problem === 'offline') return { ok: false, error: 'offline' };
    const answer = await answers[call.name](input, call);
    return fake.problem ? { ok: false, error: fake.problem } : answer;
  };
  return fake;
}

function playedOn(ruleset, saved, commands) {
  return commands.reduce(
    (run, command) => advanceSavedRun(ruleset, contentOf(ruleset), run, command).value.saved,
    saved,
  );
}
const begun = (ruleset, runId, seed, options = {}) =>
  startSavedRun(ruleset, contentOf(ruleset), { runId, seed, options }).value;

async function pictures(name) {
  await screenshot(`${name}-phone`);
  await resize('desktop');
  await screenshot(`${name}-desktop`);
  await resize('phone');
}

describe('the daily run', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: NOW, shouldAdvanceTime: true }));
  afterEach(() => void vi.useRealTimers());

  test('calls nothing for a player with no account, until they ask for the board', async () => {
    const { call, asked } = server(MYSTERIES);
    const reload = await visit('/project-ss', call);
    await press(inFolder('Mysteries', 'Daily run'));
    await press(button('Play unranked'));
    expect(stored(MYSTERIES).current.seed).toBe(dailySeed());
    for (const event of ['online', 'visibilitychange'])
      document.dispatchEvent(new Event(event, { bubbles: true }));
    await reload();
    await press(button('Menu'));
    await expect.element(text('Keep this save on every device')).toBeVisible();
    expect(asked).toEqual([]);
  });

  test('shows the board, spends one attempt on a double tap and a lost answer, and then offers to continue', async () => {
    const fake = server(DIRECTORATE);
    await visit('/project-ss', fake.call);
    await press(inFolder('Directorate', 'Daily run'));
    await pictures('daily-unasked');
    await press(button('See the board'));
    await expect.element(page.getByRole('row').last()).toMatchTextContent('<b>Lion</b>');
    await expectAccessible();
    await pictures('daily-board');

    fake.problem = 'unanswered';
    await press(button('Play ranked'));
    await expect.element(text('safe to try again')).toBeVisible();
    fake.problem = null;
    await doubleTap(button('Play ranked'));
    await expect
      .poll(() => stored(DIRECTORATE))
      .toMatchObject({ current: { seed: SEED, runId: fake.mine.runId }, history: [] });
    await visit('/project-ss', fake.call);
    await press(inFolder('Directorate', 'Daily run').last());
    await expect.element(dialog()).toMatchTextContent('Your ranked run is in progress');
    await press(button('Play unranked'));
    await expect.element(dialog()).toMatchTextContent('no second attempt');
  });

  test('offline, cannot begin ranked, says so, and plays unranked', async () => {
    await visit('/project-ss');
    await press(inFolder('Mysteries', 'Daily run'));
    await press(button('Play ranked'));
    await expect.element(text('needs a connection to start')).toBeVisible();
    await press(button('Play unranked'));
    expect(stored(MYSTERIES).current.seed).toBe(dailySeed());
  });

  test('that ends offline is handed in after a reload, and its seed is not given away', async () => {
    const fake = Object.assign(server(MYSTERIES), { problem: 'offline' });
    const lost = playedLog(MYSTERIES, contentOf(MYSTERIES), SEED, {}, 'always-left').log.commands;
    new SaveSlot(MYSTERIES).commit(
      playedOn(MYSTERIES, begun(MYSTERIES, 'RANKED-A', SEED), lost.slice(0, -1)),
    );
    const reload = await visit('/project-ss#mysteries', fake.call);
    const { type, side } = lost.at(-1);
    await press(
      type === 'vote'
        ? button(/Let the bill pass|Back to the office/)
        : page.elementLocator(document.querySelector(`.choices .${side}`)),
    );
    await expect.element(text('Your run is kept here')).toBeVisible();
    expect(document.body.textContent).not.toContain(SEED);
    await pictures('daily-ending-unsent');
    fake.problem = null;
    await reload();
    await expect.element(text('Rank 31 in the daily run').first()).toBeVisible();
    fake.asked = [];
    await reload();
    expect(fake.asked).toEqual([]);
  });

  test('in the arena, is handed in with the championship, and the attempt is then spent', async () => {
    [animation.current, language.current] = ['off', 'ko'];
    const fake = server(COLOSSEUM);
    const reload = await visit('/colosseum', fake.call);
    await press(button('오늘의 도전'));
    await press(button('순위 도전'));
    await press(button('이 검투사로 시작'));
    await expect.poll(() => stored(COLOSSEUM).current?.seed).toBe(SEED);
    const { log } = playedLog(COLOSSEUM, contentOf(COLOSSEUM), SEED, stored(COLOSSEUM).current.log.options);
    new SaveSlot(COLOSSEUM).commit(playedOn(COLOSSEUM, stored(COLOSSEUM).current, log.commands.slice(0, -1)));
    const { action, risk } = log.commands.at(-1);
    await userEvent.keyboard(
      { attack: '123', defend: 'qwe' }[action][['safe', 'normal', 'risky'].indexOf(risk)],
    );
    await expect.element(text('31위입니다')).toBeVisible();
    await pictures('daily-arena-ending');
    await reload();
    await press(button('오늘의 도전'));
    await expect.element(dialog()).toMatchTextContent('31위입니다');
    await expect.element(button('순위 도전')).toBeDisabled();
    await pictures('daily-arena-board');
  });
});

describe('with an account', () => {
  async function elsewhere(ruleset, fake, saved) {
    const items = new Map();
    const store = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
    const slot = new SaveSlot(ruleset, () => store);
    slot.commit(saved);
    await new SaveSync(ruleset, slot, { call: fake.call, account: () => 'uid' }).sync();
  }

  test("another device's run is here to continue, and signing out takes it off this one", async () => {
    keptAccount.current = 'uid';
    const fake = server(COLOSSEUM);
    await elsewhere(COLOSSEUM, fake, begun(COLOSSEUM, 'THEIRS', 'A', 'huntress'));
    await visit('/colosseum', fake.call);
    await expect.element(button('Continue')).toMatchTextContent('Huntress');
    await press(button('Settings'));
    await expect.element(text('This save follows your account')).toBeVisible();
    await pictures('sync-settings');
    expect(soloSaves.export()).toMatchObject({ colosseum: { current: { runId: 'THEIRS' } } });
    soloSaves.forget();
    expect(Object.keys(localStorage).filter((key) => key.includes(':solo:'))).toEqual([]);
  });

  test('the player chooses between two runs in progress, and the other goes into the history', async () => {
    keptAccount.current = 'uid';
    const fake = server(DIRECTORATE);
    const swiped = (side, times) =>
      playedOn(DIRECTORATE, begun(DIRECTORATE, 'BOTH', 'A'), Array(times).fill({ type: 'swipe', side }));
    await elsewhere(DIRECTORATE, fake, swiped('left', 3));
    new SaveSlot(DIRECTORATE).commit(swiped('right', 2));
    const reload = await visit('/project-ss', fake.call);
    await expect.element(dialog()).toMatchTextContent('Which run will you go on with?');
    await expectAccessible();
    await pictures('sync-choice');
    await press(button('Decide later'));
    expect(stored(DIRECTORATE)).toMatchObject({ current: { run: { turn: 2 } }, history: [] });
    await reload();
    await doubleTap(button('Another device'));
    expect(stored(DIRECTORATE)).toMatchObject({
      current: { run: { turn: 3 } },
      history: [{ summary: { turn: 2 } }],
    });
    await expect
      .poll(() => fake.saves.directorate.copy)
      .toMatchObject({ runs: { length: 1 }, records: { length: 1 } });
  });

  test('play goes on while the server never answers', async () => {
    keptAccount.current = 'uid';
    await visit('/project-ss', () => new Promise(() => undefined));
    await press(inFolder('Directorate', 'Take office'));
    await expect.poll(() => document.querySelector('.choices .left')).not.toBeNull();
    document.querySelector('.choices .left').click();
    expect(stored(DIRECTORATE).current.run.turn).toBe(1);
  });
});
