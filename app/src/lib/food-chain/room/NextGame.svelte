<!-- @component How the room's next game will be played, which the host can change, and start. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import type { Cast } from '@food-chain/rules-engine/food-chain';
  import { houseRules, nextGame, type MemberId, type RoomView } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { PACE_NAMES } from '#lib/food-chain/lobby/pace-words.ts';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import BandNotice from './BandNotice.svelte';
  import CastPreview from './CastPreview.svelte';
  import HostWait from './HostWait.svelte';
  import Options from './Options.svelte';
  import ReadyCheck from './ReadyCheck.svelte';
  import type { Verdict } from './television.ts';

  interface Props {
    code: string;
    room: RoomView;
    me: MemberId;
    casts: readonly Cast[];
    paused: boolean;
  }

  const { code, room, me, casts, paused }: Props = $props();

  const { options } = $derived(room);
  const { cast, table } = $derived(nextGame(room.members, options, casts));
  const ruleset = watched((link) => link.ruleset(cast.hash));
  const house = $derived(houseRules(options, table.length, cast.seats));
  const bots = $derived(cast.seats - table.length);
  const isHost = $derived(room.host === me);
  const isRunning = $derived(room.playing.length > 0);
  let showingOptions = $state(false);
  let starting = $state(false);

  // Only a new ruleset starts the bots again. Its hash can arrive a moment before it does.
  const televised = $derived(options.rules === 'television' && !isRunning ? ruleset.current : null);
  let verdict: Verdict | null | undefined = $state.raw();
  $effect(() => {
    const [hash, played] = [untrack(() => cast.hash), televised];
    verdict = undefined;
    if (!played) return;
    const stopping = import('./television.ts').then(
      ({ judgeTelevision }) => judgeTelevision(hash, played, (found) => (verdict = found)),
      () => void (verdict = null),
    );
    return () => void stopping.then((stop) => stop?.());
  });

  async function start(): Promise<void> {
    if (starting) return;
    starting = true;
    await act({ type: 'start-room', code });
    starting = false;
  }
</script>

<div class="next">
  {#if !isRunning}<CastPreview {cast} ruleset={ruleset.current} {options} />{/if}
  <div class="options">
    <ul>
      <li>{PACE_NAMES[options.pace]()}</li>
      <li>{options.rules === 'television' ? m.lobby_rules_television() : m.lobby_rules_rulebook()}</li>
      <li>{options.showNames ? m.lobby_names_shown() : m.lobby_names_hidden()}</li>
      {#if house.predatorsToPeople}<li>{m.night_predators()}</li>{/if}
      {#if house.openMap}<li>{m.night_open_map()}</li>{/if}
    </ul>
    <Button onclick={() => (showingOptions = true)}><Sliders aria-hidden="true" />{m.lobby_options()}</Button>
  </div>
  {#if televised && !showingOptions}<BandNotice {verdict} />{/if}

  {#if isRunning}
    <p role="status">{m.lobby_game_running()}</p>
  {:else if paused}
    <p role="status">{m.lobby_paused()}</p>
  {:else}
    <ReadyCheck {code} {room} {me} {table} />
    {#if isHost}
      <Button variant="primary" wide class="start" disabled={table.length === 0} onclick={start}>
        {#if starting}{m.lobby_dealing()}{:else}{room.gameId ? m.lobby_rematch() : m.lobby_start()}{/if}
        {#if bots > 0}<small>{bots === 1 ? m.lobby_with_bot() : m.lobby_with_bots({ bots })}</small>{/if}
      </Button>
      {#if table.length === 0}<p>{m.night_problem_nobody_playing()}</p>{/if}
    {:else}
      <div><HostWait {code} {room} {me} /></div>
    {/if}
  {/if}
</div>

{#if showingOptions}
  <Sheet title={m.lobby_options()} onclose={() => (showingOptions = false)}>
    <Options {code} {room} {isHost} {casts} ruleset={ruleset.current} {verdict} />
  </Sheet>
{/if}

<style>
  .next {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .options {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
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
