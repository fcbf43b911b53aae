import type { Pass } from './pass.ts';

export interface TimerTask {
  readonly gameId: string;
  readonly phase: string;
}

/** Starts a timer at once. Enqueuing an `id` a second time must do nothing. */
export type Enqueue = (task: TimerTask, id: string) => Promise<void>;

/** A timer this far behind is taken for lost. */
export const OVERDUE_MS = 3000;
const REMEMBERED_TASKS = 10_000;

/** Makes sure that the phase a pass left open has a timer. */
export function timerArmer(enqueue: Enqueue): (pass: Pass) => Promise<void> {
  // Only spares the queue repeated requests; the task's id is what prevents a second timer.
  const armed = new Set<string>();

  return async (pass) => {
    const { id: gameId, phase } = pass.after;
    if (phase === 'over') return;
    const id = `${gameId}-${phase}-${lostTimer(pass) ? pass.before.revision : 'first'}`;
    if (armed.has(id)) return;

    if (armed.size >= REMEMBERED_TASKS) armed.clear();
    armed.add(id);
    try {
      await enqueue({ gameId, phase }, id);
    } catch (error) {
      armed.delete(id);
      throw error;
    }
  };
}

function lostTimer({ before, after }: Pass): boolean {
  return (
    before.phase === after.phase && before.readTime.toMillis() - (before.wakeAt ?? Infinity) >= OVERDUE_MS
  );
}
