<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import type { Session } from '../session.svelte.ts';
  import { ENDING_KINDS } from '../wording.ts';

  const { session }: { session: Session } = $props();
  const kinds = $derived(new Set(session.endings.map(({ kind }) => kind)));
</script>

{#each kinds as kind (kind)}
  <h3>{ENDING_KINDS[kind]()}</h3>
  <ul>
    {#each session.endings.filter((ending) => ending.kind === kind) as { id, title, text, hint } (id)}
      {const times = $derived(session.slot.endings[id])}
      <li class={['slip', times ? 'found' : 'locked']}>
        {#if times}
          <div class="spread"><b>{localized(title)}</b><span class="stamp">×{times}</span></div>
          <p>{localized(text)}</p>
        {:else}
          <b class="redacted">
            <span aria-hidden="true">???</span><span class="visually-hidden">{m.ss_locked()}</span>
          </b>
          <p class="small">{localized(hint)}</p>
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  li {
    align-content: start;
  }
  .found {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
  }
  .found b {
    font-family: var(--serif);
    font-size: var(--text-md);
  }
  li.locked {
    border-style: dashed;
    background: none;
  }
  .redacted {
    width: 70%;
    padding-inline: var(--space-2);
    background: var(--ink);
    color: var(--paper);
    line-height: 1.2;
    rotate: -1deg;
  }
</style>
