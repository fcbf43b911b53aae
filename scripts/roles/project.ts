import type { Firestore } from 'firebase-admin/firestore';
import { isEmulated } from '../deploy/project-id.ts';
import { PROJECT_ID } from '../emulators/addresses.ts';
import { firestoreAddress, requireEmulators } from '../emulators/running.ts';
import { UserError } from '../setup/user-error.js';

export interface Project {
  readonly db: Firestore;
  /** For messages. */
  readonly name: string;
}

/** Runs `work` on the running emulators, or on the real project of that id. */
export async function withProject<Outcome>(
  projectId: string = PROJECT_ID,
  work: (project: Project) => Promise<Outcome>,
): Promise<Outcome> {
  await (isEmulated(projectId) ? useEmulators() : useCloud(projectId));
  // Loaded late, as checking a file needs none of it.
  const { initializeApp } = await import('firebase-admin/app');
  const { getFirestore, GrpcStatus } = await import('firebase-admin/firestore');
  const app = initializeApp({ projectId });
  if (!isEmulated(projectId)) {
    await app.options.credential?.getAccessToken().catch(() => {
      throw new UserError(
        `No Google credentials for ${projectId}. Run: gcloud auth application-default login`,
      );
    });
  }
  const db = getFirestore(app);
  const name = isEmulated(projectId) ? 'the emulators' : projectId;
  try {
    return await work({ db, name });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && typeof error.code === 'number')) throw error;
    const hint =
      error.code === GrpcStatus.PERMISSION_DENIED ? '\nYou need the Cloud Datastore User role.' : '';
    throw new UserError(`Firestore on ${name} answered: ${error.message}${hint}`);
  } finally {
    await db.terminate();
  }
}

async function useEmulators(): Promise<void> {
  await requireEmulators();
  process.env.FIRESTORE_EMULATOR_HOST = firestoreAddress();
  process.env.METADATA_SERVER_DETECTION = 'none';
}

function useCloud(projectId: string): void {
  if (process.env.FIRESTORE_EMULATOR_HOST) {
    throw new UserError(`FIRESTORE_EMULATOR_HOST is set, so ${projectId} would not be reached. Unset it.`);
  }
}
