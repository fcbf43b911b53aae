<!-- @component Lets its card be dragged, or leant with an arrow key and signed by releasing it. -->
<script lang="ts">
  import type { SwipeOffer } from '@food-chain/rules-engine/project-ss';
  import type { Snippet } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { defeatIn } from '../defeat.ts';
  import type { Exit } from '../session.svelte.ts';
  import { leaningTo, progress, signs, WARNING_MS, type Pull } from './gesture.ts';

  interface Props {
    swipes: readonly SwipeOffer[];
    leaving: Exit | null;
    onlean: (swipe: SwipeOffer | null) => void;
    onsign: (swipe: SwipeOffer) => void;
    children: Snippet;
  }

  const { swipes, leaving, onlean, onsign, children }: Props = $props();

  const STILL: Pull = { x: 0, y: 0 };
  const STALE_MS = 80;
  const KEYS: Record<string, Pull | undefined> = {
    ArrowLeft: { x: -48, y: 0 },
    ArrowRight: { x: 48, y: 0 },
    ArrowUp: { x: 0, y: -32 },
  };

  let pull = $state.raw(STILL);
  let grip = $state.raw<{ id: number; from: Pull; scrolls: boolean } | null>(null);
  let key = $state<string | null>(null);
  let motion = { velocity: STILL, at: 0 };

  /** On a page that is taller than the screen, a finger that goes up or down scrolls, and never discards. */
  let pageHeight = $state(0);
  const pageScrolls = $derived(pageHeight > (innerHeight.current ?? Infinity) + 1);

  const sides = $derived(
    swipes.map(({ command }) => command.side).filter((its) => its !== 'up' || !grip?.scrolls),
  );
  const side = $derived(leaving === 'device' ? null : (leaving ?? leaningTo(pull, sides)));
  const swipe = $derived(swipes.find(({ command }) => command.side === side) ?? null);
  const fatal = $derived(swipe !== null && defeatIn(swipe) !== null);
  /** The side whose warning has been showing for long enough to have been read. */
  let warnedOf = $state<typeof side>(null);
  const unwarned = $derived(fatal && warnedOf !== side);
  const inked = $derived(leaving || key ? 1 : side ? Math.min(progress(side, pull), unwarned ? 0.9 : 1) : 0);

  $effect(() => {
    if (!fatal) return;
    const shown = side;
    const timer = setTimeout(() => (warnedOf = shown), WARNING_MS);
    return () => {
      clearTimeout(timer);
      warnedOf = null;
    };
  });

  function measurePage(): () => void {
    const observer = new ResizeObserver(() => (pageHeight = document.documentElement.scrollHeight));
    observer.observe(document.body);
    return () => observer.disconnect();
  }

  function lean(to: Pull): void {
    pull = to;
    onlean(swipe);
  }

  function letGo(sign = false): void {
    if (!grip && !key) return;
    if (sign && swipe) onsign(swipe);
    grip = null;
    key = null;
    lean(STILL);
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (grip || key || leaving || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const scrolls = pageScrolls && event.pointerType !== 'mouse';
    grip = { id: event.pointerId, from: { x: event.clientX, y: event.clientY }, scrolls };
    motion = { velocity: STILL, at: event.timeStamp };
  }

  function drag({ pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    if (grip?.id !== pointerId) return;
    const to = { x: clientX - grip.from.x, y: clientY - grip.from.y };
    const elapsed = Math.max(8, timeStamp - motion.at);
    motion = { velocity: { x: (to.x - pull.x) / elapsed, y: (to.y - pull.y) / elapsed }, at: timeStamp };
    lean(to);
  }

  function drop({ pointerId, timeStamp }: PointerEvent): void {
    if (grip?.id !== pointerId) return;
    const velocity = timeStamp - motion.at > STALE_MS ? STILL : motion.velocity;
    const meant = side !== null && signs(side, pull, velocity);
    if (meant && unwarned) toast(m.ss_hold_to_sign());
    // A choice that ends the run is never thrown: it takes the whole distance, and time to see its warning.
    letGo(meant && (!fatal || inked === 1));
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Escape') return letGo();
    const to = KEYS[event.key];
    const shortcut = event.altKey || event.ctrlKey || event.metaKey;
    // In a drawer, opened or lying open, the arrows scroll.
    const reading = document.querySelector('dialog[open], [data-drawer]:focus-within');
    if (!to || shortcut || reading || !leaningTo(to, sides)) return;
    event.preventDefault();
    if (event.repeat || grip || leaving) return;
    key = event.key;
    lean(to);
  }
</script>

<svelte:window
  onkeydown={press}
  onkeyup={(event) => event.key === key && letGo(true)}
  onblur={() => letGo()}
/>
<svelte:document onvisibilitychange={() => letGo()} />

<!-- svelte-ignore a11y_no_static_element_interactions (the buttons below the card do the same) -->
<div
  class={['swipe', leaving, { gripped: grip, scrolling: pageScrolls }]}
  {@attach measurePage}
  style:--x={pull.x}
  style:--y={pull.y * (sides.includes('up') ? 1 : 0.25)}
  onpointerdown={grab}
  onpointermove={drag}
  onpointerup={drop}
  onlostpointercapture={({ pointerId }) => grip?.id === pointerId && letGo()}
>
  {@render children()}
  {#if swipe}
    <span class={['verdict', `to-${side}`]} style:opacity={0.35 + 0.65 * inked} aria-hidden="true">
      <span class={['stamp', { inked: inked === 1 && !swipe.refusal }]}>
        {swipe.label ? localized(swipe.label) : m.ss_discard()}
      </span>
    </span>
  {/if}
</div>

<style>
  .swipe {
    position: relative;
    z-index: 2;
    display: flex;
    flex: 1;
    min-width: 0;
    transform: translate(calc(var(--x) * 1px), calc(var(--y) * 1px)) rotate(calc(var(--x) * 0.055deg));
    transform-origin: 50% 110%;
    transition: transform 380ms cubic-bezier(0.2, 1.4, 0.4, 1);
    animation: deal 260ms var(--ease);
    cursor: grab;
    touch-action: pinch-zoom;
    user-select: none;
    will-change: transform;
  }
  .scrolling {
    touch-action: pan-y pinch-zoom;
  }
  .gripped {
    transition: none;
    cursor: grabbing;
  }
  .left,
  .right,
  .up {
    opacity: 0;
    transition:
      transform 320ms cubic-bezier(0.4, 0.1, 0.8, 0.7),
      opacity 120ms 200ms;
  }
  .left {
    transform: translate(-130%, 4%) rotate(-22deg);
  }
  .right {
    transform: translate(130%, 4%) rotate(22deg);
  }
  .up {
    transform: translate(0, -110%) scale(0.7);
  }
  .device {
    opacity: 0;
    filter: sepia(1) brightness(0.4);
    transform: scale(0.6) rotate(8deg);
    transition: all 320ms ease-in;
  }
  .verdict {
    position: absolute;
    top: 46%;
    max-width: 62%;
    font-size: var(--text-lg);
    text-align: center;
  }
  /* The stamp sits on the edge that stays on screen. */
  .to-left {
    right: var(--space-4);
  }
  .to-right {
    left: var(--space-4);
  }
  .to-up {
    top: 60%;
    left: 50%;
    translate: -50%;
  }
  .verdict .stamp {
    background: var(--paper);
    transition: scale 120ms var(--ease);
  }
  .verdict .inked {
    background: var(--seal);
    color: #fff7ea;
    scale: 1.1;
  }
  @keyframes deal {
    from {
      opacity: 0;
      scale: 0.95;
      translate: 0 0.75rem;
    }
  }
</style>
