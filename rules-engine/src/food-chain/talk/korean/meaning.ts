import type { Signal } from '../../model/signal.ts';
import { identity, peek, summon, tell, turnUp, what, who } from './animals.ts';
import { has, tagged, type Clause } from './clauses.ts';
import type { Tag } from './dictionary.ts';
import { Frame, type Carried } from './frame.ts';
import { believe, doubt, eat, honest, spare, teamUp } from './people.ts';
import { move, placeAlone, travelTogether, warn } from './places.ts';
import type { Word } from './words.ts';

type Rule = (frame: Frame, carried: Carried) => Signal[];

const hasPlace = (frame: Frame): boolean => frame.holds('area', 'where');
const say = (kind: 'agree' | 'disagree' | 'greet'): Signal[] => [{ kind }];

/** What a clause means, by its verb. */
const RULES: Partial<Record<Tag, Rule>> = {
  role: identity,
  me: identity,
  you: identity,
  here: identity,
  seat: identity,
  seems: (frame, carried) => (frame.holds('area') ? [] : identity(frame, carried)),
  sure: (frame, carried) => (frame.holds('role') ? identity : honest)(frame, carried),
  real: (frame, carried) => (frame.holds('role') ? identity : honest)(frame, carried),
  right: (frame, carried) => {
    if (frame.holds('role')) return identity(frame, carried);
    return frame.holds('seat')
      ? honest(frame, carried)
      : isAnswer(frame) && !frame.is('link')
        ? say('agree')
        : [];
  },
  isnt: (frame, carried) => {
    if (frame.holds('role', 'me', 'seat') && !frame.holds('area')) return identity(frame, carried);
    return isAnswer(frame) && !carried.previous ? say('disagree') : [];
  },
  who,
  where: who,
  'where-is': (frame, carried) => (frame.holds('role') ? summon(frame, carried) : []),
  what,
  animal: what,
  result: what,
  show: summon,
  seek: summon,
  know: summon,
  lacks: summon,
  exists: (frame, carried) =>
    (frame.holds('area', 'together') || (frame.holds('where') && !frame.holds('role'))
      ? move
      : frame.holds('where')
        ? who
        : summon)(frame, carried),
  'turn-up': turnUp,
  see: (frame, carried) =>
    (hasPlace(frame) && !frame.is('past') && (frame.holdsWith('area', 'at') || frame.holdsWith('where', 'at'))
      ? move
      : peek)(frame, carried),
  tell,
  area: placeAlone,
  'how-about': (frame, carried) => (frame.holds('area') ? placeAlone(frame, carried) : []),
  go: move,
  come: move,
  gather: move,
  stay: move,
  follow: (frame, carried) => (frame.holds('area') ? move : travelTogether)(frame, carried),
  'go-go': (frame, carried) => {
    if (frame.holds('area', 'where', 'together', 'me')) return move(frame, carried);
    return frame.holds('animal', 'result') ? tell(frame, carried) : [];
  },
  flee: warn,
  die: warn,
  danger: (frame, carried) =>
    (frame.holds('seat') && !frame.holds('area') && !frame.holdsWith('seat', 'title') ? doubt : warn)(
      frame,
      carried,
    ),
  eat,
  touch: eat,
  spare,
  tasteless: spare,
  live: (frame, carried) => (frame.holds('together') ? travelTogether(frame, carried) : spare(frame)),
  believe,
  honest,
  lie: doubt,
  shady: doubt,
  deceive: doubt,
  fooled: doubt,
  'team-up': teamUp,
  'other-verb': (frame, carried) =>
    /^[하할해합]/.test(frame.clause.verb?.text ?? '') ? travelTogether(frame, carried) : [],
  good: (frame) =>
    isAnswer(frame) && frame.is('plain', 'state', 'confirm', 'link', 'notice') ? say('agree') : [],
  yes: (frame, carried) => {
    if (frame.holds('area'))
      return frame.asks ? [{ kind: 'meet', area: frame.areas[0] ?? 'river' }] : say('agree');
    return frame.holds('role') ? identity(frame, carried) : frame.asks || frame.strays ? [] : say('agree');
  },
  'weak-yes': (frame) => (isAnswer(frame) ? say('agree') : []),
  no: (frame, carried) => {
    if (frame.holds('area'))
      return /^싫|^시[러른름]/.test(frame.clause.verb?.text ?? '') ? [] : warn(frame, carried);
    if (frame.holds('role'))
      return /^[ㄴ노]/.test(frame.clause.verb?.text ?? '') ? identity(frame, carried) : [];
    return isAnswer(frame) && !carried.previous?.is('if') ? say('disagree') : [];
  },
  hello: (frame) => (frame.strays ? [] : say('greet')),
};

/** The verbs that can have an animal as their own subject or object. Before any other, 나 토끼 is a clause in itself. */
const TAKES_ANIMAL = new Set<Tag>([
  'role',
  'me',
  'seat',
  'here',
  'seems',
  'sure',
  'real',
  'right',
  'isnt',
  'no',
  'who',
  'where',
  'where-is',
  'show',
  'seek',
  'know',
  'lacks',
  'exists',
  'turn-up',
  'see',
  'eat',
  'touch',
  'believe',
  'lie',
  'shady',
  'good',
  'die',
  'flee',
  'follow',
  'gather',
  'honest',
  'other-verb',
  'unknown-verb',
  'how-about',
  'tell',
]);

