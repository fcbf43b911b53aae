import { untrack } from 'svelte';
import { tabShelf } from '#lib/ui/tab-shelf.ts';
import { act } from './actions.ts';
import { keepPresent } from './heartbeat.ts';
import { lobby } from './lobby.svelte.ts';
import { hasPlace } from './remembered.ts';
import { watched } from './watched.svelte.ts';

const NUDGE_AGAIN_MS = 4000;
/** Set in a tab that has waited in the queue, so that only such a tab rejoins it. */
const tabWasQueued = tabShelf('queued');

/** Holds the player's place in the queue and in a room, whatever page is showing. */
export function holdPlace(isVisible: () => boolean): void {
  const place = $derived(lobby.player?.queue);
  const waiting = $derived(place?.lapsed === false);
  const lapsed = $derived(place?.lapsed === true);
  const expected = $derived(waiting || Boolean(lobby.player?.room));

  $effect(() => {
    if (lobby.player === undefined) return;
    hasPlace.current = place || lobby.player?.room || lobby.player?.currentGame ? 'yes' : '';
    if (!lapsed) tabWasQueued.write(waiting ? 'yes' : '');
  });

  $effect(() => {
    if (expected && lobby.link) return keepPresent(lobby.link);
  });

  $effect(() => {
    if (!lapsed || !isVisible() || lobby.offline) return;
    untrack(() => {
      if (tabWasQueued.read()) void act({ type: 'join-queue', bots: place?.botsSince !== null });
    });
  });

  // The queue has no timer of its own: those who wait for bots say when the time is up, and failing that the sweep does.
  const waitsForBots = $derived(waiting && place?.botsSince !== null);
  const queue = watched((link) => waitsForBots && link.queue());
  const botsAt = $derived(queue.current?.botsAt);
  $effect(() => {
    if (!botsAt) return;
    const nudge = (): void => {
      timer = setTimeout(nudge, NUDGE_AGAIN_MS);
      void lobby.ask({ type: 'nudge-queue' });
    };
    let timer = setTimeout(nudge, botsAt - lobby.now());
    return () => clearTimeout(timer);
  });
}
