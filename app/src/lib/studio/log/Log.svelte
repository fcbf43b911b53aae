<script lang="ts">
  import { READ_STAFF_LOG } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import Paged from '../Paged.svelte';
  import type { TabProps } from '../tabs.ts';
  import When from '../When.svelte';
  import { describeAction } from './actions.ts';

  const { server }: TabProps = $props();
</script>

<section>
  <p class="soft">{m.studio_log_lead()}</p>
  <Paged read={(after: string | null) => server(READ_STAFF_LOG, { after })} empty={m.studio_log_empty()}>
    {#snippet children({ name, action, target, detail, at })}
      <p><b>{describeAction(action)}</b> <bdi>{target}</bdi></p>
      {#if detail}<p class="detail">{detail}</p>{/if}
      <p class="soft"><bdi>{name}</bdi> · <When {at} /></p>
    {/snippet}
  </Paged>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 48rem;
  }
  .detail {
    white-space: pre-line;
  }
  .soft {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
</style>
