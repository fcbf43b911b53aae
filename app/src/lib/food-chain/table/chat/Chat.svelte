<script lang="ts">
  import { mentionsIn, type Mentions } from '@food-chain/rules-engine/food-chain';
  import Bot from '~icons/lucide/bot';
  import { m } from '#lib/paraglide/messages.js';
  import SanctionNote from '#lib/safety/SanctionNote.svelte';
  import { loadVeil } from '#lib/safety/veil.svelte.ts';
  import HouseLines from '../night/HouseLines.svelte';
  import { getPlay } from '../play.svelte.ts';
  import { isSecret } from '../words/events.ts';
  import { tellPlayer } from '../words/fate.ts';
  import { addressedTo } from './addressed.ts';
  import Composer from './Composer.svelte';
  import EventLine from './EventLine.svelte';
  import GameLine from './GameLine.svelte';
  import { linesOf } from './lines.ts';
  import MessageLine from './MessageLine.svelte';
  import Reading from './Reading.svelte';
  import Scroller from './Scroller.svelte';
  import WhisperNotices from './WhisperNotices.svelte';

  const play = getPlay();
  const { view, messages, notices, discreet } = $derived(play);
  const shown = $derived(discreet ? messages.filter(({ kind }) => kind !== 'whisper') : messages);
  let whispersHeldAt: string | undefined = $state();
  const lines = $derived(linesOf(view.events, shown, notices, whispersHeldAt));
  const ownLineCount = $derived(messages.filter(({ seat }) => seat === view.me.seat).length);

  // Names never change during a game, so each text is read only once.
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing depends on what has been read so far.
  const read = new Map<string, Mentions>();
  function mentionsOf(text: string): Mentions {
    const mentions = read.get(text) ?? mentionsIn(text, view);
    read.set(text, mentions);
    return mentions;
  }
  const addressed = $derived(addressedTo(view.me.seat, messages, mentionsOf));

  loadVeil();

  let scroller: Scroller;

  // A refusal or one's own line must be seen, wherever the reader had scrolled to.
  $effect(() => {
    if (notices.length + ownLineCount > 0) scroller.follow();
  });

  const isAlone = $derived(view.botCount === view.players.length - 1);
</script>

<section aria-label={m.table_chat()}>
  <Scroller bind:this={scroller} label={m.table_chat()}>
    {#if view.botCount > 0}<GameLine Icon={Bot}>
        {isAlone ? m.table_bots_only() : m.table_bots_seated({ count: view.botCount })}
      </GameLine>{/if}
    <HouseLines house={view.house} {isAlone} />
    {#each lines as line (line.key)}
      {#if 'message' in line}
        {const { message, continues } = $derived(line)}
        <MessageLine
          {message}
          {continues}
          writtenIn={mentionsOf(message.text).language}
          isToReader={addressed.has(message.id)}
        />
      {:else if 'whispers' in line}
        <WhisperNotices
          whispers={line.whispers}
          onhold={(isHeld) => (whispersHeldAt = isHeld ? line.key : undefined)}
        />
      {:else if 'notice' in line}
        <GameLine tone="private">{line.notice.words()}</GameLine>
      {:else if !isSecret(line.event) || !play.discreet}
        <!-- The announcer reads events aloud, ahead of the chat. -->
        {const told = $derived(tellPlayer(view, line.event, discreet))}
        <div aria-live="off">
          <EventLine {view} event={line.event} reader={view.me.seat} />
          {#if told}<GameLine tone="private">{told}</GameLine>{/if}
        </div>
      {/if}
    {/each}
  </Scroller>
  <Reading />
  {#if play.gameId !== null}<SanctionNote />{/if}
  <Composer />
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
