import type { Random } from '../../core/index.ts';
import { hasAbility, type Ability, type Owner } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import type { Game } from '../model/game.ts';
import { isAlive } from '../model/state.ts';

/** `draw` opens the random stream of that name. */
export function startMemories(owner: Owner, draw: (stream: string) => Random): Memories {
  return collect(({ id, memory, field }) =>
    memory && hasAbility(owner.role, { field })
      ? draw(`${id}:${owner.seat}`).pick(memory.starts(owner))
      : undefined,
  );
}

export function startTableMemories(): Memories {
  return collect(({ tableMemory }) => tableMemory?.values[0]);
}

export function memoriesShownTo(reader: 'owner' | 'results', memories: Memories): Memories {
  return collect(({ id, memory }) => (memory?.shownTo.includes(reader) ? memories[id] : undefined));
}

export function memoriesAsRoundOpens(memories: Memories, round: number): Memories {
  return collect(({ id, memory }) => {
    const held = memories[id];
    return held !== undefined && memory?.roundOpens ? memory.roundOpens(held, round) : held;
  });
}

/** Runs the abilities' hooks for a round in which the living have just arrived. */
export function openRoundForAbilities(game: Game): Game {
  const players = game.players.map((player) =>
    isAlive(player)
      ? { ...player, abilities: memoriesAsRoundOpens(player.abilities, game.phase.round) }
      : player,
  );
  const opened = { ...game, players };
  return { ...opened, abilities: collect(({ tableMemory }) => tableMemory?.roundOpens(opened)) };
}

export function tellAbilitiesOfFatalAttack(game: Game): Game {
  const abilities = collect(({ id, tableMemory }) => tableMemory?.afterFatalAttack(game.abilities[id], game));
  return { ...game, abilities };
}

/** Asks each ability for a memory, and keeps those that give one. */
function collect(memoryFor: (ability: Ability) => unknown): Memories {
  const memories: Record<string, unknown> = {};
  for (const ability of ABILITIES) {
    const memory = memoryFor(ability);
    if (memory !== undefined) memories[ability.id] = memory;
  }
  return memories;
}
