<script lang="ts">
  import { untrack } from 'svelte';
  import Exit from '~icons/lucide/log-out';
  import { castsOf } from '@food-chain/rules-engine/food-chain';
  import { nextGame, type NamedClaim, type OwnMember } from '@food-chain/rules-engine/lobby';
  import { goto } from '$app/navigation';
  import { m } from '#lib/paraglide/messages.js';
  import RoomSafety from '#lib/safety/RoomSafety.svelte';
  import SafetyButton from '#lib/safety/SafetyButton.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import ClaimWait from './ClaimWait.svelte';
  import HostControls from './HostControls.svelte';
  import Invitation from './Invitation.svelte';
  import { knock } from './knock.ts';
  import Members from './Members.svelte';
  import NextGame from './NextGame.svelte';
  import NightScore from './NightScore.svelte';
  import RoomChat from './RoomChat.svelte';
  import RoomGame from './RoomGame.svelte';

  interface Props {
    code: string;
    me: OwnMember;
    claiming: NamedClaim | null;
  }

  const { code, me, claiming }: Props = $props();

  const status = watched((link) => link.rulesetStatus());
  const casts = $derived(status.current ? castsOf(status.current, { practice: false }) : []);
  const found = watched((link) => link.room(code));
  const room = $derived(found.current);
  const table = watched((link) => room?.gameId && link.roomTable(code, room.gameId));

  // When someone knocks, the room learns of a return or of its game's end, and writes a lost view again.
  let visibility = $state(document.visibilityState);
  const seemsAway = $derived(room?.members.some(({ id, away }) => id === me.id && away) ?? false);
  const isRunning = $derived(room ? room.playing.length > 0 : false);
  const hasEnded = $derived(table.current?.phase.kind === 'over');
  const wasAborted = $derived(hasEnded && !table.current?.results);
  const isPlayer = $derived(room?.playing.includes(me.id) ?? false);
  $effect(() => {
    if (visibility === 'visible' && (room === null || seemsAway || (isRunning && (hasEnded || isPlayer)))) {
      untrack(() => knock(code));
    }
  });

  async function leave(): Promise<void> {
    if (await act({ type: 'leave-room', code })) await goto('/');
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<RoomSafety {code} {room} />

<main class={{ afterwards: Boolean(room?.gameId) && !isRunning }}>
  <div class="column">
    <Invitation {code} title={room?.title ?? null} />
    {#if wasAborted}<p class="panel aborted" role="status">{m.night_event_aborted()}</p>{/if}
    {#if claiming}<div class="panel"><ClaimWait {code} claim={claiming} /></div>{/if}
    {#if room && status.current}
      <div class="panel"><NextGame {code} {room} me={me.id} {casts} paused={status.current.paused} /></div>
      {#if isRunning && room.host === me.id && room.gameId && table.current && !hasEnded}
        <div class="panel column"><HostControls {code} gameId={room.gameId} view={table.current} /></div>
      {/if}
      <div class="column rest">
        <NightScore {room} me={me.id} game={table.current} />
        {#if room.gameId && table.current && !wasAborted}
          {#key room.gameId}<RoomGame gameId={room.gameId} table={table.current} />{/key}
        {/if}
        <div class="panel">
          <Members {code} {room} me={me.id} seated={nextGame(room.members, room.options, casts).table} />
        </div>
      </div>
    {:else}
      <p class="panel" role="status">{m.common_loading()}</p>
    {/if}
  </div>
  <div class="column side">
    <RoomChat {code} {me} silenced={isPlayer} />
    <div class="ways">
      <SafetyButton />
      <Button variant="quiet" onclick={leave}><Exit aria-hidden="true" />{m.lobby_leave_this_room()}</Button>
    </div>
  </div>
</main>

<style>
  main,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
  }
  .panel {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  .aborted {
    border-color: var(--accent);
    text-align: center;
  }
  .side {
    grid-template-rows: 18rem auto;
  }
  /* After a game its result is long, and the talk about it must not be two screens down. */
  @media (width < 52rem) {
    .afterwards > .column {
      display: contents;
    }
    .afterwards .side > :global(section) {
      height: 16rem;
    }
    .afterwards :is(.rest, .ways) {
      order: 1;
    }
  }
  @media (min-width: 52rem) {
    main {
      grid-template-columns: minmax(0, 1fr) 22rem;
      align-items: start;
      gap: var(--space-5);
      margin-top: var(--space-4);
    }
    .side {
      position: sticky;
      top: calc(var(--banner-height) + var(--space-4));
      grid-template-rows: min(36rem, var(--page-height) - 9rem) auto;
    }
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
</style>
