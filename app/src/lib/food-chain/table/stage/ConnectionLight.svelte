<script lang="ts">
  import Wifi from '~icons/lucide/wifi';
  import WifiOff from '~icons/lucide/wifi-off';
  import { m } from '#lib/paraglide/messages.js';
  import type { Health } from '#lib/firebase/health.ts';

  const { health }: { health: Health } = $props();
  const WORDS = {
    live: m.table_connection_live,
    behind: m.table_connection_behind,
    offline: m.table_connection_offline,
    closed: m.common_closed,
  };
</script>

<div class={health} role="status" title={WORDS[health]()}>
  {#if health === 'live'}<Wifi aria-hidden="true" />{:else}<WifiOff aria-hidden="true" />{/if}
  <span class={health === 'live' ? 'visually-hidden' : 'banner'}>{WORDS[health]()}</span>
</div>

<style>
  div {
    display: flex;
    padding-inline: var(--space-1);
    color: var(--accent);
    font-size: var(--text-xs);
  }
  .live {
    color: var(--good);
  }
  .offline,
  .closed {
    color: var(--danger);
  }
  .banner {
    position: absolute;
    top: 3.25rem;
    left: 50%;
    z-index: 3;
    width: max-content;
    max-width: 94%;
    padding: var(--space-1) var(--space-4);
    border: 1px solid;
    border-radius: 2rem;
    background: var(--ground);
    box-shadow: var(--shadow);
    font-size: var(--text-sm);
    font-weight: 650;
    pointer-events: none;
    translate: -50%;
    /* Most gaps close before they are worth a word. */
    animation: wait 500ms step-end;
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
