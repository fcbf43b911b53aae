<!-- @component A reward or a ware, with the ways to come by it, or the reason why there are none. -->
<script lang="ts">
  import type { ItemView, View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import CommandButton from '../frame/CommandButton.svelte';
  import { getSession } from '../session.svelte.ts';
  import { REFUSALS } from '../wording.ts';
  import ItemSheet from './ItemSheet.svelte';

  interface Props {
    type: 'take' | 'buy';
    entry: ItemView;
    view: View;
    onclose: () => void;
    openBag: () => void;
  }

  const { type, entry, view, onclose, openBag }: Props = $props();
  const session = getSession();

  const command = $derived({ type, item: entry.item.uid, equip: false });
  const refusal = $derived(session.refusal(command));
  const wearable = $derived(entry.item.slot !== 'consumable');
  const gold = $derived(entry.item.price);
</script>

<ItemSheet {entry} {view} {onclose}>
  {#if wearable}
    <CommandButton command={{ ...command, equip: true }} key="E" variant="primary" onsent={onclose}>
      {type === 'buy' ? m.colosseum_buy_equip({ gold }) : m.colosseum_take_equip()}
    </CommandButton>
  {/if}
  <CommandButton {command} key="B" variant={wearable ? 'plain' : 'primary'} onsent={onclose}>
    {type === 'buy' ? m.colosseum_buy({ gold }) : m.colosseum_take()}
  </CommandButton>
  {#if refusal}<p>{REFUSALS[refusal]()}</p>{/if}
  {#if refusal === 'bag-full'}<Button onclick={openBag}>{m.colosseum_open_bag()}</Button>{/if}
</ItemSheet>

<style>
  p {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
