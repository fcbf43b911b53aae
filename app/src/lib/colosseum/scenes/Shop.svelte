<script lang="ts">
  import type { SceneView, View } from '@food-chain/rules-engine/colosseum';
  import Lock from '~icons/lucide/lock';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { GoldIcon } from '../art/symbols.ts';
  import BackRoom from '../art/BackRoom.svelte';
  import CommandButton from '../frame/CommandButton.svelte';
  import ItemCard from '../items/ItemCard.svelte';
  import OfferSheet from '../items/OfferSheet.svelte';
  import { getSession } from '../session.svelte.ts';
  import BetweenFights from './BetweenFights.svelte';

  interface Props {
    view: View;
    scene: Extract<SceneView, { kind: 'shop' }>;
    openBag: () => void;
  }

  const { view, scene, openBag }: Props = $props();
  const session = getSession();
  let chosen: string | null = $state(null);
  const open = $derived(scene.stock.find(({ item }) => item.uid === chosen));
</script>

<BetweenFights {view} title={m.colosseum_shop_title()} line={m.colosseum_shop_line()}>
  {#snippet picture()}<BackRoom place="shop" image={view.hero.image} looks={view.hero.looks} />{/snippet}
  {#each scene.stock as entry, position (entry.item.uid)}
    {const dear = $derived(
      session.refusal({ type: 'buy', item: entry.item.uid, equip: false }) === 'too-poor',
    )}
    <ItemCard {entry} {position} disabled={entry.sold} onclick={() => (chosen = entry.item.uid)}>
      {#snippet corner()}
        <b class={{ dear }} title={dear ? m.colosseum_refusal_too_poor() : undefined}>
          {#if entry.sold}
            {m.colosseum_sold()}
          {:else}
            {#if dear}<Lock role="img" aria-label={m.colosseum_refusal_too_poor()} />{/if}
            <GoldIcon role="img" aria-label={m.colosseum_gold()} />{entry.item.price}
          {/if}
        </b>
      {/snippet}
    </ItemCard>
  {/each}
  {#snippet footer()}
    <Button onclick={openBag}>{m.colosseum_sell_items()}</Button>
    <CommandButton command={{ type: 'restock' }} key="R">
      {m.colosseum_restock()}<b>
        <GoldIcon role="img" aria-label={m.colosseum_gold()} />{scene.restockPrice}
      </b>
    </CommandButton>
    <CommandButton command={{ type: 'leave' }} key="N" variant="primary">{m.colosseum_leave()}</CommandButton>
  {/snippet}
</BetweenFights>

{#if open}<OfferSheet type="buy" entry={open} {view} onclose={() => (chosen = null)} {openBag} />{/if}

<style>
  b {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    color: var(--accent);
    font-size: var(--text-sm);
  }
  .dear {
    color: var(--danger);
  }
</style>
