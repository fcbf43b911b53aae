<script lang="ts">
  import { DISPOSITIONS, type Effects } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import Counter from './Counter.svelte';

  const { stats }: { stats: Effects } = $props();
  const most = $derived(Math.max(1, ...DISPOSITIONS.map((stat) => stats[stat] ?? 0)));
</script>

<h3>{m.ss_dispositions()}</h3>
<ul>
  {#each DISPOSITIONS as stat (stat)}
    <li>
      <Counter {stat} value={stats[stat] ?? 0} /><i style:width="{(100 * (stats[stat] ?? 0)) / most}%"></i>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 8rem 1fr;
    align-items: center;
  }
  i {
    height: 0.6rem;
    background: var(--ink);
  }
</style>
