import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { featuresOf, LISTENERS, read, TOPICS } from '@food-chain/rules-engine/food-chain/topics';
import { runProgram } from '../terminal/program.ts';
import { LANGUAGE_FILES, readExamples, scoreExamples, stampOf, TABLE } from './examples.ts';
import { fit } from './fit.ts';

const WEIGHTS = new URL('../../rules-engine/content/food-chain/weights/', import.meta.url);

async function fitLanguage(name: string): Promise<void> {
  const examples = await readExamples(`examples/${name}`);
  const cases = examples.map((example) => ({
    ...example,
    features: featuresOf(read(example.text, TABLE), example.room),
  }));
  const fitted = {
    stamp: stampOf(examples),
    topics: fit(
      cases.map(({ features, topic }) => ({ features, label: TOPICS.indexOf(topic) })),
      TOPICS.length,
    ),
    listeners: fit(
      cases.map(({ features, listener }) => ({ features, label: LISTENERS.indexOf(listener) })),
      LISTENERS.length,
    ),
  };
  await writeFile(new URL(`${name}.json`, WEIGHTS), `${JSON.stringify(fitted, null, 1)}\n`);
  console.log(`Fitted ${name}.json to ${examples.length} examples.`);
}

async function scoreLanguage(name: string): Promise<void> {
  const examples = await readExamples(`unseen/${name}`);
  const { topics, listeners } = scoreExamples(examples);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  console.log(
    `unseen/${name}: ${percent(topics)} of topics and ${percent(listeners)} of listeners, in ${examples.length} lines`,
  );
}

await runProgram(
  new Command('npm run -s fit-topics --')
    .description('Fits the weights that tell what a line is about to the example lines. See docs/talk.md.')
    .option('--score', 'fit nothing: print how many unseen examples the present weights get right')
    .showHelpAfterError('Add --help to see the usage.')
    .action(async ({ score }: { score?: true }) => {
      for (const name of LANGUAGE_FILES) await (score ? scoreLanguage : fitLanguage)(name);
    }),
);
