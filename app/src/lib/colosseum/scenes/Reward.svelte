<script lang="ts">
  import type { SceneView, View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import HeroInArena from '../art/HeroInArena.svelte';
  import { GoldIcon } from '../art/symbols.ts';
  import CommandButton from '../frame/CommandButton.svelte';
  import ItemCard from '../items/ItemCard.svelte';
  import OfferSheet from '../items/OfferSheet.svelte';
  import BetweenFights from './BetweenFights.svelte';

  interface Props {
    view: View;
    scene: Extract<SceneView, { kind: 'reward' }>;
    openBag: () => void;
  }

  const { view, scene, openBag }: Props = $props();
  let chosen: string | null = $state(null);
  const open = $derived(scene.choices.find(({ item }) => item.uid === chosen));
  const line = $derived(
    scene.heal > 0 ? m.colosseum_reward_prompt(scene) : m.colosseum_reward_prompt_unhurt(),
  );
</script>

<BetweenFights {view} title={m.colosseum_won()} {line}>
  {#snippet picture()}
    <HeroInArena tier={view.tier} image={view.hero.image} looks={view.hero.looks} />
    <p>
      <GoldIcon aria-hidden="true" />{m.colosseum_won_gold(scene)}
      {#if scene.tips > 0}+ {m.colosseum_won_tips({ gold: scene.tips })}{/if}
    </p>
  {/snippet}
  {#each scene.choices as entry, position (entry.item.uid)}
    <ItemCard {entry} {position} onclick={() => (chosen = entry.item.uid)} />
  {/each}
  {#snippet footer()}
    <CommandButton command={{ type: 'skip' }} key="N">
      {m.colosseum_skip({ heal: scene.skipHeal })}
    </CommandButton>
  {/snippet}
</BetweenFights>

{#if open}<OfferSheet type="take" entry={open} {view} onclose={() => (chosen = null)} {openBag} />{/if}

<style>
  p {
    position: absolute;
    top: 0;
    left: 50%;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-3) var(--space-1);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--ground);
    color: var(--accent);
    font-size: var(--text-sm);
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
  }
</style>
