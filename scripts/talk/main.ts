import { LANGUAGES, looseKey, type Language } from '@food-chain/rules-engine/core';
import {
  DIFFICULTIES,
  RULEBOOK_CAST,
  withSettings,
  type Difficulty,
  type Ruleset,
} from '@food-chain/rules-engine/food-chain';
import { enabledCasts, SHIPPED_DESIGN, shippedRuleset } from '@food-chain/rules-engine/food-chain/design';
import { openTable, Rehearsal } from '@food-chain/rules-engine/food-chain/table';
import { Command, Option } from 'commander';
import { readLines } from '../files/chat-file.ts';
import { UserError } from '../setup/user-error.js';
import { runProgram } from '../terminal/program.ts';
import { checkPhrases } from './check-phrases.ts';
import { linesOf, transcriptOf } from './transcript.ts';

interface Options {
  readonly seed: string;
  readonly cast: string;
  readonly as?: string;
  readonly language: Language;
  readonly difficulty: Difficulty;
  readonly all?: true;
  readonly json?: true;
}

const SEAT = 1;
const FIRST_LINE_SECONDS = 5;
const SECONDS_BETWEEN_LINES = 7;
const MOST_LINES = 80;

async function talk(file: string | undefined, options: Options): Promise<void> {
  checkPhrases();
  const numbered = (file === undefined ? [] : await readLines(file)).map((text, index) => ({
    text,
    number: index + 1,
  }));
  const lines = numbered.filter(({ text }) => text !== '');
  if (lines.length > MOST_LINES)
    throw new UserError(`${file} has ${lines.length} lines. A player may send ${MOST_LINES}.`);
  const secondsFor = (count: number): number => FIRST_LINE_SECONDS + count * SECONDS_BETWEEN_LINES;

  const cast = shippedRuleset(options.cast);
  // Only a line that would miss the meeting lengthens it.
  const fits = secondsFor(lines.length - 1) < cast.settings.meetingSeconds;
  const ruleset = fits ? cast : withSettings(cast, { meetingSeconds: secondsFor(lines.length) });
  const { seed, language, difficulty, as } = options;
  const person = { seat: SEAT, ...(as !== undefined && { role: roleNamed(as, ruleset) }) };
  const game = new Rehearsal(openTable({ ruleset, seed, language, difficulty, people: [person], at: 0 }));

  for (const [index, { text, number }] of lines.entries()) {
    game.waitUntil(1000 * secondsFor(index));
    const sent = game.type(SEAT, text);
    if (!sent.ok)
      throw new UserError(`${file}, line ${number}: the game would not send this (${sent.error}).`);
  }
  game.waitUntil(Infinity);

  const reader = options.all ? null : SEAT;
  console.log(
    options.json
      ? JSON.stringify({ lines: linesOf(game, reader) })
      : transcriptOf(game, SEAT, reader).join('\n'),
  );
}

function roleNamed(typed: string, { roles }: Ruleset): string {
  const role = roles.find(({ id, name }) => [id, name.ko, name.en].map(looseKey).includes(looseKey(typed)));
  if (!role)
    throw new UserError(`There is no animal "${typed}". Allowed: ${roles.map(({ id }) => id).join(', ')}.`);
  return role.id;
}

await runProgram(
  new Command('npm run -s talk --')
    .description("Plays a practice game on the engine's clock, with a person in seat 1, and prints the talk.")
    .argument('[FILE]', 'the lines that the person types in the meeting, one every 7 s from the fifth second')
    .option('--seed <S>', 'the same seed and lines give the same game', '0')
    .option('--as <ROLE>', "the person's animal")
    .addOption(
      new Option('--cast <ID>', 'the table of animals')
        .choices([RULEBOOK_CAST, ...enabledCasts(SHIPPED_DESIGN)])
        .default(RULEBOOK_CAST),
    )
    .addOption(new Option('--language <LANGUAGE>', "the table's language").choices(LANGUAGES).default('ko'))
    .addOption(
      new Option('--difficulty <LEVEL>', 'how well the bots play').choices(DIFFICULTIES).default('normal'),
    )
    .option('--all', 'print every room, not only what the person could read')
    .option('--json', 'print one JSON object, with the lines in time order')
    .showHelpAfterError('Add --help to see the usage.')
    .action(talk),
);
