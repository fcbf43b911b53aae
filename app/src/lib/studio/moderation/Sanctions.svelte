<script lang="ts">
  import { LIST_SANCTIONS, type Sanctioned } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import Paged from '../Paged.svelte';
  import type { TabProps } from '../tabs.ts';
  import InForce from './InForce.svelte';
  import Summary from './Summary.svelte';

  const { server }: TabProps = $props();
</script>

<section>
  <Paged
    read={(after: string | null) => server(LIST_SANCTIONS, { after })}
    empty={m.moderation_no_sanctions()}
    more={m.moderation_more()}
  >
    {#snippet children({ uid, sanctions, report }: Sanctioned)}
      <code>{uid}</code>
      {#each sanctions as sanction (sanction.id)}<InForce {uid} {sanction} {server} />{/each}
      {#if report}<Summary {report} />{/if}
    {/snippet}
  </Paged>
</section>

<style>
  section {
    max-width: 48rem;
  }
  code {
    color: var(--ink-soft);
  }
</style>
