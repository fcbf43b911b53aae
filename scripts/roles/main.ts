import {
  hashRuleset,
  withRoles,
  withRuleset,
  writeRoleSheet,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { Command } from 'commander';
import { emulatorsAreRunning } from '../emulators/running.ts';
import { writeSheetFile } from '../files/sheet-file.ts';
import { UserError } from '../setup/user-error.js';
import { countUpTo, runProgram } from '../terminal/program.ts';
import { editDesign } from './edit.ts';
import { describeHistory, findRuleset } from './history.ts';
import { withProject, type Project } from './project.ts';
import { withPairs } from './pairs.ts';
import { readRolesFile } from './roles-file.ts';
import { verifyStatus } from './status.ts';
import { readStatus, snapshotDesign } from './stored.ts';

interface Options {
  readonly project?: string;
  readonly dryRun?: boolean;
  readonly prune?: boolean;
}

const program = new Command('npm run -s roles --')
  .description('Edits the roles of Food Chain on the running emulators, or on a real project.')
  .option('--project <ID>', 'the real Firebase project to work on')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.');

const DRY_RUN = ['--dry-run', 'show the difference and change nothing'] as const;

function onProject<Outcome>(work: (project: Project) => Promise<Outcome>): Promise<Outcome> {
  return withProject(program.opts<Options>().project, work);
}

async function readSettings({ db }: Project): Promise<TypedFields | undefined> {
  return (await db.doc(SETTINGS_PATH).get()).data();
}

program
  .command('export <FILE>')
  .description('save every role, the disabled ones too, as CSV')
  .action((file: string) =>
    onProject(async ({ db, name }) => {
      const { roles } = await snapshotDesign(db);
      const count = Object.keys(roles).length;
      if (count === 0)
        throw new UserError(`There are no roles on ${name} yet. The sweep seeds them within a minute.`);
      await writeSheetFile(file, writeRoleSheet(roles));
      console.log(`Wrote ${count} roles from ${name} to ${file}.`);
    }),
  );

program
  .command('check <FILE>')
  .description(
    'check a CSV or .xlsx file and change nothing; with no emulators running, against the default settings',
  )
  .action(async (file: string) => {
    const isReachable = program.opts<Options>().project !== undefined || (await emulatorsAreRunning());
    const { ruleset } = await readRolesFile(file, isReachable ? await onProject(readSettings) : undefined);
    const ids = ruleset.roles.map(({ id }) => id);
    console.log(`No problems. Ruleset ${hashRuleset(ruleset)} seats ${ids.length}: ${ids.join(', ')}.`);
  });

program
  .command('import <FILE>')
  .description('show how a CSV or .xlsx file differs from the roles, and apply all of it or nothing')
  .option(...DRY_RUN)
  .option('--prune', 'delete the roles that the file lacks, instead of disabling them')
  .action((file: string, options: Options) =>
    onProject(async (project) => {
      const { roles } = await readRolesFile(file, await readSettings(project));
      await editDesign(project, options, (design) => withRoles(design, roles, options));
    }),
  );

program
  .command('set <ROLE|settings> <FIELD=VALUE...>')
  .description('change fields, as in: set lion starvesAfter=2, or: set settings hold=true')
  .option(...DRY_RUN)
  .action((target: string, pairs: string[], options: Options) =>
    onProject((project) => editDesign(project, options, (design) => withPairs(design, target, pairs))),
  );

program
  .command('status')
  .description('show what is live, and any problems with the latest edits')
  .action(() => onProject(async ({ db }) => console.log(await verifyStatus(db))));

program
  .command('history')
  .description('list the published rulesets, newest first, with what each changed')
  .option('--limit <N>', 'how many to list', countUpTo(1000), 20)
  .action(({ limit }: { limit: number }) =>
    onProject(async ({ db }) => console.log(await describeHistory(db, limit))),
  );

program
  .command('restore <HASH>')
  .description('set the roles and settings back to an earlier ruleset')
  .option(...DRY_RUN)
  .action((hash: string, options: Options) =>
    onProject(async (project) => {
      const [ruleset, status] = await Promise.all([findRuleset(project.db, hash), readStatus(project.db)]);
      await editDesign(project, options, (design) =>
        withRuleset(design, ruleset, status.ok ? status.value : undefined),
      );
    }),
  );

await runProgram(program);
