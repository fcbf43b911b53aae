import { readFileSync } from 'node:fs';
import { assertFails, assertSucceeds, initializeTestEnvironment } from '@firebase/rules-unit-testing';
import {
  LEADERBOARD_ROWS,
  OPEN_ROOMS_SHOWN,
  QUERIES,
  ROOM_CHAT,
  roomLineId,
} from '@food-chain/rules-engine/documents';
import { MAX_TEXT_LENGTH } from '@food-chain/rules-engine/food-chain';
import { HEARTBEAT_GAP_MS } from '@food-chain/rules-engine/lobby';
import { DAILY_LIMITS } from '../../rules-engine/src/lobby/rates.ts';
import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  increment,
  serverTimestamp,
  setDoc,
  setLogLevel,
  Timestamp,
  updateDoc,
  writeBatch,
} from 'firebase/firestore';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clientQuery } from '../../app/src/lib/firebase/query.ts';
import { HOST, TEST_PORTS } from '../kit/emulators.ts';
import { QUIET_PROJECT, quietDb } from '../kit/games.ts';

const admin = quietDb();
const as = {};
let environment;

const tie = (code, member) => ({ room: { code, member } });
const DOCUMENTS = {
  'players/watcher': tie('ROOM', { id: 1, name: 'Watcher' }),
  'players/player': tie('ROOM', { id: 2, name: 'Player' }),
  'players/claimant': tie('ROOM', null),
  'players/neighbour': tie('OTHER', { id: 1, name: 'Watcher' }),
  'players/removed': { room: null },
  'rooms/ROOM': { playing: [2] },
  'rooms/ROOM/tables/game': {},
  'rooms/ROOM/chat/9-0': { text: 'hello' },
  'roomStates/ROOM': {},
  'requests/player': { id: 'a', body: '{}' },
  'presence/watcher': { at: new Date(0), tab: 'visible' },
  'status/queue': {},
  'openRooms/listed': { people: 2 },
  'reports/one': {},
  'careers/player': {},
  'companions/player': {},
  'leaderboard/unnamed': { points: 1200 },
  'leaderboard/named': { named: true, points: 1100 },
  'bans/removed': {},
};
const PEOPLE = ['nobody', 'stranger', 'watcher', 'player', 'claimant', 'neighbour', 'removed'];

beforeAll(async () => {
  setLogLevel('silent');
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  environment = await initializeTestEnvironment({
    projectId: QUIET_PROJECT,
    firestore: { host: HOST, port: TEST_PORTS.firestore, rules },
  });
  await environment.clearFirestore();
  for (const uid of PEOPLE) {
    as[uid] = (
      uid === 'nobody' ? environment.unauthenticatedContext() : environment.authenticatedContext(uid)
    ).firestore();
  }
  await Promise.all(Object.entries(DOCUMENTS).map(([path, fields]) => admin.doc(path).set(fields)));
});
afterAll(() => environment.cleanup());

async function whoCan(attempt) {
  const denied = (error) => (expect(error.code).toBe('permission-denied'), []);
  return (await Promise.all(PEOPLE.map((uid) => attempt(as[uid]).then(() => uid, denied)))).flat();
}

const MEMBERS = ['watcher', 'player'];

test.each([
  ['rooms/ROOM', MEMBERS, []],
  ['rooms/ROOM/tables/game', MEMBERS, []],
  ['rooms/ROOM/chat/9-0', MEMBERS, MEMBERS],
  ['roomStates/ROOM', [], []],
  ['requests/player', ['player'], []],
  ['presence/watcher', ['watcher'], []],
  ['status/queue', PEOPLE, []],
  ['openRooms/listed', [], []],
  ['reports/one', [], []],
  ['careers/player', ['player'], []],
  ['companions/player', [], []],
  ['leaderboard/unnamed', [], []],
  ['bans/removed', [], []],
])('%s is read by %j, listed by %j, and rewritten by nobody', async (path, readers, listers) => {
  const parent = path.slice(0, path.lastIndexOf('/'));
  expect(await whoCan((db) => getDoc(doc(db, path)))).toEqual(readers);
  expect(await whoCan((db) => getDocs(collection(db, parent)))).toEqual(listers);
  expect(await whoCan((db) => getDocs(collectionGroup(db, parent.split('/').at(-1))))).toEqual([]);
  expect(await whoCan((db) => setDoc(doc(db, parent, 'new'), DOCUMENTS[path]))).toEqual([]);
  expect(await whoCan((db) => updateDoc(doc(db, path), { playing: [] }))).toEqual([]);
  expect(await whoCan((db) => deleteDoc(doc(db, path)))).toEqual([]);
});

