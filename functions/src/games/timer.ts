import type { Moment } from '@food-chain/rules-engine/food-chain';
import { findNextWake } from '@food-chain/rules-engine/food-chain/table';
import type { Firestore } from 'firebase-admin/firestore';
import type { AdvanceGame } from './advance.ts';
import { unheard, type ChatLine } from './chat-lines.ts';
import { GameWatch } from './game-watch.ts';
import { playInputs } from './play-inputs.ts';
import { openGame, type LoadedGame } from './stored-game.ts';
import type { TimerTask } from './timer-task.ts';

/** Keeps a timer whose clock runs ahead of Firestore's from spinning. */
const SHORTEST_WAIT_MS = 5;
/** Bounds the delay from a broken listener together with a lost trigger. */
const LONGEST_WAIT_MS = 20_000;

/** Sees one phase through: people's commands, the bots' turns, the opening of peeks, and the deadline. */
export async function runTimer(
  db: Firestore,
  advanceGame: AdvanceGame,
  { gameId, phase }: TimerTask,
): Promise<void> {
  // Even a timer for a phase long gone advances the game once, in case it failed before arming the next.
  let game = await advanceGame(gameId);
  if (game?.phase !== phase) return;

  using watch = new GameWatch(db, gameId);
  while (game?.phase === phase) {
    const waitMs = nextWake(game, watch.linesOf(game)) - Date.now();
    const news = await watch.news(game, Math.min(Math.max(waitMs, SHORTEST_WAIT_MS), LONGEST_WAIT_MS));
    if (news.kind === 'commit') game = openGame(news.snapshot) ?? (await advanceGame(gameId));
    else if (news.kind !== 'line') game = await advanceGame(gameId);
  }
}

/** A line can bring a bot's turn forward. Working that out here costs no read and no commit. */
function nextWake(game: LoadedGame, lines: readonly ChatLine[]): Moment {
  const newLines = unheard(game.heard, lines);
  const last = newLines.at(-1);
  if (!last) return game.wakeAt ?? Infinity;
  const { table } = playInputs(game, newLines, last.at);
  return Math.min(game.wakeAt ?? Infinity, findNextWake(table) ?? Infinity);
}
