import { writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { DOWNLOADS, findFirestoreEmulator } from '../setup/firestore-emulator.ts';
import { findJava } from '../setup/java.ts';
import { HOST } from './addresses.ts';

/** An environment in which the Firebase CLI and its emulators contact nothing but loopback. */
export async function cliVariables(temporary: string): Promise<NodeJS.ProcessEnv> {
  // Java looks up the machine's own name, which would otherwise go out to DNS.
  const hosts = join(temporary, 'hosts');
  writeFileSync(hosts, `${HOST} localhost ${hostname()}\n`);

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
    JAVA_TOOL_OPTIONS: `${process.env.JAVA_TOOL_OPTIONS ?? ''} "-Djdk.net.hosts.file=${hosts}"`,
    CI: 'true',
    NO_UPDATE_NOTIFIER: '1',
    METADATA_SERVER_DETECTION: 'none',
    NO_PROXY: `${HOST},localhost`,
    // Otherwise the CLI lists the functions through a server that listens on every interface.
    FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: 'true',
    FUNCTIONS_DISCOVERY_TIMEOUT: '120',
  };
}
