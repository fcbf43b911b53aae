<script lang="ts">
  import type { PlayerSummary } from '@food-chain/rules-engine/calls';
  import Paw from '~icons/lucide/paw-print';
  import { m } from '#lib/paraglide/messages.js';

  const { player }: { player: PlayerSummary } = $props();
</script>

<div>
  <span><Paw aria-hidden="true" /></span>
  <p><strong>{player.name ?? m.account_unnamed()}</strong> {m.account_games({ count: player.games })}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }
  span {
    display: grid;
    padding: var(--space-3);
    border-radius: 50%;
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    color: var(--accent);
    font-size: var(--text-lg);
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  strong {
    display: block;
    color: var(--ink);
    font-size: var(--text-lg);
    line-height: 1.25;
  }
</style>
