<!-- @component One of the hero's own items, with whatever can be done with it here. -->
<script lang="ts">
  import type { ItemView, View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import CommandButton from '../frame/CommandButton.svelte';
  import { getSession } from '../session.svelte.ts';
  import { REFUSALS } from '../wording.ts';
  import ItemSheet from './ItemSheet.svelte';

  interface Props {
    entry: ItemView;
    view: View;
    onclose: () => void;
    onsent: () => void;
  }

  const { entry, view, onclose, onsent }: Props = $props();
  const session = getSession();
  let discarding = $state(false);

  const item = $derived(entry.item.uid);
  const main = $derived.by(() => {
    if (entry.item.slot === 'consumable') return { type: 'use', key: 'U', name: m.colosseum_use() } as const;
    if (entry.comparison) return { type: 'equip', key: 'E', name: m.colosseum_equip() } as const;
    return { type: 'unequip', key: 'E', name: m.colosseum_unequip() } as const;
  });
  const refusal = $derived(session.refusal({ type: main.type, item }));
</script>

<ItemSheet {entry} {view} {onclose}>
  <CommandButton command={{ type: main.type, item }} key={main.key} variant="primary" {onsent}>
    {main.name}
  </CommandButton>
  {#if refusal}<p>{refusal === 'not-now' ? m.colosseum_refusal_in_battle() : REFUSALS[refusal]()}</p>{/if}
  {#if !session.refusal({ type: 'sell', item })}
    <CommandButton command={{ type: 'sell', item }} key="S" {onsent}>
      {m.colosseum_sell({ gold: entry.sellPrice })}
    </CommandButton>
  {:else if discarding}
    <CommandButton command={{ type: 'discard', item }} key="D" variant="danger" {onsent}>
      {m.colosseum_discard_confirm()}
    </CommandButton>
  {:else if !session.refusal({ type: 'discard', item })}
    <Button aria-keyshortcuts="D" onclick={() => (discarding = true)}>{m.colosseum_discard()}</Button>
  {/if}
</ItemSheet>

<style>
  p {
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
