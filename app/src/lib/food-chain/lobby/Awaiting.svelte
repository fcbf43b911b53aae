<!-- @component Stands in for what a page is still fetching. The connection keeps trying by itself. -->
<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import { lobby } from './lobby.svelte.ts';
</script>

<p role="status">
  {lobby.health === 'closed' ? m.common_closed() : lobby.offline ? m.learn_unreachable() : m.common_loading()}
</p>

<style>
  p {
    padding-block: var(--space-6);
    text-align: center;
  }
</style>
