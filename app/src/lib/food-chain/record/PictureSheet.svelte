<!-- @component Makes a picture of a finished game, to send or to keep. -->
<script lang="ts">
  import Save from '~icons/lucide/download';
  import Share from '~icons/lucide/share-2';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { paint, PICTURE, posterOf } from './picture.ts';

  const { gameId, onclose }: { gameId: string; onclose: () => void } = $props();
  const replay = watched((link) => link.replay(gameId));
  const game = watched((link) => link.finishedGame(gameId));
  const poster = $derived(
    replay.current && game.current && posterOf(replay.current, game.current.seat, game.current.won),
  );

  let picture: { file: File; url: string } | 'failed' | undefined = $state.raw();
  $effect(() => {
    if (!poster) return;
    const painting = paint(poster).then(async (png) => {
      // An address that holds the picture itself can be saved by a long press, in a messenger's browser too.
      const reader = new FileReader();
      reader.readAsDataURL(png);
      await new Promise((resolve) => (reader.onloadend = resolve));
      return { file: new File([png], 'food-chain.png', { type: png.type }), url: String(reader.result) };
    });
    painting.then(
      (made) => (picture = made),
      () => (picture = 'failed'),
    );
  });

  async function share(file: File): Promise<void> {
    try {
      await navigator.share({ files: [file], text: `${location.origin}/replay/${gameId}` });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) toast(m.record_picture_not_shared(), 'problem');
    }
  }
</script>

<Sheet title={m.record_picture_title()} {onclose}>
  {#if picture === 'failed' || poster === null}
    <p role="alert">{m.record_picture_failed()}</p>
  {:else if picture && poster}
    {const { file, url } = $derived(picture)}
    <img src={url} alt="{poster.headline}. {poster.label}: {poster.moment}" {...PICTURE} />
    <div>
      <Button href={url} download={file.name}><Save aria-hidden="true" />{m.record_picture_save()}</Button>
      {#if navigator.canShare?.({ files: [file] })}
        <Button variant="primary" onclick={() => share(file)}>
          <Share aria-hidden="true" />{m.record_picture_share()}
        </Button>
      {/if}
    </div>
  {:else}
    <Awaiting />
  {/if}
</Sheet>

<style>
  img {
    justify-self: center;
    width: min(100%, 46dvh);
    height: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
