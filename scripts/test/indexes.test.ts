// The emulator runs any query, but Firestore refuses one that has no index.
import { QUERIES } from '@food-chain/rules-engine/documents';
import { expect, test } from 'vitest';
import declared from '../../firestore.indexes.json' with { type: 'json' };

const EXACT = { '==': 'EQUAL', in: 'EQUAL', 'array-contains': 'CONTAINS' };

const serves = (indexed, { order }) =>
  order === 'EQUAL' ? Boolean(indexed.order) : order === (indexed.order ?? indexed.arrayConfig);

function isIndexed({ path, where = [], orderBy = [] }, { indexes, fieldOverrides }) {
  const collection = path.split('/').at(-1);
  const exact = where.flatMap(([field, operator]) =>
    EXACT[operator] ? { field, order: EXACT[operator] } : [],
  );
  const sorted = orderBy.map(([field, direction]) => ({
    field,
    order: direction === 'asc' ? 'ASCENDING' : 'DESCENDING',
  }));
  for (const [field, operator] of where) {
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
      fieldOverrides.filter((each) => each.collectionGroup === collection && each.fieldPath === path),
    );
    if (!override) return need.field !== '__name__';
    return override.indexes.some((index) => index.queryScope === 'COLLECTION' && serves(index, need));
  };
  const fits = (indexed, need) => indexed.fieldPath === need.field && serves(indexed, need);
  const isComposite = ({ collectionGroup, queryScope, fields }) =>
    collectionGroup === collection &&
    queryScope === 'COLLECTION' &&
    fields.length === exact.length + sorted.length &&
    exact.every((need) => fields.slice(0, exact.length).some((indexed) => fits(indexed, need))) &&
    sorted.every((need, at) => fits(fields[exact.length + at], need));

  const needsNoComposite = sorted.length === 0 || exact.length + sorted.length === 1;
  return (needsNoComposite && [...exact, ...sorted].every(hasOwnIndex)) || indexes.some(isComposite);
}

test.each(Object.entries(QUERIES))('the query %s has its index', (_, query) => {
  expect(isIndexed(query('a', 'b', 'c'), declared)).toBe(true);
});

const TO_ME = { path: 'games/a/messages', where: [['to', 'array-contains', 1]] };

test.each([
  [true, { ...TO_ME, orderBy: [['at', 'desc']] }],
  [false, { ...TO_ME, orderBy: [['text', 'asc']] }],
  [
    true,
    {
      path: 'rooms',
      where: [
        ['a', '==', 1],
        ['b', '==', 2],
      ],
    },
  ],
  [
    false,
    {
      path: 'rooms',
      where: [
        ['a', '==', 1],
        ['b', '<', 2],
      ],
    },
  ],
  [false, { path: 'rooms', where: [['a', '==', 1]], orderBy: [['b', 'asc']] }],
  [false, { path: 'games', where: [['expireAt', '<', 0]] }],
  [false, { path: 'replays', orderBy: [['endedAt', 'desc']] }],
])('the check answers %s for %j', (expected, query) => {
  expect(isIndexed(query, declared)).toBe(expected);
});
