import { randomBytes } from 'node:crypto';
import type { Language } from '@food-chain/rules-engine/core';
import {
  daysAfter,
  GAME_KEPT_DAYS,
  gamePath,
  seatPath,
  type Origin,
} from '@food-chain/rules-engine/documents';
import {
  withSettings,
  type Difficulty,
  type RoleId,
  type Ruleset,
  type Settings,
} from '@food-chain/rules-engine/food-chain';
import { openTable } from '@food-chain/rules-engine/food-chain/table';
import { Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { gameDoc, loadGame, saveGame, seatHolders, type StoredGame } from './stored-game.ts';
import { writeViews } from './views.ts';

export interface NewGame {
  /** As published under `rulesetHash`. */
  readonly ruleset: Ruleset;
  readonly rulesetHash: string;
  /** A room's own pace and switches. */
  readonly changes?: Partial<Settings>;
  readonly origin: Origin;
  readonly language?: Language;
  readonly difficulty?: Difficulty;
  readonly people: readonly { readonly uid: string; readonly name?: string; readonly role?: RoleId }[];
}

const SWITCHES = ['allianceRule', 'attacksPerRound', 'hungerRule'] as const;

/** Adds a game, its seats and its views to a batch. Advance the game once that commits, to arm its timer. */
export function addGame(
  db: Firestore,
  batch: WriteBatch,
  { ruleset: published, rulesetHash, changes = {}, origin, people, language, difficulty }: NewGame,
  seed: string = randomBytes(32).toString('hex'),
): string {
  const { id } = db.collection('games').doc();
  const at = Date.now();
  const expireAt = Timestamp.fromMillis(daysAfter(at, GAME_KEPT_DAYS));
  const ruleset = withSettings(published, changes);
  const stored: StoredGame = {
    table: openTable({
      ruleset,
      seed,
      people: people.map(({ role }) => ({ role })),
      at,
      language,
      difficulty,
    }),
    people: people.map(({ uid, name }) => ({ uid, name: name ?? null, answers: [] })),
    origin,
    rulesetHash,
    ranked:
      origin.kind !== 'practice' &&
      SWITCHES.every((key) => ruleset.settings[key] === published.settings[key]),
  };

  batch.create(db.doc(gamePath(id)), gameDoc(stored, 0, expireAt));
  for (const { uid, seat } of seatHolders(stored))
    batch.create(db.doc(seatPath(id, uid)), { seat, expireAt });
  writeViews(db, batch, null, { ...stored, id, expireAt });
  return id;
}

/**
 * Adds to a batch the handing of a seat to another device. False, with nothing added, if the game is over,
 * `fromUid` holds no seat or has left it, or `toUid` has had a seat in this game.
 */
export async function transferSeat(
  db: Firestore,
  batch: WriteBatch,
  gameId: string,
  fromUid: string,
  toUid: string,
): Promise<boolean> {
  const before = await loadGame(db, gameId);
  if (!before || before.table.game.phase.kind === 'over') return false;
  const holder = seatHolders(before).find(({ uid }) => uid === fromUid);
  if (!holder || holder.player.left || before.people.some(({ uid }) => uid === toUid)) return false;

  const people = before.people.map((person) => (person.uid === fromUid ? { ...person, uid: toUid } : person));
  const after = { ...before, people, revision: before.revision + 1 };
  saveGame(db, batch, after);
  batch.delete(db.doc(seatPath(gameId, fromUid)));
  batch.create(db.doc(seatPath(gameId, toUid)), { seat: holder.seat, expireAt: before.expireAt });
  writeViews(db, batch, before, after);
  return true;
}
