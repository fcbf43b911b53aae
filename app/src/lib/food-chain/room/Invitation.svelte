<!-- @component A room's code, and the ways to hand it round. -->
<script lang="ts">
  import Qr from '~icons/lucide/qr-code';
  import Share from '~icons/lucide/share-2';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';

  /** Only a public room has a `title`. */
  const { code, title }: { code: string; title: string | null } = $props();
  const url = $derived(`${location.origin}/room/${code}`);
  let showingQr = $state(false);

  async function invite(): Promise<void> {
    try {
      if (navigator.share && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ text: m.lobby_invitation({ code }), url });
      } else {
        await navigator.clipboard.writeText(url);
        toast(m.lobby_link_copied());
      }
    } catch (error) {
      const changedMind = error instanceof DOMException && error.name === 'AbortError';
      // The sheet has the link to copy by hand.
      showingQr = !changedMind;
    }
  }
</script>

<div class="invitation">
  <h1>
    <small>
      {#if title === null}{m.lobby_private_room()}{:else}{m.night_public_room()} · <bdi>{title}</bdi>{/if}
    </small>
    {code}
  </h1>
  <Button onclick={invite}><Share aria-hidden="true" />{m.lobby_invite()}</Button>
  <Button aria-label={m.lobby_qr()} onclick={() => (showingQr = true)}><Qr aria-hidden="true" /></Button>
</div>

{#if showingQr}
  <Sheet title={m.lobby_room_title({ code })} onclose={() => (showingQr = false)}>
    <QrCode text={url} label={m.lobby_qr()} />
    <p>{url}</p>
  </Sheet>
{/if}

<style>
  .invitation {
    display: flex;
    align-items: end;
    gap: var(--space-2);
  }
  .invitation > :global(:last-child) {
    padding: 0;
  }
  h1 {
    flex: 1;
    color: var(--accent);
    font-size: clamp(1.9rem, 5vw, 3rem);
    font-weight: 900;
    letter-spacing: 0.06em;
    line-height: 1.1;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 650;
    letter-spacing: 0;
    overflow-wrap: anywhere;
  }
  p {
    text-align: center;
    user-select: all;
  }
</style>
