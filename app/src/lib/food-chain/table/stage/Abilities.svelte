<!-- @component A button for each ability that the player can use now. -->
<script lang="ts">
  import { ABILITIES } from '@food-chain/rules-engine/food-chain';
  import { wordsOf } from '#lib/food-chain/abilities.ts';
  import Button from '#lib/ui/Button.svelte';
  import { getPlay } from '../play.svelte.ts';
  import { namingAt } from '../words/events.ts';

  const play = getPlay();
  const { me, legal } = $derived(play.view);
</script>

{#each ABILITIES as { id } (id)}
  {const { action } = $derived(wordsOf(id))}
  {#if action && legal.use[id] && !play.discreet}
    <Button onclick={() => (play.sheet = { kind: 'ability', ability: id })}>
      <action.Icon aria-hidden="true" />{action.status(me.abilities[id], namingAt(play.view))}
    </Button>
  {/if}
{/each}
