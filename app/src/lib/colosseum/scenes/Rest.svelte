<script lang="ts">
  import type { SceneView, View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import BackRoom from '../art/BackRoom.svelte';
  import CommandButton from '../frame/CommandButton.svelte';
  import ItemCard from '../items/ItemCard.svelte';
  import ItemSheet from '../items/ItemSheet.svelte';
  import BetweenFights from './BetweenFights.svelte';

  const { view, scene }: { view: View; scene: Extract<SceneView, { kind: 'rest' }> } = $props();
  let chosen: string | null = $state(null);
  const open = $derived(scene.honings.find(({ item }) => item.uid === chosen));
</script>

<BetweenFights {view} title={m.colosseum_rest_title()} line={m.colosseum_rest_line()}>
  {#snippet picture()}<BackRoom place="rest" image={view.hero.image} looks={view.hero.looks} />{/snippet}
  {#if scene.honings.length > 0}<h3>{m.colosseum_hone_prompt()}</h3>{/if}
  {#each scene.honings as entry, position (entry.item.uid)}
    <ItemCard {entry} {position} change={m.colosseum_if_honed()} onclick={() => (chosen = entry.item.uid)} />
  {/each}
  {#snippet footer()}
    <CommandButton command={{ type: 'rest' }} key="N" variant="primary">
      {m.colosseum_rest(scene)}
    </CommandButton>
  {/snippet}
</BetweenFights>

{#if open}
  <ItemSheet entry={open} {view} change={m.colosseum_if_honed()} onclose={() => (chosen = null)}>
    <CommandButton command={{ type: 'hone', item: open.item.uid }} key="E" variant="primary">
      {m.colosseum_hone()}
    </CommandButton>
  </ItemSheet>
{/if}

<style>
  h3 {
    font-size: var(--text-sm);
  }
</style>
