import { readFile } from 'node:fs/promises';
import { COLOSSEUM, RISKS, start, view } from '@food-chain/rules-engine/colosseum';
import { afterWinning, content, fullBag, play, POLICIES } from '../../rules-engine/test/colosseum/kit.ts';
import { saveText } from '../../rules-engine/test/solo/kit.ts';
import { expect, expectAccessible, test } from '../kit/browser.ts';

const KEY = 'food-chain:solo:colosseum';

const button = (page, name) => page.getByRole('button', { name });
const storedText = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const stored = async (page) => JSON.parse(await storedText(page));
const storedRun = async (page) => (await stored(page)).current?.run;

/** The first run, among the seeds S0, S1 and so on, whose steps are as wanted. */
function runWhere(policy, wanted) {
  for (let seed = 0; seed < 100; seed++) {
    const steps = [...play(start(content, `S${seed}`, 'warrior').value, policy)];
    if (wanted(steps)) return steps;
  }
  throw new Error('No seed gives the wanted run');
}

const winning = runWhere(POLICIES.skilled, (steps) => steps.at(-1).run.champion);

async function resume(page, run, continueLabel = 'Continue') {
  await page.goto('/colosseum');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, saveText(COLOSSEUM, content, run)],
  );
  await page.reload();
  await button(page, continueLabel).click();
}

/** Waits until the control with this shortcut takes input, as a player would, and presses the key. */
async function press(page, key) {
  await page.waitForFunction((shortcut) => {
    const scope = document.querySelector('dialog[open]') ?? document;
    return scope.querySelector(`[aria-keyshortcuts="${shortcut}"]:not([aria-disabled="true"])`);
  }, key);
  await page.keyboard.press(key.toLowerCase());
}

async function playByKeyboard(page, { before, command }) {
  const { scene, bag } = view(content, before);
  const offered = (scene.choices ?? scene.stock ?? scene.honings ?? []).map(({ item }) => item.uid);
  const owned = bag.findIndex(({ item }) => item.uid === command.item);
  if (command.type === 'bet') {
    return press(page, (command.action === 'attack' ? '123' : 'QWE')[RISKS.indexOf(command.risk)]);
  }
  if (!command.item) return press(page, command.type === 'restock' ? 'R' : 'N');
  if (owned < 0) {
    await press(page, String(offered.indexOf(command.item) + 1));
    return press(page, command.equip === false ? 'B' : 'E');
  }
  await press(page, 'I');
  await press(page, String(owned + 1));
  await press(page, { use: 'U', equip: 'E', sell: 'S' }[command.type]);
  return press(page, 'A');
}

test('a run from a shared link is played by keyboard through every kind of stage, a reload and death', async ({
  newPlayer,
}) => {
  const steps = runWhere(POLICIES['always-risky'], (all) => all.at(-1).run.stage === 13);
  const page = await newPlayer({ reducedMotion: 'reduce' });
  await page.addInitScript(() => localStorage.setItem('food-chain:colosseum-animation', 'off'));
  await page.goto(`/colosseum?seed=${steps[0].run.seed.toLowerCase()}&fighter=warrior`);
  await button(page, 'Start with this fighter').press('Enter');

  const headings = { 1: 'Trembling Recruit', 5: 'Stall', 8: 'Barracks' };
  for (const step of steps) {
    await playByKeyboard(page, step);
    const { run, before } = step;
    if (run.scene.kind === before.scene.kind) continue;
    if (run.scene.kind !== 'over') expect(await storedRun(page)).toEqual(run);
    if (run.scene.kind === 'reward')
      await expect(page.getByRole('heading', { name: 'Victory!' })).toBeVisible();
    else if (headings[run.stage])
      await expect(page.getByRole('heading', { name: headings[run.stage] })).toBeAttached();
    if (run.stage === 12 && run.scene.kind === 'battle') {
      await page.reload();
      await button(page, /Continue.*stage 12/).press('Enter');
      await expect(button(page, /^Elite$/)).toBeVisible();
    }
  }

  const killer = steps.at(-1).run.scene.death.enemy.en;
  await expect(page.getByRole('heading', { name: 'Fallen on the sand' })).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Main menu').press('Enter');
  await button(page, 'Run history').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([killer]);
  await expect(button(page, 'Continue')).toHaveCount(0);
  expect(await stored(page)).toMatchObject({ current: null, endings: { fallen: 1 } });
});

