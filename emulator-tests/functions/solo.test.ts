import { randomUUID } from 'node:crypto';
import {
  DELETE_ACCOUNT,
  DOWNLOAD_DATA,
  GET_DAILY_BOARD,
  SET_NAME,
  START_DAILY,
  SUBMIT_DAILY,
} from '@food-chain/rules-engine/calls';
import { COLOSSEUM } from '@food-chain/rules-engine/colosseum';
import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import { readSave, rememberedHash } from '@food-chain/rules-engine/solo';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { SaveSync } from '../../app/src/lib/solo/account/save-sync.ts';
import { SaveSlot } from '../../app/src/lib/solo/save-slot.ts';
import { dailySeed, dayOfSeed, readSeed } from '../../app/src/lib/solo/seeds.ts';
import { depart } from '../../functions/src/accounts/departures.ts';
import { content as tables } from '../../rules-engine/test/colosseum/kit.ts';
import { CONTENT } from '../../rules-engine/test/project-ss/sheets.ts';
import { playedLog } from '../../rules-engine/test/solo/kit.ts';
import { callAs } from '../kit/calls.ts';
import { signedInClient } from '../kit/client.ts';
import { db, deleteAll } from '../kit/emulators.ts';

const DAY_MS = 86_400_000;
const contentOf = (ruleset) => CONTENT[ruleset.name] ?? tables;

function player(uid = randomUUID(), call = callAs(uid)) {
  const start = (ruleset = MYSTERIES, runId = 'run') =>
    call(START_DAILY, { ruleset: ruleset.name, runId, contentHash: rememberedHash(contentOf(ruleset)) });
  return {
    uid,
    call,
    start,
    /** Starts the day's run and plays it. Gives what a page would submit, and its standing. */
    async play(ruleset = MYSTERIES, policy = 'skilled') {
      const { seed } = (await start(ruleset)).value;
      const { log, run } = playedLog(
        ruleset,
        contentOf(ruleset),
        seed,
        ruleset === COLOSSEUM ? 'warrior' : {},
        policy,
      );
      return {
        sent: { ruleset: ruleset.name, day: dayOfSeed(seed), runId: 'run', ...log },
        ...ruleset.ranking.standing(run),
      };
    },
    submit: (sent) => call(SUBMIT_DAILY, sent),
    board: async (daysAgo = 0) => (await call(GET_DAILY_BOARD, { ruleset: 'mysteries', daysAgo })).value,
  };
}

describe('the daily run', () => {
  beforeEach(() =>
    Promise.all(['dailySeeds', 'dailyAttempts'].map((path) => deleteAll(db.collection(path)))),
  );
  afterEach(() => vi.useRealTimers());
  const daysLater = (days) =>
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY_MS, shouldAdvanceTime: true });

  test('of each ruleset is scored by the built function, and no page can read its documents', async () => {
    const client = await signedInClient();
    onTestFinished(client.close);
    const me = player(client.uid, client.call);
    for (const ruleset of [COLOSSEUM, DIRECTORATE, MYSTERIES]) {
      const { sent, points, won } = await me.play(ruleset);
      expect(await me.submit({ ...sent, points: 1e6 })).toEqual({
        ok: true,
        value: { rank: 1, points, won },
      });
      const board = `${ruleset.name}-${sent.day}`;
      for (const path of [`dailySeeds/${board}`, `dailyAttempts/${board}-${client.uid}`])
        await expect(client.read(path)).rejects.toMatchObject({ code: 'permission-denied' });
    }
  });

  test('has one seed for all who start at once, drawn on its day, and one attempt for each account', async () => {
    const [me, ...others] = [player(), player(), player()];
    const answers = await Promise.all([
      me.start(MYSTERIES, 'a'),
      me.start(MYSTERIES, 'b'),
      ...others.map((other) => other.start()),
    ]);
    const seeds = answers.flatMap(({ value }) => value?.seed ?? []);
    expect([seeds.length, new Set(seeds).size, answers.flatMap(({ error }) => error ?? [])]).toEqual([
      3,
      1,
      ['already-started'],
    ]);
    expect(seeds[0]).toMatch(new RegExp(`^${dailySeed()}-[0-9A-F]{12}$`));
    expect(readSeed(seeds[0])).toBe(seeds[0]);
    expect((await me.start(MYSTERIES, answers[0].ok ? 'a' : 'b')).value.seed).toBe(seeds[0]);
    expect((await db.collection('dailySeeds').get()).size).toBe(1);
    daysLater(1);
    expect((await me.start(MYSTERIES, 'c')).value.seed.slice(-12)).not.toBe(seeds[0].slice(-12));
  });

  test('refuses an edited, oversized or repeated log, each with its reason', async () => {
    const [me, copier] = [player(), player()];
    const { sent } = await me.play();
    const refusal = async (changes, who = me) => (await who.submit({ ...sent, ...changes })).error;
    expect(await refusal({ commands: sent.commands.slice(1) })).toMatch(/edited|unfinished/);
    expect(await refusal({ outcome: 'better' })).toBe('edited');
    expect(await refusal({ commands: Array(3001).fill({ type: 'vote' }) })).toBe('too-long');
    expect(await refusal({ commands: ['x'.repeat(300_000)] })).toBe('too-large');
    expect(await refusal({ contentHash: 'other' })).toBe('other-content');
    expect(await refusal({ runId: 'second try' })).toBe('not-started');
    expect(await refusal({}, copier)).toBe('not-started');
    expect((await Promise.all([refusal({}), refusal({})])).sort()).toEqual(['already-submitted', undefined]);
    expect((await me.start()).error).toBe('already-started');
    expect((await me.board()).finishers).toBe(1);
  });

  test('of two players who make the same moves is ranked for both', async () => {
    const [one, other] = [player(), player()];
    const [first, second] = [await one.play(), await other.play()];
    expect(second.sent.commands).toEqual(first.sent.commands);
    const placings = [await one.submit(first.sent), await other.submit(second.sent)];
    expect(placings.map(({ value }) => value.rank)).toEqual([1, 1]);
  });

  test('can be handed in on the next day, and no later', async () => {
    const [prompt, late] = [player(), player()];
    const [first, second] = [await prompt.play(), await late.play(MYSTERIES, 'random')];
    daysLater(1);
    expect((await prompt.submit(first.sent)).ok).toBe(true);
    expect([(await late.board()).finishers, (await late.board(1)).finishers]).toEqual([0, 1]);
    daysLater(1);
    expect((await late.submit(second.sent)).error).toBe('too-late');
  });

  test('costs no attempt on a page with other cards, and gives it back after a deploy has changed them', async () => {
    const me = player();
    expect((await me.call(START_DAILY, { ruleset: 'mysteries', runId: 'a', contentHash: 'old' })).error).toBe(
      'other-content',
    );
    await me.start(MYSTERIES, 'b');
    await (await db.collection('dailyAttempts').get()).docs[0].ref.update({ contentHash: 'old' });
    expect((await me.start(MYSTERIES, 'c')).ok).toBe(true);
  });

  test('has a board with no uid, which follows a new name, a ban and a deletion', async () => {
    const [named, unnamed] = [player(), player()];
    await named.call(SET_NAME, { name: 'Otter' });
    const [first, second] = [await named.play(), await unnamed.play(MYSTERIES, 'random')];
    await named.submit(first.sent);
    await unnamed.submit(second.sent);
    const board = await unnamed.board();
    expect(board.best.map(({ points }) => points)).toEqual(
      [first.points, second.points].sort((a, b) => b - a),
    );
    expect(board.best.find(({ isMine }) => isMine)).toMatchObject({ ...board.mine.placing, name: null });
    expect(JSON.stringify(board)).not.toMatch(new RegExp(`${named.uid}|${unnamed.uid}|DAILY-`));

    const theirName = async () => (await unnamed.board()).best.find(({ isMine }) => !isMine)?.name;
    expect(await theirName()).toBe('Otter');
    await named.call(SET_NAME, { name: 'Lion' });
    expect(await theirName()).toBe('Lion');
    await db.doc(`bans/${named.uid}`).set({});
    expect([await theirName(), (await named.start(DIRECTORATE)).error]).toEqual([null, 'banned']);
    await named.call(DELETE_ACCOUNT, null);
    expect(await theirName()).toBeUndefined();
  });

  test('keeps the first result when two accounts merge', async () => {
    const [first, second] = [player(), player()];
    const [early, late] = [await first.play(MYSTERIES, 'random'), await second.play()];
    await first.submit(early.sent);
    await second.submit(late.sent);
    await depart(db, first.uid, second.uid, Date.now());
    expect((await second.board()).best).toMatchObject([{ points: early.points, isMine: true }]);
  });
});

