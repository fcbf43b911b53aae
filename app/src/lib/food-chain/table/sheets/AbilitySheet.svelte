<!-- @component The one picker for every ability. The engine says what kind of thing each ability picks. -->
<script lang="ts">
  import { required } from '@food-chain/rules-engine/core';
  import { abilityOf, roleOf, type AbilityId, type Choice } from '@food-chain/rules-engine/food-chain';
  import { describeChoice, wordsOf } from '#lib/food-chain/abilities.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import RolePicker from '../pieces/RolePicker.svelte';
  import { getPlay } from '../play.svelte.ts';
  import Players from '../stage/Players.svelte';
  import { namingAt } from '../words/events.ts';
  import PairPicker from './PairPicker.svelte';

  const { ability }: { ability: AbilityId } = $props();
  const play = getPlay();
  const { view } = $derived(play);

  const words = $derived(required(wordsOf(ability).action, 'words for an action'));
  const picks = $derived(abilityOf(ability).action?.picks);
  const choices = $derived(view.legal.use[ability] ?? []);
  const chosen = $derived(words.chosen(view.me.abilities[ability]));
  const onpick = (choice: Choice): unknown => play.act({ type: 'use', ability, choice });
</script>

<Sheet title={words.title()} onclose={() => (play.sheet = null)}>
  <p>{words.hint()}</p>
  {#if picks === 'other-animal'}
    <RolePicker
      label={words.title()}
      roles={choices.map((id) => roleOf(view, String(id)))}
      chosen={String(chosen)}
      {onpick}
    />
  {:else if picks === 'other-player'}
    <Players seats={choices.map(Number)} {onpick} />
  {:else if picks === 'two-other-players'}
    <PairPicker seats={choices.flat().map(Number)} chosen={[chosen].flat().map(Number)} {onpick} />
  {:else}
    {#each choices as choice (choice)}
      <Button variant={choice === chosen ? undefined : 'primary'} onclick={() => onpick(choice)}>
        {describeChoice(choice, namingAt(view))}
      </Button>
    {/each}
  {/if}
</Sheet>
