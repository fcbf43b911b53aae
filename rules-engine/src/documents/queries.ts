// The emulator runs any query, but Firestore refuses one that has no index. So every query that filters or sorts is
// declared here, and a test checks each against `firestore.indexes.json`.
import { DEPARTURES_PATH, PROFILES_PATH, TRANSFER_CODES_PATH } from './accounts.ts';
import { RULEBOOK_CAST } from '../food-chain/model/cast.ts';
import { OPEN_ROOMS_PATH, ROOM_STATES_PATH, roomChatPath } from './lobby.ts';
import type { Company } from '../food-chain/record/career.ts';
import { BANS_PATH } from './bans.ts';
import { BLOCKS_PATH } from './blocks.ts';
import { REPORTS_PATH } from './reports.ts';
import type { Stamp } from './common.ts';
import { commandsPath, GAMES_PATH, seatsPath, type Reader } from './games.ts';
import { messagesPath } from './messages.ts';
import { PLAYERS_PATH } from './players.ts';
import { historyPath, LEADERBOARD_PATH } from './records.ts';
import { BALANCES_PATH, publicationsPath, RULESETS_PATH } from './rulesets.ts';
import { DAILY_ATTEMPTS_PATH } from './solo.ts';
import { REVISIONS_PATH } from './revisions.ts';
import { STAFF_LOG_PATH, type StaffRole } from './staff.ts';

type Operator = '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'array-contains';
type Direction = 'asc' | 'desc';

export interface DeclaredQuery {
  /** Of a collection. */
  readonly path: string;
  readonly where?: readonly (readonly [field: string, operator: Operator, value: unknown])[];
  readonly orderBy?: readonly (readonly [field: string, direction: Direction])[];
}

const BEST_FIRST = [
  ['result.points', 'desc'],
  ['result.at', 'asc'],
] as const;

