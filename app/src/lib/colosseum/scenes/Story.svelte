<!-- @component The character's story before the first fight, or its end once they have won their freedom. -->
<script lang="ts">
  import type { View } from '@food-chain/rules-engine/colosseum';
  import { m } from '#lib/paraglide/messages.js';
  import RankedResult from '#lib/solo/daily/RankedResult.svelte';
  import { takeFocus } from '#lib/solo/focus.ts';
  import { localized } from '#lib/ui/language.svelte.ts';
  import HeroInArena from '../art/HeroInArena.svelte';
  import CommandButton from '../frame/CommandButton.svelte';
  import { getSession } from '../session.svelte.ts';
  import PictureScreen from './PictureScreen.svelte';

  const { view }: { view: View } = $props();
  const session = getSession();
  const { content } = session;
  const { hero, champion } = $derived(view);

  const character = $derived(content.characters.find(({ id }) => id === hero.character));
  const paragraphs = $derived(character ? (champion ? [character.epilogue] : character.story) : []);
</script>

<PictureScreen>
  {#snippet picture()}
    <HeroInArena tier={1} image={hero.image} looks={hero.looks} mood={champion ? 'cheered' : 'waiting'} />
  {/snippet}
  <h1 {@attach takeFocus}>{champion ? m.colosseum_champion() : localized(hero.name)}</h1>
  {#each paragraphs as paragraph (paragraph)}<p>{localized(paragraph)}</p>{/each}
  {#if champion}
    <RankedResult {session} />
    <CommandButton command={{ type: 'retire' }} variant="primary">{m.colosseum_walk_free()}</CommandButton>
    <CommandButton command={{ type: 'fight-on' }}>{m.colosseum_fight_on()}</CommandButton>
  {:else}
    <p class="goal">{m.colosseum_story_goal({ stage: content.tuning.schedule.finalStage })}</p>
    <CommandButton command={{ type: 'begin' }} key="N" variant="primary">{m.colosseum_enter()}</CommandButton>
  {/if}
</PictureScreen>

<style>
  p {
    font: 0.9375rem/1.65 var(--display);
  }
  .goal {
    color: var(--accent);
    font: 600 var(--text-sm) / 1.5 var(--font);
  }
</style>
