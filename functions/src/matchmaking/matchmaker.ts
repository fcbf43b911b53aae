import { REQUESTS_PATH } from '@food-chain/rules-engine/documents';
import { enforceSanctions } from '../moderation/enforce.ts';
import { eachOf } from './each-of.ts';
import type { Backend } from './ledger.ts';
import { queueDrainer } from './queue.ts';
import { requestAnswerer } from './requests.ts';
import { reviewRooms } from './room-upkeep.ts';

/** Each of these is safe to call at any time and any number of times. */
export interface Matchmaker {
  answerRequest(uid: string): Promise<void>;
  enforceSanctions(uid: string): Promise<void>;
  /** For requests whose trigger was lost. Drain the queue afterwards. */
  answerWaitingRequests(): Promise<void>;
  drainQueue(): Promise<void>;
  reviewRooms(): Promise<void>;
}

export function createMatchmaker(backend: Backend): Matchmaker {
  const drainQueue = queueDrainer(backend);
  const answer = requestAnswerer(backend);
  return {
    async answerRequest(uid) {
      if (await answer(uid)) await drainQueue();
    },
    enforceSanctions: (uid) => enforceSanctions(backend, uid).then(drainQueue),
    async answerWaitingRequests() {
      const { docs } = await backend.db.collection(REQUESTS_PATH).select().get();
      await eachOf(docs, ({ id }) => answer(id));
    },
    drainQueue,
    reviewRooms: () => reviewRooms(backend),
  };
}
