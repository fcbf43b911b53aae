<script lang="ts">
  import ShareIcon from '~icons/lucide/share-2';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';

  async function share(): Promise<void> {
    const url = location.origin + location.pathname;
    try {
      if (navigator.share && matchMedia('(pointer: coarse)').matches)
        return await navigator.share({ title: document.title, url });
      await navigator.clipboard.writeText(url);
      toast(m.learn_replay_copied());
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) toast(m.learn_replay_not_copied({ url }), 'problem');
    }
  }
</script>

<Button onclick={share}><ShareIcon aria-hidden="true" />{m.learn_replay_share()}</Button>
