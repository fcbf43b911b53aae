<script lang="ts">
  import type { HistoryDoc } from '@food-chain/rules-engine/documents';
  import type { WithId } from '#lib/firebase/connection.ts';
  import Games from '#lib/food-chain/record/Games.svelte';
  import WinsByRole from '#lib/food-chain/record/WinsByRole.svelte';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import SidePage from '#lib/shell/SidePage.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Panel from '#lib/ui/Panel.svelte';

  const PAGE_SIZE = 20;

  void lobby.start();
  const live = watched((link) => link.liveRuleset());
  const record = $derived(lobby.player?.record ?? {});
  const played = $derived(Object.values(record).reduce((sum, { games }) => sum + games, 0));

  let wanted = $state(PAGE_SIZE);
  const history = watched((link) => link.history(wanted));
  // The shorter list stays on screen until the longer one has come.
  let games: readonly WithId<HistoryDoc>[] | undefined = $state.raw();
  $effect(() => {
    if (history.current) games = history.current;
  });
</script>

<SidePage title={m.learn_history()}>
  {#if lobby.player === undefined || !games}
    <Awaiting />
  {:else if played === 0}
    <div class="empty">
      <p>{m.learn_history_empty()}</p>
      <Button variant="primary" href="/">{m.learn_tutorial_play()}</Button>
    </div>
  {:else}
    <div class="columns">
      <Panel title={m.learn_history_by_role()}>
        <WinsByRole {record} {games} roles={live.current?.ruleset.roles ?? []} />
      </Panel>
      <Panel title={m.learn_history_games()}>
        <Games {games} />
        {#if games.length === wanted && wanted < played}
          <Button onclick={() => (wanted += PAGE_SIZE)}>{m.learn_history_more()}</Button>
        {/if}
      </Panel>
    </div>
    <p class="note">{m.learn_history_note()}</p>
  {/if}
</SidePage>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    margin-block: var(--space-6);
    text-align: center;
  }
  .note {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
