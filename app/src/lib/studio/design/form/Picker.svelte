<!-- @component The animals or the casts, as links to their forms. -->
<script lang="ts">
  import Plus from '~icons/lucide/plus';
  import Alert from '~icons/lucide/triangle-alert';
  import Pencil from '~icons/lucide/pencil';
  import { isDisabled } from '@food-chain/rules-engine/food-chain/design';
  import { m } from '#lib/paraglide/messages.js';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import type { Editor } from '../editor.svelte.ts';
  import { addressOf, iconOf, nameOf } from '../names.ts';

  interface Props {
    editor: Editor;
    label: string;
    paths: readonly string[];
    open: string;
    onadd: () => void;
  }

  const { editor, label, paths, open, onadd }: Props = $props();

  function bringIntoView(link: HTMLElement): void {
    link.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
</script>

<nav aria-label={label}>
  {#each paths as path (path)}
    {const fields = $derived(editor.documents[path] ?? {})}
    {const icon = $derived(iconOf(fields))}
    <a
      href={addressOf(path)}
      aria-current={path === open && 'page'}
      class={{ off: isDisabled(fields) }}
      data-sveltekit-reset="false"
      {@attach path === open && bringIntoView}
    >
      {#if icon}<AnimalIcon {icon} size="1.75rem" />{/if}
      {nameOf(editor.documents, path)}
      {#if isDisabled(fields)}<small>{m.studio_off()}</small>{/if}
      {#if editor.problems.some(({ document }) => document === path)}
        <Alert role="img" aria-label={m.studio_has_errors()} color="var(--danger)" />
      {:else if editor.draft.some((change) => change.path === path)}
        <Pencil role="img" aria-label={m.studio_edited()} color="var(--accent)" />
      {/if}
    </a>
  {/each}
  <button type="button" onclick={onadd}><Plus aria-hidden="true" />{m.studio_add()}</button>
</nav>

<style>
  nav {
    display: flex;
    gap: var(--space-1);
    overflow-x: auto;
    scrollbar-width: thin;
  }
  a,
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    padding-inline: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -2px;
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-sm);
    font-weight: 600;
    text-decoration: none;
  }
  .off,
  button {
    border-style: dashed;
    background: none;
    color: var(--ink-soft);
  }
  a[aria-current='page'] {
    border: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    color: var(--ink);
  }
  small {
    font-weight: 400;
  }
  @media (min-width: 48rem) {
    nav {
      flex-wrap: wrap;
    }
  }
</style>
