<!-- @component Asks before a transfer code or an e-mail link is used. Until the answer, nothing is spent. -->
<script lang="ts">
  import {
    PREVIEW_CODE,
    type Account,
    type CallResult,
    type CodePreview,
    type CodeRefusal,
  } from '@food-chain/rules-engine/calls';
  import { m } from '#lib/paraglide/messages.js';
  import { isInKakaoTalk, outOfKakaoTalk } from '#lib/shell/kakao-talk.ts';
  import Button from '#lib/ui/Button.svelte';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Action from './Action.svelte';
  import type { Arriving } from './arriving.ts';
  import { readEmail } from './email.ts';
  import Hint from './Hint.svelte';
  import type { AccountLink, AccountProblem, Outcome } from './link.ts';
  import PlayerCard from './PlayerCard.svelte';
  import { describeProblem } from './problems.ts';
  import { awaitedEmail } from './remembered.ts';

  interface Props {
    link: AccountLink;
    account: Account;
    arriving: Arriving;
    onclose: () => void;
  }

  const { link, account, arriving, onclose }: Props = $props();

  let preview: CallResult<CodePreview, CodeRefusal> | undefined = $state.raw();
  let typed = $state('');
  /** Once the player has said yes, closing the sheet would not stop it. */
  let isUnderWay = false;

  async function load(): Promise<void> {
    preview = undefined;
    preview = await link.call(PREVIEW_CODE, { code: arriving.code });
    // A link that somebody else asked for must not be one tap from being used.
    if (preview.ok && preview.value.isOwn) typed = awaitedEmail.current;
  }
  void load();

  const obstacle: AccountProblem | null = $derived.by(() => {
    if (!preview) return null;
    if (preview.ok && preview.value.isOwn && arriving.kind === 'code') return 'own-code';
    // An e-mail link still signs in when the player who asked for it is no longer known.
    const isOnlyUnknown = !preview.ok && arriving.kind === 'email' && preview.error.includes('code');
    if (!preview.ok && !isOnlyUnknown) return preview.error;
    return account.email ? 'has-sign-in' : null;
  });
  const other = $derived.by(() => (preview?.ok && !preview.value.isOwn ? preview.value : null));

  async function go(outcome: Outcome): Outcome {
    isUnderWay = true;
    const problem = await outcome;
    isUnderWay = false;
    return problem;
  }

  async function useLink(): Outcome {
    const email = readEmail(typed);
    return email === null ? 'wrong-email' : go(link.continueWithEmailLink(email, arriving.url));
  }
</script>

<Sheet
  title={arriving.kind === 'code' ? m.account_arrive_code() : m.account_arrive_email()}
  onclose={() => isUnderWay || onclose()}
>
  {#if !preview}
    <p role="status">{m.common_loading()}</p>
  {:else if obstacle}
    <p role="alert">{describeProblem(obstacle)}</p>
    {#if obstacle === 'offline' || obstacle === 'unanswered'}
      <Button onclick={load}>{m.account_retry()}</Button>
    {/if}
  {:else}
    {#if other}
      <PlayerCard player={other} />
      <p>{arriving.kind === 'code' ? m.account_arrive_own_code() : m.account_arrive_asker()}</p>
    {/if}
    <Hint text={arriving.kind === 'code' ? m.account_arrive_merge() : m.account_arrive_email_merge()} />
    {#if arriving.kind === 'code'}
      <Action variant="primary" run={() => go(link.continueWithCode(arriving.code))}>
        {m.account_continue()}
      </Action>
    {:else}
      <FieldForm
        label={m.account_arrive_address()}
        action={m.account_sign_in()}
        primary
        type="email"
        autocomplete="email"
        bind:value={typed}
        onsubmit={useLink}
        describe={describeProblem}
      />
    {/if}
    {#if isInKakaoTalk()}<Button href={outOfKakaoTalk(arriving.url)}>{m.lobby_kakao_open()}</Button>{/if}
    <Button variant="quiet" onclick={() => isUnderWay || onclose()}>{m.account_cancel()}</Button>
  {/if}
</Sheet>
