import {
  adminQuery,
  QUERIES,
  type PublicationDoc,
  type RulesetDoc,
} from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { fieldsOfRole, fieldsOfSettings, type Design } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import { UserError } from '../setup/user-error.js';
import { changesBetween, describeChange } from './difference.ts';

/** The latest publications, newest first, each with what it changed. */
export async function describeHistory(db: Firestore, limit: number): Promise<string> {
  const { docs } = await adminQuery(db, QUERIES.latestPublications()).limit(limit).get();
  const entries = docs.map(async (stored, index) => {
    const { hash, previous, at } = stored.data() as PublicationDoc;
    const [ruleset, before] = await Promise.all([
      findRuleset(db, hash),
      previous && findRuleset(db, previous),
    ]);
    const changes = before ? changesBetween(designOf(before), designOf(ruleset)).flatMap(describeChange) : [];
    const time = new Date(at.toMillis()).toISOString().replace(/\.\d+/, '');
    const heading = `${hash}  ${time}  ${ruleset.roles.length} players${index === 0 ? '  (live)' : ''}`;
    return [heading, ...changes].join('\n    ');
  });
  return (await Promise.all(entries)).join('\n') || 'Nothing has been published yet.';
}

/** By its hash, or by as much of the start as names one ruleset. */
export async function findRuleset(db: Firestore, typedHash: string): Promise<Ruleset> {
  const start = typedHash.trim().toLowerCase();
  const { docs } = /^[\da-f]{4,64}$/.test(start)
    ? await adminQuery(db, QUERIES.rulesetsByHash()).startAt(start).endBefore(`${start}~`).limit(2).get()
    : { docs: [] };
  const [found, another] = docs;
  if (!found) throw new UserError(`There is no ruleset ${typedHash}. The history command lists them.`);
  if (another) throw new UserError(`More than one hash starts with ${typedHash}. Give more of it.`);
  return found.data() as RulesetDoc;
}

function designOf({ roles, settings }: Ruleset): Design {
  return {
    roles: Object.fromEntries(roles.map((role) => [role.id, fieldsOfRole(role)])),
    settings: fieldsOfSettings(settings),
  };
}
