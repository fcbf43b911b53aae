import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { asSeen, toEach } from '../signals.ts';
import { entriesOf } from '../spelling.ts';
import { MUTES, type Kind } from './grammar.ts';
import { phraseAt } from './phrases.ts';
import { areasIn, holds, isAny, isPause, rolesIn, seatsIn, type Word } from './word.ts';

/** What the earlier clauses of a line leave for the next. */
interface Carried {
  seats: readonly Seat[];
  areas: readonly Area[];
  /** The animal that someone was just said not to be. */
  denied: readonly RoleId[];
  roles: readonly RoleId[];
  peeked: boolean;
  hedged: boolean;
  /** Whether it follows an "if", so that what it states is not claimed. */
  supposing: boolean;
}

const STATEMENTS: Kind[] = [
  'i-am',
  'i-am-not',
  'they-are',
  'they-are-not',
  'saw',
  'suspect',
  'going',
  'trust',
  'distrust',
];
const MOVES: Kind[] = ['meet', 'going', 'avoid', 'ask-where'];
/** These leave the next word at the start of its clause. */
const LEADING = ['and', 'or', 'please', 'hey', 'all', 'SEAT', 'ROLE', 'unknown'];
/** After a name, these make it a subject, and not someone who is called. */
const VERBS = ['be', 'going', 'booked', 'not', 'got', 'will', 'see', 'peek', 'trust', 'want', 'legit', 'yes'];

/** The signals of a line's clauses, in order. */
export function meaningOf(words: readonly Word[]): Signal[] {
  const carried: Carried = {
    seats: [],
    areas: [],
    roles: [],
    denied: [],
    peeked: false,
    hedged: false,
    supposing: false,
  };
  const said = splitClauses(words).flatMap((clause) => readClause(clause, carried));
  // The peek may be mentioned last: "9 is the snake, I checked".
  return carried.peeked ? said.map(asSeen) : said;
}

/** Each clause ends with `.` or `Q`. A comma in a list, or beside a name that is called, ends nothing. */
function splitClauses(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  let clause: Word[] = [];
  [...words, { tag: '.' }].forEach((word, at) => {
    if (!isPause(word)) return void clause.push(word);
    const [next, further] = words.slice(at + 1);
    const followsName = clause.length > 0 && clause.every((one) => isAny(one, 'SEAT', 'ROLE'));
    const isList =
      isAny(next, 'ROLE', 'SEAT') &&
      next?.tag === clause.at(-1)?.tag &&
      !holds(clause, 'be') &&
      !isAny(further, 'be');
    const isCallNext = isAny(next, 'SEAT') && (!further || isPause(further)) && !holds(clause, 'SEAT');
    if (next && word.tag === ',' && (followsName || isList || isCallNext)) return;
    if (clause.length > 0) clauses.push([...clause, { tag: word.tag === 'Q' ? 'Q' : '.' }]);
    clause = [];
  });
  return clauses;
}

function readClause(clause: readonly Word[], carried: Carried): Signal[] {
  if (holds(clause, 'othergame')) return [];
  carried.hedged ||= holds(clause, 'maybe', 'vibes');
  carried.peeked ||= clause.some(
    (word, at) =>
      !isAny(clause[at - 1], 'will', 'SEAT', 'dont') &&
      (word.tag === 'peek' || (word.tag === 'see' && isAny(clause[at + 1], 'SEAT', 'he', 'it', 'ROLE'))),
  );
  const words = withoutAsides(clause);
  let isSupposed = carried.supposing;
  carried.supposing = false;

  const signals: Signal[] = [];
  for (let at = 0, isEdge = true; at < words.length - 1;) {
    const phrase = phraseAt(words.slice(at), isEdge);
    const span = words.slice(at, at + (phrase?.length ?? 1));
    at += span.length;
    // "what are you, 3?" names its listener last.
    const listener =
      isAny(words[at], 'SEAT') && isAny(words[at + 1], '.', 'Q') ? seatsIn(words.slice(at)) : [];
    const isPast = holds(clause.slice(0, at + 2), 'past') && MOVES.includes(phrase?.kind ?? 'nothing');
    // The "ok" that ends "don't eat me ok" is no answer.
    const isTag = phrase?.kind === 'agree' && signals.length > 0;
    if (phrase && !isPast && !isTag && !(isSupposed && STATEMENTS.includes(phrase.kind)))
      signals.push(...signalsOf(phrase.kind, span, listener, carried));
    if (holds(span, 'SEAT')) carried.seats = seatsIn(span);
    if (holds(span, 'ROLE')) carried.roles = rolesIn(span);
    if (holds(span, 'AREA')) carried.areas = areasIn(span);
    if (phrase) carried.denied = phrase.kind === 'they-are-not' ? rolesIn(span) : [];
    if (!phrase && holds(span, ...entriesOf(MUTES))) break;
    if (!phrase && holds(span, 'if')) [isSupposed, carried.supposing] = [true, at === 1];
    // "if you're hungry eat 4" has no comma before its request.
    const endsCondition = isSupposed && holds(span, 'unknown', 'other', 'ROLE', 'live');
    const isCalled: boolean =
      isEdge && holds(span, ...LEADING) && (!isAny(words[at], ...VERBS) || isAny(words[at + 1], 'you'));
    isEdge = phrase !== undefined || holds(span, 'and', 'or') || isCalled || endsCondition;
  }
  if (words.length > 1) carried.hedged = false;
  return signals;
}

