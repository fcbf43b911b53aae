import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { meaningOf } from './meaning.ts';
import { splitWords, type Dictionary } from './split.ts';
import { areasIn, holds, isAny, isPause, rolesIn, seatsIn, type Word } from './word.ts';

export function readEnglish(line: string, dictionary: Dictionary, names: Names): Reading {
  const words = splitWords(line, dictionary, names);
  const content = words.filter((word) => !isPause(word) && !isAny(word, 'maybe', 'please', 'round'));
  const [first, second] = content;
  const called = words.filter((word, at) => {
    if (isAny(words[at - 1], 'hey', 'hello')) return true;
    if (word === first) return content.length > 1 && isAny(words[at + 1], ',', 'please', 'dont', 'spare');
    return (
      word === content.at(-1) &&
      word.tag === 'SEAT' &&
      isAny(words[at - 1], ',', 'you') &&
      !isAny(words[at - 2], 'SEAT')
    );
  });

  return {
    signals: meaningOf(words),
    unknownWords: words.filter((word) => isAny(word, 'unknown', 'other')).length,
    seats: seatsIn(words),
    roles: rolesIn(words),
    areas: areasIn(words),
    calledSeats: seatsIn(called),
    calledRole: rolesIn(called)[0],
    opensWithSeat: isAny(first, 'SEAT') && (!isAny(second, 'be') || isAny(content[2], 'you')),
    saysYou: holds(words, 'you', 'your', 'ur'),
    saysEveryone: holds(words, 'all', 'anyone'),
    asks: holds(words, 'Q', 'howabout') || opensQuestion(isAny(first, 'SEAT') ? content.slice(1) : content),
    bare: content.length === 1 ? bareAnswer(first) : undefined,
  };
}

function opensQuestion([first, second]: readonly Word[]): boolean {
  if (isAny(first, 'be', 'do', 'can', 'will'))
    return isAny(second, 'you', 'anyone', 'i', 'we', 'he', 'it', 'SEAT', 'there');
  return isAny(first, 'who', 'what', 'where', 'why', 'how', 'any', 'wanna');
}

function bareAnswer(word: Word | undefined): Reading['bare'] {
  if (isAny(word, 'me', 'here')) return 'me';
  return isAny(word, 'SEAT', 'ROLE', 'AREA') ? 'name' : undefined;
}