test('on a phone in Korean, the daily run teaches, and a miss is saved before it is shown', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ language: 'ko', size: 'phone' });
  await page.goto('/colosseum');
  await button(page, '오늘의 도전').tap();
  await button(page, '순위 없이 하기').tap();
  await page.getByRole('radio', { name: '사냥꾼' }).tap();
  await expectAccessible(page);
  await button(page, '이 검투사로 시작').tap();
  await button(page, '경기장으로').tap();
  await expect(page.getByText('모든 수는 내기다')).toBeVisible();
  await expect(button(page, /^보통 공격/)).toBeEnabled();
  await expect(button(page, /^위험 방어/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  expect(await storedRun(page)).toMatchObject({
    seed: expect.stringMatching(/^DAILY-/),
    hero: { character: 'huntress' },
  });

  const miss = winning.find(({ command, beats }) => command.action === 'attack' && !beats[0].event.won);
  await resume(page, miss.before, '이어하기');
  await playByKeyboard(page, miss);
  await page.reload();
  expect(await storedRun(page)).toEqual(miss.run);
});

test('a second tab follows the first, and the rewards and the bag are accessible', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  await resume(page, afterWinning({ bag: fullBag() }).run);
  const other = await page.context().newPage();
  await other.goto('/colosseum');
  await expect(button(other, /Continue.*stage 1$/)).toBeVisible();

  await page.bringToFront();
  await expectAccessible(page);
  await press(page, 'I');
  await expectAccessible(page);
  await press(page, 'A');
  await press(page, 'N');
  await expect(button(other, /Continue.*stage 2$/)).toBeVisible();
});

test('a damaged save is explained and kept, and a file brings the run back', async ({ newPlayer }) => {
  const { run } = winning.find((step) => step.run.scene.kind === 'shop');
  const page = await newPlayer({ reducedMotion: 'reduce' });
  await resume(page, run);
  await button(page, 'Settings').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export save').click()]);
  const buffer = await readFile(await download.path());

  await page.evaluate((key) => localStorage.setItem(key, '{"torn'), KEY);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(button(page, 'New game')).toBeDisabled();
  expect(await storedText(page)).toBe('{"torn');

  await button(page, 'Settings').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  await button(page, /Continue.*stage 5/).click();
  await expect(button(page, 'Leave')).toBeEnabled();
  await expectAccessible(page);
  expect(await storedRun(page)).toEqual(run);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"torn');
});

test('with storage full the game says so and plays on, and a run can be given up for a new one', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ reducedMotion: 'reduce' });
  await resume(page, winning[0].run);
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Less room is left than that, so try half as much.
      }
    }
  });
  await playByKeyboard(page, winning[1]);
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await expect(page.getByText('Turn 2').first()).toBeVisible();

  // The other solo game, since the lobby would sign in. A call to the table is the same kind of navigation.
  await page.evaluate(() => {
    document.body.appendChild(Object.assign(document.createElement('a'), { href: '/project-ss' })).click();
  });
  await expect(page.locator('.project-ss')).toBeVisible();
  await page.goBack();
  await button(page, 'Continue').click();
  await expect(page.getByText('Turn 2').first()).toBeVisible();

  await page.evaluate(() => localStorage.removeItem('filler'));
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Fast' }).check();
  await button(page, 'Give up and restart').click();
  await button(page, /^Give up$/).click();
  await button(page, 'Retry this seed').click();
  await button(page, 'Start with this fighter').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await stored(page)).toMatchObject({ current: { run: winning[0].before }, endings: { retired: 1 } });
});
