import * as z from 'zod';
import { roleOf } from '../model/ruleset.ts';
import { judgeSeat } from '../rules/victory.ts';
import { roleSchema } from './ruleset-schema.ts';
import { withAbilities } from './upgrade-view.ts';

const replayV1 = z.looseObject({
  roles: z.array(roleSchema),
  players: z.array(z.looseObject({ seat: z.int(), role: z.string(), death: z.looseObject({}).nullable() })),
  rounds: z.array(z.looseObject({ attacks: z.array(z.looseObject({ reason: z.string() })) })),
});

/** Turns a replay of version 1 into what `replaySchema` reads, keeping any other fields. Throws if it is damaged. */
export function upgradeReplayV1(stored: unknown): Record<string, unknown> {
  const replay = replayV1.parse(stored);
  const finishers = replay.players.map((player) => ({
    seat: player.seat,
    role: roleOf(replay, player.role),
    alive: player.death === null,
    abilities: withAbilities(player).abilities,
  }));
  return {
    ...replay,
    version: 2,
    players: replay.players.map((player) => ({
      ...withAbilities(player),
      reason: judgeSeat(finishers, player.seat).reason,
    })),
    rounds: replay.rounds.map((round) => ({
      ...round,
      attacks: round.attacks.map((attack) =>
        attack.reason === 'shield' ? { ...attack, reason: 'alliance' } : attack,
      ),
    })),
  };
}
