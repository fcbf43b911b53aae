<script lang="ts">
  import type { NamedClaim } from '@food-chain/rules-engine/lobby';
  import { m } from '#lib/paraglide/messages.js';
  import { knock } from './knock.ts';

  const { code, claim }: { code: string; claim: NamedClaim } = $props();

  /** Each look may find that the old device has gone, sooner than the sweep would. */
  const KNOCK_MS = 10_000;

  $effect(() => {
    const timer = setInterval(() => document.hidden || knock(code), KNOCK_MS);
    return () => clearInterval(timer);
  });
</script>

<p role="status">{m.lobby_return_waiting({ name: claim.name })}</p>
