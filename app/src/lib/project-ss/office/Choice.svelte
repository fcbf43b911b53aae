<!-- @component The button for one side of a card. It always shows what that side would do. -->
<script lang="ts">
  import type { SwipeOffer } from '@food-chain/rules-engine/project-ss';
  import Left from '~icons/lucide/arrow-left';
  import Right from '~icons/lucide/arrow-right';
  import Up from '~icons/lucide/arrow-up';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import DefeatWarning from '../DefeatWarning.svelte';
  import type { Session } from '../session.svelte.ts';
  import { STAT_LOOKS } from '../stats.ts';
  import { DEPARTMENTS, REFUSALS } from '../wording.ts';

  const { session, swipe }: { session: Session<SwipeOffer['command']>; swipe: SwipeOffer } = $props();
  const { side } = $derived(swipe.command);
  const Arrow = $derived({ left: Left, right: Right, up: Up }[side]);
</script>

<button
  type="button"
  class={[side, { leaning: session.preview === swipe, refused: swipe.refusal }]}
  aria-disabled={session.busy || swipe.refusal !== null}
  aria-keyshortcuts={{ left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp' }[side]}
  onclick={() => session.send(swipe.command)}
  onpointerenter={() => (session.preview = swipe)}
  onpointerleave={() => (session.preview = null)}
  onfocus={() => (session.preview = swipe)}
  onblur={() => (session.preview = null)}
>
  {#if swipe.department}
    {const { icon: Icon } = $derived(STAT_LOOKS[swipe.department])}
    <span class="department"><Icon aria-hidden="true" />{DEPARTMENTS[swipe.department]()}</span>
  {/if}
  <b><Arrow aria-hidden="true" />{swipe.label ? localized(swipe.label) : m.ss_discard()}</b>
  <Changes changes={swipe.changes} notes={swipe.notes} />
  {#if swipe.refusal}<span class="small">{REFUSALS[swipe.refusal]()}</span>{/if}
  <DefeatWarning offer={swipe} />
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: 3px;
    min-height: 6rem;
    padding: 6px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: start;
    transition: border-color 120ms;
  }
  b,
  .department {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    line-height: 1.2;
  }
  b {
    font-size: var(--text-sm);
  }
  b :global(svg),
  .department {
    color: var(--accent);
  }
  .department {
    font-size: var(--text-xs);
  }
  .right {
    align-items: end;
    text-align: end;
  }
  .right b {
    flex-direction: row-reverse;
  }
  .right :global(.changes) {
    justify-content: end;
  }
  .up {
    flex-flow: row wrap;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    min-height: var(--touch);
  }
  .leaning {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .refused {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
    cursor: not-allowed;
  }
</style>
