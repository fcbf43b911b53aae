import type { Call, ServerRefusal } from '@food-chain/rules-engine/calls';
import type { Result } from '@food-chain/rules-engine/core';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';

/** Who is calling, and when. The uid is verified, and its account has not been deleted or merged away. */
export interface Caller {
  readonly db: Firestore;
  readonly uid: string;
  readonly now: Moment;
}

/** Resolves to why the caller may not make a call, or to null if they may. It runs at every call. */
export type Guard = (caller: Caller) => Promise<ServerRefusal | null>;

export const anyPlayer: Guard = async () => null;

export interface Handler<Input = unknown, Output = unknown, Refusal extends string = string> {
  readonly call: Call<Input, Output, Refusal>;
  readonly who: Guard;
  /** Calls by one account in a day, those that `run` refuses included. */
  readonly perDay: number;
  /** Of the input as JSON, in UTF-16 units. 4,000 unless set. */
  readonly longestInput?: number;
  /** Lets it through after `npm run close`. For staff. */
  readonly evenWhenClosed?: boolean;
  /** A page sends a call again when the answer was lost, so it must be safe to repeat. */
  run(caller: Caller, input: NoInfer<Input>): Promise<Result<NoInfer<Output>, NoInfer<Refusal>>>;
}

/** Only checks a handler against its call. */
export function defineHandler<Input, Output, Refusal extends string>(
  handler: Handler<Input, Output, Refusal>,
): Handler<Input, Output, Refusal> {
  return handler;
}
