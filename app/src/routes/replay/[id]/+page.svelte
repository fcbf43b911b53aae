<script lang="ts">
  import { page } from '$app/state';
  import Awaiting from '#lib/food-chain/lobby/Awaiting.svelte';
  import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';
  import SidePage from '#lib/shell/SidePage.svelte';
  import { watched } from '#lib/food-chain/lobby/watched.svelte.ts';
  import { m } from '#lib/paraglide/messages.js';
  import Viewer from '#lib/food-chain/replay/Viewer.svelte';
  import Button from '#lib/ui/Button.svelte';

  void lobby.start();
  // A link may have picked up the punctuation after it, and must not reach Firestore as some other path.
  const id = $derived(/^([a-z\d][\w-]{0,63})[^\w/]*$/i.exec(page.params.id ?? '')?.[1]);
  const replay = watched((link) => id && link.replay(id));
  // A replay names no player. Only their own history says where they sat.
  const own = watched((link) => id && link.finishedGame(id));
</script>

<SidePage title={m.learn_replay()}>
  {#if !id || (replay.current === null && replay.problem !== 'newer')}
    <div role="status">
      <p>{m.learn_replay_missing()}</p>
      <Button variant="primary" href="/">{m.table_results_lobby()}</Button>
    </div>
  {:else if replay.problem === 'newer'}
    <div role="status">
      <p>{m.table_outdated()}</p>
      <Button variant="primary" onclick={() => location.reload()}>{m.table_reload()}</Button>
    </div>
  {:else if !replay.current}
    <Awaiting />
  {:else}
    {#key id}<Viewer replay={replay.current} me={own.current?.seat} />{/key}
  {/if}
</SidePage>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    max-width: 26rem;
    margin: var(--space-6) auto;
    text-align: center;
  }
</style>
