// A slip in the console hurts only what the document describes, and traps nobody.
import {
  gamePath,
  playerPath,
  presencePath,
  QUEUE_STATUS_PATH,
  requestPath,
  roomPath,
  roomStatePath,
} from '@food-chain/rules-engine/documents';
import { beforeEach, describe, expect, test } from 'vitest';
import { releaseFromLostGame } from '../../functions/src/matchmaking/lost-game.ts';
import { quietLobby } from '../kit/matchmaking.ts';

const JOIN = { type: 'join-queue', bots: true };
const PRACTICE = { type: 'practice', role: null };
const CHECK_IN = { type: 'check-in' };

let lobby;
beforeEach(async () => {
  lobby = await quietLobby({ botWaitSeconds: 600 });
});

/** Null deletes the document. */
const spoil = (path, fields) => (fields ? lobby.db.doc(path).update(fields) : lobby.db.doc(path).delete());

test('damaged records in the queue hold up nobody, and are mended unless they are a newer release’s', async () => {
  const slips = {
    blank: { currentGame: '' },
    timeless: { 'queue.since': 'oops' },
    seated: { currentGame: 'elsewhere' },
    newer: { version: 99 },
    deleted: null,
  };
  await Promise.all([...Object.keys(slips), 'sound', 'unseen'].map((uid) => lobby.ask(uid, JOIN)));
  for (const [uid, fields] of Object.entries(slips)) await spoil(playerPath(uid), fields);
  await spoil(presencePath('unseen'), { at: 'oops' });
  await spoil(QUEUE_STATUS_PATH, { waiting: 'oops' });
  const newer = await lobby.recordOf('newer');

  await lobby.changeSettings({ botWaitSeconds: 0 });
  await lobby.matchmaker.drainQueue();
  expect(await lobby.peopleIn((await lobby.recordOf('sound')).currentGame)).toEqual(['blank', 'sound']);
  expect(await lobby.read(QUEUE_STATUS_PATH)).toMatchObject({ waiting: 0 });
  for (const uid of ['timeless', 'seated', 'deleted', 'unseen'])
    expect(await lobby.ask(uid, PRACTICE)).toBeNull();

  await lobby.post('newer', PRACTICE);
  await lobby.matchmaker.answerRequest('newer');
  expect(await lobby.recordOf('newer')).toEqual(newer);
});

test('wins and losses are counted again from the history when a record loses them', async () => {
  await lobby.ask('veteran', { ...PRACTICE, role: 'lion' });
  await lobby.finishGame((await lobby.recordOf('veteran')).currentGame);
  const { record } = await lobby.recordOf('veteran');
  expect(record.lion.games).toBe(1);
  for (const fields of [{ record: 'oops' }, null]) {
    await spoil(playerPath('veteran'), fields);
    await lobby.ask('veteran', CHECK_IN);
    expect((await lobby.recordOf('veteran')).record).toEqual(record);
  }
});

test('a damaged request is thrown away, so that the next can be sent', async () => {
  await lobby.db.doc(requestPath('clumsy')).set({ id: 7 });
  await lobby.matchmaker.answerWaitingRequests();
  expect(await lobby.ask('clumsy', JOIN)).toBeNull();
});

test('a member’s deleted or damaged record gets its room and seat back, and so does what members see', async () => {
  const room = await lobby.gather('ana', 'ben');
  const gameId = await room.start();
  const [view, { room: tie }] = [await room.view(), await lobby.recordOf('ben')];
  for (const slip of [null, { currentGame: '', room: 'oops', members: 'oops' }]) {
    await Promise.all([playerPath('ben'), roomPath(room.code)].map((path) => spoil(path, slip)));
    await lobby.matchmaker.reviewRooms();
    expect(await lobby.recordOf('ben')).toMatchObject({ currentGame: gameId, room: tie });
    expect(await room.view()).toEqual(view);
  }
});

test('an open page gets a lost record’s seat and room back, but only if they are its own', async () => {
  const room = await lobby.gather('ana');
  await lobby.ask('ana', PRACTICE);
  const { currentGame, room: tie } = await lobby.recordOf('ana');
  await spoil(playerPath('ana'), null);
  for (const uid of ['ana', 'stranger'])
    await lobby.ask(uid, { ...CHECK_IN, game: currentGame, room: room.code });
  expect(await lobby.recordOf('ana')).toMatchObject({ currentGame, room: tie });
  expect(await lobby.recordOf('stranger')).toMatchObject({ currentGame: null, room: null });
});

test('a record that names a room which does not know it is freed', async () => {
  const room = await lobby.gather('cho');
  await lobby.db.doc(playerPath('ghost')).set({ room: (await lobby.recordOf('cho')).room });
  await lobby.ask('ghost', CHECK_IN);
  expect((await lobby.recordOf('ghost')).room).toBeNull();
  expect(await room.names()).toEqual(['CHO']);
});

test.each([
  ['deleted', null, (room) => room.ask('dae', 'start-room')],
  ['damaged', { 'room.members': 'oops' }, () => lobby.matchmaker.reviewRooms()],
])('a room whose state is %s closes, and its members are freed and told', async (_, fields, notice) => {
  const [room, other] = [await lobby.gather('dae', 'eun'), await lobby.gather('fay')];
  await spoil(roomStatePath(room.code), fields);
  await notice(room);
  for (const uid of ['dae', 'eun'])
    expect(await lobby.recordOf(uid)).toMatchObject({
      room: null,
      notice: { kind: 'room-lost', code: room.code },
    });
  expect(await other.enter('eun')).toBeNull();
});

test('a room of a newer release is left as it is, and can be left', async () => {
  const room = await lobby.gather('gil');
  await spoil(roomStatePath(room.code), { version: 99 });
  const state = await lobby.read(roomStatePath(room.code));
  expect(await room.ask('gil', 'start-room')).toBe('failed');
  expect(await room.ask('gil', 'leave-room')).toBeNull();
  await lobby.matchmaker.reviewRooms();
  expect((await lobby.recordOf('gil')).room).toBeNull();
  expect(await lobby.read(roomStatePath(room.code))).toEqual(state);
});

describe.each([
  ['deleted', null],
  ['damaged', { state: 'oops' }],
])('when a game is %s', (_, fields) => {
  const FREED = { currentGame: null, notice: { kind: 'game-lost' } };

  test('its room and everyone in it are freed and told', async () => {
    const room = await lobby.gather('hui', 'ian');
    const gameId = await room.start();
    await room.enter('watcher');
    await spoil(gamePath(gameId), fields);
    await lobby.matchmaker.reviewRooms();
    for (const uid of ['hui', 'ian', 'watcher']) expect(await lobby.recordOf(uid)).toMatchObject(FREED);
    expect(await room.view()).toMatchObject({ gameId: null, playing: [] });
    expect(await lobby.peopleIn(await room.start())).toEqual(['hui', 'ian', 'watcher']);
  });

  test('a player is freed by their own next request, or by whoever finds the game gone', async () => {
    await Promise.all(['jin', 'kai'].map((uid) => lobby.ask(uid, JOIN)));
    await lobby.changeSettings({ botWaitSeconds: 0 });
    await lobby.matchmaker.drainQueue();
    const { currentGame } = await lobby.recordOf('jin');
    await spoil(gamePath(currentGame), fields);
    await lobby.ask('jin', CHECK_IN);
    expect(await lobby.recordOf('jin')).toMatchObject(FREED);
    await releaseFromLostGame(lobby.db, currentGame);
    expect(await lobby.recordOf('kai')).toMatchObject(FREED);
  });
});
