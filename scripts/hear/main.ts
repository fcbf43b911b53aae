import { Command, Option } from 'commander';
import { hear } from '@food-chain/rules-engine/food-chain';
import { abuseCheck } from '@food-chain/rules-engine/moderation';
import { readLines } from '../files/chat-file.ts';
import { runProgram } from '../terminal/program.ts';
import { describeSignal, figuresOf, NUMBERED_TABLE, RULEBOOK, scoreCorpus } from './score.ts';

const TIMED_PASSES = 5;

function list(signals: readonly string[]): string {
  return signals.join(', ') || 'nothing';
}

function printScore(lines: readonly string[]): void {
  const scored = scoreCorpus(lines);
  for (const { text, meant, read, verdict } of scored)
    if (verdict !== 'exact') console.log(`${verdict}: ${text}  →  ${list(read)} (meant: ${list(meant)})`);

  // Scoring has built the dictionaries, so these passes time the lines alone.
  const start = performance.now();
  for (let pass = 0; pass < TIMED_PASSES; pass++) scoreCorpus(lines);
  const milliseconds = (performance.now() - start) / TIMED_PASSES / Math.max(scored.length, 1);

  const { meaningful, exact, wrong } = figuresOf(scored);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  if (meaningful > 0) console.log(`Exact: ${percent(exact)} of ${meaningful} lines with a meaning`);
  console.log(`Wrong: ${percent(wrong)} of ${scored.length} lines`);
  console.log(`Time: ${milliseconds.toFixed(2)} ms a line`);
}

async function hearFile(file: string, { json, score }: { json?: true; score?: true }): Promise<void> {
  const lines = await readLines(file);
  if (score) return printScore(lines);
  const signals = lines.map((line) => hear(line, NUMBERED_TABLE));
  const abusive = lines.map(abuseCheck(RULEBOOK));
  if (json) return console.log(JSON.stringify({ signals, abusive }));
  for (const [index, line] of lines.entries()) {
    const reading = list(signals[index]?.map(describeSignal) ?? []);
    console.log(line === '' ? '' : `${line}  →  ${reading}${abusive[index] ? ' (abusive)' : ''}`);
  }
}

await runProgram(
  new Command('npm run -s hear --')
    .description(
      "Reads lines of chat as the game does, for the rulebook's cast. docs/talk.md lists the signals.",
    )
    .argument('<FILE>', 'a text file with one line of chat on each line')
    .option('--json', 'print one JSON object, with each line’s signals and whether it is abusive')
    .addOption(
      new Option('--score', 'FILE is labelled: print what is misread, and the time a line takes').conflicts(
        'json',
      ),
    )
    .showHelpAfterError('Add --help to see the usage.')
    .action(hearFile),
);
