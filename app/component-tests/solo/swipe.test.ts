import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { card, office } from '../../../rules-engine/test/project-ss/kit.ts';
import { doubleTap, resize, screenshot } from '../kit/screen.ts';
import { atDesk, contentOf, runWhere, storedRun } from './kit.ts';

const smallPrint = () => document.querySelector('.small-print')?.textContent ?? '';
const turn = (ruleset = DIRECTORATE) => storedRun(ruleset).turn;
const dealt = () =>
  expect.poll(() => document.querySelector('.choices [aria-disabled=false]')).not.toBeNull();

/** A real finger, so that `touch-action` counts. It moves the card by `x` and `y` in `ms`, then does `last` after `rest` ms. */
async function pull(x, y, { ms = 400, rest = 300, last } = {}) {
  await dealt();
  const { left, top, width, height } = document.querySelector('.stage').getBoundingClientRect();
  const from = [left + width / 2, top + height / 2];
  const moves = [1, 2, 3, 4].map((step) => [
    'touchMove',
    from[0] + (x * step) / 4,
    from[1] + (y * step) / 4,
    (ms * step) / 4,
  ]);
  await commands.finger([['touchStart', ...from], ...moves, ...(last ? [[last, 0, 0, ms + rest]] : [])]);
}
const flick = (x, y) => pull(x, y, { ms: 60, rest: 0, last: 'touchEnd' });
const lift = () => commands.finger([['touchEnd']]);

const withFile = (desk, stats = {}) => atDesk(DIRECTORATE, office({ desk, stats }).run);
const project = () => contentOf(DIRECTORATE).cards.find(({ type }) => type === 'project');

afterEach(() => vi.useRealTimers());

describe('a choice that ends the run', () => {
  const lethalOnTheLeft = () => withFile(card('crisis', { effects: { entropy: 5 } }), { entropy: 99 });

  test('is never signed by a flick, however long, though a harmless one is', async () => {
    await lethalOnTheLeft();
    await dealt();
    // The warning's time stands still, so a slow machine cannot turn the flick into a drag.
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    for (const distance of [-60, -110, -170]) await flick(distance, 0);
    vi.useRealTimers();
    expect(turn()).toBe(0);
    await expect
      .element(page.getByText('Hold the file there a moment', { exact: false }).first())
      .toBeVisible();
    await flick(60, 0);
    await expect.poll(() => turn()).toBe(1);
  });

  test('is signed once it has been held until the stamp fills in', async () => {
    await lethalOnTheLeft();
    await pull(-110, 0);
    await expect.poll(() => document.querySelector('.inked')).not.toBeNull();
    await lift();
    await expect.poll(() => storedRun(DIRECTORATE).outcome?.fate).toBe('entropy');
  });
});

test('a swipe that goes mostly up signs no side', async () => {
  await withFile(card('daily'));
  await flick(55, -200);
  await pull(110, -200, { last: 'touchEnd' });
  expect(turn()).toBe(0);
});

test('a project is discarded by a swipe up, where the page fits the screen', async () => {
  await withFile(project());
  await pull(0, -130, { last: 'touchEnd' });
  await expect.poll(() => turn()).toBe(1);
  expect(storedRun(DIRECTORATE).chronicle).toEqual([
    { turn: 0, week: 1, deed: 'signed', subject: project().title, changes: {}, notes: [] },
  ]);
});

test('on a short screen, a finger on the card scrolls the page, and sideways still signs', async () => {
  await resize([360, 500]);
  await withFile(project());
  await expect.poll(() => document.querySelector('.scrolling')).not.toBeNull();
  await pull(0, -150, { last: 'touchEnd' });
  await expect.poll(() => scrollY).toBeGreaterThan(0);
  await pull(0, -150, { last: 'touchEnd' });
  expect(turn()).toBe(0);
  await pull(130, 0, { last: 'touchEnd' });
  await expect.poll(() => turn()).toBe(1);
  scrollTo(0, 0);
});

test('a drag previews neglect and warns of death; letting go, a cancel or a hidden tab signs nothing', async () => {
  const found = runWhere(
    MYSTERIES,
    ({ file, open }) => file?.swipes[0].changes.entropy > 0 && open.length > 0,
  );
  await atDesk(MYSTERIES, { ...found, stats: { ...found.stats, entropy: 99 } });
  const hide = () => (document.dispatchEvent(new Event('visibilitychange')), lift());

  for (const [distance, release] of [
    [-60, lift],
    [-140, () => commands.finger([['touchCancel']])],
    [-140, hide],
  ]) {
    await pull(distance, 0);
    await expect.poll(smallPrint).toContain('Ends the run');
    expect(smallPrint()).toContain(`Neglect: ${found.open[0].title.en}`);
    await expect.element(page.getByRole('meter', { name: 'Entropy' })).toMatchTextContent('+1');
    if (distance < -100) await expect.poll(() => document.querySelector('.inked')).not.toBeNull();
    await screenshot('ss-drag');
    await release();
    await expect.poll(smallPrint).toBe('');
    expect(document.querySelector('.swipe').style.getPropertyValue('--x')).toBe('0');
  }
  expect([turn(MYSTERIES), document.documentElement.scrollWidth]).toEqual([found.turn, 360]);
});

test('a held key or a double tap signs one file, and Escape or scrolling a drawer none', async () => {
  await resize('desktop');
  await atDesk(MYSTERIES, MYSTERIES.start(contentOf(MYSTERIES), 'KEYS').value);
  await dealt();
  await userEvent.keyboard('{ArrowLeft>}{Escape}{/ArrowLeft}');
  const drawer = document.querySelector('[data-drawer]');
  drawer.focus();
  await userEvent.keyboard('{ArrowLeft}');
  drawer.blur();
  expect(turn(MYSTERIES)).toBe(0);

  await userEvent.keyboard('{ArrowRight>10/}');
  await dealt();
  expect(turn(MYSTERIES)).toBe(1);
  await resize('phone');
  await doubleTap(page.elementLocator(document.querySelector('.choices .left')), 350);
  await dealt();
  expect(turn(MYSTERIES)).toBe(2);
});
