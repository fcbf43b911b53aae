<!-- @component Offers the daily run, ranked or not, above its board. -->
<script lang="ts">
  import type { DailyBoard } from '@food-chain/rules-engine/calls';
  import Trophy from '~icons/lucide/trophy';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { isRankedToday } from '../seeds.ts';
  import type { DailySession } from '../session.svelte.ts';
  import Board from './Board.svelte';
  import { wantsBoards } from './remembered.ts';
  import { wordPlacing } from './wording.ts';

  interface Props {
    session: DailySession;
    onranked: () => void;
    onunranked: () => void;
    oncontinue: () => void;
    onclose: () => void;
  }

  const { session, onranked, onunranked, oncontinue, onclose }: Props = $props();
  const { daily, slot } = $derived(session);

  let today: DailyBoard | null = $state.raw(null);
  let showsBoard = $state(wantsBoards.current !== '');
  const isUnderWay = $derived.by(
    () => session.inProgress && slot.current !== null && isRankedToday(slot.current) && !today?.mine?.placing,
  );
  const isSpent = $derived.by(() => today !== null && !daily.mayStart(today));
  const note = $derived.by(() => {
    if (today?.mine?.placing) return wordPlacing(today.mine.placing);
    if (isUnderWay) return m.daily_under_way();
    if (isSpent) return m.daily_spent();
    return m.daily_rules();
  });
</script>

<Sheet title={m.solo_daily()} {onclose}>
  <p role="status">{note}</p>
  <div class="ways">
    {#if isUnderWay}
      <Button variant="primary" onclick={oncontinue}>{m.daily_continue()}</Button>
    {:else}
      <Button
        variant={isSpent ? 'plain' : 'primary'}
        disabled={isSpent}
        aria-busy={session.isAsking}
        onclick={onranked}
      >
        {session.isAsking ? m.daily_asking() : m.daily_ranked()}
      </Button>
    {/if}
    <Button variant={isSpent && !isUnderWay ? 'primary' : 'plain'} onclick={onunranked}>
      {m.daily_unranked()}
    </Button>
  </div>
  {#if showsBoard}
    <Board {daily} ontoday={(board) => (today = board)} />
  {:else}
    <Button variant="quiet" onclick={() => (showsBoard = true)}>
      <Trophy aria-hidden="true" />{m.daily_see_board()}
    </Button>
  {/if}
</Sheet>

<style>
  p {
    min-height: 3lh;
    font-size: var(--text-sm);
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
