import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { doubleTap, expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, log, press, region, sitAs, token } from '../kit/table.ts';

test('the notebook fills in claims, hearsay and peeks, and doubts a peek while a chameleon is about', async () => {
  const link = await sitAs('deer');
  link.say('lion', 'I am the otter');
  link.say('rat', `${link.seat('lion')} is the snake`);
  await press(token(link.seat('lion')), button('table_peek'), button('table_notebook'));
  const entry = dialog.getByRole('button').filter({ hasText: /Claims: Otter/ });
  await expect.element(entry).toMatchTextContent(link.nickname('lion'));
  await expect.element(entry).toMatchTextContent(`${link.nickname('rat')} says: Snake`);
  await expect.element(entry).toMatchTextContent('Peeked: Lion, or the Chameleon in disguise');
  await screenshot('notebook');
  await expectAccessible();
});

test('role and goal are one tap away, and one control hides every secret', async () => {
  const link = await sitAs('deer');
  const self = region('table_card_title');
  link.whisper('lion', 'deer', 'psst');
  await press(token(link.seat('lion')), button('table_peek'), self.getByRole('button').first());
  await expect.element(dialog).toMatchTextContent('Survive to the end');
  await press(button('table_card_done'));
  const secrets = [/Survive to the end/, /You peeked/, /psst/, /Deer/, /Lion/];
  for (const secret of secrets) await expect.element(page.getByRole('main')).toMatchTextContent(secret);
  await press(button('table_secrets_hide'));
  for (const secret of secrets) await expect.element(page.getByRole('main')).not.toMatchTextContent(secret);
  await expect.element(log).toMatchTextContent(`${link.nickname('lion')} whispered to`);
});

test.each([
  ['total', 'does not lower it'],
  ['consecutive', 'sets hunger back to nothing'],
])('the rules in the menu are this table’s (hunger: %s)', async (hungerRule, words) => {
  await sitAs('deer', { settings: { hungerRule, rounds: 3 } });
  await press(button('table_menu'), button('table_menu_rules'));
  await expect.element(dialog.getByRole('region', { name: 'Hunger' })).toMatchTextContent(words);
  await expect.element(dialog).toMatchTextContent('Rounds: 3');
  await expect.element(dialog).toMatchTextContent('Bots understand what you type');
});

test('leaving is asked about first, and then offers the queue', async () => {
  const onrequeue = vi.fn();
  const link = await sitAs('deer', { onleft: vi.fn(), onrequeue });
  await press(button('table_menu'));
  await expectAccessible();
  await doubleTap(button('table_leave'));
  await expectAccessible();
  expect(link.commands).toEqual([]);
  await press(button('table_leave_requeue'));
  expect(link.commands).toEqual([{ type: 'leave' }]);
  expect(onrequeue).toHaveBeenCalledOnce();
});

test.each(['meeting', 'round1'])(
  'a double tap on a player in the lowest row only opens their sheet (%s)',
  async (phase) => {
    await resize([390, 720]);
    const link = await sitAs('rat');
    for (const animal of [
      'lion',
      'crocodile',
      'eagle',
      'hyena',
      'plover',
      'crow',
      'mallard',
      'otter',
      'deer',
    ])
      link.act(animal, { type: 'move', area: 'forest' });
    link.skipTo(phase);
    const seat = link.seat('rat') === 12 ? 13 : 12;
    await doubleTap(token(seat));
    await expect.element(dialog).toMatchTextContent(`Seat ${seat}`);
    expect([link.commands, link.messages]).toEqual([[], []]);
  },
);