export const QUERIES = {
  // ---- Games ----
  runningGames: () => ({ path: GAMES_PATH, where: [['phase', '!=', 'over']] }),
  seatsUnseenSince: (gameId: string, seats: readonly number[], since: Stamp) => ({
    path: seatsPath(gameId),
    where: [
      ['seat', 'in', seats],
      ['seenAt', '<', since],
    ],
  }),
  messagesFrom: (gameId: string, seats: readonly number[], after: Stamp) => ({
    path: messagesPath(gameId),
    where: [
      ['seat', 'in', seats],
      ['at', '>', after],
    ],
    orderBy: [['at', 'asc']],
  }),
  pendingCommands: (gameId: string) => ({ path: commandsPath(gameId), where: [['pending', '==', true]] }),
  messagesTo: (gameId: string, reader: Reader) => ({
    path: messagesPath(gameId),
    where: [['to', 'array-contains', reader]],
    orderBy: [['at', 'asc']],
  }),
  latestMessagesTo: (gameId: string, reader: Reader) => ({
    path: messagesPath(gameId),
    where: [['to', 'array-contains', reader]],
    orderBy: [['at', 'desc']],
  }),

  // ---- Lobby ----
  queue: () => ({
    path: PLAYERS_PATH,
    where: [['queue.lapsed', '==', false]],
    orderBy: [['queue.since', 'asc']],
  }),
  latestGamesOf: (uid: string) => ({ path: historyPath(uid), orderBy: [['endedAt', 'desc']] }),
  latestRoomLines: (code: string) => ({ path: roomChatPath(code), orderBy: [['at', 'desc']] }),
  latestRoomLinesFrom: (code: string, from: Stamp) => ({
    path: roomChatPath(code),
    where: [['at', '>=', from]],
    orderBy: [['at', 'desc']],
  }),
  playersAt: (gameId: string) => ({ path: PLAYERS_PATH, where: [['currentGame', '==', gameId]] }),
  playersInRoom: (code: string) => ({ path: PLAYERS_PATH, where: [['room.code', '==', code]] }),
  openRooms: () => ({ path: OPEN_ROOMS_PATH, orderBy: [['people', 'desc']] }),
  roomListedAs: (listingId: string) => ({ path: ROOM_STATES_PATH, where: [['listingId', '==', listingId]] }),
  roomsDueBy: (time: number) => ({ path: ROOM_STATES_PATH, where: [['reviewAt', '<=', time]] }),

  // ---- Accounts ----
  transferCodesOf: (uid: string) => ({ path: TRANSFER_CODES_PATH, where: [['uid', '==', uid]] }),
  departuresDueBy: (time: number) => ({ path: DEPARTURES_PATH, where: [['dueAt', '<=', time]] }),
  gamesEndedAfter: (uid: string, after: Stamp) => ({
    path: historyPath(uid),
    where: [['endedAt', '>', after]],
  }),
  commandsFrom: (gameId: string, seat: number) => ({
    path: commandsPath(gameId),
    where: [['seat', '==', seat]],
  }),
  gamesSeating: (uid: string) => ({ path: GAMES_PATH, where: [['uids', 'array-contains', uid]] }),
  roomsKnowing: (uid: string) => ({ path: ROOM_STATES_PATH, where: [['uids', 'array-contains', uid]] }),
  roomLinesFrom: (code: string, member: number) => ({
    path: roomChatPath(code),
    where: [['member', '==', member]],
  }),

  // ---- Records ----
  linesForReplay: (gameId: string) => ({ path: messagesPath(gameId), where: [['forReplay', '==', true]] }),
  latestGamesIn: (uid: string, company: Company) => ({
    path: historyPath(uid),
    where: [['origin', 'in', company === 'practice' ? ['practice'] : ['queue', 'room']]],
    orderBy: [['endedAt', 'desc']],
  }),
  leaders: () => ({ path: LEADERBOARD_PATH, where: [['named', '==', true]], orderBy: [['points', 'desc']] }),

  // ---- Moderation ----
  openReports: () => ({ path: REPORTS_PATH, where: [['decision', '==', null]] }),
  /** They have no `decision` for a query to find, and are all open: a decision upgrades them. */
  reportsOfFormat1: () => ({ path: REPORTS_PATH, where: [['version', '==', 1]] }),
  reportsHandledBefore: (time: number) => ({
    path: REPORTS_PATH,
    where: [['decision.at', '<', time]],
    orderBy: [['decision.at', 'desc']],
  }),
  latestReportsAbout: (uid: string) => ({
    path: REPORTS_PATH,
    where: [['reported.uid', '==', uid]],
    orderBy: [['at', 'desc']],
  }),
  reportsBy: (uid: string) => ({ path: REPORTS_PATH, where: [['reporter.uid', '==', uid]] }),
  profileOfLeader: (row: string) => ({ path: PROFILES_PATH, where: [['leaderRow', '==', row]] }),
  bansByUid: () => ({ path: BANS_PATH, orderBy: [['__name__', 'asc']] }),
  blockersOf: (uid: string) => ({ path: BLOCKS_PATH, where: [['uids', 'array-contains', uid]] }),
  staffActionsOn: (target: string) => ({ path: STAFF_LOG_PATH, where: [['target', '==', target]] }),

  // ---- Rulesets ----
  balancesOf: (simulated: string) => ({ path: BALANCES_PATH, where: [['simulated', '==', simulated]] }),
  latestPublications: (cast: string = RULEBOOK_CAST) => ({
    path: publicationsPath(cast),
    orderBy: [['at', 'desc']],
  }),
  rulesetsByHash: () => ({ path: RULESETS_PATH, orderBy: [['__name__', 'asc']] }),

  // ---- Solo games ----
  dailyBoard: (board: string) => ({
    path: DAILY_ATTEMPTS_PATH,
    where: [['board', '==', board]],
    orderBy: BEST_FIRST,
  }),
  dailyBoardAbove: (board: string, points: number) => ({
    path: DAILY_ATTEMPTS_PATH,
    where: [
      ['board', '==', board],
      ['result.points', '>', points],
    ],
    orderBy: BEST_FIRST,
  }),
  dailyAttemptsOf: (uid: string) => ({ path: DAILY_ATTEMPTS_PATH, where: [['uid', '==', uid]] }),

  // ---- Studio ----
  latestRevisions: () => ({ path: REVISIONS_PATH, orderBy: [['at', 'desc']] }),
  latestStaffActions: (roles: readonly StaffRole[]) => ({
    path: STAFF_LOG_PATH,
    where: [['role', 'in', roles]],
    orderBy: [['at', 'desc']],
  }),
} satisfies Record<string, (...values: never[]) => DeclaredQuery>;

interface AdminQuery<Self> {
  where(field: string, operator: Operator, value: unknown): Self;
  orderBy(field: string, direction: Direction): Self;
}

/** Builds a query with the Admin SDK. Add a limit or a cursor to the result. */
export function adminQuery<Query extends AdminQuery<Query>>(
  db: { collection(path: string): AdminQuery<Query> & NoInfer<Query> },
  { path, where = [], orderBy = [] }: DeclaredQuery,
): Query {
  const filtered = where.reduce<Query>((query, filter) => query.where(...filter), db.collection(path));
  return orderBy.reduce((query, order) => query.orderBy(...order), filtered);
}
