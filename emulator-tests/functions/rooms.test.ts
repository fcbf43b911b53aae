import {
  commandsPath,
  playerPath,
  QUEUE_STATUS_PATH,
  roomChatPath,
  roomPath,
  roomStatePath,
  spectatorPath,
  viewPath,
} from '@food-chain/rules-engine/documents';
import { NEW_ROOM_RATE } from '@food-chain/rules-engine/lobby';
import { beforeEach, expect, test } from 'vitest';
import { quietLobby } from '../kit/matchmaking.ts';
import { commandFields } from '../kit/seat.ts';

let lobby;
beforeEach(async () => {
  lobby = await quietLobby();
});

async function leaveGame(gameId, uid) {
  await lobby.db
    .collection(commandsPath(gameId))
    .add(commandFields(await lobby.viewOf(gameId, uid), { type: 'leave' }));
  await lobby.advanceGame(gameId);
}

test('of 31 who come at once, 30 get in; a wrong code and a full room are told so', async () => {
  const room = await lobby.gather('party');
  const answers = await Promise.all(Array.from({ length: 30 }, (_, n) => room.enter(`guest${n}`)));
  expect(answers.filter(Boolean)).toEqual(['room-full']);
  expect(new Set(await room.names()).size).toBe(30);
  for (const code of ['22222', 'no'])
    expect(await room.ask('lost', 'enter-room', { code, name: 'L' })).toBe('no-such-room');
});

test('the host’s options shape the game, and bots take the empty seats', async () => {
  const room = await lobby.gather('ana', 'ben');
  await room.ask('ana', 'set-options', { options: { pace: 'relaxed', rules: 'television' } });
  await room.ask('ana', 'set-options', { options: { showNames: true } });
  expect(await room.ask('ben', 'start-room')).toBe('not-host');

  const { phase, rules, botCount, names } = await lobby.viewOf(await room.start(), 'ben');
  expect(phase.deadline - phase.openedAt).toBe(180_000);
  expect(rules).toMatchObject({ allianceRule: 'survivors', attacksPerRound: 12, hungerRule: 'total' });
  expect(botCount).toBe(3);
  expect(names.filter(Boolean).sort()).toEqual(['ANA', 'BEN']);
});

test('a room shows nothing of who drops out or leaves until the game ends, and then has a new host', async () => {
  const room = await lobby.gather('cho', 'dae', 'eun');
  const gameId = await room.start();
  await room.enter('watcher');
  const shown = () =>
    Promise.all(
      [roomPath(room.code), playerPath('watcher')].map(
        async (path) => (await lobby.db.doc(path).get()).updateTime,
      ),
    );
  const before = await shown();

  await lobby.lastHeard('cho', 300);
  await leaveGame(gameId, 'dae');
  await room.ask('dae', 'leave-room');
  await lobby.matchmaker.reviewRooms();
  expect(await shown()).toEqual(before);
  expect((await lobby.read(spectatorPath(room.code, gameId))).names).toBeNull();

  await lobby.finishGame(gameId);
  await lobby.matchmaker.reviewRooms();
  expect(await room.names()).toEqual(['WATCHER', 'CHO', 'EUN']);
  expect(await room.host()).toBe('EUN');
  expect((await lobby.read(spectatorPath(room.code, gameId))).names.filter(Boolean).sort()).toEqual([
    'CHO',
    'DAE',
    'EUN',
  ]);
});

test('a rematch keeps the group and pulls nobody from another game, and the old game’s end frees nobody from it', async () => {
  const room = await lobby.gather('fay', 'gil', 'hui');
  const first = await room.start();
  await leaveGame(first, 'gil');
  await lobby.ask('gil', { type: 'practice', role: null });
  const { currentGame: elsewhere } = await lobby.recordOf('gil');
  await lobby.finishGame(first);

  expect(await lobby.peopleIn(await room.start())).toEqual(['fay', 'hui']);
  expect(await lobby.recordOf('gil')).toMatchObject({ currentGame: elsewhere, room: { code: room.code } });
});

test('a host who has gone off to another game does not hold up the room', async () => {
  const room = await lobby.gather('quin', 'ray');
  await lobby.ask('quin', { type: 'practice', role: null });
  expect(await room.ask('ray', 'start-room')).toBeNull();
  expect(await lobby.peopleIn((await lobby.recordOf('ray')).currentGame)).toEqual(['ray']);
});

test('a room need not wait for a game that everyone has left', async () => {
  const room = await lobby.gather('ian');
  const first = await room.start();
  await leaveGame(first, 'ian');
  expect(await room.start()).not.toBe(first);
});

