import type { Bilingual } from '../../core/index.ts';
import type { DeathCause, Memories } from './ability-types.ts';
import type { Area, RoleId } from './ruleset.ts';

/** A place at the table, counted from 1, as players see and type it. */
export type Seat = number;

/** Milliseconds since the epoch. */
export type Moment = number;

export interface Phase {
  readonly kind: 'meeting' | 'move' | 'round' | 'blame' | 'over';
  /** 0 in the meeting; the last round from blame time on. */
  readonly round: number;
  readonly openedAt: Moment;
  readonly deadline: Moment;
  /** Set while the meeting is waiting for peeking to open. */
  readonly peekOpensAt: Moment | null;
  /** Set while the host has stopped the clock. The other moments are those that hold if it starts again then. */
  readonly pausedUntil?: Moment;
}

export interface Death {
  readonly round: number;
  readonly cause: DeathCause;
  readonly by: Seat | null;
}

export interface Peek {
  readonly target: Seat;
  readonly seen: RoleId;
  /** Left out for a peek in the meeting. */
  readonly round?: number;
}

/** A dead player's bet that another will win. */
export interface Bet {
  readonly round: number;
  readonly target: Seat;
}

export interface Player {
  readonly seat: Seat;
  readonly nickname: Bilingual;
  readonly role: RoleId;
  /** Which of the people who started the game sat here; null for a bot's seat. */
  readonly person: number | null;
  readonly left: boolean;
  /** Whether they left before the results. Going to the lobby in blame time is no desertion. */
  readonly leftEarly: boolean;
  /** Whether their page has gone silent. A bot minds the seat until they are back. */
  readonly away: boolean;
  readonly askedToFastForward: boolean;
  readonly abilities: Memories;
  readonly peeks: readonly Peek[];
  /** The area chosen for the coming round. */
  readonly choice: Area | null;
  /** Where the latest round was spent. */
  readonly area: Area | null;
  readonly attacksUsed: number;
  readonly ate: boolean;
  readonly hunger: number;
  readonly death: Death | null;
  readonly bets: readonly Bet[];
}

/** `meeting`, `move1`, `round1` … `blame`, `over`. A command names the phase that it is meant for. */
export function phaseId({ kind, round }: Pick<Phase, 'kind' | 'round'>): string {
  return kind === 'move' || kind === 'round' ? `${kind}${round}` : kind;
}

export function isDecided({ kind }: Pick<Phase, 'kind'>): boolean {
  return kind === 'blame' || kind === 'over';
}

/** Whether a person still holds this seat, though a bot may be minding it. */
export function isHeldByPerson({ person, left }: Player): boolean {
  return person !== null && !left;
}

export function isAlive(player: Player): boolean {
  return player.death === null;
}
