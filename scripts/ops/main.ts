import { Command } from 'commander';
import { withProject, type Project } from '../roles/project.ts';
import { countUpTo, runProgram } from '../terminal/program.ts';
import { readDuration, readId, readReason, readRoles } from './arguments.ts';
import { health } from './health.ts';
import { print, type Outcome } from './outcome.ts';
import { dismiss, oneReport, someReports } from './reports.ts';
import { ban, unban, type BanOptions } from './sanctions.ts';
import { addStaff, listStaff, removeStaff } from './staff.ts';
import { UserError } from '../setup/user-error.js';

const program = new Command('npm run -s ops --')
  .description('Watches and moderates Food Chain on the running emulators, or on a real project.')
  .option('--project <ID>', 'the real Firebase project to work on')
  .option('--json', 'print one JSON object')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see the usage.');

async function run(work: (project: Project) => Promise<Outcome>): Promise<void> {
  const { project, json = false } = program.opts<{ project?: string; json?: boolean }>();
  print(await withProject(project, work), json);
}

program
  .command('health')
  .description('games, the queue, the sweep, commands’ delay, and the last seven days with their cost')
  .action(() => run(({ db }) => health(db)));

program
  .command('reports')
  .description('list the open reports, or show one with its chat and the player’s other reports')
  .argument('[ID]', 'a report', readId)
  .option('--handled', 'list the handled ones, latest first')
  .option('--limit <N>', 'how many to list', countUpTo(1000), 50)
  .option('--dismiss', 'close the report ID with no action')
  .action((id: string | undefined, options: { handled?: true; limit: number; dismiss?: true }) => {
    if (id !== undefined) return run(({ db }) => (options.dismiss ? dismiss(db, id) : oneReport(db, id)));
    if (options.dismiss) throw new UserError('Name the report to dismiss: reports ID --dismiss');
    return run(({ db }) => someReports(db, !options.handled, options.limit));
  });

program
  .command('ban')
  .description('ban a player, at once and wherever they are')
  .argument('<UID>', 'the player', readId)
  .requiredOption('--reason <TEXT>', 'the player sees this', readReason)
  .option('--for <TIME>', 'such as 30m, 12h or 7d; without it, for good', readDuration)
  .option('--silence', 'only stop their chat and whispers')
  .option('--report <ID>', 'the report that this handles', readId)
  .action((uid: string, options: BanOptions) => run(({ db }) => ban(db, uid, options)));

program
  .command('unban')
  .description('lift all of a player’s bans and silences')
  .argument('<UID>', 'the player', readId)
  .action((uid: string) => run(({ db }) => unban(db, uid)));

const staff = program.command('staff').description('list, add or remove staff');

staff
  .command('list', { isDefault: true })
  .description('list the staff')
  .action(() => run(({ db }) => listStaff(db)));

staff
  .command('add')
  .description('give a player roles, besides any that they have')
  .argument('<UID>', 'the id that /studio shows them', readId)
  .argument('<ROLE...>', 'designer, moderator or both', readRoles)
  .option('--name <NAME>', 'for the log and the history')
  .action((uid, roles, { name }) => run(({ db }) => addStaff(db, uid, roles, name)));

staff
  .command('remove')
  .description('take roles away, at once')
  .argument('<UID>', 'a member of staff', readId)
  .argument('[ROLE...]', 'without any, all of them', readRoles)
  .action((uid, roles) => run(({ db }) => removeStaff(db, uid, roles)));

await runProgram(program);
