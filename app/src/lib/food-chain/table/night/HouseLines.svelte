<!-- @component Tells the table of its house rules, at the head of the log. -->
<script lang="ts">
  import Crown from '~icons/lucide/crown';
  import Eye from '~icons/lucide/eye';
  import Paw from '~icons/lucide/paw-print';
  import type { HouseRules } from '@food-chain/rules-engine/food-chain';
  import { m } from '#lib/paraglide/messages.js';
  import GameLine from '../chat/GameLine.svelte';

  /** The only person at a table waits for no host. */
  const { house, isAlone = false }: { house: HouseRules; isAlone?: boolean } = $props();
</script>

{#if house.predatorsToPeople}<GameLine Icon={Paw}>{m.night_house_predators()}</GameLine>{/if}
{#if house.openMap}<GameLine Icon={Eye}>{m.night_house_open_map()}</GameLine>{/if}
{#if house.holdsBlame && !isAlone}<GameLine Icon={Crown}>{m.night_house_holds_blame()}</GameLine>{/if}
