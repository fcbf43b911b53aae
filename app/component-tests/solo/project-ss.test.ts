import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  blank,
  bureau,
  card,
  council,
  freshDirectorate,
  mystery,
  office,
  poison,
  times,
} from '../../../rules-engine/test/project-ss/kit.ts';
import { goto, page as route } from '../kit/router.svelte.ts';
import { doubleTap, resize, screenshot } from '../kit/screen.ts';
import { atDesk, button, dialog, press, runWhere, store, stored, storedRun, visit } from './kit.ts';

const folder = (name) => page.getByRole('region', { name, exact: false });
const inFolder = (name, label) => folder(name).getByRole('button', { name: label, exact: false });
const title = () => page.getByRole('heading', { level: 1 });
const canDo =
  (...types) =>
  ({ legal }) =>
    types.every((type) => legal.some((command) => command.type === type));

describe('a double tap is one act', () => {
  test.each(['Take office', 'Continue'])('on "%s", it signs no file', async (name) => {
    if (name === 'Continue') store(DIRECTORATE, freshDirectorate('test').run);
    await visit('/project-ss');
    // The test's router does not follow links by itself.
    document.querySelector('a[href*="#"]')?.addEventListener('click', (event) => {
      event.preventDefault();
      void goto(event.currentTarget.getAttribute('href'));
    });
    await doubleTap(folder('Directorate').getByText(name, { exact: false }));
    await expect.element(title()).toMatchTextContent('Week 1');
    expect(storedRun(DIRECTORATE).turn).toBe(0);
  });

  test('on "Daily run", it stops at the question, and the run that is given up goes into the history', async () => {
    await resize([390, 640]);
    store(DIRECTORATE, office().swipe('left').run);
    await visit('/project-ss');
    await doubleTap(inFolder('Directorate', 'Daily run'));
    await expect.element(dialog()).toMatchTextContent('one attempt');
    await doubleTap(button('Play unranked'));
    await expect.element(dialog()).toMatchTextContent('Give up your run?');
    expect(storedRun(DIRECTORATE).seed).toBe('test');
    await press(button('Give it up and begin'));
    expect(stored(DIRECTORATE)).toMatchObject({
      current: { seed: expect.stringMatching(/^DAILY-/) },
      history: [{ seed: 'test', summary: { fate: null, turn: 1, chronicle: { length: 1 } } }],
    });
    await expect.element(page.getByText('Welcome, Director', { exact: false })).toBeVisible();
  });

  test('on the last vote, it leaves the ending on the screen', async () => {
    await atDesk(
      DIRECTORATE,
      runWhere(DIRECTORATE, (view) => view.council.proceed.fate === 'survival'),
    );
    await doubleTap(button('Call the vote'), 350);
    await expect.element(title()).toMatchTextContent(storedRun(DIRECTORATE).outcome.ending.title.en);
  });

  test('on "Backroom deal", it picks no faction; the player then buys a veto and solves a mystery', async () => {
    const run = runWhere(MYSTERIES, canDo('solve', 'deal'));
    await atDesk(MYSTERIES, run);
    await doubleTap(button('Backroom deal'));
    await expect.element(dialog()).toBeVisible();
    expect(storedRun(MYSTERIES)).toEqual(run);

    await press(page.elementLocator(dialog().element().querySelector('.move[aria-disabled=false]')));
    await expect.element(page.getByText('Vetoed')).toBeVisible();
    await press(button('Ready to solve'));
    await press(button(/^Solve/).first());
    const { solved } = storedRun(MYSTERIES);
    expect(solved).toHaveLength(run.solved.length + 1);
    await expect.element(dialog().getByText(solved.at(-1).answer.en).first()).toBeVisible();
  });
});

test('a chronicle is read from the title screen, after the next run has begun', async () => {
  const reload = await atDesk(
    DIRECTORATE,
    office({ desk: card('crisis', { effects: { entropy: 5 } }), stats: { entropy: 99 } }).run,
  );
  await press(button('Ends the run'));
  await press(button('Take office again'));
  await goto('/project-ss');
  await reload();
  await press(inFolder('Directorate', 'Runs, saves'));
  await screenshot('ss-history');
  await press(button('Chronicle'));
  await expect.element(dialog().getByRole('listitem')).toMatchTextContent(/crisis.*Entropy \+1/);
  await screenshot('ss-chronicle');
});

test("the week's last file warns of an impeachment that cannot be stopped", async () => {
  const eve = council(times(9, -60), { stats: { intel: 4 } });
  const desk = card('crisis', {}, { effects: { intel: -1 } });
  await atDesk(DIRECTORATE, eve.with({ council: null, desk, turn: 6 }).run);
  await expect.element(button('Fatal at the council: Impeached')).toHaveClass('right');
});

