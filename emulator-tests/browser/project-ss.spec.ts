import { EMPTY_SAVE, writeSave } from '@food-chain/rules-engine/core';
import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import { CONTENT } from '../../rules-engine/test/project-ss/sheets.ts';
import { expect, expectAccessible, test } from '../kit/browser.ts';

const keyOf = (ruleset) => `food-chain:solo:${ruleset.save.id}`;
const stored = (page, ruleset) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), keyOf(ruleset));
const turnOf = async (page, ruleset) => (await stored(page, ruleset)).current.run.turn;
const button = (page, name) => page.getByRole('button', { name });
const project = () => CONTENT.directorate.cards.find(({ type }) => type === 'project');
const file = (page) => page.locator('.swipe');

/** The first moment of a skilled run, on any seed, that `fits`. */
function runWhere(ruleset, fits) {
  for (let seed = 0; seed < 200; seed++) {
    let run = ruleset.start(CONTENT[ruleset.name], `${seed}`);
    while (!run.outcome) {
      const view = ruleset.view(run);
      if (fits(view)) return run;
      run = ruleset.apply(run, ruleset.skilled(view)).value.state;
    }
  }
  throw new Error('No run fits');
}

async function resume(page, ruleset, run) {
  const text = writeSave(ruleset.save, { ...EMPTY_SAVE, current: { runId: 'run', seed: run.seed, run } }, 0);
  await page.addInitScript(([key, save]) => (localStorage[key] ??= save), [keyOf(ruleset), text]);
  await page.goto(`/project-ss#${ruleset.name}`);
}

/** Waits until the card after this many approvals is on the desk and takes input. */
async function dealt(page, turn) {
  const ready = (number) =>
    document.querySelector('.choices [aria-disabled=false]') &&
    document.querySelectorAll('.days .done').length === number % 7;
  await page.waitForFunction(ready, turn);
}

async function pull(page, distance) {
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + distance, y + height / 2, { steps: 3 });
}

/** A real finger: the mouse API would not test `touch-action`. */
async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async pull(distance, rise = 0) {
      const { x, y, width, height } = await page.locator('.stage').boundingBox();
      const at = (share) => ({ x: x + width / 2 + distance * share, y: y + height / 2 - rise * share });
      await send('touchStart', at(0));
      for (const share of [0.5, 1]) await send('touchMove', at(share));
    },
    lift: () => send('touchEnd'),
    cancel: () => send('touchCancel'),
  };
}

/** Drags each card to its most ruinous side, with the engine as a twin, and reloads in the first council. */
async function ruin(page, ruleset, seed, drag, vote) {
  let run = ruleset.start(CONTENT[ruleset.name], seed);
  while (!run.outcome) {
    const view = ruleset.view(run);
    let { command } = view.council.proceed;
    if (view.file) {
      const harm = ({ changes }) => (changes.entropy ?? 0) - (changes.trust ?? 0) - 3 * (changes.budget ?? 0);
      const sideways = view.file.swipes.filter((swipe) => !swipe.refusal && swipe.command.side !== 'up');
      ({ command } = sideways.toSorted((a, b) => harm(b) - harm(a))[0]);
      await dealt(page, run.turn);
      await drag(command.side === 'left' ? -130 : 130);
    } else {
      await vote.waitFor();
      if (run.week === 1 && view.council.status === 'sitting') {
        await page.reload();
        await vote.waitFor();
        await expectAccessible(page);
      }
      await vote.click();
    }
    run = ruleset.apply(run, command).value.state;
  }
  return run;
}

test('Directorate by touch, in Korean: a shared seed, drags, a council, a reload and an ending', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ language: 'ko', size: 'phone' });
  await page.goto('/project-ss?seed=desk&ruleset=directorate');
  await page.getByRole('dialog').getByRole('button', { name: '취임하기' }).click();
  await expect(page.getByRole('complementary', { name: '윤 실장의 메모' })).toContainText(
    '취임을 축하드립니다',
  );
  await expectAccessible(page);

  const touch = await finger(page);
  const drag = (distance) => touch.pull(distance).then(touch.lift);
  const run = await ruin(page, DIRECTORATE, 'DESK', drag, button(page, /표결에 부친다|집무실로 돌아간다/));

  const { id, title } = run.outcome.ending;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title.ko);
  await page.reload();
  await button(page, '도감 1/24').click();
  await expect(page.getByRole('dialog').getByText('???')).toHaveCount(23);
  await expectAccessible(page);
  const save = await stored(page, DIRECTORATE);
  expect([save.current.run.chronicle, save.endings]).toEqual([run.chronicle, { [id]: 1 }]);
});

test('Mysteries by mouse, in English: a typed seed, drags, a council, a reload and an ending', async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  await page.goto('/project-ss');
  const options = page
    .getByRole('region', { name: 'Mysteries' })
    .getByRole('button', { name: 'Seed, options' });
  await options.waitFor();
  await expectAccessible(page);
  await options.click();
  await page.getByLabel('Seed').fill(' desk ');
  await page.keyboard.press('Enter');

  const drag = (distance) => pull(page, distance).then(() => page.mouse.up());
  const run = await ruin(page, MYSTERIES, 'DESK', drag, button(page, /Let the bill pass|Back to the office/));

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(run.outcome.ending.title.en);
  await button(page, 'Chronicle').click();
  await expect(page.getByRole('dialog').locator('li.signed')).toHaveCount(run.turn);
  expect((await stored(page, MYSTERIES)).current.run.chronicle).toEqual(run.chronicle);
});

