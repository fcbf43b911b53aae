<!-- @component Who was who, and what each did in secret. -->
<script lang="ts">
  import type { Replay, Seat } from '@food-chain/rules-engine/food-chain';
  import { describeAbilities, type Naming } from '#lib/food-chain/abilities.ts';
  import { roleName } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Roster from './Roster.svelte';
  import { playerAt, unmask } from './words.ts';

  const { replay, me }: { replay: Replay; me?: Seat } = $props();
  const naming: Naming = { animal: (id) => roleName(replay, id), player: (seat) => unmask(replay, seat) };
</script>

<Roster {replay} {me} players={replay.players} label={m.table_players()}>
  {#snippet about({ seat, abilities })}
    {#each replay.peeks.filter((peek) => peek.seat === seat) as { target, seen, round } (target)}
      <p>
        {#if round}{m.table_phase_round({ round })}:{/if}
        {m.learn_replay_peeked({ name: unmask(replay, target) })}
        {#if seen !== playerAt(replay, target).role}<em>
            {m.learn_replay_fooled({ role: roleName(replay, seen) })}
          </em>{/if}
      </p>
    {:else}
      <p>{m.learn_replay_no_peek()}</p>
    {/each}
    {#each describeAbilities(abilities, naming) as line (line)}<p><em>{line}</em></p>{/each}
  {/snippet}
</Roster>

<style>
  em {
    color: var(--accent);
    font-style: normal;
  }
</style>
