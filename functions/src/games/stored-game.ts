import { gunzipSync, gzipSync } from 'node:zlib';
import { required } from '@food-chain/rules-engine/core';
import { gamePath, type Answer, type Origin } from '@food-chain/rules-engine/documents';
import { phaseId, type Moment, type Player, type Seat } from '@food-chain/rules-engine/food-chain';
import { wakeAt, type Table } from '@food-chain/rules-engine/food-chain/table';
import type { Firestore, Timestamp, WriteBatch } from 'firebase-admin/firestore';

export const GAME_VERSION = 1;

export interface Person {
  readonly uid: string;
  /** The name used in a private room. */
  readonly name: string | null;
  readonly answers: readonly Answer[];
}

export interface StoredGame {
  readonly table: Table;
  /** In the order of the setup's people, which is what a player's `person` counts. */
  readonly people: readonly Person[];
  readonly origin: Origin;
  readonly rulesetHash: string;
  /** Whether its results count towards the ruleset's balance figures. */
  readonly ranked: boolean;
}

/** `games/{id}`. Only `state` is the truth; the fields beside it serve timers, the sweep and the operator. */
export interface GameDoc {
  readonly version: number;
  /** A `StoredGame` as gzipped JSON, which keeps even a table of floods far below a document's size limit. */
  readonly state: Uint8Array;
  readonly phase: string;
  readonly deadline: Moment;
  readonly wakeAt: Moment | null;
  /** Raised by every commit, since an update that changes nothing would not move the update time. */
  readonly revision: number;
  readonly expireAt: Timestamp;
}

export interface LoadedGame extends StoredGame {
  readonly id: string;
  readonly revision: number;
  readonly expireAt: Timestamp;
  readonly updateTime: Timestamp;
  readonly readTime: Timestamp;
}

export async function loadGame(db: Firestore, id: string): Promise<LoadedGame | null> {
  const snapshot = await db.doc(gamePath(id)).get();
  if (!snapshot.updateTime) return null;
  const { version, state, revision, expireAt } = snapshot.data() as GameDoc;
  if (version !== GAME_VERSION) throw new Error(`Game ${id} has format ${version}, which is unknown here`);
  const stored = JSON.parse(gunzipSync(state).toString()) as StoredGame;
  return { ...stored, id, revision, expireAt, updateTime: snapshot.updateTime, readTime: snapshot.readTime };
}

export function gameDoc(stored: StoredGame, revision: number, expireAt: Timestamp): GameDoc {
  const { table, people, origin, rulesetHash, ranked } = stored;
  return {
    version: GAME_VERSION,
    state: gzipSync(JSON.stringify({ table, people, origin, rulesetHash, ranked } satisfies StoredGame)),
    phase: phaseId(table.game.phase),
    deadline: table.game.phase.deadline,
    wakeAt: wakeAt(table),
    revision,
    expireAt,
  };
}

/** The batch then commits only if the game has not changed since it was loaded. */
export function saveGame(db: Firestore, batch: WriteBatch, game: LoadedGame): void {
  const fields = { ...gameDoc(game, game.revision, game.expireAt) };
  batch.update(db.doc(gamePath(game.id)), fields, { lastUpdateTime: game.updateTime });
}

export interface SeatHolder extends Person {
  readonly seat: Seat;
  readonly player: Player;
}

/** The people of a game by seat, those who have left included. */
export function seatHolders({ table, people }: StoredGame): SeatHolder[] {
  return table.game.players.flatMap((player) =>
    player.person === null ? [] : { ...required(people[player.person], 'person'), seat: player.seat, player },
  );
}

/** The uids that cannot take another seat yet. */
export function stillSeated(game: LoadedGame): string[] {
  if (game.table.game.phase.kind === 'over') return [];
  return seatHolders(game).flatMap(({ uid, player }) => (player.left ? [] : uid));
}
