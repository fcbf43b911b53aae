import { BALANCE } from '@food-chain/rules-engine/documents';
import { expect, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { deal } from '../kit/games.ts';
import { button, uidOf } from '../kit/visitor.ts';

test('a rated game says why it was won, makes a picture, leads to the next, and puts a name on the board', async ({
  newPlayer,
}) => {
  await resetData();
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  await page.goto('/leaderboard');
  await expect(page.getByText('Nobody is on the board yet.')).toBeVisible();
  const uid = await uidOf(page);
  await page.goto('about:blank');

  const animals = ['lion', 'hyena', 'snake', 'rat'];
  const game = await deal(db, { animals, uids: { hyena: uid }, changes: { rounds: 1 } });
  const figures = { simulated: 'a', seed: '1', games: 100, deaths: {} };
  await db
    .doc(BALANCE.path(game.dealt.rulesetHash))
    .set({ ...figures, winRate: { hyena: 0.83, lion: 0.17 } });
  await game.write('lion', { type: 'move', area: 'forest' });
  await game.skipTo('round1');
  await game.attack('lion', 'snake');
  await game.skipTo('blame');

  await page.goto(`/game/${game.id}`);
  await expect(page.getByText(/You needed .* \(Lion\) dead, and they died in round 1/)).toBeVisible();
  await expect(page.getByText('Rating 1007 (+7)')).toBeVisible();
  await button(page, 'Share').click();
  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save the picture' }).click();
  expect((await saving).suggestedFilename()).toBe('food-chain.png');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Play again').click();
  await expect.poll(async () => (await db.doc(`players/${uid}`).get()).get('queue')).toBeTruthy();
  await expect(page).toHaveURL('/');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByText('Nobody is on the board yet.')).toBeVisible();
  await page.getByRole('link', { name: 'Choose or change my name' }).click();
  await page.getByRole('textbox', { name: 'Display name' }).fill('Hana');
  await button(page, 'Save').click();
  await expect(page.getByText('Name saved.')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('row', { name: '1 Hana you 1 1007' })).toBeVisible();
});
