import { fail, ok } from '@food-chain/rules-engine/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import AccountPage from '#lib/account/AccountPage.svelte';
import Offer from '#lib/account/Offer.svelte';
import { accountNews, awaitedEmail, keptAccount, notePlayer, spentLink } from '#lib/account/remembered.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { goto } from '../kit/router.svelte.ts';
import { doubleTap, expectAccessible, render, resize, screenshot } from '../kit/screen.ts';

const CODE = 'BCDFGHJK2345';
const EMAIL_LINK = `/account?asker=${CODE}&mode=signIn&oobCode=secret`;
const button = (name) => page.getByRole('button', { name, exact: true });
const sees = (text) => expect.element(page.getByText(text, { exact: false })).toBeVisible();

async function openAccount(url = '/account', answers = {}) {
  const answerTo = {
    'get-account': ok({ name: null, games: 4, email: null, hasGoogle: false }),
    'make-code': ok(CODE),
    'preview-code': ok({ name: '<b>민수</b>', games: 12, isOwn: false }),
    ...answers,
  };
  const ways = ['keep', 'continueWithCode', 'sendEmailLink', 'continueWithEmailLink', 'deleteAccount'];
  const link = {
    ...Object.fromEntries(ways.map((way) => [way, vi.fn(async () => null)])),
    call: vi.fn(async ({ name }) => answerTo[name]),
  };
  await goto(url);
  await render(AccountPage, { open: async () => link });
  return link;
}

test('a double tap makes one code, with a link and a QR code, which goes when its time is up', async () => {
  const link = await openAccount();
  await doubleTap(button('Make a code'));
  await sees('BCDF-GHJK-2345');
  await sees(`${location.origin}/account#code=${CODE}`);
  await expect.element(page.getByRole('img', { name: /QR code/ })).toBeVisible();
  expect(link.call.mock.calls.map(([{ name }]) => name)).toEqual(['get-account', 'make-code']);
  await expectAccessible();
  await screenshot('account-code');
  language.current = 'ko';
  await resize('desktop');
  await screenshot('account-desktop');

  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
  onTestFinished(() => later.mockRestore());
  await sees('코드가 만료되었습니다');
});

test('a link with a code asks first, naming the player, and says why it then fails', async () => {
  const link = await openAccount(`/account#code=${CODE}`);
  await sees('<b>민수</b>');
  await screenshot('account-arrival');
  expect(link.continueWithCode).not.toHaveBeenCalled();
  link.continueWithCode.mockResolvedValue('code-used');
  // Waits for the sheet to stop rising, so that the taps are aimed at where the button is.
  await button('Continue').hover();
  await doubleTap(button('Continue'));
  await sees('That code has been used');
  expect(link.continueWithCode.mock.calls).toEqual([[CODE]]);
});

test.each([`/account#code=${CODE}`, EMAIL_LINK])(
  'going back to %s once it has worked asks nothing',
  async (url) => {
    spentLink.current = location.origin + url;
    await openAccount(url, { 'preview-code': fail('code-used') });
    await expect.element(button('Make a code')).toBeVisible();
    await expect.element(page.getByRole('dialog')).not.toBeInTheDocument();
  },
);

test('a browser that lost its session while it awaited a link is told where its record is', async () => {
  keptAccount.current = 'me';
  awaitedEmail.current = 'minsu@example.com';
  notePlayer('someone-new');
  await openAccount();
  await sees('your record is safe under minsu@example.com');
});

test('a typed code that has expired offers no way on', async () => {
  await openAccount('/account', { 'preview-code': fail('code-expired') });
  await page.getByLabelText('Code from another device').fill('bcdf ghjk 2345');
  await button('Next').click();
  await sees('That code has ended');
  await expect.element(button('Continue')).not.toBeInTheDocument();
});

test('an address is tidied before a link is sent to it', async () => {
  const link = await openAccount();
  await page.getByLabelText('E-mail address').fill('minsu');
  await button('Send link').click();
  await sees('That address is not right');
  await page.getByLabelText('E-mail address').fill('Minsu@Example.com ');
  await button('Send link').click();
  await sees('on its way to minsu@example.com');
  expect(link.sendEmailLink.mock.calls).toEqual([['minsu@example.com']]);
});

test.each([
  [true, 'minsu@example.com'],
  [false, ''],
])('an e-mail link that is this player’s own (%s) fills in the address %j', async (isOwn, address) => {
  awaitedEmail.current = 'minsu@example.com';
  await openAccount(EMAIL_LINK, { 'preview-code': ok({ name: null, games: 4, isOwn }) });
  await expect.element(page.getByLabelText('The address that the link was sent to')).toHaveValue(address);
  await screenshot(`account-email-${isOwn}`);
});

test('a double tap on Delete only asks', async () => {
  const link = await openAccount();
  await doubleTap(button('Delete my account'));
  await sees('It cannot be undone');
  await screenshot('account-delete');
  expect(link.deleteAccount).not.toHaveBeenCalled();
  await button('Delete for good').click();
  expect(link.deleteAccount).toHaveBeenCalledOnce();
});

test('saves that the account cannot take stop a sign-out, until the player leaves them in the browser', async () => {
  keptAccount.current = 'me';
  const link = await openAccount();
  Object.assign(link, { signOut: async () => 'unsaved', signOutLeavingSaves: vi.fn(async () => null) });
  await button('Sign out').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
  await sees('you are still signed in');
  await screenshot('account-unsaved');
  await button('Sign out, and leave the saves here').click();
  expect(link.signOutLeavingSaves).toHaveBeenCalledOnce();
});

test('an account is offered once after a win and once after a few games, until there is one', async () => {
  const note = page.getByRole('note');
  const { rerender } = await render(Offer, { record: { lion: { games: 1, wins: 0 } } });
  await expect.element(note).not.toBeInTheDocument();
  await rerender({ record: { lion: { games: 2, wins: 1 } } });
  await sees('A win worth keeping');
  await button('Not now').click();
  await expect.element(note).not.toBeInTheDocument();
  await rerender({ record: { lion: { games: 3, wins: 2 } } });
  await sees('Your 3 games');
  keptAccount.current = 'me';
  await expect.element(note).not.toBeInTheDocument();

  notePlayer('someone-new');
  await sees('This browser was signed out');
  await button('Not now').click();
  expect(accountNews.current).toBe('');
});
