<!-- @component Says whether a cast stays balanced under TV rules. -->
<script lang="ts">
  import Scale from '~icons/lucide/scale';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import type { Verdict } from './television.ts';

  /** It is undefined while the bots play, and null if they could not be loaded. */
  const { verdict }: { verdict: Verdict | null | undefined } = $props();

  const figures = $derived(
    verdict?.outliers.map(({ name, percent }) => `${localized(name)} ${percent}%`).join(', ') ?? '',
  );
</script>

<p role="status" class={{ uneven: figures }}>
  <Scale aria-hidden="true" />
  {#if verdict === undefined}
    {m.night_band_checking()}
  {:else if verdict === null}
    {m.night_band_unknown()}
  {:else}
    {figures ? m.night_band_out({ ...verdict, figures }) : m.night_band_in(verdict)}
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .uneven {
    outline: 1px solid var(--accent);
    color: var(--accent);
  }
</style>
