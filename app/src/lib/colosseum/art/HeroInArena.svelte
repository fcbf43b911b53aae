<!-- @component The hero alone on the sand: under a rain of petals, or lying where they fell. -->
<script lang="ts">
  import Arena from './Arena.svelte';
  import Figure from './Figure.svelte';

  interface Props {
    tier: number;
    image: string;
    looks: readonly string[];
    mood?: 'cheered' | 'waiting' | 'fallen';
  }

  const { tier, image, looks, mood = 'cheered' }: Props = $props();
</script>

<Arena {tier} cheering={mood === 'cheered'}>
  <ellipse cy="2" rx={mood === 'fallen' ? 110 : 62} ry="7" fill="#5b2a12" opacity="0.35" />
  {#if mood === 'fallen'}
    <g transform="translate(78 -14) rotate(-90) scale(0.62 1)" style:--ambience="paused">
      <Figure {image} looks={[]} />
    </g>
    <path d="M-1500-900H1500V200H-1500Z" fill="#2a0604" opacity="0.45" />
  {:else}
    <Figure {image} {looks} />
  {/if}
  {#each { length: mood === 'cheered' ? 24 : 0 }, index (index)}
    <g transform="translate({((index * 97) % 460) - 230} {((index * 7) % 30) - 12})">
      <ellipse
        class="petal"
        rx="5"
        ry="2.5"
        fill={index % 3 ? '#c9382b' : '#ffd76a'}
        style:animation-delay="{(index * 173) % 1400}ms"
      />
    </g>
  {/each}
</Arena>

<style>
  .petal {
    animation: drift 1.8s ease-in backwards;
  }
  @keyframes drift {
    from {
      opacity: 0;
      transform: translate(30px, -300px) rotate(540deg);
    }
    20% {
      opacity: 1;
    }
  }
</style>