test('anyone reads the top of the leaderboard, which holds only those with a name', async () => {
  const top = (db, rows) => getDocs(clientQuery(db, QUERIES.leaders(), rows));
  expect((await top(as.nobody, LEADERBOARD_ROWS)).docs.map(({ id }) => id)).toEqual(['named']);
  expect(await whoCan((db) => top(db, LEADERBOARD_ROWS + 1))).toEqual([]);
});

test('anyone who is signed in reads one page of the open rooms', async () => {
  const listed = (db, count) => getDocs(clientQuery(db, QUERIES.openRooms(), count));
  expect(await whoCan((db) => listed(db, OPEN_ROOMS_SHOWN))).toEqual(PEOPLE.slice(1));
  expect(await whoCan((db) => listed(db, OPEN_ROOMS_SHOWN + 1))).toEqual([]);
});

test('whoever came in after a room was listed reads its chat only from then', async () => {
  await admin.doc('players/newcomer').set(tie('LISTED', { id: 2, name: 'New', readsFrom: 2000 }));
  await admin.doc('rooms/LISTED/chat/1-0').set({ member: 1, at: new Date(1999) });
  await admin.doc('rooms/LISTED/chat/1-1').set({ member: 1, at: new Date(2000) });
  const db = environment.authenticatedContext('newcomer').firestore();
  const linesFrom = (from) =>
    getDocs(clientQuery(db, QUERIES.latestRoomLinesFrom('LISTED', Timestamp.fromMillis(from))));
  expect((await linesFrom(2000)).docs.map(({ id }) => id)).toEqual(['1-1']);
  await assertFails(linesFrom(1999));
  await assertFails(getDocs(collection(db, 'rooms/LISTED/chat')));
  await assertFails(getDoc(doc(db, 'rooms/LISTED/chat/1-0')));
  await assertSucceeds(getDoc(doc(db, 'rooms/LISTED/chat/2-0')));
});

describe('a request', () => {
  const request = () => ({ id: 'a', body: 'x'.repeat(1000), sendBy: Date.now() + 59_000 });
  const send = (uid, fields = {}, db = as[uid]) =>
    setDoc(doc(db, 'requests', uid), { ...request(), ...fields });

  test('goes under its sender’s own id, one at a time', async () => {
    expect(await whoCan((db) => send('stranger', {}, db))).toEqual(['stranger']);
    await assertFails(send('stranger', { id: 'b' }));
  });

  test.each([{ body: 'x'.repeat(1001) }, { body: {} }, { id: 'x'.repeat(41) }, { id: 7 }, { more: 1 }])(
    'is refused if it is too large or misshapen (%#)',
    (fields) => assertFails(send('watcher', fields)),
  );

  test('cannot be stored once its time is up, nor be given more than a minute', async () => {
    for (const sendBy of [Date.now() - 1, Date.now() + 120_000, null])
      await assertFails(send('watcher', { sendBy }));
  });

  test.each(['oops', NaN, 1e15])('is not held up by a damaged moment: %s', async (mayAskAt) => {
    await admin.doc('players/neighbour').update({ mayAskAt });
    await assertSucceeds(send('neighbour'));
    await admin.doc('requests/neighbour').delete();
  });

  test('cannot be multiplied in a batch', async () => {
    const batch = writeBatch(as.watcher);
    for (const id of ['watcher', 'watcher-2']) batch.set(doc(as.watcher, 'requests', id), request());
    await assertFails(batch.commit());
  });

  test('waits for the moment in its sender’s record, which the sender cannot move', async () => {
    await admin.doc('players/removed').update({ mayAskAt: Date.now() + 600_000 });
    await assertFails(send('removed'));
    await assertFails(updateDoc(doc(as.removed, 'players/removed'), { mayAskAt: 0 }));
    await admin.doc('players/removed').update({ mayAskAt: Date.now() });
    await assertSucceeds(send('removed'));
  });
});

