// Stands in for SvelteKit's `$app/env`, `$app/navigation` and `$app/state`. Tests read `page.url` to see where they are.
/* eslint-disable svelte/prefer-svelte-reactivity -- The address is replaced, never changed in place. */
export const dev = true;

export const page = $state({ url: new URL(location.origin), params: {}, state: {} });

export async function goto(url) {
  page.url = new URL(url, page.url);
}

export function resetRouter() {
  Object.assign(page, { url: new URL(location.origin), params: {}, state: {} });
}
