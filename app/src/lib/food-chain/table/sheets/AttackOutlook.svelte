<!-- @component What an attack would lead to, for each animal that its target can still be. -->
<script lang="ts">
  import { judgeAttack, type Outcome, type Role } from '@food-chain/rules-engine/food-chain';
  import { abilitiesAmong, wordsOf } from '#lib/food-chain/abilities.ts';
  import { m } from '#lib/paraglide/messages.js';
  import { byRank } from '../pieces/by-rank.ts';
  import { roleNames } from '../words/roles.ts';

  const { attacker, possible }: { attacker: Role; possible: readonly Role[] } = $props();
  const OUTCOMES = [
    ['kill', m.table_outlook_kill],
    ['backfire', m.table_outlook_backfire],
    ['nothing', m.table_outlook_nothing],
  ] as const;

  const leadingTo = (outcome: Outcome): Role[] =>
    byRank(possible).filter((target) => judgeAttack(attacker, target).outcome === outcome);
</script>

<section aria-label={m.table_outlook()}>
  <dl>
    {#each OUTCOMES as [outcome, words] (outcome)}
      {const roles = $derived(leadingTo(outcome))}
      {#if roles.length > 0}
        <dt class={outcome}>{words()}</dt>
        <dd>{roleNames(roles)}</dd>
      {/if}
    {/each}
  </dl>
  {#each abilitiesAmong(leadingTo('kill')) as { id } (id)}
    {const caution = $derived(wordsOf(id).defence?.caution?.())}
    {#if caution}<p>{caution}</p>{/if}
  {/each}
</section>

<style>
  section {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--ground);
    font-size: 0.8125rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
    margin: 0;
  }
  dt {
    font-weight: 750;
  }
  dd {
    margin: 0;
  }
  .kill {
    color: var(--good);
  }
  .backfire {
    color: var(--danger);
  }
  p {
    margin-top: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
