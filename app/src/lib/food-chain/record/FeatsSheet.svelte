<!-- @component One animal's three feats, and how often each has been earned. -->
<script lang="ts">
  import type { AnimalRecord } from '@food-chain/rules-engine/food-chain/record';
  import Medal from '~icons/lucide/medal';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { describeFeat } from './feat-words.ts';

  const { animal, onclose }: { animal: AnimalRecord; onclose: () => void } = $props();
</script>

<Sheet title={localized(animal.name)} {onclose}>
  <p class="tally">
    <AnimalIcon icon={animal.icon} size="4rem" />
    {animal.games > 0 ? m.learn_history_tally(animal) : m.learn_history_unplayed()}
  </p>
  <ul aria-label={m.record_feats()}>
    {#each animal.feats as feat (feat.kind)}
      {const { title, how } = $derived(describeFeat(feat))}
      {const count = $derived(animal.earned[feat.kind])}
      <li class={{ earned: count }}>
        <Medal aria-hidden="true" />
        <p><b>{title}</b>{how}</p>
        <small>{count ? m.record_feat_times({ count }) : m.record_feat_not_yet()}</small>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  .tally,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }
  li {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--ink-soft);
  }
  .earned {
    border-color: var(--accent);
    background: #2b2411;
    color: var(--accent);
  }
  li p {
    flex: 1;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    line-height: 1.35;
  }
  b {
    display: block;
    color: var(--ink);
    font-size: var(--text-md);
  }
</style>
