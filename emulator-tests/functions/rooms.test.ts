import {
  commandsPath,
  playerPath,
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

/** Each person's name is their uid in capitals. */
async function gather(host, ...guests) {
  await lobby.ask(host, { type: 'create-room', name: host.toUpperCase() });
  const { code } = (await lobby.recordOf(host)).room;
  const room = {
    code,
    view: () => lobby.read(roomPath(code)),
    ask: (uid, type, fields = {}) => lobby.ask(uid, { type, code, ...fields }),
    enter: (uid) => room.ask(uid, 'enter-room', { name: uid.toUpperCase() }),
    names: async () => (await room.view()).members.map(({ name }) => name),
    async host() {
      const { members, host: id } = await room.view();
      return members.find((member) => member.id === id).name;
    },
    async start(uid = host) {
      expect(await room.ask(uid, 'start-room')).toBeNull();
      return (await room.view()).gameId;
    },
  };
  for (const guest of guests) await room.enter(guest);
  return room;
}

async function leaveGame(gameId, uid) {
  await lobby.db
    .collection(commandsPath(gameId))
    .add(commandFields(await lobby.viewOf(gameId, uid), { type: 'leave' }));
  await lobby.advanceGame(gameId);
}

test('of 31 who come at once, 30 get in; a wrong code and a full room are told so', async () => {
  const room = await gather('party');
  const answers = await Promise.all(Array.from({ length: 30 }, (_, n) => room.enter(`guest${n}`)));
  expect(answers.filter(Boolean)).toEqual(['room-full']);
  expect(new Set(await room.names()).size).toBe(30);
  for (const code of ['22222', 'no'])
    expect(await room.ask('lost', 'enter-room', { code, name: 'L' })).toBe('no-such-room');
});

test('the host’s options shape the game, and bots take the empty seats', async () => {
  const room = await gather('ana', 'ben');
  await room.ask('ana', 'set-options', { options: { pace: 'relaxed', rules: 'television' } });
  await room.ask('ana', 'set-options', { options: { showNames: true } });
  expect(await room.ask('ben', 'start-room')).toBe('not-host');

  const { phase, rules, botCount, names } = await lobby.viewOf(await room.start(), 'ben');
  expect(phase.deadline - phase.openedAt).toBe(180_000);
  expect(rules).toMatchObject({ allianceRule: 'survivors', attacksPerRound: 12, hungerRule: 'total' });
  expect(botCount).toBe(11);
  expect(names.filter(Boolean).sort()).toEqual(['ANA', 'BEN']);
});

test('a room shows nothing of who drops out or leaves until the game ends, and then has a new host', async () => {
  const room = await gather('cho', 'dae', 'eun');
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
  const room = await gather('fay', 'gil', 'hui');
  const first = await room.start();
  await leaveGame(first, 'gil');
  await lobby.ask('gil', { type: 'practice', role: null });
  const { currentGame: elsewhere } = await lobby.recordOf('gil');
  await lobby.finishGame(first);

  expect(await lobby.peopleIn(await room.start())).toEqual(['fay', 'hui']);
  expect(await lobby.recordOf('gil')).toMatchObject({ currentGame: elsewhere, room: { code: room.code } });
});

test('a host who has gone off to another game does not hold up the room', async () => {
  const room = await gather('quin', 'ray');
  await lobby.ask('quin', { type: 'practice', role: null });
  expect(await room.ask('ray', 'start-room')).toBeNull();
  expect(await lobby.peopleIn((await lobby.recordOf('ray')).currentGame)).toEqual(['ray']);
});

test('a room need not wait for a game that everyone has left', async () => {
  const room = await gather('ian');
  const first = await room.start();
  await leaveGame(first, 'ian');
  expect(await room.start()).not.toBe(first);
});

test('with the host’s approval, a new device takes a seat back and the old one loses it', async () => {
  const room = await gather('jin', 'kai');
  const gameId = await room.start();
  const { me } = await lobby.viewOf(gameId, 'kai');
  expect(await room.ask('tablet', 'enter-room', { name: 'Kai' })).toBe('name-taken');
  await room.ask('tablet', 'claim-seat', { name: 'Kai' });
  expect(await lobby.recordOf('tablet')).toMatchObject({ currentGame: null, room: { member: null } });

  const [{ id: claim, name }] = (await lobby.recordOf('jin')).room.toJudge;
  expect(name).toBe('KAI');
  expect(await room.ask('tablet', 'judge-claim', { claim, approve: true })).toBe('not-host');
  expect(await room.ask('jin', 'judge-claim', { claim, approve: true })).toBeNull();
  expect((await lobby.viewOf(gameId, 'tablet')).me).toEqual(me);
  expect(await lobby.read(viewPath(gameId, 'kai'))).toBeUndefined();
  expect(await lobby.recordOf('tablet')).toMatchObject({
    currentGame: gameId,
    room: { member: { name: 'KAI' } },
  });
  expect(await lobby.recordOf('kai')).toMatchObject({ currentGame: null, room: null });
});

test('coming into one room leaves the last, but a refusal leaves it be', async () => {
  const [first, second] = [await gather('lee', 'moe'), await gather('ned')];
  expect(await second.ask('moe', 'enter-room', { name: 'ned' })).toBe('name-taken');
  expect(await first.names()).toEqual(['LEE', 'MOE']);
  await second.enter('moe');
  expect([await first.names(), await second.names()]).toEqual([['LEE'], ['NED', 'MOE']]);
  expect((await lobby.recordOf('moe')).room.code).toBe(second.code);
});

test('a request that arrives twice is carried out once', async () => {
  const codes = [];
  while (codes.length < 2) {
    await lobby.post('pat', { type: 'create-room', name: 'Pat' }, 'the same id');
    await lobby.matchmaker.answerRequest('pat');
    codes.push((await lobby.recordOf('pat')).room.code);
  }
  expect(codes[1]).toBe(codes[0]);
});

test('a player can open only so many rooms', async () => {
  const create = () => lobby.ask('builder', { type: 'create-room', name: 'B' });
  for (let n = 0; n < NEW_ROOM_RATE.burst; n++) expect(await create()).toBeNull();
  expect(await create()).toBe('too-many-rooms');
});

test('a room that everyone has abandoned empties, closes, and is deleted with its chat', async () => {
  const room = await gather('oli');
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
