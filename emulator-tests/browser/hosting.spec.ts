import { expect, test } from '../kit/browser.ts';

test('the site starts under a policy that allows no inline or foreign script', async ({ newPlayer }) => {
  const page = await newPlayer({ language: 'ko', size: 'phone' });
  const response = await page.goto('/');
  expect(response?.headers()['content-security-policy']).toContain("script-src 'self';");
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
});

test('pages are always revalidated, hashed files never, and a lost file is not a page', async ({
  request,
}) => {
  const page = await request.get('/privacy');
  expect(page.headers()).toMatchObject({ 'cache-control': 'no-cache', 'x-content-type-options': 'nosniff' });
  const [script = ''] = /\/_app\/immutable\/[^"]+\.js/.exec(await page.text()) ?? [];
  expect((await request.get(script)).headers()['cache-control']).toContain('immutable');
  expect((await request.get('/_app/immutable/lost.js')).status()).toBe(404);
});
