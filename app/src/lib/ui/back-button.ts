// Back closes a sheet instead of leaving the page. For that the page needs a spare entry in the history, a copy of
// its own that the router takes no notice of. The spare is never removed, as that would race with a link's navigation.
import { tick } from 'svelte';

const handlers: (() => void)[] = [];

const isOnSpare = (): boolean => history.state?.spareOf === location.href;
let spareOf = isOnSpare() ? location.href : null;

function addSpare(): void {
  if (handlers.length === 0 || isOnSpare()) return;
  spareOf = location.href;
  // The router warns of calls to `history.pushState` itself.
  History.prototype.pushState.call(history, { ...history.state, spareOf }, '');
}

addEventListener('popstate', () => {
  const hasLeftSpare = spareOf === location.href && !isOnSpare();
  spareOf = isOnSpare() ? location.href : null;
  if (!hasLeftSpare) return;
  const handler = handlers.at(-1);
  // With nothing to close, the player meant to leave the page.
  if (!handler) return history.back();
  handler();
  void tick().then(addSpare);
});

/** Until the returned function is called, Back calls the newest such `handler` and stays on the page. */
export function onBack(handler: () => void): () => void {
  handlers.push(handler);
  addSpare();
  return () => void handlers.splice(handlers.lastIndexOf(handler), 1);
}
