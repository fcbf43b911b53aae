<!-- @component A run in progress: the road above, three tabs below, and the current one between. -->
<script lang="ts">
  import type { Run, View } from '@food-chain/rules-engine/colosseum';
  import Bag from '~icons/game-icons/swap-bag';
  import Cog from '~icons/lucide/settings';
  import { m } from '#lib/paraglide/messages.js';
  import { rescueFocus } from '#lib/solo/focus.ts';
  import { STAGE_ICONS } from '../art/symbols.ts';
  import Battle from '../battle/Battle.svelte';
  import Inventory from '../items/Inventory.svelte';
  import Rest from '../scenes/Rest.svelte';
  import Reward from '../scenes/Reward.svelte';
  import Shop from '../scenes/Shop.svelte';
  import { getSession } from '../session.svelte.ts';
  import { STAGE_NAMES } from '../wording.ts';
  import Key from './Key.svelte';
  import Road from './Road.svelte';
  import RunSettings from './RunSettings.svelte';

  const { run, view, onmenu }: { run: Run; view: View; onmenu: () => void } = $props();
  const session = getSession();

  let tab: 'stage' | 'inventory' | 'settings' = $state('stage');
  const kind = $derived(view.road[0] ?? 'battle');
  const tabs = $derived([
    { id: 'stage', key: 'A', icon: STAGE_ICONS[kind], name: STAGE_NAMES[kind]() },
    { id: 'inventory', key: 'I', icon: Bag, name: m.colosseum_inventory() },
    { id: 'settings', key: 'O', icon: Cog, name: m.colosseum_settings() },
  ] as const);
  const openBag = (): void => void (tab = 'inventory');

  $effect(() => view && rescueFocus());
</script>

<div class="play">
  <Road {view} />
  {#key `${tab} ${view.stage} ${view.scene.kind}`}
    <div class="tab">
      {#if tab === 'inventory'}
        <Inventory {view} onfight={() => (tab = 'stage')} />
      {:else if tab === 'settings'}
        <RunSettings {run} {onmenu} />
      {:else if session.battle}
        <Battle {view} battle={session.battle} />
      {:else if view.scene.kind === 'reward'}
        <Reward {view} scene={view.scene} {openBag} />
      {:else if view.scene.kind === 'shop'}
        <Shop {view} scene={view.scene} {openBag} />
      {:else if view.scene.kind === 'rest'}
        <Rest {view} scene={view.scene} />
      {/if}
    </div>
  {/key}
  <nav aria-label={m.colosseum_tabs()}>
    {#each tabs as entry (entry.id)}
      <button aria-current={tab === entry.id} aria-keyshortcuts={entry.key} onclick={() => (tab = entry.id)}>
        <entry.icon aria-hidden="true" />{entry.name}<Key key={entry.key} />
      </button>
    {/each}
  </nav>
</div>

<style>
  .play {
    display: grid;
    flex: 1 1 0;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: min(100%, 80rem);
    min-height: 20rem;
    margin-inline: auto;
  }
  .tab {
    position: relative;
    overflow-y: auto;
    animation: appear 240ms;
  }
  nav {
    display: flex;
    justify-content: center;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
  }
  button {
    display: flex;
    flex: 0 1 14rem;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 3rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 650;
    outline-offset: -3px;
  }
  [aria-current='true'] {
    background: linear-gradient(#eeb55226, transparent);
    box-shadow: inset 0 2px var(--accent);
    color: var(--accent);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
