/** Gives a new screen the focus, as the control that had it has just gone. */
export function takeFocus(element: HTMLElement): void {
  if (!element.matches('button, a')) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** A move may remove the control that made it. The focus then goes to the screen's innermost heading. */
export function rescueFocus(): () => void {
  // A closing sheet first tries to hand the focus back to whatever opened it.
  const frame = requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const heading = [...document.querySelectorAll<HTMLElement>(':is(h1, h2)[tabindex="-1"]')].at(-1);
    heading?.focus({ preventScroll: true });
  });
  return () => cancelAnimationFrame(frame);
}
