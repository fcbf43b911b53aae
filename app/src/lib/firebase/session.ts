import { getApps, initializeApp, type FirebaseApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  signInAnonymously,
  type Auth,
} from 'firebase/auth';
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

async function signIn(): Promise<Session> {
  services ??= await startServices();
  const { auth } = services;
  const findUser = async (): Promise<string> => {
    await auth.authStateReady();
    return (auth.currentUser ?? (await signInAnonymously(auth)).user).uid;
  };
  // Tabs that open together would otherwise each become a player of their own.
  const uid = await (navigator.locks?.request('food-chain:sign-in', findUser) ?? findUser());
  return { ...services, uid };
}

async function startServices(): Promise<Services> {
  const [options, emulators] = await Promise.all([
    fetchJson<FirebaseOptions>('/__/firebase/init.json'),
    import.meta.env.MODE === 'production' ? undefined : fetchJson<EmulatorAddresses>('/__/emulators.json'),
  ]);
  const app = getApps()[0] ?? initializeApp(options);
  const tokens: Tokens = {};
  if (import.meta.env.VITE_APP_CHECK_KEY)
    await startAppCheck(app, import.meta.env.VITE_APP_CHECK_KEY, tokens);

  // In-app browsers and private windows are unreliable with IndexedDB.
  const auth = initializeAuth(app, { persistence: browserLocalPersistence });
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
