import { presencePath } from '@food-chain/rules-engine/documents';
import type { Connection } from './connection.ts';

/**
 * The SDK's writes die with the page, so the last heartbeat goes by the REST interface, with `keepalive`.
 * If even that is lost, the place lapses as a hidden tab's does.
 */
export function prepareFarewell({ db, uid, auth }: Connection): () => void {
  let token: string | undefined;
  auth.onIdTokenChanged(async (user) => (token = await user?.getIdToken().catch(() => undefined)));

  const { host, ssl } = (db.toJSON() as { settings: { host: string; ssl: boolean } }).settings;
  const documents = `projects/${db.app.options.projectId}/databases/(default)/documents`;
  const write = {
    update: { name: `${documents}/${presencePath(uid)}`, fields: { tab: { stringValue: 'closed' } } },
    updateMask: { fieldPaths: ['tab'] },
    updateTransforms: [{ fieldPath: 'at', setToServerValue: 'REQUEST_TIME' }],
  };
  return () => {
    fetch(`${ssl ? 'https' : 'http'}://${host}/v1/${documents}:commit`, {
      method: 'POST',
      keepalive: true,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ writes: [write] }),
    }).catch(() => undefined);
  };
}
