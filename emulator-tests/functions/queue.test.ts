import { QUEUE_STATUS_PATH, roomStatePath } from '@food-chain/rules-engine/documents';
import { REQUEST_RATE } from '@food-chain/rules-engine/lobby';
import { beforeEach, expect, test } from 'vitest';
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
  expect((await lobby.recordOf('eager')).answer).toEqual({ id, refusal: null });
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
  await lobby.db.doc(roomStatePath('BBBBB')).set({ version: 99 });
  expect(await lobby.ask('unlucky', { type: 'enter-room', code: 'BBBBB', name: 'A' })).toBe('failed');
  expect(await lobby.ask('unlucky', JOIN)).toBeNull();
});

test('every request, even a refused one, spends from the allowance that the rules check', async () => {
  const before = Date.now();
  for (let n = 0; n < REQUEST_RATE.burst; n++) await lobby.ask('flood', n % 2 ? LEAVE : { type: 'nonsense' });
  expect((await lobby.recordOf('flood')).mayAskAt).toBeGreaterThanOrEqual(before + REQUEST_RATE.everyMs);
});
