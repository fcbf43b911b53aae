// No trigger listens to this project, so whatever happens here is the timer's doing.
import { AWAY_AFTER_MS, commandsPath, messagesPath, seatPath } from '@food-chain/rules-engine/documents';
import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkAttendance } from '../../functions/src/games/attendance.ts';
import { answerIfPending } from '../../functions/src/games/command-trigger.ts';
import { pendingQuery } from '../../functions/src/games/pending-commands.ts';
import { runTimer } from '../../functions/src/games/timer.ts';
import { ANIMALS, deal, quietDb } from '../kit/games.ts';

const db = quietDb();
const stops = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

/** Resolves once the timer has made its first pass and its listeners have attached. */
async function startTimer(game) {
  const passes = [];
  const advance = async (gameId, overheard) => {
    const after = await game.advancer(gameId, overheard);
    passes.push({ overheard, after });
    return after;
  };
  const timer = runTimer(db, advance, { gameId: game.id, phase: game.phase });
  stops.push(() =>
    db
      .doc(`games/${game.id}`)
      .delete()
      .then(() => timer),
  );
  // The emulator can withhold a write from a listener that is attaching, until the next write.

  await expect
    .poll(async () => (await game.write('rat', { type: 'nudge' }), passes.length))
    .toBeGreaterThan(2);
  return passes;
}

const messagesOf = async (game) => (await db.collection(messagesPath(game.id)).orderBy('at').get()).docs;
const heardFrom = async (game, animal) =>
  (await game.load()).table.game.statements.filter(({ seat }) => seat === game.seat(animal));

describe('commands', () => {
  test('the timer answers a command that no trigger brings', async () => {
    const game = await (await deal(db)).skipTo('round1');
    await startTimer(game);
    const attack = await game.attack('lion', 'deer');
    await expect.poll(() => game.refusalOf('lion', attack)).toBeNull();
    expect(await game.dead()).toEqual(['deer']);
  });

  test('the timer plays a lone command as it heard it, with no read', async () => {
    const game = await deal(db);
    const passes = await startTimer(game);
    await expect.poll(async () => (await pendingQuery(db, game.id).get()).size).toBe(0);
    const move = await game.write('rat', { type: 'move', area: 'field' });
    await expect.poll(() => passes.at(-1).overheard?.pending.docs.map(({ id }) => id)).toEqual([move.id]);
    expect(await game.refusalOf('rat', move)).toBeNull();
  });

  test.each(['the game', 'only the commands'])(
    'a command is played once when %s heard is stale',
    async (stale) => {
      const game = await deal(db);
      const before = await game.load();
      await game.write('rat', { type: 'move', area: 'field' });
      const pending = await pendingQuery(db, game.id).get();
      await game.advance();
      const played = await game.load();
      await game.advancer(game.id, { game: stale === 'the game' ? before : played, pending });
      expect((await game.load()).revision).toBe(played.revision);
    },
  );

  test('the trigger advances the game only for a command that is still unanswered', async () => {
    const game = await deal(db);
    const { id } = await game.write('rat', { type: 'move', area: 'field' });
    const created = await db.collection(commandsPath(game.id)).doc(id).get();
    const advance = vi.fn(game.advancer);
    await answerIfPending(advance, game.id, created);
    await answerIfPending(advance, game.id, created);
    expect([advance.mock.calls.length, await game.refusalOf('rat', { id })]).toEqual([1, null]);
  });
});

