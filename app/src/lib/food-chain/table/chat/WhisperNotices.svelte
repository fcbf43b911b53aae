<!-- @component Who whispered to whom. There are many of these, so they take little room. -->
<script lang="ts">
  import Ear from '~icons/lucide/ear';
  import { m } from '#lib/paraglide/messages.js';
  import type { Message } from '../link.ts';
  import { getPlay } from '../play.svelte.ts';

  const { whispers }: { whispers: readonly Message[] } = $props();
  const play = getPlay();
</script>

<p>
  <Ear aria-hidden="true" />
  <span class="pairs">
    {#each whispers as { id, seat, target } (id)}
      {const names = $derived({ from: play.nickname(seat), to: play.nickname(target ?? seat) })}
      <span aria-hidden="true">{names.from} → {names.to}</span>
      <span class="visually-hidden">{m.table_whisper_notice(names)}</span>
    {/each}
    <span aria-hidden="true">({m.table_whisper().toLowerCase()})</span>
  </span>
</p>

<style>
  p {
    display: grid;
    grid-template-columns: 1.2rem minmax(0, 1fr);
    gap: 0.3rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  p > :global(svg) {
    margin: 0.1em auto;
  }
  .pairs {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }
</style>
