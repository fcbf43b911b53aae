<script lang="ts">
  import { BUILD_TAGS, type MysteriesView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import Counter from '../Counter.svelte';
  import Reward from './Reward.svelte';

  const { view }: { view: MysteriesView } = $props();
</script>

<h3>{m.ss_assets()}</h3>
{#each view.solved as { id, asset, yields, synergy, suspended } (id)}
  <div class="slip">
    <Reward {asset} {yields} />
    {#if suspended}<b class="small bad">{m.ss_suspended()}</b>{/if}
    {#if synergy}<b class="small good">{m.ss_synergy()}</b>{/if}
  </div>
{:else}
  <p class="small">{m.ss_no_assets()}</p>
{/each}
<p class="small">{m.ss_lifetime({ count: view.synergyAt })}</p>
<div class="tags">
  {#each BUILD_TAGS as stat (stat)}<Counter {stat} value={view.lifetime[stat]} />{/each}
</div>

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }
</style>
