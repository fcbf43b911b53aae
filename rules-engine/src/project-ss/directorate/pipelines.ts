import { required } from '../../core/index.ts';
import type { Note } from '../chronicle.ts';
import type { Refusal } from '../play.ts';
import { NODE_KINDS, type Card, type Family, type NodeKind, type Trigger } from './content.ts';
import { countCards, takeFromPiles } from './deck.ts';
import { accepts, addToDeck, dispose, rollPollution, worstInPiles } from './pollution.ts';
import { change } from './resources.ts';
import type { Directorate, Holding } from './state.ts';
import { ASSETS } from './tuning.ts';

interface ReadyLine extends Record<NodeKind, Holding> {
  line: number;
}

function nodeOn(run: Directorate, line: number, kind: NodeKind): Holding | undefined {
  return run.inventory.find((holding) => holding.line === line && holding.asset.kind === kind);
}

/** Each node has a limit too, so moving it to an unused line gains nothing. An unfinished line has none. */
export function firingsLeft(run: Directorate, line: number): number {
  const uses = NODE_KINDS.map((kind) => nodeOn(run, line, kind)?.uses ?? ASSETS.firingsPerWeek);
  return ASSETS.firingsPerWeek - Math.max(run.lineFirings[line] ?? 0, ...uses);
}

function readyLines(run: Directorate, trigger: Trigger): ReadyLine[] {
  return run.lineFirings.flatMap((_, line) => {
    const [input, transform, output] = NODE_KINDS.map((kind) => nodeOn(run, line, kind));
    const ready = input?.asset.action === trigger && transform && output && firingsLeft(run, line) > 0;
    return ready ? [{ line, input, transform, output }] : [];
  });
}

/** Nothing here calls a trigger, so a line can never set off itself or another. */
function fire(
  run: Directorate,
  { line, input, transform, output }: ReadyLine,
  card: Card,
  notes: Note[],
): void {
  run.lineFirings = run.lineFirings.map((fired, at) => (at === line ? fired + 1 : fired));
  run.inventory = run.inventory.map((held) => (held.line === line ? { ...held, uses: held.uses + 1 } : held));
  notes.push({ kind: 'piped', subject: input.asset.name });
  for (const { asset } of [input, transform, output]) change(run, asset.effects);
  dispose(run, card, output.asset.action, notes);
}

/** Offers a card that is in no pile to the lines. False when none takes it. */
export function intercept(run: Directorate, trigger: Trigger, card: Card, notes: Note[]): boolean {
  const line = readyLines(run, trigger).find(({ input }) => accepts(input.asset, card));
  if (line) fire(run, line, card, notes);
  return line !== undefined;
}

/** Lets each line with this trigger pull the worst pollution out of the deck. */
export function pullWorstPollution(run: Directorate, trigger: Trigger, notes: Note[]): void {
  for (const line of readyLines(run, trigger)) {
    const card = worstInPiles(run, (candidate) => accepts(line.input.asset, candidate));
    if (card && takeFromPiles(run, card)) fire(run, line, card, notes);
  }
}

export function pollute(run: Directorate, family: Family, trigger: 'added' | 'council', notes: Note[]): void {
  const card = rollPollution(run, family);
  countCards(run, 1, 0);
  if (!intercept(run, trigger, card, notes)) addToDeck(run, card, 'polluted', notes);
}

export function wireRefusal(run: Directorate, holding: number, line: number | null): Refusal | null {
  const held = run.inventory[holding];
  const lineExists = line === null || run.lineFirings[line] !== undefined;
  return held && held.asset.kind !== 'device' && held.line !== line && lineExists ? null : 'no-such-choice';
}

/** The node that held that place on the line is unwired. */
export function wire(run: Directorate, holding: number, line: number | null): void {
  const { kind } = required(run.inventory[holding], 'node').asset;
  run.inventory = run.inventory.map((held, at) => {
    if (at === holding) return { ...held, line };
    return held.line === line && held.asset.kind === kind ? { ...held, line: null } : held;
  });
}
