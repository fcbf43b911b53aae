import type { RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { meaningOf } from './meaning.ts';
import { splitWords, type Dictionary } from './split.ts';
import { areasIn, holds, isAny, isPause, rolesIn, seatsIn, type Word } from './word.ts';

export function readEnglish(line: string, dictionary: Dictionary, names: Names): Reading {
  const words = splitWords(line, dictionary, names);
  const content = words.filter((word) => !isPause(word) && !isAny(word, 'maybe', 'please', 'round'));
  const [first] = content;
  const called = words.filter((word, at) => {
    if (isAny(words[at - 1], 'hey', 'hello')) return true;
    if (word.tag === 'SEAT' && isCalledFirst(words, at)) return true;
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
    isOtherTalk:
      !holds(words, 'SEAT', 'ROLE', 'AREA') &&
      words.filter((word) => isAny(word, 'unknown', 'other')).length > 4,
    words: words.map(({ tag }) => [tag]),
    seats: seatsIn(words),
    roles: rolesIn(words),
    areas: areasIn(words),
    calledSeats: seatsIn(called),
    youAre: listenersAnimal(words),
    calledRole: rolesIn(called)[0],
    looseSeat: looseSeat(words, content),
    saysYou: holds(words, 'you', 'your', 'ur'),
    saysEveryone: holds(words, 'all', 'anyone'),
    asks: holds(words, 'Q', 'howabout') || opensQuestion(isAny(first, 'SEAT') ? content.slice(1) : content),
    bare: bareAnswer(content),
  };
}

/** "ok 3 i deserved that", "3 is 5 safe": a name that opens a sentence, whose subject is somebody else. */
function isCalledFirst(words: readonly Word[], at: number): boolean {
  const [next, further] = words.slice(at + 1).filter((word) => !isAny(word, 'past'));
  const opensSentence =
    at === 0 || isAny(words[at - 1], '.', 'Q') || (at === 1 && isAny(words[0], 'yes', 'no'));
  const asks = isAny(next, 'be', 'do', 'dont', 'can', 'will') && isAny(further, 'you', 'SEAT');
  return opensSentence && (asks || isAny(next, 'you', 'ur', 'your', 'i', 'we'));
}

function opensQuestion([first, second]: readonly Word[]): boolean {
  if (isAny(first, 'be', 'do', 'can', 'will', 'should'))
    return isAny(second, 'you', 'anyone', 'i', 'we', 'he', 'it', 'SEAT', 'there');
  if (isAny(first, 'anyone') && isAny(second, 'know')) return true;
  return isAny(first, 'who', 'what', 'where', 'why', 'how', 'any', 'wanna');
}

/** "you're the lion", "are you the otter?", "3 lion?" */
function listenersAnimal(line: readonly Word[]): RoleId | undefined {
  const words = line.filter((word) => !isAny(word, 'maybe', 'surely', 'past', 'real'));
  return words.find((word, at) => {
    const before = words
      .slice(0, at)
      .map(({ tag }) => tag)
      .join(' ');
    const asks = isAny(words[at + 1], 'Q');
    const isOfListener =
      /(^| )(you be|ur|be (not )?you)$|(^|[.,] |SEAT )your$/.test(before) ||
      (asks && /(^|[.,] |SEAT )you$|^(be )?SEAT$/.test(before));
    return (
      word.role &&
      isOfListener &&
      !isAny(words[at + 1], 'food') &&
      !/(if|said|dont think) (you be|ur)$|(where|who|how|i|it) be ur$/.test(before)
    );
  })?.role;
}

function looseSeat(words: readonly Word[], content: readonly Word[]): Seat | undefined {
  const [first, second, third] = content.filter((word) => !isAny(word, 'not'));
  const isSubject = isAny(second, 'be', 'other', 'said', 'die') && !isAny(third, 'you');
  if (first?.seat && !isSubject) return first.seat;
  // "gg 3 how did you survive"
  const asked = content.findLast(
    ({ seat }, at) => seat && isAny(content[at + 1], 'how', 'why', 'what', 'where'),
  );
  if (asked && holds(content.slice(content.indexOf(asked)), 'you')) return asked.seat;
  // "thanks 3"
  const last = words.findLastIndex((word) => !isPause(word));
  return isAny(words[last - 1], '.', ',') ? words[last]?.seat : undefined;
}

function bareAnswer(content: readonly Word[]): Reading['bare'] {
  const phrase = content.map(({ tag }) => tag).join(' ');
  if (['me', 'me me', 'here', 'i be', 'it be me', 'i be here'].includes(phrase)) return 'me';
  return ['SEAT', 'ROLE', 'AREA', 'it be SEAT', 'to AREA'].includes(phrase) ? 'name' : undefined;
}
