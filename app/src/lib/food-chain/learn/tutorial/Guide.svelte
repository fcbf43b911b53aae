<!-- @component The guide's advice, above the table. -->
<script lang="ts">
  import Next from '~icons/lucide/arrow-right';
  import Retry from '~icons/lucide/rotate-ccw';
  import Face from '#lib/food-chain/table/pieces/Face.svelte';
  import { nicknameAt } from '#lib/food-chain/table/words/events.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { ADVICE } from './advice.ts';
  import { lessonOf, seatOf } from './guided-game.ts';
  import { LESSONS } from './lessons.ts';
  import type { Tutorial } from './tutorial.svelte.ts';

  const { tutorial }: { tutorial: Tutorial } = $props();
  const { guided, view } = $derived(tutorial);
  const { id, task, about } = $derived(lessonOf(guided));
  const mishap = $derived(
    guided.standing === 'learning' || guided.standing === 'done' ? null : guided.standing,
  );
  const seat = $derived(about && !mishap ? seatOf(guided, about) : null);
  const subject = $derived({ name: seat ? nicknameAt(view, seat) : '' });
  const [learn, act] = $derived(ADVICE[mishap ?? id]);
  const step = $derived(guided.lessonIndex + 1);
</script>

<section class={{ mishap }} aria-label={m.learn_guide()}>
  <progress value={step} max={LESSONS.length} aria-label={m.learn_guide_progress()}></progress>
  {#if seat}<Face {seat} dead={!view.players[seat - 1]?.alive} />{/if}
  <p aria-live="polite">
    {#key mishap ?? id}
      <span>{learn(subject)}</span>
      {#if act}<strong>{act(subject)}</strong>{/if}
    {/key}
  </p>
  {#if mishap}
    <Button variant="primary" onclick={() => tutorial.retry()}>
      <Retry aria-hidden="true" />{m.learn_guide_retry()}
    </Button>
  {:else if task.type === 'say' || (task.type === 'read' && step < LESSONS.length)}
    <Button
      variant={task.type === 'read' ? 'primary' : 'plain'}
      aria-label={m.learn_next()}
      title={m.learn_next()}
      onclick={() => tutorial.goOn()}
    >
      <Next aria-hidden="true" />
    </Button>
  {/if}
</section>

<style>
  section {
    --tone: var(--accent);
    --face: 2.25rem;

    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    width: min(100% - 2 * var(--space-2), 42rem);
    margin: var(--space-1) auto 0;
    padding: 0.625rem var(--space-2) var(--space-2) var(--space-3);
    overflow: hidden;
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 10%, #0c1518);
    box-shadow: 0 0 1.5rem -0.5rem var(--tone);
    font-size: 0.8125rem;
    line-height: 1.4;
  }
  .mishap {
    --tone: var(--danger);
  }
  progress {
    position: absolute;
    inset: 0 0 auto;
    width: 100%;
    height: 3px;
    border: 0;
    background: none;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--tone);
    transition: width 400ms var(--ease);
  }
  progress::-moz-progress-bar {
    background: var(--tone);
  }
  p {
    flex: 1;
    min-width: 0;
  }
  span,
  strong {
    animation: appear 400ms ease-out;
  }
  strong {
    color: var(--accent);
  }
  section > :global(.button) {
    flex: none;
    padding-inline: var(--space-3);
  }
  @container table (min-width: 48rem) {
    section {
      --face: 3rem;

      gap: var(--space-4);
      padding: var(--space-4);
      font-size: var(--text-md);
    }
    strong {
      display: block;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
