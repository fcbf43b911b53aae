import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deleteApp, initializeApp } from 'firebase-admin/app';
import { initializeFirestore } from 'firebase-admin/firestore';
import { afterAll, onTestFinished } from 'vitest';
import { HOST, PROJECT_ID } from '../../scripts/emulators/addresses.ts';

/** A folder outside the checkout, from which nothing in the workspace can be imported. */
export function folderOutside() {
  const folder = mkdtempSync(join(tmpdir(), 'release-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs Node as a user would: with none of this test run's conditions or emulator addresses. */
export async function node(cwd, args, variables = {}) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(NODE_|INIT_CWD)|EMULATOR_(HOST|HUB)/.test(name),
  );
  const env = { ...Object.fromEntries(own), ...variables };
  const run = promisify(execFile)(process.execPath, args, { cwd, env });
  const { stdout } = await run.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
  return stdout;
}

/** An administrator's access to emulators other than the shared ones, until the test ends. */
export function adminOn(ports) {
  process.env.FIRESTORE_EMULATOR_HOST = `${HOST}:${ports.firestore}`;
  const app = initializeApp({ projectId: PROJECT_ID }, crypto.randomUUID());
  onTestFinished(() => deleteApp(app));
  return initializeFirestore(app);
}
