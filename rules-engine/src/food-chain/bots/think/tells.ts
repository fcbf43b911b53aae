import type { Seat } from '../../model/state.ts';
import { animalById, animalsOf, type Animal } from './animals.ts';
import { isPredator, isPrey } from './habits.ts';
import { imagine } from './likely-areas.ts';
import { oncePerTable } from './once-per-table.ts';
import type { Evidence, Trust } from './trust.ts';

/** How many times likelier each thing makes an animal. */
const ODDS = { joinsAlliance: 12, wasPeekedAt: 5, gainsByNaming: 5 };

/** For each animal, whether each would gain by naming it to the table: as a danger, or as one that it wants eaten. */
const namersOf = oncePerTable((setting): readonly (readonly boolean[])[] => {
  const animals = animalsOf(setting);
  const namers = animals.map((animal) => imagine(animal, animals));
  return animals.map((named) =>
    namers.map(
      (namer) =>
        namer.stake(named) < -0.1 || (isPrey(namer.me) && isPredator(named) && namer.stake(named) <= 0),
    ),
  );
});

/** What players give away in the meeting, beyond what they say: for some seats, a likelihood of each animal. */
export function tellsOf({
  view,
  testimony,
  trust,
}: Evidence & { readonly trust: Trust }): [Seat, number[]][] {
  const animals = animalsOf(view);
  const tells: [Seat, number[]][] = [];
  const tell = (seat: Seat, odds: number, fits: (animal: Animal) => boolean | undefined): void =>
    void tells.push([seat, animals.map((animal) => (fits(animal) ? odds : 1))]);

  const { promises, called } = testimony.plansFor(1);
  for (const [seat, area] of promises)
    if (called.has(area)) tell(seat, ODDS.joinsAlliance, ({ allied }) => allied);
  for (const { kind, speaker, seat, role, whispered } of testimony.reports) {
    if (kind !== 'saw' || speaker === view.me.seat) continue;
    const named = animalById(animals, role);
    // Few invent a peek, though a disguise may have fooled them.
    tell(
      seat,
      ODDS.wasPeekedAt ** Math.min(1, trust.creditOf(speaker)),
      (animal) => animal === named || animal.disguises,
    );
    if (!whispered) tell(speaker, ODDS.gainsByNaming, ({ index }) => namersOf(view)[named.index]?.[index]);
  }
  return tells;
}
