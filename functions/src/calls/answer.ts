import { onCall, type CallableFunction } from 'firebase-functions/https';
import { db } from '../platform.ts';
import { dispatch } from './dispatch.ts';
import type { Handler } from './handler.ts';

export function answerCalls(handlers: readonly Handler[]): CallableFunction<unknown, Promise<string>> {
  return onCall({ cors: false }, async ({ auth, data, rawRequest }) => {
    const appCheckToken = rawRequest.header('x-firebase-appcheck');
    return JSON.stringify(await dispatch(db, handlers, { uid: auth?.uid, appCheckToken, data }));
  });
}
