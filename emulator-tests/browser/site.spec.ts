import { expect, expectAccessible, test } from '../kit/browser.ts';
import { button } from '../kit/visitor.ts';

test('the site can be installed, and a link to it has a picture', async ({ newPlayer, request }) => {
  const page = await newPlayer();
  await page.goto('/room/BCDFG');
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe('standalone');
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  for (const path of [preview, ...icons.map(({ src }) => src)]) {
    expect((await request.get(path)).headers()['content-type'], path).toMatch(/^image\//);
  }
});

test('inside KakaoTalk, the same address is offered in the phone’s own browser', async ({ newPlayer }) => {
  const userAgent = 'Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0 Mobile KAKAOTALK/25.7.0';
  const page = await newPlayer({ size: 'phone', language: 'ko', userAgent });
  await page.goto('/room/BCDFG');
  const offer = page.getByRole('link', { name: '기본 브라우저로 열기' });
  await expect(offer).toHaveAttribute(
    'href',
    `kakaotalk://web/openExternal?url=${encodeURIComponent(page.url())}`,
  );
  await button(page, '여기서 계속').click();
  await expect(offer).toBeHidden();
});

test('an address that leads nowhere says so, and leads back', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone' });
  await page.goto('/no/such/page');
  await expect(page.getByRole('heading', { name: 'Nothing lives here' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'To the lobby' }).click();
  await expect(page.getByRole('heading', { name: 'Food Chain' })).toBeVisible();
});

test('a solo game asks nothing of the server, and once loaded the site opens with no network', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url())));
  await page.goto('/colosseum');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  const { origin } = new URL(page.url());
  expect(asked.filter((url) => url.origin !== origin || url.pathname.startsWith('/__/'))).toEqual([]);

  // Otherwise the browser's ordinary cache could answer in the worker's place.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);
  await page.goto('/');
  await expect(page.getByText('Connection lost')).toBeVisible();
  await page.getByRole('link', { name: /Colosseum/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Colosseum');
  await page.goto('/project-ss');
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName('Project SS');
});
