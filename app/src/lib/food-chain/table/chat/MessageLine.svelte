<!-- @component What a player said. A bot's line, a typed line and a tapped signal all look the same. -->
<script lang="ts">
  import type { Language } from '@food-chain/rules-engine/core';
  import Languages from '~icons/lucide/languages';
  import { m } from '#lib/paraglide/messages.js';
  import Veil from '#lib/safety/Veil.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import type { Message } from '../link.ts';
  import { seatColour } from '../pieces/seat-colour.ts';
  import { getPlay } from '../play.svelte.ts';
  import { describeSignals } from '../words/signals.ts';
  import DeliveryMark from './DeliveryMark.svelte';

  interface Props {
    message: Message;
    /** Whether the line above is from the same speaker. */
    continues: boolean;
    writtenIn: Language | undefined;
    isToReader: boolean;
  }

  const { message, continues, writtenIn, isToReader }: Props = $props();
  const play = getPlay();
  const reader = play.view.me.seat;
  const { seat, text, signals, target, delivery } = $derived(message);
  const realName = $derived(play.link.names?.[seat - 1]);
  const isForeign = $derived(seat !== reader && writtenIn !== undefined && writtenIn !== language.current);
</script>

<p
  class={{ whisper: target !== null, sending: delivery !== 'sent', continues, addressed: isToReader }}
  style:--seat={seatColour(seat)}
>
  <span class={{ 'visually-hidden': continues }}>
    <b class={{ mine: seat === reader }}><span class="seat">{seat}</span> {play.nickname(seat)}</b>
    {#if realName}<small><bdi>{realName}</bdi></small>{/if}
    {#if target !== null}
      <small>
        {target === reader ? m.table_whisper_from() : m.table_whisper_to({ name: play.nickname(target) })}
      </small>
    {/if}
  </span>
  {#if isToReader}<span class="visually-hidden">({m.table_chat_to_you()})</span>{/if}
  <!-- A signal that was sent by an earlier release has no text. -->
  <Veil {text} cast={play.view} isOwn={seat === reader}>
    <bdi translate="yes">{text || describeSignals(play.view, signals)}</bdi>
  </Veil>
  {#if text && isForeign && signals.length > 0}
    <small class="reading"><Languages aria-hidden="true" /> {describeSignals(play.view, signals)}</small>
  {/if}
  <DeliveryMark {delivery} />
</p>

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
  .mine {
    text-decoration: underline;
    text-underline-offset: 0.25em;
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
  .continues {
    margin-top: calc(-1 * var(--space-1));
    text-indent: 0;
  }
  .whisper,
  .addressed {
    margin-inline: calc(-1 * var(--space-3));
    padding: 0.125rem var(--space-3) 0.125rem calc(1.5rem + var(--space-3));
  }
  .whisper {
    background: #2c2350;
  }
  .addressed {
    padding-left: calc(1.5rem + var(--space-3) - 3px);
    border-left: 3px solid var(--accent);
    background: rgb(244 197 96 / 0.14);
    font-weight: 650;
  }
  .sending {
    color: var(--ink-soft);
  }
  .reading {
    display: block;
    font-weight: 400;
    text-indent: 0;
  }
  .reading :global(svg) {
    vertical-align: -0.2em;
  }
</style>
