import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import type { Clause } from './clauses.ts';
import type { Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';
import { has, isAny, isCall, tagged, type Word } from './word.ts';

/** What the earlier clauses of a line leave for the next. */
export interface Carried {
  readonly subject: 'me' | 'you' | readonly Seat[] | null;
  readonly roles: readonly RoleId[];
  /** The animals that it has called to: 사자님. */
  readonly called: readonly RoleId[];
  readonly peeked: boolean;
  readonly hedged: boolean;
  /** Whether it follows an "if", so that what it states is not claimed. */
  readonly supposing: boolean;
  readonly previous: Frame | null;
}

/** What a clause means, given its verb. */
export type Rule = (frame: Frame) => Signal[];

/** A clause in its place in a line, with answers to what the rules ask of it. */
export class Frame {
  readonly clause: Clause;
  readonly carried: Carried;
  /** With the verb. */
  readonly words: readonly Word[];
  readonly seats: readonly Seat[];
  readonly roles: readonly RoleId[];
  readonly areas: readonly Area[];

  constructor(clause: Clause, carried: Carried) {
    this.clause = clause;
    this.carried = carried;
    this.words = clause.verb ? [...clause.words, clause.verb] : clause.words;
    const names = this.words.filter((word) => !has(word, 'except', 'than'));
    const [first, ...others] = tagged(names, 'seat');
    // In "3번님 5번 먹어요", 3 is only spoken to.
    const namesAnother = others.length > 0 ? !has(others[0], 'title') : this.holds('he');
    const isCalled = namesAnother && has(first, 'title') && !has(first, 'with', 'or');
    this.seats = (isCalled ? others : names).flatMap(({ seat }) => seat ?? []);
    // So is the lion in "사자님 저 쥐예요".
    const animals = tagged(names, 'role');
    const spokenOf = animals.filter((word) => !isCall(word));
    this.roles = (spokenOf.length > 0 && this.holds('me', 'seat', 'who') ? spokenOf : animals).flatMap(
      ({ role }) => role ?? [],
    );
    this.areas = names.flatMap(({ area }) => area ?? []);
  }

  /** The same clause, after something else. */
  given(carried: Partial<Carried>): Frame {
    return new Frame(this.clause, { ...this.carried, ...carried });
  }

  /** Whether the verb has any of these endings. */
  is(...marks: Mark[]): boolean {
    return has(this.clause.verb, ...marks);
  }

  /** Whether it holds any of these words. */
  holds(...tags: Tag[]): boolean {
    return this.words.some((word) => isAny(word, ...tags));
  }

  /** Whether it holds this word with any of these endings. */
  holdsWith(tag: Tag, ...marks: Mark[]): boolean {
    return tagged(this.words, tag).some((word) => has(word, ...marks));
  }

  /** Whether it holds any of these words other than to call someone, as 사자님 does. */
  speaksOf(...tags: Tag[]): boolean {
    return tagged(this.words, ...tags).some((word) => !has(word, 'title') || has(word, 'object'));
  }

  /** The seats that it names, or else those that the line was speaking of. */
  get seatsMeant(): readonly Seat[] {
    const { subject } = this.carried;
    if (this.seats.length > 0 || this.holds('everyone', 'role', 'group', 'who')) return this.seats;
    return typeof subject === 'object' ? (subject ?? []) : [];
  }

  /** Whether the verb is a noun of action with no ending: 공격, 집합. */
  get bare(): boolean {
    return this.clause.verb?.form === 'deed' && this.clause.verb.marks.length === 0;
  }

  get negated(): boolean {
    return this.is('not') || this.holds('not');
  }

  get asks(): boolean {
    return this.clause.queried || this.is('ask', 'wonder');
  }

  /** Whether it tells or invites others to do something. */
  get urges(): boolean {
    if (this.is('past', 'promise', 'state', 'link')) return false;
    return this.is('propose', 'order', 'favour');
  }

  /** Whether the verb is a plain 가 or 가요, which to a table of listeners is a request. */
  get plain(): boolean {
    return (
      this.bare ||
      (this.is('plain', 'confirm') && !this.is('past', 'will', 'want', 'must', 'can', 'copula', 'hedge'))
    );
  }

  /** Whether the speaker is the one who acts. */
  get byMe(): boolean {
    return tagged(this.clause.words, 'me').some((word) => !has(word, 'with', 'to', 'object', 'except'));
  }

  /** Whether it holds a word from outside the game, and so may be about anything. One before a game word is let by. */
  get strays(): boolean {
    const name = this.words.findIndex((word) =>
      isAny(word, 'seat', 'role', 'area', 'spare', 'lie', 'peek', 'team-up'),
    );
    return this.holds('other') || this.words.slice(Math.max(name, 0)).some(({ tag }) => tag === 'unknown');
  }
}
