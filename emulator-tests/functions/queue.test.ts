import { gamePath, playerPath, presencePath, QUEUE_STATUS_PATH } from '@food-chain/rules-engine/documents';
import { DAILY_LIMITS, REQUEST_RATE } from '../../rules-engine/src/lobby/rates.ts';
import { beforeEach, expect, test } from 'vitest';
import { loadGame } from '../../functions/src/games/stored-game.ts';
import { Ledger } from '../../functions/src/matchmaking/ledger.ts';
import { Lobby, quietLobby } from '../kit/matchmaking.ts';

const JOIN = { type: 'join-queue', bots: false };
const LEAVE = { type: 'leave-queue' };

let lobby;
beforeEach(async () => {
  lobby = await quietLobby({ botWaitSeconds: 600 });
});

const count = () => lobby.read(QUEUE_STATUS_PATH);
const crowd = (name, length) => Array.from({ length }, (_, n) => `${name}-${n}`);

test('130 players join at once, some from two tabs and some leaving: full tables, nobody twice, nobody lost', async () => {
  const everyone = crowd('crowd', 130);
  const instances = [lobby, new Lobby(lobby.db), new Lobby(lobby.db)];
  const leavers = everyone.filter((_, n) => n % 9 === 0);
  const twoTabs = everyone.filter((_, n) => n % 5 === 1);
  await Promise.all(
    everyone.map(async (uid, n) => {
      const [one, other] = [instances[n % 3], instances[(n + 1) % 3]];
      expect(await one.ask(uid, JOIN)).toBeNull();
      if (twoTabs.includes(uid)) expect([null, 'in-game']).toContain(await other.ask(uid, JOIN));
      if (leavers.includes(uid)) expect(await other.ask(uid, LEAVE)).toBeNull();
    }),
  );

  const games = (await lobby.db.collection('games').select().get()).docs.map(({ id }) => id);
  const tables = await Promise.all(games.map(lobby.peopleIn));
  expect(tables.map(({ length }) => length)).toEqual(games.map(() => 13));
  expect(new Set(tables.flat()).size).toBe(tables.flat().length);

  const waiting = [];
  for (const record of (await lobby.db.collection('players').get()).docs) {
    const { currentGame, queue } = record.data();
    expect(currentGame).toBe(games[tables.findIndex((table) => table.includes(record.id))] ?? null);
    if (currentGame || leavers.includes(record.id)) expect(queue).toBeNull();
    else waiting.push(queue.lapsed);
  }
  expect(waiting.length).toBeLessThan(13);
  expect(waiting).not.toContain(true);
  expect(await count()).toMatchObject({ waiting: waiting.length });
});

test('a player whose record changed after it was read is not seated', async () => {
  await lobby.ask('fickle', JOIN);
  const slow = new Ledger(lobby);
  await slow.load(['fickle']);
  await lobby.ask('fickle', { type: 'practice', role: null });
  const { currentGame } = await lobby.recordOf('fickle');

  slow.seat('fickle', 'another');
  await expect(slow.commit()).rejects.toThrow();
  expect(await lobby.recordOf('fickle')).toMatchObject({ currentGame });
});

test('a request that is handled many times at once takes effect once', async () => {
  const id = await lobby.post('eager', { type: 'practice', role: null });
  await Promise.all(Array.from({ length: 5 }, () => lobby.matchmaker.answerRequest('eager')));
  expect((await lobby.db.collection('games').select().get()).size).toBe(1);
  expect((await lobby.recordOf('eager')).answers).toEqual([{ id, refusal: null }]);
});

test('a tab that has gone is dropped before it can be seated, and a hidden one is kept', async () => {
  await Promise.all(crowd('tab', 12).map((uid) => lobby.ask(uid, JOIN)));
  await Promise.all([
    lobby.lastHeard('tab-0', 11, 'closed'),
    lobby.lastHeard('tab-1', 121, 'hidden'),
    lobby.lastHeard('tab-2', 61, 'hidden'),
  ]);
  await lobby.ask('thirteenth', JOIN);
  expect(await count()).toMatchObject({ waiting: 11 });
  const records = await Promise.all(crowd('tab', 3).map(lobby.recordOf));
  expect(records.map(({ queue }) => queue.lapsed)).toEqual([true, true, false]);
});

test('a pause refuses new games and holds the queue; after it, those who agreed to bots start together', async () => {
  await Promise.all(crowd('willing', 2).map((uid) => lobby.ask(uid, { ...JOIN, bots: true })));
  await lobby.ask('purist', JOIN);
  await lobby.changeSettings({ paused: true, botWaitSeconds: 0 });
  expect(await lobby.ask('late', JOIN)).toBe('paused');
  expect(await lobby.ask('late', { type: 'practice', role: null })).toBe('paused');
  await lobby.matchmaker.drainQueue();
  expect(await count()).toMatchObject({ waiting: 3, withBots: 2, botsAt: null });

  await lobby.changeSettings({ paused: false });
  await lobby.ask('willing-0', { type: 'nudge-queue' });
  expect(await count()).toMatchObject({ waiting: 1, withBots: 0 });
  expect(await lobby.peopleIn((await lobby.recordOf('willing-0')).currentGame)).toEqual(crowd('willing', 2));
});

