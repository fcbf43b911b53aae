<script lang="ts">
  import type { Role } from '@food-chain/rules-engine/food-chain';
  import AnimalIcon from '#lib/ui/AnimalIcon.svelte';
  import { localized } from '#lib/ui/language.svelte.ts';

  const { role }: { role: Role } = $props();
</script>

<th scope="row">
  <div>
    <span class="icon" style:color="var(--{role.home})"><AnimalIcon icon={role.icon} size="1.25rem" /></span>
    <span class="name">{localized(role.name)}</span>
  </div>
</th>

<style>
  th {
    padding: 0 var(--space-1) 0 0;
    font-weight: 550;
    text-align: start;
  }
  div,
  .icon {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .name {
    min-width: 0;
    line-height: 1.15;
  }
</style>
