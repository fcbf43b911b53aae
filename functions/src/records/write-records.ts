import { required } from '@food-chain/rules-engine/core';
import {
  BALANCE,
  fingerprintOf,
  HISTORY,
  NEW_RESULT,
  openOrNull,
  PLAYER_VERSION,
  playerPath,
  replayPath,
  type HistoryDoc,
  type ReplayDoc,
} from '@food-chain/rules-engine/documents';
import { replayOf, roleOf, type Replay, type RoleId } from '@food-chain/rules-engine/food-chain';
import {
  FEWEST_PEOPLE,
  hasDeserted,
  isAmongRegulars,
  judgeFeats,
  score,
  withGame,
} from '@food-chain/rules-engine/food-chain/record';
import { FieldValue, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { seatHolders, type LoadedGame, type SeatHolder } from '../games/stored-game.ts';
import { loadCareer, saveCareer, type LoadedCareer } from './careers.ts';
import { loadCompanions, type Companions } from './companions.ts';
import { unheardLines } from './open-lines.ts';

interface Finisher extends SeatHolder {
  readonly loaded: LoadedCareer;
  /** Null at a table that cannot be rated. */
  readonly companions: Companions | null;
}

/** Goes in the commit that decides the game, which is what makes it happen exactly once. */
export async function writeRecords(db: Firestore, batch: WriteBatch, decided: LoadedGame): Promise<void> {
  const { id, readTime: endedAt } = decided;
  const isRated = decided.origin.kind === 'queue' && decided.people.length >= FEWEST_PEOPLE;
  const [lines, balance, finishers] = await Promise.all([
    unheardLines(db, decided),
    isRated ? db.doc(BALANCE.path(decided.rulesetHash)).get() : null,
    Promise.all(
      seatHolders(decided).map(async (holder): Promise<Finisher> => {
        const [loaded, companions] = await Promise.all([
          loadCareer(db, holder.uid),
          isRated ? loadCompanions(db, holder.uid, endedAt.toMillis()) : null,
        ]);
        return { ...holder, loaded, companions };
      }),
    ),
  ]);
  const baseRates = openOrNull(BALANCE, balance?.data())?.winRate;

  const replay: ReplayDoc = { ...replayOf(decided.table.game, lines), endedAt };
  batch.set(db.doc(replayPath(id)), replay);

  for (const finisher of finishers) {
    const { uid, loaded, player } = finisher;
    const result = resultOf(decided, replay, finisher);
    const rating =
      result.origin === 'queue' ? rate(batch, decided, finisher, baseRates?.[player.role], result.won) : null;
    const entry: HistoryDoc = { ...result, rating };
    batch.set(db.doc(HISTORY.path(uid, id)), entry);
    saveCareer(db, batch, loaded, withGame(loaded.career, entry));

    const tally = { games: FieldValue.increment(1), wins: FieldValue.increment(Number(entry.won)) };
    const fields = { version: PLAYER_VERSION, record: { [player.role]: tally } };
    batch.set(db.doc(playerPath(uid)), fields, { merge: true });
  }
  writeRulesetResult(db, batch, decided, replay);
}

function resultOf(decided: LoadedGame, replay: Replay, { seat }: SeatHolder): Omit<HistoryDoc, 'rating'> {
  const { role, won, death, left } = required(replay.players[seat - 1], 'standing');
  const { name, icon } = roleOf(replay, role);
  const deserted = hasDeserted(decided.table, seat);
  return {
    version: HISTORY.version,
    endedAt: decided.readTime,
    origin: decided.people.length === 1 ? 'practice' : decided.origin.kind,
    seat,
    role: { id: role, name, icon },
    won: won && !deserted,
    survived: death === null,
    left: left || deserted,
    feats: judgeFeats(replay, seat).map((feat) => ({ ...feat, earned: feat.earned && !deserted })),
  };
}

/** Scores a queue game, and remembers who was in it. */
function rate(
  batch: WriteBatch,
  { id, people, readTime }: LoadedGame,
  { uid, loaded, companions }: Finisher,
  baseRate: number | undefined,
  won: boolean,
): HistoryDoc['rating'] {
  if (!companions) return 'few-people';
  if (baseRate === undefined) return 'unmeasured';
  const others = people.flatMap((other) => (other.uid === uid ? [] : fingerprintOf(other.uid, 'companion')));
  if (isAmongRegulars(others, companions.meetings)) return 'same-people';
  companions.add(batch, [{ game: id, at: readTime.toMillis(), people: others }]);
  return score(loaded.career, id, baseRate, won);
}

/** For the designers' figures of how people fare with each animal. */
function writeRulesetResult(db: Firestore, batch: WriteBatch, decided: LoadedGame, replay: Replay): void {
  const stayed = replay.players.filter(({ bot, left }) => !bot && !left);
  if (!decided.ranked || stayed.length === 0) return;
  const won: Record<RoleId, boolean> = Object.fromEntries(stayed.map((player) => [player.role, player.won]));
  const result = { version: NEW_RESULT.version, rulesetHash: decided.rulesetHash, won };
  batch.set(db.doc(NEW_RESULT.path(decided.id)), result);
}