describe('chat', () => {
  // The only bot is dead, so nothing falls due while people talk.
  async function withSilentBot() {
    const game = await (await deal(db)).skipTo('round1');
    await game.attack('lion', 'deer');
    await game.write('deer', { type: 'leave' });
    await game.advance();
    return game;
  }
  const nudge = async (game) => (await game.write('rat', { type: 'nudge' }), game.advance());

  test('a line alone commits nothing, and is heard once however many passes read it', async () => {
    const game = await withSilentBot();
    const { updateTime } = await game.load();
    await game.say('lion', 'I am the snake', [{ kind: 'i-am', role: 'snake' }]);
    await game.advance();
    expect((await game.load()).updateTime).toEqual(updateTime);

    await nudge(game);
    await nudge(game);
    expect(await heardFrom(game, 'lion')).toMatchObject([{ signals: [{ kind: 'i-am', role: 'snake' }] }]);
    expect(JSON.stringify(await game.load())).not.toContain('I am the snake');
  });

  test('a line that commits a moment after a later pass is still heard', async () => {
    const game = await withSilentBot();
    const { readTime } = await nudge(game);
    await game.say('lion', 'hello', [{ kind: 'greet' }], {
      at: Timestamp.fromMillis(readTime.toMillis() - 1),
    });
    await nudge(game);
    expect(await heardFrom(game, 'lion')).toHaveLength(1);
  });

  test('nonsense in one line does not keep the next from being heard', async () => {
    const game = await withSilentBot();
    const nonsense = [{ kind: 'roar' }, { kind: 'trust', seat: 99 }, { kind: 'i-am', role: '__proto__' }];
    for (const signal of nonsense) await game.say('lion', 'grr', [signal]);
    await game.say('lion', 7, [], { signals: 'oops' });
    await game.say('lion', 'hello', [{ kind: 'greet' }]);
    await nudge(game);
    expect((await heardFrom(game, 'lion')).flatMap(({ signals }) => signals)).toEqual([{ kind: 'greet' }]);
  });

  test('the timer hears a person, and a bot’s line is stored just as that person’s is', async () => {
    const changes = { meetingSeconds: 60 };
    const game = await deal(db, { animals: ['rat'], changes, seed: 'talk' });
    await startTimer(game);
    await game.say('rat', 'hello', [{ kind: 'greet' }]);
    const isBots = (doc) => doc.get('kind') === 'chat' && doc.get('seat') !== game.seat('rat');
    await expect.poll(() => heardFrom(game, 'rat')).toHaveLength(1);
    await expect.poll(async () => (await messagesOf(game)).some(isBots)).toBe(true);

    const messages = await messagesOf(game);
    const [own, bots] = [messages.find((doc) => doc.get('text') === 'hello'), messages.find(isBots)];
    expect(Object.keys(bots.data()).sort()).toEqual(Object.keys(own.data()).sort());
    expect(bots.id).toMatch(new RegExp(`^meeting-${bots.get('seat')}-\\d+$`));
    expect(bots.get('to')).toEqual(own.get('to'));
    expect(new Set(bots.get('to').filter((token) => /^[0-9a-f]{16}$/.test(token))).size).toBe(ANIMALS.length);
    // Written alone, and stamped by the database as it was written.
    expect(messages.filter((doc) => doc.createTime.isEqual(bots.createTime))).toHaveLength(1);
    const spoken = (await game.load()).table.game.statements.find(({ seat }) => seat === bots.get('seat'));
    expect(bots.get('at').toMillis()).toBeGreaterThan(spoken.at);
  });
});

describe('absence', () => {
  const seen = (game, animal, seenAt) => db.doc(seatPath(game.id, animal)).update({ seenAt });
  const longAgo = () => Timestamp.fromMillis(Date.now() - AWAY_AFTER_MS - 1000);
  const away = async (game) =>
    (await game.load()).table.game.players.flatMap(({ role, away }) => (away ? role : []));
  const check = async (game) => (await checkAttendance(db, await game.load()), game.advance());

  async function withLionSilent() {
    const game = await deal(db);
    await game.change((stored) => ({ people: stored.people.map((person) => ({ ...person, actedAt: 0 })) }));
    await Promise.all([seen(game, 'lion', longAgo()), seen(game, 'rat', FieldValue.serverTimestamp())]);
    return game;
  }

  test('the timer gives a silent seat to a bot, and no other player’s view changes', async () => {
    const game = await withLionSilent();
    const { updateTime } = await game.viewRef('rat').get();
    await startTimer(game);
    await expect.poll(() => away(game)).toEqual(['lion']);
    expect((await game.viewRef('rat').get()).updateTime).toEqual(updateTime);
  });

  test('a heartbeat gives the seat back', async () => {
    const game = await withLionSilent();
    await check(game);
    expect(await away(game)).toEqual(['lion']);
    await seen(game, 'lion', FieldValue.serverTimestamp());
    await check(game);
    expect([await away(game), (await game.view('lion')).answers]).toEqual([[], []]);
  });

  test('a command gives it back too, and it stays given with no heartbeat yet', async () => {
    const game = await withLionSilent();
    await check(game);
    const stale = await game.load();
    const move = await game.write('lion', { type: 'move', area: 'river' });
    await game.write('lion', { type: 'away' });
    await checkAttendance(db, stale);
    await game.advance();
    await check(game);
    expect([await away(game), await game.refusalOf('lion', move)]).toEqual([[], null]);
  });
});
