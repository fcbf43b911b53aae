import { hashOf } from '../../core/index.ts';
import type { Ruleset } from '../model/ruleset.ts';

/** Names a ruleset by its content, in whatever order its fields were stored. */
export function hashRuleset(ruleset: Ruleset): string {
  return hashOf(ruleset);
}
