import { required } from '@food-chain/rules-engine/core';
import { PLAYER_VERSION, playerPath, type PlayerDoc } from '@food-chain/rules-engine/documents';
import type { DocumentSnapshot, Firestore, WriteBatch } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import type { AdvanceGame } from '../games/advance.ts';
import { addGame, type NewGame } from '../games/seating.ts';
import { writeIfUnchanged } from '../rulesets/commit.ts';

export interface Backend {
  readonly db: Firestore;
  readonly advanceGame: AdvanceGame;
}

const NEW_PLAYER: PlayerDoc = { version: PLAYER_VERSION, currentGame: null };

/**
 * One commit of matchmaking. A player's record says where they are (in a game, the queue, a room), and is
 * changed only here, on condition that it is still as it was read. That is what keeps a person to one seat.
 */
export class Ledger {
  readonly db: Firestore;
  readonly batch: WriteBatch;
  readonly #advanceGame: AdvanceGame;
  readonly #read = new Map<string, DocumentSnapshot>();
  readonly #changes = new Map<string, Partial<PlayerDoc>>();
  readonly #started: { gameId: string; origin: string; people: number }[] = [];

  constructor({ db, advanceGame }: Backend, records: readonly DocumentSnapshot[] = []) {
    this.db = db;
    this.batch = db.batch();
    this.#advanceGame = advanceGame;
    for (const record of records) this.#read.set(record.id, record);
  }

  async load(uids: readonly string[]): Promise<void> {
    const unread = uids.filter((uid) => !this.#read.has(uid)).map((uid) => this.db.doc(playerPath(uid)));
    if (unread.length === 0) return;
    for (const record of await this.db.getAll(...unread)) this.#read.set(record.id, record);
  }

  /** A loaded record, with the changes made so far. */
  player(uid: string): PlayerDoc {
    return { ...NEW_PLAYER, ...this.#snapshot(uid).data(), ...this.#changes.get(uid) };
  }

  change(uid: string, fields: Partial<PlayerDoc>): void {
    this.#changes.set(uid, { ...this.#changes.get(uid), ...fields });
  }

  seat(uid: string, gameId: string): void {
    if (this.player(uid).currentGame !== null) throw new Error('A player cannot take a second seat');
    this.change(uid, { currentGame: gameId, queue: null });
  }

  startGame(game: NewGame): string {
    const gameId = addGame(this.db, this.batch, game);
    for (const { uid } of game.people) this.seat(uid, gameId);
    this.#started.push({ gameId, origin: game.origin.kind, people: game.people.length });
    return gameId;
  }

  /** Whether anyone joins, leaves or asks again for a place in the queue. */
  get touchesQueue(): boolean {
    return [...this.#changes].some(
      ([uid, { queue }]) => queue !== undefined && Boolean(queue ?? this.#snapshot(uid).get('queue')),
    );
  }

  async commit(): Promise<void> {
    for (const [uid, fields] of this.#changes) {
      const record = this.#snapshot(uid);
      writeIfUnchanged(this.batch, record, record.exists ? fields : { ...NEW_PLAYER, ...fields });
    }
    await this.batch.commit();
    for (const game of this.#started) logger.info('A game started', game);
    // The games exist now. Should arming a timer fail, that is logged, and the sweep arms it.
    await Promise.allSettled(this.#started.map(({ gameId }) => this.#advanceGame(gameId)));
  }

  #snapshot(uid: string): DocumentSnapshot {
    return required(this.#read.get(uid), 'loaded record');
  }
}
