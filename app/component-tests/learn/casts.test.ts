import { Simulation } from '@food-chain/rules-engine/food-chain/bots';
import { reviewDesign, SHIPPED_DESIGN } from '@food-chain/rules-engine/food-chain/design';
import { afterEach, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import Balance from '../../src/routes/balance/+page.svelte';
import Rules from '../../src/routes/rules/+page.svelte';
import { goto, page as route } from '../kit/router.svelte.ts';
import { expectAccessible, render, resize, screenshot } from '../kit/screen.ts';
import { forgetServer, MemoryLobby } from '../lobby/kit.ts';

const named = (nameEn, animals, changes) => ({ nameKo: nameEn, nameEn, animals, changes, enabled: true });
const casts = {
  small: named('Small', 'lion hyena deer goat raccoon', 'closed=sky river'),
  broken: named('Broken', 'lion hyena deer goat dodo', ''),
};
const { status, unstored } = reviewDesign(
  { ...SHIPPED_DESIGN, casts },
  { status: null, publications: [], rulesets: [] },
);
const found = (current) => (onChange) => (onChange({ current, problem: null }), () => undefined);

async function open(Page, address) {
  const link = Object.assign(new MemoryLobby(), {
    rulesetStatus: () => found(status),
    ruleset: (hash) => found(unstored.get(hash)),
    balance: (hash) => found(new Simulation(unstored.get(hash), '1').play(4)),
    results: () => found(null),
  });
  await goto(address);
  Object.assign(lobby, { started: true, link });
  await render(Page);
}

const select = page.getByRole('combobox', { name: 'Cast' });
const main = page.getByRole('main');

afterEach(forgetServer);

test('the rules page follows the cast that is chosen, and keeps it in the address', async () => {
  await open(Rules, '/rules');
  await expect.element(main).toMatchTextContent('Venom (Snake)');
  await select.selectOptions('small');
  await expect.element(main).toMatchTextContent('Closed to everyone in this cast: River, Sky.');
  await expect.element(main).toMatchTextContent(/Stray \(Goat\).*Wager \(Raccoon\)/s);
  expect(route.url.search).toBe('?cast=small');
  await screenshot('rules-cast');
});

test("the balance page shows a cast against the band, its warning, and every cast's errors", async () => {
  await open(Balance, '/balance?cast=small');
  for (const words of [
    'Target band, 25–65%',
    'Outside the target band: ',
    'Rounds spent alone',
    'The alliance has one member, deer',
    'casts/broken › animals = "dodo"',
  ])
    await expect.element(main).toMatchTextContent(words);
  await expectAccessible();
  await screenshot('balance-cast');
  await resize('desktop');
  await screenshot('balance-cast-desktop');
  await select.selectOptions('broken');
  await expect.element(main).toMatchTextContent('has never been published');
});
