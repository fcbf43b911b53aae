<!-- @component The checker's own words for what is wrong. It stays in the page, so that a screen reader hears them come. -->
<script lang="ts">
  import type { DesignProblem } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { problems }: { problems: readonly DesignProblem[] } = $props();
</script>

<div aria-live="polite">
  {#each problems as { field, value, cause, allowed }, index (index)}
    <p class="fault-text">
      {#if value && ['nicknames', 'animals', 'changes'].includes(field ?? '')}<code>{value}</code>{/if}
      {localized(cause)}
      {m.balance_allowed()}
      {localized(allowed)}
    </p>
  {/each}
</div>
