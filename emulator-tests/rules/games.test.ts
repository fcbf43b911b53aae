import { readFileSync } from 'node:fs';
import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import {
  commandsPath,
  MESSAGE,
  messagesPath,
  slotId,
  SLOTS,
  openOrNull,
  seatPath,
  VIEW,
  WHISPER_SCOPE,
  viewPath,
} from '@food-chain/rules-engine/documents';
import { MAX_TEXT_LENGTH } from '@food-chain/rules-engine/food-chain';
import { MAX_SIGNALS } from '../../rules-engine/src/food-chain/model/signal.ts';
import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  increment,
  query,
  serverTimestamp,
  setDoc,
  setLogLevel,
  Timestamp,
  updateDoc,
  where,
  writeBatch,
} from 'firebase/firestore';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { transferSeat } from '../../functions/src/games/seating.ts';
import { restoreFormat } from '../kit/fixtures.ts';
import { HOST, TEST_PORTS } from '../kit/emulators.ts';
import { deal, QUIET_PROJECT, quietDb } from '../kit/games.ts';
import { chatFields, commandFields, messagesFor } from '../kit/seat.ts';

const admin = quietDb();
const HEARTBEAT = { seenAt: serverTimestamp(), beats: increment(1) };
const SIGNAL = { kind: 'they-are', seat: 3, role: 'a'.repeat(64) };
const as = {};
let environment;
let game;
let nextSlot = 0;

// In round 1 the lion has eaten the deer, and the crow has left. The handlers themselves wrote the views.
beforeAll(async () => {
  setLogLevel('silent');
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  environment = await initializeTestEnvironment({
    projectId: QUIET_PROJECT,
    firestore: { host: HOST, port: TEST_PORTS.firestore, rules },
  });
  await environment.clearFirestore();
  as.nobody = environment.unauthenticatedContext().firestore();
  for (const uid of ['stranger', 'lion', 'deer', 'crow', 'rat'])
    as[uid] = environment.authenticatedContext(uid).firestore();

  game = await (await deal(admin)).skipTo('round1');
  await game.attack('lion', 'deer');
  await game.write('crow', { type: 'leave' });
  await game.advance();
});
afterAll(() => environment.cleanup());

const isAllowed = (attempt) =>
  attempt.then(
    () => true,
    (error) => (error.code === 'permission-denied' ? false : Promise.reject(error)),
  );
const viewOf = async (uid, { id } = game) =>
  openOrNull(VIEW, (await getDoc(doc(as[uid], viewPath(id, uid)))).data());

describe('every operation on every path', () => {
  const PUBLIC = ['replays/one', 'rulesets/one', 'balance/one', 'results/one', 'status/ruleset'];
  const paths = () => [
    ...PUBLIC,
    `games/${game.id}`,
    ...['seats', 'views'].flatMap((name) =>
      ['lion', 'deer', 'rat'].map((uid) => `games/${game.id}/${name}/${uid}`),
    ),
    ...['commands/one', 'messages/field', 'messages/forest', 'messages/graveyard', 'other/one'].map(
      (path) => `games/${game.id}/${path}`,
    ),
    ...['players/lion', 'players/rat', 'players/lion/history/one', 'players/rat/history/one', 'clocks/rat'],
    ...['roles/lion', 'settings/food-chain', 'reports/one', 'bans/rat', 'other/one', 'replays/one/other/one'],
    ...['blocks/lion', 'health/sweep', 'newStarts/one'],
    ...['queue/rat', 'rooms/ROOMS', 'rooms/ROOMS/tables/one', 'rooms/ROOMS/messages/one'],
  ];

  beforeAll(async () => {
    const audiences = { field: 'lion', forest: 'rat', graveyard: 'deer' };
    const batch = admin.batch();
    for (const path of paths()) {
      const reader = audiences[path.split('/').at(-1)];
      batch.set(admin.doc(path), reader ? { to: [game.reader(reader)] } : {}, { merge: true });
    }
    await batch.commit();
  });

  test.each([
    ['nobody', []],
    ['stranger', []],
    [
      'lion',
      [
        'get games/G/views/lion',
        'get games/G/seats/lion',
        'get games/G/messages/field',
        'get players/lion',
        'get players/lion/history/one',
        'list players/lion/history',
      ],
    ],
    ['deer', ['get games/G/views/deer', 'get games/G/seats/deer', 'get games/G/messages/graveyard']],
  ])('%s may read what is public and %j, and nothing else', async (who, own) => {
    const db = as[who];
    const attempts = new Map();
    for (const path of paths()) {
      const { parent } = doc(db, path);
      attempts.set(`get ${path}`, () => getDoc(doc(db, path)));
      attempts.set(`update ${path}`, () => updateDoc(doc(db, path), { seat: 1 }));
      attempts.set(`delete ${path}`, () => deleteDoc(doc(db, path)));
      attempts.set(`create in ${parent.path}`, () => setDoc(doc(parent, 'new'), { seat: 1 }));
      attempts.set(`list ${parent.path}`, () => getDocs(parent));
      attempts.set(`group ${parent.id}`, () => getDocs(collectionGroup(db, parent.id)));
    }
    const allowed = [];
    for (const [name, attempt] of attempts)
      if (await isAllowed(attempt())) allowed.push(name.replace(game.id, 'G'));
    expect(allowed.sort()).toEqual([...PUBLIC.map((path) => `get ${path}`), ...own].sort());
  });
});

