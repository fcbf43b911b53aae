import { ENGINE_VERSION, simulate } from '@food-chain/rules-engine/food-chain/bots';
import { FieldValue } from 'firebase-admin/firestore';
import { beforeEach, expect, test } from 'vitest';
import { ensureBalance } from '../../functions/src/rulesets/balance.ts';
import { db, resetData, sweep } from '../kit/emulators.ts';
import { changeRoles, changeSettings } from '../kit/settings.ts';

const balanceOf = async (hash) => (await db.doc(`balance/${hash}`).get()).data();

beforeEach(resetData);

test('the live ruleset and a held draft are each simulated, as the command would', async () => {
  const { live } = await changeSettings({ hold: true, balanceGames: 5 });
  const { draft } = await changeRoles({ template: { enabled: true } });
  for (const hash of [live, draft]) {
    const expected = simulate({
      ruleset: (await db.doc(`rulesets/${hash}`).get()).data(),
      games: 5,
      seed: '1',
    });
    await expect.poll(() => balanceOf(hash)).toMatchObject(expected);
  }
});

test('a change of pace reuses the largest run of the same rules, and no smaller run replaces one', async () => {
  const { live: first } = await changeSettings({ rounds: 1 });
  const { live: faster } = await changeSettings({ roundSeconds: 1 });
  await ensureBalance(db, first, 6);
  await ensureBalance(db, faster, 2);
  await ensureBalance(db, first, 3);
  expect((await balanceOf(first)).games).toBe(6);
  expect(await balanceOf(faster)).toEqual(await balanceOf(first));
});

test('figures from another version of the engine are simulated again after a deploy', async () => {
  const { live } = await changeSettings({ rounds: 1, balanceGames: 3 });
  await expect.poll(() => balanceOf(live)).toMatchObject({ games: 3, engine: ENGINE_VERSION });
  await db.doc(`balance/${live}`).update({ games: 2000, engine: FieldValue.delete() });
  await db.doc('status/ruleset').update({ engine: FieldValue.delete() });
  await sweep();
  await expect.poll(() => balanceOf(live)).toMatchObject({ games: 3, engine: ENGINE_VERSION });
});
