import { soloSaves } from '#lib/solo/account/device-saves.ts';

/** Something of the player's that this browser keeps a copy of. */
export interface DeviceData {
  /** Sends the server what it lacks, before this browser signs out or hands out a transfer code. False if it could not. */
  upload(): Promise<boolean>;
  /** For the player's download. */
  export(): unknown;
  /** After signing out or deleting the account, so that the next player here does not inherit it. */
  forget(what: 'uploaded' | 'all'): void;
}

/** Each key is a section of the download. Only the account page loads this list. */
export const DEVICE_DATA: Readonly<Record<string, DeviceData>> = { soloSaves };