test('a drag previews neglect and warns of death; letting go, a cancel or a hidden tab signs nothing', async ({
  newPlayer,
}) => {
  const page = await newPlayer({ size: 'phone' });
  const found = runWhere(
    MYSTERIES,
    ({ file, open }) => file?.swipes[0].changes.entropy > 0 && open.length > 0,
  );
  const run = { ...found, stats: { ...found.stats, entropy: 99 } };
  await resume(page, MYSTERIES, run);
  await dealt(page, run.turn);
  const touch = await finger(page);
  const smallPrint = page.locator('.small-print');
  const hide = () =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))).then(touch.lift);

  for (const [distance, release] of [
    [-60, touch.lift],
    [-140, touch.cancel],
    [-140, hide],
  ]) {
    await touch.pull(distance);
    await expect(smallPrint).toContainText('Ends the run');
    await expect(smallPrint).toContainText(`Neglect: ${run.open[0].title.en}`);
    await expect(page.getByRole('meter', { name: 'Entropy' })).toContainText('+1');
    await release();
    await expect(smallPrint).toBeHidden();
    await expect(file(page)).toHaveCSS('--x', '0');
  }
  expect(await turnOf(page, MYSTERIES)).toBe(run.turn);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a held key or a double tap signs one file, Escape or scrolling none, and a second tab follows', async ({
  newPlayer,
}) => {
  const page = await newPlayer();
  await resume(page, MYSTERIES, MYSTERIES.start(CONTENT.mysteries, 'KEYS'));
  await dealt(page, 0);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('Escape');
  await page.keyboard.up('ArrowLeft');
  const drawer = page.locator('[data-drawer]').first();
  await drawer.press('ArrowLeft');
  await drawer.blur();
  expect(await turnOf(page, MYSTERIES)).toBe(0);

  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  await dealt(page, 1);
  await page.locator('.choices .left').evaluate((left) => [left.click(), left.click()]);
  await dealt(page, 2);
  expect(await turnOf(page, MYSTERIES)).toBe(2);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator('.choices .right').click();
  await expect(page.getByRole('img', { name: 'Approvals until the council: 4' })).toBeVisible();
});

test('the player wires a pipeline, fires a device and swipes a project up', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone' });
  const ready = ({ phase, file, inventory }) => phase === 2 && file?.poison && !inventory[0].use.refusal;
  const found = runWhere(DIRECTORATE, ready);
  const inventory = found.inventory.slice(0, 4).map((holding) => ({ ...holding, line: null }));
  const drawPile = [project(), ...found.drawPile];
  await resume(page, DIRECTORATE, { ...found, inventory, drawPile });

  await button(page, /^Assets/).click();
  for (const { asset } of inventory.slice(1)) {
    await page.getByRole('group', { name: asset.name.en }).getByRole('button', { name: 'Line 2' }).click();
  }
  await expect(page.getByRole('dialog')).toContainText('Running');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const device = button(page, inventory[0].asset.name.en);
  await expect(device).toContainText('Incinerated');
  await device.click();
  await expect(page.getByRole('status').filter({ hasText: 'Incinerated' })).toContainText(
    found.desk.title.en,
  );

  await button(page, 'Discard').waitFor();
  await dealt(page, found.turn);
  const touch = await finger(page);
  await touch.pull(0, 130).then(touch.lift);
  await expect.poll(() => turnOf(page, DIRECTORATE)).toBe(found.turn + 1);
  const { chronicle } = (await stored(page, DIRECTORATE)).current.run;
  expect(chronicle.findLast(({ deed }) => deed === 'signed')).toEqual({
    ...{ turn: found.turn, week: found.week, deed: 'signed', subject: project().title },
    ...{ changes: {}, notes: [] },
  });
});

test('a bought vote stays bought through a reload, and stops an impeachment', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone' });
  const close = ({ council, legal }) =>
    council.votes.against === 9 && legal.some(({ type }) => type === 'bribe');
  await resume(page, DIRECTORATE, runWhere(DIRECTORATE, close));
  await expect(button(page, 'Call the vote')).toContainText('Impeached');
  await button(page, /^Bribe/)
    .first()
    .click();
  await page.reload();
  await expect(page.getByText('Bought: for you')).toBeVisible();
  await button(page, 'Call the vote').click();
  await expect(page.locator('.slip', { hasText: 'Impeachment' })).toContainText('Rejected');
});

test('the player solves a mystery and buys a veto', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone' });
  const both = ({ legal }) =>
    ['solve', 'deal'].every((type) => legal.some((command) => command.type === type));
  const run = runWhere(MYSTERIES, both);
  await resume(page, MYSTERIES, run);

  await button(page, 'Backroom deal').click();
  await page.getByRole('dialog').locator('.move[aria-disabled=false]').first().click();
  await expect(page.getByText('Vetoed')).toBeVisible();
  await button(page, 'Ready to solve').click();
  await expectAccessible(page);
  await button(page, /^Solve/)
    .first()
    .click();
  const { solved } = (await stored(page, MYSTERIES)).current.run;
  expect(solved).toHaveLength(run.solved.length + 1);
  await expect(page.getByRole('dialog').getByText(solved.at(-1).answer.en).first()).toBeVisible();
});
