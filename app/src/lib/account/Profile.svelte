<!-- @component Who the player is, and the field for their display name. -->
<script lang="ts">
  import { SET_NAME, type Account } from '@food-chain/rules-engine/calls';
  import { displayName } from '#lib/food-chain/lobby/remembered.ts';
  import { m } from '#lib/paraglide/messages.js';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import Hint from './Hint.svelte';
  import type { AccountLink, Outcome } from './link.ts';
  import PlayerCard from './PlayerCard.svelte';
  import { describeProblem } from './problems.ts';

  interface Props {
    link: AccountLink;
    account: Account;
    onrenamed: (name: string | null) => void;
  }

  const { link, account, onrenamed }: Props = $props();
  const saved = $derived(account.name ?? '');
  let typed = $derived(saved);

  async function save(): Outcome {
    const named = await link.call(SET_NAME, { name: typed.trim() || null });
    if (!named.ok) return named.error;
    displayName.current = named.value ?? '';
    onrenamed(named.value);
    toast(named.value === null ? m.account_name_removed() : m.account_name_saved());
    return null;
  }
</script>

<Panel title={m.account_you()}>
  <PlayerCard player={account} />
  <Hint text={account.email ? m.account_signed_in_as({ email: account.email }) : m.account_not_kept()} />
  <FieldForm
    label={m.account_name()}
    action={m.account_name_save()}
    autocomplete="nickname"
    maxlength={256}
    bind:value={typed}
    onsubmit={save}
    describe={describeProblem}
  />
  <Hint text={m.account_name_hint()} />
</Panel>
