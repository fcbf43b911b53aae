<!-- @component Keeps the screen on while it is rendered, for a player who only waits or reads. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { m } from '#lib/paraglide/messages.js';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import { requestWakeLock } from './wake-lock.ts';

  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

  // The browser lets go whenever the page is hidden. Requests take turns, so that only one lock is ever held.
  function hold(): void {
    lock = lock.then((held) => (held?.released === false || document.hidden ? held : requestWakeLock()));
  }

  onMount(() => {
    hold();
    // After a reload, WebKit refuses until the page is touched.
    void lock.then((held) => {
      const needsTap = navigator.wakeLock && navigator.userActivation?.hasBeenActive === false;
      if (!held && needsTap && !document.hidden) toast(m.common_tap_to_stay_awake());
    });
    return () => void lock.then((held) => held?.release());
  });
</script>

<svelte:document onvisibilitychange={hold} onpointerupcapture={hold} onkeydowncapture={hold} />
