const LOOP_MS = 30_000;

/** Reloads the page to get the newest release. False, and nothing happens, if a reload has only just failed to help. */
export function reloadOnce(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'reload' && performance.now() < LOOP_MS) return false;
  location.reload();
  return true;
}
