<!-- @component What decides an attack, in the order that it is checked. -->
<script lang="ts">
  import { VERDICTS, type AttackReason, type Role, type Switches } from '@food-chain/rules-engine/food-chain';
  import { abilitiesAmong, wordsOf } from '#lib/food-chain/abilities.ts';
  import { roleNames } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { roles, rules }: { roles: readonly Role[]; rules: Switches } = $props();

  /** A defence that no animal at this table has is left out. */
  const conditions: Partial<Record<AttackReason, string>> = $derived({
    ...Object.fromEntries(
      abilitiesAmong(roles).map(({ id, holders }) => [
        id,
        wordsOf(id).defence?.when({ roles: roleNames(holders), rules }),
      ]),
    ),
    stronger: m.learn_attack_stronger(),
    weaker: m.learn_attack_weaker(),
    equal: m.learn_attack_equal(),
  });
</script>

<p>{m.learn_attack_order()}</p>
<ol>
  {#each VERDICTS as { reason, outcome, feeds } (reason)}
    {const effects = $derived({
      kill: m.learn_attack_stronger_then,
      backfire: feeds ? m.learn_attack_weaker_then : m.table_outlook_backfire,
      nothing: m.table_outlook_nothing,
    })}
    {#if conditions[reason]}
      <li><span>{conditions[reason]}</span><b class={outcome}>{effects[outcome]()}</b></li>
    {/if}
  {/each}
</ol>

<style>
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  ol {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
    counter-reset: check;
  }
  li {
    display: grid;
    grid-template-columns: 1.75rem 1fr;
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    counter-increment: check;
  }
  li::before {
    grid-row: span 2;
    color: var(--ink-soft);
    font-size: var(--text-lg);
    font-weight: 800;
    content: counter(check);
  }
  b {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .kill {
    color: var(--good);
  }
  .backfire {
    color: var(--danger);
  }
</style>
