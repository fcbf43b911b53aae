<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const qr = $derived(encode(text, { border: 4, ecc: 'M' }));
  const modules = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={modules} />
</svg>

<style>
  svg {
    justify-self: center;
    width: min(100%, 18rem);
    border-radius: var(--radius);
    background: white;
  }
</style>
