import { setTimeout as sleep } from 'node:timers/promises';
import {
  messagesPath,
  playerPath,
  replayPath,
  resultsPath,
  slotId,
  WHISPER_SCOPE,
} from '@food-chain/rules-engine/documents';
import { CLOSING_MARGIN_MS } from '../../rules-engine/src/food-chain/table/schedule.ts';
import { describe, expect, test, vi } from 'vitest';
import { gameAdvancer } from '../../functions/src/games/advance.ts';
import { wakeOverdueGames } from '../../functions/src/games/overdue.ts';
import { addUpResults } from '../../functions/src/games/results.ts';
import { transferSeat } from '../../functions/src/games/seating.ts';
import { runTimer } from '../../functions/src/games/timer.ts';
import { ANIMALS, deal, quietDb } from '../kit/games.ts';

const db = quietDb();
const read = async (path) => (await db.doc(path).get()).data();
const inRound = async (options) => (await deal(db, options)).skipTo('round1');
const noTimers = async () => undefined;

describe('first come', () => {
  test.each([
    ['lion', 'hyena'],
    ['hyena', 'lion'],
  ])('when the %s and then the %s attack one prey, the first eats', async (first, second) => {
    const game = await inRound();
    await game.attack(first, 'deer');
    const late = await game.attack(second, 'deer');
    await game.advance();
    expect((await game.view(first)).me.ate).toBe(true);
    expect((await game.view(second)).me).toMatchObject({ ate: false, attacksLeft: 1 });
    expect(await game.refusalOf(second, late)).toBe('target-dead');
  });

  test.each([
    ['lion', 'hyena', 'kill', 'dead'],
    ['hyena', 'lion', 'backfire', 'target-dead'],
  ])(
    'when the %s and the %s attack each other, only the first attack happens',
    async (first, second, outcome, refusal) => {
      const game = await inRound();
      await game.attack(first, second);
      const late = await game.attack(second, first);
      await game.advance();
      const attacks = (await game.view('deer')).events.filter(({ type }) => type === 'attack');
      expect(attacks).toMatchObject([{ attacker: game.seat(first), outcome }]);
      expect(await game.refusalOf(second, late)).toBe(refusal);
    },
  );

  test('a command committed before the deadline counts though handled after it, and one committed on it does not', async () => {
    const game = await inRound();
    await game.attack('lion', 'deer');
    await sleep(5);
    const late = await game.attack('eagle', 'crow');
    await game.setDeadline(late.at);
    await sleep(2 * CLOSING_MARGIN_MS);
    expect(await game.advance()).toMatchObject({ phase: 'move2' });
    expect([await game.dead(), await game.refusalOf('eagle', late)]).toEqual([['deer'], 'too-late']);
  });
});

describe('exactly once', () => {
  test('thirteen commands raced by thirteen instances each land once', async () => {
    const game = await deal(db);
    const whisper = (animal) => ({ type: 'whisper', target: (game.seat(animal) % 13) + 1, signals: [] });
    await Promise.all(
      ANIMALS.map(async (animal) => {
        await game.write(animal, whisper(animal), { text: 'psst', nonce: game.seat(animal) });
        await gameAdvancer(db, noTimers)(game.id);
      }),
    );
    const { docs } = await db.collection(messagesPath(game.id)).get();
    const whispers = docs.filter((doc) => doc.get('kind') === 'whisper');
    expect(whispers.map((doc) => doc.get('seat')).sort()).toEqual(ANIMALS.map(game.seat).sort());
    for (const animal of ANIMALS)
      expect((await game.view(animal)).answers).toMatchObject([{ nonce: game.seat(animal), refusal: null }]);
  });

  test('malformed commands are refused, and do not block those behind them', async () => {
    const game = await inRound();
    const unknown = await game.write('lion', { type: 'roar' });
    await game.write('lion', null, { seat: 'lion', phase: 7 });
    await game.write('lion', { type: 'leave' }, { seat: 99 });
    const unseen = await game.write('lion', {
      type: 'say',
      channel: 'round1_field',
      signals: [{ kind: 'greet' }],
    });
    await game.attack('lion', 'deer');
    await game.advance();
    expect([await game.refusalOf('lion', unknown), await game.dead()]).toEqual(['malformed', ['deer']]);
    expect(await game.refusalOf('lion', unseen)).toBe('malformed');
    expect((await db.collection(`games/${game.id}/commands`).where('pending', '==', true).get()).size).toBe(
      0,
    );
  });

  test('a whisper and its public notice land together, and only the two get the words', async () => {
    const game = await deal(db);
    const id = slotId(WHISPER_SCOPE, game.seat('rat'), 7);
    await game.write(
      'rat',
      { type: 'whisper', target: game.seat('lion'), signals: [] },
      { text: 'eat me last' },
      id,
    );
    await game.advance();
    const { docs } = await db.collection(messagesPath(game.id)).get();
    const [whisper, notice] = docs.toSorted((a, b) => a.get('to').length - b.get('to').length);
    expect(whisper.data()).toMatchObject({
      to: [game.reader('rat'), game.reader('lion')],
      text: 'eat me last',
    });
    expect(Object.keys(notice.data()).sort()).toEqual([
      'at',
      'channel',
      'expireAt',
      'kind',
      'seat',
      'target',
      'to',
    ]);
    expect([notice.get('to').length, notice.createTime]).toEqual([13, whisper.createTime]);
    expect([notice.id, whisper.id]).toEqual([`notice-${id}`, id]);
    expect(JSON.stringify(await game.load())).not.toContain('eat me last');
  });
});

