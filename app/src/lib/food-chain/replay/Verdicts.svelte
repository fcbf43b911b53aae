<!-- @component Why each player won or lost. -->
<script lang="ts">
  import type { Replay, Seat } from '@food-chain/rules-engine/food-chain';
  import Check from '~icons/lucide/check';
  import Cross from '~icons/lucide/x';
  import { describeGoal } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Roster from './Roster.svelte';
  import { describeEnd, describeVerdict, roleAt } from './words.ts';

  const { replay, me }: { replay: Replay; me?: Seat } = $props();
</script>

{#each [true, false] as won (won)}
  {const players = $derived(replay.players.filter((player) => player.won === won))}
  {const label = $derived(won ? m.table_results_winners() : m.table_results_others())}
  {#if players.length > 0}
    <h3>{label}</h3>
    <Roster {replay} {me} {players} {label} golden={won}>
      {#snippet about(player)}
        {const role = $derived(roleAt(replay, player.seat))}
        <p>{describeGoal(replay, role)}</p>
        <p class={['verdict', { won }]}>
          {#if won}<Check aria-hidden="true" />{:else}<Cross aria-hidden="true" />{/if}
          {describeVerdict(replay, player)}
        </p>
        {#if role.win.kind !== 'survives'}<p class="end">{describeEnd(replay, player)}</p>{/if}
      {/snippet}
    </Roster>
  {:else if won}
    <p>{m.table_results_nobody()}</p>
  {/if}
{/each}

<style>
  h3 {
    font-size: var(--text-md);
  }
  .verdict {
    display: flex;
    gap: var(--space-1);
    color: var(--danger);
    font-weight: 650;
  }
  .won {
    color: var(--good);
  }
  .end {
    font-size: var(--text-xs);
  }
</style>
