<!-- @component What the council makes of the Director's debts, if there are any. -->
<script lang="ts">
  import type { DirectorateView } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';

  const { view }: { view: DirectorateView } = $props();
  const { status, reprimand } = $derived(view.council);
  const COMING = {
    caution: m.ss_debt_caution_due,
    warning: m.ss_debt_warning_due,
    dismissal: m.ss_debt_dismissal_due,
  };
  const GIVEN = { caution: m.ss_debt_caution, warning: m.ss_debt_warning, dismissal: m.ss_fate_dismissal };
</script>

{#if reprimand !== 'none'}
  <p class="bad">{(status === 'outlook' ? COMING : GIVEN)[reprimand]({ count: view.bankruptcy.counter })}</p>
{/if}

<style>
  p {
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.35;
  }
</style>
