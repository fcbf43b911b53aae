import { on } from 'svelte/events';

const EVERY_MS = 60_000;

/** Runs `refresh` now, each minute while the page is in view, and when it comes back. Returns what stops that. */
export function refreshOften(refresh: () => unknown): () => void {
  const whenSeen = (): unknown => document.visibilityState === 'visible' && refresh();
  const timer = setInterval(whenSeen, EVERY_MS);
  const stopListening = on(document, 'visibilitychange', whenSeen);
  refresh();
  return () => {
    clearInterval(timer);
    stopListening();
  };
}
