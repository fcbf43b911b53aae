<!-- @component An item's icon, name, grade and what it does. Children go beneath those. -->
<script lang="ts">
  import { STATS, type ItemView } from '@food-chain/rules-engine/colosseum';
  import type { Snippet } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { itemName, RARITY_NAMES, SLOT_NAMES, STAT_NAMES, STATUS_NAMES, statValue } from '../wording.ts';
  import ItemIcon from './ItemIcon.svelte';

  const {
    entry,
    named = true,
    children,
  }: { entry: ItemView; named?: boolean; children?: Snippet } = $props();
  const { item } = $derived(entry);

  const grade = $derived.by(() => {
    if (item.slot === 'consumable') return [SLOT_NAMES.consumable()];
    const kind = item.kind ? [localized(item.kind)] : [];
    return [RARITY_NAMES[item.rarity](), SLOT_NAMES[item.slot](), ...kind, m.colosseum_tier(item)];
  });

  const traits = $derived.by(() => {
    if (item.slot !== 'consumable') {
      return [
        ...STATS.map(
          (stat) => item.stats[stat] && `${STAT_NAMES[stat]()} ${statValue(stat, item.stats[stat])}`,
        ),
        ...item.onHit.map((status) => m.colosseum_on_hit({ status: STATUS_NAMES[status]() })),
      ];
    }
    const { heal, armor, cleanse, gains, inflicts = [] } = item.effect;
    return [
      heal && m.colosseum_effect_heal({ percent: heal }) + (entry.heal > 0 ? ` (+${entry.heal})` : ''),
      armor && m.colosseum_effect_armor({ amount: entry.armor }),
      cleanse && m.colosseum_effect_cleanse(),
      gains && m.colosseum_effect_gains({ status: STATUS_NAMES[gains]() }),
      ...inflicts.map((status) => m.colosseum_effect_inflicts({ status: STATUS_NAMES[status]() })),
    ];
  });
</script>

<span class="face" data-rarity={item.rarity}>
  <ItemIcon {item} />
  <span class="words">
    {#if named}<b>{itemName(item)}</b>{/if}
    <small>{grade.join(' · ')}</small>
    <span class="traits">
      {#each traits.filter(Boolean) as trait (trait)}<span>{trait}</span>{/each}
    </span>
    {@render children?.()}
  </span>
</span>

<style>
  .face {
    --icon: 3.25rem;
    display: flex;
    flex: 1;
    align-items: start;
    gap: var(--space-3);
    line-height: 1.35;
    text-align: start;
  }
  .words {
    display: grid;
    flex: 1;
  }
  b {
    padding-right: var(--corner, 0);
    color: var(--rarity);
    font-family: var(--display);
  }
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .traits {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    font-size: 0.8125rem;
  }
</style>
