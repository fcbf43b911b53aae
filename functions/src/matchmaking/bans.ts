import { retryOnConflict } from '../conflict.ts';
import { Ledger, type Backend } from './ledger.ts';
import { leaveCurrentRoom } from './rooms.ts';

/** Takes a newly banned player out of the queue and their room. Their requests to come back are refused. */
export async function turnOut(backend: Backend, uid: string): Promise<void> {
  await retryOnConflict(async () => {
    const ledger = new Ledger(backend);
    await ledger.load([uid]);
    await leaveCurrentRoom(ledger, uid, Date.now());
    ledger.change(uid, { queue: null });
    await ledger.commit();
  });
}
