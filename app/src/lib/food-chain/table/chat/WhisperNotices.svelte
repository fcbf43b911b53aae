<!-- @component Who whispered to whom, folded into one line that opens to the rulebook's words. -->
<script lang="ts">
  import Chevron from '~icons/lucide/chevron-down';
  import Ear from '~icons/lucide/ear';
  import { m } from '#lib/paraglide/messages.js';
  import type { Message } from '../link.ts';
  import { getPlay } from '../play.svelte.ts';

  interface Props {
    whispers: readonly Message[];
    /** Told whether the reader has it open, or is about to open it. */
    onhold: (isHeld: boolean) => void;
  }

  const { whispers, onhold }: Props = $props();
  const play = getPlay();
  const pairs = $derived(
    whispers.map(({ id, seat, target }) => ({
      id,
      from: play.nickname(seat),
      to: play.nickname(target ?? seat),
    })),
  );
  const latest = $derived(pairs.at(-1));
</script>

<details
  ontoggle={({ currentTarget }) => currentTarget.open && onhold(true)}
  onfocusin={() => onhold(true)}
  onfocusout={({ currentTarget }) => onhold(currentTarget.open)}
>
  <summary>
    <Ear aria-hidden="true" />
    <b>{m.table_whisper_count({ count: whispers.length })}</b>
    {#if latest}
      <span class="latest" aria-hidden="true">{latest.from} → {latest.to}</span>
      <span class="visually-hidden">{m.table_whisper_notice(latest)}</span>
    {/if}
    <Chevron aria-hidden="true" />
  </summary>
  <ol>
    {#each pairs as pair (pair.id)}<li>{m.table_whisper_notice(pair)}</li>{/each}
  </ol>
</details>

<style>
  details {
    border-radius: 0.5rem;
    background: rgb(188 176 255 / 0.1);
    color: #d4cbff;
    font-size: var(--text-xs);
  }
  summary {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 28px;
    padding-inline: var(--space-2);
    white-space: nowrap;
    cursor: pointer;
    isolation: isolate;
  }
  /* One line tall, but a whole finger's target. */
  summary::after {
    position: absolute;
    inset: -8px 0;
    z-index: -1;
    content: '';
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .latest {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  [open] summary > :global(svg:last-child) {
    rotate: 180deg;
  }
  ol {
    margin: 0;
    padding: 0 var(--space-2) var(--space-2) 1.9rem;
    list-style: none;
  }
</style>
