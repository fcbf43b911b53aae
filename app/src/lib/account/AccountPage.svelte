<script lang="ts">
  import { onMount } from 'svelte';
  import { GET_ACCOUNT, type Account } from '@food-chain/rules-engine/calls';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { displayName } from '#lib/food-chain/lobby/remembered.ts';
  import { m } from '#lib/paraglide/messages.js';
  import SafetySettings from '#lib/safety/SafetySettings.svelte';
  import { isInKakaoTalk } from '#lib/shell/kakao-talk.ts';
  import SidePage from '#lib/shell/SidePage.svelte';
  import Button from '#lib/ui/Button.svelte';
  import Panel from '#lib/ui/Panel.svelte';
  import Arrival from './Arrival.svelte';
  import { arrivingBy } from './arriving.ts';
  import Leaving from './Leaving.svelte';
  import type { AccountLink, AccountProblem } from './link.ts';
  import { describeLostSession } from './news.ts';
  import { describeProblem } from './problems.ts';
  import Profile from './Profile.svelte';
  import { accountNews, spentLink, type News } from './remembered.ts';
  import SignInWays from './SignInWays.svelte';
  import Transfer from './Transfer.svelte';

  const { open }: { open: () => Promise<AccountLink> } = $props();

  const NEWS = {
    arrived: m.account_news_arrived,
    'signed-out': m.account_news_signed_out,
    deleted: m.account_news_deleted,
    lost: describeLostSession,
  };

  // Read once, so that the sheet stays until its sign-in has finished.
  const alreadySpent = spentLink.current;

  let link: AccountLink | undefined = $state.raw();
  let account: Account | undefined = $state.raw();
  let problem: AccountProblem | null = $state(null);
  let news: News | '' = $state('');
  let arriving = $derived(page.url.href === alreadySpent ? null : arrivingBy(page.url.href));

  async function load(): Promise<void> {
    problem = null;
    link ??= await open().catch(() => undefined);
    const found = await link?.call(GET_ACCOUNT, null);
    if (!found?.ok) return void (problem = found?.error ?? 'offline');
    if (found.value.email && !account?.email) void link?.keep();
    account = found.value;
    if (account.name) displayName.current = account.name;
    // Another tab of this browser, reloading in the background, must not use the news up.
    if (document.hidden || !accountNews.current) return;
    news = accountNews.current;
    accountNews.current = '';
  }

  function closeArrival(): void {
    arriving = null;
    if (arrivingBy(page.url.href)) void goto('/account', { replace: true });
  }

  onMount(() => void load());
</script>

<!-- An e-mail link is opened in another tab, and a code on another device. -->
<svelte:document onvisibilitychange={() => document.hidden || arriving || load()} />
<svelte:window ononline={() => account ?? load()} />

{#snippet transfer(link: AccountLink)}
  <Transfer {link} oncode={(code) => (arriving = arrivingBy(`${location.origin}/account#code=${code}`))} />
{/snippet}

<SidePage title={m.account_title()}>
  {#if link && account}
    <p class={['lead', { news }]} role="status">{news ? NEWS[news]() : m.account_lead()}</p>
    <div class="columns">
      <div>
        {#if isInKakaoTalk()}{@render transfer(link)}{/if}
        <Profile {link} {account} onrenamed={(name) => (account &&= { ...account, name })} />
        <SignInWays {link} {account} onlinked={load} />
      </div>
      <div>
        {#if !isInKakaoTalk()}{@render transfer(link)}{/if}
        <Panel title={m.safety_title()}><SafetySettings /></Panel>
        <Leaving {link} {account} />
      </div>
    </div>
    {#if arriving}
      {#key arriving}<Arrival {link} {account} {arriving} onclose={closeArrival} />{/key}
    {/if}
  {:else}
    <div class="waiting">
      <p role="status">{problem ? describeProblem(problem) : m.common_loading()}</p>
      <!-- A browser may remember that a script failed to load, and then only a reload helps. -->
      {#if problem}<Button onclick={() => location.reload()}>{m.account_retry()}</Button>{/if}
    </div>
  {/if}
</SidePage>

<style>
  .lead {
    max-width: 40rem;
    margin-inline: auto;
    text-align: center;
    text-wrap: balance;
  }
  .news {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--good);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 650;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--space-3);
    width: min(100%, 56rem);
    /* The typeface would draw the x in an address or a code such as 2x3 as a times sign. */
    font-variant-ligatures: none;
    margin-inline: auto;
  }
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .waiting {
    display: grid;
    justify-items: center;
    gap: var(--space-4);
    padding-block: var(--space-6);
    text-align: center;
  }
</style>
