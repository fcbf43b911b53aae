import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TOPICS } from '@food-chain/rules-engine/food-chain/topics';
import { rank, unpack } from '../../rules-engine/src/food-chain/talk/topics/weights.ts';
import {
  LANGUAGE_FILES,
  parseExamples,
  readExamples,
  scoreExamples,
  stampOf,
} from '../fit-topics/examples.ts';
import { fit } from '../fit-topics/fit.ts';

describe.each(LANGUAGE_FILES)('the %s weights', (name) => {
  test('were fitted to today’s examples and topics, or else run `npm run fit-topics`', async () => {
    const file = new URL(`../../rules-engine/content/food-chain/weights/${name}.json`, import.meta.url);
    expect(JSON.parse(readFileSync(file, 'utf8')).stamp).toBe(
      stampOf(await readExamples(`examples/${name}`)),
    );
  });

  test('have twenty examples or more of each topic', async () => {
    const examples = await readExamples(`examples/${name}`);
    const counts = Map.groupBy(examples, ({ topic }) => topic);
    expect(TOPICS.filter((topic) => (counts.get(topic)?.length ?? 0) < 20)).toEqual([]);
  });

  test('find the topic and the listener of most lines that they were not fitted to', async () => {
    const seen = new Set((await readExamples(`examples/${name}`)).map(({ text }) => text));
    const unseen = await readExamples(`unseen/${name}`);
    expect(unseen.filter(({ text }) => seen.has(text))).toEqual([]);
    const { topics, listeners } = scoreExamples(unseen);
    expect(topics).toBeGreaterThan(0.6);
    expect(listeners).toBeGreaterThan(0.8);
  });
});

test('fitting finds the feature that tells two labels apart, the same way each time', () => {
  const cases = Array.from({ length: 40 }, (_, index) => ({
    features: ['both', index % 2 === 0 ? 'even' : 'odd'],
    label: index % 2,
  }));
  const lines = fit(cases, 2);
  expect(fit(cases, 2)).toEqual(lines);
  const best = (features) => rank(unpack(lines), features, ['a', 'b'])[0];
  expect([best(['both', 'even']).label, best(['both', 'odd']).label]).toEqual(['a', 'b']);
  expect(best(['both', 'odd']).chance).toBeGreaterThan(0.7);
  expect(best(['unknown']).chance).toBe(0.5);
});

test('an example is read whatever its case and spacing, and keeps a bar in its text', () => {
  expect(parseExamples(['# note', '', '[ Thanks ]', 'First|3번 고마워 | 진짜'], 'a.txt')).toEqual([
    { topic: 'thanks', listener: 'first', text: '3번 고마워 | 진짜' },
  ]);
});

test.each([
  [['[thank]'], 'a.txt, line 1: "thank" is no topic.'],
  [['room | hi'], 'a.txt, line 1: write an example under its [topic]'],
  [['[greet]', 'hi there'], 'a.txt, line 2: write an example under its [topic]'],
  [['[greet]', 'all | hi'], 'a.txt, line 2: "all" is no listener.'],
])('the examples %j are refused by their line', (lines, message) => {
  expect(() => parseExamples(lines, 'a.txt')).toThrow(message);
});
