import { getApps, initializeApp, type App } from 'firebase-admin/app';
import { getFirestore } from 'firebase-admin/firestore';
import { setGlobalOptions } from 'firebase-functions/options';
import { REGION } from './region.ts';

export { REGION };

/** True in the Functions emulator, and in tests that call handlers directly. */
export const emulated =
  process.env.FUNCTIONS_EMULATOR === 'true' || Boolean(process.env.FIRESTORE_EMULATOR_HOST);

// The cap bounds the bill. Handlers mostly wait on Firestore, so one instance serves many games at once.
setGlobalOptions({ region: REGION, maxInstances: 10, concurrency: 80, cpu: 1, memory: '512MiB' });

/** For the function that players wait on. The build fills it in from `deploy.json`. */
export const WARM_INSTANCES = Number(process.env.WARM_INSTANCES ?? 0);

function initialize(): App {
  if (!emulated) return initializeApp();
  // Without both of these, the SDK asks the cloud's metadata server who it is.
  process.env.METADATA_SERVER_DETECTION = 'none';
  const projectId = process.env.GCLOUD_PROJECT;
  return initializeApp({ projectId, serviceAccountId: `emulator@${projectId}.iam.gserviceaccount.com` });
}

export const db = getFirestore(getApps().find((app) => app.name === '[DEFAULT]') ?? initialize());
