import { initializeApp, type FirebaseApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  inMemoryPersistence,
  signInAnonymously,
  type Auth,
  type Persistence,
} from 'firebase/auth';
import { notePlayer } from '#lib/account/remembered.ts';
import type { Tokens } from './rest.ts';

const FETCH_MS = 20_000;

interface EmulatorAddresses {
  readonly host: string;
  readonly auth: number;
  readonly firestore: number;
}

interface Services {
  readonly app: FirebaseApp;
  readonly auth: Auth;
  readonly tokens: Tokens;
  readonly emulators: EmulatorAddresses | undefined;
}

/** This page's player. It needs no Firestore, so a page that only makes calls loads none. */
export interface Session extends Services {
  readonly uid: string;
}

let services: Services | undefined;
let session: Promise<Session> | undefined;

/** Signs this browser in, as the same player each time. After a failure, the next call tries again. */
export function openSession(): Promise<Session> {
  session ??= signIn().catch((error: unknown) => {
    session = undefined;
    throw error;
  });
  return session;
}

/** Runs `work` while no other tab is signing in. Tabs that open together would each become a player of their own. */
export function inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
  return navigator.locks?.request('food-chain:sign-in', work) ?? work();
}

/** A page belongs to one player. It starts again as whoever the browser is, once any change of player is complete. */
export function reloadAsCurrentPlayer(): void {
  void inTurn(async () => location.reload());
}

/** A second Auth that remembers nothing, on which to sign in without giving up this browser's player. */
export async function openSpareAuth({ app, emulators }: Session): Promise<Auth> {
  return (await startServices(initializeApp(app.options, 'spare'), emulators, inMemoryPersistence)).auth;
}

async function signIn(): Promise<Session> {
  if (!services) {
    const [options, emulators] = await Promise.all([
      fetchJson<FirebaseOptions>('/__/firebase/init.json'),
      import.meta.env.MODE === 'production' ? undefined : fetchJson<EmulatorAddresses>('/__/emulators.json'),
    ]);
    // In-app browsers and private windows are unreliable with IndexedDB.
    services = await startServices(initializeApp(options), emulators, browserLocalPersistence);
  }
  const { auth } = services;
  const uid = await inTurn(async () => {
    await auth.authStateReady();
    return (auth.currentUser ?? (await signInAnonymously(auth)).user).uid;
  });
  auth.onAuthStateChanged((user) => user?.uid === uid || reloadAsCurrentPlayer());
  notePlayer(uid);
  return { ...services, uid };
}

async function startServices(
  app: FirebaseApp,
  emulators: EmulatorAddresses | undefined,
  persistence: Persistence,
): Promise<Services> {
  const tokens: Tokens = {};
  if (import.meta.env.VITE_APP_CHECK_KEY)
    await startAppCheck(app, import.meta.env.VITE_APP_CHECK_KEY, tokens);
  const auth = initializeAuth(app, { persistence });
  if (import.meta.env.MODE !== 'production' && emulators) {
    connectAuthEmulator(auth, `http://${emulators.host}:${emulators.auth}`, { disableWarnings: true });
  }
  auth.onIdTokenChanged(async (user) => (tokens.id = await user?.getIdToken().catch(() => undefined)));
  return { app, auth, tokens, emulators };
}

async function startAppCheck(app: FirebaseApp, siteKey: string, tokens: Tokens): Promise<void> {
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

async function fetchJson<Body>(path: string): Promise<Body> {
  const response = await fetch(path, { signal: AbortSignal.timeout(FETCH_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}
