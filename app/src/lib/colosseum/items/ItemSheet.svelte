<!-- @component Everything about one item, beside what it would replace. Children are its actions. -->
<script lang="ts">
  import type { ItemView, View } from '@food-chain/rules-engine/colosseum';
  import type { Snippet } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Glossary from '../frame/Glossary.svelte';
  import { getSession } from '../session.svelte.ts';
  import { onHitTerm, statTerms, statusTerm } from '../terms.ts';
  import { itemName } from '../wording.ts';
  import Changes from './Changes.svelte';
  import ItemFace from './ItemFace.svelte';

  interface Props {
    entry: ItemView;
    view: View;
    change?: string;
    onclose: () => void;
    children: Snippet;
  }

  const { entry, view, change = m.colosseum_if_equipped(), onclose, children }: Props = $props();
  const { content } = getSession();
  const { item } = $derived(entry);

  const rival = $derived(
    view.worn.find((worn) => worn.item.slot === item.slot && worn.item.uid !== item.uid),
  );
  const terms = $derived.by(() => {
    if (item.slot === 'consumable') {
      const { gains, inflicts = [] } = item.effect;
      return [...(gains ? [gains] : []), ...inflicts].map((status) => statusTerm(content, status));
    }
    const unusual = statTerms(content, { ...item.stats, atk: 0, def: 0, hp: 0 });
    return [...unusual, ...item.onHit.map((status) => onHitTerm(content, status))];
  });
</script>

<Sheet title={itemName(item)} {onclose}>
  <ItemFace {entry} named={false} />
  {#if item.slot === 'consumable'}
    <p>{m.colosseum_consumable_help()}</p>
  {:else if item.lore}
    <p class="lore">{localized(item.lore)}</p>
  {/if}
  {#if terms.length > 0}<Glossary {terms} />{/if}
  {#if entry.comparison}
    <div class="comparison">
      {#if rival}
        <p>{m.colosseum_now_worn()}</p>
        <ItemFace entry={rival} />
      {/if}
      <Changes label={change} comparison={entry.comparison} />
    </div>
  {/if}
  <div class="actions">{@render children()}</div>
</Sheet>

<style>
  p {
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
  .lore {
    font-family: var(--display);
    font-size: var(--text-sm);
  }
  .comparison,
  .actions {
    display: grid;
    gap: var(--space-2);
  }
  .comparison {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--ground);
  }
</style>
