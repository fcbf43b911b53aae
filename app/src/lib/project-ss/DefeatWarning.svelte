<!-- @component Warns that an action would end the run in defeat, at once or as the council closes. -->
<script lang="ts">
  import type { Offer } from '@food-chain/rules-engine/project-ss';
  import Skull from '~icons/lucide/skull';
  import { m } from '#lib/paraglide/messages.js';
  import { defeatIn } from './defeat.ts';
  import { FATES } from './wording.ts';

  const { offer }: { offer: Offer<unknown> } = $props();
  const defeat = $derived(defeatIn(offer));
</script>

{#if defeat}
  {const warning = $derived(offer.fate ? m.ss_fatal : m.ss_fatal_at_council)}
  <strong><Skull aria-hidden="true" />{warning({ fate: FATES[defeat]() })}</strong>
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
