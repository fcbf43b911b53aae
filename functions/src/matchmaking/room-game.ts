// What passes between a room and its game: how the game stands, and the host's orders.
import { commandsPath, HOST_SEAT } from '@food-chain/rules-engine/documents';
import { spectatorView, type HostOrder } from '@food-chain/rules-engine/food-chain';
import type { RoomFacts } from '@food-chain/rules-engine/lobby';
import { seatHolders, type LoadedGame } from '../games/stored-game.ts';
import type { Ledger } from './ledger.ts';

export function factsOfGame(found: LoadedGame): Pick<RoomFacts, 'game' | 'takings' | 'waitsForHost'> {
  const { game } = found.table;
  if (game.phase.kind !== 'over')
    return { game: 'running', waitsForHost: game.phase.kind === 'blame' && game.house.holdsBlame };
  const { payouts } = spectatorView(game);
  const takings = seatHolders(found)
    .sort((a, b) => Number(a.player.person) - Number(b.player.person))
    .flatMap(({ seat }) => payouts?.find((payout) => payout.seat === seat) ?? []);
  return { game: 'over', takings };
}

/** As a command, so that it takes its place among the players' own. */
export function sendOrder(
  { db, batch }: Ledger,
  { id, phase, expireAt }: LoadedGame,
  order: HostOrder,
): void {
  const command = { seat: HOST_SEAT, phase, command: { type: order }, pending: true, expireAt };
  batch.create(db.collection(commandsPath(id)).doc(), command);
}
