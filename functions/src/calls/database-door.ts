import { getApp } from 'firebase-admin/app';

const PROBE_MS = 10_000;

/**
 * Whether Firestore would let this caller's page read a public document. Functions are bound neither by the
 * security rules nor by App Check, so asking as the page would makes calls follow `npm run close` and the
 * console's App Check switch, with no setting of their own.
 */
export async function isDatabaseOpenTo(appCheckToken: string | undefined): Promise<boolean> {
  const emulator = process.env.FIRESTORE_EMULATOR_HOST;
  const origin = emulator ? `http://${emulator}` : 'https://firestore.googleapis.com';
  const database = `projects/${getApp().options.projectId}/databases/(default)`;
  const response = await fetch(`${origin}/v1/${database}/documents/status/probe`, {
    headers: appCheckToken ? { 'x-firebase-appcheck': appCheckToken } : {},
    signal: AbortSignal.timeout(PROBE_MS),
  });
  await response.body?.cancel();
  return response.status !== 401 && response.status !== 403;
}