test('requests whose triggers were lost are answered by the sweep', async () => {
  await Promise.all(crowd('unheard', 13).map((uid) => lobby.post(uid, JOIN)));
  await lobby.matchmaker.answerWaitingRequests();
  await lobby.matchmaker.drainQueue();
  expect(await lobby.peopleIn((await lobby.recordOf('unheard-0')).currentGame)).toHaveLength(13);
});

test('a request that makes its handler fail is answered so, and does not block its sender', async () => {
  await lobby.db.doc(gamePath('newer')).set({ version: 99 });
  expect(
    await lobby.ask('unlucky', { type: 'report', gameId: 'newer', seat: 1, reason: 'spam', note: '' }),
  ).toBe('failed');
  expect(await lobby.ask('unlucky', JOIN)).toBeNull();
});

test('every request, even a refused one, spends from the allowance that the rules check', async () => {
  const before = Date.now();
  for (let n = 0; n < REQUEST_RATE.burst; n++) await lobby.ask('flood', n % 2 ? LEAVE : { type: 'nonsense' });
  expect((await lobby.recordOf('flood')).mayAskAt).toBeGreaterThanOrEqual(before + REQUEST_RATE.everyMs);
});

test('a queue longer than one pass reads is counted whole, and seated in order with no bots', async () => {
  await lobby.changeSettings({ paused: true, botWaitSeconds: 0 });
  const everyone = crowd('long', 53);
  const batch = lobby.db.batch();
  for (const [since, uid] of everyone.entries()) {
    batch.set(lobby.db.doc(playerPath(uid)), {
      queue: { since, botsSince: since < 52 ? since : null, lapsed: false },
    });
    batch.set(lobby.db.doc(presencePath(uid)), { at: new Date(), tab: 'visible', expireAt: new Date() });
  }
  await batch.commit();
  await lobby.matchmaker.drainQueue();
  expect(await count()).toMatchObject({ waiting: 53 });

  await lobby.lastHeard('long-0', 600);
  await lobby.changeSettings({ paused: false });
  await lobby.matchmaker.drainQueue();
  const games = (await lobby.db.collection('games').select().get()).docs.map(({ id }) => id);
  const tables = [1, 14, 27, 40].map((first) => everyone.slice(first, first + 13).sort());
  expect((await Promise.all(games.map(lobby.peopleIn))).sort()).toEqual(tables.sort());
});

test('a table speaks the language of most of its people, and practice has the bots that were asked for', async () => {
  const tableOf = async (uid) => (await loadGame(lobby.db, (await lobby.recordOf(uid)).currentGame)).table;
  await lobby.ask('learner', { type: 'practice', role: null, difficulty: 'hard', language: 'en' });
  expect(await tableOf('learner')).toMatchObject({ language: 'en', difficulty: 'hard' });

  await Promise.all(
    ['ko', 'en', 'en'].map((language, n) => lobby.ask(`speaker-${n}`, { ...JOIN, bots: true, language })),
  );
  await lobby.changeSettings({ botWaitSeconds: 0 });
  await lobby.matchmaker.drainQueue();
  expect(await tableOf('speaker-0')).toMatchObject({ language: 'en', difficulty: 'normal' });
});

test('games and requests stop at their daily limits, and start again the next day', async () => {
  const record = lobby.db.doc(playerPath('keen'));
  await lobby.ask('keen', LEAVE);
  await record.update({ 'today.games': DAILY_LIMITS.games - 1 });
  expect(await lobby.ask('keen', { type: 'practice', role: null })).toBeNull();
  await lobby.finishGame((await lobby.recordOf('keen')).currentGame);
  for (const request of [JOIN, { type: 'practice', role: null }])
    expect(await lobby.ask('keen', request)).toBe('daily-limit');

  await record.update({ 'today.requests': DAILY_LIMITS.requests - 1 });
  await lobby.db.doc(presencePath('keen')).update({ beats: 7 });
  await lobby.ask('keen', LEAVE);
  expect(new Date((await lobby.recordOf('keen')).mayAskAt).toISOString()).toMatch(/T15:00:00.000Z$/);
  expect(await lobby.read(presencePath('keen'))).toMatchObject({ beats: 7 });

  await record.update({ 'today.day': 1 });
  expect(await lobby.ask('keen', JOIN)).toBeNull();
  expect(await lobby.read(presencePath('keen'))).toMatchObject({ beats: 0 });
});
