import type { Random } from '../../core/index.ts';
import type { Moment, Phase } from '../model/state.ts';

// Nothing here is told a role, so no delay can give one away.

/** How long a person has a new phase to themselves, to read it and strike first. */
const HEAD_START_MS = 4000;
const REACTION_MS = { min: 2500, max: 6000 };
/** Reactions quicken in a phase that is shorter than this. */
const FULL_PHASE_MS: Record<Phase['kind'], number> = {
  meeting: 60_000,
  move: 10_000,
  round: 60_000,
  blame: 15_000,
  over: 1,
};

type Window = readonly [from: number, to: number];

/** When a bot looks at the table, as shares of the time left after the head start. */
// prettier-ignore
const LOOKS: Record<Phase['kind'], readonly Window[]> = {
  meeting: [[0, 0.3], [0.35, 0.65], [0.7, 0.92]],
  move: [[0, 0.6]],
  round: [[0, 0.15], [0.22, 0.5], [0.72, 0.9]],
  blame: [],
  over: [],
};

/** A look for each window, from `now` until the clock's next step. Until peeking opens, one is enough. */
export function planLooks(phase: Phase, now: Moment, random: Random): Moment[] {
  const end = phase.peekOpensAt ?? phase.deadline;
  if (now >= end) return [];
  const start = now + Math.min(HEAD_START_MS, (end - now) / 3);
  const windows = phase.peekOpensAt === null ? LOOKS[phase.kind] : LOOKS.move;
  return windows.map(([from, to]) =>
    Math.floor(start + (end - start) * (from + (to - from) * random.next())),
  );
}

/** 1 in a phase of the usual length, and less in a shorter one, where everything quickens to fit. */
export function paceOf({ kind, openedAt, deadline }: Phase): number {
  return Math.min(1, (deadline - openedAt) / FULL_PHASE_MS[kind]);
}

/** Adds a look in answer to something at `now`, unless one is coming soon anyway. */
export function addReaction(
  looks: readonly Moment[],
  phase: Phase,
  now: Moment,
  random: Random,
): readonly Moment[] {
  const pace = paceOf(phase);
  const delay = Math.ceil(pace * random.int(REACTION_MS.min, REACTION_MS.max));
  const at = Math.max(now + delay, phase.openedAt + Math.ceil(pace * HEAD_START_MS));
  const comingSoon = (looks[0] ?? Infinity) <= at + pace * REACTION_MS.max;
  return comingSoon || at >= phase.deadline ? looks : [at, ...looks];
}
