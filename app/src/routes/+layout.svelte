<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { page, updated } from '$app/state';
  import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
  import '#lib/ui/tokens.css';
  import '#lib/ui/base.css';
  import { keepOfflineCopy } from '#lib/shell/offline-copy.ts';
  import GoOnline from '#lib/shell/GoOnline.svelte';
  import { reloadOnce } from '#lib/shell/reload-once.ts';
  import { allowWakeLock } from '#lib/shell/wake-lock.ts';
  import GestureGuard from '#lib/ui/GestureGuard.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Toasts from '#lib/ui/Toasts.svelte';

  const { children }: { children: Snippet } = $props();

  $effect(() => {
    document.documentElement.lang = language.current;
  });

  const section = $derived(page.url.pathname.split('/')[1] ?? '');
  $effect(() => keepOfflineCopy(section));

  // A deploy removes the scripts that an open page has yet to fetch. A page that is only offline stays as it is.
  $effect(() => on(window, 'vite:preloadError', async () => (await updated.check()) && reloadOnce()));
</script>

<svelte:window onclickcapture={allowWakeLock} />

<GoOnline {section} />
{@render children()}
<Toasts />
<GestureGuard />