describe('reading chat', () => {
  test('a seat may query for its own messages, and for no others', async () => {
    const messages = collection(as.lion, messagesPath(game.id));
    const [lion, rat] = [game.reader('lion'), game.reader('rat')];
    expect(await isAllowed(getDocs(messagesFor(as.lion, game.id, lion)))).toBe(true);
    for (const forbidden of [
      messagesFor(as.lion, game.id, rat),
      messagesFor(as.stranger, game.id, lion),
      messagesFor(as.lion, game.id, game.seat('lion')),
      query(messages, where('to', 'array-contains-any', [lion, rat])),
      query(messages, where('channel', '==', 'round1_field')),
      query(collectionGroup(as.lion, 'messages'), where('to', 'array-contains', lion)),
    ]) {
      expect(await isAllowed(getDocs(forbidden))).toBe(false);
    }
  });

  test('the first holder of a seat reads with no look-up', async () => {
    const other = await deal(admin);
    await admin.doc(seatPath(other.id, 'lion')).delete();
    expect(await isAllowed(getDocs(messagesFor(as.lion, other.id, other.reader('lion'))))).toBe(true);
  });

  test('a seat takes all its messages to another device, which loses them when the seat is taken back', async () => {
    const moved = await deal(admin);
    await moved.say('rat', 'before the move');
    const move = async (from, to) => {
      const batch = admin.batch();
      expect(await transferSeat(admin, batch, moved.id, from, to)).toBe(true);
      await batch.commit();
    };
    await move('lion', 'stranger');
    const query = messagesFor(as.stranger, moved.id, (await viewOf('stranger', moved)).reader);
    expect((await getDocs(query)).docs.map((line) => line.get('text'))).toEqual(['before the move']);
    expect(await isAllowed(getDocs(messagesFor(as.stranger, moved.id, moved.reader('rat'))))).toBe(false);
    await move('stranger', 'lion');
    expect(await isAllowed(getDocs(query))).toBe(false);
  });

  test('in a running game of format 1, a player reads the old messages and writes new ones', async () => {
    await restoreFormat(admin, 'format-1.json');
    as.veteran = environment.authenticatedContext('veteran').firestore();
    const view = await viewOf('veteran', { id: 'in-play' });
    const line = doc(as.veteran, messagesPath('in-play'), slotId(view.chat.channel, view.me.seat, 0));
    await setDoc(line, chatFields(view, 'still here'));
    const { docs } = await getDocs(messagesFor(as.veteran, 'in-play', view.reader));
    const messages = docs.map((each) => openOrNull(MESSAGE, each.data()));
    expect(messages.map(({ kind }) => kind)).toEqual(['chat', 'chat', 'chat', 'chat']);
    expect([messages[0].signals, messages[3].text]).toEqual([
      [{ kind: 'i-am', role: 'plover' }],
      'still here',
    ]);
    expect(await isAllowed(getDocs(messagesFor(as.veteran, 'in-play', 7)))).toBe(false);
    expect(await isAllowed(updateDoc(doc(as.veteran, seatPath('in-play', 'veteran')), HEARTBEAT))).toBe(true);
  });
});