describe('a heartbeat', () => {
  const lastBeat = (msAgo) =>
    admin.doc('presence/watcher').set({ at: new Date(Date.now() - msAgo), tab: 'visible' });
  const beat = (fields = {}, db = as.watcher) =>
    updateDoc(doc(db, 'presence/watcher'), {
      at: serverTimestamp(),
      tab: 'hidden',
      beats: increment(1),
      ...fields,
    });
  const farewell = () =>
    updateDoc(doc(as.watcher, 'presence/watcher'), { at: serverTimestamp(), tab: 'closed' });

  test('is its owner’s, at the server’s time, and holds nothing else', async () => {
    await lastBeat(HEARTBEAT_GAP_MS);
    for (const fields of [{ at: new Date(Date.now() + 1e9) }, { tab: 'asleep' }, { more: 1 }])
      await assertFails(beat(fields));
    expect(await whoCan((db) => beat({}, db))).toEqual(['watcher']);
    await assertFails(setDoc(doc(as.player, 'presence/player'), { at: serverTimestamp(), tab: 'visible' }));
  });

  test('cannot come too soon, except to say that the tab has closed', async () => {
    await lastBeat(-600_000);
    await assertFails(beat());
    await assertSucceeds(farewell());
    await admin.doc('presence/watcher').update({ at: new Date(0) });
    await assertFails(farewell());
  });

  test('is counted, and refused past the daily limit', async () => {
    await admin
      .doc('presence/watcher')
      .set({ at: new Date(0), tab: 'visible', beats: DAILY_LIMITS.heartbeats - 1 });
    await assertFails(beat({ beats: 1 }));
    await assertSucceeds(beat());
    await admin.doc('presence/watcher').update({ at: new Date(0) });
    await assertFails(beat());
  });
});

describe('a line of room chat', () => {
  const line = (slot, fields = {}) => ({
    member: 1,
    slot,
    name: 'Watcher',
    text: 'hi',
    at: serverTimestamp(),
    ...fields,
  });
  const place = (db, { member, slot }) => doc(db, 'rooms/ROOM/chat', roomLineId(member, slot));
  const say = (fields, db = as.watcher) => setDoc(place(db, fields), fields);
  const sayAll = (slots) => {
    const batch = writeBatch(as.watcher);
    for (const slot of slots) batch.set(place(as.watcher, line(slot)), line(slot));
    return batch.commit();
  };

  test.each([
    { member: 3 },
    { name: 'Player' },
    { text: '' },
    { text: 'x'.repeat(MAX_TEXT_LENGTH + 1) },
    ...['\n', '\u0085', '\u2028', '\u202e'].map((mark) => ({ text: `one${mark}two` })),
    { at: new Date(0) },
    { slot: -1 },
    { slot: 0.5 },
    { system: true },
  ])('is refused if it is forged or misshapen (%#)', (fields) => assertFails(say(line(0, fields))));

  test('comes from the member that it names, under its own id', async () => {
    await assertFails(setDoc(doc(as.watcher, 'rooms/ROOM/chat/1-00'), line(0)));
    expect(await whoCan((db) => say(line(0, { text: '가'.repeat(MAX_TEXT_LENGTH) }), db))).toEqual([
      'watcher',
    ]);
  });

  test('cannot come from a player until the game ends', async () => {
    const words = line(0, { member: 2, name: 'Player' });
    await assertFails(say(words, as.player));
    await admin.doc('rooms/ROOM').update({ playing: [] });
    await assertSucceeds(say(words, as.player));
  });

  test('takes one of a member’s slots, in a batch or not, and can reuse only an old one', async () => {
    const slots = Array.from({ length: ROOM_CHAT.slots }, (_, slot) => slot).slice(1);
    await assertFails(sayAll([...slots, ROOM_CHAT.slots]));
    await assertSucceeds(sayAll(slots));

    const age = (seconds) =>
      admin.doc('rooms/ROOM/chat/1-1').update({ at: new Date(Date.now() - seconds * 1000) });
    await age(ROOM_CHAT.reuseSeconds / 2);
    await assertFails(say(line(1)));
    await age(ROOM_CHAT.reuseSeconds);
    await assertSucceeds(say(line(1)));
  });
});
