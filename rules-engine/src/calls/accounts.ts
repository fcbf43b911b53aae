import * as z from 'zod/mini';
import { idField } from '../documents/fields.ts';
import type { Call } from './call.ts';

/** All that the holder of a code learns of a player before continuing as them. */
export interface PlayerSummary {
  readonly name: string | null;
  readonly games: number;
}

export interface CodePreview extends PlayerSummary {
  readonly isOwn: boolean;
}

export interface Account extends PlayerSummary {
  readonly email: string | null;
  readonly hasGoogle: boolean;
}

export type NameRefusal = 'name-needed' | 'name-too-long' | 'name-abusive';
export type CodeRefusal = 'wrong-code' | 'code-expired' | 'code-used';
/** Why a player cannot be merged away. One with a sign-in or a staff role of their own would lose it. */
export type MergeRefusal = 'in-game' | 'has-sign-in' | 'is-staff';

const withCode = z.object({ code: z.string() });

export const GET_ACCOUNT: Call<null, Account> = { name: 'get-account', input: z.null() };

/** Gives the name as it was stored. Null removes it. */
export const SET_NAME: Call<{ name: string | null }, string | null, NameRefusal> = {
  name: 'set-name',
  input: z.object({ name: z.nullable(z.string()) }),
};

/** Ends the caller's earlier transfer code. With `email`, it is instead a code for a link to that address. */
export const MAKE_CODE: Call<{ email?: string }, string> = {
  name: 'make-code',
  input: z.object({ email: z.optional(z.string()) }),
};

export const CANCEL_CODE: Call<null, null> = { name: 'cancel-code', input: z.null() };

/** Says whose code it is, and does not use it up. */
export const PREVIEW_CODE: Call<{ code: string }, CodePreview, CodeRefusal> = {
  name: 'preview-code',
  input: withCode,
};

/** Uses up a transfer code, for a token that signs in as its maker. */
export const REDEEM_CODE: Call<{ code: string }, string, CodeRefusal | MergeRefusal | 'own-code'> = {
  name: 'redeem-code',
  input: withCode,
};

/**
 * For a caller that an e-mail link has only just created: gives its address to the player who asked for the link,
 * and answers with a token that signs in as them. Null, and nothing changes, if the address had a player already
 * or the code does not fit.
 */
export const CLAIM_EMAIL: Call<{ code: string }, string | null> = { name: 'claim-email', input: withCode };

/** Merges the player whose ID token this is into the caller. */
export const MERGE_PLAYER: Call<{ idToken: string }, null, MergeRefusal | 'wrong-token'> = {
  name: 'merge-player',
  input: z.object({ idToken: z.string() }),
};

/** Gives all that the server keeps about the caller, as the text of a JSON file. */
export const DOWNLOAD_DATA: Call<null, string> = { name: 'download-data', input: z.null() };

export const DELETE_ACCOUNT: Call<null, null, 'in-game'> = { name: 'delete-account', input: z.null() };

/** Gives the caller any ban or silence of the anonymous account that their browser has just deleted. */
export const RESUME_SANCTIONS: Call<{ deletedUid: string }, null> = {
  name: 'resume-sanctions',
  input: z.object({ deletedUid: idField }),
};
