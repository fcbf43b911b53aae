import {
  HEARTBEAT_GAP_MS,
  HEARTBEAT_MS,
  HIDDEN_HEARTBEAT_MS,
  TAB_STATES,
} from '@food-chain/rules-engine/lobby';
import type { LobbyLink } from '#lib/firebase/lobby.ts';

const SOON_MS = HEARTBEAT_GAP_MS * 1.2;
const QUICK_RETRIES = 2;

const interval = (): number => (document.hidden ? HIDDEN_HEARTBEAT_MS : HEARTBEAT_MS);

/**
 * Tells the server that this tab is open, until the returned function is called. A player's tabs share one
 * document, and each corrects it when another has made the player seem less present than they are.
 */
export function keepPresent(link: LobbyLink): () => void {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasHeard = false;
  let isOwed = false;

  function beatIn(ms: number, retries = QUICK_RETRIES): void {
    clearTimeout(timer);
    if (!listening.signal.aborted) timer = setTimeout(beat, ms, retries);
  }

  async function beat(retries: number): Promise<void> {
    clearTimeout(timer);
    // The listener will put this off again, unless it has stalled.
    beatIn(interval());
    isOwed = true;
    const heard = await link.sendHeartbeat(document.visibilityState);
    isOwed = !heard && retries > 0;
    if (isOwed) beatIn(SOON_MS, retries - 1);
  }

  const stopWatching = link.presence()(({ current: presence }) => {
    if (!presence) return;
    const understates = TAB_STATES.indexOf(presence.tab) > TAB_STATES.indexOf(document.visibilityState);
    if (understates || !hasHeard) beatIn(SOON_MS);
    // The echo of an earlier heartbeat must not put off one that was refused for following it too closely.
    else if (!isOwed) beatIn(interval());
    hasHeard = true;
  });
  const stopChecking = link.keepChecking();
  const { signal } = listening;
  document.addEventListener('visibilitychange', () => beat(QUICK_RETRIES), { signal });
  window.addEventListener('pagehide', link.sendFarewell, { signal });

  return () => {
    listening.abort();
    clearTimeout(timer);
    stopWatching();
    stopChecking();
  };
}
