import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { has, tagged, type Clause } from './clauses.ts';
import type { Tag } from './dictionary.ts';
import type { Mark } from './endings.ts';

/** What earlier clauses of the line leave for later ones. */
export interface Carried {
  subject: 'me' | 'you' | readonly Seat[] | null;
  roles: readonly RoleId[];
  area: Area | null;
  peeked: boolean;
  hedged: boolean;
  /** The clause before, if no pause came between. */
  previous: Frame | null;
  /** Whether the line is supposing something, so that what it states next is not claimed. */
  supposing: boolean;
}

/** A clause, with answers to what the rules of meaning ask of it. */
export class Frame {
  readonly clause: Clause;
  readonly seats: readonly Seat[];
  readonly roles: readonly RoleId[];
  readonly areas: readonly Area[];

  constructor(clause: Clause) {
    this.clause = clause;
    const names = [...clause.words, ...(clause.verb ? [clause.verb] : [])].filter(
      (word) => !has(word, 'except', 'than'),
    );
    const seats = names.filter(({ tag }) => tag === 'seat');
    // In "3번님 5번 먹어요", 3 is only spoken to.
    const spokenOf =
      seats.length > 1 && has(seats[0], 'title') && !has(seats[0], 'with') && !has(seats[1], 'title')
        ? seats.slice(1)
        : seats;
    this.seats = spokenOf.flatMap(({ seat }) => seat ?? []);
    this.roles = names.flatMap(({ role }) => role ?? []);
    this.areas = names.flatMap(({ area }) => area ?? []);
  }

  /** Whether the verb has any of these endings. */
  is(...marks: Mark[]): boolean {
    return has(this.clause.verb, ...marks);
  }

  /** Whether the clause holds any of these words. */
  holds(...tags: Tag[]): boolean {
    return tagged(this.clause.words, ...tags).length > 0 || tags.some((tag) => this.clause.verb?.tag === tag);
  }

  /** Whether it holds this word with any of these particles. */
  holdsWith(tag: Tag, ...marks: Mark[]): boolean {
    return tagged(this.clause.words, tag).some((word) => has(word, ...marks));
  }

  get bare(): boolean {
    return (this.clause.verb?.marks ?? []).every(
      (mark) => mark === 'plain' && this.clause.verb?.form === 'deed',
    );
  }

  get negated(): boolean {
    return this.is('not') || this.holds('not');
  }

  get asks(): boolean {
    return this.clause.queried || this.is('ask', 'wonder');
  }

  /** Whether it tells or invites others to do something. */
  get urges(): boolean {
    return !this.is('past', 'promise') && this.is('propose', 'order', 'favour');
  }

  /** Whether the speaker is the one who acts. */
  get byMe(): boolean {
    return tagged(this.clause.words, 'me').some((word) => !has(word, 'with', 'to', 'object', 'except'));
  }

  /** Whether it holds a word from outside the game, and so may be about anything. */
  get strays(): boolean {
    return this.holds('unknown', 'other');
  }
}

/** A signal for each seat named, or one with no seat. */
export function toEach(
  kind: 'distrust' | 'ally' | 'ask-role' | 'ask-peek' | 'ask-where',
  seats: readonly Seat[],
): Signal[] {
  return seats.length > 0 ? seats.map((seat) => ({ kind, seat })) : [{ kind }];
}

/** The seats that a clause names, or else those that the line was speaking of. */
export function seatsMeant(frame: Frame, { subject }: Carried): readonly Seat[] {
  if (frame.seats.length > 0 || frame.holds('everyone', 'role', 'group', 'who')) return frame.seats;
  return typeof subject === 'object' ? (subject ?? []) : [];
}
