import type { Standing } from '../solo/ruleset.ts';
import type { DirectorateOptions, DirectorateRun } from './directorate/state.ts';
import type { MysteriesRun } from './mysteries/state.ts';
import { OFFICE } from './mysteries/tuning.ts';
import { FULL, GAUGES, WEEK } from './vocabulary.ts';

const POINTS = { win: 3000, approval: 10, mystery: 100 };

export function isStandardRun({ campaign = 'standard', seenEndings = [] }: DirectorateOptions): boolean {
  return campaign === 'standard' && seenEndings.length === 0;
}

/** A survivor is ranked by how calm they left the city, and anyone else by how long they lasted. */
export function directorateStanding({ outcome, stats, turn }: DirectorateRun): Standing {
  if (outcome?.fate !== 'survival') return defeat(POINTS.approval * turn);
  return win(GAUGES.reduce((calm, gauge) => calm + FULL - stats[gauge], 0));
}

/** A winner is ranked by the time and the entropy to spare, and anyone else by what they solved and lasted. */
export function mysteriesStanding({ outcome, stats, turn, solved }: MysteriesRun): Standing {
  if (outcome?.fate !== 'survival') return defeat(POINTS.mystery * solved.length + POINTS.approval * turn);
  return win(POINTS.approval * (OFFICE.mandateWeeks * WEEK - turn) + FULL - stats.entropy);
}

const win = (bonus: number): Standing => ({ points: POINTS.win + Math.round(bonus), won: true });
const defeat = (points: number): Standing => ({ points: Math.min(points, POINTS.win - 1), won: false });
