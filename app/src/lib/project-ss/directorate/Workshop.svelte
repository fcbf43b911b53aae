<!-- @component The inventory, and the bench where nodes are wired into pipelines. -->
<script lang="ts">
  import {
    NODE_KINDS,
    type DirectorateCommand,
    type DirectorateView,
  } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';
  import type { Session } from '../session.svelte.ts';
  import { ASSET_KINDS, assetRule } from './wording.ts';

  const { session, view }: { session: Session<DirectorateCommand>; view: DirectorateView } = $props();
  const hasNodes = $derived(view.inventory.some(({ asset }) => asset.kind !== 'device'));
</script>

<p class="small">{hasNodes ? m.ss_pipelines_hint() : m.ss_pipelines_later()}</p>
{#each hasNodes ? view.firingsLeft : [] as firings, line (line)}
  {const nodes = $derived(
    NODE_KINDS.map((kind) => view.inventory.find((held) => held.line === line && held.asset.kind === kind)),
  )}
  {const whole = $derived(!nodes.includes(undefined))}
  <div class={['line', { whole }]}>
    <div class="spread">
      <b>{m.ss_line({ line: line + 1 })}</b>
      <span class={whole ? 'good' : 'small'}>
        {whole ? m.ss_firings_left({ count: firings }) : m.ss_line_broken()}
      </span>
    </div>
    <ol>
      {#each NODE_KINDS as kind, at (kind)}
        {const node = $derived(nodes[at])}
        <li class={{ filled: node }}>{node ? localized(node.asset.name) : ASSET_KINDS[kind]()}</li>
      {/each}
    </ol>
  </div>
{/each}

{#each [...NODE_KINDS, 'device' as const] as kind (kind)}
  {const held = $derived(view.inventory.filter(({ asset }) => asset.kind === kind))}
  {#if held.length > 0}
    <h3>{ASSET_KINDS[kind]()}</h3>
    {#each held as { index, asset, line } (index)}
      <div class="slip" role="group" aria-label={localized(asset.name)}>
        <p><b>{localized(asset.name)}</b> <span class="small">{localized(asset.text)}</span></p>
        <p class="rule">{assetRule(asset)}</p>
        {#if kind !== 'device'}
          <div class="plugs">
            {#each view.firingsLeft.keys() as to (to)}
              <Button
                variant={line === to ? 'primary' : 'plain'}
                aria-pressed={line === to}
                onclick={() => session.send({ type: 'wire', holding: index, line: line === to ? null : to })}
              >
                {m.ss_line({ line: to + 1 })}
              </Button>
            {/each}
          </div>
        {/if}
      </div>
    {/each}
  {/if}
{/each}

<style>
  .line,
  .rule,
  .plugs {
    font-size: var(--text-sm);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-4);
    background: linear-gradient(var(--line) 0 0) 0 50% / 100% 6px no-repeat;
  }
  .whole ol {
    background: repeating-linear-gradient(90deg, var(--good) 0 8px, #9ad0a8 0 12px) 0 50% / 100% 6px repeat-x;
    animation: flow 14s linear infinite;
  }
  li {
    display: grid;
    place-items: center;
    min-height: 2.5rem;
    padding: 2px;
    border: 1px dashed var(--ink-soft);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }
  .filled {
    border: 2px solid #a8854c;
    background: #22352f;
    color: #f1ead8;
    font-weight: 650;
  }
  .plugs {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
  @keyframes flow {
    to {
      background-position-x: 20rem;
    }
  }
</style>
