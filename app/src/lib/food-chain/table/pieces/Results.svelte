<!-- @component The reveal: every seat's mask turns over to its animal, the winners' first. -->
<script lang="ts">
  import { roleOf, type PublicView, type Seat, type Standing } from '@food-chain/rules-engine/food-chain';
  import Skull from '~icons/lucide/skull';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Figure from '../figures/Figure.svelte';
  import { HABITATS } from '../habitats.ts';
  import { describeFate, nicknameAt } from '../words/events.ts';
  import SeatNumber from './SeatNumber.svelte';

  interface Props {
    view: PublicView;
    results: readonly Standing[];
    names: readonly (string | null)[] | null;
    me?: Seat;
    onpick?: (seat: Seat) => void;
  }

  const { view, results, names, me, onpick }: Props = $props();
  const isFriend = ({ seat }: Standing): number => Number(Boolean(names?.[seat - 1]));
  const friendsFirst = $derived(results.toSorted((a, b) => isFriend(b) - isFriend(a)));
  const winners = $derived(friendsFirst.filter(({ won }) => won));
  const others = $derived(friendsFirst.filter(({ won }) => !won));

  /** Rows are kept even: where five fit, six cards stand in two rows of three. */
  const columnsOf = ({ length }: readonly Standing[], most: number): number =>
    Math.ceil(length / Math.ceil(length / most));
</script>

{#snippet face(standing: Standing)}
  {const { seat } = $derived(standing)}
  {const role = $derived(roleOf(view, standing.role))}
  {const realName = $derived(names?.[seat - 1])}
  <span class="number"><SeatNumber {seat} /></span>
  <span class="drawing" style:color={HABITATS[role.home].colour}>
    <AnimalIcon icon={role.icon} size="var(--drawing)" />
  </span>
  {#if realName}<bdi class={{ mine: seat === me }}>{realName}</bdi>{/if}
  <strong>{localized(role.name)}</strong>
  <span class={['who', { mine: seat === me && !realName }]}>{nicknameAt(view, seat)}</span>
  {#if standing.death}<span class="fate" aria-hidden="true"><Skull />{standing.death.round}</span>{/if}
  <span class="visually-hidden">{describeFate(standing)}</span>
  {#if standing.bot || standing.left}
    <span class="tag">{standing.bot ? m.table_results_bot() : m.table_results_left()}</span>
  {/if}
  <span class="mask"><span><Figure {seat} /></span></span>
{/snippet}

{#snippet group(label: string, standings: readonly Standing[], turnedBefore: number)}
  <h3>{label}</h3>
  <ul aria-label={label} style:--narrow={columnsOf(standings, 5)} style:--wide={columnsOf(standings, 7)}>
    {#each standings as standing, index (standing.seat)}
      <li class={{ won: standing.won }} style:--turn-after="{150 + (turnedBefore + index) * 80}ms">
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

<div class={['results', { few: results.length <= 8 }]}>
  {#if winners.length > 0}
    {@render group(m.table_results_winners(), winners, 0)}
  {:else}
    <p>{m.table_results_nobody()}</p>
  {/if}
  {#if others.length > 0}{@render group(m.table_results_others(), others, winners.length)}{/if}
</div>

<style>
  .results {
    --drawing: 2.75rem;
    --card: 4rem;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    font-size: 0.6875rem;
    text-align: center;
  }
  .few {
    --drawing: 3.75rem;
    --card: 5.1rem;

    font-size: var(--text-xs);
  }
  h3 {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  ul {
    --columns: var(--wide);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    justify-self: center;
    gap: 0.3em;
    /* Room for a long name to widen its card, and not for one more card. */
    max-width: min(100%, (var(--columns) + 0.9) * (var(--card) + 0.3em));
    margin: 0 0 0.3em;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    min-width: var(--card);
    max-width: calc(var(--card) * 1.6);
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    padding: 1.1em 0 0.35em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 35%, #26383e, #0c1518 70%);
    line-height: 1.3;
    animation: turn 400ms var(--turn-after) ease-in-out;
  }
  .won .card {
    border-color: var(--accent);
    background: radial-gradient(circle at 50% 35%, #6b5320, #2b2411 65%);
    box-shadow: 0 0 1.25rem -0.25rem rgb(244 197 96 / 0.5);
  }
  .mask {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    background: #122227;
    visibility: hidden;
    animation: unmask 200ms var(--turn-after) step-end backwards;
  }
  .mask > span {
    width: 76%;
  }
  /* The cards wait for the player's own moment to end. */
  :global(main:has([data-moment])) :is(.card, .mask) {
    animation-play-state: paused;
  }
  .drawing {
    display: flex;
  }
  bdi,
  strong,
  .who {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* Only a friend's name may widen the card. */
  strong,
  .who {
    max-width: calc(var(--card) - 2px);
  }
  bdi {
    padding-inline: 0.2em;
    font-size: 1.2em;
    font-weight: 800;
  }
  bdi + strong {
    font-weight: 500;
  }
  .who {
    color: var(--ink-soft);
  }
  .mine {
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 750;
  }
  .number,
  .fate,
  .tag {
    position: absolute;
    top: 0.2em;
    display: flex;
    align-items: center;
    font-size: 0.9em;
  }
  .number {
    left: 0.25em;
  }
  .fate {
    right: 0.35em;
    color: var(--danger);
  }
  .tag {
    top: calc(var(--drawing) - 0.1em);
    right: 0.15em;
    padding-inline: 0.3em;
    border-radius: 1em;
    background: #0c1518;
    color: var(--ink-soft);
  }
  @container table (max-width: 30rem) {
    ul {
      --columns: var(--narrow);
    }
  }
  @container table (max-height: 32rem) {
    .results {
      --drawing: 2.5rem;
      --card: 3.45rem;

      font-size: 0.6875rem;
    }
    .few {
      --card: 4.75rem;
    }
  }
  @container table (min-width: 48rem) and (min-height: 32.01rem) {
    .results {
      --drawing: 4rem;
      --card: 5.25rem;

      gap: var(--space-2);
      font-size: 0.8125rem;
    }
    .few {
      --drawing: 5.75rem;
      --card: 7.25rem;

      font-size: var(--text-sm);
    }
  }
  @keyframes turn {
    50% {
      transform: perspective(20rem) rotateY(90deg);
    }
  }
  @keyframes unmask {
    from {
      visibility: visible;
    }
  }
</style>
