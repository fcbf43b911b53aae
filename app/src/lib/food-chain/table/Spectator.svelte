<!-- @component A game as anyone may follow it: the phase, who lives, the deaths and, at the end, the reveal. -->
<script lang="ts">
  import type { SpectatorDoc } from '@food-chain/rules-engine/documents';
  import type { Moment, Role } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import EventLine from './chat/EventLine.svelte';
  import GameLine from './chat/GameLine.svelte';
  import Scroller from './chat/Scroller.svelte';
  import Bettors from './night/Bettors.svelte';
  import HouseLines from './night/HouseLines.svelte';
  import Interruption from './night/Interruption.svelte';
  import PhaseBar from './pieces/PhaseBar.svelte';
  import Results from './pieces/Results.svelte';
  import Token from './pieces/Token.svelte';
  import Clearing from './scene/Clearing.svelte';
  import Wilderness from './scenery/Wilderness.svelte';

  interface Props {
    table: SpectatorDoc;
    /** From `loadRuleset(table.rulesetHash)`. */
    roles: readonly Role[];
    /** From `serverClock(table.phase)`. */
    now: () => Moment;
  }

  const { table, roles, now }: Props = $props();
  const view = $derived({ ...table, roles });
</script>

<div class="spectator">
  <Wilderness />
  <PhaseBar {view} {now} heading="h2" />
  {#if view.phase.pausedUntil !== undefined}<Interruption phase={view.phase} {now} />{/if}
  {#if view.results}
    <Bettors {view} names={view.names} />
    <Results {view} results={view.results} names={view.names} />
  {:else}
    <Clearing place="night" low players={view.players}>
      {#snippet token(player)}<Token {player} standing realName={view.names?.[player.seat - 1]} />{/snippet}
    </Clearing>
  {/if}
  <div class="log">
    <Scroller label={m.table_spectator_log()}>
      {#if !view.results}<GameLine>{m.table_spectating()}</GameLine>{/if}
      <HouseLines house={view.house} />
      {#each view.events as event, index (index)}<EventLine {view} {event} reader={null} />{/each}
    </Scroller>
  </div>
</div>

<style>
  .spectator {
    position: relative;
    display: grid;
    gap: var(--space-2);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    container: table / inline-size;
    isolation: isolate;
  }
  .log {
    display: flex;
    height: 10rem;
    background: rgb(7 12 15 / 0.72);
  }
</style>
