import {
  BALANCE_VERSION,
  balancePath,
  adminQuery,
  QUERIES,
  type BalanceDoc,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import { simulate } from '@food-chain/rules-engine/food-chain/bots';
import { atRulebookPace, hashRuleset } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';
import { writeIfUnchanged } from './commit.ts';
import { loadRuleset } from './current.ts';
import { readStatus } from './design-documents.ts';

/** The default of `npm run simulate`, which therefore gives the same figures. */
const SEED = '1';
const FIRST_LOOK_GAMES = 200;

function inUse(status: RulesetStatusDoc | undefined): string[] {
  return [status?.draft, status?.live].filter((hash) => typeof hash === 'string');
}

/** The rulesets that this change of status brought into use, or all in use if it asked for more games. */
export function hashesToMeasure(before: RulesetStatusDoc | undefined, after: RulesetStatusDoc): string[] {
  const measured = after.balanceGames > (before?.balanceGames ?? 0) ? [] : inUse(before);
  return after.balanceGames === 0 ? [] : inUse(after).filter((hash) => !measured.includes(hash));
}

/**
 * The console saves each field on its own, so most rulesets are replaced within seconds. Each gets a quick first
 * look, and the full run only if it is still in use after that.
 */
export async function measureBalance(db: Firestore, hash: string, games: number): Promise<void> {
  await ensureBalance(db, hash, Math.min(games, FIRST_LOOK_GAMES));
  const status = await readStatus(db);
  if (status && inUse(status).includes(hash))
    await ensureBalance(db, hash, Math.min(games, status.balanceGames));
}

async function ensureBalance(db: Firestore, hash: string, games: number): Promise<void> {
  if (games === 0) return;
  const ruleset = atRulebookPace(await loadRuleset(db, hash));
  const simulated = hashRuleset(ruleset);
  const { docs } = await adminQuery(db, QUERIES.balancesOf(simulated)).limit(50).get();
  const [largest] = docs.map((stored) => stored.data() as BalanceDoc).sort((a, b) => b.games - a.games);
  const balance: BalanceDoc =
    largest && largest.games >= games
      ? largest
      : { version: BALANCE_VERSION, seed: SEED, simulated, ...simulate({ ruleset, games, seed: SEED }) };

  // A first look that finishes late must not replace a full run.
  await retryOnConflict(async () => {
    const stored = await db.doc(balancePath(hash)).get();
    if (stored.exists && stored.get('games') >= balance.games) return;
    await writeIfUnchanged(db.batch(), stored, balance).commit();
  });
}
