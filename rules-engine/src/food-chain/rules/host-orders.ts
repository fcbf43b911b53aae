import { EVERYONE } from '../model/events.ts';
import { record, type Game } from '../model/game.ts';
import type { HostOrder } from '../model/house.ts';
import { isDecided, type Moment, type Phase } from '../model/state.ts';
import { openPhase } from './phases.ts';

/** A pause ends by itself, and a game has only so many, so a game still ends with nobody online. */
export const PAUSE_MS = 5 * 60_000;
export const PAUSES_PER_GAME = 5;
/** The clock starts this long after the host's word, so that the host cannot strike first. */
export const RESUME_MS = 3000;

export interface Ordered {
  readonly order: HostOrder;
  readonly at: Moment;
}

export function refuseOrder(game: Game, order: HostOrder): 'too-late' | 'no-pauses-left' | null {
  const { phase, log } = game;
  if (order === 'move-on') return phase.kind === 'blame' ? null : 'too-late';
  if (isDecided(phase)) return 'too-late';
  if (order !== 'pause' || phase.pausedUntil !== undefined) return null;
  const pauses = log.filter(({ event }) => event.type === 'host' && event.act === 'paused');
  return pauses.length < PAUSES_PER_GAME ? null : 'no-pauses-left';
}

/** Gives the same game for an order that is refused, or that has been carried out already. */
export function obeyHost(game: Game, { order, at }: Ordered): Game {
  if (refuseOrder(game, order)) return game;
  const { phase } = game;
  const { pausedUntil } = phase;
  const announce = (act: 'paused' | 'resumed' | 'aborted', next: Phase): Game =>
    record({ ...game, phase: next }, at, { type: 'host', act }, { audience: EVERYONE });

  switch (order) {
    case 'pause':
      return pausedUntil === undefined ? announce('paused', startingAt(phase, at, at + PAUSE_MS)) : game;
    case 'resume':
      return pausedUntil !== undefined && at + RESUME_MS < pausedUntil
        ? announce('resumed', startingAt(phase, pausedUntil, at + RESUME_MS))
        : game;
    case 'abort':
      return announce('aborted', openPhase(game.ruleset.settings, 'over', phase.round, at));
    case 'move-on':
      return { ...game, phaseSkipped: true };
  }
}

/** The phase with what was left of it at `from` put off to `until`. */
function startingAt(phase: Phase, from: Moment, until: Moment): Phase {
  const delay = until - from;
  return {
    ...phase,
    openedAt: phase.openedAt + delay,
    deadline: phase.deadline + delay,
    peekOpensAt: phase.peekOpensAt === null ? null : phase.peekOpensAt + delay,
    pausedUntil: until,
  };
}

function lastAct({ log }: Game): string | null {
  const event = log.findLast((entry) => entry.event.type === 'host')?.event;
  return event?.type === 'host' ? event.act : null;
}

/** An aborted game is over, and has no results. */
export function isAborted(game: Game): boolean {
  return game.phase.kind === 'over' && lastAct(game) === 'aborted';
}
