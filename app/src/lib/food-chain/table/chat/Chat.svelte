<script lang="ts">
  import Bot from '~icons/lucide/bot';
  import { m } from '#lib/paraglide/messages.js';
  import { getPlay } from '../play.svelte.ts';
  import { isSecret } from '../words/events.ts';
  import Composer from './Composer.svelte';
  import EventLine from './EventLine.svelte';
  import GameLine from './GameLine.svelte';
  import { linesOf } from './lines.ts';
  import MessageLine from './MessageLine.svelte';
  import Scroller from './Scroller.svelte';

  const play = getPlay();
  const { view, link, notices, notes } = $derived(play);
  const lines = $derived(linesOf(view.events, link.messages, notices, notes.current.muted));

  let scroller: Scroller;

  // A refusal must be seen, wherever the reader had scrolled to.
  $effect(() => {
    if (notices.length > 0) scroller.follow();
  });
</script>

<section aria-label={m.table_chat()}>
  <Scroller bind:this={scroller} label={m.table_chat()}>
    {#if view.botCount > 0}<GameLine Icon={Bot}>
        {m.table_bots_seated({ count: view.botCount })}
      </GameLine>{/if}
    {#each lines as line (line.key)}
      {#if 'message' in line}
        <MessageLine message={line.message} />
      {:else if 'notice' in line}
        <GameLine tone="private">{line.notice.words()}</GameLine>
      {:else if !isSecret(line.event) || !play.discreet}
        <!-- The announcer reads events aloud, ahead of the chat. -->
        <div aria-live="off"><EventLine {view} event={line.event} reader={view.me.seat} /></div>
      {/if}
    {/each}
  </Scroller>
  <Composer onsend={() => scroller.follow()} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    border-top: 1px solid rgb(255 255 255 / 0.12);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    background: var(--glass);
  }
  div {
    display: contents;
  }
  @container table (min-width: 48rem) {
    section {
      margin: 0 var(--space-3) var(--space-3) 0;
      border: 1px solid rgb(255 255 255 / 0.12);
      border-radius: var(--radius-lg);
    }
  }
</style>
