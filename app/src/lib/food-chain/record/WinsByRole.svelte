<!-- @component A player's totals, and each animal's wins and feats. -->
<script lang="ts">
  import { featsOf, type AnimalRecord } from '@food-chain/rules-engine/food-chain/record';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { watchedCasts } from './every-cast.svelte.ts';
  import FeatsSheet from './FeatsSheet.svelte';

  const { played }: { played: readonly AnimalRecord[] } = $props();
  const casts = watchedCasts();
  const total = (count: 'games' | 'wins'): number => played.reduce((sum, animal) => sum + animal[count], 0);

  // Each animal is shown with the feats that it has in the first cast to seat it.
  const usual = $derived(
    casts.current
      .flatMap(({ roles, settings }) =>
        byRank(roles).map((role) => ({
          ...{ games: 0, wins: 0, earned: {} },
          ...played.find(({ id }) => id === role.id),
          ...role,
          feats: featsOf(role, { roles, rules: settings }),
          colour: HABITATS[role.home].colour,
        })),
      )
      .filter(({ id }, index, all) => all.findIndex((animal) => animal.id === id) === index),
  );
  // One that the designers have retired is shown as it was last played.
  const animals: (AnimalRecord & { colour?: string })[] = $derived([
    ...usual,
    ...played.filter(({ id }) => !usual.some((animal) => animal.id === id)),
  ]);
  let opened: AnimalRecord | null = $state.raw(null);
</script>

<dl>
  <div>
    <dt>{m.learn_history_played()}</dt>
    <dd>{total('games')}</dd>
  </div>
  <div>
    <dt>{m.learn_history_wins()}</dt>
    <dd>{total('wins')}</dd>
  </div>
  <div>
    <dt>{m.learn_history_rate()}</dt>
    <dd>{total('games') > 0 ? `${Math.round((100 * total('wins')) / total('games'))}%` : '–'}</dd>
  </div>
</dl>
<ul>
  {#each animals as animal (animal.id)}
    {const { name, icon, colour, games, wins, feats, earned } = $derived(animal)}
    <li
      class={{ unplayed: games === 0 }}
      style:--habitat={colour ?? 'var(--ink)'}
      style:--won={wins / (games || 1)}
    >
      <button type="button" onclick={() => (opened = animal)}>
        <span class="ring"><AnimalIcon {icon} size="68%" /></span>
        <b>{localized(name)}</b>
        <small>{games > 0 ? m.learn_history_tally(animal) : m.learn_history_unplayed()}</small>
        <span
          class="feats"
          role="img"
          aria-label={m.record_feats_earned({ count: feats.filter(({ kind }) => earned[kind]).length })}
        >
          {#each feats as { kind } (kind)}<i class={{ earned: earned[kind] }}></i>{/each}
        </span>
      </button>
    </li>
  {/each}
</ul>
{#if opened}<FeatsSheet animal={opened} onclose={() => (opened = null)} />{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    margin: 0;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  dt,
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  dd {
    margin: 0;
    font-size: var(--text-xl);
    font-weight: 850;
    line-height: 1.2;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
    gap: var(--space-3) 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .feats {
    display: flex;
    gap: 5px;
    margin-top: 3px;
  }
  i {
    width: 8px;
    height: 8px;
    border: 1px solid var(--ink-soft);
    rotate: 45deg;
  }
  .earned {
    border-color: var(--accent);
    background: var(--accent);
  }
  button {
    width: 100%;
    padding: 0;
    border: 0;
    background: none;
    display: grid;
    align-content: start;
    justify-items: center;
    font-size: var(--text-xs);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .ring {
    display: grid;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    margin-bottom: var(--space-1);
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--ground) 84%, transparent 87%),
      conic-gradient(var(--habitat) calc(var(--won) * 1turn), var(--line) 0);
    color: var(--habitat);
  }
  .unplayed .ring {
    color: var(--ink-soft);
    opacity: 0.35;
  }
  .unplayed b {
    color: var(--ink-soft);
  }
</style>
