import { Command } from 'commander';
import rolesCsv from '@food-chain/rules-engine/content/food-chain/roles.js';
import { fail, type Result } from '@food-chain/rules-engine/core';
import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';
import { playScenario, readScenario, type Scenario } from '@food-chain/rules-engine/food-chain/scenario';
import { readTextFile } from '../files/text-file.ts';
import { UserError } from '../setup/user-error.js';
import { runProgram } from '../terminal/program.ts';
import { tellStory } from './story.ts';

const ruleset = defaultRuleset(rolesCsv);

/** Each problem starts with the file's name. */
async function openScenario(file: string): Promise<Result<Scenario, string[]>> {
  try {
    const scenario = readScenario(JSON.parse(await readTextFile(file)), ruleset);
    return scenario.ok ? scenario : fail(scenario.error.map((problem) => `${file}: ${problem}`));
  } catch (error) {
    if (error instanceof UserError) return fail([error.message]);
    if (error instanceof SyntaxError) return fail([`${file}: not valid JSON: ${error.message}`]);
    throw error;
  }
}

async function replay(files: string[], { json }: { json?: true }): Promise<void> {
  for (const file of files) {
    const scenario = await openScenario(file);
    if (!scenario.ok) {
      for (const problem of scenario.error) console.error(problem);
      process.exitCode = 1;
      continue;
    }
    const result = playScenario(scenario.value, ruleset);
    console.log(json ? JSON.stringify(result) : [file, ...tellStory(scenario.value, result), ''].join('\n'));
  }
}

await runProgram(
  new Command('npm run -s replay --')
    .description('Plays scripted Food Chain games through the engine. docs/rules.md describes the files.')
    .argument('<FILE...>', 'scenario files, in JSON')
    .option('--json', 'print one line of JSON for each file, in place of the story')
    .showHelpAfterError('Add --help to see the usage.')
    .action(replay),
);
