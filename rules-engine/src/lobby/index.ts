export { withGame } from './hosting.ts';
export { MAX_TITLE_LENGTH, openRoomOf, type OpenRoom } from './listing.ts';
export type { RoomFacts } from './membership.ts';
export { initialOf, MAX_NAME_LENGTH, readName } from './names.ts';
export { nextGame } from './next-game.ts';
export { nightStandings, type NightStanding, type Takings } from './night-score.ts';
export type { Notice } from './notice.ts';
export { DEFAULT_TIMERS, HELD_BLAME_SECONDS, paceChanges, PACES, TIMER_RANGES } from './pace.ts';
export type { PaceChoice, Timers } from './pace.ts';
export {
  HEARTBEAT_GAP_MS,
  HEARTBEAT_MS,
  HIDDEN_HEARTBEAT_MS,
  TAB_STATES,
  type Sighting,
  type TabState,
} from './presence.ts';
export { joinQueue, planQueue, type QueueCount, type QueuePlace, type Waiter } from './queue.ts';
export { afterUse, DAILY_LIMITS, NEW_ROOM_RATE, nextRequestAt, usedToday, withOneMore } from './rates.ts';
export type { Counted, DailyUse } from './rates.ts';
export { readRequest } from './read-request.ts';
export { refuseOutright, REPORT_REASONS } from './request.ts';
export type { LobbyRefusal, LobbyRequest, Practice, Report, ReportReason, RoomRequest } from './request.ts';
export type { RoomChange } from './room-change.ts';
export { drawRoomCode, readRoomCode } from './room-code.ts';
export { DEFAULT_OPTIONS, houseRules, roomSettings, TELEVISION, type RoomOptions } from './room-options.ts';
export { answerInRoom, updateRoom } from './room-requests.ts';
export { roomTie, roomView, uidsIn } from './room-view.ts';
export type { MemberView, NamedClaim, OwnMember, RoomTie, RoomView } from './room-view.ts';
export { emptyRoom, isHost, ROOM_SIZE, type MemberId, type Room } from './room.ts';
export { restraintOf, sanctionAt, stillInForce, type Restraint, type Sanction } from './sanctions.ts';
export { tableLanguage } from './table-language.ts';
export { memberIdsOf, uidsKnownTo, withoutTracesOf } from './traces.ts';
