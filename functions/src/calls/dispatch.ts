import { fail, parseJson, type Result } from '@food-chain/rules-engine/core';
import { DEPARTURE } from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import { spendAllowance } from './allowance.ts';
import { isDatabaseOpenTo } from './database-door.ts';
import type { Handler } from './handler.ts';

const LONGEST_INPUT = 4000;

const requestSchema = z.object({ name: z.string(), input: z.string() });

export interface Incoming {
  /** From a verified ID token. */
  readonly uid: string | undefined;
  readonly appCheckToken: string | undefined;
  readonly data: unknown;
}

/** Runs the handler that a request names, once every check that all calls share has passed. */
export async function dispatch(
  db: Firestore,
  handlers: readonly Handler[],
  { uid, appCheckToken, data }: Incoming,
): Promise<Result<unknown, string>> {
  if (!uid) return fail('signed-out');
  const request = z.safeParse(requestSchema, data).data;
  if (!request) return fail('malformed');
  const handler = handlers.find(({ call }) => call.name === request.name);
  if (!handler) return fail('unknown-call');
  if (request.input.length > (handler.longestInput ?? LONGEST_INPUT)) return fail('too-large');

  if (!handler.evenWhenClosed && !(await isDatabaseOpenTo(appCheckToken))) return fail('closed');
  // A token stays valid for up to an hour after its account has gone.
  if ((await db.doc(DEPARTURE.path(uid)).get()).exists) return fail('signed-out');
  const caller = { db, uid, now: Date.now() };
  const refusal = await handler.who(caller);
  if (refusal) return fail(refusal);

  const input = z.safeParse(handler.call.input, parseJson(request.input));
  if (!input.success) return fail('malformed');
  if (!(await spendAllowance(caller, handler))) return fail('daily-limit');
  return handler.run(caller, input.data);
}
