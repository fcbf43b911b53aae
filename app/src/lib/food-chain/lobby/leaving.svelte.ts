import type { LobbyRequest } from '@food-chain/rules-engine/lobby';
import { lobby } from './lobby.svelte.ts';
import type { Problem } from '#lib/firebase/requests.ts';

interface LeaveQuestion {
  readonly code: string;
  readonly answer: (leaves: boolean) => void;
}

/** Set while the player is being asked whether to leave their room. */
export const leaving: { question: LeaveQuestion | null } = $state({ question: null });

/** Sends a request. If it would take the player out of their room, asks them first, and says if they `stayed`. */
export async function askOrLeaveRoom(request: LobbyRequest): Promise<Problem | 'stayed' | null> {
  const problem = await lobby.ask(request);
  const code = lobby.player?.room?.code;
  if (problem !== 'in-room' || !code) return problem;

  leaving.question?.answer(false);
  const leaves = await new Promise<boolean>((resolve) => {
    const answer = (agreed: boolean): void => {
      leaving.question = null;
      resolve(agreed);
    };
    leaving.question = { code, answer };
  });
  return leaves ? lobby.ask({ ...request, leaving: code }) : 'stayed';
}
