<!-- @component Says whether a cast stays balanced under TV rules. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Scale from '~icons/lucide/scale';
  import type { Ruleset } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import type { Outlier } from './television.ts';

  const { hash, ruleset }: { hash: string; ruleset: Ruleset } = $props();

  /** Null if the bots could not be loaded. */
  let outliers: readonly Outlier[] | null | undefined = $state.raw();
  let band = $state.raw({ low: 0, high: 0 });

  // Only a new ruleset starts the bots again. Its hash can arrive a moment before it does.
  const measured = $derived(ruleset);
  $effect(() => {
    const [key, played] = [untrack(() => hash), measured];
    outliers = undefined;
    const stopping = import('./television.ts').then(
      ({ BAND, findOutliers }) => {
        band = { low: BAND.low * 100, high: BAND.high * 100 };
        return findOutliers(key, played, (found) => (outliers = found));
      },
      () => void (outliers = null),
    );
    return () => void stopping.then((stop) => stop?.());
  });

  const figures = $derived(
    outliers?.map(({ name, percent }) => `${localized(name)} ${percent}%`).join(', ') ?? '',
  );
</script>

<p role="status" class={{ uneven: figures }}>
  <Scale aria-hidden="true" />
  {#if outliers === undefined}
    {m.night_band_checking()}
  {:else if outliers === null}
    {m.night_band_unknown()}
  {:else}
    {figures ? m.night_band_out({ ...band, figures }) : m.night_band_in(band)}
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
