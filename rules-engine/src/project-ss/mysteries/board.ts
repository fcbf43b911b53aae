import { required } from '../../core/index.ts';
import { record, type Note } from '../chronicle.ts';
import type { Refusal } from '../play.ts';
import { amounts, holds, type BuildTag } from '../vocabulary.ts';
import type { Mystery } from './content.ts';
import { change, end, facts, checkDefeat, type StatEffects } from './resources.ts';
import type { Mysteries } from './state.ts';
import { BOARD, OFFICE } from './tuning.ts';

export function lockedMysteries(run: Mysteries): Mystery[] {
  const known = [...run.open, ...run.queued, ...run.solved].map(({ id }) => id);
  return run.content.mysteries.filter(({ id }) => !known.includes(id));
}

/** A mystery that has unlocked never locks again. Terminal mysteries skip the queue, so a full board cannot block the way to win. */
export function unlock(run: Mysteries, notes: Note[]): void {
  const known = facts(run);
  const due = lockedMysteries(run).filter(
    ({ unlock: condition, latestTurn }) => holds(condition, known) || run.turn >= (latestTurn ?? Infinity),
  );
  const waiting = [...run.queued, ...due];
  run.queued = [];
  for (const mystery of waiting) {
    if (mystery.terminal || run.open.filter(({ terminal }) => !terminal).length < BOARD.mostOpen) {
      run.open = [...run.open, mystery];
      notes.push({ kind: 'unlocked', subject: mystery.title });
    } else {
      run.queued = [...run.queued, mystery];
    }
  }
}

export function neglect(run: Mysteries, notes: Note[]): void {
  for (const { title, neglect: effects } of run.open) {
    change(run, effects);
    notes.push({ kind: 'neglected', subject: title, effects });
  }
}

export function hasSynergy(run: Mysteries, { tag }: Mystery['asset']): boolean {
  return run.lifetime[tag] >= OFFICE.synergyAt;
}

export function assetYield(run: Mysteries, asset: Mystery['asset']): StatEffects {
  const times = hasSynergy(run, asset) ? 2 : 1;
  return Object.fromEntries(amounts(asset.effects).map(([stat, amount]) => [stat, amount * times]));
}

export function runAssets(run: Mysteries, fires: (asset: Mystery['asset']) => boolean, notes: Note[]): void {
  for (const { asset } of run.solved) {
    if (asset.tag === run.suspended || !fires(asset)) continue;
    const effects = assetYield(run, asset);
    change(run, effects);
    notes.push({ kind: 'triggered', subject: asset.name, effects });
  }
}

export function solvingCost({ tagCost, dataCost }: Mystery, tag: BuildTag): StatEffects {
  return { [tag]: -tagCost, data: -dataCost };
}

export function solveRefusal(run: Mysteries, id: string, tag: BuildTag): Refusal | null {
  const mystery = run.open.find((candidate) => candidate.id === id);
  if (!mystery?.tags.includes(tag)) return 'no-such-choice';
  return run.stats[tag] >= mystery.tagCost && run.stats.data >= mystery.dataCost ? null : 'cannot-afford';
}

export function terminalsLeft({ content, solved }: Mysteries): number {
  return (
    content.mysteries.filter(({ terminal }) => terminal).length -
    solved.filter(({ terminal }) => terminal).length
  );
}

export function solve(run: Mysteries, id: string, tag: BuildTag): void {
  const mystery = required(
    run.open.find((candidate) => candidate.id === id),
    id,
  );
  record(run, { deed: 'solved', subject: mystery.title, choice: mystery.answer }, (notes) => {
    const relief = mystery.terminal ? BOARD.terminalRelief : BOARD.relief;
    change(run, { ...solvingCost(mystery, tag), entropy: -relief });
    run.open = run.open.filter((other) => other !== mystery);
    run.solved = [...run.solved, mystery];
    notes.push({ kind: 'gained', subject: mystery.asset.name });
    checkDefeat(run);
    if (terminalsLeft(run) === 0) end(run, 'survival');
    else unlock(run, notes);
  });
}
