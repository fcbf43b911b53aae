// Keeps a whole copy of one release, so that the solo games open and play with no network.
import { version } from '$app/env';
import { assets, immutable } from '$app/manifest';
import { self } from '$app/service-worker';
import { cacheNames, clientsClaim } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkOnly } from 'workbox-strategies';

const SHELL = '/';
/** Made after the manifest, by `scripts/build/site.ts`. */
const START_SCRIPT = `/_app/immutable/start.${version}.js`;
/** Megabytes that players can do without. A slice of the text font is kept once it has been used. */
const NOT_KEPT = /PretendardVariable\.subset|\.(png|jpg)$|\/immutable\/(studio|workers)\//;

const kept = (files: readonly { path: string }[]): string[] =>
  files.map(({ path }) => path).filter((path) => !NOT_KEPT.test(path));

// A page comes from the network, so that it is the newest release's, unless that is down or slow.
const newestPage = new NetworkOnly({
  networkTimeoutSeconds: 1.5,
  plugins: [new PrecacheFallbackPlugin({ fallbackURL: SHELL })],
});
registerRoute(new NavigationRoute(newestPage, { denylist: [/^\/__\//] }));

precacheAndRoute([
  ...[START_SCRIPT, ...kept(immutable)].map((url) => ({ url, revision: null })),
  ...[SHELL, ...kept(assets)].map((url) => ({ url, revision: version })),
]);
registerRoute(({ request }) => request.destination === 'font', new CacheFirst());

async function dropOtherCaches(): Promise<void> {
  const others = (await caches.keys()).filter((name) => !name.startsWith(cacheNames.prefix));
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(dropOtherCaches()));
clientsClaim();
