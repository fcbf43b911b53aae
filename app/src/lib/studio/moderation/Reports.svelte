<script lang="ts">
  import { LIST_REPORTS, type ReportSummary } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Paged from '../Paged.svelte';
  import type { TabProps } from '../tabs.ts';
  import Case from './Case.svelte';
  import { openCount } from './open-count.svelte.ts';
  import Summary from './Summary.svelte';

  const { item, server }: TabProps = $props();
  const isOpen = $derived(item === '');
</script>

{#if isOpen || item === 'handled'}
  <section>
    <div>
      <Button href="/studio/reports" variant={isOpen ? 'plain' : 'quiet'} aria-current={isOpen}>
        {m.moderation_open()}
        {openCount.current ?? ''}
      </Button>
      <Button href="/studio/reports/handled" variant={isOpen ? 'quiet' : 'plain'} aria-current={!isOpen}>
        {m.moderation_handled()}
      </Button>
    </div>
    {#key isOpen && `${openCount.current}`}
      <Paged
        read={(after: number | null) => server(LIST_REPORTS, { isOpen, after })}
        empty={isOpen ? m.moderation_none_open() : m.moderation_none_handled()}
        more={m.moderation_more()}
      >
        {#snippet children(report: ReportSummary)}<Summary {report} />{/snippet}
      </Paged>
    {/key}
    <p>{m.moderation_own_game()}</p>
  </section>
{:else}
  {#key item}<Case reportId={item} {server} />{/key}
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    max-width: 48rem;
  }
  div {
    display: flex;
    gap: var(--space-2);
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
