<!-- @component One fighter, as an SVG group standing on the origin. `.limb` is the part that strikes. -->
<script lang="ts">
  import { SHIELDS, WEAPONS } from './arms.ts';
  import { likenessOf } from './figures.ts';
  import Painted from './Painted.svelte';
  import { ARMORS, CAPE, KILT, LEGS, LOWERED_ARM, RAISED_ARM, SHIELD_ARM, TORSO, TUNIC } from './people.ts';

  const { image, looks }: { image: string; looks: readonly string[] } = $props();

  const likeness = $derived(likenessOf(image));
  const worn = <Part,>(parts: Readonly<Record<string, Part>>): Part | undefined =>
    looks.map((look) => parts[look]).find(Boolean);
  const weapon = $derived(worn(WEAPONS));
</script>

<g transform="scale({likeness.size})" style:--cloth={likeness.cloth} style:--skin={likeness.skin}>
  {#if 'beast' in likeness}
    <g class="breathing">
      <Painted drawing={likeness.beast.body} />
      <g transform="translate({likeness.beast.neck.join(' ')})">
        <g class="limb" data-strike="rotate(-24deg) scale(1.15)"><Painted drawing={likeness.beast.head} /></g>
      </g>
    </g>
  {:else}
    <g transform={likeness.slender ? 'scale(0.88 1)' : undefined}>
      {#if likeness.cape}<g class="breathing"><Painted drawing={CAPE} /></g>{/if}
      <Painted drawing={LEGS} />
      <g class="breathing">
        <Painted
          drawing={[
            ...SHIELD_ARM,
            ...TORSO,
            ...(likeness.slender ? TUNIC : []),
            ...(worn(ARMORS) ?? []),
            ...KILT,
          ]}
        />
        <g transform="translate(7 -137)"><Painted drawing={likeness.head} /></g>
        {#if weapon?.thrusts}
          <g class="limb" data-strike="translateX(26px)">
            <g transform="translate(-12 -86) rotate(82)"><Painted drawing={weapon.drawing} /></g>
            <Painted drawing={LOWERED_ARM} />
          </g>
        {:else}
          <g class="limb shoulder" data-strike="translateX(16px) rotate(125deg)">
            <g transform="translate(-39 -139) rotate(-22)"><Painted drawing={weapon?.drawing} /></g>
            <Painted drawing={RAISED_ARM} />
          </g>
        {/if}
        <g transform="translate(48 -98)"><g class="guard"><Painted drawing={worn(SHIELDS)} /></g></g>
      </g>
    </g>
  {/if}
</g>

<style>
  .shoulder {
    transform-origin: -14px -114px;
  }
  .breathing {
    animation: breathe var(--breath, 1.4s) steps(10) infinite alternate;
    animation-play-state: var(--ambience, running);
  }
  @keyframes breathe {
    to {
      transform: scaleY(0.98) skewX(-0.8deg);
    }
  }
</style>
