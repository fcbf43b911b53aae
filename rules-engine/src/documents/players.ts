import type { Bilingual } from '../core/index.ts';
import type { RoleId, Seat } from '../food-chain/index.ts';
import type { Stamp } from './common.ts';
import type { Origin } from './games.ts';

export const playerPath = (uid: string): string => `players/${uid}`;
export const historyPath = (uid: string): string => `players/${uid}/history`;

export const PLAYER_VERSION = 1;

export interface Tally {
  readonly games: number;
  readonly wins: number;
}

export interface PlayerDoc {
  readonly version: typeof PLAYER_VERSION;
  readonly currentGame: string | null;
  /** Absent until a first game ends. */
  readonly record?: Readonly<Record<RoleId, Tally>>;
}

export const HISTORY_VERSION = 1;

/** One finished game, under that game's id. It names its animal itself, as the roles may since have changed. */
export interface HistoryDoc {
  readonly version: typeof HISTORY_VERSION;
  readonly endedAt: Stamp;
  readonly origin: Origin['kind'];
  readonly seat: Seat;
  readonly role: { readonly id: RoleId; readonly name: Bilingual; readonly icon: string };
  readonly won: boolean;
  readonly survived: boolean;
  readonly left: boolean;
}