function withoutAsides(clause: readonly Word[]): Word[] {
  const isPlea = holds(clause, 'not', 'dont') && !holds(clause, 'you', 'AREA', 'SEAT', 'trust');
  const isAnswer = clause.every((word) => isAny(word, 'surely', 'not', '.'));
  return clause.filter(
    (word, at) =>
      !isAny(word, 'maybe', 'round', 'past') &&
      (word.tag !== 'please' || isPlea) &&
      (word.tag !== 'surely' || isAnswer) &&
      !(isAny(word, 'at', 'for') && isAny(clause[at + 1], 'round')),
  );
}

function signalsOf(kind: Kind, span: readonly Word[], listener: readonly Seat[], carried: Carried): Signal[] {
  const named = seatsIn(span);
  const seats = named.length > 0 || holds(span, 'all', 'anyone') ? named : carried.seats;
  const meant = named.length === 0 && listener.length > 0 ? listener : seats;
  const roles = holds(span, 'ROLE') || kind !== 'they-are' ? rolesIn(span) : carried.roles.slice(-1);
  const each = (how: 'they-are' | 'they-are-not' | 'saw' | 'suspect'): Signal[] =>
    seats.flatMap((seat) => roles.map((role) => ({ kind: how, seat, role })));

  switch (kind) {
    case 'nothing':
      return [];
    case 'me-too':
      return carried.denied.map((role) => ({ kind: 'i-am', role }));
    case 'unnamed':
      return carried.hedged ? each('suspect') : carried.peeked ? each('saw') : [];
    case 'i-am':
      if (span[0]?.tag === 'be' && seats.length > 0) return signalsOf('they-are', span, listener, carried);
      if (carried.hedged) return [];
      if (carried.peeked && seats.length > 0 && holds(span, 'got')) return each('saw');
      return roles.map((role) => ({ kind, role }));
    case 'ask-who':
      return roles.map((role) => ({ kind, role }));
    case 'i-am-not':
      return holds(span, 'i', 'me') || seats.length === 0
        ? roles.map((role) => ({ kind, role }))
        : each('they-are-not');
    case 'they-are':
    case 'saw':
      if (carried.hedged || holds(span, 'or')) return each('suspect');
      return each(kind);
    case 'suspect':
    case 'they-are-not':
      return each(kind);
    case 'going':
      return areasIn(span).length === 1 ? areasIn(span).map((area) => ({ kind, area })) : [];
    case 'meet':
    case 'avoid':
      return (holds(span, 'AREA') ? areasIn(span) : carried.areas).map((area) => ({ kind, area }));
    case 'trust':
      return seats.map((seat) => ({ kind, seat }));
    case 'attack-them':
      return (isAny(span[0], 'SEAT') && named.length > 1 ? named.slice(1) : seats).map((seat) => ({
        kind,
        seat,
      }));
    case 'ask-role':
      return carried.hedged && roles.length > 0 && named.length > 0 ? each('suspect') : toEach(kind, meant);
    case 'distrust':
    case 'ally':
    case 'ask-peek':
    case 'ask-where':
      return toEach(kind, meant);
    default:
      return [{ kind }];
  }
}
