import { hashRuleset, SHIPPED_DESIGN, shippedRuleset } from '@food-chain/rules-engine/food-chain/design';
import { beforeEach, expect, test } from 'vitest';
import { currentRuleset, ensureRuleset } from '../../functions/src/rulesets/index.ts';
import { db, resetData } from '../kit/emulators.ts';
import { editDocument } from '../kit/settings.ts';

const read = async (path) => (await db.doc(path).get()).data();
const live = (cast) => currentRuleset(db, { practice: false, cast });
const shipped = (id) => hashRuleset(shippedRuleset(id));

beforeEach(resetData);

test('each cast is published by itself, keeps its last good ruleset, and gets that back if it is deleted', async () => {
  expect((await live('seats-6')).casts).toHaveLength(12);
  await editDocument('casts/seats-6', { changes: 'snake.winArgument=4, lion.home=desert' });
  const status = await editDocument('casts/even-13', { changes: ['rounds=2'] });
  expect(status.problems).toEqual([]);
  expect(status.casts.flatMap(({ problems }) => problems)).toMatchObject([{ document: 'casts/seats-6' }]);
  expect((await live('even-13')).ruleset.settings.rounds).toBe(2);

  await db.doc(`rulesets/${shipped('seats-6')}`).delete();
  expect(await live('seats-6')).toMatchObject({ cast: 'seats-6', hash: shipped('seats-6') });
  await editDocument('casts/seats-6', { enabled: false });
  expect(await live('seats-6')).toMatchObject({ cast: 'rulebook', hash: shipped('rulebook') });
});

test("a release's new defaults reach a running project once, and overwrite or bring back nothing", async () => {
  const ownOwl = { nameKo: '올빼미', enabled: false };
  const batch = db.batch().set(db.doc('settings/seeded'), { version: 1 }).set(db.doc('roles/owl'), ownOwl);
  for (const path of ['roles/template', 'roles/goat', 'casts/seats-5']) batch.delete(db.doc(path));
  await batch.commit();

  await ensureRuleset(db);
  expect(await read('roles/goat')).toEqual(SHIPPED_DESIGN.roles.goat);
  expect([await read('roles/owl'), await read('roles/template')]).toEqual([ownOwl, undefined]);
  expect(await live('seats-5')).toMatchObject({ cast: 'seats-5' });
  expect((await live()).hash).toBe(shipped('rulebook'));

  await db.doc('casts/seats-5').delete();
  await db.doc('status/ruleset').delete();
  await ensureRuleset(db);
  expect(await read('casts/seats-5')).toBeUndefined();
});
