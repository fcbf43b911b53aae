import { fail, ok, Random, type Result, type Stream } from '../core/index.ts';
import type { Entry, Note } from './chronicle.ts';
import type { Effects } from './vocabulary.ts';
import type { Fate, Outcome } from './world.ts';

export type Refusal =
  | 'run-over'
  | 'not-now'
  | 'no-such-choice'
  | 'cannot-afford'
  | 'no-asset'
  | 'already-used'
  | 'wrong-card'
  | 'immune'
  | 'already-swayed'
  | 'already-deferred'
  | 'wrong-level'
  | 'dealt-last-time';

/** What a command would do, or why it would be refused. */
export interface Offer<Command> {
  readonly command: Command;
  readonly refusal: Refusal | null;
  readonly changes: Effects;
  readonly notes: readonly Note[];
  readonly fate: Fate | null;
  /** The defeat that the close of the council straight after it would bring, as things stand. */
  readonly fateAtCouncil?: Fate;
  /** Set if that council would impeach, whatever the Director did there. */
  readonly impeachedAtCouncil?: true;
}

export interface Playable {
  stats: Effects;
  chronicle: Entry[];
  outcome: Outcome | null;
}

/**
 * Rules work on a shallow draft of the run. They may assign its fields and its stats, and must replace,
 * never change, anything deeper.
 */
export interface Rules<Run, Command> {
  refusal: (run: Run, command: Command) => Refusal | null;
  /** All that a command does to the Director. */
  resolve: (draft: Run, command: Command) => void;
  /** Brings on the next card or the council. It changes no stat, so a preview can stop before it. */
  moveOn: (draft: Run) => void;
}

function resolved<Run extends Playable, Command>(
  rules: Rules<Run, Command>,
  run: Run,
  command: Command,
): Result<Run, Refusal> {
  const refusal = run.outcome ? 'run-over' : rules.refusal(run, command);
  if (refusal) return fail(refusal);
  const draft = { ...run, stats: { ...run.stats } };
  rules.resolve(draft, command);
  return ok(draft);
}

export function applyCommand<Run extends Playable, Command>(
  rules: Rules<Run, Command>,
  run: Run,
  command: Command,
): Result<Run, Refusal> {
  const result = resolved(rules, run, command);
  if (result.ok && !result.value.outcome) rules.moveOn(result.value);
  return result;
}

/** A preview is the command itself, run on a draft. `price` stands in for the changes of a refused one. */
export function offer<Run extends Playable, Command, const Offered extends Command>(
  rules: Rules<Run, Command>,
  run: Run,
  command: Offered,
  price: Effects = {},
): Offer<Offered> {
  const result = resolved(rules, run, command);
  if (!result.ok) return { command, refusal: result.error, changes: price, notes: [], fate: null };
  const { changes = {}, notes = [] } = result.value.chronicle[run.chronicle.length] ?? {};
  return { command, refusal: null, changes, notes, fate: result.value.outcome?.fate ?? null };
}

export function roll<Name extends string, Value>(
  run: { streams: Record<Name, Stream> },
  name: NoInfer<Name>,
  draw: (random: Random) => Value,
): Value {
  const random = new Random(run.streams[name]);
  const value = draw(random);
  run.streams = { ...run.streams, [name]: random.stream };
  return value;
}

export function legalCommands<Command>(offers: readonly Offer<Command>[]): Command[] {
  return offers.filter(({ refusal }) => !refusal).map(({ command }) => command);
}
