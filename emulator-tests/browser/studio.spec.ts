import { issueStaffLink } from '../../scripts/emulators/staff-link.ts';
import { expect, test } from '../kit/browser.ts';
import { db, resetData, TEST_PORTS } from '../kit/emulators.ts';

test.beforeAll(resetData);
test.afterAll(resetData);

test('the local link opens the studio, where a draft is simulated, meets a console edit, and is played', async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const studioScripts = () => scripts.filter((url) => /immutable\/(studio|workers)\//.test(url));

  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  expect(studioScripts()).toEqual([]);

  await page.goto(await issueStaffLink(TEST_PORTS));
  await page.getByRole('textbox', { name: 'English name' }).fill('Emperor');
  await expect(page.getByRole('table').getByText('Emperor')).toBeVisible();
  expect(studioScripts()).not.toEqual([]);

  await db.doc('roles/lion').update({ nameEn: 'Tsar' });
  await expect(page.getByText('Theirs: Tsar')).toBeVisible();
  await button('Keep mine').click();

  await button('Play it with bots').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Emperor' }).click();
  await expect(page).toHaveURL(/\/game\//);
  await expect(page.getByText('Emperor').filter({ visible: true }).first()).toBeVisible();
  expect((await db.doc('roles/lion').get()).get('nameEn')).toBe('Tsar');
});
