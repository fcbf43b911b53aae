<!-- @component The meeting's secret choices, for an animal that has any. -->
<script lang="ts">
  import Mask from '~icons/lucide/venetian-mask';
  import Trophy from '~icons/lucide/trophy';
  import { m } from '#lib/paraglide/messages.js';
  import Button from '#lib/ui/Button.svelte';
  import { getPlay } from '../play.svelte.ts';
  import { roleName } from '../words/roles.ts';

  const play = getPlay();
  const { me, legal } = $derived(play.view);
</script>

{#if !play.discreet && me.disguise !== null && legal.disguise.length > 0}
  <Button onclick={() => (play.sheet = { kind: 'disguise' })}>
    <Mask aria-hidden="true" />{m.table_disguised({ role: roleName(play.view, me.disguise) })}
  </Button>
{/if}
{#if !play.discreet && me.prediction !== null && legal.predict.length > 0}
  <Button onclick={() => (play.sheet = { kind: 'predict' })}>
    <Trophy aria-hidden="true" />{m.table_predicted({ name: play.nickname(me.prediction) })}
  </Button>
{/if}
