<!-- @component How the room's next game will be played, which the host can change, and start. -->
<script lang="ts">
  import Sliders from '~icons/lucide/sliders-horizontal';
  import { nextTable, type MemberId, type RoomView } from '@food-chain/rules-engine/lobby';
  import type { LiveRuleset } from '#lib/firebase/rulesets.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import HostWait from './HostWait.svelte';
  import Options from './Options.svelte';

  const { code, room, me, live }: { code: string; room: RoomView; me: MemberId; live: LiveRuleset } =
    $props();

  const { seats, paused } = $derived(live.status);
  const bots = $derived(seats - nextTable(room.members, seats).length);
  const isHost = $derived(room.host === me);
  let showingOptions = $state(false);
  let starting = $state(false);

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    await act({ type: 'start-room', code });
    starting = false;
  }
</script>

<div class="options">
  <ul>
    <li>{room.options.pace === 'relaxed' ? m.lobby_pace_relaxed() : m.lobby_pace_rulebook()}</li>
    <li>{room.options.rules === 'television' ? m.lobby_rules_television() : m.lobby_rules_rulebook()}</li>
    <li>{room.options.showNames ? m.lobby_names_shown() : m.lobby_names_hidden()}</li>
  </ul>
  <Button onclick={() => (showingOptions = true)}><Sliders aria-hidden="true" />{m.lobby_options()}</Button>
</div>

{#if room.playing.length > 0}
  <p role="status">{m.lobby_game_running()}</p>
{:else if paused}
  <p role="status">{m.lobby_paused()}</p>
{:else if isHost}
  <Button variant="primary" wide class="start" onclick={start}>
    {#if starting}{m.lobby_dealing()}{:else}{room.gameId ? m.lobby_rematch() : m.lobby_start()}{/if}
    {#if bots > 0}<small>{bots === 1 ? m.lobby_with_bot() : m.lobby_with_bots({ bots })}</small>{/if}
  </Button>
{:else}
  <HostWait {code} {room} {me} />
{/if}

{#if showingOptions}
  <Sheet title={m.lobby_options()} onclose={() => (showingOptions = false)}>
    <Options {code} options={room.options} {isHost} settings={live.ruleset.settings} />
  </Sheet>
{/if}

<style>
  .options {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
    font-size: var(--text-sm);
  }
  .options > :global(.button) {
    flex: none;
    padding-inline: var(--space-3);
  }
  .options ~ :global(.start) {
    min-height: 3.5rem;
    font-size: var(--text-lg);
    font-weight: 800;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 1px var(--space-2);
    border-radius: 1em;
    background: var(--surface-raised);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  small {
    font-size: var(--text-xs);
    font-weight: 650;
  }
  p {
    color: var(--accent);
    font-weight: 650;
    text-align: center;
  }
</style>
