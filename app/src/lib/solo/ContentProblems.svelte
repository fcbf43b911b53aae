<!-- @component Lists the mistakes in a designer's files, if there are any. -->
<script lang="ts">
  import { describeProblem, type ContentProblem } from '@food-chain/rules-engine/solo';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { problems }: { problems: readonly ContentProblem[] } = $props();
</script>

{#if problems.length > 0}
  <div role="alert">
    <b>{m.solo_content_problems()}</b>
    {#each problems as problem (problem)}<p>{localized(describeProblem(problem))}</p>{/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
