<!-- @component On every page: keeps the player's place, shows it in a banner, and brings them to their table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { cue } from '#lib/ui/cues.ts';
  import ClaimPrompt from './ClaimPrompt.svelte';
  import { lobby } from './lobby.svelte.ts';
  import { holdPlace } from './place.svelte.ts';
  import PlaceBanner from './PlaceBanner.svelte';

  const { section, isDoorway }: { section: string; isDoorway: boolean } = $props();

  /** Long enough to read the banner, and for a solo game's move to finish. */
  const NOTICE_MS = 2500;
  const MAY_HAVE_SLEPT_MS = 10_000;

  let visibility = $state(document.visibilityState);
  holdPlace(() => visibility === 'visible');

  const gameId = $derived(lobby.player === undefined ? undefined : (lobby.player?.currentGame ?? null));
  const table = $derived(gameId ? `/game/${gameId}` : null);

  $effect(() => {
    if (table && isDoorway && page.url.pathname !== table) void goto(table, { replace: section === 'game' });
  });

  // Someone who opens the rules in mid-game is only shown the way back. A new seat calls for them.
  let knownGame: string | null | undefined;
  $effect(() => {
    const isNew = knownGame !== undefined;
    knownGame = gameId;
    const destination = table;
    if (!isNew || !destination) return;
    untrack(() => cue('chime'));
    if (untrack(() => isDoorway)) return;
    const timer = setTimeout(() => page.url.pathname === destination || goto(destination), NOTICE_MS);
    return () => clearTimeout(timer);
  });

  let hiddenAt = 0;
  function onvisibilitychange(): void {
    if (document.hidden) hiddenAt = Date.now();
    // The game screen looks after its own connection.
    else if (hiddenAt && Date.now() - hiddenAt > MAY_HAVE_SLEPT_MS && section !== 'game')
      lobby.link?.restartStream();
  }

  const claim = $derived(lobby.player?.room?.toJudge[0]);
</script>

<svelte:document bind:visibilityState={visibility} {onvisibilitychange} />

{#if section !== 'game'}
  <PlaceBanner {section} {table} />
{/if}
{#if claim && lobby.player?.room}
  {#key claim.id}<ClaimPrompt code={lobby.player.room.code} {claim} />{/key}
{/if}
