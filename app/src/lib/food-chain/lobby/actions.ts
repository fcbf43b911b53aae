import type { LobbyRequest, Report } from '@food-chain/rules-engine/lobby';
import { m } from '#lib/paraglide/messages.js';
import { allowCues } from '#lib/ui/cues.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';
import { askOrLeaveRoom } from './leaving.svelte.ts';
import { lobby } from './lobby.svelte.ts';
import { botsWelcome } from './remembered.ts';

/** Sends a request for a tap, and tells the player if it is refused. True if it was carried out. */
export async function act(request: LobbyRequest): Promise<boolean> {
  // The tap is the gesture that lets the chime sound later.
  allowCues();
  const problem = await askOrLeaveRoom(request);
  if (problem === null || problem === 'stayed') return problem === null;
  const words = await import('./problems.ts').catch(() => null);
  toast(words?.describeProblem(problem) ?? m.lobby_problem_offline(), 'problem');
  return false;
}

export function joinQueue(): Promise<boolean> {
  return act({ type: 'join-queue', bots: botsWelcome.current === 'yes' });
}

/** For a game that is over, or whose `leave` command has been sent: waits until the seat is free, then queues. */
export async function queueAgain(): Promise<boolean> {
  await lobby.until(() => lobby.player !== undefined && !lobby.player?.currentGame);
  return joinQueue();
}

export async function reportSeat(report: Report): Promise<boolean> {
  const sent = await act({ type: 'report', ...report });
  if (sent) toast(m.lobby_report_sent());
  return sent;
}