test('a seat moves only once its device has gone, that device can take it back, and the room is told afterwards', async () => {
  const room = await lobby.gather('jin', 'kai');
  const gameId = await room.start();
  const { me } = await lobby.viewOf(gameId, 'kai');
  expect(await room.ask('tablet', 'enter-room', { name: 'Kai' })).toBe('name-taken');
  await room.ask('tablet', 'claim-seat', { name: 'Kai' });

  const [{ id: claim, name }] = (await lobby.recordOf('jin')).room.toJudge;
  expect(name).toBe('KAI');
  expect((await lobby.recordOf('kai')).room.toJudge).toEqual([{ id: claim, name }]);
  expect(await room.ask('tablet', 'judge-claim', { claim, approve: true })).toBe('not-host');
  expect(await room.ask('jin', 'judge-claim', { claim, approve: true })).toBeNull();
  expect(await lobby.recordOf('tablet')).toMatchObject({ currentGame: null, room: { member: null } });

  async function expectMoved(from, to) {
    expect((await lobby.viewOf(gameId, to)).me).toEqual(me);
    expect(await lobby.read(viewPath(gameId, from))).toBeUndefined();
    expect(await lobby.recordOf(to)).toMatchObject({
      currentGame: gameId,
      room: { member: { name } },
      notice: null,
    });
    expect(await lobby.recordOf(from)).toMatchObject({
      currentGame: null,
      room: null,
      notice: { kind: 'seat-moved', code: room.code, name },
    });
  }
  await lobby.lastHeard('kai', 61);
  await lobby.matchmaker.reviewRooms();
  await expectMoved('kai', 'tablet');
  expect(await room.ask('kai', 'claim-seat', { name })).toBeNull();
  await expectMoved('tablet', 'kai');

  expect((await room.view()).moved).toEqual([]);
  await lobby.finishGame(gameId);
  await lobby.matchmaker.reviewRooms();
  expect((await room.view()).moved).toEqual([2]);
});

test('a person is in the queue or one room, and leaves a room only by agreeing to', async () => {
  const JOIN = { type: 'join-queue', bots: false };
  const room = await lobby.gather('sol');
  await lobby.ask('tae', JOIN);
  await room.enter('tae');
  expect((await lobby.recordOf('tae')).queue).toBeNull();
  expect(await lobby.read(QUEUE_STATUS_PATH)).toMatchObject({ waiting: 0 });

  for (const request of [JOIN, { type: 'create-room', name: 'Tae' }])
    expect(await lobby.ask('tae', request)).toBe('in-room');
  expect(await room.names()).toEqual(['SOL', 'TAE']);
  expect(await lobby.ask('tae', { ...JOIN, leaving: room.code })).toBeNull();
  expect(await room.names()).toEqual(['SOL']);
  expect(await lobby.recordOf('tae')).toMatchObject({ room: null, queue: { lapsed: false } });
});

test('coming into one room leaves the last, but a refusal leaves it be', async () => {
  const [first, second] = [await lobby.gather('lee', 'moe'), await lobby.gather('ned')];
  expect(await second.ask('moe', 'enter-room', { name: 'ned', leaving: first.code })).toBe('name-taken');
  expect(await first.names()).toEqual(['LEE', 'MOE']);
  await second.ask('moe', 'enter-room', { name: 'MOE', leaving: first.code });
  expect([await first.names(), await second.names()]).toEqual([['LEE'], ['NED', 'MOE']]);
  expect((await lobby.recordOf('moe')).room.code).toBe(second.code);
});

test('a request that arrives again, even after another tab’s, is carried out once', async () => {
  const codes = [];
  while (codes.length < 2) {
    await lobby.post('pat', { type: 'create-room', name: 'Pat' }, 'the same id');
    await lobby.matchmaker.answerRequest('pat');
    const { room } = await lobby.recordOf('pat');
    codes.push(room?.code);
    if (room) await lobby.ask('pat', { type: 'leave-room', code: room.code });
  }
  expect(codes).toEqual([expect.any(String), undefined]);
});

test('a player can open only so many rooms', async () => {
  const create = async () =>
    lobby.ask('builder', {
      type: 'create-room',
      name: 'B',
      leaving: (await lobby.recordOf('builder'))?.room.code,
    });
  for (let n = 0; n < NEW_ROOM_RATE.burst; n++) expect(await create()).toBeNull();
  expect(await create()).toBe('too-many-rooms');
  expect((await lobby.recordOf('builder')).today.rooms).toBe(NEW_ROOM_RATE.burst);
});

test('a room that everyone has abandoned empties, closes, and is deleted with its chat', async () => {
  const room = await lobby.gather('oli');
  const line = await lobby.db.collection(roomChatPath(room.code)).add({ text: 'anyone?' });
  await lobby.lastHeard('oli', 3600);
  await lobby.matchmaker.reviewRooms();
  expect(await room.names()).toEqual([]);
  expect((await lobby.recordOf('oli')).room).toBeNull();

  const state = await lobby.read(roomStatePath(room.code));
  expect(state.reviewAt).toBe(state.room.closesAt);
  await lobby.db.doc(roomStatePath(room.code)).update({ reviewAt: 1, 'room.closesAt': 1 });
  expect(await room.enter('oli')).toBe('no-such-room');
  await lobby.matchmaker.reviewRooms();
  for (const path of [roomPath(room.code), roomStatePath(room.code), line.path])
    expect(await lobby.read(path)).toBeUndefined();
});
