<!-- @component An asset: when it works, and what it gives. -->
<script lang="ts">
  import type { Effects, Mystery } from '@food-chain/rules-engine/project-ss';
  import { m } from '#lib/paraglide/messages.js';
  import { localized } from '#lib/ui/language.svelte.ts';
  import Changes from '../Changes.svelte';
  import { STAT_LOOKS } from '../stats.ts';
  import { DEPARTMENTS } from '../wording.ts';

  const { asset, yields = asset.effects }: { asset: Mystery['asset']; yields?: Effects } = $props();
  const MOMENTS = { dispatch: m.ss_when_dispatch, turn: m.ss_when_turn, council: m.ss_when_council };
</script>

<p class="small">
  <b>{localized(asset.name)}</b> ({STAT_LOOKS[asset.tag].name()}) ·
  {MOMENTS[asset.when]({ department: DEPARTMENTS[asset.tag]() })}
  <Changes changes={yields} />
</p>
