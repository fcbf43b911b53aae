<script lang="ts">
  import type { GameEvent, PublicView, Seat } from '@food-chain/rules-engine/food-chain';
  import Bot from '~icons/lucide/bot';
  import Crown from '~icons/lucide/crown';
  import Eye from '~icons/lucide/eye';
  import Footprints from '~icons/lucide/footprints';
  import Skull from '~icons/lucide/skull';
  import Swords from '~icons/lucide/swords';
  import { m } from '#lib/paraglide/messages.js';
  import { describeEvent } from '../words/events.ts';
  import GameLine from './GameLine.svelte';

  const { view, event, reader }: { view: PublicView; event: GameEvent; reader: Seat | null } = $props();
  const ICONS = {
    peeked: Eye,
    unmasked: Eye,
    arrived: Footprints,
    attack: Swords,
    died: Skull,
    minded: Bot,
    host: Crown,
  };
  const words = $derived(describeEvent(view, event, reader));
  const isHarmless = $derived(event.type === 'attack' && event.outcome === 'nothing');
</script>

{#if event.type === 'phase'}
  {#if event.kind !== 'move'}<p>{words}</p>{/if}
{:else}
  {const isFatal = $derived(event.type === 'died' || (event.type === 'attack' && !isHarmless))}
  <GameLine Icon={ICONS[event.type]} tone={isFatal ? 'fatal' : 'plain'}>{words}</GameLine>
  {#if isHarmless && event.type === 'attack' && event.attacker === reader}
    <GameLine tone="private">{m.table_event_no_effect()}</GameLine>
  {/if}
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 700;
  }
  p::before,
  p::after {
    flex: 1;
    border-top: 1px solid rgb(255 255 255 / 0.16);
    content: '';
  }
</style>
