import { ABILITIES } from '../../abilities/index.ts';
import type { CastChange } from '../../design/cast-changes.ts';
import {
  ALLIANCE_RULES,
  AREAS,
  HUNGER_RULES,
  openAreas,
  type Area,
  type Role,
  type Ruleset,
} from '../../model/ruleset.ts';

/** One step of the search. Only closing a habitat takes several changes, as its animals need new homes. */
export type Move = readonly CastChange[];

/**
 * The small steps away from a ruleset. None gives or takes an ability, a rank or a goal, so every animal stays
 * itself. Some cannot be played, and the design's check refuses those.
 */
export function movesFrom(ruleset: Ruleset): Move[] {
  const { rounds, allianceRule, hungerRule, attacksPerRound } = ruleset.settings;
  const { roles } = ruleset;
  const settings = {
    rounds: around(rounds).filter((count) => count >= Math.min(rounds, 3)),
    attacksPerRound: around(attacksPerRound),
    allianceRule: roles.some(({ allied }) => allied)
      ? ALLIANCE_RULES.filter((rule) => rule !== allianceRule)
      : [],
    hungerRule: HUNGER_RULES.filter((rule) => rule !== hungerRule),
  };
  return [
    ...eachOf(null, settings),
    ...roles.flatMap((role) => eachOf(role.id, optionsOf(role, ruleset))),
    ...AREAS.flatMap((area) => togglesOf(area, ruleset)),
  ];
}

function around(value: number | null): number[] {
  return value ? [value - 1, value + 1].filter((near) => near > 0) : [];
}

function eachOf(animal: string | null, options: Readonly<Record<string, readonly unknown[]>>): Move[] {
  return Object.entries(options).flatMap(([field, values]) =>
    values.map((value) => [{ animal, field, value }]),
  );
}

function optionsOf(role: Role, { settings }: Ruleset): Record<string, unknown[]> {
  const counts = ABILITIES.flatMap(({ field: { name } }) => {
    const value = role[name];
    return typeof value === 'number' ? [[name, around(value)]] : [];
  });
  const needed = 'count' in role.win ? role.win.count : null;
  return {
    home: openAreas(settings).filter((area) => area !== role.home),
    // A predator that could outlast the game would never need to hunt.
    starvesAfter: around(role.starvesAfter).filter((limit) => limit <= settings.rounds),
    winArgument: needed === null ? [] : [needed - 2, ...around(needed), needed + 2],
    ...Object.fromEntries(counts),
  };
}

/** Opens a closed habitat, or closes an open one and moves all its animals to another. */
function togglesOf(area: Area, { roles, settings }: Ruleset): Move[] {
  const closed = settings.closed ?? [];
  const closing = (areas: readonly Area[]): CastChange => ({
    animal: null,
    field: 'closed',
    value: areas.join(' '),
  });
  if (closed.includes(area)) return [[closing(closed.filter((other) => other !== area))]];
  const homes = openAreas(settings).filter((other) => other !== area);
  const residents = roles.filter(({ home }) => home === area);
  if (homes.length < 2) return [];
  return (residents.length > 0 ? homes : [area]).map((home) => [
    closing([...closed, area]),
    ...residents.map(({ id }) => ({ animal: id, field: 'home', value: home })),
  ]);
}
