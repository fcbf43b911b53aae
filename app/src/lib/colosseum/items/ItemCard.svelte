<!-- @component An item on offer, with what it would change. -->
<script lang="ts">
  import type { ItemView } from '@food-chain/rules-engine/colosseum';
  import type { Snippet } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Key from '../frame/Key.svelte';
  import { getSession } from '../session.svelte.ts';
  import Changes from './Changes.svelte';
  import ItemFace from './ItemFace.svelte';

  interface Props {
    entry: ItemView;
    position: number;
    onclick: () => void;
    change?: string;
    disabled?: boolean;
    corner?: Snippet;
  }

  const { entry, position, onclick, change = m.colosseum_if_equipped(), disabled, corner }: Props = $props();
  const session = getSession();
  const key = $derived(String(position + 1));
</script>

<button
  data-rarity={entry.item.rarity}
  style:animation-delay="{position * 60}ms"
  class={{ gone: disabled }}
  aria-haspopup="dialog"
  aria-keyshortcuts={key}
  aria-disabled={disabled || session.busy}
  onclick={() => disabled || session.busy || onclick()}
>
  <ItemFace {entry}>
    {#if entry.comparison && !disabled}<Changes label={change} comparison={entry.comparison} />{/if}
  </ItemFace>
  <span class="corner">{@render corner?.()}<Key {key} /></span>
</button>

<style>
  button {
    --corner: 4rem;
    position: relative;
    display: flex;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    border: 1px solid color-mix(in srgb, var(--rarity) 35%, var(--surface));
    border-radius: var(--radius-lg);
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--rarity) 12%, var(--surface)),
      var(--surface) 60%
    );
    animation: deal 260ms var(--ease) backwards;
  }
  @media (hover: hover) {
    button:hover:enabled {
      border-color: var(--rarity);
    }
  }
  button.gone {
    opacity: 0.45;
  }
  .corner {
    position: absolute;
    top: var(--space-2);
    right: var(--space-3);
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(0.75rem);
    }
  }
</style>
