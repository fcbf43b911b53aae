import { expect, onTestFinished, test } from 'vitest';
import { commands, page, userEvent } from 'vitest/browser';
import { language } from '#lib/ui/language.svelte.ts';
import { expectAccessible, resize } from '../kit/screen.ts';
import { button, dialog, habitat, log, press, region, ROLES, sitAs, token } from '../kit/table.ts';

const all = (selector) => [...document.querySelectorAll(selector)];
const bubbles = () => all('[data-bubble]').map(({ dataset }) => dataset.bubble);
const moment = () => document.querySelector('[data-moment]');
const figureAt = (seat) => document.querySelector(`[data-seat="${seat}"] [data-drawing]`);

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

test('open talk is a bubble over its speaker, and a whisper is a wordless arc from face to face', async () => {
  const link = await sitAs('deer');
  link.say('lion', 'first');
  link.say('lion', '<b>second</b>');
  link.whisper('rat', 'deer', 'secret');
  await expect.poll(bubbles).toEqual(['<b>second</b>']);
  const bubble = all('[data-bubble]')[0].parentElement.getBoundingClientRect();
  const speaker = centreOf(figureAt(link.seat('lion')));
  expect([bubble.left < speaker.x, speaker.x < bubble.right, bubble.bottom < speaker.y]).toEqual([
    true,
    true,
    true,
  ]);

  const [shaft] = all('[data-arc="whisper"] .shaft');
  const nearestTo = (length) => {
    const { x, y } = shaft.getPointAtLength(length).matrixTransform(shaft.getScreenCTM());
    const distance = ({ seat }) => Math.hypot(centreOf(figureAt(seat)).x - x, centreOf(figureAt(seat)).y - y);
    return link.view.players.toSorted((a, b) => distance(a) - distance(b))[0].seat;
  };
  expect([0, shaft.getTotalLength()].map(nearestTo)).toEqual([link.seat('rat'), link.seat('deer')]);
  await expectAccessible();
});

test.each(['phone', 'sideways', 'desktop'])(
  'on a %s screen, a bubble covers nobody in the row behind',
  async (size) => {
    await resize(size);
    const link = await sitAs('deer');
    const last = ROLES.find(({ id }) => link.seat(id) === ROLES.length);
    link.say(last.id, 'I am the rabbit, so let us all meet in the forest');
    await expect.poll(bubbles).toHaveLength(1);
    const { top } = all('[data-bubble]')[0].parentElement.getBoundingClientRect();
    const figures = all('[data-seat]').map((figure) => figure.getBoundingClientRect());
    const feetBehind = figures.map(({ bottom }) => bottom).filter((bottom) => bottom < figures.at(-1).top);
    expect(top).toBeGreaterThan(Math.max(...feetBehind) - 2);
  },
);

test.each([
  ['no-preference', 1],
  ['reduce', 0],
])('with reduced motion at %s, an attack is an arrow and %i lunge', async (reducedMotion, lunges) => {
  await commands.emulateMedia({ reducedMotion });
  onTestFinished(() => commands.emulateMedia({ reducedMotion: 'reduce' }));
  const link = await sitAs('hyena');
  link.skipTo('round1');
  await expect.element(region('table_stage')).toMatchTextContent('Tap a player to attack');
  await expect.element(token(link.seat('lion'))).toBeVisible();
  const attacker = figureAt(link.seat('lion'));
  const moves = [];
  attacker.animate = (frames) => moves.push(frames);
  link.act('lion', { type: 'attack', target: link.seat('deer') });
  await expect.poll(() => all('[data-arc="attack"]')).toHaveLength(1);
  expect(moves).toHaveLength(lunges);
});

test('your death is told to you beside the rulebook’s line, and shows no animal while secrets are hidden', async () => {
  language.current = 'ko';
  const link = await sitAs('deer');
  const [lion, deer] = ['lion', 'deer'].map((animal) => link.nickname(animal, 'ko'));
  await press(button('table_secrets_hide'));
  link.skipTo('round1');
  const masks = ['lion', 'deer'].map((animal) => figureAt(link.seat(animal)).querySelector('img').src);
  link.act('lion', { type: 'attack', target: link.seat('deer') });
  await expect.poll(moment).not.toBeNull();
  expect([...moment().querySelectorAll('img')].map(({ src }) => src)).toEqual(masks);
  for (const place of [moment(), log, page.getByRole('alert')]) {
    await expect.element(place).toMatchTextContent(`${lion}에게 잡아먹혔습니다!`);
    await expect
      .element(place)
      .toMatchTextContent(`${lion}님이 ${deer}님을 공격했습니다. ${deer}님이 사망했습니다.`);
  }
});

test('starving is not told while secrets are hidden, since only a predator starves', async () => {
  const link = await sitAs('lion');
  await press(button('table_secrets_hide'));
  link.skipTo('move2');
  await expect.element(log).toMatchTextContent('You died');
  await expect.element(page.getByRole('main')).not.toMatchTextContent('starved');
  await press(button('table_secrets_show'));
  await expect.element(log).toMatchTextContent('You starved!');
});

test('the end is told to you, and each result keeps its seat number, with a friend’s name first', async () => {
  const link = await sitAs('deer');
  link.names = link.view.players.map(({ seat }) => (seat === link.seat('deer') ? '지민' : null));
  link.skipTo('blame');
  await expect.poll(() => moment()?.textContent).toContain('You won as the Deer!');
  await userEvent.keyboard('{Escape}');
  expect(moment()).toBeNull();
  await expect
    .element(page.getByRole('list', { name: 'Winners' }).getByRole('button').first())
    .toHaveAccessibleName(`${link.seat('deer')} 지민 Deer ${link.nickname('deer')} Survived`);
  await expect.element(token(link.seat('lion'))).toMatchTextContent('Lion');
  await expectAccessible();
});

test('the card says who helps, who hunts and what to do first', async () => {
  const link = await sitAs('crocodile');
  await press(token(link.seat('crocodile')));
  await expect
    .element(dialog)
    .toMatchTextContent(
      /Who helps you\s*Plover\s*Who hunts you\s*Lion\s*What to do first\s*Start hunting in the Forest/,
    );
});

test('a habitat that the cast closes is named on the map, and cannot be chosen', async () => {
  const roles = ROLES.filter(({ home }) => home === 'field' || home === 'forest');
  const link = await sitAs('deer', { roles, settings: { closed: ['river'] } });
  link.skipTo('move1');
  await expect.element(region('table_stage')).toMatchTextContent('River · Closed');
  await expect.element(habitat('river')).not.toBeInTheDocument();
  await expect.element(habitat('sky')).toBeVisible();
});
