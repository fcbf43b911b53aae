// The emulator runs any query, but Firestore refuses one that has no index.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import declared from '../../../firestore.indexes.json' with { type: 'json' };
import { queriesIn } from './queries.ts';

const EXACT = { '==': 'EQUAL', in: 'EQUAL', 'array-contains': 'CONTAINS', 'array-contains-any': 'CONTAINS' };

const serves = (indexed, { order }) =>
  order === 'EQUAL' ? Boolean(indexed.order) : order === (indexed.order ?? indexed.arrayConfig);

function isIndexed(query, { indexes, fieldOverrides }) {
  const exact = query.filters.flatMap(({ field, operator }) =>
    EXACT[operator] ? { field, order: EXACT[operator] } : [],
  );
  const sorted = [...query.orders];
  for (const { field, operator } of query.filters) {
    if (EXACT[operator] || sorted.some((each) => each.field === field)) continue;
    sorted.push({ field, order: sorted.at(-1)?.order ?? 'ASCENDING' });
  }
  // Every index ends with the document's id, in the direction of the field before it.
  if (sorted.at(-1)?.field === '__name__' && sorted.at(-1).order === (sorted.at(-2)?.order ?? 'ASCENDING'))
    sorted.pop();

  const hasOwnIndex = (need) => {
    const parents = need.field
      .split('.')
      .map((_, depth, parts) => parts.slice(0, parts.length - depth).join('.'));
    const [override] = [...parents, '*'].flatMap((path) =>
      fieldOverrides.filter((each) => each.collectionGroup === query.collection && each.fieldPath === path),
    );
    if (!override) return query.scope === 'COLLECTION' && need.field !== '__name__';
    return override.indexes.some((index) => index.queryScope === query.scope && serves(index, need));
  };
  const fits = (indexed, need) => indexed.fieldPath === need.field && serves(indexed, need);
  const isComposite = ({ collectionGroup, queryScope, fields }) =>
    collectionGroup === query.collection &&
    queryScope === query.scope &&
    fields.length === exact.length + sorted.length &&
    exact.every((need) => fields.slice(0, exact.length).some((indexed) => fits(indexed, need))) &&
    sorted.every((need, at) => fits(fields[exact.length + at], need));

  const needsNoComposite = sorted.length === 0 || exact.length + sorted.length === 1;
  return (needsNoComposite && [...exact, ...sorted].every(hasOwnIndex)) || indexes.some(isComposite);
}

test('every query in the functions, the app and the commands has its index', () => {
  const files = globSync('{functions/src,app/src/lib/firebase,scripts}/**/*.ts', {
    exclude: ['scripts/test'],
  });
  const queries = files.flatMap((file) => queriesIn(readFileSync(file, 'utf8'), file));
  expect(queries.map(({ collection }) => collection)).toEqual(expect.arrayContaining(['games', 'commands']));
  expect(queries.filter((query) => !isIndexed(query, declared))).toEqual([]);
});

test.each([
  [
    true,
    `query(collection(db, messagesPath(id)), where('to', 'array-contains', 1), orderBy('at'), limitToLast(9))`,
  ],
  [
    false,
    `query(collection(db, messagesPath(id)), where('to', 'array-contains', 1), orderBy('at'), limit(9))`,
  ],
  [true, `db.collection('games').where('a', '==', 1).where('b', '==', 2).get()`],
  [false, `db.collection('games').where('a', '==', 1).where('b', '<', 2).get()`],
  [false, `db.collection('games').where('expireAt', '<', now).get()`],
  [false, `db.collection('replays').orderBy('endedAt', 'desc').get()`],
  [false, `db.collectionGroup('commands').where('pending', '==', true).get()`],
  [false, `const mine = where('a', '==', 1); query(collection(db, 'games'), mine, orderBy('b'))`],
  [false, `function latest(path, by) { db.collection(path).orderBy(by) } latest('games', 'expireAt')`],
])('indexed is %s for %s', (expected, source) => {
  expect(queriesIn(source).map((query) => isIndexed(query, declared))).toEqual([expected]);
});

test('a query whose collection is unknown is refused rather than passed over', () => {
  expect(() => queriesIn(`games.where('a', '==', 1)`)).toThrow("cannot tell this query's collection");
});
