<script lang="ts">
  import Languages from '~icons/lucide/languages';
  import { m } from '#lib/paraglide/messages.js';
  import Button from './Button.svelte';
  import { language } from './language.svelte.ts';

  const other = $derived(language.current === 'ko' ? 'en' : 'ko');
</script>

<Button variant="quiet" lang={other} onclick={() => (language.current = other)}>
  <Languages aria-hidden="true" />{m.common_other_language()}
</Button>
