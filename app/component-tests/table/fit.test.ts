import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { language } from '#lib/ui/language.svelte.ts';
import { enlargeText, resize, screenshot } from '../kit/screen.ts';
import { habitat, input, region, ROLES, sitAs, timer } from '../kit/table.ts';

const AREAS = ['sky', 'forest', 'field', 'river'];

async function expectTappable(control) {
  await expect.element(control).toBeInViewport({ ratio: 0.95 });
  const { width, height } = control.element().getBoundingClientRect();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
}

test('at 360 px with the keyboard open, the timer, the input and all of twenty players can be reached', async () => {
  const rabbit = ROLES.find(({ id }) => id === 'rabbit');
  const added = ['fox', 'wolf', 'owl', 'bear', 'frog', 'tiger', 'bee'];
  const roles = [...ROLES, ...added.map((id) => ({ ...rabbit, id, icon: id }))];
  const link = await sitAs('owl', { roles });
  input.element().focus();
  await resize([360, 370]);

  async function expectReachable(controls) {
    for (const control of controls) {
      control.element().scrollIntoView({ block: 'nearest', inline: 'nearest' });
      await expectTappable(control);
    }
    for (const fixture of [timer, input]) await expect.element(fixture).toBeInViewport({ ratio: 1 });
    expect(document.documentElement.scrollWidth).toBe(360);
  }

  const tokens = page.getByRole('list', { name: 'Players' }).getByRole('button').all();
  expect(tokens).toHaveLength(20);
  await expectReachable(tokens);
  link.skipTo('move1');
  await expect.element(habitat('sky')).toBeVisible();
  await expectReachable(AREAS.map(habitat));
});

test.each([
  ['sideways', 'sideways', 1, 'en'],
  ['sideways, in Korean', 'sideways', 1, 'ko'],
  ['at twice the text size', 'phone', 2, 'en'],
  ['at twice the text size, in Korean', 'phone', 2, 'ko'],
  ['at twice the text size, on a short phone', [360, 640], 2, 'en'],
])(
  '%s, the timer and all four habitats can be tapped without scrolling',
  async (name, size, textSize, code) => {
    language.current = code;
    const link = await sitAs('crocodile', { bots: true });
    await resize(size);
    enlargeText(textSize);
    link.skipTo('move1');
    await expect.element(habitat('sky')).toBeVisible();
    await screenshot(`move ${name}`);
    for (const control of [timer, ...AREAS.map(habitat)]) await expectTappable(control);
  },
);

test('when a translator has swapped the text nodes, the countdown, the count and the prompt keep changing', async () => {
  const link = await sitAs('lion');
  const texts = document.createTreeWalker(page.getByRole('main').element(), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (texts.nextNode()) if (texts.currentNode.data.trim()) nodes.push(texts.currentNode);
  for (const node of nodes)
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));

  link.wait(7);
  await expect.element(timer).toHaveTextContent('53');
  link.skipTo('round1');
  await expect.element(region('table_stage')).toMatchTextContent('Tap a player to attack');
  link.act('lion', { type: 'attack', target: link.seat('deer') });
  await expect.element(page.getByRole('main')).toMatchTextContent(/Round 1 · Field\s*12 of 13 alive/);
  await expect.element(region('table_card_title')).toMatchTextContent('You have eaten this round');
});
