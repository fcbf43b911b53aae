import { required } from '@food-chain/rules-engine/core';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { ENGINE_VERSION } from '@food-chain/rules-engine/food-chain/bots';
import type { Firestore } from 'firebase-admin/firestore';
import { publishDesign } from './publish.ts';
import { seedDesign } from './seed.ts';
import { hashesInUse, readRulesets, readStatus } from './stored.ts';

/** The design is checked this often even if no trigger fires, in case one was lost. */
export const RECHECK_MS = 60 * 60 * 1000;

export interface CurrentRuleset {
  readonly hash: string;
  readonly ruleset: Ruleset;
  readonly paused: boolean;
  readonly botWaitSeconds: number;
}

/** What a game that starts now is played by. Practice gets the draft that designers are holding, if any. */
export async function currentRuleset(
  db: Firestore,
  { practice }: { practice: boolean },
): Promise<CurrentRuleset> {
  const current = await readCurrent(db, practice);
  if (current) return current;
  await rebuild(db);
  return required(await readCurrent(db, practice), 'live ruleset');
}

/** For the sweep: sets a new project up, repairs the status and the rulesets in use, and rechecks an old status. */
export async function ensureRuleset(db: Firestore): Promise<void> {
  const status = await readStatus(db);
  if (!status) return rebuild(db);
  const inUse = hashesInUse(status);
  const rulesets = await readRulesets(db, inUse);
  const isWhole = rulesets.length === inUse.length && rulesets.at(-1)?.roles.length === status.seats;
  const isRecent = status.engine === ENGINE_VERSION && Date.now() - status.checkedAt.toMillis() < RECHECK_MS;
  if (!isWhole || !isRecent) await publishDesign(db);
}

async function rebuild(db: Firestore): Promise<void> {
  await seedDesign(db);
  await publishDesign(db);
}

async function readCurrent(db: Firestore, practice: boolean): Promise<CurrentRuleset | undefined> {
  const status = await readStatus(db);
  if (!status) return undefined;
  const { live, draft, paused, botWaitSeconds } = status;
  const hash = practice && draft ? draft : live;
  // Never from a cache: the players' screens read this document too, so a game must not start without it.
  const [ruleset] = await readRulesets(db, [hash]);
  return ruleset && { hash, ruleset, paused, botWaitSeconds };
}
