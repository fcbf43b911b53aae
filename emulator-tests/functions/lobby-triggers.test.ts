// Real clients, held to the rules and answered by the deployed triggers.
import { banPath, QUEUE_STATUS_PATH, requestPath } from '@food-chain/rules-engine/documents';
import { doc, setDoc } from 'firebase/firestore';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { signedInClient } from '../kit/client.ts';
import { db, resetData } from '../kit/emulators.ts';
import { ask, gatherInRoom, queueTogether, startPractice, untilRecord } from '../kit/lobby.ts';
import { Lobby } from '../kit/matchmaking.ts';

const JOIN = { type: 'join-queue', bots: false };

const { read, recordOf, peopleIn, viewOf } = new Lobby(db);
const count = () => read(QUEUE_STATUS_PATH);
const clients = [];
async function newClient() {
  const client = await signedInClient();
  clients.push(client);
  return client;
}

beforeAll(resetData);
afterAll(async () => {
  await Promise.all(clients.map((client) => client.close()));
  await resetData();
});

test('thirteen clients join the queue, and their game starts by itself', async () => {
  const table = await Promise.all(Array.from({ length: 13 }, newClient));
  const gameId = await queueTogether(table);
  expect(await peopleIn(gameId)).toEqual(table.map(({ uid }) => uid).sort());
  expect(await recordOf(table[12].uid)).toMatchObject({ currentGame: gameId, queue: null });
  expect(await ask(table[0], JOIN)).toBe('in-game');
});

test('practice seats one person as the animal that they chose, and gives up their place in the queue', async () => {
  const client = await newClient();
  await ask(client, JOIN);
  expect(await ask(client, { type: 'practice', role: 'dragon' })).toBe('unknown-role');
  const view = await viewOf(await startPractice(client, 'snake'), client.uid);
  expect(view).toMatchObject({ me: { role: 'snake' }, botCount: 12, origin: { kind: 'practice' } });
  await expect.poll(count).toMatchObject({ waiting: 0 });
});

test('a malformed request is refused, and the next one is heard', async () => {
  const client = await newClient();
  await setDoc(doc(client.db, requestPath(client.uid)), {
    id: 'a',
    body: '{"type":',
    sendBy: Date.now() + 50_000,
  });
  expect((await untilRecord(client, ({ answers }) => answers.length)).answers).toEqual([
    { id: 'a', refusal: 'malformed' },
  ]);
  expect(await ask(client, JOIN)).toBeNull();
});

test('a ban from the console takes a player out of the queue and their room, until it is deleted', async () => {
  const troll = await newClient();
  await gatherInRoom([troll]);
  const waiter = await newClient();
  await ask(waiter, JOIN);
  for (const { uid } of [troll, waiter]) {
    await db.doc(banPath(uid)).set({ why: 'abuse' });
    await expect.poll(() => recordOf(uid)).toMatchObject({ queue: null, room: null });
  }
  expect(await ask(troll, { type: 'practice', role: null })).toBe('banned');
  expect(await ask(troll, JOIN)).toBe('banned');

  await db.doc(banPath(troll.uid)).delete();
  expect(await ask(troll, JOIN)).toBeNull();
});