/** The signals of a line's clauses, in order. */
export function meaningOf(clauses: readonly Clause[]): Signal[] {
  const carried: Carried = {
    subject: null,
    roles: [],
    area: null,
    peeked: false,
    hedged: false,
    previous: null,
    supposing: false,
  };
  const frames = clauses.flatMap(splitOffNames).map((clause) => new Frame(clause));
  let isOtherGame = false;

  return frames.flatMap((frame, index) => {
    const next = frame.clause.closed ? undefined : frames[index + 1];
    if (frame.holds('other-game')) isOtherGame = true;
    else if (frame.clause.words.some(({ text }) => /^([이요]번|지금|오늘)/.test(text))) isOtherGame = false;
    if (frame.holds('suppose')) carried.supposing = true;

    const isUnsaid =
      isOtherGame ||
      frame.is('report') ||
      (frame.is('if') && !(frame.holds('spare') && frame.is('favour'))) ||
      isTakenBack(frame, next);
    const signals = isUnsaid ? [] : ruleFor(frame)(frame, carried);
    carry(frame, signals, carried);
    return signals;
  });
}

function ruleFor(frame: Frame): Rule {
  const { verb } = frame.clause;
  if (verb) return RULES[verb.tag] ?? (() => []);
  if (frame.holds('area')) return placeAlone;
  if (frame.holds('who', 'where')) return who;
  if (frame.holds('what', 'animal', 'result') && !frame.holds('role')) return what;
  return frame.holds('together') && frame.asks ? travelTogether : identity;
}

/** Whether it is a yes or a no by itself, and not a verdict on something. */
function isAnswer(frame: Frame): boolean {
  const isAlone = frame.clause.words.every(({ tag }) =>
    ['filler', 'me', 'you', 'words', 'seat'].includes(tag),
  );
  return (
    isAlone &&
    !(frame.asks && !/데요?$/.test(frame.clause.verb?.text ?? '')) &&
    !frame.negated &&
    !frame.is('past', 'will', 'modifier', 'anyone')
  );
}

/** Whether the next verb makes this one its object: 구라 아님, 사자라고 우기네, 동맹 싫어. */
function isTakenBack(frame: Frame, next: Frame | undefined): boolean {
  if (!next) return false;
  if (frame.is('quote')) return next.holds('lie', 'tell', 'other-verb', 'unknown-verb', 'deceive', 'believe');
  if (frame.is('modifier')) return !frame.holds('see');
  const isNoun = frame.bare || frame.is('thing');
  const isAdjacent = next.clause.words.every(({ tag }) => tag === 'filler' || tag === 'not');
  if (!isNoun || !isAdjacent || !frame.clause.verb || frame.clause.verb.form === 'phrase') return false;
  return (
    (next.holds('isnt', 'no') && !next.asks) ||
    next.holds('unknown-verb', 'other-verb', 'lacks') ||
    (frame.is('thing') && next.holds('lie'))
  );
}

function carry(frame: Frame, signals: readonly Signal[], carried: Carried): void {
  const isOfMe = signals.some(({ kind }) =>
    ['i-am', 'i-am-not', 'spare-me', 'going', 'ally', 'greet'].includes(kind),
  );
  const last = tagged(frame.clause.words, 'me', 'seat', 'you').at(-1);
  if (isOfMe) Object.assign(carried, { subject: 'me', peeked: false });
  else if (frame.seats.length > 0) carried.subject = frame.seats;
  else if (last?.tag === 'me' && !carried.peeked && !frame.holds('see', 'believe')) carried.subject = 'me';
  else if (last?.tag === 'you' && !Array.isArray(carried.subject)) carried.subject = 'you';
  if (frame.roles.length > 0) carried.roles = frame.roles;
  carried.hedged = frame.holds('hedge') && signals.length === 0;
  carried.supposing =
    frame.is('if') || (carried.supposing && !frame.clause.closed && signals.length === 0 && frame.is('link'));
  carried.previous = frame;
}

/** Splits off the verbless clauses that begin a longer one: "나 토끼 | 3번 사자 | 숲 가자". */
function splitOffNames(clause: Clause): Clause[] {
  const { words, verb } = clause;
  const isPerson = (word: Word | undefined): boolean =>
    (word?.tag === 'me' || word?.tag === 'seat') && !has(word, 'with', 'to', 'object', 'except', 'of');
  const content = words.filter(({ tag }) => !['filler', 'round', 'hedge', 'please'].includes(tag));
  const index = content.findIndex(
    (word, at) =>
      (word.tag === 'role' || word.tag === 'area') && word.marks.length === 0 && isPerson(content[at - 1]),
  );
  const name = content[index];
  if (!name) return [clause];

  const after = content[index + 1];
  const isSplit =
    name.tag === 'area'
      ? content[index - 1]?.tag === 'me' &&
        (after ? ['seat', 'you', 'everyone'].includes(after.tag) : verb?.tag === 'you')
      : after
        ? !['unknown', 'other', 'not', 'or', 'words', 'person', 'animal', 'who', 'why'].includes(after.tag) &&
          !(after.tag === 'role' && verb?.tag === 'isnt')
        : verb !== null &&
          (!TAKES_ANIMAL.has(verb.tag) ||
            (verb.tag === 'eat' &&
              (has(verb, 'dont') ||
                (content[index - 1]?.tag === 'seat' &&
                  has(verb, 'propose') &&
                  content[index - 1]?.marks.length === 0))));
  if (!isSplit) return [clause];
  const cut = words.indexOf(name) + 1;
  return [
    { words: words.slice(0, cut), verb: null, queried: false, closed: true },
    ...splitOffNames({ ...clause, words: words.slice(cut) }),
  ];
}
