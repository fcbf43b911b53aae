<!-- @component The room's game as those without a seat follow it, and then its result, until that is dismissed. -->
<script lang="ts">
  import type { SpectatorDoc } from '@food-chain/rules-engine/documents';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { dismissedResults } from '#lib/food-chain/lobby/remembered.ts';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';

  const { gameId, table }: { gameId: string; table: SpectatorDoc } = $props();

  const loading = import('#lib/food-chain/table/Spectator.svelte');
  const ruleset = watched((link) => link.ruleset(table.rulesetHash));
  const now = (): number => lobby.now();
</script>

{#if !dismissedResults.has(gameId) && ruleset.current}
  {#await loading then { default: Spectator }}
    <Spectator {table} roles={ruleset.current.roles} {now} />
    {#if table.results}
      <div>
        <Button href="/replay/{gameId}">{m.lobby_result_replay()}</Button>
        <Button onclick={() => dismissedResults.set(gameId, true)}>{m.lobby_result_dismiss()}</Button>
      </div>
    {/if}
  {/await}
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
