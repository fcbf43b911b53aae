import { expect, test } from 'vitest';
import { start, view } from '../../src/food-chain/index.ts';
import { dealt, RULEBOOK } from './kit.ts';

const deal = (seed, people = [{}]) => start({ ruleset: RULEBOOK, seed: String(seed), people, at: 0 });
const deals = Array.from({ length: 1300 }, (_, seed) => deal(seed));

test('thirteen players are each a different animal under a different nickname', () => {
  const { players } = dealt().game;
  expect(new Set(players.map(({ role }) => role)).size).toBe(13);
  expect(new Set(players.map(({ nickname }) => nickname.ko)).size).toBe(13);
});

test('the seed decides the deal', () => {
  expect(deal('a')).toEqual(deal('a'));
  expect(deal('a').players).not.toEqual(deal('b').players);
});

test.each([
  ['the seat of the lion', (game) => game.players.find(({ role }) => role === 'lion').seat],
  ['the seat of the first person', (game) => game.players.find(({ person }) => person === 0).seat],
  ['the animal of the first person', (game) => game.players.find(({ person }) => person === 0).role],
])('%s is evenly drawn', (_, drawn) => {
  const counts = Object.values(Object.groupBy(deals, drawn)).map((games) => games.length);
  expect(counts).toHaveLength(13);
  for (const count of counts) expect(Math.abs(count - 100)).toBeLessThan(40);
});

test('a nickname says nothing of the animal', () => {
  const players = deals.flatMap((game) => game.players).filter(({ nickname }) => nickname.ko === '콩');
  expect(new Set(players.map(({ role }) => role)).size).toBe(13);
});

test('the first disguise and prediction are random, and never oneself', () => {
  const playerOf = (game, animal) => game.players.find(({ role }) => role === animal);
  const disguises = new Set(deals.map((game) => playerOf(game, 'chameleon').abilities.disguise));
  const predictions = new Set(
    deals.map((game) => game.players[playerOf(game, 'crow').abilities.prediction - 1].role),
  );
  expect([disguises.size, disguises.has('chameleon')]).toEqual([12, false]);
  expect([predictions.size, predictions.has('crow')]).toEqual([12, false]);
});

test('a person may choose an animal, and the table is told how many bots sit at it', () => {
  const game = deal('a', [{ role: 'snake' }]);
  const { seat } = game.players.find(({ person }) => person === 0);
  expect(view(game, seat)).toMatchObject({ me: { role: 'snake' }, botCount: 12 });
  expect(new Set(game.players.map(({ role }) => role)).size).toBe(13);
});

test('a deal that cannot be made is an error', () => {
  expect(() => deal('a', [{ role: 'dodo' }])).toThrow('unknown or taken');
  expect(() => deal('a', [{ role: 'rat' }, { role: 'rat' }])).toThrow('unknown or taken');
  expect(() => deal('a', Array(14).fill({}))).toThrow('More people than seats');
});

test('a seed deals what it dealt in version 1, or stored games would not replay', () => {
  const { players } = deal('a', [{}, {}]);
  expect({
    people: [0, 1].map((index) => players.find(({ person }) => person === index).seat),
    roles: players.slice(0, 3).map(({ role }) => role),
    nicknames: players.slice(0, 3).map(({ nickname }) => nickname.en),
    ...Object.assign({}, ...players.map(({ abilities }) => abilities)),
  }).toEqual({
    people: [1, 8],
    roles: ['crocodile', 'crow', 'lion'],
    nicknames: ['Gabeonat', 'Roulette', 'Bandage'],
    disguise: 'plover',
    prediction: 4,
  });
});

test('a person may ask for a seat, and nobody else is given it', () => {
  const drawn = deal('a').players.find(({ person }) => person === 0).seat;
  const { players } = deal('a', [{}, { seat: drawn }]);
  expect(players[drawn - 1].person).toBe(1);
  expect(players.filter(({ person }) => person !== null)).toHaveLength(2);
});
