<!-- @component The animals of the room's next game, and the way to its whole rules. -->
<script lang="ts">
  import Book from '~icons/lucide/book-open';
  import { withSettings, type Cast, type Ruleset } from '@food-chain/rules-engine/food-chain';
  import { roomSettings, type RoomOptions } from '@food-chain/rules-engine/lobby';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Sheet from '#lib/ui/Sheet.svelte';

  const {
    cast,
    ruleset,
    options,
  }: { cast: Cast; ruleset: Ruleset | null | undefined; options: RoomOptions } = $props();
  const closed = $derived(ruleset?.settings.closed ?? []);
  let showingRules = $state(false);
</script>

<section aria-label={m.night_cast()}>
  <header>
    <h2>
      {localized(cast.name)}
      {#if ruleset}
        <small>
          {m.night_cast_size({ seats: cast.seats, rounds: ruleset.settings.rounds })}
          {#if closed.length > 0}· {m.night_cast_closed({
              areas: closed.map((area) => HABITATS[area].name()).join(', '),
            })}{/if}
        </small>
      {/if}
    </h2>
    <Button variant="quiet" disabled={!ruleset} onclick={() => (showingRules = true)}>
      <Book aria-hidden="true" />{m.night_cast_rules()}
    </Button>
  </header>
  <ul>
    {#each byRank(ruleset?.roles ?? []) as role (role.id)}
      <li style:color="var(--{role.home})">
        <AnimalIcon icon={role.icon} size="2.5rem" /><span>{localized(role.name)}</span>
      </li>
    {/each}
  </ul>
</section>

{#if showingRules && ruleset}
  {const { roles, settings } = $derived(withSettings(ruleset, roomSettings(options, ruleset.settings)))}
  <Sheet title={localized(cast.name)} onclose={() => (showingRules = false)}>
    {#await import('#lib/food-chain/learn/rules/Rulebook.svelte')}
      <p role="status">{m.common_loading()}</p>
    {:then { default: Rulebook }}
      <Rulebook table={{ roles, rules: settings }} {settings} />
    {:catch}
      <p role="alert">{m.lobby_problem_offline()}</p>
    {/await}
  </Sheet>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-sm);
  }
  header > :global(.button) {
    flex: none;
  }
  h2 {
    font-size: var(--text-md);
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 500;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) 0;
    min-height: 3.6rem;
    margin: var(--space-1) 0 0;
    padding: 0;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    min-width: 3.125rem;
    padding-inline: 2px;
  }
  span {
    color: var(--ink);
    font-size: 0.6875rem;
  }
</style>
