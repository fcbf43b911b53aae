import {
  historyPath,
  presencePath,
  requestPath,
  roomChatPath,
  roomLineId,
  type HistoryDoc,
  type RequestDoc,
  type RoomLineDoc,
} from '@food-chain/rules-engine/documents';
import type { TabState } from '@food-chain/rules-engine/lobby';
import {
  collection,
  disableNetwork,
  doc,
  enableNetwork,
  increment,
  limit,
  onSnapshot,
  orderBy,
  query,
  serverTimestamp,
  setDoc,
  updateDoc,
  type Firestore,
  type Unsubscribe,
} from 'firebase/firestore';
import { connect } from './connection.ts';
import { prepareFarewell } from './farewell.ts';

export type WithId<Doc> = Doc & { readonly id: string };

const RELISTEN_MS = 5000;
const CHAT_LINES = 50;

export async function openLobbyLink(): Promise<LobbyLink> {
  const connection = await connect();
  return new LobbyLink(connection.db, connection.uid, prepareFarewell(connection));
}

/** All that the lobby reads and writes. A write resolves to false if the security rules refuse it. */
export class LobbyLink {
  readonly #db: Firestore;
  readonly uid: string;
  /** Says that this tab has closed, by a request that outlives it. */
  readonly farewell: () => void;

  constructor(db: Firestore, uid: string, farewell: () => void) {
    this.#db = db;
    this.uid = uid;
    this.farewell = farewell;
  }

  /** Gives only what the server has confirmed, and `null` for a document that does not exist. */
  watch<Doc>(
    path: string,
    onChange: (found: Doc | null) => void,
    onLive?: (live: boolean) => void,
  ): Unsubscribe {
    return keepListening((onError) =>
      onSnapshot(
        doc(this.#db, path),
        { includeMetadataChanges: true },
        (snapshot) => {
          const { fromCache, hasPendingWrites } = snapshot.metadata;
          onLive?.(!fromCache);
          if (!fromCache && !hasPendingWrites) onChange((snapshot.data() as Doc | undefined) ?? null);
        },
        onError,
      ),
    );
  }

  watchLatestResult(onChange: (result: WithId<HistoryDoc> | undefined) => void): Unsubscribe {
    return this.#watchLatest<HistoryDoc>(historyPath(this.uid), 'endedAt', 1, ([result]) => onChange(result));
  }

  /** The latest first. */
  watchResults(count: number, onChange: (results: WithId<HistoryDoc>[]) => void): Unsubscribe {
    return this.#watchLatest(historyPath(this.uid), 'endedAt', count, onChange);
  }

  /** Oldest first. */
  watchRoomChat(code: string, onChange: (lines: WithId<RoomLineDoc>[]) => void): Unsubscribe {
    return this.#watchLatest<RoomLineDoc>(roomChatPath(code), 'at', CHAT_LINES, (lines) =>
      onChange(lines.reverse()),
    );
  }

  /** The SDK does not notice for a long while that a sleeping phone's stream has died. */
  restartStream(): void {
    void disableNetwork(this.#db).then(() => enableNetwork(this.#db));
  }

  sendRequest(request: RequestDoc): Promise<boolean> {
    return isAllowed(setDoc(doc(this.#db, requestPath(this.uid)), request));
  }

  sendHeartbeat(tab: TabState): Promise<boolean> {
    return isAllowed(
      updateDoc(doc(this.#db, presencePath(this.uid)), { tab, at: serverTimestamp(), beats: increment(1) }),
    );
  }

  sendRoomLine(code: string, line: Omit<RoomLineDoc, 'at'>): Promise<boolean> {
    const place = doc(this.#db, roomChatPath(code), roomLineId(line.member, line.slot));
    return isAllowed(setDoc(place, { ...line, at: serverTimestamp() }));
  }

  #watchLatest<Doc>(
    path: string,
    field: string,
    count: number,
    onChange: (docs: WithId<Doc>[]) => void,
  ): Unsubscribe {
    return keepListening((onError) =>
      onSnapshot(
        query(collection(this.#db, path), orderBy(field, 'desc'), limit(count)),
        ({ docs }) =>
          onChange(
            docs.map((found) => ({ ...(found.data({ serverTimestamps: 'estimate' }) as Doc), id: found.id })),
          ),
        onError,
      ),
    );
  }
}

/** The SDK retries a broken connection by itself, but gives up on a listener that the server ends. */
function keepListening(listen: (onError: () => void) => Unsubscribe): Unsubscribe {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const onError = (): void => {
    retry = setTimeout(() => (stop = listen(onError)), RELISTEN_MS);
  };
  let stop = listen(onError);
  return () => {
    clearTimeout(retry);
    stop();
  };
}

/** The SDK retries a write for as long as it might succeed, so a rejection is always the server's refusal. */
function isAllowed(write: Promise<void>): Promise<boolean> {
  return write.then(
    () => true,
    () => false,
  );
}
