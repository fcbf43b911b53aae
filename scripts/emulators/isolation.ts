import { delimiter, dirname } from 'node:path';
import { DOWNLOADS, findFirestoreEmulator } from '../setup/firestore-emulator.ts';
import { findJava } from '../setup/java.ts';
import { HOST } from './addresses.ts';

/** An environment in which the Firebase CLI and its emulators contact nothing but loopback. */
export async function cliVariables(temporary: string): Promise<NodeJS.ProcessEnv> {
  const java = await findJava();
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(GOOGLE_|GCLOUD_|CLOUDSDK_|FIREBASE_|JAVA_HOME$|DEBUG$|PATH$)|_EMULATOR_HOST$|_PROXY$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    PATH: [dirname(process.execPath), dirname(java), process.env.PATH].join(delimiter),
    FIRESTORE_EMULATOR_BINARY_PATH: await findFirestoreEmulator(),
    FIREBASE_EMULATORS_PATH: DOWNLOADS,
    // Given a login or credentials, the CLI calls Google even for a demo project. An empty home has neither.
    ...Object.fromEntries(
      ['HOME', 'APPDATA', 'XDG_CONFIG_HOME', 'TMPDIR', 'TEMP'].map((name) => [name, temporary]),
    ),
    // The CLI asks npm for the newest firebase-functions each time that it loads ours.
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    // Each function has a process of its own, and Node's default lets every one keep 50 MB or more of garbage.
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=8`,
    CI: 'true',
    NO_UPDATE_NOTIFIER: '1',
    METADATA_SERVER_DETECTION: 'none',
    NO_PROXY: `${HOST},localhost`,
    // Otherwise the CLI lists the functions through a server that listens on every interface.
    FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: 'true',
    FUNCTIONS_DISCOVERY_TIMEOUT: '120',
  };
}
