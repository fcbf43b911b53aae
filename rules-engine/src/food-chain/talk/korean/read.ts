import type { RoleId } from '../../model/ruleset.ts';
import type { Reading } from '../reading.ts';
import { splitClauses, type Clause } from './clauses.ts';
import type { Dictionary } from './dictionary.ts';
import { meaningOf } from './meaning.ts';
import { splitWords } from './split.ts';
import { ASIDES, has, isAny, isCall, PAUSES, tagged, type Word } from './word.ts';

export function readKorean(line: string, dictionary: Dictionary): Reading {
  const words = splitWords(line, dictionary);
  const clauses = splitClauses(words);
  const content = words.filter((word) => !isAny(word, ...PAUSES, ...ASIDES, 'hedge'));
  const [first] = content;
  // "3번님은 왜 오셨어요?" is put to 3, as its verb shows.
  const isHonoured = (word: Word): boolean =>
    word === first &&
    word.tag === 'seat' &&
    has(word, 'title') &&
    /(세요|셨어요?|셨나요|신가요)\s*\?/.test(line);
  const called = words.filter(
    (word) => isCall(word) || (has(word, 'call') && word === first && content.length > 1) || isHonoured(word),
  );

  return {
    signals: meaningOf(clauses),
    isOtherTalk: isOtherTalk(words),
    words: words.map(({ tag, marks }) => [tag, ...marks]),
    seats: words.flatMap(({ seat }) => seat ?? []),
    roles: words.flatMap(({ role }) => role ?? []),
    areas: words.flatMap(({ area }) => area ?? []),
    calledSeats: called.flatMap(({ seat }) => seat ?? []),
    youAre: clauses.map(listenersAnimal).find(Boolean),
    calledRole: called.find(({ role }) => role)?.role,
    looseSeat: [first, content.at(-1)].find((word) => word?.tag === 'seat' && word.marks.length === 0)?.seat,
    saysYou: tagged(words, 'you').length > 0,
    saysEveryone: words.some((word) => word.tag === 'everyone' || has(word, 'anyone')),
    asks: words.some(
      (word) =>
        isAny(word, 'question-mark', 'who', 'what', 'where', 'where-is', 'why', 'how-about') ||
        has(word, 'ask', 'wonder'),
    ),
    bare: new Set(content.map(({ text }) => text)).size === 1 ? bareAnswer(first) : undefined,
  };
}

/** 너 사자지?, 3번 혹시 수달?, 님 뱀 아니에요? */
function listenersAnimal({ words, verb, queried }: Clause): RoleId | undefined {
  const all = verb ? [...words, verb] : words;
  const asks = queried || has(verb, 'ask', 'wonder');
  const subject = tagged(all, 'me', 'you', 'he', 'seat').at(-1);
  const isOfListener = (isAny(subject, 'you') && !has(subject, 'except')) || (isAny(subject, 'seat') && asks);
  const states =
    !verb ||
    isAny(verb, 'role', 'right', 'seems', 'sure') ||
    (isAny(verb, 'isnt') && asks && !has(verb, 'confirm'));
  if (
    !isOfListener ||
    !states ||
    has(verb, 'if', 'report', 'not') ||
    tagged(all, 'who', 'why', 'not').length > 0
  )
    return undefined;
  return all.findLast((word) => word.role && !isCall(word) && !has(word, 'with', 'to', 'object'))?.role;
}

function bareAnswer(word: Word | undefined): Reading['bare'] {
  if (has(word, 'title', 'report', 'if')) return undefined;
  if (isAny(word, 'me') || word?.text === '손') return 'me';
  return isAny(word, 'seat', 'role', 'area') ? 'name' : undefined;
}

/** A name shows that a line is about the game, and a word of the game's own makes up for two strange ones. */
function isOtherTalk(words: readonly Word[]): boolean {
  if (tagged(words, 'seat', 'role', 'area').length > 0) return false;
  const hasGameWord = words.some(
    (word, at) =>
      (isAny(word, 'eat') && has(word, 'dont') && isAny(words[at - 1], 'me')) ||
      isAny(word, 'peek', 'result', 'team-up', 'lie', 'round', 'group', 'please', 'yes', 'no-no') ||
      (isAny(word, 'spare') && has(word, 'favour')) ||
      (isAny(word, 'animal') && /^(정체|동물)/.test(word.text)),
  );
  return tagged(words, 'unknown', 'unknown-verb', 'other').length > (hasGameWord ? 2 : 0);
}
