import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildLocalSite } from '../build/site.ts';
import { run, runBuffered, runQuietly } from '../commands/processes.ts';
import { addSite } from '../emulators/project.ts';
import { findChromium } from '../setup/chromium.ts';
import { LOCAL, ROOT } from '../setup/paths.js';
import { findPrograms } from '../setup/programs.js';
import { TOOLS } from '../setup/tools.ts';
import { UserError } from '../setup/user-error.js';
import { TEST_PROJECT, useTestEmulators } from './emulators.ts';

/** What a test runner counted. A stage that fails outside any test counts as one failure. */
export interface Tally {
  passed: number;
  failed: number;
  /** Each failed test's name and the first line of its error. */
  failures?: string[];
}

interface VitestReport {
  numPassedTests: number;
  numFailedTests: number;
  testResults: { assertionResults: { fullName: string; status: string; failureMessages: string[] }[] }[];
}

/** `args` go to the stage's tool: files, or options such as `-t NAME`. */
type Stage = (args: string[], alone: boolean) => Promise<Tally>;

let emulators: Promise<NodeJS.ProcessEnv> | undefined;

export const STAGES = {
  async lint(args) {
    const paths = args.length > 0 ? args : ['.'];
    const cache = ['--cache', '--cache-location', join(LOCAL, 'prettier-cache')];
    return checks([
      await runQuietly([TOOLS.prettier, '--check', '--ignore-unknown', ...cache, ...paths]),
      await runQuietly([TOOLS.eslint, '--max-warnings=0', '--no-warn-ignored', ...paths]),
      // Whether something is unused can only be judged over the whole project.
      args.length > 0 || (await runQuietly([TOOLS.knip, '--no-config-hints'])),
      args.length > 0 || (await runQuietly([TOOLS.knip, '--no-config-hints', '--production'])),
    ]);
  },

  async types(args) {
    const results = [];
    for (const folder of args.length > 0 ? args : ['rules-engine', 'functions', 'scripts', 'app']) {
      results.push(await (folder === 'app' ? checkApp() : runQuietly([TOOLS.tsc, '--project', folder])));
    }
    return checks(results);
  },

  unit: (args, alone) => vitest('unit', 'vitest.config.ts', args, alone ? run : runBuffered),

  component(args, alone) {
    findChromium();
    return vitest('component', 'app/vitest.config.ts', args, alone ? run : runBuffered);
  },

  async emulator(args) {
    const env = await (emulators ??= useTestEmulators());
    return vitest('emulator', 'emulator-tests/vitest.config.ts', args, (command) => run(command, { env }));
  },

  async browser(args) {
    findChromium();
    const [variables] = await Promise.all([(emulators ??= useTestEmulators()), addSite(TEST_PROJECT)]);
    const report = freshReport('browser');
    const options = ['--config', 'emulator-tests/playwright.config.ts', '--reporter=list,json'];
    const env = { ...variables, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
    const succeeded = await run([TOOLS.playwright, 'test', ...options, ...args], { env });
    return tally(succeeded, report, ({ stats }: { stats: { expected: number; unexpected: number } }) => ({
      passed: stats.expected,
      failed: stats.unexpected,
    }));
  },

  release: (args, alone) =>
    vitest('release', 'emulator-tests/release/vitest.config.ts', args, alone ? run : runBuffered),

  /** Optional: it runs only when asked for. */
  async webkit(args) {
    if (['WebKitWebDriver', 'xvfb-run'].some((name) => findPrograms(name).length === 0))
      throw new UserError('This stage needs Linux, and: sudo apt install webkit2gtk-driver xvfb');
    const [env] = await Promise.all([(emulators ??= useTestEmulators()), addSite(TEST_PROJECT)]);
    return vitest('webkit', 'emulator-tests/webkit/vitest.config.ts', args, (command) =>
      run(command, { env }),
    );
  },
} satisfies Record<string, Stage>;

async function checkApp(): Promise<boolean> {
  // The build generates the messages' and routes' types.
  await buildLocalSite();
  const inApp = { cwd: join(ROOT, 'app') };
  const pages = await runQuietly([TOOLS.svelteCheck, '--fail-on-warnings'], inApp);
  return (await runQuietly([TOOLS.tsc, '--project', 'src/service-worker'], inApp)) && pages;
}

async function vitest(name: string, config: string, args: string[], runner: typeof run): Promise<Tally> {
  const report = freshReport(name);
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const succeeded = await runner([TOOLS.vitest, 'run', '--config', config, ...reporters, ...args]);
  return tally(succeeded, report, ({ numPassedTests, numFailedTests, testResults }: VitestReport) => ({
    passed: numPassedTests,
    failed: numFailedTests,
    failures: testResults
      .flatMap(({ assertionResults }) => assertionResults)
      .filter(({ status }) => status === 'failed')
      .map(({ fullName, failureMessages }) => `${fullName}: ${failureMessages[0]?.split('\n')[0]}`),
  }));
}

function freshReport(name: string): string {
  const path = join(LOCAL, 'reports', `${name}.json`);
  rmSync(path, { force: true });
  return path;
}

function tally<Report>(succeeded: boolean, path: string, count: (report: Report) => Tally): Tally {
  if (!existsSync(path)) return { passed: 0, failed: 1 };
  const counted = count(JSON.parse(readFileSync(path, 'utf8')));
  return { ...counted, failed: Math.max(counted.failed, succeeded ? 0 : 1) };
}

function checks(results: boolean[]): Tally {
  return { passed: 0, failed: results.filter((succeeded) => !succeeded).length };
}
