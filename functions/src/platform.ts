import { getApps, initializeApp, type App } from 'firebase-admin/app';
import { getFirestore } from 'firebase-admin/firestore';
import { setGlobalOptions } from 'firebase-functions/options';
import { REGION } from './region.ts';

export { REGION };

/** True in the Functions emulator, and in tests that call handlers directly. */
export const emulated =
  process.env.FUNCTIONS_EMULATOR === 'true' || Boolean(process.env.FIRESTORE_EMULATOR_HOST);

// The cap bounds the bill. Handlers mostly wait on Firestore, so one instance serves many games at once.
export const MAX_INSTANCES = 10;
export const CALLS_PER_INSTANCE = 80;
setGlobalOptions({
  region: REGION,
  maxInstances: MAX_INSTANCES,
  concurrency: CALLS_PER_INSTANCE,
  cpu: 1,
  memory: '512MiB',
});

/** For the two triggers that players wait on. The build fills it in from `deploy.json`. */
export const WARM_INSTANCES = Number(process.env.WARM_INSTANCES ?? 0);

function initialize(): App {
  if (!emulated) return initializeApp();
  // Without both of these, the SDK asks the cloud's metadata server who it is.
  process.env.METADATA_SERVER_DETECTION = 'none';
  const projectId = process.env.GCLOUD_PROJECT;
  return initializeApp({ projectId, serviceAccountId: `emulator@${projectId}.iam.gserviceaccount.com` });
}

export const db = getFirestore(getApps().find((app) => app.name === '[DEFAULT]') ?? initialize());
