import { gamePath, historyPath, playerPath, replayPath } from '@food-chain/rules-engine/documents';
import { FieldValue } from 'firebase-admin/firestore';
import { describe, expect, test } from 'vitest';
import { wakeOverdueGames } from '../../functions/src/games/overdue.ts';
import { runTimer } from '../../functions/src/games/timer.ts';
import { deleteAll } from '../kit/emulators.ts';
import { deal, quietDb } from '../kit/games.ts';

const db = quietDb();
const read = async (path) => (await db.doc(path).get()).data();
const FREED_AND_TOLD = { currentGame: null, notice: { kind: 'game-lost' } };

describe('a slip in the console', () => {
  test.each([
    ['deleted', (ref) => ref.delete()],
    ['deleted with all under it', deleteAll],
    ['whose state is "oops"', (ref) => ref.update({ state: 'oops' })],
    ['whose state is other bytes', (ref) => ref.update({ state: Buffer.from('oops') })],
  ])('the timer of a game %s frees and tells its players, and ends', async (_, slip) => {
    const game = await deal(db);
    await db.doc(playerPath('rat')).update({ currentGame: 'another' });
    const first = Promise.withResolvers();
    const advance = (gameId) => game.advancer(gameId).finally(first.resolve);
    const timer = runTimer(db, advance, { gameId: game.id, phase: 'meeting' });
    await first.promise;
    await slip(db.doc(gamePath(game.id)));
    await timer;
    expect(await read(playerPath('lion'))).toMatchObject(FREED_AND_TOLD);
    expect(await read(playerPath('rat'))).toMatchObject({ currentGame: 'another' });
    expect((await game.viewRef('lion').get()).exists).toBe(false);
  });

  test('with no timer, the sweep gives a damaged game up once, and keeps it for the operator', async () => {
    const game = await deal(db);
    await db.doc(gamePath(game.id)).update({ state: 'oops', wakeAt: 0 });
    await wakeOverdueGames(db, game.advancer);
    expect(await read(playerPath('lion'))).toMatchObject(FREED_AND_TOLD);
    expect(await read(gamePath(game.id))).toMatchObject({ state: 'oops', phase: 'over' });
  });

  test('a game that the engine fails on is given up, but only once it has stood still for minutes', async () => {
    const game = await deal(db);
    await game.change(({ readers }) => ({ readers: readers.slice(1) }));
    await game.setDeadline(Date.now() - 1000);
    await expect(game.advance()).rejects.toThrow('reader');
    expect((await read(playerPath('lion'))).currentGame).toBe(game.id);
    await game.setDeadline(0);
    await game.advance();
    expect(await read(playerPath('lion'))).toMatchObject(FREED_AND_TOLD);
  });

  test('the fields beside the state are worked out again, and the game goes on', async () => {
    const game = await deal(db);
    const { wakeAt, deadline, expireAt } = await read(gamePath(game.id));
    const slips = { wakeAt: 'oops', deadline: 'oops', revision: 'oops', expireAt: FieldValue.delete() };
    await db.doc(gamePath(game.id)).update(slips);
    await wakeOverdueGames(db, game.advancer);
    expect(await read(gamePath(game.id))).toMatchObject({ phase: 'meeting', wakeAt, deadline, expireAt });
  });

  test('a game of a newer release is neither rewritten nor given up', async () => {
    const game = await deal(db);
    const ref = db.doc(gamePath(game.id));
    const { writeTime } = await ref.update({ version: 999 });
    await expect(game.advance()).rejects.toThrow('format 999');
    expect([(await ref.get()).updateTime, (await read(playerPath('lion'))).currentGame]).toEqual([
      writeTime,
      game.id,
    ]);
    await ref.delete();
  });
});

describe('leaving a practice game', () => {
  async function leaveIn(phase) {
    const uid = `leaver-in-${phase}`;
    const game = await deal(db, { animals: ['rat'], uids: { rat: uid }, origin: { kind: 'practice' } });
    await game.skipTo(phase);
    await game.write('rat', { type: 'leave' });
    await Promise.all([game.advance(), game.advance()]);
    const ref = db.doc(gamePath(game.id));
    const kept = [ref.path, replayPath(game.id), `${historyPath(uid)}/${game.id}`];
    return {
      player: await read(playerPath(uid)),
      kept: (await Promise.all(kept.map(read))).map(Boolean),
      collections: await ref.listCollections(),
    };
  }

  test('in the meeting stores nothing', async () => {
    expect(await leaveIn('meeting')).toEqual({
      player: { version: 1, currentGame: null },
      kept: [false, false, false],
      collections: [],
    });
  });

  test('later keeps the result', async () => {
    expect(await leaveIn('move1')).toMatchObject({ player: { currentGame: null }, kept: [true, true, true] });
  });
});
