import { RecentKeys } from '../recent-keys.ts';
import type { AdvanceGame } from './advance.ts';

/**
 * Advances a game for a new command. One pass answers a whole burst, so the burst's other triggers are
 * dropped here, and a flood does not stand between the other players and their answers.
 */
export function commandHandler(
  advanceGame: AdvanceGame,
): (gameId: string, commandId: string) => Promise<void> {
  const answered = new RecentKeys();
  return async (gameId, commandId) => {
    if (answered.has(`${gameId}/${commandId}`)) return;
    const advanced = await advanceGame(gameId);
    for (const id of advanced?.answered ?? []) answered.add(`${gameId}/${id}`);
  };
}
