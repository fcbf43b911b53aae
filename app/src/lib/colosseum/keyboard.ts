/**
 * Presses whichever control declares the key in `aria-keyshortcuts`. It goes by the key's position,
 * so it works while the keyboard is set to Hangul, and a held key counts once.
 */
export function pressShortcut(event: KeyboardEvent): void {
  const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.repeat) {
    if (event.key === 'Enter') event.preventDefault();
    return;
  }
  const key = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.code)?.[1];
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const control = key && scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
}
