import { randomUUID } from 'node:crypto';
import type { CallServer } from '@food-chain/rules-engine/calls';
import { deleteApp, initializeApp } from 'firebase/app';
import { connectAuthEmulator, initializeAuth, signInAnonymously, type Auth } from 'firebase/auth';
import { connectFirestoreEmulator, getFirestore, type Firestore } from 'firebase/firestore';
import * as lite from 'firebase/firestore/lite';
import { callerFor } from '../../app/src/lib/firebase/calls.ts';
import { HOST, origin, PROJECT_ID, TEST_PORTS } from '../../scripts/emulators/addresses.ts';

export interface Client {
  db: Firestore;
  auth: Auth;
  uid: string;
  /** Through Hosting and the Functions emulator, as a page calls. */
  call: CallServer;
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
  return {
    db,
    auth,
    uid: user.uid,
    call: callerFor(app, origin(ports.hosting)),
    read,
    close: () => deleteApp(app),
  };
}
