import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { takeTurn } from '../../../src/food-chain/bots/bot.ts';
import { deduceTogether } from '../../../src/food-chain/bots/think/facts.ts';
import { recall } from '../../../src/food-chain/bots/think/memory.ts';
import { couldBe } from '../../../src/food-chain/bots/think/trust.ts';
import { signalsOf } from '../../../src/food-chain/bots/words/part.ts';
import { hear, view } from '../../../src/food-chain/index.ts';
import { openTable, playUntil, tableSchema } from '../../../src/food-chain/table/index.ts';
import { RULEBOOK } from '../kit.ts';
import { Practice } from './practice.ts';
import { share } from './turn.ts';

/** A whole game with a person who says nothing, and the longest that they sat with company and no line. */
function idleGame(role, language) {
  const game = new Practice(`${role} ${language}`, role, { language });
  let [quietSince, longestSilence] = [0, 0];
  for (let second = 1; game.view.phase.kind !== 'over'; second++) {
    const isAlone = game.at(second).view.chat?.to.length === 1;
    quietSince = Math.max(quietSince, isAlone ? game.now : (game.read.at(-1)?.at ?? 0));
    longestSilence = Math.max(longestSilence, game.now - quietSince);
  }
  return Object.assign(game, { longestSilence });
}

const words = ({ text }) => text.split(' ').length;

describe.each(['ko', 'en'])('a table in %s', (language) => {
  const games = ['lion', 'snake', 'crow', 'deer', 'rat', 'eagle'].map((role) => idleGame(role, language));
  const lines = games.flatMap((game) => game.read);

  test('never leaves a person with company 25 s in silence, and never floods them', () => {
    for (const { longestSilence, read } of games) {
      expect(longestSilence).toBeLessThan(25_000);
      const inTenSeconds = read.map(
        ({ at }) => read.filter((line) => line.at >= at && line.at < at + 10_000).length,
      );
      expect(Math.max(...inTenSeconds)).toBeLessThanOrEqual(10);
    }
  });

  test('speaks in short lines that are seldom repeated', () => {
    expect(lines.map(words).sort((a, b) => a - b)[lines.length >> 1]).toBeLessThanOrEqual(5);
    for (const { read } of games) {
      const longer = read.filter((line) => words(line) >= 3).map(({ text }) => text);
      expect(new Set(longer).size / longer.length).toBeGreaterThanOrEqual(0.9);
    }
    expect(share(lines.map(({ text }) => /[ㄱ-힣]/.test(text)))).toBe(Number(language === 'ko'));
  });

  test('is read back as it was meant', () => {
    const isReadBack = games.flatMap(({ read, view }) =>
      read.map(({ text, signals }) => isDeepStrictEqual(hear(text, view), signals)),
    );
    expect(share(isReadBack)).toBeGreaterThanOrEqual(0.9);
  });

  test('talks in the graveyard and in blame time, and tells the truth there', () => {
    for (const game of games) {
      expect(game.read.filter(({ channel }) => channel === 'blame').length).toBeGreaterThanOrEqual(3);
      for (const { seat, channel, signals } of game.read) {
        const claim = ['graveyard', 'blame'].includes(channel) && signals.find(({ kind }) => kind === 'i-am');
        if (claim) expect(claim.role).toBe(game.player(seat).role);
      }
    }
    expect(lines.filter(({ channel }) => channel === 'graveyard').length).toBeGreaterThan(20);
  });
});

test('no bot says what its hearers have seen disproved, or changes a story that still stands', () => {
  let claims = 0;
  for (let deal = 0; deal < 25; deal++) {
    const told = new Map();
    const opened = openTable({ ruleset: RULEBOOK, seed: `lies ${deal}`, people: [], at: 0 });
    const { game } = playUntil(opened, 0, 0, (bot, senses, ...rest) => {
      const turn = takeTurn(bot, senses, ...rest);
      const { me, chat } = senses.view;
      if (!turn.remark || turn.remark.whispered) return turn;
      const hearers = chat.to.filter((seat) => seat !== me.seat);
      const seen = { view: senses.view, possible: deduceTogether(senses.view, recall(senses.view), hearers) };
      for (const signal of turn.remark.parts.flatMap(signalsOf)) {
        if (signal.kind !== 'i-am' && signal.kind !== 'they-are') continue;
        claims++;
        expect(couldBe(seen, signal.seat ?? me.seat, signal.role)).toBe(true);
        if (signal.kind !== 'i-am') continue;
        const before = told.get(me.seat);
        const isHeardAgain = before?.hearers.some((seat) => hearers.includes(seat));
        if (isHeardAgain && before.role !== signal.role) expect(signal.role).toBe(me.role);
        told.set(me.seat, { role: signal.role, hearers });
      }
      return turn;
    });
    expect(view(game, 1).results).not.toBeNull();
  }
  expect(claims).toBeGreaterThan(200);
});

test('a flurry of whispers between bots does not keep the room silent', () => {
  const { read } = new Practice('m12', 'snake').at(60);
  expect(read.at(-1).at).toBeGreaterThan(50_000);
});

test('words are made only where a person reads them', () => {
  expect(playUntil(openTable({ ruleset: RULEBOOK, seed: 'a', people: [], at: 0 }), 0, 0).botLines).toEqual(
    [],
  );
  const { table } = new Practice('a', 'snake').at(200);
  const worded = table.botLines.map(({ statement }) => table.game.statements[statement]);
  expect(worded).toEqual(table.game.statements.filter(({ to }) => to.includes(1)));
});

test('a table is stored whole while bots are typing', () => {
  const { table } = new Practice('a', 'deer').at(20).says('다들 누구 봤어?').at(22.5);
  expect(table.floor.map(({ kind }) => kind)).toContain('send');
  expect(tableSchema.parse(JSON.parse(JSON.stringify(table)))).toEqual(table);
});

test('the language changes the words, and a seed gives the same evening again', () => {
  const texts = (language) =>
    new Practice('a', 'deer', { language })
      .at(5)
      .says('hi')
      .at(60)
      .read.map(({ text }) => text);
  expect(texts('ko')).toEqual(texts('ko'));
  expect(texts('en')).not.toEqual(texts('ko'));
});

test('the graveyard does not talk through a stall of the server', () => {
  const { table, view } = new Practice('rooms', 'lion').at(269);
  expect(view.chat.channel).toBe('graveyard');
  const anHourLate = table.game.phase.deadline + 3_600_000;
  const said = playUntil(table, anHourLate, anHourLate).game.statements.length - table.game.statements.length;
  expect(said).toBeLessThan(10);
});
