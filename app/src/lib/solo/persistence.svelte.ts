const storage = $state({ persistent: false });

/** Asks the browser never to erase the site's storage. Firefox asks the player, so call it after a tap. */
export async function askToKeepStorage(): Promise<void> {
  storage.persistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export async function checkStorage(): Promise<void> {
  storage.persistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Safari, and every other browser on an iPhone, erases a site's storage after seven days without a visit. */
export function safariMayErase(): boolean {
  return navigator.vendor.startsWith('Apple') && !storage.persistent;
}
