<script lang="ts">
  import Back from '~icons/lucide/chevron-left';
  import { readRoomCode } from '@food-chain/rules-engine/lobby';
  import { page } from '$app/state';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import NightPage from '#lib/shell/NightPage.svelte';
  import Door from '#lib/food-chain/room/Door.svelte';
  import Inside from '#lib/food-chain/room/Inside.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  const code = $derived(readRoomCode(page.params.code ?? ''));
  const tie = $derived(lobby.player?.room?.code === code ? lobby.player.room : null);
</script>

<svelte:head><title>{code ? `${m.lobby_room_title({ code })} · ` : ''}{m.common_title()}</title></svelte:head>

<NightPage>
  {#snippet corner()}
    <Button variant="quiet" href="/"><Back aria-hidden="true" />{m.common_lobby()}</Button>
  {/snippet}

  <!-- Nothing typed or begun in one room is carried into another. -->
  {#key code}
    {#if code && tie?.member}
      <Inside {code} me={tie.member} claiming={tie.claiming} />
    {:else}
      <Door {code} claiming={tie?.claiming ?? null} />
    {/if}
  {/key}
</NightPage>
