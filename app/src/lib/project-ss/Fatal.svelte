<!-- @component Warns that an action would end the run in defeat, at once or as the council closes. -->
<script lang="ts">
  import type { Offer } from '@food-chain/rules-engine/project-ss';
  import Skull from '~icons/lucide/skull';
  import { m } from '#lib/paraglide/messages.js';
  import { FATES } from './wording.ts';

  const { offer }: { offer: Offer<unknown> } = $props();
  const { fate, fateAtCouncil } = $derived(offer);
</script>

{#if fate && fate !== 'survival'}
  <strong><Skull aria-hidden="true" />{m.ss_fatal({ fate: FATES[fate]() })}</strong>
{:else if fateAtCouncil}
  <strong><Skull aria-hidden="true" />{m.ss_fatal_at_council({ fate: FATES[fateAtCouncil]() })}</strong>
{/if}

<style>
  strong {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--space-2);
    border-radius: 2px;
    background: var(--seal);
    color: #fff;
    font-size: var(--text-xs);
    line-height: 1.3;
    text-align: start;
  }
</style>
