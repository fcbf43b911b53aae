<!-- @component A player's face beside all that is known of them. -->
<script lang="ts">
  import { roleOf, type Seat } from '@food-chain/rules-engine/food-chain';
  import { describeAbilities } from '#lib/food-chain/abilities.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { markOf } from '../notebook.ts';
  import Face from '../pieces/Face.svelte';
  import { getPlay } from '../play.svelte.ts';
  import { describeFate, namingAt } from '../words/events.ts';
  import { describeFacts } from '../words/facts.ts';
  import { describeGoal, roleName } from '../words/roles.ts';

  const { seat, named = false }: { seat: Seat; named?: boolean } = $props();
  const play = getPlay();
  const { view } = $derived(play);

  const standing = $derived(view.results?.[seat - 1]);
  const entry = $derived(play.discreet && !standing ? null : play.entry(seat));
  const dead = $derived(!view.players[seat - 1]?.alive);
  const facts = $derived.by(() => {
    if (!standing) return entry ? describeFacts(entry, view) : [m.table_secrets_hidden()];
    const { role, abilities } = standing;
    return [
      `${roleName(view, role)} · ${describeFate(standing)}`,
      describeGoal(view, roleOf(view, role)),
      ...describeAbilities(abilities, namingAt(view)),
    ];
  });
</script>

<span class="facts">
  <Face {seat} mark={entry && markOf(entry)} {dead} />
  <span class="lines">
    {#if named}
      <strong>
        {play.nickname(seat)}
        {#if dead}<small>({m.table_dead()})</small>{/if}
        {#if play.notes.current.muted.includes(seat)}<small>({m.table_muted()})</small>{/if}
      </strong>
    {/if}
    {#each facts as fact, index (index)}<span>{fact}</span>{/each}
  </span>
</span>

<style>
  .facts {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-left: var(--space-1);
    text-align: start;
  }
  .lines {
    display: grid;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.35;
  }
  strong {
    color: var(--ink);
    font-size: var(--text-sm);
  }
</style>