describe.each([
  [COLOSSEUM, 'colosseum/fixtures/save-v1.json'],
  [DIRECTORATE, 'project-ss/fixtures/directorate-v1.json'],
  [MYSTERIES, 'project-ss/fixtures/mysteries-v1.json'],
])('a save of the first release (%#)', (ruleset, fixture) => {
  const text = readFileSync(`${import.meta.dirname}/../../rules-engine/test/${fixture}`, 'utf8');
  const released = readSave(ruleset, text).value;

  function device({ call, uid }, stored) {
    const items = new Map(stored ? [[`food-chain:solo:${ruleset.save.id}`, stored]] : []);
    const store = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
    const slot = new SaveSlot(ruleset, () => store);
    const sync = new SaveSync(ruleset, slot, { call, account: () => uid });
    return async () => (await sync.sync()) ?? slot.latest().save;
  }
  const documentsOf = async ({ uid }) => {
    const index = db.doc(`players/${uid}/soloSaves/${ruleset.name}`);
    return (await index.collection('soloParts').get()).size + Number((await index.get()).exists);
  };

  test('reaches another device whole, through a merge, and is in the download until it is erased', async () => {
    const [old, kept] = [player(), player()];
    const inProgress = ruleset.isOver(released.current.run) ? null : released.current;
    expect(await Promise.all([device(old, text)(), device(old, text)()])).toEqual([released, released]);
    await depart(db, old.uid, kept.uid, Date.now());
    expect(await device(kept)()).toEqual({ ...released, current: inProgress });

    const { soloSaves } = JSON.parse((await kept.call(DOWNLOAD_DATA, null)).value);
    expect(soloSaves[ruleset.name]).toMatchObject({ history: released.history, endings: released.endings });
    expect([await documentsOf(old), (await documentsOf(kept)) > 1]).toEqual([0, true]);
    await kept.call(DELETE_ACCOUNT, null);
    const stranger = player();
    expect(await device({ ...kept, call: stranger.call }, text)()).toBe('signed-out');
    expect([await documentsOf(kept), await documentsOf(stranger)]).toEqual([0, 0]);
  });

  test('fills a damaged copy again, and leaves a newer one alone', async () => {
    const me = player();
    const [sync, index] = [device(me, text), db.doc(`players/${me.uid}/soloSaves/${ruleset.name}`)];
    await sync();
    await index.update({ json: '{' });
    expect(await sync()).toEqual(released);
    expect((await device(me)()).history).toEqual(released.history);
    await index.set({ version: 2 });
    expect([await sync(), (await index.get()).data()]).toEqual(['newer', { version: 2 }]);
  });
});
