<script lang="ts">
  import { m } from '#lib/paraglide/messages.js';

  const { hp, max }: { hp: number; max: number } = $props();
</script>

<span class="bar" style:--left={hp / max}>
  <span class="lost"></span><span class="left"></span>
  <span class="figures"><span class="visually-hidden">{m.colosseum_stat_hp()}</span> {hp} / {max}</span>
</span>

<style>
  .bar {
    position: relative;
    display: block;
    flex: 1;
    overflow: hidden;
    border: 1px solid #000;
    border-radius: 0.25rem;
    background: #1b0e09;
    outline: 1px solid var(--line);
  }
  .lost,
  .left {
    position: absolute;
    inset: 0;
    transform: scaleX(var(--left));
    transform-origin: left;
  }
  .lost {
    background: #b9772a;
    transition: transform 500ms 300ms;
  }
  .left {
    background: linear-gradient(#c9382b, #8f1f1a);
    transition: transform 120ms;
  }
  .figures {
    position: relative;
    display: block;
    color: #fff;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.25rem;
    text-align: center;
  }
</style>
