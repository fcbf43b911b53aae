import rolesCsv from '@food-chain/rules-engine/content/food-chain/roles.js';
import type { Command } from '@food-chain/rules-engine/food-chain';
import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';
import { expect, test } from 'vitest';
import {
  beginGuidedGame,
  lessonOf,
  nextLesson,
  pupilSends,
  pupilView,
  seatOf,
  type GuidedGame,
} from '../../src/lib/food-chain/learn/tutorial/guided-game.ts';
import type { LessonId } from '../../src/lib/food-chain/learn/tutorial/lessons.ts';

function send(guided: GuidedGame, command: Command) {
  const sent = pupilSends(guided, command);
  if (!sent.ok) throw new Error(sent.error);
  return sent.value;
}

function obey(guided: GuidedGame) {
  const { task } = lessonOf(guided);
  if (task.type === 'move') return send(guided, task);
  return 'target' in task ? send(guided, { type: task.type, target: seatOf(guided, task.target) }) : guided;
}

function upTo(id: LessonId) {
  let guided = beginGuidedGame(defaultRuleset(rolesCsv), 'en');
  while (lessonOf(guided).id !== id) guided = nextLesson(obey(guided));
  return guided;
}

const attack = (guided: GuidedGame, role: string) =>
  send(guided, { type: 'attack', target: seatOf(guided, role) });

test('a newcomer who follows the guide wins, and so does the dead plover', () => {
  const { results } = pupilView(upTo('results'));
  expect(results?.find(({ role }) => role === 'crocodile')).toMatchObject({ won: true, death: null });
  expect(results?.find(({ role }) => role === 'plover')).toMatchObject({
    won: true,
    death: { cause: 'backfire' },
  });
});

test('the game does what the guide says of it', () => {
  expect(pupilView(upTo('signal')).me.peeks).toMatchObject([{ seen: 'snake' }]);
  expect(pupilView(upTo('fed')).me.ate).toBe(true);
  expect(pupilView(upTo('home')).legal.move).toEqual(['river']);
  expect(pupilView(upTo('gift')).me).toMatchObject({ ate: true, attacksLeft: 1 });
  expect(upTo('shield').table.game.log.at(-1)?.reason).toBe('alliance');
  const alone = upTo('alone');
  expect(pupilView(alone).me.hunger).toBe(1);
  expect(new Set(pupilView(alone).legal.attack)).toEqual(
    new Set([seatOf(alone, 'otter'), seatOf(alone, 'snake')]),
  );
});

test('an attack off the script is a mishap, named for how it ended', () => {
  expect(attack(upTo('hunt'), 'snake').standing).toBe('venom');
  expect(attack(upTo('stronger'), 'lion').standing).toBe('backfire');
  expect(attack(upTo('stronger'), 'otter').standing).toBe('stray');
});

test('the wrong area can be corrected, and the right one cannot be undone', () => {
  const astray = send(upTo('move'), { type: 'move', area: 'field' });
  expect(astray.standing).toBe('learning');
  const done = send(astray, { type: 'move', area: 'forest' });
  expect(done.standing).toBe('done');
  expect(pupilSends(done, { type: 'move', area: 'field' })).toEqual({ ok: false, error: 'too-late' });
});