describe('timers', () => {
  test('a phase gets one timer however often the game is advanced', async () => {
    const game = await inRound();
    await Promise.all([game.advance(), game.advance()]);
    expect(game.timers.map(({ phase }) => phase)).toEqual(['meeting', 'move1', 'round1']);
  });

  test('the call after one that failed to enqueue arms the timer', async () => {
    const game = await deal(db);
    await game.setDeadline(0);
    const enqueue = vi.fn().mockRejectedValueOnce(new Error('queue down'));
    const advance = gameAdvancer(db, enqueue);
    await expect(advance(game.id)).rejects.toThrow('queue down');
    await runTimer(db, advance, { gameId: game.id, phase: 'meeting' });
    expect(enqueue.mock.calls.map(([task]) => task.phase)).toEqual(['move1', 'move1']);
  });

  test("an old phase's timer, late and twice, leaves the new phase untouched", async () => {
    const game = await inRound();
    const before = await game.load();
    const fire = () => runTimer(db, game.advancer, { gameId: game.id, phase: 'move1' });
    await Promise.all([fire(), fire()]);
    expect((await game.load()).updateTime).toEqual(before.updateTime);
  });

  test('a sleeping timer notices when its moment is brought forward', async () => {
    const game = await deal(db);
    let stopped = false;
    const timer = runTimer(db, game.advancer, { gameId: game.id, phase: 'meeting' }).then(
      () => (stopped = true),
    );
    // Written again each time, as the emulator can withhold a write from a listener that is attaching.
    await expect
      .poll(
        async () =>
          stopped || ((await game.load()).table.game.phase.kind === 'meeting' && game.setDeadline(0)),
      )
      .toBe(true);
    await timer;
    expect((await game.view('rat')).phaseId).not.toBe('meeting');
  });

  test('a nudge, or the sweep, wakes a game whose timer was lost', async () => {
    const game = await deal(db);
    await game.setDeadline(0);
    await game.write('rat', { type: 'nudge' });
    await game.advance();
    expect(await game.view('rat')).toMatchObject({ phaseId: 'move1', answers: [] });
    await game.setDeadline(0);
    await wakeOverdueGames(db, game.advancer);
    expect((await game.view('rat')).phaseId).toBe('round1');
  });
});

