import { offer, play } from '../play.ts';
import { WEEK } from '../vocabulary.ts';
import type { Fate } from '../world.ts';
import { DIRECTORATE_RULES } from './rules.ts';
import type { Directorate, DirectorateCommand } from './state.ts';

/** The collapse that the council would close in, if this swipe opened it and nobody intervened. */
export function fateAtCouncil(run: Directorate, swipe: DirectorateCommand): Fate | undefined {
  if (run.turn + 1 < run.week * WEEK) return undefined;
  const signed = play(DIRECTORATE_RULES, run, swipe);
  if (!signed.ok || !signed.value.state.council) return undefined;
  const { state } = signed.value;
  const { council } = signed.value.state;
  // An impeachment can be fought off, and must not hide the clock that waits behind it.
  const agenda = council.agenda.filter(({ bill }) => bill);
  const { fate } = offer(DIRECTORATE_RULES, { ...state, council: { ...council, agenda } }, { type: 'vote' });
  return fate && fate !== 'survival' ? fate : undefined;
}
