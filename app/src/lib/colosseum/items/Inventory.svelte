<script lang="ts">
  import { GEAR_SLOTS, type View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import { takeFocus } from '#lib/solo/focus.ts';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Portrait from '../art/Portrait.svelte';
  import { GoldIcon } from '../art/symbols.ts';
  import Glossary from '../frame/Glossary.svelte';
  import HealthBar from '../frame/HealthBar.svelte';
  import Key from '../frame/Key.svelte';
  import { getSession } from '../session.svelte.ts';
  import { onHitTerm, statTerms } from '../terms.ts';
  import { itemName, RARITY_NAMES, SLOT_NAMES } from '../wording.ts';
  import ItemFace from './ItemFace.svelte';
  import ItemIcon from './ItemIcon.svelte';
  import OwnedSheet from './OwnedSheet.svelte';

  const { view, onfight }: { view: View; onfight: () => void } = $props();
  const { content } = getSession();
  const { hero } = $derived(view);

  const KEYS = '1234567890';

  let chosen: string | null = $state(null);
  const open = $derived([...view.worn, ...view.bag].find(({ item }) => item.uid === chosen));

  function sent(): void {
    chosen = null;
    if (view.scene.kind === 'battle') onfight();
  }
</script>

<div class="inventory">
  <header>
    <Portrait image={hero.image} looks={hero.looks} />
    <div>
      <h2 {@attach takeFocus}>{localized(hero.name)}</h2>
      <HealthBar hp={hero.hp} max={hero.stats.hp} />
      <p>
        {m.colosseum_stat_atk()} <b>{hero.stats.atk}</b> · {m.colosseum_stat_def()} <b>{hero.stats.def}</b>
      </p>
    </div>
  </header>

  <section class="bag">
    <h3>{m.colosseum_bag({ count: view.bag.length, size: view.bagSize })}</h3>
    <ul>
      {#each view.bag as { item, sellPrice }, position (item.uid)}
        <li>
          <button
            onclick={() => (chosen = item.uid)}
            aria-keyshortcuts={KEYS[position]}
            title={RARITY_NAMES[item.rarity]()}
          >
            <ItemIcon {item} /><span>{itemName(item)}</span><i><Key key={KEYS[position]} /></i>
            {#if view.scene.kind === 'shop'}
              <b><GoldIcon role="img" aria-label={m.colosseum_gold()} />{sellPrice}</b>
            {/if}
          </button>
        </li>
      {/each}
      {#each { length: Math.max(0, view.bagSize - view.bag.length) }, index (index)}
        <li class="free" aria-hidden="true"></li>
      {/each}
    </ul>
  </section>

  <section class="worn">
    <h3>{m.colosseum_equipped()}</h3>
    {#each GEAR_SLOTS as slot (slot)}
      {const entry = $derived(view.worn.find(({ item }) => item.slot === slot))}
      {#if entry}
        <button onclick={() => (chosen = entry.item.uid)}><ItemFace {entry} /></button>
      {:else}
        <p>{SLOT_NAMES[slot]()} · {m.colosseum_empty_slot()}</p>
      {/if}
    {/each}
  </section>

  <section class="stats">
    <h3>{m.colosseum_stats()}</h3>
    <Glossary
      terms={[...statTerms(content, hero.stats), ...hero.onHit.map((status) => onHitTerm(content, status))]}
    />
  </section>
</div>

{#if open}<OwnedSheet entry={open} {view} onclose={() => (chosen = null)} onsent={sent} />{/if}

<style>
  .inventory {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: var(--space-2) var(--space-3) var(--space-4);
  }
  header {
    display: grid;
    grid-template-columns: 6rem 1fr;
    align-items: center;
    gap: var(--space-3);
  }
  header div,
  section {
    display: grid;
    align-content: start;
    gap: var(--space-2);
  }
  h3 {
    color: var(--accent);
    font-size: var(--text-md);
  }
  button {
    display: flex;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
  .worn p,
  .free {
    padding: var(--space-3);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .bag ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.375rem;
  }
  .bag button {
    flex-direction: column;
    align-items: center;
    gap: 0.125rem;
    width: 100%;
    height: 100%;
    padding: var(--space-1) 0.125rem;
    font-size: 0.6875rem;
    line-height: 1.25;
  }
  .bag b {
    display: flex;
    margin-top: auto;
    color: var(--accent);
  }
  @media (min-width: 60rem) {
    .inventory {
      grid-template: auto 1fr / repeat(3, minmax(0, 1fr));
      gap: var(--space-4) var(--space-5);
      padding: var(--space-5);
    }
    header {
      grid-template-columns: 9rem 1fr;
    }
    .stats {
      grid-area: 2 / 1;
    }
    .worn {
      grid-area: 1 / 2 / 3;
    }
    .bag {
      grid-area: 1 / 3 / 3;
    }
    .free {
      min-height: 5rem;
    }
  }
  li {
    position: relative;
  }
  i {
    position: absolute;
    top: var(--space-1);
    left: var(--space-1);
    color: var(--ink-soft);
    font-style: normal;
    line-height: 1;
  }
</style>
