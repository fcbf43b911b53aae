import { hasAbility, type Ability, type Owner } from '../../abilities/ability.ts';
import { ABILITIES } from '../../abilities/index.ts';
import type { Memories } from '../../model/ability-types.ts';
import { MAX_ROUNDS, type Role } from '../../model/ruleset.ts';
import { memoriesAsRoundOpens } from '../../rules/memories.ts';
import { everyUse, memoriesAfterUse, refuseChoice } from '../../rules/use.ts';

/**
 * The memories that a player of this role may have, found by running its abilities' own hooks from every start and
 * through every choice. Of memories that act alike in a peek, a move and an attack, it keeps one.
 */
export function possibleMemories(role: Role, roles: readonly Role[]): Memories[] {
  const owner = { seat: 1, role, roles };
  const noticeable = ABILITIES.filter(
    (ability) =>
      ability.memory &&
      hasAbility(role, ability) &&
      (ability.appearsAs ?? ability.excusesFromHome ?? ability.blocksAttacks ?? ability.defence),
  );
  return combinations(
    noticeable.map((ability) =>
      distinct(reachable(ability, owner), ({ [ability.id]: memory }) => [
        ability.appearsAs?.(memory),
        ability.excusesFromHome?.(memory),
        ability.blocksAttacks?.(memory),
        ability.defence?.holds?.(memory),
      ]),
    ),
  );
}

/** Every combination of values that the table's own memories can have. */
export const TABLE_MEMORIES: readonly Memories[] = combinations(
  ABILITIES.flatMap(({ id, tableMemory }) =>
    tableMemory ? [tableMemory.values.map((value) => ({ [id]: value }))] : [],
  ),
);

function reachable(ability: Ability, owner: Owner): Memories[] {
  const uses = everyUse([ability], owner.roles);
  const afterAnyUse = (memories: Memories): Memories[] => [
    memories,
    ...uses
      .filter((use) => !refuseChoice(owner, memories, use))
      .map((use) => memoriesAfterUse(memories, use)),
  ];
  let found: Memories[] = (ability.memory?.starts(owner) ?? []).map((memory) => ({ [ability.id]: memory }));
  for (let round = 1; round <= (ability.memory?.roundOpens ? MAX_ROUNDS : 1); round++) {
    const chosen = found.flatMap(afterAnyUse);
    // Staying away only spends a memory, and so makes nothing new possible.
    found = distinct(
      [...chosen, ...chosen.map((memories) => memoriesAsRoundOpens(memories, { round, stayedAway: false }))],
      (all) => all,
    );
  }
  return found;
}

function distinct(all: readonly Memories[], keyOf: (memories: Memories) => unknown): Memories[] {
  return [...new Map(all.map((memories) => [JSON.stringify(keyOf(memories)), memories])).values()];
}

/** One from each list, in every way. */
function combinations(lists: readonly (readonly Memories[])[]): Memories[] {
  return lists.reduce<Memories[]>(
    (combined, list) => combined.flatMap((some) => list.map((more) => ({ ...some, ...more }))),
    [{}],
  );
}
