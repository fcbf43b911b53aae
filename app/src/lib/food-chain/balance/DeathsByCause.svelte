<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Axis from './Axis.svelte';
  import Chart from './Chart.svelte';
  import { points } from './figures.ts';
  import RoleCell from './RoleCell.svelte';
  import type { DeathRow } from './rows.ts';

  const { rows }: { rows: readonly DeathRow[] } = $props();

  const CAUSES = [
    ['eaten', m.balance_eaten],
    ['backfire', m.balance_backfire],
    ['venom', m.balance_venom],
    ['starved', m.balance_starved],
  ] as const;
  const NARROWEST_LABELLED = 0.12;
</script>

<Chart title={m.balance_how()} note={m.balance_share_note()}>
  {#snippet legend()}
    {#each CAUSES as [cause, name] (cause)}
      <li><span class={['key', cause]}></span>{name()}</li>
    {/each}
  {/snippet}
  <thead>
    <tr>
      <th scope="col">{m.balance_animal()}</th>
      <Axis label={m.balance_how()} />
      <th scope="col" class="figure">{m.balance_dies()}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { role, byCause, dies } (role.id)}
      <tr>
        <RoleCell {role} />
        <td>
          <div class="track">
            {#each CAUSES.filter(([cause]) => byCause[cause] > 0) as [cause, name] (cause)}
              {const share = $derived(byCause[cause])}
              {const label = $derived(`${name()} ${points(share, 1)}%`)}
              <span class={cause} style:width="{100 * share}%" role="img" aria-label={label} title={label}>
                {share >= NARROWEST_LABELLED ? points(share) : ''}
              </span>
            {/each}
          </div>
        </td>
        <td class="figure">{points(dies)}</td>
      </tr>
    {/each}
  </tbody>
</Chart>

<style>
  .track {
    display: flex;
    height: 1.25rem;
    overflow: hidden;
    border-radius: 0.2rem;
    background: var(--ground);
    color: var(--ground);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1.25rem;
    text-align: center;
  }
  .key {
    width: 1.25rem;
    height: 0.875rem;
    border-radius: 0.2rem;
  }
  .figure {
    width: 2.5rem;
    text-align: end;
  }

  /* Each cause has a pattern as well as a colour. */
  .track,
  .key {
    --mark: rgb(0 0 0 / 0.22);
  }
  .eaten {
    background: var(--danger);
  }
  .backfire {
    background: repeating-linear-gradient(45deg, var(--mark) 0 2px, transparent 0 5px) var(--river);
  }
  .venom {
    background: radial-gradient(var(--mark) 1.5px, transparent 0) 0 0 / 5px 5px var(--sky);
  }
  .starved {
    background: repeating-linear-gradient(var(--mark) 0 1.5px, transparent 0 4px) var(--field);
  }
</style>
