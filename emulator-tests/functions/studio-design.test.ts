import {
  PUBLISH_DRAFT,
  READ_DESIGN,
  READ_HISTORY,
  READ_REVISION,
  READ_STAFF_LOG,
  STAGE_DRAFT,
} from '@food-chain/rules-engine/calls';
import { hashOf } from '@food-chain/rules-engine/core';
import { REVISIONS_PATH, rulesetPath, staffPath } from '@food-chain/rules-engine/documents';
import { hashRuleset, rollbackTo, shippedRuleset } from '@food-chain/rules-engine/food-chain/design';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { db, deleteAll, resetData } from '../kit/emulators.ts';
import { readStatus } from '../../functions/src/rulesets/stored.ts';
import { quietLobby } from '../kit/matchmaking.ts';
import { changeRoles } from '../kit/settings.ts';
import { hire } from '../kit/staff.ts';

const LION = 'roles/lion';
let ann, bo;

beforeAll(async () => {
  await resetData();
  [ann, bo] = [await hire('ann', 'designer'), await hire('bo', 'designer')];
});
afterAll(resetData);

const read = async () => (await ann(READ_DESIGN, null)).value;
const history = async () => (await ann(READ_HISTORY, { after: null })).value.entries;
const change = (seen, path, field, after) => ({ path, field, before: seen[path][field], after });
const publish = (call, seen, draft, more = {}) =>
  call(PUBLISH_DRAFT, { seen: hashOf(seen), draft, kind: 'publish', name: 'Name', note: '', ...more });
const lionIn = async (hash) =>
  (await db.doc(rulesetPath(hash)).get()).get('roles').find(({ id }) => id === 'lion');
const liveLion = async () => lionIn((await readStatus(db)).live);

test('a publication goes live once, and the history tells it from a console edit and rolls both back', async () => {
  const first = await read();
  const draft = [change(first, LION, 'peeks', 2)];
  for (const _ of ['sent', 'sent again'])
    expect((await publish(ann, first, draft, { name: ' Sharp eyes ', note: '<b>why</b>' })).ok, _).toBe(true);
  expect(await liveLion()).toMatchObject({ peeks: 2 });
  await changeRoles({ lion: { starvesAfter: '3' } });

  const entries = await history();
  expect(entries).toMatchObject([
    { kind: 'outside', changes: [{ path: LION, field: 'starvesAfter', before: 1, after: '3' }] },
    { kind: 'publish', author: 'ann', name: 'Sharp eyes', note: '<b>why</b>', changes: draft },
    { changes: null },
  ]);

  const [start, now] = [(await bo(READ_REVISION, { id: entries[2].id })).value, await read()];
  await publish(bo, now, rollbackTo(start, now), { kind: 'roll-back' });
  expect(await liveLion()).toMatchObject({ peeks: 1, starvesAfter: 1 });
  expect((await ann(READ_STAFF_LOG, { after: null })).value.entries).toMatchObject([
    { name: 'bo', action: 'roll-back' },
    { name: 'ann', action: 'publish', target: 'Sharp eyes' },
  ]);
});

test('of two designers who publish at once, one is told to look again', async () => {
  const seen = await read();
  const answers = await Promise.all(
    [ann, bo].map((call, index) => publish(call, seen, [change(seen, LION, 'rank', 4 + index)])),
  );
  expect(answers.map(({ error }) => error).sort()).toEqual(['stale', undefined]);
  expect((await liveLion()).rank).toBe(answers[0].ok ? 4 : 5);
});

test('a console edit is not overwritten, even by a page that has read it but not settled the conflict', async () => {
  const seen = await read();
  const draft = [change(seen, LION, 'rank', 7)];
  await db.doc(LION).update({ rank: 6 });
  expect((await publish(ann, seen, draft)).error).toBe('stale');
  expect((await publish(ann, await read(), draft)).error).toBe('stale');
  expect((await db.doc(LION).get()).get('rank')).toBe(6);
});

test('a draft with an error, with no name, or that reaches outside the design writes nothing', async () => {
  const seen = await read();
  const good = change(seen, LION, 'rank', 2);
  expect((await publish(ann, seen, [good, change(seen, LION, 'home', 'desert')])).error).toBe('has-errors');
  expect((await publish(ann, seen, [good], { name: ' ' })).error).toBe('malformed');
  for (const path of ['staff/ann', 'settings/seeded', 'roles/a/b/c', 'roles/..'])
    expect((await publish(ann, seen, [{ path, field: null, after: { role: 'moderator' } }])).error).toBe(
      'malformed',
    );
  expect(await read()).toEqual(seen);
});

test('a draft adds and deletes documents and fields', async () => {
  await db.doc('roles/template').update({ 'a typo': 1 });
  const seen = await read();
  const { value } = await publish(ann, seen, [
    change(seen, 'roles/template', 'a typo', undefined),
    { path: 'casts/new', field: null, after: { enabled: false, changes: { lion: { rank: 2 } } } },
    { path: 'roles/fox', field: null, after: { enabled: false } },
    { path: 'casts/seats-5', field: null, before: seen['casts/seats-5'] },
  ]);
  expect(await read()).toEqual(value);
  expect([value['roles/template']['a typo'], value['roles/fox'], value['casts/seats-5']]).toEqual([
    undefined,
    { enabled: false },
    undefined,
  ]);
});

test('a history that has yet to begin starts with what was published before', async () => {
  await deleteAll(db.collection(REVISIONS_PATH));
  expect((await history()).flatMap(({ changes }) => changes ?? [])).toContainEqual({
    path: LION,
    field: 'starvesAfter',
    before: 1,
    after: 3,
  });
});

test('a staged draft is stored and not published', async () => {
  const draft = [change(await read(), LION, 'nameEn', 'King')];
  const { value: hash } = await ann(STAGE_DRAFT, { draft, cast: 'seats-6' });
  expect([(await lionIn(hash)).name.en, (await liveLion()).name.en]).toEqual(['King', 'Lion']);
  expect((await ann(STAGE_DRAFT, { draft, cast: 'no-such-cast' })).error).toBe('has-errors');
});

test('only a designer can practise a staged draft', async () => {
  const lobby = await quietLobby();
  const shipped = shippedRuleset('seats-5');
  const ruleset = { ...shipped, settings: { ...shipped.settings, rounds: 9 } };
  const draft = hashRuleset(ruleset);
  await lobby.db.doc(rulesetPath(draft)).set(ruleset);
  for (const [uid, role] of Object.entries({
    designer: 'designer',
    moderator: 'moderator',
    revoked: 'designer',
  }))
    await lobby.db.doc(staffPath(uid)).set({ role });
  await lobby.db.doc(staffPath('revoked')).delete();

  const practise = (uid) => lobby.ask(uid, { type: 'practice', role: null, draft });
  for (const uid of ['player', 'moderator', 'revoked']) expect(await practise(uid), uid).toBe('unknown-cast');
  expect(await practise('designer')).toBeNull();
  const view = await lobby.viewOf((await lobby.recordOf('designer')).currentGame, 'designer');
  expect([view.players.length, view.rules.rounds]).toEqual([5, 9]);
});
