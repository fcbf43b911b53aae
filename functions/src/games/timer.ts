import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';
import type { AdvanceGame } from './advance.ts';
import { keepCheckingAttendance } from './attendance.ts';
import { unheard, type ChatLine } from './chat-lines.ts';
import { GameWatch } from './game-watch.ts';
import { playInputs } from './play-inputs.ts';
import { openGame, wakeTimeOf, type LoadedGame } from './stored-game.ts';
import type { TimerTask } from './timer-task.ts';

/** Keeps a timer whose clock runs ahead of Firestore's from spinning. */
const SHORTEST_WAIT_MS = 5;
/** Bounds the delay from a broken listener together with a lost trigger. */
const LONGEST_WAIT_MS = 20_000;
/** A timer stays this long after its phase, while the next one starts. A round's first attacks come then. */
const HANDOVER_MS = 2000;

/** Sees one phase through: people's commands and lines, the bots' turns, the opening of peeks, and the deadline. */
export async function runTimer(
  db: Firestore,
  advanceGame: AdvanceGame,
  { gameId, phase }: TimerTask,
): Promise<void> {
  // Even a timer for a phase long gone advances the game once, in case it failed before arming the next.
  let game = await advanceGame(gameId);
  if (game?.phase !== phase) return;

  using untilDone = new DisposableStack();
  untilDone.defer(keepCheckingAttendance(db, () => (game?.phase === phase ? game : null)));
  const watch = untilDone.use(new GameWatch(db, gameId));

  let wakeAt = Infinity;
  let leaveAt = Infinity;
  while (game && game.phase !== 'over') {
    if (game.phase !== phase) leaveAt = Math.min(leaveAt, Date.now() + HANDOVER_MS);
    wakeAt = Math.min(wakeAt, game.wakeAt ?? Infinity, wakeAfterLines(game, watch.linesOf(game)));
    const waitMs = Math.min(wakeAt, leaveAt) - Date.now();
    const news = await watch.news(game, Math.min(Math.max(waitMs, SHORTEST_WAIT_MS), LONGEST_WAIT_MS));
    if (news.kind === 'silence' && leaveAt < wakeAt) return;
    if (news.kind === 'line') continue;
    const overheard = news.kind === 'command' ? news.overheard : undefined;
    game =
      (news.kind === 'commit' ? openGame(news.snapshot) : null) ?? (await advanceGame(gameId, overheard));
    wakeAt = Infinity;
    if (Date.now() >= leaveAt) return;
  }
}

/** A line can bring a bot's turn forward. Working that out here costs no read and no commit. */
function wakeAfterLines(game: LoadedGame, lines: readonly ChatLine[]): Moment {
  const newLines = unheard(game.heard, lines);
  const last = newLines.at(-1);
  return (last && wakeTimeOf(playInputs(game, newLines, last.at).table)) ?? Infinity;
}
