import { required } from '@food-chain/rules-engine/core';
import { castsOf, RULEBOOK_CAST, type Cast, type Ruleset } from '@food-chain/rules-engine/food-chain';
import { ENGINE_VERSION } from '@food-chain/rules-engine/food-chain/bots';
import type { Firestore } from 'firebase-admin/firestore';
import { publishDesign } from './publish.ts';
import { seedDesign } from './seed.ts';
import { hashesOf, readRulesets, readStatus } from './stored.ts';

/** The design is checked this often even if no trigger fires, in case one was lost. */
export const RECHECK_MS = 60 * 60 * 1000;

export interface CurrentRuleset {
  /** The cast that this is the ruleset of: the one asked for if it can be played, and otherwise the rulebook's. */
  readonly cast: string;
  /** All that can be played. */
  readonly casts: readonly Cast[];
  readonly hash: string;
  readonly ruleset: Ruleset;
  readonly paused: boolean;
  readonly botWaitSeconds: number;
}

/** What a game that starts now is played by. Practice gets the draft that designers are holding, if any. */
export async function currentRuleset(
  db: Firestore,
  { practice, cast = RULEBOOK_CAST }: { practice: boolean; cast?: string },
): Promise<CurrentRuleset> {
  const current = await readCurrent(db, practice, cast);
  if (current) return current;
  await rebuild(db);
  return required(await readCurrent(db, practice, cast), 'live ruleset');
}

/**
 * For the sweep: sets a new project up, offers a release's new defaults, repairs the status and the rulebook's
 * rulesets, and rechecks an old status. Another cast's ruleset is repaired by that check, or when a game asks for it.
 */
export async function ensureRuleset(db: Firestore): Promise<void> {
  const status = await readStatus(db);
  if (!status) return rebuild(db);
  const isSeeded = await seedDesign(db, { mayBeNew: false });
  const inUse = hashesOf(status);
  const rulesets = await readRulesets(db, inUse);
  const isWhole = rulesets.length === inUse.length && rulesets.at(-1)?.roles.length === status.seats;
  const isRecent = status.engine === ENGINE_VERSION && Date.now() - status.checkedAt.toMillis() < RECHECK_MS;
  if (isSeeded || !isWhole || !isRecent) await publishDesign(db);
}

async function rebuild(db: Firestore): Promise<void> {
  await seedDesign(db, { mayBeNew: true });
  await publishDesign(db);
}

async function readCurrent(
  db: Firestore,
  practice: boolean,
  wanted: string,
): Promise<CurrentRuleset | undefined> {
  const status = await readStatus(db);
  if (!status) return undefined;
  const { paused, botWaitSeconds } = status;
  const casts = castsOf(status, { practice });
  const { id: cast, hash } = required(casts.find(({ id }) => id === wanted) ?? casts[0], 'cast');
  // Never from a cache: the players' screens read this document too, so a game must not start without it.
  const [ruleset] = await readRulesets(db, [hash]);
  return ruleset && { cast, casts, hash, ruleset, paused, botWaitSeconds };
}
