import { expect, expectAccessible, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { changeRoles, changeSettings, editDocument } from '../kit/settings.ts';

test("the balance page follows a designer's edits, and keeps bots' figures apart from people's", async ({
  newPlayer,
}) => {
  await resetData();
  const { live } = await changeSettings({ balanceGames: 20 });
  await db.doc(`results/${live}`).set({ version: 1, games: 4, roles: { lion: { games: 4, wins: 1 } } });
  const page = await newPlayer({ size: 'phone' });
  await page.goto('/balance');

  const bots = page.getByRole('region', { name: 'Simulated with bots' });
  const winRates = bots.getByRole('table', { name: 'Win rate' });
  await expect(bots).toContainText('These figures are bots’');
  await expect(bots.getByRole('rowheader')).toHaveCount(3 * 13);
  const { winRate } = (await db.doc(`balance/${live}`).get()).data();
  await expect(winRates.getByRole('row', { name: 'Lion' })).toContainText(
    `${(100 * winRate.lion).toFixed(1)}%`,
  );
  const people = page.getByRole('region', { name: 'People’s real results' });
  await expect(people.getByRole('row', { name: 'Lion' })).toHaveAccessibleName('Lion 4.6–69.9% 25.0% 4');

  await changeSettings({ hold: true, balanceGames: 20 });
  await changeRoles({ template: { enabled: true, nameEn: '<b>Fox</b>' } });
  await page.getByRole('button', { name: 'Held draft' }).click();
  await expect(winRates.getByRole('row', { name: '<b>Fox</b>' })).toContainText('new');
  await expect(winRates.getByRole('columnheader', { name: 'Change' })).toBeVisible();

  await editDocument('roles/lion', { home: 'desert' });
  await expect(page.getByRole('region', { name: 'Errors to mend: 1' })).toContainText(
    'roles/lion › home = "desert"',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: '한국어' }).click();
  await expect(page.getByText('허용: river(강), sky(하늘), field(들), forest(숲) 중 하나')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
