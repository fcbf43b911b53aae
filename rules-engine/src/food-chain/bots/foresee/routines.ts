import { AREAS, type Area } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { ERRAND_WORTH, errandFor } from '../act/errands.ts';
import type { Animal } from '../think/animals.ts';
import { imagine } from '../think/likely-areas.ts';
import type { Mind } from '../think/mind.ts';
import { Forecast } from '../think/whereabouts.ts';
import { crowdWorth, leanings } from '../think/worth.ts';

/** The share of moves that follow no reasoning that it knows of. */
const WHIM = 0.2;
/** The chance that the alliance gathers where it has agreed to. */
const GATHERS = 0.85;

/** It takes a crowd for this many strangers, none of whom can be told from another. */
const STRANGERS = 3;

/** What the table has said of a round. */
export interface Outlook {
  readonly promises: ReadonlyMap<Seat, Area>;
  readonly rendezvous: Area | null;
}

/**
 * For each animal, the chance that it chooses each of `AREAS` in a round if it is free to. It thinks one step further
 * than the others: they answer the plain forecast, and it expects that answer.
 */
export function routinesFor(mind: Mind, round: number, { promises, rendezvous }: Outlook): number[][] {
  const { animals, beliefs, view } = mind;
  const forecast = new Forecast(
    animals,
    round > 1 ? { area: null, company: [] } : undefined,
    promises,
    rendezvous,
  );
  const living = [view.me.seat, ...mind.others];
  const crowds = AREAS.map((area) => {
    const present = animals.map(() => 0);
    for (const seat of living) {
      const going = forecast.going(seat, area);
      for (const animal of animals)
        present[animal.index] =
          (present[animal.index] ?? 0) + beliefs.chance(seat, animal) * (going[animal.index] ?? 0);
    }
    return present;
  });

  const worthOf = (me: Animal): number[] => {
    const agent = imagine(me, animals, view.rules.rounds - round + 1);
    const errand = errandFor(mind, me, round);
    return AREAS.map((area, place) => {
      if (!me.range.includes(area)) return -Infinity;
      const present = crowds[place]?.with(me.index, 0) ?? [];
      // A hunter can tell about half of those that it beats from the rest.
      const known = present.map((chance, index) => (me.beats[index] ? chance / 2 : 0));
      const unknown = present.map((chance, index) => chance - (known[index] ?? 0));
      const arrivals = [known, unknown].flatMap((chances) =>
        Array<number[]>(STRANGERS).fill(chances.map((chance) => chance / STRANGERS)),
      );
      const worth = crowdWorth(agent, { arrivals, present, shield: area === rendezvous ? GATHERS : 0 });
      return worth + (area === errand ? ERRAND_WORTH : 0);
    });
  };
  return animals.map((me) =>
    leanings(worthOf(me)).map((chance, place) =>
      me.range.includes(AREAS[place] ?? me.home) ? (1 - WHIM) * chance + WHIM / me.range.length : 0,
    ),
  );
}
