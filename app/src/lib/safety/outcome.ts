import type { CallProblem, CallResult } from '@food-chain/rules-engine/calls';
import { MAX_BLOCKS } from '@food-chain/rules-engine/documents';
import { m } from '#lib/paraglide/messages.js';
import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';

type Refusal = 'no-such-player' | 'too-many-blocks';

const WORDS: Record<Refusal | CallProblem, () => string> = {
  ...CALL_PROBLEMS,
  'no-such-player': m.safety_no_such_player,
  'too-many-blocks': () => m.safety_too_many_blocks({ most: MAX_BLOCKS }),
};

/** Tells the player how a call ended. True if it was carried out. */
export async function tellOutcome(
  calling: Promise<CallResult<unknown, Refusal>>,
  done: string,
): Promise<boolean> {
  const answer = await calling;
  if (answer.ok) toast(done);
  else toast(WORDS[answer.error](), 'problem');
  return answer.ok;
}
