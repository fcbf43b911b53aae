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
  memoryEagerGarbageCollector,
  memoryLocalCache,
  type Firestore,
} from 'firebase/firestore';
import * as lite from 'firebase/firestore/lite';
import { reloadOnce } from '#lib/shell/reload-once.ts';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import { Connection } from './connection.ts';
import { openLobbyLink, type LobbyLink } from './lobby.ts';
import type { Tokens } from './rest.ts';

const FETCH_MS = 20_000;

interface EmulatorAddresses {
  host: string;
  auth: number;
  firestore: number;
}

interface Services {
  auth: Auth;
  db: Firestore;
  plain: lite.Firestore;
}

let services: Services | undefined;
const tokens: Tokens = {};

/** Signs this browser in, as the same anonymous player each time. Call it again only after a failure. */
export async function signIn(): Promise<{ connection: Connection; link: LobbyLink }> {
  const [options, emulators] = await Promise.all([
    fetchJson<FirebaseOptions>('/__/firebase/init.json'),
    import.meta.env.MODE === 'production' ? undefined : fetchJson<EmulatorAddresses>('/__/emulators.json'),
  ]);
  const { auth, db, plain } = (services ??= await startServices(options, emulators));
  const findUser = async (): Promise<string> => {
    await auth.authStateReady();
    return (auth.currentUser ?? (await signInAnonymously(auth)).user).uid;
  };
  // Tabs that open together would otherwise each become a player of their own.
  const uid = await (navigator.locks?.request('food-chain:sign-in', findUser) ?? findUser());

  const connection = new Connection({ db, plain, uid, tokens, shelf: tabShelf });
  connection.monitor.isVisible.current = !document.hidden;
  document.addEventListener('visibilitychange', () => connection.monitor.setVisible(!document.hidden));
  connection.isOutdated.subscribe(reloadOnce);
  return { connection, link: openLobbyLink(connection) };
}

async function startServices(options: FirebaseOptions, emulators?: EmulatorAddresses): Promise<Services> {
  const app = getApps()[0] ?? initializeApp(options);
  if (import.meta.env.VITE_APP_CHECK_KEY) await startAppCheck(app, import.meta.env.VITE_APP_CHECK_KEY);

  // In-app browsers and private windows are unreliable with IndexedDB, so neither service uses it.
  const auth = initializeAuth(app, { persistence: browserLocalPersistence });
  const db = initializeFirestore(app, {
    // A listener that starts again must not be answered from what an earlier one left.
    localCache: memoryLocalCache({ garbageCollector: memoryEagerGarbageCollector() }),
    ...(isWebKit() && { experimentalForceLongPolling: true }),
  });
  const plain = lite.getFirestore(app);
  if (import.meta.env.MODE !== 'production' && emulators) {
    connectAuthEmulator(auth, `http://${emulators.host}:${emulators.auth}`, { disableWarnings: true });
    connectFirestoreEmulator(db, emulators.host, emulators.firestore);
    lite.connectFirestoreEmulator(plain, emulators.host, emulators.firestore);
  }
  auth.onIdTokenChanged(async (user) => (tokens.id = await user?.getIdToken().catch(() => undefined)));
  return { auth, db, plain };
}

async function startAppCheck(app: FirebaseApp, siteKey: string): Promise<void> {
  const { getToken, initializeAppCheck, onTokenChanged, ReCaptchaEnterpriseProvider } =
    await import('firebase/app-check');
  const appCheck = initializeAppCheck(app, {
    provider: new ReCaptchaEnterpriseProvider(siteKey),
    isTokenAutoRefreshEnabled: true,
  });
  const keep = ({ token }: { token: string }): string => (tokens.appCheck = token);
  onTokenChanged(appCheck, keep);
  tokens.refresh = () => getToken(appCheck).then(keep);
}

/** Safari, and every browser on iOS, can hold a streamed update back for 30 s. */
function isWebKit(): boolean {
  return navigator.userAgent.includes('AppleWebKit') && !/Chrom(e|ium)\//.test(navigator.userAgent);
}

async function fetchJson<Body>(path: string): Promise<Body> {
  const response = await fetch(path, { signal: AbortSignal.timeout(FETCH_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}
