<!-- @component What decides an attack, in the order that it is checked. -->
<script lang="ts">
  import { OUTCOME_OF, type AttackReason, type Role } from '@food-chain/rules-engine/food-chain';
  import { roleNames } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';

  const { roles }: { roles: readonly Role[] } = $props();
  const venomous = $derived(roles.filter((role) => role.venomous));

  const cases: Record<AttackReason, readonly [when: string, then: string] | null> = $derived({
    venom:
      venomous.length > 0
        ? [m.learn_attack_venom({ roles: roleNames(venomous) }), m.table_outlook_backfire()]
        : null,
    shield: roles.some(({ allied }) => allied) ? [m.learn_attack_shield(), m.table_outlook_nothing()] : null,
    stronger: [m.learn_attack_stronger(), m.learn_attack_stronger_then()],
    weaker: [m.learn_attack_weaker(), m.learn_attack_weaker_then()],
    equal: [m.learn_attack_equal(), m.table_outlook_nothing()],
  });
  const ORDER = Object.keys(OUTCOME_OF) as AttackReason[];
</script>

<p>{m.learn_attack_order()}</p>
<ol>
  {#each ORDER as reason (reason)}
    {#if cases[reason]}
      <li><span>{cases[reason][0]}</span><b class={OUTCOME_OF[reason]}>{cases[reason][1]}</b></li>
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
