<!-- @component KakaoTalk's browser keeps its own identity, so the time to leave it is before taking a place. -->
<script lang="ts">
  import { page } from '$app/state';
  import { m } from '#lib/paraglide/messages.js';
  import { isInKakaoTalk, outOfKakaoTalk } from '#lib/shell/kakao-talk.ts';
  import Button from '#lib/ui/Button.svelte';
  import { lobby } from './lobby.svelte.ts';

  // A player who may have a record leaves by a transfer code, which takes it along.
  const isNew = $derived(lobby.player !== undefined && Object.keys(lobby.player?.record ?? {}).length === 0);
  const accountPage = $derived(page.params.code ? `/account?room=${page.params.code}` : '/account');
  const wayOut = $derived(isNew ? outOfKakaoTalk(page.url.href) : accountPage);
  const hasPlace = $derived(Boolean(lobby.player?.room) || lobby.player?.queue?.lapsed === false);
  let staying = $state(false);
</script>

{#if isInKakaoTalk() && !hasPlace && !staying}
  <div role="note">
    <p>{m.lobby_kakao()}</p>
    <Button variant="primary" href={wayOut}>{m.lobby_kakao_open()}</Button>
    <Button variant="quiet" onclick={() => (staying = true)}>{m.lobby_kakao_stay()}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    font-size: var(--text-sm);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
