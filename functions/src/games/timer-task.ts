import { phaseId, type Moment } from '@food-chain/rules-engine/food-chain';
import { wakeAt } from '@food-chain/rules-engine/food-chain/table';
import type { Pass } from './pass.ts';

export interface TimerTask {
  readonly gameId: string;
  readonly phase: string;
}

/** Enqueuing an `id` a second time must do nothing. */
export type Enqueue = (task: TimerTask, options: { id: string; startAt: Moment }) => Promise<void>;

/** A timer this far behind is taken for lost. */
export const OVERDUE_MS = 3000;
/** A timer starts this early, and waits, so that a cold start does not make it late. */
const HEAD_START_MS = 8000;
const REMEMBERED_TASKS = 10_000;

/** Makes sure that the phase a pass left open has a timer. */
export function timerArmer(enqueue: Enqueue): (pass: Pass) => Promise<void> {
  // Only spares the queue repeated requests; the task's id is what prevents a second timer.
  const armed = new Set<string>();

  return async (pass) => {
    const { id: gameId, table } = pass.after;
    const next = wakeAt(table);
    if (next === null) return;
    const phase = phaseId(table.game.phase);
    // A person can rouse a bot at any moment, so with bots the timer keeps watch from the start.
    const hasBots = table.bots.some((bot) => bot !== null);
    const id = [
      gameId,
      phase,
      hasBots ? 'bots' : 'people',
      lostTimer(pass) ? pass.before.revision : 'first',
    ].join('-');
    if (armed.has(id)) return;

    if (armed.size >= REMEMBERED_TASKS) armed.clear();
    armed.add(id);
    try {
      await enqueue(
        { gameId, phase },
        { id, startAt: hasBots ? table.game.phase.openedAt : next - HEAD_START_MS },
      );
    } catch (error) {
      armed.delete(id);
      throw error;
    }
  };
}

function lostTimer({ before, after }: Pass): boolean {
  const samePhase = phaseId(before.table.game.phase) === phaseId(after.table.game.phase);
  return samePhase && before.readTime.toMillis() - (wakeAt(before.table) ?? Infinity) >= OVERDUE_MS;
}
