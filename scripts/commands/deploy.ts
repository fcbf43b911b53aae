import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { addressLinkPreview } from '../deploy/link-preview.ts';
import { isEmulated, parseProjectId } from '../deploy/project-id.ts';
import { buildRelease, FUNCTIONS_FOLDER, releaseConfig, SITE_FOLDER } from '../deploy/release.ts';
import { readSettings } from '../deploy/settings.ts';
import { readTextFile } from '../files/text-file.ts';
import { ROOT } from '../setup/paths.js';
import { UserError } from '../setup/user-error.js';
import { TOOLS } from '../setup/tools.ts';
import { beforeExit, main, run } from './processes.ts';

const { project, only, force, buildOnly } = new Command('npm run deploy --')
  .description(
    'Builds and deploys the rules, indexes, TTL policies, functions and site. See docs/deploying.md.',
  )
  .requiredOption('--project <id>', 'the Firebase project’s id', parseProjectId)
  .option('--only <parts>', 'some of the parts, separated by commas', 'firestore,functions,hosting')
  .option('--force', 'answer yes to the Firebase CLI’s questions, deletions included')
  .option('--build-only', 'build what would be uploaded, and contact no project')
  .showHelpAfterError()
  .parse()
  .opts<{ project: string; only: string; force?: boolean; buildOnly?: boolean }>();

main(async () => {
  if (isEmulated(project) && !buildOnly) {
    throw new UserError(
      `${project} exists only in the emulators, which \`npm start\` runs. Name a real project.`,
    );
  }
  const settings = readSettings(await readTextFile(join(ROOT, 'deploy.json')), project);
  const state = (on: unknown): string => (on ? 'on' : 'off');
  console.error(
    `${project}: App Check ${state(settings.appCheckSiteKey)}, warm instance ${state(settings.warmInstance)}.`,
  );

  await buildRelease(settings);
  addressLinkPreview(SITE_FOLDER, `https://${project}.web.app`);
  console.log(`Built ${FUNCTIONS_FOLDER} and ${SITE_FOLDER}.`);
  if (buildOnly) return 0;

  // Beside firebase.json, because the paths in it are relative to it.
  const config = join(ROOT, 'firebase.release.json');
  writeFileSync(config, JSON.stringify(releaseConfig(settings, project)));
  beforeExit(async () => rmSync(config, { force: true }));
  const options = ['--project', project, '--config', config, '--only', only, ...(force ? ['--force'] : [])];
  if (await run([TOOLS.firebase, 'deploy', ...options])) return 0;
  throw new UserError(
    'The deploy did not finish, and is safe to repeat. To sign in: npm run firebase -- login',
  );
});
