<!-- @component Download, sign out and delete. -->
<script lang="ts">
  import { DOWNLOAD_DATA, type Account } from '@food-chain/rules-engine/calls';
  import Download from '~icons/lucide/download';
  import LogOut from '~icons/lucide/log-out';
  import Trash from '~icons/lucide/trash-2';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { downloadJson } from '#lib/ui/download.ts';
  import Panel from '#lib/ui/Panel.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import Action from './Action.svelte';
  import { DEVICE_DATA } from './device-data.ts';
  import type { AccountLink, Outcome } from './link.ts';
  import { keptAccount } from './remembered.ts';

  const { link, account }: { link: AccountLink; account: Account } = $props();

  let asking: 'sign-out' | 'delete' | null = $state(null);
  let hasUnsentSaves = $state(false);
  let isUnderWay = false;

  async function download(): Outcome {
    const file = await link.call(DOWNLOAD_DATA, null);
    if (!file.ok) return file.error;
    const here = Object.entries(DEVICE_DATA).map(([name, data]) => [name, data.export()]);
    const whole = { ...JSON.parse(file.value), thisBrowser: Object.fromEntries(here) };
    downloadJson('food-chain-account', JSON.stringify(whole, null, 2));
    return null;
  }

  async function go(outcome: Outcome): Outcome {
    isUnderWay = true;
    const problem = await outcome;
    isUnderWay = false;
    hasUnsentSaves ||= problem === 'unsaved';
    return problem;
  }

  function close(): void {
    if (isUnderWay) return;
    asking = null;
    hasUnsentSaves = false;
  }
</script>

<Panel title={m.account_data()}>
  <Action run={download}><Download aria-hidden="true" />{m.account_download()}</Action>
  {#if account.email || keptAccount.current}
    <Button onclick={() => (asking = 'sign-out')}><LogOut aria-hidden="true" />{m.account_sign_out()}</Button>
  {/if}
  <Button onclick={() => (asking = 'delete')}><Trash aria-hidden="true" />{m.account_delete()}</Button>
  <Button variant="quiet" href="/privacy">{m.account_privacy()}</Button>
</Panel>

{#if asking}
  <Sheet title={asking === 'delete' ? m.account_delete() : m.account_sign_out()} onclose={close}>
    {#if asking === 'delete'}
      <p>{m.account_delete_text()}</p>
      <Action variant="danger" run={() => go(link.deleteAccount())}>{m.account_delete_confirm()}</Action>
    {:else}
      <p>{account.email ? m.account_sign_out_text() : m.account_sign_out_unkept()}</p>
      <Action variant={account.email ? 'primary' : 'danger'} run={() => go(link.signOut())}>
        {m.account_sign_out()}
      </Action>
      {#if hasUnsentSaves}
        <Action run={() => go(link.signOutLeavingSaves())}>{m.account_sign_out_leaving_saves()}</Action>
      {/if}
    {/if}
    <Button variant="quiet" onclick={close}>{m.account_cancel()}</Button>
  </Sheet>
{/if}
