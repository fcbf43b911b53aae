// `npm run close` and `npm run reopen`.
import { join } from 'node:path';
import { Command } from 'commander';
import config from '../../firebase.json' with { type: 'json' };
import { isEmulated, parseProjectId } from '../deploy/project-id.ts';
import { replaceRules } from '../deploy/rules.ts';
import { PROJECT_ID } from '../emulators/addresses.ts';
import { ROOT } from '../setup/paths.js';
import { main } from './processes.ts';

const program = new Command('npm run');

function define(name: string, description: string, rules: string, report: (project: string) => string): void {
  program
    .command(name)
    .usage('-- [options]')
    .description(description)
    .option(
      '--project <id>',
      'a real Firebase project, in place of the running emulators',
      parseProjectId,
      PROJECT_ID,
    )
    .action(({ project }: { project: string }) =>
      main(async () => {
        await replaceRules(project, join(ROOT, rules));
        console.log(report(project));
        return 0;
      }),
    );
}

define(
  'close',
  'Closes the database to every client. No data is changed.',
  'scripts/deploy/closed.rules',
  (project) =>
    isEmulated(project)
      ? 'The emulators’ database is closed to all clients, until `npm run reopen` or their next start.'
      : `${project} is closed to all clients, until \`npm run reopen -- --project ${project}\`.\n` +
        'A full deploy also reopens it. To deploy and stay closed, add: --only functions,hosting',
);
define(
  'reopen',
  'Reopens the database, under the security rules of this checkout.',
  config.firestore.rules,
  (project) => `${isEmulated(project) ? 'The emulators’ database' : project} is open again.`,
);

program.parse();
