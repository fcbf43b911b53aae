import { presencePath } from '@food-chain/rules-engine/documents';
import { expect, expectAccessible, test } from '../kit/browser.ts';
import { db, resetData, sweep } from '../kit/emulators.ts';
import { untilTriggersCatchUp } from '../kit/lobby.ts';
import { Lobby, SLOW_GAMES } from '../kit/matchmaking.ts';
import { changeSettings } from '../kit/settings.ts';
import { button, setHidden, setOffline, uidOf } from '../kit/visitor.ts';

const server = new Lobby(db);
const PHONE = { size: 'phone', reducedMotion: 'reduce' };

test.beforeAll(async () => {
  await resetData();
  await changeSettings({ ...SLOW_GAMES, botWaitSeconds: 2 });
  await untilTriggersCatchUp();
});
test.afterAll(resetData);

const tabOf = async (uid) => (await server.read(presencePath(uid))).tab;

test('a place in the queue outlasts a second tab and a hidden one, and ends with the last tab', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ ...PHONE, language: 'ko' });
  await page.goto('/');
  await expectAccessible(page);
  await button(page, /^게임 찾기 0명 대기 중/).click();
  await expect(page.getByText('1/13')).toBeVisible();
  await expectAccessible(page);
  const uid = await uidOf(page);
  const place = async () => (await server.recordOf(uid)).queue;
  const { since } = await place();

  await test.step('a second tab shares it, and closing that tab does not end it', async () => {
    const second = await page.context().newPage();
    await second.goto('/');
    await expect(second.getByText('1/13')).toBeVisible();
    const states = [];
    const stop = db.doc(presencePath(uid)).onSnapshot((snapshot) => states.push(snapshot.get('tab')));
    await expect.poll(() => states).not.toEqual([]);
    await second.close({ runBeforeUnload: true });
    await expect.poll(() => states.join()).toMatch(/closed.*visible/);
    stop();
    expect(await place()).toMatchObject({ since, lapsed: false });
  });

  await test.step('a hidden tab that is frozen for two minutes loses it, and rejoins on return', async () => {
    await setHidden(page, true);
    await expect.poll(() => tabOf(uid)).toBe('hidden');
    await server.lastHeard(uid, 121, 'hidden');
    await sweep();
    await expect(button(page, /^게임 찾기/)).toBeVisible();
    await setHidden(page, false);
    await expect(button(page, '대기 취소')).toBeVisible();
    expect((await place()).since).toBeGreaterThan(since);
  });

  await test.step('a lost connection is shown, and nothing is asked while it lasts', async () => {
    await setOffline(page, true);
    await expect(page.getByText('연결이 끊겼습니다')).toBeVisible();
    await button(page, '봇과 연습하기').click();
    await expect(page.getByText('서버에 연결할 수 없습니다')).toBeVisible();
    await setOffline(page, false);
    await expect(page.getByText('연결이 끊겼습니다')).toBeHidden();
  });

  await page.close({ runBeforeUnload: true });
  await expect.poll(() => tabOf(uid)).toBe('closed');
  await server.lastHeard(uid, 11, 'closed');
  await sweep();
  expect(await server.recordOf(uid)).toMatchObject({ queue: { lapsed: true }, currentGame: null });
});

test('the queue follows a player round the site and calls them to a table, whose result is waiting afterwards', async ({
  newPlayer,
}) => {
  const page = await newPlayer(PHONE);
  await page.goto('/');
  await button(page, /^Find a game/).click();
  await expect(button(page, 'Leave the queue')).toBeVisible();
  const banner = page.getByRole('complementary', { name: 'Your place' });

  for (const path of [
    '/colosseum',
    '/project-ss',
    '/rules',
    '/tutorial',
    '/history',
    '/balance',
    '/privacy',
  ]) {
    await page.locator(`a[href="${path}"]`).last().click();
    await expect(banner).toContainText('In the queue 1/13');
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    if (path === '/tutorial') {
      await button(page, 'Deal my card').click();
      await expect(page.getByRole('log')).toBeAttached();
    }
    const { height } = await banner.boundingBox();
    const covered = await page
      .locator('#app > :not(aside) :is(a, button, input)')
      .evaluateAll(
        (controls, edge) =>
          controls.filter(
            (control) => control.checkVisibility() && control.getBoundingClientRect().top < edge,
          ).length,
        height - 1,
      );
    expect(covered, path).toBe(0);
    // The first Back only closes the role card.
    if (path === '/tutorial') {
      await page.goBack();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await page.goBack();
  }

  await changeSettings({ botWaitSeconds: 600 });
  await page.getByRole('switch', { name: 'Fill empty seats with bots' }).click();
  await expect(page.getByText(/Starting in \d+ s/)).toBeVisible();
  await page.goto('/colosseum?seed=queue&fighter=warrior');
  await button(page, 'Start with this fighter').click();
  await page.getByRole('button', { name: 'Enter the arena' }).click();
  const fight = () => page.evaluate(() => localStorage.getItem('food-chain:solo:colosseum'));
  const unfought = await fight();
  await page.getByRole('button', { name: /^Safe attack/ }).click();
  await expect.poll(fight).not.toBe(unfought);
  const interrupted = await fight();
  await expect(banner).toContainText('In the queue');
  await changeSettings({ botWaitSeconds: 0 });
  await Promise.all([expect(banner).toContainText('Your game has started!'), sweep()]);
  await expect(page).toHaveURL(/\/game\//);
  await expect(page.getByRole('timer')).toBeAttached();

  await server.finishGame(page.url().split('/').at(-1));
  const result = page.getByRole('region', { name: 'Your last game' });
  await expect(result.getByRole('heading')).toHaveText(/Victory|Defeat/);
  await result.getByText('Who was who').click();
  await expect(result.getByRole('listitem')).toHaveCount(13);
  await expectAccessible(page);

  await page.locator('a[href="/colosseum"]').click();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByRole('button', { name: /^Safe attack/ })).toBeVisible();
  expect(await fight()).toBe(interrupted);
});

test('a press made before the first contact joins the queue, and bots then come with no sweep, on a clock that is wrong', async ({
  newPlayer,
}) => {
  await changeSettings({ botWaitSeconds: 2 });
  const page = await newPlayer({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() - 300_000;
  });
  await page.route('**/__/firebase/init.json', (route) => route.abort(), { times: 1 });
  await page.goto('/');
  await button(page, /^Find a game/).click();
  await expect(button(page, 'Leave the queue')).toBeVisible();
  await button(page, /^Set up/).click();
  await expect(button(page, 'Lion')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.getByRole('switch', { name: 'Fill empty seats with bots' }).click();
  await expect(page).toHaveURL(/\/game\//);
});
