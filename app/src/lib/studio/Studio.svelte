<!-- @component The staff's pages. What it hides is only a courtesy: the server checks every call. -->
<script lang="ts">
  import {
    ENTER_STUDIO,
    type CallResult,
    type CallServer,
    type StaffMember,
  } from '@food-chain/rules-engine/calls';
  import ArrowLeft from '~icons/lucide/arrow-left';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import LanguageSwitch from '#lib/ui/LanguageSwitch.svelte';
  import Failure from './Failure.svelte';
  import { openCount } from './moderation/open-count.svelte.ts';
  import StaffOnly from './StaffOnly.svelte';
  import Tabs from './Tabs.svelte';

  const { path, server, uid }: { path: string; server: CallServer; uid?: string } = $props();

  const ROLE_NAMES = { designer: m.studio_role_designer, moderator: m.studio_role_moderator };

  let entry: CallResult<StaffMember> | undefined = $state.raw();
  const unhandled = $derived.by(() => (entry?.ok && openCount.current ? `(${openCount.current}) ` : ''));

  async function enter(): Promise<void> {
    entry = await server(ENTER_STUDIO, null);
  }

  const asStaff: CallServer = async (call, input) => {
    const answer = await server(call, input);
    if (!answer.ok && (answer.error === 'forbidden' || answer.error === 'signed-out')) await enter();
    return answer;
  };

  void enter();
</script>

<svelte:head><title>{unhandled}{m.studio_title()} · {m.common_title()}</title></svelte:head>

<div class="studio">
  <header>
    <Button variant="quiet" href="/" aria-label={m.common_lobby()}><ArrowLeft aria-hidden="true" /></Button>
    <h1>{m.studio_title()}</h1>
    <p>
      {#if entry?.ok}
        <b>{entry.value.name}</b>
        {entry.value.roles.map((role) => ROLE_NAMES[role]()).join(' · ')}
      {/if}
    </p>
    <LanguageSwitch />
  </header>
  {#if entry?.ok}
    <Tabs {path} roles={entry.value.roles} server={asStaff} />
  {:else}
    <main>
      {#if !entry}
        <p role="status">{m.common_loading()}</p>
      {:else if entry.error === 'forbidden'}
        <StaffOnly {uid} onretry={enter} />
      {:else}
        <Failure problem={entry.error} onretry={enter} />
      {/if}
    </main>
  {/if}
</div>

<style>
  .studio {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 90rem;
    margin-inline: auto;
    padding: var(--space-1) clamp(var(--space-3), 2vw, var(--space-5)) var(--space-6);
  }
  header {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    margin-inline: calc(-1 * var(--space-2));
    font-size: var(--text-sm);
  }
  h1 {
    color: var(--accent);
    font-size: var(--text-lg);
    font-weight: 850;
  }
  header p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.25;
    text-align: end;
  }
  b {
    display: block;
    overflow: hidden;
    color: var(--ink);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  main {
    padding-block: var(--space-6);
    text-align: center;
  }
</style>
