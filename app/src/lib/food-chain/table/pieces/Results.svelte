<!-- @component The reveal: every seat's card turns over, the winners' first. -->
<script lang="ts">
  import { roleOf, type PublicView, type Seat, type Standing } from '@food-chain/rules-engine/food-chain';
  import Skull from '~icons/lucide/skull';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { HABITATS } from '../habitats.ts';
  import { describeFate, nicknameAt } from '../words/events.ts';

  interface Props {
    view: PublicView;
    results: readonly Standing[];
    names: readonly (string | null)[] | null;
    me?: Seat;
    onpick?: (seat: Seat) => void;
  }

  const { view, results, names, me, onpick }: Props = $props();
  const winners = $derived(results.filter(({ won }) => won));
  const others = $derived(results.filter(({ won }) => !won));
</script>

{#snippet face(standing: Standing)}
  {const role = $derived(roleOf(view, standing.role))}
  {const realName = $derived(names?.[standing.seat - 1])}
  <span class="drawing" style:color={HABITATS[role.home].colour}>
    <AnimalIcon icon={role.icon} size="var(--drawing)" />
  </span>
  <strong>{localized(role.name)}</strong>
  <span class={['who', { mine: standing.seat === me }]}>{nicknameAt(view, standing.seat)}</span>
  {#if realName}<bdi class="who">{realName}</bdi>{/if}
  {#if standing.death}<span class="fate" aria-hidden="true"><Skull />{standing.death.round}</span>{/if}
  <span class="visually-hidden">{describeFate(standing)}</span>
  {#if standing.bot || standing.left}
    <span class="tag">{standing.bot ? m.table_results_bot() : m.table_results_left()}</span>
  {/if}
{/snippet}

{#snippet group(label: string, standings: readonly Standing[], turnedBefore: number)}
  <h3>{label}</h3>
  <ul aria-label={label}>
    {#each standings as standing, index (standing.seat)}
      <li class={{ won: standing.won }} style:animation-delay="{300 + (turnedBefore + index) * 110}ms">
        {#if onpick}
          <button type="button" class="card" onclick={() => onpick(standing.seat)}>
            {@render face(standing)}
          </button>
        {:else}
          <div class="card">{@render face(standing)}</div>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div class="results">
  {#if winners.length > 0}
    {@render group(m.table_results_winners(), winners, 0)}
  {:else}
    <p>{m.table_results_nobody()}</p>
  {/if}
  {#if others.length > 0}{@render group(m.table_results_others(), others, winners.length)}{/if}
</div>

<style>
  .results {
    --drawing: 1.75rem;
    --card: 4rem;

    display: grid;
    gap: var(--space-1);
    font-size: 0.6875rem;
    text-align: center;
  }
  h3 {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em;
    margin: 0 0 0.3em;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    width: var(--card);
    animation: turn 450ms var(--ease) backwards;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    padding: 1.15em 0 0.35em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #0c1518;
    line-height: 1.3;
  }
  .won .card {
    border-color: var(--accent);
    background: #2b2411;
    box-shadow: 0 0 1.25rem -0.25rem rgb(244 197 96 / 0.5);
  }
  .drawing {
    display: flex;
  }
  strong,
  .who {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who {
    color: var(--ink-soft);
  }
  .mine {
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .fate,
  .tag {
    position: absolute;
    top: 0.2em;
    display: flex;
    align-items: center;
    font-size: 0.9em;
  }
  .fate {
    left: 0.35em;
    color: var(--danger);
  }
  .tag {
    right: 0.45em;
    color: var(--ink-soft);
  }
  @container table (min-width: 48rem) {
    .results {
      --drawing: 3.25rem;
      --card: 5.5rem;

      gap: var(--space-2);
      font-size: var(--text-sm);
    }
  }
  @keyframes turn {
    from {
      transform: perspective(20rem) rotateY(90deg);
    }
  }
</style>
