import {
  daysAfter,
  STAFF_LOG_KEPT_DAYS,
  STAFF_LOG_PATH,
  type StaffAction,
  type StaffLogDoc,
  type StaffRole,
} from '@food-chain/rules-engine/documents';
import { Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';

/** Stands where the studio shows the name of a member of staff. */
export const OPERATOR = 'npm run ops';

export function logAction(
  db: Firestore,
  batch: WriteBatch,
  role: StaffRole,
  action: StaffAction,
): WriteBatch {
  const now = Date.now();
  return batch.create(db.collection(STAFF_LOG_PATH).doc(), {
    ...action,
    uid: null,
    name: OPERATOR,
    role,
    at: Timestamp.fromMillis(now),
    expireAt: Timestamp.fromMillis(daysAfter(now, STAFF_LOG_KEPT_DAYS)),
  } satisfies StaffLogDoc);
}
