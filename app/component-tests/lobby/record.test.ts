import { careerIn, fingerprintOf } from '@food-chain/rules-engine/documents';
import { replayOf } from '@food-chain/rules-engine/food-chain';
import { judgeFeats } from '@food-chain/rules-engine/food-chain/record';
import { afterEach, expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { paint, posterOf } from '#lib/food-chain/record/picture.ts';
import { describeWhy } from '#lib/food-chain/record/why.ts';
import { inMeeting } from '../../../rules-engine/test/food-chain/kit.ts';
import { expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, forgetServer, ME, MemoryLobby, visit } from './kit.ts';

afterEach(forgetServer);

const meeting = inMeeting();
const { seat } = meeting;
const replay = replayOf(
  meeting
    .say('snake', { kind: 'i-am', role: 'rabbit' })
    .say('crow', { kind: 'suspect', seat: seat('lion'), role: 'lion' })
    .say('otter', { kind: 'going', area: 'field' })
    .nextRound({ forest: ['lion'] })
    .attack('lion', 'snake')
    .attack('crocodile', 'otter')
    .until('blame').game,
);

function entry(id, animal, fields = {}) {
  const { name, icon } = replay.roles.find((role) => role.id === animal);
  const { won, death } = replay.players[seat(animal) - 1];
  const feats = judgeFeats(replay, seat(animal));
  const about = { origin: 'queue', rating: null, left: false, endedAt: { toMillis: () => 1e12 } };
  return {
    id,
    seat: seat(animal),
    role: { id: animal, name, icon },
    won,
    survived: !death,
    feats,
    ...about,
    ...fields,
  };
}
const RATED = entry('g', 'snake', { rating: { baseRate: 0.3, change: -12, points: 988, series: 'g' } });
const PEOPLE = [RATED, entry('few', 'hyena', { rating: 'few-people' })];
const PRACTICE = [entry('p', 'lion', { origin: 'practice' })];

function server() {
  const lobby = new MemoryLobby();
  lobby.store('history', [...PEOPLE, ...PRACTICE]);
  lobby.store('history people', PEOPLE);
  lobby.store('history practice', PRACTICE);
  lobby.store('career', careerIn([...PEOPLE, ...PRACTICE]));
  lobby.store('replay g', replay);
  lobby.store('finished g', RATED);
  return lobby;
}

async function photograph(name) {
  await screenshot(`${name}-phone`);
  await resize('desktop');
  await screenshot(`${name}-desktop`);
  await resize('phone');
}

test('games with people and practice are apart, with the rating and each animal’s feats', async () => {
  await visit(server(), '/history');
  await expect.element(page.getByRole('region', { name: 'Rating' })).toMatchTextContent('Rating 988');
  await expect
    .element(page.getByRole('link', { name: /Snake.*988 \(−12\).*Silver tongue/ }))
    .toHaveAttribute('href', '/replay/g');
  await expect.element(page.getByRole('link', { name: /Hyena.*fewer than 4 people/ })).toBeVisible();
  await expect.element(page.getByRole('link', { name: /Lion/ })).not.toBeInTheDocument();
  await expectAccessible();
  await photograph('history');

  await button(/Snake.*Feats: 1 of 3/).click();
  await expect
    .element(dialog('Snake'))
    .toMatchTextContent(/Be attacked twice in one game.\s*Not yet.*Silver tongue.*Earned ×1/s);
  await screenshot('feats');
  await button('Close').click();
  await page.getByRole('radio', { name: /Practice/ }).click();
  await expect.element(page.getByRole('link', { name: /Lion/ })).toBeVisible();
  await expect.element(page.getByRole('link', { name: /Snake/ })).not.toBeInTheDocument();
});

test('a newcomer sees the feats of the animals of every cast', async () => {
  const lobby = new MemoryLobby();
  lobby.store('career', null);
  lobby.setStatus({
    casts: [{ id: 'wild-13', name: { ko: '야생', en: 'Wild' }, live: 'wild-13', draft: null, seats: 13 }],
  });
  await visit(lobby, '/history');
  await expect.element(button(/Feats: 0 of 3/)).toHaveLength(18);
  await photograph('newcomer');
  await button(/Vulture/).click();
  await expect.element(dialog('Vulture')).toMatchTextContent('Feed on the dead 3 times in one game.');
});

test('the leaderboard marks the reader, shares a rank between equals, and shows names as text', async () => {
  const lobby = server();
  lobby.store('career', null);
  lobby.store('leaders', [
    { id: 'a', name: '<b>Hana</b>', points: 1100, games: 40 },
    { id: 'b', name: '아주아주긴이름을가진사람', points: 988, games: 12 },
    { id: fingerprintOf(ME, 'leaderboard'), name: 'Jin', points: 988, games: 1 },
  ]);
  await visit(lobby, '/leaderboard');
  await expect.element(page.getByRole('row', { name: '1 <b>Hana</b> 40 1100' })).toBeVisible();
  await expect.element(page.getByRole('row', { name: '2 Jin you 1 988' })).toBeVisible();
  await expect.element(page.getByRole('region', { name: 'Rating' })).toMatchTextContent('Rating 988');
  await expectAccessible();
  await photograph('leaderboard');
});

test('a replay marks what was said, and the seat of whoever played', async () => {
  const lobby = await visit(server(), '/replay/g');
  const list = (name) => page.getByRole('list', { name, exact: true });
  await expect.element(list('Claims')).toMatchTextContent(/\(Snake\)\s*you\s*I am the Rabbit.\s*False/);
  await expect.element(list('Accusations')).toMatchTextContent(/\(Lion\) is the Lion.\s*True/);
  await expect.element(list('Promises')).toMatchTextContent(/going to the field.\s*Broken/);
  await expectAccessible();

  lobby.store('finished g', null);
  lobby.store('replay g', { ...replay, talk: null });
  await expect.element(page.getByText('This replay is from before talk was kept.')).toBeVisible();
  await expect.element(page.getByText('you', { exact: true })).not.toBeInTheDocument();
});

test('one line says why each kind of goal was met or missed', () => {
  const players = replay.players.map(() => ({ nickname: { en: 'N' } }));
  const why = (animal) => describeWhy({ ...replay, players }, replay.players, seat(animal));
  expect(['deer', 'otter', 'lion', 'eagle', 'hyena', 'rat', 'snake'].map(why)).toEqual([
    'You had to survive, and you did.',
    'You had to survive, but N (Crocodile) ate you in round 1.',
    'You had to survive, but you died attacking N (Snake) in round 1.',
    'You had to survive, but you starved in round 2.',
    'You needed N (Lion) dead, and they died in round 1.',
    'You needed N (Lion) to win, but they lost.',
    'You needed 9 to die, but 5 did.',
  ]);
});

test('the last game says why, and makes a picture to save', async () => {
  await visit(server(), '/');
  await expect
    .element(page.getByRole('region', { name: 'Your last game' }))
    .toMatchTextContent(/You needed 9 to die.*988/s);
  await photograph('card');
  await button('Share').click();
  const picture = page.getByRole('img', {
    name: /I lost as the Snake. Best moment.*claimed to be the Rabbit/,
  });
  await expect.element(picture).toHaveProperty('naturalWidth', 1080);
  await expect
    .element(page.getByRole('link', { name: 'Save the picture' }))
    .toHaveAttribute('download', 'food-chain.png');
  await photograph('picture');
});

test('a designer’s animal, which has only an icon, is drawn in the picture', async () => {
  const poster = posterOf(replay, seat('deer'), true);
  const drawn = async (icon) => (await paint({ ...poster, role: { ...poster.role, icon } })).size;
  expect(await drawn('fox')).not.toBe(await drawn('bear'));
});