describe('the end', () => {
  test('the replay and records appear with the results, once, and the seats are freed when blame time ends', async () => {
    const game = await (await deal(db, { uids: { deer: 'uid-of-deer' } })).skipTo('round4');
    const resultsRef = db.doc(resultsPath(game.dealt.rulesetHash));
    await addUpResults(db);
    await resultsRef.delete();
    expect(await read(replayPath(game.id))).toBeUndefined();

    await game.skipTo('blame');
    expect(JSON.stringify(await read(replayPath(game.id)))).not.toMatch(/uid-of-deer| fan/);
    expect((await read(playerPath('uid-of-deer'))).currentGame).toBe(game.id);

    await game.skipTo('over');
    await game.advance();
    expect(await read(playerPath('uid-of-deer'))).toEqual({
      version: 1,
      currentGame: null,
      record: { deer: { games: 1, wins: 1 } },
    });
    expect(await read(`players/lion/history/${game.id}`)).toMatchObject({
      role: { id: 'lion' },
      won: false,
      survived: false,
    });
    await Promise.all([addUpResults(db), addUpResults(db)]);
    expect((await resultsRef.get()).data()).toMatchObject({
      games: 1,
      roles: { lion: { games: 1, wins: 0 } },
    });
  });

  test('a leaver is freed at once, keeps a later seat, and still gets the result', async () => {
    const game = await deal(db);
    await game.write('snake', { type: 'leave' });
    await game.advance();
    expect((await read(playerPath('snake'))).currentGame).toBeNull();
    await Promise.all(
      ['snake', 'rat'].map((uid) => db.doc(playerPath(uid)).update({ currentGame: 'another' })),
    );
    await game.skipTo('over');
    for (const uid of ['snake', 'rat']) expect((await read(playerPath(uid))).currentGame).toBe('another');
    expect(await read(`players/snake/history/${game.id}`)).toMatchObject({ left: true });
  });

  test.each([[{ origin: { kind: 'practice' } }], [{ changes: { attacksPerRound: 12 } }]])(
    "%j stays out of people's results",
    async (options) => expect((await deal(db, options)).dealt.ranked).toBe(false),
  );
});

describe('rooms', () => {
  const room = (showNames) => ({ origin: { kind: 'room', code: 'ROOM', showNames } });

  test('names are matched to seats only at the end, and spectators see deaths but no attacks', async () => {
    const game = await inRound(room(false));
    await game.attack('lion', 'deer');
    await game.advance();
    const watched = await read(`rooms/ROOM/tables/${game.id}`);
    expect(JSON.stringify([watched, await game.view('rat')])).not.toContain(' fan');
    expect(watched.events.map(({ type }) => type)).toEqual(['phase', 'phase', 'phase', 'died']);
    await game.skipTo('blame');
    expect((await game.view('rat')).names[game.seat('lion') - 1]).toBe('lion fan');
  });

  test('names show in play when the host chose that', async () => {
    expect((await (await deal(db, room(true))).view('rat')).names).toContain('lion fan');
  });

  test('a device that gave up a seat may take that one back, and no other', async () => {
    const game = await deal(db, room(false));
    const moves = async (from, to) => {
      const batch = db.batch();
      return (await transferSeat(db, batch, game.id, from, to)) && Boolean(await batch.commit());
    };
    expect([
      await moves('lion', 'new-phone'),
      await moves('rat', 'lion'),
      await moves('new-phone', 'lion'),
    ]).toEqual([true, false, true]);
  });

  test('a seat moves whole to another device, and no other view changes', async () => {
    const game = await inRound(room(false));
    const [own, other] = [await read(game.viewRef('lion').path), await game.viewRef('rat').get()];
    const batch = db.batch();
    expect(await transferSeat(db, batch, game.id, 'lion', 'rat')).toBe(false);
    expect(await transferSeat(db, batch, game.id, 'lion', 'new-phone')).toBe(true);
    await batch.commit();
    expect([await read(`games/${game.id}/views/new-phone`), await read(game.viewRef('lion').path)]).toEqual([
      own,
      undefined,
    ]);
    expect(await read(`games/${game.id}/seats/lion`)).toBeUndefined();
    expect((await game.viewRef('rat').get()).updateTime).toEqual(other.updateTime);
  });
});

test('every document of a game expires a week after it starts', async () => {
  const game = await deal(db);
  await game.write('rat', { type: 'whisper', target: game.seat('lion'), signals: [{ kind: 'spare-me' }] });
  await game.advance();
  const ref = db.doc(`games/${game.id}`);
  const collections = await Promise.all((await ref.listCollections()).map((each) => each.get()));
  const expiries = [await ref.get(), ...collections.flatMap(({ docs }) => docs)].map((doc) =>
    doc.get('expireAt').toMillis(),
  );
  expect(collections).toHaveLength(4);
  expect(new Set(expiries)).toEqual(new Set([game.dealt.table.setup.at + 7 * 86_400_000]));
});
