import { isDeepStrictEqual } from 'node:util';
import {
  adminQuery,
  QUERIES,
  QUEUE_STATUS_PATH,
  type QueueStatusDoc,
} from '@food-chain/rules-engine/documents';
import { planQueue, type QueuePlace } from '@food-chain/rules-engine/lobby';
import { oneAtATime } from '../coalesce.ts';
import { retryOnConflict } from '../conflict.ts';
import { blocksOf } from '../moderation/stored-blocks.ts';
import { currentRuleset } from '../rulesets/index.ts';
import { Ledger, type Backend } from './ledger.ts';
import { readSightings } from './presence.ts';

/** A pass reads only the head of the queue, so its cost and its commit stay small however many wait. */
const TABLES_PER_PASS = 3;

/** Seats whoever can be seated, drops whoever has gone, and publishes the count. True if it changed anything. */
async function queuePass(backend: Backend): Promise<boolean> {
  const { db } = backend;
  const { hash, ruleset, paused, botWaitSeconds } = await currentRuleset(db, { practice: false });
  const seats = ruleset.roles.length;
  const queue = adminQuery(db, QUERIES.queue());
  const [status, head] = await Promise.all([
    db.doc(QUEUE_STATUS_PATH).get(),
    queue.limit(seats * TABLES_PER_PASS).get(),
  ]);
  const moreBehind = head.size === seats * TABLES_PER_PASS;
  const now = head.readTime.toMillis();

  const ledger = new Ledger(backend, head.docs);
  const places = head.docs.flatMap(({ id }) => placeOf(ledger, id));
  const sightings = await readSightings(
    db,
    places.map(({ uid }) => uid),
  );
  const waiters = await Promise.all(
    places.map(async ({ uid, place }) => {
      const blocks = ledger.player(uid).blockCount > 0 ? await blocksOf(db, uid) : [];
      return { uid, place, sighting: sightings.get(uid), avoids: blocks.flatMap((block) => block.uid ?? []) };
    }),
  );
  const { tables, gone, count } = planQueue(waiters, { seats, botWaitSeconds, paused }, now, moreBehind);
  for (const { uid, place } of gone) ledger.change(uid, { queue: { ...place, lapsed: true } });
  for (const table of tables) {
    const people = table.map(({ uid }) => ({ uid }));
    ledger.startGame({ ruleset, rulesetHash: hash, origin: { kind: 'queue' }, people }, now);
  }

  // A pass that changes anyone is followed by another, so the count is published only once the queue is at rest.
  if (ledger.changesPlayers) {
    await ledger.commit();
    return true;
  }
  const waiting = moreBehind ? (await queue.count().get()).data().count : count.waiting;
  const shown: QueueStatusDoc = { version: 1, ...count, waiting };
  if (isDeepStrictEqual(status.data(), shown)) return false;
  await status.ref.set(shown);
  return true;
}

/** None for a record that cannot be seated, which then holds up nobody. */
function placeOf(ledger: Ledger, uid: string): { uid: string; place: QueuePlace }[] {
  const { queue, currentGame } = ledger.player(uid);
  if (queue && currentGame === null && ledger.faultOf(uid) !== 'newer') return [{ uid, place: queue }];
  ledger.change(uid, { queue: null });
  return [];
}

/** Calls that overlap share their passes. */
export function queueDrainer(backend: Backend): () => Promise<void> {
  const drain = oneAtATime(async () => {
    // Ends on a pass that finds nothing to do, which also corrects a count that a slower instance wrote late.
    while (await retryOnConflict(() => queuePass(backend)));
  });
  return () => drain('queue');
}
