<!-- @component Sends one command. While refused it stays focusable, and says why when pressed. -->
<script lang="ts">
  import type { Command } from '@food-chain/rules-engine/colosseum';
  import type { Snippet } from 'svelte';
  import Button from '#lib/ui/Button.svelte';
  import { getSession } from '../session.svelte.ts';
  import Key from './Key.svelte';

  interface Props {
    command: Command;
    key?: string;
    variant?: 'primary' | 'plain' | 'danger';
    onsent?: () => void;
    children: Snippet;
  }

  const { command, key, variant, onsent, children }: Props = $props();
  const session = getSession();
  const refused = $derived(session.refusal(command) !== null);
</script>

<Button
  wide
  variant={refused ? 'plain' : variant}
  style={refused ? 'opacity: 0.55' : undefined}
  aria-disabled={refused || session.busy}
  aria-keyshortcuts={key}
  onclick={() => session.send(command) && onsent?.()}
>
  {@render children()}<Key {key} />
</Button>
