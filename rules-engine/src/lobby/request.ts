import type { Language } from '../core/index.ts';
import type { Difficulty, HostOrder, RoleId, Seat } from '../food-chain/index.ts';
import type { PaceChoice } from './pace.ts';
import { DAILY_LIMITS, type Counted, type DailyUse } from './rates.ts';
import type { RoomOptions } from './room-options.ts';
import type { MemberId } from './room.ts';

export const REPORT_REASONS = ['abuse', 'name', 'spam', 'cheating', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export interface Report {
  readonly gameId: string;
  readonly seat: Seat;
  readonly reason: ReportReason;
  /** At most as long as a line of chat. */
  readonly note: string;
}

export interface Practice extends Partial<PaceChoice> {
  readonly role: RoleId | null;
  readonly difficulty?: Difficulty;
  readonly cast?: string;
  /** For a designer: the hash of a draft from the studio, to play in place of the cast. */
  readonly draft?: string;
}

export interface Entry {
  readonly name: string | null;
  readonly watching?: boolean;
  /** The server sets it for someone who came by the lobby's list. */
  readonly listing?: string;
}

export type RoomRequest = { readonly code: string } & (
  | ({ readonly type: 'enter-room' } & Entry)
  | { readonly type: 'leave-room' }
  | { readonly type: 'set-options'; readonly options: Partial<RoomOptions> }
  | { readonly type: 'remove-member' | 'hand-over'; readonly member: MemberId }
  | { readonly type: 'start-room' | 'call-host' | 'stay-host' | 'ready-check' }
  | { readonly type: 'answer-ready'; readonly ready: boolean }
  | { readonly type: 'set-watching'; readonly watching: boolean }
  | { readonly type: 'list-room'; readonly title: string | null }
  /** It names its game, so that a late one cannot end the next. */
  | { readonly type: 'order-game'; readonly gameId: string; readonly order: HostOrder }
  | { readonly type: 'claim-seat'; readonly name: string }
  | { readonly type: 'judge-claim'; readonly claim: number; readonly approve: boolean }
);

/** All that a player can ask for outside a game. */
export type LobbyRequest = {
  /** The language of the sender's page. */
  readonly language?: Language;
  /** The room that the sender has agreed to leave for this. Without it, the answer is `in-room`. */
  readonly leaving?: string;
} & (
  | { readonly type: 'join-queue'; readonly bots: boolean }
  /** A nudge asks for nothing but a look at the clock, when the wait for bots is over. */
  | { readonly type: 'leave-queue' | 'nudge-queue' }
  /** Has the sender's record mended. `game` and `room` are where the page last knew them to be, which is checked. */
  | { readonly type: 'check-in'; readonly game?: string; readonly room?: string }
  | ({ readonly type: 'practice' } & Practice)
  | {
      readonly type: 'enter-listed';
      readonly listing: string;
      readonly name: string;
      readonly watching: boolean;
    }
  | { readonly type: 'create-room'; readonly name: string }
  | ({ readonly type: 'report' } & Report)
  | RoomRequest
);

export const LOBBY_REFUSALS = [
  'malformed',
  'failed',
  'banned',
  'silenced',
  'paused',
  'daily-limit',
  'in-game',
  'in-room',
  'unknown-role',
  'too-many-rooms',
  'no-such-room',
  'room-full',
  'removed',
  'name-needed',
  'name-too-long',
  'name-taken',
  'name-abusive',
  'not-host',
  'host-is-here',
  'no-such-member',
  'member-away',
  'game-running',
  'no-such-claim',
  'too-many-claims',
  'cannot-report',
  'unknown-cast',
  'nobody-playing',
  'too-late',
  'no-pauses-left',
  'title-needed',
  'title-too-long',
  'title-abusive',
  'not-listed',
] as const;
export type LobbyRefusal = (typeof LOBBY_REFUSALS)[number];

type RequestType = LobbyRequest['type'];

const OPEN_TO_THE_BANNED: readonly RequestType[] = ['leave-queue', 'leave-room', 'check-in'];
const STARTS_A_GAME: readonly RequestType[] = ['join-queue', 'practice', 'start-room'];
const COUNTED_AS: Partial<Record<RequestType, Counted>> = {
  'join-queue': 'games',
  practice: 'games',
  'start-room': 'games',
  'create-room': 'rooms',
  report: 'reports',
};

interface Circumstances {
  readonly banned: boolean;
  readonly seated: boolean;
  readonly paused: boolean;
  /** The code of the sender's room. */
  readonly room: string | null;
  readonly today: DailyUse;
}

/** The refusals that need no look at the queue or a room. */
export function refuseOutright(
  { type, leaving }: LobbyRequest,
  { banned, seated, paused, room, today }: Circumstances,
): LobbyRefusal | null {
  if (banned && !OPEN_TO_THE_BANNED.includes(type)) return 'banned';
  if (seated && (STARTS_A_GAME.includes(type) || type === 'create-room' || type === 'claim-seat'))
    return 'in-game';
  if (paused && STARTS_A_GAME.includes(type)) return 'paused';
  const counted = COUNTED_AS[type];
  if (counted && today[counted] >= DAILY_LIMITS[counted]) return 'daily-limit';
  return type === 'join-queue' && room !== null && room !== leaving ? 'in-room' : null;
}
