import { openOrNull, VIEW, viewPath } from '@food-chain/rules-engine/documents';
import { doc, onSnapshot, type DocumentSnapshot, type Firestore, type Unsubscribe } from 'firebase/firestore';
import { connect } from './connection.ts';
import { loadRuleset } from './rulesets.ts';
import { FirestoreLink } from './table-link.svelte.ts';

export type Seating = FirestoreLink | 'no-seat' | 'outdated' | 'unreachable';

const RETRY_MS = 3000;

/** Takes this player's seat in a game, and keeps trying until it is told to stop. */
export function takeSeat(gameId: string, onChange: (seating: Seating) => void): Unsubscribe {
  let isStopped = false;
  let link: FirestoreLink | undefined;
  let stopListening: Unsubscribe | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function listen(): Promise<void> {
    const { db, uid } = await connect();
    if (isStopped) return;
    const view = doc(db, viewPath(gameId, uid));
    const onView = (snapshot: DocumentSnapshot): unknown => receive(db, snapshot).catch(tryAgain);
    stopListening = onSnapshot(view, { includeMetadataChanges: true }, onView, tryAgain);
  }

  async function receive(db: Firestore, snapshot: DocumentSnapshot): Promise<void> {
    const packed = snapshot.data();
    const { fromCache } = snapshot.metadata;
    // While offline, the empty cache answers that nothing exists.
    if (!packed) return fromCache ? onChange(link ?? 'unreachable') : onChange('no-seat');
    const view = openOrNull(VIEW, packed);
    if (!view) return onChange('outdated');

    const { roles } = await loadRuleset(view.rulesetHash);
    if (isStopped) return;
    link ??= new FirestoreLink(db, gameId, view, roles);
    link.receive(view, fromCache);
    onChange(link);
  }

  function tryAgain(error: unknown): void {
    if (isStopped) return;
    console.warn(error);
    stopListening?.();
    if (link) link.receive(link.doc, true);
    else onChange('unreachable');
    clearTimeout(retry);
    retry = setTimeout(() => listen().catch(tryAgain), RETRY_MS);
  }

  // Anything else would not make a document's path.
  if (/^[\w-]{1,64}$/.test(gameId)) listen().catch(tryAgain);
  else onChange('no-seat');

  return () => {
    isStopped = true;
    clearTimeout(retry);
    stopListening?.();
    link?.close();
  };
}
