import './environment.ts';
import type { CallServer } from '@food-chain/rules-engine/calls';
import { dispatch } from '../../functions/src/calls/dispatch.ts';
import { HANDLERS } from '../../functions/src/calls/handlers.ts';
import { db } from './emulators.ts';

/** Calls as any uid, or as a visitor who is signed out, in this process. Every check runs but the token's. */
export function callAs(uid: string | undefined, handlers = HANDLERS, on = db): CallServer {
  return async ({ name }, input) => {
    const data = { name, input: JSON.stringify(input) };
    return JSON.parse(JSON.stringify(await dispatch(on, handlers, { uid, appCheckToken: undefined, data })));
  };
}
