import {
  enabledCasts,
  hashRuleset,
  isCastId,
  SHIPPED_DESIGN,
  withCastRuleset,
  withCasts,
  withRoles,
  withRuleset,
  writeCastSheet,
  writeRoleSheet,
  type BaseDesign,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { RULEBOOK_CAST } from '@food-chain/rules-engine/food-chain';
import { Command, InvalidArgumentError } from 'commander';
import { emulatorsAreRunning } from '../emulators/running.ts';
import { writeSheetFile } from '../files/sheet-file.ts';
import { UserError } from '../setup/user-error.js';
import { countUpTo, runProgram } from '../terminal/program.ts';
import { editDesign } from './edit.ts';
import { describeHistory, findRuleset } from './history.ts';
import { withProject, type Project } from './project.ts';
import { unlessRefused, withPairs } from './pairs.ts';
import { isCastsFile, readCastsFile, readRolesFile } from './roles-file.ts';
import { verifyStatus } from './status.ts';
import { readStatus, snapshotDesign } from './stored.ts';

interface Options {
  readonly project?: string;
  readonly dryRun?: boolean;
  readonly prune?: boolean;
}

const program = new Command('npm run -s roles --')
  .description('Edits the roles and casts of Food Chain on the running emulators, or on a real project.')
  .option('--project <ID>', 'the real Firebase project to work on')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.');

const DRY_RUN = ['--dry-run', 'show the difference and change nothing'] as const;

function castId(typed: string): string {
  const id = typed.replace(/^casts\//, '');
  if (id === RULEBOOK_CAST || isCastId(id)) return id;
  throw new InvalidArgumentError('The status command lists the casts.');
}

const CAST = ['--cast <ID>', 'the cast to work on', castId, RULEBOOK_CAST] as const;

function onProject<Outcome>(work: (project: Project) => Promise<Outcome>): Promise<Outcome> {
  return withProject(program.opts<Options>().project, work);
}

async function readSettings({ db }: Project): Promise<TypedFields | undefined> {
  return (await db.doc(SETTINGS_PATH).get()).data();
}

/** What casts are checked against. A project that is not seeded yet will get the defaults. */
async function readBase({ db }: Project): Promise<BaseDesign> {
  const design = await snapshotDesign(db);
  return design.seeded ? design : SHIPPED_DESIGN;
}

program
  .command('export <FILE>')
  .description('save every role, the disabled ones too, as CSV')
  .option('--casts', 'save the casts instead')
  .action((file: string, options: { casts?: true }) =>
    onProject(async ({ db, name }) => {
      const { roles, casts } = await snapshotDesign(db);
      if (Object.keys(roles).length === 0)
        throw new UserError(`There are no roles on ${name} yet. The sweep seeds them within a minute.`);
      await writeSheetFile(file, options.casts ? writeCastSheet(casts) : writeRoleSheet(roles));
      const count = Object.keys(options.casts ? casts : roles).length;
      console.log(`Wrote ${count} ${options.casts ? 'casts' : 'roles'} from ${name} to ${file}.`);
    }),
  );

program
  .command('check <FILE>')
  .description(
    'check a CSV or .xlsx file of roles or casts, and change nothing; with no emulators running, against the defaults',
  )
  .action(async (file: string) => {
    const isReachable = program.opts<Options>().project !== undefined || (await emulatorsAreRunning());
    if (await isCastsFile(file)) {
      const casts = await readCastsFile(file, isReachable ? await onProject(readBase) : SHIPPED_DESIGN);
      return console.log(`No problems. Enabled casts: ${enabledCasts({ casts }).join(', ') || 'none'}.`);
    }
    const { ruleset } = await readRolesFile(file, isReachable ? await onProject(readSettings) : undefined);
    const ids = ruleset.roles.map(({ id }) => id);
    console.log(`No problems. Ruleset ${hashRuleset(ruleset)} seats ${ids.length}: ${ids.join(', ')}.`);
  });

program
  .command('import <FILE>')
  .description('show how a CSV or .xlsx file differs from the roles or casts, and apply all of it or nothing')
  .option(...DRY_RUN)
  .option('--prune', 'delete the roles or casts that the file lacks, instead of disabling them')
  .action((file: string, options: Options) =>
    onProject(async (project) => {
      if (await isCastsFile(file)) {
        const casts = await readCastsFile(file, await readBase(project));
        return editDesign(project, options, (design) => withCasts(design, casts, options));
      }
      const { roles } = await readRolesFile(file, await readSettings(project));
      await editDesign(project, options, (design) => withRoles(design, roles, options));
    }),
  );

program
  .command('set <ROLE|CAST|settings> <FIELD=VALUE...>')
  .description(
    'change fields, as in: set lion starvesAfter=2, set seats-6 lion.home=forest rounds=4, or set settings hold=true',
  )
  .option(...DRY_RUN)
  .action((target: string, pairs: string[], options: Options) =>
    onProject((project) => editDesign(project, options, (design) => withPairs(design, target, pairs))),
  );

program
  .command('status')
  .description('show what is live in each cast, and any problems with the latest edits')
  .action(() => onProject(async ({ db }) => console.log(await verifyStatus(db))));

program
  .command('history')
  .description('list the published rulesets, newest first, with what each changed')
  .option('--limit <N>', 'how many to list', countUpTo(1000), 20)
  .option(...CAST)
  .action(({ cast, limit }: { cast: string; limit: number }) =>
    onProject(async ({ db }) => console.log(await describeHistory(db, cast, limit))),
  );

program
  .command('restore <HASH>')
  .description('set the roles and settings, or a cast, back to an earlier ruleset')
  .option(...DRY_RUN)
  .option(...CAST)
  .action((hash: string, options: Options & { cast: string }) =>
    onProject(async (project) => {
      const [ruleset, status] = await Promise.all([findRuleset(project.db, hash), readStatus(project.db)]);
      await editDesign(project, options, (design) =>
        options.cast === RULEBOOK_CAST
          ? withRuleset(design, ruleset, status.ok ? status.value : undefined)
          : unlessRefused(withCastRuleset(design, options.cast, ruleset), 'Nothing was changed.'),
      );
    }),
  );

await runProgram(program);
