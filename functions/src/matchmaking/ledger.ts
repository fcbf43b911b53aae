import { required } from '@food-chain/rules-engine/core';
import {
  describeUnopened,
  HISTORY,
  historyPath,
  openDocument,
  openOrNull,
  PLAYER,
  playerPath,
  recordOf,
  salvagePlayer,
  type PlayerDoc,
  type Unopened,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import {
  restraintOf,
  tableLanguage,
  usedToday,
  withOneMore,
  type Counted,
} from '@food-chain/rules-engine/lobby';
import type { DocumentSnapshot, Firestore, WriteBatch } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import type { AdvanceGame } from '../games/advance.ts';
import { addGame, type NewGame } from '../games/seating.ts';
import { countStart } from '../health/days.ts';
import { blocksOf } from '../moderation/stored-blocks.ts';
import { writeIfUnchanged } from '../conflict.ts';

export interface Backend {
  readonly db: Firestore;
  readonly advanceGame: AdvanceGame;
}

interface LoadedPlayer {
  readonly snapshot: DocumentSnapshot;
  readonly player: PlayerDoc;
  readonly fault: Unopened['kind'] | null;
}

/**
 * One commit of matchmaking. A player's record says where they are: in a game, the queue or a room. The commit
 * succeeds only if each record that it changes is still as it was read, which keeps a person to one seat. Only this
 * class gives a seat; a game frees its own players when they leave or it ends.
 *
 * A damaged record is mended by the commit. One from a newer release is left as it is.
 */
export class Ledger {
  readonly db: Firestore;
  readonly batch: WriteBatch;
  readonly #advanceGame: AdvanceGame;
  readonly #loaded = new Map<string, LoadedPlayer>();
  readonly #changes = new Map<string, Partial<PlayerDoc>>();
  readonly #started: { gameId: string; origin: string; people: number }[] = [];

  constructor({ db, advanceGame }: Backend, records: readonly DocumentSnapshot[] = []) {
    this.db = db;
    this.batch = db.batch();
    this.#advanceGame = advanceGame;
    for (const record of records) this.#open(record);
  }

  async load(uids: readonly string[]): Promise<void> {
    const unread = uids.filter((uid) => !this.#loaded.has(uid)).map((uid) => this.db.doc(playerPath(uid)));
    if (unread.length === 0) return;
    for (const record of await this.db.getAll(...unread)) this.#open(record);
  }

  /** A loaded record, with the changes made so far. */
  player(uid: string): PlayerDoc {
    return { ...this.#get(uid).player, ...this.#changes.get(uid) };
  }

  /** Why a loaded record did not open, if it did not. */
  faultOf(uid: string): LoadedPlayer['fault'] {
    return this.#get(uid).fault;
  }

  change(uid: string, fields: Partial<PlayerDoc>): void {
    if (this.faultOf(uid) !== 'newer') this.#changes.set(uid, { ...this.#changes.get(uid), ...fields });
  }

  /** Counts something towards a daily limit. */
  count(uid: string, counted: Counted, now: Moment): void {
    this.change(uid, { today: withOneMore(usedToday(this.player(uid).today, now), counted) });
  }

  seat(uid: string, gameId: string): void {
    if (this.player(uid).currentGame !== null) throw new Error('A player cannot take a second seat');
    this.change(uid, { currentGame: gameId, queue: null, notice: null });
  }

  startGame(game: Omit<NewGame, 'language'>, now: Moment): string {
    const language = tableLanguage(game.people.map(({ uid }) => this.player(uid).language));
    const people = game.people.map((person) => ({
      ...person,
      restraint: restraintOf(this.player(person.uid).sanctions),
    }));
    const gameId = addGame(this.db, this.batch, { ...game, people, language });
    countStart(
      this.db,
      this.batch,
      gameId,
      people.map(({ uid }) => this.player(uid)),
      now,
    );
    for (const { uid } of game.people) {
      this.seat(uid, gameId);
      this.count(uid, 'games', now);
    }
    this.#started.push({ gameId, origin: game.origin.kind, people: game.people.length });
    return gameId;
  }

  get changesPlayers(): boolean {
    return this.#changes.size > 0;
  }

  /** Whether anyone joins, leaves or asks again for a place in the queue. */
  get touchesQueue(): boolean {
    return [...this.#changes].some(
      ([uid, { queue }]) => queue !== undefined && Boolean(queue ?? this.#get(uid).player.queue),
    );
  }

  async commit(): Promise<void> {
    for (const [uid, fields] of this.#changes) {
      const { snapshot, fault } = this.#get(uid);
      writeIfUnchanged(this.batch, snapshot, fault ? await this.#wholeRecord(uid) : fields);
    }
    await this.batch.commit();
    for (const game of this.#started) logger.info('A game started', game);
    // The games exist now. Should arming a timer fail, that is logged, and the sweep arms it.
    await Promise.allSettled(this.#started.map(({ gameId }) => this.#advanceGame(gameId)));
  }

  #open(snapshot: DocumentSnapshot): void {
    const opened = openDocument(PLAYER, snapshot.data());
    const player = opened.ok ? opened.value : salvagePlayer(snapshot.data());
    this.#loaded.set(snapshot.id, { snapshot, player, fault: opened.ok ? null : opened.error.kind });
    if (opened.ok || opened.error.kind === 'missing') return;
    logger.warn(describeUnopened(snapshot.ref.path, opened.error));
    this.change(snapshot.id, {});
  }

  /** Wins and losses that were lost with the record are counted again from the history, and so are its blocks. */
  async #wholeRecord(uid: string): Promise<PlayerDoc> {
    const player = { ...this.player(uid), blockCount: (await blocksOf(this.db, uid)).length };
    if (Object.keys(player.record).length > 0) return player;
    const { docs } = await this.db.collection(historyPath(uid)).get();
    return { ...player, record: recordOf(docs.flatMap((entry) => openOrNull(HISTORY, entry.data()) ?? [])) };
  }

  #get(uid: string): LoadedPlayer {
    return required(this.#loaded.get(uid), 'loaded record');
  }
}