describe('writing chat', () => {
  async function mayChat(uid, changes = {}, id = undefined, viewer = uid) {
    const fields = { ...chatFields(await viewOf(viewer), 'hello'), ...changes };
    return isAllowed(
      setDoc(
        doc(as[uid], messagesPath(game.id), id ?? slotId(fields.channel, fields.seat, nextSlot++ % 50)),
        fields,
      ),
    );
  }

  test('the living speak in their area, and the dead in the graveyard', async () => {
    expect(await mayChat('lion', { text: '가'.repeat(MAX_TEXT_LENGTH) })).toBe(true);
    expect(await mayChat('deer')).toBe(true);
    expect(await mayChat('deer', { signals: Array(MAX_SIGNALS).fill(SIGNAL), text: '👩‍👩‍👧 ok' })).toBe(true);
    expect(await mayChat('deer', { channel: 'round1_field', to: (await viewOf('lion')).audience })).toBe(
      false,
    );
  });

  test('the signed-out, the unseated and those who left do not speak', async () => {
    expect(await mayChat('nobody', {}, undefined, 'lion')).toBe(false);
    expect(await mayChat('stranger', {}, undefined, 'lion')).toBe(false);
    expect(await mayChat('crow')).toBe(false);
  });

  test('the living do not speak during a move', async () => {
    const moving = await (await deal(admin)).skipTo('move1');
    const fields = chatFields(
      { ...(await viewOf('lion', moving)), chat: { channel: 'move1' }, audience: [] },
      'hello',
    );
    expect(
      await isAllowed(setDoc(doc(as.lion, messagesPath(moving.id), slotId('move1', fields.seat, 0)), fields)),
    ).toBe(false);
  });

  test.each([
    ['as another seat', () => ({ seat: game.seat('hyena') })],
    ['as the system', () => ({ seat: null })],
    ['as a whisper', () => ({ kind: 'whisper' })],
    ['with a target', () => ({ target: 1 })],
    ['with too many signals', () => ({ signals: Array(MAX_SIGNALS + 1).fill(SIGNAL) })],
    [
      'with a bulky last signal',
      () => ({ signals: [...Array(MAX_SIGNALS - 1).fill(SIGNAL), { kind: 'a'.repeat(101) }] }),
    ],
    ['with a list in a signal', () => ({ signals: [{ kind: ['a'], role: ['b'], area: ['c'] }] })],
    ['with words for signals', () => ({ signals: '' })],
    ...['2028', '2029', '0085', '202e', '2066'].map((code) => [
      `with U+${code}`,
      () => ({ text: `a${String.fromCodePoint(parseInt(code, 16))}b` }),
    ]),
    ['to a wider audience', () => ({ to: ['lion', 'hyena', 'rat'].map(game.reader) })],
    ['to a narrower audience', () => ({ to: [game.reader('lion')] })],
    ['in another channel', () => ({ channel: 'meeting' })],
    ['back-dated', () => ({ at: Timestamp.fromMillis(0) })],
    ['kept for ever', () => ({ expireAt: Timestamp.fromMillis(9e12) })],
    ['empty', () => ({ text: '' })],
    ['too long', () => ({ text: 'a'.repeat(MAX_TEXT_LENGTH + 1) })],
    ['on two lines', () => ({ text: 'a\nb' })],
    ['that is not text', () => ({ text: ['a'] })],
  ])('a line %s is denied, even under a good id', async (_, changes) => {
    expect(await mayChat('lion', changes(), slotId('round1_field', game.seat('lion'), 60))).toBe(false);
  });

  test.each([
    ['lion', 'round1_field', SLOTS.messagesPerChannel],
    ['deer', 'graveyard', SLOTS.graveyardMessages],
  ])("the %s's lines in %s are capped, and each slot is used once", async (uid, channel, cap) => {
    const slot = (n) => slotId(channel, game.seat(uid), n);
    expect(await mayChat(uid, {}, slot(cap - 1))).toBe(true);
    for (const id of [
      slot(cap - 1),
      slot(cap),
      slot(-1),
      slot('070'),
      slot('70-1'),
      slotId(channel, game.seat('rat'), 70),
      'free',
    ]) {
      expect([id, await mayChat(uid, {}, id)]).toEqual([id, false]);
    }
  });
});

