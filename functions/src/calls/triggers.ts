import { onCall } from 'firebase-functions/https';
import { db } from '../platform.ts';
import { dispatch } from './dispatch.ts';
import { HANDLERS } from './handlers.ts';

// One function answers every call, as each further one has cold starts of its own, and a process of its own locally.
export const call = onCall({ cors: false }, async ({ auth, data, rawRequest }) => {
  const appCheckToken = rawRequest.header('x-firebase-appcheck');
  return JSON.stringify(await dispatch(db, HANDLERS, { uid: auth?.uid, appCheckToken, data }));
});
