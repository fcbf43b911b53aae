<!-- @component What the host can do to the room's running game, from a seat or from the room. -->
<script lang="ts">
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import Skip from '~icons/lucide/skip-forward';
  import Stop from '~icons/lucide/octagon-x';
  import {
    PAUSE_MS,
    PAUSES_PER_GAME,
    type HostOrder,
    type PublicView,
  } from '@food-chain/rules-engine/food-chain';
  import { act } from '#lib/food-chain/lobby/actions.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';

  interface Props {
    code: string;
    gameId: string;
    view: Pick<PublicView, 'phase' | 'events'>;
    /** Leaves out all but the one that gets the game going again. */
    isBrief?: boolean;
    ondone?: () => void;
  }

  const { code, gameId, view, isBrief = false, ondone }: Props = $props();
  const acts = $derived(view.events.flatMap((event) => (event.type === 'host' ? event.act : [])));
  const pausesLeft = $derived(PAUSES_PER_GAME - acts.filter((each) => each === 'paused').length);
  const isPaused = $derived(view.phase.pausedUntil !== undefined);
  let isSure = $state(false);
  let isSending = $state(false);

  async function give(order: HostOrder): Promise<void> {
    isSending = true;
    const isGiven = await act({ type: 'order-game', code, gameId, order });
    isSending = false;
    isSure = false;
    if (isGiven) ondone?.();
  }
</script>

{#if view.phase.kind === 'blame'}
  <Button variant="primary" disabled={isSending} onclick={() => give('move-on')}>
    <Skip aria-hidden="true" />{m.night_move_on()}
  </Button>
{:else if isSure}
  <p role="alert">{m.night_abort_question()}</p>
  <Button onclick={() => (isSure = false)}>{m.night_abort_keep()}</Button>
  <Button variant="danger" disabled={isSending} onclick={() => give('abort')}>
    {m.night_abort_confirm()}
  </Button>
{:else if view.phase.kind !== 'over'}
  {#if isPaused}
    <Button
      variant="primary"
      disabled={isSending || acts.at(-1) === 'resumed'}
      onclick={() => give('resume')}
    >
      <Play aria-hidden="true" />{m.night_resume()}
    </Button>
  {:else if !isBrief}
    <Button disabled={isSending || pausesLeft === 0} onclick={() => give('pause')}>
      <Pause aria-hidden="true" />{m.night_pause()}
      <small>{m.night_pause_limits({ minutes: PAUSE_MS / 60_000, left: pausesLeft })}</small>
    </Button>
  {/if}
  {#if !isBrief}<Button onclick={() => (isSure = true)}>
      <Stop aria-hidden="true" />{m.night_abort()}
    </Button>{/if}
{/if}

<style>
  p,
  small {
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }
  small {
    font-size: var(--text-xs);
    font-weight: 500;
  }
</style>
