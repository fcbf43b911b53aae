<script lang="ts">
  import Wifi from '~icons/lucide/wifi';
  import WifiOff from '~icons/lucide/wifi-off';
  import { m } from '#lib/paraglide/messages.js';
  import type { Connection } from '../link.ts';

  const { connection }: { connection: Connection } = $props();
  const WORDS = {
    live: m.table_connection_live,
    behind: m.table_connection_behind,
    offline: m.table_connection_offline,
  };
</script>

<div class={connection} role="status" title={WORDS[connection]()}>
  {#if connection === 'live'}<Wifi aria-hidden="true" />{:else}<WifiOff aria-hidden="true" />{/if}
  <span class={connection === 'live' ? 'visually-hidden' : 'banner'}>{WORDS[connection]()}</span>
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
  .offline {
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
