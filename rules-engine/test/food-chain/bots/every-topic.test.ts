import { expect, test } from 'vitest';
import { voiceAt } from '../../../src/food-chain/bots/words/voices.ts';
import { word } from '../../../src/food-chain/bots/words/wording.ts';
import { openStream, Random } from '../../../src/core/index.ts';
import { TOPICS } from '../../../src/food-chain/model/topics.ts';
import { Practice, ROUND_1 } from './practice.ts';

/** Any topic may be guessed for any line, so the names that it usually comes with may be missing. */
const namesFor = (listener, third) => [
  {},
  { isReply: true, asks: true },
  { addressed: [listener], seat: listener, role: 'lion', area: 'river' },
  { seat: third, role: 'rabbit', called: 'rabbit', asks: true },
  { seat: listener, otherSeat: 1, area: 'sky', otherArea: 'field' },
];

test.each([
  ['meeting', 'lion', 20],
  ['round1_forest', 'rabbit', ROUND_1],
  ['graveyard', 'lion', 281],
  ['blame', 'lion', 341],
])('in the %s, a bot that owes an answer has words for every topic', (channel, role, seconds) => {
  const practice = new Practice('rooms', role).at(seconds);
  const { table, view: own } = practice;
  const { game } = table;
  expect(own.chat.channel).toBe(channel);
  const [seat, third] = own.chat.to.slice(1);
  const speaker = {
    voice: voiceAt('rooms', seat),
    language: 'ko',
    roles: game.ruleset.roles,
    players: game.players,
    used: [],
    random: new Random(openStream('rooms', 'words')),
  };

  const unanswered = TOPICS.filter((topic) =>
    namesFor(seat, third).some((names) => {
      const remark = practice.remarkOn(seat, {
        cues: { topic, ...names },
        ...((names.addressed ?? names.isReply) && { addressed: [seat] }),
      });
      return !remark || word(remark.parts, speaker).text === '';
    }),
  );
  expect(unanswered).toEqual([]);
});
