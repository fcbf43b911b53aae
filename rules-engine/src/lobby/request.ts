import type { RoleId, Seat } from '../food-chain/index.ts';
import type { RoomOptions } from './room-options.ts';
import type { MemberId } from './room.ts';

export const REPORT_REASONS = ['abuse', 'spam', 'cheating', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export interface Report {
  readonly gameId: string;
  readonly seat: Seat;
  readonly reason: ReportReason;
  /** At most as long as a line of chat. */
  readonly note: string;
}

export type RoomRequest = { readonly code: string } & (
  | { readonly type: 'enter-room'; readonly name: string | null }
  | { readonly type: 'leave-room' }
  | { readonly type: 'set-options'; readonly options: Partial<RoomOptions> }
  | { readonly type: 'remove-member'; readonly member: MemberId }
  | { readonly type: 'start-room' }
  | { readonly type: 'claim-seat'; readonly name: string }
  | { readonly type: 'judge-claim'; readonly claim: number; readonly approve: boolean }
);

/** All that a player can ask for outside a game. */
export type LobbyRequest =
  | { readonly type: 'join-queue'; readonly bots: boolean }
  /** A nudge asks for nothing but a look at the clock, when the wait for bots is over. */
  | { readonly type: 'leave-queue' | 'nudge-queue' }
  | { readonly type: 'practice'; readonly role: RoleId | null }
  | { readonly type: 'create-room'; readonly name: string }
  | ({ readonly type: 'report' } & Report)
  | RoomRequest;

export type LobbyRefusal =
  | 'malformed'
  | 'failed'
  | 'banned'
  | 'paused'
  | 'in-game'
  | 'unknown-role'
  | 'too-many-rooms'
  | 'no-such-room'
  | 'room-full'
  | 'removed'
  | 'name-needed'
  | 'name-too-long'
  | 'name-taken'
  | 'not-host'
  | 'no-such-member'
  | 'game-running'
  | 'claim-declined'
  | 'cannot-report';

const OPEN_TO_THE_BANNED: readonly LobbyRequest['type'][] = ['practice', 'leave-queue', 'leave-room'];
const STARTS_A_GAME: readonly LobbyRequest['type'][] = ['join-queue', 'practice', 'start-room'];

export interface Circumstances {
  readonly banned: boolean;
  readonly seated: boolean;
  readonly paused: boolean;
}

/** The refusals that need no look at the queue or a room. */
export function refuseOutright(
  { type }: LobbyRequest,
  { banned, seated, paused }: Circumstances,
): LobbyRefusal | null {
  if (banned && !OPEN_TO_THE_BANNED.includes(type)) return 'banned';
  if (seated && (STARTS_A_GAME.includes(type) || type === 'create-room' || type === 'claim-seat'))
    return 'in-game';
  return paused && STARTS_A_GAME.includes(type) ? 'paused' : null;
}
