<!-- @component Takes up its own room above the page, and says how much in `--banner-height`. -->
<script lang="ts">
  import Bell from '~icons/lucide/bell-ring';
  import Door from '~icons/lucide/door-open';
  import Hourglass from '~icons/lucide/hourglass';
  import Offline from '~icons/lucide/wifi-off';
  import { BLINK_MS } from '#lib/firebase/timing.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { act } from './actions.ts';
  import { lobby } from './lobby.svelte.ts';
  import { watched } from './watched.svelte.ts';

  interface Props {
    section: string;
    /** The address of a game to offer the way to. */
    table: string | null;
    /** That game has only just started. */
    isCalling: boolean;
  }

  const TROUBLES = {
    live: () => '',
    behind: m.lobby_behind,
    offline: m.lobby_offline,
    closed: m.common_closed,
  };

  const { section, table, isCalling }: Props = $props();

  const queued = $derived(lobby.player?.queue?.lapsed === false && section !== '');
  const room = $derived(lobby.player?.room?.member && section !== 'room' ? lobby.player.room.code : null);
  const queue = watched((link) => queued && link.queue());
  const rules = watched((link) => queued && link.rulesetStatus());

  const isTroubled = $derived(lobby.health !== 'live');
  let offline = $state(false);
  $effect(() => {
    offline = false;
    if (!isTroubled || !(queued || room || section === '' || section === 'room')) return;
    const timer = setTimeout(() => (offline = true), BLINK_MS);
    return () => clearTimeout(timer);
  });

  let height = $state(0);
  $effect(() => {
    document.documentElement.style.setProperty('--banner-height', `${height}px`);
    return () => document.documentElement.style.removeProperty('--banner-height');
  });
</script>

<aside aria-label={m.lobby_banner()} aria-live="polite" bind:offsetHeight={height}>
  {#if offline}
    <div class="trouble">
      <Offline aria-hidden="true" />
      <p>{TROUBLES[lobby.health]()}</p>
      <!-- Some browsers never fetch a script again once it has failed. -->
      {#if !lobby.link}<Button variant="quiet" onclick={() => location.reload()}>
          {m.lobby_reload()}
        </Button>{/if}
    </div>
  {:else if table}
    <div class="call">
      <Bell aria-hidden="true" />
      <p>{isCalling ? m.lobby_table_ready() : m.lobby_table_held()}</p>
      <Button variant="quiet" href={table}>
        {isCalling ? m.lobby_take_seat() : m.lobby_back_to_table()}
      </Button>
    </div>
  {:else if queued}
    <div>
      <Hourglass aria-hidden="true" />
      <p>
        {rules.current?.paused ? m.lobby_paused_short() : m.lobby_in_queue()}
        {#if queue.current && rules.current}<b>
            {Math.max(queue.current.waiting, 1)}/{rules.current.seats}
          </b>{/if}
      </p>
      <Button variant="quiet" onclick={() => act({ type: 'leave-queue' })}>{m.lobby_leave_queue()}</Button>
    </div>
  {:else if room}
    <div>
      <Door aria-hidden="true" />
      <p>{m.lobby_room_title({ code: room })}</p>
      <Button variant="quiet" href="/room/{room}">{m.lobby_back_to_room()}</Button>
      <Button variant="quiet" onclick={() => act({ type: 'leave-room', code: room })}>
        {m.lobby_leave_room()}
      </Button>
    </div>
  {/if}
</aside>

<style>
  aside {
    position: sticky;
    top: 0;
    z-index: 50;
  }
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: env(safe-area-inset-top) max(var(--space-3), calc(50% - 24rem)) 0;
    border-bottom: 1px solid var(--line);
    background: var(--surface-raised);
    font-size: var(--text-sm);
    font-weight: 600;
  }
  p {
    flex: 1;
  }
  b {
    margin-left: var(--space-1);
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }
  div :global(.quiet) {
    text-decoration: underline;
    text-underline-offset: 0.25em;
  }
  .call {
    --ink-soft: var(--on-accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .trouble {
    --ink-soft: var(--on-danger);
    background: var(--danger);
    color: var(--on-danger);
  }
</style>
