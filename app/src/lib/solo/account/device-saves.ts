import { parseJson } from '@food-chain/rules-engine/core';
import { forgetDailyRuns } from '../daily/remembered.ts';
import { SAVE_KEY_PREFIX, SaveStorage } from '../save-storage.ts';

/** Each is what follows the prefix. There are none where storage is blocked. */
function storedKeys(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SAVE_KEY_PREFIX));
    return keys.map((key) => key.slice(SAVE_KEY_PREFIX.length));
  } catch {
    return [];
  }
}

/** A save that cannot be read is given as the text that is stored. */
function exported(id: string): unknown {
  const storage = new SaveStorage(id, () => localStorage);
  const text = storage.withParts(storage.readHead() ?? '');
  return parseJson(text) ?? text;
}

/** The solo games' entry in `DEVICE_DATA`. */
export const soloSaves = {
  upload: (): Promise<boolean> =>
    import('./all-saves.ts').then(
      ({ syncAllSaves }) => syncAllSaves(),
      () => false,
    ),
  export(): unknown {
    const saves = storedKeys().filter((key) => !key.includes(':part:'));
    return Object.fromEntries(saves.map((id) => [id, exported(id)]));
  },
  forget(what: 'uploaded' | 'all'): void {
    // A save that was set aside is never uploaded.
    const keys = storedKeys().filter((key) => what === 'all' || !key.includes(':kept:'));
    for (const key of keys) localStorage.removeItem(SAVE_KEY_PREFIX + key);
    forgetDailyRuns();
  },
};
