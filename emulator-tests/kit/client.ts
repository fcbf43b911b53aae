import { randomUUID } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase/app';
import { connectAuthEmulator, initializeAuth, signInAnonymously } from 'firebase/auth';
import { connectFirestoreEmulator, getFirestore, type Firestore } from 'firebase/firestore';
import { HOST, origin, PROJECT_ID, TEST_PORTS } from '../../scripts/emulators/addresses.ts';

export interface Client {
  db: Firestore;
  uid: string;
  close(): Promise<void>;
}

/** A new anonymous player on the real client SDK, held to the security rules. */
export async function signedInClient(ports = TEST_PORTS): Promise<Client> {
  const app = initializeApp({ projectId: PROJECT_ID, apiKey: 'emulator' }, randomUUID());
  const auth = initializeAuth(app);
  connectAuthEmulator(auth, origin(ports.auth), { disableWarnings: true });
  const db = getFirestore(app);
  connectFirestoreEmulator(db, HOST, ports.firestore);
  const { user } = await signInAnonymously(auth);
  return { db, uid: user.uid, close: () => deleteApp(app) };
}
