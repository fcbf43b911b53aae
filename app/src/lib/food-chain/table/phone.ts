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
