<!-- @component Who was who, and what each did in secret before the first round. -->
<script lang="ts">
  import type { Replay } from '@food-chain/rules-engine/food-chain';
  import { roleName } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Roster from './Roster.svelte';
  import { playerAt, unmask } from './words.ts';

  const { replay }: { replay: Replay } = $props();
</script>

<Roster {replay} players={replay.players} label={m.table_players()}>
  {#snippet about({ seat, disguise, prediction })}
    {#each replay.peeks.filter((peek) => peek.seat === seat) as { target, seen } (target)}
      <p>
        {m.learn_replay_peeked({ name: unmask(replay, target) })}
        {#if seen !== playerAt(replay, target).role}<em>
            {m.learn_replay_fooled({ role: roleName(replay, seen) })}
          </em>{/if}
      </p>
    {:else}
      <p>{m.learn_replay_no_peek()}</p>
    {/each}
    {#if disguise !== null}<p><em>{m.table_disguised({ role: roleName(replay, disguise) })}</em></p>{/if}
    {#if prediction !== null}<p><em>{m.table_predicted({ name: unmask(replay, prediction) })}</em></p>{/if}
  {/snippet}
</Roster>

<style>
  em {
    color: var(--accent);
    font-style: normal;
  }
</style>
