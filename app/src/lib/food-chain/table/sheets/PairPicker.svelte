<!-- @component Picks two players. Nothing is sent until both are chosen and confirmed. -->
<script lang="ts">
  import type { Seat, SeatPair } from '@food-chain/rules-engine/food-chain';
  import Check from '~icons/lucide/check';
  import Skull from '~icons/lucide/skull';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { markOf } from '../notebook.ts';
  import { getPlay } from '../play.svelte.ts';

  interface Props {
    seats: readonly Seat[];
    chosen: readonly Seat[];
    onpick: (pair: SeatPair) => unknown;
  }

  const { seats, chosen, onpick }: Props = $props();
  const play = getPlay();
  let edited: readonly Seat[] | null = $state.raw(null);
  const picked = $derived(edited ?? chosen);
  const [one, other] = $derived(picked);

  /** A third pick takes the place of the oldest. */
  function toggle(seat: Seat): void {
    edited = picked.includes(seat) ? picked.filter((each) => each !== seat) : [...picked, seat].slice(-2);
  }
</script>

<div role="group" aria-label={m.table_players()}>
  {#each play.view.players.filter(({ seat }) => seats.includes(seat)) as { seat, nickname, alive } (seat)}
    {const mark = $derived(play.discreet ? null : markOf(play.entry(seat)))}
    <button type="button" aria-pressed={picked.includes(seat)} onclick={() => toggle(seat)}>
      <b>
        {#if picked.includes(seat)}<Check aria-hidden="true" />{/if}{seat}
        {localized(nickname)}
      </b>
      <small>
        {#if !alive}<Skull aria-hidden="true" />{m.table_dead()}{/if}
        {#if mark}
          {const role = $derived(localized(mark.role.name))}
          {mark.source === 'sure' ? role : m.table_mark_guess({ role })}
        {/if}
      </small>
    </button>
  {/each}
</div>
<Button
  variant="primary"
  wide
  disabled={other === undefined}
  onclick={() => one && other && onpick([one, other])}
>
  {other === undefined ? m.ability_pair_more() : m.ability_pair_confirm()}
</Button>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.25rem, 1fr));
    gap: var(--space-1);
  }
  button {
    display: grid;
    place-content: center;
    min-height: 2.75rem;
    padding: var(--space-1);
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-xs);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  b,
  small {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
  }
  small {
    color: var(--ink-soft);
    font-size: inherit;
  }
</style>