describe('sending commands', () => {
  const slot = (n, uid = 'lion') => slotId('round1', game.seat(uid), n);
  async function maySend(uid, id, changes = {}, viewer = uid) {
    const fields = { ...commandFields(await viewOf(viewer), { type: 'attack', target: 1 }), ...changes };
    return isAllowed(setDoc(doc(as[uid], commandsPath(game.id), id), fields));
  }

  test('whispers have capped slots of their own, which no other command can take', async () => {
    const command = { type: 'whisper', target: 2, signals: Array(MAX_SIGNALS).fill(SIGNAL) };
    const whisper = { command, text: 'a'.repeat(MAX_TEXT_LENGTH) };
    const own = (n) => slotId(WHISPER_SCOPE, game.seat('lion'), n);
    expect([
      await maySend('lion', slot(40), whisper),
      await maySend('lion', own(0)),
      await maySend('lion', own(SLOTS.whispers), whisper),
      await maySend('lion', own(SLOTS.whispers - 1), whisper),
    ]).toEqual([false, false, false, true]);
  });

  test('a seat sends a command once, and cannot take it back', async () => {
    expect(await maySend('lion', slot(0))).toBe(true);
    expect(await maySend('lion', slot(0))).toBe(false);
    expect(await isAllowed(deleteDoc(doc(as.lion, commandsPath(game.id), slot(0))))).toBe(false);
  });

  test('an unknown command gets through, so that its sender can be told', async () => {
    expect(await maySend('lion', slot(1), { command: { type: 'roar' } })).toBe(true);
    expect(await maySend('lion', slot(2), { command: { type: 'use', choice: [1, 2] } })).toBe(true);
  });

  test('the signed-out, the unseated and those who left send none', async () => {
    expect(await maySend('nobody', slot(2), {}, 'lion')).toBe(false);
    expect(await maySend('stranger', slot(2), {}, 'lion')).toBe(false);
    expect(await maySend('crow', slot(2, 'crow'))).toBe(false);
  });

  test.each([
    ['for another seat', () => ({ seat: game.seat('rat') })],
    ['from an offline queue, a phase late', () => ({ phase: 'move1' })],
    ['from a script, a phase early', () => ({ phase: 'move2' })],
    ['with a time of its own', () => ({ at: 0 })],
    ['marked as done', () => ({ pending: false })],
    ['with words for a nonce', () => ({ nonce: 'x' })],
    ['kept for ever', () => ({ expireAt: null })],
    ['with too long a text', () => ({ text: 'a'.repeat(MAX_TEXT_LENGTH + 1) })],
    ['with a bulky field', () => ({ command: { type: 'move', area: 'a'.repeat(65) } })],
    ['with a bulky choice', () => ({ command: { type: 'use', choice: [1, 2, 3] } })],
    ['with text in a pair', () => ({ command: { type: 'use', choice: [1, 'a'] } })],
    ['with a bulky signal', () => ({ command: { type: 'move', signals: [{ kind: ['a'] }] } })],
    ['with a stowaway field', () => ({ command: { type: 'leave', cargo: 'a' } })],
  ])('a command %s is denied', async (_, changes) => {
    expect(await maySend('lion', slot(2), changes())).toBe(false);
  });

  test('a phase has only so many slots, in a batch too', async () => {
    const fields = commandFields(await viewOf('rat'), { type: 'nudge' });
    const flood = (count) => {
      const batch = writeBatch(as.rat);
      for (let n = 0; n < count; n++) batch.set(doc(as.rat, commandsPath(game.id), slot(n, 'rat')), fields);
      return isAllowed(batch.commit());
    };
    expect([
      await flood(SLOTS.commandsPerPhase + 1),
      await flood(SLOTS.commandsPerPhase),
      await flood(1),
    ]).toEqual([false, true, false]);
  });

  test('a game that is over takes none', async () => {
    const over = await (await deal(admin)).skipTo('over');
    const fields = commandFields(await viewOf('lion', over), { type: 'nudge' });
    expect(
      await isAllowed(setDoc(doc(as.lion, commandsPath(over.id), slotId('over', fields.seat, 0)), fields)),
    ).toBe(false);
  });
});

test('a seat’s holder sends only so many heartbeats, and can change nothing else there', async () => {
  const mayBeat = (changes = {}, uid = 'lion') =>
    isAllowed(updateDoc(doc(as.lion, seatPath(game.id, uid)), { ...HEARTBEAT, ...changes }));
  expect([
    await mayBeat({}, 'rat'),
    await mayBeat({ reader: game.reader('rat') }),
    await mayBeat({ seenAt: Timestamp.fromMillis(9e12) }),
    await mayBeat({ beats: 0 }),
    await mayBeat(),
  ]).toEqual([false, false, false, false, true]);
  await admin.doc(seatPath(game.id, 'lion')).update({ beats: SLOTS.heartbeats - 1 });
  expect([await mayBeat(), await mayBeat()]).toEqual([true, false]);
});

test('a player can store nothing in order to read the clock', async () => {
  const reading = { at: serverTimestamp(), expireAt: Timestamp.fromMillis(Date.now() + 86_400_000) };
  const mayWrite = (path) => isAllowed(setDoc(doc(as.lion, path), reading));
  expect([await mayWrite('clocks/lion'), await mayWrite('status/probe')]).toEqual([false, false]);
});
