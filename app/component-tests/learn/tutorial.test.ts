import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { language } from '#lib/ui/language.svelte.ts';
import Tutorial from '../../src/routes/tutorial/+page.svelte';
import { doubleTap, expectAccessible, render, screenshot } from '../kit/screen.ts';
import { button, habitat, log, press, region, type } from '../kit/table.ts';

const expectAdvice = (words) => expect.element(region('learn_guide')).toMatchTextContent(words);

async function named(pattern) {
  await expectAdvice(pattern);
  return pattern.exec(region('learn_guide').element().textContent)[1];
}

const act = (key, nickname) =>
  press(region('table_stage').getByRole('button', { name: new RegExp(nickname) }), button(key));

async function read(words) {
  await expectAdvice(words);
  await press(button('learn_next'));
}

async function begin() {
  await render(Tutorial);
  await press(button('learn_tutorial_begin'), button('table_card_done'));
}

test('a newcomer is guided to a win, can take back a fatal mistake, and skips no lesson by a double tap', async () => {
  await begin();
  const snake = await named(/Tap (\w+) and peek/);
  await expect.element(log).toMatchTextContent("I'm just the rabbit");
  await expectAccessible();
  await act('table_peek', snake);
  await expectAdvice('Bots understand what you type');
  await screenshot('tutorial');
  await type('I am the deer');
  await expectAdvice('Time to hunt');
  await press(habitat('forest'));

  const rat = await named(/Tap (\w+) and attack/);
  await act('table_attack', snake);
  await expectAdvice('That was the snake');
  await press(button('learn_guide_retry'));
  await act('table_attack', rat);
  await expectAdvice('You have eaten');
  await doubleTap(button('learn_next'));
  for (const words of ['must go home', 'struck first', 'on purpose']) await read(words);
  await press(habitat('forest'));
  const otter = await named(/Tap (\w+) and attack/);
  await act('table_attack', otter);
  await read('Nothing happened');
  await act('table_attack', otter);
  await read('Well judged');
  await expect.element(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await expect.element(page.getByRole('link', { name: 'Play a game' })).toHaveAttribute('href', '/');
});

test('in Korean, the line that the guide suggests is understood', async () => {
  language.current = 'ko';
  await begin();
  await act('table_peek', await named(/(\S+)님을 눌러/));
  await type(await named(/“(.+)”/));
  await expect.element(habitat('forest')).toBeVisible();
});
