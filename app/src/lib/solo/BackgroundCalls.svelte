<!-- @component Decides when a game talks to the server: to sync its save, and to hand in a ranked run. -->
<script lang="ts" generics="T extends SoloTypes">
  import type { SoloTypes } from '@food-chain/rules-engine/solo';
  import { untrack } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import RunChoice from './account/RunChoice.svelte';
  import type { SoloSession } from './session.svelte.ts';

  /** The longest that a move stays on this device alone, while it is online. */
  const SEND_EVERY_MS = 30_000;

  interface Props {
    session: SoloSession<T>;
    /** False on the title screen, which is where a question may be asked. */
    isPlaying: boolean;
    describe: (run: T['run']) => string;
  }

  const { session, isPlaying, describe }: Props = $props();
  const { account, daily, slot } = untrack(() => session);
  const hasRivals = $derived(account.rivals.length > 0 && session.inProgress);
  /** Changes when a run begins, ends or is imported, and not with each move. */
  const milestone = $derived(JSON.stringify([slot.current?.runId, slot.endings]));

  function catchUp(): void {
    void account.sync();
    void daily.handIn();
  }

  function sendNews(): void {
    void account.sendNews();
    void daily.handIn();
  }

  let hasOpened = false;
  $effect(() => {
    session.isOnScreen = isPlaying;
    if (!isPlaying || !hasOpened) untrack(catchUp);
    hasOpened = true;
  });

  $effect(() => {
    void milestone;
    const soon = setTimeout(sendNews, 1000);
    const timer = setInterval(sendNews, SEND_EVERY_MS);
    return () => {
      clearTimeout(soon);
      clearInterval(timer);
    };
  });

  $effect(() => sendNews);

  $effect(() => {
    if (hasRivals && untrack(() => isPlaying)) untrack(() => toast(m.solo_choose_waiting()));
  });
</script>

<svelte:window ononline={catchUp} />
<svelte:document onvisibilitychange={() => (document.hidden ? sendNews() : catchUp())} />

{#if hasRivals && !isPlaying}<RunChoice {session} {describe} />{/if}
