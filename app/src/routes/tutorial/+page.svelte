<script lang="ts">
  import { goto } from '$app/navigation';
  import rolesCsv from '@food-chain/rules-engine/content/food-chain/roles.js';
  import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';
  import GameScreen from '#lib/food-chain/table/GameScreen.svelte';
  import { m } from '#lib/paraglide/messages.js';
  import Guide from '#lib/food-chain/learn/tutorial/Guide.svelte';
  import { Tutorial } from '#lib/food-chain/learn/tutorial/tutorial.svelte.ts';
  import Welcome from '#lib/food-chain/learn/tutorial/Welcome.svelte';
  import Button from '#lib/ui/Button.svelte';

  // The script needs its own cast, so it plays the rulebook's game whatever the designers have published.
  const rulebook = defaultRuleset(rolesCsv);
  let tutorial: Tutorial | undefined = $state.raw();
</script>

{#if tutorial}
  {const link = $derived(tutorial)}
  {#key link.retries}
    <GameScreen {link} onleft={() => goto('/')}>
      {#snippet guide()}<Guide tutorial={link} />{/snippet}
      {#snippet afterwards()}
        <Button href="/rules">{m.learn_rules()}</Button>
        <Button variant="primary" href="/">{m.learn_tutorial_play()}</Button>
      {/snippet}
    </GameScreen>
  {/key}
{:else}
  <Welcome roles={rulebook.roles} onbegin={() => (tutorial = new Tutorial(rulebook))} />
{/if}
