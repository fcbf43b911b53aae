import { on } from 'svelte/events';

const EVERY_MS = 60_000;

/**
 * Runs `refresh` now, each minute while the page is in view, and when it comes back. Out of view it runs once in
 * `minutesUnseen`. Returns what stops that.
 */
export function refreshOften(refresh: () => unknown, minutesUnseen = Infinity): () => void {
  let minutes = 0;
  const timer = setInterval(
    () => (++minutes % minutesUnseen === 0 || !document.hidden) && refresh(),
    EVERY_MS,
  );
  const stopListening = on(document, 'visibilitychange', () => document.hidden || refresh());
  refresh();
  return () => {
    clearInterval(timer);
    stopListening();
  };
}