test('the answer to the winning mystery is on the ending', async () => {
  const last = mystery('last', { terminal: true, answer: { ko: '답', en: 'It only wanted to be asked.' } });
  await atDesk(MYSTERIES, bureau({ mysteries: [last], open: [last], stats: { military: 2, data: 30 } }).run);
  await press(button('Ready to solve'));
  await press(button(/^Solve/));
  await expect.element(page.getByRole('article')).toMatchTextContent('It only wanted to be asked.');
  await screenshot('ss-ending');
});

test("the deck shows a pollution card's two sides apart", async () => {
  await atDesk(
    DIRECTORATE,
    office({ drawPile: [poison('myth', 'B', { intel: -1, entropy: 12 }), blank()] }).run,
  );
  await press(button(/^Deck/));
  await expect
    .element(dialog())
    .toMatchTextContent(/Pay Intel −3 ?Or take (Intel −1 ?Entropy \+12|Entropy \+12 ?Intel −1)/);
  await screenshot('ss-deck');
});

test('a new phase is announced until the player has closed the notice, and not again', async () => {
  const reload = await atDesk(
    DIRECTORATE,
    runWhere(DIRECTORATE, ({ phase, file }) => phase === 2 && file),
  );
  await reload();
  await expect.element(dialog()).toMatchTextContent('Phase 2');
  await userEvent.keyboard('{Escape}');
  await reload();
  await expect.element(title()).toBeVisible();
  expect(dialog().query()).toBeNull();
});

test('the player wires a pipeline and fires a device', async () => {
  const found = runWhere(
    DIRECTORATE,
    ({ phase, file, inventory, chronicle }) =>
      phase === 2 && file?.poison && !inventory[0].use.refusal && chronicle.at(-1).deed === 'signed',
  );
  const inventory = found.inventory.slice(0, 4).map((holding) => ({ ...holding, line: null }));
  await atDesk(DIRECTORATE, { ...found, inventory });
  await press(button(/^Assets/));
  for (const { asset } of inventory.slice(1)) {
    await press(page.getByRole('group', { name: asset.name.en }).getByRole('button', { name: 'Line 2' }));
  }
  await expect.element(dialog()).toMatchTextContent('Running');
  await userEvent.keyboard('{Escape}');
  const device = button(inventory[0].asset.name.en);
  await expect.element(device).toMatchTextContent('Incinerated');
  await press(device);
  await expect
    .element(page.getByRole('status').filter({ hasText: 'Incinerated' }))
    .toMatchTextContent(found.desk.title.en);
});

test('a bought vote keeps the focus in the council, stays bought through a reload, and stops an impeachment', async () => {
  const reload = await atDesk(DIRECTORATE, council(times(9, -20)).run);
  await expect.element(button('Call the vote')).toMatchTextContent('Impeached');
  await press(button(/^Bribe/).first());
  await expect.element(page.getByRole('heading', { name: 'Shadow Council', exact: false })).toHaveFocus();
  await reload();
  await expect.element(page.getByText('Bought: for you', { exact: false })).toBeVisible();
  await press(button('Call the vote'));
  await expect.element(page.getByText('Rejected')).toBeVisible();
});

describe('a pasted link gives its own run', () => {
  async function paste(name, text) {
    await visit('/project-ss');
    await press(inFolder(name, 'Seed, options'));
    await page.getByRole('textbox', { name: 'Seed' }).fill(text);
    await userEvent.keyboard('{Enter}');
  }

  test("in the other ruleset's field", async () => {
    await paste(
      'Mysteries',
      '해 봐! http://localhost/project-ss?seed=ab12&ruleset=directorate&campaign=long, 어렵다',
    );
    await expect.element(page.getByRole('checkbox', { name: 'Long campaign', exact: false })).toBeChecked();
    await press(dialog().getByRole('button', { name: 'Take office' }));
    expect(storedRun(DIRECTORATE)).toMatchObject({ seed: 'AB12', campaign: { name: 'long' } });
    expect(storedRun(MYSTERIES)).toBeUndefined();
  });

  test("in the other game's field", async () => {
    await paste('Directorate', 'http://localhost/colosseum?seed=ab12&fighter=huntress.');
    expect(route.url.pathname + route.url.search).toBe('/colosseum?seed=AB12&fighter=huntress');
    expect(storedRun(DIRECTORATE)).toBeUndefined();
  });
});
