// Schemas for the kinds of field that many documents have.
import * as z from 'zod/mini';
import type { Stamp } from './common.ts';

/** Keeps the SDK's own timestamp object, so that it can be written back. */
export const stampField = z.custom<Stamp>(
  (value) => typeof (value as Partial<Stamp> | null | undefined)?.toMillis === 'function',
  'expected a timestamp',
);

/** A uid, a game's id or a hash: text that is safe to put in a path. */
export const idField = z.string().check(z.regex(/^(?!__.*__$)[\w-]{1,128}$/, 'expected an id'));
