<script lang="ts">
  import type { Component } from 'svelte';
  import type { CallServer } from '@food-chain/rules-engine/calls';
  import type { StaffRole } from '@food-chain/rules-engine/documents';
  import { m } from '#lib/paraglide/messages.js';
  import Failure from './Failure.svelte';
  import { TABS, type TabProps } from './tabs.ts';

  const { path, roles, server }: { path: string; roles: readonly StaffRole[]; server: CallServer } = $props();

  const tabs = $derived(TABS.filter((tab) => tab.roles.some((role) => roles.includes(role))));
  const [id, item = ''] = $derived(path.split('/'));
  const open = $derived(id ? tabs.find((tab) => tab.id === id) : tabs[0]);

  // The last tab stays until the next has loaded, so that tabs with one component keep its state.
  let shown: { id: string; Content: Component<TabProps> } | 'unloaded' | undefined = $state.raw();
  $effect(() => {
    const tab = open;
    void tab?.load().then(
      ({ default: Content }) => tab === open && (shown = { id: tab.id, Content }),
      () => tab === open && (shown = 'unloaded'),
    );
  });
</script>

<nav aria-label={m.studio_tabs()}>
  {#each tabs as tab (tab.id)}
    <a href="/studio/{tab.id}" aria-current={tab === open && 'page'}>
      {tab.label()}
      {#await tab.badge?.() then badge}{#if badge}<badge.default {server} />{/if}{/await}
    </a>
  {/each}
</nav>
<main>
  {#if !open}
    <p role="alert">{m.studio_no_such_tab()}</p>
  {:else if shown === 'unloaded'}
    <!-- A browser may remember a failed import until the page is reloaded. -->
    <Failure problem="offline" onretry={() => location.reload()} />
  {:else if shown}
    <shown.Content tab={shown.id} item={shown.id === open.id ? item : ''} {server} />
  {:else}
    <p role="status">{m.common_loading()}</p>
  {/if}
</main>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: var(--space-4);
    box-shadow: inset 0 -1px var(--line);
  }
  a {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding-inline: var(--space-3);
    border-bottom: 3px solid transparent;
    outline-offset: -2px;
    color: var(--ink-soft);
    font-weight: 650;
    text-decoration: none;
  }
  a:hover,
  a[aria-current='page'] {
    color: var(--ink);
  }
  a[aria-current='page'] {
    border-color: var(--accent);
  }
  p {
    padding-block: var(--space-6);
    text-align: center;
  }
</style>
