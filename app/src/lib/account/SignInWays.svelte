<!-- @component The e-mail link and Google. -->
<script lang="ts">
  import type { Account } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import { isInKakaoTalk } from '#lib/shell/kakao-talk.ts';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import Action from './Action.svelte';
  import { readEmail } from './email.ts';
  import Hint from './Hint.svelte';
  import type { AccountLink, Outcome } from './link.ts';
  import { describeProblem } from './problems.ts';
  import { awaitedEmail } from './remembered.ts';

  const { link, account, onlinked }: { link: AccountLink; account: Account; onlinked: () => Promise<void> } =
    $props();

  let typed = $state(awaitedEmail.current);
  let sentTo: string | null = $state(null);

  async function send(): Outcome {
    sentTo = null;
    const email = readEmail(typed);
    if (email === null) return 'wrong-email';
    // The link may be opened on a device that needs this one's saves.
    await link.keep();
    const problem = await link.sendEmailLink(email);
    if (!problem) sentTo = awaitedEmail.current = email;
    return problem;
  }

  async function useGoogle(): Outcome {
    const problem = await link.continueWithGoogle();
    if (!problem) await onlinked();
    return problem;
  }
</script>

<Panel title={m.account_sign_in()}>
  {#if account.email}
    <Hint text={m.account_email_ready({ email: account.email })} />
  {:else}
    <Hint text={m.account_sign_in_text()} />
    <FieldForm
      label={m.account_email()}
      action={m.account_email_send()}
      primary
      type="email"
      autocomplete="email"
      maxlength={254}
      bind:value={typed}
      onsubmit={send}
      describe={describeProblem}
    />
    {#if sentTo}<p role="status">{m.account_email_sent({ email: sentTo })}</p>{/if}
  {/if}
  {#if account.hasGoogle}
    <Hint text={m.account_google_linked()} />
  {:else if isInKakaoTalk()}
    <Hint text={m.account_google_kakao()} />
  {:else}
    <Action run={useGoogle}>{m.account_google()}</Action>
  {/if}
</Panel>

<style>
  p {
    color: var(--good);
    font-size: var(--text-sm);
  }
</style>
