import { copyFileSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../commands/processes.ts';
import { firestoreAddress, requireEmulators } from '../emulators/running.ts';
import { TOOLS } from '../setup/tools.ts';
import { UserError } from '../setup/user-error.js';
import { isEmulated } from './project-id.ts';

/** Replaces a project's security rules with those in a file. Nothing else is built or deployed. */
export function replaceRules(projectId: string, file: string): Promise<void> {
  return isEmulated(projectId) ? onEmulators(projectId, file) : onFirebase(projectId, file);
}

async function onEmulators(projectId: string, file: string): Promise<void> {
  await requireEmulators();
  const response = await fetch(
    `http://${firestoreAddress()}/emulator/v1/projects/${projectId}:securityRules`,
    {
      method: 'PUT',
      body: JSON.stringify({ rules: { files: [{ content: readFileSync(file, 'utf8') }] } }),
    },
  );
  if (!response.ok) throw new UserError(`The emulators refused the rules: ${await response.text()}`);
}

async function onFirebase(projectId: string, file: string): Promise<void> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'food-chain-rules-'));
  copyFileSync(file, join(folder.path, 'firestore.rules'));
  writeFileSync(
    join(folder.path, 'firebase.json'),
    JSON.stringify({ firestore: { rules: 'firestore.rules' } }),
  );
  const command = ['deploy', '--only', 'firestore:rules', '--project', projectId];
  if (await run([TOOLS.firebase, ...command], { cwd: folder.path })) return;
  throw new UserError(
    'The rules were not replaced, and it is safe to try again. To sign in: npm run firebase -- login',
  );
}
