/** Null if the browser refuses, as it does to save the battery. */
export async function requestWakeLock(): Promise<WakeLockSentinel | null> {
  return (await navigator.wakeLock?.request('screen').catch(() => null)) ?? null;
}

let isAllowed = false;

/** WebKit grants a page's first lock only just after a tap, and later ones at any time. Call this on every tap. */
export async function allowWakeLock(): Promise<void> {
  if (isAllowed) return;
  const lock = await requestWakeLock();
  isAllowed = lock !== null;
  await lock?.release();
}
