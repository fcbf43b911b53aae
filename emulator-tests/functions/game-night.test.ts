import {
  commandsPath,
  historyPath,
  OPEN_ROOMS_PATH,
  replayPath,
  roomStatePath,
  spectatorPath,
} from '@food-chain/rules-engine/documents';
import { beforeAll, expect, test } from 'vitest';
import { loadGame, seatHolders } from '../../functions/src/games/stored-game.ts';
import { DealtGame } from '../kit/games.ts';
import { quietLobby } from '../kit/matchmaking.ts';

let lobby;
beforeAll(async () => {
  lobby = await quietLobby({ botWaitSeconds: 0 });
});

const gameOf = async (uid) => (await lobby.recordOf(uid)).currentGame;
const openRooms = async () =>
  (await lobby.db.collection(OPEN_ROOMS_PATH).get()).docs.map((doc) => ({ id: doc.id, ...doc.data() }));

test('six friends play with no bots, and their garnets go on the night’s score once', async () => {
  const friends = ['ana', 'ben', 'cho', 'dae', 'eun', 'fay'];
  const room = await lobby.gather(...friends);
  const gameId = await room.start();
  await lobby.finishGame(gameId);
  const { botCount, results, names } = await lobby.viewOf(gameId, 'ana');
  expect([botCount, results.length]).toEqual([0, 6]);

  for (const uid of ['ana', 'ben']) await room.enter(uid);
  const { members, scores } = await room.view();
  const scored = scores.map(({ member, garnets, games }) => [
    members.find(({ id }) => id === member).name,
    garnets,
    games,
  ]);
  expect(scored.sort()).toEqual(results.map(({ seat, won }) => [names[seat - 1], won ? 10 : 0, 1]).sort());
  expect(new Set(results.map(({ won }) => won)).size).toBe(2);
});

test('a host who only watches pauses and aborts, everyone is told, and the game counts for nobody', async () => {
  const room = await lobby.gather('gus', 'han', 'ida');
  await room.ask('gus', 'set-watching', { watching: true });
  const gameId = await room.start();
  const order = async (uid, given) => {
    const refusal = await room.ask(uid, 'order-game', { gameId, order: given });
    await lobby.advanceGame(gameId);
    return refusal;
  };

  // A seat's own command is no order, whoever sends it.
  const { me, phaseId } = await lobby.viewOf(gameId, 'han');
  await lobby.db
    .collection(commandsPath(gameId))
    .add({ seat: me.seat, phase: phaseId, command: { type: 'abort' }, pending: true });
  expect([await order('han', 'pause'), await order('gus', 'move-on'), await order('gus', 'pause')]).toEqual([
    'not-host',
    'too-late',
    null,
  ]);
  expect((await lobby.viewOf(gameId, 'han')).answers).toMatchObject([{ refusal: 'malformed' }]);
  for (const seen of [await lobby.viewOf(gameId, 'ida'), await lobby.read(spectatorPath(room.code, gameId))])
    expect(seen.phase.pausedUntil).toBeGreaterThan(Date.now());

  expect(await order('gus', 'abort')).toBeNull();
  expect(await lobby.viewOf(gameId, 'ida')).toMatchObject({ phaseId: 'over', results: null });
  expect([
    await gameOf('ida'),
    await lobby.read(replayPath(gameId)),
    await lobby.read(`${historyPath('ida')}/${gameId}`),
  ]).toEqual([null, undefined, undefined]);
  expect(await order('gus', 'abort')).toBe('too-late');
  expect(await room.view()).toMatchObject({ playing: [], scores: [] });
});

test('a stranger joins or watches a listed room without its code, until it is private again', async () => {
  const [room, hidden] = [await lobby.gather('jin'), await lobby.gather('kim')];
  expect(await room.ask('jin', 'list-room', { title: '씨발 들어와' })).toBe('title-abusive');
  await room.ask('jin', 'list-room', { title: 'Come in' });
  const [{ id: listing }] = await openRooms();
  const enter = (uid, watching, id = listing) =>
    lobby.ask(uid, { type: 'enter-listed', listing: id, name: uid, watching });
  expect([await enter('lee', false), await enter('mia', true)]).toEqual([null, null]);
  expect(await lobby.ask('rude', { type: 'enter-listed', listing, name: '씨발', watching: true })).toBe(
    'name-abusive',
  );
  const listed = await openRooms();
  expect(listed).toMatchObject([{ title: 'Come in', people: 2, watchers: 1 }]);
  expect(JSON.stringify(listed)).not.toMatch(new RegExp(`${room.code}|${hidden.code}|jin|JIN`));
  expect(await lobby.peopleIn(await room.start())).toEqual(['jin', 'lee']);

  await room.ask('jin', 'list-room', { title: null });
  expect(await openRooms()).toEqual([]);
  await room.ask('mia', 'leave-room');
  expect(await room.enter('mia')).toBe('not-listed');
  await room.ask('jin', 'list-room', { title: 'Again' });
  expect([await enter('ned', false), (await lobby.recordOf('ned')).room]).toEqual(['not-listed', null]);

  await lobby.db.doc(roomStatePath(room.code)).delete();
  expect([await enter('ned', false, (await openRooms())[0].id), await openRooms()]).toEqual([
    'not-listed',
    [],
  ]);
});

test('practice takes any live cast and pace', async () => {
  const practise = (fields) => lobby.ask('oli', { type: 'practice', role: null, ...fields });
  expect([await practise({ cast: 'none' }), await practise({ cast: 'seats-5', role: 'plover' })]).toEqual([
    'unknown-cast',
    'unknown-role',
  ]);
  await practise({ cast: 'seats-8', pace: 'quick' });
  const { players, phase } = await lobby.viewOf(await gameOf('oli'), 'oli');
  expect([players.length, phase.deadline - phase.openedAt]).toEqual([8, 40_000]);
});

test.each([
  ['practice', { type: 'practice', role: null }, true],
  ['queue', { type: 'join-queue', bots: true }, false],
])(
  'the only person at a %s table, once dead (%j), is sent the open map: %s',
  async (uid, request, isOpen) => {
    await lobby.ask(uid, request);
    const game = new DealtGame(lobby.db, await loadGame(lobby.db, await gameOf(uid)));
    const [{ player }] = seatHolders(game.dealt);
    expect((await game.view(player.role)).graveyard).toBeNull();
    await game.change(({ table }) => {
      const players = table.game.players.with(player.seat - 1, {
        ...player,
        death: { round: 1, cause: 'starved', by: null },
      });
      return { table: { ...table, game: { ...table.game, players } } };
    });
    await game.skipTo('move1');
    expect((await game.view(player.role)).graveyard.map !== null).toBe(isOpen);
  },
);
