<!-- @component A button for an offer: its price, why it is refused, and whether it is lethal. -->
<script lang="ts" generics="Command">
  import type { Offer } from '@food-chain/rules-engine/project-ss';
  import Button from '#lib/ui/Button.svelte';
  import Changes from './Changes.svelte';
  import DefeatWarning from './DefeatWarning.svelte';
  import type { Session } from './session.svelte.ts';
  import { REFUSALS } from './wording.ts';

  interface Props {
    session: Session<Command>;
    offer: Offer<Command>;
    label: string;
    /** For a screen reader, where the label is the same on many buttons. */
    about?: string;
    primary?: boolean;
  }

  const { session, offer, label, about, primary = false }: Props = $props();
  const lean = (): void => void (session.preview = offer.refusal ? null : offer);
  const relax = (): void => void (session.preview = null);
</script>

<Button
  class={['move', { primary, refused: offer.refusal }]}
  aria-disabled={session.busy || offer.refusal !== null}
  onclick={() => session.send(offer.command)}
  onpointerenter={lean}
  onpointerleave={relax}
  onfocus={lean}
  onblur={relax}
>
  <span>
    {label}{#if about}<span class="visually-hidden">: {about}</span>{/if}
  </span>
  {#if Object.keys(offer.changes).length > 0}<Changes changes={offer.changes} />{/if}
  {#if offer.refusal}<span class="small">{REFUSALS[offer.refusal]()}</span>{/if}
  <DefeatWarning {offer} />
</Button>

<style>
  :global(.project-ss .button.move) {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding-inline: var(--space-2);
    border-color: var(--ink-soft);
    background: var(--surface-raised);
    color: var(--ink);
  }
  :global(.project-ss .button.move .changes) {
    justify-content: center;
  }
  :global(.project-ss .button.move.primary) {
    padding-block: var(--space-2);
    border: 2px solid var(--accent);
    font-family: var(--serif);
  }
  :global(.project-ss .button.move.refused) {
    border: 1px dashed var(--line);
    background: none;
    color: var(--ink-soft);
    cursor: not-allowed;
  }
</style>
