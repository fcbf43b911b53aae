import { end } from './fate.ts';
import { debt } from './resources.ts';
import type { Directorate } from './state.ts';
import { DEBT } from './tuning.ts';

export function countApprovalInDebt(run: Directorate): void {
  if (debt(run) > 0) run.bankruptcy = { ...run.bankruptcy, counter: run.bankruptcy.counter + 1 };
}

/** What the council would say of the books as they stand. */
export function reprimand(run: Directorate): Directorate['bankruptcy']['notice'] | 'dismissal' {
  if (debt(run) === 0) return 'none';
  if (run.bankruptcy.notice === 'warning') return 'dismissal';
  return run.bankruptcy.counter >= DEBT.warningAt ? 'warning' : 'caution';
}

export function reviewBooks(run: Directorate): void {
  const notice = reprimand(run);
  if (notice === 'dismissal') end(run, 'dismissal');
  else run.bankruptcy = { notice, counter: notice === 'none' ? 0 : run.bankruptcy.counter };
}
