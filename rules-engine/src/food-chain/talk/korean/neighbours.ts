import type { Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';
import { has, isAny, PAUSES, type Word } from './word.ts';

/** Settles a word whose meaning depends on its neighbours. */
export function inContext(word: Word, previous: Word | undefined, next: Word | undefined): Word {
  const as = (tag: Tag, ...marks: Mark[]): Word => ({ tag, form: word.form, text: word.text, marks });
  const isFirst = !previous || isAny(previous, ...PAUSES);
  const isLast = !next || isAny(next, ...PAUSES);

  if (word.text === '아니' && !isAny(previous, 'role')) return as(isLast ? 'no' : 'filler');
  // "죽은 거 보니" reasons from what all can see, and tells of no peek.
  if (word.tag === 'see' && has(previous, 'thing') && has(word, 'since', 'link', 'if') && !has(word, 'past'))
    return as('filler');
  if (has(word, 'when')) return { ...word, marks: [...word.marks, has(word, 'past') ? 'link' : 'if'] };
  if (has(word, 'since'))
    return { ...word, marks: [...word.marks, isLast && !isAny(word, 'see', 'peek') ? 'ask' : 'link'] };
  // 엿본 거 is a noun before 있어 or 공유.
  if (
    isAny(word, 'see', 'peek') &&
    (has(word, 'thing') || word.form === 'deed') &&
    isAny(next, 'exists', 'lacks', 'tell', 'what', 'who', 'go-go', 'result')
  )
    return as('result');
  if (
    word.tag === 'see' &&
    has(word, 'favour') &&
    (!isAny(previous, 'seat', 'role') || has(previous, 'title', 'link', 'state', 'plain'))
  )
    return { ...word, tag: 'let-off' };
  if (word.tag === 'peek' && previous?.tag === 'animal' && !has(word, 'past', 'link'))
    return { ...word, tag: 'tell' };
  if (word.text.startsWith('찍') && isAny(previous, 'area')) return { ...word, tag: 'book' };
  if (
    word.text.startsWith('연합') &&
    word.marks.length === 0 &&
    isAny(next, 'go-go', 'question-mark', 'seek')
  )
    return { ...word, tag: 'team-up', form: 'deed', marks: ['propose'] };
  if (word.text.startsWith('괜찮') && !isAny(previous, 'seat', 'he') && has(word, 'notice', 'will', 'link'))
    return { ...word, tag: 'good' };
  if (
    word.tag === 'tell' &&
    /^[까깠깟깜깐]/.test(word.text) &&
    isAny(previous, 'seat') &&
    has(word, 'past', 'link')
  )
    return { ...word, tag: 'peek' };
  // 누가 is "someone" in a request.
  if (word.text === '누가' && (has(next, 'favour') || isAny(next, 'please') || next?.text === '좀'))
    return as('filler');
  // 진짜 stresses whatever follows it, and is a verdict only at the end.
  if (word.text === '확' && !isLast) return as('filler');
  if (word.tag === 'real' && word.marks.length === 0 && !(isLast && has(previous, 'topic')))
    return as('filler');
  if (word.tag === 'role' && /^하이[요여용염]?$/.test(word.text))
    return (isAny(previous, 'me', 'seat', 'see', 'peek') && !has(previous, 'title')) ||
      isAny(next, 'who', 'show', 'come-out', 'isnt', 'exists', 'seems')
      ? word
      : as('hello');

  switch (word.text) {
    case 'ㅇㅇ':
      return as('yes');
    case 'ㄹㅇ':
    case '별로':
      return isLast && (isFirst || isAny(previous, 'filler', 'me', 'area')) ? word : as('filler');
    case '응':
      return isAny(next, 'not') ? as('filler') : word;
    case '아님':
      return previous?.tag === next?.tag && isAny(next, 'seat', 'area') ? as('or') : word;
    case '와':
      return isAny(previous, 'area') || (isLast && (isAny(previous, 'filler') || has(previous, 'anyone')))
        ? as('come', 'plain')
        : word;
    case '함':
      return !isFirst && isLast ? as('do', 'state') : word;
    case '아이가':
      return isAny(previous, 'role') ? as('isnt', 'ask') : word;
    case '남':
      return isAny(previous, 'area') ? as('stay', 'state') : word;
    case '내':
      return isAny(next, 'role', 'area') ? as('me') : word;
    case '네':
      return isAny(next, 'words', 'animal') ? as('you') : word;
    case '뭐':
      return isAny(next, 'me', 'filler', 'seat') ? as('filler') : word;
    default:
      return word;
  }
}
