import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { fail, type Result } from '@food-chain/rules-engine/core';
import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';
import { playScenario, readScenario, type Scenario } from '@food-chain/rules-engine/food-chain/scenario';
import { decodeText } from '@food-chain/rules-engine/spreadsheet';
import { runProgram } from '../terminal/program.ts';
import { tellStory } from './story.ts';

const ROLES = new URL(import.meta.resolve('@food-chain/rules-engine/content/food-chain/roles.csv'));
const ruleset = defaultRuleset(readFileSync(ROLES, 'utf8'));

function openScenario(file: string): Result<Scenario, string[]> {
  try {
    const text = decodeText(readFileSync(file));
    return text.ok ? readScenario(JSON.parse(text.value), ruleset) : fail([text.error.en]);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    return fail([`${error instanceof SyntaxError ? 'not valid JSON' : 'cannot be read'}: ${error.message}`]);
  }
}

function replay(files: string[], { json }: { json?: true }): void {
  for (const file of files) {
    const scenario = openScenario(file);
    if (!scenario.ok) {
      for (const problem of scenario.error) console.error(`${file}: ${problem}`);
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
