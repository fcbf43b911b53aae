import type { CallServer } from '@food-chain/rules-engine/calls';

/** Asks the server to do something. The first call loads Firebase and signs the player in. */
export const callServer: CallServer = async (call, input) => {
  // A browser with no network can still reach a server on its own machine, so the call is tried all the same.
  const hadNetwork = navigator.onLine;
  const send = await connect().catch(() => null);
  const answer = await send?.(call, input);
  const isUnsent = !answer || (!answer.ok && answer.error === 'unanswered' && !hadNetwork);
  return isUnsent ? { ok: false, error: 'offline' } : answer;
};

async function connect(): Promise<CallServer> {
  const [{ callerFor }, { openSession }] = await Promise.all([
    import('#lib/firebase/calls.ts'),
    import('#lib/firebase/session.ts'),
  ]);
  return callerFor((await openSession()).app, location.origin);
}
