import { expect, test } from '../kit/browser.ts';
import { button } from '../kit/visitor.ts';

/** What the page has fetched that is Firebase's: the SDK, its settings, or a call. */
function watchForFirebase(page) {
  const fetched = [];
  page.on('response', (response) => {
    const { pathname } = new URL(response.url());
    const isSdk = (text) => /identitytoolkit|firestore\.googleapis|@firebase\/app/.test(text);
    if (/^\/(__|api)\//.test(pathname)) fetched.push(pathname);
    else if (pathname.endsWith('.js'))
      fetched.push(
        response.text().then(
          (text) => (isSdk(text) ? 'sdk' : []),
          () => [],
        ),
      );
  });
  return async () => (await Promise.all(fetched)).flat();
}

test('a solo player loads no Firebase until they play ranked, and that run follows them to another device', async ({
  newPlayer,
}) => {
  const [phone, laptop] = await Promise.all([newPlayer({ size: 'phone' }), newPlayer()]);
  const firebase = watchForFirebase(phone);
  await phone.goto('/project-ss');
  await phone
    .getByRole('region', { name: 'Mysteries' })
    .getByRole('button', { name: 'Daily run' })
    .press('Enter');
  await button(phone, 'Play unranked').press('Enter');
  await phone.locator('.choices .left').press('Enter');
  await phone.goto('/colosseum');
  await button(phone, 'Daily run').press('Enter');
  await button(phone, 'Play ranked').press('Enter');
  await button(phone, 'Start with this fighter').waitFor();
  expect(await firebase()).toEqual([]);

  await button(phone, 'Start with this fighter').press('Enter');
  await button(phone, 'Enter the arena').waitFor();
  expect(await firebase()).toEqual(expect.arrayContaining(['sdk', '/api/call']));

  await phone.goto('/account');
  await button(phone, 'Make a code').click();
  await laptop.goto(await phone.getByText('#code=').textContent());
  await button(laptop, 'Continue').click();
  await expect(laptop.getByText('This browser now plays as')).toBeVisible();
  await laptop.goto('/project-ss');
  await expect(laptop.getByRole('link', { name: 'Continue week 1' })).toBeVisible();
  await laptop.goto('/colosseum');
  await laptop.getByRole('button', { name: /^Continue/ }).waitFor();
  await button(laptop, 'Daily run').press('Enter');
  await expect(laptop.getByRole('dialog')).toContainText('Your ranked run is in progress');
});
