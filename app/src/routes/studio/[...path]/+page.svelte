<script lang="ts">
  import { page } from '$app/state';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import { callServer } from '#lib/shell/call-server.ts';
  import Studio from '#lib/studio/Studio.svelte';

  void lobby.start();

  async function claimLocalLink(): Promise<void> {
    // A production build drops this import.
    if (import.meta.env.MODE !== 'production') await (await import('#lib/studio/local-link.ts')).claimLink();
  }
</script>

{#await claimLocalLink() then}
  <Studio path={page.params.path ?? ''} server={callServer} uid={lobby.connection?.uid} />
{/await}
