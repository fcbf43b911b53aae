import { EVERYONE } from '../model/events.ts';
import { record, type Game } from '../model/game.ts';
import type { Pace } from '../model/ruleset.ts';
import type { Moment, Phase } from '../model/state.ts';
import { checkHunger } from './hunger.ts';
import { openRoundForAbilities } from './memories.ts';
import { arrive } from './movement.ts';

export function openPhase(pace: Pace, kind: Phase['kind'], round: number, at: Moment): Phase {
  const after = (seconds: number): Moment => at + Math.round(seconds * 1000);
  const waitsForPeeks = kind === 'meeting' && pace.peekOpensSeconds > 0;
  return {
    kind,
    round,
    openedAt: at,
    deadline: kind === 'over' ? at : after(pace[`${kind}Seconds`]),
    peekOpensAt: waitsForPeeks ? after(pace.peekOpensSeconds) : null,
  };
}

/**
 * The clock's next step: a pause ends, peeking opens, or else the phase ends. The next phase has its full length from
 * `at`, however late that is.
 */
export function tick(game: Game, at: Moment): Game {
  const { pausedUntil, ...running } = game.phase;
  if (pausedUntil !== undefined) return { ...game, phase: running };
  const { kind, round, peekOpensAt } = game.phase;
  if (peekOpensAt !== null) return { ...game, phase: { ...game.phase, peekOpensAt: null } };

  switch (kind) {
    case 'meeting':
      return enter(game, 'move', 1, at);
    case 'move':
      return openRoundForAbilities(arrive(enter(game, 'round', round, at), at), game);
    case 'round':
      return round < game.ruleset.settings.rounds
        ? enter(checkHunger(game, at), 'move', round + 1, at)
        : enter(checkHunger(game, at), 'blame', round, at);
    case 'blame':
      return enter(game, 'over', round, at);
    case 'over':
      return game;
  }
}

function enter(game: Game, kind: Phase['kind'], round: number, at: Moment): Game {
  const phase = openPhase(game.ruleset.settings, kind, round, at);
  return record({ ...game, phase, phaseSkipped: false }, at, { type: 'phase', kind }, { audience: EVERYONE });
}
