<!-- @component The food chain as a pyramid. Choosing an animal shows its card, and how its attack on each other ends. -->
<script lang="ts">
  import { required } from '@food-chain/rules-engine/core';
  import { judgeAttack, type PublicView, type Role, type RoleId } from '@food-chain/rules-engine/food-chain';
  import Down from '~icons/lucide/chevrons-down';
  import Equal from '~icons/lucide/equal';
  import Shield from '~icons/lucide/shield';
  import Skull from '~icons/lucide/skull';
  import Meal from '~icons/lucide/utensils';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import RoleCard from '#lib/food-chain/table/pieces/RoleCard.svelte';
  import { describeGoal, describeRank } from '#lib/food-chain/table/words/roles.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { table }: { table: Pick<PublicView, 'roles' | 'rules'> } = $props();

  const OUTCOMES = {
    kill: { Icon: Meal, words: m.table_outlook_kill },
    backfire: { Icon: Skull, words: m.table_outlook_backfire },
    nothing: { Icon: Equal, words: m.table_outlook_nothing },
  };

  let chosenId: RoleId | undefined = $state();
  const ranked = $derived(byRank(table.roles));
  const chosen = $derived(ranked.find(({ id }) => id === chosenId) ?? required(ranked[0], 'role'));
  const tiers = $derived(ranked.filter(({ rank }, index) => rank !== ranked[index - 1]?.rank));
</script>

{#snippet animal(role: Role)}
  {const outcome = $derived(role === chosen || !chosen.attacks ? null : judgeAttack(chosen, role).outcome)}
  <button
    type="button"
    style:--habitat={HABITATS[role.home].colour}
    aria-pressed={role === chosen}
    onclick={() => (chosenId = role.id)}
  >
    <span class="medal">
      <AnimalIcon icon={role.icon} size="84%" />
      {#if outcome}
        {const { Icon } = $derived(OUTCOMES[outcome])}
        <span class={['outcome', outcome]}><Icon aria-hidden="true" /></span>
      {/if}
    </span>
    <span class="name">{localized(role.name)}</span>
    {#if outcome}<span class="visually-hidden">({OUTCOMES[outcome].words()})</span>{/if}
  </button>
{/snippet}

<p class="hint">{m.learn_rules_chain_hint()}</p>
<div class="chain">
  <figure>
    <ol>
      {#each tiers as first, index (first.rank)}
        {const peers = $derived(ranked.filter(({ rank }) => rank === first.rank))}
        {const allies = $derived(peers.filter(({ allied }) => allied))}
        <li class={{ lone: peers.length === 1 }} style:--depth={(index + 1) / tiers.length}>
          {#if index > 0}<span class="eats"><Down aria-hidden="true" /></span>{/if}
          <span class="rank">{describeRank(first)}</span>
          <div class="peers">
            {#each peers.filter(({ allied }) => !allied) as role (role.id)}{@render animal(role)}{/each}
          </div>
          {#if allies.length > 0}
            <div class="peers alliance" role="group" aria-label={m.learn_rules_alliance()}>
              <span class="banner" aria-hidden="true"><Shield />{m.learn_rules_alliance()}</span>
              {#each allies as role (role.id)}{@render animal(role)}{/each}
            </div>
          {/if}
        </li>
      {/each}
    </ol>
    <figcaption>
      {#if chosen.attacks}
        <b>{m.learn_rules_chain_key({ role: localized(chosen.name) })}</b>
        {#each Object.entries(OUTCOMES) as [outcome, { Icon, words }] (outcome)}
          <span class="key">
            <span class={['outcome', outcome]}><Icon aria-hidden="true" /></span>{words()}
          </span>
        {/each}
      {:else}
        <b>{localized(chosen.name)}: {m.table_trait_peaceful()}</b>
      {/if}
    </figcaption>
  </figure>
  {#key chosen.id}<RoleCard {table} role={chosen} goal={describeGoal(table, chosen)} />{/key}
</div>

<style>
  .hint,
  figcaption {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  .chain {
    display: grid;
    align-items: center;
    gap: var(--space-5);
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.375rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-1) var(--space-2);
    width: calc(11rem + (100% - 11rem) * var(--depth));
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: color-mix(in oklab, #16382b calc(var(--depth) * 100%), #4d2418);
  }
  .eats {
    position: absolute;
    top: -0.85rem;
    display: flex;
    color: var(--ink-soft);
  }
  .rank {
    width: 100%;
    margin-top: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 700;
    text-align: center;
  }
  .lone {
    display: grid;
    grid-template-columns: 1fr 1.9rem 1fr;
    gap: 0;
  }
  .lone .eats {
    justify-self: center;
    left: calc(50% - 0.6em);
  }
  .lone .rank {
    margin: 0;
    padding-inline-end: var(--space-4);
    text-align: end;
  }
  .lone .peers {
    grid-column: 2 / 4;
    justify-content: start;
    margin-inline-start: -0.45rem;
  }
  .peers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .alliance {
    position: relative;
    margin-block: var(--space-2) var(--space-1);
    padding-top: var(--space-3);
    border: 1px dashed var(--good);
    border-radius: var(--radius);
  }
  .banner {
    position: absolute;
    top: -0.8em;
    white-space: nowrap;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    border-radius: 1em;
    background: #16382b;
    color: var(--good);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 4.3rem;
    padding: var(--space-1) 0;
    border: 0;
    background: none;
    font-size: var(--text-xs);
    font-weight: 650;
  }
  .lone button {
    flex-direction: row;
    gap: var(--space-2);
    width: auto;
    font-size: var(--text-sm);
    text-align: start;
  }
  .name {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
  .medal {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    border: 2px solid var(--habitat);
    border-radius: 50%;
    background: var(--ground);
    color: var(--habitat);
    transition: scale 150ms var(--ease);
  }
  button:hover .medal {
    scale: 1.08;
  }
  [aria-pressed='true'] .medal {
    background: var(--habitat);
    box-shadow: 0 0 1.25rem var(--habitat);
    color: var(--ground);
  }
  .outcome {
    display: grid;
    place-items: center;
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    background: var(--ink-soft);
    color: var(--ground);
    font-size: 0.6875rem;
  }
  .medal .outcome {
    position: absolute;
    top: -0.25rem;
    right: -0.5rem;
  }
  .kill {
    background: var(--good);
  }
  .backfire {
    background: var(--danger);
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-3);
  }
  b {
    width: 100%;
    color: var(--ink);
    text-align: center;
  }
  .key {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  @container rulebook (min-width: 50rem) {
    .chain {
      grid-template-columns: minmax(0, 1fr) 18rem;
    }
  }
</style>
