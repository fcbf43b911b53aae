import { hash, randomBytes } from 'node:crypto';
import {
  banPath,
  GAMES_PATH,
  openSanctions,
  seatPath,
  type Origin,
} from '@food-chain/rules-engine/documents';
import {
  withSettings,
  type HouseRules,
  type RoleId,
  type Ruleset,
  type Seat,
  type Settings,
} from '@food-chain/rules-engine/food-chain';
import { openTable, type Table } from '@food-chain/rules-engine/food-chain/table';
import { restraintOf, type Restraint } from '@food-chain/rules-engine/lobby';
import { FieldValue, type Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import {
  createGame,
  expiryOf,
  loadGame,
  readerOf,
  saveGame,
  seatHolders,
  type StoredGame,
} from './stored-game.ts';
import { writeViews } from './views.ts';

export interface NewGame extends Partial<Pick<Table, 'language' | 'difficulty'>> {
  /** As published under `rulesetHash`. */
  readonly ruleset: Ruleset;
  readonly rulesetHash: string;
  /** A room's own pace and switches. */
  readonly changes?: Partial<Settings>;
  readonly house?: HouseRules;
  readonly origin: Origin;
  readonly people: readonly {
    readonly uid: string;
    readonly name?: string;
    readonly role?: RoleId;
    readonly restraint?: Restraint;
  }[];
}

const SWITCHES = ['allianceRule', 'attacksPerRound', 'hungerRule'] as const;

/** `firestore.rules` works out the same token from the uid of whoever reads. */
const tokenOf = (gameId: string, uid: string): string => hash('sha256', `${gameId}:${uid}`).slice(0, 16);

/** Adds a game, its seats and its views to a batch. Advance the game once that commits, to arm its timer. */
export function addGame(
  db: Firestore,
  batch: WriteBatch,
  {
    ruleset: published,
    rulesetHash,
    changes = {},
    house,
    origin,
    people: entrants,
    language,
    difficulty,
  }: NewGame,
  seed: string = randomBytes(32).toString('hex'),
): string {
  const { id } = db.collection(GAMES_PATH).doc();
  const at = Date.now();
  const ruleset = withSettings(published, changes);
  const table = openTable({
    ruleset,
    seed,
    people: entrants.map(({ role }) => ({ role })),
    at,
    house,
    language,
    difficulty,
  });
  const people = entrants.map(({ uid, name = null, restraint = restraintOf([]) }) => ({
    uid,
    formerUids: [],
    name,
    answers: [],
    actedAt: at,
    restraint,
  }));
  const holders = seatHolders({ table, people });
  // A bot gets the token of a uid that nobody has, so that an audience does not show which seats are bots.
  const uidAt = (seat: Seat): string =>
    holders.find((holder) => holder.seat === seat)?.uid ?? randomBytes(16).toString('hex');
  const game = {
    id,
    expireAt: expiryOf(table),
    table,
    people,
    readers: table.game.players.map(({ seat }) => tokenOf(id, uidAt(seat))),
    heard: { until: at, ids: [] },
    origin,
    rulesetHash,
    ranked:
      origin.kind !== 'practice' &&
      !house?.predatorsToPeople &&
      SWITCHES.every((key) => ruleset.settings[key] === published.settings[key]),
  };

  createGame(db, batch, game);
  for (const { uid, seat } of holders) batch.create(db.doc(seatPath(id, uid)), seatFields(game, seat));
  writeViews(db, batch, null, game);
  return id;
}

function seatFields(game: StoredGame & { expireAt: Timestamp }, seat: Seat): Record<string, unknown> {
  const { expireAt } = game;
  return { seat, reader: readerOf(game, seat), seenAt: FieldValue.serverTimestamp(), beats: 0, expireAt };
}

/**
 * Adds to a batch the handing of a seat to another device. The seat keeps its reader, so the new device gets all
 * of its messages and no other player sees a change. False, with nothing added, if the game is over, `fromUid`
 * holds no seat or has left it, or `toUid` holds a seat in this game or has held a different one.
 */
export async function transferSeat(
  db: Firestore,
  batch: WriteBatch,
  gameId: string,
  fromUid: string,
  toUid: string,
): Promise<boolean> {
  const before = await loadGame(db, gameId);
  if (!before || before.phase === 'over') return false;
  const holder = seatHolders(before).find(({ uid }) => uid === fromUid);
  const hasOtherSeat = before.people.some(
    ({ uid, formerUids }) => uid === toUid || (uid !== fromUid && formerUids.includes(toUid)),
  );
  if (!holder || holder.player.left || hasOtherSeat) return false;

  // A silence holds for the seat that it was given in, and for the device that it was given to.
  const arriving = restraintOf(openSanctions((await db.doc(banPath(toUid)).get()).data()));
  const restraint = arriving.silencedUntil > holder.restraint.silencedUntil ? arriving : holder.restraint;
  const people = before.people.map((person) =>
    person.uid === fromUid
      ? { ...person, uid: toUid, restraint, formerUids: [...new Set(person.formerUids).add(fromUid)] }
      : person,
  );
  const after = saveGame(db, batch, { ...before, people });
  batch.delete(db.doc(seatPath(gameId, fromUid)));
  batch.create(db.doc(seatPath(gameId, toUid)), seatFields(after, holder.seat));
  writeViews(db, batch, before, after);
  return true;
}
