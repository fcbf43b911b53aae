import { retryOnConflict } from '../conflict.ts';
import { Ledger } from './ledger.ts';
import { drainQueue } from './queue.ts';
import { leaveCurrentRoom } from './rooms.ts';

/** Takes a newly banned player out of the queue and their room. Their requests to come back are refused. */
export async function turnOut(uid: string): Promise<void> {
  await retryOnConflict(async () => {
    const ledger = new Ledger();
    await ledger.load([uid]);
    await leaveCurrentRoom(ledger, uid);
    ledger.change(uid, { queue: null });
    await ledger.commit();
  });
  await drainQueue();
}
