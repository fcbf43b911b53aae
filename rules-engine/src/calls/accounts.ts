import * as z from 'zod/mini';
import type { Call } from './call.ts';

/** Gives all that the server keeps about the caller, as the text of a JSON file. */
export const DOWNLOAD_DATA: Call<null, string> = { name: 'download-data', input: z.null() };
