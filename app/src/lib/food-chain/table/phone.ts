/** Fits an element to the part of the window above the keyboard. iOS covers the page, where Android shrinks it. */
export function fitAboveKeyboard(element: HTMLElement): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const fit = (): void => {
    const isPinched = viewport.scale > 1.01;
    element.style.height = isPinched ? '' : `${viewport.height}px`;
    element.style.top = isPinched ? '' : `${viewport.offsetTop}px`;
  };
  const listening = new AbortController();
  for (const type of ['resize', 'scroll']) viewport.addEventListener(type, fit, listening);
  return () => listening.abort();
}

/** A player who is only reading would otherwise have the screen lock in the middle of a round. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const request = (): void => {
    // The browser may refuse, as it does to save the battery, and it lets go whenever the page is hidden.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
