import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, log, press, region, ROLES, sitAs, token } from '../kit/table.ts';

const named = (name, within = page) => within.getByRole('button', { name });

test('the chameleon picks an animal, and the crow a player', async () => {
  const roles = ROLES.map((role) => (role.id === 'crow' ? { ...role, disguises: true } : role));
  const link = await sitAs('crow', { roles });
  await press(named(/^Disguise: /), named('Snake', dialog));
  await expect.element(named('Disguise: Snake')).toBeVisible();

  const seat = link.view.legal.use.prediction.find((other) => other !== link.view.me.abilities.prediction);
  await press(named(/^Prediction: /), token(seat, dialog));
  await expect.poll(() => link.view.me.abilities).toEqual({ disguise: 'snake', prediction: seat });
});

test('an animal with a shell withdraws during the move, and is told so in the round', async () => {
  const roles = ROLES.map((role) => (role.id === 'otter' ? { ...role, shells: 1 } : role));
  const link = await sitAs('otter', { roles });
  link.skipTo('move1');
  await expect.element(named('Shell: 1 left')).toBeVisible();
  await screenshot('shell-move');
  await press(named('Shell: 1 left'));
  await expect.element(dialog).toBeVisible();
  await expectAccessible();
  await screenshot('shell-sheet');
  await press(button('table_ability_yes'));
  await expect.element(named('Shell: withdrawing')).toBeVisible();

  link.skipTo('round1');
  await expect.element(region('table_stage')).toMatchTextContent('You are in your shell');
  await resize('desktop');
  await screenshot('shell-round');
});

test('a player who comes back reads what the bot did in their seat', async () => {
  const link = await sitAs('chameleon');
  link.setAway(true);
  link.skipTo('round1');
  link.setAway(false);
  await expect.element(log).toMatchTextContent(/a bot chose for you\. Disguise: \w+/);
  await expect.element(log).toMatchTextContent(/a bot peeked at \w+/);
  await expect.element(log).toMatchTextContent(/a bot chose where you go: \w+/);
  await screenshot('minded');
});
