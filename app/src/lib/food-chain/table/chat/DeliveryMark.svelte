<!-- @component Marks a line of the player's own that nobody else has seen. -->
<script lang="ts">
  import Alert from '~icons/lucide/circle-alert';
  import Clock from '~icons/lucide/clock';
  import { m } from '#lib/paraglide/messages.js';
  import type { Delivery } from '../link.ts';

  const { delivery }: { delivery: Delivery } = $props();
</script>

{#if delivery === 'waiting'}
  <small class="waiting"><Clock aria-hidden="true" /> {m.common_delivery_waiting()}</small>
{:else if delivery === 'unsent'}
  <small class="unsent"><Alert aria-hidden="true" /> {m.common_delivery_unsent()}</small>
{/if}

<style>
  small {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  small :global(svg) {
    vertical-align: -0.2em;
  }
  .waiting {
    color: var(--ink-soft);
    /* Most lines arrive before their wait is worth a word. */
    animation: wait 500ms step-end;
  }
  .unsent {
    color: var(--danger);
    font-weight: 650;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
