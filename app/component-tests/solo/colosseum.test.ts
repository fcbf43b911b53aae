import { COLOSSEUM } from '@food-chain/rules-engine/colosseum';
import { describe, expect, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { language } from '#lib/ui/language.svelte.ts';
import { afterWinning, atStage, duel, fullBag, item } from '../../../rules-engine/test/colosseum/kit.ts';
import { doubleTap, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, inArena, press, ready, stored, storedRun, visit } from './kit.ts';

const heading = (name) => page.getByRole('heading', { name, exact: false });
const intent = () => page.getByRole('region', { name: 'Enemy intent' });
const shop = (hero) => atStage(5, { gold: 500, ...hero });

describe('a double tap is one act', () => {
  test('on "Buy and equip", it does not also leave or restock', async () => {
    const { run, scene } = shop();
    await inArena(run);
    await press(button(scene.stock[0].item.name.en).first());
    await doubleTap(button('Buy and equip'));
    expect(storedRun()).toMatchObject({ stage: 5, scene: { restocks: 0, sold: [scene.stock[0].item.uid] } });
  });

  test('on Restock, it pays once', async () => {
    await inArena(shop().run);
    await doubleTap(button('Restock'));
    expect(storedRun().hero.gold).toBe(485);
  });

  test('on "Throw away", it stops at the question', async () => {
    await inArena(atStage(8, { bag: [item('sica')] }).run);
    await press(button('Inventory'));
    await press(button('Sica'));
    await doubleTap(button('Throw away'));
    await expect.element(button('Really throw it away')).toBeVisible();
    expect(storedRun().hero.bag).toHaveLength(1);
  });

  test('on "Give up", at 320 px, it stops at the question', async () => {
    await resize([320, 480]);
    await inArena(duel().run);
    await press(button('Settings'));
    const giveUp = await button('Give up and restart').findElement();
    // Just above the tabs, which is where the sheet's own "Give up" appears.
    const y = document.querySelector('nav').getBoundingClientRect().top - 3;
    giveUp.closest('.tab').scrollBy(0, giveUp.getBoundingClientRect().bottom - 3 - y);
    await commands.touch(160, y, [0, 300]);
    const { top, bottom } = (await button(/^Give up$/).findElement()).getBoundingClientRect();
    expect(top < y && y < bottom).toBe(true);
    expect(storedRun().scene.kind).toBe('battle');
  });

  test('on a bet, with animation off, it plays one turn, while keys play as fast as they come', async () => {
    await inArena(duel().run);
    await doubleTap(button(/^Safe attack/));
    expect(storedRun().tally.turns).toBe(1);
    await userEvent.keyboard('111');
    expect(storedRun().tally.turns).toBe(4);
  });
});

test('every input during the last blow pays one reward, and a champion may fight on', async () => {
  const game = duel({ stage: 36, enemy: { hp: 1 } });
  await inArena(game.run, 'fast');
  await ready(button(/^Safe attack/));
  // In one task, so that all of it lands within the animation however slow the machine is.
  for (const bet of document.querySelectorAll('.bets button')) bet.click();
  for (const code of ['Digit1', 'KeyQ', 'KeyN', 'KeyI'])
    dispatchEvent(new KeyboardEvent('keydown', { code }));
  await expect.element(heading('You are free')).toBeVisible();
  const { run } = game.send('bet', { action: 'attack', risk: 'safe' });
  expect(stored(COLOSSEUM)).toMatchObject({ current: { run }, endings: { champion: 1 } });

  await press(button('Stay on the sand'));
  await ready(button('Skip'));
  dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyN', repeat: true }));
  expect(storedRun().stage).toBe(36);
  await doubleTap(button('Skip'));
  expect(stored(COLOSSEUM)).toMatchObject({ current: { run: { stage: 37 } }, endings: { champion: 1 } });
});

test('a full bag leaves a way to take the reward', async () => {
  const { run } = afterWinning({ bag: fullBag() });
  const reward = button(run.scene.choices[0].name.en).first();
  await inArena(run);
  await press(reward);
  await expect.element(dialog()).toMatchTextContent('Your bag is full');
  for (const name of ['Make room', 'Sica', 'Throw away', 'Really throw it away', /^Battle$/])
    await press(button(name).first());
  await press(reward);
  await press(button('Put in the bag'));
  expect(storedRun()).toMatchObject({ stage: 2, hero: { bag: { length: 16 } } });
});

test('Enter in the seed field asks before it ends a saved run', async () => {
  await inArena(duel().run);
  for (const name of ['Settings', 'Main menu', 'New game']) await press(button(name));
  await page.getByRole('textbox', { name: 'Seed' }).fill('next');
  await userEvent.keyboard('{Enter}');
  await expect.element(dialog()).toMatchTextContent('Give up your run?');
  expect(storedRun().seed).toBe('test');
  await screenshot('colosseum-abandon');
  await press(button('Give it up and begin'));
  expect(stored(COLOSSEUM)).toMatchObject({ current: { seed: 'NEXT' }, history: [{ ending: 'retired' }] });
});

test('the ending outlasts a reload, until the player moves on', async () => {
  const reload = await inArena(duel({ player: { hp: 1 } }).run);
  await press(button(/^Safe attack/));
  await reload();
  await expect.element(heading('Fallen on the sand')).toBeVisible();
  await press(button('Main menu'));
  await reload();
  await expect.element(button('New game')).toBeVisible();
  expect(button('Continue').query()).toBeNull();
  expect(stored(COLOSSEUM)).toMatchObject({ current: null, endings: { fallen: 1 } });
});

describe('the arena says what will happen', () => {
  test.each([
    [2, 'Bleed 1 (−2 HP)'],
    [1, null],
  ])('a player with bleed %i is shown %j', async (bleed, chip) => {
    await inArena(duel({ player: { statuses: { bleed } } }).run);
    await ready(button(/^Safe attack/));
    expect(document.querySelector('.chip.ailment')?.textContent.replace(/\s+/g, ' ').trim() ?? null).toBe(
      chip,
    );
  });

  test('an enemy that will bleed to death first is no threat', async () => {
    await inArena(duel({ player: { hp: 1 }, enemy: { hp: 2, statuses: { bleed: 1 } } }).run);
    await expect.element(intent()).toMatchTextContent('It bleeds to death before it can act');
    expect(document.querySelector('.controls').textContent).not.toMatch(/Lethal|Take \d/);
  });

  test('a stun that can kill is warned of', async () => {
    await inArena(
      duel({
        stage: 2,
        player: { hp: 87 },
        enemy: { atk: 31 },
        habit: ['attack risky stun', 'attack normal'],
      }).run,
    );
    await expect
      .element(intent())
      .toMatchTextContent('You would lose 62. If it stuns you, the next blow can kill!');
    await screenshot('colosseum-stun');
  });

  test('the trainer does not say that a blow will hurt when armour stops it', async () => {
    await inArena(duel({ player: { armor: 20 }, habit: ['attack normal'] }).run);
    await expect.element(intent()).toMatchTextContent('Your armour stops it');
    await expect
      .element(page.getByText('Your armour will take all of this one', { exact: false }))
      .toBeVisible();
  });

  test.each([
    ['en', 46],
    ['ko', 460],
  ])('at 320 px, damage and chance stand apart (%s, attack %i)', async (tongue, atk) => {
    await resize([320, 568]);
    language.current = tongue;
    await inArena(duel({ stage: 2, player: { atk, def: atk } }).run);
    await expect.poll(() => document.querySelectorAll('.stakes').length).toBe(6);
    for (const stakes of document.querySelectorAll('.stakes')) {
      const [amount, chance] = [...stakes.children].map((part) => part.getBoundingClientRect());
      expect(chance.left - amount.right >= 5 || chance.top >= amount.bottom).toBe(true);
      expect(chance.right).toBeLessThan(stakes.parentElement.getBoundingClientRect().right);
    }
    await screenshot(`colosseum-320-${tongue}`);
  });
});

describe('by keyboard', () => {
  test('numbers choose from the bag, and the focus stays on the screen after a sale', async () => {
    await resize('desktop');
    await inArena(shop({ bag: [item('gladius'), item('sica')] }).run);
    await userEvent.keyboard('i');
    await screenshot('colosseum-bag');
    await userEvent.tab();
    await userEvent.tab();
    await userEvent.keyboard('2s');
    expect(storedRun().hero.bag.map(({ uid }) => uid)).toEqual(['gladius']);
    await expect.element(heading('Warrior')).toHaveFocus();
  });

  test('the focus stays on a ware that has been bought', async () => {
    const { run, scene } = shop();
    const ware = button(scene.stock[0].item.name.en).first();
    await inArena(run);
    await press(ware);
    await press(button('Buy and equip'));
    await expect.element(ware).toMatchTextContent('Sold');
    await expect.element(ware).toHaveFocus();
  });
});

test('a pasted link starts its seed with its fighter, whatever stands around it', async () => {
  await visit('/colosseum');
  await press(button('New game'));
  await page
    .getByRole('textbox', { name: 'Seed' })
    .fill('Beat this (http://localhost/colosseum?seed=ab12&fighter=berserker).');
  await expect.element(page.getByRole('radio', { name: 'Berserker', exact: false })).toBeChecked();
  await userEvent.keyboard('{Enter}');
  expect(storedRun()).toMatchObject({ seed: 'AB12', hero: { character: 'berserker' } });
});
