<script lang="ts">
  import type { Snippet } from 'svelte';
  import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
  import '#lib/ui/tokens.css';
  import '#lib/ui/base.css';
  import Usher from '#lib/lobby/Usher.svelte';
  import { language } from '#lib/ui/language.svelte.ts';
  import Toasts from '#lib/ui/Toasts.svelte';

  const { children }: { children: Snippet } = $props();

  $effect(() => {
    document.documentElement.lang = language.current;
  });
</script>

<Usher />
{@render children()}
<Toasts />
