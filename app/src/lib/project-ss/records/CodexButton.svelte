<script lang="ts">
  import Book from '~icons/lucide/book-lock';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import type { Session } from '../session.svelte.ts';
  import Codex from './Codex.svelte';

  const { session }: { session: Session } = $props();
  const title = $derived(
    m.ss_codex({
      found: session.endings.filter(({ id }) => session.slot.endings[id]).length,
      total: session.endings.length,
    }),
  );
  let open = $state(false);
</script>

<Button onclick={() => (open = true)}><Book aria-hidden="true" />{title}</Button>
{#if open}
  <Sheet {title} onclose={() => (open = false)}><Codex {session} /></Sheet>
{/if}
