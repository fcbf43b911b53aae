import type { Random } from '../../core/index.ts';
import { hasAbility, type Ability, type Arrival, type Owner } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import { livingIn, playerAt, record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import { isAlive, type Moment, type Seat } from '../model/state.ts';
import { staysAway } from './movement.ts';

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

export function memoriesAsRoundOpens(memories: Memories, arrival: Arrival): Memories {
  return collect(({ id, memory }) => {
    const held = memories[id];
    return held !== undefined && memory?.roundOpens ? memory.roundOpens(held, arrival) : held;
  });
}

/** Runs the abilities' hooks for a round in which the living have just arrived. `before` is the game during the move. */
export function openRoundForAbilities(game: Game, before: Game): Game {
  const players = game.players.map((player) => {
    if (!isAlive(player)) return player;
    const stayedAway = staysAway(roleAt(game, player), playerAt(before, player.seat).area, player.area);
    const abilities = memoriesAsRoundOpens(player.abilities, { round: game.phase.round, stayedAway });
    return { ...player, abilities };
  });
  const opened = { ...game, players };
  return { ...opened, abilities: collect(({ tableMemory }) => tableMemory?.roundOpens(opened)) };
}

export function tellAbilitiesOfFatalAttack(game: Game, dead: Seat, at: Moment): Game {
  const abilities = collect(({ id, tableMemory }) => tableMemory?.afterFatalAttack(game.abilities[id], game));
  return livingIn(game, playerAt(game, dead).area).reduce<Game>(
    (told, witness) => tellWitness(told, witness, dead, at),
    { ...game, abilities },
  );
}

function tellWitness(game: Game, seat: Seat, dead: Seat, at: Moment): Game {
  return ABILITIES.reduce((told, { id, killNearby }) => {
    const { abilities, ate } = playerAt(told, seat);
    if (!killNearby || !(id in abilities)) return told;
    const changed = updatePlayer(told, seat, {
      abilities: { ...abilities, [id]: killNearby.remember(abilities[id], dead) },
      ate: ate || killNearby.feeds,
    });
    const unmasked = { type: 'unmasked', target: dead, role: playerAt(game, dead).role } as const;
    return killNearby.unmasks ? record(changed, at, unmasked, { audience: { only: [seat] } }) : changed;
  }, game);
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
