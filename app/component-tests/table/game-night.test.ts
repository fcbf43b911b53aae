import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { m } from '#lib/paraglide/messages.js';
import { expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, input, log, press, region, sitAs, timer, token } from '../kit/table.ts';

const house = (rules) => ({ predatorsToPeople: false, openMap: false, holdsBlame: false, ...rules });
const sees = (text) => expect.element(page.getByText(text, { exact: false }).first()).toBeVisible();
const openMap = page.getByRole('group', { name: 'The whole map' });

async function eatenDeer(rules) {
  const link = await sitAs('deer', { house: house(rules) });
  link.skipTo('round1');
  link.act('lion', { type: 'attack', target: link.seat('deer') });
  return link;
}

test('a pause stops the clock and covers the stage, and leaves the chat open', async () => {
  const link = await sitAs('deer', { house: house({ predatorsToPeople: true }) });
  await expect.element(log).toMatchTextContent('The predators were dealt to people');
  link.wait(20);
  link.order('pause');
  link.wait(100);
  await sees('It starts again in 3:20 at the latest');
  await expect.element(timer).toHaveTextContent('40');
  await expect.element(log).toMatchTextContent('The host paused the game.');
  await expect.element(region('table_stage')).not.toBeInTheDocument();
  await expect.element(input).toBeEnabled();
  await expectAccessible();
  await screenshot('night-paused');

  link.order('resume');
  await sees('about to go on');
  link.wait(4);
  await expect.element(region('table_stage')).toBeVisible();
  await expect.element(timer).toHaveTextContent('39');
  link.order('abort');
  await sees('Game aborted');
});

test('a pause that runs out is announced', async () => {
  const link = await sitAs('deer', { house: house({}) });
  link.order('pause');
  await expect.element(page.getByRole('alert')).toMatchTextContent('The host paused the game.');
  link.wait(301);
  await expect.element(page.getByRole('alert')).toMatchTextContent('Strategy meeting');
});

test('a held blame time counts only its last minute, and a line typed as it ends stays in the box', async () => {
  const link = await sitAs('deer', { house: house({ holdsBlame: true }), settings: { blameSeconds: 600 } });
  link.skipTo('blame');
  await expect.element(timer).toHaveTextContent('∞');
  await input.fill('it was you');
  link.order('move-on');
  await expect.element(timer).not.toBeInTheDocument();
  await expect.element(input).toHaveValue('it was you');
});

test('the dead bet, and the results name the best bettor', async () => {
  const link = await eatenDeer({});
  await press(button('night_bet'));
  expect(openMap.query()).toBeNull();
  await screenshot('night-bet');
  await press(token(link.seat('otter'), dialog));
  await sees(`On ${link.nickname('otter')}`);
  await press(button('table_secrets_hide'));
  await expect.element(button('night_bet')).toBeVisible();
  link.names = link.view.players.map(({ seat }) => (seat === link.seat('deer') ? 'Ana' : null));
  link.skipTo('blame');
  await sees('Best bettor: Ana (+2 garnets)');
});

test('the open map shows every animal and far-off attacks, unless secrets are hidden', async () => {
  const link = await eatenDeer({ openMap: true });
  link.act('crocodile', { type: 'attack', target: link.seat('otter') });
  await expect.element(token(link.seat('eagle'), openMap)).toMatchTextContent('Eagle');
  await expect
    .element(openMap)
    .toMatchTextContent(new RegExp(`${link.nickname('crocodile')}[^.]*${link.nickname('otter')}`));
  await expectAccessible();
  await screenshot('night-open-map');
  await resize('sideways');
  for (const animal of ['eagle', 'crocodile'])
    await expect.element(token(link.seat(animal), openMap)).toBeInViewport({ ratio: 0.95 });
  await press(token(link.seat('eagle'), openMap));
  await expect.element(dialog).toMatchTextContent(m.table_fact_sure({ role: 'Eagle' }));
  await press(button('common_close'), button('table_secrets_hide'));
  await expect.element(openMap).not.toBeInTheDocument();
});
