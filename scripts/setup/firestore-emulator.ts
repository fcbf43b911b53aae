import { mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { installAlone } from './install-lock.js';
import { LOCAL, ROOT } from './paths.js';
import { missing, UserError } from './user-error.js';
import { findPrograms, isFile, runInstaller } from './programs.js';
import { TOOLS } from './tools.ts';

/** Where the Firebase CLI keeps what it downloads. */
export const DOWNLOADS = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), '.cache/firebase/emulators');

const COPY = join(LOCAL, 'firestore', 'emulator.jar');
const LAUNCHER = join(LOCAL, 'firestore', 'launcher.jar');
const MANIFEST = `Manifest-Version: 1.0
Main-Class: com.google.cloud.datastore.emulator.firestore.CloudFirestore
Class-Path: emulator.jar
`;

/**
 * A jar that starts the Firestore emulator. The Google Cloud CLI's copy names no main class, which the
 * Firebase CLI needs, so this is a launcher that holds only a manifest.
 */
export function findFirestoreEmulator(): Promise<string> {
  return installAlone(() => {
    const jar = namedJar() ?? jarsOnThisMachine().find(isFile) ?? download();
    if (isFile(LAUNCHER) && isFile(COPY) && statSync(COPY).size === statSync(jar).size) return LAUNCHER;
    mkdirSync(dirname(COPY), { recursive: true });
    if (jar !== COPY) writeFileSync(COPY, readFileSync(jar));
    writeFileSync(LAUNCHER, zipSync({ 'META-INF/MANIFEST.MF': strToU8(MANIFEST) }));
    return LAUNCHER;
  });
}

/** The version and place of a download that this Firebase CLI expects. */
export function downloadCatalogue(): {
  firestore: { downloadPathRelativeToCacheDir: string };
  ui: { main: { binaryPathRelativeToCacheDir: string } };
} {
  const path = join(ROOT, 'node_modules/firebase-tools/lib/emulator/downloadableEmulatorInfo.json');
  return JSON.parse(readFileSync(path, 'utf8'));
}

function namedJar(): string | undefined {
  const jar = process.env.FIRESTORE_EMULATOR_JAR || undefined;
  if (jar && !isFile(jar)) throw new UserError(`FIRESTORE_EMULATOR_JAR names ${jar}, which is not a file.`);
  return jar;
}

function jarsOnThisMachine(): string[] {
  const inCloudCli = findPrograms('gcloud').map((gcloud) =>
    join(realpathSync(gcloud), '../../platform/cloud-firestore-emulator/cloud-firestore-emulator.jar'),
  );
  return [downloadedJar(), ...inCloudCli, COPY, process.env.FIRESTORE_EMULATOR_SPARE_JAR ?? ''];
}

function downloadedJar(): string {
  return join(DOWNLOADS, downloadCatalogue().firestore.downloadPathRelativeToCacheDir);
}

function download(): string {
  console.error('Downloading the Firestore emulator (once)…');
  runInstaller(process.execPath, [TOOLS.firebase, 'setup:emulators:firestore'], { cwd: LOCAL });
  if (isFile(downloadedJar())) return downloadedJar();
  const component = 'gcloud components install cloud-firestore-emulator';
  throw missing(
    'The Firestore emulator',
    {
      macOS: `brew install --cask gcloud-cli && ${component}`,
      Windows: `winget install Google.CloudSDK, then ${component}`,
      Linux: `sudo apt install google-cloud-cli-firestore-emulator   (or: ${component})`,
    },
    'Or go online and run this command again, or set FIRESTORE_EMULATOR_JAR to a copy of its jar.',
  );
}
