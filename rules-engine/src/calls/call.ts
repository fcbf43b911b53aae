import type * as z from 'zod/mini';
import type { Result } from '../core/result.ts';

/** Hosting passes this path to the one function that answers every call. */
export const CALL_PATH = '/api/call';

/**
 * Something that a page can ask the server to do, as both sides know it. Input and output are plain JSON.
 * Definitions bring zod with them, so code that the site's first paint loads must not import one.
 */
export interface Call<Input, Output, Refusal extends string = never> {
  readonly name: string;
  readonly input: z.core.$ZodType<Input>;
  /** Never set. It carries the types of the answer. */
  readonly answer?: Result<Output, Refusal>;
}

/** Why the server may refuse any call, before it runs. */
export type ServerRefusal =
  | 'signed-out'
  | 'closed'
  | 'forbidden'
  | 'banned'
  | 'daily-limit'
  | 'too-large'
  | 'malformed'
  | 'unknown-call';

/** An `offline` call was not sent. One that is `unanswered` may or may not have been carried out. */
export type CallProblem = ServerRefusal | 'offline' | 'unanswered';

export type CallResult<Output, Refusal extends string = never> = Result<Output, Refusal | CallProblem>;

/** What sends calls: the app's, the test kit's, or a fake. It never rejects. */
export type CallServer = <Input, Output, Refusal extends string>(
  call: Call<Input, Output, Refusal>,
  input: NoInfer<Input>,
) => Promise<CallResult<Output, Refusal>>;

/** The input and the answer travel as JSON text, which bounds their size at once and keeps `undefined` from becoming null. */
export interface CallRequest {
  readonly name: string;
  readonly input: string;
}
