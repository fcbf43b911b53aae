<!-- @component On every page: keeps the player's place, shows it in a banner, and brings them to their table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readRoomCode } from '@food-chain/rules-engine/lobby';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { ownSanction } from '#lib/safety/sanction.svelte.ts';
  import KeepAwake from '#lib/shell/KeepAwake.svelte';
  import { cue } from '#lib/ui/cues.ts';
  import { lobby } from './lobby.svelte.ts';
  import { holdPlace } from './place.svelte.ts';
  import PlaceBanner from './PlaceBanner.svelte';
  import Questions from './Questions.svelte';

  const { section, isDoorway }: { section: string; isDoorway: boolean } = $props();

  /** Long enough to read the banner, and for a solo game's move to finish. */
  const NOTICE_MS = 2500;

  let visibility = $state(document.visibilityState);
  holdPlace(() => visibility === 'visible');

  const gameId = $derived(lobby.player === undefined ? undefined : (lobby.player?.currentGame ?? null));
  const isBanned = $derived(ownSanction()?.kind === 'ban');
  const table = $derived(gameId && !isBanned ? `/game/${gameId}` : null);

  // An invitation that is opened with a game still on, as in blame time, stays open: the banner shows the way back.
  const room = $derived(lobby.player?.room);
  const isOwnTable = $derived(room?.playing && readRoomCode(page.params.code ?? '') === room.code);
  const leadsToTable = $derived(isDoorway && (section !== 'room' || isOwnTable));

  $effect(() => {
    if (table && leadsToTable && page.url.pathname !== table)
      void goto(table, { replace: section === 'game' });
  });

  // Someone who opens the rules in mid-game is only shown the way back. A new seat calls for them.
  let isCalling = $state(false);
  let knownGame: string | null | undefined;
  $effect(() => {
    const isNew = knownGame !== undefined;
    knownGame = gameId;
    const destination = table;
    if (!isNew || !destination) return;
    untrack(() => cue('chime'));
    if (untrack(() => leadsToTable)) return;
    isCalling = true;
    const timer = setTimeout(async () => {
      if (page.url.pathname !== destination) await goto(destination);
      isCalling = false;
    }, NOTICE_MS);
    return () => {
      clearTimeout(timer);
      isCalling = false;
    };
  });

  // A replay exists only once its game is decided, so there is nothing to go back for.
  const showsOwnReplay = $derived(page.url.pathname === `/replay/${gameId}`);
</script>

<svelte:document bind:visibilityState={visibility} />

{#if section !== 'game'}
  <PlaceBanner {section} table={leadsToTable || showsOwnReplay ? null : table} {isCalling} />
{/if}
{#if room || lobby.player?.queue?.lapsed === false}<KeepAwake />{/if}
<Questions />
