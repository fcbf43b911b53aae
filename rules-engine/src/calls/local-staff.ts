import * as z from 'zod/mini';
import type { Call } from './call.ts';

/** Spends the token of the link that `npm start` printed. It has a file of its own, which no production build takes in. */
export const CLAIM_LOCAL_STAFF: Call<string, null, 'stale-link'> = {
  name: 'claim-local-staff',
  input: z.string(),
};
