<!-- @component A modal: a bottom sheet on a phone, a centred dialog on a desktop. Render it to open it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import Button from './Button.svelte';
  import Modal from './Modal.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
</script>

<Modal label={title} class="sheet" {onclose}>
  <div class="body">
    <header>
      <h2>{title}</h2>
      <Button variant="quiet" aria-label={m.common_close()} onclick={onclose}>
        <Close aria-hidden="true" />
      </Button>
    </header>
    {@render children()}
  </div>
</Modal>

<style>
  :global(dialog.sheet) {
    align-self: end;
    width: 32rem;
    scroll-padding-top: var(--touch);
    max-height: 86dvh;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    background: var(--surface);
    box-shadow: var(--shadow);
    animation: rise 200ms var(--ease);
  }
  .body {
    background: inherit;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }
  header {
    position: sticky;
    top: 0;
    z-index: 2;
    background: inherit;
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: var(--text-lg);
  }
  @media (min-width: 40rem) {
    :global(dialog.sheet) {
      align-self: center;
      border-radius: var(--radius-lg);
    }
  }
  @keyframes rise {
    from {
      transform: translateY(2rem);
    }
  }
</style>
