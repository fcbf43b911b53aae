import { isDeepStrictEqual } from 'node:util';
import {
  PLAYERS_PATH,
  QUEUE_STATUS_PATH,
  QUEUE_STATUS_VERSION,
  type QueueStatusDoc,
} from '@food-chain/rules-engine/documents';
import { planQueue } from '@food-chain/rules-engine/lobby';
import { oneAtATime } from '../coalesce.ts';
import { retryOnConflict } from '../conflict.ts';
import { currentRuleset } from '../rulesets/index.ts';
import { Ledger, type Backend } from './ledger.ts';
import { readSightings } from './presence.ts';

/** Keeps a commit small, and so likely to succeed while people come and go. */
const TABLES_PER_PASS = 3;

/** Seats whoever can be seated, drops whoever has gone, and publishes the count. True if it changed anything. */
async function queuePass(backend: Backend): Promise<boolean> {
  const { db } = backend;
  const [status, { docs, readTime }, { hash, ruleset, paused, botWaitSeconds }] = await Promise.all([
    db.doc(QUEUE_STATUS_PATH).get(),
    db.collection(PLAYERS_PATH).where('queue.lapsed', '==', false).get(),
    currentRuleset(db, { practice: false }),
  ]);
  const sightings = await readSightings(
    db,
    docs.map(({ id }) => id),
  );
  const { tables, gone, count } = planQueue(
    docs.map((record) => ({
      uid: record.id,
      place: record.get('queue'),
      sighting: sightings.get(record.id),
    })),
    { seats: ruleset.roles.length, botWaitSeconds, paused },
    readTime.toMillis(),
  );
  const shown: QueueStatusDoc = { version: QUEUE_STATUS_VERSION, ...count };
  const countChanged = !isDeepStrictEqual(status.data(), shown);
  if (tables.length === 0 && gone.length === 0 && !countChanged) return false;

  const ledger = new Ledger(backend, docs);
  for (const { uid, place } of gone) ledger.change(uid, { queue: { ...place, lapsed: true } });
  for (const table of tables.slice(0, TABLES_PER_PASS)) {
    const people = table.map(({ uid }) => ({ uid }));
    ledger.startGame({ ruleset, rulesetHash: hash, origin: { kind: 'queue' }, people });
  }
  if (countChanged) ledger.batch.set(status.ref, shown);
  await ledger.commit();
  return true;
}

/** Calls that overlap share their passes. */
export function queueDrainer(backend: Backend): () => Promise<void> {
  const drain = oneAtATime(async () => {
    // Ends on a pass that finds nothing to do, which also corrects a count that a slower instance wrote late.
    while (await retryOnConflict(() => queuePass(backend)));
  });
  return () => drain('queue');
}
