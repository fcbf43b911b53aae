<script lang="ts">
  import type { Snippet } from 'svelte';
  import { page } from '$app/state';
  import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
  import '#lib/ui/tokens.css';
  import '#lib/ui/base.css';
  import { keepOfflineCopy } from '#lib/shell/offline-copy.ts';
  import GoOnline from '#lib/shell/GoOnline.svelte';
  import GestureGuard from '#lib/ui/GestureGuard.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Toasts from '#lib/ui/Toasts.svelte';

  const { children }: { children: Snippet } = $props();

  $effect(() => {
    document.documentElement.lang = language.current;
  });

  const section = $derived(page.url.pathname.split('/')[1] ?? '');
  $effect(() => keepOfflineCopy(section));
</script>

<GoOnline {section} />
{@render children()}
<Toasts />
<GestureGuard />
