<!-- @component A fighter's name, HP, armour and statuses. Pressing it explains them all. -->
<script lang="ts">
  import { STATUSES, type Fighter } from '@food-chain/rules-engine/colosseum';
  import Info from '~icons/lucide/info';
  import { m } from '#lib/paraglide/messages.js';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { STAGE_ICONS, STAT_ICONS, STATUS_ICONS } from '../art/symbols.ts';
  import Glossary from '../frame/Glossary.svelte';
  import HealthBar from '../frame/HealthBar.svelte';
  import { getSession } from '../session.svelte.ts';
  import { armorTerm, onHitTerm, statTerms, statusTerm } from '../terms.ts';
  import { STATUS_NAMES } from '../wording.ts';

  interface Props {
    name: string;
    fighter: Fighter;
    /** The HP that bleeding takes each turn. */
    bleed: number;
    tell?: string;
    elite?: boolean;
    /** What grit is adding to the next bet. */
    grit?: number;
  }

  const { name, fighter, bleed, tell, elite = false, grit = 0 }: Props = $props();
  const { content } = getSession();
  let open = $state(false);

  const statuses = $derived(STATUSES.filter((status) => fighter.statuses[status]));
  const terms = $derived([
    ...statuses.map((status) => ({
      ...statusTerm(content, status),
      value: m.colosseum_turns_left({ turns: fighter.statuses[status] ?? 0 }),
    })),
    ...STATUSES.filter((status) => fighter.immunities[status]).map((status) => ({
      ...statusTerm(content, status),
      name: m.colosseum_immune_to({ status: STATUS_NAMES[status]() }),
      value: m.colosseum_turns_left({ turns: fighter.immunities[status] ?? 0 }),
    })),
    { ...armorTerm(content), value: String(fighter.armor) },
    ...statTerms(content, { ...fighter.stats, hp: 0 }),
    ...fighter.onHit.map((status) => onHitTerm(content, status)),
  ]);
</script>

<button aria-haspopup="dialog" title={m.colosseum_inspect()} onclick={() => (open = true)}>
  <span class="plate">
    <span class={['name', { elite }]}>
      {#if elite}<STAGE_ICONS.elite role="img" aria-label={m.colosseum_kind_elite()} />{/if}
      <b>{name}</b><Info aria-hidden="true" />
    </span>
    <span class="vitals">
      <HealthBar hp={fighter.hp} max={fighter.stats.hp} />
      {#if fighter.armor > 0}
        <span class="chip armor">
          <STAT_ICONS.def role="img" aria-label={m.colosseum_armor()} />{fighter.armor}
        </span>
      {/if}
    </span>
  </span>
  <span class="statuses">
    {#each statuses as status (status)}
      {const Icon = $derived(STATUS_ICONS[status])}
      <span
        class={['chip', status === 'attackUp' ? 'boon' : 'ailment']}
        title={statusTerm(content, status).help}
      >
        <Icon aria-hidden="true" />{STATUS_NAMES[status]()}
        {fighter.statuses[status]}
        {#if status === 'bleed'}({m.colosseum_bleed_tick({ amount: bleed })}){/if}
      </span>
    {/each}
    {#if grit > 0}
      <span class="chip boon"><STAT_ICONS.grit aria-hidden="true" />{m.colosseum_stat_grit()} +{grit}</span>
    {/if}
  </span>
</button>

{#if open}
  <Sheet title={name} onclose={() => (open = false)}>
    {#if tell}<p><b>{m.colosseum_habit()}</b> {tell}</p>{/if}
    <Glossary {terms} />
  </Sheet>
{/if}

<style>
  button {
    display: grid;
    flex: 0 1 19rem;
    gap: var(--space-1);
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }
  .plate {
    display: grid;
    gap: 0.125rem;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #160d09e6;
  }
  .name,
  .vitals,
  .statuses,
  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .name {
    font-size: 0.8125rem;
    line-height: 1.25;
  }
  .name b {
    flex: 1;
    padding-block: 0.125rem;
    font-family: var(--display);
  }
  .elite {
    color: var(--danger);
  }
  .statuses {
    flex-wrap: wrap;
  }
  .chip {
    gap: 0.125rem;
    padding: 0.125rem var(--space-1);
    border-radius: 0.25rem;
    font-size: var(--text-xs);
    font-weight: 700;
    animation: pop 240ms var(--ease);
  }
  .armor {
    background: var(--steel);
    color: #10283a;
  }
  .ailment {
    background: #7a1712;
  }
  .boon {
    background: #27532a;
  }
  p {
    padding: var(--space-3);
    border-left: 3px solid var(--accent);
    background: var(--surface-raised);
  }
  p b {
    display: block;
    color: var(--accent);
  }
  @keyframes pop {
    from {
      transform: scale(1.5);
    }
  }
</style>
