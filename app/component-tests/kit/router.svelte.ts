// Stands in for SvelteKit's `$app/env`, `$app/navigation` and `$app/state`. Tests read `page.url` to see where they are.
export const dev = true;

export const page = $state({ url: new URL(location.origin), params: {}, state: {} });

export async function goto(url) {
  page.url = new URL(url, page.url);
}

export function resetRouter() {
  Object.assign(page, { url: new URL(location.origin), params: {}, state: {} });
}
