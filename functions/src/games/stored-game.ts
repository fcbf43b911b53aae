import { gunzipSync, gzipSync } from 'node:zlib';
import { required } from '@food-chain/rules-engine/core';
import {
  answersField,
  daysAfter,
  defineFormat,
  GAME_KEPT_DAYS,
  describeUnopened,
  gamePath,
  idField,
  openDocument,
  originField,
  readerField,
  type Answer,
  type Origin,
  type Reader,
} from '@food-chain/rules-engine/documents';
import { phaseId, type Moment, type Player, type Seat } from '@food-chain/rules-engine/food-chain';
import {
  findNextWake,
  skippingFaults,
  tableSchema,
  upgradeTableV1,
  type Table,
} from '@food-chain/rules-engine/food-chain/table';
import { restraintOf, type Restraint } from '@food-chain/rules-engine/lobby';
import { Timestamp, type DocumentSnapshot, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import * as z from 'zod/mini';

export interface Person {
  readonly uid: string;
  /** The devices that held this seat before. */
  readonly formerUids: readonly string[];
  /** The name used in a private room. */
  readonly name: string | null;
  readonly answers: readonly Answer[];
  /** The time of their latest command or line, which shows that they are there as a heartbeat does. */
  readonly actedAt: Moment;
  /** From a ban or a silence. Their view holds it for the security rules. */
  readonly restraint: Restraint;
}

/** How far the bots have heard people's chat: every line up to `until`, and the later ones in `ids`. */
export interface HeardLines {
  readonly until: Moment;
  readonly ids: readonly string[];
}

export interface StoredGame {
  readonly table: Table;
  /** In the order of the setup's people, which is what a player's `person` counts. */
  readonly people: readonly Person[];
  /** By seat, from seat 1. */
  readonly readers: readonly Reader[];
  readonly heard: HeardLines;
  readonly origin: Origin;
  readonly rulesetHash: string;
  /** Whether its results count towards the ruleset's balance figures. */
  readonly ranked: boolean;
}

/** The fields of `games/{id}` beside `state`. They follow from it, and serve timers, the sweep and the operator. */
interface Progress {
  readonly phase: string;
  readonly wakeAt: Moment | null;
  /** Raised by every commit, since an update that changes nothing would not move the update time. */
  readonly revision: number;
}

export interface LoadedGame extends StoredGame, Progress {
  readonly id: string;
  readonly expireAt: Timestamp;
  readonly updateTime: Timestamp;
  readonly readTime: Timestamp;
  /** Whether it is stored in an older format, and so are its views. */
  readonly isOutdated: boolean;
}

// Gzipped JSON keeps even a table of floods far below a document's size limit. The fastest level is small enough.
const pack = (state: unknown): Uint8Array => gzipSync(JSON.stringify(state), { level: 1 });
const unpack = (bytes: Uint8Array): unknown => JSON.parse(gunzipSync(bytes).toString());
const bytesField = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');

const storedGame: z.ZodMiniType<StoredGame> = z.object({
  table: tableSchema,
  people: z.array(
    z.object({
      uid: idField,
      formerUids: z._default(z.array(idField), []),
      name: z.nullable(z.string()),
      answers: answersField,
      actedAt: z._default(z.number(), 0),
      restraint: z._default(
        z.object({ silencedUntil: z.number(), bannedUntil: z.number() }),
        restraintOf([]),
      ),
    }),
  ),
  readers: z.array(readerField),
  heard: z.object({ until: z.number(), ids: z.array(z.string()) }),
  origin: originField,
  rulesetHash: idField,
  ranked: z.boolean(),
});

const stateV1 = z.looseObject({
  table: z.looseObject({
    game: z.looseObject({
      phase: z.looseObject({ openedAt: z.number() }),
      players: z.array(z.looseObject({ seat: z.int() })),
    }),
  }),
});

/** Its messages are addressed to seat numbers, and so the rest of its messages will be. */
function upgradeStateV1(old: unknown): unknown {
  const state = z.parse(stateV1, old);
  const { phase, players } = state.table.game;
  return {
    ...state,
    table: upgradeTableV1(state.table),
    readers: players.map(({ seat }) => seat),
    heard: { until: phase.openedAt, ids: [] },
  };
}

const GAME = defineFormat({
  path: gamePath,
  version: 2,
  schema: z.object({
    state: z.pipe(z.pipe(bytesField, z.transform(unpack)), storedGame),
    // A slip in one of these is mended by the next commit.
    wakeAt: z.catch(z.nullable(z.number()), 0),
    revision: z.catch(z.int(), 0),
  }),
  upgrades: { 1: (old) => ({ ...old, state: pack(upgradeStateV1(unpack(z.parse(bytesField, old.state)))) }) },
});

/** Every document of a game is deleted at this moment. */
export function expiryOf(table: Table): Timestamp {
  return Timestamp.fromMillis(daysAfter(table.setup.at, GAME_KEPT_DAYS));
}

/** Null for a game that is missing or damaged. Throws for one of a newer release, which must be left as it is. */
export function openGame(snapshot: DocumentSnapshot): LoadedGame | null {
  const { id, ref, updateTime, readTime } = snapshot;
  if (!updateTime) return null;
  const opened = openDocument(GAME, snapshot.data());
  if (!opened.ok) {
    const problem = describeUnopened(ref.path, opened.error);
    if (opened.error.kind === 'newer') throw new Error(problem);
    logger.warn(problem, { gameId: id });
    return null;
  }
  const { state, ...beside } = opened.value;
  const phase = phaseId(state.table.game.phase);
  const isOutdated = snapshot.get('version') !== GAME.version;
  const expireAt = expiryOf(state.table);
  return { ...state, ...beside, expireAt, id, phase, updateTime, readTime, isOutdated };
}

export async function loadGame(db: Firestore, id: string): Promise<LoadedGame | null> {
  return openGame(await db.doc(gamePath(id)).get());
}

/** It plays the bots' turns ahead, so a pass calls it once. A bot's fault is logged when its turn really comes. */
export function wakeTimeOf(table: Table): Moment | null {
  return findNextWake(
    table,
    skippingFaults(() => undefined),
  );
}

function progressOf({ table }: StoredGame, revision: number): Progress {
  return { phase: phaseId(table.game.phase), wakeAt: wakeTimeOf(table), revision };
}

function gameFields(game: StoredGame, progress: Progress): Record<string, unknown> {
  const { table, people, readers, heard, origin, rulesetHash, ranked } = game;
  return {
    version: GAME.version,
    state: pack({ table, people, readers, heard, origin, rulesetHash, ranked } satisfies StoredGame),
    deadline: table.game.phase.deadline,
    // By these a deleted account is found in a game that left no result.
    uids: people.map(({ uid }) => uid),
    expireAt: expiryOf(table),
    ...progress,
  };
}

export function createGame(
  db: Firestore,
  batch: WriteBatch,
  game: StoredGame & Pick<LoadedGame, 'id'>,
): void {
  batch.create(db.doc(gamePath(game.id)), gameFields(game, progressOf(game, 0)));
}

/** Adds the game's next revision to a batch, which then commits only if the game has not changed since it was loaded. */
export function saveGame(db: Firestore, batch: WriteBatch, game: LoadedGame): LoadedGame {
  const progress = progressOf(game, game.revision + 1);
  batch.update(db.doc(gamePath(game.id)), gameFields(game, progress), { lastUpdateTime: game.updateTime });
  return { ...game, ...progress, isOutdated: false };
}

export interface SeatHolder extends Person {
  readonly seat: Seat;
  readonly player: Player;
}

/** The people of a game by seat, those who have left included. */
export function seatHolders({ table, people }: Pick<StoredGame, 'table' | 'people'>): SeatHolder[] {
  return table.game.players.flatMap((player) =>
    player.person === null ? [] : { ...required(people[player.person], 'person'), seat: player.seat, player },
  );
}

/** The uids that cannot take another seat yet. */
export function stillSeated(game: LoadedGame): string[] {
  if (game.table.game.phase.kind === 'over') return [];
  return seatHolders(game).flatMap(({ uid, player }) => (player.left ? [] : uid));
}

export function readerOf({ readers }: StoredGame, seat: Seat): Reader {
  return required(readers[seat - 1], 'reader');
}
