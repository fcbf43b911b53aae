<!-- @component Brings each new event to the player: on the screen, by sound, to a screen reader and in the tab's title. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { fade } from 'svelte/transition';
  import type { GameEvent } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import { cue } from '#lib/ui/cues.ts';
  import Death from '../moments/Death.svelte';
  import { cueOf, dramaOf, type Drama } from '../moments/drama.ts';
  import GlimpseOverlay from '../moments/GlimpseOverlay.svelte';
  import Reveal from '../moments/Reveal.svelte';
  import { getPlay } from '../play.svelte.ts';
  import { describeEvent, isSecret, describePhase } from '../words/events.ts';
  import { tellPlayer } from '../words/fate.ts';

  const play = getPlay();
  const SHOWN_MS = { kill: 1900, peek: 2200, death: 3400, reveal: 3400 };

  let drama: Drama | null = $state.raw(null);
  const onend = (): void => void (drama = null);
  let announcement = $state('');
  /** What happened while the tab was out of sight. */
  let missed: string | null = $state(null);
  const title = $derived(`${missed ? `🔔 ${missed}` : describePhase(play.view.phase)} · ${m.common_title()}`);

  // What had happened before the page opened is not news.
  let eventsSeen = play.view.events.length;
  $effect(() => {
    const fresh = play.view.events.slice(eventsSeen);
    eventsSeen += fresh.length;
    if (fresh.length > 0) untrack(() => announce(fresh));
  });

  const whisperedAt = $derived(
    play.messages.findLast(({ kind, target }) => kind === 'whisper' && target === play.view.me.seat)?.at ?? 0,
  );
  let lastWhisperAt = play.link.now();
  $effect(() => {
    if (whisperedAt <= lastWhisperAt) return;
    lastWhisperAt = whisperedAt;
    untrack(() => {
      cue('whisper');
      if (document.hidden) missed = m.table_title_whisper();
    });
  });

  // A pause can run out with no event, while its players are away from their screens.
  const isPaused = $derived(play.view.phase.pausedUntil !== undefined);
  let wasPaused = untrack(() => isPaused);
  $effect(() => {
    const hasResumed = wasPaused && !isPaused;
    wasPaused = isPaused;
    if (hasResumed) untrack(announceResumption);
  });

  function announceResumption(): void {
    const { phase } = play.view;
    if (phase.kind === 'over') return;
    cue('phase');
    announcement = describePhase(phase);
    if (document.hidden) missed = announcement;
  }

  $effect(() => {
    if (!drama) return;
    const timer = setTimeout(onend, SHOWN_MS[drama.kind]);
    return () => clearTimeout(timer);
  });

  // The last thing read aloud may have been a peek.
  $effect(() => {
    if (play.discreet) announcement = '';
  });

  function announce(events: readonly GameEvent[]): void {
    const { view, discreet } = play;
    const sound = cueOf(view, events);
    if (sound) cue(sound);
    drama = dramaOf(view, events, discreet) ?? drama;

    const told = events.filter((event) => !discreet || !isSecret(event));
    announcement = told
      .flatMap((event) =>
        [describeEvent(view, event, view.me.seat), tellPlayer(view, event, discreet) ?? []].flat(),
      )
      .join('\n');
    if (document.hidden) missed = sound === 'death' ? m.table_moment_you_died() : describePhase(view.phase);
  }
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:document onvisibilitychange={() => (missed = null)} />

<p class="visually-hidden" role="alert">{announcement}</p>
{#if drama && !(play.discreet && drama.kind === 'peek')}
  <div out:fade={{ duration: prefersReducedMotion.current ? 0 : 250 }}>
    {#key drama}
      {#if drama.kind === 'death'}
        <Death event={drama.event} {onend} />
      {:else if drama.kind === 'reveal'}
        <Reveal {onend} />
      {:else}
        <GlimpseOverlay glimpse={drama} />
      {/if}
    {/key}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 4;
    pointer-events: none;
  }
</style>
