<!-- @component The players in sight, with their talk, whispers and attacks acted out. The log says all of it in words. -->
<script lang="ts">
  import type { Seat } from '@food-chain/rules-engine/food-chain';
  import { getPlay } from '../play.svelte.ts';
  import PlayerToken from '../stage/PlayerToken.svelte';
  import Arc from './Arc.svelte';
  import Bubbles from './Bubbles.svelte';
  import Clearing from './Clearing.svelte';
  import { Fresh } from './fresh.svelte.ts';
  import Lunge from './Lunge.svelte';

  interface Props {
    /** Everyone, unless this says who. */
    seats?: readonly Seat[];
    low?: boolean;
    onpick: (seat: Seat) => void;
  }

  const { seats, low, onpick }: Props = $props();
  const SHOWN_MS = { line: 4500, whisper: 3500, attack: 1800 };
  const play = getPlay();
  const { me, phase, players, events } = $derived(play.view);
  const present = $derived(players.filter(({ seat }) => seats?.includes(seat) ?? true));
  const place = $derived(me.death ? 'graveyard' : phase.kind === 'round' && me.area ? me.area : 'night');

  const said = $derived(
    play.messages.filter(({ at, delivery }) => at >= phase.openedAt && delivery === 'sent'),
  );
  const now = (): number => play.link.now();
  const lines = new Fresh(() => said.filter(({ kind }) => kind === 'chat'), now, SHOWN_MS.line);
  const whispers = new Fresh(
    () => said.filter(({ kind }) => kind === 'whisper-notice'),
    now,
    SHOWN_MS.whisper,
  );
  const attacks = new Fresh(
    () => events.flatMap((event, index) => (event.type === 'attack' ? { ...event, id: `${index}` } : [])),
    now,
    SHOWN_MS.attack,
  );
</script>

<Clearing {place} players={present} {low}>
  {#snippet token(player)}<PlayerToken {player} standing {onpick} />{/snippet}
  {#snippet over(spots)}
    {#each whispers.current as { id, seat, target } (id)}
      {const from = $derived(spots.get(seat))}
      {const to = $derived(spots.get(target ?? seat))}
      {#if from && to}<Arc {from} {to} kind="whisper" />{/if}
    {/each}
    {#each me.death ? [] : attacks.current as { id, attacker, target, outcome } (id)}
      {const from = $derived(spots.get(attacker))}
      {const to = $derived(spots.get(target))}
      {#if from && to}<Lunge {from} {to} {outcome} />{/if}
    {/each}
    <Bubbles lines={lines.current.filter(({ seat }) => players[seat - 1]?.alive === !me.death)} {spots} />
  {/snippet}
</Clearing>
