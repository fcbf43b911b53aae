import { expect, expectAccessible, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { untilTriggersCatchUp } from '../kit/lobby.ts';
import { Lobby, SLOW_GAMES } from '../kit/matchmaking.ts';
import { changeSettings } from '../kit/settings.ts';
import { Screen } from '../kit/table.ts';
import { button, uidOf } from '../kit/visitor.ts';

const server = new Lobby(db);
const CALM = { reducedMotion: 'reduce' };

test.beforeAll(async () => {
  await resetData();
  await changeSettings(SLOW_GAMES);
  await untilTriggersCatchUp();
});
test.afterAll(resetData);

const member = (page, name) =>
  page
    .getByRole('list', { name: /People|참가자/ })
    .getByRole('listitem')
    .filter({ hasText: name });

async function submit(page, label, text) {
  await page.getByRole('textbox', { name: label }).fill(text);
  await page.keyboard.press('Enter');
}

test('friends gather in a room, play, get a seat back on another phone, lose their host, and play again', async ({
  newPlayer,
}) => {
  const host = await newPlayer({ ...CALM, permissions: ['clipboard-read', 'clipboard-write'] });
  await host.goto('/');
  await button(host, 'Play with friends').click();
  await expectAccessible(host);
  await submit(host, 'Your name', 'Ana');
  await button(host, 'Invite').click();
  await expect(host.getByText('The link is copied.')).toBeVisible();
  const link = await host.evaluate(() => navigator.clipboard.readText());
  const code = link.split('/').at(-1);

  const guest = await newPlayer({ ...CALM, size: 'phone', language: 'ko' });
  await guest.goto(link);
  await expect(guest.getByRole('textbox', { name: '내 이름' })).toBeVisible();
  await expectAccessible(guest);
  await submit(guest, '내 이름', '보라');
  await expect(guest.getByText('Ana님이 시작하기를 기다리는 중')).toBeVisible();

  await test.step('chat stays text, and one Enter sends a syllable that is still being composed', async () => {
    await submit(host, 'Message the room', '<img src=x> hi');
    await expect(guest.getByRole('log')).toHaveText('Ana <img src=x> hi');
    const keyboard = await guest.context().newCDPSession(guest);
    const input = guest.getByRole('textbox');
    await input.fill('안');
    await keyboard.send('Input.imeSetComposition', { text: '녕', selectionStart: 1, selectionEnd: 1 });
    await keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Process', code: 'Enter' });
    await keyboard.send('Input.insertText', { text: '녕' });
    await expect(host.getByRole('log').getByRole('paragraph')).toHaveText([
      'Ana <img src=x> hi',
      '보라 안녕',
    ]);
    await expect(input).toHaveValue('');
  });

  await button(host, 'Options').click();
  await host.getByText('TV rules').click();
  await expect(guest.getByText('방송 규칙', { exact: true })).toBeVisible();
  await expectAccessible(host);
  await button(host, 'Close').click();
  await expectAccessible(guest);

  await guest.getByRole('textbox').fill('only for the room');
  await button(host, 'Start with 3 bots').click();
  await expect(guest).toHaveURL(/\/game\//);
  const game = guest.url();
  await expect(guest.locator('form input')).toHaveValue('');
  const guestUid = await uidOf(guest);
  await guest.context().close();
  await server.lastHeard(guestUid, 300);

  const spare = await newPlayer({ ...CALM, size: 'phone' });
  await test.step('a latecomer follows the game, and the host lets them take a seat back', async () => {
    await spare.goto('/');
    await button(spare, 'Play with friends').click();
    await submit(spare, 'room code', code.toLowerCase());
    await expect(spare.getByText('You are invited')).toBeVisible();
    await submit(spare, 'Your name', 'Spare');
    await expect(spare.getByRole('timer')).toBeVisible();
    await expectAccessible(spare);

    await member(spare, '보라').click();
    await button(spare, 'Ask for the seat').click();
    await expect(host.getByRole('dialog', { name: 'Give a seat back?' })).toContainText('보라');
    await button(host, 'Approve').click();
    await expect(spare).toHaveURL(game);
    await expect(spare.getByRole('timer')).toBeAttached();
  });

  await test.step('the game ends without its host, names are matched up, and the next in line calls a rematch', async () => {
    const hostUid = await uidOf(host);
    await host.context().close();
    await server.lastHeard(hostUid, 300);
    const screen = new Screen(spare);
    await screen.takeCard();
    await screen.actOn((await screen.otherSeats())[0], 'table_report');
    await server.finishGame(game.split('/').at(-1));
    // A half-written report outlasts the game.
    await expect(spare.getByText('Game over').first()).toBeVisible();
    await screen.button('lobby_report_send').click();
    await expect(spare).toHaveURL(link);
    await expect(member(spare, '보라').getByRole('img', { name: 'Host' })).toBeVisible();
    await expect(member(spare, 'Ana')).toContainText('away');
    await expect(spare.getByText('보라’s seat was moved to another device.')).toBeVisible();
    await expect(spare.locator('.spectator')).toContainText('Ana');
    await button(spare, 'Rematch with 4 bots').click();
    await expect(spare).toHaveURL((url) => url.pathname.startsWith('/game/') && url.href !== game);
  });
});
