import { BLOCK_PLAYER, type InGame } from '@food-chain/rules-engine/calls';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
import { m } from '#lib/paraglide/messages.js';
import { tellOutcome } from './outcome.ts';

export function blockSeat(seat: InGame, name: string): void {
  const calling = lobby.link?.call(BLOCK_PLAYER, seat);
  if (calling) void tellOutcome(calling, m.safety_blocked({ name }));
}
