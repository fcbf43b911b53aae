import {
  BALANCE,
  CAREER,
  COMPANIONS,
  HISTORY,
  historyPath,
  LEADER,
  replayPath,
} from '@food-chain/rules-engine/documents';
import { hashRuleset } from '@food-chain/rules-engine/food-chain/design';
import { pointsOf } from '@food-chain/rules-engine/food-chain/record';
import { beforeAll, expect, test } from 'vitest';
import { career } from '../../functions/src/accounts/holdings/career.ts';
import { history } from '../../functions/src/accounts/holdings/history.ts';
import { retryOnConflict } from '../../functions/src/conflict.ts';
import { runPass } from '../../functions/src/games/pass.ts';
import { ANIMALS, deal, quietDb, RULEBOOK } from '../kit/games.ts';

const db = quietDb();
const read = async (path) => (await db.doc(path).get()).data();
const balance = db.doc(BALANCE.path(hashRuleset(RULEBOOK)));
const FOUR = ['lion', 'hyena', 'snake', 'rat'];

beforeAll(() => {
  const winRate = Object.fromEntries(ANIMALS.map((id) => [id, { lion: 0.17, hyena: 0.83 }[id] ?? 0.5]));
  return balance.set({ version: 1, engine: 1, seed: '1', simulated: 'a', games: 100, winRate, deaths: {} });
});

/** One round, in which the lion dies at the snake. Uids are `{group}-{animal}`. */
async function lionBitten(group, { animals = FOUR, uids, before, ...options } = {}) {
  const named = Object.fromEntries(animals.map((animal) => [animal, `${group}-${animal}`]));
  const game = await deal(db, { animals, uids: { ...named, ...uids }, changes: { rounds: 1 }, ...options });
  await before?.(game);
  await game.write('lion', { type: 'move', area: 'forest' });
  await game.skipTo('round1');
  await game.attack('lion', 'snake');
  await game.advance();
  return Object.assign(game, { entry: (animal) => read(HISTORY.path(game.uid(animal), game.id)) });
}
const play = async (...args) => (await lionBitten(...args)).skipTo('blame');

test('a result is scored against its base rate exactly once, however many passes race to decide the game', async () => {
  const game = await lionBitten('race');
  await game.setDeadline(0);
  await Promise.all([1, 2, 3, 4].map(() => retryOnConflict(() => runPass(db, game.id))));
  await game.setDeadline(0);
  await game.advance();

  expect(await game.entry('lion')).toMatchObject({
    won: false,
    rating: { baseRate: 0.17, change: -7, points: 993 },
  });
  expect(await game.entry('hyena')).toMatchObject({ won: true, rating: { change: 7, points: 1007 } });
  expect(await read(CAREER.path('race-hyena'))).toMatchObject({
    rating: { games: 1 },
    people: [{ games: 1, wins: 1 }],
  });
  expect(await read(LEADER.path('race-hyena'))).toEqual({ points: 1007, games: 1 });
});

test('leaving alive is a loss, though the bot in the seat wins', async () => {
  const game = await play('leaver', { before: (dealt) => dealt.write('hyena', { type: 'leave' }) });
  expect((await read(replayPath(game.id))).players[game.seat('hyena') - 1].won).toBe(true);
  expect(await game.entry('hyena')).toMatchObject({ won: false, left: true, rating: { change: -35 } });
});

test('three people, a room, and a ruleset with no base rates are not rated', async () => {
  expect((await (await play('few', { animals: FOUR.slice(0, 3) })).entry('lion')).rating).toBe('few-people');
  const room = await play('room', { origin: { kind: 'room', code: 'BCDF2', showNames: false } });
  expect((await room.entry('lion')).rating).toBeNull();

  const unmeasured = await lionBitten('unmeasured');
  await unmeasured.change(() => ({ rulesetHash: 'other' }));
  expect((await (await unmeasured.skipTo('blame')).entry('lion')).rating).toBe('unmeasured');
  for (const uid of ['few-lion', 'room-lion', 'unmeasured-lion'])
    expect(await read(LEADER.path(uid))).toBeUndefined();
});

