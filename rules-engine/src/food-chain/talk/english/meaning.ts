import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { asSeen, toEach } from '../signals.ts';
import { splitClauses, tellsOfPeek, withoutAsides } from './clauses.ts';
import type { Kind } from './grammar.ts';
import { findPhrases } from './phrases.ts';
import { areasIn, holds, isAny, rolesIn, seatsIn, type Word } from './word.ts';

/** What the earlier clauses of a line leave for the next. */
interface Carried {
  seats: readonly Seat[];
  /** Whether those seats were spoken of, so that a later "you" is somebody else. */
  spokenOf: boolean;
  areas: readonly Area[];
  /** The animal that someone was just said not to be. */
  denied: readonly RoleId[];
  roles: readonly RoleId[];
  peeked: boolean;
  hedged: boolean;
  /** Whether it follows an "if" or an "according to", so that what it states is not claimed. */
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
/** In the past tense, these only tell what happened. */
const PLANS: Kind[] = ['meet', 'going', 'avoid', 'ask-where', 'spare-me'];

/** The signals of a line's clauses, in order. */
export function meaningOf(words: readonly Word[]): Signal[] {
  const carried: Carried = {
    seats: [],
    spokenOf: false,
    areas: [],
    roles: [],
    denied: [],
    peeked: false,
    hedged: false,
    supposing: false,
  };
  const said = splitClauses(words)
    .filter(isNoRemark)
    .flatMap((clause) => readClause(clause, carried));
  // The peek may be mentioned last: "9 is the snake, I checked".
  return carried.peeked ? said.map(asSeen) : said;
}

/** "Fine" is a yes only as a line's first word: not in "so far so good". */
function isNoRemark(clause: readonly Word[], index: number): boolean {
  return index === 0 || clause.length > 2 || !holds(clause, 'legit');
}

function readClause(clause: readonly Word[], carried: Carried): Signal[] {
  if (holds(clause, 'othergame')) return [];
  carried.hedged ||= holds(clause, 'maybe', 'vibes');
  carried.peeked ||= tellsOfPeek(clause);
  const words = withoutAsides(clause);
  const spans = findPhrases(words);

  const signals: Signal[] = [];
  for (const [index, { kind, span, end }] of spans.entries()) {
    const isSupposed =
      carried.supposing || spans.slice(0, index).some((before) => !before.kind && holds(before.span, 'if'));
    const isPast = holds(clause.slice(0, end + 2), 'past');
    // The "ok" that ends "don't eat me ok" is no answer.
    const isTag = kind === 'agree' && signals.length > 0;
    // "what are you, 3?" names its listener last.
    const listener = isAny(words[end + 1], '.', 'Q') ? seatsIn(words.slice(end)) : [];
    if (kind && !isTag && !(isPast && PLANS.includes(kind)) && !(isSupposed && STATEMENTS.includes(kind)))
      signals.push(...signalsOf(kind, span, listener, carried));

    if (holds(span, 'SEAT')) {
      carried.seats = kind === 'attack-them' ? preyIn(span) : seatsIn(span);
      const isSubject = kind
        ? kind === 'they-are' || kind === 'saw'
        : isAny(words[end], 'be') && !isAny(words[end + 1], 'you');
      carried.spokenOf = isSubject && !holds(span, 'you', 'ur');
    }
    if (holds(span, 'ROLE')) carried.roles = rolesIn(span);
    if (holds(span, 'AREA')) carried.areas = areasIn(span);
    if (kind) carried.denied = kind === 'they-are-not' ? rolesIn(span) : [];
  }
  carried.supposing = !spans[0]?.kind && isAny(words[0], 'if', 'said');
  // A hedge alone, as in "my guess: 5", belongs to the next clause.
  carried.hedged &&= spans.length === 0;
  return signals;
}

/** In "3 eat 5", 3 is only spoken to. */
function preyIn(span: readonly Word[]): Seat[] {
  const named = seatsIn(span);
  return isAny(span[0], 'SEAT') && named.length > 1 ? named.slice(1) : named;
}

function signalsOf(kind: Kind, span: readonly Word[], listener: readonly Seat[], carried: Carried): Signal[] {
  const named = seatsIn(span);
  const isTurned = carried.spokenOf && holds(span, 'you');
  const seats = named.length > 0 || isTurned || holds(span, 'all', 'anyone') ? named : carried.seats;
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
      return (named.length > 0 ? preyIn(span) : seats).map((seat) => ({ kind, seat }));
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
