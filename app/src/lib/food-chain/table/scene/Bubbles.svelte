<!-- @component The latest lines of open chat, over their speakers' heads. The log has them whole. -->
<script lang="ts">
  import { veilOf } from '#lib/safety/veil.svelte.ts';
  import type { Message } from '../link.ts';
  import { seatColour } from '../pieces/seat-colour.ts';
  import { getPlay } from '../play.svelte.ts';
  import { describeSignals } from '../words/signals.ts';
  import { placeBubbles, roomOver } from './place-bubbles.ts';
  import type { Spots } from './spots.ts';

  const { lines, spots }: { lines: readonly Message[]; spots: Spots } = $props();
  const MOST = 3;
  const play = getPlay();

  const latest = $derived(
    lines
      .filter((line) => spots.has(line.seat) && lines.findLast(({ seat }) => seat === line.seat) === line)
      .slice(-MOST),
  );

  function isVeiled(seat: number, text: string): boolean {
    return seat !== play.view.me.seat && veilOf(text, play.view) !== 'none';
  }

  function arrange(layer: HTMLElement): void {
    const bubbles = [...layer.querySelectorAll('div')];
    const speakers = latest.flatMap(({ seat }) => spots.get(seat) ?? []);
    for (const [index, bubble] of bubbles.entries()) {
      const speaker = speakers[index];
      bubble.style.removeProperty('--lines');
      if (speaker && bubble.offsetHeight > roomOver(speaker, spots.values()))
        bubble.style.setProperty('--lines', '1');
    }
    const sizes = bubbles.map(({ offsetWidth: width, offsetHeight: height }) => ({ width, height }));
    for (const [index, place] of placeBubbles(speakers, sizes, layer.clientWidth).entries()) {
      const style = bubbles[index]?.style;
      style?.setProperty('visibility', place ? 'visible' : 'hidden');
      if (!place) continue;
      style?.setProperty('translate', `${place.left}px ${place.top}px`);
      style?.setProperty('--tail', `${place.tail}px`);
    }
  }
</script>

<div class="layer" {@attach arrange}>
  {#each latest as { id, seat, text, signals } (id)}
    <!-- As an attribute, the words are not found twice by a search of the page. -->
    <div style:--seat={seatColour(seat)}>
      <span data-bubble={isVeiled(seat, text) ? '…' : text || describeSignals(play.view, signals)}></span>
    </div>
  {/each}
</div>

<style>
  .layer {
    position: absolute;
    inset: 0;
  }
  .layer > div {
    position: absolute;
    width: max-content;
    min-width: 2.25em;
    max-width: min(12em, 48%);
    padding: 0.2em 0.55em;
    border-radius: 0.8em;
    background: #fffaf0;
    box-shadow:
      0 0 0 2px var(--seat),
      0 3px 8px rgb(0 0 0 / 0.6);
    color: #24161f;
    font-size: max(var(--text-xs), var(--token-text, 0px));
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
    animation: pop 180ms var(--ease);
  }
  .layer > div::after {
    position: absolute;
    top: calc(100% - 1px);
    left: calc(var(--tail) - 6px);
    border: 6px solid transparent;
    border-top: 9px solid #fffaf0;
    content: '';
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 2);
    line-clamp: var(--lines, 2);
  }
  span::before {
    content: attr(data-bubble);
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: translateY(6px) scale(0.7);
    }
  }
</style>
