import { dev } from '$app/env';

const SOLO_GAMES = ['colosseum', 'project-ss'];

/** Those who only follow a friend's link to a table are spared downloading the whole site. */
export function keepOfflineCopy(section: string): void {
  const isWanted = SOLO_GAMES.includes(section) || matchMedia('(display-mode: standalone)').matches;
  if (isWanted && !dev)
    navigator.serviceWorker?.register('/service-worker.js', { type: 'module' }).catch(console.warn);
}
