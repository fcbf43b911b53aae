import type { RoleId } from '@food-chain/rules-engine/food-chain';
import {
  DEFAULT_TIMERS,
  PACES,
  TIMER_RANGES,
  type LobbyRequest,
  type PaceChoice,
  type Timers,
} from '@food-chain/rules-engine/lobby';
import { Stored } from '#lib/ui/stored.svelte.ts';
import { practiceDifficulty } from './remembered.ts';

export const practiceCast = new Stored('practice-cast', '');
const pace = new Stored<PaceChoice['pace']>('practice-pace', 'rulebook', PACES);
/** As a query string. A blame time that waits for the player is left out. */
const timers = new Stored('practice-timers', '');

export function practicePace(): PaceChoice {
  const stored = new URLSearchParams(timers.current);
  const read = <Timer extends keyof Timers>(timer: Timer): Timers[Timer] | number => {
    const seconds = Math.round(Number(stored.get(timer)));
    const { least, most } = TIMER_RANGES[timer];
    return seconds >= least && seconds <= most ? seconds : DEFAULT_TIMERS[timer];
  };
  return {
    pace: pace.current,
    timers: {
      meetingSeconds: read('meetingSeconds'),
      moveSeconds: read('moveSeconds'),
      roundSeconds: read('roundSeconds'),
      blameSeconds: read('blameSeconds'),
    },
  };
}

export function setPracticePace(changes: Partial<PaceChoice>): void {
  if (changes.pace) pace.current = changes.pace;
  if (!changes.timers) return;
  const set = Object.entries(changes.timers).filter(([, seconds]) => seconds !== null);
  timers.current = new URLSearchParams(set).toString();
}

/** With what this browser last chose. `castIds` are those that can be played, if that is known yet. */
export function practiceRequest(
  role: RoleId | null,
  castIds?: readonly string[],
): Extract<LobbyRequest, { type: 'practice' }> {
  const cast = practiceCast.current;
  const { pace, timers } = practicePace();
  return {
    type: 'practice',
    role,
    difficulty: practiceDifficulty.current,
    ...(cast && castIds?.includes(cast) !== false && { cast }),
    ...(pace !== 'rulebook' && { pace }),
    ...(pace === 'custom' && { timers }),
  };
}
