import { emailedLink, giveGames } from '../kit/accounts.ts';
import { expect, test } from '../kit/browser.ts';
import { button, uidOf } from '../kit/visitor.ts';

test('a record moves by a code, is kept by an e-mail link, and its deletion signs out the other device', async ({
  newPlayer,
}) => {
  const [phone, laptop] = await Promise.all([newPlayer({ size: 'phone' }), newPlayer()]);
  await phone.goto('/account');
  await button(phone, 'Make a code').click();
  const link = await phone.getByText('#code=').textContent();
  const uid = await uidOf(phone);
  await giveGames(uid, 'first-won');

  await laptop.goto(link);
  await button(laptop, 'Continue').click();
  await expect(laptop.getByText('This browser now plays as')).toBeVisible();
  expect(await uidOf(laptop)).toBe(uid);
  await laptop.goBack();
  await expect(laptop).toHaveURL(link);
  await expect(button(laptop, 'Make a code')).toBeVisible();
  await expect(laptop.getByRole('dialog')).toBeHidden();

  const email = `${uid.toLowerCase()}@example.com`;
  await laptop.getByLabel('E-mail address').fill(email);
  await button(laptop, 'Send link').click();
  await expect(laptop.getByText('A link is on its way')).toBeVisible();
  await laptop.goto(await emailedLink(email));
  await button(laptop, 'Sign in').click();
  await expect(laptop.getByText(`Signed in as ${email}`)).toBeVisible();
  await expect(laptop.getByText('Games on record: 1')).toBeVisible();

  await button(laptop, 'Delete my account').click();
  await button(laptop, 'Delete for good').click();
  await expect(laptop.getByText('Your account has been deleted')).toBeVisible();
  await expect(phone.getByText('This browser was signed out')).toBeVisible();
  expect([await uidOf(phone), await uidOf(laptop)]).not.toContain(uid);
});
