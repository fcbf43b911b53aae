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

const withTraits = (id, traits) => ROLES.map((role) => (role.id === id ? { ...role, ...traits } : role));

test('a wager is sent once two players are picked and confirmed, even from the graveyard', async () => {
  const link = await sitAs('otter', { roles: withTraits('otter', { wagers: true, win: { kind: 'wager' } }) });
  link.skipTo('round1');
  link.act('crocodile', { type: 'attack', target: link.seat('otter') });
  link.skipTo('move2');
  const { wager } = link.view.me.abilities;
  const pair = link.view.legal.use.wager.find((seats) => seats.every((seat) => !wager.includes(seat)));
  await press(named(/^Wager: /), token(wager[0], dialog));
  await expect.element(button('ability_pair_more')).toBeDisabled();
  await press(token(pair[1], dialog), token(pair[0], dialog));
  await expectAccessible();
  await screenshot('wager-sheet');
  expect(link.commands).toEqual([]);
  await press(button('ability_pair_confirm'));
  await expect.poll(() => link.view.me.abilities.wager).toEqual(pair);
  await screenshot('wager-dead');
});

test('an animal is offered its stray and its peek in round 2, and reads whom it scavenged', async () => {
  const link = await sitAs('rat', {
    roles: withTraits('rat', { strays: 1, roundPeeks: 1, scavenges: true }),
  });
  link.act('rat', { type: 'move', area: 'field' });
  link.skipTo('round1');
  link.act('lion', { type: 'attack', target: link.seat('deer') });
  await expect
    .element(log)
    .toMatchTextContent(`what was left of ${link.nickname('deer')}. True animal: Deer`);
  link.skipTo('move2');
  await expect.element(region('table_stage')).toMatchTextContent('spend a stray');
  await screenshot('stray-move');
  link.skipTo('round2');
  await press(token(link.seat('snake')), button('table_peek', dialog));
  await expect.poll(() => link.view.me.peeks).toMatchObject([{ seen: 'snake', round: 2 }]);
});
