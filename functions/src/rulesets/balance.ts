import {
  adminQuery,
  BALANCE,
  balancePath,
  openDocument,
  openOrNull,
  QUERIES,
  type BalanceDoc,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import { ENGINE_VERSION, simulate } from '@food-chain/rules-engine/food-chain/bots';
import { atRulebookPace, hashRuleset } from '@food-chain/rules-engine/food-chain/design';
import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import { retryOnConflict, writeIfUnchanged } from '../conflict.ts';
import { RECHECK_MS } from './current.ts';
import { hashesInUse, readRulesets, readStatus } from './stored.ts';

/** The default of `npm run simulate`, which therefore gives the same figures. */
const SEED = '1';
const FIRST_LOOK_GAMES = 200;

/**
 * The rulesets that this change of status brought into use. It is all in use if more games were asked for, if the
 * engine changed, or at the hourly check, which so brings back figures that were deleted.
 */
export function hashesToMeasure(before: RulesetStatusDoc | null, after: RulesetStatusDoc): string[] {
  if (after.balanceGames === 0) return [];
  const isRoutine =
    before !== null &&
    after.balanceGames <= before.balanceGames &&
    after.engine === before.engine &&
    after.checkedAt.toMillis() - before.checkedAt.toMillis() < RECHECK_MS;
  const measured = isRoutine ? hashesInUse(before) : [];
  return hashesInUse(after).filter((hash) => !measured.includes(hash));
}

/**
 * The console saves each field on its own, so most rulesets are replaced within seconds. Each gets a quick first
 * look, and then the full run, as long as it is still in use when its turn comes. A retry goes on where this stopped.
 */
export async function measureBalance(db: Firestore, hashes: readonly string[], games: number): Promise<void> {
  for (const most of new Set([Math.min(games, FIRST_LOOK_GAMES), games])) {
    for (const hash of hashes) {
      const status = await readStatus(db);
      if (status && hashesInUse(status).includes(hash))
        await ensureBalance(db, hash, Math.min(most, status.balanceGames));
    }
  }
}

export async function ensureBalance(db: Firestore, hash: string, games: number): Promise<void> {
  const [asPublished] = games > 0 ? await readRulesets(db, [hash]) : [];
  if (!asPublished) return;
  const ruleset = atRulebookPace(asPublished);
  const simulated = hashRuleset(ruleset);
  const { docs } = await adminQuery(db, QUERIES.balancesOf(simulated)).limit(50).get();
  const [largest] = docs
    .flatMap((stored) => openOrNull(BALANCE, stored.data()) ?? [])
    .filter(({ engine }) => engine === ENGINE_VERSION)
    .sort((a, b) => b.games - a.games);
  const about = { version: BALANCE.version, engine: ENGINE_VERSION, seed: SEED, simulated };
  const balance: BalanceDoc =
    largest && largest.games >= games ? largest : { ...about, ...simulate({ ruleset, games, seed: SEED }) };

  await retryOnConflict(async () => {
    const stored = await db.doc(balancePath(hash)).get();
    if (isWorseThan(stored, balance)) await writeIfUnchanged(db.batch(), stored, balance).commit();
  });
}

/** A first look that finishes late must not replace a full run. */
function isWorseThan(stored: DocumentSnapshot, balance: BalanceDoc): boolean {
  const opened = openDocument(BALANCE, stored.data());
  if (!opened.ok) return opened.error.kind !== 'newer';
  return opened.value.engine !== balance.engine || opened.value.games < balance.games;
}
