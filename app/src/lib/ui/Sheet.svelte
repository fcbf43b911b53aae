<!-- @component A modal: a bottom sheet on a phone, a centred dialog on a desktop. Render it to open it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';
  import { m } from '#lib/paraglide/messages.js';
  import Button from './Button.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const titleId = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is removed, rather than closed, does not hand the focus back by itself.
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog
  {@attach open}
  aria-labelledby={titleId}
  onclose={(event) => event.currentTarget.isConnected && onclose()}
  onclick={(event) => event.target === event.currentTarget && onclose()}
>
  <div class="body">
    <header>
      <h2 id={titleId}>{title}</h2>
      <Button variant="quiet" aria-label={m.common_close()} onclick={onclose}>
        <Close aria-hidden="true" />
      </Button>
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(100%, 32rem);
    max-width: none;
    max-height: 86dvh;
    margin: auto auto 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow);
    animation: rise 200ms var(--ease);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 0.6);
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    font-size: var(--text-lg);
  }
  @media (min-width: 40rem) {
    dialog {
      margin: auto;
      border-radius: var(--radius-lg);
    }
  }
  @keyframes rise {
    from {
      transform: translateY(2rem);
    }
  }
</style>
