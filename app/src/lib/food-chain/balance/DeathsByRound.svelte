<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';
  import Chart from './Chart.svelte';
  import { points } from './figures.ts';
  import RoleCell from './RoleCell.svelte';
  import type { DeathRow } from './rows.ts';

  const { rows, rounds }: { rows: readonly DeathRow[]; rounds: number } = $props();

  // Ten rounds leave a phone no room for more than the number.
  const isCrowded = $derived(rounds > 6);
  const darkest = $derived(Math.max(0.01, ...rows.flatMap(({ byRound }) => byRound)));
</script>

<Chart title={m.balance_when()} note={m.balance_share_note()}>
  <thead>
    <tr>
      <th scope="col">{m.balance_animal()}</th>
      {#each { length: rounds }, index (index)}
        <th scope="col">{isCrowded ? index + 1 : m.balance_round({ round: index + 1 })}</th>
      {/each}
      <th scope="col" class="lives">{m.balance_survives()}</th>
    </tr>
  </thead>
  <tbody class={{ crowded: isCrowded }}>
    {#each rows as { role, byRound, dies } (role.id)}
      <tr>
        <RoleCell {role} />
        {#each byRound as share, index (index)}
          <td style:--heat={share / darkest} class={{ never: share === 0 }}>{points(share)}</td>
        {/each}
        <td class="lives" style:--heat={1 - dies}>{points(1 - dies)}</td>
      </tr>
    {/each}
  </tbody>
</Chart>

<style>
  td {
    --hue: var(--danger);
    border: 2px solid var(--surface);
    background: color-mix(in srgb, var(--hue) calc(var(--heat) * 48%), var(--ground));
    text-align: center;
  }
  .never {
    color: var(--ink-soft);
  }
  .lives {
    --hue: var(--good);
    width: 2.5rem;
  }
  .crowded td {
    border-width: 1px;
    font-size: 0.6875rem;
    white-space: nowrap;
  }
</style>
