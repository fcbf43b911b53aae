<script lang="ts">
  import Ear from '~icons/lucide/ear';
  import Megaphone from '~icons/lucide/megaphone';
  import { m } from '#lib/paraglide/messages.js';
  import type { Message } from '../link.ts';
  import { seatColour } from '../pieces/seat-colour.ts';
  import { getPlay } from '../play.svelte.ts';
  import { describeSignal } from '../words/events.ts';
  import DeliveryMark from './DeliveryMark.svelte';
  import GameLine from './GameLine.svelte';
  import { isWhisperNotice } from './lines.ts';

  const { message }: { message: Message } = $props();
  const play = getPlay();
  const { seat, text, signals, target, delivery } = $derived(message);
  const realName = $derived(play.link.names?.[seat - 1]);
</script>

{#if target !== null && isWhisperNotice(message)}
  <GameLine Icon={Ear}>
    {m.table_whisper_notice({ from: play.nickname(seat), to: play.nickname(target) })}
  </GameLine>
{:else if target === null || !play.discreet}
  <p class={{ whisper: target !== null, sending: delivery !== 'sent' }} style:--seat={seatColour(seat)}>
    <b><span class="seat">{seat}</span> {play.nickname(seat)}</b>
    {#if realName}<small><bdi>{realName}</bdi></small>{/if}
    {#if target !== null}
      <small>
        {target === play.view.me.seat
          ? m.table_whisper_from()
          : m.table_whisper_to({ name: play.nickname(target) })}
      </small>
    {/if}
    {#if text}<bdi>{text}</bdi>{/if}
    {#each signals as signal, index (index)}
      <span class={['signal', { gloss: text }]}>
        <Megaphone aria-hidden="true" />
        {describeSignal(play.view, signal)}
      </span>
    {/each}
    <DeliveryMark {delivery} />
  </p>
{/if}

<style>
  p {
    /* Wrapped words stay indented under their speaker, and stacked accents stay inside their line. */
    padding-left: 1.5rem;
    overflow: hidden;
    text-indent: -1.5rem;
  }
  b {
    margin-right: 0.2em;
    color: var(--seat);
  }
  .seat {
    display: inline-block;
    min-width: 1.2rem;
    border-radius: 1rem;
    background: var(--seat);
    color: #05090b;
    font-size: 0.6875rem;
    line-height: 1.2rem;
    text-align: center;
    text-indent: 0;
    vertical-align: 0.08em;
  }
  small {
    margin-right: 0.2em;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .whisper {
    padding: 0.1875rem var(--space-2) 0.1875rem 2rem;
    border-radius: 0.5rem;
    background: #2c2350;
  }
  .sending {
    color: var(--ink-soft);
  }
  .signal {
    font-weight: 650;
  }
  .signal :global(svg) {
    color: var(--accent);
    font-size: 0.85em;
    vertical-align: -0.2em;
  }
  .gloss {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
