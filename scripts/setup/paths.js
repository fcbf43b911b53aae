import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..');

/** Ignored by Git: fetched programs, builds, logs and the local game's data. */
export const LOCAL = join(ROOT, '.local');
