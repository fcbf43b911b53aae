import {
  BALANCE,
  CAREER,
  HISTORY,
  LEADER,
  LEADERBOARD_ROWS,
  OPEN_ROOM,
  OPEN_ROOMS_SHOWN,
  PLAYER,
  PRESENCE,
  QUERIES,
  QUEUE_STATUS,
  REPLAY,
  RESULTS,
  ROOM,
  RULESET_STATUS,
  salvagePlayer,
  SPECTATOR,
  VIEW,
  type BalanceDoc,
  type HistoryDoc,
  type LeaderDoc,
  type PlayerDoc,
  type PresenceDoc,
  type QueueStatusDoc,
  type ReplayDoc,
  type ResultsDoc,
  type RoomDoc,
  type RulesetStatusDoc,
  type SpectatorDoc,
  type ViewDoc,
} from '@food-chain/rules-engine/documents';
import type { CallServer } from '@food-chain/rules-engine/calls';
import type { Language } from '@food-chain/rules-engine/core';
import type { Moment, Ruleset } from '@food-chain/rules-engine/food-chain';
import type { Career, Company } from '@food-chain/rules-engine/food-chain/record';
import type { LobbyRequest, OpenRoom, OwnMember, TabState } from '@food-chain/rules-engine/lobby';
import { callServer } from '#lib/shell/call-server.ts';
import { Cell, type Stop } from './cell.ts';
import type { Connection, Source, WithId } from './connection.ts';
import type { Health } from './health.ts';
import { clientQuery } from './query.ts';
import { Requests, type Problem } from './requests.ts';
import { ServerRoomChat, type RoomChat } from './room-chat.ts';
import { liveRuleset, ruleset, type LiveRuleset } from './rulesets.ts';
import { LONG_QUIET_MS } from './timing.ts';

/** All that the pages outside a game read and write. Its fields are reactive. */
export interface LobbyLink {
  readonly uid: string;
  readonly health: Health;
  /** Undefined until the server has been heard, and null for someone who has never asked for anything. */
  readonly player: PlayerDoc | null | undefined;
  /** By the server's clock. */
  now(): Moment;
  /** Resolves to null once the request has been carried out, or to why it never will be. */
  ask(request: LobbyRequest, language: Language): Promise<Problem | null>;
  readonly call: CallServer;

  queue(): Source<QueueStatusDoc>;
  presence(): Source<PresenceDoc>;
  room(code: string): Source<RoomDoc>;
  roomTable(code: string, gameId: string): Source<SpectatorDoc>;
  /** The fullest first. */
  openRooms(): Source<readonly WithId<OpenRoom>[]>;
  /** This player's view of one of their games, for as long as that is kept. */
  ownView(gameId: string): Source<ViewDoc>;
  /** This player's finished games, the latest first. */
  history(count: number, company?: Company): Source<readonly WithId<HistoryDoc>[]>;
  finishedGame(gameId: string): Source<HistoryDoc>;
  career(): Source<Career>;
  leaders(): Source<readonly WithId<LeaderDoc>[]>;
  replay(gameId: string): Source<ReplayDoc>;
  rulesetStatus(): Source<RulesetStatusDoc>;
  liveRuleset(): Source<LiveRuleset>;
  ruleset(hash: string): Source<Ruleset>;
  balance(hash: string): Source<BalanceDoc>;
  results(hash: string): Source<ResultsDoc>;

  openRoomChat(code: string, me: OwnMember): RoomChat;
  /** Resolves to false if the rules refuse it. */
  sendHeartbeat(tab: TabState): Promise<boolean>;
  /** Says that this tab has closed, by a request that outlives it. */
  sendFarewell(): void;
  /** For a player who is waiting to be called: notices a line that dies in silence. */
  keepChecking(): Stop;
}

export function openLobbyLink(connection: Connection, onRecordLost?: () => unknown): LobbyLink {
  const { db, uid } = connection;
  const player = new Cell<PlayerDoc | null | undefined>(undefined);
  const requests = new Requests(connection, player);
  connection.document(
    PLAYER,
    uid,
  )(({ current, problem }) => {
    if (problem === 'denied' || problem === 'newer') return;
    const isLost = problem === 'damaged' || (!current && player.current);
    const { currentGame: game, room } = player.current ?? {};
    player.current = isLost ? salvagePlayer() : current;
    if (isLost) onRecordLost?.();
    // The server mends a record as it answers.
    if (isLost) void requests.ask({ type: 'check-in', game: game ?? undefined, room: room?.code });
  });

  return {
    uid,
    get health() {
      return connection.health;
    },
    get player() {
      return player.current;
    },
    now: () => connection.clock.now(),
    ask: (request, language) => requests.ask({ ...request, language }),
    call: callServer,

    queue: remembered(() => connection.document(QUEUE_STATUS)),
    presence: remembered(() => connection.document(PRESENCE, uid)),
    room: remembered((code) => connection.document(ROOM, code)),
    roomTable: remembered((code, gameId) => connection.document(SPECTATOR, code, gameId)),
    openRooms: remembered(() =>
      connection.query(OPEN_ROOM, () => clientQuery(db, QUERIES.openRooms(), OPEN_ROOMS_SHOWN)),
    ),
    ownView: remembered((gameId) => connection.document(VIEW, gameId, uid)),
    history: remembered((count, company) => {
      const games = company ? QUERIES.latestGamesIn(uid, company) : QUERIES.latestGamesOf(uid);
      return connection.query(HISTORY, () => clientQuery(db, games, count));
    }),
    finishedGame: remembered((gameId) => connection.document(HISTORY, uid, gameId)),
    career: remembered(() => connection.document(CAREER, uid)),
    leaders: remembered(() =>
      connection.query(LEADER, () => clientQuery(db, QUERIES.leaders(), LEADERBOARD_ROWS)),
    ),
    replay: remembered((gameId) => connection.document(REPLAY, gameId)),
    rulesetStatus: remembered(() => connection.document(RULESET_STATUS)),
    liveRuleset: remembered(() => liveRuleset(connection)),
    ruleset: remembered((hash) => ruleset(connection, hash)),
    balance: remembered((hash) => connection.document(BALANCE, hash)),
    results: remembered((hash) => connection.document(RESULTS, hash)),

    openRoomChat: (code, me) => new ServerRoomChat(connection, code, me),
    sendHeartbeat: (tab) =>
      connection.write({
        kind: 'update',
        path: PRESENCE.path(uid),
        fields: { tab },
        stamp: 'at',
        count: 'beats',
      }),
    sendFarewell: () => connection.rest.updateOnClosing(PRESENCE.path(uid), { tab: 'closed' }),
    keepChecking: () => connection.monitor.keepChecking(LONG_QUIET_MS),
  };
}

/** Gives the same source for the same ids, by which `watched` knows that it need not start again. */
function remembered<Ids extends readonly unknown[], Value>(
  make: (...ids: Ids) => Source<Value>,
): (...ids: Ids) => Source<Value> {
  const made = new Map<string, Source<Value>>();
  return (...ids) => {
    const key = ids.join('/');
    const source = made.get(key) ?? make(...ids);
    made.set(key, source);
    return source;
  };
}
