import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { deal } from '../kit/games.ts';
import { changeRoles, changeSettings } from '../kit/settings.ts';

test.beforeAll(resetData);

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
const expectNoSideScroll = async (page: Page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

test('the tutorial opens with no seat and deals a card', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  await page.goto('/tutorial');
  await press(page, 'Deal my card');
  await expect(page.getByRole('dialog')).toContainText('Crocodile');
});

test('a finished game is in its player’s history, and a stranger with the link can step through it', async ({
  newPlayer,
}) => {
  const player = await newPlayer({ size: 'phone', permissions: ['clipboard-read', 'clipboard-write'] });
  await player.goto('/history');
  await expect(player.getByText('No games yet')).toBeVisible();
  const uid = await player.evaluate(() => {
    const [, user] = Object.entries(localStorage).find(([key]) => key.startsWith('firebase:authUser'));
    return JSON.parse(user).uid;
  });

  // A page that saw the seat would go to the table.
  await player.goto('about:blank');
  const game = await deal(db, { uids: { hyena: uid } });
  await db.doc(`players/${uid}`).update({ currentGame: null });
  await game.write('chameleon', { type: 'use', ability: 'disguise', choice: 'deer' });
  await game.write('lion', { type: 'peek', target: game.seat('chameleon') });
  await game.write(
    'lion',
    { type: 'whisper', target: game.seat('rat'), signals: [] },
    { text: 'our secret' },
  );
  await game.write('lion', { type: 'move', area: 'forest' });
  await game.skipTo('round1');
  await game.attack('lion', 'snake');
  await game.skipTo('blame');

  await player.goto('/history');
  await expect(player.getByRole('listitem').filter({ hasText: 'Won 1 of 1' })).toContainText('Hyena');
  await expectAccessible(player);
  await player.getByRole('link', { name: /Hyena.*Victory/ }).click();
  await expect(player.getByText(/\(Chameleon\)\.\s+Fooled: saw the Deer/)).toBeVisible();
  await expect(player.getByRole('listitem').filter({ has: player.locator('mark') })).toContainText('Hyena');
  await press(player, 'Share');
  await expect(player.getByText('The link is copied')).toBeVisible();
  const link = await player.evaluate(() => navigator.clipboard.readText());

  const stranger = await newPlayer({ size: 'phone', language: 'ko' });
  // A messenger may take the punctuation after a link for part of it.
  await stranger.goto(`${link}).`);
  await press(stranger, '다음');
  await press(stranger, '다음');
  await expect(stranger.getByText(/\(사자\)님이 .*\(뱀\)님을 공격했습니다.*독이 있는 동물/)).toBeVisible();
  await expectAccessible(stranger);
  await expectNoSideScroll(stranger);
  await press(stranger, '최종 결과');
  await expect(stranger.getByRole('list', { name: '승리한 동물' })).toContainText(
    /하이에나.*\(사자\)님 1라운드 사망/,
  );
  await expect(stranger.getByRole('list', { name: '패배한 동물' })).toContainText(
    /사자 승리 시 함께 승리\s*\S+\(사자\)님 패배/,
  );
  await expectAccessible(stranger);
  expect(JSON.stringify((await db.doc(`replays/${game.id}`).get()).data())).not.toContain('our secret');

  for (const id of ['nothing', 'a%2Fb']) {
    await stranger.goto(`/replay/${id}`);
    await expect(stranger.getByText('다시 볼 게임이 없습니다')).toBeVisible();
  }
});

test('the rules page draws the live ruleset, and follows a designer’s edit', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone' });
  await page.goto('/rules');
  const chain = page.getByRole('region', { name: 'The food chain' });
  await chain.getByRole('button', { name: /^Eagle/ }).click();
  for (const name of ['Lion (You die)', 'Snake (You die)', 'Hyena (They die)']) {
    await expect(chain.getByRole('button', { name })).toBeVisible();
  }
  await expectAccessible(page);

  await changeSettings({ hungerRule: 'total', balanceGames: 20 });
  await changeRoles({ template: { enabled: true, nameEn: '<b>Fox</b>', rank: 3 } });
  await expect(chain.getByRole('button', { name: '<b>Fox</b> (Nothing happens)' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Hunger' })).toContainText('does not lower it');
  await expectNoSideScroll(page);
});
