import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..');

/** Ignored by Git: fetched programs, builds and the local game's data. */
export const LOCAL = join(ROOT, '.local');

/** Where the emulators run and log. The Firebase CLI never reloads functions whose path has a dot folder in it. */
export const EMULATED = join(ROOT, 'dist');
