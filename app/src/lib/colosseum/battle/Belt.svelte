<!-- @component The consumables in the bag, one button for each kind. -->
<script lang="ts">
  import type { ItemView, View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import Key from '../frame/Key.svelte';
  import ItemIcon from '../items/ItemIcon.svelte';
  import ItemSheet from '../items/ItemSheet.svelte';
  import CommandButton from '../frame/CommandButton.svelte';
  import { itemName } from '../wording.ts';

  const { view }: { view: View } = $props();

  const KEYS = '4567890';
  const consumables = $derived(view.bag.filter(({ item }) => item.slot === 'consumable'));
  const alike = ({ item }: ItemView): ItemView[] =>
    consumables.filter((other) => other.item.template === item.template);
  const kinds = $derived(consumables.filter((entry) => alike(entry)[0] === entry));

  let chosen: string | null = $state(null);
  const open = $derived(consumables.find(({ item }) => item.uid === chosen));
  const close = (): void => void (chosen = null);
</script>

<ul aria-label={m.colosseum_consumables()}>
  {#each kinds as entry, index (entry.item.template)}
    <li>
      <button
        aria-label="{itemName(entry.item)} ×{alike(entry).length}"
        title={itemName(entry.item)}
        aria-keyshortcuts={KEYS[index]}
        onclick={() => (chosen = entry.item.uid)}
      >
        <ItemIcon item={entry.item} /><b>{alike(entry).length}</b><Key key={KEYS[index]} />
      </button>
    </li>
  {/each}
</ul>

{#if open}
  <ItemSheet entry={open} {view} onclose={close}>
    <CommandButton command={{ type: 'use', item: open.item.uid }} key="U" variant="primary" onsent={close}>
      {m.colosseum_use()}
    </CommandButton>
  </ItemSheet>
{/if}

<style>
  ul {
    display: flex;
    gap: var(--space-1);
    overflow-x: auto;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
  }
  b {
    position: absolute;
    bottom: 1px;
    left: 1px;
    padding-inline: var(--space-1);
    border-radius: 0 0.25rem 0 var(--radius);
    background: var(--ground);
    font-size: var(--text-xs);
  }
</style>
