import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import type { Names } from '../names.ts';
import type { Reading } from '../reading.ts';
import { entriesOf } from '../spelling.ts';
import { MUTES } from './grammar.ts';
import { phraseAt, type Kind } from './phrases.ts';
import { splitWords, type Dictionary, type Word } from './words.ts';

/** What earlier clauses of the line leave for later ones. */
interface Carried {
  seats: readonly Seat[];
  peeked: boolean;
  hedged: boolean;
  supposing: boolean;
}

const STATEMENTS = new Set<Kind>([
  'i-am',
  'i-am-not',
  'they-are',
  'they-are-not',
  'saw',
  'suspect',
  'going',
  'trust',
  'distrust',
]);
/** These leave the next word at the start of its clause. */
const LEADING = new Set(['and', 'or', 'please', 'hey', 'all', 'round', 'SEAT', 'ROLE']);

const isPause = ({ tag }: Word): boolean => ['.', ',', 'Q'].includes(tag);
const holds = (words: readonly Word[], ...tags: string[]): boolean =>
  words.some(({ tag }) => tags.includes(tag));
const seatsIn = (words: readonly Word[]): Seat[] => words.flatMap(({ seat }) => seat ?? []);

export function readEnglish(line: string, dictionary: Dictionary, names: Names): Reading {
  const words = splitWords(line, dictionary, names);
  const content = words.filter((word) => !isPause(word) && !['maybe', 'please', 'round'].includes(word.tag));
  const [first, second] = content;
  const called = words.filter(
    (word, at) =>
      ['hey', 'hello'].includes(words[at - 1]?.tag ?? '') ||
      (word === first && content.length > 1 && [',', 'please'].includes(words[at + 1]?.tag ?? '')),
  );
  const carried: Carried = { seats: [], peeked: false, hedged: false, supposing: false };

  return {
    signals: splitClauses(words).flatMap((clause) => readClause(clause, carried)),
    unknownWords: words.filter(({ tag }) => tag === 'unknown').length,
    seats: seatsIn(words),
    roles: words.flatMap(({ role }) => role ?? []),
    areas: words.flatMap(({ area }) => area ?? []),
    calledSeats: seatsIn(called),
    calledRole: called.find(({ role }) => role)?.role,
    opensWithSeat: first?.tag === 'SEAT' && second?.tag !== 'be',
    saysYou: holds(words, 'you', 'your', 'ur'),
    saysEveryone: holds(words, 'all', 'anyone'),
    asks:
      holds(words, 'Q', 'howabout') ||
      ['who', 'what', 'where', 'why', 'how', 'any', 'anyone', 'wanna'].includes(
        (first?.tag === 'SEAT' ? second : first)?.tag ?? '',
      ) ||
      (['be', 'do', 'can'].includes(first?.tag ?? '') && second?.tag !== 'ROLE'),
    bare:
      content.length !== 1
        ? undefined
        : holds(content, 'me', 'here')
          ? 'me'
          : holds(content, 'SEAT', 'ROLE', 'AREA')
            ? 'name'
            : undefined,
  };
}

/** Each clause ends with `.` or `Q`. A comma in a list, or after a name that opens a clause, ends nothing. */
function splitClauses(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  let clause: Word[] = [];
  [...words, { tag: '.' }].forEach((word, at) => {
    if (!isPause(word)) return void clause.push(word);
    const next = words[at + 1];
    const isName = clause.length > 0 && clause.every(({ tag }) => tag === 'SEAT' || tag === 'ROLE');
    if (
      next &&
      word.tag === ',' &&
      (isName || (next.tag === 'ROLE' && clause.at(-1)?.tag === 'ROLE' && !holds(clause, 'be')))
    )
      return;
    if (clause.length > 0) clauses.push([...clause, { tag: word.tag === 'Q' ? 'Q' : '.' }]);
    clause = [];
  });
  return clauses;
}

function readClause(clause: readonly Word[], carried: Carried): Signal[] {
  if (holds(clause, 'othergame')) return [];
  carried.hedged ||= holds(clause, 'maybe', 'vibes');
  carried.peeked ||=
    holds(clause, 'peek') ||
    clause.some(({ tag }, at) => tag === 'see' && ['SEAT', 'he', 'it'].includes(clause[at + 1]?.tag ?? ''));
  const isPlea = holds(clause, 'not') && holds(clause, 'me');
  const words = clause.filter(
    ({ tag }, at) =>
      tag !== 'maybe' &&
      tag !== 'round' &&
      (tag !== 'please' || isPlea) &&
      !(['at', 'for'].includes(tag) && clause[at + 1]?.tag === 'round'),
  );
  const wasSupposing = carried.supposing;
  carried.supposing = false;

  const signals: Signal[] = [];
  for (let at = 0, isEdge = true; at < words.length - 1;) {
    const phrase = phraseAt(words.slice(at), isEdge);
    const span = words.slice(at, at + (phrase?.length ?? 1));
    const tag = span[0]?.tag ?? '';
    if (phrase && !(wasSupposing && STATEMENTS.has(phrase.kind)))
      signals.push(...signalsOf(phrase.kind, span, carried));
    if (holds(span, 'SEAT')) carried.seats = seatsIn(span);
    if (!phrase && entriesOf(MUTES).includes(tag)) {
      carried.supposing = tag === 'if';
      break;
    }
    isEdge =
      phrase !== undefined ||
      tag === 'and' ||
      (isEdge &&
        LEADING.has(tag) &&
        !['be', 'going', 'booked', 'not', 'got'].includes(words[at + 1]?.tag ?? ''));
    at += span.length;
  }
  if (words.length > 1) carried.hedged = false;
  return signals;
}

function signalsOf(kind: Kind, span: readonly Word[], carried: Carried): Signal[] {
  const named = seatsIn(span);
  const seats = named.length > 0 || holds(span, 'all', 'anyone') ? named : carried.seats;
  const roles = span.flatMap(({ role }) => role ?? []);
  switch (kind) {
    case 'nothing':
      return [];
    case 'i-am':
    case 'ask-who':
      return roles.map((role) => ({ kind, role }));
    case 'i-am-not':
      if (holds(span, 'i', 'me') || seats.length === 0) return roles.map((role) => ({ kind, role }));
      return signalsOf('they-are-not', span, carried);
    case 'they-are':
    case 'saw':
    case 'suspect':
    case 'they-are-not': {
      const isGuess = kind !== 'they-are-not' && (carried.hedged || holds(span, 'or'));
      const how = isGuess ? 'suspect' : kind === 'they-are' && carried.peeked ? 'saw' : kind;
      return seats.flatMap((seat) => roles.map((role) => ({ kind: how, seat, role })));
    }
    case 'meet':
    case 'going':
    case 'avoid':
      return span.flatMap(({ area }) => (area ? { kind, area } : []));
    case 'trust':
      return seats.map((seat) => ({ kind, seat }));
    case 'attack-them':
      return (span[0]?.tag === 'SEAT' && named.length > 1 ? named.slice(1) : seats).map((seat) => ({
        kind,
        seat,
      }));
    case 'distrust':
    case 'ally':
    case 'ask-role':
    case 'ask-peek':
    case 'ask-where':
      return seats.length > 0 ? seats.map((seat) => ({ kind, seat })) : [{ kind }];
    default:
      return [{ kind }];
  }
}
