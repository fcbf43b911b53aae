// Silhouettes as SVG path data. Each stands on (x, y) and is `size` tall.

type Shape = (x: number, y: number, size: number) => string;

/** A fixed scatter between 0 and 1, so that a landscape is the same on every visit. */
function scatter(n: number): number {
  const wave = Math.sin(n * 127.1 + 3.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Scales relative path data that is drawn 100 tall. */
function shape(outline: string): Shape {
  return (x, y, size) =>
    `M${x.toFixed(1)} ${y.toFixed(1)}${outline.replace(/[\d.]+/g, (length) => ((Number(length) * size) / 100).toFixed(1))}z`;
}

export const pine = shape(
  'h-3v-10l-24 3 15-21-10 2 13-21-8 2 11-21-6 1 12-35 12 35-6-1 11 21-8-2 13 21-10-2 15 21-24-3v10',
);
export const acacia = shape(
  'h-5q5-25 0-40l-28-26q-30 3-44-3 6-12 26-13 10-16 44-14 26-9 48 6 30 0 40 17-18 9-46 6l-29 29q-3 20 1 38zm-1-48 25-20-18 1-2 10-5-10-19 1',
);
export const grass = shape('q-6-40-34-66 28 12 40 50-2-50-14-84 22 32 22 82 10-40 36-56-22 34-26 74');
export const reed = shape('q1-40 4-70-4-10 1-22l1-8 1 8q4 12 0 22-3 30-3 56 6-26 20-38-14 24-19 52');
export const cloud = shape(
  'h-190c0-30 40-44 70-34 10-44 70-56 100-26 30-56 130-50 146 10 40-14 84 10 88 34 20 0 36 6 40 16',
);
export const bird = shape('q-40-70-120-50 70-50 120 10 50-70 130-40-90-10-130 80');
export const tombstone = shape('h-32v-66c0-46 64-46 64 0v66');
export const cross = shape('h-7l3-58-22-2 1-14 22 2 1-28 14 1-1 28 22 1-1 14-22-1-3 57');
export const star = shape('m-50 0 50-50 50 50-50 50');

interface Row {
  readonly from: number;
  readonly to: number;
  readonly count: number;
  readonly y: number;
  readonly size: number;
  /** How far below `y` a shape may stand. */
  readonly depth?: number;
}

export function row(draw: Shape, { from, to, count, y, size, depth = 0 }: Row): string {
  return Array.from({ length: count }, (_, index) => {
    const vary = (salt: number): number => scatter(index * 3 + y + salt);
    const x = from + ((index + vary(0)) * (to - from)) / count;
    return draw(x, y + vary(1) * depth, size * (0.6 + vary(2) * 0.4));
  }).join('');
}
