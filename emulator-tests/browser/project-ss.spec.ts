import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import { CONTENT } from '../../rules-engine/test/project-ss/sheets.ts';
import { firstRunWhere, saveText, started } from '../../rules-engine/test/solo/kit.ts';
import { expect, expectAccessible, test } from '../kit/browser.ts';

const keyOf = (ruleset) => `food-chain:solo:${ruleset.save.id}`;
const stored = (page, ruleset) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), keyOf(ruleset));
const button = (page, name) => page.getByRole('button', { name });

async function resume(page, ruleset, fits) {
  const content = CONTENT[ruleset.name];
  const text = saveText(ruleset, content, firstRunWhere(ruleset, content, fits));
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

/** The middle of the card, once nothing covers it. */
async function onCard(page) {
  await page.locator('.stage').hover();
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const mouse = (page) => ({
  async drag(distance) {
    const { x, y } = await onCard(page);
    await page.mouse.down();
    await page.mouse.move(x + distance, y, { steps: 3 });
  },
  letGo: () => page.mouse.up(),
});

/** A real finger: the mouse API would not test `touch-action`. */
async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    async drag(distance) {
      const { x, y } = await onCard(page);
      await send('touchStart', { x, y });
      for (const share of [0.5, 1]) await send('touchMove', { x: x + distance * share, y });
    },
    letGo: () => send('touchEnd'),
  };
}

/** Drags each card to its most ruinous side, with the engine as a twin, and reloads in the first council. */
async function ruin(page, ruleset, seed, { drag, letGo }, vote) {
  let run = started(ruleset, CONTENT[ruleset.name], seed);
  while (!run.outcome) {
    const view = ruleset.view(CONTENT[ruleset.name], run);
    let { command } = view.council.proceed;
    if (view.file) {
      const harm = ({ changes }) => (changes.entropy ?? 0) - (changes.trust ?? 0) - 3 * (changes.budget ?? 0);
      const sideways = view.file.swipes.filter((swipe) => !swipe.refusal && swipe.command.side !== 'up');
      ({ command } = sideways.toSorted((a, b) => harm(b) - harm(a))[0]);
      await dealt(page, run.turn);
      await drag(command.side === 'left' ? -130 : 130);
      await page.waitForFunction(() => document.querySelector('.stamp.inked'));
      await letGo();
    } else {
      await vote.waitFor();
      if (run.week === 1 && view.council.status === 'sitting') {
        await page.reload();
        await vote.waitFor();
        await expectAccessible(page);
      }
      await vote.and(page.locator('[aria-disabled=false]')).press('Enter');
    }
    run = ruleset.apply(CONTENT[ruleset.name], run, command).value.run;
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

  const run = await ruin(
    page,
    DIRECTORATE,
    'DESK',
    await finger(page),
    button(page, /표결에 부치기|집무실로 돌아가기/),
  );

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

  const run = await ruin(
    page,
    MYSTERIES,
    'DESK',
    mouse(page),
    button(page, /Let the bill pass|Back to the office/),
  );

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(run.outcome.ending.title.en);
  await button(page, 'Chronicle').click();
  await expect(page.getByRole('dialog').locator('li.signed')).toHaveCount(run.turn);
  expect((await stored(page, MYSTERIES)).current.run.chronicle).toEqual(run.chronicle);

  await page.goto('/project-ss');
  await page.getByRole('region', { name: 'Mysteries' }).getByRole('button', { name: 'Runs, saves' }).click();
  await button(page, 'Chronicle').click();
  await expect(page.locator('li.signed')).toHaveCount(run.turn);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Run history');
});

test('a second tab follows, and the board and the workshop are accessible', async ({ newPlayer }) => {
  const page = await newPlayer({ size: 'phone' });
  await resume(
    page,
    MYSTERIES,
    ({ legal, approvalsToCouncil }) => approvalsToCouncil === 5 && legal.some(({ type }) => type === 'solve'),
  );
  const second = await page.context().newPage();
  await second.goto(page.url());
  await second.locator('.choices .right').click();
  await expect(page.getByRole('img', { name: 'Approvals until the council: 4' })).toBeVisible();
  await page.bringToFront();
  await button(page, /Ready to solve|Mystery board/).click();
  await expectAccessible(page);

  await page.goto('/colosseum');
  await resume(
    page,
    DIRECTORATE,
    ({ file, firingsLeft, approvalsToCouncil }) => file && firingsLeft[0] > 0 && approvalsToCouncil < 5,
  );
  await button(page, /^Assets/).click();
  await expect(page.getByRole('dialog')).toContainText('Running');
  await expectAccessible(page);
});
