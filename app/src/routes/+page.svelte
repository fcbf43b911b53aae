<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
</script>

<main>
  <h1>{m.common_title()}</h1>
  <LanguageSwitch />
</main>
