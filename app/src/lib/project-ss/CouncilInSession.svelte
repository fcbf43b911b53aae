<!-- @component The council in session. -->
<script lang="ts" generics="Command">
  import type { Offer } from '@food-chain/rules-engine/project-ss';
  import type { Snippet } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import OfferButton from './OfferButton.svelte';
  import Portrait from './office/Portrait.svelte';
  import type { Session } from './session.svelte.ts';

  interface Props {
    session: Session<Command>;
    week: number;
    proceed: Offer<Command>;
    label: string;
    children: Snippet;
    /** Kept in reach beside the vote. */
    actions?: Snippet;
  }

  const { session, week, proceed, label, children, actions }: Props = $props();
  const id = $props.id();

  function callToOrder(heading: HTMLElement): void {
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }
</script>

<section class="paper stack" aria-labelledby={id}>
  <header>
    <figure><Portrait sender="chair" /></figure>
    <h2 {id} tabindex="-1" {@attach callToOrder}>{m.ss_council_title({ week })}</h2>
  </header>
  {@render children()}
</section>
<div class="proceed">{@render actions?.()}<OfferButton {session} offer={proceed} {label} primary /></div>

<style>
  section {
    flex: 1;
    padding: var(--space-3);
    animation: enter 350ms var(--ease);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    border-bottom: 3px double var(--ink);
  }
  figure {
    position: relative;
    flex: none;
    width: 3rem;
    height: 3rem;
  }
  h2 {
    font-size: 1.125rem;
    outline: 0;
  }
  .proceed {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 6px;
    margin: calc(-1 * var(--space-2)) calc(-1 * var(--space-3));
    padding: var(--space-2) var(--space-3);
    background: var(--ground);
  }
  @keyframes enter {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
