import { applyCommand, offer, type Offer } from '../play.ts';
import { WEEK } from '../vocabulary.ts';
import type { Fate } from '../world.ts';
import { wouldPass } from './council.ts';
import { DIRECTORATE_RULES } from './rules.ts';
import type { Council, Directorate, DirectorateCommand } from './state.ts';

type Forecast = Pick<Offer<unknown>, 'fateAtCouncil' | 'impeachedAtCouncil'>;

/** The defeat that waits at the council, if this swipe would open it. */
export function forecastCouncil(run: Directorate, swipe: DirectorateCommand): Forecast {
  if (run.turn + 1 < run.week * WEEK) return {};
  const signed = applyCommand(DIRECTORATE_RULES, run, swipe);
  if (!signed.ok || !signed.value.council) return {};
  const { council } = signed.value;
  // An impeachment may be fought off, and must not hide a gauge that would fill as the council closes.
  const agenda = council.agenda.filter(({ bill }) => bill);
  const fateAtCouncil = defeatAtVote({ ...signed.value, council: { ...council, agenda } });
  if (fateAtCouncil) return { fateAtCouncil };
  return canSurvive(signed.value, council) ? {} : { impeachedAtCouncil: true };
}

function defeatAtVote(run: Directorate): Fate | null {
  const { fate } = offer(DIRECTORATE_RULES, run, { type: 'vote' });
  return fate === 'survival' ? null : fate;
}

/** Tries every way of stopping an impeachment that the Director can pay for and live through. */
function canSurvive(run: Directorate, { members, agenda }: Council): boolean {
  const motion = agenda.findIndex((its) => !its.bill && its.status === 'open' && wouldPass(its, members));
  if (motion < 0) return defeatAtVote(run) === null;
  // Every hostile member has the same price and one vote, so it does not matter which is swayed.
  const member = members.find(({ level, swayed }) => level === 'hostile' && !swayed)?.id ?? '';
  const ways: DirectorateCommand[] = [
    { type: 'bribe', member },
    { type: 'audit', member },
    { type: 'defer', motion },
  ];
  return ways.some((command) => {
    const after = applyCommand(DIRECTORATE_RULES, run, command);
    return (
      after.ok &&
      !after.value.outcome &&
      !!after.value.council &&
      canSurvive(after.value, after.value.council)
    );
  });
}
