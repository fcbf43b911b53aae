<script lang="ts">
  import type { Item } from '@food-chain/rules-engine/colosseum';
  import Unknown from '~icons/game-icons/swap-bag';
  import { ITEM_ICONS } from '../art/item-icons.ts';

  const { item }: { item: Item } = $props();
  const Icon = $derived(ITEM_ICONS[item.icon] ?? Unknown);
</script>

<span data-rarity={item.rarity}><Icon aria-hidden="true" /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--icon, var(--touch));
    aspect-ratio: 1;
    border: 1px solid color-mix(in srgb, var(--rarity) 60%, transparent);
    border-radius: var(--radius);
    background: radial-gradient(color-mix(in srgb, var(--rarity) 28%, #1b0e09), #1b0e09 85%);
    color: var(--rarity);
    font-size: calc(var(--icon, var(--touch)) * 0.6);
  }
  [data-rarity='legendary'],
  [data-rarity='unique'] {
    box-shadow: 0 0 0.75rem -0.125rem var(--rarity);
  }
</style>
