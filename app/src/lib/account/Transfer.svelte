<!-- @component Makes a transfer code for another device, and takes one from another device. -->
<script lang="ts">
  import {
    CANCEL_CODE,
    MAKE_CODE,
    readTransferCode,
    TRANSFER_CODE_MINUTES,
  } from '@food-chain/rules-engine/calls';
  import { readRoomCode } from '@food-chain/rules-engine/lobby';
  import Copy from '~icons/lucide/copy';
  import { page } from '$app/state';
  import { m } from '#lib/paraglide/messages.js';
  import { isInKakaoTalk, outOfKakaoTalk } from '#lib/shell/kakao-talk.ts';
  import Button from '#lib/ui/Button.svelte';
  import FieldForm from '#lib/ui/FieldForm.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import { toast } from '#lib/ui/toasts.svelte.ts';
  import Action from './Action.svelte';
  import Hint from './Hint.svelte';
  import type { AccountLink, Outcome } from './link.ts';
  import { describeProblem } from './problems.ts';

  const { link, oncode }: { link: AccountLink; oncode: (code: string) => void } = $props();

  let made: { code: string; endsAt: number } | null = $state.raw(null);
  let now = $state(Date.now());
  let typed = $state('');

  const secondsLeft = $derived.by(() => (made ? Math.floor((made.endsAt - now) / 1000) : 0));
  const timeLeft = $derived(`${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`);
  const room = $derived(readRoomCode(page.url.searchParams.get('room') ?? ''));
  // After the #, so that the code reaches no server's log.
  const urlOf = (code: string): string =>
    `${location.origin}/account${room ? `?room=${room}` : ''}#code=${code}`;

  $effect(() => {
    if (!made) return;
    const ticking = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(ticking);
  });

  async function make(): Outcome {
    await link.keep();
    const endsAt = Date.now() + TRANSFER_CODE_MINUTES * 60_000;
    const code = await link.call(MAKE_CODE, {});
    if (!code.ok) return code.error;
    now = Date.now();
    made = { code: code.value, endsAt };
    return null;
  }

  async function makeAndLeave(): Outcome {
    const problem = await make();
    if (made && !problem) location.href = outOfKakaoTalk(urlOf(made.code));
    return problem;
  }

  async function cancel(): Outcome {
    const cancelled = await link.call(CANCEL_CODE, null);
    if (!cancelled.ok) return cancelled.error;
    made = null;
    return null;
  }

  /** It takes the place of the button that was pressed. */
  function show(shown: HTMLElement): void {
    shown.focus({ preventScroll: true });
    shown.scrollIntoView({ block: 'center' });
  }

  let address: HTMLElement | undefined = $state();
  async function copy(url: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      toast(m.account_link_copied());
    } catch {
      // Ready to be copied by hand.
      if (address) getSelection()?.selectAllChildren(address);
    }
  }

  async function enter(): Outcome {
    const code = readTransferCode(typed);
    if (code === null) return 'wrong-code';
    oncode(code);
    return null;
  }
</script>

<Panel title={m.account_transfer()}>
  {#if made && secondsLeft > 0}
    {const url = $derived(urlOf(made.code))}
    <div class="made" tabindex="-1" {@attach show}>
      <p class="code">{made.code.replace(/(.{4})(?=.)/g, '$1-')}</p>
      <p role="timer">{m.account_code_left({ time: timeLeft })}</p>
      <div class="qr"><QrCode text={url} label={m.account_code_qr()} /></div>
      <p class="address" bind:this={address}>{url}</p>
    </div>
    <Hint text={m.account_code_warning()} />
    {#if isInKakaoTalk()}
      <Button variant="primary" href={outOfKakaoTalk(url)}>{m.lobby_kakao_open()}</Button>
    {/if}
    <div class="pair">
      <Button onclick={() => copy(url)}><Copy aria-hidden="true" />{m.account_copy_link()}</Button>
      <Action run={cancel}>{m.account_cancel_code()}</Action>
    </div>
  {:else}
    {#if isInKakaoTalk()}
      <p>{m.account_kakao_text()}</p>
      <Action variant="primary" run={makeAndLeave}>{m.lobby_kakao_open()}</Action>
    {/if}
    <Hint
      text={made ? m.account_code_ended() : m.account_transfer_text({ minutes: TRANSFER_CODE_MINUTES })}
    />
    <Action run={make}>{m.account_make_code()}</Action>
  {/if}
  <FieldForm
    label={m.account_enter_code()}
    action={m.account_next()}
    placeholder="XXXX-XXXX-XXXX"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    maxlength={256}
    bind:value={typed}
    onsubmit={enter}
    describe={describeProblem}
  />
</Panel>

<style>
  .made {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    font-variant-numeric: tabular-nums;
    text-align: center;
    outline: 0;
  }
  .code {
    font-size: clamp(1.25rem, 6.5vw, 1.75rem);
    font-weight: 900;
    letter-spacing: 0.06em;
    line-height: 1.1;
    user-select: all;
  }
  .qr {
    display: grid;
    justify-self: center;
    width: 12rem;
  }
  .address {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    user-select: all;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: var(--space-2);
  }
</style>
