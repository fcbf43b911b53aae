import type { Bilingual } from '../core/index.ts';
import type { RoleId, Seat } from '../food-chain/index.ts';
import type { LobbyRefusal, QueuePlace, RoomTie } from '../lobby/index.ts';
import type { Stamp } from './common.ts';
import type { Origin } from './games.ts';

export const PLAYERS_PATH = 'players';
export const playerPath = (uid: string): string => `${PLAYERS_PATH}/${uid}`;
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
  readonly queue?: QueuePlace | null;
  readonly room?: RoomTie | null;
  /** How the latest request ended. */
  readonly answer?: { readonly id: string; readonly refusal: LobbyRefusal | null };
  /** The moments from which the next request, and the next new room, are allowed. */
  readonly mayAskAt?: number;
  readonly mayOpenRoomAt?: number;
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
