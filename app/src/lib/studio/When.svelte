<script lang="ts">
  import type { Moment } from '@food-chain/rules-engine/food-chain';
  import { language } from '#lib/ui/language.svelte.ts';

  const { at }: { at: Moment } = $props();
  const date = $derived(new Date(at));
</script>

<time datetime={date.toISOString()}>
  {date.toLocaleString(language.current, { dateStyle: 'medium', timeStyle: 'short' })}
</time>
