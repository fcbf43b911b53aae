import { Argument, Command } from 'commander';
import { UserError } from '../setup/user-error.js';
import { STAGES, type Tally } from '../testing/stages.ts';
import { EXITING, main } from './processes.ts';

type StageName = keyof typeof STAGES;

const command = new Command('npm test --')
  .description('Runs every check and test, or one stage of them.')
  .addArgument(new Argument('[stage]', 'the one stage to run').choices(Object.keys(STAGES)))
  .argument('[args...]', 'files, or options for the stage’s tool')
  .passThroughOptions()
  .parse();
const [only, args] = command.processedArgs as [StageName | undefined, string[]];

const results: (Tally & { name: StageName; seconds: number })[] = [];

async function runInTurn(...names: StageName[]): Promise<void> {
  for (const name of names) {
    const started = performance.now();
    console.error(`Running ${name}…`);
    const tally = await STAGES[name](args, name === only).catch((error: unknown) => {
      EXITING.throwIfAborted();
      console.error(error instanceof UserError ? `\n${error.message}` : error);
      return { passed: 0, failed: 1 };
    });
    results.push({ ...tally, name, seconds: (performance.now() - started) / 1000 });
  }
}

main(async () => {
  if (only) {
    await runInTurn(only);
  } else {
    // One lane for each of two cores. `types` and `release` rewrite generated code that `unit` reads, and
    // `emulator` and `browser` share a database.
    await Promise.all([runInTurn('types', 'release'), runInTurn('emulator')]);
    await Promise.all([runInTurn('browser'), runInTurn('lint', 'unit', 'component')]);
  }

  console.log();
  for (const { name, failed, seconds, failures = [] } of results) {
    console.log(`${name.padEnd(9)} ${failed > 0 ? 'FAILED' : 'ok    '} ${seconds.toFixed(0).padStart(4)} s`);
    // A stage's own report may be thousands of lines back.
    for (const failure of failures) console.log(`  ${failure}`);
  }
  const total = (key: 'passed' | 'failed'): number => results.reduce((sum, result) => sum + result[key], 0);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  return total('failed') > 0 ? 1 : 0;
});
