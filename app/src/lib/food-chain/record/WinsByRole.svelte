<script lang="ts">
  import type { HistoryDoc, Tally } from '@food-chain/rules-engine/documents';
  import type { Role, RoleId } from '@food-chain/rules-engine/food-chain';
  import { HABITATS } from '#lib/food-chain/table/habitats.ts';
  import { byRank } from '#lib/food-chain/table/pieces/by-rank.ts';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';

  interface Props {
    record: Readonly<Record<RoleId, Tally>>;
    roles: readonly Role[];
    games: readonly HistoryDoc[];
  }

  const { record, roles, games }: Props = $props();
  const total = (count: keyof Tally): number =>
    Object.values(record).reduce((sum, tally) => sum + tally[count], 0);

  // An animal that the designers have retired is named by a game that was played as it.
  const retired = $derived(
    Object.keys(record)
      .filter((id) => !roles.some((role) => role.id === id))
      .map(
        (id) => games.find(({ role }) => role.id === id)?.role ?? { id, name: { ko: id, en: id }, icon: '' },
      ),
  );
  const animals = $derived([
    ...byRank(roles).map((role) => ({ ...role, colour: HABITATS[role.home].colour })),
    ...retired.map((role) => ({ ...role, colour: 'var(--ink)' })),
  ]);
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
    <dd>{Math.round((100 * total('wins')) / total('games'))}%</dd>
  </div>
</dl>
<ul>
  {#each animals as { id, name, icon, colour } (id)}
    {const tally = $derived(record[id])}
    <li
      class={{ unplayed: !tally }}
      style:--habitat={colour}
      style:--won={tally ? tally.wins / tally.games : 0}
    >
      <span class="ring"><AnimalIcon {icon} size="58%" /></span>
      <b>{localized(name)}</b>
      <small>{tally ? m.learn_history_tally(tally) : m.learn_history_unplayed()}</small>
    </li>
  {/each}
</ul>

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
  li {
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
