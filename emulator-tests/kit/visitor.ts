// A person in a browser, outside a game.

export const button = (within, name) => within.getByRole('button', { name, exact: true });

export function uidOf(page) {
  return page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith('firebase:authUser'));
    return JSON.parse(localStorage.getItem(key)).uid;
  });
}

/** Tells the page that it has gone out of sight or come back, which a headless browser never does itself. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    Object.defineProperty(document, 'visibilityState', {
      value: value ? 'hidden' : 'visible',
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

/** On a machine with no network at all, the browser sees no change, and so would send no event. */
export async function setOffline(page, offline) {
  await page.context().setOffline(offline);
  await page.evaluate((type) => window.dispatchEvent(new Event(type)), offline ? 'offline' : 'online');
}
