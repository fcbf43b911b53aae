import { DEPARTURE } from '@food-chain/rules-engine/documents';
import {
  connectFirestoreEmulator,
  initializeFirestore,
  memoryEagerGarbageCollector,
  memoryLocalCache,
} from 'firebase/firestore';
import * as lite from 'firebase/firestore/lite';
import { reloadOnce } from '#lib/shell/reload-once.ts';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import { Connection } from './connection.ts';
import { openLobbyLink, type LobbyLink } from './lobby.ts';
import { openSession, reloadAsCurrentPlayer } from './session.ts';

/** Connects this page's player to Firestore. Call it again only after a failure. */
export async function signIn(): Promise<{ connection: Connection; link: LobbyLink }> {
  const { app, uid, tokens, emulators } = await openSession();
  const db = initializeFirestore(app, {
    // A listener that starts again must not be answered from what an earlier one left.
    localCache: memoryLocalCache({ garbageCollector: memoryEagerGarbageCollector() }),
    ...(isWebKit() && { experimentalForceLongPolling: true }),
  });
  const plain = lite.getFirestore(app);
  if (import.meta.env.MODE !== 'production' && emulators) {
    connectFirestoreEmulator(db, emulators.host, emulators.firestore);
    lite.connectFirestoreEmulator(plain, emulators.host, emulators.firestore);
  }

  const connection = new Connection({ db, plain, uid, tokens, shelf: tabShelf });
  connection.monitor.isVisible.current = !document.hidden;
  document.addEventListener('visibilitychange', () => connection.monitor.setVisible(!document.hidden));
  connection.isOutdated.subscribe(reloadOnce);
  // A record also vanishes when its account is deleted or merged on another device.
  const onRecordLost = async (): Promise<void> => {
    if (await connection.read(DEPARTURE, uid)) reloadAsCurrentPlayer();
  };
  return { connection, link: openLobbyLink(connection, onRecordLost) };
}

/** Safari, and every browser on iOS, can hold a streamed update back for 30 s. */
function isWebKit(): boolean {
  return navigator.userAgent.includes('AppleWebKit') && !/Chrom(e|ium)\//.test(navigator.userAgent);
}
