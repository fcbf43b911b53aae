import { once } from 'node:events';
import { connect } from 'node:net';
import { UserError } from '../setup/user-error.js';
import { HOST, PLAY_PORTS } from './addresses.ts';

/** Where a command that names no real project finds Firestore. */
export function firestoreAddress(): string {
  return process.env.FIRESTORE_EMULATOR_HOST ?? `${HOST}:${PLAY_PORTS.firestore}`;
}

export async function emulatorsAreRunning(): Promise<boolean> {
  const { hostname, port } = new URL(`http://${firestoreAddress()}`);
  const socket = connect(Number(port), hostname);
  const answered = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}

export async function requireEmulators(): Promise<void> {
  if (await emulatorsAreRunning()) return;
  throw new UserError(
    `No emulators answer at ${firestoreAddress()}. Run npm start first, or name a real project with --project.`,
  );
}
