// Keeps a whole copy of one release, so that the solo games open and play with no network.
import { version } from '$app/env';
import { assets, immutable } from '$app/manifest';
import { self } from '$app/service-worker';

const CACHE = `food-chain-${version}`;
const SHELL = '/';
/** How long a page may wait for a newer release before the kept one is shown. */
const NETWORK_PATIENCE_MS = 1500;
/** Megabytes that the site can do without. A slice of the text font is kept once it has been used. */
const ONLY_ON_DEMAND = /PretendardVariable\.subset|\.(png|jpg)$/;

const FILES = [...immutable, ...assets].map(({ path }) => new URL(path, self.location.origin).pathname);

self.addEventListener('install', (event) => event.waitUntil(keepRelease().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOlderReleases().then(() => self.clients.claim())),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (pathname.startsWith('/_app/immutable/') || FILES.includes(pathname)) event.respondWith(file(request));
  else if (request.mode === 'navigate' && !pathname.startsWith('/__/')) event.respondWith(page(request));
});

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([SHELL, ...FILES.filter((path) => !ONLY_ON_DEMAND.test(path))]);
  // The script that starts the page is made after the manifest, so only the page names it.
  const html = (await (await cache.match(SHELL))?.text()) ?? '';
  await cache.addAll([...html.matchAll(/<script src="([^"]+)"/g)].flatMap(([, path]) => path ?? []));
}

async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function file(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) cache.put(request, response.clone()).catch(console.warn);
  return response;
}

async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const inTime = await Promise.race([fresh.catch(() => undefined), tooSlow]);
  return inTime ?? (await caches.match(SHELL, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}
