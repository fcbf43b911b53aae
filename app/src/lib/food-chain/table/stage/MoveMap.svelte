<script lang="ts">
  import { AREAS, whyClosed, type Area, type Barrier } from '@food-chain/rules-engine/food-chain';
  import House from '~icons/lucide/house';
  import { m } from '#lib/paraglide/messages.js';
  import { getPlay } from '../play.svelte.ts';
  import HabitatMap from '../scenery/HabitatMap.svelte';

  const play = getPlay();
  const REASONS = {
    closed: m.ability_closed,
    'cannot-fly': m.table_closed_cannot_fly,
    'must-go-home': m.table_closed_must_go_home,
  };

  const { closed } = $derived(play.view.rules);
  const barred = $derived(AREAS.filter((area) => !play.view.legal.move.includes(area)));
  const reasonFor = (area: Area): Barrier | null =>
    whyClosed({ ...play.view.me, role: play.role, rules: play.view.rules }, area);

  function choose(area: Area): void {
    const reason = reasonFor(area);
    if (reason) play.refuse(reason);
    else void play.act({ type: 'move', area });
  }
</script>

{#if play.discreet}
  <HabitatMap {closed} onchoose={choose} />
{:else}
  <HabitatMap chosen={play.view.me.choice ?? play.role.home} {closed} {barred} onchoose={choose}>
    {#snippet inside(area)}
      {const reason = $derived(reasonFor(area))}
      {#if reason}
        <small>{REASONS[reason]()}</small>
      {:else if play.pending.some((command) => command.type === 'move' && command.area === area)}
        <small>{m.table_sending()}</small>
      {:else if area === play.role.home}
        <small><House aria-hidden="true" />{m.table_home()}</small>
      {/if}
    {/snippet}
  </HabitatMap>
{/if}

<style>
  small {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    border-radius: 1rem;
    background: rgb(6 11 14 / 0.85);
    font-size: var(--text-xs);
  }
</style>
