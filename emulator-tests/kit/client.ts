import { randomUUID } from 'node:crypto';
import { deleteApp, initializeApp } from 'firebase/app';
import { connectAuthEmulator, initializeAuth, signInAnonymously } from 'firebase/auth';
import { connectFirestoreEmulator, getFirestore, type Firestore } from 'firebase/firestore';
import * as lite from 'firebase/firestore/lite';
import { HOST, origin, PROJECT_ID, TEST_PORTS } from '../../scripts/emulators/addresses.ts';

export interface Client {
  db: Firestore;
  uid: string;
  /** One plain request, with no listener or cache between the test and the document. */
  read(path: string): Promise<unknown>;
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
  const plain = lite.getFirestore(app);
  lite.connectFirestoreEmulator(plain, HOST, ports.firestore);
  const read = async (path: string): Promise<unknown> => (await lite.getDoc(lite.doc(plain, path))).data();
  return { db, uid: user.uid, read, close: () => deleteApp(app) };
}