test('the same four count three times, and moving to a new uid does not start that again', async () => {
  for (let game = 0; game < 3; game++) await play('farm');
  expect((await (await play('farm')).entry('hyena')).rating).toBe('same-people');

  for (const holding of [history, career]) await holding.merge(db, 'farm-hyena', 'farm-new');
  expect((await (await play('farm', { uids: { hyena: 'farm-new' } })).entry('hyena')).rating).toBe(
    'same-people',
  );
  expect(await read(CAREER.path('farm-new'))).toMatchObject({ rating: { games: 3 }, people: [{ games: 5 }] });
});

test('merged records add up once, and are then exported and erased whole', async () => {
  await play('phone');
  await play('tablet');
  await career.rename(db, 'tablet-hyena', 'Hana');
  for (const holding of [history, career, history, career])
    await holding.merge(db, 'phone-hyena', 'tablet-hyena');

  const { rating, people } = await read(CAREER.path('tablet-hyena'));
  expect(people).toMatchObject([{ id: 'hyena', games: 2, wins: 2 }]);
  expect(await read(LEADER.path('tablet-hyena'))).toEqual({
    name: 'Hana',
    named: true,
    points: pointsOf(rating),
    games: 2,
  });
  expect(await read(LEADER.path('phone-hyena'))).toBeUndefined();
  expect(await career.export(db, 'tablet-hyena')).toMatchObject({
    rating,
    latelyRated: [{ otherPeople: 3 }, { otherPeople: 3 }],
  });

  for (const holding of [history, career]) await holding.erase(db, 'tablet-hyena');
  for (const { path } of [CAREER, COMPANIONS, LEADER])
    expect(await read(path('tablet-hyena'))).toBeUndefined();
  expect((await db.collection(historyPath('tablet-hyena')).get()).size).toBe(0);
});

test('a damaged career is worked out again with games of the first release, and a newer one is left alone', async () => {
  const { feats, rating, ...old } = await (await play('damage')).entry('lion');
  expect([feats.length, rating.change]).toEqual([3, -7]);
  await db.doc(HISTORY.path('damage-lion', 'old')).set({ ...old, origin: 'practice' });
  await db.doc(CAREER.path('damage-lion')).set({ rating: 'high' });
  await db.doc(CAREER.path('damage-rat')).set({ version: 99 });
  await play('damage');
  expect(await read(CAREER.path('damage-lion'))).toMatchObject({
    rating: { games: 2 },
    people: [{ games: 2 }],
    practice: [{ games: 1 }],
  });
  expect(await read(CAREER.path('damage-rat'))).toEqual({ version: 99 });
});

test('at a table of people, the replay has what open chat meant, and no words or whispers', async () => {
  async function before(game) {
    await game.say('snake', 'just a bunny', [{ kind: 'i-am', role: 'rabbit' }]);
    await game.say('deer', 'hello there');
    await game.say('otter', 'odd', [{ kind: 'i-am', role: 'typed words' }]);
    await game.write(
      'rat',
      { type: 'whisper', target: game.seat('lion'), signals: [{ kind: 'i-am', role: 'rat' }] },
      { text: 'our secret' },
    );
  }
  const game = await play('talk', { animals: ANIMALS, before });
  const replay = await read(replayPath(game.id));
  expect(replay.talk).toEqual([
    { round: 0, seat: game.seat('snake'), said: { kind: 'i-am', role: 'rabbit' }, isTrue: false },
  ]);
  expect(JSON.stringify(replay)).not.toMatch(/bunny|hello|typed|secret|talk-/);
  expect((await game.entry('snake')).feats).toContainEqual({ kind: 'believed', count: 1, earned: true });
});
