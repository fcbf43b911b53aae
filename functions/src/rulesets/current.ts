import { required } from '@food-chain/rules-engine/core';
import {
  RULESET_STATUS_PATH,
  rulesetPath,
  type RulesetDoc,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';
import { readStatus } from './design-documents.ts';
import { publishDesign } from './publish.ts';
import { seedDesign } from './seed.ts';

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
  const { live, draft, paused, botWaitSeconds } = (await readStatus(db)) ?? (await firstStatus(db));
  const hash = practice && draft ? draft : live;
  return { hash, ruleset: await loadRuleset(db, hash), paused, botWaitSeconds };
}

const RECHECK_MS = 60 * 60 * 1000;

/** For the sweep: sets a new project up, and once an hour makes good any trigger that was lost. */
export async function ensureRuleset(db: Firestore): Promise<void> {
  const status = await readStatus(db);
  if (!status) await firstStatus(db);
  else if (Date.now() - status.checkedAt.toMillis() > RECHECK_MS) await publishDesign(db);
}

async function firstStatus(db: Firestore): Promise<RulesetStatusDoc> {
  await seedDesign(db);
  await publishDesign(db);
  return required(await readStatus(db), RULESET_STATUS_PATH);
}

const loaded = new Map<string, Ruleset>();

/** A hash names one content for ever, so each is read once. */
export async function loadRuleset(db: Firestore, hash: string): Promise<Ruleset> {
  const path = rulesetPath(hash);
  const ruleset =
    loaded.get(hash) ?? required((await db.doc(path).get()).data() as RulesetDoc | undefined, path);
  loaded.set(hash, ruleset);
  return ruleset;
}
