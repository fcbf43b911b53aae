import { CALL_PATH, type CallRequest, type CallServer } from '@food-chain/rules-engine/calls';
import { fail } from '@food-chain/rules-engine/core';
import type { FirebaseApp } from 'firebase/app';
import { FunctionsError, getFunctions, httpsCallableFromURL } from 'firebase/functions';

/** Sends calls as the app's player, through the site at `origin`. It uses nothing of the browser, so tests run it in Node. */
export function callerFor(app: FirebaseApp, origin: string): CallServer {
  const send = httpsCallableFromURL<CallRequest, string>(getFunctions(app), origin + CALL_PATH);
  return async ({ name }, input) => {
    try {
      return JSON.parse((await send({ name, input: JSON.stringify(input) })).data);
    } catch (error) {
      const isSignedOut = error instanceof FunctionsError && error.code === 'functions/unauthenticated';
      return fail(isSignedOut ? 'signed-out' : 'unanswered');
    }
  };
}
