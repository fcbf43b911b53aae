<!-- @component Three slashes, as wide as their parent. They are drawn after `--impact`. -->
<svg viewBox="0 0 120 110">
  <path d="M70 0Q50 44 4 82 42 38 70 0z" />
  <path d="M98 4Q70 60 16 106 60 52 98 4z" />
  <path d="M116 30Q96 74 52 108 88 66 116 30z" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    fill: #fff1e0;
    stroke: #ff3524;
    stroke-width: 7;
    stroke-linejoin: round;
    paint-order: stroke;
    animation: slash 200ms var(--impact, 0ms) ease-out backwards;
  }
  @keyframes slash {
    from {
      clip-path: inset(0 0 100% 100%);
    }
    to {
      clip-path: inset(-10%);
    }
  }
</style>
