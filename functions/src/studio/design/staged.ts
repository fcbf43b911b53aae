import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import type { Caller } from '../../calls/handler.ts';
import { readRulesets } from '../../rulesets/stored.ts';
import { asStaff } from '../staff.ts';

/** A draft that the studio stored for a practice game. Nobody but a designer gets it. */
export async function stagedDraft(
  caller: Caller,
  hash: string,
): Promise<{ ruleset: Ruleset; hash: string } | null> {
  const [ruleset] = (await asStaff(caller, ['designer'])) ? await readRulesets(caller.db, [hash]) : [];
  return ruleset ? { ruleset, hash } : null;
}
