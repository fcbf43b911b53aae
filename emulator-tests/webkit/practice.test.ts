import { expect, test } from 'vitest';
import { origin, TEST_PORTS } from '../../scripts/emulators/addresses.ts';
import { designFoxTable } from '../kit/table.ts';
import { openWebKit } from './driver.ts';

const ENTER = '\uE007';
const button = (words) => `//button[starts-with(normalize-space(), "${words}")]`;

test('a practice game can be played in WebKit, through Back and a reload, to its results', async () => {
  await designFoxTable();
  const page = await openWebKit();
  const expectText = (selector) => expect.poll(() => page.textOf(selector));
  const site = origin(TEST_PORTS.hosting);
  await page.goto(`${site}/privacy`);
  await page.run("localStorage.setItem('food-chain:language', 'en')");
  await page.goto(site);

  await page.click(button('Set up'));
  await page.click(`//dialog${button('Fox')}`);
  await page.click(button('Got it'));
  await expectText('dialog').toBeNull();

  const other = '//ul[@aria-label = "Players"]//button[not(contains(., "(you)"))]';
  await page.click(other);
  await expectText('dialog').toContain('Whisper');
  await page.back();
  await expectText('dialog').toBeNull();
  await page.click(other);
  await page.click(button('Peek'));
  await expectText('[role=log]').toContain('You peeked at');

  await page.type('//input', 'i am the otter');
  await expectText('main').toMatch(/Bots will hear\s*I am the Otter/);
  await page.type('//input', ENTER);
  await expectText('.sending').toBeNull();
  await expectText('[role=log]').toContain('i am the otter');
  await page.reload();
  await expectText('[role=log]').toContain('i am the otter');

  await page.click(button('Skip ahead'));
  await expectText('h1').toBe('Move to round 1');
  await page.click(button('River'));
  await expectText('[aria-pressed=true]').toContain('River');
  for (const phase of ['Round 1 · River', 'Move to round 2', 'Round 2 · Forest', 'Graveyard']) {
    await page.click(button('Skip ahead'));
    await expectText('h1').toContain(phase);
  }
  await page.click(button('Skip to the results'));
  await expectText('main').toContain('You lost');
});
