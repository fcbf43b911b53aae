// Opens the designers' documents, for the functions and the `roles` command alike.
import { fail, ok } from '../core/index.ts';
import { hashRuleset, type Design } from '../food-chain/design/index.ts';
import type { Ruleset } from '../food-chain/index.ts';
import type { Stamp } from './common.ts';
import { openDocument, type Opened } from './format.ts';
import { RULESET, RULESET_STATUS, type RulesetStatusDoc } from './rulesets.ts';

interface Snapshot<Time extends Stamp = Stamp> {
  readonly id: string;
  readonly readTime: Time;
  data(): Record<string, unknown> | undefined;
}

export interface StoredDesign<Time extends Stamp> extends Design {
  readonly seeded: boolean;
  readonly readAt: Time;
}

export function openDesign<Time extends Stamp>(
  seeded: Snapshot<Time>,
  settings: Snapshot,
  roles: readonly Snapshot[],
  casts: readonly Snapshot[],
): StoredDesign<Time> {
  return {
    roles: Object.fromEntries(roles.map((role) => [role.id, role.data() ?? {}])),
    casts: Object.fromEntries(casts.map((cast) => [cast.id, cast.data() ?? {}])),
    settings: settings.data() ?? {},
    seeded: seeded.data() !== undefined,
    readAt: seeded.readTime,
  };
}

export function openStatus(stored: Snapshot): Opened<RulesetStatusDoc> {
  const status = openDocument(RULESET_STATUS, stored.data());
  // Every edit before that time would count as checked already.
  return status.ok && status.value.checkedAt.toMillis() > stored.readTime.toMillis()
    ? fail({ kind: 'damaged', problem: 'checkedAt: it is in the future' })
    : status;
}

/** A ruleset that was edited is damaged, even if it still looks like one. */
export function openRuleset(stored: Snapshot): Opened<Ruleset> {
  const ruleset = openDocument(RULESET, stored.data());
  if (!ruleset.ok) return ruleset;
  return hashRuleset(ruleset.value) === stored.id
    ? ok(ruleset.value)
    : fail({ kind: 'damaged', problem: 'its content no longer has this hash' });
}
