import { EMPTY_SAVE, outcomeOf, play, rememberedHash, saveDocument } from '../../src/solo/index.ts';

export const started = (ruleset, content, seed, options = {}) => ruleset.start(content, seed, options).value;

/** A run as a save holds it, with no log. */
export const savedRun = (ruleset, content, run) => ({
  runId: 'run',
  seed: run.seed,
  run,
  content: ruleset.save.keptContent ? content : null,
  log: null,
});

/** The text of a save file that holds this run alone. */
export const saveText = (ruleset, content, run) =>
  JSON.stringify(saveDocument(ruleset, { ...EMPTY_SAVE, current: savedRun(ruleset, content, run) }, 0));

/** The first moment of a skilled Project SS run, on any seed, whose view fits. */
export function firstRunWhere(ruleset, content, fits) {
  for (let seed = 0; seed < 200; seed++) {
    for (const { before } of play(
      ruleset,
      content,
      started(ruleset, content, `${seed}`),
      ruleset.policies.skilled,
    )) {
      if (fits(ruleset.view(content, before))) return before;
    }
  }
  throw new Error('No run fits');
}

/** A run played to its first ending, and its log as a page submits it to a daily board. */
export function playedLog(ruleset, content, seed, options, policy = 'skilled') {
  const commands = [];
  const from = started(ruleset, content, seed, options);
  for (const { command, run } of play(ruleset, content, from, ruleset.policies[policy])) {
    commands.push(command);
    if (ruleset.score(run).ending === null) continue;
    const outcome = outcomeOf(ruleset, run);
    return { run, log: { contentHash: rememberedHash(content), options, commands, outcome } };
  }
}
