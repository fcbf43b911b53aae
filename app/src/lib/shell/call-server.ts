import type { CallServer } from '@food-chain/rules-engine/calls';

/** Asks the server to do something. The first call loads Firebase and signs the player in. */
export const callServer: CallServer = async (call, input) => {
  const send = navigator.onLine ? await connect().catch(() => null) : null;
  return send ? send(call, input) : { ok: false, error: 'offline' };
};

async function connect(): Promise<CallServer> {
  const [{ callerFor }, { openSession }] = await Promise.all([
    import('#lib/firebase/calls.ts'),
    import('#lib/firebase/session.ts'),
  ]);
  return callerFor((await openSession()).app, location.origin);
}
