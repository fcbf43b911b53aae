import { getApps, initializeApp, type FirebaseApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  signInAnonymously,
  type Auth,
} from 'firebase/auth';
import {
  connectFirestoreEmulator,
  initializeFirestore,
  memoryLocalCache,
  type Firestore,
} from 'firebase/firestore';

export interface Connection {
  db: Firestore;
  uid: string;
  auth: Auth;
}

interface EmulatorAddresses {
  host: string;
  auth: number;
  firestore: number;
}

interface Services {
  auth: Auth;
  db: Firestore;
}

let services: Services | undefined;

/** Signs this browser in, as the same anonymous player each time. After a failure, call it again. */
export const connect = untilItFails(async (): Promise<Connection> => {
  const [options, emulators] = await Promise.all([
    fetchJson<FirebaseOptions>('/__/firebase/init.json'),
    import.meta.env.MODE === 'production' ? undefined : fetchJson<EmulatorAddresses>('/__/emulators.json'),
  ]);
  const signIn = async (): Promise<Connection> => {
    const { auth, db } = (services ??= await startServices(options, emulators));
    await auth.authStateReady();
    return { db, auth, uid: (auth.currentUser ?? (await signInAnonymously(auth)).user).uid };
  };
  // Tabs that open together would otherwise each become a player of their own.
  return navigator.locks?.request('food-chain:sign-in', signIn) ?? signIn();
});

async function startServices(options: FirebaseOptions, emulators?: EmulatorAddresses): Promise<Services> {
  const app = getApps()[0] ?? initializeApp(options);
  if (import.meta.env.VITE_APP_CHECK_KEY) await startAppCheck(app, import.meta.env.VITE_APP_CHECK_KEY);

  // In-app browsers and private windows are unreliable with IndexedDB, so neither service uses it.
  const auth = initializeAuth(app, { persistence: browserLocalPersistence });
  const db = initializeFirestore(app, {
    localCache: memoryLocalCache(),
    ...(isWebKit() && { experimentalForceLongPolling: true }),
  });
  if (import.meta.env.MODE !== 'production' && emulators) {
    connectAuthEmulator(auth, `http://${emulators.host}:${emulators.auth}`, { disableWarnings: true });
    connectFirestoreEmulator(db, emulators.host, emulators.firestore);
  }
  return { auth, db };
}

async function startAppCheck(app: FirebaseApp, siteKey: string): Promise<void> {
  const { initializeAppCheck, ReCaptchaEnterpriseProvider } = await import('firebase/app-check');
  initializeAppCheck(app, {
    provider: new ReCaptchaEnterpriseProvider(siteKey),
    isTokenAutoRefreshEnabled: true,
  });
}

/** Safari, and every browser on iOS, can hold a streamed update back for 30 s. */
function isWebKit(): boolean {
  return navigator.userAgent.includes('AppleWebKit') && !/Chrom(e|ium)\//.test(navigator.userAgent);
}

async function fetchJson<Body>(path: string): Promise<Body> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** Shares one attempt among all callers, and forgets it if it fails. */
function untilItFails<Result>(attempt: () => Promise<Result>): () => Promise<Result> {
  let shared: Promise<Result> | undefined;
  return () =>
    (shared ??= attempt().catch((error: unknown) => {
      shared = undefined;
      throw error;
    }));
}
