import { expect, test } from '../kit/browser.ts';
import { db, deleteAll, resetData } from '../kit/emulators.ts';
import { FORMATS, restoreFormat } from '../kit/fixtures.ts';
import { button, uidOf } from '../kit/visitor.ts';

for (const file of FORMATS) {
  test(`a history and a replay stored as ${file} open`, async ({ newPlayer }) => {
    await resetData();
    const stored = await restoreFormat(db, file);
    await deleteAll(db.doc('games/in-play'));
    const page = await newPlayer();
    await page.goto('/history');
    await expect(page.getByText('No games yet')).toBeVisible();
    const record = db.doc(`players/${await uidOf(page)}`);
    await record.set({ ...stored['players/veteran'], currentGame: null });
    await record.collection('history').doc('finished').set(stored['players/veteran/history/finished']);

    await page.reload();
    await page.getByRole('link', { name: /Otter/ }).click();
    await page.getByRole('button', { name: 'Results', exact: true }).click();
    await expect(page.getByRole('list', { name: /winners/i })).toBeVisible();
    await expect(button(page, 'Share')).toBeVisible();
  });
}
