<script lang="ts">
  import type { DesignProblem } from '@food-chain/rules-engine/food-chain/design';
  import TriangleAlert from '~icons/lucide/triangle-alert';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { problems }: { problems: readonly DesignProblem[] } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <h2 {id}><TriangleAlert aria-hidden="true" />{m.balance_problems({ count: problems.length })}</h2>
  <p class="soft">{m.balance_problems_note()}</p>
  <ul>
    {#each problems as { document, field, value, cause, allowed }, index (index)}
      <li>
        <code>{document}{field === null ? '' : ` › ${field}`}{value === null ? '' : ` = ${value}`}</code>
        <p>{localized(cause)}</p>
        <p class="soft">{m.balance_allowed()} {localized(allowed)}</p>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    padding: var(--space-4);
    border: 1px solid var(--danger);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--danger) 8%, var(--ground));
    overflow-wrap: anywhere;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--danger);
    font-size: var(--text-lg);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    margin-top: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  code {
    color: var(--accent);
    font-size: var(--text-sm);
  }
  .soft {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>
