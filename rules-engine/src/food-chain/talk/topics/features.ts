import type { ReadLine } from '../read.ts';
import { withBlanks } from './blanks.ts';

/** Where a line is said. The same words mean other things once the speaker is dead. */
export const ROOMS = ['meeting', 'round', 'graveyard', 'blame'] as const;
export type Room = (typeof ROOMS)[number];

/** All that is noticed in a line. Each has a weight for the topics that it speaks for. */
export function featuresOf(line: ReadLine, room: Room): string[] {
  const blanked = withBlanks(line).replace(/(\D)\1{2,}/g, '$1$1');
  const words = blanked.split(' ').filter((word) => word !== '.' && word !== ',');
  return [
    ...new Set([
      '',
      `room:${room}`,
      `words:${Math.min(words.length, 6)}`,
      ...line.emoji,
      ...grammarOf(line),
      ...aroundNames(line),
      ...(line.language === 'en' ? englishOf(words) : koreanOf(words)),
    ]),
  ];
}

function grammarOf({ signals, words, roles, seats, ...reading }: ReadLine): string[] {
  const tags = words.map(([tag = '']) => tag).filter((tag) => !['unknown', 'pause', '.', ','].includes(tag));
  const flags = ['asks', 'saysYou', 'saysEveryone', 'youAre', 'calledRole', 'looseSeat', 'bare'] as const;
  return [
    ...signals.map(({ kind }) => `signal:${kind}`),
    `signals:${signals.map(({ kind }) => kind).join()}`,
    ...roles.map((role) => `role:${role}`),
    `seats:${seats.length},${reading.calledSeats.length}`,
    ...flags.filter((flag) => reading[flag]).map((flag) => `is:${flag}`),
    ...words.flatMap(([tag, ...marks]) => marks.flatMap((mark) => [`+${mark}`, `<${tag}+${mark}`])),
    ...[...runs(['^', ...tags, '$'], 1, 3, ' '), ...pairs(tags)].map((run) => `<${run}`),
  ];
}

/** What stands beside each of the first two players, which shows whether they are spoken to or of. */
function aroundNames({ words }: ReadLine): string[] {
  const tags = ['^', ...words.map((word) => word.join('+')), '$', '$'];
  const places = tags.flatMap((tag, at) => (/^seat/i.test(tag) ? at : []));
  return places.slice(0, 2).flatMap((at, index) => {
    const [before, name, next, further] = tags.slice(at - 1, at + 3);
    const sentence =
      tags
        .slice(at)
        .join(' ')
        .split(/ (?:\.|Q|pause|question-mark) /)[0] ?? '';
    return [
      `${before} _`,
      `${name}`,
      `_ ${next}`,
      `${before} _ ${next}`,
      `_ ${next} ${further}`,
      `you:${/ (you|ur)/.test(sentence)}`,
    ].map((around) => `name${index}:${around}`);
  });
}

/** Spaces are often left out, and an ending changes the last letters of a syllable. */
function koreanOf(words: readonly string[]): string[] {
  const joined = `^${words.join('')}$`;
  return [
    ...runs([...joined], 1, 3),
    ...words.flatMap((word) => [
      `[${word}]`,
      `[${word.slice(0, 1)}`,
      `[${word.slice(0, 2)}`,
      `${word.slice(-1)}]`,
    ]),
  ];
}

function englishOf(words: readonly string[]): string[] {
  return [
    ...runs(['^', ...words, '$'], 1, 2, ' '),
    ...words.flatMap((word) => runs([...`[${word}]`], 4, 4).map((run) => `~${run}`)),
  ];
}

function runs(items: readonly string[], least: number, most: number, separator = ''): string[] {
  const found = [];
  for (let length = least; length <= most; length++)
    for (let at = 0; at + length <= items.length; at++)
      found.push(items.slice(at, at + length).join(separator));
  return found;
}

/** Two words with up to three between them, as in "why … attack". */
function pairs(items: readonly string[]): string[] {
  return items.flatMap((first, at) => items.slice(at + 2, at + 5).map((second) => `${first}…${second}`));
}
