import { readFile } from 'node:fs/promises';
import {
  COLOSSEUM,
  play,
  POLICIES,
  RISKS,
  standardContent,
  start,
  view,
} from '@food-chain/rules-engine/colosseum';
import { writeSave } from '@food-chain/rules-engine/core';
import { expect, expectAccessible, test } from '../kit/browser.ts';

const KEY = 'food-chain:solo:colosseum';
const content = standardContent();

const button = (page, name) => page.getByRole('button', { name });
const storedText = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const stored = async (page) => JSON.parse(await storedText(page));
const storedRun = async (page) => (await stored(page)).current?.run;

/** The first run, among the seeds S0, S1 and so on, whose steps are as wanted. */
function runWhere(policy, wanted) {
  for (let seed = 0; seed < 100; seed++) {
    const steps = [...play(content, start(content, `S${seed}`, 'warrior').value, policy)];
    if (wanted(steps)) return steps;
  }
  throw new Error('No seed gives the wanted run');
}

const winning = runWhere(POLICIES.skilled, (steps) => steps.at(-1).run.champion);

async function resume(page, run, continueLabel = 'Continue') {
  const save = { current: { runId: 'test', seed: run.seed, run }, history: [], endings: {} };
  await page.goto('/colosseum');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, writeSave(COLOSSEUM, save, 0)]);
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
  await page.locator('.bag button').nth(owned).press('Enter');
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

test('every input during the last blow pays one reward, and a champion may fight on', async ({
  newPlayer,
}) => {
  const lastBlow = winning.find(({ run }) => run.scene.kind === 'victory');
  const page = await newPlayer();
  await resume(page, lastBlow.before);
  await expect(button(page, /^Safe attack/)).toBeEnabled();
  // In one task, so that all of it lands within the animation however slow the machine is.
  await page.evaluate(({ action, risk }) => {
    const name = new RegExp(`^${risk} ${action === 'attack' ? 'attack' : 'guard'}`, 'i');
    const bets = [...document.querySelectorAll('.bets button')];
    bets.find((bet) => name.test(bet.textContent.trim())).click();
    for (const bet of bets) bet.click();
    for (const key of '123QWEN') dispatchEvent(new KeyboardEvent('keydown', { code: `Key${key}` }));
  }, lastBlow.command);
  await page.keyboard.press('i');
  await expect(page.getByRole('heading', { name: 'You are free' })).toBeVisible();
  expect(await stored(page)).toMatchObject({ current: { run: lastBlow.run }, endings: { champion: 1 } });

  await button(page, 'Stay on the sand').click();
  await expect(button(page, 'Skip')).toBeEnabled();
  await expectAccessible(page);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyN', repeat: true })));
  expect((await storedRun(page)).stage).toBe(36);
  await button(page, 'Skip').dblclick();
  expect(await stored(page)).toMatchObject({ current: { run: { stage: 37 } }, endings: { champion: 1 } });
});

test('a second tab follows the first, and a full bag leaves a way to take the reward', async ({
  newPlayer,
}) => {
  const { run } = winning.find((step) => step.run.scene.kind === 'reward');
  const bag = Array.from({ length: 16 }, (_, index) => ({
    ...run.hero.equipment.weapon,
    uid: `spare${index}`,
  }));
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  await resume(page, { ...run, hero: { ...run.hero, bag } });
  const other = await page.context().newPage();
  await other.goto('/colosseum');
  await expect(button(other, /Continue.*stage 1$/)).toBeVisible();

  await page.bringToFront();
  await button(page, run.scene.choices[0].name.en).tap();
  await expect(page.getByText('Your bag is full')).toBeVisible();
  await button(page, 'Make room').tap();
  await expectAccessible(page);
  await page.locator('.bag button').first().tap();
  await button(page, 'Throw away').tap();
  await button(page, 'Really throw it away').tap();
  await button(page, /^Battle$/).tap();
  await button(page, run.scene.choices[0].name.en).tap();
  await button(page, 'Put in the bag').tap();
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
